import ImgFilters
import ImgSyntax

extension Evaluator {
  /// Where a statement stands.
  enum Place {
    case mainFile, importedFile, block
    /// In a loop that stands in the main file, or in such a loop.
    case mainLoop

    var isInBraces: Bool { self == .block || self == .mainLoop }
    var keepsOutputs: Bool { self == .mainFile || self == .mainLoop }
  }

  func run(file tree: SyntaxTree, in context: inout Context) {
    if mode == .checking {
      for diagnostic in tree.diagnostics { log.add(diagnostic) }
      if log.report.isFull { log.report.wasCutShort = true }
    }
    trail.statements[tree.file] = tree.statements
    let place: Place = log.callers.isEmpty ? .mainFile : .importedFile
    for statement in tree.statements where !isHalted {
      if options.findsTimeline, results.animation != nil { break }
      let costBefore = budget.certainCost
      run(statement, in: &context, place: place)
      if !isAlwaysRun(statement, at: place) { budget.certainCost = costBefore }
      if mode == .checking { haltIfBoundToPassALimit(at: context.location(statement.span)) }
    }
    if tree.statements.isEmpty, tree.diagnostics.hasErrors {
      state.scopes.frames[context.scope.frame].isIncomplete = true
    }
  }

  private func isAlwaysRun(_ statement: Statement, at place: Place) -> Bool {
    switch statement.kind {
    case .param, .test, .animate: false
    case .output: place == .mainFile
    case .loop(let loop): place == .mainFile || loop.outputs.isEmpty
    default: true
    }
  }

  func run(_ statement: Statement, in context: inout Context, place: Place) {
    charge(steps: 1, at: statement.span, in: context)
    // Any other statement may keep the current image, so after it the work is no longer unused.
    let earlier = trail.unusedWork.take()
    defer { if case .expression = statement.kind {} else { trail.unusedWork = nil } }
    let (end, mark) = (statement.span.end, waits.mark)
    defer { waits.forget(from: mark) }
    switch statement.kind {
    case .version: break
    case .let(let name, let value):
      let value = evaluate(value, in: context)
      declare(name, .value, as: value, in: \.values, type: value.type, from: end, in: context)
    case .param(let name, let value, let range):
      let value = parameter(name, default: value, range: range, in: context, canBeSet: place == .mainFile)
      declare(name, .param, as: value, in: \.values, type: value.type, from: end, in: context)
    case .def(let definition): define(definition, from: end, in: context)
    case .import(let module):
      if place.isInBraces {
        state.scopes.frames[context.scope.frame].isIncomplete = true
      } else {
        run(module, endingAt: end, in: context)
      }
    case .output(let output):
      if place.keepsOutputs || mode == .checking { run(output, in: context, place: place) }
    case .loop(let loop): run(loop, in: &context, place: place)
    case .test(let test):
      if place == .mainFile, mode == .checking { collect(test, at: statement.span, in: context) }
    case .animate(let settings):
      if place == .mainFile { animate(settings, at: statement.span, in: context) }
    case .expression(let expression):
      context.it = step(
        expression, after: place.isInBraces ? nil : earlier, in: context, isRecorded: place == .mainFile)
    case .invalid:
      let text = context.file.text(of: statement.span)
      if text.hasPrefix("import") { state.scopes.frames[context.scope.frame].isIncomplete = true }
    }
  }

  /// Runs a pipeline that stands as a statement, and gives the new current image.
  private func step(
    _ expression: Expression, after earlier: Trail.UnusedWork?, in context: Context, isRecorded: Bool
  ) -> Value {
    let stages = if case .pipeline(let stages) = expression.kind { stages } else { [expression] }
    trail.stepSpan = stages[0].span
    let value = pipeline(stages, after: earlier, in: context) { [self] stage, input, result in
      if isRecorded { record(stage, from: input, to: result, in: context) }
    }
    if isRecorded, options.isInteractive, value.type != .image {
      if let argument = value.argument { results.shownValues.append(argument) }
      return value.type == nil && value.ticket != nil ? .unknown(.image, wait: value.ticket) : context.it
    }
    if case .name(let word) = expression.kind, case .choice(word) = value {
      // The word is a choice only for want of any other meaning, and here it was meant as a filter.
      return invoke(Invocation(name: Name(word, expression.span)), at: expression.span, in: context)
    }
    var hint = "to keep a value, name it: 'let name = ...'"
    if case .comprehension = expression.kind {
      hint = "for steps, write the loop without its square brackets"
    }
    if value.type == .text { hint = "to read a picture, write 'load(\"...\")'" }
    if case .negation = stages[0].kind {
      hint = "to carry a statement on, end the line before with the operator"
    }
    return image(value, role: "a step", at: stages[stages.count - 1].span, in: context, hint: hint)
  }

  private func record(_ stage: Expression, from input: Value, to result: Value, in context: Context) {
    guard case .image(let input) = input, case .image(let image) = result else { return }
    let location = context.location(stage.span)
    let filter = filter(calledBy: stage, in: context)
    results.steps.append(
      Evaluation.Step(
        location: location, call: call(spelledBy: stage), signature: filter?.signature,
        arguments: filter?.arguments ?? [:], input: input, image: image))
  }

  func record(_ call: Invocation, to callee: Callee, in context: Context) {
    guard mode == .running, log.callers.isEmpty else { return }
    switch callee {
    case .filter(let signature): results.targets[call.name.span] = .filter(signature)
    case .definition(let closure): results.targets[call.name.span] = .definition(closure.definition)
    case .form(let form): results.targets[call.name.span] = .form(form)
    case .function, .query: break
    }
  }
}
