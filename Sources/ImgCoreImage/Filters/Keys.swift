/// The key of a filter's result.
public let kCIOutputImageKey: String = "outputImage"

/// The key of the input for the image.
public let kCIInputImageKey: String = "inputImage"
/// The key of the input for the background image.
public let kCIInputBackgroundImageKey: String = "inputBackgroundImage"
/// The key of the input for the target image.
public let kCIInputTargetImageKey: String = "inputTargetImage"
/// The key of the input for the mask image.
public let kCIInputMaskImageKey: String = "inputMaskImage"
/// The key of the input for the gradient image.
public let kCIInputGradientImageKey: String = "inputGradientImage"
/// The key of the input for the shading image.
public let kCIInputShadingImageKey: String = "inputShadingImage"
/// The key of the input for the backside image.
public let kCIInputBacksideImageKey: String = "inputBacksideImage"
/// The key of the input for the palette image.
public let kCIInputPaletteImageKey: String = "inputPaletteImage"
/// The key of the input for the time.
public let kCIInputTimeKey: String = "inputTime"
/// The key of the input for the transform.
public let kCIInputTransformKey: String = "inputTransform"
/// The key of the input for the scale.
public let kCIInputScaleKey: String = "inputScale"
/// The key of the input for the aspect ratio.
public let kCIInputAspectRatioKey: String = "inputAspectRatio"
/// The key of the input for the centre.
public let kCIInputCenterKey: String = "inputCenter"
/// The key of the input for the radius.
public let kCIInputRadiusKey: String = "inputRadius"
/// The key of the input for the radius 0.
public let kCIInputRadius0Key: String = "inputRadius0"
/// The key of the input for the radius 1.
public let kCIInputRadius1Key: String = "inputRadius1"
/// The key of the input for the angle.
public let kCIInputAngleKey: String = "inputAngle"
/// The key of the input for the refraction.
public let kCIInputRefractionKey: String = "inputRefraction"
/// The key of the input for the width.
public let kCIInputWidthKey: String = "inputWidth"
/// The key of the input for the sharpness.
public let kCIInputSharpnessKey: String = "inputSharpness"
/// The key of the input for the intensity.
public let kCIInputIntensityKey: String = "inputIntensity"
/// The key of the input for the exposure value.
public let kCIInputEVKey: String = "inputEV"
/// The key of the input for the saturation.
public let kCIInputSaturationKey: String = "inputSaturation"
/// The key of the input for the colour.
public let kCIInputColorKey: String = "inputColor"
/// The key of the input for the colour 0.
public let kCIInputColor0Key: String = "inputColor0"
/// The key of the input for the colour 1.
public let kCIInputColor1Key: String = "inputColor1"
/// The key of the input for the colour space.
public let kCIInputColorSpaceKey: String = "inputColorSpace"
/// The key of the input for the brightness.
public let kCIInputBrightnessKey: String = "inputBrightness"
/// The key of the input for the contrast.
public let kCIInputContrastKey: String = "inputContrast"
/// The key of the input for the bias.
public let kCIInputBiasKey: String = "inputBias"
/// The key of the input for the bias vector.
public let kCIInputBiasVectorKey: String = "inputBiasVector"
/// The key of the input for the weights.
public let kCIInputWeightsKey: String = "inputWeights"
/// The key of the input for the extent.
public let kCIInputExtentKey: String = "inputExtent"
/// The key of the input for the amount.
public let kCIInputAmountKey: String = "inputAmount"
/// The key of the input for the count.
public let kCIInputCountKey: String = "inputCount"
/// The key of the input that says whether to extrapolate.
public let kCIInputExtrapolateKey: String = "inputExtrapolate"
/// The key of the input that says whether to compare colours as they look.
public let kCIInputPerceptualKey: String = "inputPerceptual"
/// The key of the input for the point 0.
public let kCIInputPoint0Key: String = "inputPoint0"
/// The key of the input for the point 1.
public let kCIInputPoint1Key: String = "inputPoint1"
/// The key of the input for the threshold.
public let kCIInputThresholdKey: String = "inputThreshold"
/// The key of the input for the version.
public let kCIInputVersionKey: String = "inputVersion"
