import ImgCoreImage

let sRGB = CGColorSpaceCreateDeviceRGB()
let context = CIContext()

/// Two by two: red and green above, blue and white below.
var quarters: CIImage {
  let bytes: [UInt8] = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255]
  return CIImage(
    bitmapData: Data(bytes), bytesPerRow: 8, size: CGSize(width: 2, height: 2), format: .RGBA8,
    colorSpace: sRGB)
}

func pixel(of image: CIImage?, x: Int = 0, y: Int = 0, format: CIFormat = .RGBA8, space: CGColorSpace? = sRGB)
  -> [UInt8]
{
  var bytes: [UInt8] = [9, 9, 9, 9]
  context.render(
    image ?? CIImage(), toBitmap: &bytes, rowBytes: 4, bounds: CGRect(x: x, y: y, width: 1, height: 1),
    format: format, colorSpace: space)
  return bytes
}
