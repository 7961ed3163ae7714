### Korean. Model-translated from the English.
###
### Sentences are in friendly 해요체, and labels are nouns. So are objectives and feats, in -기.
### The player is 나 or 내, or goes unnamed; others are NAME 님
### in a sentence. No particle that depends on a last sound (이/가, 을/를, 은/는, 와/과, 으로/로) follows an argument:
### a counter, a noun, 님 or a colon comes between. A fault keeps its semicolon. Korean has no plural forms.
###
### Glossary
###   Classic = 클래식
###   Battle = 배틀
###   Campaign = 캠페인
###   Daily = 일일 도전
###   puzzle = 퍼즐
###   lesson = 레슨
###   bomb = 폭탄
###   fire, blast = 불길
###   range = 화력
###   fuse = 심지
###   block = 블록
###   tile = 칸
###   bubble = 방울
###   seat = 자리
###   round = 라운드
###   match = 경기
###   level = 레벨
###   stage = 스테이지
###   arena = 경기장
###   map = 맵
###   cup = 컵
###   twist = 이벤트
###   goal (of a round) = 목표
###   goal (in football) = 골
###   objective = 임무
###   deed, task = 과제
###   feat = 업적
###   gold = 골드
###   coin = 동전
###   ware = 상품
###   pickup = 아이템
###   item (used with a button) = 도구
###   drop = 드롭
###   kick = 킥
###   glove = 장갑
###   needle = 바늘
###   detonator = 리모컨
###   curse = 저주
###   heart = 하트
###   life = 목숨
###   out, knocked out = 아웃
###   a knockout that one deals = KO
###   cart = 카트
###   keg = 화약통
###   the Great Keg = 대왕 화약통
###   hoop = 쇠테
###   plate = 발판
###   crate = 상자
###   nest = 둥지
###   warp = 워프
###   start (on a map) = 시작점
###   monster = 몬스터
###   ghost (of a run) = 고스트
###   class = 직업
###   taunt = 도발
###   bot = 봇
###   host = 호스트
###   guest = 게스트
###   room = 방
###   leader = 방장
###   lobby = 로비
###   join code = 참가 코드
###   rated = 랭크전
###   rating = 레이팅
###   board = 순위표
###   replay = 리플레이
###   profile = 프로필
###   account = 계정
###   editor = 에디터
###   fault = 오류
###   Deleted = 휴지통
###   on, off = 사용, 끔 (켜짐 and 꺼짐 look alike in the small font)

## Words that many screens share

language-name = 한국어
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before }, { $last }
two-sentences = { $first } { $second }
back = 뒤로
cancel = 취소
delete = 삭제
done = 완료
leave = 나가기
menu = 메뉴
more = 더보기
next = 다음
play = 시작
rename = 이름 변경
restart = 처음부터
resume = 계속
retry = 재도전
save = 저장
settings = 설정
start = 시작
undo = 무르기
watch = 보기
on = 사용
off = 끔
mode-classic = 클래식
mode-battle = 배틀
mode-campaign = 캠페인
paused = 일시정지
hint-back = 뒤로
hint-bomb = 폭탄
hint-bomb-then-run = 폭탄 놓고 도망!
hint-cancel = 취소
hint-choose = 선택
hint-full-screen = 전체 화면
hint-item = 도구
hint-leave = 나가기
hint-look-round = 둘러보기
hint-menu = 메뉴
hint-move = 이동
hint-pause = 일시정지
hint-restart = 처음부터
hint-resume = 계속
hint-save-replay = 리플레이 저장
hint-walk = 걷기
hint-buy = 구매
hint-done = 완료
hint-take-off = 해제
hint-try-on = 미리보기
hint-wear = 착용

## Names and numbers

name-first-player = 플레이어
name-player = 플레이어 { $number }
name-bot = 봇 { $number }
name-twin = { $name } ({ $number })
decimal = { $whole }.{ $tenths }

## Keys

key-up = 위
key-down = 아래
key-left = 왼쪽
key-right = 오른쪽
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
key-menu = 메뉴
key-pause = Pause
key-left-shift = 왼쪽 Shift
key-right-shift = 오른쪽 Shift
key-left-ctrl = 왼쪽 Ctrl
key-right-ctrl = 오른쪽 Ctrl
key-left-alt = 왼쪽 Alt
key-right-alt = 오른쪽 Alt
key-left-super = 왼쪽 Super
key-right-super = 오른쪽 Super
key-num-dot = 숫자판 .
key-num-slash = 숫자판 /
key-num-asterisk = 숫자판 *
key-num-minus = 숫자판 -
key-num-plus = 숫자판 +
key-num-enter = 숫자판 Enter
key-num = 숫자판 { $digit }
key-arrows = 방향키
key-own-keys = 각자의 키
key-bomb-key = 폭탄 키
key-start = Start
key-select = Select
key-arrows-or = 방향키 / { $keys }
key-none = 없음

## Typing, and long lists

field-hint = 입력하거나 아래에서 글자를 고르세요
field-delete = 지우기
field-shift = Shift
field-paste = 붙여넣기
name-ask = 이름이 뭐예요?
name-ask-new = 새 이름을 정하세요
name-taken = 이미 있는 이름이에요: { $name }
name-seated = { $name } 님은 이미 자리가 있어요
pager-page = 페이지
pager-number = { $page }/{ $pages }

## The main menu

menu-pause = 일시정지 메뉴
menu-continue = 이어하기
menu-daily = 일일 도전
menu-puzzles = 퍼즐
menu-profiles = 프로필과 상점
menu-replays = 리플레이
menu-editor = 에디터
menu-help = 게임 방법
menu-lessons = 레슨
menu-quit = 종료
menu-alone = 혼자 하기
alone-title = 혼자 하기
alone-classic = 몬스터를 모두 물리치고 출구를 찾으세요
alone-daily = 오늘 모두에게 똑같은 3분
alone-puzzles = 움직일 때만 시간이 흘러요
alone-all-runs = 모든 게임
alone-scores = 내 점수
runs-count = 하던 게임 { $count }개
runs-title = 이어하기
runs-hint = 최근 게임이 맨 위예요
runs-pushed-out = 이어하기가 가득 차서 목록에서 뺐어요: { $run }

## The pause menu

pause-save-replay = 리플레이 저장
pause-main-menu = 메인 메뉴
pause-chat = 채팅
pause-people = 참가자
pause-lobby = 로비로 돌아가기
pause-stop-hosting = 호스트 종료
pause-retry-stage = 스테이지 재도전
pause-try-again = 다시 해보기
pause-stop-trying = 그만하기
pause-why = 왜 죽었지?
end-match-title = 이 경기를 끝낼까요?
end-match-keep = 그냥 두기
end-match-end = 끝내고 시작

## Profiles

profiles-title = 프로필
profiles-gold = { $gold }골드
profiles-playing-as = 현재 프로필
profiles-shop = 상점
profiles-hearts = 클래식 하트
profiles-new = 새 프로필
profiles-transfer = 내보내기·가져오기
profiles-deleted = 휴지통
profiles-feats = 업적
profiles-records = 전적
profiles-level = 레벨 { $level }
profiles-level-hearts = 레벨 { $level }, 하트 사용
profiles-stages = { $cleared }/{ $stages }, 별 { $stars }개
profiles-campaigns = 캠페인
profiles-won = 이긴 경기
profiles-won-of = { $played }전 { $won }승
profiles-nothing = 아직 없음
delete-profile-title = 프로필을 삭제할까요?
delete-profile-keep = 그냥 두기
delete-profile-delete = 삭제하기
delete-profile-loss = { $gold }골드와 상품, 전적도 함께 삭제돼요.
delete-profile-undo = 휴지통에서 복원할 수 있어요.
who-title = 누가 할까요?
who-hint = 얻은 것은 프로필마다 따로 모여요. 지금은 { $gold }골드예요
who-type = 이름 입력
seat-profile = 프로필
who-no-other = 다른 프로필이 없어요. 이름을 입력해 만드세요

## The controls

controls-title = 조작
controls-hint = 동작을 고르고 새 키를 누르세요
controls-player = 플레이어 번호
action-up = 위
action-left = 왼쪽
action-down = 아래
action-right = 오른쪽
action-bomb = 폭탄
action-item = 도구
action-small-up = 위
action-small-left = 왼쪽
action-small-down = 아래
action-small-right = 오른쪽
action-small-bomb = 폭탄
action-small-item = 도구
controls-shared = { $key } 키는 모두가 함께 써요. 다른 키를 누르세요
controls-clash = { $key } 키가 겹쳐서 { $player }P의 '{ $action }' 키는 이제 { $now } 키예요
controls-ask = 새 '{ $action }' 키를 누르세요
controls-defaults = 기본값
controls-pads = 게임패드
controls-pads-help = 십자 버튼이나 스틱으로 움직여요. 아래 버튼은 폭탄과 선택, 오른쪽 버튼은 도구와 취소예요. Start는 일시정지예요.
controls-pointer = 마우스·터치
controls-pointer-help = 왼쪽 영역을 드래그해 움직여요. 오른쪽 영역에는 폭탄과 도구 버튼이 있어요. 우클릭으로도 폭탄을 놓아요.

## Taking over a seat in a replay

take-over-as = { $name } 자리에서 직접 하기
take-over-as-out = { $name } 자리에서 직접 하기 (아웃)
take-over-note = 나머지는 봇이 맡고, 보상은 없어요
take-over-button = 직접 하기
take-over-next = 다음 자리

## A lobby

lobby-title-cup = 컵
lobby-title-battle = 배틀
lobby-title-campaign = 캠페인
lobby-title-quick = 빠른 대전
lobby-hint = 친구는 자기 폭탄 키나 버튼으로 참가해요
lobby-hint-touch = 자리를 누르면 바꿀 수 있어요
lobby-address = 주소 { $address }    코드 { $code }
lobby-phones-play = 진행은 여기서, 플레이는 휴대폰으로!
lobby-watching-full = 자리가 날 때까지 관전해요
lobby-watching = 관전 중이에요. 자리에 앉을 수 있어요
lobby-you-lead = 방장이에요. 규칙을 정하고, 모두 준비되면 시작하세요
lobby-leader-starts = 모두 준비되면 { $name } 님이 경기를 시작해요
lobby-no-leader = 방장을 맡을 사람을 기다려요
lobby-host-starts = 모두 준비되면 호스트가 경기를 시작해요
lobby-bots-in = { $seconds }초 뒤 봇이 채워요. 모두 준비되면 더 일찍 시작해요
lobby-starts-in = { $seconds }초 뒤 다음 경기가 시작돼요
lobby-more = { $count }명 더 오면 시작해요
lobby-more-or-bot = { $count }명 더 기다리거나, 봇을 추가하고 '시작'을 누르세요
lobby-more-or-you = { $count }명 더 오거나 '시작'을 누르면 시작해요
lobby-more-or-leader = { $count }명 더 오거나 { $name } 님이 '시작'을 누르면 시작해요
lobby-add-bot = 봇 추가
lobby-add-ally = 동료 추가
lobby-sit = 앉기
lobby-ready = 준비
lobby-not-ready = 준비 취소
lobby-invite = 초대
lobby-invite-phones = 휴대폰 초대

## A lobby's seats

seat-agent = 에이전트
seat-pointer = 포인터
seat-pad = 게임패드 { $number }
seat-script = 스크립트 p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = 호스트
seat-ready = 준비 완료
seat-ping = { $ms }ms
seat-ping-ready = { $ms }ms, 준비
seat-away = 연결 끊김
seat-waiting = 대기 중…
seat-number = { $number }번 자리
seat-solo = 개인
seat-team-number = { $number }팀
seat-hearts-auto = 자동: { $count }
seat-join-keys = { $bomb }  키를 눌러 참가 (이동: { $moves })
seat-join-pad = 게임패드는 아래 버튼을 누르세요
seat-skill = 실력
seat-class = 직업
seat-colour = 색깔
seat-team = 팀
seat-hearts = 하트
seat-remove = 빼기
hearts-title = 하트: { $count }
hearts-title-auto = 하트: 자동, { $count }
hearts-help = 하트가 한 번씩 대신 맞아 줘요. 둘 이상이면 내 폭탄에는 안 다쳐요.
class-with = { $class } + { $extra }
starts-with-kick = 킥
starts-with-needle = 바늘
seat-gone = 없어진 자리예요
seat-title = { $number }번 자리
seat-name = 이름
hearts-help-titled = 하트: { $help }

## Battle's lobby

battle-even-odds = 실력 보정
battle-start-cup = 컵 시작
battle-choose-cup = 컵 선택
battle-no-cup = 컵 없이 하기
battle-cups = 컵
battle-cup = 컵
battle-arena = 경기장
arena-generated = 자동 생성
arena-shuffled = 모두 섞기
battle-wins = 승수
battle-shuffle = 섞기
battle-rules = 규칙
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } …
rules-twist = 이벤트
rules-time = 시간
battle-tally = 오늘의 승수
battle-odds-evened = 하트로 실력을 보정해요
battle-too-many = { $count }명까지만 들어가요
battle-up-to = 최대 { $count }명
battle-shuffle-idea = 이 중에서 라운드마다 바뀌어요.
battle-generated-idea = 라운드마다 공평한 새 경기장이 나와요.
battle-sides = { $first }번 대 { $second }번의 대결.
battle-sides-mixed = 그다음엔 편을 섞어요.
rated = 랭크전
rated-if-ready = 모두 준비하면 랭크전
rated-not-hearts = 일반전: 하트 사용
rated-not-bots = 일반전: 봇 참가
rated-not-accounts = 일반전: 게스트 참가
rated-not-map = 일반전: 업로드한 맵
rated-not-alone = 일반전: 혼자 참가
battle-arenas = 경기장 { $count }곳
battle-and-more = 등
battle-cup-rounds = { $all }개 중 { $count }라운드

## A Battle's rules

rules-title = 규칙
rules-not-yours = 경기를 시작하는 사람만 바꿀 수 있어요
rules-of-cup = 라운드의 목표와 이벤트는 컵이 정해요
rules-with-twist = 이벤트: { $twist }
rules-of-shuffle = 섞어서 나온 경기장에는 고유 규칙이 있기도 해요
rules-of-arena = 경기장: { $arena }
rules-drops = 드롭
rules-drops-off = { $count }개 끔
rules-no-twist = 없음
rules-preset = 프리셋
rules-goal = 목표
rules-goal-of-cup = 컵에 따라
rules-goal-of-cup-help = 컵에서는 라운드마다 목표가 따로 있어요.
rules-goal-of-each = 경기장마다
rules-goal-of-each-help = 경기장에 고유 목표가 없다면 마지막까지 남는 팀이 이겨요.
rules-time-of-round = 라운드마다
rules-time-of-arena = 경기장마다
rules-seconds = { $seconds }초
rules-time-points-help = 끝나면 점수로 승부를 가려요.
rules-time-walls-help = 시간이 다 되면 벽이 좁혀 와요.
rules-note-arena = 경기장 설정
rules-note-usual = 기본값
rules-note-unused = 안 쓰임
rules-note-changed = 변경됨
rules-note-chosen = 선택됨
rules-preset-changed = { $preset }, 변경됨
rules-standard-help = 폭탄과 방울, 좁혀 오는 벽. 그게 다예요.
rules-party-help = 놀거리는 가득, 아웃돼도 계속!
rules-chaos-help = 파티 규칙에 강화 출발, 드롭과 저주도 듬뿍!
rule-party-pickups = 파티 아이템
rule-party-pickups-help = 블록에서 장갑 같은 파티 아이템과 저주도 나와요.
rule-party-ground = 파티 지형
rule-party-ground-help = 덤불, 상자, 얼음, 워프! 5명부터는 더 넓어요.
rule-team-starts = 팀끼리 출발
rule-team-starts-help = 같은 팀끼리 가까이에서 시작해요.
rule-falling-bombs = 낙하 폭탄
rule-falling-bombs-help = 라운드 막판에 벽이 멈추고 하늘에서 폭탄이 떨어져요.
rule-spoils = 전리품
rule-spoils-help = 아웃되면 주운 아이템을 떨어뜨려요.
rule-revenge = 복수
rule-revenge-help = 아웃되면 카트에서 폭탄을 던져 KO시키고 부활!
rule-head-start = 강화 출발
rule-head-start-help = 모두 폭탄과 화력을 올리고, 킥도 갖고 시작해요.
rules-unused-ground = 자동 생성 경기장에서만 쓰여요.
rules-unused-bombs = 이 목표에서는 시간이 다 되면 라운드가 끝나요.
rules-unused-revenge = 이 목표에서는 어차피 모두 부활해요.
rules-sum-each-goal = 경기장별 목표
rules-sum-cup = 순위대로 점수 획득
rules-sum-time = 라운드당 { $seconds }초
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule } 사용
rules-sum-off = { $rule } 끔
rules-sum-drops = 드롭 { $count }개 끔
drops-title = 드롭
drops-hint = 블록에서 나올 아이템이에요. 맵에 놓인 건 그대로예요
drops-not-yours = 경기를 시작하는 사람만 드롭을 바꿀 수 있어요
drops-needs-party = 규칙에서 '파티 아이템'을 켜야 나와요.
drops-party-only = 파티 전용
drops-off = 끔
drops-on = 사용

## Campaign's lobby, and the world map

party-random = 무작위
party-difficulty = 난이도
party-first-stage = 시작 스테이지
party-world-map = 월드 맵
party-random-help = 게임이 하나 골라 줘요.
stage-unnamed = 이름 없음
atlas-title = 월드 맵
atlas-secrets = 비밀 { $found }/{ $all }
atlas-stars = 별 { $won }/{ $all }
atlas-stop = { $campaign } { $stage }
atlas-own = 내 캠페인
atlas-valley = 골짜기
atlas-more-own = 내 캠페인 더보기
atlas-previous = 이전
atlas-next = 다음
atlas-choose = 선택
atlas-locked = 앞 스테이지를 먼저 깨세요
atlas-par-survive = { $time } 동안 아웃 없이 버티기
atlas-par = { $time } 안에 클리어
atlas-cleared-easy = 쉬움 클리어
atlas-cleared-normal = 보통 클리어
atlas-cleared-hard = 어려움 클리어
atlas-with-hearts = 하트 사용
atlas-secret-found = 비밀 발견
atlas-not-cleared = 아직 못 깼어요
atlas-not-reached = 아직 못 가 봤어요

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = 한 판 더
result-again = 한 판 더
result-lobby-hint = 로비
result-lobby = 로비
result-save = 리플레이 저장
result-chat = 채팅·나가기
result-quit-hint = 종료
result-quit = 종료
result-next-hint = 다음 레벨
result-next = 다음 레벨
result-retry-hint = 재도전
result-retry = 재도전

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = 레벨 { $level }
hud-paused = 일시정지
hud-level-clear = 레벨 클리어
hud-game-over = 게임 오버
hud-life-lost = 목숨을 잃었어요
hud-dig = 출구를 파내세요!
hud-exit = 출구로 가세요!
hud-defeat-all = 적을 모두 물리치세요
hud-extra-life = 목숨 추가!

