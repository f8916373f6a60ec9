"""Opens a local page in headless Chromium and follows the steps in a file.

Usage: browse.py PAGE STEPS. Each step is a line, and is echoed after `>`:

    click SELECTOR [| TEXT]   click the first match, or the first with that text
    type SELECTOR | TEXT      set a field or menu, as a user would
    show SELECTOR             print the text of each match, a line each
    count SELECTOR            print how many match
    back                      go back in the history
    shot FILE WIDTH HEIGHT    save a screenshot

An exception, a dialog, a console error or a request for anything but the page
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

STEP = """async (verb, selector, text) => {
  const all = selector ? [...document.querySelectorAll(selector)] : [];
  if (verb === "show") return all.map((e) => e.innerText.replace(/\\s+/g, " "));
  if (verb === "count") return [all.length];
  const moved = new Promise((done) => addEventListener("hashchange", done));
  if (verb === "type") {
    all[0].value = text;
    for (const kind of ["input", "change"]) all[0].dispatchEvent(new Event(kind));
  } else if (verb === "back") {
    history.back();
    await moved;
  } else {
    const chosen = all.find((e) => e.textContent.includes(text));
    const moves = chosen.href && chosen.href !== location.href;
    chosen.click();
    await (moves ? moved : new Promise((done) => setTimeout(done, 100)));
  }
  return [];
}"""


class Browser:
    def __init__(self, url, profile):
        self.url, self.session, self.count, self.pending = url, None, 0, b""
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

    def open(self):
        target = self.call("Target.createTarget", url="about:blank")
        attached = self.call("Target.attachToTarget", flatten=True, **target)
        self.session = attached["sessionId"]
        for domain in ["Page", "Runtime", "Log", "Network"]:
            self.call(f"{domain}.enable")
        self.loaded = False
        self.call("Page.navigate", url=self.url)
        while not self.loaded:
            self.receive()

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

    def shoot(self, path, width, height):
        size = {"width": int(width), "height": int(height), "deviceScaleFactor": 1}
        self.call("Emulation.setDeviceMetricsOverride", mobile=False, **size)
        image = self.call("Page.captureScreenshot")["data"]
        pathlib.Path(path).write_bytes(base64.b64decode(image))

    def step(self, line):
        print(">", line)
        verb, _, rest = line.partition(" ")
        if verb == "shot":
            return self.shoot(*rest.split())
        selector, _, text = rest.partition(" | ")
        answer = self.call(
            "Runtime.evaluate",
            expression=f"({STEP})(...{json.dumps([verb, selector, text])})",
            awaitPromise=True,
            returnByValue=True,
        )
        if "exceptionDetails" in answer:
            sys.exit(f"{line}: {answer['result']['description']}")
        for shown in answer["result"]["value"]:
            print(shown)


sys.stdout.reconfigure(encoding="utf-8")
with tempfile.TemporaryDirectory() as directory:
    browser = Browser(pathlib.Path(sys.argv[1]).resolve().as_uri(), directory)
    try:
        browser.open()
        for step in pathlib.Path(sys.argv[2]).read_text("utf-8").splitlines():
            if step.strip():
                browser.step(step)
    finally:
        browser.close()
