#if canImport(CEditLine)
  import CEditLine
  import ImgDSL
  import ImgSystem

  /// Reads lines through libedit, with history and completion.
  final class LineEditor: LineReader {
    /// libedit's callbacks are plain functions. This is set only during a read, on the thread that they run on.
    nonisolated(unsafe) private static var reading: LineEditor?

    private var library = LibEdit()
    private let editor: OpaquePointer
    private let history: OpaquePointer
    private let historyFile = HistoryFile()
    private let keyboard: Keyboard
    private var prompt: UnsafeMutablePointer<CChar>?
    private var complete: ((String) -> WordCompletion)?
    private var wasInterrupted = false
    /// Read as if it were typed, before the keyboard.
    private var pending: ArraySlice<Unicode.Scalar> = []

    /// Nil if libedit is not installed.
    init?(keyboard: Keyboard) {
      guard LibEdit_load(&library) else { return nil }
      // Recipes are UTF-8 whatever the locale is, and libedit drops the characters that its locale lacks.
      ThisProcess.useUnicodeLocale()
      guard let history = imgdsl_history_make(&library, Int32(HistoryFile.limit)),
        let editor = imgdsl_editor_make(
          &library, history, { _ in LineEditor.reading?.prompt },
          { LineEditor.reading?.readCharacter(into: $1) ?? 0 },
          { _, _ in UInt8(LineEditor.reading?.completeWord() ?? CC_ERROR) })
      else { return nil }
      self.editor = editor
      self.history = history
      self.keyboard = keyboard
      for line in historyFile?.load() ?? [] { imgdsl_history_add(&library, history, line) }
    }

    deinit {
      library.el_end(editor)
      library.history_end(history)
    }

    func readLine(prompt text: String, complete: @escaping (String) -> WordCompletion) -> LineInput {
      (Self.reading, prompt, self.complete, wasInterrupted) = (self, strdup(text), complete, false)
      defer {
        imgdsl_editor_flush()
        free(prompt)
        (Self.reading, prompt, self.complete) = (nil, nil, nil)
      }
      library.el_resize(editor)
      var count: Int32 = 0
      let characters = library.el_gets(editor, &count)
      guard !wasInterrupted else { return .interrupt }
      guard let characters else { return .end }
      let line = String(String(cString: characters).prefix { $0 != "\n" })
      remember(line)
      return .line(Array(line.utf8))
    }

    func remember(_ line: String) {
      guard !line.allSatisfy(\.isWhitespace) else { return }
      imgdsl_history_add(&library, history, line)
      historyFile?.append(line)
    }

    func prefill(with text: String) -> Bool {
      // A control character would act as a key. Code holds one only in quotes, where its escape means the same.
      let escaped = text.unicodeScalars.map { scalar in
        scalar.properties.generalCategory == .control
          ? "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst() : String(scalar)
      }
      pending = ArraySlice(escaped.joined().unicodeScalars)
      return true
    }

    /// Gives 1 for a character, 0 at the end and -1 for Ctrl-C.
    private func readCharacter(into character: UnsafeMutablePointer<wchar_t>?) -> Int32 {
      if let scalar = pending.popFirst() {
        character?.pointee = wchar_t(scalar.value)
        return 1
      }
      // An interrupted search goes on to read the line.
      while !wasInterrupted {
        imgdsl_editor_flush()
        switch keyboard.next() {
        case .byte(let first):
          let rest = (0..<max((~first).leadingZeroBitCount - 1, 0)).compactMap { _ in keyboard.followingByte()
          }
          guard let scalar = String(validating: [first] + rest, as: UTF8.self)?.unicodeScalars.first else {
            continue
          }
          character?.pointee = wchar_t(scalar.value)
          return 1
        case .redraw(let wasSuspended):
          library.el_resize(editor)
          if wasSuspended { imgdsl_editor_redraw(&library, editor) }
        case .interrupt: wasInterrupted = true
        case .timeout: break
        case .end: return 0
        }
      }
      return -1
    }

    private func completeWord() -> Int32 {
      guard let info = library.el_line(editor)?.pointee, let start = info.buffer, let cursor = info.cursor,
        let complete
      else { return CC_ERROR }
      let typed = String(decoding: UnsafeRawBufferPointer(start: start, count: cursor - start), as: UTF8.self)
      // The indentation of pasted text.
      if typed.allSatisfy(\.isWhitespace), keyboard.hasInput { return insert("  ") }
      let completion = complete(typed)
      if !completion.insertion.isEmpty { return insert(completion.insertion) }
      guard !completion.words.isEmpty else { return CC_REFRESH_BEEP }
      imgdsl_editor_flush()
      try? Console.output.write(lines: [""] + completion.listing(columns: Console.output.columns))
      return CC_REDISPLAY
    }

    private func insert(_ text: String) -> Int32 {
      library.el_insertstr(editor, text) == 0 ? CC_REFRESH : CC_ERROR
    }
  }
#endif
