import type { ByCode } from "../words";

export const scores: ByCode = {
  // Hearts
  HEARTS_TAKEN: "{count} kupa aldı.",
  HEARTS_CARD_TAKEN: "{card:cards} aldı.",
  MOON_SHOT: "Bütün ceza kartlarını alarak kafa attı.",
  SUN_SHOT: "Bütün elleri alarak güneş yaptı.",
  MOON_SHOT_BY_RIVAL: "Başka bir oyuncu kafa attı.",
  SUN_SHOT_BY_RIVAL: "Başka bir oyuncu güneş yaptı.",

  // Spades
  NIL_MADE: "{seat:seat}: sıfır tuttu.",
  NIL_MISSED: "{seat:seat}: sıfır, {tricks} elle battı.",
  BLIND_NIL_MADE: "{seat:seat}: kör sıfır tuttu.",
  BLIND_NIL_MISSED: "{seat:seat}: kör sıfır, {tricks} elle battı.",
  BID_MADE: "{seat:seat}: {bid} taahhüdü tuttu.",
  BID_MISSED: "{seat:seat}: taahhüt {bid}, alınan yalnızca {tricks}.",
  BAGS_CHARGED: "Batan taahhütler için {bags} torba.",
  ALL_TRICKS_TAKEN: "{tricks} elin hepsi söylendi ve alındı.",
  DOUBLED: "Bütün elleri söyleyip almak puanı ikiye katlar.",
  CONTRACT_MADE: "Toplam {contract} taahhüdü tuttu.",
  BIG_CONTRACT_MADE: "Toplam {contract} taahhüdü tuttu; {least} ve üzeri {points} puandır.",
  CONTRACT_MISSED: "Toplam {contract} taahhüdü battı; sayılan el: {tricks}.",
  BAGS_TAKEN: "Birer puandan {bags} torba.",
  BAG_PENALTY: "{bags} torba birikti; sınır {limit}.",

  // Makao
  MAKAO_CARDS_LEFT: "Elde, her biri {each} puanlık {count} kart kaldı.",
};
