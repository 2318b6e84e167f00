list-usage =
    Kirim kata-katamu, satu kata per baris, masing-masing dengan petunjuk:

    buaya - berenang di sungai
    es krim - dingin dan manis

    Atau kirim file .txt, .csv, .docx, atau .xlsx.
file-not-fetched = Aku tidak bisa mengunduh file itu. Kirim lagi, ya.
file-dropped = Aku tidak bisa membaca file itu sampai selesai. Salin kata-katanya ke file baru, atau kirim sebagai teks.
too-many-lists = Kamu sudah mencapai batas { $limit } daftar. Hapus dulu salah satunya di /lists.
lists-too-big = Total ukuran daftarmu akan melebihi batas { $limit } MiB. Hapus dulu salah satunya di /lists.
list-empty = Aku tidak menemukan kata yang bisa dimainkan di situ. Mau coba lagi?
skipped-many = Jumlah baris yang dilewati: { $count }.
entry-legend = 🔤 kata yang ditebak   💡 petunjuknya
list-alphabet = Alfabet: { $alphabet }
choose-columns = Ketuk kolom kata di sebelah kiri, dan kolom petunjuk di sebelah kanan.
choose-alphabet = Tombolnya mau memakai alfabet apa?
draft-gone = Pratinjau itu sudah tidak berlaku. Ubah daftarnya di /lists, atau kirim lagi.
draft-no-words = Kalau begitu, tidak ada kata yang tersisa untuk dimainkan.
replace-ask = “{ $list }” akan berisi { $count } kata, dan { $dropped } kata yang ada sekarang akan hilang. Jadi diganti?
results-dropped = { $count } hasil muridmu akan hilang.
key-swap = Tukar
key-columns = Kolom
key-keep-first-row = Pakai baris 1
key-drop-first-row = Lewati baris 1
key-alphabet = Alfabet
key-confirm-replace = Ganti
key-edit-list = Ubah daftar
key-from-topic = Tema siap pakai
pack-topics = Pilih tema. Bahasa kata-katanya: { $language }; ubah dengan /pack.
pack-levels = Pilih level. Aku akan mengambil hingga { $count } kata yang paling umum di level itu.
list-summary = { $list }: { $count } kata
list-link = Siapa saja yang punya tautan ini bisa berlatih dengan daftar ini:
no-lists = Kamu belum punya daftar.
your-lists = Daftarmu:
list-gone = Daftar itu sudah tidak ada.
list-add = Kirim kata yang mau ditambahkan ke “{ $list }”, lewat pesan atau file.
list-replace = Kirim kata-kata baru untuk “{ $list }”, lewat pesan atau file. Aku akan bertanya dulu sebelum menghapus apa pun.
list-in-group = Buka tautan ini dan pilih grupmu untuk memandu pertandingan dengan “{ $list }”:
list-delete-ask = Hapus “{ $list }” beserta { $count } kata di dalamnya dan tautannya? Ini tidak bisa dibatalkan.
name-ask = Kirim nama baru untuk “{ $name }”.
deleted = “{ $name }” sudah dihapus.
entries = { $list }, halaman { $page } dari { $pages }. Ketuk kata untuk memperbaiki atau menghapusnya.
entry-ask = Kirim versi yang benar: kata - petunjuk
entry-repeated = { $word } sudah ada di daftar.
entry-drop-ask = Hapus kata { $word }?
entry-last = Itu satu-satunya kata di daftar ini. Hapus daftarnya saja.
key-words = Lihat kata
key-add = Tambah kata
key-replace = Ganti semua kata
key-rename = Ganti nama
key-export = Ekspor
key-assign = Beri tugas
key-in-group = Main di grup
key-drawing = Gambar
key-revoke = Cabut tautan
key-pupils = Murid
key-delete-list = Hapus daftar
key-another-reading = Baca dengan cara lain
upload-too-big = File itu terlalu besar. Aku membaca teks hingga { $text } MiB, atau lembar kerja atau dokumen hingga { $document } MiB.
cells-too-big = File itu berisi lebih dari { $limit } MiB teks. Salin kata dan petunjuknya saja ke file baru.
