import ImgDSL
import ImgWorkbench

// Answers about what the studio has open, and what it offers.
extension Exchange {
  private struct Session: Encodable {
    struct Format: Encodable {
      let name: String
      let title: String
      let takesQuality: Bool
      let holdsAnimation: Bool
    }

    let recipe: RecipeFile.Contents
    let picture: Picture.Description?
    let formats: [Format]
  }

  private struct Changes: Encodable {
    let files: Int
    let recipe: String?
    let picture: Picture.Description?
  }

  private struct Shelf: Encodable {
    struct Item: Encodable {
      let family: String
      let name: String
      let title: String
      let summary: String
      /// What a search looks through.
      let keywords: String
    }

    let title: String
    let looks: [Item]
  }

  func session() throws -> Response {
    let formats = OutputFormat.all.filter(\.isAvailable).map {
      Session.Format(
        name: $0.name, title: $0.title,
        takesQuality: $0.takesQuality(isLossless: desk.options.writing.isLossless),
        holdsAnimation: $0.holdsAnimation)
    }
    return try Response(
      json: Session(recipe: desk.recipe.read(), picture: desk.picture?.description, formats: formats))
  }

  func changes() throws -> Response {
    try Response(
      json: Changes(files: desk.revision(), recipe: desk.recipe.version, picture: desk.picture?.description))
  }

  func gallery() throws -> Response {
    let shelves = Gallery.shelves.map { shelf in
      let looks = shelf.items.map { item in
        let words = [item.look.name, item.title, item.summary, shelf.family] + item.aliases
        return Shelf.Item(
          family: shelf.family, name: item.look.name, title: item.title, summary: item.summary,
          keywords: words.joined(separator: " ").lowercased())
      }
      return Shelf(title: shelf.title, looks: looks)
    }
    return try Response(json: shelves)
  }
}
