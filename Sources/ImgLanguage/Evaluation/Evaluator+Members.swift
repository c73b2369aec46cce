import ImgFilters
import ImgSyntax

extension Value {
  static let sizeMembers = ["width", "height"]
  static let channelMembers = [
    "r", "g", "b", "a", "rgb", "rgba", "luma", "light", "hue", "saturation", "lightness",
  ]
  static let imageMembers = sizeMembers + ["name"]
}

extension Evaluator {
  private static let operationsPerColorModel = 20

  func access(_ base: Expression, _ accessors: [Expression.Accessor], in context: Context) -> Value {
    let qualified = moduleMember(base, accessors[0], in: context)
    var value = qualified ?? evaluate(base, in: context)
    for accessor in accessors.dropFirst(qualified == nil ? 0 : 1) {
      switch accessor {
      case .member(let name):
        do { value = try member(name, of: value, in: context) } catch {
          value = fail(error, at: name.span, in: context)
        }
        charge(steps: value.varies ? EvaluationLimits.stepsPerPixelOperation : 1, at: name.span, in: context)
        if value.varies, ["hue", "saturation", "light", "lightness"].contains(name.text) {
          budget.pixelOperations += Self.operationsPerColorModel
        }
      case .index(let expression):
        let index = evaluate(expression, in: context)
        do { value = try element(at: index, of: value) } catch {
          value = fail(error, at: expression.span, in: context)
        }
      }
    }
    return value
  }

  func member(_ word: Name, of value: Value, in context: Context) throws(Problem) -> Value {
    let name = word.text
    if Value.sizeMembers.contains(name), value.fits(.image) {
      results.firstSizeRead = results.firstSizeRead ?? context.location(word.span)
      return try size(name, of: value)
    }
    if name == "name", value.fits(.image) { return fileName(of: value, at: context.location(word.span)) }
    guard Value.channelMembers.contains(name), value.fits(.image, .color) else {
      let members =
        (value.fits(.image) ? Value.imageMembers : [])
        + (value.fits(.image, .color) ? Value.channelMembers : [])
      // A value of no known type may be what an error left behind.
      if value.type == nil && log.failures > 0 { return value }
      throw .type(
        "\(value.noun) has no member \(TerminalText.quoted(name))",
        hint: Self.hint(forMember: name, among: members, of: value))
    }
    guard let channels = try channels(of: value, member: word, in: context) else {
      return name.hasPrefix("rgb")
        ? .list(ValueList(Array(repeating: .unknown(.number), count: name.count))) : .unknown(.number)
    }
    let isLinear =
      if case .color(_, let isLinear) = value { isLinear } else { context.pixel?.form == .linear }
    var encoded: [Magnitude] { isLinear ? channels.prefix(3).map(\.encoded) : channels }
    switch name {
    case "rgb", "rgba": return Value(channels: channels.prefix(name.count))
    case "luma": return .number(Quantity(ColorModels.luma(of: channels)))
    case "light":
      return .number(Quantity(ColorModels.luma(of: isLinear ? channels : channels.prefix(3).map(\.decoded))))
    case "hue": return .number(Quantity(ColorModels.hue(of: encoded)))
    case "saturation": return .number(Quantity(ColorModels.saturation(of: encoded)))
    case "lightness": return .number(Quantity(ColorModels.lightness(of: encoded)))
    default: return .number(Quantity(channels[Value.channelMembers.firstIndex(of: name) ?? 0]))
    }
  }

  private static func hint(forMember name: String, among members: [String], of value: Value) -> String? {
    if value.fits(.list, .text), ["count", "length", "size"].contains(name) { return "write 'count(value)'" }
    if value.type == .list { return "its elements are '[0]', '[1]' and so on" }
    if value.fits(.image), Catalogue.signature(named: name) != nil {
      return "to apply a filter, write '| \(name)'"
    }
    guard !members.isEmpty else { return nil }
    let short = ["red": "r", "green": "g", "blue": "b", "alpha": "a", "w": "width", "h": "height"][name]
    if let short, members.contains(short) { return "did you mean '\(short)'?" }
    return Suggestion.hint(for: name, among: members) ?? "it has \(members.joined(separator: ", "))"
  }

  private func size(_ name: String, of value: Value) throws(Problem) -> Value {
    guard case .image(let image) = value else { return .unknown(.number) }
    guard !image.extent.isInfinite else { throw .infinite("an infinite image has no \(name)") }
    let pixels = name == "width" ? image.extent.width : image.extent.height
    return Value(Double(pixels))
  }

  private func channels(of value: Value, member word: Name, in context: Context) throws(Problem)
    -> [Magnitude]?
  {
    if case .color(let channels, _) = value { return channels }
    guard value.type == .image else { return nil }
    guard let pixel = context.pixel else {
      let hint =
        Catalogue.signature(named: word.text) != nil
        ? "to apply a filter, write '| \(word.text)'"
        : "as in 'map(1 - it.\(word.text))'; for the whole picture, write 'mean(it).\(word.text)'"
      throw .type("an image has '.\(word.text)' only inside 'map' and 'warp'", hint: hint)
    }
    guard case .image(let image) = value else { return value.ticket == nil ? pixel.channels(of: nil) : nil }
    if pixel.scale < 1 { return pixel.channels(of: state.miniatures?.miniature(of: image)) }
    if image.extent.area == 1, let frame = pixel.image?.extent, frame.area > 1 {
      log.warn(
        "this picture is 1 x 1, so it is transparent everywhere but at one pixel",
        at: context.location(word.span),
        hint:
          "to use its colour everywhere, stretch it first: '| resize(input.width, input.height, fit: fill)'")
    }
    return pixel.channels(of: image)
  }

  private func element(at index: Value, of value: Value) throws(Problem) -> Value {
    guard value.fits(.list, .color) else {
      let hint = value.fits(.text) ? "for a part of it, write 'slice(text, from, to)'" : nil
      throw .type("only a list has elements, and this is \(value.noun)", hint: hint)
    }
    guard index.fits(.number) else { throw .type("an index must be a number, not \(index.noun)") }
    guard !index.varies else {
      throw .type("an index cannot differ from pixel to pixel", hint: "choose with 'if'")
    }
    if case .unknown = value { return .unknown(value.elementType) }
    guard case .number(let quantity) = index, let position = quantity.magnitude.fixed else {
      return .unknown(nil)
    }
    let count = value.count ?? 4
    guard quantity.unit == nil, let whole = Int(exactly: position), (0..<count).contains(whole) else {
      let hint = count == 0 ? nil : "an index is a whole number from 0 to \(count - 1)"
      throw .value("\(value.noun) has no element \(index.literal ?? "")", hint: hint)
    }
    return value.component(whole)
  }
}

extension Problem {
  static func infinite(_ message: String) -> Problem {
    .value(message, hint: "crop it first: CICrop(inputRectangle: [x, y, width, height])")
  }
}
