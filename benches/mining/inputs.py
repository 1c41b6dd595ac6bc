"""Seeded photo files of four shapes, in the form of the Flickr API."""

import csv
from collections.abc import Callable
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from spellings import Spelling

Points = NDArray[np.float64]

CENTRE = np.array([48.2, 16.37])
METRES_PER_DEGREE = 111_195.08 * np.array([1.0, np.cos(np.radians(CENTRE[0]))])
PHOTOS_PER_USER = 33  # As in the paper: 2.6 million photos by 80,000 users.
PHOTOS_PER_STOP = 6
DAY = 86_400
START_OF_2008 = 1_199_145_600


def uniform(random: np.random.Generator, count: int) -> Points:
    """About 100 points within 30 m of each: the density at which least can be skipped."""
    side = np.sqrt(count * np.pi * 30**2 / 100)
    return random.uniform(-side / 2, side / 2, (count, 2))


def city(random: np.random.Generator, count: int) -> Points:
    """Sights of very unequal fame and size, over a thinning background."""
    sights = 1_500
    places = random.normal(0, 2_500, (sights, 2))
    fame = 1 / np.arange(1, sights + 1)
    chosen = random.choice(sights, count, p=fame / fame.sum())
    spread = random.uniform(8, 60, sights)[chosen, None]
    points = places[chosen] + random.normal(0, 1, (count, 2)) * spread
    background = random.random(count) < 0.3
    points[background] = random.normal(0, 4_000, (int(background.sum()), 2))
    return points


def one_coordinate(random: np.random.Generator, count: int) -> Points:
    """A city in which half of the photos carry one default geotag."""
    points = city(random, count)
    points[random.random(count) < 0.5] = 0
    return points


def tours(random: np.random.Generator, count: int) -> Points:
    """A city in which people take a few photos at each stop."""
    stops = city(random, count // PHOTOS_PER_STOP + 1)
    return stops.repeat(PHOTOS_PER_STOP, axis=0)[:count] + random.normal(0, 5, (count, 2))


SHAPES: dict[str, Callable[[np.random.Generator, int], Points]] = {
    "uniform": uniform,
    "city-like": city,
    "one coordinate": one_coordinate,
    "tours": tours,
}


def tags(random: np.random.Generator, count: int) -> list[str]:
    """Up to nine for the photos of each stop, from words of very unequal use."""
    letters = list(ascii_lowercase)
    words = ["".join(random.choice(letters, length)) for length in random.integers(4, 11, 50_000)]
    sizes = random.integers(0, 10, count // PHOTOS_PER_STOP + 1)
    cells = [",".join(words[at] for at in random.zipf(1.3, size) % len(words)) for size in sizes]
    return [cells[at // PHOTOS_PER_STOP] for at in range(count)]


def write_photos(path: Path, shape: str, count: int, seed: int, spelling: Spelling) -> None:
    """A fifth of the users are residents.

    Tours come by user and time, as exports do. The other shapes come in no order, and make
    nearly every photo a visit of its own, which is the worst case for a build.
    """
    random = np.random.default_rng(seed)
    degrees = CENTRE + SHAPES[shape](random, count) / METRES_PER_DEGREE
    users = max(count // PHOTOS_PER_USER, 1)
    user = random.integers(0, users, count)
    arrival = START_OF_2008 + random.integers(0, 5 * 365 * DAY, users)
    stay = np.where(random.random(users) < 0.2, 300 * DAY, 4 * DAY)
    taken = arrival[user] + (random.random(count) * stay[user]).astype(np.int64)
    if shape == "tours":
        order = np.lexsort((taken, user))
        user, taken = user[order], taken[order]
    table = {
        "userid": np.char.add((10_000_000 + user).astype(str), "@N00"),
        "photoid": 3_000_000_000 + random.permutation(count),
        "datetaken": taken.astype("datetime64[s]"),
        "dateupload": taken + random.integers(60, 30 * DAY, count),
        "latitude": degrees[:, 0].round(6),
        "longitude": degrees[:, 1].round(6),
    }
    pd.DataFrame(table | ({"tags": tags(random, count)} if spelling.tags else {})).to_csv(
        path,
        index=False,
        sep=spelling.separator,
        decimal=spelling.decimal,
        date_format=spelling.dates,
        quoting=csv.QUOTE_ALL if spelling.quoted else csv.QUOTE_MINIMAL,
    )
