### Open decisions, whichever cog raised them: questions, stakes, deadlines and reminders.

## Buttons

button-reroll = Ripeti il tiro
button-keep = Tieni { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Accetta
       *[cancel] Rifiuta
    }
button-misfit =
    { $choice ->
        [reroll] Tira da capo
       *[cancel] Scarta il tiro
    }
button-default = Applica: { choice } ({ $subject })
option-default = { $label } (predefinita)
menu-placeholder =
    { $subject_given ->
        [yes] Scegli per { $subject }
       *[no] Scegli
    }

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: tieni il tiro di { $subject }?
    .mace = { $decider }: fai ripetere il tiro di { $subject }?
    .shift = { $decider }: scegli la sorte di { $subject }
    .die_hard = { $decider }: sposti di 1 il tiro di { $subject }?
    .torture = { $decider }: vuoi torturare { $subject }?
    .ransom = { $decider }: accetti il riscatto per { $subject }?
    .rout = { $decider }: test di rotta per la banda { $subject }
    .deploy = { $decider }: schiera { $subject }
    .first_turn = { $decider }: chi gioca il primo turno?
    .mastery = { $decider }: mischia o tiro per { $subject }?
    .category = { $decider }: che tipo di abilità per { $subject }?
    .advance_other = { $decider }: scegli un avanzamento per { $subject }
    .enemy = { $decider }: quale banda ha abbattuto { $subject }?
    .misfit = Per il tiro di { $subject } serve un GM
stakes-kept =
    { $shifts ->
        [yes] Prima dello spostamento
       *[no] Se il tiro vale
    }: { $effect }.
