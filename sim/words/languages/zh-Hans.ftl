### Simplified Chinese. Model-translated from the English.
###
### The tone is short, warm and playful, for children and adults. The player is 你, never 您.
### Punctuation is full-width, and no space parts Chinese from a number or a name. What is typed in a file keeps its straight quotes.
###
### Glossary:
###   Classic = 经典
###   Battle = 对战
###   Campaign, a campaign = 冒险
###   Daily = 每日挑战
###   puzzle = 谜题
###   lesson = 教程 (counted in 课)
###   bomb = 炸弹
###   fuse = 引线
###   fire = 火焰
###   range = 火力
###   block = 砖块
###   wall = 墙
###   tile, square = 格
###   crate = 木箱
###   bush = 草丛
###   belt = 传送带
###   grate, fire trap = 火焰陷阱
###   warp = 传送门
###   plate = 踏板
###   gate = 闸门
###   nest = 巢穴
###   keg = 火药桶
###   bubble = 泡泡
###   needle = 尖针
###   kick = 踢弹
###   glove = 手套
###   detonator = 引爆器
###   pickup, prize on the floor = 宝物
###   item = 道具
###   drops = 掉落
###   curse = 诅咒
###   ride = 坐骑
###   cart = 小车
###   heart = 爱心
###   knock out = 淘汰
###   be out = 出局
###   monster = 怪物
###   boss = 首领
###   seat = 座位
###   class = 职业
###   bot = 电脑
###   round = 局
###   match = 比赛 (counted in 场)
###   stage, level = 关卡 (counted in 关)
###   arena = 场地
###   map = 地图
###   start (on a map) = 起点
###   cup = 杯赛
###   goal (of a round) = 玩法
###   twist = 花样
###   objective = 目标
###   deed = 额外任务
###   feat = 成就
###   records = 战绩
###   gold = 金币
###   coin = 硬币
###   ware = 装扮
###   taunt = 挑衅
###   profile = 档案
###   account = 账号
###   replay = 回放
###   tick = 刻
###   ghost (of a run) = 影子
###   lobby = 大厅
###   room = 房间
###   host = 主机
###   leader = 房主
###   guest = 游客
###   join code = 邀请码
###   gamepad, controller = 手柄
###   rated, rating = 排位, 排位分
###   Deleted = 回收站

## Words that many screens share

language-name = 简体中文
list-next = { $before }、{ $next }
series-next = { $before }，{ $next }
list-last = { $before }和{ $last }
two-sentences = { $first }{ $second }
back = 返回
cancel = 取消
delete = 删除
done = 完成
leave = 离开
menu = 菜单
more = 更多
next = 下一个
play = 开始
rename = 改名
restart = 重来
resume = 继续
retry = 重试
save = 保存
settings = 设置
start = 开始
undo = 撤销
watch = 观看
on = 开
off = 关
mode-classic = 经典
mode-battle = 对战
mode-campaign = 冒险
paused = 已暂停
hint-back = 返回
hint-bomb = 炸弹
hint-bomb-then-run = 放炸弹，快跑！
hint-cancel = 取消
hint-choose = 选择
hint-full-screen = 全屏
hint-item = 道具
hint-leave = 离开
hint-look-round = 浏览
hint-menu = 菜单
hint-move = 移动
hint-pause = 暂停
hint-restart = 重来
hint-resume = 继续
hint-save-replay = 保存回放
hint-walk = 走动
hint-buy = 购买
hint-done = 完成
hint-take-off = 卸下
hint-try-on = 试穿
hint-wear = 换上

## Names and numbers

name-first-player = 玩家
name-player = 玩家{ $number }
name-bot = 电脑{ $number }
name-twin = { $name } ({ $number })
decimal = { $whole }.{ $tenths }

## Keys

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = 空格
key-enter = 回车
key-escape = Esc
key-esc = Esc
key-tab = Tab
key-backspace = 退格
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-menu = 菜单
key-pause = Pause
key-left-shift = 左Shift
key-right-shift = 右Shift
key-left-ctrl = 左Ctrl
key-right-ctrl = 右Ctrl
key-left-alt = 左Alt
key-right-alt = 右Alt
key-left-super = 左Super
key-right-super = 右Super
key-num-dot = 小键盘.
key-num-slash = 小键盘/
key-num-asterisk = 小键盘*
key-num-minus = 小键盘-
key-num-plus = 小键盘+
key-num-enter = 小键盘回车
key-num = 小键盘{ $digit }
key-arrows = 方向键
key-own-keys = 各自按键
key-bomb-key = 炸弹键
key-start = Start
key-select = Select
key-arrows-or = 方向键/{ $keys }
key-none = 无

## Typing, and long lists

field-hint = 直接输入，或点选下方字母
field-delete = 删除
field-shift = 大小写
field-paste = 粘贴
name-ask = 你叫什么？
name-ask-new = 改成什么名字？
name-taken = 已经有人叫{ $name }了
name-seated = { $name }已经有座位了
pager-page = 页码
pager-number = { $page }/{ $pages }

## The main menu

menu-pause = 暂停菜单
menu-continue = 接着玩
menu-daily = 每日挑战
menu-puzzles = 谜题
menu-profiles = 档案与商店
menu-replays = 回放
menu-editor = 编辑器
menu-help = 游戏说明
menu-lessons = 教程
menu-quit = 退出
menu-alone = 单人游戏
alone-title = 单人游戏
alone-classic = 炸光所有怪物，再找到出口
alone-daily = 限时三分钟，今天人人关卡相同
alone-puzzles = 你动，时间才会走
alone-all-runs = 全部进度
alone-scores = 我的得分
runs-count = { $count }场游戏还没玩完
runs-title = 接着玩
runs-hint = 最近的排在最前
runs-pushed-out = “接着玩”已满，移除了：{ $run }

## The pause menu

pause-save-replay = 保存回放
pause-main-menu = 主菜单
pause-chat = 聊天
pause-people = 成员
pause-lobby = 返回大厅
pause-stop-hosting = 关闭主机
pause-retry-stage = 重试本关
pause-try-again = 再试一次
pause-stop-trying = 结束尝试
pause-why = 我怎么出局了？
end-match-title = 结束这场比赛？
end-match-keep = 保留
end-match-end = 结束并另开一场

## Profiles

profiles-title = 档案
profiles-gold = { $gold }金币
profiles-playing-as = 当前档案
profiles-shop = 商店
profiles-hearts = 经典模式爱心
profiles-new = 新建档案
profiles-transfer = 导出/导入
profiles-deleted = 回收站
profiles-feats = 成就
profiles-records = 战绩
profiles-level = 第{ $level }关
profiles-level-hearts = 第{ $level }关，用了爱心
profiles-stages = { $cleared }/{ $stages }关，{ $stars }颗星
profiles-campaigns = 冒险
profiles-won = 获胜场数
profiles-won-of = { $won }/{ $played }
profiles-nothing = 暂无
delete-profile-title = 删除这个档案？
delete-profile-keep = 保留
delete-profile-delete = 删除
delete-profile-loss = 其中的{ $gold }金币、装扮和战绩会一起删除。
delete-profile-undo = 之后可以从回收站恢复。
who-title = 谁来玩？
who-hint = 每个档案各存各的收获。这个档案有{ $gold }金币
who-type = 输入名字
seat-profile = 档案
who-no-other = 没有其他档案了，输入名字即可新建

## The controls

controls-title = 操作
controls-hint = 先选一个动作，再按下新按键
controls-player = 玩家按键
action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-bomb = 炸弹
action-item = 道具
action-small-up = 上
action-small-left = 左
action-small-down = 下
action-small-right = 右
action-small-bomb = 炸弹
action-small-item = 道具
controls-shared = { $key }是所有玩家的公用键，请换一个
controls-clash = 冲突：{ $key }原是玩家{ $player }的“{ $action }”键，该键已改为{ $now }
controls-ask = 请按下新的“{ $action }”键
controls-defaults = 恢复默认
controls-pads = 手柄
controls-pads-help = 十字键或摇杆移动。最下面的按钮放炸弹、确认；右边的按钮用道具、返回。Start暂停。
controls-pointer = 鼠标或触屏
controls-pointer-help = 在左侧区域拖动即可移动。右侧区域有炸弹和道具按钮。鼠标右键也能放炸弹。

## Taking over a seat in a replay

take-over-as = 接手{ $name }
take-over-as-out = 接手{ $name }（已出局）
take-over-note = 其他角色交给电脑，不会获得奖励
take-over-button = 接手
take-over-next = 下个座位

## A lobby

lobby-title-cup = 杯赛
lobby-title-battle = 对战
lobby-title-campaign = 冒险
lobby-title-quick = 快速匹配
lobby-hint = 朋友按下自己的炸弹键即可加入
lobby-hint-touch = 点一下座位即可调整
lobby-address = 地址 { $address }    邀请码 { $code }
lobby-phones-play = 你来主持，大家用手机玩
lobby-watching-full = 观战中，有空位就能加入
lobby-watching = 观战中，你可以入座
lobby-you-lead = 你是房主。定好规则，等大家准备好就开始吧
lobby-leader-starts = 大家准备好后，由{ $name }开始比赛
lobby-no-leader = 正在等待能当房主的人
lobby-host-starts = 大家准备好后，由主机开始比赛
lobby-bots-in = { $seconds }秒后由电脑补位。全员准备好可提前开始
lobby-starts-in = 下一场{ $seconds }秒后开始
lobby-more = 再来{ $count }人就开始
lobby-more-or-bot = 再来{ $count }人就开始，也可添加电脑后选“开始”
lobby-more-or-you = 再来{ $count }人就开始，也可直接选“开始”
lobby-more-or-leader = 再来{ $count }人就开始，也可由{ $name }直接开始
lobby-add-bot = 添加电脑
lobby-add-ally = 添加队友
lobby-sit = 入座
lobby-ready = 准备
lobby-not-ready = 取消准备
lobby-invite = 邀请
lobby-invite-phones = 邀请手机

## A lobby's seats

seat-agent = 程序
seat-pointer = 鼠标/触屏
seat-pad = 手柄{ $number }
seat-script = 脚本p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = 主机
seat-ready = 已准备
seat-ping = { $ms }ms
seat-ping-ready = { $ms }ms 已准备
seat-away = 掉线
seat-waiting = 等待中…
seat-number = { $number }号位
seat-solo = 单人
seat-team-number = { $number }队
seat-hearts-auto = 自动：{ $count }
seat-join-keys = 按 { $bomb } 加入，用{ $moves }移动
seat-join-pad = 用手柄的话，按最下面的按钮
seat-skill = 水平
seat-class = 职业
seat-colour = 颜色
seat-team = 队伍
seat-hearts = 爱心
seat-remove = 移除
hearts-title = 爱心：{ $count }
hearts-title-auto = 爱心：自动，{ $count }
hearts-help = 每颗替你挡一次伤害。有两颗或更多时，不怕自己的炸弹。
class-with = { $class }+{ $extra }
starts-with-kick = 踢弹
starts-with-needle = 尖针
seat-gone = 这个座位已经没了
seat-title = { $number }号位
seat-name = 名字
hearts-help-titled = 爱心：{ $help }

## Battle's lobby

battle-even-odds = 平衡实力
battle-start-cup = 开始杯赛
battle-choose-cup = 选择杯赛
battle-no-cup = 不打杯赛
battle-cups = 杯赛
battle-cup = 杯赛
battle-arena = 场地
arena-generated = 随机生成
arena-shuffled = 全部轮换
battle-wins = 胜局
battle-shuffle = 轮换
battle-rules = 规则
battle-preset-goal = { $preset }：{ $goal }
battle-preset-more = { $preset }…
rules-twist = 花样
rules-time = 时间
battle-tally = 本次胜场
battle-odds-evened = 用爱心平衡实力
battle-too-many = 只能容纳{ $count }人
battle-up-to = 最多{ $count }人
battle-shuffle-idea = 每局从中换一个场地。
battle-generated-idea = 每局都是全新的公平场地。
battle-sides = { $first }号位对阵{ $second }号位。
battle-sides-mixed = 之后重新分队。
rated = 计入排位
rated-if-ready = 全员准备则计入排位
rated-not-hearts = 不计排位：开了爱心
rated-not-bots = 不计排位：有电脑参赛
rated-not-accounts = 不计排位：有人未登录
rated-not-map = 不计排位：上传的地图
rated-not-alone = 不计排位：只有你一人
battle-arenas = { $count }个场地
battle-and-more = 还有更多
battle-cup-rounds = { $all }局中选{ $count }局

## A Battle's rules

rules-title = 规则
rules-not-yours = 只有开始比赛的人才能更改
rules-of-cup = 每局的玩法和花样由杯赛决定
rules-with-twist = 花样：{ $twist }
rules-of-shuffle = 轮换到的场地可能自带规则
rules-of-arena = 场地：{ $arena }
rules-drops = 掉落
rules-drops-off = 关了{ $count }种
rules-no-twist = 无
rules-preset = 预设
rules-goal = 玩法
rules-goal-of-cup = 随杯赛
rules-goal-of-cup-help = 杯赛的每一局都有自己的玩法。
rules-goal-of-each = 随场地
rules-goal-of-each-help = 留到最后的队伍获胜，除非本局场地另有玩法。
rules-time-of-round = 随各局
rules-time-of-arena = 随场地
rules-seconds = { $seconds }秒
rules-time-points-help = 时间一到，分高者胜。
rules-time-walls-help = 时间一到，围墙开始收拢。
rules-note-arena = 场地自带
rules-note-usual = 默认
rules-note-unused = 不生效
rules-note-changed = 已更改
rules-note-chosen = 自选
rules-preset-changed = { $preset }（已改）
rules-standard-help = 只有炸弹、泡泡和收拢的围墙。
rules-party-help = 玩具更多，谁也不用干等。
rules-chaos-help = 在“派对”之上，开局更强，掉落和诅咒更多。
rule-party-pickups = 派对宝物
rule-party-pickups-help = 砖块还会掉出手套等派对玩具，以及诅咒。
rule-party-ground = 派对地形
rule-party-ground-help = 草丛、木箱、冰面和传送门。满五人时场地更大。
rule-team-starts = 结队出发
rule-team-starts-help = 队友的起点挨在一起。
rule-falling-bombs = 天降炸弹
rule-falling-bombs-help = 每局快结束时，围墙停下，炸弹从天而降。
rule-spoils = 战利品
rule-spoils-help = 出局的人会掉下捡到的宝物。
rule-revenge = 复仇
rule-revenge-help = 出局了？坐上小车扔炸弹，淘汰一人就能复活。
rule-head-start = 强力开局
rule-head-start-help = 人人开局炸弹更多、火力更强，还会踢弹。
rules-unused-ground = 只用于随机生成的场地。
rules-unused-bombs = 这种玩法时间一到就结束。
rules-unused-revenge = 这种玩法本来就人人都能复活。
rules-sum-each-goal = 玩法随场地
rules-sum-cup = 按名次得分
rules-sum-time = 每局{ $seconds }秒
rules-sum-twist = { $rules }。{ $twist }
rules-sum-on = 开启{ $rule }
rules-sum-off = 关闭{ $rule }
rules-sum-drops = 关闭{ $count }种掉落
drops-title = 掉落
drops-hint = 砖块可能掉出的宝物；地图上原有的不受影响
drops-not-yours = 只有开始比赛的人才能更改掉落
drops-needs-party = 要在规则里开启“派对宝物”才会掉落。
drops-party-only = 仅限派对
drops-off = 关
drops-on = 开

## Campaign's lobby, and the world map

