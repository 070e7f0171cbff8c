"""Drives a headless Chromium through its DevTools pipe, with real clicks, taps and keys."""

import fcntl
import json
import os
import select
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = float(os.environ.get("NQ_TEST_PATIENCE", 60))
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
             "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "n": 78, "p": 80}


class Device(NamedTuple):
    width: int
    height: int
    has_touch: bool


DESKTOP = Device(1280, 720, False)
PHONE = Device(360, 640, True)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Browser:
    """One tab. It notes every request for anything but a page that it was sent to, and every error."""

    def __init__(self, commands: int, replies: int) -> None:
        self.commands, self.replies = os.fdopen(commands, "wb"), replies
        self.unread = b""
        self.count = 0
        self.device = DESKTOP
        self.requests: list[str] = []
        self.errors: list[str] = []
        self.session: dict[str, str] = {}
        self.context: dict[str, int] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            if not select.select([self.replies], [], [], PATIENCE)[0] or not (more := os.read(self.replies, 1 << 20)):
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        method, details = message.get("method"), message.get("params")
        if method == "Network.requestWillBeSent" and not details["request"]["url"].startswith("data:"):
            self.requests.append(details["request"]["url"])
        elif method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.errors.append(json.dumps(details))
        return message

    def call(self, method: str, **params: Any) -> Any:
        self.count += 1
        self.commands.write(json.dumps({"id": self.count, "method": method, "params": params, **self.session}).encode() + b"\0")
        self.commands.flush()
        while (message := self.receive()).get("id") != self.count:
            pass
        assert "error" not in message, f"{method}: {message['error']}"
        return message["result"]

    def evaluate(self, script: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True, **self.context)
        assert "exceptionDetails" not in reply, f"{script[:200]}: {reply['result']}"
        return reply["result"].get("value")

    @contextmanager
    def inside(self, frame: str) -> Iterator[None]:
        """Scripts run in that frame meanwhile."""
        self.context = {"contextId": self.call("Page.createIsolatedWorld", frameId=frame)["executionContextId"]}
        try:
            yield
        finally:
            self.context = {}

    def expect(self, script: str, wanted: object = True) -> None:
        """Waits until the script gives what is wanted."""
        deadline = time.monotonic() + PATIENCE
        while (found := self.evaluate(script)) != wanted:
            assert time.monotonic() < deadline, f"{script} is {found!r}, not {wanted!r}"
            time.sleep(0.01)

    def expect_text(self, selector: str, part: str) -> None:
        self.expect(f"(text => text.includes({json.dumps(part)}) || text)({find(selector)}.innerText)")

    def open(self, file: Path, address: str = "", device: Device = DESKTOP, dark: bool = False, scripts: bool = True) -> None:
        self.navigate("about:blank")
        self.device = device
        self.call("Emulation.setDeviceMetricsOverride", width=device.width, height=device.height,
                  deviceScaleFactor=1, mobile=device.has_touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=device.has_touch)
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.set_dark(dark)
        self.navigate(file.as_uri() + address)
        self.requests.remove(file.as_uri())

    def navigate(self, url: str) -> None:
        self.call("Page.navigate", url=url)
        self.expect(f"location.protocol === '{url.split(':')[0]}:' && document.readyState", "complete")

    def set_dark(self, dark: bool) -> None:
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])

    def locate(self, selector: str) -> Box:
        return Box(*self.evaluate(f"(box => [box.x, box.y, box.width, box.height])({find(selector)}.getBoundingClientRect())"))

    def touch(self, *points: tuple[float, float]) -> None:
        for index, (x, y) in enumerate(points):
            self.call("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def click_at(self, x: float, y: float) -> None:
        """A tap, on a phone."""
        if self.device.has_touch:
            return self.touch((x, y))
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def click(self, selector: str, across: float = 0.5, down: float = 0.5) -> None:
        box = self.locate(selector)
        assert box.width > 0, f"{selector} does not show"
        self.click_at(box.x + across * box.width, box.y + down * box.height)

    def press(self, *keys: str) -> None:
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=KEY_CODES[key], text=text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=KEY_CODES[key])

    def photograph(self, selector: str) -> str:
        """A PNG, in Base64."""
        return str(self.call("Page.captureScreenshot", clip={**self.locate(selector)._asdict(), "scale": 1})["data"])

    def list_accessibles(self) -> list[tuple[str, str]]:
        """The role and the name of all that a screen reader finds."""
        nodes = self.call("Accessibility.getFullAXTree")["nodes"]
        return [(node["role"]["value"], node.get("name", {}).get("value", "")) for node in nodes if not node["ignored"]]


def find(selector: str) -> str:
    """JavaScript for an element."""
    return f"document.querySelector({json.dumps(selector)})"


@contextmanager
def start_browser(folder: Path) -> Iterator[Browser]:
    """It keeps its files in the folder, and can look up no host."""
    (its_input, commands), (replies, its_output) = os.pipe(), os.pipe()

    def connect() -> None:
        copies = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (its_input, its_output)]
        os.dup2(copies[0], 3)
        os.dup2(copies[1], 4)

    process = subprocess.Popen(
        [str(CHROMIUM), "--headless", "--remote-debugging-pipe", f"--user-data-dir={folder / 'profile'}", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-extensions", "--disable-gpu",
         "--disable-dev-shm-usage", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
         *(["--no-sandbox"] if os.geteuid() == 0 else [])],
        env={"PATH": os.environ["PATH"], "HOME": str(folder)}, close_fds=False, preexec_fn=connect,
        stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    os.close(its_input)
    os.close(its_output)
    try:
        yield Browser(commands, replies)
    finally:
        process.terminate()
        process.wait()
