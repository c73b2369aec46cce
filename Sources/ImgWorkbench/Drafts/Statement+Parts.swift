import ImgLanguage
import ImgSyntax

extension Statement {
  /// The stages of a pipeline that stands as a statement. Any other statement has none.
  var stages: [Expression] {
    guard case .expression(let expression) = kind else { return [] }
    return if case .pipeline(let stages) = expression.kind { stages } else { [expression] }
  }

  /// The name of a `let` or a `param`.
  var valueName: String? {
    switch kind {
    case .let(let name, _), .param(let name, _, _): name.text
    default: nil
    }
  }
}

extension Expression {
  /// The name in `name`, `module.name` or a call of either.
  var calledName: String? {
    switch kind {
    case .name(let word): return word
    case .call(let call): return call.fullName
    case .access(let base, let accessors):
      guard case .name(let module) = base.kind, accessors.count == 1, case .member(let name) = accessors[0]
      else { return nil }
      return module + "." + name.text
    default: return nil
    }
  }
}
