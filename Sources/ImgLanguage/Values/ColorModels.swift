import ImgGraph

/// HSL, OKLCH and luminance, for three channels that may differ from pixel to pixel.
enum ColorModels {
  /// With the Rec. 709 weights. A grey gives exactly itself.
  static func luma(of rgb: [Magnitude]) -> Magnitude {
    let red: Magnitude = (rgb[0] - rgb[1]) * .fixed(0.2126) + rgb[1]
    return (rgb[2] - rgb[1]) * .fixed(0.0722) + red
  }

  /// In degrees, from 0 up to 360. A grey has 0.
  static func hue(of rgb: [Magnitude]) -> Magnitude {
    let (least, most) = extremes(of: rgb)
    func sixths(_ channel: Int) -> Magnitude {
      (rgb[(channel + 1) % 3] - rgb[(channel + 2) % 3]) / (most - least) + .fixed(Double(2 * channel))
    }
    let turn = most.isEqual(to: rgb[0]).select(
      sixths(0), most.isEqual(to: rgb[1]).select(sixths(1), sixths(2)))
    return (most - least).isLess(than: .fixed(grayness)).select(
      .fixed(0), turn.modulo(.fixed(6)) * .fixed(60))
  }

  static func saturation(of rgb: [Magnitude]) -> Magnitude {
    let (least, most) = extremes(of: rgb)
    let room = (most + least - .fixed(1)).absolute.inverted.greater(most - least)
    return (most - least).isLess(than: .fixed(grayness)).select(.fixed(0), (most - least) / room)
  }

  static func lightness(of rgb: [Magnitude]) -> Magnitude {
    let (least, most) = extremes(of: rgb)
    return (least + most) * .fixed(0.5)
  }

  /// - Parameter hue: In degrees.
  static func rgb(hue: Magnitude, saturation: Magnitude, lightness: Magnitude) -> [Magnitude] {
    let reach = saturation * lightness.lesser(lightness.inverted)
    return [0.0, 8, 4].map { start in
      let twelfths = (hue / .fixed(30) + .fixed(start)).modulo(.fixed(12))
      return lightness - reach * (twelfths - .fixed(3)).lesser(.fixed(9) - twelfths).clamped(-1, 1)
    }
  }

  /// From OKLCH, with Björn Ottosson's matrices. What sRGB cannot show is clipped channel by channel.
  static func rgb(lightness: Magnitude, chroma: Magnitude, radians: Magnitude) -> [Magnitude] {
    func product(_ rows: [[Double]], _ vector: [Magnitude]) -> [Magnitude] {
      rows.map { row in zip(row, vector).reduce(.fixed(0)) { $0 + $1.1 * .fixed($1.0) } }
    }
    let roots = product(
      [
        [1, 0.396_337_777_4, 0.215_803_757_3], [1, -0.105_561_345_8, -0.063_854_172_8],
        [1, -0.089_484_177_5, -1.291_485_548],
      ],
      [lightness, chroma * radians.cosine, chroma * radians.sine])
    let light = product(
      [
        [4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2],
        [-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5],
        [-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701],
      ], roots.map { $0 * $0 * $0 })
    return light.map { $0.encoded.clamped() }
  }

  /// Channels that differ by less than this differ by rounding, and have no hue.
  private static let grayness: Double = 2e-6

  private static func extremes(of rgb: [Magnitude]) -> (least: Magnitude, most: Magnitude) {
    (rgb[0].lesser(rgb[1]).lesser(rgb[2]), rgb[0].greater(rgb[1]).greater(rgb[2]))
  }
}

// These use the kernels' own arithmetic, which is the same on every machine.
extension Magnitude {
  var encoded: Magnitude { map({ $0 == 1 ? 1 : Double(PixelMath.encode(Float($0))) }, { sRGBEncoded($0) }) }
  var decoded: Magnitude { map({ $0 == 1 ? 1 : Double(PixelMath.decode(Float($0))) }, { sRGBDecoded($0) }) }
}
