"""What the benchmarks of suggestions share: tagged collections, scores, and scratch libraries."""

import argparse
import hashlib
import json
import lzma
import re
import subprocess
import unicodedata
from pathlib import Path
from statistics import mean
from typing import Any

Page = dict[str, Any]

TOP = 5


def arguments(description: str | None, **more: dict[str, Any]) -> argparse.Namespace:
    """The usual arguments, and an option for each of `more`."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", nargs="+", type=Path, help="tagged pages, as .jsonl or .jsonl.xz")
    parser.add_argument("--tagloom", default="target/release/tagloom", help="the program")
    parser.add_argument("--weights", type=Path, help="a folder of weights, each fitted without the corpus it is named after")
    parser.add_argument("--no-model", action="store_true")
    for name, details in more.items():
        parser.add_argument(f"--{name}", **details)
    return parser.parse_args()


def name_of(corpus: Path) -> str:
    return corpus.name.split(".")[0]


def read(corpus: Path) -> list[Page]:
    with (lzma.open if corpus.suffix == ".xz" else open)(corpus, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def draw(page: Page) -> int:
    """A number that scatters the pages, the same on every run."""
    return int(hashlib.sha1(page["url"].encode()).hexdigest()[:12], 16)


def in_backlog(page: Page) -> bool:
    return draw(page) % 5 == 0


def key(tag: str) -> str:
    """Spellings that differ only in case, hyphens, underscores or spaces are one tag."""
    return re.sub(r"[-_\s]+", "", unicodedata.normalize("NFKC", tag).casefold())


def f1(wanted: list[str], given: list[str], size: int = TOP) -> float:
    """Of the first `size` tags given; one that is missing counts as wrong."""
    keys = set(map(key, wanted))
    return 2 * len(keys & set(map(key, given[:size]))) / (size + len(keys))


def report(name: str, rows: list[dict[str, float]]) -> None:
    """Print the mean of each figure."""
    figures = (f"{figure} {mean(row[figure] for row in rows):.3f}" for figure in rows[0])
    print(f"{name:36}", "  ".join(figures), flush=True)


class Library:
    def __init__(self, folder: Path, options: argparse.Namespace, corpus: Path) -> None:
        self.folder = folder
        self.program = [options.tagloom, "--json", "--library", str(folder / "library.db")]
        self.engine = ["--no-model"] if options.no_model else []
        if options.weights:
            self.engine += ["--weights", str(options.weights / name_of(corpus))]

    def run(self, *args: str) -> list[Any]:
        done = subprocess.run([*self.program, *args], capture_output=True, encoding="utf-8")
        if done.returncode:
            raise SystemExit(done.stderr)
        return [json.loads(line) for line in done.stdout.split("\n") if line]

    def load(self, pages: list[Page]) -> None:
        file = self.folder / "pages.jsonl"
        file.write_text("".join(json.dumps(page) + "\n" for page in pages))
        self.run("import", str(file))

    def tags(self) -> dict[str, list[str]]:
        return {page["url"]: page["tags"] for page in self.run("export", "--format", "jsonl")}

    def suggest(self, *args: str) -> dict[str, list[Any]]:
        return {row["url"]: row["suggestions"] for row in self.run("suggest", *args, *self.engine)}
