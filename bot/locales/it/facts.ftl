# A fact's message is fact-<its name>, and its fields are the variables.
# .heading titles it, and .next is shown when it happens but not in the log.

## Raising a warband

fact-warband-raised = Appartiene a { $owner }
    .heading = Nasce «{ $who }»
    .next = Prosegui con `/warband recruit`, `/warband troop` o `/warband import`.
fact-troop-raised =
    { $size ->
        [one] 1 uomo ({ $kind } { $quality })
       *[other] { $size } { $kind } { $quality }
    } dell’esercito { $warband } · { $morale_given ->
        [yes] morale { $morale }
       *[no] immune ai test
    }
    .heading = Nuova truppa: { $who }
    .next = Mettila alla prova con `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 soldato: { $soldiers }
       *[other] { $soldiers_count } soldati: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 truppa: { $troops }
       *[other] { $troops_count } truppe: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Voci sovrascritte: { $replaced }.
    }
    .heading = Lista importata: { $who }
    .next =
        { $too_late ->
            [yes] I nuovi soldati combattono dalla prossima battaglia.{" "}
           *[no] {""}
        }Guardala con `/warband status`.
fact-removed =
    .heading = Ho rimosso { $who }
    .next = Una svista? Annulla con `/undo`.

## Before a battle

fact-battle-opened = ⚔ Si è aperta una battaglia per { $who }. `/battle end` la conclude.
fact-battle-started =
    .heading =
        Battaglia: { battle-sides }
    .next = Durante la partita: `/attack`, `/injury`, `/morale`. Alla fine: `/battle end`.
fact-carried-on = «{ $who }» prosegue la battaglia in cui era.
fact-start-put-off = ⚠ La nuova battaglia non è iniziata: c’è prima una ferita da risolvere ({ $who }). Poi usa di nuovo `/battle start`.
fact-sat-out = { $who } resta fuori: { $status }.
fact-old-wound-tried =
    Vecchia ferita di { $who } 🎲 { $dice }: { $opens ->
        [yes] si riapre, **salta la battaglia**
       *[no] può combattere
    }.
fact-tactics-tried =
    { $who } (Tattico) 🎲 { $die }: { $helps ->
        [yes] **+1 al tiro per chi inizia**
       *[no] nessun bonus
    }.
fact-information-used = Dalla tortura: **la banda { $who } { $advantage }**.
fact-deployed =
    { $troops ->
        [0] La banda
       *[other] L’esercito
    } **{ $who }** schiera { $troops ->
        [0]
            { $soldiers } { $soldiers ->
                [one] soldato
               *[other] soldati
            }
       *[other]
            { $men } { $men ->
                [one] uomo
               *[other] uomini
            } in { $troops } { $troops ->
                [one] truppa
               *[other] truppe
            }{ $soldiers ->
                [0] {""}
                [one] , più 1 soldato
               *[other] , più { $soldiers } soldati
            }
    }.

## In a battle

fact-deserted = { $who } diserta, senza ferite.
fact-hero-left = Morale { $before } → { $after }
    .heading = { $who }: { $hero } lascia i ranghi
fact-fell =
    { $by_given ->
        [yes] Per mano di { $by } ·{" "}
       *[no] {""}
    }Perdite: { $losses } su { $fielded }{ $later ->
        [yes] . La ferita si tira a fine battaglia.
       *[no] {""}
    }
    .heading = { $who } è fuori combattimento
fact-save-rolled = { $skill } 🎲 { $die }, serve 6
    .heading =
        { $who }: salvezza { $saved ->
            [yes] riuscita
           *[no] fallita
        }
fact-decided =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita
       *[no] { $player } ha scelto
    } per { $who }: { choice }.

## After a battle

fact-battle-ended =
    { $cancelled ->
        [yes] Perdite e ferite restano, ma il turno non passa e nessuno guadagna esperienza.
       *[no] { battle-result }
    }
    .heading =
        { $cancelled ->
            [yes] Battaglia annullata
           *[no] Battaglia conclusa
        }: { battle-sides }
    .next = `/warband status` mostra chi potrà combattere la prossima volta.
fact-withdrew =
    { $fielded ->
        [0] {""}
       *[other] Perdite: { $losses } su { $fielded } · nemici abbattuti: { $takedowns }
    }
    .heading =
        { $who }{ $ending_key ->
            [fought] {""}
           *[other] : { $ending }
        }
fact-general-turn =
    { $idle ->
        [0] Ogni banda è in battaglia o ha combattuto dopo l’ultimo turno.
        [one] Passa per 1 banda.
       *[other] Passa per { $idle } bande.
    }
    .heading = Turno di campagna
fact-turn-passed =
    .heading = Passa un turno per «{ $who }»
fact-gained-experience = { $who }: +{ $points } PE, ora { $total }
fact-haggled =
    { $who } mercanteggia 🎲 { $die }: { $money_given ->
        [yes] la cassa sale a { $coins } { $money }.
       *[no] le monete salgono a { $coins }.
    }

## Captives

fact-torture-lapsed = Ormai è tardi per torturare { $who }.
fact-escape-tried =
    { $who } tenta la fuga 🎲 { $die }: { $fate_key ->
        [dead] **muore nel tentativo**
        [free] **ce la fa**, ma senza equipaggiamento
       *[captive] resta in prigionia
    }.
fact-gear-seized =
    L’equipaggiamento di { $who } passa { $captor_given ->
        [yes] alla banda { $captor }
       *[no] al nemico
    }: { $gear }.
fact-ransom-offered = Offerta: { $coins ->
        [0] rilascio senza riscatto
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 moneta
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] monete
        }
    }.
    .heading = Riscatto per { $who }
fact-ransomed =
    { $coins ->
        [0] Rilascio senza riscatto.
       *[other]
            { money } { $captor_given ->
                [yes] alla banda { $captor }
               *[no] al nemico
            }: { $coins }.
    }
    .heading = { $who } torna, con il suo equipaggiamento

## Coins

fact-charmed =
    { $who } (Carismatico) 🎲 { $die }: { $discount ->
        [0] nessuno sconto
       *[other] sconto di 🎲 { $discount }
    }.
fact-rarity-rolled =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 per { $dealer } (Trafficante)
       *[no] {""}
    }
    .heading =
        Tiro di rarità della banda { $who }{ $item_given ->
            [yes] {" "}per { $item }
           *[no] {""}
        }: { $total }

## The campaign

fact-campaign-placed = Si gioca in { $channel } e nei suoi thread. Gli altri canali tengono le proprie bande.
    .heading =
        { $new ->
            [yes] Nuova campagna
           *[no] Campagna spostata
        }: { $name }
    .next = `/warband status` la mostra, e `/campaign settings` ne elenca le regole.
