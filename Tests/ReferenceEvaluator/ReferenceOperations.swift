import ImgGraph

extension Planes {
  fileprivate func fill(_ pixel: (_ x: Int, _ y: Int) -> SIMD4<Float>) {
    for y in rect.rows {
      for x in rect.columns { self[x, y] = pixel(x, y) }
    }
  }

  /// Reads with a check that the renderer's loops do not have.
  fileprivate func at(_ x: Int, _ y: Int) -> SIMD4<Float> {
    precondition(rect.columns.contains(x) && rect.rows.contains(y), "a node read outside its region")
    return self[x, y]
  }
}

private func lesser(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> SIMD4<Float> {
  b.replacing(with: a, where: a .< b)
}

extension Node.Operation {
  func evaluate(into result: Planes, from inputs: [Planes]) {
    switch self {
    case .kernel(let kernel):
      kernel.evaluate(into: result, from: inputs)
    case .translate(let right, let down):
      result.fill { inputs[0].at($0 - right, $1 - down) }
    case .orient(let orientation):
      result.fill { x, y in
        let (u, v) = (orientation.mirrorsX ? -1 - x : x, orientation.mirrorsY ? -1 - y : y)
        return orientation.swapsAxes ? inputs[0].at(v, u) : inputs[0].at(u, v)
      }
    case .extend(let mode, let bounds):
      result.fill { x, y in
        let (u, v) = (mode.fold(x, into: bounds.columns), mode.fold(y, into: bounds.rows))
        return bounds.columns.contains(u) && bounds.rows.contains(v) ? inputs[0].at(u, v) : .zero
      }
    case .convolve(let convolution):
      result.fill { x, y in
        sum(convolution.weights, stride: 1, from: 0) { tap in
          let shift = tap - convolution.radius
          return convolution.axis == .horizontal ? inputs[0].at(x + shift, y) : inputs[0].at(x, y + shift)
        }
      }
    case .resample(let resampling):
      resampling.evaluate(into: result, from: inputs[0])
    case .choice:
      result.fill { x, y in inputs[inputs[0].at(x, y).x != 0 ? 1 : 2].at(x, y) }
    case .source, .warp, .procedure:
      preconditionFailure("\(name) is evaluated elsewhere")
    }
  }
}

private func sum(_ weights: [Float], stride step: Int, from start: Int, sample: (Int) -> SIMD4<Float>)
  -> SIMD4<Float>
{
  stride(from: start + step, to: weights.count, by: step)
    .reduce(sample(start) * weights[start]) { $0 + sample($1) * weights[$1] }
}

private func limited(_ pixel: SIMD4<Float>, by least: SIMD4<Float>, hasAlpha: Bool) -> SIMD4<Float> {
  var result = pixel
  for channel in 0..<3 {
    result[channel] = PixelMath.limitingRinging(
      pixel[channel], alpha: hasAlpha ? pixel.w : 1, least: least[channel], leastAlpha: hasAlpha ? least.w : 1
    )
  }
  return result
}

extension Resampling {
  fileprivate func evaluate(into result: Planes, from source: Planes) {
    let (parts, region) = (parts, regionOfParts(for: result.rect))
    let positions = axis == .horizontal ? region.columns : region.rows
    let weights = parts.map { positions.map($0.weights) }
    func value(ofPart index: Int, _ x: Int, _ y: Int) -> SIMD4<Float> {
      let position = axis == .horizontal ? x : y
      let (first, own) = (
        parts[index].firstTap(of: position), weights[index][position - positions.lowerBound]
      )
      func tap(_ offset: Int) -> SIMD4<Float> {
        let (u, v) = axis == .horizontal ? (first + offset, y) : (x, first + offset)
        return source.at(u, role == .second ? 2 * v + index : v)
      }
      if index == 1 {
        return own.indices.filter { own[$0] == 0 }.map(tap).reduce(SIMD4(repeating: .infinity), lesser)
      }
      if axis == .vertical { return sum(own, stride: 1, from: 0, sample: tap) }
      func lane(_ start: Int) -> SIMD4<Float> { sum(own, stride: 4, from: start, sample: tap) }
      return (lane(0) + lane(2)) + (lane(1) + lane(3))
    }
    result.fill { x, y in
      switch role {
      case .plain: value(ofPart: 0, x, y)
      case .first: value(ofPart: y & 1, x, y >> 1)
      case .only, .second:
        limited(value(ofPart: 0, x, y), by: value(ofPart: 1, x, y), hasAlpha: source.layout.hasAlpha)
      }
    }
  }
}

extension Kernel {
  fileprivate func evaluate(into result: Planes, from inputs: [Planes]) {
    var values = [Float](repeating: 0, count: instructions.count)
    for y in result.rect.rows {
      for x in result.rect.columns {
        for index in instructions.indices {
          values[index] =
            switch instructions[index] {
            case .constant(let bits): Float(bitPattern: bits)
            case .x: Float(x) + 0.5
            case .y: Float(y) + 0.5
            case .tap(let tap):
              inputs[tap.input].address(plane: tap.plane, x: x + tap.offsetX, y: y + tap.offsetY).pointee
            case .operation(let operation, let a, let b, let c):
              operation.apply(values[a], values[b], values[c])
            case .lookup(let table, let position): tables[table].value(at: values[position])
            }
        }
        for (plane, output) in outputs.enumerated() {
          result.address(plane: plane, x: x, y: y).pointee = values[output]
        }
      }
    }
  }
}

extension Interpolation {
  func sample(_ source: Planes, x: Float, y: Float) -> SIMD4<Float> {
    let (u, v) = (x - lead, y - lead)
    let (left, top) = (Int(u.rounded(.down)), Int(v.rounded(.down)))
    let (across, down) = (u - Float(left), v - Float(top))
    func tap(_ column: Int, _ row: Int) -> SIMD4<Float> { source.at(left + column, top + row) }
    switch self {
    case .nearest:
      return tap(0, 0)
    case .linear:
      func column(_ index: Int) -> SIMD4<Float> { (tap(index, 1) - tap(index, 0)) * down + tap(index, 0) }
      return (column(1) - column(0)) * across + column(0)
    case .cubic:
      let polynomials: [[Float]] = [
        [-0.5, 1, -0.5, 0], [1.5, -2.5, 0, 1], [-1.5, 2, 0.5, 0], [0.5, -0.5, 0, 0],
      ]
      func weight(_ index: Int, _ t: Float) -> Float {
        polynomials[index].dropFirst().reduce(polynomials[index][0]) { $0 * t + $1 }
      }
      func column(_ index: Int) -> SIMD4<Float> {
        var sum = tap(index, 0) * weight(0, down)
        for row in 1..<4 { sum += tap(index, row) * weight(row, down) }
        return sum * weight(index, across)
      }
      return (column(0) + column(2)) + (column(1) + column(3))
    case .limitedCubic:
      let least = lesser(lesser(tap(1, 1), tap(1, 2)), lesser(tap(2, 1), tap(2, 2)))
      return limited(
        Interpolation.cubic.sample(source, x: x, y: y), by: least, hasAlpha: source.layout.hasAlpha)
    }
  }
}

extension Source {
  func decode(into result: Planes) throws {
    let raster = rows.raster
    let bytes = UnsafeMutableRawPointer.allocate(byteCount: raster.byteCount, alignment: 16)
    defer { bytes.deallocate() }
    let reader = try rows.makeReader()
    try reader.readRows(raster.height, into: bytes)
    try reader.finish()
    precondition(extent.contains(result.rect), "a node read outside a source")
    for y in result.rect.rows {
      for x in result.rect.columns {
        for plane in 0..<raster.layout.count {
          let sample =
            bytes + (y - extent.minY) * raster.bytesPerRow + x * raster.bytesPerPixel
            + plane * raster.sampleType.byteCount
          let (code, largest): (Float, Float) =
            switch raster.sampleType {
            case .uint8: (Float(sample.load(as: UInt8.self)), 255)
            case .uint16: (Float(sample.load(as: UInt16.self)), 65535)
            case .float32: (sample.load(as: Float.self), 1)
            }
          let value = plane < tables.count ? tables[plane].value(at: code) : code / largest
          result.address(plane: plane, x: x, y: y).pointee =
            value.isNaN ? 0 : value.isInfinite ? (value < 0 ? -65504 : 65504) : value
        }
      }
    }
  }
}
