"""Take a seat at a table, and play a match at random: python seat.py LINK."""

import json
import random
import sys
import time
from urllib import parse, request

browser = request.build_opener(request.HTTPCookieProcessor())  # its cookie holds the seat
browser.addheaders = [("Accept", "application/json")]


def send(**form):
    with browser.open(sys.argv[1], parse.urlencode(form).encode()) as reply:
        time.sleep(float(reply.headers.get("Ask-Again-In", 0)))
        return json.load(reply) if reply.status == 200 else None  # 204: nothing has changed


table = send(op="join", name="Sam")
while not table["is_over"]:
    if table["moves"]:
        table = send(op="play:" + random.choice(table["moves"]), number=table["number"])
    else:
        table = send(op="wait", stamp=table["stamp"]) or table
print("Scores:", table["view"]["scores"])
