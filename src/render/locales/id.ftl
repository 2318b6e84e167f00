# Model-written from en.ftl.

## The game

opening = Kata dengan { $letters } huruf.
hit = Ya, huruf { $letter } muncul { $times } kali.
miss = Tidak ada huruf { $letter }.
wrong-word = Bukan { $word }.
repeated = Kamu sudah mencoba { $letter }.
wrong-length = Kata ini punya { $letters } huruf, jadi tebakan itu tidak dihitung.
not-a-guess = Ketik satu huruf dari { $first } sampai { $last }, seluruh kata, atau ?.
won = Tebakanmu benar: { $word }, { $misses ->
        [0] tanpa salah
       *[other] dengan { $misses } kali salah
    }.
hanged = Kamu kalah. Jawabannya { $word }.
gave-up = Kamu menyerah. Jawabannya { $word }.
hint-one = Tinggal satu kata di daftar yang cocok.
hint-many = Masih ada { $count } kata di daftar yang cocok. Huruf yang paling sering muncul: { $letters }.
score = Menang { $won }, kalah { $lost }.
seed-set = Sekarang kata muncul menurut urutan nomor { $seed }.
bad-seed = Ketik angka dari 0 sampai 999999999.
cancelled = Dibatalkan.
label-word = Kata:
label-missed = salah:
label-lives = sisa jatah salah:
none-missed = belum ada

## The console

console-title = == { $game } ==
name-hangman = Hangman
name-gentle = Tebak Kata
console-greeting = Tebak katanya huruf demi huruf; kalau salah { $misses } kali, kamu kalah.
console-menu = 1) kata baru  2) urutan kata  3) skor  4) keluar
console-bad-choice = Pilih angka dari 1 sampai 4.
console-bye = Sampai jumpa.
prompt-choice = pilihan>
prompt-seed = nomor urutan (0 sampai 999999999)>
prompt-guess = huruf, seluruh kata, ? untuk bocoran, atau kosongkan untuk menyerah>

## The console, beyond the classic game

console-commands = Bisa diketik kapan saja: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Tebak katanya huruf demi huruf; kalau salah { $misses } kali, kamu kalah.
keys-playing = huruf: tebak   ?: bocoran   !: petunjuk   Enter: menyerah   Esc: keluar
keys-over = Enter: kata berikutnya   Esc: keluar
keys-finished = Itu kata terakhir. Enter: lihat skor
keys-again = Tekan Enter sekali lagi untuk menyerah.

## The board

named = { $name }: { $sentence }
out-of-guesses = Kesempatan habis. Jawabannya { $word }.
word-topic = Tema: { $topic }
word-of = Kata { $number }/{ $count }
word-language = Bahasa: { $language }
asked-for-clue = { $name } meminta petunjuk.
hint-revealed = Bocoran: ada huruf { $letter }.
hint-likeliest = Bocoran: huruf yang paling mungkin adalah { $letter }.
hint-last = Tinggal satu huruf. Yang ini bagianmu!
small-talk = Tidak apa-apa! Coba satu huruf atau seluruh kata.
cannot-be = { $word } tidak cocok dengan huruf-huruf sejauh ini, jadi tidak dihitung salah.
other-form = Itu bentuk lain dari katanya, jadi tidak dihitung salah. Coba lagi.
solver-beaten = Kamu mengalahkan komputer, yang salah { $misses } kali di kata ini.
solver-matched = Kamu sama hebatnya dengan komputer.
solver-better = Komputer bisa menebaknya { $misses ->
        [0] tanpa salah
       *[other] dengan { $misses } kali salah
    }.
points-earned = +{ $points } poin (total { $total })
points-had-help = Tidak dapat poin setelah memakai bocoran atau petunjuk.
points-none = Tidak ada poin untuk kata ini.
points-shared = Poin: { $gains }
clue = Petunjuk: { $clue }
no-clue = Kata ini tidak punya petunjuk.
meaning = Arti: { $clue }
part-of-speech = { $name ->
        [noun] kata benda
        [verb] kata kerja
        [adjective] kata sifat
        [adverb] kata keterangan
        [pronoun] kata ganti
        [preposition] kata depan
        [conjunction] kata hubung
        [number] kata bilangan
       *[phrase] frasa
    }
