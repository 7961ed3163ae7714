## The first screen

# One line of small letters, at most 46.
first-goal = Blast every monster, then find the way out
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
