### What belongs to no one cog. Every other file here has the name of its package in bot/cogs, but
### for decisions.ftl, effects.ftl, terms.ftl and page.ftl.
###
### A message's id is one of these, or else is written out in the code:
### - command-<name>: what Discord shows while it is typed, in at most 100 characters. An attribute
###   describes the option of its name. Those that commands share are under `option`.
### - error-<name>: a refusal, with its fields as variables. It says what is wrong, and what to do.
### - fact-<name>: a fact, with its fields as variables. `.heading` titles it, and `.next` is shown
###   when it happens but not in the log.
###
### /help finds a page by any word in a message. The message's id says which page. Where it names
### none, the page is the one at the end of its English heading, as in "(/help battles)".

## Options that commands share

option =
    .hidden = Nascondi a tutti, tranne la sua parte e i GM
    .rolled = Dadi tirati al tavolo, nell’ordine delle regole, es. 13 4. Il resto lo tira il bot
    .modifier = Un modificatore extra: con + è più difficile, con − più facile
    .warband = La banda
    .kind = Il tipo di truppa, che dà il morale
    .quality = Inesperti: morale −4. Veterani: +4
    .owner = Di chi è, se non è tua (solo GM)
    .event = Cosa affronta la truppa. Un solo test per evento e battaglia
    .lost = Perdite di una truppa. Da sola, tira solo i test di metà e un quarto
    .hero = L’eroe, se non è quello con cui giochi
    .talent = Il talento da usare, se non il migliore dell’eroe
    .attributes = I tre attributi, es. 14/12/13, se non quelli del tuo eroe. Li ricordo
    .skill = L’abilità (TaW o FW), se non quella del tuo eroe. Ricordo anche questa
    .by = Chi ha colpito: un soldato, o una truppa o banda
    .overkill = Ferite di scarto: l’avversario può spostare il tiro fino a tanto
    .weapon = L’arma dell’attaccante, se non è quella in lista
    .sword = Se la vittima ha una spada, quando la lista dice altro
    .courage = Il coraggio del capo, se non è quello in lista
    .scars = Il capo tocca un nemico con Cicatrici orrende: coraggio −1
    .fearsome = Il capo tocca un nemico con Fisico possente: coraggio −1

## Small words

a-gm = un GM
a-soldier = Ferita
a-troop = Morale
a-warband = La banda
the-campaign = La campagna
the-leader = Il capo
# It always opens its sentence.
the-opponent = l’avversario
# It follows "di", which an article would have to merge with.
the-soldier = questo soldato
nothing = niente
yes-or-no =
    { $value ->
        [yes] sì
       *[no] no
    }
and-more = e { $count } in più
page = Pagina { $page } di { $pages }
harder = più difficile di { $by }
easier = più facile di { $by }
coins =
    { $count } { $count ->
        [one] moneta
       *[other] monete
    }
men =
    { $count } { $count ->
        [one] uomo
       *[other] uomini
    }
men-of = { $size } su { $start }
explained = { $term }: { $effect }
stat-changed = { $stat } { $before } → { $after }
stat-unchanged = { $stat } sempre a { $after }
profile = M { $melee }/{ $shooting }+ Fo{ $strength } D{ $defence } A{ $attacks } Fe{ $wounds } C{ $courage }
profile-legend = (Maestria in mischia/tiro, Forza, Difesa, Attacchi, Ferite, Coraggio)
profile-move = movimento { $move }
gear-line = Equipaggiamento: { $gear }
xp = PE { $xp }/{ $next }
as-gm = Inserito da { $player } come GM.
table-dice =
    ✋ Dadi del tavolo: { $dice }.{ $rest ->
        [yes] {" "}Il resto l’ha tirato il bot.
       *[no] {""}
    }
table-dice-dropped = ✋ Dadi in più, non usati: { $dice }.
erased-member = (dati rimossi)
no-owner = di nessuno
more-entries = altre { $count }

## The letter for a die

die-letter = d

## Buttons

button-cancel = Lascia stare
button-previous = ◀ Indietro
button-next = Avanti ▶

## Previews

dismissed = Va bene, non è cambiato nulla.
preview-stale = ⚠ Qualcosa è cambiato dall’ultima anteprima. Controlla questa e conferma di nuovo.

## When something goes wrong

refused = Non è cambiato nulla
failure = Qualcosa è andato storto da parte mia
failure-reference = Se ricapita, dai a chi gestisce il bot il riferimento `{ $reference }`.
saved-nothing = Non ho salvato nulla, quindi puoi riprovare.
saved-perhaps = Non so se la modifica è stata salvata. Guarda in `/log` prima di riprovare.
saved-everything = La modifica è salvata, quindi non ripeterla. `/log` mostra il risultato, e `/todo` le scelte in sospeso.