evil = Level licik: aku terus mengganti kataku untuk menghindari tebakanmu.
evil-no-clue = Tidak ada petunjuk di level licik: aku belum memilih kata.
key-clue = Petunjuk
key-hint = Bocoran huruf
key-give-up = Menyerah
key-next = Kata berikutnya
tap-again = Ketuk sekali lagi untuk menyerah.
old-game = Permainan itu sudah selesai.
old-key = Tombol itu sudah tidak berfungsi.
no-game = Tidak ada kata yang sedang dimainkan. Mau kata baru?
already-running = Masih ada kata yang belum selesai. Lihat dengan /new.
finish-first = Selesaikan dulu kata ini, lalu coba lagi.
set-aside = Kata yang tadi kusimpan dulu untuk nanti.
is-aside = Kata itu menunggu sampai yang ini selesai.
back-to-word = Kembali ke kata yang tadi.

## Commands

welcome =
    Selamat datang di { $game }! Temukan katanya: ketuk atau ketik satu huruf.
    Di menu ada kata harian, permainan bersama teman, dan banyak lagi.
welcome-group =
    Selamat datang di { $game }! Semua menebak kata yang sama.
    Ketuk satu huruf, atau balas pesan papan permainan.
help =
    Temukan katanya sebelum kesempatanmu habis. Ketuk satu huruf, atau ketik huruf maupun seluruh kata.
    Ketik @{ $bot } di obrolan lain untuk bermain di sana.
help-group =
    Temukan katanya bersama-sama. Ketuk satu huruf, atau balas pesan papan permainan.
    Tiap huruf yang kamu buka bernilai 1 poin, menyelesaikan kata menambah 2, dan salah tebak mengurangi 1. Kalau meminta bocoran atau petunjuk, kamu tidak dapat poin dari kata itu.
help-line = /{ $name } - { $description }
help-more = Perintah lainnya ada di /help all.
unknown-command = Aku tidak kenal perintah itu. Coba /menu atau /help.
private-only = Itu hanya bisa di obrolan pribadi denganku: @{ $bot }
groups-only = Itu hanya bisa di grup.
flooded = Pelan-pelan, ya! Aku akan menyimak lagi setelah semua terjawab.
failed = Maaf, ada masalah, jadi yang tadi tidak dihitung. Coba lagi, ya.
chat-restarted = Maaf, aku tidak bisa membaca permainan yang tersimpan di obrolan ini. Skor dan pengaturannya dimulai dari awal.
command = { $name ->
        [menu] semua di satu tempat
        [new] kata berikutnya
        [play] kembali ke kata biasa
        [guess] tebak huruf atau katanya
        [hint] bocoran satu huruf
        [clue] arti katanya
        [giveup] menyerah dan lihat jawabannya
        [stop] keluar dari yang sedang dimainkan
        [daily] kata hari ini
        [challenge] tantang teman menebak kata
        [guessme] aku menebak katamu
        [match] pertandingan beberapa kata
        [score] jumlah menang dan kalah
        [top] poin dan peringkat
        [stats] catatan dan lencanamu
        [learn] belajar bahasa lain
        [review] ulangi kata yang sulit bagimu
        [mywords] kata yang perlu kamu ulang
        [homework] tugasmu
        [teach] untuk guru
        [list] buat daftar kata
        [lists] daftar katamu
        [class] buat kelas
        [classes] kelas-kelasmu
        [report] kemajuan muridmu
        [settings] semua pengaturan
        [pack] bahasa kata yang ditebak
        [lang] bahasa yang kupakai
        [topic] kata dari satu tema
        [level] kata yang lebih mudah atau sulit
        [length] panjang kata
        [misses] berapa kali boleh salah
        [drawing] ganti gambar
        [remind] pengingat harian
        [timezone] kapan harimu dimulai
        [seed] kata yang sama dengan urutan yang sama
        [challenges] izinkan atau larang tantangan
        [here] batasi aku di topik ini saja
        [bench] larang seseorang bermain sehari
        [privacy] apa yang kusimpan
        [forget] hapus semua datamu
        [bug] kode permainan ini, untuk melaporkan masalah
       *[help] cara bermain
    }

## The menu

