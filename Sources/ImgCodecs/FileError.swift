import ImgPixels
import ImgSystem

/// A file that could not be read or written.
package struct FileError: RemediableError, Equatable, Sendable, CustomStringConvertible {
  /// The path as it was given, or a phrase such as "standard input".
  package let name: String
  package let problem: FileProblem

  package init(name: String, problem: FileProblem) {
    self.name = name
    self.problem = problem
  }

  package var description: String { "\(name.printable): \(problem)" }

  package var remedy: Remedy? {
    switch problem {
    case .tooManyPixels(_, _, let limit): .raisePixelLimit(limit)
    case .tooManyPixelsInAll(_, _, _, let limit): .raisePixelLimit(limit)
    case .frameNotChosen(let count), .noSuchFrame(_, let count), .tooManyFrames(let count):
      .chooseFrame(count: count)
    case .isAnimation(let count): .readAnimation(frameCount: count)
    case .holdsOneFrame(_, let count):
      .writeAnimation(
        frameCount: count, formats: ImageFormat.writable.filter(\.holdsAnimation).titles(joinedBy: "or"))
    case .secondPicture: .readStream
    case .metadataTooLarge: .dropMetadata
    default: nil
    }
  }

  /// Runs `body`, and puts the file's name to its error.
  static func naming<Value>(_ name: String, _ body: () throws -> Value) throws(FileError) -> Value {
    do { return try body() } catch {
      throw error as? FileError ?? FileError(name: name, problem: .init(error))
    }
  }
}

/// Why a file could not be read or written.
package indirect enum FileProblem: Error, Equatable, Sendable, CustomStringConvertible {
  case unreadable(SystemError)
  case unwritable(SystemError)
  /// Something else, with a phrase such as "a PDF document" if it was recognised.
  case notAnImage(String?)
  case notBuiltIn(ImageFormat)
  case damaged(ImageFormat, cause: String)
  case unsupported(ImageFormat, feature: String)
  /// What would be a warning, if reading were not strict.
  case refusedWarning(String)
  case tooManyPixels(width: Int, height: Int, limit: Int)
  case sideTooLong(ImageFormat, width: Int, height: Int, limit: Int)
  case changed
  case secondPicture
  case frameNotChosen(count: Int)
  case isAnimation(frameCount: Int)
  case noSuchFrame(Int, count: Int)
  case tooManyFrames(count: Int)
  /// The limit is that for one picture.
  case tooManyPixelsInAll(frameCount: Int, width: Int, height: Int, limit: Int)
  case holdsOneFrame(ImageFormat, count: Int)
  case streamEnds
  /// With a phrase such as "a JPEG picture" if it was recognised.
  case notInStream(String?)
  case metadataTooLarge(ImageFormat, part: String)
  case encodingFailed(String)
  case outOfMemory
  case invalidLookupTable(line: Int?, cause: String)

  init(_ error: any Error) {
    self =
      error as? FileProblem ?? (error as? SystemError).map(Self.unwritable) ?? .encodingFailed("\(error)")
  }

  static func cutOff(_ format: ImageFormat) -> FileProblem { .damaged(format, cause: "it is cut off") }

  package var description: String {
    switch self {
    case .unreadable(let error):
      "cannot read it: \(error)"
    case .unwritable(let error):
      "cannot write it: \(error)"
    case .notAnImage(let kind):
      "this is \(kind ?? "not an image in a known format"); imgdsl reads "
        + ImageFormat.readable.titles(joinedBy: "and")
    case .notBuiltIn(let format):
      "\(format) is not built in; install \(format.debianPackage ?? "its library") and build imgdsl again"
    case .damaged(let format, let cause):
      "damaged \(format) file: \(cause.printable)"
    case .unsupported(let format, let feature):
      "this kind of \(format) file is not supported: \(feature.printable)"
    case .refusedWarning(let warning):
      "\(warning.printable); strict reading makes that an error"
    case .tooManyPixels(let width, let height, let limit):
      "\(width) x \(height) is more than the limit of \(limit) pixels"
    case .sideTooLong(let format, let width, let height, let limit):
      "\(width) x \(height) is too large: a side of \(format.kindOfFile) can have at most \(limit) pixels"
    case .changed:
      "it changed while it was being read"
    case .secondPicture:
      "a second picture follows the first, and only one can be read"
    case .frameNotChosen(let count):
      "it has \(count) pages or pictures"
    case .isAnimation(let count):
      "it is an animation of \(count) frames, and one picture is needed here"
    case .tooManyFrames(let count):
      "it has \(count) frames, and the limit is \(Timeline.frameLimit)"
    case .tooManyPixelsInAll(let count, let width, let height, let limit):
      "\(count) frames of \(width) x \(height) are more than the limit of "
        + "\(Timeline.pixelLimit(forPictureLimit: limit)) pixels in all, "
        + "which is \(Timeline.pixelLimitFactor) times that for one picture"
    case .holdsOneFrame(let format, let count):
      "the result has \(count) frames, and imgdsl writes only one to \(format.kindOfFile)"
    case .streamEnds:
      "the stream ends inside this frame"
    case .notInStream(let kind):
      "this is \(kind ?? "not the start of a picture"); a stream holds PPM or PNG pictures, "
        + "as from ffmpeg's '-f image2pipe -c:v ppm'"
    case .noSuchFrame(let frame, _):
      "there is no frame \(frame)"
    case .metadataTooLarge(let format, let part):
      "its \(part) is too large for \(format)"
    case .encodingFailed(let cause):
      "cannot encode it: \(cause.printable)"
    case .outOfMemory:
      "there is not enough memory for it"
    case .invalidLookupTable(let line, let cause):
      (line.map { "line \($0): " } ?? "") + cause.printable
    }
  }
}
