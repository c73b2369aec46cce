import CCodecs
import ImgPixels

/// A colour space in JPEG XL's numbers, which are mostly those of ``CodePoints``.
struct JPEGXLColor: Sendable {
  static let sRGB = JPEGXLColor(matrix: .identity, transfer: 13)
  /// Linear light, sRGB, PQ and HLG.
  static let sharedTransfers: Set<Int> = [8, 13, 16, 18]
  /// sRGB, BT.2020 and Display P3.
  static let codePointsOfPrimaries: [Int: UInt8] = [1: 1, 9: 9, 11: 12]

  private let matrix: Matrix3
  private let transfer: Int
  private var gamma: Double = 0

  init(matrix: Matrix3, transfer: Int) {
    self.matrix = matrix
    self.transfer = transfer
  }

  /// Nil if its curves differ, or are no power and not sRGB's.
  init?(_ space: ColorSpace) {
    guard space.curves.allSatisfy({ $0 == space.curves[0] }) else { return nil }
    switch space.curves[0] {
    case .sRGB: self.init(matrix: space.toLinearSRGB, transfer: 13)
    case .linear: self.init(matrix: space.toLinearSRGB, transfer: 8)
    case .parametric(let exponent, 1, 0, 0, 0, 0, 0) where exponent >= 1:
      self.init(matrix: space.toLinearSRGB, transfer: 65_535)
      gamma = 1 / exponent
    default: return nil
    }
  }

  init?(codePoints: [UInt8]) {
    guard let space = CodePoints.colorSpace(codePoints) else { return nil }
    guard Self.sharedTransfers.contains(Int(codePoints[1])) else {
      self.init(space)
      return
    }
    self.init(matrix: space.toLinearSRGB, transfer: Int(codePoints[1]))
  }

  var numbers: imgdsl_jxl_color {
    let named = Self.codePointsOfPrimaries.first {
      CodePoints.colorSpace([$1, 13, 0, 1])?.toLinearSRGB == matrix
    }
    let points = Primaries.adapted(toLinearSRGB: matrix)
    return imgdsl_jxl_color(
      primaries: Int32(named?.key ?? 2), transfer: Int32(transfer),
      chromaticities: (
        points.red.x, points.red.y, points.green.x, points.green.y, points.blue.x, points.blue.y
      ),
      gamma: gamma)
  }
}
