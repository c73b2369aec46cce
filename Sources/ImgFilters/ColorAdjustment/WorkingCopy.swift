import ImgGraph

/// A picture's lightness at a bounded size, on which a filter works out something that varies slowly but for edges.
///
/// Working there bounds the time and the memory, and makes the result look alike at any size of the picture.
struct WorkingCopy {
  /// A field, with its bottom left corner at the origin.
  let lightness: ImageGraph
  private let fullLightness: ImageGraph

  /// The image is finite and not empty.
  init(of image: ImageGraph, mostPixels: Int) {
    fullLightness = ImageGraph(extent: image.extent, field: clamp(image.linear.rgb.lightness, 0, 4))
    lightness = fullLightness.averaged(toAtMost: mostPixels)
  }

  /// The side of a square with as many pixels.
  var meanSide: Double { Double(lightness.extent.area).squareRoot() }

  /// A field of the copy at the picture's size, with the picture's sharp edges: He and Sun's fast guided filter.
  ///
  /// - Parameters:
  ///   - radius: The sigma of the window in which the field is fitted to the lightness, in pixels of the copy.
  ///   - flatness: The variance in lightness below which the field does not follow it.
  func enlarged(_ values: ImageGraph, radius: Double, flatness: Double) -> Scalar {
    func mean(_ numbers: RGB) -> ImageGraph {
      ImageGraph(extent: lightness.extent, premultiplied: Pixel(numbers)).blurred(
        sigma: radius, edges: .clamp)
    }
    let (guide, value) = (lightness.field, values.field)
    let means = mean(RGB(guide, value, guide * value)).premultiplied
    let variance = max(mean(RGB(gray: guide * guide)).field - means.r * means.r, 0)
    let slope: Scalar = (means.b - means.r * means.g) / (variance + Scalar(flatness))
    let full = fullLightness.extent
    let line = [slope, means.g - slope * means.r].map {
      mean(RGB(gray: $0)).resized(width: full.width, height: full.height, filter: .linear)
        .translated(x: full.minX, y: full.maxY).field
    }
    return line[0] * fullLightness.field + line[1]
  }
}

extension RGB {
  /// The sRGB-encoded grey that is as light as this linear colour.
  var lightness: Scalar { sRGBEncoded(luma) }
}

extension ImageGraph {
  /// A finite image at the origin, shrunk smoothly if it has more pixels than the limit.
  func averaged(toAtMost limit: Int) -> ImageGraph {
    shrunk(toAtMost: limit, filter: .linear).movedToOrigin()
  }
}
