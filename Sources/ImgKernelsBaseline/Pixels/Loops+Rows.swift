import ImgKernelProtocols
import ImgPixels

/// Resampling along rows. Sixteen rows are turned on their side, so that each tap is one whole vector.
extension Loops {
  package func resampleRows(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    tapCount: Int
  ) {
    // Enlarging and slight shrinking have four taps, and gain from knowing it.
    if tapCount == 4 {
      RowResampling(starts: starts, weights: weights, tapCount: 4, findsLeast: false).run(
        into: result, from: source)
    } else {
      RowResampling(starts: starts, weights: weights, tapCount: tapCount, findsLeast: false).run(
        into: result, from: source)
    }
  }

  package func leastAlongRows(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    tapCount: Int
  ) {
    RowResampling(starts: starts, weights: weights, tapCount: tapCount, findsLeast: true).run(
      into: result, from: source)
  }
}

private struct RowResampling {
  let starts: UnsafePointer<Int32>
  let weights: UnsafePointer<Float>
  let tapCount: Int
  let findsLeast: Bool

  @inline(__always) func run(into result: Planes, from source: Planes) {
    let width = result.rect.width
    let end = Int(starts[width - 1]) + tapCount
    // A window that fits the first-level cache, unless most columns are no tap at all.
    let capacity = end - Int(starts[0]) > 2 * width * tapCount ? tapCount : 160 + 4 * tapCount
    let scratch = UnsafeMutableRawPointer.allocate(byteCount: 64 * (capacity + 16) + 256, alignment: 64)
    defer { scratch.deallocate() }
    let results = scratch.bindMemory(to: Float.self, capacity: 16 * (capacity + 16))
    let window = results + 16 * 16
    let inputs = (scratch + 64 * (capacity + 16)).bindMemory(
      to: UnsafeMutablePointer<Float>.self, capacity: 32)
    let outputs = inputs + 16
    for plane in 0..<result.layout.count {
      for top in stride(from: result.rect.minY, to: result.rect.maxY, by: 16) {
        for lane in 0..<16 {
          // The last row stands in for those past it.
          let y = top + lane < result.rect.maxY ? top + lane : result.rect.maxY - 1
          (inputs[lane], outputs[lane]) = (
            source.address(plane: plane, x: 0, y: y), result.row(y, plane: plane)
          )
        }
        var (left, right) = (0, Int.min)
        for first in stride(from: 0, to: width, by: 16) {
          for x in first..<(first + 16 < width ? first + 16 : width) {
            let start = Int(starts[x])
            if start + tapCount > right {
              (left, right) = (start, start + capacity < end ? start + capacity : end)
              turn(inputs, from: left, count: right - left, into: window)
            }
            value(weights + x * tapCount, window + 16 * (start - left)).write(to: results + 16 * (x - first))
          }
          turnBack(results, into: outputs, at: first)
        }
      }
    }
  }

  /// A position's result in sixteen rows, from its taps' columns.
  @inline(__always) private func value(_ weights: UnsafePointer<Float>, _ columns: UnsafePointer<Float>)
    -> Wide
  {
    @inline(__always) func term(_ tap: Int) -> Wide {
      let (column, weight) = (Wide(at: columns + 16 * tap), Wide(weights[tap]))
      return findsLeast ? column + weight : column * weight
    }
    @inline(__always) func join(_ a: Wide, _ b: Wide) -> Wide { findsLeast ? .min(a, b) : a + b }
    var (a, b, c, d) = (term(0), term(1), term(2), term(3))
    var tap = 4
    while tap < tapCount {
      (a, b, c, d) = (
        join(a, term(tap)), join(b, term(tap + 1)), join(c, term(tap + 2)), join(d, term(tap + 3))
      )
      tap += 4
    }
    return findsLeast ? join(join(a, b), join(c, d)) : join(join(a, c), join(b, d))
  }
}

@inline(never) private func turn(
  _ rows: UnsafePointer<UnsafeMutablePointer<Float>>, from left: Int, count: Int,
  into columns: UnsafeMutablePointer<Float>
) {
  for x in stride(from: 0, to: count, by: 4) {
    let turned = Wide.transposed(Wide.four { row in Wide { rows[4 * $0 + row] + left + x } })
    Wide.forEach(of: turned) { $1.write(to: columns + 16 * (x + $0)) }
  }
}

/// Writes sixteen columns, a whole cache line to each row.
@inline(never) private func turnBack(
  _ columns: UnsafePointer<Float>, into rows: UnsafePointer<UnsafeMutablePointer<Float>>, at left: Int
) {
  @inline(__always) func squares(_ group: Int) -> Wide.Four {
    Wide.transposed(Wide.four { Wide(at: columns + 16 * (4 * group + $0)) })
  }
  @inline(__always) func write(_ four: Wide.Four, row: Int) {
    Wide.forEach(of: Wide.quartersTransposed(four)) { $1.write(to: rows[4 * $0 + row] + left) }
  }
  let (a, b, c, d) = (squares(0), squares(1), squares(2), squares(3))
  write((a.0, b.0, c.0, d.0), row: 0)
  write((a.1, b.1, c.1, d.1), row: 1)
  write((a.2, b.2, c.2, d.2), row: 2)
  write((a.3, b.3, c.3, d.3), row: 3)
}