menu = Mau melakukan apa?
key-command = { $name ->
        [menu] Menu
        [new] Kata baru
        [play] Main
        [daily] Kata harian
        [challenge] Tantang teman
        [guessme] Tebak kataku
        [match] Pertandingan
        [top] Peringkat
        [stats] Statistik
        [learn] Belajar bahasa
        [review] Ulang kata
        [mywords] Kosakataku
        [homework] Tugas
        [teach] Mengajar
        [list] Daftar baru
        [lists] Daftarku
        [class] Kelas baru
        [classes] Kelasku
        [report] Laporan
        [settings] Pengaturan
       *[help] Bantuan
    }
learn = Mau belajar bahasa apa? Setiap selesai satu kata, aku akan memberi tahu artinya.
learning = Bahasa kata-katamu sekarang: { $language }. Untuk kata-kata pemula, pilih level A1 di pengaturan.
teach = Buat daftar kata, lalu berikan ke kelas sebagai latihan atau tes. Biar aku yang menilai.

## Settings. A value can be typed as it is shown here.

setting = { $name ->
        [pack] Bahasa kata
        [lang] Bahasa bot
        [topic] Tema
        [level] Level
        [length] Panjang
        [misses] Jatah salah
        [drawing] Gambar
        [remind] Pengingat
        [timezone] Zona waktu
        [seed] Urutan kata
       *[challenges] Tantangan
    }
setting-is = { $setting }: { $value }
setting-help = { $name ->
        [pack] Mau menebak kata dalam bahasa apa?
        [lang] Aku harus memakai bahasa apa?
        [level] A1, A2, dan B1 untuk yang sedang belajar bahasa, mulai dari A1. Di level licik, aku menghindari tebakanmu.
        [remind] Kapan kamu mau diingatkan? Untuk jam lain, ketik saja: /remind 18:30
        [timezone] Pilih salah satu, atau beri tahu jam di tempatmu sekarang: /timezone 14:30
        [seed] /seed 7 selalu memberi kata-kata yang sama, tanpa poin.
       *[other] Pilih salah satu.
    }
value = { $name ->
        [classic] klasik
        [easy] mudah
        [normal] sedang
        [hard] sulit
        [evil] licik
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] tiang gantungan
        [snowman] boneka salju
        [flower] bunga
        [now] jam sekarang
        [random] acak
        [fixed] tetap
        [on] aktif
        [off] nonaktif
        [animals] hewan
        [plants] tumbuhan
        [nature] alam
        [body] tubuh
        [health] kesehatan
        [food] makanan
        [home] rumah
        [clothes] pakaian
        [tools] peralatan
        [city] kota
        [travel] perjalanan
        [people] orang
        [jobs] pekerjaan
        [school] sekolah
        [sport] olahraga
        [arts] seni
        [science] sains
        [time] waktu
        [feelings] perasaan
        [actions] kegiatan
        [qualities] sifat
       *[any] bebas
    }
one-of = Pilih salah satu: { $values }.
bad-misses = Ketik angka dari { $least } sampai { $most }.
bad-reminder = Ketik jam, misalnya 19:00, atau “off” (nonaktif).
your-clock = Sepertinya di tempatmu sekarang pukul { $time }. Kalau bukan, atur dengan /timezone.
bad-timezone = Aku tidak kenal yang itu. Beri tahu jam di tempatmu (/timezone 14:30) atau kota besar di dekatmu.
no-topics = Kata-kata ini tidak punya tema. Pilih yang lain dengan /pack.
no-such-words = Tidak ada kata dengan panjang, tema, dan level itu. Ubah dulu salah satu pengaturan lainnya menjadi “bebas”.
filter-cleared = Di sini tidak ada kata yang cocok dengan panjang, tema, dan level pilihanmu, jadi ketiganya kuatur ulang.
seed-random = Sekarang kata muncul secara acak.
from-next-word = Ini berlaku mulai kata berikutnya.
from-tomorrow = Untuk kata harianmu, ini berlaku mulai besok.

## Groups and rankings

