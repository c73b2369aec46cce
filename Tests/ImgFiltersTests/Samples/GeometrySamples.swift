import ImgFilters
import ReferenceEvaluator

extension Sample {
  static let geometry: [String: Sample] = [
    "load": Sample(arguments: ["path": "a.png"], alternatives: ["path": "b.png"]),
    "resize": Sample(
      arguments: ["width": 10, "height": 9, "fit": "cover"],
      alternatives: ["width": 60, "height": 3, "fit": "fill"],
      input: shrinkable),
    "crop": Sample(alternatives: ["x": 3, "y": 3]),
    "translate": Sample(arguments: ["x": 5.5, "y": -3]),
    "lens": Sample(arguments: ["distortion": 0.6, "fringe": 1]),
    "stroke": Sample(arguments: ["width": 3.5], input: Trial.translucentPicture),
    "polygon": path, "line": path, "stack": layout, "grid": layout,
    "pad": Sample(alternatives: ["margin": [1, 2]]),
    "trim": Sample(alternatives: ["tolerance": 0.9, "color": .color(.white)], input: bordered),
    "blend": Sample(arguments: ["image": .image(.testPicture(width: 20, height: 14, layout: .rgba))]),
    "CISourceInCompositing": stencil, "CISourceOutCompositing": stencil,
    "flatten": Sample(input: Trial.translucentPicture),
    "perspective": quadrilateral, "rectify": quadrilateral, "keystone": quadrilateral,
    "CIPerspectiveTransformWithExtent": quadrilateral, "CIKeystoneCorrectionVertical": quadrilateral,
    "CIKeystoneCorrectionHorizontal": quadrilateral, "CIKeystoneCorrectionCombined": quadrilateral,
    "upsample": Sample(arguments: ["image": .image(.testPicture(width: 12, height: 9, seed: 5))]),
    "gradient": ramp, "radial_gradient": ramp,
    "color_wheel": Sample(arguments: ["radius": 12]),
    "sunbeams": Sample(arguments: ["radius": 4]),
    "halo": Sample(arguments: ["radius": 5, "thickness": 8]),
    "text": Sample(arguments: ["string": "A few\nwords", "size": 12], alternatives: ["font": "serif"]),
    "CITextImageGenerator": Sample(arguments: ["font": "sans-serif"], alternatives: ["font": "serif"]),
    "qr_code": barcode(), "aztec_code": barcode(), "code128": barcode(),
    "rounded_qr_code": Sample(
      arguments: ["message": "imgdsl", "scale": 2, "margin": 1], alternatives: ["message": "other"]),
    "pdf417": barcode(alternatives: ["max_width": 100, "max_height": 19]),
  ]

  private static let stencil = Sample(alternatives: ["background": .image(Trial.picture)])

  private static let path = Sample(
    arguments: ["points": [[4, 3], [40, 9], [20, 30]]],
    alternatives: ["points": [[9, 9], [30, 2], [7, 28]]])

  private static let layout = Sample(
    arguments: [
      "images": [.image(Trial.translucentPicture), .image(.testPicture(width: 9, height: 14, layout: .gray))]
    ],
    alternatives: ["images": [.image(Trial.picture)], "columns": 1])

  private static let ramp = Sample(alternatives: ["colors": [[1, 0, 0], [0, 0, 1]]])

  private static let quadrilateral = Sample(
    arguments: [
      "top_left": [8, 4], "top_right": [40, 6], "bottom_right": [45, 33], "bottom_left": [3, 30],
    ],
    alternatives: [
      "top_left": [6, 2], "top_right": [42, 3], "bottom_right": [40, 30], "bottom_left": [6, 33],
    ])

  private static func barcode(alternatives: [String: Argument] = [:]) -> Sample {
    Sample(
      arguments: ["message": "some words", "scale": 2],
      alternatives: alternatives.merging(["message": "other"]) { $1 })
  }

  /// A picture in a black border.
  private static let bordered = ImageGraph.testPicture(width: 30, height: 20).translated(x: 5, y: -7)
    .composited(over: ImageGraph(extent: Trial.picture.extent, encoded: ColorValue.black.encoded))

  /// A picture whose decoder can shrink it, into other pixels so that it shows.
  private static let shrinkable = ImageGraph(rows: MemorySource.testPicture(width: 48, height: 36)) {
    request in
    guard request.pixelSize.min() >= 4 else { return nil }
    return (
      MemorySource.testPicture(width: 24, height: 18, seed: 9),
      PicturePart(width: 24, height: 18, pixelSize: [2, 2])
    )
  }
}
