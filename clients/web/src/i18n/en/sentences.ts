import type { ByCode } from "../words";

/** The service's own English serves, except where it numbers a seat that has a name here. */
export const sentences: ByCode = {
  NIL_MADE: "{seat:seat}: nil made.",
  NIL_MISSED: "{seat:seat}: nil missed, with {tricks:trick||tricks}.",
  BLIND_NIL_MADE: "{seat:seat}: blind nil made.",
  BLIND_NIL_MISSED: "{seat:seat}: blind nil missed, with {tricks:trick||tricks}.",
  BID_MADE: "{seat:seat}: bid of {bid} made.",
  BID_MISSED: "{seat:seat}: bid {bid}, and took only {tricks}.",
  STOP_MOON:
    "Only {seat:seat} has taken penalty cards, so play {card:cards} to send some elsewhere.",
  KEEP_STOPPER:
    "Only {seat:seat} has taken penalty cards, so discard {card:cards} and keep {kept:cards}, which may stop the moon.",
  CATCH_SILENT: "{seat:seat} holds one card and has not called, so catch them.",
  ATTACK_NEXT: "Attack {seat:seat} for {count:card||cards}.",
};
