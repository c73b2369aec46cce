import ImgLanguage

/// What an `output` gave. Both the image and the value are nil if it was not wanted, and needs a measurement.
package struct NamedOutput: Sendable {
  package let name: String
  package let isImage: Bool
  package let image: Image?
  package let value: PlainValue?
  let settings: OutputSettings

  package var formats: [OutputFormat] { settings.formats.map(OutputFormat.init) }

  package func writeOptions(over base: WriteOptions) -> WriteOptions { base.overridden(by: settings) }
}
