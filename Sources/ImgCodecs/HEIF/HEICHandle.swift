import CCodecs

/// A file that libheif has opened.
final class HEICHandle {
  private let handle: OpaquePointer
  /// libheif reads from it as long as it lives.
  private let container: HEIFContainer

  init(_ container: HEIFContainer) throws(FileProblem) {
    guard let handle = imgdsl_heif_create() else { throw .outOfMemory }
    self.handle = handle
    self.container = container
    container.hideToneMaps()
    try check(imgdsl_heif_open(handle, container.file.start, container.count))
  }

  deinit { imgdsl_heif_destroy(handle) }

  /// The items that are no tile, thumbnail or auxiliary picture.
  var pictures: [Int] {
    var items = [UInt32](repeating: 0, count: 10_000)
    let count = imgdsl_heif_list(handle, &items, Int32(items.count))
    return items.prefix(Int(max(count, 0))).map(Int.init)
  }

  /// The header's attachments are valid while this object lives.
  func select(_ item: Int) throws(FileProblem) -> imgdsl_heif_header {
    var header = imgdsl_heif_header()
    try check(imgdsl_heif_select(handle, UInt32(item), &header))
    return header
  }

  func decode(threadCount: Int) throws(FileProblem) -> LibraryPixels {
    var samples = imgdsl_samples()
    try check(imgdsl_heif_decode(handle, Int32(threadCount), &samples))
    return try LibraryPixels(samples, owner: self, format: .heic)
  }

  private func check(_ failure: imgdsl_failure?) throws(FileProblem) {
    guard let failure else { return }
    let cause = String(cString: failure).split(whereSeparator: \.isNewline).joined(separator: " ")
    throw imgdsl_heif_is_unsupported(handle)
      ? .unsupported(.heic, feature: cause) : .damaged(.heic, cause: cause)
  }
}
