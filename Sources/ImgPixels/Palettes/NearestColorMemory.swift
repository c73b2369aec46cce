/// The last answer of a search for each small cube of colours, which is a good guess for the next.
struct NearestColorMemory {
  private var guesses = [UInt8](repeating: 0, count: 1 << 16)

  @inline(__always) mutating func nearest(
    to target: ColorPoint, mustBeOpaque: Bool, in search: NearestColorSearch
  ) -> Int {
    // Adding a little more than 2^26 leaves an eighth of each coordinate in the low bits.
    let cube = unsafeBitCast(target + 67_109_376, to: SIMD4<UInt32>.self)
    let key = cube.x &+ cube.y << 5 &+ cube.z << 10 &+ cube.w &* 40_503
    let slot = Int(key & 0xFFFF)
    let index = search.nearest(to: target, mustBeOpaque: mustBeOpaque, guess: Int(guesses[slot]))
    guesses[slot] = UInt8(truncatingIfNeeded: index)
    return index
  }
}
