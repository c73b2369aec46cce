import Foundation
import ImgDSL
import TestSupport
import Testing

/// Runs every `fx` code block of the manual on the sample picture, as if it were a file in `examples`.
///
/// A block that starts with a comment such as `# common.fx` is saved under that name, for its page's later blocks to
/// import. A picture or a `.cube` file that a block names, and that `examples` lacks, is made up.
@Suite struct DocumentationTests {
  static let context = RenderContext()

  static let pages: [String] = {
    let top = (try? FileManager.default.contentsOfDirectory(atPath: Repository.root)) ?? []
    let docs = (try? FileManager.default.subpathsOfDirectory(atPath: Repository.root + "/docs")) ?? []
    return (top + docs.map { "docs/" + $0 }).filter { $0.hasSuffix(".md") }.sorted()
  }()

  static func blocks(in page: String) throws -> [String] {
    var blocks: [String] = []
    var open: String?
    for line in try String(contentsOfFile: "\(Repository.root)/\(page)", encoding: .utf8).components(
      separatedBy: "\n")
    {
      switch (line.trimmingCharacters(in: .whitespaces), open) {
      case ("```fx", nil): open = ""
      case ("```", let block?):
        blocks.append(block)
        open = nil
      default: open?.append(line + "\n")
      }
    }
    return blocks
  }

  @Test func theGrammarIsFoundAndHasRecipes() throws {
    #expect(Self.pages.contains("grammar.md"))
    #expect(try Self.blocks(in: "grammar.md").count > 5)
  }

  @Test(arguments: pages) func everyRecipeRuns(page: String) throws {
    let blocks = try Self.blocks(in: page)
    guard !blocks.isEmpty else { return }
    let folder = try TemporaryFolder()
    try FileManager.default.copyItem(atPath: Repository.root + "/examples", toPath: folder["examples"])
    let sample = try Image(contentsOf: Repository.root + "/examples/sample.png")
    for block in blocks {
      try provideFiles(for: block, in: folder)
      do {
        let results = try Recipe(block, path: folder["examples/block.fx"]).results(for: sample)
        for image in [results.image] + results.outputs.values {
          _ = try Self.context.render(
            image, region: Region(x: image.width / 2, y: image.height / 2, width: 8, height: 8))
          #expect(image.width > 0, "\(block)")
        }
      } catch {
        // A build without an optional library says which package it lacks.
        #expect(error.description.contains("-dev"), "\(block)\n\(error)")
      }
    }
    withExtendedLifetime(folder) {}
  }

  private func provideFiles(for block: String, in folder: TemporaryFolder) throws {
    if let name = block.prefixMatch(of: /(?:#|\/\/) ([\w\/-]+\.fx)\b/)?.1 {
      try folder.write(block.utf8, to: "examples/\(name)")
    }
    for match in block.matches(of: /"([\w\/-]+\.svg)"/) {
      let drawing = #"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>"#
      try folder.write(drawing.utf8, to: "examples/\(match.1)")
    }
    for match in block.matches(of: /"([\w\/-]+\.(png|jpg|webp|cube))"/) {
      let name = "examples/\(match.1)"
      guard !FileManager.default.fileExists(atPath: folder[name]) else { continue }
      let picture = try Self.context.encode(Image(try .noise(channels: .rgba)), as: .png)
      try folder.write(match.2 == "cube" ? Array("LUT_1D_SIZE 2\n0 0 0\n1 1 1\n".utf8) : picture, to: name)
    }
  }
}
