import ImgDSL
import ImgFilters
import ImgSyntax
import ImgSystem

extension Translator {
  private enum Stage {
    /// Of a method of the picture that enters it.
    case call(SwiftCode.Call)
    case result(SwiftCode)

    /// What is worked out beside the chain so far.
    var inputs: SwiftCode {
      switch self {
      case .call(let call): SwiftCode(listing: call.arguments)
      case .result(let code): code
      }
    }
  }

  /// More in one statement would be slow to compile.
  private static let (callLimit, operatorLimit): (Int, Int) = (10, 8)

  /// A chain of calls. It is broken where a stage's arguments need the picture that enters it.
  ///
  /// - Parameter isStatement: Whether the picture so far can be kept as the current image.
  mutating func pipeline(_ stages: [Expression], it start: SwiftCode, isStatement: Bool)
    throws(Untranslatable)
    -> SwiftCode
  {
    var chain = start
    for (position, stage) in stages.enumerated() {
      let needsName = !chain.isVariable
      let it = !needsName ? chain : isStatement ? SwiftBody.image : SwiftCode(variable: names.take("step"))
      let mark = body.lines.count
      let translated = try self.stage(stage, isPiped: position > 0, it: it)
      let code = translated.inputs
      let isRead =
        code.names.contains(it.text)
        || body.lines[mark...].contains { $0.reads(it.text) }
      let isFull =
        chain.calls.count >= Self.callLimit || chain.operatorCount + code.operatorCount > Self.operatorLimit
      if needsName, isRead || isFull {
        // Outside its branch, it would also be worked out when the branch is not taken.
        guard branchDepth == 0 else { throw Untranslatable() }
        body.lines.insert(isStatement ? .step(chain) : .constant(it.text, type: nil, chain), at: mark)
        chain = it
      } else if needsName, !isStatement {
        names.release(it.text)
      }
      chain = if case .call(let call) = translated { chain.calling(call) } else { code }
    }
    return chain
  }

  private mutating func stage(_ stage: Expression, isPiped: Bool, it: SwiftCode) throws(Untranslatable)
    -> Stage
  {
    let before = self
    do {
      if let (signature, arguments) = filter(calledBy: stage, isPiped: isPiped) {
        return .call(try method(signature, arguments, it: it))
      }
      if !(isPiped && stage.calledName != nil), case .image(let code) = try value(of: stage, it: it) {
        return .result(code)
      }
    } catch {}
    self = before
    return .call(try embedding(stage.span, named: stage.calledName, isPiped: isPiped))
  }

  /// The built-in filter that an expression calls, unless the recipe has given its name another meaning.
  func filter(calledBy expression: Expression, isPiped: Bool) -> (Signature, [Invocation.Argument])? {
    guard let name = expression.calledName, let signature = Catalogue.signature(named: name), !isDefined(name)
    else { return nil }
    if case .call(let call) = expression.kind { return (signature, call.arguments) }
    return isPiped || (!isValue(name) && !signature.parameters.contains(where: \.isRequired))
      ? (signature, []) : nil
  }

  /// The filter's typed method, or `applyingFilter` if it has none or that cannot take the values.
  mutating func method(_ signature: Signature, _ arguments: [Invocation.Argument], it: SwiftCode)
    throws(Untranslatable) -> SwiftCode.Call
  {
    var values: [(index: Int, value: SwiftValue)] = []
    for (position, argument) in arguments.enumerated() {
      guard let index = argument.label.map({ signature.index(ofLabel: $0.text) }) ?? position,
        signature.parameters.indices.contains(index)
      else { throw Untranslatable() }
      let info = signature.parameters[index]
      values.append(
        (index, try moved(value(of: argument.value, it: it, choices: info.type.choices), for: info)))
    }
    values.sort { $0.index < $1.index }
    let typed = values.compactMap { index, value -> SwiftCode? in
      let label = SwiftSpelling.label(at: index, of: signature).map { $0 + ": " } ?? ""
      return value.argument(for: signature.parameters[index]).map { "\(raw: label)\($0)" }
    }
    let named = SwiftCode.parameters(values.map { (signature.parameters[$0].name, $1.parameterValue) })
    let call =
      signature.spelling == .native && typed.count == values.count
      ? SwiftCode.Call(method: SwiftSpelling.camelCase(signature.name), arguments: typed)
      : SwiftCode.Call(
        method: "applyingFilter", arguments: [SwiftCode(SwiftLiteral.string(signature.name))] + named)
    guard SwiftCode(listing: call.arguments).operatorCount <= 2 * Self.operatorLimit else {
      throw Untranslatable()
    }
    typedCallCount += 1
    return call
  }

  /// A recipe's paths start from its folder, and a method's from the working folder.
  private func moved(_ value: SwiftValue, for info: ParameterInfo) throws(Untranslatable) -> SwiftValue {
    guard let path, case .text(let code) = value else { return value }
    let mayBePath = info.name.lowercased().contains("font") || info.type.name.contains("Base64")
    guard info.type == .path || mayBePath else { return value }
    guard case .text(let text) = code.constant else { throw Untranslatable() }
    if info.type == .path {
      return try SwiftValue(.text(FilePath(text).rebased(from: FilePath(path).folder, to: FilePath("")).text))
    }
    guard !text.contains(where: "./".contains) else { throw Untranslatable() }
    return value
  }
}
