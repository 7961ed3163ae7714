## Notices in a room's chat. $name is a person's name

notice-joined = { $name } has joined
notice-rejoined = { $name } has joined again
notice-left = { $name } has left
notice-took-seat = { $name } takes a bot's seat
notice-removed = { $name } has been removed
# A line of chat.
notice-said = { $name }: { $text }
# $emote is one of the emotes below.
notice-emoted = Player { $number }: { $emote }
notice-not-ready = Waiting for { $name } to be ready
# Both are amounts of gold, the game's money.
notice-gold = { $earned } gold earned; you have { $total }
notice-feat = You have won a feat
notice-abandoned = Every player has left, so their match is over
# Two notices on one line. Neither ends with a full stop of its own.
notice-two = { $first }. { $second }
# To the room's leader, who sets the rules and starts the match.
notice-start-soon = The others are ready. Start, or the lead passes on in 15 s
notice-idle-leader = { $name } is idle, so the lead passes on
notice-shut = The room is shut to newcomers
notice-open = The room is open to newcomers
# A guest has had to give up their name, and $name is their new one.
notice-renamed = That is an account's name, so you are { $name }
notice-chat-too-fast = Not sent: two lines a second at most
notice-unseated = You pressed nothing, so you now watch; take a seat to play again
notice-forfeit-nobody = The match is forfeited, and nobody wins
notice-forfeit = The match is forfeited, and { $name } wins
notice-forfeit-other = The match is forfeited, and another player wins
notice-forfeit-team = The match is forfeited, and { $name }'s team wins
notice-forfeit-other-team = The match is forfeited, and another player's team wins
notice-restart = The server is restarting. This match can go on for { $seconds } s, and then the room closes
notice-too-long = The match has been stopped: it is too long for the server
notice-other-match = Your account is in another match, so this one pays you nothing and does not rate you
notice-unpaid-map = Only the game's own maps pay an account
# $change is like +12 or -8.
notice-rating = Your rating is { $rating } ({ $change })
notice-not-saved = Not saved yet: the server's disk is full or failing

## Why a guest's keys do nothing now

guest-server-silent = No word from the server; trying again...
# The host is the player whose game the others have joined.
guest-host-silent = No word from the host; trying again...
guest-paused = The host has paused
# Said of someone who has no seat, the reader or another.
guest-watching = Watching
guest-next-round = Watching until the next round
guest-next-match = Watching until the next match

## Why a connection to a room has been closed

close-no-such-room = That room has closed, or its link or code is wrong
close-expired = That room has closed
close-wrong-code = That is not this game's join code
close-game-full = The game is full
close-room-full = The room is full
close-server-full = The server is full; try again later
# The address is the reader's network address.
close-address-full = Too many players from your address
close-many-tries = Too many tries; wait a few seconds
close-too-fast = Too many messages
close-unreadable = A message is too long, or malformed
close-signed-out = You are signed out of this server; sign in again
close-unchecked = The server cannot check your account now; try again
close-needs-tls = Accounts need TLS: reach this server by https, or play as a guest
# Keep --proxy and X-Forwarded-Proto as they are.
close-unknown-proxy = Accounts need TLS, and this server needs its proxy to be named with --proxy and to set X-Forwarded-Proto
close-shutdown = The server is shutting down
close-evicted = The server is full, and whoever made this room has many others; it has been closed
close-fault = This room has had a fault, and is closed
close-mixed-content = A page on https cannot join; open the link itself
close-no-address = That is no address

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Cannot host on { $address }: { $cause }
# $typed is what the player has typed, in quotes.
net-unknown-host = Cannot find the host { $typed }; write it like 192.168.1.20:{ $port }
net-empty-code = A join code needs at least one letter or digit
net-unreachable = Cannot reach { $address }: { $cause }
net-no-answer = Cannot reach { $address }: it does not answer
net-mixed-content = Cannot reach { $address }: a page on https cannot call a server without it
net-silent-host = No answer from { $address }: a wrong code, or the host is unreachable
net-silent-port = No answer from { $address }: nobody hosts there, or not for browsers
net-silent-server = No answer from { $address }
net-removed-by-leader = The leader has removed you from that room, for ten minutes
net-server-lost = The connection to the server is lost
# Both are version numbers. The English is sent to other versions of the game, and must not change.
net-other-version = Another version: the host has { $host }, you have { $guest }
net-shut = That room is shut to newcomers
net-closed = The host has left, or closed the connection
net-removed = The host has removed you; you may join again in a minute
net-host-lost = The host has left, or the connection is lost
net-nonsense = The host sent a message that makes no sense
# Here $cause is another line, which says what is wrong with the match.
net-bad-setup = The host's match cannot be played: { $cause }
net-diverged = This game and the host's keep differing; use the same build
call-busy = Still waiting for the server
call-signed-out = You are not signed in
call-needs-tls = Accounts need a server with https; you can play as a guest
call-stranger = { $address } does not answer as a Powderkeg server does (status { $status })
call-try-https = { $address } does not answer as a Powderkeg server does (status 400); try https://

