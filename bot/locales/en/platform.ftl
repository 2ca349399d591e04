## /privacy

command-privacy = See what I keep about you on this server, and have it erased
privacy-nothing = I keep nothing about you here
    .why = Your name and id are saved only when you own a warband, change a campaign or leave something open. I never read messages.
privacy-kept = What I keep about you here
    .identity = Your Discord id { $id }{ $names_count ->
        [0] {""}
       *[other] , under the name { $names }
    }
    .owned = Warbands that you own: { $what }
    .commanded = Warbands that you help to command: { $what }
    .sheets = Hero sheets: { $what }
    .entries = Log entries that name you: { $what }
    .drafts = Forms, previews and quick rolls of the last 30 days: { $what }
    .erasing = Erasing takes your name and id out of all this, and deletes your hero sheets. Your warbands stay, with no owner until a GM names one. **It cannot be undone.**
button-erase-me = Erase my data
privacy-erased = Your name and id are erased here
    .beyond = Messages on Discord, exported files and the host's backups stay as they are. So does the name of a warband or soldier, which a GM can change. If you play on, I save your name again.
erased-member = (erased)
no-owner = no owner

## The bot and its server

add-to-server = Whoever manages a server can add me to it: { $link }
cannot-post = I cannot send reminders here
    .meanwhile = The choice still works, and waits in `/todo`.
obstacle-permissions = For reminders I need View Channel, Send Messages (in Threads) and Embed Links here.
obstacle-private_thread = This thread is private, and I am not in it. Mention me here to add me.
obstacle-locked_thread = This thread is locked. A moderator can unlock it.
reply-lost = My reply to your last command may not have arrived
language-offer = Shall this campaign speak English?
    .why = Discord does not tell me this server's language, so I use { $language } for now. I ask only once; `/campaign settings` changes it at any time.
    .accept = Switch to English

todo-ahead = On a later page: { $question }
