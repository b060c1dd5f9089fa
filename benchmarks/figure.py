"""A measured figure beside its target."""

from typing import NamedTuple

from transfo.analysis.statistics import wilson_interval

SEED = 1


class Figure(NamedTuple):
    name: str
    value: float
    low: float  # the 95% interval
    high: float
    at_least: float | None = None
    at_most: float | None = None
    form: str = ".1%"

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        interval = f"({self.low:{self.form}} to {self.high:{self.form}})" if self.low < self.high else ""
        limits = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(f"{words} {limit:{self.form}}" for words, limit in limits.items() if limit is not None)
        verdict = f"{target}: {'MISSED' if self.missed else 'met'}" if target else ""
        return f"{self.name:<62}{self.value:>7{self.form}} {interval:<20} {verdict}"


def won(name, share, **target) -> Figure:
    return Figure(name, share.share, share.low, share.high, **target)


def counted(name, count, total, **target) -> Figure:
    return Figure(name, count / total, *wilson_interval(count, total), **target)
