import ImgGraph

extension Miniatures {
  /// Makes the miniature of a filter's result, if the filter looks alike at this scale.
  package mutating func apply(
    _ signature: Signature, to input: ImageGraph, arguments: [Int: Argument], giving result: ImageGraph,
    environment: any FilterEnvironment
  ) {
    let scaling = signature.scaling(with: arguments)
    let inputs = (signature.replacesInput ? [] : [input]) + arguments.values.flatMap(\.images)
    var small: ImageGraph?
    if allows(scaling, on: inputs) {
      let given = arguments.mapValues { $0.mappingImages { miniature(of: $0) } }
      small = try? signature.apply(
        to: miniature(of: input), arguments: given, environment: environment, pixelScale: scale)
    }
    record(result, miniature: small, scaling: scaling, inputs: inputs)
  }
}
