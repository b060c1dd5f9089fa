from xml.etree.ElementTree import fromstring

from transfo.display.markup import button, frozen, h, to_html, with_own_ids

HOSTILE = '"><img src=x onerror=alert(1)> id="a" &amp;'


def test_text_stays_text_in_content_attributes_and_after_an_element():
    html = with_own_ids(to_html(h("p", HOSTILE, h("b", title=HOSTILE), HOSTILE)), "x-")
    parsed = fromstring(html)
    assert (parsed.text, parsed[0].get("title"), parsed[0].tail, len(parsed)) == (HOSTILE, HOSTILE, HOSTILE, 1)


def test_a_cached_drawing_is_not_changed_by_text_that_follows_it():
    for shared in (h("b", "x"), frozen(h("b", "x"))):
        assert to_html(h("p", shared, "one")) == "<p><b>x</b>one</p>"
        assert to_html(h("p", shared)) == "<p><b>x</b></p>"


def test_flags_and_absent_values():
    field = h("input", None, False, checked=True, disabled=False, aria_invalid=False, value=0, name=None)
    assert to_html(field) == '<input checked="" aria-invalid="false" value="0">'


def test_a_button_carries_its_values_as_json():
    assert button("Buy", "buy", square=3).get("data-values") == '{"square": 3}'


def test_ids_and_what_points_at_them_are_renamed_together():
    drawing = h("svg", h("g", id="a"), h("use", href="#a", fill="url(#a)", aria_labelledby="a b"))
    assert with_own_ids(to_html(drawing), "x-") == (
        '<svg><g id="x-a"></g><use href="#x-a" fill="url(#x-a)" aria-labelledby="x-a x-b"></use></svg>'
    )


def test_a_drawing_as_a_file_is_valid_svg():
    parsed = fromstring(to_html(h("svg", frozen(h("text", HOSTILE)), viewBox="0 0 1 1")))
    assert parsed.find("text").text == HOSTILE
