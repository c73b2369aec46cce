/// What bounds the server's memory and time. docs/editors.md states them.
enum ServerLimits {
  /// Room for the longest recipe, even if JSON escapes every character.
  static let messageBytes: Int = 8 << 20
  static let openDocuments: Int = 1000
  /// For the text of all open documents together.
  static let openBytes: Int = 64 << 20
  static let uriBytes: Int = 8 << 10
  static let workspaceFolders: Int = 100
  /// In one answer. Each repeats its URI.
  static let locations: Int = 10_000
  /// For one request, or one check of a document.
  static let seconds: Double = 10
  /// How long checks may keep a message waiting.
  static let patienceSeconds: Double = 0.25
}
