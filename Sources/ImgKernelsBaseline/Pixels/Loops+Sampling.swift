import CVectors
import ImgKernelProtocols
import ImgPixels

extension Loops {
  package func range(of planes: Planes, plane: Int) -> (low: Float, high: Float) {
    let width = planes.rect.width
    let first = planes.row(planes.rect.minY, plane: plane)[0]
    let start = floats_of(first, first, first, first)
    var (lows, highs, low, high) = (Octet(start, start), Octet(start, start), first, first)
    for y in planes.rect.rows {
      let row = planes.row(y, plane: plane)
      var x = 0
      while x + 16 <= width {
        let (a, b) = (Octet(at: row + x), Octet(at: row + x + 8))
        (lows, highs) = (.min(.min(a, b), lows), .max(.max(a, b), highs))
        x += 16
      }
      for x in x..<width { (low, high) = (PixelMath.minimum(row[x], low), PixelMath.maximum(row[x], high)) }
    }
    for lane in 0..<4 {
      low = PixelMath.minimum(PixelMath.minimum(lows.low[lane], lows.high[lane]), low)
      high = PixelMath.maximum(PixelMath.maximum(highs.low[lane], highs.high[lane]), high)
    }
    return (low, high)
  }

  package func sample(into result: Planes, from source: Planes, at coordinates: Planes, tapCount: Int) {
    Taps.with(count: result.rect.width, stride: source.rowStride) { taps in
      for y in result.rect.rows {
        taps.locate(
          x: coordinates.row(y, plane: 0), y: coordinates.row(y, plane: 1), lead: Float(tapCount - 1) / 2,
          in: source.rect)
        for plane in 0..<result.layout.count {
          let (row, samples) = (result.row(y, plane: plane), source.start + plane * source.planeStride)
          if tapCount == 1 {
            taps.nearest(into: row, from: samples)
          } else {
            taps.linear(into: row, from: samples)
          }
        }
      }
    }
  }
}