admins-only = Di sini hanya admin yang bisa melakukannya.
admin-unknown = Aku tidak bisa memeriksa siapa saja adminnya. Coba lagi, ya.
not-yours-to-give-up = Pemain lain sedang menebak kata ini. Yang boleh menyerah hanya admin, atau siapa saja setelah sepi lima menit.
abandoned = Kata ini sudah lama tidak dimainkan, jadi siapa saja boleh menyerah dengan /giveup.
wait = Tebakanmu salah: tunggu { $seconds } detik, atau sampai orang lain menebak.
sit-out = Jatah salahmu untuk kata ini sudah habis. Biarkan yang lain menebak, atau tunggu sampai sepi { $seconds } detik.
win-streak = Menang beruntun: { $streak } (rekor { $best }).
points = Poin: { $points }.
top-week = Minggu ini
top-all-time = Sepanjang masa
top-both = Minggu ini dan sepanjang masa
top-line = { $rank }. { $name } – { $points }
top-empty = Belum ada poin.
top-reset-ask = Hapus peringkat grup ini? Ini tidak bisa dibatalkan.
top-reset = Peringkat dimulai lagi dari nol.
greeting = Halo! Aku bisa main { $game } dengan seluruh grup. Coba tebak satu kata bersama, atau bertanding mencari pemenang.
here-only = Mulai sekarang aku hanya bermain di topik ini. Batalkan dengan /here off.
here-off = Aku bermain di semua topik lagi.
other-topic = Aku bermain di topik lain di grup ini.
bench-usage = Untuk melarang seseorang bermain sehari, balas pesannya dengan /bench.
benched = { $name } tidak ikut bermain selama sehari. Untuk membatalkannya, balas pesannya dengan /bench off.
unbenched = { $name } boleh bermain lagi.
you-are-benched = Admin memintamu istirahat bermain selama sehari.
table-how = Mainkan di obrolan pribadi, lalu tambahkan hasilmu di sini. Jangan sebut jawabannya!
table-daily = Aku akan mengirim tabel harian setiap hari pukul { $time }. Hentikan dengan /daily off.
table-off = Aku tidak akan lagi mengirim tabel harian secara otomatis.
table-play-first = Selesaikan dulu kata hari itu: ketuk “Main”.
table-added = Hasilmu sudah masuk tabel.
key-add-result = Tambah hasilku

## Matches

match-usage = Coba /match 10 race 60s teams. Pilihannya: 2 sampai 30 kata; balapan (race), giliran (turns), atau bersama (together); dan 15s sampai 300s per kata.
style = { $name ->
        [turns] Giliran
        [together] Bersama
       *[race] Balapan
    }
style-help = { $name ->
        [turns] Bergiliran di satu papan. Kalau tebakanmu benar, kamu boleh lanjut.
        [together] Satu papan, dan siapa saja boleh menebak. Tiap huruf yang kamu buka bernilai satu poin.
       *[race] Semua dapat kata yang sama, dan hanya kamu yang bisa melihat hurufmu. Yang paling sedikit salah menang.
    }
match-summary = 🏁 { $style }: { $count } kata, { $pace }
match-time = { $seconds } detik per kata
match-turn-time = 20 detik per giliran
match-host = Dipandu { $name }, dengan kata-kata dari “{ $list }”.
lobby-empty = Ketuk “Gabung” untuk bermain. Kamu juga bisa menyusul nanti, cukup dengan menebak.
lobby-players = Pemain: { $names }
and-more = dan { $count } lainnya
key-seconds = { $seconds } dtk
key-teams = Tim
key-my-board = Papanku
key-rematch = Tanding ulang
team = { $number ->
        [0] 🦊 Rubah
       *[other] 🦉 Burung Hantu
    }
