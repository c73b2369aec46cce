/// Names files that are in no known format, such as "a PDF document", for messages.
enum ForeignFile {
  static let text: String = "a text file"
  static let cube: String = "a .cube colour table"

  private static let prefixes: KeyValuePairs<String, String> = [
    "%PDF": "a PDF document", "%!PS": "a PostScript document",
    "\0\0\0\u{C}jP  ": "a JPEG 2000 image", "\u{FF}\u{4F}\u{FF}\u{51}": "a JPEG 2000 image",
    "8BPS": "a Photoshop document", "gimp xcf": "a GIMP document", "qoif": "a QOI image",
    "#?RADIANCE": "a Radiance HDR image", "DDS ": "a DDS texture",
    "PK\u{3}\u{4}": "a ZIP archive", "\u{1F}\u{8B}": "a gzip archive",
    "\u{7F}ELF": "a program", "\u{1A}\u{45}\u{DF}\u{A3}": "a Matroska or WebM video",
    "version https://git-lfs": "a Git LFS pointer ('git lfs pull' fetches the picture)",
  ]

  static func kind(of start: [UInt8]) -> String? {
    if start.isEmpty { return "an empty file" }
    if let known = prefixes.first(where: { start.has($0.key) }) { return known.value }
    if start.has("acsp", at: 36) { return "an ICC colour profile" }
    if start.has("ftyp", at: 4) { return "an MP4 or QuickTime video" }
    return textKind(of: start)
  }

  static func textKind(of start: [UInt8]) -> String? {
    guard start.allSatisfy({ $0 >= 32 || (9...13).contains($0) }) else { return nil }
    let lowercase = start.map { (65...90).contains($0) ? $0 + 32 : $0 }
    func mentions(_ words: String...) -> Bool { words.contains { lowercase.firstOffset(of: $0) != nil } }
    if mentions("<!doctype html", "<html", "<body") { return "an HTML page, perhaps from a failed download" }
    if mentions("<?xml") { return "an XML document" }
    return mentions("lut_1d_size", "lut_3d_size") ? cube : text
  }
}
