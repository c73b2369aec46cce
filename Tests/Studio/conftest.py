"""Starts a studio in an empty folder, and opens its page."""

import base64
import io
import os
import shutil
import subprocess
from pathlib import Path

import numpy
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

BINARY = os.environ["IMGDSL"]
SAMPLE = Path(__file__).parents[2] / "examples" / "sample.png"
# In one turn of the page, so that no draft can come between the look and the copy.
PICTURE_AT_REST = """async () => {
  while (document.getElementById("stage").ariaBusy === "true") await new Promise(requestAnimationFrame);
  return document.getElementById("picture").toDataURL();
}"""
expect.set_options(timeout=30_000)


class Studio:
    def __init__(self, folder, page):
        self.folder, self.page, self.process = folder, page, None
        self.editor = page.get_by_role("textbox", name="Recipe")
        self.requests = []
        page.on("request", lambda request: self.requests.append(request))

    def command(self, *arguments):
        subprocess.run([BINARY, *map(str, arguments)], cwd=self.folder, check=True, capture_output=True)

    def start(self, *arguments):
        command = [BINARY, "studio", *arguments, "--no-open"]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.page.goto(self.address)
        self.rest()

    def open(self, recipe, picture="in.png"):
        (self.folder / "look.fx").write_text(recipe)
        self.start("look.fx", picture)

    def rest(self):
        expect(self.page.locator("#stage")).to_have_attribute("aria-busy", "false")

    def card(self, title):
        return self.page.get_by_role("listitem", name=title, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sent(self, route):
        return [request.post_data_json for request in self.requests if request.url.endswith("/" + route)]

    def screen(self):
        """The part of the stage that shows a picture, as RGB."""
        self.rest()
        address = self.page.evaluate(PICTURE_AT_REST)
        whole = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1])))
        return numpy.asarray(whole.crop(whole.getbbox()).convert("RGB")).astype(int)

    def result(self, recipe, picture="in.png", *options):
        """What `run` makes, as RGB."""
        self.command("run", "-e", recipe, picture, "expected.png", *options)
        return numpy.asarray(Image.open(self.folder / "expected.png").convert("RGB")).astype(int)

    def shows(self, recipe, picture="in.png", *options):
        return numpy.array_equal(self.screen(), self.result(recipe, picture, *options))

    def export(self, format_title, quality=""):
        self.page.locator("#export").click()
        self.page.get_by_label("Format").select_option(label=format_title)
        if quality:
            self.page.get_by_label("Quality").fill(quality)
        with self.page.expect_download() as download:
            self.page.get_by_role("dialog").get_by_role("button", name="Export").click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--force-color-profile=srgb"])


@pytest.fixture
def studio(browser, tmp_path):
    """Its `in.png` fits the stage pixel for pixel."""
    Image.open(SAMPLE).convert("RGB").resize((480, 320)).save(tmp_path / "in.png")
    context = browser.new_context(
        viewport={"width": 1200, "height": 800}, permissions=["clipboard-read", "clipboard-write"]
    )
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: "Failed to load resource" in message.text or faults.append(message.text))
    studio = Studio(tmp_path, page)
    yield studio
    context.close()
    if studio.process:
        studio.process.terminate()
        studio.process.communicate()
    assert not faults
    origin = studio.address.split("/?")[0]
    assert all(request.url.startswith(origin + "/") for request in studio.requests)
