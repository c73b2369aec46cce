import ImgFilters
import ImgSyntax

/// Matches arguments to parameters by position and label.
extension Evaluator {
  func bind(_ call: Invocation, to callee: Callee, slots: [Slot], in context: Context) -> Binding {
    var binding = Binding(arguments: Array(repeating: nil, count: slots.count), isWhole: !call.isDamaged)
    for (position, argument) in call.arguments.enumerated() {
      let index =
        argument.label.map { callee.index(ofLabel: $0.text, in: slots) }
        ?? (position < slots.count ? position : nil)
      if let index, binding.arguments[index] == nil {
        binding.arguments[index] = argument.value
        continue
      }
      if let label = argument.label {
        let problem =
          index.map { repeated(slots[$0], in: call, context) } ?? unknown(label, of: callee, call, slots)
        fail(problem, at: label.span, in: context)
      } else if position == slots.count, !call.isDamaged {
        fail(surplus(in: call, to: callee, slots, context), at: argument.span, in: context)
      }
      binding.isWhole = false
      checkStray(argument.value, in: context)
    }
    guard binding.isWhole else { return binding }
    let missing = zip(slots, binding.arguments).filter { $0.isRequired && $1 == nil }.map(\.0)
    if let first = missing.first {
      let names = missing.prefix(8).map { TerminalText.quoted($0.name) }.listed(with: "and")
      let offer = first.choices.isEmpty ? nil : "it is one of \(first.choices.joined(separator: ", "))"
      var isMeasurement: Bool { if case .query = callee { first.name == "image" } else { false } }
      let example = isMeasurement ? "the picture is its first argument, as in '\(call.fullName)(it)'" : nil
      let hint = offer ?? (missing.count == 1 ? example : nil) ?? usage(of: call, slots)
      fail(
        .type("\(TerminalText.quoted(call.fullName)) needs a value for \(names)", hint: hint),
        at: call.name.span, in: context)
      binding.isWhole = false
    }
    return binding
  }

  private func usage(of call: Invocation, _ slots: [Slot]) -> String {
    let names = slots.prefix(20).map { String($0.name.prefix(60)) } + (slots.count > 20 ? ["..."] : [])
    return "the parameters are \(call.fullName.prefix(60))(\(names.joined(separator: ", ")))"
  }

  private func repeated(_ slot: Slot, in call: Invocation, _ context: Context) -> Problem {
    .type("\(TerminalText.quoted(slot.name)) is given twice", hint: decimalCommaHint(in: call, context))
  }

  private func surplus(in call: Invocation, to callee: Callee, _ slots: [Slot], _ context: Context) -> Problem
  {
    let most =
      slots.isEmpty ? "no arguments" : "at most \(slots.count) argument\(slots.count == 1 ? "" : "s")"
    var hint = decimalCommaHint(in: call, context) ?? (slots.isEmpty ? nil : usage(of: call, slots))
    // A module may have a filter of this name that does take them, as CSS's `grayscale(100%)`.
    if case .filter = callee, slots.isEmpty { hint = hint ?? moduleHint(for: call.name.text, in: context) }
    if case .input = call.arguments[0].value.kind {
      hint = "the image comes before the filter: 'input | \(call.fullName.prefix(60))'"
    }
    return .type(
      "\(TerminalText.quoted(call.fullName)) takes \(most), not \(call.arguments.count)", hint: hint)
  }

  private func unknown(_ label: Name, of callee: Callee, _ call: Invocation, _ slots: [Slot]) -> Problem {
    var hint = Suggestion.hint(for: label.text, among: slots.prefix(100).map(\.name))
    if case .filter(let signature) = callee {
      // The label may belong to the filter's other spelling.
      let twin = signature.filter.parameters.map(\.info).first {
        $0.name == label.text || $0.coreImageKey == label.text
      }
      let names = [twin?.name, twin?.coreImageKey].compactMap { $0 }
      if let name = names.first(where: { signature.index(ofLabel: $0) != nil }) {
        hint = "did you mean '\(name)'?"
      }
      if label.text == "inputImage" {
        hint = "the image comes before the filter: 'image | \(signature.name)(...)'"
      }
    }
    let message =
      "\(TerminalText.quoted(call.fullName)) has no parameter named \(TerminalText.quoted(label.text))"
    return .type(message, hint: hint ?? (slots.isEmpty ? "it takes no arguments" : usage(of: call, slots)))
  }

  private func decimalCommaHint(in call: Invocation, _ context: Context) -> String? {
    let hints = zip(call.arguments, call.arguments.dropFirst()).prefix(20).compactMap {
      context.file.decimalCommaHint(between: $0.value.span, and: $1.span)
    }
    // Someone who puts no space after any comma means them all as separators.
    return hints.count == 1 ? hints[0] : nil
  }
}
