import ImgPixels
import Testing

@testable import ImgCodecs

struct NetpbmTests {
  private static func pam(_ type: String, depth: Int, maximum: Int = 255, _ samples: String) -> String {
    "P7\n# A comment\nWIDTH 2\nHEIGHT 1\nDEPTH \(depth)\nMAXVAL \(maximum)\nTUPLTYPE \(type)\nENDHDR\n"
      + samples
  }

  private static let files: [(text: String, format: ImageFormat, samples: [UInt8])] = [
    ("P1\n# a\n3 2\n101\n0 1#b\n0", .pbm, [0, 255, 0, 255, 0, 255]),
    ("P4 3 2\n\u{BF}\u{40}", .pbm, [0, 255, 0, 255, 0, 255]),
    ("P4\r\n3 1\r\n\u{A0}", .pbm, [0, 255, 0]), ("P4\r\n5 1\r\n", .pbm, [255, 255, 255, 255, 0]),
    ("P5\r\n2 1\r\n255\r\nab", .pgm, [97, 98]), ("P5\r\n2 1\r\n255\r\nb", .pgm, [10, 98]),
    ("P2\r\n3 1\r\n15\r\n0 # a\r\n 3\t015\r\n", .pgm, [0, 51, 255]), ("P2 1 1 1023 512", .pgm, [0x20, 0x80]),
    ("P3 1 2 255\n1 2 3\n\n40 50 60\n", .ppm, [1, 2, 3, 40, 50, 60]),
    (pam("BLACKANDWHITE", depth: 1, maximum: 1, "\0\u{1}"), .pam, [0, 255]),
    (pam("GRAYSCALE_ALPHA", depth: 2, "abcd"), .pam, [97, 98, 99, 100]),
    (pam("GRAYSCALE", depth: 2, maximum: 65_535, "abcdefgh"), .pam, "bafe".latin1),
    (pam("RGB_ALPHA", depth: 4, "abcdefgh"), .pam, "abcdefgh".latin1),
    (pam("", depth: 3, "abcdef"), .pam, "abcdef".latin1),
    (pam("CMYK", depth: 4, "\u{FF}\0\0\0\0\0\0\u{33}"), .pam, [0, 255, 255, 204, 204, 204]),
    (pam("CMYK_ALPHA", depth: 5, "\0\0\0\0a\0\0\0\0b"), .pam, [255, 255, 255, 97, 255, 255, 255, 98]),
    ("P7\r\nWIDTH 1\r\nHEIGHT 1\r\nDEPTH 1\r\nMAXVAL 255\r\nTUPLTYPE GRAYSCALE\r\nENDHDR\r\na", .pam, [97]),
    ("Pf\n1 2\n-1.0\nabcdefgh", .pfm, "efghabcd".latin1),
    ("PF\n#a\n1 1\n1\nabcdefghijkl", .pfm, "dcbahgfelkji".latin1),
  ]

  @Test(arguments: files)
  func reads(text: String, format: ImageFormat, samples: [UInt8]) throws {
    let file = try ImageFile(bytes: text.latin1)
    #expect(try Picture(file.source).bytes == samples)
    #expect(file.format == format && file.warnings.isEmpty && file.source.warnings.isEmpty)
  }

  @Test func floatsAreLinearLight() throws {
    let file = try ImageFile(bytes: "Pf 1 1 -1 ".latin1 + [0, 0, 0x80, 0x40])
    #expect(file.colorSpace == .linearSRGB && file.bitsPerSample == 32 && file.raster.sampleType == .float32)
  }

  @Test(arguments: [
    ("P1 2 2 1 0 1", "cut off"), ("P1 1 1 2", "above"), ("P2 2 1 9 1 x", "not a number"),
    ("P2 1 1 255 99999999999999999999999", "above"), ("P4 9 1 a", "cut off"), ("Pf 1 1 0 abcd", "scale"),
    ("PF 1 1 -1 abcd", "cut off"), ("P7\nWIDTH 1\nENDHDR\n", "needs"), ("P7\nWIDTH 1\n", "cut off"),
    (pam("RGB", depth: 2, "abcd"), "too small"), (pam("SPECTRUM", depth: 9, ""), "not supported"),
    ("P1 is a priority\n", "a text file"), ("P7 332\n", "a text file"),
  ])
  func refuses(text: String, cause: String) {
    #expect(problem { try decoded(text.latin1) }?.description.contains(cause) == true)
  }

  @Test func notesWhatFollowsPlainSamples() throws {
    #expect(try decoded("P1 1 1 0\nP1 1 1 0\n".latin1).warnings.joined().contains("a second picture"))
    #expect(try decoded("P2 1 1 9 1 2\n".latin1).warnings.joined().contains("more samples"))
  }

  @Test func plainSamplesMayCrossTheReadersBlocks() throws {
    let text = "P2 5000 1 255\n" + String(repeating: "123 ", count: 5000)
    #expect(try Picture(decoding: text.latin1).bytes == [UInt8](repeating: 123, count: 5000))
  }

  @Test(arguments: files.map(\.text))
  func survivesMutations(text: String) throws {
    #expect(try refusalsAmongMutations(of: text.latin1) > 0)
  }
}
