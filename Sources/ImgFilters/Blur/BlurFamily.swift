extension FilterDescriptor {
  static let blurs: [FilterDescriptor] = [
    blur, boxBlur, discBlur, bokeh, motionBlur, zoomBlur, variableBlur, median, denoise, reduceNoise, dilate,
    erode,
    dilateBox, erodeBox, outline,
  ]
}
