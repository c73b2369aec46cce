import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// The text of `--stats`.
enum StatisticsReport {
  /// Processor time and peak memory are those of the whole process so far.
  static func text(_ report: WriteReport, context: RenderContext, seconds: Double) -> String {
    let statistics = report.statistics
    let processor = ThisProcess.processorSeconds
    let work = statistics.computedPixels.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
    var rows = report.writers.map { ("wrote", "\($0.name.printable): \($0.raster.summary)") }
    rows += [
      ("time", "\(milliseconds(seconds)), \(milliseconds(processor)) of processor time"),
      ("threads", "\(statistics.threadCount), \(context.renderer.options.instructionSet.rawValue)"),
      ("peak memory", peakMemory),
      (
        "stored",
        "\(statistics.peakStoredBytes.byteCountDescription) in memory, \(statistics.spilledBytes.byteCountDescription) on disk"
      ),
      ("decoded", statistics.decodedRows.counted("row")),
      ("tiles", "\(statistics.computedTiles) computed, \(statistics.reusedTiles) reused"),
      ("pixels", work.isEmpty ? "none computed" : work.joined(separator: ", ")),
    ]
    return rows.map { $0.padded(to: 13) + $1 + "\n" }.joined()
  }

  static var peakMemory: String { ThisProcess.peakMemoryBytes?.byteCountDescription ?? "unknown" }

  private static func milliseconds(_ seconds: Double) -> String {
    (seconds * 1000).description(places: 1) + " ms"
  }
}

extension Raster {
  /// Such as "800 x 600, RGB, 8 bits".
  var summary: String { "\(width) x \(height), \(layout.name), \(8 * sampleType.byteCount) bits" }
}

extension ChannelLayout {
  var name: String { isGray ? (hasAlpha ? "gray+alpha" : "gray") : (hasAlpha ? "RGBA" : "RGB") }
}
