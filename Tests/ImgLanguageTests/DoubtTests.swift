import ImgLanguage
import ImgSyntax
import Testing

/// Recipes that are wrong for every picture, or valid but probably not what was meant.
@Suite struct DoubtTests {
  private func report(_ text: String) -> [Diagnostic] {
    Analysis(SourceFile(name: "t.fx", text: text)).diagnostics()
  }

  @Test(arguments: [
    "blur(-10%)", "resize(-50%)", "crop(200%, 0, 10, 10)", "tilt(yaw: 170)", "blur(-width)", "pad(-60%)",
  ])
  func anErrorThatEverySizeMeetsIsReported(text: String) {
    #expect(report(text).map(\.severity) == [.error])
  }

  @Test(arguments: [
    "crop(0, 0, width - height * 16 / 9, height)", "crop(0, 0, width, height - width * 2)", "crop(30000, 0)",
    "crop(30000, 0, 150%, 9)", "crop(400000, 400000, 10, 10)",
    "blur(25000 - width) | blur(width - 25000)",
  ])
  func oneThatSomeSizeAvoidsIsNot(text: String) {
    #expect(report(text) == [])
  }

  @Test(arguments: [
    ("resize(0.5)", "'50%'"), ("twirl(radius: 0.5)", "'50%'"), ("crop(0.25, 0, 10, 10)", "'25%'"),
    ("bump(center: [0.5, 0.3])", "'[50%, 30%]'"), ("threshold(128)", "'128 / 255'"), ("sepia(80)", "'80%'"),
    ("noir | solid(red)", "blend(solid(...))"), ("noir\nstripes", "blend(stripes(...))"),
    ("resize(99) | color_wheel(radius: 9)", "blend(color_wheel(...))"),
    ("mask(rectangle([9, 9, 50, 50], color: black) | blur(2))", "in white"),
    ("let mean = area_average; map(it.rgb / mean.rgb)", "stretch it"),
  ])
  func aUselessPictureGetsAWarning(text: String, hint: String) throws {
    let warnings = try evaluate(text).warnings
    #expect(warnings.map(\.severity) == [.warning] && warnings.first?.hint?.contains(hint) == true)
    #expect(report(text).map(\.message) == warnings.map(\.message))
  }

  @Test(arguments: [
    "blur(0.5)", "let w = width / 1000; crop(w, 0, 9, 9)", "resize(99) | color_wheel(radius: 10%)",
    "resize(50%)", "twirl(radius: 0.5px)", "twirl(radius: width / 1000)", "bump(center: [0, 1])",
    "threshold(128 / 255)", "sepia(2)", "resize(99) | solid(red)", "noir | blend(solid(red))", "solid(red)",
    "noir; output gray = it; solid(red)", "noir; let base = it; solid(red) | blend(base)",
    "mask(solid(white))",
    "solid(red) | stripes", "area_average | map(it.r)",
  ])
  func whatIsMeantGetsNone(text: String) throws {
    #expect(try evaluate(text).warnings == [])
  }

  @Test(arguments: [
    ("resize(9, 9, fit: .cover)", "drop the dot: 'cover'"), ("rotate(.pi / 2)", "drop the dot: 'pi'"),
    ("load(logo.avif)", "a path needs quotes"), ("load(./a.png)", "a path needs quotes"),
    ("blur(0x8)", "'blur(8)'"),
    ("unsharp(0x1.5)", "'unsharp(1.5)'"),
    ("blend(it, opacity: 50)", "'50%'"), ("grayscale(100%)", "add 'import css', and write 'css.grayscale'"),
    ("invert(1)", "'css.invert'"),
    ("shadows(30)", "'shadows_highlights'"), ("thumbnail(30)", "'resize'"), ("saturate(2)", "'saturation'"),
  ])
  func aHabitFromElsewhereGetsAHint(text: String, hint: String) {
    #expect(report(text).first?.hint?.contains(hint) == true, "\(report(text))")
  }
}
