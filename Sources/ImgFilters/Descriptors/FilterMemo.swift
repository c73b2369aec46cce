/// What the filters of one evaluation have worked out from their arguments, such as a table or a page of text.
package final class FilterMemo {
  private struct Key: Hashable {
    let type: ObjectIdentifier
    let arguments: [AnyHashable]
  }

  private var values: [Key: Any] = [:]

  package init() {}

  func value<Value>(for arguments: [AnyHashable], make: () throws -> Value) rethrows -> Value {
    let key = Key(type: ObjectIdentifier(Value.self), arguments: arguments)
    if let known = values[key], let value = known as? Value { return value }
    let value = try make()
    values[key] = .some(value)
    return value
  }
}

extension Call {
  /// Makes a value of this type once for these arguments. They cover all that it depends on, with paths resolved.
  func remembered<Value>(for arguments: AnyHashable..., make: () throws -> Value) rethrows -> Value {
    guard let memo = environment.memo else { return try make() }
    return try memo.value(for: arguments, make: make)
  }
}
