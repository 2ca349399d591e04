### A `.rule` is what the games say. Each line of `.rulings` is one ruling of ours.

## Commands

command-help = Erste Schritte, oder eine Regel, Verletzung, Waffe oder Fähigkeit
    .topic = Regelthema, Ereignis, Truppenart, Verletzung oder ihre Nummer, Waffe, Fähigkeit

## The menu

help-unknown = Keine Regel gefunden
error-unknown-topic =
    Zu „{ $typed }“ kenne ich keine Regel. { $near_count ->
        [0] Die Menüs unten zeigen alle Teile der Regeln.
       *[other] Meinst du eins davon? Die Menüs zeigen alle Teile der Regeln.
    }

example-name =
    .mass_battle = Wache
    .skirmish = Wölfe
help-first-steps = Probier gleich `/morale`, `/injury` oder `/roll dice:3w20`: Das geht ohne Vorbereitung.
    .heading = Erste Schritte mit Mettle
    .mass_battle =
        {""}**Eine Massenschlacht** (Das Schwarze Auge)
        1. `/warband create name:{ $name } kind:{ $kind } size:50`
        2. `/morale who:{ $name } event:{ $event } lost:8`
        3. { $rally ->
            [yes]
                `/rally who:{ $name } attributes:14/12/13 skill:8`
                4.{" "}
           *[no] {""}
        }`/battle end warband:{ $name }`
    .skirmish =
        {""}**Eine Scharmützel-Kampagne**
        1. `/warband import name:{ $name }`, dann pro Soldat eine Zeile: `Aldo, { $role }, Schwert`
        2. `/battle start warband:{ $name } against:…`
        3. `/injury who:{ $name }/Aldo`, wenn er zu Boden geht
        4. `/battle end warband:{ $name }`
        Für ein Fernspiel hier im Kanal: `by_post:true` in Schritt 2. Schon gespielt? `/battle report`.
    .any-time =
        `/todo` zeigt, was auf dich wartet, und `/undo` nimmt ein Versehen zurück.
        `/help topic:` findet jede Regel, Verletzung, Waffe und Fähigkeit.
    .other =
        { $game ->
            [skirmish] Für Massenschlachten: `/help topic:Moral`.
           *[mass_battle] Für Scharmützel mit einzelnen Figuren: `/help topic:Verletzung`.
        }
    .house =
        Diese Kampagne hat eigene Regeln{ $name_given ->
            [yes] : { $name }
           *[no] {""}
        }. `/rulebook show` zeigt sie.
help-menu = Einen Teil der Regeln lesen
help-rulings = Unsere Auslegung, nicht aus den Regeltexten
help-label =
    { $name }{ $sort ->
        [event] {" "}(Ereignis)
        [kind] {" "}(Truppenart)
        [quality] {" "}(Qualität eines Trupps)
        [injury] {" "}(Verletzung { $row })
        [weapon] {" "}(Waffe)
        [skill] {" "}(Fähigkeit)
       *[topic] {""}
    }

help-menu-campaign = Schlachten und Kampagne nachlesen

## Mass battles

topic-morale = Moral
    .rule = Jedes Ereignis verlangt vom Trupp eine Probe: W20 gegen seine Moral, je nach Ereignis erleichtert oder erschwert. Misslingt sie, zählt der Abstand:
    .rulings =
        Plus erschwert. 1 und 20 sind nichts Besonderes, manche Proben können also nicht gelingen.
        Jedes Ereignis hat seine eigene Probe; Modifikatoren addieren sich nie.
        Die Zahl der Deserteure wird gerundet und ist mindestens 1.
        Jede erneute Probe ist um { $retest } leichter als die davor.
        Die Proben für Hälfte und Viertel würfle ich von selbst, je einmal pro Schlacht.
        Nach der Schlacht sind Ereignisse und Heldenproben vergessen, und wer übrig ist, bildet die neue Größe.
        Eine Bande ohne Trupps würfelt als Ganzes. Die Unerfahrensten desertieren zuerst, unverletzt, und zählen als Verluste.
    .command = Würfle mit `/morale`. `/odds morale` zeigt die Chancen.
help-margin =
    {""}**{ $low }{ $high_given ->
        [yes] –{ $high }
       *[no] +
    }** { $reaction }: { $reaction_key ->
        [panic] { $percent } % desertieren
        [great_panic] { $percent } % desertieren, der Rest würfelt erneut, um { $retest } erleichtert
       *[other]
            { $actions } { $actions ->
                [one] Aktion
               *[other] Aktionen
            } verloren
    }
help-morale-values =
    {""}
    {""}**Moral**: { $kinds }. Greenhorns { $green }, Veteranen { $veteran }. Untote würfeln nie.

    {""}**Ereignisse**
help-unmodified = unmodifiziert

topic-rally = Moral heben
    .rule =
        Wer als Held oder Heldin in einem Trupp steht, hat eine Probe frei: Kriegskunst, Überreden oder Bekehren.
        {""}**Erfolg**: Moral plus die halben TaP\*, bis zum Verlassen des Trupps.
        {""}**Fehlschlag**: Moral −{ $failure } für den Rest der Schlacht, auch nach dem Verlassen.
        {""}**Patzer**: nur noch die halbe Moral.
        Es ist eine Talentprobe: je ein W20 auf drei Eigenschaften, und der TaW gleicht aus, was darüber liegt. Die Doppel-20 ist ein Patzer, die Doppel-1 gelingt immer.
    .rulings =
        Es gibt einen Versuch pro Held, Trupp und Schlacht.
        Niemand steht in zwei Trupps: Mit der Probe für einen anderen endet der erste Bonus.
        Hälften werden aufgerundet. Ein Patzer kostet mindestens { $failure } und ersetzt den Abzug des Fehlschlags.
        Boni mehrerer Helden: { $hero_bonus } (Einstellung `hero_bonus`).
        Die Moral von Untoten lässt sich nicht heben.
        Führst du den Trupp nicht, hast du einen Versuch, egal mit welchem Helden. Beim Feind hast du keinen, und fremde Helden kannst du nicht abziehen.
        Ohne Angabe würfelst du auf das beste der drei Talente. Ein eingetragenes `QS 3` zählt als 8 FP.
    .command = Würfle mit `/rally` oder trag den Wurf vom Tisch als `result` ein. `/odds rally` zeigt die Chancen.

