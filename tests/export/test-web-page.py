#!/usr/bin/env python3
"""Exported web pages, used in Chromium as a student would use them. Prints TAP. Arguments name the cases to run."""

import base64
import functools
import itertools
import json
import os
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

from browser import CHROMIUM, DESKTOP, PHONE, Browser, Device, find, start_browser

ADDRESS = "document.body.dataset.address"
STEPS = ("export", "4", "--steps", "--limit", "94")
EIGHT = ("export", "8", "--steps")
ALL_PARTS = ("export", "4", "--steps", "--show", "board,memory,code,tree")
SOLUTIONS = ("export", "8", "--limit", "92")
PUZZLE = ("export", "4", "--unsolved", "--pin", "0,1", "--block", "3,3")
WORKSHEET = ("worksheet", "6", "--puzzles", "2", "--seed", "1")
LESSON = ("export", "--lesson", "backtracking")
MARKUP = "</script></title><img src=x onerror=alert(1)> <b>&amp; \"{{script}}\" <!-- " + "long" * 30
file_numbers = itertools.count()


@functools.cache
def export(*arguments: str, ending: str = "html", language: str = "") -> Path:
    file = Path(f"{next(file_numbers)}.{ending}").absolute()
    locale = {"LANGUAGE": language, "LC_ALL": "en_US.UTF-8", "LOCPATH": os.getcwd()} if language else {}
    subprocess.run([os.environ["NQUEENS_CLI"], *arguments, "-o", file], env=os.environ | locale, check=True, stdout=sys.stderr)
    return file


def visit(tab: Browser, file: Path, address: str = "", device: Device = DESKTOP, dark: bool = False) -> None:
    tab.open(file, f"#{address}" if address else "", device, dark)
    tab.expect(ADDRESS, address or "1")


def on_each_device(tab: Browser, file: Path, address: str = "") -> Iterator[Device]:
    for device in (DESKTOP, PHONE):
        visit(tab, file, address, device)
        yield device


def click_square(tab: Browser, row: int, column: int, size: int = 4) -> None:
    tab.click("#squares", (column + 0.5) / size, (row + 0.5) / size)


def solve(size: int) -> list[tuple[int, ...]]:
    return [columns for columns in itertools.permutations(range(size))
            if len({c + r for r, c in enumerate(columns)}) == len({c - r for r, c in enumerate(columns)}) == size]


def measure_difference(tab: Browser, photograph: str, png: Path) -> float:
    """The share of the pixels that plainly differ, once both are made small."""
    pictures = [photograph, base64.b64encode(png.read_bytes()).decode()]
    return float(tab.evaluate("""(async (pictures) => {
      const [a, b] = await Promise.all(pictures.map(async (picture) => {
        const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
        const context = new OffscreenCanvas(100, 100).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([bytes]), {resizeWidth: 100, resizeHeight: 100, resizeQuality: "high"}), 0, 0);
        return context.getImageData(0, 0, 100, 100).data;
      }));
      return a.filter((value, i) => Math.abs(value - b[i]) > 48).length / 30000;
    })(%s)""" % json.dumps(pictures)))


def test_a_lesson_is_answered_by_a_click_or_a_tap(tab: Browser) -> None:
    for _ in on_each_device(tab, export(*LESSON), "2"):
        tab.click("#next")
        tab.expect_text("#words", "Click a square that is safe")
        click_square(tab, 1, 1)
        tab.expect_text("#reply", "Try again. She can reach that square")
        click_square(tab, 1, 3)
        tab.expect_text("#reply", "Right!")
        tab.expect(ADDRESS, "answer-3")
        tab.click("#next")
        tab.expect_text("#place", "4 of")


