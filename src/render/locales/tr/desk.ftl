## A teacher's table and grid, and the charts, in a browser

table-word = Kelime
table-clue = İpucu
table-new-word = Yeni kelime
table-add = Kelimeyi ekle
table-save = Kaydet
table-saved = Kaydedildi: { $word }
table-remove = Kaldır: { $word }
table-played-as = oyunda: { $word }
table-rows = { $first }–{ $last } / { $count }
table-file-adds = İçindeki kelimeler bu listeye eklenir.
table-reading = Doğru okudum mu?
table-all-remarks = Tüm notlar
grid-refresh = Yenile
grid-words-cut = Burada gösterilen kelime: { $count }. Excel dosyasında daha fazlası var.
grid-homework-cut = Burada en yeni ödevler var ({ $count }). Excel dosyasında daha fazlası var.
chart-won = Kazanılan: %{ $percent }
chart-misses = Yanlış tahmin: { $misses }. Kelime: { $count }.
chart-losses = Bilinemeyen kelime: { $count }.
table-word-missing = Önce kelimeyi yaz.
table-changed = Bu kelime bu arada değişti. Listeyi yeniden aç.