## The labels of the cards beside the arena. At most 12 letters

hud-score = 점수
hud-lives = 목숨
hud-enemies = 적
hud-bombs = 폭탄
hud-range = 화력
hud-speed = 속도
hud-best = 최고
hud-new-best = 신기록!
hud-thousands = { $thousands }k
hud-chain = 연속
hud-ghost = 고스트
hud-ghost-level = 고스트 Lv{ $level }

## Classic's results

classic-clear = 레벨 { $level } 클리어!
classic-bonus = 보너스 { $bonus }   점수 { $score }
classic-score = 레벨 { $level }   점수 { $score }
classic-over = 게임 오버
classic-practice = 연습
classic-hearts = 하트 사용
classic-best = 신기록!

## What Classic tells of, on the arena's bottom wall

classic-boss = 보스: { $name }.
classic-new = 발견: { $name }.
classic-exit-marked = 출구는 표시된 블록 밑에 있어요.
classic-bomb-it = 터뜨리세요!
classic-exit-hidden = 출구는 블록 밑에 있어요.
classic-open-it = 적을 모두 물리치면 열려요.

## The daily run's top bar and banners

hud-time-up = 시간 종료
hud-knocked-out = 아웃
hud-daily = 일일 도전 { $day }
hud-times = x{ $count }
banner-flawless = 퍼펙트 +{ $points }
banner-clear = 클리어 +{ $points }
banner-time = 시간 끝!

## A player's card

hud-side = { $team }번 편
hud-team = { $team }팀
hud-bot = 봇
note-helping = 지원 중
note-revenge = 복수 중
note-back-in = 부활까지
note-keg = 화약통!

## Battle's top bar and banners

banner-go = 시작!
cart-grave = 폭탄을 던지세요! 친구가 내 무덤에 닿으면 부활해요
cart-help = 카트를 몰며 폭탄을 던지세요. 몬스터만 다쳐요
cart-revenge = 복수다! 카트를 몰며 폭탄을 던져 부활하세요
hud-task-crown = 왕관을 지키세요
hud-task-paint = 바닥을 칠하세요
hud-task-gold = 동전을 모으세요
hud-task-potato = 화약통을 넘기세요
hud-task-ball = 세 골을 넣으세요
hud-round-task = { $round }라운드: { $task }
hud-round = { $round }라운드
hud-overtime = 연장전 { $seconds }
time-is-up = 시간 종료
hud-bombs-fall = 폭탄 낙하!
hud-sudden-death = 서든 데스
banner-goal = 골인!
hud-tie-ball = 동점! 다음 골을 넣으면 이겨요
hud-tie = 동점! 먼저 앞서면 이겨요
hurry-offer = 봇만 남았어요. 도구 버튼: 빨리 감기
hurry-offer-short = 도구 버튼: 빨리 감기 >>
hurry-on = >> 빨리 감는 중. 도구 버튼: 그만
hurry-on-short = >> 도구 버튼: 그만

## The slow motion after a round

slow-replay = 리플레이
slow-tap = 눌러서 넘기기
slow-skip = 버튼을 눌러 넘기기

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = 라운드 승리!
round-draw = 무승부
round-to = { $winner } 라운드 승리
round-wins = { $wins }/{ $rounds }승

## A cup

cup-double = 점수 2배!
hud-cup = 컵: { $round }/{ $rounds }
hud-first-to = { $wins }선승제
won-match-you = 경기에서 이겼어요!
won-match = { $winner } 최종 승리!
won-cup-you = { $cup } 우승!
won-cup = { $winner }, { $cup } 우승!
won-own-cup-you = { $cup } 우승!
won-own-cup = { $winner }, { $cup } 우승!
cup-final = 최종 순위
cup-after = { $round }/{ $rounds }라운드 결과
cup-tie = 동점! 막판에 더 잘한 쪽이 우승해요
cup-last-double = 마지막 라운드는 점수 2배!
cup-wins-by = { $winner }, { $points }점 차로 우승!
cup-is-last = 다음 라운드는 꼴찌 { $name }의 선택!
pick-taken = 자, 갑니다!
pick-you = 다음 라운드를 고르세요
pick-other = { $name } 선택 중
pick-who = 꼴찌가 다음 라운드를 골라요
pick-push = 좌우로 움직이세요
pick-press = 폭탄 버튼으로 결정하세요
pick-double = 마지막 라운드: 점수 2배!
pick-round = { $cup }, { $round }/{ $rounds }라운드
pick-new-arena = 새 경기장
pick-no-twist = 이벤트 없음

## The podium

podium-1 = 1등
podium-2 = 2등
podium-3 = 3등
podium-player = { $number }P
podium-all-time = 통산 전적
podium-tonight = 오늘의 승수
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = 한 판을 오래 할수록 골드를 더 많이 받아요
purse-earned = +{ $gold }골드
purse-buy = { $ware } 구매!
purse-short = { $ware }까지 { $gold }
purse-shop = 상점
purse-key = { $key } 키

## The card for a feat

feat-card = { $winners }의 업적: { $feat }
feat-card-you = 업적 달성: { $feat }
feat-card-prize = 보상: { $ware }!

## Before a campaign's stage

story-key = 또는 다른 폭탄 버튼으로 시작
story-tap = 여기를 눌러 시작
story-click = 여기를 클릭해 시작
stage-boss = { $boss } 물리치기
star-survive = { $time } 동안 아웃 없이
star-par = { $time } 안에 클리어
star-cleared = { $time } 만에 클리어
star-hearts = 하트를 쓰고 이겼어요.
star-secret = 비밀을 찾았어요!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = 주워요!
stage-task-boss = 보스 물리치기
stage-task-slay = 모두 물리치기
stage-task-plates = 발판 누르기
stage-wave = 웨이브 { $wave }/{ $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = 화약통
stage-plates = 누른 발판
stage-hold-out = 버티기
stage-monsters = 몬스터
stage-gold = 공동 골드
stage-par = 기준 { $time }
stage-phase = { $phase }/{ $phases }단계
stage-deed-unhurt = 피해 없이
stage-deed-slay = 모두 처치
stage-deed-spare = 처치 없이
stage-deed-secret = 비밀
stage-deed-keg = 통 지키기
stage-deed-gold = 골드
stage-deed-bombs = 폭탄
stage-deed-combo = 콤보

## After a stage

stage-complete = 스테이지 클리어
stage-victory = 승리!
stage-on = 다음 스테이지로
stage-on-to = 다음: { $name }
stage-kept = 아이템은 그대로 갖고, 모두 부활해요
stage-keg-broken = 화약통이 부서졌어요
stage-all-out = 모두 아웃됐어요
stage-lost = 스테이지 { $stage }/{ $stages }: { $name }
stage-progress = { $campaign }: 스테이지 { $cleared }/{ $stages }
stage-slain = 몬스터
stage-rescues = 구출
stage-falls = 아웃
finale-end = 끝
finale-thanks = 함께해 줘서 고마워요

## A puzzle's top bar

puzzle = 퍼즐
puzzle-do-escape = 탈출: 불붙은 폭탄을 모두 피하세요.
puzzle-do-trap = 상대를 가두고 살아남으세요.
puzzle-do-clear = 몬스터를 모두 물리치고 살아남으세요.
puzzle-no-bombs = 폭탄 없음
puzzle-kit = 폭탄 { $bombs }, 화력 { $range }
puzzle-out = 아웃됐어요.
puzzle-out-of-bombs = 폭탄을 다 썼어요.
puzzle-out-of-time = 1분이 지났어요.
puzzle-undo-or-retry = 무르거나 재도전하세요.
puzzle-won = 풀었어요!
puzzle-time-left = { $seconds }초 남았어요.
puzzle-sliding = 폭탄이 미끄러져요. 기다리거나 걸어가세요.
puzzle-then-wait = 안전해지면 기다리세요.
puzzle-bomb-key = { $key } 키로 폭탄을 놓아요.
puzzle-no-hurry = 멈춰 있으면 시간도 멈춰요.
puzzle-step = 한 걸음에 { $seconds }.{ $hundredths }초예요.

## A lesson's bar

lesson-rewinds = << 다시 해봐요

## A replay's bar

viewer-quarter = 0.25×
viewer-half = 0.5×
viewer-times = { $times }×
clip-begins = 클립은 { $from }부터예요. 이제 끝 지점으로 가세요
clip-ready = { $from }부터 { $to }까지의 클립을 내보낼 수 있어요
clip-exporting = GIF 내보내는 중, { $percent }%
viewer-differs = 이 리플레이는 { $tick }틱부터 원래 기록과 달라요
viewer-paused = { $tick }틱에서 멈춤

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = 재생
viewer-hint-step = 1틱씩
viewer-hint-seek = 탐색
viewer-hint-clip = 클립
viewer-hint-end = 끝
viewer-gif = GIF
viewer-hint-stop = 중지
viewer-hint-speed = 속도
viewer-hint-next = 다음

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = 재생
viewer-pause = 멈춤
viewer-leave = 나가기
viewer-cancel = 취소
viewer-clip = 클립
viewer-end = 끝
viewer-stop = 중지
viewer-slow = 느리게
viewer-fast = 빠르게

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = 움직이면 시작해요. 보상은 없어요. 돌아가려면 일시정지!
offer-take-over = 직접 하기
offer-why = 왜?
offer-try-again = 다시 해보기
offer-why-me = 왜 죽었지?

## A match with others on a network

hud-hint-emotes = 이모트
hud-hint-chat = 채팅
hud-hint-send = 전송
hud-poor-link = 연결 불안정
hud-ping = 핑 { $ms }ms
hud-soon-lobby = 곧 로비로 돌아가요
hud-host-chooses = 다음은 호스트가 정해요

## The round buttons of a touch screen

touch-bomb = 폭탄
touch-throw = 던지기
touch-item = 도구
touch-taunt = 도발

## In the arena

sign-keg = 화약통은 누구에게? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = 가장 느린 틱 { $time }: { $part }
timings-frame = 가장 느린 프레임 { $time }: { $part }
timings-top = 상한 { $time }
timings-ms = { $whole }.{ $hundredths }ms
timings-detail = { $part } ({ $detail })
timings-commands = 명령
timings-agents = 에이전트
timings-bots = 봇
timings-rules = 규칙
timings-record = 기록
timings-session = 세션
timings-publish = 전달
timings-draw = 그리기
timings-present = 표시
timings-recorder = 저장
tag-you = 나

## Captions, which explain a thing that is met for the first time

caption-coins = 동전이 가장 많으면 이겨요.
caption-worth = 동전 { $coins }개가 들었어요.
caption-curse = 저주: { $curse }
caption-goal = 목표: { $goal }
caption-objective = 임무
full-stop = { $sentence }.
caption-bubble = 갇혔어요!
caption-bubble-help = 친구나 바늘이 꺼내 줘요. 못 나오면 아웃이에요.
caption-blast = 폭탄으로 상대를 맞혀 이기세요!
caption-key = { $key } 누르기
caption-pad-bomb = 아래 버튼 누르기
caption-pad-item = 오른쪽 버튼 누르기
caption-tap = { $button } 누르기
caption-click = { $button } 클릭

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } 부활!
news-scores = { $name } 득점!
news-bomb-scores = 낙하 폭탄이 골인!
news-own-goal = { $name }의 자책골
news-self = { $name } 자폭
news-knockout = { $by }의 공격에 { $name } 아웃
news-falling = 낙하 폭탄에 { $name } 아웃
news-popped = { $by }, { $name }의 방울을 펑!
news-keg-given = { $by }, { $name }에게 화약통 패스
news-keg = 화약통이 터져 { $name } 아웃
news-crushed = 벽에 깔려 { $name } 아웃
news-monster = 몬스터에게 { $name } 아웃

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = 폭파왕
award-knockout-count = KO { $count }회
award-comeback = 불사조
award-comeback-count = 부활 { $count }회
award-rescue = 구조대원
award-rescue-count = 구출 { $count }회
award-own-goal = 나의 적은 나
award-own-goal-count = 자폭 { $count }회
award-grab = 왕관 도둑
award-grab-count = 차지 { $count }회
award-escape = 탈출의 달인
award-escape-count = 탈출 { $count }회
award-curse = 저주 자석
award-curse-count = 저주 { $count }회
award-throw = 명투수
award-throw-count = 던지기 { $count }회
award-block = 철거 반장
award-block-count = 블록 { $count }개
award-pickup = 수집가
award-pickup-count = 아이템 { $count }개

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader }, { $other }에게 { $more } 대 { $fewer } 우세
rivals-level = { $one } 대 { $other }, 나란히 { $wins }승

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = 피할 길을 찾는 중…
why-unseen-you = 눈에 보이는 탈출로는 없었어요
why-unseen = { $name } 님 눈에 보이는 탈출로는 없었어요
why-no-way = 마지막 몇 초를 살펴봐도 피할 길을 못 찾았어요
why-staying-you = 맞기 { $seconds }초 전, 가만히만 있으면 됐어요
why-staying = 맞기 { $seconds }초 전, { $name } 님은 가만히 있으면 됐어요
why-walking-you = 맞기 { $seconds }초 전, 이 길로 피할 수 있었어요
why-walking = 맞기 { $seconds }초 전, { $name } 님에겐 이 길이 있었어요
why-kicking-you = 맞기 { $seconds }초 전, 폭탄을 차고 피할 수 있었어요
why-kicking = 맞기 { $seconds }초 전, { $name } 님은 폭탄을 차면 됐어요
why-pushing-you = 맞기 { $seconds }초 전, 상자를 밀고 피할 수 있었어요
why-pushing = 맞기 { $seconds }초 전, { $name } 님은 상자를 밀면 됐어요
why-shield-you = 맞기 { $seconds }초 전, 방패를 쓸 수 있었어요
why-shield = 맞기 { $seconds }초 전, { $name } 님은 방패를 쓰면 됐어요

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] 그런데 내 폭탄이 길을 막았어요
        [their] 그런데 자기 폭탄이 길을 막았어요
        [falling] 그런데 낙하 폭탄이 길을 막았어요
        [monsters] 그런데 몬스터의 폭탄이 길을 막았어요
       *[other] 그런데 { $owner } 님의 폭탄이 길을 막았어요
    }
why-chained =
    { $killer ->
        [own] 그런데 내 폭탄이 연쇄 폭발을 일으켰어요
        [their] 그런데 자기 폭탄이 연쇄 폭발을 일으켰어요
        [falling] 그런데 낙하 폭탄이 연쇄 폭발을 일으켰어요
        [monsters] 그런데 몬스터의 폭탄이 연쇄 폭발을 일으켰어요
       *[other] 그런데 { $owner } 님의 폭탄이 연쇄 폭발을 일으켰어요
    }
why-hit =
    { $killer ->
        [own] 내 폭탄에 맞았어요
        [their] 자기 폭탄에 맞았어요
        [falling] 낙하 폭탄에 맞았어요
        [monsters] 몬스터의 폭탄에 맞았어요
        [slam] 내려찍기에 맞았어요
        [monster] 몬스터에게 당했어요
        [walls] 좁혀 오는 벽에 깔렸어요
        [keg] 화약통에 당했어요
       *[other] { $owner } 님의 폭탄에 맞았어요
    }
why-waited = 너무 오래 기다려서 { $hit }
why-wrong-way = 길을 잘못 들어서 { $hit }
why-too-late = 너무 늦게 출발해서 { $hit }
why-met-you =
    { $killer ->
        [own] 그런데 움직였다가 내 폭탄에 맞았어요
        [falling] 그런데 움직였다가 낙하 폭탄에 맞았어요
        [monsters] 그런데 움직였다가 몬스터의 폭탄에 맞았어요
        [slam] 그런데 움직였다가 내려찍기에 맞았어요
        [walls] 그런데 움직였다가 좁혀 오는 벽에 깔렸어요
        [keg] 그런데 움직였다가 화약통에 당했어요
       *[other] 그런데 움직였다가 { $owner } 님의 폭탄에 맞았어요
    }
why-met =
    { $killer ->
        [their] { $name } 님은 움직였다가 자기 폭탄에 맞았어요
        [falling] { $name } 님은 움직였다가 낙하 폭탄에 맞았어요
        [monsters] { $name } 님은 움직였다가 몬스터의 폭탄에 맞았어요
        [slam] { $name } 님은 움직였다가 내려찍기에 맞았어요
        [walls] { $name } 님은 움직였다가 좁혀 오는 벽에 깔렸어요
        [keg] { $name } 님은 움직였다가 화약통에 당했어요
       *[other] { $name } 님은 움직였다가 { $owner } 님의 폭탄에 맞았어요
    }
why-bush =
    { $killer ->
        [own] 내 폭탄이 덤불에 가려져 있었어요
        [their] 자기 폭탄이 덤불에 가려져 있었어요
        [falling] 낙하 폭탄이 덤불에 가려져 있었어요
        [monsters] 몬스터의 폭탄이 덤불에 가려져 있었어요
        [slam] 내려찍기가 덤불에 가려져 있었어요
        [monster] 몬스터가 덤불에 가려져 있었어요
        [walls] 좁혀 오는 벽이 덤불에 가려져 있었어요
        [keg] 화약통이 덤불에 가려져 있었어요
       *[other] { $owner } 님의 폭탄이 덤불에 가려져 있었어요
    }
why-got-you =
    { $killer ->
        [own] 내 폭탄에 맞았어요
        [falling] 낙하 폭탄에 맞았어요
        [monsters] 몬스터의 폭탄에 맞았어요
        [slam] 내려찍기에 맞았어요
        [monster] 몬스터에게 당했어요
        [walls] 좁혀 오는 벽에 깔렸어요
       *[other] { $owner } 님의 폭탄에 맞았어요
    }
why-got =
    { $killer ->
        [their] { $name } 님은 자기 폭탄에 맞았어요
        [falling] { $name } 님은 낙하 폭탄에 맞았어요
        [monsters] { $name } 님은 몬스터의 폭탄에 맞았어요
        [slam] { $name } 님은 내려찍기에 맞았어요
        [monster] { $name } 님은 몬스터에게 당했어요
        [walls] { $name } 님은 좁혀 오는 벽에 깔렸어요
       *[other] { $name } 님은 { $owner } 님의 폭탄에 맞았어요
    }
