"""The editor, the controls and the gallery."""

import re

import numpy
import pytest
from playwright.sync_api import expect


def test_typing_colours_completes_and_renders(studio):
    studio.open("# 😀 é\n")
    studio.editor.press("Control+End")
    studio.editor.press_sequentially("vign")
    expect(studio.page.get_by_role("option", selected=True)).to_contain_text("vignette")
    expect(studio.page.locator("#colored .wrong")).to_have_text("vign")
    studio.editor.press("Enter")
    studio.editor.press_sequentially("(2, ")
    expect(studio.page.locator("#signature b")).to_contain_text("radius")
    studio.editor.press_sequentially("1)")
    expect(studio.editor).to_have_value("# 😀 é\nvignette(2, 1)")
    expect(studio.page.locator("#colored .filter")).to_have_text("vignette")
    expect(studio.page.locator("#problems li")).to_have_count(0)
    assert studio.shows("vignette(2, 1)")


def test_an_error_keeps_the_last_good_picture_and_offers_its_fix(studio):
    studio.open("noir")
    studio.editor.fill("noir\nsepai(0.5)")
    expect(studio.page.locator("#problems")).to_contain_text("Line 2no filter is named 'sepai'")
    assert studio.shows("noir")
    studio.button("Change to 'sepia'").click()
    expect(studio.editor).to_have_value("noir\nsepia(0.5)")
    assert studio.shows("noir | sepia(0.5)")


def test_an_error_that_only_this_picture_causes_is_marked(studio):
    studio.open("noir | crop(600, 0, 10, 10)")
    expect(studio.page.locator("#problems")).to_contain_text("outside the picture, which is 480 x 320")
    expect(studio.page.locator("#colored .wrong").first).to_contain_text("crop")


def test_controls_rewrite_only_their_arguments(studio):
    text = "param s =  {} in 0..1  # 😀\nsepia(s) |  blend(solid({}), opacity: 0.3{})\n| vignette{}"
    studio.open(text.format(0.5, "red", "", ""))
    studio.card("Param").get_by_role("slider").fill("0.25")
    expect(studio.editor).to_have_value(text.format(0.25, "red", "", ""))
    studio.card("Blend").get_by_label("Solid color", exact=True).fill("#2040ff")
    expect(studio.editor).to_have_value(text.format(0.25, "#2040ff", "", ""))
    studio.card("Blend").get_by_label("Mode").select_option("multiply")
    expect(studio.editor).to_have_value(text.format(0.25, "#2040ff", ", mode: multiply", ""))
    studio.card("Vignette").get_by_label("Intensity, exactly").fill("2")
    studio.card("Vignette").get_by_label("Radius, exactly").fill("1.5")
    final = text.format(0.25, "#2040ff", ", mode: multiply", "(intensity: 2, radius: 1.5)")
    expect(studio.editor).to_have_value(final)
    assert studio.shows(final)


def test_a_value_that_is_refused_can_be_mended_with_the_same_control(studio):
    studio.open("blur(2)")
    field = studio.page.get_by_label("Radius, exactly")
    field.fill("-1")
    expect(studio.page.locator("#problems li")).to_have_count(1)
    field.fill("3")
    expect(studio.editor).to_have_value("blur(3)")
    assert studio.shows("blur(3)")


def test_a_drag_is_undone_as_one(studio):
    studio.open("sepia(0.5)")
    box = studio.card("Sepia").get_by_role("slider").bounding_box()
    mouse, middle = studio.page.mouse, box["y"] + box["height"] / 2
    mouse.move(box["x"] + box["width"] / 2, middle)
    mouse.down()
    mouse.move(box["x"] + box["width"], middle, steps=8)
    mouse.up()
    expect(studio.editor).to_have_value("sepia(1)")
    studio.page.keyboard.press("Control+z")
    expect(studio.editor).to_have_value("sepia(0.5)")
    expect(studio.card("Sepia").get_by_role("slider")).to_have_value("0.5")
    studio.page.keyboard.press("Control+Shift+z")
    expect(studio.editor).to_have_value("sepia(1)")


def test_a_centre_is_dragged_on_the_picture(studio):
    studio.open("twirl(20%)")
    handle = studio.page.locator(".handle")
    handle.hover()
    box = handle.bounding_box()
    studio.page.mouse.down()
    studio.page.mouse.move(box["x"] + box["width"] / 2 - 120, box["y"] + box["height"] / 2 + 80, steps=4)
    studio.page.mouse.up()
    expect(studio.editor).to_have_value("twirl(20%, center: [25%, 75%])")
    handle.press("ArrowUp")
    expect(studio.editor).to_have_value("twirl(20%, center: [25%, 74%])")
    expect(studio.page.get_by_label("Center y, exactly")).to_have_value("74")


