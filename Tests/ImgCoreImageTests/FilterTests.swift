import ImgCoreImage
import Testing

@Suite struct FilterTests {
  private let gray = CIImage(color: CIColor(red: 0.5, green: 0.5, blue: 0.5))

  @Test func aNumberMayBeOfAnyType() throws {
    // Twice the light of 0.5 is 0.428, which is encoded as 175.
    for one: Any in [1, 1.0, Float(1), CGFloat(1), UInt8(1), NSNumber(value: 1), Optional(1.0) as Any] {
      let filter = try #require(
        CIFilter(name: "CIExposureAdjust", parameters: [kCIInputImageKey: gray, kCIInputEVKey: one]))
      #expect(pixel(of: filter.outputImage) == [175, 175, 175, 255], "\(type(of: one))")
      #expect(filter.value(forKey: kCIInputEVKey) as? Float == 1)
    }
  }

  @Test func typedPropertiesAndKeysAreOne() {
    let twirl = CIFilter.twirlDistortion()
    #expect(
      twirl.name == "CITwirlDistortion" && twirl.radius == 300 && twirl.center == CGPoint(x: 150, y: 150))
    twirl.center = CGPoint(x: 1, y: 2)
    twirl.setValue(7, forKey: kCIInputRadiusKey)
    twirl.inputImage = gray
    #expect(twirl.value(forKey: kCIInputCenterKey) as? CIVector == CIVector(x: 1, y: 2) && twirl.radius == 7)
    twirl.setDefaults()
    #expect(twirl.radius == 300 && twirl.inputImage === gray)
    let any: CIFilter = twirl
    #expect(any is any CITwirlDistortion && !(any is any CISepiaTone))
  }

  @Test func aBadKeyOrValueGivesNoImageAndSaysWhy() throws {
    let filter = CIFilter.gaussianBlur()
    func reason() -> String? { filter.outputImage == nil ? filter.lastError?.description : nil }
    #expect(reason() == "'CIGaussianBlur' needs a value for 'inputImage'")
    filter.inputImage = quarters
    filter.setValue("wide", forKey: kCIInputRadiusKey)
    #expect(reason() == "'inputRadius' of 'CIGaussianBlur' takes a number, not String")
    filter.radius = .nan
    #expect(reason() == "'inputRadius' is not a number (NaN)")
    filter.radius = 2
    filter.setValue(1, forKey: "inputRadios")
    #expect(reason() == "'CIGaussianBlur' has no input 'inputRadios'\n  hint: it has inputImage, inputRadius")
    filter.setValue(nil, forKey: "inputRadios")
    #expect(
      filter.outputImage?.extent == CGRect(x: -6, y: -6, width: 14, height: 14) && filter.lastError == nil)
    #expect(CIFilter(name: "sepia") == nil && CIFilter(name: "CIPersonSegmentation") == nil)
  }

  @Test func everyFilterTakesItsOwnDefaultsAndSurvivesNonsense() throws {
    let names = CIFilter.filterNames(inCategory: nil)
    var count = 0
    for name in names {
      let filter = try #require(CIFilter(name: name))
      for key in filter.inputKeys {
        let attributes = try #require(filter.attributes[key] as? [String: Any])
        let isImage = attributes[kCIAttributeClass] as? String == "CIImage"
        filter.setValue(isImage ? quarters : attributes[kCIAttributeDefault], forKey: key)
        #expect(filter.lastError == nil, "\(name) \(key)")
      }
      count += filter.outputImage == nil ? 0 : 1
      for key in filter.inputKeys { filter.setValue([key], forKey: key) }
      #expect(filter.outputImage == nil || filter.inputKeys.isEmpty, "\(name)")
    }
    // The others need a message, a text or a table.
    #expect(names.count == 235 && count >= 224)
  }

  @Test func attributesDescribeASlider() throws {
    let filter = CIFilter.noiseReduction()
    let level = try #require(filter.attributes["inputNoiseLevel"] as? [String: Any])
    #expect(level[kCIAttributeDefault] as? Float == 0.02 && level[kCIAttributeSliderMax] as? Float == 0.1)
    #expect(
      level[kCIAttributeSliderMin] as? Double == 0
        && level[kCIAttributeType] as? String == kCIAttributeTypeScalar)
    #expect(level[kCIAttributeDisplayName] as? String == "Noise Level")
    #expect(filter.inputKeys == [kCIInputImageKey, "inputNoiseLevel", kCIInputSharpnessKey])
    #expect(CIFilter.localizedName(forFilterName: "CICMYKHalftone") == "CMYK Halftone")
    #expect(CIFilter.filterNames(inCategory: kCICategorySharpen) == ["CISharpenLuminance", "CIUnsharpMask"])
  }

  @Test func aCubeIsFloatsInData() {
    // Red varies fastest. This one exchanges red and blue.
    let corners: [[Float]] = (0..<8).map { (index: Int) in
      [index >> 2, index >> 1 & 1, index & 1, 1].map(Float.init)
    }
    let cube = CIFilter.colorCubeWithColorSpace()
    (cube.inputImage, cube.cubeDimension, cube.colorSpace) = (quarters, 2, sRGB)
    cube.cubeData = Array(corners.joined()).withUnsafeBytes { Data($0) }
    #expect(pixel(of: cube.outputImage) == [255, 0, 0, 255])
  }

  @Test func aSubclasssPropertiesAreListedAndReadButNotSet() {
    final class Custom: CIFilter {
      var inputAmount: Double? = 2
    }
    let filter = Custom()
    filter.setValue(3, forKey: kCIInputAmountKey)
    #expect(
      filter.inputKeys == [kCIInputAmountKey] && filter.value(forKey: kCIInputAmountKey) as? Double == 2)
    #expect(filter.lastError?.description.hasSuffix("cannot be set by its key") == true)
  }

  @Test func aMissingBackgroundIsTransparent() {
    let over = CIFilter.sourceOverCompositing()
    over.inputImage = quarters
    #expect(pixel(of: (over.copy() as? CIFilter)?.outputImage) == [0, 0, 255, 255])
  }

  @Test func aSubclassGivesItsOwnOutput() {
    final class Negative: CIFilter {
      override var outputImage: CIImage? {
        (value(forKey: kCIInputImageKey) as? CIImage)?.applyingFilter("CIColorInvert")
      }
    }
    let filter = Negative()
    filter.setValue(quarters, forKey: kCIInputImageKey)
    #expect(pixel(of: filter.value(forKey: kCIOutputImageKey) as? CIImage) == [255, 255, 0, 255])
  }
}