why-kick-chain-you = 그런데 내가 찬 폭탄이 연쇄 폭발을 일으켰어요
why-kick-chain = 그런데 { $name } 님이 찬 폭탄이 연쇄 폭발했어요
why-kick-you = 그런데 내가 찬 폭탄이 길을 막았어요
why-kick = 그런데 { $name } 님이 찬 폭탄이 길을 막았어요
why-throw-chain-you = 그런데 내가 던진 폭탄이 연쇄 폭발을 일으켰어요
why-throw-chain = 그런데 { $name } 님이 던진 폭탄이 연쇄 폭발했어요
why-throw-you = 그런데 내가 던진 폭탄이 길을 막았어요
why-throw = 그런데 { $name } 님이 던진 폭탄이 길을 막았어요
why-detonator-you = 그런데 내가 리모컨을 눌렀어요
why-detonator = 그런데 { $name } 님이 리모컨을 눌렀어요
why-crate-you = 그런데 내가 상자를 밀어 길을 막았어요
why-crate = 그런데 { $name } 님이 상자를 밀어 길을 막았어요
why-passed-you = 그런데 내가 화약통을 넘겼어요
why-passed = 그런데 { $name } 님이 화약통을 넘겼어요
why-stun-you = 그런데 폭탄이 머리 위로 떨어졌어요
why-stun = 그런데 { $name } 님에게 폭탄이 떨어졌어요
why-curse-you = 그런데 저주에 걸렸어요
why-curse = 그런데 { $name } 님이 저주에 걸렸어요
why-monster-you = 그런데 몬스터와 부딪혔어요
why-monster = 그런데 { $name } 님이 몬스터와 부딪혔어요
why-in-a-chain = { $line } (연쇄 폭발)
why-keg = 화약통을 넘겼어야 했어요
why-try = 해보기
why-later = 아직 경기 중이에요. 라운드가 끝나면 물어보세요

## A replay's notices

viewer-no-knockout = 이 리플레이에서는 아무도 아웃되지 않아요
viewer-go-back = 리플레이가 원래 기록과 달라지기 전으로 돌아가세요
viewer-over = 여기서는 경기가 끝났어요. 조금 되감으세요
clip-no-end = 먼저 클립이 끝날 지점으로 가세요
clip-too-long = 클립은 최대 5분이에요

## A puzzle's buttons. At most 9 letters

puzzle-hint = 힌트
puzzle-solution = 정답
puzzle-wait = 대기

## A puzzle's notes. At most 54 letters

advice-thinking = 생각 중…
advice-right = 힌트: 오른쪽으로 가세요.
advice-down = 힌트: 아래로 가세요.
advice-left = 힌트: 왼쪽으로 가세요.
advice-up = 힌트: 위로 가세요.
advice-again = 힌트: 폭탄 버튼을 한 번 더 누르세요.
advice-bomb = 힌트: 여기에 폭탄을 놓으세요.
advice-item = 힌트: 도구를 쓰세요.
advice-wait = 힌트: 기다리세요.
advice-showing = 이게 정답이에요. '무르기'를 누르면 멈춰요.
advice-lost = 여기서는 이길 방법이 없어요. 한 수 무르세요.
advice-unsure = 여기서 이길 방법을 못 찾았어요. 한 수 무르세요.
advice-none = 정답을 찾지 못했어요.
advice-no-undo = 더 무를 게 없어요.
advice-no-bomb = 놓을 폭탄이 없어요.
advice-watched = 보기만 하면 보상이 없어요. 재도전해서 직접 풀어 보세요.

## The lists of puzzles

puzzle-of-day = { $day } 퍼즐
puzzle-yours = 내 퍼즐
puzzles-title = 퍼즐
puzzles-solved = { $all }개 중 { $solved }개 해결
puzzles-own = 내 퍼즐
puzzles-count = { $solved }/{ $all }
puzzles-is-solved = { $puzzle }: 이미 풀었어요.
puzzles-pays = { $puzzle }: 풀면 { $gold }골드를 받아요.
puzzles-faulty = 오류 있음
puzzles-done = 해결
puzzles-unproved = 검증 안 됨
puzzles-own-title = 내 퍼즐
puzzles-at-most = { $count }개 (최대 { $most }개)
puzzles-sure = 정말요?
puzzles-edit = 편집
puzzles-new = 새 퍼즐
puzzles-none = 아직 내 퍼즐이 없어요. 여기서 만들거나, 아웃됐을 때 '왜 죽었지?'에서 만들어 보세요.

## A puzzle's menus

puzzle-to-daily = 일일 도전으로
puzzle-all = 모든 퍼즐
puzzle-continue = 하던 게임 이어하기
puzzle-next = 다음 퍼즐
puzzle-again = 다시 풀기
puzzle-solved-title = 풀었어요!
puzzle-unpaid = 골드는 기본 퍼즐에서만 받아요.
puzzle-paid-before = 골드는 퍼즐마다 한 번만 받아요.
puzzle-paid = +{ $gold }골드. 모두 { $total }골드예요.

## Making a puzzle of a knockout

knockout-title = 퍼즐 만들기
knockout-proved = 검증 완료! { $moves }수면 빠져나가요. 내 퍼즐은 '퍼즐' 메뉴에 있어요.
knockout-looking = 검증하는 중…
knockout-none = 이 장면은 퍼즐이 안 돼요. 가만히 있으면 맞게 되는 불붙은 폭탄과, 피할 길이 있어야 해요.
knockout-play = 풀어 보기
knockout-name = 아웃 장면

## Lessons

lessons-title = 레슨
lessons-count = { $all }개 중 { $done }개 완료
lessons-done = 완료
lessons-again = 처음부터
lessons-all = 모든 레슨
lessons-leave = 레슨 나가기
lessons-next = 다음 레슨
lessons-battle = 쉬운 배틀 해보기
lessons-well-done = 참 잘했어요!

## The daily run. A day is a date such as 2027-01-01

daily-title = 일일 도전
daily-until = { $day }, UTC 자정까지
daily-rules = 모두에게 똑같은 3분! 레벨을 차례로 깨 나가세요. 몬스터를 연달아 잡으면 점수가 더 올라요.
daily-today = 오늘
daily-best-ever = 역대 최고
daily-streak = 연속 도전
daily-days = { $days }일
daily-race = 내 기록과 대결
daily-copy-best = 기록 링크 복사
daily-puzzle-solved = 퍼즐: 해결
daily-puzzle = 오늘의 퍼즐
daily-paste = 링크 붙여넣기
daily-board = 서버 순위표
daily-twist = 이벤트

## Someone's daily run that has come in a link

race-today = 오늘의 도전
race-title = 도전장 도착
race-day = { $day } 일일 도전
points = { $points }점
race-checking = 기록을 다시 돌려 보는 중…
race-checked = 기록을 다시 돌려 보고 계산한 점수예요. 그 고스트가 옆에서 함께 달려요.
race-old = 게임이 직접 계산한 점수예요. 오늘 기록이 아니라서 연속 도전에는 들어가지 않아요.
race-beat = { $score }점 깨기
race-beat-it = 기록 깨기
race-none = 겨룰 기록이 없어요

## The end of a daily run

daily-copy = 링크 복사
daily-beaten = 고스트의 { $score }점을 넘었어요!
daily-tie = 고스트와 동점이에요
daily-lost = 고스트가 { $score }점으로 이겼어요
daily-practice = { $day } 도전 (연습)
daily-best-is = 내 최고는 { $score }점. 연속 도전: { $streak }
daily-no-score = 점수를 내야 연속 도전이 이어져요
daily-new-best = 오늘 최고 기록! 연속 도전: { $streak }

## Notices

notice-speed = 게임 속도: { $percent }%
notice-won = 이겼어요
notice-bot-won = 봇이 이겼어요
notice-lost = 졌어요
notice-solved = 퍼즐을 풀었어요
notice-in-room = 먼저 방에서 나가세요
notice-pause-to-edit = 편집하려면 일시정지!
notice-esc-to-edit = Esc를 누르면 에디터로 돌아가요
notice-no-replay = 레슨에는 리플레이가 없어요
notice-recovered = 저장 안 한 작업을 되살렸어요. '무르기'를 누르면 원래 맵이 나와요
notice-fixed-rules = 빠른 대전은 규칙이 정해져 있어요. 바꾸려면 방을 만드세요
notice-leader-only = 방장만 바꿀 수 있어요
notice-no-hearts = 하트는 비공개 방에서만 고를 수 있어요
notice-not-yours = 이 항목은 바꿀 권한이 없어요
notice-too-few = 봇을 추가하거나 친구를 부르세요
notice-unplugged = { $number }P의 게임패드가 빠졌어요. 다시 연결해 주세요
notice-pad-for = { $number }P의 게임패드가 연결됐어요
notice-pad = 게임패드가 연결됐어요

## What a replay holds, in the list of replays

outline-shuffled = 경기장 섞기
outline-generated = 자동 생성 경기장
outline-unnamed = 이름 없는 경기장
outline-level = 레벨 { $level }, { $points }점
outline-winners = { $names } 승리
outline-left-round = { $round }라운드에서 중단
outline-won = 승리
outline-lost = 스테이지 { $stage }에서 패배
outline-left-stage = 스테이지 { $stage }에서 중단
outline-unsolved = 미해결

## A game that waits to be continued

run-classic = 클래식, 레벨 { $level }
run-campaign = { $campaign }, 스테이지 { $stage }

## Pickups

pickup-bomb = 폭탄
pickup-help-bomb = 폭탄을 한 개 더 놓을 수 있어요.
pickup-flame = 불꽃
pickup-help-flame = 불길이 한 칸 더 길어져요.
pickup-boots = 장화
pickup-help-boots = 속도가 올라요. 클래식에서는 10초 동안만 확 빨라져요.
pickup-kick = 킥
pickup-help-kick = 폭탄 쪽으로 걸어가면 뻥 차요.
pickup-pig = 돼지
pickup-help-pig = 타고 다녀요. 불에 맞으면 나 대신 탈것이 사라져요.
pickup-turtle = 거북이
pickup-help-turtle = 느리지만, 다섯에 하나는 아주 빨라요.
pickup-spider = 거미
pickup-help-spider = 블록과 폭탄을 빠르게 넘어 다녀요. 아이템은 못 주워요.
pickup-kelp = 다시마
pickup-help-kelp = 도구: 타고 있는 거북이가 아주 빨라져요.
pickup-needle = 바늘
pickup-help-needle = 도구: 갇힌 방울에서 빠져나와요.
pickup-shield = 방패
pickup-help-shield = 도구: 3초 동안 불길을 막아요.
pickup-coin = 동전
pickup-help-coin = 5골드예요. 상점에서 쓰세요.
pickup-sack = 돈주머니
pickup-help-sack = 25골드예요. 상점에서 쓰세요.
pickup-detonator = 리모컨
pickup-help-detonator = 도구: 가장 먼저 놓은 폭탄을 터뜨려요. 심지는 8초로 늘어나요.
pickup-pierce = 관통
pickup-help-pierce = 불길이 블록을 뚫고 나가요.
pickup-glove = 장갑
pickup-help-glove = 폭탄 위에서 폭탄 버튼을 누르면 던져요.
pickup-line = 줄폭탄
pickup-help-line = 폭탄 버튼을 두 번 누르면 폭탄을 모두 한 줄로 놓아요.
pickup-curse = 저주
pickup-help-curse = 10초 동안 고생해요. 남에게 닿으면 옮아요.

## Traps, ground and the things of a stage

trap-fire = 불 함정
trap-help-fire = 밟아도 괜찮아요. 폭탄은 닿자마자 터져요.
trap-push = 컨베이어
trap-help-push = 플레이어와 폭탄을 화살표 쪽으로 날라요.
trap-spark = 방향 불똥
trap-help-spark = 화살표 쪽으로 움직이는 폭탄만 터뜨려요.
terrain-bush = 덤불
terrain-help-bush = 불에 타기 전까지 나와 폭탄을 숨겨 줘요.
terrain-crate = 상자
terrain-help-crate = 계속 밀면 움직이는 블록이에요.
terrain-ice = 얼음
terrain-help-ice = 손을 떼도 계속 미끄러져요.
terrain-warp = 워프
terrain-help-warp = 들어가면 다음 워프로 나와요.
prop-plate = 발판
prop-help-plate = 플레이어나 상자, 폭탄으로 누를 수 있어요.
prop-gate = 문
prop-help-gate = 가장 가까운 발판을 누르면 열리고, 다시 안 닫혀요.
prop-nest = 둥지
prop-help-nest = 들썩거리다가 몬스터가 나와요.
prop-keg = 화약통
prop-help-keg = 몬스터가 부수려고 해요. 못 오게 막으세요.
prop-crack = 금 간 벽
prop-help-crack = 폭탄으로 뚫려요. 뒤에 뭐가 있을까요?

## Curses

curse-slow = 느림보
curse-help-slow = 엉금엉금 기어가요.
curse-rush = 폭주
curse-help-rush = 너무 빨라서 방향을 잡기 힘들어요.
curse-reverse = 청개구리
curse-help-reverse = 왼쪽은 오른쪽, 위는 아래가 돼요.
curse-drop = 줄줄이
curse-help-drop = 틈만 나면 폭탄을 흘려요.
curse-damp = 습기
curse-help-damp = 폭탄을 놓을 수 없어요.
curse-short = 조급증
curse-help-short = 새로 놓는 폭탄이 1초 만에 터져요.

## Goals

goal-last = 살아남기
goal-help-last = 마지막까지 남는 팀이 이겨요.
goal-crown = 왕관
goal-help-crown = 왕관을 모두 합쳐 30초 동안 쓰세요. 쓴 사람을 가두면 왕관이 떨어져요.
goal-paint = 색칠
goal-help-paint = 불길이 바닥을 칠해요. 끝날 때 가장 많이 칠했으면 이겨요.
goal-gold = 골드 러시
goal-help-gold = 동전을 가장 많이 모으세요. 아웃되면 절반을 쏟아요.
goal-potato = 통 돌리기
goal-help-potato = 화약통이 터지기 전에 남에게 닿아서 넘기세요.
goal-ball = 축구
goal-help-ball = 공을 몸이나 폭탄으로 날려 골을 넣으세요. 세 골이면 이겨요.

## Objectives and deeds

order-slay = 몬스터 모두 물리치기
order-exit = 출구에 도착하기
order-survive = 살아남기
order-plates = 모든 발판 동시에 누르기
order-guard = 화약통 지키기
order-unhurt = 아무도 다치지 않기
order-spare-all = 몬스터 해치지 않기
order-secret = 비밀 찾기
order-keg = 화약통 흠집 없이 지키기
order-gold = { $count }골드 모으기
order-bombs = 폭탄 { $count }개 이하로 쓰기
order-combo = 한 번에 { $count }마리 물리치기

## Twists

twist-ice = 온 바닥이 얼음판
twist-tag-ice = 얼음
twist-dark = 온통 깜깜해요
twist-tag-dark = 어둠
twist-riders = 모두 탈것에 올라요
twist-tag-riders = 탈것
twist-spiders = 모두 거미를 타요
twist-tag-spiders = 거미
twist-long-fire = 불길이 최대로 길어요
twist-tag-long-fire = 긴 불길
twist-short-fuse = 심지가 빨리 타요
twist-tag-short-fuse = 짧은 심지
twist-bomb-rain = 하늘에서 폭탄이 내려요
twist-tag-bomb-rain = 폭탄 비
twist-gifts = 하늘에서 선물이 내려요
twist-tag-gifts = 선물
twist-turbo = 모두 빨리 달려요
twist-tag-turbo = 터보
twist-gloves = 모두 폭탄을 던져요
twist-tag-gloves = 장갑
twist-kickers = 모두 폭탄을 차요
twist-tag-kickers = 킥
twist-detonators = 모두 리모컨을 받아요
twist-tag-detonators = 리모컨
twist-drills = 불길이 블록을 뚫어요
twist-tag-drills = 관통
twist-crates = 블록을 밀 수 있어요
twist-tag-crates = 상자
twist-no-bubbles = 방울 없이 바로 아웃
twist-tag-no-bubbles = 방울 없음

## Monsters and bosses

monster-slime = 슬라임
monster-help-slime = 느릿느릿 돌아다녀요. 길목에 폭탄을 놓고 비키세요.
monster-sentry = 보초
monster-help-sentry = 왔다 갔다 행진해요. 옆길에서 순찰로를 터뜨리세요.
monster-skull = 해골
monster-help-skull = 벽을 만나면 오른쪽으로 돌아요. 길을 외워 미리 폭탄을 놓으세요.
monster-thief = 도둑
monster-help-thief = 같은 길을 빠르게 돌아요. 한참 앞에 폭탄을 놓거나 가두세요.
monster-minotaur = 미노타우로스
monster-help-minotaur = 나를 쫓아오고 세 번 맞아야 쓰러져요. 달아나며 폭탄을 놓으세요.
monster-warlord = 트롤 대장
monster-help-warlord = 돌진하고 미노타우로스를 불러요. 빨간 길에 폭탄을 두고 비키세요.
monster-colossus = 해골 거인
monster-help-colossus = 주변 땅을 뒤흔들어요. 멀찍이서 긴 불길로 맞히세요.
monster-yeti = 화약 설인
monster-help-yeti = 폭탄을 던지고 얼음을 떨어뜨려요. 그림자를 피하고, 던질 때를 노리세요.
monster-hare = 산토끼
monster-help-hare = 폭탄을 보면 달아나요. 구석으로 몰거나 긴 불길로 잡으세요.
monster-beetle = 딱정벌레
monster-help-beetle = 앞에서는 불길을 튕겨 내요. 옆이나 뒤에서 맞히세요.
monster-muncher = 먹보
monster-help-muncher = 폭탄을 먹어요. 하나 먹이고, 씹는 동안 터뜨리세요.
monster-sapper = 폭파병
monster-help-sapper = 다가가면 폭탄을 놓아요. 자기 불길엔 멀쩡해도 내 불길엔 당해요.
monster-boar = 멧돼지
monster-help-boar = 나를 보면 돌진해요. 비켜섰다가 어지러워할 때 터뜨리세요.
monster-ooze = 왕젤리
monster-help-ooze = 꼬마 젤리 둘로 나뉘어요. 다음 폭탄과 달아날 곳을 준비하세요.
monster-droplet = 꼬마 젤리
monster-help-droplet = 왕젤리의 반쪽인데 더 빨라요. 둘이 흩어지기 전에 터뜨리세요.
monster-ghost = 유령
monster-help-ghost = 블록을 통과하니 숨어도 소용없어요. 유령이 든 블록을 터뜨리세요.
monster-warden = 무쇠 문지기
monster-help-warden = 방패로 불길을 막아요. 벽에 들이받게 한 뒤 등을 노리세요.
monster-kraken = 크라켄
monster-help-kraken = 멀리서 한 줄을 통째로 후려쳐요. 표시를 피하고 공격 틈에 다가가세요.
monster-king = 화약왕
monster-help-king = 세 단계에 걸쳐 모든 보스의 기술을 써요. 바닥부터 살피고 공격하세요.

