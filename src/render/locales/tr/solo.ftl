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
chart = Yanlış sayısına göre günün kelimeleri:
words-known = Tekrar kelimeleri: { $known } tanesi öğrenildi, { $learning } tanesi kaldı.
badges = Rozetler: { $count }/{ $all }
badges-next = Şimdi şunları dene:
badge-earned = Yeni rozet! { $badge }
badge = { $name ->
        [first] 🐣 İlk kelime
        [flawless] 💎 Kusursuz
        [close] 😅 Kıl payı
        [long] 🦒 Uzun kelime
        [leap] 🔮 Zihin okuyucu
        [sharper] 🤖 Keskin zekâ
        [evil] 😈 Kurnaz avcısı
        [five] 🔥 Formda
        [twenty] 🚀 Durdurulamaz
        [hundred] 💯 Yüzler kulübü
        [week] 📅 Tam hafta
        [month] 🏆 Tam ay
        [languages] 🌍 Gezgin
        [rival] 🤺 Sıkı rakip
       *[known] 🌳 Kök saldı
    }
badge-goal = { $name ->
        [first] bir kelime bil
        [flawless] yanlışsız ve yardımsız kazan
        [close] son tahmin hakkınla kazan
        [long] en az 10 harfli bir kelimeyi yardımsız bil
        [leap] yarısı hâlâ kapalıyken kelimeyi bil
        [sharper] bilgisayarı yen
        [evil] kurnaz seviyede kazan
        [five] üst üste 5 kez kazan
        [twenty] üst üste 20 kez kazan
        [hundred] 100 kelime bil
        [week] 7 günlük seri yap
        [month] 30 günlük seri yap
        [languages] 3 dilde kazan
        [rival] bir arkadaşının kelimesini bil
       *[known] bir kelimeyi öğrenene kadar tekrar et
    }
challenge-friend = Bu bağlantıyı bir arkadaşına gönder:
challenge-group = Ya da bir grupta oynat:
challenge-ask =
    Arkadaşın için bir kelime seç ya da kendin yaz, istersen ipucuyla:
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
badges-earned = Yeni rozetler! { $badges }
challenge-unknown-word = { $word } kelimesini bilmiyorum. Böyle gönder ya da yeniden yaz.
key-send = Gönder
league-how = Özelde oyna. Sonucunu bir kez ekle, sonrakiler kendiliğinden gelir. Cevabı söylemek yok!
table-week = Bu hafta (kalan her hak bir puan)
table-winner = 🏆 Geçen haftanın birincisi: { $names }
key-leave-league = Ayrıl
league-joined = Bu grubun ligine katıldın. Ayrıl'a dokunana kadar günlük sonuçların burada kendiliğinden görünecek.
league-in-already = Zaten ligdesin. Oynadığında sonucun burada görünür.
league-left = Sonuçların artık burada görünmüyor.
too-many-leagues = En fazla { $limit } ligde olabilirsin. Önce birinden ayrıl.
daily-better = Geride kalan oyuncular: %{ $percent }
daily-equal = Aynı sonucu alan oyuncular: %{ $percent }
daily-not-yet = ⏳ Henüz oynamadı
key-compare = { $name } ile karşılaştır
friend-asked = İsteğini gönderdim. { $name } kabul ederse birbirinizin günlük sonuçlarını göreceksiniz.
friend-asks = { $name } senin bağlantından oynadı ve günlük sonuçları seninle karşılaştırmak istiyor.
key-accept-friend = Kabul et
key-decline-friend = Hayır, sağ ol
friend-accepted = Artık sen ve { $name } birbirinizin günlük sonuçlarını görüyorsunuz.
key-stop-comparing = Karşılaştırmayı bırak
friend-stop-whom = Kiminle karşılaştırmayı bırakalım?
friend-stopped = Sen ve { $name } artık birbirinizin sonuçlarını görmüyorsunuz.
friend-is-full = { $name } şu an başka arkadaş ekleyemiyor.
too-many-friends = Bekleyen istekler dahil en fazla { $limit } arkadaşla karşılaştırabilirsin.
