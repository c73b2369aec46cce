/// As `select`, for premultiplied pixels that are dear: a tile that needs only one of them skips the other.
///
/// Nothing fuses across it, so for a cheap pixel `select` is quicker. The result is for use inside `extent`.
package func choose(_ condition: Condition, _ yes: Pixel, _ no: Pixel, within extent: PixelRect) -> Pixel {
  if let known = condition.indicator.constant { return known == 0 ? no : yes }
  let own = [yes, no].map { Lowering.node(for: $0, over: extent) }
  let layout = ChannelLayout(
    isGray: own.allSatisfy(\.layout.isGray), hasAlpha: own.contains(where: \.layout.hasAlpha))
  let branches = zip(own, [yes, no]).map { node, pixel in
    node.layout == layout ? node : Lowering.node(for: pixel, over: extent, layout: layout)
  }
  let indicator = Lowering.node(for: Pixel(RGB(gray: condition.indicator)), over: extent, layout: .gray)
  let node = Node(.choice, inputs: [indicator] + branches, layout: layout)
  return ImageGraph(node: node, form: .premultiplied, extent: extent).premultiplied
}
