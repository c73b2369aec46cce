import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

extension RecipeDocument {
  /// What could be typed at a cursor. It holds only what starts with the typed letters, so ask again after each.
  package struct Completions: Sendable {
    package struct Item: Hashable, Sendable {
      package enum Kind: String, Sendable {
        case filter, function, label, choice, value, module, member, keyword, file, folder
      }

      package let label: String
      package let insertion: String
      package let kind: Kind
      /// How it is called or defined. May be empty.
      package let detail: String
      /// May be empty.
      package let summary: String
    }

    package static let itemLimit: Int = 1000

    /// What an item's insertion takes the place of. It ends at the cursor.
    package let replacing: Range<Int>
    /// The likeliest first.
    package let items: [Item]
  }

  package func completions(at offset: Int) -> Completions {
    let (cursor, end) = (cursor(at: offset), sourceOffset(of: offset))
    if let text = cursor.openText { return completions(of: text, endingAt: end) }
    let found = cursor.completions
    let candidates = Array(found.candidates.prefix(Completions.itemLimit))
    let length = found.isInText ? 0 : found.prefix.utf8.count
    let hasColon = file.text(of: Span(end, end + 1)) == ":"
    let items = zip(candidates, cursor.referents(of: candidates)).map { candidate, referent in
      let text = candidate.text
      let entry =
        referent.flatMap(ManualEntry.init) ?? (candidate.kind == .module ? ManualEntry(module: text) : nil)
      return Completions.Item(
        label: text,
        insertion: candidate.kind != .label ? text : hasColon ? String(text.dropLast()) : text + " ",
        kind: Self.kind(of: candidate, referent), detail: entry?.usage ?? "", summary: entry?.summary ?? "")
    }
    return Completions(replacing: offsets.range(of: Span(end - length, end)), items: items)
  }

  private static func kind(of candidate: ImgLanguage.Completions.Candidate, _ referent: Referent?)
    -> Completions.Item.Kind
  {
    if case .function = referent { return .function }
    return switch candidate.kind {
    case .filter: .filter
    case .label: .label
    case .choice: .choice
    case .value: .value
    case .module: .module
    case .member: .member
    case .keyword: .keyword
    }
  }

  private func completions(of text: Cursor.OpenText, endingAt end: Int) -> Completions {
    let start = end - text.length
    if case .choice(let words) = text.purpose {
      let items = words.filter { $0.lowercased().hasPrefix(text.content.lowercased()) }.map {
        Self.item(inText: $0, .choice)
      }
      return Completions(replacing: offsets.range(of: Span(start, end)), items: items)
    }
    let slash = file.bytes[start..<end].lastIndex(of: UInt8(ascii: "/"))
    // Any text may be meant as a path, as a font's or a `let`'s is, but only a slash suggests so.
    let isPath = text.purpose != .unknown || slash != nil
    return Completions(
      replacing: offsets.range(of: Span(slash.map { $0 + 1 } ?? start, end)),
      items: isPath ? files(startingWith: FilePath(text.content), onlyRecipes: text.purpose == .recipe) : [])
  }

  private func files(startingWith typed: FilePath, onlyRecipes: Bool) -> [Completions.Item] {
    let (folder, prefix, environment) = (
      FilePath(path ?? "").folder.appending(typed.folder.text), typed.name, environment
    )
    guard !folder.text.utf8.contains(0),
      let allowed = try? environment.resolvedPath(folder.appending(".").text),
      let entries = try? FilePath(allowed).entries()
    else { return [] }
    let names = entries.filter(\.isValidUTF8).map(\.name).filter {
      $0.hasPrefix(prefix) && !(prefix.isEmpty && $0.hasPrefix("."))
    }
    var items: [Completions.Item] = []
    for name in names.sorted() where items.count < Completions.itemLimit {
      // A link may lead out of what is allowed.
      guard let place = try? environment.resolvedPath(folder.appending(name).text) else { continue }
      if FilePath(place).isFolder {
        items.append(Self.item(inText: name + "/", .folder))
      } else if !onlyRecipes || RecipeText.isRecipeName(name) {
        items.append(Self.item(inText: name, .file))
      }
    }
    return items
  }

  private static func item(inText word: String, _ kind: Completions.Item.Kind) -> Completions.Item {
    let escaped = String(RecipeFormatter.literal(for: word).unicodeScalars.dropFirst().dropLast())
    return Completions.Item(label: word, insertion: escaped, kind: kind, detail: "", summary: "")
  }
}
