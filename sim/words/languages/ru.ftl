### Russian. Model-translated.
###
### The tone is short, warm and playful. The player is "ты". No line assumes anyone's gender: what people do is in
### the present tense or impersonal (but "хост" and "лидер" are masculine nouns), and a name is a subject or stands
### after a colon. Buttons are infinitives or nouns.
### The letter ё is always written, quotation marks are «», and the decimal mark is a comma.
###
### Glossary:
###   Classic = Классика
###   Battle = Битва
###   Campaign = Кампания
###   Daily, the daily challenge = Забег дня
###   run = забег
###   puzzle = задача
###   a puzzle's task, a stage's deed = задание
###   lesson = урок
###   bomb = бомба
###   fuse = фитиль
###   range = огонь
###   block = блок
###   tile, square = клетка
###   bubble = пузырь
###   seat = место
###   round = раунд
###   match = матч
###   level = уровень
###   stage = этап
###   arena = арена
###   map = карта
###   cup = кубок
###   twist = сюрприз
###   goal, objective = цель
###   goal, in football = гол
###   feat = подвиг
###   gold = золото
###   shop = лавка
###   ware = товар
###   pickup, drop = бонус
###   item = вещь
###   spoils = трофеи
###   curse = проклятие
###   kick = пинок
###   glove = перчатка
###   needle = игла
###   detonator = детонатор
###   line = ряд
###   heart = сердце
###   knockout = нокаут
###   to be out = выбыть
###   cart = тележка
###   revenge = месть
###   taunt = жест
###   keg = бочка
###   the Great Keg = Великая Бочка
###   the Powder King = Царь Порох
###   crate = ящик
###   plate = плита
###   warp = портал
###   belt = лента
###   nest = гнездо
###   monster = монстр
###   rival = соперник
###   ghost = призрак
###   Party = Веселье
###   preset = набор
###   generated = случайная
###   lobby = лобби
###   ready = готово
###   host = хост
###   guest = гость
###   room = комната
###   leader = лидер
###   account = аккаунт
###   gamepad = геймпад
###   controller, on a phone = пульт
###   replay = повтор
###   tick = такт
###   profile = профиль
###   Deleted = Корзина
###   fault = ошибка

## Words that many screens share

language-name = Русский
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } и { $last }
two-sentences = { $first } { $second }
back = Назад
cancel = Отмена
delete = Удалить
done = Готово
leave = Выйти
menu = Меню
more = Ещё
next = Далее
play = Играть
rename = Переименовать
restart = Заново
resume = Продолжить
retry = Заново
save = Сохранить
settings = Настройки
start = Начать
undo = Ход назад
watch = Смотреть
on = Вкл
off = Выкл
mode-classic = Классика
mode-battle = Битва
mode-campaign = Кампания
paused = ПАУЗА
hint-back = назад
hint-bomb = бомба
hint-bomb-then-run = бомба — и беги!
hint-cancel = отмена
hint-choose = выбрать
hint-full-screen = весь экран
hint-item = вещь
hint-leave = выйти
hint-look-round = обзор
hint-menu = меню
hint-move = курсор
hint-pause = пауза
hint-restart = заново
hint-resume = продолжить
hint-save-replay = сохр. повтор
hint-walk = идти
hint-buy = купить
hint-done = готово
hint-take-off = снять
hint-try-on = примерить
hint-wear = надеть

## Names and numbers

name-first-player = Игрок
name-player = Игрок { $number }
name-bot = Бот { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-space = Пробел
key-enter = Enter
key-escape = Escape
key-esc = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-menu = Меню
key-pause = Pause
key-left-shift = Левый Shift
key-right-shift = Правый Shift
key-left-ctrl = Левый Ctrl
key-right-ctrl = Правый Ctrl
key-left-alt = Левый Alt
key-right-alt = Правый Alt
key-left-super = Левый Super
key-right-super = Правый Super
key-num-dot = Num точка
key-num-slash = Num /
key-num-asterisk = Num *
key-num-minus = Num минус
key-num-plus = Num плюс
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = Стрелки
key-own-keys = Свои клавиши
key-bomb-key = Бомба
key-start = Start
key-select = Select
key-arrows-or = Стрелки / { $keys }
key-none = нет

## Typing, and long lists

field-hint = Печатай или выбирай буквы внизу
field-delete = Стереть
field-shift = Shift
field-paste = Вставить
name-ask = Твоё имя?
name-ask-new = Новое имя?
name-taken = Имя { $name } уже занято
name-seated = { $name } уже в игре
pager-page = Стр.
pager-number = { $page } из { $pages }

## The main menu

menu-pause = Меню паузы
menu-continue = Продолжить
menu-daily = Забег дня
menu-puzzles = Задачи
menu-profiles = Профили и лавка
menu-replays = Повторы
menu-editor = Редактор
menu-help = Как играть
menu-lessons = Уроки
menu-quit = Выход
menu-alone = Одиночная игра
alone-title = ОДИНОЧНАЯ ИГРА
alone-classic = Взорви всех монстров и найди выход
alone-daily = Три минуты, сегодня у всех одно и то же
alone-puzzles = Время идёт, только пока ты двигаешься
alone-all-runs = Все забеги
alone-scores = Твои очки
runs-count =
    { $count ->
        [one] { $count } начатая игра
        [few] { $count } начатые игры
       *[other] { $count } начатых игр
    }
runs-title = ПРОДОЛЖИТЬ
runs-hint = Последняя — сверху
runs-pushed-out = В «Продолжить» нет места. Убрано: { $run }

## The pause menu

pause-save-replay = Сохранить повтор
pause-main-menu = Главное меню
pause-chat = Чат
pause-people = Игроки
pause-lobby = Вернуться в лобби
pause-stop-hosting = Закрыть игру
pause-retry-stage = Этап заново
pause-try-again = Ещё раз
pause-stop-trying = Закончить попытку
pause-why = Что пошло не так?
end-match-title = ЗАВЕРШИТЬ МАТЧ?
end-match-keep = Оставить
end-match-end = Завершить и играть

## Profiles

profiles-title = ПРОФИЛИ
profiles-gold = { $gold } золота
profiles-playing-as = Играет
profiles-shop = Лавка
profiles-hearts = Сердца в Классике
profiles-new = Новый профиль
profiles-transfer = Экспорт, импорт
profiles-deleted = Корзина
profiles-feats = Подвиги
profiles-records = Рекорды
profiles-level = Уровень { $level }
profiles-level-hearts = Уровень { $level }, с сердцами
profiles-stages =
    { $stars ->
        [one] { $cleared } из { $stages }, { $stars } звезда
        [few] { $cleared } из { $stages }, { $stars } звезды
       *[other] { $cleared } из { $stages }, { $stars } звёзд
    }
profiles-campaigns = Кампании
profiles-won = Побед в матчах
profiles-won-of = { $won } из { $played }
profiles-nothing = Пока ничего
delete-profile-title = УДАЛИТЬ ПРОФИЛЬ?
delete-profile-keep = Оставить
delete-profile-delete = Удалить
delete-profile-loss = С ним пропадут { $gold } золота, товары и рекорды.
delete-profile-undo = Его можно вернуть из Корзины.
who-title = КТО ИГРАЕТ?
who-hint = У каждого профиля свои награды. У этого { $gold } золота
who-type = Ввести имя
seat-profile = Профиль
who-no-other = Других профилей нет; введи имя, чтобы создать новый

## The controls

controls-title = УПРАВЛЕНИЕ
controls-hint = Выбери действие и нажми новую клавишу
controls-player = Клавиши игрока
action-up = Вверх
action-left = Влево
action-down = Вниз
action-right = Вправо
action-bomb = Бомба
action-item = Вещь
action-small-up = вверх
action-small-left = влево
action-small-down = вниз
action-small-right = вправо
action-small-bomb = бомба
action-small-item = вещь
controls-shared = { $key } — общая клавиша; нажми другую
controls-clash = Обмен: у игрока { $player } «{ $action }» теперь { $now }, а не { $key }
controls-ask = Нажми новую клавишу: «{ $action }»
controls-defaults = Сбросить
controls-pads = Геймпады
controls-pads-help = Крестовина или стик — движение. Нижняя кнопка — бомба и выбор, правая — вещь и «назад». Start — пауза.
controls-pointer = Мышь или касание
controls-pointer-help = Чтобы идти, тяни по левой части экрана. Справа — кнопки бомбы и вещи. Правый щелчок тоже ставит бомбу.

## Taking over a seat in a replay

take-over-as = Играть за: { $name }
take-over-as-out = Играть за: { $name } (вне игры)
take-over-note = За остальных играют боты, наград нет
take-over-button = Сыграть
take-over-next = Другой игрок

## A lobby

lobby-title-cup = КУБОК
lobby-title-battle = БИТВА
lobby-title-campaign = КАМПАНИЯ
lobby-title-quick = БЫСТРАЯ ИГРА
lobby-hint = Чтобы войти, друг жмёт свою кнопку бомбы
lobby-hint-touch = Нажми на место, чтобы изменить его
lobby-address = Адрес { $address }    Код { $code }
lobby-phones-play = Ты лидер, а играют телефоны
lobby-watching-full = Ты смотришь, пока не освободится место
lobby-watching = Ты смотришь, но можешь занять место
lobby-you-lead = Ты лидер. Задай правила и начни, когда все будут готовы
lobby-leader-starts = { $name } начнёт матч, когда все будут готовы
lobby-no-leader = Ждём того, кто станет лидером
lobby-host-starts = Хост начнёт матч, когда все будут готовы
lobby-bots-in = Боты придут через { $seconds } с. Если все готовы, начнём раньше
lobby-starts-in = Следующий матч через { $seconds } с
lobby-more =
    { $count ->
        [one] Для начала нужен ещё { $count } игрок
        [few] Для начала нужны ещё { $count } игрока
       *[other] Для начала нужны ещё { $count } игроков
    }
lobby-more-or-bot =
    { $count ->
        [one] Нужен ещё { $count } игрок. Или добавь бота и выбери «Начать»
        [few] Нужны ещё { $count } игрока. Или добавь бота и выбери «Начать»
       *[other] Нужны ещё { $count } игроков. Или добавь бота и выбери «Начать»
    }
lobby-more-or-you =
    { $count ->
        [one] Нужен ещё { $count } игрок. Или выбери «Начать»
        [few] Нужны ещё { $count } игрока. Или выбери «Начать»
       *[other] Нужны ещё { $count } игроков. Или выбери «Начать»
    }
lobby-more-or-leader =
    { $count ->
        [one] Нужен ещё { $count } игрок. Или { $name } начнёт и так
        [few] Нужны ещё { $count } игрока. Или { $name } начнёт и так
       *[other] Нужны ещё { $count } игроков. Или { $name } начнёт и так
    }
lobby-add-bot = + Бот
lobby-add-ally = + Союзник
lobby-sit = Занять место
lobby-ready = Готово
lobby-not-ready = Не готово
lobby-invite = Позвать
lobby-invite-phones = + Телефоны

## A lobby's seats

seat-agent = Агент
seat-pointer = Указатель
seat-pad = Геймпад { $number }
seat-script = Скрипт p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Хост
seat-ready = Готово
seat-ping = { $ms } мс
seat-ping-ready = { $ms } мс, готово
seat-away = Нет связи
seat-waiting = Ждём...
seat-number = Место { $number }
seat-solo = Соло
seat-team-number = Команда { $number }
seat-hearts-auto = Авто: { $count }
seat-join-keys = Нажми  { $bomb }  и играй. Движение: { $moves }
seat-join-pad = На геймпаде нажми нижнюю кнопку
seat-skill = Сила
seat-class = Класс
seat-colour = Цвет
seat-team = Команда
seat-hearts = Сердца
seat-remove = Убрать
hearts-title = Сердца: { $count }
hearts-title-auto = Сердца: авто, { $count }
hearts-help = Каждое спасает от удара. Если их два и больше, свои бомбы не опасны.
class-with = { $class } + { $extra }
starts-with-kick = пинок
starts-with-needle = игла
seat-gone = ЭТОГО МЕСТА УЖЕ НЕТ
seat-title = МЕСТО { $number }
seat-name = Имя
hearts-help-titled = Сердца. { $help }

## Battle's lobby

battle-even-odds = Уравнять шансы
battle-start-cup = Начать кубок
battle-choose-cup = Выбрать кубок
battle-no-cup = Играть без кубка
battle-cups = Кубки
battle-cup = Кубок
battle-arena = Арена
arena-generated = Случайная
arena-shuffled = Все вперемешку
battle-wins = Побед
battle-shuffle = Смена
battle-rules = Правила
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } ...
rules-twist = Сюрприз
rules-time = Время
battle-tally = побед сегодня
battle-odds-evened = Сердца уравнивают шансы
battle-too-many =
    { $count ->
        [one] Здесь только { $count } место
        [few] Здесь только { $count } места
       *[other] Здесь только { $count } мест
    }
battle-up-to =
    { $count ->
        [one] До { $count } игрока
        [few] До { $count } игроков
       *[other] До { $count } игроков
    }
battle-shuffle-idea = В каждом раунде новая арена из списка.
battle-generated-idea = Новая честная арена каждый раунд.
battle-sides = Места { $first } против { $second }.
battle-sides-mixed = Потом составы меняются.
rated = На рейтинг
rated-if-ready = На рейтинг, если все готовы
rated-not-hearts = Без рейтинга: есть сердца
rated-not-bots = Без рейтинга: играют боты
rated-not-accounts = Без рейтинга: есть гости
rated-not-map = Без рейтинга: своя карта
rated-not-alone = Без рейтинга: нет соперников
battle-arenas =
    { $count ->
        [one] { $count } арена
        [few] { $count } арены
       *[other] { $count } арен
    }
battle-and-more = и другие
battle-cup-rounds =
    { $count ->
        [one] { $count } раунд из { $all }
        [few] { $count } раунда из { $all }
       *[other] { $count } раундов из { $all }
    }

## A Battle's rules

rules-title = ПРАВИЛА
rules-not-yours = Менять их может только тот, кто начинает матч
rules-of-cup = Цель и сюрприз каждого раунда задаёт кубок
rules-with-twist = Сюрприз: { $twist }
rules-of-shuffle = При смене арен у каждой могут быть свои правила
rules-of-arena = Арена: { $arena }
rules-drops = Бонусы
rules-drops-off = без { $count }
rules-no-twist = Нет
rules-preset = Набор
rules-goal = Цель
rules-goal-of-cup = По кубку
rules-goal-of-cup-help = У каждого раунда кубка своя цель.
rules-goal-of-each = По арене
rules-goal-of-each-help = Побеждает последняя уцелевшая команда, если у арены нет своей цели.
rules-time-of-round = По раунду
rules-time-of-arena = По арене
rules-seconds = { $seconds } с
rules-time-points-help = Потом — победа по очкам.
rules-time-walls-help = Потом сдвигаются стены.
rules-note-arena = от арены
rules-note-usual = как обычно
rules-note-unused = не действует
rules-note-changed = изменено
rules-note-chosen = выбрано
rules-preset-changed = { $preset }, с правками
rules-standard-help = Бомбы, пузыри, сдвигающиеся стены — и всё.
rules-party-help = Больше игрушек, и никто не скучает.
rules-chaos-help = «Веселье» плюс мощный старт, больше бонусов и проклятий.
rule-party-pickups = Весёлые бонусы
rule-party-pickups-help = Из блоков выпадают также проклятия и игрушки вроде перчатки.
rule-party-ground = Весёлое поле
rule-party-ground-help = Кусты, ящики, лёд и порталы. Если игроков пять и больше, поле шире.
rule-team-starts = Старт командой
rule-team-starts-help = Союзники начинают рядом.
rule-falling-bombs = Бомбы с неба
rule-falling-bombs-help = Под конец раунда стены замирают, а с неба падают бомбы.
rule-spoils = Трофеи
rule-spoils-help = Кто выбывает, тот роняет всё собранное.
rule-revenge = Месть
rule-revenge-help = Нокаут? Бросай бомбы с тележки. Выбей кого-нибудь — и вернёшься.
rule-head-start = Мощный старт
rule-head-start-help = У всех сразу больше бомб, длиннее огонь и есть пинок.
rules-unused-ground = Только для арены «Случайная».
rules-unused-bombs = С этой целью раунд кончается, когда выйдет время.
rules-unused-revenge = С этой целью все и так возвращаются.
rules-sum-each-goal = Цель по арене
rules-sum-cup = Очки за места
rules-sum-time = { $seconds } с на раунд
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule }: да
rules-sum-off = { $rule }: нет
rules-sum-drops =
    { $count ->
        [one] без { $count } бонуса
        [few] без { $count } бонусов
       *[other] без { $count } бонусов
    }
drops-title = БОНУСЫ
drops-hint = Что выпадает из блоков; бонусы на карте остаются
drops-not-yours = Менять бонусы может только тот, кто начинает матч
drops-needs-party = Выпадает, только если в правилах включены «Весёлые бонусы».
drops-party-only = для «Веселья»
drops-off = выкл
drops-on = вкл

