import ImgGraph

extension Parameter<Ringing> {
  /// The last parameter of a filter that can draw a dark line beside a bright edge.
  static let ringing: Self = choice(
    "ringing",
    "`limited` keeps the dark side of a bright edge from turning black. `full` leaves it as computed.",
    default: .limited)
}

extension Call {
  /// Core Image's filters ring in full.
  var ringing: Ringing { spelling == .native ? self[Parameter.ringing] : .full }
}
