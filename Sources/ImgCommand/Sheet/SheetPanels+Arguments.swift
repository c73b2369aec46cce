import ImgDSL
import ImgSystem
import ImgTerminal
import ImgWorkbench

extension SheetPanels {
  /// What the command line of `sheet` asks to see.
  init(_ arguments: ParsedArguments, input: Image, host: RecipeHost) throws {
    try Self.check(arguments)
    self.init(input: input, host: host)
    let recipes = try Self.recipes(arguments)
    if let sweep = arguments[SheetCommand.sweep] {
      for (label, recipe, settings) in recipes {
        try add(
          recipe, label: recipes.count > 1 ? label : nil, settings: settings, sweep: sweep,
          count: arguments[SheetCommand.steps] ?? Sweep.standardCount)
      }
      return
    }
    addOriginal()
    for (label, recipe, settings) in recipes { try add(recipe, label: label, settings: settings) }
    guard recipes.isEmpty else { return }
    for look in try arguments[SheetCommand.category].map(Look.family) ?? Look.standard {
      do { try add(look) } catch {
        guard error.kind != .cancelled else { throw error }
        Console.note("\(look.name) is left out: \(error.message)")
      }
    }
  }

  private static func check(_ arguments: ParsedArguments) throws(Failure) {
    let hasRecipes = !arguments[SheetCommand.recipes].isEmpty || arguments[RecipeArguments.text] != nil
    if hasRecipes, arguments[SheetCommand.category] != nil {
      throw .usage("give recipes or --category, not both")
    }
    for option in [SheetCommand.sweep.description, RecipeArguments.settings.description]
    where !hasRecipes && arguments.contains(option) {
      throw .usage("--\(option.name) needs a recipe with that param")
    }
    if arguments[SheetCommand.steps] != nil, arguments[SheetCommand.sweep] == nil {
      throw .usage("--steps is for --sweep")
    }
  }

  /// Each `--set` applies to the recipes that have its param, of which there must be one.
  private static func recipes(_ arguments: ParsedArguments) throws
    -> [(label: String, recipe: Recipe, settings: [String: String])]
  {
    var recipes = try arguments[SheetCommand.recipes].map { path in
      let name = FilePath(path).name
      return (
        name.hasSuffix(".fx") ? String(name.dropLast(3)) : name, try RecipeArguments.text(at: path).checked()
      )
    }
    if let text = arguments[RecipeArguments.text] {
      recipes.append((text, try RecipeText(text).checked()))
    }
    let settings = try arguments.distinctAssignments(RecipeArguments.settings)
    let declared = Set(recipes.flatMap(\.1.parameterNames))
    return recipes.map { label, recipe in
      let own = settings.filter { recipe.parameterNames.contains($0.name) || !declared.contains($0.name) }
      return (label, recipe, Dictionary(own.map { ($0.name, $0.value) }) { $1 })
    }
  }
}

extension OptionType<Sweep> {
  static var sweep: Self {
    Self(placeholder: "NAME=LOW..HIGH", expectation: "NAME=LOW..HIGH, such as strength=0..1") { text in
      OptionType<(name: String, value: String)>.assignment(to: "").parse(text).flatMap {
        Sweep(name: $0.name, range: $0.value, number: OptionType<Double>.number(in: -1e9...1e9).parse)
      }
    }
  }
}
