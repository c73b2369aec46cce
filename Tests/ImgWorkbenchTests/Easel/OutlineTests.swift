import ImgDSL
import ImgSystem
import ImgWorkbench
import TestSupport
import Testing

@Suite struct OutlineTests {
  let folder: TemporaryFolder
  let easel: Easel

  init() throws {
    folder = try TemporaryFolder()
    easel = Easel(
      input: Animation(try Image(width: 200, height: 100).applying(Recipe("map([x / 200, y / 100, 0, 1])"))),
      options: ReadOptions(),
      context: RenderContext(), folder: FilePath(folder.path))
  }

  private func outline(_ text: String) throws -> Outline {
    try Outline(of: Easel.Sketch(text: text, path: "<recipe>"), on: easel, Cancellation())
  }

  private func control(_ label: String, in text: String) throws -> Outline.PlacedControl {
    let controls = try outline(text).steps.flatMap(\.controls)
    return try #require(controls.first { $0.control.label == label }, "\(controls.map(\.control.label))")
  }

  @Test(arguments: [
    ("# é😀\nblur( 2 )  # soft", "Radius", "7", "# é😀\nblur( 7 )  # soft"),
    ("invert | sepia", "Intensity", "0.5", "invert | sepia(intensity: 0.5)"),
    ("vignette(1,\n)", "Radius", "2", "vignette(1, radius: 2,\n)"),
    ("import looks\nlooks.vivid()", "Intensity", "1", "import looks\nlooks.vivid(intensity: 1)"),
    ("param s = 0.5 in 0..1\nsepia(s)", "S", "1", "param s = 1 in 0..1\nsepia(s)"),
    ("let gap = -3\nblur(gap + 5)", "Gap", "4", "let gap = 4\nblur(gap + 5)"),
    ("output small = resize(50)", "Resize width", "60", "output small = resize(60)"),
    (
      "noir | (if width > 1 then blur(2) else it)", "Blur radius", "3",
      "noir | (if width > 1 then blur(3) else it)"
    ),
    ("for n in [1, 2] { sepia(0.1) }", "Sepia intensity", "1", "for n in [1, 2] { sepia(1) }"),
  ])
  func aControlRewritesOnlyItsValue(text: String, label: String, literal: String, expected: String) throws {
    let placed = try control(label, in: text)
    #expect(
      text.applying([TextEdit(range: placed.range, text: placed.before + literal + placed.after)]) == expected
    )
  }

  @Test(arguments: [
    ("twirl(center: [25%, 50%])", [50.0, 50]),
    ("twirl(center: [30, 20]) | sepia | blur(2)", [30, 20]),
    ("twirl(center: [30, 20]) | crop(10, 5, 100, 50)", [20, 15]),
    ("twirl(center: [30, 20]) | crop(y: 10%)", [30, 10]),
    ("def glow = blend(blur(2), mode: screen)\ntwirl(center: [30, 20]) | glow", [30, 20]),
    ("crop(10, 5, 100, 50) | twirl(center: [50%, 10])", [50, 10]),
    ("twirl(center: [30, 20]) | resize(width: 100)", [15, 10]),
    ("CITwirlDistortion(inputCenter: [30, 20], inputRadius: 5)", [30, 80]),
  ])
  func aPointIsWhereItShowsInTheResult(text: String, expected: [Double]) throws {
    let placed = try control("Center", in: text)
    let placement = try #require(placed.placement)
    let place = placement.origin + SIMD2(placed.control.sliders.map(\.value)) * placement.scale
    #expect([place.x, place.y] == expected)
  }

  @Test(arguments: [
    "twirl | rotate(90)", "twirl | flip(horizontal)", "def f = flip\ntwirl | f",
    "twirl\nfor n in [1] { rotate(180) }", "twirl | resize(50, 50, fit: cover)",
  ])
  func aPointThatCannotFollowThePictureHasOnlySliders(text: String) throws {
    let placed = try control("Center", in: text)
    #expect(placed.placement == nil && placed.control.sliders.count == 2)
  }

  @Test(arguments: ["repeat(n, blur(1))", "kaleidoscope(count: n)"])
  func aParamThatMustBeWholeMovesInWholeSteps(step: String) throws {
    #expect(try control("N", in: "param n = 3\n" + step).control.sliders.map(\.fineStep) == [1])
  }

  @Test func stepsOutputsAndFramesAreListed() throws {
    let outline = try outline(
      "animate with frames = 6, fps = 3\nnoir\n# off: blur(2)\noutput a = it\noutput level = mean(it)")
    let stages = outline.steps.filter(\.entry.isStage)
    #expect(stages.map(\.title) == ["Noir", "Gaussian blur"] && stages.map(\.entry.isOn) == [true, false])
    #expect(
      outline.outputs.map(\.name) == ["a", "level"] && outline.outputs.map(\.isImage) == [true, false])
    #expect(outline.frameCount == 6 && abs(outline.duration - 2) < 1e-6)
  }

  @Test func theGalleryDescribesEachLookOfAModule() throws {
    let items = try #require(Gallery.shelves.first { $0.family == "looks" }).items
    #expect(items.first { $0.look.name == "golden" }?.summary == "The warm light of late afternoon.")
    #expect(Set(items.map(\.summary)).count == items.count)
  }

  @Test func theGalleryHasThumbnailsOfThisPicture() throws {
    #expect(Gallery.shelves.flatMap(\.items).count > 100)
    let (look, box) = (
      try Gallery.look(named: "invert", in: "color_effect"), PixelSize(width: 20, height: 20)
    )
    let sketch = Easel.Sketch(text: "solid(red)", path: "<recipe>")
    let bitmap = try easel.thumbnail(of: look, after: sketch, fitting: box, Unwatched()).bitmap
    #expect(bitmap?.bytes == Array(repeatElement([0, 255, 255, 255], count: 20 * 10).joined()))
  }

  @Test(arguments: ["look", "looks", "color_adjustment", "blur", "geometry", "distortion", "gradient"])
  func aStepFromTheGalleryHasSoundSliders(family: String) throws {
    for look in try #require(Gallery.shelves.first { $0.family == family }).items.map(\.look) {
      let controls = try outline(StepList("").adding(look: look)).steps.flatMap(\.controls)
      for slider in controls.flatMap(\.control.sliders) {
        #expect(slider.range.contains(slider.value) && slider.fineStep > 0, "\(look.name): \(slider.label)")
      }
    }
  }
}
