"""A bare LSP client, which adds almost nothing to a round trip and can send anything at all."""

import json
import subprocess
import sys
from itertools import count
from typing import Any, Self

type Json = dict[str, Any]
SERVE = (sys.executable, "-m", "ddasr", "serve")


class Wire:
    def __init__(self, command: tuple[str, ...] = SERVE, **popen: Any) -> None:
        pipe = subprocess.PIPE
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, **popen
        )
        assert self.process.stdin and self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout
        self._ids = count(1)
        self.unasked: list[Json] = []
        """What the server has sent besides responses."""
        self.responses: dict[object, Json] = {}
        """Those that nobody has collected yet."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self.process.kill()
        self.process.__exit__(*error)

    def send_bytes(self, body: bytes) -> None:
        self._input.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._input.flush()

    def send(self, **message: object) -> None:
        self.send_bytes(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method: str, params: object = None) -> None:
        self.send(method=method, params=params)

    def ask(self, method: str, params: object = None) -> int:
        number = next(self._ids)
        self.send(id=number, method=method, params=params)
        return number

    def response(self, number: object) -> Json:
        while number not in self.responses:
            message = self._read()
            if "method" in message:
                self.unasked.append(message)
            else:
                self.responses[message["id"]] = message
        return self.responses.pop(number)

    def request(self, method: str, params: object = None) -> Any:
        return self.response(self.ask(method, params))["result"]

    def _read(self) -> Json:
        header = self._output.readline()
        if not header.startswith(b"Content-Length: "):
            raise EOFError(f"The server sent {header!r} where a message should start")
        while self._output.readline().strip():
            pass
        return json.loads(self._output.read(int(header.split()[1])))
