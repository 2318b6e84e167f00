# Model-written from en.ftl.

## The game

opening = { $letters } harfli bir kelime.
hit = Evet, { $letter } harfinden { $times } tane var.
miss = { $letter } harfi yok.
wrong-word = { $word } değil.
repeated = Bunu zaten denedin: { $letter }.
wrong-length = Kelime { $letters } harfli. Bu tahminle hakkın gitmedi.
not-a-guess = Bir harf ({ $first }-{ $last }), kelimenin tamamını ya da ? yaz.
won = Bildin: { $word }. Yanlış sayın: { $misses }.
hanged = Oyunu kaybettin. Kelime şuydu: { $word }.
gave-up = Pes ettin. Kelime şuydu: { $word }.
hint-one = Listede uyan tek bir kelime kaldı.
hint-many = Listede uyan { $count } kelime kaldı. Bunlarda en çok geçen harfler: { $letters }.
score = Kazanılan: { $won }, kaybedilen: { $lost }.
seed-set = Kelimeler artık { $seed } numaralı sırayla gelecek.
bad-seed = 0 ile 999999999 arasında bir sayı yaz.
cancelled = İptal edildi.
label-word = Kelime:
label-missed = yanlışlar:
label-lives = kalan yanlış hakkı:
none-missed = yok

## The console

console-title = == { $game } ==
name-hangman = Adam Asmaca
name-gentle = Kelimeyi Bil
console-greeting = Kelimeyi harf harf tahmin et; { $misses } yanlış yaparsan oyunu kaybedersin.
console-menu = 1) yeni kelime  2) kelime sırası  3) skor  4) çıkış
console-bad-choice = 1 ile 4 arasında bir sayı seç.
console-bye = Hoşça kal.
prompt-choice = seçim>
prompt-seed = sıra numarası (0-999999999)>
prompt-guess = harf, kelimenin tamamı, harf almak için ? ya da pes etmek için boş bırak>

## The console, beyond the classic game

console-commands = İstediğin an yazabilirsin: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Kelimeyi harf harf tahmin et; { $misses } yanlış yaparsan oyunu kaybedersin.
keys-playing = harf: tahmin   ?: harf al   !: ipucu   Enter: pes et   Esc: çık
keys-over = Enter: sonraki kelime   Esc: çık
keys-finished = Bu son kelimeydi. Enter: skoru gör
keys-again = Pes etmek için bir daha Enter tuşuna bas.

## The board

named = { $name }: { $sentence }
out-of-guesses = Tahmin hakkı bitti. Kelime şuydu: { $word }.
word-topic = Konu: { $topic }
word-of = Kelime { $number }/{ $count }
word-language = Dil: { $language }
asked-for-clue = { $name } ipucu istedi.
hint-revealed = İşte bir harf: { $letter }.
hint-likeliest = Önerim: en olası harf { $letter }.
hint-last = Tek bir harf kaldı. Onu da sen bul!
small-talk = Sorun değil! Bir harf ya da kelimenin tamamını dene.
cannot-be = { $word } şimdiye kadarki harflere uymuyor, o yüzden hakkın gitmedi.
other-form = Bu, kelimenin başka bir hâli; hakkın gitmedi. Yine dene.
solver-beaten = Bilgisayarı yendin! O, bu kelimede { $misses } yanlış yapıyor.
solver-matched = Bilgisayar kadar iyiydin.
solver-better = Bilgisayar bu kelimeyi { $misses ->
        [0] hiç yanlış yapmadan
       *[other] { $misses } yanlışla
    } buluyor.
points-earned = +{ $points } puan (toplam { $total })
points-had-help = Harf ya da ipucu alınca puan verilmez.
points-none = Bu kelimeden puan yok.
points-shared = Puanlar: { $gains }
clue = İpucu: { $clue }
no-clue = Bu kelimenin ipucu yok.
meaning = Anlamı: { $clue }
part-of-speech = { $name ->
        [noun] isim
        [verb] fiil
        [adjective] sıfat
        [adverb] zarf
        [pronoun] zamir
        [preposition] edat
        [conjunction] bağlaç
        [number] sayı
       *[phrase] ifade
    }
evil = Kurnaz seviye: Tahminlerinden kaçmak için kelimemi değiştirip duruyorum.
evil-no-clue = Kurnaz seviyede ipucu yok: Daha kelime seçmedim.
key-clue = İpucu
key-hint = Harf al
key-give-up = Pes et
key-next = Sonraki kelime
tap-again = Pes etmek için bir daha dokun.
old-game = O oyun bitti.
old-key = Bu düğme artık çalışmıyor.
no-game = Şu an oynanan bir kelime yok. Yenisini ister misin?
already-running = Devam eden bir kelimen var. Görmek için /new yaz.
finish-first = Önce bu kelimeyi bitir, sonra yine dene.
set-aside = Kelimen seni bekleyecek.
is-aside = O kelime, bunun bitmesini bekliyor.
back-to-word = Kelimene geri dönelim.

## Commands

welcome =
    { $game } oyununa hoş geldin! Kelimeyi bul: Bir harfe dokun ya da harfi yaz.
    Menüde günün kelimesi, arkadaşlarla oyunlar ve daha fazlası var.
