"""Builds one card from its parts, a row for each."""

from micropython import const

from handheld import buttons
from handheld.game.house_words import describe
from handheld.widgets import paint
from handheld.widgets.menu import page_menu, sideways
from handheld.widgets.page import Page
from primeclimb import house

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from handheld.app import App
    from handheld.widgets.menu import Menu

# Places in a card. Each of these two has its number in the next byte.
_EFFECT = const(2)
_CONDITION = const(4)
_REPEAT_AFTER_MS = const(400)
_REPEAT_EVERY_MS = const(60)


def run(app: "App", original: bytes, store: "Callable[[bytes], None]") -> None:
    """`store` is given the card after each change, once the button is let go, and on A."""
    page = Page(app, app.say("house_part.heading"))
    menu = page_menu(app, page)
    text = page.paragraph(165, describe(app, original), paint.GREEN)
    card = bytearray(original)
    rows = [_row(app, card, part) for part in range(6)]
    while True:
        part = _show(menu, card, rows)
        tens = len(_choices(card, part)) > 10
        page.buttons(*(("Ⓐok", "Ⓨtry") + ("Ⓧten",) * tens + ("Ⓑback",)))
        press = app.wait()
        if press in (buttons.LEFT, buttons.RIGHT) or (tens and press == buttons.X):
            delay = _REPEAT_AFTER_MS
            while delay:
                _change(card, part, sideways(press) or 10)
                for at in range(part, min(part + 2, 6)):
                    rows[at] = _row(app, card, at)
                _show(menu, card, rows)
                app.refresh()  # The row answers at once, and the slower words follow.
                text.show(describe(app, bytes(card)))
                app.refresh()
                delay = _REPEAT_EVERY_MS if tens and _is_held(app, press, delay) else 0
            store(bytes(card))
        elif press <= buttons.DOWN:
            menu.move(press)
        elif press == buttons.Y:
            app.open("house.preview", bytes(card))
        elif press != buttons.X:
            if press == buttons.A:
                store(bytes(card))
            return


def _is_held(app: "App", press: int, milliseconds: int) -> bool:
    """True if the button stays down so long. Unlike `app.wait`, it returns on the release."""
    hardware = app.hardware
    began = hardware.now()
    while not app.hurried() and hardware.held >> press & 1:
        if hardware.since(began) >= milliseconds:
            return True
        hardware.sleep(5)
    return False


def _choices(card: bytearray, part: int) -> "Sequence[int]":
    if part == _EFFECT + 1:
        return house.amounts(card[_EFFECT])
    if part == _CONDITION + 1:
        return house.condition_numbers(card[_CONDITION])
    return range(
        (house.KEEPER, house.EVERY_RIVAL, house.MISS_A_TURN, 0, house.HAS_COLOUR)[part] + 1
    )


def _change(card: bytearray, part: int, way: int) -> None:
    """Step through a part's choices, keeping the card valid."""
    choices = list(_choices(card, part))
    card[part] = choices[(choices.index(card[part]) + way) % len(choices)]
    if part in (_EFFECT, _CONDITION):
        usual = 5 if part == _EFFECT else 50
        numbers = (card[part + 1] or usual, usual, 2, 0)
        card[part + 1] = [number for number in numbers if number in _choices(card, part + 1)][0]


def _row(app: "App", card: bytearray, part: int) -> tuple[str, str]:
    value = card[part]
    if part == _CONDITION + 1 and card[_CONDITION] == house.HAS_COLOUR:
        return app.say("house_part.row6"), app.say(f"house_part.colour{value}")
    is_number = part in (_EFFECT + 1, _CONDITION + 1)
    text = str(value) if is_number else app.say(f"house_part.part{part}_{value}")
    return app.say(f"house_part.row{part}"), text


def _show(menu: "Menu", card: bytearray, rows: list[tuple[str, str]]) -> int:
    """List the parts that offer a choice, and return the one under the cursor."""
    parts = [part for part in range(6) if len(_choices(card, part)) > 1]
    menu.show([rows[part][0] for part in parts], [rows[part][1] for part in parts])
    return parts[menu.index]
