privacy =
    Neleri, ne kadar süreyle saklıyorum:
    • Her sohbetin ayarları, skoru ve süren oyunları; Telegram kullanıcı numaran, adın ve gruplardaki puanların; listelerin, sınıfların, tekrar kelimelerin ve arkadaşlarınla skorların: sen silene kadar.
    • Hamleler: 14 gün. Günlük sonuçlar: 8 gün. Lig puanları: 3 hafta.
    • Liglerin ve karşılaştırdığın arkadaşların: sen bırakana kadar. Paylaşabildiğin günlük bağlantıya bağlı adın: 12 ay.
    • Öğrencilerin sonuçları: 12 ay. Bunları yalnızca öğretmenleri görür.
    • Meydan okumalar: 90 gün. Gönderdiğin son dosya: 1 gün. Başka bir sohbette oyun açmak için yazılan kelimeler: 1 gün, oyun oynanırsa 90 gün.
    Gruptaki diğer konuşmalar asla saklanmaz. /forget tüm verilerini hemen siler; önceden alınmış yedekler bu botu çalıştıran kişinin sorumluluğundadır.
forget-ask = Tüm verilerin silinsin mi? Oyunların, bütün gruplardaki puanların, listelerin, sınıfların ve sonuçların kalıcı olarak silinecek.
forget-not-yours = Bu düğme, onu isteyen kişi için. Kendi düğmen için /forget yaz.
forget-anonymous = /forget komutunu kendi adınla ya da bana özelden gönder.
forgotten = Tamam. Tüm verilerin silindi.
bug = Bu oyunun kodu: { $id }. Kodu, sorunu da anlatarak bu botu çalıştıran kişiye gönder. Oyunun hamleleri 14 gün saklanır.
bug-no-game = Henüz bildirilecek bir oyun yok.
flooded = Biraz yavaş! Mesajlara yetişince yine dinleyeceğim.
failed = Kusura bakma, bir şeyler ters gitti ve bu sayılmadı. Lütfen yine dene.
chat-restarted = Kusura bakma, bu sohbetin kayıtlı oyununu okuyamadım. Skor ve ayarlar sıfırlandı.
file-not-sent = Üzgünüm, dosyayı gönderemedim. Lütfen yeniden iste.
summary-not-sent = Bir teslim tarihi geçti ama özeti gönderemedim. Sonuçlar için /report yaz.
too-many-inline-games = Bugün { $limit } ortak oyun başlattın, sınır bu. Yarın yine dene.
