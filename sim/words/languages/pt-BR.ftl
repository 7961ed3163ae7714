### Brazilian Portuguese. Model-translated from the English.
### The tone is short, warm and playful. The player is "você"; buttons are infinitives, and orders are imperatives.
### Lines avoid agreeing with a player's gender where they can, so a player's name takes no article.
### Every boss's name is masculine and every cup's begins with "Copa", since an article stands before them.
### The plural form "one" also covers 0, so it always shows its number; a count that is often 0 has a plural [0].
###
### Glossary:
###   Classic = Clássico
###   Battle = Batalha
###   Campaign = Campanha
###   Daily, the daily challenge = Diário, o desafio diário
###   puzzle = enigma
###   lesson = lição
###   quick play = jogo rápido
###   game, run = jogo
###   match = partida
###   round = rodada
###   level = nível
###   stage = fase
###   phase of a boss = etapa
###   arena = arena
###   map = mapa
###   tile = casa
###   start, on a map = início
###   cup = copa
###   goal, the way to win a round = meta
###   goal, in football = gol
###   objective = objetivo
###   deed = missão
###   twist = efeito
###   Party = Festa
###   feat = proeza
###   records = recordes
###   gold = ouro
###   coin = moeda
###   shop = loja
###   ware = artigo
###   taunt = zoeira, zoar
###   pickup = bônus
###   item = item
###   drop = drop
###   spoils = saque
###   bomb = bomba
###   drop a bomb = soltar
###   throw = lançar
###   kick = chute, chutar
###   fuse = pavio
###   range = alcance
###   block = bloco
###   wall = parede
###   crate = caixote
###   bush = moita
###   belt = esteira
###   warp = portal
###   plate = placa
###   keg = barril
###   bubble = bolha
###   needle = agulha
###   curse = praga
###   cart = carrinho
###   revenge = vingança
###   heart = coração
###   knockout = nocaute
###   out = fora
###   boss = chefe
###   seat = vaga
###   team = time
###   bot = bot
###   lobby = lobby
###   room = sala
###   host = anfitrião, hospedar
###   guest = visitante
###   leader = líder
###   account = conta
###   rating, rated = rating, ranqueada
###   leaderboard = ranking
###   board of the day = placar
###   replay = replay
###   ghost = fantasma
###   profile = perfil
###   gamepad, controller = controle
###   controls = comandos
###   phone = celular
###   settings = opções
###   fault = erro
###   delete, Deleted = excluir, Lixeira
###   erase = apagar
###   Greenwood = Mata Verde
###   Ironkeep = Ferroforte
###   Emberdeep = Brasa Funda
###   Frostfell = Serra Gelada
###   Saltcove = Baía do Sal
###   Hollowcrown = Coroa Oca
###   the Great Keg, its hoops = o Grande Barril, os aros
###   the Powder King = o Rei da Pólvora

## Words that many screens share

language-name = Português
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } e { $last }
two-sentences = { $first } { $second }
back = Voltar
cancel = Cancelar
delete = Excluir
done = Pronto
leave = Sair
menu = Menu
more = Mais
next = Seguir
play = Jogar
rename = Renomear
restart = Reiniciar
resume = Retomar
retry = Repetir
save = Salvar
settings = Opções
start = Iniciar
undo = Desfazer
watch = Ver
on = Sim
off = Não
mode-classic = Clássico
mode-battle = Batalha
mode-campaign = Campanha
paused = PAUSA
hint-back = voltar
hint-bomb = bomba
hint-bomb-then-run = bomba, e corra!
hint-cancel = cancelar
hint-choose = escolher
hint-full-screen = tela cheia
hint-item = item
hint-leave = sair
hint-look-round = explorar
hint-menu = menu
hint-move = mover
hint-pause = pausa
hint-restart = reiniciar
hint-resume = retomar
hint-save-replay = salvar replay
hint-walk = andar
hint-buy = comprar
hint-done = pronto
hint-take-off = tirar
hint-try-on = provar
hint-wear = usar

## Names and numbers

name-first-player = Jogador
name-player = Jogador { $number }
name-bot = Bot { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Cima
key-down = Baixo
key-left = Esq.
key-right = Dir.
key-space = Espaço
key-enter = Enter
key-escape = Esc
key-esc = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-menu = Menu
key-pause = Pause
key-left-shift = Shift esq.
key-right-shift = Shift dir.
key-left-ctrl = Ctrl esq.
key-right-ctrl = Ctrl dir.
key-left-alt = Alt esq.
key-right-alt = Alt Gr
key-left-super = Super esq.
key-right-super = Super dir.
key-num-dot = Num ,
key-num-slash = Num /
key-num-asterisk = Num *
key-num-minus = Num -
key-num-plus = Num +
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = Setas
key-own-keys = Suas teclas
key-bomb-key = Bomba
key-start = Start
key-select = Select
key-arrows-or = Setas / { $keys }
key-none = vazio

## Typing, and long lists

field-hint = Digite ou escolha as letras
field-delete = Apagar
field-shift = Shift
field-paste = Colar
name-ask = Seu nome?
name-ask-new = O novo nome?
name-taken = Já existe { $name }
name-seated = { $name } já tem vaga
pager-page = Página
pager-number = { $page } de { $pages }

## The main menu

menu-pause = Pausa
menu-continue = Continuar
menu-daily = Diário
menu-puzzles = Enigmas
menu-profiles = Perfis e loja
menu-replays = Replays
menu-editor = Editor
menu-help = Como jogar
menu-lessons = Lições
menu-quit = Sair
menu-alone = Jogar solo
alone-title = JOGAR SOLO
alone-classic = Exploda todos os monstros e ache a saída
alone-daily = Três minutos, iguais para todos hoje
alone-puzzles = O tempo só passa quando você se move
alone-all-runs = Ver jogos
alone-scores = Seus pontos
runs-count =
    { $count ->
        [one] { $count } jogo por terminar
       *[other] { $count } jogos por terminar
    }
runs-title = CONTINUAR
runs-hint = O último vem primeiro
runs-pushed-out = Continuar está cheio. Saiu da lista: { $run }

## The pause menu

pause-save-replay = Salvar replay
pause-main-menu = Menu inicial
pause-chat = Chat
pause-people = Pessoas
pause-lobby = Voltar ao lobby
pause-stop-hosting = Encerrar sala
pause-retry-stage = Repetir fase
pause-try-again = De novo
pause-stop-trying = Desistir
pause-why = Por que morri?
end-match-title = ENCERRAR A PARTIDA?
end-match-keep = Manter
end-match-end = Encerrar e jogar

## Profiles

profiles-title = PERFIS
profiles-gold = { $gold } de ouro
profiles-playing-as = Jogando como
profiles-shop = Loja
profiles-hearts = Corações (Clássico)
profiles-new = Novo perfil
profiles-transfer = Exportar, importar
profiles-deleted = Lixeira
profiles-feats = Proezas
profiles-records = Recordes
profiles-level = Nível { $level }
profiles-level-hearts = Nível { $level }, com corações
profiles-stages =
    { $stars ->
        [0] { $cleared } de { $stages }, { $stars } estrelas
        [one] { $cleared } de { $stages }, { $stars } estrela
       *[other] { $cleared } de { $stages }, { $stars } estrelas
    }
profiles-campaigns = Campanhas
profiles-won = Vitórias
profiles-won-of = { $won } de { $played }
profiles-nothing = Nada ainda
delete-profile-title = EXCLUIR O PERFIL?
delete-profile-keep = Manter
delete-profile-delete = Excluir
delete-profile-loss = O ouro ({ $gold }), os artigos e os recordes vão junto.
delete-profile-undo = Dá para recuperá-lo na Lixeira.
who-title = QUEM JOGA?
who-hint = Cada perfil guarda o que ganha. Este tem { $gold } de ouro
who-type = Digitar nome
seat-profile = Perfil
who-no-other = Não há outro perfil; digite um nome para criar um

## The controls

controls-title = COMANDOS
controls-hint = Escolha uma ação e aperte a nova tecla
controls-player = Teclas do jogador
action-up = Cima
action-left = Esquerda
action-down = Baixo
action-right = Direita
action-bomb = Bomba
action-item = Item
action-small-up = cima
action-small-left = esquerda
action-small-down = baixo
action-small-right = direita
action-small-bomb = bomba
action-small-item = item
controls-shared = { $key } é de todos os jogadores; aperte outra tecla
controls-clash = Troca: { $key } era "{ $action }" do jogador { $player }, que agora é { $now }
controls-ask = Aperte a tecla de "{ $action }"
controls-defaults = Padrão
controls-pads = Controles
controls-pads-help = Direcional ou analógico move. O botão de baixo solta bombas e escolhe; o da direita usa o item e volta. Start pausa.
controls-pointer = Mouse ou toque
controls-pointer-help = Arraste na faixa esquerda para andar. A direita tem os botões de bomba e item. O clique direito também solta bombas.

## Taking over a seat in a replay

take-over-as = Assumir como { $name }
take-over-as-out = Assumir como { $name }, que está fora
take-over-note = Os outros são bots, e não se ganha nada
take-over-button = Assumir
take-over-next = Outra vaga

## A lobby

lobby-title-cup = COPA
lobby-title-battle = BATALHA
lobby-title-campaign = CAMPANHA
lobby-title-quick = JOGO RÁPIDO
lobby-hint = Amigos entram com a tecla ou o botão de bomba
lobby-hint-touch = Toque numa vaga para mudar
lobby-address = Endereço { $address }    Código { $code }
lobby-phones-play = Você lidera, e os celulares jogam
lobby-watching-full = Você assiste até abrir uma vaga
lobby-watching = Você está assistindo e pode pegar uma vaga
lobby-you-lead = Você lidera. Defina as regras e inicie com todos prontos
lobby-leader-starts = { $name } inicia quando todos estiverem prontos
lobby-no-leader = Esperando alguém que possa liderar
lobby-host-starts = O anfitrião inicia quando todos estiverem prontos
lobby-bots-in = Bots entram em { $seconds } s. Com todos prontos, começa antes
lobby-starts-in = A próxima partida começa em { $seconds } s
lobby-more =
    { $count ->
        [one] Começa com mais { $count } jogador
       *[other] Começa com mais { $count } jogadores
    }
lobby-more-or-bot =
    { $count ->
        [one] Começa com mais { $count } jogador, ou ponha um bot e escolha Iniciar
       *[other] Começa com mais { $count } jogadores, ou ponha um bot e escolha Iniciar
    }
lobby-more-or-you =
    { $count ->
        [one] Começa com mais { $count } jogador, ou quando você iniciar
       *[other] Começa com mais { $count } jogadores, ou quando você iniciar
    }
lobby-more-or-leader =
    { $count ->
        [one] Começa com mais { $count } jogador, ou quando { $name } iniciar
       *[other] Começa com mais { $count } jogadores, ou quando { $name } iniciar
    }
lobby-add-bot = Novo bot
lobby-add-ally = Novo aliado
lobby-sit = Pegar vaga
lobby-ready = Pronto
lobby-not-ready = Ainda não
lobby-invite = Convidar
lobby-invite-phones = Celulares

## A lobby's seats

seat-agent = Agente
seat-pointer = Ponteiro
seat-pad = Controle { $number }
seat-script = Script p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Anfitrião
seat-ready = Pronto
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, pronto
seat-away = Caiu
seat-waiting = Esperando...
seat-number = Vaga { $number }
seat-solo = Solo
seat-team-number = Time { $number }
seat-hearts-auto = Auto: { $count }
seat-join-keys = Aperte  { $bomb }  para entrar e ande com { $moves }
seat-join-pad = No controle, aperte o botão de baixo
seat-skill = Nível
seat-class = Classe
seat-colour = Cor
seat-team = Time
seat-hearts = Corações
seat-remove = Remover
hearts-title = Corações: { $count }
hearts-title-auto = Corações: Auto, { $count }
hearts-help = Cada um aguenta um golpe. Com dois ou mais, suas bombas não ferem você.
class-with = { $class } + { $extra }
starts-with-kick = chute
starts-with-needle = agulha
seat-gone = ESSA VAGA SUMIU
seat-title = VAGA { $number }
seat-name = Nome
hearts-help-titled = Corações: { $help }

## Battle's lobby

battle-even-odds = Equilibrar
battle-start-cup = Iniciar copa
battle-choose-cup = Escolher copa
battle-no-cup = Jogar sem copa
battle-cups = Copas
battle-cup = Copa
battle-arena = Arena
arena-generated = Gerada
arena-shuffled = Todas, sorteadas
battle-wins = Até
battle-shuffle = Sortear
battle-rules = Regras
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } ...
rules-twist = Efeito
rules-time = Tempo
battle-tally = vitórias hoje
battle-odds-evened = Corações equilibram
battle-too-many =
    { $count ->
        [one] Só cabe { $count } jogador
       *[other] Só cabem { $count } jogadores
    }
battle-up-to =
    { $count ->
        [one] Até { $count } jogador
       *[other] Até { $count } jogadores
    }
battle-shuffle-idea = Uma diferente a cada rodada.
battle-generated-idea = Arena nova e justa toda rodada.
battle-sides = Vagas { $first } contra { $second }.
battle-sides-mixed = Depois os lados se misturam.
rated = Ranqueada
rated-if-ready = Ranqueada com todos prontos
rated-not-hearts = Não ranqueada: há corações
rated-not-bots = Não ranqueada: há bots
rated-not-accounts = Não ranqueada: há visitantes
rated-not-map = Não ranqueada: mapa enviado
rated-not-alone = Não ranqueada: só há você
battle-arenas =
    { $count ->
        [one] { $count } arena
       *[other] { $count } arenas
    }
battle-and-more = e outras
battle-cup-rounds =
    { $count ->
        [one] { $count } rodada de { $all }
       *[other] { $count } rodadas de { $all }
    }

## A Battle's rules

rules-title = REGRAS
rules-not-yours = Só quem inicia a partida pode mudá-las
rules-of-cup = A copa define a meta e o efeito de cada rodada
rules-with-twist = Efeito: { $twist }
rules-of-shuffle = Uma arena sorteada pode ter regras próprias
rules-of-arena = Arena: { $arena }
rules-drops = Drops
rules-drops-off = sem { $count }
rules-no-twist = Nenhum
rules-preset = Estilo
rules-goal = Meta
rules-goal-of-cup = Da copa
rules-goal-of-cup-help = Cada rodada de uma copa tem sua própria meta.
rules-goal-of-each = De cada arena
rules-goal-of-each-help = Seja o último time de pé, a menos que a arena tenha outra meta.
rules-time-of-round = De cada rodada
rules-time-of-arena = De cada arena
rules-seconds = { $seconds } s
rules-time-points-help = No fim, vence quem tem mais pontos.
rules-time-walls-help = Até as paredes se fecharem.
rules-note-arena = da arena
rules-note-usual = normal
rules-note-unused = sem uso
rules-note-changed = alterado
rules-note-chosen = definido
rules-preset-changed = { $preset }, alterado
rules-standard-help = Bombas, bolhas e paredes que se fecham, e só.
rules-party-help = Mais brinquedos, e ninguém fica fora.
rules-chaos-help = Festa com embalo, mais drops e mais pragas.
rule-party-pickups = Bônus de festa
rule-party-pickups-help = Os blocos também soltam pragas e brinquedos, como a luva.
rule-party-ground = Terreno de festa
rule-party-ground-help = Moitas, caixotes, gelo e portais. Com cinco ou mais, a arena cresce.
rule-team-starts = Time unido
rule-team-starts-help = Colegas de time começam juntos.
rule-falling-bombs = Bombas do céu
rule-falling-bombs-help = No fim da rodada, as paredes param e caem bombas do céu.
rule-spoils = Saque
rule-spoils-help = Quem é nocauteado deixa cair o que pegou.
rule-revenge = Vingança
rule-revenge-help = Está fora? Lance bombas do carrinho. Nocauteie alguém para voltar.
rule-head-start = Embalo
rule-head-start-help = Todos começam com mais bombas, mais fogo e o chute.
rules-unused-ground = Só vale na arena Gerada.
rules-unused-bombs = Com esta meta, a rodada acaba no fim do tempo.
rules-unused-revenge = Com esta meta, todos já voltam ao jogo.
rules-sum-each-goal = Meta de cada arena
rules-sum-cup = Posições dão pontos
rules-sum-time = { $seconds } s por rodada
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule }: sim
rules-sum-off = { $rule }: não
rules-sum-drops =
    { $count ->
        [one] { $count } drop a menos
       *[other] { $count } drops a menos
    }
