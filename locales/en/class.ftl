### A class lesson, its link and its editor. The plans' own words are in plans.json.

view-class = Class lesson
class-place = Step { $number } of { $count }
# Must differ from undo, which stands near it.
class-previous = Previous
class-next = Next
no-previous-step = This is the first step.
no-next-step = This is the last step.
class-starts = Starts to choose from
play-again = Play again
teachers-note = Teacher's note
no-note = This step has no note.
class-traps = Traps
trap-list = The traps: { $traps }.
class-sheet = Sheet to print
pupils-link = Pupils' link
leave-lesson = Leave
# Stands above a teacher's own title, question or note.
senders-words = Written by the link's sender, not by this site:
start-lesson = Start this lesson
edit-lesson = Make your own from it
plan-with-answers = The plan, with its answers
plan-step = { $name } ({ $minutes } min)
# This and the next four describe a game, as in "21 stones · Amounts 1, 2 or 3 · Two players".
start-joined = { $first } · { $second }
start-after-moves = { $start }, after move { $count }
start-amounts = Amounts { $amounts }
start-computer =
    { $seat ->
        [second] Computer, { $level }, going first
       *[first] Computer, { $level }
    }
start-two-players = Two players

## Faults in a link

no-such-class-lesson = There is no lesson “{ $text }”. Choose one of these.
no-such-class-step = There is no step “{ $text }”, so this is the first. The last is step { $count }.
lesson-link-empty = This link was cut short before its first step. Ask for the whole link.
lesson-link-cut = This link was cut short at step { $number } of { $count }. Ask for the whole link.
lesson-steps-broken =
    { $steps ->
        [1] Step { $steps } of this link cannot be read.
       *[other] Steps { $steps } of this link cannot be read.
    }
lesson-title-broken = The title in this link cannot be read.
step-is-lost = This step did not arrive with the link.
lesson-too-long-for-qr = The pupils' link outgrows a QR code at step { $number }. Shorten the questions, or copy the link and send it.
lesson-link-is-long = The pupils' link is too long to type. Show its QR code, or copy it and send it.
lesson-qr-is-dense = This code is dense, so pupils may have to come close to scan it.

## The editor

view-editor = Lesson editor
editor-help = A step is a game, a question for the class and a note for you. Set up the game on Play, against a friend if pupils play in pairs. Press Share and then Copy link, and paste it here. A lesson has up to { $most } steps, and your draft stays in this browser.
draft-start-from = Start from
draft-nothing = Nothing
draft-from-link = Or the link to a lesson that you made before
draft-open = Open
not-a-lesson-link = That is not a lesson's link. Paste a game's link into a step instead.
draft-replace-question = That would replace your draft. To keep it, first finish it and copy your own link, at the foot of the page.
draft-keep = Keep my draft
draft-replace = Replace it
draft-begun = A new draft. Steps: { $count }.
draft-title = Title
draft-step-name = Step { $number }
draft-links = Links from Play, or to a worksheet, a game tree or a machine
draft-question = Question for the class
draft-note = Note for you
draft-grouped = Show Nim's stones in groups
draft-up = Move up
draft-down = Move down
draft-remove = Remove
draft-add = Add a step
draft-put-back = Put back step { $number }
draft-step-moved = Step { $from } is now step { $to }.
draft-step-removed = Step { $number } removed.
draft-links-heading = Teach it
copy-teachers-link = Copy your own link
copy-pupils-link = Copy the pupils' link
draft-links-help = Your own link holds the whole lesson, notes and all: keep it to teach or change the lesson later. The pupils' link holds no notes. Both change whenever you edit.
draft-step-fault = Step { $number } is not ready. { $fault }
draft-needs-step = A lesson needs a step.
too-many-steps = A lesson has at most { $most } steps.
step-needs-game = It needs a link from Play.
too-many-starts = That is { $count } games, and a step has at most { $most }.
too-many-sheets = A step has at most one sheet.
too-many-pages = A step has at most one link to the game tree or the machine.
not-a-game-link = “{ $text }” is not a link to a game, a worksheet, a game tree or a machine. Paste only the links.
game-link-fault = The link with “{ $text }” needs mending, since Play says this of it: { $fault }
start-is-over = Its game has ended. Share it without the moves.
words-too-long =
    { $what ->
        [title] The title
        [question] The question
       *[note] The note
    } has { $count } characters, and may have at most { $most }.
