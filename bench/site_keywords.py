#!/usr/bin/env python3
"""Measure `tagloom keywords` on real sites, from outside.

accuracy: takes the keywords out of a fifth of the pages that have them, five times over so that
          each page is hidden once, scores the suggestions, and checks what `--write` changes.
          Then takes them out of all pages at once, and scores again.
scale:    times sites of 500 and 5,000 pages that are mixed from a real one's paragraphs.
"""

import argparse
import difflib
import hashlib
import json
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import unicodedata
from pathlib import Path
from statistics import mean

FOLDS = 5
TOP = 5
SIZES = (500, 5000)
FIELD = re.compile(
    rb"^(keywords\s*[:=].*\n(\s*- .*\n)*|\s*<meta name=.keywords. .*\n)", re.IGNORECASE | re.MULTILINE
)


class Program:
    def __init__(self, binary: str, options: list[str], scratch: Path) -> None:
        self.binary, self.options, self.library = binary, options, scratch / "library"

    def run(self, site: Path, *more: str) -> str:
        """Each run starts without a library, so that nothing is cached or remembered."""
        shutil.rmtree(self.library, ignore_errors=True)
        command = [self.binary, "--library", str(self.library / "library.db"), "keywords", str(site)]
        done = subprocess.run([*command, *self.options, *more], capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout

    def pages(self, site: Path) -> dict[str, dict]:
        records = map(json.loads, self.run(site, "--json", "--limit", str(TOP)).splitlines())
        return {record["path"]: record for record in records}


def key(keyword: str) -> str:
    return re.sub(r"[-_\s]+", "", unicodedata.normalize("NFKC", keyword).casefold())


def f1(truth: list[str], given: list[str], size: int) -> float:
    wanted = set(map(key, truth))
    return 2 * len(wanted & set(map(key, given))) / (size + len(wanted))


def contents(site: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in site.rglob("*") if file.is_file()}


def foreign_lines(before: bytes, after: bytes) -> int:
    """How many changed lines are not the keywords' own, nor the fences of new front matter."""
    lines = difflib.diff_bytes(difflib.unified_diff, before.splitlines(True), after.splitlines(True), n=0)
    changed = [line[1:] for line in list(lines)[2:] if not line.startswith(b"@@")]
    return sum(not FIELD.match(line) and line.strip() != b"---" for line in changed)


def accuracy(program: Program, source: Path, scratch: Path) -> None:
    truth = {path: page["existing"] for path, page in program.pages(source).items() if page["existing"]}
    shuffled = sorted(truth, key=lambda path: hashlib.sha1(path.encode()).digest())
    suggested, written, foreign, changed_again = [], [], 0, 0
    for fold in range(FOLDS):
        hidden, site = shuffled[fold::FOLDS], scratch / f"{source.name}-{fold}"
        shutil.copytree(source, site)
        for path in hidden:
            (site / path).write_bytes(FIELD.sub(b"", (site / path).read_bytes(), count=1))
        pages = program.pages(site)
        if any(pages[path]["existing"] for path in hidden):
            sys.exit(f"{source} has keywords in a layout that this script cannot hide.")
        tops = {path: [it["tag"] for it in pages[path]["suggestions"]] for path in hidden}
        suggested.append(mean(f1(truth[path], tops[path], TOP) for path in hidden))

        before = contents(site)
        changes = map(json.loads, program.run(site, "--write", "--json").splitlines())
        added = {change["path"]: change["added"] for change in changes}
        written += [f1(truth[path], added.get(path, []), len(added.get(path, []))) for path in hidden]
        after = contents(site)
        foreign += sum(foreign_lines(before.get(file, b""), after[file]) for file in after)
        changed_again += len(program.run(site, "--write").splitlines())
    print(
        f"{source.name}: F1@{TOP} {mean(suggested):.3f} over {len(truth)} pages",
        f"(fifths {min(suggested):.3f} to {max(suggested):.3f}); F1 of what --write wrote {mean(written):.3f};",
        f"{foreign} other lines changed; {changed_again} files changed by a second --write",
    )
    bare = scratch / f"{source.name}-bare"
    shutil.copytree(source, bare)
    for path in truth:
        (bare / path).write_bytes(FIELD.sub(b"", (bare / path).read_bytes(), count=1))
    tops = {path: [it["tag"] for it in page["suggestions"]] for path, page in program.pages(bare).items()}
    print(f"{source.name}, with no keywords: F1@{TOP} {mean(f1(truth[it], tops[it], TOP) for it in truth):.3f}")


def mixed_site(program: Program, source: Path, site: Path, size: int) -> None:
    """Markdown pages, each a real page's keywords over its own and others' paragraphs, with links."""
    chance = random.Random(size)
    real = [
        (page["existing"], (source / path).read_text(errors="replace").split("\n\n")[1:])
        for path, page in program.pages(source).items()
    ]
    real = [(keywords, paragraphs) for keywords, paragraphs in real if paragraphs]
    for number in range(size):
        (keywords, own), (_, other) = chance.sample(real, 2)
        text = chance.choices(own, k=20) + chance.choices(other, k=10)
        links = [f"[More](/{to % 50}/{to}.md)" for to in chance.sample(range(size), 5)]
        title = " ".join(re.findall(r"\w+", " ".join(text))[:6])
        field = f"keywords: {json.dumps([*keywords, f'topic{number // 10}'])}\n" if number % FOLDS else ""
        file = site / str(number % 50) / f"{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'---\ntitle: "{title}"\n{field}---\n' + "\n\n".join(text + links))


def timed(program: Program, site: Path, *more: str) -> tuple[float, float]:
    def processor() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, used = time.perf_counter(), processor()
    program.run(site, *more)
    return time.perf_counter() - wall, processor() - used


def scale(program: Program, source: Path, scratch: Path) -> None:
    sites = [scratch / f"{source.name}-{size}" for size in SIZES]
    for site, size in zip(sites, SIZES):
        mixed_site(program, source, site, size)
    for name, more in (("suggest", ["--json"]), ("write", ["--write"])):
        small, large = (timed(program, site, *more) for site in sites)
        for clock, few, many in zip(("wall", "processor"), small, large):
            print(f"{name}, {clock}: {few:.2f} s for {SIZES[0]}, {many:.2f} s for {SIZES[1]}, {many / few:.1f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("accuracy", "scale"))
    parser.add_argument("site", nargs="+", type=Path, help="a site's folder, or an archive of one")
    parser.add_argument("--tagloom", default=os.environ.get("TAGLOOM_CLI", "target/release/tagloom"))
    parser.add_argument("--weights", help="weights fitted without these sites; a score counts only with them")
    parser.add_argument("--no-model", action="store_true")
    args = parser.parse_args()
    options = (["--weights", args.weights] if args.weights else []) + (["--no-model"] if args.no_model else [])
    for source in args.site:
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            if source.is_file():
                unpacked = scratch / source.name.split(".")[0]
                shutil.unpack_archive(source, unpacked)
                source = unpacked
            measure = accuracy if args.measure == "accuracy" else scale
            measure(Program(args.tagloom, options, scratch), source, scratch)


if __name__ == "__main__":
    main()
