## Commands

command-privacy = See what I keep about you on this server, and have it erased

## Cards

privacy-nothing = I keep nothing about you here
    .why = Your name and id are saved only when you own a warband, change a campaign or leave something open. I never read messages.
privacy-kept = What I keep about you here
    .identity = Your Discord id { $id }{ $names_count ->
        [0] {""}
       *[other] , under the name { $names }
    }
    .owned = Warbands that you own: { $what }
    .commanded = Warbands that you help to command: { $what }
    .sheets = Hero sheets, terrain pictures and standing orders: { $what }
    .entries = Log entries that name you, with any stories of yours: { $what }
    .drafts = Forms, previews and quick rolls of the last 30 days: { $what }
    .erasing = Erasing takes your name and id out of all this, and deletes your hero sheets, stories, terrain pictures and standing orders. Your warbands stay, with no owner until a GM names one. **It cannot be undone.**
button-erase-me = Erase my data
privacy-erased = Your name and id are erased here
    .beyond = Messages on Discord, exported files and the host's backups stay as they are. So does the name of a warband or soldier, which a GM can change. If you play on, I save your name again.
