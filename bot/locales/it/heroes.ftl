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
hero-spells-left-out = Incantesimi e liturgie esclusi: { $count }. Il file non ne riporta i nomi. Aggiungili così: `/hero set values:Odem (KL/IN/IN) 5`.
hero-remembered = Valori di prove passate tra i ranghi. Con `/hero play` diventano tuoi.
hero-none = Il tuo eroe
hero-others = Altri eroi: { $heroes }
hero-show-next = `/check` tira, `/hero set` cambia un valore. `/hero play` cambia eroe, `/hero remove` ne elimina uno.
fact-hero-chosen = Ora `/check` e `/rally` usano da soli questi valori.
    .heading = { $player } gioca con { $hero }
fact-hero-removed = `/undo` ripristina i valori.
    .heading = { $hero }: scheda eliminata

## Refusals

hero-near =
    { $near_count ->
        [0] {""}
       *[other] {" "}Forse: { $near }.
    }
hero-how-to = Non hai ancora un eroe. Importalo da Helden-Software o Optolith con `/hero import`, o scrivi i valori: `/hero set values:MU 14 KL 12 IN 13 CH 13 Arte bellica 8`.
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
error-no-hero-file = In questo file non c’è un eroe. Esportalo in XML da Helden-Software o in JSON da Optolith, o scrivi i valori con `/hero set`.
error-hero-file-too-large = Il file supera il limite di { $limit_mb } MB. Esporta l’eroe senza ritratto.
error-hero-file-too-complex = Il file ha più di { $limit } righe, tag e valori, molti più di quanti ne servano a un eroe. Esporta un eroe solo.
error-hero-file-broken = Il file è danneggiato o troncato alla riga { $line }. Esporta di nuovo l’eroe.
error-hero-file-lacks = Nel file manca un valore leggibile per «{ $what }». Esporta di nuovo l’eroe, o scrivi i valori con `/hero set`.
error-not-in-hero-file = Nel file non c’è «{ $typed }», ma solo { $names }. Ometti `name` per importare tutti.
error-no-rallies = Nel regolamento di questa campagna non si rincuorano le truppe. Un GM può aggiungere `rally` a `uses` con `/rulebook import`.
error-one-attempt-each = { $troop }: in questa battaglia hai già provato, con { $hero }. Può riprovare solo chi comanda la truppa, o un GM.
error-rally-for-the-enemy = { $troop }: questa truppa combatte contro la tua parte. Possono rincuorarla solo gli eroi della sua parte, chi la comanda o un GM.
error-anothers-hero-stays = { $hero } è nei ranghi di una truppa per conto di un’altra persona. Solo quella persona, chi comanda la truppa o un GM può ordinare di lasciarli.
error-hero-unknown = Non conosco ancora i valori di { $hero } in { $talent } ({ $attributes }). Indicali, come `attributes:14/12/13 skill:8`, o inserisci un `result`. `/hero import` importa un eroe intero.
error-odds-need-values = Non conosco i valori di { $hero } in { $talent }. Indicali, come `attributes:14/12/13 skill:8`, o importa un eroe con `/hero import`.

## Help

topic-heroes = Eroi
    .rule =
        Un eroe ha otto attributi e dei talenti, e appartiene a una persona.
        `/hero import` legge Helden-Software (XML) e Optolith (JSON). Importa di nuovo per aggiornare.
        Con `/hero set values:MU 14 KL 12 Scalare 7` scrivi o cambi i valori.
    .rulings =
        `/check` e `/rally` usano l’ultimo eroe che hai creato, o scelto con `/hero play`.
        Un file stabilisce l’edizione dell’eroe. Un eroe scritto a mano ha quella della campagna.
        Combattimento, iniziativa e il resto della scheda restano a voi.
    .command = `/hero show` mostra i valori, `/hero remove` elimina un eroe.
topic-checks = Prove
    .rule =
        {""}**Talento**: un d20 per ciascuno di tre attributi. L’abilità paga ogni eccesso. Due 1 sono un successo, due 20 un fallimento critico.
        {""}**Attributo**: un d20, pari o sotto il valore. L’1 riesce e il 20 fallisce; un secondo d20 può renderli critici.
        {""}**DSA 4.1**: un modificatore positivo ostacola, e si toglie dall’abilità.
        {""}**DSA 5**: un modificatore positivo facilita, e cambia gli attributi. Ogni 3 punti rimasti, per eccesso, sono un livello di qualità (QS), da 1 a 6.
    .rulings =
        Il modificatore segue l’edizione dell’eroe. Nella richiesta di un GM segue quella della campagna, e pesa su tutti allo stesso modo.
        In DSA 5, con un attributo sotto 1 la prova non si può tentare.
        Le prove non cambiano nulla e non entrano nel diario.
    .command = Tira con `/check`. Un GM aggiunge `everyone` per chiederla a tutti, e sceglie `edition` con `/campaign settings`.

## Commands

command-hero = Attributi e talenti del tuo eroe, per /check e /rally
command-hero-import = Importa o aggiorna un eroe da Helden-Software o Optolith
    .file = L’XML di Helden-Software, o il JSON di Optolith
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
