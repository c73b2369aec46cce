"""Opening, saving and exporting, and what the command line takes."""

import os
import subprocess
import time

import pytest
from conftest import BINARY
from PIL import Image, PngImagePlugin
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=console.log(1)>"


def drop(studio, name, content):
    files = studio.page.evaluate_handle(
        """([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        }""",
        [name, list(content)],
    )
    studio.page.dispatch_event("#stage", "drop", {"dataTransfer": files})


def test_an_empty_studio_invites_a_picture(studio):
    studio.start()
    expect(studio.page.get_by_text("Drop a picture here")).to_be_visible()
    studio.button("Export").click()
    expect(studio.page.locator("#notices")).to_contain_text("There is no picture to export")
    drop(studio, "notes.png", b"no picture")
    expect(studio.page.locator("#notices")).to_contain_text("notes.png")
    studio.editor.fill("sepia")
    with studio.page.expect_file_chooser() as chooser:
        studio.button("Choose a picture").click()
    chooser.value.set_files(studio.folder / "in.png")
    expect(studio.page.get_by_text("Drop a picture here")).to_be_hidden()
    assert studio.shows("sepia")
    studio.page.keyboard.press("Control+s")
    studio.page.get_by_label("Name").fill("mine")
    studio.page.keyboard.press("Enter")
    expect(studio.page.locator("#recipe-name")).to_have_text("mine.fx")
    assert (studio.folder / "mine.fx").read_text() == "sepia"


def test_exports_have_the_bytes_of_run(studio):
    def written(*arguments):
        studio.command("run", "look.fx", "in.jpg", *arguments)
        return next(studio.folder.glob("out.*")).rename(studio.folder / "done").read_bytes()

    exif = Image.Exif()
    exif[0x013B], exif[0x0112] = "A photographer", 6
    display_p3 = PngImagePlugin.PngInfo()
    display_p3.add(b"cICP", bytes([12, 13, 0, 1]))
    Image.open(studio.folder / "in.png").save(studio.folder / "wide.png", pnginfo=display_p3)
    studio.command("run", "-e", "", "wide.png", "wide.jpg")
    wide = Image.open(studio.folder / "wide.jpg")
    wide.save(studio.folder / "in.jpg", exif=exif, icc_profile=wide.info["icc_profile"])
    studio.open("auto_levels | grain\noutput small = resize(width: 90) with quality = 40\n", "in.jpg")
    assert studio.export("JPEG") == ("in-edited.jpg", written("out.jpg"))
    assert studio.export("TIFF")[1] == written("out.tif")
    assert studio.export("WebP", quality="55") == ("in-edited.webp", written("out.webp", "--quality", 55))
    studio.page.get_by_role("radio", name="small").check()
    assert studio.export("WebP") == ("in-small.webp", written("--output", "small=out.webp"))


def test_an_animation_is_exported_whole_or_as_the_frame_in_view(studio):
    studio.command("run", "-e", "resize(width: 60); animate with frames = 4; hue(60 * frame)", "in.png", "in.gif")
    studio.open("vignette(progress)", "in.gif")
    studio.page.get_by_role("slider", name="Frame").fill("2")
    for title, name, options in [("GIF", "a.gif", []), ("PNG", "a.png", []), ("JPEG", "a.jpg", ["--frame", 2])]:
        studio.command("run", "look.fx", "in.gif", name, *options)
        assert studio.export(title)[1] == (studio.folder / name).read_bytes()


def test_the_page_follows_an_editor_and_never_overwrites_it_unasked(studio):
    file = studio.folder / "look.fx"
    studio.open("noir\n")
    file.write_text("sepia\n")
    expect(studio.editor).to_have_value("sepia\n")
    studio.editor.fill("blur(2)\n")
    file.write_text("invert\n")
    expect(studio.page.locator("#outdated")).to_be_visible()
    studio.button("Save").click()
    expect(studio.page.get_by_role("dialog")).to_contain_text("invert")
    studio.button("Load the file").click()
    expect(studio.editor).to_have_value("invert\n")
    studio.button("Undo").click()
    file.write_text("mono\n")
    studio.button("Save").click()
    expect(studio.page.get_by_role("dialog")).to_contain_text("mono")
    assert file.read_text() == "mono\n"
    studio.button("Overwrite it").click()
    expect(studio.page.locator("#unsaved")).to_be_hidden()
    assert file.read_text() == "blur(2)\n"
    file.unlink()
    expect(studio.page.locator("#unsaved")).to_be_visible()


