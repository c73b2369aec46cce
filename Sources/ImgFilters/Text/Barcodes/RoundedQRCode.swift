import ImgGraph

extension FilterDescriptor {
  static let roundedQRCode: FilterDescriptor = {
    let correction = Parameter.correction(default: .high)
    let scale = Parameter.length(
      "scale", "The width of a module. It rounds to whole pixels.", default: 12, limits: 1...1000,
      slider: 4...64,
      key: "inputScale")
    let margin = Parameter.integer(
      "margin", "The clear border that scanners need, in modules.", default: 4, limits: 0...100,
      slider: 0...20)
    let markers = Parameter.integer(
      "markers", "Which square markers are rounded: 0 for none, 1 for the three corners, 2 for all.",
      default: 2,
      limits: 0...2, key: "inputRoundedMarkers")
    let dots = Parameter.boolean(
      "dots", "Whether the data is drawn as dots.", default: true, key: "inputRoundedData")
    let hole = Parameter.number(
      "hole", "The share of its width to leave clear in the middle, for a logo.", default: 0,
      limits: 0...0.34,
      slider: 0...0.33, key: "inputCenterSpaceSize")
    let color = Parameter.color("color", "The colour of the marks.", default: .black, key: "inputColor1")
    let background = Parameter.color(
      "background", "The colour around them.", default: .white, key: "inputColor0")
    return FilterDescriptor(
      "rounded_qr_code", coreImage: "CIRoundedQRCodeGenerator", displayName: "Rounded QR code",
      summary: "Makes a QR code of dots, with rounded markers and room for a logo.",
      details: """
        Error correction makes up for the hole, so that is at most a third of the width at `high`, a quarter at \
        `quartile`, and nothing below. The shapes are a guess at Core Image's.
        """,
      example: "rounded_qr_code(\"https://example.org\", scale: 8, hole: 0.25, color: indigo)",
      sizing: .changes, scaling: .harsh,
      parameters: [
        BarcodeMessage.parameter, correction, scale, margin, markers, dots, hole, color, background,
      ]
    ) { _, call in
      let level = call[correction]
      let share = min(call[hole], level == .high ? 1.0 / 3 : (level == .quartile ? 0.25 : 0))
      if call.spelling == .native, call[hole] > 0, share == 0 {
        throw call.error(hole, "needs a correction of quartile or high")
      }
      var symbol = try BarcodeSymbol(.qr, options: (level.rawValue, 0, 0), call: call)
      // In the two smallest sizes, a hole takes more than the correction can restore.
      if share > 0, symbol.width < 29 {
        symbol = try BarcodeSymbol(.qr, options: (level.rawValue, 3, 0), call: call)
      }
      let shapes = ModuleShapes(symbol, markers: call[markers], hasDots: call[dots], hole: share)
      let module = Int(saturating: call[scale])
      let border = module * (call.spelling == .native ? call[margin] : 1)
      let extent = PixelRect(x: 0, y: 0, width: symbol.width * module, height: symbol.width * module)
      let pixel = mix(
        call[background].encoded.timesAlpha, call[color].encoded.timesAlpha, shapes.coverage(module: module))
      return ImageGraph(extent: extent.outset(by: border), encoded: pixel.overAlpha).movedToOrigin()
    }
  }()
}

/// For each module of a QR code, the shape that it is part of: a dot, or a marker's ring with a block inside.
private struct ModuleShapes {
  private let side: Int
  /// The centre's x and y, half of the width, and the share of that which is rounded. A width of 0 is no shape.
  private var shapes: [SIMD4<Float>]

  init(_ symbol: BarcodeSymbol, markers: Int, hasDots: Bool, hole: Double) {
    side = symbol.width
    shapes = Array(repeating: .zero, count: side * side)
    let (middle, clear) = (side / 2, Int(saturating: (hole * Double(side) - 1) / 2, rounding: .down))
    func isClear(_ x: Int, _ y: Int, reach: Int) -> Bool {
      clear >= 0 && max(Swift.abs(x - middle), Swift.abs(y - middle)) <= clear + reach
    }
    for y in 0..<side {
      for x in 0..<side where symbol.isDark(x: x, y: y) && !isClear(x, y, reach: 0) {
        place(x, y, reach: 0, roundness: hasDots ? 1 : 0)
      }
    }
    let (lines, far) = (alignmentLines, side - 7)
    for y in lines {
      for x in lines where ![[6, 6], [6, far], [far, 6]].contains([x, y]) && !isClear(x, y, reach: 2) {
        place(x, y, reach: 2, roundness: markers > 1 ? 0.6 : 0)
      }
    }
    for (x, y) in [(3, 3), (3, side - 4), (side - 4, 3)] {
      place(x, y, reach: 3, roundness: markers > 0 ? 0.6 : 0)
    }
  }

  /// The rows, and equally the columns, on which alignment markers are centred.
  private var alignmentLines: [Int] {
    let version = (side - 17) / 4
    guard version > 1 else { return [] }
    let gaps = version / 7 + 1
    let step = version == 32 ? 26 : 2 * (side - 13).dividedRoundingUp(by: 2 * gaps)
    return [6] + (0..<gaps).map { side - 7 - $0 * step }
  }

  private mutating func place(_ x: Int, _ y: Int, reach: Int, roundness: Float) {
    let shape = SIMD4(Float(x) + 0.5, Float(y) + 0.5, Float(reach) + 0.5, roundness)
    for row in y - reach...y + reach {
      for column in x - reach...x + reach { shapes[row * side + column] = shape }
    }
  }

  /// How much of the pixel being computed is dark.
  func coverage(module: Int) -> Scalar {
    let position = Point.current / Scalar(module)
    let cell = clamp(floor(position), 0, Scalar(side - 1))
    let fields = (0..<4).map { field in LookupTable(shapes.map { $0[field] })[cell.y * Scalar(side) + cell.x]
    }
    let offset = abs(position - Point(fields[0], fields[1]))
    func block(inset: Scalar) -> Scalar {
      let half = fields[2] - inset
      let radius = half * fields[3]
      let corner = offset - (half - radius)
      let distance: Scalar = max(corner, 0).length + min(max(corner.x, corner.y), 0) - radius
      return select(half .> 0, clamp(0.5 - distance * Scalar(module)), 0)
    }
    return block(inset: 0) - block(inset: 1) + block(inset: 2)
  }
}
