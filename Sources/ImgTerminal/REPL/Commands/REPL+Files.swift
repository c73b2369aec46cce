import ImgDSL
import ImgSystem
import ImgWorkbench

extension REPL {
  func load(_ path: String) throws {
    if let mistake = Failure.recipeInPlaceOfPicture(path, hint: "use ':open \(path)'") { throw mistake }
    let picture = try Animation(contentsOf: path, options: options.reading)
    try commit(
      draft.with(input: picture), cause: ":load \(path)",
      unless: "the picture is not loaded")
    replay.input.warnings.forEach(Console.warn)
    try showPicture()
  }

  func open(_ path: String) throws {
    guard !PictureFile.isPicture(at: path) else {
      throw Failure.usage("\(path) is a picture, not a recipe", hint: "use ':load \(path)'")
    }
    Console.report(try bench.open(path, cause: ":open \(path)"))
    bench.fileNotes.forEach(Console.warn)
    try showPicture()
  }

  func save(_ path: String) throws {
    guard !RecipeText.isRecipeName(path) else {
      throw Failure.usage(
        "':save' writes the picture, and \(path) names a recipe", hint: "use ':write \(path)'")
    }
    try requirePicture()
    let target = try Target(path: path, as: options.format)
    let report = try Supervisor.run(label: path) { supervisor in
      try bench.save(
        to: target, options: options.writing, in: context, cancellation: supervisor.cancellation,
        progress: supervisor.progress)
    }
    Console.report(report)
    options.didSave(target.outputFormat)
    let named = replay.outputNames.map { "'\($0)'" }
    if !named.isEmpty {
      Console.note(
        "':save' leaves out \(named.listed(with: "and")); 'run --output' writes a recipe's named outputs")
    }
    let frames = report.frameCount > 1 ? "\(report.frameCount) frames" : "only " + replay.frameDescription
    try say("saved \(path), \(replay.image.sizeDescription)" + (replay.frameCount > 1 ? ", " + frames : ""))
  }

  func write(_ path: String) throws {
    guard !PictureFile.isPictureName(path), !PictureFile.isPicture(at: path) else {
      throw Failure.usage(
        "':write' writes the recipe, and \(path) names a picture", hint: "use ':save \(path)'")
    }
    try bench.write(to: path)
    try say("wrote \(path)")
  }

  func printSwift() throws { try Console.output.write(bench.swiftCode()) }
}