party-random = 随机
party-difficulty = 难度
party-first-stage = 起始关卡
party-world-map = 世界地图
party-random-help = 让游戏替你挑一个。
stage-unnamed = 未命名
atlas-title = 世界地图
atlas-secrets = 秘密{ $found }/{ $all }
atlas-stars = 星星{ $won }/{ $all }
atlas-stop = { $campaign } { $stage }
atlas-own = 自制冒险
atlas-valley = 山谷
atlas-more-own = 更多自制冒险
atlas-previous = 上一关
atlas-next = 下一关
atlas-choose = 选择
atlas-locked = 请先通过前一关
atlas-par-survive = 坚持{ $time }无人出局
atlas-par = 在{ $time }内过关
atlas-cleared-easy = 已通过简单难度
atlas-cleared-normal = 已通过普通难度
atlas-cleared-hard = 已通过困难难度
atlas-with-hearts = 用了爱心
atlas-secret-found = 找到了秘密
atlas-not-cleared = 尚未过关
atlas-not-reached = 尚未到达

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = 再玩一次
result-again = 再玩一次
result-lobby-hint = 大厅
result-lobby = 大厅
result-save = 保存回放
result-chat = 聊天或离开
result-quit-hint = 退出
result-quit = 退出
result-next-hint = 下一关
result-next = 下一关
result-retry-hint = 重试本关
result-retry = 重试本关

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = 第{ $level }关
hud-paused = 已暂停
hud-level-clear = 过关
hud-game-over = 游戏结束
hud-life-lost = 少了一条命
hud-dig = 把出口炸出来！
hud-exit = 快去出口！
hud-defeat-all = 打败所有敌人
hud-extra-life = 加一条命！

## The labels of the cards beside the arena. At most 12 letters

hud-score = 得分
hud-lives = 生命
hud-enemies = 敌人
hud-bombs = 炸弹
hud-range = 火力
hud-speed = 速度
hud-best = 最佳
hud-new-best = 新纪录！
hud-thousands = { $thousands }k
hud-chain = 连击
hud-ghost = 影子
hud-ghost-level = 影子 第{ $level }关

## Classic's results

classic-clear = 第{ $level }关通过！
classic-bonus = 奖励 { $bonus }   得分 { $score }
classic-score = 第{ $level }关   得分 { $score }
classic-over = 游戏结束
classic-practice = 练习
classic-hearts = 用了爱心
classic-best = 新纪录！

## What Classic tells of, on the arena's bottom wall

classic-boss = 首领：{ $name }。
classic-new = 新发现：{ $name }。
classic-exit-marked = 出口在带标记的砖块下面。
classic-bomb-it = 炸开它！
classic-exit-hidden = 出口藏在某个砖块下面。
classic-open-it = 打败所有敌人就会开启。

## The daily run's top bar and banners

hud-time-up = 时间到
hud-knocked-out = 出局
hud-daily = 每日 { $day }
hud-times = x{ $count }
banner-flawless = 完美 +{ $points }
banner-clear = 过关 +{ $points }
banner-time = 时间到！

## A player's card

hud-side = 阵营{ $team }
hud-team = { $team }队
hud-bot = 托管
note-helping = 助阵中
note-revenge = 复仇中
note-back-in = 复活
note-keg = 火药桶！

## Battle's top bar and banners

banner-go = 开始！
cart-grave = 扔炸弹吧！队友碰到你的墓碑就能救活你
cart-help = 开着小车扔炸弹吧，只会炸到怪物
cart-revenge = 复仇！开着小车扔炸弹，争取复活
hud-task-crown = 守住王冠
hud-task-paint = 给地面涂色
hud-task-gold = 快抢硬币
hud-task-potato = 传走火药桶
hud-task-ball = 踢进三球
hud-round-task = 第{ $round }局：{ $task }
hud-round = 第{ $round }局
hud-overtime = 加时 { $seconds }
time-is-up = 时间到
hud-bombs-fall = 天降炸弹！
hud-sudden-death = 决胜时刻
banner-goal = 进球！
hud-tie-ball = 打平了！先进球者胜
hud-tie = 打平了！先领先者胜
hurry-offer = 只剩电脑了：按道具键快进
hurry-offer-short = 道具键：快进 >>
hurry-on = >> 快进中：按道具键停止
hurry-on-short = >> 道具键：停止

## The slow motion after a round

slow-replay = 精彩回放
slow-tap = 点击跳过
slow-skip = 按任意键跳过

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = 你赢了这一局！
round-draw = 平局
round-to = { $winner }拿下本局
round-wins = { $wins }/{ $rounds }

## A cup

cup-double = 双倍得分！
hud-cup = 杯赛：{ $round }/{ $rounds }
hud-first-to = 先赢{ $wins }局获胜
won-match-you = 你赢得了比赛！
won-match = { $winner }赢得了比赛！
won-cup-you = 你捧起了{ $cup }！
won-cup = { $winner }捧起了{ $cup }！
won-own-cup-you = 你赢得了“{ $cup }”！
won-own-cup = { $winner }赢得了“{ $cup }”！
cup-final = 最终排名
cup-after = 第{ $round }局结束（共{ $rounds }局）
cup-tie = 同分！最近表现更好的人夺杯
cup-last-double = 最后一局得分加倍！
cup-wins-by = { $winner }以{ $points }分优势获胜！
cup-is-last = { $name }暂时垫底，来选下一局
pick-taken = 就是它了！
pick-you = 你来选下一局
pick-other = { $name }来选
pick-who = 下一局由最后一名来选
pick-push = 按左右选择
pick-press = 按炸弹键确定
pick-double = 最后一局：双倍得分！
pick-round = { $cup }，第{ $round }局（共{ $rounds }局）
pick-new-arena = 全新场地
pick-no-twist = 无花样

## The podium

podium-1 = 冠军
podium-2 = 亚军
podium-3 = 季军
podium-player = P{ $number }
podium-all-time = 总战绩
podium-tonight = 本次胜场
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = 一口气玩得越久，能留下的金币就越多
purse-earned = +{ $gold }金币
purse-buy = 能买{ $ware }啦！
purse-short = { $ware }还差{ $gold }
purse-shop = 商店
purse-key = { $key }键

## The card for a feat

feat-card = { $winners }解锁成就：{ $feat }
feat-card-you = 你解锁了成就：{ $feat }
feat-card-prize = 奖品：{ $ware }！

## Before a campaign's stage

story-key = 或任意炸弹键：开始
story-tap = 点这里开始
story-click = 点击这里开始
stage-boss = 打败{ $boss }
star-survive = 坚持{ $time }无人出局
star-par = 在{ $time }内过关
star-cleared = 过关用时{ $time }
star-hearts = 用了爱心过关。
star-secret = 你找到了秘密！

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = 捡金币！
stage-task-boss = 打败首领
stage-task-slay = 全部打败
stage-task-plates = 压住踏板
stage-wave = 第{ $wave }/{ $waves }波

## The labels of a stage's cards. At most 12 letters

stage-keg = 火药桶
stage-plates = 已压踏板
stage-hold-out = 坚持住
stage-monsters = 怪物
stage-gold = 共享金币
stage-par = 速通 { $time }
stage-phase = 阶段{ $phase }/{ $phases }
stage-deed-unhurt = 无伤
stage-deed-slay = 全部打败
stage-deed-spare = 全部放过
stage-deed-secret = 秘密
stage-deed-keg = 火药桶完好
stage-deed-gold = 金币
stage-deed-bombs = 已用
stage-deed-combo = 多杀

## After a stage

stage-complete = 过关
stage-victory = 胜利！
stage-on = 前往下一关
stage-on-to = 前往{ $name }
stage-kept = 宝物保留，全员复活
stage-keg-broken = 火药桶被打坏了
stage-all-out = 全员出局
stage-lost = 第{ $stage }/{ $stages }关：{ $name }
stage-progress = { $campaign }：已过{ $cleared }/{ $stages }关
stage-slain = 打怪
stage-rescues = 救人
stage-falls = 出局
finale-end = 剧终
finale-thanks = 感谢游玩

## A puzzle's top bar

puzzle = 谜题
puzzle-do-escape = 逃生：躲过所有点燃的炸弹。
puzzle-do-trap = 困住对手，自己也要活下来。
puzzle-do-clear = 清除所有怪物，自己也要活下来。
puzzle-no-bombs = 没有炸弹
puzzle-kit = 炸弹{ $bombs }，火力{ $range }
puzzle-out = 你出局了。
puzzle-out-of-bombs = 炸弹用完了。
puzzle-out-of-time = 一分钟到了。
puzzle-undo-or-retry = 撤销或重试吧。
puzzle-won = 解开了！
puzzle-time-left = 还剩{ $seconds }秒。
puzzle-sliding = 炸弹正在滑行。可以等待，也可以继续走。
puzzle-then-wait = 安全了就原地等待。
puzzle-bomb-key = 按{ $key }放炸弹。
puzzle-no-hurry = 别急，时间会等你。
puzzle-step = 走一步要{ $seconds }.{ $hundredths }秒。

## A lesson's bar

lesson-rewinds = << 再试一次

## A replay's bar

viewer-quarter = 0.25×
viewer-half = 0.5×
viewer-times = { $times }×
clip-begins = 片段从{ $from }开始，现在请跳到结尾处
clip-ready = { $from }到{ $to }的片段可以导出了
clip-exporting = 正在导出GIF，{ $percent }%
viewer-differs = 从第{ $tick }刻起，回放与原记录不一致
viewer-paused = 暂停在第{ $tick }刻

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = 播放
viewer-hint-step = 单步
viewer-hint-seek = 跳转
viewer-hint-clip = 剪辑
viewer-hint-end = 结尾
viewer-gif = GIF
viewer-hint-stop = 停止
viewer-hint-speed = 倍速
viewer-hint-next = 下一处

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = 播放
viewer-pause = 暂停
viewer-leave = 离开
viewer-cancel = 取消
viewer-clip = 剪辑
viewer-end = 结尾
viewer-stop = 停止
viewer-slow = 慢放
viewer-fast = 快放

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = 一动就开始。不会获得奖励，暂停可返回
offer-take-over = 接手
offer-why = 为什么？
offer-try-again = 再试一次
offer-why-me = 我怎么出局了？

## A match with others on a network

hud-hint-emotes = 表情
hud-hint-chat = 聊天
hud-hint-send = 发送
hud-poor-link = 网络不佳
hud-ping = 延迟{ $ms }ms
hud-soon-lobby = 即将返回大厅
hud-host-chooses = 接下来玩什么，由主机决定

## The round buttons of a touch screen

touch-bomb = 炸弹
touch-throw = 投掷
touch-item = 道具
touch-taunt = 挑衅

## In the arena

sign-keg = 火药桶会给谁？{ $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = 最慢一刻 { $time }：{ $part }
timings-frame = 最慢一帧 { $time }：{ $part }
timings-top = 上限 { $time }
timings-ms = { $whole }.{ $hundredths }ms
timings-detail = { $part }（{ $detail }）
timings-commands = 指令
timings-agents = 程序
timings-bots = 电脑
timings-rules = 规则
timings-record = 记录
timings-session = 会话
timings-publish = 提交
timings-draw = 绘制
timings-present = 显示
timings-recorder = 写入
tag-you = 你

## Captions, which explain a thing that is met for the first time

caption-coins = 硬币最多的赢下本局。
caption-worth = 里面有{ $coins }枚硬币。
caption-curse = 诅咒：{ $curse }
caption-goal = 玩法：{ $goal }
caption-objective = 目标
full-stop = { $sentence }。
caption-bubble = 被困住了！
caption-bubble-help = 队友或尖针能救你，否则就会出局。
caption-blast = 炸倒其他人就能赢！
caption-key = 按{ $key }
caption-pad-bomb = 按最下面的按钮
caption-pad-item = 按右边的按钮
caption-tap = 点“{ $button }”
caption-click = 点击“{ $button }”

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name }复活了！
news-scores = { $name }进球了！
news-bomb-scores = 天降炸弹进球了！
news-own-goal = { $name }进了乌龙球
news-self = { $name }把自己炸飞了
news-knockout = { $by }淘汰了{ $name }
news-falling = { $name }被天降炸弹炸中了
news-popped = { $by }撞破了{ $name }的泡泡
news-keg-given = { $by }把火药桶塞给了{ $name }
news-keg = 火药桶在{ $name }手里炸了
news-crushed = { $name }被墙压扁了
news-monster = { $name }被怪物逮住了

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = 爆破高手
award-knockout-count = 淘汰{ $count }人
award-comeback = 起死回生
award-comeback-count = 复活{ $count }次
award-rescue = 救生员
award-rescue-count = 救人{ $count }次
award-own-goal = 专坑自己
award-own-goal-count = 自爆{ $count }次
award-grab = 王冠大盗
award-grab-count = 抢到{ $count }次
award-escape = 逃脱大师
award-escape-count = 逃脱{ $count }次
award-curse = 倒霉蛋
award-curse-count = 中咒{ $count }次
award-throw = 王牌投手
award-throw-count = 投掷{ $count }次
award-block = 拆墙专家
award-block-count = 炸掉{ $count }块砖
award-pickup = 捡宝达人
award-pickup-count = { $count }件宝物

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader }以{ $more }比{ $fewer }领先{ $other }
rivals-level = { $one }和{ $other }各胜{ $wins }场

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = 正在寻找生路…
why-unseen-you = 当时没有你能看到的生路
why-unseen = 当时没有{ $name }能看到的生路
why-no-way = 最后几秒里没找到生路
why-staying-you = 被击中前{ $seconds }秒，你只要不动就没事
why-staying = 被击中前{ $seconds }秒，{ $name }只要不动就没事
why-walking-you = 被击中前{ $seconds }秒，你还有这条生路
why-walking = 被击中前{ $seconds }秒，{ $name }还有这条生路
why-kicking-you = 被击中前{ $seconds }秒，你还能踢开炸弹脱身
why-kicking = 被击中前{ $seconds }秒，{ $name }还能踢开炸弹脱身
why-pushing-you = 被击中前{ $seconds }秒，你还能推开木箱脱身
why-pushing = 被击中前{ $seconds }秒，{ $name }还能推开木箱脱身
why-shield-you = 被击中前{ $seconds }秒，你还有护盾可用
why-shield = 被击中前{ $seconds }秒，{ $name }还有护盾可用

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] 随后，你自己的炸弹堵死了生路
        [their] 随后，自己放的炸弹堵死了生路
        [falling] 随后，天降炸弹堵死了生路
        [monsters] 随后，怪物的炸弹堵死了生路
       *[other] 随后，{ $owner }的炸弹堵死了生路
    }
why-chained =
    { $killer ->
        [own] 随后，你自己的炸弹引发了连爆
        [their] 随后，自己放的炸弹引发了连爆
        [falling] 随后，天降炸弹引发了连爆
        [monsters] 随后，怪物的炸弹引发了连爆
       *[other] 随后，{ $owner }的炸弹引发了连爆
    }
why-hit =
    { $killer ->
        [own] 被你自己的炸弹炸中
        [their] 被自己的炸弹炸中
        [falling] 被天降炸弹炸中
        [monsters] 被怪物的炸弹炸中
        [slam] 被首领的重击打中
        [monster] 被怪物撞到
        [walls] 被收拢的围墙压到
        [keg] 被火药桶炸中
       *[other] 被{ $owner }的炸弹炸中
    }
why-waited = 等得太久：{ $hit }
why-wrong-way = 走错了路：{ $hit }
why-too-late = 跑得太晚：{ $hit }
why-met-you =
    { $killer ->
        [own] 随后你一动，碰上了自己的炸弹
        [falling] 随后你一动，碰上了天降炸弹
        [monsters] 随后你一动，碰上了怪物的炸弹
        [slam] 随后你一动，碰上了首领的重击
        [walls] 随后你一动，碰上了收拢的围墙
        [keg] 随后你一动，碰上了火药桶
       *[other] 随后你一动，碰上了{ $owner }的炸弹
    }
