import ImgDSL

/// The answer to `initialize`.
struct InitializeResult: Encodable {
  struct Capabilities: Encodable {
    struct Synchronization: Encodable {
      let openClose = true
      /// The whole text at each change, so that one lost message does no lasting harm.
      let change = 1
      let save = true
    }

    struct SemanticTokens: Encodable {
      let legend = ["tokenTypes": TokenType.allCases.map(\.rawValue), "tokenModifiers": []]
      let full = true
    }

    let positionEncoding = "utf-16"
    let textDocumentSync = Synchronization()
    let completionProvider = ["triggerCharacters": [".", "\"", "/"]]
    let signatureHelpProvider = ["triggerCharacters": ["(", ",", ":"]]
    let hoverProvider = true
    let definitionProvider = true
    let referencesProvider = true
    let documentHighlightProvider = true
    let renameProvider = ["prepareProvider": true]
    let documentSymbolProvider = true
    let workspaceSymbolProvider = true
    let documentFormattingProvider = true
    let colorProvider = true
    let codeActionProvider = ["codeActionKinds": ["quickfix"]]
    let semanticTokensProvider = SemanticTokens()
    let workspace = ["workspaceFolders": ["supported": true, "changeNotifications": true]]
  }

  let capabilities = Capabilities()
  let serverInfo = ["name": "imgdsl", "version": Build.version]
}

/// Asks the client to tell of recipes that change on disk.
struct WatchRegistration: Encodable {
  struct Registration: Encodable {
    let id = "recipes"
    let method = "workspace/didChangeWatchedFiles"
    let registerOptions = ["watchers": [["globPattern": "**/*.fx"]]]
  }

  let registrations = [Registration()]
}
