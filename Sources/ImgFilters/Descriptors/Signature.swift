import ImgGraph

/// A filter under one of its names, with the parameters that it has there.
package struct Signature: Sendable {
  package let name: String
  package let spelling: Spelling
  package let filter: FilterDescriptor
  package let category: Category
  /// In the order of positional arguments. The piped image is not among them.
  package let parameters: [ParameterInfo]

  init?(_ filter: FilterDescriptor, category: Category, spelling: Spelling) {
    guard let name = spelling == .native ? filter.name : filter.coreImageName else { return nil }
    let declared = filter.parameters.map(\.info)
    self.name = name
    self.spelling = spelling
    self.filter = filter
    self.category = category
    parameters =
      spelling == .native
      ? declared.filter(\.isNative)
      : (CoreImageFilter.named(name)?.inputs ?? []).compactMap { input in
        declared.first { $0.coreImageKey == input.key }.map(input.describing)
      }
  }

  /// The position of the parameter with this name or alias.
  package func index(ofLabel label: String) -> Int? {
    parameters.firstIndex { $0.name == label } ?? parameters.firstIndex { $0.aliases.contains(label) }
  }

  func index(of declared: ParameterInfo) -> Int? {
    guard spelling == .coreImage else { return parameters.firstIndex { $0.name == declared.name } }
    return parameters.firstIndex { $0.name == declared.coreImageKey }
  }

  /// Builds the filter's graph on `image`. It computes no pixels.
  ///
  /// - Parameters:
  ///   - arguments: By the position of their parameter.
  ///   - pixelScale: What lengths in pixels are multiplied by, if `image` is a miniature.
  package func apply(
    to image: ImageGraph, arguments: [Int: Argument] = [:],
    environment: any FilterEnvironment = SealedEnvironment(), pixelScale: Double = 1
  ) throws(FilterError) -> ImageGraph {
    let isCanvas = spelling == .native && filter.sizing == .generates
    let frame = isCanvas ? try canvas(on: image.extent, arguments, pixelScale) : image.extent
    var values: [String: Any] = [:]
    for parameter in filter.parameters.dropLast(filter.sizing == .generates ? 2 : 0) {
      values[parameter.info.name] = try bind(parameter, frame: frame, arguments, pixelScale)
    }
    let call = Call(
      spelling: spelling, environment: environment, frame: frame, pixelScale: pixelScale, signature: self,
      values: values)
    var result: ImageGraph
    do {
      result = try filter.body(image, call)
    } catch {
      throw error as? FilterError ?? FilterError(String(describing: error), underlying: error)
    }
    if spelling == .native {
      result = filter.sizing == .changes ? result.movedToOrigin() : result.framed(by: frame)
    }
    if image.samplesNearest, [.colorAdjustment, .colorEffect, .look].contains(category) {
      result.samplesNearest = true
    }
    try checkSize(of: result.extent, limit: environment.maximumPixels)
    return result.marked(asStepFrom: image)
  }

  private func bind(
    _ parameter: any AnyParameter, frame: PixelRect, _ arguments: [Int: Argument],
    _ pixelScale: Double
  ) throws(FilterError) -> Any? {
    let index = index(of: parameter.info)
    let info = index.map { parameters[$0] } ?? parameter.info
    guard let argument = index.flatMap({ arguments[$0] }) ?? info.defaultValue else {
      if info.isOptional { return nil }
      throw FilterError("'\(name)' needs a value for '\(info.name)'", hint: info.summary)
    }
    // A default that this spelling does not show is written in the terms of the other.
    let terms: Spelling = index != nil ? spelling : (parameter.info.isNative ? .native : .coreImage)
    do {
      let binder = Binder(spelling: terms, frame: frame, pixelScale: pixelScale, label: info.name)
      return try parameter.value(of: argument, binder: binder)
    } catch {
      var failure = error as? FilterError ?? FilterError(String(describing: error), underlying: error)
      failure.parameterIndex = index
      throw failure
    }
  }

  private func canvas(
    on extent: PixelRect, _ arguments: [Int: Argument], _ pixelScale: Double
  ) throws(FilterError) -> PixelRect {
    let width = try bind(FilterDescriptor.canvasWidth, frame: extent, arguments, pixelScale) as? Double
    let height = try bind(FilterDescriptor.canvasHeight, frame: extent, arguments, pixelScale) as? Double
    guard !extent.isInfinite || (width != nil && height != nil) else {
      throw .infinite(needing: "'\(name)' takes its size from the current image")
    }
    guard width != nil || height != nil else { return extent }
    return PixelRect(
      width: width.map { Int(saturating: $0) } ?? extent.width,
      height: height.map { Int(saturating: $0) } ?? extent.height)
  }

  private func checkSize(of extent: PixelRect, limit: Int) throws(FilterError) {
    // A Core Image extent may grow very large before a crop, so there only the output is checked.
    guard spelling == .native, !extent.isInfinite else { return }
    let size = "'\(name)' would make a picture of \(extent.width) x \(extent.height) pixels"
    if extent.area > limit {
      throw FilterError(
        "\(size), and the limit is \(limit) in all", remedy: .raisePixelLimit(limit))
    }
    if max(extent.width, extent.height) > Raster.maximumSide {
      throw FilterError("\(size), and the longest side allowed is \(Raster.maximumSide)")
    }
    let farthest = Int(Interpolation.farthestCoordinate)
    if !PixelRect(x: -farthest, y: -farthest, width: 2 * farthest, height: 2 * farthest).contains(extent) {
      throw FilterError(
        "'\(name)' cannot work on a picture more than \(farthest) pixels from the origin",
        hint: "move it back first, with crop(0, 0, width, height)")
    }
  }
}
