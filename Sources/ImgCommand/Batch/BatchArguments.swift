import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// The operands and options that only `batch` has.
enum BatchArguments {
  static let inputs = Operand(list: "INPUT", .file, isRequired: false, "Pictures, and folders of them")
  static let folder = Option("out", .path("DIR", .folder), "The folder to write to; required")
  static let json = Option(flag: "json", "Print a line of JSON for each output")
  static let manifest = Option(
    "manifest", .path("FILE"), "Write every picture's outputs, sizes and values as JSON; - is standard output"
  )
  static let list = Option(
    "files-from", .path("FILE"), "More inputs, one a line or separated by NULs; - is standard input")
  private static let include = Option(
    "include", .optionalFormats,
    "Also take \(BatchOptions.optionalFormats.listed(with: "or")) files from folders")
  private static let only = Option("only", .text("NAME,..."), "Write only these outputs; 'it' is the result")
  private static let force = Option(flag: "force", "Write what is up to date too")
  private static let shard = Option("shard", .shard, "Do only part K of N, counted from 1")
  private static let dryRun = Option(flag: "dry-run", "List what would be written, and write nothing")

  private static let listLimit: Int = 1 << 30

  static var options: [OptionDescription] {
    [
      folder.description, list.description, include.description, only.description, force.description,
      shard.description,
      dryRun.description, json.description, manifest.description,
    ]
  }

  static func batchOptions(_ arguments: ParsedArguments, recipe: Recipe, folder: String) throws(Failure)
    -> BatchOptions
  {
    var options = BatchOptions(folder: folder)
    options.only = try arguments[only].map { (list) throws(Failure) in try outputs(of: recipe, listedIn: list)
    }
    options.wantsValues = arguments[manifest] != nil && !arguments[dryRun]
    options.format = arguments[OutputArguments.format]
    options.includedFormats = arguments[include] ?? []
    options.settings = try arguments.distinctAssignments(RecipeArguments.settings)
    options.reading = InputArguments.readOptions(arguments)
    options.writing = OutputArguments.writeOptions(arguments)
    let sealed =
      [RecipeArguments.settings.description, InputArguments.frame.description] + OutputArguments.options
    options.sealedOptions = sealed.flatMap { option in
      (arguments.options[option.name] ?? []).sorted().map { "\(option.name)=\($0)" }
    }
    options.shard = arguments[shard]
    options.timeout = arguments[Timeout.option]
    options.isForced = arguments[force]
    options.isDryRun = arguments[dryRun]
    return options
  }

  static func paths(_ arguments: ParsedArguments) throws(Failure) -> [String] {
    try InputArguments.checkStandardInput(among: [arguments[RecipeArguments.path], arguments[list]])
    guard !arguments[inputs].contains("-") else {
      throw .usage(
        "a batch cannot read a picture from standard input", hint: "for a list, use --files-from -")
    }
    if let list = arguments[list] { return arguments[inputs] + (try paths(listedIn: list)) }
    guard !arguments[inputs].isEmpty else {
      throw .usage("INPUT is missing", hint: "usage: \(BatchCommand.synopsis)")
    }
    return arguments[inputs]
  }

  /// The paths in a file: one a line, or separated by NULs if it has any.
  private static func paths(listedIn path: String) throws(Failure) -> [String] {
    let bytes: [UInt8]
    do {
      bytes = try (path == "-" ? .standardInput : FileDescriptor(path: path)).readToEnd(limit: listLimit)
    } catch {
      throw .failed("\(path): cannot read the list: \(error)")
    }
    guard bytes.count < listLimit else { throw .usage("\(path): the list is longer than 1 GB") }
    let lines =
      bytes.contains(0)
      ? bytes.split(separator: 0) : bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    return try lines.map { line throws(Failure) in
      guard let text = String(validating: line, as: UTF8.self) else {
        throw .usage("\(path): '\(String(decoding: line.prefix(200), as: UTF8.self))' is not valid UTF-8")
      }
      return text
    }
  }

  /// A name that the recipe works out can be checked only on the pictures.
  private static func outputs(of recipe: Recipe, listedIn list: String) throws(Failure) -> Set<String> {
    let offered = [BatchOptions.resultName] + recipe.outputNames
    let asked = list.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
    if let name = asked.first(where: { !offered.contains($0) && ($0.isEmpty || !recipe.worksOutNames) }) {
      throw .usage(
        "the recipe has no output named '\(name)'",
        hint: name.suggestion(among: offered)
          ?? "--only takes \(offered.listed(with: "and")), where 'it' is the result")
    }
    return Set(asked)
  }
}

extension OptionType<Shard> {
  fileprivate static var shard: Self {
    Self(placeholder: "K/N", expectation: "K/N, such as 2/8, with K from 1 to N") { text in
      let parts = text.split(separator: "/", omittingEmptySubsequences: false)
      guard parts.count == 2, let number = Int(parts[0]), let count = Int(parts[1]) else { return nil }
      return Shard(number: number, count: count)
    }
  }
}

extension OptionType<Set<String>> {
  fileprivate static var optionalFormats: Self {
    let names = BatchOptions.optionalFormats
    return Self(
      placeholder: "FORMAT,...",
      expectation: "some of \(names.listed(with: "and")), with commas between them",
      completion: .words { names }
    ) { text in
      let asked = Set(text.lowercased().split(separator: ",").map { String($0.filter { !$0.isWhitespace }) })
      return !asked.isEmpty && asked.isSubset(of: names) ? asked : nil
    }
  }
}
