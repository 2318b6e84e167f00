welcome =
    Привіт, це «{ $game }»! Натискай на літери або пиши їх, щоб знайти слово.
    У меню — слово дня, ігри з друзями та багато іншого.
welcome-group =
    Привіт, це «{ $game }»! Усі відгадують те саме слово.
    Натискайте на літери або відповідайте на повідомлення з грою.
help =
    Відгадай слово, поки не закінчилися спроби. Натисни на літеру або напиши літеру чи все слово.
    Напиши @{ $bot } у будь-якому іншому чаті, щоб зіграти там.
help-group =
    Відгадуйте слово разом. Натискайте на літери або відповідайте на повідомлення з грою.
    Кожна відкрита літера — 1 бал, переможний хід — ще 2, помилка — мінус 1. Хто бере підказку чи опис, не отримує балів за це слово.
help-line = /{ $name } — { $description }
help-more = Решта команд: /help all
unknown-command = Я не знаю такої команди. Спробуй /menu або /help.
private-only = Це працює в особистому чаті зі мною: @{ $bot }
groups-only = Це працює в групах.
command = { $name ->
        [menu] усе в одному місці
        [new] наступне слово
        [play] повернутися до звичайних слів
        [guess] назвати літеру або слово
        [hint] підказати літеру
        [clue] що означає слово
        [giveup] здатися й побачити слово
        [stop] вийти з поточної гри
        [daily] слово дня
        [challenge] загадати слово другові
        [guessme] я відгадаю твоє слово
        [match] матч із кількох слів
        [score] перемоги та поразки
        [top] бали та рейтинг
        [stats] твої успіхи й нагороди
        [learn] вчити іншу мову
        [review] повторити складні слова
        [mywords] твої слова для повторення
        [homework] твої домашні завдання
        [teach] для вчителів
        [list] створити список слів
        [lists] твої списки слів
        [class] створити клас
        [classes] твої класи
        [report] успіхи твоїх учнів
        [settings] усі налаштування
        [here] грати лише в цій гілці
        [bench] відсторонити гравця на день
        [privacy] які дані я зберігаю
        [forget] стерти всі твої дані
        [bug] код гри, щоб повідомити про збій
       *[help] як грати
    }
menu = Що робитимемо?
key-command = { $name ->
        [menu] Меню
        [new] Нове слово
        [play] Грати
        [daily] Слово дня
        [challenge] Загадати другові
        [guessme] Загадати ботові
        [match] Матч
        [top] Рейтинг
        [stats] Статистика
        [learn] Вчитися
        [review] Повторення
        [mywords] Мої слова
        [homework] Завдання
        [teach] Учителям
        [list] Новий список
        [lists] Мої списки
        [class] Новий клас
        [classes] Мої класи
        [report] Звіт
        [settings] Налаштування
       *[help] Допомога
    }
teach = Створи список слів і задай його класу як тренування або тест. Я все перевірю за тебе.
setting-pack = Слова
setting-pack-prompt = Якою мовою загадувати слова?
setting-pack-help = мова слів
setting-lang = Мова бота
setting-lang-prompt = Якою мовою мені розмовляти?
setting-lang-help = мова, якою я розмовляю
setting-topic = Тема
setting-topic-prompt = Вибери варіант.
setting-topic-help = слова на одну тему
setting-level = Рівень
setting-level-prompt = A1, A2 і B1 — для тих, хто вчить мову; почни з A1. На підступному рівні я змінюю слово, щоб тебе заплутати.
setting-level-help = легші чи важчі слова
setting-length = Довжина
setting-length-prompt = Вибери варіант.
setting-length-help = довжина слів
setting-misses = Ліміт помилок
setting-misses-prompt = Вибери варіант.
setting-misses-help = скільки разів можна помилитися
setting-drawing = Малюнок
setting-drawing-prompt = Вибери малюнок. «Без малюнка» - для читання з екрана.
setting-drawing-help = змінити малюнок
setting-remind = Нагадування
setting-remind-prompt = Коли тобі нагадувати? Можна написати свій час: 18:30
setting-remind-help = щоденне нагадування
setting-timezone = Часовий пояс
setting-timezone-prompt = Вибери пояс або напиши, котра в тебе година: /timezone 14:30
setting-timezone-help = коли починається твій день
setting-seed = Порядок слів
setting-seed-prompt = /seed 7 щоразу дає ті самі слова, але без балів.
setting-seed-help = ті самі слова в тому самому порядку
setting-challenges = Загадки
setting-challenges-prompt = Вибери варіант.
setting-challenges-help = дозволити або заборонити загадки
setting-is = { $setting }: { $value }
value = { $name ->
        [classic] класичні
        [easy] легкий
        [normal] звичайний
        [hard] важкий
        [evil] підступний
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] шибениця
        [snowman] сніговик
        [flower] квітка
        [none] без малюнка
        [now] у цей час
        [random] випадковий
        [fixed] заданий
        [on] увімкнено
        [off] вимкнено
        [animals] тварини
        [plants] рослини
        [nature] природа
        [body] тіло
        [health] здоров’я
        [food] їжа
        [home] дім
        [clothes] одяг
        [tools] інструменти
        [city] місто
        [travel] подорожі
        [people] люди
        [jobs] професії
        [school] школа
        [sport] спорт
        [arts] мистецтво
        [science] наука
        [time] час
        [feelings] почуття
        [talk] спілкування
        [movement] рух
        [money] гроші
        [numbers] числа
        [colors] кольори
       *[any] неважливо
    }
one-of = Вибери один із варіантів: { $values }.
bad-misses = Введи число від { $least } до { $most }.
bad-reminder = Напиши час, наприклад 19:00, або «вимкнено».
your-clock = Здається, у тебе зараз { $time }. Якщо ні, налаштуй часовий пояс: /timezone.
bad-timezone = Такого поясу я не знаю. Напиши, котра в тебе година (/timezone 14:30), або велике місто поруч.
no-topics = Ці слова не мають тем. Вибери інші через /pack.
no-such-words = Немає слів із такою довжиною, темою та рівнем. Спершу вибери «неважливо» в одному з двох інших налаштувань.
filter-cleared = Тут немає слів із твоєю довжиною, темою та рівнем, тому ці налаштування скинуто.
seed-random = Тепер слова йдуть у випадковому порядку.
from-next-word = Це діятиме з наступного слова.
from-tomorrow = Для слова дня це діятиме із завтрашнього дня.
and-more = і ще { $count }
key-delete = Видалити
key-remove = Вилучити
key-more = Ще
key-back = Назад
key-cancel = Скасувати
removed = Вилучено.
key-previous = Попередні
