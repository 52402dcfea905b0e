#!/usr/bin/env python3
"""Score `suggest --ask` against a loopback stand-in that replays a large model's recorded answers.

This measures how answers are used and trusted, and says nothing of a prompt or a model. --answers names a
folder with NAME.jsonl for each corpus: records of `url`, and the model's tags for `backlog` and for `cold`.
About any other page, the stand-in names as many of the true tags as the model did on the recorded ones.

recorded  The answers themselves.     quarter  With a cap of a quarter of the pages, after the probes.
alone     Without the model.          asked    With every answer.     misled  With other pages' answers.
"""

import json
import random
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import mean
from typing import Any

from harness import TOP, Library, Page, arguments, f1, in_backlog, key, name_of, read, report


def serve(answers: dict[str, list[str]]) -> str:
    by_address = {url.split("?")[0].split("#")[0]: tags for url, tags in answers.items()}

    class Model(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
            tags = by_address.get(json.loads(messages[-1]["content"])["address"], [])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": json.dumps({"tags": tags})}}]}).encode())

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1"


def measure(corpus: Path, pages: list[Page], how: str, options: Any) -> dict[str, float]:
    truth = {page["url"]: page["tags"] for page in pages}
    recorded = {row["url"]: row[how] for row in read(options.answers / f"{name_of(corpus)}.jsonl")}
    recall = mean(len({*map(key, tags)} & {*map(key, truth[url])}) / len(truth[url]) for url, tags in recorded.items())
    rng, pool = random.Random(1), [tag for tags in recorded.values() for tag in tags]
    made_up = {url: [tag for tag in tags if rng.random() < recall] + rng.sample(pool, TOP) for url, tags in truth.items()}
    right = {url: tags[:TOP] for url, tags in [*made_up.items(), *recorded.items()]}
    wrong = {url: rng.choice(list(recorded.values())) for url in truth}

    with tempfile.TemporaryDirectory() as scratch:
        library = Library(Path(scratch), options, corpus)
        library.load([page | {"tags": []} if how == "cold" or in_backlog(page) else page for page in pages])

        def score(*more: str) -> float:
            found = library.suggest(*recorded, *more)
            return mean(f1(truth[url], [line["tag"] for line in found.get(url, [])]) for url in recorded)

        def asked(server: str, cap: int) -> float:
            library.run("model", "connect", server, "--name", "replay")
            library.run("model", "ask", "--search", "id:0", *library.engine)
            library.run("model", "connect", server, "--name", "replay", "--most-requests", str(cap))
            return score("--ask")

        good, scores = serve(right), {"recorded": mean(f1(truth[url], tags) for url, tags in recorded.items())}
        scores |= {"alone": score(), "quarter": asked(good, len(recorded) // 4), "asked": asked(good, len(recorded))}
        return scores | {"misled": asked(serve(wrong), len(recorded))}


def main() -> None:
    options = arguments(__doc__, answers={"type": Path, "required": True})
    for how in ("backlog", "cold"):
        report(how, [measure(corpus, read(corpus), how, options) for corpus in options.corpus])


if __name__ == "__main__":
    main()