## Choices in a lobby and in the editor

class-pawn = 병사
class-warrior = 전사
class-archer = 궁수
class-lancer = 창병
class-monk = 수도사
colour-blue = 파랑
colour-red = 빨강
colour-yellow = 노랑
colour-white = 하양
colour-violet = 보라
colour-orange = 주황
colour-teal = 청록
colour-pink = 분홍
skill-easy = 쉬움
skill-normal = 보통
skill-hard = 어려움
skill-expert = 고수
difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
preset-standard = 기본
preset-party = 파티
preset-chaos = 난장판
theme-meadow = 초원
theme-keep = 성채
theme-crypt = 지하 묘지
theme-forge = 대장간
theme-snow = 설원
theme-cove = 바닷가
task-escape = 탈출
task-trap = 가두기
task-clear = 소탕

## Emotes

emote-hello = 안녕!
emote-laugh = 하하!
emote-cry = 안 돼!
emote-nice = 멋져!

## Feats

feat-oops = 아차차
feat-help-oops = 내 폭탄에 맞아 아웃되기
feat-chain = 빅뱅
feat-help-chain = 내 폭탄 다섯 개를 한꺼번에 터뜨리기
feat-pop = 펑!
feat-help-pop = 상대의 방울에 부딪혀 터뜨리기
feat-rescue = 진정한 친구
feat-help-rescue = 방울에 갇힌 팀원을 구하기
feat-needle = 어림없지
feat-help-needle = 바늘로 방울에서 빠져나오기
feat-kick = 중거리 슛
feat-help-kick = 폭탄을 차서 상대를 맞히기
feat-throw = 항공 우편
feat-help-throw = 장갑으로 폭탄을 던져 상대를 맞히기
feat-ambush = 까꿍
feat-help-ambush = 덤불에 숨은 채 상대를 맞히기
feat-double = 일석이조
feat-help-double = 상대 둘을 동시에 맞히기
feat-mounts = 이랴!
feat-help-mounts = 돼지, 거북이, 거미를 모두 타 보기
feat-champion = 챔피언
feat-help-champion = 배틀에서 이기기
feat-peace = 누워서 떡 먹기
feat-help-peace = 폭탄을 하나도 놓지 않고 끝까지 살아남기
feat-revenge = 최후의 미소
feat-help-revenge = 카트에서 부활해 그 라운드를 이기기
feat-cursed = 전화위복
feat-help-cursed = 저주에 걸린 채 라운드를 이기기
feat-expert = 한 수 위
feat-help-expert = 하트 없이 고수 봇을 아웃시키고 라운드를 이기기
feat-classes = 변신의 귀재
feat-help-classes = 다섯 직업으로 각각 라운드나 스테이지를 이기기
feat-crown = 절대 안 놔
feat-help-crown = 왕관을 한 번도 놓치지 않고 왕관 라운드를 이기기
feat-paint = 칠 주의
feat-help-paint = 내 색으로 50칸을 칠하고 색칠 라운드를 이기기
feat-gold = 돈방석
feat-help-gold = 내 동전 25개를 갖고 골드 러시 라운드를 이기기
feat-potato = 네 차례야!
feat-help-potato = 통 돌리기에서 마지막 1초에 화약통을 넘기기
feat-ball = 해트 트릭
feat-help-ball = 축구 한 라운드에서 세 골을 넣기
feat-goals = 팔방미인
feat-help-goals = 여섯 가지 목표로 각각 라운드를 이기기
feat-twists = 뒤죽박죽
feat-help-twists = 서로 다른 여섯 가지 이벤트에서 라운드를 이기기
feat-cup = 우승컵
feat-help-cup = 컵에서 우승하기
feat-underdog = 꼴찌의 반란
feat-help-underdog = 꼴찌였던 적이 있는 컵에서 우승하기
feat-cups = 꽉 찬 진열장
feat-help-cups = 서로 다른 컵 세 개에서 우승하기
feat-together = 어깨동무
feat-help-together = 친구와 함께 스테이지를 깨기
feat-secret = 매의 눈
feat-help-secret = 스테이지의 금 간 벽을 뚫기
feat-triple = 일망타진
feat-help-triple = 몬스터 세 마리를 동시에 물리치기
feat-stars = 별이 세 개
feat-help-stars = 한 스테이지의 별 세 개를 한 번에 모두 따기
feat-objectives = 만능 해결사
feat-help-objectives = 다섯 종류의 스테이지를 하나씩 깨기
feat-hard-boss = 강심장
feat-help-hard-boss = 어려움 난이도에서 캠페인 보스를 물리치기
feat-the-end = 대단원
feat-help-the-end = 캠페인의 마지막 스테이지를 깨기
feat-way-out = 나가는 곳
feat-help-way-out = 클래식에서 레벨 하나를 깨기
feat-sweep = 싹쓸이
feat-help-sweep = 클래식에서 블록을 모두 부수고 그 레벨을 깨기
feat-giant = 거인 사냥꾼
feat-help-giant = 클래식에서 보스가 나오는 레벨을 깨기
feat-unhurt = 상처 하나 없이
feat-help-unhurt = 클래식에서 다치지 않고 레벨 세 개를 깨기
feat-far = 머나먼 여정
feat-help-far = 클래식 레벨 10을 깨기
feat-lessons = 우등생
feat-help-lessons = 레슨 여섯 개를 마치기
feat-home-made = 손맛
feat-help-home-made = 직접 만든 맵이나 친구의 맵에서 이기기

## A career's statistics

statistic-rounds-won = 이긴 라운드
statistic-knockouts = KO 횟수
statistic-knocked-out = 아웃된 횟수
statistic-own-bombs = …그중 자폭
statistic-rescues = 구한 친구
statistic-monsters = 물리친 몬스터
statistic-bombs = 놓은 폭탄

## Wares

ware-feather = 깃털 모자
ware-jester = 광대 모자
ware-wizard = 마법사 모자
ware-halo = 천사 고리
ware-crown = 신사 모자
ware-keg = 화약통
ware-pumpkin = 호박
ware-spiked = 가시 철퇴
ware-skull = 해골 폭탄
ware-gilded = 황금 폭탄
ware-lime = 연두색 물감
ware-umber = 밤색 물감
ware-frost = 서리색 물감
ware-wine = 와인색 물감
ware-midnight = 밤하늘 물감
ware-bow = 꾸벅 인사
ware-twirl = 빙그르르
ware-backflip = 공중제비
ware-juggle = 저글링
ware-fireworks = 불꽃놀이
ware-wave = 손 흔들기
ware-giggle = 키득키득
ware-jig = 덩실덩실
ware-yawn = 하품
ware-raspberry = 메롱
ware-toadstool = 독버섯
ware-pirate = 해적 모자
ware-horns = 뿔 투구
ware-melon = 수박
ware-eyeball = 눈알
prospect-can-buy = { $ware } 구매 가능!
prospect-short = { $ware }까지 { $count }골드

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = 살길 찾기
set-idea-way-out = 가까운 곳이 늘 안전하진 않아요.
set-one-bomb = 단 한 발
set-idea-one-bomb = 몬스터가 올 자리에 놓으세요.
set-cornered = 독 안의 쥐
set-idea-cornered = 폭탄 하나로 마지막 문을 닫아요.
set-timing = 타이밍
set-idea-timing = 불길을 보내고, 그 자리로 가세요.
set-pincers = 협공
set-idea-pincers = 폭탄이 둘 필요해요. 하나는 벌써 타고 있을지도요.
set-kick = 킥
set-idea-kick = 폭탄이 꼭 제자리에 있으란 법은 없죠.
set-glove = 장갑
set-idea-glove = 폭탄 위에 서서 세 칸 너머로 던지세요.
set-crates = 상자
set-idea-crates = 상자는 움직일 수 있는 벽이에요.
set-ice-and-warps = 얼음과 워프
set-idea-ice-and-warps = 바닥도 나를 움직여요.
set-big-bangs = 대폭발
set-idea-big-bangs = 때를 고르거나, 블록을 뚫어 버리세요.

## Cups

cup-keg-cup = 화약통 컵
about-keg-cup = 순한 이벤트와 함께 모든 목표를 맛봐요.
cup-treasure-cup = 보물 컵
about-treasure-cup = 동전, 왕관, 색칠! 아웃돼도 금방 돌아와요.
cup-dash-cup = 질주 컵
about-dash-cup = 공과 화약통을 두고 달리고, 미끄러지고, 차요.
cup-chaos-cup = 난장판 컵
about-chaos-cup = 치열한 아홉 라운드. 버틸 수 있을까요?
cup-random-cup = 복불복 컵
about-random-cup = 경기장도, 목표도, 이벤트도 운에 맡겨요.

## Arenas

map-courtyard = 안뜰
idea-courtyard = 익숙한 기둥 사이로 블록을 뚫고 나가요.
map-carousel = 회전목마
idea-carousel = 빙빙 도는 컨베이어가 상대에게 폭탄을 날라요.
map-fire-lanes = 불바다 골목
idea-fire-lanes = 컨베이어는 폭탄을 불똥으로 나르고, 불 함정은 바로 터뜨려요.
map-open-field = 허허벌판
idea-open-field = 숨을 곳은 적고, 멀리서 노릴 킥 아이템은 많아요.
map-labyrinth = 미로
idea-labyrinth = 길이 꼬불꼬불해서 막다른 곳마다 위험해요.
map-stables = 마구간
idea-stables = 칸막이를 부수고 탈것에 올라 싸워요.
map-treasury = 보물 창고
idea-treasury = 금고를 먼저 뚫고 무장해서 나오세요.
map-duel = 결투
idea-duel = 좁은 마당에 맞수는 둘, 선물은 하나.
map-grand-melee = 대혼전
idea-grand-melee = 여덟 명이 양옆에 상대를 두고 시작해요.
map-twin-forts = 쌍둥이 요새
idea-twin-forts = 두 팀이 요새를 뚫고 나와 들판에서 맞붙어요.
map-whirlpool = 소용돌이
idea-whirlpool = 모든 물살이 한가운데 선물로 흘러가요.
map-foundry = 제철소
idea-foundry = 컨베이어, 불똥, 불 함정 탓에 폭탄마다 모험이에요.
map-thicket = 덤불숲
idea-thicket = 덤불이 타기 전까지는 상대도 폭탄도 안 보여요.
map-warehouse = 창고
idea-warehouse = 상자를 밀어 몸을 숨기거나 상대를 가둬요.
map-four-gates = 사대문
idea-four-gates = 꽉 막힌 네 방이 워프로 차례차례 이어져요.
map-volley = 배구장
idea-volley = 장갑을 끼고 네트 너머로 폭탄을 넘기세요.
map-ice-rink = 스케이트장
idea-ice-rink = 킥이 놓인 얼음판까지 뚫고 나가세요.
map-king-s-hill = 왕의 언덕
idea-king-s-hill = 컨베이어를 거슬러 올라 왕관을 차지하고 지키세요.
map-big-match = 빅 매치
idea-big-match = 탁 트인 운동장과 넓은 골대. 아이템은 관중석에 있어요.
map-hockey = 아이스하키
idea-hockey = 공은 얼음 위를 쭉 미끄러지고, 골대는 작아요.
map-beach-ball = 비치 볼
idea-beach-ball = 공을 물살에 차 넣으면 측면을 따라 떠내려가요.
map-figure-eight = 8자 트랙
idea-figure-eight = 화약통에 쫓기며 얼음 고리 두 개를 돌아요.
map-catacombs = 지하 무덤
idea-catacombs = 무덤 사이를 달리다 화약통이 다가오면 워프하세요.
map-treasure-island = 보물섬
idea-treasure-island = 보물은 X 표시 아래! 따라가며 금을 캐세요.
map-gold-mine = 금광
idea-gold-mine = 바위를 터뜨려 금을 캐고, 컨베이어를 타고 더 모아요.
map-snowflake = 눈송이
idea-snowflake = 긴 불길과 새하얀 눈밭. 온통 내 색으로 칠하세요.
map-sandcastle = 모래성
idea-sandcastle = 성벽을 무너뜨리고 왕관을 들고 달아나세요.
map-snowball-fight = 눈싸움
idea-snowball-fight = 장갑을 끼고 눈 요새 밖으로 폭탄을 던지세요.
map-cannon-bay = 대포 해안
idea-cannon-bay = 컨베이어에 폭탄을 올리면 건너편 해안까지 날아가요.
map-pot-shots = 장독대
idea-pot-shots = 불길이 항아리를 그대로 뚫으니 벽 뒤에 숨으세요.

## The campaign Greenwood

land-greenwood = 초록숲
map-slime-orchard = 슬라임 과수원
story-slime-orchard = 내일은 추수 축제 날인데, 축제를 밝혀 줄 대왕 화약통이 사라졌어요. 화약왕이 밤사이 데굴데굴 굴려 가고는 "내 거."라는 쪽지만 남겼지 뭐예요. 가는 길에 쇠테 여섯 개가 빠져서 부하들이 하나씩 주워 갔대요. 굴러간 자국은 과수원으로 이어져요.
tip-slime-orchard = 블록 옆에 폭탄을 놓고 모퉁이 뒤에 숨으세요.
map-sentry-hedges = 보초 울타리
tip-sentry-hedges = 보초는 왔다 갔다 하기만 해요. 틈에 숨어 지나가길 기다리세요.
map-fairy-ring = 요정의 고리
tip-fairy-ring = 발판은 친구가 눌러도 되고, 폭탄으로 눌러도 돼요.
map-millrace = 물레방아 도랑
tip-millrace = 컨베이어는 나도 나르고, 내 폭탄도 날라요.
map-molehill-picnic = 두더지 언덕 소풍
tip-molehill-picnic = 흙더미가 들썩이면 몬스터가 나와요. 계속 움직이세요!
map-barrow-rings = 빙글빙글 옛 무덤
tip-barrow-rings = 해골은 벽에서 오른쪽으로 돌아요. 내려가는 길은 가운데 블록 밑이에요.
map-hare-warren = 토끼굴
tip-hare-warren = 산토끼는 폭탄을 보면 달아나요. 막다른 길로 몰아넣으세요.
map-troll-clearing = 트롤의 공터
tip-troll-clearing = "꼬맹이들! 내가 달려갈 테니 가만히 있어라!"
ending-troll-clearing = 트롤 대장이 쿵 하고 엉덩방아를 찧어요. 첫 번째 쇠테를 허리띠로 차고 있었다며, 풀어 줄 테니 잠깐 딴 데를 봐 달래요. 화약통 자국은 언덕 위 무쇠성으로 이어져요.

## The campaign Ironkeep

land-ironkeep = 무쇠성
map-gatehouse = 성문
story-gatehouse = 무쇠성에는 문이 열한 개, 경비병이 사백 명, 초인종이 하나 있어요. 딩동, 눌러 봐요. 그러자 안에서 누가 대답해요. 집에 아무도 없고, 쇠테 같은 건 절대로 없대요.
tip-gatehouse = 발판을 밟으면 거기서 가장 가까운 문이 열려요.
map-the-treasury = 보물 창고
tip-the-treasury = 도둑은 빠르지만 빙빙 돌기만 해요. 앞길에 폭탄을 놓으세요.
map-powder-cellar = 지하 화약고
tip-powder-cellar = 몬스터는 모두 화약통을 노려요. 통로에서 막으세요.
map-barracks = 병영
tip-barracks = 딱정벌레는 앞이 단단해요. 옆이나 뒤에서 맞히세요.
map-hot-floor = 뜨거운 바닥
tip-hot-floor = 불 함정은 폭탄을 바로 터뜨려요. 밟는 건 괜찮지만 폭탄은 놓지 마세요.
map-the-labyrinth = 미궁
tip-the-labyrinth = 미노타우로스가 쫓아와요. 세 번 맞혀야 하니 그냥 달아나도 돼요.
map-the-ramparts = 성벽
tip-the-ramparts = 세 방향에서 몰려와요. 흩어지거나 빨리 뛰세요.
map-throne-room = 왕좌의 방
tip-throne-room = "아무도 못 지나간다! 그리고 부디 내 앞쪽에만 있어 다오."
ending-throne-room = 무쇠 문지기가 부엌을 통째로 엎은 듯 와장창 쓰러져요. 안에는 아주 조그만 아저씨가 있었어요. 두 번째 쇠테를 건네며 갑옷 버클 좀 풀어 달래요. 화약통은 광산으로 내려갔대요.

## The campaign Emberdeep

land-emberdeep = 불씨 광산
map-flue-gallery = 굴뚝 갱도
story-flue-gallery = 불씨 광산은 덥고 어둡고, 바닥은 죄다 움직여요. 입구에는 "화기 엄금"이라고 쓰여 있어요. 우리는 화기애애할 뿐이니까 괜찮겠죠?
tip-flue-gallery = 컨베이어를 타고 불똥에 닿은 폭탄은 바로 터져요.
map-twin-pits = 쌍둥이 구덩이
tip-twin-pits = 폭탄을 컨베이어에 실어 구덩이로 배달하세요.
map-the-canteen = 구내식당
tip-the-canteen = 먹보는 폭탄을 먹어요. 하나를 미끼로 주고, 씹는 동안 터뜨리세요.
map-slag-belts = 쇳물 컨베이어
tip-slag-belts = 가려는 쪽으로 도는 컨베이어를 타세요. 끝에 있는 불똥을 조심해요.
map-the-bellows = 풀무
tip-the-bellows = 먼 발판까지 돌아가세요. 다른 발판으로 가는 지름길이 열려요.
map-the-crucible = 도가니
tip-the-crucible = 폭파병은 폭탄을 흘리고 다녀요. 녀석만 보지 말고 바닥도 보세요.
map-the-deep-shaft = 깊은 갱도
tip-the-deep-shaft = 아래로 파세요. 폭파병도 파고 있으니 도움을 받아요.
map-the-ossuary = 뼈의 방
tip-the-ossuary = "뼈도 못 추리게 해 주마. 내 뼈는 수백 개나 되지만."
ending-the-ossuary = 해골 거인이 와르르 무너지자 광부들이 뼈를 크기별로 정리하기 시작해요. 세 번째 쇠테는 거인의 옷깃이었어요. 저 위에서 차가운 무언가가 울부짖어요. 목도리를 챙겨 올걸 그랬어요.

