learn-introduction = На вас чекають короткі партії й суперники, яких треба перехитрити. Перші два розділи ведуть до перемоги над комп’ютером, який не помиляється, а з математики досить уміти лічити.
path-title = Від однієї купки до рівня «Бездоганний»
the-path = Шлях
chapter =
    { $key ->
        [two-heaps] Одна та дві купки
        [three-heaps] Три купки
        [method] Увесь метод
        [misere] Коли останній камінець програє
        [larger] Більші позиції
       *[beyond] Не лише Нім
    }
chapter-done = { $done } з { $count }
path-place = { $chapter }: крок { $number } з { $count }
path-finished = Ви пройшли весь шлях.
next-step = Далі: { $title }
step-lesson = Урок
step-drill =
    { $rules ->
        [misere] Вправа: { $count } поспіль без помилок; останній камінець програє
       *[normal] Вправа: { $count } поспіль без помилок
    }
no-such-step = Кроку «{ $text }» немає. Виберіть крок зі списку.
clear-path = Стерти пройдені кроки
learn-one-pile = Знаєте гру з однією купкою, як-от гру Баше на 21 камінець? Почніть звідси.
lesson-round = Партія { $number } з { $count }.
lesson-done = Пройдено
next-game = Наступна партія
lesson-waits = Комп’ютер почне, коли ви будете готові.
lessons-loading = Завантажуємо уроки…
lessons-failed = Не вдалося завантажити уроки.
lessons-reload = Завантажити уроки знову

slip-title = Не той хід
slip-locked = Прочитайте пояснення і спробуйте ще раз.
slip-took-the-last = Це був останній камінець, а тут останній камінець програє.
slip-leaves = Лишається позиція { $heaps }.
slip-reply-wins =
    { $shape ->
        [heap] Комп’ютер узяв би { $what } з купки { $rows } і виграв.
        [pile] Комп’ютер узяв би { $what } і виграв.
       *[other] Комп’ютер виграв би наступним ходом.
    }
slip-reply =
    { $shape ->
        [heap] Комп’ютер узяв би { $what } з купки { $rows } і лишив позицію { $heaps }.
        [pile] Комп’ютер узяв би { $what } і лишив позицію { $heaps }.
       *[other] Комп’ютер лишив би позицію { $heaps }.
    }
slip-then-last-stone = Останній камінець дістався б вам.
slip-then-copies = Далі він повторював би кожен ваш хід.
slip-then-answers = А там він має відповідь на будь-який ваш хід.

drill-first-or-second = Перший чи другий?
drill-find-move = Знайдіть виграшний хід
drill-ask-seat = Який гравець може гарантувати собі перемогу: перший чи другий?
drill-ask-win = Чи можете ви виграти?
drill-no-move = Такого немає
drill-right = Правильно
drill-wrong = Цього разу ні
drill-locked = Перегляньте розв’язання і йдіть далі.
drill-next = Наступна позиція
drill-go-second = Виграшного ходу немає, тож ходіть другими.
drill-none-wins = Тут жоден хід не виграє.
drill-some-win = Тут є виграшний хід.
drill-left = Після вашого ходу лишилася позиція { $heaps }.
drill-other-wins = Отже, суперник може виграти.
drill-typing-example = перший або другий
drill-first-wins = Виграє перший гравець.
drill-what-wins = Що виграє:
streak = Серія: { $count }.
best-streak = Рекорд: { $count }.
drill-goal = Мета: { $count } поспіль.
drill-more = Ще позиція
drill-in-a-row = Правильно: { $count } поспіль

drill-grundy-table = Таблиця значень Гранді
drill-sum-of-games = Виграйте в сумі ігор
step-values = Вправа: одна гра без помилок
values-task =
    { $drill ->
        [grundy-table] Впишіть значення кожної купки. Перелічіть купки, які можна лишити одним ходом, і знайдіть mex їхніх значень: найменше з чисел 0, 1, 2 і так далі, якого серед них немає.
       *[sum-of-games] Знайдіть значення Гранді кожної частини, якщо хочете — на папері. Потім знайдіть їхню нім-суму і хід, що зводить її до 0.
    }
values-table-rule = Є одна купка, з якої можна { $rule }.
values-part = Частина { $number } — купка розміром { $count }, з якої можна { $rule }.
values-part-name = Частина { $number }
values-ask-heap = Яке значення має купка розміром { $heap }?
values-ask-part = Яке значення має частина { $number }?
values-ask-sum = Чому дорівнює нім-сума значень?
values-ask-move = Тепер знайдіть хід, що зводить нім-суму до 0.
type-a-value = Введіть значення
values-heap-is = Купка розміром { $heap } має значення { $value }.
values-answer-is = Правильна відповідь — { $value }.
values-from-zero = Починаючи з порожньої купки, значення такі: { $values }.
values-missed = (виправлено)
values-left = Ваш хід лишає значення { $values } = { $sum }.
values-no-slip = Усе правильно, без жодної помилки.
values-some-slips = Без помилок не обійшлося. Спробуйте іншу гру.