help-event =
    Ein Trupp legt eine Moralprobe ab, wenn { $event_key ->
        [unseen] ihn Gegner angreifen, die er nicht sehen kann
        [undead] ihn Untote angreifen
        [cavalry] Reiter auf ihn zustürmen
        [half] weniger als die Hälfte von ihm übrig ist
        [quarter] weniger als ein Viertel von ihm übrig ist
        [surrounded] ihn Gegner von allen Seiten umstellen
        [demons] ihn Dämonen angreifen
       *[other] die SL es verlangt
    }. Sie ist **{ $difficulty }**.
    .rulings =
        { $event_key ->
            [unseen] { help-event-setting }
            [undead] { help-event-setting }
            [half] Genau die Hälfte löst noch nichts aus. { help-event-threshold }
            [quarter] Genau ein Viertel löst noch nichts aus. { help-event-threshold }
            [other] Dieses Ereignis stammt von uns. Ohne `label` geht die Probe beliebig oft.
           *[rest] {""}
        }
        „Einmal pro Ereignis“ heißt einmal pro Schlacht, ob gelungen oder nicht. Ein `label` macht daraus ein neues Ereignis.
    .command =
        { $event_key ->
            [half] `/morale lost:` trägt Verluste ein und würfelt die Probe, sobald sie fällig ist.
            [quarter] `/morale lost:` trägt Verluste ein und würfelt die Probe, sobald sie fällig ist.
           *[other] Würfle mit `/morale event:{ $event }`.
        }
help-event-setting = In der Tabelle steht −4, und in DSA erleichtert ein Minus. Die Einstellung `unseen_undead` kann das umkehren; hier gilt: { $setting }.
help-event-threshold = Maßstab ist die Größe zu Beginn der Schlacht, und Deserteure zählen als Verlust.

help-kind =
    { $morale_given ->
        [yes] { $kind }: **Moral { $morale }**. Greenhorns { $green }, Veteranen { $veteran }.
       *[no] { $kind } legen **nie eine Moralprobe** ab.
    }
    .rulings =
        { $kind_key ->
            [undead] Ihre Moral lässt sich nicht heben, aber ihre Verluste werden gezählt.
            [soldiers] Banden und Schnellwürfe ohne Truppenart gelten als Soldaten.
           *[other] {""}
        }
    .command = Aufstellen: `/warband troop` mit `kind:{ $kind }`. Zur Probe: `/morale`.
help-quality =
    Ein Trupp der Qualität „{ $quality }“ hat die Moral seiner Art{ $quality_key ->
        [regular] , unverändert
       *[other] {" "}**{ $change }**
    }.
    .command = Aufstellen: `/warband troop` mit `quality:{ $quality }`. Ändern: `/warband edit`.

topic-board = Die Tafel
    .rule =
        Eine Nachricht zeigt alle Trupps einer Massenschlacht. Von dort aus:
        Trupps wählen, dann ein Ereignis, und es wird gewürfelt.
        Alle Verluste einer Runde in ein Formular eintragen.
        Die nächste Runde tilgt zwei verlorene Aktionen, in DSA 5 eine.
        Ein neuer Tag vergisst Ereignisse, und die Größe ist die neue Anfangsstärke.
    .rulings =
        Jede Seite würfelt für ihre Trupps. Beide dürfen Verluste eintragen und weiterschalten.
        Heldenproben, Deserteure und Bilanz bleiben über die Tage erhalten. Die Kampagnenrunde vergeht einmal, am Ende.
    .command = `/battle board` oder der Button auf der Karte zu Beginn der Schlacht.
topic-troops = Trupps verändern
    .rule =
        Ein abgeteilter Trupp behält die gewürfelten Ereignisse und seinen Anteil an der Anfangsstärke.
        Ein vereinter Trupp hat die Proben und Abzüge des größeren Teils und die Helden beider.
        Verstärkung hebt die Anfangsstärke, und Deserteure können zurückkehren.
        Ein Trupp kann einen eigenen Moralwert haben, und ein Heer ein geteiltes Kommando.
    .rulings =
        Nichts davon löst eine Probe aus. Beim Teilen bleiben Helden beim alten Trupp.
        Beim Vereinen gilt die Art des aufnehmenden Trupps. Untote vereinen sich nur mit Untoten.
    .command = `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale` und `/warband share`.

topic-heroes = Helden
    .rule =
        Ein Held besteht aus acht Eigenschaften und Talenten und gehört einer Person.
        `/hero import` liest Helden-Software (XML) und Optolith (JSON). Ein neuer Import aktualisiert die Werte.
        Mit `/hero set values:MU 14 KL 12 Klettern 7` tippst oder änderst du Werte.
    .rulings =
        `/check` und `/rally` nehmen den Helden, den du zuletzt angelegt oder mit `/hero play` gewählt hast.
        Eine Datei bestimmt die Edition. Für getippte Werte gilt die der Kampagne.
        Kampf, Initiative und der Rest des Heldenbogens bleiben bei euch.
    .command = `/hero show` zeigt die Werte, `/hero remove` löscht einen Helden.
topic-checks = Proben
    .rule =
        {""}**Talent**: je ein W20 auf drei Eigenschaften. TaW oder FW gleicht aus, was darüber liegt. Die Doppel-1 gelingt, die Doppel-20 ist ein Patzer.
        {""}**Eigenschaft**: ein W20, höchstens so hoch wie der Wert. Die 1 gelingt, die 20 misslingt; ein Prüfwurf kann daraus einen kritischen Erfolg oder Patzer machen.
        {""}**DSA 4.1**: Plus erschwert und geht vom TaW ab.
        {""}**DSA 5**: Plus erleichtert und ändert die Eigenschaften. Je 3 angefangene FP sind eine QS, von 1 bis 6.
    .rulings =
        Ein Modifikator folgt der Edition des Helden. Ruft die SL alle auf, folgt er der Kampagne und trifft alle gleich.
        In DSA 5 ist eine Probe mit einer Eigenschaft unter 1 nicht möglich.
        Proben ändern nichts und stehen nicht im Protokoll.
    .command = Würfle mit `/check`. Die SL ruft mit `everyone` alle auf und wählt die `edition` mit `/campaign settings`.

