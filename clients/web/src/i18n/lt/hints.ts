import type { ByCode } from "../words";

export const hints: ByCode = {
  ONLY_MOVE: "Taisyklės kito ėjimo nepalieka.",
  RANDOM: "Šis ėjimas parinktas atsitiktinai.",
  LOOK_AHEAD: "Išbandžius daug galimų dalijimų, šis ėjimas pasirodė geriausias.",

  // Hearts
  PASS_DANGER:
    "Perduokite pavojingiausias kortas: menkai dengtus aukštus pikus ir kitas aukštas kortas.",
  VOID_SUIT: "Perduokite visą trumpą rūšį, kad vėliau ant jos galėtumėte nusimesti kortas.",
  FLUSH_QUEEN:
    "Pikų dama dar žaidime, o jūsų pikai jos nepaims, tad eikite pikais ir ją išviliokite.",
  DUCK_HIGH: "Dėkite aukščiausią kirčio neimančią kortą, o žemesnes pasilikite vėlesniam laikui.",
  WIN_EARLY: "Pirmą rūšies kirtį paimti paprastai saugu, tad aukštą kortą išleiskite dabar.",
  TRACK_CARDS: "Skaičiuokite išėjusias kortas: sprendžiant iš likusių, šią kortą dabar dėti saugu.",
  SHOOT_MOON:
    "Niekas kitas neturi baudos kortų, o jūsų kortos stiprios, tad bandykite surinkti visas.",
  STOP_MOON:
    "Vienas žaidėjas renka visas baudos kortas, tad pasirūpinkite, kad bent viena širdis atitektų kitam.",
  LEAD_LOW: "Eikite korta, kurią kitam greičiausiai teks kirsti.",
  PLAY_LOW: "Palįsti negalite, tad dėkite žemą kortą – gal kirtį paims kitas.",
  WIN_HIGH: "Šį kirtį vis tiek paimsite, tad išleiskite aukštą kortą.",
  WIN_CLEAN: "Einate paskutinis, o kirtyje taškų nėra, tad išleiskite aukštą kortą.",
  DROP_QUEEN: "Šį kirtį paims kitas, tad atiduokite jam damą.",
  DISCARD_DANGER:
    "Šios rūšies neturite, tad nusimeskite kortą, kuri vėliau gali kainuoti daugiausia.",
  TAKE_JACK: "Būgnų valetas atima 10 taškų, tad stenkitės jį paimti.",

  // Spades
  SEE_CARDS: "Aklas nulis dažniau nepavyksta, tad pažiūrėkite kortas.",
  BLIND_NIL: "Smarkiai atsiliekate, o žaidimas baigiasi, tad verta rizikuoti.",
  COUNT_TRICKS:
    "Užsakykite tiek, kiek suskaičiuojate: tūzus, dengtus karalius, ilgus kozirius ir trumpas rūšis.",
  BID_NIL: "Kiekvienoje turimoje rūšyje turite žemų kortų palįsti.",
  NAME_LONG_SUIT: "Skelbkite rūšį, su kuria paimsite daugiausia kirčių.",
  KEEP_NIL: "Užsakėte nulį, tad meskite aukščiausią kortą, kuri greičiausiai kirčio nepaims.",
  COVER_NIL: "Partneris užsakė nulį, tad imkite kirčius, kurie galėtų tekti jam.",
  BREAK_NIL: "Varžovas užsakė nulį, tad dėkite žemą kortą ir palikite kirtį jam.",
  AVOID_BAGS: "Užsakymas įvykdytas, o kiti kirčiai būtų maišai, tad stenkitės jų neimti.",
  CASH_WINNER: "Aukštesnės šios rūšies kortos nebėra, tad imkite kirtį, kol galite.",
  LEAD_FOR_TRUMP: "Partneris šios rūšies nebeturi, tad eikite ja, kad jis kirstų koziriu.",
  LEAD_SHORT:
    "Eikite žema korta ten, kur prarasite mažiausiai, ir saugokite aukštas kortas su jų priedanga.",
  WIN_CHEAPLY: "Imkite kirtį žemiausia korta, kuri tikrai laimės.",
  PLAY_HIGH: "Dėkite aukštą kortą, kad paskutiniam žaidėjui tektų išleisti stipriausią.",
  TRUMP_IN: "Šios rūšies neturite, tad kirskite žemu koziriu.",
  TRUST_PARTNER: "Kirtį ima partneris, tad pataupykite geras kortas.",
  SAVE_HIGH: "Šio kirčio vargu ar paimsite, tad pataupykite geras kortas.",

  // Makao
  CALL_MAKAO: "Turite vieną kortą, tad skelbkite „Makao!“, kol jūsų nepagavo.",
  CATCH_SILENT: "Tas žaidėjas turi vieną kortą ir nepaskelbė, tad pagaukite jį.",
  GO_OUT: "Šiuo ėjimu padedate paskutines kortas.",
  PASS_IT_ON: "Atsakykite, kad bauda netektų jums.",
  NO_ANSWER: "Neturite kuo atsakyti, tad teks susitaikyti.",
  NOTHING_FITS: "Neturite kortos, kurią dabar galėtumėte dėti.",
  SHED_SET: "Vienodos vertės kortos dedamos kartu, taip sutaupote ėjimų.",
  DEMAND_RANK: "Pareikalaukite vertės: kitas žaidėjas vargu ar ją turi.",
  DEMAND_SUIT: "Reikalaukite rūšies, kuri geriausiai tinka likusioms jūsų kortoms.",
  ATTACK_NEXT: "Atakuokite: kas negali atsakyti, traukia kortas ir praranda ėjimą.",
  GAIN_TURN: "Ši korta jums laimi papildomą ėjimą.",
  SHED_POINTS: "Vienas žaidėjas tuoj baigs, tad atsikratykite brangiausios kortos.",
  SAVE_ANSWERS: "Dėkite paprastą kortą, o visur tinkančias ir atsakymus pataupykite.",
  KEEP_SUIT: "Viršuje palikite kortą, ant kurios tiks likusios jūsų kortos.",
  THIN_STOCK: "Kaladėje liko mažai kortų, tad padėta ypatinga korta greitai sugrįžtų.",
};