welcome-group =
    { $game } oyununa hoş geldiniz! Herkes aynı kelimeyi tahmin ediyor.
    Bir harfe dokunun ya da oyun mesajını yanıtlayın.
help =
    Hakların bitmeden kelimeyi bul. Bir harfe dokun; istersen harfi ya da kelimenin tamamını yaz.
    Başka bir sohbette oynamak için oraya @{ $bot } yaz.
help-group =
    Kelimeyi birlikte bulun. Bir harfe dokunun ya da oyun mesajını yanıtlayın.
    Açılan her harf 1 puan, kelimeyi bitirmek 2 puan daha getirir; her yanlış 1 puan götürür. Harf ya da ipucu alan, o kelimeden puan kazanamaz.
help-line = /{ $name } - { $description }
help-more = Diğer komutlar için /help all yaz.
unknown-command = Bu komutu bilmiyorum. /menu ya da /help yazmayı dene.
private-only = Bunun için bana özelden yaz: @{ $bot }
groups-only = Bu yalnızca gruplarda çalışır.
flooded = Biraz yavaş! Mesajlara yetişince yine dinleyeceğim.
failed = Kusura bakma, bir şeyler ters gitti ve bu sayılmadı. Lütfen yine dene.
chat-restarted = Kusura bakma, bu sohbetin kayıtlı oyununu okuyamadım. Skor ve ayarlar sıfırlandı.
command = { $name ->
        [menu] her şey bir arada
        [new] sonraki kelime
        [play] normal kelimelere dön
        [guess] harf ya da kelime tahmin et
        [hint] bir harf al
        [clue] kelimenin anlamı
        [giveup] pes et ve kelimeyi gör
        [stop] oynadığın oyundan çık
        [daily] günün kelimesi
        [challenge] arkadaşına kelime sor
        [guessme] sen kelime tut, ben bileyim
        [match] birkaç kelimelik maç
        [score] kazandıkların ve kaybettiklerin
        [top] puanlar ve sıralama
        [stats] istatistiklerin ve rozetlerin
        [learn] başka bir dil öğren
        [review] zorlandığın kelimeleri tekrar et
        [mywords] tekrar kelimelerin
        [homework] ödevlerin
        [teach] öğretmenler için
        [list] kelime listesi oluştur
        [lists] kelime listelerin
        [class] sınıf oluştur
        [classes] sınıfların
        [report] öğrencilerinin durumu
        [settings] tüm ayarlar
        [pack] kelimelerin dili
        [lang] konuştuğum dil
        [topic] tek bir konudan kelimeler
        [level] daha kolay ya da daha zor kelimeler
        [length] kelimelerin uzunluğu
        [misses] yanlış hakkı sayısı
        [drawing] çizimi değiştir
        [remind] günlük hatırlatma
        [timezone] günün ne zaman başladığı
        [seed] aynı kelimeler, aynı sırayla
        [challenges] meydan okumaları aç ya da kapat
        [here] yalnızca bu konu başlığında oynayayım
        [bench] birini bir gün oyun dışı bırak
        [privacy] neleri saklıyorum
        [forget] tüm verilerini sil
        [bug] hata bildirmek için oyun kodu
       *[help] nasıl oynanır
    }

## The menu

menu = Ne yapmak istersin?
key-command = { $name ->
        [menu] Menü
        [new] Yeni kelime
        [play] Oyna
        [daily] Günün kelimesi
        [challenge] Meydan oku
        [guessme] Kelimemi bil
        [match] Maç
        [top] Sıralama
        [stats] İstatistikler
        [learn] Dil öğren
        [review] Tekrar et
        [mywords] Kelimelerim
        [homework] Ödevler
        [teach] Öğret
        [list] Yeni liste
        [lists] Listelerim
        [class] Yeni sınıf
        [classes] Sınıflarım
        [report] Rapor
        [settings] Ayarlar
       *[help] Yardım
    }
learn = Hangi dili öğrenmek istersin? Her kelimeden sonra sana anlamını söyleyeceğim.
learning = Kelimelerin artık bu dilde: { $language }. Yeni başlıyorsan ayarlardan A1 seviyesini seç.
teach = Bir kelime listesi oluştur, sınıfına alıştırma ya da test olarak ver. Puanlamayı ben yaparım.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Kelimeler
        [lang] Konuştuğum dil
        [topic] Konu
        [level] Seviye
        [length] Uzunluk
        [misses] Yanlış hakkı
        [drawing] Çizim
        [remind] Hatırlatma
        [timezone] Saat dilimi
        [seed] Kelime sırası
       *[challenges] Meydan okumalar
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Kelimeler hangi dilde olsun?
        [lang] Hangi dilde konuşayım?
        [level] A1, A2 ve B1 dil öğrenenler içindir; A1 ile başlanır. Kurnaz seviyede tahminlerinden kaçarım.
        [remind] Ne zaman hatırlatayım? Başka bir saat istersen yaz: /remind 18:30
        [timezone] Birini seç ya da sende saatin kaç olduğunu yaz: /timezone 14:30
        [seed] /seed 7 yazarsan hep aynı kelimeler gelir, puan verilmez.
       *[other] Birini seç.
    }
