import ImgDSL
import ImgSystem

/// The text of `--stats`.
enum StatisticsReport {
  /// Processor time and peak memory are those of the whole process so far.
  static func text(_ report: WriteReport, measuring: MeasuringWork, seconds: Double) -> String {
    let work = report.computedPixels.map { "\($0.operation) \($0.count)" }
    let stored = report.storedBytes
    var rows = report.files.map { ("wrote", "\($0.name.printable): \($0.shape)") }
    rows += [
      ("time", "\(milliseconds(seconds)), \(milliseconds(ThisProcess.processorSeconds)) of processor time"),
      ("threads", "\(report.threadCount), \(Build.instructionSet)"),
      ("peak memory", peakMemory),
      (
        "stored",
        "\(stored.inMemory.byteCountDescription) in memory, \(stored.onDisk.byteCountDescription) on disk"
      ),
      ("decoded", (report.decodedRows + measuring.decodedRows).counted("row")),
      ("tiles", "\(report.tiles.computed) computed, \(report.tiles.reused) reused"),
      ("pixels", work.isEmpty ? "none computed" : work.joined(separator: ", ")),
    ]
    if measuring.count > 0 { rows.append(("measured", measuring.count.counted("value"))) }
    return rows.map { $0.padded(to: 13) + $1 + "\n" }.joined()
  }

  static var peakMemory: String { ThisProcess.peakMemoryBytes?.byteCountDescription ?? "unknown" }

  private static func milliseconds(_ seconds: Double) -> String {
    (seconds * 1000).description(places: 1) + " ms"
  }
}
