### The browser page of `mettle play --web`.

web-page =
    .member = You are
    .channel = Channel
    .dm = Direct message
    .hour = +1 hour
    .day = +1 day
    .week = +1 week
    .more = More
    .restart = Restart the bot
    .afresh = Start afresh
    .afresh-question = Leave this campaign and start again with the sample? If it is kept in a file, that is renamed, not deleted.
    .language = Language
    .name = A new player, channel or thread
    .new-member = Add player
    .new-channel = Add channel
    .new-thread = Add thread
    .close = Close
    .steps = First steps: tap one
    .close-steps = Hide the first steps
    .command = Command
    .hint = Type / or paste a line
    .suggestions = Suggestions
    .attach = Attach a file
    .send = Send
    .submit = Submit
    .cancel = Cancel
    .pick = Done
    .private = Only you can see this
    .offline = The table does not answer. The page goes on by itself once Mettle runs again.
    .not-sent = No answer came. Check whether it happened before you send it again.
    .no-slash = A command starts with a slash, such as /help.
    .one-a-line = Put each command on a line of its own.
    .too-large = Those files are too large to send. Tap one to take it off.
    .left-over = The remaining lines were not sent.
    .no-file-wanted = This command does not take that many files. Tap one to take it off.
    .attach-first = Attach the file with the + button.
    .button-gone = That button is gone.
    .form-gone = That form is no longer open. Run its command again.
    .no-thread-here = Threads start in a channel.
    .pick-first = Tick at least one.
time-just-now = just now

## A line that Discord's own client would not send.

slip =
    .unknown = There is no { $what } '{ $typed }'.{ $near_given ->
        [yes] {" "}Did you mean '{ $near }'?
       *[no] { $known_count ->
            [0] {""}
           *[other] {" "}Choose from: { $known }.
        }
    }
    .kind = { $option }: takes { $kind ->
        [integer] a whole number
        [number] a number
       *[boolean] true or false
    }, not '{ $typed }'.
    .twice = { $option }: is given twice.
    .no-value = { $option }: needs a value.
    .no-option = '{ $typed }' has no option name. /{ $command } takes { $known_count ->
        [0] no options.
       *[other] { $known }
    }
    .no-subcommand = /{ $command } needs a subcommand: { $known }.
    .required = /{ $command } needs the option { $option }:
    .too-many = At most { $most } of these can be picked.
    .too-long = That text is longer than { $most } characters.
