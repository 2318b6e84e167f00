privacy =
    Qué guardo y durante cuánto tiempo:
    • Los ajustes, el marcador y las partidas en curso de cada chat; tu ID de Telegram, tu nombre y tus puntos en los grupos; tus listas, clases, palabras de repaso y marcadores contra tus amigos: hasta que los borres.
    • Jugadas: 14 días. Resultados de la palabra del día: 8 días. Puntos de liga: 3 semanas.
    • Tus ligas y las amistades con quienes comparas: hasta que lo dejes. Tu nombre asociado al enlace diario que puedes compartir: 12 meses.
    • Resultados de estudiantes: 12 meses. Solo los ven sus profes.
    • Retos: 90 días. El último archivo que enviaste: 1 día. Palabras escritas tras mi @nombre para jugar en otro chat: 1 día, o 90 días si se llega a jugar.
    El resto de la conversación de un grupo nunca se guarda. /forget borra todos tus datos al instante; las copias de seguridad anteriores dependen de quien gestiona este bot.
forget-ask = ¿Borrar todos tus datos? Tus partidas, puntos en todos los grupos, listas, clases y resultados desaparecerán para siempre.
forget-not-yours = Ese botón es para quien lo pidió. Envía /forget para tener el tuyo.
forget-anonymous = Envía /forget con tu propio nombre o en un chat privado conmigo.
forgotten = Hecho. Todos tus datos se han borrado.
bug = El ID de esta partida es { $id }. Envíalo a quien gestiona este bot y cuéntale qué salió mal. Las jugadas se guardan 14 días.
bug-no-game = Todavía no hay ninguna partida de la que informar.
flooded = ¡Un poco más despacio! Volveré a escuchar en cuanto me ponga al día.
failed = Lo siento, algo ha salido mal y eso no ha contado. Inténtalo de nuevo.
chat-restarted = Lo siento, no he podido leer la partida guardada de este chat. El marcador y los ajustes empiezan de cero.
file-not-sent = Lo siento, no he podido enviar el archivo. Pídelo otra vez.
summary-not-sent = Ha vencido un plazo, pero no he podido enviar el resumen. Mira los resultados con /report.
too-many-inline-games = Hoy has empezado { $limit } partidas compartidas, que es el límite. Prueba mañana.