## Why a typed address or link cannot be used

address-not-server = That is no server's address, which looks like https://club.example or 192.168.1.20
address-not-invitation = That link is no invitation, which looks like http://ADDRESS:PORT/#CODE
address-no-code = That link has no join code; copy all of it, with the part after the #
# "Play with friends" is the page on which "Join a game" is.
address-of-host = That is a host's link; join it under Play with friends

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = You are not signed in; sign in again
refusal-fault = The server has had a fault, and nothing has changed
refusal-damaged = The server's database is damaged
refusal-disk-full = The server's disk is full, so nothing can be saved now
refusal-disk-failing = The server's disk is full or failing, so nothing can be saved now
refusal-locked = The server's database is locked or busy; try again
refusal-requests = Too many requests; wait { $seconds } s
refusal-sign-ups = Too many sign-ups from your address; wait { $seconds } s
refusal-sign-ins = Too many sign-ins from your address; wait { $seconds } s
refusal-guesses = Too many tries at that account's password; wait { $seconds } s
refusal-replays = Too many replays; wait { $seconds } s
refusal-runs = Too many daily runs from your address; wait { $seconds } s
refusal-new-rooms = Too many new rooms from your address; wait { $seconds } s
refusal-sign-in = Wrong name or password
refusal-banned = This account is banned from the server
refusal-password = That is not your password
# A run is one go at the daily challenge.
refusal-runs-waiting = Many runs are being checked; try again in a moment
# Both are dates.
refusal-early-run = That run is for { $day }, and it is only { $today } in UTC
# The board is the table of a day's best scores.
refusal-late-run = The board of { $day } has closed
refusal-no-replay = The server has no such replay, or keeps it no longer
refusal-name-length =
    { $most ->
        [one] A name has 1 to { $most } character, with a letter or a digit
       *[other] A name has 1 to { $most } characters, with a letter or a digit
    }
# $code names a character, like U+200B.
refusal-name-letter = A name has letters, digits and plain marks only, and not { $code }
refusal-many-signing-in = Many are signing in; try again in a moment
refusal-password-length =
    { $most ->
        [one] A password has { $least } to { $most } character
       *[other] A password has { $least } to { $most } characters
    }
refusal-name-taken = That name is taken
refusal-name-alike = That name looks too like one that is taken
refusal-disk-slow = The server's disk is slow; try again in a moment
refusal-stopped = The server's database has stopped
refusal-own-rooms =
    { $count ->
        [one] Your address has { $count } room open, which is the most; an empty one closes within half an hour
       *[other] Your address has { $count } rooms open, which is the most; an empty one closes within half an hour
    }
refusal-full =
    { $count ->
        [one] The server is full: it has { $count } room open
       *[other] The server is full: it has { $count } rooms open
    }
