"""The built site as a reader meets it, under a sub-path."""

import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from playwright.sync_api import expect

from transfo.language import LANGUAGES

PHONE = {"width": 390, "height": 780}
RULES_PAGE_LIMIT = 500_000


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.targets = [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.ids += filter(None, [attributes.get("id")])
        self.targets.update(filter(None, [attributes.get("href"), attributes.get("src")]))


def test_no_link_is_broken_or_leaves_the_sub_path(site):
    read = cache(Links)
    waiting, seen, broken = [site.url], {site.url}, []

    def file_at(url):
        path = site.folder / unquote(url.removeprefix(site.url).partition("?")[0])
        return path / "index.html" if path.is_dir() else path

    while waiting:
        here = waiting.pop()
        for target in read(file_at(here)).targets:
            if target.startswith(("https://", "data:")):
                continue
            url, anchor = urldefrag(urljoin(here, target))
            exists = url.startswith(site.url) and file_at(url).is_file()
            if not exists or (anchor and unquote(anchor) not in read(file_at(url)).ids):
                broken.append((here, target))
            elif url.endswith("/") and url not in seen:
                seen.add(url)
                waiting.append(url)
    assert broken == []
    assert {f"{site.url}{lang}/reference/questions/assets/" for lang in LANGUAGES[1:]} <= seen


def test_the_home_page_shows_the_game_and_three_ways_in(site, page):
    page.goto(site.url + "pl/")
    expect(page.locator(".board img")).to_be_in_viewport()
    assert page.locator(".board img").evaluate("image => image.decode().then(() => true)")
    doors = page.locator(".doors a").evaluate_all("links => links.map(link => link.href)")
    assert doors == [site.url + path for path in ("pl/play/", "pl/teachers/", "pl/rules/transfo/")]


def test_on_a_phone_a_rule_is_one_tap_away_and_keeps_its_place_in_another_language(site, new_page):
    page = new_page(viewport=PHONE, service_workers="block")
    page.goto(site.url + "pl/rules/transfo/")
    page.locator(".finder a", has_text="Areszt").click()
    expect(page.locator("#t10")).to_be_in_viewport()
    page.locator(".languages a", has_text="한국어").click()
    expect(page).to_have_url(site.url + "ko/rules/transfo/#t10")
    expect(page.locator("#t10")).to_be_in_viewport()
    page.locator(".languages a", has_text="English").click()
    expect(page).to_have_url(site.url + "rules/transfo/#t10")


@pytest.mark.parametrize("anchor", ["", "#t2"])
def test_another_language_opens_where_the_reader_had_scrolled_to(site, new_page, anchor):
    page = new_page(viewport=PHONE, service_workers="block")
    page.goto(site.url + "pl/rules/transfo/" + anchor)
    page.locator("#t14").evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 150)")
    for name, folder in (("한국어", "ko/"), ("English", "")):
        button = page.locator(".languages a", has_text=name)
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        page.wait_for_url(f"{site.url}{folder}rules/transfo/{anchor}")
        page.wait_for_timeout(300)
        assert page.locator("#t14").bounding_box()["y"] == pytest.approx(150, abs=40)


@pytest.mark.parametrize("path", ["typo", "pl/rules/typo/deeper/"])
def test_the_page_for_a_wrong_address_leads_home_in_each_language(site, new_page, axe, path):
    page = new_page(viewport=PHONE, service_workers="block")
    page.goto(site.url + path)
    for link, lang in zip(page.get_by_role("link").all(), LANGUAGES, strict=True):
        expect(link).to_have_attribute("href", site.page_url(lang))
    axe(page)
    page.faults.clear()


@pytest.mark.parametrize("path", ["pl/rules/transfo/", "ko/rules/classic/"])
def test_a_rules_page_is_light_and_loads_no_python(site, new_page, path):
    page = new_page(viewport=PHONE, service_workers="block")
    responses = []
    page.context.on("response", lambda response: responses.append(response.url))
    page.goto(site.url + path, wait_until="networkidle")
    files = [site.folder / urldefrag(url).url.removeprefix(site.url) for url in responses]
    files = [file / "index.html" if file.is_dir() else file for file in files if file.suffix != ".woff2"]
    assert [file.name for file in files if "pyodide" in file.name or file.suffix in (".whl", ".wasm", ".zip")] == []
    assert sum(file.stat().st_size for file in files) < RULES_PAGE_LIMIT


