import type { ByCode } from "../words";

/** The service's own English serves, except where it numbers a seat or is too long for a button. */
export const sentences: ByCode = {
  DRAW_CARDS: "Draw",
  TAKE_ATTACK: "Take {count:card||cards}",
  DRAW_UNTIL_RANK: "Draw until {rank:ranks} turns up",
  BOARD_POINTS: "{points:pt||pts}",
  BOARD_PLAY_ON: "Play on {card:cards}",
  BOARD_STAND_IN: "The joker stands for {card:cards}",
  SEARCHED: "Over many deals that fit what you have seen, this did best.",
  NIL_MADE: "{seat:seat}: nil made.",
  NIL_MISSED: "{seat:seat}: nil missed, with {tricks:trick||tricks}.",
  BLIND_NIL_MADE: "{seat:seat}: blind nil made.",
  BLIND_NIL_MISSED: "{seat:seat}: blind nil missed, with {tricks:trick||tricks}.",
  BID_MADE: "{seat:seat}: bid of {bid} made.",
  BID_MISSED: "{seat:seat}: bid {bid}, and took only {tricks}.",
  LOOK_AHEAD:
    "{aim:code} in {share}% of the likely deals after {move:move}, against {other}% after {usual:move}.",
  BETTER_OUTCOME:
    "{aim:code} in {share}% of the likely deals after {move:move}, against {other}% after {made:move}.",
  NIL_BREAKS: "The nil of {seat:seat} is broken",
  STOP_MOON:
    "Only {seat:seat} has taken penalty cards, so play {card:cards} to send some elsewhere.",
  KEEP_STOPPER:
    "Only {seat:seat} has taken penalty cards, so discard {card:cards} and keep {kept:cards}, which may stop the moon.",
  CATCH_SILENT: "{seat:seat} holds one card and has not called, so catch them.",
  ATTACK_NEXT: "Attack {seat:seat} for {count:card||cards}.",
};
