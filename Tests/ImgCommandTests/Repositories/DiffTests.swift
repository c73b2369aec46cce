import Testing

@Suite struct DiffTests {
  let workspace: Workspace

  init() throws { workspace = try .withPicture() }

  private func make(_ name: String, _ recipe: String, size: String = "16x12") throws {
    #expect(try workspace.run("run", "-e", recipe, "--size", size, name) == .silentSuccess)
  }

  @Test func formatAndDepthDoNotCount() throws {
    let outcome = try workspace.shell(
      "imgdsl run -e '' in.png - --format ppm --depth 16 | imgdsl diff in.png -")
    #expect(outcome.status == 0)
    #expect(
      outcome.output
        == "PSNR       infinite\nSSIM       1.00000\nlargest    0 of 255\ndiffering  0 of 1200 pixels\n")
  }

  /// PSNR is 20 log(255 / 10), and SSIM is (2 × 100 × 110 + 6.5) / (100² + 110² + 6.5).
  @Test(arguments: ["16x12", "1x1", "3x9"]) func flatPicturesGiveTheTextbookFigures(size: String) throws {
    try make("a.png", "solid(rgb(100, 100, 100))", size: size)
    try make("b.png", "solid(rgb(110, 110, 110))", size: size)
    let outcome = try workspace.run("diff", "a.png", "b.png")
    #expect(outcome.status == 1)
    #expect(
      outcome.output.hasPrefix("PSNR       28.13 dB\nSSIM       0.99548\nlargest    10 of 255 at (0, 0)\n"))
    #expect(try workspace.run("diff", "a.png", "b.png", "--tolerance", "10").status == 0)
    #expect(try workspace.run("diff", "a.png", "b.png", "--tolerance", "9.9").status == 1)
  }

  /// Equal means, variances of 1/4 and a covariance of -1/4: (-0.5 + 0.0009) / (0.5 + 0.0009).
  @Test func oppositeStripesHaveANegativeSimilarity() throws {
    try make("a.png", "solid(white) | map(mod(floor(x), 2))")
    try make("b.png", "solid(white) | map(1 - mod(floor(x), 2))")
    #expect(try workspace.run("diff", "a.png", "b.png").output.contains("SSIM       -0.99641\n"))
  }

  @Test func theMapMarksWhatDiffers() throws {
    try make("a.png", "solid(black)", size: "16x700")
    try make("b.png", "solid(black) | blend(solid(blue, width: 1, height: 1), at: [5, 690])", size: "16x700")
    let outcome = try workspace.run("diff", "a.png", "b.png", "--out", "map.png", "--json")
    #expect(
      outcome.output.contains(#""largest": 255, "differingPixels": 1, "frames": [1, 1], "timing": null}"#))
    let greens = try workspace.pixels(of: "map.png").bytes.enumerated().filter { $0.offset % 4 == 1 }
    #expect(greens.filter { $0.element == 0 }.map { $0.offset / 4 } == [690 * 16 + 5])
    #expect(try workspace.run("diff", "a.png", "b.png", "--out", "./b.png").status == 2)
  }

  @Test func alphaCounts() throws {
    try make("a.png", "solid(black)")
    try make("b.png", "solid(#0000)")
    #expect(try workspace.run("diff", "a.png", "b.png").output.contains("largest    255 of 255"))
  }

  @Test func differentSizesAndDamagedFilesFail() throws {
    try make("a.png", "solid(black)")
    let outcome = try workspace.run("diff", "a.png", "in.png")
    #expect(outcome.status == 1 && outcome.output == "sizes      16 x 12 and 40 x 30\n")
    let damaged = try workspace.shell("head -c 300 in.png > cut.png; imgdsl diff in.png cut.png")
    #expect(damaged.status == 1 && damaged.errors.contains("cut.png: ") && damaged.output.isEmpty)
  }
}
