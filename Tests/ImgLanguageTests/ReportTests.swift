import ImgLanguage
import ImgSyntax
import TestSupport
import Testing

@Suite struct ReportTests {
  @Test(arguments: try ExpectedReport.all(in: "language"))
  func matchesStoredReport(recipe: ExpectedReport) throws {
    var files = MemoryFiles()
    files.recipes["parts/broken.fx"] = String(decoding: try recipe.read("parts/broken.fx"), as: UTF8.self)
    let text = String(decoding: try recipe.read(recipe.name), as: UTF8.self)
    var diagnostics: [Diagnostic]
    do throws(RecipeError) {
      diagnostics = try compile(text, name: recipe.name, files: files).check(host: files)
    } catch {
      diagnostics = error.diagnostics
    }
    let report = DiagnosticRenderer().render(diagnostics.map { $0.advising { "\($0)" } })
    #expect(try report == recipe.stored(renewingWith: report), "RENEW_REPORTS=1 swift test renews it")
  }
}
