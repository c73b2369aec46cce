import ImgGraph

/// The six numbers of an affine transform, as a parameter.
enum AffineMatrix {
  static let parameter = Parameter.numbers(
    "matrix", "`[a, b, c, d, tx, ty]`, which takes (x, y) to (a x + c y + tx, b x + d y + ty).", count: 6...6,
    default: [0.8, 0.1, 0.2, 0.8, 0, 0], identity: [1, 0, 0, 1, 0, 0], key: "inputTransform")

  /// Natively it works about the top left corner with y down, and in Core Image about the origin with y up.
  static func projection(in call: Call) throws(FilterError) -> Projection {
    let (values, scale) = (call[parameter], call.pixelScale)
    let down: Double = call.spelling == .native ? 1 : -1
    let matrix = Matrix3(
      [values[0], values[2] * down, values[4] * scale],
      [values[1] * down, values[3], values[5] * down * scale],
      [0, 0, 1])
    return Projection(matrix).about(call.spelling == .native ? try call.finiteFrame().topLeft : .zero)
  }
}
