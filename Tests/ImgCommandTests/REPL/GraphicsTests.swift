import Foundation
import ImgDSL
import ImgPixels
import Testing

@testable import ImgTerminal
@testable import ImgWorkbench

/// Decodes what each protocol sends, and compares it with the picture.
@Suite struct GraphicsTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPicture() }

  private func drawing(_ style: String, of name: String = "in.png") throws -> String {
    try workspace.shell("unset SSH_CONNECTION; imgdsl repl \(name) --preview \(style)").output
  }

  @Test func kittyGetsThePixelsInPieces() throws {
    let text = try drawing("kitty")
    let pieces = text.matches(of: /m=([01]);([A-Za-z0-9+\/=]+)/)
    #expect(text.contains("f=24,s=40,v=30") && pieces.map(\.1) == ["1", "0"] && pieces[0].2.count == 4096)
    let sent = try #require(Data(base64Encoded: pieces.map(\.2).joined()))
    #expect(try Array(sent) == workspace.pixels(of: "in.png", channels: .rgb).bytes)
  }

  @Test func iTermGetsAFile() throws {
    let match = try #require(try drawing("iterm").firstMatch(of: /size=(\d+);.*:([A-Za-z0-9+\/=]+)\x07/))
    let file = try #require(Data(base64Encoded: String(match.2)))
    try workspace.folder.write(file, to: "sent.png")
    #expect(
      try Int(match.1) == file.count && workspace.pixels(of: "sent.png") == workspace.pixels(of: "in.png"))
  }

  @Test func sixelComesCloseEvenToNoise() throws {
    let body = try #require(try drawing("sixel").firstMatch(of: /"1;1;40;30([^\x1B]*)/)).1
    var (palette, bytes) = ([Int: [UInt8]](), [UInt8](repeating: 0, count: 3 * 40 * 30))
    var (color, x, top) = (0, 0, 0)
    for token in body.matches(of: /#(\d+)(;2;[\d;]+)?|(?:!(\d+))?([?-~])|[$\-]/) {
      if let index = token.1.flatMap({ Int($0) }) {
        color = index
        let percents = token.2?.split(separator: ";").dropFirst().compactMap { Int($0) }
        palette[index] = percents?.map { UInt8($0 * 255 / 100) } ?? palette[index]
      } else if let mask = token.4?.utf8.first {
        for _ in 0..<(token.3.flatMap { Int($0) } ?? 1) {
          for bit in 0..<6 where (mask - 63) >> bit & 1 == 1 {
            let start = 3 * ((top + bit) * 40 + x)
            bytes[start..<start + 3] = try #require(palette[color])[...]
          }
          x += 1
        }
      } else {
        (x, top) = (0, top + (token.0 == "-" ? 6 : 0))
      }
    }
    let errors = try zip(bytes, workspace.pixels(of: "in.png", channels: .rgb).bytes).map {
      abs(Int($0) - Int($1))
    }
    #expect(palette.count == 256 && errors.reduce(0, +) < 10 * errors.count)
  }

  @Test func halfBlocksPairRowsAndShowTransparency() throws {
    let raster = Raster(width: 1, height: 3, layout: .rgba, sampleType: .uint8)
    let canvas = Canvas(raster: raster, bytes: [255, 0, 0, 255, 9, 9, 9, 0, 0, 0, 95, 255])
    #expect(
      HalfBlocks.lines(canvas, hasTrueColor: true) == [
        "\u{1B}[38;2;255;0;0;48;2;153;153;153m▀\u{1B}[0m", "\u{1B}[38;2;0;0;95m▀\u{1B}[0m",
      ])
    #expect([[255, 0, 0], [128, 128, 128], [0, 0, 95]].map(HalfBlocks.paletteIndex) == [196, 244, 17])
  }

  @Test(
    arguments: [
      (["TERM": "xterm-kitty"], .kitty), (["LC_TERMINAL": "iTerm2"], .iterm), (["TERM": "xterm"], nil),
      (["TERM_PROGRAM": "iTerm.app", "TMUX": "1"], .blocks), (["TERM_PROGRAM": "Apple_Terminal"], .blocks256),
    ] as [([String: String], PreviewStyle?)])
  func theEnvironmentChoosesTheStyle(variables: [String: String], style: PreviewStyle?) {
    #expect(PreviewStyle.fromEnvironment { variables[$0] } == style)
  }
}
