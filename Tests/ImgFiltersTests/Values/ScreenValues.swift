import Foundation
import ImgFilters

extension KnownValue {
  static let screens: [KnownValue] = grayScreens + (0..<6).map { colorHalftone(at: [$0, 2]) }

  private static let centered: [String: Argument] = ["inputCenter": [0.5, 0.5]]

  /// (Y - T) / 0.3 + 0.5, with a period of 6.
  private static let grayScreens: [KnownValue] = [
    // T = 1 / 3
    KnownValue("CILineScreen", centered, on: .gray(0.4), at: [1, 0], is: [0.7222]),
    KnownValue(
      "CILineScreen", ["inputCenter": [0.5, 0.5], "inputAngle": .timesPi(0.5)], on: .gray(0.4), at: [0, 1],
      is: [0.7222]),
    KnownValue("CICircularScreen", centered, on: .gray(0.4), at: [3, 4], is: [0.7222]),
    // T = 0.5 + 0.695 sin(60 degrees) / 4
    KnownValue("CIDotScreen", centered, on: .gray(0.6), at: [0, 1], is: [0.3318]),
    // T = min(1, 2 / 3), then min(1 / 3, 1)
    KnownValue("CIHatchedScreen", centered, on: .gray(0.6), at: [3, 1], is: [0.2778]),
    KnownValue("CIHatchedScreen", centered, on: .gray(0.4), at: [1, 3], is: [0.7222]),
  ]

  /// Black ink is (1 - 0.6)^2, and half of it is added to each channel.
  private static func colorHalftone(at position: SIMD2<Int>) -> KnownValue {
    func screened(_ level: Double, degrees: Double) -> Double {
      let angle: Double = degrees * .pi / 180
      let phase = SIMD2<Double>(position) * (Double.pi / 3)
      let along: Double = phase.x * cos(angle) + phase.y * sin(angle)
      let across: Double = phase.y * cos(angle) - phase.x * sin(angle)
      let waves: Double = sin(along) + sin(across)
      let threshold: Double = 0.5 - 0.695 * waves / 4
      let share: Double = (level - threshold) / 0.3 + 0.5
      return min(max(share, 0), 1)
    }
    let inks: [Double] = [
      screened(0.68, degrees: 75), screened(0.58, degrees: 15), screened(0.48, degrees: 0),
    ]
    return KnownValue(
      "CICMYKHalftone", centered, on: .flat([0.6, 0.5, 0.4]), at: position,
      is: inks.map { $0 * screened(0.84, degrees: 45) })
  }
}
