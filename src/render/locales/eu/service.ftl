privacy =
    Zer gordetzen dudan, eta noiz arte:
    • Txat bakoitzaren ezarpenak, markagailua eta jokoan dauden partidak; zure Telegram identifikatzailea, izena eta taldeetako puntuak; zure zerrendak, ikasgelak, errepasoko hitzak eta lagunen aurkako emaitzak: zuk ezabatu arte.
    • Jokaldiak: 14 egun. Eguneko emaitzak: 8 egun. Ligako puntuak: 3 aste.
    • Zure ligak eta alderatzen dituzun lagunak: utzi arte. Parteka dezakezun estekari lotutako zure izena: 12 hilabete.
    • Ikasleen emaitzak: 12 hilabete. Haien irakasleek bakarrik ikusten dituzte.
    • Erronkak: 90 egun. Bidali duzun azken fitxategia: egun bat. Beste txat batean jolasteko idatzitako hitzak: egun bat, edo 90 egun partida jokatuz gero.
    Taldeetako gainerako mezuak ez ditut inoiz gordetzen. /forget komandoak zure datu guztiak ezabatzen ditu berehala; lehenago egindako babeskopiak bot honen arduradunaren esku daude.
forget-ask = Zure datu guztiak ezabatu nahi dituzu? Zure partidak, talde guztietako puntuak, zerrendak, ikasgelak eta emaitzak betiko galduko dira.
forget-not-yours = Botoi hori eskatu duenarentzat da. Zurea lortzeko, bidali /forget.
forget-anonymous = Bidali /forget zure izenean, edo nirekiko txat pribatuan.
forgotten = Eginda. Zure datu guztiak ezabatu dira.
bug = Partida honen kodea: { $id }. Bidali bot honen arduradunari, eta azaldu zer gertatu den. Jokaldiak 14 egunez gordetzen dira.
bug-no-game = Oraindik ez dago partidarik, haren berri emateko.
flooded = Poliki-poliki! Denari erantzun diodanean, berriro egingo dizut kasu.
failed = Barkatu, zerbaitek huts egin du, eta hori ez da kontatu. Saiatu berriro.
chat-restarted = Barkatu, ezin izan dut irakurri txat honetan gordetako partida. Markagailua eta ezarpenak hutsetik hasten dira.
file-not-sent = Barkatu, ezin izan dut fitxategia bidali. Eskatu berriro.
summary-not-sent = Epe bat amaitu da, baina ezin izan dut laburpena bidali. Ikusi emaitzak /report bidez.
too-many-inline-games = Gaur { $limit } partida partekatu hasi dituzu, eta hori da muga. Saiatu bihar.