## The campaign Frostfell

land-frostfell = 서리산
map-pine-thicket = 솔숲
story-pine-thicket = 서리산에는 눈이 내려요. 누가 처음 내다본 날부터 쭉 그랬대요. 화약통이 산 위로 깊은 자국을 남겼고, 그 옆에는 아주 커다란 맨발 자국이 나란히 찍혀 있어요.
tip-pine-thicket = 덤불은 폭탄과 선물을 숨겨요. 불길은 덤불을 그대로 지나가요.
map-supply-depot = 보급 창고
tip-supply-depot = 발판마다 상자를 밀어 올리세요. 타 버린 상자는 다시 생겨요.
map-boar-run = 멧돼지 길
tip-boar-run = 멧돼지는 땅을 긁고 나서 돌진해요. 길에서 비키세요!
map-frozen-tarn = 꽁꽁 호수
tip-frozen-tarn = 얼음에서는 방향을 틀 때까지 미끄러져요. 바위에 기대 멈추세요.
map-snow-fort = 눈 요새
tip-snow-fort = 상자로 입구를 막으면 몬스터가 멀리 돌아와야 해요.
map-hollow-gates = 동굴 관문
tip-hollow-gates = 워프를 타면 다음 동굴로 가요. 몬스터는 못 따라와요.
map-the-icehouse = 얼음 창고
tip-the-icehouse = 상자는 안 미끄러져도 나는 미끄러져요. 줄을 맞추고 미세요.
map-the-yeti-s-den = 설인의 굴
tip-the-yeti-s-den = "눈싸움하자! 내 눈덩이엔 심지가 달렸지롱."
ending-the-yeti-s-den = 설인은 네 번째 쇠테로 훌라후프를 하고 있었대요. 내주면서 무척 아쉬워해요. 그래서 축제에 자리를 맡아 주기로 약속해요. 불에서 아주 먼 자리로요. 자국은 산 너머 바다로 내려가요.

## The campaign Saltcove

land-saltcove = 소금 포구
map-rock-pools = 갯바위 웅덩이
story-rock-pools = 소금 포구에 이르자 자국이 물가에서 뚝 끊겨요. 게 한 마리가 다 봤다는데, 이야기가 자꾸 옆으로 새요. 화약왕은 나룻배를 탔고, 배 밑에 있던 무언가가 쇠테를 채 간 모양이에요.
tip-rock-pools = 왕젤리는 맞으면 둘로 나뉘어요. 다음 폭탄을 준비하세요.
map-the-long-pier = 기나긴 부두
tip-the-long-pier = 가시 폭탄을 챙기세요. 불길이 짐 한 줄을 통째로 뚫어요.
tip-sandcastle = 줄폭탄을 챙겨서 둑길에 폭탄을 한 줄로 쫙 놓으세요.
map-cargo-hold = 화물칸
tip-cargo-hold = 상자를 제 발판에 올리면 다음 칸막이가 열려요.
map-smugglers-isles = 밀수꾼의 섬
tip-smugglers-isles = 리모컨이 있으면 폭탄이 나를 기다려요. 매복해 보세요.
map-high-tide = 밀물
tip-high-tide = 물살이 나와 폭탄을 끌고 가요. 모래톱에서 쉬세요.
map-the-wreck = 난파선
tip-the-wreck = 들어가기 전에 장갑으로 벽 너머에 폭탄을 던지세요.
map-kraken-s-lagoon = 크라켄의 바다
tip-kraken-s-lagoon = "내 다리 여덟 개가 하나같이 화가 났다."
ending-kraken-s-lagoon = 크라켄이 다리에서 다섯 번째 쇠테를 쏙 빼내요. 화요일부터 끼어 있었대요. 어찌나 시원했는지 노를 저어 바다 건너까지 데려다줘요. 건너편에는 허깨비 궁전이 서 있고, 창문 하나에만 불이 켜져 있어요.

## The campaign Hollowcrown

land-hollowcrown = 허깨비 궁전
map-the-churchyard = 교회 묘지
story-the-churchyard = 허깨비 궁전에는 삼백 년째 산 사람이 없는데, 다들 아직 거기 살아요. 저 아래 어딘가에서 화약왕이 혼자 대왕 화약통에 불을 붙이려 하고 있어요. 발은 털고 들어가요.
tip-the-churchyard = 유령은 블록을 통과해요. 단단한 벽 뒤에만 숨을 수 있어요.
map-the-catacombs = 지하 무덤
tip-the-catacombs = 발판도 둘, 문도 둘. 흩어지면 유령은 한쪽만 쫓아야 해요.
map-the-four-seals = 네 개의 봉인
tip-the-four-seals = 봉인 셋에 폭탄을 놓고 넷째에 서세요. 먹보가 먹기 전에요!
map-the-king-s-banquet = 왕의 만찬
tip-the-king-s-banquet = 오늘의 요리는 바로 나! 식탁을 사이에 두고 손님들을 피하세요.
map-the-last-candle = 마지막 촛불
tip-the-last-candle = 다른 몬스터는 길을 돌아오지만, 유령은 블록을 뚫고 와요.
map-the-menagerie = 괴물 동물원
tip-the-menagerie = 발판마다 우리가 하나씩 열려요. 하나를 끝내고 다음을 여세요.
map-the-king-s-road = 왕의 길
tip-the-king-s-road = 지금껏 만난 녀석들이 다 모였어요. 게다가 나를 기억해요.
map-the-hollow-throne = 허깨비 왕좌
tip-the-hollow-throne = "이건 내 화약통이야! 정정당당하게 훔쳤다고!"
ending-the-hollow-throne = 왕관이 스르르 벗겨지자, 축제에 한 번도 초대받아 본 적 없는 얼굴이 나와요. 그래서 우리가 초대해요. 대왕 화약통에 쇠테 여섯 개를 다시 끼우고, 온 골짜기가 함께 굴려 돌아와요. 불은 화약왕이 붙이기로 해요. 몇 년 만에 가장 멋진 축제의 밤이에요. 화약왕의 눈썹은 다시 자라겠죠.

## The lesson "First steps"

lesson-basics = 첫걸음
lesson-about-basics = 걷고, 놓고, 숨고, 가두기
lesson-praise-basics = 이제 할 수 있어요! 폭탄을 놓으면 꼭 도망가요.
coach-walk = 노란 네모까지 걸어가요.
coach-bomb-block = 블록이 길을 막았네요. 바로 옆에 폭탄을 놓아요.
coach-hide = 폭탄에서 도망쳐요! 하얀 네모에 숨어요.
coach-far-from-block = 폭탄이 블록에서 너무 멀었어요.
coach-prize = 쾅! 이제 선물을 주우러 가요.
coach-first-of-two = 이제 폭탄이 두 개! 노란 네모에 하나 놓아요.
coach-second-of-two = 한 걸음 가서 하나 더 놓아요.
coach-not-two = 폭탄 두 개가 함께 놓여 있어야 해요.
coach-chain = 얼른 숨어요! 하나가 터지면 옆 폭탄도 터져요.
coach-not-side-by-side = 폭탄 두 개를 나란히 놓아요.
coach-shut-in = 빨강이가 막다른 길에 있어요. 폭탄으로 가둬요!
coach-stuck = 폭탄에서 도망쳐요! 빨강이는 꼼짝 못 해요.
coach-missed-red = 불길이 빨강이한테 닿지 않았어요.
coach-pop = 빨강이가 방울에 갇혔어요. 부딪혀서 터뜨려요!

## The lesson "Bubbles"

lesson-bubbles = 방울
lesson-about-bubbles = 친구도 구하고, 나도 구하기
lesson-praise-bubbles = 친구나 바늘이 있으면 방울에서 나올 수 있어요.
coach-teammate = 빨강이는 우리 편이에요. 노란 네모로 가요.
coach-forgot = 저런! 빨강이가 도망을 안 갔어요. 물러서요!
coach-wait-and-see = 빨강이가 어떻게 되는지 지켜봐요.
coach-too-near = 아야! 빨강이의 폭탄에서 떨어져 있어요.
coach-rescue = 빨리요! 방울에 부딪혀서 친구를 구해요.
coach-burst = 늦었어요! 방울은 4초 뒤에 터져요.
coach-get-needle = 구했어요! 이제 바늘을 주우러 가요.
coach-trapped-by-yellow = 함정이에요! 노랑이가 길을 막았어요.
coach-stay-at-needle = 이번만 바늘이 있던 자리에 가만히 있어요.
coach-use-needle = 바늘을 써서 방울에서 빠져나와요!
coach-needle-too-slow = 늦었어요! 터지기 전에 바늘을 써요.

## The lesson "The kick"

lesson-kick = 킥
lesson-about-kick = 폭탄을 뻥 차 보내기
lesson-praise-kick = 내 폭탄도, 남의 폭탄도 다 찰 수 있어요.
coach-get-kick = 킥 아이템을 주워요.
coach-bomb-square = 노란 네모에 폭탄을 놓아요.
coach-kick = 왼쪽으로 한 걸음! 다시 폭탄 쪽으로 걸어가 차요!
coach-not-kicked = 폭탄에서 내려온 다음, 폭탄 쪽으로 걸어가요.
coach-kick-burnt = 아야! 폭탄에서 내려온 다음, 폭탄 쪽으로 걸어가요.
coach-kicked = 쭉 미끄러져요! 따라가면 안 돼요.
coach-kick-missed = 빨강이한테 가도록 왼쪽에서 차요.
coach-kicked-burnt = 아야! 찬 폭탄에는 가까이 가지 마세요.

## The lesson "The glove"

lesson-glove = 장갑
lesson-about-glove = 벽 너머로 폭탄 던지기
lesson-praise-glove = 폭탄은 내가 보는 쪽으로 세 칸 날아가요.
coach-get-glove = 장갑을 주워요.
coach-bomb-by-wall = 벽 옆 노란 네모에 폭탄을 놓아요.
coach-throw = 그대로 서서 폭탄 버튼을 또 누르면 던져요!
coach-not-thrown = 제자리에서 폭탄 버튼을 두 번 눌러요.
coach-throw-burnt = 아야! 한 번 눌러 놓고, 한 번 더 눌러 던져요.
coach-thrown = 슝, 날아가요!
coach-throw-missed = 노란 네모에서 빨강이 쪽을 보고 던져요.

## The lesson "The detonator"

lesson-detonator = 리모컨
lesson-about-detonator = 원할 때 터뜨리기
lesson-praise-detonator = 직접 터뜨리지 않으면 8초 뒤에 터져요.
coach-get-detonator = 리모컨을 주워요.
coach-long-fuse = 리모컨이 있으면 심지가 8초 동안 타요. 숨어요!
coach-not-hidden = 하얀 네모에 숨어요.
coach-hide-first = 아야! 먼저 숨어요. 내 불길에 나도 다쳐요.
coach-detonate = 이제 안전해요. 폭탄을 터뜨려요!
coach-fuse-ran-out = 8초가 지나서 저절로 터졌어요.

## The lesson "Carts"

lesson-carts = 카트
lesson-about-carts = 아웃돼도 다시 돌아오기
lesson-praise-carts = 아웃되면 폭탄을 던져서 부활해요.
coach-past-red = 빨강이를 지나서 선물을 주워요.
coach-trapped-by-red = 함정이에요! 빨강이가 길을 막았어요.
coach-stay-at-prize = 이번만 선물이 있던 자리에 가만히 있어요.
coach-cart = 아웃됐어도 끝이 아니에요. 카트가 와요!
coach-drive = 노란 네모까지 몰고 가서 폭탄을 던져요.
coach-wait-for-yellow = 노랑이를 맞힐 수 있을까요?
coach-cart-missed = 노랑이를 노려요. 노란 네모에서 던져요.
coach-back-in = 맞혔어요! 방울이 터지면 부활해요.

## Every lesson

coach-burnt = 아야! 폭탄을 놓으면 모퉁이 뒤로 도망가요.
coach-prize-burnt = 이런! 선물은 불에 타요. 먼저 주워요.
coach-not-yet = 아직이에요! 하나씩 차근차근 해요.
prompt-no-key = 설정에서 키를 정해요
prompt-stick = 스틱으로 움직여요
prompt-thumb = 왼손 엄지를 밀어요
prompt-drag = 왼쪽에서 드래그해요
prompt-keys = 이동: { $keys }

## How to play

help-title = 게임 방법
help-tap = 그림을 누르면 설명이 나와요
help-choose = 그림을 고르면 설명이 나와요.
help-sheet-buttons = 버튼
help-sheet-basics = 기본
help-sheet-party = 파티
help-sheet-goals = 목표
help-sheet-stages = 스테이지
help-buttons-1 = 왼손 엄지로 걷고, 오른손 엄지로 폭탄을 놓아요.
help-buttons-2 = 폭탄에는 나도 다치니까 멀리 도망가세요!
help-basics-1 = 폭탄은 2초 뒤에 십자 모양으로 터져요. 모퉁이 뒤에 숨으세요!
help-basics-2 = 여럿이 할 땐 불에 맞으면 방울에 갇혀요. 친구는 구해 주고 상대는 터뜨려요.
help-party-1 = 파티와 난장판에는 더 많은 아이템, 새 지형, 부활 기회가 있어요.
help-party-2 = 배틀 로비에서 라운드 목표와 함께 고르세요.
help-goals-1 = 배틀은 라운드마다 목표가 있어요. 목표를 이루면 이겨요.
help-goals-2 = 이벤트는 한 라운드 동안 모두의 규칙을 바꿔요.
help-stages-1 = 스테이지마다 임무가 있어요. 빨리 깨고 추가 과제도 하면 별을 더 받아요.
help-stages-2 = 아웃되면 가장자리를 돌며 폭탄을 던지세요. 몬스터만 다쳐요.
help-touch-stick = 걷기
help-touch-how-stick = 왼쪽에 엄지를 대고 밀어요.
help-touch-pause = 일시정지
help-touch-how-pause = 쉬고 싶을 때 위쪽에서 눌러요.
help-touch-item = 도구
help-touch-how-item = 도구가 있을 때 나타나요. 눌러서 써요.
help-touch-bomb = 폭탄
help-touch-how-bomb = 누르면 폭탄을 놓아요. 그다음엔 모퉁이 뒤로!
help-rule-stun = 기절
help-rule-how-stun = 폭탄이 머리에 떨어지면 잠깐 못 움직여요. 풀리면 뛰세요!
help-rule-spoils = 전리품
help-rule-how-spoils = 누군가 아웃되면 그동안 주운 아이템이 바닥에 떨어져요.
help-rule-revenge = 복수 카트
help-rule-how-revenge = 아웃되면 가장자리를 돌며 폭탄을 던져요. 누군가를 아웃시키면 부활해요.
help-rule-falling = 낙하 폭탄
help-rule-how-falling = 시간이 다 되거나 보스가 부르면 폭탄이 떨어져요. 떨어질 곳에는 빨간 원이 생겨요.
help-row-things = 사물
help-row-monsters = 몬스터
help-row-bosses = 보스
help-row-pickups = 아이템
help-row-curses = 저주
help-row-ground = 지형
help-row-rules = 규칙
help-row-goals = 목표
help-row-twists = 이벤트
help-monster = 속도 { $speed }, 체력 { $count }.
help-goal = 목표: { $goal }
help-twist = 이벤트: 한 라운드 동안 모두에게 똑같이 적용돼요.
help-player = { $number }P

## The list of feats

feats-title = 업적
feats-count = { $name }: { $all }개 중 { $count }개 달성
feats-won = 달성
feats-not-online = 온라인 제외
feats-progress = { $count }/{ $all }
feats-prize = 보상: { $ware }

## The shop

shop-title = 상점
shop-purse = { $name }: { $count }골드
shop-too-dear = { $count }골드 중 { $gold }골드가 있어요. 게임을 해서 더 모으세요
shop-more = 다른 상품
shop-buy = 구매
shop-turn = { $name } 차례
shop-feat = { $feat }: { $help }
shop-worn = 착용 중
shop-owned = 보유
shop-price = { $count }골드
shop-buy-for = { $count }골드 구매
shop-pose = 승리 포즈
shop-taunt = 도발 동작
shop-not-yours = 아직 없어요
shop-short = { $count }골드 부족
shop-win-feat =
    업적 달성 보상
    { $feat }
shop-yours =
    { $ware }
    이제 내 거예요!
shop-choose =
    상품을 골라
    미리
    입어 보세요

## Records

records-title = 전적
records-empty = 친구와 배틀을 하면 상대 전적이 여기에 남아요.
records-against = 상대: { $name }
records-score = { $won }승 { $lost }패
records-knockouts = KO { $dealt } 대 { $taken }
records-in-all = 통산
records-battles = 이긴 배틀
records-won-of = { $played }전 { $won }승
records-cups = 컵의 주인
records-cup-won = { $cup } ({ $count }회 우승)
records-nobody = 아직 없음

## Faults in any file

fault-unknown = { $what }: 모르는 단어 { $word }; 혹시 "{ $nearest }" 아닌가요? 사용 가능: { $known }
fault-number = { $what }: 잘못된 값 { $word }; { $least }부터 { $most }까지의 정수를 쓰세요
fault-long-line = 줄이 { $count }자예요; { $most }자 이하로 줄이세요
what-key = 키
what-value = { $key } 값
what-number-after = { $word } 뒤의 숫자
what-wave-count = 웨이브의 마릿수
what-monster = 몬스터
what-word = 단어
what-move = 동작
what-move-count = 동작 횟수
what-version = 형식 버전
what-grade = 등급
what-column = 열
what-row = 행
what-setting = 설정
what-action = 동작
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = 맵치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-large-campaign = 캠페인치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-large-cup = 컵치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-large-puzzle = 퍼즐치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-large-replay = 리플레이치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-large-settings = 설정 파일치고는 너무 커요(최대 { $most }); 맞는 파일인가요?
fault-many = 오류가 { $most }개를 넘어요; 이것부터 고치면 나머지가 보여요
fault-in-file = { $place }: { $fault }
fault-unreadable = 읽을 수 없어요: { $cause }
io-full = 디스크가 가득 찼어요 ({ $words })
io-denied = 권한이 없어요 ({ $words })
io-missing = 파일이나 폴더가 없어요 ({ $words })
io-protected = 쓰기가 금지된 파일이에요
io-locked = 실행 중인 다른 게임이 파일을 잠갔어요
io-browser = 브라우저 저장 공간이 가득 찼거나 꺼져 있어요
place-in-browser = { $file } (이 브라우저)
doubt-guessed = UTF-8이 아니라서 { $encoding } 인코딩으로 읽었어요; 글자가 깨지면 UTF-8로 저장하세요
doubt-bytes = 글자가 아닌 바이트가 있어요; 그 부분을 다시 입력하고 UTF-8로 저장하세요
fault-not-text = 일반 텍스트가 아니거나, 손상됐거나, BOM 없는 UTF-16이에요; UTF-8로 저장하세요

