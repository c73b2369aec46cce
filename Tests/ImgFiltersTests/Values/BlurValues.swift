import Foundation
import ImgFilters

extension KnownValue {
  static let blurs: [KnownValue] = gaussians + shapes + extremes + sharpeners + convolutions

  /// A step from `low` to `high` under a Gaussian, at a distance into its high side.
  static func blurredStep(_ distance: Double, sigma: Double, from low: Double = 0.2, to high: Double = 0.6)
    -> Double
  {
    let deviations: Double = distance / sigma
    let share: Double = erfc(-deviations * 0.5.squareRoot()) / 2
    return low + (high - low) * share
  }

  /// `in + amount (in - blur)` in column 21 of the step.
  private static func sharpenedStep(by amount: Double, sigma: Double) -> Double {
    let detail: Double = 0.6 - blurredStep(1.5, sigma: sigma)
    return 0.6 + amount * detail
  }

  private static let gaussians: [KnownValue] = [
    KnownValue("blur", ["radius": 4], on: .step, at: [21, 0], is: [blurredStep(1.5, sigma: 4)]),
    KnownValue(
      "CIGaussianBlur", ["inputRadius": 4], on: .gray(1), at: [-2, 20],
      is: Array(repeating: blurredStep(-1.5, sigma: 4, from: 0, to: 1), count: 4), extent: [-12, -12, 65, 65]),
    // The edge falls to the right, 1.5 diagonals away, so only a movement that rises to the right crosses it.
    KnownValue(
      "CIMotionBlur", ["inputRadius": 4, "inputAngle": .timesPi(0.25)],
      on: .field { select($0.x + $0.y .< 0, Scalar(0.2), 0.6) }, at: [21, 21],
      is: [blurredStep(2.121, sigma: 4)], within: 0.005),
    KnownValue(
      "variable_blur", ["mask": .image(.gray(0.5, as: .encoded)), "radius": 8], on: .step, at: [21, 20],
      is: [blurredStep(1.5, sigma: 4)]),
    // Core Image's is 1.15 times as strong.
    KnownValue(
      "CIMaskedVariableBlur", ["inputMask": .image(.flat([0, 0.5, 0])), "inputRadius": 8], on: .step,
      at: [21, 20], is: [blurredStep(1.5, sigma: 4.6)]),
    KnownValue(
      "tilt_shift", ["radius": 4, "from": [0, 0], "to": [30, 0]], on: .step, at: [21, 20],
      is: [blurredStep(1.5, sigma: 4)]),
    // On the line, 2 c - Y.
    KnownValue(
      "CIDepthOfField", ["inputPoint0": [0, 0.5], "inputPoint1": [30, 0.5], "inputSaturation": 2],
      is: [0.7059, 0.2059, -0.0441]),
    // At half the intensity, a glow moves one side halfway to the blur and leaves the other.
    KnownValue(
      "bloom", ["radius": 4, "intensity": 0.5], on: .step, at: [18, 20],
      is: [blurredStep(-1.5, sigma: 4, to: 0.4)]),
    KnownValue("bloom", ["radius": 4], on: .step, at: [21, 20], is: [0.6]),
    KnownValue(
      "CIBloom", ["inputRadius": 4], on: .step, at: [18, 20], is: [blurredStep(-1.5, sigma: 4, to: 0.4)],
      extent: [-12, -12, 65, 65]),
    KnownValue(
      "gloom", ["radius": 4, "intensity": 0.5], on: .step, at: [21, 20],
      is: [blurredStep(1.5, sigma: 4, from: 0.4)]),
    KnownValue("gloom", ["radius": 4], on: .step, at: [18, 20], is: [0.2]),
    KnownValue(
      "CIGloom", ["inputRadius": 4], on: .step, at: [21, 20], is: [blurredStep(1.5, sigma: 4, from: 0.4)]),
    // With so large an epsilon it is two blurs of sigma 2. Encoded, the step runs from 0.4845 to 0.7977.
    KnownValue(
      "guided", ["radius": 3, "epsilon": 1000], on: .step, at: [21, 20],
      is: [blurredStep(1.5, sigma: 2.828, from: 0.4845, to: 0.7977)], as: .encoded),
    KnownValue(
      "CIGuidedFilter", ["inputRadius": 3, "inputEpsilon": 1000], on: .step, at: [21, 20],
      is: [blurredStep(1.5, sigma: 2.828)]),
  ]