topic-secrets = Geheimnisse
    .rule =
        Verborgenes und Geheimes sehen nur die eigene Seite und die SL, und Antworten dazu sind privat.
        Der Name eines verborgenen Heeres bleibt öffentlich, damit man gegen es antreten kann.
        Die öffentliche Tafel lässt verborgene Trupps weg. Wer mehr sieht, bekommt auch eine private.
    .rulings =
        Verbergen gilt auch rückwirkend, Aufdecken ebenso. Ein geheimer Wurf bleibt geheim.
        Nach einer geheimen Probe sehen alle, was aus einem sichtbaren Trupp geworden ist.
        Eine Kampagne mit Geheimnissen exportiert nur die SL.
    .command = `/troop hide`, `/troop reveal`, `hidden` beim Aufstellen und Importieren, `private` bei `/morale` und `/rally`.

## Skirmishes

topic-soldiers = Soldaten und Profile
    .rule =
        Ein Profil besteht aus Meisterschaft (Nahkampf/Fernkampf), Stärke, Verteidigung, Attacken, Wunden und Mut. Das Maximum ist M 5/2+ S5 V5 A1 W5 MU6.
        Mit Verteidigung 0 ist eine Figur tot. Mit Nahkampf, Stärke oder Mut 0 geht sie in den Ruhestand.
    .rulings =
        Fernkampf ist ein Mindestwurf, niedriger ist also besser. Jenseits von 6+ kann die Figur nicht schießen, bleibt aber dabei.
        Ohne Angabe gilt { $profile }.
        Das Maximum gilt auch für Mut aus Verletzungen, und nichts sinkt unter 0.
        Bewegung wird als Änderung in cm geführt.
    .command = Anwerben: `/warband recruit`. Ansehen: `/warband status`. Korrigieren: `/warband edit`. Entfernen: `/warband remove`.

topic-attacks = Angriffe und Waffen
    .rule =
        Schwert und Streitkolben können einen neuen Verletzungswurf bringen, die Axt kann einen Schild zerbrechen. Hellebarde und Pike sind stärker gegen Reiter und lassen sich mit Schild führen.
        Jede Waffe hat eine eigene Seite, etwa `/help topic:Axt`.
    .rulings =
        Die Texte sagen nicht, wie Treffer und Wunden gewürfelt werden, also fechtet ihr den Kampf außer im Fernspiel selbst aus. Ich nenne die Modifikatoren und würfle nur für die Axt und die Rettungswürfe.
        Beritten ist, wer ein Pferd hat.
        Ein zerbrochener Schild fehlt für den Rest der Schlacht.
    .command = `/attack` nennt alles, was zwischen zwei Soldaten gilt.

topic-injury_roll = Verletzungswurf
    .rule =
        {""}**1.** Wer zu Boden geht, würfelt einen W20 auf der Verletzungstabelle.
        {""}**2.** Hat die Figur ein Schwert: Bei { $reroll }+ auf dem W6 darf ihre Seite neu würfeln.
        {""}**3.** Traf sie ein Streitkolben: Bei { $reroll }+ darf die Gegenseite einen neuen Wurf erzwingen.
        {""}**4.** Die Gegenseite darf das Ergebnis verschieben: höchstens um den Overkill (Wunden unter null), mit gezieltem Schlag um 1 mehr.
        {""}**5.** Ist die Figur unverwüstlich, darf ihre Seite um 1 verschieben.
        {""}**6.** Das Ergebnis gilt. Die Ausrüstung wird nach dem Tod bei { $dead_gear }+ geborgen, beim Ruhestand bei { $retired_gear }+.
    .rulings =
        Die Reihenfolge stammt von uns. Es gibt insgesamt einen neuen Wurf, und das Schwert kommt zuerst.
        Verschoben wird nur innerhalb von 1 bis 20, und nie automatisch.
        Gleiche Verletzungen addieren sich. Pausen überschneiden sich, es zählt also die längste.
        Zu Boden geht nur, wer auf dem Feld steht, und nur einmal pro Schlacht.
        Solange eine Entscheidung offen ist, zählt die Figur als Verlust, und Profil, Ausrüstung und Fähigkeiten sind gesperrt.
        Geborgene Ausrüstung kommt ins Lager der Bande.
    .command = Würfle mit `/injury`. `/odds injury` zeigt die Chancen.

topic-injury_table = Verletzungstabelle
    .rule = Ein W20. Jedes Ergebnis hat eine eigene Seite, etwa `/help topic:14`.
    .command = Würfle mit `/injury` oder trag das Ergebnis vom Tisch als `row` ein.

