import ImgCoreImage
import ImgDSL
import Testing

@Suite struct ImageTests {
  private let red: [UInt8] = [255, 0, 0, 255]
  private let green: [UInt8] = [0, 255, 0, 255]
  private let blue: [UInt8] = [0, 0, 255, 255]

  @Test func yRunsUp() {
    #expect(pixel(of: quarters) == blue && pixel(of: quarters, x: 1, y: 1) == green)
    let moved = quarters.transformed(by: CGAffineTransform(translationX: 10, y: -5))
    #expect(
      moved.extent == CGRect(x: 10, y: -5, width: 2, height: 2) && pixel(of: moved, x: 10, y: -4) == red)
    #expect(
      quarters.cropped(to: CGRect(x: 1, y: 1, width: 9, height: 9)).extent
        == CGRect(x: 1, y: 1, width: 1, height: 1))
    let turned = quarters.transformed(by: CGAffineTransform(rotationAngle: .pi / 2))
    #expect(turned.extent == CGRect(x: -2, y: 0, width: 2, height: 2) && pixel(of: turned, x: -1) == blue)
    #expect(pixel(of: quarters.oriented(.right), y: 1) == blue)
  }

  @Test(arguments: Int32(1)...8) func anOrientationsTransformDoesTheSame(orientation: Int32) throws {
    let wide = quarters.clampedToExtent().cropped(to: CGRect(x: 0, y: 0, width: 3, height: 2))
    let turned = wide.oriented(forExifOrientation: orientation)
    let moved = wide.transformed(by: wide.orientationTransform(forExifOrientation: orientation))
    let bytes = try [turned, moved].map {
      try #require(context.createCGImage($0, from: $0.extent)).dataProvider?.data
    }
    #expect(moved.extent == turned.extent && bytes[0] == bytes[1])
  }

  @Test func extentsMayBeInfiniteOrEmpty() {
    let endless = quarters.clampedToExtent()
    #expect(endless.extent.isInfinite && pixel(of: endless, x: -500, y: 700) == red)
    #expect(
      quarters.cropped(to: .infinite).extent == quarters.extent && quarters.cropped(to: .null).extent.isEmpty)
    #expect(CIImage.empty().extent.isNull && quarters.composited(over: .empty()).extent == quarters.extent)
    let own = CIContext()
    #expect(own.createCGImage(endless, from: endless.extent) == nil)
    #expect(own.lastError?.description.hasPrefix("the rectangle to render is infinite") == true)
    #expect(own.createCGImage(endless, from: CGRect(x: CGFloat.nan, y: 0, width: 1, height: 1)) == nil)
  }

  @Test func anErrorIsHandedOnToTheContext() {
    let broken = quarters.applyingFilter("CISepiaTon").clampedToExtent().composited(over: quarters)
    #expect(broken.extent.isEmpty && broken.lastError?.description.contains("CISepiaTone") == true)
    let error = #expect(throws: CoreImageError.self) {
      try context.writePNGRepresentation(
        of: broken, to: URL(fileURLWithPath: "/none.png"), format: .RGBA8, colorSpace: sRGB)
    }
    #expect(error == broken.lastError)
    let short = CIImage(
      bitmapData: Data(count: 15), bytesPerRow: 8, size: CGSize(width: 2, height: 2), format: .RGBA8,
      colorSpace: nil)
    #expect(short.lastError?.description == "15 bytes are not 2 rows of 2 pixels, 8 bytes apart")
  }

  @Test func bitmapsArePremultipliedInTheirFormatAndSpace() {
    let color = CIImage(color: CIColor(red: 1, green: 0.4, blue: 0, alpha: 0.6))
    #expect(pixel(of: color) == [153, 61, 0, 153] && pixel(of: color, format: .BGRA8) == [0, 61, 153, 153])
    #expect(
      pixel(of: color, format: .ARGB8) == [153, 153, 61, 0]
        && pixel(of: color, format: .A8) == [153, 9, 9, 9])
    #expect(pixel(of: .gray, space: CGColorSpace(name: CGColorSpace.linearSRGB)) == [55, 55, 55, 255])
    #expect(pixel(of: .red, space: CGColorSpace(name: CGColorSpace.displayP3)) == [234, 51, 35, 255])
    let read = CIImage(
      bitmapData: Data([0, 61, 153, 153]), bytesPerRow: 4, size: CGSize(width: 1, height: 1), format: .BGRA8,
      colorSpace: sRGB)
    #expect(pixel(of: read) == [153, 61, 0, 153])
  }

  @Test func aCGImageHasItsTopRowFirst() throws {
    let picture = try #require(context.createCGImage(quarters, from: CGRect(x: 0, y: 0, width: 1, height: 3)))
    #expect(picture.width == 1 && picture.height == 3 && picture.bytesPerRow == 4)
    #expect(picture.dataProvider?.data == Data([0, 0, 0, 0] + red + blue))
    #expect(pixel(of: CIImage(cgImage: picture), y: 1) == red)
  }

  @Test(.enabled(if: OutputFormat.jpeg.isAvailable))
  func aFileIsTurnedUprightOnRequestAndWhenItIsWritten() throws {
    let wide = CIImage.red.cropped(to: CGRect(x: 0, y: 0, width: 16, height: 8))
    let options = [kCGImageDestinationLossyCompressionQuality as CIImageRepresentationOption: 0.9]
    let plain = try #require(context.jpegRepresentation(of: wide, colorSpace: sRGB, options: options))
    let exif: [UInt8] =
      [0xFF, 0xE1, 0, 34] + Array("Exif\0\0MM\0*".utf8) + [
        0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0,
      ]
    let file = plain.prefix(2) + Data(exif) + plain.dropFirst(2)
    let stored = try #require(CIImage(data: file))
    #expect(stored.extent == wide.extent && stored.properties[kCGImagePropertyOrientation] as? Int == 6)
    #expect(CIImage(data: file, options: [.applyOrientationProperty: true])?.extent.width == 8)
    for image in [stored.applyingFilter("CISepiaTone"), stored.oriented(.right)] {
      let written = try #require(context.pngRepresentation(of: image, format: .RGBA8, colorSpace: sRGB))
      #expect(CIImage(data: written)?.extent == CGRect(x: 0, y: 0, width: 8, height: 16))
    }
    #expect(CIImage(data: Data("no picture".utf8)) == nil)
  }

  @Test func aTransformsInverseUndoesIt() {
    let transform = CGAffineTransform(translationX: 10, y: 20).scaledBy(x: 2, y: 4)
    #expect(CGPoint(x: 1, y: 1).applying(transform) == CGPoint(x: 12, y: 24))
    #expect(transform.concatenating(transform.inverted()).isIdentity)
    #expect(
      CGRect(x: 0, y: 0, width: 1, height: 1).applying(transform) == CGRect(x: 10, y: 20, width: 2, height: 4)
    )
  }
}
