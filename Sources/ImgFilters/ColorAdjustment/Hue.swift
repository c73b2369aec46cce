import ImgGraph

extension FilterDescriptor {
  static let hue: FilterDescriptor = {
    let angle = Parameter.angle(
      "angle", "How far to turn the colour wheel, from red towards green.", default: 60, identity: 0,
      key: "inputAngle")
    return FilterDescriptor(
      "hue", coreImage: "CIHueAdjust", displayName: "Hue",
      summary: "Turns every colour round the colour wheel.",
      details: "SVG's `hueRotate` matrix in linear light, which keeps luminance.", example: "hue(120)",
      scaling: .smooth, parameters: [angle]
    ) { image, call in
      // The wheel is not in the picture's plane, so it turns the same way whichever way y runs.
      let turn = Scalar(call.spelling == .native ? call[angle] : -call[angle])
      return image.mapColors(as: .linear) { color in
        let ofRed = RGB(-0.213, 0.143, -0.787) * (color.r - color.g)
        let quarterTurn = RGB(0.928, -0.283, 0.072) * (color.b - color.g) + ofRed
        return quarterTurn * sin(turn) + mix(RGB(gray: color.cssLuma), color, cos(turn))
      }
    }
  }()
}
