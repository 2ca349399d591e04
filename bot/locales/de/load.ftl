error-too-much-work =
    Du hast in kurzer Zeit viel Aufwendiges verlangt, deshalb sind erst andere dran. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
error-warband-too-large = **{ $warband }** würde die { $limit_mb } MiB überschreiten, die eine Bande belegen darf. Schaff Platz mit `/warband remove`, zuerst bei den Toten, oder gründe eine zweite Bande.
error-campaign-too-large = Diese Kampagne würde ihre { $limit_mb } MiB überschreiten. Entferne Banden, die nicht mehr spielen, oder lass die SL mit `/campaign new` eine weitere Kampagne beginnen.
error-roll-full = **{ $warband }** kann höchstens { $limit } Soldaten führen, Tote und Ausgeschiedene mitgezählt. Streich einige davon mit `/warband remove` oder gründe eine zweite Bande.
error-too-large-for-a-file = **{ $warband }** ist zu groß, um irgendwo importiert zu werden. Streich einige Tote mit `/warband remove`. Die SL kann mit `/campaign export` alles sichern.
error-too-large-for-csv = **{ $name }** enthält mehr, als sich aus einer CSV-Datei wieder einlesen lässt. Nimm `/warband export format:json`.
error-too-many-own-warbands = { $owner } hat in dieser Kampagne schon { $limit } Banden; weitere kann nur die SL hinzufügen. `/warband remove` macht einen Platz frei.