## Faults in a map

fault-colon = "{ $key }" 뒤에 콜론이 없어요; "{ $key }: 값"처럼 쓰세요
fault-twice = "{ $key }" 설정이 두 번 나와요; 한 줄만 남기세요
fault-no-grid = 맵에 격자가 없어요; 키 아래에 "#1.+.e#" 같은 행으로 그리세요
fault-no-letter = { $entry }에 글자가 없어요; "g=ghost, h=hare"처럼 쓰세요
fault-letter-taken = { $letter } 글자는 이미 쓰여요; 다른 글자를 고르세요
fault-row = 이 행은 { $tiles }칸인데 첫 행은 { $width }칸이에요; 바닥은 "."으로 채우세요
fault-sides = 격자가 { $width }×{ $height }칸이에요; 각 변을 { $least }~{ $most }칸으로 맞추세요
fault-start-twice = { $number }번 시작점이 { $first }번째 줄에도 있어요; 하나만 남기세요
fault-start-missing = { $number }번 시작점이 없어요; 바닥 칸에 "{ $number }" 글자를 놓으세요
fault-monsters = 몬스터가 { $count }마리예요; { $most }마리 이하로 줄이세요
fault-lone-warp = 워프가 하나뿐이라 갈 곳이 없어요; "@"를 하나 더 놓거나 이것을 지우세요
fault-cramped-letter = { $column }번째 칸의 "{ $letter }"에는 { $size }×{ $size }칸이 필요해요; 오른쪽과 아래에 바닥을 놓으세요
fault-cramped = { $column }번째 칸의 { $monster }에게는 { $size }×{ $size }칸이 필요해요; 오른쪽과 아래에 바닥을 놓으세요
fault-letter = { $column }번째 칸에 모르는 글자 { $letter }; { $advice } 사용 가능: 1~8, { $known }
fault-letter-start = 그런 시작점은 없어요.
fault-letter-wall = 혹시 벽 "#" 아닌가요?
fault-letter-dots = 편집기가 "..."을 바꾼 거예요; 점 세 개를 다시 입력하세요.
fault-letter-exit = 혹시 출구 "x" 아닌가요?
fault-letter-floor = 혹시 바닥 "." 아닌가요?
fault-no-map = 격자가 없어요; 맵이 맞나요?
fault-large-grid = 격자가 { $width }×{ $height }칸이에요; 각 변을 { $most }칸 이하로 줄이세요
fault-long-words = { $key } 내용이 { $length }자예요; { $longest }자 이하로 줄이세요
fault-deed-number = { $deed } 과제에는 숫자를 쓰지 않아요
fault-large-for-nest = { $monster }에게는 둥지가 너무 작아요; 격자에 직접 놓으세요
fault-waves = 웨이브가 { $count }개예요; { $most }개 이하로 줄이세요
fault-no-nest = 웨이브가 나올 둥지가 없어요; 둥지("(")를 추가하세요
fault-empty-stage = 스테이지를 이길 방법이 없어요; 몬스터("e")를 추가하세요
fault-no-exit = 임무가 출구인데 출구가 없어요; 출구("x")를 추가하세요
fault-no-plate = 임무가 발판인데 발판이 없어요; 발판("_")을 추가하세요
fault-no-keg = 임무가 지키기인데 화약통이 없어요; 화약통("]")을 추가하세요
fault-no-threat = 화약통을 노리는 적이 없어요; 둥지("(")와 "waves: 3 slime / 2 skull" 같은 줄을 추가하세요
fault-empty-classic = 클래식 맵을 이길 방법이 없어요; 몬스터("e")나 출구("x")를 추가하세요
fault-empty-map = 맵을 이길 방법이 없어요; 몬스터("e")나 출구("x"), 배틀이라면 시작점 "2"를 추가하세요
warn-encoding = 파일의 인코딩으로 저장되지 않은 글자가 있어요; 다시 입력하세요
warn-first-bomb = { $number }번 시작점은 첫 폭탄을 피할 수 없어요; 모퉁이 뒤로 길을 터 주세요
warn-far-exit = 1번 시작점에서 { $column }번째 칸의 출구까지 갈 수 없어요; 벽에 길을 내세요
warn-far-plate = 1번 시작점에서 { $column }번째 칸의 발판까지 갈 수 없어요; 벽에 길을 내세요
warn-far-nest = 1번 시작점에서 { $column }번째 칸의 둥지까지 갈 수 없어요; 벽에 길을 내세요
warn-far-keg = 1번 시작점에서 { $column }번째 칸의 화약통까지 갈 수 없어요; 벽에 길을 내세요
warn-far-monster = 1번 시작점에서 { $column }번째 칸의 { $monster }까지 갈 수 없어요; 벽에 길을 내세요
warn-far-crown = { $number }번과 1번 시작점 중 한쪽은 왕관까지 갈 수 없어요; 벽에 길을 내세요
warn-far-ball = { $number }번과 1번 시작점 중 한쪽은 공까지 갈 수 없어요; 벽에 길을 내세요
warn-far-potato = { $number }번과 1번 시작점 중 한쪽은 화약통을 든 사람에게 갈 수 없어요; 벽에 길을 내세요

## Faults in a puzzle

fault-no-puzzle = 퍼즐이 아니에요; 퍼즐은 "puzzle: { $version }" 줄로 시작해요
fault-puzzle-format = 퍼즐은 { $value } 형식인데 이 게임은 { $version } 형식을 읽어요; 게임을 업데이트하세요
fault-long-idea = 소개가 너무 길어요; { $most }자 이하로 줄이세요
fault-many-lit = 불붙은 폭탄이 너무 많아요; { $most }개 이하로 줄이세요
fault-lit-floor = { $x } { $y } 칸은 바닥이 아니에요; 열, 행 순서로 0부터 세세요
fault-lit-twice = { $x } { $y } 칸에는 이미 폭탄이 있어요; 하나만 남기세요
fault-long-name = 이름이 너무 길어요; { $most }자 이하로 줄이세요
fault-no-task = 퍼즐에 과제가 없어요; "task: escape", "task: trap", "task: clear" 중 하나를 추가하세요
fault-no-danger = 피할 것이 없어요; "lit: 3 1, fuse 90" 같은 줄을 추가하세요
fault-no-rival = 가둘 상대가 없어요; 바닥 칸에 "2"를 놓으세요
fault-no-prey = 소탕할 것이 없어요; "g" 같은 몬스터를 추가하세요
fault-no-bomb = 폭탄이 없어요; "player: bombs 1"을 추가하세요
fault-comma = "{ $word }" 뒤에 { $rest } 부분이 붙어 있어요; 사이에 쉼표를 넣으세요
fault-two-hands = 장갑과 줄폭탄은 함께 가질 수 없어요; 하나만 남기세요
fault-two-items = 도구는 하나만 가져요; 하나만 남기세요
fault-lit-place = { $cause } (예: "lit: 3 1, fuse 90")
fault-long-solution = 정답이 너무 길어요; { $most }수 이하로 줄이세요

## Faults in a cup or a campaign

