list-usage =
    Kelimelerini gönder; her satıra bir kelime ve ipucunu yaz:

    kunduz - nehirlerde yüzer
    meyve suyu - soğuk ve tatlı

    İstersen .txt, .csv, .docx ya da .xlsx dosyası da gönderebilirsin.
file-not-fetched = Dosyayı indiremedim. Lütfen yeniden gönder.
file-dropped = Dosyayı sonuna kadar okuyamadım. Lütfen kelimeleri yeni bir dosyaya kopyala ya da mesaj olarak gönder.
too-many-lists = En fazla { $limit } listen olabilir. Önce /lists ile birini sil.
lists-too-big = Listelerinin toplamı { $limit } MiB sınırını aşacak. Önce /lists ile birini sil.
list-empty = Bunda oynanacak bir kelime bulamadım. Yine dener misin?
skipped-many = Toplam { $count } satır atlandı.
entry-legend = 🔤 tahmin edilecek kelime   💡 ipucu
list-alphabet = Alfabe: { $alphabet }
choose-columns = Soldan kelimelerin, sağdan ipuçlarının sütununu seç.
choose-alphabet = Düğmelerde hangi alfabe olsun?
draft-gone = Bu ön izleme artık geçerli değil. Listeyi /lists ile değiştir ya da yeniden gönder.
draft-no-words = O zaman oynanacak kelime kalmaz.
replace-ask = “{ $list }” listesinde { $count } kelime olacak, şimdiki kelimelerden { $dropped } tanesi silinecek. Değiştirilsin mi?
results-dropped = Öğrencilerinin { $count } sonucu silinecek.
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
list-summary = { $list }: { $count } kelime
list-link = Bu bağlantıyı açan herkes listeye çalışabilir:
no-lists = Henüz listen yok.
your-lists = Listelerin:
list-gone = O liste artık yok.
list-add = “{ $list }” listesine eklenecek kelimeleri mesaj ya da dosya olarak gönder.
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
key-another-reading = Başka türlü oku
upload-too-big = Bu dosya çok büyük. En fazla { $text } MiB metin ya da { $document } MiB tablo veya belge okuyabilirim.
cells-too-big = Bu dosyada { $limit } MiB'den fazla metin var. Yalnızca kelimeleri ve ipuçlarını yeni bir dosyaya kopyala.
