import ImgDSL
import TestSupport
import Testing

@testable import ImgCodecs

struct SVGRecognitionTests {
  private static let plain = svg("<rect width='10' height='10' fill='red'/>")

  private static func savedForms() throws -> [[UInt8]] {
    let text = "<?xml version='1.0' encoding='UTF-16'?>" + String(decoding: plain, as: UTF8.self)
    let comment = Array(("<!-- " + String(repeating: "licence > ", count: 500) + "-->\n").utf8)
    let illustrator = """
      <?xml version="1.0" encoding="iso-8859-1"?>
      <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:red;">
      ]>
      <svg xmlns="&ns_svg;" width="10" height="10"><!-- \u{E9} --><rect style="&st0;" width="10" height="10"/></svg>
      """
    let prefixed = """
      <s:svg xmlns:s="http://www.w3.org/2000/svg" width="10" height="10"><s:rect width="10" height="10" fill="red"/></s:svg>
      """
    let littleEndian: [UInt8] = [0xFF, 0xFE] + text.utf8.flatMap { [$0, 0] }
    let bigEndian: [UInt8] = [0xFE, 0xFF] + text.utf8.flatMap { [0, $0] }
    let twoMembers = try gzipped(Array(plain[..<30])) + gzipped(Array(plain[30...]))
    return [
      plain, [0xEF, 0xBB, 0xBF] + plain, [10, 32] + plain, littleEndian, bigEndian, Array(text.utf8),
      comment + plain,
      illustrator.latin1, prefixed.latin1, try gzipped(plain), try gzipped(comment + plain), twoMembers,
    ]
  }

  @Test func everySavedFormIsRecognizedAndRead() throws {
    let folder = try TemporaryFolder()
    for file in try Self.savedForms() {
      #expect(try ImageFile.format(ofFileAt: folder.write(file, to: "drawing")) == .svg)
      if ImageFormat.svg.isBuiltIn {
        #expect(try rendered(file)[5, 5] == [255, 0, 0, 255])
        #expect(try Image(encoded: file).warnings.isEmpty)
      } else {
        #expect(refusal(of: file).contains("librsvg2-dev"))
      }
    }
  }

  @Test func otherFilesAreNotTakenForDrawings() throws {
    #expect(refusal(of: "<!DOCTYPE html><html><svg/></html>".latin1).contains("this is an HTML page"))
    #expect(
      refusal(of: "<?xml version='1.0'?><list><svg/></list>".latin1).contains("this is an XML document"))
    #expect(refusal(of: try gzipped("Not <svg>".latin1)).contains("this is a gzip archive"))
    #expect(refusal(of: "# For <svg> files\ninvert".latin1).contains("this is a text file"))
    #expect(FileSignature.kindOfNonRecipe("# For <svg> files\ninvert".latin1) == nil)
    #expect(FileSignature.kindOfNonRecipe(Self.plain) == "an SVG drawing")
  }
}

@Suite(.enabled(if: ImageFormat.svg.isBuiltIn))
struct SVGTests {
  @Test(arguments: [
    ("width='1in' height='36pt'", [96, 48]), ("width='210mm' height='29.7cm'", [794, 1123]),
    ("width='25.4mm' height='2pc'", [96, 32]), ("viewBox='5 5 40 20'", [40, 20]),
    ("width='80' viewBox='0 0 40 20'", [80, 40]), ("height='10' viewBox='0 0 40 20'", [20, 10]),
    ("width='100%' height='50%' viewBox='0 0 40 20'", [40, 20]), ("", [35, 25]), ("width='50'", [50, 25]),
  ])
  func hasItsStatedSize(root: String, size: [Int]) throws {
    let image = try Image(encoded: svg("<rect x='5' y='5' width='30' height='20'/>", root))
    #expect([image.width, image.height] == size)
  }

  @Test func alphaIsStraight() throws {
    let bitmap = try rendered(svg("<rect width='5' height='10' fill='#ff00ff' fill-opacity='0.2'/>"))
    #expect(bitmap[2, 2] == [255, 0, 255, 51])
    #expect(bitmap[7, 2] == [0, 0, 0, 0])
  }

  @Test func damageIsNamed() throws {
    let whole = svg("\n<g>\n<rect width='5' height='5'/></g>")
    for count in [6, 90, whole.count - 12, whole.count - 6, whole.count - 1] {
      #expect(refusal(of: Array(whole.prefix(count))).hasSuffix("damaged SVG file: it is cut off"))
    }
    var packed = try gzipped(whole)
    #expect(refusal(of: Array(packed.dropLast(9))).hasSuffix("it is cut off"))
    packed[packed.count - 6] ^= 1
    #expect(refusal(of: packed).hasSuffix("its compressed data is invalid"))
    #expect(refusal(of: svg("\n<g>\n</b>")).contains("damaged SVG file: line 3: "))
    #expect(refusal(of: svg("\n&nbsp;")).hasSuffix("file: line 2: Entity 'nbsp' not defined"))
    #expect(refusal(of: svg("", "width='0' height='5'")).hasSuffix("its size is 0 x 5"))
    #expect(refusal(of: svg("", "width='1e30' height='1e30'")).contains("more than the limit"))
  }

  @Test func aPictureWiderThanCairoAllowsIsDrawnInPieces() throws {
    let bitmap = try rendered(
      svg("<rect x='32760' width='20' height='2' fill='red'/>", "width='40000' height='2'"))
    let alphas = [32759, 32760, 32766, 32767, 32779, 32780].map { bitmap[$0, 1][3] }
    #expect(alphas == [0, 255, 255, 255, 255, 0])
    let tall = try rendered(
      svg("<rect y='32760' width='2' height='20' fill='red'/>", "width='2' height='40000'"))
    #expect([32759, 32760, 32766, 32767, 32779, 32780].map { tall[1, $0][3] } == alphas)
  }
}
