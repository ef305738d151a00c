new-game = Нова партія
undo = Скасувати
redo = Відновити
hint = Підказка
show-move = Показати виграшний хід
resume-last = До минулої партії
computer-starts = Нехай почне комп’ютер
unfinished-games = Незавершені партії ({ $count })
against-computer = Комп’ютер, { $level }
too-many-unfinished = У вас понад { $most } незавершених партій. Які з них зайві? Вилучіть їх у списку «Незавершені партії».
drop = Вилучити
drop-named = Вилучити: { $name } { $time }
drop-all = Вилучити всі
dropped = Вилучено.
back-to-board = Назад до партії

summary-start = { $game } { $heaps }
summary-race = Перегони до { $target }
summary-random = { $game }, випадкова позиція
summary-computer = { $start } · Комп’ютер, { $level }
summary-friend = { $start } · Удвох
setup-open = Змінити
setup-close = Готово
field-game = Гра
field-start =
    { $field ->
       *[heaps] Купки
        [coins] Монети
        [parts] Частини
        [to] Ціль
    }
field-custom =
    { $field ->
       *[heaps] Свої купки
        [coins] Свої монети
        [parts] Свої частини
        [to] Своя ціль
    }
field-amounts = Дозволені ходи
field-pieces = Предмети
field-rules = Правила
field-opponent = Суперник
field-level = Рівень
field-seat = Ваш хід
set = Задати
start-random = Навмання
start-custom = Свій варіант
a-friend = Друг чи подруга
level-easy = Легкий
level-medium = Середній
level-perfect = Бездоганний
seat-first = Перший
seat-second = Другий
help-on = Відповіді показано
help-off = Відповіді приховано
game-unchanged = Гра не змінилася.

fact-turn = Черга
fact-move = Хід
fact-stones-left =
    { $pieces ->
        [matches] Лишилося сірників
       *[stones] Лишилося камінців
    }
fact-to-go = До цілі
fact-total = Сума
fact-heaps = Купки
fact-session = Цей сеанс
fact-saved-wins = Збережені перемоги
fact-counts = Партія йде в залік
yes = так
no = ні
does-not-count =
    { $why ->
        [hinted] ні, була підказка
        [undone] ні, хід скасовували
        [retried] ні, це повторна спроба
        [unplayed] ні, ви не зробили ходу
        [linked] ні, ходи взято з посилання
        [by-link] ні, це партія за посиланням
       *[recorded] ні, результат уже записано
    }
stones-and-heads =
    { $heads ->
        [one] { $stones }, а також { $heads } герб
        [few] { $stones }, а також { $heads } герби
       *[other] { $stones }, а також { $heads } гербів
    }
score-against-computer =
    { $won ->
        [one] { $won } перемога
        [few] { $won } перемоги
       *[other] { $won } перемог
    }, { $lost ->
        [one] { $lost } поразка
        [few] { $lost } поразки
       *[other] { $lost } поразок
    }
score-between-friends = Гравець 1: { $first }, Гравець 2: { $second }
wins-not-kept = у грі між друзями не зберігаються
wins-in-all = { $here } (усього { $all })
all-saved-wins = Усі збережені перемоги
no-saved-wins = Поки що жодної. Переможіть комп’ютер без підказок і скасування ходів.
saved-wins-line = { $game }, { $rules }, рівень «{ $level }»: { $count }
saved-wins-unknown = { $key }: { $count }

result-unsaved = Цю партію зараховано, але лише до закриття цієї сторінки.
result-decided = Хід { $number } коштував виграшу й вирішив партію.
uncounted =
    { $why ->
        [hinted] Не зараховано: була підказка.
        [undone] Не зараховано: хід скасовували.
        [retried] Не зараховано: це повторна спроба.
        [unplayed] Не зараховано: партія скінчилася до першого ходу гравця.
        [linked] Не зараховано: ходи взято з посилання.
        [by-link] Не зараховано: це партія за посиланням.
       *[recorded] Не зараховано: результат уже записано.
    }
result-winning-until = Перед ходом { $number } ваша позиція ще була виграшною.
result-lost-start = Початкова позиція була для вас програшною.
result-learn = Дізнатися секрет
result-path =
    Уже { $lost } { $lost ->
        [one] поразка
        [few] поразки
       *[other] поразок
    }? Навчіться вигравати на коротких партіях
result-trick = Показати секрет
next-level = Далі: рівень «{ $level }»
next-start = Далі: нова позиція
next-slip = Далі: виправити помилку
next-seat =
    { $seat ->
        [first] Далі: ходити першими
       *[second] Далі: ходити другими
    }
next-swap = Далі: помінятися чергою
next-rematch = Далі: реванш
retry-slip = Тут хід «{ $slip }» коштував виграшу. Знайдіть кращий.
challenge-a-friend = Кинути виклик
challenge-won =
    { $game }: мені вдалося перемогти комп’ютер на рівні «{ $level }» за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }.
challenge-lost =
    { $game }: комп’ютер на рівні «{ $level }» переміг мене за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }.
challenge-helped = Щоправда, не без допомоги.
challenge-match-it = А ти зможеш перемогти?
challenge-do-better = Зможеш краще?
challenge-copied = Виклик скопійовано. Вставте його в повідомлення.

review = Розбір
review-title = Хід { $number } з { $count }
review-at = Хід { $number }.
review-previous = Назад
review-next = Далі
review-close = Закрити розбір
review-picked = Тут було зроблено вибраний хід.
review-locked = Щоб зіграти інакше, натисніть «Ще спроба».
review-last-move = Це був останній хід.
review-left =
    { $way ->
        [up] Сума зросла до { $heaps }.
       *[down] Нова позиція: { $heaps }.
    }
review-numbers =
    { $way ->
        [up] Щоб зберегти виграш, треба дійти до { $numbers }.
       *[down] Щоб зберегти виграш, треба лишити { $numbers }.
    }
review-decided = Цей хід коштував виграшу й вирішив партію.
review-slipped = Цей хід коштував виграшу.
review-kept = Цей хід зберіг виграш.
review-hopeless = Виграшного ходу не було.
review-would-have-won = Що дало б перемогу:
review-never-had-a-win =
    { $who ->
        [you] Ви жодного разу не мали виграшної позиції.
        [computer] Комп’ютер жодного разу не мав виграшної позиції.
        [friend] У суперника жодного разу не було виграшної позиції.
        [rival] У суперника жодного разу не було виграшної позиції.
       *[other] { $who }: виграшної позиції не було жодного разу.
    }
review-lost-start = Для цієї сторони початкова позиція була програшною, а в грі переможця не було помилок.
review-habit = Тут спрацювала звичка суперника, і це дало вам шанс.
review-no-habit = Цього разу звичка суперникові не зашкодила. Серед ходів, які вона дозволяє, він вибирає навмання, але є план, що спрацює проти будь-якого з них.
moves = Ходи
move-left =
    { $way ->
        [up] сума { $heaps }
       *[down] позиція { $heaps }
    }
mark-slip = Помилка.
mark-leader =
    { $who ->
        [you] Перевагу маєте ви
        [computer] Перевагу має комп’ютер
        [friend] Перевагу має суперник
       *[other] Перевагу має { $who }
    }
offer-swap = Помінятися чергою і переграти цю позицію
offer-second = Переграти, віддавши перший хід
offer-first = Переграти з правом першого ходу
