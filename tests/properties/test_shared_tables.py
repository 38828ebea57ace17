"""Shared tables, through lost saves, reloads, a forgetful relay and seats that move."""

import random

import pytest

from tests.widgets.together.meeting import Device, finish_alike, gather

NAMES = ("Ann", "Bob", "Cy", "Di")


def seeded(quick, *cases):
    """The first few run every time."""
    slow = [pytest.param(*case, marks=pytest.mark.slow) for case in cases[quick:]]
    return pytest.mark.parametrize(("people", "seed"), [*cases[:quick], *slow])


class Evening:
    """Some people at a table, each with a browser whose storage may fill up."""

    def __init__(self, people, seed):
        self.luck = random.Random(seed)
        self.office, *self.devices = gather(NAMES[:people], seed=seed)
        self.people = [device.post["who"] for device in self.devices]
        self.disks = {}  # what a browser had stored when its storage filled

    def play(self, seat):
        """Make a move, or ask for or answer something."""
        device = self.devices[seat]
        device.random, roll = self.luck, self.luck.random()
        if device.offers("my-seat"):
            device.press("my-seat", self.people[seat])
        elif device.offers("agree"):
            device.press("agree" if roll < 0.8 else "decline")
        elif roll < 0.04 and device.stage in ("play", "wait"):
            device.do("undo")
        elif device.can_move and device.stage != "over":
            device.move()
        self.office.collect(device)

    def mishap(self, seat):
        device, office = self.devices[seat], self.office
        match self.luck.choice(["fill", "fill", "reload", "reload", "drop", "forget", "move"]):
            case "fill":
                self.disks.setdefault(device, dict(device.stored))
            case "reload":
                office.hang_up(device)
                stored = self.disks.pop(device, device.stored)
                self.devices[seat] = Device(device.post["key"], stored)
            case "drop":
                office.hang_up(device)
            case "forget":
                office.forget()
            case "move" if all(each.stage for each in self.devices) and not self.disks:
                self.devices[seat] = Device(device.post["key"])
                self.calm_down()

    def calm_down(self):
        """Everyone connects, and whoever needs their seat back is given it."""
        for device in self.devices:
            self.office.connect(device)
        self.office.settle()
        for device, who in zip(self.devices, self.people, strict=True):
            if device.offers("my-seat"):
                device.press("my-seat", who)
                self.office.settle()
                self.luck.choice([it for it in self.devices if it.stage]).press("agree")
                self.office.settle()


@seeded(1, (2, 1), (2, 2), (3, 3), (4, 4))
def test_every_device_finishes_the_same_game(people, seed):
    evening = Evening(people, seed)
    luck, office = evening.luck, evening.office
    for _ in range(60 * people):
        seat, roll = luck.randrange(people), luck.random()
        if roll < 0.15:
            evening.mishap(seat)
        elif roll < 0.4 and evening.devices[seat] not in office.calls:
            office.connect(evening.devices[seat])
        else:
            evening.play(seat)
        for device in list(office.calls):
            for _ in range(luck.randrange(3)):
                office.step(device)
    evening.calm_down()
    finish_alike(office, *evening.devices)


class Rights:
    """Who may see what, worked out from the taps alone."""

    def __init__(self, devices):
        self.seats = {device: seat for seat, device in enumerate(devices)}
        self.everyone = set(self.seats.values())
        self.shown = set()  # (owner, watcher)
        self.wishes = {}  # to play face up: by asker, all who have agreed

    def note(self, device, action, value, question):
        seat = self.seats.get(device)
        asker = next((n for n, name in enumerate(NAMES) if f"{name} asks" in question), None)
        if action == "show":
            self.shown.add((seat, int(value)))
        elif action == "hide" and device.post["ready"]:
            self.shown.discard((seat, int(value)))
        elif action == "face-up":
            self.wishes[seat] = {seat}
        elif action == "agree" and "to see your cards" in question:
            self.shown.add((seat, asker))
        elif action == "agree" and "asks to play with" in question:
            self.wishes[asker].add(seat)
            if self.wishes[asker] == self.everyone:
                self.shown |= {(one, other) for one in self.everyone for other in self.everyone}

    def check(self, device):
        if device not in self.seats or not device.table["saved"]:
            assert not device.face_up or "Looking for the table" in device.text
            return
        seat, game = self.seats[device], device.sitting.game
        assert device.sitting.people == [seat]
        for owner in self.everyone - {seat} if game.phase in ("discard", "cut", "play") else ():
            allowed = (owner, seat) in self.shown and device.post["ready"]
            hidden = (*game.discards[owner], *(() if allowed else game.hand(owner)))
            assert not set(map(str, hidden)) & set(device.face_up), device.text


ASIDES = ("screen", "show", "hide", "see", "face-up", "withdraw", "undo", "away", "story", "hint")


@seeded(1, (3, 1), *((people, seed) for people in (2, 3, 4) for seed in (2, 3)))
def test_no_taps_draw_a_card_for_someone_with_no_right_to_it(people, seed):
    luck = random.Random(seed)
    office, *devices = gather(NAMES[:people], seed=seed)
    rights, seen = Rights(devices), False
    key = devices[0].post["key"]
    stranger = office.connect(Device(key))
    for _ in range(70 * people):
        device, roll = luck.choice([*devices, stranger]), luck.random()
        wanted = [it for it in device.find("data-do") if "disabled" not in it]
        answers = [it for it in wanted if it["data-do"] in ("agree", "decline")]
        if "Another browser" in device.text:
            wanted = device.buttons("decline")
        elif answers and roll < 0.7:
            wanted = [*answers, *device.buttons("agree") * 2]
        else:
            wanted = [it for it in wanted if it["data-do"] in ASIDES or "data-move" in it]
            wanted += [it for it in wanted if it.get("data-value") == "teach"] * 3
        if device not in office.calls and roll < 0.3:
            office.connect(device)
        elif roll > 0.96:
            office.hang_up(device.reload())
        elif device.find("data-then"):
            device.move()
        elif wanted and device.stage != "over":
            button, question = luck.choice(wanted), device.text
            if not device.tap(button).refused:
                rights.note(device, button["data-do"], button.get("data-value"), question)
        if not device.post:  # it has gone to the list of tables
            assert not device.stage
            office.connect(device.do("resume", key))
        office.settle()
        for each in (*devices, stranger):
            rights.check(each)
        seen = seen or any(each.offers("point") for each in devices)
    assert seen, "no hand was ever shown, so the walk proves little"
