class-name-ask = Как назовём класс?
class-made = Класс «{ $class }» готов. Отправь ученикам эту ссылку. Достаточно присоединиться один раз, и все задания будут приходить им сюда:
class-share = Присоединяйся к классу «{ $class }», чтобы получать задания со словами.
class-summary = { $class }: { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
        [many] { $count } учеников
       *[other] { $count } учеников
    }
class-link = Ссылка для учеников:
no-classes = У тебя пока нет классов.
your-classes = Твои классы:
class-gone = Этого класса больше нет.
too-many-classes = У тебя уже { $limit ->
        [one] { $limit } класс
        [few] { $limit } класса
        [many] { $limit } классов
       *[other] { $limit } классов
    }, а это предел. Сначала удали один в /classes.
class-drawing = Твои ученики видят этот рисунок: { $drawing }
class-delete-ask = Удалить класс «{ $class }» ({ $count ->
        [one] { $count } ученик
        [few] { $count } ученика
        [many] { $count } учеников
       *[other] { $count } учеников
    }) вместе с заданиями? Отменить это будет нельзя.
link-revoked = Старая ссылка больше не работает. Ученики, которые уже присоединились, остаются. Вот новая:
no-pupils = Пока никто не присоединился.
pupils-choose = Ученики класса «{ $class }». Нажми на имя, чтобы изменить его или убрать ученика.
pupil-page = { $name }: здесь { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    }. Если убрать ученика, его результаты удалятся. Он сможет присоединиться снова, пока ты не сменишь ссылку.
pupil-gone = Этого ученика здесь больше нет.
teacher-link = Любой, кто откроет эту ссылку, сможет вести класс «{ $class }» вместе с тобой и видеть результаты. Не показывай её ученикам:
teacher-invitation = { $owner } приглашает тебя вести класс «{ $class }». Ученики увидят твоё имя.
co-teachers = Другие учителя: { $names }
too-many-teachers = У этого класса уже { $limit ->
        [one] { $limit } дополнительный учитель
        [few] { $limit } дополнительных учителя
        [many] { $limit } дополнительных учителей
       *[other] { $limit } дополнительных учителей
    }, а это предел.
key-teachers = Другие учителя
key-drop-teachers = Убрать всех и сменить ссылку
key-delete-class = Удалить класс
choose-list = Какой список?
assign-class = Какому классу задать список «{ $list }»?
assign-kind =
    Тренировка — это игра: слова возвращаются, пока их не угадают.
    В тесте каждое слово пишут один раз.
work-kind = { $name ->
        [test] Тест
        [lenient] Тест (é = e)
        [dictation] Диктант
       *[practice] Тренировка
    }
assign-deadline = Когда сдавать? Можно и написать дату, например { $date }.
bad-date = Напиши дату не дальше чем на год вперёд, например { $date }.
key-tomorrow = Завтра
key-in-a-week = Через неделю
key-no-deadline = Без срока
work-due = { $kind }, срок — { $date }
assigned = Список «{ $list }» задан классу «{ $class }».
assigned-and-told = Сообщаю об этом { $count ->
        [one] { $count } ученику
        [few] { $count } ученикам
        [many] { $count } ученикам
       *[other] { $count } ученикам
    }.
assigned-to-nobody = Пока никто не присоединился. Ученики получат задание, когда откроют эту ссылку:
assigned-already = Это только что было задано.
test-without-clues = Слов без описания: { $count }. В тесте ученики не поймут, что писать, поэтому добавь описания в /lists.
too-much-homework = У этого класса уже { $limit ->
        [one] { $limit } задание
        [few] { $limit } задания
        [many] { $limit } заданий
       *[other] { $limit } заданий
    }, а это предел. Сначала убери одно из старых.
class-homework = Задания класса «{ $class }»:
work-delete-ask = Удалить задание «{ $title }»? Сам список останется.
report-pupil = { $name }: { $right }/{ $count } с первого раза
report-so-far = пока сделано { $done }
report-not-started = Не начали: { $names }
report-late = С опозданием: { $names }
report-most-missed = Самые трудные слова, их стоит повторить:
report-word = • { $word } — с ошибкой у { $missed } из { $tried }
report-dropped = Не удалось закончить отчёт. Попробуй по одному классу или списку: /report и его название.
report-not-found = С таким названием ничего нет. У тебя есть: { $names }.
deadline-passed = Срок сдачи прошёл.
gradebook-cut = { $count ->
        [one] показано только первое { $count } слово
        [few] показаны только первые { $count } слова
        [many] показаны только первые { $count } слов
       *[other] показаны только первые { $count } слов
    }
