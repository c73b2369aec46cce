"""Compares the public Swift API with the released one.

This drives swift-api-digester, as `swift package diagnose-api-breaking-changes` does, but on modules that are already
built, and without the `package` declarations, which that command would count.
"""

import json
import subprocess
from pathlib import Path

from .fixtures import Facts

LIBRARY_MODULES = ["ImgDSL"]


def dump_api(binary: Path, module: str, scratch: Path) -> Facts:
    """The public declarations of a module that SwiftPM built along with the binary."""
    build = binary.parent
    checkout = next((folder.parent for folder in build.parents if folder.name == ".build"), None)
    if checkout is None:
        raise SystemExit(f"release: {binary} is not in a .build folder, so its modules cannot be found")
    maps = [*build.glob("C*.build/module.modulemap"), *checkout.glob("Sources/**/module.modulemap")]
    flags = [word for path in maps for word in ("-Xcc", f"-fmodule-map-file={path}")]
    flags += ["-Xcc", "-I/usr/include/freetype2", "-I", str(build / "Modules")]
    flags += ["-module-cache-path", str(scratch / "modules"), "-avoid-location", "-avoid-tool-args"]
    output = scratch / "dump.json"
    subprocess.run(
        ["swift-api-digester", "-dump-sdk", "-abort-on-module-fail", "-module", module, "-o", output, *flags],
        check=True,
    )
    return _public_part(json.loads(output.read_text())["ABIRoot"])


def breaking_changes(released: Facts, present: Facts, scratch: Path) -> list[str]:
    report = scratch / "breaks.txt"
    command = ["swift-api-digester", "-diagnose-sdk", "-disable-fail-on-error", "-o", str(report)]
    for name, root in ("released.json", released), ("present.json", present):
        (scratch / name).write_text(json.dumps({"ABIRoot": root}))
        command += ["-input-paths", str(scratch / name)]
    subprocess.run(command, check=True)
    return [f"Swift API: {line}" for line in report.read_text().splitlines() if line and not line.startswith("/*")]


def _public_part(node: Facts) -> Facts:
    for key in "children", "accessors":
        if key in node:
            kept = [child for child in node[key] if not child.get("isInternal") and child["kind"] != "Import"]
            node[key] = [_public_part(child) for child in kept]
    return node
