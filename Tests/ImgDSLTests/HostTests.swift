import Foundation
import ImgDSL
import TestSupport
import Testing

@Suite struct HostTests {
  let context = RenderContext()
  let folder: TemporaryFolder
  let logo: Bitmap
  let canvas: Image
  let host: RecipeHost

  init() throws {
    folder = try TemporaryFolder()
    logo = try Bitmap.noise()
    canvas = try Image(width: 8, height: 8, color: .white)
    let file = try context.encode(Image(logo), as: .png)
    for name in ["jail/logo.png", "jail/parts/logo.png", "secret.png", "jail-2/logo.png"] {
      try folder.write(file, to: name)
    }
    for name in ["jail/lib.fx", "secret.fx"] { try folder.write("let password = 1".utf8, to: name) }
    try folder.write("LUT_1D_SIZE 2\n1 1 1\n0 0 0\n".utf8, to: "secret.cube")
    let links = ["out.png": "../secret.png", "up": "..", "in.png": "parts/logo.png", "root": "/"]
    for (name, target) in links { try #require(symlink(target, folder["jail/" + name]) == 0) }
    host = RecipeHost(files: .folder(folder["jail"]))
  }

  @Test(arguments: ["logo.png", "parts/../logo.png", "in.png", "../jail/parts/logo.png", "up/jail/logo.png"])
  func aConfinedRecipeReadsItsFolder(path: String) throws {
    let recipe = try Recipe("import \"lib.fx\"; load(\"\(path)\")", host: host)
    #expect(try context.render(canvas.applying(recipe), channels: .rgb) == logo)
  }

  @Test(arguments: [
    #"load("../secret.png")"#, #"load("out.png")"#, #"load("up/secret.png")"#, #"load("../jail-2/logo.png")"#,
    #"load("FOLDER/secret.png")"#, #"load("rootFOLDER/secret.png")"#, #"load("../absent.png")"#,
    #"load("absent/../../secret.png")"#, #"lut("../secret.cube")"#, #"import "../secret.fx""#,
    #"import "up/secret.fx""#,
    #"CIColorCube(inputCubeData: "../secret.bin")"#,
  ])
  func andNothingElse(text: String) throws {
    let text = text.replacing("FOLDER", with: folder.path)
    // Whichever of the two steps has the host, and wherever the text says that it lies.
    let attempts: [() throws -> Image] = [
      { try canvas.applying(Recipe(text, host: host)) },
      { try canvas.applying(Recipe(text, path: folder["jail/a.fx"]), host: host) },
      { try canvas.applying(Recipe(text, host: host), host: RecipeHost(files: .folder(folder.path))) },
    ]
    for attempt in attempts {
      let error = #expect(throws: ImageError.self, performing: attempt)
      #expect(error?.message.hasSuffix("it is outside the folder that this recipe may read") == true)
    }
  }

  @Test func aParamAndAFilterAreConfinedToo() throws {
    let recipe = try Recipe("param logo = input; logo", host: host)
    #expect(try canvas.applying(recipe, parameters: ["logo": "logo.png"]).width == 40)
    #expect(throws: ImageError.self) { try canvas.applying(recipe, parameters: ["logo": "out.png"]) }
    #expect(try canvas.applyingFilter("load", parameters: ["path": "logo.png"], host: host).width == 40)
    #expect(throws: ImageError.self) {
      try canvas.applyingFilter("load", parameters: ["path": "out.png"], host: host)
    }
  }

  @Test func deniedAccessLeavesTheBuiltInModules() throws {
    let sealed = RecipeHost(files: .denied)
    #expect(try canvas.applying(Recipe("import css; css.invert", host: sealed)).width == 8)
    expectError(.unreadableInput, "\(folder["secret.png"]): this recipe may read no file") {
      try canvas.applying(Recipe("load(\"\(folder["secret.png"])\")", host: sealed))
    }
  }

  @Test func aMeasurementUnderWayIsCancelled() throws {
    // It would take minutes.
    let large = try Image(width: 30_000, height: 30_000)
    let recipe = try Recipe("noise(octaves: 8) | blur(40) | trim")
    let cancellation = Cancellation()
    Thread.detachNewThread {
      Thread.sleep(forTimeInterval: 0.1)
      cancellation.cancel()
    }
    expectError(.cancelled, "cancelled") {
      try large.applying(recipe, host: RecipeHost(context: context, cancellation: cancellation))
    }
  }

  @Test func aTimeoutStopsEvaluationsAndRenders() throws {
    let (late, message) = (Cancellation(timeout: 0), "the work took longer than the limit of 0 s")
    let recipe = try Recipe("sepia")
    expectError(.cancelled, message) { try canvas.applying(recipe, host: RecipeHost(cancellation: late)) }
    expectError(.cancelled, message) {
      try context.write(canvas, to: folder["secret.png"], cancellation: late)
    }
    #expect(try Image(contentsOf: folder["secret.png"]).width == 40)
    #expect(!Cancellation(timeout: 3600).isCancelled)
  }

  @Test func aMeasurementKeepsToTheHostsContext() throws {
    let recipe = try Recipe("pad(3, color: red) | twirl | trim")
    let tight = RecipeHost(context: RenderContext(maximumPixels: 100))
    let input = try Image(width: 300, height: 300).applying(Recipe("noise | blur(2)"))
    #expect(try input.applying(recipe).width <= 306)
    let error = #expect(throws: ImageError.self) { try input.applying(recipe, host: tight) }
    #expect(error?.hint == "raise it with RenderContext(maximumPixels:)")
  }

  @Test func aPreviewIsSmallerAndSeesTheFullSize() throws {
    let recipe = try Recipe("if width == 400 then solid(red) else solid(blue); output wide = pad(20)")
    let results = try recipe.results(for: Image(width: 400, height: 200), host: RecipeHost(previewScale: 0.1))
    #expect([results.image.width, results.image.height, results.outputs["wide"]?.width] == [40, 20, 44])
    #expect(try context.render(results.image).bytes.prefix(4) == [255, 0, 0, 255])
    #expect(throws: ImageError.self) { try canvas.applying(recipe, host: RecipeHost(previewScale: .nan)) }
  }

  @Test func listsParams() throws {
    let parameters = try Recipe(
      """
      param strength = 0.8 in 0..1
      param radius = 5% in 0..20%
      param twice = strength * 2
      param half = width / 2 in 1..4000
      param tint = #f80
      param fit = cover
      param logo = load("logo.png")
      """
    ).parameters
    #expect(parameters.map(\.name) == ["strength", "radius", "twice", "half", "tint", "fit", "logo"])
    #expect(parameters.map(\.type) == ["number", "number", "number", "number", "color", "choice", "image"])
    #expect(
      parameters.map(\.defaultValue?.description) == ["0.8", "5%", "1.6", nil, "#ff8800", #""cover""#, nil])
    #expect(parameters.map(\.range) == [0...1, 0...20, nil, 1...4000, nil, nil, nil])
    #expect(parameters[3].defaultText == "width / 2")
  }
}
