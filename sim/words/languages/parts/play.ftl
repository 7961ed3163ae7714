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