value = { $name ->
        [classic] klasik
        [easy] kolay
        [normal] normal
        [hard] zor
        [evil] kurnaz
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] darağacı
        [snowman] kardan adam
        [flower] çiçek
        [now] bu saatte
        [random] rastgele
        [fixed] sabit
        [on] açık
        [off] kapalı
        [animals] hayvanlar
        [plants] bitkiler
        [nature] doğa
        [body] vücut
        [health] sağlık
        [food] yiyecekler
        [home] ev
        [clothes] giysiler
        [tools] aletler
        [city] şehir
        [travel] yolculuk
        [people] insanlar
        [jobs] meslekler
        [school] okul
        [sport] spor
        [arts] sanat
        [science] bilim
        [time] zaman
        [feelings] duygular
        [actions] eylemler
        [qualities] özellikler
       *[any] fark etmez
    }
one-of = Şunlardan birini seç: { $values }.
bad-misses = { $least } ile { $most } arasında bir sayı yaz.
bad-reminder = 19:00 gibi bir saat ya da “off” (kapalı) yaz.
your-clock = Sanırım sende saat şu an { $time }. Değilse /timezone ile ayarla.
bad-timezone = Bunu bilmiyorum. Sende saatin kaç olduğunu (/timezone 14:30) ya da yakınındaki büyük bir şehri yaz.
no-topics = Bu kelimeler konulara ayrılmamış. /pack ile başkalarını seçebilirsin.
no-such-words = Bu uzunlukta, konuda ve seviyede kelime yok. Önce diğer ayarlardan birini “fark etmez” yap.
filter-cleared = Burada seçtiğin uzunluğa, konuya ve seviyeye uyan kelime yok; ben de bu ayarları sıfırladım.
seed-random = Kelimeler artık rastgele sırayla gelecek.
from-next-word = Sonraki kelimeden itibaren geçerli.
from-tomorrow = Günün kelimesi için yarından itibaren geçerli.

## Groups and rankings

admins-only = Burada bunu yalnızca yöneticiler yapabilir.
admin-unknown = Kimlerin yönetici olduğunu öğrenemedim. Lütfen yine dene.
not-yours-to-give-up = Bu kelimeyi başkaları da oynuyor. Bir yönetici pes edebilir; beş dakika kimse oynamazsa herkes edebilir.
abandoned = Bu kelimeyi bir süredir kimse oynamıyor. İsteyen /giveup ile pes edebilir.
wait = Bilemedin: { $seconds } sn ya da başkası tahmin edene kadar bekle.
sit-out = Bu kelimede payına düşen hakları kullandın. Bırak başkaları denesin ya da { $seconds } sn sessizlik olmasını bekle.
win-streak = Üst üste galibiyet: { $streak } (rekor: { $best }).
points = Puan: { $points }.
top-week = Bu hafta
top-all-time = Tüm zamanlar
top-both = Bu hafta ve tüm zamanlar
top-line = { $rank }. { $name } – { $points }
top-empty = Henüz puan yok.
top-reset-ask = Bu grubun sıralaması silinsin mi? Bu işlem geri alınamaz.
top-reset = Sıralama sıfırdan başlıyor.
greeting = Merhaba! Bütün grupla { $game } oynarım. Birlikte bir kelime deneyin ya da maç yapın, bakalım kim kazanacak.
here-only = Artık yalnızca bu konu başlığında oynayacağım. Geri almak için /here off yaz.
here-off = Yine tüm konu başlıklarında oynuyorum.
other-topic = Bu grubun başka bir konu başlığında oynuyorum.
bench-usage = Bir gün oyun dışı bırakmak istediğin kişinin mesajını /bench yazarak yanıtla.
benched = { $name } bir gün oyun dışı. Geri almak için mesajını /bench off yazarak yanıtla.
unbenched = { $name } yeniden oynayabilir.
you-are-benched = Bir yönetici, oyuna bir gün ara vermeni istedi.
table-how = Özelde oyna, sonra sonucunu buraya ekle. Cevabı söylemek yok!
table-daily = Günün tablosunu her gün şu saatte paylaşacağım: { $time }. Durdurmak için /daily off yaz.
table-off = Günün tablosunu artık kendiliğimden paylaşmayacağım.
table-play-first = Önce o günün kelimesini bitir: “Oyna” düğmesine dokun.
table-added = Sonucun tabloya eklendi.
key-add-result = Sonucumu ekle

## Matches

match-usage = Şunu dene: /match 10 race 60s teams. Kelime sayısı 2-30; oyun türü yarış (race), sırayla (turns) ya da birlikte (together); kelime başına süre 15s-300s olabilir.
style = { $name ->
        [turns] Sırayla
        [together] Birlikte
       *[race] Yarış
    }
style-help = { $name ->
        [turns] Aynı tahtada sırayla oynanır. Bilirsen sıra sende kalır.
        [together] Tek tahta var, herkes tahmin edebilir. Açtığın her harf bir puan.
       *[race] Herkese aynı kelime gelir, harflerini yalnızca sen görürsün. En az yanlış yapan kazanır.
    }
