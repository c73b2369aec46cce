extension ImageMetadata {
  /// For the picture after a quarter turn, which swaps its density across and down.
  package var transposed: ImageMetadata {
    guard let density, density.x != density.y else { return self }
    var turned = self
    turned.density = Density(x: density.y, y: density.x)
    turned.tags.fields[Tag.xResolution] = tags.fields[Tag.yResolution]
    turned.tags.fields[Tag.yResolution] = tags.fields[Tag.xResolution]
    if turned.tags != tags { turned.originalEXIF = nil }
    return turned
  }
}
