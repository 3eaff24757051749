import type { ByCode } from "../words";

export const rules: ByCode = {
  GAME_HAND_LIMIT: "Žaidimas trunka ne ilgiau kaip {hands:dalijimą|dalijimus|dalijimų}.",

  // Hearts
  HEARTS_AIM: "Rinkite kuo mažiau taškų. Kam nors pasiekus {target}, laimi mažiausiai turintis.",
  HEARTS_LEFT_OUT: "Iš kaladės išimta: {cards:cards}.",
  HEARTS_PASS:
    "Prieš žaisdami perduokite {count:kortą|kortas|kortų}: kairėn, dešinėn, priešais, o tada vieną dalijimą neperduodama.",
  HEARTS_PASS_NOT_ACROSS:
    "Prieš žaisdami perduokite {count:kortą|kortas|kortų}: kairėn, dešinėn, o tada vieną dalijimą neperduodama.",
  HEARTS_NO_PASS: "Kortos neperduodamos.",
  HEARTS_FIRST_LEAD: "Kas turi {card:cards}, ta korta pradeda pirmą kirtį.",
  HEARTS_TRICKS:
    "Jei turite, dėkite tos pačios rūšies kortą. Aukščiausia tos rūšies korta ima kirtį ir eina toliau.",
  HEARTS_CLEAN_FIRST_TRICK:
    "Pirmame kirtyje nedėkite širdžių ar pikų damos, nebent kitų kortų neturite.",
  HEARTS_OPEN_FIRST_TRICK: "Širdis ir pikų damą galima numesti jau pirmame kirtyje.",
  HEARTS_BREAKING: "Širdimis neikite, kol nė viena nepadėta, nebent turite vien širdis.",
  HEARTS_QUEEN_BREAKING:
    "Širdimis neikite, kol nepadėta širdis ar pikų dama, nebent turite vien širdis.",
  HEARTS_MOON_ADD:
    "Surinkę visas širdis ir pikų damą šaunate į mėnulį: gaunate 0, o visi kiti – po {points}.",
  HEARTS_MOON_SUBTRACT:
    "Surinkę visas širdis ir pikų damą šaunate į mėnulį: iš jūsų sumos atimama {points}, o kiti gauna 0.",
  HEARTS_MOON_AUTO:
    "Surinkę visas širdis ir pikų damą šaunate į mėnulį: visi kiti gauna po {points}. Jei taip žaidimas baigtųsi ne vien jūsų pergale, {points} atimama iš jūsų sumos.",
  HEARTS_SUN: "Šūvis į mėnulį paėmus visus kirčius yra šūvis į saulę, jo vertė – {points}.",
  HEARTS_HEART_WORTH: "Kiekviena širdis ją paėmusiam duoda {points:tašką|taškus|taškų}.",
  HEARTS_CARD_WORTH: "Ją paėmęs gauna {points:tašką|taškus|taškų}.",

  // Spades
  TAKE_YOUR_BID:
    "Paimkite tiek kirčių, kiek užsakėte. Kuriai nors pusei surinkus {target:tašką|taškus|taškų}, laimi daugiausia turinti; esant lygybei žaidžiama toliau.",
  LOSING_SCORE: "Žaidimas baigiasi ir kuriai nors pusei nukritus iki {score}.",
  PARTNERS_OPPOSITE: "Partneriai sėdi vienas priešais kitą, jų taškai bendri.",
  NO_PARTNERS: "Kiekvienas žaidžia už save.",
  ONE_BID_EACH:
    "Pradedant dalytojo kaire, kiekvienas užsako po kartą: kirčių skaičių arba nulį, jei neims nė vieno. Vienos pusės suma – daugiausia {most}.",
  WHIZ_BIDDING: "Užsakoma tiek, kiek turima pikų, arba nulis.",
  MIRROR_BIDDING: "Užsakoma tiek, kiek turima pikų; jų neturint – nulis.",
  SUICIDE_BIDDING: "Lygiai vienas kiekvienos poros žaidėjas užsako nulį.",
  MIN_CONTRACT: "Poros užsakymų suma turi būti bent {least}.",
  BLIND_NIL_ALWAYS: "Kortos dalijamos užverstos; kol jų nepažiūrėjote, galite užsakyti aklą nulį.",
  BLIND_NIL_BEHIND:
    "Pusei, nuo pirmaujančių atsiliekančiai bent {behind}, kortos dalijamos užverstos; jų nepažiūrėjus galima užsakyti aklą nulį.",
  NIL_EXCHANGE:
    "Užsakęs nulį ar aklą nulį perduoda {count:kortą|kortas|kortų} skaičių užsakiusiam partneriui ir tiek pat gauna atgal.",
  BLIND_NIL_EXCHANGE:
    "Užsakęs aklą nulį perduoda {count:kortą|kortas|kortų} skaičių užsakiusiam partneriui ir tiek pat gauna atgal.",
  SPADES_ARE_TRUMP: "Koziriai – pikai.",
  AUCTION_FOR_TRUMP:
    "Kozirį skelbia daugiausia užsakęs, o iš lygių – pirmesnis. Jei visi užsakė nulį, koziriai – pikai.",
  LEFT_OUT_FOR_JOKERS: "Džokeriai pakeičia šias kortas: {cards:cards}.",
  TOP_TRUMP: "Laikoma piku ir yra aukščiausias koziris.",
  HIGH_TRUMP: "Laikoma piku, aukštesniu už tūzą. Vienu laipteliu aukščiau – {below:cards}.",
  CLUB_HOLDER_LEADS: "Pirmas eina tas, kas turi {card:cards}, bet nebūtinai ta korta.",
  DEALERS_LEFT_LEADS: "Pirmas eina žaidėjas dalytojo kairėje.",
  FOLLOW_OR_TRUMP:
    "Jei turite, dėkite tos pačios rūšies kortą, jei ne – bet kurią. Kirtį ima aukščiausias koziris arba, jo nesant, aukščiausia pradėtos rūšies korta; paėmęs eina toliau.",
  BREAK_TRUMP: "Koziriu neikite, kol nė vienas nepadėtas, nebent turite vien kozirius.",
  NIL_VALUE: "Įvykdytas nulis duoda {points:tašką|taškus|taškų}, neįvykdytas tiek pat atima.",
  BLIND_NIL_VALUE:
    "Įvykdytas aklas nulis duoda {points:tašką|taškus|taškų}, neįvykdytas tiek pat atima.",
  POINT_A_TRICK: "Kiekvienas gauna po tašką už paimtą kirtį, bet ne daugiau, nei užsakė.",
  BAGS_FALL_SHORT:
    "Maišas – tai iki užsakymo pritrūkęs arba užsakius nulį paimtas kirtis; neįvykdžius {all} gaunama {all:maišas|maišai|maišų}. Pirmi {cheap} pusės maišai dalijime kainuoja po 1, kiti – po {cost}.",
  DOUBLE_FOR_ALL: "Pusė, užsakiusi ir paėmusi visus {tricks} kirčių, gauna dvigubai.",
  CONTRACT_VALUE:
    "Pusės užsakymai sudedami. Įvykdžius gaunama po {points} už kirtį, neįvykdžius tiek pat atimama.",
  TEN_FOR_200: "Įvykdytas {least} ar didesnis užsakymas duoda {points:tašką|taškus|taškų}.",
  NIL_TRICKS_HELP: "Nulį užsakiusiojo kirčiai įskaitomi į poros užsakymą.",
  NIL_TRICKS_ARE_BAGS: "Nulį užsakiusiojo kirčiai yra maišai ir poros užsakymui nepadeda.",
  BAG_LIMIT:
    "Kirtis virš užsakymo yra maišas ir duoda 1 tašką. Maišai kaupiasi, o kaskart surinkus {limit} atimama {penalty}.",
  BAGS_ARE_FREE: "Kirtis virš užsakymo yra maišas: jis duoda 1 tašką ir nesikaupia.",

  // Makao
  MAKAO_AIM_PLACES: "Atsikratykite kortų. Žaidžiama, kol jų lieka tik vienam.",
  MAKAO_AIM_SCORED:
    "Atsikratykite kortų: pirmas baigęs užbaigia dalijimą. Kam nors pasiekus {target}, laimi mažiausiai turintis.",
  MAKAO_DEAL: "Kiekvienas gauna po {count:kortą|kortas|kortų}. Kaladžių skaičius: {decks}.",
  MAKAO_LEFT_OUT: "Kaladėje nėra šių verčių: {ranks:ranks}.",
  MAKAO_OPEN_HANDS: "Visi mato visų kortas.",
  MAKAO_TURN: "Dėkite tos pačios vertės ar rūšies kortą kaip paskutinė arba vieną traukite.",
  MAKAO_PLAY_DRAWN: "Jei ištraukta viena korta tinka, galite ją dėti.",
  MAKAO_NO_SETS: "Kortos dedamos po vieną.",
  MAKAO_SETS: "Vienos vertės rinkiniais galima dėti: {ranks:ranks}.",
  MAKAO_ANY_SETS: "Bet kurias vienos vertės kortas galima dėti kartu.",
  MAKAO_ATTACKS:
    "Užpulti atsakykite ir perduokite ataką arba imkite visas jos kortas ir praraskite ėjimą.",
  MAKAO_CALL:
    "Likus vienai kortai skelbkite „Makao!“, nes pagauti trauksite {count:kortą|kortas|kortų}.",
  MAKAO_NO_POINTS: "Taškų nėra: kuo anksčiau baigsite, tuo aukštesnė vieta.",
  MAKAO_CARD_POINTS: "Likusi rankoje kainuoja {points:tašką|taškus|taškų}.",
  MAKAO_ATTACK: "Atakuoja kitą žaidėją: {count:korta|kortos|kortų}.",
  MAKAO_ATTACK_BACK: "Atakuoja ankstesnį žaidėją: {count:korta|kortos|kortų}.",
  MAKAO_ANSWER: "Atremia ataką, pradėtą korta {rank:ranks}, ir prideda {count:kortą|kortas|kortų}.",
  MAKAO_ANSWER_ANY: "Atremia bet kurią ataką ir prideda {count:kortą|kortas|kortų}.",
  MAKAO_ANSWER_SUIT: "Taip pat atremia bet kurią savo rūšies kortos ataką.",
  MAKAO_PASS_ON: "Perduoda ataką, pradėtą korta {rank:ranks}, nieko nepridėdama.",
  MAKAO_CANCEL: "Nutraukia ataką, ir niekas netraukia.",
  MAKAO_TURN_BACK: "Apgręžia ataką, o kartu ir žaidimo kryptį.",
  MAKAO_AIM_ATTACK: "Nukreipia ataką į jūsų pasirinktą žaidėją.",
  MAKAO_PASS_OVER: "Permeta ataką per kitą žaidėją.",
  MAKAO_SKIP: "Kitas žaidėjas prideda dar vieną arba praleidžia po ėjimą už kiekvieną padėtą.",
  MAKAO_REVERSE: "Pakeičia žaidimo kryptį.",
  MAKAO_PLAY_AGAIN: "Suteikia dar vieną ėjimą.",
  MAKAO_CHAIN:
    "Po jos dėkite tos pačios vertės ar rūšies kortą arba vieną traukite. Ji atstoja „Makao!“, bet ja baigti negalima.",
  MAKAO_ROUND_OF_FOURS:
    "Kiekvienas gali pridėti daugiau. Padėjęs paskutinę gauna po ėjimą už kiekvieną padėtą.",
  MAKAO_WILD: "Tinka ant bet kurios kortos ir reikalaujant bet kurios rūšies.",
  MAKAO_KEEPS_FACE: "Nekeičia nei kortos, ant kurios dedama, nei reikalavimo.",
  MAKAO_STAND_IN: "Atstoja bet kurią jūsų įvardytą kortą.",
  MAKAO_FREE: "Kai nėra nei baudos, nei reikalavimo, tinka ant visų kortų, o visos tinka ant jos.",
  MAKAO_PARRY_ONLY: "Atremia tik šių kortų ataką: {rank:ranks}.",
  MAKAO_DEMAND_NOT: "Negali reikalauti: {ranks:ranks}.",
  MAKAO_FITS_ON: "Tinka ant {rank:ranks}, kad ir ko būtų reikalaujama.",
  MAKAO_DEMAND_SUIT: "Gali reikalauti rūšies ir tinka reikalaujant bet kurios rūšies.",
  MAKAO_DEMAND_OTHER_SUIT:
    "Gali reikalauti kitos nei savo rūšies ir tinka reikalaujant bet kurios rūšies.",
  MAKAO_DEMAND_RANK:
    "Gali iš kito žaidėjo reikalauti vertės nuo {low:ranks} iki {high:ranks} ir tinka reikalaujant bet kurios vertės.",
  MAKAO_DEMAND_ROUND:
    "Gali vieną ratą iš visų, galiausiai ir iš jūsų, reikalauti vertės nuo {low:ranks} iki {high:ranks} ir tinka reikalaujant bet kurios vertės.",
  MAKAO_DRAW_UNTIL: "Kas traukia galiojant šiam reikalavimui, traukia tol, kol pasitaiko ta vertė.",
  MAKAO_DEMAND_ANY: "Vietoj to gali leisti ant savęs dėti bet kurią kortą.",
};
