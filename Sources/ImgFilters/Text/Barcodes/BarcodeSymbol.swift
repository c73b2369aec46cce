import ImgGraph

#if canImport(CZint)
  import CZint
#endif

/// What a barcode says.
struct BarcodeMessage {
  static let parameter = Parameter<BarcodeMessage>(
    "message", "What it says: text, or a list of bytes.", type: .mixed("text or a list"), key: "inputMessage"
  ) { argument, binder in
    let message: BarcodeMessage
    if case .list(let items) = argument {
      let bytes = try items.map { item in
        guard let byte = UInt8(exactly: try binder.number(item)) else {
          throw binder.error("takes whole numbers from 0 to 255, not \(item.literal)")
        }
        return byte
      }
      message = BarcodeMessage(bytes: bytes, isUnicode: false)
    } else {
      let bytes = Array(try binder.text(argument).utf8)
      message = BarcodeMessage(
        bytes: bytes, isUnicode: binder.spelling == .native && bytes.contains { $0 > 127 })
    }
    guard !message.bytes.isEmpty else { throw binder.error("is empty") }
    return message
  }

  let bytes: [UInt8]
  /// Whether the bytes are UTF-8 beyond ASCII, and the barcode should say so.
  let isUnicode: Bool
}

/// A barcode as a grid of dark and light modules.
struct BarcodeSymbol {
  /// The symbologies, by zint's numbers.
  enum Kind: Int32 {
    case code128 = 20
    case pdf417 = 55
    case compactPDF417 = 56
    case qr = 58
    case aztec = 92
  }

  let width: Int
  let height: Int
  /// In rows from the top: 255 for dark and 0 for light.
  private let modules: [UInt8]

  init(width: Int, height: Int, modules: [UInt8]) {
    self.width = width
    self.height = height
    self.modules = modules
  }

  /// Encodes the call's message with zint.
  ///
  /// - Parameter options: Zint's `option_1` to `option_3`, whose meaning depends on the kind.
  init(_ kind: Kind, options: (Int, Int, Int) = (-1, 0, 0), call: Call) throws(FilterError) {
    #if canImport(CZint)
      guard let symbol = ZBarcode_Create() else { throw FilterError("there is no memory left for a barcode") }
      defer { ZBarcode_Delete(symbol) }
      let message = call[BarcodeMessage.parameter]
      symbol.pointee.symbology = kind.rawValue
      symbol.pointee.option_1 = Int32(clamping: options.0)
      symbol.pointee.option_2 = Int32(clamping: options.1)
      symbol.pointee.option_3 = Int32(clamping: options.2)
      symbol.pointee.input_mode = message.isUnicode ? UNICODE_MODE : DATA_MODE
      // ECI 26 is UTF-8. Code 128 has no ECI, and takes Latin-1.
      symbol.pointee.eci = message.isUnicode && kind != .code128 ? 26 : 0
      guard ZBarcode_Encode(symbol, message.bytes, Int32(clamping: message.bytes.count)) < ZINT_ERROR else {
        let report = withUnsafeBytes(of: &symbol.pointee.errtxt) { $0.prefix { $0 != 0 }.map { $0 } }
        let reason = String(decoding: report.drop { $0 != UInt8(ascii: ":") }.dropFirst(2), as: UTF8.self)
        throw call.error(
          BarcodeMessage.parameter, "(\(message.bytes.count) bytes) cannot be put in this barcode",
          hint: reason)
      }
      let (width, height) = (Int(symbol.pointee.width), Int(symbol.pointee.rows))
      let stride = MemoryLayout.size(ofValue: symbol.pointee.encoded_data.0)
      modules = withUnsafeBytes(of: &symbol.pointee.encoded_data) { bits in
        (0..<width * height).map { index in
          let (y, x) = index.quotientAndRemainder(dividingBy: width)
          let byte: UInt8 = bits[y * stride + x / 8]
          return byte & (1 << UInt8(x % 8)) == 0 ? 0 : 255
        }
      }
      (self.width, self.height) = (width, height)
    #else
      throw .missingLibrary(for: "barcodes", packages: "libzint-dev")
    #endif
  }

  func isDark(x: Int, y: Int) -> Bool { modules[y * width + x] != 0 }

  /// White where it is dark, with a pixel for each module.
  var marks: ImageGraph {
    let raster = Raster(width: width, height: height, layout: .gray, sampleType: .uint8)
    return ImageGraph(rows: MemorySource(raster: raster, bytes: modules, name: "a barcode"))
  }
}
