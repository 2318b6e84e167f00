class-name-ask = Apa nama kelasnya?
class-made = “{ $class }” sudah siap. Kirim tautan ini ke muridmu. Cukup bergabung sekali, dan semua tugas mereka akan dikirim ke sini:
class-share = Gabung ke “{ $class }” untuk menerima tugas kosakatamu.
class-summary = { $class }: { $count } murid
class-link = Tautan untuk bergabung:
no-classes = Kamu belum punya kelas.
your-classes = Kelasmu:
class-gone = Kelas itu sudah tidak ada.
too-many-classes = Kamu sudah mencapai batas { $limit } kelas. Hapus dulu salah satunya di /classes.
class-drawing = Muridmu melihat gambar ini: { $drawing }
class-delete-ask = Hapus “{ $class }” beserta { $count } murid dan tugas-tugasnya? Ini tidak bisa dibatalkan.
link-revoked = Tautan lama sudah tidak berlaku. Murid yang sudah bergabung tetap terdaftar. Ini tautan barunya:
no-pupils = Belum ada yang bergabung.
pupils-choose = Murid di “{ $class }”. Ketuk salah satu untuk mengganti namanya atau menghapusnya dari kelas.
pupil-page = { $name } punya { $count } hasil di sini. Kalau murid dihapus dari kelas, hasilnya ikut terhapus. Ia bisa bergabung lagi, kecuali tautannya kamu cabut.
pupil-gone = Murid itu sudah tidak ada di sini.
teacher-link = Siapa pun yang membuka tautan ini bisa mengajar “{ $class }” bersamamu dan melihat hasilnya. Jangan berikan ke muridmu:
teacher-invitation = { $owner } mengundangmu untuk mengajar “{ $class }”. Murid-muridnya akan melihat namamu.
co-teachers = Rekan guru: { $names }
too-many-teachers = Kelas itu sudah mencapai batas { $limit } rekan guru.
key-teachers = Rekan guru
key-drop-teachers = Hapus semua, ganti tautan
key-delete-class = Hapus kelas
choose-list = Daftar yang mana?
assign-class = “{ $list }” untuk kelas yang mana?
assign-kind =
    Latihan berupa permainan: kata muncul lagi sampai berhasil ditebak.
    Dalam tes, setiap kata diketik satu kali.
work-kind = { $name ->
        [test] Tes
        [lenient] Tes, aksen bebas
        [dictation] Dikte
       *[practice] Latihan
    }
assign-deadline = Kapan batas waktunya? Kamu juga bisa mengetik tanggal, misalnya { $date }.
bad-date = Ketik tanggal dalam setahun ke depan, misalnya { $date }.
key-tomorrow = Besok
key-in-a-week = Seminggu lagi
key-no-deadline = Tanpa batas
work-due = { $kind }, paling lambat { $date }
assigned = “{ $list }” sudah ditugaskan ke “{ $class }”.
assigned-and-told = Aku sedang memberi tahu { $count } murid.
assigned-to-nobody = Belum ada yang bergabung. Mereka akan menerimanya saat membuka tautan ini:
assigned-already = Tugas itu baru saja kamu berikan.
test-without-clues = Kata tanpa petunjuk: { $count }. Murid tidak bisa menjawabnya dalam tes, jadi tambahkan petunjuk di /lists.
too-much-homework = Kelas ini sudah mencapai batas { $limit } tugas. Hapus dulu satu tugas lama.
class-homework = Tugas untuk “{ $class }”:
work-delete-ask = Hapus tugas “{ $title }”? Daftar katanya tetap ada.
report-pupil = { $name }: { $right }/{ $count } langsung benar
report-so-far = baru { $done } yang selesai
report-not-started = Belum mulai: { $names }
report-late = Terlambat: { $names }
report-most-missed = Paling sering salah, perlu diajarkan lagi:
report-word = • { $word } – { $missed } dari { $tried } murid salah
report-dropped = Aku tidak bisa menyelesaikan laporan itu. Coba satu kelas atau daftar saja: /report diikuti namanya.
report-not-found = Tidak ada yang bernama itu. Yang kamu punya: { $names }.
deadline-passed = Batas waktunya sudah lewat.
gradebook-cut = hanya { $count } kata pertama yang ditampilkan
report-column = { $name ->
        [list] Daftar
        [pupil] Murid
        [words] Kata dalam daftar
        [played] Kata dimainkan
        [solved] Kata tertebak
        [lost] Jumlah kalah
        [misses] Tebakan salah
        [first] Langsung benar
        [share] Nilai
        [class] Kelas
        [kind] Jenis
        [due] Batas waktu
        [status] Status
        [joined] Bergabung
        [finished] Selesai pada
        [left] Keluar dari kelas
       *[seen] Terakhir aktif
    }
