/// What a look through a document tells before librsvg sees it: what it will cost, and what will be missing from it.
struct SVGSurvey {
  private struct Element {
    enum Kind {
      case drawn
      /// It is drawn only where something refers to it.
      case definition
      case filter, gradient, style, alternatives
    }

    var kind: Kind
    var cost = SVGCost(shapes: 1)
    var children: [Int] = []
    var references: [ArraySlice<UInt8>] = []
  }

  static let linkWarning: String = "it links to other files or addresses, which are never read"
  private static let elementLimit: Int = 1_000_000
  private static let tooDeep = FileProblem.unsupported(
    .svg, feature: "elements or references nested more than \(SVGCost.depthLimit) deep")
  private static let kinds: [ArraySlice<UInt8>: Element.Kind] = Dictionary(
    uniqueKeysWithValues: [
      ("defs", .definition), ("symbol", .definition), ("mask", .definition), ("clipPath", .definition),
      ("pattern", .definition), ("marker", .definition), ("filter", .filter), ("linearGradient", .gradient),
      ("radialGradient", .gradient), ("style", .style), ("switch", .alternatives),
    ].map { (name: String, kind: Element.Kind) in (name.latin1[...], kind) })
  private static let layerProperties: [StaticString] = [
    "opacity", "filter", "mask", "mix-blend-mode", "isolation",
  ]

  private(set) var cost = SVGCost()
  private(set) var warnings: [String] = []
  /// The `data:` addresses of its pictures.
  private(set) var embedded: [ArraySlice<UInt8>] = []
  /// How often its style sheets refer to elements. Where those rules apply is not worked out.
  private(set) var styleReferenceCount = 0
  /// Whether the text ends inside the root element, or before it.
  private(set) var isOpenEnded = true
  private var elements: [Element] = []
  private var named: [ArraySlice<UInt8>: Int] = [:]
  private var open: [Int] = []

  init(_ text: SVGText) throws(FileProblem) {
    var entities = try SVGEntities(in: text.bytes)
    if entities.hasExternal { warn(Self.linkWarning) }
    for token in MarkupScanner(try entities.expand(text.bytes)) {
      switch token {
      case .start(let name, let attributes, let isEmpty):
        try add(name, attributes)
        if !isEmpty { open.append(elements.count - 1) }
        guard open.count <= SVGCost.depthLimit else { throw Self.tooDeep }
      case .end: _ = open.popLast()
      case .text(let text): add(text)
      case .instruction(let content) where content.begins(with: "xml-stylesheet"):
        if content.index(of: "data:") == nil { warn(Self.linkWarning) }
      default: break
      }
    }
    guard !elements.isEmpty else { return }
    isOpenEnded = !open.isEmpty
    var known = [SVGCost?](repeating: nil, count: elements.count)
    cost = try cost(of: 0, depth: 0, known: &known)
    guard cost.shapes <= elements.reduce(SVGCost.repetitionLimit, { $0 + $1.cost.shapes }) else {
      throw .unsupported(.svg, feature: "references that multiply into more than 5 million shapes")
    }
  }

  private mutating func warn(_ warning: String) {
    if !warnings.contains(warning) { warnings.append(warning) }
  }

