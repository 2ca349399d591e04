### Massenschlachten: die Tafel, veränderte Trupps und die Bilanz.

command-battle-board = Alle Trupps einer Schlacht zeigen und ihre Runden leiten
    .warband = Ein beteiligtes Heer. Leer: die Schlacht in diesem Kanal
command-warband-share = Das Kommando über dein Heer oder deine Bande teilen
    .warband = Dein Heer oder deine Bande
    .player = Wer mitbefehligen soll
    .remove = Das Kommando wieder entziehen
command-troop = Trupps einer Massenschlacht teilen, vereinen und verstärken
command-troop-split = Aus einem Teil eines Trupps einen neuen bilden
    .who = Der Trupp, der sie abgibt
    .name = Name des neuen Trupps
    .size = Wie viele Mann gehen
command-troop-merge = Einen Trupp in einen anderen desselben Heeres eingliedern
    .who = Der Trupp, der aufgelöst wird
    .into = Der Trupp, der ihn aufnimmt
command-troop-reinforce = Einen Trupp verstärken. Das hebt auch seine Anfangsstärke
    .who = Der Trupp
    .men = Wie viele eintreffen
command-troop-regroup = Deserteure zu ihrem Trupp zurückholen
    .who = Der Trupp
    .men = Wie viele zurückkehren
command-troop-morale = Einem Trupp einen eigenen Moralwert geben
    .who = Der Trupp
    .value = Seine Moral ohne Helden. Leer: wieder nach Truppenart und Qualität

board-stage = Tag { $day }, Runde { $round }
board-put-away = { $stage } ist vorbei.
board-empty = Niemand steht im Feld. `/warband troop` stellt einen Trupp auf.
board-routed = geflohen
board-pick-troops = Moralprobe: Trupps wählen
board-pick-event = Jetzt das Ereignis, dann wird gewürfelt
board-button =
    .show = Tafel
    .losses = Verluste eintragen
    .round = Nächste Runde
    .day = Neuer Tag
    .end = Schlacht beenden
board-form =
    .title = Verluste dieser Runde
    .label = Wie viele fallen? Den Rest leer lassen
    .hint = Garde: 8
button-test-others = Für die anderen Trupps würfeln
button-rally-troop = Mit meinem Helden Moral heben
button-adopt-morale = Moral aus der Liste übernehmen

army-next = Im Kampf: `/morale` und `/rally`, oder alles über die Tafel. Am Ende: `/battle end`.
army-tested-next = Weiter: `/morale` mit `lost` für Verluste, `/rally` für einen Helden, am Ende `/battle end`.
army-losses =
    { $lost } Verluste in { $troops } Trupps{ $deserters ->
        [0] {""}
        [one] , 1 Deserteur
       *[other] , { $deserters } Deserteure
    }
morale-unchanged = nichts geändert
die-letter = W
morale-dice =
    { $count ->
        [1] Der { $dice }
       *[other] Der Wurf mit { $dice }
    }
band-failed = misslungen
band-actions =
    { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    } verloren
band-deserters = { $percent } % desertieren
band-roll =
    { $band }{ $count ->
        [0] {""}
        [one] , 1 flieht
       *[other] , { $count } fliehen
    }
odds-first-roll-only = Dieses Regelwerk hat zu viele Wiederholungen, um sie durchzurechnen. Nur der erste Wurf ist gezählt: Mindestens so viele desertieren.
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Eigener Moralwert: { $own }. Truppenart und Qualität ergäben { $usual }.
troop-sheet-next = Zum Ändern: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. Kommando teilen: `/warband share`.
corrected-size-next = `size` setzt die Zahl, auch mit Plus davor. Für Verstärkung: `/undo`, dann `/troop reinforce`.

recap-left = { $name }: { $size } von { $whole } übrig
recap-reinforced = { $start } zu Beginn, { $count } Verstärkung
recap-fallen = { $count } gefallen
recap-total = Insgesamt
recap-so-far = Die Schlacht bisher

fact-round-began =
    .heading = { board-stage }
fact-day-began = Ereignisse und verlorene Aktionen sind vergessen, und die jetzige Größe ist die neue Anfangsstärke. Heldenproben gelten weiter. Deserteure können noch zurückkehren: `/troop regroup`.
    .heading = Tag { $day } bricht an
fact-others-untested = Mit `lost` meint der Name nur den Trupp { $who }. Die anderen Trupps des Heeres haben nicht gewürfelt.
fact-troop-split = { $part }: { $men } Mann · { $who }: { $size } Mann
    .heading = Neuer Trupp aus { $who }: { $part }
    .next = `/troop merge` vereint sie wieder.
fact-troops-merged = Mit { $men } mehr sind es { $size } Mann.
    .heading = { $who }: vereint mit { $joined }
merged-morale = { $troop }: Moral { $before } → { $after }
fact-reinforced = Mit { $men } mehr sind es { $size } Mann.
    .heading = { $who }: Verstärkung
fact-regrouped = Mit { $men } mehr sind es wieder { $size } Mann.
    .heading = { $who }: Deserteure kehren zurück
fact-morale-set =
    Moral { $before } → { $morale }, { $own ->
        [yes] unabhängig von
       *[no] wieder nach
    } Truppenart und Qualität.
    .heading = { $who }: Moral { $morale }
