import ImgFilters
import ReferenceEvaluator
import Testing

extension ImageGraph {
  /// A row of opaque or translucent 8-bit pixels.
  static func row(_ pixels: [UInt8]...) -> ImageGraph { ImageGraph(levels: [pixels]) }

  func through(
    _ name: String, _ arguments: [String: Argument] = [:],
    environment: any FilterEnvironment = SealedEnvironment()
  ) throws -> ImageGraph {
    let signature = try #require(Catalogue.signature(named: name))
    let positions = try arguments.map { (try #require(signature.index(ofLabel: $0.key)), $0.value) }
    return try signature.apply(
      to: self, arguments: Dictionary(uniqueKeysWithValues: positions), environment: environment)
  }

  /// Every pixel as 8-bit levels, without alpha where it is opaque.
  var colorLevels: [[Int]] {
    get throws {
      try Rendered(self).values.map { pixel in
        let levels = (0..<4).map { Int(PixelMath.code(pixel[$0], largest: 255)) }
        return levels[3] == 255 ? Array(levels[..<3]) : levels
      }
    }
  }

  /// Every pixel's numbers, rounded to three decimals.
  func numbers(as form: PixelForm) throws -> [[Double]] {
    try Rendered(self, as: form).values.map { pixel in
      (0..<4).map { (Double(pixel[$0]) * 1000).rounded() / 1000 }
    }
  }
}

/// The message with which a filter refuses its arguments.
func colorRefusal(_ name: String, _ arguments: [String: Argument]) -> String? {
  #expect(throws: FilterError.self) { try ImageGraph.testPicture().through(name, arguments) }?.message
}
