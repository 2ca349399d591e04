### Kinds of fighter, groups, holdings, and what follows a battle.

## Factions and groups

sort-group = Gruppe
detail-group = Gruppe
other-faction = { $role } gehört zu „{ $faction }“, die Bande „{ $warband }“ aber zu „{ $own }“.
    .heading = Aus einer anderen Fraktion anwerben?
    .button = Trotzdem anwerben
error-other-faction = { other-faction } Mit `/warband recruit` geht es trotzdem.
error-role-full = Die Bande „{ $warband }“ darf höchstens { $limit } × { $role } haben. Wähle eine andere Rolle.
error-group-of-others = Die Gruppe „{ $group }“ hat die Rolle { $role }. Lass `role` weg, oder nenne eine andere Gruppe.
error-names-a-group = „{ $name }“ ist eine Gruppe. Nenne ein Mitglied, etwa { $member }.
error-group-too-small = Von „{ $group }“ stehen noch { $left } auf dem Feld. Nenne eine Zahl von 1 bis dahin.
advance-heading-group = Gruppe „{ $soldier }“ steigert: { $result }

## Rare things

rare-search = { $total }, nötig sind { $needed }
    .heading =
        { $found ->
            [yes] { $who } findet: { $item }
           *[no] { $who } sucht vergeblich: { $item }
        }
    .spent = Nichts wird gekauft. { $who } kann es nach der nächsten Schlacht wieder versuchen.
error-rare-for-one = „{ $item }“ ist selten: Ein Mitglied sucht ein Stück. Nenne ein Mitglied und sonst nichts Seltenes.
error-has-searched = { $soldier } hat schon nach etwas Seltenem gesucht. Schick jemand anderen, oder warte die nächste Schlacht ab.
error-rare-with-recruit = „{ $item }“ ist selten, das bringt kein Neuzugang mit. Wirb erst an, und nutze dann `/warband buy`.

## Holdings

term-holding = Besitztümer
section-holdings = BESITZ
status-holdings = Besitz: { $holdings }
status-holder =
    { $holding }: { $warband_given ->
        [yes] **{ $warband }**
       *[no] –
    }
stake-line = Einsatz: { $holding }
fact-staked = { stake-line }
fact-holding-taken =
    { $former_given ->
        [yes] **{ $holding }** geht von „{ $former }“ an „{ $who }“.
       *[no] **{ $holding }** geht an „{ $who }“.
    }
fact-holding-lost = **{ $holding }** gehört nicht mehr der Bande „{ $who }“.
fact-holding-occupied = **{ $holding }** ist schon vergeben, also hat „{ $who }“ nichts davon.
error-holder-not-in-game = „{ $holding }“ gehört einer Bande, die hier nicht mitspielt. Wem was gehört, zeigt `/warband status`.
error-holds-already = „{ $holding }“ gehört der Bande „{ $warband }“ schon.
error-held-twice = „{ $holding }“ würde zwei Banden gehören. Gib es zuerst mit `/warband give` weiter.
error-not-a-ware = „{ $holding }“ ist ein Besitz. Er wechselt als Einsatz einer Schlacht, mit `/warband give` oder mit `/warband award`.
error-other-stake = Diese Schlacht geht um „{ $holding }“, und es gibt nur einen Einsatz.

## After a battle

basis-rating_gap = dem Wertungsvorsprung des stärksten Gegners
    .value = { $value } Wertung Rückstand
basis-size = der Zahl der Mitglieder
    .value = Mitglieder: { $value }
basis-matches = dem Pasch eines Wurfs
draw-pool =
    { $dice_given ->
        [yes] 🎲 { $dice } → { $total }
       *[no] keine Würfel
    }
fact-draw-put-off = { $who }: Der Rest wird gewürfelt, sobald das Ergebnis feststeht.
error-only-after-battle = Die Tabelle „{ $table }“ läuft nach einer Schlacht von selbst. Ihre Einträge zeigt `/rulebook show`.
state-unpaid = unbezahlt, setzt aus
fact-sat-out-unpaid = { $who } setzt aus: unbezahlt.
fact-upkeep-owed = { $who } wartet auf { $coins } Unterhalt.
request-upkeep = { $decider }: { $subject } bezahlen oder entlassen?
    .stakes = { money } offen: { $coins }. Du kannst vorher etwas verkaufen. Bis dahin setzt { $subject } aus.
    .pay = Bezahlen
    .dismiss = Entlassen
fact-upkeep-paid = { $purse }
    .heading = { $who } ist bezahlt
fact-dismissed =
    .heading = { $who } ist entlassen
error-cannot-pay-yet = { $soldier } bekommt { $needed }, und in der Kasse sind { $coins }. Verkaufe etwas mit `/warband sell`, und antworte dann noch einmal.
aftermath = { $warband }: nach der Schlacht
    .came-in = Eingenommen: { $things }
    .treasury = Kasse: { $coins }
    .to-decide = Noch zu entscheiden (`/todo`):
    .all-decided = Es ist nichts mehr zu entscheiden.
errand-sell = Verkaufen
    .label = Was verkauft wird, je Besitzer eine Zeile
    .example = Etwa „2 x Seil“ aus dem Lager, oder „Bruno: Schwert“
errand-buy = Kaufen
    .label = Was gekauft wird, je Empfänger eine Zeile
    .example = Etwa „Bruno: Schwert, Schild“, oder „2 x Seil“ fürs Lager
errand-recruit = Anwerben
    .label = Wer angeworben wird, je eine Zeile
    .example = Etwa „Bruno: Rolle, Ausrüstung“, oder „3 Wachen: Rolle“ als Gruppe
shopping-fetches = { $thing }: { $count } im Lager, zu je { $proceeds }
shopping-more = … und mehr: /rulebook show
error-nothing-listed = Da stehen nur Anmerkungen. Ergänze eine Zeile ohne `#`.

## /help

help-club =
    .groups = `/warband recruit` mit `number` bildet eine Gruppe. Ihr Name gilt beim Kaufen und Verkaufen, bei Belohnungen und Notizen, im Status und in Berichten.
    .together = Eine Gruppe, die sich gemeinsam steigert, hat einen Erfahrungsstand und würfelt jede Steigerung nur einmal. Ein Neuzugang übernimmt ihre Erfahrung und ihre Steigerungen.
    .rare = Für Seltenes werden zuerst 2W6 gewürfelt. Jede Figur hat zwischen zwei Schlachten einen Versuch.
    .holdings = Ein Besitz zahlt nach jeder Schlacht. Er geht an den Sieger eines Spiels, das ihn als `stake` hat oder dessen Bericht eine Zeile wie `Einsatz: Fähre` enthält.
    .after-battle = Nach den Verletzungen und vor der Erfahrung gelten für jede Bande diese Tabellen: { $tables }.