## Asking too often

error-too-often =
    È un lavoro pesante, quindi ognuno può chiederlo { $limit } volte al minuto. Riprova tra { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }.

## Limits

error-too-much-work =
    Hai chiesto molto lavoro pesante in poco tempo, quindi ora tocca agli altri. Riprova tra { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }.
error-warband-too-large = **{ $warband }** supererebbe il limite di { $limit_mb } MiB per banda. Fai spazio con `/warband remove`, a partire dai caduti, o crea una seconda banda.
error-campaign-too-large = Questa campagna supererebbe i suoi { $limit_mb } MiB. Rimuovi le bande che non giocano più, o chiedi a un GM di iniziare un’altra campagna con `/campaign new`.
error-roll-full = **{ $warband }** può elencare al massimo { $limit } soldati, compresi caduti e congedati. Togline alcuni con `/warband remove`, o crea una seconda banda.
error-too-large-for-a-file = La banda **{ $warband }** è troppo grande per essere importata altrove. Togli alcuni caduti con `/warband remove`. Un GM può salvarla intera con `/campaign export`.
error-too-large-for-csv = **{ $name }** contiene più di quanto si possa reimportare da un file CSV. Usa `/warband export who:… format:json`.
error-too-many-own-warbands = { $owner } ha già { $limit } bande in questa campagna, e solo un GM può aggiungerne altre. `/warband remove` libera un posto.

## The database: each is followed by a line that says whether anything was saved

error-database-unavailable = Al momento non raggiungo il mio database. Se continua, avvisa chi gestisce il bot.
error-database-busy = Il mio database è occupato, e ho smesso di aspettarlo. Dagli un momento.
error-database-full = Il mio database ha finito lo spazio su disco. Avvisa chi gestisce il bot.
error-commit-unconfirmed = Ho perso il contatto con il database proprio durante il salvataggio.

## The bot and Discord

error-shutting-down = Mi sto spegnendo o riavviando, e non accetto nuove richieste. Riprova tra un minuto.
error-command-outdated = Il comando è cambiato da quando il tuo Discord l’ha caricato. Riavvia Discord e scrivilo di nuovo.
error-option-unreadable = Non capisco «{ $typed }». Scegli dall’elenco che Discord propone.

## The bot and its server

add-to-server = Chi gestisce un server può aggiungermi da qui: { $link }
cannot-post = Qui non posso mandare promemoria
    .meanwhile = La scelta funziona lo stesso, e aspetta in `/todo`.
obstacle-permissions = Per i promemoria qui mi servono «Visualizzare il canale», «Inviare messaggi (nei thread)» e «Incorporare i link».
obstacle-private_thread = Questo thread è privato, e io non ne faccio parte. Menzionami qui per aggiungermi.
obstacle-locked_thread = Questo thread è bloccato. Un moderatore può sbloccarlo.
reply-lost = La risposta al tuo ultimo comando potrebbe non essere arrivata
language-offer = Vuoi che questa campagna parli italiano?
    .why = Discord non mi dice la lingua di questo server, quindi per ora uso { $language }. Lo chiedo una volta sola; `/campaign settings` la cambia quando vuoi.
    .accept = Passa all’italiano

## Refusals: typed words

error-unknown-word = Qui non conosco «{ $typed }». Le parole più simili che conosco: { $near }.
error-unreadable-wound = Non capisco il dettaglio in «{ $typed }». Solo quattro lesioni ne hanno uno: `braccio:destro`, `catturato:Corvi`, `odio:chiunque` e `sangue guasto:2`. Le altre vanno scritte da sole, come `gamba`.
error-unreadable-profile = Non riesco a leggere «{ $typed }» come profilo. Scrivi tutti e sette i valori, come `3/4+ 3 3 1 1 3`, o indicali per nome una volta sola, come `Fo4 C4`.
error-unreadable-rally-result = Non riesco a leggere «{ $typed }» come risultato. Scrivi i punti rimasti, come `7`, oppure `fallimento`, `fallimento critico` o `lascia`.

## Refusals: the checks before every save

