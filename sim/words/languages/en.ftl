### Powderkeg in English. Every other language's file has the same lines, with the same arguments.
###
### A line is a whole sentence or label. A comment above it says what is not obvious, and how much room it has.
### docs/languages.md says how to add a language.

## Words that many screens share

# What the language calls itself.
language-name = English

# "Ada, Bo and Cy" is made of these two.
list-next = { $before }, { $next }
list-last = { $before } and { $last }
# Separate facts, such as "3 wins, 2 draws".
series-next = { $before }, { $next }
# Two whole sentences, one after the other.
two-sentences = { $first } { $second }

# Buttons.
back = Back
cancel = Cancel
delete = Delete
done = Done
leave = Leave
menu = Menu
more = More
next = Next
play = Play
rename = Rename
restart = Restart
resume = Resume
retry = Retry
save = Save
settings = Settings
start = Start
undo = Undo
watch = Watch

# The values of a switch.
on = On
off = Off

# The modes of the game.
mode-classic = Classic
mode-battle = Battle
mode-campaign = Campaign

# The title of the pause menu.
paused = PAUSED

# What a key does. Each stands after a picture of its key.
hint-back = back
hint-bomb = bomb
hint-bomb-then-run = bomb, then run!
hint-cancel = cancel
hint-choose = choose
hint-full-screen = full screen
hint-item = item
hint-leave = leave
hint-look-round = look round
hint-menu = menu
# Of the cursor in a menu.
hint-move = move
hint-pause = pause
hint-restart = restart
hint-resume = resume
hint-save-replay = save replay
hint-walk = walk
hint-buy = buy
hint-done = done
hint-take-off = take off
hint-try-on = try on
hint-wear = wear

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
menu-alone = Play alone
alone-title = PLAY ALONE
# Under the name of a mode. This and the next two are one line of small letters, at most 50.
alone-classic = Blast every monster, then find the way out
alone-daily = Three minutes, the same for everyone today
alone-puzzles = Time runs only while you move
# This and the next are buttons of at most 13 letters. They lead to the games that wait, and to the Daily screen.
alone-all-runs = All runs
alone-scores = Your scores
runs-count =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
runs-title = CONTINUE
runs-hint = The latest is first
# The oldest game that waited, such as "Classic, level 3", can no longer be continued.
runs-pushed-out = Continue is full, so this run has left it: { $run }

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

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = play again
result-again = Play again
result-lobby-hint = lobby
result-lobby = Lobby
result-save = Save replay
result-chat = Chat or leave
result-quit-hint = quit
result-quit = Quit
result-next-hint = next level
result-next = Next level
result-retry-hint = retry stage
result-retry = Retry stage

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Level { $level }
hud-paused = Paused
hud-level-clear = Level clear
hud-game-over = Game over
hud-life-lost = Life lost
hud-dig = Dig out the exit!
hud-exit = Reach the exit!
hud-defeat-all = Defeat every enemy
hud-extra-life = Extra life!

## The labels of the cards beside the arena. At most 12 letters

hud-score = SCORE
hud-lives = LIVES
hud-enemies = ENEMIES
hud-bombs = BOMBS
# How far a bomb's fire reaches.
hud-range = RANGE
hud-speed = SPEED
# The best score.
hud-best = BEST
hud-new-best = NEW BEST!
# A score in thousands. At most one letter beside the number.
hud-thousands = { $thousands }k
# Monsters that are defeated in a quick row.
hud-chain = CHAIN
# An earlier run, which is shown beside the player's.
hud-ghost = GHOST
# L stands for level.
hud-ghost-level = GHOST L{ $level }

## Classic's results

classic-clear = LEVEL { $level } CLEAR!
classic-bonus = Bonus { $bonus }   Score { $score }
classic-score = Level { $level }   Score { $score }
classic-over = GAME OVER
# A noun: the game does not count.
classic-practice = Practice
# Hearts are extra hits that a player can take.
classic-hearts = With hearts
classic-best = New best!

## What Classic tells of, on the arena's bottom wall

classic-boss = BOSS: { $name }.
# A monster, a pickup or a trap that is met for the first time.
classic-new = NEW: { $name }.
classic-exit-marked = The exit is under the marked block.
# The marked block.
classic-bomb-it = Bomb it!
classic-exit-hidden = The exit is under a block.
# The exit.
classic-open-it = Defeat every enemy to open it.

## The daily run's top bar and banners

hud-time-up = Time is up
hud-knocked-out = Knocked out
# The daily run of a date, such as 2027-01-01.
hud-daily = Daily { $day }
# A multiplier or a tally, such as "x3".
hud-times = x{ $count }
# A level is cleared without a knockout. Huge letters: at most 10.
banner-flawless = FLAWLESS +{ $points }
# A level is cleared. Huge letters: at most 10.
banner-clear = CLEAR +{ $points }
# The time is up. Huge letters: at most 10.
banner-time = TIME!

## A player's card

# One of the two sides in a round of ball. At most 9 letters.
hud-side = Side { $team }
# At most 9 letters.
hud-team = Team { $team }
# A bot plays for someone who is away. At most 4 letters.
hud-bot = BOT
# A player who is out throws bombs at the monsters from a cart. This and the next three have at most 9 letters.
note-helping = Helping
# A player who is out throws bombs at the others from a cart.
note-revenge = Revenge
# The seconds until the player returns stand after it.
note-back-in = Back in
# The player carries the keg that is about to blow up.
note-keg = Keg!

## Battle's top bar and banners

# A round begins. Huge letters: at most 8.
banner-go = GO!
# These three are for a player who is out, and rides a cart round the arena.
cart-grave = Throw bombs! A friend can touch your grave to bring you back
cart-help = Steer, and throw bombs: they hurt only monsters
cart-revenge = Revenge! Steer, and throw bombs to get back in
# What to do in a round. This and the next four have room for about 20 letters.
hud-task-crown = Hold the crown
hud-task-paint = Paint the floor
hud-task-gold = Grab the coins
hud-task-potato = Pass the keg
hud-task-ball = Score three goals
hud-round-task = Round { $round }: { $task }
hud-round = Round { $round }
# This and the next three take the place of the clock. At most 15 letters.
hud-overtime = OVERTIME { $seconds }
time-is-up = TIME IS UP
hud-bombs-fall = BOMBS FALL!
hud-sudden-death = SUDDEN DEATH
# As in football. Huge letters: at most 8.
banner-goal = GOAL!
hud-tie-ball = A tie! The next goal wins
hud-tie = A tie! Get ahead to win
# The item button speeds up a round in which only bots are left.
hurry-offer = Only bots left: item button to hurry
# At most 26 letters.
hurry-offer-short = Item button: hurry >>
hurry-on = >> Hurrying: item button to stop
# At most 26 letters.
hurry-on-short = >> Item button: stop

## The slow motion after a round

# As in sport on television. At most 10 letters.
slow-replay = REPLAY
slow-tap = Tap to skip
# At most 20 letters.
slow-skip = Any button skips

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = You win the round!
# Nobody has won.
round-draw = A draw
# The round goes to them.
round-to = Round to { $winner }
# The rounds won, of those that are needed.
round-wins = { $wins } of { $rounds }

## A cup

# At most 18 letters.
cup-double = Double points!
# In the top bar. At most 18 letters.
hud-cup = Cup: { $round } of { $rounds }
# Whoever first wins so many rounds wins the match. At most 18 letters.
hud-first-to = First to { $wins }
won-match-you = You win the match!
won-match = { $winner } wins the match!
# One of the game's cups, by its name.
won-cup-you = You win the { $cup }!
won-cup = { $winner } wins the { $cup }!
# A cup that a player has made and named.
won-own-cup-you = You win { $cup }!
won-own-cup = { $winner } wins { $cup }!
cup-final = The final standings
cup-after = After round { $round } of { $rounds }
cup-tie = A tie! Whoever did better last takes the cup
cup-last-double = The last round counts double!
cup-wins-by = { $winner } wins by { $points }!
cup-is-last = { $name } is last, and picks the next round
# The next round has been picked.
pick-taken = Here it comes!
pick-you = You pick the next round
pick-other = { $name } picks
pick-who = Whoever is last picks the next round
pick-push = Push left or right
pick-press = Press your bomb button to play it
pick-double = LAST ROUND: DOUBLE POINTS!
pick-round = { $cup }, round { $round } of { $rounds }
pick-new-arena = A new arena
pick-no-twist = No twist

## The podium

# On the steps. At most 4 letters.
podium-1 = 1st
podium-2 = 2nd
podium-3 = 3rd
# Short for "Player 2". One or two letters.
podium-player = P{ $number }
# Stands before how two players have done against each other.
podium-all-time = All time
# Stands before the matches that each has won in this sitting.
podium-tonight = Wins tonight
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

# At most 60 letters.
purse-held-back = Play longer in one go to keep more of your gold
purse-earned = +{ $gold } gold
purse-buy = Buy { $ware }!
# So much more gold is needed for it. As short as can be.
purse-short = { $gold } to { $ware }
# A noun, on a button. At most 8 letters.
purse-shop = Shop
# The keyboard's key for the shop. At most 8 letters in all.
purse-key = key { $key }

## The card for a feat

# The winners are players' names.
feat-card = Feat for { $winners }: { $feat }
feat-card-you = Feat for you: { $feat }
feat-card-prize = Prize: { $ware }!

## Before a campaign's stage

