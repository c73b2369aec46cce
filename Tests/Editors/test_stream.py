"""Damaged streams, which no client library would send. IMGDSL names the binary."""

import json
import os
import random
import subprocess

import pytest


def frame(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def message(method, params=None, **fields):
    return json.dumps({"jsonrpc": "2.0", "method": method, "params": params or {}, **fields}).encode()


START = frame(message("initialize", {"capabilities": {}}, id=0))
SHUTDOWN = frame(message("shutdown", id="last"))
EXIT = frame(message("exit"))
DOCUMENT = {"uri": "untitled:1", "version": 1, "text": 'def f(r) = blur(r)\ntext("😀", color: #f80) | f(r: 1) | nior'}
OPEN = message("textDocument/didOpen", {"textDocument": DOCUMENT})


def serve(stream):
    """Returns the exit status and the messages. Anything else on standard output is an error."""
    done = subprocess.run([os.environ["IMGDSL"], "lsp"], input=stream, capture_output=True, timeout=120, check=False)
    assert done.stderr == b""
    replies, rest = [], done.stdout
    while rest:
        header, rest = rest.split(b"\r\n\r\n", 1)
        length = int(header.removeprefix(b"Content-Length: "))
        replies.append(json.loads(rest[:length]))
        rest = rest[length:]
    return done.returncode, replies


def survive(stream):
    status, replies = serve(START + stream + SHUTDOWN + EXIT)
    assert (status, replies[-1]) == (0, {"jsonrpc": "2.0", "id": "last", "result": None})
    return replies[1:-1]


@pytest.mark.parametrize(
    ("stream", "status"), [(START + SHUTDOWN + EXIT, 0), (START + EXIT, 1), (EXIT, 1), (b"", 1), (START[:-3], 1)]
)
def test_exit_status(stream, status):
    assert serve(stream)[0] == status


def test_a_message_past_the_limit():
    error, warning = survive(frame(b" " * (8 << 20) + b"{}"))
    assert error["error"]["code"] == -32600
    assert "8 MB" in warning["params"]["message"]


def test_a_recipe_past_the_limit():
    opening = message("textDocument/didOpen", {"textDocument": {**DOCUMENT, "text": " " * (2 << 20)}})
    # A check may give way to `shutdown`, but a request for fixes waits for it.
    start = {"line": 0, "character": 0}
    fixes = message(
        "textDocument/codeAction", {"textDocument": DOCUMENT, "range": {"start": start, "end": start}}, id=1
    )
    reply, _ = survive(frame(opening) + frame(fixes))
    assert "limit of 1 MB" in reply["params"]["diagnostics"][0]["message"]


def test_random_damage():
    generator = random.Random(1)
    position = {"line": 1, "character": 26}
    params = {
        "textDocument": {"uri": "untitled:1"},
        "position": position,
        "range": {"start": position, "end": position},
        "color": {"red": 1, "green": 0, "blue": 0, "alpha": 1},
        "newName": "g",
    }
    features = ["completion", "hover", "signatureHelp", "references", "rename", "codeAction", "colorPresentation"]
    bodies = [OPEN] + [message(f"textDocument/{feature}", params, id=1) for feature in features]
    splices = [b"\xff", b"\0", b'"', b"\\", b"\\ud800", b"\\u0000", b"\\u12", b"-", b"9" * 18, b"9" * 40, b"e999", b"."]
    stream = frame(OPEN)
    for _ in range(2000):
        body = generator.choice(bodies)
        start = generator.randrange(len(body))
        stream += frame(body[:start] + generator.choice(splices) + body[start + generator.randrange(3) :])
    assert {reply["error"]["code"] for reply in survive(stream) if "error" in reply} >= {-32700, -32601, -32602}
