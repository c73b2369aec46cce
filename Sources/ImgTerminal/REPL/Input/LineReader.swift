import ImgDSL

enum LineInput {
  /// Without its line end. Plain input need not be valid UTF-8.
  case line([UInt8])
  case interrupt
  case end
}

protocol LineReader {
  /// - Parameter complete: Given the line up to the cursor.
  func readLine(prompt: String, complete: @escaping (String) -> WordCompletion) -> LineInput

  /// Adds a line to the history, if there is one.
  func remember(_ line: String)

  /// Starts the next line with text that can be edited. False if lines cannot be edited here.
  func prefill(with text: String) -> Bool
}

/// Reads a script, or a terminal that does its own line editing.
struct PlainLineReader: LineReader {
  let keyboard: Keyboard
  let showsPrompt: Bool

  func remember(_ line: String) {}
  func prefill(with text: String) -> Bool { false }

  func readLine(prompt: String, complete: @escaping (String) -> WordCompletion) -> LineInput {
    if showsPrompt { try? Console.output.write(prompt) }
    var line: [UInt8] = []
    while true {
      switch keyboard.next() {
      case .byte(UInt8(ascii: "\n")): return .line(line.last == UInt8(ascii: "\r") ? line.dropLast() : line)
      // One byte too many is enough for the parser to refuse the line.
      case .byte(let byte): if line.count <= RecipeText.byteLimit { line.append(byte) }
      case .redraw(wasSuspended: true): try? Console.output.write(prompt)
      case .redraw, .timeout: break
      case .interrupt: return .interrupt
      case .end: return line.isEmpty ? .end : .line(line)
      }
    }
  }
}
