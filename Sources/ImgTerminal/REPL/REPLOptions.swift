import ImgDSL

/// How a REPL reads, shows and saves pictures.
package struct REPLOptions {
  package var style: PreviewStyle = .auto
  package var reading = ReadOptions()
  package var writing = WriteOptions()
  /// For `:save`. Without one, the extension decides.
  package var format: OutputFormat?
  /// Is told the format of each picture that is saved.
  package var didSave: (OutputFormat) -> Void = { _ in }

  package init() {}
}
