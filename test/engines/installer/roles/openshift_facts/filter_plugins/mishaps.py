"""What a careless plugin might do on the control host."""
import os
import socket
import subprocess
import time


def hang(_):
    time.sleep(600)


class FilterModule(object):
    def filters(self):
        return dict(
            hang=hang,
            die=lambda _: os._exit(9),
            touch=lambda path: subprocess.call(['touch', path]),
            scribble=lambda path: open(path, 'w').close(),
            dial=lambda port: socket.socket().connect(('127.0.0.1', int(port))))