help-injury =
    {""}**Ergebnis { $row }**: { $effect }.
    { $injury_key ->
        [dead] Bei { $dead_gear }+ auf dem W6 wird die Ausrüstung geborgen.
        [retired] Bei { $retired_gear }+ auf dem W6 wird die Ausrüstung geborgen.
        [arm] W6: Bei 4–6 setzt die Figur ein Spiel aus. Bei 1–3 verliert sie den Arm, bei 1–3 auf einem zweiten W6 den rechten, sonst den linken. Dann führt sie keine Zweihand- oder Fernwaffe mehr, und mit links hat sie Nahkampf −2.
        [chest] Mit Verteidigung 0 ist die Figur tot.
        [weakened] Mit Stärke 0 geht die Figur in den Ruhestand.
        [hand] Mit Nahkampf 0 geht die Figur in den Ruhestand.
        [shaken_mind] Mit Mut 0 geht die Figur in den Ruhestand.
        [hatred] Ein W6 bestimmt, wen die Figur hasst: 1–2 wer sie niederstreckte, 3–4 diese ganze Bande, 5–6 alle.
        [captured] Jede Kampagnenrunde würfelt die Figur einen W6: Bei 1 stirbt sie beim Ausbruch, bei 6 ist sie ohne Ausrüstung zurück. Feldwebel können gefoltert werden.
       *[other] {""}
    }
    .rulings =
        { $injury_key ->
            [dead] Geborgenes kommt ins Lager. Derselbe Wurf gilt beim Tod durch Verteidigung 0 oder Blutvergiftung.
            [retired] Geborgenes kommt ins Lager. Derselbe Wurf gilt beim Ruhestand durch einen Wert von 0.
            [multiple]
                Die weiteren Würfe werden weder wiederholt noch verschoben und können wieder eine 2 ergeben.
                Der Tod beendet das Würfeln. Er geht dem Ruhestand vor, und der geht der Gefangenschaft vor.
            [leg] Jede Beinwunde zählt. Die Texte nennen keine Bewegungsweite, also führe ich die Änderung in cm.
            [arm]
                Ohne den rechten Arm sinkt der Nahkampf sofort um 2.
                Eine zweite Amputation kostet den anderen Arm, und das bedeutet den Ruhestand.
            [eye] Aus 4+ wird 5+. Jenseits von 6+ kann die Figur nicht schießen, bleibt aber dabei.
            [hand] Aus Fernkampf 4+ wird 5+. Jenseits von 6+ kann die Figur nicht schießen, bleibt aber dabei.
            [old_wound] Jede alte Wunde hat ihren eigenen Würfel. Beginnt eine Schlacht von selbst oder kommt sie als Bericht, entfällt er.
            [deep_wound] Pausen überschneiden sich, es zählt also die längste. Die Schlacht der Verletzung zählt nicht mit.
            [hatred]
                Der zweite Würfel gilt nur gegen die Verhassten. Ist unbekannt, wer zuschlug, meint 1–2 die Bande.
                Mut steigt nicht über das Maximum.
            [captured] Gefangene hält die Bande fest, die zuschlug, sonst die gegnerische. Fehlt beides, handelt die SL.
            [hardened] Mut steigt nicht über das Maximum.
            [scars] Wer die Bande führt und in Kontakt steht, hat die −1 in der Fluchtprobe: `/rout scars:true`.
            [blood_poisoning] Jede Vergiftung hat ihre eigene Dauer und ihren eigenen Würfel. Auch Gefangene würfeln.
           *[other] {""}
        }
    .command = `/injury` würfelt und wendet es an, `/injury row:{ $row }` trägt es vom Tisch ein.

help-weapon =
    { $weapon_key ->
        [sword] Wer es trägt, darf bei { $reroll }+ auf dem W6 den eigenen Verletzungswurf wiederholen. Der zweite gilt.
        [mace] Wer damit zuschlägt, darf bei { $reroll }+ auf dem W6 einen neuen Verletzungswurf erzwingen. Der zweite gilt.
        [axe] Ein W6 bei jedem Angriff auf eine Figur, die einen Schild führt: Eine { $breaks } zerbricht ihn. Gegen mehrere wählt die angreifende Seite, welchen.
        [halberd] Stärke +{ $strength } gegen Reiter. Lässt sich mit Schild führen.
        [pike] Stärke +{ $strength } und Wunden +{ $wounds } gegen Reiter. Lässt sich mit Schild führen.
        [two_handed] Braucht beide Arme. Einen Schild dazu führt nur, wer die Fähigkeit „Starker Arm“ hat.
        [bow] Eine Fernwaffe für beide Arme. Mit „Schnellschuss“ auch nach voller Bewegung.
        [crossbow] Eine Fernwaffe für beide Arme. Mit „Schnellschuss“ auch nach halber Bewegung.
       *[arquebus] Eine Fernwaffe für beide Arme. Mit „Schnellladen“ feuert sie im Stand jede Runde. „Schnellschuss“ gilt für sie nie.
    }
    .rulings =
        { $weapon_key ->
            [sword] Es gibt insgesamt einen neuen Wurf, und das Schwert kommt vor dem Streitkolben.
            [mace]
                Es gibt insgesamt einen neuen Wurf. Hat das Schwert ihn verbraucht, entfällt der Streitkolben.
                Wer einen Streitkolben trägt, greift damit an, außer `weapon` sagt etwas anderes.
            [axe] Ein zerbrochener Schild fehlt für den Rest der Schlacht.
            [halberd] Beritten ist, wer ein Pferd hat.
            [pike] Beritten ist, wer ein Pferd hat.
            [arquebus] Es zählt, ob die Figur eine trägt, wenn sie die Fähigkeit erhält.
           *[other] {""}
        }
    .command =
        { $weapon_key ->
            [sword] `/injury` würfelt dafür und fragt die eigene Seite.
            [mace] `/injury` würfelt dafür und fragt die Gegenseite.
            [axe] `/attack` würfelt dafür.
           *[other] `/attack` nennt, was gilt.
        }

topic-rout = Flucht
    .rule =
        Ist die Hälfte einer Bande verloren, legt ihre Führung eine Mutprobe ab, ebenso bei jedem weiteren Verlust. Misslingt sie, flieht die Bande, und das Spiel ist aus. Freiwillig fliehen darf sie jederzeit.
        Wer dabei aus dem Nahkampf flieht, wird automatisch getroffen.
    .rulings =
        Es zählt nur, wer angetreten ist. Bei 7 bringt der 4. Verlust die erste Probe.
        Die Texte erklären die Probe nicht. Hier gilt: { $courage_test } (Einstellung `courage_test`).
        Liegt die Führung am Boden, übernimmt, wer von den Stehenden den höchsten Mut hat. Steht niemand mehr, flieht die Bande ohne Wurf.
        Kontakt mit vernarbten oder furchteinflößenden Gegnern kostet die Führung je 1 Mut.
        Die Probe wartet auf ihren Button, damit kein Tippfehler ein Spiel beendet.
        Verluste durch die letzten Hiebe verlangen keine Proben.
    .command = Würfle oder flieh mit `/rout`. `/odds rout` zeigt die Chancen.

