#!/usr/bin/env python3
"""Check that the papers' methods scale, on a generated library and on one a tenth its size.

Each method suggests tags for 1,000 untagged pages, in a process of its own. It fails the check if it
needs 1 GB, or, k-means and the wider levels apart, over 15 times the processor time of the small run.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
from itertools import accumulate, islice, product
from pathlib import Path
from typing import NamedTuple

ASKED = 1000
MOST_BYTES, MOST_RATIO = 10**9, 15
LINEAR = ["popular", "most-similar", "majority", "reinforcement", "som", "bayes", "bayes-alt"]
WIDER = ["majority level=3", "reinforcement candidates=4", "reinforcement candidates=all"]
CLUSTERING = ["k-means", "k-means similarity=jaccard"]


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def generate(file: Path, pages: int, words_a_page: int) -> None:
    """Writes a tag for every ten pages and three links a page. Words, tags and link targets follow
    Zipf's law, so some are everywhere; each tag has words of its own, and its name is a word too."""
    rng = random.Random(0)
    syllables = ["".join(pair) for pair in product("bdfgkmnprt", "aiou")]
    words = ["".join(parts) + "k" for parts in islice(product(syllables, repeat=3), 50_000)]
    tags = rng.sample(words, pages // 10)

    def zipf(count: int) -> list[float]:
        return list(accumulate(1 / (rank + 2) for rank in range(count)))

    word_odds, tag_odds, page_odds = zipf(len(words)), zipf(len(tags)), zipf(pages)
    asked = set(rng.sample(range(pages), ASKED))
    with file.open("w", encoding="utf-8") as out:
        for page in range(pages):
            topics = [page % len(tags), *rng.choices(range(len(tags)), cum_weights=tag_odds, k=3)]
            text = rng.choices(words, cum_weights=word_odds, k=words_a_page // 2)
            text += [words[(20 * rng.choice(topics) + rng.randrange(20)) % len(words)] for _ in text]
            hub = rng.choices(range(pages), cum_weights=page_odds)[0]
            links = [hub, rng.randrange(pages), (page + len(tags)) % pages]
            record = {
                "url": f"https://example.org/{page}",
                "title": " ".join([tags[topics[0]], *text[-4:]]),
                "text": " ".join(text),
                "tags": [] if page in asked else [tags[topic] for topic in topics],
                "links": [f"https://example.org/{link}" for link in links],
            }
            out.write(json.dumps(record) + "\n")


def measure(command: list[str]) -> tuple[Cost, bytes]:
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    output = process.stdout.read() if process.stdout else b""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024), output


def suggest(tagloom: list[str], method: str) -> Cost:
    name, *settings = method.split()
    options = ["--untagged", "--no-model", f"--method={name}", *(f"--set={setting}" for setting in settings)]
    cost, output = measure([*tagloom, "suggest", "--json", *options])
    answered = sum(bool(json.loads(line)["suggestions"]) for line in output.splitlines())
    if answered < ASKED // 2:
        raise SystemExit(f"{method} answered only {answered} pages")
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tagloom", type=Path, default=Path("target/release/tagloom"))
    parser.add_argument("--pages", type=int, default=100_000)
    parser.add_argument("--words", type=int, default=60, help="in each page's text")
    parser.add_argument("--method", action="append", help="such as 'majority level=2'; by default, all")
    args = parser.parse_args()
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        libraries = []
        for pages in (args.pages // 10, args.pages):
            file = Path(folder, "pages.jsonl")
            generate(file, pages, args.words)
            libraries.append([str(args.tagloom.resolve()), "--library", str(Path(folder, f"{pages}.library"))])
            measure([*libraries[-1], "import", str(file)])
        print(f"| Method | {args.pages // 10:,} pages | {args.pages:,} pages | Ratio | Peak memory |\n|---|---|---|---|---|")
        for method in args.method or LINEAR + WIDER + CLUSTERING:
            small, large = (suggest(library, method) for library in libraries)
            ratio = large.seconds / small.seconds
            cells = [f"{small.seconds:.2f} s", f"{large.seconds:.1f} s", f"{ratio:.1f}", f"{large.peak_bytes / 1e6:.0f} MB"]
            print(f"| `{method}` | {' | '.join(cells)} |", flush=True)
            if large.peak_bytes >= MOST_BYTES or (method in LINEAR and ratio > MOST_RATIO):
                failed.append(method)
    if failed:
        raise SystemExit(f"Over the limits: {', '.join(failed)}")


if __name__ == "__main__":
    main()