  private mutating func add(_ name: ArraySlice<UInt8>, _ attributes: [MarkupScanner.Attribute])
    throws(FileProblem)
  {
    guard elements.count < Self.elementLimit else {
      throw .unsupported(.svg, feature: "more than a million elements")
    }
    var element = Element(kind: Self.kinds[name] ?? .drawn)
    let parent = open.last.map { elements[$0].kind }
    if parent == .filter { element.cost = try SVGCost(primitive: name, attributes: attributes) }
    if name.equals("pattern") { element.cost.layers = 1 }
    if name.equals("flowRoot") || name.equals("foreignObject") && parent != .alternatives {
      warn("its \(name.latin1Text) element cannot be drawn, and was left out")
    }
    for (label, value) in attributes {
      if label.equals("id") {
        named[value] = named[value] ?? elements.count
      } else if label.equals("href") {
        if name.equals("a") { continue }
        if value.bare.begins(with: "data:") { embedded.append(value.bare) }
        element.references += follow(value)
      } else {
        element.cost.shapes += Double(value.count) / 200
        element.references += links(in: value)
        let isLayer = label.equals("style") ? Self.makesLayer(style: value) : Self.makesLayer(label, value)
        if isLayer { element.cost = SVGCost(passes: 0.02, layers: 1).around(element.cost) }
      }
    }
    if let parent = open.last, element.kind == .drawn || element.kind == .alternatives {
      elements[parent].children.append(elements.count)
    }
    elements.append(element)
  }

  private mutating func add(_ text: ArraySlice<UInt8>) {
    guard let parent = open.last else { return }
    guard elements[parent].kind == .style else {
      return elements[parent].cost.shapes += Double(text.count) / 200
    }
    if text.index(of: "@import") != nil { warn(Self.linkWarning) }
    if text.index(of: "@font-face") != nil {
      warn("its own fonts cannot be used, and installed ones stand in")
    }
    let references = links(in: text)
    styleReferenceCount += references.count
    var seen: Set<ArraySlice<UInt8>> = []
    elements[0].references += references.filter { seen.insert($0).inserted }
    if Self.makesLayer(style: text) { elements[0].cost.layers = max(elements[0].cost.layers, 2) }
  }

  /// The names of the elements that `url(...)` refers to.
  private mutating func links(in text: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    var (rest, names) = (text, [ArraySlice<UInt8>]())
    while let start = rest.index(of: "url("), let end = rest.index(of: ")", from: start) {
      let address = rest[(start + 4)..<end]
      names += follow(address.index(of: "&") == nil ? address : address.unescaped(named: true)[...])
      rest = rest[end...]
    }
    return names
  }

  /// The name that an address refers to, if it is in this document.
  private mutating func follow(_ written: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    let address = written.bare
    if address.begins(with: "#") { return [address.dropFirst()] }
    let isHarmless =
      address.isEmpty || address.begins(with: "data:") || address.begins(with: "http://www.w3.org/")
    if !isHarmless { warn(Self.linkWarning) }
    return []
  }

  private static func makesLayer(style: ArraySlice<UInt8>) -> Bool {
    style.split { $0 == UInt8(ascii: ";") || $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") }.contains {
      rule in
      rule.index(of: ":").map { makesLayer(rule[..<$0].bare, rule[($0 + 1)...]) } == true
    }
  }

  private static func makesLayer(_ property: ArraySlice<UInt8>, _ value: ArraySlice<UInt8>) -> Bool {
    if property.equals("clipPathUnits") { return value.equals("objectBoundingBox") }
    return layerProperties.contains(where: property.equals)
      && !["1", "1.0", "none", "normal", "auto"].contains(where: value.bare.equals)
  }

  private func cost(of index: Int, depth: Int, known: inout [SVGCost?]) throws(FileProblem) -> SVGCost {
    if let cost = known[index] { return cost }
    guard depth <= SVGCost.depthLimit else { throw Self.tooDeep }
    // librsvg skips a reference that leads back to its own element.
    known[index] = SVGCost()
    let element = elements[index]
    var (content, heldResults) = (SVGCost(), 0)
    for other in element.children + element.references.compactMap({ named[$0] })
    where elements[other].kind != .gradient {
      let next = try cost(of: other, depth: depth + 1, known: &known)
      content = content.followed(by: next)
      heldResults = min(heldResults + next.layers, 1 << 40)
    }
    if element.kind == .filter { content.layers = heldResults + 1 }
    let cost = element.cost.around(content)
    guard cost.depth <= SVGCost.depthLimit + 1 else { throw Self.tooDeep }
    known[index] = cost
    return cost
  }
}
