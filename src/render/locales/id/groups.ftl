admins-only = Di sini hanya admin yang bisa melakukannya.
admin-unknown = Aku tidak bisa memeriksa siapa saja adminnya. Coba lagi, ya.
not-yours-to-give-up = Pemain lain sedang menebak kata ini. Yang boleh menyerah hanya admin, atau siapa saja setelah sepi lima menit.
abandoned = Kata ini sudah lama tidak dimainkan, jadi siapa saja boleh menyerah dengan /giveup.
wait = Salah: tunggu { $seconds } detik.
sit-out = Beri giliran, atau tunggu { $seconds } detik.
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
table-daily = Aku akan mengirim tabel harian setiap hari pukul { $time }. Hentikan dengan /daily off.
table-off = Aku tidak akan lagi mengirim tabel harian secara otomatis.
key-add-result = Tambah hasilku
match-usage = Coba /match 10 race 60s teams. Pilihannya: 2 sampai 30 kata; balapan (race), giliran (turns), bersama (together), atau jelaskan (explain); dan 15s sampai 300s per kata.
style = { $name ->
        [turns] Giliran
        [together] Bersama
        [explain] Jelaskan
       *[race] Balapan
    }
style-help = { $name ->
        [turns] Bergiliran di satu papan. Kalau tebakanmu benar, kamu boleh lanjut.
        [together] Satu papan, dan siapa saja boleh menebak. Tiap huruf yang kamu buka bernilai satu poin.
        [explain] Bergiliran menjelaskan satu kata di obrolan, dan yang lain menebaknya.
       *[race] Semua dapat kata yang sama, dan hanya kamu yang bisa melihat hurufmu. Yang paling sedikit salah menang.
    }
match-summary = 🏁 { $style }: { $count } kata, { $pace }
match-time = { $seconds } detik per kata
match-turn-time = 20 detik per giliran
match-host = Dipandu { $name }, dengan kata-kata dari “{ $list }”.
lobby-empty = Ketuk “Gabung” untuk bermain. Kamu juga bisa menyusul nanti, cukup dengan menebak.
lobby-players = Pemain: { $names }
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
not-your-turn = Giliran { $name }.
turn-dropped = { $name } dilewati sampai ia mengetuk lagi.
race-how = Ketuk huruf. Hanya kamu yang bisa melihat hasilnya.
race-by-keys = Dalam balapan, ketuk hurufnya. Kalau diketik, jawabannya bisa ketahuan.
race-finished = ✅ Selesai: { $names }
race-running = 🏃 Masih menebak: { $names }
race-out = ❌ Kesempatan habis: { $names }
race-won = Benar! +{ $points } poin
race-lost = Kesempatan habis.
your-board = Papanmu:
match-stopped = Pertandingan dihentikan.
match-deserted = Tidak ada yang menebak, jadi pertandingan berakhir.
winner = 🏆 Pemenang: { $name }
no-winner = Kali ini tidak ada pemenang.
won-on-time = Jika poinnya sama, yang lebih cepat menang.
for-anonymous-admins = { $why } Admin anonim? Ketik { $command }
key-leave-match = Keluar
left-match = Kamu keluar dari pertandingan.
not-in-match = Kamu tidak ikut pertandingan ini.
start-not-yet = Yang lain mungkin mau ikut. Pembuatnya atau admin bisa mulai sekarang; yang lain { $seconds } dtk lagi.
stop-vote = { $name } ingin menghentikan pertandingan. Suara sejauh ini: { $votes }. Kirim /stop kalau setuju.
turn-next = Berikutnya: { $name }
explainer = Yang menjelaskan: { $name }
key-my-word = Kataku
my-word =
    Katamu: { $word }
    Jelaskan di obrolan tanpa menyebutnya.
    { $meaning }
not-your-word = { $name } menjelaskan. Kamu menebak!
explainer-cannot-guess = Kamu yang menjelaskan. Ketuk Kataku.
explain-no-hints = Tidak ada bantuan. Tanya yang menjelaskan!
race-double = Tebak sebelum petunjuk muncul, dan poinmu dua kali lipat.
team-words = { $count } kata
won-by-best-player = Jika jumlah katanya sama, tim dengan pemain terbaik menang.
evening-wins = Kemenangan hari ini: { $wins }
host-results = Hasil pertandingan dengan { $list }:
host-player = { $name }: { $found }/{ $count } tertebak, { $points } poin
host-most-missed = Paling sering salah:
host-word = • { $word } - tertebak oleh { $found } dari { $count }, { $misses } salah
