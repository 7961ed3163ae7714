### Vietnamese. Model-translated from the English.
###
### The tone is cheerful, plain and short, for children and adults. The player is "bạn", and lessons add "nhé" and "nào".
### Bosses say "ta" and "ngươi". Tone marks go as in "xóa" and "hòa". Nouns have no plural, so a count needs no choice.
### A word in brackets is the short form.
###
###   Classic = Cổ điển
###   Battle = Đối đầu
###   Campaign = Chiến dịch
###   Daily, daily challenge = Hằng ngày, thử thách ngày
###   run = lượt chơi (lượt)
###   puzzle = câu đố
###   lesson = bài học (bài)
###   editor = Xưởng vẽ
###   bomb = bom
###   fuse = ngòi
###   range = tầm nổ (tầm)
###   chain = nổ chuyền
###   block = khối
###   tile = ô
###   bubble = bong bóng
###   keg = thùng pháo (thùng)
###   crate = hòm
###   plate = bệ nhấn (bệ)
###   warp = hố xoáy
###   belt = băng chuyền
###   exit = lối ra
###   way out = lối thoát
###   start (a tile) = điểm xuất phát (điểm)
###   cart = xe
###   monster = quái
###   boss = trùm
###   knock out = hạ
###   out = bị loại
###   heart = tim
###   life = mạng
###   seat = ghế
###   team = đội
###   class = hệ
###   round = hiệp
###   match = trận
###   level = màn
###   stage = ải
###   arena = sân
###   map = bản đồ
###   cup = cúp
###   twist = biến tấu
###   goal (of a round) = mục tiêu
###   goal (in football) = bàn
###   objective, task = nhiệm vụ
###   deed = nhiệm vụ phụ
###   feat = kỳ tích
###   records = thống kê
###   gold = vàng
###   coin = xu
###   shop = shop
###   ware = món đồ
###   pickup = vật phẩm
###   item = đạo cụ
###   drops = đồ rơi
###   spoils = cướp đồ
###   curse = lời nguyền
###   kick = cú đá
###   glove = găng tay
###   needle = kim
###   detonator = kíp nổ
###   Party, Chaos = Tiệc, Hỗn loạn
###   host = chủ phòng
###   leader = trưởng nhóm
###   guest = khách
###   room = phòng
###   lobby = sảnh
###   server = máy chủ
###   rated, rating = xếp hạng, điểm hạng
###   gamepad, controller = tay cầm
###   replay = bản ghi
###   ghost (of a run) = bóng ma
###   profile = hồ sơ
###   account = tài khoản
###   undo = lùi
###   delete, erase = xóa, xóa hẳn

## Words that many screens share

language-name = Tiếng Việt
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } và { $last }
two-sentences = { $first } { $second }
back = Trở về
cancel = Hủy
delete = Xóa
done = Xong
leave = Rời đi
menu = Menu
more = Thêm
next = Tiếp
play = Chơi
rename = Đổi tên
restart = Chơi lại
resume = Tiếp tục
retry = Thử lại
save = Lưu
settings = Cài đặt
start = Bắt đầu
undo = Lùi
watch = Xem
on = Bật
off = Tắt
mode-classic = Cổ điển
mode-battle = Đối đầu
mode-campaign = Chiến dịch
paused = TẠM DỪNG
hint-back = về
hint-bomb = bom
hint-bomb-then-run = đặt bom, chạy!
hint-cancel = hủy
hint-choose = chọn
hint-full-screen = toàn màn hình
hint-item = đạo cụ
hint-leave = rời
hint-look-round = nhìn quanh
hint-menu = menu
hint-move = di chuyển
hint-pause = dừng
hint-restart = chơi lại
hint-resume = tiếp tục
hint-save-replay = lưu bản ghi
hint-walk = đi
hint-buy = mua
hint-done = xong
hint-take-off = tháo ra
hint-try-on = thử
hint-wear = dùng

## Names and numbers

name-first-player = Tân binh
name-player = Người { $number }
name-bot = Bot { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Lên
key-down = Xuống
key-left = Trái
key-right = Phải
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
key-left-shift = Shift trái
key-right-shift = Shift phải
key-left-ctrl = Ctrl trái
key-right-ctrl = Ctrl phải
key-left-alt = Alt trái
key-right-alt = Alt phải
key-left-super = Super trái
key-right-super = Super phải
key-num-dot = Num chấm
key-num-slash = Num chia
key-num-asterisk = Num nhân
key-num-minus = Num trừ
key-num-plus = Num cộng
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = Mũi tên
key-own-keys = Phím riêng
key-bomb-key = Phím bom
key-start = Start
key-select = Select
key-arrows-or = Mũi tên / { $keys }
key-none = trống

## Typing, and long lists

field-hint = Gõ, hoặc chọn chữ bên dưới
field-delete = Xóa
field-shift = Shift
field-paste = Dán
name-ask = Bạn tên gì?
name-ask-new = Tên mới là gì?
name-taken = Đã có tên { $name } rồi
name-seated = { $name } đã có ghế rồi
pager-page = Trang
pager-number = { $page }/{ $pages }

## The main menu

menu-pause = Menu dừng
menu-continue = Chơi tiếp
menu-daily = Hằng ngày
menu-puzzles = Câu đố
menu-profiles = Hồ sơ và shop
menu-replays = Bản ghi
menu-editor = Xưởng vẽ
menu-help = Cách chơi
menu-lessons = Bài học
menu-quit = Thoát
menu-alone = Chơi một mình
alone-title = CHƠI MỘT MÌNH
alone-classic = Diệt hết quái, rồi tìm lối ra
alone-daily = Ba phút, hôm nay ai cũng chơi giống nhau
alone-puzzles = Thời gian chỉ trôi khi bạn đi
alone-all-runs = Các lượt chơi
alone-scores = Điểm của bạn
runs-count = { $count } lượt đang chơi dở
runs-title = CHƠI TIẾP
runs-hint = Mới nhất ở trên cùng
runs-pushed-out = Chơi tiếp đã đầy, nên đã bỏ: { $run }

## The pause menu

pause-save-replay = Lưu bản ghi
pause-main-menu = Menu chính
pause-chat = Chat
pause-people = Mọi người
pause-lobby = Về sảnh
pause-stop-hosting = Đóng phòng
pause-retry-stage = Chơi lại ải
pause-try-again = Thử lại
pause-stop-trying = Thôi thử
pause-why = Sao bị hạ?
end-match-title = BỎ TRẬN NÀY?
end-match-keep = Giữ lại
end-match-end = Bỏ, chơi mới

## Profiles

profiles-title = HỒ SƠ
profiles-gold = { $gold } vàng
profiles-playing-as = Đang dùng
profiles-shop = Shop
profiles-hearts = Tim ở Cổ điển
profiles-new = Hồ sơ mới
profiles-transfer = Xuất, nhập
profiles-deleted = Đã xóa
profiles-feats = Kỳ tích
profiles-records = Thống kê
profiles-level = Màn { $level }
profiles-level-hearts = Màn { $level }, có dùng tim
profiles-stages = { $cleared }/{ $stages }, { $stars } sao
profiles-campaigns = Chiến dịch
profiles-won = Trận thắng
profiles-won-of = { $won }/{ $played }
profiles-nothing = Chưa có gì
delete-profile-title = XÓA HỒ SƠ?
delete-profile-keep = Giữ lại
delete-profile-delete = Xóa đi
delete-profile-loss = { $gold } vàng, các món đồ và thống kê sẽ mất theo.
delete-profile-undo = Bạn có thể khôi phục từ mục Đã xóa.
who-title = AI CHƠI?
who-hint = Mỗi hồ sơ giữ thưởng riêng. Hồ sơ này có { $gold } vàng
who-type = Nhập tên
seat-profile = Hồ sơ
who-no-other = Chưa có hồ sơ nào khác; nhập tên để tạo mới

## The controls

controls-title = ĐIỀU KHIỂN
controls-hint = Chọn một thao tác, rồi nhấn phím mới
controls-player = Phím người chơi
action-up = Lên
action-left = Trái
action-down = Xuống
action-right = Phải
action-bomb = Bom
action-item = Đạo cụ
action-small-up = lên
action-small-left = trái
action-small-down = xuống
action-small-right = phải
action-small-bomb = bom
action-small-item = đạo cụ
controls-shared = { $key } là phím dùng chung; hãy nhấn phím khác
controls-clash = Trùng: phím "{ $action }" của người { $player } đổi từ { $key } sang { $now }
controls-ask = Nhấn phím mới cho "{ $action }"
controls-defaults = Mặc định
controls-pads = Tay cầm
controls-pads-help = Đi bằng nút hướng hoặc cần gạt. Nút dưới để đặt bom và chọn; nút phải để dùng đạo cụ và trở về. Start để tạm dừng.
controls-pointer = Chuột, cảm ứng
controls-pointer-help = Kéo ở vùng bên trái để đi. Vùng bên phải có nút bom và nút đạo cụ. Nhấp chuột phải cũng đặt bom.

## Taking over a seat in a replay

take-over-as = Chơi thay { $name }
take-over-as-out = Chơi thay { $name } (đã bị loại)
take-over-note = Bot chơi các ghế còn lại, không có thưởng
take-over-button = Chơi thay
take-over-next = Ghế sau

## A lobby

lobby-title-cup = CÚP
lobby-title-battle = ĐỐI ĐẦU
lobby-title-campaign = CHIẾN DỊCH
lobby-title-quick = CHƠI NHANH
lobby-hint = Bạn bè nhấn phím hoặc nút bom để vào chơi
lobby-hint-touch = Chạm vào ghế để chỉnh
lobby-address = Địa chỉ { $address }    Mã { $code }
lobby-phones-play = Bạn là trưởng nhóm, điện thoại là người chơi
lobby-watching-full = Bạn đang xem, chờ có ghế trống
lobby-watching = Bạn đang xem và có thể vào ghế
lobby-you-lead = Bạn là trưởng nhóm. Chọn luật, bắt đầu khi tất cả sẵn sàng
lobby-leader-starts = { $name } sẽ bắt đầu trận khi tất cả sẵn sàng
lobby-no-leader = Đang chờ người làm trưởng nhóm
lobby-host-starts = Chủ phòng sẽ bắt đầu trận khi tất cả sẵn sàng
lobby-bots-in = Bot vào sau { $seconds } giây. Tất cả sẵn sàng thì chơi sớm hơn
lobby-starts-in = Trận mới bắt đầu sau { $seconds } giây
lobby-more = Cần thêm { $count } người để bắt đầu
lobby-more-or-bot = Chờ thêm { $count } người, hoặc thêm bot rồi chọn Bắt đầu
lobby-more-or-you = Chờ thêm { $count } người, hoặc chọn Bắt đầu để chơi luôn
lobby-more-or-leader = Chờ thêm { $count } người, hoặc chờ { $name } bắt đầu
lobby-add-bot = Thêm bot
lobby-add-ally = Thêm bot
lobby-sit = Vào ghế
lobby-ready = Sẵn sàng
lobby-not-ready = Chờ chút
lobby-invite = Mời
lobby-invite-phones = Mời điện thoại

## A lobby's seats

seat-agent = Bot riêng
seat-pointer = Con trỏ
seat-pad = Tay cầm { $number }
seat-script = Kịch bản p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Chủ phòng
seat-ready = Sẵn sàng
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, OK
seat-away = Rớt mạng
seat-waiting = Đang chờ...
seat-number = Ghế { $number }
seat-solo = Solo
seat-team-number = Đội { $number }
seat-hearts-auto = Tự động: { $count }
seat-join-keys = Nhấn  { $bomb }  để vào, đi bằng { $moves }
seat-join-pad = Dùng tay cầm thì nhấn nút dưới
seat-skill = Cấp độ
seat-class = Hệ
seat-colour = Màu
seat-team = Đội
seat-hearts = Tim
seat-remove = Bỏ ra
hearts-title = Tim: { $count }
hearts-title-auto = Tim: tự động, { $count }
hearts-help = Mỗi tim đỡ một đòn. Từ hai tim trở lên, bạn không sợ bom của mình.
class-with = { $class } + { $extra }
starts-with-kick = cú đá
starts-with-needle = kim
seat-gone = GHẾ ĐÓ KHÔNG CÒN
seat-title = GHẾ { $number }
seat-name = Tên
hearts-help-titled = Tim: { $help }

## Battle's lobby

battle-even-odds = Cân sức
battle-start-cup = Đấu cúp
battle-choose-cup = Chọn cúp
battle-no-cup = Không đấu cúp
battle-cups = Cúp
battle-cup = Cúp
battle-arena = Sân
arena-generated = Tự sinh
arena-shuffled = Trộn tất cả
battle-wins = Thắng
battle-shuffle = Trộn sân
battle-rules = Luật
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } ...
rules-twist = Biến tấu
rules-time = Thời gian
battle-tally = thắng hôm nay
battle-odds-evened = Có tim cho cân sức
battle-too-many = Chỉ đủ chỗ cho { $count } người
battle-up-to = Tối đa { $count } người
battle-shuffle-idea = Mỗi hiệp một sân trong số này.
battle-generated-idea = Mỗi hiệp một sân mới, không thiên vị ai.
battle-sides = Ghế { $first } đấu với { $second }.
battle-sides-mixed = Sau đó chia lại phe.
rated = Xếp hạng
rated-if-ready = Xếp hạng nếu tất cả Sẵn sàng
rated-not-hearts = Không xếp hạng: có tim
rated-not-bots = Không xếp hạng: có bot
rated-not-accounts = Không xếp hạng: có khách
rated-not-map = Không xếp hạng: bản đồ riêng
rated-not-alone = Không xếp hạng: chỉ có bạn
battle-arenas = { $count } sân
battle-and-more = và sân khác
battle-cup-rounds = { $count } trong { $all } hiệp

## A Battle's rules

rules-title = LUẬT
rules-not-yours = Chỉ người bắt đầu trận mới đổi được luật
rules-of-cup = Cúp định sẵn mục tiêu và biến tấu cho từng hiệp
rules-with-twist = Biến tấu: { $twist }
rules-of-shuffle = Khi trộn sân, mỗi sân có thể có luật riêng
rules-of-arena = Sân: { $arena }
rules-drops = Đồ rơi
rules-drops-off = tắt { $count }
rules-no-twist = Không
rules-preset = Bộ luật
rules-goal = Mục tiêu
rules-goal-of-cup = Theo cúp
rules-goal-of-cup-help = Mỗi hiệp của cúp có mục tiêu riêng.
rules-goal-of-each = Theo sân
rules-goal-of-each-help = Đội trụ lại cuối cùng thắng, trừ khi sân của hiệp đó có mục tiêu riêng.
rules-time-of-round = Theo hiệp
rules-time-of-arena = Theo sân
rules-seconds = { $seconds } giây
rules-time-points-help = Hết giờ, ai nhiều điểm nhất thắng.
rules-time-walls-help = Hết giờ, tường sẽ khép lại.
rules-note-arena = theo sân
rules-note-usual = như thường
rules-note-unused = không dùng
rules-note-changed = đã đổi
rules-note-chosen = đã chọn
rules-preset-changed = { $preset }, đã đổi
rules-standard-help = Bom, bong bóng và tường khép lại, thế thôi.
rules-party-help = Thêm đồ chơi, không ai phải ngồi ngoài.
rules-chaos-help = Như Tiệc, nhưng mạnh từ đầu, thêm đồ rơi và lời nguyền.
rule-party-pickups = Vật phẩm Tiệc
rule-party-pickups-help = Khối còn rơi ra lời nguyền và đồ chơi như găng tay.
rule-party-ground = Địa hình Tiệc
rule-party-ground-help = Bụi cây, hòm, băng và hố xoáy. Từ 5 người trở lên, sân rộng hơn.
rule-team-starts = Đứng theo đội
rule-team-starts-help = Đồng đội xuất phát gần nhau.
rule-falling-bombs = Bom rơi
rule-falling-bombs-help = Cuối hiệp, tường ngừng khép và bom từ trên trời rơi xuống.
rule-spoils = Cướp đồ
rule-spoils-help = Ai bị loại sẽ đánh rơi những thứ đã nhặt.
rule-revenge = Phục thù
rule-revenge-help = Bị loại? Lên xe ném bom. Hạ được ai đó là bạn trở lại.
rule-head-start = Mạnh từ đầu
rule-head-start-help = Ai cũng có sẵn thêm bom, lửa dài hơn và cú đá.
rules-unused-ground = Chỉ dành cho sân Tự sinh.
rules-unused-bombs = Với mục tiêu này, hết giờ là hết hiệp.
rules-unused-revenge = Với mục tiêu này, ai cũng được trở lại.
rules-sum-each-goal = Mục tiêu theo sân
rules-sum-cup = Điểm theo thứ hạng
rules-sum-time = { $seconds } giây mỗi hiệp
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule }: bật
rules-sum-off = { $rule }: tắt
rules-sum-drops = tắt { $count } đồ rơi
drops-title = ĐỒ RƠI
drops-hint = Những thứ rơi ra từ khối; đồ có sẵn trên sân vẫn còn
drops-not-yours = Chỉ người bắt đầu trận mới đổi được đồ rơi
drops-needs-party = Chỉ rơi khi bật Vật phẩm Tiệc trong phần luật.
drops-party-only = chỉ ở Tiệc
drops-off = tắt
drops-on = bật

## Campaign's lobby, and the world map

party-random = Ngẫu nhiên
party-difficulty = Độ khó
party-first-stage = Bắt đầu từ ải
party-world-map = Thế giới
party-random-help = Trò chơi sẽ chọn giúp bạn.
stage-unnamed = Không tên
atlas-title = THẾ GIỚI
atlas-secrets = { $found }/{ $all } bí mật
atlas-stars = { $won }/{ $all } sao
atlas-stop = { $campaign } { $stage }
atlas-own = Chiến dịch riêng
atlas-valley = Thung lũng
atlas-more-own = Xem tiếp
atlas-previous = Ải trước
atlas-next = Ải sau
atlas-choose = Chọn
atlas-locked = Hãy vượt qua ải trước đã
atlas-par-survive = Không ai bị hạ trong { $time }
atlas-par = Qua ải trong { $time }
atlas-cleared-easy = Đã qua mức dễ
atlas-cleared-normal = Đã qua mức vừa
atlas-cleared-hard = Đã qua mức khó
atlas-with-hearts = có dùng tim
atlas-secret-found = đã thấy bí mật
atlas-not-cleared = Chưa qua
atlas-not-reached = Chưa tới

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = chơi lại
result-again = Chơi lại
result-lobby-hint = sảnh
result-lobby = Sảnh
result-save = Lưu bản ghi
result-chat = Chat hoặc rời
result-quit-hint = thoát
result-quit = Thoát
result-next-hint = màn sau
result-next = Màn sau
result-retry-hint = chơi lại ải
result-retry = Chơi lại ải

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Màn { $level }
hud-paused = Tạm dừng
hud-level-clear = Qua màn
hud-game-over = Hết mạng
hud-life-lost = Mất một mạng
hud-dig = Phá khối tìm lối ra!
hud-exit = Tới lối ra!
hud-defeat-all = Diệt hết quái
hud-extra-life = Thêm mạng!

