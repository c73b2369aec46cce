import Foundation
import TestSupport
import Testing

/// Fails when generated Swift is stale. `make reference` runs it with `IMGDSL_RENEW_DOCS=1`, which renews it.
@Suite struct GeneratedSourceTests {
  private static let isRenewing = ProcessInfo.processInfo.environment["IMGDSL_RENEW_DOCS"] == "1"

  private func check(_ files: [String: String], in folder: String) throws {
    let folder = Repository.root + "/" + folder
    for (name, text) in files {
      if Self.isRenewing { try text.write(toFile: "\(folder)/\(name)", atomically: true, encoding: .utf8) }
      let isCurrent = (try? String(contentsOfFile: "\(folder)/\(name)", encoding: .utf8)) == text
      #expect(isCurrent, "\(name) is stale: run `make reference`")
    }
    let strays = Set(try FileManager.default.contentsOfDirectory(atPath: folder)).subtracting(files.keys)
    #expect(strays.isEmpty, "delete these from \(folder)")
  }

  @Test func typedMethodsAreCurrent() throws {
    try check(TypedMethods.files, in: "Sources/ImgDSL/Typed/Generated")
    try check(["TypedMethodTests+Calls.swift": TypedMethods.calls], in: "Tests/ImgDSLTests/Generated")
  }

  @Test func coreImageBuildersAreCurrent() throws {
    try check(CoreImageBuilders.files, in: "Sources/ImgCoreImage/Generated")
  }
}
