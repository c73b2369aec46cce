import ImgFilters
import Testing

/// Every name needs a test of a value that was worked out without running the filter.
@Suite struct ValueCoverageTests {
  /// Holds the test itself, so that it cannot be removed unnoticed.
  private struct Cover {
    let names: [String]

    init(_ test: Any, _ names: String...) { self.names = names }
  }

  /// The names that are tested elsewhere than in `KnownValue.all`.
  private static let covers: [Cover] = [
    Cover(
      ToneControlTests.followsItsFormula, "brightness", "contrast", "saturation", "invert", "grayscale",
      "gamma", "exposure", "posterize", "threshold", "levels", "curves", "duotone", "color_matrix",
      "max_component", "min_component", "mask_to_alpha", "cross_polynomial", "color_polynomial",
      "gradient_map"),
    Cover(ToneControlTests.theToneCurveIsANaturalSpline, "CIToneCurve"),
    Cover(ToneControlTests.autoLevelsStretchesWhatCanBeSeen, "auto_levels"),
    Cover(ToneControlTests.autoThresholdSplitsTwoGroupsOfDarkTones, "auto_threshold"),
    Cover(PhotographControlTests.clarityStrengthensTextureAndLeavesItsLevel, "clarity"),
    Cover(PhotographControlTests.theMixerLeavesGreysAndDistantHues, "color_mixer"),
    Cover(PhotographControlTests.splitToneTintsBothEndsAndKeepsTheLuma, "split_tone"),
    Cover(PhotographControlTests.mostOfAFaultIsUndone, "dehaze"),
    Cover(QuantizeTests.dithersKeepTheMean, "quantize"),
    Cover(CutOutTests.aKeyRemovesItsShadowsTooAndClearsTheFringe, "chroma_key"),
    Cover(ShapeTests.shapesCoverTheirTrueArea, "ellipse", "polygon", "line"),
    Cover(ShapeTests.aStrokeIsAsWideAtCornersAsAlongSides, "stroke"),
    Cover(ShapeTests.aStackLinesPicturesUp, "stack"),
    Cover(ShapeTests.aGridCentresPicturesInEqualCells, "grid"),
    Cover(ToneMapTests.greysFollowReinhardsCurveUpToThePeak, "tone_map"),
    Cover(
      ColorEffectTests.aLookIsCloseToCoreImage, "mono", "tonal", "noir", "fade", "chrome", "process",
      "transfer", "instant", "CIPhotoEffectMono", "CIPhotoEffectTonal", "CIPhotoEffectNoir",
      "CIPhotoEffectFade", "CIPhotoEffectProcess", "CIPhotoEffectTransfer", "CIPhotoEffectInstant"),
    Cover(ColorEffectTests.labHasThePublishedValuesAndGoesBack, "CIConvertRGBtoLab"),
    Cover(ColorEffectTests.deltaEWeighsChromaLessThanLightness, "CILabDeltaE"),
    Cover(ColorEffectTests.palettizeTakesTheNearestColourAndKeepsAlpha, "palettize"),
    Cover(
      ColorEffectTests.centroidsAreMeasuredInTheSpellingsCoordinates, "palette_centroids", "CIPaletteCentroid"
    ),
    Cover(ColorEffectTests.ditherKeepsTheMeanThroughPosterize, "dither"),
    Cover(ColorTableTests.interpolationIsTetrahedral, "lut"),
    Cover(ColorTableTests.coreImageCubesTakeListsFloatsAndBytes, "CIColorCube"),
    Cover(ColorTableTests.aColourSpaceSaysWhatATableMeans, "CIColorCurves"),
    Cover(
      MeasurementTests.measuresItsArea, "area_average", "CIAreaAverage", "area_min_max", "area_min",
      "CIAreaMinimum", "area_max", "area_min_max_red", "CIAreaAverageMaximumRed", "CIAreaBoundsRed",
      "row_average", "CIRowAverage", "column_average", "CIAreaHistogram"),
    Cover(MeasurementTests.boundsAreMeasuredFromTheTopNatively, "area_bounds"),
    Cover(MeasurementTests.alphaExtremesGiveWholePixels, "area_max_alpha", "area_min_alpha"),
    Cover(MeasurementTests.pixelsCountByTheirAlphaAndStopsAreEven, "histogram", "log_histogram"),
    Cover(MeasurementTests.thePaletteHasTheCommonestColourFirst, "palette", "CIKMeans"),
    Cover(BlendTests.modesFollowTheirFormulas, "blend"),
    Cover(BlendTests.nativeBlendingIsEncodedAndCoreImagesIsLinear, "flatten", "CISourceOverCompositing"),
    Cover(BlendTests.aMaskMultipliesAlphaByLumaAndAlpha, "mask"),
    Cover(BlendTests.aShadowGrowsThePictureAndFallsBehindIt, "shadow"),
    Cover(BlendTests.roundingASquareFullyLeavesACircle, "round_corners"),
    Cover(
      DistortionTests.roundDistortionsFollowTheirFormulas, "bump", "twirl", "pinch", "vortex", "linear_bump",
      "circle_splash"),
    Cover(DistortionTests.aHoleIsTransparentAndPushesOutwards, "hole"),
    Cover(DistortionTests.theMiddleOfALensEnlargesByItsIndex, "lozenge_lens"),
    Cover(DistortionTests.aDrosteWithoutStrandsNestsCopies, "droste"),
    Cover(DistortionTests.aWrapPutsTheMiddleOnTop, "circular_wrap"),
    Cover(DistortionTests.displacementReadsUphill, "displace"),
    Cover(DistortionTests.ninePartsKeepTheCorners, "nine_slice", "nine_tile"),
    Cover(DistortionTests.aStretchCanKeepTheProportionsOfTheMiddle, "stretch_crop"),
    Cover(
      DistortionTests.wallpapersHaveTheirSymmetry, "translated_tile", "mirror_tile", "rotated_tile",
      "glide_tile", "eightfold_tile", "sixfold_tile", "triangle_tile", "twelvefold_tile",
      "sixfold_rotated_tile"),
    Cover(DistortionTests.aKaleidoscopeMirrorsTheWedgeAboveTheAxis, "kaleidoscope"),
    Cover(DistortionTests.tilesRepeatTheWholePicture, "tile"),
    Cover(TransitionTests.aTargetOfAnotherSizeCoversTheFrame, "dissolve"),
    Cover(TransitionTests.aSwipeIsALinearRampWithTheTargetBehindIt, "swipe"),
    Cover(TransitionTests.theFirstBarsLeadDownwards, "bars_swipe"),
    Cover(TransitionTests.theDarkestPartOfAMaskGoesFirst, "disintegrate"),
    Cover(TransitionTests.aCurledPageShowsItsFrontItsBackAndTheTarget, "page_turn"),
    Cover(BlurShapeTests.aDiscIsEvenAndKeepsTheLight, "disc_blur"),
    Cover(BlurShapeTests.theRimOfBokehIsBrighter, "bokeh"),
    Cover(BlurShapeTests.motionRunsClockwiseWithTheRadiusAsSigma, "motion_blur"),
    Cover(BlurShapeTests.dilationDrawsADisc, "dilate"),
    Cover(BlurShapeTests.aRectangleIsExactAtTheEdgesToo, "erode_box"),
    Cover(BlurShapeTests.theMedianIsTheMiddleOfNine, "median"),
    Cover(BlurShapeTests.denoisingKeepsAStepAndLosesTheNoise, "denoise"),
    Cover(ConvolveTests.weightsLieOverThePictureAsWritten, "convolve"),
    Cover(SampleNearestTests.theNextTransformCopiesPixels, "CISampleNearest"),
    Cover(StylizeTests.gradientsPointRightAndUp, "sobel"),
    Cover(
      StylizeTests.masksAreReadInTheTermsOfTheSpelling, "blend_mask", "CIBlendWithMask", "CIBlendWithRedMask",
      "CIBlendWithBlueMask", "CIBlendWithAlphaMask"),
    Cover(StylizeTests.aSlopeTakesTheColourOfTheBallWhereItFacesTheSameWay, "shade"),
    Cover(StylizeTests.aSpotlightFallsOffFromItsAxis, "spotlight"),
    Cover(StylizeTests.grainIsAsStrongAtAnySize, "grain"),
    Cover(
      StylizeTests.screensKeepTheTone, "dot_screen", "line_screen", "hatched_screen", "circular_screen",
      "halftone"),
    Cover(LayoutTests.rightAnglesAndMirrorsAreExact, "rotate", "flip", "CIAffineTransform"),
    Cover(LayoutTests.cropIsFromTheTopLeftAndCutToThePicture, "crop"),
    Cover(LayoutTests.padTakesSidesInTheOrderOfCSS, "pad"),
    Cover(LayoutTests.trimUndoesPad, "trim"),
    Cover(ResizeTests.averagesLight, "resize"),
    Cover(ResizeTests.maximumScalingKeepsBrightPoints, "scale_maximum"),
    Cover(GeneratorTests.gradientsRunClockwiseFromLeftToRight, "gradient"),
    Cover(GeneratorTests.aRadialGradientEndsAtItsRadius, "radial_gradient"),
    Cover(
      GeneratorTests.patternsHaveTheirParity, "checkerboard", "CICheckerboardGenerator", "CIStripesGenerator"),
    Cover(GeneratorTests.theWheelHasRedOnTheRightAndGreenAboveLeft, "color_wheel"),
    Cover(GeneratorTests.distancesAreEuclidean, "distance_field", "signed_distance_field"),
    Cover(GeneratorTests.anOutlineLiesInsideItsRectangle, "rectangle"),
    Cover(GeneratorTests.noiseIsSmoothAndAroundAMiddleGray, "noise"),
    Cover(GeneratorTests.aStarFadesWithTheSquareOfTheDistance, "star"),
    Cover(GeneratorTests.loadGivesTheFrameThatWasAskedFor, "load"),
    Cover(BarcodeTests.aQRCodeHasItsMarginAndItsMarkers, "qr_code", "CIQRCodeGenerator"),
    Cover(BarcodeTests.code128SpellsItsMessage, "code128", "CICode128BarcodeGenerator"),
    Cover(BarcodeTests.anAztecCodeHasItsBullseye, "aztec_code", "CIAztecCodeGenerator"),
    Cover(BarcodeTests.aPDF417HasItsStartAndStopPatterns, "pdf417", "CIPDF417BarcodeGenerator"),
    Cover(RandomValueTests.noiseIsEvenAroundAHalf, "white_noise", "CIRandomGenerator", "CIDither"),
    Cover(RandomValueTests.eachSquareHasACrystalOfANearbyColour, "crystallize", "CICrystallize"),
    Cover(RandomValueTests.dotsVaryByFifteenPercentAroundTheirColour, "pointillize", "CIPointillize"),
  ]

  @Test func everyNameHasAValueTest() {
    let tested = Set(KnownValue.all.map(\.name) + Self.covers.flatMap(\.names))
    let names = Set(Catalogue.signatures.map(\.name))
    let (untested, unknown) = (names.subtracting(tested).sorted(), tested.subtracting(names).sorted())
    #expect(untested == [], "add a KnownValue for each, or name its test above")
    #expect(unknown == [])
  }
}
