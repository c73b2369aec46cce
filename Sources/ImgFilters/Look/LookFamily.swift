import ImgGraph

extension FilterDescriptor {
  static let looks: [FilterDescriptor] = [
    look("Mono", .mono, "Black and white, with gentle contrast."),
    look("Tonal", .tonal, "Soft black and white, with lifted shadows."),
    look("Noir", .noir, "Hard black and white, as through a red filter: skies and leaves go dark."),
    look("Fade", .fade, "Muted colours, like a print left in the sun."),
    look("Chrome", .chrome, "Vivid colours and strong contrast, like slide film."),
    look("Process", .process, "Blue shadows and yellow highlights, like cross-processed film."),
    look("Transfer", .transfer, "Warm colours and deep shadows, like an old transfer print."),
    look("Instant", .instant, "Pale colours and purple shadows, like instant film."),
  ]

  private static func look(_ title: String, _ model: LookModel, _ summary: String) -> FilterDescriptor {
    let intensity = Parameter.number(
      "intensity", "How far to go from the original towards the look.", default: 1, identity: 0,
      limits: 0...100, slider: 0...1)
    let extrapolate = Parameter.extrapolate
    return FilterDescriptor(
      title.lowercased(), coreImage: "CIPhotoEffect" + title, displayName: title, summary: summary,
      details: """
        A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are \
        clamped first; with `inputExtrapolate`, what was cut off is added back.
        """,
      example: title.lowercased(), scaling: .smooth, parameters: [intensity, extrapolate]
    ) { image, call in
      image.mapColors(as: .encoded) { color in
        mix(color, model.applied(to: color, extrapolating: call[extrapolate]), Scalar(call[intensity]))
      }
    }
  }
}
