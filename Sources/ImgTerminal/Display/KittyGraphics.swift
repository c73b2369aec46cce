import FoundationEssentials
import ImgWorkbench

/// The graphics protocol of kitty, which Ghostty speaks too.
enum KittyGraphics {
  /// Removes the pictures on the screen and frees their memory.
  static let deletion: String = "\u{1B}_Ga=d,d=A,q=2\u{1B}\\"

  /// The protocol's limit of 4,096 characters a piece.
  private static let pieceBytes: Int = 3072
  /// Away from the small numbers that other programs give their pictures.
  private static let firstIdentifier: Int = 0x1D6_0000

  /// - Parameter rawSize: Set if the bytes are RGB samples, and not a PNG file.
  static func text(_ bytes: [UInt8], rawSize: PixelSize?, slot: Int?) -> String {
    var keys = "a=T,q=2," + (rawSize.map { "f=24,s=\($0.width),v=\($0.height)," } ?? "f=100,")
    if let slot { keys += "i=\(firstIdentifier + slot),p=1,C=1," }
    var text = ""
    text.reserveCapacity(bytes.count * 3 / 2)
    for start in stride(from: 0, to: bytes.count, by: pieceBytes) {
      let end = min(start + pieceBytes, bytes.count)
      text += "\u{1B}_G\(start == 0 ? keys : "")m=\(end < bytes.count ? 1 : 0);"
      text += base64(bytes[start..<end])
      text += "\u{1B}\\"
    }
    return text
  }
}

func base64(_ bytes: ArraySlice<UInt8>) -> String { Data(bytes).base64EncodedString() }
