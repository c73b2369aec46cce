import ImgDSL
import ImgWorkbench
import Testing

@Suite struct TuningTests {
  private func tuned(_ text: String, slider label: String, _ change: (inout Slider) -> Void) throws -> String
  {
    let bench = try Workbench(text + "\n", on: Image(width: 40, height: 30, color: .white))
    var tuning = bench.tuning(of: bench.lastTunableStep)
    let index = try #require(
      tuning.sliders.firstIndex { $0.label == label }, "\(tuning.sliders.map(\.label))")
    change(&tuning.sliders[index])
    try bench.commit(tuning.draft, cause: ":tune")
    return String(bench.text.dropLast())
  }

  @Test(arguments: [
    ("solid(red)", "Color hue", 120.0, "solid(#00ff00)"),
    ("solid(#0000ff)", "Color lightness", 100, "solid(#ffffff)"),
    ("solid(#0000ff)", "Color saturation", 0, "solid(#808080)"),
    ("solid(#12345678)", "Color opacity", 100, "solid(#123456)"),
    ("solid(teal)", "Color opacity", 20, "solid(#00808033)"),
    ("gradient([navy, red])", "Colors 2 hue", 240, "gradient([navy, #0000ff])"),
    ("param ink = red\nsolid(ink)", "param ink hue", 60, "param ink = #ffff00\nsolid(ink)"),
    ("blend(solid(red), opacity: 0.5)", "Solid color hue", 180, "blend(solid(#00ffff), opacity: 0.5)"),
    (
      "def wash(ink = red) = solid(ink)\nwash", "Ink hue", 300,
      "def wash(ink = red) = solid(ink)\nwash(ink: #ff00ff)"
    ),
  ])
  func aColourIsWrittenBackAsHex(text: String, slider: String, value: Double, expected: String) throws {
    #expect(try tuned(text, slider: slider) { $0.move(to: value) } == expected)
  }

  @Test(arguments: [
    ("resize(20, 20, fit: contain)", "Fit", "cover", "resize(20, 20, fit: cover)"),
    ("blend(invert)", "Mode", "multiply", "blend(invert, mode: multiply)"),
    (
      "param how = normal\nblend(invert, mode: how)", "param how", "screen",
      "param how = screen\nblend(invert, mode: how)"
    ),
    ("white_noise", "Colored", "true", "white_noise(colored: true)"),
    (
      "param grey = true\nif grey then mono else it", "param grey", "false",
      "param grey = false\nif grey then mono else it"
    ),
  ])
  func theArrowsGoThroughWords(text: String, slider label: String, word: String, expected: String) throws {
    let result = try tuned(text, slider: label) { slider in
      slider.move(to: -.infinity)
      for _ in slider.words where slider.literal != word { slider.move(by: 1) }
    }
    #expect(result == expected)
  }

  @Test func aColourThatIsNotMovedKeepsItsName() throws {
    #expect(
      try tuned("gradient([navy, gold], 10)", slider: "Angle") { $0.move(to: 30) }
        == "gradient([navy, gold], 30)")
  }
}
