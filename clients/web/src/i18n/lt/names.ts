import type { ByCode, Names } from "../words";
import { screen } from "./screen";

const busy = "Serveris užimtas. Netrukus bandykite dar kartą.";
const wornOut = "Šis stalas pasiekė žaidimų ar žaidėjų ribą. Sukurkite naują.";
const tooEarly: ByCode = {
  bidding: "Kortos dedamos, kai visi užsako.",
  naming_trump: "Kortos dedamos, kai paskelbiamas koziris.",
  passing: "Kortos dedamos, kai visi jas perduoda.",
};
const optionName = (name: string): string => names.options[name] ?? name;

export const names: Names = {
  rulesets: {
    hearts: {
      name: "Širdys",
      description:
        "Venkite širdžių ir pikų damos arba surinkite jas visas. Laimi mažiausiai taškų turintis.",
    },
    spades: {
      name: "Pikai",
      description:
        "Poromis, po tašką už užsakytą kirtį. Po dešimt taškų – Standartiniuose pikuose.",
    },
    "spades-cutthroat": {
      name: "Pikai be porų",
      description: "Kiekvienas už save, po tašką už užsakytą kirtį.",
    },
    "spades-auction": {
      name: "Pikai su aukcionu",
      description: "Poromis, po tašką už kirtį. Kozirį skelbia daugiausia užsakęs.",
    },
    "spades-standard": {
      name: "Standartiniai pikai",
      description: "Įprastos taisyklės: dešimt taškų už užsakytą kirtį, dešimt maišų kainuoja 100.",
    },
    makao: {
      name: "Makao",
      description:
        "Atsikratykite kortų. 2, 3 ir du karaliai atakuoja, 4 stabdo, valetai ir tūzai reikalauja.",
    },
    "makao-polish": {
      name: "Lenkiškas makao",
      description:
        "Kaip įprasta Lenkijoje: bet kokie rinkiniai, laisvos damos, o valeto reikalavimas eina ratu.",
    },
    "makao-romanian": {
      name: "Rumuniškas makao",
      description: "Džokeriai atakuoja, 7 atšaukia ataką, o padėjus 4 einama dar kartą.",
    },
    "makao-london": {
      name: "Londono makao",
      description:
        "Keli dalijimai, skaičiuojami taškai. 5 pradeda grandinę, damos ir tūzai tinka visur.",
    },
    "makao-plawno": {
      name: "Plavno makao",
      description:
        "Bet kokie rinkiniai, kortas atstojantys džokeriai, ketvertų ratai ir damos kare.",
    },
  },

  options: {
    players: "Žaidėjų skaičius",
    max_hands: "Daugiausia dalijimų",
    target_score: "Taškų riba",
    passing: "Prieš žaidžiant perduodamos trys kortos",
    queen_breaks_hearts: "Pikų dama atveria širdis",
    points_on_first_trick: "Baudos kortas galima mesti pirmame kirtyje",
    moon: "Šūvis į mėnulį",
    jack_of_diamonds: "Būgnų valetas duoda −10",
    scoring: "Taškai už užsakytą kirtį",
    partnerships: "Žaidžiama poromis",
    auction: "Kozirį skelbia daugiausia užsakęs",
    first_lead: "Pirmas eina",
    must_break_trump: "Koziriu negalima eiti, kol jis neatvertas",
    blind_nil: "Aklas nulis",
    nil_tricks_help_partner:
      "Nulį užsakiusiojo kirčiai padeda partneriui (tik skaičiuojant po dešimt)",
    losing_score: "Neigiama taškų riba",
    decks: "Kaladžių skaičius",
    open_hands: "Visų kortos atverstos",
    play_drawn_card: "Ištrauktą kortą galima dėti iškart",
    makao_penalty: "Baudos kortos pagautajam",
    jokers: "Žaidžiama su džokeriais",
    jack_draws_until: "Traukiama iki reikalaujamos vertės",
    sevens: "Septynetai",
    sun: "Visi kirčiai verti 52",
    high_trumps: "Aukštieji koziriai",
    bidding: "Užsakymo būdas",
    min_contract: "Mažiausias poros užsakymas",
    nil_exchange: "Užsakęs nulį keičia dvi kortas",
    nil_value: "Nulio vertė",
    ten_for_200: "Užsakius dešimt – 200 taškų",
    bag_limit: "Maišų riba baudai",
    sets: "Rinkiniais dedama",
    free_queens: "Dama ant visko, viskas ant damos",
    attack_answers: "Ataką atremia",
    rank_demand: "Valeto reikalavimas galioja",
  },

  choices: {
    true: "Taip",
    false: "Ne",
    add: "+26 kitiems",
    subtract: "−26 šovusiam",
    tricks: "Vienas",
    standard: "Dešimt (standartas)",
    two_of_clubs: "Turintis kryžių 2",
    left_of_dealer: "Dalytojo kairėje",
    always: "Visada",
    when_behind: "Atsiliekant 100",
    never: "Niekada",
    cancel: "Atšaukia ataką",
    plain: "Paprastos kortos",
    removed: "Išimti iš kaladės",
    auto: "Kitiems, nebent pralaimėtumėte",
    none: "Nėra",
    jokers: "Džokeriai",
    jokers_deuce: "Džokeriai ir pikų 2",
    jokers_deuces: "Džokeriai, būgnų 2, pikų 2",
    free: "Laisvas",
    whiz: "Whiz: kiek pikų arba nulis",
    mirror: "Veidrodis: kiek pikų",
    suicide: "Savižudybė: po nulį porai",
    blind: "Po aklo nulio",
    "nil_exchange.any": "Po bet kurio nulio",
    powers: "2, 3, 4 ir karaliai",
    "sets.any": "Bet kuri vertė",
    rank: "Ta pati vertė",
    rank_or_suit: "Ta pati vertė ar rūšis",
    next: "Kitam žaidėjui",
    round: "Visiems, vieną ratą",
    "bag_limit.0": "Be ribos",
  },

  reasons: {
    WRONG_PHASE: ({ move, phase = "" }) =>
      (move === "play" && tooEarly[phase]) || "Dabar to daryti negalima.",
    NOT_YOUR_TURN: "Dabar ne jūsų ėjimas.",
    CARD_NOT_HELD: "Tokios kortos neturite.",
    BAD_PASS: ({ count = "" }) => `Perduokite ${count} skirtingas kortas.`,
    MUST_FOLLOW_SUIT: ({ suit = "" }) =>
      `Privalote dėti tos pačios rūšies kortą: ${screen.suits[suit] ?? suit}.`,
    MUST_LEAD_LOWEST_CLUB: "Pradėti reikia žemiausia kryžių korta.",
    NO_POINTS_ON_FIRST_TRICK: "Pirmame kirtyje baudos kortų mesti negalima.",
    HEARTS_NOT_BROKEN: "Širdimis eiti negalima, kol jos neatvertos.",
    TRUMP_NOT_BROKEN: "Koziriu eiti negalima, kol koziriai neatverti.",
    BAD_BID: "Taip užsakyti negalite.",
    LOOK_FIRST: "Pirma pažiūrėkite kortas arba užsakykite aklą nulį.",
    ALREADY_LOOKED: "Savo kortas jau matote.",
    CARD_DOES_NOT_FIT: "Ši korta netinka. Dėkite pakeltą kortą arba traukite.",
    MUST_ANSWER_OR_DRAW: ({ count = "" }) => `Atremkite ataką arba imkite kortas (${count}).`,
    MUST_ANSWER_OR_END: "Šios kortos dabar dėti negalima. Dėkite pakeltą kortą arba baikite ėjimą.",
    NOTHING_TO_END: "Dėkite kortą arba traukite.",
    BAD_SET: "Šių kortų kartu dėti negalima.",
    BAD_DEMAND: "Šia korta to reikalauti negalima.",
    BAD_TARGET: "Atakos į šį žaidėją nukreipti negalima.",
    BAD_STAND_IN: "Džokeris turi atstoti kortą, kurią dabar galima dėti.",
    NO_CALL_DUE: "Dabar skelbti „Makao!“ nereikia.",
    NOTHING_TO_CATCH: "Per vėlu: nėra ko pagauti.",
    STALE_TURN: "Šis ėjimas jau atliktas.",
    BAD_OPTION: ({ field = "", other }) =>
      other
        ? `„${optionName(field)}“ nedera su „${optionName(other)}“. Pakeiskite vieną iš jų.`
        : `„${optionName(field)}“ taip nustatyti negalima. Pakeiskite ir bandykite dar kartą.`,
    BAD_API_KEY: "Norint šiame serveryje pradėti žaidimą, reikia galiojančio API rakto.",
    BAD_STATE: "Išsaugotas žaidimas sugadintas.",
    UNKNOWN_SECRET: "Serveris nebegali atverti šio išsaugoto žaidimo.",
    UNKNOWN_GAME: "Šio stalo nebėra.",
    BAD_KEY: "Ši nuoroda to stalo neatveria. Paprašykite naujos.",
    NOT_ALLOWED: "Prie šio stalo to daryti negalite.",
    TABLE_FULL: "Visos vietos užimtos.",
    SEAT_TAKEN: "Ši vieta užimta.",
    SEAT_EMPTY: "Tas žaidėjas jau išėjo.",
    TOO_MANY_PLAYERS: wornOut,
    TOO_MANY_REMATCHES: wornOut,
    SEATS_OPEN: "Pirma kiekvienoje vietoje turi būti žaidėjas arba botas.",
    TOO_LONG: "Tekstas per ilgas.",
    RATE_LIMITED: "Per daug užklausų. Palaukite minutę ir bandykite dar kartą.",
    OVERLOADED: busy,
    SHUTTING_DOWN: busy,
    STORE_UNAVAILABLE: busy,
    TABLE_BUSY: busy,
    GAME_UNREADABLE: "Serveris šiuo metu negali atverti šio stalo.",
    NO_ANSWER: "Serveris neatsako. Patikrinkite ryšį ir bandykite dar kartą.",
    BAD_REPLY: "Atsakė ne žaidimo serveris.",
  },
};
