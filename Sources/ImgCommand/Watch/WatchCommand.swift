import ImgDSL
import ImgSystem
import ImgTerminal
import ImgWorkbench

/// `imgdsl watch`.
enum WatchCommand: Command {
  static let name: String = "watch"
  static let summary: String = "Apply a recipe again whenever it or a file that it reads changes"
  static let details: [String] = [
    """
    Works like 'run', and then waits for a change to the recipe, its imports, the picture or anything else that the \
    recipe reads. After an error the output stays as it was, and the watch goes on. Ctrl-C ends it.
    """
  ]
  static let examples: [String] = [
    "watch look.fx in.jpg out.png", "watch look.fx in.jpg out.png --preview auto",
  ]
  static var operands: [OperandDescription] { RunCommand.operands }
  static var optionGroups: [OptionGroup] { [OptionGroup([preview.description])] + Job.optionGroups }

  private static let preview = PreviewStyle.option(default: "none")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let outputs = [arguments[Job.output]].compactMap { $0 } + arguments[Job.namedOutputs].map(\.value)
    let inputs = [arguments[RecipeArguments.path], arguments[Job.input]].compactMap { $0 }
    guard !(inputs + outputs).contains("-") else {
      throw Failure.usage("'watch' needs files, not standard input or output")
    }
    // A recipe that is only missing or wrong is waited for.
    do { _ = try RecipeArguments.recipeText(arguments) } catch { if error.status == .usage { throw error } }
    let job = try Job(arguments, recipe: try? RecipeArguments.recipe(arguments))
    let written = Set(outputs.map { FilePath($0).canonical })
    if let path = inputs.first(where: { written.contains(FilePath($0).canonical) }) {
      throw Failure.usage("\(path) is both read and written, so each render would start another")
    }
    let context = EngineArguments.context(arguments, caches: true)
    let display = Display(style: arguments[preview] ?? PreviewStyle.none, context: context)
    while true {
      var cancellation: Cancellation? { arguments[Timeout.option].map(Cancellation.init(timeout:)) }
      let stopwatch = Stopwatch()
      let files = WatchedFiles(inputs, ignoring: written)
      files.discover(arguments, host: RecipeHost(context: context, cancellation: cancellation))
      do {
        let results = try job.run(
          try RecipeArguments.recipe(arguments), in: context, cancellation: cancellation,
          showsResult: display.style != .none)
        let milliseconds = (1000 * stopwatch.seconds).description(places: 0)
        results.files.forEach(files.add)
        try show(results.image, on: display, context: context)
        Console.log("wrote \(outputs.listed(with: "and").printable) in \(milliseconds) ms\n")
      } catch {
        Console.report(error)
      }
      Console.log(Console.error.styled("watching \(files.count.counted("file")); Ctrl-C stops", .dim) + "\n")
      Console.log("\(files.waitForChange().listed(with: "and").printable) changed\n")
    }
  }

  private static func show(_ image: Image, on display: Display, context: RenderContext) throws {
    guard display.style != .none else { return }
    let previewer = Previewer(context: context)
    try display.show(
      Supervisor.run(label: "preview") {
        try previewer.canvas(of: Subject(exactly: image), fitting: display.inlineBox, $0)
      })
  }
}