fact-morale-differs = { $who }: Die Liste nennt Moral { $stated }, der Trupp hat aber { $morale }.
fact-commander-named = { $player } darf jetzt mitwürfeln, entscheiden und korrigieren.
    .heading = { $who }: { $player } befehligt mit
    .next = `/warband share` mit `remove` beendet das.
fact-commander-relieved =
    .heading = { $who }: { $player } befehligt nicht mehr

error-stale-board = Das gehört zu einer früheren Runde. Die Schlacht steht bei Tag { $day }, Runde { $round }.
error-troop-gone = Einer dieser Trupps steht nicht mehr auf der Tafel. Sie ist jetzt aktuell: Wähle noch einmal.
error-picked-by-another = Diese Trupps hat jemand anderes gewählt. Wähle erst deine, dann das Ereignis.
error-no-losses-entered = In keiner Zeile stand eine Zahl. Schreib sie hinter den Namen: `Garde: 8`.
error-no-such-troop = Zu „{ $line }“ passt kein Trupp dieser Schlacht. Lass die Namen so stehen wie im Formular, einen je Zeile.
error-how-many-fell = In „{ $line }“ finde ich keine Zahl. Schreib, wie viele fallen, etwa `8` oder `5+3`, oder nichts.
error-more-lost-than-left = Der Trupp { $troop } hat noch { $size } Mann und kann nicht { $lost } verlieren. Keiner der Verluste wurde eingetragen.
error-nothing-befell = Niemand ist gefallen, und keine Probe steht an. Für eine Probe nenne ein `event` oder lass `lost` weg.
error-no-morale-rules = Das Regelwerk dieser Kampagne kennt keine Moral. Die SL kann mit `/rulebook import` einen Abschnitt `[morale]` ergänzen.
error-too-few-to-split = Der Trupp { $troop } hat { $size } Mann und kann nicht { $men } abgeben: Mindestens einer muss bleiben. Gib bei `size` weniger an.
error-merges-with-itself = Der Trupp { $troop } kann sich nicht selbst aufnehmen. Nenne bei `into` einen anderen.
error-fearless-stay-apart = Der Trupp { $fearless } würfelt nie auf Moral, { $other } schon. Vereine nur Gleiches mit Gleichem.
error-merge-across-warbands = { $troop } und { $into } gehören zu verschiedenen Heeren. Wähle zwei Trupps desselben Heeres.
error-troop-too-large = Der Trupp { $troop } hätte mehr als { $limit } Mann. Führe sie als zwei Trupps.
error-too-few-deserters = Deserteure des Trupps { $troop } in dieser Schlacht: { $deserted }. { $men } können also nicht zurückkehren. Für frische Leute nimm `/troop reinforce`.
error-has-no-troops = { $warband } hat keinen Trupp. `/warband troop` stellt einen auf.
error-never-tests = Der Trupp { $troop } würfelt nie auf Moral und hat keinen Moralwert. Gib ihm erst bei `kind` eine andere Truppenart.
error-morale-is-that-already = Der Trupp { $troop } hat schon Moral { $morale }. Gib bei `value` einen anderen Wert an.
error-commands-already = { $player } befehligt { $warband } schon. Mit `remove` entziehst du ein Kommando.
error-no-commander = { $player } hat bei { $warband } kein geteiltes Kommando. `/warband status` zeigt, wer eines hat.
error-too-many-commanders = Höchstens { $limit } können mitbefehligen. Entziehe erst mit `remove` ein Kommando.
error-only-owner-shares = Wer { $warband } befehligt, bestimmen nur { $owner } und die SL. Frag dort nach.
status-commanders = Kommando: { $players }

topic-board = Die Tafel
    .rule =
        Eine Nachricht zeigt alle Trupps einer Massenschlacht. Von dort aus:
        Trupps wählen, dann ein Ereignis, und es wird gewürfelt.
        Alle Verluste einer Runde in ein Formular eintragen.
        Die nächste Runde tilgt zwei verlorene Aktionen, in DSA 5 eine.
        Ein neuer Tag vergisst Ereignisse, und die Größe ist die neue Anfangsstärke.
    .rulings =
        Jede Seite würfelt für ihre Trupps. Beide dürfen Verluste eintragen und weiterschalten.
        Heldenproben, Deserteure und Bilanz bleiben über die Tage erhalten. Die Kampagnenrunde vergeht einmal, am Ende.
    .command = `/battle board` oder der Button auf der Karte zu Beginn der Schlacht.
topic-troops = Trupps verändern
    .rule =
        Ein abgeteilter Trupp behält die gewürfelten Ereignisse und seinen Anteil an der Anfangsstärke.
        Ein vereinter Trupp hat die Proben und Abzüge des größeren Teils und die Helden beider.
        Verstärkung hebt die Anfangsstärke, und Deserteure können zurückkehren.
        Ein Trupp kann einen eigenen Moralwert haben, und ein Heer ein geteiltes Kommando.
    .rulings =
        Nichts davon löst eine Probe aus. Beim Teilen bleiben Helden beim alten Trupp.
        Beim Vereinen gilt die Art des aufnehmenden Trupps. Untote vereinen sich nur mit Untoten.
    .command = `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale` und `/warband share`.
