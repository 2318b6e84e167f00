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
        [here] yalnızca bu konu başlığında oynayayım
        [bench] birini bir gün oyun dışı bırak
        [privacy] neleri saklıyorum
        [forget] tüm verilerini sil
        [bug] hata bildirmek için oyun kodu
       *[help] nasıl oynanır
    }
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
        [learn] Öğren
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
teach = Bir kelime listesi oluştur, sınıfına alıştırma ya da test olarak ver. Puanlamayı ben yaparım.
setting-pack = Kelimeler
setting-pack-prompt = Kelimeler hangi dilde olsun?
setting-pack-help = kelimelerin dili
setting-lang = Konuştuğum dil
setting-lang-prompt = Hangi dilde konuşayım?
setting-lang-help = konuştuğum dil
setting-topic = Konu
setting-topic-prompt = Birini seç.
setting-topic-help = tek bir konudan kelimeler
setting-level = Seviye
setting-level-prompt = A1, A2 ve B1 dil öğrenenler içindir; A1 ile başlanır. Kurnaz seviyede tahminlerinden kaçarım.
setting-level-help = daha kolay ya da daha zor kelimeler
setting-length = Uzunluk
setting-length-prompt = Birini seç.
setting-length-help = kelimelerin uzunluğu
setting-misses = Yanlış hakkı
setting-misses-prompt = Birini seç.
setting-misses-help = yanlış hakkı sayısı
setting-drawing = Çizim
setting-drawing-prompt = Birini seç. "Resimsiz", ekran okuyucular içindir.
setting-drawing-help = çizimi değiştir
setting-remind = Hatırlatma
setting-remind-prompt = Ne zaman hatırlatayım? Başka bir saat istersen yaz: 18:30
setting-remind-help = günlük hatırlatma
setting-timezone = Saat dilimi
setting-timezone-prompt = Birini seç ya da sende saatin kaç olduğunu yaz: /timezone 14:30
setting-timezone-help = günün ne zaman başladığı
setting-seed = Kelime sırası
setting-seed-prompt = /seed 7 yazarsan hep aynı kelimeler gelir, puan verilmez.
setting-seed-help = aynı kelimeler, aynı sırayla
setting-challenges = Meydan okumalar
setting-challenges-prompt = Birini seç.
setting-challenges-help = meydan okumaları aç ya da kapat
setting-is = { $setting }: { $value }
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
        [none] resimsiz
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
        [talk] iletişim
        [movement] hareket
        [money] para
        [numbers] sayılar
        [colors] renkler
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
and-more = ve { $count } kişi daha
key-delete = Sil
key-remove = Çıkar
key-more = Daha fazla
key-back = Geri
key-cancel = İptal
removed = Çıkarıldı.
key-previous = Önceki
