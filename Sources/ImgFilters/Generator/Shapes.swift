import ImgGraph
import ImgSystem

extension FilterDescriptor {
  private static let ink = Parameter.color("color", "Its colour.", default: .white)

  static let ellipse: FilterDescriptor = {
    let width = Parameter.side("width", "Its width.", of: .width)
    let height = Parameter.side("height", "Its height.", of: .height)
    return FilterDescriptor(
      "ellipse", displayName: "Ellipse",
      summary: "Draws a circle or an ellipse on a transparent picture that is just large enough.",
      details: "One side alone gives a circle, and with neither it has the size of the current image.",
      example: "blend(ellipse(60%, 50%, #ff634799), at: center)", sizing: .changes, scaling: .smooth,
      synonyms: ["circle", "oval"], parameters: [width, height, ink]
    ) { _, call in
      let given = [call[width] ?? call[height], call[height] ?? call[width]].compactMap { $0 }
      let size = given.isEmpty ? try call.occupiedFrame().size : SIMD2(given)
      let canvas = pointwiseMax((size - 1e-6).rounded(.up), .one)
      let frame = PixelRect(width: Int(saturating: canvas.x), height: Int(saturating: canvas.y))
      let count = max(Arc.sideCount(radius: size.max() / 2, angle: 2 * .pi) / 4 + 1, 16) * 4
      let path = (0..<count).map { corner in
        Rectangle(frame).center + size / 2 * .heading(2 * .pi * Double(corner) / Double(count))
      }
      return ImageGraph(filling: [path], with: call[ink], in: frame).framed(by: frame)
    }
  }()

  static let polygon: FilterDescriptor = {
    let points = Parameter.points("Its corners, each as `[x, y]`.", least: 3)
    return FilterDescriptor(
      "polygon", displayName: "Polygon", summary: "Draws a filled shape with straight sides.",
      details: """
        The rest of the picture is transparent, ready for `blend` or `mask`. Where the sides cross, all that they \
        wind around is filled, as in SVG. The limit is \(Parameter.mostPoints) points.
        """,
      example: "blend(polygon([[50%, 10%], [85%, 85%], [15%, 85%]], #ffd70099))", sizing: .generates,
      scaling: .smooth, synonyms: ["triangle"], parameters: [points, ink]
    ) { _, call in
      ImageGraph(filling: [call[points]], with: call[ink], in: call.frame)
    }
  }()

  static let line: FilterDescriptor = {
    let points = Parameter.points("The points that it runs through, each as `[x, y]`.", least: 2)
    let width = Parameter.length("width", "How thick it is.", default: .percent(1), slider: 0...10)
    let isClosed = Parameter.boolean("closed", "Whether it goes back to the first point.", default: false)
    let hasRoundEnds = Parameter.boolean(
      "round_ends", "Whether each end has a half circle. If not, it is cut off at its point.", default: false)
    return FilterDescriptor(
      "line", displayName: "Line", summary: "Draws a line through two or more points.",
      details: """
        The picture has the size of the current image, and the rest of it is transparent. Corners are round, and a \
        translucent line is no darker where it crosses itself. The limit is \(Parameter.mostPoints) points.
        """,
      example: "blend(line([[10%, 80%], [35%, 30%], [60%, 60%], [90%, 15%]], 3%, gold))", scaling: .smooth,
      synonyms: ["polyline"], parameters: [points, width, ink, isClosed, hasRoundEnds]
    ) { _, call in
      let pen = Pen(radius: call[width] / 2, hasRoundEnds: call[hasRoundEnds])
      return ImageGraph(
        filling: pen.outline(through: call[points], isClosed: call[isClosed]), with: call[ink], in: call.frame
      )
    }
  }()
}

extension Parameter<[SIMD2<Double>]> {
  fileprivate static var mostPoints: Int { 2000 }

  fileprivate static func points(_ summary: String, least: Int) -> Self {
    Self("points", summary, type: .list) { argument, binder in
      if case .list(let items) = argument, case .number = items.first {
        var failure = binder.mismatch(argument, expected: "a list of points")
        failure.hint = "put each point in brackets of its own: [[x, y], [x, y], ...]"
        throw failure
      }
      return try binder.list(argument, count: least...mostPoints).map(binder.point)
    }
  }
}
