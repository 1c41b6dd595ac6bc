"""Times `sojourn cluster` and `sojourn build` beside their peers, and prints Markdown tables.

Needs numpy, pandas, scikit-learn and dbscan. With SOJOURN_SOURCES set, Pisa is measured too.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from spellings import PLAIN, SPELLINGS

SHAPES = ["uniform", "city-like", "one coordinate", "tours"]
# scikit-learn stores every neighbourhood, so it is run only on files of Pisa's size.
SMALL_ROWS = 22_000


@dataclass
class Run:
    seconds: float
    megabytes: float
    counts: tuple[int | None, ...]


def run_once(command: list[str]) -> Run:
    """The time is the one that the command reports, or else that of the whole process."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    result = json.loads(output)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    counts = tuple(result.get(key) for key in ("clusters", "core", "noise"))
    return Run(result.get("seconds", seconds), peak_bytes / 1e6, counts)


def race(commands: list[list[str]], repeats: int) -> list[Run]:
    """The best run of each command. They take turns, so that a change of load hits all."""
    rounds = [[run_once(command) for command in commands] for _ in range(repeats)]
    return [min(runs, key=lambda run: run.seconds) for runs in zip(*rounds)]


def write(path: Path, shape: str, rows: int, seed: int, spelt: str) -> None:
    from inputs import write_photos

    write_photos(path, shape, rows, seed, SPELLINGS[spelt])


def generate(folder: Path, shape: str, rows: int, seed: int, spelt: str = PLAIN) -> Path:
    """In another process, as a child's peak memory starts from that of its parent."""
    path = folder / f"{rows}.csv"
    with multiprocessing.Pool(1) as pool:
        pool.apply(write, (path, shape, rows, seed, spelt))
    return path


class Bench:
    def __init__(self, sojourn: str, repeats: int) -> None:
        self.sojourn, self.repeats = sojourn, repeats
        self.speed: list[str] = []
        self.scaling: list[str] = []

    def ours(self, work: str, file: Path) -> list[str]:
        if work == "DBSCAN":
            return [self.sojourn, "cluster", str(file), "--json"]
        options = ["--name", "Bench", "--time-zone", "Europe/Vienna", "--json"]
        pack = str(file.with_suffix(".sojourn"))
        return [self.sojourn, "build", "--photos", str(file), "--out", pack, *options]

    def compare(self, work: str, label: str, file: Path, peer: str, spelt: str = PLAIN) -> None:
        script = str(Path(__file__).with_name("peers.py"))
        commands = [self.ours(work, file), [sys.executable, script, peer, str(file), spelt]]
        ours, theirs = race(commands, self.repeats)
        if peer == "scikit-learn" and ours.counts != theirs.counts:
            sys.exit(f"{label}: {ours.counts} differs from scikit-learn's {theirs.counts}")
        self.speed.append(
            f"| {work} | {label} | {ours.seconds:.4f} s, {ours.megabytes:.0f} MB | {peer} "
            f"| {theirs.seconds:.3f} s, {theirs.megabytes:.0f} MB "
            f"| {theirs.seconds / ours.seconds:.1f}x |"
        )

    def scale(self, work: str, shape: str, tenth: Path, whole: Path) -> None:
        small, large = race([self.ours(work, tenth), self.ours(work, whole)], self.repeats)
        time_ratio, memory_ratio = large.seconds / small.seconds, large.megabytes / small.megabytes
        self.scaling.append(f"| {work} | {shape} | {time_ratio:.1f}x | {memory_ratio:.1f}x |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sojourn", help="the path of a release build")
    parser.add_argument("--rows", type=int, default=2_600_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    bench = Bench(options.sojourn, options.repeats)
    if sources := os.environ.get("SOJOURN_SOURCES"):
        for peer in ("scikit-learn", "dbscan"):
            bench.compare("DBSCAN", "Pisa", Path(sources, "cities/pisa/photos.csv"), peer)
    for shape in SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            sizes = (SMALL_ROWS, options.rows // 10, options.rows)
            small, tenth, whole = (generate(Path(folder), shape, n, options.seed) for n in sizes)
            bench.compare("DBSCAN", f"{shape}, {SMALL_ROWS:,}", small, "scikit-learn")
            for work, peer in (("DBSCAN", "dbscan"), ("File to pack", "pandas")):
                bench.compare(work, f"{shape}, {options.rows:,}", whole, peer)
                bench.scale(work, shape, tenth, whole)
    for spelt in (spelt for spelt in SPELLINGS if spelt != PLAIN):
        with tempfile.TemporaryDirectory() as folder:
            file = generate(Path(folder), "tours", options.rows, options.seed, spelt)
            bench.compare("File to pack", f"tours, {spelt}", file, "pandas", spelt)

    print("| Work | Input | Sojourn | Peer | Its time and memory | Sojourn is faster by |")
    print("|---|---|---|---|---|---|", *bench.speed, sep="\n")
    print("\n| Ten times the rows | Input | Time | Memory |")
    print("|---|---|---|---|", *bench.scaling, sep="\n")


if __name__ == "__main__":
    main()
