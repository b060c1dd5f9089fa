"""The address and the QR code by which students come in, and what to try when they cannot."""

from collections.abc import Sequence

from transfo.display.choices import switch
from transfo.display.markup import Child, Element, button, h
from transfo.display.qr import qr_code
from transfo.language import Message, Translator

SERVER_GONE = Message("The class server is not answering. Start it again, and this page will carry on by itself.")


def no_network(t: Translator) -> str:
    return t("This computer is on no network. Connect it to the one that students use.")


def way_in(t: Translator, origin: str, code: str, heading: Child, *notes: Child) -> Element:
    if not origin:
        return h("p", no_network(t), cls="tf-notice")
    words = [
        heading,
        h("p", t("Scan the code, or type this into the browser's address bar:")),
        h("p", f"{origin}/", h("mark", code), cls="tf-desk-address"),
        h("p", t("Class code: {code}", code=code)),
        notes,
    ]
    picture = qr_code(f"{origin}/{code}", t("The link as a QR code"))
    return h("div", h("div", words, cls="tf-stack"), picture, cls="tf-desk-joining")


def chosen_origin(origins: Sequence[str], wanted: str) -> str:
    return wanted if wanted in origins else next(iter(origins), "")


def joining_help(t: Translator, origins: Sequence[str], origin: str, new_code: str) -> Element:
    """Sends `origin` and `change-code`. `new_code` says what the latter does."""
    others: Child = [
        h("p", t("This computer has several addresses. Try another:")),
        switch(t("Addresses"), "origin", {each: each for each in origins}, origin),
    ]
    advice = t(
        "Students must be on the same network as this computer. If it asks whether Python may accept connections, "
        "allow it. Some school networks keep devices apart: then use a hotspot, or the published site and files."
    )
    code = h("div", h("p", new_code), button(t("New code"), "change-code"), cls="tf-row")
    body = [h("p", advice), others if len(origins) > 1 else None, code]
    return h("details", h("summary", t("If students cannot get in")), h("div", body, cls="tf-stack"))


def projector_link(t: Translator, address: str) -> Element:
    label = t("Open the projector's window")
    return h(
        "a", label, " ↗", href=address, target="_blank", rel="noopener noreferrer", cls="tf-button tf-projector-link"
    )
