import ImgFilters
import ReferenceEvaluator
import Testing

/// What every filter must do, in each of its spellings.
@Suite struct BehaviorTests {
  private static let names = Catalogue.names.filter { Trial($0) != nil }

  /// Both spellings run one body, so what does not depend on the spelling is tested under one name.
  private static let firstNames = names.filter { name in
    Catalogue.signature(named: name).map { ($0.filter.name ?? name) == name } == true
  }

  @Test(arguments: names) func pixelsDoNotDependOnHowTheyAreRendered(name: String) throws {
    let trial = try #require(Trial(name))
    let image = try (trial.signature.spelling == .native ? trial : trial.on(Trial.translucentPicture)).image()
    let region = Trial.window(on: image, around: PixelRect(x: -3, y: -25, width: 36, height: 27))
    #expect(try image.disagreementsWithReference(in: region).isEmpty)
  }

  @Test(arguments: names) func identityValuesChangeNothing(name: String) throws {
    var trial = try #require(Trial(name))
    let neutral = zip(trial.declared, trial.signature.parameters).filter { $1.identity != nil }
    guard !neutral.isEmpty else { return }
    for (declared, stated) in neutral { trial.arguments[declared.name] = stated.identity }
    for input in [Trial.picture, Trial.translucentPicture] {
      let result = try Rendered(trial.on(input).image(), in: input.extent, as: .premultiplied)
      #expect(try result.distance(to: Rendered(input, as: .premultiplied)) < 1e-3)
    }
  }

  @Test(arguments: names) func everyParameterChangesTheOutput(name: String) throws {
    let trial = try #require(Trial(name))
    let isFirst = Self.firstNames.contains(name)
    for info in trial.declared where isFirst || !info.isNative {
      if Sample.of(trial.signature.filter).sizes.contains(info.name) {
        let other = try #require(trial.candidates(for: info).first)
        #expect(throws: FilterError.self) { try trial.with(info.name, other).image() }
        continue
      }
      // A parameter may show only when another is off its default, or only on translucent pixels.
      let settings =
        [trial, trial.on(Trial.translucentPicture)]
        + trial.declared.filter { $0.name != info.name }.flatMap { other in
          trial.candidates(for: other).prefix(3).map { trial.with(other.name, $0) }
        }
      let hasEffect = try settings.contains { setting in
        guard let before = try? setting.image() else { return false }
        let window = Trial.window(on: before)
        let expected = try Rendered(before, in: window, as: .premultiplied)
        return try trial.candidates(for: info).contains { value in
          guard let after = try? setting.with(info.name, value).image() else { return false }
          return try after.extent != before.extent
            || Rendered(after, in: window, as: .premultiplied).distance(to: expected) > 1e-4
        }
      }
      #expect(hasEffect, "\(info.name) has no effect")
    }
  }

  @Test(arguments: names) func oddPicturesGiveNumbersOrAnError(name: String) throws {
    let trial = try #require(Trial(name))
    let pictures: [String: ImageGraph] = [
      "one pixel": .testPicture(width: 1, height: 1),
      "a column": .testPicture(width: 1, height: 7, layout: .grayAlpha),
      "moved": Trial.translucentPicture.translated(x: -5, y: 9), "empty": .empty,
      "infinite": Trial.picture.extended(.clamp), "black": ImageGraph(levels: [[[0], [0]], [[0], [0]]]),
      "out of range": Trial.picture.mapColors(as: .linear) { $0 * 6 - 1 },
    ]
    for (label, picture) in pictures { #expect(try !hasNaN(trial.on(picture)), "\(label)") }
  }

  @Test(arguments: names) func extremeValuesGiveNumbersOrAnError(name: String) throws {
    let trial = try #require(Trial(name)).on(.testPicture(width: 13, height: 9, layout: .rgba))
    for info in trial.declared {
      for value in extremes(for: info, in: trial.signature.spelling) {
        #expect(try !hasNaN(trial.with(info.name, value)), "\(info.name): \(value.literal)")
      }
    }
  }

  private func extremes(for info: ParameterInfo, in spelling: Spelling) -> [Argument] {
    switch info.type {
    case .number, .integer, .length, .angle:
      let limits = info.limits ?? -1e6...1e6
      let values = spelling == .native ? [limits.lowerBound, 1e-30, limits.upperBound] : [0, .infinity]
      return values.map { .number($0, .none) }
    case .point, .offset: return [[0, 0], [-1e9, 1e9]]
    case .rectangle: return [[0, 0, 0, 0], [1e8, -1e8, 3, 3]]
    case .color: return [.color(.clear)]
    case .image: return [.image(.empty), .image(Trial.picture.extended(.tile))]
    case .list, .mixed: return [[], [0], [[]]]
    case .text: return [""]
    case .boolean, .choice, .anchor, .focus, .path: return []
    }
  }

  /// Output turns NaN into 0, so it is looked for inside the graph. A refusal counts as no NaN.
  private func hasNaN(_ trial: Trial) throws -> Bool {
    guard let image = try? trial.image() else { return false }
    let flags = image.pixel(as: image.form).components.map { ($0 .!= $0).indicator }
    let marked = ImageGraph(extent: image.extent, linear: Pixel(RGB(gray: flags.reduce(0, +))))
    let window = Trial.window(on: image, around: PixelRect(x: -2, y: -11, width: 17, height: 13))
    do {
      return try Rendered(marked, in: window, as: .linear).values.contains { $0.x != 0 }
    } catch is RenderError {
      return false
    }
  }
}