# After a picture of the bomb key.
story-key = or any bomb button: begin
story-tap = Tap here to begin
story-click = Click here to begin
# A boss's name.
stage-boss = Defeat the { $boss }
# What a star asks for. A time is such as 1:30.
star-survive = Nobody out for { $time }
star-par = Clear within { $time }
star-cleared = Cleared in { $time }
star-hearts = Won with hearts.
star-secret = You found the secret!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
# Pick up the gold that is left. At most 9 letters.
stage-loot = LOOT!
stage-task-boss = Defeat the boss
stage-task-slay = Defeat them all
# Pressure plates, on which someone must stand.
stage-task-plates = Hold the plates
stage-wave = Wave { $wave } of { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = KEG
stage-plates = PLATES HELD
# Over the time that is left to survive.
stage-hold-out = HOLD OUT
stage-monsters = MONSTERS
stage-gold = SHARED GOLD
# The time within which a stage gives a star. At most 5 letters beside it.
stage-par = Par { $time }
# Of a fight with a boss.
stage-phase = Phase { $phase } of { $phases }
# What the third star asks for, in a word. This and the next four have at most 10 letters.
stage-deed-unhurt = Unhurt
stage-deed-slay = Slay all
stage-deed-spare = Spare all
stage-deed-secret = Secret
# The keg takes no damage.
stage-deed-keg = Whole keg
# A count such as 3/10 stands after this and the next two. At most 5 letters.
stage-deed-gold = Gold
# Bombs.
stage-deed-bombs = Used
stage-deed-combo = Combo

## After a stage

stage-complete = Stage complete
stage-victory = Victory!
stage-on = On to the next stage
# The next stage's name.
stage-on-to = On to { $name }
stage-kept = You keep your pickups, and everyone is back in
stage-keg-broken = The keg is broken
stage-all-out = Everyone is out
stage-lost = Stage { $stage } of { $stages }: { $name }
stage-progress =
    { $stages ->
        [one] { $campaign }: { $cleared } of { $stages } stage
       *[other] { $campaign }: { $cleared } of { $stages } stages
    }
# This and the next two stand before a player's counts. At most 10 letters.
stage-slain = Monsters
stage-rescues = Rescues
# How often they were knocked out.
stage-falls = Falls
# Huge letters: at most 10.
finale-end = The End
finale-thanks = Thank you for playing

## A puzzle's top bar

puzzle = Puzzle
# This and the next two have at most 48 letters.
puzzle-do-escape = Escape: outlive every lit bomb.
puzzle-do-trap = Trap the rival, and stay alive.
puzzle-do-clear = Clear every monster, and stay alive.
puzzle-no-bombs = No bombs
puzzle-kit = Bombs { $bombs }, range { $range }
# A note, like all that follow here. One, or two that are shown together, have at most 54 letters.
puzzle-out = You are knocked out.
puzzle-out-of-bombs = You are out of bombs.
puzzle-out-of-time = The minute is up.
# Follows one of the last three.
puzzle-undo-or-retry = Undo, or retry.
puzzle-won = Solved!
# Seconds such as 1.4.
puzzle-time-left = { $seconds } s are left.
puzzle-sliding = A bomb is sliding. Wait, or walk on.
puzzle-then-wait = Once you are safe, wait.
puzzle-bomb-key = { $key } drops a bomb.
puzzle-no-hurry = Time waits for you.
# Follows one of the last three. The point is the decimal sign.
puzzle-step = A step takes { $seconds }.{ $hundredths } s.

## A lesson's bar

# While time runs backward after a mistake.
lesson-rewinds = << Try again

## A replay's bar

# Speeds. The point is the decimal sign.
viewer-quarter = 0.25×
viewer-half = 0.5×
viewer-times = { $times }×
# A time such as 1:30.
clip-begins = The clip begins at { $from }; now go to its end
clip-ready = A clip from { $from } to { $to } is ready to export
clip-exporting = Exporting the GIF, { $percent }%
# A tick is a sixtieth of a second of the game.
viewer-differs = This replay differs from its recording since tick { $tick }
viewer-paused = Paused at tick { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = play
# Go by one tick.
viewer-hint-step = step
viewer-hint-seek = seek
# Mark where a clip begins.
viewer-hint-clip = clip
# Mark where it ends.
viewer-hint-end = end
viewer-gif = GIF
viewer-hint-stop = stop
viewer-hint-speed = speed
# The next round or knockout.
viewer-hint-next = next

## A replay's buttons on a touch screen. At most 6 letters

# Go on with the replay.
viewer-play = Play
viewer-pause = Pause
viewer-leave = Leave
viewer-cancel = Cancel
# Mark where a clip begins.
viewer-clip = Clip
# Mark where it ends.
viewer-end = End
viewer-stop = Stop
viewer-slow = Slow
viewer-fast = Fast

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Move to begin. Nothing is earned; pause to go back
# Play on from this moment of a replay.
offer-take-over = Take over
offer-why = Why?
offer-try-again = Try again
# At most 18 letters.
offer-why-me = Why did I die?

## A match with others on a network

# This and the next two stand after a picture of their keys. At most 8 letters.
hud-hint-emotes = emotes
hud-hint-chat = chat
hud-hint-send = send
# A bad connection. At most 14 letters.
hud-poor-link = Poor link
hud-ping = Ping { $ms } ms
hud-soon-lobby = Back to the lobby in a moment
hud-host-chooses = The host chooses what comes next

## The round buttons of a touch screen

# At most 9 letters.
touch-bomb = BOMB
# A verb. At most 9 letters.
touch-throw = THROW
# At most 6 letters.
touch-item = ITEM
# A verb. At most 6 letters.
touch-taunt = TAUNT

## In the arena

# A countdown.
sign-keg = Who gets the keg? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = slowest tick { $time }: { $part }
timings-frame = slowest frame { $time }: { $part }
# What the graph's top edge stands for.
timings-top = top { $time }
# The point is the decimal sign.
timings-ms = { $whole }.{ $hundredths } ms
timings-detail = { $part } ({ $detail })
# The parts of the work. Each is one short word.
timings-commands = commands
# Players' own bot programs.
timings-agents = agents
timings-bots = bots
timings-rules = rules
# Noting a tick for the replay.
timings-record = record
# The menus and the rest.
timings-session = session
# Handing a frame to the painter.
timings-publish = publish
timings-draw = draw
# Showing the picture.
timings-present = present
# Writing the replay.
timings-recorder = recorder
# Over the head of the one person who plays at this screen. At most 6 letters.
tag-you = YOU

## Captions, which explain a thing that is met for the first time

caption-coins = The most coins win the round.
# A purse or a chest.
caption-worth =
    { $coins ->
        [one] It holds { $coins } coin.
       *[other] It holds { $coins } coins.
    }
caption-curse = Curse: { $curse }
# How a round is won.
caption-goal = Goal: { $goal }
# How a stage is won.
caption-objective = Goal
# Ends an order such as "Reach the exit", or an error.
full-stop = { $sentence }.
# In a bubble.
caption-bubble = Trapped!
caption-bubble-help = A friend or a needle frees you. If not, you are out.
caption-blast = Blast the others to win!
caption-key = Press { $key }
# Of a gamepad's four.
caption-pad-bomb = Press the bottom button
# The one on the right.
caption-pad-item = Press the right button
# The word on a round button, such as ITEM.
caption-tap = Tap { $button }
caption-click = Click { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } is back in!
# A goal, as in football.
news-scores = { $name } scores!
news-bomb-scores = A falling bomb scores!
news-own-goal = An own goal by { $name }
news-self = { $name } blew themselves up
news-knockout = { $by } knocked out { $name }
news-falling = A falling bomb got { $name }
# Burst the bubble that they were trapped in.
news-popped = { $by } popped { $name }
news-keg-given = { $by } gave the keg to { $name }
news-keg = The keg blew up on { $name }
news-crushed = A wall crushed { $name }
news-monster = A monster got { $name }

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = Top bomber
award-knockout-count =
    { $count ->
        [one] { $count } knockout
       *[other] { $count } knockouts
    }
award-comeback = Back from the dead
award-comeback-count =
    { $count ->
        [one] { $count } comeback
       *[other] { $count } comebacks
    }
award-rescue = Lifeguard
award-rescue-count =
    { $count ->
        [one] { $count } rescue
       *[other] { $count } rescues
    }
# Here an own goal is knocking oneself out.
award-own-goal = Own worst enemy
award-own-goal-count =
    { $count ->
        [one] { $count } own goal
       *[other] { $count } own goals
    }
award-grab = Crown snatcher
award-grab-count =
    { $count ->
        [one] { $count } grab
       *[other] { $count } grabs
    }
# From a bubble.
award-escape = Escape artist
award-escape-count =
    { $count ->
        [one] { $count } escape
       *[other] { $count } escapes
    }
award-curse = Jinxed
award-curse-count =
    { $count ->
        [one] { $count } curse
       *[other] { $count } curses
    }
# One who throws bombs.
award-throw = Pitcher
award-throw-count =
    { $count ->
        [one] { $count } throw
       *[other] { $count } throws
    }
award-block = Wrecking ball
award-block-count =
    { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    }
# One who collects things.
award-pickup = Magpie
award-pickup-count =
    { $count ->
        [one] { $count } pickup
       *[other] { $count } pickups
    }

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } leads { $other } by { $more } to { $fewer }
rivals-level = { $one } and { $other } are level at { $wins }

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Looking for a way out...
why-unseen-you = There was no way out that you could see
why-unseen = There was no way out that { $name } could see
why-no-way = No way out was found in the last seconds
# Seconds such as 1.4.
why-staying-you = { $seconds } s before the hit, you only had to stay
why-staying = { $seconds } s before the hit, { $name } only had to stay
# The way is drawn on the arena.
why-walking-you = { $seconds } s before the hit, you had this way out
why-walking = { $seconds } s before the hit, { $name } had this way out
# By kicking a bomb.
why-kicking-you = { $seconds } s before the hit, you could kick free
why-kicking = { $seconds } s before the hit, { $name } could kick free
# By pushing a crate.
why-pushing-you = { $seconds } s before the hit, you could push free
why-pushing = { $seconds } s before the hit, { $name } could push free
why-shield-you = { $seconds } s before the hit, you had a shield to use
why-shield = { $seconds } s before the hit, { $name } had a shield to use

## The second line says what closed that way

# $killer chooses a variant, and is never shown. Keep the keys in brackets. own: the reader's bomb. their: the bomb of
# the player whom it is about. falling: one from the sky. monsters: a monster's bomb. other: that of the player $owner.
why-shut =
    { $killer ->
        [own] Then your own bomb left no way out
        [their] Then their own bomb left no way out
        [falling] Then a falling bomb left no way out
        [monsters] Then a monster's bomb left no way out
       *[other] Then { $owner }'s bomb left no way out
    }
# A chain: one bomb sets off another.
why-chained =
    { $killer ->
        [own] Then your own bomb made a chain
        [their] Then their own bomb made a chain
        [falling] Then a falling bomb made a chain
        [monsters] Then a monster's bomb made a chain
       *[other] Then { $owner }'s bomb made a chain
    }
# Ends one of the next three lines. A slam is a boss's blow on the ground.
why-hit =
    { $killer ->
        [own] hit by your own bomb
        [their] hit by their own bomb
        [falling] hit by a falling bomb
        [monsters] hit by a monster's bomb
        [slam] hit by a slam
        [monster] hit by a monster
        [walls] hit by the closing walls
        [keg] hit by the keg
       *[other] hit by { $owner }'s bomb
    }
why-waited = Waited too long: { $hit }
why-wrong-way = Went the wrong way: { $hit }
why-too-late = Set off too late: { $hit }
why-met-you =
    { $killer ->
        [own] Then you moved, and met your own bomb
        [falling] Then you moved, and met a falling bomb
        [monsters] Then you moved, and met a monster's bomb
        [slam] Then you moved, and met a slam
        [walls] Then you moved, and met the closing walls
        [keg] Then you moved, and met the keg
       *[other] Then you moved, and met { $owner }'s bomb
    }
why-met =
    { $killer ->
        [their] Then { $name } moved, and met their own bomb
        [falling] Then { $name } moved, and met a falling bomb
        [monsters] Then { $name } moved, and met a monster's bomb
        [slam] Then { $name } moved, and met a slam
        [walls] Then { $name } moved, and met the closing walls
        [keg] Then { $name } moved, and met the keg
       *[other] Then { $name } moved, and met { $owner }'s bomb
    }
why-bush =
    { $killer ->
        [own] A bush hid your own bomb
        [their] A bush hid their own bomb
        [falling] A bush hid a falling bomb
        [monsters] A bush hid a monster's bomb
        [slam] A bush hid a slam
        [monster] A bush hid a monster
        [walls] A bush hid the closing walls
        [keg] A bush hid the keg
       *[other] A bush hid { $owner }'s bomb
    }
why-got-you =
    { $killer ->
        [own] Your own bomb got you
        [falling] A falling bomb got you
        [monsters] A monster's bomb got you
        [slam] A slam got you
        [monster] A monster got you
        [walls] The closing walls got you
       *[other] { $owner }'s bomb got you
    }
why-got =
    { $killer ->
        [their] Their own bomb got { $name }
        [falling] A falling bomb got { $name }
        [monsters] A monster's bomb got { $name }
        [slam] A slam got { $name }
        [monster] A monster got { $name }
        [walls] The closing walls got { $name }
       *[other] { $owner }'s bomb got { $name }
    }
why-kick-chain-you = Then a bomb that you kicked made a chain
why-kick-chain = Then a bomb that { $name } kicked made a chain
why-kick-you = Then a bomb that you kicked left no way out
why-kick = Then a bomb that { $name } kicked left no way out
why-throw-chain-you = Then a bomb that you threw made a chain
why-throw-chain = Then a bomb that { $name } threw made a chain
why-throw-you = Then a bomb that you threw left no way out
why-throw = Then a bomb that { $name } threw left no way out
why-detonator-you = Then you pressed the detonator
why-detonator = Then { $name } pressed the detonator
why-crate-you = Then you pushed a crate in the way
why-crate = Then { $name } pushed a crate in the way
why-passed-you = Then you passed the keg
why-passed = Then { $name } passed the keg
why-stun-you = Then a bomb landed on you
why-stun = Then a bomb landed on { $name }
why-curse-you = Then a curse struck you
why-curse = Then a curse struck { $name }
why-monster-you = Then you walked into a monster
why-monster = Then { $name } walked into a monster
# Adds to a whole line that the bomb was set off by another.
why-in-a-chain = { $line }, in a chain
why-keg = The keg had to be passed on
# A button: play on from that moment. Five buttons share 40 letters.
why-try = Try it
why-later = The others are still playing; ask when the round is over

## A replay's notices

viewer-no-knockout = Nobody is knocked out in this replay
viewer-go-back = Go back to before the replay differs from its recording
viewer-over = The match is over here; go back a little
clip-no-end = Go to where the clip ends first
clip-too-long = A clip is five minutes at most

## A puzzle's buttons. At most 9 letters

puzzle-hint = Hint
puzzle-solution = Solution
# A verb.
puzzle-wait = Wait

## A puzzle's notes. At most 54 letters

advice-thinking = Thinking...
advice-right = Hint: go right.
advice-down = Hint: go down.
advice-left = Hint: go left.
advice-up = Hint: go up.
advice-again = Hint: press the bomb button again.
advice-bomb = Hint: drop a bomb here.
advice-item = Hint: use your item.
advice-wait = Hint: wait.
# Undo is the button.
advice-showing = This is the solution. Undo stops it.
advice-lost = There is no way to win from here. Undo.
advice-unsure = No way to win was found from here. Undo.
advice-none = No solution has been found.
advice-no-undo = There is nothing to undo.
advice-no-bomb = You have no bomb to drop.
advice-watched = Watching pays nothing. Retry, and solve it yourself.

## The lists of puzzles

# A date such as 2027-01-01.
puzzle-of-day = Puzzle of { $day }
puzzle-yours = Your puzzle
puzzles-title = PUZZLES
puzzles-solved = { $solved } of { $all } solved
# A button: your own puzzles.
puzzles-own = Your own
puzzles-count = { $solved } of { $all }
puzzles-is-solved = { $puzzle } is solved.
puzzles-pays = { $puzzle } pays { $gold } gold.
# This and the next two are remarks on a puzzle in a list.
puzzles-faulty = Has faults
puzzles-done = Solved
# No solution is known.
puzzles-unproved = Not proved
puzzles-own-title = YOUR PUZZLES
puzzles-at-most = { $count } of at most { $most }
# Takes the place of Delete after one press.
puzzles-sure = Sure?
puzzles-edit = Edit
puzzles-new = New puzzle
# The question is the line offer-why-me.
puzzles-none = You have no puzzles yet. Make one here, or from a knockout, under "Why did I die?"

## A puzzle's menus

# Daily is the screen of the day's run.
puzzle-to-daily = Back to Daily
puzzle-all = All puzzles
puzzle-continue = Continue your game
puzzle-next = Next puzzle
puzzle-again = Play it again
puzzle-solved-title = SOLVED!
puzzle-unpaid = Only the game's puzzles pay gold.
puzzle-paid-before = No gold this time: a puzzle pays once.
puzzle-paid = +{ $gold } gold. You have { $total }.

## Making a puzzle of a knockout

knockout-title = MAKE A PUZZLE
# Puzzles is the main menu's button.
knockout-proved =
    { $moves ->
        [one] It is proved: one move leads out. Your puzzles are under Puzzles.
       *[other] It is proved: { $moves } moves lead out. Your puzzles are under Puzzles.
    }
knockout-looking = Looking for a proof...
knockout-none = This one makes no puzzle. That takes lit bombs that catch whoever waits, and a way out of them.
# The puzzle.
knockout-play = Play it
# The name that such a puzzle is given.
knockout-name = Knockout

## Lessons

lessons-title = LESSONS
lessons-count = { $done } of { $all } done
# Marks a lesson that has been finished.
lessons-done = Done
lessons-again = Start again
lessons-all = All lessons
lessons-leave = Leave the lesson
lessons-next = Next lesson
lessons-battle = Play an easy Battle
lessons-well-done = WELL DONE!

## The daily run. A day is a date such as 2027-01-01

daily-title = DAILY
daily-until = { $day }, until midnight UTC
# At most 150 letters.
daily-rules = Three minutes, the same for everyone. Clear level after level. Monsters in a quick row score more.
# Over today's best score. This and the next two have at most 14 letters.
daily-today = TODAY
daily-best-ever = BEST EVER
# Days in a row.
daily-streak = STREAK
daily-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# Play against the ghost of today's best run. A button has at most 22 letters.
daily-race = Race your best
# The best run's.
daily-copy-best = Copy its link
daily-puzzle-solved = Puzzle: solved
daily-puzzle = Today's puzzle
daily-paste = Paste a link
# The server's list of today's scores.
daily-board = Server's board
daily-twist = TWIST

## Someone's daily run that has come in a link

race-today = Today's run
race-title = A RUN TO BEAT
race-day = The daily challenge of { $day }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-checking = Playing the run again...
race-checked = Your game has played the run again to work out this score. Its ghost runs beside you.
race-old = Your game has worked out this score. The run is not today's, so it adds nothing to your streak.
# A button in large letters: at most 8 beside the score.
race-beat = Beat { $score }
# The run. At most 13 letters.
race-beat-it = Beat it
race-none = NO RUN TO RACE

## The end of a daily run

# A button in large letters: at most 15.
daily-copy = Copy the link
daily-beaten = You beat the ghost's { $score }!
daily-tie = A tie with the ghost
daily-lost = The ghost wins with { $score }
daily-practice = The run of { $day }, for practice
# The streak is the line daily-days.
daily-best-is = Your best is { $score }. Streak: { $streak }
daily-no-score = Score a point to keep a streak
daily-new-best = Your best today! Streak: { $streak }

## Notices

notice-speed = Game speed: { $percent }%
# This and the next three follow a game that tries out a map in the editor.
notice-won = You have won
notice-bot-won = A bot has won
notice-lost = You have lost
# The puzzle.
notice-solved = You have solved it
notice-in-room = Leave the room first
notice-pause-to-edit = Pause to edit again
notice-esc-to-edit = Esc goes back to the editor
notice-no-replay = A lesson has no replay
notice-recovered = Your unsaved work is back; Undo shows the map without it
notice-fixed-rules = Quick play's rules are fixed; make a room for others
notice-leader-only = Only the leader can change that
notice-no-hearts = Only a private room lets you pick hearts
notice-not-yours = That is not yours to change
notice-too-few = Add a bot, or have a friend join
notice-unplugged = Player { $number }'s gamepad is unplugged; plug it in to go on
notice-pad-for = A gamepad is ready for player { $number }
notice-pad = A gamepad is ready

## What a replay holds, in the list of replays

outline-shuffled = Shuffled arenas
outline-generated = Generated arenas
outline-unnamed = Unnamed arena
# How it ended. This and those after it have at most 26 letters.
outline-level =
    { $points ->
        [one] Level { $level }, { $points } point
       *[other] Level { $level }, { $points } points
    }
# One name, or so many.
outline-winners =
    { $count ->
        [one] { $names } won
       *[other] { $names } won
    }
# The players left before the end.
outline-left-round = Left in round { $round }
outline-won = Won
outline-lost = Lost in stage { $stage }
outline-left-stage = Left in stage { $stage }
outline-unsolved = Not solved

## A game that waits to be continued

run-classic = Classic, level { $level }
run-campaign = { $campaign }, stage { $stage }

## Pickups
## A name has the room of about 10 letters. Its help is shown in How to play, and when it is first picked up.

pickup-bomb = Bomb
pickup-help-bomb = One more bomb at a time.
pickup-flame = Flame
pickup-help-flame = Your blasts reach one tile further.
pickup-boots = Boots
pickup-help-boots = Faster for good; in Classic, much faster for ten seconds.
# A noun.
pickup-kick = Kick
pickup-help-kick = Walk into a bomb to send it sliding.
pickup-pig = Pig
pickup-help-pig = Ride it. Fire takes your ride away instead of you.
pickup-turtle = Turtle
pickup-help-turtle = A slow ride, but one in five is very fast.
pickup-spider = Spider
pickup-help-spider = A fast ride over blocks and bombs. It picks nothing up.
# Seaweed.
pickup-kelp = Kelp
pickup-help-kelp = Item: makes the turtle that you ride very fast.
pickup-needle = Needle
pickup-help-needle = Item: frees you from your own bubble.
pickup-shield = Shield
pickup-help-shield = Item: three seconds safe from fire.
pickup-coin = Coin
pickup-help-coin = 5 gold, to spend in the shop.
pickup-sack = Sack
pickup-help-sack = 25 gold, to spend in the shop.
pickup-detonator = Detonator
pickup-help-detonator = Item: sets off your oldest bomb. Your bombs now wait eight seconds.
# A noun: fire that goes through blocks.
pickup-pierce = Pierce
pickup-help-pierce = Your blasts burn straight through blocks.
pickup-glove = Glove
pickup-help-glove = Stand on a bomb and press bomb to throw it.
# A row of bombs.
pickup-line = Line
pickup-help-line = Press bomb twice to lay all your bombs in a row.
pickup-curse = Curse
pickup-help-curse = Ten seconds of trouble. Touch someone to share it.

## Traps, ground and the things of a stage

trap-fire = Fire trap
trap-help-fire = Safe to walk on. A bomb on it explodes at once.
# A conveyor belt.
trap-push = Push trap
trap-help-push = Carries players and bombs the way that it points.
trap-spark = Directional fire
trap-help-spark = Explodes only a bomb that is moving its way.
terrain-bush = Bush
terrain-help-bush = Hides you and your bombs, until fire burns it away.
terrain-crate = Crate
terrain-help-crate = A block that moves if you keep walking against it.
terrain-ice = Ice
terrain-help-ice = You slide on when you let go.
# A teleporter.
terrain-warp = Warp
terrain-help-warp = Step in, and come out of the next one.
# A pressure plate in the floor.
prop-plate = Plate
prop-help-plate = A player, a crate or a bomb holds it down.
prop-gate = Gate
prop-help-gate = It opens for good when the nearest plate is pressed.
prop-nest = Nest
prop-help-nest = Monsters come out of it. It shakes first.
# A barrel of gunpowder.
prop-keg = Keg
prop-help-keg = Monsters want to break it. Keep them away.
prop-crack = Cracked wall
prop-help-crack = A blast opens it. What could be behind it?

## Curses
## A name has the room of about 8 letters.

curse-slow = Slow
curse-help-slow = You crawl.
curse-rush = Rush
curse-help-rush = You run too fast to steer.
curse-reverse = Reverse
curse-help-reverse = Left is right, and up is down.
# Bombs keep dropping.
curse-drop = Drop
curse-help-drop = You drop a bomb whenever you can.
# The gunpowder is wet.
curse-damp = Damp
curse-help-damp = You can place no bombs.
# A short fuse.
curse-short = Short
curse-help-short = Your new bombs go off in one second.

## Goals
## A goal is the way to win a round of Battle.

# The last one who is not knocked out wins.
goal-last = Last one in
goal-help-last = Be the last team in.
goal-crown = Crown
goal-help-crown = Hold the crown for 30 seconds in all. Trap its holder to make it fall.
# A noun.
goal-paint = Paint
goal-help-paint = Your fire paints the floor. Have the most when the time is up.
goal-gold = Gold rush
goal-help-gold = Grab the most coins. A knockout spills half of them.
# Like the game Hot Potato.
goal-potato = Hot keg
goal-help-potato = Touch someone to give them the keg before it blows up.
goal-ball = Ball
# Here a goal is a score in football.
goal-help-ball = Walk into the ball, or blast it, to score. Three goals win.

## Objectives and deeds
## An objective clears a stage, and a deed wins its third star. Each is an order to the players, with no full stop.

order-slay = Defeat every monster
order-exit = Reach the exit
order-survive = Stay alive
order-plates = Hold every plate at once
order-guard = Guard the keg
order-unhurt = Nobody gets hurt
order-spare-all = Defeat no monster
order-secret = Find the secret
order-keg = Keep the keg whole
order-gold = Collect { $count } gold
order-bombs = { $count ->
    [one] Use { $count } bomb or fewer
   *[other] Use { $count } bombs or fewer
}
order-combo = { $count ->
    [one] Defeat { $count } monster at once
   *[other] Defeat { $count } monsters at once
}

## Twists
## A twist changes a round for everyone. Its line tells it in five words at most, and its tag has the room of about 10 letters.

twist-ice = All floor is ice
twist-tag-ice = Ice
twist-dark = Lights out
twist-tag-dark = Dark
twist-riders = Everyone rides
twist-tag-riders = Riders
twist-spiders = Everyone rides a spider
twist-tag-spiders = Spiders
twist-long-fire = The longest fire
twist-tag-long-fire = Long fire
twist-short-fuse = Fuses burn fast
twist-tag-short-fuse = Short fuse
twist-bomb-rain = Bombs fall from the sky
twist-tag-bomb-rain = Bomb rain
twist-gifts = Gifts fall from the sky
twist-tag-gifts = Gifts
twist-turbo = Everyone runs fast
twist-tag-turbo = Turbo
twist-gloves = Everyone throws bombs
twist-tag-gloves = Gloves
twist-kickers = Everyone kicks bombs
twist-tag-kickers = Kickers
twist-detonators = Everyone has a detonator
twist-tag-detonators = Detonators
twist-drills = Fire goes through blocks
twist-tag-drills = Drills
twist-crates = Blocks can be pushed
twist-tag-crates = Crates
twist-no-bubbles = Fire makes no bubbles
twist-tag-no-bubbles = No bubbles

## Monsters and bosses
## A help line says how to beat the monster.

monster-slime = Slime
monster-help-slime = Wanders slowly. Leave a bomb in its lane and step aside.
monster-sentry = Sentry
monster-help-sentry = Marches back and forth. Bomb its beat from a side lane.
monster-skull = Skull
monster-help-skull = Turns right at every wall. Learn its round and bomb ahead of it.
monster-thief = Thief
monster-help-thief = Runs its round fast. Bomb well ahead of it, or shut it in.
monster-minotaur = Minotaur
monster-help-minotaur = Hunts you and takes three hits. Drop bombs behind you as you run.
monster-warlord = Troll Warlord
monster-help-warlord = Charges and calls minotaurs. Leave the red lane, with a bomb in it.
monster-colossus = Bone Colossus
monster-help-colossus = Shakes the ground all round it. Keep your distance, and use long blasts.
monster-yeti = Powder Yeti
monster-help-yeti = Hurls bombs and brings down ice. Leave the shadows, and bomb it as it throws.
monster-hare = Hare
monster-help-hare = Runs from bombs. Corner it, or catch it with a long blast.
monster-beetle = Beetle
monster-help-beetle = Fire glances off its front. Hit it from the side or from behind.
# One who eats noisily.
monster-muncher = Muncher
monster-help-muncher = Eats bombs. Feed it one, and bomb it while it chews.
# A soldier who lays explosives.
monster-sapper = Sapper
monster-help-sapper = Lays bombs when you are near. Its own fire spares it, but yours does not.
monster-boar = Boar
monster-help-boar = Charges when it sees you. Step aside, and bomb it while it is dazed.
# A large slime.
monster-ooze = Ooze
monster-help-ooze = Splits into two droplets. Have a second bomb ready, and room to run.
monster-droplet = Droplet
monster-help-droplet = Half an ooze, and quicker. Bomb the two before they part.
monster-ghost = Ghost
monster-help-ghost = Drifts through blocks, so they are no shelter. Bomb the block that it is in.
monster-warden = Iron Warden
monster-help-warden = Its shield stops fire. Let it charge into a wall, then bomb its back.
monster-kraken = Kraken
monster-help-kraken = Lashes whole lanes from afar. Step off the marks, and close in between blows.
monster-king = Powder King
monster-help-king = Knows every boss's trick, in three phases. Read the floor before you strike.

## Choices in a lobby and in the editor

# The classes of hero. At most 7 letters.
# A plain foot soldier.
class-pawn = Pawn
class-warrior = Warrior
class-archer = Archer
class-lancer = Lancer
class-monk = Monk
# A hero's colours.
colour-blue = Blue
colour-red = Red
colour-yellow = Yellow
colour-white = White
colour-violet = Violet
colour-orange = Orange
colour-teal = Teal
colour-pink = Pink
# How well a bot plays. At most 7 letters.
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
skill-expert = Expert
# How hard a campaign is.
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
# The sets of Battle's rules.
preset-standard = Standard
# A celebration.
preset-party = Party
preset-chaos = Chaos
# The scenery of a map.
theme-meadow = Meadow
# A castle's tower.
theme-keep = Keep
theme-crypt = Crypt
theme-forge = Forge
theme-snow = Snow
theme-cove = Cove
# What a puzzle asks for. Each is a verb.
# A verb.
task-escape = Escape
# A verb: trap the rival.
task-trap = Trap
# A verb: defeat every monster.
task-clear = Clear

## Emotes
## What a player calls out. At most 8 letters.

emote-hello = Hello!
emote-laugh = Ha ha!
emote-cry = Oh no!
emote-nice = Nice!

## Feats
## A name is playful, so any short name that suits the help will do. The name of one that wins a ware has the room of about 13 letters.
## A help has one line of about 75 letters, or 55 for throw, cup, peace, revenge, secret, gold, hard-boss, chain and ambush.

feat-oops = Oops
feat-help-oops = Get knocked out by your own bomb.
feat-chain = Big bang
feat-help-chain = Have five of your bombs go off at once.
feat-pop = Pop!
feat-help-pop = Pop a rival's bubble by walking into it.
feat-rescue = Good friend
feat-help-rescue = Free a teammate from a bubble.
feat-needle = Not today
feat-help-needle = Get out of your own bubble with a needle.
feat-kick = Long shot
feat-help-kick = Hit a rival with a bomb that you have kicked.
feat-throw = Air mail
feat-help-throw = Hit a rival with a bomb thrown with the glove.
feat-ambush = Peekaboo
feat-help-ambush = Hit a rival while you hide in a bush.
feat-double = Two for one
feat-help-double = Hit two rivals at the same moment.
feat-mounts = Giddy up
feat-help-mounts = Pick up a pig, a turtle and a spider.
feat-champion = Champion
feat-help-champion = Win a Battle.
feat-peace = Lazybones
feat-help-peace = Be the last one in without placing a bomb.
feat-revenge = Last laugh
feat-help-revenge = Come back from a cart, and win the round.
feat-cursed = Lucky curse
feat-help-cursed = Win a round while you are cursed.
feat-expert = Outsmarted
feat-help-expert = Knock out an expert bot and win a round, with no hearts.
feat-classes = Dress-up box
feat-help-classes = Win a round or a stage as each of the five classes.
feat-crown = Iron grip
feat-help-crown = Win a round of Crown without ever dropping it.
feat-paint = Wet paint
feat-help-paint = Win a round of Paint with 50 tiles of your own.
feat-gold = Treasure
feat-help-gold = Win a round of Gold rush with 25 coins of your own.
feat-potato = Your turn!
feat-help-potato = In Hot keg, pass the keg on in its last second.
feat-ball = Hat trick
# Here a goal is a score in football.
feat-help-ball = Score three goals in one round of Ball.
feat-goals = All-rounder
# Here a goal is a way to win a round.
feat-help-goals = Win a round of each of the six goals.
feat-twists = Topsy-turvy
feat-help-twists = Win rounds with six different twists.
feat-cup = Cup winner
feat-help-cup = Win a cup.
feat-underdog = Underdog
feat-help-underdog = Win a cup in which you have been last.
feat-cups = Full shelf
feat-help-cups = Win three different cups.
feat-together = Side by side
feat-help-together = Clear a stage together with a friend.
feat-secret = Sharp eyes
feat-help-secret = Open a stage's cracked wall.
feat-triple = Three in one
feat-help-triple = Defeat three monsters at the same moment.
feat-stars = Star pupil
feat-help-stars = Win all three stars of a stage in one go.
feat-objectives = Odd jobs
feat-help-objectives = Clear a stage of each of the five kinds.
feat-hard-boss = Fearless
feat-help-hard-boss = Beat a campaign's boss on Hard.
feat-the-end = The end
feat-help-the-end = Clear the last stage of a campaign.
feat-way-out = The way out
feat-help-way-out = Clear a level of Classic.
feat-sweep = Clean sweep
feat-help-sweep = Break every block in a level of Classic, and clear it.
feat-giant = Giant slayer
feat-help-giant = Clear a level of Classic that has a boss.
feat-unhurt = Not a scratch
feat-help-unhurt = Clear three levels of Classic without being hurt.
feat-far = Far from home
feat-help-far = Clear level 10 of Classic.
feat-lessons = Top of the class
feat-help-lessons = Finish six lessons.
feat-home-made = Home-made
feat-help-home-made = Win on a map that you or a friend has made.

## A career's statistics

statistic-rounds-won = Rounds won
statistic-knockouts = Knockouts
statistic-knocked-out = Times knocked out
# Stands under "Times knocked out", and continues it.
statistic-own-bombs = ...by their own bomb
statistic-rescues = Friends freed
statistic-monsters = Monsters defeated
statistic-bombs = Bombs placed

## Wares
## Hats, bombs, dyes, victory poses and taunts. A name has the room of about 13 letters.

ware-feather = Feather cap
ware-jester = Jester's cap
ware-wizard = Wizard's hat
ware-halo = Halo
ware-crown = Top hat
ware-keg = Powder keg
ware-pumpkin = Pumpkin
# A spiked ball.
ware-spiked = Morning star
ware-skull = Skull bomb
ware-gilded = Gilded bomb
ware-lime = Lime dye
ware-umber = Umber dye
ware-frost = Frost dye
ware-wine = Wine dye
ware-midnight = Midnight dye
# Bending at the waist.
ware-bow = Bow
ware-twirl = Twirl
ware-backflip = Backflip
ware-juggle = Juggle
ware-fireworks = Fireworks
# Waving a hand.
ware-wave = Wave
ware-giggle = Giggle
# A dance.
ware-jig = Jig
ware-yawn = Yawn
# Sticking the tongue out with a rude noise.
ware-raspberry = Raspberry
ware-toadstool = Toadstool
ware-pirate = Pirate's hat
ware-horns = Horned helm
ware-melon = Melon
ware-eyeball = Eyeball
# The ware's name is not declined, so it may need a colon or quotation marks before it.
prospect-can-buy = You can buy the { $ware }!
# So much more gold buys the ware.
prospect-short = { $count } more for the { $ware }

## Sets of puzzles

# One puzzle, such as "Kick 3".
set-puzzle = { $set } { $number }
set-way-out = Way out
set-idea-way-out = The nearest cover is not always cover.
set-one-bomb = One bomb
set-idea-one-bomb = Put it where the monsters will be.
set-cornered = Cornered
set-idea-cornered = One bomb can shut the last door.
set-timing = Timing
set-idea-timing = Let the fire pass, and go where it has been.
set-pincers = Pincers
set-idea-pincers = It takes two bombs, and one may be lit already.
set-kick = Kick
set-idea-kick = A bomb need not stay where it lies.
set-glove = Glove
set-idea-glove = Stand on a bomb, and throw it three tiles.
set-crates = Crates
set-idea-crates = A crate is a wall that you can move.
set-ice-and-warps = Ice and warps
set-idea-ice-and-warps = The ground moves you too.
set-big-bangs = Big bangs
set-idea-big-bangs = Pick the moment, or burn through blocks.

## Cups
## The English must be just what the file in sim/cups says.

cup-keg-cup = Keg Cup
about-keg-cup = A taste of every goal, with gentle twists.
cup-treasure-cup = Treasure Cup
about-treasure-cup = Coins, crowns and paint. Nobody is out for long.
cup-dash-cup = Dash Cup
about-dash-cup = Run, slide and kick, with the ball and the hot keg.
cup-chaos-cup = Chaos Cup
about-chaos-cup = Nine fierce rounds. Stay in if you can!
cup-random-cup = Random Cup
about-random-cup = Any arena, any goal, any twist.

## Arenas
## Each has a name of about 14 letters at most, and an idea that its lobby shows.
## The English must be just what the file in sim/arenas says.

map-courtyard = Courtyard
idea-courtyard = Classic pillars, and blocks to dig through.
map-carousel = Carousel
idea-carousel = A conveyor loop carries bombs round to your rivals.
map-fire-lanes = Fire Lanes
idea-fire-lanes = Conveyors feed bombs to sparks, and grates fire at once.
map-open-field = Open Field
idea-open-field = Little cover, and kicks lying about for long shots.
map-labyrinth = Labyrinth
idea-labyrinth = Winding passages make every dead end a risk.
map-stables = Stables
idea-stables = Break open the stalls and ride out to fight.
map-treasury = Treasury
idea-treasury = Dig into the vault first and come out armed.
map-duel = Duel
idea-duel = Two rivals share a small yard with one prize.
map-grand-melee = Grand Melee
idea-grand-melee = Eight fighters start with a rival on either side.
map-twin-forts = Twin Forts
idea-twin-forts = Two teams break out of their forts to meet in the field.
map-whirlpool = Whirlpool
idea-whirlpool = Every current runs to the prize in the middle.
map-foundry = Foundry
idea-foundry = Belts, sparks and grates turn every bomb into a gamble.
map-thicket = Thicket
idea-thicket = Bushes hide rivals and their bombs, until they burn.
map-warehouse = Warehouse
idea-warehouse = Shove crates for cover, or to shut a rival in.
map-four-gates = Four Gates
idea-four-gates = Four sealed rooms, and a warp from each to the next.
# As in volleyball.
map-volley = Volley
idea-volley = Take a glove, and lob your bombs over the net.
map-ice-rink = Ice Rink
idea-ice-rink = Dig out onto the ice, where the kicks lie.
map-king-s-hill = King's Hill
idea-king-s-hill = Climb the belts to the crown, and hold on to it.
map-big-match = Big Match
idea-big-match = An open pitch and wide nets, with upgrades in the stands.
map-hockey = Hockey
idea-hockey = The ball skids right across the ice, and the nets are small.
map-beach-ball = Beach Ball
idea-beach-ball = Kick the ball into a current, and it floats up the wing.
map-figure-eight = Figure Eight
idea-figure-eight = Skate round two loops of ice, with the keg at your heels.
map-catacombs = Catacombs
idea-catacombs = Run round the tombs, and warp away when the keg gets close.
map-treasure-island = Treasure Island
idea-treasure-island = X marks the spot, so dig along it for the gold.
map-gold-mine = Gold Mine
idea-gold-mine = Blast the gold out of the rock, and ride the belts for more.
map-snowflake = Snowflake
idea-snowflake = Long fire and fresh snow: paint it all your colour.
map-sandcastle = Sandcastle
idea-sandcastle = Knock down the castle walls, and run off with the crown.
map-snowball-fight = Snowball Fight
idea-snowball-fight = Take a glove, and throw bombs out of your snow fort.
map-cannon-bay = Cannon Bay
idea-cannon-bay = Put a bomb on a belt, and it shoots across to the far shore.
map-pot-shots = Pot Shots
idea-pot-shots = Fire goes right through the pots, so hide behind a wall.

## The campaign Greenwood
## A campaign's name is that of a land, and of a world of Classic. It has the room of about 12 letters.
## A stage has a name, a tip of at most 80 letters, and perhaps a story before it or an ending after it.
## The English must be just what the file in sim/campaigns says.

land-greenwood = Greenwood
map-slime-orchard = Slime Orchard
story-slime-orchard = Tomorrow is the harvest festival, and the Great Keg that lights it is gone. The Powder King has rolled it away in the night, and left a note that says "Mine." Its six hoops fell off on the road, and his servants have one each. The tracks lead through the orchard.
tip-slime-orchard = Drop a bomb beside a block, then hide round a corner.
map-sentry-hedges = Sentry Hedges
tip-sentry-hedges = Sentries only march to and fro. Wait in a gap and let them by.
map-fairy-ring = Fairy Ring
tip-fairy-ring = A friend holds a plate down, and so does a bomb.
map-millrace = Millrace
tip-millrace = Belts carry you, and they carry your bombs too.
map-molehill-picnic = Molehill Picnic
tip-molehill-picnic = A molehill shakes before a monster comes out. Keep moving!
map-barrow-rings = Barrow Rings
tip-barrow-rings = Skulls turn right at every wall. The way down is under the middle block.
map-hare-warren = Hare Warren
tip-hare-warren = Hares run from bombs. Chase them into a dead end.
map-troll-clearing = Troll Clearing
tip-troll-clearing = "Little folk! Stand still while I run at you!"
ending-troll-clearing = The Troll Warlord sits down with a bump. He has been wearing the first hoop as a belt, and asks you to look away while he hands it over. The keg's tracks go on, up the hill to Ironkeep.

## The campaign Ironkeep

land-ironkeep = Ironkeep
map-gatehouse = Gatehouse
story-gatehouse = Ironkeep has eleven gates, four hundred guards and one doorbell. You ring it. A voice says that nobody is at home, and that they have certainly not got a hoop.
tip-gatehouse = Step on a plate to open the gate nearest to it.
map-the-treasury = The Treasury
tip-the-treasury = Thieves are fast, but they run in circles. Bomb ahead of them.
map-powder-cellar = Powder Cellar
tip-powder-cellar = Every monster makes for the keg. Meet them in the passages.
map-barracks = Barracks
tip-barracks = A beetle's front is armoured. Hit it from the side or behind.
map-hot-floor = Hot Floor
tip-hot-floor = A grate sets a bomb off at once. Walk on it, but never bomb on it.
map-the-labyrinth = The Labyrinth
tip-the-labyrinth = A minotaur hunts you, and takes three blasts. You may just run.
map-the-ramparts = The Ramparts
tip-the-ramparts = They come from three sides. Split up, or run fast.
map-throne-room = Throne Room
tip-throne-room = "None shall pass! And kindly stay in front of me."
ending-throne-room = The Iron Warden falls over with a noise like a dropped kitchen. Inside is a very small man, who gives you the second hoop and asks for help with the buckles. He says that the keg went down the mine.

## The campaign Emberdeep

land-emberdeep = Emberdeep
map-flue-gallery = Flue Gallery
story-flue-gallery = The mines of Emberdeep are hot, dark and full of moving floors. A sign at the top says "No naked flames." You decide that yours are decently dressed.
tip-flue-gallery = A bomb that rides a belt onto a spark goes off at once.
map-twin-pits = Twin Pits
tip-twin-pits = Post your bombs down the belts to the pits.
map-the-canteen = The Canteen
tip-the-canteen = Munchers eat bombs. Let one bomb be bait, and blast them as they chew.
map-slag-belts = Slag Belts
tip-slag-belts = Ride the belts that go your way. Mind the sparks at their ends.
map-the-bellows = The Bellows
tip-the-bellows = Go round to the far plate. It opens a short cut to the others.
map-the-crucible = The Crucible
tip-the-crucible = Sappers leave bombs behind them. Watch the floor, not just the imp.
map-the-deep-shaft = The Deep Shaft
tip-the-deep-shaft = Dig down. The sappers are digging too, so let them help.
map-the-ossuary = The Ossuary
tip-the-ossuary = "I have a bone to pick with you. I have hundreds."
ending-the-ossuary = The Bone Colossus comes apart, and the miners start sorting him by size. The third hoop was his collar. Far above, something cold is howling, and you wish that you had brought a scarf.

## The campaign Frostfell

land-frostfell = Frostfell
map-pine-thicket = Pine Thicket
story-pine-thicket = It is snowing on Frostfell, as it has since anyone thought to check. The keg has left a deep groove up the mountain, and beside it go some very large bare footprints.
tip-pine-thicket = Bushes hide bombs and prizes. Fire runs straight through them.
map-supply-depot = Supply Depot
tip-supply-depot = Push a crate onto each plate. A burnt crate comes back.
map-boar-run = Boar Run
tip-boar-run = A boar paws the ground, then charges. Step out of its lane!
map-frozen-tarn = Frozen Tarn
tip-frozen-tarn = On ice you slide until you steer. Use the rocks to stop.
map-snow-fort = Snow Fort
tip-snow-fort = Shove a crate into a doorway, and they must go the long way round.
map-hollow-gates = Hollow Gates
tip-hollow-gates = A warp sends you to the next cave. Monsters cannot follow.
map-the-icehouse = The Icehouse
tip-the-icehouse = Crates do not slide, but you do. Line up before you push.
map-the-yeti-s-den = The Yeti's Den
tip-the-yeti-s-den = "Snowball fight! Mine have fuses."
ending-the-yeti-s-den = The Yeti has been using the fourth hoop as a hula hoop, and is sorry to see it go. You promise him a seat at the festival, well away from the fire. The groove runs down the far side, to the sea.

## The campaign Saltcove

land-saltcove = Saltcove
map-rock-pools = Rock Pools
story-rock-pools = At Saltcove the groove ends at the water's edge. A crab saw the whole thing, and will only tell it sideways. It seems that the King took the ferry, and that something under the ferry took a hoop.
tip-rock-pools = An ooze splits in two when it is hit. Have a second bomb ready.
map-the-long-pier = The Long Pier
tip-the-long-pier = Take the spiked bomb: its fire goes through a whole row of cargo.
tip-sandcastle = Take the line, and lay a whole row of bombs down a causeway.
map-cargo-hold = Cargo Hold
tip-cargo-hold = Stow each crate on its plate, and the next bulkhead opens.
map-smugglers-isles = Smugglers' Isles
tip-smugglers-isles = With the detonator, your bombs wait for you. Set an ambush.
map-high-tide = High Tide
tip-high-tide = The tide drags you and your bombs. Rest on the sandbars.
map-the-wreck = The Wreck
tip-the-wreck = With the glove, throw a bomb over the wall before you go in.
map-kraken-s-lagoon = Kraken's Lagoon
tip-kraken-s-lagoon = "Eight arms, and every one of them is cross."
ending-kraken-s-lagoon = The Kraken slides the fifth hoop off an arm, where it had been stuck since Tuesday, and is so relieved that it rows you across the bay. On the far shore stands Hollowcrown, with one window lit.

## The campaign Hollowcrown

land-hollowcrown = Hollowcrown
map-the-churchyard = The Churchyard
story-the-churchyard = Nobody has lived at Hollowcrown for three hundred years, and they all still live there. Somewhere below, the Powder King is trying to light the Great Keg by himself. Wipe your feet.
tip-the-churchyard = Ghosts pass through blocks. Only solid walls will hide you.
map-the-catacombs = The Catacombs
tip-the-catacombs = Two plates, two gates. Split up, and the ghosts must choose.
map-the-four-seals = The Four Seals
tip-the-four-seals = Bomb three seals and stand on the fourth, before a muncher eats one.
map-the-king-s-banquet = The King's Banquet
tip-the-king-s-banquet = You are the dinner. Keep the table between you and the guests.
map-the-last-candle = The Last Candle
tip-the-last-candle = The living take the long way. Ghosts come through the blocks.
map-the-menagerie = The Menagerie
tip-the-menagerie = Each plate opens a cage. Finish one before you open the next.
map-the-king-s-road = The King's Road
tip-the-king-s-road = Everything that you have met is here, and it remembers you.
map-the-hollow-throne = The Hollow Throne
tip-the-hollow-throne = "It is MY keg. I stole it fair and square!"
ending-the-hollow-throne = The crown slips, and under it is someone who has never once been asked to a festival. So you ask him. Six hoops go back on the Great Keg, the whole valley rolls it home, and he is allowed to light it. It is the best harvest night in years. His eyebrows will grow back.

## The lesson "First steps"
## Lessons are for a child who has never played. Praise, and what the coach says, has one line of about 55 letters at most.
## Red and Yellow are other players, called by their colours.

lesson-basics = First steps
lesson-about-basics = Walk, bomb, hide and trap
lesson-praise-basics = You can play! Always run from your bomb.
coach-walk = Walk to the yellow square.
coach-bomb-block = A block is in your way. Drop a bomb next to it.
coach-hide = Run from your bomb! Hide on the white square.
coach-far-from-block = That bomb was too far from the block.
coach-prize = Boom! Now walk onto the prize.
coach-first-of-two = Two bombs now! Drop one on the yellow square.
coach-second-of-two = Take one step, and drop the other bomb.
coach-not-two = You need two bombs down at the same time.
coach-chain = Run and hide! One bomb sets off the other.
coach-not-side-by-side = Put the two bombs side by side.
coach-shut-in = Red is in a dead end. Shut Red in with a bomb!
coach-stuck = Run from your bomb! Red is stuck.
coach-missed-red = The fire did not reach Red.
coach-pop = Red is in a bubble. Walk into it to pop it!

## The lesson "Bubbles"

lesson-bubbles = Bubbles
lesson-about-bubbles = Save a friend, and yourself
lesson-praise-bubbles = A friend or a needle gets you out of a bubble.
coach-teammate = Red is on your team. Walk to the yellow square.
coach-forgot = Oh no! Red forgot to run. Stay back!
coach-wait-and-see = Wait and see what happens to Red.
coach-too-near = Ouch! Stay back from Red's bomb.
coach-rescue = Quick! Walk into the bubble to save your friend.
coach-burst = Too slow! A bubble bursts in four seconds.
coach-get-needle = Saved! Now go and get the needle.
coach-trapped-by-yellow = It's a trap! Yellow has shut you in.
coach-stay-at-needle = Stay where the needle was, just this once.
coach-use-needle = Use your needle to get out of the bubble!
coach-needle-too-slow = Too slow! Use the needle before it bursts.

## The lesson "The kick"

lesson-kick = The kick
lesson-about-kick = Send a bomb sliding
lesson-praise-kick = You can kick anyone's bomb, not just your own.
coach-get-kick = Pick up the kick.
coach-bomb-square = Drop a bomb on the yellow square.
coach-kick = Step left. Then walk into the bomb to kick it!
coach-not-kicked = Step off the bomb, then walk into it.
coach-kick-burnt = Ouch! Step off the bomb, then walk into it.
coach-kicked = Off it goes! Do not run after it.
coach-kick-missed = Kick it from the left, so that it slides to Red.
coach-kicked-burnt = Ouch! Stay away from a bomb that you have kicked.

## The lesson "The glove"

lesson-glove = The glove
lesson-about-glove = Throw a bomb over a wall
lesson-praise-glove = A bomb flies three squares, the way you face.
coach-get-glove = Pick up the glove.
coach-bomb-by-wall = Drop a bomb on the yellow square, by the wall.
coach-throw = Stay on it, and press bomb again to throw it!
coach-not-thrown = Stay on the bomb, and press bomb twice.
coach-throw-burnt = Ouch! Press bomb twice: to drop, then to throw.
coach-thrown = There it flies!
coach-throw-missed = Face Red, and throw from the yellow square.

## The lesson "The detonator"

lesson-detonator = The detonator
lesson-about-detonator = You choose when it goes off
lesson-praise-detonator = Set it off yourself, or it waits eight seconds.
coach-get-detonator = Pick up the detonator.
coach-long-fuse = A detonator makes the fuse eight seconds. Hide!
coach-not-hidden = Hide on the white square.
coach-hide-first = Ouch! Hide first. Your own fire hurts you too.
coach-detonate = You are safe. Now set the bomb off!
coach-fuse-ran-out = Eight seconds were up, so it went off by itself.

## The lesson "Carts"

lesson-carts = Carts
lesson-about-carts = Get back in when you are out
lesson-praise-carts = When you are out, throw bombs to get back in.
coach-past-red = Go past Red, and get the prize.
coach-trapped-by-red = It's a trap! Red has shut you in.
coach-stay-at-prize = Stay where the prize was, just this once.
coach-cart = Out? It is not over. Here comes your cart!
coach-drive = Drive to the yellow square, and throw a bomb.
coach-wait-for-yellow = Will it get Yellow?
coach-cart-missed = Aim at Yellow. Throw from the yellow square.
coach-back-in = Got one! When it bursts, you are back in.

## Every lesson

coach-burnt = Ouch! Run from your bomb, round a corner.
coach-prize-burnt = Oops! Fire burns prizes. Pick it up first.
coach-not-yet = Not yet! One thing at a time.
# Each names a control. Two of them share a line.
prompt-no-key = Choose a key in Settings
# A gamepad's stick.
prompt-stick = Move with the stick
prompt-thumb = Slide your left thumb
# With the mouse, on the left half of the window.
prompt-drag = Drag on the left
# Such as "Arrows / WASD".
prompt-keys = Move with { $keys }

## How to play

help-title = HOW TO PLAY
help-tap = Tap a thing to read about it
help-choose = Choose a picture to read about it.
# The button that turns to a sheet. At most 8 letters.
help-sheet-buttons = Buttons
help-sheet-basics = Basics
help-sheet-party = Party
help-sheet-goals = Goals
help-sheet-stages = Stages
# Each sheet has two lines at its top, of 80 letters at most.
help-buttons-1 = Walk with your left thumb, and drop bombs with your right.
help-buttons-2 = Bombs hurt you too, so run away from them!
help-basics-1 = Bombs burst in a cross after two seconds. Hide round a corner!
help-basics-2 = With others, fire traps you in a bubble: friends free you, others pop you.
help-party-1 = Party and Chaos bring more toys, new ground and a way back in.
help-party-2 = Choose them, and what wins a round, in Battle's lobby.
help-goals-1 = Each round of Battle has a goal, which says how to win it.
help-goals-2 = A twist changes one round for everyone.
help-stages-1 = Each stage says how to win. Be quick, and do its extra task, for more stars.
help-stages-2 = Out? Ride round the edge and throw: your bombs hurt only monsters.
# A touch screen's controls, and what each does.
help-touch-stick = Walk
help-touch-how-stick = Put your thumb down on the left, and slide it.
help-touch-pause = Pause
help-touch-how-pause = Tap it at the top to take a break.
help-touch-item = Item
help-touch-how-item = It shows when you have an item. Tap it to use it.
help-touch-bomb = Bomb
help-touch-how-bomb = Tap it to drop a bomb. Then hide round a corner!
# The party rules, and what each does.
help-rule-stun = Stun
help-rule-how-stun = A bomb that lands on you stops you for a moment. Then run!
help-rule-spoils = Spoils
help-rule-how-spoils = When someone is knocked out, the things they picked up fall on the floor.
help-rule-revenge = Revenge cart
help-rule-how-revenge = When you are out, ride round the edge and throw bombs. Knock someone out, and you are back in.
help-rule-falling = Falling bombs
help-rule-how-falling = When time is up, or a boss calls them, bombs fall. A red ring shows where each will land.
# The label of a row of pictures. At most 12 letters.
help-row-things = Things
help-row-monsters = Monsters
help-row-bosses = Bosses
help-row-pickups = Pickups
help-row-curses = Curses
help-row-ground = Ground
help-row-rules = Rules
help-row-goals = Goals
help-row-twists = Twists
# How fast a monster is, and how many hits defeat it.
help-monster = { $count ->
    [one] Speed { $speed }, { $count } hit.
   *[other] Speed { $speed }, { $count } hits.
}
help-goal = Goal: { $goal }
help-twist = A twist: it is the same for all, for one round.
# Short for "Player 1". At most 3 letters.
help-player = P{ $number }

## The list of feats

feats-title = FEATS
feats-count = { $name } has won { $count } of { $all }
feats-won = Won
# The feat cannot be won on a server.
feats-not-online = Not online
feats-progress = { $count } of { $all }
feats-prize = Prize: { $ware }

## The shop
## Gold is the money.

shop-title = SHOP
shop-purse = { $name } has { $count } gold
shop-too-dear = You have { $gold } of { $count } gold: play on to earn more
shop-more = More wares
shop-buy = Buy
# A button that serves the next customer.
shop-turn = { $name }'s turn
# The feat that wins a ware, and how to win it.
shop-feat = { $feat }: { $help }
# These stand under a ware. At most 13 letters.
shop-worn = Worn
shop-owned = Owned
shop-price = { $count } gold
shop-buy-for = Buy for { $count }
# These stand in the mirror, whose lines have 16 letters at most.
shop-pose = When you win
shop-taunt = Your taunt
shop-not-yours = Not yours yet
shop-short = Need { $count } more
# Two lines.
shop-win-feat =
    Win the feat
    { $feat }
# Up to three lines.
shop-yours =
    { $ware }
    is yours!
# Up to three lines.
shop-choose =
    Choose a
    thing to
    try it on

## Records

records-title = RECORDS
records-empty = Play a Battle against a friend, and your record against them is kept here.
records-against = Against { $name }
# Battles against one rival.
records-score = Won { $won }, lost { $lost }
# A score: how often each has knocked out the other. At most 24 letters.
records-knockouts = Knockouts { $dealt } to { $taken }
# The title of the totals.
records-in-all = In all
records-battles = Battles won
records-won-of = { $won } of { $played }
records-cups = Who holds the cups
# How often the player has won the cup.
records-cup-won = { $cup } (won { $count })
records-nobody = Nobody yet

## Faults in any file
## A fault names the cause, then a semicolon, then the mend. Keep the semicolon: where room is short, only what is before it shows.
## Faults and errors begin small, since they also follow a colon. The game makes the first letter a capital where one stands alone.
## What is in straight quotes is typed in a file, and stays as it is, as does $key, which is a key's English name.
## Every count is a number, so you can add plural forms where English has none.

# In these two, $word is what was typed, in quotes. $what is a key's English name or one of the "what-" lines.
# It cannot be inflected, so set it apart, as in "{ $what }: unknown word { $word }".
fault-unknown = unknown { $what } { $word }; did you mean "{ $nearest }"? Known: { $known }
fault-number = { $what } is { $word }; use a whole number from { $least } to { $most }
fault-long-line = the line has { $count } characters; keep it to { $most }
# What a faulty word was to give. This one is the word before a colon in a file.
what-key = key
what-value = value for { $key }
what-number-after = the number after { $word }
what-wave-count = the count in a wave
what-monster = monster
what-word = word
# A step of a puzzle's solution.
what-move = move
what-move-count = a move's count
what-version = the format's version
# The fewest moves that solve a puzzle.
what-grade = the grade
what-column = the column
what-row = the row
what-setting = setting
# What a key on the keyboard does.
what-action = action
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
# In these, $most is a size such as "64 KiB".
fault-large-map = too large for a map, which has at most { $most }; is it the right file?
fault-large-campaign = too large for a campaign, which has at most { $most }; is it the right file?
fault-large-cup = too large for a cup, which has at most { $most }; is it the right file?
fault-large-puzzle = too large for a puzzle, which has at most { $most }; is it the right file?
fault-large-replay = too large for a replay, which has at most { $most }; is it the right file?
fault-large-settings = too large for a settings file, which has at most { $most }; is it the right file?
fault-many = more than { $most } faults; mend these to see the rest
# $place is a file and perhaps a line, such as "my.cup:4".
fault-in-file = { $place }: { $fault }
fault-unreadable = cannot read: { $cause }
# In these three, $words are the system's own, in English. Put yours before them: "the disk is full ({ $words })".
io-full = { $words }
# "there is no permission ({ $words })"
io-denied = { $words }
# "the file or folder is not there ({ $words })"
io-missing = { $words }
io-protected = the file is write-protected
io-locked = another running copy keeps it locked
io-browser = the browser's storage is full or off
# Where a file has been saved.
place-in-browser = { $file }, in this browser
# "It" is a file.
doubt-guessed = it is not UTF-8, so it is read as { $encoding }; if letters look wrong, save it as UTF-8
doubt-bytes = some of its bytes are no letters; type those again, and save it as UTF-8
fault-not-text = this is not plain text, or it is damaged, or UTF-16 with no byte order mark; save it as UTF-8

## Faults in a map

fault-colon = "{ $key }" needs a colon after it; write "{ $key }: VALUE"
fault-twice = "{ $key }" is set twice; keep one of the two lines
fault-no-grid = the map has no grid; draw one under the keys, with rows such as "#1.+.e#"
fault-no-letter = { $entry } names no letter; write it like "g=ghost, h=hare"
fault-letter-taken = the letter { $letter } is taken; choose another
fault-row =
    { $tiles ->
        [one] row has { $tiles } tile, the first has { $width }; use "." for floor
       *[other] row has { $tiles } tiles, the first has { $width }; use "." for floor
    }
fault-sides = the grid is { $width }×{ $height }; make each side { $least } to { $most } tiles
# A start is the numbered tile on which a player begins.
fault-start-twice = start { $number } is also on line { $first }; keep one of the two
fault-start-missing = start { $number } is missing; put a "{ $number }" on a floor tile
fault-monsters = the map has { $count } monsters; keep it to { $most }
fault-lone-warp = a lone warp leads nowhere; add a second "@", or remove this one
# The letter stands for a large monster.
fault-cramped-letter = "{ $letter }" at tile { $column } needs { $size }×{ $size } tiles; put floor to its right and below it
# $monster is a monster's name, which cannot be inflected.
fault-cramped = the { $monster } at tile { $column } needs { $size }×{ $size } tiles; put floor to its right and below it
# $advice is one of the next five lines.
fault-letter = unknown letter { $letter } at tile { $column }; { $advice } Known: 1 to 8 and { $known }
fault-letter-start = there is no such start.
fault-letter-wall = did you mean "#", a wall?
fault-letter-dots = an editor made it of "..."; type the three dots again.
fault-letter-exit = did you mean "x", the exit?
fault-letter-floor = did you mean ".", floor?
fault-no-map = there is no grid in it; is it a map?
fault-large-grid = the grid is { $width }×{ $height }; make each side { $most } tiles at most
# $key is "hint", "story" or "ending", in English.
fault-long-words = the { $key } has { $length } letters; keep it to { $longest }
fault-deed-number = the deed { $deed } takes no number
fault-large-for-nest = { $monster } is too large for a nest; put it on the grid
fault-waves = there are { $count } waves; keep it to { $most }
fault-no-nest = the waves have no nest to come from; add one ("(")
fault-empty-stage = a stage has nothing to win by; add a monster ("e")
fault-no-exit = the objective is the exit, and there is none; add one ("x")
fault-no-plate = the objective is plates, and there is none; add one ("_")
fault-no-keg = the objective is to guard a keg, and there is none; add one ("]")
fault-no-threat = nothing comes for the keg; add a nest ("(") and a line such as "waves: 3 slime / 2 skull"
fault-empty-classic = a Classic map has nothing to win by; add a monster ("e") or an exit ("x")
fault-empty-map = the map has nothing to win by; add a monster ("e") or an exit ("x"), or a start "2" for a Battle
warn-encoding = a letter here was not saved in the file's encoding; type it again
warn-first-bomb = start { $number } cannot survive its first bomb; clear a way round a corner
warn-far-exit = the exit at tile { $column } cannot be reached from start 1; open a way through the walls
warn-far-plate = the plate at tile { $column } cannot be reached from start 1; open a way through the walls
warn-far-nest = the nest at tile { $column } cannot be reached from start 1; open a way through the walls
warn-far-keg = the keg at tile { $column } cannot be reached from start 1; open a way through the walls
# $monster is a monster's name, which cannot be inflected.
warn-far-monster = the { $monster } at tile { $column } cannot be reached from start 1; open a way through the walls
warn-far-crown = start { $number } and start 1 cannot both reach the crown; open a way through the walls
warn-far-ball = start { $number } and start 1 cannot both reach the ball; open a way through the walls
warn-far-potato = start { $number } and start 1 cannot both reach whoever has the keg; open a way through the walls

## Faults in a puzzle

fault-no-puzzle = this is no puzzle; one begins with "puzzle: { $version }"
fault-puzzle-format = this puzzle has format { $value }, and this game reads { $version }; update the game
# A puzzle's idea is its one-line description.
fault-long-idea = the idea is too long; keep it to { $most } letters
fault-many-lit = too many bombs are lit; keep it to { $most }
fault-lit-floor = tile { $x } { $y } is no floor; count the column and then the row, from 0
fault-lit-twice = tile { $x } { $y } has a bomb already; keep one of the two
fault-long-name = the name is too long; keep it to { $most } letters
fault-no-task = the puzzle has no task; add "task: escape", "task: trap" or "task: clear"
fault-no-danger = there is nothing to escape; add a line like "lit: 3 1, fuse 90"
fault-no-rival = there is nobody to trap; put a "2" on a floor tile
fault-no-prey = there is nothing to clear; add a monster, such as "g"
fault-no-bomb = there is no bomb; add "player: bombs 1"
fault-comma = { $rest } follows "{ $word }"; put a comma between them
# The glove and the line are pickups.
fault-two-hands = a hand holds a glove or a line; keep one
fault-two-items = a player has one item; keep one
# $cause is the line "fault-number".
fault-lit-place = { $cause }, as in "lit: 3 1, fuse 90"
fault-long-solution = the solution is too long; keep it to { $most } moves

## Faults in a cup or a campaign
## In these, name = "My Cup", [[rounds]] and the like are typed in a file. $cause is the English of the library that reads it.

fault-cup-format = this version reads cups of format { $version }, not { $format }; get the newest Powderkeg
fault-cup-syntax = { $cause }; write name = "My Cup", and for each round [[rounds]] with lines such as goal = "gold"
fault-cup-name = the cup has no name; write name = "My Cup"
fault-cup-rounds = the cup lists { $count } rounds; keep it to { $most }
fault-cup-text = "{ $key }" is not a plain text of 1 to { $longest } letters; write one that is
# Both names are as they are typed in the file.
fault-cup-twist = the twist "{ $twist }" spoils the goal "{ $goal }"; change either
fault-cup-file = a cup names no files; paste the map's text here, between two lines of '''
fault-cup-starts = the arena has fewer than two starts; draw "1" and "2" in it
fault-campaign-syntax = { $cause }; write name = "Text" and maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } is given twice; keep one
fault-campaign-empty = the campaign has no maps; write maps = ["first.map", "second.map"]
fault-campaign-id = the id is not a text of its own with 1 to { $most } letters; leave it out
fault-campaign-name = the name is not a text of 1 to { $most } letters; write name = "The Caves"
fault-campaign-long = the campaign has { $count } maps; keep it to { $most }
fault-campaign-entry = map { $number } is not a text in quotes; write maps = ["first.map", "second.map"]
fault-campaign-file = there is no map file { $file }; give its path from the campaign file's folder

