"""The rules of Makao in words, worked out from the powers that the hand plays by."""

from collections.abc import Callable, Iterable, Iterator

from cardwright.cards import JOKER, RANKS, Card, Cards, in_order
from cardwright.explanations import Explanation, Rule, Sentence, Topic
from cardwright.makao.options import MakaoOptions
from cardwright.makao.powers import EVERY_RANK, Effect, Parry, Power, Powers, Variant
from cardwright.makao.variants import ANY_ATTACK, POINTS
from cardwright.moves import ANY_CARD

AIM_PLACES = Sentence(
    "MAKAO_AIM_PLACES", "Get rid of your cards. Play goes on until only one seat has any."
)
AIM_SCORED = Sentence(
    "MAKAO_AIM_SCORED",
    "Get rid of your cards: the first seat out ends the hand. "
    "The game ends when a total reaches {target}, and the lowest total wins.",
)

DEAL = Sentence("MAKAO_DEAL", "Each seat is dealt {count:# card}, from {decks:# pack}.")
LEFT_OUT = Sentence("MAKAO_LEFT_OUT", "The pack has no {ranks:ranks}.")
OPEN_HANDS = Sentence("MAKAO_OPEN_HANDS", "Everyone sees every hand.")
TURN = Sentence("MAKAO_TURN", "Play a card of the same rank or suit as the last, or draw one.")
PLAY_DRAWN = Sentence("MAKAO_PLAY_DRAWN", "If the one card that you draw fits, you may play it.")
NO_SETS = Sentence("MAKAO_NO_SETS", "Cards are played one at a time.")
SETS = Sentence("MAKAO_SETS", "{ranks:ranks} may be played in sets of one rank.")
ANY_SETS = Sentence("MAKAO_ANY_SETS", "Cards of any one rank may be played together.")
ATTACKS = Sentence(
    "MAKAO_ATTACKS", "Under attack, answer to pass it on, or draw all its cards and lose your turn."
)
CALL = Sentence(
    "MAKAO_CALL", 'With one card left, call "Makao!", or draw {count:# card} if you are caught.'
)

NO_POINTS = Sentence("MAKAO_NO_POINTS", "There are no points: the sooner out, the better placed.")
CARD_POINTS = Sentence("MAKAO_CARD_POINTS", "Costs {points:# point} if it is left in your hand.")

ATTACK = Sentence("MAKAO_ATTACK", "Attacks the next seat for {count:# card}.")
ATTACK_BACK = Sentence("MAKAO_ATTACK_BACK", "Attacks the previous seat for {count:# card}.")
ANSWER = Sentence("MAKAO_ANSWER", "Answers an attack of {rank:ranks}, and adds {count:# card}.")
ANSWER_ANY = Sentence("MAKAO_ANSWER_ANY", "Answers any attack, and adds {count:# card}.")
ANSWER_SUIT = Sentence("MAKAO_ANSWER_SUIT", "Also answers any attack on a card of its own suit.")
PASS_ON = Sentence("MAKAO_PASS_ON", "Passes on an attack of {rank:ranks}, and adds nothing.")
PARRIES = {
    Parry.CANCEL: Sentence("MAKAO_CANCEL", "Ends an attack, and nobody draws."),
    Parry.REVERSE: Sentence("MAKAO_TURN_BACK", "Turns an attack back, and play with it."),
    Parry.AIM: Sentence("MAKAO_AIM_ATTACK", "Sends an attack to the seat that you choose."),
    Parry.PASS_OVER: Sentence("MAKAO_PASS_OVER", "Sends an attack past the next seat."),
}
PARRY_ONLY = Sentence("MAKAO_PARRY_ONLY", "Answers only an attack of {rank:ranks}.")
EFFECTS = {
    Effect.SKIP: Sentence(
        "MAKAO_SKIP", "The next seat adds another, or misses a turn for each one played."
    ),
    Effect.REVERSE: Sentence("MAKAO_REVERSE", "Reverses the direction of play."),
    Effect.PLAY_AGAIN: Sentence("MAKAO_PLAY_AGAIN", "Gives you another turn."),
    Effect.CHAIN: Sentence(
        "MAKAO_CHAIN",
        "Follow it with a card of its rank or suit, or draw one. "
        "It counts as a call, but you cannot go out on it.",
    ),
    Effect.ROUND_OF_FOURS: Sentence(
        "MAKAO_ROUND_OF_FOURS",
        "Each seat may add more. Whoever played the last then has a turn for each one played.",
    ),
}
WILD = Sentence("MAKAO_WILD", "Is wild: it fits any card, and any suit demanded.")
KEEPS_FACE = Sentence("MAKAO_KEEPS_FACE", "Leaves the card to match, and any demand, as they were.")
STAND_IN = Sentence("MAKAO_STAND_IN", "Stands for any card that you name.")
FREE = Sentence(
    "MAKAO_FREE", "With nothing pending or demanded, it fits any card, and any card fits on it."
)
FITS_ON = Sentence("MAKAO_FITS_ON", "Fits on {rank:ranks}, whatever is demanded.")
DEMAND_SUIT = Sentence("MAKAO_DEMAND_SUIT", "May demand a suit, and fits any suit demanded.")
DEMAND_OTHER_SUIT = Sentence(
    "MAKAO_DEMAND_OTHER_SUIT", "May demand a suit other than its own, and fits any suit demanded."
)
DEMAND_RANK = Sentence(
    "MAKAO_DEMAND_RANK",
    "May demand a rank from {low:rank} to {high:rank} of the next seat, "
    "and fits any rank demanded.",
)
DEMAND_ROUND = Sentence(
    "MAKAO_DEMAND_ROUND",
    "May demand a rank from {low:rank} to {high:rank} of every seat for one round, you last, "
    "and fits any rank demanded.",
)
DEMAND_NOT = Sentence("MAKAO_DEMAND_NOT", "May not demand {ranks:ranks}.")
DRAW_UNTIL = Sentence(
    "MAKAO_DRAW_UNTIL", "A seat that draws under its demand draws until that rank comes."
)
DEMAND_ANY = Sentence("MAKAO_DEMAND_ANY", "May instead let any card be played on it.")


