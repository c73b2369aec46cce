import ImgSyntax

extension StepList {
  /// A stage of a top-level pipeline, or any other statement.
  package struct Step: Sendable {
    enum Role {
      case stage
      /// A loop that has steps.
      case loop
      /// A `let` or a `param`.
      case value
      /// An `output`, a loop of them or a `test`.
      case result
      case other
    }

    /// As it is written, without the marks that switch it off.
    package let text: String
    /// The filter that it calls, or the name that it declares.
    package let name: String?
    package private(set) var isOn = true
    let role: Role
    private(set) var span: Span
    /// The `|` that joins it to the stage before it.
    var pipe: Span?
    /// For a step that is off: whether its comment took along the `|` that followed it.
    private(set) var holdsPipe = false

    /// In UTF-8 bytes. For a step that is off, this is its comment.
    package var range: Range<Int> { span.start..<span.end }
    package var isStage: Bool { role == .stage }
    var changesImage: Bool { role == .stage || role == .loop }

    func switchedOff(in comment: Span, holdsPipe: Bool) -> Step {
      var step = self
      (step.isOn, step.span, step.holdsPipe) = (false, comment, holdsPipe)
      return step
    }
  }
}

extension StepList.Step {
  static func steps(of statement: Statement, in tree: SyntaxTree) -> [Self] {
    guard !statement.stages.isEmpty else {
      let (name, role) = nameAndRole(of: statement)
      return [Self(text: tree.file.text(of: statement.span), name: name, role: role, span: statement.span)]
    }
    return statement.stages.map { stage in
      let index = tree.tokenIndices(in: stage.span).lowerBound
      let isPiped =
        stage.span.start > statement.span.start && index > 0 && tree.tokens[index - 1].kind == .pipe
      return Self(
        text: tree.file.text(of: stage.span), name: stage.calledName, role: .stage, span: stage.span,
        pipe: isPiped ? tree.tokens[index - 1].span : nil)
    }
  }

  private static func nameAndRole(of statement: Statement) -> (String?, Role) {
    switch statement.kind {
    case .let(let name, _), .param(let name, _, _): (name.text, .value)
    case .def(let definition): (definition.name.text, .other)
    case .import(let module): (module.alias?.text ?? module.source.text, .other)
    case .output(let output): (output.fixedName, .result)
    case .test: (nil, .result)
    case .loop(let loop): (nil, loop.changesImage ? .loop : .result)
    case .version, .animate, .expression, .invalid: (nil, .other)
    }
  }
}
