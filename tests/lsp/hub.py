"""Stand-ins for the model hub, on this machine's loopback."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Refusing(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.set()
        self.server.may_answer.wait()
        self.send_error(403)

    do_GET = do_HEAD

    def log_message(self, *args):
        pass


@contextmanager
def refusing_hub():
    """Like a proxy that blocks downloads. It stalls until `may_answer` is set."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Refusing) as hub:
        hub.asked, hub.may_answer = threading.Event(), threading.Event()
        threading.Thread(target=hub.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.may_answer.set()
            hub.shutdown()


@contextmanager
def closed_port():
    """Bound, so that nobody else has it, but not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def hub_at(port):
    local = {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "no_proxy": "*"}
    return local | {"HF_HUB_OFFLINE": "0", "HF_HUB_ETAG_TIMEOUT": "120"}
