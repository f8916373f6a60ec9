"""Opens a local page in a headless browser and follows the steps in a file.

Usage: browse.py [--browser NAME]... PAGE STEPS. Each step is a line, and is
echoed after `>`:

    click SELECTOR [| TEXT]   click the first match, or the first with that text
    type SELECTOR | TEXT      replace what a field holds, or choose in a menu
    key NAME...               press keys, such as Tab, Enter or ArrowDown
    show SELECTOR             print the text of each match, a line each
    count SELECTOR            print how many match
    where                     print the title, the address and what has the focus
    eval EXPRESSION           print the value of some JavaScript
    open FILE[#ADDRESS]       go to a page; without `#`, keep the address
    back, reload              as the browser's buttons
    size WIDTH HEIGHT         resize the window
    scheme light|dark         prefer a colour scheme
    shot FILE                 save a screenshot

An exception, a dialog, a console error or a request for anything but a page
is a failure. So is a later browser whose output differs from the first's.
"""
import argparse
import base64
import difflib
import json
import pathlib
import sys
import tempfile
from collections.abc import Iterator

from browsers import BROWSERS, Browser

STEP = """async (verb, selector, text) => {
  const textOf = (e) => (e.innerText ?? e.textContent).replace(/\\s+/g, " ").trim();
  if (verb === "where") {
    const e = document.activeElement;
    const focus = e === document.body ? "nothing" : e.value || textOf(e);
    return [`${document.title} | ${location.hash} | ${e.localName}: ${focus}`];
  }
  if (verb === "back") {
    history.back();
    return new Promise((done) => addEventListener("hashchange", () => done([])));
  }
  const all = [...document.querySelectorAll(selector)];
  if (verb === "show") return all.map(textOf);
  if (verb === "count") return [all.length];
  const chosen = all.find((e) => verb === "type" || e.textContent.includes(text));
  chosen.focus();
  if (verb === "type") {
    chosen.value = text;
    chosen.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    chosen.click();
  }
  return [];
}"""

# What a click or a key has queued, such as a change of view, is done by then. A
# timer may overtake `hashchange` and `toggle`, but a later `toggle` cannot.
SETTLE = """new Promise((done) => {
  const last = document.createElement("details");
  last.ontoggle = () => requestAnimationFrame(() => setTimeout(done));
  last.open = true;
})"""


def open_page(browser: Browser, where: str) -> None:
    path, mark, address = where.partition("#")
    kept = "" if mark or not browser.url else browser.evaluate("location.hash")
    browser.url = pathlib.Path(path).resolve().as_uri()
    browser.navigate(browser.url + (kept or mark + address))


def take_step(browser: Browser, line: str) -> Iterator[str]:
    yield f"> {line}"
    verb, _, rest = line.partition(" ")
    if verb == "open":
        open_page(browser, rest)
    elif verb == "reload":
        browser.reload()
    elif verb == "key":
        for name in rest.split():
            browser.press(name)
    elif verb == "size":
        browser.resize(*map(int, rest.split()))
    elif verb == "scheme":
        browser.prefer(rest)
    elif verb == "shot":
        pathlib.Path(rest).write_bytes(base64.b64decode(browser.screenshot()))
    elif verb == "eval":
        yield json.dumps(browser.evaluate(rest), ensure_ascii=False)
    else:
        selector, _, text = rest.partition(" | ")
        arguments = json.dumps([verb, selector, text])
        yield from map(str, browser.evaluate(f"({STEP})(...{arguments})"))
    if verb not in ["show", "count", "where"]:
        browser.evaluate(SETTLE)


def follow(name: str, page: str, steps: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as profile:
        browser = BROWSERS[name](profile)
        try:
            browser.attach()
            browser.resize(800, 600)
            open_page(browser, page)
            for step in filter(str.strip, steps):
                yield from take_step(browser, step)
        finally:
            browser.close()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--browser", action="append", choices=BROWSERS)
    parser.add_argument("page")
    parser.add_argument("steps", type=pathlib.Path)
    args = parser.parse_args()
    first, *others = args.browser or ["chromium"]
    steps = args.steps.read_text("utf-8").splitlines()
    shown = []
    for line in follow(first, args.page, steps):
        sys.stdout.buffer.write(f"{line}\n".encode())
        shown.append(line)
    for name in others:
        theirs = list(follow(name, args.page, steps))
        if theirs != shown:
            diff = difflib.unified_diff(shown, theirs, first, name, lineterm="")
            sys.exit("\n".join(diff))


main()
