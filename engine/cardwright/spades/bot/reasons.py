"""The rules of thumb of Spades, as a hint gives them. Each is given only where it is true."""

from typing import Final

from cardwright.explanations import Sentence

# Before the play
SEE_CARDS: Final = Sentence(
    "SEE_CARDS", "Look at your cards, so that you can bid what they are worth."
)
BLIND_NIL: Final = Sentence(
    "BLIND_NIL", "At this score, the gamble of a blind nil is your best chance to win the game."
)
BLIND_NIL_PAYS: Final = Sentence(
    "BLIND_NIL_PAYS", "Under these rules, a blind nil is worth more than seeing your cards."
)
COUNT_TRICKS: Final = Sentence(
    "COUNT_TRICKS", "Your high cards, trumps and short suits are worth about {tricks:# trick}."
)
BID_FOR_GAME: Final = Sentence(
    "BID_FOR_GAME",
    "Your cards are worth about {tricks:# trick}, but at this score, and of the bids open to you, "
    "{move:move} gives the best chance to win the game.",
)
BID_SAFELY: Final = Sentence(
    "BID_SAFELY",
    "Your cards are worth about {tricks:# trick}, but falling short is costly, "
    "so {move:move} is safer.",
)
BID_BOLDLY: Final = Sentence(
    "BID_BOLDLY",
    "Your cards are worth about {tricks:# trick}, "
    "but {move:move} pays enough to be worth the risk.",
)
BID_NEAREST: Final = Sentence(
    "BID_NEAREST",
    "Your cards are worth about {tricks:# trick}, "
    "and {move:move} is the nearest that the rules allow.",
)
BID_NIL: Final = Sentence("BID_NIL", "Your cards are more likely than not to take no trick.")
NAME_LONG_SUIT: Final = Sentence(
    "NAME_LONG_SUIT", "With {suit:suit} as trump, your hand is worth the most tricks."
)
PASS_WINNERS: Final = Sentence(
    "PASS_WINNERS", "You bid nil, so pass {cards:cards}, which put it most at risk."
)
PASS_LOSERS: Final = Sentence(
    "PASS_LOSERS", "Your partner bid nil, so pass {cards:cards}, your least likely to take a trick."
)

# Nils
KEEP_NIL: Final = Sentence(
    "KEEP_NIL", "You bid nil, so shed {card:card}, your highest of its suit that loses this trick."
)
LEAD_FOR_NIL: Final = Sentence(
    "LEAD_FOR_NIL", "You bid nil, so lead {card:card}, which another seat can beat."
)
COVER_NIL: Final = Sentence(
    "COVER_NIL", "Your partner bid nil, so beat the cards in this trick with {card:card}."
)
LEAD_TO_COVER: Final = Sentence(
    "LEAD_TO_COVER",
    "Your partner bid nil, so lead {card:card}, your highest of its suit, for them to play under.",
)
LEAD_FOR_DISCARD: Final = Sentence(
    "LEAD_FOR_DISCARD",
    "Your partner bid nil and is out of this suit, so lead {card:card} to give them a discard.",
)
BREAK_NIL: Final = Sentence(
    "BREAK_NIL",
    "An opponent bid nil, so play {card:card} and leave them a chance to take the trick.",
)

# Tricks that are not wanted
AVOID_BAGS: Final = Sentence(
    "AVOID_BAGS",
    "You are sure of the tricks that you need, so try to lose this one with {card:card}.",
)
ONLY_BAGS: Final = Sentence(
    "ONLY_BAGS",
    "Your nil is broken and your tricks are only bags, so try to lose with {card:card}.",
)
GIVE_BAGS: Final = Sentence(
    "GIVE_BAGS", "Your contract is lost, so play {card:card} and let the others take the bags."
)
SHED_WINNER: Final = Sentence(
    "SHED_WINNER", "Any card of yours takes this trick, so get rid of {card:card}."
)
HOPE_TO_LOSE: Final = Sentence(
    "HOPE_TO_LOSE",
    "Any card of yours beats the trick so far, so play {card:card}, your lowest, and hope that a "
    "later seat takes it.",
)
NO_LOSER: Final = Sentence(
    "NO_LOSER", "You have no card to lead that is lower than another seat's, so lead {card:card}."
)

# Tricks that are wanted
CASH_WINNER: Final = Sentence(
    "CASH_WINNER", "No other seat has a higher card of its suit than {card:card}, so lead it now."
)
LEAD_FOR_TRUMP: Final = Sentence(
    "LEAD_FOR_TRUMP", "Your partner is out of this suit, so lead {card:card} and they may trump it."
)
LEAD_SHORT: Final = Sentence(
    "LEAD_SHORT", "Lead {card:card}, your lowest of its suit, and keep the higher ones for later."
)
LEAD_SINGLETON: Final = Sentence(
    "LEAD_SINGLETON", "Lead {card:card}, your only card of its suit, to be out of that suit."
)
WIN_CHEAPLY: Final = Sentence(
    "WIN_CHEAPLY", "Take the trick with {card:card}, your lowest card that is sure to win it."
)
BEAT_SUIT: Final = Sentence(
    "BEAT_SUIT", "Play {card:card}, which no opponent still to play can beat by following suit."
)
PLAY_HIGH: Final = Sentence(
    "PLAY_HIGH", "Play {card:card}, so that a later seat must spend a higher card to win."
)
TRUMP_IN: Final = Sentence(
    "TRUMP_IN", "You cannot follow suit, so trump with {card:card} to beat the trick so far."
)
TRUST_PARTNER: Final = Sentence(
    "TRUST_PARTNER", "Your partner is winning, so play {card:card} and leave the trick to them."
)
SAVE_HIGH: Final = Sentence(
    "SAVE_HIGH", "This trick is unlikely to be yours, so play {card:card}, your lowest of its suit."
)
THROW_SINGLETON: Final = Sentence(
    "THROW_SINGLETON", "You cannot win this trick, so throw {card:card}, your last of its suit."
)