def test_a_lesson_is_taken_by_keys_or_a_clicker(tab: Browser) -> None:
    visit(tab, export(*LESSON), "3")
    tab.press("Tab", "ArrowDown", "Enter")
    tab.expect_text("#reply", "Try again.")
    tab.press("ArrowDown", " ")
    tab.expect_text("#reply", "Right!")
    for key, address in [("PageDown", "4"), ("PageUp", "3"), ("PageDown", "answer-3"), ("Home", "1")]:
        tab.press(key)
        tab.expect(ADDRESS, address)
        tab.expect(f"{find('#reply')}.innerText.includes('Right!')", False)


def test_steps_are_turned_scrubbed_and_jumped(tab: Browser) -> None:
    for _ in on_each_device(tab, export(*STEPS)):
        for control, across, address in [("#next", 0.5, "2"), ("#previous", 0.5, "1"), ("#nextSolution", 0.5, "39"), ("#scrubber", 0.99, "94")]:
            tab.click(control, across)
            tab.expect(f"{find('#place')}.innerText", f"Step {address}")
    tab.touch((100, 150), (180, 150), (260, 150))
    tab.expect(ADDRESS, "93")
    visit(tab, export(*STEPS))
    for key, address in [("ArrowRight", "2"), ("ArrowLeft", "1"), ("n", "39"), ("PageDown", "40"), ("p", "39"), ("End", "94")]:
        tab.press(key)
        tab.expect(ADDRESS, address)


def test_playing_stops_at_a_solution(tab: Browser) -> None:
    for _ in on_each_device(tab, export(*STEPS, "--delay", "50"), "36"):
        tab.click("#play")
        tab.expect(f"[{ADDRESS}, {find('#play')}.textContent]", ["39", "Play"])


def test_the_parts_keep_in_step(tab: Browser) -> None:
    parts = "['board', 'memory', 'tree', 'code', 'words'].map(id => document.getElementById(id).innerHTML)"
    visit(tab, export(*ALL_PARTS), "20")
    wanted = tab.evaluate(parts)
    tab.expect_text("#code .runs", "if (columns[c])")
    visit(tab, export(*ALL_PARTS), "2")
    assert all(one != other for one, other in zip(tab.evaluate(parts), wanted))
    tab.press(*["ArrowRight"] * 18)
    tab.expect(parts, wanted)


def test_solutions_are_browsed_and_copied(tab: Browser) -> None:
    third = ["." * column + "Q" + "." * (7 - column) for column in solve(8)[2]]
    for _ in on_each_device(tab, export(*SOLUTIONS)):
        tab.expect("document.querySelectorAll('#gallery button').length", 92)
        tab.expect(f"{find('#gallery svg')} !== null")
        tab.click("#gallery button:nth-child(3)")
        tab.expect_text("#place", "3 of 92")
        tab.evaluate("addEventListener('copy', () => window.copied = `${getSelection()}`)")
        tab.click("#copy")
        tab.expect_text("#reply", "Copied")
        assert json.loads(tab.evaluate("copied")) == third
        tab.click("#showAll")
        tab.expect("document.activeElement.innerText.trim()", "Solution 3")
    tab.press("Tab", "Enter", "ArrowRight")
    tab.expect(ADDRESS, "5")
    tab.press("Escape")
    tab.expect("document.activeElement.innerText.trim()", "Solution 5")


def test_a_puzzle_shows_clashes_and_is_solved(tab: Browser) -> None:
    for _ in on_each_device(tab, export(*PUZZLE)):
        for row, column, reply in [(3, 3, "cannot be changed"), (0, 1, "cannot be changed"), (2, 3, "(0,\xa01) and (2,\xa03) attack"),
                                   (2, 3, "place: 3"), (1, 3, "place: 2"), (2, 0, "place: 1"), (3, 2, "Solved!")]:
            click_square(tab, row, column)
            tab.expect_text("#reply", reply)
        tab.click("#startOver")
        tab.expect_text("#reply", "place: 3")
    visit(tab, export(*PUZZLE))
    tab.press("Tab", "Enter")
    tab.expect_text("#reply", "(0,\xa00) and (0,\xa01) attack")


