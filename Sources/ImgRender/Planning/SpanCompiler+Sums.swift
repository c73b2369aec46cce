/// Additions in a row, which run as one pass over a span. Each rounds as it did, so no bit changes.
struct Sum {
  struct Term {
    let value: Int
    let weight: Float
    /// Set if it is a product of two values that differ from pixel to pixel.
    var factor: Int?
  }

  var terms: [Term]
  /// The instructions whose work it takes over.
  var absorbed: [Int] = []
  /// The terms that wait in registers until the whole sum runs.
  var heldCount = 0

  var operands: [Int] { terms.flatMap { [$0.value] + ($0.factor.map { [$0] } ?? []) } }
}

extension SpanCompiler {
  /// More waiting terms than this would push each other out of the cache.
  private static let heldLimit: Int = 4

  /// The sums of three terms or more, by the instruction that gives each one's result.
  static func sums(in code: [Kernel.Instruction], readerCounts: [Int]) -> [Int: Sum] {
    var isUniform = [Bool](repeating: false, count: code.count)
    var sums: [Int: Sum] = [:]

    func add(_ value: Int, sign: Float, to sum: inout Sum) {
      var term = Sum.Term(value: value, weight: sign)
      if readerCounts[value] == 1, case .operation(.multiply, let a, let b, _) = code[value] {
        for (factor, other) in [(a, b), (b, a)] {
          guard case .constant(let bits) = code[factor] else { continue }
          term = Sum.Term(value: other, weight: sign * Float(bitPattern: bits))
          sum.absorbed.append(value)
          break
        }
        if sign == 1, !isUniform[a], !isUniform[b] {
          term = Sum.Term(value: a, weight: 1, factor: b)
          sum.absorbed.append(value)
        }
      }
      sum.terms.append(term)
      if case .operation = code[term.value] {
        sum.heldCount += 1
      } else if term.factor != nil {
        sum.heldCount += 1
      }
    }
    func canGrow(_ value: Int) -> Bool {
      readerCounts[value] == 1 && sums[value]?.heldCount ?? .max < heldLimit
    }

    for (index, instruction) in code.enumerated() {
      switch instruction {
      case .constant, .y: isUniform[index] = true
      case .x, .tap: break
      case .lookup(_, let position): isUniform[index] = isUniform[position]
      case .operation(let kind, var first, var last, let third):
        isUniform[index] = isUniform[first] && isUniform[last] && isUniform[third]
        guard kind == .add || kind == .subtract, !isUniform[first], !isUniform[last] else { continue }
        if kind == .add, canGrow(last), !canGrow(first) { swap(&first, &last) }
        var sum = Sum(terms: [])
        if canGrow(first), let shorter = sums.removeValue(forKey: first) {
          sum = shorter
          sum.absorbed.append(first)
        } else {
          add(first, sign: 1, to: &sum)
        }
        add(last, sign: kind == .add ? 1 : -1, to: &sum)
        sums[index] = sum
      }
    }
    return sums.filter { $0.value.terms.count > 2 }
  }
}
