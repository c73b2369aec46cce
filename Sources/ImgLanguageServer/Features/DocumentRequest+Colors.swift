import ImgWorkbench

extension DocumentRequest {
  private struct ColorInformation: Codable {
    struct Color: Codable {
      let red: Double
      let green: Double
      let blue: Double
      let alpha: Double
    }

    let range: TextRange
    let color: Color
  }

  static func colors(_ request: Self) -> (any Encodable)? {
    request.analyze().swatches.map {
      ColorInformation(
        range: request.positions.range(of: $0.range),
        color: .init(red: $0.channels[0], green: $0.channels[1], blue: $0.channels[2], alpha: $0.channels[3]))
    }
  }

  static func colorPresentations(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct Presentation: Encodable {
      let label: String
      let textEdit: RangeEdit
    }
    let picked: ColorInformation = try request.message.parameters()
    let color = picked.color
    let swatch = Swatch(
      range: request.positions.offsets(of: picked.range),
      channels: [color.red, color.green, color.blue, color.alpha])
    return swatch.spellings.map {
      Presentation(label: $0, textEdit: request.positions.edit(TextEdit(range: swatch.range, text: $0)))
    }
  }
}
