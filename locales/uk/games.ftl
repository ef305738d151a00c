rules-normal = звичайна гра
rules-misere = мізер
stones = Камінці
matches = Сірники
# Taking the last piece is the last move, and "хід" fits beside "Хід комп’ютера" on a small phone.
ending-normal =
    { $last ->
        [stones] Останній хід виграє
        [matches] Останній хід виграє
        [number] Хто назве { $last }, виграє
       *[move] Останній хід виграє
    }
ending-misere =
    { $last ->
        [stones] Останній хід програє
        [matches] Останній хід програє
        [number] Хто назве { $last }, програє
       *[move] Останній хід програє
    }
ending-misere-named =
    { $last ->
        [stones] Останній хід програє (мізер)
        [matches] Останній хід програє (мізер)
        [number] Число { $last } програє (мізер)
       *[move] Останній хід програє (мізер)
    }
heaps-help = До 10 купок розміром до 31, наприклад 2, 6, 7.
heap-reversal = Купка обернена, коли її значення — 0 або 1.
values-caption = Значення Гранді у двійковому записі

game-nim = Нім
nim-classic = Класика: 3, 4, 5
nim-four-heaps = Чотири купки: 1, 3, 5, 7
nim-five-heaps = П’ять купок: від 1 до 5
nim-odd-heaps = Три непарні купки: 3, 5, 7
nim-rule =
    { $heaps ->
        [1] Можна брати скільки завгодно.
       *[other] Беруть скільки завгодно з однієї купки.
    }
nim-intro =
    { $heaps ->
        [1] У Німі беруть скільки завгодно.
       *[other] У Німі беруть скільки завгодно з однієї купки.
    }
nim-goal =
    { $rules ->
        [misere] Хто бере останнім, програє.
       *[normal] Хто бере останнім, виграє.
    }
nim-part-rule = брати скільки завгодно
nim-objection = За хід беруть один раз і з однієї купки.
nim-caption = Нім-сума — це XOR купок: 1 під кожним стовпцем із непарною кількістю одиниць.
nim-solve-help = Беруть скільки завгодно з однієї купки. Наприклад, 3{ "\u00A0" }4{ "\u00A0" }5: до 1000 купок розміром до 10^18. Можна вставити й список задач.

game-subtraction = Віднімання
game-one-pile = Гра Баше, віднімання
subtraction-one-heap = 21, брати 1, 2 або 3
subtraction-three-heaps = 5, 6, 7, брати 1, 3 або 4
subtraction-rule =
    { $pieces ->
        [matches] { $heaps ->
            [1] Сірників за хід: { $amounts }.
           *[other] Сірників за хід: { $amounts }, з однієї купки.
        }
       *[stones] { $heaps ->
            [1] Камінців за хід: { $amounts }.
           *[other] Камінців за хід: { $amounts }, з однієї купки.
        }
    }
subtraction-part-rule = брати { $amounts }
subtraction-objection = Можна брати лише { $amounts }.
subtraction-solve-help = Наприклад, 21. Дозволені ходи — це список, проміжок (як-от «від 1 до 10»), квадрати, прості числа або степені двійки. Якщо знайдено період, купки можуть сягати 10^18.

game-race = Перегони
race-help = Число від 2 до 100.
race-short = До 21, додавати 1, 2 або 3
race-middle = До 23, додавати від 1 до 4
race-long = До 100, додавати від 1 до 10
race-rule = До суми по черзі додають { $amounts }.
race-objection = Можна додавати лише { $amounts }.

game-wythoff = Гра Вітгоффа
wythoff-help = Дві купки розміром до 31, наприклад 8, 12.
wythoff-small = Малі: 5, 7
wythoff-medium = Середні: 9, 14
wythoff-large = Великі: 20, 31
wythoff-rule = Беруть скільки завгодно з однієї купки або порівну з обох.
wythoff-part-rule = з однієї або порівну з обох
wythoff-objection = Беріть з однієї купки або порівну з обох.
wythoff-reversal = Обернені пари: 0 і 0, 0 і 1, 1 і 2, 2 і 2.
wythoff-solve-help = Беруть з однієї купки або порівну з обох. Наприклад, 10 17: дві купки розміром до 10^18.

game-turtles = Перевертання черепах
turtles-help = До 15 монет, наприклад ГЦЦГ (Г — герб, Ц — цифра).
turtles-seven = Сім монет
turtles-eleven = Одинадцять монет
turtles-fifteen = П’ятнадцять монет
turtles-rule = Переверніть герб і, якщо хочете, ще будь-яку монету лівіше.
turtles-part-rule = герб, можна й монету лівіше
turtles-objection = Переверніть одну або дві монети. Крайня права з них має лежати гербом догори.
turtles-reversal = Позиція обернена, коли монети 2 і 3 лежать однаково, 4 і 5 — теж, і так далі.
turtles-solve-help = Наприклад, ГЦЦГ, де Г — герб, а Ц — цифра. До 15 монет, зліва направо.

game-mixed = Змішана гра
mixed-help = До 6 частин, наприклад n5-s7x1x3-w3x5-cHTH (H — герб, T — цифра). Їх пояснено в «Довідці».
mixed-one-of-each = Усього потроху
mixed-nim-and-coins = Нім і монети
mixed-larger = Усього потроху, більша гра
mixed-rule = Ходіть в одній із частин за її правилом.
mixed-caption = Кожна частина рівносильна купці Німу, розмір якої — її значення Гранді
mixed-misere-caption = Значення кожної частини та чи вона обернена
