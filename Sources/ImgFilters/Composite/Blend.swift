import ImgGraph

extension FilterDescriptor {
  static let blend: FilterDescriptor = {
    let layer = Parameter.image("image", "The picture that goes on top.")
    let mode = Parameter<BlendMode>.choice("mode", "How the two are combined.", default: .mixing(.normal))
    let opacity = Parameter.number(
      "opacity", "What the top picture's alpha is multiplied by.", default: 1, identity: 0, limits: 0...1,
      slider: 0...1)
    let anchor = Parameter.anchor(
      "at", "Where it goes. A point is the position of its top left corner.", default: "top_left")
    let margin = Parameter.length(
      "margin", "Its distance from the edges that `at` names.", default: 0, limits: -1e6...1e6,
      slider: 0...200)
    return FilterDescriptor(
      "blend", displayName: "Blend", summary: "Puts another picture on top of this one, in any blend mode.",
      details: """
        Works on sRGB-encoded values by the W3C's formulas, as a browser does, and keeps the size. The modes from \
        `normal` to `divide` mix colours, and leave an opaque picture opaque. Those from `clear` to `xor` are Porter \
        and Duff's, with `image` as the source. The rest are arithmetic on colour times alpha: `add` is `lighter` \
        (or `plus_lighter`) without the limit at white, and `minimum`, `maximum` and `modulate` (a product) apply to \
        alpha too.
        """,
      example: "blend(gradient([orange, navy], angle: 90), mode: soft_light)",
      scaling: .smooth, synonyms: ["composite", "overlay", "watermark"],
      parameters: [layer, mode, opacity, anchor, margin]
    ) { image, call in
      let top = call[layer].placed(at: call[anchor], in: call.frame, margin: call[margin])
      let source = top.encoded.faded(to: Scalar(call[opacity]))
      return ImageGraph(extent: image.extent, encoded: call[mode].blended(source, onto: image.encoded))
    }
  }()
}
