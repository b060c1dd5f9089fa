"""Hangul in matplotlib's plots. Its own font has the Polish letters, and ours stands behind it for the rest."""

from functools import cache
from importlib.metadata import distribution

from matplotlib import font_manager, rcParams

HANGUL_FONT = "NanumGothic"


def add_hangul() -> None:
    """A font that the user has chosen stays first."""
    _register()
    if HANGUL_FONT not in rcParams["font.family"]:
        rcParams["font.family"] = [*rcParams["font.family"], HANGUL_FONT]


@cache
def _register() -> None:
    # Only its files are used. Importing it fails from Python 3.12 on, and would drop the Polish letters.
    package = distribution("koreanize-matplotlib")
    for name in (HANGUL_FONT, f"{HANGUL_FONT}Bold"):
        font_manager.fontManager.addfont(str(package.locate_file(f"koreanize_matplotlib/fonts/{name}.ttf")))