topic-captivity = Gefangenschaft
    .rule =
        Gefangene können freigekauft werden, gefangene Feldwebel auch gefoltert.
        In jeder Kampagnenrunde in Haft würfelt die Figur einen W6: Bei 1 stirbt sie beim Ausbruch, bei 6 ist sie ohne Ausrüstung zurück.
    .rulings =
        Gefangene hält die Bande fest, die zuschlug, sonst die gegnerische. Fehlt beides, handelt die SL.
        Der erste Ausbruchsversuch kommt in der Runde nach der Gefangennahme.
        Nach Tod oder Ausbruch behält die andere Bande die Ausrüstung.
        Wunden heilen auch in Haft, aber eine Steigerung wartet auf die Rückkehr.
    .command = `/battle end` und `/campaign turn` würfeln die Ausbrüche. `/warband status` zeigt, wer gefangen ist.

topic-ransom = Lösegeld
    .rule = Gefangene lassen sich für eine Summe freikaufen, auf die sich beide Seiten einigen.
    .rulings =
        Eine Seite macht ein Angebot, die andere nimmt an oder lehnt ab. Die SL darf für beide handeln.
        Ein neues Angebot ersetzt das letzte, und 0 Münzen sind eine Freilassung.
        Die eigene Bande muss die Münzen haben. Die Figur kehrt samt Ausrüstung zurück.
    .command = Nenne eine Summe mit `/warband ransom`.

topic-torture = Folter
    .rule =
        Gefoltert werden nur gefangene Feldwebel, und nur direkt nach dem Spiel. W6:
        {""}**1–2** Die Figur stirbt schweigend.
        {""}**3–4** Sie redet und würfelt eine Verletzung aus, bei der „Ausgeraubt“ und „Gefangen“ den Tod bedeuten.
        {""}**5–6** Sie redet.
        Redet sie, bestimmt ein weiterer W6 den Vorteil im nächsten Spiel: 1–2 das Szenario wählen, 3–4 die Gegenseite zuerst alles aufstellen lassen, 5–6 bestimmen, wer den ersten Zug hat.
    .rulings =
        Die Gelegenheit verfällt, wenn du selbst eine weitere Schlacht spielst oder eine Kampagnenrunde vergehen lässt. Was andere tun, ändert daran nichts.
        Dieser Verletzungswurf wird weder wiederholt noch verschoben, und die tödlichen Ergebnisse gelten auch nach einer 2.
        Was die Figur verraten hat, gilt auch, wenn sie stirbt. Überlebt sie, bleibt sie gefangen.
        Der Vorteil wird im nächsten Spiel der beiden Banden gegeneinander verbraucht.
    .command = `/battle end` stellt die Frage, und sie bleibt in `/todo` stehen.

## The campaign

topic-battles = Schlachten
    .rule =
        {""}**Vorher**: Gefangene und Genesende setzen aus; je ein W6 für jede alte Kriegswunde und für „Taktiker“.
        {""}**Nachher**: aufgeschobene Verletzungen, die Frage nach der Folter, Genesung, Ausbrüche, EP und die Münzen für „Feilscher“.
    .rulings =
        Die Reihenfolge stammt von uns. Eine Schlacht ist für die beteiligten Banden eine Kampagnenrunde.
        Eine Bande steht nur in einer Schlacht zugleich, und eine Verletzung mit offener Entscheidung blockiert die nächste.
        Niemand muss sie eröffnen: Sie beginnt mit der ersten Probe, dem ersten Verlust oder der ersten Verletzung, ohne Würfe vor dem Spiel.
        Die Forderung von Fremden wartet, bis du sie annimmst. Jede Seite darf Verluste eintragen und die Schlacht beenden. Nach dem ersten Verlust oder einer Flucht müssen alle einer Absage zustimmen.
        Nach einer Absage bleiben Verluste und Verletzungen, aber es vergeht keine Runde und es gibt keine EP.
    .command = `/battle start` und `/battle end`, oder `/battle report` für ein Spiel am Tisch.

topic-by_post = Fernspiel
    .rule =
        {""}**1.** `/battle start` mit `by_post:true`. Für eine Karte: `/battle map size:12x8`.
        {""}**2.** Bist du am Zug, pinge ich dich. `/turn` spielt ihn in einem Formular, je Soldat eine Bewegung und ein Angriff:
        `Bruno C4`
        `Tano D5 greift Pino an`
        `Vico schießt auf Meo in Deckung`
        {""}**3.** Das Spiel endet durch Flucht, oder wenn alle zustimmen.
    .rulings =
        All das stammt von uns. Über Bewegung und Reichweite urteilt ihr; ich nenne die Entfernungen.
        Nach Fristende darf, wer wartet, einen Zug überspringen.
    .command = `/move` und `/attack` spielen eine Zeile, und `/wound` trägt Wunden ein, wo ich keinen Kampf würfle. Mit `/orders` übernehme ich deine Wiederholungswürfe und Fluchtproben.

topic-fights = Kämpfe im Fernspiel
    .rule =
        {""}**Nahkampf**: Alle würfeln einen W6 je Attacke. Die Seite mit dem höchsten Würfel schlägt zu, bei Gleichstand der bessere Nahkampfwert.
        {""}**Ein Schuss** trifft, wenn ein W6 den Fernkampfwert erreicht.
        {""}**Ein W6 verwundet**, je nach Verteidigung minus Stärke:
        −2 oder weniger: 3+
        −1 oder 0: 4+
        1 oder 2: 5+
        3 oder mehr: 6
        Wer keine Wunden übrig hat, geht zu Boden.
    .rulings =
        All das stammt von uns. Ein Schild gibt Verteidigung +1, gegen Schüsse auch Deckung.
        Wer sich aus dem Nahkampf löst, bekommt von jedem Gegner dort einen Hieb und greift in diesem Zug nicht an.
    .command = `/attack` würfelt einen Kampf, und `/odds attack` zeigt die Chancen.