drops-title = DROPS
drops-hint = O que os blocos podem soltar; os do mapa ficam
drops-not-yours = Só quem inicia a partida pode mudar os drops
drops-needs-party = Só aparece com Bônus de festa ligado nas regras.
drops-party-only = só na festa
drops-off = não
drops-on = sim

## Campaign's lobby, and the world map

party-random = Sorteio
party-difficulty = Dificuldade
party-first-stage = Começar na fase
party-world-map = Mapa-múndi
party-random-help = O jogo escolhe uma por você.
stage-unnamed = Sem nome
atlas-title = MAPA-MÚNDI
atlas-secrets =
    { $all ->
        [one] { $found } de { $all } segredo
       *[other] { $found } de { $all } segredos
    }
atlas-stars =
    { $all ->
        [one] { $won } de { $all } estrela
       *[other] { $won } de { $all } estrelas
    }
atlas-stop = { $campaign } { $stage }
atlas-own = Suas campanhas
atlas-valley = O vale
atlas-more-own = Mais das suas
atlas-previous = Anterior
atlas-next = Próxima
atlas-choose = Escolher
atlas-locked = Vença antes a fase anterior
atlas-par-survive = Ninguém cai por { $time }
atlas-par = Vença em até { $time }
atlas-cleared-easy = Vencida no fácil
atlas-cleared-normal = Vencida no normal
atlas-cleared-hard = Vencida no difícil
atlas-with-hearts = com corações
atlas-secret-found = segredo achado
atlas-not-cleared = Ainda não vencida
atlas-not-reached = Ainda bloqueada

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = de novo
result-again = Jogar de novo
result-lobby-hint = lobby
result-lobby = Lobby
result-save = Salvar replay
result-chat = Chat ou sair
result-quit-hint = sair
result-quit = Sair
result-next-hint = próximo nível
result-next = Próximo nível
result-retry-hint = repetir
result-retry = Repetir fase

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Nível { $level }
hud-paused = Pausa
hud-level-clear = Nível vencido
hud-game-over = Fim de jogo
hud-life-lost = Vida perdida
hud-dig = Desenterre a saída!
hud-exit = Chegue à saída!
hud-defeat-all = Derrote os inimigos
hud-extra-life = Vida extra!

## The labels of the cards beside the arena. At most 12 letters

hud-score = PONTOS
hud-lives = VIDAS
hud-enemies = INIMIGOS
hud-bombs = BOMBAS
hud-range = ALCANCE
hud-speed = RAPIDEZ
hud-best = RECORDE
hud-new-best = RECORDE!
hud-thousands = { $thousands }k
hud-chain = COMBO
hud-ghost = FANTASMA
hud-ghost-level = FANTASMA N{ $level }

## Classic's results

classic-clear = NÍVEL { $level } VENCIDO!
classic-bonus = Bônus { $bonus }   Pontos { $score }
classic-score = Nível { $level }   Pontos { $score }
classic-over = FIM DE JOGO
classic-practice = Treino
classic-hearts = Com corações
classic-best = Recorde!

## What Classic tells of, on the arena's bottom wall

classic-boss = CHEFE: { $name }.
classic-new = NOVO: { $name }.
classic-exit-marked = A saída está sob o bloco marcado.
classic-bomb-it = Bomba nele!
classic-exit-hidden = A saída está sob um bloco.
classic-open-it = Derrote os inimigos para abri-la.

## The daily run's top bar and banners

hud-time-up = Fim do tempo
hud-knocked-out = Nocaute
hud-daily = Diário { $day }
hud-times = x{ $count }
banner-flawless = PERFEITO +{ $points }
banner-clear = VENCEU +{ $points }
banner-time = TEMPO!

## A player's card

hud-side = Lado { $team }
hud-team = Time { $team }
hud-bot = BOT
note-helping = Ajudando
note-revenge = Vingança
note-back-in = Volta em
note-keg = Barril!

## Battle's top bar and banners

banner-go = JÁ!
cart-grave = Lance bombas! Se um amigo tocar seu túmulo, você volta
cart-help = Pilote e lance bombas: elas só ferem monstros
cart-revenge = Vingança! Pilote e lance bombas para voltar
hud-task-crown = Segure a coroa
hud-task-paint = Pinte o chão
hud-task-gold = Pegue as moedas
hud-task-potato = Passe o barril
hud-task-ball = Faça três gols
hud-round-task = Rodada { $round }: { $task }
hud-round = Rodada { $round }
hud-overtime = ACRÉSCIMOS { $seconds }
time-is-up = FIM DO TEMPO
hud-bombs-fall = BOMBAS DO CÉU!
hud-sudden-death = MORTE SÚBITA
banner-goal = GOL!
hud-tie-ball = Empate! O próximo gol vence
hud-tie = Empate! Quem liderar vence
hurry-offer = Só há bots: o botão de item acelera
hurry-offer-short = Botão de item: acelerar >>
hurry-on = >> Acelerando: botão de item para parar
hurry-on-short = >> Botão de item: parar

## The slow motion after a round

slow-replay = REPLAY
slow-tap = Toque para pular
slow-skip = Qualquer botão pula

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = Você venceu a rodada!
round-draw = Empate
round-to = Rodada para { $winner }
round-wins = { $wins } de { $rounds }

## A cup

cup-double = Pontos em dobro!
hud-cup = Copa: { $round } de { $rounds }
hud-first-to =
    { $wins ->
        [one] Até { $wins } vitória
       *[other] Até { $wins } vitórias
    }
won-match-you = Você venceu a partida!
won-match = { $winner } venceu a partida!
won-cup-you = Você venceu a { $cup }!
won-cup = { $winner } venceu a { $cup }!
won-own-cup-you = Você venceu { $cup }!
won-own-cup = { $winner } venceu { $cup }!
cup-final = Classificação final
cup-after = Após a rodada { $round } de { $rounds }
cup-tie = Empate! Leva a copa quem foi melhor por último
cup-last-double = A última rodada vale o dobro!
cup-wins-by = { $winner } venceu por { $points }!
cup-is-last = { $name } está em último e escolhe a rodada
pick-taken = Lá vem ela!
pick-you = Você escolhe a rodada
pick-other = { $name } escolhe
pick-who = Quem está em último escolhe a rodada
pick-push = Mova para os lados
pick-press = Aperte o botão de bomba para jogar
pick-double = RODADA FINAL: PONTOS EM DOBRO!
pick-round = { $cup }, rodada { $round } de { $rounds }
pick-new-arena = Arena nova
pick-no-twist = Sem efeito

## The podium

podium-1 = 1º
podium-2 = 2º
podium-3 = 3º
podium-player = J{ $number }
podium-all-time = No total
podium-tonight = Vitórias hoje
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Jogue mais tempo seguido para ficar com mais ouro
purse-earned = +{ $gold } ouro
purse-buy = Compre { $ware }!
purse-short = { $gold } para { $ware }
purse-shop = Loja
purse-key = tecla { $key }

## The card for a feat

feat-card = Proeza de { $winners }: { $feat }
feat-card-you = Proeza sua: { $feat }
feat-card-prize = Prêmio: { $ware }!

## Before a campaign's stage

story-key = ou um botão de bomba: começar
story-tap = Toque para começar
story-click = Clique para começar
stage-boss = Derrote o { $boss }
star-survive = Ninguém cai por { $time }
star-par = Vença em até { $time }
star-cleared = Vencida em { $time }
star-hearts = Vencida com corações.
star-secret = Você achou o segredo!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = AO OURO!
stage-task-boss = Derrote o chefe
stage-task-slay = Derrote todos
stage-task-plates = Segure as placas
stage-wave = Onda { $wave } de { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = BARRIL
stage-plates = PLACAS
stage-hold-out = RESISTA
stage-monsters = MONSTROS
stage-gold = OURO DO TIME
stage-par = Até { $time }
stage-phase = Etapa { $phase } de { $phases }
stage-deed-unhurt = Sem dano
stage-deed-slay = Derrotar
stage-deed-spare = Poupar
stage-deed-secret = Segredo
stage-deed-keg = Intacto
stage-deed-gold = Ouro
stage-deed-bombs = Usou
stage-deed-combo = Combo

## After a stage

stage-complete = Fase concluída
stage-victory = Vitória!
stage-on = Rumo à próxima fase
stage-on-to = Agora: { $name }
stage-kept = Os bônus ficam com você, e todos voltam ao jogo
stage-keg-broken = O barril quebrou
stage-all-out = Todos caíram
stage-lost = Fase { $stage } de { $stages }: { $name }
stage-progress =
    { $stages ->
        [one] { $campaign }: { $cleared } de { $stages } fase
       *[other] { $campaign }: { $cleared } de { $stages } fases
    }
stage-slain = Monstros
stage-rescues = Resgates
stage-falls = Quedas
finale-end = Fim
finale-thanks = Obrigado por jogar

## A puzzle's top bar

puzzle = Enigma
puzzle-do-escape = Fuja: sobreviva às bombas acesas.
puzzle-do-trap = Prenda o rival e sobreviva.
puzzle-do-clear = Derrote todos os monstros e sobreviva.
puzzle-no-bombs = Sem bombas
puzzle-kit = Bombas { $bombs }, alcance { $range }
puzzle-out = Você levou um nocaute.
puzzle-out-of-bombs = Suas bombas acabaram.
puzzle-out-of-time = O minuto acabou.
puzzle-undo-or-retry = Desfaça ou repita.
puzzle-won = Resolvido!
puzzle-time-left = Ainda há { $seconds } s.
puzzle-sliding = Uma bomba desliza. Espere ou ande.
puzzle-then-wait = Fique a salvo e espere.
puzzle-bomb-key = { $key } solta uma bomba.
puzzle-no-hurry = O tempo espera por você.
puzzle-step = Um passo leva { $seconds },{ $hundredths } s.

## A lesson's bar

lesson-rewinds = << De novo

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = O clipe começa em { $from }; agora vá ao fim dele
clip-ready = Clipe de { $from } a { $to } pronto para exportar
clip-exporting = Exportando o GIF, { $percent }%
viewer-differs = Este replay difere da gravação desde o tick { $tick }
viewer-paused = Pausado no tick { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = tocar
viewer-hint-step = passo
viewer-hint-seek = buscar
viewer-hint-clip = clipe
viewer-hint-end = fim
viewer-gif = GIF
viewer-hint-stop = parar
viewer-hint-speed = ritmo
viewer-hint-next = pular

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Tocar
viewer-pause = Pausa
viewer-leave = Sair
viewer-cancel = Cancelar
viewer-clip = Clipe
viewer-end = Fim
viewer-stop = Parar
viewer-slow = Lento
viewer-fast = Rápido

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Ande para começar. Não vale prêmio; pause para voltar
offer-take-over = Assumir
offer-why = Por quê?
offer-try-again = De novo
offer-why-me = Por que morri?

## A match with others on a network

hud-hint-emotes = emotes
hud-hint-chat = chat
hud-hint-send = enviar
hud-poor-link = Conexão ruim
hud-ping = Ping { $ms } ms
hud-soon-lobby = De volta ao lobby em instantes
hud-host-chooses = O anfitrião decide o que vem agora

## The round buttons of a touch screen

touch-bomb = BOMBA
touch-throw = LANÇAR
touch-item = ITEM
touch-taunt = ZOAR

## In the arena

sign-keg = Quem leva o barril? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = tick mais lento { $time }: { $part }
timings-frame = quadro mais lento { $time }: { $part }
timings-top = topo { $time }
timings-ms = { $whole },{ $hundredths } ms
timings-detail = { $part } ({ $detail })
timings-commands = comandos
timings-agents = agentes
timings-bots = bots
timings-rules = regras
timings-record = registro
timings-session = sessão
timings-publish = envio
timings-draw = desenho
timings-present = exibição
timings-recorder = gravação
tag-you = VOCÊ

## Captions, which explain a thing that is met for the first time

caption-coins = Quem tiver mais moedas vence.
caption-worth =
    { $coins ->
        [one] Contém { $coins } moeda.
       *[other] Contém { $coins } moedas.
    }
caption-curse = Praga: { $curse }
caption-goal = Meta: { $goal }
caption-objective = Objetivo
full-stop = { $sentence }.
caption-bubble = Na bolha!
caption-bubble-help = Um amigo ou uma agulha solta você. Senão, está fora.
caption-blast = Exploda os outros e vença!
caption-key = Aperte { $key }
caption-pad-bomb = Aperte o botão de baixo
caption-pad-item = Aperte o botão da direita
caption-tap = Toque em { $button }
caption-click = Clique em { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } voltou!
news-scores = Gol de { $name }!
news-bomb-scores = Gol de uma bomba do céu!
news-own-goal = Gol contra de { $name }
news-self = { $name } se explodiu
news-knockout = { $by } nocauteou { $name }
news-falling = Bomba do céu pegou { $name }
news-popped = { $by } estourou { $name }
news-keg-given = { $by } passou o barril a { $name }
news-keg = O barril explodiu com { $name }
news-crushed = Uma parede esmagou { $name }
news-monster = Um monstro pegou { $name }

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = Ás das bombas
award-knockout-count =
    { $count ->
        [one] { $count } nocaute
       *[other] { $count } nocautes
    }
award-comeback = De volta do além
award-comeback-count =
    { $count ->
        [one] { $count } retorno
       *[other] { $count } retornos
    }
award-rescue = Salva-vidas
award-rescue-count =
    { $count ->
        [one] { $count } resgate
       *[other] { $count } resgates
    }
award-own-goal = Tiro no pé
award-own-goal-count =
    { $count ->
        [one] { $count } gol contra
       *[other] { $count } gols contra
    }
award-grab = Papa-coroas
award-grab-count =
    { $count ->
        [one] { $count } captura
       *[other] { $count } capturas
    }
award-escape = Mestre da fuga
award-escape-count =
    { $count ->
        [one] { $count } fuga
       *[other] { $count } fugas
    }
award-curse = Pé-frio
award-curse-count =
    { $count ->
        [one] { $count } praga
       *[other] { $count } pragas
    }
award-throw = Catapulta
award-throw-count =
    { $count ->
        [one] { $count } arremesso
       *[other] { $count } arremessos
    }
award-block = Quebra-tudo
award-block-count =
    { $count ->
        [one] { $count } bloco
       *[other] { $count } blocos
    }
award-pickup = Cata-tudo
award-pickup-count = { $count } bônus

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } vence { $other } por { $more } a { $fewer }
rivals-level = { $one } e { $other } empatam em { $wins }

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Procurando uma saída...
why-unseen-you = Não havia saída que você pudesse ver
why-unseen = Não havia saída que { $name } pudesse ver
why-no-way = Nenhuma saída foi achada nos últimos segundos
why-staying-you = { $seconds } s antes do golpe, bastava você ficar ali
why-staying = { $seconds } s antes do golpe, bastava { $name } ficar ali
why-walking-you = { $seconds } s antes do golpe, você tinha esta saída
why-walking = { $seconds } s antes do golpe, { $name } tinha esta saída
why-kicking-you = { $seconds } s antes do golpe, você podia chutar e fugir
why-kicking = { $seconds } s antes do golpe, { $name } podia chutar e fugir
why-pushing-you = { $seconds } s antes do golpe, você podia empurrar e fugir
why-pushing = { $seconds } s antes do golpe, { $name } podia empurrar e fugir
why-shield-you = { $seconds } s antes do golpe, você podia usar o escudo
why-shield = { $seconds } s antes do golpe, { $name } podia usar o escudo

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Aí sua própria bomba fechou a saída
        [their] Aí a própria bomba fechou a saída
        [falling] Aí uma bomba do céu fechou a saída
        [monsters] Aí a bomba de um monstro fechou a saída
       *[other] Aí a bomba de { $owner } fechou a saída
    }
why-chained =
    { $killer ->
        [own] Aí sua própria bomba detonou outra
        [their] Aí a própria bomba detonou outra
        [falling] Aí uma bomba do céu detonou outra
        [monsters] Aí a bomba de um monstro detonou outra
       *[other] Aí a bomba de { $owner } detonou outra
    }
why-hit =
    { $killer ->
        [own] sua própria bomba explodiu
        [their] a própria bomba explodiu
        [falling] uma bomba do céu explodiu
        [monsters] a bomba de um monstro explodiu
        [slam] veio a pancada do chefe
        [monster] um monstro atacou
        [walls] as paredes se fecharam
        [keg] o barril explodiu
       *[other] a bomba de { $owner } explodiu
    }
