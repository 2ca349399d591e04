# A refusal's message is error-<its name>, and its fields are the variables.
# Each says what is wrong, and what to do about it.

## Numbers, names and options

error-out-of-range = „{ $what }“ muss zwischen { $lowest } und { $highest } liegen, { $value } geht also nicht.
error-not-a-number = „{ $what }“ braucht eine ganze Zahl, und „{ $typed }“ ist keine.
error-empty-name = Ein Name braucht mindestens ein sichtbares Zeichen.
error-invisible-name = Der Name enthält ein unsichtbares Zeichen und ließe sich mit einem anderen verwechseln. Tippe ihn von Hand neu.
error-name-like-an-id = Mit { $name } verweisen Vorschläge auf eine Bande oder eine Figur, darum taugt es nicht als Name. Wähle einen anderen.
error-name-too-long = Namen und Bezeichnungen dürfen { $limit } Zeichen haben, hier sind es { $length }. Kürze den Text.
error-two-dice-as-one = Ein W66 sind zwei Würfel, die Zehner zuerst. Schreibe `{ $tens } { $units }` in `rolled`.
error-impossible-die = Tischwürfel Nummer { $position } ist ein W{ $sides } und kann keine { $face } zeigen. Gib `rolled` in der Reihenfolge an, in der die Regeln würfeln lassen.
error-too-many-table-dice = `rolled` nimmt höchstens { $limit } Würfel.
error-needs-who = `{ $option }` geht nur mit einer gespeicherten Bande. Ergänze `who` oder lass die Option für einen Schnellwurf weg.
error-not-with-who = `{ $option }` ist für Schnellwürfe, ein gespeicherter Trupp hat eigene Werte. Lass die Option weg oder ändere den Trupp mit `/warband edit`.
error-options-clash = `{ $first }` und `{ $second }` passen nicht zusammen. Lass eins davon weg.
error-needs-a-server = Kampagnen gibt es nur auf einem Server, der mich hinzugefügt hat. Hier gehen `/roll`, `/odds` und `/help`, außerdem `/morale`, `/injury` und `/rout` ohne `who`.
error-no-warbands = „{ $name }“ kenne ich nicht: Diese Kampagne hat noch keine Banden. Gründe eine mit `/warband create` oder lade eine Liste mit `/warband import`.
error-unknown-name =
    „{ $name }“ kenne ich nicht. { $near_count ->
        [0] `/warband status` zeigt die Banden der Kampagne in diesem Kanal.
       *[other] Meinst du { $near }?
    }
error-ambiguous-name = „{ $name }“ ist nicht eindeutig. Wähle einen Vorschlag oder tippe einen dieser Namen: { $candidates }
error-wrong-sort =
    „{ $name }“ ist { $sort_key ->
        [warband] eine
       *[other] ein
    } { $sort }, gefragt ist aber { $wanted_key ->
        [warband] eine
       *[other] ein
    } { $wanted }. Wähle einen der Vorschläge.

## Who may do what

error-not-your-warband = „{ $warband }“ gehört { $owner }. Frag { $owner } oder die SL.
error-not-your-battle = Das dürfen nur { $owner }, die SL und wer gegen „{ $warband }“ kämpft. Dafür gibt es `/battle start`.
error-gm-only = Das darf nur die Spielleitung (SL): wer „Server verwalten“ darf oder die SL-Rolle der Kampagne hat.
error-bots-own-nothing = Einem Bot kann keine Bande gehören. Wähle eine Person.

## Buttons, forms and decisions

error-button-outdated = Dieser Button ist nicht mehr aktuell. `/todo` und `/warband status` zeigen den Stand.
error-campaign-gone = Die Kampagne zu diesem Button wurde gelöscht oder ersetzt. Die aktuellen Buttons stehen in `/todo`.
error-redelivered = Discord hat mir das doppelt geschickt, ausgeführt wurde es einmal. `/log` zeigt das Ergebnis.
error-form-too-late = Ich war zu langsam, um das Formular zu öffnen. Versuch es noch einmal.
error-draft-expired = Das ist abgelaufen: Schnellwürfe, Formulare und Vorschauen bleiben { $days } Tage erhalten, und nur deine neuesten. Führe den Befehl neu aus.
error-draft-used = Das ist schon erledigt. `/log` zeigt das Ergebnis.
error-not-your-draft = Das gehört jemand anderem. Führe den Befehl selbst aus.
error-not-an-option = Diese Antwort steht nicht mehr zur Wahl. Die aktuellen Buttons stehen in `/todo`.
error-not-your-choice =
    Das entscheidet { $decider_given ->
        [yes] { $decider }
       *[no] die SL
    }. Was bei dir liegt, zeigt `/todo`.
