import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.jpeg.isBuiltIn))
struct JPEGDamageTests {
  /// Efforts 0 and 9 are baseline and progressive.
  private func file(effort: Int, layout: ChannelLayout = .rgb) throws -> [UInt8] {
    try Picture(width: 61, height: 43, layout: layout, noise: 63).encoded(
      as: .jpeg, options: .init(effort: effort))
  }

  @Test(arguments: ["no-end-marker", "no-end-marker-then-trailer", "junk-before-restart"])
  func harmlessDamageIsAWarning(name: String) throws {
    let bytes = try fault("jpeg-\(name).jpg")
    let (picture, warnings) = try decoded(bytes)
    #expect(try picture == Picture(decoding: fault("jpeg-whole.jpg")))
    #expect(
      warnings.count == 1 && warnings[0].contains(name.hasPrefix("junk") ? "stray bytes" : "no end marker"))
    var options = ImageFile.Options()
    options.isStrict = true
    #expect(
      problem { try Picture(decoding: bytes, options: options) }?.description.contains("strict") == true)
  }

  @Test(arguments: [0, 9], [ChannelLayout.gray, .rgb])
  func anythingMayFollowThePixels(effort: Int, layout: ChannelLayout) throws {
    let whole = try file(effort: effort, layout: layout)
    let (expected, body) = (try Picture(decoding: whole), Array(whole.dropLast(2)))
    let endings: [[UInt8]] = [
      [], [0xFF], "A phone's trailer\u{FF}\u{DA}\0\u{2}".latin1, whole,
      [UInt8](repeating: 0, count: 99) + [0xFF, 0xD9],
      "Stray bytes, more than libjpeg reads ahead\u{FF}\u{D9}".latin1,
    ]
    for ending in endings {
      let (picture, warnings) = try decoded(body + ending)
      #expect(picture == expected && warnings.count == 1, "\(ending.prefix(8))")
    }
    #expect(try decoded(whole + "a video".latin1).warnings.isEmpty)
  }

  @Test(arguments: [0, 9])
  func aFileThatLacksAnyByteOfItsPixelsIsRefused(effort: Int) throws {
    let whole = try file(effort: effort)
    // A progressive file that ends between two scans is a picture too, but a blurred one.
    let scanEnds = whole.indices.filter { whole.has("\u{FF}\u{C4}", at: $0) }
    for length in scanEnds + (3...20).map({ whole.count - $0 }) {
      #expect(problem { try decoded(Array(whole[..<length])) } != nil, "\(length)")
    }
    #expect(problem { try decoded(whole.dropLast(60) + whole.suffix(2)) } != nil)
    #expect(problem { try decoded(whole.dropLast(200) + repeatElement(0, count: 5000)) } != nil)
  }

  /// A cut scan goes on into what follows it, and often comes to an end there.
  @Test func aTrailerDoesNotHideACut() throws {
    let scan = Array(try fault("jpeg-whole.jpg").dropLast(2))
    let phone = Array(try fault("jpeg-no-end-marker-then-trailer.jpg").dropFirst(scan.count))
    var generator = SeededGenerator(seed: 5)
    for cut in 1...60 {
      let noise = (0..<300).map { _ in UInt8.random(in: 0..<255, using: &generator) }
      for trailer in [phone, noise, [UInt8](repeating: 0, count: 300)] {
        #expect(problem { try decoded(Array(scan.dropLast(cut)) + trailer) } != nil, "\(cut)")
      }
    }
  }

  @Test func dataThatIsLeftOverIsNotStray() throws {
    var bytes = try file(effort: 0)
    let frame = try #require(bytes.firstOffset(of: "\u{FF}\u{C0}"))
    // The height, by a row of blocks.
    bytes[frame + 6] -= 16
    #expect(problem { try decoded(bytes) }?.description.contains("extraneous") == true)
  }

  @Test func aProfileThatLacksAPartIsRefused() throws {
    var profile = Profiles.displayP3 + repeatElement(0, count: 70_000)
    profile[..<4] = [UInt8](bigEndian: profile.count, size: 4)[...]
    var bytes = try makeFile(.jpeg, profile: profile)
    bytes[try #require(bytes.firstOffset(of: "ICC_PROFILE\0\u{2}"))] = 0
    #expect(
      problem { try ImageFile(bytes: bytes) } == .damaged(.jpeg, cause: "its colour profile is incomplete"))
  }
}
