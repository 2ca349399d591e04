## Commands

command-odds = Die Chancen, bevor jemand würfelt
command-odds-morale = Chancen einer Moralprobe, samt Deserteuren. Geht auch ohne Vorbereitung
    .who = Ein Trupp, oder eine Bande zum Vergleich. Leer: beliebiger Trupp
    .lost = Verluste, die ein Trupp vorher hätte
    .label = Unterscheidet gleichartige Ereignisse, etwa: zweiter Dämon
    .kind = Ohne who: die Truppenart
    .quality = Ohne who: Greenhorns Moral −4, Veteranen +4
    .size = Ohne who: wie viele Mann
    .private = Nur du siehst die Antwort
command-odds-injury = Chancen eines Verletzungswurfs. Geht auch ohne Vorbereitung
    .who = Der Soldat. Leer: ein durchschnittlicher
    .by = Wer zuschlagen würde
    .row = Nur die Folgen dieses Ergebnisses der Tabelle, 1 bis 20
    .private = Nur du siehst die Antwort
command-odds-rout = Chancen einer Fluchtprobe. Geht auch ohne Vorbereitung
    .who = Die Bande. Leer: beliebiger Anführer
    .private = Nur du siehst die Antwort
command-odds-rally = Chancen eines Helden, die Moral zu heben. Geht auch ohne Vorbereitung
    .modifier = DSA 4.1: plus erschwert. DSA 5: plus erleichtert
    .who = Der Trupp. Leer: beliebiger Trupp
    .attributes = Die drei Eigenschaften, etwa 14/12/13, wenn nicht die des Helden
    .skill = TaW oder FW, wenn nicht der des Helden
    .kind = Ohne who: die Truppenart
    .quality = Ohne who: Greenhorns Moral −4, Veteranen +4
    .private = Nur du siehst die Antwort

## Morale

odds-first-roll-only = Dieses Regelwerk hat zu viele Wiederholungen, um sie durchzurechnen. Nur der erste Wurf ist gezählt: Mindestens so viele desertieren.
odds-morale =
    Chancen der Moralprobe{ $troop_given ->
        [yes] : { $troop }
       *[no] {""}
    }
odds-target =
    { $possible ->
        [yes] { $dice } darf höchstens { $target } zeigen.
       *[no] Der Zielwert ist { $target }, die Probe kann also nicht gelingen.
    }
odds-deserters = Deserteure, von { $size } Mann
odds-deserters-band =
    { $most ->
        [0] niemand
       *[other] { $values } Mann
    }
odds-average-deserters = Deserteure im Schnitt: { $count }.
odds-below-half = Chance, unter halbe Stärke zu fallen: { $chance }.
odds-follow-ups =
    { $thresholds ->
        [yes] Erneute Proben und die für Hälfte und Viertel sind eingerechnet.
       *[no] Erneute Proben sind eingerechnet.
    }
odds-no-test = Es gäbe keine Probe: { $reason }.
odds-undead = Untote würfeln nie
odds-already-tested = dafür wurde schon gewürfelt
odds-no-line-crossed = diese Verluste unterschreiten weder Hälfte noch Viertel neu
odds-assumed-troop =
    Annahme: { troop-kind }, { $size } Mann{ $sized ->
        [yes] {""}
       *[no] , Deserteure also in Prozent
    }.
odds-army = { $event }: die Chance standzuhalten
odds-army-next = Nenne in `who` einen Trupp, um die Zahl der Deserteure zu sehen.

## Bars

odds-percent = { $percent } %
odds-nearly-never = unter 0,1 %
odds-nearly-always = über 99,9 %
odds-band = { $low } bis { $high }

## Injuries

odds-injury =
    Chancen des Verletzungswurfs{ $soldier_given ->
        [yes] : { $soldier }
       *[no] {""}
    }
end-dead = tot
end-retired = Ruhestand
end-captive = gefangen
end-lasting_harm = bleibender Schaden
end-misses_games = setzt aus
end-unharmed = unversehrt oder besser
odds-row = Ausgehend von Ergebnis { $row }: { $injury }.
odds-counted = Eingerechnet: { $factors }.
odds-sword = ein Schwert
odds-mace = ein Streitkolben
odds-overkill = Overkill { $overkill }
odds-aimed-blow = Gezielter Schlag
odds-die-hard = Unverwüstlich
policy-defaults = Ein einfacher Wurf: Niemand darf neu würfeln oder verschieben.
policy-best = Annahme: Beim Neuwürfeln und Verschieben wählt die eigene Seite den im Schnitt besten Ausgang und die Gegenseite den schlechtesten, in der Rangfolge von oben.
odds-poisoning = { $chance } der Würfe enden mit Blutvergiftung, die später in { $kills } der Fälle tödlich ist. Diese Toten fehlen in den Balken.
odds-bound = Ein Wurf kann weitere nach sich ziehen, darum ist jede Zahl auf 0,01 Punkte genau.
odds-assumed-soldier = Annahme: { $profile }, bisher unverletzt.
odds-rows-assumed =
    { $chosen ->
        [yes] Bei einer Wahl innerhalb eines Eintrags zählt die erste, die möglich ist.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Notizen gelten nicht als Schaden.
       *[no] {""}
    }
odds-too-long = ⚠ Jedem Folgewurf nachzugehen, würde zu lange dauern. Jede Zahl kann um bis zu { $bound } Punkte abweichen.

## Rout

odds-rout =
    Chancen der Fluchtprobe{ $warband_given ->
        [yes] : { $warband }
       *[no] {""}
    }
odds-holds = standhaft
odds-routs = Flucht
odds-courage =
    Nötig mit { $dice }: { $at_most ->
        [yes] höchstens
       *[no] mindestens
    } { $target }.
odds-rout-due =
    { $due ->
        [0] Gerade ist keine Probe fällig.
        [one] Diese Probe ist fällig: `/rout`.
       *[other] { $due } Proben sind fällig. Chance, dass alle gelingen: { $all }.
    }

## Rallies

odds-rally =
    Chancen, die Moral zu heben: { $hero }{ $troop_given ->
        [yes] {" "}im Trupp „{ $troop }“
       *[no] {""}
    }
odds-morale-after = Die Moral ist { $morale }. Danach:
odds-morale-band = Moral { $values }
odds-average-change =
    Im Schnitt { $rises ->
        [yes] steigt
       *[no] sinkt
    } sie um { $change }.
odds-assumed-kind = Annahme: { troop-kind }.
