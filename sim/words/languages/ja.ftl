### Japanese. Model-translated from the English.
###
### The tone is friendly and plain, for children and adults. Play, lessons and help speak as a friend does (〜しよう, 〜だよ), and
### orders in a stage are brisk (〜せよ, 〜を守れ). Errors and notices about files, rooms and accounts use です・ます. Stories are told
### in です・ます, as a picture book is. The player is きみ where a pronoun cannot be left out.
### Only common kanji are used. Katakana words are wide, so buttons prefer short ones. Punctuation is full-width, with no
### spaces round arguments. A fault keeps its semicolon as "；". An amount of gold is written with G.
###
### Glossary
###   Classic = クラシック
###   Battle = バトル
###   Campaign = 冒険
###   Daily = デイリー
###   puzzle = パズル
###   lesson = レッスン
###   editor = エディタ
###   bomb = ボム
###   fire, blast = 炎
###   range = 火力
###   fuse = 導火線
###   chain = 連鎖
###   block = ブロック
###   tile = マス
###   bubble = 泡
###   seat = 席
###   round = ラウンド (counted with 戦 where room is short)
###   match = 試合
###   level = レベル
###   stage = ステージ
###   arena = アリーナ
###   map = マップ
###   cup = カップ (杯 in a cup's name)
###   twist = 異変
###   goal (what wins a round) = 種目
###   goal (in football) = ゴール
###   objective = 目標
###   deed = お題
###   feat = 実績
###   records = 戦績
###   gold = ゴールド, G
###   shop = お店
###   ware = グッズ
###   pickup = アイテム
###   item (used with its button) = 道具
###   drops = ドロップ
###   spoils = 落とし物
###   curse = のろい
###   heart = ハート
###   class = 職業
###   bot = CPU
###   monster = 魔物
###   rival = 相手
###   knockout = KO
###   out = アウト
###   cart = カート
###   revenge = 逆襲
###   keg = タル
###   Great Keg = 大ダル
###   hoop = 輪っか
###   Powder King = 火薬王
###   plate = スイッチ
###   crate = 木箱
###   bush = しげみ
###   belt = ベルト
###   detonator = リモコン
###   needle = 針
###   taunt = 挑発
###   ghost (of a run) = ゴースト
###   ghost (the monster) = おばけ
###   host = ホスト
###   guest = ゲスト
###   room = 部屋
###   leader = リーダー
###   lobby = ロビー
###   join code = 参加コード
###   sign in = ログイン
###   rating = レート
###   replay = リプレイ
###   tick = ティック
###   profile = プロフィール
###   Deleted = ごみ箱
###   export, import = 書き出す, 取り込む
###   undo = 戻す
###   fault = 誤り

## Words that many screens share

language-name = 日本語
list-next = { $before }、{ $next }
series-next = { $before }、{ $next }
list-last = { $before }と{ $last }
two-sentences = { $first }{ $second }
back = 戻る
cancel = やめる
delete = 削除
done = 完了
leave = 出る
menu = メニュー
more = その他
next = 次へ
play = 遊ぶ
rename = 名前変更
restart = 最初から
resume = 再開
retry = 再挑戦
save = 保存
settings = 設定
start = 開始
undo = 戻す
watch = 見る
on = オン
off = オフ
mode-classic = クラシック
mode-battle = バトル
mode-campaign = 冒険
paused = ポーズ
hint-back = 戻る
hint-bomb = ボム
hint-bomb-then-run = 置いたら逃げろ！
hint-cancel = やめる
hint-choose = 決定
hint-full-screen = 全画面
hint-item = 道具
hint-leave = 出る
hint-look-round = 選ぶ
hint-menu = メニュー
hint-move = 移動
hint-pause = ポーズ
hint-restart = 最初から
hint-resume = 再開
hint-save-replay = リプレイ保存
hint-walk = 歩く
hint-buy = 買う
hint-done = 完了
hint-take-off = 外す
hint-try-on = 試着
hint-wear = 装備

## Names and numbers

name-first-player = プレイヤー
name-player = プレイヤー{ $number }
name-bot = CPU { $number }
name-twin = { $name } ({ $number })
decimal = { $whole }.{ $tenths }

## Keys

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = Space
key-enter = Enter
key-escape = Esc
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
key-left-shift = 左Shift
key-right-shift = 右Shift
key-left-ctrl = 左Ctrl
key-right-ctrl = 右Ctrl
key-left-alt = 左Alt
key-right-alt = 右Alt
key-left-super = 左Super
key-right-super = 右Super
key-num-dot = テンキー.
key-num-slash = テンキー/
key-num-asterisk = テンキー*
key-num-minus = テンキー-
key-num-plus = テンキー+
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = 矢印
key-own-keys = 移動キー
key-bomb-key = ボムキー
key-start = Start
key-select = Select
key-arrows-or = 矢印 / { $keys }
key-none = なし

## Typing, and long lists

field-hint = 入力するか、下の文字を選ぼう
field-delete = 消す
field-shift = Shift
field-paste = 貼る
name-ask = 名前は？
name-ask-new = 新しい名前は？
name-taken = 「{ $name }」はもういます
name-seated = { $name }はもう席にいます
pager-page = ページ
pager-number = { $page }/{ $pages }

## The main menu

menu-pause = ポーズ画面
menu-continue = 続きから
menu-daily = デイリー
menu-puzzles = パズル
menu-profiles = プロフィールとお店
menu-replays = リプレイ
menu-editor = エディタ
menu-help = 遊び方
menu-lessons = レッスン
menu-quit = 終了
menu-alone = ひとりで遊ぶ
alone-title = ひとりで遊ぶ
alone-classic = 魔物を全部ふっ飛ばして、出口を探そう
alone-daily = 今日はみんな同じ条件の3分勝負
alone-puzzles = 動いたときだけ時間が進むよ
alone-all-runs = 続きの一覧
alone-scores = 自分のスコア
runs-count = 途中のゲーム{ $count }件
runs-title = 続きから
runs-hint = 新しい順
runs-pushed-out = 「続きから」がいっぱいなので外したよ：{ $run }

## The pause menu

pause-save-replay = リプレイ保存
pause-main-menu = メニューへ
pause-chat = チャット
pause-people = 参加者
pause-lobby = ロビーに戻る
pause-stop-hosting = ホストをやめる
pause-retry-stage = ステージ再挑戦
pause-try-again = もう一度試す
pause-stop-trying = 試すのをやめる
pause-why = なぜやられた？
end-match-title = この試合をやめる？
end-match-keep = やめない
end-match-end = やめて新しく遊ぶ

## Profiles

profiles-title = プロフィール
profiles-gold = 所持金 { $gold }G
profiles-playing-as = 遊ぶ人
profiles-shop = お店
profiles-hearts = クラシックのハート
profiles-new = 新しく作る
profiles-transfer = 書き出し・取り込み
profiles-deleted = ごみ箱
profiles-feats = 実績
profiles-records = 戦績
profiles-level = レベル{ $level }
profiles-level-hearts = レベル{ $level }、ハートあり
profiles-stages = { $cleared }/{ $stages }、星{ $stars }個
profiles-campaigns = 冒険
profiles-won = 試合の成績
profiles-won-of = { $played }戦{ $won }勝
profiles-nothing = 記録なし
delete-profile-title = プロフィールを削除する？
delete-profile-keep = 残す
delete-profile-delete = 削除する
delete-profile-loss = { $gold }Gとグッズ、戦績もいっしょに消えます。
delete-profile-undo = 「ごみ箱」から元に戻せます。
who-title = だれが遊ぶ？
who-hint = 手に入れた物はプロフィールごとに残るよ。所持金{ $gold }G
who-type = 名前を入力
seat-profile = プロフィール
who-no-other = 他のプロフィールはありません。名前を入力して作ろう

## The controls

controls-title = 操作
controls-hint = 操作を選んで、新しいキーを押そう
controls-player = プレイヤー
action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-bomb = ボム
action-item = 道具
action-small-up = 上
action-small-left = 左
action-small-down = 下
action-small-right = 右
action-small-bomb = ボム
action-small-item = 道具
controls-shared = { $key }は全員共通のキーです。別のキーを押そう
controls-clash = 重複：{ $player }Pの「{ $action }」を{ $key }から{ $now }に変えました
controls-ask = 「{ $action }」の新しいキーを押そう
controls-defaults = 初期設定
controls-pads = パッド
controls-pads-help = 十字キーかスティックで移動。右手の下ボタンは「ボム」と「決定」、右ボタンは「道具」と「戻る」。Startでポーズ。
controls-pointer = マウス・タッチ
controls-pointer-help = 左のエリアをドラッグして移動。右のエリアにボムと道具のボタンがあるよ。右クリックでもボム。

## Taking over a seat in a replay

take-over-as = { $name }と交代
take-over-as-out = { $name }（アウト）と交代
take-over-note = 他はCPUが動かすよ。ごほうびはなし
take-over-button = 交代する
take-over-next = 次の席

## A lobby

lobby-title-cup = カップ
lobby-title-battle = バトル
lobby-title-campaign = 冒険
lobby-title-quick = すぐ対戦
lobby-hint = 友だちは自分のボムキーかボタンで参加
lobby-hint-touch = 席をタップして変更
lobby-address = アドレス { $address }    コード { $code }
lobby-phones-play = きみがリーダー、遊ぶのはスマホの人
lobby-watching-full = 席が空くまで観戦中
lobby-watching = 観戦中。席につくこともできるよ
lobby-you-lead = きみがリーダー。ルールを決め、全員準備OKなら開始しよう
lobby-leader-starts = 全員準備OKになったら{ $name }が開始します
lobby-no-leader = リーダーになれる人を待っています
lobby-host-starts = 全員準備OKになったらホストが開始します
lobby-bots-in = あと{ $seconds }秒でCPUが入ります。全員準備OKなら早まります
lobby-starts-in = 次の試合まであと{ $seconds }秒
lobby-more = あと{ $count }人で開始
lobby-more-or-bot = あと{ $count }人で開始。CPUを追加して「開始」でもOK
lobby-more-or-you = あと{ $count }人来るか、「開始」を選ぶと始まります
lobby-more-or-leader = あと{ $count }人来るか、{ $name }が開始すると始まります
lobby-add-bot = CPU追加
lobby-add-ally = 仲間追加
lobby-sit = 席につく
lobby-ready = 準備OK
lobby-not-ready = 準備中
lobby-invite = 招待
lobby-invite-phones = スマホ招待

## A lobby's seats

