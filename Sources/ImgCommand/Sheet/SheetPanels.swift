import ImgDSL
import ImgSystem

/// What the command line of `sheet` asks to see.
struct SheetPanels {
  typealias Panel = (label: String, replay: Replay)

  private(set) var all: [Panel] = []

  init(_ arguments: ParsedArguments, input: Image, replayer: Replayer) throws {
    try Self.check(arguments)
    let recipes = try Self.recipes(arguments, input: input, replayer: replayer)
    if let sweep = arguments[SheetCommand.sweep] {
      for (label, draft) in recipes {
        if recipes.count > 1, !draft.entries.contains(where: { $0.valueName == sweep.name }) {
          throw Failure.usage(
            "\(label) has no param named '\(sweep.name)'", hint: "--sweep applies to every recipe")
        }
        for value in sweep.values(count: arguments[SheetCommand.steps] ?? Sweep.standardCount) {
          let replay = try replayer.replay(replayer.draft(draft, setting: sweep.name, to: value))
          all.append(((recipes.count > 1 ? label + " " : "") + "\(sweep.name)=\(value)", replay))
        }
      }
      return
    }
    all = try [("original", Replay(input: input))] + recipes.map { ($0.label, try replayer.replay($0.draft)) }
    guard recipes.isEmpty else { return }
    for look in try arguments[SheetCommand.category].map(Look.family) ?? Look.standard {
      do {
        all.append((look.name, try replayer.replay(look.applied(to: Draft(input: input)))))
      } catch {
        Console.note("\(look.name) is left out: \(Failure(error).message)")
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
  private static func recipes(_ arguments: ParsedArguments, input: Image, replayer: Replayer) throws
    -> [(label: String, draft: Draft)]
  {
    var recipes = try arguments[SheetCommand.recipes].map { path in
      let name = FilePath(path).name
      return (
        name.hasSuffix(".fx") ? String(name.dropLast(3)) : name, try Recipe(RecipeArguments.source(at: path))
      )
    }
    if let text = arguments[RecipeArguments.text] {
      recipes.append((text, try Recipe(RecipeArguments.source(of: text))))
    }
    let settings = try arguments.distinctAssignments(RecipeArguments.settings)
    let declared = Set(recipes.flatMap(\.1.parameterNames))
    return try recipes.map { label, recipe in
      let own = settings.filter { recipe.parameterNames.contains($0.name) || !declared.contains($0.name) }
      return (label, try replayer.draft(of: recipe, input: input, settings: own))
    }
  }
}
