// Renders every filter at three settings, and writes FOLDER/cases.json and FOLDER/images for score-core-image.
// usage: swift Tools/core-image-references/main.swift PICTURE SECOND-PICTURE FOLDER [FILTER...]
#if canImport(CoreImage)
  import CoreImage

  let source = "Core Image on " + ProcessInfo.processInfo.operatingSystemVersionString
#else
  import ImgCoreImage

  let source = "ImgCoreImage"
#endif

let words = CommandLine.arguments
guard words.count >= 4, let sRGB = CGColorSpace(name: CGColorSpace.sRGB) else {
  print("usage: main.swift PICTURE SECOND-PICTURE FOLDER [FILTER...]")
  exit(2)
}
let (context, folder) = (CIContext(), URL(fileURLWithPath: words[3]))
try FileManager.default.createDirectory(
  at: folder.appendingPathComponent("images"), withIntermediateDirectories: true)

@MainActor func save(_ image: CIImage, as path: String) throws {
  try context.writePNGRepresentation(
    of: image, to: folder.appendingPathComponent(path), format: .RGBA8, colorSpace: sRGB)
}

/// Read back as plain sRGB, which is what the scorer gives imgdsl.
let inputs: [(path: String, image: CIImage)] = try [1, 2].map { index in
  let path = "images/input-\(index).png"
  if let original = CIImage(contentsOf: URL(fileURLWithPath: words[index])) { try save(original, as: path) }
  guard let image = CIImage(contentsOf: folder.appendingPathComponent(path)) else {
    throw CocoaError(.fileReadUnknown)
  }
  return (path, image)
}
let frame = inputs[0].image.extent

/// A value for an input, and the same for JSON. Nil leaves it at its default.
@MainActor func setting(for attributes: [String: Any], share: Double) -> (value: Any, record: Any)? {
  let type = attributes[kCIAttributeType] as? String
  if type == kCIAttributeTypePosition, let usual = attributes[kCIAttributeDefault] as? CIVector {
    let point = [Double(usual.x) + 40 * share, Double(usual.y) - 24 * share]
    return (CIVector(x: CGFloat(point[0]), y: CGFloat(point[1])), point)
  }
  guard let low = (attributes[kCIAttributeSliderMin] as? NSNumber)?.doubleValue,
    let high = (attributes[kCIAttributeSliderMax] as? NSNumber)?.doubleValue
  else { return nil }
  let isWhole = [kCIAttributeTypeInteger, kCIAttributeTypeCount, kCIAttributeTypeBoolean].contains(type)
  let value = ((low + (high - low) * share) * (isWhole ? 1 : 100)).rounded() / (isWhole ? 1 : 100)
  return (value, value)
}

/// - Parameter share: Where the sliders stand. Nil means at their defaults.
@MainActor func render(_ name: String, share: Double?) throws -> [String: Any]? {
  guard let filter = CIFilter(name: name) else { return nil }
  var (parameters, pictures) = ([String: Any](), [String: String]())
  for key in filter.inputKeys {
    let attributes = filter.attributes[key] as? [String: Any] ?? [:]
    if attributes[kCIAttributeClass] as? String == "CIImage" {
      let input = inputs[key == kCIInputImageKey ? 0 : 1]
      filter.setValue(input.image, forKey: key)
      pictures[key] = input.path
    } else if key == "inputMessage" {
      filter.setValue(Data("Hello world".utf8), forKey: key)
      parameters[key] = "Hello world"
    } else if let share, let (value, record) = setting(for: attributes, share: share) {
      filter.setValue(value, forKey: key)
      parameters[key] = record
    }
  }
  guard var output = filter.outputImage, !output.extent.isEmpty else { return nil }
  let title = "\(name)-\(share.map { String(Int(100 * $0)) } ?? "default")"
  var entry: [String: Any] = [
    "name": title, "filter": name, "params": parameters, "inputs": pictures, "output": "images/\(title).png",
    "source": source,
  ]
  if max(output.extent.width, output.extent.height) > 2000 {
    output = output.cropped(to: frame)
    entry["crop"] = [0, 0, Double(frame.width), Double(frame.height)]
  }
  try save(output, as: "images/\(title).png")
  return entry
}

var cases: [[String: Any]] = []
for name in words.count > 4 ? Array(words[4...]) : CIFilter.filterNames(inCategory: kCICategoryBuiltIn) {
  let rendered = [nil, 0.3, 0.7].compactMap { try? render(name, share: $0) }
  if rendered.count < 3 { print("\(name): \(rendered.count) of 3 settings gave a picture") }
  cases += rendered
}
try JSONSerialization.data(withJSONObject: cases, options: [.prettyPrinted, .sortedKeys])
  .write(to: folder.appendingPathComponent("cases.json"))
print("\(cases.count) cases are in \(folder.path)")