## Campaign's lobby, and the world map

party-random = Наугад
party-difficulty = Сложность
party-first-stage = Начать с этапа
party-world-map = Карта мира
party-random-help = Игра выберет за тебя.
stage-unnamed = Без названия
atlas-title = КАРТА МИРА
atlas-secrets = Тайны: { $found } из { $all }
atlas-stars = Звёзды: { $won } из { $all }
atlas-stop = { $campaign } { $stage }
atlas-own = Твои кампании
atlas-valley = Долина
atlas-more-own = Ещё твои
atlas-previous = Предыдущий
atlas-next = Следующий
atlas-choose = Выбрать
atlas-locked = Сначала пройди предыдущий этап
atlas-par-survive = { $time } без нокаутов
atlas-par = Пройди за { $time }
atlas-cleared-easy = Пройден на лёгком
atlas-cleared-normal = Пройден на среднем
atlas-cleared-hard = Пройден на трудном
atlas-with-hearts = с сердцами
atlas-secret-found = тайна найдена
atlas-not-cleared = Ещё не пройден
atlas-not-reached = Ещё не открыт

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = ещё раз
result-again = Ещё раз
result-lobby-hint = лобби
result-lobby = Лобби
result-save = Сохр. повтор
result-chat = Чат или выход
result-quit-hint = выход
result-quit = Выход
result-next-hint = дальше
result-next = Дальше
result-retry-hint = этап заново
result-retry = Этап заново

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Уровень { $level }
hud-paused = Пауза
hud-level-clear = Уровень пройден
hud-game-over = Конец игры
hud-life-lost = Минус жизнь
hud-dig = Откопай выход!
hud-exit = Беги к выходу!
hud-defeat-all = Победи всех врагов
hud-extra-life = Плюс жизнь!

## The labels of the cards beside the arena. At most 12 letters

hud-score = СЧЁТ
hud-lives = ЖИЗНИ
hud-enemies = ВРАГИ
hud-bombs = БОМБЫ
hud-range = ОГОНЬ
hud-speed = СКОРОСТЬ
hud-best = РЕКОРД
hud-new-best = НОВЫЙ РЕКОРД
hud-thousands = { $thousands }к
hud-chain = КОМБО
hud-ghost = ПРИЗРАК
hud-ghost-level = ПРИЗРАК ур.{ $level }

## Classic's results

classic-clear = УРОВЕНЬ { $level } ПРОЙДЕН!
classic-bonus = Бонус { $bonus }   Счёт { $score }
classic-score = Уровень { $level }   Счёт { $score }
classic-over = КОНЕЦ ИГРЫ
classic-practice = Тренировка
classic-hearts = С сердцами
classic-best = Рекорд!

## What Classic tells of, on the arena's bottom wall

classic-boss = БОСС: { $name }.
classic-new = НОВОЕ: { $name }.
classic-exit-marked = Выход — под отмеченным блоком.
classic-bomb-it = Взорви его!
classic-exit-hidden = Выход — под блоком.
classic-open-it = Победи всех врагов, и он откроется.

## The daily run's top bar and banners

hud-time-up = Время вышло
hud-knocked-out = Нокаут
hud-daily = Забег { $day }
hud-times = x{ $count }
banner-flawless = ЧИСТО +{ $points }
banner-clear = ЕСТЬ +{ $points }
banner-time = ВРЕМЯ!

## A player's card

hud-side = Клуб { $team }
hud-team = Команда { $team }
hud-bot = БОТ
note-helping = Помогает
note-revenge = Месть
note-back-in = Возврат
note-keg = Бочка!

## Battle's top bar and banners

banner-go = ВПЕРЁД!
cart-grave = Бросай бомбы! Друг коснётся твоей могилы — и ты вернёшься
cart-help = Рули и бросай бомбы: они опасны только монстрам
cart-revenge = Месть! Рули и бросай бомбы, чтобы вернуться
hud-task-crown = Удержи корону
hud-task-paint = Закрась пол
hud-task-gold = Хватай монеты
hud-task-potato = Передай бочку
hud-task-ball = Забей три гола
hud-round-task = Раунд { $round }: { $task }
hud-round = Раунд { $round }
hud-overtime = ОВЕРТАЙМ { $seconds }
time-is-up = ВРЕМЯ ВЫШЛО
hud-bombs-fall = БОМБЫ С НЕБА!
hud-sudden-death = СТЕНЫ ИДУТ!
banner-goal = ГОЛ!
hud-tie-ball = Ничья! Играем до гола
hud-tie = Ничья! Вырвись вперёд
hurry-offer = Остались боты. Кнопка вещи: быстрее
hurry-offer-short = Кнопка вещи: быстрее >>
hurry-on = >> Ускорено. Кнопка вещи: стоп
hurry-on-short = >> Кнопка вещи: стоп

## The slow motion after a round

slow-replay = ПОВТОР
slow-tap = Коснись: далее
slow-skip = Любая кнопка: далее

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = Раунд за тобой!
round-draw = Ничья
round-to = Раунд берёт { $winner }
round-wins = { $wins } из { $rounds }

## A cup

cup-double = Двойные очки!
hud-cup = Кубок: { $round } из { $rounds }
hud-first-to =
    { $wins ->
        [one] До { $wins } победы
        [few] До { $wins } побед
       *[other] До { $wins } побед
    }
won-match-you = Матч за тобой!
won-match = { $winner } берёт матч!
won-cup-you = { $cup } — твой!
won-cup = { $winner } берёт { $cup }!
won-own-cup-you = Ты берёшь «{ $cup }»!
won-own-cup = { $winner } берёт «{ $cup }»!
cup-final = Итоговая таблица
cup-after = После раунда { $round } из { $rounds }
cup-tie = Ничья! Кубок тому, кто под конец был лучше
cup-last-double = В последнем раунде очки двойные!
cup-wins-by = { $winner } побеждает с отрывом в { $points }!
cup-is-last = { $name } позади всех и выбирает раунд
pick-taken = Поехали!
pick-you = Раунд выбираешь ты
pick-other = Выбирает { $name }
pick-who = Раунд выбирает тот, кто позади всех
pick-push = Жми влево или вправо
pick-press = Нажми кнопку бомбы, чтобы сыграть
pick-double = ПОСЛЕДНИЙ РАУНД: ДВОЙНЫЕ ОЧКИ!
pick-round = { $cup }, раунд { $round } из { $rounds }
pick-new-arena = Новая арена
pick-no-twist = Без сюрприза

## The podium

podium-1 = 1-е
podium-2 = 2-е
podium-3 = 3-е
podium-player = И{ $number }
podium-all-time = Общий счёт
podium-tonight = Побед сегодня
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Играй подольше за раз, и сохранишь больше золота
purse-earned = +{ $gold } золота
purse-buy = Купи: { $ware }!
purse-short = { $ware }: ещё { $gold }
purse-shop = Лавка
purse-key = жми { $key }

## The card for a feat

feat-card = { $winners }: подвиг «{ $feat }»
feat-card-you = Твой подвиг: «{ $feat }»
feat-card-prize = Приз: { $ware }!

## Before a campaign's stage

story-key = или любая кнопка бомбы: начать
story-tap = Коснись, чтобы начать
story-click = Щёлкни, чтобы начать
stage-boss = Твой враг — { $boss }
star-survive = { $time } без нокаутов
star-par = Пройди за { $time }
star-cleared = Пройден за { $time }
star-hearts = Победа с сердцами.
star-secret = Тайна найдена!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = ДОБЫЧА!
stage-task-boss = Победи босса
stage-task-slay = Победи всех
stage-task-plates = Прижми плиты
stage-wave = Волна { $wave } из { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = БОЧКА
stage-plates = ПЛИТ ПРИЖАТО
stage-hold-out = ДЕРЖИСЬ
stage-monsters = МОНСТРЫ
stage-gold = ОБЩЕЕ ЗОЛОТО
stage-par = Срок { $time }
stage-phase = Фаза { $phase } из { $phases }
stage-deed-unhurt = Без урона
stage-deed-slay = Бей всех
stage-deed-spare = Щади всех
stage-deed-secret = Тайна
stage-deed-keg = Бочка цела
stage-deed-gold = Злато
stage-deed-bombs = Бомб
stage-deed-combo = Комбо

## After a stage

stage-complete = Этап пройден
stage-victory = Победа!
stage-on = К следующему этапу
stage-on-to = Далее: { $name }
stage-kept = Бонусы остаются, и все снова в игре
stage-keg-broken = Бочка разбита
stage-all-out = Все выбыли
stage-lost = Этап { $stage } из { $stages }: { $name }
stage-progress = { $campaign }, этапы: { $cleared } из { $stages }
stage-slain = Монстры
stage-rescues = Спасения
stage-falls = Нокауты
finale-end = Конец
finale-thanks = Спасибо за игру

## A puzzle's top bar

puzzle = Задача
puzzle-do-escape = Спасись от всех горящих бомб.
puzzle-do-trap = Поймай соперника и уцелей.
puzzle-do-clear = Победи всех монстров и уцелей.
puzzle-no-bombs = Без бомб
puzzle-kit = Бомбы { $bombs }, огонь { $range }
puzzle-out = Ты в нокауте.
puzzle-out-of-bombs = Бомбы кончились.
puzzle-out-of-time = Минута истекла.
puzzle-undo-or-retry = Отмени ход или начни заново.
puzzle-won = Решено!
puzzle-time-left = Осталось { $seconds } с.
puzzle-sliding = Бомба скользит. Жди или иди дальше.
puzzle-then-wait = Спрячься и жди.
puzzle-bomb-key = { $key } ставит бомбу.
puzzle-no-hurry = Время подождёт.
puzzle-step = Шаг длится { $seconds },{ $hundredths } с.

## A lesson's bar

lesson-rewinds = << Ещё раз

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = Начало клипа: { $from }; теперь перейди к концу
clip-ready = Клип с { $from } до { $to } готов к экспорту
clip-exporting = Экспорт GIF, { $percent }%
viewer-differs = Повтор расходится с записью с такта { $tick }
viewer-paused = Пауза на такте { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = пуск
viewer-hint-step = шаг
viewer-hint-seek = мотать
viewer-hint-clip = клип
viewer-hint-end = конец
viewer-gif = GIF
viewer-hint-stop = стоп
viewer-hint-speed = темп
viewer-hint-next = далее

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Пуск
viewer-pause = Пауза
viewer-leave = Выйти
viewer-cancel = Отмена
viewer-clip = Клип
viewer-end = Конец
viewer-stop = Стоп
viewer-slow = Темп -
viewer-fast = Темп +

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Шагни, чтобы начать. Наград нет; выход — через паузу
offer-take-over = Сыграть
offer-why = Почему?
offer-try-again = Ещё раз
offer-why-me = Что пошло не так?

## A match with others on a network

hud-hint-emotes = эмоции
hud-hint-chat = чат
hud-hint-send = отослать
hud-poor-link = Плохая связь
hud-ping = Пинг { $ms } мс
hud-soon-lobby = Сейчас вернёмся в лобби
hud-host-chooses = Хост выбирает, что дальше

## The round buttons of a touch screen

touch-bomb = БОМБА
touch-throw = БРОСОК
touch-item = ВЕЩЬ
touch-taunt = ЖЕСТ

## In the arena

sign-keg = Кому бочку? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = худший такт { $time }: { $part }
timings-frame = худший кадр { $time }: { $part }
timings-top = верх { $time }
timings-ms = { $whole },{ $hundredths } мс
timings-detail = { $part } ({ $detail })
timings-commands = команды
timings-agents = агенты
timings-bots = боты
timings-rules = правила
timings-record = запись
timings-session = сеанс
timings-publish = передача
timings-draw = рисунок
timings-present = показ
timings-recorder = файл
tag-you = ТЫ

## Captions, which explain a thing that is met for the first time

caption-coins = Собери больше всех монет и победи.
caption-worth =
    { $coins ->
        [one] Внутри { $coins } монета.
        [few] Внутри { $coins } монеты.
       *[other] Внутри { $coins } монет.
    }
caption-curse = Проклятие: { $curse }
caption-goal = Цель: { $goal }
caption-objective = Цель
full-stop = { $sentence }.
caption-bubble = В пузыре!
caption-bubble-help = Тебя спасёт друг или игла. Иначе — нокаут.
caption-blast = Взорви соперников и победи!
caption-key = Нажми { $key }
caption-pad-bomb = Нажми нижнюю кнопку
caption-pad-item = Нажми правую кнопку
caption-tap = Нажми { $button }
caption-click = Щёлкни { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } снова в игре!
news-scores = { $name } забивает!
news-bomb-scores = Бомба с неба забивает!
news-own-goal = Автогол: { $name }
news-self = { $name } взрывает себя
news-knockout = { $by } бьёт, { $name } выбывает
news-falling = { $name }: бомба с неба!
news-popped = { $by } — хлоп! { $name } выбывает
news-keg-given = { $by } пасует, { $name } с бочкой
news-keg = { $name }: бочка рванула!
news-crushed = { $name }: придавило стеной
news-monster = { $name } в лапах монстра

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = Бомбардир
award-knockout-count =
    { $count ->
        [one] { $count } нокаут
        [few] { $count } нокаута
       *[other] { $count } нокаутов
    }
award-comeback = Феникс
award-comeback-count =
    { $count ->
        [one] { $count } возвращение
        [few] { $count } возвращения
       *[other] { $count } возвращений
    }
award-rescue = Спасатель
award-rescue-count =
    { $count ->
        [one] { $count } спасение
        [few] { $count } спасения
       *[other] { $count } спасений
    }
award-own-goal = Себе во вред
award-own-goal-count =
    { $count ->
        [one] { $count } самоподрыв
        [few] { $count } самоподрыва
       *[other] { $count } самоподрывов
    }
award-grab = Гроза корон
award-grab-count =
    { $count ->
        [one] { $count } захват
        [few] { $count } захвата
       *[other] { $count } захватов
    }
award-escape = Мастер побега
award-escape-count =
    { $count ->
        [one] { $count } побег
        [few] { $count } побега
       *[other] { $count } побегов
    }
award-curse = Горе луковое
award-curse-count =
    { $count ->
        [one] { $count } проклятие
        [few] { $count } проклятия
       *[other] { $count } проклятий
    }
award-throw = Катапульта
award-throw-count =
    { $count ->
        [one] { $count } бросок
        [few] { $count } броска
       *[other] { $count } бросков
    }
award-block = Бульдозер
award-block-count =
    { $count ->
        [one] { $count } блок
        [few] { $count } блока
       *[other] { $count } блоков
    }
award-pickup = Сорока
award-pickup-count =
    { $count ->
        [one] { $count } бонус
        [few] { $count } бонуса
       *[other] { $count } бонусов
    }

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } ведёт { $more }:{ $fewer }, { $other } отстаёт
rivals-level = { $one } и { $other } идут вровень: по { $wins }

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Ищем путь к спасению...
why-unseen-you = Заметить путь к спасению было нельзя
why-unseen = { $name } никак не может заметить путь к спасению
why-no-way = В последние секунды пути к спасению не нашлось
why-staying-you = За { $seconds } с до удара надо было просто стоять
why-staying = За { $seconds } с до удара { $name } может остаться на месте
why-walking-you = За { $seconds } с до удара у тебя был этот путь
why-walking = За { $seconds } с до удара { $name } может уйти вот так
why-kicking-you = За { $seconds } с до удара можно было пнуть бомбу
why-kicking = За { $seconds } с до удара { $name } может пнуть бомбу
why-pushing-you = За { $seconds } с до удара можно было сдвинуть ящик
why-pushing = За { $seconds } с до удара { $name } может сдвинуть ящик
why-shield-you = За { $seconds } с до удара можно было включить щит
why-shield = За { $seconds } с до удара { $name } может включить щит

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Потом твоя же бомба отрезает путь
        [their] Потом собственная бомба отрезает путь
        [falling] Потом бомба с неба отрезает путь
        [monsters] Потом бомба монстра отрезает путь
       *[other] Потом { $owner } отрезает путь бомбой
    }
why-chained =
    { $killer ->
        [own] Потом твоя же бомба запускает цепочку
        [their] Потом собственная бомба запускает цепочку
        [falling] Потом бомба с неба запускает цепочку
        [monsters] Потом бомба монстра запускает цепочку
       *[other] Потом { $owner } запускает цепочку взрывов
    }
why-hit =
    { $killer ->
        [own] взрыв твоей же бомбы
        [their] взрыв своей же бомбы
        [falling] взрыв бомбы с неба
        [monsters] взрыв бомбы монстра
        [slam] удар босса
        [monster] атака монстра
        [walls] придавило стеной
        [keg] взрыв бочки
       *[other] { $owner } попадает бомбой
    }
why-waited = Не стоило ждать: { $hit }
why-wrong-way = Не в ту сторону: { $hit }
why-too-late = Запоздалый побег: { $hit }
why-met-you =
    { $killer ->
        [own] Потом ты идёшь — а там твоя же бомба
        [falling] Потом ты идёшь — а там бомба с неба
        [monsters] Потом ты идёшь — а там бомба монстра
        [slam] Потом ты идёшь — а там удар босса
        [walls] Потом ты идёшь — а там сдвигаются стены
        [keg] Потом ты идёшь — а там бочка
       *[other] Потом ты идёшь — а { $owner } встречает бомбой
    }
