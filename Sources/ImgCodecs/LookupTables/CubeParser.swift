import ImgPixels

/// Reads the `.cube` format, in Adobe's dialect and in DaVinci Resolve's.
struct CubeParser {
  private typealias Words = [ArraySlice<UInt8>]
  private typealias Domain = (minimum: SIMD3<Double>, maximum: SIMD3<Double>)

  private var line = 0
  /// The numbers after each keyword, and its line.
  private var settings: [String: (numbers: [Double], line: Int)] = [:]
  private var values: [Float] = []
  private var curvesSize = 0
  private var cubeSize = 0

  private static let numberCounts = [
    "LUT_1D_SIZE": 1, "LUT_3D_SIZE": 1, "DOMAIN_MIN": 3, "DOMAIN_MAX": 3, "LUT_1D_INPUT_RANGE": 2,
    "LUT_3D_INPUT_RANGE": 2, "LUT_IN_VIDEO_RANGE": 0, "LUT_OUT_VIDEO_RANGE": 0,
  ]

  static func table(from source: ByteSource) throws(FileProblem) -> ColorLookupTable {
    var parser = CubeParser()
    var offset = try source.bytes(at: 0, count: 3) == [0xEF, 0xBB, 0xBF] ? 3 : 0
    let blockSize = 1 << 18
    while offset < source.count {
      let block = try source.bytes(at: offset, count: blockSize)
      var rest = block[...]
      while !rest.isEmpty {
        let text = rest.prefix { $0 != 10 && $0 != 13 }
        // The line, or its CRLF, may go on in the next block.
        if block.count == blockSize, text.endIndex >= blockSize - 1 { break }
        try parser.take(text)
        rest = rest.dropFirst(text.count + (rest.dropFirst(text.count).starts(with: [13, 10]) ? 2 : 1))
      }
      guard rest.startIndex > 0 else {
        throw .invalidLookupTable(line: parser.line + 1, cause: "the line is too long")
      }
      offset += rest.startIndex
    }
    return try parser.table()
  }

  private var rowCount: Int { curvesSize + cubeSize * cubeSize * cubeSize }

  private func problem(_ cause: String) -> FileProblem {
    .invalidLookupTable(line: max(line, 1), cause: cause)
  }

  private mutating func take(_ text: ArraySlice<UInt8>) throws(FileProblem) {
    line += 1
    let words: Words = text.prefix { $0 != UInt8(ascii: "#") }.split { $0 == 32 || $0 == 9 }
    guard let first = words.first, let initial = first.first else { return }
    if "+-.0123456789".utf8.contains(initial) || Double(first.text) != nil { return try takeRow(words) }
    let keyword = first.prefix(40).text
    if keyword == "TITLE" { return }
    guard let count = Self.numberCounts[keyword] else { throw problem("unknown keyword '\(keyword)'") }
    guard values.isEmpty else { throw problem("\(keyword) must come before the table") }
    guard settings[keyword] == nil else { throw problem("\(keyword) is given twice") }
    let numbers = try numbers(Array(words.dropFirst()), count: count, what: keyword)
    settings[keyword] = (numbers, line)
    guard count == 1 else { return }
    let limit = keyword == "LUT_1D_SIZE" ? 65_536 : 256
    guard let size = Int(exactly: numbers[0]), (2...limit).contains(size) else {
      throw problem("\(keyword) must be a whole number from 2 to \(limit)")
    }
    if keyword == "LUT_1D_SIZE" { curvesSize = size } else { cubeSize = size }
  }

  private mutating func takeRow(_ words: Words) throws(FileProblem) {
    guard rowCount > 0 else { throw problem("LUT_1D_SIZE or LUT_3D_SIZE must come before the table") }
    guard values.count < 3 * rowCount else { throw problem("the table has more than its \(rowCount) rows") }
    for number in try numbers(words, count: 3, what: "a row") { values.append(Float(number)) }
  }

  private func numbers(_ words: Words, count: Int, what: String) throws(FileProblem) -> [Double] {
    guard words.count == count else {
      throw problem("\(what) needs \(count == 1 ? "one number" : "\(count) numbers"), not \(words.count)")
    }
    var numbers: [Double] = []
    for word in words {
      guard let number = Double(String(decoding: word, as: UTF8.self)), Float(number).isFinite,
        !word.contains(0)
      else {
        throw problem("'\(word.prefix(40).text)' is not a finite number")
      }
      numbers.append(number)
    }
    return numbers
  }

  private func table() throws(FileProblem) -> ColorLookupTable {
    guard rowCount > 0 else { throw problem("there is no LUT_1D_SIZE or LUT_3D_SIZE") }
    guard values.count == 3 * rowCount else {
      throw problem("the table ends after \(values.count / 3) of its \(rowCount) rows")
    }
    func samples(_ size: Int, _ values: ArraySlice<Float>, _ domain: Domain?, isFirst: Bool, isLast: Bool)
      -> ColorLookupTable.Samples?
    {
      guard size > 0 else { return nil }
      var samples = ColorLookupTable.Samples(
        size: size, values: Array(values), domainMinimum: domain?.minimum ?? .zero,
        domainMaximum: domain?.maximum ?? .one)
      // In video range, black is 64 and white is 940 of 1023.
      if isFirst, settings["LUT_IN_VIDEO_RANGE"] != nil {
        samples.domainMinimum = (1023 * samples.domainMinimum - 64) / 876
        samples.domainMaximum = (1023 * samples.domainMaximum - 64) / 876
      }
      if isLast, settings["LUT_OUT_VIDEO_RANGE"] != nil {
        samples.values = values.map { Float(((1023 * Double($0) - 64) / 876).clamped(to: -3e38...3e38)) }
      }
      return samples
    }
    // The first table takes the general domain. Some programs give a lone cube a 1D range.
    let general = try domain("DOMAIN_MIN", "DOMAIN_MAX")
    let input = try domain("LUT_1D_INPUT_RANGE") ?? general
    let cubeInput = try domain("LUT_3D_INPUT_RANGE") ?? (curvesSize == 0 ? input : nil)
    return ColorLookupTable(
      curves: samples(curvesSize, values.prefix(3 * curvesSize), input, isFirst: true, isLast: cubeSize == 0),
      cube: samples(
        cubeSize, values.dropFirst(3 * curvesSize), cubeInput, isFirst: curvesSize == 0, isLast: true))
  }

  /// From one keyword that gives both ends, or from one for each end.
  private func domain(_ lowKeyword: String, _ highKeyword: String? = nil) throws(FileProblem) -> Domain? {
    let (low, high) = (settings[lowKeyword], settings[highKeyword ?? lowKeyword])
    guard let line = (high ?? low)?.line else { return nil }
    func end(_ numbers: [Double]?, _ index: Int) -> SIMD3<Double> {
      numbers.map { $0.count == 3 ? SIMD3($0) : SIMD3(repeating: $0[index]) }
        ?? SIMD3(repeating: Double(index))
    }
    let domain = (minimum: end(low?.numbers, 0), maximum: end(high?.numbers, 1))
    guard all(domain.maximum - domain.minimum .> 1e-20) else {
      throw .invalidLookupTable(line: line, cause: "the domain's maximum must be above its minimum")
    }
    return domain
  }
}
