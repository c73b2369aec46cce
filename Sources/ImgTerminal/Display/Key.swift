/// A key, as the full-screen views understand it.
enum Key: Equatable {
  case up, down, home, end, pageUp, pageDown, enter, reset
  /// Far with Shift, Ctrl or Alt.
  case left(isFar: Bool)
  case right(isFar: Bool)
  /// Escape, Ctrl-C, Ctrl-D or the end of the input.
  case cancel
  case redraw
  case other
}

extension Keyboard {
  func nextKey() -> Key {
    switch next() {
    case .interrupt, .end: return .cancel
    case .redraw, .timeout: return .redraw
    case .byte(0x1B): return escapedKey()
    case .byte(let byte): return Self.plainKeys[Unicode.Scalar(byte)] ?? .other
    }
  }

  private static let plainKeys: [Unicode.Scalar: Key] = [
    "\r": .enter, "\n": .enter, "\t": .down, "\u{04}": .cancel, "\u{0C}": .redraw, "q": .cancel, "r": .reset,
    "k": .up, "j": .down, "h": .left(isFar: false), "l": .right(isFar: false), "H": .left(isFar: true),
    "L": .right(isFar: true),
  ]

  private func escapedKey() -> Key {
    guard let introducer = followingByte() else { return .cancel }
    guard introducer == UInt8(ascii: "[") || introducer == UInt8(ascii: "O") else {
      putBack([introducer])
      return .cancel
    }
    var parameters = ""
    while parameters.utf8.count < 32, let byte = followingByte() {
      let isFar = parameters.contains(";")
      switch Unicode.Scalar(byte) {
      case "A": return .up
      case "B": return .down
      case "C": return .right(isFar: isFar)
      case "D": return .left(isFar: isFar)
      case "H": return .home
      case "F": return .end
      case "~":
        let keys: [String: Key] = [
          "1": .home, "7": .home, "4": .end, "8": .end, "5": .pageUp, "6": .pageDown,
        ]
        return keys[parameters] ?? .other
      case "@"..."}": return .other
      case let scalar: parameters.unicodeScalars.append(scalar)
      }
    }
    return .other
  }
}
