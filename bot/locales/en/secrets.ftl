### What only its owner and the GMs see.

command-troop-hide = Hide a troop, or a whole warband, from all but its owner and the GMs
    .who = A troop or a warband
command-troop-reveal = Show a hidden troop or warband to everybody
    .who = A troop, or a warband with all that it hides

mark-hidden = 🙈 hidden
board-private = { $stage } · with what is hidden
status-hidden = 🙈 Hidden: only its owner and the GMs see what it has.
morale-secret = morale 🙈 secret
morale-earlier-no-die = { $event }: already tested { $at }, { $reaction }.
question-hidden = { $decider }: a hidden choice about { $subject }
stakes-hidden = 🙈 `/todo` shows it to { $player }.
gift-unseen = 🙈 Only the two sides see what it is, in `/todo` or `/log`.
reminder-hidden = 🙈 A hidden choice is waiting for { $player }. `/todo` shows it.
overdue-hidden = 🙈 A hidden choice has passed its deadline. `/todo` shows it to { $player }.

fact-unseen = 🙈 Something hidden or secret.
fact-concealed = Only its owner, its commanders and the GMs see it now, in the past as well. Replies about it are private.
    .heading = Hidden: { $who }
    .next = `/troop reveal` shows it to everybody.
fact-revealed =
    { $men ->
        [0] {""}
       *[other] { $men } strong.
    }
    .heading = Revealed: { $who }

error-hidden-already = { $name } is hidden already. `/troop reveal` shows it.
error-not-hidden = { $name } is not hidden. `/troop hide` hides it.
error-reveal-as-a-whole = { $warband } has named soldiers, who are hidden only with all of it. Reveal the whole warband, then hide single troops.
error-gift-no-longer-there = { $warband } no longer has what it offered. Decline the gift, and ask for a new offer.
error-out-of-sight = { $warband } is hidden. Ask { $owner } or a GM.
error-backup-holds-secrets = A backup is always whole, and this campaign holds something hidden, or a secret roll in its log. Ask a GM for one. `/campaign chronicle` leaves those parts out.

topic-secrets = Secrets
    .rule =
        What is hidden or secret is seen only by its owner, its commanders and the GMs, and replies about it are private.
        A hidden warband's own name is public, so that it can be fought.
        The public board leaves hidden troops out. Whoever sees more gets a private board too.
    .rulings =
        Hiding covers the past as well, and revealing shows it again. A secret roll stays secret.
        After a secret test, everybody sees what became of a troop that is not hidden.
        Only GMs export a campaign that holds secrets.
    .command = `/troop hide`, `/troop reveal`, `hidden` when you raise or import, and `private` on `/morale` and `/rally`.
