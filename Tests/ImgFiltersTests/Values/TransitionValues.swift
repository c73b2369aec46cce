import ImgFilters

extension KnownValue {
  static let transitions: [KnownValue] = wipes + bursts + pages

  /// From a grey of 0.2 to one of 0.6, by default halfway. Core Image's extent is the picture's.
  private static func transition(
    _ name: String, _ arguments: [String: Argument], at position: SIMD2<Int>, is light: Double
  ) -> KnownValue {
    let (signature, target) = (Catalogue.signature(named: name), Argument.image(.gray(0.6)))
    var usual: [String: Argument] =
      signature?.spelling == .native ? ["image": target] : ["inputTargetImage": target, "inputTime": 0.5]
    if signature?.index(ofLabel: "inputExtent") != nil { usual["inputExtent"] = [0, 0, 41, 41] }
    return KnownValue(name, usual.merging(arguments) { $1 }, on: .gray(0.2), at: position, is: [light])
  }

  private static let wipes: [KnownValue] = [
    transition("CIDissolveTransition", ["inputTime": 0.25], at: [0, 0], is: 0.3),
    // Halfway across, the band runs from 10.5 to 30.5, and the pixel is a quarter of the way into it.
    transition("CISwipeTransition", ["inputAngle": .timesPi(0.5), "inputWidth": 20], at: [0, 15], is: 0.5),
    // The same band, which adds (0.5 + 1) * 1.4 * opacity * 0.25 / 0.85.
    transition(
      "copy_machine", ["time": 0.325, "width": 20, "color": [1, 1, 1], "opacity": 0.5], at: [15, 0],
      is: 0.8088),
    transition(
      "CICopyMachineTransition",
      [
        "inputTime": 0.325, "inputAngle": .timesPi(0.5), "inputWidth": 20, "inputColor": [1, 1, 1],
        "inputOpacity": 0.5,
      ], at: [0, 15], is: 0.8088),
    // The clock stands at 0.3 (10 + sqrt(101)), and the first bar has slid down by its square.
    KnownValue(
      "CIBarsSwipeTransition",
      [
        "inputTargetImage": .image(.gray(0)), "inputTime": 0.3, "inputAngle": 0, "inputWidth": 10,
        "inputBarOffset": 1,
      ], at: [-45, -20], reads: [-45, 16.18]),
    // In the next hole, and between two.
    transition("mod_wipe", ["time": 0.25, "angle": 0, "radius": 20], at: [20, 40], is: 0.6),
    transition("mod_wipe", ["time": 0.25, "angle": 0, "radius": 20], at: [20, 30], is: 0.2),
    transition("CIModTransition", holes, at: [5, 25], is: 0.6),
    transition("CIModTransition", holes, at: [5, 15], is: 0.2),
    // Each picture is off by a quarter of the density, times the time to its own end.
    transition(
      "CIDisintegrateWithMaskTransition", ["inputMaskImage": .image(.gray(0.3)), "inputShadowDensity": 0.4],
      at: [20, 20], is: 0.57),
    transition(
      "CIDisintegrateWithMaskTransition", ["inputMaskImage": .image(.gray(0.7)), "inputShadowDensity": 0.4],
      at: [20, 20], is: 0.21),
  ]

  private static let holes: [String: Argument] = [
    "inputTime": 0.25, "inputAngle": 0, "inputRadius": 20, "inputCenter": [5.5, 5.5],
  ]

  private static let bursts: [KnownValue] = [
    // Halfway through the fade from white.
    transition("flash", ["time": 0.9, "fade": 0.8], at: [22, 20], is: 0.8),
    transition(
      "CIFlashTransition", ["inputTime": 0.9, "inputFadeThreshold": 0.8, "inputCenter": [20, 20]],
      at: [22, 20], is: 0.8),
    // The front is at (57.28 + 45) / 2, so the pixel is 0.591 through the middle step, where smoothstep is 0.635.
    transition(
      "ripple", ["width": 20, "scale": 0, "center": [0.5, 0.5], "shading": noShading], at: [30, 0], is: 0.3461
    ),
    transition(
      "CIRippleTransition",
      ["inputWidth": 20, "inputScale": 0, "inputCenter": [0.5, 0.5], "inputShadingImage": noShading],
      at: [0, 30], is: 0.3461),
  ]

  private static let noShading = Argument.image(.flat([0, 0, 0], alpha: 0))

  private static let pages: [KnownValue] = {
    var values: [KnownValue] = [
      transition("accordion", ["shadow": 0], at: [20, 25], is: 0.6),
      transition("accordion", ["shadow": 0], at: [20, 15], is: 0.2),
      transition(
        "CIAccordionFoldTransition",
        [
          "inputTargetImage": .image(.flat([0.6, 0.6, 0.6], height: 81)), "inputTime": 0.25,
          "inputFoldShadowAmount": 0,
        ], at: [20, 30], is: 0.3),
    ]
    let back = Argument.image(.gray(0.9))
    let upwards: [String: Argument] = [
      "inputAngle": .timesPi(0.5), "inputRadius": 4, "inputBacksideImage": back,
    ]
    // The roll's edge is at 18.5, and the back of the page lies on its front as far as 32.4.
    for (distance, light) in [(2, 0.6), (30, 0.9), (35, 0.2)] as [(Int, Double)] {
      values.append(
        transition("page_curl", ["angle": 0, "radius": 4, "back": back], at: [distance, 20], is: light))
      for name in ["CIPageCurlTransition", "CIPageCurlWithShadowTransition"] {
        values.append(transition(name, upwards, at: [20, distance], is: light))
      }
    }
    return values
  }()
}
