import ImgSystem
import ImgWorkbench

/// What a terminal says about itself.
struct TerminalReport {
  private static let patienceSeconds: Double = 0.5

  private(set) var hasSixel = false
  /// How many colours a sixel picture may have.
  private(set) var colorRegisterCount: Int?
  private(set) var cell: PixelSize?

  init() {}

  /// Every terminal answers the request for its attributes, so that goes last and ends the wait.
  init(asking keyboard: Keyboard, aboutSixel: Bool) {
    var typed: [UInt8] = []
    TerminalMode.readingKeys {
      try? Console.output.write("\u{1B}[16t" + (aboutSixel ? "\u{1B}[?1;1;0S" : "") + "\u{1B}[c")
      let stopwatch = Stopwatch()
      while stopwatch.seconds < Self.patienceSeconds {
        let event = keyboard.next(timeoutMilliseconds: 100)
        if event == .end { return }
        guard case .byte(let byte) = event else { continue }
        typed.append(byte)
        if takeReply(from: &typed) { return }
      }
    }
    keyboard.putBack(typed)
  }

  /// Removes a reply from the end of the bytes, and says whether it was the last.
  private mutating func takeReply(from bytes: inout [UInt8]) -> Bool {
    guard let start = bytes.suffix(200).lastIndex(of: 0x1B) else { return false }
    let reply = String(decoding: bytes[(start + 1)...], as: UTF8.self)
    let numbers = reply.split { !$0.isNumber }.compactMap { Int($0) }
    let isAttributes = reply.hasPrefix("[?") && reply.hasSuffix("c")
    if isAttributes {
      hasSixel = numbers.dropFirst().contains(4)
    } else if reply.hasPrefix("[6;"), reply.hasSuffix("t") {
      if numbers.count == 3, numbers.allSatisfy((1...500).contains) {
        cell = PixelSize(width: numbers[2], height: numbers[1])
      }
    } else if reply.hasPrefix("[?"), reply.hasSuffix("S") {
      // XTSMGRAPHICS: item 1 is the colour registers, and status 0 is success.
      if numbers.count == 3, numbers.starts(with: [1, 0]), numbers[2] > 0 { colorRegisterCount = numbers[2] }
    } else {
      return false
    }
    bytes.removeSubrange(start...)
    return isAttributes
  }
}
