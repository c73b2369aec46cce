// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Filter {
  /// The channel to change.
  public struct Channel: Hashable, Sendable {
    /// What a recipe calls `all`.
    public static var all: Channel { Channel(word: "all") }
    /// What a recipe calls `red`.
    public static var red: Channel { Channel(word: "red") }
    /// What a recipe calls `green`.
    public static var green: Channel { Channel(word: "green") }
    /// What a recipe calls `blue`.
    public static var blue: Channel { Channel(word: "blue") }

    let word: String
  }

  /// How tones between the colours are made: not at all, by a regular pattern, or by scattered dots.
  public struct Dither: Hashable, Sendable {
    /// What a recipe calls `none`.
    public static var none: Dither { Dither(word: "none") }
    /// What a recipe calls `ordered`.
    public static var ordered: Dither { Dither(word: "ordered") }
    /// What a recipe calls `diffusion`.
    public static var diffusion: Dither { Dither(word: "diffusion") }

    let word: String
  }

  /// `limited` keeps the dark side of a bright edge from turning black. `full` leaves it as computed.
  public struct Ringing: Hashable, Sendable {
    /// What a recipe calls `limited`.
    public static var limited: Ringing { Ringing(word: "limited") }
    /// What a recipe calls `full`.
    public static var full: Ringing { Ringing(word: "full") }

    let word: String
  }

  /// How the two are combined.
  public struct BlendMode: Hashable, Sendable {
    /// What a recipe calls `normal`.
    public static var normal: BlendMode { BlendMode(word: "normal") }
    /// What a recipe calls `multiply`.
    public static var multiply: BlendMode { BlendMode(word: "multiply") }
    /// What a recipe calls `screen`.
    public static var screen: BlendMode { BlendMode(word: "screen") }
    /// What a recipe calls `overlay`.
    public static var overlay: BlendMode { BlendMode(word: "overlay") }
    /// What a recipe calls `darken`.
    public static var darken: BlendMode { BlendMode(word: "darken") }
    /// What a recipe calls `lighten`.
    public static var lighten: BlendMode { BlendMode(word: "lighten") }
    /// What a recipe calls `color_dodge`.
    public static var colorDodge: BlendMode { BlendMode(word: "color_dodge") }
    /// What a recipe calls `color_burn`.
    public static var colorBurn: BlendMode { BlendMode(word: "color_burn") }
    /// What a recipe calls `hard_light`.
    public static var hardLight: BlendMode { BlendMode(word: "hard_light") }
    /// What a recipe calls `soft_light`.
    public static var softLight: BlendMode { BlendMode(word: "soft_light") }
    /// What a recipe calls `difference`.
    public static var difference: BlendMode { BlendMode(word: "difference") }
    /// What a recipe calls `exclusion`.
    public static var exclusion: BlendMode { BlendMode(word: "exclusion") }
    /// What a recipe calls `hue`.
    public static var hue: BlendMode { BlendMode(word: "hue") }
    /// What a recipe calls `saturation`.
    public static var saturation: BlendMode { BlendMode(word: "saturation") }
    /// What a recipe calls `color`.
    public static var color: BlendMode { BlendMode(word: "color") }
    /// What a recipe calls `luminosity`.
    public static var luminosity: BlendMode { BlendMode(word: "luminosity") }
    /// What a recipe calls `linear_burn`.
    public static var linearBurn: BlendMode { BlendMode(word: "linear_burn") }
    /// What a recipe calls `linear_dodge`.
    public static var linearDodge: BlendMode { BlendMode(word: "linear_dodge") }
    /// What a recipe calls `linear_light`.
    public static var linearLight: BlendMode { BlendMode(word: "linear_light") }
    /// What a recipe calls `vivid_light`.
    public static var vividLight: BlendMode { BlendMode(word: "vivid_light") }
    /// What a recipe calls `pin_light`.
    public static var pinLight: BlendMode { BlendMode(word: "pin_light") }
    /// What a recipe calls `subtract`.
    public static var subtract: BlendMode { BlendMode(word: "subtract") }
    /// What a recipe calls `divide`.
    public static var divide: BlendMode { BlendMode(word: "divide") }
    /// What a recipe calls `clear`.
    public static var clear: BlendMode { BlendMode(word: "clear") }
    /// What a recipe calls `copy`.
    public static var copy: BlendMode { BlendMode(word: "copy") }
    /// What a recipe calls `destination`.
    public static var destination: BlendMode { BlendMode(word: "destination") }
    /// What a recipe calls `source_over`.
    public static var sourceOver: BlendMode { BlendMode(word: "source_over") }
    /// What a recipe calls `destination_over`.
    public static var destinationOver: BlendMode { BlendMode(word: "destination_over") }
    /// What a recipe calls `source_in`.
    public static var sourceIn: BlendMode { BlendMode(word: "source_in") }
    /// What a recipe calls `destination_in`.
    public static var destinationIn: BlendMode { BlendMode(word: "destination_in") }
    /// What a recipe calls `source_out`.
    public static var sourceOut: BlendMode { BlendMode(word: "source_out") }
    /// What a recipe calls `destination_out`.
    public static var destinationOut: BlendMode { BlendMode(word: "destination_out") }
    /// What a recipe calls `source_atop`.
    public static var sourceAtop: BlendMode { BlendMode(word: "source_atop") }
    /// What a recipe calls `destination_atop`.
    public static var destinationAtop: BlendMode { BlendMode(word: "destination_atop") }
    /// What a recipe calls `xor`.
    public static var xor: BlendMode { BlendMode(word: "xor") }
    /// What a recipe calls `add`.
    public static var add: BlendMode { BlendMode(word: "add") }
    /// What a recipe calls `lighter`.
    public static var lighter: BlendMode { BlendMode(word: "lighter") }
    /// What a recipe calls `plus_lighter`.
    public static var plusLighter: BlendMode { BlendMode(word: "plus_lighter") }
    /// What a recipe calls `plus_darker`.
    public static var plusDarker: BlendMode { BlendMode(word: "plus_darker") }
    /// What a recipe calls `minimum`.
    public static var minimum: BlendMode { BlendMode(word: "minimum") }
    /// What a recipe calls `maximum`.
    public static var maximum: BlendMode { BlendMode(word: "maximum") }
    /// What a recipe calls `modulate`.
    public static var modulate: BlendMode { BlendMode(word: "modulate") }

    let word: String
  }

  /// With both sides given: fit inside the box, cover it and crop, or stretch to fill it.
  public struct Fit: Hashable, Sendable {
    /// What a recipe calls `contain`.
    public static var contain: Fit { Fit(word: "contain") }
    /// What a recipe calls `cover`.
    public static var cover: Fit { Fit(word: "cover") }
    /// What a recipe calls `fill`.
    public static var fill: Fit { Fit(word: "fill") }

    let word: String
  }

  /// How pixels are mixed.
  public struct ResizeKernel: Hashable, Sendable {
    /// What a recipe calls `lanczos`.
    public static var lanczos: ResizeKernel { ResizeKernel(word: "lanczos") }
    /// What a recipe calls `cubic`.
    public static var cubic: ResizeKernel { ResizeKernel(word: "cubic") }
    /// What a recipe calls `mitchell`.
    public static var mitchell: ResizeKernel { ResizeKernel(word: "mitchell") }
    /// What a recipe calls `linear`.
    public static var linear: ResizeKernel { ResizeKernel(word: "linear") }
    /// What a recipe calls `box`.
    public static var box: ResizeKernel { ResizeKernel(word: "box") }
    /// What a recipe calls `nearest`.
    public static var nearest: ResizeKernel { ResizeKernel(word: "nearest") }

    let word: String
  }

  /// `horizontal` swaps left and right, and `vertical` top and bottom.
  public struct FlipDirection: Hashable, Sendable {
    /// What a recipe calls `horizontal`.
    public static var horizontal: FlipDirection { FlipDirection(word: "horizontal") }
    /// What a recipe calls `vertical`.
    public static var vertical: FlipDirection { FlipDirection(word: "vertical") }

    let word: String
  }

  /// What fills the part that is uncovered.
  public struct Uncovered: Hashable, Sendable {
    /// What a recipe calls `transparent`.
    public static var transparent: Uncovered { Uncovered(word: "transparent") }
    /// What a recipe calls `clamp`.
    public static var clamp: Uncovered { Uncovered(word: "clamp") }
    /// What a recipe calls `tile`.
    public static var tile: Uncovered { Uncovered(word: "tile") }
    /// What a recipe calls `mirror`.
    public static var mirror: Uncovered { Uncovered(word: "mirror") }

    let word: String
  }

  /// Which sides of the shape to make parallel.
  public struct KeystoneLines: Hashable, Sendable {
    /// What a recipe calls `both`.
    public static var both: KeystoneLines { KeystoneLines(word: "both") }
    /// What a recipe calls `vertical`.
    public static var vertical: KeystoneLines { KeystoneLines(word: "vertical") }
    /// What a recipe calls `horizontal`.
    public static var horizontal: KeystoneLines { KeystoneLines(word: "horizontal") }

    let word: String
  }

  /// What is read from the mask.
  public struct MaskChannel: Hashable, Sendable {
    /// What a recipe calls `luma`.
    public static var luma: MaskChannel { MaskChannel(word: "luma") }
    /// What a recipe calls `red`.
    public static var red: MaskChannel { MaskChannel(word: "red") }
    /// What a recipe calls `green`.
    public static var green: MaskChannel { MaskChannel(word: "green") }
    /// What a recipe calls `blue`.
    public static var blue: MaskChannel { MaskChannel(word: "blue") }
    /// What a recipe calls `alpha`.
    public static var alpha: MaskChannel { MaskChannel(word: "alpha") }

    let word: String
  }

  /// What counts: how fast the map gets lighter, or its red and green.
  public struct Displacement: Hashable, Sendable {
    /// What a recipe calls `slope`.
    public static var slope: Displacement { Displacement(word: "slope") }
    /// What a recipe calls `color`.
    public static var color: Displacement { Displacement(word: "color") }

    let word: String
  }

  /// The colour space whose values the wheel runs through.
  public struct WheelSpace: Hashable, Sendable {
    /// What a recipe calls `srgb`.
    public static var srgb: WheelSpace { WheelSpace(word: "srgb") }
    /// What a recipe calls `linear`.
    public static var linear: WheelSpace { WheelSpace(word: "linear") }
    /// What a recipe calls `display_p3`.
    public static var displayP3: WheelSpace { WheelSpace(word: "display_p3") }

    let word: String
  }

  /// From left to right, or from top to bottom.
  public struct StackDirection: Hashable, Sendable {
    /// What a recipe calls `horizontal`.
    public static var horizontal: StackDirection { StackDirection(word: "horizontal") }
    /// What a recipe calls `vertical`.
    public static var vertical: StackDirection { StackDirection(word: "vertical") }

    let word: String
  }

  /// Where smaller pictures go: `top` or `bottom` in a row, and `left` or `right` in a column.
  public struct StackAlignment: Hashable, Sendable {
    /// What a recipe calls `center`.
    public static var center: StackAlignment { StackAlignment(word: "center") }
    /// What a recipe calls `top`.
    public static var top: StackAlignment { StackAlignment(word: "top") }
    /// What a recipe calls `bottom`.
    public static var bottom: StackAlignment { StackAlignment(word: "bottom") }
    /// What a recipe calls `left`.
    public static var left: StackAlignment { StackAlignment(word: "left") }
    /// What a recipe calls `right`.
    public static var right: StackAlignment { StackAlignment(word: "right") }

    let word: String
  }

  /// How the lines line up.
  public struct TextAlignment: Hashable, Sendable {
    /// What a recipe calls `left`.
    public static var left: TextAlignment { TextAlignment(word: "left") }
    /// What a recipe calls `center`.
    public static var center: TextAlignment { TextAlignment(word: "center") }
    /// What a recipe calls `right`.
    public static var right: TextAlignment { TextAlignment(word: "right") }

    let word: String
  }

  /// Where the lines go within `height`.
  public struct VerticalAlignment: Hashable, Sendable {
    /// What a recipe calls `top`.
    public static var top: VerticalAlignment { VerticalAlignment(word: "top") }
    /// What a recipe calls `center`.
    public static var center: VerticalAlignment { VerticalAlignment(word: "center") }
    /// What a recipe calls `bottom`.
    public static var bottom: VerticalAlignment { VerticalAlignment(word: "bottom") }

    let word: String
  }

  /// How much damage it survives: 7, 15, 25 or 30%. "L", "M", "Q" and "H" mean the same.
  public struct QRCorrection: Hashable, Sendable {
    /// What a recipe calls `low`.
    public static var low: QRCorrection { QRCorrection(word: "low") }
    /// What a recipe calls `medium`.
    public static var medium: QRCorrection { QRCorrection(word: "medium") }
    /// What a recipe calls `quartile`.
    public static var quartile: QRCorrection { QRCorrection(word: "quartile") }
    /// What a recipe calls `high`.
    public static var high: QRCorrection { QRCorrection(word: "high") }

    let word: String
  }
}

extension Placement {
  /// What a recipe calls `center`.
  public static var center: Placement { Placement(word: "center") }
  /// What a recipe calls `top`.
  public static var top: Placement { Placement(word: "top") }
  /// What a recipe calls `bottom`.
  public static var bottom: Placement { Placement(word: "bottom") }
  /// What a recipe calls `left`.
  public static var left: Placement { Placement(word: "left") }
  /// What a recipe calls `right`.
  public static var right: Placement { Placement(word: "right") }
  /// What a recipe calls `top_left`.
  public static var topLeft: Placement { Placement(word: "top_left") }
  /// What a recipe calls `top_right`.
  public static var topRight: Placement { Placement(word: "top_right") }
  /// What a recipe calls `bottom_left`.
  public static var bottomLeft: Placement { Placement(word: "bottom_left") }
  /// What a recipe calls `bottom_right`.
  public static var bottomRight: Placement { Placement(word: "bottom_right") }
  /// What a recipe calls `attention`.
  public static var attention: Placement { Placement(word: "attention") }
}
