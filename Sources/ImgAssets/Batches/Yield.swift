import ImgDSL

/// What a recipe makes of one input. The record stores it by these names.
struct Yield: Codable, Sendable {
  /// Of the input, upright.
  let width: Int
  let height: Int
  let products: [Product]
  /// Nil if they were not wanted.
  let values: [String: PlainValue]?
  /// The files that the recipe read, as ``Provenance`` names them.
  let references: [String]
}

/// One file that a batch writes.
struct Product: Codable, Sendable {
  /// The name of an `output`, or nil for the recipe's result.
  let output: String?
  /// Inside DIR.
  let path: String
  let format: String
  let width: Int
  let height: Int
  /// Nil for a still.
  let frames: Int?
  /// A digest of all that decides its bytes. Neither its path nor its input's is part of that.
  let key: UInt64
}
