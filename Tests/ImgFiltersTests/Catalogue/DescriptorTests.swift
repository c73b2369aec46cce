import ImgFilters
import Testing

@Suite struct DescriptorTests {
  @Test func namesAreUnique() {
    let repeated = Dictionary(grouping: Catalogue.names) { $0 }.filter { $0.value.count > 1 }
    #expect(repeated.keys.sorted() == [])
  }

  @Test(arguments: Catalogue.names) func isWellFormed(name: String) throws {
    let signature = try #require(Catalogue.signature(named: name))
    let filter = signature.filter
    let declared = filter.parameters.map(\.info)
    #expect(Set(declared.map(\.name)).count == declared.count)
    #expect(filter.name != nil || filter.nativeEquivalent != nil)
    #expect(filter.summary.hasSuffix(".") && declared.allSatisfy { $0.summary.hasSuffix(".") })
    guard signature.spelling == .native else { return }
    for word in [name] + signature.parameters.map(\.name) {
      #expect(word.allSatisfy { $0.isLowercase || $0.isNumber || $0 == "_" })
    }
    for info in signature.parameters {
      guard case .number(let value, let unit) = info.defaultValue, let slider = info.sliderRange else {
        continue
      }
      #expect(slider.contains(value), "the default of \(info.name) is off its slider")
      if unit == .none, let limits = info.limits {
        #expect(limits.contains(slider.lowerBound) && limits.contains(slider.upperBound), "\(info.name)")
      }
    }
  }

  @Test(arguments: Catalogue.names.filter { $0.hasPrefix("CI") }) func hasCoreImagesInputs(name: String)
    throws
  {
    let signature = try #require(Catalogue.signature(named: name))
    let expected = try #require(CoreImageFilter.named(name)).inputs.map(\.key).filter { $0 != "inputImage" }
    #expect(signature.parameters.map(\.name) == expected)
    #expect(Set(signature.filter.parameters.compactMap(\.info.coreImageKey)) == Set(expected))
  }

  @Test func aMissingCoreImageFilterSaysWhy() {
    #expect(Catalogue.reasonMissing("CIPersonSegmentation") == "needs a machine-learning model")
    #expect(Catalogue.reasonMissing("CISepiaTone") == nil)
    #expect(Catalogue.reasonMissing("CINothing") == nil)
  }
}
