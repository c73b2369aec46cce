import ImgDSL
import ImgWorkbench

// `Page/types.d.ts` describes the same messages for the page.

/// A part of a text, in UTF-16 units.
struct Stretch: Encodable {
  let start: Int
  let end: Int

  init(_ bytes: Range<Int>, in positions: TextPositions) {
    (start, end) = (positions.utf16Offset(of: bytes.lowerBound), positions.utf16Offset(of: bytes.upperBound))
  }
}

struct TextMessage: Codable {
  let text: String
}

struct ProblemMessage: Encodable {
  struct Fix: Encodable {
    struct Edit: Encodable {
      let start: Int
      let end: Int
      let text: String
    }

    let title: String
    let edits: [Edit]
  }

  var place: Stretch?
  var isError = false
  let message: String
  var hint: String?
  var fixes: [Fix] = []
}

extension ProblemMessage {
  init(_ problem: RecipeDocument.Problem, in positions: TextPositions) {
    let fixes = problem.fixes.map { fix in
      let edits = fix.edits.map { edit in
        let place = Stretch(edit.range, in: positions)
        return Fix.Edit(start: place.start, end: place.end, text: edit.text)
      }
      return Fix(title: fix.title, edits: edits)
    }
    self.init(
      place: Stretch(problem.range, in: positions), isError: problem.isError, message: problem.message,
      hint: problem.hint, fixes: fixes)
  }

  /// - Parameter diagnostics: What evaluating the sketch gave.
  static func all(_ diagnostics: [Recipe.Diagnostic], in sketch: Easel.Sketch) -> [ProblemMessage] {
    let positions = TextPositions(sketch.text)
    return diagnostics.map { diagnostic in
      ProblemMessage(
        place: diagnostic.range(inRecipeNamed: sketch.path).map { Stretch($0, in: positions) },
        isError: diagnostic.isError, message: diagnostic.message, hint: diagnostic.hint)
    }
  }
}

struct AnalysisMessage: Encodable {
  struct Token: Encodable {
    let start: Int
    let end: Int
    let kind: String
  }

  let tokens: [Token]
  let problems: [ProblemMessage]

  init(_ document: RecipeDocument) {
    let positions = TextPositions(document.text)
    tokens = Highlight.all(in: document.text).map { highlight in
      let place = Stretch(highlight.range, in: positions)
      return Token(start: place.start, end: place.end, kind: highlight.kind.rawValue)
    }
    problems = document.problems.map { ProblemMessage($0, in: positions) }
  }
}

struct AssistanceMessage: Encodable {
  struct Suggestion: Encodable {
    let label: String
    let insertion: String
    let kind: String
    let detail: String
    let summary: String
  }

  struct Signature: Encodable {
    let label: String
    let active: Stretch?
    let summary: String
  }

  private static let mostSuggestions: Int = 100

  let replacing: Stretch
  let suggestions: [Suggestion]
  /// Whether the word that the suggestions would replace makes sense as it stands.
  let isFinished: Bool
  let signature: Signature?

  init(_ document: RecipeDocument, atUTF16 place: Int) {
    let positions = TextPositions(document.text)
    let offset = positions.byteOffset(ofUTF16: place)
    let completions = document.completions(at: offset)
    replacing = Stretch(completions.replacing, in: positions)
    suggestions = completions.items.prefix(Self.mostSuggestions).map {
      Suggestion(
        label: $0.label, insertion: $0.insertion, kind: $0.kind.rawValue, detail: $0.detail,
        summary: $0.summary)
    }
    func line(of offset: Int) -> Int { positions.position(of: offset).line }
    // Finding the problems runs the recipe, so a caret that only moves is spared that.
    isFinished =
      !suggestions.isEmpty && !completions.replacing.isEmpty
      && !document.problems.contains {
        $0.isError
          && (line(of: $0.range.lowerBound)...line(of: $0.range.upperBound)).contains(line(of: offset))
      }
    signature = document.signatureHelp(at: offset).map { help in
      let active = help.activeParameter.flatMap { help.parameters.dropFirst($0).first }
      return Signature(
        label: help.label, active: active.map { Stretch($0.range, in: TextPositions(help.label)) },
        summary: active.flatMap { $0.summary.isEmpty ? nil : $0.summary } ?? help.summary)
    }
  }
}
