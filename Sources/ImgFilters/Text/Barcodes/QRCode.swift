import ImgGraph

extension FilterDescriptor {
  static let qrCode: FilterDescriptor = {
    let correction = Parameter.correction(default: .medium)
    let style = BarcodeStyle(scale: 8, margin: 4, coreImageMargin: 1)
    return FilterDescriptor(
      "qr_code", coreImage: "CIQRCodeGenerator", displayName: "QR code", summary: "Makes a QR code.",
      details:
        "Natively, text beyond ASCII is marked as UTF-8. The Core Image spelling stores its bytes unmarked.",
      example: "blend(qr_code(\"https://example.org\", scale: 5), at: bottom_right, margin: 4%)",
      sizing: .changes, scaling: .harsh,
      parameters: [BarcodeMessage.parameter, correction] + style.parameters
    ) { _, call in
      style.image(
        of: try BarcodeSymbol(.qr, options: (call[correction].rawValue, 0, 0), call: call), in: call)
    }
  }()
}

/// How much of a QR code may be lost, by zint's numbers.
enum QRCorrection: Int, CaseIterable {
  case low = 1
  case medium, quartile, high
}

extension Parameter<QRCorrection> {
  static func correction(default level: QRCorrection) -> Self {
    let words = ["low", "medium", "quartile", "high"]
    return Self(
      "correction",
      "How much damage it survives: 7, 15, 25 or 30%. \"L\", \"M\", \"Q\" and \"H\" mean the same.",
      type: .choice(words), default: .choice(words[level.rawValue - 1]), key: "inputCorrectionLevel"
    ) { argument, binder in
      if case .text(let letter) = argument, let index = ["L", "M", "Q", "H"].firstIndex(of: letter) {
        return QRCorrection.allCases[index]
      }
      if case .text(let word) = argument, !words.contains(word) {
        throw binder.error("takes \"L\", \"M\", \"Q\" or \"H\", not \(word.quoted)")
      }
      return QRCorrection.allCases[try binder.choice(argument, among: words)]
    }
  }
}
