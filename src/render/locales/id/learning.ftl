review-due = Ada { $count } kata yang perlu diulang.
review-word = 🔁 Pengulangan
review-empty = Belum ada kata. Kata yang kamu pelajari atau gagal tebak akan muncul di sini.
review-next = Belum ada yang perlu diulang. Pengulangan berikutnya { $when }.
review-passed = Kata ini akan muncul kembali { $when }.
review-failed = Kata ini akan muncul kembali sebentar lagi.
review-done = Untuk sekarang, tidak ada lagi yang perlu diulang.
in-days = { $days } hari lagi
my-words = Kosakatamu. Ketuk kata untuk melihat kartunya.
my-words-new = 🌱 Baru
my-words-learning = 🌿 Dipelajari
my-words-known = 🌳 Dikuasai
learn = Mau belajar bahasa apa? Cukup sepuluh menit sehari.
due-tomorrow = besok
my-words-shelf = { $name }: { $new } baru, { $learning } dipelajari, { $known } dikuasai
other-words = Kata lainnya
export-how = Di Anki, pilih Impor lalu buka berkas ini.
learn-level =
    { $language }: mulai dari mana?
    A1 – baru mulai
    A2 – sudah tahu dasarnya
    B1 – bisa bercakap-cakap
lesson-today = Pelajaran hari ini: { $name }
lesson-gone = Daftar itu sudah tidak ada.
key-change-course = Ganti bahasa atau level
card-new = Kata baru { $number }/{ $count }
card-example = Contoh: { $sentence }
card-how = Belum ada yang perlu ditebak. Baca kartunya, lalu ketuk Lanjut.
key-next-card = Lanjut
key-i-know-it = Sudah tahu
key-flag = Laporkan
word-flagged = Terima kasih! Kata ini dilaporkan.
cards-done = Sekarang, ayo mainkan kata-kata ini.
no-new-words = Semua kata di sini sudah kamu temui.
lesson-done = 🎉 Selesai untuk hari ini!
lesson-progress = { $name }: { $done } dari { $count } kata
lesson-known = 🌳 Kata yang sudah dikuasai: { $count }
study-streak = 🔥 Belajar beruntun: { $days } hari
key-five-more = Lima lagi
key-keep-word = Simpan kata ini
word-kept = Sudah masuk ke kosakatamu.
lesson-waits = Pelajaran hari ini sudah siap.
key-listen = Dengarkan
speech-failed = Suaranya belum bisa dikirim. Coba lagi nanti.
word-held = Kata ini kita simpan untuk nanti.
key-learn-a-language = Belajar bahasa
