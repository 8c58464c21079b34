"""The four blank cards: which are made, and which are in the deck."""

from handheld import buttons
from handheld.game.house_words import describe
from handheld.widgets import paint
from handheld.widgets.menu import page_menu
from handheld.widgets.page import Page
from primeclimb import house, keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App

# A slot is seven bytes: its state, then its card. These are saved, so they never change.
_BLANK, _ON, _OFF = range(3)
_FIRST_CARD = bytes((house.ACTION, house.THIS_PAWN, 0, 5, house.ALWAYS, 0))  # Add 5.


def run(app: "App") -> None:
    page = Page(app, app.say("menu.house"))
    menu = page_menu(app, page)
    kind = page.paragraph(132, "", paint.GREY)
    text = page.paragraph(150, "")
    saved = (app.journal.get(keys.HOUSE_CARDS) or b"") + bytes(28)
    slots = [saved[at : at + 7] for at in range(0, 28, 7)]
    slots = [slot if slot[0] <= _OFF and house.is_valid(slot[1:]) else bytes(7) for slot in slots]

    def store(state: int, card: bytes) -> None:
        slots[menu.index] = bytes((state,)) + card
        app.journal.put(keys.HOUSE_CARDS, b"".join(slots))

    while True:
        labels, values = _rows(app, slots)
        menu.show(labels, values)
        state, card = slots[menu.index][0], slots[menu.index][1:]
        if text.text:
            app.refresh()  # The cursor answers at once, and the slower words follow.
        kind.show(app.say("card.keeper" if card[0] else "card.action") if state else "")
        text.show(describe(app, card) if state else app.say("house.invent"))
        page.buttons(*(("Ⓐedit", "Ⓧclear", "Ⓑback") if state else ("Ⓐmake", "Ⓑback")))
        press = app.wait()
        if press == buttons.B:
            return
        if press <= buttons.DOWN:
            menu.index = (menu.index + (1 if press == buttons.DOWN else -1)) % 4
        elif press == buttons.A:
            card = card if state else _FIRST_CARD
            app.open("house.edit", card, lambda new: store(slots[menu.index][0] or _ON, new))
        elif state and press <= buttons.RIGHT:
            store(_ON + _OFF - state, card)
        elif state and press == buttons.X:
            if app.open("confirm", app.say("house.clear") + "\n\n" + text.text):
                store(_BLANK, bytes(6))


def _rows(app: "App", slots: list[bytes]) -> tuple[list[str], list[str]]:
    """Only the cards that are on have numbers, the same ones as in a game."""
    labels, values, number = [], [], 0
    for slot in slots:
        if slot[0] == _ON:
            number += 1
            labels.append(app.say("name.house", number))
        else:
            labels.append(app.say("house.resting" if slot[0] else "house.blank"))
        values.append(app.say("name.on" if slot[0] == _ON else "name.off") if slot[0] else "")
    return labels, values
