"""The workbench, in a browser: python experiments/benchmarks/workbench.py

It needs the extra "dev", and Chromium on PATH. Run it with the cores idle. Every edit is a new
one, and is set against the pinned original, as it is for a designer.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import NormalDist, median

import psutil
from playwright.sync_api import sync_playwright

EDITS = [
    ("Bomber: Shoot", "0"),
    ("Cruiser: Points", "3"),
    ("Scout: Ram", "2"),
    ("Carrier: Repair", "2"),
    ("Fighter: Dice", "2"),
    ("Grappler: Escape", "1"),
    ("Freighter: Defend", "1"),
]
QUICK_EDITS, ROUNDS = 50, 8
FIGURES = "[...document.querySelectorAll('#group-values .number small')].map(x => x.textContent)"
IS_TAKEN = "document.querySelector('#undo').ariaDisabled == 'false'"
HAS_FIGURES = f"{FIGURES}.every(Boolean)"
WIDEST = f"Math.max(...{FIGURES}.map(x => x.match(/[\\d.]+/g)).map(x => x[1] - x[0]))"
# The page widens each 95% interval so that all eight hold together, and rounds it to a hundredth.
WIDENING = NormalDist().inv_cdf(1 - 0.025 / 8) / NormalDist().inv_cdf(0.975)
IS_SHARP = f"{WIDEST} + 0.01 <= {2 * 0.05 * WIDENING}"
LOOKS_SHARP = f"{WIDEST} < 0.105"
IS_FINISHED = "document.querySelector('#status').dataset.state == 'finished'"


def until(page, condition):
    while not page.evaluate(condition):
        page.wait_for_timeout(20)
    return time.perf_counter()


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def answer_times(page):
    times = []
    for label, text in EDITS:
        start = time.perf_counter()
        enter(page, label, text)
        until(page, IS_TAKEN)
        moments = (HAS_FIGURES, IS_SHARP, LOOKS_SHARP, IS_FINISHED)
        times.append([until(page, each) - start for each in moments])
        page.click("#undo")
        until(page, f"!({IS_TAKEN})")
        until(page, IS_FINISHED)
    names = ("First figures", "Values to ±0.05", "Their widened intervals too", "Finished")
    for name, each in zip(names, zip(*times, strict=True), strict=True):
        print(f"{name}: {median(each):.2f} s ({min(each):.2f} to {max(each):.2f})")


def at_rest(page, server):
    until(page, IS_FINISHED)
    time.sleep(12)  # an idle thread of the server's pool ends at the next request after ten
    page.reload()
    return f"{server.memory_info().rss / 1e6:.0f} MB, {server.num_threads()} threads"


def shows_its_command(page, folder):
    command = shlex.split(page.locator("aside .command pre").text_content())[1:]
    printed = subprocess.check_output([sys.executable, "-m", "sim", *command, "--json"], cwd=folder)
    values = [f"{row['value']:.2f}" for row in json.loads(printed)["tables"]["values"]]
    return page.locator("#group-values .number b").all_text_contents() == values


def quick_edits(page, server, folder):
    print(f"Before: {at_rest(page, server)}")
    for round_number in range(ROUNDS):
        for edit in range(QUICK_EDITS):
            enter(page, "Scout: Speed", f"{1 + (QUICK_EDITS * round_number + edit + 1) / 200:g}")
            page.wait_for_timeout(100)
        last = page.get_by_label("Scout: Speed", exact=True).input_value()
        print(f"After {QUICK_EDITS} more edits: {at_rest(page, server)}")
        is_saved = f",{last}," in Path(folder, "versions/star-crashers/draft/ships.csv").read_text()
        print(f"  The figures are the last edit's: {is_saved and shows_its_command(page, folder)}")


def main():
    subprocess.run([sys.executable, "-m", "sim", "simulate", "-n", "1"], capture_output=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "sim", "serve", folder, "--no-browser", "--port", "0"]
        own_cache = os.environ | {"XDG_CACHE_HOME": f"{folder}/cache"}
        server = psutil.Popen(command, stdout=subprocess.PIPE, text=True, env=own_cache)
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            until(page, IS_FINISHED)
            answer_times(page)
            quick_edits(page, server, folder)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
