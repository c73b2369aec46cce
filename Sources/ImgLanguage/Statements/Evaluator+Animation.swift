import ImgFilters
import ImgSyntax
import ImgSystem

/// `animate`, and the values that tell one frame from another.
extension Evaluator {
  static let momentValues: [String] = ["frame", "frames", "time", "progress"]

  private static let settingHints: [String: String] = [
    "duration": "write 'frames = seconds * rate, fps = rate'",
    "delay": "'fps' says how many frames make a second",
    "loops": "did you mean 'loop'?", "repeat": "did you mean 'loop'?", "count": "did you mean 'frames'?",
    "rate": "did you mean 'fps'?", "framerate": "did you mean 'fps'?", "speed": "did you mean 'fps'?",
  ]

  /// One of ``momentValues``.
  func momentValue(_ word: String) throws(Problem) -> Value {
    guard mode == .running else { return .unknown(.number) }
    guard !options.isOnStandIn, !options.findsTimeline else {
      return .unknown(.number, wait: waits.endlessTicket())
    }
    let moment = options.host.moment
    let values: [String: Double?] = [
      "frame": Double(moment.frame), "frames": moment.frameCount.map(Double.init), "time": moment.time,
      "progress": moment.progress,
    ]
    guard case let number?? = values[word] else {
      throw .value(
        "'\(word)' is not known in a stream, which may go on for ever", hint: "use 'frame' or 'time'")
    }
    return Value(number)
  }

  func animate(_ written: [Statement.Setting], at span: Span, in context: Context) {
    let location = context.location(span)
    if mode == .checking {
      if let earlier = findings.animate, !options.isInteractive {
        let note = Diagnostic.Note("the other is here", at: earlier)
        log.add(Diagnostic(.error, "a recipe can have only one 'animate'", at: location, notes: [note]))
        log.failures += 1
      }
      findings.animate = location
    }
    var (settings, given) = (AnimationSettings(location: location), Set<String>())
    for (name, expression) in written {
      guard let setting = AnimationSettings.Name(rawValue: name.text) else {
        let names = AnimationSettings.Name.allCases.map(\.rawValue)
        let hint = Self.settingHints[name.text] ?? Suggestion.hint(for: name.text, among: names)
        let message = "'animate' has no setting named \(TerminalText.quoted(name.text))"
        fail(.type(message, hint: hint ?? "it has \(names.listed(with: "and"))"), at: name.span, in: context)
        checkStray(expression, in: context)
        continue
      }
      if !given.insert(name.text).inserted {
        fail(.type("'\(setting)' is given twice"), at: name.span, in: context)
      }
      let (failuresBefore, value) = (log.failures, evaluate(expression, in: context))
      do throws(Problem) {
        try settings.read(value, as: setting)
        if mode == .running, options.findsTimeline, !value.isKnown, log.failures == failuresBefore {
          throw .value(
            "'\(setting)' cannot depend on the frame, the time or a measurement",
            hint: "the frames are counted before any is made; use numbers, params and the picture's size")
        }
      } catch {
        fail(error, at: expression.span, in: context)
      }
    }
    results.animation = settings
  }
}
