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
table-how = Mainkan di obrolan pribadi, lalu tambahkan hasilmu di sini. Jangan sebut jawabannya!
table-daily = Aku akan mengirim tabel harian setiap hari pukul { $time }. Hentikan dengan /daily off.
table-off = Aku tidak akan lagi mengirim tabel harian secara otomatis.
table-play-first = Selesaikan dulu kata hari itu: ketuk “Main”.
table-added = Hasilmu sudah masuk tabel.
key-add-result = Tambah hasilku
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
turn-missed = { $name } kehabisan waktu.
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
