## Commands

command-rally = Un eroe nei ranghi prova ad alzare il morale di una truppa
    .private = Tira in segreto: solo la sua parte e i GM vedono i dadi
    .modifier = DSA 4.1: con + è più difficile. DSA 5: con + è più facile
    .who = La truppa da rincuorare
    .result = Invece di tirare: i punti rimasti, QS 3, fallimento, fallimento critico, lascia
command-hero = Attributi e talenti del tuo eroe, per /check e /rally
command-hero-import = Importa o aggiorna un eroe da Helden-Software, Optolith o Dark Aid
    .file = L’XML di Helden-Software, il JSON di Optolith o il TDC di Dark Aid
    .name = Un altro nome per l’eroe, o quale tra quelli del file
    .owner = Chi gioca l’eroe, se non tu (solo GM)
command-hero-set = Scrivi i valori di un eroe. Un nome nuovo crea un nuovo eroe
    .values = Es. MU 14 KL 12, Scalare 7, Odem (KL/IN/IN) 5
    .name = L’eroe, se non è quello con cui giochi
    .edition = L’edizione dell’eroe, se non è quella della campagna
    .owner = Chi gioca l’eroe, se non tu (solo GM)
command-hero-show = I valori di un eroe, e chi altro c’è nella campagna
    .name = L’eroe, se non è quello con cui giochi
command-hero-play = Scegli quale dei tuoi eroi usano /check e /rally
    .name = L’eroe
command-hero-remove = Elimina un eroe
    .name = L’eroe
command-check = Tira su un talento, un incantesimo o un attributo del tuo eroe
    .talent = Il nome, es. Percezione o MU
    .modifier = DSA 4.1: con + è più difficile. DSA 5: con + è più facile
    .hero = L’eroe, se non è quello con cui giochi
    .everyone = Chiedi questa prova a tutti gli eroi (solo GM)
    .private = Il risultato lo vedi solo tu. Con everyone: chi tira e i GM

## Rallies

rally-heading =
    { $troop }: { $hero } { $verdict_key ->
        [success] rincuora gli uomini
        [botch] getta gli uomini nello sconforto
       *[failure] non riesce a rincuorare gli uomini
    }
rally-morale =
    Morale { $before } → { $after }, { $verdict_key ->
        [success] finché { $hero } resta nei ranghi.
       *[other] fino a fine battaglia.
    }
rally-entered =
    ✋ Dal tavolo: { $verdict }{ $verdict_key ->
        [success] , TaP\* { $points }
       *[other] {""}
    }
rally-next = Per lasciare i ranghi: `/rally who:{ $troop } hero:{ $hero } result:lascia`
check-values = { $attributes }, abilità { $skill }
check-result =
    { $verdict_key ->
        [success]
            successo con { $points } { $points ->
                [one] punto
               *[other] punti
            }
       *[other] { $verdict }
    }
successes =
    { $count } { $count ->
        [one] successo
       *[other] successi
    }
rally-claimed = { $asker } ha tirato al tavolo: { $rolled }.
fact-hero-left = Morale { $before } → { $after }
    .heading = { $who }: { $hero } lascia i ranghi
fact-rally-asked = { $player } vuole rincuorare { $who }.
    .heading = In attesa di { $owner }
request-rally = { $decider }: { $asker } può rincuorare { $subject }?
    .stakes =
        Un fallimento costa morale.
        { accepting-lasts }

## Checks

error-cannot-be-tried = Con { $harder } di difficoltà in più, un attributo di { $attribute } scende sotto 1: in DSA 5 la prova non si può tentare. Lì un `modifier` positivo facilita, e uno negativo ostacola.
check-values-dsa5 = { $attributes }, FW { $skill } (DSA 5)
check-quality = successo, QS { $quality } (punti: { $points })
attribute-result =
    { $critical ->
        [yes] successo critico
       *[no] { $verdict }
    }
attribute-confirmed = { $die }, poi { $again } per conferma
rally-entered-quality = ✋ Dal tavolo: QS { $quality } (punti contati: { $points })

## A check from everyone

summons-heading = Prova per tutti: { $talent }
summons-waiting = Manca il tiro di: { $heroes }
summons-nobody = Nessuno ha ancora un eroe. Si crea con `/hero import` o `/hero set`.
summons-secret = Il tuo risultato lo vedete solo tu e i GM.
button-check = Tira per il mio eroe
button-checked = Risultati (GM)

## Heroes

hero-saved = { $hero }: valori salvati
    .next = Tira con `/check` o `/rally`. `/hero show` mostra tutti i valori.
hero-of = appartiene a { $player }
hero-played-by = in gioco con { $player }
hero-with-player = { $hero } ({ $player })
hero-talents-read = Talenti letti: { $count }
hero-talents-kept = Mantenuti da prima: { $talents }
hero-spells-left-out = Incantesimi e liturgie esclusi: { $count }. Il file non dice come si tirano. Aggiungili così: `/hero set values:Odem (KL/IN/IN) 5`.
hero-remembered = Valori di prove passate tra i ranghi. Con `/hero play` diventano tuoi.
hero-none = Il tuo eroe
hero-others = Altri eroi: { $heroes }
hero-show-next = `/check` tira, `/hero set` cambia un valore. `/hero play` cambia eroe, `/hero remove` ne elimina uno.
fact-hero-chosen = Ora `/check` e `/rally` usano da soli questi valori.
    .heading = { $player } gioca con { $hero }
