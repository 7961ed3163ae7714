## Names and numbers

# What people and bots are called until they have a name. At most 10 letters.
name-first-player = Player
name-player = Player { $number }
name-bot = Bot { $number }
# The second or third person in a room with one of those names. Keep the brackets.
name-twin = { $name } ({ $number })
# A number such as 1.4, with the language's decimal mark.
decimal = { $whole }.{ $tenths }

## Keys

# These stand on small pictures of keys. Use what the language's keyboards have printed on them, or the shortest usual word.
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-enter = Enter
key-escape = Escape
key-esc = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-menu = Menu
key-pause = Pause
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-left-super = LeftSuper
key-right-super = RightSuper
key-num-dot = Num Dot
key-num-slash = Num Slash
key-num-asterisk = Num Asterisk
key-num-minus = Num Minus
key-num-plus = Num Plus
key-num-enter = Num Enter
# A digit on the number pad.
key-num = Num { $digit }
# The four arrow keys together.
key-arrows = Arrows
# Whichever keys each player moves with.
key-own-keys = Own keys
# Whichever key each player drops a bomb with.
key-bomb-key = Bomb key
# A gamepad's button.
key-start = Start
# A gamepad's button.
key-select = Select
# $keys is four letters, such as WASD.
key-arrows-or = Arrows / { $keys }
# In place of a key, for an action that has none.
key-none = none

## Typing, and long lists

field-hint = Type, or pick letters below
# Keys on the screen, of at most 8 letters. The first takes back one letter.
field-delete = Delete
field-shift = Shift
field-paste = Paste
name-ask = Your name?
name-ask-new = The new name?
# A profile has that name.
name-taken = There is already a { $name }
name-seated = { $name } already has a seat
pager-page = Page
pager-number = { $page } of { $pages }

## The main menu

# Two of these buttons share a row of about 22 letters.
menu-pause = Pause menu
menu-continue = Continue
# The daily challenge.
menu-daily = Daily
menu-puzzles = Puzzles
menu-profiles = Profiles and shop
menu-replays = Replays
menu-editor = Editor
menu-help = How to play
menu-lessons = Lessons
menu-quit = Quit
runs-count =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
runs-title = CONTINUE
runs-hint = The latest is first

## The pause menu

# These buttons have room for about 18 letters.
pause-save-replay = Save replay
pause-main-menu = Main menu
pause-chat = Chat
# Opens the list of who is in the room.
pause-people = People
pause-lobby = Back to the lobby
pause-stop-hosting = Stop hosting
pause-retry-stage = Retry stage
# A try is a replay or a knockout that is played again from some moment.
pause-try-again = Try again
pause-stop-trying = Stop trying
pause-why = Why did I die?
end-match-title = END THIS MATCH?
end-match-keep = Keep it
end-match-end = End it and play

## Profiles

profiles-title = PROFILES
profiles-gold = { $gold } gold
# A profile's name follows.
profiles-playing-as = Playing as
# A noun. Two or three of these buttons share a row of about 30 letters.
profiles-shop = Shop
# How many hearts this profile has in the Classic mode.
profiles-hearts = Classic hearts
profiles-new = New profile
profiles-transfer = Export, import
# Opens the list of deleted things.
profiles-deleted = Deleted
profiles-feats = Feats
profiles-records = Records
profiles-level = Level { $level }
profiles-level-hearts = Level { $level }, with hearts
# How many of a campaign's stages are cleared.
profiles-stages =
    { $stars ->
        [one] { $cleared } of { $stages }, { $stars } star
       *[other] { $cleared } of { $stages }, { $stars } stars
    }
profiles-campaigns = Campaigns
profiles-won = Matches won
profiles-won-of = { $won } of { $played }
profiles-nothing = Nothing yet
delete-profile-title = DELETE THE PROFILE?
delete-profile-keep = Keep it
delete-profile-delete = Delete it
delete-profile-loss = Its { $gold } gold, its wares and its records go with it.
# "Deleted" is the button profiles-deleted.
delete-profile-undo = You can bring it back from Deleted.
who-title = WHO PLAYS?
# At most 60 letters.
who-hint = Each profile keeps what it wins. This one has { $gold } gold
who-type = Type a name
seat-profile = Profile
who-no-other = There is no other profile; type a name to make one

