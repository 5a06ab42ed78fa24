"""A network between a phone and the site, on loopback, that can really be cut."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class Wifi(socketserver.ThreadingTCPServer):
    daemon_threads = True
    is_down = False
    # Requests arrive, and their answers are lost.
    loses_answers = False
    answers_lost = 0


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        wifi, phone = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", wifi.site_port)) as site:
            while True:
                sender = select([phone, site], [], [])[0][0]
                if not (data := sender.recv(65536)) or wifi.is_down:
                    return
                if sender is site and wifi.loses_answers:
                    wifi.answers_lost += 1
                    return
                (site if sender is phone else phone).sendall(data)


@contextmanager
def wifi_to(site):
    with Wifi(("127.0.0.1", 0), _Relay) as wifi:
        wifi.site_port = int(site.address.rpartition(":")[2])
        threading.Thread(target=wifi.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield wifi
        finally:
            wifi.shutdown()