seat-agent = 自作AI
seat-pointer = ポインタ
seat-pad = パッド{ $number }
seat-script = スクリプトp{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = ホスト
seat-ready = 準備OK
seat-ping = { $ms }ms
seat-ping-ready = { $ms }ms 準備OK
seat-away = 切断中
seat-waiting = 募集中…
seat-number = 席{ $number }
seat-solo = ソロ
seat-team-number = チーム{ $number }
seat-hearts-auto = 自動：{ $count }
seat-join-keys = { $bomb }キーで参加、{ $moves }で移動
seat-join-pad = パッドなら右手の下ボタンで参加
seat-skill = 強さ
seat-class = 職業
seat-colour = 色
seat-team = チーム
seat-hearts = ハート
seat-remove = 外す
hearts-title = ハート：{ $count }
hearts-title-auto = ハート：自動で{ $count }
hearts-help = 1個につき1回、身代わりになるよ。2個以上なら自分のボムも平気。
class-with = { $class }+{ $extra }
starts-with-kick = キック
starts-with-needle = 針
seat-gone = その席はもうありません
seat-title = 席{ $number }
seat-name = 名前
hearts-help-titled = ハート：{ $help }

## Battle's lobby

battle-even-odds = ハンデ
battle-start-cup = カップ開始
battle-choose-cup = カップを選ぶ
battle-no-cup = カップなしで遊ぶ
battle-cups = カップ
battle-cup = カップ
battle-arena = アリーナ
arena-generated = 自動生成
arena-shuffled = 全部ランダム
battle-wins = 勝利数
battle-shuffle = ランダム
battle-rules = ルール
battle-preset-goal = { $preset }：{ $goal }
battle-preset-more = { $preset } …
rules-twist = 異変
rules-time = 時間
battle-tally = 今日の勝ち数
battle-odds-evened = ハートでハンデを調整
battle-too-many = { $count }人までしか入れません
battle-up-to = { $count }人まで
battle-shuffle-idea = ラウンドごとに、この中から選ばれるよ。
battle-generated-idea = 毎回、公平なアリーナを新しく作るよ。
battle-sides = 席{ $first } 対 席{ $second }。
battle-sides-mixed = その後は組み合わせが変わるよ。
rated = レート戦
rated-if-ready = 全員準備OKならレート戦
rated-not-hearts = レートなし：ハートあり
rated-not-bots = レートなし：CPUが参加
rated-not-accounts = レートなし：未ログインあり
rated-not-map = レートなし：持ち込みマップ
rated-not-alone = レートなし：1人だけ
battle-arenas = アリーナ{ $count }種
battle-and-more = など
battle-cup-rounds = 全{ $all }戦のうち{ $count }戦

## A Battle's rules

rules-title = ルール
rules-not-yours = 試合を始める人だけが変更できます
rules-of-cup = 各ラウンドの種目と異変はカップで決まるよ
rules-with-twist = 異変：{ $twist }
rules-of-shuffle = アリーナによっては専用ルールになるよ
rules-of-arena = アリーナ：{ $arena }
rules-drops = ドロップ
rules-drops-off = { $count }種オフ
rules-no-twist = なし
rules-preset = プリセット
rules-goal = 種目
rules-goal-of-cup = カップ次第
rules-goal-of-cup-help = カップではラウンドごとに種目が決まっているよ。
rules-goal-of-each = アリーナ次第
rules-goal-of-each-help = アリーナに専用の種目がなければ、最後まで残ったチームの勝ち。
rules-time-of-round = ラウンド次第
rules-time-of-arena = アリーナ次第
rules-seconds = { $seconds }秒
rules-time-points-help = 得点で勝負が決まるまでの時間。
rules-time-walls-help = 壁がせまってくるまでの時間。
rules-note-arena = アリーナ指定
rules-note-usual = 通常
rules-note-unused = 無効
rules-note-changed = 変更あり
rules-note-chosen = 指定
rules-preset-changed = { $preset }（変更あり）
rules-standard-help = ボムと泡と、せまる壁だけの勝負。
rules-party-help = アイテムが増えて、やられても遊べる。
rules-chaos-help = 「パーティ」+最初から強化。ドロップものろいも多め。
rule-party-pickups = パーティアイテム
rule-party-pickups-help = ブロックからグローブなどのアイテムや、のろいも出る。
rule-party-ground = パーティ地形
rule-party-ground-help = しげみ、木箱、氷、ワープが登場。5人以上なら広くなる。
rule-team-starts = チームで出発
rule-team-starts-help = 仲間どうし、近くからスタート。
rule-falling-bombs = 落下ボム
rule-falling-bombs-help = 終盤に壁が止まり、空からボムが降ってくる。
rule-spoils = 落とし物
rule-spoils-help = アウトになると、拾ったアイテムを落とす。
rule-revenge = 逆襲
rule-revenge-help = アウトでもカートからボムを投げ、だれかをKOすれば復活。
rule-head-start = 最初から強化
rule-head-start-help = 全員ボム多め、火力高め、キックつき。
rules-unused-ground = 「自動生成」のアリーナ専用。
rules-unused-bombs = この種目は時間切れでラウンドが終わるよ。
rules-unused-revenge = この種目では、もともと全員が復活するよ。
rules-sum-each-goal = 種目はアリーナ次第
rules-sum-cup = 順位で得点
rules-sum-time = 1ラウンド{ $seconds }秒
rules-sum-twist = { $rules }。{ $twist }
rules-sum-on = { $rule }：オン
rules-sum-off = { $rule }：オフ
rules-sum-drops = ドロップ{ $count }種オフ
drops-title = ドロップ
drops-hint = ブロックから出る物。マップに置かれた物はそのまま
drops-not-yours = ドロップは試合を始める人だけが変更できます
drops-needs-party = ルールの「パーティアイテム」がオンのときだけ出るよ。
drops-party-only = パーティ限定
drops-off = オフ
drops-on = オン

## Campaign's lobby, and the world map

party-random = おまかせ
party-difficulty = 難しさ
party-first-stage = 開始ステージ
party-world-map = 世界地図
party-random-help = ゲームが1つ選んでくれるよ。
stage-unnamed = 名前なし
atlas-title = 世界地図
atlas-secrets = 秘密 { $found }/{ $all }
atlas-stars = 星 { $won }/{ $all }
atlas-stop = { $campaign } { $stage }
atlas-own = 自作の冒険
atlas-valley = 谷の地図
atlas-more-own = 他の自作
atlas-previous = 前へ
atlas-next = 次へ
atlas-choose = 決定
atlas-locked = 先に前のステージをクリアしよう
atlas-par-survive = { $time }の間だれもやられない
atlas-par = { $time }以内にクリア
atlas-cleared-easy = 「かんたん」でクリア
atlas-cleared-normal = 「ふつう」でクリア
atlas-cleared-hard = 「難しい」でクリア
atlas-with-hearts = ハートあり
atlas-secret-found = 秘密発見
atlas-not-cleared = 未クリア
atlas-not-reached = まだ行けないよ

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = もう一度
result-again = もう一度
result-lobby-hint = ロビー
result-lobby = ロビー
result-save = リプレイ保存
result-chat = チャット・退出
result-quit-hint = 終了
result-quit = 終了
result-next-hint = 次のレベル
result-next = 次のレベル
result-retry-hint = 再挑戦
result-retry = 再挑戦

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = レベル{ $level }
hud-paused = ポーズ中
hud-level-clear = レベルクリア
hud-game-over = ゲームオーバー
hud-life-lost = ミス！
hud-dig = 出口を掘り出せ！
hud-exit = 出口へ向かえ！
hud-defeat-all = 敵を全部倒せ
hud-extra-life = 残機アップ！

## The labels of the cards beside the arena. At most 12 letters

hud-score = スコア
hud-lives = 残機
hud-enemies = 敵
hud-bombs = ボム
hud-range = 火力
hud-speed = 速さ
hud-best = ベスト
hud-new-best = 新記録！
hud-thousands = { $thousands }k
hud-chain = コンボ
hud-ghost = ゴースト
hud-ghost-level = ゴースト L{ $level }

## Classic's results

classic-clear = レベル{ $level } クリア！
classic-bonus = ボーナス { $bonus }   スコア { $score }
classic-score = レベル{ $level }   スコア { $score }
classic-over = ゲームオーバー
classic-practice = 練習
classic-hearts = ハートあり
classic-best = 新記録！

## What Classic tells of, on the arena's bottom wall

classic-boss = ボス：{ $name }。
classic-new = 初登場：{ $name }。
classic-exit-marked = 出口は印のついたブロックの下。
classic-bomb-it = こわそう！
classic-exit-hidden = 出口はブロックの下。
classic-open-it = 敵を全部倒すと開くよ。

## The daily run's top bar and banners

hud-time-up = 時間切れ
hud-knocked-out = アウト
hud-daily = デイリー { $day }
hud-times = ×{ $count }
banner-flawless = ノーミス +{ $points }
banner-clear = クリア +{ $points }
banner-time = 終了！

## A player's card

hud-side = サイド{ $team }
hud-team = チーム{ $team }
hud-bot = CPU
note-helping = お助け中
note-revenge = 逆襲
note-back-in = 復活まで
note-keg = タル！

## Battle's top bar and banners

banner-go = GO!
cart-grave = ボムを投げよう！仲間がお墓にさわれば復活できるよ
cart-help = 動いてボムを投げよう。魔物にだけ当たるよ
cart-revenge = 逆襲だ！動いてボムを投げて、復活しよう
hud-task-crown = 王冠を守れ
hud-task-paint = 床をぬれ
hud-task-gold = コインを集めろ
hud-task-potato = タルを渡せ
hud-task-ball = 3点取れ
hud-round-task = 第{ $round }戦：{ $task }
hud-round = ラウンド{ $round }
hud-overtime = 延長 { $seconds }
time-is-up = 時間切れ
hud-bombs-fall = ボムが降る！
hud-sudden-death = サドンデス
banner-goal = ゴール！
hud-tie-ball = 同点！次のゴールで決着
hud-tie = 同点！リードすれば勝ち
hurry-offer = 残りはCPUだけ：道具ボタンで早送り
hurry-offer-short = 道具ボタン：早送り >>
hurry-on = >> 早送り中：道具ボタンで解除
hurry-on-short = >> 道具ボタン：解除

## The slow motion after a round

slow-replay = リプレイ
slow-tap = タップで飛ばす
slow-skip = ボタンで飛ばす

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = このラウンドはきみの勝ち！
round-draw = 引き分け
round-to = { $winner }が1勝
round-wins = { $wins }/{ $rounds }

## A cup

cup-double = 得点2倍！
hud-cup = カップ：{ $round }/{ $rounds }
hud-first-to = { $wins }勝先取
won-match-you = きみの勝利！
won-match = { $winner }の勝利！
won-cup-you = { $cup }、きみが優勝！
won-cup = { $cup }、{ $winner }が優勝！
won-own-cup-you = 「{ $cup }」できみが優勝！
won-own-cup = 「{ $cup }」で{ $winner }が優勝！
cup-final = 最終順位
cup-after = 第{ $round }戦終了（全{ $rounds }戦）
cup-tie = 同点！直近の成績がよい方が優勝
cup-last-double = 最終戦は得点2倍！
cup-wins-by = { $winner }が{ $points }点差で優勝！
cup-is-last = 最下位の{ $name }が次のラウンドを選ぶよ
pick-taken = これに決まり！
pick-you = 次のラウンドを選ぼう
pick-other = { $name }が選ぶよ
pick-who = 最下位の人が次のラウンドを選ぶよ
pick-push = 左右で選ぼう
pick-press = ボムボタンで決定
pick-double = 最終戦：得点2倍！
pick-round = { $cup } 第{ $round }戦（全{ $rounds }戦）
pick-new-arena = 新しいアリーナ
pick-no-twist = 異変なし

## The podium

podium-1 = 1位
podium-2 = 2位
podium-3 = 3位
podium-player = { $number }P
podium-all-time = 通算
podium-tonight = 今日の勝ち数
podium-wins = { $name } ×{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = 続けて長く遊ぶと、ゴールドをもっと持ち帰れるよ
purse-earned = +{ $gold }G
purse-buy = { $ware }が買える！
purse-short = { $ware }まで{ $gold }G
purse-shop = お店
purse-key = { $key }キー

## The card for a feat

feat-card = { $winners }が実績達成：{ $feat }
feat-card-you = 実績達成：{ $feat }
feat-card-prize = 賞品：{ $ware }！

## Before a campaign's stage

story-key = またはボムボタンで開始
story-tap = ここをタップで開始
story-click = ここをクリックで開始
stage-boss = { $boss }を倒せ
star-survive = { $time }の間アウトなし
star-par = { $time }以内にクリア
star-cleared = { $time }でクリア
star-hearts = ハートありでクリア。
star-secret = 秘密を見つけた！

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = お宝だ！
stage-task-boss = ボスを倒せ
stage-task-slay = 全部倒せ
stage-task-plates = スイッチを押せ
stage-wave = 第{ $wave }波（全{ $waves }波）

## The labels of a stage's cards. At most 12 letters

stage-keg = タル
stage-plates = スイッチ
stage-hold-out = 生き残れ
stage-monsters = 魔物
stage-gold = みんなのお金
stage-par = 目安 { $time }
stage-phase = 形態 { $phase }/{ $phases }
stage-deed-unhurt = 無傷
stage-deed-slay = 全部倒す
stage-deed-spare = 倒さない
stage-deed-secret = 秘密
stage-deed-keg = タル無傷
stage-deed-gold = お金
stage-deed-bombs = ボム
stage-deed-combo = 同時

## After a stage

stage-complete = ステージクリア
stage-victory = 勝利！
stage-on = 次のステージへ
stage-on-to = 次は「{ $name }」
stage-kept = アイテムはそのまま、全員復活するよ
stage-keg-broken = タルがこわれた
stage-all-out = 全員アウト
stage-lost = ステージ{ $stage }/{ $stages }：{ $name }
stage-progress = { $campaign }：{ $cleared }/{ $stages }ステージ
stage-slain = 魔物
stage-rescues = 救助
stage-falls = アウト
finale-end = おしまい
finale-thanks = 遊んでくれてありがとう

## A puzzle's top bar

puzzle = パズル
puzzle-do-escape = 脱出：火のついたボムから生き残れ。
puzzle-do-trap = 相手を閉じこめて、生き残れ。
puzzle-do-clear = 魔物を全部倒して、生き残れ。
puzzle-no-bombs = ボムなし
puzzle-kit = ボム{ $bombs }、火力{ $range }
puzzle-out = やられちゃった。
puzzle-out-of-bombs = ボムがなくなった。
puzzle-out-of-time = 1分たったよ。
puzzle-undo-or-retry = 戻すか、再挑戦しよう。
puzzle-won = 解けた！
puzzle-time-left = 残り{ $seconds }秒。
puzzle-sliding = ボムがすべっているよ。待つか、歩こう。
puzzle-then-wait = 安全な所に着いたら待とう。
puzzle-bomb-key = { $key }でボムを置くよ。
puzzle-no-hurry = 動くまで時間は止まるよ。
puzzle-step = 1歩は{ $seconds }.{ $hundredths }秒。

## A lesson's bar

lesson-rewinds = << もう一度

## A replay's bar

viewer-quarter = 0.25倍
viewer-half = 0.5倍
viewer-times = { $times }倍
clip-begins = クリップは{ $from }から。次は終点へ進もう
clip-ready = { $from }から{ $to }のクリップを書き出せます
clip-exporting = GIFを書き出し中 { $percent }%
viewer-differs = このリプレイはティック{ $tick }から記録とずれています
viewer-paused = ティック{ $tick }で停止中

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = 再生
viewer-hint-step = 1コマ
viewer-hint-seek = 移動
viewer-hint-clip = 始点
viewer-hint-end = 終点
viewer-gif = GIF
viewer-hint-stop = 中止
viewer-hint-speed = 速さ
viewer-hint-next = 次へ

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = 再生
viewer-pause = 停止
viewer-leave = 出る
viewer-cancel = やめる
viewer-clip = 始点
viewer-end = 終点
viewer-stop = 中止
viewer-slow = 遅く
viewer-fast = 速く

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = 動くと開始。ごほうびはなし。ポーズから戻れるよ
offer-take-over = 交代する
offer-why = なぜ？
offer-try-again = もう一度
offer-why-me = なぜやられた？

## A match with others on a network

hud-hint-emotes = エモート
hud-hint-chat = チャット
hud-hint-send = 送信
hud-poor-link = 通信不安定
hud-ping = Ping { $ms }ms
hud-soon-lobby = まもなくロビーに戻ります
hud-host-chooses = 次はホストが選びます

## The round buttons of a touch screen

touch-bomb = ボム
touch-throw = 投げる
touch-item = 道具
touch-taunt = 挑発

## In the arena

sign-keg = タルはだれに？ { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = 最長ティック { $time }：{ $part }
timings-frame = 最長フレーム { $time }：{ $part }
timings-top = 上端 { $time }
timings-ms = { $whole }.{ $hundredths }ms
timings-detail = { $part }（{ $detail }）
timings-commands = 入力
timings-agents = 自作AI
timings-bots = CPU
timings-rules = ルール
timings-record = 記録
timings-session = 進行
timings-publish = 転送
timings-draw = 描画
timings-present = 表示
timings-recorder = 保存
tag-you = きみ

## Captions, which explain a thing that is met for the first time

caption-coins = コインが一番多いと勝ち。
caption-worth = コインが{ $coins }枚入っているよ。
caption-curse = のろい：{ $curse }
caption-goal = 種目：{ $goal }
caption-objective = 目標
full-stop = { $sentence }。
caption-bubble = つかまった！
caption-bubble-help = 仲間の助けか針で出よう。出られないとアウト。
caption-blast = 相手をふっ飛ばせば勝ち！
caption-key = { $key }を押そう
caption-pad-bomb = 右手の下ボタンを押そう
caption-pad-item = 右手の右ボタンを押そう
caption-tap = 「{ $button }」をタップ
caption-click = 「{ $button }」をクリック

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name }が復活！
news-scores = { $name }がゴール！
news-bomb-scores = 落下ボムがゴール！
news-own-goal = { $name }のオウンゴール
news-self = { $name }が自爆
news-knockout = { $by }が{ $name }をKO
news-falling = { $name }に落下ボムが命中
news-popped = { $by }が{ $name }をパチン
news-keg-given = { $by }が{ $name }にタルをパス
news-keg = { $name }のタルが爆発
news-crushed = { $name }が壁でぺしゃんこ
news-monster = { $name }が魔物にやられた

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = KO王
award-knockout-count = KO { $count }回
award-comeback = 不死鳥
award-comeback-count = 復活{ $count }回
award-rescue = レスキュー隊
award-rescue-count = 救助{ $count }回
award-own-goal = 最大の敵は自分
award-own-goal-count = 自爆{ $count }回
award-grab = 王冠どろぼう
award-grab-count = ゲット{ $count }回
award-escape = 脱出名人
award-escape-count = 脱出{ $count }回
award-curse = のろわれ体質
award-curse-count = のろい{ $count }回
award-throw = 名ピッチャー
award-throw-count = 投球{ $count }回
award-block = こわし屋
award-block-count = ブロック{ $count }個
award-pickup = コレクター
award-pickup-count = アイテム{ $count }個

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader }が{ $other }に{ $more }対{ $fewer }でリード
rivals-level = { $one }と{ $other }は{ $wins }勝ずつで互角

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = 逃げ道を探しています…
why-unseen-you = 見える逃げ道はなかった
why-unseen = { $name }に見える逃げ道はなかった
why-no-way = 最後の数秒に逃げ道は見つからなかった
why-staying-you = 当たる{ $seconds }秒前、動かなければ助かった
why-staying = 当たる{ $seconds }秒前、{ $name }は動かなければ助かった
why-walking-you = 当たる{ $seconds }秒前、この逃げ道があった
why-walking = 当たる{ $seconds }秒前、{ $name }にはこの逃げ道があった
why-kicking-you = 当たる{ $seconds }秒前、キックで逃げられた
why-kicking = 当たる{ $seconds }秒前、{ $name }はキックで逃げられた
why-pushing-you = 当たる{ $seconds }秒前、木箱を押せば逃げられた
why-pushing = 当たる{ $seconds }秒前、{ $name }は木箱を押せば逃げられた
why-shield-you = 当たる{ $seconds }秒前、バリアを使えた
why-shield = 当たる{ $seconds }秒前、{ $name }はバリアを使えた

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] その後、自分のボムが道をふさいだ
        [their] その後、本人のボムが道をふさいだ
        [falling] その後、落下ボムが道をふさいだ
        [monsters] その後、魔物のボムが道をふさいだ
       *[other] その後、{ $owner }のボムが道をふさいだ
    }
why-chained =
    { $killer ->
        [own] その後、自分のボムで連鎖した
        [their] その後、本人のボムで連鎖した
        [falling] その後、落下ボムで連鎖した
        [monsters] その後、魔物のボムで連鎖した
       *[other] その後、{ $owner }のボムで連鎖した
    }
why-hit =
    { $killer ->
        [own] 自分のボムに当たった
        [their] 本人のボムに当たった
        [falling] 落下ボムに当たった
        [monsters] 魔物のボムに当たった
        [slam] ボスの一撃に当たった
        [monster] 魔物にぶつかった
        [walls] せまる壁につぶされた
        [keg] タルの爆発に当たった
       *[other] { $owner }のボムに当たった
    }
why-waited = 待ちすぎて、{ $hit }
why-wrong-way = 道をまちがえて、{ $hit }
why-too-late = 逃げ遅れて、{ $hit }
why-met-you =
    { $killer ->
        [own] 動いた先で自分のボムに当たった
        [falling] 動いた先で落下ボムに当たった
        [monsters] 動いた先で魔物のボムに当たった
        [slam] 動いた先でボスの一撃に当たった
        [walls] 動いた先でせまる壁につぶされた
        [keg] 動いた先でタルの爆発に当たった
       *[other] 動いた先で{ $owner }のボムに当たった
    }
