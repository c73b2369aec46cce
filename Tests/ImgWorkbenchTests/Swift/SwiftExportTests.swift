import ImgDSL
import ImgWorkbench
import TestSupport
import Testing

/// Runs the exported functions, which are compiled into these tests. Equal fingerprints mean equal pixels.
@Suite struct SwiftExportTests {
  private let image: Image

  init() throws { image = try Image(contentsOf: Repository.root + "/examples/tests/input.png") }

  private func code(for text: String, path: String? = nil) throws -> String {
    try SwiftExport.code(for: text, path: path, host: RecipeHost())
  }

  /// The fingerprints of a result's pictures, and its other values.
  private func contents(of result: Any) throws -> [String] {
    switch result {
    case let image as Image: return ["\(image.graph.fingerprint)"]
    case let animation as Animation:
      return try ["\(animation.frameCount)"] + contents(of: animation.image(at: animation.frameCount / 3))
    case let results as Recipe.Results:
      return try contents(of: results.image)
        + results.outputNames.flatMap { name in
          try results.outputs[name].map(contents(of:)) ?? [results.values[name]?.description ?? ""]
        }
    default: return try Mirror(reflecting: result).children.flatMap { try contents(of: $0.value) }
    }
  }

  @Test func everyExportGivesWhatItsRecipeDoes() throws {
    let (functions, recipes) = (exportedFunctions(), try ExportedRecipe.all())
    var failed: [ExportedRecipe] = []
    for exported in recipes {
      let recipe = try Recipe(exported.text, path: exported.path)
      let function = try #require(functions[exported.path], "run `make reference`")
      let expected = try? contents(
        of: recipe.animates ? Animation(image).applying(recipe) : recipe.results(for: image))
      #expect((try? contents(of: function(image))) == expected, "\(exported.path)")
      if expected == nil { failed.append(exported) }
    }
    // Only text and barcodes need a library that a build may lack.
    #expect(failed.filter { !$0.text.contains(/text\(|code|pdf417|aztec/) }.map(\.path) == [])
  }

  @Test func parametersMeanWhatTheRecipesDo() throws {
    func expect(_ exported: Any, is name: String, _ parameters: [String: ParameterValue]) throws {
      let source = try #require(try ExportedRecipe.all().first { $0.path == name })
      let results = try Recipe(source.text, path: name).results(for: image, parameters: parameters)
      let context = RenderContext(threadCount: 1)
      let picture = try #require(exported as? Image ?? (exported as? Recipe.Results)?.image)
      #expect(try context.encode(picture, as: .png) == context.encode(results.image, as: .png), "\(name)")
    }
    let (logo, green) = (try image.invert(), Color(red: 0, green: 0.5, blue: 0))
    try expect(
      applyAvatar(to: image, side: 50, ring: green), is: "examples/avatar.fx",
      ["side": 50, "ring": .color(green)])
    try expect(applyWatermark(to: image, logo: logo), is: "examples/watermark.fx", ["logo": .image(logo)])
    try expect(applyResponsive(to: image, widths: [20]), is: "examples/responsive.fx", ["widths": [20]])
    try expect(applyCornerDefaults(to: image, a: 1, c: 7), is: "corner-defaults.fx", ["a": 1, "c": 7])
    try expect(applyCornerUnits(to: image, m: 9), is: "corner-units.fx", ["m": .percent(9)])
    try expect(applyCornerConditions(to: image, soft: false), is: "corner-conditions.fx", ["soft": false])
    try expect(
      applyCornerChoices(to: image, fit: "fill", n: 2), is: "corner-choices.fx", ["fit": "fill", "n": 2])
    try expect(applyCornerFormula(to: image, k: 0.25), is: "corner-formula.fx", ["k": 0.25])
  }

  @Test func readsAsHandWrittenSwift() throws {
    let recipe = """
      # An old print.
      param strength = 0.8 in 0..1  # How brown.
      let edge = min(width, height) / 20
      sepia(strength) | vignette(1.2, r: 3) | map(it.rgb * 0.9)
      # Like a mount.
      pad(edge, color: white)
      """
    let expected = """
      import ImgDSL

      /// An old print.
      ///
      /// - Parameter strength: How brown. From 0 to 1.
      func applyOldPrint(to image: Image, strength: Double = 0.8) throws -> Image {
        var image = image
        let edge = min(Double(image.width), Double(image.height)) / 20
        image = try image.sepia(strength).vignette(1.2, radius: 3).applying(Recipe("map(it.rgb * 0.9)"))
        // Like a mount.
        return try image.pad(Margins(edge), color: .white)
      }

      """
    #expect(try code(for: recipe, path: "old-print.fx") == expected)
  }

  @Test func aFilterWithoutAFormulaIsExportedAsItsMethod() throws {
    for recipe in ExportedRecipe.filters where !recipe.text.contains("map(") {
      #expect(try !recipe.code().contains("Recipe("), "\(recipe.path)")
    }
  }

  @Test func whatIsTooLargeForTheCompilerStaysARecipe() throws {
    let deep = String(repeating: "blend(", count: 60) + "it" + String(repeating: ")", count: 60)
    let sum = "param a = 1; blur(" + Array(repeating: "a", count: 500).joined(separator: " + ") + ")"
    let lists = "let a = [1, it.width]\n" + String(repeating: "let a = [a, a]\n", count: 16)
    for text in [deep, sum, lists, String(repeating: "invert\n", count: 400)] {
      #expect(try code(for: text).contains("let recipe = try Recipe("))
    }
  }

  @Test func aWrongRecipeIsRefusedWithItsErrors() {
    #expect { try code(for: "sepai") } throws: {
      ($0 as? ImageError)?.message == "no filter is named 'sepai'"
    }
  }
}
