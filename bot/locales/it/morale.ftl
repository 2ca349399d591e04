## Commands

command-morale = Fai un test di morale o segna le perdite di una truppa. Anche al volo
    .private = Tira in segreto: solo la sua parte e i GM vedono i dadi
    .who = Una truppa, più truppe come Guardia, Arcieri, o un esercito. Ometti per un tiro al volo
    .label = Distingue due eventi dello stesso tipo, es. secondo demone
    .kind = Per un tiro al volo: il tipo di truppa
    .quality = Per un tiro al volo: inesperti morale −4, veterani +4
    .size = Per un tiro al volo: quanti uomini ha

## Morale tests

button-new-event = È un nuovo evento
morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } truppe{ $deserters ->
        [0] {""}
        [one] , 1 disertore
       *[other] , { $deserters } disertori
    }
morale-no-new-test = nessun nuovo test
morale-nobody-left = non resta nessuno
morale-never = immune ai test
morale-casualties =
    { $count } { $count ->
        [one] perdita
       *[other] perdite
    }
morale-lost =
    { $count } { $count ->
        [one] caduto
       *[other] caduti
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] disertore
       *[other] disertori
    }: { $before } → { $after }
morale-actions =
    { $count } { $count ->
        [one] azione persa
       *[other] azioni perse
    }.
morale-undead = I non morti non conoscono la paura.
morale-earlier = { $event }: test già fatto { $at }, 🎲 { $die }, { $reaction }.
morale-now = Morale { $morale }
morale-value = morale { $morale }
morale-modifier = { $difficulty } per il GM
morale-cannot-pass = Nessun tiro può superare questo test.
morale-roll =
    { $retest ->
        [yes] ↳ Di nuovo{" "}
       *[no] {""}
    }🎲 { $die } contro { $target }: { $result }
no-event = Test di morale
event-labelled = { $event } ({ $label })
influence = { $change } per il { $verdict } di { $hero }
influences = (Morale di base { $base }, { $reasons })
quick-morale =
    Con { $dice } non va superata la soglia, che dipende da `event`, `kind` e `quality`.

    Tiro al volo, nulla è salvato. Ipotesi: { $kind } { $quality }, { $size } { $size ->
        [one] uomo
       *[other] uomini
    }{ $sized ->
        [yes] {""}
       *[no] , così i disertori sono una percentuale
    }.
    Per tenerne traccia: `/warband create name:{ $name } size:40`, poi `/morale who:{ $name }`.

## Several troops at once

button-test-others = Tira per le altre truppe
army-next = Durante la battaglia: `/morale` e `/rally`, o tutto dal tabellone. Alla fine: `/battle end`.
army-tested-next = Poi: `/morale` con `lost` per le perdite, `/rally` per un eroe, alla fine `/battle end`.
army-losses =
    { $lost } perdite in { $troops } truppe{ $deserters ->
        [0] {""}
        [one] , 1 disertore
       *[other] , { $deserters } disertori
    }
morale-unchanged = nulla è cambiato
morale-dice =
    { $count ->
        [1] un { $dice }
       *[other] { $dice }
    }
band-failed = fallito
band-actions =
    { $count } { $count ->
        [one] azione persa
       *[other] azioni perse
    }
band-deserters = { $percent }% di disertori
band-roll =
    { $band }{ $count ->
        [0] {""}
       *[other] , { $count } in fuga
    }
fact-others-untested = Con `lost` il nome indica solo la truppa { $who }. Le altre truppe dell’esercito non hanno tirato.

## Refusals: morale tests

error-too-many-losses =
    Alla truppa { $size ->
        [one] resta 1 uomo
       *[other] restano { $size } uomini
    }, quindi non può perderne { $lost }. Se il numero è sbagliato, usa `/warband edit`.
error-lost-of-how-many = Per contare le perdite devo conoscere la truppa. Aggiungi `who`, o `size` per un tiro al volo.
error-nobody-to-test = «{ $warband }» non ha ancora nessuno. Usa prima `/warband troop` o `/warband recruit`.
error-which-troop = L’esercito { $warband } ha più truppe. Indicane una, per esempio { $troops }.
error-soldiers-fall-by-name = I soldati della banda { $warband } cadono uno alla volta. Segna ciascuno con `/injury`.
error-already-tested-anew = { $player } l’ha già tirato come nuovo evento. Per un altro ancora, usa di nuovo `/morale`.
