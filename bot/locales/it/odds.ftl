## Commands

command-odds = Le probabilità, prima di tirare
command-odds-morale = Le probabilità di un test di morale, e quanti possono disertare. Anche al volo
    .who = Una truppa, o una banda per confrontare le sue truppe. Ometti per una qualsiasi
    .lost = Le perdite che una truppa subirebbe prima
    .label = Distingue due eventi dello stesso tipo, es. secondo demone
    .kind = Senza una truppa salvata: il tipo
    .quality = Senza una truppa salvata: inesperti morale −4, veterani +4
    .size = Senza una truppa salvata: quanti uomini ha
    .private = La risposta la vedi solo tu
command-odds-injury = Le probabilità di ogni sorte per un soldato caduto. Anche al volo
    .who = Il soldato. Ometti per uno nella media
    .by = Chi lo abbatterebbe
    .row = Solo ciò che segue da questo risultato, da 1 a 20
    .private = La risposta la vedi solo tu
command-odds-rout = La probabilità che una banda superi il test di rotta. Anche al volo
    .who = La banda. Ometti per un capo qualsiasi
    .private = La risposta la vedi solo tu
command-odds-rally = Le probabilità che un eroe rincuori una truppa, e l’effetto sul morale. Anche al volo
    .modifier = DSA 4.1: con + è più difficile. DSA 5: con + è più facile
    .who = La truppa. Ometti per una qualsiasi
    .attributes = I tre attributi, es. 14/12/13, se non quelli dell’eroe
    .skill = L’abilità (TaW o FW), se non quella dell’eroe
    .kind = Senza una truppa salvata: il tipo
    .quality = Senza una truppa salvata: inesperti morale −4, veterani +4
    .private = La risposta la vedi solo tu

## Morale

odds-first-roll-only = Questo regolamento ripete i test troppe volte per calcolarli tutti. È contato solo il primo tiro: i disertori sono almeno questi.
odds-morale =
    Probabilità del test di morale{ $troop_given ->
        [yes] : { $troop }
       *[no] {""}
    }
odds-target =
    { $possible ->
        [yes] Con { $dice } serve { $target } o meno.
       *[no] La soglia è { $target }, quindi nessun tiro può riuscire.
    }
odds-deserters = Disertori, su { $size }
odds-deserters-band =
    { $most ->
        [0] nessuno
        [one] 1 uomo
       *[other] { $values } uomini
    }
odds-average-deserters = Disertori in media: { $count }.
odds-below-half = Probabilità di finire sotto la metà: { $chance }.
odds-follow-ups =
    { $thresholds ->
        [yes] Il calcolo include i test ripetuti e quelli di metà e un quarto.
       *[no] Il calcolo include i test ripetuti.
    }
odds-no-test = Non ci sarebbe nessun test: { $reason }.
odds-undead = i non morti non ne fanno
odds-already-tested = evento già affrontato
odds-no-line-crossed = queste perdite non varcano una nuova soglia (metà o un quarto)
odds-assumed-troop =
    Ipotesi: { $kind } { $quality }, { $size } { $size ->
        [one] uomo
       *[other] uomini
    }{ $sized ->
        [yes] {""}
       *[no] , così i disertori sono una percentuale
    }.
odds-army = { $event }: probabilità di reggere
odds-army-next = Indica una truppa in `who` per vedere quanti possono disertare.

## Bars

odds-percent = { $percent }%
odds-nearly-never = meno dello 0,1%
odds-nearly-always = più del 99,9%
odds-band = da { $low } a { $high }

## Injuries

odds-injury =
    Probabilità del tiro ferita{ $soldier_given ->
        [yes] : { $soldier }
       *[no] {""}
    }
end-dead = muore
end-retired = si ritira
end-captive = prigionia
end-lasting_harm = danno permanente
end-misses_games = salta partite
end-unharmed = nessun danno
odds-row = Dal risultato { $row }: { $injury }.
odds-counted = Il calcolo include: { $factors }.
odds-sword = la sua spada
odds-mace = la mazza dell’attaccante
odds-overkill =
    { $overkill } { $overkill ->
        [one] ferita
       *[other] ferite
    } di scarto
odds-aimed-blow = Colpo mirato
odds-die-hard = Duro a morire
policy-defaults = Un tiro semplice: nessuno può ripeterlo né spostarlo.
policy-best = Ipotesi: quando si può ripetere o spostare il tiro, la sua parte cerca l’esito migliore in media e l’avversario il peggiore, nell’ordine qui sopra.
odds-poisoning = Sangue guasto: { $chance } dei tiri, poi letale con probabilità { $kills }. Queste morti non sono nelle barre.
odds-bound = Un tiro può richiederne altri, quindi ogni cifra è esatta entro 0,01 punti.
odds-assumed-soldier = Ipotesi: { $profile }, senza lesioni.
odds-rows-assumed =
    { $chosen ->
        [yes] Se una riga offre una scelta, si conta la prima opzione possibile.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Le note non contano come danni.
       *[no] {""}
    }
odds-too-long = ⚠ Seguire tutti i tiri successivi richiederebbe troppo tempo. Ogni cifra può sbagliare fino a { $bound } punti.

## Rout

odds-rout =
    Probabilità di rotta{ $warband_given ->
        [yes] : { $warband }
       *[no] {""}
    }
odds-holds = regge
odds-routs = va in rotta
odds-courage =
    Con { $dice } serve { $target } o { $at_most ->
        [yes] meno
       *[no] più
    }.
odds-rout-due =
    { $due ->
        [0] Per ora non c’è nessun test da fare.
        [one] Questo test è da fare: `/rout`.
       *[other] Ci sono { $due } test da fare. Probabilità di superarli tutti: { $all }.
    }

## Rallies

odds-rally =
    Probabilità di rincuorare: { $hero }{ $troop_given ->
        [yes] {" "}con { $troop }
       *[no] {""}
    }
odds-morale-after = Il morale è { $morale }. Dopo la prova:
odds-morale-band = morale { $values }
odds-average-change =
    In media { $rises ->
        [yes] sale
       *[no] scende
    } di { $change }.
odds-assumed-kind = Ipotesi: { $kind } { $quality }.
