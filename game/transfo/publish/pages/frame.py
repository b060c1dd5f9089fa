"""What the theme's templates need around every page."""

from pathlib import Path

from transfo.language import CONVENTIONS, LANGUAGES, Translator, translator
from transfo.language.conventions import site_folder


def frame(t: Translator, site: Path) -> dict[str, object]:
    def everywhere(pattern: str) -> list[str]:
        return sorted(path.relative_to(site).as_posix() for path in site.glob(f"assets/everywhere/{pattern}"))

    return {
        "lang": t.lang,
        "folder": site_folder(t.lang),
        "languages": [_language(translator(lang)) for lang in LANGUAGES],
        "scripts": everywhere("*.js"),
        "styles": everywhere("*.css"),
        "description": t("A board game and a course on finance and the green transformation."),
        "larger": t("Larger text"),
        "credits": t("Credits and licences"),
        "privacy": t("No accounts, no tracking."),
        "keep": t("Keep on this device"),
        "keeping": _keeping(t),
    }


def _keeping(t: Translator) -> dict[str, str]:
    """By the states of `web/scripts/keep-button.js`."""
    return {
        "keeping": t("Downloading, about 10 MB. Leave this page open."),
        "whole": t(
            "Kept. The game, the lessons and the rules open here with no network, in every language. Notebooks and "
            "files to download still need one. A browser may remove a copy that is not used for a week."
        ),
        "network": t("Not everything arrived. Check the connection and press again."),
        "full": t("There is no room for the copy. Free some space on this device and press again."),
        "insecure": t(
            "No copy can be kept from this address, because it does not begin with https. Pages need the network to "
            "open."
        ),
        "browser": t("This browser does not allow a copy. If this is a private window, try an ordinary one."),
    }


def _language(t: Translator) -> dict[str, str]:
    return {
        "lang": t.lang,
        "name": CONVENTIONS[t.lang].name,
        "folder": site_folder(t.lang),
        "not_found": t("There is no page at this address. Check it for a typing mistake, or go back."),
        "home": t("Go to the home page"),
    }