def test_steps_are_switched_moved_and_removed_from_the_keyboard(studio):
    studio.open("invert\nsepia(0.5)\nvignette(2)\n")
    keyboard = studio.page.keyboard
    studio.page.get_by_role("switch", name="Use Sepia").press("Space")
    expect(studio.editor).to_have_value("invert\n# off: sepia(0.5)\nvignette(2)\n")
    expect(studio.page.get_by_role("switch", name="Use Sepia", checked=False)).to_be_focused()
    assert studio.shows("invert | vignette(2)")
    keyboard.press("Space")
    expect(studio.page.get_by_role("switch", name="Use Sepia", checked=True)).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(studio.editor).to_have_value("sepia(0.5)\ninvert\nvignette(2)\n")
    expect(studio.page.locator(".card h3")).to_have_text(["Sepia", "Invert", "Vignette"])
    studio.button("Remove Vignette").press("Enter")
    expect(studio.editor).to_have_value("sepia(0.5)\ninvert\n")
    for _ in range(4):
        keyboard.press("Control+z")
    expect(studio.editor).to_have_value("invert\nsepia(0.5)\nvignette(2)\n")


def test_the_gallery_shows_this_picture_and_a_look_replaces_a_look(studio):
    studio.command("run", "-e", "solid(#c03020)", "in.png", "red.png")
    studio.open("", "red.png")
    studio.page.keyboard.press("Control+k")
    studio.page.keyboard.type("invert")
    look = studio.page.locator(".look:visible", has=studio.page.get_by_text("invert", exact=True))
    expect(look).to_have_attribute("data-thumbnail", "whole")
    pixel = look.locator("canvas").evaluate("canvas => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]")
    assert numpy.abs(pixel[:3] - studio.result("invert", "red.png")[0, 0]).max() <= 1
    assert len(studio.sent("thumbnail")) < 60
    studio.page.keyboard.press("Enter")
    expect(studio.page.locator(".card h3")).to_have_text(["Invert"])
    for name, title in [("noir", "Noir"), ("chrome", "Chrome")]:
        studio.page.keyboard.press("Control+k")
        studio.page.keyboard.type(name)
        studio.page.keyboard.press("Enter")
        expect(studio.page.locator(".card h3")).to_have_text(["Invert", title])
    expect(studio.editor).to_have_value(re.compile(r"^invert[\s|]+chrome\s*$"))


def hold_outlines(studio):
    """Keeps the page from learning of any change, as a recipe that measures a large picture does."""
    held = []
    studio.page.route("**/outline", lambda route: held.append(route))
    return held


def test_controls_follow_each_other_without_the_server(studio):
    studio.open("vignette | hue(20) | saturation(0.8)")
    expect(studio.card("Hue")).to_be_visible()
    hold_outlines(studio)
    for card, label, value in [
        ("Vignette", "Radius", "2"),
        ("Saturation", "Amount", "0.25"),
        ("Vignette", "Intensity", "1.5"),
        ("Hue", "Angle", "-100"),
        ("Vignette", "Radius", "0.75"),
    ]:
        studio.card(card).get_by_label(f"{label}, exactly").fill(value)
    expect(studio.editor).to_have_value("vignette(radius: 0.75, intensity: 1.5) | hue(-100) | saturation(0.25)")


def test_an_outdated_card_writes_nothing(studio):
    studio.open("hue(20)\nsaturation(0.8)\nvignette(1.2)\n")
    expect(studio.card("Hue")).to_be_visible()
    held = hold_outlines(studio)
    studio.button("Remove Hue").click()
    expect(studio.editor).to_have_value("saturation(0.8)\nvignette(1.2)\n")
    studio.card("Saturation").get_by_role("slider").press("ArrowRight")
    held[-1].continue_()
    expect(studio.card("Hue")).to_have_count(0)
    expect(studio.editor).to_have_value("saturation(0.8)\nvignette(1.2)\n")


def test_the_cards_work_while_the_recipe_has_an_error(studio):
    studio.open("crop(400, 0, 50, 50)\nresize(width: 100)\nsepia(0.5)\n")
    studio.button("Move Crop down").press("Enter")
    expect(studio.page.locator("#problems")).to_contain_text("outside the picture")
    expect(studio.button("Move Crop down")).to_be_focused()
    studio.card("Crop").get_by_label("X, exactly").fill("10")
    expect(studio.editor).to_have_value("resize(width: 100)\ncrop(10, 0, 50, 50)\nsepia(0.5)\n")
    expect(studio.page.locator("#problems li")).to_have_count(0)


def test_a_slider_stops_on_round_numbers(studio):
    studio.open("param side = 256 in 16..2048\ncrop(0, 0, 50%, side)")
    studio.card("Param").get_by_role("slider").press("End")
    studio.card("Crop").get_by_role("slider", name="Width").press("ArrowRight")
    expect(studio.editor).to_have_value("param side = 2048 in 16..2048\ncrop(0, 0, 50.1%, side)")


@pytest.mark.parametrize(("text", "longer"), [("let c = white", "white_balance"), ("param m = color", "color_matrix")])
def test_enter_leaves_a_finished_word_alone(studio, text, longer):
    studio.open(text)
    studio.editor.press("Control+End")
    studio.editor.press("Control+Space")
    expect(studio.page.locator("#suggestions")).to_contain_text(longer)
    studio.editor.press("Enter")
    expect(studio.editor).to_have_value(text + "\n")
