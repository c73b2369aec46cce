// A photo-filter tool that is written against Core Image, and builds on Linux too.
#if canImport(CoreImage)
  import CoreImage
  import CoreImage.CIFilterBuiltins
#else
  import ImgCoreImage
#endif

let usage = """
  usage: photo-filter list
         photo-filter sliders FILTER
         photo-filter apply FILTER AMOUNT IN OUT.png
         photo-filter looks IN OUT.png
  """

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data((message + "\n").utf8))
  exit(1)
}

func filter(named name: String) -> CIFilter {
  guard let filter = CIFilter(name: name) else { fail("no filter is named \(name)") }
  return filter
}

func photo(at path: String) -> CIImage {
  guard
    let photo = CIImage(contentsOf: URL(fileURLWithPath: path), options: [.applyOrientationProperty: true])
  else {
    fail("\(path) cannot be read")
  }
  return photo
}

func save(_ image: CIImage?, to path: String) {
  guard let image, let space = CGColorSpace(name: CGColorSpace.sRGB) else {
    fail("the filter needs other inputs")
  }
  do {
    try CIContext().writePNGRepresentation(
      of: image, to: URL(fileURLWithPath: path), format: .RGBA8, colorSpace: space)
  } catch {
    fail(error.localizedDescription)
  }
}

let words = Array(CommandLine.arguments.dropFirst())
switch (words.first, words.count) {
case ("list", 1):
  for name in CIFilter.filterNames(inCategory: kCICategoryBuiltIn) {
    print(name, CIFilter.localizedName(forFilterName: name) ?? "", separator: "\t")
  }
case ("sliders", 2):
  for slider in sliders(of: filter(named: words[1])) { print(slider) }
case ("apply", 5):
  guard let amount = Double(words[2]) else { fail(usage) }
  save(apply(filter(named: words[1]), amount: amount, to: photo(at: words[3])), to: words[4])
case ("looks", 3):
  save(stripOfLooks(of: photo(at: words[1])), to: words[2])
default:
  fail(usage)
}