fact-hero-removed = `/undo` ripristina i valori.
    .heading = { $hero }: scheda eliminata

## Refusals: heroes and checks

hero-near =
    { $near_count ->
        [0] {""}
       *[other] {" "}Forse: { $near }.
    }
hero-how-to = Non hai ancora un eroe. Importalo da Helden-Software, Optolith o Dark Aid con `/hero import`, o scrivi i valori: `/hero set values:MU 14 KL 12 IN 13 CH 13 Arte bellica 8`.
error-no-hero-yet =
    { hero-how-to }
    Un GM può chiedere la prova a tutti gli eroi con `everyone`.
error-no-such-hero = Nessun eroe si chiama «{ $typed }».{ hero-near } `/hero show` li elenca.
error-not-your-hero = { $hero } appartiene a { $player }: può farlo solo { $player } o un GM. Per un eroe tuo scegli un altro nome.
error-too-many-heroes = Una campagna può avere { $limit } eroi. Fai spazio con `/hero remove`.
error-too-many-own-heroes = Ogni persona può avere { $limit } eroi. Fai spazio con `/hero remove`, o chiedi a un GM.
error-too-many-talents = Un eroe può avere { $limit } tra talenti e incantesimi. Scrivi quelli che servono con `/hero set`, per un nuovo eroe.
error-no-hero-values = Scrivi qualche valore, come `/hero set values:MU 14 KL 12 Scalare 7`.
error-unreadable-values = Non capisco i valori da «{ $typed }» in poi. Metti ogni nome prima del suo numero, come `MU 14 KL 12, Scalare 7`.
error-unknown-talent = Non conosco gli attributi di «{ $talent }» in questa edizione.{ hero-near } Per un incantesimo o un altro talento indicali tu, come `Odem (KL/IN/IN) 5`.
error-lacks-talent = { $hero } non ha un valore in «{ $talent }».{ hero-near } Si aggiunge con `/hero set`.
error-lacks-attribute = { $hero } non ha un valore in { $attribute }. Aggiungilo così: `/hero set values:{ $attribute } 12`.
error-open-talent = Gli attributi di { $talent } dipendono dall’uso. Indica i tre che servono con `/hero set`, come in `Attributo (KL/CH/KK) { $value }`.
error-combat-talent = { $talent } è un talento di combattimento, e gli scontri li lascio a voi. `/roll dice:1d20` tira un attacco o una parata.
error-nobody-has-talent = «{ $talent }» non indica un talento o un attributo preciso.{ hero-near } Scegli tra i suggerimenti.
error-already-checked = { $hero } ha già tirato per questa richiesta. `/check` tira una nuova prova.
error-no-hero-file = In questo file non c’è un eroe. Manda l’XML di Helden-Software, il JSON di Optolith o il TDC di Dark Aid, o scrivi i valori con `/hero set`.
error-hero-file-too-large = Il file supera il limite di { $limit_mb } MB. Esporta l’eroe senza ritratto.
error-hero-file-lacks = Nel file manca un valore leggibile per «{ $what }». Esporta di nuovo l’eroe, o scrivi i valori con `/hero set`.
error-not-in-hero-file = Nel file non c’è «{ $typed }», ma solo { $names }. Ometti `name` per importare tutti.
error-no-rallies = Nel regolamento di questa campagna non si rincuorano le truppe. Un GM può aggiungere `rally` a `uses` con `/rulebook import`.
error-one-attempt-each = { $troop }: in questa battaglia hai già provato, con { $hero }. Può riprovare solo chi comanda la truppa, o un GM.
error-rally-for-the-enemy = { $troop }: questa truppa combatte contro la tua parte. Possono rincuorarla solo gli eroi della sua parte, chi la comanda o un GM.
error-anothers-hero-stays = { $hero } è nei ranghi di una truppa per conto di un’altra persona. Solo quella persona, chi comanda la truppa o un GM può ordinare di lasciarli.
error-hero-unknown = Non conosco ancora i valori di { $hero } in { $talent } ({ $attributes }). Indicali, come `attributes:14/12/13 skill:8`, o inserisci un `result`. `/hero import` importa un eroe intero.
error-odds-need-values = Non conosco i valori di { $hero } in { $talent }. Indicali, come `attributes:14/12/13 skill:8`, o importa un eroe con `/hero import`.

## Refusals: rallies

error-undead-cannot-rally = { $troop }: i non morti non fanno test di morale, e non si possono rincuorare.
error-nobody-to-rally = { $troop }: non resta nessuno da rincuorare.
error-already-rallied = { $troop }: in questa battaglia { $hero } ha già provato a rincuorare gli uomini. Può tentare un altro eroe.
error-hero-not-there = { $troop }: { $hero } non è nei ranghi. `/warband status` su una truppa mostra chi c’è.
error-three-attributes = In «{ $typed }» non trovo tre attributi. Scrivili così: `14/12/13`.
