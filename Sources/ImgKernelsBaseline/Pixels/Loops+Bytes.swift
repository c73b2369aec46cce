import CVectors
import ImgKernelProtocols

extension Loops {
  package func copyPixels(
    into result: UnsafeMutablePointer<UInt8>, bytesPerRow: Int, size: (width: Int, height: Int),
    channels: Int,
    from source: UnsafePointer<UInt8>, steps: (right: Int, down: Int), tables: UnsafePointer<UInt8>?
  ) {
    if steps.down == channels || steps.down == -channels {
      // Going down the columns would wait for each line of the source in turn.
      let corner = steps.down < 0 ? source + (size.height - 1) * steps.down : source
      for x in 0..<size.width {
        for line in 0...size.height * channels / 64 + 1 {
          memory_prefetch(corner + x * steps.right + 64 * line)
        }
      }
    }
    for y in 0..<size.height {
      let (row, first) = (result + y * bytesPerRow, source + y * steps.down)
      for line in 0...size.width * channels / 64 {
        memory_prefetch(row + 2 * bytesPerRow + 64 * line)
        if steps.right == channels { memory_prefetch(first + 2 * steps.down + 64 * line) }
      }
      // A constant number of channels unrolls the work on a pixel.
      @inline(__always) func copy(channels: Int) {
        if let tables {
          for x in 0..<size.width {
            let (from, to) = (first + x * steps.right, row + x * channels)
            for channel in 0..<channels { to[channel] = tables[256 * channel + Int(from[channel])] }
          }
        } else if steps.right == channels {
          UnsafeMutableRawPointer(row).copyMemory(from: first, byteCount: size.width * channels)
        } else {
          for x in 0..<size.width {
            UnsafeMutableRawPointer(row + x * channels).copyMemory(
              from: first + x * steps.right, byteCount: channels)
          }
        }
      }
      switch channels {
      case 1: copy(channels: 1)
      case 2: copy(channels: 2)
      case 3: copy(channels: 3)
      default: copy(channels: 4)
      }
    }
  }
}
