#!/usr/bin/env python3
"""Times `tagloom fetch` on many loopback hosts, against the least time that its limits allow.

    python3 bench/fetch.py target/release/tagloom [--pages 5000] [--hosts 100] [--delay 0.1]

Linux only: the hosts are 127.0.1.1 and up. Each page is about 50 kB, a fifth of it main text.
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

REQUESTS, REQUESTS_PER_HOST = 64, 2


def make_pages(count: int) -> list[bytes]:
    rng = random.Random(6)
    words = ["".join(rng.choices("etaoinshrdlucmfw", k=rng.randint(2, 9))) for _ in range(30_000)]
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def say(length: int, between: str = " ") -> str:
        return between.join(rng.choices(words, cum_weights=zipf, k=length))

    menu = "".join(f'<li class="item"><a href="/menu/{n}">{say(3)}</a></li>' for n in range(600))
    pages = []
    for _ in range(count):
        text = "".join(f'<p>{say(75)} <a href="/{rng.randrange(50)}">{say(2)}</a>' for _ in range(20))
        html = (
            f'<html lang="en"><title>{say(6)}</title><meta name="keywords" content="{say(5, ",")}">'
            f"<nav><ul>{menu}</ul></nav><div><h1>{say(6)}</h1>{text}</div><footer>{say(40)}</footer>"
        ).encode()
        head = "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n"
        pages.append(f"{head}Content-Length: {len(html)}\r\n\r\n".encode() + html)
    return pages


class Hosts:
    """Answers each request with the next page, after a delay, and notes the most at once."""

    def __init__(self, pages: list[bytes], delay: float) -> None:
        self.pages, self.delay = itertools.cycle(pages), delay
        self.active: Counter[str] = Counter()
        self.most_per_host = 0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        host = writer.get_extra_info("sockname")[0]
        try:
            while await reader.readuntil(b"\r\n\r\n"):
                self.active[host] += 1
                self.most_per_host = max(self.most_per_host, self.active[host])
                await asyncio.sleep(self.delay)
                self.active[host] -= 1
                writer.write(next(self.pages))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


def measure(command: list[str]) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak megabytes of one run."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    peak = 0.0
    # The peak in rusage would count this script's own memory, which the child starts with.
    while (ended := os.wait4(process.pid, os.WNOHANG))[0] == 0:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                peak = int(line.split()[1]) / 1000
        time.sleep(0.02)
    return time.perf_counter() - start, ended[2].ru_utime + ended[2].ru_stime, peak


async def main(args: argparse.Namespace, folder: Path) -> None:
    hosts = Hosts(make_pages(args.pages), args.delay)
    servers = [await asyncio.start_server(hosts.serve, f"127.0.1.{n + 1}") for n in range(args.hosts)]
    names = ["{}:{}".format(*server.sockets[0].getsockname()) for server in servers]
    urls = [f"http://{names[n % args.hosts]}/{n // args.hosts}" for n in range(args.pages)]
    (folder / "pages.jsonl").write_text("".join(json.dumps({"url": url}) + "\n" for url in urls))

    tagloom = [args.tagloom, "--library", str(folder / "library.db")]
    subprocess.run([*tagloom, "import", folder / "pages.jsonl"], check=True, capture_output=True)
    allowed = [f"--allow-host={name}" for name in names]
    seconds, cpu, megabytes = await asyncio.to_thread(measure, [*tagloom, "fetch", *allowed])
    export = subprocess.run([*tagloom, "export", "--format", "jsonl"], check=True, capture_output=True)
    with_text = sum(bool(json.loads(line).get("text")) for line in export.stdout.splitlines())

    least = args.pages * args.delay / min(REQUESTS, REQUESTS_PER_HOST * args.hosts)
    print(f"{with_text} of {args.pages} pages have text; at most {hosts.most_per_host} requests a host")
    print(f"{seconds:.1f} s, {seconds / least:.2f} times the {least:.1f} s that the limits allow")
    print(f"{cpu:.1f} CPU seconds, {megabytes:.0f} MB at the peak")
    if with_text < args.pages or hosts.most_per_host > REQUESTS_PER_HOST:
        raise SystemExit("The fetch missed pages, or asked too much of a host at once.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tagloom")
    parser.add_argument("--pages", type=int, default=5000)
    parser.add_argument("--hosts", type=int, default=100)
    parser.add_argument("--delay", type=float, default=0.1)
    os.environ["NO_PROXY"] = "*"
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), Path(scratch)))
