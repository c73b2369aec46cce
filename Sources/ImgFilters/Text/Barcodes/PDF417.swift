import ImgGraph

extension FilterDescriptor {
  static let pdf417: FilterDescriptor = {
    let layout = PDF417Layout()
    let compaction = Parameter.integer(
      "compaction",
      "How the message is packed: 0 for whatever suits, 1 for digits, 2 for text and 3 for bytes.",
      default: 0, limits: 0...3, key: "inputCompactionMode"
    ).coreImageOnly
    let namesCompaction = Parameter.boolean(
      "names_compaction", "Whether to name the compaction even if it is text, which readers assume.",
      default: false, key: "inputAlwaysSpecifyCompaction"
    ).coreImageOnly
    let style = BarcodeStyle(scale: 3, margin: 2, coreImageMargin: 2)
    return FilterDescriptor(
      "pdf417", coreImage: "CIPDF417BarcodeGenerator", displayName: "PDF417",
      summary: "Makes a PDF417 barcode, the stacked one on boarding passes.",
      details: "A row is three modules high. Given columns and rows take precedence over limits on the size.",
      example: "pdf417(\"Gate 12, boarding at 09:40\")", sizing: .changes, scaling: .harsh,
      parameters: [BarcodeMessage.parameter] + layout.parameters + [compaction, namesCompaction]
        + style.parameters
    ) { _, call in
      let bytes = call[BarcodeMessage.parameter].bytes
      let forced =
        PDF417Encoder.Compaction(rawValue: call[compaction])
        ?? (call[namesCompaction] ? .init(suiting: bytes) : nil)
      if forced?.holds(bytes) == false {
        let allowed = forced == .numeric ? "digits" : "printable ASCII, tabs and line ends"
        throw call.error(compaction, "is \(call[compaction]), which takes only \(allowed)")
      }
      let encoder = forced.map {
        PDF417Encoder(bytes, compaction: $0, namesText: call[namesCompaction], level: call[layout.correction])
      }
      let symbol = try layout.symbol(in: call, encoder: encoder)
      return style.image(of: symbol, in: call) { $0 * PDF417Layout.rowHeight * symbol.height }
    }
  }()
}

/// The parameters that decide a PDF417's shape. For the optional ones, 0 also means "whatever suits".
private struct PDF417Layout {
  static let rowHeight: Int = 3

  private let columns = optional("columns", "The columns of data.", 1...30, key: "inputDataColumns")
  private let rows = optional("rows", "The rows.", 3...90, key: "inputRows")
  let correction = optional(
    "correction", "The level of error correction. By default, it suits the message.", 0...8,
    key: "inputCorrectionLevel")
  private let aspect = Parameter.number(
    "aspect", "The width over the height to come closest to.", default: 3, limits: 0...1e3, slider: 0.5...10,
    key: "inputPreferredAspectRatio")
  private let compact = Parameter.boolean(
    "compact", "Whether to leave out the right-hand row markers and stop pattern.", default: false,
    key: "inputCompactStyle")
  private let narrowest = optional(
    "min_width", "The least width, in modules.", 56...583, key: "inputMinWidth"
  ).coreImageOnly
  private let widest = optional("max_width", "The greatest width.", 56...583, key: "inputMaxWidth")
    .coreImageOnly
  private let lowest = optional("min_height", "The least height.", 13...283, key: "inputMinHeight")
    .coreImageOnly
  private let highest = optional("max_height", "The greatest height.", 13...283, key: "inputMaxHeight")
    .coreImageOnly

  var parameters: [any AnyParameter] {
    [columns, rows, correction, aspect, compact, narrowest, widest, lowest, highest]
  }

  private static func optional(_ name: String, _ summary: String, _ range: ClosedRange<Double>, key: String)
    -> Parameter<Int?>
  {
    Parameter<Int>.integer(name, summary, limits: 0...range.upperBound, slider: range, key: key).optional
  }

  /// Of the symbols that meet the limits, the one nearest to the wanted shape.
  ///
  /// - Parameter encoder: What to use in place of zint.
  func symbol(in call: Call, encoder: PDF417Encoder?) throws(FilterError) -> BarcodeSymbol {
    func given(_ parameter: Parameter<Int?>) -> Int? { call[parameter].flatMap { $0 > 0 ? $0 : nil } }
    func encoded(columns: Int, rows: Int) throws(FilterError) -> BarcodeSymbol {
      try BarcodeSymbol(
        call[compact] ? .compactPDF417 : .pdf417, options: (call[correction] ?? -1, columns, rows), call: call
      )
    }
    func attempt(columns: Int, rows: Int) -> BarcodeSymbol? {
      guard let encoder else { return try? encoded(columns: columns, rows: rows) }
      return encoder.symbol(columns: columns, rows: rows, isCompact: call[compact])
    }
    // Core Image's limits include a margin of two modules on each side.
    let margins = 4
    let fixedRows = given(rows).map { max($0, 3) }
    let leastRows =
      fixedRows ?? ((given(lowest) ?? 0) - margins).dividedRoundingUp(by: Self.rowHeight).clamped(to: 3...90)
    let mostRows = fixedRows ?? ((given(highest) ?? .max) - margins) / Self.rowHeight

    let candidates = (given(columns).map { $0...$0 } ?? 1...30).compactMap { count -> BarcodeSymbol? in
      let width = 17 * count + (call[compact] ? 35 : 69)
      let fits = width + margins >= given(narrowest) ?? 0 && width + margins <= given(widest) ?? .max
      guard fits || given(columns) != nil, var symbol = attempt(columns: count, rows: 0) else {
        return nil
      }
      if symbol.height < leastRows, let taller = attempt(columns: count, rows: leastRows) {
        symbol = taller
      }
      // Zint widens a symbol that is too narrow for its message.
      return symbol.width == width && symbol.height >= leastRows && symbol.height <= mostRows ? symbol : nil
    }
    func mismatch(_ symbol: BarcodeSymbol) -> Double {
      let ratio =
        Double(symbol.width) / Double(symbol.height * Self.rowHeight) / (call[aspect] > 0 ? call[aspect] : 3)
      return max(ratio, 1 / ratio)
    }
    if let best = candidates.min(by: { mismatch($0) < mismatch($1) }) { return best }
    let natural = try encoded(columns: 0, rows: 0)
    throw FilterError(
      "no PDF417 barcode of that size holds the message",
      hint: "left to itself it takes \(natural.height) rows of \(natural.width) modules"
    )
  }
}
