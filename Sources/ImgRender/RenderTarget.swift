/// One result of a render: a rectangle of an image, and where its rows go.
package struct RenderTarget: Sendable {
  package let image: ImageGraph
  package let region: PixelRect
  package let encoding: OutputEncoding
  package let sink: any RowSink
  /// Pictures on the way to this one that later renders are likely to need. A caching renderer keeps them.
  package var keeps: [ImageGraph] = []

  /// `region` is finite, not empty, and the size of the sink's raster. Outside the image it is transparent.
  package init(
    image: ImageGraph, region: PixelRect, encoding: OutputEncoding = OutputEncoding(), sink: any RowSink
  ) {
    precondition(region.width == sink.raster.width && region.height == sink.raster.height && !region.isEmpty)
    self.image = image
    self.region = region
    self.encoding = encoding
    self.sink = sink
  }

  /// What gives its samples. sRGB's curve is left to the packing if it can be: it keeps the divider busy, and the
  /// packing all the rest.
  var root: (node: Node, lacksCurve: Bool) {
    let (layout, type) = (sink.raster.layout, sink.raster.sampleType)
    if let node = image.outputNodeBeforeCurve(
      region: region, layout: layout, sampleType: type, encoding: encoding)
    {
      return (node, true)
    }
    return (image.outputNode(region: region, layout: layout, sampleType: type, encoding: encoding), false)
  }
}
