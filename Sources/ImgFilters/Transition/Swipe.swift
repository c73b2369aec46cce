import ImgGraph

extension FilterDescriptor {
  static let swipe: FilterDescriptor = {
    let (angle, width) = (
      Parameter.sweepAngle(), Parameter.bandWidth("The width of the soft edge.", percent: 30)
    )
    let color = Parameter.color("color", "The colour of the edge.", default: .white, key: "inputColor")
    let opacity = Parameter.number(
      "opacity", "How much that colour shows.", default: 0, limits: 0...100, slider: 0...1,
      key: "inputOpacity")
    return transition(
      "swipe", coreImage: "CISwipeTransition", displayName: "Swipe",
      summary: "Wipes to another picture behind a soft edge.",
      details: "The pictures mix linearly across the edge, and the colour is strongest in its middle.",
      example: "0.5, angle: 20", parameters: [angle, width, color, opacity, Transition.area]
    ) { transition, call in
      let place = Sweep(across: call[Transition.area], angle: call[angle]).place(
        inBand: call[width], at: transition.time)
      let tint = min((1 - abs(place * 2 - 1)) * Scalar(call[opacity]), 1)
      return transition.image((call[color].premultiplied * tint).over(transition.mixed(1 - place)))
    }
  }()
}
