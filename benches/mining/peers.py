"""Runs one peer on one file, in a process of its own, and prints JSON like `sojourn cluster`."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from spellings import SPELLINGS, Spelling

EARTH_RADIUS_METRES = 6_371_008.8
RADIUS_METRES = 30.0
MIN_POINTS = 100


def load(path: Path, spelling: Spelling) -> dict[str, float]:
    start = time.perf_counter()
    table = pd.read_csv(
        path,
        sep=spelling.separator,
        decimal=spelling.decimal,
        parse_dates=["datetaken"],
        date_format=spelling.peer_dates,
    )
    seconds = time.perf_counter() - start
    assert pd.api.types.is_datetime64_any_dtype(table.datetaken)
    return {"points": len(table), "seconds": seconds}


def cluster(peer: str, path: Path) -> dict[str, float]:
    with path.open() as file:
        separator = ";" if ";" in file.readline() else ","
    table = pd.read_csv(path, sep=separator, usecols=["latitude", "longitude"])
    radians = np.radians(table[["latitude", "longitude"]].to_numpy())
    if peer == "scikit-learn":
        from sklearn.cluster import DBSCAN

        angle = RADIUS_METRES / EARTH_RADIUS_METRES
        start = time.perf_counter()
        fitted = DBSCAN(eps=angle, min_samples=MIN_POINTS, metric="haversine").fit(radians)
        labels, core = fitted.labels_, len(fitted.core_sample_indices_)
    else:
        from dbscan import DBSCAN as grid_dbscan

        # It knows only the plane. Projecting is not timed, and makes its counts approximate.
        scale = EARTH_RADIUS_METRES * np.array([1.0, np.cos(radians[:, 0].mean())])
        metres = np.ascontiguousarray((radians - radians.mean(axis=0)) * scale)
        start = time.perf_counter()
        labels, is_core = grid_dbscan(metres, eps=RADIUS_METRES, min_samples=MIN_POINTS)
        core = int(is_core.sum())
    seconds = time.perf_counter() - start
    clusters, noise = int(labels.max()) + 1, int((labels < 0).sum())
    return {"clusters": clusters, "core": core, "noise": noise, "seconds": seconds}


if __name__ == "__main__":
    name, file, spelt = sys.argv[1], Path(sys.argv[2]), SPELLINGS[sys.argv[3]]
    print(json.dumps(load(file, spelt) if name == "pandas" else cluster(name, file)))
