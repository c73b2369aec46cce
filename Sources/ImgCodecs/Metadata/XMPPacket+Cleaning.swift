extension XMPPacket {
  /// Namespaces for thumbnails, gain maps, depth maps, sound, video and extended XMP, none of which a result has.
  private static let attachments: [String] = [
    "http://ns.adobe.com/xap/1.0/g/img/", "http://ns.adobe.com/xmp/note/",
    "http://ns.adobe.com/hdr-gain-map/",
    "http://ns.apple.com/HDRGainMap/", "http://ns.apple.com/pixeldatainfo/",
    "http://ns.google.com/photos/dd/",
    "http://ns.google.com/photos/1.0/container/", "http://ns.google.com/photos/1.0/image/",
    "http://ns.google.com/photos/1.0/depthmap/", "http://ns.google.com/photos/1.0/audio/",
  ]

  /// The starts of the names that, in other namespaces, hold such things or describe how the input was stored.
  private static let staleNames: [(namespace: String, prefix: String, names: [String])] = [
    ("http://ns.adobe.com/xap/1.0/", "xmp", ["Thumbnails", "PageInfo"]),
    (
      "http://ns.adobe.com/tiff/1.0/", "tiff",
      [
        "ImageWidth", "ImageLength", "ImageHeight", "BitsPerSample", "Compression", "Photometric",
        "SamplesPerPixel",
        "Planar", "YCbCr", "XResolution", "YResolution", "ResolutionUnit", "NativeDigest",
      ]
    ),
    (
      "http://ns.adobe.com/exif/1.0/", "exif",
      [
        "PixelXDimension", "PixelYDimension", "ColorSpace", "Components", "CompressedBits", "SubjectArea",
        "SubjectLocation", "MakerNote", "NativeDigest",
      ]
    ),
    ("http://cipa.jp/exif/1.0/", "exifEX", ["InteroperabilityIndex", "Gamma"]),
    ("http://ns.adobe.com/photoshop/1.0/", "photoshop", ["ICCProfile", "ColorMode"]),
    ("http://purl.org/dc/elements/1.1/", "dc", ["format"]),
    (
      "http://ns.google.com/photos/1.0/camera/", "GCamera",
      ["MicroVideo", "MotionPhoto", "HdrPlusMakernote", "hdrp_"]
    ),
  ]

  /// The packet for a result: upright, with no picture inside, and with no word of what the result lacks.
  var cleaned: [UInt8] {
    let edits = items.compactMap { item -> (range: Range<Int>, text: [UInt8])? in
      if isStale(item) { return (item.range, []) }
      let isOrientation =
        item.name == "Orientation" && ["tiff", "http://ns.adobe.com/tiff/1.0/"].contains(item.namespace)
      return isOrientation && !item.value.isEmpty ? (item.value, "1".latin1) : nil
    }
    let isBare = items.contains { $0.isRDF("RDF") } && bytes.firstOffset(of: "<?xpacket") == nil
    return isBare ? Self.wrapped(replacing(edits, within: items[0].range)) : replacing(edits)
  }

  static func wrapped(_ root: [UInt8]) -> [UInt8] {
    Array("<?xpacket begin=\"\u{FEFF}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>".utf8) + root
      + "<?xpacket end=\"w\"?>".utf8
  }

  private func isStale(_ item: Item) -> Bool {
    let namespace = item.isDeclaration ? bytes[item.value].prefix(256).text : item.namespace
    if Self.attachments.contains(where: namespace.hasPrefix) { return true }
    if item.isDeclaration { return false }
    return bytes[item.value].prefix(1000).startsEncodedPicture
      || Self.staleNames.contains {
        (namespace == $0.namespace || namespace == $0.prefix) && $0.names.contains(where: item.name.hasPrefix)
      }
  }
}
