board = Ігрове поле
board-scrolls = Прокрутіть далі
heap-name = Купка { $heap }
row-name = Ряд { $row }
coins-name = Монети
track-name = Числа
holds-stones =
    { $pieces ->
        [matches] { $count ->
            [one] { $count } сірник
            [few] { $count } сірники
           *[other] { $count } сірників
        }
       *[stones] { $count ->
            [one] { $count } камінець
            [few] { $count } камінці
           *[other] { $count } камінців
        }
    }
holds-total = сума { $total }
holds-heads =
    { $count ->
        [one] { $count } герб
        [few] { $count } герби
       *[other] { $count } гербів
    }
groups = , { $groups }
group-paired = { $size } з парою
group-unpaired = { $size } без пари
group-plain = група розміром { $size }
stone-name =
    { $pieces ->
        [matches] Купка { $heap }, сірник { $place } з { $count }
       *[stones] Купка { $heap }, камінець { $place } з { $count }
    }
number-name = Число { $place } з { $count }
coin-name =
    { $face ->
        [heads] Монета { $place } з { $count }, герб
       *[tails] Монета { $place } з { $count }, цифра
    }
coin-in-row-name =
    { $face ->
        [heads] Ряд { $row }, монета { $place } з { $count }, герб
       *[tails] Ряд { $row }, монета { $place } з { $count }, цифра
    }
coin-letter =
    { $face ->
        [heads] Г
       *[tails] Ц
    }
takes = Візьмете { $count }
adds = Додасте { $count }
turns-to-tails = Перевернеться цифрою догори
turns-to-heads = Перевернеться гербом догори
cannot-be-picked = Вибрати не можна
legend-unpaired = Без пари
legend-heads = Герб
legend-tails = Цифра
legend-picked = Вибрано
legend-taken =
    { $who ->
        [you] Ваші ходи
        [computer] Ходи комп’ютера
        [friend] Ходи суперника
        [rival] Ходи суперника
       *[other] Ходи: { $who }
    }
legend-said =
    { $who ->
        [you] Ваші числа
        [computer] Числа комп’ютера
        [friend] Числа суперника
       *[other] Числа: { $who }
    }
legend-last = Останній хід

position-heaps = Купки: { $heaps }.
position-one-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Лишився { $count } сірник.
            [few] Лишилося { $count } сірники.
           *[other] Лишилося { $count } сірників.
        }
       *[stones] { $count ->
            [one] Лишився { $count } камінець.
            [few] Лишилося { $count } камінці.
           *[other] Лишилося { $count } камінців.
        }
    }
position-total = Сума дорівнює { $total }.
count-name =
    { $way ->
        [up] у сумі
       *[down] лишилося
    }
position-coins =
    { $places ->
        [0] Гербів немає.
        [1] Герб на місці { $places }.
       *[other] Герби на місцях { $places }.
    }
position-heap =
    { $pieces ->
        [matches] { $count ->
            [one] Купка { $heap } містить { $count } сірник.
            [few] Купка { $heap } містить { $count } сірники.
           *[other] Купка { $heap } містить { $count } сірників.
        }
       *[stones] { $count ->
            [one] Купка { $heap } містить { $count } камінець.
            [few] Купка { $heap } містить { $count } камінці.
           *[other] Купка { $heap } містить { $count } камінців.
        }
    }
position-row =
    { $places ->
        [0] У ряду { $row } гербів немає.
        [1] У ряду { $row } герб на місці { $places }.
       *[other] У ряду { $row } герби на місцях { $places }.
    }

take = Взяти
add = Додати
flip = Перевернути
try-again = Ще спроба
choose-an-amount =
    { $way ->
        [up] Скільки додасте?
       *[down] Скільки візьмете?
    }
pick-a-number = Виберіть, до якого числа лічити.
pick-a-stone =
    { $pieces ->
        [matches] Виберіть сірник: візьмете його й усі за ним.
       *[stones] Виберіть камінець: візьмете його й усі за ним.
    }
pick-a-bright-stone =
    { $pieces ->
        [matches] Виберіть світлий сірник: візьмете його й усі за ним.
       *[stones] Виберіть світлий камінець: візьмете його й усі за ним.
    }
pick-a-head = Виберіть монету з гербом.
pick-a-stone-or-head =
    { $pieces ->
        [matches] Виберіть світлий сірник або монету з гербом.
       *[stones] Виберіть світлий камінець або монету з гербом.
    }
pick-a-head-to-the-right = Тепер виберіть герб праворуч від цієї монети.
take-or-pick-again = Натисніть «Взяти» або те саме ще раз.
add-or-pick-again = Натисніть «Додати» або це число ще раз.
flip-or-pick-again = Натисніть «Перевернути» або цю монету ще раз.
flip-or-pick-second-coin = Натисніть «Перевернути» або другу монету.
take-or-pick-other-heap = Тисніть «Взяти» чи виберіть стільки ж в іншій купці.
take-both = «Взяти» зробить хід. Повторний вибір знімає позначку.
flip-both = Переверніть обидві або натисніть одну, щоб зняти позначку.
computer-thinks = Комп’ютер думає…
pick-cleared = Вибір знято.
undone = Хід скасовано.
redone = Хід відновлено.

no-move-yet = Ходів ще не було.
nothing-to-undo = Немає чого скасовувати.
nothing-to-redo = Немає чого відновлювати.
game-is-over = Партію закінчено.
wait-for-computer = Зачекайте на хід комп’ютера.
pick-first = Спершу виберіть хід.
no-hints-here = Тут підказок немає.
one-heap-only = За хід можна брати лише з однієї купки.
only-one-heap = Тут лише одна купка.
no-such-heap = Купки { $heap } немає.
heaps-run = Номери купок — від 1 до { $heaps }.
coins-run = Номери монет — від 1 до { $count }.
heap-empty = Купка { $heap } порожня.
take-at-least-one =
    { $pieces ->
        [matches] Візьміть хоча б 1 сірник.
       *[stones] Візьміть хоча б 1 камінець.
    }
add-at-least-one = Додайте хоча б 1.
passes-target = Так сума перевищить { $target }.
pile-has-only =
    { $count ->
        [one] Лишився тільки { $count }.
        [few] Лишилося тільки { $count }.
       *[other] Лишилося тільки { $count }.
    }
heap-has-only =
    { $pieces ->
        [matches] { $count ->
            [one] У купці { $heap } лише { $count } сірник.
            [few] У купці { $heap } лише { $count } сірники.
           *[other] У купці { $heap } лише { $count } сірників.
        }
       *[stones] { $count ->
            [one] У купці { $heap } лише { $count } камінець.
            [few] У купці { $heap } лише { $count } камінці.
           *[other] У купці { $heap } лише { $count } камінців.
        }
    }

key-arrows = Стрілки: рух полем
key-ends = Home, End: на початок або в кінець купки
key-enter = Enter, пробіл: вибрати, ще раз — узяти
key-escape = Escape або Backspace: зняти вибір
key-digit = Цифра: до купки з цим номером
key-digit-in-pile = Цифра: до ходу на таку кількість
key-position = P: прочитати позицію
key-last = L: нагадати останній хід
key-explain = E: пояснити вибраний хід або позицію
key-undo = U: скасувати хід
key-redo = R: відновити хід
key-list = Знак питання: приховати цей список
keys-hidden = Список клавіш приховано.
keys-work = Можна грати й з клавіатури: Tab веде до ігрового поля, а там «?» показує список клавіш.
