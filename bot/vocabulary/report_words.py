"""The words of a battle report, in English, German and Italian."""

from enum import StrEnum

from bot.vocabulary.glossary import Glossary


class Keyword(StrEnum):
    FELL = "fell"
    BY = "by"
    WITH = "with"
    OVERKILL = "overkill"
    ROW = "row"
    INJURY = "injury"
    """It has no word of its own: an injury's name says it."""
    DICE = "dice"
    LOST = "lost"
    SAT_OUT = "sat_out"
    ROUTED = "routed"
    WITHDREW = "withdrew"
    WON = "won"
    BEAT = "beat"
    """It says `WON`, and the losers follow."""
    DRAW = "draw"
    FORFEIT = "forfeit"
    SCENARIO = "scenario"
    GAIN = "gain"
    PAY = "pay"
    FIND = "find"
    COINS = "coins"
    XP = "xp"
    ADVANCE = "advance"
    NO_CASUALTIES = "no_casualties"
    AND = "and"
    FILLER = "was"


KEYWORDS = Glossary({
    Keyword.FELL: (
        "falls, felled, down, downed, killed, taken out, out of action, wounded, injured",
        "fällt, fiel, gefallen, gefällt, ausgeschaltet, außer Gefecht, verwundet, verletzt",
        "cade, caduto, caduta, abbattuto, abbattuta, fuori combattimento, ferito, ferita",
    ),
    Keyword.BY: ("by", "von, durch", "da, dai, dal, dalla, per mano di"),
    Keyword.WITH: ("with, weapon", "mit, Waffe", "con, arma"),
    Keyword.OVERKILL: (
        "overkill, ok", "Überschaden, Überschuss", "scarto, ferite di scarto, ferita di scarto"
    ),
    Keyword.ROW: ("row, result", "Zeile, Ergebnis", "riga, risultato"),
    Keyword.DICE: (
        "dice, roll, rolled", "Würfel, Wurf, gewürfelt", "dadi, dado, tiro, tirato"
    ),
    Keyword.LOST: (
        "lost, loses, lose, losses",
        "verliert, verlieren, verlor, verloren, Verluste",
        "perde, perdono, perso, persi, perdite",
    ),
    Keyword.SAT_OUT: (
        "sat out, sits out, sit out, absent",
        "setzt aus, setzen aus, setzte aus, setzten aus, ausgesetzt, fehlt, fehlen, abwesend",
        "assente, assenti, non partecipa, non partecipano, salta, saltano",
    ),
    Keyword.ROUTED: (
        "routed, routs, rout, fled, flees, flee",
        "geflohen, flieht, fliehen, floh, flohen, Flucht",
        "in rotta, rotta, va in rotta, vanno in rotta, in fuga",
    ),
    Keyword.WITHDREW: (
        "withdrew, withdraws, withdraw, retreated",
        "Rückzug, zieht sich zurück, ziehen sich zurück",
        "rotta volontaria, in rotta volontaria",
    ),
    Keyword.WON: (
        "won, win, wins, winner, winners, victory, victorious",
        "gewinnt, gewinnen, gewann, gewannen, gewonnen, siegt, siegen, siegte, siegten, gesiegt, "
        "Sieg, Sieger, Gewinner",
        "vince, vincono, vinto, vinse, vinsero, vincitore, vincitori, vittoria",
    ),
    Keyword.BEAT: (
        "beat, beats, defeat, defeats, defeated, won against, win against, wins against",
        "schlägt, schlagen, schlug, schlugen, besiegt, besiegen, besiegte, besiegten, "
        "gewinnt gegen, gewinnen gegen, gewann gegen, gewannen gegen, siegt über, siegen über",
        "batte, battono, battuto, sconfigge, sconfiggono, sconfitto, vince contro, "
        "vincono contro, vinto contro",
    ),
    Keyword.DRAW: (
        "draw, drawn, drew, tie, tied",
        "unentschieden, Remis, Gleichstand",
        "pareggio, patta, pari, parità, pareggiano",
    ),
    Keyword.FORFEIT: (
        "forfeit, forfeits, forfeited, no show, did not show up",
        "tritt nicht an, treten nicht an, trat nicht an, traten nicht an, nicht angetreten, "
        "gibt auf, geben auf, gab auf, gaben auf, aufgegeben, verzichtet, verzichten, "
        "gibt kampflos auf, geben kampflos auf, verliert kampflos, verlieren kampflos",
        "forfait, dà forfait, danno forfait, dato forfait, rinuncia, rinunciano, rinunciato, "
        "non si presenta, non si presentano, si ritira, si ritirano, abbandona, abbandonano, "
        "perde a tavolino, perdono a tavolino",
    ),
    Keyword.SCENARIO: ("scenario, mission", "Szenario", "scenario, missione"),
    Keyword.GAIN: (
        "gain, gains, gained, get, gets, got, earn, earns, earned, receive, receives, received",
        "erhält, erhalten, erhielt, erhielten, bekommt, bekommen, bekam, bekamen, verdient, "
        "verdienen, erbeutet, erbeuten",
        "guadagna, guadagnano, guadagnato, ottiene, ottengono, ottenuto, riceve, ricevono, "
        "ricevuto",
    ),
    Keyword.PAY: (
        "pay, pays, paid, spend, spends, spent",
        "zahlt, zahlen, zahlte, zahlten, bezahlt, bezahlen",
        "paga, pagano, pagato, spende, spendono, speso",
    ),
    Keyword.FIND: (
        "find, finds, found, loot, loots, looted",
        "findet, finden, fand, fanden, gefunden",
        "trova, trovano, trovato, trovata",
    ),
    Keyword.COINS: (
        "coins, coin, gold, crowns, gold crowns, gc, gold pieces, gp, ducats",
        "Münzen, Münze, Goldmünzen, Goldstücke, Dukaten, Kronen",
        "monete, moneta, monete d'oro, oro, corone, corone d'oro, ducati",
    ),
    Keyword.XP: (
        "xp, exp, experience, experience point, experience points",
        "EP, Erfahrung, Erfahrungspunkt, Erfahrungspunkte",
        "PE, PX, esperienza, punto esperienza, punti esperienza, punto di esperienza, "
        "punti di esperienza",
    ),
    Keyword.ADVANCE: (
        "advance, advances, advanced, advancement",
        "Aufstieg, steigt auf, Steigerung, Aufstiegswurf, Aufstiegswürfel, Steigerungswürfel",
        "avanzamento, avanza, dadi di avanzamento, dado di avanzamento, tiro di avanzamento",
    ),
    Keyword.NO_CASUALTIES: (
        "no casualties, no losses, no injuries, nobody fell, no one fell",
        "keine Verluste, ohne Verluste, keine Verletzten, niemand fällt, niemand fiel",
        "nessuna perdita, senza perdite, nessun caduto, nessun ferito, nessuno cade",
    ),
    Keyword.AND: ("and, &", "und", "e, ed"),
    Keyword.FILLER: (
        "was, is, are, were, has, have, the, a, an, his, men, it, game",
        "ist, sind, wurde, wird, hat, haben, der, die, das, dem, den, Mann, "
        "ein, eine, einen, einem, einer",
        "è stato, è stata, viene, sono, ha, hanno, il, la, l, i, un, uno, una, uomini",
    ),
})  # fmt: skip
