import ImgGraph

/// The oracle for the renderer: every node by itself, over all that is needed of it, one pixel at a time.
/// It has no tiles, no fusion, no threads and no vectors, and adds things up in the order that the nodes define.
package final class ReferenceEvaluator {
  private var results: [Fingerprint: OwnedPlanes] = [:]

  private init() {}

  /// The pixels of a region with straight alpha, in linear light or encoded, in rows from the top.
  package static func values(of image: ImageGraph, in region: PixelRect, as form: PixelForm) throws -> [SIMD4<
    Float
  >] {
    let encoding = OutputEncoding(colorSpace: form == .encoded ? .sRGB : .linearSRGB)
    let root = image.outputNode(region: region, layout: .rgba, sampleType: .float32, encoding: encoding)
    let result = try ReferenceEvaluator().evaluate(root, over: region)
    defer { withExtendedLifetime(result) {} }
    return region.rows.flatMap { y in
      region.columns.map { x in
        let pixel = result.planes[x, y]
        return pixel.replacing(with: 0, where: pixel .!= pixel)
      }
    }
  }

  private func evaluate(_ node: Node, over wanted: PixelRect) throws -> OwnedPlanes {
    let known = results[node.fingerprint]
    if let known, known.planes.rect.contains(wanted) { return known }
    var rect = wanted
    if let union = known?.planes.rect.union(wanted), union.area <= 4 * wanted.area + 4096 { rect = union }
    if case .procedure(let procedure) = node.operation, let cell = procedure.cell {
      rect = rect.aligned(to: cell)
    }
    let result = OwnedPlanes(rect: rect, layout: node.layout)
    if !rect.isEmpty { try compute(node, into: result.planes) }
    results[node.fingerprint] = result
    return result
  }

  private func inputs(of node: Node, for rect: PixelRect, body: ([Planes]) -> Void) throws {
    let regions = node.inputs.indices.map { node.region(ofInput: $0, for: rect) }
    let owners = try zip(node.inputs, regions).map(evaluate)
    body(zip(owners, regions).map { $1.isEmpty ? $0.planes.moved(to: .empty) : $0.planes.cropped(to: $1) })
    withExtendedLifetime(owners) {}
  }

  private func compute(_ node: Node, into result: Planes) throws {
    switch node.operation {
    case .source(let source):
      try source.decode(into: result)
    case .warp(let interpolation):
      try warp(node, interpolation, into: result)
    case .procedure(let procedure):
      let cell = procedure.cell ?? result.rect
      for y in stride(from: result.rect.minY, to: result.rect.maxY, by: cell.height) {
        for x in stride(from: result.rect.minX, to: result.rect.maxX, by: cell.width) {
          let block = PixelRect(x: x, y: y, width: cell.width, height: cell.height)
          try inputs(of: node, for: block) { procedure.compute(result.cropped(to: block), from: $0) }
        }
      }
    default:
      try inputs(of: node, for: result.rect) { node.operation.evaluate(into: result, from: $0) }
    }
  }

  private func warp(_ node: Node, _ interpolation: Interpolation, into result: Planes) throws {
    let coordinates = try evaluate(node.inputs[1], over: result.rect)
    let isPair = node.inputs[1].layout.count == 4
    func region(x: Int, y: Int) -> PixelRect {
      // Two planes read as grey and alpha, so their position is in the high half.
      let both = coordinates.planes[x, y]
      return (isPair ? [both.lowHalf, both.highHalf] : [both.highHalf]).reduce(.empty) {
        $0.union(interpolation.region(x: $1.x...$1.x, y: $1.y...$1.y))
      }
    }
    var all = PixelRect.empty
    for y in result.rect.rows {
      for x in result.rect.columns { all = all.union(region(x: x, y: y)) }
    }
    // Positions can be too far apart for everything between them to be computed.
    let whole = all.area <= 1 << 18 ? try evaluate(node.inputs[0], over: all) : nil
    for y in result.rect.rows {
      for x in result.rect.columns {
        let source = try whole ?? evaluate(node.inputs[0], over: region(x: x, y: y))
        let both = coordinates.planes[x, y]
        let last = interpolation.sample(source.planes, x: both.z, y: both.w)
        result[x, y] =
          isPair ? interpolation.sample(source.planes, x: both.x, y: both.y) * 0.5 + last * 0.5 : last
        withExtendedLifetime(source) {}
      }
    }
  }
}

private final class OwnedPlanes {
  let planes: Planes

  init(rect: PixelRect, layout: ChannelLayout) {
    let count = rect.area * layout.count + 1
    let start = UnsafeMutablePointer<Float>.allocate(capacity: count)
    // A procedure that leaves a sample unwritten should not match by luck.
    start.initialize(repeating: 12345, count: count)
    planes = Planes(start: start, rect: rect, layout: layout, rowStride: rect.width, planeStride: rect.area)
  }

  deinit {
    planes.start.deallocate()
  }
}
