import ImgPixels

/// Writes one picture in some format. Making an encoder writes nothing, so that a render that fails early sends
/// nothing down a pipe.
protocol ImageEncoder: AnyObject {
  var rowsPerChunk: Int { get }

  /// Writes what comes before the first chunk.
  func start(_ output: ByteOutput) throws

  /// Runs on any thread and changes no state of the encoder. The returned steps run in order, and may.
  func prepare(_ chunk: RowChunk) throws -> (ByteOutput) throws -> Void

  func finish(_ output: ByteOutput) throws
}

/// What to write, already fitted to the format.
struct EncodingJob {
  let format: ImageFormat
  var raster: Raster
  let quality: Int
  let isLossless: Bool
  let effort: Int?
  let colorTags: ColorTags
  let metadata: ImageMetadata
  /// The depth that was asked for, or else the input's, which can lie between those of rasters.
  var bitsPerSample: Int = 8
  /// Set if the picture is to have a palette.
  var maximumColors: Int?
  /// Whether the palette's errors are passed on to neighbouring pixels.
  var diffusesError: Bool = false
  /// How many threads a library may use. It must change no byte.
  var threadCount: Int = 1

  /// A chunk height that suits the cache and the renderer's tiles: a power of two that makes up to 1 MB.
  func rowsPerChunk(atLeast minimum: Int = 1) -> Int {
    var rows = minimum
    while rows < raster.height, 2 * rows * raster.bytesPerRow <= 1 << 20 { rows *= 2 }
    return rows
  }
}

extension FileProblem {
  /// Turns a C shim's failure to encode into an error.
  static func checkEncoding(_ failure: UnsafePointer<CChar>?) throws(FileProblem) {
    if let failure { throw .encodingFailed(String(cString: failure)) }
  }
}