## The labels of the cards beside the arena. At most 12 letters

hud-score = ĐIỂM
hud-lives = MẠNG
hud-enemies = QUÁI
hud-bombs = BOM
hud-range = TẦM NỔ
hud-speed = TỐC ĐỘ
hud-best = KỶ LỤC
hud-new-best = KỶ LỤC MỚI!
hud-thousands = { $thousands }k
hud-chain = COMBO
hud-ghost = BÓNG MA
hud-ghost-level = BÓNG MA M{ $level }

## Classic's results

classic-clear = QUA MÀN { $level }!
classic-bonus = Thưởng { $bonus }   Điểm { $score }
classic-score = Màn { $level }   Điểm { $score }
classic-over = HẾT MẠNG
classic-practice = Luyện tập
classic-hearts = Có dùng tim
classic-best = Kỷ lục mới!

## What Classic tells of, on the arena's bottom wall

classic-boss = TRÙM: { $name }.
classic-new = MỚI: { $name }.
classic-exit-marked = Lối ra nằm dưới khối có đánh dấu.
classic-bomb-it = Phá đi!
classic-exit-hidden = Lối ra nằm dưới một khối.
classic-open-it = Diệt hết quái để mở lối.

## The daily run's top bar and banners

hud-time-up = Hết giờ
hud-knocked-out = Bị hạ
hud-daily = Ngày { $day }
hud-times = x{ $count }
banner-flawless = HOÀN HẢO +{ $points }
banner-clear = QUA MÀN +{ $points }
banner-time = HẾT GIỜ!

## A player's card

hud-side = Phe { $team }
hud-team = Đội { $team }
hud-bot = BOT
note-helping = Yểm trợ
note-revenge = Phục thù
note-back-in = Vào sau
note-keg = Ôm thùng!

## Battle's top bar and banners

banner-go = CHIẾN!
cart-grave = Ném bom đi! Đồng đội chạm vào bia mộ là bạn sống lại
cart-help = Lái xe và ném bom: bom chỉ hại quái thôi
cart-revenge = Phục thù! Lái xe và ném bom để trở lại
hud-task-crown = Giữ vương miện
hud-task-paint = Tô màu sàn
hud-task-gold = Gom xu
hud-task-potato = Chuyền thùng
hud-task-ball = Ghi ba bàn
hud-round-task = Hiệp { $round }: { $task }
hud-round = Hiệp { $round }
hud-overtime = HIỆP PHỤ { $seconds }
time-is-up = HẾT GIỜ
hud-bombs-fall = BOM RƠI!
hud-sudden-death = PHÚT SINH TỬ
banner-goal = VÀO!
hud-tie-ball = Hòa! Ai ghi bàn trước sẽ thắng
hud-tie = Hòa! Vượt lên là thắng
hurry-offer = Chỉ còn bot: nhấn nút đạo cụ để tua
hurry-offer-short = Nút đạo cụ: tua >>
hurry-on = >> Đang tua: nút đạo cụ để dừng
hurry-on-short = >> Nút đạo cụ: dừng

## The slow motion after a round

slow-replay = XEM LẠI
slow-tap = Chạm để bỏ qua
slow-skip = Nhấn nút để bỏ qua

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = Bạn thắng hiệp này!
round-draw = Hòa
round-to = { $winner } thắng hiệp
round-wins = { $wins }/{ $rounds }

## A cup

cup-double = Điểm nhân đôi!
hud-cup = Cúp: { $round }/{ $rounds }
hud-first-to = Cần thắng { $wins }
won-match-you = Bạn thắng trận!
won-match = { $winner } thắng trận!
won-cup-you = Bạn giành { $cup }!
won-cup = { $winner } giành { $cup }!
won-own-cup-you = Bạn vô địch { $cup }!
won-own-cup = { $winner } vô địch { $cup }!
cup-final = Thứ hạng chung cuộc
cup-after = Sau hiệp { $round }/{ $rounds }
cup-tie = Hòa! Ai chơi tốt hơn ở hiệp cuối giành cúp
cup-last-double = Hiệp cuối nhân đôi điểm!
cup-wins-by = { $winner } thắng, hơn { $points } điểm!
cup-is-last = { $name } xếp cuối, được chọn hiệp sau
pick-taken = Tới luôn!
pick-you = Bạn chọn hiệp sau
pick-other = { $name } chọn
pick-who = Ai xếp cuối được chọn hiệp sau
pick-push = Nhấn trái hoặc phải
pick-press = Nhấn nút bom để chơi hiệp này
pick-double = HIỆP CUỐI: ĐIỂM NHÂN ĐÔI!
pick-round = { $cup }, hiệp { $round }/{ $rounds }
pick-new-arena = Sân mới
pick-no-twist = Luật thường

## The podium

podium-1 = Nhất
podium-2 = Nhì
podium-3 = Ba
podium-player = P{ $number }
podium-all-time = Xưa nay
podium-tonight = Thắng hôm nay
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Chơi một mạch lâu hơn để giữ được nhiều vàng hơn
purse-earned = +{ $gold } vàng
purse-buy = Mua { $ware }!
purse-short = { $ware }: thiếu { $gold }
purse-shop = Shop
purse-key = phím { $key }

## The card for a feat

feat-card = Kỳ tích của { $winners }: { $feat }
feat-card-you = Kỳ tích của bạn: { $feat }
feat-card-prize = Thưởng: { $ware }!

## Before a campaign's stage

story-key = hoặc nút bom bất kỳ: bắt đầu
story-tap = Chạm vào đây để bắt đầu
story-click = Nhấp vào đây để bắt đầu
stage-boss = Đánh bại { $boss }
star-survive = Không ai bị hạ trong { $time }
star-par = Qua ải trong { $time }
star-cleared = Qua ải sau { $time }
star-hearts = Thắng có dùng tim.
star-secret = Bạn đã tìm ra bí mật!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = GOM VÀNG!
stage-task-boss = Đánh bại trùm
stage-task-slay = Diệt hết quái
stage-task-plates = Giữ các bệ nhấn
stage-wave = Đợt { $wave }/{ $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = THÙNG
stage-plates = BỆ ĐANG GIỮ
stage-hold-out = CẦM CỰ
stage-monsters = QUÁI
stage-gold = VÀNG CHUNG
stage-par = Mốc { $time }
stage-phase = Chặng { $phase }/{ $phases }
stage-deed-unhurt = Lành lặn
stage-deed-slay = Diệt hết
stage-deed-spare = Tha hết
stage-deed-secret = Bí mật
stage-deed-keg = Giữ thùng
stage-deed-gold = Vàng
stage-deed-bombs = Bom
stage-deed-combo = Combo

## After a stage

stage-complete = Đã qua ải
stage-victory = Chiến thắng!
stage-on = Sang ải tiếp theo
stage-on-to = Tiến tới { $name }
stage-kept = Vật phẩm vẫn còn nguyên, và mọi người đều trở lại
stage-keg-broken = Thùng pháo vỡ rồi
stage-all-out = Cả đội bị loại
stage-lost = Ải { $stage }/{ $stages }: { $name }
stage-progress = { $campaign }: { $cleared }/{ $stages } ải
stage-slain = Diệt quái
stage-rescues = Cứu bạn
stage-falls = Bị hạ
finale-end = Hết
finale-thanks = Cảm ơn bạn đã chơi

## A puzzle's top bar

puzzle = Câu đố
puzzle-do-escape = Thoát hiểm: né hết bom đang cháy.
puzzle-do-trap = Bẫy đối thủ và sống sót.
puzzle-do-clear = Diệt hết quái và sống sót.
puzzle-no-bombs = Không bom
puzzle-kit = Bom { $bombs }, tầm { $range }
puzzle-out = Bạn bị hạ rồi.
puzzle-out-of-bombs = Bạn hết bom rồi.
puzzle-out-of-time = Đã hết một phút.
puzzle-undo-or-retry = Nhấn Lùi hoặc Thử lại.
puzzle-won = Giải xong!
puzzle-time-left = Còn { $seconds } giây.
puzzle-sliding = Bom đang trượt. Chờ, hoặc đi tiếp.
puzzle-then-wait = An toàn rồi thì chờ.
puzzle-bomb-key = { $key } để đặt bom.
puzzle-no-hurry = Thời gian sẽ chờ bạn.
puzzle-step = Mỗi bước mất { $seconds },{ $hundredths } giây.

## A lesson's bar

lesson-rewinds = << Thử lại nào

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = Clip bắt đầu ở { $from }; giờ hãy tới điểm cuối
clip-ready = Clip từ { $from } đến { $to } đã sẵn sàng để xuất
clip-exporting = Đang xuất GIF, { $percent }%
viewer-differs = Bản ghi này lệch so với lúc ghi kể từ nhịp { $tick }
viewer-paused = Dừng ở nhịp { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = phát
viewer-hint-step = nhích
viewer-hint-seek = tua
viewer-hint-clip = cắt
viewer-hint-end = chốt
viewer-gif = GIF
viewer-hint-stop = thôi
viewer-hint-speed = tốc độ
viewer-hint-next = tiếp

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Phát
viewer-pause = Dừng
viewer-leave = Rời
viewer-cancel = Hủy
viewer-clip = Cắt
viewer-end = Chốt
viewer-stop = Thôi
viewer-slow = Chậm
viewer-fast = Nhanh

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Đi để bắt đầu. Không có thưởng; tạm dừng để trở về
offer-take-over = Chơi thay
offer-why = Vì sao?
offer-try-again = Thử lại
offer-why-me = Sao bị hạ?

## A match with others on a network

hud-hint-emotes = cảm xúc
hud-hint-chat = chat
hud-hint-send = gửi
hud-poor-link = Mạng yếu
hud-ping = Ping { $ms } ms
hud-soon-lobby = Sắp trở về sảnh
hud-host-chooses = Chủ phòng sẽ chọn chơi gì tiếp

## The round buttons of a touch screen

touch-bomb = BOM
touch-throw = NÉM
touch-item = ĐẠO CỤ
touch-taunt = TRÊU

## In the arena

sign-keg = Ai sẽ ôm thùng? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = nhịp chậm nhất { $time }: { $part }
timings-frame = hình chậm nhất { $time }: { $part }
timings-top = đỉnh { $time }
timings-ms = { $whole },{ $hundredths } ms
timings-detail = { $part } ({ $detail })
timings-commands = lệnh
timings-agents = bot riêng
timings-bots = bot
timings-rules = luật
timings-record = ghi
timings-session = phiên
timings-publish = chuyển
timings-draw = vẽ
timings-present = hiển thị
timings-recorder = ghi tệp
tag-you = BẠN

## Captions, which explain a thing that is met for the first time

caption-coins = Ai nhiều xu nhất thắng hiệp.
caption-worth = Bên trong có { $coins } xu.
caption-curse = Lời nguyền: { $curse }
caption-goal = Mục tiêu: { $goal }
caption-objective = Nhiệm vụ
full-stop = { $sentence }.
caption-bubble = Bị nhốt!
caption-bubble-help = Cần đồng đội hoặc kim để thoát, không thì bị loại.
caption-blast = Hạ hết đối thủ để thắng!
caption-key = Nhấn { $key }
caption-pad-bomb = Nhấn nút dưới
caption-pad-item = Nhấn nút bên phải
caption-tap = Chạm { $button }
caption-click = Nhấp { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } đã trở lại!
news-scores = { $name } ghi bàn!
news-bomb-scores = Bom rơi ghi bàn!
news-own-goal = { $name } phản lưới nhà
news-self = { $name } dính bom của mình
news-knockout = { $by } đã hạ { $name }
news-falling = { $name } dính bom rơi
news-popped = { $by } chọc bong bóng { $name }
news-keg-given = { $by } chuyền thùng cho { $name }
news-keg = Thùng nổ trên tay { $name }
news-crushed = { $name } bị tường đè
news-monster = { $name } bị quái hạ

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = Vua đặt bom
award-knockout-count = { $count } lần hạ gục
award-comeback = Từ cõi chết trở về
award-comeback-count = { $count } lần trở lại
award-rescue = Cứu tinh
award-rescue-count = { $count } lần cứu
award-own-goal = Gậy ông đập lưng ông
award-own-goal-count = { $count } lần tự hạ
award-grab = Kẻ cướp ngôi
award-grab-count = { $count } lần giật
award-escape = Vua thoát hiểm
award-escape-count = { $count } lần thoát
award-curse = Số nhọ
award-curse-count = { $count } lời nguyền
award-throw = Tay ném cừ
award-throw-count = { $count } cú ném
award-block = Vua phá dỡ
award-block-count = { $count } khối
award-pickup = Thấy gì nhặt nấy
award-pickup-count = { $count } vật phẩm

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } dẫn trước { $other } { $more }-{ $fewer }
rivals-level = { $one } và { $other } hòa { $wins } đều

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Đang tìm lối thoát...
why-unseen-you = Không có lối thoát nào mà bạn thấy được
why-unseen = Không có lối thoát nào mà { $name } thấy được
why-no-way = Không tìm thấy lối thoát trong những giây cuối
why-staying-you = { $seconds } giây trước đó, bạn chỉ cần đứng yên
why-staying = { $seconds } giây trước đó, { $name } chỉ cần đứng yên
why-walking-you = { $seconds } giây trước đó, bạn còn lối thoát này
why-walking = { $seconds } giây trước đó, { $name } còn lối thoát này
why-kicking-you = { $seconds } giây trước đó, bạn có thể đá bom để thoát
why-kicking = { $seconds } giây trước đó, { $name } có thể đá bom để thoát
why-pushing-you = { $seconds } giây trước đó, bạn có thể đẩy hòm để thoát
why-pushing = { $seconds } giây trước đó, { $name } có thể đẩy hòm để thoát
why-shield-you = { $seconds } giây trước đó, bạn còn khiên để dùng
why-shield = { $seconds } giây trước đó, { $name } còn khiên để dùng

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Rồi bom của chính bạn chặn hết lối thoát
        [their] Rồi bom của chính người đó chặn hết lối thoát
        [falling] Rồi một quả bom rơi chặn hết lối thoát
        [monsters] Rồi bom của quái chặn hết lối thoát
       *[other] Rồi bom của { $owner } chặn hết lối thoát
    }
why-chained =
    { $killer ->
        [own] Rồi bom của chính bạn gây nổ chuyền
        [their] Rồi bom của chính người đó gây nổ chuyền
        [falling] Rồi một quả bom rơi gây nổ chuyền
        [monsters] Rồi bom của quái gây nổ chuyền
       *[other] Rồi bom của { $owner } gây nổ chuyền
    }
why-hit =
    { $killer ->
        [own] trúng bom của chính bạn
        [their] trúng bom của chính mình
        [falling] trúng bom rơi
        [monsters] trúng bom của quái
        [slam] trúng cú nện đất
        [monster] trúng đòn của quái
        [walls] bị tường đè
        [keg] bị thùng pháo nổ trúng
       *[other] trúng bom của { $owner }
    }
why-waited = Chờ quá lâu: { $hit }
why-wrong-way = Đi sai đường: { $hit }
why-too-late = Chạy quá muộn: { $hit }
why-met-you =
    { $killer ->
        [own] Rồi bạn bước đi và dính bom của chính mình
        [falling] Rồi bạn bước đi và dính bom rơi
        [monsters] Rồi bạn bước đi và dính bom của quái
        [slam] Rồi bạn bước đi và dính cú nện đất
        [walls] Rồi bạn bước đi và gặp tường khép lại
        [keg] Rồi bạn bước đi và dính thùng pháo
       *[other] Rồi bạn bước đi và dính bom của { $owner }
    }
why-met =
    { $killer ->
        [their] Rồi { $name } bước đi và dính bom của chính mình
        [falling] Rồi { $name } bước đi và dính bom rơi
        [monsters] Rồi { $name } bước đi và dính bom của quái
        [slam] Rồi { $name } bước đi và dính cú nện đất
        [walls] Rồi { $name } bước đi và gặp tường khép lại
        [keg] Rồi { $name } bước đi và dính thùng pháo
       *[other] Rồi { $name } bước đi và dính bom của { $owner }
    }
why-bush =
    { $killer ->
        [own] Bụi cây che mất bom của chính bạn
        [their] Bụi cây che mất bom của chính người đó
        [falling] Bụi cây che mất quả bom rơi
        [monsters] Bụi cây che mất bom của quái
        [slam] Bụi cây che mất cú nện đất
        [monster] Bụi cây che mất con quái
        [walls] Bụi cây che mất tường đang khép
        [keg] Bụi cây che mất thùng pháo
       *[other] Bụi cây che mất bom của { $owner }
    }
why-got-you =
    { $killer ->
        [own] Bạn dính bom của chính mình
        [falling] Bạn dính bom rơi
        [monsters] Bạn dính bom của quái
        [slam] Bạn dính cú nện đất
        [monster] Bạn bị quái hạ
        [walls] Bạn bị tường đè
       *[other] Bạn dính bom của { $owner }
    }
why-got =
    { $killer ->
        [their] { $name } dính bom của chính mình
        [falling] { $name } dính bom rơi
        [monsters] { $name } dính bom của quái
        [slam] { $name } dính cú nện đất
        [monster] { $name } bị quái hạ
        [walls] { $name } bị tường đè
       *[other] { $name } dính bom của { $owner }
    }
why-kick-chain-you = Rồi quả bom bạn đá gây nổ chuyền
why-kick-chain = Rồi quả bom { $name } đá gây nổ chuyền
why-kick-you = Rồi quả bom bạn đá chặn hết lối thoát
why-kick = Rồi quả bom { $name } đá chặn hết lối thoát
why-throw-chain-you = Rồi quả bom bạn ném gây nổ chuyền
why-throw-chain = Rồi quả bom { $name } ném gây nổ chuyền
why-throw-you = Rồi quả bom bạn ném chặn hết lối thoát
why-throw = Rồi quả bom { $name } ném chặn hết lối thoát
why-detonator-you = Rồi bạn bấm kíp nổ
why-detonator = Rồi { $name } bấm kíp nổ
why-crate-you = Rồi bạn đẩy hòm chắn đường
why-crate = Rồi { $name } đẩy hòm chắn đường
why-passed-you = Rồi bạn chuyền thùng pháo
why-passed = Rồi { $name } chuyền thùng pháo
why-stun-you = Rồi bom rơi trúng đầu bạn
why-stun = Rồi bom rơi trúng đầu { $name }
why-curse-you = Rồi bạn dính lời nguyền
why-curse = Rồi { $name } dính lời nguyền
why-monster-you = Rồi bạn đụng phải quái
why-monster = Rồi { $name } đụng phải quái
why-in-a-chain = { $line }, do nổ chuyền
why-keg = Lẽ ra phải chuyền thùng đi
why-try = Chơi thử
why-later = Mọi người vẫn đang chơi; hết hiệp hãy hỏi nhé

