#!/usr/bin/env python3
"""Processor time for each key of some typed searches, on Linux: search_keys.py TAGLOOM LIBRARY

A key costs what the window asks for: the first rows, and the completions. Drawing is not counted.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

QUERIES = [
    "javascript testing",
    "databases",
    "the history of",
    '"open source"',
    "example",
    "#python web",
    "site:example.org",
    "is:untagged css",
    "データベース",
    "C++ ->",
    "folder:Folder",
]


def milliseconds(server: subprocess.Popen) -> float:
    threads = Path(f"/proc/{server.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def ask(server: subprocess.Popen, request: str, **arguments: object) -> None:
    print(json.dumps({"request": request, "arguments": arguments}), file=server.stdin, flush=True)
    reply = json.loads(server.stdout.readline())
    if "error" in reply:
        sys.exit(reply["error"]["message"])


def key(server: subprocess.Popen, query: str) -> float:
    before = milliseconds(server)
    listing = {"query": query, "sort": "relevance", "held": None}
    ask(server, "search_rows", listing=listing, start=0, end=48, current=None)
    ask(server, "search_complete", query=query)
    return milliseconds(server) - before


def main(program: str, library: str) -> None:
    command = [program, "--library", library, "serve", "--no-model"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        key(server, "")
        typed = [query[:length] for query in QUERIES for length in range(1, len(query) + 1)]
        times = [key(server, query) for query in typed]
    worst, query = max(zip(times, typed))
    print(f"{len(times)} keys: median {median(times):.0f} ms, worst {worst:.0f} ms for {query!r}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