  private static let shapes: [KnownValue] = [
    KnownValue("box_blur", ["radius": 2], on: .step, at: [21, 0], is: [0.52]),
    // 9 of the 25 pixels are in the picture.
    KnownValue("CIBoxBlur", ["inputRadius": 6], on: .gray(0.5), is: [0.18, 0.18, 0.18, 0.36]),
    // 100 / (pi r^2)
    KnownValue(
      "CIDiscBlur", ["inputRadius": 8], on: .glint, at: [23, 24], is: [0.4974], within: 0.003,
      extent: [-8, -8, 57, 57]),
    KnownValue(
      "CIDiscBlur", ["inputRadius": 20], on: .glint, at: [23, 24], is: [0.0796], extent: [-22, -22, 85, 85]),
    // 100 / (pi (64 + 5 * 36))
    KnownValue(
      "CIBokehBlur", ["inputRadius": 10, "inputRingAmount": 1, "inputRingSize": 0.2, "inputSoftness": 0],
      on: .glint, at: [23, 24], is: [0.1305]),
    // Eight copies that read 40 * 0.98^(10 n / 8), under the fitted weights from 0.125 to 0.073.
    KnownValue("zoom_blur", ["amount": 10], at: [40, 0], reads: [37.064, 0]),
    KnownValue("CIZoomBlur", ["inputAmount": 10], at: [0, 40], reads: [0, 37.064]),
  ]

  private static let pit = ImageGraph.field { select($0.length .== 0, Scalar(0.2), 0.6) }

  private static let extremes: [KnownValue] = [
    KnownValue("CIMedianFilter", on: pit, at: [20, 20], is: [0.6]),
    // Five of a corner's nine pixels are outside.
    KnownValue("CIMedianFilter", is: [0, 0, 0, 0]),
    KnownValue("CIMorphologyMaximum", ["inputRadius": 5], on: .glint, at: [23, 24], is: [100]),
    KnownValue("CIMorphologyMaximum", ["inputRadius": 5], on: .glint, at: [24, 24], is: [0]),
    KnownValue("erode", ["radius": 5], on: pit, at: [23, 24], is: [0.2]),
    KnownValue("erode", ["radius": 5], on: pit, at: [24, 24], is: [0.6]),
    KnownValue("CIMorphologyMinimum", ["inputRadius": 5], on: pit, at: [23, 24], is: [0.2]),
    KnownValue("CIMorphologyMinimum", ["inputRadius": 5], on: pit, at: [4, 20], is: [0, 0, 0, 0]),
    KnownValue("dilate_box", ["width": 7, "height": 3], on: .glint, at: [23, 21], is: [100]),
    KnownValue("dilate_box", ["width": 7, "height": 3], on: .glint, at: [20, 22], is: [0]),
    KnownValue(
      "CIMorphologyRectangleMaximum", ["inputWidth": 7, "inputHeight": 3], on: .glint, at: [23, 21],
      is: [100], extent: [-3, -1, 47, 43]),
    KnownValue(
      "CIMorphologyRectangleMinimum", ["inputWidth": 7, "inputHeight": 3], on: pit, at: [23, 21], is: [0.2]),
    KnownValue("outline", ["radius": 2], on: .step, at: [21, 20], is: [0.2]),
    KnownValue("CIMorphologyGradient", ["inputRadius": 2], on: .step, at: [21, 20], is: [0.2]),
  ]

  private static let sharpeners: [KnownValue] = [
    KnownValue("unsharp", ["radius": 4], on: .step, at: [21, 0], is: [sharpenedStep(by: 0.5, sigma: 4)]),
    KnownValue(
      "CIUnsharpMask", ["inputRadius": 4], on: .step, at: [21, 20], is: [sharpenedStep(by: 0.5, sigma: 4)]),
    KnownValue("sharpen", ["radius": 4], on: .step, at: [21, 0], is: [sharpenedStep(by: 0.8, sigma: 2.6)]),
    KnownValue(
      "CISharpenLuminance", ["inputRadius": 4], on: .step, at: [21, 20],
      is: [sharpenedStep(by: 0.4, sigma: 2.6)]),
    // The blur keeps 0.32^2 of the pit's depth. The rest is dropped as noise, or else strengthened by a quarter.
    KnownValue("reduce_noise", ["level": 1], on: pit, at: [20, 20], is: [0.5590]),
    KnownValue("CINoiseReduction", ["inputSharpness": 0.25], on: pit, at: [20, 20], is: [0.1102]),
  ]

  /// Half of the block's top left pixel and a quarter of its middle one, which is at (60.5, 70.5).
  private static let convolutions: [KnownValue] = {
    let blocks: [(String, Int, Int)] = [
      ("3X3", 3, 3), ("5X5", 5, 5), ("7X7", 7, 7), ("9Horizontal", 9, 1), ("9Vertical", 1, 9),
    ]
    return blocks.flatMap { shape, columns, rows -> [KnownValue] in
      var weights = [Double](repeating: 0, count: columns * rows)
      weights[0] = 0.5
      weights[weights.count / 2] = 0.25
      let arguments: [String: Argument] = ["inputWeights": .numbers(weights)]
      let red: Double = 45.375 - Double(columns - 1) / 4
      let green: Double = 52.875 + Double(rows - 1) / 4
      return [
        KnownValue(
          "CIConvolution" + shape, arguments, on: .upwardChart, at: [60, 70], is: [red, green, 0, 0.75]),
        KnownValue(
          "CIConvolutionRGB" + shape, arguments, on: .upwardChart, at: [60, 70], is: [red, green, 0, 1]),
      ]
    }
  }()
}