## Why a match cannot start

# A seat is a place in a match, for a person or a bot.
setup-many-seats = more than { $most } seats
setup-few-seats = a Battle needs 2 to { $most } seats
setup-one-team = everyone is on one team
setup-classic-seats = Classic has one seat, not { $seats }
setup-daily-seats = the daily challenge has one seat, not { $seats }
setup-campaign-seats = a Campaign has 1 to { $most } seats, not { $seats }
# Both are numbers of players.
setup-puzzle-seats = this puzzle is for { $wanted }, not { $seats }
setup-long-name = a name is longer than { $most } letters
# The number of rounds is out of range.
setup-rounds = rounds is { $rounds }
setup-cup-rounds = a cup cannot play { $length } rounds out of { $deck }
setup-no-map = there is no map
setup-shuffled = more than { $most } arenas to shuffle
setup-stages = a campaign has 1 to { $most } stages, not { $count }
setup-no-stage = there is no stage { $wanted }
setup-starts = too few starts: the map has { $starts } for { $seats } seats
# $cause is the line above.
setup-starts-mend = { $cause }; add starts up to "{ $seats }" or play with fewer

## Why a daily run's link cannot be used

link-no-run = this is not the link of a daily run
link-long = this link is too long to be a daily run
link-newer = this run is from a newer version of the game, whose days are different
link-older = this run is from an older version of the game, whose days are different
link-cut = this link is cut short; ask for all of it again
link-changed = this link has been changed or damaged; ask for it again

