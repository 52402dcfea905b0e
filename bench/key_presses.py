#!/usr/bin/env python3
"""Count the key presses that give a backlog 80% of its hidden tags: in Review, and by typing.

A scattered fifth of each corpus loses its tags. An owner who knows them goes through those pages,
leaves no wrong tag, adds each tag that takes at most N presses, and stops on reaching 80%.
Typing gets the N that suits it best. Both ways are also counted for all of the tags.
"""

import json
import math
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import Any

from harness import Library, Page, arguments, in_backlog, key, name_of, read

SHARE = 0.8
LINES = 9
UNLIMITED = 999


@dataclass
class Tally:
    pages: int = 0
    presses: int = 0
    lines_read: int = 0
    #: What each added tag took, not counting what its page takes anyway.
    costs: list[int] = field(default_factory=list)


def typing_cost(tag: str, complete: Callable[[str], list[str]], patience: int) -> int:
    """Letters, then arrows down the completions, then Enter; or the whole tag and a comma."""
    best = len(tag) + 1
    for letters in range(1, len(tag)):
        if letters + 1 >= min(best, patience + 1):
            break
        lines = [key(line) for line in complete(tag[:letters])]
        if key(tag) in lines:
            best = min(best, letters + lines.index(key(tag)) + 1)
    return best


def wanted_on(page: Page) -> dict[str, str]:
    return {key(tag): tag for tag in page["tags"]}


def play_typing(pages: list[Page], goal: int, patience: int) -> Tally:
    """One key brings up the next page with its tag field focused. Completion is by prefix,
    commonest first, without the tags that the page has, and it learns each tag as it is added."""
    uses = Counter(tag for page in pages if not in_backlog(page) for tag in wanted_on(page))
    by_initial: dict[str, set[str]] = {}
    for tag in uses:
        by_initial.setdefault(tag[:1], set()).add(tag)
    tally = Tally()
    for page in filter(in_backlog, reversed(pages)):
        if len(tally.costs) >= goal:
            break
        taken: set[str] = set()

        def complete(typed: str) -> list[str]:
            start = key(typed)
            found = (tag for tag in by_initial.get(start[:1], ()) if tag.startswith(start) and tag not in taken)
            return sorted(found, key=lambda tag: (-uses[tag], tag))[:LINES]

        tally.pages += 1
        tally.presses += 1
        for tag_key, tag in sorted(wanted_on(page).items(), key=lambda item: -uses[item[0]]):
            if (cost := typing_cost(tag, complete, patience)) <= patience:
                tally.presses += cost
                tally.costs.append(cost)
                taken.add(tag_key)
                uses[tag_key] += 1
                by_initial.setdefault(tag_key[:1], set()).add(tag_key)
    return tally


def review_page(card: Any, wanted: dict[str, str], ask: Callable[..., Any], patience: int, tally: Tally) -> Any:
    """Presses the keys of the window's review card, and gives the next turn."""
    page, offers = card["page"]["id"], card["offers"]
    right = [offer for offer in offers if key(offer["tag"]) in wanted]
    ticked, typed = [offer["tag"] for offer in right], []
    tally.pages += 1
    tally.lines_read += len(offers)
    tally.costs += [int(not offer["ticked"]) for offer in right]

    def complete(text: str) -> list[str]:
        return [line["tag"] for line in ask("review_complete", page=page, typed=text, taken=ticked + typed)]

    for tag_key, tag in wanted.items():
        if tag_key not in map(key, ticked):
            opening = int(not tag[0].isalpha())  # "#" first, since a digit would tick a line
            if (cost := opening + typing_cost(tag, complete, patience - opening)) <= patience:
                tally.presses += cost
                tally.costs.append(cost)
                typed.append(tag)

    tally.presses += 1  # Enter, or the arrow that skips
    if not ticked and not typed:
        return ask("review_skip", page=page)
    one_by_one = sum(offer["ticked"] != (offer in right) for offer in offers)
    tally.presses += min(one_by_one, 1 + len(right))  # or 0, which unticks all, and then the right ones
    at_first = [offer["tag"] for offer in offers if offer["ticked"]]
    return ask("review_decide", page=page, marks={"ticked_at_first": at_first, "ticked": ticked, "typed": typed})


def play_review(library: Library, hidden: dict[str, dict[str, str]], goal: int, patience: int) -> Tally:
    tally = Tally()
    command = [*library.program, "serve", *library.engine]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as queue:
        assert queue.stdin and queue.stdout

        def ask(request: str, **arguments: Any) -> Any:
            print(json.dumps({"request": request, "arguments": arguments}), file=queue.stdin, flush=True)
            return json.loads(queue.stdout.readline())["answer"]

        scope, method = {"query": "", "tagged": False}, {"method": "default", "settings": {}}
        turn = ask("review_open", scope=scope, order="teaching", method=method)
        while turn["card"] and len(tally.costs) < goal:
            turn = review_page(turn["card"], hidden[turn["card"]["page"]["url"]], ask, patience, tally)

    saved = [(page["url"], key(tag)) for page in library.run("search") if page["url"] in hidden for tag in page["tags"]]
    assert all(tag in hidden[url] for url, tag in saved), "a wrong tag was left"
    assert len(saved) == len(tally.costs), "the library lacks tags that were counted"
    return tally


def measure(corpus: Path, options: Any, scratch: Path) -> dict[str, float]:
    pages = read(corpus)
    hidden = {page["url"]: wanted_on(page) for page in pages if in_backlog(page)}
    total = sum(map(len, hidden.values()))
    goal = math.ceil(SHARE * total)
    start = Library(scratch / "start", options, corpus)
    start.folder.mkdir()
    start.load([page | {"tags": []} if in_backlog(page) else page for page in pages])
    start.run("review", "queue", *start.engine)  # embeds the pages once for all plays

    def review(goal: int, patience: int) -> Tally:
        folder = shutil.copytree(start.folder, scratch / f"patience-{patience}")
        return play_review(Library(folder, options, corpus), hidden, goal, patience)

    review_all, typing_all = review(total, UNLIMITED), play_typing(pages, total, UNLIMITED)
    patience = max(1, sorted(review_all.costs)[goal - 1])
    while len((reviewed := review(goal, patience)).costs) < goal:
        patience += 1
    plays = (play_typing(pages, goal, patience) for patience in [*range(2, 13), UNLIMITED])
    typed = min((play for play in plays if len(play.costs) >= goal), key=lambda play: play.presses)
    return {
        "pages": len(hidden),
        "review": reviewed.presses,
        "typing": typed.presses,
        "ratio": reviewed.presses / typed.presses,
        "read": reviewed.lines_read,
        "read/page": reviewed.lines_read / reviewed.pages,
        "all tags": review_all.presses / typing_all.presses,
    }


def main() -> None:
    options = arguments(__doc__)
    rows = []
    for corpus in options.corpus:
        with tempfile.TemporaryDirectory() as scratch:
            rows.append(row := measure(corpus, options, Path(scratch)))
        figures = (f"{name} {value:.3f}" if isinstance(value, float) else f"{name} {value}" for name, value in row.items())
        print(f"{name_of(corpus):26}", *figures, sep="  ", flush=True)
    print("mean", *(f"{name} {mean(row[name] for row in rows):.3f}" for name in ("ratio", "read/page", "all tags")), sep="  ")


if __name__ == "__main__":
    main()