joined-match = Kamu sudah bergabung!
joined-team = Kamu sudah bergabung! Timmu: { $team }
lobby-gone = Pertandingan itu sudah ditutup. Buat yang baru dengan /match.
lobby-is-open = Pertandingan baru sedang disiapkan di bawah. Gabung di sana!
lobby-not-yours = Hanya pembuat pertandingan ini atau admin yang bisa mengubahnya.
host-only = Hanya { $name } yang bisa memulai pertandingan dengan daftar ini.
host-cannot-play = Kamu pemandunya, jadi tidak bisa ikut bermain.
needs-a-player = Harus ada yang bergabung dulu.
word-in-play = Pemain lain sedang menebak kata. Selesaikan dulu, atau minta admin untuk memulai.
match-is-on = Pertandingan sedang berlangsung. Tebak satu huruf untuk bergabung!
match-anonymous = Gabung dengan namamu sendiri untuk bermain.
match-no-hints = Tidak ada bocoran dalam pertandingan. Petunjuk akan muncul sendiri.
match-no-giving-up = Tidak bisa menyerah dalam pertandingan. Akhiri pertandingan dengan /stop.
not-yours-to-stop = Hanya pembuat pertandingan ini atau admin yang bisa menghentikannya.
time-left = ⏱ Sisa { $seconds } detik
time-up = Waktu habis. Jawabannya { $word }.
word-was = Jawabannya { $word }.
next-word-soon = Kata berikutnya segera muncul…
turn = Giliran: { $name }
not-your-turn = Tunggu giliranmu: { $name } sedang menebak.
turn-missed = { $name } kehabisan waktu.
turn-dropped = { $name } dilewati sampai ia mengetuk lagi.
race-how = Ketuk huruf. Hanya kamu yang bisa melihat hasilnya.
race-by-keys = Dalam balapan, ketuk hurufnya. Kalau diketik, jawabannya bisa ketahuan.
race-finished = ✅ Selesai: { $names }
race-running = 🏃 Masih menebak: { $names }
race-out = ❌ Kesempatan habis: { $names }
race-won = Benar! +{ $points } poin
race-lost = Kesempatanmu habis. Tunggu kata berikutnya.
your-board = Papanmu:
match-stopped = Pertandingan dihentikan.
match-deserted = Tidak ada yang menebak, jadi pertandingan berakhir.
winner = 🏆 Pemenang: { $name }
no-winner = Kali ini tidak ada pemenang.
won-on-time = Jika poinnya sama, yang lebih cepat menang.

## The daily word

daily = Kata harian { $date }
daily-no-hints = Tidak ada bocoran untuk kata harian.
daily-done = Kamu sudah memainkan kata hari ini. Kata berikutnya muncul dalam { $hours } jam.
daily-streak = Runtunan harian: { $days } hari (rekor { $best }).
daily-share = { $game }: kata harian { $date } ({ $language })
daily-found = ✅ Tertebak { $misses ->
        [0] tanpa salah
       *[other] dengan { $misses } kali salah
    }
daily-not-found = ❌ Tidak tertebak
daily-share-streak = 🔥 { $days } hari beruntun
daily-share-link = Ayo coba: { $link }
free-day-earned = Tujuh hari beruntun! Sekarang kamu boleh libur sehari tanpa memutus runtunanmu.
free-days = Jatah libur tanpa memutus runtunan: { $days } hari
key-share = Bagikan
key-remind-me = Ingatkan tiap hari
reminder = Main satu kata, yuk?
reminder-streak = Sudah { $days } hari beruntun, jangan sampai putus!
reminder-off = Matikan pengingat dengan /remind off.
reminder-last = Ini pengingat terakhir dariku. Aktifkan lagi dengan /remind.

## Statistics and badges

chart = Kata harian menurut jumlah salah:
words-known = Kata yang diulang: { $known } dikuasai, { $learning } masih perlu dipelajari.
badges = Lencana: { $count } dari { $all }
badges-next = Coba berikutnya:
badge-earned = Lencana baru! { $badge }
badge = { $name ->
        [first] 🐣 Kata pertama: menangkan satu kata
        [flawless] 💎 Sempurna: menang tanpa salah dan tanpa bantuan
        [close] 😅 Nyaris: menang di kesempatan terakhir
        [long] 🦒 Kata panjang: tebak kata 10 huruf atau lebih tanpa bantuan
        [leap] 🔮 Pembaca pikiran: tebak kata yang separuhnya masih tertutup
        [sharper] 🤖 Cerdik: kalahkan komputer
        [evil] 😈 Pawang: menang di level licik
        [five] 🔥 Membara: menang 5 kali beruntun
        [twenty] 🚀 Tak terbendung: menang 20 kali beruntun
        [hundred] 💯 Seratus: menangkan 100 kata
        [week] 📅 Seminggu penuh: kata harian 7 hari beruntun
        [month] 🏆 Sebulan penuh: kata harian 30 hari beruntun
        [languages] 🌍 Penjelajah: menang dalam 3 bahasa
        [rival] 🤺 Penantang: tebak kata dari teman
       *[known] 🌳 Berakar: ulangi satu kata sampai kamu kuasai
    }

## Challenges and inline games

challenge-friend = Kirim tautan ini ke temanmu:
challenge-group = Atau mainkan di grup:
challenge-ask =
    Kata apa yang harus ditebak temanmu? Tambahkan petunjuk kalau mau:
    buaya - berenang di sungai
