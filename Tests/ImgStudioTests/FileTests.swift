import Foundation
import ImgDSL
import ImgStudio
import TestSupport
import Testing

@Suite(.enabled(if: Studio.isAvailable)) struct FileTests {
  private func save(_ text: String, in running: RunningStudio) throws -> RunningStudio.Reply {
    try running.post("recipe", ["text": text, "version": try #require(running.get("recipe")["version"])])
  }

  @Test func aChangeMadeMeanwhileIsNotOverwritten() throws {
    let running = try RunningStudio(recipe: Array("noir\n".utf8))
    let seen = try #require(running.get("recipe")["version"])
    try running.outer.write("mono\n".utf8, to: "work/look.fx")
    #expect(try running.post("recipe", ["text": "sepia\n", "version": seen]).status == 409)
    #expect(try running.post("recipe", ["text": "sepia\n"]).status == 409)
    #expect(try running.outer.read("work/look.fx") == Array("mono\n".utf8))
    #expect(try save("sepia\n", in: running).status == 200)
    #expect(try running.outer.read("work/look.fx") == Array("sepia\n".utf8))
  }

  @Test func aFileKeepsItsLineEndsAndItsByteOrderMark() throws {
    let running = try RunningStudio(recipe: Array("\u{FEFF}noir\r\nblur(1)\r\n".utf8))
    #expect(try running.get("recipe")["text"] as? String == "noir\nblur(1)\n")
    #expect(try save("noir\nblur(2)\n", in: running).status == 200)
    #expect(try running.outer.read("work/look.fx") == Array("\u{FEFF}noir\r\nblur(2)\r\n".utf8))
  }

  @Test func aFileThatIsNoTextIsNotOpened() {
    #expect(throws: ImageError.self) {
      try RunningStudio(recipe: Array("text(\"caf".utf8) + [0xE9, 0x22, 0x29])
    }
  }

  @Test func aNewRecipeGoesIntoTheWorkingFolderAndReplacesNothing() throws {
    let running = try RunningStudio()
    let outer = running.outer
    try outer.write("mono".utf8, to: "work/old.fx")
    try FileManager.default.createSymbolicLink(
      atPath: outer["work/link.fx"], withDestinationPath: outer["new.fx"])
    for name in ["", "../new", outer["new.fx"], "old", "link", "a\0b", "a\nb"] {
      #expect(try running.post("recipe", ["text": "noir", "newName": name]).status != 200, "\(name)")
    }
    #expect(
      try outer.names().sorted() == ["secret.png", "work"] && outer.read("work/old.fx") == Array("mono".utf8))
    #expect(try running.post("recipe", ["text": "noir", "newName": "mine"])["name"] as? String == "mine.fx")
    #expect(try outer.read("work/mine.fx") == Array("noir".utf8))
  }

  @Test func withoutAPictureThereAreControlsButNoExport() throws {
    let running = try RunningStudio(hasPicture: false)
    let source: [String: Any] = ["text": "sepia", "frame": 0]
    #expect(try running.post("outline", ["source": source]).text.contains("Intensity"))
    #expect(
      try running.post("export", ["source": source, "format": "png"]).text.contains("there is no picture"))
    #expect(try running.post("picture?name=a%20b.png", bytes: running.outer.read("secret.png")).status == 200)
    #expect(
      try running.post("export", ["source": source, "format": "png"])["name"] as? String == "a b-edited.png")
  }

  @Test func aPictureThatChangesOnDiskIsOpenedAgain() throws {
    let running = try RunningStudio()
    let before = try #require(running.get("changes")["files"] as? Int)
    try RenderContext().write(Image(width: 1, height: 1, color: .white), to: running.outer["work/in.png"])
    #expect(try #require(running.get("changes")["files"] as? Int) > before)
    #expect(try running.preview("").body == [255, 255, 255, 255])
  }
}
