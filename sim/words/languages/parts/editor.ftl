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
