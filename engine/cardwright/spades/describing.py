"""The rules of Spades in force, in words. Each figure comes from where the rules read it."""

from collections.abc import Iterator

from cardwright.cards import parse_cards
from cardwright.explanations import Rule, Sentence, Topic
from cardwright.spades import scoring
from cardwright.spades.bidding import BEHIND, blind_nil_in_force
from cardwright.spades.leading import lowest_club
from cardwright.spades.options import ALL_TRICKS, EXCHANGE_SIZE, SpadesOptions
from cardwright.spades.packs import HIGH_TRUMPS

AIM, PLAY, SCORING, CARD = Topic.AIM, Topic.PLAY, Topic.SCORING, Topic.CARD

TAKE_YOUR_BID = Sentence(
    "TAKE_YOUR_BID",
    "Take the tricks that you bid. The game ends when a side has {target:# point}, and the "
    "highest total wins; while that is shared, play goes on.",
)
LOSING_SCORE = Sentence("LOSING_SCORE", "The game also ends when a side falls to {score}.")
SIDES = {
    True: Sentence("PARTNERS_OPPOSITE", "Partners sit opposite each other, and share a score."),
    False: Sentence("NO_PARTNERS", "Each seat is its own side."),
}

ONE_BID_EACH = Sentence(
    "ONE_BID_EACH",
    "From the dealer's left, each seat bids once: a number of tricks, or nil to take none. "
    "A side's bids total at most {most}.",
)
BIDDING = {
    "whiz": Sentence("WHIZ_BIDDING", "A seat bids the number of spades that it holds, or nil."),
    "mirror": Sentence(
        "MIRROR_BIDDING", "A seat bids the number of spades that it holds, which for none is nil."
    ),
    "suicide": Sentence("SUICIDE_BIDDING", "Exactly one seat of each side bids nil."),
}
MIN_CONTRACT = Sentence("MIN_CONTRACT", "A side's bids must total at least {least}.")
BLIND_NIL_ALWAYS = Sentence(
    "BLIND_NIL_ALWAYS", "Cards are dealt face down, and a seat may bid blind nil until it looks."
)
BLIND_NIL_BEHIND = Sentence(
    "BLIND_NIL_BEHIND",
    "A side that is {behind} or more behind the leaders is dealt face down, and a seat of it may "
    "bid blind nil until it looks.",
)
NIL_EXCHANGE = {
    "any": Sentence(
        "NIL_EXCHANGE",
        "A seat that bid nil or blind nil passes {count} cards to a partner who bid a number, "
        "and gets {count} back.",
    ),
    "blind": Sentence(
        "BLIND_NIL_EXCHANGE",
        "A seat that bid blind nil passes {count} cards to a partner who bid a number, "
        "and gets {count} back.",
    ),
}

TRUMP = {
    False: Sentence("SPADES_ARE_TRUMP", "Spades are trump."),
    True: Sentence(
        "AUCTION_FOR_TRUMP",
        "The highest bidder, or the earlier of equals, names trump. If all bid nil, it is spades.",
    ),
}
CARDS_LEFT_OUT = Sentence("LEFT_OUT_FOR_JOKERS", "The jokers take the place of {cards:cards}.")
TOP_TRUMP = Sentence("TOP_TRUMP", "{card:card} is a spade, and the highest trump.")
HIGH_TRUMP = Sentence(
    "HIGH_TRUMP", "{card:card} is a spade above the ace, and next below {below:card}."
)
CLUB_HOLDER_LEADS = Sentence(
    "CLUB_HOLDER_LEADS", "The holder of {card:card} leads first, and need not lead that card."
)
DEALERS_LEFT_LEADS = Sentence("DEALERS_LEFT_LEADS", "The seat on the dealer's left leads first.")
FOLLOW_OR_TRUMP = Sentence(
    "FOLLOW_OR_TRUMP",
    "Follow suit if you can, or else play any card. The highest trump takes the trick, or else "
    "the highest card of the suit led, and its seat leads next.",
)
BREAK_TRUMP = Sentence(
    "BREAK_TRUMP", "Trump may not be led until one has been played, unless you hold only trump."
)

