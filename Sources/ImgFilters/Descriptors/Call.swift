import ImgGraph
import ImgSystem

/// One use of a filter, with its arguments read.
package struct Call {
  package let spelling: Spelling
  package let environment: any FilterEnvironment
  /// The extent of the input, or for a native generator, of the picture to make.
  package let frame: PixelRect
  /// What every length in pixels has been multiplied by. A miniature of half the size has 0.5.
  package let pixelScale: Double
  let signature: Signature
  let values: [String: Any]

  /// The value of one of the filter's own parameters.
  package subscript<Value>(parameter: Parameter<Value>) -> Value {
    guard let value = values[parameter.info.name] as? Value else {
      preconditionFailure("\(signature.name) does not declare '\(parameter.info.name)'")
    }
    return value
  }

  package subscript<Value>(parameter: Parameter<Value?>) -> Value? { values[parameter.info.name] as? Value }

  /// What lies outside the input: its edge pixels natively, and transparency in Core Image.
  package var edges: EdgeMode { spelling == .native ? .clamp : .transparent }

  /// The frame, for a filter that needs the picture to have a size.
  package func finiteFrame() throws(FilterError) -> Rectangle {
    guard !frame.isInfinite else { throw .infinite(needing: "'\(signature.name)' needs the image's size") }
    return Rectangle(frame)
  }

  /// An error that points at an argument. `complaint` follows the parameter's name.
  package func error(
    _ parameter: some AnyParameter, _ complaint: String, hint: String? = nil, remedy: Remedy? = nil,
    dependsOnSize: Bool = false
  ) -> FilterError {
    let index = signature.index(of: parameter.info)
    let label = index.map { signature.parameters[$0].name } ?? parameter.info.name
    var error = FilterError(
      "'\(label)' \(complaint)", hint: hint, remedy: remedy, dependsOnSize: dependsOnSize)
    error.parameterIndex = index
    return error
  }
}
