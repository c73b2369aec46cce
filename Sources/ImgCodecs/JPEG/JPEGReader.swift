import CCodecs
import ImgPixels

/// One pass over a JPEG file. If libjpeg complains but every pixel proves to be there, it reads on with a warning.
final class JPEGReader: RowReader {
  private let file: JPEGDecoder
  private let job: DecodingJob
  private var handle: JPEGHandle
  private var verifiedEnd: Int?
  private var nextRow = 0

  private var rowSize: Int { job.part.width * file.header.colorCount }

  init(_ file: JPEGDecoder, job: DecodingJob) throws {
    self.file = file
    self.job = job
    handle = try JPEGHandle()
    do { try start() } catch { try restart(after: error) }
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let bytes = destination.assumingMemoryBound(to: UInt8.self)
    do { try read(count, into: bytes) } catch {
      try restart(after: error)
      for _ in 0..<nextRow { try read(1, into: bytes) }
      try read(count, into: bytes)
    }
    nextRow += count
    // Files store 255 for no ink, as Adobe's programs do, whether or not they carry Adobe's marker.
    if file.header.isCMYK { for index in 0..<count * rowSize { bytes[index] = ~bytes[index] } }
  }

  func finish() throws {
    do { try ImageFormat.jpeg.check(imgdsl_jpeg_finish_reading(handle.pointer)) } catch { try excuse(error) }
  }

  private func start() throws(FileProblem) {
    let facts = try handle.readHeader(of: file.source, verifiedEnd: verifiedEnd)
    guard Raster(facts) == file.header.raster, facts.channels == file.header.colorCount else {
      throw .changed
    }
    let part = job.part
    try ImageFormat.jpeg.check(
      imgdsl_jpeg_start_reading(
        handle.pointer, Int32(part.pixelSize.x), part.width, part.height, facts.channels))
  }

  private func read(_ count: Int, into rows: UnsafeMutablePointer<UInt8>) throws(FileProblem) {
    try ImageFormat.jpeg.check(imgdsl_jpeg_read_rows(handle.pointer, rows, count))
  }

  private func restart(after problem: FileProblem) throws {
    try excuse(problem)
    handle = try JPEGHandle()
    try start()
  }

  /// Throws the problem again unless harmless damage explains it.
  private func excuse(_ problem: FileProblem) throws {
    guard verifiedEnd == nil, case .damaged = problem,
      let verified = try? JPEGVerifier(file.source, raster: file.header.raster), !verified.warnings.isEmpty
    else { throw problem }
    verifiedEnd = verified.end
    try verified.warnings.forEach(job.warn)
  }
}