## Faults in the settings file
## In these, $name and $action are English names in the file, and $key is a key of the keyboard.

toml-heading = unknown heading, so the lines under it are skipped; use [keys.1] to [keys.{ $most }]
# "true" and "false" stay in English.
toml-switch = { $name } must be true or false, with no quotes
toml-number = { $name } must be a whole number from { $least } to { $most }, with no quotes
toml-version = unknown version; write version = { $version }
toml-misplaced = { $action } is under a set of keys; move it above the first heading
toml-key-name = { $action } must be a key's name in quotes, like "Space"
toml-unknown-key = unknown key { $key }; use a name like "K", "Key7", "NumPad7" or "LeftShift"
toml-shared-key = { $key } is shared by all players; choose another key
toml-taken-key = { $key } is already { $name }; choose another key
toml-default-key = { $key } is the default for { $name }; give that another key, or ""
toml-bad-heading = cannot read { $quoted }; write it like [keys.1]
toml-bad-line = cannot read { $quoted }; write it like scale = 3 or bomb = "Space"
toml-twice-at = { $quoted } is already set on line { $line }; remove one
toml-twice = { $quoted } is already set above; remove one

## Faults in a replay
## A tick is a sixtieth of a second of a match.

# "Editor" is a text editor, here and below.
tape-no-replay = not a Powderkeg replay; is it the right file? If an editor has made it UTF-16, save it as UTF-8
tape-newer-format = made by a newer Powderkeg: it has format version { $theirs }, and this game reads up to version { $ours }; update the game
tape-newer-rules = made by a newer Powderkeg: it has rules version { $theirs }, and this game reads up to version { $ours }; update the game
tape-version = the header's "{ $field }" is not a version number; get the file again
tape-matches = more than { $most } matches, the most that a replay holds
# $details are in English, and begin with their own space or line break.
tape-no-match = its setup makes no match:{ $details }
tape-after-end = there is more after the closing line; keep one replay in a file
tape-long = tick { $tick } is past { $most }, a day, the most that a replay holds
tape-large = too large for a replay, which has at most { $line } MiB a line and { $file } MiB in all
tape-empty = the file is empty; get it again
tape-spread = an editor has spread the replay's first line over many; get the file again
# Packed as a zip file is.
tape-packed = this is a packed file; unpack the replay first
tape-cut = the replay is cut off inside its first line; get the whole file again
# $error and $cause are technical details in English.
tape-bad-header = the replay's first line is damaged: { $error }; get the file again
tape-damaged = the replay is damaged: { $cause }; get the file again, or cut it off before this line

