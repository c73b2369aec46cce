import ImgDSL
import ImgTerminal

/// `imgdsl filters`.
enum FiltersCommand: Command {
  static let name: String = "filters"
  static let summary: String = "List the filters, or describe one"
  static let examples: [String] = ["filters", "filters vignette", "filters --category blur --core-image"]
  static var operands: [OperandDescription] { [word.description] }
  static var optionGroups: [OptionGroup] {
    [OptionGroup([category.description, coreImage.description, json.description])]
  }

  private static let word = Operand(
    "NAME", .words { Filter.names }, isRequired: false,
    "A filter in either spelling, a module, or a word to look for")
  private static let category = Option(
    "category", .choice(Filter.categories.map { ($0.name, $0.name) }, placeholder: "NAME"), "List one family")
  private static let coreImage = Option(flag: "core-image", "List the Core Image spellings")
  private static let json = Option(flag: "json", "Print a JSON list, with every parameter")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    let text: String
    if arguments[json], let filter = try? arguments[word].map(Filter.init(named:)) {
      text = FilterJSON.list([filter]).indented
    } else if !arguments[json], let page = arguments[word].flatMap(FilterPages.page(named:)) {
      text = page
    } else {
      let found = try filters(arguments)
      let isWhole = arguments[word] == nil && arguments[category] == nil && !arguments[coreImage]
      text =
        arguments[json] ? FilterJSON.list(found).indented : FilterPages.listing(found, withLanguage: isWhole)
    }
    try Console.output.write(text)
    return .success
  }

  private static func filters(_ arguments: ParsedArguments) throws -> [Filter] {
    var all = arguments[coreImage] ? Filter.coreImageSpellings : Filter.all
    if let category = arguments[category] { all.removeAll { $0.category != category } }
    return try arguments[word].map { try FilterPages.search(all, for: $0) } ?? all
  }
}
