"""Leads from the list of house cards to the card maker and its preview.

It calls them in turn: opening one inside another would overflow CircuitPython 9's stack.
"""

from handheld import buttons
from handheld.game.house_words import describe
from handheld.screens.house import listing
from handheld.screens.house.slots import BLANK, Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    slots = Slots(app.journal)
    while True:
        app.screen = "house.cards"
        press = listing.run(app, slots)
        if press == buttons.B:
            return
        if press == buttons.X:
            from handheld.screens import confirm

            app.screen = "confirm"
            if confirm.run(app, app.say("house.clear") + "\n\n" + describe(app, slots.card())):
                slots.store(BLANK, bytes(6))
            continue
        from handheld.screens.house import edit

        row = 0
        while row >= 0:
            app.screen = "house.edit"
            row = edit.run(app, slots, row)
            if row >= 0:
                from handheld.screens.house import preview

                app.screen = "house.preview"
                preview.run(app, slots.card())
