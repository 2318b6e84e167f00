admins-only = Burada bunu yalnızca yöneticiler yapabilir.
admin-unknown = Kimlerin yönetici olduğunu öğrenemedim. Lütfen yine dene.
not-yours-to-give-up = Bu kelimeyi başkaları da oynuyor. Bir yönetici pes edebilir; beş dakika kimse oynamazsa herkes edebilir.
abandoned = Bu kelimeyi bir süredir kimse oynamıyor. İsteyen /giveup ile pes edebilir.
wait = Bilemedin: { $seconds } sn bekle.
sit-out = Başkaları denesin ya da { $seconds } sn bekle.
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
table-daily = Günün tablosunu her gün şu saatte paylaşacağım: { $time }. Durdurmak için /daily off yaz.
table-off = Günün tablosunu artık kendiliğimden paylaşmayacağım.
key-add-result = Sonucumu ekle
match-usage = Şunu dene: /match 10 race 60s teams. Kelime sayısı 2-30; oyun türü yarış (race), sırayla (turns), birlikte (together) ya da anlat (explain); kelime başına süre 15s-300s olabilir.
style = { $name ->
        [turns] Sırayla
        [together] Birlikte
        [explain] Anlat
       *[race] Yarış
    }
style-help = { $name ->
        [turns] Aynı tahtada sırayla oynanır. Bilirsen sıra sende kalır.
        [together] Tek tahta var, herkes tahmin edebilir. Açtığın her harf bir puan.
        [explain] Sırayla biri sohbette bir kelimeyi anlatır, diğerleri tahmin eder.
       *[race] Herkese aynı kelime gelir, harflerini yalnızca sen görürsün. En az yanlış yapan kazanır.
    }
match-summary = 🏁 { $style }: { $count } kelime, { $pace }
match-time = her biri { $seconds } sn
match-turn-time = her hamle 20 sn
match-host = Maçı { $name } yönetiyor. Kelimeler “{ $list }” listesinden.
lobby-empty = Oynamak için “Katıl” düğmesine dokun. Sonradan bir tahmin yaparak da katılabilirsin.
lobby-players = Oyuncular: { $names }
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
not-your-turn = Şu an sıra: { $name }
turn-dropped = { $name } yeniden bir harfe dokunana kadar oyun dışı.
race-how = Harflere dokun. Bulduklarını yalnızca sen görürsün.
race-by-keys = Yarışta harflere dokun. Yazarsan kelimeyi ele verirsin.
race-finished = ✅ Bitirenler: { $names }
race-running = 🏃 Devam edenler: { $names }
race-out = ❌ Hakkı bitenler: { $names }
race-won = Bildin! +{ $points } puan
race-lost = Hakkın bitti.
your-board = Senin tahtan:
match-stopped = Maç durduruldu.
match-deserted = Kimse tahmin etmediği için maç bitti.
winner = 🏆 Kazanan: { $name }
no-winner = Bu kez kazanan yok.
won-on-time = Puanlar eşitse hızlı olan kazanır.
for-anonymous-admins = { $why } Anonim yöneticiysen: { $command }
key-leave-match = Ayrıl
left-match = Maçtan ayrıldın.
not-in-match = Bu maçta değilsin.
start-not-yet = Başkaları da katılabilir. Maçı kuran ya da bir yönetici şimdi, diğerleri { $seconds } sn sonra başlatabilir.
stop-vote = { $name } maçı durdurmak istiyor. Oy sayısı: { $votes }. Katılıyorsan /stop yaz.
turn-next = Sonraki: { $name }
explainer = Anlatan: { $name }
key-my-word = Kelimem
my-word =
    Kelimen: { $word }
    Kendisini söylemeden sohbette anlat.
    { $meaning }
not-your-word = { $name } anlatıyor. Sen tahmin et!
explainer-cannot-guess = Sen anlatıyorsun. Kelimem’e dokun.
explain-no-hints = Burada yardım yok. Anlatana sor!
race-double = İpucu çıkmadan bilirsen puanın ikiye katlanır.
team-words = { $count } kelime
won-by-best-player = Kelimeler eşitse en iyi oyuncuları olan takım kazanır.
evening-wins = Bu akşamki galibiyetler: { $wins }
host-results = { $list } maçının sonuçları:
host-player = { $name }: { $found }/{ $count } doğru, { $points } puan
host-most-missed = En çok kaçırılanlar:
host-word = • { $word } - { $count } kişiden { $found } kişi bildi, { $misses } yanlış
