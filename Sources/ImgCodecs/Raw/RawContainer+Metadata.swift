import CCodecs
import ImgPixels

extension RawContainer {
  /// What is still true of the developed picture.
  ///
  /// The maker note is left out, since it holds previews and describes the sensor's data. So is XMP, whose
  /// settings a raw converter would apply to the result.
  func metadata(with facts: imgdsl_raw_facts) throws(FileProblem) -> ImageMetadata {
    let metadata = try storedMetadata()
    let (main, artist, copyright) = (metadata.tags.fields, metadata.artist, metadata.copyright)
    // Panasonic gives low numbers meanings of its own.
    var fields = main.filter { Tag.descriptive.contains($0.key) && $0.key > 255 }
    var exif = metadata.tags.children[Tag.exif]?.fields ?? [:]
    exif.merge(main.filter { Tag.camera.contains($0.key) || Tag.captureTimes.contains($0.key) }) { own, _ in
      own
    }
    exif = exif.filter { ![Tag.makerNote, Tag.sensorPattern].contains($0.key) && $0.key < Tag.dngVersion }

    func text(_ pointer: UnsafePointer<CChar>?) -> TagDirectory.Field? {
      pointer.map(String.init(cString:)).flatMap { $0.isEmpty ? nil : .text($0) }
    }
    func number(_ value: Double) -> TagDirectory.Field? {
      (1e-6...1e6).contains(value) ? .rational(value) : nil
    }
    let named: [Int: TagDirectory.Field?] = [
      Tag.make: text(facts.make), Tag.model: text(facts.model), Tag.copyright: copyright.map { .text($0) },
      Tag.artist: artist.map { .text($0) } ?? text(facts.artist),
    ]
    let isBrief = (1e-6..<0.3).contains(facts.seconds)
    let fraction = [UInt8](littleEndian: 1, Int(saturating: 1 / facts.seconds), size: 4)
    let measured: [Int: TagDirectory.Field?] = [
      Tag.captureTime: text(facts.capture_time), 42036: text(facts.lens), 33437: number(facts.f_number),
      33434: isBrief ? TagDirectory.Field(type: 5, bytes: fraction) : number(facts.seconds),
      37386: number(facts.focal_length),
      34855: (1...65_535).contains(facts.iso) ? .shorts([Int(facts.iso)]) : nil,
    ]
    for (tag, field) in named where fields[tag]?.text == nil { fields[tag] = field }
    // Where there is EXIF, LibRaw's time may be that of the last change.
    for (tag, field) in measured where exif[tag] == nil && (tag != Tag.captureTime || exif.isEmpty) {
      exif[tag] = field
    }
    fields[Tag.orientation] = .shorts([Int(facts.orientation)])

    var kept = ImageMetadata()
    kept.tags = TagDirectory(fields: fields, children: [Tag.exif: TagDirectory(fields: exif)])
    kept.tags.children[Tag.gps] = metadata.tags.children[Tag.gps]
    kept.isBigEndian = metadata.isBigEndian
    return kept
  }

  private func storedMetadata() throws(FileProblem) -> ImageMetadata {
    var metadata = ImageMetadata()
    if start.has(RawSignature.fujifilm) {
      // Its EXIF is that of its preview.
      let preview = try source.bytes(
        at: start.integer(at: 84, size: 4), count: min(start.integer(at: 88, size: 4), 16 << 20))
      return (try? JPEGStructure(ByteSource(bytes: preview)).metadata) ?? metadata
    }
    if start.has("ftyp", at: 4) { return try canonMetadata() }
    guard directories != nil, var reader = TagReader(source) else { return metadata }
    let wanted = Tag.descriptive.union(Tag.camera).union(Tag.captureTimes).union([Tag.xmp])
    let directory = reader.directory(at: reader.firstOffset, isWanted: wanted.contains)
    metadata.setTags(directory, from: reader)
    metadata.xmp = directory.fields[Tag.xmp]?.bytes
    return metadata
  }

  /// CR3 keeps each directory as a TIFF file of its own, in a box in a `uuid` box in `moov`.
  private func canonMetadata() throws(FileProblem) -> ImageMetadata {
    var metadata = ImageMetadata()
    guard let movie = try boxes().first(where: { $0.type == "moov" }),
      let canon = try boxes(in: movie.content).first(where: { $0.type == "uuid" })
    else { return metadata }
    for box in try boxes(in: canon.content.dropFirst(16)) where ["CMT1", "CMT2", "CMT4"].contains(box.type) {
      var part = ImageMetadata()
      part.setEXIF(try source.bytes(at: box.content.lowerBound, count: min(box.content.count, 1 << 20)))
      if box.type == "CMT1" {
        (metadata.tags.fields, metadata.isBigEndian) = (part.tags.fields, part.isBigEndian)
      } else {
        metadata.tags.children[box.type == "CMT2" ? Tag.exif : Tag.gps] = TagDirectory(
          fields: part.tags.fields)
      }
    }
    return metadata
  }
}
