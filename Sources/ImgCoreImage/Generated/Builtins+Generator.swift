// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

import Foundation

extension CIFilter {
  /// Makes an Aztec code, the square one on tickets.
  public static func aztecCodeGenerator() -> any CIFilter & CIAztecCodeGenerator {
    AztecCodeGeneratorFilter(generatedName: "CIAztecCodeGenerator")
  }

  /// Makes a rectangle with soft edges.
  public static func blurredRectangleGenerator() -> any CIFilter & CIBlurredRectangleGenerator {
    BlurredRectangleGeneratorFilter(generatedName: "CIBlurredRectangleGenerator")
  }

  /// Makes a rectangle with round corners and soft edges.
  public static func blurredRoundedRectangleGenerator() -> any CIFilter & CIBlurredRoundedRectangleGenerator {
    BlurredRoundedRectangleGeneratorFilter(generatedName: "CIBlurredRoundedRectangleGenerator")
  }

  /// Makes a board of squares in two colours.
  public static func checkerboardGenerator() -> any CIFilter & CICheckerboardGenerator {
    CheckerboardGeneratorFilter(generatedName: "CICheckerboardGenerator")
  }

  /// Makes a Code 128 barcode, the common one on labels and parcels.
  public static func code128BarcodeGenerator() -> any CIFilter & CICode128BarcodeGenerator {
    Code128BarcodeGeneratorFilter(generatedName: "CICode128BarcodeGenerator")
  }

  /// Makes a picture of one colour.
  public static func constantColorGenerator() -> any CIFilter & CIConstantColorGenerator {
    ConstantColorGeneratorFilter(generatedName: "CIConstantColorGenerator")
  }

  /// Makes a streaked, rainbow-edged ring, like that around a light seen through a lens.
  public static func lenticularHaloGenerator() -> any CIFilter & CILenticularHaloGenerator {
    LenticularHaloGeneratorFilter(generatedName: "CILenticularHaloGenerator")
  }

  /// Makes a PDF417 barcode, the stacked one on boarding passes.
  public static func pdf417BarcodeGenerator() -> any CIFilter & CIPDF417BarcodeGenerator {
    PDF417BarcodeGeneratorFilter(generatedName: "CIPDF417BarcodeGenerator")
  }

  /// Makes a QR code.
  public static func qrCodeGenerator() -> any CIFilter & CIQRCodeGenerator {
    QRCodeGeneratorFilter(generatedName: "CIQRCodeGenerator")
  }

  /// Makes a picture in which every pixel is random.
  public static func randomGenerator() -> any CIFilter & CIRandomGenerator {
    RandomGeneratorFilter(generatedName: "CIRandomGenerator")
  }

  /// Makes a QR code of dots, with rounded markers and room for a logo.
  public static func roundedQRCodeGenerator() -> any CIFilter & CIRoundedQRCodeGenerator {
    RoundedQRCodeGeneratorFilter(generatedName: "CIRoundedQRCodeGenerator")
  }

  /// Makes a rectangle with round corners.
  public static func roundedRectangleGenerator() -> any CIFilter & CIRoundedRectangleGenerator {
    RoundedRectangleGeneratorFilter(generatedName: "CIRoundedRectangleGenerator")
  }

  /// Makes the outline of a rectangle with round corners.
  public static func roundedRectangleStrokeGenerator() -> any CIFilter & CIRoundedRectangleStrokeGenerator {
    RoundedRectangleStrokeGeneratorFilter(generatedName: "CIRoundedRectangleStrokeGenerator")
  }

  /// Makes a glowing star with four spikes.
  public static func starShineGenerator() -> any CIFilter & CIStarShineGenerator {
    StarShineGeneratorFilter(generatedName: "CIStarShineGenerator")
  }

  /// Makes upright stripes in two colours.
  public static func stripesGenerator() -> any CIFilter & CIStripesGenerator {
    StripesGeneratorFilter(generatedName: "CIStripesGenerator")
  }

  /// Makes a sun with white beams.
  public static func sunbeamsGenerator() -> any CIFilter & CISunbeamsGenerator {
    SunbeamsGeneratorFilter(generatedName: "CISunbeamsGenerator")
  }

  /// Sets black text on transparency.
  public static func textImageGenerator() -> any CIFilter & CITextImageGenerator {
    TextImageGeneratorFilter(generatedName: "CITextImageGenerator")
  }
}

