/// A family of filters. Each has a folder, with a file that lists its members.
package enum Category: String, CaseIterable, Sendable {
  case colorAdjustment = "color_adjustment"
  case colorEffect = "color_effect"
  case look, blur, sharpen, composite, geometry, stylize, halftone, distortion, tile, transition, gradient
  case generator, text, reduction

  package var displayName: String {
    switch self {
    case .colorAdjustment: "Colour adjustments"
    case .colorEffect: "Colour effects"
    case .look: "Looks"
    case .blur: "Blurs and morphology"
    case .sharpen: "Sharpening"
    case .composite: "Compositing"
    case .geometry: "Geometry"
    case .stylize: "Stylising"
    case .halftone: "Halftones"
    case .distortion: "Distortions"
    case .tile: "Tiles"
    case .transition: "Transitions"
    case .gradient: "Gradients"
    case .generator: "Generators"
    case .text: "Text and barcodes"
    case .reduction: "Measurements"
    }
  }

  package var filters: [FilterDescriptor] {
    switch self {
    case .colorAdjustment: FilterDescriptor.colorAdjustments
    case .colorEffect: FilterDescriptor.colorEffects
    case .look: FilterDescriptor.looks
    case .blur: FilterDescriptor.blurs
    case .sharpen: FilterDescriptor.sharpeners
    case .composite: FilterDescriptor.composites
    case .geometry: FilterDescriptor.geometries
    case .stylize: FilterDescriptor.stylizers
    case .halftone: FilterDescriptor.halftones
    case .distortion: FilterDescriptor.distortions
    case .tile: FilterDescriptor.tiles
    case .transition: FilterDescriptor.transitions
    case .gradient: FilterDescriptor.gradients
    case .generator: FilterDescriptor.generators
    case .text: FilterDescriptor.texts
    case .reduction: FilterDescriptor.reductions
    }
  }
}
