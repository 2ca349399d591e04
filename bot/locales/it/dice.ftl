## Commands

command-roll = Tira i dadi che vuoi
    .dice = Es. 3d20, 2d6+3, 4d6kh3, 6d6>=5, 3x 1d20, o 14/12/13 abilità 8
    .label = A cosa serve il tiro
    .private = Il risultato lo vedi solo tu

## Rolls that cannot be read

error-nothing-to-roll = Qui non ci sono dadi. Prova `1d20`, `2d6+3` o `4d6kh3`.
error-unreadable-roll =
    Non capisco il tiro da «{ $typed }» in poi. Unisci le parti con `+`, `-`, `*` o `/`, come in `2d6+3`.
    Dopo i dadi l’ordine è ripeti, esplodi, tieni, conta: `6d6ro1!kh4>=5`. Dopo `#` può seguire un’etichetta: `1d20 # prova 2`.
error-unfinished-roll = Il tiro è incompleto. Aggiungi l’ultimo numero o gli ultimi dadi, come in `2d6+3`.
error-unclosed-bracket = C’è una parentesi ancora aperta. Chiudila, come in `(2d6+3)*2`.
error-unreadable-check = Per una prova con 3d20 servono tre attributi e un’abilità. Scrivi `14/12/13 abilità 8`, o `14/12/13 abilità 8 +3` se è più difficile di 3.

## Rolls that could mean two things

error-ambiguous-label = «{ $typed }» può essere un’etichetta o parte del tiro. Se è un’etichetta, mettici davanti `#`: `1d20 # goblin 2`. Altrimenti usa la notazione dei dadi: `1d20+3`, `1d6*2`, `2d20kh1`.
error-ambiguous-reroll = Ripetere il tiro una volta, o più volte? Scrivi `ro{ $faces }` per una volta, o `rr{ $faces }` per tutte quelle che servono.
error-ambiguous-explosion = `!{ $faces }` può indicare le facce che esplodono o i successi. Scrivi `e{ $faces }` per farle esplodere, o `!{ $sides }{ $faces }` per esplodere con { $sides } e contarle.
error-ambiguous-successes = Un confronto conta i singoli dadi, non verifica mai una somma. Per aggiungere qualcosa al conteggio usa le parentesi: `(6d6>=5)+1`. Per battere un numero, tira senza confronto: `1d20+4`.
error-foregone-count = `{ $faces }` conta i singoli dadi, e ogni faccia di un d{ $sides } dà lo stesso esito. Scegli una soglia che escluda qualche faccia, come in `6d6>=5`, o toglila per avere la somma.

## Rolls that cannot be done

error-no-such-face = Nessuna faccia di un d{ $sides } corrisponde a `{ $faces }`. Indica una faccia da 1 a { $sides }.
error-impossible-keep = Non posso tenerne o scartarne { $number } su { $count }. Non tenere più dadi di quanti ne tiri, e lasciane almeno uno: `4d6kh3`, `4d6dl1`.
error-division-by-zero = È una divisione per zero. Dividi per qualcosa che non possa valere 0, come in `2d6/2`.
error-endless-roll = Ogni faccia di quel d{ $sides } chiede un altro dado, quindi si supererebbe il limite di { $limit } dadi. Lascia una faccia che fermi il tiro, come in `1d6!` o `1d6rr1`.

## Limits

error-roll-too-long = Il tiro ha { $length } caratteri, e il limite è { $limit }. Dividilo in tiri più brevi.
error-roll-label-too-long = L’etichetta ha { $length } caratteri, e il limite è { $limit }. Usa meno parole.
error-too-many-dice = Il limite è di { $limit } dadi, compresi quelli ripetuti ed esplosi. Tirane meno alla volta.
error-sides-out-of-range = Un dado ha da 1 a { $limit } facce. Scegline uno entro il limite, come `d20`.
error-repeats-out-of-range = Un tiro si può fare da 1 a { $limit } volte, come in `6x 4d6kh3`. Per moltiplicare usa `*`.
error-brackets-too-deep = Le parentesi si annidano fino a { $limit } livelli. Togline qualcuna.
error-number-too-large = Numeri e totali arrivano a { $limit }, in positivo o in negativo. Usane di più piccoli.
error-label-asks-for-a-rule = «{ $typed }» sembra chiedere una regola, e non so con certezza come applicarla a questi dadi. Scrivila nel tiro, come in `{ $form }`. Se è solo un’etichetta, mettici davanti `#`.
error-too-many-rolls = Il limite è di { $limit } tiri alla volta, comprese le ripetizioni. Fanne di meno.

## What was rolled, in words

roll-faces = da { $low } a { $high }
roll-digits = { $count } dadi a sei facce, letti come cifre
roll-rerolls =
    ogni dado che fa { $faces } si ritira, { $once ->
        [yes] una volta
       *[no] finché serve
    }
roll-explodes = ogni dado che fa { $faces }, e nessun altro, aggiunge un dado
roll-keeps =
    tiene { $count ->
        [one] il dado
       *[other] { $count } dadi
    } con il valore più { $high ->
        [yes] alto
       *[no] basso
    }
roll-drops =
    scarta { $count ->
        [one] il dado
       *[other] { $count } dadi
    } con il valore più { $high ->
        [yes] alto
       *[no] basso
    }
roll-counts = conta i dadi che fanno { $faces }, senza sommarli
roll-sorted = mostrati in ordine
roll-leading-sign =
    { $minus ->
        [yes] Il primo `-` rende negativi i dadi. Per lo svantaggio scrivi `2d20kl1`.
       *[no] Il primo `+` non cambia nulla. Per il vantaggio scrivi `2d20kh1`.
    }
roll-double-sign = `{ $signs }` aggiunge una volta al totale, non a ogni dado.
