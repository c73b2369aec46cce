import ImgGraph

extension FilterDescriptor {
  private static let mostImages: Int = 1024

  private static let images = Parameter<[ImageGraph]>(
    "images", "The pictures, in a list. Write `it` for the current one.", type: .list
  ) { argument, binder in
    if case .image = argument {
      var failure = binder.mismatch(argument, expected: "a list of images")
      failure.hint = "put them in brackets, as in '[it, sepia]'"
      throw failure
    }
    return try binder.list(argument, count: 1...mostImages).enumerated().map { index, item in
      guard case .image(let image) = item else {
        var failure = binder.mismatch(item, expected: "only images in its list")
        if case .text(let path) = item {
          failure.hint = "to read a file, write 'load(\(String(path.prefix(200)).quoted))'"
        }
        throw failure
      }
      guard !image.extent.isInfinite else {
        throw FilterError.infinite(needing: "picture \(index + 1) of 'images' needs a size")
      }
      return image
    }
  }

  private static let gap = Parameter.length(
    "gap", "The room between them, in whole pixels.", default: 0, slider: 0...100)

  private static let layoutDetails: String = """
    No picture is scaled, and the rest is transparent: `flatten` gives it a colour. The limit is \(mostImages) pictures.
    """

  static let stack: FilterDescriptor = {
    let direction = Parameter<StackDirection>.choice(
      "direction", "From left to right, or from top to bottom.", default: .horizontal)
    let align = Parameter<StackAlignment>.choice(
      "align", "Where smaller pictures go: `top` or `bottom` in a row, and `left` or `right` in a column.",
      default: .center)
    return FilterDescriptor(
      "stack", displayName: "Stack", summary: "Puts pictures side by side, or one below another.",
      details: layoutDetails, example: "stack([it, sepia], gap: 3%)", sizing: .changes, scaling: .linear,
      synonyms: ["append", "hstack", "vstack", "concat"], parameters: [images, direction, gap, align]
    ) { _, call in
      let along = call[direction] == .horizontal ? 0 : 1
      let ends: [StackAlignment] = along == 0 ? [.top, .center, .bottom] : [.left, .center, .right]
      guard let share = ends.firstIndex(of: call[align]) else {
        throw call.error(
          align, "is \(call[align].rawValue), but the stack is \(call[direction].rawValue)",
          hint: "it is one of \(ends.map(\.rawValue).joined(separator: ", "))")
      }
      let largest = call[images].map(\.size).reduce(.zero, pointwiseMax)
      var (corners, next): ([SIMD2<Int>], Int) = ([], 0)
      for image in call[images] {
        var corner = (largest &- image.size) &* share / 2
        corner[along] = next
        corners.append(corner)
        next += image.size[along] + Int(saturating: call[gap])
      }
      var size = largest
      size[along] = next - Int(saturating: call[gap])
      return ImageGraph(arranging: call[images], at: corners, size: size)
    }
  }()

  static let grid: FilterDescriptor = {
    let columns = Parameter.integer(
      "columns", "How many go in a row. By default, as many as make the grid about square.",
      limits: 1...Double(mostImages), slider: 1...10
    ).optional
    return FilterDescriptor(
      "grid", displayName: "Grid", summary: "Puts pictures in rows and columns.",
      details: "Every cell is large enough for any of them, and has its picture in the centre. "
        + layoutDetails,
      example: "grid([it, sepia, noir, invert], columns: 2, gap: 12)", sizing: .changes, scaling: .linear,
      synonyms: ["montage", "collage", "arrayjoin"], parameters: [images, columns, gap]
    ) { _, call in
      let (pictures, room) = (call[images], Int(saturating: call[gap]))
      let across = min(call[columns] ?? Int(Double(pictures.count).squareRoot().rounded(.up)), pictures.count)
      let cell = pictures.map(\.size).reduce(.zero, pointwiseMax)
      let corners = pictures.enumerated().map { index, image in
        SIMD2(index % across, index / across) &* (cell &+ room) &+ (cell &- image.size) / 2
      }
      let counts = SIMD2(across, pictures.count.dividedRoundingUp(by: across))
      return ImageGraph(arranging: pictures, at: corners, size: counts &* (cell &+ room) &- room)
    }
  }()
}

private enum StackDirection: String, CaseIterable {
  case horizontal, vertical
}

private enum StackAlignment: String, CaseIterable {
  case center, top, bottom, left, right
}

extension ImageGraph {
  fileprivate var size: SIMD2<Int> { [extent.width, extent.height] }
}
