review-due = Tekrar zamanı gelen { $count } kelime var.
review-word = 🔁 Tekrar
review-empty = Henüz kelime yok. Öğrendiğin ya da bilemediğin kelimeler burada olacak.
review-next = Şimdilik tekrar yok. Sıradaki tekrar { $when }.
review-passed = Bunu { $when } yine soracağım.
review-failed = Birazdan yine soracağım.
review-done = Şimdilik başka tekrar yok.
in-days = { $days } gün sonra
my-words = Kelimelerin. Kartını görmek için birine dokun.
my-words-new = 🌱 Yeni
my-words-learning = 🌿 Öğreniliyor
my-words-known = 🌳 Öğrenildi
learn = Hangi dili öğrenmek istersin? Günde on dakika yeter.
due-tomorrow = yarın
my-words-shelf = { $name }: { $new } yeni, { $learning } öğreniliyor, { $known } öğrenildi
other-words = Diğer kelimeler
export-how = Anki’de İçe Aktar’ı seçip bu dosyayı aç.
learn-level =
    { $language }: nereden başlayalım?
    A1 – yeni başlıyorum
    A2 – temel şeyleri biliyorum
    B1 – sohbet edebiliyorum
lesson-today = Bugünün dersi: { $name }
lesson-gone = Bu liste artık yok.
key-change-course = Dili veya seviyeyi değiştir
card-new = Yeni kelime { $number }/{ $count }
card-example = Örnek: { $sentence }
card-how = Henüz tahmin yok. Kartı oku, sonra İleri’ye dokun.
key-next-card = İleri
key-i-know-it = Biliyorum
key-flag = Hata bildir
word-flagged = Teşekkürler! Kelime bildirildi.
cards-done = Şimdi bu kelimelerle oynayalım.
no-new-words = Buradaki bütün kelimeleri gördün.
lesson-done = 🎉 Bugünlük bu kadar!
lesson-progress = { $name }: { $done }/{ $count } kelime
lesson-known = 🌳 İyi bildiğin kelimeler: { $count }
study-streak = 🔥 Çalışma serisi: { $days } gün
key-five-more = Beş tane daha
key-keep-word = Kelimeyi sakla
word-kept = Kelimelerine eklendi.
lesson-waits = Bugünün dersi hazır.
key-listen = Dinle
speech-failed = Şu an sesi gönderemiyorum. Daha sonra yine dene.
word-held = Bu kelime sonraya kalsın.
key-learn-a-language = Dil öğren
