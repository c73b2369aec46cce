import ImgGraph

/// The share of each pixel that lies inside some closed paths, by the non-zero rule.
///
/// Rows are cut into bands that hold no corner, so the area between two edges is an exact trapezium. Only where edges
/// cross inside a band is it an estimate.
struct PolygonCoverage: Procedure {
  private struct Edge {
    let top: SIMD2<Double>
    let bottom: SIMD2<Double>
    let winding: Int

    func x(at y: Double) -> Double { top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)) }
  }

  private static let bandsPerRow: Int = 8

  let fingerprint: Fingerprint
  /// A running sum needs whole rows.
  let cell: PixelRect?
  /// From the top down.
  private let edges: [Edge]

  init(_ paths: [[SIMD2<Double>]], over extent: PixelRect) {
    var unsorted: [Edge] = []
    for path in paths {
      for (index, from) in path.enumerated() {
        let to = path[(index + 1) % path.count]
        if from.y < to.y { unsorted.append(Edge(top: from, bottom: to, winding: 1)) }
        if from.y > to.y { unsorted.append(Edge(top: to, bottom: from, winding: -1)) }
      }
    }
    edges = unsorted.sorted { $0.top.y < $1.top.y }
    cell = PixelRect(x: extent.minX, y: extent.minY, width: extent.width, height: min(extent.height, 16))
    fingerprint = Fingerprint(
      "polygon",
      numbers: edges.flatMap { [$0.top.x, $0.top.y, $0.bottom.x, $0.bottom.y, Double($0.winding)] },
      rect: extent)
  }

  var name: String { "polygon" }
  var byteCount: Int { edges.count * MemoryLayout<Edge>.stride }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { .empty }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let (first, last) = (Double(output.rect.minY), Double(output.rect.maxY))
    var waiting = edges.filter { $0.bottom.y > first && $0.top.y < last }[...]
    var active: [(x: Double, edge: Edge)] = []
    var row = RowAreas(columns: output.rect.columns)
    for y in output.rect.rows {
      var top = Double(y)
      for band in 1...Self.bandsPerRow {
        let end = Double(y) + Double(band) / Double(Self.bandsPerRow)
        while top < end {
          while let edge = waiting.first, edge.top.y <= top { active.append((0, waiting.removeFirst())) }
          active.removeAll { $0.edge.bottom.y <= top }
          let bottom = active.reduce(min(end, waiting.first?.top.y ?? end)) { min($0, $1.edge.bottom.y) }
          for index in active.indices { active[index].x = active[index].edge.x(at: (top + bottom) / 2) }
          active.sort { $0.x < $1.x }
          var winding = 0
          for (_, edge) in active {
            let wasInside = winding != 0
            winding += edge.winding
            guard wasInside != (winding != 0) else { continue }
            row.add(
              rightOf: edge.x(at: top), to: edge.x(at: bottom),
              height: wasInside ? top - bottom : bottom - top)
          }
          top = bottom
        }
      }
      row.move(into: output.row(y, plane: 0))
    }
  }
}

/// The covered area of each pixel of a row.
private struct RowAreas {
  private let left: Double
  /// What an edge covers of the pixels that it passes through.
  private var parts: [Double]
  /// What it covers of every pixel from there on.
  private var steps: [Double]

  init(columns: Range<Int>) {
    left = Double(columns.lowerBound)
    parts = Array(repeating: 0, count: columns.count)
    steps = Array(repeating: 0, count: columns.count + 1)
  }

  mutating func add(rightOf start: Double, to end: Double, height: Double) {
    let (low, high) = (min(start, end) - left, max(start, end) - left)
    let first = Int(saturating: low, rounding: .down).clamped(to: 0...parts.count)
    let after = (Int(saturating: high, rounding: .down) + 1).clamped(to: 0...parts.count)
    func integral(_ reach: Double) -> Double { reach > 1 ? reach - 0.5 : max(reach, 0) * reach / 2 }
    for column in first..<after {
      let right = Double(column + 1)
      let share =
        high - low > 1e-6
        ? (integral(right - low) - integral(right - high)) / (high - low) : (right - low).clamped(to: 0...1)
      parts[column] += share * height
    }
    steps[after] += height
  }

  mutating func move(into row: UnsafeMutablePointer<Float>) {
    var level = 0.0
    for column in parts.indices {
      level += steps[column]
      let area = level + parts[column]
      // Rounding must not leave a trace of colour outside the shape.
      row[column] = area < 1e-7 ? 0 : Float(min(area, 1))
      (parts[column], steps[column]) = (0, 0)
    }
  }
}

extension ImageGraph {
  /// Closed paths in one colour, as far as they lie in `frame`.
  init(filling paths: [[SIMD2<Double>]], with color: ColorValue, in frame: PixelRect) {
    let extent = Rectangle(around: Array(paths.joined())).pixels.intersection(frame)
    guard !extent.isEmpty else {
      self = .empty
      return
    }
    let coverage = ImageGraph(
      extent: extent, layout: .gray, form: .linear, procedure: PolygonCoverage(paths, over: extent),
      inputs: [])
    self.init(extent: extent, encoded: color.encoded.faded(to: coverage.linear.r))
  }
}
