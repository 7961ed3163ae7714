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
hud-ready = Ready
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
purse-held-back = Play longer in one go to keep more of the gold you find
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