## The controls

controls-title = CONTROLS
controls-hint = Choose an action, then press its new key
# The player's number follows.
controls-player = Keys of player
# What a key does.
action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-bomb = Bomb
action-item = Item
# The same, for the middle of controls-clash.
action-small-up = up
action-small-left = left
action-small-down = down
action-small-right = right
action-small-bomb = bomb
action-small-item = item
controls-shared = { $key } is shared by all players; press another key
# Two actions have swapped their keys. $key and $now are keys, and $action may be put in quotes.
controls-clash = Clash: { $key } was player { $player }'s { $action }, which is now { $now }
# $action is a line such as action-up, and may be put in quotes.
controls-ask = Press the new { $action } key
controls-defaults = Defaults
controls-pads = Gamepads
# At most 170 letters.
controls-pads-help = D-pad or stick moves. The bottom button bombs and chooses; the right one uses the item and goes back. Start pauses.
controls-pointer = Mouse or touch
# At most 170 letters.
controls-pointer-help = Drag in the left band to move. The right band has the bomb and item buttons. A right click bombs too.

## Taking over a seat in a replay

take-over-as = Take over as { $name }
take-over-as-out = Take over as { $name }, who is out
take-over-note = Bots play the rest, and nothing is earned
take-over-button = Take over
take-over-next = Next seat

## A lobby

lobby-title-cup = CUP
lobby-title-battle = BATTLE
lobby-title-campaign = CAMPAIGN
lobby-title-quick = QUICK PLAY
# The lines from here to lobby-more-or-leader stand beside the title, in about 65 letters.
lobby-hint = Friends join with their bomb key or button
lobby-hint-touch = Tap a seat to change it
lobby-address = Address { $address }    Code { $code }
lobby-phones-play = You lead, and the phones play
lobby-watching-full = You are watching until a seat is free
lobby-watching = You are watching, and can take a seat
lobby-you-lead = You lead. Set the rules, and start once everyone is ready
lobby-leader-starts = { $name } starts the match once everyone is ready
lobby-no-leader = Waiting for someone who can lead
lobby-host-starts = The host starts the match once everyone is ready
lobby-bots-in = Bots fill up in { $seconds } s. It starts sooner if all are ready
lobby-starts-in = The next match starts in { $seconds } s
lobby-more =
    { $count ->
        [one] Starts with { $count } more player
       *[other] Starts with { $count } more players
    }
lobby-more-or-bot =
    { $count ->
        [one] Starts with { $count } more player, or add a bot and choose Start
       *[other] Starts with { $count } more players, or add a bot and choose Start
    }
lobby-more-or-you =
    { $count ->
        [one] Starts with { $count } more player, or when you choose Start
       *[other] Starts with { $count } more players, or when you choose Start
    }
lobby-more-or-leader =
    { $count ->
        [one] Starts with { $count } more player, or when { $name } starts it
       *[other] Starts with { $count } more players, or when { $name } starts it
    }
# Up to six of these buttons share a row of about 42 letters.
lobby-add-bot = Add a bot
lobby-add-ally = Add an ally
lobby-sit = Take a seat
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-invite = Invite
lobby-invite-phones = Invite phones

## A lobby's seats