why-met =
    { $killer ->
        [their] { $name }は動いた先で自分のボムに当たった
        [falling] { $name }は動いた先で落下ボムに当たった
        [monsters] { $name }は動いた先で魔物のボムに当たった
        [slam] { $name }は動いた先でボスの一撃に当たった
        [walls] { $name }は動いた先でせまる壁につぶされた
        [keg] { $name }は動いた先でタルの爆発に当たった
       *[other] { $name }は動いた先で{ $owner }のボムに当たった
    }
why-bush =
    { $killer ->
        [own] しげみで自分のボムが見えなかった
        [their] しげみで本人のボムが見えなかった
        [falling] しげみで落下ボムが見えなかった
        [monsters] しげみで魔物のボムが見えなかった
        [slam] しげみでボスの一撃が見えなかった
        [monster] しげみで魔物が見えなかった
        [walls] しげみでせまる壁が見えなかった
        [keg] しげみでタルが見えなかった
       *[other] しげみで{ $owner }のボムが見えなかった
    }
why-got-you =
    { $killer ->
        [own] 自分のボムにやられた
        [falling] 落下ボムにやられた
        [monsters] 魔物のボムにやられた
        [slam] ボスの一撃にやられた
        [monster] 魔物にやられた
        [walls] せまる壁にやられた
       *[other] { $owner }のボムにやられた
    }
why-got =
    { $killer ->
        [their] { $name }は自分のボムにやられた
        [falling] { $name }は落下ボムにやられた
        [monsters] { $name }は魔物のボムにやられた
        [slam] { $name }はボスの一撃にやられた
        [monster] { $name }は魔物にやられた
        [walls] { $name }はせまる壁にやられた
       *[other] { $name }は{ $owner }のボムにやられた
    }
why-kick-chain-you = その後、自分がけったボムで連鎖した
why-kick-chain = その後、{ $name }がけったボムで連鎖した
why-kick-you = その後、自分がけったボムが道をふさいだ
why-kick = その後、{ $name }がけったボムが道をふさいだ
why-throw-chain-you = その後、自分が投げたボムで連鎖した
why-throw-chain = その後、{ $name }が投げたボムで連鎖した
why-throw-you = その後、自分が投げたボムが道をふさいだ
why-throw = その後、{ $name }が投げたボムが道をふさいだ
why-detonator-you = その後、自分でリモコンを押した
why-detonator = その後、{ $name }がリモコンを押した
why-crate-you = その後、自分で木箱を押して道をふさいだ
why-crate = その後、{ $name }が木箱を押して道をふさいだ
why-passed-you = その後、自分でタルを渡した
why-passed = その後、{ $name }がタルを渡した
why-stun-you = その後、頭にボムが落ちてきた
why-stun = その後、{ $name }の頭にボムが落ちてきた
why-curse-you = その後、のろいにかかった
why-curse = その後、{ $name }がのろいにかかった
why-monster-you = その後、魔物にぶつかった
why-monster = その後、{ $name }が魔物にぶつかった
why-in-a-chain = { $line }（連鎖）
why-keg = タルをだれかに渡せばよかった
why-try = 試す
why-later = まだみんなプレイ中。ラウンドが終わったら見てみよう

## A replay's notices

viewer-no-knockout = このリプレイではだれもKOされません
viewer-go-back = 記録とずれる前まで戻してください
viewer-over = ここは試合の後です。少し戻してください
clip-no-end = 先にクリップの終点へ進んでください
clip-too-long = クリップは最長5分です

## A puzzle's buttons. At most 9 letters

puzzle-hint = ヒント
puzzle-solution = 答え
puzzle-wait = 待つ

## A puzzle's notes. At most 54 letters

advice-thinking = 考え中…
advice-right = ヒント：右へ行こう。
advice-down = ヒント：下へ行こう。
advice-left = ヒント：左へ行こう。
advice-up = ヒント：上へ行こう。
advice-again = ヒント：もう一度ボムボタンを押そう。
advice-bomb = ヒント：ここにボムを置こう。
advice-item = ヒント：道具を使おう。
advice-wait = ヒント：待とう。
advice-showing = これが答え。「戻す」で止まるよ。
advice-lost = ここからは解けないよ。戻そう。
advice-unsure = ここからの解き方は見つからないよ。戻そう。
advice-none = 答えは見つかっていないよ。
advice-no-undo = これ以上は戻せないよ。
advice-no-bomb = 置けるボムがないよ。
advice-watched = 見るだけではごほうびなし。再挑戦して自分で解こう。

## The lists of puzzles

puzzle-of-day = { $day }のパズル
puzzle-yours = 自作パズル
puzzles-title = パズル
puzzles-solved = { $solved }/{ $all }問クリア
puzzles-own = 自作
puzzles-count = { $solved }/{ $all }
puzzles-is-solved = { $puzzle }はクリア済み。
puzzles-pays = { $puzzle }を解くと{ $gold }G。
puzzles-faulty = 誤りあり
puzzles-done = クリア
puzzles-unproved = 未検証
puzzles-own-title = 自作パズル
puzzles-at-most = { $count }問（最大{ $most }問）
puzzles-sure = 本当？
puzzles-edit = 編集
puzzles-new = 新規パズル
puzzles-none = 自作パズルはまだないよ。ここで作るか、KOされた場面の「なぜやられた？」から作ろう。

## A puzzle's menus

puzzle-to-daily = デイリーに戻る
puzzle-all = パズル一覧
puzzle-continue = ゲームの続きへ
puzzle-next = 次のパズル
puzzle-again = もう一度遊ぶ
puzzle-solved-title = 解けた！
puzzle-unpaid = 自作パズルではゴールドは出ないよ。
puzzle-paid-before = ゴールドがもらえるのは最初の1回だけ。
puzzle-paid = +{ $gold }G。全部で{ $total }G。

## Making a puzzle of a knockout

knockout-title = パズルを作る
knockout-proved = { $moves }手で脱出できるパズルができたよ。メニューの「パズル」から遊べるよ。
knockout-looking = 検証中…
knockout-none = この場面はパズルにならないよ。待っていると当たるボムと、その逃げ道が必要なんだ。
knockout-play = 遊ぶ
knockout-name = KOの場面

## Lessons

lessons-title = レッスン
lessons-count = { $done }/{ $all }完了
lessons-done = 完了
lessons-again = 最初から
lessons-all = レッスン一覧
lessons-leave = レッスンをやめる
lessons-next = 次のレッスン
lessons-battle = やさしいバトルへ
lessons-well-done = よくできました！

## The daily run. A day is a date such as 2027-01-01

daily-title = デイリー
daily-until = { $day }（UTC 24時まで）
daily-rules = みんな同じ条件の3分勝負。レベルをどんどんクリアしよう。魔物を続けて倒すと高得点。
daily-today = 今日
daily-best-ever = 自己ベスト
daily-streak = 連続日数
daily-days = { $days }日
daily-race = ベストと競争
daily-copy-best = リンクをコピー
daily-puzzle-solved = パズル：クリア
daily-puzzle = 今日のパズル
daily-paste = リンクを貼る
daily-board = サーバー順位表
daily-twist = 異変

## Someone's daily run that has come in a link

race-today = 今日のデイリー
race-title = 挑戦状
race-day = { $day }のデイリー
points = { $points }点
race-checking = プレイを再現中…
race-checked = プレイを再現して確かめたスコアだよ。そのゴーストがいっしょに走るよ。
race-old = 再現して確かめたスコアだよ。今日のプレイではないので、連続日数は増えないよ。
race-beat = { $score }に挑戦
race-beat-it = 挑戦する
race-none = 競争相手がいません

## The end of a daily run

daily-copy = リンクをコピー
daily-beaten = ゴーストの{ $score }点に勝った！
daily-tie = ゴーストと同点
daily-lost = { $score }点でゴーストの勝ち
daily-practice = { $day }のデイリーで練習
daily-best-is = ベストは{ $score }点。連続{ $streak }
daily-no-score = 1点でも取れば連続日数が続くよ
daily-new-best = 今日のベスト！連続{ $streak }

## Notices

notice-speed = ゲーム速度：{ $percent }%
notice-won = きみの勝ち
notice-bot-won = CPUの勝ち
notice-lost = きみの負け
notice-solved = 解けました
notice-in-room = 先に部屋を出てください
notice-pause-to-edit = ポーズで編集に戻れます
notice-esc-to-edit = Escでエディタに戻ります
notice-no-replay = レッスンにリプレイはありません
notice-recovered = 未保存の作業を復元しました。「戻す」で復元前になります
notice-fixed-rules = 「すぐ対戦」のルールは固定です。変えるなら部屋を作ろう
notice-leader-only = リーダーだけが変更できます
notice-no-hearts = ハートは非公開の部屋でだけ選べます
notice-not-yours = それは変更できません
notice-too-few = CPUを追加するか、友だちを呼ぼう
notice-unplugged = プレイヤー{ $number }のパッドが外れました。つなぐと続けられます
notice-pad-for = プレイヤー{ $number }のパッドがつながりました
notice-pad = パッドがつながりました

## What a replay holds, in the list of replays

outline-shuffled = ランダムアリーナ
outline-generated = 自動生成アリーナ
outline-unnamed = 名前なしアリーナ
outline-level = レベル{ $level }、{ $points }点
outline-winners = { $names }の勝ち
outline-left-round = ラウンド{ $round }で中断
outline-won = 勝利
outline-lost = ステージ{ $stage }で敗北
outline-left-stage = ステージ{ $stage }で中断
outline-unsolved = 未クリア

## A game that waits to be continued

run-classic = クラシック レベル{ $level }
run-campaign = { $campaign } ステージ{ $stage }

## Pickups

pickup-bomb = ボム
pickup-help-bomb = 一度に置けるボムが1個増える。
pickup-flame = 炎
pickup-help-flame = 炎が1マス遠くまで届く。
pickup-boots = ブーツ
pickup-help-boots = 足が速くなる。クラシックでは10秒間だけ、すごく速くなる。
pickup-kick = キック
pickup-help-kick = ボムにぶつかると、けってすべらせることができる。
pickup-pig = ブタ
pickup-help-pig = 乗れるよ。炎に当たると身代わりになってくれる。
pickup-turtle = カメ
pickup-help-turtle = 遅い乗り物。でも5匹に1匹はすごく速い。
pickup-spider = クモ
pickup-help-spider = ブロックもボムもこえる速い乗り物。物は拾えない。
pickup-kelp = コンブ
pickup-help-kelp = 道具：乗っているカメがすごく速くなる。
pickup-needle = 針
pickup-help-needle = 道具：泡に閉じこめられても脱出できる。
pickup-shield = バリア
pickup-help-shield = 道具：3秒間、炎を防ぐ。
pickup-coin = コイン
pickup-help-coin = 5ゴールド。お店で使える。
pickup-sack = 金貨袋
pickup-help-sack = 25ゴールド。お店で使える。
pickup-detonator = リモコン
pickup-help-detonator = 道具：一番古いボムを爆発させる。導火線は8秒にのびる。
pickup-pierce = 貫通
pickup-help-pierce = 炎がブロックをつきぬける。
pickup-glove = グローブ
pickup-help-glove = ボムの上でボムボタンを押すと投げられる。
pickup-line = ライン
pickup-help-line = ボムボタンを2回押すと、ボムを全部1列に置く。
pickup-curse = のろい
pickup-help-curse = 10秒間の災難。だれかにさわるとうつる。

## Traps, ground and the things of a stage

trap-fire = 発火床
trap-help-fire = 歩いても平気。上のボムはすぐ爆発する。
trap-push = ベルト
trap-help-push = 人もボムも矢印の向きに運ぶ。
trap-spark = 火花床
trap-help-spark = 矢印の向きに動くボムだけを爆発させる。
terrain-bush = しげみ
terrain-help-bush = 炎で燃えるまで、人もボムもかくしてくれる。
terrain-crate = 木箱
terrain-help-crate = 押し続けると動くブロック。
terrain-ice = 氷
terrain-help-ice = 手をはなしても、すべり続ける。
terrain-warp = ワープ
terrain-help-warp = 入ると、次のワープから出られる。
prop-plate = スイッチ
prop-help-plate = 人や木箱やボムがのっている間、オンになる。
prop-gate = 門
prop-help-gate = 一番近いスイッチを押すと、開いたままになる。
prop-nest = 巣
prop-help-nest = 魔物が出てくる。出る前にゆれる。
prop-keg = タル
prop-help-keg = 魔物がこわしに来る。近づけないで。
prop-crack = ひびの壁
prop-help-crack = 爆発でくずれる。向こうに何があるのかな？

## Curses

curse-slow = のろのろ
curse-help-slow = 足が遅くなる。
curse-rush = 暴走
curse-help-rush = 速すぎてうまく曲がれない。
curse-reverse = あべこべ
curse-help-reverse = 左右も上下も逆になる。
curse-drop = ぽろぽろ
curse-help-drop = 勝手にどんどんボムを置く。
curse-damp = しっけ
curse-help-damp = ボムが置けない。
curse-short = せっかち
curse-help-short = 置いたボムが1秒で爆発する。

## Goals

goal-last = 生き残り
goal-help-last = 最後まで残ったチームの勝ち。
goal-crown = 王冠
goal-help-crown = 王冠を合計30秒持とう。持ち主を泡に閉じこめると落とすよ。
goal-paint = 色ぬり
goal-help-paint = 炎で床をぬろう。時間切れのときに一番多いと勝ち。
goal-gold = コイン集め
goal-help-gold = コインを一番多く集めよう。KOされると半分落とすよ。
goal-potato = タル回し
goal-help-potato = 爆発する前に、だれかにさわってタルを渡そう。
goal-ball = サッカー
goal-help-ball = 体当たりや爆発でボールをゴールへ。3点取れば勝ち。

## Objectives and deeds

order-slay = 魔物を全部倒せ
order-exit = 出口へ向かえ
order-survive = 生き残れ
order-plates = 全部のスイッチを同時に押せ
order-guard = タルを守れ
order-unhurt = 全員無傷で勝て
order-spare-all = 魔物を倒すな
order-secret = 秘密を見つけろ
order-keg = タルを無傷で守れ
order-gold = { $count }G集めろ
order-bombs = ボム{ $count }個以内で勝て
order-combo = 魔物を{ $count }体同時に倒せ

## Twists

twist-ice = 床が全部氷
twist-tag-ice = 氷
twist-dark = 明かりが消える
twist-tag-dark = 真っ暗
twist-riders = みんな乗り物に乗る
twist-tag-riders = 乗り物
twist-spiders = みんなクモに乗る
twist-tag-spiders = クモ
twist-long-fire = 火力が最大
twist-tag-long-fire = 最大火力
twist-short-fuse = ボムがすぐ爆発
twist-tag-short-fuse = すぐ爆発
twist-bomb-rain = 空からボムが降る
twist-tag-bomb-rain = ボムの雨
twist-gifts = 空からおまけが降る
twist-tag-gifts = おまけ
twist-turbo = みんな足が速い
twist-tag-turbo = ターボ
twist-gloves = みんなボムを投げる
twist-tag-gloves = グローブ
twist-kickers = みんなボムをける
twist-tag-kickers = キック
twist-detonators = みんなリモコンつき
twist-tag-detonators = リモコン
twist-drills = 炎がブロックを貫通
twist-tag-drills = 貫通
twist-crates = ブロックを押せる
twist-tag-crates = 木箱
twist-no-bubbles = 泡なしで一発アウト
twist-tag-no-bubbles = 泡なし

## Monsters and bosses

