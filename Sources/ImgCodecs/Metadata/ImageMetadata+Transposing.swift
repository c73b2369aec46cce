extension ImageMetadata {
  /// For the picture after a quarter turn, which swaps its density across and down.
  package var transposed: ImageMetadata {
    guard let density, density.x != density.y else { return self }
    var turned = self
    turned.density = Density(x: density.y, y: density.x)
    return turned
  }
}