match-summary = 🏁 { $style }: { $count } kelime, { $pace }
match-time = her biri { $seconds } sn
match-turn-time = her hamle 20 sn
match-host = Maçı { $name } yönetiyor. Kelimeler “{ $list }” listesinden.
lobby-empty = Oynamak için “Katıl” düğmesine dokun. Sonradan bir tahmin yaparak da katılabilirsin.
lobby-players = Oyuncular: { $names }
and-more = ve { $count } kişi daha
key-seconds = { $seconds } sn
key-teams = Takımlar
key-my-board = Tahtam
key-rematch = Rövanş
team = { $number ->
        [0] 🦊 Tilkiler
       *[other] 🦉 Baykuşlar
    }
joined-match = Oyundasın!
joined-team = Oyundasın! Takımın: { $team }
lobby-gone = O maç artık açık değil. /match ile yenisini kurabilirsin.
lobby-is-open = Aşağıda yeni bir maç kuruluyor. Ona katıl!
lobby-not-yours = Bu maçı yalnızca kuran kişi ya da bir yönetici değiştirebilir.
host-only = Bu listeyle yalnızca { $name } maç başlatabilir.
host-cannot-play = Maçı sen yönetiyorsun, o yüzden oynayamazsın.
needs-a-player = Önce birinin katılması gerek.
word-in-play = Başkaları bir kelime oynuyor. Önce onu bitirin ya da maçı bir yönetici başlatsın.
match-is-on = Maç sürüyor. Katılmak için bir harf tahmin et!
match-anonymous = Oynamak için kendi adınla katıl.
match-no-hints = Maçta harf alınmaz. İpucu kendiliğinden gelir.
match-no-giving-up = Maçta pes etmek yok. /stop maçı bitirir.
not-yours-to-stop = Bu maçı yalnızca kuran kişi ya da bir yönetici durdurabilir.
time-left = ⏱ { $seconds } sn kaldı
time-up = Süre doldu. Kelime şuydu: { $word }.
word-was = Kelime şuydu: { $word }.
next-word-soon = Sonraki kelime geliyor…
turn = Sıra: { $name }
not-your-turn = Sıranı bekle: Şu an { $name } tahmin ediyor.
turn-missed = { $name } için süre doldu.
turn-dropped = { $name } yeniden bir harfe dokunana kadar oyun dışı.
race-how = Harflere dokun. Bulduklarını yalnızca sen görürsün.
race-by-keys = Yarışta harflere dokun. Yazarsan kelimeyi ele verirsin.
race-finished = ✅ Bitirenler: { $names }
race-running = 🏃 Devam edenler: { $names }
race-out = ❌ Hakkı bitenler: { $names }
race-won = Bildin! +{ $points } puan
race-lost = Tahmin hakkın bitti. Sonraki kelimeyi bekle.
your-board = Senin tahtan:
match-stopped = Maç durduruldu.
match-deserted = Kimse tahmin etmediği için maç bitti.
winner = 🏆 Kazanan: { $name }
no-winner = Bu kez kazanan yok.
won-on-time = Puanlar eşitse hızlı olan kazanır.

## The daily word

daily = Günün kelimesi ({ $date })
daily-no-hints = Günün kelimesinde harf alınmaz.
daily-done = Bugünün kelimesini oynadın. Yenisi { $hours } saat içinde gelecek.
daily-streak = Günlük seri: { $days } gün (rekor: { $best }).
daily-share = { $game }: günün kelimesi, { $date } ({ $language })
daily-found = ✅ { $misses ->
        [0] Hiç yanlış yapmadan
       *[other] { $misses } yanlışla
    } çözüldü
daily-not-found = ❌ Çözülemedi
daily-share-streak = 🔥 Seri: { $days } gün
daily-share-link = Sen de dene: { $link }
free-day-earned = Üst üste yedi gün! Artık bir gün kaçırsan da serin bozulmaz.
free-days = Serini bozmadan kaçırabileceğin gün sayısı: { $days }
key-share = Paylaş
key-remind-me = Her gün hatırlat
reminder = Bir kelimeye ne dersin?
reminder-streak = { $days } günlük serini sürdür!
reminder-off = Hatırlatmaları kapatmak için /remind off yaz.
reminder-last = Bu son hatırlatmam. Yeniden açmak için /remind yaz.

## Statistics and badges

chart = Yanlış sayısına göre günün kelimeleri:
words-known = Tekrar kelimeleri: { $known } tanesi öğrenildi, { $learning } tanesi kaldı.
badges = Rozetler: { $count }/{ $all }
badges-next = Şimdi şunları dene:
badge-earned = Yeni rozet! { $badge }
badge = { $name ->
        [first] 🐣 İlk kelime: bir kelime bil
        [flawless] 💎 Kusursuz: yanlışsız ve yardımsız kazan
        [close] 😅 Kıl payı: son tahmin hakkınla kazan
        [long] 🦒 Uzun kelime: en az 10 harfli bir kelimeyi yardımsız bil
        [leap] 🔮 Zihin okuyucu: yarısı hâlâ kapalıyken kelimeyi bil
        [sharper] 🤖 Keskin zekâ: bilgisayarı yen
        [evil] 😈 Kurnaz avcısı: kurnaz seviyede kazan
        [five] 🔥 Formda: üst üste 5 kez kazan
        [twenty] 🚀 Durdurulamaz: üst üste 20 kez kazan
        [hundred] 💯 Yüzler kulübü: 100 kelime bil
        [week] 📅 Tam hafta: 7 günlük seri yap
        [month] 🏆 Tam ay: 30 günlük seri yap
        [languages] 🌍 Gezgin: 3 dilde kazan
        [rival] 🤺 Sıkı rakip: bir arkadaşının kelimesini bil
       *[known] 🌳 Kök saldı: bir kelimeyi öğrenene kadar tekrar et
    }

