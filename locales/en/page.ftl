### The frame of the page, and what every view uses.

## Punctuation

# Makes a label, such as "Your turn", into a sentence.
sentence = { $text }.
list-comma = { ", " }
list-semicolon = { "; " }
# $first is every item but the last, with commas between. $last can choose a wording, if it is a number.
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-range = { $from } to { $to }

## The frame

site-name = Nim
site-title = Nim: play it, then learn why it works
page-title = { $view } · Nim
site-description = Take stones, and try to take the last. Play a friend or a perfect computer, see why a move wins, and learn to win unaided.
# Shown by the device when the site is installed.
app-description = Play Nim against a friend or a perfect computer, and learn why a move wins.
preview-title = Nim: can you take the last stone?
preview-picture = Rows of pale stones on green felt
views = Views
view-play = Play
view-games = Games
view-learn = Learn
view-solve = Solve
view-guide = Guide
footer = Free software under the MIT licence, with no warranty. Nothing you do here leaves your browser.
source-code = Source code

## Languages

languages = Language
# In the language itself, as the switch lists it.
language-name = English
# Shown on other languages' pages, to a visitor who prefers this one.
language-offer = Play in English
# "ltr" or "rtl".
language-direction = ltr
# In a translation's footer: who made it, and who has checked it.
translation-note = { "" }

## Before the game has loaded

loading = Setting out the stones…
# After a tap or a key that came before the game was ready.
loading-heard = Got it. The game is almost ready…
needs-script = The game needs JavaScript and WebAssembly, and JavaScript is off.
too-old = This browser is too old for the game, which needs Safari 16.4, Chrome 109, Firefox 115 or later.
needs-wasm = This browser has no WebAssembly, which the game needs.
read-the-guide = You can still read the Guide.
load-failed = The game could not be loaded.
cause-offline = Check your connection.
cause-host = The server answered with an error. Try again in a moment.
cause-damaged = The files did not arrive whole.
load-slow = The game is taking a long time to arrive. You can wait, or try again.
page-altered = The game cannot run on this page. A browser extension or the server may have changed it.
not-found = There is no page at this address.
language-offline = This page is not stored on this device yet. A language needs a connection the first time that it is opened.
go-back = Go back
retry = Retry
site-outdated = The site has changed since this page was opened. Reload it to go on; your game is kept.
reload = Reload the page

## Sharing

share = Share
share-dialog = Share this game
share-link = Link
# Opens the device's share sheet.
send-link = Send…
copy-link = Copy link
copy-result = Copy result
link-copied = Link copied.
result-copied = Result copied.
copy-refused = The browser refused to copy. The text is selected for you.
text-to-copy = Text to copy
include-moves = Include the moves so far
hide-answers = Hide the answers in this link
qr-code = QR code
qr-code-dialog = QR code of the link
qr-code-picture = QR code of the link below
qr-code-drawing = Drawing the code…
qr-code-failed = The QR code could not be loaded.
qr-code-too-long = This link is too long for a QR code.
not-sent = Nothing was sent. Try again, or copy it instead.
shared-win-by-seat =
    { $seat ->
        [first] The first player
       *[second] The second player
    } won in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
close = Close
shared-win =
    { $who ->
        [you] I won in { $moves } { $moves ->
            [one] move
           *[other] moves
        }.
       *[other] { $who } won in { $moves } { $moves ->
            [one] move
           *[other] moves
        }.
    }
shared-still-playing =
    { $moves ->
        [one] Still playing after { $moves } move.
       *[other] Still playing after { $moves } moves.
    }
shared-start = { $game }: { $heaps }.
shared-start-with-amounts = { $game }: { $heaps } (taking { $amounts }).
shared-against =
    { $seat ->
        [first] { $ending }, against { $level }, going first.
       *[second] { $ending }, against { $level }, going second.
    }
shared-between-friends = { $ending }, between friends.
shared-score = This session: { $score }.

## Storage

storage-refused =
    { $what ->
        [wins] Your wins are not being saved: this browser's storage is blocked or full.
        [ladder] The rungs that you climb are not being saved: this browser's storage is blocked or full.
        [daily] Your puzzles and your streak are not being saved: this browser's storage is blocked or full.
        [friends] Your games by link are not being remembered: this browser's storage is blocked or full.
        [unfinished] Your unfinished games are not being saved: this browser's storage is blocked or full.
        [places] Your place is not being saved: this browser's storage is blocked or full.
        [draft] Your draft is not being saved, so copy your own link before you leave: this browser's storage is blocked or full.
       *[lessons] Your steps on the path are not being saved: this browser's storage is blocked or full.
    }
storage-unreadable =
    { $what ->
        [wins] Your saved wins could not be read, so the count starts again.
        [ladder] The rungs that you climbed could not be read, so the ladder starts again.
        [daily] Your past puzzles could not be read, so the streak starts again.
        [friends] Your games by link could not be read. The latest link of each still opens it.
        [unfinished] Your unfinished games could not be read.
        [places] Your place in each step of the path could not be read.
        [draft] Your draft could not be read.
       *[lessons] Your finished steps on the path could not be read, so the count starts again.
    } The old text is not lost: it moves to “{ $key }.copy” in this browser's storage.
game-not-saved = A reload would lose the game in progress: this tab cannot store it.
clear-wins = Clear saved wins
clear-cancel = Keep them
clear-confirm = Yes, clear them for good
cleared = Cleared.
clear-refused = The browser refused, so nothing was cleared.

## Backups

backup-link = Keep a copy of your progress
backup-heading = Your progress
backup-help = Your wins, steps on the path, puzzles and games by link are only in this browser. A backup is a file that takes them to another device, or to a copy on an iPhone's home screen, which starts empty. Restoring adds to what is here.
back-up = Back up
restore = Restore
backed-up = Look for { $name } among your downloads.
restored = Restored. The backup has been merged with what was here.
restore-nothing-new = This browser already has all that the backup holds.
restore-unsaved = The backup could not all be saved: this browser's storage is blocked or full. Keep the file, and restore it again later.
backup-too-large = That file is larger than { $megabytes } MB, so it is not a backup.
backup-unopened = The browser could not open that file.
backup-other-file = That file is not a backup from this site.
backup-damaged = That backup is damaged or cut short.
backup-later = That backup is from a later version of this site. Reload the page while online, and try again.
backup-unchanged = Nothing was changed.
