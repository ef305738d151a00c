you = Tú
computer = La máquina
your-friend = Tu amigo
me = Yo
player-name = Jugador { $number }
turn =
    { $who ->
        [you] Tu turno
        [me] Mi turno
        [computer] Juega tu rival
        [friend] Juega tu amigo
        [rival] Juega { $who }
       *[other] Turno: { $who }
    }
wins =
    { $who ->
        [you] Ganas tú
        [me] Gano yo
        [computer] Gana la máquina
        [friend] Gana tu amigo
        [rival] Gana { $who }
       *[other] Gana el { $who }
    }
finish =
    { $last ->
        [stones] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } la última piedra.
        [matches] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } el último fósforo.
        [number] { $who ->
            [you] Dijiste
            [me] Dije
            [player] El { $who } dijo
           *[other] { $who } dijo
        } { $last }.
       *[move] { $who ->
            [you] Hiciste
            [me] Hice
            [player] El { $who } hizo
           *[other] { $who } hizo
        } la última jugada: ya no queda ninguna.
    }

move-order =
    { $shape ->
       *[heap] Quita { $what } del montón { $rows }
        [pile] Quita { $what }
        [add] Suma { $what }
        [both] Quita { $what } de ambos montones
        [pair] Quita { $what } de cada uno de los montones { $rows }
        [coin] Voltea la moneda { $what }
        [coins] Voltea las monedas { $what }
        [coin-in-row] Voltea la moneda { $what } de la fila { $rows }
        [coins-in-row] Voltea las monedas { $what } de la fila { $rows }
    }
move-button =
    { $shape ->
       *[heap] Quitar { $what } del montón { $rows }
        [pile] Quitar { $what }
        [add] Sumar { $what }
        [both] Quitar { $what } de ambos montones
        [pair] Quitar { $what } de cada uno de los montones { $rows }
        [coin] Voltear la moneda { $what }
        [coins] Voltear las monedas { $what }
        [coin-in-row] Voltear la moneda { $what } de la fila { $rows }
        [coins-in-row] Voltear las monedas { $what } de la fila { $rows }
    }
move-played =
    { $shape ->
       *[heap] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } { $what } del montón { $rows }
        [pile] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } { $what }
        [add] { $who ->
            [you] Sumaste
            [me] Sumé
            [player] El { $who } sumó
           *[other] { $who } sumó
        } { $what }
        [both] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } { $what } de ambos montones
        [pair] { $who ->
            [you] Quitaste
            [me] Quité
            [player] El { $who } quitó
           *[other] { $who } quitó
        } { $what } de cada uno de los montones { $rows }
        [coin] { $who ->
            [you] Volteaste
            [me] Volteé
            [player] El { $who } volteó
           *[other] { $who } volteó
        } la moneda { $what }
        [coins] { $who ->
            [you] Volteaste
            [me] Volteé
            [player] El { $who } volteó
           *[other] { $who } volteó
        } las monedas { $what }
        [coin-in-row] { $who ->
            [you] Volteaste
            [me] Volteé
            [player] El { $who } volteó
           *[other] { $who } volteó
        } la moneda { $what } de la fila { $rows }
        [coins-in-row] { $who ->
            [you] Volteaste
            [me] Volteé
            [player] El { $who } volteó
           *[other] { $who } volteó
        } las monedas { $what } de la fila { $rows }
    }
move-hinted =
    { $shape ->
       *[heap] Jugada ganadora: quita { $what } del montón { $rows }.
        [pile] Jugada ganadora: quita { $what }.
        [add] Jugada ganadora: suma { $what }.
        [both] Jugada ganadora: quita { $what } de ambos montones.
        [pair] Jugada ganadora: quita { $what } de cada uno de los montones { $rows }.
        [coin] Jugada ganadora: voltea la moneda { $what }.
        [coins] Jugada ganadora: voltea las monedas { $what }.
        [coin-in-row] Jugada ganadora: voltea la moneda { $what } de la fila { $rows }.
        [coins-in-row] Jugada ganadora: voltea las monedas { $what } de la fila { $rows }.
    }
