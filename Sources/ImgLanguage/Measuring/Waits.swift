import ImgFilters
import ImgSyntax

/// Which measurements each unknown value of a run waits for.
///
/// A run makes no measurement itself. One that has not been made gives an unknown value with a ticket, and whatever is
/// worked out from such values gets a ticket that leads to theirs. The tickets of the outputs then say what to measure
/// before the next run.
struct Waits {
  typealias Ticket = Int

  struct Request {
    let measurement: Measurement
    let location: SourceLocation
  }

  private struct Link {
    var request: Request?
    var parents: [Ticket] = []
    /// The longest row of measurements in it that wait for one another.
    var depth = 0
  }

  /// The unknown values that the expressions under way have met, the innermost last.
  private var inputs: [Value] = []
  private var links: [Link] = []
  private var tickets: [Fingerprint: Ticket] = [:]
  /// The measurements whose picture or arguments are still unknown.
  private(set) var blockedCount = 0

  var isActive: Bool { !links.isEmpty }
  /// To be taken before an expression is evaluated.
  var mark: Int { inputs.count }

  func depth(of ticket: Ticket) -> Int { links[ticket].depth }

  mutating func ticket(for request: Request) -> Ticket {
    let ticket = tickets[request.measurement.fingerprint] ?? add(Link(request: request, depth: 1))
    tickets[request.measurement.fingerprint] = ticket
    return ticket
  }

  /// For a measurement that can be described only once `earlier` is over.
  mutating func ticket(after earlier: Ticket) -> Ticket {
    blockedCount += 1
    return add(Link(parents: [earlier], depth: links[earlier].depth + 1))
  }

  /// For what a stand-in picture cannot tell.
  mutating func endlessTicket() -> Ticket { add(Link()) }

  /// One ticket for all that some values wait for. Nil if they wait for nothing.
  mutating func ticket(joining values: some Sequence<Value>) -> Ticket? {
    var parents: Set<Ticket> = []
    for value in values { value.collectTickets(in: &parents) }
    guard parents.count > 1 else { return parents.first }
    return add(Link(parents: parents.sorted(), depth: parents.reduce(0) { max($0, links[$1].depth) }))
  }

  /// Says that the expression under way depends on a value.
  mutating func note(_ value: Value) {
    if isActive, !value.isKnown { inputs.append(value) }
  }

  mutating func forget(from mark: Int) { inputs.removeLast(inputs.count - mark) }

  /// Ends an expression. What is unknown in its value, and has no ticket, waits for all that the expression met.
  ///
  /// - Returns: The value, and the number of values that had to be looked through.
  mutating func settle(_ value: Value, from mark: Int) -> (value: Value, cost: Int) {
    var (value, cost) = (value, 0)
    if value.lacksTicket, inputs.count > mark {
      let met = Array(inputs[mark...])
      cost = met.reduce(value.size) { $0 + $1.size }
      if let ticket = ticket(joining: met) { value = value.waiting(for: ticket) }
    }
    forget(from: mark)
    note(value)
    return (value, cost)
  }

  /// What can be measured now on the way to some tickets, in the order of the run. Nil stands for every ticket.
  func requests(behind wanted: [Ticket]?) -> [Request] {
    var isNeeded = [Bool](repeating: wanted == nil, count: links.count)
    for ticket in wanted ?? [] { isNeeded[ticket] = true }
    for ticket in links.indices.reversed() where isNeeded[ticket] {
      for parent in links[ticket].parents { isNeeded[parent] = true }
    }
    return zip(links, isNeeded).compactMap { $1 ? $0.request : nil }
  }

  private mutating func add(_ link: Link) -> Ticket {
    links.append(link)
    return links.count - 1
  }
}

extension Value {
  /// Whether a part of it is unknown and does not say why.
  var lacksTicket: Bool {
    switch self {
    case .unknown(_, _, let ticket): ticket == nil
    case .list(let list): list.lacksTicket
    default: false
    }
  }

  var ticket: Waits.Ticket? { if case .unknown(_, _, let ticket) = self { ticket } else { nil } }

  fileprivate func waiting(for ticket: Waits.Ticket) -> Value {
    switch self {
    case .unknown(let type, let element, nil): .unknown(type, element: element, wait: ticket)
    case .list(let list) where list.lacksTicket:
      .list(ValueList(list.elements.map { $0.waiting(for: ticket) }))
    default: self
    }
  }

  fileprivate func collectTickets(in tickets: inout Set<Waits.Ticket>) {
    if let ticket { tickets.insert(ticket) }
    guard case .list(let list) = self, !list.isKnown else { return }
    for element in list.elements { element.collectTickets(in: &tickets) }
  }
}
