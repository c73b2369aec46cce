extension Unicode.Scalar {
  var isDigit: Bool { value >= 0x30 && value <= 0x39 }
  var isHexDigit: Bool { isDigit || (value | 0x20 >= 0x61 && value | 0x20 <= 0x66) }

  var startsWord: Bool {
    isASCII ? (value | 0x20 >= 0x61 && value | 0x20 <= 0x7A) || self == "_" : properties.isXIDStart
  }

  var continuesWord: Bool { isASCII ? startsWord || isDigit : properties.isXIDContinue }

  /// Space within a line. A byte order mark counts, since joining two files leaves one in the middle.
  var isBlank: Bool {
    if isASCII { return self == " " || self == "\t" || value == 0x0B || value == 0x0C }
    return properties.generalCategory == .spaceSeparator || value == 0xFEFF
  }

  /// A quote of another family is part of the text.
  func closesText(openedBy opening: Unicode.Scalar) -> Bool {
    switch opening {
    case "'", "\u{2018}", "\u{2019}": self == "'" || self == "\u{2019}"
    case "\u{201C}", "\u{201D}": self == "\u{201D}" || self == "\""
    case "\u{201E}": self == "\u{201C}" || self == "\u{201D}" || self == "\""
    case "\u{AB}": self == "\u{BB}" || self == "\""
    case "\u{BB}": self == "\u{AB}" || self == "\""
    default: self == opening
    }
  }

  /// A straight double quote, or a mark that people and word processors put in its place.
  var isQuote: Bool {
    switch self {
    case "\"", "'", "`", "\u{2018}", "\u{2019}", "\u{201C}", "\u{201D}", "\u{201E}", "\u{AB}", "\u{BB}": true
    default: false
    }
  }
}
