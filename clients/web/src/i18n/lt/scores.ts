import type { ByCode } from "../words";

export const scores: ByCode = {
  // Hearts
  HEARTS_TAKEN: "Paėmė {count:širdį|širdis|širdžių}.",
  HEARTS_CARD_TAKEN: "Paėmė {card:cards}.",
  MOON_SHOT: "Šovė į mėnulį: paėmė visas baudos kortas.",
  SUN_SHOT: "Šovė į saulę: paėmė visus kirčius.",
  MOON_SHOT_BY_RIVAL: "Kitas žaidėjas šovė į mėnulį.",
  SUN_SHOT_BY_RIVAL: "Kitas žaidėjas šovė į saulę.",

  // Spades
  NIL_MADE: "{seat:seat}: nulis įvykdytas.",
  NIL_MISSED: "{seat:seat}: nulis neįvykdytas, {tricks:kirtis|kirčiai|kirčių}.",
  BLIND_NIL_MADE: "{seat:seat}: aklas nulis įvykdytas.",
  BLIND_NIL_MISSED: "{seat:seat}: aklas nulis neįvykdytas, {tricks:kirtis|kirčiai|kirčių}.",
  BID_MADE: "{seat:seat}: užsakymas ({bid}) įvykdytas.",
  BID_MISSED: "{seat:seat}: užsakyta {bid}, paimta tik {tricks}.",
  BAGS_CHARGED: "{bags:maišas|maišai|maišų} už neįvykdytus užsakymus.",
  ALL_TRICKS_TAKEN: "Užsakyti ir paimti visi {tricks} kirčių.",
  DOUBLED: "Užsakius ir paėmus visus kirčius taškai dvigubinami.",
  CONTRACT_MADE: "Užsakymas ({contract}) įvykdytas.",
  BIG_CONTRACT_MADE: "Užsakymas ({contract}) įvykdytas, o {least} ar daugiau duoda {points}.",
  CONTRACT_MISSED: "Užsakymas ({contract}) neįvykdytas: {tricks:kirtis|kirčiai|kirčių}.",
  BAGS_TAKEN: "{bags:maišas|maišai|maišų}, po tašką.",
  BAG_PENALTY: "Susikaupė {bags:maišas|maišai|maišų}, o riba – {limit}.",

  // Makao
  MAKAO_CARDS_LEFT: "Rankoje liko {count:korta|kortos|kortų}, po {each}.",
};
