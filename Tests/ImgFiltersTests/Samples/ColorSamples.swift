import ImgFilters
import ReferenceEvaluator

extension Sample {
  static let color: [String: Sample] = {
    let beyondWhite = Trial.picture.mapColors(as: .linear) { $0 * 2 }
    let curve: Argument = [0.1, 0.7, 0.9]
    let palette = Sample(alternatives: ["palette": [[1, 0, 0], [0, 0, 1], [1, 1, 1]]])
    let oneCube = Sample(
      arguments: ["cube": cube(seed: 1)], alternatives: ["cube": cube(seed: 2)], sizes: ["size"],
      input: beyondWhite)
    var samples: [String: Sample] = [
      "curves": Sample(alternatives: ["points": curve, "red": curve, "green": curve, "blue": curve]),
      "CIColorCube": oneCube, "CIColorCubeWithColorSpace": oneCube,
      "CIColorCubesMixedWithMask": Sample(
        arguments: ["cube0": cube(seed: 1), "cube1": cube(seed: 2)],
        alternatives: ["cube0": cube(seed: 3), "cube1": cube(seed: 3)], sizes: ["size"], input: beyondWhite),
      "CIColorCurves": Sample(
        arguments: ["curves": [0.1, 0, 0.9, 0.8, 1, 0.2]], alternatives: ["curves": [1, 1, 1, 0, 0, 0]]),
      "tone": Sample(arguments: ["highlights": -0.6, "shadows": 0.7, "whites": 0.3, "blacks": -0.2]),
      "color_mixer": Sample(arguments: ["hue": 20, "saturation": 1.3, "brightness": 0.8]),
      "quantize": Sample(alternatives: ["colors": 3]),
      "palettize": palette, "palette_centroids": palette,
      "palette": Sample(alternatives: ["means": [[1, 0, 0], [0, 0, 1]]]),
      "area_bounds": Sample(input: Trial.picture.mapColors(as: .encoded) { $0 - 0.85 }),
    ]
    for look in Category.look.filters.compactMap(\.name) { samples[look] = Sample(input: beyondWhite) }
    return samples
  }()

  /// The data of an opaque cube of size 2.
  private static func cube(seed: Int) -> Argument {
    .numbers((0..<32).map { (index: Int) in index % 4 == 3 ? 1 : Double((index * 7 + seed) % 11) / 10 })
  }
}
