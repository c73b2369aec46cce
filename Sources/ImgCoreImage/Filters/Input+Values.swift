import Foundation
import ImgFilters

/// Turns the objects that Core Image's inputs take into the engine's arguments, and back.
extension CoreImageFilter.Input {
  /// Far more than any barcode holds.
  private static let longestMessage: Int = 1 << 16

  var isImage: Bool { className == "CIImage" }

  var className: String {
    switch type {
    case "image", "gradient": "CIImage"
    case "position", "position3", "offset", "rectangle", "vector": "CIVector"
    case "color", "opaqueColor": "CIColor"
    case "data": "NSData"
    case "string": "NSString"
    case "transform": "NSAffineTransform"
    case "object": "NSObject"
    default: "NSNumber"
    }
  }

  /// What it takes, for a message.
  var expectation: String {
    let others = [
      "NSNumber": "a number", "NSData": "Data", "NSString": "a String",
      "NSAffineTransform": "a CGAffineTransform",
      "NSObject": "a CGColorSpace that has a name",
    ]
    return others[className] ?? "a \(className)"
  }

  /// Nil if the value is of the wrong type.
  func argument(_ value: Any, choices: [String]) -> Argument? {
    switch className {
    case "CIImage": return (value as? CIImage).map { .image($0.image.graph) }
    case "CIVector", "NSAffineTransform": return vector(value).map { .numbers($0.numbers) }
    case "CIColor": return (value as? CIColor)?.argument
    case "NSString": return (value as? String).map { .text($0) }
    case "NSObject": return (value as? CGColorSpace)?.words.first(where: choices.contains).map { .choice($0) }
    case "NSData" where key == "inputMessage":
      return (value as? Data).map { .numbers($0.prefix(Self.longestMessage).map { Double($0) }) }
    case "NSData": return (value as? Data).map { .text($0.base64EncodedString()) }
    default: return number(value).map { .number($0, .none) }
    }
  }

  /// For a default or an identity.
  func object(_ argument: Argument) -> Any? {
    switch argument {
    case .number(let value, _): return attributeNumber(value)
    case .text(let text): return text
    case .list(let items):
      let numbers = items.compactMap { if case .number(let value, _) = $0 { value } else { nil } }
      if className == "CIColor" { return CIColor(numbers) }
      return type == "transform" ? CIVector(numbers).cgAffineTransformValue : CIVector(numbers)
    default: return nil
    }
  }
}

func vector(_ value: Any) -> CIVector? {
  switch value {
  case let point as CGPoint: CIVector(cgPoint: point)
  case let rect as CGRect: CIVector(cgRect: rect)
  case let matrix as CGAffineTransform: CIVector(cgAffineTransform: matrix)
  case let matrix as AffineTransform:
    CIVector(
      cgAffineTransform: CGAffineTransform(
        matrix.m11, matrix.m12, matrix.m21, matrix.m22, matrix.tX, matrix.tY))
  default: value as? CIVector
  }
}

/// A float counts as its shortest decimal, so that 0.8 is what a recipe means by it.
func number(_ value: Any) -> Double? {
  guard let number = boxed(value) as? NSNumber else { return nil }
  return number.objCType.pointee == UInt8(ascii: "f") ? Double("\(number.floatValue)") : number.doubleValue
}

/// An `NSNumber` for a number of any type, and anything else as it is.
func boxed(_ value: Any) -> Any {
  if type(of: value) is AnyClass { return value }
  return switch value {
  case let flag as Bool: NSNumber(value: flag)
  case let float as Float: NSNumber(value: float)
  case let real as any BinaryFloatingPoint: NSNumber(value: Double(real))
  case let whole as any BinaryInteger: NSNumber(value: Int(clamping: whole))
  default: value
  }
}

/// An `NSNumber` casts only to a type that holds it exactly, and a float's casts to both `Float` and `Double`.
func attributeNumber(_ value: Double) -> NSNumber { NSNumber(value: Float(value)) }

/// What is in an optional that was passed as `Any`. `NSNull` counts as nothing.
func unwrapped(_ value: Any) -> Any? {
  if case Optional<Any>.some(let inner) = value { inner is NSNull ? nil : inner } else { nil }
}
