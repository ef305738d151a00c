view-teachers = Учителям
print = Друкувати

view-present = Показ
full-screen = На весь екран
stop-presenting = Вийти
show-answers = Відповіді
class-link = Посилання для класу
earlier-games = Минулі партії
trails-help = Що лишалося після кожного ходу; ходи переможця виділено жирним. Виберіть позиції, які вважаєте пастками, тобто програшними для того, хто ходить.
trail-won =
    { $who ->
        [you] Ви перемогли
        [computer] Комп’ютер переміг
       *[other] Перемога: { $who }
    }
trail-now = Ця партія
trail-unfinished = Не закінчено
stop-winners = Після ходу переможця
stop-suspected = пастка?
stop-trap = ✓ пастка
stop-no-trap = ✗ не пастка
check-traps = Перевірити пастки
mark-first = Спершу виберіть позицію.
is-a-trap = { $position } — це пастка.
is-no-trap = { $position } — це не пастка.

view-worksheet = Робочий аркуш
field-difficulty = Рівень
difficulty-hard = Складний
sheet-one-pile = Одна купка
another-sheet = Інший аркуш
sheet-made = Створено інший аркуш.
sheet-title = { $game } · { $difficulty } рівень
sheet-name = Ім’я
sheet-number = Аркуш { $number }
second-edition = (друге видання)
no-such-edition = Видання аркушів «{ $text }» не існує, тож показано друге.
sheet-turns = Це гра для двох.
sheet-pile-rule = Усі камінці в рамці — це одна купка.
sheet-heaps-rule = Кожен ряд — це купка; їх нумерують згори.
sheet-race-rule = Починай від 0 і не виходь за останнє число.
sheet-normal =
    { $way ->
        [up] Хто дійде до останнього числа, той виграє.
       *[down] Хто візьме останній камінець, той виграє.
    }
sheet-misere =
    { $way ->
        [up] Хто дійде до останнього числа, той програє.
       *[down] Хто візьме останній камінець, той програє.
    }
sheet-play = Зіграй
sheet-play-task = Зіграй із кимось на кожному полі. Закреслюйте по черзі, різними кольорами.
sheet-play-blank = Переможець
sheet-judge-blank = Перший чи другий?
sheet-find = Знайди хід
sheet-find-task = Твоя черга, і ти можеш виграти. Зроби хід: закресли потрібне.
sheet-find-blank = Мій хід
sheet-qr-code = QR-код першого поля з прихованими відповідями
sheet-qr-caption = Зіграй на полі 1 на екрані
key-title = Відповіді: { $title }
key-moves =
    { $moves ->
        [1] { $moves }
       *[other] Будь-який із ходів: { $moves }
    }
key-first = Виграє перший. { $moves }.
key-second = Виграє другий.