why-met =
    { $killer ->
        [their] 随后{ $name }一动，碰上了自己的炸弹
        [falling] 随后{ $name }一动，碰上了天降炸弹
        [monsters] 随后{ $name }一动，碰上了怪物的炸弹
        [slam] 随后{ $name }一动，碰上了首领的重击
        [walls] 随后{ $name }一动，碰上了收拢的围墙
        [keg] 随后{ $name }一动，碰上了火药桶
       *[other] 随后{ $name }一动，碰上了{ $owner }的炸弹
    }
why-bush =
    { $killer ->
        [own] 草丛遮住了你自己的炸弹
        [their] 草丛遮住了自己放的炸弹
        [falling] 草丛遮住了天降炸弹
        [monsters] 草丛遮住了怪物的炸弹
        [slam] 草丛遮住了首领的重击
        [monster] 草丛遮住了怪物
        [walls] 草丛遮住了收拢的围墙
        [keg] 草丛遮住了火药桶
       *[other] 草丛遮住了{ $owner }的炸弹
    }
why-got-you =
    { $killer ->
        [own] 你被自己的炸弹炸中了
        [falling] 你被天降炸弹炸中了
        [monsters] 你被怪物的炸弹炸中了
        [slam] 你被首领的重击打中了
        [monster] 你被怪物逮住了
        [walls] 你被收拢的围墙压到了
       *[other] 你被{ $owner }的炸弹炸中了
    }
why-got =
    { $killer ->
        [their] { $name }被自己的炸弹炸中了
        [falling] { $name }被天降炸弹炸中了
        [monsters] { $name }被怪物的炸弹炸中了
        [slam] { $name }被首领的重击打中了
        [monster] { $name }被怪物逮住了
        [walls] { $name }被收拢的围墙压到了
       *[other] { $name }被{ $owner }的炸弹炸中了
    }
why-kick-chain-you = 随后，你踢出的炸弹引发了连爆
why-kick-chain = 随后，{ $name }踢出的炸弹引发了连爆
why-kick-you = 随后，你踢出的炸弹堵死了生路
why-kick = 随后，{ $name }踢出的炸弹堵死了生路
why-throw-chain-you = 随后，你扔出的炸弹引发了连爆
why-throw-chain = 随后，{ $name }扔出的炸弹引发了连爆
why-throw-you = 随后，你扔出的炸弹堵死了生路
why-throw = 随后，{ $name }扔出的炸弹堵死了生路
why-detonator-you = 随后，你按下了引爆器
why-detonator = 随后，{ $name }按下了引爆器
why-crate-you = 随后，你推的木箱挡住了路
why-crate = 随后，{ $name }推的木箱挡住了路
why-passed-you = 随后，你传出了火药桶
why-passed = 随后，{ $name }传出了火药桶
why-stun-you = 随后，一颗炸弹砸中了你
why-stun = 随后，一颗炸弹砸中了{ $name }
why-curse-you = 随后，你中了诅咒
why-curse = 随后，{ $name }中了诅咒
why-monster-you = 随后，你撞上了怪物
why-monster = 随后，{ $name }撞上了怪物
why-in-a-chain = { $line }（连爆）
why-keg = 得把火药桶传出去才行
why-try = 试试
why-later = 其他人还在玩，等本局结束再看吧

## A replay's notices

viewer-no-knockout = 这段回放里没有人出局
viewer-go-back = 请退回到回放与原记录不一致之前
viewer-over = 比赛到这里已经结束，请往回退一点
clip-no-end = 请先跳到片段的结尾处
clip-too-long = 片段最长五分钟

## A puzzle's buttons. At most 9 letters

puzzle-hint = 提示
puzzle-solution = 答案
puzzle-wait = 等待

## A puzzle's notes. At most 54 letters

advice-thinking = 思考中…
advice-right = 提示：往右走。
advice-down = 提示：往下走。
advice-left = 提示：往左走。
advice-up = 提示：往上走。
advice-again = 提示：再按一次炸弹键。
advice-bomb = 提示：在这里放炸弹。
advice-item = 提示：使用道具。
advice-wait = 提示：等一等。
advice-showing = 正在演示答案。按“撤销”可停止。
advice-lost = 走到这里已经赢不了了，撤销吧。
advice-unsure = 没找到从这里获胜的办法，撤销吧。
advice-none = 还没找到答案。
advice-no-undo = 没有可撤销的步骤。
advice-no-bomb = 你没有炸弹可放。
advice-watched = 看答案没有奖励。重试一次，自己解开吧。

## The lists of puzzles

puzzle-of-day = { $day }的谜题
puzzle-yours = 自制谜题
puzzles-title = 谜题
puzzles-solved = 已解开{ $solved }/{ $all }
puzzles-own = 自制谜题
puzzles-count = { $solved }/{ $all }
puzzles-is-solved = “{ $puzzle }”已解开。
puzzles-pays = 解开“{ $puzzle }”可得{ $gold }金币。
puzzles-faulty = 有错误
puzzles-done = 已解开
puzzles-unproved = 未验证
puzzles-own-title = 自制谜题
puzzles-at-most = 已有{ $count }道，最多{ $most }道
puzzles-sure = 确定？
puzzles-edit = 编辑
puzzles-new = 新建谜题
puzzles-none = 你还没有谜题。可以在这里新建，也可以出局后在“我怎么出局了？”里制作。

## A puzzle's menus

puzzle-to-daily = 返回每日挑战
puzzle-all = 全部谜题
puzzle-continue = 继续你的游戏
puzzle-next = 下一题
puzzle-again = 再玩一次
puzzle-solved-title = 解开了！
puzzle-unpaid = 只有游戏自带的谜题才奖励金币。
puzzle-paid-before = 这次没有金币：每道题只奖励一次。
puzzle-paid = +{ $gold }金币，现在共有{ $total }。

## Making a puzzle of a knockout

knockout-title = 制作谜题
knockout-proved = 验证通过：{ $moves }步就能脱身。可以在主菜单的“谜题”里找到它。
knockout-looking = 正在验证…
knockout-none = 这次做不成谜题。得有点燃的炸弹，原地不动就会被炸到，还得有一条生路。
knockout-play = 玩玩看
knockout-name = 出局时刻

## Lessons

lessons-title = 教程
lessons-count = 已完成{ $done }/{ $all }
lessons-done = 完成
lessons-again = 重新开始
lessons-all = 全部教程
lessons-leave = 离开教程
lessons-next = 下一课
lessons-battle = 来场简单的对战
lessons-well-done = 真棒！

## The daily run. A day is a date such as 2027-01-01

daily-title = 每日挑战
daily-until = { $day }，UTC午夜截止
daily-rules = 限时三分钟，人人关卡相同。一关接一关往前闯，快速连续打败怪物得分更高。
daily-today = 今日
daily-best-ever = 历史最佳
daily-streak = 连续天数
daily-days = { $days }天
daily-race = 挑战最佳成绩
daily-copy-best = 复制成绩链接
daily-puzzle-solved = 谜题：已解开
daily-puzzle = 今日谜题
daily-paste = 粘贴链接
daily-board = 服务器榜单
daily-twist = 花样

## Someone's daily run that has come in a link

race-today = 今日挑战
race-title = 来比比看
race-day = { $day }的每日挑战
points = { $points }分
race-checking = 正在重演这次挑战…
race-checked = 游戏重演了这次挑战，算出了这个分数。它的影子会和你一起闯关。
race-old = 游戏算出了这个分数。这不是今天的挑战，所以不计入连续天数。
race-beat = 超越{ $score }
race-beat-it = 超越它
race-none = 没有可比的成绩

## The end of a daily run

daily-copy = 复制链接
daily-beaten = 你超过了影子的{ $score }分！
daily-tie = 和影子打成平手
daily-lost = 影子以{ $score }分获胜
daily-practice = { $day }的挑战，仅作练习
daily-best-is = 你的最佳是{ $score }分。已连续挑战{ $streak }
daily-no-score = 得到分数才能计入连续天数
daily-new-best = 今日最佳！已连续挑战{ $streak }

## Notices

notice-speed = 游戏速度：{ $percent }%
notice-won = 你赢了
notice-bot-won = 电脑赢了
notice-lost = 你输了
notice-solved = 你解开了
notice-in-room = 请先离开房间
notice-pause-to-edit = 暂停即可继续编辑
notice-esc-to-edit = 按Esc返回编辑器
notice-no-replay = 教程没有回放
notice-recovered = 已找回未保存的修改；撤销可看到修改前的地图
notice-fixed-rules = 快速匹配的规则是固定的，想换规则请新建房间
notice-leader-only = 只有房主才能更改
notice-no-hearts = 只有私人房间才能自选爱心
notice-not-yours = 这个不能由你更改
notice-too-few = 添加电脑，或叫朋友加入吧
notice-unplugged = 玩家{ $number }的手柄断开了，接上即可继续
notice-pad-for = 玩家{ $number }的手柄已就绪
notice-pad = 手柄已就绪

## What a replay holds, in the list of replays

outline-shuffled = 轮换场地
outline-generated = 随机生成的场地
outline-unnamed = 未命名场地
outline-level = 第{ $level }关，{ $points }分
outline-winners = { $names }获胜
outline-left-round = 在第{ $round }局退出
outline-won = 胜利
outline-lost = 止步第{ $stage }关
outline-left-stage = 在第{ $stage }关退出
outline-unsolved = 未解开

## A game that waits to be continued

run-classic = 经典，第{ $level }关
run-campaign = { $campaign }，第{ $stage }关

## Pickups

pickup-bomb = 炸弹
pickup-help-bomb = 能同时多放一颗炸弹。
pickup-flame = 火焰
pickup-help-flame = 你的炸弹能多炸一格。
pickup-boots = 靴子
pickup-help-boots = 永久加速；在经典模式中是飞奔十秒。
pickup-kick = 踢弹
pickup-help-kick = 朝炸弹走过去，就能把它踢出去。
pickup-pig = 小猪
pickup-help-pig = 骑上它。被火烧到时，坐骑会替你挡下。
pickup-turtle = 乌龟
pickup-help-turtle = 慢吞吞的坐骑，但五只里有一只飞快。
pickup-spider = 蜘蛛
pickup-help-spider = 能越过砖块和炸弹的快速坐骑，但捡不了东西。
pickup-kelp = 海带
pickup-help-kelp = 道具：让你骑的乌龟跑得飞快。
pickup-needle = 尖针
pickup-help-needle = 道具：戳破困住你的泡泡。
pickup-shield = 护盾
pickup-help-shield = 道具：三秒内不怕火焰。
pickup-coin = 硬币
pickup-help-coin = 值5金币，可以在商店里花。
pickup-sack = 钱袋
pickup-help-sack = 值25金币，可以在商店里花。
pickup-detonator = 引爆器
pickup-help-detonator = 道具：引爆你最早放的炸弹。你的炸弹改为八秒后才炸。
pickup-pierce = 穿透
pickup-help-pierce = 你的火焰能直接烧穿砖块。
pickup-glove = 手套
pickup-help-glove = 站在炸弹上按炸弹键，就能扔出去。
pickup-line = 连珠弹
pickup-help-line = 连按两次炸弹键，把所有炸弹摆成一排。
pickup-curse = 诅咒
pickup-help-curse = 倒霉十秒钟。碰到谁就传染给谁。

## Traps, ground and the things of a stage

trap-fire = 火焰陷阱
trap-help-fire = 走上去没事，炸弹放上去立刻就炸。
trap-push = 传送带
trap-help-push = 把玩家和炸弹朝箭头方向运走。
trap-spark = 定向火花
trap-help-spark = 只引爆顺着它的方向移动的炸弹。
terrain-bush = 草丛
terrain-help-bush = 能藏住你和你的炸弹，直到被火烧掉。
terrain-crate = 木箱
terrain-help-crate = 一直顶着它走，就能推动。
terrain-ice = 冰面
terrain-help-ice = 松开手也会继续往前滑。
terrain-warp = 传送门
terrain-help-warp = 走进去，就会从下一个传送门出来。
prop-plate = 踏板
prop-help-plate = 玩家、木箱或炸弹都能压住它。
prop-gate = 闸门
prop-help-gate = 压下最近的踏板，它就会一直开着。
prop-nest = 巢穴
prop-help-nest = 怪物从这里钻出来，出来前它会先抖一抖。
prop-keg = 火药桶
prop-help-keg = 怪物想打坏它，别让它们靠近。
prop-crack = 裂缝墙
prop-help-crack = 一炸就开。后面会有什么呢？

## Curses

curse-slow = 迟缓
curse-help-slow = 你慢得像在爬。
curse-rush = 狂奔
curse-help-rush = 你快得拐不过弯。
curse-reverse = 颠倒
curse-help-reverse = 左变右，上变下。
curse-drop = 漏弹
curse-help-drop = 你会不停地掉出炸弹。
curse-damp = 受潮
curse-help-damp = 你放不了炸弹。
curse-short = 短引线
curse-help-short = 你新放的炸弹一秒就炸。

## Goals

goal-last = 生存战
goal-help-last = 留到最后的队伍获胜。
goal-crown = 抢王冠
goal-help-crown = 累计戴满王冠30秒。困住戴王冠的人，王冠就会掉下来。
goal-paint = 涂色
goal-help-paint = 你的火焰会给地面涂色。时间到时，涂得最多的获胜。
goal-gold = 淘金热
goal-help-gold = 抢到硬币最多的获胜。出局会掉落一半硬币。
goal-potato = 烫手桶
goal-help-potato = 趁火药桶还没炸，碰到别人把它传出去。
goal-ball = 足球
goal-help-ball = 把球撞进或炸进球门，先进三球获胜。

## Objectives and deeds

order-slay = 打败所有怪物
order-exit = 到达出口
order-survive = 坚持活下来
order-plates = 同时压住所有踏板
order-guard = 守住火药桶
order-unhurt = 全员不受伤
order-spare-all = 不打败任何怪物
order-secret = 找到秘密
order-keg = 让火药桶完好无损
order-gold = 收集{ $count }金币
order-bombs = 最多只用{ $count }颗炸弹
order-combo = 同时打败{ $count }只怪物

## Twists

twist-ice = 满地都是冰
twist-tag-ice = 冰面
twist-dark = 熄灯啦
twist-tag-dark = 黑暗
twist-riders = 人人有坐骑
twist-tag-riders = 坐骑
twist-spiders = 人人骑蜘蛛
twist-tag-spiders = 蜘蛛
twist-long-fire = 火力全开
twist-tag-long-fire = 满火力
twist-short-fuse = 引线烧得快
twist-tag-short-fuse = 短引线
twist-bomb-rain = 天上掉炸弹
twist-tag-bomb-rain = 炸弹雨
twist-gifts = 天上掉礼物
twist-tag-gifts = 礼物
twist-turbo = 人人跑得快
twist-tag-turbo = 极速
twist-gloves = 人人扔炸弹
twist-tag-gloves = 手套
twist-kickers = 人人踢炸弹
twist-tag-kickers = 踢弹
twist-detonators = 人人有引爆器
twist-tag-detonators = 引爆器
twist-drills = 火焰穿透砖块
twist-tag-drills = 穿透
twist-crates = 砖块推得动
twist-tag-crates = 木箱
twist-no-bubbles = 被炸不会变泡泡
twist-tag-no-bubbles = 无泡泡

## Monsters and bosses

