from playwright.sync_api import expect

from tests.browser.stage import settle


def test_unmoved_sliders_follow_the_country_and_going_back_keeps_it(page, show):
    for step in ("predict", "plan"):
        show({"activity": "lesson", "lesson": "energy", "step": step, "lang": "pl"})
    page.locator("[data-action=predict]").first.click()
    country, solar, nuclear = (page.locator(f"[name={name}]") for name in ("country", "solar", "nuclear"))
    solar.press("End")
    settle(page)
    country.select_option(label="Korea Południowa")
    expect(nuclear).to_have_value("0.2")
    expect(solar).to_have_value("1")
    settle(page)
    page.locator("[data-action=reset]").click()
    expect(solar).to_have_value("0.05")
    expect(country).to_have_value("1")
