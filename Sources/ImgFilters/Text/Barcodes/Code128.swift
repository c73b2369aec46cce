import ImgGraph

extension FilterDescriptor {
  static let code128: FilterDescriptor = {
    let height = Parameter.length(
      "height", "The height of the bars.", default: 80, limits: 1...1e5, slider: 10...400, of: .height,
      key: "inputBarcodeHeight")
    let style = BarcodeStyle(scale: 2, margin: 10, coreImageMargin: nil)
    return FilterDescriptor(
      "code128", coreImage: "CICode128BarcodeGenerator", displayName: "Code 128",
      summary: "Makes a Code 128 barcode, the common one on labels and parcels.",
      details: "Text must be within Latin-1. The margin is on all four sides.",
      example: "code128(\"imgdsl 128\")",
      sizing: .changes, scaling: .harsh, parameters: [BarcodeMessage.parameter, height] + style.parameters
    ) { _, call in
      style.image(of: try BarcodeSymbol(.code128, call: call), in: call) { _ in Int(saturating: call[height])
      }
    }
  }()
}
