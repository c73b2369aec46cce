import ImgGraph

/// How a barcode is drawn. Core Image draws black on white, with a pixel for each module.
struct BarcodeStyle {
  private let scale: Parameter<Double>
  private let margin: Parameter<Int>
  private let coreImageMargin: Int?
  private let color = Parameter.color("color", "The colour of the marks.", default: .black)
  private let background = Parameter.color("background", "The colour around them.", default: .white)

  /// - Parameter coreImageMargin: Nil if it is an input there too.
  init(scale: Argument, margin: Argument, coreImageMargin: Int?) {
    self.scale = .length(
      "scale", "The width of a module, the smallest mark. It rounds to whole pixels.", default: scale,
      limits: 1...1000, slider: 1...20)
    self.margin = .integer(
      "margin", "The clear border that scanners need, in modules.", default: margin, limits: 0...100,
      slider: 0...20,
      key: coreImageMargin == nil ? "inputQuietSpace" : nil)
    self.coreImageMargin = coreImageMargin
  }

  var parameters: [any AnyParameter] { [scale, margin, color, background] }

  /// - Parameter height: That of the symbol, given the pixels to a module. By default, modules are square.
  func image(of symbol: BarcodeSymbol, in call: Call, height: ((_ module: Int) -> Int)? = nil) -> ImageGraph {
    let isNative = call.spelling == .native
    let module = isNative ? Int(saturating: call[scale]) : 1
    let border = module * (isNative ? call[margin] : coreImageMargin ?? call[margin])
    let marks = symbol.marks.resized(
      width: symbol.width * module, height: height?(module) ?? symbol.height * module, filter: .nearest)
    let pixel = select(marks.linear.r .> 0.5, call[color].encoded, call[background].encoded)
    var image = ImageGraph(extent: marks.extent.outset(by: border), encoded: pixel).movedToOrigin()
    // Apps enlarge these with an affine transform, and expect sharp squares.
    image.samplesNearest = !isNative
    return image
  }
}
