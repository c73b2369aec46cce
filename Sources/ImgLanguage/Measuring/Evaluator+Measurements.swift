import ImgFilters
import ImgSyntax

extension Evaluator {
  func apply(_ function: PictureFunction, _ binding: Binding, at span: Span, in context: Context) -> Value {
    findings.readsPictures = true
    guard binding.isWhole, let first = binding.arguments[0] else {
      for case let argument? in binding.arguments { checkStray(argument, in: context) }
      return function.unknown()
    }
    if function == .exif {
      return exif(first, default: binding.arguments[1], of: binding.arguments[2], in: context)
    }
    let given = evaluate(first, in: context)
    let hint = function == .mean && given.type == .list ? "for a list, write 'sum(list) / count(list)'" : nil
    let picture = image(
      given, role: "what '\(function.rawValue)' reads", at: first.span, in: context, hint: hint)
    guard let second = binding.arguments.dropFirst().first ?? nil else {
      return measure(function, of: picture, setting: 0, at: span, in: context)
    }
    if function == .sample {
      return sample(picture, at: second, edges: binding.arguments[2], call: span, in: context)
    }
    let value = evaluate(second, in: context)
    do {
      let setting = try function == .percentile ? Self.share(value) : Self.colorCount(value)
      return measure(function, of: picture, setting: setting, besides: value, at: span, in: context)
    } catch {
      fail(error, at: second.span, in: context)
      return function.unknown()
    }
  }

  private func measure(
    _ function: PictureFunction, of picture: Value, setting: Double?, besides argument: Value? = nil,
    at span: Span,
    in context: Context
  ) -> Value {
    guard mode == .running, let image = picture.image, let setting else {
      return blocked(function, by: [picture] + (argument.map { [$0] } ?? []), at: span, in: context)
    }
    if let problem = problem(measuring: image.extent, by: function) {
      fail(problem, at: context.location(span), cause: options.isOnStandIn ? .size : .recipe)
      return function.unknown()
    }
    let measurement: Measurement =
      switch function {
      case .percentile: .percentile(of: image, share: setting)
      case .dominantColors: .dominantColors(of: image, count: Int(setting))
      case .bounds: .bounds(of: image)
      case .blurhash: .blurHash(of: image)
      default: .mean(of: image)
      }
    return value(of: measurement, by: function, at: span, in: context)
  }

  /// The value if an earlier round has measured it, and otherwise one that waits for that.
  func value(of measurement: Measurement, by function: PictureFunction, at span: Span, in context: Context)
    -> Value
  {
    let (location, known) = (context.location(span), options.measured[measurement.fingerprint])
    _ = counted(measurement.image, at: span, in: context)
    results.record(measurement, value: known, at: location)
    haltIfTooManyMeasurements(at: location)
    return known.map(Value.init)
      ?? function.unknown(wait: waits.ticket(for: .init(measurement: measurement, location: location)))
  }

  /// The value of a measurement whose picture or arguments are not known.
  func blocked(_ function: PictureFunction, by values: [Value], at span: Span, in context: Context) -> Value {
    guard mode == .running, let earlier = waits.ticket(joining: values) else { return function.unknown() }
    let ticket = waits.ticket(after: earlier)
    if waits.depth(of: ticket) > EvaluationLimits.measuringRounds {
      haltAtRoundLimit(at: context.location(span))
    }
    haltIfTooManyMeasurements(at: context.location(span))
    return function.unknown(wait: ticket)
  }

  /// What must be measured next for the results that are wanted.
  var requests: [Waits.Request] {
    guard waits.isActive else { return [] }
    let (demand, found) = (options.demand, Set(results.outputs.map(\.name)))
    let outputs = trail.waitingOutputs.filter {
      demand.includes(output: $0.name, of: $0.type, besides: found)
    }
    let tickets = outputs.map(\.ticket) + (demand.result ? [state.current.ticket].compactMap { $0 } : [])
    return waits.requests(behind: demand.takesEveryMeasurement ? nil : tickets)
  }

  private func haltIfTooManyMeasurements(at location: SourceLocation) {
    guard results.measurements.count + waits.blockedCount > EvaluationLimits.measurements else { return }
    log.halt("the recipe makes more than the limit of 10,000 measurements", at: location)
  }

  func haltAtRoundLimit(at location: SourceLocation) {
    let limit = EvaluationLimits.measuringRounds
    log.halt("measurements wait for one another deeper than the limit of \(limit) levels", at: location)
  }

  private func problem(measuring extent: PixelRect, by function: PictureFunction) -> Problem? {
    let (name, limit) = ("'\(function.rawValue)'", options.host.maximumPixels)
    if extent.isInfinite { return .infinite("\(name) measures every pixel, but the image is infinite") }
    if extent.isEmpty {
      return .value("\(name) has no pixel to measure", hint: "does a crop lie outside the picture?")
    }
    guard extent.area > limit else { return nil }
    var problem = Problem.value(
      "\(name) would measure \(extent.width) x \(extent.height) pixels, and the limit is \(limit) in all")
    problem.remedy = .raisePixelLimit(limit)
    return problem
  }

  /// Nil if it is not known.
  private static func share(_ value: Value) throws(Problem) -> Double? {
    guard value.fits(.number), !value.varies else {
      throw .type(
        "'share' takes a number, not \(value.varies ? "one that differs from pixel to pixel" : value.noun)")
    }
    guard case .number(let number) = value, let share = number.plain.fixed else { return nil }
    guard (0...1).contains(share), number.unit == nil || number.unit == .percent else {
      let hint = number.unit == nil && (0...100).contains(share) ? "write '\(share.literal)%'" : nil
      throw .value("'share' must be from 0% to 100%, not \(value.literal ?? "")", hint: hint)
    }
    return share
  }

  private static func colorCount(_ value: Value) throws(Problem) -> Double? {
    guard let count = try value.wholeNumber(for: "'n'") else { return nil }
    guard Measurement.colorCounts.contains(count) else {
      throw .value("'n' must be from 1 to \(Measurement.colorCounts.upperBound), not \(value.literal ?? "")")
    }
    return Double(count)
  }
}
