import ImgPixels
import Testing

@Suite struct TimelineTests {
  private func file(_ hundredths: [Int]) -> Timeline {
    Timeline(delays: hundredths.map { FrameDelay(ticks: $0, perSecond: 100) }, loopCount: 0, format: "gif")
  }

  @Test func ratesBecomeExactFractions() {
    #expect(FrameDelay(framesPerSecond: 12) == FrameDelay(ticks: 1, perSecond: 12))
    #expect(FrameDelay(framesPerSecond: 0.5) == FrameDelay(ticks: 2, perSecond: 1))
    #expect(FrameDelay(framesPerSecond: 30000 / 1001) == FrameDelay(ticks: 1001, perSecond: 30000))
  }

  @Test func roundingDoesNotAddUp() {
    let timeline = Timeline(frameCount: 12, framesPerSecond: 12, loopCount: 0)
    #expect(timeline.ticks(perSecond: 100, within: 2...100) == [8, 9, 8, 8, 9, 8, 8, 9, 8, 8, 9, 8])
    #expect(timeline.moment(ofFrame: 9).time == 0.75 && timeline.duration == 1)
  }

  @Test func aFilesShortDelaysAreShownAsBrowsersDoButAreRemembered() {
    let timeline = file([0, 1, 2])
    #expect(timeline.delays.map(\.seconds) == [0.1, 0.1, 0.02])
    #expect(timeline.delays(statedBy: "gif")?.map(\.ticks) == [0, 1, 2])
    #expect(timeline.delays(statedBy: "png") == nil)
  }

  @Test func timeFindsItsFrameAndLoops() {
    let timeline = file([10, 20, 30])
    let times: [Double] = [0, 0.09, 0.1, 0.29, 0.3, 0.59, 0.6, 0.7, 60.3]
    #expect(times.map(timeline.frame(at:)) == [0, 0, 1, 1, 2, 2, 0, 1, 2])
  }

  @Test func furtherFramesRepeatTheDelays() {
    let longer = file([10, 20]).replacing(frameCount: 5, framesPerSecond: nil, loopCount: 3)
    #expect(longer.delays.map(\.ticks) == [10, 20, 10, 20, 10] && longer.loopCount == 3)
  }
}
