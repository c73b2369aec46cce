"""Each feature of `imgdsl lsp`, through pytest-lsp with the capabilities of real editors. IMGDSL names the binary."""

import asyncio
import os
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

LIBRARY = "# Makes it *glow*.\ndef glow(radius = 4) = blur(radius)\n"
# The emoji is two UTF-16 code units and four bytes, so `glow` is at 14 to 18.
MAIN = 'import "my lib é.fx"\r\ntext("😀é") | glow(radius: 2)\r\n'


@pytest_lsp.fixture(
    params=["visual-studio-code", "neovim", "emacs"],
    config=ClientServerConfig(server_command=[os.environ["IMGDSL"], "lsp", "--stdio"]),
)
async def client(request, lsp_client: LanguageClient, tmp_path: Path):
    (tmp_path / "my lib é.fx").write_text(LIBRARY)
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    capabilities = client_capabilities(request.param)
    await lsp_client.initialize_session(types.InitializeParams(capabilities, root_uri=tmp_path.as_uri()))
    yield
    await lsp_client.shutdown_session()


def span(line, start, end):
    return types.Range(types.Position(line, start), types.Position(line, end))


async def published(client, uri):
    async with asyncio.timeout(30):
        while uri not in client.diagnostics:
            await asyncio.sleep(0.005)
    return list(client.diagnostics.pop(uri))


def open_recipe(client, path, text):
    uri = path if isinstance(path, str) else path.as_uri()
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "imgdsl", 1, text)))
    return types.TextDocumentIdentifier(uri)


def change(client, document, text):
    versioned = types.VersionedTextDocumentIdentifier(version=2, uri=document.uri)
    whole = types.TextDocumentContentChangeWholeDocument(text)
    client.text_document_did_change(types.DidChangeTextDocumentParams(versioned, [whole]))


async def test_diagnostics_and_quick_fixes(client):
    document = open_recipe(client, "untitled:Untitled-1", '\ufefftext("😀") | vignete(1)')
    (problem,) = await published(client, document.uri)
    assert (problem.range, problem.severity) == (span(0, 14, 21), types.DiagnosticSeverity.Error)
    assert problem.message == "no filter is named 'vignete'\nhint: did you mean 'vignette'?"

    context = types.CodeActionContext([problem])
    (action,) = await client.text_document_code_action_async(types.CodeActionParams(document, span(0, 15, 15), context))
    assert list(action.edit.changes[document.uri]) == [types.TextEdit(span(0, 14, 21), "vignette")]
    assert not await client.text_document_code_action_async(types.CodeActionParams(document, span(0, 2, 3), context))

    change(client, document, "vignette(1)")
    assert await published(client, document.uri) == []


async def test_an_unsaved_import(client, tmp_path):
    main = open_recipe(client, tmp_path / "main.fx", MAIN)
    assert await published(client, main.uri) == []
    library = open_recipe(client, tmp_path / "my lib é.fx", LIBRARY + "nope\n")
    (problem,) = await published(client, main.uri)
    assert problem.range == span(0, 7, 20)
    assert problem.related_information[0].location == types.Location(library.uri, span(2, 0, 4))
    client.text_document_did_close(types.DidCloseTextDocumentParams(library))
    assert await published(client, main.uri) == []


async def test_writing_a_call(client, tmp_path):
    document = open_recipe(client, tmp_path / "a.fx", 'blur(1 +)\nblend(text("😀"), mode: scr\nimport "my')
    place = types.Position(1, 27)
    (item,) = (await client.text_document_completion_async(types.CompletionParams(document, place))).items
    assert (item.kind, item.text_edit) == (
        types.CompletionItemKind.EnumMember,
        types.TextEdit(span(1, 24, 27), "screen"),
    )

    found = await client.text_document_signature_help_async(types.SignatureHelpParams(document, place))
    (signature,) = found.signatures
    start, end = signature.parameters[found.active_parameter].label
    assert signature.label[start:end] == "mode = normal"

    paths = await client.text_document_completion_async(types.CompletionParams(document, types.Position(2, 10)))
    assert [item.text_edit for item in paths.items] == [types.TextEdit(span(2, 8, 10), "my lib é.fx")]