monster-slime = 史莱姆
monster-help-slime = 慢悠悠地闲逛。在它的路上放颗炸弹，然后躲开。
monster-sentry = 哨兵
monster-help-sentry = 来回巡逻。躲在岔路上，趁它经过时炸它。
monster-skull = 骷髅头
monster-help-skull = 碰到墙就右转。摸清路线，在它前面放炸弹。
monster-thief = 小偷
monster-help-thief = 飞快地绕圈跑。早早放好炸弹，或者把它堵住。
monster-minotaur = 牛头怪
monster-help-minotaur = 会追你，要炸三次才倒。边跑边在身后放炸弹。
monster-warlord = 巨魔统领
monster-help-warlord = 会冲锋，还会召唤牛头怪。在红色通道里留颗炸弹，然后闪开。
monster-colossus = 白骨巨人
monster-help-colossus = 会震动四周的地面。保持距离，用长长的火焰炸它。
monster-yeti = 火药雪怪
monster-help-yeti = 会扔炸弹、震落冰块。避开地上的阴影，趁它投掷时炸它。
monster-hare = 野兔
monster-help-hare = 见炸弹就跑。把它逼进角落，或者从远处炸它。
monster-beetle = 甲虫
monster-help-beetle = 正面不怕火。要从侧面或背后炸它。
monster-muncher = 贪吃怪
monster-help-muncher = 会吃炸弹。先喂它一颗，趁它嚼的时候再炸。
monster-sapper = 工兵
monster-help-sapper = 你一靠近它就放炸弹。它不怕自己的火，但怕你的。
monster-boar = 野猪
monster-help-boar = 看见你就冲过来。闪到一边，趁它撞晕了再炸。
monster-ooze = 软泥怪
monster-help-ooze = 会分裂成两只小泥滴。备好第二颗炸弹，留好退路。
monster-droplet = 小泥滴
monster-help-droplet = 半只软泥怪，跑得更快。趁两只还没分开一起炸。
monster-ghost = 幽灵
monster-help-ghost = 能穿过砖块，躲在砖后没用。炸它藏身的砖块吧。
monster-warden = 铁甲守卫
monster-help-warden = 它的盾能挡火。引它撞墙，再炸它的后背。
monster-kraken = 大海怪
monster-help-kraken = 会从远处抽打整条通道。避开标记，趁它停手时靠近。
monster-king = 火药大王
monster-help-king = 会所有首领的招数，分三个阶段。看清地面再出手。

## Choices in a lobby and in the editor

class-pawn = 小兵
class-warrior = 战士
class-archer = 弓箭手
class-lancer = 长枪兵
class-monk = 僧侣
colour-blue = 蓝色
colour-red = 红色
colour-yellow = 黄色
colour-white = 白色
colour-violet = 紫色
colour-orange = 橙色
colour-teal = 青色
colour-pink = 粉色
skill-easy = 简单
skill-normal = 普通
skill-hard = 困难
skill-expert = 专家
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
preset-standard = 标准
preset-party = 派对
preset-chaos = 混乱
theme-meadow = 草地
theme-keep = 城堡
theme-crypt = 墓穴
theme-forge = 熔炉
theme-snow = 雪地
theme-cove = 海湾
task-escape = 逃生
task-trap = 围困
task-clear = 清怪

## Emotes

emote-hello = 你好！
emote-laugh = 哈哈！
emote-cry = 糟了！
emote-nice = 漂亮！

## Feats

feat-oops = 哎呀
feat-help-oops = 被自己的炸弹炸出局。
feat-chain = 大爆炸
feat-help-chain = 让自己的五颗炸弹同时爆炸。
feat-pop = 啪！
feat-help-pop = 走上去撞破对手的泡泡。
feat-rescue = 够朋友
feat-help-rescue = 把队友从泡泡里救出来。
feat-needle = 命不该绝
feat-help-needle = 用尖针从泡泡里脱身。
feat-kick = 一脚远射
feat-help-kick = 用踢出的炸弹炸中对手。
feat-throw = 航空快递
feat-help-throw = 用手套扔出炸弹，炸中对手。
feat-ambush = 躲猫猫
feat-help-ambush = 躲在草丛里炸中对手。
feat-double = 一箭双雕
feat-help-double = 同时炸中两个对手。
feat-mounts = 驾！驾！
feat-help-mounts = 小猪、乌龟和蜘蛛都骑一遍。
feat-champion = 冠军
feat-help-champion = 赢得一场对战。
feat-peace = 躺赢
feat-help-peace = 一颗炸弹都不放，留到最后。
feat-revenge = 笑到最后
feat-help-revenge = 从小车上复活，并赢下这一局。
feat-cursed = 因祸得福
feat-help-cursed = 带着诅咒赢下一局。
feat-expert = 技高一筹
feat-help-expert = 不用爱心，淘汰一名专家级电脑并赢下一局。
feat-classes = 百变衣橱
feat-help-classes = 用五种职业各赢一局或过一关。
feat-crown = 绝不松手
feat-help-crown = 王冠一次都不掉，赢下一局“抢王冠”。
feat-paint = 油漆未干
feat-help-paint = 自己涂满50格，赢下一局“涂色”。
feat-gold = 满载而归
feat-help-gold = 自己攒到25枚硬币，赢下一局“淘金热”。
feat-potato = 该你啦！
feat-help-potato = 在“烫手桶”中，赶在最后一秒把火药桶传出去。
feat-ball = 帽子戏法
feat-help-ball = 在一局“足球”中独进三球。
feat-goals = 全能选手
feat-help-goals = 六种玩法各赢一局。
feat-twists = 花样百出
feat-help-twists = 在六种不同的花样下各赢一局。
feat-cup = 捧起奖杯
feat-help-cup = 赢得一次杯赛。
feat-underdog = 后来居上
feat-help-underdog = 在杯赛中一度垫底，最后夺冠。
feat-cups = 奖杯满柜
feat-help-cups = 赢得三种不同的杯赛。
feat-together = 并肩作战
feat-help-together = 和朋友一起通过一关。
feat-secret = 火眼金睛
feat-help-secret = 炸开关卡里的裂缝墙。
feat-triple = 一举三得
feat-help-triple = 同时打败三只怪物。
feat-stars = 摘星高手
feat-help-stars = 一次拿到一关的全部三颗星。
feat-objectives = 样样都行
feat-help-objectives = 五种类型的关卡各通过一关。
feat-hard-boss = 无所畏惧
feat-help-hard-boss = 在困难难度下打败冒险中的首领。
feat-the-end = 大结局
feat-help-the-end = 通过一段冒险的最后一关。
feat-way-out = 找到出路
feat-help-way-out = 通过经典模式的一关。
feat-sweep = 一扫而光
feat-help-sweep = 在经典模式的一关里炸光所有砖块并过关。
feat-giant = 巨人克星
feat-help-giant = 通过经典模式里有首领的一关。
feat-unhurt = 毫发无伤
feat-help-unhurt = 在经典模式中无伤通过三关。
feat-far = 远行千里
feat-help-far = 通过经典模式第10关。
feat-lessons = 全班第一
feat-help-lessons = 学完六课教程。
feat-home-made = 自己动手
feat-help-home-made = 在你或朋友做的地图上获胜。

## A career's statistics

statistic-rounds-won = 获胜局数
statistic-knockouts = 淘汰对手
statistic-knocked-out = 出局次数
statistic-own-bombs = 其中自爆
statistic-rescues = 救出队友
statistic-monsters = 打败怪物
statistic-bombs = 放置炸弹

## Wares

ware-feather = 羽毛帽
ware-jester = 小丑帽
ware-wizard = 巫师帽
ware-halo = 光环
ware-crown = 高礼帽
ware-keg = 火药桶
ware-pumpkin = 南瓜
ware-spiked = 流星锤
ware-skull = 骷髅炸弹
ware-gilded = 镀金炸弹
ware-lime = 青柠染料
ware-umber = 棕褐染料
ware-frost = 冰霜染料
ware-wine = 酒红染料
ware-midnight = 午夜染料
ware-bow = 鞠躬
ware-twirl = 转圈圈
ware-backflip = 后空翻
ware-juggle = 杂耍
ware-fireworks = 烟花
ware-wave = 挥手
ware-giggle = 偷笑
ware-jig = 蹦蹦舞
ware-yawn = 打哈欠
ware-raspberry = 吐舌头
ware-toadstool = 蘑菇帽
ware-pirate = 海盗帽
ware-horns = 牛角盔
ware-melon = 西瓜
ware-eyeball = 大眼珠
prospect-can-buy = 你买得起{ $ware }啦！
prospect-short = 再攒{ $count }金币就能买{ $ware }

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = 生路
set-idea-way-out = 最近的掩体未必安全。
set-one-bomb = 一弹定胜负
set-idea-one-bomb = 把它放在怪物要去的地方。
set-cornered = 瓮中捉鳖
set-idea-cornered = 一颗炸弹就能堵上最后的门。
set-timing = 时机
set-idea-timing = 等火过去，再去它烧过的地方。
set-pincers = 两面夹击
set-idea-pincers = 得用两颗炸弹，也许有一颗已经点着了。
set-kick = 踢弹
set-idea-kick = 炸弹不一定要待在原地。
set-glove = 手套
set-idea-glove = 站在炸弹上，把它扔出三格远。
set-crates = 木箱
set-idea-crates = 木箱是一堵推得动的墙。
set-ice-and-warps = 冰面与传送门
set-idea-ice-and-warps = 地面也会带着你走。
set-big-bangs = 大爆炸
set-idea-big-bangs = 选准时机，或者烧穿砖块。

## Cups

cup-keg-cup = 火药桶杯
about-keg-cup = 每种玩法都尝一尝，花样也很温和。
cup-treasure-cup = 宝藏杯
about-treasure-cup = 硬币、王冠和涂色。出局了也能很快回来。
cup-dash-cup = 冲刺杯
about-dash-cup = 跑起来，滑起来，踢起来！有足球，还有烫手桶。
cup-chaos-cup = 混乱杯
about-chaos-cup = 九局激战，看你撑不撑得住！
cup-random-cup = 随机杯
about-random-cup = 场地、玩法、花样，全看运气。

## Arenas

map-courtyard = 庭院
idea-courtyard = 经典的石柱，还有等你炸开的砖块。
map-carousel = 旋转木马
idea-carousel = 环形传送带把炸弹送到对手跟前。
map-fire-lanes = 火线
idea-fire-lanes = 传送带把炸弹送向火花，火焰陷阱一放就炸。
map-open-field = 旷野
idea-open-field = 掩体很少，遍地踢弹，正好远射。
map-labyrinth = 迷宫
idea-labyrinth = 通道弯弯绕绕，每条死胡同都很危险。
map-stables = 马厩
idea-stables = 炸开围栏，骑上坐骑出战。
map-treasury = 宝库
idea-treasury = 抢先炸进宝库，全副武装再出来。
map-duel = 决斗
idea-duel = 小小的院子，两个对手，一件宝物。
map-grand-melee = 大混战
idea-grand-melee = 八人同场，开局左右都是对手。
map-twin-forts = 双子堡
idea-twin-forts = 两队冲出各自的堡垒，在空地上交锋。
map-whirlpool = 漩涡
idea-whirlpool = 每股水流都涌向中央的宝物。
map-foundry = 铸造厂
idea-foundry = 传送带、火花加陷阱，每颗炸弹都得碰运气。
map-thicket = 灌木林
idea-thicket = 草丛里藏着对手和炸弹，烧掉才看得见。
map-warehouse = 仓库
idea-warehouse = 推木箱当掩体，或者把对手关起来。
map-four-gates = 四重门
idea-four-gates = 四间密室，靠传送门一间连着一间。
map-volley = 排球场
idea-volley = 戴上手套，把炸弹扔过网。
map-ice-rink = 溜冰场
idea-ice-rink = 炸出一条路，去冰面上捡踢弹。
map-king-s-hill = 国王山
idea-king-s-hill = 沿传送带登顶，抢到王冠就别松手。
map-big-match = 大球场
idea-big-match = 球场开阔，球门宽大，看台上还有宝物。
map-hockey = 冰球场
idea-hockey = 球在冰上一滑到底，球门却很小。
map-beach-ball = 沙滩足球
idea-beach-ball = 把球踢进水流，它会沿着边路往前漂。
map-figure-eight = 8字冰道
idea-figure-eight = 绕着两圈冰道滑，火药桶紧追不舍。
map-catacombs = 地下墓穴
idea-catacombs = 绕着坟墓跑，火药桶一靠近就传送走。
map-treasure-island = 金银岛
idea-treasure-island = 金子就埋在大大的X下面，沿着它挖吧。
map-gold-mine = 金矿
idea-gold-mine = 从岩石里炸出金子，再搭传送带去找更多。
map-snowflake = 雪花
idea-snowflake = 长长的火焰，白白的新雪：全涂成你的颜色吧。
map-sandcastle = 沙堡
idea-sandcastle = 炸倒城墙，抢了王冠就跑。
map-snowball-fight = 打雪仗
idea-snowball-fight = 戴上手套，从雪堡里往外扔炸弹。
map-cannon-bay = 大炮湾
idea-cannon-bay = 把炸弹放上传送带，它就会直冲对岸。
map-pot-shots = 坛坛罐罐
idea-pot-shots = 火焰会穿过罐子，要躲就躲在墙后。

## The campaign Greenwood

land-greenwood = 翠绿林
map-slime-orchard = 史莱姆果园
story-slime-orchard = 明天就是丰收节，点亮节日的大火药桶却不见了。火药大王连夜把它滚走，只留下一张字条：“归我了。”六个桶箍掉了一路，他的手下一人捡走一个。地上的桶印一直伸进了果园。
tip-slime-orchard = 在砖块旁边放炸弹，然后躲到拐角后面。
map-sentry-hedges = 哨兵树篱
tip-sentry-hedges = 哨兵只会来回走。躲进缺口，等它们过去。
map-fairy-ring = 精灵圈
tip-fairy-ring = 朋友能压住踏板，炸弹也能。
map-millrace = 磨坊水渠
tip-millrace = 传送带会带着你走，也会带走你的炸弹。
map-molehill-picnic = 鼹鼠丘野餐
tip-molehill-picnic = 土丘一抖，怪物就要出来了。别停下！
map-barrow-rings = 环形古冢
tip-barrow-rings = 骷髅头碰到墙就右转。往下的路在正中间的砖块下面。
map-hare-warren = 野兔窝
tip-hare-warren = 野兔见炸弹就跑。把它们赶进死胡同。
map-troll-clearing = 巨魔空地
tip-troll-clearing = “小不点儿！站着别动，等我撞过来！”
ending-troll-clearing = 巨魔统领扑通一声坐在地上。原来他一直拿第一个桶箍当腰带，解下来的时候，还求你转过头去别看。桶印继续向前，爬上山坡，通往铁壁堡。

## The campaign Ironkeep

land-ironkeep = 铁壁堡
map-gatehouse = 城门楼
story-gatehouse = 铁壁堡有十一道大门、四百名卫兵和一个门铃。你按了按门铃。里面有个声音说，家里没人，而且他们绝对没有什么桶箍。
tip-gatehouse = 踩下踏板，离它最近的闸门就会打开。
map-the-treasury = 藏宝室
tip-the-treasury = 小偷跑得快，可是只会绕圈。在它们前面放炸弹。
map-powder-cellar = 火药地窖
tip-powder-cellar = 怪物全都冲着火药桶来。在通道里拦住它们。
map-barracks = 兵营
tip-barracks = 甲虫正面有硬甲。要从侧面或背后炸它。
map-hot-floor = 烫脚地板
tip-hot-floor = 火焰陷阱会立刻引爆炸弹。可以走，但千万别在上面放炸弹。
map-the-labyrinth = 大迷宫
tip-the-labyrinth = 牛头怪会追你，要炸三次才倒。你也可以只管跑。
map-the-ramparts = 城墙之上
tip-the-ramparts = 它们从三面攻来。要么分头守，要么跑快点。
map-throne-room = 王座大厅
tip-throne-room = “谁也别想过去！还有，麻烦站在我正前方。”
ending-throne-room = 铁甲守卫轰然倒地，响得像满厨房的锅碗瓢盆全摔了。里面原来是个小矮个儿，他交出第二个桶箍，还求你帮忙解开铠甲的扣子。他说，火药桶被运下矿井了。