## A replay's notices

viewer-no-knockout = Không ai bị hạ trong bản ghi này
viewer-go-back = Hãy tua về trước chỗ bản ghi bị lệch
viewer-over = Tới đây trận đã xong; hãy tua lại một chút
clip-no-end = Hãy tới điểm cuối của clip trước đã
clip-too-long = Clip dài tối đa năm phút

## A puzzle's buttons. At most 9 letters

puzzle-hint = Gợi ý
puzzle-solution = Lời giải
puzzle-wait = Chờ

## A puzzle's notes. At most 54 letters

advice-thinking = Đang nghĩ...
advice-right = Gợi ý: sang phải.
advice-down = Gợi ý: đi xuống.
advice-left = Gợi ý: sang trái.
advice-up = Gợi ý: đi lên.
advice-again = Gợi ý: nhấn nút bom lần nữa.
advice-bomb = Gợi ý: đặt bom ở đây.
advice-item = Gợi ý: dùng đạo cụ.
advice-wait = Gợi ý: chờ.
advice-showing = Đây là lời giải. Nhấn Lùi để dừng.
advice-lost = Từ đây thì hết cách thắng. Hãy nhấn Lùi.
advice-unsure = Chưa thấy cách thắng từ đây. Hãy nhấn Lùi.
advice-none = Chưa tìm ra lời giải.
advice-no-undo = Không còn gì để lùi.
advice-no-bomb = Bạn không có bom để đặt.
advice-watched = Xem thì không có thưởng. Thử lại và tự giải nhé.

## The lists of puzzles

puzzle-of-day = Câu đố ngày { $day }
puzzle-yours = Câu đố của bạn
puzzles-title = CÂU ĐỐ
puzzles-solved = Đã giải { $solved }/{ $all }
puzzles-own = Của bạn
puzzles-count = { $solved }/{ $all }
puzzles-is-solved = Đã giải { $puzzle }.
puzzles-pays = { $puzzle } thưởng { $gold } vàng.
puzzles-faulty = Có lỗi
puzzles-done = Đã giải
puzzles-unproved = Chưa kiểm
puzzles-own-title = CÂU ĐỐ CỦA BẠN
puzzles-at-most = Có { $count }, tối đa { $most }
puzzles-sure = Chắc chứ?
puzzles-edit = Sửa
puzzles-new = Câu đố mới
puzzles-none = Bạn chưa có câu đố nào. Hãy tạo ở đây, hoặc từ một lần bị hạ, trong mục "Sao bị hạ?"

## A puzzle's menus

puzzle-to-daily = Về Hằng ngày
puzzle-all = Tất cả câu đố
puzzle-continue = Chơi tiếp lượt cũ
puzzle-next = Câu đố sau
puzzle-again = Chơi lại
puzzle-solved-title = GIẢI XONG!
puzzle-unpaid = Chỉ câu đố có sẵn mới thưởng vàng.
puzzle-paid-before = Không có vàng: mỗi câu chỉ thưởng một lần.
puzzle-paid = +{ $gold } vàng. Bạn có { $total }.

## Making a puzzle of a knockout

knockout-title = TẠO CÂU ĐỐ
knockout-proved = Đã kiểm: đi { $moves } nước là thoát. Câu đố của bạn nằm trong mục Câu đố.
knockout-looking = Đang tìm lời giải...
knockout-none = Pha này không thành câu đố được. Cần có bom đang cháy, đứng yên là dính, và một lối thoát.
knockout-play = Chơi luôn
knockout-name = Pha bị hạ

## Lessons

lessons-title = BÀI HỌC
lessons-count = Đã học { $done }/{ $all }
lessons-done = Xong
lessons-again = Học lại
lessons-all = Tất cả bài học
lessons-leave = Rời bài học
lessons-next = Bài sau
lessons-battle = Chơi Đối đầu mức dễ
lessons-well-done = GIỎI LẮM!

## The daily run. A day is a date such as 2027-01-01

daily-title = HẰNG NGÀY
daily-until = { $day }, đến nửa đêm UTC
daily-rules = Ba phút, ai cũng chơi màn giống nhau. Qua càng nhiều màn càng tốt. Diệt quái liên tiếp để thêm điểm.
daily-today = HÔM NAY
daily-best-ever = KỶ LỤC
daily-streak = CHUỖI
daily-days = { $days } ngày
daily-race = Đua với kỷ lục
daily-copy-best = Chép link
daily-puzzle-solved = Câu đố: đã giải
daily-puzzle = Câu đố hôm nay
daily-paste = Dán link
daily-board = Bảng máy chủ
daily-twist = BIẾN TẤU

## Someone's daily run that has come in a link

race-today = Lượt hôm nay
race-title = LỜI THÁCH ĐẤU
race-day = Thử thách ngày { $day }
points = { $points } điểm
race-checking = Đang chạy lại lượt chơi...
race-checked = Trò chơi đã chạy lại lượt đó để tính ra điểm này. Bóng ma của lượt đó sẽ chạy cạnh bạn.
race-old = Trò chơi đã tính ra điểm này. Lượt đó không phải của hôm nay, nên không cộng vào chuỗi của bạn.
race-beat = Vượt { $score }
race-beat-it = Đua ngay
race-none = KHÔNG CÓ LƯỢT ĐUA

## The end of a daily run

daily-copy = Chép link
daily-beaten = Bạn đã vượt bóng ma ({ $score })!
daily-tie = Hòa với bóng ma
daily-lost = Bóng ma thắng với { $score }
daily-practice = Lượt ngày { $day }, để luyện tập
daily-best-is = Cao nhất: { $score }. Chuỗi: { $streak }
daily-no-score = Hãy ghi điểm để giữ chuỗi
daily-new-best = Cao nhất hôm nay! Chuỗi: { $streak }

## Notices

notice-speed = Tốc độ chơi: { $percent }%
notice-won = Bạn đã thắng
notice-bot-won = Bot đã thắng
notice-lost = Bạn đã thua
notice-solved = Bạn đã giải xong
notice-in-room = Hãy rời phòng trước đã
notice-pause-to-edit = Tạm dừng để sửa tiếp
notice-esc-to-edit = Nhấn Esc để về Xưởng vẽ
notice-no-replay = Bài học không có bản ghi
notice-recovered = Đã khôi phục phần chưa lưu; nhấn Lùi để xem bản đồ cũ
notice-fixed-rules = Chơi nhanh có luật cố định; muốn đổi hãy tạo phòng
notice-leader-only = Chỉ trưởng nhóm mới đổi được
notice-no-hearts = Chỉ phòng riêng mới cho chọn tim
notice-not-yours = Bạn không đổi được mục này
notice-too-few = Hãy thêm bot, hoặc rủ bạn vào
notice-unplugged = Tay cầm của người { $number } bị ngắt; cắm lại để chơi tiếp
notice-pad-for = Tay cầm của người { $number } đã sẵn sàng
notice-pad = Tay cầm đã sẵn sàng

## What a replay holds, in the list of replays

outline-shuffled = Trộn sân
outline-generated = Sân tự sinh
outline-unnamed = Sân không tên
outline-level = Màn { $level }, { $points } điểm
outline-winners = { $names } thắng
outline-left-round = Bỏ dở ở hiệp { $round }
outline-won = Thắng
outline-lost = Thua ở ải { $stage }
outline-left-stage = Bỏ dở ở ải { $stage }
outline-unsolved = Chưa giải

## A game that waits to be continued

run-classic = Cổ điển, màn { $level }
run-campaign = { $campaign }, ải { $stage }

## Pickups
## A name has the room of about 10 letters. Its help is shown in How to play, and when it is first picked up.

pickup-bomb = Bom
pickup-help-bomb = Mỗi lần đặt được thêm một quả bom.
pickup-flame = Lửa
pickup-help-flame = Bom của bạn nổ xa thêm một ô.
pickup-boots = Giày
pickup-help-boots = Tăng tốc lâu dài; ở Cổ điển thì cực nhanh trong mười giây.
pickup-kick = Cú đá
pickup-help-kick = Bước vào bom để đá nó trượt đi.
pickup-pig = Heo
pickup-help-pig = Cưỡi lên nào. Trúng lửa thì chỉ mất thú cưỡi thôi.
pickup-turtle = Rùa
pickup-help-turtle = Đi chậm, nhưng cứ năm con lại có một con cực nhanh.
pickup-spider = Nhện
pickup-help-spider = Chạy nhanh, leo qua khối và bom. Không nhặt được gì.
pickup-kelp = Rong biển
pickup-help-kelp = Đạo cụ: giúp rùa bạn cưỡi chạy cực nhanh.
pickup-needle = Kim
pickup-help-needle = Đạo cụ: giúp bạn thoát khỏi bong bóng.
pickup-shield = Khiên
pickup-help-shield = Đạo cụ: không sợ lửa trong ba giây.
pickup-coin = Xu
pickup-help-coin = 5 vàng, để tiêu ở shop.
pickup-sack = Túi vàng
pickup-help-sack = 25 vàng, để tiêu ở shop.
pickup-detonator = Kíp nổ
pickup-help-detonator = Đạo cụ: kích nổ quả bom cũ nhất. Bom của bạn giờ chờ tám giây.
pickup-pierce = Lửa xuyên
pickup-help-pierce = Lửa của bạn cháy xuyên qua các khối.
pickup-glove = Găng tay
pickup-help-glove = Đứng trên bom rồi nhấn nút bom để ném.
pickup-line = Dãy bom
pickup-help-line = Nhấn nút bom hai lần để rải hết bom thành dãy.
pickup-curse = Lời nguyền
pickup-help-curse = Mười giây rắc rối. Chạm vào ai là lây cho người đó.

## Traps, ground and the things of a stage

trap-fire = Bẫy lửa
trap-help-fire = Đi qua không sao. Bom nằm lên là nổ ngay.
trap-push = Băng chuyền
trap-help-push = Đưa người và bom đi theo hướng mũi tên.
trap-spark = Tia lửa
trap-help-spark = Chỉ làm nổ bom đang đi theo hướng của nó.
terrain-bush = Bụi cây
terrain-help-bush = Che bạn và bom của bạn, đến khi bị lửa đốt cháy.
terrain-crate = Hòm
terrain-help-crate = Khối đẩy được: cứ bước tới là nó nhích đi.
terrain-ice = Băng
terrain-help-ice = Thả tay ra bạn vẫn trượt tiếp.
terrain-warp = Hố xoáy
terrain-help-warp = Bước vào, rồi chui ra ở hố kế tiếp.
prop-plate = Bệ nhấn
prop-help-plate = Người, hòm hay bom đều giữ được bệ.
prop-gate = Cổng
prop-help-gate = Mở hẳn ra khi bệ gần nhất được nhấn.
prop-nest = Ổ quái
prop-help-nest = Ổ rung lên rồi quái chui ra.
prop-keg = Thùng pháo
prop-help-keg = Quái muốn đập vỡ nó. Đừng cho chúng lại gần.
prop-crack = Tường nứt
prop-help-crack = Bom phá được nó. Phía sau có gì nhỉ?

## Curses
## A name has the room of about 8 letters.

curse-slow = Chậm
curse-help-slow = Bạn bò như sên.
curse-rush = Cuống
curse-help-rush = Bạn chạy nhanh đến mất lái.
curse-reverse = Ngược
curse-help-reverse = Trái thành phải, lên thành xuống.
curse-drop = Rớt bom
curse-help-drop = Cứ có bom là bạn làm rớt.
curse-damp = Bom xịt
curse-help-damp = Bạn không đặt được bom.
curse-short = Nổ sớm
curse-help-short = Bom mới đặt sẽ nổ sau một giây.

## Goals
## A goal is the way to win a round of Battle.

goal-last = Sinh tồn
goal-help-last = Đội trụ lại cuối cùng sẽ thắng.
goal-crown = Giữ ngôi
goal-help-crown = Giữ vương miện tổng cộng 30 giây. Nhốt kẻ đang giữ để làm nó rơi.
goal-paint = Tô màu
goal-help-paint = Lửa của bạn tô màu sàn. Hết giờ, ai tô nhiều nhất thắng.
goal-gold = Săn vàng
goal-help-gold = Gom nhiều xu nhất. Bị hạ là rơi mất một nửa.
goal-potato = Thùng nóng
goal-help-potato = Chạm vào ai đó để chuyền thùng pháo trước khi nó nổ.
goal-ball = Đá bóng
goal-help-ball = Đá bóng hoặc cho bom thổi bóng vào lưới. Ba bàn là thắng.

## Objectives and deeds
## An objective clears a stage, and a deed wins its third star. Each is an order to the players, with no full stop.

order-slay = Diệt hết quái
order-exit = Tới lối ra
order-survive = Sống sót
order-plates = Giữ mọi bệ nhấn cùng lúc
order-guard = Bảo vệ thùng pháo
order-unhurt = Không ai bị thương
order-spare-all = Không diệt quái nào
order-secret = Tìm ra bí mật
order-keg = Giữ thùng nguyên vẹn
order-gold = Nhặt { $count } vàng
order-bombs = Dùng tối đa { $count } quả bom
order-combo = Diệt { $count } quái cùng lúc

## Twists
## A twist changes a round for everyone. Its line tells it in five words at most, and its tag has the room of about 10 letters.

twist-ice = Cả sân đóng băng
twist-tag-ice = Băng
twist-dark = Tắt đèn
twist-tag-dark = Tối om
twist-riders = Ai cũng cưỡi thú
twist-tag-riders = Cưỡi thú
twist-spiders = Ai cũng cưỡi nhện
twist-tag-spiders = Nhện
twist-long-fire = Lửa dài hết cỡ
twist-tag-long-fire = Lửa dài
twist-short-fuse = Ngòi cháy nhanh
twist-tag-short-fuse = Ngòi ngắn
twist-bomb-rain = Bom từ trời rơi xuống
twist-tag-bomb-rain = Mưa bom
twist-gifts = Quà từ trời rơi xuống
twist-tag-gifts = Mưa quà
twist-turbo = Ai cũng chạy nhanh
twist-tag-turbo = Siêu tốc
twist-gloves = Ai cũng ném được bom
twist-tag-gloves = Găng tay
twist-kickers = Ai cũng đá được bom
twist-tag-kickers = Đá bom
twist-detonators = Ai cũng có kíp nổ
twist-tag-detonators = Kíp nổ
twist-drills = Lửa xuyên qua khối
twist-tag-drills = Lửa xuyên
twist-crates = Khối nào cũng đẩy được
twist-tag-crates = Đẩy hòm
twist-no-bubbles = Không có bong bóng
twist-tag-no-bubbles = Loại ngay

## Monsters and bosses
## A help line says how to beat the monster.

monster-slime = Quái Nhớt
monster-help-slime = Lang thang chậm chạp. Đặt bom trên đường nó đi rồi né ra.
monster-sentry = Lính Gác
monster-help-sentry = Đi tới đi lui. Đặt bom từ lối bên vào đường nó tuần tra.
monster-skull = Đầu Lâu
monster-help-skull = Gặp tường là rẽ phải. Nhớ đường nó đi rồi đặt bom đón đầu.
monster-thief = Kẻ Trộm
monster-help-thief = Chạy vòng rất nhanh. Đặt bom đón đầu từ xa, hoặc chặn nó lại.
monster-minotaur = Ngưu Quái
monster-help-minotaur = Săn đuổi bạn, ba đòn mới gục. Vừa chạy vừa thả bom sau lưng.
monster-warlord = Chằn Tinh Chúa
monster-help-warlord = Lao tới và gọi ngưu quái. Để lại bom trên làn đỏ rồi tránh ra.
monster-colossus = Xương Khổng Lồ
monster-help-colossus = Làm rung chuyển mặt đất quanh nó. Đứng xa ra và dùng lửa dài.
monster-yeti = Yeti Thuốc Nổ
monster-help-yeti = Ném bom và làm băng rơi. Tránh các vệt bóng, cho nổ lúc nó đang ném.
monster-hare = Thỏ Rừng
monster-help-hare = Thấy bom là chạy. Dồn nó vào góc, hoặc dùng lửa dài.
monster-beetle = Bọ Giáp
monster-help-beetle = Mặt trước không sợ lửa. Hãy đánh từ bên hông hoặc phía sau.
monster-muncher = Háu Ăn
monster-help-muncher = Ăn cả bom. Cho nó ăn một quả, rồi cho nổ lúc nó đang nhai.
monster-sapper = Thợ Mìn
monster-help-sapper = Đặt bom khi bạn lại gần. Nó không sợ lửa của nó, nhưng sợ lửa của bạn.
monster-boar = Heo Rừng
monster-help-boar = Thấy bạn là húc. Né sang bên, rồi cho nổ lúc nó còn choáng.
monster-ooze = Nhớt Bự
monster-help-ooze = Tách thành hai Nhớt Con. Thủ sẵn quả bom nữa và chừa đường chạy.
monster-droplet = Nhớt Con
monster-help-droplet = Bằng nửa Nhớt Bự, mà nhanh hơn. Cho nổ cả hai khi chưa tản ra.
monster-ghost = Ma
monster-help-ghost = Bay xuyên khối, nấp cũng vô ích. Hãy cho nổ khối nó đang ở.
monster-warden = Hộ Vệ Sắt
monster-help-warden = Có khiên chặn lửa. Dụ nó lao vào tường, rồi cho nổ sau lưng.
monster-kraken = Thủy Quái
monster-help-kraken = Quật cả một làn từ xa. Tránh ô đánh dấu, và áp sát giữa hai cú quật.
monster-king = Vua Thuốc Nổ
monster-help-king = Biết chiêu của mọi trùm, đánh ba chặng. Nhìn kỹ mặt sàn rồi hãy ra đòn.

## Choices in a lobby and in the editor

