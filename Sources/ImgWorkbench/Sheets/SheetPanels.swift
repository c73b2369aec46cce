import ImgDSL
import ImgLanguage
import ImgSystem

/// The pictures of a contact sheet, each with its label.
package struct SheetPanels {
  struct Panel {
    let label: String
    let subject: Subject
    /// Whether a part of it is also shown pixel for pixel.
    var hasLoupe = false
  }

  /// The recipes' warnings, each once.
  package private(set) var warnings: [Recipe.Diagnostic] = []
  private(set) var panels: [Panel] = []
  private let input: Image
  private let files: FileEnvironment

  package init(input: Image, host: RecipeHost) {
    self.input = input
    files = FileEnvironment(options: input.origin.options, host: host)
  }

  package var count: Int { panels.count }
  /// Warnings about the files that the recipes read.
  package var fileNotes: [String] { files.notes }
  /// The files that the recipes read.
  package private(set) var filesRead: [String] = []

  package mutating func addOriginal() {
    panels.append(Panel(label: "original", subject: Subject(exactly: input)))
  }

  /// - Parameter settings: Values for `param`s, as text.
  package mutating func add(_ recipe: Recipe, label: String, settings: [String: String] = [:])
    throws(ImageError)
  {
    let (subject, results) = try Subject.evaluating(
      recipe, on: input, overrides: settings.mapValues(Override.text), in: files)
    warnings += results.warnings.filter { !warnings.contains($0) }
    filesRead += results.evaluation.files.filter { !filesRead.contains($0) }
    panels.append(Panel(label: label, subject: subject))
  }

  package mutating func add(_ look: Look) throws(ImageError) {
    try add(Recipe(look.statements(after: Draft())), label: look.name)
    panels[panels.count - 1].hasLoupe = look.isFine
  }

  /// A panel for each value of a sweep.
  ///
  /// - Parameter label: Tells the recipe from others, if there are any.
  package mutating func add(
    _ recipe: Recipe, label: String?, settings: [String: String], sweep: Sweep, count: Int
  )
    throws(ImageError)
  {
    if let label, !recipe.parameterNames.contains(sweep.name) {
      throw ImageError(
        .invalidArgument, "\(label) has no param named '\(sweep.name)'",
        hint: "a sweep applies to every recipe")
    }
    for value in sweep.values(count: count) {
      let label = (label.map { $0 + " " } ?? "") + "\(sweep.name)=\(value)"
      try add(recipe, label: label, settings: settings.merging([sweep.name: value]) { $1 })
    }
  }

  /// Draws the sheet.
  ///
  /// - Parameters:
  ///   - side: The most that a thumbnail may measure either way.
  ///   - willDraw: Is told the position of each panel in turn.
  package func sheet(
    side: Int, columns: Int?, previewer: Previewer, _ supervisor: some RenderSupervisor,
    willDraw: (Int) -> Void
  ) throws -> Image {
    var sheet = try Sheet(bounds: panels.map(\.subject.image.bounds), side: side, columns: columns)
    var loupe: Loupe?
    if panels.contains(where: \.hasLoupe) {
      loupe = Loupe(
        on: input,
        thumbnail: try previewer.canvas(of: Subject(exactly: input), fitting: sheet.cell, supervisor))
    }
    for (index, panel) in panels.enumerated() {
      willDraw(index)
      let image = panel.subject.image
      var thumbnail = try previewer.thumbnail(of: panel.subject, fitting: sheet.cell, supervisor)
      if panel.hasLoupe, let loupe, image.bounds == input.bounds {
        loupe.draw(try previewer.detail(of: image, in: loupe.region, supervisor), on: &thumbnail)
      }
      sheet.draw(thumbnail, label: panel.label, at: index)
    }
    return try sheet.canvas.image()
  }
}