## Challenges and inline games

challenge-friend = Bu bağlantıyı bir arkadaşına gönder:
challenge-group = Ya da bir grupta oynat:
challenge-ask =
    Arkadaşın hangi kelimeyi tahmin etsin? İstersen ipucu da ekle:
    kunduz - nehirlerde yüzer
challenge-word = Kelimen: { $word }.
challenge-invitation = Kelimemi bilebilir misin?
challenged-back = Şimdi de { $name } sana meydan okuyor!
challenge-sent = { $name } adlı oyuncuya gönderdim.
rivals = Sen { $yours } – { $theirs } { $name }
key-challenge-back = Sen de sor
key-accept = Oyna
too-many-challenges = Günde en fazla { $limit } kez meydan okuyabilirsin. Yarın yine dene.
word-refused = Bu kelimeyle oynanmaz: { $reason }.
clue-too-long = İpucu en fazla { $limit } karakter olabilir.
clue-has-link = İpucunda bağlantı ya da kullanıcı adı olamaz.
link-dead = Bu bağlantı artık çalışmıyor. Yenisini iste.
setter-cannot-play = Bu kelimeyi sen sordun, o yüzden tahmin edemezsin.
challenges-are-off = Bu grubun yöneticileri meydan okumaları kapattı.
challenge-played = Bu meydan okuma burada daha önce açıldı.
set-by = Kelimeyi { $name } sordu.
set-by-and-told = Kelimeyi { $name } sordu. Sonucu ona bildireceğim.
challenge-won = { $name }, sorduğun { $word } kelimesini { $misses ->
        [0] hiç yanlış yapmadan
       *[other] { $misses } yanlışla
    } buldu.
challenge-lost = { $name }, sorduğun { $word } kelimesini bulamadı.
challenge-lost-group = Bir grup, sorduğun { $word } kelimesini bulamadı.
inline-random = Rastgele bir kelimeyle { $game } oyna
inline-own = Bunu tahmin etsinler: { $word }
inline-expired = Bu oyunun süresi doldu. Yenisini gönder.

## Guess my word: the bot guesses

guessme-start = Aklından bir kelime tut ({ $language }), ben tahmin edeyim!
guessme-length = Kaç harfli?
guessme-guess = Tahminim: { $letter }
guessme-how = Harfin geçtiği her yere, sonra da “Tamam” düğmesine dokun.
guessme-answered = Bunun cevabını zaten aldım.
guessme-won = Buldum: { $word }
guessme-lost = Sen kazandın! Tahmin hakkım bitti.
guessme-ask = Kelimen neydi?
guessme-fair = Demek { $word }! İyi oynadın.
guessme-other-length = Hım, { $word } { $letters } harfli ama sen { $said } demiştin.
guessme-not-there = Hım, { $letter } harfi var demiştin ama { $word } kelimesinde yok.
guessme-is-there = Hım, bu { $letter } harfi için verdiğin cevaba uymuyor. Harfin { $word } kelimesindeki yerleri: { $places }.
key-done = Tamam
key-not-in-it = Bu harf yok
key-undo = Geri al
key-again = Yine oyna

## Word lists: reading them

list-usage =
    Kelimelerini gönder; her satıra bir kelime ve ipucunu yaz:

    kunduz - nehirlerde yüzer
    meyve suyu - soğuk ve tatlı

    İstersen .txt, .csv, .tsv ya da .xlsx dosyası da gönderebilirsin.
