import ImgFilters
import ReferenceEvaluator

extension ImageGraph {
  /// What a filter says when it refuses.
  func refusal(by name: String, _ arguments: [String: Argument] = [:]) -> String {
    do { _ = try through(name, arguments, environment: TrialEnvironment()) } catch {
      return (error as? FilterError)?.message ?? ""
    }
    return "no refusal"
  }

  static func plain(_ hex: Int, alpha: Double = 1, width: Int = 1, height: Int = 1) -> ImageGraph {
    ImageGraph(
      extent: PixelRect(width: width, height: height), encoded: ColorValue(hex: hex, alpha: alpha).encoded)
  }

  var dimensions: [Int] { [extent.width, extent.height] }

  /// One channel's 8-bit levels, in rows from the top.
  func levelRows(channel: Int = 0) throws -> [[Int]] {
    let pixels = try Rendered(self)
    return (0..<extent.height).map { y in (0..<extent.width).map { pixels.levels($0, y)[channel] } }
  }
}
