opening = { $letters } harfli bir kelime.
hit = Evet, { $letter } harfinden { $times } tane var.
miss = { $letter } harfi yok.
wrong-word = { $word } değil.
repeated = Bunu zaten denedin: { $letter }.
wrong-length = Kelime { $letters } harfli. Bu tahminle hakkın gitmedi.
not-a-guess = Bir harf ({ $first }-{ $last }), kelimenin tamamını ya da ? yaz.
won = Bildin: { $word }. Yanlış sayın: { $misses }.
hanged = Oyunu kaybettin. Kelime şuydu: { $word }.
gave-up = Pes ettin. Kelime şuydu: { $word }.
hint-one = Listede uyan tek bir kelime kaldı.
hint-many = Listede uyan { $count } kelime kaldı. Bunlarda en çok geçen harfler: { $letters }.
score = Kazanılan: { $won }, kaybedilen: { $lost }.
seed-set = Kelimeler artık { $seed } numaralı sırayla gelecek.
bad-seed = 0 ile 999999999 arasında bir sayı yaz.
cancelled = İptal edildi.
label-word = Kelime:
label-missed = yanlışlar:
label-lives = kalan yanlış hakkı:
none-missed = yok
console-title = == { $game } ==
name-hangman = Adam Asmaca
name-gentle = Kelimeyi Bil
console-greeting = Kelimeyi harf harf tahmin et; { $misses } yanlış yaparsan oyunu kaybedersin.
console-menu = 1) yeni kelime  2) kelime sırası  3) skor  4) çıkış
console-bad-choice = 1 ile 4 arasında bir sayı seç.
console-bye = Hoşça kal.
prompt-choice = seçim>
prompt-seed = sıra numarası (0-999999999)>
prompt-guess = harf, kelimenin tamamı, harf almak için ? ya da pes etmek için boş bırak>
console-commands = İstediğin an yazabilirsin: /clue, /pack, /topic, /level, /length, /misses, /drawing, /lang.
console-greeting-gentle = Kelimeyi harf harf tahmin et; { $misses } yanlış yaparsan oyunu kaybedersin.
keys-playing = harf: tahmin   ?: öneri   !: ipucu   Enter: pes et   Esc: çık
keys-over = Enter: sonraki kelime   Esc: çık
keys-finished = Bu son kelimeydi. Enter: skoru gör
keys-again = Pes etmek için bir daha Enter tuşuna bas.
named = { $name }: { $sentence }
out-of-guesses = Tahmin hakkı bitti. Kelime şuydu: { $word }.
word-topic = Konu: { $topic }
word-of = Kelime { $number }/{ $count }
word-language = Dil: { $language }
asked-for-clue = { $name } ipucu istedi.
hint-revealed = İşte bir harf: { $letter }.
hint-likeliest = İpucu: en olası harf { $letter }.
hint-last = Tek bir harf kaldı. Onu da sen bul!
small-talk = Sorun değil! Bir harf ya da kelimenin tamamını dene.
cannot-be = { $word } şimdiye kadarki harflere uymuyor, o yüzden hakkın gitmedi.
solver-beaten = Bilgisayarı yendin!
points-earned = +{ $points } puan (toplam { $total })
points-shared = Puanlar: { $gains }
clue = İpucu: { $clue }
no-clue = Bu kelimenin ipucu yok.
meaning = Anlamı: { $clue }
part-of-speech = { $name ->
        [noun] isim
        [verb] fiil
        [adjective] sıfat
        [adverb] zarf
        [pronoun] zamir
        [preposition] edat
        [conjunction] bağlaç
       *[number] sayı
    }
evil = Kurnaz seviye: Tahminlerinden kaçmak için kelimemi değiştirip duruyorum.
evil-no-clue = Kurnaz seviyede ipucu yok: Daha kelime seçmedim.
key-clue = İpucu
key-hint = Harf al
key-give-up = Pes et
key-next = Sonraki kelime
tap-again = Pes etmek için bir daha dokun.
old-game = O oyun bitti.
old-key = Bu düğme artık çalışmıyor.
no-game = Şu an oynanan bir kelime yok. Yenisini ister misin?
already-running = Devam eden bir kelimen var: /new
finish-first = Önce bu kelimeyi bitir, sonra yine dene.
set-aside = Kelimen seni bekleyecek.
is-aside = O kelime, bunun bitmesini bekliyor.
back-to-word = Kelimene geri dönelim.
stopped = Ara verdik. Kaldığın yerden devam etmek için yeniden aç.
nothing-to-stop = Durdurulacak bir şey yok. Kelimeyi bitirmek için /giveup yaz.
type-the-word = Kelimenin tamamını yaz: { $letters } harf, tek hak.
whole-word = Kelimenin tamamını yaz. Hakkın hâlâ duruyor.
one-try-no-hints = Burada harf alınmaz: Kelimeyi yaz.
wrong-answer = { $typed } değil. Kelime şuydu: { $word }.
key-skip = Atla
told-blank = boş
told-blanks = { $count } boş
told-space = ara
told-hyphen = tire