file-wrong-type = Kelime listelerini .txt, .csv, .tsv ve .xlsx dosyalarından okuyabiliyorum. Lütfen bunlardan biri olarak kaydet.
file-too-big = Bu, { $limit } MiB sınırını aşıyor.
file-too-many-words = Bu liste { $thousands }.000 kelime sınırını aşıyor. Lütfen listeyi böl.
file-not-utf8 = Bu dosyanın karakter kodlamasını okuyamıyorum. Lütfen UTF-8 olarak kaydet (Excel’de: “CSV UTF-8”).
file-unpacks-too-big = Bu çalışma kitabı bir kelime listesi için fazla büyük. Lütfen kelimeleri yeni bir dosyaya kopyala.
file-not-a-workbook = Bunu .xlsx çalışma kitabı olarak açamıyorum. Lütfen parolasız .xlsx ya da CSV olarak yeniden kaydet.
file-not-a-list = Bu, kelime listesine değil, bir programın verilerine benziyor. Lütfen her satıra bir kelime ve ipucunu yazıp gönder.
file-not-fetched = Dosyayı indiremedim. Lütfen yeniden gönder.
file-dropped = Dosyayı sonuna kadar okuyamadım. Lütfen kelimeleri yeni bir dosyaya kopyala ya da mesaj olarak gönder.
no-such-column = { $column }. sütun yok: Listede { $columns } sütun var.
too-many-lists = En fazla { $limit } listen olabilir. Önce /lists ile birini sil.
lists-too-big = Listelerinin toplamı { $limit } MiB sınırını aşacak. Önce /lists ile birini sil.
list-empty = Bunda oynanacak bir kelime bulamadım. Yine dener misin?
skipped = { $line }. satırı ({ $text }) atladım: { $reason }. { $advice }
joined = { $line }. satır ({ $text }), { $first }. satırın tekrarı; ikisini birleştirdim.
skipped-many = Toplam { $count } satır atlandı.
unread-columns = Bir sütunu kelimeler, birini de ipuçları için kullandım. Başka sütunlar seçebilirsin.
unread-sheets = Çalışma kitabının yalnızca bir sayfasını okudum.
clues-first = Önce ipuçları yazılmış gibi, o yüzden kelimeleri sonraki sütundan aldım.
no-alphabet = İlk sütuna uyan bir alfabem yok, o yüzden ipuçlarını oradan aldım.
maybe-swapped = Kelimeler ipucuna benziyor. Öyleyse yerlerini değiştir.
reason-heading = başlığa benziyor
reason-no-word = içinde kelime yok
reason-too-short = kelime en az 2 harfli olmalı
reason-too-long = kelime en fazla { $limit } harfli olabilir
reason-no-key = alfabede “{ $character }” yok
reason-clue-too-long = ipucu en fazla { $limit } karakter olabilir
advice-heading = Bu bir kelimeyse ipucuyla birlikte ekle.
advice-fill = Kelimeyi yaz ya da başka bir sütun seç.
advice-character = Onu çıkar ya da alfabeyi değiştir.
advice-mend = Düzeltip yeniden ekle.
entry-legend = 🔤 tahmin edilecek kelime   💡 ipucu
list-alphabet = Alfabe: { $alphabet }
choose-columns = Soldan kelimelerin, sağdan ipuçlarının sütununu seç.
choose-alphabet = Düğmelerde hangi alfabe olsun?
draft-gone = Bu ön izleme artık geçerli değil. Listeyi /lists ile değiştir ya da yeniden gönder.
draft-no-words = O zaman oynanacak kelime kalmaz.
replace-ask = “{ $list }” listesinde { $count } kelime olacak, şimdiki kelimelerden { $dropped } tanesi silinecek. Değiştirilsin mi?
results-dropped = Öğrencilerinin { $count } sonucu silinecek.
results-dropped-many = Öğrencilerinin en az { $count } sonucu silinecek.
key-swap = Yer değiştir
key-columns = Sütunlar
key-keep-first-row = İlk satır kalsın
key-drop-first-row = İlk satırı atla
key-alphabet = Alfabe
key-confirm-replace = Değiştir
key-edit-list = Listeyi düzenle
key-from-topic = Hazır konu seç
pack-topics = Bir konu seç. Kelimelerin dili: { $language }. Değiştirmek için /pack yaz.
pack-levels = Bir seviye seç. O seviyenin en yaygın kelimelerinden en fazla { $count } tane alacağım.

## Word lists: keeping them

list-summary = { $list }: { $count } kelime
list-link = Bu bağlantıyı açan herkes listeye çalışabilir:
no-lists = Henüz listen yok.
your-lists = Listelerin:
list-gone = O liste artık yok.
list-add = “{ $list }” listesine eklenecek kelimeleri mesaj ya da dosya olarak gönder.
list-add-played = Öğrenciler bu listeyi oynadı; yeni kelimeler ödevlerinde de sayılır. Yeni bir hafta için yeni bir liste yap.
list-replace = “{ $list }” listesinin yeni kelimelerini mesaj ya da dosya olarak gönder. Bir şey silmeden önce sana soracağım.
list-in-group = “{ $list }” listesiyle maç düzenlemek için bu bağlantıyı aç ve grubunu seç:
list-delete-ask = “{ $list }” listesi, { $count } kelimesi ve bağlantısıyla birlikte silinsin mi? Bu işlem geri alınamaz.
name-ask = “{ $name }” için yeni bir ad gönder.
deleted = “{ $name }” silindi.
entries = { $list }, sayfa { $page }/{ $pages }. Düzeltmek ya da çıkarmak istediğin kelimeye dokun.
entry-ask = Doğrusunu şöyle gönder: kelime - ipucu
entry-repeated = { $word } listede zaten var.
entry-drop-ask = { $word } kelimesi silinsin mi?
entry-last = Bu, listedeki tek kelime. Onun yerine listeyi sil.
key-words = Kelimeler
key-add = Kelime ekle
key-replace = İçeriği değiştir
key-rename = Adını değiştir
key-export = Dışa aktar
key-assign = Ödev ver
key-in-group = Grupta oyna
key-drawing = Çizim
key-revoke = Bağlantıyı yenile
key-pupils = Öğrenciler
key-delete-list = Listeyi sil
key-delete = Sil
key-remove = Çıkar
key-more = Daha fazla
key-back = Geri
key-cancel = İptal

