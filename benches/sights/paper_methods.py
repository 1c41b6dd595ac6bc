"""Times the paper's methods on Rome, beside a vectorised NumPy and SciPy version.

    python benches/sights/paper_methods.py target/release/sojourn SOURCES

Both sides read the same JSON queries and write JSON answers, and both keep whatever depends only
on a context. The times are CPU time without start-up. The run fails if any score differs.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

METHODS = ["popular", "plain", "exact", "pre", "post", "modelling"]
SEASONS = ["spring", "summer", "autumn", "winter"]
TIMES = ["morning", "afternoon", "night"]
WEATHERS = ["clear", "cloudy", "wet"]
CELLS = {cell: at for at, cell in enumerate(product(SEASONS, TIMES, WEATHERS))}
QUERIES = 2000
ROUNDS = 7
PASSES = 10
# Timed answers go here, so that the disk is not timed with them.
NOWHERE = Path(os.devnull)

Json = dict[str, Any]
Vector = NDArray[np.float64]


def clean_visits(city: Path) -> pd.DataFrame:
    """Tourists' visits that `sojourn build` keeps as they are, so that both sides see the same."""
    visits = pd.read_csv(city / "visits.csv", usecols=["user", "location", "start"])
    visits["start"] = pd.to_datetime(visits.start, errors="coerce")
    weather = pd.read_csv(city / "weather.csv", index_col="date").condition.replace("rain", "wet")
    visits["weather"] = visits.start.dt.strftime("%Y-%m-%d").map(weather)
    visits = visits.dropna().drop_duplicates(["user", "start"]).sort_values(["user", "start"])
    starts = visits.groupby("user").start
    visits = visits[starts.transform("max") - starts.transform("min") < pd.Timedelta(days=5)]
    visits = visits[visits.location != visits.groupby("user").location.shift()].copy()
    visits["season"] = np.array(SEASONS)[(visits.start.dt.month - 3) % 12 // 3]
    visits["time"] = np.array(["night", *TIMES])[visits.start.dt.hour // 6]
    return visits


class Vectorised:
    """The equations as sparse matrix products."""

    def __init__(self, visits: pd.DataFrame, locations: pd.DataFrame) -> None:
        self.sights = [
            {"id": str(row.id), "name": row.name, "lat": row.latitude, "lon": row.longitude}
            for row in locations.itertuples()
        ]
        self.index = {sight["id"]: at for at, sight in enumerate(self.sights)}
        self.tourist = pd.factorize(visits.user)[0]
        self.location = visits.location.astype(str).map(self.index).to_numpy()
        self.cell = np.array([CELLS[c] for c in zip(visits.season, visits.time, visits.weather)])
        self.by_location = (self.matrix(np.ones(len(visits))) > 0).astype(float)
        self.by_tourist = self.by_location.T
        self.tourists = self.by_location.shape[1]
        self.visitors = self.by_location @ np.ones(self.tourists)
        self.idf = np.log(self.tourists / np.maximum(self.visitors, 1)) / np.log(self.tourists)
        self.idf_by_tourist = self.by_tourist @ self.idf

        self.counts = np.zeros((len(CELLS), len(self.sights)))
        np.add.at(self.counts, (self.cell, self.location), 1)
        totals = np.maximum(self.counts.sum(0), 1)
        profiles = self.counts * np.log(len(visits) / totals)
        profiles /= np.linalg.norm(profiles, axis=1, keepdims=True)
        self.similarity = profiles @ profiles.T
        self.fits = self.similarity @ (self.counts / totals) > 0.3
        self.most_frequent = (self.counts == self.counts.max(0)) & (self.counts > 0)

    def matrix(self, weights: Vector) -> sparse.csr_array:
        """Locations by tourists, from a weight for each visit."""
        shape = (len(self.sights), self.tourist.max() + 1)
        return sparse.csr_array((weights, (self.location, self.tourist)), shape=shape)

    @cache
    def weighted(self, cell: int) -> sparse.csr_array:
        return self.matrix(self.similarity[cell, self.cell])

    @cache
    def share(self, cell: int) -> Vector:
        similar = self.matrix((self.similarity[cell, self.cell] > 0.5).astype(float))
        return (similar > 0).sum(1) / self.tourists

    def scores(self, method: str, history: list[int], cell: int) -> Vector:
        """Minus one for a location that is filtered out."""
        if method == "popular":
            return self.visitors / self.tourists
        own = np.zeros(len(self.sights))
        own[history] = self.idf[history]
        alike = 2 * (self.by_tourist @ own) / (self.idf_by_tourist + own.sum())
        if method == "modelling":
            utility = self.weighted(cell) @ alike
            return utility / utility.sum()
        plain = self.by_location @ alike / alike.sum()
        if method == "post":
            return plain * self.share(cell)
        if method == "plain":
            return plain
        return np.where((self.fits if method == "pre" else self.most_frequent)[cell], plain, -1)

    def answer(self, line: str) -> str:
        query = json.loads(line)
        history = [self.index[sight] for sight in query["history"]]
        context = query["contexts"][0]
        cell = CELLS[context["season"], context["time"], context["weather"]]
        scores = self.scores(query["method"], history, cell)
        scores[history] = -1
        best = np.argpartition(-scores, query["k"])[: query["k"]]
        best = best[np.lexsort((-self.visitors[best], -scores[best]))]
        pairs = zip(best.tolist(), scores[best].tolist())
        sights = [{**self.sights[at], "score": score} for at, score in pairs if score >= 0]
        return json.dumps({"sights": sights})


def make_queries(visits: pd.DataFrame, method: str) -> list[str]:
    """The first half of a real tour, and the context of the visit after it."""
    tours = [tour for _, tour in visits.groupby("user") if len(tour) > 1]
    queries = []
    for tour in random.Random(1).sample(tours, QUERIES):
        half = len(tour) // 2
        history = tour.location[:half].astype(str).tolist()
        context = tour.iloc[half][["season", "time", "weather"]].to_dict()
        query = {"ask": "sights", "method": method, "k": 10, "history": history}
        queries.append(json.dumps({**query, "contexts": [context]}))
    return queries


def run_ours(command: list[str | Path], queries: list[str], folder: Path, out: Path) -> float:
    """The CPU seconds of one whole run."""
    (folder / "queries").write_text("\n".join(queries) + "\n")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with open(folder / "queries") as stdin, open(out, "w") as stdout:
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_theirs(peer: Vectorised, queries: list[str], out: Path) -> float:
    start = time.process_time()
    with open(out, "w") as file:
        for query in queries:
            print(peer.answer(query), file=file)
    return time.process_time() - start


def check_scores(folder: Path) -> None:
    def scores(name: str) -> list[list[float]]:
        answers: list[Json] = [json.loads(line) for line in open(folder / name)]
        return [[sight["score"] for sight in answer["sights"]] for answer in answers]

    for ours, theirs in zip(scores("answers"), scores("expected"), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-9)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the paper's methods beside NumPy.")
    parser.add_argument("sojourn", help="the program, built with --release")
    parser.add_argument("sources", type=Path)
    arguments = parser.parse_args()
    rome = arguments.sources / "cities" / "rome"
    visits = clean_visits(rome)
    peer = Vectorised(visits, pd.read_csv(rome / "locations.csv"))

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        visits[["user", "location", "start"]].to_csv(folder / "visits.csv", index=False)
        files = ["--visits", folder / "visits.csv", "--locations", rome / "locations.csv"]
        files += ["--weather", rome / "weather.csv", "--out", folder / "rome.sojourn"]
        options = ["--name", "Rome", "--time-zone", "Europe/Rome", "--per-tourist"]
        subprocess.run([arguments.sojourn, "build", *files, *options], check=True, capture_output=True)
        ask = [arguments.sojourn, "ask", "--pack", folder / "rome.sojourn"]

        print("| Method, one query on Rome | Sojourn | NumPy and SciPy | Ratio |\n|---|---|---|---|")
        for method in METHODS:
            queries = make_queries(visits, method)
            run_ours(ask, queries, folder, folder / "answers")
            run_theirs(peer, queries, folder / "expected")
            check_scores(folder)
            # The sides take turns, so that a change of load hits both.
            rounds = [
                [run_ours(ask, queries * passes, folder, NOWHERE) for passes in (1, 1 + PASSES)]
                + [run_theirs(peer, queries, NOWHERE)]
                for _ in range(ROUNDS)
            ]
            once, often, theirs = np.min(rounds, axis=0) / QUERIES * 1e6
            # The difference between many passes and one leaves out start-up and first uses.
            ours = (often - once) / PASSES
            print(f"| `{method}` | {ours:.1f} µs | {theirs:.0f} µs | {theirs / ours:.1f}x |", flush=True)


if __name__ == "__main__":
    main()
