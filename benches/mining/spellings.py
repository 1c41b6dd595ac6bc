"""The ways in which users' programs save the same photos."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Spelling:
    separator: str = ","
    decimal: str = "."
    dates: str = "%Y-%m-%d %H:%M:%S"
    quoted: bool = False
    tags: bool = False

    @property
    def peer_dates(self) -> str:
        """The format that lets pandas read the dates fastest."""
        return "ISO8601" if self.dates.startswith("%Y-") else self.dates


PLAIN = "plain"
SPELLINGS = {
    PLAIN: Spelling(),
    "every cell quoted": Spelling(quoted=True),
    "UTC with milliseconds": Spelling(dates="%Y-%m-%dT%H:%M:%S.000Z"),
    "German": Spelling(separator=";", decimal=",", dates="%d.%m.%Y %H:%M:%S"),
    "American": Spelling(dates="%m/%d/%Y %I:%M:%S %p"),
    "with tags": Spelling(tags=True),
}
