extension FilterDescriptor {
  static let sharpeners: [FilterDescriptor] = [sharpen, unsharp, clarity]
}