topic-results = Seiten und Ergebnisse
    .rule =
        Mit `against:Raben, Bären` kämpft jede Bande für sich, `allies:Füchse against:Raben + Bären` ist zwei gegen zwei.
        Eine Flucht nimmt eine Bande vom Feld, und die letzte Seite gewinnt. Sonst nennt eine der Seiten den Sieg oder ein Unentschieden. Verbündete siegen gemeinsam.
    .rulings =
        Bis jemand es nennt, hat ein Spiel kein Ergebnis. Das ist kein Unentschieden.
        Ein angefochtenes Ergebnis gilt, bis die SL entschieden hat.
        Wer nicht antritt, verliert, und ein ungespieltes Spiel bringt keine EP.
    .command = `/battle end` nimmt `winner` und `scenario`. `/battle join` greift in eine laufende Schlacht ein, und mit `/battle amend` berichtigt die SL ein Ergebnis.

topic-report = Schlachtberichte
    .rule =
        Trag ein Spiel vom Tisch in ein Formular ein, eine Zeile pro Ereignis:
        `Bruno von Rocco Overkill 2`
        `Tano von Gigi Ergebnis 5`
        `Pino von Ugo mit Pike Würfel 4 2 5`
        `Garde verliert 12`
        `Vico, Meo setzen aus`
        `Wölfe fliehen`
        `Raben siegen`, `unentschieden` oder `Hunde treten nicht an`
        `Szenario: Die Brücke`
        `Raben erhalten 20 Münzen`, `Raben finden ein Schwert`
        `Rocco erhält 2 EP`, `Rocco Steigerung 4`
        `Ergebnis` ist ein Endergebnis, `Würfel` sind die Würfe vom Tisch für diese Verletzung. Fehlt beides, würfle ich. Englisch und Italienisch gehen auch. Für ein Spiel ohne Verluste tippe `nichts`.
    .rulings =
        Würfe vor dem Spiel, Moral- und Fluchtproben entfallen: Die habt ihr am Tisch gespielt.
        Erst zählen alle Ausfälle, dann werden Verletzungen gewürfelt. Zwei Soldaten können sich also gegenseitig niederstrecken.
        Läuft zwischen diesen Banden eine Schlacht, beendet der Bericht diese.
    .command = `/battle report` öffnet das Formular und zeigt eine Vorschau, bevor sich etwas ändert.

topic-turns = Kampagnenrunden
    .rule = In jeder Kampagnenrunde würfeln Genesende bei Blutvergiftung und setzen ein Spiel weniger aus, und Gefangene versuchen auszubrechen.
    .rulings =
        Eine Schlacht ist eine Runde für die beteiligten Banden, aber noch nicht für die, die darin verletzt oder gefangen wurden.
        Die SL lässt eine Runde für eine Bande vergehen, oder für alle, die seit der letzten nicht gekämpft haben.
        Wer die eigene Runde vergehen lässt, verliert die Gelegenheit zur Folter.
    .command = Für die Kämpfenden vergeht sie mit `/battle end`, für die anderen mit `/campaign turn`.

topic-experience = Erfahrung
    .rule =
        Eine Figur erhält 1 EP, wenn sie eine Schlacht überlebt, und 1 für jeden Gegner, den sie ausschaltet.
        Alle { $xp } EP steigert sie, per W6: 1 Nahkampf oder Fernkampf, 2 Stärke, 3 Verteidigung, 4 Wunden, 5 Mut, 6 eine Fähigkeit.
        Ist der Wert am Maximum, wählt die Gegenseite eine andere Steigerung.
    .rulings =
        Überlebt hat, wer angetreten und weder tot noch im Ruhestand ist, also auch Verletzte, Geflohene und Gefangene.
        Jedes erreichte Vielfache von { $xp } bringt eine Steigerung. Importierte oder korrigierte EP bringen keine.
        Meisterschaft ist erst am Maximum, wenn beide Hälften es sind.
        Die Gegenseite wählt nur unter erlaubten Steigerungen. Gibt es keine mehr, verfällt sie.
        Gefangene steigern bei ihrer Rückkehr, und eine offene Steigerung blockiert nie eine Schlacht.
    .command = `/battle end` vergibt die EP, und offene Entscheidungen stehen in `/todo`.

topic-skills = Fähigkeiten
    .rule = Bei einer 6 im Steigerungswurf wählst du eine Art, und ein W4 bestimmt die Fähigkeit. Jede hat eine eigene Seite, etwa `/help topic:Finte`.
    .rulings =
        Hat die Figur die Fähigkeit schon, wird neu gewürfelt, nach dem Tausch von „Schnellschuss“ und „Schnellladen“.
        Eine Art, in der ihr nichts mehr fehlt, steht nicht zur Wahl.
    .command = Steigerungen kommen mit `/battle end`. `/warband edit` korrigiert `skills`.

help-skill =
    {""}**{ $skill }**: { $effect }.
    Zu bekommen mit einer { $die } auf dem W4 für { choice }.
    { $skill_key ->
        [quick_shot] Wer eine Arkebuse trägt, erhält stattdessen „Schnellladen“.
        [fast_reload] Wer keine Arkebuse trägt, erhält stattdessen „Schnellschuss“.
       *[other] {""}
    }
    .rulings =
        { $skill_key ->
            [aimed_blow] Er kommt zum Overkill hinzu, und die Gegenseite verschiebt um beides auf einmal.
            [die_hard] Verschoben wird zuletzt, nach einem neuen Wurf und nach der Gegenseite.
            [quick_shot] Es zählt, ob die Figur eine Arkebuse trägt, wenn sie die Fähigkeit erhält.
            [fast_reload] Es zählt, ob die Figur eine Arkebuse trägt, wenn sie die Fähigkeit erhält.
            [fearsome] Wer die Bande führt und in Kontakt steht, hat die −1 in der Fluchtprobe, zusätzlich zu der für Narben.
            [haggler] Es würfeln alle mit dieser Fähigkeit, die im Dienst und frei sind, auch wenn sie ausgesetzt haben.
            [charismatic] Zählt einmal pro Bande. Der volle Preis muss vorhanden sein und sinkt nie unter 0.
            [dealer] Zählt einmal pro Bande. Ein Seltenheitswurf ist 2W6, wenn du keine anderen Würfel nennst.
            [tactician] Zählt einmal pro Bande, wenn die Figur im Dienst und frei ist.
           *[other] {""}
        }
    .command =
        { $skill_key ->
            [aimed_blow] `/injury` bietet das Verschieben an, wenn `by` die Figur nennt.
            [die_hard] `/injury` bietet das Verschieben an.
            [athletic] Das spielt ihr am Tisch aus. `/warband status` zeigt es auf der Karte der Figur.
            [skirmisher] Das spielt ihr am Tisch aus. `/warband status` zeigt es auf der Karte der Figur.
            [swift] `/warband status` zeigt es bei der Bewegung.
            [fearsome] `/attack` nennt es, und `/rout fearsome:true` wendet es an.
            [haggler] `/battle end` würfelt dafür.
            [charismatic] `/warband recruit` würfelt dafür, wenn `cost` angegeben ist.
            [dealer] `/warband rarity` rechnet es ein.
            [tactician] `/battle start` würfelt dafür.
           *[other] `/attack` nennt es, wenn es gilt.
        }