## The campaign Emberdeep

land-emberdeep = 余烬矿坑
map-flue-gallery = 烟道长廊
story-flue-gallery = 余烬矿坑里又热又黑，到处是会动的地板。洞口的牌子上写着“严禁明火”。你想了想，你的火都藏在炸弹里，应该算暗火。
tip-flue-gallery = 炸弹被传送带送到火花上，就会立刻爆炸。
map-twin-pits = 双子坑
tip-twin-pits = 用传送带把炸弹寄到坑里去。
map-the-canteen = 大食堂
tip-the-canteen = 贪吃怪会吃炸弹。拿一颗当诱饵，趁它们嚼的时候炸。
map-slag-belts = 矿渣传送带
tip-slag-belts = 搭顺路的传送带。小心尽头的火花。
map-the-bellows = 大风箱
tip-the-bellows = 绕到远处那块踏板，它会打开通往其他踏板的近路。
map-the-crucible = 大坩埚
tip-the-crucible = 工兵会在身后留下炸弹。别光盯着它，也看看地上。
map-the-deep-shaft = 深井
tip-the-deep-shaft = 往下挖。工兵也在挖，正好让它们帮忙。
map-the-ossuary = 白骨堂
tip-the-ossuary = “我可是块硬骨头。准确地说，是好几百块。”
ending-the-ossuary = 白骨巨人散了架，矿工们开始按大小给他分类。第三个桶箍原来是他的项圈。高高的山上传来冷飕飕的嚎叫，你真后悔没带条围巾。

## The campaign Frostfell

land-frostfell = 寒霜岭
map-pine-thicket = 松树林
story-pine-thicket = 寒霜岭在下雪，从有人想起来看天气那天起就没停过。火药桶在上山的路上压出一道深沟，沟边还有一串好大好大的光脚印。
tip-pine-thicket = 草丛里藏着炸弹和宝物。火焰会直接穿过草丛。
map-supply-depot = 补给站
tip-supply-depot = 往每块踏板上推一个木箱。烧掉的木箱还会回来。
map-boar-run = 野猪道
tip-boar-run = 野猪会先刨地，再冲锋。快从它的路上闪开！
map-frozen-tarn = 冰封湖
tip-frozen-tarn = 在冰上不转向就会一直滑。靠石头停下来。
map-snow-fort = 雪堡
tip-snow-fort = 用木箱堵住门口，它们就只能绕远路。
map-hollow-gates = 连环洞
tip-hollow-gates = 传送门会把你送到下一个山洞。怪物跟不过来。
map-the-icehouse = 冰窖
tip-the-icehouse = 木箱不会滑，可你会。先对准再推。
map-the-yeti-s-den = 雪怪的窝
tip-the-yeti-s-den = “打雪仗喽！我的雪球带引线。”
ending-the-yeti-s-den = 雪怪一直拿第四个桶箍当呼啦圈，很舍不得还给你。你答应在丰收节上给他留个座位，离火堆远远的。那道深沟顺着山的另一边下去，一直通到大海。

## The campaign Saltcove

land-saltcove = 咸水湾
map-rock-pools = 礁石滩
story-rock-pools = 到了咸水湾，深沟在水边断了。有只螃蟹全看见了，可它说话跟走路一样，从不直着来。听起来，大王坐渡船走了，渡船底下的什么东西拿走了一个桶箍。
tip-rock-pools = 软泥怪被炸到会一分为二。备好第二颗炸弹。
map-the-long-pier = 长码头
tip-the-long-pier = 捡起带刺的炸弹，它的火焰能穿透一整排货物。
tip-sandcastle = 捡起连珠弹，沿着堤道摆下一整排炸弹。
map-cargo-hold = 货舱
tip-cargo-hold = 把每个木箱推上踏板，下一道舱门就会打开。
map-smugglers-isles = 走私者群岛
tip-smugglers-isles = 有了引爆器，炸弹就会等你下令。设个埋伏吧。
map-high-tide = 涨潮
tip-high-tide = 潮水会卷走你和你的炸弹。到沙洲上歇歇脚。
map-the-wreck = 沉船
tip-the-wreck = 戴上手套，先隔墙扔颗炸弹再进去。
map-kraken-s-lagoon = 海怪礁湖
tip-kraken-s-lagoon = “我有八条胳膊，条条都在生气。”
ending-kraken-s-lagoon = 大海怪把第五个桶箍从胳膊上褪了下来，它从星期二起就一直卡在那儿。大海怪浑身舒坦，亲自划船送你过了海湾。对岸就是空冠城，只有一扇窗亮着灯。

## The campaign Hollowcrown

land-hollowcrown = 空冠城
map-the-churchyard = 墓园
story-the-churchyard = 空冠城三百年没住过人了，不过住户们一个也没搬走。在地底下的某个地方，火药大王正想独自点燃大火药桶。进门记得擦擦脚。
tip-the-churchyard = 幽灵能穿过砖块。只有结实的墙才挡得住。
map-the-catacombs = 地下墓道
tip-the-catacombs = 两块踏板，两道闸门。分头走，幽灵就顾不过来了。
map-the-four-seals = 四道封印
tip-the-four-seals = 用炸弹压住三道封印，自己站上第四道，别等贪吃怪来吃。
map-the-king-s-banquet = 大王的宴会
tip-the-king-s-banquet = 今晚的主菜就是你。让桌子挡在你和客人中间。
map-the-last-candle = 最后的烛光
tip-the-last-candle = 别的怪物会绕远路，幽灵却会直接穿过砖块。
map-the-menagerie = 怪兽园
tip-the-menagerie = 每块踏板打开一个笼子。收拾完一个再开下一个。
map-the-king-s-road = 大王之路
tip-the-king-s-road = 你遇到过的家伙都在这儿，而且都还记得你。
map-the-hollow-throne = 空王座
tip-the-hollow-throne = “火药桶是我的！是我光明正大偷来的！”
ending-the-hollow-throne = 王冠滑落下来，底下是个孤单的家伙，从来没人请他一起过节。于是，你邀请了他。六个桶箍重新套上大火药桶，全山谷的人一起把它滚回家，还让他来点火。这是好多年来最棒的丰收夜。至于他的眉毛，还会长出来的。

## The lesson "First steps"

lesson-basics = 第一步
lesson-about-basics = 走路、放炸弹、躲藏和围困
lesson-praise-basics = 你学会啦！记住，放了炸弹就要跑。
coach-walk = 走到黄色格子上。
coach-bomb-block = 砖块挡路了。在它旁边放一颗炸弹。
coach-hide = 快离开炸弹！躲到白色格子上。
coach-far-from-block = 炸弹离砖块太远啦。
coach-prize = 轰！现在走过去捡宝物吧。
coach-first-of-two = 你有两颗炸弹啦！在黄色格子上放一颗。
coach-second-of-two = 走一步，再放另一颗。
coach-not-two = 地上要同时有两颗炸弹才行。
coach-chain = 快躲起来！一颗炸弹会引爆另一颗。
coach-not-side-by-side = 把两颗炸弹挨着放。
coach-shut-in = 小红在死胡同里。放颗炸弹堵住路口！
coach-stuck = 快离开炸弹！小红跑不掉了。
coach-missed-red = 火焰没有烧到小红。
coach-pop = 小红被泡泡困住了。走过去撞破它！

## The lesson "Bubbles"

lesson-bubbles = 泡泡
lesson-about-bubbles = 救朋友，也救自己
lesson-praise-bubbles = 朋友和尖针都能把你救出泡泡。
coach-teammate = 小红是你的队友。走到黄色格子上。
coach-forgot = 糟了！小红忘了跑。别靠近！
coach-wait-and-see = 等一等，看看小红会怎么样。
coach-too-near = 哎哟！离小红的炸弹远一点。
coach-rescue = 快！走过去碰泡泡，救出你的朋友。
coach-burst = 太慢啦！泡泡四秒就会破。
coach-get-needle = 得救了！现在去捡尖针吧。
coach-trapped-by-yellow = 中计了！小黄把你堵住了。
coach-stay-at-needle = 就这一次，请待在捡到尖针的地方。
coach-use-needle = 用尖针从泡泡里逃出来！
coach-needle-too-slow = 太慢啦！要在泡泡破掉前用尖针。

## The lesson "The kick"

lesson-kick = 踢弹
lesson-about-kick = 把炸弹踢出去
lesson-praise-kick = 不光自己的，谁的炸弹你都能踢。
coach-get-kick = 捡起“踢弹”。
coach-bomb-square = 在黄色格子上放一颗炸弹。
coach-kick = 往左走一步，再朝炸弹走，把它踢出去！
coach-not-kicked = 先从炸弹上走开，再朝它走过去。
coach-kick-burnt = 哎哟！先从炸弹上走开，再朝它走过去。
coach-kicked = 踢出去啦！可别追上去。
coach-kick-missed = 从左边踢，让它滑向小红。
coach-kicked-burnt = 哎哟！离踢出去的炸弹远一点。

## The lesson "The glove"

lesson-glove = 手套
lesson-about-glove = 把炸弹扔过墙
lesson-praise-glove = 炸弹会朝你面对的方向飞三格。
coach-get-glove = 捡起手套。
coach-bomb-by-wall = 在墙边的黄色格子上放一颗炸弹。
coach-throw = 站着别动，再按一次炸弹键，扔出去！
coach-not-thrown = 站在原地，按两次炸弹键。
coach-throw-burnt = 哎哟！要按两次炸弹键：先放，再扔。
coach-thrown = 飞过去啦！
coach-throw-missed = 面朝小红，从黄色格子上扔。

## The lesson "The detonator"

lesson-detonator = 引爆器
lesson-about-detonator = 什么时候炸，你说了算
lesson-praise-detonator = 你可以自己引爆，不然它会等上八秒。
coach-get-detonator = 捡起引爆器。
coach-long-fuse = 有了引爆器，引线能烧八秒。快躲好！
coach-not-hidden = 躲到白色格子上。
coach-hide-first = 哎哟！先躲好。自己的火也会烧到你。
coach-detonate = 你安全了。现在引爆吧！
coach-fuse-ran-out = 八秒到了，炸弹就自己炸了。

## The lesson "Carts"

lesson-carts = 小车
lesson-about-carts = 出局了也能回来
lesson-praise-carts = 出局以后，扔炸弹就有机会复活。
coach-past-red = 从小红身边走过去，捡起宝物。
coach-trapped-by-red = 中计了！小红把你堵住了。
coach-stay-at-prize = 就这一次，请待在捡到宝物的地方。
coach-cart = 出局了？还没完呢。你的小车来啦！
coach-drive = 开到黄色格子，扔一颗炸弹。
coach-wait-for-yellow = 能炸到小黄吗？
coach-cart-missed = 瞄准小黄，从黄色格子上扔。
coach-back-in = 炸中啦！泡泡一破，你就复活。

## Every lesson

coach-burnt = 哎哟！放完炸弹要跑到拐角后面。
coach-prize-burnt = 哎呀！火会烧掉宝物，要先捡起来。
coach-not-yet = 别急！一步一步来。
prompt-no-key = 请在设置里选个按键
prompt-stick = 用摇杆移动
prompt-thumb = 滑动左手拇指
prompt-drag = 在左侧拖动
prompt-keys = 用{ $keys }移动

## How to play

help-title = 游戏说明
help-tap = 点一下图标查看说明
help-choose = 选一个图标查看说明。
help-sheet-buttons = 按钮
help-sheet-basics = 基础
help-sheet-party = 派对
help-sheet-goals = 玩法
help-sheet-stages = 关卡
help-buttons-1 = 左手拇指走路，右手拇指放炸弹。
help-buttons-2 = 炸弹也会炸到你自己，放完快跑！
help-basics-1 = 炸弹两秒后炸成十字形。快躲到拐角后面！
help-basics-2 = 多人游戏时，被炸到会困进泡泡：被队友碰到就得救，被对手碰到就出局。
help-party-1 = “派对”和“混乱”有更多玩具、新的地形，还能复活。
help-party-2 = 在对战大厅里可以选择它们，也可以选择玩法。
help-goals-1 = 对战的每一局都有一种玩法，决定怎样才算赢。
help-goals-2 = 花样会改变一局的规则，对所有人都一样。
help-stages-1 = 每关都会写明目标。快速过关、完成额外任务，能拿更多星星。
help-stages-2 = 出局了？坐小车沿场边扔炸弹，只会炸到怪物。
help-touch-stick = 走路
help-touch-how-stick = 把拇指按在左侧，然后滑动。
help-touch-pause = 暂停
help-touch-how-pause = 点顶部的按钮，歇一歇。
help-touch-item = 道具
help-touch-how-item = 有道具时才会出现。点一下就能用。
help-touch-bomb = 炸弹
help-touch-how-bomb = 点一下放炸弹，然后躲到拐角后面！
help-rule-stun = 眩晕
help-rule-how-stun = 被炸弹砸到会晕一下。醒了快跑！
help-rule-spoils = 战利品
help-rule-how-spoils = 有人出局时，捡到的宝物会掉在地上。
help-rule-revenge = 复仇小车
help-rule-how-revenge = 出局后，坐小车沿场边扔炸弹。淘汰一个人，你就能复活。
help-rule-falling = 天降炸弹
help-rule-how-falling = 时间到了或首领召唤时，炸弹会从天而降。红圈就是落点。
help-row-things = 物件
help-row-monsters = 怪物
help-row-bosses = 首领
help-row-pickups = 宝物
help-row-curses = 诅咒
help-row-ground = 地形
help-row-rules = 规则
help-row-goals = 玩法
help-row-twists = 花样
help-monster = 速度{ $speed }，要炸{ $count }次。
help-goal = 玩法：{ $goal }
help-twist = 花样：持续一局，对所有人都一样。
help-player = P{ $number }

## The list of feats

feats-title = 成就
feats-count = { $name }已解锁{ $count }/{ $all }
feats-won = 已解锁
feats-not-online = 在线时无法解锁
feats-progress = { $count }/{ $all }
feats-prize = 奖品：{ $ware }

## The shop

shop-title = 商店
shop-purse = { $name }有{ $count }金币
shop-too-dear = 需要{ $count }金币，你有{ $gold }：继续玩就能赚到更多
shop-more = 更多装扮
shop-buy = 购买
shop-turn = 轮到{ $name }
shop-feat = { $feat }：{ $help }
shop-worn = 使用中
shop-owned = 已拥有
shop-price = { $count }金币
shop-buy-for = { $count }金币购买
shop-pose = 胜利动作
shop-taunt = 挑衅动作
shop-not-yours = 尚未拥有
shop-short = 还差{ $count }金币
shop-win-feat =
    需解锁成就
    { $feat }
shop-yours =
    { $ware }
    归你啦！
shop-choose =
    选一件
    试试看吧

## Records

