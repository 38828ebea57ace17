"""A host whose pages get their replies from this Python, and so need not wait for Pyodide."""

import atexit
import subprocess
import sys
import threading
from functools import cache
from urllib.parse import urlsplit

from cribengine.site.languages.extracting import PACKAGE
from cribengine.widgets import dispatch_json
from tests.browser.driving import SiteHandler

WORKER = b"""
const manifest = await (await fetch("../runtime/runtime.json")).json();
const [, language] = /language=(\\S*)/.exec(self.name);
// The real engine needs no signal, so this one waits for it to come back.
const ask = (body) => fetch(`dispatch?${language}`, { method: "POST", body }).catch(async () => {
  await new Promise((resolve) => setTimeout(resolve, 100));
  return ask(body);
});
onmessage = async ({ data }) => {
  postMessage({ type: "thinking" });
  const reply = await ask(data);
  postMessage({ type: "reply", text: await reply.text() });
};
postMessage({ type: "ready", release: manifest.release });
"""


SPEAKER = """
import sys
from cribengine.site.translating.loading import load_language
from cribengine.site.source.settings import STANDARD
from cribengine.widgets import dispatch_json

with load_language(sys.argv[1], STANDARD).spoken():
    for request in sys.stdin.buffer:
        print(dispatch_json(request.decode()), flush=True)
"""


@cache
def speaker_of(language):
    """As in a browser, each language has a Python of its own."""
    command, pipe = [sys.executable, "-c", SPEAKER, language], subprocess.PIPE
    speaker = subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent)
    atexit.register(speaker.communicate)
    return speaker


def reply_in(language, request):
    if not language:
        return dispatch_json(request.decode()).encode()
    speaker = speaker_of(language)
    speaker.stdin.write(request + b"\n")
    speaker.stdin.flush()
    if not (reply := speaker.stdout.readline()):
        speaker_of.cache_clear()  # it has met a bug, and printed the traceback
    return reply


class WithNativeEngine(SiteHandler):
    """A request that fails leaves an error in the console, which fails the test."""

    one_at_a_time = threading.Lock()

    def do_GET(self):  # noqa: N802
        if self.path.endswith("/cribengine/js/worker.js"):
            self.answer(WORKER, "text/javascript")
        else:
            super().do_GET()

    def do_POST(self):  # noqa: N802
        request = self.rfile.read(int(self.headers["Content-Length"]))
        with self.one_at_a_time:
            self.answer(reply_in(urlsplit(self.path).query, request), "application/json")

    def answer(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
