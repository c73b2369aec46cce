import ImgDSL
import Testing

@testable import ImgCodecs

/// What is drawn at its final size equals a document that has that size and those steps written into it.
@Suite(.enabled(if: ImageFormat.svg.isBuiltIn))
struct SVGScalingTests {
  private static let shapes = """
    <rect width='20' height='10' fill='#204080'/><rect x='2.5' y='1.5' width='4' height='3' fill='#ff0000'/>
    <rect x='11.5' y='6.5' width='0.5' height='2' fill='#ffffff'/>
    """
  private static let small = svg(shapes, "width='20' height='10'")

  private static func expected(_ width: Int, _ height: Int, _ transform: String, then recipe: String = "")
    throws
    -> Bitmap
  {
    try rendered(
      svg("<g transform='\(transform)'>\(shapes)</g>", "width='\(width)' height='\(height)'"), recipe)
  }

  @Test(arguments: [
    ("resize(width: 200)", [200, 100], "scale(10)"), ("resize(width: 1000%)", [200, 100], "scale(10)"),
    ("resize(width: 10)", [10, 5], "scale(0.5)"), ("resize(80, 120, fit: fill)", [80, 120], "scale(4 12)"),
    ("resize(100, 100, fit: cover)", [100, 100], "translate(-50) scale(10)"),
    ("resize(width: 4) | resize(width: 200)", [200, 100], "scale(10)"),
    ("crop(2, 1, 10, 6) | resize(width: 100)", [100, 60], "scale(10) translate(-2 -1)"),
    ("flip | resize(width: 200)", [200, 100], "translate(200) scale(-10 10)"),
    ("flip(vertical) | crop(0, 2) | resize(width: 200)", [200, 80], "translate(0 80) scale(10 -10)"),
    ("rotate(90) | resize(40, 160, fit: fill)", [40, 160], "translate(40) scale(4 8) rotate(90)"),
    (
      "crop(2, 1, 10, 6) | rotate(-90) | resize(width: 60)", [60, 100],
      "translate(-10 120) scale(10) rotate(-90)"
    ),
    ("pad(2) | resize(width: 240)", [240, 140], "scale(10) translate(2 2)"),
    ("transform([4, 0, 0, 4, -8, -4])", [20, 10], "translate(-8 -4) scale(4)"),
    ("CILanczosScaleTransform(inputScale: 10)", [200, 100], "scale(10)"),
    ("CIAffineTransform(inputTransform: [10, 0, 0, 10, 0, 0])", [200, 100], "scale(10)"),
  ])
  func geometryIsDrawn(recipe: String, size: [Int], transform: String) throws {
    let expected = try Self.expected(size[0], size[1], transform)
    #expect(try rendered(Self.small, recipe).largestDifference(from: expected) <= 1)
  }

  @Test(arguments: [
    ("invert", "invert"), ("opacity(50%) | flatten(gold)", "opacity(50%) | flatten(gold)"),
    ("map([it.g, it.b, it.r])", "map([it.g, it.b, it.r])"), ("round_corners(3)", "round_corners(30)"),
  ])
  func aStepBeforeTheResizeIsRepeated(before: String, after: String) throws {
    let expected = try Self.expected(200, 100, "scale(10)", then: after)
    #expect(try rendered(Self.small, "\(before) | resize(width: 200)").largestDifference(from: expected) <= 1)
  }

  @Test func aColoredBorderMeetsThePictureWithoutASeam() throws {
    let bitmap = try rendered(Self.small, "pad(1, color: white) | resize(width: 100)")
    #expect(bitmap[4, 30] == [255, 255, 255, 255])
    #expect(bitmap[5, 30] == [0x20, 0x40, 0x80, 255])
    #expect((0..<100).allSatisfy { bitmap[$0, 30][3] == 255 })
  }

  @Test func aShadowGrowsWithTheDrawing() throws {
    let bitmap = try rendered(
      Self.small, "shadow(radius: 0, offset: [2, 1], color: black) | resize(width: 220)")
    let expected = try Self.expected(
      200, 100, "scale(10)", then: "shadow(radius: 0, offset: [20, 10], color: black)")
    #expect(bitmap.largestDifference(from: expected) <= 1)
  }

  @Test func aTurnedDrawingIsSharp() throws {
    let bitmap = try rendered(Self.small, "rotate(30) | resize(width: 460)")
    let row = (0..<bitmap.width).map { bitmap[$0, 95] }.filter { $0[3] == 255 }
    #expect(row.count { $0[0] == 255 } > 40)
    // Two edges. Resampling would spread each over 20 pixels or more.
    #expect(row.count { (0x30...0xE8).contains($0[0]) } <= 6)
  }

  @Test(arguments: ["kernel: nearest", "kernel: box, exact: true"])
  func pixelsCanBeAskedFor(option: String) throws {
    let recipe = "resize(width: 200, \(option))"
    let pixels = try Image(rendered(Self.small)).applying(Recipe(recipe))
    #expect(try rendered(Self.small, recipe) == RenderContext().render(pixels))
  }

  @Test func proportionsAreThoseBeforeRounding() throws {
    let file = svg("<rect width='2.5' height='1.2'/>", "viewBox='0 0 2.5 1.2'")
    let bitmap = try rendered(file, "resize(width: 100)")
    #expect(bitmap.height == 48)
    #expect(bitmap[99, 47] == [0, 0, 0, 255])
    #expect(try rendered(file, "rotate(90) | resize(height: 100)").width == 48)
  }

  @Test func pastTheLimitsItIsDrawnSmallerAndEnlarged() throws {
    let wide = svg("<g opacity='0.2'><rect width='20' height='1'/></g>", "width='4000' height='1'")
    #expect(try rendered(wide, "resize(40000, 2, fit: fill)")[100, 1] == [0, 0, 0, 51])
    let layered = svg("<g opacity='0.2'>\(Self.shapes)</g>", "width='20' height='10'")
    let zoomed = try rendered(
      layered, "crop(3, 2, 1, 1) | resize(width: 100)", options: ReadOptions(maximumPixels: 20_000))
    #expect(zoomed[50, 50] == [255, 0, 0, 51])
  }
}
