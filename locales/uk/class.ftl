view-class = Урок у класі
class-place = Крок { $number } з { $count }
class-previous = Назад
class-next = Далі
no-previous-step = Це перший крок.
no-next-step = Це останній крок.
class-starts = Початкові позиції на вибір
play-again = Зіграти ще раз
teachers-note = Нотатка вчителя
no-note = До цього кроку немає нотатки.
class-traps = Пастки
trap-list = Пастки: { $traps }.
class-sheet = Аркуш для друку
pupils-link = Посилання для учнів
leave-lesson = Вийти
senders-words = Це текст від автора посилання, а не від сайту:
start-lesson = Почати цей урок
edit-lesson = Взяти за основу
plan-with-answers = План із відповідями
plan-step = { $name } ({ $minutes } хв)
start-joined = { $first } · { $second }
start-after-moves = { $start }, після ходу { $count }
start-amounts = Дозволені ходи: { $amounts }
start-computer =
    { $seat ->
        [second] Комп’ютер, { $level }, ходить першим
       *[first] Комп’ютер, { $level }
    }
start-two-players = Удвох
no-such-class-lesson = Уроку «{ $text }» немає. Виберіть один із цих.
no-such-class-step = Кроку «{ $text }» немає, тож відкрито перший. Останній — крок { $count }.
lesson-link-empty = Це посилання обривається ще до першого кроку. Попросіть повне посилання.
lesson-link-cut = Це посилання обривається на кроці { $number } з { $count }. Попросіть повне посилання.
lesson-steps-broken =
    { $steps ->
        [1] Не вдається прочитати крок { $steps } цього посилання.
       *[other] Не вдається прочитати кроки { $steps } цього посилання.
    }
lesson-title-broken = Не вдається прочитати назву в цьому посиланні.
step-is-lost = У посиланні бракує цього кроку.
lesson-too-long-for-qr = Починаючи з кроку { $number }, посилання для учнів уже не вміщується в QR-код. Скоротіть запитання або скопіюйте посилання й надішліть його.
lesson-link-is-long = Посилання для учнів задовге, щоб його набирати. Покажіть QR-код або скопіюйте посилання й надішліть його.
lesson-qr-is-dense = Цей код щільний, тож учням, можливо, доведеться підійти ближче, щоб його відсканувати.
view-editor = Редактор уроків
editor-help = Крок — це гра, запитання для класу й нотатка для вас. Налаштуйте гру в розділі «Грати» (для роботи в парах — на двох гравців), натисніть «Поділитися», далі «Копіювати посилання» і вставте це посилання сюди. Кроків може бути до { $most }, а чернетка лишається в цьому браузері.
draft-start-from = З чого почати
draft-nothing = З нуля
draft-from-link = Або посилання на урок, який ви створили раніше
draft-open = Відкрити
not-a-lesson-link = Це не посилання на урок. Посилання на гру вставляйте в крок.
draft-replace-question = Це замінить вашу чернетку. Щоб не втратити її, спершу завершіть її та скопіюйте своє посилання внизу сторінки.
draft-keep = Лишити мою чернетку
draft-replace = Замінити
draft-begun = Нова чернетка. Кроків: { $count }.
draft-title = Назва
draft-step-name = Крок { $number }
draft-links = Посилання з розділу «Грати» або на робочий аркуш
draft-question = Запитання для класу
draft-note = Нотатка для вас
draft-grouped = Показувати камінці Німу групами
draft-up = Вище
draft-down = Нижче
draft-remove = Вилучити
draft-add = Додати крок
draft-put-back = Повернути крок { $number }
draft-step-moved = Крок { $from } став кроком { $to }.
draft-step-removed = Крок { $number } вилучено.
draft-links-heading = Провести урок
copy-teachers-link = Копіювати своє посилання
copy-pupils-link = Копіювати посилання для учнів
draft-links-help = Ваше посилання містить увесь урок разом із нотатками: збережіть його, щоб згодом провести або змінити урок. У посиланні для учнів нотаток немає. Обидва змінюються після кожного редагування.
draft-step-fault = Крок { $number } ще не готовий. { $fault }
draft-needs-step = В уроці має бути хоча б один крок.
too-many-steps = Найбільша кількість кроків в уроці — { $most }.
step-needs-game = Потрібне посилання з розділу «Грати».
too-many-starts = Ігор тут { $count }, а в кроці їх може бути щонайбільше { $most }.
too-many-sheets = У кроці може бути лише один аркуш.
not-a-game-link = «{ $text }» — не посилання на гру чи робочий аркуш. Вставляйте лише посилання.
game-link-fault = Посилання, що містить «{ $text }», треба виправити, бо розділ «Грати» повідомляє про нього таке: { $fault }
start-is-over = Цю партію вже закінчено. Поділіться нею без ходів.
words-too-long =
    { $what ->
        [title] Символів у назві
        [question] Символів у запитанні
       *[note] Символів у нотатці
    }: { $count }, а можна щонайбільше { $most }.