why-met =
    { $killer ->
        [their] Потом { $name } идёт — а там своя же бомба
        [falling] Потом { $name } идёт — а там бомба с неба
        [monsters] Потом { $name } идёт — а там бомба монстра
        [slam] Потом { $name } идёт — а там удар босса
        [walls] Потом { $name } идёт — а там сдвигаются стены
        [keg] Потом { $name } идёт — а там бочка
       *[other] Потом { $name } идёт — а { $owner } встречает бомбой
    }
why-bush =
    { $killer ->
        [own] Куст скрывал твою же бомбу
        [their] Куст скрывал собственную бомбу игрока
        [falling] Куст скрывал бомбу с неба
        [monsters] Куст скрывал бомбу монстра
        [slam] Куст скрывал удар босса
        [monster] Куст скрывал монстра
        [walls] Куст скрывал сдвигающиеся стены
        [keg] Куст скрывал бочку
       *[other] { $owner } прячет бомбу в кустах
    }
why-got-you =
    { $killer ->
        [own] Тебя задела твоя же бомба
        [falling] Тебя задела бомба с неба
        [monsters] Тебя задела бомба монстра
        [slam] Тебя задел удар босса
        [monster] Тебя поймал монстр
        [walls] Тебя придавили стены
       *[other] { $owner } попадает в тебя бомбой
    }
why-got =
    { $killer ->
        [their] { $name } попадает под свою же бомбу
        [falling] { $name } попадает под бомбу с неба
        [monsters] { $name } попадает под бомбу монстра
        [slam] { $name } попадает под удар босса
        [monster] { $name } попадает в лапы монстра
        [walls] { $name } попадает под стену
       *[other] { $owner } ставит бомбу, и { $name } попадается
    }
why-kick-chain-you = Потом ты пинаешь бомбу и запускаешь цепочку
why-kick-chain = Потом { $name } пинает бомбу и запускает цепочку
why-kick-you = Потом ты пинаешь бомбу, и она отрезает путь
why-kick = Потом { $name } пинает бомбу, и она отрезает путь
why-throw-chain-you = Потом ты бросаешь бомбу и запускаешь цепочку
why-throw-chain = Потом { $name } бросает бомбу и запускает цепочку
why-throw-you = Потом ты бросаешь бомбу, и она отрезает путь
why-throw = Потом { $name } бросает бомбу, и она отрезает путь
why-detonator-you = Потом ты жмёшь на детонатор
why-detonator = Потом { $name } жмёт на детонатор
why-crate-you = Потом ты загораживаешь путь ящиком
why-crate = Потом { $name } загораживает путь ящиком
why-passed-you = Потом ты передаёшь бочку
why-passed = Потом { $name } передаёт бочку
why-stun-you = Потом на тебя падает бомба
why-stun = Потом { $name } получает бомбой по лбу
why-curse-you = Потом тебя настигает проклятие
why-curse = Потом { $name } получает проклятие
why-monster-you = Потом ты натыкаешься на монстра
why-monster = Потом { $name } натыкается на монстра
why-in-a-chain = { $line }, по цепочке
why-keg = Бочку надо было передать
why-try = Сыграть
why-later = Остальные ещё играют; спроси после раунда

## A replay's notices

viewer-no-knockout = В этом повторе нет нокаутов
viewer-go-back = Отмотай туда, где повтор ещё совпадает с записью
viewer-over = Здесь матч уже окончен; отмотай назад
clip-no-end = Сначала перейди к концу клипа
clip-too-long = Клип — не больше пяти минут

## A puzzle's buttons. At most 9 letters

puzzle-hint = Совет
puzzle-solution = Решение
puzzle-wait = Ждать

## A puzzle's notes. At most 54 letters

advice-thinking = Думаю...
advice-right = Совет: иди вправо.
advice-down = Совет: иди вниз.
advice-left = Совет: иди влево.
advice-up = Совет: иди вверх.
advice-again = Совет: нажми кнопку бомбы ещё раз.
advice-bomb = Совет: поставь бомбу здесь.
advice-item = Совет: используй вещь.
advice-wait = Совет: подожди.
advice-showing = Это решение. «Ход назад» его прервёт.
advice-lost = Отсюда уже не выиграть. Отмени ход.
advice-unsure = Путь к победе отсюда не найден. Отмени ход.
advice-none = Решение не найдено.
advice-no-undo = Отменять нечего.
advice-no-bomb = У тебя нет бомб.
advice-watched = За просмотр награды нет. Реши заново без помощи.

## The lists of puzzles

puzzle-of-day = Задача за { $day }
puzzle-yours = Твоя задача
puzzles-title = ЗАДАЧИ
puzzles-solved = Решено { $solved } из { $all }
puzzles-own = Твои
puzzles-count = { $solved } из { $all }
puzzles-is-solved = { $puzzle }: решено.
puzzles-pays = { $puzzle }: награда { $gold } золота.
puzzles-faulty = Есть ошибки
puzzles-done = Решена
puzzles-unproved = Не проверена
puzzles-own-title = ТВОИ ЗАДАЧИ
puzzles-at-most = { $count } из { $most } возможных
puzzles-sure = Точно?
puzzles-edit = Правка
puzzles-new = Новая задача
puzzles-none = У тебя пока нет задач. Создай свою здесь или после нокаута, нажав «Что пошло не так?»

## A puzzle's menus

puzzle-to-daily = К Забегу дня
puzzle-all = Все задачи
puzzle-continue = Продолжить игру
puzzle-next = Следующая
puzzle-again = Сыграть ещё раз
puzzle-solved-title = РЕШЕНО!
puzzle-unpaid = Золото дают только за встроенные задачи.
puzzle-paid-before = Без золота: за задачу платят один раз.
puzzle-paid = +{ $gold } золота. У тебя { $total }.

## Making a puzzle of a knockout

knockout-title = СОЗДАТЬ ЗАДАЧУ
knockout-proved =
    { $moves ->
        [one] Проверено: можно спастись за { $moves } ход. Ищи свои задачи в меню «Задачи».
        [few] Проверено: можно спастись за { $moves } хода. Ищи свои задачи в меню «Задачи».
       *[other] Проверено: можно спастись за { $moves } ходов. Ищи свои задачи в меню «Задачи».
    }
knockout-looking = Ищем решение...
knockout-none = Задачи не выйдет: нужны горящие бомбы, которые заденут стоящего на месте, и путь к спасению.
knockout-play = Сыграть
knockout-name = Нокаут

## Lessons

lessons-title = УРОКИ
lessons-count = Пройдено { $done } из { $all }
lessons-done = Сдан
lessons-again = Начать заново
lessons-all = Все уроки
lessons-leave = Выйти из урока
lessons-next = Следующий урок
lessons-battle = Лёгкая Битва
lessons-well-done = МОЛОДЕЦ!

## The daily run. A day is a date such as 2027-01-01

daily-title = ЗАБЕГ ДНЯ
daily-until = { $day }, до полуночи UTC
daily-rules = Три минуты, уровни у всех одни и те же. Проходи их один за другим. Бей монстров подряд — очков будет больше.
daily-today = СЕГОДНЯ
daily-best-ever = РЕКОРД
daily-streak = СЕРИЯ
daily-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-race = Обогнать себя
daily-copy-best = Копировать ссылку
daily-puzzle-solved = Задача решена
daily-puzzle = Задача дня
daily-paste = Вставить ссылку
daily-board = Таблица сервера
daily-twist = СЮРПРИЗ

## Someone's daily run that has come in a link

race-today = Забег дня
race-title = ТЕБЕ ВЫЗОВ
race-day = Забег за { $day }
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
race-checking = Проверяем забег...
race-checked = Игра повторила этот забег и сама подсчитала очки. Его призрак побежит рядом с тобой.
race-old = Игра сама подсчитала очки. Забег не сегодняшний, так что твою серию он не продлит.
race-beat = Побить { $score }
race-beat-it = Обогнать
race-none = ЗАБЕГА НЕТ

## The end of a daily run

daily-copy = Поделиться
daily-beaten = Счёт призрака ({ $score }) побит!
daily-tie = Ничья с призраком
daily-lost = Призрак побеждает: { $score }
daily-practice = Забег { $day }, тренировка
daily-best-is = Твой рекорд: { $score }. Серия: { $streak }
daily-no-score = Для серии нужно хотя бы одно очко
daily-new-best = Твой рекорд дня! Серия: { $streak }

## Notices

notice-speed = Скорость игры: { $percent }%
notice-won = Победа!
notice-bot-won = Победил бот
notice-lost = Поражение
notice-solved = Задача решена
notice-in-room = Сначала выйди из комнаты
notice-pause-to-edit = В редактор — через паузу
notice-esc-to-edit = Esc вернёт в редактор
notice-no-replay = У уроков нет повторов
notice-recovered = Несохранённое восстановлено; «Отмена» покажет карту без него
notice-fixed-rules = В быстрой игре правила не меняются; создай комнату
notice-leader-only = Это может менять только лидер
notice-no-hearts = Сердца выбирают только в частной комнате
notice-not-yours = Ты не можешь это менять
notice-too-few = Добавь бота или позови друга
notice-unplugged = Геймпад игрока { $number } отключён; подключи его снова
notice-pad-for = Геймпад игрока { $number } готов
notice-pad = Геймпад готов

## What a replay holds, in the list of replays

outline-shuffled = Арены вперемешку
outline-generated = Случайные арены
outline-unnamed = Безымянная арена
outline-level =
    { $points ->
        [one] Уровень { $level }, { $points } очко
        [few] Уровень { $level }, { $points } очка
       *[other] Уровень { $level }, { $points } очков
    }
outline-winners = Победа: { $names }
outline-left-round = Прервано в раунде { $round }
outline-won = Победа
outline-lost = Поражение на этапе { $stage }
outline-left-stage = Прервано на этапе { $stage }
outline-unsolved = Не решена

## A game that waits to be continued

run-classic = Классика, уровень { $level }
run-campaign = { $campaign }, этап { $stage }

## Pickups

pickup-bomb = Бомба
pickup-help-bomb = Можно ставить на одну бомбу больше.
pickup-flame = Пламя
pickup-help-flame = Твой огонь бьёт на клетку дальше.
pickup-boots = Сапоги
pickup-help-boots = Ускоряют навсегда; в Классике — сильно, но на десять секунд.
pickup-kick = Пинок
pickup-help-kick = Шагни на бомбу, и она покатится.
pickup-pig = Свинка
pickup-help-pig = Садись верхом! Огонь отнимет свинку, а тебя не тронет.
pickup-turtle = Черепаха
pickup-help-turtle = Везёт медленно, но каждая пятая очень быстрая.
pickup-spider = Паук
pickup-help-spider = Быстро везёт по блокам и бомбам. Ничего не подбирает.
pickup-kelp = Водоросли
pickup-help-kelp = Вещь: твоя черепаха станет очень быстрой.
pickup-needle = Игла
pickup-help-needle = Вещь: освобождает тебя из пузыря.
pickup-shield = Щит
pickup-help-shield = Вещь: три секунды защиты от огня.
pickup-coin = Монета
pickup-help-coin = 5 золота на покупки в лавке.
pickup-sack = Мешок
pickup-help-sack = 25 золота на покупки в лавке.
pickup-detonator = Детонатор
pickup-help-detonator = Вещь: взрывает твою самую раннюю бомбу. Фитиль горит восемь секунд.
pickup-pierce = Бур
pickup-help-pierce = Твой огонь прожигает блоки насквозь.
pickup-glove = Перчатка
pickup-help-glove = Стоя на бомбе, нажми «бомбу» — и бросишь её.
pickup-line = Ряд
pickup-help-line = Нажми «бомбу» дважды — все бомбы лягут в ряд.
pickup-curse = Проклятие
pickup-help-curse = Десять секунд невезения. Коснись другого, чтобы заразить.

## Traps, ground and the things of a stage

trap-fire = Жаровня
trap-help-fire = Ходить можно. Бомба на ней сразу взрывается.
trap-push = Лента
trap-help-push = Везёт игроков и бомбы по стрелке.
trap-spark = Искра
trap-help-spark = Взрывает только бомбу, которая едет по стрелке.
terrain-bush = Куст
terrain-help-bush = Прячет тебя и твои бомбы, пока не сгорит.
terrain-crate = Ящик
terrain-help-crate = Блок, который сдвинется, если в него упереться.
terrain-ice = Лёд
terrain-help-ice = Отпустишь кнопку — скользишь дальше.
terrain-warp = Портал
terrain-help-warp = Войди — и выйдешь из следующего.
prop-plate = Плита
prop-help-plate = Её прижмёт игрок, ящик или бомба.
prop-gate = Ворота
prop-help-gate = Откроются насовсем, если прижать ближайшую плиту.
prop-nest = Гнездо
prop-help-nest = Задрожит — и из него полезут монстры.
prop-keg = Бочка
prop-help-keg = Монстры хотят её разбить. Не подпускай их.
prop-crack = Трещина
prop-help-crack = Взрыв пробьёт эту стену. Что же за ней?

## Curses

curse-slow = Улитка
curse-help-slow = Ты ползёшь.
curse-rush = Спешка
curse-help-rush = Несёшься так, что трудно свернуть.
curse-reverse = Наоборот
curse-help-reverse = Лево — это право, а верх — это низ.
curse-drop = Россыпь
curse-help-drop = Бомбы так и сыплются из тебя.
curse-damp = Сырость
curse-help-damp = Нельзя ставить бомбы.
curse-short = Огарок
curse-help-short = Твои новые бомбы взрываются за секунду.

## Goals

goal-last = Выживание
goal-help-last = Продержись дольше всех.
goal-crown = Корона
goal-help-crown = Продержи корону 30 секунд в сумме. Поймай её хозяина, и она упадёт.
goal-paint = Краски
goal-help-paint = Твой огонь красит пол. Закрась больше всех, пока есть время.
goal-gold = Золотая жила
goal-help-gold = Собери больше всех монет. В нокауте теряешь половину.
goal-potato = Горячая бочка
goal-help-potato = Коснись другого и отдай бочку, пока не рванула.
goal-ball = Футбол
goal-help-ball = Толкай мяч или гони его взрывом. Три гола — победа.

## Objectives and deeds

order-slay = Победи всех монстров
order-exit = Дойди до выхода
order-survive = Останься в живых
order-plates = Прижми все плиты разом
order-guard = Защити бочку
order-unhurt = Обойдись без урона
order-spare-all = Пощади всех монстров
order-secret = Найди тайну
order-keg = Сохрани бочку целой
order-gold = Собери { $count } золота
order-bombs =
    { $count ->
        [one] Не больше { $count } бомбы
        [few] Не больше { $count } бомб
       *[other] Не больше { $count } бомб
    }
order-combo =
    { $count ->
        [one] Победи { $count } монстра разом
        [few] Победи { $count } монстров разом
       *[other] Победи { $count } монстров разом
    }

## Twists

twist-ice = Всюду лёд
twist-tag-ice = Лёд
twist-dark = Свет погас
twist-tag-dark = Тьма
twist-riders = Все верхом
twist-tag-riders = Верхом
twist-spiders = Все верхом на пауках
twist-tag-spiders = Пауки
twist-long-fire = Длиннющий огонь
twist-tag-long-fire = Огнище
twist-short-fuse = Короткие фитили
twist-tag-short-fuse = Огарки
twist-bomb-rain = Бомбы падают с неба
twist-tag-bomb-rain = Бомбопад
twist-gifts = Подарки падают с неба
twist-tag-gifts = Подарки
twist-turbo = Все бегают быстро
twist-tag-turbo = Турбо
twist-gloves = Все бросают бомбы
twist-tag-gloves = Перчатки
twist-kickers = Все пинают бомбы
twist-tag-kickers = Пинки
twist-detonators = У всех детонаторы
twist-tag-detonators = Детонаторы
twist-drills = Огонь прожигает блоки
twist-tag-drills = Буры
twist-crates = Блоки можно толкать
twist-tag-crates = Ящики
twist-no-bubbles = Огонь не даёт пузырей
twist-tag-no-bubbles = Без пузыря

## Monsters and bosses

