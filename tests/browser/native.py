"""A host whose pages get their replies from this Python, and so need not wait for Pyodide."""

import threading

from cribengine.widgets import dispatch_json
from tests.browser.driving import SiteHandler

WORKER = b"""
const manifest = await (await fetch("../runtime/runtime.json")).json();
// The real engine needs no signal, so this one waits for it to come back.
const ask = (body) => fetch("dispatch", { method: "POST", body }).catch(async () => {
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


class WithNativeEngine(SiteHandler):
    """A request that fails leaves an error in the console, which fails the test."""

    one_at_a_time = threading.Lock()

    def do_GET(self):  # noqa: N802
        if self.path.endswith("/cribengine/js/worker.js"):
            self.answer(WORKER, "text/javascript")
        else:
            super().do_GET()

    def do_POST(self):  # noqa: N802
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        with self.one_at_a_time:
            self.answer(dispatch_json(request).encode(), "application/json")

    def answer(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
