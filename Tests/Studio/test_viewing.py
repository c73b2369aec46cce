"""The stage: zoom, the divider, the histogram, frames and outputs."""

import os
import time
from pathlib import Path

import numpy
from playwright.sync_api import expect


def test_a_large_picture_is_exact_at_full_size_and_only_the_view_is_fetched(studio):
    studio.command("run", "-e", "resize(width: 4800) | grain", "in.png", "large.jpg")
    studio.open("sharpen | vignette", "large.jpg")
    assert studio.sent("region") == []
    expected = studio.result("sharpen | vignette", "large.jpg")
    studio.page.keyboard.press("1")
    screen = studio.screen()
    height, width, _ = screen.shape
    left, top = (4800 - width) // 2, (3200 - height) // 2
    assert numpy.array_equal(screen, expected[top : top + height, left : left + width])
    for _ in range(4):
        studio.page.locator("#picture").press("ArrowRight")
    assert numpy.array_equal(studio.screen(), expected[top : top + height, left + 320 : left + 320 + width])
    fetched = sum(request["region"]["width"] * request["region"]["height"] for request in studio.sent("region"))
    assert 0 < fetched <= (width + 320 + 256) * (height + 256)
    studio.editor.fill("invert")
    inverted = studio.result("invert", "large.jpg")
    assert numpy.array_equal(studio.screen(), inverted[top : top + height, left + 320 : left + 320 + width])


def test_a_draft_comes_first_when_previews_are_slow_and_does_not_stay(studio):
    def delay(route):
        time.sleep(0.1)
        route.continue_()

    studio.page.route("**/preview", delay)
    studio.open("noir")
    with studio.page.expect_response("**/preview") as first:
        studio.editor.fill("invert")
    assert first.value.headers["content-type"] == "image/jpeg"
    assert studio.shows("invert")


def test_the_divider_has_the_original_on_its_left(studio):
    studio.open("invert")
    studio.page.keyboard.press("b")
    before, after = studio.result(""), studio.result("invert")
    assert numpy.array_equal(studio.screen(), numpy.hstack([before[:, :240], after[:, 240:]]))
    for _ in range(20):
        studio.page.get_by_role("slider", name="Divider").press("ArrowRight")
    assert numpy.array_equal(studio.screen(), before)


def test_the_histogram_counts_every_pixel(studio):
    studio.open("map(if x < 120 then 0 else if y < 32 then 1 else 0.5)")
    studio.page.keyboard.press("h")
    expect(studio.page.locator("#clipping")).to_have_text("25.0% at 0 · 7.5% at 255")


def test_the_frame_slider_shows_each_frame(studio):
    studio.command("run", "-e", "animate with frames = 5; hue(60 * frame)", "in.png", "moving.png")
    studio.open("vignette(2 * progress)", "moving.png")
    studio.page.get_by_role("slider", name="Frame").fill("3")
    assert studio.shows("vignette(2 * progress)", "moving.png", "--frame", 3)
    studio.button("Play").click()
    expect(studio.page.locator("#frame-number")).not_to_have_text("Frame 3 of 5")


def test_each_output_has_a_view(studio):
    studio.open("noir\noutput card = invert | crop(0, 0, 470, 300)\noutput wide = width")
    expect(studio.page.locator("#values")).to_have_text("wide480")
    studio.page.get_by_role("radio", name="card").check()
    assert studio.shows("noir | invert | crop(0, 0, 470, 300)")
    studio.editor.fill("sepia")
    expect(studio.page.locator("#outputs")).to_be_hidden()
    expect(studio.page.locator("#size")).to_have_text("480 × 320")  # noqa: RUF001
    assert studio.shows("sepia")


def test_a_newer_recipe_stops_a_slow_one(studio):
    def ticks():
        return sum(map(int, Path(f"/proc/{studio.process.pid}/stat").read_text().split()[13:15]))

    studio.open("noir")
    idle = ticks()
    # Many minutes of work.
    studio.editor.fill("resize(width: 30000) | grain | repeat(40, median)")
    while ticks() < idle + os.sysconf("SC_CLK_TCK") // 3:
        expect(studio.page.locator("#stage")).to_have_attribute("aria-busy", "true")
        time.sleep(0.05)
    studio.editor.fill("sepia")
    assert studio.shows("sepia")


def test_a_narrow_window_has_room_for_everything(studio):
    studio.page.set_viewport_size({"width": 380, "height": 740})
    studio.open("sepia | twirl")
    expect(studio.card("Twirl")).to_be_attached()
    assert studio.page.evaluate("document.documentElement.scrollWidth") == 380
    assert studio.screen().shape[1] == 340
    expect(studio.button("Export")).to_be_in_viewport(ratio=1)


def test_an_error_that_only_an_output_meets_is_listed(studio):
    studio.open("noir\noutput a = blur(-100 * mean(it).light)")
    studio.page.get_by_role("radio", name="a", exact=True).check()
    expect(studio.page.locator("#problems")).to_contain_text("'radius' must be")
    studio.page.get_by_role("radio", name="Result").check()
    expect(studio.page.locator("#problems li")).to_have_count(0)


def test_a_new_picture_gets_the_last_good_recipe(studio):
    studio.command("run", "-e", "flip", "in.png", "other.png")
    studio.open("invert")
    studio.editor.fill("invert | blu")
    studio.page.locator("#chooser").set_input_files(studio.folder / "other.png")
    expect(studio.page.locator("#picture-name")).to_have_text("other.png")
    assert studio.shows("invert", "other.png")