stakes-mace = ⚠ Anche se lo tieni, { $opponent } potrebbe farlo ripetere con la mazza.
stakes-odds = { $deadly }: { $kept }% se il tiro resta, { $rerolled }% se si ripete.
stakes-odds-reach = Probabilità che { $opponent } possa arrivare alla morte
stakes-odds-row = Probabilità di morte
stakes-shift =
    { $own ->
        [yes] Con Duro a morire puoi spostarlo di 1.
       *[no]
            Puoi spostarlo di { $overkill ->
                [0] 1 per il Colpo mirato
               *[other] { $overkill ->
                    [one] 1 per la ferita di scarto
                   *[other] { $overkill } al massimo per le ferite di scarto
                }{ $aimed ->
                    [yes] , più 1 per il Colpo mirato
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, sergente della banda { $warband }, è in mano tua.
    Con un d6: 1–2 muore in silenzio, 3–4 parla e subisce una ferita, 5–6 parla.
    Ciò che dice ti aiuta nella prossima partita contro quella banda.
    L’occasione scade se giochi un’altra battaglia o passi un turno.
stakes-ransom =
    { $coins ->
        [0] Torna gratis alla banda { $warband }, con il suo equipaggiamento.
       *[other] La banda { $warband } paga { $price } per il ritorno, con tutto l’equipaggiamento.
    }
    Per proporre un’altra cifra: `/warband ransom`.
stakes-rout =
    Perdite: { $losses } su { $fielded }{ $due ->
        [one] {""}
       *[other] , con { $due } test da fare
    }. Comanda { $leader }, con { $value }.
stakes-dread = Se tocca un nemico con Cicatrici orrende o Fisico possente, usa `/rout` con `scars` o `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    Questo tiro è iniziato con regole che poi sono cambiate. Dadi usciti: 🎲 { $dice }.
    Tira da capo, oppure scartalo e inserisci il risultato con `/warband edit`.
deadline = ⏳ Scadenza { $due }. Da quel momento { $waiting } può applicare la scelta predefinita: { choice }.
more-decisions =
    { $count ->
        [one] Un’altra scelta attende
       *[other] Altre { $count } scelte attendono
    } in `/todo`.
overdue-heading = { $waiting }: il tempo è scaduto
overdue =
    Ancora in sospeso: «{ $question }»
    Puoi applicare la scelta predefinita ({ choice }) o aspettare ancora.
reminder-heading = Promemoria
reminder =
    La partita aspetta { $count ->
        [one] questa scelta
       *[other] queste scelte
    }. In `/todo` trovi sempre i pulsanti attivi.

## Answers that no roll follows

spared =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita.
       *[no] { $player } ha rinunciato alla tortura.
    } La prigionia continua.
    .heading = Niente tortura per { $who }
no-ransom =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita: l’offerta è ritirata.
       *[no] { $player } ha chiuso la trattativa.
    } La prigionia continua.
    .heading = Niente riscatto per { $who }
button-withdraw = Ritira l’offerta per { $subject }

## Any other answer

fact-decided =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita
       *[no] { $player } ha scelto
    } per { $who }: { choice }.

## Corrections and consent

fact-explained = Motivo: { $reason }
error-reason-too-long = Un motivo ha al massimo { $limit } caratteri. Accorcialo.
request-takedown = { $decider }: accetti un punto per { $subject }?
    .stakes = Secondo { $asker }, { $subject } ha messo fuori combattimento { $victim }, fuori dalle battaglie di { $warband }.
error-only-the-owner = Questo decide di chi è { $warband }, quindi spetta a { $owner } o a un GM.
accepting-lasts = Con un sì, d’ora in poi tu e { $asker } potete registrare battaglie e risultati per entrambi.
button-stop-accepting = Non accettare più { $player }
fact-acceptance-withdrawn = Tra { $player } e { $other } il sì non vale più. Una battaglia in corso continua; la prossima sfida, il prossimo resoconto o tentativo di rincuorare aspetta un consenso.
    .heading = Consenso revocato
error-nothing-to-withdraw = Questo pulsante è per chi ha accettato { $player }.

## Choices in a row

row-question =
    .choose = { $decider }: scegli per { $subject }
    .skill_pick = { $decider }: quale abilità per { $subject }?
    .skill_name = { $decider }: indica un’abilità per { $subject }
    .endless = I tiri per { $subject } non finiscono più
    .advances_endless = Gli avanzamenti di { $subject } non finiscono più
    .promote = { $decider }: chi di «{ $subject }» prende il nuovo ruolo?
button-row-answer =
    { $choice ->
        [write] Scrivi il nome
        [blank] Decidi più tardi
        [keep] Tieni i risultati
        [drop] Scarta tutto
        [confirm] Continua
       *[cancel] Scarta il resto
    }
choice-row = risultato { $row }
stakes-shifted =
    ⚠ Poi { $opponent } potrà spostarlo di { $reach ->
        [one] 1
       *[other] { $reach } al massimo
    }.{ $ends_given ->
        [yes] {" "}Da { $row } arriva a { $ends }.
       *[no] {""}
    }
stakes-maxed =
    Lì è già al massimale, quindi { $opponent ->
        [yes] l’avversario sceglie un altro avanzamento.
       *[no] scegli un altro avanzamento.
    }
stakes-list =
    { $how ->
        [pick] Scegli la categoria, poi l’abilità.
       *[random]
            Scegli la categoria: un { $sides ->
                [0] dado
               *[other] d{ $sides }
            } decide l’abilità.
    }
    .help = Le elenca `/help topic:abilità`.
stakes-skill-name = Questo regolamento non elenca abilità: va bene qualsiasi nome.
stakes-purse = In cassa: { $coins } { $money }.
stakes-xp = PE da spendere: { $xp }.
stakes-endless = Dopo 100 tiri le tabelle ne chiedono ancora. `/rulebook show` aiuta a trovare il ciclo.
stakes-advances-endless = Dopo 100 tiri restano altri avanzamenti. Forse un avanzamento dà i PE per il successivo.
skill-form =
    .title = Una nuova abilità
    .label = Il suo nome
    .placeholder = Maestro d’armi

## Refusals

error-not-an-option = Questa risposta non è più disponibile. I pulsanti attivi sono in `/todo`.
error-not-your-choice =
    Questa scelta tocca a { $decider_given ->
        [yes] { $decider }
       *[no] un GM
    }. Le tue sono in `/todo`.
error-too-early-for-default = { error-not-your-choice } Scade { $due }, poi potrai applicare la scelta predefinita.
error-only-the-default = { error-not-your-choice } Il tempo è scaduto, quindi puoi applicare la scelta predefinita, e solo quella: { choice }.
error-already-decided = { $player } ha già deciso: { choice }. `/log` mostra com’è andata.
error-decision-closed = Questa scelta non è più aperta: è decaduta, o è stata sostituita o annullata. Quelle in sospeso sono in `/todo`.
error-torture-too-late = È tardi: si può torturare solo appena finita la partita. Finché dura la prigionia, chiedi un riscatto con `/warband ransom`.