def describe(powers: Powers, options: MakaoOptions, pack: Cards, hand_size: int) -> Iterator[Rule]:
    variant = powers.variant
    aim = AIM_SCORED(target=options.target_score) if variant.scored else AIM_PLACES()
    yield Rule(Topic.AIM, (), *aim)
    yield DEAL.rule(Topic.PLAY, count=hand_size, decks=options.decks)
    if left_out := tuple(rank for rank in RANKS if all(card.rank != rank for card in pack)):
        yield LEFT_OUT.rule(Topic.PLAY, ranks=left_out)
    yield from (Rule(Topic.PLAY, (), *rule) for rule in _play(variant, options))
    if variant.scored:
        yield from _about(pack, Topic.SCORING, lambda card: [CARD_POINTS(points=POINTS[card])])
    else:
        yield NO_POINTS.rule(Topic.SCORING)
    yield from _about(pack, Topic.CARD, lambda card: _power(card, powers.of[card], options))


def _about(
    pack: Cards, topic: Topic, say: Callable[[Card], Iterable[Explanation]]
) -> Iterator[Rule]:
    """Each thing that is said of a card, once, with all the cards that it is true of."""
    cards_by_rule: dict[Explanation, list[Card]] = {}
    for card in sorted(set(pack), key=lambda card: (EVERY_RANK.index(card.rank), card.order)):
        for rule in say(card):
            cards_by_rule.setdefault(rule, []).append(card)
    return (Rule(topic, in_order(cards), *rule) for rule, cards in cards_by_rule.items())


def _play(variant: Variant, options: MakaoOptions) -> Iterator[Explanation]:
    if options.open_hands:
        yield OPEN_HANDS()
    yield TURN()
    if options.play_drawn_card:
        yield PLAY_DRAWN()
    if variant.set_ranks == RANKS:
        yield ANY_SETS()
    else:
        yield SETS(ranks=tuple(variant.set_ranks)) if variant.set_ranks else NO_SETS()
    yield ATTACKS()
    yield CALL(count=options.makao_penalty)


def _power(card: Card, power: Power, options: MakaoOptions) -> Iterator[Explanation]:
    if power.attack:
        yield (ATTACK_BACK if power.backwards else ATTACK)(count=power.attack)
    if power.answers:
        yield _answer(power)
    if power.parry and power.answers != ANY_ATTACK:
        yield PARRY_ONLY(rank=power.answers)
    if power.answers_suit:
        yield ANSWER_SUIT()
    if power.effect:
        yield EFFECTS[power.effect]()
    if power.wild:
        yield WILD()
    if power.free:
        yield FREE()
    if card.rank == JOKER:
        yield STAND_IN() if power.stands_in else KEEPS_FACE()
    yield from _demands(card, power, options)
    if power.fits_on:
        yield FITS_ON(rank=power.fits_on)


def _answer(power: Power) -> Explanation:
    adds = power.attack + power.answer_bonus
    if power.parry:
        return PARRIES[power.parry]()
    if power.answers == ANY_ATTACK:
        return ANSWER_ANY(count=adds)
    return ANSWER(rank=power.answers, count=adds) if adds else PASS_ON(rank=power.answers)


def _demands(card: Card, power: Power, options: MakaoOptions) -> Iterator[Explanation]:
    if suits := [demand.suit for demand in power.demands if demand.suit]:
        yield DEMAND_SUIT() if card.suit in suits else DEMAND_OTHER_SUIT()
    if ranks := [demand.rank for demand in power.demands if demand.rank]:
        yield (DEMAND_ROUND if power.demands_round else DEMAND_RANK)(low=ranks[0], high=ranks[-1])
        between = RANKS[RANKS.index(ranks[0]) : RANKS.index(ranks[-1])]
        if left_out := tuple(rank for rank in between if rank not in ranks):
            yield DEMAND_NOT(ranks=left_out)
        if options.jack_draws_until:
            yield DRAW_UNTIL()
    if ANY_CARD in power.demands:
        yield DEMAND_ANY()