report-column = { $name ->
        [list] Список
        [pupil] Ученик
        [words] Слов в списке
        [played] Сыграно слов
        [solved] Угадано слов
        [lost] Поражений
        [misses] Ошибок
        [first] Верно с первого раза
        [share] Результат
        [class] Класс
        [kind] Вид задания
        [due] Срок
        [status] Статус
        [joined] В классе с
        [finished] Закончено
        [left] Выход из класса
       *[seen] Последняя активность
    }
work-status = { $name ->
        [new] не начато
        [begun] не закончено
        [late] с опозданием
        [begun-late] с опозданием, не закончено
       *[done] сделано
    }
mark-right = верно
mark-helped = с ошибками или подсказкой
mark-wrong = неверно
list-invitation = { $owner } приглашает тебя поиграть со словами из списка «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }).
class-invitation = { $owner } приглашает тебя в класс «{ $class }».
will-be-seen = Если присоединишься, учителя ({ $teachers }) увидят и сохранят твоё имя и результаты в их заданиях — и больше ничего.
key-join = Присоединиться
list-joined = Теперь ты играешь по списку «{ $list }». /stop — сделать перерыв, прогресс сохранится.
class-joined = Теперь ты в классе «{ $class }»! Задания будут приходить сюда.
class-full = В этом классе нет мест: в нём уже { $limit ->
        [one] { $limit } ученик
        [few] { $limit } ученика
        [many] { $limit } учеников
       *[other] { $limit } учеников
    }.
key-leave = Выйти из класса
leave-choose = Из какого класса хочешь выйти? Твои прежние результаты останутся у учителя.
class-left = Ты больше не в классе «{ $class }».
your-homework = Твои домашние задания:
no-homework = Домашних заданий нет.
work-line = • { $title }: { $terms }. Сделано: { $done } из { $count }
work-set = Новое задание: { $title }, { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слов
    }.
work-reminder = Не забудь про домашнее задание: { $title }
key-start = Начать
work-gone = Это задание уже закрыто.
practice-word = Слово из списка твоего класса. /stop — сделать перерыв.
practice-progress = Уже угадано: { $solved } из { $count }.
practice-done = Весь список угадан! Молодец!
test-intro = Это тест. Напиши каждое слово один раз, со всеми значками у букв (как в é или ü). Результат увидишь в конце.
test-intro-lenient = Это тест. Напиши каждое слово один раз; значки у букв (как в é или ü) не важны. Результат увидишь в конце.
test-done = Это было последнее слово!
test-score = Верных ответов: { $right } из { $count }.
answer-wrong = ❌ { $word } (твой ответ: { $typed })
one-more-try = { $why } Есть ещё одна попытка.
free-try = { $why } Это не в счёт, попробуй ещё.
near-form = Это другая форма слова.
near-missing-article = Почти! Добавь артикль.
near-added-article = Почти! Проверь короткое слово в начале.
near-gap = Почти! Проверь пробелы, дефисы и апострофы.
near-letter = Напиши слово целиком.
near-slip = Почти! Ошибка в одной букве.
near-given = Это слово уже было, а есть ещё одно.
key-in-15-minutes = Через 15 минут
work-due-soon = { $kind }, срок — через { $minutes } мин
work-moved = Срок изменился: { $title }
deadline-everywhere = Я не знаю твоего часового пояса, поэтому подожду, пока это время пройдёт везде.
key-set-zone = Указать часовой пояс
key-check-answers = Проверить ответы
key-show-answers = Открыть ответы
answers-shown = { $title }: все, кто закончил, сейчас получат ответы.
check-answers = Эти ответы не засчитаны. Нажми на ответ, чтобы засчитать его всем, и ещё раз — чтобы отменить.
no-wrong-answers = Неверных ответов нет.
wrong-answer-key = { $typed } вместо { $word } ×{ $count }
answers-later = Ответы придут, когда тест закончится для всех.
answers-of = Вот ответы: { $title }.
finish-test-first = Эти слова есть в твоём тесте. Сначала закончи его.
key-back-to-test = Вернуться к тесту
pupil-left = { $name } (уже не в классе)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = { $date } кто-то из учеников удалил свои данные вместе с результатами.
older-work-cut = Старые задания не вошли. Запроси один класс или список: /report и название.
mean-of-tests = Среднее за тесты
class-mean = Весь класс
overview-title = слова, верные с первого раза
mark-accepted = засчитано
key-study = Изучить
