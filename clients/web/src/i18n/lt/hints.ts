import type { ByCode } from "../words";

export const hints: ByCode = {
  SEARCHED: "Iš daugelio dalijimų, atitinkančių tai, ką matėte, geriausiai sekėsi taip.",
  ONLY_MOVE: "Taisyklės kito ėjimo nepalieka.",
  RANDOM: "Šis ėjimas parinktas atsitiktinai.",
  NOVICE: "Taip galėtų eiti pradedantysis.",
  AS_GOOD: "Aiškiai geresnio ėjimo nebuvo.",
  BETTER_MOVE: "Išbandžius daug galimų dalijimų, „{move:move}“ pasirodė geriau nei „{made:move}“.",
  LOOK_AHEAD:
    "{aim:code}: {share} % tikėtinų dalijimų po „{move:move}“, o po „{usual:move}“ – {other} %.",
  BETTER_OUTCOME:
    "{aim:code}: {share} % tikėtinų dalijimų po „{move:move}“, o po „{made:move}“ – {other} %.",
  YOU_WIN_GAME: "Šiuo dalijimu laimite žaidimą",
  YOU_LOSE_GAME: "Šiuo dalijimu pralaimite žaidimą",
  YOU_TAKE_QUEEN: "Paimate pikų damą",
  YOU_TAKE_JACK: "Paimate būgnų valetą",
  YOU_TAKE_HEARTS: "Paimate bent {count:čirvą|čirvus|čirvų}",
  YOU_SHOOT_MOON: "Pavyksta šūvis į mėnulį",
  RIVAL_SHOOTS_MOON: "Kitam žaidėjui pavyksta šūvis į mėnulį",
  LEADER_TAKES_QUEEN: "Pikų damą paima mažiausiai taškų turintis varžovas",
  YOU_MAKE_NIL: "Įvykdote nulį",
  YOUR_NIL_BREAKS: "Neįvykdote nulio",
  NIL_BREAKS: "{seat:seat} neįvykdo nulio",
  YOU_ARE_SET: "Jūsų pusė neįvykdo užsakymo",
  RIVAL_IS_SET: "Varžovas neįvykdo užsakymo",
  YOU_PAY_FOR_BAGS: "Jūsų pusė gauna baudą už maišus",
  RIVAL_PAYS_FOR_BAGS: "Varžovas gauna baudą už maišus",
  YOU_TAKE_BAGS: "Jūsų pusė gauna bent {count:maišą|maišus|maišų}",
  YOU_MAKE_BID: "Jūsų pusė užsako ir paima bent {count:kirtį|kirčius|kirčių}",
  RIVAL_OUT_NEXT: "Varžovas baigia dar prieš kitą jūsų ėjimą",
  YOU_GO_OUT_SOON: "Baigiate per {count:ėjimą|ėjimus|ėjimų}",
  YOU_PLAY_NEXT: "Kitu ėjimu galite padėti kortą",
  NEXT_SEAT_IS_STUCK: "Kitas žaidėjas neturi ko dėti",
  YOU_ARE_ATTACKED: "Per {count:ėjimą|ėjimus|ėjimų} traukiate kortas dėl atakos",
  RIVAL_IS_ATTACKED:
    "Per {count:jūsų ėjimą|jūsų ėjimus|jūsų ėjimų} varžovas traukia kortas dėl atakos",
  YOU_GO_OUT_FIRST: "Baigiate anksčiau už likusius",
  RIVAL_OUT_FIRST: "Varžovas baigia anksčiau už jus",
  YOU_GET_AHEAD: "Jums lieka mažiau kortų nei bet kuriam varžovui",
  YOUR_SCORE_SAYS: "Jūsų rezultate įrašyta „{line:code}“",
  RIVALS_SCORE_SAYS: "Varžovo rezultate įrašyta „{line:code}“",
  YOU_SCORE_AT_LEAST: "Surenkate {points} ar daugiau",
  YOU_SCORE_AT_MOST: "Surenkate {points} ar mažiau",
  YOU_DO_BEST: "Šiame dalijime niekas jūsų nepralenkia",

  // Hearts
  PASS_DANGER: "Perduokite {cards:cards}: dažniausiai kainuoja aukštos kortos ir trumpos rūšys.",
  VOID_SUIT: "Perduokite visą rūšį ({suit:suit}), kad vėliau ant jos galėtumėte nusimesti kortas.",
  VOID_AND_PASS:
    "Perduokite visą rūšį ({suit:suit}), kad jos nebeturėtumėte, ir tai, kas iš likusių kortų pavojingiausia: {cards:cards}.",
  FLUSH_QUEEN:
    "Pikų dama dar žaidime, o aukštesnių pikų neturite, tad eikite {card:cards} ir ją išviliokite.",
  LEAD_LOW: "Eikite žema korta {card:cards}: bent pusė likusių tos rūšies kortų už ją aukštesnės.",
  LEAST_RISK: "{card:cards} gali paimti kirtį, bet toks ėjimas atrodo pigiausias.",
  LEAD_WINNER: "{card:cards} niekas nenukirs, bet toks ėjimas atrodo pigiausias.",
  TRACK_CARDS: "{finding:code} – tai rodo jūsų matytos kortos.",
  SURE_LOSER: "Kitam žaidėjui teks nukirsti {card:cards}",
  QUEEN_CANNOT_FALL: "Po jūsų niekas negali ant {card:cards} numesti pikų damos",
  WIN_EARLY: "Pirmą rūšies kirtį paimti paprastai saugu, tad išleiskite aukščiausią: {card:cards}.",
  WIN_CLEAN: "Einate paskutinis, o kirtyje taškų nėra, tad imkite jį korta {card:cards}.",
  SAFE_TRICK: "Kirtyje taškų nėra ir vargu ar bus, tad atsikratykite {card:cards}.",
  DUCK_HIGH: "Palįskite su {card:cards}: tai aukščiausia jūsų korta, kuri kirčio neima.",
  PLAY_LOW: "Palįsti negalite, tad dėkite žemiausią, {card:cards}, kad nukirstų kitas.",
  WIN_HIGH: "Šį kirtį vis tiek paimsite, tad išleiskite aukščiausią: {card:cards}.",
  DROP_QUEEN: "Šį kirtį paims kitas, tad atiduokite jam {card:cards}.",
  KEEP_QUEEN: "Palįsti negalite, tad dėkite {card:cards}, o ne damą, kuri galėtų likti jums.",
  DISCARD_DANGER: "Šios rūšies neturite, tad nusimeskite {card:cards}, kuri vėliau gali kainuoti.",
  DISCARD_SPARE: "Šios rūšies neturite, tad meskite {card:cards}: jos reikia mažiausiai.",
  TAKE_JACK: "Būgnų valetas mažina jūsų taškus, tad dėkite {card:cards}, kad jį paimtumėte.",
  KEEP_JACK: "Dėkite {card:cards}, o būgnų valetą pasilikite kirčiui, kurį jis gali paimti.",
  SHOOT_MOON: "Niekas kitas nepaėmė baudos kortų, tad bandykite šauti į mėnulį: „{move:move}“.",
  STOP_MOON:
    "Baudos kortų paėmė tik {seat:seat}, tad dėkite {card:cards}, kad dalis atitektų kitam.",
  KEEP_STOPPER:
    "Baudos kortų paėmė tik {seat:seat}, tad meskite {card:cards} ir pasilikite {kept:cards}, kuri gali sustabdyti šūvį į mėnulį.",
  END_GAME: "Dėkite {card:cards}: tada šis kirtis gali užbaigti žaidimą, o jūsų suma mažiausia.",
  KEEP_GAME_ALIVE:
    "Dėkite {card:cards}: su kita korta šis kirtis galėtų užbaigti žaidimą ne jūsų naudai.",

  // Spades
  SEE_CARDS: "Pažiūrėkite kortas, kad užsakytumėte tiek, kiek jos vertos.",
  BLIND_NIL_PAYS: "Pagal šias taisykles aklas nulis apsimoka labiau nei pažiūrėti kortas.",
  BLIND_NIL: "Esant tokiam rezultatui, rizikuoti aklu nuliu – geriausias šansas laimėti.",
  COUNT_TRICKS:
    "Aukštos kortos, koziriai ir trumpos rūšys turėtų duoti apie {tricks:kirtį|kirčius|kirčių}.",
  BID_FOR_GAME:
    "Jūsų kortos turėtų duoti apie {tricks:kirtį|kirčius|kirčių}, bet esant tokiam rezultatui iš galimų užsakymų daugiausia šansų laimėti duoda „{move:move}“.",
  BID_NEAREST:
    "Jūsų kortos turėtų duoti apie {tricks:kirtį|kirčius|kirčių}, o artimiausias leidžiamas užsakymas – „{move:move}“.",
  BID_BOLDLY:
    "Jūsų kortos turėtų duoti apie {tricks:kirtį|kirčius|kirčių}, bet „{move:move}“ duoda tiek, kad verta rizikuoti.",
  BID_SAFELY:
    "Jūsų kortos turėtų duoti apie {tricks:kirtį|kirčius|kirčių}, bet neįvykdyti užsakymo brangu, tad saugiau „{move:move}“.",
  BID_NIL: "Labiau tikėtina, kad jūsų kortos nepaims nė vieno kirčio.",
  NAME_LONG_SUIT: "Daugiausia kirčių paimsite, jei koziriai bus {suit:suit}.",
  PASS_WINNERS: "Užsakėte nulį, tad perduokite jam pavojingiausias kortas: {cards:cards}.",
  PASS_LOSERS: "Partneris užsakė nulį, tad perduokite silpniausias kortas: {cards:cards}.",
  KEEP_NIL:
    "Užsakėte nulį, tad meskite {card:cards}: aukščiausią tos rūšies kortą, kuri kirčio neima.",
  LEAD_FOR_NIL: "Užsakėte nulį, tad eikite {card:cards}, kurią kitas gali nukirsti.",
  COVER_NIL: "Partneris užsakė nulį, tad nukirskite padėtas kortas su {card:cards}.",
  LEAD_TO_COVER:
    "Partneris užsakė nulį, tad eikite aukščiausia savo tos rūšies korta, {card:cards}, kad jis galėtų palįsti.",
  LEAD_FOR_DISCARD:
    "Partneris užsakė nulį ir šios rūšies nebeturi, tad eikite {card:cards}, kad jis nusimestų kortą.",
  BREAK_NIL: "Varžovas užsakė nulį, tad dėkite {card:cards}, kad kirtis galėtų tekti jam.",
  AVOID_BAGS: "Reikiami kirčiai užtikrinti, tad su {card:cards} stenkitės šio neimti.",
  ONLY_BAGS: "Nulis žlugo, o jūsų kirčiai tėra maišai, tad su {card:cards} stenkitės neimti.",
  GIVE_BAGS: "Užsakymo nebeįvykdysite, tad dėkite {card:cards} ir palikite maišus kitiems.",
  SHED_WINNER: "Šį kirtį paims bet kuri jūsų korta, tad atsikratykite {card:cards}.",
  HOPE_TO_LOSE:
    "Visos jūsų kortos kerta padėtąsias, tad dėkite žemiausią, {card:cards}, – gal kirtį paims kitas.",
  NO_LOSER: "Negalite eiti korta, žemesne už kitų, tad eikite {card:cards}.",
  CASH_WINNER: "Niekas neturi aukštesnės tos rūšies kortos už {card:cards}, tad eikite ja dabar.",
  LEAD_FOR_TRUMP:
    "Partneris šios rūšies nebeturi, tad eikite {card:cards}: jis galbūt kirs koziriu.",
  LEAD_SHORT: "Eikite žemiausia savo tos rūšies korta, {card:cards}, o aukštesnes pasilikite.",
  LEAD_SINGLETON: "Eikite vienintele savo tos rūšies korta, {card:cards}, kad jos nebeturėtumėte.",
  WIN_CHEAPLY: "Imkite kirtį su {card:cards}: tai žemiausia jūsų korta, kuri tikrai laimės.",
  BEAT_SUIT: "Dėkite {card:cards}: dar nedėję varžovai ta pačia rūšimi jos nenukirs.",
  PLAY_HIGH: "Dėkite {card:cards}, kad kitam tektų išleisti aukštesnę kortą.",
  TRUMP_IN: "Šios rūšies neturite, tad padėtas kortas kirskite koziriu {card:cards}.",
  TRUST_PARTNER: "Kirtį ima partneris, tad dėkite {card:cards} ir palikite kirtį jam.",
  SAVE_HIGH:
    "Šio kirčio vargu ar paimsite, tad dėkite žemiausią savo tos rūšies kortą: {card:cards}.",
  THROW_SINGLETON:
    "Šio kirčio nepaimsite, tad meskite paskutinę savo tos rūšies kortą: {card:cards}.",

  // Makao
  CALL_MAKAO: "Turite vieną kortą, tad skelbkite „Makao!“, kol jūsų nepagavo.",
  CATCH_SILENT: "{seat:seat} turi vieną kortą ir nepaskelbė, tad gaudykite.",
  NOTHING_FITS: "Neturite kortos, kurią dabar galėtumėte dėti.",
  NO_ANSWER: "Neturite kuo atsakyti, tad teks susitaikyti.",
  GO_OUT: "Šiuo ėjimu padedate paskutines kortas.",
  RUN_OUT: "Po šio ėjimo galėsite baigti pirmiau už kitus, kad ir ką jie darytų.",
  BLOCK_RIVAL: "„{usual:move}“ leistų varžovui baigti anksčiau už jus.",
  STAY_IN: "„{usual:move}“ leistų žaidimui baigtis, kol varžovas jus lenkia.",
  HOLD_BACK: "Varžovas turi vieną kortą, o tai, ką galite dėti, jums naudingiau rankoje.",
  SHUT_OUT: "Varžovas turi vieną kortą, o „{usual:move}“ duotų jam daugiau šansų baigti.",
  PASS_IT_ON: "Atsakykite, kad bauda dabar netektų jums.",
  ATTACK_NEXT: "Atakuokite: {seat:seat}, {count:korta|kortos|kortų}.",
  SHED_SET: "Kartu padedate {count:kortą|kortas|kortų}, taip sutaupote ėjimų.",
  DEMAND_RANK: "Reikalaukite {rank:ranks}, kad toliau tiktų nedaug kortų.",
  DEMAND_SUIT: "Reikalaukite rūšies, kurios dar turite {count:kortą|kortas|kortų}: {suit:suit}.",
  GAIN_TURN: "Ši korta gali jums laimėti papildomą ėjimą.",
  SHED_POINTS:
    "Vienas žaidėjas tuoj baigs, tad meskite brangiausią galimą kortą: {points:taškas|taškai|taškų}.",
  THIN_STOCK: "Kaladėje liko mažai kortų, tad padėta ypatinga korta greitai sugrįžtų.",
  SAVE_ANSWERS: "Dėkite paprastą kortą, o {card:cards} pataupykite.",
  KEEP_SUIT: "Viršuje palikite rūšį, kurios dar turite {count:kortą|kortas|kortų}: {suit:suit}.",
  ONLY_CARD: "Dėkite vienintelę tinkančią kortą – būsite korta arčiau pabaigos.",
  SHED_CARD: "Po šio ėjimo turėsite viena korta mažiau.",
};
