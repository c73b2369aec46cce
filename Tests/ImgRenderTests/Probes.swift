import ReferenceEvaluator
import Synchronization

/// Passes its input through, and counts the pixels that it is asked for.
final class Counter: Procedure {
  let name = "counter"
  let fingerprint = Fingerprint("counter")
  private let count = Atomic<Int>(0)

  var pixelCount: Int { count.load(ordering: .relaxed) }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { rect }

  func compute(_ output: Planes, from inputs: [Planes]) {
    count.add(output.rect.area, ordering: .relaxed)
    for y in output.rect.rows {
      for x in output.rect.columns { output[x, y] = inputs[0][x, y] }
    }
  }

  func watching(_ image: ImageGraph) -> ImageGraph {
    ImageGraph(
      extent: image.extent, layout: image.layout, form: .premultiplied, procedure: self, inputs: [image])
  }
}

/// A source of any size that keeps nothing in memory, counts its readers, and can fail.
final class PatternSource: RowSource {
  struct Damage: Error {}

  let raster: Raster
  let name = "pattern"
  let fingerprint: Fingerprint
  private let isDamaged: Bool
  private let readers = Atomic<Int>(0)

  /// A damaged one fails at its very end, like a file with a wrong checksum.
  init(width: Int, height: Int, version: Int = 0, isDamaged: Bool = false) {
    raster = Raster(width: width, height: height, layout: .rgb, sampleType: .uint8)
    fingerprint = Fingerprint("pattern \(width) \(height) \(version)")
    self.isDamaged = isDamaged
    row = (0..<3 * width + 256).map { UInt8(truncatingIfNeeded: $0 * 7 + $0 / 5 + version) }
  }

  private let row: [UInt8]

  var readerCount: Int { readers.load(ordering: .relaxed) }

  func makeReader() -> any RowReader {
    readers.add(1, ordering: .relaxed)
    return Reader(source: self)
  }

  private final class Reader: RowReader {
    private let source: PatternSource
    private var y = 0

    init(source: PatternSource) { self.source = source }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
      let length = source.raster.bytesPerRow
      for index in 0..<count {
        source.row.withUnsafeBytes { row in
          UnsafeMutableRawBufferPointer(start: destination + index * length, count: length)
            .copyMemory(from: UnsafeRawBufferPointer(rebasing: row[(y % 251)...].prefix(length)))
        }
        y += 1
      }
    }

    func finish() throws {
      if source.isDamaged { throw Damage() }
    }
  }
}

extension Renderer {
  convenience init(tile: Int? = nil, threads: Int = 2, memory: Int = 1 << 30, cache: Int = 0) {
    self.init(
      options: RenderOptions(threadCount: threads, tileSize: tile, memoryLimit: memory, cacheLimit: cache))
  }

  /// Renders to samples in memory.
  func run(
    _ image: ImageGraph, in region: PixelRect? = nil, as type: SampleType = .uint8,
    encoding: OutputEncoding = .init()
  ) throws -> (bytes: [UInt8], statistics: RenderStatistics) {
    let target = RenderTarget(image, in: region, as: type, encoding: encoding)
    let statistics = try render([target])
    return (target.bytes, statistics)
  }
}

extension RenderTarget {
  init(
    _ image: ImageGraph, in region: PixelRect? = nil, as type: SampleType = .uint8,
    encoding: OutputEncoding = .init()
  ) {
    let region = region ?? image.extent
    let raster = Raster(width: region.width, height: region.height, layout: image.layout, sampleType: type)
    self.init(image: image, region: region, encoding: encoding, sink: MemorySink(raster: raster))
  }

  var bytes: [UInt8] { (sink as? MemorySink)?.bytes ?? [] }
}

extension ImageGraph {
  func scaled(by factor: Double) -> ImageGraph { mapColors(as: .linear) { $0 * Scalar(factor) } }

  /// Reads the image twice, once through a blur.
  func sharpened(sigma: Double) -> ImageGraph {
    let soft = blurred(sigma: sigma, edges: .clamp).premultiplied
    return mapPixels(as: .premultiplied) { ($0 - soft) * 0.1 + $0 }
  }
}
