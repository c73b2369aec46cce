/// A straight-line program that computes one pixel. Each instruction refers to earlier ones by index.
///
/// It is a class because every tile looks at it, and threads would contend for the count of each of its arrays.
package final class Kernel: Sendable {
  /// A sample of one of the node's inputs, some whole pixels away.
  package struct Tap: Hashable, Sendable {
    package var input: Int
    package var plane: Int
    package var offsetX: Int
    package var offsetY: Int
  }

  package enum Instruction: Hashable, Sendable {
    /// The bits of a float, so that NaN equals itself.
    case constant(UInt32)
    case x, y
    case tap(Tap)
    /// Operands that the operator does not take repeat the first.
    case operation(Operator, Int, Int, Int)
    case lookup(table: Int, Int)

    /// One word for the hasher, whose cost for each word is most of the time that building a kernel takes.
    package func hash(into hasher: inout Hasher) {
      switch self {
      case .constant(let bits): hasher.combine(bits)
      case .x, .y: hasher.combine(UInt8(0))
      case .tap(let tap): hasher.combine(tap.input << 40 ^ tap.offsetX << 22 ^ tap.offsetY << 2 ^ tap.plane)
      case .operation(let kind, let a, let b, let c):
        hasher.combine(a << 44 ^ b << 25 ^ c << 6 ^ Int(kind.rawValue))
      case .lookup(let table, let index): hasher.combine(table << 32 ^ index)
      }
    }

    package var operands: [Int] {
      switch self {
      case .operation(let operation, let a, let b, let c): Array([a, b, c].prefix(operation.operandCount))
      case .lookup(_, let index): [index]
      case .constant, .x, .y, .tap: []
      }
    }
  }

  package let instructions: [Instruction]
  package let tables: [LookupTable]
  /// The instruction that gives each plane.
  package let outputs: [Int]
  /// For each input, the offsets at which it is read, as the region that the pixel at (0, 0) needs.
  package let footprints: [PixelRect]

  init(instructions: [Instruction], tables: [LookupTable], outputs: [Int], footprints: [PixelRect]) {
    (self.instructions, self.tables, self.outputs, self.footprints) = (
      instructions, tables, outputs, footprints
    )
  }

  /// What the kernel needs of an input to compute `rect`.
  package func region(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    let reach = footprints[input]
    return rect.adjusted(minX: reach.minX, minY: reach.minY, maxX: reach.maxX - 1, maxY: reach.maxY - 1)
  }

  /// Whether each pixel depends on the same pixel of this input alone.
  package func isPointwise(input: Int) -> Bool {
    footprints[input] == PixelRect(x: 0, y: 0, width: 1, height: 1)
  }

  /// Whether each pixel depends on the same pixel of its inputs alone, and not on where it is.
  package var isColorFunction: Bool {
    footprints.indices.allSatisfy(isPointwise) && !instructions.contains(.x) && !instructions.contains(.y)
  }

  func add(to fingerprint: inout Fingerprint) {
    for instruction in instructions {
      switch instruction {
      case .constant(let bits):
        fingerprint.combine(Int(bits) << 8)
      case .x:
        fingerprint.combine(1)
      case .y:
        fingerprint.combine(2)
      case .tap(let tap):
        fingerprint.combine(3 | tap.plane << 8 | tap.input << 16)
        fingerprint.combine(tap.offsetX << 32 &+ tap.offsetY)
      case .operation(let operation, let a, let b, let c):
        fingerprint.combine(4 | Int(operation.rawValue) << 8 | a << 16)
        fingerprint.combine(b << 32 | c)
      case .lookup(let table, let index):
        fingerprint.combine(5 | index << 8)
        fingerprint.combine(tables[table].fingerprint)
      }
    }
    for output in outputs { fingerprint.combine(6 | output << 8) }
  }
}