# A program that plays in a seat. This and the lines down to seat-away have room for about 13 letters.
seat-agent = Agent
# The mouse, or a finger.
seat-pointer = Pointer
seat-pad = Gamepad { $number }
seat-script = Script p{ $number }
# The names of keys.
seat-keys = { $moves } { $bomb } { $item }
# A noun.
seat-host = Host
seat-ready = Ready
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, ready
# Their connection is lost.
seat-away = Away
# In place of a name, for a seat that nobody has yet.
seat-waiting = Waiting...
seat-number = Seat { $number }
# On no team. At most 5 letters.
seat-solo = Solo
seat-team-number = Team { $number }
# The game has chosen how many hearts the seat has.
seat-hearts-auto = Auto: { $count }
# Both are keys. This and the next have room for about 50 letters.
seat-join-keys = Press  { $bomb }  to join, and move with { $moves }
seat-join-pad = On a gamepad, press the bottom button
# How well a bot plays.
seat-skill = Skill
# The kind of hero.
seat-class = Class
seat-colour = Colour
seat-team = Team
seat-hearts = Hearts
seat-remove = Remove
hearts-title = Hearts: { $count }
hearts-title-auto = Hearts: Auto, { $count }
# About hearts. At most 90 letters.
hearts-help = Each takes a hit for you. With two or more, your own bombs are safe.
# A class, and the pickup that it starts with.
class-with = { $class } + { $extra }
starts-with-kick = kick
starts-with-needle = needle
seat-gone = THAT SEAT HAS GONE
seat-title = SEAT { $number }
seat-name = Name
# $help is hearts-help.
hearts-help-titled = Hearts: { $help }

## Battle's lobby

# A switch that gives weaker players hearts.
battle-even-odds = Even the odds
battle-start-cup = Start a cup
battle-choose-cup = Choose a cup
battle-no-cup = Play with no cup
battle-cups = Cups
battle-cup = Cup
battle-arena = Arena
# The arena that the game makes up anew for each round.
arena-generated = Generated
# In place of an arena.
arena-shuffled = All, shuffled
# How many rounds win the match. At most 6 letters.
battle-wins = Wins
# A switch for a different arena each round. At most 8 letters.
battle-shuffle = Shuffle
# At most 7 letters.
battle-rules = Rules
battle-preset-goal = { $preset }: { $goal }
# On the button that opens the rules.
battle-preset-more = { $preset } ...
rules-twist = Twist
rules-time = Time
# Explains the star beside a player's name.
battle-tally = wins tonight
battle-odds-evened = Hearts even the odds
# This and the next have room for about 28 letters.
battle-too-many =
    { $count ->
        [one] Room for only { $count } player
       *[other] Room for only { $count } players
    }
battle-up-to =
    { $count ->
        [one] Up to { $count } player
       *[other] Up to { $count } players
    }
# Under a list of arenas.
battle-shuffle-idea = A different one of these each round.
battle-generated-idea = A new, fair arena every round.
# Who plays against whom. Each is numbers, such as "1+3".
battle-sides = Seats { $first } play { $second }.
battle-sides-mixed = Then the sides are mixed.
# Whether the match changes the players' ratings. These have room for about 28 letters.
rated = Rated
rated-if-ready = Rated if all choose Ready
rated-not-hearts = Not rated: hearts are on
rated-not-bots = Not rated: bots play
rated-not-accounts = Not rated: not all signed in
rated-not-map = Not rated: an uploaded map
rated-not-alone = Not rated: you are alone
battle-arenas =
    { $count ->
        [one] { $count } arena
       *[other] { $count } arenas
    }
# Ends a list that is cut short.
battle-and-more = and more
# So many of the listed rounds are played. At most 20 letters.
battle-cup-rounds =
    { $count ->
        [one] { $count } round out of { $all }
       *[other] { $count } rounds out of { $all }
    }

## A Battle's rules

