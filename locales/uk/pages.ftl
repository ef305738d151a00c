gallery-heading = У яку гру вас обіграли?
gallery-more = У що ще зіграти
gallery-race = 0 → { $target }
traps-numbers =
    { $way ->
        [up] Числа, до яких треба доходити
       *[down] Числа, які треба лишати
    }
traps-positions = Позиції, які треба лишати
nothing-left = порожньо
empty-board = порожнє поле
how-to-win = Як виграти
try-the-trick = Спробувати від початку
from-a-lost-start = З програшної позиції
why-it-works = Чому це працює
way-into-learn = Дійдіть до цього самі в «Уроках»
all-games = Усі ігри
page-picture = Ігрове поле на початку цієї гри: { $name }
gallery-picture = Ігри з камінцями, сірниками, монетами й числами на зеленому сукні

view-theory = Теорія
read-the-theory = Теорія з доведеннями
column-outcome = Тип
outcome-won = N
outcome-lost = P