refusal-no-space = The server has no room for another room now
# $ware is the name of something in the shop, and $feat that of a feat.
refusal-owned = { $ware } is yours already
refusal-price = { $ware } costs { $price } gold, and you have { $gold }
refusal-unbought = { $ware } is not yours; buy it first
refusal-prize = { $ware } is not yours; only the feat "{ $feat }" wins it

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

# Above a list of buttons.
friends-no-server = This site has no server to meet friends on. You can still:
menu-friends = Play with friends
friends-title = PLAY WITH FRIENDS
friends-again = Join { $address } again
friends-online = Online
friends-own-server = Meet friends from anywhere, in a room on your server.
friends-any-server = Meet friends from anywhere, if one of you has a server. You need its address.
friends-here = On this screen
friends-here-desktop = Share the keys, or bring gamepads. A phone can be a gamepad too.
friends-here-browser = Share the keys, or bring gamepads.
friends-battle = Host a Battle
friends-battle-note = Start a fight. Friends on your Wi-Fi join from their own computers and phones.
friends-campaign = Host a Campaign
friends-campaign-note = The same, but you are one team against monsters.
friends-bots = Battle the bots
friends-bots-note = Play right now, against the computer.
friends-join = Join a game
friends-join-note = A friend has started a game, and sent you its link or its code.

## Joining a game

join-address = The link, or the address?
join-code = The join code?
# Under the field for the code. Esc is the key, and Cancel the button; they lead back to the address.
join-for = For { $address }. Esc goes back to that.
join-for-touch = For { $address }. Cancel goes back to that.
join-connecting = CONNECTING...
join-wait = This takes a few seconds at most
join-calling = Calling { $address }

## Inviting others to a room

invite-title = INVITE
# "It" is a QR code, and "Join a game" is friends-join.
invite-for-host = Scan it on the same Wi-Fi, or type it in Join a game
invite-for-server = Send the link, or let a friend scan it
# This and "Copy the link" share a row of about 30 letters.
invite-lobby = To the lobby
invite-copy = Copy the link
# A setting: what a phone that scans the code is given. Its values are the next two.
invite-phones = Phones get
invite-game = the game
invite-controller = a controller
# At most 36 letters.
invite-controllers = Each phone becomes a controller
invite-address = Address
invite-server = Server
invite-code = Join code
invite-link = Link
invite-no-port = Phones cannot join: the host's web port is off, or another program has it.
invite-loopback = This address works only on this machine.
# At most 36 letters.
invite-try-another = No answer? Try another address.
invite-anyone = Whoever has the link can join.
# Which of the host's addresses is shown.
invite-shown = { $shown } of { $count }

## The people in a room

people-title = PEOPLE
people-hint = Muting is for you alone
# This and the next two are buttons beside a person's name. Muting hides their chat.
people-remove = Remove
people-mute = Mute
people-unmute = Unmute
# Lets newcomers in again.
people-open = Open the room
# Turns newcomers away.
people-shut = Shut the room
people-none = Nobody else is here

## Leaving a match or a room

leave-title = LEAVE?
leave-match = LEAVE THE MATCH?
leave-concede = CONCEDE A RATED MATCH?
# This and the rest are buttons of about 16 letters.
leave-keep-playing = Keep playing
leave-main-menu = Main menu
leave-quit = Quit
leave-stay = Stay
leave-chat = Chat
leave-people = People
leave-hosting = Stop hosting
leave-and-lose = Leave and lose
leave-room = Leave the room
# The heading over the field for a line of chat.
chat-say = Say

## Online

