import ImgDSL
import ImgWorkbench

// Answers about the recipe's text.
extension Exchange {
  struct AssistanceRequest: Decodable {
    let text: String
    let offset: Int
  }

  struct StepRequest: Decodable {
    enum Action: String, Decodable {
      case add, remove, move, on, off
    }

    let text: String
    let action: Action
    let index: Int?
    let to: Int?
    let look: LookName?
  }

  func analysis(_ request: TextMessage) throws -> Response {
    try Response(json: AnalysisMessage(document(request.text)))
  }

  func assistance(_ request: AssistanceRequest) throws -> Response {
    try Response(json: AssistanceMessage(document(request.text), atUTF16: request.offset))
  }

  func outline(_ request: SourceRequest) throws -> Response {
    do {
      return try withSketch(of: request.source) { sketch in
        try Response(json: OutlineMessage(Outline(of: sketch, on: desk.easel, abandonment), of: sketch))
      }
    } catch var refusal {
      let (text, positions) = (request.source.text, TextPositions(request.source.text))
      refusal.steps = StepList(text).steps.map { OutlineMessage.Step(Outline.Step($0), in: positions) }
      throw refusal
    }
  }

  func changeSteps(_ request: StepRequest) throws -> Response {
    try checkLength(of: request.text)
    let list = StepList(request.text)
    let text =
      switch (request.action, request.index, request.to, request.look) {
      case (.add, _, _, let look?): list.adding(look: try look.look())
      case (.remove, let index?, _, _): try list.removing(index)
      case (.move, let index?, let destination?, _): try list.moving(index, to: destination)
      case (.on, let index?, _, _), (.off, let index?, _, _):
        try list.switching(index, on: request.action == .on)
      default: throw Refusal(.badRequest, "the request does not say which step it means")
      }
    return try Response(json: TextMessage(text: text))
  }

  func swift(_ request: TextMessage) throws -> Response {
    let code = try SwiftExport.code(
      for: request.text, path: desk.recipe.name, host: desk.easel.host(abandonment))
    return try Response(json: TextMessage(text: code))
  }

  private func document(_ text: String) throws(Refusal) -> RecipeDocument {
    try checkLength(of: text)
    return RecipeDocument(text, path: desk.recipe.name, host: desk.easel.host(abandonment))
  }

  private func checkLength(of text: String) throws(Refusal) {
    if text.utf8.count > RecipeText.byteLimit { throw .longRecipe }
  }
}
