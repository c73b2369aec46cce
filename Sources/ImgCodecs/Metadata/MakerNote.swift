/// The layout of one maker's notes. Any other maker's may hold a preview or point to one, and is left out.
private struct MakerNoteLayout {
  /// What the note starts with.
  let signature: String
  let directoryOffset: Int
  /// What offsets count from, as a place in the note. Nil means the start of the EXIF data.
  var base: Int?
  /// Nil means the order of the EXIF data.
  var isBigEndian: Bool?
  /// The field that holds a preview or says where it is.
  var previewTag: Int?

  /// Canon's have no signature.
  static let canon = MakerNoteLayout(signature: "", directoryOffset: 0, previewTag: 0xB6)
  static let others: [MakerNoteLayout] = [
    .init(signature: "Apple iOS\0", directoryOffset: 14, base: 0, isBigEndian: true),
    .init(signature: "FUJIFILM", directoryOffset: 12, base: 0, isBigEndian: false),
    .init(signature: "Nikon\0\u{2}", directoryOffset: 18, base: 10, previewTag: 0x11),
    .init(signature: "Panasonic\0", directoryOffset: 12),
    .init(signature: "SONY ", directoryOffset: 12, previewTag: 0x2001),
  ]
}

extension ImageMetadata {
  /// Whether the maker note is known to have no preview, and to point to nothing outside itself.
  var hasPortableMakerNote: Bool {
    guard let field = tags.children[Tag.exif]?.fields[Tag.makerNote], field.type == 7, !field.holdsPicture,
      let place = makerNoteOffset, (8..<1 << 16).contains(place)
    else { return false }
    let (note, isCanons) = (field.bytes, tags.fields[Tag.make]?.text?.hasPrefix("Canon") == true)
    guard
      let layout = MakerNoteLayout.others.first(where: { note.has($0.signature) })
        ?? (isCanons ? .canon : nil)
    else { return false }
    let isBigEndian = layout.isBigEndian ?? layout.base.map { note.has("MM", at: $0) } ?? isBigEndian
    func integer(_ offset: Int, _ size: Int) -> Int {
      note.integer(at: offset, size: size, isBigEndian: isBigEndian)
    }
    let (first, count) = (layout.directoryOffset + 2, integer(layout.directoryOffset, 2))
    return count > 0 && first + 12 * count <= note.count
      && stride(from: first, to: first + 12 * count, by: 12).allSatisfy { entry in
        let size =
          integer(entry + 4, 4) * (TagDirectory.Field.sizes(ofType: integer(entry + 2, 2))?.value ?? 0)
        let start = integer(entry + 8, 4) + (layout.base ?? -place)
        return integer(entry, 2) != layout.previewTag
          && (size <= 4 || start >= 0 && start + size <= note.count)
      }
  }
}
