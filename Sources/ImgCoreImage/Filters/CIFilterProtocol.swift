import Foundation
import ImgFilters

/// What all the typed filters of the builders, such as ``CIFilter/sepiaTone()``, have.
public protocol CIFilterProtocol: AnyObject {
  /// The filtered image.
  var outputImage: CIImage? { get }
}

/// The typed properties' way to the values by key. One that is not set, or has the wrong type, reads as zero.
extension CIFilterProtocol {
  subscript(object key: String) -> Any? {
    get { (self as? CIFilter)?.value(forKey: key) }
    set { (self as? CIFilter)?.setValue(newValue, forKey: key) }
  }

  subscript(number key: String) -> Double { self[object: key].flatMap(number) ?? 0 }
  subscript(integer key: String) -> Int { Int(saturating: self[number: key], rounding: .towardZero) }
  subscript(vector key: String) -> CIVector { self[object: key].flatMap(vector) ?? CIVector([]) }
}

extension CIFilter {
  /// The generator writes only names that the catalogue has.
  convenience init(generatedName name: String) {
    if let builtIn = try? BuiltIn(named: name) { self.init(builtIn) } else { self.init() }
  }
}
