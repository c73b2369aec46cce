import ImgGraph

extension FilterDescriptor {
  static let masked: FilterDescriptor = {
    let mask = Parameter.image(
      "mask", "White where the step applies, and black or transparent where it does not.")
    let step = Parameter.image(
      "step", "The picture after the step, such as `exposure(-1)`. It keeps the size.")
    return FilterDescriptor(
      "masked", displayName: "Masked step", summary: "Applies a step only where a mask is light.",
      details: """
        A middle grey in the mask gives half of each, mixed in linear light. The mask is lined up at the top left. \
        Where whole tiles of it are black, the step is not computed.
        """,
      example: "masked(gradient([white, black], angle: 90), exposure(-2))", scaling: .smooth,
      synonyms: ["graduated", "graduated_filter"], parameters: [mask, step]
    ) { image, call in
      let (own, other) = (image.extent, call[step].extent)
      guard other.isInfinite || own.isInfinite || (own.width, own.height) == (other.width, other.height)
      else {
        throw call.error(
          step, "changes the size from \(own.width) x \(own.height) to \(other.width) x \(other.height)",
          hint: "change the size before or after 'masked', or use 'blend_mask'", dependsOnSize: true)
      }
      let share = call.level(of: call[mask], in: .luma)
      let mixed = mix(image.premultiplied, call.laidOverFrame(call[step]).premultiplied, share)
      return ImageGraph(
        extent: own, premultiplied: choose(share .> 0, mixed, image.premultiplied, within: own))
    }
  }()
}
