import ImgDSL

/// The text of `--version`.
enum VersionReport {
  static var text: String {
    let missing = Build.missingFormats.map { "\($0.title) (\($0.debianPackage))" }
    let lines = [
      "imgdsl \(Build.version)",
      "formats: "
        + Build.formats.map { $0.isWritable ? $0.title : "\($0.title) (read only)" }.joined(separator: ", "),
      missing.isEmpty ? nil : "not built in: " + missing.joined(separator: ", "),
      "colour profiles: " + (Build.hasColorProfiles ? "Little CMS" : "not built in (liblcms2-dev)"),
      "instruction set: \(Build.instructionSet)",
    ]
    return lines.compactMap { $0.map { $0 + "\n" } }.joined()
  }
}