online-asking = Asking the server...
online-title = ONLINE
# This and the next share a row of about 28 letters.
online-quick = Quick play
online-last-room = Last room
online-rooms = Public rooms
online-new-room = New room
online-link = Join by link or code
online-leaderboard = Leaderboard
online-account = Account and shop
online-sign-in = Sign in or up
# This, the next and "Back" share a row of about 28 letters.
online-server = Other server
# More ways to play with friends.
online-more = More ways
online-which-room = Which room?
online-room-note = Its link, or the join code that its Invite page shows
online-which-server = Which server?
online-server-note = Its address, or a room's link. Anyone can run a server for their friends.
# The card beside the buttons begins here. Its paragraphs have four lines of about 36 letters.
online-signed-in = Signed in
online-gold = Gold
online-rating = Rating
online-battles = Battles won
online-won = { $won } of { $played }
online-guest = You play as a guest. An account keeps your gold, wares, rating and matches on every device.
online-guest-plain = You play as a guest. Accounts need a server with https.
online-connecting = Connecting to the server...
online-no-rooms = No public room is open. Quick play has bots, or make a room and send its link.
online-crowd =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    } in { $rooms ->
        [one] { $rooms } public room
       *[other] { $rooms } public rooms
    }

## Public rooms

rooms-title = PUBLIC ROOMS
# Beside the name there is room for about 8 letters.
rooms-of = { $name }'s room
# A room that has no leader yet.
rooms-open = Open room
# How many of a room's seats are taken, and what it is doing. Keep both short.
rooms-playing = { $players } of { $seats }, playing
rooms-waiting = { $players } of { $seats }, waiting
# In place of the name of a campaign: its stages are made by chance.
rooms-random = Random
rooms-none = No public room is open. Try Quick play, or make one.

## A new room

new-room-title = NEW ROOM
new-room-mode = Mode
# A setting: who can find the room. Its values are the next two.
new-room-open-to = Open to
new-room-everyone = Everyone
new-room-by-link = Link holders
# Makes the room.
new-room-open = Open the room
new-room-leader = You will set the rules, and can remove people.
new-room-rated = It is rated when all are signed in, and no bot plays.
new-room-listed = It shows in the list of public rooms.
new-room-private = Nobody finds it without its link, and it is not rated.

## A server's leaderboard, and its board of the daily challenge

ranks-title = LEADERBOARD
ranks-own = Your rating is { $rating }
ranks-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
ranks-none = Nobody is rated yet. A public Battle counts when all are signed in, and no bot plays.
board-title-today = TODAY'S BOARD
board-title-yesterday = YESTERDAY'S BOARD
board-own = You are number { $place }, with { $score }
# A button that puts the player's score on the board.
board-send = Send { $score }
board-today = Today
board-yesterday = Yesterday
board-none = Nobody has sent a run yet.

## An account

account-title = ACCOUNT
account-sign-in = Sign in
account-sign-up = Sign up
# This and the next two share a row of about 26 letters.
account-shop = Shop
account-feats = Feats
account-records = Records
account-matches = Past matches
account-password = Change the password
account-sign-out = Sign out
account-sign-out-all = Sign out everywhere
account-delete = Delete the account
account-waiting = The server has not answered yet
form-name-new = Choose a name
form-name = Your name?
form-password = Your password?
form-delete = Delete the account?
form-delete-note = Type its password to delete it
form-delete-warning = Its gold, wares and rating go for good
form-old = The old password?
form-old-note = A new one signs you out on your other devices
form-new = Choose a password
# Asks for the new password a second time.
form-again = The same once more
form-again-note = Only whoever runs the server can reset it
form-differ = The two differed; type it again
form-asking = ASKING THE SERVER...
form-sent = It has been sent, and going back does not stop it.
form-changed = Your password is changed
form-deleted = Your account is deleted
# "It" is the name, and $server an address.
form-name-seen = Everyone on { $server } will see it
# Under "Your name?".
form-to-server = To sign in to { $server }
# Under "Your password?".
form-as-name = To sign in as { $name }
# "One" is a password.
form-new-note =
    { $count ->
        [one] { $count } character or more, and one that you use nowhere else
       *[other] { $count } characters or more, and one that you use nowhere else
    }
form-short =
    { $count ->
        [one] That is too short; use { $count } character or more
       *[other] That is too short; use { $count } characters or more
    }

## An account's past matches

