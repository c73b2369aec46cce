import ImgFilters
import ReferenceEvaluator
import Testing

/// What needs no decoder. `.ci/checks/barcodes` reads them back.
@Suite(.enabled(if: Trial("qr_code") != nil)) struct BarcodeTests {
  private func code(_ name: String, _ arguments: [String: Argument]) throws -> ImageGraph {
    try ImageGraph.empty.through(name, arguments)
  }

  /// The middle row, with 1 for black.
  private func modules(_ name: String, _ arguments: [String: Argument]) throws -> String {
    let rows = try code(name, arguments).levelRows()
    return rows[rows.count / 2].map { $0 == 0 ? "1" : "0" }.joined()
  }

  @Test func aQRCodeHasItsMarginAndItsMarkers() throws {
    let image = try code("CIQRCodeGenerator", ["inputMessage": "Hello"])
    #expect(image.extent == PixelRect(width: 23, height: 23) && image.layout == .gray)
    #expect(try image.levelRows()[4].prefix(9) == [255, 0, 255, 0, 0, 0, 255, 0, 255])
    #expect(try code("qr_code", ["message": "Hello"]).dimensions == [232, 232])
    let small = try code("qr_code", ["message": "Hello", "scale": 1, "margin": 1])
    #expect(try small.levelRows()[4].prefix(9) == [255, 0, 255, 0, 0, 0, 255, 0, 255])
  }

  @Test func code128SpellsItsMessage() throws {
    // Start B, the a's 65, the check (104 + 65) mod 103, and the stop.
    let bars = ["11010010000", "10010110000", "10010000110", "1100011101011"].joined()
    #expect(try modules("code128", ["message": "a", "scale": 1, "margin": 0]) == bars)
    #expect(try modules("CICode128BarcodeGenerator", ["inputMessage": "a", "inputQuietSpace": 0]) == bars)
  }

  @Test func anAztecCodeHasItsBullseye() throws {
    let native = try modules("aztec_code", ["message": "A", "scale": 1, "margin": 2])
    for row in [native, try modules("CIAztecCodeGenerator", ["inputMessage": "A"])] {
      #expect(row.count == 19)
      #expect(String(row.dropFirst(5).prefix(9)) == "101010101")
    }
  }

  @Test func aPDF417HasItsStartAndStopPatterns() throws {
    let native = try modules("pdf417", ["message": "Hello", "scale": 1])
    for row in [native, try modules("CIPDF417BarcodeGenerator", ["inputMessage": "Hello"])] {
      #expect(row.hasPrefix("0011111111010101000"))
      #expect(row.hasSuffix("11111110100010100100"))
    }
  }

  /// Versions 2, 7, 15, 32 and 40, whose alignment markers are spaced in different ways.
  @Test(arguments: [10, 60, 210, 830, 1250]) func withNothingRoundedARoundedCodeIsThePlainOne(length: Int)
    throws
  {
    let shared: [String: Argument] = [
      "message": .text(String(repeating: "x", count: length)), "correction": "H", "scale": 1,
    ]
    let square = try code("rounded_qr_code", shared.merging(["markers": 0, "dots": false]) { $1 })
    #expect(try Rendered(square).distance(to: Rendered(code("qr_code", shared))) < 1e-3)
  }

  @Test func code128HasElevenModulesACharacter() throws {
    let image = try code("CICode128BarcodeGenerator", ["inputMessage": "abc", "inputQuietSpace": 5])
    #expect(image.dimensions == [11 * 6 + 2 + 10, 32 + 10])
  }

  @Test func anAztecCodeGrowsWithItsCorrection() throws {
    let sides = try [5, 60, 90].map { (percent: Double) in
      try code(
        "aztec_code",
        ["message": "HELLO WORLD", "correction": .number(percent, .none), "scale": 1, "margin": 0]
      ).extent.width
    }
    #expect(sides == [15, 19, 37])
  }

  @Test(
    arguments: [("12345678901234567890", 1), ("ABC def", 2), ([200, 201, 202, 203, 204, 205, 206], 3)]
      as [(Argument, Argument)])
  func aForcedCompactionAgreesWithZintWhereZintChoosesIt(message: Argument, mode: Argument) throws {
    let free: [String: Argument] = [
      "inputMessage": message, "inputDataColumns": 3, "inputCorrectionLevel": 3,
    ]
    let forced = try code("CIPDF417BarcodeGenerator", free.merging(["inputCompactionMode": mode]) { $1 })
    #expect(try forced.levelRows() == code("CIPDF417BarcodeGenerator", free).levelRows())
  }

  @Test func anAztecCodeIsNotCompactBeyond64Words() throws {
    let bytes = Argument.numbers(Array(repeating: 200, count: 64))
    #expect(
      try code("aztec_code", ["message": bytes, "correction": 5, "scale": 1, "margin": 0]).extent.width == 31)
  }

  @Test func aPDF417KeepsWithinItsLimits() throws {
    let size = try code(
      "CIPDF417BarcodeGenerator",
      ["inputMessage": "Hello", "inputMinWidth": 200, "inputMaxWidth": 220, "inputMinHeight": 50]
    ).dimensions
    #expect(size == [209, 52])
  }

  @Test func whatCannotBeEncodedIsRefused() {
    let long = Argument.text(String(repeating: "\u{E9}", count: 4000))
    for name in ["qr_code", "aztec_code", "pdf417", "code128"] {
      #expect(ImageGraph.empty.refusal(by: name, ["message": long]).contains("8000 bytes"))
      #expect(ImageGraph.empty.refusal(by: name, ["message": ""]).contains("empty"))
    }
    #expect(ImageGraph.empty.refusal(by: "qr_code", ["message": [256]]).contains("0 to 255"))
    let letters: [String: Argument] = ["inputMessage": "a", "inputCompactionMode": 1]
    #expect(ImageGraph.empty.refusal(by: "CIPDF417BarcodeGenerator", letters).contains("only digits"))
  }

  @Test func aCoreImageCodeIsEnlargedToSharpSquares() throws {
    let code = try #require(Catalogue.signature(named: "CIQRCodeGenerator")).apply(
      to: .empty, arguments: [0: .text("hi")])
    let scale = try #require(Catalogue.signature(named: "CIAffineTransform"))
    let large = try Rendered(scale.apply(to: code, arguments: [0: [3, 0, 0, 3, 0, 0]]))
    #expect(Set(large.values) == [[0, 0, 0, 1], [1, 1, 1, 1]])
  }
}
