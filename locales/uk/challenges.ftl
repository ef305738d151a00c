a-friend-elsewhere = Друг, за посиланням
summary-link = { $start } · За посиланням
invite = Запросити
invite-remark = Грайте з друзями на відстані. Кожен хід надсилається як посилання.
invite-a-friend = Запросити до гри
send-your-move = Надіслати хід
send-invitation = Надіслати запрошення
send-again = Надіслати знову
rematch = Реванш
send-prompt = Надішліть хід суперникові. Доти його можна скасувати.
move-then-send = Зробіть хід і надішліть його суперникові. Кожен хід — це посилання.
invite-prompt = Починає суперник. Надішліть запрошення.
await-friend = Хід суперника. Відповідь надійде новим посиланням.
move-sent = Якщо повідомлення не надіслано, повторіть спробу або скопіюйте його.
move-copied = Скопійовано. Вставте це в повідомлення суперникові.
copy-message = Копіювати текст
too-many-by-link = У вас понад { $most } незавершених партій за посиланням. Які з них зайві? Вилучіть їх у списку «Ваші партії за посиланням».
result-score-by-link = Ви – Суперник
score-by-link = Ви: { $own }, суперник: { $other }
pending-heading = Ваші партії за посиланням
pending-name = { $game }, хід { $number }
pending-unsent = Ще не надіслано
clear-friends = Стерти партії за посиланням

letter-invites = Зіграєш зі мною? { $game }. { $ending }.
named-start = { $name } ({ $start })
letter-your-turn = Твій хід:
letter-sender-wins = Перемога моя! Поглянь, як це було, або попроси реваншу:
letter-receiver-wins = Перемога твоя! Поглянь, як це було, або дай мені відігратися:

letter-own = Це посилання надіслали ви. Показано поточний стан партії.
letter-older = Це давніше посилання. Показано поточний стан партії.
letter-unseen = У цьому посиланні є ваші ходи, зроблені не в цьому браузері.
letter-contradicts = Посилання не збігається з партією, яку пам’ятає цей браузер. Тут показано саме її.
letter-accept = Взяти партію з посилання
letter-cut = Посилання обрізане або пошкоджене, тож деяких ходів може бракувати.
letter-cut-known = Посилання обрізане або пошкоджене. Партію показано такою, якою її востаннє бачив цей браузер. Попросіть суперника надіслати посилання ще раз.
letter-ask-again = Попросіть суперника надіслати посилання ще раз.
letter-cut-title = Посилання пошкоджене
which-player = За кого ви граєте?
which-player-prompt = Ця адреса цього не вказує. Перший гравець — той, хто починає партію.
i-am-first = Перший гравець
i-am-second = Другий гравець

ladder = Драбина
ladder-summary =
    { $best ->
        [0] { $count ->
            [one] Попереду { $count } щабель.
            [few] Попереду { $count } щаблі.
           *[other] Попереду { $count } щаблів.
        }
       *[other] Пройдено щаблів: { $best } з { $count }.
    }
ladder-rung = Щабель { $number } з { $count }
ladder-task = Без підказок переможіть комп’ютер, який не помиляється.
ladder-ask-seat = Ви перший чи другий гравець? Один із них виграє.
ladder-climbed = Щабель { $number } пройдено
ladder-ahead = Попереду ще { $count }.
ladder-twist = На наступному останній камінець програє.
ladder-next = Наступний щабель
ladder-top = Ви на вершині
ladder-top-remark = Ви здолали бездоганного суперника в найважчій позиції. Гра Нім більше не має від вас таємниць.
ladder-right-seat = Чергу ходу ви вибрали правильно, але далі помилилися.
ladder-wrong-seat = Щоб виграти з цієї позиції, треба вибрати іншу чергу ходу.
ladder-offer = Цей щабель пояснено в короткому уроці.
ladder-lesson = Пройти урок
back-to-ladder = Назад до драбини
field-rung = Щабель
clear-ladder = Стерти пройдені щаблі

daily = Задачі дня
daily-summary =
    { $left ->
        [0] На сьогодні все.
        [one] На вас чекає { $left } позиція.
        [few] На вас чекають { $left } позиції.
       *[other] На вас чекає { $left } позицій.
    }
daily-streak =
    { $days ->
        [0] { "" }
        [one] Серія: { $days } день.
        [few] Серія: { $days } дні.
       *[other] Серія: { $days } днів.
    }
daily-task = Знайдіть виграшний хід. На кожну задачу — одна спроба.
daily-puzzle = Задача { $number } з { $count }
daily-locked = Відповіді будуть наприкінці.
daily-next = Наступна задача
daily-result = До результату
daily-score = Розв’язано { $right } з { $count }
daily-answers = Відповіді:
daily-missed = Неправильно
daily-answer = { $mark } · { $heaps } · { $order }
daily-why = Чому так
daily-share = Поділитися
daily-shared = Задачі з гри Нім, { $date }. { $score }
daily-yesterday = Закінчити вчорашні
daily-new = Сьогоднішні готові
clear-daily = Стерти минулі задачі та серію
