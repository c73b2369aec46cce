import ImgGraph

extension FilterDescriptor {
  static let aztecCode: FilterDescriptor = {
    let correction = Parameter.integer(
      "correction", "The least percentage of the code to spend on error correction.", default: 23,
      limits: 5...95,
      key: "inputCorrectionLevel")
    let layers = Parameter.integer(
      "layers", "The rings of data. By default, as few as will do.", limits: 0...32, slider: 1...32,
      key: "inputLayers"
    ).optional
    let compact: Parameter<Bool?> = {
      var flag = Parameter.boolean(
        "compact",
        "Whether to use the form with a smaller core and at most 4 layers. By default, if it will do.",
        default: true, key: "inputCompactStyle"
      ).optional
      flag.info.defaultValue = nil
      return flag
    }()
    let style = BarcodeStyle(scale: 8, margin: 2, coreImageMargin: 2)
    return FilterDescriptor(
      "aztec_code", coreImage: "CIAztecCodeGenerator", displayName: "Aztec code",
      summary: "Makes an Aztec code, the square one on tickets.",
      example: "aztec_code(\"Platform 9, seat 42\")",
      sizing: .changes, scaling: .harsh,
      parameters: [BarcodeMessage.parameter, correction, layers, compact] + style.parameters
    ) { _, call in
      let sizes = AztecSize.all.filter { size in
        [nil, 0, size.layers].contains(call[layers]) && [nil, size.isCompact].contains(call[compact])
      }
      guard !sizes.isEmpty else { throw call.error(layers, "can be at most 4 in a compact code") }
      var failure: FilterError?
      for size in sizes {
        do throws(FilterError) {
          let symbol = try BarcodeSymbol(.aztec, options: (-1, size.option, 0), call: call)
          if try size.correction(of: symbol, call: call) >= call[correction] {
            return style.image(of: symbol, in: call)
          }
          failure = nil
        } catch {
          failure = error
        }
      }
      throw failure
        ?? call.error(
          correction, "of \(call[correction])% leaves too little room for the message",
          hint: "lower it, or allow more layers")
    }
  }()
}

private struct AztecSize {
  static let all: [AztecSize] =
    (1...4).map { AztecSize(layers: $0, isCompact: true) }
    + (1...32).map { AztecSize(layers: $0, isCompact: false) }

  let layers: Int
  let isCompact: Bool

  /// Zint's number for it.
  var option: Int { isCompact ? layers : layers + 4 }

  /// The percentage of a symbol's codewords that correct errors, beyond the three that the standard adds.
  func correction(of symbol: BarcodeSymbol, call: Call) throws(FilterError) -> Int {
    var used = dataWords(in: symbol)
    if isCompact, layers == 4 {
      // It has room for more words than its six bits can count, and zint 2.11 then makes an unreadable symbol.
      let full = AztecSize(layers: 4, isCompact: false)
      used = full.dataWords(in: try BarcodeSymbol(.aztec, options: (-1, full.option, 0), call: call))
      guard used <= 64 else { return 0 }
    }
    let wordSize = 6 + 2 * [2, 8, 22].count { layers > $0 }
    let words = ((isCompact ? 88 : 112) + 16 * layers) * layers / wordSize
    return 100 * (words - used - 3) / words
  }

  /// Zint does not report this, so it is read from the ring around the core.
  private func dataWords(in symbol: BarcodeSymbol) -> Int {
    let (middle, ring) = (symbol.width / 2, isCompact ? 5 : 7)
    let steps = (2 - ring...ring - 2).filter { isCompact || $0 != 0 }
    let bits =
      steps.map { symbol.isDark(x: middle + $0, y: middle - ring) }
      + steps.map { symbol.isDark(x: middle + ring, y: middle + $0) }
    return 1 + bits[isCompact ? 2..<8 : 5..<16].reduce(0) { 2 * $0 + ($1 ? 1 : 0) }
  }
}
