import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs
@testable import ImgDSL

extension ImageFormat {
  /// "TOY!", a byte each for the width and the height, and then grey pixels.
  fileprivate static let toy: ImageFormat = ImageFormat(
    name: "toy", description: "Toy", extensions: ["toy"], hasSignature: { $0.has("TOY!") },
    makeDecoder: { try ToyDecoder($0, options: $1) }, makeEncoder: { ToyEncoder(raster: $0.raster) },
    storesColor: false, maximumSide: 255)

  fileprivate static let readOnlyToy: ImageFormat = ImageFormat(
    name: "relic", description: "Relic", extensions: ["relic"], hasSignature: { $0.has("OLD!") },
    makeDecoder: { try ToyDecoder($0, options: $1) }, substitute: { .pgm })
}

private struct ToyDecoder: ImageDecoder {
  let header: ImageHeader
  let pixels: [UInt8]

  init(_ source: ByteSource, options: ImageFile.Options) throws {
    let bytes = try source.bytes(at: 4, count: source.count)
    let (width, height) = (bytes.integer(at: 0, size: 1), bytes.integer(at: 1, size: 1))
    try options.check(width: width, height: height, format: .toy)
    header = ImageHeader(
      raster: Raster(width: width, height: height, layout: .gray, sampleType: .uint8), bitsPerSample: 8)
    pixels = Array(bytes.dropFirst(2))
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    guard pixels.count >= header.raster.byteCount else { throw FileProblem.cutOff(.toy) }
    if pixels.count > header.raster.byteCount { try job.warn("it has spare bytes") }
    return BufferedReader(pixels: try ByteBuffer(pixels), bytesPerRow: header.raster.width)
  }
}

private final class ToyEncoder: ImageEncoder {
  let rowsPerChunk = 16
  let raster: Raster

  init(raster: Raster) { self.raster = raster }

  func start(_ output: ByteOutput) throws {
    try output.write("TOY!".latin1 + [UInt8(raster.width), UInt8(raster.height)])
  }

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void { { try $0.write(Array(chunk.bytes)) } }
  func finish(_ output: ByteOutput) {}
}

/// Each test runs in a process of its own, so that no other sees its format.
struct NewFormatTests {
  @Test func aFormatNeedsOnlyItsDescriptor() async {
    await #expect(processExitsWith: .success) {
      ImageFormat.register(.toy)
      let (folder, context) = (try TemporaryFolder(), RenderContext())
      let path = try folder.write("TOY!".latin1 + [3, 1, 10, 20, 30], to: "in.bin")
      try context.write(Image(contentsOf: path).applying(Recipe("rotate(90)")), to: folder["out.TOY"])
      let written = try Image(contentsOf: folder["out.TOY"])
      #expect(try context.encode(written, as: .pgm) == "P5\n1 3\n255\n".latin1 + [10, 20, 30])
      #expect(ImageFile.format(ofFileAt: folder["out.TOY"]) == .toy)
      let tooWide = "256 x 1 is too large: a side of a Toy picture can have at most 255 pixels"
      expectError(.unwritableOutput, "\(folder["wide.toy"]): \(tooWide)") {
        try context.write(Image(width: 256, height: 1), to: folder["wide.toy"])
      }
      #expect(
        #expect(throws: ImageError.self) { try Image(encoded: [1, 2]) }?.message.hasSuffix("PGM and Toy")
          == true)
      expectError(.invalidRecipe, "this is a Toy picture, not a recipe") { try Recipe(contentsOf: path) }
    }
  }

  @Test func aFormatMayBeReadOnly() async {
    await #expect(processExitsWith: .success) {
      ImageFormat.register(.readOnlyToy)
      let (folder, context) = (try TemporaryFolder(), RenderContext())
      let image = try Image(encoded: "OLD!".latin1 + [1, 1, 77])
      #expect(try context.render(image).bytes == [77, 77, 77, 255])
      expectError(
        .invalidArgument, "\(folder["out.relic"]): its extension names no format that imgdsl writes"
      ) {
        try context.write(image, to: folder["out.relic"])
      }
      #expect(ImageFormat(path: "a.relic")?.nearestWritable == .pgm)
    }
  }

  @Test func warningsFromDecodingReachTheCallerOrFailTheRender() async {
    await #expect(processExitsWith: .success) {
      ImageFormat.register(.toy)
      let (folder, context) = (try TemporaryFolder(), RenderContext())
      let bytes = "TOY!".latin1 + [1, 1, 77, 0]
      let image = try Image(encoded: bytes).applying(Recipe("blur(1)"))
      #expect(image.decodingWarnings.isEmpty)
      try context.write(image, to: folder["out.toy"])
      #expect(image.decodingWarnings == ["image data: it has spare bytes"])

      var options = ReadOptions()
      options.isStrict = true
      let strict = try Image(encoded: bytes, options: options).applying(Recipe("blur(1)"))
      expectError(.unreadableInput, "image data: it has spare bytes; strict reading makes that an error") {
        try context.write(strict, to: folder["strict.toy"])
      }
      #expect(ImageFile.format(ofFileAt: folder["strict.toy"]) == nil)
    }
  }

  @Test func everyPublicFormatHasItsDescriptor() {
    #expect(FileFormat.allCases.map(\.codec.description) == ["PNG", "JPEG", "WebP", "TIFF", "PPM", "PGM"])
    let named: [OutputFormat] = [.png, .jpeg, .webp, .avif, .jxl, .gif, .tiff, .exr, .bmp, .ico, .ppm, .pgm]
    #expect(named == OutputFormat.all)
  }

  @Test(arguments: OutputFormat.all.filter(\.isAvailable))
  func theLibraryWritesEveryFormat(format: OutputFormat) throws {
    let (folder, context) = (try TemporaryFolder(), RenderContext())
    let image = try Image(width: 16, height: 16, color: Color(red: 0.4, green: 0.4, blue: 0.4))
    try context.write(image, to: folder["picture"], format: format)
    #expect(try folder.read("picture") == context.encode(image, as: format))
    let levels = try context.render(Image(contentsOf: folder["picture"]), channels: .rgb).bytes
    #expect(levels.count == 768 && levels.allSatisfy { (101...103).contains($0) })
  }
}
