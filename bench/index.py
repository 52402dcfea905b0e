#!/usr/bin/env python3
"""What the saved index costs, in processor time and peak memory of whole processes.

Imports an export, then asks for one page's suggestions: first with no index, then in new processes
after an edit each. Last, it makes the window's requests of `tagloom serve`.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

ROUNDS = 5
SCOPE = {"query": "", "tagged": False}


def finish(process: subprocess.Popen) -> tuple[float, float]:
    """Its processor seconds, and its peak memory in MB."""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{process.args} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def time_commands(program: list[str], export: Path, options: list[str]) -> None:
    def run(*args: object) -> tuple[float, float]:
        return finish(subprocess.Popen([*program, *map(str, args)], stdout=subprocess.DEVNULL))

    def show(name: str, seconds: float, peak: float) -> None:
        print(f"{name}: {seconds:.3f} s ({seconds / importing[0]:.3f} of the import's), {peak:.0f} MB", flush=True)

    importing = run("import", export)
    show("import", *importing)
    found = subprocess.check_output([*program, "--json", "search", "--limit", str(ROUNDS + 1), "is:untagged"])
    asked, *edited = (json.loads(line)["url"] for line in found.splitlines())
    show("the first suggestion", *run("suggest", asked, *options))
    costs = []
    for url in edited:
        run("accept", url, "benchmark")
        run("edit", url, "--title", "An edited title")
        costs.append(run("suggest", asked, *options))
    show("a suggestion after an edit", *map(median, zip(*costs)))


def time_requests(program: list[str], options: list[str], with_lab: bool) -> None:
    server = subprocess.Popen([*program, "serve", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def spent() -> float:
        user, system = Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def ask(request: str, /, **arguments: object) -> None:
        before, start = spent(), time.perf_counter()
        print(json.dumps({"request": request, "arguments": arguments}), file=server.stdin, flush=True)
        reply = json.loads(server.stdout.readline())
        if "error" in reply:
            raise SystemExit(f"{request}: {reply['error']['message']}")
        print(f"{request}: {spent() - before:.2f} s ({time.perf_counter() - start:.2f} by the clock)", flush=True)

    ask("review_backlog")
    ask("pages_suggest", id=1)
    ask("review_open", scope=SCOPE, order="teaching", method={"method": "default", "settings": {}})
    ask("review_likely_tags", scope=SCOPE, isNewReview=True)
    ask("pages_tag", ids=list(range(1, 100)), tag="benchmark")
    ask("pages_suggest", id=1)
    if with_lab:
        ask("review_rank_rest", scope=SCOPE)
        ask("lab_evaluate", request={"split": "scattered", "methods": [], "sweep": None})
    server.stdin.close()
    print(f"serve: {finish(server)[1]:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("export", type=Path, help="any file that Tagloom imports, with some untagged pages")
    parser.add_argument("--tagloom", default="target/release/tagloom", help="the program")
    parser.add_argument("--model", action="store_true", help="use the language model, which must be installed")
    parser.add_argument("--lab", action="store_true", help="also rank the whole backlog, and run the Lab")
    arguments = parser.parse_args()
    options = [] if arguments.model else ["--no-model"]
    with tempfile.TemporaryDirectory() as scratch:
        program = [arguments.tagloom, "--library", f"{scratch}/library.db"]
        time_commands(program, arguments.export, options)
        print(f"the index: {sum(file.stat().st_size for file in Path(scratch).glob('*.index/*')) / 2**20:.0f} MB on disk")
        time_requests(program, options, arguments.lab)


if __name__ == "__main__":
    main()