## What has happened to the player's files
## $place is where a file is. These show for a few seconds, and have no full stop at their end.

store-saved = Saved as { $place }
# Joins the line above to one or two of the next three.
store-and = { $first }. { $second }
# "It" is the file. $other is where its other version now is.
store-other = It had changed meanwhile, and that is kept as { $other }
store-breaks = The campaign { $campaign } cannot be played until this stage is mended
# "It" is a map or a puzzle.
store-faulty = It cannot be played until its faults are mended
# "Deleted" is the button "deleted-open".
store-rewritten = Saved. The file as it was typed is under Deleted
# "It" is a file, here and in the next line.
store-restored = It is back, as { $place }
store-renamed = It is now { $place }
store-replay = Replay saved as { $place }
store-deleted = Moved to Deleted, from where you can bring it back
# $tally is a list of the "tally-" lines, which are only ever the object of these three.
store-exported = Exported { $tally } to { $place }
store-downloaded = Exported { $tally }; see your downloads
store-imported = Imported { $tally }
tally-profiles =
    { $count ->
        [one] { $count } profile
       *[other] { $count } profiles
    }
tally-maps =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
tally-campaigns =
    { $count ->
        [one] { $count } campaign
       *[other] { $count } campaigns
    }
tally-cups =
    { $count ->
        [one] { $count } cup
       *[other] { $count } cups
    }
