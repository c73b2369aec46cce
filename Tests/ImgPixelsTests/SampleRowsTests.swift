import ImgPixels
import TestSupport
import Testing

struct SampleRowsTests {
  private func rows<Sample, Value>(
    _ samples: inout [Sample], width: Int, channels: Int, bits: Int, _ body: (SampleRows) throws -> Value
  ) throws -> Value {
    let height = samples.count / width / channels
    return try samples.withUnsafeMutableBytes { bytes in
      try body(
        SampleRows(
          start: #require(bytes.baseAddress), width: width, height: height, bytesPerRow: bytes.count / height,
          channelCount: channels, bits: bits))
    }
  }

  @Test func boxesAtTheEdgesAverageWhatTheyHave() throws {
    var (samples, means): ([UInt8], [UInt8]) = ([0, 10, 255, 20, 31, 254, 7, 9, 100], [0, 0, 0, 0])
    try rows(&samples, width: 3, channels: 1, bits: 8) { source in
      try rows(&means, width: 2, channels: 1, bits: 8) { source.average(across: 2, down: 2, into: $0) }
    }
    #expect(means == [15, 255, 8, 100])
  }

  @Test(arguments: [1, 2, 3, 4, 8], [1, 3, 4])
  func everyBoxIsItsRoundedMean(side: Int, channels: Int) throws {
    var random = SeededGenerator(seed: side)
    let (width, height) = (301, 11)
    var samples = (0..<width * height * channels).map { _ in UInt8.random(in: 128...255, using: &random) }
    let columns = stride(from: 0, to: width, by: side).map { $0..<min($0 + side, width) }
    var expected: [UInt8] = []
    for top in stride(from: 0, to: height, by: side) {
      for xs in columns {
        for channel in 0..<channels {
          let places = (top..<min(top + side, height)).flatMap { y in xs.map { y * width + $0 } }
          let sum = places.map { Double(samples[$0 * channels + channel]) }.reduce(0, +)
          expected.append(UInt8((sum / Double(places.count)).rounded()))
        }
      }
    }
    var means = expected.map { _ in UInt8(0) }
    try rows(&samples, width: width, channels: channels, bits: 8) { source in
      try rows(&means, width: columns.count, channels: channels, bits: 8) {
        source.average(across: side, down: side, into: $0)
      }
    }
    #expect(means == expected)
  }

  @Test(arguments: [false, true])
  func tenBitsAreStretchedToSixteen(isPremultiplied: Bool) throws {
    var (samples, copy): ([UInt16], [UInt16]) = (
      [0, 341, 1023, 1023, 0, 100, 341, 341], Array(repeating: 0, count: 8)
    )
    try rows(&samples, width: 2, channels: 4, bits: 10) {
      $0.copy(row: 0, as: .rgba, isPremultiplied: isPremultiplied, to: &copy)
    }
    #expect(copy[..<4] == [0, 21_845, 65_535, 65_535])
    #expect(copy[4...] == (isPremultiplied ? [0, 19_218, 65_535, 21_845] : [0, 6406, 21_845, 21_845]))
  }
}
