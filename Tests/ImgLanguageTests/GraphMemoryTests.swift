import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem
import Testing

@Suite struct GraphMemoryTests {
  /// Gives a cube of 33 for any path, which is 431 KB of tables, and counts the calls.
  private final class Cubes: EvaluationHost {
    var graphByteLimit: Int
    private(set) var callCount = 0
    private var cubes: [String: ColorLookupTable] = [:]

    init(megabytes: Int) { graphByteLimit = megabytes << 20 }

    func contents(ofRecipeAt path: String) -> [UInt8] { [] }
    func identity(ofRecipeAt path: String) -> String { path }
    func image(at path: String, frame: Int?) -> ImageGraph { .empty }

    func lookupTable(at path: String) -> ColorLookupTable {
      callCount += 1
      if let known = cubes[path] { return known }
      var values = [Float](repeating: 0, count: 3 * 33 * 33 * 33)
      for channel in 0..<3 { values[channel] = Float(3 * cubes.count + channel + 1) }
      let cube = ColorLookupTable(cube: .init(size: 33, values: values))
      cubes[path] = cube
      return cube
    }

    func refusal(of text: String) -> Diagnostic? {
      do {
        _ = try CheckedRecipe(SourceFile(name: "t.fx", text: text), host: self).evaluate(
          input: picture, overrides: [:], host: self)
        return nil
      } catch {
        return error.diagnostics.first
      }
    }
  }

  /// `f0` is the step, and each further one calls the last twice.
  private func doubling(_ step: String, times: Int) -> String {
    "def f0 = \(step)\n" + (1...times).map { "def f\($0) = f\($0 - 1) | f\($0 - 1)\n" }.joined() + "f\(times)"
  }

  @Test func equalTablesCountOnceAndOthersEach() {
    #expect(Cubes(megabytes: 4).refusal(of: #"repeat(40, lut("a.cube"))"#) == nil)
    let refusal = Cubes(megabytes: 4).refusal(
      of: (0..<12).map { #"lut("\#($0).cube")"# }.joined(separator: " | "))
    #expect(refusal?.message.contains("limit of 4 MB") == true && refusal?.remedy == .raiseMemoryLimit)
  }

  @Test func aGraphBoundToPassTheNodeLimitIsNotBuilt() {
    let host = Cubes(megabytes: 1 << 20)
    #expect(
      host.refusal(of: doubling(#"lut("a.cube") | droste"#, times: 14))?.message.contains("100,000") == true)
    // Reaching the limit would take more than 2,000 turns.
    #expect(host.callCount < 600)
  }

  @Test func aGraphBoundToPassTheMemoryLimitIsNotBuilt() {
    let host = Cubes(megabytes: 1024)
    // Few nodes, with a long kernel.
    let step = #"lut("a.cube") | convolve(\#(Array(1...289)))"#
    #expect(
      host.refusal(of: doubling(step, times: 14))?.remedy == .raiseMemoryLimit)
    #expect(host.callCount < 600)
  }
}
