import Foundation
import ImgFilters

/// A filter with its inputs, which are set by key or through a builder's typed properties.
///
/// A bad key or value never ends the program: ``outputImage`` is nil, and ``lastError`` says why. One filter is for
/// one thread at a time. A subclass overrides ``outputImage``. Linux cannot set a property by its name, so one
/// that is to be set by key reads its inputs with ``value(forKey:)``, or overrides ``setValue(_:forKey:)``.
open class CIFilter: Hashable, CustomStringConvertible {
  /// A value as it was set, and as a built-in filter takes it. Converting a colour cube is too slow to repeat.
  struct Setting {
    let value: Any
    let argument: Result<Argument, CoreImageError>?
  }

  /// Its name, such as "CISepiaTone".
  open var name: String
  /// Why the last ``outputImage`` was nil, or what was wrong with a key since.
  public private(set) var lastError: CoreImageError?

  private let builtIn: BuiltIn?
  private var settings: [String: Setting] = [:]

  init(_ builtIn: BuiltIn) { (self.builtIn, name) = (builtIn, builtIn.name) }

  /// For a subclass.
  public init() { (builtIn, name) = (nil, String(describing: Self.self)) }

  /// Always fails, since filters cannot be archived. It is here for the subclasses that must declare it on Apple's systems.
  public required init?(coder: NSCoder) { return nil }

  /// Makes one of Core Image's filters, with its defaults. Nil if imgdsl has none of that name.
  public convenience init?(name: String) {
    guard let builtIn = try? BuiltIn(named: name) else { return nil }
    self.init(builtIn)
  }

  /// The same, and sets some inputs.
  public convenience init?(name: String, parameters: [String: Any]?) {
    self.init(name: name)
    setValuesForKeys(parameters ?? [:])
  }

  /// The keys of its inputs.
  open var inputKeys: [String] { builtIn?.keys ?? storedInputs.keys.sorted() }
  /// Its name, and the keys that have been set.
  open var description: String { "<\(([name] + settings.keys.sorted()).joined(separator: " "))>" }
  /// The key of its output.
  open var outputKeys: [String] { [kCIOutputImageKey] }
  /// Its names and categories, and for each input's key a dictionary of its type, default and ranges.
  open var attributes: [String: Any] { builtIn?.attributes ?? [:] }

  /// The filtered image. No pixel is computed yet.
  open var outputImage: CIImage? {
    guard let builtIn else { return nil }
    do {
      lastError = nil
      return try builtIn.output(from: settings)
    } catch {
      lastError = error
      return nil
    }
  }

  /// Sets an input. Nil gives it its default again. A number may be of any of Swift's or Foundation's types.
  open func setValue(_ value: Any?, forKey key: String) {
    settings[key] = value.flatMap(unwrapped).map { value in
      let argument = builtIn.map { builtIn in
        Result { () throws(CoreImageError) in try builtIn.argument(value, forKey: key) }
      }
      return Setting(value: value, argument: argument)
    }
    if case .failure(let error) = settings[key]?.argument { lastError = error }
    if builtIn == nil, storedInputs.keys.contains(key) {
      lastError = CoreImageError("'\(key)' is a property of \(name), which on Linux cannot be set by its key")
    }
  }

  /// The same as ``setValue(_:forKey:)``.
  public func setValue(_ value: Any?, forKeyPath keyPath: String) { setValue(value, forKey: keyPath) }

  /// The same as ``value(forKey:)``.
  public func value(forKeyPath keyPath: String) -> Any? { value(forKey: keyPath) }

  /// Sets several inputs.
  open func setValuesForKeys(_ keyedValues: [String: Any]) {
    for (key, value) in keyedValues { setValue(value, forKey: key) }
  }

  /// An input's value or its default, or with ``kCIOutputImageKey`` the output. A number is an `NSNumber`.
  open func value(forKey key: String) -> Any? {
    if key == kCIOutputImageKey { return outputImage }
    guard let builtIn else { return storedInputs[key].map(unwrapped) ?? settings[key]?.value }
    do {
      let input = try builtIn.input(key)
      return settings[key].map { boxed($0.value) } ?? input.defaultValue.flatMap(input.object)
    } catch {
      lastError = error
      return nil
    }
  }

  /// Gives every input but the images its default, and forgets bad keys.
  open func setDefaults() {
    settings = settings.filter { $0.value.value is CIImage && (try? builtIn?.input($0.key))?.isImage == true }
    lastError = nil
  }

  /// Another `CIFilter` with the same name and inputs. A subclass overrides this to be copied.
  open func copy() -> Any {
    let copy = builtIn.map { CIFilter($0) } ?? CIFilter()
    (copy.name, copy.settings) = (name, settings)
    return copy
  }

  /// A subclass's properties whose names start with "input".
  private var storedInputs: [String: Any] {
    let children = sequence(first: Mirror(reflecting: self), next: \.superclassMirror).flatMap(\.children)
    return children.reduce(into: [:]) { inputs, child in
      if let label = child.label, label.hasPrefix("input") { inputs[label] = child.value }
    }
  }

  /// Whether both are the same object.
  public static func == (first: CIFilter, second: CIFilter) -> Bool { first === second }

  /// Hashes its identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