error-too-early-for-default = { error-not-your-choice } Die Frist endet { $due }, danach darfst du die Vorgabe anwenden.
error-only-the-default = { error-not-your-choice } Da die Frist abgelaufen ist, darfst du die Vorgabe anwenden, aber nur die: { choice }.
error-already-decided = { $player } hat das schon entschieden: { choice }. `/log` zeigt, was daraus wurde.
error-decision-closed = Diese Entscheidung ist nicht mehr offen: Sie ist verfallen, ersetzt oder zurückgenommen. Die offenen stehen in `/todo`.
error-torture-too-late = Zu spät: Foltern geht nur direkt nach dem Spiel. Solange die Gefangenschaft dauert, kannst du mit `/warband ransom` einen Preis nennen.
error-upload-lost = Ich konnte die Datei nicht von Discord laden. Häng sie noch einmal an.

## Morale and rallies

error-too-many-losses = Der Trupp hat noch { $size } Mann und kann nicht { $lost } verlieren. Stimmt die Größe nicht, nimm `/warband edit`.
error-lost-of-how-many = Um Verluste zu zählen, muss ich den Trupp kennen. Ergänze `who`, oder `size` für einen Schnellwurf.
error-nobody-to-test = „{ $warband }“ ist noch leer. Nimm erst `/warband troop` oder `/warband recruit`.
error-which-troop = Das Heer „{ $warband }“ hat mehrere Trupps. Nenne einen, etwa { $troops }.
error-soldiers-fall-by-name = Die Soldaten der Bande „{ $warband }“ gehen einzeln zu Boden. Trag jeden mit `/injury` ein.
error-already-tested-anew = { $player } hat das schon als neues Ereignis gewürfelt. Für ein weiteres nimm wieder `/morale`.
error-undead-cannot-rally = Der Trupp „{ $troop }“ ist untot: Er legt keine Moralproben ab, und seine Moral lässt sich nicht heben.
error-nobody-to-rally = Vom Trupp „{ $troop }“ ist niemand mehr übrig.
error-already-rallied = { $hero } hat es beim Trupp „{ $troop }“ in dieser Schlacht schon versucht. Andere dürfen noch.
error-hero-not-there = { $hero } ist nicht im Trupp „{ $troop }“. `/warband status` zeigt zu jedem Trupp, wer dabei ist.
error-three-attributes = „{ $typed }“ sind keine drei Eigenschaften. Tippe sie so: `14/12/13`.

## Soldiers

error-soldier-gone = { $soldier } ist { $fate }. Stimmt das nicht, nimm `/undo` oder `/warband edit`.
error-cannot-fight = { $soldier } ist { $status } und nicht auf dem Feld. Für eine Verletzung nimm trotzdem `/warband edit` mit `injure`.
error-already-fell = { $soldier } ist in dieser Schlacht schon zu Boden gegangen, und das geht nur einmal. Ist das ein neues Spiel, beende erst die alte Schlacht und wiederhole dann den Befehl.
error-already-deserted = { $soldier } ist desertiert und hat diese Schlacht unverletzt verlassen. Ist das ein neues Spiel, beende erst die alte Schlacht und wiederhole dann den Befehl.
error-not-fielded = { $soldier } ist in dieser Schlacht nicht angetreten. Ist das ein neues Spiel, beende erst die alte Schlacht. Stimmt das nicht, nimm `/warband edit` mit `standing`.
error-felled-by-himself = { $soldier } kann sich nicht selbst niederstrecken. Nenne in `by`, wer zuschlug, oder lass es weg.
error-attacks-himself = { $soldier } kann sich nicht selbst angreifen. Wähle ein anderes Ziel.
error-injury-open = Die Verletzung von { $soldier } ist noch nicht entschieden. Klärt das zuerst: `/todo` zeigt, wer dran ist.
error-save-already-rolled = { $player } hat diesen Rettungswurf schon gewürfelt. Ein neuer Treffer braucht ein neues `/attack`.
error-already-routed = „{ $warband }“ ist schon geflohen. Trag letzte Verluste mit `/injury` oder `/morale` ein, dann `/battle end`.
error-no-rout-test-due = Keine Fluchtprobe fällig: Die Bande „{ $warband }“ hat { $losses } von { $fielded } verloren, die nächste Probe kommt bei { $next_at }. Trotzdem fliehen: `result:flee`.
error-no-rout-tests = „{ $warband }“ hat keine Soldaten auf dem Feld und legt daher keine Fluchtprobe ab. Trupps würfeln mit `/morale`.
error-own-captive = Die Bande „{ $warband }“ kann keinen eigenen Soldaten gefangen halten. Nenne in `captor` eine andere.
error-not-captive = { $soldier } ist nicht gefangen. `/warband status` zeigt, wer es ist.
error-not-enough-coins =
    Nicht genug { $money_given ->
        [yes] { $money }
       *[no] Münzen
    }: Das kostet { $needed }, und die Bande „{ $warband }“ hat { $coins }. Nenne eine kleinere Summe, verkaufe etwas mit `/warband sell`, oder bitte die SL um `/warband award`.
error-rarity-needs-one-total = Ein Seltenheitswurf braucht Würfel mit einer einzigen Summe, etwa `2w6` oder `3w6+1`.

## Battles and turns