monster-slime = Слизень
monster-help-slime = Медленно бродит. Оставь бомбу у него на пути и отойди.
monster-sentry = Часовой
monster-help-sentry = Шагает туда-сюда. Взрывай его из бокового прохода.
monster-skull = Череп
monster-help-skull = У каждой стены сворачивает вправо. Изучи путь и ставь бомбу впереди.
monster-thief = Воришка
monster-help-thief = Носится по кругу. Ставь бомбу далеко впереди или запри его.
monster-minotaur = Минотавр
monster-help-minotaur = Гонится за тобой, нужно три удара. Убегай и ставь бомбы за собой.
monster-warlord = Вождь троллей
monster-help-warlord = Таранит и зовёт минотавров. Уйди с красной полосы, оставив бомбу.
monster-colossus = Костяной колосс
monster-help-colossus = Сотрясает землю вокруг. Держись подальше и бей длинным огнём.
monster-yeti = Пороховой йети
monster-help-yeti = Швыряет бомбы и обрушивает лёд. Уходи из теней и бей, пока он бросает.
monster-hare = Заяц
monster-help-hare = Удирает от бомб. Загони в угол или достань длинным огнём.
monster-beetle = Жук
monster-help-beetle = Спереди огонь ему не страшен. Бей сбоку или сзади.
monster-muncher = Обжора
monster-help-muncher = Ест бомбы. Угости его одной и взорви, пока жуёт.
monster-sapper = Сапёр
monster-help-sapper = Ставит бомбы, когда ты рядом. Свой огонь его щадит, а твой — нет.
monster-boar = Кабан
monster-help-boar = Увидит тебя — таранит. Отойди и взорви его, пока он оглушён.
monster-ooze = Жижа
monster-help-ooze = Делится на две капли. Приготовь вторую бомбу и путь к отходу.
monster-droplet = Капля
monster-help-droplet = Половинка жижи, но шустрее. Взорви обе, пока они рядом.
monster-ghost = Призрак
monster-help-ghost = Летает сквозь блоки, за ними не укрыться. Взорви блок, где он сидит.
monster-warden = Железный страж
monster-help-warden = Его щит не пробить огнём. Дай ему врезаться в стену и бей в спину.
monster-kraken = Кракен
monster-help-kraken = Хлещет издали по целым рядам. Сойди с меток и подбирайся между ударами.
monster-king = Царь Порох
monster-help-king = Три фазы и приёмы всех боссов. Смотри на пол, прежде чем бить.

## Choices in a lobby and in the editor

class-pawn = Солдат
class-warrior = Воин
class-archer = Лучник
class-lancer = Пикинёр
class-monk = Монах
colour-blue = Синий
colour-red = Красный
colour-yellow = Жёлтый
colour-white = Белый
colour-violet = Лиловый
colour-orange = Рыжий
colour-teal = Морской
colour-pink = Розовый
skill-easy = Слабый
skill-normal = Средний
skill-hard = Сильный
skill-expert = Эксперт
difficulty-easy = Лёгкая
difficulty-normal = Средняя
difficulty-hard = Трудная
preset-standard = Стандарт
preset-party = Веселье
preset-chaos = Хаос
theme-meadow = Луг
theme-keep = Крепость
theme-crypt = Склеп
theme-forge = Кузня
theme-snow = Снег
theme-cove = Бухта
task-escape = Спасись
task-trap = Поймай
task-clear = Зачисти

## Emotes

emote-hello = Привет!
emote-laugh = Ха-ха!
emote-cry = О нет!
emote-nice = Класс!

## Feats

feat-oops = Ой
feat-help-oops = Получи нокаут от своей же бомбы.
feat-chain = Канонада
feat-help-chain = Взорви пять своих бомб разом.
feat-pop = Хлоп!
feat-help-pop = Шагни в пузырь соперника, чтобы пузырь лопнул.
feat-rescue = Верный друг
feat-help-rescue = Освободи союзника из пузыря.
feat-needle = Не сегодня
feat-help-needle = Выберись из пузыря с помощью иглы.
feat-kick = Дальний удар
feat-help-kick = Пни бомбу и попади ею в соперника.
feat-throw = Авиапочта
feat-help-throw = Брось бомбу перчаткой и попади в соперника.
feat-ambush = Ку-ку!
feat-help-ambush = Попади в соперника, прячась в кустах.
feat-double = Дуплет
feat-help-double = Попади в двух соперников разом.
feat-mounts = Но-о, пошла!
feat-help-mounts = Оседлай свинку, черепаху и паука.
feat-champion = Чемпион
feat-help-champion = Выиграй Битву.
feat-peace = Лежебока
feat-help-peace = Продержись дольше всех, не ставя бомб.
feat-revenge = Реванш
feat-help-revenge = Вернись с тележки и выиграй раунд.
feat-cursed = Всем назло
feat-help-cursed = Выиграй раунд под проклятием.
feat-expert = Ума палата
feat-help-expert = Выбей бота-эксперта и выиграй раунд без сердец.
feat-classes = Маскарад
feat-help-classes = Выиграй раунд или этап за каждый из пяти классов.
feat-crown = Цепкие руки
feat-help-crown = Выиграй раунд «Короны», ни разу не уронив корону.
feat-paint = Окрашено!
feat-help-paint = Выиграй раунд «Красок», закрасив 50 клеток.
feat-gold = Клад
feat-help-gold = Выиграй раунд «Золотой жилы», собрав 25 монет.
feat-potato = Тебе водить!
feat-help-potato = В «Горячей бочке» передай бочку в последнюю секунду.
feat-ball = Хет-трик
feat-help-ball = Забей три гола за один раунд «Футбола».
feat-goals = На все руки
feat-help-goals = Выиграй по раунду с каждой из шести целей.
feat-twists = Вверх дном
feat-help-twists = Выиграй раунды с шестью разными сюрпризами.
feat-cup = Кубок наш!
feat-help-cup = Выиграй кубок.
feat-underdog = Тёмная лошадка
feat-help-underdog = Выиграй кубок, побывав в нём на последнем месте.
feat-cups = Полная полка
feat-help-cups = Выиграй три разных кубка.
feat-together = Плечом к плечу
feat-help-together = Пройди этап вместе с другом.
feat-secret = Зоркий глаз
feat-help-secret = Пробей на этапе стену с трещиной.
feat-triple = Одним махом
feat-help-triple = Победи трёх монстров разом.
feat-stars = Звёздный час
feat-help-stars = Получи все три звезды этапа за один раз.
feat-objectives = И швец, и жнец
feat-help-objectives = Пройди по этапу каждого из пяти видов.
feat-hard-boss = Без страха
feat-help-hard-boss = Победи босса кампании на сложности «Трудная».
feat-the-end = Сказке конец
feat-help-the-end = Пройди последний этап кампании.
feat-way-out = Выход есть
feat-help-way-out = Пройди уровень Классики.
feat-sweep = Под метёлку
feat-help-sweep = Разбей все блоки на уровне Классики и пройди его.
feat-giant = Гроза гигантов
feat-help-giant = Пройди уровень Классики с боссом.
feat-unhurt = Ни царапины
feat-help-unhurt = Пройди три уровня Классики без урона.
feat-far = Вдали от дома
feat-help-far = Пройди уровень 10 в Классике.
feat-lessons = Пять с плюсом
feat-help-lessons = Пройди шесть уроков.
feat-home-made = Самоделка
feat-help-home-made = Победи на карте, созданной тобой или другом.

## A career's statistics

statistic-rounds-won = Побед в раундах
statistic-knockouts = Нокауты
statistic-knocked-out = Получено нокаутов
statistic-own-bombs = ...от своей бомбы
statistic-rescues = Спасено друзей
statistic-monsters = Побеждено монстров
statistic-bombs = Поставлено бомб

## Wares

ware-feather = Берет
ware-jester = Колпак шута
ware-wizard = Шляпа мага
ware-halo = Нимб
ware-crown = Цилиндр
ware-keg = Бочка пороха
ware-pumpkin = Тыква
ware-spiked = Булава
ware-skull = Бомба-череп
ware-gilded = Позолота
ware-lime = Цвет лайма
ware-umber = Цвет умбры
ware-frost = Цвет инея
ware-wine = Цвет бордо
ware-midnight = Цвет ночи
ware-bow = Поклон
ware-twirl = Пируэт
ware-backflip = Сальто
ware-juggle = Жонглёр
ware-fireworks = Салют
ware-wave = Привет
ware-giggle = Хи-хи
ware-jig = Пляска
ware-yawn = Зевок
ware-raspberry = Бе-бе-бе
ware-toadstool = Мухомор
ware-pirate = Шляпа пирата
ware-horns = Рогатый шлем
ware-melon = Арбуз
ware-eyeball = Глаз
prospect-can-buy = Можно купить: { $ware }!
prospect-short = { $ware }: нужно ещё { $count }

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = Выход
set-idea-way-out = Ближайшее укрытие не всегда спасает.
set-one-bomb = Одна бомба
set-idea-one-bomb = Ставь её туда, куда придут монстры.
set-cornered = Тупик
set-idea-cornered = Одна бомба запрёт последнюю дверь.
set-timing = Вовремя
set-idea-timing = Пережди огонь и иди туда, где он был.
set-pincers = Клещи
set-idea-pincers = Нужны две бомбы, и одна, возможно, уже горит.
set-kick = Пинок
set-idea-kick = Бомбе не обязательно лежать на месте.
set-glove = Перчатка
set-idea-glove = Встань на бомбу и брось её на три клетки.
set-crates = Ящики
set-idea-crates = Ящик — это стена, которую можно двигать.
set-ice-and-warps = Лёд и порталы
set-idea-ice-and-warps = Пол тоже умеет тебя двигать.
set-big-bangs = Бабах
set-idea-big-bangs = Выбери момент или прожги блоки.

## Cups

cup-keg-cup = Кубок бочки
about-keg-cup = Все цели понемногу и безобидные сюрпризы.
cup-treasure-cup = Кубок сокровищ
about-treasure-cup = Монеты, короны и краски. Надолго никто не выбывает.
cup-dash-cup = Кубок ветра
about-dash-cup = Беги, скользи и пинай: мяч и горячая бочка.
cup-chaos-cup = Кубок хаоса
about-chaos-cup = Девять лютых раундов. Попробуй уцелеть!
cup-random-cup = Кубок удачи
about-random-cup = Любая арена, любая цель, любой сюрприз.

## Arenas

map-courtyard = Дворик
idea-courtyard = Классические колонны и блоки, сквозь которые надо пробиться.
map-carousel = Карусель
idea-carousel = Лента по кругу везёт бомбы к соперникам.
map-fire-lanes = Тропы огня
idea-fire-lanes = Ленты везут бомбы к искрам, а жаровни взрывают их сразу.
map-open-field = Чисто поле
idea-open-field = Укрытий мало, зато всюду бонус «Пинок» для дальних ударов.
map-labyrinth = Лабиринт
idea-labyrinth = В извилистых ходах опасен каждый тупик.
map-stables = Конюшни
idea-stables = Взломай стойла и скачи в бой.
map-treasury = Казна
idea-treasury = Пробейся в хранилище раньше всех и вооружись.
map-duel = Дуэль
idea-duel = Два соперника, тесный двор и один приз.
map-grand-melee = Куча-мала
idea-grand-melee = Восемь бойцов, и у каждого соперники с двух сторон.
map-twin-forts = Два форта
idea-twin-forts = Две команды рвутся из фортов, чтобы сойтись в поле.
map-whirlpool = Водоворот
idea-whirlpool = Все течения несут к призу в центре.
map-foundry = Литейная
idea-foundry = Ленты, искры и жаровни: каждая бомба — лотерея.
map-thicket = Заросли
idea-thicket = Кусты прячут соперников и бомбы, пока не сгорят.
map-warehouse = Склад
idea-warehouse = Двигай ящики: укройся или запри соперника.
map-four-gates = Четверо врат
idea-four-gates = Четыре глухих зала, и из каждого портал в следующий.
map-volley = Волейбол
idea-volley = Бери перчатку и кидай бомбы через сетку.
map-ice-rink = Каток
idea-ice-rink = Пробейся на лёд: там ждёт бонус «Пинок».
map-king-s-hill = Царь горы
idea-king-s-hill = Поднимись по лентам к короне и удержи её.
map-big-match = Большой матч
idea-big-match = Открытое поле, широкие ворота и бонусы на трибунах.
map-hockey = Хоккей
idea-hockey = Мяч скользит через весь лёд, а ворота маленькие.
map-beach-ball = Пляжный мяч
idea-beach-ball = Загони мяч в течение, и он поплывёт по флангу.
map-figure-eight = Восьмёрка
idea-figure-eight = Катись по двум ледяным петлям и удирай от бочки.
map-catacombs = Катакомбы
idea-catacombs = Бегай меж гробниц, а если бочка близко — ныряй в портал.
map-treasure-island = Остров сокровищ
idea-treasure-island = Клад отмечен крестом: копай вдоль него.
map-gold-mine = Золотой рудник
idea-gold-mine = Выбивай золото из скал и катись по лентам за добавкой.
map-snowflake = Снежинка
idea-snowflake = Длинный огонь и свежий снег: крась всё в свой цвет.
map-sandcastle = Замок из песка
idea-sandcastle = Снеси стены замка и удирай с короной.
map-snowball-fight = Игра в снежки
idea-snowball-fight = Бери перчатку и кидай бомбы из снежной крепости.
map-cannon-bay = Пушечная бухта
idea-cannon-bay = Положи бомбу на ленту, и она умчится на тот берег.
map-pot-shots = Бей горшки
idea-pot-shots = Огонь проходит сквозь горшки, так что прячься за стеной.

## The campaign Greenwood

land-greenwood = Зеленолесье
map-slime-orchard = Сад слизней
story-slime-orchard = Завтра праздник урожая, а Великая Бочка, от которой зажигают его огни, пропала. Ночью её укатил Царь Порох и оставил записку: «Моё». По дороге с Бочки слетели шесть обручей, и царские слуги взяли себе по одному. Следы ведут через сад.
tip-slime-orchard = Поставь бомбу рядом с блоком и спрячься за угол.
map-sentry-hedges = Живая изгородь
tip-sentry-hedges = Часовые только шагают туда-сюда. Пережди в нише, пусть пройдут.
map-fairy-ring = Кольцо фей
tip-fairy-ring = Плиту может прижать друг, а может и бомба.
map-millrace = У мельницы
tip-millrace = Ленты везут и тебя, и твои бомбы.
map-molehill-picnic = Пикник у кротов
tip-molehill-picnic = Кочка дрожит — сейчас вылезет монстр. Не стой на месте!
map-barrow-rings = Кольца кургана
tip-barrow-rings = Черепа у каждой стены сворачивают вправо. Спуск — под блоком в центре.
map-hare-warren = Заячьи норы
tip-hare-warren = Зайцы удирают от бомб. Загони их в тупик.
map-troll-clearing = Поляна тролля
tip-troll-clearing = «Эй, мелюзга! Стойте смирно, я разбегаюсь!»
ending-troll-clearing = Вождь троллей плюхается на землю. Первый обруч служил ему ремнём, так что он отдаёт его, попросив тебя отвернуться. Следы Бочки ведут дальше, в гору, в Железноград.

## The campaign Ironkeep

land-ironkeep = Железноград
map-gatehouse = Застава
story-gatehouse = В Железнограде одиннадцать ворот, четыреста стражников и один дверной звонок. Ты звонишь. Голос отвечает, что дома никого нет, а уж обруча нет и подавно.
tip-gatehouse = Встань на плиту, и откроются ближайшие ворота.
map-the-treasury = Сокровищница
tip-the-treasury = Воришки быстрые, но бегают по кругу. Ставь бомбу впереди.
map-powder-cellar = Погреб с порохом
tip-powder-cellar = Все монстры рвутся к бочке. Встречай их в проходах.
map-barracks = Казармы
tip-barracks = Спереди у жука броня. Бей сбоку или сзади.
map-hot-floor = Горячий пол
tip-hot-floor = На жаровне бомба взрывается сразу. Ходи по ней, но бомб не ставь.
map-the-labyrinth = Лабиринт
tip-the-labyrinth = За тобой гонится минотавр: его берут три взрыва. Можно и просто удрать.
map-the-ramparts = Крепостной вал
tip-the-ramparts = Лезут с трёх сторон. Разделитесь или бегайте быстрее.
map-throne-room = Тронный зал
tip-throne-room = «Никто не пройдёт! И будьте добры держаться спереди».
ending-throne-room = Железный страж падает с таким грохотом, будто уронили целую кухню. Внутри сидит крошечный человечек. Он отдаёт тебе второй обруч и просит помочь с застёжками. По его словам, Бочку спустили в шахту.

## The campaign Emberdeep

land-emberdeep = Жароглубь
map-flue-gallery = Дымоход
story-flue-gallery = В шахтах Жароглуби жарко, темно и пол всё время куда-то едет. У входа табличка: «С открытым огнём нельзя». Ты решаешь, что твой закрыт как следует: он же в бомбах.
tip-flue-gallery = Бомба, заехав по ленте на искру, сразу взрывается.
map-twin-pits = Две ямы
tip-twin-pits = Отправляй бомбы в ямы по лентам.
map-the-canteen = Столовая
tip-the-canteen = Обжоры едят бомбы. Дай одну как приманку и взрывай, пока жуют.
map-slag-belts = Ленты шлака
tip-slag-belts = Езди на попутных лентах. Берегись искр на концах.
map-the-bellows = Кузнечные мехи
tip-the-bellows = Иди в обход к дальней плите. Она откроет короткий путь к остальным.
map-the-crucible = Горнило
tip-the-crucible = Сапёры оставляют бомбы. Следи не только за бесёнком, но и за полом.
map-the-deep-shaft = Глубокая шахта
tip-the-deep-shaft = Копай вниз. Сапёры тоже копают, пусть помогут.
map-the-ossuary = Зал костей
tip-the-ossuary = «Я тебе все косточки пересчитаю! Свои я уже сосчитал».
ending-the-ossuary = Костяной колосс рассыпается, и шахтёры принимаются раскладывать его косточки по размеру. Третий обруч был ему воротником. Высоко наверху воет что-то холодное, и ты жалеешь, что шарф остался дома.