tally-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
tally-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
tally-nothing = nothing new
tally-left-out = { $things } (no room for { $count } more)
store-damaged = The profiles were damaged ({ $cause }); kept as { $kept_as }
store-mended = Some bytes in the profiles were not UTF-8, so check the names. The old file is { $kept_as }
store-many-profiles = There are { $most } profiles, and no room for another
failed-profiles = Cannot save the profiles: { $cause }
failed-change = Undone, since it cannot be saved: { $cause }
failed-restore = Not brought back: { $cause }
failed-export = Not exported: { $cause }
failed-import = Not imported: { $cause }
failed-read-settings = settings.toml cannot be read: { $cause }
failed-settings = Cannot save the settings: { $cause }
failed-save = Not saved: { $cause }
failed-draft = Your work would not outlast a crash: { $cause }
failed-rename = Not renamed: { $cause }
failed-delete = Not deleted: { $cause }
failed-record = Cannot keep replays: { $cause }
failed-replay = The replay is not saved: { $cause }
failed-continue = Cannot continue that run: { $cause }
toml-fault = settings.toml has a fault on line { $line }: { $fault }
toml-faults = settings.toml has faults on line { $line } and { $count } more: { $fault }

## Why that has failed
## Each is the $cause of a "failed-" line, or of the line that it follows. "It" is a file.