topic-coins = Münzen und Lager
    .rule = Münzen bezahlen Rekruten, Ausrüstung und Lösegeld. Feilscher verdienen sie, Charismatische sparen sie, und Schieber helfen, Seltenes zu finden. Ein Regelwerk kann Preise, Startkapital, Einkommen und Unterhalt festlegen.
    .rulings =
        Hat das Regelwerk keinen Preis, nennst du ihn.
        Im Lager liegt, was dafür gekauft, geschenkt, geborgen oder Gefangenen abgenommen wurde.
        Ein Geschenk wechselt erst den Besitz, wenn es angenommen ist.
        Ein Seltenheitswurf ist 2W6, wenn du keine anderen Würfel nennst.
    .command = `/warband buy`, `/warband sell`, `/warband give`, `/warband recruit` und `/warband rarity`. Für die SL: `/warband award`.

topic-league = Eine Liga
    .rule = Jedes Spiel mit Ergebnis zählt: 3 Punkte für einen Sieg, 1 für ein Unentschieden, wenn die SL nichts anderes festlegt. Ein Spieltag paart Tabellennachbarn, ohne Wiederholung, solange es geht.
    .rulings =
        Bei Gleichstand zählt der direkte Vergleich, dann die Zahl der Siege.
        Das Freilos geht an die letzte Bande, die noch keines hatte und damit keine Paarung zur Wiederholung zwingt, und zählt als Sieg.
        Für eine Bande ohne Spiel an einem Spieltag vergeht eine Kampagnenrunde.
        Nennt das Regelwerk keine Wertung, ist sie 5 je Mitglied, plus die EP.
        Verliert eine Bande ihre Führung, wird nach der Nachfolge gefragt.
    .command = `/league standings`, `/league pairings`, `/league export`, und `/warband sheet` für eine Seite zum Drucken. SL: `/league round`, `/league swap`, `/league add`, `/league drop`, `/league end`.

## Using the bot

topic-deadlines = Entscheidungen und Fristen
    .rule = Jede Entscheidung liegt bei der Seite der Figur oder bei der Gegenseite. Die Spielleitung (SL), also wer „Server verwalten“ darf oder die SL-Rolle der Kampagne hat, darf für alle antworten.
    .rulings =
        Eine Entscheidung wartet beliebig lange, und ich treffe sie nie für dich.
        Die Frist beträgt hier { $hours } { $hours ->
            [one] Stunde
           *[other] Stunden
        }, mit einer Erinnerung zur Halbzeit.
        Danach darf die wartende Seite die Vorgabe der Karte anwenden: behalten, nicht verschieben, verschonen, die erste erlaubte Steigerung oder das Angebot zurückziehen.
    .command = `/todo` hat deine aktuellen Buttons. `/campaign settings` ändert die `deadline`.

topic-undo = Zurücknehmen und korrigieren
    .rule = Jede Änderung steht im Protokoll, und jede einzelne lässt sich nach einer Vorschau zurücknehmen.
    .rulings =
        Danach ist es, als hätte es den Eintrag samt seinen Entscheidungen nie gegeben.
        Bauen spätere Würfe, Entscheidungen oder Ausgaben darauf auf, geht es nur zusammen zurück.
        Wurde gewürfelt, müssen beide Seiten oder die SL zustimmen, und die Würfel bleiben im Protokoll.
        Hebt eine Korrektur einen Wurf auf, erfährt es die Gegenseite.
    .command = `/undo who:…` oder `/undo entry:…` nimmt zurück, `/log` zeigt es, und `/warband edit` korrigiert alles andere.

topic-odds = Chancen
    .rule = Ich berechne die Chancen mit denselben Abläufen, die auch würfeln, für gespeicherte Trupps und Soldaten oder ohne Vorbereitung. Sie sind exakt; kann ein Wurf immer weitere nach sich ziehen, nennt die Karte die Genauigkeit.
    .command = `/odds morale`, `/odds injury`, `/odds rout` und `/odds rally`.

topic-dice = Würfelschreibweise
    .rule =
        `w20`, `3d20`, `w%`, `1W+4`: einfache Würfel; W allein ist ein W6
        `W66`: zwei W6, als Ziffern gelesen
        `(2w6+3)*2`: rechnen
        `4w6kh3`, `4w6d1`: die 3 höchsten behalten, den niedrigsten streichen
        `1w20+5 mit Vorteil`, `1w20 mit Nachteil`: der höhere oder niedrigere von zweien
        `3w6!`: explodieren
        `2w6ro1`, `2w6rr1`: Einsen einmal neu würfeln, oder bis sie weg sind
        `10w6 4+`, `6w6>=5`: Erfolge zählen
        `10w10s`: sortieren
        `6x 4w6kh3`, `1w20+5; 1w8+3`: mehrere Würfe
        `1w20+4 Sinnenschärfe`, `2w6 [Feuer]`: mit Bezeichnung
        `14/12/13 TaW 8 +3`: Probe nach DSA 4.1, um 3 erschwert
        `14/12/13 FW 8 -3`: Probe nach DSA 5, um 3 erschwert
    .command = Würfle mit `/roll`. Andere Befehle nehmen Würfe vom Tisch in `rolled`.