challenge-word = Kata pilihanmu: { $word }.
challenge-invitation = Bisakah kamu menebak kataku?
challenged-back = { $name } balik menantangmu!
challenge-sent = Sudah kukirim ke { $name }.
rivals = Kamu { $yours } : { $theirs } { $name }
key-challenge-back = Tantang balik
key-accept = Main
too-many-challenges = Kamu sudah mencapai batas { $limit } tantangan per hari. Coba lagi besok.
word-refused = Kata itu tidak bisa dimainkan: { $reason }.
clue-too-long = Petunjuk paling panjang { $limit } karakter.
clue-has-link = Petunjuk tidak boleh berisi tautan atau nama pengguna.
link-dead = Tautan itu sudah tidak berlaku. Minta yang baru, ya.
setter-cannot-play = Kata ini darimu, jadi kamu tidak bisa ikut menebak.
challenges-are-off = Admin grup ini menonaktifkan tantangan.
challenge-played = Tantangan ini sudah pernah dibuka di sini.
set-by = Kata ini dari { $name }.
set-by-and-told = Kata ini dari { $name }, yang akan diberi tahu hasilnya.
challenge-won = { $name } berhasil menebak katamu, { $word }, { $misses ->
        [0] tanpa salah
       *[other] dengan { $misses } kali salah
    }.
challenge-lost = { $name } tidak berhasil menebak katamu, { $word }.
challenge-lost-group = Sebuah grup tidak berhasil menebak katamu, { $word }.
inline-random = Main { $game } dengan kata acak
inline-own = Minta mereka menebak: { $word }
inline-expired = Permainan ini sudah kedaluwarsa. Kirim yang baru.

## Guess my word: the bot guesses

guessme-start = Pikirkan satu kata ({ $language }), dan aku akan menebaknya!
guessme-length = Ada berapa hurufnya?
guessme-guess = Tebakanku: { $letter }
guessme-how = Ketuk setiap posisi huruf itu, lalu “Selesai”.
guessme-answered = Yang itu sudah kamu jawab.
guessme-won = Aku tahu: { $word }
guessme-lost = Kamu menang! Kesempatanku habis.
guessme-ask = Apa kata yang kamu pikirkan?
guessme-fair = Ternyata { $word }! Kamu hebat.
guessme-other-length = Hmm, { $word } punya { $letters } huruf, padahal tadi kamu bilang { $said }.
guessme-not-there = Hmm, tadi kamu bilang ada huruf { $letter }, tetapi di { $word } tidak ada.
guessme-is-there = Hmm, itu tidak cocok dengan jawabanmu untuk huruf { $letter }. Posisinya di { $word }: { $places }.
key-done = Selesai
key-not-in-it = Tidak ada
key-undo = Urungkan
key-again = Main lagi

## Word lists: reading them

list-usage =
    Kirim kata-katamu, satu kata per baris, masing-masing dengan petunjuk:

    buaya - berenang di sungai
    es krim - dingin dan manis

    Atau kirim file .txt, .csv, .tsv, atau .xlsx.
