import Testing

@testable import ImgRender

struct BufferPoolTests {
  @Test func buffersNeverOverlapAndOutliveWhatThePoolDrops() throws {
    let pool = BufferPool()
    for round in UInt8(1)...3 {
      // Together they outgrow the arena, and also what the pool keeps.
      let buffers = try (0..<60).map { try pool.buffer(byteCount: 1000 + 20_000 * $0 * Int(round)) }
      for (index, buffer) in buffers.enumerated() {
        #expect(Int(bitPattern: buffer.start) % 64 == 0)
        buffer.start.initializeMemory(as: UInt8.self, repeating: UInt8(index) + round, count: buffer.capacity)
      }
      for (index, buffer) in buffers.enumerated() {
        let ends = [0, buffer.capacity - 1].map { buffer.start.load(fromByteOffset: $0, as: UInt8.self) }
        #expect(ends == [UInt8(index) + round, UInt8(index) + round])
      }
    }
  }

  @Test func theFirstLargeBuffersLieTogetherFromTheStartOfAHugePage() throws {
    let pool = BufferPool()
    let buffers = try (0..<4).map { _ in try pool.buffer(byteCount: 1 << 17) }
    #expect(Int(bitPattern: buffers[0].start) % (2 << 20) == 0)
    #expect(buffers.map { $0.start - buffers[0].start } == [0, 1 << 17, 2 << 17, 3 << 17])
  }
}
