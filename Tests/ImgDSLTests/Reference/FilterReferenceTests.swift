import Foundation
import ImgDSL
import TestSupport
import Testing

/// Fails when `docs/filters` is stale. `make reference` runs it with `IMGDSL_RENEW_DOCS=1`, which renews it.
@Suite struct FilterReferenceTests {
  private static let folder = Repository.root + "/docs/filters"
  private static let isRenewing = ProcessInfo.processInfo.environment["IMGDSL_RENEW_DOCS"] == "1"
  private static let context = RenderContext(threadCount: 1, cacheLimit: 0)

  /// A folder that holds the sample at the size that the examples are written for.
  private static let workspace = Result { () throws -> TemporaryFolder in
    let workspace = try TemporaryFolder()
    let sample = try Image(contentsOf: Repository.root + "/examples/sample.png")
    try context.write(sample.applying(Recipe("resize(480, 320, fit: cover)")), to: workspace["sample.png"])
    try FileManager.default.copyItem(
      atPath: Repository.root + "/examples/film.cube", toPath: workspace["film.cube"])
    return workspace
  }

  @Test func pagesAreCurrent() throws {
    var scores: [String: [Double]] = [:]
    let table = try String(contentsOfFile: Repository.root + "/.ci/core-image-scores.txt", encoding: .utf8)
    for fields in table.split(separator: "\n").map({ $0.split(separator: " ") }) {
      scores[String(fields[0].prefix { $0 != "-" }), default: []].append(try #require(Double(fields[1])))
    }
    let pages = FilterReference(scores: scores).pages
    let readme = try String(contentsOfFile: Repository.root + "/README.md", encoding: .utf8)
    let tally = FilterReference(scores: scores).tally
    let hasTally = readme.contains(tally)
    #expect(hasTally, "the README must say: \(tally)")
    for (name, text) in pages {
      let path = "\(Self.folder)/\(name)"
      if Self.isRenewing { try text.write(toFile: path, atomically: true, encoding: .utf8) }
      let isCurrent = (try? String(contentsOfFile: path, encoding: .utf8)) == text
      #expect(isCurrent, "\(name) is stale: run `make reference`")
    }
    let expected = Set(
      Array(pages.keys) + ["pictures"] + FilterReference.entries.map { "pictures/\($0.name).jpg" })
    let strays = Set(try FileManager.default.subpathsOfDirectory(atPath: Self.folder)).subtracting(expected)
    #expect(strays.isEmpty, "delete these from docs/filters")
  }

  @Test(.enabled(if: FileFormat.jpeg.isAvailable), arguments: FilterReference.entries.map(\.name))
  func pictureShowsTheExample(name: String) throws {
    let entry = try #require(FilterReference.entries.first { $0.name == name })
    let workspace = try Self.workspace.get()
    let result = try Image(contentsOf: workspace["sample.png"])
      .applying(Recipe(entry.filter.example, path: workspace["example.fx"]))
    let isTiny = max(result.width, result.height) < 120
    let thumbnail = try result.applying(
      Recipe(
        """
        let small = CICrop(inputRectangle: [\(result.bounds.minX), \(-result.bounds.maxY), \(result.width), \(result.height)])
          | resize(240, 160, kernel: \(isTiny ? "nearest" : "lanczos"))
        solid(white, width: small.width, height: small.height)
        map(0.7 + 0.1 * mod(floor(x / 8) + floor(y / 8), 2)) | blend(small)
        """))
    let (path, options) = ("\(Self.folder)/pictures/\(name).jpg", WriteOptions(quality: 80, metadata: .none))
    let fresh = try Image(encoded: Self.context.encode(thumbnail, as: .jpeg, options: options))
    let isCurrent = try (try? Image(contentsOf: path)).map { try looksAlike($0, fresh) } ?? false
    if Self.isRenewing, !isCurrent { try Self.context.write(thumbnail, to: path, options: options) }
    // Text depends on the fonts that are installed.
    let isExcused =
      entry.filter.example.contains(/text\(|CIText/) && FileManager.default.fileExists(atPath: path)
    #expect(isCurrent || Self.isRenewing || isExcused, "the picture is stale: run `make reference`")
  }

  /// Another version of the JPEG library may round differently.
  private func looksAlike(_ first: Image, _ second: Image) throws -> Bool {
    let (a, b) = (try Self.context.render(first).bytes, try Self.context.render(second).bytes)
    return a == b
      || (a.count == b.count && zip(a, b).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) } < a.count / 2)
  }
}
