import type { ByCode } from "../words";

export const hints: ByCode = {
  ONLY_MOVE: "Kurallar size başka hamle bırakmıyor.",
  RANDOM: "Bu hamle rastgele seçildi.",
  LOOK_AHEAD: "Gördüklerinize uyan birçok dağıtımda en iyi sonucu bu hamle verdi.",

  // Hearts
  PASS_DANGER: "Ceza getirecek kartları verin: korumasız büyük maçaları ve büyük kartları.",
  VOID_SUIT: "Kısa bir rengin tamamını verin; o renk oynanınca ceza kartı atabilirsiniz.",
  FLUSH_QUEEN: "Maça kızı henüz çıkmadı ve maçalarınız onu almaz; maça oynayıp onu düşürün.",
  DUCK_HIGH: "Eli almayan en büyük kartı oynayın, küçükleri sonraya saklayın.",
  WIN_EARLY: "Bir rengin ilk elini almak genelde güvenlidir; büyük kartı şimdi harcayın.",
  TRACK_CARDS: "Çıkan kartları sayın: kalanlara göre bu kartı şimdi oynamak güvenli.",
  SHOOT_MOON: "Başka kimsede ceza kartı yok ve eliniz güçlü; hepsini toplamayı deneyin.",
  STOP_MOON: "Bir oyuncu bütün ceza kartlarını topluyor; bir kupanın başkasına gitmesini sağlayın.",
  LEAD_LOW: "Başkasının geçmek zorunda kalması en olası kartla başlayın.",
  PLAY_LOW: "Altta kalamıyorsunuz; küçük oynayın, belki eli sizden sonraki alır.",
  WIN_HIGH: "Bu eli nasılsa alacaksınız; büyük bir kart harcayın.",
  WIN_CLEAN: "Son oynayan sizsiniz ve yerde ceza yok; büyük bir kart harcayın.",
  DROP_QUEEN: "Bu eli başkası alacak; maça kızını ona verin.",
  DISCARD_DANGER: "Elinizde bu renk yok; ileride en çok zarar verecek kartı atın.",
  TAKE_JACK: "Karo valesi puanınızı 10 düşürür; onu almaya oynayın.",

  // Spades
  SEE_CARDS: "Kör sıfır çoğu zaman batar; kartlarınıza bakın.",
  BLIND_NIL: "Çok geridesiniz ve oyun bitmek üzere; bu riske değer.",
  COUNT_TRICKS:
    "Sayabildiğiniz kadarını söyleyin: aslar, korumalı papazlar, uzun koz ve kısa renkler.",
  BID_NIL: "Elinizdeki her renkte altta kalacak küçük kartlarınız var.",
  NAME_LONG_SUIT: "Size en çok el kazandıracak rengi koz yapın.",
  KEEP_NIL: "Sıfır dediniz; eli almayacak en büyük kartı atın.",
  COVER_NIL: "Eşiniz sıfır dedi; ona kalabilecek elleri siz alın.",
  BREAK_NIL: "Rakibiniz sıfır dedi; küçük oynayıp eli ona bırakın.",
  AVOID_BAGS: "Taahhüdünüz tamam, fazlası torba olur; el almamaya çalışın.",
  CASH_WINNER: "Bu renkte daha büyük kart kalmadı; fırsat varken elinizi alın.",
  LEAD_FOR_TRUMP: "Eşinizde bu renk bitti; oynayın da koz çaksın.",
  LEAD_SHORT: "En az zararlı yerden küçük çıkın; büyük kartlarınızı ve korumalarını saklayın.",
  WIN_CHEAPLY: "Eli, kazanması kesin olan en küçük kartla alın.",
  PLAY_HIGH: "Büyük oynayın ki son oyuncu eli almak için en iyi kartını harcasın.",
  TRUMP_IN: "Elinizde bu renk yok; eli küçük bir kozla alın.",
  TRUST_PARTNER: "Eli eşiniz alıyor; iyi kartlarınızı saklayın.",
  SAVE_HIGH: "Bu eli almanız zor; iyi kartlarınızı saklayın.",

  // Makao
  CALL_MAKAO: "Tek kartınız kaldı; yakalanmadan “Makao!” deyin.",
  CATCH_SILENT: "O oyuncunun tek kartı var ve Makao demedi; onu yakalayın.",
  GO_OUT: "Bu hamleyle eliniz biter.",
  PASS_IT_ON: "Karşılık verin ki ceza size kalmasın.",
  NO_ANSWER: "Karşılık verecek kartınız yok; kabul etmek zorundasınız.",
  NOTHING_FITS: "Şu anda oynayabileceğiniz bir kart yok.",
  SHED_SET: "Aynı değerdeki kartlar birlikte atılır; böylece hamle kazanırsınız.",
  DEMAND_RANK: "Bir değer isteyin: sıradaki oyuncuda büyük olasılıkla yoktur.",
  DEMAND_SUIT: "Kalan kartlarınıza en çok uyan rengi isteyin.",
  ATTACK_NEXT: "Saldırın: karşılık veremeyen kart çeker ve sırasını kaybeder.",
  GAIN_TURN: "Bu kart size fazladan bir hamle kazandırır.",
  SHED_POINTS: "Bir oyuncu bitirmek üzere; en çok puan yazacak kartı atın.",
  SAVE_ANSWERS:
    "Sıradan bir kart oynayın; her karta uyanları ve karşılıkları gerekene dek saklayın.",
  KEEP_SUIT: "Üstte, kalan kartlarınızın uyabileceği bir kart bırakın.",
  THIN_STOCK: "Çekilecek az kart kaldı; oynanan özel kart kısa sürede geri gelir.",
};