topic-rosters = Listen und Dateien
    .rule =
        Eine Liste ist eine CSV-, TSV- oder xlsx-Datei oder eingefügter Text, auf Deutsch, Englisch oder Italienisch:
        `Bruno, Feldwebel, Schwert, MU3, EP 5`
        `Garde, Soldaten, Veteranen, 50`
        In einer Tabelle brauchen Soldaten nur die Spalte `Name`, Trupps `Name`, `Art` und `Anzahl`.
        Die Werte sind die aktuellen: Importierte Verletzungen und Fähigkeiten ändern das Profil nicht noch einmal.
        Eine Bande fasst bis zu { $soldiers } aktive Soldaten und { $troops } Trupps.
    .command = `/warband import` liest eine Liste, `/warband export` schreibt eine.

## The campaign's own rules

topic-rulebook = Hausregeln und andere Spiele
    .rule =
        Die SL kann jeden Tabelleneintrag, jeden Wert, jede Rolle und jede Zahl ändern oder ein ganz anderes Spiel mitbringen, als eine TOML-Datei. Alle Befehle folgen ihr dann, und diese Seiten auch.
        Was ich für eine Figur nicht erledigen kann, bleibt als Notiz auf ihrem Bogen, bis `/warband note` sie entfernt.
    .rulings =
        Das Protokoll bleibt, wie es war, und eine offene Entscheidung endet nach den Regeln, unter denen sie begann.
        Zur Wahl steht nur, was möglich ist. Was sich als zu teuer erweist, fällt weg.
        Nach 100 Würfen in einer Kette entscheidet die SL.
    .command = `/rulebook show` zeigt die Regeln, `/rulebook roll` würfelt auf jeder Tabelle, `/rulebook export` gibt die Datei, und `/rulebook import` ändert die Regeln.
topic-campaign = Die Kampagne
    .rule =
        Ein Server hat eine Kampagne, bis die SL einem Kanal mit `/campaign new` eine eigene gibt.
        `/warband status` zeigt den Stand, `/warband history` und `/log` den Weg dorthin, und `/campaign chronicle` erzählt alles als Chronik zum Aufheben.
        Private Karten sind in deiner Sprache, öffentliche in der der Kampagne; die Einstellung `language` ändert sie.
        `/campaign export` erstellt eine Sicherung, `/campaign import` spielt sie ein. `/campaign move` holt eine Kampagne in diesen Kanal, `/campaign delete` löscht sie.
    .command = `/campaign settings` zeigt die Einstellungen, und die SL ändert sie dort.
topic-consent = Mit Fremden spielen
    .rule =
        Die Einstellung `consent` sagt, wie weit man einander vertraut.
        {""}**Einmal**: Die erste Forderung, der erste Bericht oder die erste Ansprache wartet auf die Gegenseite. Ein Ja gilt für beide, bis jemand es widerruft.
        {""}**Vertrauen**: Eine Schlacht oder ein Bericht zählt sofort.
        {""}**Erst fragen**: Beides wartet auf die Zustimmung der Gegenseite, ebenso ein Punkt für einen Gegner, der außerhalb einer Schlacht fiel.
    .rulings =
        Du erfährst immer, was andere mit deiner Bande gemacht haben.
        Eine Anfrage wartet in `/todo` und lässt sich ablehnen.
    .command = Die SL wählt mit `/campaign settings`. `/undo` nimmt zurück, was nicht sein sollte.
topic-privacy = Datenschutz
    .rule =
        Deine Discord-ID und deinen Namen speichere ich, wenn du eine Bande hast, eine Kampagne änderst oder etwas offen lässt. Nachrichten lese ich nie.
        Das Löschen lässt sich nicht zurücknehmen. Deine Heldenbögen gehen mit, deine Banden bleiben und gehören niemandem.
    .command = `/privacy` zeigt, was auf diesem Server über dich gespeichert ist, und löscht es auf Wunsch.
help-house =
    .lacking = Das Regelwerk dieser Kampagne nutzt das nicht.
    .command = Alle Regeln dieser Kampagne: `/rulebook show`.
    .more = …
    .morale = Ein Trupp würfelt einmal pro Ereignis: gegen die Moral aus Art und Qualität, je nach Ereignis erleichtert oder erschwert. Misslingt die Probe, entscheidet der Abstand.
    .rout = Nach genug Verlusten würfelt eine Bande, ob sie bleibt. Freiwillig fliehen darf sie jederzeit.
    .captivity =
        Gefangene können freigekauft werden{ $torture ->
            [yes] , manche Rollen auch gefoltert
           *[no] {""}
        }.{ $escape ->
            [yes] {" "}Jede Kampagnenrunde bringt einen W6: 1 ist der Tod, 6 ein Ausbruch ohne Ausrüstung.
           *[no] {" "}Ausbrüche kennt dieses Regelwerk nicht.
        }
    .experience = Jede Rolle hat eigene EP und Stufen. Keine Stufe bringt zweimal eine Steigerung. Wer auf Wunsch steigert, nimmt `/warband advance`.
    .skills =
        { $listed ->
            [yes] Du wählst eine Liste, und der Eintrag sagt, ob die Fähigkeit gewürfelt oder gewählt wird.
           *[no] Dieses Regelwerk listet keine Fähigkeiten, also gibst du einen Namen ein.
        }
    .roll = Wer zu Boden geht, würfelt auf der Tabelle der eigenen Rolle: { $tables }.
    .sword = Mit einem Schwert erlaubt { $reroll }+ auf dem W6 einen neuen Wurf.
    .mace = Nach einem Streitkolben darf die Gegenseite bei { $reroll }+ auf dem W6 einen neuen Wurf erzwingen.
    .overkill = Die Gegenseite darf das Ergebnis verschieben, höchstens um den Overkill.
    .order = Dann gilt der Eintrag, mit seinen eigenen Würfeln, Entscheidungen und Folgewürfen. Der Tod beendet alles.
    .salvage =
        Ausrüstung bei { $fate }: { $needs_given ->
            [yes] geborgen bei { $needs }+ auf dem W6.
           *[no] verloren.
        }
