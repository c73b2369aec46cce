import ImgCodecs
import ImgKernels

/// The text of `--version`.
enum VersionReport {
  static let number: String = "0.2.0"

  static var text: String {
    let missing = ImageFormat.supported.filter { !$0.isBuiltIn }.map { "\($0) (\($0.debianPackage ?? ""))" }
    let lines = [
      "imgdsl \(number)",
      "formats: "
        + ImageFormat.builtIn.map { $0.isWritable ? "\($0)" : "\($0) (read only)" }.joined(separator: ", "),
      missing.isEmpty ? nil : "not built in: " + missing.joined(separator: ", "),
      "colour profiles: " + (ColorProfile.isLittleCMSBuiltIn ? "Little CMS" : "not built in (liblcms2-dev)"),
      "instruction set: \(InstructionSet.preferred.rawValue)",
    ]
    return lines.compactMap { $0.map { $0 + "\n" } }.joined()
  }
}