error-out-of-bounds = Così { $name } avrebbe un valore impossibile in «{ $place }». { $cause }
error-second-leader = { $warband } avrebbe più di un capo: { $leaders }. Lasciane uno e dai agli altri un altro `role`.
error-captor-gone = { $soldier } resterebbe in mano a { $captor }, una banda che non c’è più. Metti prima fine alla prigionia, o chiedilo a un GM.
error-battle-one-sided = { $warband } resterebbe in una battaglia senza il suo nemico. Chiudi prima quella battaglia, o annullane l’inizio.
error-injury-unsettled = I dadi della ferita di { $soldier } sono già noti, quindi va prima risolta: vedi `/todo`. Solo un GM può scartarla.
error-not-accepted = { $warband } cambia solo in una partita che { $owner } ha accettato. Lancia una sfida con `/battle start`, o rivolgiti a { $owner } o a un GM.
reverses-a-roll = ⚠ Questo cancella un esito dei dadi, perciò l’avversario ne riceve notizia.

## Refusals: numbers, names and options

error-out-of-range =
    Il valore di «{ $what ->
        [melee] mischia
        [shooting] tiro
        [strength] forza
        [defence] difesa
        [attacks] attacchi
        [wounds] ferite
       *[other] { $what }
    }» va da { $lowest } a { $highest }, quindi non può essere { $value }.
error-not-a-number = Per «{ $what }» serve un numero intero, e «{ $typed }» non lo è.
error-empty-name = Un nome deve avere almeno un carattere visibile.
error-invisible-name = Il nome contiene un carattere invisibile e potrebbe passare per un altro. Riscrivilo a mano.
error-name-like-an-id = Con { $name } i suggerimenti indicano una banda o un soldato, quindi non può essere un nome. Scegline un altro.
error-name-too-long = Nomi ed etichette hanno al massimo { $limit } caratteri, e qui sono { $length }. Accorcia il testo.
error-two-dice-as-one = Un d66 sono due dadi, prima le decine. Scrivi `{ $tens } { $units }` in `rolled`.
error-impossible-die = Il dado del tavolo numero { $position } è un d{ $sides }, e non può dare { $face }. Scrivi i dadi in `rolled` nell’ordine in cui le regole li chiedono.
error-too-many-table-dice = `rolled` accetta al massimo { $limit } dadi.
error-needs-who = `{ $option }` vale solo per una banda salvata. Aggiungi `who`, o togli l’opzione per un tiro al volo.
error-not-with-who = `{ $option }` serve per i tiri al volo: una truppa salvata ha già i suoi valori. Togli l’opzione, o modifica la truppa con `/warband edit`.
error-options-clash = `{ $first }` e `{ $second }` non vanno insieme. Togli una delle due opzioni.
error-needs-a-server = Le campagne esistono solo su un server che mi ha aggiunto. Qui puoi usare `/roll`, `/odds` e `/help`, e `/morale`, `/injury` e `/rout` senza `who`.
error-no-warbands = Non conosco «{ $name }»: questa campagna non ha ancora bande. Creane una con `/warband create`, o carica una lista con `/warband import`.
error-unknown-name =
    Non conosco «{ $name }». { $near_count ->
        [0] `/warband status` elenca le bande della campagna di questo canale.
       *[other] Intendevi { $near }?
    }
error-ambiguous-name = «{ $name }» è ambiguo. Scegli un suggerimento, o scrivi uno di questi nomi: { $candidates }
error-wrong-sort =
    «{ $name }» è { $sort_key ->
        [soldier] un
       *[other] una
    } { $sort }, ma qui serve { $wanted_key ->
        [soldier] un
       *[other] una
    } { $wanted }. Scegli uno dei suggerimenti.

## Refusals: who may do what

error-not-your-warband = «{ $warband }» è di { $owner }. Chiedi a { $owner } o a un GM.
error-not-your-battle = Possono farlo solo { $owner }, un GM o chi combatte contro «{ $warband }». Per farlo usa `/battle start`.
error-gm-only = Può farlo solo un GM: chi ha il permesso di gestire il server, o il ruolo GM della campagna.
error-bots-own-nothing = Un bot non può avere una banda. Scegli una persona.

## Refusals: buttons and forms

error-button-outdated = Questo pulsante riguarda qualcosa che è cambiato o non c’è più. `/todo` e `/warband status` mostrano la situazione.
error-campaign-gone = La campagna di questo pulsante è stata eliminata o sostituita. I pulsanti attivi sono in `/todo`.
error-redelivered = Discord me l’ha mandato due volte, e l’ho applicato una sola. `/log` mostra il risultato.
error-form-too-late = Non ho aperto il modulo in tempo. Riprova.
error-draft-expired = Non c’è più: tiri al volo, moduli e anteprime durano { $days } giorni, e restano solo i tuoi più recenti. Ripeti il comando.
error-draft-used = È già stato fatto. `/log` mostra il risultato.
error-not-your-draft = Questo è di un’altra persona. Usa tu il comando.
error-upload-lost = Non ho potuto scaricare il file da Discord. Allegalo di nuovo.
