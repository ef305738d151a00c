type-a-move = Zug eingeben
typing-example =
    { $board ->
        [coins] Münze: { $number }
        [heap] Anzahl: { $number }
        [track] plus wie viel: { $number }
        [mixed] Reihe, Zahl: { $row } { $number }
       *[heaps] Haufen, Anzahl: { $row } { $number }
    }
typing-help =
    { $board ->
        [coins] Gib eine oder zwei Münzen ein, etwa „{ $number }“.
        [heap] Gib ein, wie viele du nimmst, etwa „{ $number }“.
        [track] Gib ein, wie viel du addierst, etwa „{ $number }“.
        [mixed] Gib erst die Reihe ein, dann die Anzahl der Steine oder die Münze, etwa „{ $row } { $number }“.
       *[heaps] Gib erst den Haufen ein, dann die Anzahl, etwa „{ $row } { $number }“.
    }
typing-both =
    { $heaps ->
        [2] Um von beiden Haufen zu nehmen, gib „je { $count }“ ein.
       *[other] Um von beiden Haufen eines Paars zu nehmen, gib „{ $count } von Haufen { $first } und { $second }“ ein.
    }
typing-two-coins =
    { $rows ->
        [1] Für zwei Münzen gib „{ $first } { $second }“ ein.
       *[other] Für zwei Münzen gib „{ $row } { $first } { $second }“ ein.
    }
typing-total = Um stattdessen den neuen Stand zu nennen, gib „sage { $total }“ ein.
typing-commands =
    { $hints ->
        [off] Du kannst auch Stellung, letzter Zug, zurück, vor oder Hilfe eingeben.
       *[on] Du kannst auch Stellung, letzter Zug, zurück, vor, Tipp, warum oder Hilfe eingeben.
    }
not-part-of-a-move = „{ $text }“ gehört nicht zu einem Zug.

words-numbers =
    null, eins/einen, zwei/zwo, drei, vier, fünf/fuenf/funf, sechs, sieben, acht, neun, zehn, elf,
    zwölf/zwoelf/zwolf, dreizehn, vierzehn, fünfzehn/fuenfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
words-tens = dreißig/dreissig, vierzig, fünfzig/fuenfzig, sechzig, siebzig, achtzig, neunzig
words-ordinals = erste/ersten/erster/erstes/erstem, zweite/zweiten/zweiter/zweites/zweitem, dritte/dritten/dritter/drittes/drittem, vierte/vierten/vierter/viertes/viertem, fünfte/fünften/fünfter/fünftes/fünftem/fuenfte/fuenften/fuenfter/fuenftes/fuenftem, sechste/sechsten/sechster/sechstes/sechstem, siebte/siebten/siebter/siebtes/siebtem/siebente/siebenten/siebenter/siebentes/siebentem, achte/achten/achter/achtes/achtem, neunte/neunten/neunter/neuntes/neuntem, zehnte/zehnten/zehnter/zehntes/zehntem
words-ordinal-endings = ., te, ten, ter, tes, tem
words-article = ein, eine, einen, einem, einer
words-all = alle, alles, ganz, ganze, ganzen, den ganzen, die ganze
words-both = beide, beiden, beides, je, jeweils, jedem, jeder, jedem haufen, jeder reihe
words-and = und
words-or = oder
words-to = bis, auf
words-from = von, vom, aus, in, im
words-heap = haufen, haufens, häufchen, haeufchen, reihe, reihen, zeile, zeilen, stapel, h, r
words-take =
    nimm, nehme, nehm, nehmen, nimmt, wegnehmen, entferne, entfern, entfernen, ziehe, zieh, ziehen, abziehen,
    streiche, streichen, n, nehmen sie, nimm bitte, entferne bitte
words-flip = drehe, dreh, drehen, umdrehen, wende, wenden, drehe bitte
words-add = addiere, addier, plus, erhöhe, erhoehe, +, erhöhe um, erhoehe um, füge, fuege
words-say =
    sage, sag, sagen, erreiche, erreichen, erhöhe auf, erhoehe auf, zähle bis, zähl bis, zaehle bis, gehe auf,
    geh auf, gehe bis, geh bis
