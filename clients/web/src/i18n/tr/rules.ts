import type { ByCode } from "../words";

export const rules: ByCode = {
  GAME_HAND_LIMIT: "Oyun en geç {hands} tur sonra biter.",

  // Hearts
  HEARTS_AIM:
    "Olabildiğince az puan alın. Bir toplam {target} puana ulaşınca en düşük toplam kazanır.",
  HEARTS_LEFT_OUT: "Desteden çıkarılan kartlar: {cards:cards}.",
  HEARTS_PASS:
    "Oyundan önce {count} kart verilir: sola, sağa, karşıya; ardından bir tur kart verilmez.",
  HEARTS_PASS_NOT_ACROSS:
    "Oyundan önce {count} kart verilir: sola, sağa; ardından bir tur kart verilmez.",
  HEARTS_NO_PASS: "Kart verilmez.",
  HEARTS_FIRST_LEAD: "{card:cards} kimdeyse ilk ele o kartla başlar.",
  HEARTS_TRICKS:
    "Varsa yerdeki renkten oynayın. O rengin en büyük kartı eli alır ve sonraki ele başlar.",
  HEARTS_CLEAN_FIRST_TRICK: "Başka kartınız varken ilk elde kupa ya da maça kızı atamazsınız.",
  HEARTS_OPEN_FIRST_TRICK: "İlk elde kupa ve maça kızı atılabilir.",
  HEARTS_BREAKING:
    "Bir kupa oynanmadan kupayla başlayamazsınız; elinizde yalnızca kupa varsa başka.",
  HEARTS_QUEEN_BREAKING:
    "Bir kupa ya da maça kızı oynanmadan kupayla başlayamazsınız; elinizde yalnızca kupa varsa başka.",
  HEARTS_MOON_ADD:
    "Bütün kupaları ve maça kızını alan kafa atar: kendisine 0, diğer herkese {points} yazılır.",
  HEARTS_MOON_SUBTRACT:
    "Bütün kupaları ve maça kızını alan kafa atar: toplamından {points} düşülür, diğerlerine 0 yazılır.",
  HEARTS_MOON_AUTO:
    "Bütün kupaları ve maça kızını alan kafa atar: diğer herkese {points} yazılır. Bu, oyunu o tek başına kazanmadan bitirecekse toplamından {points} düşülür.",
  HEARTS_SUN: "Bütün elleri alarak atılan kafa güneş sayılır ve {points} puandır.",
  HEARTS_HEART_WORTH: "Her kupa, alana {points} puan yazar.",
  HEARTS_CARD_WORTH: "Alana {points} puan yazar.",

  // Spades
  TAKE_YOUR_BID:
    "Taahhüt ettiğiniz elleri alın. Bir taraf {target} puana ulaşınca en yüksek toplam kazanır; eşitlik varsa oyun sürer.",
  LOSING_SCORE: "Bir taraf {score} puana düşünce de oyun biter.",
  PARTNERS_OPPOSITE: "Eşler karşılıklı oturur ve puanları ortaktır.",
  NO_PARTNERS: "Herkes kendi başına oynar.",
  ONE_BID_EACH:
    "Dağıtanın solundan başlayarak herkes bir kez söyler: el sayısı ya da hiç el almamak için sıfır. Bir tarafın toplamı en çok {most} olur.",
  WHIZ_BIDDING: "Herkes elindeki maça sayısını ya da sıfır söyler.",
  MIRROR_BIDDING: "Herkes elindeki maça sayısını söyler; maçası olmayan sıfır der.",
  SUICIDE_BIDDING: "Her taraftan tam bir oyuncu sıfır der.",
  MIN_CONTRACT: "Bir tarafın taahhüdü toplam en az {least} olmalıdır.",
  BLIND_NIL_ALWAYS: "Kartlar kapalı dağıtılır; bakmayan oyuncu kör sıfır diyebilir.",
  BLIND_NIL_BEHIND:
    "Öndekilerden en az {behind} puan geride olan tarafa kartlar kapalı dağıtılır; bakmayan oyuncusu kör sıfır diyebilir.",
  NIL_EXCHANGE:
    "Sıfır ya da kör sıfır diyen, sayı söyleyen eşine {count} kart verir ve {count} kart geri alır.",
  BLIND_NIL_EXCHANGE:
    "Kör sıfır diyen, sayı söyleyen eşine {count} kart verir ve {count} kart geri alır.",
  SPADES_ARE_TRUMP: "Koz maçadır.",
  AUCTION_FOR_TRUMP:
    "Kozu en yüksek taahhüdü veren, eşitlikte önce söyleyen seçer. Herkes sıfır derse koz maçadır.",
  LEFT_OUT_FOR_JOKERS: "Jokerler şu kartların yerini alır: {cards:cards}.",
  TOP_TRUMP: "Maça sayılır ve en büyük kozdur.",
  HIGH_TRUMP: "Astan büyük bir maça sayılır. Bir üstündeki koz: {below:cards}.",
  CLUB_HOLDER_LEADS: "{card:cards} kimdeyse oyuna o başlar; o kartı oynaması gerekmez.",
  DEALERS_LEFT_LEADS: "Oyuna dağıtanın solundaki başlar.",
  FOLLOW_OR_TRUMP:
    "Varsa yerdeki renkten, yoksa istediğiniz kartı oynayın. Eli en büyük koz, koz yoksa yerdeki rengin en büyüğü alır ve sonraki ele başlar.",
  BREAK_TRUMP: "Bir koz oynanmadan kozla başlayamazsınız; elinizde yalnızca koz varsa başka.",
  NIL_VALUE: "Sıfır tutarsa {points} puan kazandırır, batarsa o kadar kaybettirir.",
  BLIND_NIL_VALUE: "Kör sıfır tutarsa {points} puan kazandırır, batarsa o kadar kaybettirir.",
  POINT_A_TRICK: "Her oyuncu, kendi taahhüdüne kadar aldığı her el için bir puan alır.",
  BAGS_FALL_SHORT:
    "Taahhütten eksik kalan ya da sıfırdayken alınan her el bir torbadır; batan {all} taahhüdü {all} torba sayılır. Bir tarafın turdaki ilk {cheap} torbası 1, sonrakilerin her biri {cost} puan götürür.",
  DOUBLE_FOR_ALL: "{tricks} elin hepsini söyleyip alan tarafın puanı ikiye katlanır.",
  CONTRACT_VALUE:
    "Bir tarafın taahhütleri toplanır. Tutarsa el başına {points} puan kazandırır, batarsa o kadar kaybettirir.",
  TEN_FOR_200: "Tutan {least} ya da daha yüksek bir taahhüt {points} puandır.",
  NIL_TRICKS_HELP: "Sıfır diyenin aldığı eller taahhüde sayılır.",
  NIL_TRICKS_ARE_BAGS: "Sıfır diyenin aldığı eller torba olur, taahhüde sayılmaz.",
  BAG_LIMIT:
    "Taahhüdü aşan her el bir torbadır ve 1 puandır. Torbalar turdan tura birikir; her {limit} torba {penalty} puan götürür.",
  BAGS_ARE_FREE: "Taahhüdü aşan her el bir torbadır; 1 puandır ve birikmez.",

  // Makao
  MAKAO_AIM_PLACES: "Elinizi bitirin. Tek oyuncuda kart kalana dek oyun sürer.",
  MAKAO_AIM_SCORED:
    "Elinizi bitirin: ilk bitiren turu da bitirir. Bir toplam {target} puana ulaşınca en düşük toplam kazanır.",
  MAKAO_DEAL: "{decks} desteden herkese {count} kart dağıtılır.",
  MAKAO_LEFT_OUT: "Desteden çıkarılanlar: {ranks:ranks}.",
  MAKAO_OPEN_HANDS: "Herkes herkesin kartlarını görür.",
  MAKAO_TURN: "Son kartla aynı değerde ya da renkte bir kart oynayın, ya da bir kart çekin.",
  MAKAO_PLAY_DRAWN: "Çektiğiniz tek kart uyuyorsa onu oynayabilirsiniz.",
  MAKAO_NO_SETS: "Kartlar tek tek oynanır.",
  MAKAO_SETS: "Şu değerler, aynı değerden grup olarak oynanabilir: {ranks:ranks}.",
  MAKAO_ANY_SETS: "Aynı değerdeki kartlar birlikte oynanabilir.",
  MAKAO_ATTACKS:
    "Saldırı gelince karşılık verip devredin ya da bütün kartlarını çekip sıranızı kaybedin.",
  MAKAO_CALL:
    "Tek kartınız kalınca “Makao!” deyin; demeden yakalanırsanız {count} kart çekersiniz.",
  MAKAO_NO_POINTS: "Puan yoktur: erken bitiren üst sırayı alır.",
  MAKAO_CARD_POINTS: "Elinizde kalırsa {points} puan yazar.",
  MAKAO_ATTACK: "Sonraki oyuncuya {count} kartlık saldırı yapar.",
  MAKAO_ATTACK_BACK: "Önceki oyuncuya {count} kartlık saldırı yapar.",
  MAKAO_ANSWER: "{rank:ranks} saldırısına karşılık verir ve {count} kart ekler.",
  MAKAO_ANSWER_ANY: "Her saldırıya karşılık verir ve {count} kart ekler.",
  MAKAO_ANSWER_SUIT: "Kendi rengindeki bir kartın saldırısına da karşılık verir.",
  MAKAO_PASS_ON: "{rank:ranks} saldırısını, kart eklemeden devreder.",
  MAKAO_CANCEL: "Saldırıyı bitirir; kimse kart çekmez.",
  MAKAO_TURN_BACK: "Saldırıyı ve oyunun yönünü geri çevirir.",
  MAKAO_AIM_ATTACK: "Saldırıyı seçtiğiniz oyuncuya gönderir.",
  MAKAO_PASS_OVER: "Saldırıyı, sonraki oyuncuyu atlayarak gönderir.",
  MAKAO_SKIP: "Sonraki oyuncu bir tane daha ekler ya da oynanan her biri için bir sıra bekler.",
  MAKAO_REVERSE: "Oyunun yönünü değiştirir.",
  MAKAO_PLAY_AGAIN: "Bir hamle daha yaparsınız.",
  MAKAO_CHAIN:
    "Ardından aynı değerde ya da renkte bir kart oynayın, ya da bir kart çekin. Makao demek yerine geçer, ama onunla bitiremezsiniz.",
  MAKAO_ROUND_OF_FOURS:
    "Herkes ekleyebilir. Sonuncuyu oynayan, oynanan her biri için bir hamle yapar.",
  MAKAO_WILD: "Her karta ve istenen her renge uyar.",
  MAKAO_KEEPS_FACE: "Uyulacak kartı ve varsa isteği değiştirmez.",
  MAKAO_STAND_IN: "Söylediğiniz herhangi bir kartın yerine geçer.",
  MAKAO_FREE: "Bekleyen bir ceza ya da istek yoksa her karta uyar, her kart da ona uyar.",
  MAKAO_PARRY_ONLY: "Yalnızca {rank:ranks} saldırısına karşılık verir.",
  MAKAO_DEMAND_NOT: "Şunları isteyemez: {ranks:ranks}.",
  MAKAO_FITS_ON: "Ne istenmiş olursa olsun {rank:ranks} üzerine oynanabilir.",
  MAKAO_DEMAND_SUIT: "Bir renk isteyebilir ve istenen her renge uyar.",
  MAKAO_DEMAND_OTHER_SUIT: "Kendi rengi dışında bir renk isteyebilir ve istenen her renge uyar.",
  MAKAO_DEMAND_RANK:
    "Sonraki oyuncudan {low:ranks} ile {high:ranks} arasında bir değer isteyebilir ve istenen her değere uyar.",
  MAKAO_DEMAND_ROUND:
    "En son siz olmak üzere herkesten birer kez {low:ranks} ile {high:ranks} arasında bir değer isteyebilir ve istenen her değere uyar.",
  MAKAO_DRAW_UNTIL: "Bu istek varken kart çeken, o değer gelene dek çeker.",
  MAKAO_DEMAND_ANY: "Bunun yerine üzerine her kartın oynanmasına izin verebilir.",
};