fault-cup-format = 이 버전은 { $format } 형식이 아닌 { $version } 형식의 컵을 읽어요; 최신 Powderkeg를 받으세요
fault-cup-syntax = { $cause }; name = "My Cup"을 쓰고, 라운드마다 [[rounds]] 아래에 goal = "gold" 같은 줄을 쓰세요
fault-cup-name = 컵에 이름이 없어요; name = "My Cup"처럼 쓰세요
fault-cup-rounds = 컵의 라운드가 { $count }개예요; { $most }개 이하로 줄이세요
fault-cup-text = "{ $key }" 값이 1~{ $longest }자의 일반 텍스트가 아니에요; 맞게 고쳐 쓰세요
fault-cup-twist = "{ $twist }" 이벤트는 "{ $goal }" 목표와 맞지 않아요; 둘 중 하나를 바꾸세요
fault-cup-file = 컵에는 파일 이름을 쓸 수 없어요; 맵의 텍스트를 여기 ''' 두 줄 사이에 붙여 넣으세요
fault-cup-starts = 경기장에 시작점이 둘도 안 돼요; "1"과 "2"를 그려 넣으세요
fault-campaign-syntax = { $cause }; name = "Text", maps = ["a.map", "b.map"]처럼 한 줄씩 쓰세요
fault-campaign-twice = { $key } 설정이 두 번 나와요; 하나만 남기세요
fault-campaign-empty = 캠페인에 맵이 없어요; maps = ["first.map", "second.map"]처럼 쓰세요
fault-campaign-id = id가 1~{ $most }자의 고유한 텍스트가 아니에요; id를 빼세요
fault-campaign-name = 이름이 1~{ $most }자의 텍스트가 아니에요; name = "The Caves"처럼 쓰세요
fault-campaign-long = 캠페인의 맵이 { $count }개예요; { $most }개 이하로 줄이세요
fault-campaign-entry = { $number }번째 맵이 따옴표로 묶은 텍스트가 아니에요; maps = ["first.map", "second.map"]처럼 쓰세요
fault-campaign-file = { $file } 맵 파일이 없어요; 캠페인 파일이 있는 폴더 기준의 경로를 쓰세요

## Why a match cannot start

setup-many-seats = 자리가 { $most }개를 넘어요
setup-few-seats = 배틀에는 2~{ $most }자리가 필요해요
setup-one-team = 모두 같은 팀이에요
setup-classic-seats = 클래식은 { $seats }인용이 아니라 1인용이에요
setup-daily-seats = 일일 도전은 { $seats }인용이 아니라 1인용이에요
setup-campaign-seats = 캠페인은 { $seats }인용이 아니라 1~{ $most }인용이에요
setup-puzzle-seats = 이 퍼즐은 { $seats }인용이 아니라 { $wanted }인용이에요
setup-long-name = { $most }자를 넘는 이름이 있어요
setup-rounds = 잘못된 라운드 수: { $rounds }
setup-cup-rounds = 컵의 라운드 { $deck }개로는 { $length }라운드를 치를 수 없어요
setup-no-map = 맵이 없어요
setup-shuffled = 섞을 경기장이 { $most }곳을 넘어요
setup-stages = 캠페인의 스테이지는 { $count }개가 아니라 1~{ $most }개여야 해요
setup-no-stage = { $wanted }번 스테이지는 없어요
setup-starts = 시작점이 모자라요: 자리는 { $seats }개인데 맵에는 { $starts }개뿐이에요
setup-starts-mend = { $cause }; 시작점을 "{ $seats }"까지 추가하거나 인원을 줄이세요

## Why a daily run's link cannot be used

link-no-run = 일일 도전 링크가 아니에요
link-long = 일일 도전 링크라기엔 너무 길어요
link-newer = 더 새로운 버전의 기록이라 그날의 도전 내용이 달라요
link-older = 예전 버전의 기록이라 그날의 도전 내용이 달라요
link-cut = 링크가 잘렸어요; 전체를 다시 보내 달라고 하세요
link-changed = 링크가 바뀌었거나 손상됐어요; 다시 보내 달라고 하세요

## Faults in the settings file

toml-heading = 모르는 제목이라 그 아래 줄은 건너뛰어요; [keys.1]부터 [keys.{ $most }]까지 쓰세요
toml-switch = { $name } 값은 따옴표 없이 true나 false여야 해요
toml-number = { $name } 값은 따옴표 없이 { $least }부터 { $most }까지의 정수여야 해요
toml-version = 모르는 버전이에요; version = { $version }처럼 쓰세요
toml-misplaced = { $action } 설정이 키 묶음 아래에 있어요; 첫 제목 위로 옮기세요
toml-key-name = { $action } 값은 "Space"처럼 따옴표로 묶은 키 이름이어야 해요
toml-unknown-key = 모르는 키 { $key }; "K", "Key7", "NumPad7", "LeftShift" 같은 이름을 쓰세요
toml-shared-key = { $key } 키는 모두가 함께 써요; 다른 키를 고르세요
toml-taken-key = { $key } 키는 이미 { $name }에 쓰여요; 다른 키를 고르세요
toml-default-key = { $key } 키는 { $name }의 기본값이에요; 그쪽에 다른 키나 "" 값을 주세요
toml-bad-heading = { $quoted } 부분을 읽을 수 없어요; [keys.1]처럼 쓰세요
toml-bad-line = { $quoted } 부분을 읽을 수 없어요; scale = 3이나 bomb = "Space"처럼 쓰세요
toml-twice-at = { $quoted } 설정은 { $line }번째 줄에 이미 있어요; 하나를 지우세요
toml-twice = { $quoted } 설정은 위에 이미 있어요; 하나를 지우세요

## Faults in a replay

tape-no-replay = Powderkeg 리플레이가 아니에요; 맞는 파일인가요? 편집기가 UTF-16으로 바꿨다면 UTF-8로 저장하세요
tape-newer-format = 더 새로운 Powderkeg로 만들었어요: 형식이 { $theirs } 버전인데 이 게임은 { $ours } 버전까지 읽어요; 게임을 업데이트하세요
tape-newer-rules = 더 새로운 Powderkeg로 만들었어요: 규칙이 { $theirs } 버전인데 이 게임은 { $ours } 버전까지 읽어요; 게임을 업데이트하세요
tape-version = 헤더의 "{ $field }" 값이 버전 번호가 아니에요; 파일을 다시 받으세요
tape-matches = 경기가 리플레이의 한도인 { $most }개를 넘어요
tape-no-match = 이 설정으로는 경기를 만들 수 없어요:{ $details }
tape-after-end = 마지막 줄 뒤에 내용이 더 있어요; 파일 하나에 리플레이 하나만 두세요
tape-long = { $tick }틱은 리플레이의 한도인 하루({ $most }틱)를 넘어요
tape-large = 리플레이치고는 너무 커요(한 줄에 최대 { $line } MiB, 전체 최대 { $file } MiB)
tape-empty = 파일이 비어 있어요; 다시 받으세요
tape-spread = 편집기가 리플레이의 첫 줄을 여러 줄로 나눴어요; 파일을 다시 받으세요
tape-packed = 압축 파일이에요; 먼저 압축을 푸세요
tape-cut = 리플레이가 첫 줄 중간에서 잘렸어요; 파일 전체를 다시 받으세요
tape-bad-header = 리플레이의 첫 줄이 손상됐어요: { $error }; 파일을 다시 받으세요
tape-damaged = 리플레이가 손상됐어요: { $cause }; 파일을 다시 받거나 이 줄부터 잘라 내세요

## What has happened to the player's files

store-saved = { $place }에 저장했어요
store-and = { $first }. { $second }
store-other = 그사이 바뀐 내용은 { $other }에 남겨 뒀어요
store-breaks = 이 스테이지를 고쳐야 { $campaign } 캠페인을 할 수 있어요
store-faulty = 오류를 고쳐야 플레이할 수 있어요
store-rewritten = 저장했어요. 직접 입력한 원본은 휴지통에 있어요
store-restored = { $place }에 복원했어요
store-renamed = 새 이름: { $place }
store-replay = 리플레이를 { $place }에 저장했어요
store-deleted = 휴지통으로 옮겼어요. 거기서 복원할 수 있어요
store-exported = { $place }에 내보냈어요: { $tally }
store-downloaded = 내보냈어요: { $tally }. 다운로드 폴더를 보세요
store-imported = 가져왔어요: { $tally }
tally-profiles = 프로필 { $count }개
tally-maps = 맵 { $count }개
tally-campaigns = 캠페인 { $count }개
tally-cups = 컵 { $count }개
tally-puzzles = 퍼즐 { $count }개
tally-replays = 리플레이 { $count }개
tally-nothing = 새 항목 없음
tally-left-out = { $things } (공간이 없어 { $count }개 제외)
store-damaged = 프로필이 손상됐어요({ $cause }). { $kept_as }에 남겨 뒀어요
store-mended = 프로필에 UTF-8이 아닌 바이트가 있었으니 이름을 확인하세요. 예전 파일: { $kept_as }
store-many-profiles = 프로필이 { $most }개라 더 만들 수 없어요
failed-profiles = 프로필을 저장할 수 없어요: { $cause }
failed-change = 저장할 수 없어서 되돌렸어요: { $cause }
failed-restore = 복원 실패: { $cause }
failed-export = 내보내기 실패: { $cause }
failed-import = 가져오기 실패: { $cause }
failed-read-settings = settings.toml을 읽을 수 없어요: { $cause }
failed-settings = 설정을 저장할 수 없어요: { $cause }
failed-save = 저장 실패: { $cause }
failed-draft = 게임이 갑자기 꺼지면 작업이 사라져요: { $cause }
failed-rename = 이름 변경 실패: { $cause }
failed-delete = 삭제 실패: { $cause }
failed-record = 리플레이를 보관할 수 없어요: { $cause }
failed-replay = 리플레이 저장 실패: { $cause }
failed-continue = 그 게임은 이어 할 수 없어요: { $cause }
toml-fault = settings.toml의 { $line }번째 줄에 오류가 있어요: { $fault }
toml-faults = settings.toml의 { $line }번째 줄 외 { $count }곳에 오류가 있어요: { $fault }

## Why that has failed

cause-newer = 더 새로운 Powderkeg의 { $version } 버전 파일이에요; 게임을 업데이트하세요
cause-large = { $bytes }바이트가 넘어 너무 커요; 다른 곳으로 옮기면 새로 시작해요
cause-line = { $line }번째 줄: { $fault }
cause-puzzles = 퍼즐이 한도인 { $most }개예요; 먼저 하나를 삭제하세요
cause-gone = 파일이 사라졌어요
cause-missing = 그런 파일이 없어요
cause-other-run = 리플레이가 그만둔 지점으로 이어지지 않아요
cause-stage = { $campaign }의 스테이지예요
cause-huge = 내보내기 한도인 { $most } MiB를 넘어요
cause-no-export = Powderkeg에서 내보낸 파일이 아니거나 손상됐어요 ({ $cause })
cause-place = { $line }행 { $column }열
cause-kind = 종류가 다른 파일이에요
cause-many-files = 한 종류의 파일이 { $most }개를 넘어요
cause-many-profiles = 프로필이 { $most }개를 넘어요
cause-map = 너무 큰 맵이 있어요
cause-campaign = 한도를 넘는 캠페인이 있어요
cause-cup = 너무 큰 컵이 있어요
cause-puzzle = 너무 큰 퍼즐이 있어요
cause-no-text = 텍스트가 아니에요
cause-no-utf8 = UTF-8 텍스트가 아니에요
cause-no-version = 버전을 알 수 없어요
cause-over = { $bytes }바이트를 넘어요
cause-not-plain = 일반 텍스트가 아니에요

## Other notices

own-faulty-map = "{ $name }" 맵에 오류가 있어요. 에디터나 `powderkeg check`로 확인하세요
own-faulty-campaign = "{ $name }" 캠페인에 오류가 있어요. 에디터에서 고치세요
own-faulty-cup = "{ $name }" 컵에 오류가 있어요. `powderkeg check`로 확인하세요
own-draft = 저장하지 않은 맵이 에디터에 남아 있어요
clipboard-copied = 복사했어요
clipboard-no-copy = 복사 실패: { $error }
clipboard-empty = 붙여 넣을 텍스트가 없어요
clipboard-no-paste = 붙여넣기 실패: { $error }
gif-saved = GIF를 { $place }에 저장했어요
gif-failed = { $place }에 쓸 수 없어요: { $error }
gif-downloaded = { $file } 파일은 다운로드 폴더에 있어요
recording-stopped = 녹화가 멈췄어요: { $cause }
editor-doubt = 이 맵의 글자를 확인하세요: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = 에디터
shelf-hint = 내가 만든 맵, 캠페인, 컵은 로비에 나와요
shelf-empty = 아직 만든 맵이 없어요.
shelf-unnamed = 이름 없음
shelf-unsaved = 저장 안 됨
shelf-faulty = 오류 있음
shelf-campaign = { $count }스테이지 캠페인
shelf-cup = { $count }라운드 컵
shelf-sure = 정말요?
shelf-new-map = 새 맵
shelf-new-campaign = 새 캠페인
shelf-new-cup = 새 컵

## A new map

fresh-title = 새 맵
fresh-from = 바탕
fresh-nothing = 빈 맵
fresh-pillars = 기둥
fresh-generated = 자동 생성, { $seats }인
fresh-arena = 경기장
fresh-stage = 스테이지
fresh-which = 선택
fresh-begin = 시작
fresh-name = 내 맵
fresh-copy-name = 나의 { $name }

## The map and its buttons

board-menu = 메뉴
board-save = 저장
board-undo = 무르기
board-redo = 재실행
board-zoom = 확대
board-play = 해보기
board-bots = 봇
board-stop = 중지
board-clear = 지우기
board-prove = 검증
board-basic = 기본
board-more = 더보기
board-brush = 붓
board-place = { $x }, { $y } / { $width }×{ $height }
board-tool = 도구
tool-pen = 펜
tool-box = 네모
tool-fill = 채움
tool-pick = 추출
tool-move = 이동
tool-bomb = 폭탄
board-mirror = 대칭
mirror-off = 없음
mirror-across = 좌우
mirror-down = 상하
mirror-both = 상하좌우
mirror-turn = 반 바퀴

## Notices in the editor

editor-no-undo = 무를 작업이 없어요
editor-no-redo = 재실행할 작업이 없어요
editor-pasted = 붙여 넣었어요. '무르기'를 누르면 이전 맵으로 돌아가요
editor-no-map = 붙여넣기 실패: 맵이 아닌 텍스트예요
editor-not-pasted = 붙여넣기 실패: { $fault }
land-your-stage = 내 스테이지

## The line above the map

trial-battle = 어려움 봇, { $played }/{ $games }판. 무승부 { $drawn }%. 빨간 곳에서 쓰러졌어요.
trial-stage = 어려움 봇, { $played }/{ $games }판. 승리 { $won }%, 안 끝남 { $drawn }%. 빨간 곳에서 쓰러졌어요.
trial-wins = { $start }번 승률 { $percent }%
status-more = { $fault } (외 { $count }건)
status-unsaved = { $name }, 저장 안 됨
status-keys = 드래그나 방향키와 Space로 그려요. 도구는 Tab
status-fingers = 한 손가락은 그리기, 두 손가락은 확대와 이동
proof-searching = 검증하는 중: { $seconds }초
proof-waiting = 퍼즐이 안 돼요: 가만히 있어도 이겨요
proof-none = 퍼즐이 안 돼요: 이길 방법이 없어요
proof-deep = 경우의 수가 너무 많아요. 더 작게 만드세요
proof-done = 검증 완료. 최소 { $moves }수
proof-press = 폭탄을 설정할 칸을 누르세요
proof-not-yet = 검증 안 됨. 과제는 메뉴에 있어요

## Brushes

brush-floor = 바닥
brush-floor-help = 그 자리에 있는 것을 지워요.
brush-wall = 벽
brush-wall-help = 절대 부서지지 않아요.
brush-block = 블록
brush-block-help = 폭탄에 부서지고, 아이템이 나오기도 해요.
brush-chance = 확률 블록
brush-chance-help = 네 번에 세 번은 블록, 나머지는 바닥이에요.
brush-exit = 출구
brush-hidden = 숨은 출구
brush-exit-help = 클래식에서는 몬스터를 다 잡으면, 출구 임무에서는 바로 열려요.
brush-start = { $number }번 시작점
brush-start-help = 1번부터 번호마다 하나씩이에요. 배틀에는 둘 이상 필요해요.
brush-monster-help = 캠페인 스테이지에는 몬스터가 있어야 해요.
brush-boss-help = 보스예요. 이 칸부터 오른쪽과 아래로 네 칸을 차지해요.
brush-right = { $name } 오른쪽
brush-down = { $name } 아래
brush-left = { $name } 왼쪽
brush-up = { $name } 위

## The editor's tools and menu

tools-title = 도구
tools-hint = 맵에서 붓의 글자를 입력하면 바로 칠해져요
tools-about = { $name }: { $help }
editor-title = 맵
editor-to-map = 맵으로 돌아가기
editor-settings = 이름과 설정
editor-size = 크기
editor-task = 과제와 폭탄
editor-save-copy = 사본 저장
editor-download = 다운로드
editor-copy = 텍스트로 복사
editor-paste = 맵 붙여넣기
editor-leave = 에디터 나가기
editor-make-puzzle = 퍼즐로 만들기
editor-play-as = 해볼 모드
editor-any-mode = 자동
editor-keys =
    맵에서 방향키는 이동, Space는 칠하기, Backspace는 지우기예요.
    글자를 누르면 그 글자의 붓으로 칠하고, 우클릭하면 지워요.
    Ctrl-S 저장, Ctrl-Z 무르기, Ctrl-Y 재실행, F5 해보기.
    Ctrl-C 복사, Ctrl-V 붙여넣기, Page Up/Down 확대·축소.
size-title = 크기
size-hint = 가로세로 각각 3~63칸
size-width = 가로
size-height = 세로
size-where = 위치
size-middle = 가운데
size-edge = 가장자리
unsaved-title = 맵을 저장하지 않았어요
unsaved-stay = 계속 편집
unsaved-save = 저장하고 나가기
unsaved-discard = 저장 안 하고 나가기

## A map's name and settings

props-title = 이름과 설정
props-hint = 기본값으로 두면 모드와 그 규칙을 따라요
props-usual = 기본값
props-name = 이름
props-idea = 소개
props-theme = 테마
props-goal = 배틀 목표
props-time = 시간(초)
props-drops = 드롭 확률(%)
props-bombs = 시작 폭탄 수
props-range = 시작 화력
props-speed = 시작 속도
props-lives = 클래식 목숨
props-spoils = 전리품
props-revenge = 복수 카트
props-curse = 저주
props-objective = 스테이지 임무
props-par = 기준 시간(초)
props-deed = 별 과제
props-waves = 웨이브
props-wave-time = 웨이브 간격(초)
props-tip = 힌트
props-story = 이야기
props-ending = 엔딩
props-finale = 마지막에 축제
props-ask-waves = 웨이브 구성 (예: 3 slime / 2 skull, 1 boar)
props-ask-tip = 스테이지 힌트를 적어 주세요
props-ask-story = 시작 전 이야기를 적어 주세요
props-ask-ending = 끝난 뒤 이야기를 적어 주세요
props-ask-about = 한 줄 소개를 적어 주세요
props-ask-name = 맵 이름을 정하세요
props-ask-idea = 로비에 보일 소개를 적어 주세요
props-ask-copy = 사본 이름을 정하세요
props-is-slay = 처치
props-is-exit = 출구
props-is-survive = 생존
props-is-plates = 발판
props-is-guard = 지키기
props-is-unhurt = 피해 없이
props-is-slay-all = 모두 처치
props-is-spare-all = 처치 없이
props-is-secret = 비밀
props-is-keg = 통 지키기
props-is-gold = { $number }골드
props-is-bombs = 폭탄 { $number }개
props-is-combo = { $number }콤보

## A puzzle's settings

kit-title = 퍼즐
kit-hint = 1번 시작점은 플레이어, 2번은 가둘 상대예요
kit-task = 과제
kit-bombs = 폭탄
kit-range = 화력
kit-speed = 속도
kit-toy = 아이템
kit-no-toy = 없음
kit-rival = 상대의 폭탄
kit-light = 폭탄 불붙이기
kit-prove = 검증하기
kit-faulty = 먼저 퍼즐의 오류를 고치세요
lit-title = 불붙은 폭탄
lit-hint = 기본 속도로는 세 걸음에 1초가 걸려요
lit-fuse = 심지(초)
lit-pierces = 관통
lit-yes = 예
lit-no = 아니요
lit-remove = 치우기

## Editing a campaign

stages-title = 캠페인
stages-new-name = 내 캠페인
stages-earlier = 위로
stages-replace = 바꾸기
stages-remove = 빼기
stages-missing = 맵 없음
stages-add = 맵 추가
stages-name = 이름
stages-ask-name = 캠페인 이름을 정하세요
stages-empty = 플레이할 순서대로 맵을 추가하세요. 바꾸면 바로 저장돼요.
stages-add-title = 맵 추가
stages-replace-title = 맵 바꾸기
stages-offered = 내 맵 중 몬스터가 있는 맵이에요
stages-no-maps = 스테이지는 몬스터가 있는 맵이에요. 먼저 하나 그려서 저장하세요.
stages-last = 캠페인에는 맵이 있어야 해요. 먼저 다른 맵을 추가하세요
stages-full = 캠페인의 맵은 최대 { $most }개예요

## Editing a cup

rounds-title = 컵
rounds-new-name = 내 컵
rounds-hint = { $name }: 맨 위 라운드부터 시작해요
rounds-lacking = { $name }: 고를 라운드 { $lacking }개를 무작위로 채워요
rounds-number = { $number }라운드
rounds-add = 라운드 추가
rounds-length = 판 수
rounds-empty = 라운드를 넣지 않으면 모두 무작위로 만들어요.
rounds-full = 컵의 라운드는 최대 { $most }개예요
rounds-ask-name = 컵 이름을 정하세요
rounds-generated = 자동 생성
rounds-any = 자동 선택
rounds-no-twist = 이벤트 없음
rounds-one-title = 라운드
rounds-goal = 목표
rounds-twist = 이벤트
rounds-arena = 경기장
rounds-crowded = { $starts }명이 넘으면 다른 경기장에서 해요.
rounds-uneven = 양편 인원이 안 맞으면 다른 라운드를 해요.

## Export and import

transfer-title = 내보내기와 가져오기
transfer-export = 내보내기
transfer-found = { $file } 가져오기
transfer-import = 파일 가져오기
transfer-ask-path = 파일 경로를 입력하세요
transfer-about = 프로필, 설정, 맵, 캠페인, 리플레이를 파일 하나에 담아요. 백업으로 보관하거나 다른 브라우저나 컴퓨터에서 가져오세요. 가져오면 있던 것에 더해질 뿐, 아무것도 지워지지 않아요.

## Deleted things

deleted-open = 휴지통
deleted-title = 휴지통
deleted-hint = 영구 삭제할 때까지 보관해요
deleted-empty = 비어 있어요. 삭제한 것은 모두 여기서 복원할 수 있어요.
deleted-profile = 프로필, { $gold }골드
deleted-map = 맵
deleted-campaign = 캠페인
deleted-cup = 컵
deleted-puzzle = 퍼즐
deleted-draft = 초안
deleted-replay = 리플레이
deleted-restore = 복원
deleted-erase = 영구 삭제
erase-title = 영구 삭제할까요?
erase-keep = 그냥 두기
erase-confirm = 영구 삭제하기
erase-warning = 되돌릴 수 없어요.

## The list of replays

replays-title = 리플레이
replays-hint-keys = 모든 게임이 녹화돼요. F5를 누르면 계속 보관해요
replays-hint = 모든 게임이 녹화돼요
replays-saved = { $title }  (저장됨)
replays-open = 파일 열기
replays-empty = 아직 리플레이가 없어요. 먼저 한 판 해 보세요!
replays-one-title = 리플레이
replays-keep = 이름 바꿔 보관하기
replays-continue = 이어하기
replays-sure = 삭제할까요?
replays-ask-name = 새 이름을 정하세요

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } 님이 들어왔어요
notice-rejoined = { $name } 님이 다시 들어왔어요
notice-left = { $name } 님이 나갔어요
notice-took-seat = { $name } 님이 봇의 자리에 앉았어요
notice-removed = { $name } 님이 강퇴됐어요
notice-said = { $name }: { $text }
notice-emoted = 플레이어 { $number }: { $emote }
notice-not-ready = { $name } 님이 준비하기를 기다려요
notice-gold = { $earned }골드 획득! 모두 { $total }골드예요
notice-feat = 업적을 달성했어요
notice-abandoned = 플레이어가 모두 나가서 경기가 끝났어요
notice-two = { $first }. { $second }
notice-start-soon = 모두 준비됐어요. 15초 안에 시작하지 않으면 방장이 바뀌어요
notice-idle-leader = { $name } 님이 응답이 없어 방장이 바뀌어요
notice-shut = 방이 잠겨서 새로 들어올 수 없어요
notice-open = 방이 열려서 새로 들어올 수 있어요
notice-renamed = 그 이름을 쓰는 계정이 있어서 이제 { $name } 님이에요
notice-chat-too-fast = 전송 실패: 1초에 두 줄까지만 돼요
notice-unseated = 입력이 없어 관전으로 바뀌었어요. 다시 하려면 자리에 앉으세요
notice-forfeit-nobody = 기권으로 승자 없이 경기가 끝났어요
notice-forfeit = { $name } 님이 기권승을 거뒀어요
notice-forfeit-other = 다른 플레이어가 기권승을 거뒀어요
notice-forfeit-team = { $name } 님의 팀이 기권승을 거뒀어요
notice-forfeit-other-team = 다른 플레이어의 팀이 기권승을 거뒀어요
notice-restart = 서버가 재시작돼요. 이 경기는 { $seconds }초 더 할 수 있고, 그 뒤 방이 닫혀요
notice-too-long = 경기가 서버의 제한보다 길어져서 중단됐어요
notice-other-match = 내 계정이 다른 경기 중이라 이 경기는 보상과 레이팅이 없어요
notice-unpaid-map = 계정 보상은 기본 맵에서만 받아요
notice-rating = 내 레이팅: { $rating } ({ $change })
notice-not-saved = 아직 저장 안 됨: 서버 디스크가 가득 찼거나 고장 났어요

## Why a guest's keys do nothing now

guest-server-silent = 서버 응답이 없어 다시 시도하는 중…
guest-host-silent = 호스트 응답이 없어 다시 시도하는 중…
guest-paused = 호스트가 일시정지했어요
guest-watching = 관전 중
guest-next-round = 다음 라운드까지 관전
guest-next-match = 다음 경기까지 관전

## Why a connection to a room has been closed

close-no-such-room = 방이 닫혔거나 링크나 코드가 틀렸어요
close-expired = 이미 닫힌 방이에요
close-wrong-code = 이 게임의 참가 코드가 아니에요
close-game-full = 게임이 꽉 찼어요
close-room-full = 방이 꽉 찼어요
close-server-full = 서버가 꽉 찼어요. 나중에 다시 해 보세요
close-address-full = 같은 IP에서 접속한 사람이 너무 많아요
close-many-tries = 시도가 너무 잦아요. 몇 초만 기다리세요
close-too-fast = 메시지가 너무 많아요
close-unreadable = 메시지가 너무 길거나 형식이 잘못됐어요
close-signed-out = 이 서버에서 로그아웃됐어요. 다시 로그인하세요
close-unchecked = 지금은 서버가 계정을 확인할 수 없어요. 다시 해 보세요
close-needs-tls = 계정에는 TLS가 필요해요. https로 접속하거나 게스트로 하세요
close-unknown-proxy = 계정에는 TLS가 필요해요. 이 서버는 --proxy로 프록시를 지정하고, 프록시가 X-Forwarded-Proto를 설정해야 해요
close-shutdown = 서버를 종료하고 있어요
close-evicted = 서버가 꽉 찼고, 이 방을 만든 사람의 방이 많아서 이 방을 닫았어요
close-fault = 오류가 생겨 방이 닫혔어요
close-mixed-content = https 페이지에서는 참가할 수 없어요. 링크를 직접 여세요
close-no-address = 올바른 주소가 아니에요

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = { $address }에서 게임을 열 수 없어요: { $cause }
net-unknown-host = { $typed } 호스트를 찾을 수 없어요. 192.168.1.20:{ $port }처럼 쓰세요
net-empty-code = 참가 코드에는 글자나 숫자가 하나 이상 필요해요
net-unreachable = { $address }에 연결할 수 없어요: { $cause }
net-no-answer = { $address }에 연결할 수 없어요: 응답이 없어요
net-mixed-content = { $address }에 연결할 수 없어요: https 페이지는 https 서버에만 접속해요
net-silent-host = { $address } 응답 없음: 코드가 틀렸거나 호스트에 연결할 수 없어요
net-silent-port = { $address } 응답 없음: 호스트가 없거나 브라우저를 받지 않아요
net-silent-server = { $address }에서 응답이 없어요
net-removed-by-leader = 방장에게 강퇴되어 10분 동안 그 방에 들어갈 수 없어요
net-server-lost = 서버와 연결이 끊겼어요
net-other-version = 버전이 달라요: 호스트 { $host }, 나 { $guest }
net-shut = 잠긴 방이라 새로 들어갈 수 없어요
net-closed = 호스트가 나갔거나 연결을 닫았어요
net-removed = 호스트에게 강퇴됐어요. 1분 뒤에 다시 참가할 수 있어요
net-host-lost = 호스트가 나갔거나 연결이 끊겼어요
net-nonsense = 호스트가 알 수 없는 메시지를 보냈어요
net-bad-setup = 호스트의 경기를 할 수 없어요: { $cause }
net-diverged = 내 게임과 호스트의 게임이 자꾸 어긋나요. 같은 빌드를 쓰세요
call-busy = 아직 서버를 기다리고 있어요
call-signed-out = 로그인하지 않았어요
call-needs-tls = 계정은 https 서버에서만 돼요. 게스트로는 할 수 있어요
call-stranger = { $address }의 응답이 Powderkeg 서버 같지 않아요 (상태 { $status })
call-try-https = { $address }의 응답이 Powderkeg 서버 같지 않아요 (상태 400). https:// 주소로 해 보세요

## Why a typed address or link cannot be used

address-not-server = 서버 주소가 아니에요. 예: https://club.example 또는 192.168.1.20
address-not-invitation = 초대 링크가 아니에요. 예: http://주소:포트/#코드
address-no-code = 링크에 참가 코드가 없어요. # 뒷부분까지 모두 복사하세요
address-of-host = 호스트의 링크예요. '친구와 하기'의 '게임 참가'에서 쓰세요

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = 로그인되어 있지 않아요. 다시 로그인하세요
refusal-fault = 서버에 오류가 생겼어요. 바뀐 것은 없어요
refusal-damaged = 서버의 데이터베이스가 손상됐어요
refusal-disk-full = 서버 디스크가 가득 차서 지금은 저장할 수 없어요
refusal-disk-failing = 서버 디스크가 가득 찼거나 고장 나서 지금은 저장할 수 없어요
refusal-locked = 서버의 데이터베이스가 잠겼거나 사용 중이에요. 다시 해 보세요
refusal-requests = 요청이 너무 많아요. { $seconds }초 기다리세요
refusal-sign-ups = 같은 IP에서 가입이 너무 많아요. { $seconds }초 기다리세요
refusal-sign-ins = 같은 IP에서 로그인이 너무 많아요. { $seconds }초 기다리세요
refusal-guesses = 그 계정의 비밀번호 시도가 너무 많아요. { $seconds }초 기다리세요
refusal-replays = 리플레이 요청이 너무 많아요. { $seconds }초 기다리세요
refusal-runs = 같은 IP에서 보낸 일일 도전 기록이 너무 많아요. { $seconds }초 기다리세요
refusal-new-rooms = 같은 IP에서 방을 너무 많이 만들었어요. { $seconds }초 기다리세요
refusal-sign-in = 이름이나 비밀번호가 틀렸어요
refusal-banned = 이 서버에서 차단된 계정이에요
refusal-password = 비밀번호가 틀렸어요
refusal-runs-waiting = 확인 중인 기록이 많아요. 잠시 뒤 다시 해 보세요
refusal-early-run = { $day } 기록인데 아직 그날이 아니에요 (UTC { $today })
refusal-late-run = { $day } 순위표는 마감됐어요
refusal-no-replay = 서버에 없거나 더는 보관하지 않는 리플레이예요
refusal-name-length = 이름은 1~{ $most }자이고, 글자나 숫자가 들어가야 해요
refusal-name-letter = 이름에는 글자, 숫자, 일반 기호만 돼요. { $code } 문자는 안 돼요
refusal-many-signing-in = 로그인하는 사람이 많아요. 잠시 뒤 다시 해 보세요
refusal-password-length = 비밀번호는 { $least }~{ $most }자여야 해요
refusal-name-taken = 이미 있는 이름이에요
refusal-name-alike = 이미 있는 이름과 너무 비슷해요
refusal-disk-slow = 서버 디스크가 느려요. 잠시 뒤 다시 해 보세요
refusal-stopped = 서버의 데이터베이스가 멈췄어요
refusal-own-rooms = 같은 IP에서 연 방이 한도인 { $count }개예요. 빈방은 30분 안에 닫혀요
refusal-full = 서버가 꽉 찼어요: 방 { $count }개가 열려 있어요
refusal-no-space = 지금은 서버에 방을 더 만들 수 없어요
refusal-owned = { $ware }: 이미 갖고 있어요
refusal-price = { $ware }: { $price }골드인데 가진 돈은 { $gold }골드예요
refusal-unbought = { $ware }: 아직 없어요. 먼저 구매하세요
refusal-prize = { $ware }: 아직 없어요. "{ $feat }" 업적으로만 얻어요

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = 이 사이트에는 친구를 만날 서버가 없어요. 그래도 이건 돼요:
menu-friends = 친구와 하기
friends-title = 친구와 하기
friends-again = { $address } 재참가
friends-online = 온라인
friends-own-server = 어디에 있는 친구든 내 서버의 방에서 만나요.
friends-any-server = 서버와 그 주소만 있으면 어디에 있는 친구든 만나요.
friends-here = 이 화면에서
friends-here-desktop = 키보드를 나눠 쓰거나 게임패드를 연결하세요. 휴대폰도 게임패드가 돼요.
friends-here-browser = 키보드를 나눠 쓰거나 게임패드를 연결하세요.
friends-battle = 배틀 열기
friends-battle-note = 한판 붙어요! 같은 Wi-Fi의 친구들이 각자 컴퓨터나 휴대폰으로 참가해요.
friends-campaign = 캠페인 열기
friends-campaign-note = 방법은 같지만, 한 팀이 되어 몬스터와 싸워요.
friends-bots = 봇과 배틀
friends-bots-note = 지금 바로 컴퓨터와 겨뤄요.
friends-join = 게임 참가
friends-join-note = 친구가 보내 준 링크나 코드로 참가해요.

## Joining a game

join-address = 링크나 주소를 입력하세요
join-code = 참가 코드를 입력하세요
join-for = 주소: { $address }. 바꾸려면 Esc를 누르세요.
join-for-touch = 주소: { $address }. 바꾸려면 '취소'를 누르세요.
join-connecting = 연결 중…
join-wait = 길어도 몇 초면 돼요
join-calling = { $address }에 접속 중

## Inviting others to a room

invite-title = 초대
invite-for-host = 같은 Wi-Fi에서 스캔하거나 '게임 참가'에 입력하세요
invite-for-server = 링크를 보내거나 친구가 스캔하게 하세요
invite-lobby = 로비로
invite-copy = 링크 복사
invite-phones = 휴대폰 용도
invite-game = 게임
invite-controller = 컨트롤러
invite-controllers = 휴대폰이 컨트롤러가 돼요
invite-address = 주소
invite-server = 서버
invite-code = 참가 코드
invite-link = 링크
invite-no-port = 휴대폰은 참가할 수 없어요. 호스트의 웹 포트가 꺼졌거나 다른 프로그램이 쓰고 있어요.
invite-loopback = 이 주소는 이 컴퓨터에서만 돼요.
invite-try-another = 응답이 없으면 다른 주소를 써 보세요.
invite-anyone = 링크만 있으면 누구나 참가해요.
invite-shown = { $shown }/{ $count }

## The people in a room

people-title = 참가자
people-hint = 채팅 끄기는 나에게만 적용돼요
people-remove = 강퇴
people-mute = 채팅 끄기
people-unmute = 채팅 켜기
people-open = 잠금 풀기
people-shut = 방 잠그기
people-none = 다른 사람이 없어요

## Leaving a match or a room

leave-title = 나갈까요?
leave-match = 경기에서 나갈까요?
leave-concede = 랭크전을 기권할까요?
leave-keep-playing = 계속하기
leave-main-menu = 메인 메뉴
leave-quit = 종료
leave-stay = 남기
leave-chat = 채팅
leave-people = 참가자
leave-hosting = 호스트 종료
leave-and-lose = 기권하고 나가기
leave-room = 방 나가기
chat-say = 채팅

## Online

online-asking = 서버에 묻는 중…
online-title = 온라인
online-quick = 빠른 대전
online-last-room = 최근 방
online-rooms = 공개 방
online-new-room = 방 만들기
online-link = 링크나 코드로 참가
online-leaderboard = 랭킹
online-account = 계정과 상점
online-sign-in = 로그인·가입
online-server = 다른 서버
online-more = 다른 방법
online-which-room = 어느 방인가요?
online-room-note = 방의 링크나, 초대 화면에 나오는 참가 코드
online-which-server = 어느 서버인가요?
online-server-note = 서버 주소나 방 링크를 쓰세요. 누구나 친구들을 위해 서버를 열 수 있어요.
online-signed-in = 로그인됨
online-gold = 골드
online-rating = 레이팅
online-battles = 이긴 배틀
online-won = { $played }전 { $won }승
online-guest = 지금은 게스트예요. 계정이 있으면 골드, 상품, 레이팅, 경기 기록이 어느 기기에서나 이어져요.
online-guest-plain = 지금은 게스트예요. 계정은 https 서버에서만 돼요.
online-connecting = 서버에 연결 중…
online-no-rooms = 열린 공개 방이 없어요. 빠른 대전에서 봇과 겨루거나, 방을 만들어 링크를 보내세요.
online-crowd = 공개 방 { $rooms }개에 { $players }명

## Public rooms

rooms-title = 공개 방
rooms-of = { $name }의 방
rooms-open = 열린 방
rooms-playing = { $players }/{ $seats }, 게임 중
rooms-waiting = { $players }/{ $seats }, 대기 중
rooms-random = 무작위
rooms-none = 열린 공개 방이 없어요. 빠른 대전을 하거나 방을 만드세요.

## A new room

new-room-title = 방 만들기
new-room-mode = 모드
new-room-open-to = 공개 범위
new-room-everyone = 모두
new-room-by-link = 링크 받은 사람
new-room-open = 방 열기
new-room-leader = 방장이 되어 규칙을 정하고, 강퇴도 할 수 있어요.
new-room-rated = 모두 로그인했고 봇이 없으면 랭크전이에요.
new-room-listed = 공개 방 목록에 나와요.
new-room-private = 링크 없이는 찾을 수 없고, 랭크전이 아니에요.

## A server's leaderboard, and its board of the daily challenge

ranks-title = 랭킹
ranks-own = 내 레이팅: { $rating }
ranks-matches = { $count }경기
ranks-none = 아직 랭킹이 없어요. 모두 로그인했고 봇이 없는 공개 배틀만 반영돼요.
board-title-today = 오늘의 순위표
board-title-yesterday = 어제의 순위표
board-own = 나는 { $score }점으로 { $place }위예요
board-send = { $score }점 등록
board-today = 오늘
board-yesterday = 어제
board-none = 아직 등록된 기록이 없어요.

## An account

account-title = 계정
account-sign-in = 로그인
account-sign-up = 회원 가입
account-shop = 상점
account-feats = 업적
account-records = 전적
account-matches = 지난 경기
account-password = 비밀번호 변경
account-sign-out = 로그아웃
account-sign-out-all = 모든 기기 로그아웃
account-delete = 계정 삭제
account-waiting = 아직 서버가 응답하지 않았어요
form-name-new = 이름을 정하세요
form-name = 이름을 입력하세요
form-password = 비밀번호를 입력하세요
form-delete = 계정을 삭제할까요?
form-delete-note = 삭제하려면 비밀번호를 입력하세요
form-delete-warning = 골드, 상품, 레이팅이 영영 사라져요
form-old = 현재 비밀번호를 입력하세요
form-old-note = 바꾸면 다른 기기에서는 로그아웃돼요
form-new = 비밀번호를 정하세요
form-again = 한 번 더 입력하세요
form-again-note = 서버 운영자만 초기화할 수 있어요
form-differ = 서로 달라요. 다시 입력하세요
form-asking = 서버에 묻는 중…
form-sent = 이미 보냈어요. 뒤로 가도 취소되지 않아요.
form-changed = 비밀번호를 바꿨어요
form-deleted = 계정을 삭제했어요
form-name-seen = { $server }의 모두에게 보여요
form-to-server = { $server }에 로그인해요
form-as-name = { $name } 계정으로 로그인해요
form-new-note = { $count }자 이상, 다른 곳에서 안 쓰는 것으로 하세요
form-short = 너무 짧아요. { $count }자 이상 쓰세요

## An account's past matches

past-title = 지난 경기
past-fetching = 리플레이 가져오는 중…
past-choose = 볼 경기를 고르세요
past-match = 경기 { $number }
past-none = 아직 없어요. 여기서 끝낸 경기가 차례로 쌓여요.
past-gone = 서버가 더는 보관하지 않는 리플레이예요
past-won = 승리
past-lost = 패배
past-gold = { $gold }골드
past-bot = 봇
past-guest = 게스트

## The controller, which is a page on a phone

pad-title = Powderkeg 컨트롤러
pad-no-script = 컨트롤러에는 JavaScript가 필요해요.
pad-drag = 드래그해서 이동
pad-name = 내 이름
pad-joining = 참가하는 중…
pad-class-back = 이전 직업
pad-class-next = 다음 직업
pad-hearts-back = 하트 줄이기
pad-hearts-next = 하트 늘리기
pad-ready = 준비
pad-leave = 나가기
pad-sure = 정말요?
pad-again = 다시 참가
pad-full-screen = 전체 화면
pad-buzz = 진동
pad-hearts-none = 하트 없음
pad-hearts-auto = { $hearts } 자동
pad-hearts-none-auto = 하트: 자동
name-phone = 휴대폰

## The controller's two round buttons. At most 9 letters each

pad-bomb = 폭탄
pad-throw = 던지기
pad-pick = 선택
pad-hurry = 빨리
pad-taunt = 도발
pad-detonate = 폭파
pad-kelp = 다시마
pad-needle = 바늘
pad-shield = 방패

## How the controller's player fares

pad-no-seat = 자리가 나는 다음 경기부터 참가해요
pad-next-round = 다음 라운드부터 참가해요
pad-not-ready = '준비'를 누르세요
pad-waiting = 다른 사람들을 기다려요
pad-paused = 일시정지
pad-countdown = 준비하세요!
pad-playing = 시작!
pad-trapped = 방울에 갇혔어요!
pad-stunned = 기절!
pad-out = 아웃
pad-riding = 복수다! 몰고 가서 던져요
pad-returning = 곧 부활해요
pad-round-won = 라운드 승리!
pad-round-lost = 라운드 패배
pad-draw = 무승부
pad-standings = 순위를 보세요
pad-picking = 다음 라운드를 고르세요!
pad-stage-clear = 스테이지 클리어!
pad-won = 이겼어요!
pad-lost = 졌어요
pad-keg = 화약통이 나한테! { $seconds }
pad-keg-help = 다른 사람에게 닿아서 넘기세요.
pad-cursed = 저주: { $curse }
pad-cart-help = 카트로 가장자리를 도세요. 누군가를 아웃시키면 부활해요.
pad-place = { $points }점으로 { $place }등
pad-choice = { $goal }: { $twist }
pad-press-pick = '선택'을 누르세요.
pad-push = 좌우로 움직이세요.
pad-stats = 폭탄 { $bombs } · 화력 { $range } · 속도 { $speed }
pad-gold = 골드 { $gold }
pad-wins = 이긴 라운드 { $wins }
pad-mounted = 탑승 중
pad-goals-right = 우리 { $scored } : { $conceded } · 공격 →
pad-goals-left = ← 공격 · { $conceded } : { $scored } 우리
pad-coins = 동전 { $coins }
pad-painted = 칠한 칸 { $tiles }
pad-crown = 왕관 { $seconds }초

## Why the controller is out of its room

pad-closed = 호스트가 게임을 닫았어요
pad-removed-by-leader = 방장에게 강퇴됐어요
pad-removed-by-host = 호스트에게 강퇴됐어요
pad-left = 게임에서 나왔어요
pad-wrong-code = 이 게임의 참가 코드가 아니에요. 호스트의 코드를 다시 스캔하세요
pad-no-code = 링크에 참가 코드가 없어요. 호스트 화면의 코드를 스캔하세요

## The first screen

first-learn = 배우기
first-continue = 이어하기
first-thumb-walk = 왼손 엄지를 밀어서 걸어요.
first-thumb-bomb = '폭탄'을 누르고 도망가요!

## Settings

settings-title = 설정
settings-hint = 좌우로 값을 바꿔요
settings-music = 음악
settings-effects = 효과음
settings-scale = 창 배율
settings-times = { $times }×
full-screen = 전체 화면
settings-colour-blind = 색각 보조
settings-flashing = 번쩍임 줄이기
settings-shake = 화면 흔들림
settings-large-text = 큰 글씨
settings-buzzing = 진동
settings-speed = 게임 속도
settings-percent = { $percent }%
settings-controls = 조작

## The list of languages

language = 언어
language-title = 언어
language-of-system = 시스템 언어
language-of-browser = 브라우저 언어
language-by-model = 영어 외의 언어는 AI 모델이 번역해서 틀린 곳이 있을 수 있어요.
language-not-loaded = 그 언어를 불러올 수 없어서 영어로 표시해요
language-unknown = 주소에 적힌 언어를 알 수 없어요. { $tags } 중에서 고르세요

## Dates and times

date = { $year }.{ $month }.{ $day }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, { $time }까지
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = 클래식
replay-of-battle = 배틀
replay-of-campaign = 캠페인
replay-of-daily = 일일 도전
replay-of-puzzle = 퍼즐
deleted-unnamed = 이름 없음

## The browser's page

page-picture = 게임 화면
page-text = 텍스트
page-loading = 불러오는 중
page-rotate = 휴대폰을 가로로 돌리세요
page-two-thumbs = Powderkeg는 양손 엄지로 하는 게임이에요.
page-rotation-lock = 화면이 돌아가지 않으면 휴대폰의 회전 잠금을 끄세요.
page-cannot-start = 게임을 시작할 수 없어요: { $cause }
page-stopped = 게임이 멈췄어요: { $cause }
page-bad-status = 서버 응답 코드 { $status }
page-afresh = 새로 시작
page-copy = 이 텍스트를 복사하세요
page-paste = 여기에 텍스트를 붙여 넣으세요
page-copied = 복사했어요
page-file-too-large = 파일이 페이지에서 열 수 있는 한도인 { $size } MiB를 넘어요
page-file-unreadable = 그 파일을 읽을 수 없어요
