"""Two dice for the table, with no set-up."""

from handheld import buttons, lights
from handheld.widgets import paint
from handheld.widgets.die import Die
from handheld.widgets.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    page = Page(app, app.say("companion.dice"), "Ⓐroll", "Ⓑback", "Ⓧcheck", "Ⓨwho_first")
    dice = [Die(app.width // 2 + x, y) for y in (84, 156) for x in (-40, 40)]
    for die in dice:
        page.append(die)
    dice[2].hidden = dice[3].hidden = True
    message = page.paragraph(198, "", paint.GOLD)
    roll: tuple[int, ...] = ()

    def draw(faces: tuple[int, ...]) -> None:
        for at, die in enumerate(dice):
            paint.set_hidden(die, at >= len(faces))
            if at < len(faces):
                die.face.show(faces[at])

    while True:
        press = app.wait()
        if press == buttons.B:
            lights.show_dice(app, ())
            return
        if press == buttons.A:
            roll = (app.chance.die(), app.chance.die())
            message.show("")
            lights.tumble(app, roll, draw)
            if roll[0] == roll[1]:
                draw(roll * 2)
                message.show(app.say("move.double"))
        elif press == buttons.X:
            app.open("companion.check", roll)
        elif press == buttons.Y:
            app.open("companion.who_first")
            lights.show_dice(app, roll)
