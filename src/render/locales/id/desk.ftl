## A teacher's table and grid, and the charts, in a browser

table-word = Kata
table-clue = Petunjuk
table-new-word = Kata baru
table-add = Tambahkan kata
table-save = Simpan
table-saved = Tersimpan: { $word }
table-remove = Hapus { $word }
table-played-as = dimainkan: { $word }
table-rows = { $first }–{ $last } dari { $count }
table-file-adds = Kata-katanya ditambahkan ke daftar ini.
table-reading = Sudah terbaca dengan benar?
table-all-remarks = Semua catatan
grid-refresh = Muat ulang
grid-words-cut = Kata yang tampil di sini: { $count }. Berkas Excel memuat lebih banyak.
grid-homework-cut = Di sini tampil tugas terbaru ({ $count }). Berkas Excel memuat lebih banyak.
chart-won = Menang: { $percent }%
chart-misses = Tebakan salah: { $misses }. Kata: { $count }.
chart-losses = Kata yang gagal: { $count }.
table-word-missing = Ketik katanya dulu.
table-changed = Kata itu sudah berubah. Buka lagi daftarnya.
