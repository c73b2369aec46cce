/// What a recipe can ask about the file that a picture came from.
package final class FileFacts: Sendable {
  package enum Field: Sendable {
    case text(String)
    case number(Double)
  }

  /// Without its folder and its extension. Empty if the picture was not read from a path.
  package let name: String
  /// By its name in EXIF.
  package let field: @Sendable (String) -> Field?

  package init(name: String, field: @escaping @Sendable (String) -> Field?) {
    self.name = name
    self.field = field
  }
}

extension ImageGraph {
  /// The same picture, taken to come from this file.
  package func from(_ file: FileFacts?) -> ImageGraph {
    var image = self
    image.file = file
    return image
  }
}
