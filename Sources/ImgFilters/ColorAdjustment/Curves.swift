import ImgGraph

extension FilterDescriptor {
  static let curves: FilterDescriptor = {
    let master = Parameter.curve("points", "The curve for all three channels.")
    let channels = ["red", "green", "blue"].map { Parameter.curve($0, "A curve for \($0) alone.") }
    return FilterDescriptor(
      "curves", displayName: "Curves", summary: "Changes tones along smooth curves through points.",
      details: """
        A curve is a list of `[input, output]` points with rising inputs, or a list of outputs for evenly spaced \
        inputs. Both are sRGB-encoded values from 0 to 1. It is a cubic that never overshoots its points, and is \
        level beyond the first and the last. The curves of single channels apply first.
        """,
      example: "curves([[0, 0], [0.25, 0.17], [0.75, 0.85], [1, 1]], blue: [0.1, 0.9])",
      scaling: .smooth, parameters: [master] + channels
    ) { image, call in
      let shared = call[master]?.kernel() ?? { $0 }
      return image.mapColors(as: .encoded) { color in
        RGB(components: zip(channels, color.components).map { call[$0]?.kernel()($1) ?? $1 }).map(shared)
      }
    }
  }()
}

extension Parameter<Spline?> {
  fileprivate static func curve(_ name: String, _ summary: String) -> Self {
    Parameter<Spline>(name, summary, type: .list, identity: [0, 1]) { argument, binder in
      let items = try binder.list(argument, count: 2...256)
      var points: [SIMD2<Double>] = []
      for (index, item) in items.enumerated() {
        var pair: [Argument] = [.number(Double(index) / Double(items.count - 1), .none), item]
        if case .list = items[0] { pair = try binder.list(item, count: 2...2) }
        let point = SIMD2(try pair.map(binder.number))
        if let stray = [point.x, point.y].first(where: { !(0...1).contains($0) }) {
          throw binder.error(
            "takes values from 0 to 1, not \(stray.literal)", hint: "for 0 to 255, divide by 255")
        }
        if let last = points.last, point.x < last.x + 1e-6 {
          throw binder.error("needs rising inputs, but \(point.x.literal) follows \(last.x.literal)")
        }
        points.append(point)
      }
      return Spline(monotoneThrough: points)
    }.optional
  }
}
