import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax

extension Translator {
  /// Keeps the recursion small, and the Swift readable.
  private static let depthLimit: Int = 12
  /// With more, Swift may give up on the types of the literals.
  private static let operatorLimit: Int = 6

  /// - Parameter choices: The bare words that the place offers.
  mutating func value(of expression: Expression, it: SwiftCode, choices: [String] = []) throws(Untranslatable)
    -> SwiftValue
  {
    guard depth < Self.depthLimit else { throw Untranslatable() }
    depth += 1
    defer { depth -= 1 }
    do {
      let value = try spelledValue(of: expression, it: it, choices: choices)
      let isScalar = value.typeName != nil && value.typeName != "Image"
      guard !isScalar || value.code.operatorCount <= Self.operatorLimit else { throw Untranslatable() }
      return value
    } catch {
      return try constant(of: expression, choices: choices)
    }
  }

  private mutating func spelledValue(of expression: Expression, it: SwiftCode, choices: [String])
    throws(Untranslatable) -> SwiftValue
  {
    if case .name(let word) = expression.kind, let value = try value(named: word, it: it, choices: choices) {
      return value
    }
    if let (signature, arguments) = filter(calledBy: expression, isPiped: false) {
      return .image(it.calling(try method(signature, arguments, it: it)))
    }
    switch expression.kind {
    case .number(let number, let unit):
      return try SwiftValue(.number(number, Unit(rawValue: unit?.rawValue ?? "") ?? .none))
    case .string(let text): return try SwiftValue(.text(text))
    case .boolean(let truth): return try SwiftValue(.boolean(truth))
    case .it: return .image(it)
    case .input: return .image(SwiftCode(variable: "input"))
    case .template(let parts): return try text(joining: values(of: parts, it: it))
    case .list(let items): return try SwiftValue(list: values(of: items, it: it))
    case .parenthesized(let inner): return try value(of: inner, it: it, choices: choices)
    case .pipeline(let stages): return .image(try pipeline(stages, it: it, isStatement: false))
    case .negation(let inner), .not(let inner): return try value(of: inner, it: it).negated()
    case .operation(let first, let rest):
      var result = try value(of: first, it: it)
      guard rest.count <= Self.operatorLimit else { throw Untranslatable() }
      for operand in rest {
        result = try result.applying(operand.operation, value(of: operand.value, it: it))
      }
      return result
    case .conditional(let branches, let otherwise) where branches.count <= Self.operatorLimit:
      branchDepth += 1
      defer { branchDepth -= 1 }
      var result = try value(of: otherwise, it: it, choices: choices)
      for branch in branches.reversed() {
        let chosen = try value(of: branch.value, it: it, choices: choices)
        result = try value(of: branch.condition, it: it).choosing(chosen, else: result)
      }
      return result
    case .access(let base, let accessors):
      var result = try value(of: base, it: it)
      for accessor in accessors { result = try result.accessing(accessor) }
      return result
    case .call(let call) where call.qualifiers.isEmpty && !isDefined(call.name.text):
      guard call.arguments.allSatisfy({ $0.label == nil }) else { throw Untranslatable() }
      return try SwiftValue(function: call.name.text, of: values(of: call.arguments.map(\.value), it: it))
    default: throw Untranslatable()
    }
  }

  private mutating func values(of expressions: [Expression], it: SwiftCode) throws(Untranslatable)
    -> [SwiftValue]
  {
    var values: [SwiftValue] = []
    for expression in expressions {
      values.append(try value(of: expression, it: it))
      _ = try SwiftValue(list: values)
    }
    return values
  }

  private func value(named word: String, it: SwiftCode, choices: [String]) throws(Untranslatable)
    -> SwiftValue?
  {
    let own = declarations.last { $0.name == word && $0.value != nil }?.value
    if choices.contains(word), own == nil || word != "attention" { return try SwiftValue(.choice(word)) }
    if let own { return own }
    if word == "width" || word == "height" { return .number("Double(\(it).\(raw: word))", .none) }
    return word == "pi" ? .number("Double.pi", .none) : nil
  }

  private func text(joining parts: [SwiftValue]) throws(Untranslatable) -> SwiftValue {
    var content: SwiftCode = ""
    for part in parts {
      // Swift writes numbers and colours differently.
      guard case .text(let code) = part else { throw Untranslatable() }
      if case .text(let text) = code.literal {
        content = "\(content)\(raw: SwiftLiteral.escaped(text))"
      } else {
        content = "\(content)\\(\(code))"
      }
    }
    return .text("\"\(content)\"")
  }

  /// What a check makes of an expression that uses neither the picture nor the recipe's names, such as `hsl(30, 1, 0.5)`.
  private func constant(of expression: Expression, choices: [String]) throws(Untranslatable) -> SwiftValue {
    guard words(in: expression.span).isDisjoint(with: declarations.map(\.name) + choices) else {
      throw Untranslatable()
    }
    let sealed = RecipeHost(cancellation: host.cancellation, files: .denied)
    let recipe = try? Recipe("param value = (\(tree.file.text(of: expression.span)))", host: sealed)
    guard let value = recipe?.checked.parameters.first?.defaultValue else { throw Untranslatable() }
    return try SwiftValue(value)
  }
}