why-waited = Esperou demais: { $hit }
why-wrong-way = Errou o caminho: { $hit }
why-too-late = Saiu tarde: { $hit }
why-met-you =
    { $killer ->
        [own] Aí você andou e topou com a própria bomba
        [falling] Aí você andou e topou com uma bomba do céu
        [monsters] Aí você andou e topou com a bomba de um monstro
        [slam] Aí você andou e levou a pancada do chefe
        [walls] Aí você andou e topou com as paredes fechando
        [keg] Aí você andou e topou com o barril
       *[other] Aí você andou e topou com a bomba de { $owner }
    }
why-met =
    { $killer ->
        [their] Aí { $name } andou e topou com a própria bomba
        [falling] Aí { $name } andou e topou com uma bomba do céu
        [monsters] Aí { $name } andou e topou com a bomba de um monstro
        [slam] Aí { $name } andou e levou a pancada do chefe
        [walls] Aí { $name } andou e topou com as paredes fechando
        [keg] Aí { $name } andou e topou com o barril
       *[other] Aí { $name } andou e topou com a bomba de { $owner }
    }
why-bush =
    { $killer ->
        [own] Uma moita escondia sua bomba
        [their] A própria bomba estava numa moita
        [falling] Uma moita escondia uma bomba do céu
        [monsters] Uma moita escondia a bomba de um monstro
        [slam] Uma moita escondia a pancada
        [monster] Uma moita escondia um monstro
        [walls] Uma moita escondia as paredes fechando
        [keg] Uma moita escondia o barril
       *[other] Uma moita escondia a bomba de { $owner }
    }
why-got-you =
    { $killer ->
        [own] Sua própria bomba pegou você
        [falling] Uma bomba do céu pegou você
        [monsters] A bomba de um monstro pegou você
        [slam] A pancada do chefe pegou você
        [monster] Um monstro pegou você
        [walls] As paredes pegaram você
       *[other] A bomba de { $owner } pegou você
    }
why-got =
    { $killer ->
        [their] A própria bomba pegou { $name }
        [falling] Uma bomba do céu pegou { $name }
        [monsters] A bomba de um monstro pegou { $name }
        [slam] A pancada do chefe pegou { $name }
        [monster] Um monstro pegou { $name }
        [walls] As paredes pegaram { $name }
       *[other] A bomba de { $owner } pegou { $name }
    }
why-kick-chain-you = Aí uma bomba que você chutou detonou outra
why-kick-chain = Aí uma bomba que { $name } chutou detonou outra
why-kick-you = Aí uma bomba que você chutou fechou a saída
why-kick = Aí uma bomba que { $name } chutou fechou a saída
why-throw-chain-you = Aí uma bomba que você lançou detonou outra
why-throw-chain = Aí uma bomba que { $name } lançou detonou outra
why-throw-you = Aí uma bomba que você lançou fechou a saída
why-throw = Aí uma bomba que { $name } lançou fechou a saída
why-detonator-you = Aí você apertou o detonador
why-detonator = Aí { $name } apertou o detonador
why-crate-you = Aí você pôs um caixote no caminho
why-crate = Aí { $name } pôs um caixote no caminho
why-passed-you = Aí você passou o barril
why-passed = Aí { $name } passou o barril
why-stun-you = Aí uma bomba caiu em você
why-stun = Aí uma bomba caiu em { $name }
why-curse-you = Aí uma praga pegou você
why-curse = Aí uma praga pegou { $name }
why-monster-you = Aí você esbarrou num monstro
why-monster = Aí { $name } esbarrou num monstro
why-in-a-chain = { $line }, em cadeia
why-keg = Era preciso passar o barril
why-try = Tentar
why-later = Os outros ainda estão jogando; pergunte no fim da rodada

## A replay's notices

viewer-no-knockout = Não há nocautes neste replay
viewer-go-back = Volte para antes de o replay diferir da gravação
viewer-over = Aqui a partida já acabou; volte um pouco
clip-no-end = Vá primeiro até o fim do clipe
clip-too-long = Um clipe tem até cinco minutos

## A puzzle's buttons. At most 9 letters

puzzle-hint = Dica
puzzle-solution = Solução
puzzle-wait = Esperar

## A puzzle's notes. At most 54 letters

advice-thinking = Pensando...
advice-right = Dica: vá para a direita.
advice-down = Dica: desça.
advice-left = Dica: vá para a esquerda.
advice-up = Dica: suba.
advice-again = Dica: aperte de novo o botão de bomba.
advice-bomb = Dica: solte uma bomba aqui.
advice-item = Dica: use seu item.
advice-wait = Dica: espere.
advice-showing = Esta é a solução. Desfazer interrompe.
advice-lost = Daqui não dá para vencer. Desfaça.
advice-unsure = Nenhuma solução achada daqui. Desfaça.
advice-none = Nenhuma solução foi achada.
advice-no-undo = Não há o que desfazer.
advice-no-bomb = Você não tem bombas.
advice-watched = Assistir não dá ouro. Repita e resolva você.

## The lists of puzzles

puzzle-of-day = Enigma de { $day }
puzzle-yours = Seu enigma
puzzles-title = ENIGMAS
puzzles-solved = Resolvidos: { $solved } de { $all }
puzzles-own = Os seus
puzzles-count = { $solved } de { $all }
puzzles-is-solved = { $puzzle }: resolvido.
puzzles-pays = { $puzzle } vale { $gold } de ouro.
puzzles-faulty = Tem erros
puzzles-done = Resolvido
puzzles-unproved = Sem prova
puzzles-own-title = SEUS ENIGMAS
puzzles-at-most = { $count } de até { $most }
puzzles-sure = Certeza?
puzzles-edit = Editar
puzzles-new = Novo enigma
puzzles-none = Você ainda não tem enigmas. Crie um aqui ou a partir de um nocaute, em "Por que morri?"

## A puzzle's menus

puzzle-to-daily = Voltar ao Diário
puzzle-all = Ver enigmas
puzzle-continue = Continuar seu jogo
puzzle-next = Próximo enigma
puzzle-again = Jogar de novo
puzzle-solved-title = RESOLVIDO!
puzzle-unpaid = Só os enigmas do jogo dão ouro.
puzzle-paid-before = Sem ouro agora: cada enigma paga uma vez.
puzzle-paid = +{ $gold } de ouro. Você tem { $total }.

## Making a puzzle of a knockout

knockout-title = CRIAR ENIGMA
knockout-proved =
    { $moves ->
        [one] Está provado: dá para sair em { $moves } jogada. Seus enigmas ficam no menu Enigmas.
       *[other] Está provado: dá para sair em { $moves } jogadas. Seus enigmas ficam no menu Enigmas.
    }
knockout-looking = Buscando uma prova...
knockout-none = Este não dá um enigma. É preciso ter bombas acesas que peguem quem espera, e um jeito de escapar delas.
knockout-play = Jogar
knockout-name = Nocaute

## Lessons

lessons-title = LIÇÕES
lessons-count = Feitas: { $done } de { $all }
lessons-done = Feita
lessons-again = Recomeçar
lessons-all = Ver lições
lessons-leave = Sair da lição
lessons-next = Próxima lição
lessons-battle = Jogar Batalha fácil
lessons-well-done = MUITO BEM!

## The daily run. A day is a date such as 2027-01-01

daily-title = DIÁRIO
daily-until = { $day }, até meia-noite UTC
daily-rules = Três minutos, iguais para todos. Vença nível após nível. Monstros em sequência rápida valem mais.
daily-today = HOJE
daily-best-ever = RECORDE
daily-streak = SEQUÊNCIA
daily-days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-race = Vencer seu fantasma
daily-copy-best = Copiar o link
daily-puzzle-solved = Enigma: resolvido
daily-puzzle = Enigma do dia
daily-paste = Colar um link
daily-board = Placar online
daily-twist = EFEITO

## Someone's daily run that has come in a link

race-today = Jogo de hoje
race-title = MARCA A BATER
race-day = O desafio diário de { $day }
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
race-checking = Refazendo as jogadas...
race-checked = Seu jogo refez as jogadas para calcular estes pontos. O fantasma corre ao seu lado.
race-old = Seu jogo calculou estes pontos. O desafio não é de hoje, então não conta para sua sequência.
race-beat = Bater { $score }
race-beat-it = Superar
race-none = NADA A SUPERAR

## The end of a daily run

daily-copy = Copiar o link
daily-beaten = Você bateu os { $score } do fantasma!
daily-tie = Empate com o fantasma
daily-lost = O fantasma venceu com { $score }
daily-practice = Desafio de { $day }, como treino
daily-best-is = Seu melhor: { $score }. Sequência: { $streak }
daily-no-score = Pontue para manter a sequência
daily-new-best = Melhor de hoje! Sequência: { $streak }

## Notices

notice-speed = Velocidade: { $percent }%
notice-won = Você venceu
notice-bot-won = Um bot venceu
notice-lost = Você perdeu
notice-solved = Você resolveu
notice-in-room = Saia da sala primeiro
notice-pause-to-edit = Pause para editar
notice-esc-to-edit = Esc volta ao editor
notice-no-replay = Lições não têm replay
notice-recovered = Seu trabalho não salvo voltou; desfaça para ver o mapa sem ele
notice-fixed-rules = O jogo rápido tem regras fixas; para outras, crie uma sala
notice-leader-only = Só o líder pode mudar isso
notice-no-hearts = Só dá para escolher corações em sala privada
notice-not-yours = Você não pode mudar isso
notice-too-few = Ponha um bot ou chame um amigo
notice-unplugged = O controle do jogador { $number } se desconectou; conecte-o para seguir
notice-pad-for = Controle pronto para o jogador { $number }
notice-pad = Controle pronto

## What a replay holds, in the list of replays

outline-shuffled = Arenas sorteadas
outline-generated = Arenas geradas
outline-unnamed = Arena sem nome
outline-level =
    { $points ->
        [0] Nível { $level }, { $points } pontos
        [one] Nível { $level }, { $points } ponto
       *[other] Nível { $level }, { $points } pontos
    }
outline-winners =
    { $count ->
        [one] { $names } venceu
       *[other] { $names } venceram
    }
outline-left-round = Parou na rodada { $round }
outline-won = Vitória
outline-lost = Derrota na fase { $stage }
outline-left-stage = Parou na fase { $stage }
outline-unsolved = Não resolvido

## A game that waits to be continued

run-classic = Clássico, nível { $level }
run-campaign = { $campaign }, fase { $stage }

## Pickups

pickup-bomb = Bomba
pickup-help-bomb = Uma bomba a mais por vez.
pickup-flame = Chama
pickup-help-flame = Seu fogo vai uma casa mais longe.
pickup-boots = Botas
pickup-help-boots = Aceleram para sempre; no Clássico, bem mais, por dez segundos.
pickup-kick = Chute
pickup-help-kick = Ande contra uma bomba, e ela desliza.
pickup-pig = Porco
pickup-help-pig = Monte nele. O fogo leva a montaria, e não você.
pickup-turtle = Tartaruga
pickup-help-turtle = Montaria lenta, mas uma em cinco é veloz.
pickup-spider = Aranha
pickup-help-spider = Montaria veloz que passa por blocos e bombas. Não pega nada.
pickup-kelp = Alga
pickup-help-kelp = Item: deixa a sua tartaruga muito veloz.
pickup-needle = Agulha
pickup-help-needle = Item: tira você da sua bolha.
pickup-shield = Escudo
pickup-help-shield = Item: três segundos a salvo do fogo.
pickup-coin = Moeda
pickup-help-coin = 5 de ouro para gastar na loja.
pickup-sack = Saco
pickup-help-sack = 25 de ouro para gastar na loja.
pickup-detonator = Detonador
pickup-help-detonator = Item: detona sua bomba mais antiga. O pavio dura oito segundos.
pickup-pierce = Broca
pickup-help-pierce = Seu fogo atravessa os blocos.
pickup-glove = Luva
pickup-help-glove = Em cima de uma bomba, aperte bomba para lançar.
pickup-line = Fila
pickup-help-line = Aperte bomba duas vezes para soltar todas em fila.
pickup-curse = Praga
pickup-help-curse = Dez segundos de apuros. Toque em alguém para contagiar.

## Traps, ground and the things of a stage

trap-fire = Grelha
trap-help-fire = Pode pisar. Uma bomba nela explode na hora.
trap-push = Esteira
trap-help-push = Leva jogadores e bombas para onde aponta.
trap-spark = Faísca
trap-help-spark = Só explode a bomba que vai no sentido dela.
terrain-bush = Moita
terrain-help-bush = Esconde você e suas bombas, até pegar fogo.
terrain-crate = Caixote
terrain-help-crate = Um bloco que anda se você ficar empurrando.
terrain-ice = Gelo
terrain-help-ice = Você desliza mesmo sem apertar nada.
terrain-warp = Portal
terrain-help-warp = Entre neste e saia no próximo.
prop-plate = Placa
prop-help-plate = Fica apertada sob um jogador, caixote ou bomba.
prop-gate = Portão
prop-help-gate = Abre de vez quando a placa mais próxima é apertada.
prop-nest = Ninho
prop-help-nest = Dele saem monstros. Ele treme antes.
prop-keg = Barril
prop-help-keg = Os monstros querem quebrá-lo. Não deixe.
prop-crack = Parede rachada
prop-help-crack = Uma explosão a abre. O que haverá atrás?

## Curses

curse-slow = Lesma
curse-help-slow = Você rasteja.
curse-rush = Pressa
curse-help-rush = Você corre sem controle.
curse-reverse = Avesso
curse-help-reverse = Esquerda é direita, e cima é baixo.
curse-drop = Goteira
curse-help-drop = Você solta bombas sem parar.
curse-damp = Umidade
curse-help-damp = Você não solta bombas.
curse-short = Pavio
curse-help-short = Suas novas bombas explodem em um segundo.

## Goals

goal-last = Último de pé
goal-help-last = Seja o último time de pé.
goal-crown = Coroa
goal-help-crown = Segure a coroa por 30 segundos ao todo. Prenda quem a tem, e ela cai.
goal-paint = Pintura
goal-help-paint = Seu fogo pinta o chão. Pinte mais que todos até o fim do tempo.
goal-gold = Garimpo
goal-help-gold = Junte mais moedas que todos. Um nocaute derruba metade.
goal-potato = Barril quente
goal-help-potato = Toque em alguém para passar o barril antes que exploda.
goal-ball = Bola
goal-help-ball = Empurre ou exploda a bola para marcar. Três gols vencem.

## Objectives and deeds

order-slay = Derrote todos os monstros
order-exit = Chegue à saída
order-survive = Sobreviva
order-plates = Segure todas as placas juntas
order-guard = Proteja o barril
order-unhurt = Ninguém se machuca
order-spare-all = Poupe os monstros
order-secret = Ache o segredo
order-keg = Deixe o barril intacto
order-gold = Junte { $count } de ouro
order-bombs =
    { $count ->
        [one] Use até { $count } bomba
       *[other] Use até { $count } bombas
    }
order-combo =
    { $count ->
        [one] Derrote { $count } monstro de uma vez
       *[other] Derrote { $count } monstros de uma vez
    }

## Twists

twist-ice = O chão é de gelo
twist-tag-ice = Gelo
twist-dark = Apagão
twist-tag-dark = Escuro
twist-riders = Todos montados
twist-tag-riders = Montarias
twist-spiders = Todos montam aranhas
twist-tag-spiders = Aranhas
twist-long-fire = Fogo no máximo
twist-tag-long-fire = Fogo longo
twist-short-fuse = Pavio queima rápido
twist-tag-short-fuse = Pavio curto
twist-bomb-rain = Caem bombas do céu
twist-tag-bomb-rain = Bombardeio
twist-gifts = Caem presentes do céu
twist-tag-gifts = Presentes
twist-turbo = Todos correm muito
twist-tag-turbo = Turbo
twist-gloves = Todos lançam bombas
twist-tag-gloves = Luvas
twist-kickers = Todos chutam bombas
twist-tag-kickers = Chutes
twist-detonators = Todos têm detonador
twist-tag-detonators = Detonador
twist-drills = O fogo atravessa blocos
twist-tag-drills = Brocas
twist-crates = Dá para empurrar blocos
twist-tag-crates = Caixotes
twist-no-bubbles = O fogo não faz bolhas
twist-tag-no-bubbles = Sem bolhas

## Monsters and bosses