records-title = 战绩
records-empty = 和朋友来一场对战，你们之间的战绩就会记在这里。
records-against = 对阵{ $name }
records-score = { $won }胜{ $lost }负
records-knockouts = 淘汰数{ $dealt }比{ $taken }
records-in-all = 总计
records-battles = 对战胜场
records-won-of = { $won }/{ $played }
records-cups = 奖杯在谁手里
records-cup-won = { $cup }（夺冠{ $count }次）
records-nobody = 暂无

## Faults in any file

fault-unknown = 未知的{ $what } { $word }；是不是想写"{ $nearest }"？可用：{ $known }
fault-number = { $what }写成了{ $word }；请用{ $least }到{ $most }的整数
fault-long-line = 这一行有{ $count }个字符；最多只能有{ $most }个
what-key = 键名
what-value = { $key }的值
what-number-after = { $word }后面的数字
what-wave-count = 一波怪物的数量
what-monster = 怪物
what-word = 单词
what-move = 步骤
what-move-count = 步骤的次数
what-version = 格式版本
what-grade = 最少步数
what-column = 列号
what-row = 行号
what-setting = 设置项
what-action = 动作
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = 文件太大，地图最大{ $most }；是不是选错文件了？
fault-large-campaign = 文件太大，冒险最大{ $most }；是不是选错文件了？
fault-large-cup = 文件太大，杯赛最大{ $most }；是不是选错文件了？
fault-large-puzzle = 文件太大，谜题最大{ $most }；是不是选错文件了？
fault-large-replay = 文件太大，回放最大{ $most }；是不是选错文件了？
fault-large-settings = 文件太大，设置文件最大{ $most }；是不是选错文件了？
fault-many = 错误超过{ $most }处；改好这些才能看到其余的
fault-in-file = { $place }：{ $fault }
fault-unreadable = 无法读取：{ $cause }
io-full = 磁盘已满（{ $words }）
io-denied = 没有权限（{ $words }）
io-missing = 文件或文件夹不存在（{ $words }）
io-protected = 文件有写保护
io-locked = 被另一个正在运行的游戏锁定了
io-browser = 浏览器存储已满或已关闭
place-in-browser = { $file }（此浏览器中）
doubt-guessed = 文件不是UTF-8，已按{ $encoding }读取；如有乱码，请另存为UTF-8
doubt-bytes = 有些字节不是有效字符；请重新输入，并另存为UTF-8
fault-not-text = 这不是纯文本，或已损坏，或是没有字节顺序标记的UTF-16；请另存为UTF-8

## Faults in a map

fault-colon = "{ $key }"后面缺少半角冒号；请写成"{ $key }: 值"
fault-twice = "{ $key }"设置了两次；请只保留一行
fault-no-grid = 地图没有网格；请在各键下方画出来，每行形如"#1.+.e#"
fault-no-letter = { $entry }没有指定字母；请写成"g=ghost, h=hare"这样
fault-letter-taken = 字母{ $letter }已被占用；请换一个
fault-row = 这一行有{ $tiles }格，第一行却有{ $width }格；地面请用"."
fault-sides = 网格是{ $width }×{ $height }；每边应为{ $least }到{ $most }格
fault-start-twice = 起点{ $number }在第{ $first }行也有；请只保留一个
fault-start-missing = 缺少起点{ $number }；请在地面上放一个"{ $number }"
fault-monsters = 地图上有{ $count }只怪物；最多只能有{ $most }只
fault-lone-warp = 只有一个传送门，哪儿也去不了；请再加一个"@"，或删掉它
fault-cramped-letter = 第{ $column }格的"{ $letter }"要占{ $size }×{ $size }格；请在它右边和下边留出地面
fault-cramped = 第{ $column }格的{ $monster }要占{ $size }×{ $size }格；请在它右边和下边留出地面
fault-letter = 第{ $column }格有未知字符{ $letter }；{ $advice }可用：1到8以及{ $known }
fault-letter-start = 没有这个起点。
fault-letter-wall = 是不是想写"#"（墙）？
fault-letter-dots = 它是文本编辑器把"..."自动替换成的；请重新输入三个点。
fault-letter-exit = 是不是想写"x"（出口）？
fault-letter-floor = 是不是想写"."（地面）？
fault-no-map = 里面没有网格；这是地图吗？
fault-large-grid = 网格是{ $width }×{ $height }；每边最多{ $most }格
fault-long-words = { $key }有{ $length }个字；最多只能有{ $longest }个
fault-deed-number = 额外任务{ $deed }不能带数字
fault-large-for-nest = { $monster }太大，进不了巢穴；请直接放在网格上
fault-waves = 共有{ $count }波怪物；最多只能有{ $most }波
fault-no-nest = 各波怪物没有巢穴可出；请添加一个（"("）
fault-empty-stage = 关卡没有获胜的办法；请添加怪物（"e"）
fault-no-exit = 目标是到达出口，却没有出口；请添加一个（"x"）
fault-no-plate = 目标是压住踏板，却没有踏板；请添加一个（"_"）
fault-no-keg = 目标是守住火药桶，却没有火药桶；请添加一个（"]"）
fault-no-threat = 没有怪物来攻击火药桶；请添加巢穴（"("），再加一行，如"waves: 3 slime / 2 skull"
fault-empty-classic = 经典地图没有获胜的办法；请添加怪物（"e"）或出口（"x"）
fault-empty-map = 地图没有获胜的办法；请添加怪物（"e"）或出口（"x"），或为对战添加起点"2"
warn-encoding = 这里有个字符没按文件的编码保存；请重新输入
warn-first-bomb = 起点{ $number }躲不开自己的第一颗炸弹；请清出一条能拐弯的路
warn-far-exit = 从起点1到不了第{ $column }格的出口；请在墙上开一条路
warn-far-plate = 从起点1到不了第{ $column }格的踏板；请在墙上开一条路
warn-far-nest = 从起点1到不了第{ $column }格的巢穴；请在墙上开一条路
warn-far-keg = 从起点1到不了第{ $column }格的火药桶；请在墙上开一条路
warn-far-monster = 从起点1到不了第{ $column }格的{ $monster }；请在墙上开一条路
warn-far-crown = 起点{ $number }或起点1到不了王冠；请在墙上开一条路
warn-far-ball = 起点{ $number }或起点1到不了球的位置；请在墙上开一条路
warn-far-potato = 起点{ $number }或起点1碰不到拿火药桶的人；请在墙上开一条路

## Faults in a puzzle

fault-no-puzzle = 这不是谜题；谜题以"puzzle: { $version }"开头
fault-puzzle-format = 这道谜题的格式是{ $value }，本游戏只支持{ $version }；请更新游戏
fault-long-idea = 简介太长；最多只能有{ $most }个字
fault-many-lit = 点燃的炸弹太多；最多只能有{ $most }颗
fault-lit-floor = 格子{ $x } { $y }不是地面；请先数列再数行，都从0数起
fault-lit-twice = 格子{ $x } { $y }上已有炸弹；请只保留一颗
fault-long-name = 名称太长；最多只能有{ $most }个字
fault-no-task = 谜题没有任务；请添加"task: escape"、"task: trap"或"task: clear"
fault-no-danger = 没有要躲的危险；请加一行，如"lit: 3 1, fuse 90"
fault-no-rival = 没有要困住的对手；请在地面上放一个"2"
fault-no-prey = 没有要清除的怪物；请添加一只，如"g"
fault-no-bomb = 没有炸弹；请添加"player: bombs 1"
fault-comma = "{ $word }"后面紧跟着{ $rest }；请用半角逗号隔开
fault-two-hands = 手套和连珠弹不能同时拿；请只保留一个
fault-two-items = 每位玩家只能有一件道具；请只保留一件
fault-lit-place = { $cause }，例如"lit: 3 1, fuse 90"
fault-long-solution = 答案太长；最多只能有{ $most }步

## Faults in a cup or a campaign

