welcome =
    Привет, это «{ $game }»! Нажимай на буквы или пиши их, чтобы найти слово.
    В меню — слово дня, игры с друзьями и многое другое.
welcome-group =
    Привет, это «{ $game }»! Все угадывают одно и то же слово.
    Нажимайте на буквы или отвечайте на сообщение с игрой.
help =
    Угадай слово, пока не закончились попытки. Нажми на букву или напиши букву либо всё слово.
    Напиши @{ $bot } в любом другом чате, чтобы сыграть там.
help-group =
    Угадывайте слово вместе. Нажимайте на буквы или отвечайте на сообщение с игрой.
    Каждая открытая буква — 1 очко, победный ход — ещё 2, ошибка — минус 1. Кто берёт подсказку или описание, не получает очков за это слово.
help-line = /{ $name } — { $description }
help-more = Остальные команды: /help all
unknown-command = Я не знаю такой команды. Попробуй /menu или /help.
private-only = Это работает в личном чате со мной: @{ $bot }
groups-only = Это работает в группах.
command = { $name ->
        [menu] всё в одном месте
        [new] следующее слово
        [play] вернуться к обычным словам
        [guess] назвать букву или слово
        [hint] подсказать букву
        [clue] что значит слово
        [giveup] сдаться и увидеть слово
        [stop] выйти из текущей игры
        [daily] слово дня
        [challenge] загадать слово другу
        [guessme] я угадаю твоё слово
        [match] матч из нескольких слов
        [score] победы и поражения
        [top] очки и рейтинг
        [stats] твои успехи и награды
        [learn] учить другой язык
        [review] повторить трудные слова
        [mywords] твои слова для повторения
        [homework] твои домашние задания
        [teach] для учителей
        [list] создать список слов
        [lists] твои списки слов
        [class] создать класс
        [classes] твои классы
        [report] успехи твоих учеников
        [settings] все настройки
        [here] играть только в этой теме
        [bench] отстранить игрока на день
        [privacy] какие данные я храню
        [forget] стереть все твои данные
        [bug] код игры, чтобы сообщить о сбое
       *[help] как играть
    }
menu = Чем займёмся?
key-command = { $name ->
        [menu] Меню
        [new] Новое слово
        [play] Играть
        [daily] Слово дня
        [challenge] Загадать другу
        [guessme] Загадать боту
        [match] Матч
        [top] Рейтинг
        [stats] Статистика
        [learn] Учиться
        [review] Повторение
        [mywords] Мои слова
        [homework] Задания
        [teach] Учителям
        [list] Новый список
        [lists] Мои списки
        [class] Новый класс
        [classes] Мои классы
        [report] Отчёт
        [settings] Настройки
       *[help] Помощь
    }
teach = Создай список слов и задай его классу как тренировку или тест. Я всё проверю за тебя.
setting-pack = Слова
setting-pack-prompt = На каком языке загадывать слова?
setting-pack-help = язык слов
setting-lang = Язык бота
setting-lang-prompt = На каком языке мне говорить?
setting-lang-help = язык, на котором я говорю
setting-topic = Тема
setting-topic-prompt = Выбери вариант.
setting-topic-help = слова на одну тему
setting-level = Уровень
setting-level-prompt = A1, A2 и B1 — для тех, кто учит язык; начни с A1. На коварном уровне я меняю слово, чтобы тебя запутать.
setting-level-help = слова полегче или потруднее
setting-length = Длина
setting-length-prompt = Выбери вариант.
setting-length-help = длина слов
setting-misses = Лимит ошибок
setting-misses-prompt = Выбери вариант.
setting-misses-help = сколько раз можно ошибиться
setting-drawing = Рисунок
setting-drawing-prompt = Выбери рисунок. «Без рисунка» - для чтения с экрана.
setting-drawing-help = сменить рисунок
setting-remind = Напоминание
setting-remind-prompt = Когда тебе напоминать? Можно написать своё время: 18:30
setting-remind-help = ежедневное напоминание
setting-timezone = Часовой пояс
setting-timezone-prompt = Выбери пояс или напиши, который у тебя час: /timezone 14:30
setting-timezone-help = когда начинается твой день
setting-seed = Порядок слов
setting-seed-prompt = /seed 7 каждый раз даёт одни и те же слова, но без очков.
setting-seed-help = те же слова в том же порядке
setting-challenges = Загадки
setting-challenges-prompt = Выбери вариант.
setting-challenges-help = разрешить или запретить загадки
setting-is = { $setting }: { $value }
value = { $name ->
        [classic] классические
        [easy] лёгкий
        [normal] обычный
        [hard] трудный
        [evil] коварный
        [a1] A1
        [a2] A2
        [b1] B1
        [gallows] виселица
        [snowman] снеговик
        [flower] цветок
        [none] без рисунка
        [now] в это время
        [random] случайный
        [fixed] заданный
        [on] вкл
        [off] выкл
        [animals] животные
        [plants] растения
        [nature] природа
        [body] тело
        [health] здоровье
        [food] еда
        [home] дом
        [clothes] одежда
        [tools] инструменты
        [city] город
        [travel] путешествия
        [people] люди
        [jobs] профессии
        [school] школа
        [sport] спорт
        [arts] искусство
        [science] наука
        [time] время
        [feelings] чувства
        [talk] общение
        [movement] движение
        [money] деньги
        [numbers] числа
        [colors] цвета
       *[any] неважно
    }
one-of = Выбери один из вариантов: { $values }.
bad-misses = Введи число от { $least } до { $most }.
bad-reminder = Напиши время, например 19:00, или «выкл».
your-clock = По-моему, у тебя сейчас { $time }. Если нет, настрой часовой пояс: /timezone.
bad-timezone = Такого пояса я не знаю. Напиши, который у тебя час (/timezone 14:30), или большой город рядом.
no-topics = У этих слов нет тем. Выбери другие через /pack.
no-such-words = Нет слов с такой длиной, темой и уровнем. Сначала выбери «неважно» в одной из двух других настроек.
filter-cleared = Здесь нет слов с твоей длиной, темой и уровнем, поэтому эти настройки сброшены.
seed-random = Теперь слова идут в случайном порядке.
from-next-word = Это заработает со следующего слова.
from-tomorrow = Для слова дня это заработает с завтрашнего дня.
and-more = и ещё { $count }
key-delete = Удалить
key-remove = Убрать
key-more = Ещё
key-back = Назад
key-cancel = Отмена
removed = Убрано.
key-previous = Предыдущие
