import ImgPixels

/// The chromaticities (x, y) of an RGB space.
struct Primaries {
  static let d65: SIMD2<Double> = [0.3127, 0.3290]
  static let sRGB = Primaries(red: [0.64, 0.33], green: [0.30, 0.60], blue: [0.15, 0.06])
  static let adobeRGB = Primaries(red: [0.64, 0.33], green: [0.21, 0.71], blue: [0.15, 0.06])
  static let displayP3 = Primaries(red: [0.68, 0.32], green: [0.265, 0.69], blue: [0.15, 0.06])
  /// The white of ICC's connection space, in XYZ.
  static let d50: SIMD3<Double> = [0.9642, 1, 0.8249]
  static let linearSRGBToXYZ: Matrix3 = sRGB.toXYZ ?? .identity

  var red: SIMD2<Double>
  var green: SIMD2<Double>
  var blue: SIMD2<Double>
  var white: SIMD2<Double> = d65

  /// The primaries of a space as they are with the white of D65.
  static func adapted(toLinearSRGB matrix: Matrix3) -> Primaries {
    let directions = Matrix3(xyz(sRGB.red), xyz(sRGB.green), xyz(sRGB.blue)).transposed
    let weights = Matrix3(diagonal: (directions.inverse ?? .identity) * xyz(d65))
    let points = (directions * weights * matrix).transposed.rows.map { SIMD2($0.x, $0.y) / $0.sum() }
    return Primaries(red: points[0], green: points[1], blue: points[2])
  }

  private static func xyz(_ point: SIMD2<Double>) -> SIMD3<Double> {
    [point.x, point.y, 1 - point.x - point.y]
  }

  /// To XYZ, adapted to D50 by the Bradford method. Nil if the primaries span no gamut.
  var toXYZ: Matrix3? {
    let bradford = Matrix3([0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296])
    let directions = Matrix3(Self.xyz(red), Self.xyz(green), Self.xyz(blue)).transposed
    guard let inverse = directions.inverse, let fromCones = bradford.inverse else { return nil }
    let whitePoint = Self.xyz(white) / white.y
    let adaptation = fromCones * Matrix3(diagonal: (bradford * Self.d50) / (bradford * whitePoint)) * bradford
    return adaptation * directions * Matrix3(diagonal: inverse * whitePoint)
  }

  /// The matrix to linear sRGB for a space's matrix to D50 XYZ. Nil if no real space has such a matrix.
  static func toLinearSRGB(fromXYZ toXYZ: Matrix3) -> Matrix3? {
    guard let fromXYZ = linearSRGBToXYZ.inverse else { return nil }
    // Files round their numbers. Scaling the rows keeps white and greys exactly neutral.
    let rows = (fromXYZ * toXYZ).rows.map { abs($0.sum() - 1) < 0.01 ? $0 / $0.sum() : $0 }
    let matrix = Matrix3(rows[0], rows[1], rows[2])
    func isNear(_ matrix: Matrix3, by limit: Double) -> Bool {
      zip(matrix.rows, Matrix3.identity.rows).allSatisfy { all(($0 - $1) * ($0 - $1) .< limit * limit) }
    }
    guard let inverse = matrix.inverse, isNear(matrix, by: 100), isNear(inverse, by: 100) else { return nil }
    return isNear(matrix, by: 0.002) ? .identity : matrix
  }
}