NIL_VALUE = Sentence("NIL_VALUE", "Nil scores {points} if it is made, and costs as much if not.")
BLIND_NIL_VALUE = Sentence(
    "BLIND_NIL_VALUE", "Blind nil scores {points} if it is made, and costs as much if not."
)
POINT_A_TRICK = Sentence(
    "POINT_A_TRICK", "Each player scores a point for each trick taken, up to their own bid."
)
BAGS_FALL_SHORT = Sentence(
    "BAGS_FALL_SHORT",
    "A bag is a trick short of a player's bid, or one taken on a nil; a missed bid of {all} is "
    "{all} bags. A side's first {cheap} in a hand cost 1 each, and the rest {cost} each.",
)
DOUBLE_FOR_ALL = Sentence(
    "DOUBLE_FOR_ALL", "A side that bids and takes all {tricks} tricks scores double."
)
CONTRACT_VALUE = Sentence(
    "CONTRACT_VALUE",
    "A side's bids add up to its contract, which scores {points} a trick if it is made, "
    "and costs as much if not.",
)
TEN_FOR_200 = Sentence("TEN_FOR_200", "A contract of {least} or more that is made scores {points}.")
NIL_TRICKS = {
    True: Sentence("NIL_TRICKS_HELP", "A nil bidder's tricks count towards the contract."),
    False: Sentence(
        "NIL_TRICKS_ARE_BAGS", "A nil bidder's tricks are bags, and do not help the contract."
    ),
}
BAG_LIMIT = Sentence(
    "BAG_LIMIT",
    "A trick beyond the contract is a bag, and scores 1. Bags are carried from hand to hand, and "
    "each full count of {limit} costs {penalty}.",
)
BAGS_ARE_FREE = Sentence(
    "BAGS_ARE_FREE", "A trick beyond the contract is a bag, which scores 1 and is not carried."
)


def describe(options: SpadesOptions) -> Iterator[Rule]:
    for part in (_aim, _bids, _play, _scoring, _high_trumps):
        yield from part(options)


def _aim(options: SpadesOptions) -> Iterator[Rule]:
    yield TAKE_YOUR_BID.rule(AIM, target=options.target_score)
    if options.losing_score is not None:
        yield LOSING_SCORE.rule(AIM, score=options.losing_score)
    yield SIDES[options.partnerships].rule(AIM)


def _bids(options: SpadesOptions) -> Iterator[Rule]:
    yield ONE_BID_EACH.rule(PLAY, most=ALL_TRICKS)
    if options.bidding in BIDDING:
        yield BIDDING[options.bidding].rule(PLAY)
    if options.min_contract:
        yield MIN_CONTRACT.rule(PLAY, least=options.min_contract)
    blind = blind_nil_in_force(options)
    if blind == "always":
        yield BLIND_NIL_ALWAYS.rule(PLAY)
    elif blind == "when_behind":
        yield BLIND_NIL_BEHIND.rule(PLAY, behind=BEHIND)
    if options.nil_exchange == "any" or (options.nil_exchange == "blind" and blind != "never"):
        yield NIL_EXCHANGE[options.nil_exchange].rule(PLAY, count=EXCHANGE_SIZE)


def _play(options: SpadesOptions) -> Iterator[Rule]:
    yield TRUMP[options.auction].rule(PLAY)
    if left_out := parse_cards(HIGH_TRUMPS[options.high_trumps].left_out.split()):
        yield CARDS_LEFT_OUT.rule(PLAY, cards=left_out)
    if options.first_lead == "two_of_clubs":
        yield CLUB_HOLDER_LEADS.rule(PLAY, card=options.pack.highest(lowest_club(options.pack)))
    else:
        yield DEALERS_LEFT_LEADS.rule(PLAY)
    yield FOLLOW_OR_TRUMP.rule(PLAY)
    if options.must_break_trump:
        yield BREAK_TRUMP.rule(PLAY)


def _scoring(options: SpadesOptions) -> Iterator[Rule]:
    yield from _standard(options) if options.scoring == "standard" else _by_tricks()
    yield NIL_VALUE.rule(SCORING, points=options.nil_value)
    if blind_nil_in_force(options) != "never":
        yield BLIND_NIL_VALUE.rule(SCORING, points=scoring.BLIND_FACTOR * options.nil_value)


def _by_tricks() -> Iterator[Rule]:
    yield POINT_A_TRICK.rule(SCORING)
    yield BAGS_FALL_SHORT.rule(
        SCORING, all=ALL_TRICKS, cheap=scoring.CHEAP_BAGS, cost=scoring.DEAR_BAG_COST
    )
    yield DOUBLE_FOR_ALL.rule(SCORING, tricks=ALL_TRICKS)


def _standard(options: SpadesOptions) -> Iterator[Rule]:
    yield CONTRACT_VALUE.rule(SCORING, points=scoring.POINTS_A_TRICK)
    if options.ten_for_200:
        yield TEN_FOR_200.rule(
            SCORING, least=scoring.BIG_CONTRACT, points=scoring.BIG_CONTRACT_POINTS
        )
    if limit := options.bag_limit:
        yield BAG_LIMIT.rule(SCORING, limit=limit, penalty=scoring.PENALTY_A_BAG * limit)
    else:
        yield BAGS_ARE_FREE.rule(SCORING)
    if options.partnerships:
        yield NIL_TRICKS[options.nil_tricks_help_partner].rule(SCORING)


def _high_trumps(options: SpadesOptions) -> Iterator[Rule]:
    cards = HIGH_TRUMPS[options.high_trumps].cards
    for place, card in enumerate(cards):
        if place:
            yield HIGH_TRUMP.rule(CARD, (card,), card=card, below=cards[place - 1])
        else:
            yield TOP_TRUMP.rule(CARD, (card,), card=card)
