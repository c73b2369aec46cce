import ImgDSL
import ImgSystem

/// Why a request is not carried out, as the page shows it.
struct Refusal: Error, Encodable {
  static var notFound: Refusal { Refusal(.notFound, "the studio has nothing at this address") }

  static var longRecipe: Refusal {
    Refusal(.tooLarge, "the recipe is longer than the limit of \(RecipeText.byteLimit.byteCountDescription)")
  }

  let status: Response.Status
  let message: String
  let hint: String?
  let problems: [ProblemMessage]
  /// Of a recipe that has an error. They can still be switched, moved and removed.
  var steps: [OutlineMessage.Step]?

  private enum CodingKeys: CodingKey {
    case message, hint, problems, steps
  }

  init(_ status: Response.Status, _ message: String, hint: String? = nil, problems: [ProblemMessage] = []) {
    (self.status, self.message, self.hint, self.problems) = (status, message, hint, problems)
  }

  var response: Response {
    (try? Response(json: self, status: status)) ?? Response(status: .internalError, body: .bytes([]))
  }
}
