words-plain =
    der, die, das, den, dem, des, es, gibt, mit, von, vom, aus, zu, bei, beim, in, im, für, fuer, sind, ist, hat,
    haben, liegen, liegt, stehen, diese, dieser, diesem, folgende, folgenden, gegeben, betrachte, enthält,
    enthaelt, enthalten, wer, was, welche, gewinnt, löse, loese, finde, bestimme, alle, gewinnzug, gewinnzüge,
    du, ich, wir, mein, meine, beginnt, beginnst, start, spielt, gespielt, am zug, erste spieler
words-heaps = reihen, zeilen
words-size = größe, größen, grösse, grössen, groesse, groessen, haufengröße, haufengrößen, anzahl, länge, höhe
words-case =
    fall, fälle, aufgabe, aufgaben, übung, übungen, beispiel, beispiele, frage, stellung, stellungen, position,
    positionen, rätsel, test, runde, partie, partien, woche, blatt, arbeitsblatt, hausaufgabe, hausaufgaben,
    seite, tabelle
words-game = spiel, spiele
words-index = nr, no, id, index, nummer, name, bezeichnung
words-input = eingabe, beispieleingabe, input, sample input, stdin
words-output =
    ausgabe, beispielausgabe, erwartet, erwartete ausgabe, antwort, antworten, lösung, lösungen, loesung,
    loesungen, ergebnis, ergebnisse, gewinner, erklärung, erklaerung, output, sample output, expected output,
    answer, answers, explanation
words-total = summe, gesamt, insgesamt, total, nim summe, xor, grundy wert
words-normal = normal, normalspiel, normales spiel
words-misere = misère, misere, misère spiel, miserespiel, misèrespiel, letzter verliert
words-rules =
    letzt*, verlier*, verlor*, darf*, dürf*, muss*, müss*, kann*, nur, nicht, nie, niemals, außer, wenn, falls,
    aber, oder, höchst*, hoechst*, mindest*, maxim*, min, minim*, grenze*, obergrenze, limit*, genau, regel*,
    varia*, version, umgekehrt*, invers*, anti, erlaubt*, verbot*, zug, züge, zuege, zügen, zugmenge, pro,
    subtra*, teil, teile*, aufteil*, passen, boden, benachbart*, gerade*, ungerade*, hälfte, halb*, doppelt*,
    mal, anzahlen, anzahl der haufen, dutzend*, hundert*, einhundert*, zweihundert*, tausend*, eintausend*,
    million*, milliard*, einund*, zweiund*, dreiund*, vierund*, fünfund*, sechsund*, siebenund*, achtund*,
    neunund*, mehrere, viele, einige, etwa, ungefähr, circa, ca, leer, fehlt, unbekannt, nv, na, fehler, binär*,
    hexa*, basis
words-amounts = s, nimm, nehmen, zug, züge, zuege, anzahlen, menge, zugmenge, erlaubt
