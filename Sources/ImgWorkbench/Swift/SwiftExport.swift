import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Turns a recipe into Swift for the library.
package enum SwiftExport {
  /// A source file with one function, which applies the recipe and has its `param`s as parameters.
  ///
  /// It calls the typed methods if the recipe allows that, and otherwise holds the recipe's text.
  ///
  /// - Parameter path: Names the function, and is where the recipe's own paths start from.
  /// - Throws: The recipe's errors.
  package static func code(for text: String, path: String?, host: RecipeHost) throws(ImageError) -> String {
    let recipe = try Recipe(text, path: path ?? "<recipe>", host: host)
    let tree = SyntaxTree(parsing: recipe.checked.source)
    let function = SwiftFunction(path: path)
    let pathWithFolder = path.flatMap { FilePath($0).folder.text.isEmpty ? nil : $0 }
    var translator = Translator(recipe, tree: tree, function: function, path: pathWithFolder, host: host)
    return ((try? translator.translate()) ?? embedding(recipe, tree, in: function, path: pathWithFolder))
      .source
  }

  private static func embedding(_ recipe: Recipe, _ tree: SyntaxTree, in empty: SwiftFunction, path: String?)
    -> SwiftFunction
  {
    var (function, names) = (empty, SwiftNames())
    var values: [(name: String, code: SwiftCode)] = []
    let plainDefaults = plainDefaults(of: recipe, tree)
    for declared in recipe.checked.parameters {
      let variable = SwiftCode(variable: names.take(declared.name))
      let value = plainDefaults[declared.name]
      let parameter =
        value.flatMap { SwiftFunction.Parameter(variable.text, default: $0) }
        ?? SwiftFunction.Parameter(name: variable.text, type: "ParameterValue?", defaultValue: "nil")
      function.parameters.append(parameter.noting(unitOf: value, range: declared.range))
      values.append((declared.name, value?.with(variable).parameterValue ?? variable))
    }
    function.body = SwiftBody.declaration(of: "recipe", parsing: tree.file.text.trimmed, path: path)
    var arguments = SwiftCode.parameters(values).map { ", " + $0.text }.joined()
    if plainDefaults.count < values.count {
      let pairs = values.map { "  \(SwiftLiteral.string($0.name)): \($0.code.text)," }
      function.body += ["let parameters: [String: ParameterValue?] = ["] + pairs + ["]"]
      arguments = ", parameters: parameters.compactMapValues { $0 }"
    }
    if recipe.checked.animates {
      (function.inputType, function.resultType) = ("Animation", "Animation")
      function.body.append("return try animation.applying(recipe\(arguments))")
    } else if recipe.checked.outputs.isEmpty {
      function.body.append("return try image.applying(recipe\(arguments))")
    } else {
      function.resultType = "Recipe.Results"
      function.body.append("return try recipe.results(for: image\(arguments))")
    }
    return function
  }

  /// The defaults that Swift can pass for the recipe, because no other `param` has a say in them.
  private static func plainDefaults(of recipe: Recipe, _ tree: SyntaxTree) -> [String: SwiftValue] {
    let counts = Dictionary(tree.statements.compactMap(\.valueName).map { ($0, 1) }, uniquingKeysWith: +)
    var defaults: [String: SwiftValue] = [:]
    for declared in recipe.checked.parameters where counts[declared.name] == 1 {
      let tokens = tree.tokens[tree.tokenIndices(in: declared.location.span)].drop { $0.kind == .minus }
      guard tokens.count == 1,
        tokens.allSatisfy({ $0.kind != .template && ($0.kind != .name || counts[$0.text] == nil) }),
        let value = try? declared.defaultValue.map(SwiftValue.init), value.typeName != nil
      else { continue }
      defaults[declared.name] = value
    }
    return defaults
  }
}