def test_a_worksheet_keeps_the_queens_and_has_no_key(tab: Browser) -> None:
    visit(tab, export(*WORKSHEET))
    cards = tab.evaluate(f"JSON.parse({find('#data')}.textContent).cards")
    assert [card["address"] for card in cards] == ["1", "2"]
    assert not any("objection" in square for card in cards for square in card["squares"])
    pins = {divmod(index, 6) for index, square in enumerate(cards[0]["squares"]) if square.get("holds") == "queen"}
    (answer,) = [set(enumerate(columns)) for columns in solve(6) if pins < set(enumerate(columns))]
    for row, column in answer - pins:
        click_square(tab, row, column, 6)
    for key, reply in [("PageDown", "Still to place"), ("PageUp", "Solved!")]:
        tab.press(key)
        tab.expect_text("#reply", reply)


def test_pictures_match_the_png(tab: Browser) -> None:
    annotated = ("--annotate", "arrow 0,0 3,3 red")
    board = ("export", "4", "--steps", "--show", "board")
    for step, dark in [("20", False), ("70", True)]:
        png = (*board, "--no-captions", "--limit", "1", *(["--dark"] if dark else []))
        visit(tab, export(*board, "--limit", "94", *annotated), step, dark=dark)
        photograph = tab.photograph("#board")
        same, bare, later = [measure_difference(tab, photograph, export(*png, *rest, ending="png")) for rest in
                             [("--from", step, *annotated), ("--from", step), ("--from", f"{int(step) + 1}", *annotated)]]
        assert same < 0.002 < min(bare, later), (same, bare, later)


def test_it_follows_a_change_to_dark(tab: Browser) -> None:
    visit(tab, export(*STEPS), "20", dark=True)
    dark = tab.evaluate(f"{find('#board')}.innerHTML")
    visit(tab, export(*STEPS), "20")
    assert tab.evaluate(f"{find('#board')}.innerHTML") != dark
    tab.set_dark(True)
    tab.expect(f"{find('#board')}.innerHTML", dark)


def test_the_address_keeps_the_place(tab: Browser) -> None:
    visit(tab, export(*STEPS), "70")
    tab.press("ArrowRight")
    tab.expect("location.hash", "#71")
    for address, shown in [("5", "5"), ("nowhere", "1")]:
        tab.evaluate(f"location.hash = '{address}'")
        tab.expect(ADDRESS, shown)


def test_it_works_in_a_frame(tab: Browser) -> None:
    course = Path("course.html").absolute()
    course.write_text(f"<body style='margin: 0'><iframe src='{export(*STEPS).name}#5' style='border: 0; width: 800px; height: 500px'></iframe>")
    visit(tab, export(*STEPS), "5", Device(800, 500, False))
    button = tab.locate("#next")
    tab.open(course)
    frame = tab.call("Page.getFrameTree")["frameTree"]["childFrames"][0]["frame"]["id"]
    with tab.inside(frame):
        tab.expect(ADDRESS, "5")
        tab.click_at(button.x + 20, button.y + 20)
        tab.press("ArrowRight")
        tab.expect("location.hash", "#7")
    tab.requests.remove(export(*STEPS).as_uri())


def test_without_scripts_it_shows_the_start(tab: Browser) -> None:
    for dark in (False, True):
        tab.open(export(*LESSON), dark=dark, scripts=False)
        tab.expect_text("#notice", "Scripts are off")
        tab.expect_text("#words", "The puzzle: put 4 queens")
        assert [tab.locate(part).width > 0 for part in ("#board .light", "#board .dark", "#controls")] == [not dark, dark, False]


def test_a_teachers_text_stays_text(tab: Browser) -> None:
    Path("markup.nqlesson").write_text(f"[Lesson]\nVersion=1\nTitle={MARKUP}\n[Screen 1]\nText={MARKUP}\nSize=4\nAnswers=0,0\nHint={MARKUP}\n")
    file = export("export", "--lesson", "markup.nqlesson")
    for scripts in (False, True):
        tab.open(file, device=PHONE, scripts=scripts)
        tab.expect(f"[document.title, {find('h1')}.textContent, {find('#words')}.textContent]", [MARKUP] * 3)
    tab.expect(ADDRESS, "1")
    click_square(tab, 1, 1)
    tab.expect_text("#reply", MARKUP)
    tab.expect("[document.images.length, document.documentElement.scrollWidth]", [0, PHONE.width])