/// The inputs of ``CIFilter/aztecCodeGenerator()``.
public protocol CIAztecCodeGenerator: CIFilterProtocol {}

extension CIAztecCodeGenerator {
  /// What it says: text, or a list of bytes.
  public var message: Data {
    get { self[object: "inputMessage"] as? Data ?? Data() }
    set { self[object: "inputMessage"] = newValue }
  }
  /// The least percentage of the code to spend on error correction.
  public var correctionLevel: Float {
    get { Float(self[number: "inputCorrectionLevel"]) }
    set { self[object: "inputCorrectionLevel"] = newValue }
  }
  /// The rings of data. By default, as few as will do.
  public var layers: Float {
    get { Float(self[number: "inputLayers"]) }
    set { self[object: "inputLayers"] = newValue }
  }
  /// Whether to use the form with a smaller core and at most 4 layers. By default, if it will do.
  public var compactStyle: Float {
    get { Float(self[number: "inputCompactStyle"]) }
    set { self[object: "inputCompactStyle"] = newValue }
  }
}

private final class AztecCodeGeneratorFilter: CIFilter, CIAztecCodeGenerator {}

/// The inputs of ``CIFilter/blurredRectangleGenerator()``.
public protocol CIBlurredRectangleGenerator: CIFilterProtocol {}

