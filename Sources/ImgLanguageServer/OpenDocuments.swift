import ImgSystem
import ImgWorkbench

/// The texts that the editor has open, and which of them must be checked again.
struct OpenDocuments {
  struct Document {
    /// Nil if it is not a file.
    let path: String?
    let canonicalPath: String?
    /// Nil after a change that could not be followed.
    fileprivate(set) var text: String?
    fileprivate(set) var version: Int?
    /// What the last check found.
    fileprivate(set) var importedPaths: Set<String> = []
    fileprivate(set) var quickFixes: [QuickFix] = []
  }

  private var documents: [DocumentURI: Document] = [:]
  /// The one to check first comes last.
  private(set) var stale: [DocumentURI] = []

  subscript(uri: DocumentURI) -> Document? { documents[uri] }

  /// By canonical path.
  var texts: [String: String] { byPath.compactMapValues { documents[$0]?.text } }

  /// By canonical path. Of two names for one file, always the same one is taken.
  var byPath: [String: DocumentURI] {
    Dictionary(documents.compactMap { uri, document in document.canonicalPath.map { ($0, uri) } }) {
      $0.text < $1.text ? $0 : $1
    }
  }

  /// Opens a document or changes it. One that does not fit stays open without its text.
  mutating func set(_ text: String?, version: Int?, for uri: DocumentURI) throws(ResponseError) {
    guard documents[uri] != nil || documents.count < ServerLimits.openDocuments else {
      throw ResponseError(
        .requestFailed, "more than the limit of \(ServerLimits.openDocuments) recipes are open")
    }
    var document =
      documents[uri] ?? Document(path: uri.path, canonicalPath: uri.path.map { FilePath($0).canonical.text })
    let others = documents.reduce(0) { $0 + ($1.key == uri ? 0 : $1.value.text?.utf8.count ?? 0) }
    let fits = others + (text?.utf8.count ?? 0) <= ServerLimits.openBytes
    (document.text, document.version) = (fits ? text : nil, version)
    documents[uri] = document
    markStale(importersOf: document)
    markStale([uri])
    guard fits else {
      throw ResponseError(
        .requestFailed, "the open recipes pass the limit of \(ServerLimits.openBytes >> 20) MB")
    }
  }

  /// Returns whether it was open.
  mutating func close(_ uri: DocumentURI) -> Bool {
    guard let document = documents.removeValue(forKey: uri) else { return false }
    stale.removeAll { $0 == uri }
    markStale(importersOf: document)
    return true
  }

  mutating func markAllStale() { markStale(Array(documents.keys)) }

  mutating func markChecked(_ uri: DocumentURI, importedPaths: Set<String>, quickFixes: [QuickFix]) {
    documents[uri]?.importedPaths = importedPaths
    documents[uri]?.quickFixes = quickFixes
    stale.removeAll { $0 == uri }
  }

  private mutating func markStale(importersOf document: Document) {
    guard let path = document.canonicalPath else { return }
    markStale(documents.filter { $0.value.importedPaths.contains(path) }.map(\.key))
  }

  private mutating func markStale(_ uris: [DocumentURI]) {
    stale.removeAll(where: Set(uris).contains)
    stale += uris.sorted { $0.text > $1.text }
  }
}