## Classes: the teacher

class-name-ask = Sınıfın adı ne olsun?
class-made = “{ $class }” hazır. Bu bağlantıyı öğrencilerine gönder. Bir kez katılmaları yeter, tüm ödevleri buraya gelir:
class-share = Kelime ödevlerin için “{ $class }” sınıfına katıl.
class-summary = { $class }: { $count } öğrenci
class-link = Katılma bağlantısı:
no-classes = Henüz sınıfın yok.
your-classes = Sınıfların:
class-gone = O sınıf artık yok.
too-many-classes = En fazla { $limit } sınıfın olabilir. Önce /classes ile birini sil.
class-drawing = Öğrencilerin bu çizimi görüyor: { $drawing }
class-delete-ask = “{ $class }” sınıfı, { $count } öğrencisi ve ödevleriyle birlikte silinsin mi? Bu işlem geri alınamaz.
link-revoked = Eski bağlantı artık çalışmıyor. Katılmış öğrenciler kalıyor. Yeni bağlantı:
no-pupils = Henüz kimse katılmadı.
pupils-choose = “{ $class }” öğrencileri. Adını değiştirmek ya da çıkarmak istediğin öğrenciye dokun.
pupil-page = { $name } adlı öğrencinin burada { $count } sonucu var. Bir öğrenciyi çıkarırsan sonuçları da silinir. Bağlantıyı yenilemezsen tekrar katılabilir.
pupil-gone = O öğrenci artık burada değil.
teacher-link = Bu bağlantıyı açan kişi seninle birlikte “{ $class }” sınıfının öğretmeni olabilir ve sonuçları görebilir. Öğrencilerinle paylaşma:
teacher-invitation = { $owner } seni “{ $class }” sınıfına öğretmen olarak davet ediyor. Öğrenciler adını görecek.
co-teachers = Diğer öğretmenler: { $names }
too-many-teachers = Bu sınıfa en fazla { $limit } öğretmen eklenebilir; yer kalmadı.
key-teachers = Öğretmenler
key-drop-teachers = Hepsini çıkar, bağlantıyı yenile
key-delete-class = Sınıfı sil
choose-list = Hangi liste?
assign-class = “{ $list }” hangi sınıf için?
assign-kind =
    Alıştırma, oyunun kendisidir: Kelimeler bilinene kadar yeniden gelir.
    Testte her kelime bir kez yazılır.
work-kind = { $name ->
        [test] Test
        [lenient] Test, aksan serbest
       *[practice] Alıştırma
    }
assign-deadline = Son gün ne zaman? { $date } gibi bir tarih de yazabilirsin.
bad-date = Önümüzdeki bir yıl içinden bir tarih yaz, örneğin { $date }.
key-tomorrow = Yarın
key-in-a-week = Bir hafta sonra
key-no-deadline = Süresiz
work-due = { $kind }, son gün { $date }
assigned = “{ $list }” listesi “{ $class }” sınıfına ödev verildi.
assigned-and-told = { $count } öğrenciye haber veriyorum.
assigned-to-nobody = Henüz kimse katılmadı. Bu bağlantıyı açınca ödevi alacaklar:
assigned-already = Bu ödevi az önce verdin.
test-without-clues = { $count } kelimenin ipucu yok. Öğrenciler testte bunları bilemez; /lists ile ipucu ekle.
too-much-homework = Bir sınıfta en fazla { $limit } ödev olabilir. Önce eskilerden birini sil.
class-homework = “{ $class }” sınıfının ödevleri:
work-delete-ask = “{ $title }” ödevi silinsin mi? Listenin kendisi silinmez.

## Reports

report-pupil = { $name }: ilk denemede { $right }/{ $count }
report-so-far = şimdilik { $done } tanesi bitti
report-joined = { $said } (katılma: { $date })
report-not-started = Başlamayanlar: { $names }
report-late = Gecikenler: { $names }
report-left = Ayrılan öğrenciler: { $count }
report-most-missed = En çok yanlış yapılan, yeniden işlenecek kelimeler:
report-word = • { $word } – { $tried } öğrenciden { $missed } tanesi yanlış yaptı
report-cut = Devamı raporun dosyalarında.
report-dropped = Raporu tamamlayamadım. Her seferinde tek bir sınıf ya da liste dene: /report yazıp yanına adını ekle.
report-not-found = Bu adda bir şey bulamadım. Sende olanlar: { $names }.
deadline-passed = Teslim süresi doldu.
gradebook-cut = yalnızca ilk { $count } kelime gösteriliyor
report-column = { $name ->
        [list] Liste
        [pupil] Öğrenci
        [words] Listedeki kelime
        [played] Oynanan kelime
        [solved] Bilinen kelime
        [lost] Kaybedilen oyun
        [misses] Yanlış tahmin
        [first] İlk denemede doğru
        [share] Başarı
        [class] Sınıf
        [kind] Tür
        [due] Son gün
        [status] Durum
        [joined] Katılma tarihi
       *[seen] Son etkinlik
    }
work-status = { $name ->
        [new] başlamadı
        [begun] bitirmedi
        [late] gecikti
       *[done] bitirdi
    }
