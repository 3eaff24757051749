"""Each reason that a Makao hint gives is true, as the game itself shows."""

import random
from collections import Counter

import cardwright
from cardwright import Game, suggest
from cardwright.bots import search
from cardwright.moves import Play
from cardwright.testing.attempts import choose, is_offered, sets_to_try
from cardwright.testing.random_game import random_game

MAKAO = [name for name, ruleset in cardwright.RULESETS.items() if ruleset.game == "makao"]
HINTS = 5000


class Moment:
    """A hint, with the seat's view before and after following it."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.before = game.view(seat, history=False)
        hint = suggest(self.before)
        self.move, self.reason, self.values = hint.move, hint.reason, hint.values
        self.then = game.copy()
        self.events = self.then.apply(seat, self.move)
        self.after = self.then.view(seat, history=False)
        plays = [move for move in self.before.legal_moves if isinstance(move, Play)]
        self.playable = {play.cards[0] for play in plays}

    def number(self, name):
        return int(self.values[name])

    def rules_about(self, card, topic="card"):
        return [rule for rule in self.game.describe() if rule.topic == topic and card in rule.cards]

    def cost(self, card):
        return int(self.rules_about(card, "scoring")[0].values["points"])

    def rival_has_one_card(self):
        return any(s.card_count == 1 for n, s in enumerate(self.before.seats) if n != self.seat)

    def holds_as_said(self):
        held = sum(card.suit == self.values["suit"] for card in self.after.hand)
        return held == self.number("count") > 0

    def first_out(self, game, rng):
        """The next seat to go out, if this seat follows its hints and the others play anyhow."""
        game = game.copy()
        while game.to_act:
            seat = game.to_act[0]
            own = seat == self.seat
            move = suggest(game.view(seat, history=False)).move if own else None
            turns = [listed for listed in game.legal_moves(seat) if listed.takes_turn]
            for event in game.apply(seat, move or rng.choice(turns)):
                if event.kind == "went_out":
                    return event.seat
        return None


def attacks_as_said(m):
    table, victim = m.after.table, m.number("seat")
    if table.pending == "attack":
        return m.after.to_act == (victim,) and table.amount == m.number("count")
    return any(event.kind == "drew" and event.seat == victim for event in m.events)


def can_be_forced(game, seat, moves, harm):
    """Whether the rivals can do the seat this harm within so many moves, whatever it does."""
    mover = game.to_act[0]
    view = game.view(mover, history=False)
    sets = [found for n in range(20) for found in sets_to_try(view, random.Random(n))]
    tries = [*(move for move in view.legal_moves if move.takes_turn), *sets]
    tries = dict.fromkeys(move for move in tries if is_offered(view, move))
    found = (leads_to(harm, game, seat, move, moves) for move in tries)
    return all(found) if mover == seat else any(found)


def leads_to(harm, game, seat, move, moves):
    game = game.copy()
    for event in game.apply(game.to_act[0], move):
        if event.kind == "went_out":
            return harm(game, event.seat)
    return moves > 1 and can_be_forced(game, seat, moves - 1, harm)


def usual_move_leads_to(harm, m):
    return any(leads_to(harm, m.game, m.seat, m.values["usual"], moves) for moves in range(1, 6))


TRUE_WHEN = {
    "CALL_MAKAO": lambda m: len(m.before.hand) == 1 and m.after.table.seats[m.seat].called,
    "CATCH_SILENT": lambda m: (
        m.before.seats[m.number("seat")].card_count == 1
        and not m.before.table.seats[m.number("seat")].called
    ),
    "NOTHING_FITS": lambda m: not m.playable,
    "NO_ANSWER": lambda m: not m.playable and m.before.table.pending in ("attack", "skip"),
    "GO_OUT": lambda m: not m.after.hand,
    "RUN_OUT": lambda m: all(m.first_out(m.then, random.Random(n)) == m.seat for n in range(5)),
    "BLOCK_RIVAL": lambda m: usual_move_leads_to(lambda _, out: out != m.seat, m),
    "STAY_IN": lambda m: usual_move_leads_to(
        lambda game, _: game.phase == "over" and m.seat not in game.score().winners, m
    ),
    "SHUT_OUT": lambda m: m.rival_has_one_card() and m.values["usual"] != str(m.move),
    "HOLD_BACK": lambda m: m.playable and not isinstance(m.move, Play) and m.rival_has_one_card(),
    "PASS_IT_ON": lambda m: (
        m.before.table.pending in ("attack", "skip")
        and len(m.after.hand) < len(m.before.hand)
        and (m.after.to_act != (m.seat,) or m.after.table.pending == "none")
    ),
    "ATTACK_NEXT": attacks_as_said,
    "SHED_SET": lambda m: len(m.move.cards) == m.number("count") > 1,
    "DEMAND_RANK": lambda m: m.move.demand.rank == m.values["rank"],
    "DEMAND_SUIT": lambda m: m.move.demand.suit == m.values["suit"] and m.holds_as_said(),
    "GAIN_TURN": lambda m: (
        m.after.to_act == (m.seat,)
        or m.after.table.pending in ("skip", "fours")
        or any(event.kind == "turn_missed" for event in m.events)
    ),
    "SHED_POINTS": lambda m: (
        m.cost(m.move.cards[0]) == m.number("points") == max(map(m.cost, m.playable))
        and any(seat.card_count <= 2 for n, seat in enumerate(m.before.seats) if n != m.seat)
    ),
    "THIN_STOCK": lambda m: (
        not m.rules_about(m.move.cards[0])
        and m.before.table.stock_count + m.before.table.discard_count
        < 28 * m.before.table.options.decks
    ),
    "SAVE_ANSWERS": lambda m: (
        not m.rules_about(m.move.cards[0])
        and m.rules_about(m.values["card"])
        and m.values["card"] in m.playable & set(m.after.hand)
    ),
    "KEEP_SUIT": lambda m: m.after.table.face.suit == m.values["suit"] and m.holds_as_said(),
    "ONLY_CARD": lambda m: m.playable == set(m.move.cards),
    "SHED_CARD": lambda m: len(m.after.hand) == len(m.before.hand) - 1,
}


def test_thousands_of_hints_say_only_what_is_true():
    rng, given = random.Random("hints"), Counter()
    while given.total() < HINTS:
        game, options = random_game(rng.choice(MAKAO), rng)
        game.deal()
        for _ in range(80):
            if not game.to_act:
                break
            seats = [seat for seat in range(game.players) if game.legal_moves(seat)]
            moment = Moment(game, rng.choice(seats))
            assert TRUE_WHEN[moment.reason](moment), (options, moment.move, moment.before)
            given[moment.reason] += 1
            game.apply(*(choose(game, rng) if rng.random() < 0.1 else (moment.seat, moment.move)))
    assert given.keys() >= TRUE_WHEN.keys() - {"STAY_IN"}  # which is too rare to count on


def test_search_names_both_moves_and_an_outcome_when_it_leaves_the_rules_of_thumb(monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS_PER_MOVE", 20)
    aims = Counter()
    for seed in range(4):
        game = cardwright.new_game("makao-plawno", seed=seed, players=3)
        game.deal()
        while game.to_act:
            view = game.view(game.to_act[0])
            found, usual = suggest(view, "search"), suggest(view)
            if found.move == usual.move:
                assert found.explanation == usual.explanation
            elif aim := found.values.get("aim"):
                assert found.values.items() >= {
                    ("move", str(found.move)),
                    ("usual", str(usual.move)),
                }
                aims[aim] += 1
            game.apply(view.seat, usual.move)
    assert len(aims) >= 4