extension CIBlurredRectangleGenerator {
  /// Its position and size.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The sigma of a Gaussian blur.
  public var sigma: Float {
    get { Float(self[number: "inputSigma"]) }
    set { self[object: "inputSigma"] = newValue }
  }
  /// Its colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class BlurredRectangleGeneratorFilter: CIFilter, CIBlurredRectangleGenerator {}

/// The inputs of ``CIFilter/blurredRoundedRectangleGenerator()``.
public protocol CIBlurredRoundedRectangleGenerator: CIFilterProtocol {}

extension CIBlurredRoundedRectangleGenerator {
  /// Its position and size.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The radius of its corners.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// From 0 for circular corners to 1 for ones that ease into the sides.
  public var smoothness: Float {
    get { Float(self[number: "inputSmoothness"]) }
    set { self[object: "inputSmoothness"] = newValue }
  }
  /// The sigma of a Gaussian blur.
  public var sigma: Float {
    get { Float(self[number: "inputSigma"]) }
    set { self[object: "inputSigma"] = newValue }
  }
  /// Its colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class BlurredRoundedRectangleGeneratorFilter: CIFilter, CIBlurredRoundedRectangleGenerator {}

/// The inputs of ``CIFilter/checkerboardGenerator()``.
public protocol CICheckerboardGenerator: CIFilterProtocol {}

extension CICheckerboardGenerator {
  /// A point where the colours meet.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
  /// The width of each square or stripe.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// At 0 the colours fade into each other all the way.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class CheckerboardGeneratorFilter: CIFilter, CICheckerboardGenerator {}

/// The inputs of ``CIFilter/code128BarcodeGenerator()``.
public protocol CICode128BarcodeGenerator: CIFilterProtocol {}

extension CICode128BarcodeGenerator {
  /// What it says: text, or a list of bytes.
  public var message: Data {
    get { self[object: "inputMessage"] as? Data ?? Data() }
    set { self[object: "inputMessage"] = newValue }
  }
  /// The clear border that scanners need, in modules.
  public var quietSpace: Float {
    get { Float(self[number: "inputQuietSpace"]) }
    set { self[object: "inputQuietSpace"] = newValue }
  }
  /// The height of the bars.
  public var barcodeHeight: Float {
    get { Float(self[number: "inputBarcodeHeight"]) }
    set { self[object: "inputBarcodeHeight"] = newValue }
  }
}

private final class Code128BarcodeGeneratorFilter: CIFilter, CICode128BarcodeGenerator {}

/// The inputs of ``CIFilter/constantColorGenerator()``.
public protocol CIConstantColorGenerator: CIFilterProtocol {}

extension CIConstantColorGenerator {
  /// The colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class ConstantColorGeneratorFilter: CIFilter, CIConstantColorGenerator {}

/// The inputs of ``CIFilter/lenticularHaloGenerator()``.
public protocol CILenticularHaloGenerator: CIFilterProtocol {}

extension CILenticularHaloGenerator {
  /// The centre of the ring.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// Its colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The radius of the hole.
  public var haloRadius: Float {
    get { Float(self[number: "inputHaloRadius"]) }
    set { self[object: "inputHaloRadius"] = newValue }
  }
  /// The width of each colour's band.
  public var haloWidth: Float {
    get { Float(self[number: "inputHaloWidth"]) }
    set { self[object: "inputHaloWidth"] = newValue }
  }
  /// How much the blue, green and red bands overlap. At 1 there is no rainbow.
  public var haloOverlap: Float {
    get { Float(self[number: "inputHaloOverlap"]) }
    set { self[object: "inputHaloOverlap"] = newValue }
  }
  /// How much the streaks show.
  public var striationStrength: Float {
    get { Float(self[number: "inputStriationStrength"]) }
    set { self[object: "inputStriationStrength"] = newValue }
  }
  /// How much they differ from each other.
  public var striationContrast: Float {
    get { Float(self[number: "inputStriationContrast"]) }
    set { self[object: "inputStriationContrast"] = newValue }
  }
  /// Changes the streaks gradually, for animation.
  public var time: Float {
    get { Float(self[number: "inputTime"]) }
    set { self[object: "inputTime"] = newValue }
  }
}

private final class LenticularHaloGeneratorFilter: CIFilter, CILenticularHaloGenerator {}

/// The inputs of ``CIFilter/pdf417BarcodeGenerator()``.
public protocol CIPDF417BarcodeGenerator: CIFilterProtocol {}

extension CIPDF417BarcodeGenerator {
  /// What it says: text, or a list of bytes.
  public var message: Data {
    get { self[object: "inputMessage"] as? Data ?? Data() }
    set { self[object: "inputMessage"] = newValue }
  }
  /// The least width, in modules.
  public var minWidth: Float {
    get { Float(self[number: "inputMinWidth"]) }
    set { self[object: "inputMinWidth"] = newValue }
  }
  /// The greatest width.
  public var maxWidth: Float {
    get { Float(self[number: "inputMaxWidth"]) }
    set { self[object: "inputMaxWidth"] = newValue }
  }
  /// The least height.
  public var minHeight: Float {
    get { Float(self[number: "inputMinHeight"]) }
    set { self[object: "inputMinHeight"] = newValue }
  }
  /// The greatest height.
  public var maxHeight: Float {
    get { Float(self[number: "inputMaxHeight"]) }
    set { self[object: "inputMaxHeight"] = newValue }
  }
  /// The columns of data.
  public var dataColumns: Float {
    get { Float(self[number: "inputDataColumns"]) }
    set { self[object: "inputDataColumns"] = newValue }
  }
  /// The rows.
  public var rows: Float {
    get { Float(self[number: "inputRows"]) }
    set { self[object: "inputRows"] = newValue }
  }
  /// The width over the height to come closest to.
  public var preferredAspectRatio: Float {
    get { Float(self[number: "inputPreferredAspectRatio"]) }
    set { self[object: "inputPreferredAspectRatio"] = newValue }
  }
  /// How the message is packed: 0 for whatever suits, 1 for digits, 2 for text and 3 for bytes.
  public var compactionMode: Float {
    get { Float(self[number: "inputCompactionMode"]) }
    set { self[object: "inputCompactionMode"] = newValue }
  }
  /// Whether to leave out the right-hand row markers and stop pattern.
  public var compactStyle: Float {
    get { Float(self[number: "inputCompactStyle"]) }
    set { self[object: "inputCompactStyle"] = newValue }
  }
  /// The level of error correction. By default, it suits the message.
  public var correctionLevel: Float {
    get { Float(self[number: "inputCorrectionLevel"]) }
    set { self[object: "inputCorrectionLevel"] = newValue }
  }
  /// Whether to name the compaction even if it is text, which readers assume.
  public var alwaysSpecifyCompaction: Float {
    get { Float(self[number: "inputAlwaysSpecifyCompaction"]) }
    set { self[object: "inputAlwaysSpecifyCompaction"] = newValue }
  }
}

private final class PDF417BarcodeGeneratorFilter: CIFilter, CIPDF417BarcodeGenerator {}

/// The inputs of ``CIFilter/qrCodeGenerator()``.
public protocol CIQRCodeGenerator: CIFilterProtocol {}

extension CIQRCodeGenerator {
  /// What it says: text, or a list of bytes.
  public var message: Data {
    get { self[object: "inputMessage"] as? Data ?? Data() }
    set { self[object: "inputMessage"] = newValue }
  }
  /// How much damage it survives: 7, 15, 25 or 30%. "L", "M", "Q" and "H" mean the same.
  public var correctionLevel: String {
    get { self[object: "inputCorrectionLevel"] as? String ?? String() }
    set { self[object: "inputCorrectionLevel"] = newValue }
  }
}

private final class QRCodeGeneratorFilter: CIFilter, CIQRCodeGenerator {}

/// The inputs of ``CIFilter/randomGenerator()``.
public protocol CIRandomGenerator: CIFilterProtocol {}

private final class RandomGeneratorFilter: CIFilter, CIRandomGenerator {}

/// The inputs of ``CIFilter/roundedQRCodeGenerator()``.
public protocol CIRoundedQRCodeGenerator: CIFilterProtocol {}

extension CIRoundedQRCodeGenerator {
  /// What it says: text, or a list of bytes.
  public var message: Data {
    get { self[object: "inputMessage"] as? Data ?? Data() }
    set { self[object: "inputMessage"] = newValue }
  }
  /// How much damage it survives: 7, 15, 25 or 30%. "L", "M", "Q" and "H" mean the same.
  public var correctionLevel: String {
    get { self[object: "inputCorrectionLevel"] as? String ?? String() }
    set { self[object: "inputCorrectionLevel"] = newValue }
  }
  /// The width of a module. It rounds to whole pixels.
  public var scale: Float {
    get { Float(self[number: "inputScale"]) }
    set { self[object: "inputScale"] = newValue }
  }
  /// Which square markers are rounded: 0 for none, 1 for the three corners, 2 for all.
  public var roundedMarkers: Int {
    get { self[integer: "inputRoundedMarkers"] }
    set { self[object: "inputRoundedMarkers"] = newValue }
  }
  /// Whether the data is drawn as dots.
  public var roundedData: Bool {
    get { self[number: "inputRoundedData"] != 0 }
    set { self[object: "inputRoundedData"] = newValue }
  }
  /// The share of its width to leave clear in the middle, for a logo.
  public var centerSpaceSize: Float {
    get { Float(self[number: "inputCenterSpaceSize"]) }
    set { self[object: "inputCenterSpaceSize"] = newValue }
  }
  /// The colour around them.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The colour of the marks.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
}

private final class RoundedQRCodeGeneratorFilter: CIFilter, CIRoundedQRCodeGenerator {}

/// The inputs of ``CIFilter/roundedRectangleGenerator()``.
public protocol CIRoundedRectangleGenerator: CIFilterProtocol {}

extension CIRoundedRectangleGenerator {
  /// Its position and size.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The radius of its corners.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// Its colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
}

private final class RoundedRectangleGeneratorFilter: CIFilter, CIRoundedRectangleGenerator {}

/// The inputs of ``CIFilter/roundedRectangleStrokeGenerator()``.
public protocol CIRoundedRectangleStrokeGenerator: CIFilterProtocol {}

extension CIRoundedRectangleStrokeGenerator {
  /// Its position and size.
  public var extent: CGRect {
    get { self[vector: "inputExtent"].cgRectValue }
    set { self[object: "inputExtent"] = CIVector(cgRect: newValue) }
  }
  /// The radius of its corners.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// Its colour.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The width of an outline, just inside its edge, to draw in place of a fill.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
}

private final class RoundedRectangleStrokeGeneratorFilter: CIFilter, CIRoundedRectangleStrokeGenerator {}

/// The inputs of ``CIFilter/starShineGenerator()``.
public protocol CIStarShineGenerator: CIFilterProtocol {}

extension CIStarShineGenerator {
  /// Where the star is.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The colour of its glow.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The radius of the bright core.
  public var radius: Float {
    get { Float(self[number: "inputRadius"]) }
    set { self[object: "inputRadius"] = newValue }
  }
  /// How far the spikes reach, in radii.
  public var crossScale: Float {
    get { Float(self[number: "inputCrossScale"]) }
    set { self[object: "inputCrossScale"] = newValue }
  }
  /// How far the spikes are turned.
  public var crossAngle: Float {
    get { Float(self[number: "inputCrossAngle"]) }
    set { self[object: "inputCrossAngle"] = newValue }
  }
  /// The brightness of the spikes, as a power of ten.
  public var crossOpacity: Float {
    get { Float(self[number: "inputCrossOpacity"]) }
    set { self[object: "inputCrossOpacity"] = newValue }
  }
  /// How wide the spikes are.
  public var crossWidth: Float {
    get { Float(self[number: "inputCrossWidth"]) }
    set { self[object: "inputCrossWidth"] = newValue }
  }
  /// How blunt the ridge of each spike is, as a power of ten.
  public var epsilon: Float {
    get { Float(self[number: "inputEpsilon"]) }
    set { self[object: "inputEpsilon"] = newValue }
  }
}

private final class StarShineGeneratorFilter: CIFilter, CIStarShineGenerator {}

/// The inputs of ``CIFilter/stripesGenerator()``.
public protocol CIStripesGenerator: CIFilterProtocol {}

extension CIStripesGenerator {
  /// A point where the colours meet.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The first colour.
  public var color0: CIColor {
    get { self[object: "inputColor0"] as? CIColor ?? .clear }
    set { self[object: "inputColor0"] = newValue }
  }
  /// The second colour.
  public var color1: CIColor {
    get { self[object: "inputColor1"] as? CIColor ?? .clear }
    set { self[object: "inputColor1"] = newValue }
  }
  /// The width of each square or stripe.
  public var width: Float {
    get { Float(self[number: "inputWidth"]) }
    set { self[object: "inputWidth"] = newValue }
  }
  /// At 0 the colours fade into each other all the way.
  public var sharpness: Float {
    get { Float(self[number: "inputSharpness"]) }
    set { self[object: "inputSharpness"] = newValue }
  }
}

private final class StripesGeneratorFilter: CIFilter, CIStripesGenerator {}

/// The inputs of ``CIFilter/sunbeamsGenerator()``.
public protocol CISunbeamsGenerator: CIFilterProtocol {}

extension CISunbeamsGenerator {
  /// Where the sun is.
  public var center: CGPoint {
    get { self[vector: "inputCenter"].cgPointValue }
    set { self[object: "inputCenter"] = CIVector(cgPoint: newValue) }
  }
  /// The colour of its glow.
  public var color: CIColor {
    get { self[object: "inputColor"] as? CIColor ?? .clear }
    set { self[object: "inputColor"] = newValue }
  }
  /// The radius of the sun.
  public var sunRadius: Float {
    get { Float(self[number: "inputSunRadius"]) }
    set { self[object: "inputSunRadius"] = newValue }
  }
  /// How far the beams reach, in radii.
  public var maxStriationRadius: Float {
    get { Float(self[number: "inputMaxStriationRadius"]) }
    set { self[object: "inputMaxStriationRadius"] = newValue }
  }
  /// How much the streaks show.
  public var striationStrength: Float {
    get { Float(self[number: "inputStriationStrength"]) }
    set { self[object: "inputStriationStrength"] = newValue }
  }
  /// How much they differ from each other.
  public var striationContrast: Float {
    get { Float(self[number: "inputStriationContrast"]) }
    set { self[object: "inputStriationContrast"] = newValue }
  }
  /// Changes the streaks gradually, for animation.
  public var time: Float {
    get { Float(self[number: "inputTime"]) }
    set { self[object: "inputTime"] = newValue }
  }
}

private final class SunbeamsGeneratorFilter: CIFilter, CISunbeamsGenerator {}

/// The inputs of ``CIFilter/textImageGenerator()``.
public protocol CITextImageGenerator: CIFilterProtocol {}

extension CITextImageGenerator {
  /// What to write.
  public var text: String {
    get { self[object: "inputText"] as? String ?? String() }
    set { self[object: "inputText"] = newValue }
  }
  /// A family such as "serif" or "DejaVu Sans", perhaps followed by "bold" or "italic"; or a file.
  public var fontName: String {
    get { self[object: "inputFontName"] as? String ?? String() }
    set { self[object: "inputFontName"] = newValue }
  }
  /// The font size: the height of an em.
  public var fontSize: Float {
    get { Float(self[number: "inputFontSize"]) }
    set { self[object: "inputFontSize"] = newValue }
  }
  /// What the size is multiplied by.
  public var scaleFactor: Float {
    get { Float(self[number: "inputScaleFactor"]) }
    set { self[object: "inputScaleFactor"] = newValue }
  }
  /// Transparent pixels to add on every side.
  public var padding: Float {
    get { Float(self[number: "inputPadding"]) }
    set { self[object: "inputPadding"] = newValue }
  }
}

private final class TextImageGeneratorFilter: CIFilter, CITextImageGenerator {}
