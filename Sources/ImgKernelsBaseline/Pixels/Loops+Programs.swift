import ImgKernelProtocols
import ImgPixels

extension Loops {
  package func run(
    _ program: UnsafeBufferPointer<SpanInstruction>, slots: UnsafePointer<UnsafeMutablePointer<Float>>,
    count: Int
  ) {
    let padded = (count + 15) & ~15
    var next = 0
    while next < program.count {
      let (instruction, first) = (program[next], next)
      next += 1
      @inline(__always) var span: Span { Span(instruction, slots: slots, count: padded) }
      // These repeat `Operator.apply`, which is too large for the compiler to inline into a loop.
      switch instruction.action {
      case .term where instruction.uniformity == SpanInstruction.hasProducts, .product:
        next = first + Int(instruction.c)
        addUpProducts(UnsafeBufferPointer(rebasing: program[first..<next]), slots: slots, count: count)
      case .term:
        addUp(into: slots[Int(instruction.result)], count: count, termCount: Int(instruction.c)) { index in
          let term = program[first + index]
          return (UnsafePointer(slots[Int(term.a)]), Float(bitPattern: UInt32(bitPattern: term.b)))
        }
        next = first + Int(instruction.c)
      case .lookUp: span.lookUp()
      case .operation(.copy): span.copy()
      case .operation(.absolute): span.unary { abs($0) }
      case .operation(.floor): span.unary { $0.rounded(.down) }
      case .operation(.squareRoot): span.unary { $0.squareRoot() }
      case .operation(.log2): span.unary { PixelMath.log2($0) }
      case .operation(.exp2): span.unary { PixelMath.exp2($0) }
      case .operation(.sine): span.unary { PixelMath.sine($0) }
      case .operation(.cosine): span.unary { PixelMath.cosine($0) }
      case .operation(.encode):
        span.curve(withinOne: { PixelMath.encodeWithinOne($0) }, anywhere: { PixelMath.encode($0) })
      case .operation(.decode):
        span.curve(withinOne: { PixelMath.decodeWithinOne($0) }, anywhere: { PixelMath.decode($0) })
      case .operation(.encodeClamped): span.unary { PixelMath.encodeClamped($0) }
      case .operation(.add): span.binary { $0 + $1 }
      case .operation(.subtract): span.binary { $0 - $1 }
      case .operation(.multiply): span.binary { $0 * $1 }
      case .operation(.divide): span.binary { $0 / $1 }
      case .operation(.minimum): span.binary { PixelMath.minimum($0, $1) }
      case .operation(.maximum): span.binary { PixelMath.maximum($0, $1) }
      case .operation(.less): span.binary { $0 < $1 ? 1 : 0 }
      case .operation(.lessOrEqual): span.binary { $0 <= $1 ? 1 : 0 }
      case .operation(.equal): span.binary { $0 == $1 ? 1 : 0 }
      case .operation(.power): span.binary { PixelMath.power($0, $1) }
      case .operation(.arctangent): span.binary { PixelMath.arctangent($0, $1) }
      case .operation(.select): span.ternary { $0 != 0 ? $1 : $2 }
      case .operation(.multiplyAdd): span.ternary { $0 * $1 + $2 }
      case .operation(.random): span.ternary { PixelMath.random($0, $1, $2) }
      }
    }
  }
}

/// The operands of one instruction. Plain loops over them vectorise better than the `SIMD` types do.
private struct Span {
  let result: UnsafeMutablePointer<Float>
  let a: UnsafeMutablePointer<Float>
  let b: UnsafeMutablePointer<Float>
  let c: UnsafeMutablePointer<Float>
  let count: Int
  let uniformity: UInt8

  @inline(__always)
  init(_ instruction: SpanInstruction, slots: UnsafePointer<UnsafeMutablePointer<Float>>, count: Int) {
    (result, a) = (slots[Int(instruction.result)], slots[Int(instruction.a)])
    (b, c) = (slots[Int(instruction.b)], slots[Int(instruction.c)])
    (self.count, uniformity) = instruction.uniformity & 8 == 0 ? (count, instruction.uniformity) : (1, 0)
  }

  @inline(__always) func unary(_ operation: (Float) -> Float) {
    for i in 0..<count { result[i] = operation(a[i]) }
  }

  /// Most spans hold nothing brighter than white, and can take the cheaper form.
  @inline(__always) func curve(withinOne: (Float) -> Float, anywhere: (Float) -> Float) {
    var excess: UInt32 = 0
    for i in 0..<count { excess |= Float(1).bitPattern &- abs(a[i]).bitPattern }
    if excess >> 31 == 0 { unary(withinOne) } else { unary(anywhere) }
  }

  @inline(__always) func copy() {
    let first = a[0]
    if uniformity & 1 == 0 { unary { $0 } } else { for i in 0..<count { result[i] = first } }
  }

  @inline(__always) func binary(_ operation: (Float, Float) -> Float) {
    let (first, second) = (a[0], b[0])
    switch uniformity & 3 {
    case 1: for i in 0..<count { result[i] = operation(first, b[i]) }
    case 2: for i in 0..<count { result[i] = operation(a[i], second) }
    default: for i in 0..<count { result[i] = operation(a[i], b[i]) }
    }
  }

  @inline(__always) func ternary(_ operation: (Float, Float, Float) -> Float) {
    let (first, second, third) = (a[0], b[0], c[0])
    switch uniformity {
    case 1: for i in 0..<count { result[i] = operation(first, b[i], c[i]) }
    case 2: for i in 0..<count { result[i] = operation(a[i], second, c[i]) }
    case 3: for i in 0..<count { result[i] = operation(first, second, c[i]) }
    case 4: for i in 0..<count { result[i] = operation(a[i], b[i], third) }
    case 5: for i in 0..<count { result[i] = operation(first, b[i], third) }
    case 6: for i in 0..<count { result[i] = operation(a[i], second, third) }
    default: for i in 0..<count { result[i] = operation(a[i], b[i], c[i]) }
    }
  }

  @inline(__always) func lookUp() {
    let last = c[0]
    // Two loops, so that the first vectorises whatever the compiler makes of the second.
    for i in 0..<count {
      result[i] = Float(bitPattern: UInt32(truncatingIfNeeded: PixelMath.index(a[i], last: last)))
    }
    for i in 0..<count { result[i] = b[Int(result[i].bitPattern)] }
  }
}