monster-slime = スライム
monster-help-slime = のんびりうろつく。通り道にボムを置いて、横へよけよう。
monster-sentry = 見張り
monster-help-sentry = 行ったり来たりする。わき道からボムでねらおう。
monster-skull = ドクロ
monster-help-skull = 壁で必ず右に曲がる。道順を覚えて、先にボムを置こう。
monster-thief = どろぼう
monster-help-thief = 同じ道をすばやく回る。ずっと先にボムを置くか、閉じこめよう。
monster-minotaur = ミノタウロス
monster-help-minotaur = 追ってくる。3発で倒せる。逃げながらボムを置こう。
monster-warlord = トロル大将
monster-help-warlord = 突進し、ミノタウロスを呼ぶ。赤い道にボムを置いて逃げよう。
monster-colossus = ホネ巨人
monster-help-colossus = 周りの地面をゆらす。はなれて、長い炎でねらおう。
monster-yeti = 火薬雪男
monster-help-yeti = ボムを投げ、氷を落とす。影をよけて、投げるすきをねらおう。
monster-hare = ウサギ
monster-help-hare = ボムから逃げる。追いつめるか、長い炎でねらおう。
monster-beetle = カブトムシ
monster-help-beetle = 正面の炎ははじく。横か後ろからねらおう。
monster-muncher = モグモグ
monster-help-muncher = ボムを食べる。1個食べさせて、かんでいる間にねらおう。
monster-sapper = ボム小鬼
monster-help-sapper = 近づくとボムを置く。自分の炎は平気でも、きみの炎は効く。
monster-boar = イノシシ
monster-help-boar = 目が合うと突進する。よけて、目を回したところをねらおう。
monster-ooze = ドロドロ
monster-help-ooze = 2匹のしずくに分かれる。2個目のボムと逃げ道を用意しよう。
monster-droplet = しずく
monster-help-droplet = ドロドロの片割れで、すばやい。はなれる前に2匹とも倒そう。
monster-ghost = おばけ
monster-help-ghost = ブロックをすりぬけるので、かくれてもむだ。ブロックごとねらおう。
monster-warden = 鉄の番人
monster-help-warden = 盾で炎を防ぐ。壁に突進させて、背中をねらおう。
monster-kraken = クラーケン
monster-help-kraken = 遠くから1列まるごとたたく。印をよけて、合間に近づこう。
monster-king = 火薬王
monster-help-king = 3つの形態で全ボスの技を使う。床をよく見てから攻めよう。

## Choices in a lobby and in the editor

class-pawn = 歩兵
class-warrior = 戦士
class-archer = 弓使い
class-lancer = やり使い
class-monk = 修道士
colour-blue = 青
colour-red = 赤
colour-yellow = 黄
colour-white = 白
colour-violet = 紫
colour-orange = オレンジ
colour-teal = 青緑
colour-pink = ピンク
skill-easy = 弱い
skill-normal = ふつう
skill-hard = 強い
skill-expert = 達人
difficulty-easy = かんたん
difficulty-normal = ふつう
difficulty-hard = 難しい
preset-standard = 標準
preset-party = パーティ
preset-chaos = カオス
theme-meadow = 草原
theme-keep = 城
theme-crypt = 墓場
theme-forge = 工房
theme-snow = 雪原
theme-cove = 入り江
task-escape = 脱出
task-trap = 捕獲
task-clear = 退治

## Emotes

emote-hello = やあ！
emote-laugh = あはは！
emote-cry = うわー！
emote-nice = ナイス！

## Feats

feat-oops = うっかり
feat-help-oops = 自分のボムでKOされる。
feat-chain = ビッグバン
feat-help-chain = 自分のボムを5個同時に爆発させる。
feat-pop = パチン！
feat-help-pop = 相手の泡に体当たりして割る。
feat-rescue = 心の友
feat-help-rescue = 仲間を泡から助ける。
feat-needle = まだまだ！
feat-help-needle = 針を使って泡から脱出する。
feat-kick = ロングシュート
feat-help-kick = けったボムを相手に当てる。
feat-throw = 空からお届け
feat-help-throw = グローブで投げたボムを相手に当てる。
feat-ambush = かくれんぼ
feat-help-ambush = しげみにかくれたまま相手に当てる。
feat-double = 一石二鳥
feat-help-double = 相手2人に同時に当てる。
feat-mounts = はいよー！
feat-help-mounts = ブタ、カメ、クモを全部拾う。
feat-champion = チャンピオン
feat-help-champion = バトルに勝つ。
feat-peace = なまけ者
feat-help-peace = ボムを置かずに最後まで生き残る。
feat-revenge = 最後に笑う者
feat-help-revenge = カートから復活して、そのラウンドに勝つ。
feat-cursed = 災い転じて福
feat-help-cursed = のろわれたままラウンドに勝つ。
feat-expert = 一枚上手
feat-help-expert = ハートなしで達人のCPUをKOして、ラウンドに勝つ。
feat-classes = 着せかえ名人
feat-help-classes = 5つの職業すべてで、ラウンドかステージに勝つ。
feat-crown = はなすもんか
feat-help-crown = 「王冠」で、一度も落とさずにラウンドに勝つ。
feat-paint = ペンキぬりたて
feat-help-paint = 「色ぬり」で、自分で50マスぬってラウンドに勝つ。
feat-gold = お宝ざくざく
feat-help-gold = 「コイン集め」で、自分で25枚集めてラウンドに勝つ。
feat-potato = はい、どうぞ！
feat-help-potato = 「タル回し」で、最後の1秒にタルを渡す。
feat-ball = ハットトリック
feat-help-ball = 「サッカー」で、1ラウンドに3点決める。
feat-goals = 万能選手
feat-help-goals = 6つの種目すべてでラウンドに勝つ。
feat-twists = てんやわんや
feat-help-twists = 6種類の異変でラウンドに勝つ。
feat-cup = 初優勝
feat-help-cup = カップで優勝する。
feat-underdog = 大逆転
feat-help-underdog = 一度最下位になったカップで優勝する。
feat-cups = 三冠王
feat-help-cups = 3種類のカップで優勝する。
feat-together = 二人三脚
feat-help-together = 友だちといっしょにステージをクリアする。
feat-secret = お見通し
feat-help-secret = ステージのひびの壁をくずす。
feat-triple = 一石三鳥
feat-help-triple = 魔物を3体同時に倒す。
feat-stars = 三つ星
feat-help-stars = ステージの星3つを一度に取る。
feat-objectives = 何でも屋
feat-help-objectives = 5種類の目標のステージを1つずつクリアする。
feat-hard-boss = こわいものなし
feat-help-hard-boss = 冒険のボスを「難しい」で倒す。
feat-the-end = おしまい
feat-help-the-end = 冒険の最後のステージをクリアする。
feat-way-out = 出口はこちら
feat-help-way-out = クラシックのレベルを1つクリアする。
feat-sweep = 大そうじ
feat-help-sweep = クラシックでブロックを全部こわして、レベルをクリアする。
feat-giant = 大物退治
feat-help-giant = クラシックでボスのいるレベルをクリアする。
feat-unhurt = かすり傷なし
feat-help-unhurt = クラシックのレベルを無傷で3つクリアする。
feat-far = はるかな旅路
feat-help-far = クラシックのレベル10をクリアする。
feat-lessons = 優等生
feat-help-lessons = レッスンを6つ終える。
feat-home-made = 手作りの味
feat-help-home-made = 自分か友だちが作ったマップで勝つ。

## A career's statistics

statistic-rounds-won = 勝ったラウンド
statistic-knockouts = KOした数
statistic-knocked-out = KOされた数
statistic-own-bombs = （うち自爆）
statistic-rescues = 助けた仲間
statistic-monsters = 倒した魔物
statistic-bombs = 置いたボム

## Wares

ware-feather = 羽根の帽子
ware-jester = ピエロの帽子
ware-wizard = 魔法の帽子
ware-halo = 天使の輪
ware-crown = シルクハット
ware-keg = 火薬ダル
ware-pumpkin = カボチャ
ware-spiked = トゲ鉄球
ware-skull = ドクロボム
ware-gilded = 金ぴかボム
ware-lime = ライム色
ware-umber = こげ茶色
ware-frost = 氷色
ware-wine = ワイン色
ware-midnight = 夜空色
ware-bow = おじぎ
ware-twirl = くるりん
ware-backflip = バク宙
ware-juggle = お手玉
ware-fireworks = 花火
ware-wave = 手をふる
ware-giggle = くすくす
ware-jig = ダンス
ware-yawn = あくび
ware-raspberry = あっかんべー
ware-toadstool = キノコ
ware-pirate = 海賊の帽子
ware-horns = 角のかぶと
ware-melon = スイカ
ware-eyeball = 目玉
prospect-can-buy = 「{ $ware }」が買えるよ！
prospect-short = 「{ $ware }」まであと{ $count }G

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = 逃げ道
set-idea-way-out = 一番近い物かげが安全とは限らない。
set-one-bomb = 一発勝負
set-idea-one-bomb = 魔物がこれから来る所に置こう。
set-cornered = 袋のネズミ
set-idea-cornered = ボム1個で最後の逃げ道をふさげる。
set-timing = タイミング
set-idea-timing = 炎をやり過ごして、消えた所へ進もう。
set-pincers = はさみうち
set-idea-pincers = ボムは2個必要。1個はもう火がついているかも。
set-kick = キック
set-idea-kick = ボムは置いた場所から動かせる。
set-glove = グローブ
set-idea-glove = ボムの上に立って、3マス先へ投げよう。
set-crates = 木箱
set-idea-crates = 木箱は動かせる壁だ。
set-ice-and-warps = 氷とワープ
set-idea-ice-and-warps = 地面もきみを動かす。
set-big-bangs = 大爆発
set-idea-big-bangs = ここぞで爆発させるか、炎でブロックをつらぬこう。

## Cups

cup-keg-cup = タル杯
about-keg-cup = 全種目を少しずつ。異変はやさしめ。
cup-treasure-cup = お宝杯
about-treasure-cup = コインに王冠に色ぬり。やられてもすぐ復活。
cup-dash-cup = ダッシュ杯
about-dash-cup = サッカーやタル回しで、走って、すべって、けりまくれ。
cup-chaos-cup = カオス杯
about-chaos-cup = 激しい9ラウンド。生き残れるかな！
cup-random-cup = おまかせ杯
about-random-cup = アリーナも種目も異変も、何でもあり。

## Arenas

map-courtyard = 中庭
idea-courtyard = おなじみの柱の間を、ブロックをこわして進もう。
map-carousel = 回転木馬
idea-carousel = ぐるりと回るベルトが、ボムを相手に運ぶ。
map-fire-lanes = 炎の通路
idea-fire-lanes = ベルトがボムを火花床へ運ぶ。発火床ならすぐ爆発。
map-open-field = 大平原
idea-open-field = 物かげは少ない。キックを拾って遠くからねらえ。
map-labyrinth = 迷路
idea-labyrinth = 曲がりくねった道。行き止まりは命取り。
map-stables = 動物小屋
idea-stables = 小屋をこわして、動物に乗って戦おう。
map-treasury = 宝物庫
idea-treasury = 宝の部屋に一番乗りして、強くなろう。
map-duel = 一騎打ち
idea-duel = せまい庭に、ライバル2人とお宝1つ。
map-grand-melee = 大混戦
idea-grand-melee = 8人で勝負。スタートから両どなりは敵だ。
map-twin-forts = 双子のとりで
idea-twin-forts = 2チームがとりでを出て、野原でぶつかる。
map-whirlpool = うず潮
idea-whirlpool = どの流れも、真ん中のお宝へ向かう。
map-foundry = 鉄工所
idea-foundry = ベルトに火花床に発火床。どのボムも運だめし。
map-thicket = やぶの中
idea-thicket = 燃えるまでは、相手もボムもしげみの中。
map-warehouse = 倉庫
idea-warehouse = 木箱を押して、かくれたり閉じこめたり。
map-four-gates = 四つの門
idea-four-gates = 閉ざされた4つの部屋を、ワープがつなぐ。
map-volley = バレーコート
idea-volley = グローブを取って、ネットの向こうへボムを投げよう。
map-ice-rink = スケート場
idea-ice-rink = 掘り進んで、キックが落ちている氷の上へ。
map-king-s-hill = 王様の丘
idea-king-s-hill = ベルトを登って王冠を取り、守りぬこう。
map-big-match = 大一番
idea-big-match = 広いピッチに大きなゴール。客席にはアイテムも。
map-hockey = ホッケー
idea-hockey = ボールは氷の上をどこまでもすべる。ゴールは小さい。
map-beach-ball = ビーチボール
idea-beach-ball = ボールを流れに乗せれば、サイドをぷかぷか進んでいく。
map-figure-eight = 8の字リンク
idea-figure-eight = タルに追われながら、2つの氷の輪をすべろう。
map-catacombs = 地下墓地
idea-catacombs = お墓の間を走り、タルが来たらワープで逃げよう。
map-treasure-island = 宝島
idea-treasure-island = お宝はバツ印の下。印にそって掘ろう。
map-gold-mine = 金鉱
idea-gold-mine = 岩をくだいて金を掘り、ベルトに乗ってもっと集めよう。
map-snowflake = 雪の結晶
idea-snowflake = 長い炎で、真っ白な雪を自分の色にぬろう。
map-sandcastle = 砂のお城
idea-sandcastle = お城の壁をくずして、王冠を持ち逃げしよう。
map-snowball-fight = 雪合戦
idea-snowball-fight = グローブを取って、雪のとりでからボムを投げよう。
map-cannon-bay = 大砲の入り江
idea-cannon-bay = ベルトにボムを置けば、向こう岸まで一直線。
map-pot-shots = つぼ割り
idea-pot-shots = 炎はつぼをつきぬける。壁の後ろにかくれよう。

## The campaign Greenwood

land-greenwood = みどりの森
map-slime-orchard = スライム果樹園
story-slime-orchard = あしたは収穫祭。なのに、お祭りに火をともす大ダルがありません。夜のうちに火薬王が転がしていったのです。置き手紙には「わしのだ」。タルの6つの輪っかは道で外れ、手下たちが1つずつ持っています。タルの通った跡は、果樹園へ続いています。
tip-slime-orchard = ブロックの横にボムを置き、角にかくれよう。
map-sentry-hedges = 見張りの生けがき
tip-sentry-hedges = 見張りは行ったり来たりするだけ。すき間でやり過ごそう。
map-fairy-ring = 妖精の輪
tip-fairy-ring = スイッチは仲間でもボムでも押しておけるよ。
map-millrace = 水車の小川
tip-millrace = ベルトはきみも、きみのボムも運ぶよ。
map-molehill-picnic = モグラ塚の遠足
tip-molehill-picnic = モグラ塚がゆれたら魔物が出てくる。止まらずに動こう！
map-barrow-rings = ぐるぐる古墳
tip-barrow-rings = ドクロは壁で必ず右に曲がる。下り口は真ん中のブロックの下。
map-hare-warren = ウサギの巣穴
tip-hare-warren = ウサギはボムから逃げる。行き止まりに追いこもう。
map-troll-clearing = トロルの広場
tip-troll-clearing = 「チビども！今からぶつかるから、じっとしてろ！」
ending-troll-clearing = トロル大将は、どしんとしりもち。1つ目の輪っかはズボンのベルトにしていたので、「外す間、あっちを向いててくれ」とたのみます。タルの跡は丘を登り、くろがね城へ続いています。

## The campaign Ironkeep

land-ironkeep = くろがね城
map-gatehouse = 城門
story-gatehouse = くろがね城には、門が11、兵隊が400人、呼びりんが1つ。鳴らしてみると、声がしました。「だれもいませんよ。輪っかなんて、ぜったいに持っていませんよ」
tip-gatehouse = スイッチをふむと、一番近い門が開くよ。
map-the-treasury = お城の宝物庫
tip-the-treasury = どろぼうは速いけれど、同じ道を回るだけ。先にボムを置こう。
map-powder-cellar = 地下の火薬庫
tip-powder-cellar = 魔物はみんなタルをねらう。通路でむかえうとう。
map-barracks = 兵舎
tip-barracks = カブトムシの正面はかたい。横か後ろからねらおう。
map-hot-floor = あつあつの床
tip-hot-floor = 発火床のボムはすぐ爆発する。歩くのはいいけど、置いちゃだめ。
map-the-labyrinth = 大迷宮
tip-the-labyrinth = 追ってくるミノタウロスは3発で倒せる。逃げるだけでもいいよ。
map-the-ramparts = 城壁の上
tip-the-ramparts = 敵は三方から来る。手分けするか、全力で走ろう。
map-throne-room = 玉座の間
tip-throne-room = 「ここは通さん！あと、後ろには回らないでくれたまえ」
ending-throne-room = 鉄の番人は、台所をまるごと落としたような音で倒れました。中にいたのは、とても小さなおじさん。2つ目の輪っかをくれて、「留め金を外すのを手伝って」と言います。タルは鉱山の底へ行ったそうです。

## The campaign Emberdeep

