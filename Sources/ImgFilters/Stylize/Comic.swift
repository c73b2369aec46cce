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
        dark side of each edge. `CIComicEffect` prints the three default ranges of `CISpotColor` in brown, red and \
        ochre on white, under the lines of `CILineOverlay`.
        """,
      example: "comic(4)", scaling: .harsh, parameters: [width]
    ) { image, call in
      guard call.spelling == .native else { return image.coreImageComic }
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

extension ImageGraph {
  fileprivate var coreImageComic: ImageGraph {
    let spots: [(middle: Int, closeness: Double, contrast: Double, ink: Int)] = [
      (0x141012, 0.22, 0.98, 0x271514), (0x864E58, 0.15, 0.98, 0xE33F2D), (0xEB7455, 0.5, 0.99, 0xE99F49),
    ]
    let lines = reducingNoise(below: 0.07, sharpness: 0.71).inkCoverage(
      intensity: 1, threshold: 0.1, contrast: 50)
    return mapColors(as: .linear) { color in
      let flat = spots.reduce(RGB(gray: 1)) { sheet, spot in
        let share = color.nearness(
          to: ColorValue(hex: spot.middle).linear.rgb, within: spot.closeness, contrast: spot.contrast)
        return mix(sheet, ColorValue(hex: spot.ink).linear.rgb, share)
      }
      return flat * (1 - lines)
    }
  }
}
