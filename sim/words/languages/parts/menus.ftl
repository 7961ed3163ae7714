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