land-emberdeep = 火の粉鉱山
map-flue-gallery = けむりの坑道
story-flue-gallery = 火の粉鉱山は、暑くて、暗くて、動く床だらけ。入り口の看板には「はだか火禁止」とあります。でも、きみの火はちゃんとボムを着ているから、だいじょうぶでしょう。
tip-flue-gallery = ベルトで火花床に運ばれたボムは、すぐ爆発するよ。
map-twin-pits = 双子の穴
tip-twin-pits = ボムをベルトにのせて、穴まで届けよう。
map-the-canteen = 鉱山の食堂
tip-the-canteen = モグモグはボムを食べる。1個をえさにして、食事中にドカン。
map-slag-belts = 鉄くずベルト
tip-slag-belts = 行きたい向きのベルトに乗ろう。先にある火花床に注意。
map-the-bellows = 大ふいご
tip-the-bellows = 回りこんで奥のスイッチへ。他のスイッチへの近道が開くよ。
map-the-crucible = 炎のるつぼ
tip-the-crucible = ボム小鬼はボムを置いていく。小鬼だけでなく床も見よう。
map-the-deep-shaft = 深いたて穴
tip-the-deep-shaft = 下へ掘ろう。ボム小鬼も掘っているから、手伝ってもらおう。
map-the-ossuary = ホネのお堂
tip-the-ossuary = 「骨のあるやつが来たな。わしには何百本もあるぞ」
ending-the-ossuary = ホネ巨人はばらばらになり、鉱山の人たちが大きさ順に並べ始めました。3つ目の輪っかは、巨人の首かざりでした。はるか上では、何か冷たいものがほえています。マフラーを持ってくればよかったですね。

## The campaign Frostfell

land-frostfell = こなゆき山
map-pine-thicket = 松の林
story-pine-thicket = こなゆき山は今日も雪。雪でなかった日など、だれも知りません。タルの残した深いみぞが、山の上へ続いています。そのとなりには、とても大きな、はだしの足あと。
tip-pine-thicket = しげみにはボムやお宝がかくれている。炎はそのまま通るよ。
map-supply-depot = 物置き場
tip-supply-depot = どのスイッチにも木箱をのせよう。燃えた木箱は元に戻るよ。
map-boar-run = イノシシ街道
tip-boar-run = イノシシは地面をかいてから突進する。横へよけよう！
map-frozen-tarn = こおった湖
tip-frozen-tarn = 氷の上では、向きを変えるまですべり続ける。岩を使って止まろう。
map-snow-fort = 雪のとりで
tip-snow-fort = 入り口を木箱でふさげば、敵は遠回りするしかない。
map-hollow-gates = ほら穴めぐり
tip-hollow-gates = ワープで次のほら穴へ。魔物はついて来られないよ。
map-the-icehouse = 氷の蔵
tip-the-icehouse = 木箱はすべらないけど、きみはすべる。位置を合わせて押そう。
map-the-yeti-s-den = 雪男のすみか
tip-the-yeti-s-den = 「雪合戦だ！おいらのは導火線つきだぞ」
ending-the-yeti-s-den = 雪男は4つ目の輪っかを腰で回して遊んでいたので、手放すのがつらそう。そこで、お祭りの席を約束しました。火からうんと遠い席です。みぞは山の向こうを下り、海へ続いています。

## The campaign Saltcove

land-saltcove = しおかぜ浜
map-rock-pools = 潮だまり
story-rock-pools = しおかぜ浜の波打ちぎわで、みぞは終わっていました。カニが全部見ていましたが、話がすぐ横にそれます。どうやら王は渡し船に乗り、船の下の何かが輪っかを取ったようです。
tip-rock-pools = ドロドロは炎が当たると2匹に分かれる。2個目のボムを用意しよう。
map-the-long-pier = 長いさん橋
tip-the-long-pier = トゲのボムを取ろう。炎が積み荷を1列まるごとつきぬけるよ。
tip-sandcastle = 「ライン」を取って、細い道にボムをずらりと並べよう。
map-cargo-hold = 船の倉庫
tip-cargo-hold = 木箱をそれぞれのスイッチにのせると、次のとびらが開くよ。
map-smugglers-isles = 密輸団の島々
tip-smugglers-isles = リモコンがあれば、ボムは合図を待ってくれる。待ちぶせしよう。
map-high-tide = 満ち潮
tip-high-tide = 潮はきみもボムも流してしまう。砂地でひと休みしよう。
map-the-wreck = 難破船
tip-the-wreck = 入る前に、グローブで壁の向こうへボムを投げよう。
map-kraken-s-lagoon = クラーケンの海
tip-kraken-s-lagoon = 「腕は8本。その全部が、かんかんに怒っておる」
ending-kraken-s-lagoon = クラーケンの腕から、5つ目の輪っかがするり。火曜日からずっと、ぬけなかったのです。ほっとしたクラーケンは、船をこいで入り江を渡してくれました。向こう岸には、うつろの都。窓に1つだけ明かりが見えます。

## The campaign Hollowcrown

land-hollowcrown = うつろの都
map-the-churchyard = 教会の墓地
story-the-churchyard = うつろの都には、もう300年、生きている人はいません。でも、みんなまだ住んでいます。その地下のどこかで、火薬王がひとり、大ダルに火をつけようとしています。足をふいてから入りましょう。
tip-the-churchyard = おばけはブロックをすりぬける。かくれるなら、かたい壁の後ろ。
map-the-catacombs = 都の地下墓地
tip-the-catacombs = スイッチ2つに門2つ。手分けすれば、おばけも迷うよ。
map-the-four-seals = 四つの封印
tip-the-four-seals = 封印3つにボムを置き、4つ目に立とう。モグモグが食べる前に！
map-the-king-s-banquet = 王の夕食会
tip-the-king-s-banquet = ごちそうは、きみ。テーブルをはさんでお客から逃げよう。
map-the-last-candle = 最後のろうそく
tip-the-last-candle = 生きた魔物は遠回り。おばけはブロックをぬけて来るよ。
map-the-menagerie = 魔物園
tip-the-menagerie = スイッチを押すと、おりが開く。1つ片づけてから次を開けよう。
map-the-king-s-road = 王の道
tip-the-king-s-road = これまでの魔物が勢ぞろい。みんな、きみを覚えているよ。
map-the-hollow-throne = うつろの玉座
tip-the-hollow-throne = 「わしのタルだ！正々堂々と盗んだんだぞ！」
ending-the-hollow-throne = 王冠がずり落ちると、そこにいたのは、一度もお祭りにさそわれたことのない人でした。だから、さそってあげました。6つの輪っかを大ダルにはめ、谷のみんなで転がして帰り、火をつける役は火薬王に。何年ぶりかの、最高のお祭りの夜になりました。まゆ毛は、そのうちまた生えるでしょう。

## The lesson "First steps"

lesson-basics = はじめの一歩
lesson-about-basics = 歩く、置く、かくれる、とじこめる
lesson-praise-basics = これで遊べるね！ボムを置いたら、すぐにげよう。
coach-walk = 黄色いマスまで歩こう。
coach-bomb-block = ブロックがじゃまだね。となりにボムを置こう。
coach-hide = ボムからにげて！白いマスにかくれよう。
coach-far-from-block = ボムがブロックから遠すぎたよ。
coach-prize = ドカン！出てきたアイテムを取ろう。
coach-first-of-two = ボムが2つになった！黄色いマスに1つ置こう。
coach-second-of-two = 1歩進んで、もう1つ置こう。
coach-not-two = ボムを2つ、続けて置いてね。
coach-chain = にげてかくれよう！ボムの火で、となりもドカン。
coach-not-side-by-side = ボムは2つ、となりどうしに置こう。
coach-shut-in = レッドが行き止まりにいるよ。ボムでとじこめよう！
coach-stuck = ボムからにげて！レッドはもう出られないよ。
coach-missed-red = 火がレッドにとどかなかったよ。
coach-pop = レッドが泡に入った。ぶつかって、パチン！

## The lesson "Bubbles"

lesson-bubbles = 泡
lesson-about-bubbles = 仲間も自分も助けよう
lesson-praise-bubbles = 仲間か針があれば、泡から出られるよ。
coach-teammate = レッドは仲間だよ。黄色いマスまで歩こう。
coach-forgot = たいへん！レッドがにげわすれた。近づかないで！
coach-wait-and-see = レッドがどうなるか、待って見てみよう。
coach-too-near = あいたっ！レッドのボムには近づかないで。
coach-rescue = 急いで！泡にぶつかって仲間を助けよう。
coach-burst = おそかった！泡は4秒ではじけるよ。
coach-get-needle = 助けたね！次は針を取りに行こう。
coach-trapped-by-yellow = わなだ！イエローにとじこめられた。
coach-stay-at-needle = 今回だけ、針があった所でじっとしていてね。
coach-use-needle = 針を使って、泡から出よう！
coach-needle-too-slow = おそかった！泡がはじける前に針を使おう。

## The lesson "The kick"

lesson-kick = キック
lesson-about-kick = ボムをけってすべらせよう
lesson-praise-kick = 自分のボムだけでなく、だれのボムでもけれるよ。
coach-get-kick = キックを拾おう。
coach-bomb-square = 黄色いマスにボムを置こう。
coach-kick = 左へ1歩。それからボムにぶつかってキック！
coach-not-kicked = ボムからおりて、それからぶつかろう。
coach-kick-burnt = あいたっ！ボムからおりて、それからぶつかろう。
coach-kicked = すべっていった！追いかけないでね。
coach-kick-missed = 左からけって、レッドの方へすべらせよう。
coach-kicked-burnt = あいたっ！けったボムには近づかないで。

## The lesson "The glove"

lesson-glove = グローブ
lesson-about-glove = 壁の向こうへボムを投げよう
lesson-praise-glove = ボムは、向いている方へ3マス飛ぶよ。
coach-get-glove = グローブを拾おう。
coach-bomb-by-wall = 壁のそばの黄色いマスにボムを置こう。
coach-throw = 上に乗ったまま、もう一度ボムボタンで投げよう！
coach-not-thrown = その場で、ボムボタンを2回おそう。
coach-throw-burnt = あいたっ！ボムボタンは2回。置いて、投げる。
coach-thrown = 飛んでいった！
coach-throw-missed = レッドの方を向いて、黄色いマスから投げよう。

## The lesson "The detonator"

lesson-detonator = リモコン
lesson-about-detonator = 好きなときに爆発させよう
lesson-praise-detonator = 自分で爆発させよう。何もしないと8秒でドカン。
coach-get-detonator = リモコンを拾おう。
coach-long-fuse = リモコンがあると、爆発まで8秒。かくれよう！
coach-not-hidden = 白いマスにかくれよう。
coach-hide-first = あいたっ！先にかくれよう。自分の火もあぶないよ。
coach-detonate = ここなら安全。さあ、爆発させよう！
coach-fuse-ran-out = 8秒たったから、ひとりでに爆発したよ。

## The lesson "Carts"

lesson-carts = カート
lesson-about-carts = アウトから復活しよう
lesson-praise-carts = アウトになったら、ボムを投げて復活しよう。
coach-past-red = レッドの横を通って、アイテムを取ろう。
coach-trapped-by-red = わなだ！レッドにとじこめられた。
coach-stay-at-prize = 今回だけ、アイテムがあった所でじっとしていてね。
coach-cart = アウト？まだ終わりじゃないよ。カートが来た！
coach-drive = 黄色いマスまで走って、ボムを投げよう。
coach-wait-for-yellow = イエローに当たるかな？
coach-cart-missed = イエローをねらって、黄色いマスから投げよう。
coach-back-in = 当たった！泡がはじけたら復活だよ。

## Every lesson

coach-burnt = あいたっ！ボムを置いたら、角を曲がってにげよう。
coach-prize-burnt = おっと！アイテムは火でもえるよ。先に拾おう。
coach-not-yet = まだだよ！1つずつやろう。
prompt-no-key = 「設定」でキーを選ぼう
prompt-stick = スティックで移動
prompt-thumb = 左の親指をすべらせる
prompt-drag = 左側をドラッグ
prompt-keys = { $keys }で移動

## How to play

help-title = 遊び方
help-tap = 絵をタップすると説明が出るよ
help-choose = 絵を選ぶと説明が出るよ。
help-sheet-buttons = ボタン
help-sheet-basics = 基本
help-sheet-party = パーティ
help-sheet-goals = 種目
help-sheet-stages = ステージ
help-buttons-1 = 左の親指で歩いて、右の親指でボムを置こう。
help-buttons-2 = 自分のボムにも当たるから、置いたら逃げよう！
help-basics-1 = ボムは2秒で十字に爆発する。角を曲がってかくれよう！
help-basics-2 = みんなで遊ぶと、炎に当たった人は泡の中。仲間がさわればセーフ、相手ならアウト。
help-party-1 = パーティとカオスでは、アイテムと地形が増えて、復活もできる。
help-party-2 = どちらもバトルのロビーで選べるよ。種目もそこで決めよう。
help-goals-1 = バトルでは、ラウンドの種目によって勝ち方が決まる。
help-goals-2 = 異変が起きると、そのラウンドは全員のルールが変わる。
help-stages-1 = 目標はステージごとにちがう。早いクリアやお題の達成で、星が増える。
help-stages-2 = アウトになったら、外側を回ってボムを投げよう。魔物にだけ当たるよ。
help-touch-stick = 歩く
help-touch-how-stick = 左側に親指を置いて、すべらせよう。
help-touch-pause = ポーズ
help-touch-how-pause = 上のボタンをタップして、ひと休み。
help-touch-item = 道具
help-touch-how-item = 道具を持っていると出るよ。タップして使おう。
help-touch-bomb = ボム
help-touch-how-bomb = タップでボムを置く。角を曲がってかくれよう！
help-rule-stun = 気絶
help-rule-how-stun = 頭にボムが落ちると、少しの間動けない。動けたら逃げよう！
help-rule-spoils = 落とし物
help-rule-how-spoils = KOされると、拾ったアイテムが床に散らばる。
help-rule-revenge = 逆襲カート
help-rule-how-revenge = アウトになったら、外側を回ってボムを投げよう。だれかをKOすれば復活できる。
help-rule-falling = 落下ボム
help-rule-how-falling = 時間切れやボスの合図で、ボムが降ってくる。赤い輪が落ちる場所の印。
help-row-things = しかけ
help-row-monsters = 魔物
help-row-bosses = ボス
help-row-pickups = アイテム
help-row-curses = のろい
help-row-ground = 地形
help-row-rules = ルール
help-row-goals = 種目
help-row-twists = 異変
help-monster = 速さ{ $speed }、体力{ $count }。
help-goal = 種目：{ $goal }
help-twist = 異変：1ラウンドの間、全員に同じことが起きる。
help-player = { $number }P

## The list of feats

feats-title = 実績
feats-count = { $name }の達成数 { $count }/{ $all }
feats-won = 達成
feats-not-online = オフライン用
feats-progress = { $count }/{ $all }
feats-prize = 賞品：{ $ware }

## The shop

shop-title = お店
shop-purse = { $name }の所持金 { $count }G
shop-too-dear = 値段は{ $count }G、所持金は{ $gold }G。遊んでためよう
shop-more = 他のグッズ
shop-buy = 買う
shop-turn = { $name }の番
shop-feat = { $feat }：{ $help }
shop-worn = 装備中
shop-owned = 入手済み
shop-price = { $count }G
shop-buy-for = { $count }Gで買う
shop-pose = 勝ったとき
shop-taunt = 挑発したとき
shop-not-yours = まだ持ってないよ
shop-short = あと{ $count }G
shop-win-feat =
    実績でもらえる
    { $feat }
shop-yours =
    { $ware }
    を手に入れた！
shop-choose =
    グッズを
    選んで
    試着しよう

## Records

records-title = 戦績
records-empty = 友だちとバトルすると、対戦成績がここに残るよ。
records-against = 対 { $name }
records-score = { $won }勝{ $lost }敗
records-knockouts = KO数 { $dealt }対{ $taken }
records-in-all = 合計
records-battles = バトルの成績
records-won-of = { $played }戦{ $won }勝
records-cups = カップの王者
records-cup-won = { $cup }（優勝{ $count }回）
records-nobody = まだいない

## Faults in any file

