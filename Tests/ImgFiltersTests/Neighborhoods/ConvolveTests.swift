import ImgFilters
import ReferenceEvaluator
import Testing

struct ConvolveTests: NeighborhoodSuite {
  @Test func weightsLieOverThePictureAsWritten() throws {
    let result = try light("convolve", spark(reach: 1), ["weights": [1, 2, 0, 0, 0, 0, 0, 0, -1]])
    #expect(result.values.map(\.x) == [-0.5, 0, 0, 0, 0, 0, 0, 1, 0.5])
    let row = try light("convolve", spark(reach: 1), ["weights": [[1, 0, 0]], "divisor": 4, "bias": 0.5])
    #expect(row.values[3...5].map(\.x) == [0.5, 0.5, 0.75])
  }

  @Test func rowsMayHaveEvenSides() throws {
    let result = try light("convolve", spark(reach: 1), ["weights": [[1, 0], [0, -1]]])
    #expect(result.values.map(\.x) == [0, 0, 0, 0, -1, 0, 0, 0, 1])
  }

  @Test func weightsThatCancelAreNotDividedAndKeepAlpha() throws {
    let picture = ImageGraph(levels: [[[255, 51], [255, 51], [255, 51]]])
    let result = try light("convolve", picture, ["weights": [[0.1, 0.2, -0.3]], "bias": 0.25])
    #expect(abs(result[1, 0].x - 0.25) < 1e-5 && abs(result[1, 0].w - 0.2) < 1e-6)
  }

  @Test func aSharpenerCostsFiveOperationsAChannel() throws {
    let result = try apply("convolve", .testPicture(), ["weights": [0, -1, 0, -1, 5, -1, 0, -1, 0]])
    guard case .kernel(let kernel) = result.node.operation else { throw FilterError("no kernel") }
    #expect(kernel.instructions.count { !$0.operands.isEmpty } == 15)
    #expect(result.layout == .rgb)
  }

  @Test(
    arguments: [
      ([1, 2, 3], "do not make an odd square"), ([1, 2, 3, 4], "do not make an odd square"),
      ([[1, 2, 3], [1], [1, 2, 3]], "every row"),
      ([[]], "from 1 to 51"), ([], "a list of 1 or more"), ([[true]], "takes a number"),
      ([.numbers(Array(repeating: 1, count: 53))], "from 1 to 51"),
    ] as [(Argument, String)])
  func badWeightsAreRefused(weights: Argument, complaint: String) {
    let error = #expect(throws: FilterError.self) {
      try apply("convolve", .testPicture(), ["weights": weights])
    }
    #expect(error?.message.contains(complaint) == true)
  }

  @Test func aDivisorOfZeroIsRefused() {
    #expect(throws: FilterError.self) {
      try apply("convolve", .testPicture(), ["weights": [1], "divisor": 0])
    }
  }

  @Test func coreImageConvolvesAlphaUnlessToldNotTo() throws {
    let halving: [String: Argument] = ["inputWeights": [0, 0, 0, 0, 0.5, 0, 0, 0, 0]]
    #expect(try light("CIConvolution3X3", spark(reach: 0), halving)[1, 1] == [1, 1, 1, 0.5])
    #expect(try light("CIConvolutionRGB3X3", spark(reach: 0), halving).values == [[0.5, 0.5, 0.5, 1]])
  }
}
