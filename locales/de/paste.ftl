words-plain =
    der, die, das, den, dem, des, es, gibt, mit, von, vom, aus, zu, bei, beim, in, im, für, fuer, sind, ist, hat,
    haben, liegen, liegt, stehen, diese, dieser, diesem, folgende, folgenden, gegeben, betrachte, enthält, enthaelt,
    enthalten, wer, was, welche, gewinnt, löse, loese, finde, bestimme, alle, gewinnzug, gewinnzüge, du, ich, wir,
    mein, meine, beginnt, beginnst, start, spielt, gespielt, am zug, erste spieler, auf dem tisch, auf einem tisch,
    beginne, betrachten, sei, seien, gewinnzuege, eine gewinnstellung, eine verluststellung, startstellung,
    ausgangsstellung, anfangsstellung, startposition, ausgangsposition
words-heaps = reihen, zeilen
words-size =
    größe, größen, grösse, grössen, groesse, groessen, haufengröße, haufengrößen, anzahl, länge, höhe, haufengrösse,
    haufengroesse, steinanzahl, steinzahl, stückzahl
words-case =
    fall, fälle, aufgabe, aufgaben, übung, übungen, beispiel, beispiele, frage, stellung, stellungen, position,
    positionen, rätsel, test, runde, partie, partien, woche, blatt, arbeitsblatt, hausaufgabe, hausaufgaben, seite,
    tabelle, aufg, bsp, testfall, testfälle, teilaufgabe, übungsblatt, uebung, spielstellung, klasse
words-game = spiel, spiele
words-index =
    nr, no, id, index, nummer, name, bezeichnung, lfd, lfd nr, laufende nummer, team, schüler, schülerin, jahr
words-input = eingabe, beispieleingabe, input, sample input, stdin
words-output =
    ausgabe, beispielausgabe, erwartet, erwartete ausgabe, antwort, antworten, lösung, lösungen, loesung, loesungen,
    ergebnis, ergebnisse, gewinner, erklärung, erklaerung, output, sample output, expected output, answer, answers,
    explanation, sieger, siegerin, gewinnerin, resultat
words-total =
    summe, gesamt, insgesamt, total, nim summe, xor, grundy wert, gesamtsumme, gesamtzahl, gesamtanzahl,
    gesamtergebnis, zusammen, nimsumme, grundywert, grundy zahl, nim wert
words-normal = normal, normalspiel, normales spiel
words-misere =
    misère, misere, misère spiel, miserespiel, misèrespiel, letzter verliert, misèrenim, miserenim, misèrevariante,
    miserevariante, misère variante, misère version
words-rules =
    letzt*, verlier*, verlor*, darf*, dürf*, muss*, müss*, kann*, nur, nicht, nie, niemals, außer, wenn, falls,
    aber, oder, höchst*, hoechst*, mindest*, maxim*, min, minim*, grenze*, obergrenze, limit*, genau, regel*,
    varia*, version, umgekehrt*, invers*, anti, erlaubt*, verbot*, zug, züge, zuege, zügen, zugmenge, pro,
    subtra*, teil, teile*, aufteil*, passen, boden, benachbart*, gerade*, ungerade*, hälfte, halb*, doppelt*,
    mal, anzahlen, anzahl der haufen, dutzend*, hundert*, einhundert*, zweihundert*, tausend*, eintausend*,
    million*, milliard*, einund*, zweiund*, dreiund*, vierund*, fünfund*, sechsund*, siebenund*, achtund*,
    neunund*, mehrere, viele, einige, etwa, ungefähr, circa, ca, leer, fehlt, unbekannt, nv, na, fehler, binär*,
    hexa*, basis, misère*, misere*, misär*, verlust*, sonder*, spezial*, spielregel*, hausregel*, zusatzregel*,
    spielvariante*, ausnahme*, ausser, ohne, kein, keine, keinen, zugbe*, zuggrenze*, zuglimit*, zugweite*,
    zugregel*, zugmöglich*, abzug*, entnahme*, begrenz*, beschränk*, einschränk*, gierig*, treppe*, kegelspiel*,
    schildkröte*, fibonacci*, lasker*, moore*, dawson*, zu dritt, zu viert, spielerzahl, anzahl haufen,
    anzahl reihen, anzahl der reihen, haufenanzahl, haufenzahl, dual*, binaer*, zweiersystem, oktal*, hex,
    mittelwert*, durchschnitt*, zwischensumme, punkte, punktzahl, dreihundert*, vierhundert*, fünfhundert*,
    fuenfhundert*, sechshundert*, siebenhundert*, achthundert*, neunhundert*, zweitausend*, dreitausend*,
    viertausend*, fünftausend*, fuenftausend*, sechstausend*, siebentausend*, achttausend*, neuntausend*,
    zehntausend*, elftausend*, zwölftausend*, fuenfund*, zwanzig*, dreißig*, dreissig*, vierzig*, fünfzig*,
    sechzig*, siebzig*, achtzig*, neunzig*, gruppe, dauer, zeit, dreizehn*, vierzehn*, fünfzehn*, sechzehn*,
    siebzehn*, achtzehn*, neunzehn*, elfhundert*, zwölfhundert*, oben, oberste*, absteigend*, rückwärts, note,
    sonderfall, *regel, *regeln, *variante, *nim, *hundert, *tausend
words-amounts = s, nimm, nehmen, zug, züge, zuege, anzahlen, menge, zugmenge, erlaubt, wegnehmen, zugmöglichkeiten