fault-unknown = { $what }：{ $word }は不明です；"{ $nearest }"のことですか？使えるもの：{ $known }
fault-number = { $what }が{ $word }です；{ $least }から{ $most }の整数にしてください
fault-long-line = 行が{ $count }文字あります；{ $most }文字以内にしてください
what-key = キー
what-value = { $key }の値
what-number-after = { $word }の後の数
what-wave-count = 1つの波の魔物の数
what-monster = 魔物
what-word = 単語
what-move = 手
what-move-count = 手の回数
what-version = 形式のバージョン
what-grade = 最短手数
what-column = 列
what-row = 行
what-setting = 設定
what-action = 操作
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = マップの上限{ $most }をこえています；ファイルは合っていますか？
fault-large-campaign = 冒険の上限{ $most }をこえています；ファイルは合っていますか？
fault-large-cup = カップの上限{ $most }をこえています；ファイルは合っていますか？
fault-large-puzzle = パズルの上限{ $most }をこえています；ファイルは合っていますか？
fault-large-replay = リプレイの上限{ $most }をこえています；ファイルは合っていますか？
fault-large-settings = 設定ファイルの上限{ $most }をこえています；ファイルは合っていますか？
fault-many = 誤りが{ $most }件をこえました；直すと残りが表示されます
fault-in-file = { $place }: { $fault }
fault-unreadable = 読み込めません：{ $cause }
io-full = ディスクがいっぱいです（{ $words }）
io-denied = 権限がありません（{ $words }）
io-missing = ファイルかフォルダがありません（{ $words }）
io-protected = ファイルが書き込み禁止です
io-locked = 別に起動中のPowderkegがロックしています
io-browser = ブラウザの保存領域が満杯か無効です
place-in-browser = { $file }（このブラウザ内）
doubt-guessed = UTF-8ではないため{ $encoding }として読みます；文字化けする場合はUTF-8で保存してください
doubt-bytes = 文字として読めない部分があります；入力し直してUTF-8で保存してください
fault-not-text = テキストでないか、破損しているか、BOMなしのUTF-16です；UTF-8で保存してください

## Faults in a map

fault-colon = "{ $key }"の後にコロンが必要です；"{ $key }: 値"と書いてください
fault-twice = "{ $key }"が2回あります；1行だけ残してください
fault-no-grid = マップにマス目がありません；キーの下に"#1.+.e#"のような行を書いてください
fault-no-letter = { $entry }に文字の指定がありません；"g=ghost, h=hare"のように書いてください
fault-letter-taken = 文字{ $letter }は使用済みです；別の文字にしてください
fault-row = この行は{ $tiles }マス、最初の行は{ $width }マスです；床には"."を使います
fault-sides = マス目が{ $width }×{ $height }です；各辺を{ $least }から{ $most }マスにしてください
fault-start-twice = スタート{ $number }が{ $first }行目にもあります；1つだけ残してください
fault-start-missing = スタート{ $number }がありません；床に"{ $number }"を置いてください
fault-monsters = 魔物が{ $count }体います；{ $most }体以内にしてください
fault-lone-warp = ワープが1つでは行き先がありません；"@"を足すか、これを消してください
fault-cramped-letter = { $column }マス目の"{ $letter }"には{ $size }×{ $size }マス必要です；右と下を床にしてください
fault-cramped = { $column }マス目の{ $monster }には{ $size }×{ $size }マス必要です；右と下を床にしてください
fault-letter = { $column }マス目の文字{ $letter }は不明です；{ $advice }使えるもの：1から8と{ $known }
fault-letter-start = その番号のスタートはありません。
fault-letter-wall = 壁の"#"のことですか？
fault-letter-dots = テキストエディタが"..."を変換しました；点を3つ入力し直してください。
fault-letter-exit = 出口の"x"のことですか？
fault-letter-floor = 床の"."のことですか？
fault-no-map = マス目がありません；マップのファイルですか？
fault-large-grid = マス目が{ $width }×{ $height }です；各辺を{ $most }マス以内にしてください
fault-long-words = { $key }が{ $length }文字あります；{ $longest }文字以内にしてください
fault-deed-number = お題{ $deed }に数は付けられません
fault-large-for-nest = { $monster }は大きすぎて巣に入りません；マス目に置いてください
fault-waves = 波が{ $count }回あります；{ $most }回以内にしてください
fault-no-nest = 波が出てくる巣がありません；巣"("を置いてください
fault-empty-stage = ステージに勝つ方法がありません；魔物"e"を置いてください
fault-no-exit = 目標の出口がありません；出口"x"を置いてください
fault-no-plate = 目標のスイッチがありません；スイッチ"_"を置いてください
fault-no-keg = 守る目標のタルがありません；タル"]"を置いてください
fault-no-threat = タルをねらう魔物がいません；巣"("と、"waves: 3 slime / 2 skull"のような行を足してください
fault-empty-classic = クラシックのマップに勝つ方法がありません；魔物"e"か出口"x"を置いてください
fault-empty-map = マップに勝つ方法がありません；魔物"e"か出口"x"、バトルならスタート"2"を置いてください
warn-encoding = この文字コードで保存できなかった文字があります；入力し直してください
warn-first-bomb = スタート{ $number }は最初のボムから逃げられません；角を曲がれる道を作ってください
warn-far-exit = スタート1から{ $column }マス目の出口へ行けません；壁に道を開けてください
warn-far-plate = スタート1から{ $column }マス目のスイッチへ行けません；壁に道を開けてください
warn-far-nest = スタート1から{ $column }マス目の巣へ行けません；壁に道を開けてください
warn-far-keg = スタート1から{ $column }マス目のタルへ行けません；壁に道を開けてください
warn-far-monster = スタート1から{ $column }マス目の{ $monster }へ行けません；壁に道を開けてください
warn-far-crown = スタート{ $number }かスタート1から王冠へ行けません；壁に道を開けてください
warn-far-ball = スタート{ $number }かスタート1からボールへ行けません；壁に道を開けてください
warn-far-potato = スタート{ $number }かスタート1からタルの持ち主へ行けません；壁に道を開けてください

## Faults in a puzzle

fault-no-puzzle = パズルではありません；パズルは"puzzle: { $version }"で始まります
fault-puzzle-format = このパズルは形式{ $value }で、対応形式は{ $version }です；ゲームを更新してください
fault-long-idea = 説明が長すぎます；{ $most }文字以内にしてください
fault-many-lit = 点火済みボムが多すぎます；{ $most }個以内にしてください
fault-lit-floor = マス{ $x } { $y }は床ではありません；列、行の順に0から数えます
fault-lit-twice = マス{ $x } { $y }にはもうボムがあります；1つだけ残してください
fault-long-name = 名前が長すぎます；{ $most }文字以内にしてください
fault-no-task = パズルに課題がありません；"task: escape"、"task: trap"、"task: clear"のどれかを足してください
fault-no-danger = 逃げる理由がありません；"lit: 3 1, fuse 90"のような行を足してください
fault-no-rival = 閉じこめる相手がいません；床に"2"を置いてください
fault-no-prey = 倒す魔物がいません；"g"などの魔物を置いてください
fault-no-bomb = ボムがありません；"player: bombs 1"を足してください
fault-comma = "{ $word }"の後に{ $rest }があります；間にカンマを入れてください
fault-two-hands = グローブとラインは同時に持てません；1つにしてください
fault-two-items = 持てる道具は1つです；1つだけ残してください
fault-lit-place = { $cause }（例："lit: 3 1, fuse 90"）
fault-long-solution = 答えが長すぎます；{ $most }手以内にしてください

## Faults in a cup or a campaign

