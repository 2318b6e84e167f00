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
        [here] batasi aku di topik ini saja
        [bench] larang seseorang bermain sehari
        [privacy] apa yang kusimpan
        [forget] hapus semua datamu
        [bug] kode permainan ini, untuk melaporkan masalah
       *[help] cara bermain
    }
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
        [learn] Belajar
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
teach = Buat daftar kata, lalu berikan ke kelas sebagai latihan atau tes. Biar aku yang menilai.
setting-pack = Bahasa kata
setting-pack-prompt = Mau menebak kata dalam bahasa apa?
setting-pack-help = bahasa kata yang ditebak
setting-lang = Bahasa bot
setting-lang-prompt = Aku harus memakai bahasa apa?
setting-lang-help = bahasa yang kupakai
setting-topic = Tema
setting-topic-prompt = Pilih salah satu.
setting-topic-help = kata dari satu tema
setting-level = Level
setting-level-prompt = A1, A2, dan B1 untuk yang sedang belajar bahasa, mulai dari A1. Di level licik, aku menghindari tebakanmu.
setting-level-help = kata yang lebih mudah atau sulit
setting-length = Panjang
setting-length-prompt = Pilih salah satu.
setting-length-help = panjang kata
setting-misses = Jatah salah
setting-misses-prompt = Pilih salah satu.
setting-misses-help = berapa kali boleh salah
setting-drawing = Gambar
setting-drawing-prompt = Pilih salah satu. "Tanpa gambar" cocok untuk pembaca layar.
setting-drawing-help = ganti gambar
setting-remind = Pengingat
setting-remind-prompt = Kapan kamu mau diingatkan? Untuk jam lain, ketik saja: 18:30
setting-remind-help = pengingat harian
setting-timezone = Zona waktu
setting-timezone-prompt = Pilih salah satu, atau beri tahu jam di tempatmu sekarang: /timezone 14:30
setting-timezone-help = kapan harimu dimulai
setting-seed = Urutan kata
setting-seed-prompt = /seed 7 selalu memberi kata-kata yang sama, tanpa poin.
setting-seed-help = kata yang sama dengan urutan yang sama
setting-challenges = Tantangan
setting-challenges-prompt = Pilih salah satu.
setting-challenges-help = izinkan atau larang tantangan
setting-is = { $setting }: { $value }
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
        [none] tanpa gambar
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
        [talk] komunikasi
        [movement] gerakan
        [money] uang
        [numbers] angka
        [colors] warna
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
and-more = dan { $count } lainnya
key-delete = Hapus
key-remove = Hapus
key-more = Lainnya
key-back = Kembali
key-cancel = Batal
removed = Sudah dihapus.
key-previous = Sebelumnya
