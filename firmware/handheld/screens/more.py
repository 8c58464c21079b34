"""The title's other choices."""

from handheld.widgets.menu import page_menu
from handheld.widgets.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App

_SCREENS = ("howto", "settings", "house.cards", "selftest", "about")


def run(app: "App") -> None:
    choice: "int | None" = 0
    while choice is not None:
        # Made afresh each time, as the settings may have changed the language.
        menu = page_menu(app, Page(app, app.say("title.more"), "Ⓐok", "Ⓑback"), True)
        menu.row = choice
        menu.show([app.say("menu." + name.split(".")[0]) for name in _SCREENS])
        choice = menu.choose(app)
        if choice is not None:
            app.open(_SCREENS[choice])
