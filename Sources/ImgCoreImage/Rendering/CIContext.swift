import Foundation
import ImgDSL
import ImgFilters
import ImgRender
import ImgSystem

/// Computes images' pixels. Make one and share it between threads: it owns the workers and a cache of earlier work.
///
/// Its methods block their caller. As many render at a time as it has threads, and the others wait their turn.
public final class CIContext: Sendable {
  let context: RenderContext
  private let outputColorSpace: CGColorSpace
  private let turns: DispatchSemaphore
  private let failure = Locked<CoreImageError?>(nil)

  /// Makes a context.
  public init(options: [CIContextOption: Any]? = nil) {
    let megabytes = options?[.memoryTarget].flatMap(number).map { Int(saturating: $0) } ?? 1024
    let caches = options?[.cacheIntermediates].flatMap(number) ?? 1 != 0
    context = RenderContext(memoryLimit: megabytes << 20, cacheLimit: caches ? megabytes << 19 : 0)
    outputColorSpace = options?[.outputColorSpace] as? CGColorSpace ?? .standard
    turns = DispatchSemaphore(value: context.renderer.options.threadCount)
  }

  /// Why the latest of its renders to fail, on any thread, did so.
  public var lastError: CoreImageError? { failure.withLock { $0 } }

  /// The space in which filters work, which is extended linear sRGB.
  public var workingColorSpace: CGColorSpace? { CGColorSpace(name: CGColorSpace.extendedLinearSRGB) }
  /// The format in which filters work, which is floats.
  public var workingFormat: CIFormat { .RGBAf }

  /// Renders a rectangle of an image in 8 bits. Nil if the rectangle is empty or infinite, or the render fails.
  public func createCGImage(_ image: CIImage, from fromRect: CGRect) -> CGImage? {
    createCGImage(image, from: fromRect, format: .RGBA8, colorSpace: nil)
  }

  /// The same, in a format and a colour space. It renders at once, whatever `deferred` says.
  public func createCGImage(
    _ image: CIImage, from fromRect: CGRect, format: CIFormat, colorSpace: CGColorSpace?,
    deferred: Bool = false
  ) -> CGImage? {
    let space = colorSpace ?? outputColorSpace
    return (try? bitmap(of: image, in: fromRect, format: format, space: space)).map {
      CGImage($0, format: format, colorSpace: space)
    }
  }

  /// Renders a rectangle of an image into memory, premultiplied and in rows from the top.
  ///
  /// Without a colour space it takes the context's for output. If it fails, it writes nothing and sets ``lastError``.
  public func render(
    _ image: CIImage, toBitmap data: UnsafeMutableRawPointer, rowBytes: Int, bounds: CGRect, format: CIFormat,
    colorSpace: CGColorSpace?
  ) {
    // A caller sizes its memory by the rectangle, which the pixels that it touches may outgrow.
    let whole = CGRect(
      x: bounds.minX.rounded(), y: bounds.minY.rounded(), width: bounds.width.rounded(.down),
      height: bounds.height.rounded(.down))
    guard
      let bitmap = try? bitmap(of: image, in: whole, format: format, space: colorSpace ?? outputColorSpace)
    else {
      return
    }
    guard rowBytes >= bitmap.width * format.layout.bytesPerPixel else {
      return failure.withLock {
        $0 = CoreImageError("a row of \(bitmap.width) pixels does not fit in \(rowBytes) bytes")
      }
    }
    format.layout.store(bitmap, at: data, bytesPerRow: rowBytes)
  }

  /// Frees what it has kept from earlier renders.
  public func clearCaches() { context.clearCache() }

  /// The same as ``clearCaches()``.
  public func reclaimResources() { clearCaches() }

  /// Waits for a turn, and gives `work` the pixels that the rectangle touches as a picture of their own.
  func rendering<Value>(_ image: CIImage, in rect: CGRect, _ work: (Image) throws(ImageError) -> Value)
    throws(CoreImageError) -> Value
  {
    turns.wait()
    defer { turns.signal() }
    do throws(CoreImageError) {
      if let error = image.lastError { throw error }
      let part = image.image.derived(image.image.graph.framed(by: try rect.pixels))
      do { return try work(part) } catch { throw CoreImageError(error) }
    } catch {
      failure.withLock { $0 = error }
      throw error
    }
  }

  private func bitmap(of image: CIImage, in rect: CGRect, format: CIFormat, space: CGColorSpace)
    throws(CoreImageError)
    -> Bitmap
  {
    try rendering(image, in: rect) { (part) throws(ImageError) in
      try context.render(
        part, channels: format.layout.channels, depth: format.layout.depth, in: space.profile.space)
    }
  }
}

extension CGRect {
  /// The pixels that it touches, with y down.
  fileprivate var pixels: PixelRect {
    get throws(CoreImageError) {
      let pixels = Rectangle(
        topLeft: [Double(minX), Double(-maxY)], bottomRight: [Double(maxX), Double(-minY)]
      ).pixels
      guard !isEmpty, !pixels.isEmpty else { throw CoreImageError("the rectangle to render is empty") }
      guard !pixels.isInfinite else {
        throw CoreImageError(
          "the rectangle to render is infinite", hint: "crop the image first, with cropped(to:)")
      }
      return pixels
    }
  }
}