SEARCHES = {
    "": {"auctions": "rules/transfo/#t5", "slaski": "reference/silesia/", "경매": "reference/glossary/#auction"},
    "pl/": {"czynszem": "rules/transfo/#t6", "slaski": "reference/silesia/", "„ŁAŹNIĘ”": "reference/silesia/"},
    "ko/": {
        "감옥은": "rules/transfo/#t10",
        "경매": "rules/transfo/#t5",
        "비용": "reference/glossary/#opportunity-cost",
    },
}


@pytest.mark.parametrize("folder", SEARCHES)
def test_search_finds_words_whatever_their_ending_or_diacritics(site, page, folder):
    page.goto(site.url + folder + "rules/")
    field, results = page.locator(".md-search__input"), page.locator(".md-search-result__link")
    for query, found in SEARCHES[folder].items():
        field.fill(query)
        expect(results.and_(page.locator(f'[href^="{site.url}{folder}{found}"]')).first).to_be_attached()
        field.fill("qqq*:^~")
        expect(results).to_have_count(0)


ASKED_AT_THE_TABLE = {
    "": {"how do I get out of jail": "t10", "can't pay": "t14", "rent": "t6"},
    "pl/": {"jak wyjść z aresztu": "t10", "nie mam pieniędzy na czynsz": "t14", "aukcja": "t5", "czynsz": "t6"},
    "ko/": {"감옥에서 나오는 법": "t10", "돈이 부족할 때": "t14", "통행료": "t6", "무승부": "t16"},
}


@pytest.mark.parametrize("folder", ASKED_AT_THE_TABLE)
def test_a_question_in_everyday_words_finds_its_rule_first(site, page, folder):
    page.goto(site.url + folder + "rules/")
    for query, rule in ASKED_AT_THE_TABLE[folder].items():
        page.locator(".md-search__input").fill(query)
        best = page.locator(f".md-search-result__item:has([href*='{folder}rules/transfo/']) > a[href*='#']")
        expect(best).to_have_attribute("href", re.compile(f"#{rule}$"))
        expect(page.locator(".md-search-result__link").first).to_have_attribute("href", re.compile("/rules/"))


QUESTIONS = {
    "": {
        "How many people can play?": "t1",
        "when does the game end": "t16",
        "who goes first": "t1",
        "I am broke": "t14",
    },
    "pl/": {"ilu graczy": "t1", "jak wygrać": "t16", "Ile osób może grać?": "t1", "kto płaci czynsz": "t6"},
    "ko/": {
        "누가 이겨요": "t16",
        "몇 명": "t1",
        "언제 끝나요?": "t16",
        "몇 명이서 해요": "t1",
        "경매는 누가 해요": "t5",
    },
}


@pytest.mark.parametrize("folder", QUESTIONS)
def test_a_question_of_common_words_finds_its_rule_first(site, page, folder):
    page.goto(site.url + folder + "rules/")
    field, first = page.locator(".md-search__input"), page.locator(".md-search-result__item:first-child > a")
    for query, rule in QUESTIONS[folder].items():
        field.fill(query)
        expect(first.last).to_have_attribute("href", re.compile(f"/rules/transfo/#{rule}$"))
        field.fill("qqq")
        expect(first).to_have_count(0)


def test_an_answer_is_folded_away_until_asked_for(site, page):
    page.goto(site.url + "ko/reference/questions/assets/")
    fold = page.locator(".asked details").first
    expect(fold.locator("p").first).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("p").first).to_be_visible()


@pytest.mark.parametrize(
    ("path", "on_phone", "scheme"),
    [
        ("", False, "light"),
        ("pl/rules/transfo/", True, "light"),
        ("ko/rules/", False, "dark"),
        ("reference/korea/", False, "light"),
        ("ko/reference/glossary/", True, "light"),
        ("pl/reference/questions/assets/", True, "dark"),
        ("teachers/board/", True, "light"),
    ],
)
def test_each_kind_of_page_is_accessible_and_fits_the_screen(site, new_page, axe, path, on_phone, scheme):
    page = new_page(color_scheme=scheme, service_workers="block", **({"viewport": PHONE} if on_phone else {}))
    page.goto(site.url + path)
    page.evaluate("document.querySelectorAll('article details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    axe(page)
