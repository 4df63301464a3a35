"""The baseline server."""

import logging
import socket

import waitress
from flask import Flask

app = Flask(__name__)


@app.post("/")
def hello() -> str:
    return "Hello, world"


if __name__ == "__main__":
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
    waitress.serve(app, sockets=[listener])