mark-right = doğru
mark-helped = yanlışlarla ya da harf alarak
mark-wrong = yanlış

## Classes: the pupil

list-invitation = { $owner } seni “{ $list }” listesini oynamaya davet ediyor ({ $count } kelime).
class-invitation = { $owner } seni “{ $class }” sınıfına davet ediyor.
will-be-seen = Katılırsan { $teachers } yalnızca adını ve oradaki sonuçlarını görecek.
key-join = Katıl
list-joined = “{ $list }” listesine katıldın. /stop ile ara verebilirsin, ilerlemen kaybolmaz.
class-joined = “{ $class }” sınıfına katıldın! Ödevlerin buraya gelecek.
class-full = Bu sınıf dolu: { $limit } öğrencisi var.
key-leave = Sınıftan ayrıl
leave-choose = Hangisinden ayrılmak istiyorsun? Öğretmeni artık sonuçlarını göremeyecek.
class-left = “{ $class }” sınıfından ayrıldın.
your-homework = Ödevlerin:
no-homework = Ödev yok.
work-line = • { $title }: { $terms }. Biten: { $done }/{ $count }
work-set = Yeni ödev: { $title }, { $count } kelime.
work-reminder = Ödevini unutma: { $title }
key-start = Başla
work-gone = O ödev artık açık değil.
practice-word = Sınıf listenden bir kelime. Ara vermek için /stop yaz.
practice-progress = Şimdiye kadar bildiklerin: { $solved }/{ $count }.
practice-done = Listenin tamamını bildin! Tebrikler.
test-intro = Bu bir test. Her kelimeyi bir kez yaz; harflerin işaretlerine (ç, ü, é gibi) dikkat et. Cevapları sonunda göreceksin.
test-intro-lenient = Bu bir test. Her kelimeyi bir kez yaz; aksan işaretleri önemli değil. Cevapları sonunda göreceksin.
test-done = Bu son kelimeydi!
test-score = { $count } kelimeden { $right } tanesini doğru bildin.
answer-wrong = ❌ { $word } (senin yazdığın: { $typed })
stopped = Ara verdik. Kaldığın yerden devam etmek için yeniden aç.
nothing-to-stop = Durdurulacak bir şey yok. Kelimeyi bitirmek için /giveup yaz.

## Review

review-due = Tekrar zamanı gelen { $count } kelime var.
review-word = Tekrar zamanı. Çıkmak için /stop yaz.
review-empty = Bilemediğin ya da zorlandığın kelimeler burada yine karşına çıkacak.
review-next = Sıradaki tekrar { $when }.
review-passed = { $when } yine soracağım.
review-failed = Birazdan yine soracağım.
review-done = Şimdilik başka tekrar yok.
in-hours = { $hours } saat sonra
in-days = { $days } gün sonra
type-the-word = Kelimenin tamamını yaz: { $letters } harf, tek hak.
whole-word = Kelimenin tamamını yaz. Hakkın hâlâ duruyor.
one-try-no-hints = Burada harf alınmaz: Kelimeyi yaz.
wrong-answer = { $typed } değil. Kelime şuydu: { $word }.
key-skip = Atla
my-words = Kelimelerin: { $new } yeni, { $learning } öğreniliyor, { $known } öğrenildi. Çıkarmak istediğine dokun.
word-new = 🌱 { $word } – yeni
word-learning = 🌿 { $word } – öğreniliyor
word-known = 🌳 { $word } – öğrenildi
removed = Çıkarıldı.
key-previous = Önceki

## Privacy

privacy =
    Neleri, ne kadar süreyle saklıyorum:
    • Her sohbetin ayarları, skoru ve süren oyunları; Telegram kullanıcı numaran, adın ve gruplardaki puanların; listelerin, sınıfların, tekrar kelimelerin ve arkadaşlarınla skorların: sen silene kadar.
    • Hamleler: 14 gün. Gruplarda gösterilen günlük sonuçlar: 8 gün.
    • Öğrencilerin sonuçları: 12 ay. Bunları yalnızca öğretmenleri görür.
    • Meydan okumalar: 90 gün. Gönderdiğin son dosya: 1 gün. Başka bir sohbette oyun açmak için yazılan kelimeler: 1 gün, oyun oynanırsa 90 gün.
    Gruptaki diğer konuşmalar asla saklanmaz. /forget tüm verilerini hemen siler; önceden alınmış yedekler bu botu çalıştıran kişinin sorumluluğundadır.
forget-ask = Tüm verilerin silinsin mi? Oyunların, bütün gruplardaki puanların, listelerin, sınıfların ve sonuçların kalıcı olarak silinecek.
forget-not-yours = Bu düğme, onu isteyen kişi için. Kendi düğmen için /forget yaz.
forget-anonymous = /forget komutunu kendi adınla ya da bana özelden gönder.
forgotten = Tamam. Tüm verilerin silindi.
bug = Bu oyunun kodu: { $id }. Kodu, sorunu da anlatarak bu botu çalıştıran kişiye gönder. Oyunun hamleleri 14 gün saklanır.
bug-no-game = Henüz bildirilecek bir oyun yok.
