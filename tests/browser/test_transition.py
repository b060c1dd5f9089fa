"""Transition on a phone, from the set-up screen to each of its two endings."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage, settle
from tests.browser.test_table_fit import OUT_OF_VIEW, PHONE, UNDER_A_BAR

MOST_PRESSES = 400
GETTING_ON = ("continue", "show_key", "judge", "roll", "decline", "pass", "skip")


def play_on_a_phone(page, lang, *, invests):
    """Two people who buy nothing, and either invest and vote for grants, or do neither."""
    stage = Stage(page)
    page.add_style_tag(content=UNDER_A_BAR)
    spec = {"activity": "table", "key": "t", "lang": lang, "players": ["Ala", "민준"], "seed": 4}
    stage.show(spec | {"rules": {"auctions": False, "rounds": 6}})
    page.locator("[name=rule_transition]").check()
    settle(page)
    page.locator("[data-action=start]").click()
    own = ["[data-action=build].tf-primary", "[data-values*=grants]"] if invests else ["[data-values*=dividend]"]
    wanted = [*own, *(f"[data-action={action}]" for action in (*GETTING_ON, "end_turn"))]
    for _ in range(MOST_PRESSES):
        settle(page)
        if page.locator(".tf-results").count():
            break
        assert page.evaluate(OUT_OF_VIEW, [".tf-carbon > :first-child"]) == []
        first = page.evaluate(
            "all => all.find(one => document.querySelector(one))", [f".tf-next {one}" for one in wanted]
        )
        assert first, page.locator(".tf-next").inner_text()
        page.locator(first).first.click()
    assert stage.faults == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize(
    ("lang", "invests", "headline"), [("pl", True, "Budżet węglowy utrzymany"), ("ko", False, "승자가 없어요")]
)
def test_both_endings(new_page, lang, invests, headline):
    page = new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    play_on_a_phone(page, lang, invests=invests)
    expect(page.locator(".tf-hero")).to_contain_text(headline)
    expect(page.locator(".tf-podium")).to_have_count(int(invests))
    expect(page.locator(".tf-carbon-result tbody tr")).to_have_count(2)