## The campaign Frostfell

land-frostfell = Морозогорье
map-pine-thicket = Сосновая чаща
story-pine-thicket = В Морозогорье идёт снег — и шёл всегда, сколько ни проверяли. Бочка оставила на склоне глубокую борозду, а рядом тянутся следы очень больших босых ног.
tip-pine-thicket = Кусты прячут бомбы и призы. Огонь проходит их насквозь.
map-supply-depot = Склад припасов
tip-supply-depot = Задвинь по ящику на каждую плиту. Сгоревший ящик вернётся.
map-boar-run = Кабанья тропа
tip-boar-run = Кабан роет землю, а потом таранит. Прочь с дороги!
map-frozen-tarn = Ледяное озеро
tip-frozen-tarn = На льду скользишь, пока не свернёшь. Тормози о камни.
map-snow-fort = Снежный форт
tip-snow-fort = Задвинь ящик в проход, и им придётся идти в обход.
map-hollow-gates = Врата пещер
tip-hollow-gates = Портал ведёт в следующую пещеру. Монстрам туда не пройти.
map-the-icehouse = Ледяной погреб
tip-the-icehouse = Ящики не скользят, а ты — да. Встань ровно, потом толкай.
map-the-yeti-s-den = Логово йети
tip-the-yeti-s-den = «Играем в снежки! Мои — с фитилями».
ending-the-yeti-s-den = Четвёртый обруч йети крутил на талии, и расставаться с ним ему жаль. Ты обещаешь ему место на празднике, подальше от огня. Борозда сбегает по другому склону, к морю.

## The campaign Saltcove

land-saltcove = Солеморье
map-rock-pools = Отмели
story-rock-pools = В Солеморье борозда обрывается у самой воды. Краб всё видел, но рассказывает как-то боком. Похоже, Царь уплыл на пароме, а кто-то из-под парома уплыл с обручем.
tip-rock-pools = От удара жижа делится надвое. Приготовь вторую бомбу.
map-the-long-pier = Длинный причал
tip-the-long-pier = Возьми бомбу с шипами: её огонь прожжёт целый ряд грузов.
tip-sandcastle = Возьми «Ряд» и выложи бомбы вдоль всей насыпи.
map-cargo-hold = Трюм
tip-cargo-hold = Поставь каждый ящик на плиту, и откроется следующий отсек.
map-smugglers-isles = Острова пиратов
tip-smugglers-isles = С детонатором бомбы ждут твоего сигнала. Устрой засаду.
map-high-tide = Прилив
tip-high-tide = Течение сносит тебя и бомбы. Отдыхай на отмелях.
map-the-wreck = Разбитый бриг
tip-the-wreck = Прежде чем войти, брось перчаткой бомбу через стену.
map-kraken-s-lagoon = Лагуна Кракена
tip-kraken-s-lagoon = «У меня восемь рук, и все чешутся».
ending-kraken-s-lagoon = Кракен стягивает со щупальца пятый обруч, застрявший там ещё во вторник, и на радостях перевозит тебя через залив. На том берегу темнеет Пустоцарство. Светится одно окно.

## The campaign Hollowcrown

land-hollowcrown = Пустоцарство
map-the-churchyard = Старый погост
story-the-churchyard = В Пустоцарстве уже триста лет нет ни одной живой души, а жильцов по-прежнему полно. Где-то внизу Царь Порох пытается в одиночку зажечь Великую Бочку. Вытирай ноги.
tip-the-churchyard = Призраки летают сквозь блоки. Укроют только стены.
map-the-catacombs = Катакомбы
tip-the-catacombs = Две плиты, двое ворот. Разделитесь, и пусть призраки выбирают.
map-the-four-seals = Четыре печати
tip-the-four-seals = На три печати — по бомбе, на четвёртую встань, пока обжора не съел бомбу.
map-the-king-s-banquet = Царский пир
tip-the-king-s-banquet = На ужин сегодня ты. Пусть между тобой и гостями будет стол.
map-the-last-candle = Последняя свеча
tip-the-last-candle = Живые идут в обход. Призраки — сквозь блоки.
map-the-menagerie = Зверинец
tip-the-menagerie = Каждая плита открывает клетку. Разберись с одной, потом открывай другую.
map-the-king-s-road = Царская дорога
tip-the-king-s-road = Здесь все, кто тебе встречался, и они тебя помнят.
map-the-hollow-throne = Пустой трон
tip-the-hollow-throne = «Это МОЯ бочка! Я её честно украл!»
ending-the-hollow-throne = Корона сползает, а под ней тот, кого ни разу в жизни не звали на праздник. И ты его зовёшь. Шесть обручей снова на Великой Бочке, вся долина катит её домой, а зажечь её доверяют Царю. Такого праздника урожая не было много лет. А брови у него отрастут.

## The lesson "First steps"

lesson-basics = Первые шаги
lesson-about-basics = Ходи, взрывай, прячься, лови
lesson-praise-basics = Ты умеешь играть! Всегда убегай от бомбы.
coach-walk = Иди на жёлтую клетку.
coach-bomb-block = На пути блок. Поставь рядом с ним бомбу.
coach-hide = Беги от бомбы! Спрячься на белой клетке.
coach-far-from-block = Бомба была слишком далеко от блока.
coach-prize = Бабах! Теперь подбери приз.
coach-first-of-two = Теперь бомб две! Поставь одну на жёлтую клетку.
coach-second-of-two = Сделай шаг и поставь вторую бомбу.
coach-not-two = Нужно, чтобы стояли сразу две бомбы.
coach-chain = Беги и прячься! Одна бомба взорвёт другую.
coach-not-side-by-side = Поставь две бомбы рядышком.
coach-shut-in = Красный в тупике. Запри его бомбой!
coach-stuck = Беги от бомбы! Красному не уйти.
coach-missed-red = Огонь не достал до Красного.
coach-pop = Красный в пузыре. Шагни в пузырь, и он лопнет!

## The lesson "Bubbles"

lesson-bubbles = Пузыри
lesson-about-bubbles = Спаси друга и себя
lesson-praise-bubbles = Из пузыря выручит друг или игла.
coach-teammate = Красный в твоей команде. Иди на жёлтую клетку.
coach-forgot = Ой! Красный забыл убежать. Не подходи!
coach-wait-and-see = Подожди и посмотри, что будет с Красным.
coach-too-near = Ай! Не подходи к бомбе Красного.
coach-rescue = Скорей! Шагни в пузырь и спаси друга.
coach-burst = Поздно! Пузырь лопается через четыре секунды.
coach-get-needle = Спасён! Теперь сходи за иглой.
coach-trapped-by-yellow = Это ловушка! Жёлтый тебя запер.
coach-stay-at-needle = На этот раз постой там, где была игла.
coach-use-needle = Используй иглу и выберись из пузыря!
coach-needle-too-slow = Поздно! Используй иглу, пока пузырь цел.

## The lesson "The kick"

lesson-kick = Пинок
lesson-about-kick = Отправь бомбу вдаль
lesson-praise-kick = Пинать можно любые бомбы, не только свои.
coach-get-kick = Подбери бонус «Пинок».
coach-bomb-square = Поставь бомбу на жёлтую клетку.
coach-kick = Шагни влево. Потом иди на бомбу и пни её!
coach-not-kicked = Сойди с бомбы, а потом иди на неё.
coach-kick-burnt = Ай! Сойди с бомбы, а потом иди на неё.
coach-kicked = Поехала! Не беги за ней.
coach-kick-missed = Пни её слева, чтобы она уехала к Красному.
coach-kicked-burnt = Ай! После пинка держись от бомбы подальше.

## The lesson "The glove"

lesson-glove = Перчатка
lesson-about-glove = Брось бомбу через стену
lesson-praise-glove = Бомба летит на три клетки туда, куда ты смотришь.
coach-get-glove = Подбери перчатку.
coach-bomb-by-wall = Поставь бомбу на жёлтую клетку у стены.
coach-throw = Стой на ней и снова нажми «бомбу» — это бросок!
coach-not-thrown = Не сходи с бомбы и нажми «бомбу» дважды.
coach-throw-burnt = Ай! Нажми «бомбу» дважды: поставь и брось.
coach-thrown = Полетела!
coach-throw-missed = Повернись к Красному и брось с жёлтой клетки.

## The lesson "The detonator"

lesson-detonator = Детонатор
lesson-about-detonator = Ты решаешь, когда взрывать
lesson-praise-detonator = Взрывай, когда хочешь, или жди восемь секунд.
coach-get-detonator = Подбери детонатор.
coach-long-fuse = С детонатором фитиль горит восемь секунд. Прячься!
coach-not-hidden = Спрячься на белой клетке.
coach-hide-first = Ай! Сначала спрячься. Свой огонь тоже жжётся.
coach-detonate = Ты в укрытии. Теперь взорви бомбу!
coach-fuse-ran-out = Восемь секунд прошло, и она взорвалась сама.

## The lesson "Carts"

lesson-carts = Тележки
lesson-about-carts = Вернись в игру после нокаута
lesson-praise-carts = После нокаута бросай бомбы, чтобы вернуться.
coach-past-red = Пройди мимо Красного и возьми приз.
coach-trapped-by-red = Это ловушка! Красный тебя запер.
coach-stay-at-prize = На этот раз постой там, где был приз.
coach-cart = Нокаут? Это не конец. Вот твоя тележка!
coach-drive = Подъезжай к жёлтой клетке и брось бомбу.
coach-wait-for-yellow = Попадёт ли в Жёлтого?
coach-cart-missed = Целься в Жёлтого. Бросай с жёлтой клетки.
coach-back-in = Попался! Пузырь лопнет — и ты снова в игре.

## Every lesson

coach-burnt = Ай! Убегай от своей бомбы за угол.
coach-prize-burnt = Ой! Призы в огне сгорают. Сначала подбери.
coach-not-yet = Ещё рано! Всё по порядку.
prompt-no-key = Задай клавишу в Настройках
prompt-stick = Двигай стик
prompt-thumb = Веди пальцем слева
prompt-drag = Тяни мышью слева
prompt-keys = Ходи: { $keys }

## How to play

help-title = КАК ИГРАТЬ
help-tap = Коснись картинки и прочти о ней
help-choose = Выбери картинку и прочти о ней.
help-sheet-buttons = Кнопки
help-sheet-basics = Основы
help-sheet-party = Веселье
help-sheet-goals = Цели
help-sheet-stages = Этапы
help-buttons-1 = Левым пальцем управляй героем, правым ставь бомбы.
help-buttons-2 = Бомбы опасны и для тебя, так что убегай!
help-basics-1 = Через две секунды бомба взрывается крестом. Прячься за угол!
help-basics-2 = В игре с другими огонь ловит в пузырь: друг спасёт, соперник выбьет.
help-party-1 = В «Веселье» и «Хаосе» больше игрушек, новое поле и шанс вернуться в игру.
help-party-2 = Набор правил и цель раунда выбирают в лобби Битвы.
help-goals-1 = У каждого раунда Битвы есть цель — условие победы.
help-goals-2 = Сюрприз меняет один раунд для всех.
help-stages-1 = У каждого этапа своя цель. За скорость и особое задание дают ещё звёзды.
help-stages-2 = Нокаут? Катайся по краю и бросай: твои бомбы опасны только монстрам.
help-touch-stick = Ходьба
help-touch-how-stick = Поставь большой палец слева и веди им.
help-touch-pause = Пауза
help-touch-how-pause = Нажми кнопку вверху, чтобы передохнуть.
help-touch-item = Вещь
help-touch-how-item = Видна, когда у тебя есть вещь. Нажми, чтобы применить.
help-touch-bomb = Бомба
help-touch-how-bomb = Нажми, чтобы поставить бомбу. И прячься за угол!
help-rule-stun = Оглушение
help-rule-how-stun = Упавшая на тебя бомба на миг оглушает. Потом беги!
help-rule-spoils = Трофеи
help-rule-how-spoils = Когда игрок выбывает, всё собранное им падает на пол.
help-rule-revenge = Тележка мести
help-rule-how-revenge = После нокаута катайся по краю и бросай бомбы. Выбей кого-нибудь — и ты снова в игре.
help-rule-falling = Бомбы с неба
help-rule-how-falling = Бомбы падают, когда вышло время или их зовёт босс. Красное кольцо — место падения.
help-row-things = Объекты
help-row-monsters = Монстры
help-row-bosses = Боссы
help-row-pickups = Бонусы
help-row-curses = Проклятия
help-row-ground = Поле
help-row-rules = Правила
help-row-goals = Цели
help-row-twists = Сюрпризы
help-monster =
    { $count ->
        [one] Скорость { $speed }, { $count } удар.
        [few] Скорость { $speed }, { $count } удара.
       *[other] Скорость { $speed }, { $count } ударов.
    }
help-goal = Цель: { $goal }
help-twist = Сюрприз: один для всех, на один раунд.
help-player = И{ $number }

## The list of feats

feats-title = ПОДВИГИ
feats-count = { $name }: { $count } из { $all }
feats-won = Есть
feats-not-online = Не в онлайне
feats-progress = { $count } из { $all }
feats-prize = Приз: { $ware }

## The shop

shop-title = ЛАВКА
shop-purse = { $name }: { $count } золота
shop-too-dear = У тебя { $gold } из { $count } золота: играй и копи
shop-more = Ещё товары
shop-buy = Купить
shop-turn = Далее: { $name }
shop-feat = { $feat }: { $help }
shop-worn = Надето
shop-owned = Твоё
shop-price = { $count } золота
shop-buy-for = Купить: { $count }
shop-pose = При победе
shop-taunt = Твой жест
shop-not-yours = Пока не твоё
shop-short = Нужно ещё { $count }
shop-win-feat =
    Соверши подвиг
    { $feat }
shop-yours =
    { $ware }
    теперь у тебя!
shop-choose =
    Выбери
    товар для
    примерки

## Records

records-title = РЕКОРДЫ
records-empty = Сыграй Битву против друга, и здесь появится счёт ваших встреч.
records-against = Соперник: { $name }
records-score = Побед { $won }, поражений { $lost }
records-knockouts = Нокауты { $dealt }:{ $taken }
records-in-all = Всего
records-battles = Побед в Битвах
records-won-of = { $won } из { $played }
records-cups = У кого кубки
records-cup-won = { $cup } (побед: { $count })
records-nobody = Пока ничей

## Faults in any file

fault-unknown = { $what }: неизвестное слово { $word }; может, "{ $nearest }"? Известны: { $known }
fault-number = { $what }: { $word } не подходит; нужно целое число от { $least } до { $most }
fault-long-line =
    { $count ->
        [one] в строке { $count } символ; сократи до { $most }
        [few] в строке { $count } символа; сократи до { $most }
       *[other] в строке { $count } символов; сократи до { $most }
    }
what-key = ключ
what-value = значение { $key }
what-number-after = число после { $word }
what-wave-count = число монстров в волне
what-monster = монстр
what-word = слово
what-move = ход
what-move-count = число повторений хода
what-version = версия формата
what-grade = число ходов
what-column = столбец
what-row = строка
what-setting = настройка
what-action = действие
size-kib = { $count } КиБ
size-mib = { $mebibytes } МиБ
fault-large-map = файл слишком велик для карты, предел — { $most }; это тот файл?
fault-large-campaign = файл слишком велик для кампании, предел — { $most }; это тот файл?
fault-large-cup = файл слишком велик для кубка, предел — { $most }; это тот файл?
fault-large-puzzle = файл слишком велик для задачи, предел — { $most }; это тот файл?
fault-large-replay = файл слишком велик для повтора, предел — { $most }; это тот файл?
fault-large-settings = файл слишком велик для настроек, предел — { $most }; это тот файл?
fault-many = ошибок больше { $most }; исправь эти, чтобы увидеть остальные
fault-in-file = { $place }: { $fault }
fault-unreadable = не читается: { $cause }
io-full = диск заполнен ({ $words })
io-denied = нет доступа ({ $words })
io-missing = нет такого файла или папки ({ $words })
io-protected = файл защищён от записи
io-locked = файл занят другой запущенной копией игры
io-browser = хранилище браузера заполнено или отключено
place-in-browser = { $file } (в этом браузере)
doubt-guessed = файл не в UTF-8 и прочитан как { $encoding }; если буквы искажены, сохрани его в UTF-8
doubt-bytes = часть байтов в файле — не буквы; набери их заново и сохрани в UTF-8
fault-not-text = это не простой текст, или он повреждён, или это UTF-16 без метки BOM; сохрани его в UTF-8

## Faults in a map

