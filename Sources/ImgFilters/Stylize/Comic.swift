import ImgGraph

extension FilterDescriptor {
  static let comic: FilterDescriptor = {
    let width = Parameter.length(
      "width", "The spacing of the dots. The lines grow with it.", default: 5, limits: 2...200, slider: 2...20
    )
    return FilterDescriptor(
      "comic", coreImage: "CIComicEffect", displayName: "Comic",
      summary: "Gives flat, bright colours, printed dots and black outlines.",
      details: """
        Smooths the picture, rounds its lightness to five tones with a dot screen between them, and inks the \
        dark side of each edge.
        """,
      example: "comic(4)", scaling: .harsh, parameters: [width]
    ) { image, call in
      // One axis at a time takes a quarter of the taps. The dots hide the faint streaks that it leaves.
      let flat = [Axis.horizontal, .vertical].reduce(image) {
        $0.bilateral(radius: 0.8 * call[width], tolerance: 0.12, along: $1)
      }
      let narrow = flat.lightness.blurred(sigma: 0.18 * call[width], edges: .clamp).field
      let wide = flat.lightness.blurred(sigma: 0.36 * call[width], edges: .clamp).field
      let ink = smoothstep(0.008, 0.022, wide - narrow)
      let screen = Screen(center: image.gridOrigin, width: call[width], angle: .pi / 4, sharpness: 0.8)
      return flat.mapColors(as: .encoded) { color in
        let level = pow(clamp(color.luma), 0.8) * 4
        // Only the middle of each step gets dots, which leaves areas of flat colour between them.
        let dots = screen.tone(clamp(fract(level) * 1.6 - 0.3), against: screen.dots)
        let tone = (floor(level) + dots) * 0.25
        return clamp((color - color.luma) * 1.6 + tone) * (1 - ink)
      }
    }
  }()
}
