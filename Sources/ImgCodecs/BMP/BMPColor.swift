import ImgPixels

/// The colour space that a header of version 4 or 5 names.
struct BMPColor {
  private(set) var tags = ColorTags()
  private(set) var warning: String?
  /// Where an embedded profile ends.
  private(set) var end = 0

  init(_ header: DIBHeader, source: ByteSource) throws(FileProblem) {
    switch header.bytes[56..<60].reversed().latin1Text {
    case "MBED": try readProfile(header, source: source)
    case "LINK": warning = "its colour profile is in another file, and was ignored"
    case "\0\0\0\0": readCalibration(header.bytes)
    default: break
    }
  }

  private mutating func readProfile(_ header: DIBHeader, source: ByteSource) throws(FileProblem) {
    let (offset, size) = (header.start + header.bytes.unsigned(at: 112), header.bytes.unsigned(at: 116))
    guard size > 0 else { return warning = "its colour profile is missing" }
    end = offset + size
    guard end <= source.count else { throw .cutOff(.bmp) }
    guard size <= ICCProfile.sizeLimit else {
      return warning = "its colour profile is too large, and was ignored"
    }
    tags.iccProfile = try source.bytes(at: offset, count: size)
  }

  /// Most programs leave these fields at zero, and mean sRGB.
  private mutating func readCalibration(_ bytes: [UInt8]) {
    guard bytes[60..<96].contains(where: { $0 != 0 }) else { return }
    let endpoints: [SIMD3<Double>] = [60, 72, 84].map { start in
      SIMD3([0, 4, 8].map { Double(bytes.signed(at: start + $0)) / 0x1p30 })
    }
    func point(_ xyz: SIMD3<Double>) -> SIMD2<Double> { SIMD2(xyz.x, xyz.y) / xyz.sum() }
    // The fields are meant for XYZ, whose sum is the white. Many programs write chromaticities, which give none.
    let givesWhite = endpoints.contains { abs($0.sum() - 1) > 0.01 }
    let white = givesWhite ? point(endpoints.reduce(.zero, +)) : Primaries.d65
    let points = [white] + endpoints.map(point)
    let primaries = Primaries(red: points[1], green: points[2], blue: points[3], white: white)
    // ImageMagick writes the reciprocal.
    let stated = Double(bytes.unsigned(at: 100)) / 65_536
    let gamma = stated == 0 ? 2.2 : stated < 0.99 ? 1 / stated : stated
    let numbers: [Double] = points.flatMap { [$0.x, $0.y] }
    guard gamma <= 10, numbers.allSatisfy({ (0...1).contains($0) }),
      let matrix = primaries.toXYZ.flatMap(Primaries.toLinearSRGB)
    else { return warning = "its primaries or its gamma make no sense, and were ignored" }
    guard matrix != .identity || abs(gamma - 2.2) >= 0.05 else { return }
    func encoded(_ number: Double) -> [UInt8] { [UInt8](bigEndian: Int(saturating: number * 1e5), size: 4) }
    (tags.gamma, tags.chromaticities) = (encoded(1 / gamma), numbers.flatMap(encoded))
  }
}
