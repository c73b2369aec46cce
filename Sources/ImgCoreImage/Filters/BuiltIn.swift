import Foundation
import ImgDSL
import ImgFilters

/// One of Core Image's filters that imgdsl has.
struct BuiltIn {
  static let all: [BuiltIn] = CoreImageFilter.all.compactMap { try? BuiltIn(named: $0.name) }

  let signature: Signature
  let declaration: CoreImageFilter

  init(named name: String) throws(CoreImageError) {
    do { signature = try Filter(named: name).signature } catch { throw CoreImageError(error) }
    guard let declaration = CoreImageFilter.named(name) else {
      let hint = signature.filter.coreImageName.map { "did you mean '\($0)'?" }
      throw CoreImageError("Core Image has no filter named '\(name)'", hint: hint)
    }
    self.declaration = declaration
  }

  var name: String { signature.name }
  var keys: [String] { declaration.inputs.map(\.key) }

  func input(_ key: String) throws(CoreImageError) -> CoreImageFilter.Input {
    if let input = declaration.inputs.first(where: { $0.key == key }) { return input }
    let listing = keys.isEmpty ? "it has none" : "it has " + keys.joined(separator: ", ")
    throw CoreImageError("'\(name)' has no input '\(key)'", hint: listing)
  }

  func argument(_ value: Any, forKey key: String) throws(CoreImageError) -> Argument {
    let input = try input(key)
    if let error = (value as? CIImage)?.lastError { throw error }
    let choices = signature.parameters.first { $0.name == key }?.type.choices ?? []
    guard let argument = input.argument(value, choices: choices) else {
      throw CoreImageError("'\(key)' of '\(name)' takes \(input.expectation), not \(type(of: value))")
    }
    return argument
  }

  func output(from settings: [String: CIFilter.Setting]) throws(CoreImageError) -> CIImage {
    var arguments: [Int: Argument] = [:]
    for (key, setting) in settings.sorted(by: { $0.key < $1.key }) {
      let argument = try setting.argument?.get()
      if let index = signature.index(ofLabel: key) { arguments[index] = argument }
    }
    if let index = signature.index(ofLabel: kCIInputBackgroundImageKey),
      signature.parameters[index].isRequired
    {
      arguments[index] = arguments[index] ?? .image(.empty)
    }
    guard
      let source = keys.contains(kCIInputImageKey) ? settings[kCIInputImageKey]?.value as? CIImage : CIImage()
    else {
      throw CoreImageError("'\(name)' needs a value for '\(kCIInputImageKey)'")
    }
    do {
      let result = try source.image.applying(
        signature, arguments: arguments, host: RecipeHost(files: .denied))
      return CIImage(result, orientation: source.orientation)
    } catch {
      throw CoreImageError(error)
    }
  }
}
