import ImgSyntax

/// How much a graph holds.
struct GraphSize {
  var nodes = 0
  var bytes = 0

  mutating func add(_ other: GraphSize, times count: Int) {
    nodes += other.nodes * count
    bytes += other.bytes * count
  }
}

/// What the rest of a run will add to the graph. The check knows how often each call of a filter is bound to be
/// made, and the run learns what one costs, so a recipe far past a limit is refused without being built.
struct GraphForecast {
  private struct Site {
    var callsLeft: Int
    var callsSeen = 0
    /// The least that one call has added.
    var growth = GraphSize(nodes: .max, bytes: .max)

    var forecastCalls: Int { callsSeen >= GraphForecast.callsToTrust ? callsLeft : 0 }
  }

  /// After so many calls from one place, the rest are taken to cost no less than the cheapest.
  private static let callsToTrust = 32

  private var sites: [SourceLocation: Site]
  private(set) var toCome = GraphSize()

  init(calls: [SourceLocation: Int] = [:]) { sites = calls.mapValues { Site(callsLeft: $0) } }

  mutating func record(_ growth: GraphSize, at location: SourceLocation) {
    guard var site = sites[location] else { return }
    toCome.add(site.growth, times: -site.forecastCalls)
    site.callsLeft = max(site.callsLeft - 1, 0)
    site.callsSeen += 1
    site.growth = GraphSize(
      nodes: min(site.growth.nodes, growth.nodes), bytes: min(site.growth.bytes, growth.bytes))
    toCome.add(site.growth, times: site.forecastCalls)
    sites[location] = site
  }
}
