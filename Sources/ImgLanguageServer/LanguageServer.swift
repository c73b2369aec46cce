/// `imgdsl lsp`.
package enum LanguageServer {}