monster-slime = Gosma
monster-help-slime = Anda devagar. Deixe uma bomba no caminho dela e saia de lado.
monster-sentry = Vigia
monster-help-sentry = Marcha de lá para cá. Ataque a ronda dele pela lateral.
monster-skull = Caveira
monster-help-skull = Vira à direita em toda parede. Decore a rota e ponha a bomba à frente.
monster-thief = Ladrão
monster-help-thief = Faz a volta correndo. Ponha a bomba bem à frente ou cerque-o.
monster-minotaur = Minotauro
monster-help-minotaur = Caça você e aguenta três golpes. Corra e deixe bombas para trás.
monster-warlord = General Troll
monster-help-warlord = Avança e chama minotauros. Saia da faixa vermelha e deixe uma bomba nela.
monster-colossus = Colosso de Ossos
monster-help-colossus = Faz tremer o chão em volta. Fique longe e use fogo longo.
monster-yeti = Yeti da Pólvora
monster-help-yeti = Lança bombas e derruba gelo. Saia das sombras e ataque quando ele lançar.
monster-hare = Lebre
monster-help-hare = Foge das bombas. Encurrale-a ou use fogo longo.
monster-beetle = Besouro
monster-help-beetle = De frente, o fogo não o fere. Ataque pelo lado ou por trás.
monster-muncher = Comilão
monster-help-muncher = Come bombas. Dê uma a ele e ataque enquanto mastiga.
monster-sapper = Sabotador
monster-help-sapper = Solta bombas perto de você. O fogo dele não o fere, mas o seu sim.
monster-boar = Javali
monster-help-boar = Avança quando vê você. Desvie e ataque enquanto ele está tonto.
monster-ooze = Gosmão
monster-help-ooze = Vira duas gotinhas. Tenha outra bomba pronta e espaço para correr.
monster-droplet = Gotinha
monster-help-droplet = Meio gosmão, e mais ágil. Exploda as duas antes que se separem.
monster-ghost = Fantasma
monster-help-ghost = Atravessa blocos, que não servem de abrigo. Exploda o bloco em que ele está.
monster-warden = Guardião de Ferro
monster-help-warden = O escudo dele barra o fogo. Deixe-o bater na parede e ataque por trás.
monster-kraken = Kraken
monster-help-kraken = Chicoteia faixas inteiras de longe. Saia das marcas e avance entre os golpes.
monster-king = Rei da Pólvora
monster-help-king = Usa os truques de todos os chefes, em três etapas. Olhe o chão antes de atacar.

## Choices in a lobby and in the editor

class-pawn = Peão
class-warrior = Lutador
class-archer = Caçador
class-lancer = Guarda
class-monk = Monge
colour-blue = Azul
colour-red = Vermelho
colour-yellow = Amarelo
colour-white = Branco
colour-violet = Roxo
colour-orange = Laranja
colour-teal = Ciano
colour-pink = Rosa
skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil
skill-expert = Mestre
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
preset-standard = Padrão
preset-party = Festa
preset-chaos = Caos
theme-meadow = Campo
theme-keep = Torre
theme-crypt = Cripta
theme-forge = Forja
theme-snow = Neve
theme-cove = Baía
task-escape = Fugir
task-trap = Prender
task-clear = Limpar

## Emotes

emote-hello = Oi!
emote-laugh = Haha!
emote-cry = Ah, não!
emote-nice = Boa!

## Feats

feat-oops = Foi mal
feat-help-oops = Leve um nocaute da sua própria bomba.
feat-chain = Cabum!
feat-help-chain = Faça cinco bombas suas explodirem juntas.
feat-pop = Ploc!
feat-help-pop = Encoste na bolha de um rival para estourá-la.
feat-rescue = Mão amiga
feat-help-rescue = Tire um colega de time de uma bolha.
feat-needle = Hoje não
feat-help-needle = Saia da sua bolha com uma agulha.
feat-kick = Chutaço
feat-help-kick = Acerte um rival com uma bomba que você chutou.
feat-throw = Via aérea
feat-help-throw = Acerte um rival com uma bomba lançada com a luva.
feat-ambush = Na moita
feat-help-ambush = Acerte um rival de dentro de uma moita.
feat-double = Dois coelhos
feat-help-double = Acerte dois rivais ao mesmo tempo.
feat-mounts = Upa, upa!
feat-help-mounts = Pegue um porco, uma tartaruga e uma aranha.
feat-champion = É campeão!
feat-help-champion = Vença uma Batalha.
feat-peace = Que preguiça
feat-help-peace = Seja o último de pé sem soltar bombas.
feat-revenge = Ri por último
feat-help-revenge = Volte do carrinho e vença a rodada.
feat-cursed = Bendita praga
feat-help-cursed = Vença uma rodada sob uma praga.
feat-expert = Xeque-mate
feat-help-expert = Nocauteie um bot Mestre e vença a rodada, sem corações.
feat-classes = Carnaval
feat-help-classes = Vença uma rodada ou fase com cada uma das cinco classes.
feat-crown = Mão de ferro
feat-help-crown = Vença uma rodada de Coroa sem deixá-la cair.
feat-paint = Tinta fresca
feat-help-paint = Vença uma rodada de Pintura com 50 casas suas.
feat-gold = Tesouro
feat-help-gold = Vença uma rodada de Garimpo com 25 moedas suas.
feat-potato = Tá com você!
feat-help-potato = No Barril quente, passe o barril no último segundo.
feat-ball = Artilheiro
feat-help-ball = Faça três gols em uma rodada de Bola.
feat-goals = Faz-tudo
feat-help-goals = Vença uma rodada de cada uma das seis metas.
feat-twists = Reviravolta
feat-help-twists = Vença rodadas com seis efeitos diferentes.
feat-cup = Taça na mão
feat-help-cup = Vença uma copa.
feat-underdog = Deu zebra
feat-help-underdog = Vença uma copa em que você já esteve em último.
feat-cups = Estante cheia
feat-help-cups = Vença três copas diferentes.
feat-together = Lado a lado
feat-help-together = Vença uma fase junto com um amigo.
feat-secret = Olho vivo
feat-help-secret = Abra a parede rachada de uma fase.
feat-triple = Três em um
feat-help-triple = Derrote três monstros ao mesmo tempo.
feat-stars = Três Marias
feat-help-stars = Ganhe as três estrelas de uma fase de uma vez.
feat-objectives = Quebra-galho
feat-help-objectives = Vença uma fase de cada um dos cinco tipos.
feat-hard-boss = Sem medo
feat-help-hard-boss = Derrote o chefe de uma campanha no Difícil.
feat-the-end = Final feliz
feat-help-the-end = Vença a última fase de uma campanha.
feat-way-out = A saída
feat-help-way-out = Vença um nível do Clássico.
feat-sweep = Faxina geral
feat-help-sweep = Quebre todos os blocos de um nível do Clássico e vença-o.
feat-giant = Mata-gigantes
feat-help-giant = Vença um nível do Clássico que tenha chefe.
feat-unhurt = Sem arranhão
feat-help-unhurt = Vença três níveis do Clássico sem se machucar.
feat-far = Longe de casa
feat-help-far = Vença o nível 10 do Clássico.
feat-lessons = Nota dez
feat-help-lessons = Termine seis lições.
feat-home-made = Feito em casa
feat-help-home-made = Vença em um mapa feito por você ou por um amigo.

## A career's statistics

statistic-rounds-won = Rodadas ganhas
statistic-knockouts = Nocautes
statistic-knocked-out = Nocautes sofridos
statistic-own-bombs = ...da própria bomba
statistic-rescues = Amigos salvos
statistic-monsters = Monstros vencidos
statistic-bombs = Bombas usadas

## Wares

ware-feather = Penacho
ware-jester = Bufão
ware-wizard = Feiticeiro
ware-halo = Auréola
ware-crown = Cartola
ware-keg = Barrilzinho
ware-pumpkin = Abóbora
ware-spiked = Ouriço
ware-skull = Caveirinha
ware-gilded = Douradinha
ware-lime = Tinta limão
ware-umber = Tinta terra
ware-frost = Tinta gelo
ware-wine = Tinta vinho
ware-midnight = Tinta noite
ware-bow = Reverência
ware-twirl = Pirueta
ware-backflip = Mortal
ware-juggle = Malabares
ware-fireworks = Fogos
ware-wave = Aceno
ware-giggle = Risadinha
ware-jig = Dancinha
ware-yawn = Bocejo
ware-raspberry = Careta
ware-toadstool = Cogumelo
ware-pirate = Pirata
ware-horns = Elmo viking
ware-melon = Melancia
ware-eyeball = Olhão
prospect-can-buy = Já dá para comprar: { $ware }!
prospect-short =
    { $count ->
        [one] Falta { $count } para { $ware }
       *[other] Faltam { $count } para { $ware }
    }

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = Saída
set-idea-way-out = Nem sempre o abrigo mais perto protege.
set-one-bomb = Uma bomba
set-idea-one-bomb = Ponha onde os monstros vão estar.
set-cornered = Sem saída
set-idea-cornered = Uma bomba pode fechar a última porta.
set-timing = Na hora
set-idea-timing = Deixe o fogo passar e vá para onde ele esteve.
set-pincers = Cerco
set-idea-pincers = São duas bombas, e uma pode já estar acesa.
set-kick = Chute
set-idea-kick = A bomba não precisa ficar onde está.
set-glove = Luva
set-idea-glove = Suba numa bomba e lance-a a três casas.
set-crates = Caixotes
set-idea-crates = Um caixote é uma parede que se move.
set-ice-and-warps = Gelo e portais
set-idea-ice-and-warps = O chão também move você.
set-big-bangs = Estrondos
set-idea-big-bangs = Escolha a hora ou atravesse os blocos.

## Cups

cup-keg-cup = Copa Barril
about-keg-cup = Um gostinho de cada meta, com efeitos leves.
cup-treasure-cup = Copa Tesouro
about-treasure-cup = Moedas, coroas e tinta. Quem sai logo volta.
cup-dash-cup = Copa Pique
about-dash-cup = Corra, deslize e chute, com bola e barril quente.
cup-chaos-cup = Copa Caos
about-chaos-cup = Nove rodadas ferozes. Aguente se puder!
cup-random-cup = Copa Surpresa
about-random-cup = Qualquer arena, meta e efeito.

## Arenas

map-courtyard = Pátio
idea-courtyard = Pilares clássicos e blocos para abrir caminho.
map-carousel = Carrossel
idea-carousel = Uma esteira circular leva bombas até os rivais.
map-fire-lanes = Fogaréu
idea-fire-lanes = Esteiras levam bombas às faíscas, e grelhas detonam na hora.
map-open-field = Descampado
idea-open-field = Pouco abrigo, e chutes à mão para atacar de longe.
map-labyrinth = Labirinto
idea-labyrinth = Entre tantas curvas, todo beco é um risco.
map-stables = Estábulo
idea-stables = Arrombe as baias e cavalgue para a luta.
map-treasury = Cofre
idea-treasury = Chegue primeiro ao cofre e saia com tudo.
map-duel = Duelo
idea-duel = Dois rivais, um pátio pequeno e um só prêmio.
map-grand-melee = Quebra-Pau
idea-grand-melee = Oito lutadores começam com um rival de cada lado.
map-twin-forts = Dois Fortes
idea-twin-forts = Dois times saem dos fortes para se enfrentar no campo.
map-whirlpool = Redemoinho
idea-whirlpool = Toda correnteza leva ao prêmio no centro.
map-foundry = Fundição
idea-foundry = Com esteiras, faíscas e grelhas, toda bomba é uma aposta.
map-thicket = Matagal
idea-thicket = Moitas escondem rivais e bombas, até queimarem.
map-warehouse = Armazém
idea-warehouse = Empurre caixotes para se abrigar ou cercar um rival.
map-four-gates = Os Portais
idea-four-gates = Quatro salas fechadas, cada uma com portal para a próxima.
map-volley = Vôlei
idea-volley = Pegue uma luva e lance bombas por cima da rede.
map-ice-rink = Rinque
idea-ice-rink = Abra caminho até o gelo, onde estão os chutes.
map-king-s-hill = Morro do Rei
idea-king-s-hill = Suba as esteiras até a coroa e não a largue.
map-big-match = Grande Final
idea-big-match = Campo aberto, gols largos e bônus na arquibancada.
map-hockey = Hóquei
idea-hockey = A bola desliza pelo gelo todo, e os gols são pequenos.
map-beach-ball = Bola na Areia
idea-beach-ball = Chute a bola na correnteza, e ela sobe pela ponta.
map-figure-eight = Pista em Oito
idea-figure-eight = Patine por duas voltas de gelo, com o barril na sua cola.
map-catacombs = Catacumbas
idea-catacombs = Corra entre as tumbas e fuja pelo portal se o barril chegar.
map-treasure-island = Ilha do Tesouro
idea-treasure-island = O X marca o lugar: cave nele e ache o ouro.
map-gold-mine = Mina de Ouro
idea-gold-mine = Arranque o ouro da rocha e pegue as esteiras atrás de mais.
map-snowflake = Floco de Neve
idea-snowflake = Fogo longo e neve fresca: pinte tudo da sua cor.
map-sandcastle = Forte de Areia
idea-sandcastle = Derrube as muralhas e fuja com a coroa.
map-snowball-fight = Guerra de Neve
idea-snowball-fight = Pegue uma luva e lance bombas do seu forte de neve.
map-cannon-bay = Baía do Canhão
idea-cannon-bay = Ponha uma bomba na esteira, e ela dispara até a outra margem.
map-pot-shots = Quebra-Pote
idea-pot-shots = O fogo atravessa os potes: esconda-se atrás de uma parede.

## The campaign Greenwood

land-greenwood = Mata Verde
map-slime-orchard = Pomar das Gosmas
story-slime-orchard = Amanhã é a festa da colheita, e o Grande Barril que a ilumina sumiu. O Rei da Pólvora o levou rolando de madrugada e deixou um bilhete: "É meu." Os seis aros caíram pela estrada, e cada capanga dele ficou com um. O rastro passa pelo pomar.
tip-slime-orchard = Solte uma bomba junto a um bloco, dobre a esquina e se esconda.
map-sentry-hedges = Cerca dos Vigias
tip-sentry-hedges = Vigias só marcham de lá para cá. Espere num vão e deixe-os passar.
map-fairy-ring = Roda das Fadas
tip-fairy-ring = Um amigo segura uma placa, e uma bomba também.
map-millrace = Roda-d'Água
tip-millrace = As esteiras levam você, e as suas bombas também.
map-molehill-picnic = Lanche nas Tocas
tip-molehill-picnic = A toca treme antes de sair um monstro. Não pare!
map-barrow-rings = Anéis de Tumbas
tip-barrow-rings = Caveiras viram à direita em toda parede. A descida fica sob o bloco do meio.
map-hare-warren = Toca das Lebres
tip-hare-warren = Lebres fogem de bombas. Leve-as até um beco sem saída.
map-troll-clearing = Clareira do Troll
tip-troll-clearing = "Baixinhos! Fiquem parados enquanto eu atropelo!"
ending-troll-clearing = O General Troll cai sentado. Ele usava o primeiro aro como cinto, e pede que você olhe para o outro lado enquanto o devolve. O rastro do barril continua morro acima, até Ferroforte.

## The campaign Ironkeep

land-ironkeep = Ferroforte
map-gatehouse = Portaria
story-gatehouse = Ferroforte tem onze portões, quatrocentos guardas e uma campainha. Você toca. Uma voz diz que não tem ninguém em casa, e que ali com certeza não tem aro nenhum.
tip-gatehouse = Pise numa placa para abrir o portão mais próximo.
map-the-treasury = Sala do Tesouro
tip-the-treasury = Ladrões são rápidos, mas correm em círculos. Ponha a bomba à frente.
map-powder-cellar = Porão da Pólvora
tip-powder-cellar = Todo monstro vai atrás do barril. Barre-os nos corredores.
map-barracks = Quartel
tip-barracks = O besouro é blindado na frente. Ataque pelo lado ou por trás.
map-hot-floor = Chão Quente
tip-hot-floor = A grelha detona bombas na hora. Pode pisar, mas nunca solte uma ali.
map-the-labyrinth = O Labirinto
tip-the-labyrinth = Um minotauro caça você e aguenta três explosões. Vale só correr.
map-the-ramparts = As Muralhas
tip-the-ramparts = Eles vêm de três lados. Dividam-se ou corram muito.
map-throne-room = Sala do Trono
tip-throne-room = "Ninguém passa! E façam o favor de ficar na minha frente."
ending-throne-room = O Guardião de Ferro desaba com o barulho de uma cozinha inteira caindo. Lá dentro há um homem bem pequenino, que entrega o segundo aro e pede ajuda com as fivelas. Ele conta que o barril desceu pela mina.