words-stones = stein, steine, steinen, steinchen, spielstein, spielsteine, spielsteinen, streichholz, streichhölzer, streichhölzern, streichhoelzer, streichhoelzern, streichholzer, holz, hölzer, hölzern, hoelzer, hoelzern, holzer, hölzchen, hoelzchen, zündholz, zündhölzer, zuendhoelzer, stäbchen, staebchen, plättchen, plaettchen, chip, chips, kegel, kegeln, bohne, bohnen, stück, stueck, objekte, objekten
words-coins = münze, münzen, muenze, muenzen, munze, munzen
words-heads = kopf, köpfe, koepfe, wappen
words-tails = zahl
words-head-letters = k
words-tail-letters = z
words-the = der, die, das, den, dem, des
words-opening = ich, möchte, moechte, will
words-please = bitte
words-particle = weg, ab, um, heraus, raus, dazu, hinzu, weiter, herum
words-numbered = nummer, nr, platz, stelle, #

words-squares = quadratzahlen, quadratzahl, quadrate
words-primes = primzahlen, primzahl, prim
words-powers = zweierpotenzen, zweierpotenz, potenzen von 2, potenzen von zwei, potenzen

words-position = p, stellung, position, stand, haufen
words-last = l, letzter, letzter zug
words-undo = u, zurück, zurueck, zuruck, zug zurück, rückgängig, rueckgaengig, undo
words-redo = r, vor, zug vor, vorwärts, vorwaerts, wiederherstellen, redo
words-hint = tipp, tip, hinweis
words-explain = warum, wieso, erklären, erklaeren, erklaren, erkläre, erklaere, erklare, erklärung, erklaerung, erklarung
words-keys = ?, hilfe, tasten, help
words-go-first = erster, erste, als erster, als erste, zuerst, anfangen, beginnen
words-go-second = zweiter, zweite, als zweiter, als zweite, nachziehen, keiner, keinen, es gibt keinen

not-a-number = „{ $text }“ ist keine Zahl.
not-digits = „{ $text }“ darf nur mit Ziffern geschrieben sein.
negative = „{ $text }“ ist negativ.
fraction = „{ $text }“ ist keine ganze Zahl.
too-large = „{ $text }“ liegt über der Grenze von { $most }.
not-one-number = Gib genau eine Zahl an.
two-readings = „{ $text }“ kann eine Zahl sein oder mehrere. Schreibe jede Zahl nur mit Ziffern, etwa 1000, und trenne Zahlen durch Leerzeichen.
range-or-pair = Meinst du jede Anzahl von { $from } bis { $to } oder nur diese beiden? Gib „{ $from } bis { $to }“ oder „{ $from }, { $to }“ ein.
not-a-range = „{ $text }“ ist kein Bereich wie 1 bis 10 oder 1, 3, …, 9.
not-coins = „{ $text }“ ist keine Reihe aus K und Z oder aus H und T.
not-a-part = „{ $text }“ ist kein Teil wie n5, s7x1x3, w3x5 oder cHTH.
not-a-pair = Das Wythoff-Spiel hat 2 Haufen, nicht { $count }.
not-a-choice = „{ $text }“ ist nicht { $choices }.
too-many-heaps = Das sind { $count } Haufen, erlaubt sind höchstens { $most }.
too-many-parts = Das sind { $count } Teile, erlaubt sind höchstens { $most }.
too-many-cases = Das sind { $count } Fälle, erlaubt sind höchstens { $most }.
no-heaps = Es sind keine Haufen angegeben.
no-amounts = Es ist keine Anzahl angegeben.
no-legal-move = Bei diesem Start ist kein Zug möglich.
zero-amount = 0 ist keine Anzahl, die man nehmen kann.
bad-amount = Eine Anzahl muss im Bereich 1 bis { $most } liegen, { $amount } geht nicht.
not-one-target = Ein Wettlauf hat genau ein Ziel.
bad-target = Das Ziel muss im Bereich { $least } bis { $most } liegen, { $target } geht nicht.
coin-count = Eine Reihe hat 1 bis { $most } Münzen, nicht { $count }.
given-twice = Die Angabe kommt doppelt vor.

link-fault = „{ $name }“ im Link: { $fault } Verwendet wird { $used }.
link-stray = „{ $name }“ im Link wurde ignoriert: Bei „{ $game }“ gibt es das nicht.
link-unknown = „{ $name }“ im Link wurde ignoriert: Die Angabe hat hier keine Bedeutung.
link-no-game = Im Link fehlt „{ $name }“. Verwendet wird { $used }.
link-too-many-games = Eine Summe hat höchstens { $most } Spiele, der Link enthält aber mehr. Die übrigen wurden ignoriert.
link-hides-view = Dieser Link verbirgt die Lösungen und öffnet deshalb „{ $view }“ nicht.
link-moves-from-random = „moves“ im Link wurde ignoriert: Der Start ist zufällig.
link-illegal-move = „moves“ im Link: Zug { $number }, „{ $text }“, ist nicht erlaubt. Die Partie wird bis dahin nachgespielt.
