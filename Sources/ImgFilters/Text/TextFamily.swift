extension FilterDescriptor {
  static let texts: [FilterDescriptor] = [
    text, coreImageText, qrCode, roundedQRCode, aztecCode, pdf417, code128,
  ]
}
