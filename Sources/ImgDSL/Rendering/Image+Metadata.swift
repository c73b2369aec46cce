import ImgCodecs
import ImgGraph

extension Image {
  /// Its origin's metadata, with the density turned as the filters turned the upright picture.
  var metadata: ImageMetadata {
    guard let density = origin.metadata.density, density.x != density.y, let stored = origin.stored,
      graph.isTransposed(fromSourceNamed: stored.name) == !stored.isTransposed
    else { return origin.metadata }
    return origin.metadata.transposed
  }
}
