import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Writes a checked recipe with the library's typed methods. A step that they cannot express stays a small recipe.
struct Translator {
  /// A name that the recipe has declared so far.
  struct Declaration {
    enum Meaning {
      case value(SwiftValue)
      /// A `def` or a built-in module, which only a recipe can use.
      case code(Span)
    }

    let name: String
    let meaning: Meaning

    var value: SwiftValue? { if case .value(let value) = meaning { value } else { nil } }
  }

  private static let statementLimit: Int = 300

  let tree: SyntaxTree
  /// Set if the recipe's paths start from another folder than the working one.
  let path: String?
  let host: RecipeHost
  var declarations: [Declaration] = []
  var names = SwiftNames()
  var body = SwiftBody(lines: [.constant("input", type: nil, SwiftBody.image)])
  var (typedCallCount, embeddedStepCount): (Int, Int) = (0, 0)
  /// How deep the expression at hand lies, and how many `if`s it is a branch of.
  var (depth, branchDepth): (Int, Int) = (0, 0)
  private let recipe: Recipe
  private var function: SwiftFunction
  private var outputs: [String] = []

  init(_ recipe: Recipe, tree: SyntaxTree, function: SwiftFunction, path: String?, host: RecipeHost) {
    (self.recipe, self.tree, self.function, self.path, self.host) = (recipe, tree, function, path, host)
  }

  mutating func translate() throws(Untranslatable) -> SwiftFunction {
    guard tree.statements.count <= Self.statementLimit else { throw Untranslatable() }
    var comments = tree.comments[...]
    for (index, statement) in tree.statements.enumerated() {
      let end = tree.file.line(around: statement.span.end).end
      let remarks = comments.prefix { $0.start < end }
      comments = comments.dropFirst(remarks.count)
      try translate(statement, remarks: remarks, isFirst: index == 0)
    }
    // Many small recipes say less than the whole one.
    guard typedCallCount > 0 || embeddedStepCount == 0 else { throw Untranslatable() }
    var result = SwiftBody.image
    if !outputs.isEmpty {
      let labels = ["image"] + outputs
      function.resultType = "(" + labels.map { $0 + ": Image" }.joined(separator: ", ") + ")"
      result = "(\(SwiftCode(listing: labels.map { SwiftCode(variable: $0) })))"
    }
    function.body = body.text(returning: result)
    return function
  }

  private mutating func translate(_ statement: Statement, remarks: ArraySlice<Span>, isFirst: Bool)
    throws(Untranslatable)
  {
    let heading = isFirst ? remarks.prefix { $0.start < statement.span.start } : []
    function.summary += heading.compactMap(wording)
    let notes = remarks.dropFirst(heading.count).compactMap(wording)
    let it = SwiftBody.image
    switch statement.kind {
    case .version, .test: break
    case .def(let definition):
      declarations.append(.init(name: definition.name.text, meaning: .code(statement.span)))
    case .import(let module) where module.isBuiltIn:
      declarations.append(.init(name: (module.alias ?? module.source).text, meaning: .code(statement.span)))
    case .param(let name, let expression, _):
      try declare(parameter: name.text, default: value(of: expression, it: it), notes: notes)
    case .let(let name, let expression):
      body.lines += notes.map { .comment($0) }
      try declare(constant: name.text, as: value(of: expression, it: it))
    case .output(let output):
      body.lines += notes.map { .comment($0) }
      guard let name = output.fixedName, output.settings.isEmpty,
        case .image(let code) = try value(of: output.value, it: it)
      else { throw Untranslatable() }
      outputs.append(names.take(name))
      body.lines.append(.constant(outputs[outputs.count - 1], type: nil, code))
    case .expression:
      body.lines += notes.map { .comment($0) }
      let code = try pipeline(statement.stages, it: it, isStatement: true)
      if code.text != it.text { body.lines.append(.step(code)) }
    case .loop(let loop) where loop.outputs.isEmpty:
      body.lines.append(.step(try it.calling(embedding(statement.span, named: "loop", isPiped: false))))
    case .import, .loop, .animate, .invalid: throw Untranslatable()
    }
  }

  private mutating func declare(parameter name: String, default value: SwiftValue, notes: [String])
    throws(Untranslatable)
  {
    guard let type = value.typeName, tree.statements.count(where: { $0.valueName == name }) == 1 else {
      throw Untranslatable()
    }
    let identifier = names.take(name)
    var parameter = SwiftFunction.Parameter(name: identifier, type: type + "?", defaultValue: "nil")
    if let plain = SwiftFunction.Parameter(identifier, default: value) {
      parameter = plain
    } else {
      // A default in Swift cannot use the picture or another parameter.
      let code: SwiftCode = "\(raw: identifier) ?? \(value.code.bound(.sum))"
      body.lines.append(.constant(identifier, type: nil, code))
    }
    parameter.notes = notes
    function.parameters.append(
      parameter.noting(unitOf: value, range: recipe.parameters.first { $0.name == name }?.range))
    declarations.append(.init(name: name, meaning: .value(value.with(SwiftCode(variable: identifier)))))
  }

  private mutating func declare(constant name: String, as given: SwiftValue) throws(Untranslatable) {
    var value = given
    if case .list(let items) = given {
      if !items.isEmpty, items.allSatisfy({ $0.typeName == "Double" }) {
        let array = SwiftCode(variable: names.take(name))
        body.lines.append(.constant(array.text, type: "[Double]", given.code))
        value = .list(items.enumerated().map { $1.with("\(array)[\(raw: String($0))]") })
      } else if given.code.canThrow || given.code.names.contains(SwiftBody.image.text) {
        // Any other list is written out where it is used, and by then the current image may be another.
        throw Untranslatable()
      }
    } else {
      let identifier = names.take(name)
      let needsType =
        given.typeName == "Color" ? !given.code.text.hasPrefix("Color(") : Int(given.code.text) != nil
      body.lines.append(.constant(identifier, type: needsType ? given.typeName : nil, given.code))
      value = given.with(SwiftCode(variable: identifier, constant: given.code.constant))
    }
    declarations.append(.init(name: name, meaning: .value(value)))
  }

  /// A comment without its mark. Nil for a `#!` line.
  private func wording(of comment: Span) -> String? {
    let text = tree.file.text(of: comment)
    return text.hasPrefix("#!") ? nil : SwiftLiteral.comment(text.drop { $0 == "#" || $0 == "/" }.trimmed)
  }
}
