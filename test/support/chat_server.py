"""A server on loopback that speaks OpenAI's chat protocol, or fails to in some way."""

import json
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatServer(ThreadingHTTPServer):
    """`answer` gets the last message's text. It returns a reply, or a function of the handler."""

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests = answer, []
        self.closing, self.hung_up = threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers, body))
        answer = self.server.answer(body["messages"][-1]["content"])
        try:
            if callable(answer):
                answer(self)
            else:
                self.begin()
                self.write(answer)
                self.chunk({}, "stop")
                self.wfile.write(b"data: [DONE]\n\n")
        except OSError:
            self.server.hung_up.set()

    def begin(self, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "text/event-stream", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def chunk(self, delta, finish=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    def write(self, text):
        for piece in re.findall(r"\s*\S{1,4}|\s+", text):
            self.chunk({"content": piece})

    def log_message(self, *_):
        pass


def hanging(handler):
    handler.server.closing.wait()


def endless(text, pause=0.0, start=""):
    def answer(handler):
        handler.begin()
        handler.write(start)
        while not handler.server.closing.wait(pause):
            handler.write(text)

    return answer


def dying(text):
    def answer(handler):
        handler.begin()
        handler.write(text)

    return answer


def raw(data, status=200, **headers):
    """`{key}` in it stands for the request's Authorization header."""

    def answer(handler):
        handler.begin(status, **headers)
        with suppress(OSError):
            handler.wfile.write(data.replace(b"{key}", handler.headers["Authorization"].encode()))

    return answer
