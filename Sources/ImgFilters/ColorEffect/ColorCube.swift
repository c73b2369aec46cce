import ImgGraph

/// A function of colour, sampled on a grid over 0...1, for use in a kernel.
struct ColorCube {
  /// A float holds every index of a cube of this size exactly.
  static let largestSize: Int = 256

  private let size: Int
  /// Each channel's samples, split where one table cannot hold them.
  private let pages: [[LookupTable]]

  /// - Parameter values: The channels of each sample in turn, with the red index varying fastest.
  init(size: Int, values: [Float], channelCount: Int) {
    self.size = size
    pages = Self.channels(of: values, count: channelCount).map { samples in
      // One entry makes a channel a known constant, so that a cube with alpha 1 keeps pictures opaque.
      if samples.allSatisfy({ $0 == samples[0] }) { return [LookupTable([samples[0]])] }
      return stride(from: 0, to: samples.count, by: LookupTable.maximumCount).map {
        LookupTable(Array(samples[$0...].prefix(LookupTable.maximumCount)))
      }
    }
  }

  /// Takes interleaved samples apart.
  static func channels(of values: [Float], count: Int) -> [[Float]] {
    (0..<count).map { channel in stride(from: channel, to: values.count, by: count).map { values[$0] } }
  }

  /// What the index gains from one sample to the next along each axis.
  private var strides: RGB { RGB(1, Scalar(size), Scalar(size * size)) }

  /// The sample at an index. Without a fourth channel it is opaque.
  private subscript(index: Scalar) -> Pixel {
    let channels = pages.map { pages -> Scalar in
      if pages[0].count == 1 { return Scalar(Double(pages[0].start[0])) }
      return pages.enumerated().dropFirst().reduce(pages[0][index]) { earlier, page in
        let local = index - Scalar(page.offset * LookupTable.maximumCount)
        return select(local .< 0, earlier, page.element[local])
      }
    }
    return Pixel(components: channels + [1])
  }

  /// The index of the darkest corner of the cell nearest to a colour, and where the colour lies from there.
  private func cell(of color: RGB) -> (index: Scalar, fraction: RGB) {
    let position = color * Scalar(size - 1)
    let corner = clamp(floor(position), 0, Scalar(size - 2))
    return (corner.dot(strides), position - corner)
  }

  /// Mixes the four corners on the path that takes the axes in order of their fractions. Greys then depend on
  /// the cube's diagonal alone.
  func tetrahedral(at color: RGB) -> Pixel {
    let (first, fraction) = cell(of: clamp(color))
    let (most, least) = (fraction.maximum, fraction.minimum)
    let middle = max(min(fraction.r, fraction.g), min(max(fraction.r, fraction.g), fraction.b))
    // The two searches start from opposite ends, so a tie never picks one axis twice.
    let firstStep = select(fraction.r .== most, strides.r, select(fraction.g .== most, strides.g, strides.b))
    let lastStep = select(fraction.b .== least, strides.b, select(fraction.g .== least, strides.g, strides.r))
    let last = first + strides.components.reduce(0, +)
    let corners = [first, first + firstStep, last - lastStep, last].map { self[$0] }
    var result = corners[0]
    for (leg, weight) in [most, middle, least].enumerated() {
      result += (corners[leg + 1] - corners[leg]) * weight
    }
    return result
  }

  /// Mixes all eight corners. Outside 0...1 the nearest cell is continued.
  func trilinear(at color: RGB) -> Pixel {
    let (first, fraction) = cell(of: color)
    func mixed(from index: Scalar, axis: Int) -> Pixel {
      guard axis >= 0 else { return self[index] }
      let far = mixed(from: index + strides.components[axis], axis: axis - 1)
      return mix(mixed(from: index, axis: axis - 1), far, fraction.components[axis])
    }
    return mixed(from: first, axis: 2)
  }
}

/// A curve for each channel, for use in a kernel.
struct ColorCurves {
  private let tables: [LookupTable]

  /// - Parameter samples: Interleaved, and evenly spaced over 0...1.
  init(samples: [Float]) { tables = ColorCube.channels(of: samples, count: 3).map(LookupTable.init) }

  func value(at color: RGB) -> RGB {
    RGB(components: zip(tables, color.components).map { $0.interpolated(at: $1) })
  }
}