rules-title = RULES
rules-not-yours = Only whoever starts the match can change them
rules-of-cup = The cup gives each round its goal and its twist
rules-with-twist = Twist: { $twist }
rules-of-shuffle = A shuffled arena may bring rules of its own
rules-of-arena = Arena: { $arena }
# A noun: the pickups that blocks leave behind.
rules-drops = Drops
# How many kinds of drop are switched off.
rules-drops-off = { $count } off
# No twist.
rules-no-twist = None
rules-preset = Preset
# What wins a round.
rules-goal = Goal
# A goal.
rules-goal-of-cup = The cup's
# Each line that explains a rule has room for about 80 letters.
rules-goal-of-cup-help = Each round of a cup has a goal of its own.
# A goal.
rules-goal-of-each = Each arena's
rules-goal-of-each-help = Be the last team in, unless the round's arena has a goal of its own.
# A time.
rules-time-of-round = Each round's
# A time.
rules-time-of-arena = Each arena's
rules-seconds = { $seconds } s
rules-time-points-help = Until the most points win.
rules-time-walls-help = Until the walls close in.
# Small notes on where a value comes from, of at most 12 letters.
rules-note-arena = the arena's
rules-note-usual = as usual
rules-note-unused = unused
rules-note-changed = changed
rules-note-chosen = chosen
rules-preset-changed = { $preset }, changed
rules-standard-help = Bombs, bubbles and the closing walls, and no more.
rules-party-help = More toys, and nobody sits out.
# "Party" is the preset of that name.
rules-chaos-help = Party with a head start, more drops and more curses.
# The names of switches, of at most 18 letters.
rule-party-pickups = Party pickups
rule-party-pickups-help = Blocks also drop party toys, like the glove, and curses.
rule-party-ground = Party ground
rule-party-ground-help = Bushes, crates, ice and warps. Five or more get more room.
rule-team-starts = Team starts
rule-team-starts-help = Teammates start close together.
rule-falling-bombs = Falling bombs
rule-falling-bombs-help = Late in a round the walls stop, and bombs fall from the sky.
# A noun: loot.
rule-spoils = Spoils
rule-spoils-help = Whoever is out drops the things that they picked up.
rule-revenge = Revenge
rule-revenge-help = Out? Throw bombs from a cart. Knock someone out to come back.
rule-head-start = Head start
rule-head-start-help = All start with more bombs, longer fire and the kick.
# Why a switch makes no difference.
rules-unused-ground = Only for the Generated arena.
rules-unused-bombs = With this goal the round ends when time is up.
rules-unused-revenge = With this goal everyone comes back anyway.
# The lobby's summary of the rules, in two lines of about 55 letters.
rules-sum-each-goal = Each arena's goal
rules-sum-cup = Places win points
rules-sum-time = { $seconds } s a round
# $rules is the goal and the time.
rules-sum-twist = { $rules }. { $twist }
# $rule is the name of a switch. If that would need agreement, put a colon after it.
rules-sum-on = { $rule } on
rules-sum-off = { $rule } off
# So many kinds of drop are switched off.
rules-sum-drops =
    { $count ->
        [one] { $count } drop off
       *[other] { $count } drops off
    }
drops-title = DROPS
drops-hint = What blocks may leave behind; those on the map stay
drops-not-yours = Only whoever starts the match can change the drops
# "Party pickups" is the switch rule-party-pickups.
drops-needs-party = It drops only with Party pickups on, in the rules.
# The state of a drop. At most 15 letters.
drops-party-only = party only
drops-off = off
drops-on = on

## Campaign's lobby, and the world map

# In place of a campaign.
party-random = Random
party-difficulty = Difficulty
# The stage's number follows.
party-first-stage = Begin at stage
party-world-map = World map
# One campaign.
party-random-help = The game picks one for you.
# A stage that has no name.
stage-unnamed = Unnamed
atlas-title = WORLD MAP
atlas-secrets =
    { $all ->
        [one] { $found } of { $all } secret
       *[other] { $found } of { $all } secrets
    }
atlas-stars =
    { $all ->
        [one] { $won } of { $all } star
       *[other] { $won } of { $all } stars
    }
# A campaign's name, and a stage's number.
atlas-stop = { $campaign } { $stage }
# These three turn to another sheet of the map. At most 16 letters.
atlas-own = Your campaigns
atlas-valley = The valley
atlas-more-own = More of yours
# A stage.
atlas-previous = Previous
# A stage.
atlas-next = Next
atlas-choose = Choose
atlas-locked = Clear the stage before it first
# What wins a star, in at most 30 letters. $time is such as 1:30.
atlas-par-survive = Nobody falls for { $time }
atlas-par = Clear it within { $time }
# The hardest difficulty that the stage was cleared on.
atlas-cleared-easy = Cleared on easy
atlas-cleared-normal = Cleared on normal
atlas-cleared-hard = Cleared on hard
# Either may follow that, after a comma.
atlas-with-hearts = with hearts
atlas-secret-found = secret found
atlas-not-cleared = Not cleared yet
atlas-not-reached = Not reached yet
