import Foundation
import TestSupport
import Testing

@Suite struct ModuleTests {
  static let importable = [
    "ImgAssets", "ImgDSL", "ImgLanguageServer", "ImgStudio", "ImgSystem", "ImgTerminal", "ImgWorkbench",
  ]

  /// The lines of a module's sources that import something.
  private func imports(of module: String) throws -> [(file: String, name: String, isExported: Bool)] {
    let folder = "\(Repository.root)/Sources/\(module)"
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
    try #require(!files.isEmpty)
    return try files.flatMap { file in
      try String(contentsOfFile: "\(folder)/\(file)", encoding: .utf8).split(separator: "\n").compactMap {
        line in
        let match = line.wholeMatch(of: /\s*(?:@?\w+ )*import (?:[a-z]+ )?(Img\w+)[.\w]*/)
        return match.map { (file, String($0.1), line.contains("@_exported")) }
      }
    }
  }

  @Test(arguments: ["ImgCommand", "ImgLanguageServer", "ImgStudio", "ImgTerminal"])
  func aFrontEndImportsNothingBelowTheLibrary(module: String) throws {
    let allowed = Self.importable
    let found = try imports(of: module)
    #expect(found.contains { $0.name == "ImgDSL" })
    #expect(found.filter { !allowed.contains($0.name) }.map { "\($0.file): \($0.name)" } == [])
  }

  @Test(arguments: importable)
  func whatAFrontEndImportsPassesNothingOn(module: String) throws {
    #expect(try imports(of: module).filter(\.isExported).map(\.file) == [])
  }
}
