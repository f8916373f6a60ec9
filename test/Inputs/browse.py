"""Opens a local page in headless Chromium and follows the steps in a file.

Usage: browse.py PAGE STEPS. Each step is a line, and is echoed after `>`:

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
is a failure. Chromium is driven over a pipe, with its DevTools protocol.
"""
import base64
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
--disable-background-networking --disable-component-update --disable-dev-shm-usage
--remote-debugging-pipe""".split()

KEYS = dict(Tab=9, Enter=13, End=35, Home=36)
KEYS.update(ArrowLeft=37, ArrowUp=38, ArrowRight=39, ArrowDown=40)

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

# What a click or a key has queued, such as a change of view, is done by then.
SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Browser:
    def __init__(self, profile):
        self.url, self.session, self.count, self.pending = None, None, 0, b""
        self.loaded = False
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [shutil.which("chromium"), *FLAGS, *sandbox]
        # Chromium reads descriptor 3 and writes 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", *command]
            + [f"--user-data-dir={profile}", "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def attach(self):
        target = self.call("Target.createTarget", url="about:blank")
        attached = self.call("Target.attachToTarget", flatten=True, **target)
        self.session = attached["sessionId"]
        for domain in ["Page", "Runtime", "Log", "Network"]:
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def load(self, method, **params):
        self.loaded = False
        # Another address in the same page loads nothing.
        if "loaderId" in self.call(method, **params) or method == "Page.reload":
            while not self.loaded:
                self.receive()

    def open(self, where):
        path, mark, address = where.partition("#")
        kept = "" if mark or not self.url else self.evaluate("location.hash")
        self.url = pathlib.Path(path).resolve().as_uri()
        self.load("Page.navigate", url=self.url + (kept or mark + address))

    def close(self):
        # The end of its pipe tells Chromium to exit.
        self.process.stdin.close()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def receive(self):
        while b"\0" not in self.pending:
            more = self.process.stdout.read1(1 << 20)
            self.pending += more or sys.exit("Chromium has exited")
        text, self.pending = self.pending.split(b"\0", 1)
        message = json.loads(text)
        method, params = message.get("method"), message.get("params", {})
        self.loaded |= method == "Page.loadEventFired"
        if (
            "error" in message
            or method in ["Runtime.exceptionThrown", "Page.javascriptDialogOpening"]
            or (method == "Log.entryAdded" and params["entry"]["level"] == "error")
            or params.get("request", {}).get("url", self.url) != self.url
        ):
            sys.exit(f"unexpected: {message}")
        return message

    def call(self, method, **params):
        self.count += 1
        request = {"id": self.count, "method": method, "params": params}
        if self.session:
            request["sessionId"] = self.session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.count:
            pass
        return message["result"]

    def evaluate(self, expression):
        answer = self.call(
            "Runtime.evaluate",
            expression=expression,
            awaitPromise=True,
            returnByValue=True,
        )
        if "exceptionDetails" in answer:
            sys.exit(answer["result"]["description"])
        return answer["result"].get("value")

    def press(self, name):
        key = {"key": name, "code": name, "windowsVirtualKeyCode": KEYS[name]}
        text = "\r" if name == "Enter" else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **key)
        self.call("Input.dispatchKeyEvent", type="keyUp", **key)

    def step(self, line):
        print(">", line)
        verb, _, rest = line.partition(" ")
        if verb == "open":
            self.open(rest)
        elif verb == "reload":
            self.load("Page.reload")
        elif verb == "key":
            for name in rest.split():
                self.press(name)
        elif verb == "size":
            size = dict(zip(["width", "height"], map(int, rest.split())))
            size.update(deviceScaleFactor=1, mobile=False)
            self.call("Emulation.setDeviceMetricsOverride", **size)
        elif verb == "scheme":
            feature = {"name": "prefers-color-scheme", "value": rest}
            self.call("Emulation.setEmulatedMedia", features=[feature])
        elif verb == "shot":
            image = self.call("Page.captureScreenshot")["data"]
            pathlib.Path(rest).write_bytes(base64.b64decode(image))
        elif verb == "eval":
            print(json.dumps(self.evaluate(rest), ensure_ascii=False))
        else:
            selector, _, text = rest.partition(" | ")
            arguments = json.dumps([verb, selector, text])
            for shown in self.evaluate(f"({STEP})(...{arguments})"):
                print(shown)
        if verb not in ["show", "count", "where"]:
            self.evaluate(SETTLE)


sys.stdout.reconfigure(encoding="utf-8")
with tempfile.TemporaryDirectory() as directory:
    browser = Browser(directory)
    try:
        browser.attach()
        browser.open(sys.argv[1])
        for step in pathlib.Path(sys.argv[2]).read_text("utf-8").splitlines():
            if step.strip():
                browser.step(step)
    finally:
        browser.close()
