/// Compiles a kernel: joins operations that can share a pass, and gives each value a place, reusing registers.
struct SpanCompiler {
  private var program = SpanProgram()
  private var code: [Kernel.Instruction]
  private var readerCounts: [Int]
  private let sums: [Int: Sum]
  /// The slot of each instruction's value.
  private var places: [Int]
  private var freeRegisters: [Int] = []
  private var tableSlots: [Int: (values: Int, last: Int)] = [:]

  static func compile(_ kernel: Kernel) -> SpanProgram {
    var compiler = SpanCompiler(kernel)
    compiler.pairProducts()
    compiler.emit(kernel)
    return compiler.program
  }

  private init(_ kernel: Kernel) {
    code = kernel.instructions
    readerCounts = [Int](repeating: 0, count: code.count)
    places = readerCounts
    for operand in code.flatMap(\.operands) + kernel.outputs { readerCounts[operand] += 1 }
    sums = Self.sums(in: code, readerCounts: readerCounts)
    for index in sums.values.flatMap(\.absorbed) { readerCounts[index] = 0 }
  }

  /// Joins an addition with a product that feeds it alone: one pass over the span in place of two.
  /// It rounds twice all the same, so no bit changes.
  private mutating func pairProducts() {
    for index in code.indices where sums[index] == nil {
      guard case .operation(.add, let left, let right, _) = code[index], readerCounts[index] > 0 else {
        continue
      }
      for (feeder, addend) in [(right, left), (left, right)] {
        guard readerCounts[feeder] == 1, case .operation(.multiply, let a, let b, _) = code[feeder] else {
          continue
        }
        code[index] = .operation(.multiplyAdd, a, b, addend)
        readerCounts[feeder] = 0
        break
      }
    }
  }

  private mutating func emit(_ kernel: Kernel) {
    var written: Set<Int> = []
    for (index, instruction) in code.enumerated() where readerCounts[index] > 0 {
      switch instruction {
      case .constant(let bits):
        places[index] = add(.uniform(Float(bitPattern: bits)))
      case .x:
        places[index] = add(.x)
      case .y:
        places[index] = add(.uniform(0))
        program.ySlot = places[index]
      case .tap(let tap):
        places[index] = add(.tap(tap))
      case .operation(let operation, _, _, _):
        let read = sums[index]?.operands ?? instruction.operands
        place(index, isUniform: read.allSatisfy { isUniform(places[$0]) }, kernel, &written)
        if let sum = sums[index] {
          append(sum, result: places[index])
        } else {
          append(.operation(operation), result: places[index], operands: read.map { places[$0] })
        }
        release(read)
      case .lookup(let table, let position):
        let values = kernel.tables[table]
        let slots = tableSlots[table] ?? (add(.table(values)), add(.uniform(Float(values.count - 1))))
        tableSlots[table] = slots
        place(index, isUniform: isUniform(places[position]), kernel, &written)
        append(.lookUp, result: places[index], operands: [places[position], slots.values, slots.last])
        release([position])
      }
    }
    for (plane, value) in kernel.outputs.enumerated() where !written.contains(plane) {
      append(.operation(.copy), result: add(.output(plane: plane)), operands: [places[value]])
    }
  }

  private mutating func place(_ index: Int, isUniform: Bool, _ kernel: Kernel, _ written: inout Set<Int>) {
    if isUniform {
      places[index] = add(.uniform(0))
    } else if let plane = kernel.outputs.firstIndex(of: index) {
      places[index] = add(.output(plane: plane))
      written.insert(plane)
    } else {
      // Taken before the operands are freed: a loop whose result overlaps its input does not run vectorised.
      places[index] = freeRegisters.popLast() ?? add(.register)
    }
  }

  private mutating func release(_ operands: [Int]) {
    for operand in operands {
      readerCounts[operand] -= 1
      if readerCounts[operand] == 0, case .register = program.slots[places[operand]] {
        freeRegisters.append(places[operand])
      }
    }
  }

  private func isUniform(_ slot: Int) -> Bool {
    if case .uniform = program.slots[slot] { true } else { false }
  }

  private mutating func add(_ slot: SpanProgram.Slot) -> Int {
    if case .register = slot { program.registerCount += 1 }
    program.slots.append(slot)
    return program.slots.count - 1
  }

  private mutating func append(_ sum: Sum, result: Int) {
    program.instructions += sum.terms.map { term in
      SpanInstruction(
        term.factor == nil ? .term : .product, uniformity: 0, result: Int32(result),
        a: Int32(places[term.value]),
        b: term.factor.map { Int32(places[$0]) } ?? Int32(bitPattern: term.weight.bitPattern),
        c: Int32(sum.terms.count))
    }
    guard sum.terms.contains(where: { $0.factor != nil }) else { return }
    program.instructions[program.instructions.count - sum.terms.count].uniformity =
      SpanInstruction.hasProducts
  }

  private mutating func append(_ action: SpanInstruction.Action, result: Int, operands: [Int]) {
    var uniformity: UInt8 = isUniform(result) ? 8 : 0
    for (bit, operand) in operands.enumerated() where isUniform(operand) { uniformity |= 1 << bit }
    let padded = (operands + [operands[0], operands[0]]).map { Int32($0) }
    program.instructions.append(
      SpanInstruction(
        action, uniformity: uniformity, result: Int32(result), a: padded[0], b: padded[1],
        c: padded[2]))
  }
}