fault-colon = после "{ $key }" нужно двоеточие; напиши "{ $key }: VALUE"
fault-twice = "{ $key }" задано дважды; оставь одну из двух строк
fault-no-grid = у карты нет сетки; нарисуй её под ключами строками вроде "#1.+.e#"
fault-no-letter = в { $entry } нет буквы; пиши так: "g=ghost, h=hare"
fault-letter-taken = буква { $letter } занята; выбери другую
fault-row =
    { $tiles ->
        [one] в строке { $tiles } клетка, а в первой { $width }; пол обозначай "."
        [few] в строке { $tiles } клетки, а в первой { $width }; пол обозначай "."
       *[other] в строке { $tiles } клеток, а в первой { $width }; пол обозначай "."
    }
fault-sides = сетка { $width }×{ $height }; сделай каждую сторону от { $least } до { $most }
fault-start-twice = старт { $number } есть и в строке { $first }; оставь один из двух
fault-start-missing = нет старта { $number }; поставь "{ $number }" на клетку пола
fault-monsters =
    { $count ->
        [one] на карте { $count } монстр; сократи до { $most }
        [few] на карте { $count } монстра; сократи до { $most }
       *[other] на карте { $count } монстров; сократи до { $most }
    }
fault-lone-warp = один портал никуда не ведёт; добавь второй "@" или убери этот
fault-cramped-letter = "{ $letter }" в клетке { $column } требует места { $size }×{ $size }; справа и снизу нужен пол
fault-cramped = { $monster } в клетке { $column } требует места { $size }×{ $size }; справа и снизу нужен пол
fault-letter = неизвестная буква { $letter } в клетке { $column }; { $advice } Известны: от 1 до 8 и { $known }
fault-letter-start = такого старта нет.
fault-letter-wall = может, "#", стена?
fault-letter-dots = редактор сделал её из "..."; набери три точки заново.
fault-letter-exit = может, "x", выход?
fault-letter-floor = может, ".", пол?
fault-no-map = в файле нет сетки; это точно карта?
fault-large-grid = сетка { $width }×{ $height }; сделай каждую сторону не больше { $most }
fault-long-words =
    { $length ->
        [one] в { $key } { $length } буква; сократи до { $longest }
        [few] в { $key } { $length } буквы; сократи до { $longest }
       *[other] в { $key } { $length } букв; сократи до { $longest }
    }
fault-deed-number = заданию { $deed } число не нужно
fault-large-for-nest = { $monster } не помещается в гнездо; поставь на сетку
fault-waves =
    { $count ->
        [one] здесь { $count } волна; сократи до { $most }
        [few] здесь { $count } волны; сократи до { $most }
       *[other] здесь { $count } волн; сократи до { $most }
    }
fault-no-nest = для волн нет гнезда; добавь его ("(")
fault-empty-stage = на этапе некого побеждать; добавь монстра ("e")
fault-no-exit = цель — выход, а его нет; добавь его ("x")
fault-no-plate = цель — плиты, а их нет; добавь плиту ("_")
fault-no-keg = цель — защитить бочку, а её нет; добавь её ("]")
fault-no-threat = бочке ничто не грозит; добавь гнездо ("(") и строку вроде "waves: 3 slime / 2 skull"
fault-empty-classic = на этой карте Классики нельзя победить; добавь монстра ("e") или выход ("x")
fault-empty-map = на карте нельзя победить; добавь монстра ("e"), выход ("x") или старт "2" для Битвы
warn-encoding = буква здесь сохранена не в кодировке файла; набери её заново
warn-first-bomb = на старте { $number } не спастись от первой бомбы; расчисти путь за угол
warn-far-exit = от старта 1 не дойти до выхода в клетке { $column }; открой проход в стенах
warn-far-plate = от старта 1 не дойти до плиты в клетке { $column }; открой проход в стенах
warn-far-nest = от старта 1 не дойти до гнезда в клетке { $column }; открой проход в стенах
warn-far-keg = от старта 1 не дойти до бочки в клетке { $column }; открой проход в стенах
warn-far-monster = от старта 1 не дойти до клетки { $column }, где { $monster }; открой проход в стенах
warn-far-crown = со старта { $number } или 1 не дойти до короны; открой проход в стенах
warn-far-ball = со старта { $number } или 1 не дойти до мяча; открой проход в стенах
warn-far-potato = со старта { $number } или 1 не дойти до игрока с бочкой; открой проход в стенах

## Faults in a puzzle

fault-no-puzzle = это не задача; задача начинается с "puzzle: { $version }"
fault-puzzle-format = у задачи формат { $value }, а игра читает { $version }; обнови игру
fault-long-idea =
    { $most ->
        [one] идея слишком длинная; сократи до { $most } буквы
        [few] идея слишком длинная; сократи до { $most } букв
       *[other] идея слишком длинная; сократи до { $most } букв
    }
fault-many-lit = зажжено слишком много бомб; сократи до { $most }
fault-lit-floor = клетка { $x } { $y } — не пол; считай сначала столбец, потом строку, с 0
fault-lit-twice = в клетке { $x } { $y } уже есть бомба; оставь одну из двух
fault-long-name =
    { $most ->
        [one] название слишком длинное; сократи до { $most } буквы
        [few] название слишком длинное; сократи до { $most } букв
       *[other] название слишком длинное; сократи до { $most } букв
    }
fault-no-task = у задачи нет задания; добавь "task: escape", "task: trap" или "task: clear"
fault-no-danger = спасаться не от чего; добавь строку вроде "lit: 3 1, fuse 90"
fault-no-rival = ловить некого; поставь "2" на клетку пола
fault-no-prey = побеждать некого; добавь монстра, например "g"
fault-no-bomb = нет бомбы; добавь "player: bombs 1"
fault-comma = после "{ $word }" идёт { $rest }; поставь между ними запятую
fault-two-hands = в руке либо перчатка, либо ряд; оставь одно
fault-two-items = у игрока только одна вещь; оставь одну
fault-lit-place = { $cause }, как в "lit: 3 1, fuse 90"
fault-long-solution =
    { $most ->
        [one] решение слишком длинное; сократи до { $most } хода
        [few] решение слишком длинное; сократи до { $most } ходов
       *[other] решение слишком длинное; сократи до { $most } ходов
    }

## Faults in a cup or a campaign

fault-cup-format = эта версия читает кубки формата { $version }, а не { $format }; обнови Powderkeg
fault-cup-syntax = { $cause }; напиши name = "My Cup", а для каждого раунда [[rounds]] и строки вроде goal = "gold"
fault-cup-name = у кубка нет названия; напиши name = "My Cup"
fault-cup-rounds =
    { $count ->
        [one] в кубке { $count } раунд; сократи до { $most }
        [few] в кубке { $count } раунда; сократи до { $most }
       *[other] в кубке { $count } раундов; сократи до { $most }
    }
fault-cup-text =
    { $longest ->
        [one] "{ $key }" — не простой текст от 1 до { $longest } буквы; исправь его
        [few] "{ $key }" — не простой текст от 1 до { $longest } букв; исправь его
       *[other] "{ $key }" — не простой текст от 1 до { $longest } букв; исправь его
    }
