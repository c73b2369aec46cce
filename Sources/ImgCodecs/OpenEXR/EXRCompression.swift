/// The ways in which an OpenEXR file's chunks are compressed.
enum EXRCompression: UInt8, Sendable {
  case uncompressed, rle, zips, zip, piz, pxr24, b44, b44a, dwaa, dwab, htj2k256, htj2k32

  /// In a file without tiles.
  var rowsPerChunk: Int {
    switch self {
    case .uncompressed, .rle, .zips: 1
    case .zip, .pxr24: 16
    case .piz, .b44, .b44a, .dwaa, .htj2k32: 32
    case .dwab, .htj2k256: 256
    }
  }

  var isDWA: Bool { self == .dwaa || self == .dwab }
  var title: String { self == .uncompressed ? "uncompressed" : "\(self)".uppercased() }
}