def test_the_policy_forbids_requests(tab: Browser) -> None:
    visit(tab, export(*PUZZLE))
    assert tab.evaluate("fetch('data:,').then(() => 'allowed', () => 'refused')") == "refused"
    tab.evaluate("new Promise(requestAnimationFrame)")
    assert "Content Security Policy" in "".join(tab.errors)
    tab.errors.clear()


def test_a_phone_needs_no_sideways_scrolling(tab: Browser) -> None:
    for arguments, address in [(ALL_PARTS, "20"), (SOLUTIONS, ""), (SOLUTIONS, "3"), (WORKSHEET, ""), (LESSON, "8"), (("export", "32", "--limit", "1"), "")]:
        visit(tab, export(*arguments), address, PHONE)
        assert tab.evaluate("document.documentElement.scrollWidth") == PHONE.width, arguments


def test_a_phone_shows_board_sentence_and_memory_together(tab: Browser) -> None:
    visit(tab, export(*STEPS), "20", PHONE)
    boxes = [tab.locate(part) for part in ("#board", "#words", "#memory", "#controls")]
    assert all(upper.y + upper.height <= lower.y for upper, lower in itertools.pairwise(boxes)), boxes
    assert boxes[-1].y + boxes[-1].height <= PHONE.height and min(boxes[0].width, boxes[2].height) > 220, boxes


def test_a_screen_reader_finds_names(tab: Browser) -> None:
    for arguments, wanted in [(STEPS, ("button", "Next Solution")), (PUZZLE, ("gridcell", "(0,\xa01), queen")), (SOLUTIONS, ("button", "Solution 92"))]:
        visit(tab, export(*arguments), device=PHONE)
        found = tab.list_accessibles()
        assert wanted in found, found
        nameless = [role for role, name in found if role in ("button", "slider", "image", "grid", "gridcell") and not name]
        assert not nameless, nameless


def test_it_speaks_the_exporters_language(tab: Browser) -> None:
    subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", "./en_US.UTF-8"], check=True)
    visit(tab, export(*LESSON, language="zh_CN"), "3")
    tab.expect("document.documentElement.lang", "zh-CN")
    tab.expect("document.body.innerText.match(/[a-z]{2,}/gi)", None)
    assert ("button", "Next") not in tab.list_accessibles()


def test_a_long_page_keeps_its_pictures_whole(tab: Browser) -> None:
    visit(tab, export(*EIGHT))
    for address in ("200", "400", "600", "800", "1095", "1"):
        tab.evaluate(f"location.hash = '{address}'")
        tab.expect(ADDRESS, address)
        assert tab.evaluate("[...document.querySelectorAll('#card use')].map(use => !!document.querySelector(use.href.baseVal)).sort()[0]")


def test_pages_are_small(_: Browser) -> None:
    assert export(*STEPS).stat().st_size < 1e6 and export(*EIGHT).stat().st_size < 5e6


def main(names: list[str]) -> bool:
    if CHROMIUM is None:
        print("1..0 # SKIP Chromium is not installed")
        return True
    cases = {name[5:].replace("_", "-"): case for name, case in globals().items() if name.startswith("test_")}
    passed = True
    print(f"1..{len(names or cases)}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, start_browser(Path(folder)) as tab:
        os.chdir(folder)
        for number, name in enumerate(names or cases, 1):
            try:
                cases[name](tab)
                assert not tab.requests and not tab.errors, tab.requests + tab.errors
                print(f"ok {number} /web-page/{name}", flush=True)
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} /web-page/{name}", flush=True)
                tab.requests, tab.errors, passed = [], [], False
    return passed


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
