import CCodecs
import ImgSystem

/// A document in librsvg. Calls may come from any thread, but never two at once.
final class SVGHandle {
  private let pointer: OpaquePointer
  private let stackBytes: Int

  /// - Parameter stackBytes: librsvg recurses through groups and references, on a thread with a stack of this size.
  init(_ text: SVGText, stackBytes: Int) throws(FileProblem) {
    guard let pointer = imgdsl_svg_create() else { throw .outOfMemory }
    self.pointer = pointer
    self.stackBytes = stackBytes
    // An embedded photograph can pass libxml2's limit of 10 MB. The survey has limits in place of the others.
    let isUnlimited = text.bytes.count > 9_000_000 && text.hasPlainEncoding
    if let message = try run({ imgdsl_svg_parse(pointer, text.bytes, text.bytes.count, isUnlimited) }) {
      throw .damaged(.svg, cause: Self.parsingCause(message))
    }
  }

  deinit {
    // Freeing the elements recurses too.
    let pointer = pointer
    if !SystemThread.run(stackBytes: stackBytes, { imgdsl_svg_destroy(pointer) }) {
      imgdsl_svg_destroy(pointer)
    }
  }

  /// The size in pixels, at 96 to an inch. It need not be whole.
  ///
  /// A side that is not stated, or is a percentage, follows from the view box. Without one it reaches as far as
  /// anything is drawn in a browser's default of 300 x 150.
  func size(checking check: (SIMD2<Double>) throws(FileProblem) -> Void) throws(FileProblem) -> SIMD2<Double>
  {
    let stated = imgdsl_svg_get_dimensions(pointer)
    let (width, height) = (stated.width.pixels, stated.height.pixels)
    if let width, let height { return [width, height] }
    let box = SIMD2(stated.view_box.width, stated.view_box.height)
    if box.min() > 0 { return box * (width.map { $0 / box.x } ?? height.map { $0 / box.y } ?? 1) }
    let viewport = SIMD2(width ?? 300, height ?? 150)
    try check(viewport)
    var ink = imgdsl_svg_rectangle()
    try draw { imgdsl_svg_measure(self.pointer, imgdsl_svg_rectangle(size: viewport), &ink) }
    let reach = (SIMD2(ink.x + ink.width, ink.y + ink.height) - 1e-3).rounded(.up)
    return [width ?? (reach.x >= 1 ? reach.x : viewport.x), height ?? (reach.y >= 1 ? reach.y : viewport.y)]
  }

  func draw(size: SIMD2<Double>, on canvas: imgdsl_svg_canvas) throws(FileProblem) {
    try draw { imgdsl_svg_draw(self.pointer, imgdsl_svg_rectangle(size: size), canvas) }
  }

  private func draw(_ body: @escaping () -> imgdsl_failure?) throws(FileProblem) {
    guard let message = try run(body) else { return }
    throw .unsupported(.svg, feature: "librsvg cannot draw it (\(message.bare.text))")
  }

  private func run(_ body: @escaping () -> imgdsl_failure?) throws(FileProblem) -> ArraySlice<UInt8>? {
    var failure: imgdsl_failure?
    guard SystemThread.run(stackBytes: stackBytes, { failure = body() }) else { throw .outOfMemory }
    return failure.map { ArraySlice(String(cString: $0).utf8) }
  }

  /// Such as "line 3: Entity 'a' not defined". librsvg gives the place as "on line 3 column 5 of data: ", or as
  /// "in (null):3:5: ".
  private static func parsingCause(_ message: ArraySlice<UInt8>) -> String {
    let report = message.prefix { $0 != UInt8(ascii: "\n") }
    guard let place = report.index(of: "on line ") ?? report.index(of: "(null):"),
      let cause = report.index(of: ": ", from: place)
    else { return report.text }
    let line = report[place...].dropFirst(7).bare.prefix { (48...57).contains($0) }
    return "line " + line.text + report[cause...].text
  }
}

extension imgdsl_svg_length {
  /// Nil for a percentage. librsvg's default font has a size of 12 pixels.
  fileprivate var pixels: Double? {
    let scales: [Double] = [1, 12, 6, 96, 96 / 2.54, 96 / 25.4, 96.0 / 72, 16, 6]
    return (1...scales.count).contains(Int(unit)) ? length * scales[Int(unit) - 1] : nil
  }
}

extension imgdsl_svg_rectangle {
  fileprivate init(size: SIMD2<Double>) { self.init(x: 0, y: 0, width: size.x, height: size.y) }
}