fault-cup-format = 本版本支持的杯赛格式是{ $version }，不是{ $format }；请获取最新的Powderkeg
fault-cup-syntax = { $cause }；请写name = "My Cup"，每局写一个[[rounds]]，下面跟goal = "gold"这样的行
fault-cup-name = 杯赛没有名称；请写name = "My Cup"
fault-cup-rounds = 杯赛列出了{ $count }局；最多只能有{ $most }局
fault-cup-text = "{ $key }"不是1到{ $longest }个字的纯文本；请按要求填写
fault-cup-twist = 花样"{ $twist }"与玩法"{ $goal }"冲突；请改掉其中一个
fault-cup-file = 杯赛不能引用文件；请把地图文本粘贴到这里，放在两行'''之间
fault-cup-starts = 场地的起点不足两个；请画上"1"和"2"
fault-campaign-syntax = { $cause }；请写name = "Text"和maps = ["a.map", "b.map"]
fault-campaign-twice = { $key }写了两次；请只保留一个
fault-campaign-empty = 冒险里没有地图；请写maps = ["first.map", "second.map"]
fault-campaign-id = id不是1到{ $most }个字且独一无二的文本；请去掉它
fault-campaign-name = 名称不是1到{ $most }个字的文本；请写name = "The Caves"
fault-campaign-long = 冒险里有{ $count }张地图；最多只能有{ $most }张
fault-campaign-entry = 第{ $number }张地图不是带引号的文本；请写maps = ["first.map", "second.map"]
fault-campaign-file = 找不到地图文件{ $file }；请写相对于冒险文件所在文件夹的路径

## Why a match cannot start

setup-many-seats = 座位超过{ $most }个
setup-few-seats = 对战需要2到{ $most }个座位
setup-one-team = 所有人都在同一队
setup-classic-seats = 经典模式只有一个座位，不能是{ $seats }个
setup-daily-seats = 每日挑战只有一个座位，不能是{ $seats }个
setup-campaign-seats = 冒险应有1到{ $most }个座位，不能是{ $seats }个
setup-puzzle-seats = 这道谜题需要{ $wanted }人，不能是{ $seats }人
setup-long-name = 有名字超过了{ $most }个字
setup-rounds = 局数不能是{ $rounds }
setup-cup-rounds = 杯赛无法从{ $deck }局中选出{ $length }局
setup-no-map = 没有地图
setup-shuffled = 轮换的场地超过{ $most }个
setup-stages = 冒险应有1到{ $most }关，不能是{ $count }关
setup-no-stage = 没有第{ $wanted }关
setup-starts = 起点不够：有{ $seats }个座位，地图却只有{ $starts }个起点
setup-starts-mend = { $cause }；请把起点补到"{ $seats }"，或减少人数

## Why a daily run's link cannot be used

link-no-run = 这不是每日挑战的链接
link-long = 链接太长，不是每日挑战的链接
link-newer = 这次挑战来自较新的游戏版本，每日内容不同
link-older = 这次挑战来自较旧的游戏版本，每日内容不同
link-cut = 链接不完整；请让对方重发完整的链接
link-changed = 链接被改动过或已损坏；请让对方重发

## Faults in the settings file

toml-heading = 未知的标题，下面的行已跳过；请用[keys.1]到[keys.{ $most }]
toml-switch = { $name }必须是true或false，不加引号
toml-number = { $name }必须是{ $least }到{ $most }的整数，不加引号
toml-version = 未知的版本；请写version = { $version }
toml-misplaced = { $action }写在了一组按键下面；请移到第一个标题之前
toml-key-name = { $action }必须是带引号的按键名，如"Space"
toml-unknown-key = 未知的按键{ $key }；请用"K"、"Key7"、"NumPad7"或"LeftShift"这样的名称
toml-shared-key = { $key }是所有玩家的公用键；请换一个
toml-taken-key = { $key }已用于{ $name }；请换一个
toml-default-key = { $key }是{ $name }的默认键；请给后者换个键，或设为""
toml-bad-heading = 无法识别{ $quoted }；请写成[keys.1]这样
toml-bad-line = 无法识别{ $quoted }；请写成scale = 3或bomb = "Space"这样
toml-twice-at = { $quoted }已在第{ $line }行设置过；请删掉一个
toml-twice = { $quoted }已在上面设置过；请删掉一个

## Faults in a replay

tape-no-replay = 这不是Powderkeg回放；是不是选错文件了？如果文本编辑器把它存成了UTF-16，请另存为UTF-8
tape-newer-format = 来自较新的Powderkeg：格式版本为{ $theirs }，本游戏最高支持{ $ours }；请更新游戏
tape-newer-rules = 来自较新的Powderkeg：规则版本为{ $theirs }，本游戏最高支持{ $ours }；请更新游戏
tape-version = 文件头的"{ $field }"不是版本号；请重新获取文件
tape-matches = 比赛超过{ $most }场，超出了回放的上限
tape-no-match = 按其中的设置无法开赛：{ $details }
tape-after-end = 结束行之后还有内容；一个文件只能放一段回放
tape-long = 第{ $tick }刻超出了回放的上限{ $most }（一天）
tape-large = 文件太大，回放每行最大{ $line } MiB，总共最大{ $file } MiB
tape-empty = 文件是空的；请重新获取
tape-spread = 文本编辑器把回放的第一行拆成了多行；请重新获取文件
tape-packed = 这是压缩包；请先解压出回放
tape-cut = 回放在第一行就中断了；请重新获取完整的文件
tape-bad-header = 回放的第一行已损坏：{ $error }；请重新获取文件
tape-damaged = 回放已损坏：{ $cause }；请重新获取文件，或删去这一行及之后的内容

## What has happened to the player's files

store-saved = 已保存为{ $place }
store-and = { $first }。{ $second }
store-other = 文件在此期间被改动过，那个版本已存为{ $other }
store-breaks = 改好这一关之前，冒险“{ $campaign }”无法游玩
store-faulty = 改好错误之后才能玩
store-rewritten = 已保存。原先手写的文件在回收站里
store-restored = 已恢复为{ $place }
store-renamed = 已改名为{ $place }
store-replay = 回放已保存为{ $place }
store-deleted = 已移到回收站，可以从那里恢复
store-exported = 已导出{ $tally }到{ $place }
store-downloaded = 已导出{ $tally }，请查看下载内容
store-imported = 已导入{ $tally }
tally-profiles = { $count }个档案
tally-maps = { $count }张地图
tally-campaigns = { $count }段冒险
tally-cups = { $count }项杯赛
tally-puzzles = { $count }道谜题
tally-replays = { $count }段回放
tally-nothing = 0项新内容
tally-left-out = { $things }（另有{ $count }项放不下）
store-damaged = 档案已损坏（{ $cause }）；原文件已存为{ $kept_as }
store-mended = 档案里有些字节不是UTF-8，请检查名字。旧文件是{ $kept_as }
store-many-profiles = 已有{ $most }个档案，不能再多了
failed-profiles = 无法保存档案：{ $cause }
failed-change = 无法保存，已撤销：{ $cause }
failed-restore = 恢复失败：{ $cause }
failed-export = 导出失败：{ $cause }
failed-import = 导入失败：{ $cause }
failed-read-settings = 无法读取settings.toml：{ $cause }
failed-settings = 无法保存设置：{ $cause }
failed-save = 保存失败：{ $cause }
failed-draft = 游戏一旦崩溃，你的修改就会丢失：{ $cause }
failed-rename = 改名失败：{ $cause }
failed-delete = 删除失败：{ $cause }
failed-record = 无法保留回放：{ $cause }
failed-replay = 回放未保存：{ $cause }
failed-continue = 无法继续那场游戏：{ $cause }
toml-fault = settings.toml第{ $line }行有错误：{ $fault }
toml-faults = settings.toml第{ $line }行及另外{ $count }处有错误：{ $fault }

## Why that has failed

cause-newer = 文件版本为{ $version }，来自较新的Powderkeg；请更新游戏
cause-large = 文件太大，超过了{ $bytes }字节；把它移走即可重新开始
cause-line = 第{ $line }行：{ $fault }
cause-puzzles = 你已有{ $most }道谜题，达到了上限；请先删除一道
cause-gone = 文件不见了
cause-missing = 没有这个文件
cause-other-run = 回放与上次离开时的进度对不上
cause-stage = 它是“{ $campaign }”中的一关
cause-huge = 超过了导出的上限{ $most } MiB
cause-no-export = 这不是Powderkeg导出的文件，或者已损坏（{ $cause }）
cause-place = 第{ $line }行第{ $column }列
cause-kind = 文件类型不对
cause-many-files = 同类文件超过{ $most }个
cause-many-profiles = 档案超过{ $most }个
cause-map = 有张地图太大
cause-campaign = 有段冒险超出了限制
cause-cup = 有项杯赛太大
cause-puzzle = 有道谜题太大
cause-no-text = 不是文本
cause-no-utf8 = 不是UTF-8文本
cause-no-version = 版本无法识别
cause-over = 超过了{ $bytes }字节
cause-not-plain = 不是纯文本

## Other notices

own-faulty-map = 地图“{ $name }”有错误；可用编辑器或`powderkeg check`查看
own-faulty-campaign = 冒险“{ $name }”有错误；请在编辑器里修改
own-faulty-cup = 杯赛“{ $name }”有错误；可用`powderkeg check`查看
own-draft = 编辑器里还留着一张你没保存的地图
clipboard-copied = 已复制
clipboard-no-copy = 无法复制：{ $error }
clipboard-empty = 没有可粘贴的文本
clipboard-no-paste = 无法粘贴：{ $error }
gif-saved = GIF已保存为{ $place }
gif-failed = 无法写入{ $place }：{ $error }
gif-downloaded = { $file }已在你的下载内容里
recording-stopped = 录制已停止：{ $cause }
editor-doubt = 请检查这张地图的文字：{ $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = 编辑器
shelf-hint = 你的地图、冒险和杯赛会出现在大厅里
shelf-empty = 你还没有地图。
shelf-unnamed = 未命名
shelf-unsaved = 未保存
shelf-faulty = 有错误
shelf-campaign = 冒险，共{ $count }关
shelf-cup = 杯赛，共{ $count }局
shelf-sure = 确定？
shelf-new-map = 新地图
shelf-new-campaign = 新冒险
shelf-new-cup = 新杯赛

## A new map

fresh-title = 新地图
fresh-from = 模板
fresh-nothing = 空白
fresh-pillars = 石柱
fresh-generated = 随机生成，{ $seats }人
fresh-arena = 现有场地
fresh-stage = 现有关卡
fresh-which = 哪一个
fresh-begin = 开始
fresh-name = 我的地图
fresh-copy-name = 我的{ $name }

## The map and its buttons

board-menu = 菜单
board-save = 保存
board-undo = 撤销
board-redo = 重做
board-zoom = 缩放
board-play = 试玩
board-bots = 电脑
board-stop = 停止
board-clear = 清除
board-prove = 验证
board-basic = 基础
board-more = 更多
board-brush = 笔刷
board-place = { $x }, { $y } / { $width }×{ $height }
board-tool = 工具
tool-pen = 画笔
tool-box = 矩形
tool-fill = 填充
tool-pick = 吸管
tool-move = 移动
tool-bomb = 炸弹
board-mirror = 对称
mirror-off = 关
mirror-across = 左右
mirror-down = 上下
mirror-both = 四向
mirror-turn = 中心

## Notices in the editor

editor-no-undo = 没有可撤销的操作
editor-no-redo = 没有可重做的操作
editor-pasted = 已粘贴；撤销可找回原来的地图
editor-no-map = 粘贴失败：这段文本不是地图
editor-not-pasted = 粘贴失败：{ $fault }
land-your-stage = 你的关卡

## The line above the map

trial-battle = 困难电脑已玩{ $played }/{ $games }场，{ $drawn }%平局。红色是出局地点。
trial-stage = 困难电脑已玩{ $played }/{ $games }场，{ $won }%获胜，{ $drawn }%没打完。红色是出局地点。
trial-wins = { $start }号胜率{ $percent }%
status-more = { $fault }（另有{ $count }处）
status-unsaved = { $name }，未保存
status-keys = 拖动，或用方向键和空格。Tab打开工具
status-fingers = 单指绘制，双指缩放和移动地图
proof-searching = 正在验证：{ $seconds }秒
proof-waiting = 不成谜题：干等就能赢
proof-none = 不成谜题：怎么走都赢不了
proof-deep = 走法太多，试不完；请改小一点
proof-done = 验证通过。最少{ $moves }步
proof-press = 点一个格子来设置炸弹
proof-not-yet = 未验证。任务在“菜单”里设置

## Brushes

brush-floor = 地面
brush-floor-help = 擦掉格子上的任何东西。
brush-wall = 墙
brush-wall-help = 怎么炸都炸不坏。
brush-block = 砖块
brush-block-help = 能被炸开，可能掉出宝物。
brush-chance = 随机砖块
brush-chance-help = 四分之三的概率是砖块，否则是地面。
brush-exit = 出口
brush-hidden = 隐藏出口
brush-exit-help = 经典模式中打完怪物才开启，出口关卡中一开始就开着。
brush-start = 起点{ $number }
brush-start-help = 从1起编号，每号一个。对战至少需要两个。
brush-monster-help = 冒险的关卡里得有怪物。
brush-boss-help = 首领。从这一格起向右、向下，共占四格。
brush-right = { $name }向右
brush-down = { $name }向下
brush-left = { $name }向左
brush-up = { $name }向上

## The editor's tools and menu

tools-title = 工具
tools-hint = 在地图上按笔刷对应的字母，即可绘制
tools-about = { $name }：{ $help }
editor-title = 地图
editor-to-map = 返回地图
editor-settings = 名称与设置
editor-size = 大小
editor-task = 任务与炸弹
editor-save-copy = 另存副本
editor-download = 下载
editor-copy = 复制为文本
editor-paste = 粘贴地图
editor-leave = 退出编辑器
editor-make-puzzle = 做成谜题
editor-play-as = 试玩模式
editor-any-mode = 自动
editor-keys =
    在地图上，方向键移动，空格绘制，退格擦除，
    按字母可画出它代表的东西。鼠标右键也能擦除。
    Ctrl-S保存，Ctrl-Z撤销，Ctrl-Y重做，F5试玩。
    Ctrl-C复制，Ctrl-V粘贴。Page Up和Page Down缩放。
size-title = 大小
size-hint = 每边3到63格
size-width = 宽度
size-height = 高度
size-where = 增减位置
size-middle = 中间
size-edge = 边缘
unsaved-title = 地图还没保存
unsaved-stay = 继续编辑
unsaved-save = 保存并退出
unsaved-discard = 不保存就退出

## A map's name and settings

props-title = 名称与设置
props-hint = 保持“默认”的项目由模式和规则决定
props-usual = 默认
props-name = 名称
props-idea = 简介
props-theme = 主题
props-goal = 对战玩法
props-time = 时间（秒）
props-drops = 掉落率（%）
props-bombs = 初始炸弹
props-range = 初始火力
props-speed = 初始速度
props-lives = 经典模式生命
props-spoils = 战利品
props-revenge = 复仇小车
props-curse = 诅咒
props-objective = 关卡目标
props-par = 速通时限（秒）
props-deed = 额外任务
props-waves = 波次
props-wave-time = 每波秒数
props-tip = 提示
props-story = 故事
props-ending = 结局
props-finale = 结尾庆典
props-ask-waves = 输入波次，如3 slime / 2 skull, 1 boar
props-ask-tip = 写一条本关的提示
props-ask-story = 写一段开场前的故事
props-ask-ending = 写一段过关后的故事
props-ask-about = 用一句话介绍这道谜题
props-ask-name = 地图叫什么？
props-ask-idea = 写一句在大厅里显示的简介
props-ask-copy = 副本叫什么？
props-is-slay = 清怪
props-is-exit = 出口
props-is-survive = 生存
props-is-plates = 踏板
props-is-guard = 守护
props-is-unhurt = 无伤
props-is-slay-all = 全部打败
props-is-spare-all = 全部放过
props-is-secret = 找到秘密
props-is-keg = 火药桶完好
props-is-gold = 收集{ $number }金币
props-is-bombs = 限{ $number }颗炸弹
props-is-combo = 同时打败{ $number }只

## A puzzle's settings

kit-title = 谜题
kit-hint = 起点1是玩家，起点2是要困住的对手
kit-task = 任务
kit-bombs = 炸弹
kit-range = 火力
kit-speed = 速度
kit-toy = 玩具
kit-no-toy = 无
kit-rival = 对手的炸弹
kit-light = 点燃炸弹
kit-prove = 验证
kit-faulty = 请先改好谜题的错误
lit-title = 点燃的炸弹
lit-hint = 正常速度下，一秒能走三步
lit-fuse = 引线（秒）
lit-pierces = 穿透
lit-yes = 是
lit-no = 否
lit-remove = 拿走

## Editing a campaign

stages-title = 冒险
stages-new-name = 我的冒险
stages-earlier = 上移
stages-replace = 替换
stages-remove = 移除
stages-missing = 已丢失
stages-add = 添加地图
stages-name = 名称
stages-ask-name = 冒险叫什么？
stages-empty = 按游玩顺序添加你的地图。每次改动都会立即保存。
stages-add-title = 添加地图
stages-replace-title = 替换地图
stages-offered = 你做的地图中，有怪物的那些
stages-no-maps = 关卡就是有怪物的地图。先画一张并保存吧。
stages-last = 冒险至少要有一张地图，请先添加另一张
stages-full = 一段冒险最多{ $most }张地图

## Editing a cup

rounds-title = 杯赛
rounds-new-name = 我的杯赛
rounds-hint = { $name }：最上面的一局最先进行
rounds-lacking = { $name }：将随机补上{ $lacking }局供挑选
rounds-number = 第{ $number }局
rounds-add = 添加一局
rounds-length = 局数
rounds-empty = 一局都不列的话，就全部随机生成。
rounds-full = 一项杯赛最多列出{ $most }局
rounds-ask-name = 杯赛叫什么？
rounds-generated = 随机生成
rounds-any = 任意合适场地
rounds-no-twist = 无花样
rounds-one-title = 本局
rounds-goal = 玩法
rounds-twist = 花样
rounds-arena = 场地
rounds-crowded = 超过{ $starts }人时会换一个场地。
rounds-uneven = 两队人数不等时，会改玩另一局。

## Export and import

transfer-title = 导出与导入
transfer-export = 导出
transfer-found = 导入{ $file }
transfer-import = 导入文件
transfer-ask-path = 输入文件路径
transfer-about = 你的档案、设置、地图、冒险和回放都装在一个文件里。可以留作备份，也可以导入别的浏览器或电脑。导入只会添加内容，不会删除任何东西。

## Deleted things

deleted-open = 回收站
deleted-title = 回收站
deleted-hint = 彻底删除之前，它们会一直留在这里
deleted-empty = 这里空空的。你删除的东西都能从这里恢复。
deleted-profile = 档案，{ $gold }金币
deleted-map = 地图
deleted-campaign = 冒险
deleted-cup = 杯赛
deleted-puzzle = 谜题
deleted-draft = 草稿
deleted-replay = 回放
deleted-restore = 恢复
deleted-erase = 彻底删除
erase-title = 彻底删除？
erase-keep = 保留
erase-confirm = 彻底删除
erase-warning = 此操作无法撤销。

## The list of replays

replays-title = 回放
replays-hint-keys = 每场游戏都会录下来，按F5可永久保留
replays-hint = 每场游戏都会录下来
replays-saved = { $title }（已保存）
replays-open = 打开文件
replays-empty = 还没有回放。先玩一场吧！
replays-one-title = 回放
replays-keep = 改名并保留
replays-continue = 接着玩
replays-sure = 要删除吗？
replays-ask-name = 改成什么名字？

## Notices in a room's chat. $name is a person's name

notice-joined = { $name }加入了
notice-rejoined = { $name }回来了
notice-left = { $name }离开了
notice-took-seat = { $name }接替了电脑的座位
notice-removed = { $name }已被移出
notice-said = { $name }：{ $text }
notice-emoted = 玩家{ $number }：{ $emote }
notice-not-ready = 正在等{ $name }准备
notice-gold = 获得{ $earned }金币，现在共有{ $total }
notice-feat = 你解锁了一项成就
notice-abandoned = 所有玩家都已离开，比赛结束
notice-two = { $first }。{ $second }
notice-start-soon = 大家都准备好了。快开始吧，否则15秒后更换房主
notice-idle-leader = { $name }长时间没有操作，已更换房主
notice-shut = 房间已禁止新人加入
notice-open = 房间已允许新人加入
notice-renamed = 那是某个账号的名字，所以你现在叫{ $name }
notice-chat-too-fast = 未发送：每秒最多两条
notice-unseated = 你一直没有操作，已转为观战；入座即可再玩
notice-forfeit-nobody = 比赛因弃权结束，无人获胜
notice-forfeit = 比赛因弃权结束，{ $name }获胜
notice-forfeit-other = 比赛因弃权结束，另一位玩家获胜
notice-forfeit-team = 比赛因弃权结束，{ $name }的队伍获胜
notice-forfeit-other-team = 比赛因弃权结束，另一位玩家的队伍获胜
notice-restart = 服务器即将重启。本场比赛还能进行{ $seconds }秒，之后房间会关闭
notice-too-long = 比赛已中止：时长超出了服务器的限制
notice-other-match = 你的账号正在参加另一场比赛，本场没有奖励，也不计排位
notice-unpaid-map = 只有游戏自带的地图才会给账号发奖励
notice-rating = 你的排位分是{ $rating }（{ $change }）
notice-not-saved = 尚未保存：服务器磁盘已满或有故障

## Why a guest's keys do nothing now

guest-server-silent = 服务器没有响应，正在重试…
guest-host-silent = 主机没有响应，正在重试…
guest-paused = 主机暂停了游戏
guest-watching = 观战中
guest-next-round = 观战中，等待下一局
guest-next-match = 观战中，等待下一场

## Why a connection to a room has been closed

close-no-such-room = 房间已关闭，或者链接、邀请码有误
close-expired = 房间已关闭
close-wrong-code = 这不是本场游戏的邀请码
close-game-full = 游戏已满员
close-room-full = 房间已满
close-server-full = 服务器已满，请稍后再试
close-address-full = 来自你的网络地址的玩家太多
close-many-tries = 尝试次数太多，请等几秒
close-too-fast = 消息太多
close-unreadable = 消息太长或格式有误
close-signed-out = 你已退出这个服务器，请重新登录
close-unchecked = 服务器暂时无法验证你的账号，请重试
close-needs-tls = 账号需要TLS：请通过https访问服务器，或以游客身份玩
close-unknown-proxy = 账号需要TLS，此服务器须用--proxy指定代理，且代理须设置X-Forwarded-Proto
close-shutdown = 服务器正在关闭
close-evicted = 服务器已满，而创建者还开着很多别的房间，因此本房间已关闭
close-fault = 房间出了故障，已关闭
close-mixed-content = 无法从https页面加入，请直接打开链接
close-no-address = 这不是有效的地址

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = 无法在{ $address }上创建主机：{ $cause }
net-unknown-host = 找不到主机{ $typed }；请写成192.168.1.20:{ $port }这样
net-empty-code = 邀请码至少要有一个字母或数字
net-unreachable = 无法连接{ $address }：{ $cause }
net-no-answer = 无法连接{ $address }：对方没有响应
net-mixed-content = 无法连接{ $address }：https页面不能访问非https的服务器
net-silent-host = { $address }没有响应：邀请码有误，或连不上主机
net-silent-port = { $address }没有响应：那里没有主机，或不接受浏览器加入
net-silent-server = { $address }没有响应
net-removed-by-leader = 房主已将你移出房间，十分钟内不能再加入
net-server-lost = 与服务器的连接已断开
net-other-version = 版本不同：主机是{ $host }，你是{ $guest }
net-shut = 该房间已禁止新人加入
net-closed = 主机已离开或关闭了连接
net-removed = 主机已将你移出，一分钟后可以再加入
net-host-lost = 主机已离开，或连接已断开
net-nonsense = 主机发来了无法识别的消息
net-bad-setup = 主机的比赛无法进行：{ $cause }
net-diverged = 你的游戏总是与主机不同步；请使用同一版本
call-busy = 仍在等待服务器
call-signed-out = 你还没有登录
call-needs-tls = 账号需要https服务器；你可以用游客身份玩
call-stranger = { $address }的响应不像Powderkeg服务器（状态码{ $status }）
call-try-https = { $address }的响应不像Powderkeg服务器（状态码400）；请试试https://

## Why a typed address or link cannot be used

address-not-server = 这不是服务器地址，地址应形如https://club.example或192.168.1.20
address-not-invitation = 这不是邀请链接，链接应形如http://地址:端口/#邀请码
address-no-code = 链接里没有邀请码；请完整复制，包括#后面的部分
address-of-host = 这是主机的链接；请在“和朋友玩”里加入

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = 你还没有登录，请重新登录
refusal-fault = 服务器出了故障，没有做任何更改
refusal-damaged = 服务器的数据库已损坏
refusal-disk-full = 服务器磁盘已满，暂时无法保存
refusal-disk-failing = 服务器磁盘已满或有故障，暂时无法保存
refusal-locked = 服务器的数据库被锁定或正忙，请重试
refusal-requests = 请求太多，请等{ $seconds }秒
refusal-sign-ups = 你的网络地址注册次数太多，请等{ $seconds }秒
refusal-sign-ins = 你的网络地址登录次数太多，请等{ $seconds }秒
refusal-guesses = 该账号的密码尝试次数太多，请等{ $seconds }秒
refusal-replays = 回放请求太多，请等{ $seconds }秒
refusal-runs = 你的网络地址提交的每日挑战太多，请等{ $seconds }秒
refusal-new-rooms = 你的网络地址新建的房间太多，请等{ $seconds }秒
refusal-sign-in = 名字或密码不对
refusal-banned = 这个账号已被服务器封禁
refusal-password = 密码不对
refusal-runs-waiting = 正在核验的成绩太多，请稍后再试
refusal-early-run = 这是{ $day }的挑战，可按UTC现在才到{ $today }
refusal-late-run = { $day }的榜单已截止
refusal-no-replay = 服务器上没有这段回放，或已不再保留
refusal-name-length = 名字应为1到{ $most }个字符，且含有文字或数字
refusal-name-letter = 名字只能用文字、数字和普通符号，不能用{ $code }
refusal-many-signing-in = 正在登录的人太多，请稍后再试
refusal-password-length = 密码应为{ $least }到{ $most }个字符
refusal-name-taken = 这个名字已经有人用了
refusal-name-alike = 这个名字和已有的名字太像了
refusal-disk-slow = 服务器磁盘响应慢，请稍后再试
refusal-stopped = 服务器的数据库已停止运行
refusal-own-rooms = 你的网络地址已开了{ $count }个房间，达到了上限；空房间会在半小时内关闭
refusal-full = 服务器已满：已开了{ $count }个房间
refusal-no-space = 服务器暂时容不下更多房间了
refusal-owned = 你已经拥有{ $ware }了
refusal-price = { $ware }需要{ $price }金币，你只有{ $gold }
refusal-unbought = 你还没有{ $ware }，请先购买
refusal-prize = 你还没有{ $ware }，解锁成就“{ $feat }”才能获得

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = 本站没有能和朋友会合的服务器。不过你还可以：
menu-friends = 和朋友玩
friends-title = 和朋友玩
friends-again = 重新加入{ $address }
friends-online = 在线游戏
friends-own-server = 朋友再远，也能在你的服务器上同房间玩。
friends-any-server = 只要谁有服务器，相隔再远也能一起玩。需要服务器地址。
friends-here = 同屏游戏
friends-here-desktop = 共用键盘，或接上手柄。手机也能当手柄。
friends-here-browser = 共用键盘，或接上手柄。
friends-battle = 创建对战
friends-battle-note = 开一场对战。同一Wi-Fi下的朋友可用自己的电脑或手机加入。
friends-campaign = 创建冒险
friends-campaign-note = 同上，不过是大家组队打怪物。
friends-bots = 人机对战
friends-bots-note = 马上开始，和电脑比一比。
friends-join = 加入游戏
friends-join-note = 朋友已经开好游戏，并把链接或邀请码发给了你。

## Joining a game

join-address = 输入链接或地址
join-code = 输入邀请码
join-for = 用于{ $address }。按Esc可返回修改地址。
join-for-touch = 用于{ $address }。点“取消”可返回修改地址。
join-connecting = 连接中…
join-wait = 最多只要几秒钟
join-calling = 正在连接{ $address }

## Inviting others to a room

invite-title = 邀请
invite-for-host = 连上同一Wi-Fi扫码，或在“加入游戏”里输入
invite-for-server = 发送链接，或让朋友扫码
invite-lobby = 前往大厅
invite-copy = 复制链接
invite-phones = 手机用作
invite-game = 完整游戏
invite-controller = 手柄
invite-controllers = 每部手机都会变成手柄
invite-address = 地址
invite-server = 服务器
invite-code = 邀请码
invite-link = 链接
invite-no-port = 手机无法加入：主机的网页端口已关闭，或被其他程序占用。
invite-loopback = 这个地址只能在本机使用。
invite-try-another = 连不上？换个地址试试。
invite-anyone = 有链接的人都能加入。
invite-shown = { $shown }/{ $count }

## The people in a room

people-title = 成员
people-hint = 屏蔽只对你自己生效
people-remove = 移出
people-mute = 屏蔽
people-unmute = 取消屏蔽
people-open = 解锁房间
people-shut = 锁定房间
people-none = 这里没有其他人

## Leaving a match or a room

leave-title = 要离开吗？
leave-match = 要离开比赛吗？
leave-concede = 要在排位赛中认输吗？
leave-keep-playing = 继续玩
leave-main-menu = 主菜单
leave-quit = 退出
leave-stay = 留下
leave-chat = 聊天
leave-people = 成员
leave-hosting = 关闭主机
leave-and-lose = 认输并离开
leave-room = 离开房间
chat-say = 发言

## Online

online-asking = 正在询问服务器…
online-title = 在线游戏
online-quick = 快速匹配
online-last-room = 上次的房间
online-rooms = 公开房间
online-new-room = 新建房间
online-link = 用链接或邀请码加入
online-leaderboard = 排行榜
online-account = 账号与商店
online-sign-in = 登录/注册
online-server = 换服务器
online-more = 更多方式
online-which-room = 哪个房间？
online-room-note = 房间的链接，或“邀请”页面上的邀请码
online-which-server = 哪个服务器？
online-server-note = 服务器地址，或房间的链接。谁都可以为朋友们架设服务器。
online-signed-in = 已登录
online-gold = 金币
online-rating = 排位分
online-battles = 对战胜场
online-won = { $won }/{ $played }
online-guest = 你现在是游客。有了账号，金币、装扮、排位分和比赛记录就能在所有设备上通用。
online-guest-plain = 你现在是游客。账号需要https服务器。
online-connecting = 正在连接服务器…
online-no-rooms = 目前没有公开房间。快速匹配有电脑陪你玩，也可以新建房间，把链接发给朋友。
online-crowd = { $rooms }个公开房间，共{ $players }位玩家

## Public rooms

rooms-title = 公开房间
rooms-of = { $name }的房间
rooms-open = 暂无房主
rooms-playing = { $players }/{ $seats }，游戏中
rooms-waiting = { $players }/{ $seats }，等待中
rooms-random = 随机
rooms-none = 目前没有公开房间。试试快速匹配，或新建一个。

## A new room

new-room-title = 新建房间
new-room-mode = 模式
new-room-open-to = 开放给
new-room-everyone = 所有人
new-room-by-link = 有链接的人
new-room-open = 创建房间
new-room-leader = 规则由你来定，你也可以移出成员。
new-room-rated = 全员登录且没有电脑时，计入排位。
new-room-listed = 会显示在公开房间列表里。
new-room-private = 没有链接就找不到，也不计排位。

## A server's leaderboard, and its board of the daily challenge

ranks-title = 排行榜
ranks-own = 你的排位分是{ $rating }
ranks-matches = { $count }场
ranks-none = 还没有人上榜。全员登录且没有电脑的公开对战才计入排位。
board-title-today = 今日榜单
board-title-yesterday = 昨日榜单
board-own = 你以{ $score }分排在第{ $place }名
board-send = 提交{ $score }分
board-today = 今天
board-yesterday = 昨天
board-none = 还没有人提交成绩。

## An account

account-title = 账号
account-sign-in = 登录
account-sign-up = 注册
account-shop = 商店
account-feats = 成就
account-records = 战绩
account-matches = 比赛记录
account-password = 修改密码
account-sign-out = 退出登录
account-sign-out-all = 在所有设备上退出
account-delete = 删除账号
account-waiting = 服务器还没有响应
form-name-new = 起个名字
form-name = 输入名字
form-password = 输入密码
form-delete = 要删除账号吗？
form-delete-note = 输入密码即可删除
form-delete-warning = 金币、装扮和排位分将永久消失
form-old = 输入旧密码
form-old-note = 修改密码后，其他设备会退出登录
form-new = 设置密码
form-again = 再输入一次
form-again-note = 只有服务器管理员才能重置密码
form-differ = 两次输入不一致，请重新输入
form-asking = 正在询问服务器…
form-sent = 请求已发出，返回也不会取消。
form-changed = 密码已修改
form-deleted = 账号已删除
form-name-seen = { $server }上的所有人都能看到
form-to-server = 用于登录{ $server }
form-as-name = 以{ $name }的身份登录
form-new-note = 至少{ $count }个字符，别和其他地方的密码相同
form-short = 太短了，至少要{ $count }个字符

## An account's past matches

past-title = 比赛记录
past-fetching = 正在获取回放…
past-choose = 选一场来观看
past-match = 第{ $number }场
past-none = 还没有记录。你在这里打完的每场比赛都会列出来。
past-gone = 服务器已不再保留这段回放
past-won = 胜
past-lost = 负
past-gold = { $gold }金币
past-bot = 电脑
past-guest = 游客

## The controller, which is a page on a phone

pad-title = Powderkeg手柄
pad-no-script = 手柄需要JavaScript。
pad-drag = 拖动即可移动
pad-name = 你的名字
pad-joining = 加入中…
pad-class-back = 上一个职业
pad-class-next = 下一个职业
pad-hearts-back = 减少爱心
pad-hearts-next = 增加爱心
pad-ready = 准备
pad-leave = 离开
pad-sure = 确定？
pad-again = 重新加入
pad-full-screen = 全屏
pad-buzz = 振动
pad-hearts-none = 无爱心
pad-hearts-auto = { $hearts } 自动
pad-hearts-none-auto = 爱心：自动
name-phone = 手机

## The controller's two round buttons. At most 9 letters each

pad-bomb = 炸弹
pad-throw = 投掷
pad-pick = 选定
pad-hurry = 快进
pad-taunt = 挑衅
pad-detonate = 引爆
pad-kelp = 海带
pad-needle = 尖针
pad-shield = 护盾

## How the controller's player fares

pad-no-seat = 等哪场比赛有空位，你就能上场
pad-next-round = 你从下一局开始上场
pad-not-ready = 点“准备”即可参赛
pad-waiting = 正在等其他人
pad-paused = 已暂停
pad-countdown = 预备！
pad-playing = 开始！
pad-trapped = 被泡泡困住了！
pad-stunned = 被砸晕了！
pad-out = 出局了
pad-riding = 复仇！开车扔炸弹
pad-returning = 马上复活
pad-round-won = 你赢了这一局！
pad-round-lost = 这局输了
pad-draw = 平局
pad-standings = 看看排名吧
pad-picking = 你来选下一局！
pad-stage-clear = 过关！
pad-won = 你赢了！
pad-lost = 你输了
pad-keg = 火药桶在你手上！{ $seconds }
pad-keg-help = 碰到别人就能传出去。
pad-cursed = 中了诅咒：{ $curse }
pad-cart-help = 开着小车沿场边跑。淘汰一个人就能复活。
pad-place = 第{ $place }名，{ $points }分
pad-choice = { $goal }：{ $twist }
pad-press-pick = 按“选定”。
pad-push = 向左或向右推。
pad-stats = 炸弹{ $bombs } · 火力{ $range } · 速度{ $speed }
pad-gold = 金币{ $gold }
pad-wins = 已胜{ $wins }局
pad-mounted = 骑乘中
pad-goals-right = 你 { $scored } : { $conceded } · 进攻 →
pad-goals-left = ← 进攻 · { $conceded } : { $scored } 你
pad-coins = 硬币{ $coins }
pad-painted = 已涂{ $tiles }格
pad-crown = 王冠{ $seconds }秒

## Why the controller is out of its room

pad-closed = 主机已关闭游戏
pad-removed-by-leader = 房主已将你移出
pad-removed-by-host = 主机已将你移出
pad-left = 你已离开游戏
pad-wrong-code = 这不是本场游戏的邀请码，请重新扫描主机的二维码
pad-no-code = 链接里没有邀请码，请扫描主机屏幕上的二维码

## The first screen

first-learn = 新手教程
first-continue = 接着玩
first-thumb-walk = 滑动左手拇指来走路。
first-thumb-bomb = 点“炸弹”，然后赶紧跑开！

## Settings

settings-title = 设置
settings-hint = 按左右键调整
settings-music = 音乐
settings-effects = 音效
settings-scale = 窗口缩放
settings-times = { $times }×
full-screen = 全屏
settings-colour-blind = 色盲辅助
settings-flashing = 减少闪烁
settings-shake = 画面震动
settings-large-text = 大号文字
settings-buzzing = 振动
settings-speed = 游戏速度
settings-percent = { $percent }%
settings-controls = 操作

## The list of languages

language = 语言
language-title = 语言
language-of-system = 跟随系统
language-of-browser = 跟随浏览器
language-by-model = 除英语外，各语言均由AI模型翻译，可能有误。
language-not-loaded = 无法加载该语言，游戏将以英语显示
language-unknown = 网址指定了未知的语言；请从这些里选：{ $tags }

## Dates and times

date = { $year }-{ $month }-{ $day }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }，{ $time }截止
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = 经典
replay-of-battle = 对战
replay-of-campaign = 冒险
replay-of-daily = 每日挑战
replay-of-puzzle = 谜题
deleted-unnamed = 未命名

## The browser's page

page-picture = 游戏画面
page-text = 文本
page-loading = 加载中
page-rotate = 请把手机横过来
page-two-thumbs = Powderkeg要用两个拇指来玩。
page-rotation-lock = 如果画面没有转过来，请关闭手机的旋转锁定。
page-cannot-start = 游戏无法启动：{ $cause }
page-stopped = 游戏已停止：{ $cause }
page-bad-status = 服务器返回了{ $status }
page-afresh = 重新加载
page-copy = 复制这段文本
page-paste = 把文本粘贴到这里
page-copied = 已复制
page-file-too-large = 文件超过了网页能打开的上限{ $size } MiB
page-file-unreadable = 无法读取该文件
