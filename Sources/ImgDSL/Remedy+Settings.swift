import ImgSystem

extension Remedy {
  /// What a program that uses the library can do about it.
  var advice: String {
    switch self {
    case .raisePixelLimit: "raise it with ReadOptions.maximumPixels"
    case .raiseRenderPixelLimit: "raise it with RenderContext(maximumPixels:)"
    case .raiseMemoryLimit: "raise the limit with RenderContext(memoryLimit:)"
    case .useLessMemory: "lower the RenderContext's threadCount or memoryLimit"
    case .avoidTemporaryFile: "set TMPDIR, or raise RenderContext(memoryLimit:)"
    case .raiseTimeLimit: "allow more time with Cancellation(timeout:)"
    case .chooseFrame(let count):
      "set ReadOptions.frame to " + (count == 1 ? "0" : "one of 0 to \(count - 1)")
    case .readAnimation(let count):
      "open it as an Animation, or set ReadOptions.frame to one of 0 to \(count - 1)"
    case .writeAnimation(_, let formats): "write \(formats), or pick one with Animation.image(at:)"
    case .readStream: "set ReadOptions.frame to 0 to take the first"
    case .dropMetadata: "set WriteOptions.metadata to .none to leave it out"
    case .chooseBackground: "WriteOptions.background changes that"
    case .includeFormats: "name the files themselves"
    }
  }
}
