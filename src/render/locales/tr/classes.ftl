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
        [dictation] Dikte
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
report-pupil = { $name }: ilk denemede { $right }/{ $count }
report-so-far = şimdilik { $done } tanesi bitti
report-not-started = Başlamayanlar: { $names }
report-late = Gecikenler: { $names }
report-most-missed = En çok yanlış yapılan, yeniden işlenecek kelimeler:
report-word = • { $word } – { $tried } öğrenciden { $missed } tanesi yanlış yaptı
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
        [finished] Bitiş
        [left] Sınıftan ayrılış
       *[seen] Son etkinlik
    }
work-status = { $name ->
        [new] başlamadı
        [begun] bitirmedi
        [late] gecikti
        [begun-late] gecikti, bitirmedi
       *[done] bitirdi
    }
mark-right = doğru
mark-helped = yanlışlarla ya da harf alarak
mark-wrong = yanlış
list-invitation = { $owner } seni “{ $list }” listesini oynamaya davet ediyor ({ $count } kelime).
class-invitation = { $owner } seni “{ $class }” sınıfına davet ediyor.
will-be-seen = Katılırsan { $teachers } yalnızca adını ve oradaki sonuçlarını görecek ve saklayacak.
key-join = Katıl
list-joined = “{ $list }” listesine katıldın. /stop ile ara verebilirsin, ilerlemen kaybolmaz.
class-joined = “{ $class }” sınıfına katıldın! Ödevlerin buraya gelecek.
class-full = Bu sınıf dolu: { $limit } öğrencisi var.
key-leave = Sınıftan ayrıl
leave-choose = Hangisinden ayrılmak istiyorsun? Şimdiye kadarki sonuçların öğretmende kalır.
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
test-intro = Bu bir test. Her kelimeyi bir kez yaz; harflerin işaretlerine (ç, ü, é gibi) dikkat et. Puanını sonunda göreceksin.
test-intro-lenient = Bu bir test. Her kelimeyi bir kez yaz; harflerin işaretleri (ç, ü, é gibi) önemli değil. Puanını sonunda göreceksin.
test-done = Bu son kelimeydi!
test-score = { $count } kelimeden { $right } tanesini doğru bildin.
answer-wrong = ❌ { $word } (senin yazdığın: { $typed })
one-more-try = { $why } Bir hakkın daha var.
free-try = { $why } Bu sayılmadı, yine dene.
near-form = Bu, kelimenin başka bir biçimi.
near-missing-article = Az kaldı! Artikeli ekle.
near-added-article = Az kaldı! Baştaki kısa kelimeye bak.
near-gap = Az kaldı! Boşluklara, tirelere ve kesme işaretlerine bak.
near-letter = Kelimenin tamamını yaz.
near-slip = Az kaldı! Bir harf yanlış.
near-given = Bu kelimeyi zaten kullandın, bir tane daha var.
key-in-15-minutes = 15 dakika sonra
work-due-soon = { $kind }, { $minutes } dakika kaldı
work-moved = Teslim tarihi değişti: { $title }
deadline-everywhere = Saat dilimini bilmiyorum, bu yüzden süre her yerde dolana kadar bekleyeceğim.
key-set-zone = Saat dilimimi seç
key-check-answers = Cevapları incele
key-show-answers = Cevapları göster
answers-shown = { $title }: bitirenler cevapları şimdi alacak.
check-answers = Bu cevaplar yanlış sayıldı. Birini herkes için kabul etmek için dokun, geri almak için yine dokun.
no-wrong-answers = Kimse yanlış cevap yazmadı.
wrong-answer-key = { $word } yerine { $typed } ×{ $count }
answers-later = Test herkes için bitince cevapları alacaksın.
answers-of = İşte cevaplar: { $title }.
finish-test-first = Bu kelimeler testinde var. Önce onu bitir.
key-back-to-test = Teste dön
pupil-left = { $name } (ayrıldı)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Bir öğrenci { $date } tarihinde verilerini ve notlarını sildi.
older-work-cut = Eski ödevler dışarıda kaldı. Tek bir sınıf ya da liste iste: /report ve adı.
mean-of-tests = Test ortalaması
class-mean = Tüm sınıf
overview-title = ilk denemede doğru kelimeler
mark-accepted = kabul edildi
key-study = Çalış
