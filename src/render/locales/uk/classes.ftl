class-name-ask = Як назвемо клас?
class-made = Клас «{ $class }» готовий. Надішли учням це посилання. Досить приєднатися один раз, і всі завдання надходитимуть їм сюди:
class-share = Приєднуйся до класу «{ $class }», щоб отримувати завдання зі словами.
class-summary = { $class }: { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }
class-link = Посилання для учнів:
no-classes = У тебе поки немає класів.
your-classes = Твої класи:
class-gone = Цього класу більше немає.
too-many-classes = У тебе вже { $limit ->
        [one] { $limit } клас
        [few] { $limit } класи
        [many] { $limit } класів
       *[other] { $limit } класів
    }, а це межа. Спершу видали один у /classes.
class-drawing = Твої учні бачать цей малюнок: { $drawing }
class-delete-ask = Видалити клас «{ $class }» ({ $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }) разом із завданнями? Скасувати це буде неможливо.
link-revoked = Старе посилання більше не працює. Учні, які вже приєдналися, залишаються. Ось нове:
no-pupils = Поки ніхто не приєднався.
pupils-choose = Учні класу «{ $class }». Натисни на ім’я, щоб змінити його або вилучити учня.
pupil-page = { $name }: тут { $count ->
        [one] { $count } результат
        [few] { $count } результати
        [many] { $count } результатів
       *[other] { $count } результатів
    }. Якщо вилучити учня, його результати буде видалено. Він зможе приєднатися знову, доки ти не заміниш посилання.
pupil-gone = Цього учня тут більше немає.
teacher-link = Кожен, хто відкриє це посилання, зможе вести клас «{ $class }» разом із тобою й бачити результати. Не показуй його учням:
teacher-invitation = { $owner } запрошує тебе вести клас «{ $class }». Учні бачитимуть твоє ім’я.
co-teachers = Інші вчителі: { $names }
too-many-teachers = У цього класу вже { $limit ->
        [one] { $limit } додатковий учитель
        [few] { $limit } додаткові вчителі
        [many] { $limit } додаткових учителів
       *[other] { $limit } додаткових учителів
    }, а це межа.
key-teachers = Інші вчителі
key-drop-teachers = Вилучити всіх, замінити посилання
key-delete-class = Видалити клас
choose-list = Який список?
assign-class = Якому класу задати список «{ $list }»?
assign-kind =
    Тренування — це гра: слова повертаються, доки їх не відгадають.
    У тесті кожне слово пишуть один раз.
work-kind = { $name ->
        [test] Тест
        [lenient] Тест (é = e)
        [dictation] Диктант
       *[practice] Тренування
    }
assign-deadline = Коли здавати? Можна й написати дату, наприклад { $date }.
bad-date = Напиши дату не далі ніж на рік уперед, наприклад { $date }.
key-tomorrow = Завтра
key-in-a-week = Через тиждень
key-no-deadline = Без терміну
work-due = { $kind }, термін — { $date }
assigned = Список «{ $list }» задано класу «{ $class }».
assigned-and-told = Повідомляю про це { $count ->
        [one] { $count } учневі
        [few] { $count } учням
        [many] { $count } учням
       *[other] { $count } учням
    }.
assigned-to-nobody = Поки ніхто не приєднався. Учні отримають завдання, коли відкриють це посилання:
assigned-already = Це щойно було задано.
test-without-clues = Слів без опису: { $count }. У тесті учні не зрозуміють, що писати, тому додай описи в /lists.
too-much-homework = У цього класу вже { $limit ->
        [one] { $limit } завдання
        [few] { $limit } завдання
        [many] { $limit } завдань
       *[other] { $limit } завдань
    }, а це межа. Спершу вилучи одне зі старих.
class-homework = Завдання класу «{ $class }»:
work-delete-ask = Видалити завдання «{ $title }»? Сам список залишиться.
report-pupil = { $name }: { $right }/{ $count } з першого разу
report-so-far = поки зроблено { $done }
report-not-started = Не почали: { $names }
report-late = Із запізненням: { $names }
report-most-missed = Найважчі слова, їх варто повторити:
report-word = • { $word } — з помилкою в { $missed } із { $tried }
report-dropped = Не вдалося закінчити звіт. Спробуй по одному класу чи списку: /report і його назва.
report-not-found = Із такою назвою нічого немає. У тебе є: { $names }.
deadline-passed = Термін виконання минув.
gradebook-cut = показано лише { $count ->
        [one] перше { $count } слово
        [few] перші { $count } слова
        [many] перші { $count } слів
       *[other] перші { $count } слів
    }
