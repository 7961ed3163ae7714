## Words that many screens share

# What the language calls itself.
language-name = English

# "Ada, Bo and Cy" is made of these two.
list-next = { $before }, { $next }
list-last = { $before } and { $last }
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
