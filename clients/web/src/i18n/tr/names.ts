import type { ByCode, Names } from "../words";
import { screen } from "./screen";

const busy = "Sunucu meşgul. Birazdan yeniden deneyin.";
const wornOut = "Bu masa oyun ya da oyuncu sınırına ulaştı. Yeni bir masa açın.";
const tooEarly: ByCode = {
  bidding: "Kartlar herkes taahhüdünü verdikten sonra oynanır.",
  naming_trump: "Kartlar koz seçildikten sonra oynanır.",
  passing: "Oyun, herkes kartlarını verdikten sonra başlar.",
};
const optionName = (name: string): string => names.options[name] ?? name;

export const names: Names = {
  rulesets: {
    hearts: {
      name: "Maça Kızı",
      description:
        "Kupalardan ve maça kızından kaçın ya da hepsini toplayın. En düşük puan kazanır.",
    },
    spades: {
      name: "Koz Maça",
      description:
        "Eşli; taahhüt edilen her el bir puan. On puanlık oyun için Standart Koz Maça’yı seçin.",
    },
    "spades-cutthroat": {
      name: "Tekli Koz Maça",
      description: "Herkes kendi başına; taahhüt edilen her el bir puan.",
    },
    "spades-auction": {
      name: "İhaleli Koz Maça",
      description: "Eşli; her el bir puan. Kozu en yüksek taahhüdü veren seçer.",
    },
    "spades-standard": {
      name: "Standart Koz Maça",
      description: "Yaygın kurallar: taahhüt edilen her el on puan, on torba 100 puan ceza.",
    },
    makao: {
      name: "Makao",
      description:
        "Elinizi bitirin. 2, 3 ve iki papaz saldırır, 4 bekletir, vale ve as kart ister.",
    },
    "makao-polish": {
      name: "Polonya Makaosu",
      description:
        "Polonya’daki yaygın kurallar: her değerden gruplar, serbest kızlar, herkesi bağlayan vale isteği.",
    },
    "makao-romanian": {
      name: "Romen Makaosu",
      description: "Jokerler saldırır, 7 saldırıyı durdurur, 4 atan yeniden oynar.",
    },
    "makao-london": {
      name: "Londra Makaosu",
      description: "Birkaç tur boyunca puanlanır. 5 zincir kurar, kız ve as her karta uyar.",
    },
    "makao-plawno": {
      name: "Pławno Makaosu",
      description:
        "Her değerden gruplar, her kartın yerine geçen jokerler, dörtlü turları ve savaşta kızlar.",
    },
  },

  options: {
    players: "Oyuncu sayısı",
    max_hands: "En fazla tur sayısı",
    target_score: "Oyunu bitiren puan",
    passing: "Oyundan önce üç kart verilir",
    queen_breaks_hearts: "Maça kızı kupayı açar",
    points_on_first_trick: "İlk elde ceza kartı atılabilir",
    moon: "Kafa atınca",
    jack_of_diamonds: "Karo valesi −10 puandır",
    scoring: "Taahhüt edilen el başına puan",
    partnerships: "Eşli oynanır",
    auction: "Kozu en yüksek taahhüdü veren seçer",
    first_lead: "Oyuna başlayan",
    must_break_trump: "Koz açılmadan kozla başlanamaz",
    blind_nil: "Kör sıfır",
    nil_tricks_help_partner: "Sıfır diyenin elleri eşine sayılır (yalnızca on puanlık oyunda)",
    losing_score: "Oyunu bitiren eksi puan",
    decks: "Deste sayısı",
    open_hands: "Herkesin kartları açıktır",
    play_drawn_card: "Çekilen kart hemen oynanabilir",
    makao_penalty: "Yakalananın çekeceği kart",
    jokers: "Jokerlerle oynanır",
    jack_draws_until: "İstenen değer gelene dek çekilir",
    sevens: "Yedililer",
    sun: "Bütün elleri almak 52 puandır",
    high_trumps: "Büyük kozlar",
    bidding: "Taahhüt biçimi",
    min_contract: "Bir tarafın en az taahhüdü",
    nil_exchange: "Sıfır diyen iki kart değişir",
    nil_value: "Sıfırın puanı",
    ten_for_200: "On taahhüdü 200 puandır",
    bag_limit: "Ceza getiren torba sayısı",
    sets: "Grup olarak oynananlar",
    free_queens: "Kız her karta, her kart kıza uyar",
    attack_answers: "Saldırıya karşılık",
    rank_demand: "Valenin isteği kimi bağlar",
  },

  choices: {
    true: "Evet",
    false: "Hayır",
    add: "Diğerlerine +26",
    subtract: "Kafa atana −26",
    tricks: "Bir",
    standard: "On (standart)",
    two_of_clubs: "Sinek 2 kimdeyse",
    left_of_dealer: "Dağıtanın solundaki",
    always: "Her zaman",
    when_behind: "100 puan gerideyken",
    never: "Hiçbir zaman",
    cancel: "Saldırıyı durdurur",
    plain: "Sıradan karttır",
    removed: "Desteden çıkarılır",
    auto: "Kaybettirmiyorsa diğerlerine",
    none: "Yok",
    jokers: "Jokerler",
    jokers_deuce: "Jokerler ve maça 2",
    jokers_deuces: "Jokerler, karo 2, maça 2",
    free: "Serbest",
    whiz: "Whiz: maça sayısı ya da sıfır",
    mirror: "Ayna: maça sayısı",
    suicide: "İntihar: her taraftan bir sıfır",
    blind: "Kör sıfırda",
    "nil_exchange.any": "Her sıfırda",
    powers: "2, 3, 4 ve papaz",
    "sets.any": "Her değer",
    rank: "Aynı değer",
    rank_or_suit: "Aynı değer ya da renk",
    next: "Sonraki oyuncuyu",
    round: "Birer kez herkesi",
    "bag_limit.0": "Sınır yok",
  },

  reasons: {
    WRONG_PHASE: ({ move, phase = "" }) =>
      (move === "play" && tooEarly[phase]) || "Bu şu anda yapılamaz.",
    NOT_YOUR_TURN: "Sıra sizde değil.",
    CARD_NOT_HELD: "O kart elinizde yok.",
    BAD_PASS: ({ count = "" }) => `${count} farklı kart verin.`,
    MUST_FOLLOW_SUIT: ({ suit = "" }) =>
      `Yerdeki renge uymalısınız: ${screen.suits[suit] ?? suit}.`,
    MUST_LEAD_LOWEST_CLUB: "Oyuna en küçük sinekle başlanır.",
    NO_POINTS_ON_FIRST_TRICK: "İlk elde ceza kartı atılamaz.",
    HEARTS_NOT_BROKEN: "Kupa açılmadan kupayla başlayamazsınız.",
    TRUMP_NOT_BROKEN: "Koz açılmadan kozla başlayamazsınız.",
    BAD_BID: "Bu taahhüdü veremezsiniz.",
    LOOK_FIRST: "Önce kartlarınıza bakın ya da kör sıfır deyin.",
    ALREADY_LOOKED: "Kartlarınızı zaten görüyorsunuz.",
    CARD_DOES_NOT_FIT: "O kart uymuyor. Yükselen bir kartı oynayın ya da kart çekin.",
    MUST_ANSWER_OR_DRAW: ({ count = "" }) => `Saldırıya karşılık verin ya da ${count} kart çekin.`,
    MUST_ANSWER_OR_END:
      "O kart şimdi oynanamaz. Yükselen bir kartı oynayın ya da sıranızı bitirin.",
    NOTHING_TO_END: "Bir kart oynayın ya da çekin.",
    BAD_SET: "Bu kartlar birlikte oynanamaz.",
    BAD_DEMAND: "O kartla bu istenemez.",
    BAD_TARGET: "Saldırı o oyuncuya çevrilemez.",
    BAD_STAND_IN: "Joker, şu anda oynanabilen bir kartın yerine geçmelidir.",
    NO_CALL_DUE: "Şu anda Makao demeniz gerekmiyor.",
    NOTHING_TO_CATCH: "Geç kaldınız: yakalanacak kimse yok.",
    STALE_TURN: "O hamle zaten yapıldı.",
    BAD_OPTION: ({ field = "", other }) =>
      other
        ? `“${optionName(field)}” ile “${optionName(other)}” birlikte olmuyor. Birini değiştirin.`
        : `“${optionName(field)}” böyle ayarlanamaz. Değiştirip yeniden deneyin.`,
    BAD_API_KEY: "Bu sunucuda oyun başlatmak için geçerli bir API anahtarı gerekir.",
    BAD_STATE: "Kayıtlı oyun bozulmuş.",
    UNKNOWN_SECRET: "Sunucu bu kayıtlı oyunu artık açamıyor.",
    UNKNOWN_GAME: "Bu masa artık yok.",
    BAD_KEY: "Bu bağlantı o masayı açmıyor. Yenisini isteyin.",
    NOT_ALLOWED: "Bu masada bunu yapamazsınız.",
    TABLE_FULL: "Bütün yerler dolu.",
    SEAT_TAKEN: "O yer dolu.",
    SEAT_EMPTY: "O oyuncu zaten ayrıldı.",
    TOO_MANY_PLAYERS: wornOut,
    TOO_MANY_REMATCHES: wornOut,
    SEATS_OPEN: "Önce her yere bir oyuncu ya da bot oturmalı.",
    TOO_LONG: "Bu metin çok uzun.",
    RATE_LIMITED: "Çok fazla istek var. Bir dakika bekleyip yeniden deneyin.",
    OVERLOADED: busy,
    SHUTTING_DOWN: busy,
    STORE_UNAVAILABLE: busy,
    TABLE_BUSY: busy,
    GAME_UNREADABLE: "Sunucu bu masayı şu anda açamıyor.",
    NO_ANSWER: "Sunucu yanıt vermedi. Bağlantınızı denetleyip yeniden deneyin.",
    BAD_REPLY: "Yanıt oyun sunucusundan gelmedi.",
  },
};
