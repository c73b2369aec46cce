import ImgFilters
import ReferenceEvaluator

/// A call of a filter with arguments that suit a small picture.
struct Trial {
  static let picture = ImageGraph.testPicture(width: 48, height: 36)
  static let translucentPicture = ImageGraph.testPicture(width: 31, height: 23, layout: .rgba, seed: 2)

  let signature: Signature
  var input: ImageGraph
  /// By the names in the descriptor.
  var arguments: [String: Argument]

  /// Nil if the filter needs a library that this build lacks.
  init?(_ name: String) {
    guard let signature = Catalogue.signature(named: name) else { return nil }
    let sample = Sample.of(signature.filter)
    self.signature = signature
    input = sample.input ?? Self.picture
    arguments = [:]
    for (index, info) in declared.enumerated() {
      let isFarOut = signature.spelling == .coreImage && [.point, .rectangle].contains(info.type)
      if signature.parameters[index].isRequired { arguments[info.name] = candidates(for: info).last }
      // Core Image's default positions lie outside so small a picture.
      if isFarOut {
        arguments[info.name] = nearby(signature.parameters[index].defaultValue) ?? arguments[info.name]
      }
      arguments[info.name] = sample.arguments[info.name] ?? arguments[info.name]
    }
    do { _ = try image() } catch { if "\(error.message) \(error.hint ?? "")".contains("-dev") { return nil } }
  }

  private func nearby(_ value: Argument?) -> Argument? {
    guard case .list(let items) = value else { return nil }
    return .list(
      items.map { if case .number(let value, .none) = $0 { .number(value / 8, .none) } else { $0 } })
  }

  /// The descriptor's own account of each parameter of the signature, in the signature's order.
  var declared: [ParameterInfo] {
    signature.parameters.compactMap { shown in
      signature.filter.parameters.map(\.info).first {
        (signature.spelling == .native ? $0.name : $0.coreImageKey) == shown.name
      }
    }
  }

  func with(_ name: String, _ value: Argument) -> Trial {
    var trial = self
    trial.arguments[name] = value
    return trial
  }

  func on(_ image: ImageGraph) -> Trial {
    var trial = self
    trial.input = image
    return trial
  }

  func image() throws(FilterError) -> ImageGraph {
    let pairs = declared.enumerated().compactMap { index, info in arguments[info.name].map { (index, $0) } }
    return try signature.apply(
      to: input, arguments: Dictionary(uniqueKeysWithValues: pairs), environment: TrialEnvironment())
  }

  /// A part of a result that is small enough to look at: around the picture, or else at its own corner.
  static func window(on image: ImageGraph, around rect: PixelRect = picture.extent.outset(by: 8)) -> PixelRect
  {
    let (extent, near) = (image.extent, image.extent.intersection(rect))
    if extent.isEmpty || extent.isInfinite { return rect }
    if extent.area <= 2 * rect.area { return extent }
    let corner = PixelRect(x: extent.minX, y: extent.minY, width: rect.width, height: rect.height)
    return near.area * 4 >= rect.area ? near : extent.intersection(corner)
  }

  /// Values to try for a parameter, of which some should be valid.
  func candidates(for info: ParameterInfo) -> [Argument] {
    let shown = signature.parameters[declared.firstIndex { $0.name == info.name } ?? 0]
    return [Sample.of(signature.filter).alternatives[info.name]].compactMap { $0 } + Self.madeUp(for: shown)
  }

  private static func madeUp(for info: ParameterInfo) -> [Argument] {
    switch info.type {
    case .number, .integer, .length, .angle:
      let range = info.sliderRange ?? 0...10
      let unit: Unit = if case .number(_, let unit) = info.defaultValue { unit } else { .none }
      let inside = [0.63, 0.11, 1, 0].map { range.lowerBound + $0 * (range.upperBound - range.lowerBound) }
      return (inside + [3, 12]).map { .number(info.type == .integer ? $0.rounded() : $0, unit) }
    case .boolean: return [true, false]
    case .color: return [.color(ColorValue(hex: 0x20C040)), .color(ColorValue(hex: 0xE03090, alpha: 0.6))]
    case .image: return [7, 3].map { .image(.testPicture(width: 48, height: 36, layout: .rgba, seed: $0)) }
    case .point, .offset: return [[11, 7], [35, 29], [20, 15]]
    case .rectangle: return [[4, 3, 20, 15], [2, 2, 40, 30]]
    case .choice, .anchor, .focus: return info.type.choices.map(Argument.choice)
    case .text, .path: return ["Other 42", "imgdsl"]
    case .list, .mixed:
      guard case .list(let items) = info.defaultValue else { return [] }
      let changed = items.enumerated().map { index, item -> Argument in
        if case .number(let value, let unit) = item {
          .number(value * 0.8 + Double(index % 3 + 1) / 20, unit)
        } else {
          item
        }
      }
      return [.list(changed), .list(items.reversed())]
    }
  }
}

/// Makes up a picture or a table for any file name.
struct TrialEnvironment: FilterEnvironment {
  func image(at path: String, frame: Int?) -> ImageGraph {
    .testPicture(seed: path.utf8.reduce(frame ?? 0) { $0 + Int($1) })
  }

  func lookupTable(at path: String) -> ColorLookupTable {
    let seed = path.utf8.reduce(0) { $0 + Int($1) }
    return ColorLookupTable(cube: .init(size: 2, values: (0..<24).map { Float(($0 * 7 + seed) % 11) / 10 }))
  }

  func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? { try Rendered(image, as: .linear).values }
}
