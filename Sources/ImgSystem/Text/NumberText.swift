extension Double {
  /// Rounded to exactly `places` decimals.
  package func description(places: Int) -> String {
    let scale = (0..<places).reduce(1) { product, _ in product * 10 }
    guard let units = Int(exactly: (magnitude * Double(scale)).rounded()) else { return "\(self)" }
    let sign = self < 0 && units > 0 ? "-" : ""
    let decimals = places > 0 ? "." + String(scale + units % scale).dropFirst() : ""
    return "\(sign)\(units / scale)\(decimals)"
  }
}

extension Int {
  /// Such as "12.5 MB", in the powers of 1024 that `--memory` takes.
  package var byteCountDescription: String {
    var size = Double(self)
    var unit = "bytes"
    for larger in ["KB", "MB", "GB", "TB"] where size >= 1024 {
      size /= 1024
      unit = larger
    }
    return self < 1024 ? counted("byte") : "\(size.description(places: 1)) \(unit)"
  }

  /// Such as "1 file" or "2 files".
  package func counted(_ noun: String, plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}
