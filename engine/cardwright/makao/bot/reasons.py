"""The rules of thumb of Makao, as a hint gives them."""

from cardwright.bots.reasons import Reason

CALL_MAKAO = Reason("CALL_MAKAO", 'You hold one card, so call "Makao!" before you are caught.')
CATCH_SILENT = Reason("CATCH_SILENT", "That seat holds one card and has not called, so catch it.")
GO_OUT = Reason("GO_OUT", "This play empties your hand.")
PASS_IT_ON = Reason("PASS_IT_ON", "Answer, so that the penalty does not fall on you.")
SHED_SET = Reason("SHED_SET", "Cards of one rank go down together, which saves you turns.")
DEMAND_RANK = Reason("DEMAND_RANK", "Demand a rank: the next seat is unlikely to hold it.")
DEMAND_SUIT = Reason("DEMAND_SUIT", "Demand the suit that fits the rest of your hand best.")
ATTACK_NEXT = Reason("ATTACK_NEXT", "Attack: a seat that cannot answer draws, and loses its turn.")
GAIN_TURN = Reason("GAIN_TURN", "This card wins you a turn over the others.")
SHED_POINTS = Reason("SHED_POINTS", "A seat is nearly out, so shed the card that would cost most.")
SAVE_ANSWERS = Reason(
    "SAVE_ANSWERS", "Play a plain card, and save wild cards and answers for when you need them."
)
THIN_STOCK = Reason(
    "THIN_STOCK", "Few cards are left to draw, so any power card played would soon come back."
)
KEEP_SUIT = Reason("KEEP_SUIT", "Leave a card on top that the rest of your hand can follow.")
NOTHING_FITS = Reason("NOTHING_FITS", "You have no card that can be played now.")
NO_ANSWER = Reason("NO_ANSWER", "You hold no answer, so you must let this stand.")
