import ImgPixels

/// What a file is going to hold: the nearest to what was asked for that its format and its profile allow.
package struct WritingSetup {
  let name: String
  let job: EncodingJob
  let colorSpace: ColorSpace
  var notes: [String]

  var isIndexed: Bool { job.maximumColors != nil }

  init(
    destination: ImageWriter.Destination, format: ImageFormat, raster wanted: Raster,
    options: ImageWriter.Options
  ) {
    typealias Options = ImageWriter.Options
    var raster = format.storable(wanted)
    // Grey pixels cannot carry an RGB profile.
    let profileColorCount = options.colorProfile.tags.iccProfile.flatMap(ICCProfile.colorCount)
    if profileColorCount == 3, options.colorProfile.space != .sRGB, format.storesColor {
      raster.layout.isGray = false
    }
    let maximumColors = format.paletteSize(limit: options.maximumColors)
    let bitsPerSample = options.bitsPerSample ?? 8 * wanted.sampleType.byteCount
    if maximumColors != nil { raster.sampleType = .uint8 }
    let profile =
      maximumColors == nil
      ? options.colorProfile.storable(in: format, isGray: raster.layout.isGray)
      : options.colorProfile.storableWithPalette(in: format, sourceBits: bitsPerSample)
    job = EncodingJob(
      format: format, raster: raster,
      quality: (options.quality ?? Options.defaultQuality).clamped(to: Options.qualityRange),
      isLossless: options.isLossless, effort: options.effort?.clamped(to: Options.effortRange),
      colorTags: profile.tags, metadata: options.metadata.filtered(by: options.metadataPolicy, for: format),
      bitsPerSample: bitsPerSample, maximumColors: maximumColors, diffusesError: options.diffusesError,
      threadCount: options.threadCount)
    var losses = options.metadata.losses(in: job.metadata, policy: options.metadataPolicy)
    if job.isLossless, let deepest = format.depths.last, deepest < job.bitsPerSample {
      losses.append("\(format) holds only \(deepest) of the \(job.bitsPerSample) bits a channel")
    }
    name = destination.name
    notes = losses.map { "\(destination.name): \($0)" }
    colorSpace = profile.space
  }
}

/// Writes a picture or an animation.
package protocol FileWriter: AnyObject {
  var setup: WritingSetup { get }
  /// The size of the file, once it is committed.
  var byteCount: Int { get }
  /// The encoded file, if the destination is memory.
  var bytes: [UInt8] { get }

  /// Puts the file in place.
  func commit() throws(FileError)
}

extension FileWriter {
  package var name: String { setup.name }
  /// The rows to supply.
  package var raster: Raster { setup.job.raster }
  /// The space to supply them in: the profile's, or the nearest that the format can name.
  package var colorSpace: ColorSpace { setup.colorSpace }
  /// Whether the file has a palette.
  package var isIndexed: Bool { setup.isIndexed }
  /// What the input has and the result lacks, as messages that name the result.
  package var notes: [String] { setup.notes }
}

extension EncodingJob {
  /// Refuses what no encoder of the format can do.
  func check() throws(FileProblem) {
    let (width, height) = (raster.width, raster.height)
    guard format.isBuiltIn else { throw .notBuiltIn(format) }
    guard min(width, height) > 0 else { throw .encodingFailed("the picture is empty") }
    guard max(width, height) <= format.maximumSide else {
      throw .sideTooLong(format, width: width, height: height, limit: format.maximumSide)
    }
    guard !isLossless || format.compression != .lossy else {
      let others = ImageFormat.losslessAlternatives.titles(joinedBy: "or")
      throw .encodingFailed("\(format) cannot be lossless; use \(others)")
    }
  }
}
