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
chart = Kata harian menurut jumlah salah:
words-known = Kata yang diulang: { $known } dikuasai, { $learning } masih perlu dipelajari.
badges = Lencana: { $count } dari { $all }
badges-next = Coba berikutnya:
badge-earned = Lencana baru! { $badge }
badge = { $name ->
        [first] 🐣 Kata pertama
        [flawless] 💎 Sempurna
        [close] 😅 Nyaris
        [long] 🦒 Kata panjang
        [leap] 🔮 Pembaca pikiran
        [sharper] 🤖 Cerdik
        [evil] 😈 Pawang
        [five] 🔥 Membara
        [twenty] 🚀 Tak terbendung
        [hundred] 💯 Seratus
        [week] 📅 Seminggu penuh
        [month] 🏆 Sebulan penuh
        [languages] 🌍 Penjelajah
        [rival] 🤺 Penantang
       *[known] 🌳 Berakar
    }
badge-goal = { $name ->
        [first] menangkan satu kata
        [flawless] menang tanpa salah dan tanpa bantuan
        [close] menang di kesempatan terakhir
        [long] tebak kata 10 huruf atau lebih tanpa bantuan
        [leap] tebak kata yang separuhnya masih tertutup
        [sharper] kalahkan komputer
        [evil] menang di level licik
        [five] menang 5 kali beruntun
        [twenty] menang 20 kali beruntun
        [hundred] menangkan 100 kata
        [week] kata harian 7 hari beruntun
        [month] kata harian 30 hari beruntun
        [languages] menang dalam 3 bahasa
        [rival] tebak kata dari teman
       *[known] ulangi satu kata sampai kamu kuasai
    }
challenge-friend = Kirim tautan ini ke temanmu:
challenge-group = Atau mainkan di grup:
challenge-ask =
    Pilih kata untuk ditebak temanmu, atau ketik sendiri, boleh dengan petunjuk:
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
badges-earned = Lencana baru! { $badges }
challenge-unknown-word = Aku tidak kenal kata { $word }. Kirim saja, atau ketik lagi.
key-send = Kirim
league-how = Mainkan di obrolan pribadi. Tambahkan hasilmu sekali saja, yang berikutnya masuk sendiri. Jangan sebut jawabannya!
table-week = Minggu ini (satu poin per sisa kesempatan)
table-winner = 🏆 Juara minggu lalu: { $names }
key-leave-league = Keluar
league-joined = Kamu sudah masuk liga grup ini. Hasil harianmu akan muncul sendiri di sini, sampai kamu mengetuk Keluar.
league-in-already = Kamu sudah ada di liga. Hasilmu muncul di sini begitu kamu selesai main.
league-left = Hasilmu tidak tampil lagi di sini.
too-many-leagues = Kamu bisa ikut paling banyak { $limit } liga. Keluar dulu dari liga lain.
daily-better = Lebih baik dari { $percent }% pemain
daily-equal = Sama dengan { $percent }% pemain
daily-not-yet = ⏳ Belum main
key-compare = Bandingkan dengan { $name }
friend-asked = Aku sudah bertanya kepada { $name }. Kalau setuju, kalian bisa saling melihat hasil harian.
friend-asks = { $name } main lewat tautanmu dan ingin membandingkan hasil harian denganmu.
key-accept-friend = Terima
key-decline-friend = Tidak, makasih
friend-accepted = Sekarang kamu dan { $name } bisa saling melihat hasil harian.
key-stop-comparing = Berhenti membandingkan
friend-stop-whom = Berhenti membandingkan dengan siapa?
friend-stopped = Kamu dan { $name } tidak lagi saling melihat hasil.
friend-is-full = { $name } sedang tidak bisa menambah teman.
too-many-friends = Kamu bisa membandingkan dengan paling banyak { $limit } teman, termasuk yang sudah kamu ajak.
