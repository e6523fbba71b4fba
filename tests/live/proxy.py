"""Stands between the bot and Synapse, and gives the answers that a test cannot make Synapse give."""

import json
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Proxy(ThreadingHTTPServer):
    def __init__(self, synapse):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target = synapse.url.removeprefix("http://")
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        # By a piece of the path: the status and body to answer with.
        self.refusals = {}
        # By a piece of the path: an event to wait for before going on.
        self.gates = {}
        self.paths = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def count(self, piece):
        return sum(piece in path for path in self.paths)

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        proxy.paths.append(self.path)
        for piece, gate in list(proxy.gates.items()):
            if piece in self.path:
                gate.wait(60)
        with suppress(OSError):
            for piece, (status, answer) in list(proxy.refusals.items()):
                if piece in self.path:
                    return self.answer(status, json.dumps(answer).encode())
            with closing(HTTPConnection(proxy.target, timeout=60)) as synapse:
                synapse.request(self.command, self.path, body, dict(self.headers))
                response = synapse.getresponse()
                self.answer(response.status, response.read(), response.getheader("Content-Encoding"))

    do_GET = do_POST = do_PUT = relay

    def answer(self, status, body, encoding=None):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if encoding:
            self.send_header("Content-Encoding", encoding)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
