"""The addresses on which the app answers: its computer's own and, when shared, the home's."""

import socket
import sys
from ipaddress import ip_address, ip_network
from threading import Lock, Thread
from typing import Any
from wsgiref.types import WSGIApplication

import ifaddr
from waitress import wasyncore
from waitress.server import create_server

from hulkgen.advice import advice
from hulkgen.errors import Refusal

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8740
HTTP_PORT = 80
THREADS = 8
LARGEST_UPLOAD = 5_000_000
LARGEST_REQUEST = 10 * LARGEST_UPLOAD
"""Up to this, a request is read, so that a page can say why it is refused."""

# The likeliest to be the home's own comes first: containers and tunnels use the others.
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def home_addresses() -> list[str]:
    """This computer's addresses on private networks."""
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    own_v4 = [address for address in own if isinstance(address, str)]
    return [a for network in _HOME_NETWORKS for a in own_v4 if ip_address(a) in network]


def as_host(address: str) -> str:
    """An `address:port` as a browser writes it, which leaves out HTTP's own port."""
    return address.lower().removesuffix(f":{HTTP_PORT}")


class _Listener:
    def __init__(self, application: WSGIApplication, address: str, port: int) -> None:
        bound = socket.socket()
        try:
            # On Windows SO_REUSEADDR, which waitress sets too, would let a second program in.
            if sys.platform == "win32":
                bound.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
            else:
                bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            bound.bind((address, port))
        except OSError:
            bound.close()
            raise
        self.port: int = bound.getsockname()[1]
        self.host = as_host(f"{address}:{self.port}")
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            application,
            map=self._channels,
            sockets=[bound],
            threads=THREADS,
            ident="",
            max_request_body_size=LARGEST_REQUEST,
            inbuf_overflow=LARGEST_REQUEST,
            outbuf_overflow=LARGEST_REQUEST,
        )
        self._is_open, self._waking = True, Lock()
        self._thread = Thread(target=self._watch, daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._waking:
            self._is_open = False
            self._server.pull_trigger()
        self._thread.join()

    def _watch(self) -> None:
        """Serve until `close`. Only this thread may close the sockets that it watches."""
        while self._is_open:
            wasyncore.loop(timeout=1, map=self._channels, count=1)
        self._server.task_dispatcher.shutdown(timeout=1)
        with self._waking:
            wasyncore.close_all(self._channels)


class Listeners:
    def __init__(self) -> None:
        self._own: list[_Listener] = []
        self._shared: list[_Listener] = []
        self._lock = Lock()

    @property
    def port(self) -> int:
        return self._own[0].port

    @property
    def own(self) -> str:
        return self._own[0].host

    @property
    def own_hosts(self) -> list[str]:
        return [self.own, as_host(f"localhost:{self.port}")]

    @property
    def shared(self) -> list[str]:
        """Each `address:port` that a phone can reach. There are none until `share`."""
        return [listener.host for listener in self._shared]

    def open(self, application: WSGIApplication, port: int | None) -> None:
        """Listen on this computer only. With no `port`, the usual one or else any that is free."""
        self._application = application
        try:
            self._own = [_Listener(application, LOOPBACK, USUAL_PORT if port is None else port)]
        except OSError as error:
            if port is not None:
                cause = f"cannot listen on port {port}: {error.strerror}"
                raise Refusal(cause, advice("Give another {port}, or 0 for any.")) from None
            self.open(application, 0)

    def share(self) -> None:
        with self._lock:
            if self._shared:
                return
            cause = "this computer is on no home network"
            for address in home_addresses():
                try:
                    self._shared.append(_Listener(self._application, address, self.port))
                except OSError as error:
                    cause = f"cannot listen on {address}: {error.strerror}"
            if not self._shared:
                raise Refusal(cause, "Join the same Wi-Fi as the phone, then try again.")

    def stop_sharing(self) -> None:
        with self._lock:
            closing, self._shared = self._shared, []
        for listener in closing:
            listener.close()

    def close(self) -> None:
        self.stop_sharing()
        for listener in self._own:
            listener.close()
