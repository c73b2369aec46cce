import ImgWorkbench

/// Gives files their URIs. An open one keeps the client's own spelling, by which the client knows its buffer.
struct Locator {
  private var uris: [String?: DocumentURI] = [:]

  /// - Parameter uri: The document that the answer is about, which need not be a file.
  init(_ documents: OpenDocuments, asking uri: DocumentURI?) {
    for (path, open) in documents.byPath { uris[path] = open }
    if let uri { uris[documents[uri]?.canonicalPath] = uri }
  }

  func uri(of file: RecipePlace.File) -> DocumentURI? {
    uris[file.path] ?? file.path.map(DocumentURI.init(path:))
  }

  func location(of place: RecipePlace) -> Location? { location(of: place.range, in: place.file) }

  func location(of range: Range<Int>, in file: RecipePlace.File) -> Location? {
    uri(of: file).map { Location(uri: $0, range: file.positions.range(of: range)) }
  }
}