class-pawn = Lính
class-warrior = Dũng sĩ
class-archer = Xạ thủ
class-lancer = Kỵ sĩ
class-monk = Tu sĩ
colour-blue = Xanh
colour-red = Đỏ
colour-yellow = Vàng
colour-white = Trắng
colour-violet = Tím
colour-orange = Cam
colour-teal = Ngọc
colour-pink = Hồng
skill-easy = Dễ
skill-normal = Vừa
skill-hard = Khó
skill-expert = Cao thủ
difficulty-easy = Dễ
difficulty-normal = Vừa
difficulty-hard = Khó
preset-standard = Chuẩn
preset-party = Tiệc
preset-chaos = Hỗn loạn
theme-meadow = Đồng cỏ
theme-keep = Lâu đài
theme-crypt = Hầm mộ
theme-forge = Lò rèn
theme-snow = Tuyết
theme-cove = Vịnh
task-escape = Thoát hiểm
task-trap = Bẫy
task-clear = Diệt

## Emotes
## What a player calls out. At most 8 letters.

emote-hello = Chào!
emote-laugh = Ha ha!
emote-cry = Ôi thôi!
emote-nice = Hay quá!

## Feats
## A name is playful, so any short name that suits the help will do. The name of one that wins a ware has the room of about 13 letters.
## A help has one line of about 75 letters, or 55 for throw, cup, peace, revenge, secret, gold, hard-boss, chain and ambush.

feat-oops = Ối, lỡ tay
feat-help-oops = Tự hạ mình bằng bom.
feat-chain = Vụ nổ lớn
feat-help-chain = Cho năm quả bom của bạn nổ cùng lúc.
feat-pop = Bụp!
feat-help-pop = Bước vào bong bóng của đối thủ để chọc vỡ nó.
feat-rescue = Bạn tốt
feat-help-rescue = Cứu đồng đội khỏi bong bóng.
feat-needle = Còn lâu nhé
feat-help-needle = Dùng kim để thoát khỏi bong bóng.
feat-kick = Sút xa
feat-help-kick = Đá bom nổ trúng một đối thủ.
feat-throw = Giao tận nơi
feat-help-throw = Dùng găng tay ném bom nổ trúng một đối thủ.
feat-ambush = Ú òa
feat-help-ambush = Nổ trúng đối thủ khi bạn đang nấp trong bụi cây.
feat-double = Một tên hai đích
feat-help-double = Nổ trúng hai đối thủ cùng lúc.
feat-mounts = Nhong nhong
feat-help-mounts = Nhặt được heo, rùa và nhện.
feat-champion = Nhà vô địch
feat-help-champion = Thắng một trận Đối đầu.
feat-peace = Vua lười
feat-help-peace = Trụ lại cuối cùng mà không đặt quả bom nào.
feat-revenge = Phục hận
feat-help-revenge = Từ xe trở lại sân, rồi thắng hiệp đó.
feat-cursed = Rủi hóa may
feat-help-cursed = Thắng một hiệp khi đang dính lời nguyền.
feat-expert = Cao tay hơn
feat-help-expert = Hạ một bot cao thủ và thắng hiệp mà không dùng tim.
feat-classes = Vai nào cũng hợp
feat-help-classes = Dùng lần lượt cả năm hệ, mỗi hệ thắng một hiệp hoặc một ải.
feat-crown = Bàn tay sắt
feat-help-crown = Thắng một hiệp Giữ ngôi mà không hề làm rơi vương miện.
feat-paint = Sơn còn ướt
feat-help-paint = Thắng một hiệp Tô màu với 50 ô của riêng bạn.
feat-gold = Kho báu
feat-help-gold = Thắng một hiệp Săn vàng với 25 xu của riêng bạn.
feat-potato = Cầm hộ nhé!
feat-help-potato = Trong Thùng nóng, chuyền thùng đi vào giây cuối.
feat-ball = Hat-trick
feat-help-ball = Ghi ba bàn trong một hiệp Đá bóng.
feat-goals = Toàn năng
feat-help-goals = Thắng hiệp ở đủ cả sáu mục tiêu.
feat-twists = Lộn tùng phèo
feat-help-twists = Thắng các hiệp với sáu biến tấu khác nhau.
feat-cup = Nâng cúp
feat-help-cup = Giành một chiếc cúp.
feat-underdog = Ngược dòng
feat-help-underdog = Giành cúp sau khi từng xếp cuối.
feat-cups = Chật tủ cúp
feat-help-cups = Giành ba chiếc cúp khác nhau.
feat-together = Kề vai
feat-help-together = Qua một ải cùng bạn bè.
feat-secret = Mắt tinh
feat-help-secret = Phá bức tường nứt của một ải.
feat-triple = Ba trong một
feat-help-triple = Diệt ba con quái cùng lúc.
feat-stars = Ngôi sao sáng
feat-help-stars = Giành cả ba sao của một ải trong một lần chơi.
feat-objectives = Thợ đụng
feat-help-objectives = Qua ải ở đủ cả năm loại nhiệm vụ.
feat-hard-boss = Gan lì
feat-help-hard-boss = Hạ trùm chiến dịch ở mức Khó.
feat-the-end = Hồi kết
feat-help-the-end = Qua ải cuối của một chiến dịch.
feat-way-out = Lối ra đây
feat-help-way-out = Qua một màn Cổ điển.
feat-sweep = Sạch bong
feat-help-sweep = Phá hết các khối trong một màn Cổ điển, rồi qua màn.
feat-giant = Thạch Sanh
feat-help-giant = Qua một màn Cổ điển có trùm.
feat-unhurt = Không sứt mẻ
feat-help-unhurt = Qua ba màn Cổ điển mà không bị thương.
feat-far = Xa nhà
feat-help-far = Qua màn 10 của Cổ điển.
feat-lessons = Nhất lớp
feat-help-lessons = Học xong sáu bài học.
feat-home-made = Của nhà làm
feat-help-home-made = Thắng trên bản đồ do bạn hoặc bạn bè tự vẽ.

## A career's statistics

statistic-rounds-won = Hiệp thắng
statistic-knockouts = Hạ đối thủ
statistic-knocked-out = Số lần bị hạ
statistic-own-bombs = ...do bom của mình
statistic-rescues = Cứu đồng đội
statistic-monsters = Quái đã diệt
statistic-bombs = Bom đã đặt

## Wares
## Hats, bombs, dyes, victory poses and taunts. A name has the room of about 13 letters.

ware-feather = Mũ lông chim
ware-jester = Mũ chú hề
ware-wizard = Mũ phù thủy
ware-halo = Hào quang
ware-crown = Mũ chóp cao
ware-keg = Thùng pháo
ware-pumpkin = Bí ngô
ware-spiked = Chùy gai
ware-skull = Bom đầu lâu
ware-gilded = Bom mạ vàng
ware-lime = Màu lá mạ
ware-umber = Màu nâu đất
ware-frost = Màu băng giá
ware-wine = Màu mận chín
ware-midnight = Màu trời đêm
ware-bow = Cúi chào
ware-twirl = Xoay vòng
ware-backflip = Lộn ngược
ware-juggle = Tung hứng
ware-fireworks = Pháo hoa
ware-wave = Vẫy tay
ware-giggle = Khúc khích
ware-jig = Nhún nhảy
ware-yawn = Ngáp
ware-raspberry = Lêu lêu
ware-toadstool = Mũ nấm
ware-pirate = Mũ hải tặc
ware-horns = Mũ sừng
ware-melon = Dưa hấu
ware-eyeball = Con mắt
prospect-can-buy = Đủ vàng mua { $ware } rồi!
prospect-short = Thêm { $count } là có { $ware }

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = Lối thoát
set-idea-way-out = Chỗ nấp gần nhất chưa chắc an toàn.
set-one-bomb = Một quả bom
set-idea-one-bomb = Đặt vào nơi quái sắp tới.
set-cornered = Dồn góc
set-idea-cornered = Một quả bom đủ chặn cửa cuối cùng.
set-timing = Canh giờ
set-idea-timing = Chờ lửa tắt, rồi vào nơi vừa cháy.
set-pincers = Gọng kìm
set-idea-pincers = Cần hai quả bom, một quả có thể đã cháy sẵn.
set-kick = Cú đá
set-idea-kick = Bom đâu cần nằm yên một chỗ.
set-glove = Găng tay
set-idea-glove = Đứng trên bom, rồi ném nó xa ba ô.
set-crates = Đẩy hòm
set-idea-crates = Hòm là bức tường bạn dời được.
set-ice-and-warps = Băng, hố xoáy
set-idea-ice-and-warps = Mặt đất cũng đưa bạn đi.
set-big-bangs = Nổ lớn
set-idea-big-bangs = Chọn đúng lúc, hoặc đốt xuyên khối.

## Cups
## The English must be just what the file in sim/cups says.

cup-keg-cup = Cúp Thùng Pháo
about-keg-cup = Nếm thử mọi mục tiêu, biến tấu nhẹ nhàng.
cup-treasure-cup = Cúp Kho Báu
about-treasure-cup = Xu, vương miện và màu vẽ. Không ai bị loại lâu.
cup-dash-cup = Cúp Tốc Độ
about-dash-cup = Chạy, trượt và đá, cùng trái bóng và thùng nóng.
cup-chaos-cup = Cúp Hỗn Loạn
about-chaos-cup = Chín hiệp nảy lửa. Giỏi thì trụ lại xem!
cup-random-cup = Cúp Hên Xui
about-random-cup = Sân, mục tiêu, biến tấu: gì cũng có.

## Arenas
## Each has a name of about 14 letters at most, and an idea that its lobby shows.
## The English must be just what the file in sim/arenas says.

map-courtyard = Sân Đình
idea-courtyard = Hàng cột quen thuộc, và khối để phá đường.
map-carousel = Vòng Quay
idea-carousel = Băng chuyền chạy vòng, chở bom tới đối thủ.
map-fire-lanes = Làn Lửa
idea-fire-lanes = Băng chuyền đưa bom vào tia lửa, bẫy lửa thì nổ ngay.
map-open-field = Đồng Trống
idea-open-field = Ít chỗ nấp, nhiều cú đá để tha hồ sút xa.
map-labyrinth = Mê Cung
idea-labyrinth = Đường đi ngoằn ngoèo, ngõ cụt nào cũng nguy.
map-stables = Chuồng Thú
idea-stables = Phá cửa chuồng, rồi cưỡi thú xông trận.
map-treasury = Kho Bạc
idea-treasury = Phá vào kho trước, trở ra với đủ vũ khí.
map-duel = Tay Đôi
idea-duel = Hai đối thủ, một sân nhỏ, một món quà.
map-grand-melee = Hỗn Chiến
idea-grand-melee = Tám đấu thủ, ai cũng bị kẹp giữa hai đối thủ.
map-twin-forts = Hai Pháo Đài
idea-twin-forts = Hai đội phá thành xông ra, chạm trán giữa sân.
map-whirlpool = Xoáy Nước
idea-whirlpool = Mọi dòng chảy đều đổ về món quà ở giữa.
map-foundry = Xưởng Đúc
idea-foundry = Băng chuyền, tia lửa, bẫy lửa: đặt bom là hên xui.
map-thicket = Bụi Rậm
idea-thicket = Bụi cây che cả đối thủ lẫn bom, đến khi cháy rụi.
map-warehouse = Nhà Kho
idea-warehouse = Đẩy hòm để nấp, hoặc để nhốt đối thủ.
map-four-gates = Bốn Cửa
idea-four-gates = Bốn phòng kín, nối nhau bằng hố xoáy.
map-volley = Bom Chuyền
idea-volley = Nhặt găng tay, rồi ném bom qua lưới.
map-ice-rink = Sân Băng
idea-ice-rink = Phá đường ra mặt băng, nơi có các cú đá.
map-king-s-hill = Đồi Vua
idea-king-s-hill = Vượt băng chuyền tới vương miện, rồi giữ cho chặt.
map-big-match = Trận Cầu Đinh
idea-big-match = Sân thoáng, lưới rộng, vật phẩm nằm trên khán đài.
map-hockey = Khúc Côn Cầu
idea-hockey = Bóng trượt vèo qua mặt băng, mà lưới thì bé.
map-beach-ball = Bóng Bãi Biển
idea-beach-ball = Đá bóng vào dòng nước, bóng sẽ trôi dọc biên.
map-figure-eight = Vòng Số Tám
idea-figure-eight = Trượt quanh hai vòng băng, thùng pháo bám sát gót.
map-catacombs = Hầm Mộ
idea-catacombs = Chạy quanh các mộ, thùng tới gần thì chui hố xoáy.
map-treasure-island = Đảo Giấu Vàng
idea-treasure-island = Dấu X đây rồi, cứ đào theo nó là thấy vàng.
map-gold-mine = Mỏ Vàng
idea-gold-mine = Nổ đá lấy vàng, rồi theo băng chuyền tìm thêm.
map-snowflake = Bông Tuyết
idea-snowflake = Lửa dài, tuyết mới: tô hết bằng màu của bạn.
map-sandcastle = Lâu Đài Cát
idea-sandcastle = Phá đổ tường thành, rồi ôm vương miện chạy.
map-snowball-fight = Ném Tuyết
idea-snowball-fight = Nhặt găng tay, rồi ném bom từ pháo đài tuyết.
map-cannon-bay = Vịnh Đại Bác
idea-cannon-bay = Đặt bom lên băng chuyền, bom vọt sang bờ bên kia.
map-pot-shots = Đập Niêu
idea-pot-shots = Lửa xuyên thẳng qua niêu, nên hãy nấp sau tường.

## The campaign Greenwood
## A campaign's name is that of a land, and of a world of Classic. It has the room of about 12 letters.
## A stage has a name, a tip of at most 80 letters, and perhaps a story before it or an ending after it.
## The English must be just what the file in sim/campaigns says.

land-greenwood = Rừng Xanh
map-slime-orchard = Vườn Quái Nhớt
story-slime-orchard = Mai là hội mùa, vậy mà Thùng Pháo Lớn thắp sáng đêm hội đã biến mất. Đêm qua Vua Thuốc Nổ đã lăn nó đi, để lại mẩu giấy ghi "Của ta." Sáu chiếc đai thùng rơi dọc đường, mỗi tên tay sai giữ một chiếc. Vết lăn dẫn qua vườn cây.
tip-slime-orchard = Đặt bom cạnh một khối, rồi nấp sau góc tường.
map-sentry-hedges = Rào Lính Gác
tip-sentry-hedges = Lính gác chỉ đi tới đi lui. Nấp vào hốc, chờ chúng đi qua.
map-fairy-ring = Vòng Nấm Tiên
tip-fairy-ring = Đồng đội giữ được bệ nhấn, mà bom cũng giữ được.
map-millrace = Suối Cối Xay
tip-millrace = Băng chuyền chở bạn, và chở cả bom của bạn.
map-molehill-picnic = Dã Ngoại Ụ Chuột
tip-molehill-picnic = Ụ đất rung lên là quái sắp chui ra. Đừng đứng yên!
map-barrow-rings = Vòng Gò Mộ
tip-barrow-rings = Đầu lâu gặp tường là rẽ phải. Lối xuống nằm dưới khối ở giữa.
map-hare-warren = Hang Thỏ
tip-hare-warren = Thỏ thấy bom là chạy. Hãy lùa chúng vào ngõ cụt.
map-troll-clearing = Bãi Chằn Tinh
tip-troll-clearing = "Lũ tí hon kia! Đứng yên cho ta húc nào!"
ending-troll-clearing = Chằn Tinh Chúa ngồi phịch xuống đất. Hóa ra hắn lấy chiếc đai thứ nhất làm thắt lưng, nên nhờ bạn quay mặt đi để hắn tháo ra trả. Vết thùng vẫn lăn tiếp, lên đồi tới Thành Sắt.

## The campaign Ironkeep

land-ironkeep = Thành Sắt
map-gatehouse = Cổng Thành
story-gatehouse = Thành Sắt có mười một cổng, bốn trăm lính canh và một cái chuông cửa. Bạn bấm chuông. Có tiếng đáp rằng không ai ở nhà cả, và chắc chắn là họ chẳng giữ chiếc đai nào.
tip-gatehouse = Bước lên bệ nhấn để mở cánh cổng gần nó nhất.
map-the-treasury = Ngân Khố
tip-the-treasury = Kẻ trộm nhanh thật, nhưng chỉ chạy vòng tròn. Đặt bom đón đầu.
map-powder-cellar = Hầm Thuốc Nổ
tip-powder-cellar = Quái nào cũng nhắm thùng pháo. Hãy chặn chúng ở các lối đi.
map-barracks = Trại Lính
tip-barracks = Bọ giáp có giáp phía trước. Hãy đánh bên hông hoặc phía sau.
map-hot-floor = Sàn Nóng
tip-hot-floor = Bẫy lửa làm bom nổ ngay. Đi qua thì được, chớ đặt bom lên.
map-the-labyrinth = Đại Mê Cung
tip-the-labyrinth = Ngưu quái săn bạn, ba phát nổ mới gục. Bỏ chạy cũng được mà.
map-the-ramparts = Tường Thành
tip-the-ramparts = Chúng tới từ ba phía. Chia nhau ra, hoặc chạy thật nhanh.
map-throne-room = Chính Điện
tip-throne-room = "Không ai được qua! Và làm ơn đứng trước mặt ta."
ending-throne-room = Hộ Vệ Sắt đổ kềnh, loảng xoảng như rơi cả gian bếp. Bên trong là một ông bé tí. Ông đưa bạn chiếc đai thứ hai, rồi nhờ tháo giúp mấy cái khóa giáp. Ông bảo thùng pháo đã lăn xuống mỏ.

## The campaign Emberdeep

land-emberdeep = Vực Than
map-flue-gallery = Hầm Ống Khói
story-flue-gallery = Khu mỏ Vực Than vừa nóng, vừa tối, sàn thì cứ trôi đi. Tấm biển trên miệng mỏ ghi "Cấm lửa trần." Bạn thấy lửa của mình ăn mặc cũng kín đáo lắm rồi.
tip-flue-gallery = Bom theo băng chuyền chạm tia lửa là nổ ngay.
map-twin-pits = Hố Đôi
tip-twin-pits = Gửi bom theo băng chuyền xuống các hố.
map-the-canteen = Nhà Ăn
tip-the-canteen = Háu Ăn xơi cả bom. Lấy một quả làm mồi, rồi cho nổ lúc nó đang nhai.
map-slag-belts = Băng Chuyền Xỉ
tip-slag-belts = Lên băng chuyền thuận hướng. Coi chừng tia lửa ở cuối.
map-the-bellows = Ống Bễ
tip-the-bellows = Đi vòng tới bệ ở xa. Nó mở đường tắt tới các bệ còn lại.
map-the-crucible = Lò Luyện
tip-the-crucible = Thợ mìn để bom lại phía sau. Nhìn cả sàn, đừng chỉ nhìn nó.
map-the-deep-shaft = Giếng Sâu
tip-the-deep-shaft = Đào xuống nào. Thợ mìn cũng đang đào, cứ để chúng giúp.
map-the-ossuary = Hầm Xương
tip-the-ossuary = "Ta giận ngươi thấu xương. Mà ta có mấy trăm cái xương!"
ending-the-ossuary = Xương Khổng Lồ rã ra từng khúc, và thợ mỏ bắt đầu xếp hắn theo cỡ. Chiếc đai thứ ba chính là vòng cổ của hắn. Tít trên cao, có tiếng hú lạnh buốt, và bạn ước gì mình đã mang khăn quàng.

