import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Every filter and look that can be shown as a thumbnail, family by family.
package enum Gallery {
  package struct Shelf: Sendable {
    package let family: String
    package let title: String
    package let items: [Item]
  }

  package struct Item: Sendable {
    package let look: Look
    package let title: String
    package let summary: String
    /// Its other names.
    package let aliases: [String]
  }

  /// The looks come first. Measurements are no pictures to choose from, and `css` only spells other filters anew.
  package static let shelves: [Shelf] = {
    let filters = Category.allCases.filter { ![.look, .reduction].contains($0) }
    let families =
      [(Category.look.rawValue, Category.look.displayName)]
      + BuiltInModule.all.filter { $0.name != "css" }.map {
        ($0.name, "From the module “\($0.name)”")
      }
      + filters.map { ($0.rawValue, $0.displayName) }
    return families.map { family, title in
      let items = ((try? Look.family(named: family)) ?? []).map { look in
        let filter = look.module == nil ? try? Filter(named: look.name) : nil
        return Item(
          look: look, title: filter?.displayName ?? ParameterInfo.displayName(of: look.name),
          summary: filter?.summary ?? summary(of: look), aliases: filter?.coreImageName.map { [$0] } ?? [])
      }
      return Shelf(family: family, title: title, items: items)
    }
  }()

  /// The comment above its definition in its module.
  private static func summary(of look: Look) -> String {
    guard let module = look.module.flatMap(BuiltInModule.named),
      let definition = module.definitions.first(where: { $0.name.text == look.name })
    else { return "" }
    return module.tree.file.comment(above: definition.name.span.start)
  }

  package static func look(named name: String, in family: String) throws(ImageError) -> Look {
    guard
      let item = shelves.first(where: { $0.family == family })?.items.first(where: { $0.look.name == name })
    else { throw ImageError(.invalidArgument, "the gallery has no '\(name)' in '\(family)'") }
    return item.look
  }
}

extension Easel {
  /// A look as the next step of a sketch. One that shrinking would hide shows a part, pixel for pixel.
  package func thumbnail(
    of look: Look, after sketch: Sketch, fitting box: PixelSize, _ supervisor: some RenderSupervisor
  ) throws -> (bitmap: Bitmap?, isDetail: Bool) {
    let previewer = Previewer(context: context)
    var longer = sketch
    longer.text = StepList(sketch.text).adding(look: look)
    let tried = try subject(of: longer, supervisor.cancellation)
    if look.isFine, case let base = try subject(of: sketch, supervisor.cancellation),
      base.image.bounds == tried.image.bounds,
      let busiest = Loupe(
        on: base.image, thumbnail: try previewer.canvas(of: base, fitting: box, supervisor))?.region
    {
      let x = min(busiest.x + (busiest.width - box.width) / 2, base.image.width - box.width)
      let y = min(busiest.y + (busiest.height - box.height) / 2, base.image.height - box.height)
      let part = Region(x: max(x, 0), y: max(y, 0), width: box.width, height: box.height)
      return (try previewer.bitmap(of: tried, scale: 1, in: part, supervisor), true)
    }
    return (try previewer.bitmap(of: tried, fitting: box, supervisor), false)
  }
}
