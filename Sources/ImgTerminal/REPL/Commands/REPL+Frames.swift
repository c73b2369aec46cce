import ImgSystem
import ImgWorkbench

extension REPL {
  /// Shows another frame, or without a number says which one is shown.
  func showFrame(_ word: String) throws {
    let count = replay.frameCount
    guard count > 1 else {
      throw Failure.usage(
        "the picture is a still", hint: "load an animation, or type 'animate with frames = 24'")
    }
    guard !word.isEmpty else { return try say(replay.frameDescription) }
    guard let frame = Int(word), (0..<count).contains(frame) else {
      throw Failure.usage("':frame' takes a number from 0 to \(count - 1), not '\(word)'")
    }
    try bench.commit(draft.at(frame: frame), cause: ":frame \(frame)")
    try showPicture()
  }
}