## The campaign Frostfell

land-frostfell = Núi Băng
map-pine-thicket = Rừng Thông
story-pine-thicket = Trên Núi Băng tuyết đang rơi, mà từ xưa tới giờ lúc nào chẳng rơi. Thùng pháo để lại một rãnh sâu chạy lên núi, và bên cạnh là những dấu chân trần to tướng.
tip-pine-thicket = Bụi cây giấu bom và quà. Lửa cháy xuyên thẳng qua bụi.
map-supply-depot = Kho Tiếp Tế
tip-supply-depot = Đẩy hòm lên từng bệ nhấn. Hòm bị cháy sẽ hiện lại.
map-boar-run = Dốc Heo Rừng
tip-boar-run = Heo rừng cào đất rồi mới húc. Tránh khỏi đường nó đi!
map-frozen-tarn = Hồ Băng
tip-frozen-tarn = Trên băng, bạn trượt mãi tới khi đổi hướng. Tựa vào đá để dừng.
map-snow-fort = Pháo Đài Tuyết
tip-snow-fort = Đẩy hòm chặn cửa, chúng sẽ phải đi đường vòng.
map-hollow-gates = Cửa Hang
tip-hollow-gates = Hố xoáy đưa bạn sang hang kế tiếp. Quái không theo được.
map-the-icehouse = Hầm Nước Đá
tip-the-icehouse = Hòm không trượt, nhưng bạn thì có. Canh thẳng hàng rồi hãy đẩy.
map-the-yeti-s-den = Hang Yeti
tip-the-yeti-s-den = "Chơi ném tuyết nào! Tuyết của ta có ngòi đấy."
ending-the-yeti-s-den = Bấy lâu Yeti lấy chiếc đai thứ tư ra lắc vòng, nên tiếc đứt ruột khi phải trả. Bạn hứa dành cho cậu ta một chỗ ở đêm hội, thật xa đống lửa. Rãnh thùng chạy xuống sườn núi bên kia, ra tới biển.

## The campaign Saltcove

land-saltcove = Vịnh Muối
map-rock-pools = Ghềnh Đá
story-rock-pools = Tới Vịnh Muối, rãnh thùng dừng ở mép nước. Một con cua thấy hết, nhưng kể chuyện thì ngang như cua. Hình như Nhà Vua đã lên phà, còn thứ gì đó dưới phà đã lấy mất một chiếc đai.
tip-rock-pools = Nhớt Bự trúng bom sẽ tách đôi. Hãy thủ sẵn quả bom thứ hai.
map-the-long-pier = Cầu Tàu Dài
tip-the-long-pier = Nhặt quả bom gai: lửa của nó xuyên qua cả dãy hàng.
tip-sandcastle = Nhặt dãy bom, rồi rải cả hàng bom dọc con đê.
map-cargo-hold = Khoang Hàng
tip-cargo-hold = Xếp từng hòm lên bệ của nó, vách kế tiếp sẽ mở.
map-smugglers-isles = Đảo Buôn Lậu
tip-smugglers-isles = Có kíp nổ, bom sẽ chờ lệnh bạn. Phục kích thôi.
map-high-tide = Triều Cường
tip-high-tide = Thủy triều cuốn cả bạn lẫn bom. Hãy nghỉ chân trên doi cát.
map-the-wreck = Xác Tàu
tip-the-wreck = Dùng găng tay ném bom qua tường trước khi vào.
map-kraken-s-lagoon = Đầm Thủy Quái
tip-kraken-s-lagoon = "Ta có tám tay, mà tay nào cũng đang ngứa ngáy."
ending-kraken-s-lagoon = Thủy Quái tuột được chiếc đai thứ năm, vốn kẹt trên tay từ hôm thứ Ba, và mừng đến nỗi chèo thuyền đưa bạn qua vịnh. Bờ bên kia là Cố Đô Hoang, chỉ một ô cửa sổ còn sáng đèn.

## The campaign Hollowcrown

land-hollowcrown = Cố Đô Hoang
map-the-churchyard = Nghĩa Trang
story-the-churchyard = Ba trăm năm nay chẳng còn ai sống ở Cố Đô Hoang, nhưng cũng chưa ai dọn đi cả. Đâu đó bên dưới, Vua Thuốc Nổ đang loay hoay châm Thùng Pháo Lớn một mình. Nhớ chùi chân trước khi vào.
tip-the-churchyard = Ma đi xuyên khối. Chỉ tường kiên cố mới che được bạn.
map-the-catacombs = Hầm Mộ Cổ
tip-the-catacombs = Hai bệ, hai cổng. Chia nhau ra, lũ ma sẽ phải chọn.
map-the-four-seals = Bốn Phong Ấn
tip-the-four-seals = Đặt bom lên ba ấn, đứng lên ấn thứ tư. Nhanh kẻo Háu Ăn xơi mất bom.
map-the-king-s-banquet = Yến Tiệc Nhà Vua
tip-the-king-s-banquet = Bạn là món chính. Hãy lấy bàn tiệc chắn giữa bạn và thực khách.
map-the-last-candle = Ngọn Nến Cuối
tip-the-last-candle = Kẻ sống phải đi đường vòng. Ma thì cứ xuyên qua khối.
map-the-menagerie = Vườn Bách Thú
tip-the-menagerie = Mỗi bệ mở một chuồng. Dẹp xong chuồng này rồi hãy mở chuồng khác.
map-the-king-s-road = Đường Cái Quan
tip-the-king-s-road = Những kẻ bạn từng gặp đều ở đây, và chúng nhớ bạn lắm.
map-the-hollow-throne = Ngai Vàng Rỗng
tip-the-hollow-throne = "Thùng này là CỦA TA. Ta ăn trộm đàng hoàng mà!"
ending-the-hollow-throne = Vương miện tuột xuống, để lộ một người cả đời chưa từng được ai rủ đi hội. Thế là bạn rủ ông. Sáu chiếc đai được lắp lại vào Thùng Pháo Lớn, cả thung lũng cùng lăn nó về, và ông được châm ngòi. Đã lâu lắm mới có đêm hội mùa vui đến thế. Lông mày ông rồi sẽ mọc lại thôi.

## The lesson "First steps"
## Lessons are for a child who has never played. Praise, and what the coach says, has one line of about 55 letters at most.
## Red and Yellow are other players, called by their colours.

lesson-basics = Bước đầu
lesson-about-basics = Đi, đặt bom, nấp và bẫy
lesson-praise-basics = Bạn biết chơi rồi! Nhớ đặt bom xong là chạy nhé.
coach-walk = Hãy đi tới ô màu vàng.
coach-bomb-block = Có khối chắn đường. Hãy đặt bom cạnh nó.
coach-hide = Tránh xa bom! Chạy vào ô màu trắng để nấp.
coach-far-from-block = Quả bom đó ở xa khối quá.
coach-prize = Bùm! Giờ tới nhặt quà nào.
coach-first-of-two = Có hai quả bom rồi! Đặt một quả lên ô vàng.
coach-second-of-two = Đi một bước, rồi đặt quả còn lại.
coach-not-two = Phải có hai quả bom trên sàn cùng lúc.
coach-chain = Chạy đi nấp! Quả này sẽ làm nổ quả kia.
coach-not-side-by-side = Đặt hai quả bom sát cạnh nhau nhé.
coach-shut-in = Đỏ đang ở ngõ cụt. Đặt bom chặn Đỏ lại!
coach-stuck = Tránh xa bom! Đỏ kẹt rồi.
coach-missed-red = Lửa chưa chạm tới Đỏ.
coach-pop = Đỏ ở trong bong bóng rồi. Bước vào để chọc vỡ!

## The lesson "Bubbles"

lesson-bubbles = Bong bóng
lesson-about-bubbles = Cứu đồng đội, cứu cả mình
lesson-praise-bubbles = Đồng đội hoặc cây kim sẽ cứu bạn khỏi bong bóng.
coach-teammate = Đỏ cùng đội với bạn. Hãy đi tới ô màu vàng.
coach-forgot = Ôi thôi! Đỏ quên chạy. Đứng xa ra!
coach-wait-and-see = Chờ xem Đỏ bị làm sao nhé.
coach-too-near = Ui da! Tránh xa bom của Đỏ nhé.
coach-rescue = Nhanh lên! Bước vào bong bóng để cứu đồng đội.
coach-burst = Chậm mất rồi! Bong bóng vỡ sau bốn giây.
coach-get-needle = Cứu được rồi! Giờ đi nhặt cây kim nào.
coach-trapped-by-yellow = Mắc bẫy rồi! Vàng đã chặn đường bạn.
coach-stay-at-needle = Đứng yên chỗ nhặt kim nhé, chỉ lần này thôi.
coach-use-needle = Dùng kim để thoát khỏi bong bóng!
coach-needle-too-slow = Chậm mất rồi! Dùng kim trước khi bong bóng vỡ.

## The lesson "The kick"

lesson-kick = Cú đá
lesson-about-kick = Đá cho bom trượt đi
lesson-praise-kick = Bom của ai bạn cũng đá được hết.
coach-get-kick = Nhặt cú đá nào.
coach-bomb-square = Đặt bom lên ô vàng.
coach-kick = Bước sang trái. Rồi đi thẳng vào bom để đá!
coach-not-kicked = Bước ra khỏi bom, rồi đi thẳng vào nó.
coach-kick-burnt = Ui da! Bước ra khỏi bom, rồi đi thẳng vào nó.
coach-kicked = Bom đi rồi! Đừng chạy theo nhé.
coach-kick-missed = Đá từ bên trái, để bom trượt tới chỗ Đỏ.
coach-kicked-burnt = Ui da! Tránh xa quả bom bạn vừa đá nhé.

## The lesson "The glove"

lesson-glove = Găng tay
lesson-about-glove = Ném bom qua tường
lesson-praise-glove = Bom bay xa ba ô, theo hướng bạn nhìn.
coach-get-glove = Nhặt găng tay nào.
coach-bomb-by-wall = Đặt bom lên ô vàng, sát tường.
coach-throw = Đứng yên, nhấn nút bom lần nữa để ném!
coach-not-thrown = Đứng yên trên bom, nhấn nút bom hai lần.
coach-throw-burnt = Ui da! Nhấn nút bom hai lần: đặt, rồi ném.
coach-thrown = Bom bay rồi kìa!
coach-throw-missed = Quay về phía Đỏ, rồi ném từ ô vàng.

## The lesson "The detonator"

lesson-detonator = Kíp nổ
lesson-about-detonator = Bạn chọn lúc bom nổ
lesson-praise-detonator = Bạn tự kích nổ, không thì bom chờ tám giây.
coach-get-detonator = Nhặt kíp nổ nào.
coach-long-fuse = Có kíp nổ, ngòi cháy tới tám giây. Nấp đi!
coach-not-hidden = Nấp ở ô trắng nhé.
coach-hide-first = Ui da! Nấp trước đã. Lửa của bạn cũng làm bạn đau.
coach-detonate = An toàn rồi. Giờ cho bom nổ nào!
coach-fuse-ran-out = Hết tám giây nên bom tự nổ mất rồi.

## The lesson "Carts"

lesson-carts = Lái xe
lesson-about-carts = Trở lại sân khi bị loại
lesson-praise-carts = Khi bị loại, hãy ném bom để trở lại sân.
coach-past-red = Đi qua chỗ Đỏ, tới nhặt quà nào.
coach-trapped-by-red = Mắc bẫy rồi! Đỏ đã chặn đường bạn.
coach-stay-at-prize = Đứng yên chỗ nhặt quà nhé, chỉ lần này thôi.
coach-cart = Bị loại ư? Chưa hết đâu. Xe của bạn tới đây!
coach-drive = Lái tới ô vàng, rồi ném bom.
coach-wait-for-yellow = Có trúng Vàng không nhỉ?
coach-cart-missed = Nhắm vào Vàng. Ném từ ô màu vàng nhé.
coach-back-in = Trúng rồi! Bong bóng vỡ là bạn trở lại.

## Every lesson

coach-burnt = Ui da! Tránh xa bom, nấp sau góc tường nhé.
coach-prize-burnt = Ối! Lửa đốt cháy quà. Nhặt quà trước nhé.
coach-not-yet = Khoan đã! Từng việc một nào.
prompt-no-key = Chọn phím trong Cài đặt
prompt-stick = Đi bằng cần gạt
prompt-thumb = Trượt ngón cái trái
prompt-drag = Kéo ở bên trái
prompt-keys = Đi bằng { $keys }

## How to play

help-title = CÁCH CHƠI
help-tap = Chạm vào hình để tìm hiểu
help-choose = Chọn một hình để tìm hiểu.
help-sheet-buttons = Các nút
help-sheet-basics = Cơ bản
help-sheet-party = Tiệc
help-sheet-goals = Mục tiêu
help-sheet-stages = Các ải
help-buttons-1 = Đi bằng ngón cái trái, đặt bom bằng ngón cái phải.
help-buttons-2 = Bom cũng làm bạn đau, nên hãy chạy xa ra!
help-basics-1 = Sau hai giây, bom nổ hình chữ thập. Hãy nấp sau góc tường!
help-basics-2 = Khi chơi chung, lửa nhốt bạn vào bong bóng: đồng đội cứu, đối thủ chọc vỡ.
help-party-1 = Tiệc và Hỗn loạn có thêm đồ chơi, địa hình mới và cách trở lại sân.
help-party-2 = Chọn bộ luật và cách thắng hiệp ở sảnh Đối đầu.
help-goals-1 = Mỗi hiệp Đối đầu có một mục tiêu, cho biết cách thắng.
help-goals-2 = Biến tấu đổi luật của một hiệp, cho mọi người chơi.
help-stages-1 = Mỗi ải có cách thắng riêng. Chơi nhanh và làm nhiệm vụ phụ để thêm sao.
help-stages-2 = Bị loại? Lái xe quanh rìa và ném: bom của bạn chỉ hại quái.
help-touch-stick = Đi
help-touch-how-stick = Đặt ngón cái ở bên trái rồi trượt.
help-touch-pause = Tạm dừng
help-touch-how-pause = Chạm nút ở trên cùng để nghỉ tay.
help-touch-item = Đạo cụ
help-touch-how-item = Hiện ra khi bạn có đạo cụ. Chạm để dùng.
help-touch-bomb = Bom
help-touch-how-bomb = Chạm để đặt bom, rồi nấp sau góc tường!
help-rule-stun = Choáng
help-rule-how-stun = Bom rơi trúng đầu làm bạn đứng hình một lúc. Tỉnh là chạy!
help-rule-spoils = Cướp đồ
help-rule-how-spoils = Khi ai đó bị hạ, những thứ họ đã nhặt sẽ rơi ra sàn.
help-rule-revenge = Xe phục thù
help-rule-how-revenge = Khi bị loại, hãy lái xe quanh rìa và ném bom. Hạ được ai đó là bạn trở lại.
help-rule-falling = Bom rơi
help-rule-how-falling = Khi hết giờ, hoặc khi trùm gọi, bom sẽ rơi. Vòng đỏ báo nơi từng quả rơi xuống.
help-row-things = Đồ vật
help-row-monsters = Quái
help-row-bosses = Trùm
help-row-pickups = Vật phẩm
help-row-curses = Lời nguyền
help-row-ground = Địa hình
help-row-rules = Luật
help-row-goals = Mục tiêu
help-row-twists = Biến tấu
help-monster = Tốc độ { $speed }, máu { $count }.
help-goal = Mục tiêu: { $goal }
help-twist = Biến tấu: áp dụng cho tất cả, trong một hiệp.
help-player = P{ $number }

## The list of feats

feats-title = KỲ TÍCH
feats-count = { $name } đã đạt { $count }/{ $all }
feats-won = Đạt
feats-not-online = Chỉ offline
feats-progress = { $count }/{ $all }
feats-prize = Thưởng: { $ware }

## The shop
## Gold is the money.

shop-title = SHOP
shop-purse = { $name } có { $count } vàng
shop-too-dear = Bạn có { $gold }/{ $count } vàng: chơi tiếp để kiếm thêm
shop-more = Món khác
shop-buy = Mua
shop-turn = Tới { $name }
shop-feat = { $feat }: { $help }
shop-worn = Đang dùng
shop-owned = Đã có
shop-price = { $count } vàng
shop-buy-for = Mua giá { $count }
shop-pose = Khi bạn thắng
shop-taunt = Khi bạn trêu
shop-not-yours = Bạn chưa có
shop-short = Còn thiếu { $count }
shop-win-feat =
    Hãy đạt kỳ tích
    { $feat }
shop-yours =
    { $ware }
    là của bạn!
shop-choose =
    Chọn một
    món đồ
    để thử

## Records

records-title = THỐNG KÊ
records-empty = Hãy chơi Đối đầu với bạn bè, tỉ số giữa hai người sẽ được lưu ở đây.
records-against = Đấu với { $name }
records-score = Thắng { $won }, thua { $lost }
records-knockouts = Hạ { $dealt }, bị hạ { $taken }
records-in-all = Tổng
records-battles = Trận thắng
records-won-of = { $won }/{ $played }
records-cups = Ai đang giữ cúp
records-cup-won = { $cup } ({ $count } lần)
records-nobody = Chưa có ai

## Faults in any file
## A fault names the cause, then a semicolon, then the mend. Keep the semicolon: where room is short, only what is before it shows.
## Faults and errors begin small, since they also follow a colon. The game makes the first letter a capital where one stands alone.
## What is in straight quotes is typed in a file, and stays as it is, as does $key, which is a key's English name.
## Every count is a number, so you can add plural forms where English has none.