## The campaign Emberdeep

land-emberdeep = Brasa Funda
map-flue-gallery = Túnel da Fumaça
story-flue-gallery = As minas de Brasa Funda são quentes, escuras e cheias de chão que anda. Na entrada, um aviso diz: "Proibido brincar com fogo." Ainda bem que você não está para brincadeira.
tip-flue-gallery = A bomba que a esteira leva até uma faísca explode na hora.
map-twin-pits = Poços Gêmeos
tip-twin-pits = Despache suas bombas pelas esteiras até os poços.
map-the-canteen = A Cantina
tip-the-canteen = Comilões comem bombas. Use uma de isca e ataque enquanto mastigam.
map-slag-belts = Esteiras de Cinza
tip-slag-belts = Pegue as esteiras que vão para o seu lado. Cuidado com as faíscas no fim.
map-the-bellows = O Fole
tip-the-bellows = Dê a volta até a placa mais distante. Ela abre um atalho para as outras.
map-the-crucible = O Caldeirão
tip-the-crucible = Sabotadores deixam bombas para trás. Olhe o chão, não só o diabinho.
map-the-deep-shaft = O Poço Fundo
tip-the-deep-shaft = Cave para baixo. Os sabotadores também cavam: aceite a ajuda.
map-the-ossuary = O Ossuário
tip-the-ossuary = "Sou um osso duro de roer. Aliás, centenas deles."
ending-the-ossuary = O Colosso de Ossos se desmonta, e os mineiros começam a separá-lo por tamanho. O terceiro aro era o colarinho dele. Lá no alto, algo gelado está uivando, e você se arrepende de não ter trazido um casaquinho.

## The campaign Frostfell

land-frostfell = Serra Gelada
map-pine-thicket = Pinheiral
story-pine-thicket = Neva na Serra Gelada, como sempre nevou desde que alguém resolveu conferir. O barril deixou um sulco fundo montanha acima, e ao lado dele vão umas pegadas enormes de pés descalços.
tip-pine-thicket = Moitas escondem bombas e prêmios. O fogo passa direto por elas.
map-supply-depot = Depósito
tip-supply-depot = Empurre um caixote para cada placa. Se queimar, ele volta.
map-boar-run = Trilha do Javali
tip-boar-run = O javali raspa o chão e depois avança. Saia da frente!
map-frozen-tarn = Lago Congelado
tip-frozen-tarn = No gelo, você desliza até virar. Use as pedras para parar.
map-snow-fort = Forte de Neve
tip-snow-fort = Tape uma porta com um caixote, e eles terão de dar a volta.
map-hollow-gates = Portais da Gruta
tip-hollow-gates = Um portal leva você à próxima gruta. Os monstros não passam.
map-the-icehouse = A Geladeira
tip-the-icehouse = Caixotes não deslizam, mas você sim. Alinhe-se antes de empurrar.
map-the-yeti-s-den = O Covil do Yeti
tip-the-yeti-s-den = "Guerra de bolas de neve! As minhas têm pavio."
ending-the-yeti-s-den = O Yeti usava o quarto aro como bambolê, e fica triste de vê-lo partir. Você promete a ele um lugar na festa, bem longe da fogueira. O sulco desce pelo outro lado da serra, até o mar.

## The campaign Saltcove

land-saltcove = Baía do Sal
map-rock-pools = Poças de Maré
story-rock-pools = Na Baía do Sal, o sulco termina na beira da água. Um caranguejo viu tudo, mas só conta meio de lado. Parece que o Rei pegou a balsa, e que alguma coisa debaixo da balsa pegou um aro.
tip-rock-pools = O gosmão se divide em dois quando é atingido. Tenha outra bomba pronta.
map-the-long-pier = O Cais Comprido
tip-the-long-pier = Pegue a bomba com espinhos: o fogo dela atravessa uma fileira de carga.
tip-sandcastle = Pegue a fila e solte uma fileira inteira de bombas na passarela.
map-cargo-hold = Porão de Carga
tip-cargo-hold = Ponha cada caixote na sua placa, e a próxima comporta se abre.
map-smugglers-isles = Ilhas dos Piratas
tip-smugglers-isles = Com o detonador, as bombas esperam por você. Arme uma emboscada.
map-high-tide = Maré Alta
tip-high-tide = A maré arrasta você e suas bombas. Descanse nos bancos de areia.
map-the-wreck = O Naufrágio
tip-the-wreck = Com a luva, lance uma bomba por cima da parede antes de entrar.
map-kraken-s-lagoon = Lagoa do Kraken
tip-kraken-s-lagoon = "Oito braços, e todos eles de mau humor."
ending-kraken-s-lagoon = O Kraken tira o quinto aro de um dos braços, onde estava entalado desde terça-feira, e fica tão aliviado que leva você remando pela baía. Na outra margem se ergue Coroa Oca, com uma só janela acesa.

## The campaign Hollowcrown

land-hollowcrown = Coroa Oca
map-the-churchyard = O Cemitério
story-the-churchyard = Ninguém vive em Coroa Oca há trezentos anos, e todos continuam morando lá. Em algum lugar lá embaixo, o Rei da Pólvora tenta acender o Grande Barril sozinho. Limpe os pés ao entrar.
tip-the-churchyard = Fantasmas atravessam blocos. Só paredes de verdade escondem você.
map-the-catacombs = As Catacumbas
tip-the-catacombs = Duas placas, dois portões. Dividam-se, e os fantasmas terão de escolher.
map-the-four-seals = Os Quatro Selos
tip-the-four-seals = Ponha bombas em três selos e pise no quarto, antes que um comilão coma uma.
map-the-king-s-banquet = O Banquete do Rei
tip-the-king-s-banquet = O jantar é você. Deixe a mesa entre você e os convidados.
map-the-last-candle = A Última Vela
tip-the-last-candle = Os vivos dão a volta. Os fantasmas vêm pelo meio dos blocos.
map-the-menagerie = O Zoológico
tip-the-menagerie = Cada placa abre uma jaula. Termine uma antes de abrir a outra.
map-the-king-s-road = A Estrada Real
tip-the-king-s-road = Todos que você já enfrentou estão aqui, e se lembram de você.
map-the-hollow-throne = O Trono Oco
tip-the-hollow-throne = "O barril é MEU. Roubei honestamente!"
ending-the-hollow-throne = A coroa escorrega, e debaixo dela está alguém que nunca foi convidado para uma festa. Então você o convida. Os seis aros voltam ao Grande Barril, o vale inteiro o rola para casa, e deixam que ele o acenda. É a melhor festa da colheita em anos. As sobrancelhas dele vão crescer de novo.

## The lesson "First steps"

lesson-basics = Primeiros passos
lesson-about-basics = Ande, exploda, fuja e prenda
lesson-praise-basics = Você já sabe jogar! Sempre fuja da sua bomba.
coach-walk = Ande até o quadrado amarelo.
coach-bomb-block = Tem um bloco no caminho. Solte uma bomba ao lado.
coach-hide = Fuja da bomba! Esconda-se no quadrado branco.
coach-far-from-block = Essa bomba ficou muito longe do bloco.
coach-prize = Bum! Agora vá pegar o prêmio.
coach-first-of-two = Agora são duas! Solte uma bomba no quadrado amarelo.
coach-second-of-two = Dê um passo e solte a outra bomba.
coach-not-two = É preciso ter duas bombas acesas ao mesmo tempo.
coach-chain = Corra e se esconda! Uma bomba detona a outra.
coach-not-side-by-side = Ponha as duas bombas lado a lado.
coach-shut-in = O Vermelho está num beco. Prenda-o com uma bomba!
coach-stuck = Fuja da bomba! O Vermelho está preso.
coach-missed-red = O fogo não chegou ao Vermelho.
coach-pop = O Vermelho está na bolha. Encoste para estourar!

## The lesson "Bubbles"

lesson-bubbles = Bolhas
lesson-about-bubbles = Salve um amigo e se salve
lesson-praise-bubbles = Um amigo ou uma agulha tira você da bolha.
coach-teammate = O Vermelho é do seu time. Vá ao quadrado amarelo.
coach-forgot = Ah, não! O Vermelho não correu. Fique longe!
coach-wait-and-see = Veja o que acontece com o Vermelho.
coach-too-near = Ai! Fique longe da bomba do Vermelho.
coach-rescue = Rápido! Encoste na bolha para salvar seu amigo.
coach-burst = Demorou! A bolha estoura em quatro segundos.
coach-get-needle = Salvou! Agora vá pegar a agulha.
coach-trapped-by-yellow = É uma cilada! O Amarelo prendeu você.
coach-stay-at-needle = Fique onde estava a agulha, só desta vez.
coach-use-needle = Use a agulha para sair da bolha!
coach-needle-too-slow = Demorou! Use a agulha antes de a bolha estourar.

## The lesson "The kick"

lesson-kick = O chute
lesson-about-kick = Faça a bomba deslizar
lesson-praise-kick = Dá para chutar qualquer bomba, não só a sua.
coach-get-kick = Pegue o chute.
coach-bomb-square = Solte uma bomba no quadrado amarelo.
coach-kick = Vá para a esquerda. Depois volte e chute a bomba!
coach-not-kicked = Saia da bomba e depois ande contra ela.
coach-kick-burnt = Ai! Saia da bomba e depois ande contra ela.
coach-kicked = Lá vai ela! Não corra atrás.
coach-kick-missed = Chute pela esquerda, para ela ir até o Vermelho.
coach-kicked-burnt = Ai! Fique longe da bomba que você chutou.

## The lesson "The glove"

lesson-glove = A luva
lesson-about-glove = Lance bombas sobre a parede
lesson-praise-glove = A bomba voa três quadrados, para onde você olha.
coach-get-glove = Pegue a luva.
coach-bomb-by-wall = Solte uma bomba no quadrado amarelo, junto à parede.
coach-throw = Fique nela e aperte bomba de novo para lançar!
coach-not-thrown = Fique em cima dela e aperte bomba duas vezes.
coach-throw-burnt = Ai! Aperte bomba duas vezes: uma solta, a outra lança.
coach-thrown = Lá vai ela!
coach-throw-missed = Olhe para o Vermelho e lance do quadrado amarelo.

## The lesson "The detonator"

lesson-detonator = O detonador
lesson-about-detonator = Você escolhe quando explode
lesson-praise-detonator = Detone a bomba, ou ela espera oito segundos.
coach-get-detonator = Pegue o detonador.
coach-long-fuse = Com ele, o pavio dura oito segundos. Esconda-se!
coach-not-hidden = Esconda-se no quadrado branco.
coach-hide-first = Ai! Esconda-se antes. Seu fogo também fere você.
coach-detonate = Você está a salvo. Agora detone a bomba!
coach-fuse-ran-out = Passaram oito segundos, e ela explodiu sozinha.

## The lesson "Carts"

lesson-carts = Carrinhos
lesson-about-carts = Volte ao jogo depois de sair
lesson-praise-carts = Se estiver fora, lance bombas para voltar.
coach-past-red = Passe pelo Vermelho e pegue o prêmio.
coach-trapped-by-red = É uma cilada! O Vermelho prendeu você.
coach-stay-at-prize = Fique onde estava o prêmio, só desta vez.
coach-cart = Está fora? Não acabou. Lá vem seu carrinho!
coach-drive = Pilote até o quadrado amarelo e lance uma bomba.
coach-wait-for-yellow = Será que pega o Amarelo?
coach-cart-missed = Mire no Amarelo. Lance do quadrado amarelo.
coach-back-in = Pegou! Quando a bolha estourar, você volta.

## Every lesson

coach-burnt = Ai! Fuja da sua bomba e dobre a esquina.
coach-prize-burnt = Opa! O fogo queima prêmios. Pegue antes.
coach-not-yet = Ainda não! Uma coisa de cada vez.
prompt-no-key = Defina a tecla em Opções
prompt-stick = Ande com o analógico
prompt-thumb = Deslize o polegar esquerdo
prompt-drag = Arraste à esquerda
prompt-keys = Ande com { $keys }

## How to play

help-title = COMO JOGAR
help-tap = Toque em algo para saber mais
help-choose = Escolha uma figura para saber mais.
help-sheet-buttons = Botões
help-sheet-basics = Básico
help-sheet-party = Festa
help-sheet-goals = Metas
help-sheet-stages = Fases
help-buttons-1 = Ande com o polegar esquerdo e solte bombas com o direito.
help-buttons-2 = As bombas também ferem você: fuja delas!
help-basics-1 = Bombas explodem em cruz após dois segundos. Dobre a esquina e se esconda!
help-basics-2 = Em grupo, o fogo prende você numa bolha: amigos soltam, rivais estouram.
help-party-1 = Festa e Caos trazem mais brinquedos, terrenos e um jeito de voltar.
help-party-2 = Escolha o estilo e a meta da rodada no lobby da Batalha.
help-goals-1 = Cada rodada da Batalha tem uma meta, que diz como vencer.
help-goals-2 = Um efeito muda uma rodada para todos.
help-stages-1 = Cada fase diz como vencer. Corra e cumpra a missão para ter mais estrelas.
help-stages-2 = Está fora? Pilote pela borda e lance: suas bombas só ferem monstros.
help-touch-stick = Andar
help-touch-how-stick = Ponha o polegar no lado esquerdo e deslize.
help-touch-pause = Pausa
help-touch-how-pause = Toque lá em cima para descansar.
help-touch-item = Item
help-touch-how-item = Aparece quando você tem um item. Toque para usar.
help-touch-bomb = Bomba
help-touch-how-bomb = Toque para soltar uma bomba. Depois, esconda-se!
help-rule-stun = Tontura
help-rule-how-stun = Uma bomba na cabeça trava você por um instante. Depois, corra!
help-rule-spoils = Saque
help-rule-how-spoils = Quando alguém leva um nocaute, tudo o que pegou cai no chão.
help-rule-revenge = Carrinho
help-rule-how-revenge = Se estiver fora, pilote pela borda e lance bombas. Nocauteie alguém e você volta ao jogo.
help-rule-falling = Bombas do céu
help-rule-how-falling = No fim do tempo, ou a mando de um chefe, caem bombas. Um anel vermelho mostra onde.
help-row-things = Coisas
help-row-monsters = Monstros
help-row-bosses = Chefes
help-row-pickups = Bônus
help-row-curses = Pragas
help-row-ground = Terreno
help-row-rules = Regras
help-row-goals = Metas
help-row-twists = Efeitos
help-monster =
    { $count ->
        [one] Rapidez { $speed }, { $count } golpe.
       *[other] Rapidez { $speed }, { $count } golpes.
    }
help-goal = Meta: { $goal }
help-twist = Um efeito: vale para todos, por uma rodada.
help-player = J{ $number }

## The list of feats

feats-title = PROEZAS
feats-count = { $name } fez { $count } de { $all }
feats-won = Feita
feats-not-online = Só offline
feats-progress = { $count } de { $all }
feats-prize = Prêmio: { $ware }

## The shop

