import CCodecs

extension ImageFormat {
  package static let raw: ImageFormat = ImageFormat(
    name: "raw", description: "camera raw",
    extensions: [
      "dng", "cr2", "cr3", "crw", "nef", "nrw", "arw", "sr2", "srf", "raf", "orf", "ori", "rw2", "rwl", "pef",
      "srw",
      "mrw", "3fr", "fff", "iiq", "mos", "mef", "erf", "dcr", "kdc",
    ],
    phrase: "a raw photograph", hasSignature: { RawSignature.matches($0) },
    hasDeepSignature: { start, source in tiff.hasSignature(start) && RawDirectories(source)?.isRaw == true },
    library: Library(debianPackage: "libraw-dev") { imgdsl_raw_is_available() },
    makeDecoder: { try RawDecoder($0, options: $1) }, substitute: { .jpeg }, folderRule: .onRequest)
}

/// The raw files that their first bytes give away. The others start as any TIFF file does.
enum RawSignature {
  static let fujifilm: String = "FUJIFILMCCD-RAW"
  static let panasonic: String = "IIU\0"
  /// With Olympus's three, Canon's old one and Minolta's.
  private static let prefixes: [String] = [
    fujifilm, panasonic, "IIRO\u{8}\0", "IIRS\u{8}\0", "MMOR\0\0", "II\u{1A}\0\0\0HEAPCCDR", "\0MRM",
  ]

  static func matches(_ start: [UInt8]) -> Bool {
    // Canon and Phase One put their marks after TIFF's header.
    let isMarkedTIFF =
      start.has("II*\0")
      && (start.has("CR\u{2}", at: 8) || start.has("IIII", at: 8) && start.has("waR", at: 13))
    return isMarkedTIFF || start.hasMediaBrand("crx ") || prefixes.contains { start.has($0) }
  }
}
