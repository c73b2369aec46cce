import ImgCodecs
import ImgKernels
import ImgPixels

/// Facts about this build of imgdsl.
package enum Build {
  package static let version: String = "0.2.0"

  /// The longest side that a picture may have.
  package static var maximumSide: Int { Raster.maximumSide }

  /// Loads each format's library to find out.
  package static var formats: [(title: String, isWritable: Bool)] {
    ImageFormat.builtIn.map { ($0.description, $0.isWritable) }
  }

  package static var missingFormats: [(title: String, debianPackage: String)] {
    ImageFormat.supported.filter { !$0.isBuiltIn }.map { ($0.description, $0.debianPackage ?? "") }
  }

  package static var hasColorProfiles: Bool { ColorProfile.isLittleCMSBuiltIn }

  /// The instruction set in use.
  package static var instructionSet: String { InstructionSet.preferred.rawValue }
  package static var instructionSets: [String] { InstructionSet.allCases.map(\.rawValue) }
  /// The environment variable that names the widest instruction set to use.
  package static var instructionSetVariable: String { InstructionSet.capVariable }
}