shop-title = LOJA
shop-purse = { $name } tem { $count } de ouro
shop-too-dear = Seu ouro é { $gold } de { $count }: jogue para ganhar mais
shop-more = Mais artigos
shop-buy = Comprar
shop-turn = Vez de { $name }
shop-feat = { $feat }: { $help }
shop-worn = Em uso
shop-owned = É seu
shop-price = { $count } de ouro
shop-buy-for = Pagar { $count }
shop-pose = Ao vencer
shop-taunt = Sua zoeira
shop-not-yours = Ainda não é seu
shop-short =
    { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
shop-win-feat =
    Faça a proeza
    { $feat }
shop-yours =
    Agora é seu:
    { $ware }!
shop-choose =
    Escolha
    algo para
    provar

## Records

records-title = RECORDES
records-empty = Jogue uma Batalha contra um amigo, e o histórico de vocês fica aqui.
records-against = Contra { $name }
records-score = Venceu { $won }, perdeu { $lost }
records-knockouts = Nocautes: { $dealt } a { $taken }
records-in-all = No total
records-battles = Batalhas ganhas
records-won-of = { $won } de { $played }
records-cups = Quem tem as copas
records-cup-won = { $cup } (venceu { $count })
records-nobody = Ninguém ainda

## Faults in any file

fault-unknown = { $what }: palavra desconhecida { $word }; seria "{ $nearest }"? Conhecidas: { $known }
fault-number = { $what }: está escrito { $word }; use um número inteiro de { $least } a { $most }
fault-long-line = a linha tem { $count } caracteres; use até { $most }
what-key = chave
what-value = valor de { $key }
what-number-after = número após { $word }
what-wave-count = quantidade na onda
what-monster = monstro
what-word = palavra
what-move = jogada
what-move-count = repetições da jogada
what-version = versão do formato
what-grade = grau
what-column = coluna
what-row = linha
what-setting = opção
what-action = ação
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = grande demais para um mapa, que tem até { $most }; é o arquivo certo?
fault-large-campaign = grande demais para uma campanha, que tem até { $most }; é o arquivo certo?
fault-large-cup = grande demais para uma copa, que tem até { $most }; é o arquivo certo?
fault-large-puzzle = grande demais para um enigma, que tem até { $most }; é o arquivo certo?
fault-large-replay = grande demais para um replay, que tem até { $most }; é o arquivo certo?
fault-large-settings = grande demais para um arquivo de opções, que tem até { $most }; é o arquivo certo?
fault-many = mais de { $most } erros; corrija estes para ver o resto
fault-in-file = { $place }: { $fault }
fault-unreadable = falha ao ler: { $cause }
io-full = o disco está cheio ({ $words })
io-denied = não há permissão ({ $words })
io-missing = o arquivo ou a pasta não existe ({ $words })
io-protected = o arquivo é somente leitura
io-locked = outra cópia aberta do jogo o bloqueia
io-browser = o navegador não tem espaço ou não salva dados
place-in-browser = { $file }, neste navegador
doubt-guessed = não é UTF-8, então foi lido como { $encoding }; se houver letras erradas, salve como UTF-8
doubt-bytes = alguns bytes não são letras; digite-os de novo e salve como UTF-8
fault-not-text = isto não é texto simples, ou está danificado, ou é UTF-16 sem BOM; salve como UTF-8

## Faults in a map

fault-colon = faltam dois-pontos após "{ $key }"; escreva "{ $key }: VALOR"
fault-twice = "{ $key }" aparece duas vezes; deixe só uma das linhas
fault-no-grid = o mapa não tem grade; desenhe uma abaixo das chaves, com linhas como "#1.+.e#"
fault-no-letter = { $entry } não indica uma letra; escreva como "g=ghost, h=hare"
fault-letter-taken = a letra { $letter } já está em uso; escolha outra
fault-row =
    { $tiles ->
        [one] a linha tem { $tiles } casa, e a primeira tem { $width }; use "." para chão
       *[other] a linha tem { $tiles } casas, e a primeira tem { $width }; use "." para chão
    }
fault-sides = a grade é { $width }×{ $height }; use de { $least } a { $most } casas por lado
fault-start-twice = o início { $number } também está na linha { $first }; deixe só um
fault-start-missing = falta o início { $number }; ponha um "{ $number }" numa casa de chão
fault-monsters = o mapa tem { $count } monstros; use até { $most }
fault-lone-warp = um portal sozinho não leva a nada; ponha outro "@" ou tire este
fault-cramped-letter = "{ $letter }" na casa { $column } ocupa { $size }×{ $size } casas; ponha chão à direita e abaixo
fault-cramped = { $monster } na casa { $column } ocupa { $size }×{ $size } casas; ponha chão à direita e abaixo
fault-letter = letra desconhecida { $letter } na casa { $column }; { $advice } Conhecidas: 1 a 8 e { $known }
fault-letter-start = esse início não existe.
fault-letter-wall = seria "#", uma parede?
fault-letter-dots = um editor a pôs no lugar de "..."; digite os três pontos de novo.
fault-letter-exit = seria "x", a saída?
fault-letter-floor = seria ".", o chão?
fault-no-map = não há grade aqui; é mesmo um mapa?
fault-large-grid = a grade é { $width }×{ $height }; use até { $most } casas por lado
fault-long-words = "{ $key }" tem { $length } letras; use até { $longest }
fault-deed-number = a missão { $deed } não leva número
fault-large-for-nest = { $monster } não cabe num ninho; ponha na grade
fault-waves = há { $count } ondas; use até { $most }
fault-no-nest = as ondas não têm ninho de onde sair; ponha um ("(")
fault-empty-stage = não há como vencer a fase; ponha um monstro ("e")
fault-no-exit = o objetivo é a saída, e não há nenhuma; ponha uma ("x")
fault-no-plate = o objetivo são as placas, e não há nenhuma; ponha uma ("_")
fault-no-keg = o objetivo é proteger um barril, e não há nenhum; ponha um ("]")
fault-no-threat = nada ataca o barril; ponha um ninho ("(") e uma linha como "waves: 3 slime / 2 skull"
fault-empty-classic = não há como vencer este mapa do Clássico; ponha um monstro ("e") ou uma saída ("x")
fault-empty-map = não há como vencer o mapa; ponha um monstro ("e") ou uma saída ("x"), ou um início "2" para Batalha
warn-encoding = uma letra aqui não foi salva na codificação do arquivo; digite-a de novo
warn-first-bomb = o início { $number } não sobrevive à primeira bomba; abra caminho até uma esquina
warn-far-exit = do início 1 não se chega à saída na casa { $column }; abra caminho pelas paredes
warn-far-plate = do início 1 não se chega à placa na casa { $column }; abra caminho pelas paredes
warn-far-nest = do início 1 não se chega ao ninho na casa { $column }; abra caminho pelas paredes
warn-far-keg = do início 1 não se chega ao barril na casa { $column }; abra caminho pelas paredes
warn-far-monster = do início 1 não se chega ao monstro ({ $monster }) na casa { $column }; abra caminho pelas paredes
warn-far-crown = o início { $number } ou o início 1 não chega à coroa; abra caminho pelas paredes
warn-far-ball = o início { $number } ou o início 1 não chega à bola; abra caminho pelas paredes
warn-far-potato = o início { $number } ou o início 1 não chega a quem tem o barril; abra caminho pelas paredes

## Faults in a puzzle

fault-no-puzzle = isto não é um enigma; um enigma começa com "puzzle: { $version }"
fault-puzzle-format = este enigma tem formato { $value }, e este jogo lê { $version }; atualize o jogo
fault-long-idea = a ideia é longa demais; use até { $most } letras
fault-many-lit = há bombas acesas demais; use até { $most }
fault-lit-floor = a casa { $x } { $y } não é chão; conte a coluna e depois a linha, a partir de 0
fault-lit-twice = a casa { $x } { $y } já tem uma bomba; deixe só uma
fault-long-name = o nome é longo demais; use até { $most } letras
fault-no-task = o enigma não tem tarefa; ponha "task: escape", "task: trap" ou "task: clear"
fault-no-danger = não há do que fugir; ponha uma linha como "lit: 3 1, fuse 90"
fault-no-rival = não há quem prender; ponha um "2" numa casa de chão
fault-no-prey = não há o que limpar; ponha um monstro, como "g"
fault-no-bomb = não há bomba; ponha "player: bombs 1"
fault-comma = { $rest } vem logo após "{ $word }"; separe com vírgula
fault-two-hands = na mão cabe a luva ou a fila; deixe só uma
fault-two-items = um jogador tem um item; deixe só um
fault-lit-place = { $cause }, como em "lit: 3 1, fuse 90"
fault-long-solution = a solução é longa demais; use até { $most } jogadas

## Faults in a cup or a campaign

fault-cup-format = esta versão lê copas de formato { $version }, não { $format }; baixe o Powderkeg mais novo
fault-cup-syntax = { $cause }; escreva name = "My Cup" e, para cada rodada, [[rounds]] com linhas como goal = "gold"
fault-cup-name = a copa não tem nome; escreva name = "My Cup"
fault-cup-rounds = a copa lista { $count } rodadas; use até { $most }
fault-cup-text = "{ $key }" não é um texto simples de 1 a { $longest } letras; escreva um que seja
fault-cup-twist = o efeito "{ $twist }" estraga a meta "{ $goal }"; mude um dos dois
fault-cup-file = uma copa não cita arquivos; cole aqui o texto do mapa, entre duas linhas de '''
fault-cup-starts = a arena tem menos de dois inícios; desenhe "1" e "2" nela
fault-campaign-syntax = { $cause }; escreva name = "Text" e maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } aparece duas vezes; deixe só uma
fault-campaign-empty = a campanha não tem mapas; escreva maps = ["first.map", "second.map"]
fault-campaign-id = o id não é um texto próprio de 1 a { $most } letras; tire-o
fault-campaign-name = o nome não é um texto de 1 a { $most } letras; escreva name = "The Caves"
fault-campaign-long = a campanha tem { $count } mapas; use até { $most }
fault-campaign-entry = o mapa { $number } não é um texto entre aspas; escreva maps = ["first.map", "second.map"]
fault-campaign-file = o arquivo de mapa { $file } não existe; dê o caminho a partir da pasta da campanha

## Why a match cannot start

setup-many-seats = mais de { $most } vagas
setup-few-seats = uma Batalha precisa de 2 a { $most } vagas
setup-one-team = todos estão no mesmo time
setup-classic-seats = o Clássico tem uma vaga, não { $seats }
setup-daily-seats = o desafio diário tem uma vaga, não { $seats }
setup-campaign-seats = uma Campanha tem de 1 a { $most } vagas, não { $seats }
setup-puzzle-seats = este enigma é para { $wanted }, não { $seats }
setup-long-name = um nome tem mais de { $most } letras
setup-rounds = o número de rodadas é { $rounds }
setup-cup-rounds =
    { $length ->
        [one] uma copa não pode ter { $length } rodada de { $deck }
       *[other] uma copa não pode ter { $length } rodadas de { $deck }
    }
setup-no-map = não há mapa
setup-shuffled = mais de { $most } arenas para sortear
setup-stages = uma campanha tem de 1 a { $most } fases, não { $count }
setup-no-stage = a fase { $wanted } não existe
setup-starts = faltam inícios: o mapa tem { $starts } para { $seats } vagas
setup-starts-mend = { $cause }; ponha inícios até "{ $seats }" ou jogue com menos

## Why a daily run's link cannot be used

link-no-run = este não é o link de um desafio diário
link-long = este link é longo demais para um desafio diário
link-newer = este desafio é de uma versão mais nova do jogo, com dias diferentes
link-older = este desafio é de uma versão mais antiga do jogo, com dias diferentes
link-cut = este link está cortado; peça o link inteiro de novo
link-changed = este link foi alterado ou danificado; peça-o de novo

## Faults in the settings file

toml-heading = seção desconhecida, então suas linhas são ignoradas; use de [keys.1] a [keys.{ $most }]
toml-switch = { $name } deve ser true ou false, sem aspas
toml-number = { $name } deve ser um número inteiro de { $least } a { $most }, sem aspas
toml-version = versão desconhecida; escreva version = { $version }
toml-misplaced = { $action } está num grupo de teclas; mova para antes da primeira seção
toml-key-name = { $action } deve ser um nome de tecla entre aspas, como "Space"
toml-unknown-key = tecla desconhecida { $key }; use um nome como "K", "Key7", "NumPad7" ou "LeftShift"
toml-shared-key = { $key } é de todos os jogadores; escolha outra tecla
toml-taken-key = { $key } já é { $name }; escolha outra tecla
toml-default-key = { $key } é o padrão de { $name }; dê a essa ação outra tecla, ou ""
toml-bad-heading = não dá para ler { $quoted }; escreva como [keys.1]
toml-bad-line = não dá para ler { $quoted }; escreva como scale = 3 ou bomb = "Space"
toml-twice-at = { $quoted } já aparece na linha { $line }; tire um
toml-twice = { $quoted } já aparece acima; tire um

## Faults in a replay

tape-no-replay = não é um replay do Powderkeg; é o arquivo certo? Se um editor o converteu em UTF-16, salve como UTF-8
tape-newer-format = feito por um Powderkeg mais novo: o formato é da versão { $theirs }, e este jogo lê até a { $ours }; atualize o jogo
tape-newer-rules = feito por um Powderkeg mais novo: as regras são da versão { $theirs }, e este jogo lê até a { $ours }; atualize o jogo
tape-version = "{ $field }" no cabeçalho não é um número de versão; baixe o arquivo de novo
tape-matches = mais de { $most } partidas, o máximo de um replay
tape-no-match = a configuração não forma uma partida:{ $details }
tape-after-end = há mais coisas após a linha final; deixe um replay por arquivo
tape-long = o tick { $tick } passa de { $most }, um dia, o máximo de um replay
tape-large = grande demais para um replay, que tem até { $line } MiB por linha e { $file } MiB no total
tape-empty = o arquivo está vazio; baixe de novo
tape-spread = um editor quebrou a primeira linha do replay em várias; baixe o arquivo de novo
tape-packed = este arquivo está compactado; extraia o replay antes
tape-cut = o replay está cortado na primeira linha; baixe o arquivo inteiro de novo
tape-bad-header = a primeira linha do replay está danificada: { $error }; baixe o arquivo de novo
tape-damaged = o replay está danificado: { $cause }; baixe o arquivo de novo ou corte-o antes desta linha

## What has happened to the player's files

store-saved = Salvo como { $place }
store-and = { $first }. { $second }
store-other = Ele tinha mudado nesse meio-tempo, e essa versão ficou em { $other }
store-breaks = Só dá para jogar a campanha { $campaign } depois de corrigir esta fase
store-faulty = Só dá para jogar depois de corrigir os erros
store-rewritten = Salvo. O arquivo como foi digitado está na Lixeira
store-restored = Voltou, como { $place }
store-renamed = Agora é { $place }
store-replay = Replay salvo como { $place }
store-deleted = Foi para a Lixeira, de onde dá para recuperar
store-exported = Exportado para { $place }: { $tally }
store-downloaded = Exportado: { $tally }; veja seus downloads
store-imported = Importado: { $tally }
tally-profiles =
    { $count ->
        [one] { $count } perfil
       *[other] { $count } perfis
    }
tally-maps =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
tally-campaigns =
    { $count ->
        [one] { $count } campanha
       *[other] { $count } campanhas
    }
tally-cups =
    { $count ->
        [one] { $count } copa
       *[other] { $count } copas
    }
tally-puzzles =
    { $count ->
        [one] { $count } enigma
       *[other] { $count } enigmas
    }
tally-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
tally-nothing = nada de novo
tally-left-out = { $things } (sem espaço para mais { $count })
store-damaged = Os perfis estavam danificados ({ $cause }); guardados em { $kept_as }
store-mended = Alguns bytes dos perfis não eram UTF-8, então confira os nomes. O arquivo antigo é { $kept_as }
store-many-profiles = Já há { $most } perfis, e não cabe mais nenhum
failed-profiles = Falha ao salvar os perfis: { $cause }
failed-change = Desfeito, pois não dá para salvar: { $cause }
failed-restore = Não recuperado: { $cause }
failed-export = Não exportado: { $cause }
failed-import = Não importado: { $cause }
failed-read-settings = Falha ao ler settings.toml: { $cause }
failed-settings = Falha ao salvar as opções: { $cause }
failed-save = Não salvo: { $cause }
failed-draft = Se o jogo travar, seu trabalho se perde: { $cause }
failed-rename = Não renomeado: { $cause }
failed-delete = Não excluído: { $cause }
failed-record = Falha ao guardar replays: { $cause }
failed-replay = O replay não foi salvo: { $cause }
failed-continue = Não dá para continuar o jogo: { $cause }
toml-fault = settings.toml tem um erro na linha { $line }: { $fault }
toml-faults = settings.toml tem erros na linha { $line } e em mais { $count }: { $fault }

## Why that has failed

cause-newer = é da versão { $version }, de um Powderkeg mais novo; atualize o jogo
cause-large = é grande demais, com mais de { $bytes } bytes; tire-o da pasta para recomeçar
cause-line = linha { $line }: { $fault }
cause-puzzles = você tem { $most } enigmas, que é o máximo; exclua um antes
cause-gone = ele sumiu
cause-missing = o arquivo não existe
cause-other-run = o replay não leva ao ponto em que ele parou
cause-stage = é uma fase de { $campaign }
cause-huge = passa de { $most } MiB, o máximo de uma exportação
cause-no-export = não foi exportado pelo Powderkeg, ou está danificado ({ $cause })
cause-place = na linha { $line }, coluna { $column }
cause-kind = é de outro tipo
cause-many-files = tem mais de { $most } arquivos de um tipo
cause-many-profiles = tem mais de { $most } perfis
cause-map = um mapa é grande demais
cause-campaign = uma campanha passa dos limites
cause-cup = uma copa é grande demais
cause-puzzle = um enigma é grande demais
cause-no-text = não é texto
cause-no-utf8 = não é texto UTF-8
cause-no-version = não tem versão conhecida
cause-over = passa de { $bytes } bytes
cause-not-plain = não é texto simples

## Other notices

own-faulty-map = O mapa "{ $name }" tem erros; o Editor e `powderkeg check` mostram quais
own-faulty-campaign = A campanha "{ $name }" tem erros; corrija no Editor
own-faulty-cup = A copa "{ $name }" tem erros; `powderkeg check` mostra quais
own-draft = O Editor guardou um mapa que você não salvou
clipboard-copied = Copiado
clipboard-no-copy = Falha ao copiar: { $error }
clipboard-empty = Não há texto para colar
clipboard-no-paste = Falha ao colar: { $error }
gif-saved = O GIF está em { $place }
gif-failed = Falha ao gravar { $place }: { $error }
gif-downloaded = { $file } está nos seus downloads
recording-stopped = A gravação parou: { $cause }
editor-doubt = Confira as letras do mapa: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = EDITOR
shelf-hint = Seus mapas, campanhas e copas aparecem nos lobbies
shelf-empty = Você ainda não tem mapas.
shelf-unnamed = Sem nome
shelf-unsaved = Não salvo
shelf-faulty = Tem erros
shelf-campaign =
    { $count ->
        [one] Campanha de { $count } fase
       *[other] Campanha de { $count } fases
    }
shelf-cup =
    { $count ->
        [one] Copa de { $count } rodada
       *[other] Copa de { $count } rodadas
    }
shelf-sure = Certeza?
shelf-new-map = Novo mapa
shelf-new-campaign = Nova campanha
shelf-new-cup = Nova copa

## A new map

fresh-title = NOVO MAPA
fresh-from = Base
fresh-nothing = Nada
fresh-pillars = Pilares
fresh-generated = Gerada, { $seats }
fresh-arena = Uma arena
fresh-stage = Uma fase
fresh-which = Qual
fresh-begin = Criar
fresh-name = Meu mapa
fresh-copy-name = { $name } (meu)

## The map and its buttons

board-menu = Menu
board-save = Salvar
board-undo = Desfaz
board-redo = Refaz
board-zoom = Zoom
board-play = Jogar
board-bots = Bots
board-stop = Parar
board-clear = Limpar
board-prove = Provar
board-basic = Básico
board-more = Mais
board-brush = Pincel
board-place = { $x }, { $y } de { $width }×{ $height }
board-tool = Usar
tool-pen = Lápis
tool-box = Caixa
tool-fill = Balde
tool-pick = Pegar
tool-move = Mover
tool-bomb = Bomba
board-mirror = Espelho
mirror-off = Não
mirror-across = Lateral
mirror-down = Vertical
mirror-both = Ambos
mirror-turn = Giro

## Notices in the editor

editor-no-undo = Nada a desfazer
editor-no-redo = Nada a refazer
editor-pasted = Colado; desfaça para voltar ao outro mapa
editor-no-map = Não colado: esse texto não é um mapa
editor-not-pasted = Não colado: { $fault }
land-your-stage = Sua fase

## The line above the map

trial-battle = Bots difíceis, { $played } de { $games } jogos. { $drawn }% de empates. Vermelho: onde caíram.
trial-stage = Bots difíceis, { $played } de { $games } jogos. { $won }% ganhos, { $drawn }% sem fim. Vermelho: quedas.
trial-wins = { $start } vence { $percent }%
status-more = { $fault } (e mais { $count })
status-unsaved = { $name }, não salvo
status-keys = Arraste, ou setas e Espaço. Tab: ferramentas
status-fingers = Um dedo desenha. Dois dão zoom e movem o mapa
proof-searching = Buscando uma prova: { $seconds } s
proof-waiting = Não é enigma: basta esperar
proof-none = Não é enigma: nada o resolve
proof-deep = Há caminhos demais para testar; diminua-o
proof-done = Provado. Mínimo de jogadas: { $moves }
proof-press = Escolha a casa da bomba
proof-not-yet = Sem prova. A tarefa fica no Menu

## Brushes

brush-floor = Chão
brush-floor-help = Apaga o que estiver ali.
brush-wall = Parede
brush-wall-help = Nada a quebra.
brush-block = Bloco
brush-block-help = Uma bomba o quebra, e ele pode soltar um bônus.
brush-chance = Bloco ao acaso
brush-chance-help = É bloco três vezes em quatro; senão, é chão.
brush-exit = Saída
brush-hidden = Saída oculta
brush-exit-help = No Clássico, abre após o último monstro; em fase de saída, na hora.
brush-start = Início { $number }
brush-start-help = Há um de cada, a partir do 1. Uma Batalha pede dois ou mais.
brush-monster-help = Uma fase de campanha precisa de um monstro.
brush-boss-help = Um chefe. Ocupa 2×2 casas, à direita e abaixo desta.
brush-right = { $name } à direita
brush-down = { $name } para baixo
brush-left = { $name } à esquerda
brush-up = { $name } para cima

## The editor's tools and menu

tools-title = FERRAMENTAS
tools-hint = No mapa, digite a letra de um pincel para pintar
tools-about = { $name }: { $help }
editor-title = MAPA
editor-to-map = Voltar ao mapa
editor-settings = Nome e opções
editor-size = Tamanho
editor-task = Tarefa e bombas
editor-save-copy = Salvar cópia
editor-download = Baixar
editor-copy = Copiar texto
editor-paste = Colar mapa
editor-leave = Sair do editor
editor-make-puzzle = Tornar enigma
editor-play-as = Testar em
editor-any-mode = Automático
editor-keys =
    No mapa, as setas movem, Espaço pinta, Backspace apaga,
    e cada letra pinta o que representa. O botão direito apaga.
    Ctrl-S salva, Ctrl-Z desfaz, Ctrl-Y refaz, F5 joga.
    Ctrl-C e Ctrl-V copiam e colam. PgUp e PgDn dão zoom.
size-title = TAMANHO
size-hint = De 3 a 63 casas por lado
size-width = Largura
size-height = Altura
size-where = Onde
size-middle = meio
size-edge = borda
unsaved-title = O MAPA NÃO FOI SALVO
unsaved-stay = Editar mais
unsaved-save = Salvar e sair
unsaved-discard = Sair sem salvar

## A map's name and settings

props-title = NOME E OPÇÕES
props-hint = O que ficar no normal segue o modo e suas regras
props-usual = Normal
props-name = Nome
props-idea = Ideia
props-theme = Tema
props-goal = Meta da Batalha
props-time = Tempo em segundos
props-drops = Drops em %
props-bombs = Bombas iniciais
props-range = Alcance inicial
props-speed = Rapidez inicial
props-lives = Vidas no Clássico
props-spoils = Saque
props-revenge = Carrinhos
props-curse = Praga
props-objective = Objetivo da fase
props-par = Tempo-alvo (s)
props-deed = Missão da estrela
props-waves = Ondas
props-wave-time = Segundos por onda
props-tip = Dica
props-story = História
props-ending = Final
props-finale = Festa no final
props-ask-waves = Ondas, como 3 slime / 2 skull, 1 boar?
props-ask-tip = Uma dica para a fase?
props-ask-story = A história antes dela?
props-ask-ending = A história depois dela?
props-ask-about = Do que se trata, em uma linha?
props-ask-name = O nome do mapa?
props-ask-idea = A ideia, para o lobby?
props-ask-copy = O nome da cópia?
props-is-slay = Derrotar
props-is-exit = Saída
props-is-survive = Resistir
props-is-plates = Placas
props-is-guard = Proteger
props-is-unhurt = Sem dano
props-is-slay-all = Derrotar todos
props-is-spare-all = Poupar todos
props-is-secret = Segredo
props-is-keg = Barril
props-is-gold = Ouro { $number }
props-is-bombs = Bombas { $number }
props-is-combo = Combo { $number }

## A puzzle's settings

kit-title = ENIGMA
kit-hint = O início 1 é o jogador, e o 2 é o rival a prender
kit-task = Tarefa
kit-bombs = Bombas
kit-range = Alcance
kit-speed = Rapidez
kit-toy = Bônus
kit-no-toy = Nada
kit-rival = Bombas rivais
kit-light = Acender bombas
kit-prove = Provar
kit-faulty = Corrija antes os erros do enigma
lit-title = BOMBA ACESA
lit-hint = Na rapidez normal, três passos levam um segundo
lit-fuse = Pavio em segundos
lit-pierces = Perfura
lit-yes = Sim
lit-no = Não
lit-remove = Remover

## Editing a campaign

stages-title = CAMPANHA
stages-new-name = Minha campanha
stages-earlier = Subir
stages-replace = Trocar
stages-remove = Remover
stages-missing = Ausente
stages-add = Incluir mapa
stages-name = Nome
stages-ask-name = O nome da campanha?
stages-empty = Ponha seus mapas na ordem de jogo. Cada mudança é salva na hora.
stages-add-title = INCLUIR UM MAPA
stages-replace-title = TROCAR O MAPA
stages-offered = Seus mapas que têm algum monstro
stages-no-maps = Uma fase é um mapa com monstro. Desenhe e salve um antes.
stages-last = Uma campanha precisa de mapa; ponha outro antes
stages-full = Uma campanha tem até { $most } mapas

## Editing a cup

rounds-title = COPA
rounds-new-name = Minha Copa
rounds-hint = { $name }: a rodada de cima vem primeiro
rounds-lacking = { $name }: a sorte põe mais { $lacking } para escolher
rounds-number = Rodada { $number }
rounds-add = Nova rodada
rounds-length = Total
rounds-empty = Sem rodadas na lista, todas são sorteadas.
rounds-full = Uma copa lista até { $most } rodadas
rounds-ask-name = O nome da copa?
rounds-generated = Gerada
rounds-any = Automática
rounds-no-twist = Sem efeito
rounds-one-title = RODADA
rounds-goal = Meta
rounds-twist = Efeito
rounds-arena = Arena
rounds-crowded = Com mais de { $starts } jogadores, a arena é outra.
rounds-uneven = Sem times iguais, joga-se outra rodada.

## Export and import

transfer-title = EXPORTAR E IMPORTAR
transfer-export = Exportar
transfer-found = Importar { $file }
transfer-import = Importar arquivo
transfer-ask-path = Caminho do arquivo?
transfer-about = Um só arquivo leva seus perfis, opções, mapas, campanhas e replays. Guarde-o como backup ou importe-o em outro navegador ou num computador. Importar soma ao que já existe e não remove nada.

## Deleted things

deleted-open = Lixeira
deleted-title = LIXEIRA
deleted-hint = Tudo fica aqui até você apagar
deleted-empty = Não há nada aqui. Tudo o que você excluir pode ser recuperado nesta lista.
deleted-profile = Perfil, { $gold } de ouro
deleted-map = Mapa
deleted-campaign = Campanha
deleted-cup = Copa
deleted-puzzle = Enigma
deleted-draft = Rascunho
deleted-replay = Replay
deleted-restore = Recuperar
deleted-erase = Apagar
erase-title = APAGAR?
erase-keep = Manter
erase-confirm = Apagar de vez
erase-warning = Não dá para desfazer.

## The list of replays

replays-title = REPLAYS
replays-hint-keys = Todo jogo é gravado; F5 guarda um de vez
replays-hint = Todo jogo é gravado
replays-saved = { $title }  (salvo)
replays-open = Abrir arquivo
replays-empty = Ainda não há replays. Jogue primeiro!
replays-one-title = REPLAY
replays-keep = Renomear e guardar
replays-continue = Continuar
replays-sure = Excluir?
replays-ask-name = O novo nome?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } entrou
notice-rejoined = { $name } entrou de novo
notice-left = { $name } saiu
notice-took-seat = { $name } pegou a vaga de um bot
notice-removed = Removeram { $name }
notice-said = { $name }: { $text }
notice-emoted = Jogador { $number }: { $emote }
notice-not-ready = Falta { $name } marcar Pronto
notice-gold = Ganhou { $earned } de ouro; você tem { $total }
notice-feat = Você fez uma proeza
notice-abandoned = Todos os jogadores saíram, e a partida acabou
notice-two = { $first }. { $second }
notice-start-soon = Os outros estão prontos. Inicie, ou o líder muda em 15 s
notice-idle-leader = { $name } está ausente, então o líder muda
notice-shut = A sala está fechada a quem chega
notice-open = A sala está aberta a quem chega
notice-renamed = Esse nome é de uma conta, então você é { $name }
notice-chat-too-fast = Não enviado: até duas linhas por segundo
notice-unseated = Você não apertou nada e agora assiste; pegue uma vaga para jogar
notice-forfeit-nobody = A partida acabou em WO, e ninguém venceu
notice-forfeit = { $name } venceu a partida por WO
notice-forfeit-other = Outro jogador venceu a partida por WO
notice-forfeit-team = O time de { $name } venceu a partida por WO
notice-forfeit-other-team = O time de outro jogador venceu a partida por WO
notice-restart = O servidor vai reiniciar. A partida pode seguir por { $seconds } s, e depois a sala fecha
notice-too-long = A partida foi encerrada: é longa demais para o servidor
notice-other-match = Sua conta está em outra partida, então esta não dá ouro nem muda seu rating
notice-unpaid-map = Só os mapas do jogo dão ouro a uma conta
notice-rating = Seu rating é { $rating } ({ $change })
notice-not-saved = Ainda não salvo: o disco do servidor está cheio ou falhando

## Why a guest's keys do nothing now

guest-server-silent = Sem sinal do servidor; tentando de novo...
guest-host-silent = Sem sinal do anfitrião; tentando de novo...
guest-paused = O anfitrião pausou
guest-watching = Assistindo
guest-next-round = Assistindo até a próxima rodada
guest-next-match = Assistindo até a próxima partida

## Why a connection to a room has been closed

close-no-such-room = Essa sala fechou, ou o link ou o código está errado
close-expired = Essa sala fechou
close-wrong-code = Esse não é o código deste jogo
close-game-full = O jogo está lotado
close-room-full = A sala está lotada
close-server-full = O servidor está lotado; tente mais tarde
close-address-full = Jogadores demais no seu endereço
close-many-tries = Tentativas demais; espere uns segundos
close-too-fast = Mensagens demais
close-unreadable = Mensagem longa demais ou malformada
close-signed-out = Você saiu da conta neste servidor; entre de novo
close-unchecked = O servidor não pode verificar sua conta agora; tente de novo
close-needs-tls = Contas exigem TLS: acesse o servidor por https ou jogue como visitante
close-unknown-proxy = Contas exigem TLS, e o proxy deste servidor precisa ser indicado com --proxy e definir X-Forwarded-Proto
close-shutdown = O servidor está desligando
close-evicted = O servidor está lotado, e quem criou esta sala tem muitas outras; ela foi fechada
close-fault = Esta sala teve um erro e foi fechada
close-mixed-content = Não dá para entrar de uma página https; abra o próprio link
close-no-address = Isso não é um endereço

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Falha ao hospedar em { $address }: { $cause }
net-unknown-host = Anfitrião { $typed } não encontrado; escreva como 192.168.1.20:{ $port }
net-empty-code = O código precisa de ao menos uma letra ou dígito
net-unreachable = Sem acesso a { $address }: { $cause }
net-no-answer = Sem acesso a { $address }: não responde
net-mixed-content = Sem acesso a { $address }: uma página https não pode chamar um servidor sem https
net-silent-host = Sem resposta de { $address }: código errado ou anfitrião inacessível
net-silent-port = Sem resposta de { $address }: ninguém hospeda ali, ou não para navegadores
net-silent-server = Sem resposta de { $address }
net-removed-by-leader = O líder removeu você dessa sala por dez minutos
net-server-lost = A conexão com o servidor caiu
net-other-version = Outra versão: o anfitrião tem a { $host }, e você, a { $guest }
net-shut = Essa sala está fechada a quem chega
net-closed = O anfitrião saiu ou fechou a conexão
net-removed = O anfitrião removeu você; dá para voltar em um minuto
net-host-lost = O anfitrião saiu, ou a conexão caiu
net-nonsense = O anfitrião enviou uma mensagem sem sentido
net-bad-setup = Não dá para jogar a partida do anfitrião: { $cause }
net-diverged = Este jogo e o do anfitrião vivem divergindo; usem a mesma versão
call-busy = Ainda esperando o servidor
call-signed-out = Você não entrou na conta
call-needs-tls = Contas exigem um servidor com https; você pode jogar como visitante
call-stranger = { $address } não responde como um servidor de Powderkeg (status { $status })
call-try-https = { $address } não responde como um servidor de Powderkeg (status 400); tente https://

## Why a typed address or link cannot be used

address-not-server = Isso não é um endereço de servidor, como https://club.example ou 192.168.1.20
address-not-invitation = Esse link não é um convite, que tem a forma http://ENDEREÇO:PORTA/#CÓDIGO
address-no-code = Esse link não tem código; copie-o inteiro, com a parte após o #
address-of-host = Esse link é de um anfitrião; entre por Jogar com amigos

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = Você não está na sua conta; entre de novo
refusal-fault = O servidor teve um erro, e nada mudou
refusal-damaged = O banco de dados do servidor está danificado
refusal-disk-full = O disco do servidor está cheio, e não dá para salvar agora
refusal-disk-failing = O disco do servidor está cheio ou falhando, e não dá para salvar agora
refusal-locked = O banco de dados está bloqueado ou ocupado; tente de novo
refusal-requests = Pedidos demais; espere { $seconds } s
refusal-sign-ups = Cadastros demais do seu endereço; espere { $seconds } s
refusal-sign-ins = Acessos demais do seu endereço; espere { $seconds } s
refusal-guesses = Tentativas demais de senha nessa conta; espere { $seconds } s
refusal-replays = Replays demais; espere { $seconds } s
refusal-runs = Desafios diários demais do seu endereço; espere { $seconds } s
refusal-new-rooms = Salas novas demais do seu endereço; espere { $seconds } s
refusal-sign-in = Nome ou senha incorretos
refusal-banned = Esta conta foi banida do servidor
refusal-password = Essa não é a sua senha
refusal-runs-waiting = Há muitos jogos em verificação; tente daqui a pouco
refusal-early-run = Esse desafio é de { $day }, e ainda é { $today } em UTC
refusal-late-run = O placar de { $day } já fechou
refusal-no-replay = O servidor não tem esse replay, ou não o guarda mais
refusal-name-length =
    { $most ->
        [one] Um nome tem de 1 a { $most } caractere, com uma letra ou um dígito
       *[other] Um nome tem de 1 a { $most } caracteres, com uma letra ou um dígito
    }
refusal-name-letter = Um nome só tem letras, dígitos e sinais simples, e não { $code }
refusal-many-signing-in = Há muita gente entrando; tente daqui a pouco
refusal-password-length =
    { $most ->
        [one] Uma senha tem de { $least } a { $most } caractere
       *[other] Uma senha tem de { $least } a { $most } caracteres
    }
refusal-name-taken = Esse nome já está em uso
refusal-name-alike = Esse nome parece demais com um que já existe
refusal-disk-slow = O disco do servidor está lento; tente daqui a pouco
refusal-stopped = O banco de dados do servidor parou
refusal-own-rooms =
    { $count ->
        [one] Seu endereço tem { $count } sala aberta, que é o máximo; uma sala vazia fecha em até meia hora
       *[other] Seu endereço tem { $count } salas abertas, que é o máximo; uma sala vazia fecha em até meia hora
    }
refusal-full =
    { $count ->
        [one] O servidor está lotado: tem { $count } sala aberta
       *[other] O servidor está lotado: tem { $count } salas abertas
    }
refusal-no-space = Agora não cabe outra sala no servidor
refusal-owned = Você já tem { $ware }
refusal-price = { $ware } custa { $price } de ouro, e você tem { $gold }
refusal-unbought = Você não tem { $ware }; compre antes
refusal-prize = Você não tem { $ware }; só se ganha com a proeza "{ $feat }"

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = Este site não tem servidor para reunir amigos. Você ainda pode:
menu-friends = Jogar com amigos
friends-title = JOGAR COM AMIGOS
friends-again = Voltar a { $address }
friends-online = Online
friends-own-server = Reúna amigos de qualquer lugar numa sala do seu servidor.
friends-any-server = Reúna amigos de qualquer lugar, se alguém tiver um servidor. É preciso o endereço.
friends-here = Nesta tela
friends-here-desktop = Dividam o teclado ou usem controles. Celular também vira controle.
friends-here-browser = Dividam o teclado ou usem controles.
friends-battle = Hospedar Batalha
friends-battle-note = Comece uma luta. Amigos no seu Wi-Fi entram pelo computador ou celular deles.
friends-campaign = Hospedar Campanha
friends-campaign-note = Igual, mas vocês são um time contra os monstros.
friends-bots = Enfrentar bots
friends-bots-note = Jogue agora, contra o computador.
friends-join = Entrar num jogo
friends-join-note = Um amigo abriu um jogo e mandou o link ou o código para você.

## Joining a game

join-address = O link ou o endereço?
join-code = O código?
join-for = Para { $address }. Esc volta ao endereço.
join-for-touch = Para { $address }. Cancelar volta ao endereço.
join-connecting = CONECTANDO...
join-wait = Leva só alguns segundos
join-calling = Chamando { $address }

## Inviting others to a room

invite-title = CONVITE
invite-for-host = Escaneie no mesmo Wi-Fi ou digite em "Entrar num jogo"
invite-for-server = Envie o link ou deixe um amigo escanear
invite-lobby = Ir ao lobby
invite-copy = Copiar o link
invite-phones = No celular
invite-game = o jogo
invite-controller = um controle
invite-controllers = Cada celular vira um controle
invite-address = Endereço
invite-server = Servidor
invite-code = Código
invite-link = Link
invite-no-port = Celulares não entram: a porta web do anfitrião está desligada ou com outro programa.
invite-loopback = Este endereço só vale neste computador.
invite-try-another = Sem resposta? Tente outro endereço.
invite-anyone = Quem tiver o link pode entrar.
invite-shown = { $shown } de { $count }

## The people in a room

people-title = PESSOAS
people-hint = Calar só vale para você
people-remove = Remover
people-mute = Calar
people-unmute = Ouvir
people-open = Abrir a sala
people-shut = Trancar a sala
people-none = Não há mais ninguém

## Leaving a match or a room

leave-title = SAIR?
leave-match = SAIR DA PARTIDA?
leave-concede = DESISTIR DA RANQUEADA?
leave-keep-playing = Seguir jogando
leave-main-menu = Menu inicial
leave-quit = Sair
leave-stay = Ficar
leave-chat = Chat
leave-people = Pessoas
leave-hosting = Encerrar sala
leave-and-lose = Sair e perder
leave-room = Sair da sala
chat-say = Diga

## Online

online-asking = Chamando o servidor...
online-title = ONLINE
online-quick = Jogo rápido
online-last-room = Última sala
online-rooms = Salas públicas
online-new-room = Nova sala
online-link = Usar link ou código
online-leaderboard = Ranking
online-account = Conta e loja
online-sign-in = Login ou cadastro
online-server = Outro servidor
online-more = Mais
online-which-room = Qual sala?
online-room-note = O link, ou o código que aparece na página Convite
online-which-server = Qual servidor?
online-server-note = O endereço, ou o link de uma sala. Qualquer um pode ter um servidor para os amigos.
online-signed-in = Na conta
online-gold = Ouro
online-rating = Rating
online-battles = Batalhas ganhas
online-won = { $won } de { $played }
online-guest = Você joga como visitante. Uma conta guarda ouro, artigos, rating e partidas em qualquer aparelho.
online-guest-plain = Você joga como visitante. Contas exigem um servidor com https.
online-connecting = Conectando ao servidor...
online-no-rooms = Não há salas públicas. O jogo rápido tem bots, ou crie uma sala e envie o link.
online-crowd =
    { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    } em { $rooms ->
        [0] { $rooms } salas públicas
        [one] { $rooms } sala pública
       *[other] { $rooms } salas públicas
    }

## Public rooms

rooms-title = SALAS PÚBLICAS
rooms-of = Sala de { $name }
rooms-open = Sala aberta
rooms-playing = { $players } de { $seats }, jogando
rooms-waiting = { $players } de { $seats }, à espera
rooms-random = Sorteio
rooms-none = Não há salas públicas. Tente o Jogo rápido ou crie uma.

## A new room

new-room-title = NOVA SALA
new-room-mode = Modo
new-room-open-to = Aberta a
new-room-everyone = Todos
new-room-by-link = Quem tem link
new-room-open = Abrir a sala
new-room-leader = Você define as regras e pode remover pessoas.
new-room-rated = É ranqueada com todos logados e sem bots.
new-room-listed = Aparece na lista de salas públicas.
new-room-private = Só entra quem tem o link, e não é ranqueada.

## A server's leaderboard, and its board of the daily challenge

ranks-title = RANKING
ranks-own = Seu rating é { $rating }
ranks-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
ranks-none = Ninguém tem rating ainda. Uma Batalha pública vale com todos logados e sem bots.
board-title-today = PLACAR DE HOJE
board-title-yesterday = PLACAR DE ONTEM
board-own = Você está em { $place }º, com { $score }
board-send = Enviar { $score }
board-today = Hoje
board-yesterday = Ontem
board-none = Ninguém enviou pontos ainda.

## An account

account-title = CONTA
account-sign-in = Entrar
account-sign-up = Cadastrar
account-shop = Loja
account-feats = Proezas
account-records = Recordes
account-matches = Histórico
account-password = Mudar a senha
account-sign-out = Sair da conta
account-sign-out-all = Sair em todo lugar
account-delete = Excluir a conta
account-waiting = O servidor ainda não respondeu
form-name-new = Escolha um nome
form-name = Seu nome?
form-password = Sua senha?
form-delete = Excluir a conta?
form-delete-note = Digite a senha para excluí-la
form-delete-warning = Ouro, artigos e rating somem de vez
form-old = A senha antiga?
form-old-note = Ao mudá-la, você sai da conta nos outros aparelhos
form-new = Escolha uma senha
form-again = Repita a senha
form-again-note = Só quem cuida do servidor pode redefini-la
form-differ = Não bateram; digite de novo
form-asking = CHAMANDO O SERVIDOR...
form-sent = Já foi enviado, e voltar não cancela.
form-changed = Sua senha foi alterada
form-deleted = Sua conta foi excluída
form-name-seen = Todos em { $server } vão vê-lo
form-to-server = Para entrar em { $server }
form-as-name = Para entrar como { $name }
form-new-note =
    { $count ->
        [one] { $count } caractere ou mais, e que você não use em outro lugar
       *[other] { $count } caracteres ou mais, e que você não use em outro lugar
    }
form-short =
    { $count ->
        [one] Curta demais; use { $count } caractere ou mais
       *[other] Curta demais; use { $count } caracteres ou mais
    }

## An account's past matches

past-title = HISTÓRICO
past-fetching = Buscando o replay...
past-choose = Escolha uma para ver
past-match = Partida { $number }
past-none = Nada ainda. Cada partida que você terminar aqui entra na lista.
past-gone = O servidor não guarda mais esse replay
past-won = Venceu
past-lost = Perdeu
past-gold = { $gold } ouro
past-bot = Bot
past-guest = Visitante

## The controller, which is a page on a phone

pad-title = Controle do Powderkeg
pad-no-script = O controle precisa de JavaScript.
pad-drag = Arraste para andar
pad-name = Seu nome
pad-joining = Entrando...
pad-class-back = Classe anterior
pad-class-next = Próxima classe
pad-hearts-back = Menos corações
pad-hearts-next = Mais corações
pad-ready = Pronto
pad-leave = Sair
pad-sure = Certeza?
pad-again = Entrar de novo
pad-full-screen = Tela cheia
pad-buzz = Vibrar
pad-hearts-none = Sem corações
pad-hearts-auto = { $hearts } auto
pad-hearts-none-auto = Corações: auto
name-phone = Celular

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOMBA
pad-throw = LANÇAR
pad-pick = ESCOLHER
pad-hurry = ACELERAR
pad-taunt = ZOAR
pad-detonate = DETONAR
pad-kelp = ALGA
pad-needle = AGULHA
pad-shield = ESCUDO

## How the controller's player fares

pad-no-seat = Você joga na próxima partida que tiver vaga
pad-next-round = Você entra na próxima rodada
pad-not-ready = Toque em Pronto
pad-waiting = Esperando os outros
pad-paused = Pausa
pad-countdown = Prepare-se!
pad-playing = Já!
pad-trapped = Você está na bolha!
pad-stunned = Que tontura!
pad-out = Nocaute
pad-riding = Vingança! Pilote e lance
pad-returning = Você já volta
pad-round-won = Você venceu a rodada!
pad-round-lost = Rodada perdida
pad-draw = Empate
pad-standings = Veja a classificação
pad-picking = Você escolhe a rodada!
pad-stage-clear = Fase vencida!
pad-won = Você venceu!
pad-lost = Você perdeu
pad-keg = O barril é seu! { $seconds }
pad-keg-help = Toque em alguém para passá-lo.
pad-cursed = Praga: { $curse }
pad-cart-help = Pilote o carrinho pela borda. Nocauteie alguém para voltar.
pad-place =
    { $points ->
        [0] { $place }º lugar, com { $points } pontos
        [one] { $place }º lugar, com { $points } ponto
       *[other] { $place }º lugar, com { $points } pontos
    }
pad-choice = { $goal }: { $twist }
pad-press-pick = Toque em ESCOLHER.
pad-push = Mova para os lados.
pad-stats = Bombas { $bombs } · Alcance { $range } · Rapidez { $speed }
pad-gold = Ouro { $gold }
pad-wins = Rodadas ganhas { $wins }
pad-mounted = Montaria
pad-goals-right = Você { $scored } : { $conceded } · Chute →
pad-goals-left = ← Chute · { $conceded } : { $scored } Você
pad-coins = Moedas { $coins }
pad-painted = Pintou { $tiles }
pad-crown = Coroa { $seconds } s

## Why the controller is out of its room

pad-closed = O anfitrião fechou o jogo
pad-removed-by-leader = O líder removeu você
pad-removed-by-host = O anfitrião removeu você
pad-left = Você saiu do jogo
pad-wrong-code = Esse não é o código deste jogo; escaneie de novo o do anfitrião
pad-no-code = Este link não tem código; escaneie o da tela do anfitrião

## The first screen

first-learn = Aprender
first-continue = Continuar
first-thumb-walk = Deslize o polegar esquerdo e ande.
first-thumb-bomb = Toque em BOMBA e fuja dela!

## Settings

settings-title = OPÇÕES
settings-hint = Esquerda e direita mudam o valor
settings-music = Música
settings-effects = Efeitos sonoros
settings-scale = Escala da janela
settings-times = { $times }×
full-screen = Tela cheia
settings-colour-blind = Modo daltônico
settings-flashing = Menos clarões
settings-shake = Tremor da tela
settings-large-text = Texto maior
settings-buzzing = Vibração
settings-speed = Velocidade
settings-percent = { $percent }%
settings-controls = Comandos

## The list of languages

language = Idioma
language-title = IDIOMA
language-of-system = O do sistema
language-of-browser = O do navegador
language-by-model = Fora o inglês, todos foram traduzidos por um modelo de IA e podem ter erros.
language-not-loaded = Não foi possível carregar o idioma, então o jogo está em inglês
language-unknown = O endereço pede um idioma desconhecido; use um destes: { $tags }

## Dates and times

date = { $day }/{ $month }/{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, até { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = clássico
replay-of-battle = batalha
replay-of-campaign = campanha
replay-of-daily = diário
replay-of-puzzle = enigma
deleted-unnamed = Sem nome

## The browser's page

page-picture = O jogo
page-text = Texto
page-loading = Carregando
page-rotate = Gire o celular
page-two-thumbs = Powderkeg se joga com os dois polegares.
page-rotation-lock = Se a imagem não girar, desligue o bloqueio de rotação do celular.
page-cannot-start = O jogo não pôde iniciar: { $cause }
page-stopped = O jogo parou: { $cause }
page-bad-status = o servidor respondeu { $status }
page-afresh = Recomeçar
page-copy = Copie este texto
page-paste = Cole o texto aqui
page-copied = Copiado
page-file-too-large = Esse arquivo passa de { $size } MiB, o máximo que uma página abre
page-file-unreadable = Não dá para ler esse arquivo
