import Testing

@Suite struct StreamTests {
  let workspace: Workspace

  init() throws { workspace = try .withPicture() }

  /// A PPM picture of one grey pixel.
  private func pixel(_ level: UInt8) -> [UInt8] { Array("P6\n1 1\n255\n".utf8) + [level, level, level] }

  private func stream(_ bytes: [UInt8], _ arguments: String) throws -> Outcome {
    try workspace.folder.write(bytes, to: "frames")
    return try workspace.shell("cat frames | imgdsl run --stream \(arguments) - -")
  }

  @Test func eachPictureGivesOneWithItsFrameAndTime() throws {
    let commented = Array("\nP6 # a comment 7 7\n1 1 255\n".utf8) + [10, 10, 10]
    let outcome = try stream(
      pixel(10) + commented + pixel(50), "--fps 4 -e 'map(it.rgb + (frame + 100 * time) / 255)'")
    #expect(outcome == Outcome(bytes: pixel(10) + pixel(36) + pixel(102)))
  }

  @Test func pngFollowsPNG() throws {
    let script = """
      imgdsl run -e invert in.png one.png && cat one.png one.png >two &&
      cat in.png in.png | imgdsl run --stream -e invert - - | cmp - two
      """
    #expect(try workspace.shell(script) == .silentSuccess)
  }

  @Test func aResultComesBeforeTheNextPictureAndAFailureDoesNotWaitForIt() throws {
    try workspace.folder.write(pixel(1), to: "one")
    let script = """
      mkfifo to from
      timeout 20 imgdsl run --stream -e 'invert | blur(-frame)' - - <to >from &
      exec 3>to 4<from
      cat one >&3; head -c 14 <&4; cat one >&3; wait $!
      """
    let outcome = try workspace.shell(script)
    #expect(outcome.bytes == pixel(254) && outcome.status == 2 && outcome.errors.contains("in frame 1"))
  }

  @Test(arguments: [1, 5, 13]) func aStreamThatEndsInsideAFrameIsAnError(kept: Int) throws {
    var expected = Outcome.error(1, "standard input, frame 1: the stream ends inside this frame")
    expected.bytes = pixel(7)
    #expect(try stream(pixel(7) + pixel(7).prefix(kept), "-e ''") == expected)
  }

  @Test func whatCannotBeIsNamed() throws {
    let huge = Array("P6 90000 90000 255\n".utf8)
    let cases: [([UInt8], String, String)] = [
      (pixel(0), "-e 'blur(progress)'", "'progress' is not known in a stream"),
      (pixel(0), "-e 'animate with frames = 3'", "cannot set 'frames'"),
      (pixel(0) + pixel(0), "-e 'pad(frame)'", "frame 1 is 3 x 3, but frame 0 is 1 x 1"),
      ([], "-e ''", "the stream is empty"), (huge, "-e ''", "more than the limit"),
      (Array("GIF89a".utf8), "-e ''", "this is a GIF image; a stream holds PPM or PNG"),
      (try workspace.folder.read("in.png").dropLast(), "-e ''", "frame 0: the stream ends inside"),
      (pixel(0), "-e '' --frame 0", "--frame cannot be used with --stream"),
    ]
    for (bytes, arguments, message) in cases {
      let outcome = try stream(bytes, arguments)
      #expect(outcome.status != 0 && outcome.errors.contains(message), "\(outcome.errors)")
    }
  }

  @Test func withoutTheFlagASecondPictureNamesIt() throws {
    let outcome = try workspace.shell("cat in.png in.png | imgdsl run -e '' - out.png")
    #expect(outcome.status == 1 && outcome.errors.contains("--stream"))
  }
}