fault-cup-twist = сюрприз "{ $twist }" мешает цели "{ $goal }"; замени одно из двух
fault-cup-file = кубок не ссылается на файлы; вставь текст карты сюда, между двумя строками '''
fault-cup-starts = на арене меньше двух стартов; нарисуй на ней "1" и "2"
fault-campaign-syntax = { $cause }; напиши name = "Text" и maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } задано дважды; оставь одно
fault-campaign-empty = в кампании нет карт; напиши maps = ["first.map", "second.map"]
fault-campaign-id =
    { $most ->
        [one] id — не уникальный текст от 1 до { $most } буквы; убери его
        [few] id — не уникальный текст от 1 до { $most } букв; убери его
       *[other] id — не уникальный текст от 1 до { $most } букв; убери его
    }
fault-campaign-name =
    { $most ->
        [one] название — не текст от 1 до { $most } буквы; напиши name = "The Caves"
        [few] название — не текст от 1 до { $most } букв; напиши name = "The Caves"
       *[other] название — не текст от 1 до { $most } букв; напиши name = "The Caves"
    }
fault-campaign-long =
    { $count ->
        [one] в кампании { $count } карта; сократи до { $most }
        [few] в кампании { $count } карты; сократи до { $most }
       *[other] в кампании { $count } карт; сократи до { $most }
    }
fault-campaign-entry = карта { $number } — не текст в кавычках; напиши maps = ["first.map", "second.map"]
fault-campaign-file = нет файла карты { $file }; укажи путь от папки с файлом кампании

## Why a match cannot start

setup-many-seats = мест больше { $most }
setup-few-seats =
    { $most ->
        [one] для Битвы нужно от 2 до { $most } места
        [few] для Битвы нужно от 2 до { $most } мест
       *[other] для Битвы нужно от 2 до { $most } мест
    }
setup-one-team = все в одной команде
setup-classic-seats = в Классике одно место, а не { $seats }
setup-daily-seats = в Забеге дня одно место, а не { $seats }
setup-campaign-seats =
    { $most ->
        [one] в Кампании от 1 до { $most } места, а не { $seats }
        [few] в Кампании от 1 до { $most } мест, а не { $seats }
       *[other] в Кампании от 1 до { $most } мест, а не { $seats }
    }
setup-puzzle-seats = игроков в этой задаче должно быть { $wanted }, а не { $seats }
setup-long-name =
    { $most ->
        [one] имя длиннее { $most } буквы
        [few] имя длиннее { $most } букв
       *[other] имя длиннее { $most } букв
    }
setup-rounds = неверное число раундов: { $rounds }
setup-cup-rounds =
    { $length ->
        [one] в кубке нельзя сыграть { $length } раунд из { $deck }
        [few] в кубке нельзя сыграть { $length } раунда из { $deck }
       *[other] в кубке нельзя сыграть { $length } раундов из { $deck }
    }
setup-no-map = нет карты
setup-shuffled = арен для смены больше { $most }
setup-stages =
    { $most ->
        [one] в кампании от 1 до { $most } этапа, а не { $count }
        [few] в кампании от 1 до { $most } этапов, а не { $count }
       *[other] в кампании от 1 до { $most } этапов, а не { $count }
    }
setup-no-stage = этапа { $wanted } нет
setup-starts = мало стартов: на карте их { $starts }, а мест { $seats }
setup-starts-mend = { $cause }; добавь старты до "{ $seats }" или убери игроков

## Why a daily run's link cannot be used

link-no-run = это не ссылка на Забег дня
link-long = ссылка слишком длинная для Забега дня
link-newer = этот забег из более новой версии игры, где дни другие
link-older = этот забег из более старой версии игры, где дни другие
link-cut = ссылка обрезана; попроси прислать её целиком
link-changed = ссылка изменена или повреждена; попроси её ещё раз

## Faults in the settings file

toml-heading = неизвестный заголовок, строки под ним пропущены; пиши от [keys.1] до [keys.{ $most }]
toml-switch = { $name }: нужно true или false, без кавычек
toml-number = { $name }: нужно целое число от { $least } до { $most }, без кавычек
toml-version = неизвестная версия; напиши version = { $version }
toml-misplaced = { $action } стоит в наборе клавиш; перенеси выше первого заголовка
toml-key-name = { $action }: нужно имя клавиши в кавычках, например "Space"
toml-unknown-key = неизвестная клавиша { $key }; нужно имя вроде "K", "Key7", "NumPad7" или "LeftShift"
toml-shared-key = { $key } — общая клавиша всех игроков; выбери другую
toml-taken-key = { $key } — это уже { $name }; выбери другую клавишу
toml-default-key = { $key } по умолчанию — это { $name }; задай там другую клавишу или ""
toml-bad-heading = не читается { $quoted }; пиши так: [keys.1]
toml-bad-line = не читается { $quoted }; пиши так: scale = 3 или bomb = "Space"
toml-twice-at = { $quoted } уже задано в строке { $line }; убери одно
toml-twice = { $quoted } уже задано выше; убери одно

## Faults in a replay

tape-no-replay = это не повтор Powderkeg; это тот файл? Если редактор перевёл его в UTF-16, сохрани в UTF-8
tape-newer-format = записано более новым Powderkeg: версия формата { $theirs }, а игра читает до { $ours }; обнови игру
tape-newer-rules = записано более новым Powderkeg: версия правил { $theirs }, а игра читает до { $ours }; обнови игру
tape-version = "{ $field }" в заголовке — не номер версии; получи файл заново
tape-matches = матчей больше { $most }, а это предел для повтора
tape-no-match = с такими настройками матч не создать:{ $details }
tape-after-end = после завершающей строки есть что-то ещё; держи в файле один повтор
tape-long = такт { $tick } дальше { $most }, то есть суток, а это предел для повтора
tape-large = файл слишком велик для повтора, предел — { $line } МиБ в строке и { $file } МиБ всего
tape-empty = файл пуст; получи его заново
tape-spread = редактор разбил первую строку повтора на несколько; получи файл заново
tape-packed = это архив; сначала распакуй повтор
tape-cut = повтор обрывается в первой строке; получи файл целиком
tape-bad-header = первая строка повтора повреждена: { $error }; получи файл заново
tape-damaged = повтор повреждён: { $cause }; получи файл заново или обрежь его перед этой строкой

## What has happened to the player's files

store-saved = Сохранено: { $place }
store-and = { $first }. { $second }
store-other = Файл успел измениться, та версия сохранена как { $other }
store-breaks = В кампанию «{ $campaign }» нельзя играть, пока этап не исправлен
store-faulty = Играть нельзя, пока не исправлены ошибки
store-rewritten = Сохранено. Исходный файл лежит в Корзине
store-restored = Файл вернулся: { $place }
store-renamed = Теперь это { $place }
store-replay = Повтор сохранён: { $place }
store-deleted = Убрано в Корзину, оттуда можно вернуть
store-exported = Экспорт в { $place }: { $tally }
store-downloaded = Экспорт: { $tally }; смотри в загрузках
store-imported = Импорт: { $tally }
tally-profiles =
    { $count ->
        [one] { $count } профиль
        [few] { $count } профиля
       *[other] { $count } профилей
    }
tally-maps =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }
tally-campaigns =
    { $count ->
        [one] { $count } кампания
        [few] { $count } кампании
       *[other] { $count } кампаний
    }
tally-cups =
    { $count ->
        [one] { $count } кубок
        [few] { $count } кубка
       *[other] { $count } кубков
    }
tally-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
tally-replays =
    { $count ->
        [one] { $count } повтор
        [few] { $count } повтора
       *[other] { $count } повторов
    }
tally-nothing = ничего нового
tally-left-out = { $things } (не поместилось ещё { $count })
store-damaged = Профили повреждены ({ $cause }); сохранены как { $kept_as }
store-mended = Часть байтов в профилях была не в UTF-8, проверь имена. Старый файл: { $kept_as }
store-many-profiles = Профилей уже { $most }, для нового нет места
failed-profiles = Профили не сохранены: { $cause }
failed-change = Отменено, так как не удалось сохранить: { $cause }
failed-restore = Не удалось вернуть: { $cause }
failed-export = Экспорт не удался: { $cause }
failed-import = Импорт не удался: { $cause }
failed-read-settings = settings.toml не читается: { $cause }
failed-settings = Настройки не сохранены: { $cause }
failed-save = Не сохранено: { $cause }
failed-draft = При сбое твоя работа пропадёт: { $cause }
failed-rename = Не переименовано: { $cause }
failed-delete = Не удалено: { $cause }
failed-record = Повторы не сохраняются: { $cause }
failed-replay = Повтор не сохранён: { $cause }
failed-continue = Не удалось продолжить игру: { $cause }
toml-fault = В settings.toml ошибка в строке { $line }: { $fault }
toml-faults = В settings.toml ошибка в строке { $line } (и ещё { $count }): { $fault }

## Why that has failed

cause-newer = у файла версия { $version }, от более нового Powderkeg; обнови игру
cause-large =
    { $bytes ->
        [one] файл больше { $bytes } байта; убери его, чтобы начать с нуля
        [few] файл больше { $bytes } байт; убери его, чтобы начать с нуля
       *[other] файл больше { $bytes } байт; убери его, чтобы начать с нуля
    }
cause-line = строка { $line }: { $fault }
cause-puzzles =
    { $most ->
        [one] у тебя { $most } задача, это предел; сначала удали одну
        [few] у тебя { $most } задачи, это предел; сначала удали одну
       *[other] у тебя { $most } задач, это предел; сначала удали одну
    }
cause-gone = файл пропал
cause-missing = такого файла нет
cause-other-run = её повтор не ведёт туда, где она прервалась
cause-stage = это этап кампании «{ $campaign }»
cause-huge = файл больше { $most } МиБ, а это предел для экспорта
cause-no-export = это не файл экспорта Powderkeg, или он повреждён ({ $cause })
cause-place = строка { $line }, столбец { $column }
cause-kind = это файл другого вида
cause-many-files = файлов одного вида в нём больше { $most }
cause-many-profiles = профилей в нём больше { $most }
cause-map = карта слишком большая
cause-campaign = кампания превышает пределы
cause-cup = кубок слишком большой
cause-puzzle = задача слишком большая
cause-no-text = это не текст
cause-no-utf8 = это не текст в UTF-8
cause-no-version = версия файла неизвестна
cause-over =
    { $bytes ->
        [one] файл больше { $bytes } байта
        [few] файл больше { $bytes } байт
       *[other] файл больше { $bytes } байт
    }
cause-not-plain = это не простой текст

## Other notices

own-faulty-map = В карте «{ $name }» есть ошибки; их покажут Редактор и `powderkeg check`
own-faulty-campaign = В кампании «{ $name }» есть ошибки; исправь их в Редакторе
own-faulty-cup = В кубке «{ $name }» есть ошибки; их покажет `powderkeg check`
own-draft = Редактор сберёг твою несохранённую карту
clipboard-copied = Скопировано
clipboard-no-copy = Не скопировано: { $error }
clipboard-empty = Нет текста для вставки
clipboard-no-paste = Не вставлено: { $error }
gif-saved = GIF готов: { $place }
gif-failed = Не удалось записать { $place }: { $error }
gif-downloaded = { $file } — в твоих загрузках
recording-stopped = Запись остановлена: { $cause }
editor-doubt = Проверь буквы в карте: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = РЕДАКТОР
shelf-hint = Твои карты, кампании и кубки появятся в лобби
shelf-empty = У тебя пока нет карт.
shelf-unnamed = Без названия
shelf-unsaved = Не сохранено
shelf-faulty = Есть ошибки
shelf-campaign =
    { $count ->
        [one] Кампания, { $count } этап
        [few] Кампания, { $count } этапа
       *[other] Кампания, { $count } этапов
    }
shelf-cup =
    { $count ->
        [one] Кубок, { $count } раунд
        [few] Кубок, { $count } раунда
       *[other] Кубок, { $count } раундов
    }
shelf-sure = Точно?
shelf-new-map = + Карта
shelf-new-campaign = + Кампания
shelf-new-cup = + Кубок

## A new map

fresh-title = НОВАЯ КАРТА
fresh-from = Основа
fresh-nothing = Пусто
fresh-pillars = Колонны
fresh-generated = Случайная, на { $seats }
fresh-arena = Арена
fresh-stage = Этап
fresh-which = Выбор
fresh-begin = Начать
fresh-name = Моя карта
fresh-copy-name = { $name } (моя)

## The map and its buttons

board-menu = Меню
board-save = Сохр.
board-undo = Отмена
board-redo = Вперёд
board-zoom = Лупа
board-play = Играть
board-bots = Боты
board-stop = Стоп
board-clear = Убрать
board-prove = Решить
board-basic = Основа
board-more = Ещё
board-brush = Кисть
board-place = { $x }, { $y } из { $width }×{ $height }
board-tool = Чем
tool-pen = Перо
tool-box = Рамка
tool-fill = Заливка
tool-pick = Пипетка
tool-move = Рука
tool-bomb = Бомба
board-mirror = Зеркало
mirror-off = Выкл
mirror-across = Вбок
mirror-down = Вниз
mirror-both = Оба
mirror-turn = Разворот

## Notices in the editor

editor-no-undo = Отменять нечего
editor-no-redo = Возвращать нечего
editor-pasted = Вставлено; «Отмена» вернёт прежнюю карту
editor-no-map = Не вставлено: этот текст — не карта
editor-not-pasted = Не вставлено: { $fault }
land-your-stage = Твой этап

## The line above the map

trial-battle = Сильные боты, игр: { $played } из { $games }. Ничьих { $drawn }%. Красным — где выбывали.
trial-stage = Сильные боты, игр: { $played } из { $games }. Побед { $won }%, без конца { $drawn }%. Красным — нокауты.
trial-wins = { $start }: побед { $percent }%
status-more = { $fault } (и ещё { $count })
status-unsaved = { $name }, не сохранено
status-keys = Мышь или стрелки и пробел. Tab — инструменты
status-fingers = Один палец рисует, два — масштаб и сдвиг
proof-searching = Ищем решение: { $seconds } с
proof-waiting = Не задача: достаточно подождать
proof-none = Не задача: решения нет
proof-deep = Слишком много вариантов; уменьши задачу
proof-done = Проверено. Минимум ходов: { $moves }
proof-press = Выбери клетку для бомбы
proof-not-yet = Не проверено. Задание — в «Меню»

## Brushes

brush-floor = Пол
brush-floor-help = Стирает всё, что есть в клетке.
brush-wall = Стена
brush-wall-help = Её ничем не разбить.
brush-block = Блок
brush-block-help = Его разбивает бомба, и может выпасть бонус.
brush-chance = Случайный блок
brush-chance-help = В трёх случаях из четырёх блок, иначе пол.
brush-exit = Выход
brush-hidden = Скрытый выход
brush-exit-help = В Классике открыт после победы над всеми, на этапе — сразу.
brush-start = Старт { $number }
brush-start-help = Каждого по одному, начиная с 1. Для Битвы нужно хотя бы два.
brush-monster-help = Этапу кампании нужен монстр.
brush-boss-help = Босс. Ему нужны четыре клетки: от этой вправо и вниз.
brush-right = { $name } вправо
brush-down = { $name } вниз
brush-left = { $name } влево
brush-up = { $name } вверх

## The editor's tools and menu

tools-title = ИНСТРУМЕНТЫ
tools-hint = На карте нажми букву кисти, чтобы рисовать ею
tools-about = { $name }: { $help }
editor-title = КАРТА
editor-to-map = Назад к карте
editor-settings = Настройки карты
editor-size = Размер
editor-task = Задание и бомбы
editor-save-copy = Создать копию
editor-download = Скачать
editor-copy = Копировать текст
editor-paste = Вставить карту
editor-leave = Закрыть редактор
editor-make-puzzle = Сделать задачей
editor-play-as = Режим
editor-any-mode = По карте
editor-keys =
    На карте стрелки двигают курсор, пробел рисует, Backspace стирает,
    а буква рисует то, что обозначает. Правая кнопка мыши стирает.
    Ctrl-S сохраняет, Ctrl-Z отменяет, Ctrl-Y возвращает, F5 запускает.
    Ctrl-C и Ctrl-V копируют и вставляют. Page Up и Page Down — масштаб.
size-title = РАЗМЕР
size-hint = От 3 до 63 клеток на сторону
size-width = Ширина
size-height = Высота
size-where = Где
size-middle = в центре
size-edge = с краю
unsaved-title = КАРТА НЕ СОХРАНЕНА
unsaved-stay = Остаться
unsaved-save = Сохранить и выйти
unsaved-discard = Выйти без сохранения

## A map's name and settings

props-title = НАСТРОЙКИ КАРТЫ
props-hint = Где стоит «Как обычно», решают режим и его правила
props-usual = Как обычно
props-name = Название
props-idea = Идея
props-theme = Тема
props-goal = Цель Битвы
props-time = Время в секундах
props-drops = Шанс бонуса, %
props-bombs = Бомбы на старте
props-range = Огонь на старте
props-speed = Скорость на старте
props-lives = Жизни в Классике
props-spoils = Трофеи
props-revenge = Тележки мести
props-curse = Проклятие
props-objective = Цель этапа
props-par = Срок в секундах
props-deed = Задание на звезду
props-waves = Волны
props-wave-time = Секунд на волну
props-tip = Совет
props-story = Пролог
props-ending = Эпилог
props-finale = Праздник в конце
props-ask-waves = Волны, вроде 3 slime / 2 skull, 1 boar?
props-ask-tip = Совет для этапа?
props-ask-story = История перед этапом?
props-ask-ending = История после этапа?
props-ask-about = О чём она, одной строкой?
props-ask-name = Название карты?
props-ask-idea = Идея карты (для лобби)?
props-ask-copy = Название копии?
props-is-slay = Бой
props-is-exit = Выход
props-is-survive = Выжить
props-is-plates = Плиты
props-is-guard = Защита
props-is-unhurt = Без урона
props-is-slay-all = Бей всех
props-is-spare-all = Щади всех
props-is-secret = Тайна
props-is-keg = Бочка
props-is-gold = Золото { $number }
props-is-bombs = Бомбы { $number }
props-is-combo = Комбо { $number }

## A puzzle's settings

kit-title = ЗАДАЧА
kit-hint = Старт 1 — игрок, старт 2 — соперник, которого ловят
kit-task = Задание
kit-bombs = Бомбы
kit-range = Огонь
kit-speed = Скорость
kit-toy = Бонус
kit-no-toy = Нет
kit-rival = Бомбы врага
kit-light = Зажечь бомбы
kit-prove = Найти решение
kit-faulty = Сначала исправь ошибки в задаче
lit-title = ГОРЯЩАЯ БОМБА
lit-hint = На обычной скорости три шага — это секунда
lit-fuse = Фитиль в секундах
lit-pierces = Насквозь
lit-yes = Да
lit-no = Нет
lit-remove = Убрать

## Editing a campaign

stages-title = КАМПАНИЯ
stages-new-name = Моя кампания
stages-earlier = Выше
stages-replace = Заменить
stages-remove = Убрать
stages-missing = Нет карты
stages-add = + Карта
stages-name = Название
stages-ask-name = Название кампании?
stages-empty = Добавляй карты по порядку. Каждая правка сразу сохраняется.
stages-add-title = ДОБАВИТЬ КАРТУ
stages-replace-title = ЗАМЕНИТЬ КАРТУ
stages-offered = Твои карты, на которых есть монстр
stages-no-maps = Этап — это карта с монстром. Сначала нарисуй и сохрани её.
stages-last = Кампании нужна карта; сначала добавь другую
stages-full =
    { $most ->
        [one] В кампании не больше { $most } карты
        [few] В кампании не больше { $most } карт
       *[other] В кампании не больше { $most } карт
    }

## Editing a cup

rounds-title = КУБОК
rounds-new-name = Мой кубок
rounds-hint = { $name }: верхний раунд идёт первым
rounds-lacking = { $name }: случайных раундов на выбор — ещё { $lacking }
rounds-number = Раунд { $number }
rounds-add = + Раунд
rounds-length = Раундов
rounds-empty = Если список пуст, все раунды будут случайными.
rounds-full =
    { $most ->
        [one] В кубке не больше { $most } раунда
        [few] В кубке не больше { $most } раундов
       *[other] В кубке не больше { $most } раундов
    }
rounds-ask-name = Название кубка?
rounds-generated = Случайная
rounds-any = Любая
rounds-no-twist = Без сюрприза
rounds-one-title = РАУНД
rounds-goal = Цель
rounds-twist = Сюрприз
rounds-arena = Арена
rounds-crowded = Если игроков больше { $starts }, арена будет другой.
rounds-uneven = Если команды не равны, раунд будет другим.

## Export and import

transfer-title = ЭКСПОРТ И ИМПОРТ
transfer-export = Экспорт
transfer-found = Импорт { $file }
transfer-import = Импорт файла
transfer-ask-path = Путь к файлу?
transfer-about = Твои профили, настройки, карты, кампании и повторы — в одном файле. Храни его про запас или импортируй в другом браузере или на компьютере. Импорт только добавляет и ничего не удаляет.

## Deleted things

deleted-open = Корзина
deleted-title = КОРЗИНА
deleted-hint = Всё это хранится, пока не сотрёшь
deleted-empty = Здесь пусто. Всё, что ты удалишь, можно будет вернуть из этого списка.
deleted-profile = Профиль, { $gold } золота
deleted-map = Карта
deleted-campaign = Кампания
deleted-cup = Кубок
deleted-puzzle = Задача
deleted-draft = Черновик
deleted-replay = Повтор
deleted-restore = Вернуть
deleted-erase = Стереть
erase-title = СТЕРЕТЬ?
erase-keep = Оставить
erase-confirm = Стереть навсегда
erase-warning = Это нельзя отменить.

## The list of replays

replays-title = ПОВТОРЫ
replays-hint-keys = Все игры записываются; F5 сохранит повтор навсегда
replays-hint = Все игры записываются
replays-saved = { $title } (сохр.)
replays-open = Открыть файл
replays-empty = Повторов пока нет. Сначала сыграй!
replays-one-title = ПОВТОР
replays-keep = Назвать и сохранить
replays-continue = Продолжить
replays-sure = Удалить?
replays-ask-name = Новое название?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } теперь с нами
notice-rejoined = { $name } снова с нами
notice-left = { $name } уходит
notice-took-seat = { $name } занимает место бота
notice-removed = Из комнаты убрали: { $name }
notice-said = { $name }: { $text }
notice-emoted = Игрок { $number }: { $emote }
notice-not-ready = Ждём, когда { $name } нажмёт «Готово»
notice-gold = Получено { $earned } золота; у тебя { $total }
notice-feat = У тебя новый подвиг
notice-abandoned = Все игроки ушли, и матч окончен
notice-two = { $first }. { $second }
notice-start-soon = Остальные готовы. Начинай, или через 15 с лидер сменится
notice-idle-leader = { $name } бездействует, и лидер меняется
notice-shut = Комната закрыта для новых игроков
notice-open = Комната открыта для новых игроков
notice-renamed = Это имя занято аккаунтом, так что ты { $name }
notice-chat-too-fast = Не отправлено: до двух строк в секунду
notice-unseated = Ты ничего не нажимаешь и теперь смотришь; займи место, чтобы играть
notice-forfeit-nobody = Матч сдан, победителя нет
notice-forfeit = Матч сдан, побеждает { $name }
notice-forfeit-other = Матч сдан, побеждает другой игрок
notice-forfeit-team = Матч сдан, побеждает { $name } с командой
notice-forfeit-other-team = Матч сдан, побеждает команда другого игрока
notice-restart = Сервер перезапускается. На матч осталось { $seconds } с, потом комната закроется
notice-too-long = Матч остановлен: он слишком долгий для сервера
notice-other-match = Твой аккаунт в другом матче, так что за этот не будет ни наград, ни рейтинга
notice-unpaid-map = Награды на аккаунт дают только за встроенные карты
notice-rating = Твой рейтинг: { $rating } ({ $change })
notice-not-saved = Пока не сохранено: диск сервера полон или неисправен

## Why a guest's keys do nothing now

guest-server-silent = Сервер молчит; пробуем снова...
guest-host-silent = Хост молчит; пробуем снова...
guest-paused = У хоста пауза
guest-watching = Зритель
guest-next-round = Зритель до следующего раунда
guest-next-match = Зритель до следующего матча

## Why a connection to a room has been closed

close-no-such-room = Комната закрыта, либо ссылка или код неверны
close-expired = Эта комната закрыта
close-wrong-code = Это не код входа в эту игру
close-game-full = В игре нет мест
close-room-full = В комнате нет мест
close-server-full = Сервер заполнен; попробуй позже
close-address-full = Слишком много игроков с твоего адреса
close-many-tries = Слишком много попыток; подожди немного
close-too-fast = Слишком много сообщений
close-unreadable = Сообщение слишком длинное или искажено
close-signed-out = Сеанс на этом сервере завершён; войди снова
close-unchecked = Сервер пока не может проверить аккаунт; попробуй снова
close-needs-tls = Аккаунтам нужен TLS: подключись по https или играй как гость
close-unknown-proxy = Аккаунтам нужен TLS, а прокси этого сервера должен быть указан в --proxy и задавать X-Forwarded-Proto
close-shutdown = Сервер выключается
close-evicted = Сервер заполнен, а у создателя этой комнаты много других; она закрыта
close-fault = В комнате произошёл сбой, и она закрыта
close-mixed-content = Со страницы на https не войти; открой саму ссылку
close-no-address = Это не адрес

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Не удалось создать игру на { $address }: { $cause }
net-unknown-host = Хост { $typed } не найден; пиши так: 192.168.1.20:{ $port }
net-empty-code = В коде входа нужна хотя бы одна буква или цифра
net-unreachable = Нет связи с { $address }: { $cause }
net-no-answer = Нет связи с { $address }: не отвечает
net-mixed-content = Нет связи с { $address }: страница на https не может вызвать сервер без https
net-silent-host = Нет ответа от { $address }: неверный код или хост недоступен
net-silent-port = Нет ответа от { $address }: там нет игры, или она не для браузеров
net-silent-server = Нет ответа от { $address }
net-removed-by-leader = Лидер убрал тебя из комнаты на десять минут
net-server-lost = Связь с сервером потеряна
net-other-version = Другая версия: у хоста { $host }, у тебя { $guest }
net-shut = Комната закрыта для новых игроков
net-closed = Хост вышел из игры или закрыл соединение
net-removed = Хост убрал тебя из игры; вернуться можно через минуту
net-host-lost = Хост вышел из игры, или связь потеряна
net-nonsense = От хоста пришло непонятное сообщение
net-bad-setup = Матч хоста нельзя сыграть: { $cause }
net-diverged = Твоя игра и игра хоста расходятся; нужна одна и та же сборка
call-busy = Всё ещё ждём сервер
call-signed-out = Вход не выполнен
call-needs-tls = Аккаунтам нужен сервер с https; можно играть как гость
call-stranger = { $address } отвечает не как сервер Powderkeg (статус { $status })
call-try-https = { $address } отвечает не как сервер Powderkeg (статус 400); попробуй https://

## Why a typed address or link cannot be used

address-not-server = Это не адрес сервера; нужен вроде https://club.example или 192.168.1.20
address-not-invitation = Это не приглашение; оно выглядит так: http://ADDRESS:PORT/#CODE
address-no-code = В ссылке нет кода входа; скопируй её целиком, с частью после #
address-of-host = Это ссылка хоста; выбери «С друзьями», затем «Войти в игру»

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = Вход не выполнен; войди снова
refusal-fault = На сервере сбой, ничего не изменилось
refusal-damaged = База данных сервера повреждена
refusal-disk-full = Диск сервера полон, сейчас ничего не сохранить
refusal-disk-failing = Диск сервера полон или неисправен, сейчас ничего не сохранить
refusal-locked = База данных сервера занята; попробуй снова
refusal-requests = Слишком много запросов; подожди { $seconds } с
refusal-sign-ups = Слишком много регистраций с твоего адреса; подожди { $seconds } с
refusal-sign-ins = Слишком много входов с твоего адреса; подожди { $seconds } с
refusal-guesses = Слишком много попыток ввести этот пароль; подожди { $seconds } с
refusal-replays = Слишком много повторов; подожди { $seconds } с
refusal-runs = Слишком много забегов с твоего адреса; подожди { $seconds } с
refusal-new-rooms = Слишком много новых комнат с твоего адреса; подожди { $seconds } с
refusal-sign-in = Неверное имя или пароль
refusal-banned = Этот аккаунт заблокирован на сервере
refusal-password = Это не твой пароль
refusal-runs-waiting = На проверке много забегов; попробуй чуть позже
refusal-early-run = Это забег за { $day }, а по UTC ещё только { $today }
refusal-late-run = Таблица за { $day } закрыта
refusal-no-replay = Такого повтора на сервере нет, или он уже удалён
refusal-name-length =
    { $most ->
        [one] В имени от 1 до { $most } символа, и среди них буква или цифра
        [few] В имени от 1 до { $most } символов, и среди них буква или цифра
       *[other] В имени от 1 до { $most } символов, и среди них буква или цифра
    }
refusal-name-letter = В имени могут быть лишь буквы, цифры и простые знаки, но не { $code }
refusal-many-signing-in = Сейчас входят многие; попробуй чуть позже
refusal-password-length =
    { $most ->
        [one] В пароле от { $least } до { $most } символа
        [few] В пароле от { $least } до { $most } символов
       *[other] В пароле от { $least } до { $most } символов
    }
refusal-name-taken = Это имя занято
refusal-name-alike = Это имя слишком похоже на занятое
refusal-disk-slow = Диск сервера не успевает; попробуй чуть позже
refusal-stopped = База данных сервера остановлена
refusal-own-rooms =
    { $count ->
        [one] У твоего адреса уже { $count } комната, это предел; пустая закроется в течение получаса
        [few] У твоего адреса уже { $count } комнаты, это предел; пустая закроется в течение получаса
       *[other] У твоего адреса уже { $count } комнат, это предел; пустая закроется в течение получаса
    }
refusal-full =
    { $count ->
        [one] Сервер заполнен: на нём { $count } комната
        [few] Сервер заполнен: на нём { $count } комнаты
       *[other] Сервер заполнен: на нём { $count } комнат
    }
refusal-no-space = На сервере пока нет места для новой комнаты
refusal-owned = { $ware } уже есть у тебя
refusal-price = { $ware } стоит { $price } золота, а у тебя { $gold }
refusal-unbought = { $ware } — не твой товар; сначала купи
refusal-prize = { $ware } — не твой товар; его дают только за подвиг «{ $feat }»

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = У сайта нет сервера для игры с друзьями. Но можно так:
menu-friends = С друзьями
friends-title = ИГРА С ДРУЗЬЯМИ
friends-again = Снова на { $address }
friends-online = Онлайн
friends-own-server = Играй с друзьями откуда угодно в комнате на твоём сервере.
friends-any-server = Играйте откуда угодно, если у кого-то из вас есть сервер. Нужен его адрес.
friends-here = На этом экране
friends-here-desktop = Играйте на одной клавиатуре или с геймпадами. Телефон — тоже геймпад.
friends-here-browser = Играйте на одной клавиатуре или с геймпадами.
friends-battle = Создать Битву
friends-battle-note = Начни бой. Друзья в твоей сети Wi-Fi войдут с компьютеров и телефонов.
friends-campaign = Создать Кампанию
friends-campaign-note = То же, но вы одна команда против монстров.
friends-bots = Битва с ботами
friends-bots-note = Сыграй прямо сейчас против компьютера.
friends-join = Войти в игру
friends-join-note = Друг создал игру и прислал тебе ссылку или код.

## Joining a game

join-address = Ссылка или адрес?
join-code = Код входа?
join-for = Для { $address }. Esc вернёт к адресу.
join-for-touch = Для { $address }. «Отмена» вернёт к адресу.
join-connecting = ПОДКЛЮЧЕНИЕ...
join-wait = Это займёт несколько секунд
join-calling = Вызываем { $address }

## Inviting others to a room

invite-title = ПОЗВАТЬ
invite-for-host = Сканируй в той же сети Wi-Fi или выбери «Войти в игру»
invite-for-server = Отправь ссылку или дай другу отсканировать
invite-lobby = В лобби
invite-copy = Копировать ссылку
invite-phones = Телефонам
invite-game = игра
invite-controller = пульт
invite-controllers = Каждый телефон станет пультом
invite-address = Адрес
invite-server = Сервер
invite-code = Код входа
invite-link = Ссылка
invite-no-port = Телефонам не войти: веб-порт хоста выключен или занят другой программой.
invite-loopback = Адрес работает только на этом компьютере.
invite-try-another = Нет ответа? Попробуй другой адрес.
invite-anyone = Войти может любой, у кого ссылка.
invite-shown = { $shown } из { $count }

## The people in a room

people-title = ИГРОКИ
people-hint = Сообщения скроются только у тебя
people-remove = Убрать
people-mute = Скрыть
people-unmute = Показать
people-open = Открыть вход
people-shut = Закрыть вход
people-none = Здесь больше никого

## Leaving a match or a room

leave-title = ВЫЙТИ?
leave-match = ВЫЙТИ ИЗ МАТЧА?
leave-concede = СДАТЬ МАТЧ НА РЕЙТИНГ?
leave-keep-playing = Играть дальше
leave-main-menu = Главное меню
leave-quit = Выход
leave-stay = Остаться
leave-chat = Чат
leave-people = Игроки
leave-hosting = Закрыть игру
leave-and-lose = Сдаться и выйти
leave-room = Выйти из комнаты
chat-say = Чат

## Online

online-asking = Ждём ответа сервера...
online-title = ОНЛАЙН
online-quick = Быстрая игра
online-last-room = Вернуться
online-rooms = Общие комнаты
online-new-room = Новая комната
online-link = По ссылке или коду
online-leaderboard = Рейтинг
online-account = Аккаунт и лавка
online-sign-in = Вход, регистрация
online-server = Другой сервер
online-more = Ещё
online-which-room = Какая комната?
online-room-note = Её ссылка или код входа со страницы «Позвать»
online-which-server = Какой сервер?
online-server-note = Его адрес или ссылка на комнату. Сервер для друзей может запустить каждый.
online-signed-in = В аккаунте
online-gold = Золото
online-rating = Рейтинг
online-battles = Побед в Битвах
online-won = { $won } из { $played }
online-guest = Ты играешь как гость. Аккаунт хранит золото, товары, рейтинг и матчи на всех устройствах.
online-guest-plain = Ты играешь как гость. Аккаунтам нужен сервер с https.
online-connecting = Подключаемся к серверу...
online-no-rooms = Общих комнат нет. В быстрой игре есть боты. Или создай комнату и отправь ссылку.
online-crowd =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    } в { $rooms ->
        [one] { $rooms } общей комнате
        [few] { $rooms } общих комнатах
       *[other] { $rooms } общих комнатах
    }

## Public rooms

rooms-title = ОБЩИЕ КОМНАТЫ
rooms-of = Лидер: { $name }
rooms-open = Без лидера
rooms-playing = { $players } из { $seats }, играют
rooms-waiting = { $players } из { $seats }, ждут
rooms-random = Наугад
rooms-none = Общих комнат нет. Попробуй быструю игру или создай свою.

## A new room

new-room-title = НОВАЯ КОМНАТА
new-room-mode = Режим
new-room-open-to = Вход
new-room-everyone = Для всех
new-room-by-link = По ссылке
new-room-open = Создать комнату
new-room-leader = Ты задаёшь правила и можешь убирать игроков.
new-room-rated = Игра идёт на рейтинг, если нет гостей и ботов.
new-room-listed = Комнату видно в списке общих.
new-room-private = Без ссылки комнату не найти, и рейтинга в ней нет.

## A server's leaderboard, and its board of the daily challenge

ranks-title = РЕЙТИНГ
ranks-own = Твой рейтинг: { $rating }
ranks-matches =
    { $count ->
        [one] { $count } матч
        [few] { $count } матча
       *[other] { $count } матчей
    }
ranks-none = В рейтинге пока пусто. Битва в общей комнате идёт в зачёт, если нет гостей и ботов.
board-title-today = ТАБЛИЦА ДНЯ
board-title-yesterday = ВЧЕРАШНЯЯ ТАБЛИЦА
board-own = Твоё место: { $place }, счёт { $score }
board-send = Отправить { $score }
board-today = Сегодня
board-yesterday = Вчера
board-none = Забегов пока не присылали.

## An account

account-title = АККАУНТ
account-sign-in = Войти
account-sign-up = Создать
account-shop = Лавка
account-feats = Подвиги
account-records = Рекорды
account-matches = Прошлые матчи
account-password = Сменить пароль
account-sign-out = Выйти
account-sign-out-all = Выйти везде
account-delete = Удалить аккаунт
account-waiting = Сервер ещё не ответил
form-name-new = Придумай имя
form-name = Твоё имя?
form-password = Твой пароль?
form-delete = Удалить аккаунт?
form-delete-note = Введи пароль, чтобы удалить его
form-delete-warning = Золото, товары и рейтинг пропадут навсегда
form-old = Старый пароль?
form-old-note = На других устройствах придётся войти заново
form-new = Придумай пароль
form-again = Повтори пароль
form-again-note = Сбросить его может лишь владелец сервера
form-differ = Пароли не совпали; введи снова
form-asking = ЖДЁМ ОТВЕТА СЕРВЕРА...
form-sent = Запрос отправлен, и «Назад» его не отменит.
form-changed = Пароль изменён
form-deleted = Аккаунт удалён
form-name-seen = Его увидят все на { $server }
form-to-server = Для входа на { $server }
form-as-name = Чтобы войти как { $name }
form-new-note =
    { $count ->
        [one] От { $count } символа; не используй его больше нигде
        [few] От { $count } символов; не используй его больше нигде
       *[other] От { $count } символов; не используй его больше нигде
    }
form-short =
    { $count ->
        [one] Слишком коротко; нужно от { $count } символа
        [few] Слишком коротко; нужно от { $count } символов
       *[other] Слишком коротко; нужно от { $count } символов
    }

## An account's past matches

past-title = ПРОШЛЫЕ МАТЧИ
past-fetching = Загружаем повтор...
past-choose = Выбери матч и посмотри
past-match = Матч { $number }
past-none = Пока пусто. Здесь появится каждый матч, который ты доиграешь.
past-gone = Этого повтора на сервере уже нет
past-won = Победа
past-lost = Проигрыш
past-gold = { $gold } золота
past-bot = Бот
past-guest = Гость

## The controller, which is a page on a phone

pad-title = Пульт Powderkeg
pad-no-script = Пульту нужен JavaScript.
pad-drag = Веди, чтобы идти
pad-name = Твоё имя
pad-joining = Входим...
pad-class-back = Предыдущий класс
pad-class-next = Следующий класс
pad-hearts-back = Меньше сердец
pad-hearts-next = Больше сердец
pad-ready = Готово
pad-leave = Выйти
pad-sure = Точно?
pad-again = Войти снова
pad-full-screen = Весь экран
pad-buzz = Вибро
pad-hearts-none = Без сердец
pad-hearts-auto = { $hearts } авто
pad-hearts-none-auto = Сердца: авто
name-phone = Телефон

## The controller's two round buttons. At most 9 letters each

pad-bomb = БОМБА
pad-throw = БРОСОК
pad-pick = ВЫБРАТЬ
pad-hurry = СКОРЕЙ
pad-taunt = ЖЕСТ
pad-detonate = ПОДРЫВ
pad-kelp = ВОДОРОСЛИ
pad-needle = ИГЛА
pad-shield = ЩИТ

## How the controller's player fares

pad-no-seat = Ты сыграешь в ближайшем матче, где будет место
pad-next-round = Ты играешь со следующего раунда
pad-not-ready = Нажми «Готово»
pad-waiting = Ждём остальных
pad-paused = Пауза
pad-countdown = Приготовься!
pad-playing = Вперёд!
pad-trapped = Ты в пузыре!
pad-stunned = Оглушение!
pad-out = Нокаут
pad-riding = Месть! Рули и бросай
pad-returning = Сейчас вернёшься
pad-round-won = Раунд за тобой!
pad-round-lost = Раунд проигран
pad-draw = Ничья
pad-standings = Смотри на таблицу
pad-picking = Раунд выбираешь ты!
pad-stage-clear = Этап пройден!
pad-won = Победа!
pad-lost = Поражение
pad-keg = Бочка у тебя! { $seconds }
pad-keg-help = Коснись другого, чтобы отдать её.
pad-cursed = Проклятие: { $curse }
pad-cart-help = Катайся на тележке по краю. Выбей кого-нибудь, чтобы вернуться.
pad-place =
    { $points ->
        [one] Место { $place }, { $points } очко
        [few] Место { $place }, { $points } очка
       *[other] Место { $place }, { $points } очков
    }
pad-choice = { $goal }: { $twist }
pad-press-pick = Нажми «ВЫБРАТЬ».
pad-push = Жми влево или вправо.
pad-stats = Бомбы { $bombs } · Огонь { $range } · Скорость { $speed }
pad-gold = Золото { $gold }
pad-wins = Побед в раундах: { $wins }
pad-mounted = Верхом
pad-goals-right = Ты { $scored } : { $conceded } · Бей →
pad-goals-left = ← Бей · { $conceded } : { $scored } Ты
pad-coins = Монеты { $coins }
pad-painted = Закрашено { $tiles }
pad-crown = Корона { $seconds } с

## Why the controller is out of its room

pad-closed = Игра закрыта хостом
pad-removed-by-leader = Лидер убрал тебя из игры
pad-removed-by-host = Хост убрал тебя из игры
pad-left = Ты больше не в игре
pad-wrong-code = Это не код входа в эту игру; отсканируй код хоста ещё раз
pad-no-code = В ссылке нет кода входа; отсканируй код на экране хоста

## The first screen

first-learn = Обучение
first-continue = Продолжить
first-thumb-walk = Чтобы идти, веди пальцем слева.
first-thumb-bomb = Нажми «БОМБА» и сразу убегай!

## Settings

settings-title = НАСТРОЙКИ
settings-hint = Влево и вправо — изменить значение
settings-music = Музыка
settings-effects = Звуки
settings-scale = Масштаб окна
settings-times = { $times }×
full-screen = Весь экран
settings-colour-blind = Для дальтоников
settings-flashing = Меньше вспышек
settings-shake = Тряска экрана
settings-large-text = Крупный текст
settings-buzzing = Вибрация
settings-speed = Скорость игры
settings-percent = { $percent }%
settings-controls = Управление

## The list of languages

language = Язык
language-title = ЯЗЫК
language-of-system = Как в системе
language-of-browser = Как в браузере
language-by-model = На все языки, кроме английского, игру перевёл ИИ. Возможны ошибки.
language-not-loaded = Этот язык не загрузился, поэтому игра на английском
language-unknown = В адресе указан неизвестный язык; выбери из: { $tags }

## Dates and times

date = { $day }.{ $month }.{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, до { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = классика
replay-of-battle = битва
replay-of-campaign = кампания
replay-of-daily = забег
replay-of-puzzle = задача
deleted-unnamed = Без названия

## The browser's page

page-picture = Игра
page-text = Текст
page-loading = Загрузка
page-rotate = Поверни телефон
page-two-thumbs = В Powderkeg играют двумя большими пальцами.
page-rotation-lock = Если картинка не поворачивается, включи на телефоне автоповорот.
page-cannot-start = Игра не запускается: { $cause }
page-stopped = Игра остановилась: { $cause }
page-bad-status = сервер ответил { $status }
page-afresh = Начать заново
page-copy = Скопируй этот текст
page-paste = Вставь текст сюда
page-copied = Скопировано
page-file-too-large = Файл больше { $size } МиБ, а это предел для страницы
page-file-unreadable = Этот файл не читается
