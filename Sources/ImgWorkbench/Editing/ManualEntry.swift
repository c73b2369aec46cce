import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// What to tell someone about a word of a recipe. All of it is plain text.
struct ManualEntry {
  /// How it is called or defined, as a recipe would have it.
  private(set) var usage: String
  /// May be empty.
  let summary: String
  /// With ranges of UTF-8 bytes in `usage`.
  private(set) var parameters: [(name: String, range: Range<Int>, summary: String)] = []

  private static let topics: [String: LanguageTopic] = Dictionary(
    (LanguageTopic.forms + LanguageTopic.pictureFunctions + LanguageTopic.functions).map { ($0.name, $0) }
  ) { first, _ in first }

  private static let values: [String: String] = [
    "it": "The current image.", "input": "The picture that the recipe is applied to.",
    "width": "The width of the current image, in pixels.",
    "height": "The height of the current image, in pixels.",
    "x": "How far the pixel is from the left edge.", "y": "How far the pixel is from the top edge.",
    "frame": "The number of this frame, from 0.", "frames": "How many frames the animation has.",
    "time": "When this frame starts, in seconds.",
    "progress": "The frame's number divided by the number of frames.",
    "pi": "Half a turn in radians, about 3.14159.",
  ]

  init?(_ referent: Referent) {
    switch referent {
    case .symbol(let symbol): self.init(symbol)
    case .filter(let name):
      guard let filter = Catalogue.signature(named: name).map(Filter.init) else { return nil }
      self.init(
        call: name, filter.parameters.map { ($0.name, $0.usage, $0.explanation) }, summary: filter.summary)
    case .function(let name):
      guard let topic = Self.topics[name] else { return nil }
      let parts = topic.usage.dropFirst(name.count + 1).dropLast().split(separator: ",").map(\.trimmed)
      self.init(
        call: name, parts.map { (String($0.prefix { $0 != " " }), $0, "") }, summary: topic.summary + ".")
    case .parameter(let name, let owner):
      guard let entry = Self(builtIn: owner),
        let parameter = entry.parameters.first(where: { $0.name == name })
      else { return nil }
      let usage = String(decoding: Array(entry.usage.utf8)[parameter.range], as: UTF8.self)
      self.init(usage: usage, summary: parameter.summary)
    case .builtInValue(let name):
      guard let summary = Self.values[name] else { return nil }
      self.init(usage: name, summary: summary)
    case .choice: return nil
    }
  }

  init?(builtIn name: String) { self.init(Self.topics[name] == nil ? .filter(name) : .function(name)) }

  init?(module name: String) {
    guard let module = BuiltInModule.named(name) else { return nil }
    self.init(usage: "import \(name)", summary: module.summary + ".")
  }

  private init(usage: String, summary: String) { (self.usage, self.summary) = (usage, summary) }

  private init(call name: String, _ parts: [(name: String, usage: String, summary: String)], summary: String)
  {
    self.init(usage: name, summary: summary)
    for part in parts {
      usage += parameters.isEmpty ? "(" : ", "
      parameters.append(
        (part.name, usage.utf8.count..<usage.utf8.count + part.usage.utf8.count, part.summary))
      usage += part.usage
    }
    if !parts.isEmpty { usage += ")" }
  }

  private init(_ symbol: Symbol) {
    let (file, start) = (symbol.location.file, symbol.location.span.start)
    let comment =
      [.value, .param, .definition, .output].contains(symbol.kind) ? file.comment(above: start) : ""
    if let definition = symbol.definition {
      let parts = definition.parameters.map { parameter in
        let name = parameter.name.text
        return (name, name + (parameter.defaultValue.map { " = " + file.excerpt(of: $0.span) } ?? ""), "")
      }
      self.init(call: symbol.name, parts, summary: comment)
    } else if symbol.kind == .module, let entry = Self(module: symbol.name), symbol.isImportedWithoutAlias {
      self = entry
    } else {
      let keywords: [Symbol.Kind: String] = [
        .value: "let ", .param: "param ", .output: "output ", .element: "for ",
      ]
      let span = Span(symbol.kind == .module ? file.line(around: start).start : start, symbol.end)
      self.init(usage: (keywords[symbol.kind] ?? "") + file.excerpt(of: span), summary: comment)
    }
  }
}

extension Symbol {
  /// For a module: whether its name is the built-in one, and not one after `as`.
  var isImportedWithoutAlias: Bool {
    let before = location.file.bytes[..<location.span.start].suffix(200)
    return String(decoding: before, as: UTF8.self).trimmed.hasSuffix("import")
  }
}

extension Filter.Parameter {
  fileprivate var usage: String { name + (info.defaultValue.map { " = " + $0.literal } ?? "") }
  fileprivate var explanation: String { "\(summary) (\(facts.joined(separator: "; ")))" }
}

extension SourceFile {
  private static let excerptLength = 200
  private static let commentLines = 20

  /// The start of a span, on one line.
  fileprivate func excerpt(of span: Span) -> String {
    var end = min(span.end, line(around: span.start).end, span.start + Self.excerptLength)
    while end < bytes.count, UTF8.isContinuation(bytes[end]) { end -= 1 }
    return text(of: Span(span.start, end)).trimmed + (end < span.end ? " ..." : "")
  }

  /// The lines of comment that stand right above an offset's line, without their marks.
  func comment(above offset: Int) -> String {
    var (lines, current) = ([String](), line(around: offset))
    while current.start > 0, lines.count < Self.commentLines {
      current = line(around: current.start - 1)
      let text = excerpt(of: current)
      guard text.hasPrefix("#") && !text.hasPrefix("#!") || text.hasPrefix("//") else { break }
      lines.append(text.drop { $0 == text.first }.trimmed)
    }
    return lines.reversed().joined(separator: "\n")
  }
}
