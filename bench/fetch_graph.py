#!/usr/bin/env python3
"""Fetches a built site from loopback, and scores what its link graph says about its keywords.

    python3 bench/fetch_graph.py target/release/tagloom SITE_FOLDER

The pages are imported as bare addresses. Their fetched keywords then serve as tags: each fifth of
the pages in turn loses them, and `majority` (the linked pages' tags) and `popular` guess five.
"""

import argparse
import functools
import http.server
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import threading
import urllib.parse
from pathlib import Path
from typing import Any

FOLDS = 5
METHODS = ["majority", "popular"]
# A page that forwards its readers could lead the fetch away from loopback.
FORWARDS = re.compile(rb"http-equiv\W*refresh", re.IGNORECASE)

Record = dict[str, Any]


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Library:
    def __init__(self, tagloom: str, file: Path, pages: list[Record]) -> None:
        self.command = [tagloom, "--library", str(file), "--json"]
        source = file.with_suffix(".jsonl")
        source.write_text("".join(json.dumps(page) + "\n" for page in pages))
        self.run("import", str(source))

    def run(self, *args: str) -> list[Record]:
        done = subprocess.run([*self.command, *args], check=True, capture_output=True)
        return [json.loads(line) for line in done.stdout.splitlines()]


def fetch_site(tagloom: str, site: Path, scratch: Path) -> list[Record]:
    handler = functools.partial(QuietFiles, directory=str(site))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        files = [file for file in sorted(site.rglob("*.html")) if not FORWARDS.search(file.read_bytes())]
        paths = [file.relative_to(site).as_posix().removesuffix("index.html") for file in files]
        bare = [{"url": f"http://{host}/{urllib.parse.quote(path)}"} for path in paths]
        library = Library(tagloom, scratch / "fetched.db", bare)
        library.run("fetch", "--allow-host", host)
        server.shutdown()
    return library.run("export", "--format", "jsonl")


def f1(guessed: list[str], right: list[str]) -> float:
    guesses, truth = ({tag.casefold() for tag in tags} for tags in (guessed, right))
    return 2 * len(guesses & truth) / (len(guesses) + len(truth))


def score(tagloom: str, pages: list[Record], scratch: Path) -> dict[str, float]:
    keywords = {page["url"]: page["keywords"] for page in pages if page["keywords"]}
    urls = random.Random(6).sample(list(keywords), len(keywords))
    scores: dict[str, list[float]] = {method: [] for method in METHODS}
    for fold in range(FOLDS):
        hidden = urls[fold::FOLDS]
        tagged = [
            page | {"keywords": [], "tags": [] if page["url"] in hidden else page["keywords"]}
            for page in pages
        ]
        library = Library(tagloom, scratch / f"fold-{fold}.db", tagged)
        for method in METHODS:
            for answer in library.run("suggest", "--no-model", "--method", method, *hidden):
                guessed = [suggestion["tag"] for suggestion in answer["suggestions"]]
                scores[method].append(f1(guessed, keywords[answer["url"]]))
    return {method: statistics.mean(values) for method, values in scores.items()}


def main(tagloom: str, site: Path, scratch: Path) -> None:
    pages = fetch_site(tagloom, site, scratch)
    having = {key: sum(bool(page[key]) for page in pages) for key in ["text", "keywords", "links"]}
    print(f"{len(pages)} pages: " + ", ".join(f"{count} with {key}" for key, count in having.items()))
    scores = score(tagloom, pages, scratch)
    print("F1@5: " + ", ".join(f"{method} {value:.3f}" for method, value in scores.items()))
    if scores["majority"] <= scores["popular"]:
        raise SystemExit("The graph is no better than the most popular tags.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tagloom")
    parser.add_argument("site", type=Path)
    arguments = parser.parse_args()
    os.environ["NO_PROXY"] = "*"
    with tempfile.TemporaryDirectory() as folder:
        main(arguments.tagloom, arguments.site, Path(folder))
