"""`write` saves games of the rulesets given, and `read` opens them. Both say what they hold."""

import json
import sys

import cardwright

MOVES_BETWEEN_SNAPSHOTS = 23


def step(game):
    """Deal, or make a move that needs no bot, since bots differ between releases."""
    if not game.to_act:
        return game.deal()
    view = game.view(game.to_act[0])
    if view.pass_count:
        return game.apply(view.seat, f"pass {' '.join(view.hand[: view.pass_count])}")
    return game.apply(view.seat, view.legal_moves[view.turn % len(view.legal_moves)])


def contents(snapshot):
    """Each seat's hand, total and legal moves: now, and after each of the next few changes."""
    game, seen = cardwright.load_game(snapshot), []
    for _ in range(8):
        for view in map(game.view, range(game.players)):
            moves = [str(move) for move in view.legal_moves]
            seen.append([view.hand, view.seats[view.seat].total, len(view.history), moves])
        if game.phase != cardwright.Phase.OVER:
            step(game)
    return seen


def checked(record):
    [game] = cardwright.check_record(record)
    return [game.ruleset, game.score.totals, game.verified_deals]


def write(rulesets):
    snapshots, records = [], []
    for ruleset in rulesets:
        game, moves = cardwright.new_game(ruleset, seed=5, max_hands=2), 0
        while game.phase != cardwright.Phase.OVER:
            if moves % MOVES_BETWEEN_SNAPSHOTS == 0:
                snapshots.append(game.dump().hex())
            if game.to_act:
                game.apply(game.to_act[0], cardwright.suggest(game.view(game.to_act[0])).move)
            else:
                game.deal()
            moves += 1
            if not game.to_act:
                snapshots.append(game.dump().hex())
                records.append(json.dumps(game.record()))
    return read({"snapshots": snapshots, "records": records})


def read(saved):
    return saved | {
        "contents": [contents(bytes.fromhex(text)) for text in saved["snapshots"]],
        "checked": [checked(record) for record in saved["records"]],
    }


print(json.dumps({"write": write, "read": read}[sys.argv[1]](json.load(sys.stdin))))
