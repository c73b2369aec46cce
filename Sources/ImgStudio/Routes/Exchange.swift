import ImgDSL
import ImgSystem
import ImgWorkbench

/// One request at work. Its extensions hold the answers.
struct Exchange {
  /// A picture that a recipe makes.
  struct Source: Decodable {
    let text: String
    let frame: UInt32
    let output: String?
  }

  struct SourceRequest: Decodable {
    let source: Source
  }

  struct LookName: Codable {
    let family: String
    let name: String

    func look() throws(ImageError) -> Look { try Gallery.look(named: name, in: family) }
  }

  let desk: Desk
  let abandonment: Cancellation

  /// Does some work on a recipe. An error that it causes has its place in the text.
  func withSketch<Value>(of source: Source, _ work: (Easel.Sketch) throws -> Value) throws(Refusal) -> Value {
    let sketch = Easel.Sketch(
      text: source.text, path: desk.recipe.name, frame: Int(source.frame), output: source.output)
    do { return try work(sketch) } catch { throw desk.refusal(for: error, in: sketch) }
  }
}

extension Desk {
  func refusal(for thrown: any Error, in sketch: Easel.Sketch? = nil) -> Refusal {
    if let refusal = thrown as? Refusal { return refusal }
    let error = ImageError(thrown, or: .renderFailed)
    let advice = error.remedy.flatMap(options.advice)
    var problems = sketch.map { ProblemMessage.all(error.diagnostics, in: $0) } ?? []
    if let advice, let first = problems.firstIndex(where: \.isError) { problems[first].hint = advice }
    return Refusal(
      error.kind == .cancelled ? .gone : .unprocessable, error.message, hint: advice ?? error.hint,
      problems: problems)
  }
}
