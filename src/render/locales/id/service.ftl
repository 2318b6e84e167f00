privacy =
    Apa yang kusimpan, dan berapa lama:
    • Pengaturan, skor, dan permainan yang sedang berjalan di tiap obrolan; ID Telegram, nama, dan poinmu di grup; daftar, kelas, kata yang kamu ulang, dan skormu melawan teman: sampai kamu menghapusnya.
    • Langkah permainan: 14 hari. Hasil harian: 8 hari. Poin liga: 3 minggu.
    • Ligamu dan teman yang kamu bandingkan: sampai kamu berhenti. Namamu di balik tautan harian yang bisa kamu bagikan: 12 bulan.
    • Hasil murid: 12 bulan. Hanya guru mereka yang bisa melihatnya.
    • Tantangan: 90 hari. File terakhir yang kamu kirim: 1 hari. Kata yang diketik untuk permainan di obrolan lain: 1 hari, atau 90 hari kalau sudah dimainkan.
    Percakapan lain di grup tidak pernah disimpan. /forget langsung menghapus semua datamu; cadangan yang dibuat sebelumnya menjadi tanggung jawab pengelola bot ini.
forget-ask = Hapus semua datamu? Permainan, poin di semua grup, daftar, kelas, dan hasilmu akan hilang selamanya.
forget-not-yours = Tombol itu untuk orang yang memintanya. Kirim /forget untuk mendapat tombolmu sendiri.
forget-anonymous = Kirim /forget dengan namamu sendiri, atau di obrolan pribadi denganku.
forgotten = Selesai. Semua datamu sudah dihapus.
bug = Kode permainan ini { $id }. Kirimkan ke pengelola bot ini, dan ceritakan masalahnya. Langkah permainannya disimpan selama 14 hari.
bug-no-game = Belum ada permainan untuk dilaporkan.
flooded = Pelan-pelan, ya! Aku akan menyimak lagi setelah semua terjawab.
failed = Maaf, ada masalah, jadi yang tadi tidak dihitung. Coba lagi, ya.
chat-restarted = Maaf, aku tidak bisa membaca permainan yang tersimpan di obrolan ini. Skor dan pengaturannya dimulai dari awal.
file-not-sent = Maaf, aku tidak bisa mengirim file itu. Coba minta lagi.
summary-not-sent = Tenggat sudah lewat, tetapi aku tidak bisa mengirim ringkasannya. Lihat hasilnya dengan /report.
too-many-inline-games = Hari ini kamu sudah memulai { $limit } permainan bersama, dan itu batasnya. Coba lagi besok.
