import ImgSystem

extension Remedy {
  /// What someone at the command line can do about it.
  package var flagAdvice: String {
    switch self {
    case .raisePixelLimit, .raiseRenderPixelLimit: "raise it with --max-pixels"
    case .raiseMemoryLimit: "raise the limit with --memory"
    case .useLessMemory: "lower --threads or --memory"
    case .avoidTemporaryFile: "set TMPDIR, or raise --memory"
    case .raiseTimeLimit: "allow more time with --timeout"
    case .chooseFrame(count: 1): "--frame takes only 0 here"
    case .chooseFrame(let count), .readAnimation(let count): "pick one with --frame 0 to \(count - 1)"
    case .writeAnimation(let count, let formats):
      "write \(formats), or pick one with --frame 0 to \(count - 1)"
    case .readStream: "'run --stream' takes one picture after another, and --frame 0 only the first"
    case .dropMetadata: "--metadata none leaves it out"
    case .chooseBackground: "--background changes that"
    case .includeFormats(let names): "--include \(names.joined(separator: ",")) takes such files"
    }
  }
}
