/// A path, as it was spelled. The empty path stands for the working folder.
///
/// It is split and compared by bytes, as the system does: a combining mark would join a slash into one `Character`,
/// and two names that a file system tells apart can be equal as strings.
package struct FilePath: Hashable, Sendable, CustomStringConvertible {
  private static let slash = UInt8(ascii: "/")

  package let text: String

  package init(_ text: String) { self.text = text }

  package var description: String { text }
  package var isAbsolute: Bool { text.utf8.first == Self.slash }

  /// Up to and with the last slash. Empty if there is none.
  package var folder: FilePath { FilePath(bytes: text.utf8[..<nameStart]) }

  /// What follows the last slash.
  package var name: String { FilePath(bytes: text.utf8[nameStart...]).text }

  /// With its dot, or empty.
  package var `extension`: String { FilePath(bytes: text.utf8[extensionStart...]).text }
  package var withoutExtension: FilePath { FilePath(bytes: text.utf8[..<extensionStart]) }

  /// What `path` names when it starts from this folder. An absolute path stays as it is.
  package func appending(_ path: String) -> FilePath {
    if FilePath(path).isAbsolute { return FilePath(path) }
    return FilePath(text.isEmpty || text.utf8.last == Self.slash ? text + path : text + "/" + path)
  }

  /// With the home folder in place of a leading `~`, as a shell would have it.
  package var expandingHome: FilePath {
    guard text.hasPrefix("~/"), let home = environmentVariable("HOME") else { return self }
    return FilePath(home + text.dropFirst())
  }

  /// The absolute path without links or dots. What does not exist yet is resolved as text.
  package var canonical: FilePath {
    guard text.utf8.count < PATH_MAX, !text.utf8.contains(0) else { return self }
    if let resolved { return resolved }
    return components.reduce(FilePath(isAbsolute ? "/" : ".").resolved ?? FilePath("")) { path, name in
      if name.isEmpty || name == "." { return path }
      if name == ".." { return FilePath("/" + path.components.dropFirst().dropLast().joined(separator: "/")) }
      return path.appending(name).resolved ?? path.appending(name)
    }
  }

  /// Whether this is `folder` or lies beneath it, once links are followed. A link may change afterwards, so use
  /// ``FileDescriptor/init(path:beneath:)`` to confine what is opened.
  package func isInside(_ folder: FilePath) -> Bool {
    canonical.appending("").text.utf8.starts(with: folder.canonical.appending("").text.utf8)
  }

  /// How to name, from the folder `destination`, what this path names from the folder `origin`.
  package func rebased(from origin: FilePath, to destination: FilePath) -> FilePath {
    var target = origin.canonical.components.filter { !$0.isEmpty }
    let start = destination.canonical.components.filter { !$0.isEmpty }
    guard !isAbsolute, target != start else { return self }
    var rest = components[...]
    // Only leading dots can be resolved as text, since a later component may be a link.
    while rest.first == "." || rest.first == ".." {
      if rest.removeFirst() == ".." { _ = target.popLast() }
    }
    target += rest
    let shared = zip(target.dropLast(), start).prefix { $0 == $1 }.count
    guard shared > 0 else { return FilePath("/" + target.joined(separator: "/")) }
    let steps = Array(repeating: "..", count: start.count - shared) + target.dropFirst(shared)
    return FilePath(steps.joined(separator: "/"))
  }

  package static func == (left: Self, right: Self) -> Bool { left.text.utf8.elementsEqual(right.text.utf8) }

  package func hash(into hasher: inout Hasher) { hasher.combine(text) }

  init(bytes: some Collection<UInt8>) { text = String(decoding: bytes, as: UTF8.self) }

  var components: [String] {
    text.utf8.split(separator: Self.slash, omittingEmptySubsequences: false).map { FilePath(bytes: $0).text }
  }

  private var resolved: FilePath? {
    guard let real = realpath(text, nil) else { return nil }
    defer { free(real) }
    return FilePath(String(cString: real))
  }

  private var nameStart: String.Index {
    text.utf8.lastIndex(of: Self.slash).map(text.utf8.index(after:)) ?? text.startIndex
  }

  private var extensionStart: String.Index {
    text.utf8[nameStart...].dropFirst().lastIndex(of: UInt8(ascii: ".")) ?? text.endIndex
  }
}