file-wrong-type = Aku bisa membaca daftar kata dari file .txt, .csv, .tsv, dan .xlsx. Simpan dalam salah satu format itu, ya.
file-too-big = Ukurannya melebihi batas { $limit } MiB.
file-too-many-words = Daftar itu melebihi batas { $thousands }.000 kata. Bagi menjadi beberapa daftar, ya.
file-not-utf8 = Aku tidak bisa membaca format teks file itu. Simpan sebagai UTF-8, ya (di Excel: “CSV UTF-8”).
file-unpacks-too-big = Isi buku kerja itu terlalu banyak untuk sebuah daftar kata. Salin kata-katanya ke file baru, ya.
file-not-a-workbook = Aku tidak bisa membukanya sebagai buku kerja .xlsx. Simpan ulang sebagai .xlsx tanpa kata sandi, atau sebagai CSV.
file-not-a-list = Sepertinya itu data program, bukan daftar kata. Kirim satu kata dan petunjuknya per baris, ya.
file-not-fetched = Aku tidak bisa mengunduh file itu. Kirim lagi, ya.
file-dropped = Aku tidak bisa membaca file itu sampai selesai. Salin kata-katanya ke file baru, atau kirim sebagai teks.
no-such-column = Tidak ada kolom { $column }: daftar ini punya { $columns } kolom.
too-many-lists = Kamu sudah mencapai batas { $limit } daftar. Hapus dulu salah satunya di /lists.
lists-too-big = Total ukuran daftarmu akan melebihi batas { $limit } MiB. Hapus dulu salah satunya di /lists.
list-empty = Aku tidak menemukan kata yang bisa dimainkan di situ. Mau coba lagi?
skipped = Baris { $line } ({ $text }) dilewati: { $reason }. { $advice }
joined = Baris { $line } ({ $text }) mengulang baris { $first }, jadi keduanya kugabungkan.
skipped-many = Jumlah baris yang dilewati: { $count }.
unread-columns = Aku memakai satu kolom untuk kata dan satu untuk petunjuk. Kamu bisa memilih kolom lain.
unread-sheets = Aku hanya membaca satu lembar dari buku kerja itu.
clues-first = Sepertinya petunjuk ditulis lebih dulu, jadi kata-katanya kuambil dari kolom berikutnya.
no-alphabet = Aku tidak punya alfabet untuk kolom pertama, jadi kolom itu kupakai sebagai petunjuk.
maybe-swapped = Kata-katanya tampak seperti petunjuk. Kalau memang begitu, tukar saja.
reason-heading = sepertinya itu judul
reason-no-word = tidak ada katanya
reason-too-short = kata harus punya sedikitnya 2 huruf
reason-too-long = kata paling panjang { $limit } huruf
reason-no-key = “{ $character }” tidak ada dalam alfabetnya
reason-clue-too-long = petunjuk paling panjang { $limit } karakter
advice-heading = Kalau itu memang kata, tambahkan beserta petunjuknya.
advice-fill = Isi dulu, atau pilih kolom lain.
advice-character = Hapus karakter itu, atau ganti alfabetnya.
advice-mend = Ubah, lalu tambahkan lagi.
entry-legend = 🔤 kata yang ditebak   💡 petunjuknya
list-alphabet = Alfabet: { $alphabet }
choose-columns = Ketuk kolom kata di sebelah kiri, dan kolom petunjuk di sebelah kanan.
choose-alphabet = Tombolnya mau memakai alfabet apa?
draft-gone = Pratinjau itu sudah tidak berlaku. Ubah daftarnya di /lists, atau kirim lagi.
draft-no-words = Kalau begitu, tidak ada kata yang tersisa untuk dimainkan.
replace-ask = “{ $list }” akan berisi { $count } kata, dan { $dropped } kata yang ada sekarang akan hilang. Jadi diganti?
results-dropped = { $count } hasil muridmu akan hilang.
results-dropped-many = Sedikitnya { $count } hasil muridmu akan hilang.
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

## Word lists: keeping them

list-summary = { $list }: { $count } kata
list-link = Siapa saja yang punya tautan ini bisa berlatih dengan daftar ini:
no-lists = Kamu belum punya daftar.
your-lists = Daftarmu:
list-gone = Daftar itu sudah tidak ada.
list-add = Kirim kata yang mau ditambahkan ke “{ $list }”, lewat pesan atau file.
list-add-played = Murid sudah memainkan daftar ini, dan kata baru ikut dihitung dalam PR mereka. Untuk minggu baru, buat daftar baru.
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
key-delete = Hapus
key-remove = Hapus
key-more = Lainnya
key-back = Kembali
key-cancel = Batal

## Classes: the teacher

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

## Reports

report-pupil = { $name }: { $right }/{ $count } langsung benar
report-so-far = baru { $done } yang selesai
report-joined = { $said } (bergabung { $date })
report-not-started = Belum mulai: { $names }
report-late = Terlambat: { $names }
report-left = Murid yang keluar: { $count }
report-most-missed = Paling sering salah, perlu diajarkan lagi:
report-word = • { $word } – { $missed } dari { $tried } murid salah
report-cut = Selebihnya ada di file laporan.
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
       *[seen] Terakhir aktif
    }
work-status = { $name ->
        [new] belum mulai
        [begun] belum selesai
        [late] terlambat
       *[done] selesai
    }
mark-right = benar
mark-helped = sempat salah atau pakai bocoran
mark-wrong = salah

## Classes: the pupil

