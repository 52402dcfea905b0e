#!/usr/bin/env python3
"""Score every method on tagged corpora with `tagloom evaluate`, and print the table of docs/methods.md.

A corpus is a file of pages in Tagloom's JSON Lines format, perhaps compressed with xz. The shipped
weights may have seen it, so the default suggester is scored only with --weights.
"""

import argparse
import json
import lzma
import subprocess
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

Record = dict[str, Any]
Results = dict[str, dict[str, Record]]

PAPERS = ["most-similar", "k-means", "majority", "reinforcement", "som", "bayes", "bayes-alt", "popular"]
VARIANTS = [
    ["--method", "k-means", "--set", "similarity=jaccard"],
    ["--sweep", "level=2,3"],
    ["--sweep", "candidates=2,3,4,all"],
]
START, END = "<!-- methods_table.py -->", "<!-- end -->"


def evaluate(tagloom: Path, corpus: Path, weights: Path | None, split: str) -> dict[str, Record]:
    """Each method's record, by its name and settings."""
    with tempfile.TemporaryDirectory() as folder:
        pages = Path(folder, "pages.jsonl")
        pages.write_bytes(lzma.decompress(corpus.read_bytes()) if corpus.suffix == ".xz" else corpus.read_bytes())

        def run(*arguments: object) -> list[Record]:
            command = [tagloom, "--library", Path(folder, "library"), "--json", *arguments]
            done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8")
            if done.returncode:
                raise SystemExit(done.stderr)
            return [json.loads(line) for line in done.stdout.split("\n") if line]

        run("import", pages)
        runs = [[f"--method={name}" for name in PAPERS], *VARIANTS]
        if weights:
            runs.append(["--method=default", f"--weights={weights / name_of(corpus)}"])
        records = [record for options in runs for record in run("evaluate", "--split", split, *options)]
    records.sort(key=lambda record: ["default", *PAPERS].index(record["method"]))
    return {" ".join([r["method"], *map("=".join, r["settings"].items())]): r for r in records}


def name_of(corpus: Path) -> str:
    return corpus.name.split(".")[0]


def score(record: Record, scope: str, measure: str, tags: int = 5) -> float:
    return record[scope]["at"][tags - 1][measure] if record[scope] else 0.0


def table(results: Results) -> list[str]:
    def row(name: str, cells: list[str]) -> str:
        return f"| {' | '.join([name, *cells])} |"

    def both(records: list[Record], measure: str, digits: int = 2) -> str:
        means = (mean(score(record, scope, measure) for record in records) for scope in ("all", "linked"))
        return " / ".join(f"{value:.{digits}f}" for value in means)

    columns = [*results, "Mean cosine", "Mean F1", "Mean P, R at 10"]
    libraries = [corpus["popular"]["library"] for corpus in results.values()]
    lines = [row("Method", columns), "|---" * (len(columns) + 1) + "|"]
    for method in next(iter(results.values())):
        records = [corpus[method] for corpus in results.values()]
        at_ten = (mean(score(record, "all", measure, 10) for record in records) for measure in ("precision", "recall"))
        means = [both(records, "cosine", 3), both(records, "f1", 3), ", ".join(f"{value:.2f}" for value in at_ten)]
        lines.append(row(f"`{method}`", [both([record], "cosine") for record in records] + means))
    lines.append(row("Pages scored", [f"{it['hidden']} / {it['linked']}" for it in libraries] + [""] * 3))
    lines.append(row("Topic locality", [f"{it['locality']['value']:.2f}" for it in libraries] + [""] * 3))
    if "default" in next(iter(results.values())):
        with_model = all(corpus["default"]["library"]["with_model"] for corpus in results.values())
        lines += ["", f"`default` ran {'with' if with_model else 'without'} the language model."]
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+", type=Path)
    parser.add_argument("--tagloom", type=Path, default=Path("target/release/tagloom"))
    parser.add_argument("--weights", type=Path, help="a folder with a file named after each corpus, fitted without it")
    parser.add_argument("--split", choices=["scattered", "newest"], default="scattered")
    parser.add_argument("--update", type=Path, metavar="PAGE", help="also replace the table in this Markdown page")
    args = parser.parse_args()
    results = {name_of(corpus): evaluate(args.tagloom.resolve(), corpus, args.weights, args.split) for corpus in args.corpus}
    text = "\n".join(table(results))
    print(text)
    if args.update:
        before, rest = args.update.read_text(encoding="utf-8").split(START)
        args.update.write_text(f"{before}{START}\n\n{text}\n\n{END}{rest.split(END)[1]}", encoding="utf-8")


if __name__ == "__main__":
    main()
