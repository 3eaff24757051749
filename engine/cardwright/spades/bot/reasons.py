"""The rules of thumb of Spades, as a hint gives them."""

from cardwright.bots.reasons import Reason

SEE_CARDS = Reason("SEE_CARDS", "Blind nil fails more often than not, so look at your cards.")
BLIND_NIL = Reason(
    "BLIND_NIL", "You are far behind and the game is nearly over, so the gamble is worth it."
)
COUNT_TRICKS = Reason(
    "COUNT_TRICKS", "Bid what you can count: aces, guarded kings, long trumps and short suits."
)
BID_NIL = Reason("BID_NIL", "You have low cards to duck with in every suit that you hold.")
NAME_LONG_SUIT = Reason("NAME_LONG_SUIT", "Name the suit that makes your hand worth most tricks.")
KEEP_NIL = Reason("KEEP_NIL", "You bid nil, so shed the highest card that is likely to lose.")
COVER_NIL = Reason("COVER_NIL", "Your partner bid nil, so win the tricks that might fall to them.")
BREAK_NIL = Reason("BREAK_NIL", "An opponent bid nil, so play low and leave them the trick.")
AVOID_BAGS = Reason(
    "AVOID_BAGS", "Your side has its tricks and more would be bags, so try to lose."
)
CASH_WINNER = Reason(
    "CASH_WINNER", "No card still out in this suit is higher, so take your trick while you can."
)
LEAD_FOR_TRUMP = Reason(
    "LEAD_FOR_TRUMP", "Your partner has run out of this suit, so lead it for them to trump."
)
LEAD_SHORT = Reason(
    "LEAD_SHORT", "Lead low where it costs least, keeping your high cards and their guards."
)
WIN_CHEAPLY = Reason("WIN_CHEAPLY", "Take the trick with the lowest card that is sure to win it.")
PLAY_HIGH = Reason("PLAY_HIGH", "Play high, so that the last seat must spend a top card to win.")
TRUMP_IN = Reason("TRUMP_IN", "You cannot follow suit, so take the trick with a low trump.")
TRUST_PARTNER = Reason("TRUST_PARTNER", "Your partner is winning, so save your good cards.")
SAVE_HIGH = Reason("SAVE_HIGH", "This trick is unlikely to be yours, so save your good cards.")