cause-newer = it has version { $version }, from a newer Powderkeg; update the game
cause-large = it is too large, at over { $bytes } bytes; move it away to start afresh
cause-line = line { $line }: { $fault }
cause-puzzles = you have { $most } puzzles, the most that are kept; delete one first
cause-gone = it is gone
cause-missing = there is no such file
# "It" is a game that was left, and is to be continued.
cause-other-run = its replay does not lead to where it was left
# "It" is a map.
cause-stage = it is a stage of { $campaign }
cause-huge = it is over { $most } MiB, the most that an export holds
cause-no-export = it is no file that Powderkeg has exported, or it is damaged ({ $cause })
cause-place = at line { $line }, column { $column }
cause-kind = it is of another kind
cause-many-files = it has over { $most } files of a kind
cause-many-profiles = it has over { $most } profiles
cause-map = a map is too large
cause-campaign = a campaign is past the limits
cause-cup = a cup is too large
cause-puzzle = a puzzle is too large
cause-no-text = it is no text
cause-no-utf8 = it is no UTF-8 text
cause-no-version = it has no known version
cause-over = it is over { $bytes } bytes
cause-not-plain = it is not plain text

## Other notices

# `powderkeg check` is a command, and stays as it is.
own-faulty-map = The map "{ $name }" has faults; the Editor and `powderkeg check` show them
own-faulty-campaign = The campaign "{ $name }" has faults; mend it in the Editor
own-faulty-cup = The cup "{ $name }" has faults; `powderkeg check` shows them
own-draft = The Editor has kept a map that you have not saved
clipboard-copied = Copied
# $error is the system's own words.
clipboard-no-copy = Cannot copy: { $error }
clipboard-empty = There is no text to paste
clipboard-no-paste = Cannot paste: { $error }
gif-saved = The GIF is { $place }
gif-failed = Cannot write { $place }: { $error }
gif-downloaded = { $file } is among your downloads
recording-stopped = Recording stopped: { $cause }
# $doubt is one of the "doubt-" lines.
editor-doubt = Check this map's letters: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = EDITOR
shelf-hint = Your maps, campaigns and cups show in the lobbies
shelf-empty = You have no maps yet.
# In place of a map's name.
shelf-unnamed = Unnamed
# These four are remarks beside a name, of at most 22 letters.
shelf-unsaved = Not saved
shelf-faulty = Has faults
# $count is its number of stages.
shelf-campaign = A campaign of { $count }
# $count is its number of rounds.
shelf-cup = A cup of { $count }
# What Delete says after its first press. At most 10 letters.
shelf-sure = Sure?
# These three share a row with up to three more buttons, so keep them short.
shelf-new-map = New map
shelf-new-campaign = New campaign
shelf-new-cup = New cup

## A new map

fresh-title = NEW MAP
# What the map starts from: one of the next five.
fresh-from = From
fresh-nothing = Nothing
fresh-pillars = Pillars
# An arena that is generated for $seats players.
fresh-generated = Generated, { $seats }
fresh-arena = An arena
fresh-stage = A stage
# Which arena or stage.
fresh-which = Which
fresh-begin = Begin
# The name that a new map gets.
fresh-name = My map
# The name for a copy of the map $name. "{ $name } (mine)" is as good.
fresh-copy-name = My { $name }

## The map and its buttons
## The buttons under the map are tiny. Each takes at most 6 letters, unless it says otherwise.

board-menu = Menu
board-save = Save
board-undo = Undo
board-redo = Redo
board-zoom = Zoom
# A verb: try the map out.
board-play = Play
# Lets bots play the map many times.
board-bots = Bots
board-stop = Stop
# A verb: removes the bots' results.
board-clear = Clear
# A verb: searches for a solution of the puzzle.
board-prove = Prove
# These two turn the palette to its basic brushes, and to the others.
board-basic = Basic
board-more = More
# What is painted with. It has no limit.
board-brush = Brush
# The cursor's column and row, and the map's size. At most 20 letters.
board-place = { $x }, { $y } of { $width }×{ $height }
# With one of the next six beside it, at most 10 letters in all.
board-tool = Tool
tool-pen = Pen
# Draws a rectangle.
tool-box = Box
tool-fill = Fill
# Takes the brush from a tile.
tool-pick = Pick
# Drags the view.
tool-move = Move
tool-bomb = Bomb
# Repeats each stroke. With one of the next five beside it, at most 17 letters in all.
board-mirror = Mirror
mirror-off = Off
# From left to right.
mirror-across = Across
# From top to bottom.
mirror-down = Down
mirror-both = Both
mirror-turn = Half turn

## Notices in the editor

