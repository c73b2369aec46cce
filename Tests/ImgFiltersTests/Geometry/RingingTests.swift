import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct RingingTests {
  private static let resamplings: [(String, [String: Argument])] = [
    ("resize", ["width": 32]), ("resize", ["width": 128]), ("resize", ["width": 45]),
    ("resize", ["width": 150, "kernel": "cubic"]), ("resize", ["width": 150, "height": 64, "fit": "fill"]),
    ("resize", ["width": 64, "height": 32, "fit": "fill"]),
    ("resize", ["width": 32, "height": 150, "fit": "fill"]),
    ("rotate", ["angle": 5]), ("straighten", ["angle": 3]),
    ("transform", ["matrix": [2, 0, 0, 2, -30, -30]]),
    ("tilt", ["yaw": 20]),
  ]

  /// White, with the top left quarter at this level. The inner corner rings along both axes at once.
  private func page(_ level: UInt8, alpha: UInt8? = nil) -> ImageGraph {
    let alphas = alpha.map { [$0] } ?? []
    return ImageGraph(
      levels: (0..<64).map { y in (0..<64).map { [$0 < 31 && y < 31 ? level : 255] + alphas } })
  }

  /// Of the pixels that are not on a faded border.
  private func darkest(of image: ImageGraph) throws -> Int {
    let levels = try image.colorLevels.filter { $0.count == 3 || $0[3] >= 120 }
    return try #require(levels.map { $0[0] }.min())
  }

  /// libvips, Pillow and ImageMagick stop at 48 beside 64.
  @Test(arguments: resamplings.indices) func resamplingDrawsNoDarkOutline(index: Int) throws {
    let (name, arguments) = Self.resamplings[index]
    for picture in [page(64), page(64, alpha: 128)] {
      let limited = try picture.through(name, arguments)
      #expect(try (48..<64).contains(darkest(of: limited)))
      #expect(try darkest(of: picture.through(name, arguments.merging(["ringing": "full"]) { $1 })) < 48)
      #expect(try limited.disagreementsWithReference().isEmpty)
    }
  }

  @Test(arguments: resamplings.indices) func gentleEdgesKeepTheirBits(index: Int) throws {
    let (name, arguments) = Self.resamplings[index]
    let full = arguments.merging(["ringing": "full"]) { $1 }
    #expect(try Rendered(page(220).through(name, arguments)) == Rendered(page(220).through(name, full)))
  }

  /// Level 64 is 0.0513 of white, and a quarter of that is level 30.
  @Test(arguments: [("unsharp", "intensity"), ("sharpen", "amount")])
  func sharpeningLeavesSomeLight(name: String, strength: String) throws {
    for picture in [page(64), page(64, alpha: 128)] {
      #expect(try darkest(of: picture.through(name, [strength: 1])) == 30)
      #expect(try darkest(of: picture.through(name, [strength: 1, "ringing": "full"])) == 0)
    }
  }

  @Test func coreImageRingsInFull() throws {
    let calls: [(String, [String: Argument])] = [
      ("CIUnsharpMask", [:]), ("CISharpenLuminance", ["inputSharpness": 1]),
      ("CILanczosScaleTransform", ["inputScale": 2]), ("CIStraightenFilter", ["inputAngle": 0.05]),
    ]
    for (name, arguments) in calls {
      #expect(try darkest(of: page(64).through(name, arguments)) == 0, "\(name)")
    }
  }
}
