from primeclimb import cards
from primeclimb.game import Game
from primeclimb.rules import BOXED, GENTLE, NO_CARDS, Rules

from .cases import after, play

TO_13 = "roll 1 2, a + 1, a + 2, end"


def test_in_a_quick_game_the_first_pawn_home_wins():
    answer = after([[99, 0], [0, 0]], "roll 2 5, a + 2", variants=["quick"])
    assert (answer["phase"], answer["winner"]) == ("over", 0)


def test_with_no_cards_a_red_number_just_ends_the_turn():
    answer = after([[10, 0], [0, 0]], TO_13, variants=["no-cards"])
    assert (answer["phase"], answer["turn"]) == ("roll", 1)


def test_no_cards_leaves_out_the_house_cards_too():
    assert Rules(NO_CARDS, house=bytes((0, 0, 0, 5, 0, 0))).deck == b""


def test_in_a_gentle_game_pawns_share_a_number():
    answer = after([[9, 12], [12, 0]], TO_13, variants=["gentle"])
    assert answer["pawns"] == [[12, 12], [12, 0]]


def test_a_gentle_deck_has_no_blasts():
    assert sorted(Rules(GENTLE).deck + bytes([cards.BLAST] * 2)) == list(Rules().deck)


def test_in_a_gentle_game_a_card_moves_its_pawn_and_bumps_nobody():
    answer = after([[10, 0], [40, 0]], f"{TO_13}, draw forward", variants=["gentle"])
    assert answer["pawns"] == [[40, 0], [40, 0]]


def test_the_boxed_deck_has_a_shift_in_place_of_one_fifty():
    deck = Rules(BOXED).deck
    assert (len(deck), deck.count(cards.FIFTY), deck.count(cards.SHIFT)) == (24, 1, 1)
    assert play([[10, 0]], f"{TO_13}, draw shift")["refused"] == 4


def test_shift_adds_50_below_50_and_subtracts_it_above():
    assert after([[10, 0]], f"{TO_13}, draw shift", variants=["boxed"])["pawns"] == [[63, 0]]
    assert after([[80, 0]], f"{TO_13}, draw shift", variants=["boxed"])["pawns"] == [[33, 0]]


def test_a_simple_player_starts_on_70():
    assert list(Game(2, Rules(simple=2)).pawns) == [0, 0, 70, 70]


def test_only_the_simple_player_cannot_multiply_or_divide():
    for step in ("a * 2", "a / 2"):
        assert play([[40, 70], [20, 0]], f"roll 2 3, {step}", simple=[0])["refused"] == 1
        assert play([[40, 70], [20, 0]], f"roll 2 3, {step}", simple=[0], turn=1)["refused"] is None


def test_a_simple_player_is_bumped_to_70_from_above_it_and_to_0_from_below():
    answer = after([[80, 58], [82, 61]], "roll 2 3, a + 2, b + 3, end", simple=[1])
    assert answer["pawns"] == [[82, 61], [70, 0]]


def test_the_other_players_are_still_bumped_to_0():
    assert after([[79, 70], [82, 0]], TO_13, simple=[0])["pawns"] == [[82, 70], [0, 0]]


def test_with_a_simple_player_everybody_shares_70_in_peace():
    answer = after([[67, 0], [70, 70], [70, 0]], TO_13, simple=[1])
    assert answer["pawns"] == [[70, 0], [70, 70], [70, 0]]


def test_a_blast_spares_the_pawns_on_70():
    answer = after([[71, 0], [70, 73]], "roll 1 2, blast a", simple=[1], hands=[["blast"], []])
    assert answer["pawns"] == [[71, 0], [70, 70]]


def test_a_cursed_simple_player_is_never_stuck():
    answer = after([[0, 4], [0, 0]], "roll 8 9, b - 8, a - 9, end", simple=[0], cursed=[0])
    assert (answer["pawns"][0], answer["turn"]) == ([0, 0], 1)


def test_an_action_card_may_double_a_simple_players_pawn():
    assert after([[10, 70]], f"{TO_13}, draw fifty", simple=[0])["pawns"] == [[26, 70]]