fault-unknown = { $what }: không hiểu { $word }; ý bạn là "{ $nearest }"? Hợp lệ: { $known }
fault-number = { $what } là { $word }; hãy dùng số nguyên từ { $least } đến { $most }
fault-long-line = dòng có { $count } ký tự; tối đa là { $most }
what-key = khóa
what-value = giá trị của { $key }
what-number-after = số đứng sau { $word }
what-wave-count = số quái trong đợt
what-monster = quái
what-word = từ
what-move = nước đi
what-move-count = số lần của nước đi
what-version = phiên bản định dạng
what-grade = độ khó
what-column = cột
what-row = hàng
what-setting = cài đặt
what-action = thao tác
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = quá lớn, bản đồ chỉ được tối đa { $most }; có đúng tệp không?
fault-large-campaign = quá lớn, chiến dịch chỉ được tối đa { $most }; có đúng tệp không?
fault-large-cup = quá lớn, cúp chỉ được tối đa { $most }; có đúng tệp không?
fault-large-puzzle = quá lớn, câu đố chỉ được tối đa { $most }; có đúng tệp không?
fault-large-replay = quá lớn, bản ghi chỉ được tối đa { $most }; có đúng tệp không?
fault-large-settings = quá lớn, tệp cài đặt chỉ được tối đa { $most }; có đúng tệp không?
fault-many = có hơn { $most } lỗi; sửa các lỗi này để xem tiếp
fault-in-file = { $place }: { $fault }
fault-unreadable = không đọc được: { $cause }
io-full = ổ đĩa đã đầy ({ $words })
io-denied = không có quyền ({ $words })
io-missing = không có tệp hoặc thư mục đó ({ $words })
io-protected = tệp bị cấm ghi
io-locked = một bản khác đang chạy đã khóa tệp
io-browser = bộ nhớ trình duyệt đã đầy hoặc bị tắt
place-in-browser = { $file }, trong trình duyệt này
doubt-guessed = tệp không phải UTF-8 nên được đọc theo { $encoding }; nếu chữ bị sai, hãy lưu dạng UTF-8
doubt-bytes = vài byte trong tệp không phải chữ; hãy gõ lại chỗ đó và lưu dạng UTF-8
fault-not-text = đây không phải văn bản thuần, hoặc bị hỏng, hoặc là UTF-16 thiếu dấu BOM; hãy lưu dạng UTF-8

## Faults in a map

fault-colon = sau "{ $key }" cần dấu hai chấm; hãy viết "{ $key }: GIÁ TRỊ"
fault-twice = "{ $key }" được đặt hai lần; chỉ giữ một dòng
fault-no-grid = bản đồ chưa có lưới ô; hãy vẽ dưới các khóa, với các hàng như "#1.+.e#"
fault-no-letter = { $entry } chưa nêu chữ cái nào; hãy viết như "g=ghost, h=hare"
fault-letter-taken = chữ { $letter } đã được dùng; hãy chọn chữ khác
fault-row = hàng có { $tiles } ô, hàng đầu có { $width }; dùng "." cho sàn
fault-sides = lưới ô cỡ { $width }×{ $height }; mỗi cạnh phải từ { $least } đến { $most } ô
fault-start-twice = điểm xuất phát { $number } đã có ở dòng { $first }; chỉ giữ một
fault-start-missing = thiếu điểm xuất phát { $number }; hãy đặt "{ $number }" lên một ô sàn
fault-monsters = bản đồ có { $count } quái; tối đa là { $most }
fault-lone-warp = một hố xoáy thì không dẫn đi đâu; thêm "@" thứ hai, hoặc bỏ hố này
fault-cramped-letter = "{ $letter }" ở ô { $column } cần { $size }×{ $size } ô; hãy để sàn ở bên phải và bên dưới nó
fault-cramped = { $monster } ở ô { $column } cần { $size }×{ $size } ô; hãy để sàn ở bên phải và bên dưới nó
fault-letter = chữ lạ { $letter } ở ô { $column }; { $advice } Hợp lệ: 1 đến 8 và { $known }
fault-letter-start = không có điểm xuất phát đó.
fault-letter-wall = ý bạn là "#", tường?
fault-letter-dots = trình soạn thảo đã gộp "..." thành nó; hãy gõ lại ba dấu chấm.
fault-letter-exit = ý bạn là "x", lối ra?
fault-letter-floor = ý bạn là ".", sàn?
fault-no-map = trong đó không có lưới ô; có phải bản đồ không?
fault-large-grid = lưới ô cỡ { $width }×{ $height }; mỗi cạnh tối đa { $most } ô
fault-long-words = { $key } có { $length } ký tự; tối đa là { $longest }
fault-deed-number = nhiệm vụ phụ { $deed } không kèm số
fault-large-for-nest = { $monster } quá to so với ổ quái; hãy đặt lên lưới ô
fault-waves = có { $count } đợt quái; tối đa là { $most }
fault-no-nest = các đợt quái chưa có ổ; hãy thêm một ổ ("(")
fault-empty-stage = ải chưa có cách thắng; hãy thêm quái ("e")
fault-no-exit = nhiệm vụ là tới lối ra, mà chưa có lối ra; hãy thêm ("x")
fault-no-plate = nhiệm vụ là giữ bệ, mà chưa có bệ; hãy thêm ("_")
fault-no-keg = nhiệm vụ là bảo vệ thùng, mà chưa có thùng; hãy thêm ("]")
fault-no-threat = chưa có gì tấn công thùng; hãy thêm ổ quái ("(") và một dòng như "waves: 3 slime / 2 skull"
fault-empty-classic = bản đồ Cổ điển chưa có cách thắng; hãy thêm quái ("e") hoặc lối ra ("x")
fault-empty-map = bản đồ chưa có cách thắng; hãy thêm quái ("e"), lối ra ("x"), hoặc điểm xuất phát "2" để Đối đầu
warn-encoding = một chữ ở đây không được lưu đúng bảng mã của tệp; hãy gõ lại
warn-first-bomb = điểm xuất phát { $number } không né được quả bom đầu; hãy mở lối nấp sau góc
warn-far-exit = từ điểm xuất phát 1 không tới được lối ra ở ô { $column }; hãy mở lối qua tường
warn-far-plate = từ điểm xuất phát 1 không tới được bệ ở ô { $column }; hãy mở lối qua tường
warn-far-nest = từ điểm xuất phát 1 không tới được ổ quái ở ô { $column }; hãy mở lối qua tường
warn-far-keg = từ điểm xuất phát 1 không tới được thùng ở ô { $column }; hãy mở lối qua tường
warn-far-monster = từ điểm xuất phát 1 không tới được { $monster } ở ô { $column }; hãy mở lối qua tường
warn-far-crown = điểm xuất phát { $number } và 1 không cùng tới được vương miện; hãy mở lối qua tường
warn-far-ball = điểm xuất phát { $number } và 1 không cùng tới được bóng; hãy mở lối qua tường
warn-far-potato = điểm xuất phát { $number } và 1 không cùng tới được người ôm thùng; hãy mở lối qua tường

## Faults in a puzzle

fault-no-puzzle = đây không phải câu đố; câu đố mở đầu bằng "puzzle: { $version }"
fault-puzzle-format = câu đố có định dạng { $value }, mà trò chơi này đọc { $version }; hãy cập nhật trò chơi
fault-long-idea = mô tả quá dài; tối đa là { $most } ký tự
fault-many-lit = quá nhiều bom đang cháy; tối đa là { $most }
fault-lit-floor = ô { $x } { $y } không phải sàn; đếm cột rồi đến hàng, từ 0
fault-lit-twice = ô { $x } { $y } đã có bom; chỉ giữ một quả
fault-long-name = tên quá dài; tối đa là { $most } ký tự
fault-no-task = câu đố chưa có nhiệm vụ; hãy thêm "task: escape", "task: trap" hoặc "task: clear"
fault-no-danger = chưa có gì để né; hãy thêm một dòng như "lit: 3 1, fuse 90"
fault-no-rival = chưa có ai để bẫy; hãy đặt "2" lên một ô sàn
fault-no-prey = chưa có gì để diệt; hãy thêm quái, ví dụ "g"
fault-no-bomb = chưa có bom; hãy thêm "player: bombs 1"
fault-comma = { $rest } đứng liền sau "{ $word }"; hãy thêm dấu phẩy ở giữa
fault-two-hands = tay chỉ cầm được găng hoặc dãy bom; hãy bỏ một
fault-two-items = chỉ được có một đạo cụ; hãy bỏ bớt
fault-lit-place = { $cause }, như trong "lit: 3 1, fuse 90"
fault-long-solution = lời giải quá dài; tối đa là { $most } nước

## Faults in a cup or a campaign
## In these, name = "My Cup", [[rounds]] and the like are typed in a file. $cause is the English of the library that reads it.

