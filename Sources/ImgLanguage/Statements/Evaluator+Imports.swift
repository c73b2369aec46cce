import ImgSyntax

extension Evaluator {
  func run(_ statement: Statement.Import, endingAt end: Int, in context: Context) {
    let frame = frame(of: statement, in: context)
    if let name = statement.alias ?? (statement.isBuiltIn ? statement.source : nil) {
      index?.moduleFrames[context.location(name.span)] = frame
      return declare(name, .module, as: frame, in: \.modules, type: nil, from: end, in: context)
    }
    guard let module = frame.map({ state.scopes.frames[$0] }), !module.isIncomplete else {
      state.scopes.frames[context.scope.frame].isIncomplete = true
      return
    }
    let (values, functions) = (module.values.exports, module.functions.exports)
    charge(steps: 4 * (values.count + functions.count), at: statement.source.span, in: context)
    adopt(values, into: \.values, from: end, in: context)
    adopt(functions, into: \.functions, from: end, in: context)
  }

  private func adopt<Meaning>(
    _ exports: [(name: String, entry: Namespace<Meaning>.Entry)],
    into space: WritableKeyPath<Frame, Namespace<Meaning>>,
    from start: Int, in context: Context
  ) {
    for (name, entry) in exports.sorted(by: { $0.entry.serial < $1.entry.serial }) {
      state.scopes.define(
        name, as: entry.meaning, in: space, of: context.scope, at: entry.location, isPrivate: true)
      index?.addReach(reach(from: start, in: context), ofSymbolAt: entry.location)
    }
  }

  /// Runs an imported file, unless it has been run already. Nil if it cannot be read.
  private func frame(of statement: Statement.Import, in context: Context) -> Int? {
    let location = context.location(statement.source.span)
    if let loader = options.loader {
      do {
        findings.modules[location] = try loader.tree(
          for: statement, chain: log.callers.map(\.location.file) + [context.file])
      } catch {
        fail(error, at: location)
      }
    }
    guard let tree = findings.modules[location] else { return nil }
    if let frame = trail.moduleFrames[tree.file] { return frame }
    guard log.enter(.init(name: statement.source.text, location: location, isImport: true)) else {
      return nil
    }
    defer { log.callers.removeLast() }
    if options.loader != nil, !statement.isBuiltIn { findings.importedFiles.append(tree.file.name) }
    var inner = Context(file: tree.file, scope: state.scopes.push(inside: nil), it: state.input)
    run(file: tree, in: &inner)
    trail.moduleFrames[tree.file] = inner.scope.frame
    return inner.scope.frame
  }
}