editor-no-undo = Nothing to undo
editor-no-redo = Nothing to redo
editor-pasted = Pasted; Undo brings the other map back
editor-no-map = Not pasted: that text is not a map
editor-not-pasted = Not pasted: { $fault }
# In place of a campaign's name, while a map is tried out.
land-your-stage = Your stage

## The line above the map
## It holds about 75 letters.

trial-battle = Hard bots, { $played } of { $games } games. { $drawn }% drawn. Red is where they fell.
trial-stage = Hard bots, { $played } of { $games } games. { $won }% won, { $drawn }% never ended. Red is where they fell.
# A short label beside the start with the number $start.
trial-wins = { $start } wins { $percent }%
# $count is the number of other faults.
status-more = { $fault } (and { $count } more)
# $name is the map's.
status-unsaved = { $name }, not saved
# These and the "proof-" lines stand beside the name, in at most 45 letters.
status-keys = Drag, or arrows and Space. Tab has the tools
status-fingers = One finger draws. Two zoom and move the map
proof-searching = Looking for a proof: { $seconds } s
proof-waiting = No puzzle: waiting wins it
proof-none = No puzzle: no moves win it
proof-deep = Too many ways to try them all; make it smaller
proof-done = Proved. Fewest moves: { $moves }
proof-press = Press a tile for its bomb
proof-not-yet = Not proved. The task is under Menu

## Brushes
## A name has room for 19 letters, and what it does for about 70.

brush-floor = Floor
brush-floor-help = It erases whatever is there.
brush-wall = Wall
brush-wall-help = Nothing breaks it.
brush-block = Block
brush-block-help = A bomb breaks it, and it may drop a pickup.
brush-chance = Block by chance
brush-chance-help = A block three times in four, and else floor.
brush-exit = Exit
brush-hidden = Hidden exit
brush-exit-help = Classic opens it after the last monster, an exit stage at once.
# A noun: where that player begins.
brush-start = Start { $number }
brush-start-help = There is one of each, from 1 up. A Battle needs two or more.
brush-monster-help = A stage of a campaign needs a monster.
brush-boss-help = A boss. It needs four tiles, from this one to the right and down.
# In these four, $name is a trap, and the word is the way that it points.
brush-right = { $name } right
brush-down = { $name } down
brush-left = { $name } left
brush-up = { $name } up

## The editor's tools and menu

tools-title = TOOLS
tools-hint = On the map, typing a brush's letter paints it
# A brush, and what it does.
tools-about = { $name }: { $help }
editor-title = MAP
editor-to-map = Back to the map
# From here on, two or three buttons share a row of about 40 letters.
editor-settings = Name and settings
editor-size = Size
editor-task = Task and bombs
editor-save-copy = Save a copy
# A verb.
editor-download = Download
editor-copy = Copy as text
editor-paste = Paste a map
editor-leave = Leave the editor
editor-make-puzzle = Make it a puzzle
# The mode in which the map is tried out: the next line, or a mode's name.
editor-play-as = Play it
editor-any-mode = As it fits
# It is shown with your line breaks: at most 5 lines of 72 letters.
editor-keys =
    On the map, arrows move, Space paints, Backspace erases,
    and a letter paints what it stands for. The right button erases.
    Ctrl-S saves, Ctrl-Z undoes, Ctrl-Y redoes, F5 plays.
    Ctrl-C and Ctrl-V copy and paste. Page Up and Page Down zoom.
size-title = SIZE
size-hint = 3 to 63 tiles each way
size-width = Width
size-height = Height
# Where rows and columns are added or removed: one of the next two. "Where" is as good.
size-where = At the
size-middle = middle
size-edge = edge
unsaved-title = THE MAP IS NOT SAVED
unsaved-stay = Keep editing
unsaved-save = Save and leave
unsaved-discard = Leave without saving

## A map's name and settings

# "Keys" are the settings in a map's file.
props-title = NAME AND KEYS
props-hint = What is left as usual follows the mode and its rules
# The value of a setting that the map leaves alone.
props-usual = As usual
props-name = Name
# A line that describes the map.
props-idea = Idea
# The scenery.
props-theme = Theme
props-goal = Goal of a Battle
props-time = Time in seconds
# How often a block drops a pickup.
props-drops = Drops in percent
props-bombs = Bombs at the start
props-range = Range at the start
props-speed = Speed at the start
props-lives = Lives in Classic
# Whether someone who is knocked out drops their pickups.
props-spoils = Spoils
props-revenge = Revenge carts
props-curse = Curse
props-objective = Objective of a stage
# The time to beat for a star.
props-par = Par in seconds
props-deed = Deed for a star
# Of monsters.
props-waves = Waves
props-wave-time = Seconds a wave
props-tip = Hint
props-story = Story
props-ending = Ending
props-finale = Festival at the end
# "3 slime / 2 skull, 1 boar" is typed just so, and stays in English.
props-ask-waves = Waves, like 3 slime / 2 skull, 1 boar?
props-ask-tip = A hint for the stage?
# "It" is the stage.
props-ask-story = The story before it?
props-ask-ending = The story after it?
# "It" is a puzzle.
props-ask-about = What is it about, in a line?
props-ask-name = The map's name?
props-ask-idea = Its idea, for the lobby?
props-ask-copy = The copy's name?
# These five are a stage's objectives: defeat every monster, reach the exit, stay alive, hold the plates, guard the keg.
props-is-slay = Slay
props-is-exit = Exit
props-is-survive = Survive
props-is-plates = Plates
props-is-guard = Guard
# These eight are deeds for a star. Write them as plain words: nobody is hurt, defeat all, defeat none,
# find the secret, keep the keg whole, collect $number gold, use at most $number bombs, defeat $number at once.
props-is-unhurt = Unhurt
props-is-slay-all = Slay_all
props-is-spare-all = Spare_all
props-is-secret = Secret
props-is-keg = Keg
props-is-gold = Gold { $number }
props-is-bombs = Bombs { $number }
props-is-combo = Combo { $number }

## A puzzle's settings

kit-title = PUZZLE
kit-hint = Start 1 is the player, and start 2 the rival to trap
kit-task = Task
# These four share a row with their values, so keep them short.
kit-bombs = Bombs
# How far a bomb's fire reaches.
kit-range = Range
kit-speed = Speed
# A pickup that the player starts with.
kit-toy = Toy
# No toy.
kit-no-toy = None
# At most 13 letters.
kit-rival = Rival's bombs
# A verb: place bombs that are burning as the puzzle begins.
kit-light = Light bombs
kit-prove = Prove it
kit-faulty = Mend the puzzle's faults first
lit-title = LIT BOMB
lit-hint = At the usual speed, three steps take a second
lit-fuse = Fuse in seconds
# Whether its fire goes through blocks.
lit-pierces = Pierces
lit-yes = Yes
lit-no = No
lit-remove = Take it away

## Editing a campaign

stages-title = CAMPAIGN
# The name that a new campaign gets.
stages-new-name = My campaign
# Moves a stage or a round up its list. These three have at most 10 letters.
stages-earlier = Earlier
stages-replace = Replace
stages-remove = Remove
# The stage's map is not there.
stages-missing = Missing
stages-add = Add a map
# A button that renames the campaign or the cup.
stages-name = Name
stages-ask-name = The campaign's name?
stages-empty = Add your maps in the order of play. Each change is saved at once.
stages-add-title = ADD A MAP
stages-replace-title = REPLACE THE MAP
stages-offered = Those of your maps that have a monster
stages-no-maps = A stage is a map with a monster. Draw one and save it first.
stages-last = A campaign needs a map; add another first
stages-full = A campaign has { $most } maps at most

## Editing a cup

rounds-title = CUP
# The name that a new cup gets.
rounds-new-name = My Cup
# $name is the cup's.
rounds-hint = { $name }: the top round comes first
# $lacking is a number of rounds.
rounds-lacking = { $name }: chance adds { $lacking } more to pick from
rounds-number = Round { $number }
rounds-add = Add a round
# A short label for how many of the rounds are played.
rounds-length = Plays
rounds-empty = With no rounds listed, chance makes them all up.
rounds-full = A cup lists { $most } rounds at most
rounds-ask-name = The cup's name?
# These two stand for an arena's name, in at most 14 letters.
rounds-generated = Generated
rounds-any = Any that suits
rounds-no-twist = No twist
rounds-one-title = ROUND
rounds-goal = Goal
rounds-twist = Twist
rounds-arena = Arena
rounds-crowded = More than { $starts } players get another arena.
# "Even sides" are two teams of the same size.
rounds-uneven = With no even sides, another round is played.

## Export and import

transfer-title = EXPORT AND IMPORT
# A verb.
transfer-export = Export
transfer-found = Import { $file }
transfer-import = Import a file
transfer-ask-path = The file's path?
transfer-about = One file holds your profiles, settings, maps, campaigns and replays. Keep it as a backup, or import it in another browser or on a computer. An import adds to what is there, and removes nothing.

## Deleted things

# A short button that opens the list of deleted things.
deleted-open = Deleted
deleted-title = DELETED
deleted-hint = These are kept until you erase them
deleted-empty = Nothing is here. Whatever you delete can be brought back from this list.
deleted-profile = Profile, { $gold } gold
deleted-map = Map
deleted-campaign = Campaign
deleted-cup = Cup
deleted-puzzle = Puzzle
# A map that was never saved.
deleted-draft = Draft
deleted-replay = Replay
# At most 16 letters.
deleted-restore = Bring back
# Unlike Delete, it is for good. At most 10 letters.
deleted-erase = Erase
# In these, "it" is a profile or any kind of file.
erase-title = ERASE IT?
erase-keep = Keep it
erase-confirm = Erase it for good
erase-warning = This cannot be undone.

## The list of replays

replays-title = REPLAYS
replays-hint-keys = Every game is recorded; F5 keeps one for good
replays-hint = Every game is recorded
# $title is a replay's name or date.
replays-saved = { $title }  (saved)
replays-open = Open a file
replays-empty = No replays yet. Play a game first!
replays-one-title = REPLAY
# "It" is the replay, here and below.
replays-keep = Rename, and keep it
# Plays on from where the game was left.
replays-continue = Continue
replays-sure = Delete it?
replays-ask-name = The new name?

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

## The first screen

# A button that starts the first lesson. At most 11 letters.
first-learn = Learn how
# A button that goes on with an unfinished game.
first-continue = Continue
# Two lines of small letters, each at most 34. BOMB is what the button on the screen says.
first-thumb-walk = Slide your left thumb to walk.
first-thumb-bomb = Tap BOMB, then run away from it!

## Settings

settings-title = SETTINGS
settings-hint = Left and right change a value
settings-music = Music
settings-effects = Sound effects
settings-scale = Window scale
# How many times larger the window is than the art.
settings-times = { $times }×
full-screen = Full screen
settings-colour-blind = Colour-blind help
settings-flashing = Less flashing
settings-shake = Screen shake
settings-large-text = Larger text
# Whether a phone vibrates.
settings-buzzing = Buzzing
settings-speed = Game speed
settings-percent = { $percent }%
# A button that leads to the keys of each player.
settings-controls = Controls

## The list of languages

language = Language
language-title = LANGUAGE
# The choices that follow the computer's or the browser's own language. That language's name stands beside them.
language-of-system = Same as the system
language-of-browser = Same as the browser
# At most two lines of 80 small letters.
language-by-model = All but English were translated by an AI model, and may have mistakes.
language-not-loaded = That language cannot be loaded, so the game is in English
# $tags is a list such as "en, de, es".
language-unknown = The address names an unknown language; use one of { $tags }

## Dates and times

# The year has four digits, and the month and the day have two. Put them in the order that is usual.
date = { $year }-{ $month }-{ $day }
# The hour goes from 00 to 23.
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
# Under the daily run's title: its day, and the time at which the next one begins.
daily-until-time = { $day }, until { $time }
# A replay's title. $mode is one of the five lines below. $number is empty, or tells apart two replays of one second.
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = classic
replay-of-battle = battle
replay-of-campaign = campaign
replay-of-daily = daily
replay-of-puzzle = puzzle
# In the list of deleted things: unsaved work on a map that has no name.
deleted-unnamed = Unnamed

## The browser's page

# For a screen reader: the picture, the box in which text is typed, and the bar that fills while the game loads.
page-picture = The game
page-text = Text
page-loading = Loading
page-rotate = Rotate your phone
page-two-thumbs = Powderkeg is played with two thumbs.
page-rotation-lock = If the picture does not turn, switch off your phone's rotation lock.
page-cannot-start = The game cannot start: { $cause }
page-stopped = The game has stopped: { $cause }
# The cause for one of those two. $status is a number such as 404.
page-bad-status = the server answered { $status }
# A link that loads the page again.
page-afresh = Start afresh
page-copy = Copy this text
page-paste = Paste the text here
page-copied = Copied
page-file-too-large = That file is over { $size } MiB, the most that a page opens
page-file-unreadable = That file cannot be read