fault-cup-format = bản này đọc cúp định dạng { $version }, không phải { $format }; hãy tải Powderkeg mới nhất
fault-cup-syntax = { $cause }; hãy viết name = "My Cup", và mỗi hiệp một [[rounds]] với các dòng như goal = "gold"
fault-cup-name = cúp chưa có tên; hãy viết name = "My Cup"
fault-cup-rounds = cúp có { $count } hiệp; tối đa là { $most }
fault-cup-text = "{ $key }" không phải văn bản thuần từ 1 đến { $longest } ký tự; hãy viết lại
fault-cup-twist = biến tấu "{ $twist }" làm hỏng mục tiêu "{ $goal }"; hãy đổi một trong hai
fault-cup-file = cúp không nhận tên tệp; hãy dán nội dung bản đồ vào đây, giữa hai dòng '''
fault-cup-starts = sân chưa đủ hai điểm xuất phát; hãy vẽ "1" và "2" vào sân
fault-campaign-syntax = { $cause }; hãy viết name = "Text" và maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } xuất hiện hai lần; chỉ giữ một
fault-campaign-empty = chiến dịch chưa có bản đồ; hãy viết maps = ["first.map", "second.map"]
fault-campaign-id = id không phải chuỗi riêng từ 1 đến { $most } ký tự; hãy bỏ nó đi
fault-campaign-name = tên không phải chuỗi từ 1 đến { $most } ký tự; hãy viết name = "The Caves"
fault-campaign-long = chiến dịch có { $count } bản đồ; tối đa là { $most }
fault-campaign-entry = bản đồ { $number } không phải chuỗi trong ngoặc kép; hãy viết maps = ["first.map", "second.map"]
fault-campaign-file = không có tệp bản đồ { $file }; hãy ghi đường dẫn tính từ thư mục của tệp chiến dịch

## Why a match cannot start

setup-many-seats = nhiều hơn { $most } ghế
setup-few-seats = Đối đầu cần từ 2 đến { $most } ghế
setup-one-team = tất cả cùng một đội
setup-classic-seats = Cổ điển có một ghế, không phải { $seats }
setup-daily-seats = thử thách ngày có một ghế, không phải { $seats }
setup-campaign-seats = Chiến dịch có từ 1 đến { $most } ghế, không phải { $seats }
setup-puzzle-seats = câu đố này cho { $wanted } người, không phải { $seats }
setup-long-name = có tên dài quá { $most } ký tự
setup-rounds = số hiệp là { $rounds }
setup-cup-rounds = cúp không thể chơi { $length } trong { $deck } hiệp
setup-no-map = không có bản đồ
setup-shuffled = có hơn { $most } sân để trộn
setup-stages = chiến dịch có từ 1 đến { $most } ải, không phải { $count }
setup-no-stage = không có ải { $wanted }
setup-starts = thiếu điểm xuất phát: bản đồ có { $starts } cho { $seats } ghế
setup-starts-mend = { $cause }; hãy thêm điểm tới "{ $seats }" hoặc bớt người chơi

## Why a daily run's link cannot be used

link-no-run = đây không phải link của thử thách ngày
link-long = link này quá dài so với một lượt thử thách ngày
link-newer = lượt này từ phiên bản mới hơn, có thử thách ngày khác
link-older = lượt này từ phiên bản cũ hơn, có thử thách ngày khác
link-cut = link này bị cụt; hãy xin lại link đầy đủ
link-changed = link này bị sửa hoặc bị hỏng; hãy xin lại

## Faults in the settings file
## In these, $name and $action are English names in the file, and $key is a key of the keyboard.

toml-heading = tiêu đề lạ, nên các dòng dưới nó bị bỏ qua; hãy dùng [keys.1] đến [keys.{ $most }]
toml-switch = { $name } phải là true hoặc false, không có ngoặc kép
toml-number = { $name } phải là số nguyên từ { $least } đến { $most }, không có ngoặc kép
toml-version = phiên bản lạ; hãy viết version = { $version }
toml-misplaced = { $action } nằm dưới một bộ phím; hãy dời lên trên tiêu đề đầu tiên
toml-key-name = { $action } phải là tên phím trong ngoặc kép, như "Space"
toml-unknown-key = phím lạ { $key }; hãy dùng tên như "K", "Key7", "NumPad7" hoặc "LeftShift"
toml-shared-key = { $key } là phím dùng chung; hãy chọn phím khác
toml-taken-key = { $key } đã dùng cho { $name }; hãy chọn phím khác
toml-default-key = { $key } là phím mặc định của { $name }; hãy gán cho mục đó phím khác, hoặc ""
toml-bad-heading = không đọc được { $quoted }; hãy viết như [keys.1]
toml-bad-line = không đọc được { $quoted }; hãy viết như scale = 3 hoặc bomb = "Space"
toml-twice-at = { $quoted } đã được đặt ở dòng { $line }; hãy bỏ một
toml-twice = { $quoted } đã được đặt ở trên; hãy bỏ một

## Faults in a replay
## A tick is a sixtieth of a second of a match.

tape-no-replay = không phải bản ghi Powderkeg; có đúng tệp không? Nếu trình soạn thảo đã đổi sang UTF-16, hãy lưu dạng UTF-8
tape-newer-format = tạo bởi Powderkeg mới hơn: định dạng phiên bản { $theirs }, mà trò chơi này chỉ đọc tới { $ours }; hãy cập nhật trò chơi
tape-newer-rules = tạo bởi Powderkeg mới hơn: luật phiên bản { $theirs }, mà trò chơi này chỉ đọc tới { $ours }; hãy cập nhật trò chơi
tape-version = "{ $field }" ở phần đầu không phải số phiên bản; hãy lấy lại tệp
tape-matches = hơn { $most } trận, quá mức tối đa của một bản ghi
tape-no-match = thiết lập không tạo được trận:{ $details }
tape-after-end = còn nội dung sau dòng kết; mỗi tệp chỉ giữ một bản ghi
tape-long = nhịp { $tick } vượt quá { $most }, tức một ngày, mức tối đa của bản ghi
tape-large = quá lớn, bản ghi chỉ được tối đa { $line } MiB mỗi dòng và { $file } MiB tất cả
tape-empty = tệp rỗng; hãy lấy lại tệp
tape-spread = trình soạn thảo đã tách dòng đầu của bản ghi ra nhiều dòng; hãy lấy lại tệp
tape-packed = đây là tệp nén; hãy giải nén bản ghi trước
tape-cut = bản ghi bị cụt ngay ở dòng đầu; hãy lấy lại cả tệp
tape-bad-header = dòng đầu của bản ghi bị hỏng: { $error }; hãy lấy lại tệp
tape-damaged = bản ghi bị hỏng: { $cause }; hãy lấy lại tệp, hoặc cắt bỏ từ dòng này

## What has happened to the player's files
## $place is where a file is. These show for a few seconds, and have no full stop at their end.

store-saved = Đã lưu thành { $place }
store-and = { $first }. { $second }
store-other = Trong lúc đó tệp đã bị đổi, bản ấy được giữ ở { $other }
store-breaks = Phải sửa ải này thì mới chơi được chiến dịch { $campaign }
store-faulty = Phải sửa hết lỗi thì mới chơi được
store-rewritten = Đã lưu. Tệp gõ tay ban đầu nằm trong mục Đã xóa
store-restored = Đã khôi phục thành { $place }
store-renamed = Đã đổi thành { $place }
store-replay = Đã lưu bản ghi thành { $place }
store-deleted = Đã chuyển vào mục Đã xóa, bạn có thể khôi phục từ đó
store-exported = Đã xuất { $tally } ra { $place }
store-downloaded = Đã xuất { $tally }; xem mục tải xuống
store-imported = Đã nhập { $tally }
tally-profiles = { $count } hồ sơ
tally-maps = { $count } bản đồ
tally-campaigns = { $count } chiến dịch
tally-cups = { $count } cúp
tally-puzzles = { $count } câu đố
tally-replays = { $count } bản ghi
tally-nothing = 0 mục mới
tally-left-out = { $things } (hết chỗ cho { $count } mục nữa)
store-damaged = Các hồ sơ bị hỏng ({ $cause }); đã giữ lại ở { $kept_as }
store-mended = Vài byte trong hồ sơ không phải UTF-8, hãy kiểm tra các tên. Tệp cũ là { $kept_as }
store-many-profiles = Đã có { $most } hồ sơ, không còn chỗ để thêm
failed-profiles = Không lưu được hồ sơ: { $cause }
failed-change = Đã hủy thay đổi vì không lưu được: { $cause }
failed-restore = Chưa khôi phục được: { $cause }
failed-export = Chưa xuất được: { $cause }
failed-import = Chưa nhập được: { $cause }
failed-read-settings = Không đọc được settings.toml: { $cause }
failed-settings = Không lưu được cài đặt: { $cause }
failed-save = Chưa lưu được: { $cause }
failed-draft = Nếu gặp sự cố, phần đang vẽ sẽ mất: { $cause }
failed-rename = Chưa đổi tên được: { $cause }
failed-delete = Chưa xóa được: { $cause }
failed-record = Không giữ được bản ghi: { $cause }
failed-replay = Chưa lưu được bản ghi: { $cause }
failed-continue = Không chơi tiếp được lượt đó: { $cause }
toml-fault = settings.toml có lỗi ở dòng { $line }: { $fault }
toml-faults = settings.toml có lỗi ở dòng { $line } và { $count } lỗi nữa: { $fault }

## Why that has failed
## Each is the $cause of a "failed-" line, or of the line that it follows. "It" is a file.

cause-newer = tệp có phiên bản { $version }, từ Powderkeg mới hơn; hãy cập nhật trò chơi
cause-large = tệp quá lớn, hơn { $bytes } byte; hãy dời nó đi để làm lại từ đầu
cause-line = dòng { $line }: { $fault }
cause-puzzles = bạn đã có { $most } câu đố, là mức tối đa; hãy xóa bớt một câu
cause-gone = tệp không còn
cause-missing = không có tệp đó
cause-other-run = bản ghi không dẫn tới chỗ đang chơi dở
cause-stage = đó là một ải của { $campaign }
cause-huge = tệp lớn hơn { $most } MiB, mức tối đa của một bản xuất
cause-no-export = tệp không phải do Powderkeg xuất, hoặc bị hỏng ({ $cause })
cause-place = ở dòng { $line }, cột { $column }
cause-kind = tệp thuộc loại khác
cause-many-files = có hơn { $most } tệp cùng loại
cause-many-profiles = có hơn { $most } hồ sơ
cause-map = có bản đồ quá lớn
cause-campaign = có chiến dịch vượt giới hạn
cause-cup = có cúp quá lớn
cause-puzzle = có câu đố quá lớn
cause-no-text = không phải văn bản
cause-no-utf8 = không phải văn bản UTF-8
cause-no-version = không rõ phiên bản
cause-over = lớn hơn { $bytes } byte
cause-not-plain = không phải văn bản thuần

## Other notices

own-faulty-map = Bản đồ "{ $name }" có lỗi; xem trong Xưởng vẽ hoặc bằng `powderkeg check`
own-faulty-campaign = Chiến dịch "{ $name }" có lỗi; hãy sửa trong Xưởng vẽ
own-faulty-cup = Cúp "{ $name }" có lỗi; xem bằng `powderkeg check`
own-draft = Xưởng vẽ còn giữ một bản đồ bạn chưa lưu
clipboard-copied = Đã chép
clipboard-no-copy = Không chép được: { $error }
clipboard-empty = Không có văn bản để dán
clipboard-no-paste = Không dán được: { $error }
gif-saved = Ảnh GIF ở { $place }
gif-failed = Không ghi được { $place }: { $error }
gif-downloaded = { $file } nằm trong mục tải xuống
recording-stopped = Đã ngừng ghi: { $cause }
editor-doubt = Hãy kiểm tra chữ của bản đồ này: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = XƯỞNG VẼ
shelf-hint = Bản đồ, chiến dịch và cúp của bạn sẽ hiện ở sảnh
shelf-empty = Bạn chưa có bản đồ nào.
shelf-unnamed = Không tên
shelf-unsaved = Chưa lưu
shelf-faulty = Có lỗi
shelf-campaign = Chiến dịch { $count } ải
shelf-cup = Cúp { $count } hiệp
shelf-sure = Chắc chứ?
shelf-new-map = + Bản đồ
shelf-new-campaign = + Chiến dịch
shelf-new-cup = + Cúp

## A new map

fresh-title = BẢN ĐỒ MỚI
fresh-from = Mẫu
fresh-nothing = Trống
fresh-pillars = Hàng cột
fresh-generated = Tự sinh, { $seats }
fresh-arena = Một sân
fresh-stage = Một ải
fresh-which = Chọn
fresh-begin = Bắt đầu
fresh-name = Bản đồ riêng
fresh-copy-name = { $name } (riêng)

## The map and its buttons
## The buttons under the map are tiny. Each takes at most 6 letters, unless it says otherwise.

board-menu = Menu
board-save = Lưu
board-undo = Lùi
board-redo = Tiến
board-zoom = Phóng
board-play = Chơi
board-bots = Bot
board-stop = Dừng
board-clear = Xóa
board-prove = Kiểm
board-basic = Cơ bản
board-more = Thêm
board-brush = Cọ
board-place = { $x }, { $y } trong { $width }×{ $height }
board-tool = Dùng
tool-pen = Bút
tool-box = Khung
tool-fill = Tô
tool-pick = Hút
tool-move = Kéo
tool-bomb = Bom
board-mirror = Đối xứng
mirror-off = Tắt
mirror-across = Ngang
mirror-down = Dọc
mirror-both = Cả hai
mirror-turn = Qua tâm

## Notices in the editor

editor-no-undo = Không còn gì để lùi
editor-no-redo = Không còn gì để tiến
editor-pasted = Đã dán; nhấn Lùi để lấy lại bản đồ cũ
editor-no-map = Chưa dán: văn bản đó không phải bản đồ
editor-not-pasted = Chưa dán: { $fault }
land-your-stage = Ải của bạn

## The line above the map
## It holds about 75 letters.

trial-battle = Bot khó, { $played }/{ $games } trận. Hòa { $drawn }%. Màu đỏ là nơi bot bị hạ.
trial-stage = Bot khó, { $played }/{ $games } trận. Thắng { $won }%, dở dang { $drawn }%. Màu đỏ là nơi bot bị hạ.
trial-wins = { $start } thắng { $percent }%
status-more = { $fault } (và { $count } lỗi nữa)
status-unsaved = { $name }, chưa lưu
status-keys = Kéo, hoặc mũi tên và Space. Tab mở công cụ
status-fingers = Một ngón để vẽ. Hai ngón để phóng và kéo
proof-searching = Đang tìm lời giải: { $seconds } giây
proof-waiting = Chưa được: đứng chờ cũng thắng
proof-none = Chưa được: không có cách thắng
proof-deep = Quá nhiều cách để thử hết; hãy thu nhỏ lại
proof-done = Đã kiểm. Số nước ít nhất: { $moves }
proof-press = Nhấn vào một ô để chỉnh bom
proof-not-yet = Chưa kiểm. Nhiệm vụ nằm trong Menu

## Brushes
## A name has room for 19 letters, and what it does for about 70.

brush-floor = Sàn
brush-floor-help = Xóa mọi thứ đang có ở ô đó.
brush-wall = Tường
brush-wall-help = Không gì phá được.
brush-block = Khối
brush-block-help = Bom phá được, và có thể rơi ra vật phẩm.
brush-chance = Khối ngẫu nhiên
brush-chance-help = Bốn lần thì ba lần là khối, còn lại là sàn.
brush-exit = Lối ra
brush-hidden = Lối ra ẩn
brush-exit-help = Ở Cổ điển, hết quái mới mở. Ở ải tìm lối ra thì mở ngay.
brush-start = Xuất phát { $number }
brush-start-help = Mỗi số một điểm, tính từ 1. Đối đầu cần ít nhất hai điểm.
brush-monster-help = Ải của chiến dịch cần có quái.
brush-boss-help = Trùm. Cần bốn ô, từ ô này sang phải và xuống dưới.
brush-right = { $name } phải
brush-down = { $name } xuống
brush-left = { $name } trái
brush-up = { $name } lên

## The editor's tools and menu

tools-title = CÔNG CỤ
tools-hint = Trên bản đồ, gõ chữ của cọ nào là vẽ bằng cọ đó
tools-about = { $name }: { $help }
editor-title = BẢN ĐỒ
editor-to-map = Về bản đồ
editor-settings = Tên và cài đặt
editor-size = Kích cỡ
editor-task = Nhiệm vụ và bom
editor-save-copy = Lưu bản sao
editor-download = Tải về
editor-copy = Chép dạng chữ
editor-paste = Dán bản đồ
editor-leave = Rời Xưởng vẽ
editor-make-puzzle = Làm thành câu đố
editor-play-as = Chơi kiểu
editor-any-mode = Tự động
editor-keys =
    Trên bản đồ, mũi tên để di chuyển, Space để vẽ, Backspace để xóa,
    gõ một chữ để vẽ thứ ứng với chữ đó. Chuột phải để xóa.
    Ctrl-S lưu, Ctrl-Z lùi, Ctrl-Y tiến, F5 chơi thử.
    Ctrl-C chép, Ctrl-V dán. Page Up và Page Down để thu phóng.
size-title = KÍCH CỠ
size-hint = Mỗi chiều từ 3 đến 63 ô
size-width = Rộng
size-height = Cao
size-where = Đổi ở
size-middle = giữa
size-edge = rìa
unsaved-title = BẢN ĐỒ CHƯA LƯU
unsaved-stay = Vẽ tiếp
unsaved-save = Lưu rồi rời đi
unsaved-discard = Rời đi, không lưu

## A map's name and settings

props-title = TÊN VÀ CÀI ĐẶT
props-hint = Mục nào để "Như thường" sẽ theo chế độ và luật
props-usual = Như thường
props-name = Tên
props-idea = Mô tả
props-theme = Cảnh
props-goal = Mục tiêu Đối đầu
props-time = Thời gian (giây)
props-drops = Tỉ lệ đồ rơi (%)
props-bombs = Số bom ban đầu
props-range = Tầm nổ ban đầu
props-speed = Tốc độ ban đầu
props-lives = Mạng ở Cổ điển
props-spoils = Cướp đồ
props-revenge = Xe phục thù
props-curse = Lời nguyền
props-objective = Nhiệm vụ của ải
props-par = Mốc sao (giây)
props-deed = Nhiệm vụ phụ
props-waves = Đợt quái
props-wave-time = Giây mỗi đợt
props-tip = Gợi ý
props-story = Mở đầu
props-ending = Đoạn kết
props-finale = Đêm hội ở cuối
props-ask-waves = Các đợt, như 3 slime / 2 skull, 1 boar?
props-ask-tip = Gợi ý cho ải này?
props-ask-story = Câu chuyện trước ải?
props-ask-ending = Câu chuyện sau ải?
props-ask-about = Mô tả câu đố trong một dòng?
props-ask-name = Tên bản đồ?
props-ask-idea = Mô tả để hiện ở sảnh?
props-ask-copy = Tên bản sao?
props-is-slay = Diệt
props-is-exit = Lối ra
props-is-survive = Sống sót
props-is-plates = Giữ bệ
props-is-guard = Bảo vệ
props-is-unhurt = Lành lặn
props-is-slay-all = Diệt hết
props-is-spare-all = Tha hết
props-is-secret = Bí mật
props-is-keg = Giữ thùng
props-is-gold = { $number } vàng
props-is-bombs = { $number } bom
props-is-combo = Combo { $number }

## A puzzle's settings

kit-title = CÂU ĐỐ
kit-hint = Điểm 1 là người chơi, điểm 2 là đối thủ cần bẫy
kit-task = Nhiệm vụ
kit-bombs = Bom
kit-range = Tầm
kit-speed = Tốc độ
kit-toy = Đồ
kit-no-toy = Không
kit-rival = Bom đối thủ
kit-light = Châm bom
kit-prove = Kiểm tra
kit-faulty = Hãy sửa lỗi của câu đố trước
lit-title = BOM ĐANG CHÁY
lit-hint = Ở tốc độ thường, ba bước mất một giây
lit-fuse = Ngòi (giây)
lit-pierces = Lửa xuyên
lit-yes = Có
lit-no = Không
lit-remove = Bỏ quả này

## Editing a campaign

stages-title = CHIẾN DỊCH
stages-new-name = Chiến dịch riêng
stages-earlier = Đưa lên
stages-replace = Thay
stages-remove = Bỏ ra
stages-missing = Bị thiếu
stages-add = Thêm bản đồ
stages-name = Tên
stages-ask-name = Tên chiến dịch?
stages-empty = Thêm bản đồ theo thứ tự chơi. Mọi thay đổi được lưu ngay.
stages-add-title = THÊM BẢN ĐỒ
stages-replace-title = THAY BẢN ĐỒ
stages-offered = Những bản đồ có quái của bạn
stages-no-maps = Ải là bản đồ có quái. Hãy vẽ và lưu một bản đồ trước.
stages-last = Chiến dịch cần có bản đồ; hãy thêm cái khác trước
stages-full = Chiến dịch có tối đa { $most } bản đồ

## Editing a cup

rounds-title = CÚP
rounds-new-name = Cúp riêng
rounds-hint = { $name }: hiệp trên cùng chơi trước
rounds-lacking = { $name }: thêm { $lacking } hiệp ngẫu nhiên để chọn
rounds-number = Hiệp { $number }
rounds-add = Thêm hiệp
rounds-length = Chơi
rounds-empty = Nếu để trống, mọi hiệp đều ngẫu nhiên.
rounds-full = Cúp có tối đa { $most } hiệp
rounds-ask-name = Tên cúp?
rounds-generated = Tự sinh
rounds-any = Sân phù hợp
rounds-no-twist = Luật thường
rounds-one-title = HIỆP
rounds-goal = Mục tiêu
rounds-twist = Biến tấu
rounds-arena = Sân
rounds-crowded = Hơn { $starts } người thì sẽ đổi sân khác.
rounds-uneven = Hai phe không đều thì chơi hiệp khác.

## Export and import

transfer-title = XUẤT VÀ NHẬP
transfer-export = Xuất
transfer-found = Nhập { $file }
transfer-import = Nhập từ tệp
transfer-ask-path = Đường dẫn tệp?
transfer-about = Một tệp chứa cả hồ sơ, cài đặt, bản đồ, chiến dịch và bản ghi của bạn. Hãy giữ làm bản sao lưu, hoặc nhập vào trình duyệt hay máy tính khác. Khi nhập, dữ liệu chỉ được thêm vào, không mất gì cả.

## Deleted things

deleted-open = Đã xóa
deleted-title = ĐÃ XÓA
deleted-hint = Được giữ lại đến khi bạn xóa hẳn
deleted-empty = Chưa có gì. Những thứ bạn xóa đều có thể khôi phục từ đây.
deleted-profile = Hồ sơ, { $gold } vàng
deleted-map = Bản đồ
deleted-campaign = Chiến dịch
deleted-cup = Cúp
deleted-puzzle = Câu đố
deleted-draft = Nháp
deleted-replay = Bản ghi
deleted-restore = Khôi phục
deleted-erase = Xóa hẳn
erase-title = XÓA HẲN?
erase-keep = Giữ lại
erase-confirm = Xóa vĩnh viễn
erase-warning = Sẽ không lấy lại được.

## The list of replays

replays-title = BẢN GHI
replays-hint-keys = Trận nào cũng được ghi lại; nhấn F5 để giữ mãi
replays-hint = Trận nào cũng được ghi lại
replays-saved = { $title }  (đã lưu)
replays-open = Mở tệp
replays-empty = Chưa có bản ghi. Chơi một trận đã nào!
replays-one-title = BẢN GHI
replays-keep = Đổi tên và giữ lại
replays-continue = Chơi tiếp
replays-sure = Xóa nhé?
replays-ask-name = Tên mới là gì?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } đã vào
notice-rejoined = { $name } đã vào lại
notice-left = { $name } đã rời đi
notice-took-seat = { $name } vào thay ghế của bot
notice-removed = { $name } đã bị mời ra
notice-said = { $name }: { $text }
notice-emoted = Người { $number }: { $emote }
notice-not-ready = Đang chờ { $name } sẵn sàng
notice-gold = Nhận { $earned } vàng; bạn có { $total }
notice-feat = Bạn đã đạt một kỳ tích
notice-abandoned = Mọi người chơi đã rời đi, nên trận kết thúc
notice-two = { $first }. { $second }
notice-start-soon = Mọi người đã sẵn sàng. Bắt đầu đi, kẻo 15 giây nữa đổi trưởng nhóm
notice-idle-leader = { $name } vắng mặt, nên đổi trưởng nhóm
notice-shut = Phòng đã khóa với người mới
notice-open = Phòng đã mở cho người mới
notice-renamed = Tên đó thuộc một tài khoản, nên bạn là { $name }
notice-chat-too-fast = Chưa gửi: tối đa hai dòng mỗi giây
notice-unseated = Bạn không nhấn gì nên chuyển sang xem; vào ghế để chơi lại
notice-forfeit-nobody = Trận dừng vì bỏ cuộc, không ai thắng
notice-forfeit = Đối thủ bỏ cuộc, { $name } thắng
notice-forfeit-other = Có người bỏ cuộc, một người chơi khác thắng
notice-forfeit-team = Đối thủ bỏ cuộc, đội của { $name } thắng
notice-forfeit-other-team = Có người bỏ cuộc, đội của người chơi khác thắng
notice-restart = Máy chủ sắp khởi động lại. Trận này còn { $seconds } giây, sau đó phòng sẽ đóng
notice-too-long = Trận đã bị dừng: dài quá mức máy chủ cho phép
notice-other-match = Tài khoản của bạn đang ở trận khác, nên trận này không có thưởng và không xếp hạng
notice-unpaid-map = Chỉ bản đồ có sẵn mới thưởng cho tài khoản
notice-rating = Điểm hạng của bạn: { $rating } ({ $change })
notice-not-saved = Chưa lưu: ổ đĩa máy chủ bị đầy hoặc lỗi

## Why a guest's keys do nothing now

guest-server-silent = Máy chủ không phản hồi; đang thử lại...
guest-host-silent = Chủ phòng không phản hồi; đang thử lại...
guest-paused = Chủ phòng đã tạm dừng
guest-watching = Đang xem
guest-next-round = Đang xem, chờ hiệp sau
guest-next-match = Đang xem, chờ trận sau

## Why a connection to a room has been closed

close-no-such-room = Phòng đó đã đóng, hoặc sai link hay mã
close-expired = Phòng đó đã đóng
close-wrong-code = Đó không phải mã của phòng này
close-game-full = Trận đã đủ người
close-room-full = Phòng đã đầy
close-server-full = Máy chủ đã đầy; hãy thử lại sau
close-address-full = Quá nhiều người chơi từ địa chỉ của bạn
close-many-tries = Thử quá nhiều lần; chờ vài giây
close-too-fast = Quá nhiều gói tin
close-unreadable = Có gói tin quá dài hoặc sai định dạng
close-signed-out = Bạn đã đăng xuất khỏi máy chủ này; hãy đăng nhập lại
close-unchecked = Máy chủ chưa kiểm tra được tài khoản; hãy thử lại
close-needs-tls = Tài khoản cần TLS: hãy vào máy chủ bằng https, hoặc chơi với tư cách khách
close-unknown-proxy = Tài khoản cần TLS, và proxy của máy chủ này phải được khai báo bằng --proxy và phải đặt X-Forwarded-Proto
close-shutdown = Máy chủ đang tắt
close-evicted = Máy chủ đã đầy, mà người tạo phòng này còn nhiều phòng khác; phòng đã bị đóng
close-fault = Phòng này gặp lỗi và đã đóng
close-mixed-content = Trang https không vào được; hãy mở thẳng link đó
close-no-address = Đó không phải địa chỉ

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Không mở được phòng ở { $address }: { $cause }
net-unknown-host = Không tìm thấy máy { $typed }; hãy viết như 192.168.1.20:{ $port }
net-empty-code = Mã phòng cần ít nhất một chữ cái hoặc chữ số
net-unreachable = Không kết nối được { $address }: { $cause }
net-no-answer = Không kết nối được { $address }: không phản hồi
net-mixed-content = Không kết nối được { $address }: trang https chỉ gọi được máy chủ https
net-silent-host = { $address } không phản hồi: sai mã, hoặc không kết nối được chủ phòng
net-silent-port = { $address } không phản hồi: không có phòng, hoặc không nhận trình duyệt
net-silent-server = { $address } không phản hồi
net-removed-by-leader = Trưởng nhóm đã mời bạn ra khỏi phòng đó trong mười phút
net-server-lost = Mất kết nối với máy chủ
net-other-version = Khác phiên bản: chủ phòng dùng { $host }, bạn dùng { $guest }
net-shut = Phòng đó đã khóa với người mới
net-closed = Chủ phòng đã rời đi, hoặc ngắt kết nối
net-removed = Chủ phòng đã mời bạn ra; một phút nữa bạn có thể vào lại
net-host-lost = Chủ phòng đã rời đi, hoặc mất kết nối
net-nonsense = Chủ phòng gửi một gói tin không hiểu được
net-bad-setup = Không chơi được trận của chủ phòng: { $cause }
net-diverged = Trận của bạn và của chủ phòng cứ lệch nhau; hãy dùng cùng một bản
call-busy = Vẫn đang chờ máy chủ
call-signed-out = Bạn chưa đăng nhập
call-needs-tls = Tài khoản cần máy chủ có https; bạn có thể chơi với tư cách khách
call-stranger = { $address } không phản hồi như máy chủ Powderkeg (mã { $status })
call-try-https = { $address } không phản hồi như máy chủ Powderkeg (mã 400); hãy thử https://

## Why a typed address or link cannot be used

address-not-server = Sai địa chỉ máy chủ; địa chỉ có dạng https://club.example hoặc 192.168.1.20
address-not-invitation = Link đó không phải lời mời; lời mời có dạng http://ADDRESS:PORT/#CODE
address-no-code = Link đó thiếu mã phòng; hãy chép đầy đủ, cả phần sau dấu #
address-of-host = Đó là link của chủ phòng; hãy vào từ mục Chơi với bạn bè

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = Bạn chưa đăng nhập; hãy đăng nhập lại
refusal-fault = Máy chủ gặp lỗi, chưa có gì thay đổi
refusal-damaged = Cơ sở dữ liệu của máy chủ bị hỏng
refusal-disk-full = Ổ đĩa máy chủ đã đầy, nên hiện không lưu được gì
refusal-disk-failing = Ổ đĩa máy chủ bị đầy hoặc lỗi, nên hiện không lưu được gì
refusal-locked = Cơ sở dữ liệu máy chủ bị khóa hoặc bận; hãy thử lại
refusal-requests = Quá nhiều yêu cầu; chờ { $seconds } giây
refusal-sign-ups = Địa chỉ của bạn đăng ký quá nhiều; chờ { $seconds } giây
refusal-sign-ins = Địa chỉ của bạn đăng nhập quá nhiều; chờ { $seconds } giây
refusal-guesses = Thử mật khẩu tài khoản đó quá nhiều lần; chờ { $seconds } giây
refusal-replays = Quá nhiều bản ghi; chờ { $seconds } giây
refusal-runs = Địa chỉ của bạn gửi quá nhiều lượt chơi; chờ { $seconds } giây
refusal-new-rooms = Địa chỉ của bạn tạo quá nhiều phòng; chờ { $seconds } giây
refusal-sign-in = Sai tên hoặc mật khẩu
refusal-banned = Tài khoản này bị cấm trên máy chủ
refusal-password = Đó không phải mật khẩu của bạn
refusal-runs-waiting = Đang kiểm tra nhiều lượt chơi; lát nữa hãy thử lại
refusal-early-run = Lượt đó là của ngày { $day }, mà theo UTC mới là { $today }
refusal-late-run = Bảng ngày { $day } đã đóng
refusal-no-replay = Máy chủ không có, hoặc không còn giữ bản ghi đó
refusal-name-length = Tên dài từ 1 đến { $most } ký tự, có chữ cái hoặc chữ số
refusal-name-letter = Tên chỉ gồm chữ cái, chữ số và dấu thông thường, không có { $code }
refusal-many-signing-in = Nhiều người đang đăng nhập; lát nữa hãy thử lại
refusal-password-length = Mật khẩu dài từ { $least } đến { $most } ký tự
refusal-name-taken = Tên đó đã có người dùng
refusal-name-alike = Tên đó quá giống một tên đã có
refusal-disk-slow = Ổ đĩa máy chủ đang chậm; lát nữa hãy thử lại
refusal-stopped = Cơ sở dữ liệu của máy chủ đã dừng
refusal-own-rooms = Địa chỉ của bạn đang mở { $count } phòng, là mức tối đa; phòng trống sẽ đóng trong vòng nửa giờ
refusal-full = Máy chủ đã đầy: đang mở { $count } phòng
refusal-no-space = Máy chủ hiện hết chỗ cho phòng mới
refusal-owned = Bạn đã có { $ware } rồi
refusal-price = { $ware } giá { $price } vàng, mà bạn có { $gold }
refusal-unbought = Bạn chưa có { $ware }; hãy mua trước
refusal-prize = Bạn chưa có { $ware }; phải đạt kỳ tích "{ $feat }" mới có

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = Trang này không có máy chủ để gặp bạn bè. Bạn vẫn có thể:
menu-friends = Chơi với bạn bè
friends-title = CHƠI VỚI BẠN BÈ
friends-again = Vào lại { $address }
friends-online = Online
friends-own-server = Gặp bạn bè ở khắp nơi, trong phòng trên máy chủ của bạn.
friends-any-server = Gặp bạn bè ở khắp nơi, nếu ai đó có máy chủ. Cần biết địa chỉ máy chủ.
friends-here = Chung một máy
friends-here-desktop = Chung bàn phím, hoặc dùng tay cầm. Điện thoại cũng làm tay cầm được.
friends-here-browser = Chung bàn phím, hoặc dùng tay cầm.
friends-battle = Mở phòng Đối đầu
friends-battle-note = Mở một trận đấu. Bạn bè cùng Wi-Fi vào bằng máy tính và điện thoại riêng.
friends-campaign = Mở phòng Chiến dịch
friends-campaign-note = Cũng vậy, nhưng cả nhóm cùng đánh quái.
friends-bots = Đấu với bot
friends-bots-note = Chơi ngay với máy.
friends-join = Vào phòng
friends-join-note = Bạn bè đã mở phòng, và gửi cho bạn link hoặc mã.

## Joining a game

join-address = Link hoặc địa chỉ?
join-code = Mã phòng?
join-for = Để vào { $address }. Nhấn Esc để sửa.
join-for-touch = Để vào { $address }. Nhấn Hủy để sửa.
join-connecting = ĐANG KẾT NỐI...
join-wait = Chỉ mất vài giây thôi
join-calling = Đang gọi { $address }

## Inviting others to a room

invite-title = MỜI BẠN
invite-for-host = Quét mã khi cùng Wi-Fi, hoặc nhập ở mục Vào phòng
invite-for-server = Gửi link, hoặc cho bạn bè quét mã
invite-lobby = Về sảnh
invite-copy = Chép link
invite-phones = Điện thoại là
invite-game = máy chơi
invite-controller = tay cầm
invite-controllers = Mỗi điện thoại thành một tay cầm
invite-address = Địa chỉ
invite-server = Máy chủ
invite-code = Mã phòng
invite-link = Link
invite-no-port = Điện thoại không vào được: cổng web của chủ phòng tắt, hoặc bị ứng dụng khác chiếm.
invite-loopback = Địa chỉ này chỉ dùng được trên máy này.
invite-try-another = Không vào được? Thử địa chỉ khác.
invite-anyone = Ai có link đều vào được.
invite-shown = { $shown }/{ $count }

## The people in a room

people-title = MỌI NGƯỜI
people-hint = Ẩn chat chỉ áp dụng với bạn
people-remove = Mời ra
people-mute = Ẩn
people-unmute = Bỏ ẩn
people-open = Mở khóa phòng
people-shut = Khóa phòng
people-none = Chưa có ai khác ở đây

## Leaving a match or a room

leave-title = RỜI ĐI?
leave-match = RỜI TRẬN?
leave-concede = BỎ TRẬN XẾP HẠNG?
leave-keep-playing = Chơi tiếp
leave-main-menu = Menu chính
leave-quit = Thoát
leave-stay = Ở lại
leave-chat = Chat
leave-people = Mọi người
leave-hosting = Đóng phòng
leave-and-lose = Rời và chịu thua
leave-room = Rời phòng
chat-say = Nhắn

## Online

online-asking = Đang hỏi máy chủ...
online-title = ONLINE
online-quick = Chơi nhanh
online-last-room = Phòng cũ
online-rooms = Phòng chung
online-new-room = Tạo phòng
online-link = Vào bằng link hoặc mã
online-leaderboard = Bảng xếp hạng
online-account = Tài khoản và shop
online-sign-in = Đăng nhập/đăng ký
online-server = Đổi máy chủ
online-more = Cách khác
online-which-room = Phòng nào?
online-room-note = Link của phòng, hoặc mã phòng trên trang Mời bạn
online-which-server = Máy chủ nào?
online-server-note = Địa chỉ máy chủ, hoặc link phòng. Ai cũng có thể mở máy chủ cho bạn bè.
online-signed-in = Đã đăng nhập
online-gold = Vàng
online-rating = Điểm hạng
online-battles = Trận thắng
online-won = { $won }/{ $played }
online-guest = Bạn đang là khách. Tài khoản giúp giữ vàng, món đồ, điểm hạng và các trận trên mọi thiết bị.
online-guest-plain = Bạn đang là khách. Tài khoản cần máy chủ có https.
online-connecting = Đang kết nối máy chủ...
online-no-rooms = Chưa có phòng chung nào. Hãy Chơi nhanh với bot, hoặc tạo phòng rồi gửi link.
online-crowd = { $players } người trong { $rooms } phòng chung

## Public rooms

rooms-title = PHÒNG CHUNG
rooms-of = Phòng { $name }
rooms-open = Phòng mở
rooms-playing = { $players }/{ $seats }, đang chơi
rooms-waiting = { $players }/{ $seats }, đang chờ
rooms-random = Ngẫu nhiên
rooms-none = Chưa có phòng chung nào. Thử Chơi nhanh, hoặc tạo phòng.

## A new room

new-room-title = TẠO PHÒNG
new-room-mode = Chế độ
new-room-open-to = Mở cho
new-room-everyone = Mọi người
new-room-by-link = Ai có link
new-room-open = Mở phòng
new-room-leader = Bạn sẽ đặt luật và có thể mời người khác ra khỏi phòng.
new-room-rated = Có xếp hạng khi tất cả đã đăng nhập và không có bot.
new-room-listed = Phòng sẽ hiện trong danh sách phòng chung.
new-room-private = Phải có link mới vào được, và không xếp hạng.

## A server's leaderboard, and its board of the daily challenge

ranks-title = BẢNG XẾP HẠNG
ranks-own = Điểm hạng của bạn: { $rating }
ranks-matches = { $count } trận
ranks-none = Chưa ai có hạng. Trận Đối đầu ở phòng chung được tính khi tất cả đã đăng nhập và không có bot.
board-title-today = BẢNG HÔM NAY
board-title-yesterday = BẢNG HÔM QUA
board-own = Bạn xếp thứ { $place }, với { $score }
board-send = Gửi { $score }
board-today = Hôm nay
board-yesterday = Hôm qua
board-none = Chưa ai gửi lượt chơi nào.

## An account

account-title = TÀI KHOẢN
account-sign-in = Đăng nhập
account-sign-up = Đăng ký
account-shop = Shop
account-feats = Kỳ tích
account-records = Thống kê
account-matches = Lịch sử đấu
account-password = Đổi mật khẩu
account-sign-out = Đăng xuất
account-sign-out-all = Đăng xuất mọi nơi
account-delete = Xóa tài khoản
account-waiting = Máy chủ chưa phản hồi
form-name-new = Chọn một tên
form-name = Tên của bạn?
form-password = Mật khẩu?
form-delete = Xóa tài khoản?
form-delete-note = Nhập mật khẩu để xóa
form-delete-warning = Vàng, món đồ và điểm hạng sẽ mất hẳn
form-old = Mật khẩu cũ?
form-old-note = Đổi xong, các thiết bị khác sẽ bị đăng xuất
form-new = Chọn mật khẩu
form-again = Nhập lại lần nữa
form-again-note = Chỉ người quản lý máy chủ mới đặt lại được
form-differ = Hai lần không khớp; hãy nhập lại
form-asking = ĐANG HỎI MÁY CHỦ...
form-sent = Đã gửi đi rồi, trở về cũng không hủy được.
form-changed = Đã đổi mật khẩu
form-deleted = Đã xóa tài khoản
form-name-seen = Mọi người trên { $server } sẽ thấy tên này
form-to-server = Để đăng nhập vào { $server }
form-as-name = Để đăng nhập với tên { $name }
form-new-note = Ít nhất { $count } ký tự, và chưa dùng ở nơi nào khác
form-short = Ngắn quá; cần ít nhất { $count } ký tự

## An account's past matches

past-title = LỊCH SỬ ĐẤU
past-fetching = Đang tải bản ghi...
past-choose = Chọn một trận để xem
past-match = Trận { $number }
past-none = Chưa có. Mỗi trận bạn chơi xong ở đây sẽ được liệt kê.
past-gone = Máy chủ không còn giữ bản ghi đó
past-won = Thắng
past-lost = Thua
past-gold = { $gold } vàng
past-bot = Bot
past-guest = Khách

## The controller, which is a page on a phone

pad-title = Tay cầm Powderkeg
pad-no-script = Tay cầm cần có JavaScript.
pad-drag = Kéo để đi
pad-name = Tên của bạn
pad-joining = Đang vào...
pad-class-back = Hệ trước
pad-class-next = Hệ sau
pad-hearts-back = Bớt tim
pad-hearts-next = Thêm tim
pad-ready = Sẵn sàng
pad-leave = Rời đi
pad-sure = Chắc chứ?
pad-again = Vào lại
pad-full-screen = Toàn màn hình
pad-buzz = Rung
pad-hearts-none = Không tim
pad-hearts-auto = { $hearts } tự động
pad-hearts-none-auto = Tim: tự động
name-phone = Di động

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOM
pad-throw = NÉM
pad-pick = CHỌN
pad-hurry = TUA
pad-taunt = TRÊU
pad-detonate = KÍCH NỔ
pad-kelp = RONG
pad-needle = KIM
pad-shield = KHIÊN

## How the controller's player fares

pad-no-seat = Bạn sẽ chơi ở trận kế tiếp có ghế trống
pad-next-round = Bạn sẽ chơi từ hiệp sau
pad-not-ready = Chạm Sẵn sàng để chơi
pad-waiting = Đang chờ mọi người
pad-paused = Tạm dừng
pad-countdown = Chuẩn bị!
pad-playing = Chiến!
pad-trapped = Kẹt trong bong bóng!
pad-stunned = Bị choáng!
pad-out = Bị hạ
pad-riding = Phục thù! Lái xe và ném
pad-returning = Sắp trở lại
pad-round-won = Bạn thắng hiệp này!
pad-round-lost = Thua hiệp này
pad-draw = Hòa
pad-standings = Xem thứ hạng nào
pad-picking = Bạn chọn hiệp sau!
pad-stage-clear = Qua ải!
pad-won = Bạn thắng!
pad-lost = Bạn thua
pad-keg = Bạn đang ôm thùng! { $seconds }
pad-keg-help = Chạm vào ai đó để chuyền thùng.
pad-cursed = Bị nguyền: { $curse }
pad-cart-help = Lái xe quanh rìa sân. Hạ được ai đó là bạn trở lại.
pad-place = Hạng { $place } với { $points } điểm
pad-choice = { $goal }: { $twist }
pad-press-pick = Nhấn CHỌN.
pad-push = Gạt trái hoặc phải.
pad-stats = Bom { $bombs } · Tầm { $range } · Tốc độ { $speed }
pad-gold = Vàng { $gold }
pad-wins = Thắng { $wins } hiệp
pad-mounted = Cưỡi thú
pad-goals-right = Bạn { $scored } : { $conceded } · Sút →
pad-goals-left = ← Sút · { $conceded } : { $scored } Bạn
pad-coins = Xu { $coins }
pad-painted = Đã tô { $tiles }
pad-crown = Giữ ngôi { $seconds } giây

## Why the controller is out of its room

pad-closed = Chủ phòng đã đóng phòng
pad-removed-by-leader = Trưởng nhóm đã mời bạn ra
pad-removed-by-host = Chủ phòng đã mời bạn ra
pad-left = Bạn đã rời phòng
pad-wrong-code = Đó không phải mã của phòng này; hãy quét lại mã của chủ phòng
pad-no-code = Link này thiếu mã phòng; hãy quét mã trên màn hình chủ phòng

## The first screen

first-learn = Tập chơi
first-continue = Chơi tiếp
first-thumb-walk = Trượt ngón cái trái để đi.
first-thumb-bomb = Chạm BOM, rồi chạy thật xa!

## Settings

settings-title = CÀI ĐẶT
settings-hint = Nhấn trái, phải để đổi giá trị
settings-music = Nhạc
settings-effects = Âm thanh
settings-scale = Cỡ cửa sổ
settings-times = { $times }×
full-screen = Toàn màn hình
settings-colour-blind = Hỗ trợ mù màu
settings-flashing = Bớt nhấp nháy
settings-shake = Rung màn hình
settings-large-text = Chữ lớn
settings-buzzing = Rung máy
settings-speed = Tốc độ chơi
settings-percent = { $percent }%
settings-controls = Điều khiển

## The list of languages

language = Ngôn ngữ
language-title = NGÔN NGỮ
language-of-system = Theo hệ thống
language-of-browser = Theo trình duyệt
language-by-model = Trừ tiếng Anh, các ngôn ngữ đều do mô hình AI dịch và có thể có sai sót.
language-not-loaded = Không tải được ngôn ngữ đó, nên trò chơi dùng tiếng Anh
language-unknown = Địa chỉ ghi một ngôn ngữ lạ; hãy dùng một trong { $tags }

## Dates and times

date = { $day }/{ $month }/{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, đến { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = cổ điển
replay-of-battle = đối đầu
replay-of-campaign = chiến dịch
replay-of-daily = hằng ngày
replay-of-puzzle = câu đố
deleted-unnamed = Không tên

## The browser's page

page-picture = Trò chơi
page-text = Văn bản
page-loading = Đang tải
page-rotate = Hãy xoay điện thoại
page-two-thumbs = Powderkeg chơi bằng hai ngón cái.
page-rotation-lock = Nếu hình không xoay, hãy tắt khóa xoay của điện thoại.
page-cannot-start = Không mở được trò chơi: { $cause }
page-stopped = Trò chơi đã dừng: { $cause }
page-bad-status = máy chủ trả về { $status }
page-afresh = Tải lại
page-copy = Chép đoạn này
page-paste = Dán văn bản vào đây
page-copied = Đã chép
page-file-too-large = Tệp đó lớn hơn { $size } MiB, mức tối đa trang mở được
page-file-unreadable = Không đọc được tệp đó
