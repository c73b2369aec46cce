import ImgCodecs
import ImgFilters
import ImgSyntax

/// What a picture's file says about it.
extension Evaluator {
  /// Other programs' names for the fields.
  private static let fieldSynonyms: [String: EXIFField] = [
    "camera": .model, "lens": .lensModel, "date": .captureTime, "datetime": .captureTime,
    "createdate": .captureTime,
    "author": .artist, "description": .description, "caption": .description, "shutterspeed": .exposureTime,
    "aperture": .fNumber, "isospeedratings": .sensitivity, "photographicsensitivity": .sensitivity,
  ]

  func fileName(of picture: Value, at location: SourceLocation) -> Value {
    guard mode == .running, let image = picture.image else { return .unknown(.text) }
    if let file = image.file { return .text(file.name) }
    results.firstMissingFact = results.firstMissingFact ?? location
    return options.isOnStandIn ? unknowable(.text) : .text("")
  }

  func exif(_ tag: Expression, default fallback: Expression?, of source: Expression?, in context: Context)
    -> Value
  {
    let field = field(tag, in: context)
    let standard = fallback.map { evaluate($0, in: context) } ?? .text("")
    let picture = source.map { image(evaluate($0, in: context), role: "'image'", at: $0.span, in: context) }
    let type: ValueType? = field.flatMap {
      standard.type == ($0.isNumber ? .number : .text) ? standard.type : nil
    }
    guard mode == .running, let field, let image = (picture ?? state.input).image else {
      return .unknown(type)
    }
    if image.file == nil {
      if options.isOnStandIn { return unknowable(type) }
      results.firstMissingFact = results.firstMissingFact ?? context.location(tag.span)
    }
    switch image.file?.field(field.rawValue) {
    case .text(let text):
      return text.utf8.count > EvaluationLimits.textBytes
        ? fail(.longText, at: tag.span, in: context, giving: .text)
        : charged(.text(text), at: tag.span, in: context)
    case .number(let number): return Value(number)
    case nil:
      if field.isNumber, fallback == nil { trail.missingNumberTag = field.rawValue }
      return standard
    }
  }

  private func unknowable(_ type: ValueType?) -> Value { .unknown(type, wait: waits.endlessTicket()) }

  /// Nil if it is wrong or not known.
  private func field(_ tag: Expression, in context: Context) -> EXIFField? {
    let names = EXIFField.allCases.map(\.rawValue)
    let value = evaluate(tag, in: context, choices: names)
    switch value {
    case .text(let name, _), .choice(let name):
      if let field = EXIFField(rawValue: name) { return field }
      let synonym = Self.fieldSynonyms[name.lowercased()].map { "did you mean '\($0.rawValue)'?" }
      let hint =
        synonym ?? Suggestion.hint(for: name, among: names) ?? "it reads \(names.joined(separator: ", "))"
      fail(
        .type("'exif' has no tag named \(TerminalText.quoted(name))", hint: hint), at: tag.span, in: context)
    case _ where !value.fits(.text, .choice):
      let hint = value.fits(.image) ? #"the tag comes first: 'exif("Model", image: it)'"# : nil
      fail(.type("'tag' takes text, not \(value.noun)", hint: hint), at: tag.span, in: context)
    default: break
    }
    return nil
  }
}
