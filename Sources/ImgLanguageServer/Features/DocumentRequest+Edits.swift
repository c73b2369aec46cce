import ImgWorkbench

extension DocumentRequest {
  static func prepareRename(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct Word: Encodable {
      let range: TextRange
      let placeholder: String
    }
    let offset = try request.offset()
    do {
      let word = try request.analyze().renamableWord(at: offset)
      return Word(range: request.positions.range(of: word.range), placeholder: word.name)
    } catch {
      throw ResponseError(.requestFailed, error.reason)
    }
  }

  static func rename(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct Parameters: Decodable {
      let newName: String
    }
    let (offset, name) = (try request.offset(), try request.message.parameters(as: Parameters.self).newName)
    var edits: [String: [RangeEdit]] = [:]
    let locator = request.locator
    do {
      for change in try request.analyze().renaming(at: offset, to: name, in: request.search) {
        if let uri = locator.uri(of: change.file) {
          edits[uri.text] = change.edits.map(change.file.positions.edit)
        }
      }
    } catch {
      throw ResponseError(.requestFailed, error.reason)
    }
    return WorkspaceEdit(changes: edits)
  }

  /// Null for a recipe with a syntax error. A failure would interrupt each save of a half-written one.
  static func formatting(_ request: Self) -> (any Encodable)? {
    request.analyze().formatting?.map(request.positions.edit)
  }
}
