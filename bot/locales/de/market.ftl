## Commands

command-warband-rarity = Seltenheitswurf, mit Bonus des Schiebers
    .item = Was du suchst
    .dice = Andere Würfel als 2w6

command-warband-buy = Ausrüstung kaufen, für ein Mitglied oder fürs Lager
    .who = Ein Mitglied, eine Gruppe, oder eine Bande fürs Lager
    .item = Etwa: Schwert, 2 x Seil
    .cost = Für alles, falls nicht der Preis des Regelwerks
    .rolled = Eigene Würfel für einen gewürfelten Preis
command-warband-sell = Ausrüstung eines Mitglieds oder aus dem Lager verkaufen
    .who = Ein Mitglied, eine Gruppe, oder eine Bande fürs Lager
    .item = Etwa: Schwert, 2 x Seil
    .cost = Für alles, falls nicht der Preis des Regelwerks
command-warband-give = Einer anderen Bande Münzen, Ausrüstung oder Gefangene anbieten
    .who = Deine Bande, oder wer die Ausrüstung trägt
    .to = Die Bande, die annehmen muss
    .coins = Wie viele Münzen
    .item = Ausrüstung oder ein Besitz, etwa: Schwert, Schild
    .captive = Jemand in deiner Gefangenschaft
command-warband-award = EP, Münzen oder Dinge vergeben (nur SL)
    .who = Ein Mitglied, oder eine Gruppe oder Bande für alle darin
    .xp = Erfahrung, die Steigerungen bringt
    .coins = Für die Bande. Unter 0 ist es eine Strafe
    .reason = Steht im Verlauf
    .item = Ausrüstung oder ein Besitz

## The treasury

money =
    { $money_given ->
        [yes] { $money }
       *[no] Münzen
    }
purse = { money }: { $before } → { $after }
posting-start = Startkapital
posting-income = Einkommen
posting-winnings = Siegprämie
posting-winnings_returned = Siegprämie zurück
posting-upkeep = Unterhalt
booked-holding =
    { $holding_given ->
        [yes] {" "}({ $holding })
       *[no] {""}
    }
fact-booked =
    { $who }, { $posting }{ booked-holding }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } zu wenig)
    }
fact-charmed =
    { $who } (Charismatisch) 🎲 { $die }: { $discount ->
        [0] kein Nachlass
       *[other] 🎲 { $discount } Nachlass
    }.
rarity-roll =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 für den Schieber { $dealer }
       *[no] {""}
    }
    .heading =
        { $who }, Seltenheitswurf{ $item_given ->
            [yes] {" "}für „{ $item }“
           *[no] {""}
        }: { $total }

## Buying and selling

list-price =
    { $list_price_given ->
        [yes] Der Preis im Regelwerk ist { $list_price }.
       *[no] {""}
    }
fact-bought =
    { $dice_given ->
        [yes] 🎲 { $dice } ·{" "}
       *[no] {""}
    }{ $purse }
    { list-price }
    .heading = Gekauft für { $who }: { $gear }
fact-sold =
    { $purse }
    { list-price }
    .heading = Verkauft von { $who }: { $gear }
error-no-price = Das Regelwerk hat keinen Preis für „{ $item }“. Nenne einen mit `cost`.
error-price-may-be-too-high = Dieser Preis wird gewürfelt und kann { $highest } betragen, doch die Bande „{ $warband }“ hat nur { $coins }. Gib eigene Würfel als `rolled` an, oder nenne `cost`.
error-not-owned =
    { $is_soldier ->
        [yes] { $name } trägt „{ $item }“ nicht, oder nicht so oft. Fürs Lager nenne die Bande.
       *[no] Im Lager der Bande „{ $name }“ liegt „{ $item }“ nicht, oder nicht so oft. Für getragene Ausrüstung nenne das Mitglied.
    } Beides zeigt `/warband status`.
error-out-of-reach = { $soldier } ist samt Ausrüstung in Gefangenschaft. Nutze zuerst `/warband ransom`.
error-not-enough-coins =
    Nicht genug { $money_given ->
        [yes] { $money }
       *[no] Münzen
    }: Das kostet { $needed }, und die Bande „{ $warband }“ hat { $coins }. Nenne eine kleinere Summe, verkaufe etwas mit `/warband sell`, oder bitte die SL um `/warband award`.
error-rarity-needs-one-total = Ein Seltenheitswurf braucht Würfel mit einer einzigen Summe, etwa `2w6` oder `3w6+1`.

## Gifts

gift =
    { $coins ->
        [0] {""}
       *[other] { money }: { $coins }
    }
    { $gear_count ->
        [0] {""}
       *[other] Ausrüstung: { $gear }
    }
    { $captive_given ->
        [yes] Aus Gefangenschaft: { $captive }
       *[no] { $coins ->
            [0] { $gear_count ->
                [0] { gift-unseen }
               *[other] {""}
            }
           *[other] {""}
        }
    }
fact-gift-offered = { gift }
    .heading = Geschenk angeboten: { $who } → { $to }
fact-given = { gift }
    .heading = Geschenkt: { $who } → { $to }
fact-gift-declined = { gift }
    .heading =
        { $withdrawn ->
            [yes] Geschenk zurückgezogen
           *[no] Geschenk abgelehnt
        }: { $who } → { $to }
request-gift = { $decider }: das Geschenk von „{ $warband }“ für { $to } annehmen?
    .stakes = { gift }
error-nothing-given = Sag, was du verschenkst: `coins`, `item` oder `captive`.
error-gift-to-itself = Das hat die Bande „{ $warband }“ schon. Nenne als `to` eine andere. Zwischen Mitglied und Lager helfen `take` und `stow` in `/warband edit`.
error-not-the-captor = Die Bande „{ $warband }“ hält { $soldier } nicht gefangen. Ihre Gefangenen zeigt `/warband status`.
error-too-many-gifts = Die Bande „{ $warband }“ bietet schon { $limit } Geschenke an. Warte auf Antwort, oder zieh eines in `/todo` zurück.

## Awards

fact-awarded =
    { $reason_given ->
        [yes] Grund: { $reason }
       *[no] {""}
    }
    { $purse }
    { $gear_count ->
        [0] {""}
       *[other] Ausrüstung: { $gear }
    }
    .heading = Von der SL vergeben: { $who }
error-nothing-awarded = Sag, was du vergibst: `xp`, `coins` oder `item`.
error-nobody-to-award = In der Bande „{ $warband }“ dient niemand mit Namen, also kann niemand EP erhalten. Vergib stattdessen `coins`.