list-invitation = { $owner } mengajakmu memainkan “{ $list }” ({ $count } kata).
class-invitation = { $owner } mengundangmu ke kelas “{ $class }”.
will-be-seen = Kalau kamu bergabung, { $teachers } hanya akan melihat namamu dan hasilmu di sana.
key-join = Gabung
list-joined = Kamu sudah bergabung ke “{ $list }”. Ketik /stop untuk istirahat; kemajuanmu tetap tersimpan.
class-joined = Kamu sudah bergabung ke “{ $class }”! Tugasmu akan dikirim ke sini.
class-full = Kelas itu penuh: sudah ada { $limit } murid.
key-leave = Keluar dari kelas
leave-choose = Mau keluar dari yang mana? Gurunya tidak akan bisa melihat hasilmu lagi.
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
test-intro = Ini tes. Ketik setiap kata satu kali, lengkap dengan tanda aksennya (seperti é). Jawabannya muncul di akhir.
test-intro-lenient = Ini tes. Ketik setiap kata satu kali; tanda aksen (seperti é) tidak dinilai. Jawabannya muncul di akhir.
test-done = Itu kata terakhir!
test-score = Kamu benar { $right } dari { $count }.
answer-wrong = ❌ { $word } (kamu mengetik { $typed })
stopped = Berhenti dulu. Buka lagi untuk melanjutkan dari tempat terakhir.
nothing-to-stop = Tidak ada yang perlu dihentikan. Untuk mengakhiri kata, ketik /giveup.

## Review

review-due = Ada { $count } kata yang perlu diulang.
review-word = Saatnya mengulang. Ketik /stop untuk keluar.
review-empty = Kata yang gagal kamu tebak atau terasa sulit akan muncul lagi di sini.
review-next = Kata berikutnya perlu diulang { $when }.
review-passed = Kata ini akan muncul kembali { $when }.
review-failed = Kata ini akan muncul kembali sebentar lagi.
review-done = Untuk sekarang, tidak ada lagi yang perlu diulang.
in-hours = { $hours } jam lagi
in-days = { $days } hari lagi
type-the-word = Ketik seluruh katanya: { $letters } huruf, satu kesempatan.
whole-word = Ketik seluruh katanya. Kesempatanmu belum terpakai.
one-try-no-hints = Tidak ada bocoran di sini: ketik katanya.
wrong-answer = Bukan { $typed }. Jawabannya { $word }.
key-skip = Lewati
my-words = Kosakatamu: { $new } baru, { $learning } sedang dipelajari, { $known } dikuasai. Ketuk kata untuk menghapusnya.
word-new = 🌱 { $word } – baru
word-learning = 🌿 { $word } – dipelajari
word-known = 🌳 { $word } – dikuasai
removed = Sudah dihapus.
key-previous = Sebelumnya

## Privacy

privacy =
    Apa yang kusimpan, dan berapa lama:
    • Pengaturan, skor, dan permainan yang sedang berjalan di tiap obrolan; ID Telegram, nama, dan poinmu di grup; daftar, kelas, kata yang kamu ulang, dan skormu melawan teman: sampai kamu menghapusnya.
    • Langkah permainan: 14 hari. Hasil harian yang ditampilkan di grup: 8 hari.
    • Hasil murid: 12 bulan. Hanya guru mereka yang bisa melihatnya.
    • Tantangan: 90 hari. File terakhir yang kamu kirim: 1 hari. Kata yang diketik untuk permainan di obrolan lain: 1 hari, atau 90 hari kalau sudah dimainkan.
    Percakapan lain di grup tidak pernah disimpan. /forget langsung menghapus semua datamu; cadangan yang dibuat sebelumnya menjadi tanggung jawab pengelola bot ini.
forget-ask = Hapus semua datamu? Permainan, poin di semua grup, daftar, kelas, dan hasilmu akan hilang selamanya.
forget-not-yours = Tombol itu untuk orang yang memintanya. Kirim /forget untuk mendapat tombolmu sendiri.
forget-anonymous = Kirim /forget dengan namamu sendiri, atau di obrolan pribadi denganku.
forgotten = Selesai. Semua datamu sudah dihapus.
bug = Kode permainan ini { $id }. Kirimkan ke pengelola bot ini, dan ceritakan masalahnya. Langkah permainannya disimpan selama 14 hari.
bug-no-game = Belum ada permainan untuk dilaporkan.