report-column = { $name ->
        [list] Список
        [pupil] Учень
        [words] Слів у списку
        [played] Зіграно слів
        [solved] Відгадано слів
        [lost] Поразок
        [misses] Помилок
        [first] Правильно з першого разу
        [share] Результат
        [class] Клас
        [kind] Вид завдання
        [due] Термін
        [status] Стан
        [joined] У класі з
        [finished] Завершено
        [left] Вихід із класу
       *[seen] Остання активність
    }
work-status = { $name ->
        [new] не почато
        [begun] не закінчено
        [late] із запізненням
        [begun-late] із запізненням, не закінчено
       *[done] зроблено
    }
mark-right = правильно
mark-helped = з помилками чи підказкою
mark-wrong = неправильно
list-invitation = { $owner } запрошує тебе пограти за списком «{ $list }» ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }).
class-invitation = { $owner } запрошує тебе до класу «{ $class }».
will-be-seen = Якщо приєднаєшся, учителі ({ $teachers }) бачитимуть і зберігатимуть твоє ім’я та результати в їхніх завданнях — і більше нічого.
key-join = Приєднатися
list-joined = Тепер ти граєш за списком «{ $list }». /stop — зробити перерву, прогрес збережеться.
class-joined = Тепер ти в класі «{ $class }»! Завдання надходитимуть сюди.
class-full = У цьому класі немає місць: у ньому вже { $limit ->
        [one] { $limit } учень
        [few] { $limit } учні
        [many] { $limit } учнів
       *[other] { $limit } учнів
    }.
key-leave = Вийти з класу
leave-choose = З якого класу хочеш вийти? Твої попередні результати залишаться в учителя.
class-left = Ти більше не в класі «{ $class }».
your-homework = Твої домашні завдання:
no-homework = Домашніх завдань немає.
work-line = • { $title }: { $terms }. Зроблено: { $done } із { $count }
work-set = Нове завдання: { $title }, { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }.
work-reminder = Не забудь про домашнє завдання: { $title }
key-start = Почати
work-gone = Це завдання вже закрито.
practice-word = Слово зі списку твого класу. /stop — зробити перерву.
practice-progress = Уже відгадано: { $solved } із { $count }.
practice-done = Увесь список відгадано! Молодець!
test-intro = Це тест. Напиши кожне слово один раз, з усіма значками біля літер (як в é чи ü). Результат побачиш наприкінці.
test-intro-lenient = Це тест. Напиши кожне слово один раз; значки біля літер (як в é чи ü) не важливі. Результат побачиш наприкінці.
test-done = Це було останнє слово!
test-score = Правильних відповідей: { $right } із { $count }.
answer-wrong = ❌ { $word } (твоя відповідь: { $typed })
one-more-try = { $why } Є ще одна спроба.
free-try = { $why } Це не рахується, спробуй ще.
near-form = Це інша форма слова.
near-missing-article = Майже! Додай артикль.
near-added-article = Майже! Перевір коротке слово на початку.
near-gap = Майже! Перевір пробіли, дефіси й апострофи.
near-letter = Напиши слово повністю.
near-slip = Майже! Помилка в одній літері.
near-given = Це слово вже було, а є ще одне.
key-in-15-minutes = За 15 хвилин
work-due-soon = { $kind }, термін — за { $minutes } хв
work-moved = Термін змінився: { $title }
deadline-everywhere = Я не знаю твого часового поясу, тож зачекаю, доки цей час мине всюди.
key-set-zone = Вказати часовий пояс
key-check-answers = Перевірити відповіді
key-show-answers = Відкрити відповіді
answers-shown = { $title }: усі, хто закінчив, зараз отримають відповіді.
check-answers = Ці відповіді не зараховано. Натисни на відповідь, щоб зарахувати її всім, і ще раз — щоб скасувати.
no-wrong-answers = Неправильних відповідей немає.
wrong-answer-key = { $typed } замість { $word } ×{ $count }
answers-later = Відповіді надійдуть, коли тест закінчиться для всіх.
answers-of = Ось відповіді: { $title }.
finish-test-first = Ці слова є у твоєму тесті. Спершу закінчи його.
key-back-to-test = Повернутися до тесту
pupil-left = { $name } (уже не в класі)
report-pupil-test = { $name }: { $right }/{ $count }
report-erased = { $date } хтось з учнів видалив свої дані разом із результатами.
older-work-cut = Старі завдання не ввійшли. Запитай один клас чи список: /report і назва.
mean-of-tests = Середнє за тести
class-mean = Увесь клас
overview-title = слова, правильні з першого разу
mark-accepted = зараховано
key-study = Вивчити
