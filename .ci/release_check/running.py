"""Runs cases, each in a folder of its own, and observes what they do."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .fixtures import FIXTURES, INPUTS, RECORDED, Case, Outcome
from .readers import read_file

TIME_LIMIT_SECONDS = 120


class Runner:
    def __init__(self, binary: Path, scratch: Path) -> None:
        self.home = Path(tempfile.mkdtemp(dir=scratch))
        (self.home / "imgdsl").symlink_to(binary)
        self.environment = {
            "PATH": f"{self.home}:{os.environ['PATH']}",
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "LC_ALL": "C",
            "BASH_ENV": str(FIXTURES / "helpers.sh"),
            "FONTCONFIG_FILE": str(INPUTS / "fonts/fonts.conf"),
        }
        self.inputs = [*INPUTS.iterdir(), *(RECORDED / "examples").iterdir(), RECORDED / "old-batch"]

    def run_all(self, cases: Iterable[Case]) -> list[Outcome]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self.run, cases))

    def run(self, case: Case) -> Outcome:
        with tempfile.TemporaryDirectory(dir=self.home) as name:
            folder = Path(name)
            self._copy_inputs(case, folder)
            before = _visible_files(folder)
            status, output, messages = self._run_script(case.script, folder)
            after = _visible_files(folder)
        written = sorted(name for name, content in after.items() if before.get(name) != content)
        facts = {"status": status, "prints": bool(output), "written": written, "removed": sorted(before.keys() - after)}
        if status != 0 and messages:
            facts["complains"] = True
        outcome = Outcome(facts, messages=messages)
        for name in written:
            facts[name], pixels = read_file(name, after[name])
            if pixels is not None:
                outcome.pictures[name] = pixels
        return outcome

    def _copy_inputs(self, case: Case, folder: Path) -> None:
        """Copies only the inputs that the case names, which keeps it quick."""
        if case.recipe:
            (folder / "recipe.fx").write_text(case.recipe)
        for path in self.inputs:
            if path.name not in case.script + case.recipe:
                continue
            if path.is_dir():
                shutil.copytree(path, folder / path.name)
            else:
                shutil.copyfile(path, folder / path.name)

    def _run_script(self, script: str, folder: Path) -> tuple[int, bytes, str]:
        with subprocess.Popen(
            ["bash", "-e", "-o", "pipefail", "-c", script],
            cwd=folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            try:
                output, messages = process.communicate(timeout=TIME_LIMIT_SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                output, messages = b"", b"ran past the time limit"
        return process.returncode, output, messages.decode(errors="replace")


def _visible_files(folder: Path) -> dict[str, bytes]:
    files = {str(path.relative_to(folder)): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if "/." not in f"/{name}"}