error-against-itself = „{ $warband }“ kann nicht gegen sich selbst kämpfen. Wähle eine andere Gegenseite oder lass `against` weg.
error-already-in-battle = „{ $warband }“ steht schon in einer Schlacht. Beende die erst mit `/battle end`.
error-not-in-battle = „{ $warband }“ steht in keiner Schlacht. `/battle start` beginnt eine.
error-battle-over = Diese Schlacht ist vorbei oder in einer anderen aufgegangen. `/warband status` zeigt den Stand.
error-no-battle-here = In diesem Kanal läuft keine Schlacht, und du stehst in keiner. Nenne in `warband` eine Bande oder beginne mit `/battle start`.
error-which-battle = Es laufen mehrere Schlachten. Nenne in `warband` die Bande: { $warbands }.
error-turn-in-battle = „{ $warband }“ steht in einer Schlacht, und die zählt als Kampagnenrunde. Beende sie mit `/battle end`.
error-nothing-to-pass = Keine Bande pausiert, also vergeht keine Runde. Eine Schlacht zählt als Kampagnenrunde ihrer Banden: Beende sie mit `/battle end`.
error-turn-already-passed = { $player } hat diese Runde schon ausgeführt. Für eine weitere nimm wieder `/campaign turn`.

## Rosters and corrections

error-warband-name-taken = „{ $name }“ gibt es schon. Wähle einen anderen Namen, oder ändere den alten mit `/warband edit`.
error-member-name-taken = Bei „{ $warband }“ ist der Name „{ $name }“ schon vergeben, vielleicht unter den Toten. Wähle einen anderen.
error-too-many-warbands = Eine Kampagne fasst höchstens { $limit } Banden. Entferne eine oder beginne mit `/campaign new` eine weitere Kampagne.
error-too-many-soldiers = Eine Bande fasst höchstens { $limit } aktive Soldaten. Entferne welche, schick sie in den Ruhestand oder gründe eine zweite Bande.
error-too-many-troops = Eine Bande fasst höchstens { $limit } Trupps. Entferne welche oder gründe eine zweite Bande.
error-too-much-gear = Ein Soldat trägt höchstens { $limit } Gegenstände. Leg den Rest ins Lager.
error-stash-full = Ein Lager fasst höchstens { $limit } Gegenstände. Entferne erst welche.
error-has-a-leader = { $leader } führt die Bande „{ $warband }“ schon an. Wirb in einer anderen Rolle an und befördere dann mit `/warband edit`.
error-serving-at-zero = Mit { $stat } 0 wäre { $soldier } tot oder im Ruhestand. Gib mindestens 1 an oder setze den Status entsprechend.
error-nothing-to-change = Für { $name } würde sich nichts ändern. Ergänze eine Option mit neuem Wert, etwa `name`.
error-option-does-not-apply = `{ $option }` gilt nicht für { $name }. Banden, Trupps und Soldaten haben jeweils eigene Optionen.
error-mixed-list = Gib in `{ $option }` jedem Eintrag ein Vorzeichen (`+Schwert, -Schild`), um die Liste zu ändern, oder keinem, um sie zu ersetzen.
error-not-on-the-list = „{ $item }“ steht nicht auf der Liste. `/warband status` zeigt, was da ist.
error-no-such-wound = { $soldier } hat die Verletzung „{ $injury }“ nicht. `/warband status` zeigt die vorhandenen.
error-remove-a-loss = { $soldier } zählt in der laufenden Schlacht als Verlust. Das geht erst nach `/battle end`.
error-held-by-another = { $soldier } ist in der Hand der Bande „{ $captor }“, darum darf das nur die SL ändern. Lösegeld bietest du mit `/warband ransom`.
error-remove-in-battle = „{ $warband }“ steht gerade in einer Schlacht. Nimm erst `/battle end`.
error-owner-is-set = „{ $warband }“ gehört schon jemand anderem. Lass `owner` weg oder ändere das mit `/warband edit`.

## Undo

error-nothing-to-undo =
    { $warband_given ->
        [yes] Für { $warband } gibt es nichts mehr zurückzunehmen.
       *[no] Du hast hier nichts zurückzunehmen. Für fremde Änderungen nenne in `who` die Bande.
    }
error-already-undone = Das ist schon zurückgenommen oder zu alt dafür. `/log` zeigt es.
error-undo-outdated = Seit der Vorschau ist mehr passiert. Führe `/undo` neu aus.
error-not-yours-to-undo = Dem muss die Gegenseite oder die SL zustimmen. Frag dort nach.

## Campaigns

error-channel-taken = Dieser Kanal hat schon eine eigene Kampagne: { $name }. Nimm einen anderen Kanal.
error-campaign-name-taken = Auf diesem Server gibt es schon eine Kampagne „{ $name }“. Wähle einen anderen Namen oder hol sie mit `/campaign move` hierher.
error-too-many-campaigns = Ein Server fasst höchstens { $limit } Kampagnen. Lösche erst eine mit `/campaign delete`.
error-unknown-campaign =
    Auf diesem Server gibt es keine Kampagne „{ $name }“. { $known_count ->
        [0] `/campaign new` beginnt eine.
       *[other] Es gibt: { $known }.
    }
error-no-campaign-here = Dieser Kanal hat noch keine Kampagne. Sie beginnt mit dem ersten `/warband create`.
