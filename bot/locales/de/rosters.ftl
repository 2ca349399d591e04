## How a roster was read

note-split-name = Zeile { $row }: In „{ $typed }“ gilt nur „{ $meant }“ als Name. Soll er ganz bleiben, setze ihn in Anführungszeichen.
note-army-list = Ich habe das als Armeeliste gelesen und die Kosten weggelassen.
note-numbered = Zeile { $row }: Aus „{ $typed }“ wird { $meant }.
note-kept-as-note = Zeile { $row }: „{ $typed }“ ist hier keine Rolle und bleibt als Notiz.
note-notes-cut = Zeile { $row }: Es sind zu viele Notizen, oder eine ist zu lang. Gekürzt bei „{ $typed }“.
note-no-value = Zeile { $row }, Spalte { $column }: „{ $typed }“ ist kein Wert, daher gilt die Vorgabe.
note-other-game = Spalte { $column } habe ich weggelassen: Sie gehört hier zum Profil eines anderen Spiels. Die SL kann solche Werte mit `/rulebook import` ergänzen.
gear-counts-as = { $gear } zählt als: { $arms }.
gear-without-rule = Dabei, aber ohne Regel: { $gear }.
error-taken-for-troop = Ich habe diese Zeile als Trupp gelesen, denn „{ $kind }“ ist eine Truppenart; „{ $typed }“ passt aber zu keinem Trupp. Lass für eine Einzelperson „{ $kind }“ weg; ein Trupp hat nur Art, Qualität und Größe.
error-locked-workbook = Die Arbeitsmappe hat ein Passwort. Speichere sie ohne neu.

## Notes on a soldier

command-warband-note = Notiz zu einem Soldaten anlegen oder entfernen
    .who = Der Soldat
    .add = Eine neue Notiz
    .remove = Nummer oder Wortlaut einer Notiz, oder: alle
fact-note-added = „{ $note }“
    .heading = { $who }: neue Notiz
    .next = Sie bleibt, bis sie mit `/warband note` entfernt wird.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: Notiz entfernt
           *[other] { $who }: Notizen entfernt
        }
notes-heading = Notizen zu { $who }
notes-none = Es gibt keine. Lege eine mit `/warband note add:…` an.
notes-next = `/warband note remove:1` entfernt die erste.
error-no-such-note = „{ $typed }“ bezeichnet keine einzelne Notiz von { $soldier } (Notizen: { $count }). `/warband note` nur mit `who` listet sie mit Nummern.
error-has-that-note = { $soldier } hat diese Notiz schon.
error-too-many-notes = Pro Soldat sind { $limit } Notizen möglich. Entferne erst eine mit `/warband note remove:…`.
error-bad-note = Eine Notiz hat 1 bis { $limit } Zeichen, diese hat { $length }.
roster-xp = { $xp } EP
notes-hint = `/warband note` ergänzt und entfernt sie.