async def test_following_a_name(client, tmp_path):
    library, other = (tmp_path / "my lib é.fx").as_uri(), tmp_path / "deep" / "other.fx"
    other.parent.mkdir()
    other.write_text('import "../my lib é.fx" as lib\nlib.glow\n')
    main, place = open_recipe(client, tmp_path / "main.fx", MAIN), types.Position(1, 15)
    places = {main.uri: span(1, 14, 18), library: span(1, 4, 8), other.as_uri(): span(1, 4, 8)}

    hover = await client.text_document_hover_async(types.HoverParams(main, place))
    assert hover.range == places[main.uri]
    assert hover.contents.value in (
        "```imgdsl\nglow(radius = 4)\n```\n\nMakes it \\*glow\\*.",
        "glow(radius = 4)\n\nMakes it *glow*.",
    )
    assert ("```" in hover.contents.value) == (hover.contents.kind == types.MarkupKind.Markdown)
    definition = await client.text_document_definition_async(types.DefinitionParams(main, place))
    assert definition == types.Location(library, places[library])

    async def references(with_definition):
        context = types.ReferenceContext(with_definition)
        found = await client.text_document_references_async(
            types.ReferenceParams(context=context, text_document=main, position=place)
        )
        return {location.uri: location.range for location in found}

    assert await references(True) == places
    assert (await references(False)).keys() == {main.uri, other.as_uri()}
    marks = await client.text_document_document_highlight_async(types.DocumentHighlightParams(main, place))
    assert [mark.range for mark in marks] == [places[main.uri]]

    word = await client.text_document_prepare_rename_async(types.PrepareRenameParams(main, place))
    assert (word.range, word.placeholder) == (places[main.uri], "glow")
    edit = await client.text_document_rename_async(types.RenameParams(main, place, "shine"))
    assert {uri: list(edits) for uri, edits in edit.changes.items()} == {
        uri: [types.TextEdit(where, "shine")] for uri, where in places.items()
    }
    with pytest.raises(JsonRpcException, match="not a name"):
        await client.text_document_rename_async(types.RenameParams(main, place, "two words"))


async def test_the_whole_document(client, tmp_path):
    document = open_recipe(client, tmp_path / "a.fx", 'param ink = #f00\r\ntext( "😀",color:ink )\r\n')
    (symbol,) = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
    assert (symbol.name, symbol.selection_range, symbol.range) == ("ink", span(0, 6, 9), span(0, 0, 16))
    (found,) = await client.workspace_symbol_async(types.WorkspaceSymbolParams("GLO"))
    assert (found.name, found.location.range) == ("glow", span(1, 4, 8))

    options = types.FormattingOptions(tab_size=8, insert_spaces=False)
    (edit,) = await client.text_document_formatting_async(types.DocumentFormattingParams(document, options))
    second_line = types.Range(types.Position(1, 0), types.Position(2, 0))
    assert edit == types.TextEdit(second_line, 'text("😀", color: ink)\r\n')

    (swatch,) = await client.text_document_document_color_async(types.DocumentColorParams(document))
    assert swatch == types.ColorInformation(span(0, 12, 16), types.Color(1.0, 0.0, 0.0, 1.0))
    picked = types.ColorPresentationParams(document, types.Color(0.0, 0.2, 1.0, 1.0), swatch.range)
    spellings = await client.text_document_color_presentation_async(picked)
    assert [spelling.label for spelling in spellings] == ["#0033ff", "rgb(0, 51, 255)"]

    data = (await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(document))).data
    assert [tuple(data[start : start + 3]) for start in range(0, len(data), 5)] == [
        *[(0, 0, 5), (0, 6, 3), (0, 4, 1), (0, 2, 4)],
        *[(1, 0, 4), (0, 6, 4), (0, 5, 5), (0, 6, 3)],
    ]