def test_a_dropped_document_opens_at_its_first_page(studio):
    pages = [Image.new("RGB", (8, 8), color) for color in ["red", "blue"]]
    pages[0].save(studio.folder / "pages.tif", save_all=True, append_images=pages[1:])
    studio.start()
    drop(studio, "pages.tif", (studio.folder / "pages.tif").read_bytes())
    expect(studio.page.locator("#picture-facts")).to_contain_text("only the first of 2")
    assert (studio.screen() == [255, 0, 0]).all()


def test_a_recipe_is_copied_as_swift(studio):
    studio.open("sepia(0.8)")
    studio.button("Copy as Swift").click()
    expect(studio.page.get_by_role("dialog")).to_contain_text("on the clipboard")
    assert ".sepia(0.8)" in studio.page.evaluate("navigator.clipboard.readText()")


def test_names_recipes_and_metadata_stay_text(studio):
    exif = Image.Exif()
    exif[0x013B] = MARKUP
    Image.new("RGB", (8, 8)).save(studio.folder / f"{MARKUP}.jpg", exif=exif)
    (studio.folder / f"{MARKUP}.fx").write_text(f'param t = "{MARKUP}" # {MARKUP}\noutput who = exif("Artist")\n')
    studio.start(f"{MARKUP}.fx", f"{MARKUP}.jpg")
    for part in ["#picture-name", "#picture-facts", "#recipe-name", "#colored", "#values", ".card code"]:
        expect(studio.page.locator(part)).to_contain_text(MARKUP)
    studio.editor.fill('load("<i')
    studio.editor.press("Control+Space")
    expect(studio.page.locator("#suggestions")).to_contain_text(MARKUP)
    studio.editor.fill(f'load("{MARKUP}")')
    expect(studio.page.locator("#problems")).to_contain_text(MARKUP)
    drop(studio, f"{MARKUP}.png", b"no picture")
    expect(studio.page.locator("#notices")).to_contain_text(MARKUP)
    drop(studio, "other.fx", f"# {MARKUP}\r\nnoir\r\n".encode("utf-16"))
    expect(studio.editor).to_have_value(f"# {MARKUP}\nnoir\n")
    expect(studio.page.locator("img[src=x]")).to_have_count(0)


def test_the_page_says_when_the_studio_has_stopped(studio):
    studio.open("noir")
    studio.process.terminate()
    expect(studio.page.get_by_role("alert")).to_contain_text("The studio has stopped")


def test_the_browser_is_given_the_address_and_a_taken_port_is_refused(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    environment = {**os.environ, "BROWSER": str(browser)}
    with subprocess.Popen(
        [BINARY, "studio"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as first:
        try:
            address = first.stdout.readline().split()[-1]
            for _ in range(600):
                if opened.exists():
                    break
                time.sleep(0.05)
            assert opened.read_text() == address + "\n"
            port = address.split(":")[2].split("/")[0]
            second = subprocess.run([BINARY, "studio", "--port", port], capture_output=True, text=True, timeout=30)
            assert (
                second.returncode == 1
                and f"cannot listen on port {port}: address already in use" in second.stderr.lower()
            )
        finally:
            first.terminate()
        assert first.stdout.read() == ""


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["in.png", "look.fx"], 2, "the recipe comes first"),
        (["a.fx", "b.fx"], 2, "b.fx is a recipe"),
        (["."], 2, "not the folder"),
        (["-"], 2, "not standard input"),
        (["missing.png"], 1, "missing.png"),
        (["missing/look.fx"], 1, "no such folder"),
    ],
)
def test_a_wrong_command_line_is_named(tmp_path, arguments, status, message):
    done = subprocess.run([BINARY, "studio", *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (status, "") and message in done.stderr
