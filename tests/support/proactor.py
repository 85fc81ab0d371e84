"""Windows' event loop on any system: CPython's own proactor loop, over a stand-in for the completion port.

An accept fails as it does there when the caller has already gone, which here means any caller from `VANISHING`.
"""

import select
from asyncio.proactor_events import BaseProactorEventLoop

VANISHING = "127.0.0.64"


class Proactor:
    def __init__(self):
        self._waiting = []

    def set_loop(self, loop):
        self._loop = loop

    def _when_ready(self, sock, work, *, writing=False):
        self._waiting.append((sock, writing, work, future := self._loop.create_future()))
        return future

    def recv(self, sock, size):
        return self._when_ready(sock, lambda: sock.recv(size))

    def recv_into(self, sock, buffer):
        return self._when_ready(sock, lambda: sock.recv_into(buffer))

    def send(self, sock, data):
        return self._when_ready(sock, lambda: sock.sendall(data) or len(data), writing=True)

    def accept(self, listener):
        def accept():
            connection, caller = listener.accept()
            if caller[0] == VANISHING:
                connection.close()
                raise OSError(64, "The specified network name is no longer available")
            return connection, caller

        return self._when_ready(listener, accept)

    def select(self, timeout):
        self._waiting = [each for each in self._waiting if not each[3].done() and each[0].fileno() >= 0]
        wanted = [[sock for sock, writing, *_ in self._waiting if writing == kind] for kind in (False, True)]
        ready = select.select(*wanted, [], timeout)
        for sock, writing, work, future in self._waiting:
            if sock in ready[writing]:
                try:
                    future.set_result(work())
                except OSError as problem:
                    future.set_exception(problem)
        return []

    def _stop_serving(self, sock):
        pass

    def close(self):
        pass


class ProactorLoop(BaseProactorEventLoop):
    def __init__(self):
        super().__init__(Proactor())
        self.call_soon(self._loop_self_reading)
