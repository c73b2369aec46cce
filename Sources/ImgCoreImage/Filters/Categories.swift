/// The category "distortion effect".
public let kCICategoryDistortionEffect: String = "CICategoryDistortionEffect"
/// The category "geometry adjustment".
public let kCICategoryGeometryAdjustment: String = "CICategoryGeometryAdjustment"
/// The category "composite operation".
public let kCICategoryCompositeOperation: String = "CICategoryCompositeOperation"
/// The category "halftone effect".
public let kCICategoryHalftoneEffect: String = "CICategoryHalftoneEffect"
/// The category "colour adjustment".
public let kCICategoryColorAdjustment: String = "CICategoryColorAdjustment"
/// The category "colour effect".
public let kCICategoryColorEffect: String = "CICategoryColorEffect"
/// The category "transition".
public let kCICategoryTransition: String = "CICategoryTransition"
/// The category "tile effect".
public let kCICategoryTileEffect: String = "CICategoryTileEffect"
/// The category "generator".
public let kCICategoryGenerator: String = "CICategoryGenerator"
/// The category "reduction".
public let kCICategoryReduction: String = "CICategoryReduction"
/// The category "gradient".
public let kCICategoryGradient: String = "CICategoryGradient"
/// The category "stylize".
public let kCICategoryStylize: String = "CICategoryStylize"
/// The category "sharpen".
public let kCICategorySharpen: String = "CICategorySharpen"
/// The category "blur".
public let kCICategoryBlur: String = "CICategoryBlur"
/// The category "video".
public let kCICategoryVideo: String = "CICategoryVideo"
/// The category "still image".
public let kCICategoryStillImage: String = "CICategoryStillImage"
/// The category "interlaced". No filter is listed in it.
public let kCICategoryInterlaced: String = "CICategoryInterlaced"
/// The category "non square pixels". No filter is listed in it.
public let kCICategoryNonSquarePixels: String = "CICategoryNonSquarePixels"
/// The category "high dynamic range". No filter is listed in it.
public let kCICategoryHighDynamicRange: String = "CICategoryHighDynamicRange"
/// The category "built in".
public let kCICategoryBuiltIn: String = "CICategoryBuiltIn"
/// The category "filter generator". No filter is listed in it.
public let kCICategoryFilterGenerator: String = "CICategoryFilterGenerator"