fault-cup-format = 読めるカップは形式{ $version }で、{ $format }は読めません；最新のPowderkegを入手してください
fault-cup-syntax = { $cause }；name = "My Cup" を書き、ラウンドごとに [[rounds]] と goal = "gold" などの行を書いてください
fault-cup-name = カップに名前がありません；name = "My Cup" と書いてください
fault-cup-rounds = カップに{ $count }ラウンドあります；{ $most }以内にしてください
fault-cup-text = "{ $key }"が1から{ $longest }文字の文字列ではありません；書き直してください
fault-cup-twist = 異変"{ $twist }"は種目"{ $goal }"に合いません；どちらかを変えてください
fault-cup-file = カップにファイル名は書けません；マップのテキストを ''' の2行の間に貼ってください
fault-cup-starts = アリーナのスタートが2つ未満です；"1"と"2"を置いてください
fault-campaign-syntax = { $cause }；name = "Text" と maps = ["a.map", "b.map"] を書いてください
fault-campaign-twice = { $key }が2回あります；1つだけ残してください
fault-campaign-empty = 冒険にマップがありません；maps = ["first.map", "second.map"] と書いてください
fault-campaign-id = idが1から{ $most }文字の固有の文字列ではありません；idを省いてください
fault-campaign-name = 名前が1から{ $most }文字の文字列ではありません；name = "The Caves" のように書いてください
fault-campaign-long = 冒険にマップが{ $count }個あります；{ $most }個以内にしてください
fault-campaign-entry = マップ{ $number }が引用符つきの文字列ではありません；maps = ["first.map", "second.map"] と書いてください
fault-campaign-file = マップファイル{ $file }がありません；冒険ファイルのフォルダからのパスを書いてください

## Why a match cannot start

setup-many-seats = 席が{ $most }をこえています
setup-few-seats = バトルには2から{ $most }席が必要です
setup-one-team = 全員が同じチームです
setup-classic-seats = クラシックは{ $seats }席ではなく1席です
setup-daily-seats = デイリーは{ $seats }席ではなく1席です
setup-campaign-seats = 冒険は{ $seats }席ではなく1から{ $most }席です
setup-puzzle-seats = このパズルは{ $seats }人用ではなく{ $wanted }人用です
setup-long-name = { $most }文字より長い名前があります
setup-rounds = ラウンド数{ $rounds }は範囲外です
setup-cup-rounds = カップの{ $deck }ラウンドから{ $length }ラウンドは遊べません
setup-no-map = マップがありません
setup-shuffled = ランダムに選ぶアリーナが{ $most }をこえています
setup-stages = 冒険のステージ数は{ $count }ではなく1から{ $most }です
setup-no-stage = ステージ{ $wanted }はありません
setup-starts = スタートが足りません：{ $seats }席に対して{ $starts }個です
setup-starts-mend = { $cause }；"{ $seats }"までスタートを足すか、人数を減らしてください

## Why a daily run's link cannot be used

link-no-run = デイリーのリンクではありません
link-long = デイリーのリンクにしては長すぎます
link-newer = 新しいバージョンでのプレイなので、その日の内容がちがいます
link-older = 古いバージョンでのプレイなので、その日の内容がちがいます
link-cut = リンクが途中で切れています；全体を送り直してもらってください
link-changed = リンクが変更されたか破損しています；送り直してもらってください

## Faults in the settings file

toml-heading = 不明な見出しなので、下の行を飛ばします；[keys.1]から[keys.{ $most }]を使ってください
toml-switch = { $name }は引用符なしのtrueかfalseにしてください
toml-number = { $name }は引用符なしの{ $least }から{ $most }の整数にしてください
toml-version = 不明なバージョンです；version = { $version } と書いてください
toml-misplaced = { $action }がキー設定の下にあります；最初の見出しより上に移してください
toml-key-name = { $action }は"Space"のように引用符つきのキー名にしてください
toml-unknown-key = キー{ $key }は不明です；"K"、"Key7"、"NumPad7"、"LeftShift"などを使ってください
toml-shared-key = { $key }は全員共通のキーです；別のキーにしてください
toml-taken-key = { $key }は{ $name }で使用済みです；別のキーにしてください
toml-default-key = { $key }は{ $name }の初期設定です；そちらを別のキーか""にしてください
toml-bad-heading = { $quoted }を読めません；[keys.1]のように書いてください
toml-bad-line = { $quoted }を読めません；scale = 3 や bomb = "Space" のように書いてください
toml-twice-at = { $quoted }は{ $line }行目で設定済みです；片方を消してください
toml-twice = { $quoted }は上で設定済みです；片方を消してください

## Faults in a replay

tape-no-replay = Powderkegのリプレイではありません；ファイルは合っていますか？テキストエディタでUTF-16になった場合はUTF-8で保存してください
tape-newer-format = 新しいPowderkegで作られています：形式のバージョンは{ $theirs }で、対応は{ $ours }までです；ゲームを更新してください
tape-newer-rules = 新しいPowderkegで作られています：ルールのバージョンは{ $theirs }で、対応は{ $ours }までです；ゲームを更新してください
tape-version = ヘッダーの"{ $field }"がバージョン番号ではありません；ファイルを入手し直してください
tape-matches = リプレイの上限の{ $most }試合をこえています
tape-no-match = この設定では試合になりません：{ $details }
tape-after-end = 最後の行の後に続きがあります；リプレイは1ファイルに1つにしてください
tape-long = ティック{ $tick }はリプレイの上限{ $most }（1日）をこえています
tape-large = リプレイの上限（1行{ $line } MiB、全体{ $file } MiB）をこえています
tape-empty = ファイルが空です；入手し直してください
tape-spread = テキストエディタが1行目を複数の行に分けています；ファイルを入手し直してください
tape-packed = 圧縮ファイルです；先に展開してください
tape-cut = リプレイが1行目の途中で切れています；ファイル全体を入手し直してください
tape-bad-header = リプレイの1行目が破損しています：{ $error }；ファイルを入手し直してください
tape-damaged = リプレイが破損しています：{ $cause }；入手し直すか、この行から後を消してください

## What has happened to the player's files

store-saved = { $place }に保存しました
store-and = { $first }。{ $second }
store-other = 途中で別の変更があったため、そちらは{ $other }に残しました
store-breaks = このステージを直すまで、冒険「{ $campaign }」は遊べません
store-faulty = 誤りを直すまで遊べません
store-rewritten = 保存しました。元のファイルは「ごみ箱」にあります
store-restored = { $place }に戻しました
store-renamed = { $place }に変更しました
store-replay = リプレイを{ $place }に保存しました
store-deleted = 「ごみ箱」に移しました。後で元に戻せます
store-exported = { $place }に書き出しました：{ $tally }
store-downloaded = ダウンロードに書き出しました：{ $tally }
store-imported = 取り込みました：{ $tally }
tally-profiles = プロフィール{ $count }件
tally-maps = マップ{ $count }件
tally-campaigns = 冒険{ $count }件
tally-cups = カップ{ $count }件
tally-puzzles = パズル{ $count }件
tally-replays = リプレイ{ $count }件
tally-nothing = 新しい物なし
tally-left-out = { $things }（残り{ $count }件は空き不足）
store-damaged = プロフィールが破損していました（{ $cause }）。{ $kept_as }に残してあります
store-mended = プロフィールにUTF-8でない部分がありました。名前を確認してください。元のファイルは{ $kept_as }です
store-many-profiles = プロフィールは{ $most }件までで、もう増やせません
failed-profiles = プロフィールを保存できません：{ $cause }
failed-change = 保存できないため元に戻しました：{ $cause }
failed-restore = 元に戻せません：{ $cause }
failed-export = 書き出せません：{ $cause }
failed-import = 取り込めません：{ $cause }
failed-read-settings = settings.tomlを読めません：{ $cause }
failed-settings = 設定を保存できません：{ $cause }
failed-save = 保存できません：{ $cause }
failed-draft = 異常終了すると作業が消えます：{ $cause }
failed-rename = 名前を変更できません：{ $cause }
failed-delete = 削除できません：{ $cause }
failed-record = リプレイを残せません：{ $cause }
failed-replay = リプレイを保存できません：{ $cause }
failed-continue = 続きから遊べません：{ $cause }
toml-fault = settings.tomlの{ $line }行目に誤りがあります：{ $fault }
toml-faults = settings.tomlの{ $line }行目と他{ $count }か所に誤りがあります：{ $fault }

## Why that has failed

cause-newer = 新しいPowderkegのバージョン{ $version }のファイルです；ゲームを更新してください
cause-large = { $bytes }バイトをこえていて大きすぎます；別の場所へ移すと新しく始められます
cause-line = { $line }行目：{ $fault }
cause-puzzles = パズルが上限の{ $most }問あります；先に1つ削除してください
cause-gone = もうありません
cause-missing = ファイルがありません
cause-other-run = リプレイが中断した場面につながりません
cause-stage = 「{ $campaign }」のステージです
cause-huge = 書き出しの上限{ $most } MiBをこえています
cause-no-export = Powderkegが書き出したファイルでないか、破損しています（{ $cause }）
cause-place = { $line }行{ $column }列
cause-kind = 種類がちがいます
cause-many-files = 同じ種類のファイルが{ $most }件をこえています
cause-many-profiles = プロフィールが{ $most }件をこえています
cause-map = 大きすぎるマップがあります
cause-campaign = 上限をこえる冒険があります
cause-cup = 大きすぎるカップがあります
cause-puzzle = 大きすぎるパズルがあります
cause-no-text = テキストではありません
cause-no-utf8 = UTF-8のテキストではありません
cause-no-version = バージョンが不明です
cause-over = { $bytes }バイトをこえています
cause-not-plain = プレーンテキストではありません

## Other notices

own-faulty-map = マップ「{ $name }」に誤りがあります。エディタか `powderkeg check` で確認できます
own-faulty-campaign = 冒険「{ $name }」に誤りがあります。エディタで直してください
own-faulty-cup = カップ「{ $name }」に誤りがあります。`powderkeg check` で確認できます
own-draft = 未保存のマップがエディタに残っています
clipboard-copied = コピー完了
clipboard-no-copy = コピーできません：{ $error }
clipboard-empty = 貼り付けるテキストがありません
clipboard-no-paste = 貼り付けできません：{ $error }
gif-saved = GIFの保存先：{ $place }
gif-failed = { $place }に書き込めません：{ $error }
gif-downloaded = { $file }をダウンロードしました
recording-stopped = 記録が止まりました：{ $cause }
editor-doubt = マップの文字を確認してください：{ $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = エディタ
shelf-hint = 自作のマップ、冒険、カップはロビーで選べます
shelf-empty = 自作マップはまだありません。
shelf-unnamed = 名前なし
shelf-unsaved = 未保存
shelf-faulty = 誤りあり
shelf-campaign = { $count }ステージの冒険
shelf-cup = { $count }戦のカップ
shelf-sure = 本当？
shelf-new-map = 新マップ
shelf-new-campaign = 新しい冒険
shelf-new-cup = 新カップ

## A new map

fresh-title = 新しいマップ
fresh-from = 土台
fresh-nothing = なし
fresh-pillars = 柱
fresh-generated = 自動生成 { $seats }人
fresh-arena = アリーナ
fresh-stage = ステージ
fresh-which = 選択
fresh-begin = 開始
fresh-name = マイマップ
fresh-copy-name = { $name }・改

## The map and its buttons

board-menu = 機能
board-save = 保存
board-undo = 戻す
board-redo = 進む
board-zoom = ズーム
board-play = 遊ぶ
board-bots = CPU
board-stop = 中止
board-clear = 消す
board-prove = 検証
board-basic = 基本
board-more = その他
board-brush = ブラシ
board-place = { $x }, { $y } / { $width }×{ $height }
board-tool = ツール
tool-pen = ペン
tool-box = 四角
tool-fill = ぬる
tool-pick = 拾う
tool-move = 移動
tool-bomb = ボム
board-mirror = 対称
mirror-off = オフ
mirror-across = 左右
mirror-down = 上下
mirror-both = 両方
mirror-turn = 半回転

## Notices in the editor

editor-no-undo = これ以上戻せません
editor-no-redo = これ以上進めません
editor-pasted = 貼り付けました。「戻す」で前のマップに戻ります
editor-no-map = 貼り付けできません：マップではありません
editor-not-pasted = 貼り付けできません：{ $fault }
land-your-stage = 自作ステージ

## The line above the map

trial-battle = 強いCPUで{ $played }/{ $games }戦。引き分け{ $drawn }%。赤はやられた場所。
trial-stage = 強いCPUで{ $played }/{ $games }戦。勝利{ $won }%、決着なし{ $drawn }%。赤はやられた場所。
trial-wins = { $start }番 勝率{ $percent }%
status-more = { $fault }（他{ $count }件）
status-unsaved = { $name }（未保存）
status-keys = ドラッグか、矢印とSpaceで描く。Tabでツール
status-fingers = 指1本で描く。2本でズームと移動
proof-searching = 検証中：{ $seconds }秒
proof-waiting = 不成立：待つだけで解けます
proof-none = 不成立：解く方法がありません
proof-deep = 手が多すぎて調べきれません。小さくしよう
proof-done = 検証済み。最短{ $moves }手
proof-press = マスを押してボムを設定
proof-not-yet = 未検証。課題は「機能」の中にあります

## Brushes

brush-floor = 床
brush-floor-help = そこにある物を消す。
brush-wall = 壁
brush-wall-help = 何をしてもこわれない。
brush-block = ブロック
brush-block-help = ボムでこわれ、アイテムが出ることもある。
brush-chance = ランダムブロック
brush-chance-help = 4回に3回はブロック、残りは床になる。
brush-exit = 出口
brush-hidden = かくし出口
brush-exit-help = クラシックでは魔物を全部倒すと開く。出口が目標ならすぐ開く。
brush-start = スタート{ $number }
brush-start-help = 1から順に1つずつ置く。バトルには2つ以上必要。
brush-monster-help = 冒険のステージには魔物が必要。
brush-boss-help = ボス。ここから右と下へ、合わせて4マス必要。
brush-right = { $name }（右）
brush-down = { $name }（下）
brush-left = { $name }（左）
brush-up = { $name }（上）

## The editor's tools and menu

tools-title = ツール
tools-hint = マップ上でブラシの文字を打っても描けます
tools-about = { $name }：{ $help }
editor-title = マップ
editor-to-map = マップに戻る
editor-settings = 名前と設定
editor-size = サイズ
editor-task = 課題とボム
editor-save-copy = コピーを保存
editor-download = ダウンロード
editor-copy = テキストでコピー
editor-paste = マップを貼る
editor-leave = エディタを出る
editor-make-puzzle = パズルにする
editor-play-as = モード
editor-any-mode = おまかせ
editor-keys =
    マップ上では矢印で移動、Spaceで描く、Backspaceで消す。
    文字キーでその文字の物を描く。右クリックでも消せる。
    Ctrl-Sで保存、Ctrl-Zで戻す、Ctrl-Yで進む、F5で遊ぶ。
    Ctrl-Cでコピー、Ctrl-Vで貼り付け。PageUpとPageDownでズーム。
size-title = サイズ
size-hint = 縦も横も3から63マス
size-width = 横
size-height = 縦
size-where = 増減場所
size-middle = 中央
size-edge = 端
unsaved-title = マップが未保存です
unsaved-stay = 編集を続ける
unsaved-save = 保存して出る
unsaved-discard = 保存せずに出る

## A map's name and settings

props-title = 名前と設定
props-hint = 「通常」の項目はモードとルールに従います
props-usual = 通常
props-name = 名前
props-idea = 説明
props-theme = 景色
props-goal = バトルの種目
props-time = 時間（秒）
props-drops = ドロップ率（%）
props-bombs = 最初のボム
props-range = 最初の火力
props-speed = 最初の速さ
props-lives = クラシックの残機
props-spoils = 落とし物
props-revenge = 逆襲カート
props-curse = のろい
props-objective = ステージの目標
props-par = 目安時間（秒）
props-deed = 星のお題
props-waves = 敵の波
props-wave-time = 1波の秒数
props-tip = ヒント
props-story = 物語
props-ending = 結末
props-finale = 最後にお祭り
props-ask-waves = 敵の波は？例：3 slime / 2 skull, 1 boar
props-ask-tip = ステージのヒントは？
props-ask-story = 始まる前の物語は？
props-ask-ending = 終わった後の物語は？
props-ask-about = ひとことで言うと？
props-ask-name = マップの名前は？
props-ask-idea = ロビーに出す説明は？
props-ask-copy = コピーの名前は？
props-is-slay = 退治
props-is-exit = 出口
props-is-survive = 生き残り
props-is-plates = スイッチ
props-is-guard = 防衛
props-is-unhurt = 無傷
props-is-slay-all = 全部倒す
props-is-spare-all = 倒さない
props-is-secret = 秘密
props-is-keg = タル無傷
props-is-gold = { $number }G集める
props-is-bombs = ボム{ $number }個まで
props-is-combo = { $number }体同時

## A puzzle's settings

kit-title = パズル
kit-hint = スタート1がプレイヤー、2が閉じこめる相手
kit-task = 課題
kit-bombs = ボム
kit-range = 火力
kit-speed = 速さ
kit-toy = アイテム
kit-no-toy = なし
kit-rival = 相手のボム
kit-light = ボムに点火
kit-prove = 検証する
kit-faulty = 先にパズルの誤りを直してください
lit-title = 点火済みボム
lit-hint = 通常の速さでは3歩で1秒
lit-fuse = 導火線（秒）
lit-pierces = 貫通
lit-yes = あり
lit-no = なし
lit-remove = 取り除く

## Editing a campaign

stages-title = 冒険
stages-new-name = わたしの冒険
stages-earlier = 上へ
stages-replace = 交換
stages-remove = 外す
stages-missing = ファイルなし
stages-add = マップ追加
stages-name = 名前
stages-ask-name = 冒険の名前は？
stages-empty = 遊ぶ順にマップを追加しよう。変更はすぐに保存されます。
stages-add-title = マップを追加
stages-replace-title = マップを交換
stages-offered = 魔物がいる自作マップ
stages-no-maps = ステージには魔物のいるマップを使います。先に作って保存しよう。
stages-last = 冒険にはマップが必要です。先に別のマップを追加しよう
stages-full = 冒険のマップは{ $most }個までです

## Editing a cup

rounds-title = カップ
rounds-new-name = マイカップ
rounds-hint = { $name }：一番上が最初のラウンド
rounds-lacking = { $name }：候補をランダムに{ $lacking }個足します
rounds-number = ラウンド{ $number }
rounds-add = ラウンド追加
rounds-length = 遊ぶ数
rounds-empty = ラウンドがなければ、全部ランダムに決まります。
rounds-full = カップは{ $most }ラウンドまでです
rounds-ask-name = カップの名前は？
rounds-generated = 自動生成
rounds-any = おまかせ
rounds-no-twist = 異変なし
rounds-one-title = ラウンド
rounds-goal = 種目
rounds-twist = 異変
rounds-arena = アリーナ
rounds-crowded = { $starts }人より多いと別のアリーナになります。
rounds-uneven = 同じ人数に分けられないと別のラウンドになります。

## Export and import

transfer-title = 書き出しと取り込み
transfer-export = 書き出す
transfer-found = { $file }を取り込む
transfer-import = ファイル取り込み
transfer-ask-path = ファイルのパスは？
transfer-about = プロフィール、設定、マップ、冒険、リプレイを1つのファイルにまとめます。バックアップにしたり、別のブラウザやパソコンに取り込んだりできます。取り込みは追加だけで、何も消しません。

## Deleted things

deleted-open = ごみ箱
deleted-title = ごみ箱
deleted-hint = 消去するまでここに残ります
deleted-empty = 何もありません。削除した物は、ここから元に戻せます。
deleted-profile = プロフィール { $gold }G
deleted-map = マップ
deleted-campaign = 冒険
deleted-cup = カップ
deleted-puzzle = パズル
deleted-draft = 下書き
deleted-replay = リプレイ
deleted-restore = 元に戻す
deleted-erase = 消去
erase-title = 消去する？
erase-keep = 残す
erase-confirm = 完全に消去する
erase-warning = 元には戻せません。

## The list of replays

replays-title = リプレイ
replays-hint-keys = ゲームは毎回記録されます。F5でずっと残せます
replays-hint = ゲームは毎回記録されます
replays-saved = { $title } (保存済)
replays-open = ファイルを開く
replays-empty = リプレイはまだないよ。まずは遊ぼう！
replays-one-title = リプレイ
replays-keep = 名前を付けて残す
replays-continue = 続きから
replays-sure = 削除する？
replays-ask-name = 新しい名前は？

## Notices in a room's chat. $name is a person's name

notice-joined = { $name }が参加しました
notice-rejoined = { $name }が戻ってきました
notice-left = { $name }が退出しました
notice-took-seat = { $name }がCPUと交代しました
notice-removed = { $name }が退出させられました
notice-said = { $name }：{ $text }
notice-emoted = プレイヤー{ $number }：{ $emote }
notice-not-ready = { $name }の準備を待っています
notice-gold = { $earned }Gもらって、全部で{ $total }G
notice-feat = 実績を達成しました
notice-abandoned = 全員が退出したので、試合は終了しました
notice-two = { $first }。{ $second }
notice-start-soon = みんな準備OK。15秒以内に開始しないとリーダー交代です
notice-idle-leader = { $name }の操作がないため、リーダーを交代します
notice-shut = 部屋の募集をしめ切りました
notice-open = 部屋の募集を再開しました
notice-renamed = 登録済みの名前なので、{ $name }に変わりました
notice-chat-too-fast = 送信できません：1秒に2回までです
notice-unseated = 操作がないため観戦になりました。席につけばまた遊べます
notice-forfeit-nobody = 棄権で試合終了。勝者はいません
notice-forfeit = 棄権で試合終了。{ $name }の勝ちです
notice-forfeit-other = 棄権で試合終了。他のプレイヤーの勝ちです
notice-forfeit-team = 棄権で試合終了。{ $name }のチームの勝ちです
notice-forfeit-other-team = 棄権で試合終了。他のプレイヤーのチームの勝ちです
notice-restart = サーバーを再起動します。試合はあと{ $seconds }秒続けられ、その後部屋が閉じます
notice-too-long = サーバーの時間制限をこえたため、試合を中止しました
notice-other-match = アカウントが別の試合に参加中のため、この試合はごほうびもレートもなしです
notice-unpaid-map = アカウントのごほうびは公式マップでだけ出ます
notice-rating = レートは{ $rating }（{ $change }）です
notice-not-saved = 未保存：サーバーのディスクが満杯か不調です

## Why a guest's keys do nothing now

guest-server-silent = サーバーの応答がありません。再接続中…
guest-host-silent = ホストの応答がありません。再接続中…
guest-paused = ホストがポーズ中
guest-watching = 観戦中
guest-next-round = 次のラウンドまで観戦中
guest-next-match = 次の試合まで観戦中

## Why a connection to a room has been closed

close-no-such-room = 部屋が閉じたか、リンクやコードがちがいます
close-expired = その部屋は閉じました
close-wrong-code = 参加コードがちがいます
close-game-full = ゲームは満員です
close-room-full = 部屋は満員です
close-server-full = サーバーは満員です。後で試してください
close-address-full = 同じアドレスからの参加者が多すぎます
close-many-tries = 回数が多すぎます。数秒待ってください
close-too-fast = メッセージが多すぎます
close-unreadable = メッセージが長すぎるか、形式がちがいます
close-signed-out = ログアウトしています。ログインし直してください
close-unchecked = 今はアカウントを確認できません。もう一度試してください
close-needs-tls = アカウントにはTLSが必要です。httpsで接続するか、ゲストで遊んでください
close-unknown-proxy = アカウントにはTLSが必要です。サーバーで --proxy にプロキシを指定し、プロキシで X-Forwarded-Proto を設定する必要があります
close-shutdown = サーバーを終了しています
close-evicted = サーバーが満員で、作成者の部屋が他にも多いため、この部屋を閉じました
close-fault = 問題が起きたため、部屋を閉じました
close-mixed-content = httpsのページからは参加できません。リンクを直接開いてください
close-no-address = アドレスが正しくありません

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = { $address }でホストできません：{ $cause }
net-unknown-host = ホスト{ $typed }が見つかりません。192.168.1.20:{ $port }のように書いてください
net-empty-code = 参加コードには英数字が1文字以上必要です
net-unreachable = { $address }に接続できません：{ $cause }
net-no-answer = { $address }に接続できません：応答がありません
net-mixed-content = { $address }に接続できません：httpsのページからはhttpsのサーバーにしかつながりません
net-silent-host = { $address }の応答がありません：コードがちがうか、ホストに届きません
net-silent-port = { $address }の応答がありません：ホストがいないか、ブラウザ非対応です
net-silent-server = { $address }の応答がありません
net-removed-by-leader = リーダーに退出させられました。10分間は入れません
net-server-lost = サーバーとの接続が切れました
net-other-version = バージョンがちがいます：ホストは{ $host }、こちらは{ $guest }
net-shut = その部屋は募集をしめ切っています
net-closed = ホストが退出したか、接続を切りました
net-removed = ホストに退出させられました。1分後にまた参加できます
net-host-lost = ホストが退出したか、接続が切れました
net-nonsense = ホストから読めないメッセージが届きました
net-bad-setup = ホストの試合を遊べません：{ $cause }
net-diverged = ホストとのずれが続いています。同じビルドを使ってください
call-busy = サーバーの応答を待っています
call-signed-out = ログインしていません
call-needs-tls = アカウントにはhttpsのサーバーが必要です。ゲストなら遊べます
call-stranger = { $address }の応答はPowderkegサーバーのものではありません（ステータス{ $status }）
call-try-https = { $address }の応答はPowderkegサーバーのものではありません（ステータス400）。https:// を試してください

## Why a typed address or link cannot be used

address-not-server = サーバーのアドレスではありません。例：https://club.example や 192.168.1.20
address-not-invitation = 招待リンクではありません。例：http://ADDRESS:PORT/#CODE
address-no-code = リンクに参加コードがありません。#の後まで全部コピーしてください
address-of-host = ホストのリンクです。「友だちと遊ぶ」の「ゲームに参加」で使ってください

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = ログインしていません。ログインし直してください
refusal-fault = サーバーで問題が起きました。何も変更されていません
refusal-damaged = サーバーのデータベースが破損しています
refusal-disk-full = サーバーのディスクが満杯で、今は保存できません
refusal-disk-failing = サーバーのディスクが満杯か不調で、今は保存できません
refusal-locked = サーバーのデータベースが使用中です。もう一度試してください
refusal-requests = アクセスが多すぎます。{ $seconds }秒待ってください
refusal-sign-ups = 同じアドレスからの登録が多すぎます。{ $seconds }秒待ってください
refusal-sign-ins = 同じアドレスからのログインが多すぎます。{ $seconds }秒待ってください
refusal-guesses = パスワードの入力回数が多すぎます。{ $seconds }秒待ってください
refusal-replays = リプレイが多すぎます。{ $seconds }秒待ってください
refusal-runs = 同じアドレスからのデイリー記録が多すぎます。{ $seconds }秒待ってください
refusal-new-rooms = 同じアドレスからの部屋作成が多すぎます。{ $seconds }秒待ってください
refusal-sign-in = 名前かパスワードがちがいます
refusal-banned = このアカウントは利用停止中です
refusal-password = パスワードがちがいます
refusal-runs-waiting = 記録の確認が混んでいます。少し待って試してください
refusal-early-run = { $day }の記録ですが、UTCではまだ{ $today }です
refusal-late-run = { $day }の順位表はしめ切りました
refusal-no-replay = そのリプレイはサーバーにないか、保存期間が過ぎました
refusal-name-length = 名前は1から{ $most }文字で、記号だけにはできません
refusal-name-letter = 名前に使えるのは文字、数字、基本の記号だけです。{ $code }は使えません
refusal-many-signing-in = ログインが混んでいます。少し待って試してください
refusal-password-length = パスワードは{ $least }から{ $most }文字です
refusal-name-taken = その名前は使用済みです
refusal-name-alike = 使用済みの名前に似すぎています
refusal-disk-slow = サーバーのディスクが遅れています。少し待って試してください
refusal-stopped = サーバーのデータベースが停止しています
refusal-own-rooms = 同じアドレスの部屋が上限の{ $count }室あります。空の部屋は30分以内に閉じます
refusal-full = サーバーは満室です：{ $count }室が使用中
refusal-no-space = 今はこれ以上部屋を作れません
refusal-owned = 「{ $ware }」はもう持っています
refusal-price = 「{ $ware }」は{ $price }Gですが、所持金は{ $gold }Gです
refusal-unbought = 「{ $ware }」は持っていません。先に買ってください
refusal-prize = 「{ $ware }」は持っていません。実績「{ $feat }」でだけもらえます

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = このサイトに友だちと集まるサーバーはありません。他の遊び方：
menu-friends = 友だちと遊ぶ
friends-title = 友だちと遊ぶ
friends-again = { $address }に再参加
friends-online = オンライン
friends-own-server = サーバーの部屋で、遠くの友だちとも遊べるよ。
friends-any-server = だれかがサーバーを持っていれば、遠くの友だちとも遊べるよ。アドレスが必要。
friends-here = この画面で
friends-here-desktop = キーボードやパッドで、いっしょに遊ぼう。スマホもパッドになるよ。
friends-here-browser = キーボードやパッドで、いっしょに遊ぼう。
friends-battle = バトルをホスト
friends-battle-note = 対戦を始めよう。同じWi-Fiの友だちがパソコンやスマホで参加できるよ。
friends-campaign = 冒険をホスト
friends-campaign-note = 同じやり方で集まって、みんなで魔物と戦おう。
friends-bots = CPUとバトル
friends-bots-note = 今すぐコンピューターと対戦。
friends-join = ゲームに参加
friends-join-note = 友だちからゲームのリンクやコードが届いたら、こちら。

## Joining a game

join-address = リンクかアドレスは？
join-code = 参加コードは？
join-for = 接続先は{ $address }。Escで戻れます。
join-for-touch = 接続先は{ $address }。「やめる」で戻れます。
join-connecting = 接続中…
join-wait = 長くても数秒で終わります
join-calling = { $address }を呼び出し中

## Inviting others to a room

invite-title = 招待
invite-for-host = 同じWi-Fiで読み取るか、「ゲームに参加」で入力
invite-for-server = リンクを送るか、読み取ってもらおう
invite-lobby = ロビーへ
invite-copy = リンクをコピー
invite-phones = スマホには
invite-game = ゲーム画面
invite-controller = コントローラー
invite-controllers = スマホがコントローラーになるよ
invite-address = アドレス
invite-server = サーバー
invite-code = 参加コード
invite-link = リンク
invite-no-port = スマホは参加できません：ホストのWebポートが無効か、別のプログラムが使用中です。
invite-loopback = この端末でだけ使えるアドレスです。
invite-try-another = だめなら別のアドレスを試そう。
invite-anyone = リンクがあればだれでも参加できます。
invite-shown = { $shown }/{ $count }

## The people in a room

people-title = 参加者
people-hint = ミュートは自分の画面にだけ効きます
people-remove = 追い出す
people-mute = ミュート
people-unmute = 解除
people-open = 募集を再開
people-shut = 募集をしめ切る
people-none = 他にはだれもいません

## Leaving a match or a room

leave-title = 退出する？
leave-match = 試合をやめる？
leave-concede = レート戦を棄権する？
leave-keep-playing = 続ける
leave-main-menu = メニューへ
leave-quit = 終了
leave-stay = 残る
leave-chat = チャット
leave-people = 参加者
leave-hosting = ホストをやめる
leave-and-lose = 負けて退出
leave-room = 部屋を出る
chat-say = チャット

## Online

online-asking = サーバーに確認中…
online-title = オンライン
online-quick = すぐ対戦
online-last-room = 前の部屋
online-rooms = 公開部屋
online-new-room = 部屋を作る
online-link = リンクやコードで参加
online-leaderboard = ランキング
online-account = アカウントとお店
online-sign-in = ログイン・登録
online-server = 別サーバー
online-more = 他の方法
online-which-room = どの部屋？
online-room-note = リンクか、「招待」画面に出る参加コード
online-which-server = どのサーバー？
online-server-note = アドレスか部屋のリンク。友だち用のサーバーは、だれでも立てられます。
online-signed-in = ログイン中
online-gold = 所持金
online-rating = レート
online-battles = バトルの成績
online-won = { $played }戦{ $won }勝
online-guest = 今はゲストです。アカウントがあれば、ゴールド、グッズ、レート、試合をどの端末でも引きつげます。
online-guest-plain = 今はゲストです。アカウントにはhttpsのサーバーが必要です。
online-connecting = サーバーに接続中…
online-no-rooms = 公開部屋はありません。「すぐ対戦」でCPUと遊ぶか、部屋を作ってリンクを送ろう。
online-crowd = 公開部屋{ $rooms }室に{ $players }人

## Public rooms

rooms-title = 公開部屋
rooms-of = { $name }の部屋
rooms-open = 空き部屋
rooms-playing = { $players }/{ $seats } 試合中
rooms-waiting = { $players }/{ $seats } 募集中
rooms-random = おまかせ
rooms-none = 公開部屋はありません。「すぐ対戦」か、部屋を作ろう。

## A new room

new-room-title = 部屋を作る
new-room-mode = モード
new-room-open-to = 公開先
new-room-everyone = 全員
new-room-by-link = リンク限定
new-room-open = 部屋を開く
new-room-leader = ルールを決めたり、人を追い出したりできます。
new-room-rated = 全員がログインしていて、CPUがいなければレート戦です。
new-room-listed = 公開部屋の一覧に出ます。
new-room-private = リンクがないと見つかりません。レートは変わりません。

## A server's leaderboard, and its board of the daily challenge

ranks-title = ランキング
ranks-own = きみのレートは{ $rating }
ranks-matches = { $count }試合
ranks-none = レートのある人はまだいません。全員ログイン中でCPUのいない公開バトルが対象です。
board-title-today = 今日の順位表
board-title-yesterday = 昨日の順位表
board-own = きみは{ $score }点で{ $place }位
board-send = { $score }点を送る
board-today = 今日
board-yesterday = 昨日
board-none = まだ記録が届いていません。

## An account

account-title = アカウント
account-sign-in = ログイン
account-sign-up = 新規登録
account-shop = お店
account-feats = 実績
account-records = 戦績
account-matches = 過去の試合
account-password = パスワード変更
account-sign-out = ログアウト
account-sign-out-all = 全端末でログアウト
account-delete = アカウント削除
account-waiting = サーバーの応答がまだありません
form-name-new = 名前を決めよう
form-name = 名前は？
form-password = パスワードは？
form-delete = アカウントを削除する？
form-delete-note = 削除するにはパスワードを入力
form-delete-warning = ゴールド、グッズ、レートは完全に消えます
form-old = 今のパスワードは？
form-old-note = 変更すると他の端末ではログアウトします
form-new = パスワードを決めよう
form-again = もう一度入力
form-again-note = リセットできるのはサーバー管理者だけです
form-differ = 一致しません。入力し直してください
form-asking = サーバーに確認中…
form-sent = 送信済みです。戻っても取り消されません。
form-changed = パスワードを変更しました
form-deleted = アカウントを削除しました
form-name-seen = { $server }の全員に表示されます
form-to-server = { $server }にログインします
form-as-name = { $name }でログインします
form-new-note = { $count }文字以上で、他では使っていないもの
form-short = 短すぎます。{ $count }文字以上にしてください

## An account's past matches

past-title = 過去の試合
past-fetching = リプレイを取得中…
past-choose = 見たい試合を選ぼう
past-match = 試合{ $number }
past-none = まだありません。ここで終えた試合が並びます。
past-gone = そのリプレイはもうサーバーにありません
past-won = 勝ち
past-lost = 負け
past-gold = { $gold }G
past-bot = CPU
past-guest = ゲスト

## The controller, which is a page on a phone

pad-title = Powderkeg コントローラー
pad-no-script = コントローラーにはJavaScriptが必要です。
pad-drag = ドラッグで移動
pad-name = 名前
pad-joining = 接続中…
pad-class-back = 前の職業
pad-class-next = 次の職業
pad-hearts-back = ハートを減らす
pad-hearts-next = ハートを増やす
pad-ready = 準備OK
pad-leave = 出る
pad-sure = 本当？
pad-again = 再参加
pad-full-screen = 全画面
pad-buzz = 振動
pad-hearts-none = ハートなし
pad-hearts-auto = { $hearts } 自動
pad-hearts-none-auto = ハート：自動
name-phone = スマホ

## The controller's two round buttons. At most 9 letters each

pad-bomb = ボム
pad-throw = 投げる
pad-pick = 決定
pad-hurry = 早送り
pad-taunt = 挑発
pad-detonate = 爆破
pad-kelp = コンブ
pad-needle = 針
pad-shield = バリア

## How the controller's player fares

pad-no-seat = 次に席が空いた試合から遊べるよ
pad-next-round = 次のラウンドから遊べるよ
pad-not-ready = 「準備OK」をタップ
pad-waiting = みんなを待っています
pad-paused = ポーズ中
pad-countdown = よーい！
pad-playing = GO!
pad-trapped = 泡につかまった！
pad-stunned = 気絶！
pad-out = アウト
pad-riding = 逆襲だ！動いて投げよう
pad-returning = もうすぐ復活
pad-round-won = ラウンド勝利！
pad-round-lost = ラウンド敗北
pad-draw = 引き分け
pad-standings = 順位を見よう
pad-picking = 次のラウンドを選ぼう！
pad-stage-clear = ステージクリア！
pad-won = きみの勝ち！
pad-lost = きみの負け
pad-keg = タルが来た！ { $seconds }
pad-keg-help = だれかにさわって渡そう。
pad-cursed = のろい：{ $curse }
pad-cart-help = カートで外側を回ろう。だれかをKOすれば復活。
pad-place = { $points }点で{ $place }位
pad-choice = { $goal }：{ $twist }
pad-press-pick = 「決定」を押そう。
pad-push = 左右で選ぼう。
pad-stats = ボム{ $bombs }・火力{ $range }・速さ{ $speed }
pad-gold = { $gold }G
pad-wins = { $wins }勝
pad-mounted = 乗り物あり
pad-goals-right = きみ { $scored } : { $conceded }・シュート →
pad-goals-left = ← シュート・{ $conceded } : { $scored } きみ
pad-coins = コイン{ $coins }枚
pad-painted = 色ぬり{ $tiles }マス
pad-crown = 王冠{ $seconds }秒

## Why the controller is out of its room

pad-closed = ホストがゲームを終了しました
pad-removed-by-leader = リーダーに退出させられました
pad-removed-by-host = ホストに退出させられました
pad-left = ゲームから退出しました
pad-wrong-code = 参加コードがちがいます。ホストのコードを読み取り直してください
pad-no-code = リンクに参加コードがありません。ホストの画面から読み取ってください

## The first screen

first-learn = レッスン
first-continue = 続きから
first-thumb-walk = 左の親指をすべらせて歩こう。
first-thumb-bomb = 「ボム」をタップして、逃げよう！

## Settings

settings-title = 設定
settings-hint = 左右で値を変更
settings-music = 音楽
settings-effects = 効果音
settings-scale = 画面の倍率
settings-times = { $times }倍
full-screen = 全画面
settings-colour-blind = 色覚サポート
settings-flashing = 点滅を減らす
settings-shake = 画面のゆれ
settings-large-text = 大きい文字
settings-buzzing = 振動
settings-speed = ゲーム速度
settings-percent = { $percent }%
settings-controls = 操作

## The list of languages

language = 言語
language-title = 言語
language-of-system = システムと同じ
language-of-browser = ブラウザと同じ
language-by-model = 英語以外はAIモデルによる翻訳のため、誤りがあるかもしれません。
language-not-loaded = その言語を読み込めないため、英語で表示します
language-unknown = アドレスの言語が不明です。{ $tags }のどれかを使ってください

## Dates and times

date = { $year }/{ $month }/{ $day }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }（{ $time }まで）
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = クラシック
replay-of-battle = バトル
replay-of-campaign = 冒険
replay-of-daily = デイリー
replay-of-puzzle = パズル
deleted-unnamed = 名前なし

## The browser's page

page-picture = ゲーム画面
page-text = テキスト
page-loading = 読み込み中
page-rotate = スマホを横にしてね
page-two-thumbs = Powderkegは両手の親指で遊びます。
page-rotation-lock = 画面が回らないときは、スマホの回転ロックを解除してください。
page-cannot-start = ゲームを開始できません：{ $cause }
page-stopped = ゲームが止まりました：{ $cause }
page-bad-status = サーバーの応答は{ $status }でした
page-afresh = 読み込み直す
page-copy = このテキストをコピー
page-paste = ここにテキストを貼り付け
page-copied = コピー完了
page-file-too-large = ページで開ける上限の{ $size } MiBをこえています
page-file-unreadable = そのファイルは読み込めません
