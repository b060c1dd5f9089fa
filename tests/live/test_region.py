"""Transition with a phone for each seat, and the region that a class's tables share."""

import re

NAMES = ("Ala", "Bob", "Cez", "Dan", "Ewa", "Fil", "Gus", "Hal")


def investments(*tables):
    return sum(entry.reason == "build" for table in tables for entry in table.game.engine.ledger)


def test_the_final_plays_live_and_each_votes_only_for_their_own_seat(room):
    room.open("transition")
    ala, bob = phones = room.phones(*NAMES[:2])
    room.go_to("play")
    room.play(phones, until=lambda: ala.offered("vote"))
    assert "Vote on the pot" in bob.text and not bob.offered("vote")
    assert "not your move" in bob.refusal("vote", choice="town")
    ala.press("vote", choice="grants")
    room.restart()
    assert not ala.offered("vote") and "Ala : Grants for Investments" in ala.text
    bob.press("vote", choice="grants")
    room.play(phones, until=lambda: all("tf-carbon-result" in phone.html for phone in phones))
    assert any(entry.reason == "grant" for entry in room.table().game.engine.ledger)


def test_the_projector_adds_up_todays_tables_and_this_classs_earlier_lessons(room):
    projector, earlier = room.projector(), 0
    for group in ("2B", "3C"):
        room.open("", group=group, edition="transfo")
        phone = room.phone(f"Ola {group}")
        room.go_to("play")
        room.play([phone], until=lambda: room.table().game and investments(room.table()) > 2)
        earlier = earlier or investments(room.table())
        phone.close()
    room.waited += 7 * 24 * 3600
    room.open("", edition="transfo", rules={"transition": True})
    phones = room.phones(*NAMES)
    room.go_to("play")
    room.wait(2)
    for table, own in zip(room.lesson.seating.tables, (phones[:4], phones[4:]), strict=True):
        room.play(own, until=lambda own=own: any(phone.offered("build") for phone in own))
        next(phone for phone in own if phone.offered("build")).press("build")
        room.play(own, until=lambda table=table: table.game.engine.round > 1)
    room.restart()
    room.wait(2)
    tables = room.lesson.seating.tables
    emitted = [table.game.engine.climate.emitted for table in tables]
    assert f"Whole class {sum(emitted)} / 2,000 t Table 1 {emitted[0]} / 1,000 t Table 2 {emitted[1]}" in projector.text
    assert f"so far: {earlier + investments(*tables)}. A wholly green region takes 200." in projector.text
    assert not re.search("|".join(NAMES), projector.text)