work-status = { $name ->
        [new] belum mulai
        [begun] belum selesai
        [late] terlambat
        [begun-late] terlambat, belum selesai
       *[done] selesai
    }
mark-right = benar
mark-helped = sempat salah atau pakai bocoran
mark-wrong = salah
list-invitation = { $owner } mengajakmu memainkan “{ $list }” ({ $count } kata).
class-invitation = { $owner } mengundangmu ke kelas “{ $class }”.
will-be-seen = Kalau kamu bergabung, { $teachers } hanya akan melihat dan menyimpan namamu dan hasilmu di sana.
key-join = Gabung
list-joined = Kamu sudah bergabung ke “{ $list }”. Ketik /stop untuk istirahat; kemajuanmu tetap tersimpan.
class-joined = Kamu sudah bergabung ke “{ $class }”! Tugasmu akan dikirim ke sini.
class-full = Kelas itu penuh: sudah ada { $limit } murid.
key-leave = Keluar dari kelas
leave-choose = Mau keluar dari yang mana? Gurunya tetap menyimpan hasilmu sejauh ini.
class-left = Kamu sudah keluar dari “{ $class }”.
your-homework = Tugasmu:
no-homework = Tidak ada tugas.
work-line = • { $title }: { $terms }. Selesai: { $done } dari { $count }
work-set = Tugas baru: { $title }, { $count } kata.
work-reminder = Jangan lupa tugasmu: { $title }
key-start = Mulai
work-gone = Tugas itu sudah ditutup.
practice-word = Kata dari daftar kelasmu. Ketik /stop untuk istirahat.
practice-progress = Sudah tertebak: { $solved } dari { $count }.
practice-done = Semua kata di daftar sudah tertebak! Hebat.
test-intro = Ini tes. Ketik setiap kata satu kali, lengkap dengan tanda aksennya (seperti é). Nilaimu muncul di akhir.
test-intro-lenient = Ini tes. Ketik setiap kata satu kali; tanda aksen tidak dihitung. Nilaimu muncul di akhir.
test-done = Itu kata terakhir!
test-score = Kamu benar { $right } dari { $count }.
answer-wrong = ❌ { $word } (kamu mengetik { $typed })
one-more-try = { $why } Kamu punya satu kesempatan lagi.
free-try = { $why } Itu tidak dihitung, coba lagi.
near-form = Itu bentuk lain dari kata ini.
near-missing-article = Hampir! Tambahkan artikelnya.
near-added-article = Hampir! Periksa kata pendek di depannya.
near-gap = Hampir! Periksa spasi, tanda hubung, dan apostrof.
near-letter = Ketik seluruh katanya.
near-slip = Hampir! Satu huruf keliru.
near-given = Kata itu sudah kamu pakai, dan ada yang lain.
key-in-15-minutes = 15 menit lagi
work-due-soon = { $kind }, sisa { $minutes } menit
work-moved = Batas waktunya berubah: { $title }
deadline-everywhere = Aku tidak tahu zona waktumu, jadi aku menunggu sampai waktu itu lewat di semua tempat.
key-set-zone = Atur zona waktuku
key-check-answers = Periksa jawaban
key-show-answers = Tampilkan kunci
answers-shown = Yang sudah menyelesaikan { $title } sekarang menerima kuncinya.
check-answers = Jawaban ini dinilai salah. Ketuk untuk menerimanya bagi semua, dan ketuk lagi untuk membatalkan.
no-wrong-answers = Belum ada yang mengetik jawaban salah.
wrong-answer-key = { $typed } untuk { $word } ×{ $count }
answers-later = Kamu akan menerima kuncinya setelah tes selesai untuk semua.
answers-of = Ini kunci jawaban { $title }.
finish-test-first = Kata-kata ini ada di tesmu. Selesaikan dulu tesnya.
key-back-to-test = Kembali ke tes
pupil-left = { $name } (keluar)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = Seorang murid menghapus datanya beserta nilainya pada { $date }.
older-work-cut = Tugas lama tidak dimuat. Minta satu kelas atau daftar: /report dan namanya.
mean-of-tests = Rata-rata tes
class-mean = Seluruh kelas
overview-title = kata yang langsung benar
mark-accepted = diterima
key-study = Pelajari
