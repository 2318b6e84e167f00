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
console-commands = Bisa diketik kapan saja: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Tebak katanya huruf demi huruf; kalau salah { $misses } kali, kamu kalah.
keys-playing = huruf: tebak   ?: saran   !: petunjuk   Enter: menyerah   Esc: keluar
keys-over = Enter: kata berikutnya   Esc: keluar
keys-finished = Itu kata terakhir. Enter: lihat skor
keys-again = Tekan Enter sekali lagi untuk menyerah.
named = { $name }: { $sentence }
out-of-guesses = Kesempatan habis. Jawabannya { $word }.
word-topic = Tema: { $topic }
word-of = Kata { $number }/{ $count }
word-language = Bahasa: { $language }
asked-for-clue = { $name } meminta petunjuk.
hint-revealed = Bocoran: ada huruf { $letter }.
hint-likeliest = Bocoran: coba huruf { $letter }.
hint-last = Tinggal satu huruf. Yang ini bagianmu!
small-talk = Tidak apa-apa! Coba satu huruf atau seluruh kata.
cannot-be = { $word } tidak cocok dengan huruf-huruf sejauh ini, jadi tidak dihitung salah.
solver-beaten = Kamu mengalahkan komputer!
points-earned = +{ $points } poin (total { $total })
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
       *[number] kata bilangan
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
already-running = Masih ada kata yang berjalan: /new
finish-first = Selesaikan dulu kata ini, lalu coba lagi.
set-aside = Kata yang tadi kusimpan dulu untuk nanti.
is-aside = Kata itu menunggu sampai yang ini selesai.
back-to-word = Kembali ke kata yang tadi.
stopped = Berhenti dulu. Buka lagi untuk melanjutkan dari tempat terakhir.
nothing-to-stop = Tidak ada yang perlu dihentikan. Untuk mengakhiri kata, ketik /giveup.
type-the-word = Ketik seluruh katanya: { $letters } huruf, satu kesempatan.
whole-word = Ketik seluruh katanya. Kesempatanmu belum terpakai.
one-try-no-hints = Tidak ada bocoran di sini: ketik katanya.
wrong-answer = Bukan { $typed }. Jawabannya { $word }.
key-skip = Lewati
told-blank = kosong
told-blanks = { $count } kosong
told-space = spasi
told-hyphen = tanda hubung