past-title = PAST MATCHES
past-fetching = Fetching the replay...
past-choose = Choose one to watch it
past-match = Match { $number }
past-none = None yet. Each match that you finish here will be listed.
past-gone = The server keeps that replay no longer
# This and the next say how the reader did. Keep them short.
past-won = Won
past-lost = Lost
past-gold = { $gold } gold
# This and the next stand among the players' names.
past-bot = Bot
past-guest = Guest

## The controller, which is a page on a phone

pad-title = Powderkeg controller
pad-no-script = The controller needs JavaScript.
pad-drag = Drag to move
pad-name = Your name
pad-joining = Joining...
# This and the next three are read aloud for arrows. A class is a kind of hero.
pad-class-back = The class before
pad-class-next = The next class
pad-hearts-back = Fewer hearts
pad-hearts-next = More hearts
# A button: "I am ready".
pad-ready = Ready
# This and the next four are small buttons. Each word has room for about 10 letters.
pad-leave = Leave
# Asks for a second tap on Leave.
pad-sure = Sure?
pad-again = Join again
pad-full-screen = Full screen
# A switch for the phone's vibration.
pad-buzz = Buzz
pad-hearts-none = No hearts
# The game has picked the hearts. $hearts is a row of them.
pad-hearts-auto = { $hearts } auto
pad-hearts-none-auto = Hearts: auto
# The name of a controller's player who has not typed one.
name-phone = Phone

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOMB
pad-throw = THROW
# Confirms the choice of a cup's next round.
pad-pick = PICK
# Fast-forwards a round that only bots are left in.
pad-hurry = HURRY
pad-taunt = TAUNT
pad-detonate = DETONATE
# This and the next two are the items of those names.
pad-kelp = KELP
pad-needle = NEEDLE
pad-shield = SHIELD

## How the controller's player fares

pad-no-seat = You play in the next match that has a seat free
pad-next-round = You play from the next round
# "Ready" is pad-ready.
pad-not-ready = Tap Ready to play
pad-waiting = Waiting for the others
pad-paused = Paused
pad-countdown = Get ready!
# The round has begun.
pad-playing = Go!
pad-trapped = Caught in a bubble!
pad-stunned = Stunned!
pad-out = Knocked out
# Someone who is out drives a cart round the arena, and throws bombs.
pad-riding = Revenge! Steer and throw
pad-returning = Back in a moment
pad-round-won = You win the round!
pad-round-lost = Round lost
pad-draw = A draw
pad-standings = Look at the standings
pad-picking = You pick the next round!
pad-stage-clear = Stage clear!
pad-won = You win!
pad-lost = You lose
pad-keg = You have the keg! { $seconds }
# "It" is the keg.
pad-keg-help = Touch someone to give it to them.
pad-cursed = Cursed: { $curse }
pad-cart-help = Drive your cart round the rim. Knock someone out to get back in.
pad-place =
    { $points ->
        [one] Place { $place } with { $points } point
       *[other] Place { $place } with { $points } points
    }
# A round that can be picked.
pad-choice = { $goal }: { $twist }
# PICK is pad-pick.
pad-press-pick = Press PICK.
pad-push = Push left or right.
pad-stats = Bombs { $bombs } · Range { $range } · Speed { $speed }
pad-gold = Gold { $gold }
pad-wins = Rounds won { $wins }
# The player is on a mount.
pad-mounted = Riding
# The score in the ball game, and which way to kick. Keep the order.
pad-goals-right = You { $scored } : { $conceded } · Kick →
pad-goals-left = ← Kick · { $conceded } : { $scored } You
pad-coins = Coins { $coins }
pad-painted = Painted { $tiles }
pad-crown = Crown { $seconds } s

## Why the controller is out of its room

pad-closed = The host has closed the game
pad-removed-by-leader = The leader has removed you
pad-removed-by-host = The host has removed you
pad-left = You have left the game
pad-wrong-code = That is not this game's join code; scan the host's code again
pad-no-code = This link has no join code; scan the one on the host's screen
