"""The rules of thumb of Hearts, as a hint gives them."""

from cardwright.bots.reasons import Reason

PASS_DANGER = Reason(
    "PASS_DANGER",
    "Pass the cards most likely to win penalty cards: top spades with few guards, and high cards.",
)
VOID_SUIT = Reason(
    "VOID_SUIT", "Pass a short suit away whole, so that you can discard on it later."
)
FLUSH_QUEEN = Reason(
    "FLUSH_QUEEN",
    "The queen of spades is out and none of your spades can catch her, so lead them to flush her.",
)
DUCK_HIGH = Reason(
    "DUCK_HIGH", "Play the highest card that still loses the trick, and keep lower ones for later."
)
WIN_EARLY = Reason(
    "WIN_EARLY", "The first round of a suit is usually safe to win, so spend a high card now."
)
TRACK_CARDS = Reason(
    "TRACK_CARDS", "Count the cards played: every card still out in this suit beats this one."
)
TRACK_QUEEN = TRACK_CARDS._replace(
    sentence="The cards seen show that nobody after you can play the queen, so spend a top spade."
)
SHOOT_MOON = Reason(
    "SHOOT_MOON",
    "Nobody else has a penalty card and your hand is strong, so try to take them all.",
)
STOP_MOON = Reason(
    "STOP_MOON", "One seat is taking every penalty card, so make sure that a heart goes elsewhere."
)
LEAD_LOW = Reason("LEAD_LOW", "Lead the card that another seat is most likely to have to beat.")
PLAY_LOW = Reason(
    "PLAY_LOW", "You cannot duck, so play low and hope that a later seat takes the trick."
)
WIN_HIGH = Reason("WIN_HIGH", "You will take this trick anyway, so spend a high card on it.")
WIN_CLEAN = Reason(
    "WIN_CLEAN", "You play last and the trick holds no points, so spend a high card on it."
)
DROP_QUEEN = Reason("DROP_QUEEN", "Another seat must take this trick, so give it the queen.")
DISCARD_DANGER = Reason(
    "DISCARD_DANGER", "You cannot follow suit, so shed the card most likely to cost you later."
)
TAKE_JACK = Reason("TAKE_JACK", "The jack of diamonds takes 10 off your score, so play to win it.")
