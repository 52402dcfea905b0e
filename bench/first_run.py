#!/usr/bin/env python3
"""Score what a browser's user gets on the first day: titles, addresses and dates, and not one tag.

For a tagged collection, f1@5 is of the suggestions. Then `autotag` runs. covered: pages with a tag; f1, precision:
of the tags given; lone: tags on one page only; after: f1@5 again, the given tags counting as the first suggestions.
In a collection without tags, a fifth is unfiled. top1, top3: its folder is among that many of `suggest --folders`.
"""

import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from harness import Library, Page, arguments, f1, in_backlog, key, name_of, read, report

NEWEST = 3000


def bare(page: Page) -> Page:
    return {"url": page["url"], "title": page["title"], "added": page.get("added")}


def best_five(library: Library, wanted: dict[str, list[str]]) -> float:
    found = library.suggest()
    return mean(f1(wanted[url], tags + [it["tag"] for it in found[url]]) for url, tags in library.tags().items())


def tags(library: Library, pages: list[Page]) -> dict[str, float]:
    library.load([bare(page) for page in pages[-NEWEST:]])
    wanted = {page["url"]: page["tags"] for page in pages}
    before = best_five(library, wanted)
    library.run("autotag", *library.engine)
    given = library.tags()
    uses = Counter(key(tag) for tags in given.values() for tag in tags)
    right = sum(key(tag) in map(key, wanted[url]) for url, tags in given.items() for tag in tags)
    return {
        "f1@5": before,
        "covered": mean(map(bool, given.values())),
        "f1": mean(f1(wanted[url], tags, len(tags)) for url, tags in given.items()),
        "precision": right / max(1, uses.total()),
        "lone": sum(count == 1 for count in uses.values()) / max(1, len(uses)),
        "after": best_five(library, wanted),
    }


def folders(library: Library, pages: list[Page]) -> dict[str, float]:
    unfiled = [page for page in pages if in_backlog(page)]
    filed = [bare(page) | {"folders": page["folders"]} for page in pages if not in_backlog(page)]
    library.load(filed + [bare(page) for page in unfiled])
    rows = library.run("suggest", "--folders", "--search", "is:unfiled", *library.engine)
    found = {row["url"]: [folder["path"] for folder in row["folders"]] for row in rows}
    return {
        f"top{count}": mean(any(path in it["folders"] for path in found.get(it["url"], [])[:count]) for it in unfiled)
        for count in (1, 3)
    }


def main() -> None:
    options, rows = arguments(__doc__), defaultdict(list)
    for corpus in options.corpus:
        pages = read(corpus)
        job = tags if any(page.get("tags") for page in pages) else folders
        with tempfile.TemporaryDirectory() as folder:
            rows[job].append(job(Library(Path(folder), options, corpus), pages))
        report(name_of(corpus), rows[job][-1:])
    for job, scores in rows.items():
        report(f"mean, {job.__name__}", scores)


if __name__ == "__main__":
    main()
