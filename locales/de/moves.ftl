you = Du
computer = Computer
your-friend = Dein Freund
me = Ich
player-name = Spieler { $number }
turn =
    { $who ->
        [you] Du bist dran
        [computer] Computer zieht
        [friend] Dein Freund zieht
        [rival] Der { $who } zieht
       *[other] { $who } ist dran
    }
wins =
    { $who ->
        [you] Du gewinnst
        [computer] Computer siegt
        [friend] Dein Freund siegt
        [rival] Der { $who } siegt
       *[other] { $who } gewinnt
    }
finish =
    { $who ->
        [you] Du hast
        [me] Ich habe
        [computer] Der Computer hat
        [rival] Der { $who } hat
       *[other] { $who } hat
    } { $last ->
        [stones] den letzten Stein genommen.
        [matches] das letzte Streichholz genommen.
        [number] { $last } gesagt.
       *[move] den letzten Zug gemacht: Es ist keiner mehr möglich.
    }

move-order =
    { $shape ->
       *[heap] Nimm { $what } von Haufen { $rows }
        [pile] Nimm { $what }
        [add] Addiere { $what }
        [both] Nimm je { $what } von beiden Haufen
        [pair] Nimm je { $what } von Haufen { $rows }
        [coin] Drehe Münze { $what } um
        [coins] Drehe die Münzen { $what } um
        [coin-in-row] Drehe Münze { $what } in Reihe { $rows } um
        [coins-in-row] Drehe die Münzen { $what } in Reihe { $rows } um
    }
move-button =
    { $shape ->
       *[heap] Nimm { $what } von Haufen { $rows }
        [pile] Nimm { $what }
        [add] Plus { $what }
        [both] Nimm je { $what } von beiden Haufen
        [pair] Nimm je { $what } von Haufen { $rows }
        [coin] Drehe Münze { $what } um
        [coins] Drehe die Münzen { $what } um
        [coin-in-row] Drehe Münze { $what } in Reihe { $rows } um
        [coins-in-row] Drehe die Münzen { $what } in Reihe { $rows } um
    }
move-played =
    { $who ->
        [you] { $shape ->
           *[heap] Du nimmst { $what } von Haufen { $rows }
            [pile] Du nimmst { $what }
            [add] Du addierst { $what }
            [both] Du nimmst je { $what } von beiden Haufen
            [pair] Du nimmst je { $what } von Haufen { $rows }
            [coin] Du drehst Münze { $what } um
            [coins] Du drehst die Münzen { $what } um
            [coin-in-row] Du drehst Münze { $what } in Reihe { $rows } um
            [coins-in-row] Du drehst die Münzen { $what } in Reihe { $rows } um
        }
        [me] { $shape ->
           *[heap] Ich nehme { $what } von Haufen { $rows }
            [pile] Ich nehme { $what }
            [add] Ich addiere { $what }
            [both] Ich nehme je { $what } von beiden Haufen
            [pair] Ich nehme je { $what } von Haufen { $rows }
            [coin] Ich drehe Münze { $what } um
            [coins] Ich drehe die Münzen { $what } um
            [coin-in-row] Ich drehe Münze { $what } in Reihe { $rows } um
            [coins-in-row] Ich drehe die Münzen { $what } in Reihe { $rows } um
        }
       *[other] { $shape ->
           *[heap] { $who } nimmt { $what } von Haufen { $rows }
            [pile] { $who } nimmt { $what }
            [add] { $who } addiert { $what }
            [both] { $who } nimmt je { $what } von beiden Haufen
            [pair] { $who } nimmt je { $what } von Haufen { $rows }
            [coin] { $who } dreht Münze { $what } um
            [coins] { $who } dreht die Münzen { $what } um
            [coin-in-row] { $who } dreht Münze { $what } in Reihe { $rows } um
            [coins-in-row] { $who } dreht die Münzen { $what } in Reihe { $rows } um
        }
    }
move-hinted =
    { $shape ->
       *[heap] Gewinnzug: Nimm { $what } von Haufen { $rows }.
        [pile] Gewinnzug: Nimm { $what }.
        [add] Gewinnzug: Addiere { $what }.
        [both] Gewinnzug: Nimm je { $what } von beiden Haufen.
        [pair] Gewinnzug: Nimm je { $what } von Haufen { $rows }.
        [coin] Gewinnzug: Drehe Münze { $what } um.
        [coins] Gewinnzug: Drehe die Münzen { $what } um.
        [coin-in-row] Gewinnzug: Drehe Münze { $what } in Reihe { $rows } um.
        [coins-in-row] Gewinnzug: Drehe die Münzen { $what } in Reihe { $rows } um.
    }
