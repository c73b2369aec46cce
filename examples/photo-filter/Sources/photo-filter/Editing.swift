#if canImport(CoreImage)
  import CoreImage
  import CoreImage.CIFilterBuiltins
#else
  import ImgCoreImage
#endif

/// A control for one of a filter's numbers.
struct Slider: CustomStringConvertible {
  let title: String
  let range: ClosedRange<Float>
  let initial: Float

  /// Nil for an input that is no number, or has no range.
  init?(_ attributes: [String: Any]) {
    guard let title = attributes[kCIAttributeDisplayName] as? String,
      let low = attributes[kCIAttributeSliderMin] as? NSNumber,
      let high = attributes[kCIAttributeSliderMax] as? NSNumber
    else { return nil }
    self.title = title
    range = low.floatValue...high.floatValue
    initial = (attributes[kCIAttributeDefault] as? NSNumber)?.floatValue ?? low.floatValue
  }

  var description: String { "\(title): \(range.lowerBound) to \(range.upperBound), at first \(initial)" }
}

func sliders(of filter: CIFilter) -> [Slider] {
  filter.inputKeys.compactMap { (filter.attributes[$0] as? [String: Any]).flatMap(Slider.init) }
}

/// Lets one amount from 0 to 1 drive whichever of the usual inputs the filter has.
func apply(_ filter: CIFilter, amount: Double, to photo: CIImage) -> CIImage? {
  let settings: [String: Any] = [
    kCIInputImageKey: photo,
    kCIInputIntensityKey: amount,
    kCIInputRadiusKey: amount * 200,
    kCIInputScaleKey: amount * 10,
    kCIInputCenterKey: CIVector(x: photo.extent.midX, y: photo.extent.midY),
  ]
  for (key, value) in settings where filter.inputKeys.contains(key) { filter.setValue(value, forKey: key) }
  return filter.outputImage?.cropped(to: photo.extent)
}

/// The eight photo effects side by side, each at a quarter of the size.
func stripOfLooks(of photo: CIImage) -> CIImage? {
  let shrinking = CIFilter.lanczosScaleTransform()
  shrinking.inputImage = photo
  shrinking.scale = 0.25
  let cell = CGRect(x: 0, y: 0, width: floor(photo.extent.width / 4), height: floor(photo.extent.height / 4))
  let thumbnail = shrinking.outputImage?.cropped(to: cell)
  let looks: [any CIFilter & CIPhotoEffect] = [
    CIFilter.photoEffectMono(), CIFilter.photoEffectTonal(), CIFilter.photoEffectNoir(),
    CIFilter.photoEffectFade(),
    CIFilter.photoEffectChrome(), CIFilter.photoEffectProcess(), CIFilter.photoEffectTransfer(),
    CIFilter.photoEffectInstant(),
  ]
  var strip = CIImage.empty()
  for (index, look) in looks.enumerated() {
    look.inputImage = thumbnail
    guard let toned = look.outputImage else { return nil }
    strip = toned.transformed(by: CGAffineTransform(translationX: CGFloat(index) * cell.width, y: 0))
      .composited(over: strip)
  }
  return strip
}
