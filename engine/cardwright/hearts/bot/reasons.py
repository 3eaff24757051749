"""Why the Hearts bot makes a move. It gives a sentence only where every word of it is true."""

from cardwright.explanations import Sentence

PASS_DANGER = Sentence(
    "PASS_DANGER", "Pass {cards:cards}: high cards and short suits are the likeliest to cost you."
)
VOID_SUIT = Sentence(
    "VOID_SUIT", "Pass all your {suit:suit}, so that you may be able to discard on that suit."
)
VOID_AND_PASS = Sentence(
    "VOID_AND_PASS",
    "Pass all your {suit:suit}, to be out of that suit, and also {cards:cards}, "
    "the likeliest of the rest to cost you.",
)
FLUSH_QUEEN = Sentence(
    "FLUSH_QUEEN",
    "The queen of spades is out and you hold no spade above her, so lead {card:card} to flush her.",
)
LEAD_LOW = Sentence(
    "LEAD_LOW", "Lead low with {card:card}: at least half of that suit's cards still out beat it."
)
LEAST_RISK = Sentence(
    "LEAST_RISK", "{card:card} may win the trick, but it looks like your least costly lead."
)
LEAD_WINNER = Sentence(
    "LEAD_WINNER", "No other seat can beat {card:card}, but it looks like your least costly lead."
)
TRACK_CARDS = Sentence("TRACK_CARDS", "{finding}, as the cards that you have seen show.")
# What counting the cards may find.
SURE_LOSER = Sentence("SURE_LOSER", "Another seat must beat {card:card}")
QUEEN_CANNOT_FALL = Sentence(
    "QUEEN_CANNOT_FALL", "No seat after you can drop the queen of spades on {card:card}"
)
WIN_EARLY = Sentence(
    "WIN_EARLY",
    "The first round of a suit is usually safe to win, so spend your highest, {card:card}.",
)
WIN_CLEAN = Sentence(
    "WIN_CLEAN", "You play last and the trick holds no points, so take it with {card:card}."
)
SAFE_TRICK = Sentence(
    "SAFE_TRICK", "This trick holds no points and is unlikely to get any, so be rid of {card:card}."
)
DUCK_HIGH = Sentence(
    "DUCK_HIGH", "Duck with {card:card}, your highest card that still loses the trick."
)
PLAY_LOW = Sentence(
    "PLAY_LOW", "You cannot duck, so play your lowest, {card:card}, for a later seat to beat."
)
WIN_HIGH = Sentence(
    "WIN_HIGH", "You will take this trick whatever you play, so spend your highest, {card:card}."
)
DROP_QUEEN = Sentence("DROP_QUEEN", "Another seat must take this trick, so give it {card:card}.")
KEEP_QUEEN = Sentence(
    "KEEP_QUEEN", "You cannot duck, so play {card:card} and not the queen, who could stay with you."
)
DISCARD_DANGER = Sentence(
    "DISCARD_DANGER", "You cannot follow suit, so shed {card:card}, which could cost you later."
)
DISCARD_SPARE = Sentence(
    "DISCARD_SPARE", "You cannot follow suit, so let {card:card} go: you can best spare it."
)
TAKE_JACK = Sentence(
    "TAKE_JACK", "The jack of diamonds takes points off your score, so play {card:card} to win it."
)
KEEP_JACK = Sentence(
    "KEEP_JACK", "Play {card:card}, and keep the jack of diamonds for a trick that it can win."
)
SHOOT_MOON = Sentence(
    "SHOOT_MOON", "No other seat has taken a penalty card, so try for the moon by {move:move}."
)
STOP_MOON = Sentence(
    "STOP_MOON",
    "Only seat {seat} has taken penalty cards, so play {card:card} to send some elsewhere.",
)
KEEP_STOPPER = Sentence(
    "KEEP_STOPPER",
    "Only seat {seat} has taken penalty cards, so discard {card:card} and keep {kept:card}, "
    "which may stop its moon.",
)
END_GAME = Sentence(
    "END_GAME", "Play {card:card}: this trick can then end the game, and your total is the lowest."
)
KEEP_GAME_ALIVE = Sentence(
    "KEEP_GAME_ALIVE",
    "Play {card:card}: with another card this trick could end the game against you.",
)
