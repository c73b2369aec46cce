import ImgPixels

/// The channels of a part that make its picture.
struct EXRLayer: Sendable {
  /// What renderers call the finished picture among their passes.
  private static let finishedNames: Set<String> = [
    "combined", "rgba", "rgb", "beauty", "finalimage", "image", "c",
  ]
  private static let colorNames: [[String]] = [["r", "red"], ["g", "green"], ["b", "blue"]]

  /// With its last dot. It is empty for channels outside any layer.
  let name: String
  /// Indices into the part's channels: one for grey, or three, of which some may be missing.
  let colors: [Int?]
  let alpha: Int?
  /// Whether the colours are luminance and two ratios of chroma.
  let hasChroma: Bool

  var layout: ChannelLayout { ChannelLayout(isGray: colors.count == 1, hasAlpha: alpha != nil) }
  /// The channel of each of a pixel's samples.
  var samples: [Int?] { colors + (alpha == nil ? [] : [alpha]) }

  /// Prefers colour or luminance to other data. Then it prefers channels outside any layer, and then a finished
  /// picture. Nil if there are no channels.
  init?(channels: [EXRChannel]) {
    let layers = Dictionary(grouping: channels.indices) { channels[$0].layer }.map { name, members in
      (first: members[0], reading: Self.reading(of: name, members: members, channels: channels))
    }
    func rank(_ reading: (layer: EXRLayer, isPicture: Bool), first: Int) -> (Int, Int, Int) {
      let last = reading.layer.name.split(separator: ".").last?.lowercased()
      let preference = last.map { Self.finishedNames.contains($0) ? 1 : 2 } ?? 0
      return (reading.isPicture ? 0 : 1, preference, first)
    }
    guard let best = layers.min(by: { rank($0.reading, first: $0.first) < rank($1.reading, first: $1.first) })
    else {
      return nil
    }
    self = best.reading.layer
  }

  private init(name: String, colors: [Int?], alpha: Int?, hasChroma: Bool = false) {
    (self.name, self.colors, self.alpha, self.hasChroma) = (name, colors, alpha, hasChroma)
  }

  private static func reading(of name: String, members: [Int], channels: [EXRChannel])
    -> (layer: EXRLayer, isPicture: Bool)
  {
    let suffixes = members.map { channels[$0].suffix.lowercased() }
    func find(_ names: [String]) -> Int? { suffixes.firstIndex(where: names.contains).map { members[$0] } }
    let (colors, alpha) = (colorNames.map(find), find(["a", "alpha"]))
    let present = colors.compactMap { $0 }
    if !present.isEmpty {
      return (EXRLayer(name: name, colors: present.count == 1 ? present : colors, alpha: alpha), true)
    }
    let vector = [find(["x"]), find(["y"]), find(["z"])]
    if vector[0] != nil, vector[1] != nil {
      return (EXRLayer(name: name, colors: vector, alpha: alpha), false)
    }
    guard let luminance = vector[1] else {
      return (EXRLayer(name: name, colors: [members[0]], alpha: nil), false)
    }
    let chroma = [find(["ry"]), find(["by"])]
    let hasChroma = !chroma.contains(nil)
    return (
      EXRLayer(
        name: name, colors: [luminance] + (hasChroma ? chroma : []), alpha: alpha, hasChroma: hasChroma), true
    )
  }
}
