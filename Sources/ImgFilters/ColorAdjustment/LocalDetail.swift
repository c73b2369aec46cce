import ImgGraph
import ImgSystem

/// Tells a picture's detail from its edges, by Paris, Hasinoff and Kautz's local Laplacian filter in Aubry's fast form.
///
/// Detail is a difference in lightness that is small, over however large an area. Changing it moves each side of an
/// edge as a whole, so it leaves almost no halo.
struct LocalDetail {
  /// Differences in lightness well below this are detail, and those well above it are edges.
  private static let edgeHeight: Double = 0.1
  /// The lightnesses at which the pyramid is built, three to an image.
  private static let toneCount: Int = 12

  private let sketch: WorkingCopy

  /// The image is finite and not empty.
  init(of image: ImageGraph) { sketch = WorkingCopy(of: image, mostPixels: 400_000) }

  /// The lightness of each pixel's surroundings on the same side of any edge. It has no grain.
  var base: Scalar {
    let small = sketch.lightness
    return enlarged(ImageGraph(extent: small.extent, field: small.field - detail { _ in 1 }.field))
  }

  /// How much lighter each pixel is than those surroundings, without its grain.
  ///
  /// - Parameter weight: How much detail of a size counts. The size is a share of the picture's mean side.
  func amount(weight: (_ size: Double) -> Double) -> Scalar { enlarged(detail(weight: weight)) }

  private func enlarged(_ field: ImageGraph) -> Scalar { sketch.enlarged(field, radius: 1, flatness: 2e-4) }

  private func detail(weight: (Double) -> Double) -> ImageGraph {
    let tones = ImageGraph(extent: sketch.lightness.extent, field: clamp(sketch.lightness.field))
    let remapped = (0..<Self.toneCount / 3).map { group in
      let difference = Self.tones(of: group) * -1 + tones.field
      let likeness = exp(difference * difference * Scalar(-0.5 / (Self.edgeHeight * Self.edgeHeight)))
      return ImageGraph(extent: tones.extent, premultiplied: Pixel(difference * likeness))
    }
    return collapsed(tones, remapped, size: 1 / sketch.meanSide, weight: weight)
  }

  private static func tones(of group: Int) -> RGB {
    RGB(components: (0..<3).map { Scalar(Double(3 * group + $0) / Double(toneCount - 1)) })
  }

  /// The detail of one level of the pyramid and of all coarser ones.
  private func collapsed(
    _ tones: ImageGraph, _ remapped: [ImageGraph], size: Double, weight: (Double) -> Double
  ) -> ImageGraph {
    let extent = tones.extent
    guard extent.area > 1, size < 1 else { return ImageGraph(extent: extent, field: 0) }
    func halved(_ image: ImageGraph) -> ImageGraph {
      image.resized(width: (extent.width + 1) / 2, height: (extent.height + 1) / 2, filter: .linear)
    }
    func restored(_ image: ImageGraph) -> RGB {
      image.resized(width: extent.width, height: extent.height, filter: .linear).premultiplied.rgb
    }
    let halves = remapped.map(halved)
    var band: Scalar = 0
    for (group, image) in remapped.enumerated() {
      let share = max(1 - abs(Self.tones(of: group) - tones.field) * Scalar(Self.toneCount - 1), 0)
      band += (image.premultiplied.rgb - restored(halves[group])).dot(share)
    }
    let coarser = collapsed(halved(tones), halves, size: 2 * size, weight: weight)
    return ImageGraph(extent: extent, field: band * Scalar(weight(size)) + restored(coarser).r)
  }
}
