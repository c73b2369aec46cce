import CCodecs
import ImgPixels

/// One picture in a file of some format. Making a decoder reads no pixels.
protocol ImageDecoder: Sendable {
  var header: ImageHeader { get }

  /// What the decoder gives in answer to a request. It covers the region, and by default is the whole picture.
  func part(for request: DecodingRequest) -> PicturePart

  /// The memory that a reader holds beyond a few rows. By default there is none.
  func readerByteCount(for part: PicturePart) -> Int

  /// Whether its readers keep to a job's region. By default they give the whole part.
  var readsRegions: Bool { get }

  func makeReader(_ job: DecodingJob) throws -> any RowReader

  /// Starts a pass over all the frames. It is asked only if the header has a timeline.
  func makePlayer(_ job: DecodingJob) throws -> any FramePlayer

  /// Decodes now what its readers will give, if that depends on the order. By default it does nothing.
  func preload(_ job: DecodingJob) throws
}

extension ImageDecoder {
  var wholePicture: PicturePart { PicturePart(width: header.raster.width, height: header.raster.height) }

  func part(for request: DecodingRequest) -> PicturePart { wholePicture }
  func readerByteCount(for part: PicturePart) -> Int { 0 }
  var readsRegions: Bool { false }
  func makePlayer(_ job: DecodingJob) throws -> any FramePlayer { throw FileProblem.noSuchFrame(1, count: 1) }
  func preload(_ job: DecodingJob) throws {}

  /// A half, a quarter or an eighth of the size, for a decoder that averages encoded values. At least a halving is
  /// left to be done in linear light.
  func reducedPicture(for request: DecodingRequest) -> PicturePart {
    guard let factor = [8, 4, 2].first(where: { Double(2 * $0) <= request.pixelSize.min() }) else {
      return wholePicture
    }
    return PicturePart(
      width: header.raster.width.dividedRoundingUp(by: factor),
      height: header.raster.height.dividedRoundingUp(by: factor), pixelSize: SIMD2(repeating: Double(factor)))
  }
}

/// One pass over a picture.
struct DecodingJob {
  /// The whole picture, or an answer of the decoder's `part(for:)`.
  let part: PicturePart
  /// Reports damage that harms no pixel. It throws if reading is strict.
  let warn: (String) throws -> Void
  /// How many threads a library may use. It must change no pixel.
  var threadCount: Int = 1
  /// What is needed of the part, from its top left corner. Nil means all.
  var region: PixelRect?
}

/// What a file says about its picture.
struct ImageHeader: Sendable {
  /// The rows that the reader gives.
  var raster: Raster
  /// Whether the reader gives four inks, with 0 for none, in place of the raster's three colours.
  var isCMYK = false
  /// The depth in the file, which the reader may widen.
  var bitsPerSample: Int
  /// Words such as "interlaced" and "palette".
  var traits: [String] = []
  var frameCount = 1
  /// Set if the frames are an animation, and not pages.
  var timeline: Timeline?
  /// The largest frame, if one can be larger than the picture that shows a part of it.
  var largestFrame: PixelRect?
  /// Where another picture could start, if the format can tell without decoding.
  var end: Int?
  var colorTags = ColorTags()
  /// Set if the values are linear light that may go above white, as in OpenEXR. It takes the place of any tags.
  var sceneLight: SceneLight?
  var metadata = ImageMetadata()
  var warnings: [String] = []

  /// Adds a warning, unless it is there already or there are plenty.
  mutating func warn(_ warning: String) {
    if warnings.count < 4, !warnings.contains(warning) { warnings.append(warning) }
  }

  var colorCount: Int { isCMYK ? 4 : raster.layout.colorCount }
  var bytesPerDecodedPixel: Int { raster.bytesPerPixel + (isCMYK ? raster.sampleType.byteCount : 0) }
}

extension ChannelLayout {
  init(channelCount: Int) {
    self.init(isGray: channelCount < 3, hasAlpha: channelCount.isMultiple(of: 2))
  }
}

extension ImageFormat {
  /// Turns a C shim's complaint about a file into an error.
  func check(_ failure: imgdsl_failure?) throws(FileProblem) {
    if let failure { throw .damaged(self, cause: String(cString: failure)) }
  }
}

/// Serves the rows of a picture that had to be decoded whole.
final class BufferedReader: RowReader {
  private let pixels: ByteBuffer
  private let bytesPerRow: Int
  private var offset = 0

  init(pixels: ByteBuffer, bytesPerRow: Int) {
    self.pixels = pixels
    self.bytesPerRow = bytesPerRow
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
    destination.copyMemory(from: pixels.start + offset, byteCount: count * bytesPerRow)
    offset += count * bytesPerRow
  }

  func finish() {}
}
