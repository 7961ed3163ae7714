### Spanish. Model-translated from the English.
### The tone is short, warm and playful. The player is "tú"; buttons are infinitives, and orders are imperatives.
### The wording is meant for Spain and Latin America alike: no "vosotros", "coger", "ordenador" or "móvil".
### Lines avoid agreeing with a player's gender where they can. Every boss's name is masculine, and every cup's begins with "Copa".
### Quotation marks are « », but what is typed in a file keeps its straight ones.
###
### Glossary:
###   Classic = Clásico
###   Battle = Batalla
###   Campaign = Campaña
###   Daily, the daily challenge = Reto, el reto diario
###   puzzle = puzle
###   lesson = lección
###   quick play = juego rápido
###   match, game = partida
###   run (of the daily challenge) = intento
###   round = ronda
###   level = nivel
###   stage = etapa
###   arena = arena
###   map = mapa
###   tile, square = casilla
###   start (a tile) = inicio
###   cup = copa
###   goal (what wins a round) = meta
###   goal (in football) = gol
###   objective = objetivo
###   deed = proeza
###   twist = locura
###   Party = Fiesta
###   feat = logro
###   gold = oro
###   coin = moneda
###   ware = artículo
###   pickup = mejora
###   drop, prize = premio
###   item = objeto
###   spoils = botín
###   curse = maldición
###   bomb = bomba
###   fuse = mecha
###   range = alcance
###   block = bloque
###   wall = muro
###   crate = caja
###   bubble = burbuja
###   keg = barril
###   hoop = aro
###   ball = balón
###   cart = carrito
###   kick = patada
###   plate = placa
###   gate = puerta
###   belt = cinta
###   warp = portal
###   knock out, a knockout = eliminar, un KO
###   out = fuera
###   heart = corazón
###   boss = jefe
###   taunt = burla
###   seat = puesto
###   team = equipo
###   side = bando
###   lobby = lobby
###   room = sala
###   host = anfitrión
###   to host = alojar
###   guest = invitado
###   leader = líder
###   join code = código
###   link = enlace
###   rating = rango
###   rated = puntuable
###   leaderboard = clasificación
###   board = tabla
###   replay = repetición
###   profile = perfil
###   account = cuenta
###   settings = ajustes
###   gamepad, controller = mando
###   phone = teléfono
###   press, tap = pulsar, tocar
###   delete = borrar
###   Deleted = Papelera
###   erase = destruir
###   fault = error
###   prove = validar

## Words that many screens share

language-name = Español
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } y { $last }
two-sentences = { $first } { $second }
back = Atrás
cancel = Cancelar
delete = Borrar
done = Listo
leave = Salir
menu = Menú
more = Más
next = Otro
play = Jugar
rename = Renombrar
restart = Reiniciar
resume = Seguir
retry = Repetir
save = Guardar
settings = Ajustes
start = Empezar
undo = Deshacer
watch = Ver
on = Sí
off = No
mode-classic = Clásico
mode-battle = Batalla
mode-campaign = Campaña
paused = PAUSA
hint-back = atrás
hint-bomb = bomba
hint-bomb-then-run = bomba, ¡y corre!
hint-cancel = cancelar
hint-choose = elegir
hint-full-screen = maximizar
hint-item = objeto
hint-leave = salir
hint-look-round = explorar
hint-menu = menú
hint-move = mover
hint-pause = pausa
hint-restart = reiniciar
hint-resume = seguir
hint-save-replay = guardar
hint-walk = andar
hint-buy = comprar
hint-done = listo
hint-take-off = quitar
hint-try-on = probar
hint-wear = usar

## Names and numbers

name-first-player = Jugador
name-player = Jugador { $number }
name-bot = Bot { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Arriba
key-down = Abajo
key-left = Izq
key-right = Der
key-space = Espacio
key-enter = Enter
key-escape = Escape
key-esc = Esc
key-tab = Tab
key-backspace = Retroceso
key-delete = Supr
key-insert = Insert
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-menu = Menú
key-pause = Pausa
key-left-shift = Mayús izq
key-right-shift = Mayús der
key-left-ctrl = Ctrl izq
key-right-ctrl = Ctrl der
key-left-alt = Alt izq
key-right-alt = Alt der
key-left-super = Súper izq
key-right-super = Súper der
key-num-dot = Num punto
key-num-slash = Num barra
key-num-asterisk = Num asterisco
key-num-minus = Num menos
key-num-plus = Num más
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = Flechas
key-own-keys = Tus teclas
key-bomb-key = Bomba
key-start = Start
key-select = Select
key-arrows-or = Flechas / { $keys }
key-none = nada

## Typing, and long lists

field-hint = Escribe o elige letras abajo
field-delete = Borrar
field-shift = Mayús
field-paste = Pegar
name-ask = ¿Tu nombre?
name-ask-new = ¿Nuevo nombre?
name-taken = Ya existe { $name }
name-seated = { $name } ya tiene puesto
pager-page = Página
pager-number = { $page } de { $pages }

## The main menu

menu-pause = Menú de pausa
menu-continue = Continuar
menu-daily = Reto
menu-puzzles = Puzles
menu-profiles = Perfiles y tienda
menu-replays = Repeticiones
menu-editor = Editor
menu-help = Cómo jugar
menu-lessons = Lecciones
menu-quit = Salir
menu-alone = Jugar a solas
alone-title = JUGAR A SOLAS
alone-classic = Acaba con los monstruos y busca la salida
alone-daily = Tres minutos, hoy iguales para todos
alone-puzzles = El tiempo solo corre cuando te mueves
alone-all-runs = Ver partidas
alone-scores = Tus puntos
runs-count =
    { $count ->
        [one] { $count } partida a medias
       *[other] { $count } partidas a medias
    }
runs-title = CONTINUAR
runs-hint = Primero, la más reciente
runs-pushed-out = Continuar está lleno. Se ha quitado: { $run }

## The pause menu

pause-save-replay = Guardar repetición
pause-main-menu = Menú principal
pause-chat = Chat
pause-people = Gente
pause-lobby = Volver al lobby
pause-stop-hosting = Dejar de alojar
pause-retry-stage = Repetir etapa
pause-try-again = Reintentar
pause-stop-trying = Dejar de probar
pause-why = ¿Por qué morí?
end-match-title = ¿TERMINAR PARTIDA?
end-match-keep = Mantener
end-match-end = Terminar y jugar

## Profiles

profiles-title = PERFILES
profiles-gold = { $gold } de oro
profiles-playing-as = Juegas como
profiles-shop = Tienda
profiles-hearts = Corazones Clásico
profiles-new = Nuevo perfil
profiles-transfer = Exportar/importar
profiles-deleted = Papelera
profiles-feats = Logros
profiles-records = Récords
profiles-level = Nivel { $level }
profiles-level-hearts = Nivel { $level }, con corazones
profiles-stages =
    { $stars ->
        [one] { $cleared } de { $stages }, { $stars } estrella
       *[other] { $cleared } de { $stages }, { $stars } estrellas
    }
profiles-campaigns = Campañas
profiles-won = Victorias
profiles-won-of = { $won } de { $played }
profiles-nothing = Aún nada
delete-profile-title = ¿BORRAR EL PERFIL?
delete-profile-keep = Conservar
delete-profile-delete = Borrarlo
delete-profile-loss = Se perderán su oro ({ $gold }), artículos y récords.
delete-profile-undo = Puedes recuperarlo en la Papelera.
who-title = ¿QUIÉN JUEGA?
who-hint = Cada perfil guarda lo que gana. Este tiene { $gold } de oro
who-type = Escribir nombre
seat-profile = Perfil
who-no-other = No hay más perfiles; escribe un nombre para crear uno

## The controls

controls-title = CONTROLES
controls-hint = Elige una acción y pulsa su nueva tecla
controls-player = Teclas del jugador
action-up = Arriba
action-left = Izquierda
action-down = Abajo
action-right = Derecha
action-bomb = Bomba
action-item = Objeto
action-small-up = arriba
action-small-left = izquierda
action-small-down = abajo
action-small-right = derecha
action-small-bomb = bomba
action-small-item = objeto
controls-shared = { $key } es de todos los jugadores; pulsa otra tecla
controls-clash = Ojo: { $key } era «{ $action }» del jugador { $player }, que ahora es { $now }
controls-ask = Pulsa la tecla para «{ $action }»
controls-defaults = Restaurar
controls-pads = Mandos
controls-pads-help = Muévete con la cruceta o el stick. El botón de abajo pone bombas y elige; el derecho usa el objeto y vuelve atrás. Start pausa.
controls-pointer = Ratón o táctil
controls-pointer-help = Arrastra en la franja izquierda para moverte. La derecha tiene bomba y objeto. El clic derecho también pone bombas.

## Taking over a seat in a replay

take-over-as = Relevar a { $name }
take-over-as-out = Relevar a { $name }, que está fuera
take-over-note = Los demás son bots, y no se gana nada
take-over-button = Relevar
take-over-next = Otro puesto

## A lobby

lobby-title-cup = COPA
lobby-title-battle = BATALLA
lobby-title-campaign = CAMPAÑA
lobby-title-quick = JUEGO RÁPIDO
lobby-hint = Tus amigos se unen con su tecla o botón de bomba
lobby-hint-touch = Toca un puesto para cambiarlo
lobby-address = Dirección { $address }    Código { $code }
lobby-phones-play = Tú diriges y los teléfonos juegan
lobby-watching-full = Miras hasta que quede un puesto libre
lobby-watching = Estás mirando; elige Participar para jugar
lobby-you-lead = Eres líder. Pon las reglas y empieza cuando todos estén listos
lobby-leader-starts = { $name } empezará cuando todos estén listos
lobby-no-leader = Esperando a alguien que pueda ser líder
lobby-host-starts = El anfitrión empezará cuando todos estén listos
lobby-bots-in = Entran bots en { $seconds } s. Empieza antes si todos están listos
lobby-starts-in = La próxima partida empieza en { $seconds } s
lobby-more =
    { $count ->
        [one] Empieza con { $count } jugador más
       *[other] Empieza con { $count } jugadores más
    }
lobby-more-or-bot =
    { $count ->
        [one] Falta { $count } jugador, o añade un bot y elige Empezar
       *[other] Faltan { $count } jugadores, o añade un bot y elige Empezar
    }
lobby-more-or-you =
    { $count ->
        [one] Empieza con { $count } jugador más, o cuando elijas Empezar
       *[other] Empieza con { $count } jugadores más, o cuando elijas Empezar
    }
lobby-more-or-leader =
    { $count ->
        [one] Empieza con { $count } jugador más, o cuando { $name } lo diga
       *[other] Empieza con { $count } jugadores más, o cuando { $name } lo diga
    }
lobby-add-bot = Añadir bot
lobby-add-ally = Añadir aliado
lobby-sit = Participar
lobby-ready = Listo
lobby-not-ready = Aún no
lobby-invite = Invitar
lobby-invite-phones = Teléfonos

## A lobby's seats

seat-agent = Agente
seat-pointer = Puntero
seat-pad = Mando { $number }
seat-script = Script p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Anfitrión
seat-ready = Listo
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, listo
seat-away = Ausente
seat-waiting = Esperando...
seat-number = Puesto { $number }
seat-solo = Solo
seat-team-number = Equipo { $number }
seat-hearts-auto = Auto: { $count }
seat-join-keys = Únete con  { $bomb }  y muévete con { $moves }
seat-join-pad = En un mando, pulsa el botón de abajo
seat-skill = Nivel
seat-class = Clase
seat-colour = Color
seat-team = Equipo
seat-hearts = Corazones
seat-remove = Quitar
hearts-title = Corazones: { $count }
hearts-title-auto = Corazones: Auto, { $count }
hearts-help = Cada uno te salva de un golpe. Con dos o más, tus bombas no te dañan.
class-with = { $class } + { $extra }
starts-with-kick = patada
starts-with-needle = aguja
seat-gone = ESE PUESTO YA NO ESTÁ
seat-title = PUESTO { $number }
seat-name = Nombre
hearts-help-titled = Corazones: { $help }

## Battle's lobby

battle-even-odds = Equilibrar
battle-start-cup = Jugar copa
battle-choose-cup = Elegir copa
battle-no-cup = Jugar sin copa
battle-cups = Copas
battle-cup = Copa
battle-arena = Arena
arena-generated = Generada
arena-shuffled = Todas, al azar
battle-wins = Ganar
battle-shuffle = Al azar
battle-rules = Reglas
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } ...
rules-twist = Locura
rules-time = Tiempo
battle-tally = victorias hoy
battle-odds-evened = Los corazones equilibran
battle-too-many =
    { $count ->
        [one] Solo cabe { $count } jugador
       *[other] Solo caben { $count } jugadores
    }
battle-up-to =
    { $count ->
        [one] Hasta { $count } jugador
       *[other] Hasta { $count } jugadores
    }
battle-shuffle-idea = En cada ronda, una distinta de estas.
battle-generated-idea = Cada ronda, una arena nueva y justa.
battle-sides = Puestos { $first } contra { $second }.
battle-sides-mixed = Luego se mezclan los bandos.
rated = Puntuable
rated-if-ready = Puntúa si todos eligen Listo
rated-not-hearts = No puntúa: hay corazones
rated-not-bots = No puntúa: hay bots
rated-not-accounts = No puntúa: hay invitados
rated-not-map = No puntúa: mapa subido
rated-not-alone = No puntúa: solo estás tú
battle-arenas =
    { $count ->
        [one] { $count } arena
       *[other] { $count } arenas
    }
battle-and-more = y más
battle-cup-rounds =
    { $count ->
        [one] { $count } ronda de { $all }
       *[other] { $count } rondas de { $all }
    }

## A Battle's rules

rules-title = REGLAS
rules-not-yours = Solo puede cambiarlas quien inicia la partida
rules-of-cup = La copa da a cada ronda su meta y su locura
rules-with-twist = Locura: { $twist }
rules-of-shuffle = Una arena al azar puede traer sus reglas
rules-of-arena = Arena: { $arena }
rules-drops = Premios
rules-drops-off = { $count } menos
rules-no-twist = Nada
rules-preset = Estilo
rules-goal = Meta
rules-goal-of-cup = Según copa
rules-goal-of-cup-help = Cada ronda de una copa tiene su propia meta.
rules-goal-of-each = Según arena
rules-goal-of-each-help = Gana el último equipo en pie, salvo que la arena tenga su propia meta.
rules-time-of-round = Según ronda
rules-time-of-arena = Según arena
rules-seconds = { $seconds } s
rules-time-points-help = Al acabar, gana quien sume más.
rules-time-walls-help = Al acabar, se cierran los muros.
rules-note-arena = de la arena
rules-note-usual = lo normal
rules-note-unused = sin uso
rules-note-changed = cambiado
rules-note-chosen = elegido
rules-preset-changed = { $preset }, con cambios
rules-standard-help = Bombas, burbujas, muros que se cierran y nada más.
rules-party-help = Más juguetes, y nadie se queda fuera.
rules-chaos-help = Fiesta con ventaja inicial, más premios y más maldiciones.
rule-party-pickups = Mejoras de fiesta
rule-party-pickups-help = Los bloques también dan juguetes, como el guante, y maldiciones.
rule-party-ground = Terreno de fiesta
rule-party-ground-help = Arbustos, cajas, hielo y portales. Con cinco o más, hay más espacio.
rule-team-starts = Equipos juntos
rule-team-starts-help = Los compañeros empiezan cerca.
rule-falling-bombs = Bombas del cielo
rule-falling-bombs-help = Al final de la ronda, los muros paran y caen bombas del cielo.
rule-spoils = Botín
rule-spoils-help = Quien queda fuera suelta lo que recogió.
rule-revenge = Revancha
rule-revenge-help = ¿Fuera? Lanza bombas desde un carrito. Elimina a alguien para volver.
rule-head-start = Con ventaja
rule-head-start-help = Todos empiezan con más bombas, más fuego y la patada.
rules-unused-ground = Solo para la arena Generada.
rules-unused-bombs = Con esta meta, la ronda acaba al agotarse el tiempo.
rules-unused-revenge = Con esta meta, todos vuelven igualmente.
rules-sum-each-goal = Meta según arena
rules-sum-cup = Puntos por posición
rules-sum-time = { $seconds } s por ronda
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule }: sí
rules-sum-off = { $rule }: no
rules-sum-drops =
    { $count ->
        [one] { $count } premio menos
       *[other] { $count } premios menos
    }
drops-title = PREMIOS
drops-hint = Lo que pueden soltar los bloques; los del mapa se quedan
drops-not-yours = Solo quien inicia la partida puede cambiar los premios
drops-needs-party = Solo sale si activas Mejoras de fiesta en las reglas.
drops-party-only = solo en fiesta
drops-off = no
drops-on = sí

## Campaign's lobby, and the world map

party-random = Al azar
party-difficulty = Dificultad
party-first-stage = Desde la etapa
party-world-map = Mapamundi
party-random-help = El juego elige una por ti.
stage-unnamed = Sin nombre
atlas-title = MAPAMUNDI
atlas-secrets =
    { $all ->
        [one] { $found } de { $all } secreto
       *[other] { $found } de { $all } secretos
    }
atlas-stars =
    { $all ->
        [one] { $won } de { $all } estrella
       *[other] { $won } de { $all } estrellas
    }
atlas-stop = { $campaign } { $stage }
atlas-own = Tus campañas
atlas-valley = El valle
atlas-more-own = Más de las tuyas
atlas-previous = Anterior
atlas-next = Próxima
atlas-choose = Elegir
atlas-locked = Supera primero la etapa anterior
atlas-par-survive = Que nadie caiga en { $time }
atlas-par = Supérala en { $time } o menos
atlas-cleared-easy = Superada en fácil
atlas-cleared-normal = Superada en normal
atlas-cleared-hard = Superada en difícil
atlas-with-hearts = con corazones
atlas-secret-found = secreto hallado
atlas-not-cleared = Aún sin superar
atlas-not-reached = Aún sin alcanzar

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = otra vez
result-again = Otra vez
result-lobby-hint = lobby
result-lobby = Lobby
result-save = Guardar
result-chat = Chat o salir
result-quit-hint = salir
result-quit = Salir
result-next-hint = próximo nivel
result-next = Próximo nivel
result-retry-hint = repetir etapa
result-retry = Repetir etapa

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Nivel { $level }
hud-paused = En pausa
hud-level-clear = Nivel superado
hud-game-over = Fin del juego
hud-life-lost = Una vida menos
hud-dig = ¡Destapa la salida!
hud-exit = ¡Ve a la salida!
hud-defeat-all = Derrótalos a todos
hud-extra-life = ¡Vida extra!

## The labels of the cards beside the arena. At most 12 letters

hud-score = PUNTOS
hud-lives = VIDAS
hud-enemies = ENEMIGOS
hud-bombs = BOMBAS
hud-range = ALCANCE
hud-speed = RAPIDEZ
hud-best = RÉCORD
hud-new-best = ¡RÉCORD!
hud-thousands = { $thousands }k
hud-chain = CADENA
hud-ghost = FANTASMA
hud-ghost-level = FANTASMA N{ $level }

## Classic's results

classic-clear = ¡NIVEL { $level } SUPERADO!
classic-bonus = Extra { $bonus }   Puntos { $score }
classic-score = Nivel { $level }   Puntos { $score }
classic-over = FIN DEL JUEGO
classic-practice = Práctica
classic-hearts = Con corazones
classic-best = ¡Récord!

## What Classic tells of, on the arena's bottom wall

classic-boss = JEFE: { $name }.
classic-new = NUEVO: { $name }.
classic-exit-marked = La salida está bajo el bloque marcado.
classic-bomb-it = ¡Rómpelo!
classic-exit-hidden = La salida está bajo un bloque.
classic-open-it = Se abre al vencer a los enemigos.

## The daily run's top bar and banners

hud-time-up = Se acabó
hud-knocked-out = Caíste
hud-daily = Reto { $day }
hud-times = x{ $count }
banner-flawless = PERFECTO +{ $points }
banner-clear = SUPERADO +{ $points }
banner-time = ¡TIEMPO!

## A player's card

hud-side = Bando { $team }
hud-team = Equipo { $team }
hud-bot = BOT
note-helping = Ayudando
note-revenge = Revancha
note-back-in = Vuelve en
note-keg = ¡Barril!

## Battle's top bar and banners

banner-go = ¡YA!
cart-grave = ¡Lanza bombas! Si un amigo toca tu tumba, vuelves al juego
cart-help = Conduce y lanza bombas: solo dañan a los monstruos
cart-revenge = ¡Revancha! Conduce y lanza bombas para volver
hud-task-crown = Lleva la corona
hud-task-paint = Pinta el suelo
hud-task-gold = Junta monedas
hud-task-potato = Pasa el barril
hud-task-ball = Marca tres goles
hud-round-task = Ronda { $round }: { $task }
hud-round = Ronda { $round }
hud-overtime = PRÓRROGA { $seconds }
time-is-up = SE ACABÓ
hud-bombs-fall = ¡CAEN BOMBAS!
hud-sudden-death = MUERTE SÚBITA
banner-goal = ¡GOL!
hud-tie-ball = ¡Empate! El próximo gol gana
hud-tie = ¡Empate! Adelántate y gana
hurry-offer = Solo quedan bots: acelera con Objeto
hurry-offer-short = Botón Objeto: acelerar >>
hurry-on = >> Acelerando: detenlo con Objeto
hurry-on-short = >> Botón Objeto: parar

## The slow motion after a round

slow-replay = REPETICIÓN
slow-tap = Toca para omitir
slow-skip = Pulsa para omitir

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = ¡Ganas la ronda!
round-draw = Empate
round-to = Ronda para { $winner }
round-wins = { $wins } de { $rounds }

## A cup

cup-double = ¡Puntos dobles!
hud-cup = Copa: { $round } de { $rounds }
hud-first-to = Se gana con { $wins }
won-match-you = ¡Ganas la partida!
won-match = ¡{ $winner } gana la partida!
won-cup-you = ¡Ganas la { $cup }!
won-cup = ¡{ $winner } gana la { $cup }!
won-own-cup-you = ¡Ganas «{ $cup }»!
won-own-cup = ¡{ $winner } gana «{ $cup }»!
cup-final = Clasificación final
cup-after = Tras la ronda { $round } de { $rounds }
cup-tie = ¡Empate! La copa es de quien terminó mejor
cup-last-double = ¡La última ronda vale doble!
cup-wins-by = ¡{ $winner } gana por { $points }!
cup-is-last = { $name } va en último lugar y elige ronda
pick-taken = ¡Allá vamos!
pick-you = Tú eliges la ronda
pick-other = Elige { $name }
pick-who = Quien va en último lugar elige ronda
pick-push = Izquierda o derecha
pick-press = Pulsa tu botón de bomba para jugarla
pick-double = ¡ÚLTIMA RONDA: PUNTOS DOBLES!
pick-round = { $cup }, ronda { $round } de { $rounds }
pick-new-arena = Arena nueva
pick-no-twist = Sin locura

## The podium

podium-1 = 1.º
podium-2 = 2.º
podium-3 = 3.º
podium-player = J{ $number }
podium-all-time = Historial
podium-tonight = Victorias hoy
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Juega más rato seguido para quedarte con más oro
purse-earned = +{ $gold } de oro
purse-buy = ¡Compra { $ware }!
purse-short = { $gold } para { $ware }
purse-shop = Tienda
purse-key = tecla { $key }

## The card for a feat

feat-card = Logro para { $winners }: { $feat }
feat-card-you = Logro para ti: { $feat }
feat-card-prize = Premio: ¡{ $ware }!

## Before a campaign's stage

story-key = o un botón de bomba: empezar
story-tap = Toca aquí para empezar
story-click = Haz clic aquí para empezar
stage-boss = Derrota al { $boss }
star-survive = Que nadie caiga en { $time }
star-par = Supérala en { $time }
star-cleared = Superada en { $time }
star-hearts = Ganada con corazones.
star-secret = ¡Hallaste el secreto!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = ¡AL ORO!
stage-task-boss = Derrota al jefe
stage-task-slay = Derrótalos a todos
stage-task-plates = Pisa las placas
stage-wave = Oleada { $wave } de { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = BARRIL
stage-plates = PLACAS
stage-hold-out = RESISTE
stage-monsters = MONSTRUOS
stage-gold = ORO COMÚN
stage-par = Marca { $time }
stage-phase = Fase { $phase } de { $phases }
stage-deed-unhurt = Sin daño
stage-deed-slay = Arrasar
stage-deed-spare = Pacifista
stage-deed-secret = Secreto
stage-deed-keg = Intacto
stage-deed-gold = Oro
stage-deed-bombs = Usos
stage-deed-combo = Combo

## After a stage

stage-complete = Etapa superada
stage-victory = ¡Victoria!
stage-on = A la siguiente etapa
stage-on-to = Rumbo a: { $name }
stage-kept = Conservas tus mejoras, y todos vuelven al juego
stage-keg-broken = Se rompió el barril
stage-all-out = Cayeron todos
stage-lost = Etapa { $stage } de { $stages }: { $name }
stage-progress =
    { $stages ->
        [one] { $campaign }: { $cleared } de { $stages } etapa
       *[other] { $campaign }: { $cleared } de { $stages } etapas
    }
stage-slain = Monstruos
stage-rescues = Rescates
stage-falls = Caídas
finale-end = Fin
finale-thanks = Gracias por jugar

## A puzzle's top bar

puzzle = Puzle
puzzle-do-escape = Escapa: sobrevive a todas las bombas.
puzzle-do-trap = Atrapa al rival y sobrevive.
puzzle-do-clear = Acaba con los monstruos y sobrevive.
puzzle-no-bombs = Sin bombas
puzzle-kit = Bombas { $bombs }, alcance { $range }
puzzle-out = Te eliminaron.
puzzle-out-of-bombs = No te quedan bombas.
puzzle-out-of-time = Se acabó el minuto.
puzzle-undo-or-retry = Deshaz o repite.
puzzle-won = ¡Resuelto!
puzzle-time-left = Quedan { $seconds } s.
puzzle-sliding = Una bomba se desliza. Espera o sigue.
puzzle-then-wait = Ponte a salvo y espera.
puzzle-bomb-key = { $key } pone una bomba.
puzzle-no-hurry = El tiempo te espera.
puzzle-step = Un paso dura { $seconds },{ $hundredths } s.

## A lesson's bar

lesson-rewinds = << Otra vez

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = El clip empieza en { $from }; ahora ve a su final
clip-ready = Clip de { $from } a { $to } listo para exportar
clip-exporting = Exportando el GIF, { $percent }%
viewer-differs = La repetición difiere de lo grabado desde el tic { $tick }
viewer-paused = En pausa en el tic { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = ver
viewer-hint-step = paso
viewer-hint-seek = buscar
viewer-hint-clip = clip
viewer-hint-end = fin
viewer-gif = GIF
viewer-hint-stop = parar
viewer-hint-speed = ritmo
viewer-hint-next = saltar

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Ver
viewer-pause = Pausa
viewer-leave = Salir
viewer-cancel = Anular
viewer-clip = Clip
viewer-end = Fin
viewer-stop = Parar
viewer-slow = Lento
viewer-fast = Rápido

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Muévete para empezar. No se gana nada; pausa para volver
offer-take-over = Relevar
offer-why = ¿Por qué?
offer-try-again = Reintentar
offer-why-me = ¿Por qué morí?

## A match with others on a network

hud-hint-emotes = gestos
hud-hint-chat = chat
hud-hint-send = enviar
hud-poor-link = Mala conexión
hud-ping = Ping { $ms } ms
hud-soon-lobby = Enseguida vuelves al lobby
hud-host-chooses = El anfitrión elige qué sigue

## The round buttons of a touch screen

touch-bomb = BOMBA
touch-throw = LANZAR
touch-item = OBJETO
touch-taunt = BURLA

## In the arena

sign-keg = ¿Para quién es el barril? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = peor tic { $time }: { $part }
timings-frame = peor cuadro { $time }: { $part }
timings-top = tope { $time }
timings-ms = { $whole },{ $hundredths } ms
timings-detail = { $part } ({ $detail })
timings-commands = órdenes
timings-agents = agentes
timings-bots = bots
timings-rules = reglas
timings-record = registro
timings-session = sesión
timings-publish = entrega
timings-draw = dibujo
timings-present = pantalla
timings-recorder = grabación
tag-you = TÚ

## Captions, which explain a thing that is met for the first time

caption-coins = Gana quien junte más monedas.
caption-worth =
    { $coins ->
        [one] Tiene { $coins } moneda.
       *[other] Tiene { $coins } monedas.
    }
caption-curse = Maldición: { $curse }
caption-goal = Meta: { $goal }
caption-objective = Objetivo
full-stop = { $sentence }.
caption-bubble = ¡Burbuja!
caption-bubble-help = Te libera un amigo o una aguja. Si no, quedas fuera.
caption-blast = ¡Elimina a los demás y gana!
caption-key = Pulsa { $key }
caption-pad-bomb = Pulsa el botón de abajo
caption-pad-item = Pulsa el botón derecho
caption-tap = Toca { $button }
caption-click = Clic en { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = ¡Vuelve { $name }!
news-scores = ¡Gol de { $name }!
news-bomb-scores = ¡Gol caído del cielo!
news-own-goal = Autogol de { $name }
news-self = { $name } cayó por su bomba
news-knockout = { $by } eliminó a { $name }
news-falling = A { $name } le cayó una bomba
news-popped = { $by } reventó a { $name }
news-keg-given = { $by } pasó el barril a { $name }
news-keg = A { $name } le estalló el barril
news-crushed = Un muro aplastó a { $name }
news-monster = Un monstruo atrapó a { $name }

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = As de las bombas
award-knockout-count = { $count } KO
award-comeback = Ave fénix
award-comeback-count =
    { $count ->
        [one] { $count } regreso
       *[other] { $count } regresos
    }
award-rescue = Salvavidas
award-rescue-count =
    { $count ->
        [one] { $count } rescate
       *[other] { $count } rescates
    }
award-own-goal = Tiro por la culata
award-own-goal-count =
    { $count ->
        [one] { $count } autogol
       *[other] { $count } autogoles
    }
award-grab = Robacoronas
award-grab-count =
    { $count ->
        [one] { $count } robo
       *[other] { $count } robos
    }
award-escape = Escapista
award-escape-count =
    { $count ->
        [one] { $count } fuga
       *[other] { $count } fugas
    }
award-curse = Mala pata
award-curse-count =
    { $count ->
        [one] { $count } maldición
       *[other] { $count } maldiciones
    }
award-throw = Catapulta
award-throw-count =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
award-block = Terremoto
award-block-count =
    { $count ->
        [one] { $count } bloque
       *[other] { $count } bloques
    }
award-pickup = Urraca
award-pickup-count =
    { $count ->
        [one] { $count } mejora
       *[other] { $count } mejoras
    }

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } gana a { $other } por { $more } a { $fewer }
rivals-level = { $one } y { $other } empatan a { $wins }

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Buscando una salida...
why-unseen-you = No había ninguna salida que pudieras ver
why-unseen = No había ninguna salida que { $name } pudiera ver
why-no-way = No se halló salida en los últimos segundos
why-staying-you = { $seconds } s antes del golpe, bastaba con no moverte
why-staying = { $seconds } s antes del golpe, { $name } no debía moverse
why-walking-you = { $seconds } s antes del golpe, tenías esta salida
why-walking = { $seconds } s antes del golpe, { $name } tenía esta salida
why-kicking-you = { $seconds } s antes del golpe, podías patear y huir
why-kicking = { $seconds } s antes del golpe, { $name } podía patear y huir
why-pushing-you = { $seconds } s antes del golpe, podías empujar y huir
why-pushing = { $seconds } s antes del golpe, { $name } podía empujar y huir
why-shield-you = { $seconds } s antes del golpe, podías usar un escudo
why-shield = { $seconds } s antes del golpe, { $name } tenía un escudo

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Luego tu propia bomba cerró el paso
        [their] Luego su propia bomba cerró el paso
        [falling] Luego una bomba del cielo cerró el paso
        [monsters] Luego la bomba de un monstruo cerró el paso
       *[other] Luego la bomba de { $owner } cerró el paso
    }
why-chained =
    { $killer ->
        [own] Luego tu propia bomba inició una cadena
        [their] Luego su propia bomba inició una cadena
        [falling] Luego una bomba del cielo inició una cadena
        [monsters] Luego la bomba de un monstruo inició una cadena
       *[other] Luego la bomba de { $owner } inició una cadena
    }
why-hit =
    { $killer ->
        [own] KO por tu propia bomba
        [their] KO por su propia bomba
        [falling] KO por una bomba del cielo
        [monsters] KO por la bomba de un monstruo
        [slam] KO por un pisotón
        [monster] KO por un monstruo
        [walls] KO por el cierre de los muros
        [keg] KO por el barril
       *[other] KO por la bomba de { $owner }
    }
why-waited = Mucha espera: { $hit }
why-wrong-way = Mal camino: { $hit }
why-too-late = Huida tardía: { $hit }
why-met-you =
    { $killer ->
        [own] Te moviste y diste con tu propia bomba
        [falling] Te moviste y diste con una bomba del cielo
        [monsters] Te moviste y diste con la bomba de un monstruo
        [slam] Te moviste y te llevaste un pisotón
        [walls] Te moviste y se te cerraron los muros
        [keg] Te moviste y diste con el barril
       *[other] Te moviste y diste con la bomba de { $owner }
    }
why-met =
    { $killer ->
        [their] { $name } se movió y dio con su propia bomba
        [falling] { $name } se movió y dio con una bomba del cielo
        [monsters] { $name } se movió y dio con la bomba de un monstruo
        [slam] { $name } se movió y se llevó un pisotón
        [walls] { $name } se movió y se le cerraron los muros
        [keg] { $name } se movió y dio con el barril
       *[other] { $name } se movió y dio con la bomba de { $owner }
    }
why-bush =
    { $killer ->
        [own] Un arbusto ocultaba tu propia bomba
        [their] Un arbusto ocultaba su propia bomba
        [falling] Un arbusto ocultaba una bomba del cielo
        [monsters] Un arbusto ocultaba la bomba de un monstruo
        [slam] Un arbusto ocultaba un pisotón
        [monster] Un arbusto ocultaba un monstruo
        [walls] Un arbusto ocultaba el cierre de los muros
        [keg] Un arbusto ocultaba el barril
       *[other] Un arbusto ocultaba la bomba de { $owner }
    }
why-got-you =
    { $killer ->
        [own] Te alcanzó tu propia bomba
        [falling] Te alcanzó una bomba del cielo
        [monsters] Te alcanzó la bomba de un monstruo
        [slam] Te alcanzó un pisotón
        [monster] Te alcanzó un monstruo
        [walls] Te aplastaron los muros
       *[other] Te alcanzó la bomba de { $owner }
    }
why-got =
    { $killer ->
        [their] Su propia bomba alcanzó a { $name }
        [falling] Una bomba del cielo alcanzó a { $name }
        [monsters] La bomba de un monstruo alcanzó a { $name }
        [slam] Un pisotón alcanzó a { $name }
        [monster] Un monstruo alcanzó a { $name }
        [walls] Los muros aplastaron a { $name }
       *[other] La bomba de { $owner } alcanzó a { $name }
    }
why-kick-chain-you = Luego una bomba que pateaste inició una cadena
why-kick-chain = Luego una bomba que pateó { $name } inició una cadena
why-kick-you = Luego una bomba que pateaste cerró el paso
why-kick = Luego una bomba que pateó { $name } cerró el paso
why-throw-chain-you = Luego una bomba que lanzaste inició una cadena
why-throw-chain = Luego una bomba que lanzó { $name } inició una cadena
why-throw-you = Luego una bomba que lanzaste cerró el paso
why-throw = Luego una bomba que lanzó { $name } cerró el paso
why-detonator-you = Luego pulsaste el detonador
why-detonator = Luego { $name } pulsó el detonador
why-crate-you = Luego tapaste el paso con una caja
why-crate = Luego { $name } tapó el paso con una caja
why-passed-you = Luego pasaste el barril
why-passed = Luego { $name } pasó el barril
why-stun-you = Luego te cayó una bomba encima
why-stun = Luego una bomba cayó sobre { $name }
why-curse-you = Luego te cayó una maldición
why-curse = Luego a { $name } le cayó una maldición
why-monster-you = Luego chocaste con un monstruo
why-monster = Luego { $name } chocó con un monstruo
why-in-a-chain = { $line }, en cadena
why-keg = Había que pasar el barril
why-try = Probar
why-later = Los demás siguen jugando; pregunta al acabar la ronda

## A replay's notices

viewer-no-knockout = En esta repetición no hay ningún KO
viewer-go-back = Retrocede hasta antes de que difiera de lo grabado
viewer-over = Aquí la partida ya acabó; retrocede un poco
clip-no-end = Primero ve adonde acaba el clip
clip-too-long = Un clip dura como máximo cinco minutos

## A puzzle's buttons. At most 9 letters

puzzle-hint = Pista
puzzle-solution = Solución
puzzle-wait = Esperar

## A puzzle's notes. At most 54 letters

advice-thinking = Pensando...
advice-right = Pista: ve a la derecha.
advice-down = Pista: baja.
advice-left = Pista: ve a la izquierda.
advice-up = Pista: sube.
advice-again = Pista: pulsa otra vez el botón de bomba.
advice-bomb = Pista: pon una bomba aquí.
advice-item = Pista: usa tu objeto.
advice-wait = Pista: espera.
advice-showing = Esta es la solución. Deshacer la detiene.
advice-lost = Desde aquí no se puede ganar. Deshaz.
advice-unsure = No se halló cómo ganar desde aquí. Deshaz.
advice-none = No se halló ninguna solución.
advice-no-undo = No hay nada que deshacer.
advice-no-bomb = No tienes bombas que poner.
advice-watched = Mirar no da oro. Repite y resuélvelo tú.

## The lists of puzzles

puzzle-of-day = Puzle del { $day }
puzzle-yours = Tu puzle
puzzles-title = PUZLES
puzzles-solved = Resueltos: { $solved } de { $all }
puzzles-own = Los tuyos
puzzles-count = { $solved } de { $all }
puzzles-is-solved = { $puzzle }: resuelto.
puzzles-pays = { $puzzle } da { $gold } de oro.
puzzles-faulty = Con errores
puzzles-done = Resuelto
puzzles-unproved = Sin validar
puzzles-own-title = TUS PUZLES
puzzles-at-most = { $count } de { $most } posibles
puzzles-sure = ¿Seguro?
puzzles-edit = Editar
puzzles-new = Nuevo puzle
puzzles-none = Aún no tienes puzles. Crea uno aquí, o a partir de un KO, en «¿Por qué morí?».

## A puzzle's menus

puzzle-to-daily = Volver al Reto
puzzle-all = Ver puzles
puzzle-continue = Continuar tu partida
puzzle-next = Próximo puzle
puzzle-again = Jugar otra vez
puzzle-solved-title = ¡RESUELTO!
puzzle-unpaid = Solo los puzles del juego dan oro.
puzzle-paid-before = Esta vez no hay oro: cada puzle paga una vez.
puzzle-paid = +{ $gold } de oro. Tienes { $total }.

## Making a puzzle of a knockout

knockout-title = CREAR UN PUZLE
knockout-proved =
    { $moves ->
        [one] Validado: se sale en una jugada. Tus puzles están en Puzles.
       *[other] Validado: se sale en { $moves } jugadas. Tus puzles están en Puzles.
    }
knockout-looking = Validando...
knockout-none = De aquí no sale un puzle. Hacen falta bombas encendidas que alcancen a quien espere, y una salida.
knockout-play = Jugarlo
knockout-name = KO

## Lessons

lessons-title = LECCIONES
lessons-count = Hechas: { $done } de { $all }
lessons-done = Hecha
lessons-again = Reiniciar
lessons-all = Ver lecciones
lessons-leave = Dejar la lección
lessons-next = Próxima lección
lessons-battle = Jugar una Batalla fácil
lessons-well-done = ¡MUY BIEN!

## The daily run. A day is a date such as 2027-01-01

daily-title = RETO
daily-until = { $day }, hasta medianoche UTC
daily-rules = Tres minutos, iguales para todos. Supera nivel tras nivel. Derrotar monstruos seguidos da más puntos.
daily-today = HOY
daily-best-ever = RÉCORD
daily-streak = RACHA
daily-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-race = Batir tu marca
daily-copy-best = Copiar su enlace
daily-puzzle-solved = Puzle: resuelto
daily-puzzle = Puzle de hoy
daily-paste = Pegar enlace
daily-board = Tabla del servidor
daily-twist = LOCURA

## Someone's daily run that has come in a link

race-today = Reto de hoy
race-title = MARCA A BATIR
race-day = El reto diario del { $day }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
race-checking = Repitiendo el intento...
race-checked = Tu juego repitió el intento para calcular estos puntos. Su fantasma correrá a tu lado.
race-old = Tu juego calculó estos puntos. El intento no es de hoy, así que no suma a tu racha.
race-beat = Supera { $score }
race-beat-it = Supéralo
race-none = NADA QUE BATIR

## The end of a daily run

daily-copy = Copiar enlace
daily-beaten = ¡Superaste al fantasma ({ $score })!
daily-tie = Empate con el fantasma
daily-lost = Gana el fantasma con { $score }
daily-practice = El reto del { $day }, de práctica
daily-best-is = Tu marca es { $score }. Racha: { $streak }
daily-no-score = Suma un punto y mantén tu racha
daily-new-best = ¡Tu récord de hoy! Racha: { $streak }

## Notices

notice-speed = Velocidad: { $percent }%
notice-won = Ganaste
notice-bot-won = Ganó un bot
notice-lost = Perdiste
notice-solved = Lo resolviste
notice-in-room = Primero sal de la sala
notice-pause-to-edit = Pausa para volver a editar
notice-esc-to-edit = Esc vuelve al editor
notice-no-replay = Las lecciones no se graban
notice-recovered = Se recuperó tu trabajo; deshaz para ver el mapa sin él
notice-fixed-rules = El juego rápido tiene reglas fijas; para otras, crea una sala
notice-leader-only = Solo el líder puede cambiar eso
notice-no-hearts = Solo en salas privadas se eligen corazones
notice-not-yours = Tú no puedes cambiar eso
notice-too-few = Añade un bot o invita a alguien
notice-unplugged = Se desconectó el mando del jugador { $number }; conéctalo para seguir
notice-pad-for = Mando listo para el jugador { $number }
notice-pad = Hay un mando listo

## What a replay holds, in the list of replays

outline-shuffled = Arenas al azar
outline-generated = Arenas generadas
outline-unnamed = Arena sin nombre
outline-level =
    { $points ->
        [one] Nivel { $level }, { $points } punto
       *[other] Nivel { $level }, { $points } puntos
    }
outline-winners =
    { $count ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
outline-left-round = Abandono en la ronda { $round }
outline-won = Victoria
outline-lost = Derrota en la etapa { $stage }
outline-left-stage = Abandono en la etapa { $stage }
outline-unsolved = Sin resolver

## A game that waits to be continued

run-classic = Clásico, nivel { $level }
run-campaign = { $campaign }, etapa { $stage }

## Pickups
## A name has the room of about 10 letters. Its help is shown in How to play, and when it is first picked up.

pickup-bomb = Bomba
pickup-help-bomb = Una bomba más a la vez.
pickup-flame = Llama
pickup-help-flame = Tu fuego llega una casilla más lejos.
pickup-boots = Botas
pickup-help-boots = Rapidez permanente; en Clásico, un acelerón de diez segundos.
pickup-kick = Patada
pickup-help-kick = Choca con una bomba y saldrá rodando.
pickup-pig = Cerdo
pickup-help-pig = Móntalo. El fuego se lleva a tu montura y no a ti.
pickup-turtle = Tortuga
pickup-help-turtle = Montura lenta, pero una de cada cinco es veloz.
pickup-spider = Araña
pickup-help-spider = Montura veloz. Cruza bloques y bombas, pero no recoge nada.
pickup-kelp = Alga
pickup-help-kelp = Objeto: hace muy veloz a la tortuga que montas.
pickup-needle = Aguja
pickup-help-needle = Objeto: te libera de tu burbuja.
pickup-shield = Escudo
pickup-help-shield = Objeto: tres segundos a salvo del fuego.
pickup-coin = Moneda
pickup-help-coin = 5 de oro para gastar en la tienda.
pickup-sack = Bolsa
pickup-help-sack = 25 de oro para gastar en la tienda.
pickup-detonator = Detonador
pickup-help-detonator = Objeto: detona tu bomba más antigua. Ahora tus bombas esperan ocho segundos.
pickup-pierce = Taladro
pickup-help-pierce = Tu fuego atraviesa los bloques.
pickup-glove = Guante
pickup-help-glove = Sobre una bomba, pulsa Bomba para lanzarla.
pickup-line = Fila
pickup-help-line = Pulsa Bomba dos veces para ponerlas todas en fila.
pickup-curse = Maldición
pickup-help-curse = Diez segundos de líos. Toca a alguien y contágialo.

## Traps, ground and the things of a stage

trap-fire = Rejilla
trap-help-fire = Puedes pisarla. Una bomba encima explota al instante.
trap-push = Cinta
trap-help-push = Lleva a jugadores y bombas hacia donde apunta.
trap-spark = Chispa
trap-help-spark = Solo detona las bombas que van en su sentido.
terrain-bush = Arbusto
terrain-help-bush = Te oculta a ti y a tus bombas, hasta que se quema.
terrain-crate = Caja
terrain-help-crate = Un bloque que se mueve si sigues empujándolo.
terrain-ice = Hielo
terrain-help-ice = Al soltar, sigues resbalando.
terrain-warp = Portal
terrain-help-warp = Entra y saldrás por el siguiente.
prop-plate = Placa
prop-help-plate = La presiona un jugador, una caja o una bomba.
prop-gate = Puerta
prop-help-gate = Se abre para siempre al presionar la placa más cercana.
prop-nest = Nido
prop-help-nest = De él salen monstruos. Antes tiembla.
prop-keg = Barril
prop-help-keg = Los monstruos quieren romperlo. Aléjalos.
prop-crack = Muro agrietado
prop-help-crack = Una explosión lo abre. ¿Qué habrá detrás?

## Curses
## A name has the room of about 8 letters.

curse-slow = Lentitud
curse-help-slow = Te arrastras.
curse-rush = Prisa
curse-help-rush = Corres tanto que no controlas.
curse-reverse = Al revés
curse-help-reverse = Izquierda es derecha, y arriba es abajo.
curse-drop = Goteo
curse-help-drop = Sueltas bombas sin parar.
curse-damp = Humedad
curse-help-damp = No puedes poner bombas.
curse-short = Mechita
curse-help-short = Tus nuevas bombas explotan en un segundo.

## Goals
## A goal is the way to win a round of Battle.

goal-last = Último en pie
goal-help-last = Sé el último equipo en pie.
goal-crown = Corona
goal-help-crown = Lleva la corona 30 segundos en total. Atrapa a quien la lleve y se le caerá.
goal-paint = Pintura
goal-help-paint = Tu fuego pinta el suelo. Al final, gana quien tenga más.
goal-gold = Fiebre de oro
goal-help-gold = Junta más monedas que nadie. Si caes, sueltas la mitad.
goal-potato = Barril loco
goal-help-potato = Toca a alguien para pasarle el barril antes de que estalle.
goal-ball = Balón
goal-help-ball = Empuja el balón o dale un bombazo. Ganas con tres goles.

## Objectives and deeds
## An objective clears a stage, and a deed wins its third star. Each is an order to the players, with no full stop.

order-slay = Acaba con los monstruos
order-exit = Llega a la salida
order-survive = Sobrevive
order-plates = Todas las placas a la vez
order-guard = Protege el barril
order-unhurt = Que nadie sufra daño
order-spare-all = No derrotes monstruos
order-secret = Halla el secreto
order-keg = Mantén el barril intacto
order-gold = Junta { $count } de oro
order-bombs =
    { $count ->
        [one] Usa { $count } bomba o menos
       *[other] Usa { $count } bombas o menos
    }
order-combo =
    { $count ->
        [one] Vence a { $count } de golpe
       *[other] Vence a { $count } de golpe
    }

## Twists
## A twist changes a round for everyone. Its line tells it in five words at most, and its tag has the room of about 10 letters.

twist-ice = Suelo de hielo
twist-tag-ice = Hielo
twist-dark = Sin luces
twist-tag-dark = Apagón
twist-riders = Todos con montura
twist-tag-riders = Jinetes
twist-spiders = Todos montan arañas
twist-tag-spiders = Arañas
twist-long-fire = El fuego más largo
twist-tag-long-fire = Llamarada
twist-short-fuse = Mechas muy cortas
twist-tag-short-fuse = Mechitas
twist-bomb-rain = Caen bombas del cielo
twist-tag-bomb-rain = Bombardeo
twist-gifts = Caen regalos del cielo
twist-tag-gifts = Regalos
twist-turbo = Todos corren mucho
twist-tag-turbo = Turbo
twist-gloves = Todos lanzan bombas
twist-tag-gloves = Guantes
twist-kickers = Todos patean bombas
twist-tag-kickers = Patadas
twist-detonators = Todos tienen detonador
twist-tag-detonators = Detonador
twist-drills = El fuego atraviesa bloques
twist-tag-drills = Taladros
twist-crates = Los bloques se empujan
twist-tag-crates = Cajas
twist-no-bubbles = El fuego no hace burbujas
twist-tag-no-bubbles = Sin burbuja

## Monsters and bosses
## A help line says how to beat the monster.

monster-slime = Baba
monster-help-slime = Pasea despacio. Deja una bomba en su camino y apártate.
monster-sentry = Vigía
monster-help-sentry = Marcha de ida y vuelta. Atácalo desde un pasillo lateral.
monster-skull = Calavera
monster-help-skull = En cada muro gira a la derecha. Aprende su ruta y anticípate.
monster-thief = Ladrón
monster-help-thief = Corre mucho. Pon la bomba muy por delante, o enciérralo.
monster-minotaur = Minotauro
monster-help-minotaur = Te persigue y aguanta tres golpes. Suelta bombas mientras huyes.
monster-warlord = General Trol
monster-help-warlord = Embiste y llama a minotauros. Deja una bomba en la franja roja y sal.
monster-colossus = Coloso de Hueso
monster-help-colossus = Sacude el suelo a su alrededor. Guarda la distancia y usa fuego largo.
monster-yeti = Yeti Polvorilla
monster-help-yeti = Lanza bombas y hace caer hielo. Sal de las sombras y atácalo cuando lance.
monster-hare = Liebre
monster-help-hare = Huye de las bombas. Acorrálala, o dale con fuego largo.
monster-beetle = Escarabajo
monster-help-beetle = De frente, el fuego le rebota. Dale de lado o por detrás.
monster-muncher = Tragón
monster-help-muncher = Come bombas. Dale una y atácalo mientras mastica.
monster-sapper = Zapador
monster-help-sapper = Pone bombas si te acercas. Su fuego no lo daña, pero el tuyo sí.
monster-boar = Jabalí
monster-help-boar = Embiste al verte. Apártate y atácalo mientras está aturdido.
monster-ooze = Babota
monster-help-ooze = Se divide en dos gotitas. Ten lista otra bomba, y espacio para huir.
monster-droplet = Gotita
monster-help-droplet = Media babota, y más rápida. Dales antes de que se separen.
monster-ghost = Fantasma
monster-help-ghost = Atraviesa los bloques: no son refugio. Vuela el bloque en el que esté.
monster-warden = Guardián Férreo
monster-help-warden = Su escudo frena el fuego. Deja que choque con un muro y dale por detrás.
monster-kraken = Kraken
monster-help-kraken = Azota pasillos enteros desde lejos. Sal de las marcas y acércate entre golpes.
monster-king = Rey Pólvora
monster-help-king = Usa los trucos de todos los jefes, en tres fases. Mira el suelo antes de atacar.

## Choices in a lobby and in the editor

class-pawn = Peón
class-warrior = Paladín
class-archer = Arquero
class-lancer = Lancero
class-monk = Monje
colour-blue = Azul
colour-red = Rojo
colour-yellow = Amarillo
colour-white = Blanco
colour-violet = Violeta
colour-orange = Naranja
colour-teal = Cian
colour-pink = Rosa
skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil
skill-expert = Experto
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
preset-standard = Estándar
preset-party = Fiesta
preset-chaos = Caos
theme-meadow = Pradera
theme-keep = Torre
theme-crypt = Cripta
theme-forge = Forja
theme-snow = Nieve
theme-cove = Cala
task-escape = Escapar
task-trap = Atrapar
task-clear = Arrasar

## Emotes
## What a player calls out. At most 8 letters.

emote-hello = ¡Hola!
emote-laugh = ¡Ja, ja!
emote-cry = ¡Ay, no!
emote-nice = ¡Genial!

## Feats
## A name is playful, so any short name that suits the help will do. The name of one that wins a ware has the room of about 13 letters.
## A help has one line of about 75 letters, or 55 for throw, cup, peace, revenge, secret, gold, hard-boss, chain and ambush.

feat-oops = ¡Uy!
feat-help-oops = Cae por tu propia bomba.
feat-chain = ¡Catapum!
feat-help-chain = Haz que cinco bombas tuyas exploten a la vez.
feat-pop = ¡Plop!
feat-help-pop = Choca con la burbuja de un rival y reviéntala.
feat-rescue = Mano amiga
feat-help-rescue = Libera a un compañero de una burbuja.
feat-needle = Hoy no
feat-help-needle = Sal de tu burbuja con una aguja.
feat-kick = Cañonazo
feat-help-kick = Dale a un rival con una bomba que hayas pateado.
feat-throw = Correo aéreo
feat-help-throw = Dale a un rival con una bomba lanzada con el guante.
feat-ambush = ¡Cucú!
feat-help-ambush = Dale a un rival mientras te ocultas en un arbusto.
feat-double = Dos por uno
feat-help-double = Dales a dos rivales a la vez.
feat-mounts = ¡Arre!
feat-help-mounts = Monta un cerdo, una tortuga y una araña.
feat-champion = Número uno
feat-help-champion = Gana una Batalla.
feat-peace = Qué pereza
feat-help-peace = Sé el último en pie sin poner ni una bomba.
feat-revenge = Última risa
feat-help-revenge = Vuelve desde un carrito y gana la ronda.
feat-cursed = Bendito mal
feat-help-cursed = Gana una ronda con una maldición encima.
feat-expert = Más vale maña
feat-help-expert = Elimina a un bot experto y gana una ronda, sin corazones.
feat-classes = Mil disfraces
feat-help-classes = Gana una ronda o una etapa con cada una de las cinco clases.
feat-crown = Mano firme
feat-help-crown = Gana una ronda de Corona sin que se te caiga nunca.
feat-paint = Brocha gorda
feat-help-paint = Gana una ronda de Pintura con 50 casillas tuyas.
feat-gold = Tesoro
feat-help-gold = Gana una ronda de Fiebre de oro con 25 monedas tuyas.
feat-potato = ¡Te toca!
feat-help-potato = En Barril loco, pasa el barril en su último segundo.
feat-ball = Triplete
feat-help-ball = Marca tres goles en una ronda de Balón.
feat-goals = Todoterreno
feat-help-goals = Gana una ronda con cada una de las seis metas.
feat-twists = Patas arriba
feat-help-twists = Gana rondas con seis locuras distintas.
feat-cup = Copa en alto
feat-help-cup = Gana una copa.
feat-underdog = Remontada
feat-help-underdog = Gana una copa tras ir en último lugar.
feat-cups = Vitrina llena
feat-help-cups = Gana tres copas distintas.
feat-together = Codo con codo
feat-help-together = Supera una etapa junto a un amigo.
feat-secret = Ojo de lince
feat-help-secret = Abre el muro agrietado de una etapa.
feat-triple = Tres en uno
feat-help-triple = Derrota a tres monstruos a la vez.
feat-stars = Superestrella
feat-help-stars = Gana las tres estrellas de una etapa a la vez.
feat-objectives = Mil oficios
feat-help-objectives = Supera una etapa de cada uno de los cinco tipos.
feat-hard-boss = Sin miedo
feat-help-hard-boss = Vence al jefe de una campaña en Difícil.
feat-the-end = Final feliz
feat-help-the-end = Supera la última etapa de una campaña.
feat-way-out = La salida
feat-help-way-out = Supera un nivel de Clásico.
feat-sweep = Ni las migas
feat-help-sweep = Rompe todos los bloques de un nivel de Clásico y supéralo.
feat-giant = Matagigantes
feat-help-giant = Supera un nivel de Clásico que tenga jefe.
feat-unhurt = Ni un rasguño
feat-help-unhurt = Supera tres niveles de Clásico sin sufrir daño.
feat-far = Lejos de casa
feat-help-far = Supera el nivel 10 de Clásico.
feat-lessons = Sobresaliente
feat-help-lessons = Termina seis lecciones.
feat-home-made = Hecho en casa
feat-help-home-made = Gana en un mapa hecho por ti o por un amigo.

## A career's statistics

statistic-rounds-won = Rondas ganadas
statistic-knockouts = KO logrados
statistic-knocked-out = KO sufridos
statistic-own-bombs = ...por bomba propia
statistic-rescues = Amigos liberados
statistic-monsters = Monstruos vencidos
statistic-bombs = Bombas puestas

## Wares
## Hats, bombs, dyes, victory poses and taunts. A name has the room of about 13 letters.

ware-feather = Penacho
ware-jester = Gorro bufón
ware-wizard = Gorro mágico
ware-halo = Aureola
ware-crown = Chistera
ware-keg = Barrilito
ware-pumpkin = Calabaza
ware-spiked = Bola de púas
ware-skull = Calavera
ware-gilded = Bomba dorada
ware-lime = Tinte lima
ware-umber = Tinte tierra
ware-frost = Tinte hielo
ware-wine = Tinte vino
ware-midnight = Tinte noche
ware-bow = Reverencia
ware-twirl = Pirueta
ware-backflip = Voltereta
ware-juggle = Malabares
ware-fireworks = Cohetes
ware-wave = Saludo
ware-giggle = Risita
ware-jig = Bailecito
ware-yawn = Bostezo
ware-raspberry = Lengua fuera
ware-toadstool = Hongo
ware-pirate = Gorro pirata
ware-horns = Casco vikingo
ware-melon = Sandía
ware-eyeball = Ojo
prospect-can-buy = ¡Puedes comprar «{ $ware }»!
prospect-short = { $count } más para «{ $ware }»

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = Salida
set-idea-way-out = El refugio más cercano no siempre protege.
set-one-bomb = Una bomba
set-idea-one-bomb = Ponla donde estarán los monstruos.
set-cornered = Encerrona
set-idea-cornered = Una bomba puede cerrar la última puerta.
set-timing = A tiempo
set-idea-timing = Deja pasar el fuego y ve por donde pasó.
set-pincers = Tenaza
set-idea-pincers = Hacen falta dos bombas, y quizá una ya arda.
set-kick = Patada
set-idea-kick = Una bomba no tiene por qué estar quieta.
set-glove = Guante
set-idea-glove = Ponte sobre una bomba y lánzala tres casillas.
set-crates = Cajas
set-idea-crates = Una caja es un muro que puedes mover.
set-ice-and-warps = Hielo y portales
set-idea-ice-and-warps = El suelo también te mueve.
set-big-bangs = Bombazos
set-idea-big-bangs = Elige el momento, o atraviesa los bloques.

## Cups
## The English must be just what the file in sim/cups says.

cup-keg-cup = Copa Barril
about-keg-cup = Un poco de cada meta, con locuras suaves.
cup-treasure-cup = Copa Tesoro
about-treasure-cup = Monedas, coronas y pintura. Quien cae vuelve pronto.
cup-dash-cup = Copa Veloz
about-dash-cup = Corre, resbala y patea, con el balón y el barril loco.
cup-chaos-cup = Copa Caos
about-chaos-cup = Nueve rondas feroces. ¡Aguanta si puedes!
cup-random-cup = Copa Sorpresa
about-random-cup = Cualquier arena, meta y locura.

## Arenas
## Each has a name of about 14 letters at most, and an idea that its lobby shows.
## The English must be just what the file in sim/arenas says.

map-courtyard = El patio
idea-courtyard = Los pilares de siempre, y bloques que romper.
map-carousel = Carrusel
idea-carousel = Una cinta circular lleva las bombas hasta tus rivales.
map-fire-lanes = Chispazos
idea-fire-lanes = Las cintas llevan bombas a las chispas, y las rejillas las detonan.
map-open-field = La llanura
idea-open-field = Poco refugio, y patadas por el suelo para tirar de lejos.
map-labyrinth = Laberinto
idea-labyrinth = Entre tanta vuelta, cada callejón es un peligro.
map-stables = Establos
idea-stables = Abre los corrales y sal a luchar al galope.
map-treasury = La bóveda
idea-treasury = Entra en la bóveda antes que nadie y ármate.
map-duel = Duelo
idea-duel = Dos rivales, un patio pequeño y un solo premio.
map-grand-melee = Gran pelea
idea-grand-melee = Ocho luchadores empiezan con un rival a cada lado.
map-twin-forts = Dos fuertes
idea-twin-forts = Dos equipos salen de sus fuertes y chocan en el campo.
map-whirlpool = Remolino
idea-whirlpool = Todas las corrientes van al premio del centro.
map-foundry = Fundición
idea-foundry = Con cintas, chispas y rejillas, cada bomba es una lotería.
map-thicket = Matorral
idea-thicket = Los arbustos ocultan rivales y bombas, hasta que arden.
map-warehouse = Almacén
idea-warehouse = Empuja cajas para cubrirte o encerrar a un rival.
map-four-gates = Los portales
idea-four-gates = Cuatro salas cerradas, con un portal de una a otra.
map-volley = Vóley
idea-volley = Toma un guante y lanza tus bombas sobre la red.
map-ice-rink = Pista helada
idea-ice-rink = Ábrete paso hasta el hielo: allí están las patadas.
map-king-s-hill = Colina real
idea-king-s-hill = Sube por las cintas hasta la corona y no la sueltes.
map-big-match = Partidazo
idea-big-match = Campo abierto, porterías anchas y mejoras en las gradas.
map-hockey = Hockey
idea-hockey = El balón patina por todo el hielo, y las porterías son pequeñas.
map-beach-ball = Balón playero
idea-beach-ball = Manda el balón a una corriente y subirá por la banda.
map-figure-eight = El ocho
idea-figure-eight = Patina por un ocho de hielo con el barril en los talones.
map-catacombs = Catacumbas
idea-catacombs = Corre entre tumbas y huye por un portal si se acerca el barril.
map-treasure-island = Isla del tesoro
idea-treasure-island = La X marca el lugar: cava ahí y hallarás el oro.
map-gold-mine = Mina de oro
idea-gold-mine = Saca el oro de la roca a bombazos y busca más por las cintas.
map-snowflake = Copo de nieve
idea-snowflake = Fuego largo y nieve fresca: píntalo todo de tu color.
map-sandcastle = Torre de arena
idea-sandcastle = Derriba sus muros y huye con la corona.
map-snowball-fight = Bolas de nieve
idea-snowball-fight = Toma un guante y lanza bombas desde tu fuerte de nieve.
map-cannon-bay = Bahía Cañón
idea-cannon-bay = Pon una bomba en una cinta y saldrá disparada a la otra orilla.
map-pot-shots = Rompejarrones
idea-pot-shots = El fuego atraviesa los jarrones: escóndete tras un muro.

## The campaign Greenwood
## A campaign's name is that of a land, and of a world of Classic. It has the room of about 12 letters.
## A stage has a name, a tip of at most 80 letters, and perhaps a story before it or an ending after it.
## The English must be just what the file in sim/campaigns says.

land-greenwood = Bosqueverde
map-slime-orchard = Huerto baboso
story-slime-orchard = Mañana es la fiesta de la cosecha, y el Gran Barril que la ilumina no está. El Rey Pólvora se lo llevó rodando de noche y dejó una nota que dice: «Mío». Sus seis aros se cayeron por el camino, y cada sirviente del Rey tiene uno. Las huellas cruzan el huerto.
tip-slime-orchard = Pon una bomba junto a un bloque y escóndete tras una esquina.
map-sentry-hedges = Setos del vigía
tip-sentry-hedges = Los vigías solo van y vienen. Espera en un hueco y déjalos pasar.
map-fairy-ring = Anillo de hadas
tip-fairy-ring = Un amigo puede presionar una placa, y una bomba también.
map-millrace = El molino
tip-millrace = Las cintas te llevan a ti, y también a tus bombas.
map-molehill-picnic = Pícnic con topos
tip-molehill-picnic = Los montículos tiemblan antes de soltar un monstruo. ¡No pares!
map-barrow-rings = Los túmulos
tip-barrow-rings = Las calaveras giran a la derecha en cada muro. Se baja por el bloque del centro.
map-hare-warren = La madriguera
tip-hare-warren = Las liebres huyen de las bombas. Llévalas a un callejón.
map-troll-clearing = Claro del trol
tip-troll-clearing = «¡Pequeñines! ¡Quietos ahí, que voy a embestir!»
ending-troll-clearing = El General Trol cae sentado de golpe. Llevaba el primer aro de cinturón, y te pide que no mires mientras te lo da. Las huellas del barril siguen colina arriba, hacia Torrehierro.

## The campaign Ironkeep

land-ironkeep = Torrehierro
map-gatehouse = El portón
story-gatehouse = Torrehierro tiene once puertas, cuatrocientos guardias y un solo timbre. Llamas. Una voz dice que no hay nadie en casa y que, desde luego, no tienen ningún aro.
tip-gatehouse = Pisa una placa para abrir la puerta más cercana.
map-the-treasury = Sala del tesoro
tip-the-treasury = Los ladrones son rápidos, pero corren en círculos. Anticípate.
map-powder-cellar = El polvorín
tip-powder-cellar = Todos los monstruos van al barril. Córtales el paso en los pasillos.
map-barracks = El cuartel
tip-barracks = El escarabajo lleva coraza delante. Dale de lado o por detrás.
map-hot-floor = Suelo ardiente
tip-hot-floor = Puedes pisar las rejillas, pero una bomba encima explota al instante.
map-the-labyrinth = El laberinto
tip-the-labyrinth = Un minotauro te persigue y aguanta tres bombazos. También puedes huir.
map-the-ramparts = Las murallas
tip-the-ramparts = Vienen por tres lados. Hay que separarse o correr mucho.
map-throne-room = Sala del trono
tip-throne-room = «¡Nadie pasará! Y ten la bondad de quedarte delante de mí».
ending-throne-room = El Guardián Férreo se desploma con el estruendo de una cocina entera. Dentro hay un señor muy bajito, que te da el segundo aro y pide ayuda con las hebillas. Dice que el barril bajó a la mina.

## The campaign Emberdeep

land-emberdeep = Brasahonda
map-flue-gallery = Galería de humo
story-flue-gallery = Las minas de Brasahonda son calurosas y oscuras, y el suelo se mueve. Un cartel dice: «Prohibido entrar con llamas». Por suerte, no traes ninguna. Ni alpacas.
tip-flue-gallery = Si una cinta lleva una bomba a una chispa, explota al instante.
map-twin-pits = Pozos gemelos
tip-twin-pits = Envía tus bombas a los pozos por las cintas.
map-the-canteen = El comedor
tip-the-canteen = Los tragones comen bombas. Usa una de cebo y dales mientras mastican.
map-slag-belts = Río de escoria
tip-slag-belts = Sube a las cintas que van en tu dirección. Ojo con las chispas del final.
map-the-bellows = El fuelle
tip-the-bellows = Da un rodeo hasta la placa lejana. Abre un atajo a las demás.
map-the-crucible = El crisol
tip-the-crucible = Los zapadores van dejando bombas. Mira el suelo, no solo al diablillo.
map-the-deep-shaft = El pozo hondo
tip-the-deep-shaft = Cava hacia abajo. Los zapadores también cavan: deja que ayuden.
map-the-ossuary = El osario
tip-the-ossuary = «Soy un hueso duro de roer. Bueno, cientos».
ending-the-ossuary = El Coloso de Hueso se desarma, y los mineros empiezan a ordenarlo por tamaños. El tercer aro era su collar. Allá arriba aúlla algo helado, y piensas que ojalá hubieras traído bufanda.

## The campaign Frostfell

land-frostfell = Montescarcha
map-pine-thicket = El pinar
story-pine-thicket = Nieva en Montescarcha, igual que siempre que alguien se ha asomado a mirar. El barril dejó un surco profundo montaña arriba, y a su lado van unas huellas enormes de pies descalzos.
tip-pine-thicket = Los arbustos ocultan bombas y premios. El fuego los atraviesa.
map-supply-depot = El depósito
tip-supply-depot = Empuja una caja hasta cada placa. Las cajas quemadas reaparecen.
map-boar-run = Paso del jabalí
tip-boar-run = El jabalí escarba y luego embiste. ¡Sal de su camino!
map-frozen-tarn = Lago helado
tip-frozen-tarn = En el hielo resbalas hasta que giras. Frena con las rocas.
map-snow-fort = Fuerte de nieve
tip-snow-fort = Tapa una entrada con una caja y tendrán que dar un rodeo.
map-hollow-gates = Cuevas mágicas
tip-hollow-gates = Un portal te lleva a la otra cueva. Los monstruos no te siguen.
map-the-icehouse = Casa del hielo
tip-the-icehouse = Las cajas no resbalan, pero tú sí. Colócate bien antes de empujar.
map-the-yeti-s-den = Guarida del Yeti
tip-the-yeti-s-den = «¡Guerra de bolas de nieve! Las mías llevan mecha».
ending-the-yeti-s-den = El Yeti usaba el cuarto aro para bailar el hula-hula, y le da tristeza despedirse de él. Le prometes un lugar en la fiesta, bien lejos del fuego. El surco baja por la otra ladera, hasta el mar.

## The campaign Saltcove

land-saltcove = Calasalada
map-rock-pools = Las charcas
story-rock-pools = En Calasalada, el surco acaba en la orilla. Un cangrejo lo vio todo, pero lo cuenta de medio lado. Parece que el Rey tomó el barco, y que algo debajo del barco tomó un aro.
tip-rock-pools = Una babota se divide en dos al recibir un golpe. Ten lista otra bomba.
map-the-long-pier = El muelle largo
tip-the-long-pier = Toma la bomba con púas: su fuego atraviesa toda una hilera de carga.
tip-sandcastle = Toma la mejora Fila y llena de bombas toda una pasarela.
map-cargo-hold = La bodega
tip-cargo-hold = Coloca cada caja en su placa y se abrirá la siguiente compuerta.
map-smugglers-isles = Islas corsarias
tip-smugglers-isles = Con el detonador, tus bombas te esperan. Tiende una emboscada.
map-high-tide = Marea alta
tip-high-tide = La marea te arrastra a ti y a tus bombas. Descansa en los islotes.
map-the-wreck = El naufragio
tip-the-wreck = Con el guante, lanza una bomba sobre el muro antes de entrar.
map-kraken-s-lagoon = Laguna del Kraken
tip-kraken-s-lagoon = «Ocho brazos, y los ocho de mal humor».
ending-kraken-s-lagoon = El Kraken se saca el quinto aro de un brazo, donde lo tenía atascado desde el martes, y siente tal alivio que te cruza la bahía remando. En la otra orilla se alza Coronahueca, con una sola ventana encendida.

## The campaign Hollowcrown

land-hollowcrown = Coronahueca
map-the-churchyard = El cementerio
story-the-churchyard = Hace trescientos años que nadie vive en Coronahueca, y ahí siguen todos. Allá abajo, el Rey Pólvora intenta encender él solo el Gran Barril. Límpiate los pies al entrar.
tip-the-churchyard = Los fantasmas atraviesan los bloques. Solo los muros te protegen.
map-the-catacombs = Las catacumbas
tip-the-catacombs = Dos placas, dos puertas. Si el grupo se separa, los fantasmas deben elegir.
map-the-four-seals = Los cuatro sellos
tip-the-four-seals = Pon bombas en tres sellos y pisa el cuarto, antes de que un tragón se coma una.
map-the-king-s-banquet = El banquete real
tip-the-king-s-banquet = La cena eres tú. Mantén la mesa entre los invitados y tú.
map-the-last-candle = La última vela
tip-the-last-candle = Los vivos dan un rodeo. Los fantasmas atraviesan los bloques.
map-the-menagerie = Casa de fieras
tip-the-menagerie = Cada placa abre una jaula. Acaba con una antes de abrir otra.
map-the-king-s-road = El camino real
tip-the-king-s-road = Aquí están todos los que ya conoces, y se acuerdan de ti.
map-the-hollow-throne = El trono hueco
tip-the-hollow-throne = «¡Es MI barril! ¡Lo robé con todas las de la ley!»
ending-the-hollow-throne = La corona resbala, y debajo hay alguien a quien jamás invitaron a una fiesta. Así que lo invitas. Los seis aros vuelven al Gran Barril, todo el valle lo lleva rodando a casa, y a él le dejan encenderlo. Es la mejor noche de cosecha en años. Ya le crecerán las cejas.

## The lesson "First steps"
## Lessons are for a child who has never played. Praise, and what the coach says, has one line of about 55 letters at most.
## Red and Yellow are other players, called by their colours.

lesson-basics = Primeros pasos
lesson-about-basics = Camina, ataca, huye y atrapa
lesson-praise-basics = ¡Ya sabes jugar! Huye siempre de tu bomba.
coach-walk = Camina hasta la casilla amarilla.
coach-bomb-block = Un bloque te estorba. Pon una bomba a su lado.
coach-hide = ¡Huye de tu bomba! Escóndete en la casilla blanca.
coach-far-from-block = Esa bomba estaba muy lejos del bloque.
coach-prize = ¡Bum! Ahora camina hasta el premio.
coach-first-of-two = ¡Tienes dos bombas! Pon una en la casilla amarilla.
coach-second-of-two = Da un paso y pon la otra bomba.
coach-not-two = Necesitas dos bombas puestas a la vez.
coach-chain = ¡Corre y escóndete! Una bomba hace explotar la otra.
coach-not-side-by-side = Pon las dos bombas juntas.
coach-shut-in = Rojo está en un callejón. ¡Enciérralo con una bomba!
coach-stuck = ¡Huye de tu bomba! Rojo no puede salir.
coach-missed-red = El fuego no llegó hasta Rojo.
coach-pop = Rojo está en una burbuja. ¡Tócala para reventarla!

## The lesson "Bubbles"

lesson-bubbles = Burbujas
lesson-about-bubbles = Salva a un amigo y sálvate tú
lesson-praise-bubbles = Un amigo o una aguja te sacan de una burbuja.
coach-teammate = Rojo es de tu equipo. Ve a la casilla amarilla.
coach-forgot = ¡Ay, no! Rojo olvidó huir. ¡No te acerques!
coach-wait-and-see = Espera y mira qué le pasa a Rojo.
coach-too-near = ¡Ay! No te acerques a la bomba de Rojo.
coach-rescue = ¡Rápido! Toca la burbuja para salvar a tu amigo.
coach-burst = ¡Tarde! Las burbujas revientan en cuatro segundos.
coach-get-needle = ¡Salvado! Ahora ve a buscar la aguja.
coach-trapped-by-yellow = ¡Es una trampa! Amarillo te encerró.
coach-stay-at-needle = Quédate donde estaba la aguja, solo esta vez.
coach-use-needle = ¡Usa tu aguja para salir de la burbuja!
coach-needle-too-slow = ¡Tarde! Usa la aguja antes de que reviente.

## The lesson "The kick"

lesson-kick = La patada
lesson-about-kick = Haz rodar una bomba
lesson-praise-kick = Puedes patear cualquier bomba, no solo las tuyas.
coach-get-kick = Recoge la patada.
coach-bomb-square = Pon una bomba en la casilla amarilla.
coach-kick = Un paso a la izquierda. ¡Ahora choca con la bomba!
coach-not-kicked = Bájate de la bomba y luego choca con ella.
coach-kick-burnt = ¡Ay! Bájate de la bomba y luego choca con ella.
coach-kicked = ¡Allá va! No corras tras ella.
coach-kick-missed = Patéala desde la izquierda para que llegue a Rojo.
coach-kicked-burnt = ¡Ay! No te acerques a la bomba que pateaste.

## The lesson "The glove"

lesson-glove = El guante
lesson-about-glove = Lanza bombas sobre un muro
lesson-praise-glove = La bomba vuela tres casillas hacia donde miras.
coach-get-glove = Recoge el guante.
coach-bomb-by-wall = Pon una bomba en la casilla amarilla, junto al muro.
coach-throw = ¡Quédate encima y pulsa Bomba otra vez para lanzarla!
coach-not-thrown = Quédate sobre la bomba y pulsa Bomba dos veces.
coach-throw-burnt = ¡Ay! Pulsa Bomba dos veces: una pone y otra lanza.
coach-thrown = ¡Mira cómo vuela!
coach-throw-missed = Mira hacia Rojo y lanza desde la casilla amarilla.

## The lesson "The detonator"

lesson-detonator = El detonador
lesson-about-detonator = Tú eliges cuándo explota
lesson-praise-detonator = Hazla explotar tú, o esperará ocho segundos.
coach-get-detonator = Recoge el detonador.
coach-long-fuse = Con detonador, la mecha dura ocho segundos. ¡Escóndete!
coach-not-hidden = Escóndete en la casilla blanca.
coach-hide-first = ¡Ay! Escóndete primero. Tu fuego también te quema.
coach-detonate = Estás a salvo. ¡Ahora hazla explotar!
coach-fuse-ran-out = Pasaron los ocho segundos y explotó sola.

## The lesson "Carts"

lesson-carts = Carritos
lesson-about-carts = Vuelve al juego si quedas fuera
lesson-praise-carts = Si quedas fuera, lanza bombas para volver.
coach-past-red = Pasa junto a Rojo y recoge el premio.
coach-trapped-by-red = ¡Es una trampa! Rojo te encerró.
coach-stay-at-prize = Quédate donde estaba el premio, solo esta vez.
coach-cart = ¿Fuera? Esto no se acaba. ¡Ahí viene tu carrito!
coach-drive = Ve hasta la casilla amarilla y lanza una bomba.
coach-wait-for-yellow = ¿Le dará a Amarillo?
coach-cart-missed = Apunta a Amarillo. Lanza desde la casilla amarilla.
coach-back-in = ¡Le diste! Cuando reviente, vuelves al juego.

## Every lesson

coach-burnt = ¡Ay! Huye de tu bomba y dobla una esquina.
coach-prize-burnt = ¡Uy! El fuego quema los premios. Recógelo antes.
coach-not-yet = ¡Todavía no! Paso a paso.
prompt-no-key = Elige una tecla en Ajustes
prompt-stick = Muévete con el stick
prompt-thumb = Desliza el pulgar izquierdo
prompt-drag = Arrastra a la izquierda
prompt-keys = Muévete con { $keys }

## How to play

help-title = CÓMO JUGAR
help-tap = Toca algo para saber qué es
help-choose = Elige un dibujo para saber qué es.
help-sheet-buttons = Botones
help-sheet-basics = Básico
help-sheet-party = Fiesta
help-sheet-goals = Metas
help-sheet-stages = Etapas
help-buttons-1 = Camina con el pulgar izquierdo y pon bombas con el derecho.
help-buttons-2 = Las bombas también te dañan: ¡huye de ellas!
help-basics-1 = Las bombas explotan en cruz a los dos segundos. ¡Ocúltate tras una esquina!
help-basics-2 = En grupo, el fuego crea burbujas: un amigo te libera y un rival te elimina.
help-party-1 = Fiesta y Caos traen más juguetes, otro terreno y un modo de volver.
help-party-2 = Elige el estilo y la meta de la ronda en el lobby de Batalla.
help-goals-1 = Cada ronda de Batalla tiene una meta, que dice cómo ganarla.
help-goals-2 = Una locura cambia una ronda para todos.
help-stages-1 = Cada etapa dice cómo ganar. Date prisa y logra su proeza: dan estrellas.
help-stages-2 = ¿Fuera? Recorre el borde y lanza: tus bombas solo dañan a los monstruos.
help-touch-stick = Andar
help-touch-how-stick = Apoya el pulgar a la izquierda y deslízalo.
help-touch-pause = Pausa
help-touch-how-pause = Está arriba. Tócalo para descansar.
help-touch-item = Objeto
help-touch-how-item = Aparece si tienes un objeto. Tócalo para usarlo.
help-touch-bomb = Bomba
help-touch-how-bomb = Tócalo para poner una bomba. ¡Y corre a esconderte!
help-rule-stun = Mareo
help-rule-how-stun = Si te cae una bomba encima, te frena un momento. ¡Luego corre!
help-rule-spoils = Botín
help-rule-how-spoils = Cuando eliminan a alguien, todo lo que recogió cae al suelo.
help-rule-revenge = Revancha
help-rule-how-revenge = Si quedas fuera, recorre el borde en carrito y lanza bombas. Elimina a alguien y volverás al juego.
help-rule-falling = Bombas del cielo
help-rule-how-falling = Caen al acabarse el tiempo o si un jefe las llama. Un círculo rojo marca dónde caerá cada una.
help-row-things = Cosas
help-row-monsters = Monstruos
help-row-bosses = Jefes
help-row-pickups = Mejoras
help-row-curses = Maldiciones
help-row-ground = Terreno
help-row-rules = Reglas
help-row-goals = Metas
help-row-twists = Locuras
help-monster =
    { $count ->
        [one] Rapidez { $speed }, { $count } golpe.
       *[other] Rapidez { $speed }, { $count } golpes.
    }
help-goal = Meta: { $goal }
help-twist = Una locura: es igual para todos y dura una ronda.
help-player = J{ $number }

## The list of feats

feats-title = LOGROS
feats-count = { $name } tiene { $count } de { $all }
feats-won = Hecho
feats-not-online = Solo local
feats-progress = { $count } de { $all }
feats-prize = Premio: { $ware }

## The shop
## Gold is the money.

shop-title = TIENDA
shop-purse = { $name } tiene { $count } de oro
shop-too-dear = Tienes { $gold } de oro y cuesta { $count }: juega y gana más
shop-more = Ver más
shop-buy = Comprar
shop-turn = Turno de { $name }
shop-feat = { $feat }: { $help }
shop-worn = En uso
shop-owned = Lo tienes
shop-price = { $count } de oro
shop-buy-for = Pagar { $count }
shop-pose = Cuando ganas
shop-taunt = Tu burla
shop-not-yours = Aún no es tuyo
shop-short =
    { $count ->
        [one] Te falta { $count }
       *[other] Te faltan { $count }
    }
shop-win-feat =
    Gana el logro
    { $feat }
shop-yours =
    ¡Ya tienes
    { $ware }!
shop-choose =
    Elige algo
    para
    probártelo

## Records

records-title = RÉCORDS
records-empty = Juega una Batalla contra alguien y aquí verás quién va ganando.
records-against = Contra { $name }
records-score = Ganó { $won }, perdió { $lost }
records-knockouts = KO: { $dealt } a { $taken }
records-in-all = En total
records-battles = Victorias
records-won-of = { $won } de { $played }
records-cups = Quién tiene las copas
records-cup-won =
    { $count ->
        [one] { $cup } ({ $count } vez)
       *[other] { $cup } ({ $count } veces)
    }
records-nobody = Aún nadie

## Faults in any file
## A fault names the cause, then a semicolon, then the mend. Keep the semicolon: where room is short, only what is before it shows.
## Faults and errors begin small, since they also follow a colon. The game makes the first letter a capital where one stands alone.
## What is in straight quotes is typed in a file, and stays as it is, as does $key, which is a key's English name.
## Every count is a number, so you can add plural forms where English has none.

fault-unknown = { $what }: no existe { $word }; ¿querías decir "{ $nearest }"? Opciones: { $known }
fault-number = { $what } es { $word }; usa un número entero de { $least } a { $most }
fault-long-line = la línea tiene { $count } caracteres; no pases de { $most }
what-key = clave
what-value = valor de { $key }
what-number-after = el número tras { $word }
what-wave-count = la cantidad de una oleada
what-monster = monstruo
what-word = palabra
what-move = jugada
what-move-count = el número de una jugada
what-version = la versión del formato
what-grade = el grado
what-column = la columna
what-row = la fila
what-setting = ajuste
what-action = acción
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = muy grande para un mapa, que ocupa hasta { $most }; ¿es el archivo correcto?
fault-large-campaign = muy grande para una campaña, que ocupa hasta { $most }; ¿es el archivo correcto?
fault-large-cup = muy grande para una copa, que ocupa hasta { $most }; ¿es el archivo correcto?
fault-large-puzzle = muy grande para un puzle, que ocupa hasta { $most }; ¿es el archivo correcto?
fault-large-replay = muy grande para una repetición, que ocupa hasta { $most }; ¿es el archivo correcto?
fault-large-settings = muy grande para un archivo de ajustes, que ocupa hasta { $most }; ¿es el correcto?
fault-many = más de { $most } errores; corrige estos para ver el resto
fault-in-file = { $place }: { $fault }
fault-unreadable = no se puede leer: { $cause }
io-full = el disco está lleno ({ $words })
io-denied = no hay permiso ({ $words })
io-missing = el archivo o la carpeta no existe ({ $words })
io-protected = el archivo es de solo lectura
io-locked = lo bloquea otra copia abierta del juego
io-browser = el navegador no tiene espacio o no deja guardar
place-in-browser = { $file }, en este navegador
doubt-guessed = no es UTF-8, así que se lee como { $encoding }; si ves letras raras, guárdalo como UTF-8
doubt-bytes = algunos de sus bytes no son letras; reescríbelos y guárdalo como UTF-8
fault-not-text = no es texto plano, o está dañado, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8

## Faults in a map

fault-colon = faltan los dos puntos tras "{ $key }"; escribe "{ $key }: VALOR"
fault-twice = "{ $key }" aparece dos veces; deja una de las dos líneas
fault-no-grid = el mapa no tiene cuadrícula; dibújala bajo las claves, con filas como "#1.+.e#"
fault-no-letter = { $entry } no indica una letra; escríbelo como "g=ghost, h=hare"
fault-letter-taken = la letra { $letter } ya se usa; elige otra
fault-row =
    { $tiles ->
        [one] la fila tiene { $tiles } casilla y la primera, { $width }; usa "." para el suelo
       *[other] la fila tiene { $tiles } casillas y la primera, { $width }; usa "." para el suelo
    }
fault-sides = la cuadrícula mide { $width }×{ $height }; usa de { $least } a { $most } casillas por lado
fault-start-twice = el inicio { $number } ya está en la línea { $first }; deja uno de los dos
fault-start-missing = falta el inicio { $number }; pon un "{ $number }" en una casilla de suelo
fault-monsters = el mapa tiene { $count } monstruos; no pases de { $most }
fault-lone-warp = un portal solo no lleva a nada; añade otro "@" o quita este
fault-cramped-letter = "{ $letter }" en la casilla { $column } necesita { $size }×{ $size } casillas; pon suelo a su derecha y debajo
fault-cramped = { $monster } en la casilla { $column } necesita { $size }×{ $size } casillas; pon suelo a su derecha y debajo
fault-letter = letra desconocida { $letter } en la casilla { $column }; { $advice } Opciones: 1 a 8 y { $known }
fault-letter-start = ese inicio no existe.
fault-letter-wall = ¿querías poner "#", un muro?
fault-letter-dots = un editor la creó a partir de "..."; reescribe los tres puntos.
fault-letter-exit = ¿querías poner "x", la salida?
fault-letter-floor = ¿querías poner ".", suelo?
fault-no-map = no tiene cuadrícula; ¿es un mapa?
fault-large-grid = la cuadrícula mide { $width }×{ $height }; no pases de { $most } casillas por lado
fault-long-words = "{ $key }" tiene { $length } letras; no pases de { $longest }
fault-deed-number = la proeza { $deed } no lleva número
fault-large-for-nest = { $monster } no cabe en un nido; ponlo en la cuadrícula
fault-waves = hay { $count } oleadas; no pases de { $most }
fault-no-nest = las oleadas no tienen nido del que salir; añade uno ("(")
fault-empty-stage = no hay cómo ganar la etapa; añade un monstruo ("e")
fault-no-exit = el objetivo es la salida, y no la hay; añade una ("x")
fault-no-plate = el objetivo son las placas, y no las hay; añade una ("_")
fault-no-keg = el objetivo es proteger un barril, y no lo hay; añade uno ("]")
fault-no-threat = nada ataca el barril; añade un nido ("(") y una línea como "waves: 3 slime / 2 skull"
fault-empty-classic = no hay cómo ganar este mapa de Clásico; añade un monstruo ("e") o una salida ("x")
fault-empty-map = no hay cómo ganar el mapa; añade un monstruo ("e"), una salida ("x") o, para Batalla, un inicio "2"
warn-encoding = aquí hay una letra guardada con otra codificación; reescríbela
warn-first-bomb = el inicio { $number } no sobrevive a su primera bomba; despeja una esquina
warn-far-exit = la salida de la casilla { $column } es inaccesible desde el inicio 1; abre un paso en los muros
warn-far-plate = la placa de la casilla { $column } es inaccesible desde el inicio 1; abre un paso en los muros
warn-far-nest = el nido de la casilla { $column } es inaccesible desde el inicio 1; abre un paso en los muros
warn-far-keg = el barril de la casilla { $column } es inaccesible desde el inicio 1; abre un paso en los muros
warn-far-monster = { $monster } en la casilla { $column } es inaccesible desde el inicio 1; abre un paso en los muros
warn-far-crown = el inicio { $number } y el 1 no llegan ambos a la corona; abre un paso en los muros
warn-far-ball = el inicio { $number } y el 1 no llegan ambos al balón; abre un paso en los muros
warn-far-potato = el inicio { $number } y el 1 no llegan ambos a quien tiene el barril; abre un paso en los muros

## Faults in a puzzle

fault-no-puzzle = esto no es un puzle; debe empezar por "puzzle: { $version }"
fault-puzzle-format = este puzle tiene el formato { $value } y el juego lee el { $version }; actualiza el juego
fault-long-idea = la idea es muy larga; no pases de { $most } letras
fault-many-lit = hay demasiadas bombas encendidas; no pases de { $most }
fault-lit-floor = la casilla { $x } { $y } no es suelo; cuenta la columna y luego la fila, desde 0
fault-lit-twice = la casilla { $x } { $y } ya tiene bomba; deja una de las dos
fault-long-name = el nombre es muy largo; no pases de { $most } letras
fault-no-task = el puzle no tiene tarea; añade "task: escape", "task: trap" o "task: clear"
fault-no-danger = no hay de qué escapar; añade una línea como "lit: 3 1, fuse 90"
fault-no-rival = no hay a quién atrapar; pon un "2" en una casilla de suelo
fault-no-prey = no hay nada que arrasar; añade un monstruo, como "g"
fault-no-bomb = no hay bombas; añade "player: bombs 1"
fault-comma = { $rest } va tras "{ $word }"; pon una coma en medio
fault-two-hands = en la mano cabe el guante o la fila; deja uno
fault-two-items = un jugador lleva un solo objeto; deja uno
fault-lit-place = { $cause }, como en "lit: 3 1, fuse 90"
fault-long-solution = la solución es muy larga; no pases de { $most } jugadas

## Faults in a cup or a campaign
## In these, name = "My Cup", [[rounds]] and the like are typed in a file. $cause is the English of the library that reads it.

fault-cup-format = esta versión lee copas del formato { $version }, no del { $format }; actualiza Powderkeg
fault-cup-syntax = { $cause }; escribe name = "My Cup" y, por cada ronda, [[rounds]] con líneas como goal = "gold"
fault-cup-name = la copa no tiene nombre; escribe name = "My Cup"
fault-cup-rounds = la copa tiene { $count } rondas; no pases de { $most }
fault-cup-text = "{ $key }" no es un texto simple de 1 a { $longest } letras; escribe uno que lo sea
fault-cup-twist = la locura "{ $twist }" estropea la meta "{ $goal }"; cambia una
fault-cup-file = una copa no nombra archivos; pega aquí el texto del mapa, entre dos líneas de '''
fault-cup-starts = la arena tiene menos de dos inicios; dibuja "1" y "2" en ella
fault-campaign-syntax = { $cause }; escribe name = "Text" y maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } aparece dos veces; deja una
fault-campaign-empty = la campaña no tiene mapas; escribe maps = ["first.map", "second.map"]
fault-campaign-id = el id no es un texto propio de 1 a { $most } letras; quítalo
fault-campaign-name = el nombre no es un texto de 1 a { $most } letras; escribe name = "The Caves"
fault-campaign-long = la campaña tiene { $count } mapas; no pases de { $most }
fault-campaign-entry = el mapa { $number } no es un texto entre comillas; escribe maps = ["first.map", "second.map"]
fault-campaign-file = no existe el archivo de mapa { $file }; pon su ruta desde la carpeta de la campaña

## Why a match cannot start

setup-many-seats = más de { $most } puestos
setup-few-seats = una Batalla necesita de 2 a { $most } puestos
setup-one-team = todos son del mismo equipo
setup-classic-seats = Clásico tiene un puesto, no { $seats }
setup-daily-seats = el reto diario tiene un puesto, no { $seats }
setup-campaign-seats = una Campaña tiene de 1 a { $most } puestos, no { $seats }
setup-puzzle-seats = este puzle es para { $wanted }, no para { $seats }
setup-long-name = un nombre tiene más de { $most } letras
setup-rounds = el número de rondas es { $rounds }
setup-cup-rounds =
    { $length ->
        [one] una copa no puede jugar { $length } ronda de { $deck }
       *[other] una copa no puede jugar { $length } rondas de { $deck }
    }
setup-no-map = no hay mapa
setup-shuffled = más de { $most } arenas que sortear
setup-stages = una campaña tiene de 1 a { $most } etapas, no { $count }
setup-no-stage = no existe la etapa { $wanted }
setup-starts =
    { $seats ->
        [one] faltan inicios: el mapa tiene { $starts } para { $seats } puesto
       *[other] faltan inicios: el mapa tiene { $starts } para { $seats } puestos
    }
setup-starts-mend = { $cause }; añade inicios hasta el "{ $seats }" o juega con menos

## Why a daily run's link cannot be used

link-no-run = este enlace no es de un reto diario
link-long = este enlace es muy largo para ser de un reto
link-newer = este intento es de una versión más nueva del juego, con otros retos
link-older = este intento es de una versión más antigua del juego, con otros retos
link-cut = este enlace está cortado; pídelo entero otra vez
link-changed = este enlace está alterado o dañado; pídelo otra vez

## Faults in the settings file
## In these, $name and $action are English names in the file, and $key is a key of the keyboard.

toml-heading = sección desconocida, así que se omiten sus líneas; usa de [keys.1] a [keys.{ $most }]
toml-switch = { $name } debe ser true o false, sin comillas
toml-number = { $name } debe ser un número entero de { $least } a { $most }, sin comillas
toml-version = versión desconocida; escribe version = { $version }
toml-misplaced = { $action } está bajo un grupo de teclas; ponlo antes de la primera sección
toml-key-name = { $action } debe ser el nombre de una tecla entre comillas, como "Space"
toml-unknown-key = tecla desconocida { $key }; usa un nombre como "K", "Key7", "NumPad7" o "LeftShift"
toml-shared-key = { $key } es de todos los jugadores; elige otra tecla
toml-taken-key = { $key } ya es { $name }; elige otra tecla
toml-default-key = { $key } es la tecla inicial de { $name }; asígnale otra, o ""
toml-bad-heading = no se entiende { $quoted }; escríbelo como [keys.1]
toml-bad-line = no se entiende { $quoted }; escríbelo como scale = 3 o bomb = "Space"
toml-twice-at = { $quoted } ya está en la línea { $line }; quita uno
toml-twice = { $quoted } ya está más arriba; quita uno

## Faults in a replay
## A tick is a sixtieth of a second of a match.

tape-no-replay = no es una repetición de Powderkeg; ¿es el archivo correcto? Si un editor lo pasó a UTF-16, guárdalo como UTF-8
tape-newer-format = es de un Powderkeg más nuevo: usa la versión { $theirs } del formato y este juego lee hasta la { $ours }; actualiza el juego
tape-newer-rules = es de un Powderkeg más nuevo: usa la versión { $theirs } de las reglas y este juego lee hasta la { $ours }; actualiza el juego
tape-version = "{ $field }" en la cabecera no es un número de versión; consigue otra copia
tape-matches = más de { $most } partidas, el máximo de una repetición
tape-no-match = su configuración no forma una partida:{ $details }
tape-after-end = hay más tras la línea final; deja una repetición por archivo
tape-long = el tic { $tick } pasa de { $most }, un día, el máximo de una repetición
tape-large = muy grande para una repetición, que ocupa hasta { $line } MiB por línea y { $file } MiB en total
tape-empty = el archivo está vacío; consigue otra copia
tape-spread = un editor partió en varias la primera línea de la repetición; consigue otra copia
tape-packed = es un archivo comprimido; extrae antes la repetición
tape-cut = la repetición se corta en su primera línea; consigue el archivo entero
tape-bad-header = la primera línea de la repetición está dañada: { $error }; consigue otra copia
tape-damaged = la repetición está dañada: { $cause }; consigue otra copia o córtala antes de esta línea

## What has happened to the player's files
## $place is where a file is. These show for a few seconds, and have no full stop at their end.

store-saved = Guardado como { $place }
store-and = { $first }. { $second }
store-other = Había cambiado entretanto, y esa versión queda como { $other }
store-breaks = La campaña { $campaign } no se puede jugar hasta corregir esta etapa
store-faulty = No se puede jugar hasta corregir sus errores
store-rewritten = Guardado. El archivo tal como se escribió está en la Papelera
store-restored = Recuperado como { $place }
store-renamed = Ahora es { $place }
store-replay = Repetición guardada como { $place }
store-deleted = Está en la Papelera, de donde se puede recuperar
store-exported = Exportaste { $tally } a { $place }
store-downloaded = Exportaste { $tally }; mira tus descargas
store-imported = Importado: { $tally }
tally-profiles =
    { $count ->
        [one] { $count } perfil
       *[other] { $count } perfiles
    }
tally-maps =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
tally-campaigns =
    { $count ->
        [one] { $count } campaña
       *[other] { $count } campañas
    }
tally-cups =
    { $count ->
        [one] { $count } copa
       *[other] { $count } copas
    }
tally-puzzles =
    { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    }
tally-replays =
    { $count ->
        [one] { $count } repetición
       *[other] { $count } repeticiones
    }
tally-nothing = nada nuevo
tally-left-out = { $things } (sin espacio para { $count } más)
store-damaged = Los perfiles estaban dañados ({ $cause }); quedan como { $kept_as }
store-mended = Algunos bytes de los perfiles no eran UTF-8: revisa los nombres. El archivo anterior es { $kept_as }
store-many-profiles = Hay { $most } perfiles y no cabe otro
failed-profiles = No se guardaron los perfiles: { $cause }
failed-change = Se deshizo, pues no se puede guardar: { $cause }
failed-restore = No se recuperó: { $cause }
failed-export = No se exportó: { $cause }
failed-import = No se importó: { $cause }
failed-read-settings = No se puede leer settings.toml: { $cause }
failed-settings = No se guardaron los ajustes: { $cause }
failed-save = No se guardó: { $cause }
failed-draft = Si el juego falla, perderás tu trabajo: { $cause }
failed-rename = No se renombró: { $cause }
failed-delete = No se borró: { $cause }
failed-record = No se guardan repeticiones: { $cause }
failed-replay = No se guardó la repetición: { $cause }
failed-continue = No se puede continuar: { $cause }
toml-fault = settings.toml tiene un error en la línea { $line }: { $fault }
toml-faults = settings.toml tiene errores en la línea { $line } y { $count } más: { $fault }

## Why that has failed
## Each is the $cause of a "failed-" line, or of the line that it follows. "It" is a file.

cause-newer = tiene la versión { $version }, de un Powderkeg más nuevo; actualiza el juego
cause-large = es muy grande, con más de { $bytes } bytes; muévelo para empezar de cero
cause-line = línea { $line }: { $fault }
cause-puzzles = tienes { $most } puzles, que es el máximo; borra uno primero
cause-gone = ya no está
cause-missing = ese archivo no existe
cause-other-run = su repetición no lleva hasta donde se dejó
cause-stage = es una etapa de { $campaign }
cause-huge = pasa de { $most } MiB, el máximo de una exportación
cause-no-export = no es un archivo exportado por Powderkeg, o está dañado ({ $cause })
cause-place = en la línea { $line }, columna { $column }
cause-kind = es de otro tipo
cause-many-files = tiene más de { $most } archivos de un tipo
cause-many-profiles = tiene más de { $most } perfiles
cause-map = un mapa es muy grande
cause-campaign = una campaña supera los límites
cause-cup = una copa es muy grande
cause-puzzle = un puzle es muy grande
cause-no-text = no es texto
cause-no-utf8 = no es texto UTF-8
cause-no-version = su versión es desconocida
cause-over = pasa de { $bytes } bytes
cause-not-plain = no es texto plano

## Other notices

own-faulty-map = El mapa «{ $name }» tiene errores; el Editor y `powderkeg check` los muestran
own-faulty-campaign = La campaña «{ $name }» tiene errores; corrígela en el Editor
own-faulty-cup = La copa «{ $name }» tiene errores; `powderkeg check` los muestra
own-draft = El Editor conserva un mapa que no guardaste
clipboard-copied = Copiado
clipboard-no-copy = No se copió: { $error }
clipboard-empty = No hay texto que pegar
clipboard-no-paste = No se pegó: { $error }
gif-saved = El GIF es { $place }
gif-failed = No se pudo escribir { $place }: { $error }
gif-downloaded = { $file } está en tus descargas
recording-stopped = Grabación detenida: { $cause }
editor-doubt = Revisa las letras del mapa: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = EDITOR
shelf-hint = Tus mapas, campañas y copas aparecen en cada lobby
shelf-empty = Aún no tienes mapas.
shelf-unnamed = Sin nombre
shelf-unsaved = Sin guardar
shelf-faulty = Con errores
shelf-campaign =
    { $count ->
        [one] Campaña de { $count } etapa
       *[other] Campaña de { $count } etapas
    }
shelf-cup =
    { $count ->
        [one] Copa de { $count } ronda
       *[other] Copa de { $count } rondas
    }
shelf-sure = ¿Seguro?
shelf-new-map = + Mapa
shelf-new-campaign = + Campaña
shelf-new-cup = + Copa

## A new map

fresh-title = NUEVO MAPA
fresh-from = Base
fresh-nothing = Nada
fresh-pillars = Pilares
fresh-generated = Generada, { $seats }
fresh-arena = Una arena
fresh-stage = Una etapa
fresh-which = Cuál
fresh-begin = Crear
fresh-name = Mi mapa
fresh-copy-name = { $name } (copia)

## The map and its buttons
## The buttons under the map are tiny. Each takes at most 6 letters, unless it says otherwise.

board-menu = Menú
board-save = Guarda
board-undo = Deshaz
board-redo = Rehaz
board-zoom = Zoom
board-play = Juega
board-bots = Bots
board-stop = Alto
board-clear = Limpia
board-prove = Valida
board-basic = Básico
board-more = Más
board-brush = Pincel
board-place = { $x }, { $y } de { $width }×{ $height }
board-tool = Modo
tool-pen = Lápiz
tool-box = Cuadro
tool-fill = Llenar
tool-pick = Gotero
tool-move = Mover
tool-bomb = Bomba
board-mirror = Espejo
mirror-off = No
mirror-across = Lateral
mirror-down = Vertical
mirror-both = Ambos
mirror-turn = Giro

## Notices in the editor

editor-no-undo = Nada que deshacer
editor-no-redo = Nada que rehacer
editor-pasted = Pegado; deshaz para recuperar el otro mapa
editor-no-map = No se pegó: ese texto no es un mapa
editor-not-pasted = No se pegó: { $fault }
land-your-stage = Tu etapa

## The line above the map
## It holds about 75 letters.

trial-battle = Bots difíciles, { $played } de { $games } partidas. { $drawn }% empates. En rojo, dónde cayeron.
trial-stage = Bots difíciles, { $played } de { $games }. { $won }% ganadas, { $drawn }% sin acabar. En rojo, sus caídas.
trial-wins = { $start } gana { $percent }%
status-more = { $fault } (y { $count } más)
status-unsaved = { $name }, sin guardar
status-keys = Arrastra, o flechas y Espacio. Tab: útiles
status-fingers = Un dedo dibuja. Dos acercan y mueven el mapa
proof-searching = Validando: { $seconds } s
proof-waiting = No es un puzle: se gana esperando
proof-none = No es un puzle: no se puede ganar
proof-deep = Demasiadas opciones; hazlo más pequeño
proof-done = Validado. Mínimo de jugadas: { $moves }
proof-press = Pulsa una casilla para su bomba
proof-not-yet = Sin validar. La tarea está en Menú

## Brushes
## A name has room for 19 letters, and what it does for about 70.

brush-floor = Suelo
brush-floor-help = Borra lo que haya.
brush-wall = Muro
brush-wall-help = Nada lo rompe.
brush-block = Bloque
brush-block-help = Una bomba lo rompe, y puede soltar una mejora.
brush-chance = Bloque al azar
brush-chance-help = Bloque tres de cada cuatro veces; si no, suelo.
brush-exit = Salida
brush-hidden = Salida oculta
brush-exit-help = En Clásico se abre al final; en una etapa de salida, ya está abierta.
brush-start = Inicio { $number }
brush-start-help = Hay uno de cada, desde el 1. Una Batalla necesita dos o más.
brush-monster-help = Una etapa de campaña necesita un monstruo.
brush-boss-help = Un jefe. Ocupa cuatro casillas, desde esta hacia la derecha y abajo.
brush-right = { $name } a la derecha
brush-down = { $name } hacia abajo
brush-left = { $name } a la izquierda
brush-up = { $name } hacia arriba

## The editor's tools and menu

tools-title = ÚTILES
tools-hint = En el mapa, escribe la letra de un pincel para pintar
tools-about = { $name }: { $help }
editor-title = MAPA
editor-to-map = Volver al mapa
editor-settings = Nombre y ajustes
editor-size = Tamaño
editor-task = Tarea y bombas
editor-save-copy = Guardar copia
editor-download = Descargar
editor-copy = Copiar texto
editor-paste = Pegar mapa
editor-leave = Salir del editor
editor-make-puzzle = Hacerlo puzle
editor-play-as = Jugar en
editor-any-mode = Automático
editor-keys =
    En el mapa, las flechas mueven, Espacio pinta, Retroceso borra
    y cada letra pinta lo que representa. El botón derecho borra.
    Ctrl-S guarda, Ctrl-Z deshace, Ctrl-Y rehace y F5 juega.
    Ctrl-C y Ctrl-V copian y pegan. RePág y AvPág hacen zoom.
size-title = TAMAÑO
size-hint = De 3 a 63 casillas por lado
size-width = Ancho
size-height = Alto
size-where = Por el
size-middle = centro
size-edge = borde
unsaved-title = MAPA SIN GUARDAR
unsaved-stay = Seguir editando
unsaved-save = Guardar y salir
unsaved-discard = Salir sin guardar

## A map's name and settings

props-title = AJUSTES DEL MAPA
props-hint = «Lo normal» depende del modo y sus reglas
props-usual = Lo normal
props-name = Nombre
props-idea = Idea
props-theme = Tema
props-goal = Meta de Batalla
props-time = Tiempo (segundos)
props-drops = Premios (%)
props-bombs = Bombas iniciales
props-range = Alcance inicial
props-speed = Rapidez inicial
props-lives = Vidas en Clásico
props-spoils = Botín
props-revenge = Revancha
props-curse = Maldición
props-objective = Objetivo de etapa
props-par = Marca (segundos)
props-deed = Proeza (estrella)
props-waves = Oleadas
props-wave-time = Segundos/oleada
props-tip = Pista
props-story = Relato
props-ending = Final
props-finale = Fiesta al final
props-ask-waves = ¿Oleadas, como 3 slime / 2 skull, 1 boar?
props-ask-tip = ¿Una pista para la etapa?
props-ask-story = ¿El relato de antes?
props-ask-ending = ¿El relato de después?
props-ask-about = ¿De qué trata, en una línea?
props-ask-name = ¿Nombre del mapa?
props-ask-idea = ¿Su idea, para el lobby?
props-ask-copy = ¿Nombre de la copia?
props-is-slay = Arrasar
props-is-exit = Salida
props-is-survive = Resistir
props-is-plates = Placas
props-is-guard = Proteger
props-is-unhurt = Sin daño
props-is-slay-all = Arrasar
props-is-spare-all = Pacifista
props-is-secret = Secreto
props-is-keg = Barril
props-is-gold = Oro { $number }
props-is-bombs = Bombas { $number }
props-is-combo = Combo { $number }

## A puzzle's settings

kit-title = PUZLE
kit-hint = El inicio 1 es el jugador; el 2, el rival que hay que atrapar
kit-task = Tarea
kit-bombs = Bombas
kit-range = Alcance
kit-speed = Rapidez
kit-toy = Extra
kit-no-toy = Nada
kit-rival = Bombas rival
kit-light = Prender bombas
kit-prove = Validar
kit-faulty = Primero corrige los errores del puzle
lit-title = BOMBA ACTIVA
lit-hint = A velocidad normal, tres pasos duran un segundo
lit-fuse = Mecha (segundos)
lit-pierces = Taladra
lit-yes = Sí
lit-no = No
lit-remove = Quitarla

## Editing a campaign

stages-title = CAMPAÑA
stages-new-name = Mi campaña
stages-earlier = Subir
stages-replace = Cambiar
stages-remove = Quitar
stages-missing = Falta
stages-add = Añadir mapa
stages-name = Nombre
stages-ask-name = ¿Nombre de la campaña?
stages-empty = Añade tus mapas en orden de juego. Cada cambio se guarda al instante.
stages-add-title = AÑADIR MAPA
stages-replace-title = CAMBIAR EL MAPA
stages-offered = Tus mapas que tienen algún monstruo
stages-no-maps = Una etapa es un mapa con un monstruo. Primero dibuja y guarda uno.
stages-last = Una campaña necesita un mapa; añade otro antes
stages-full = Una campaña tiene hasta { $most } mapas

## Editing a cup

rounds-title = COPA
rounds-new-name = Mi copa
rounds-hint = { $name }: la ronda de arriba va primero
rounds-lacking = { $name }: el azar añade { $lacking } más para elegir
rounds-number = Ronda { $number }
rounds-add = Añadir ronda
rounds-length = Rondas
rounds-empty = Sin rondas en la lista, el azar las inventa todas.
rounds-full = Una copa tiene hasta { $most } rondas
rounds-ask-name = ¿Nombre de la copa?
rounds-generated = Generada
rounds-any = La que sirva
rounds-no-twist = Sin locura
rounds-one-title = RONDA
rounds-goal = Meta
rounds-twist = Locura
rounds-arena = Arena
rounds-crowded = Con más de { $starts } jugadores se usa otra arena.
rounds-uneven = Sin bandos iguales, se juega otra ronda.

## Export and import

transfer-title = EXPORTAR E IMPORTAR
transfer-export = Exportar
transfer-found = Importar { $file }
transfer-import = Importar archivo
transfer-ask-path = ¿Ruta del archivo?
transfer-about = Un solo archivo guarda tus perfiles, ajustes, mapas, campañas y repeticiones. Consérvalo como respaldo, o impórtalo en otro navegador o en un PC. Importar añade a lo que ya hay y no quita nada.

## Deleted things

deleted-open = Papelera
deleted-title = PAPELERA
deleted-hint = Todo sigue aquí hasta que lo destruyas
deleted-empty = Aquí no hay nada. Todo lo que borres se puede recuperar desde esta lista.
deleted-profile = Perfil, { $gold } de oro
deleted-map = Mapa
deleted-campaign = Campaña
deleted-cup = Copa
deleted-puzzle = Puzle
deleted-draft = Borrador
deleted-replay = Repetición
deleted-restore = Recuperar
deleted-erase = Destruir
erase-title = ¿DESTRUIR?
erase-keep = Conservar
erase-confirm = Destruir para siempre
erase-warning = No se puede deshacer.

## The list of replays

replays-title = REPETICIONES
replays-hint-keys = Cada partida se graba; F5 la deja fija para siempre
replays-hint = Cada partida se graba
replays-saved = { $title }  (fija)
replays-open = Abrir archivo
replays-empty = Aún no hay repeticiones. ¡Juega antes!
replays-one-title = REPETICIÓN
replays-keep = Renombrar y guardar
replays-continue = Continuar
replays-sure = ¿Borrarla?
replays-ask-name = ¿Nuevo nombre?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } se unió
notice-rejoined = { $name } volvió a unirse
notice-left = { $name } se fue
notice-took-seat = { $name } toma el puesto de un bot
notice-removed = Se expulsó a { $name }
notice-said = { $name }: { $text }
notice-emoted = Jugador { $number }: { $emote }
notice-not-ready = Esperando a que { $name } elija Listo
notice-gold = Ganaste { $earned } de oro; tienes { $total }
notice-feat = Ganaste un logro
notice-abandoned = Todos se fueron, así que su partida terminó
notice-two = { $first }. { $second }
notice-start-soon = Los demás están listos. Empieza, o en 15 s habrá otro líder
notice-idle-leader = { $name } no responde: habrá otro líder
notice-shut = La sala no admite a nadie más
notice-open = La sala admite a más gente
notice-renamed = Ese nombre es de una cuenta, así que eres { $name }
notice-chat-too-fast = No se envió: máximo dos líneas por segundo
notice-unseated = No pulsaste nada, así que ahora miras; elige Participar para jugar
notice-forfeit-nobody = La partida acaba por abandono y nadie gana
notice-forfeit = { $name } gana la partida por abandono
notice-forfeit-other = Otro jugador gana la partida por abandono
notice-forfeit-team = El equipo de { $name } gana la partida por abandono
notice-forfeit-other-team = El equipo de otro jugador gana la partida por abandono
notice-restart = El servidor se va a reiniciar. La partida puede seguir { $seconds } s, y luego se cierra la sala
notice-too-long = Se detuvo la partida: es demasiado larga para el servidor
notice-other-match = Tu cuenta está en otra partida, así que esta no te da oro ni cambia tu rango
notice-unpaid-map = Solo los mapas del juego dan oro a una cuenta
notice-rating = Tu rango es { $rating } ({ $change })
notice-not-saved = Aún sin guardar: el disco del servidor está lleno o falla

## Why a guest's keys do nothing now

guest-server-silent = El servidor no responde; reintentando...
guest-host-silent = El anfitrión no responde; reintentando...
guest-paused = Pausa del anfitrión
guest-watching = Mirando
guest-next-round = Mirando hasta la próxima ronda
guest-next-match = Mirando hasta la próxima partida

## Why a connection to a room has been closed

close-no-such-room = Esa sala se cerró, o su enlace o código está mal
close-expired = Esa sala se cerró
close-wrong-code = Ese no es el código de esta partida
close-game-full = Partida llena
close-room-full = La sala está llena
close-server-full = El servidor está lleno; prueba más tarde
close-address-full = Demasiados jugadores desde tu dirección
close-many-tries = Demasiados intentos; espera un poco
close-too-fast = Demasiados mensajes
close-unreadable = Mensaje demasiado largo o mal formado
close-signed-out = Tu sesión en este servidor se cerró; vuelve a entrar
close-unchecked = El servidor no puede verificar tu cuenta ahora; reinténtalo
close-needs-tls = Las cuentas requieren TLS: conéctate por https o juega como invitado
close-unknown-proxy = Las cuentas requieren TLS, y este servidor necesita que su proxy se indique con --proxy y envíe X-Forwarded-Proto
close-shutdown = El servidor se está apagando
close-evicted = El servidor está lleno y quien creó esta sala tiene muchas más; por eso se cerró
close-fault = Esta sala tuvo un error y se cerró
close-mixed-content = Una página https no puede unirse; abre el enlace directamente
close-no-address = No es una dirección

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = No se puede alojar en { $address }: { $cause }
net-unknown-host = No se encuentra el anfitrión { $typed }; escríbelo como 192.168.1.20:{ $port }
net-empty-code = Un código necesita al menos una letra o un dígito
net-unreachable = Sin conexión con { $address }: { $cause }
net-no-answer = Sin conexión con { $address }: no responde
net-mixed-content = Sin conexión con { $address }: una página https no puede llamar a un servidor sin https
net-silent-host = { $address } no responde: código incorrecto o anfitrión inaccesible
net-silent-port = { $address } no responde: allí no hay partida, o no para navegadores
net-silent-server = { $address } no responde
net-removed-by-leader = El líder te expulsó de esa sala por diez minutos
net-server-lost = Se perdió la conexión con el servidor
net-other-version = Otra versión: el anfitrión tiene la { $host } y tú, la { $guest }
net-shut = Esa sala no admite a nadie más
net-closed = El anfitrión se fue o cerró la conexión
net-removed = El anfitrión te expulsó; podrás volver en un minuto
net-host-lost = El anfitrión se fue o se perdió la conexión
net-nonsense = El anfitrión envió un mensaje sin sentido
net-bad-setup = No se puede jugar la partida del anfitrión: { $cause }
net-diverged = Tu juego y el del anfitrión no coinciden; usa la misma versión
call-busy = El servidor aún no responde
call-signed-out = No iniciaste sesión
call-needs-tls = Las cuentas requieren un servidor https; puedes jugar como invitado
call-stranger = { $address } no responde como un servidor de Powderkeg (estado { $status })
call-try-https = { $address } no responde como un servidor de Powderkeg (estado 400); prueba https://

## Why a typed address or link cannot be used

address-not-server = No es la dirección de un servidor, que es como https://club.example o 192.168.1.20
address-not-invitation = Ese enlace no es una invitación, que es como http://DIRECCIÓN:PUERTO/#CÓDIGO
address-no-code = Ese enlace no tiene código; cópialo entero, con lo que va tras el #
address-of-host = Ese enlace es de un anfitrión; únete desde Jugar con amigos

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = No tienes sesión abierta; vuelve a entrar
refusal-fault = El servidor tuvo un error, y no cambió nada
refusal-damaged = La base de datos del servidor está dañada
refusal-disk-full = El disco del servidor está lleno: ahora no se puede guardar
refusal-disk-failing = El disco del servidor está lleno o falla: ahora no se puede guardar
refusal-locked = Base de datos del servidor bloqueada u ocupada; reinténtalo
refusal-requests = Demasiadas peticiones; espera { $seconds } s
refusal-sign-ups = Demasiados registros desde tu dirección; espera { $seconds } s
refusal-sign-ins = Demasiados accesos desde tu dirección; espera { $seconds } s
refusal-guesses = Demasiados intentos de contraseña en esa cuenta; espera { $seconds } s
refusal-replays = Demasiadas repeticiones; espera { $seconds } s
refusal-runs = Demasiados retos diarios desde tu dirección; espera { $seconds } s
refusal-new-rooms = Demasiadas salas nuevas desde tu dirección; espera { $seconds } s
refusal-sign-in = Nombre o contraseña incorrectos
refusal-banned = Esta cuenta está vetada en el servidor
refusal-password = Esa no es tu contraseña
refusal-runs-waiting = Hay muchos intentos en revisión; prueba en un momento
refusal-early-run = Ese intento es del { $day }, y en UTC aún es { $today }
refusal-late-run = La tabla del { $day } ya se cerró
refusal-no-replay = El servidor no tiene esa repetición, o ya no la guarda
refusal-name-length =
    { $most ->
        [one] Un nombre tiene de 1 a { $most } carácter, con alguna letra o dígito
       *[other] Un nombre tiene de 1 a { $most } caracteres, con alguna letra o dígito
    }
refusal-name-letter = Un nombre solo lleva letras, dígitos y signos simples, y no { $code }
refusal-many-signing-in = Hay mucha gente entrando; prueba en un momento
refusal-password-length =
    { $most ->
        [one] Una contraseña tiene de { $least } a { $most } carácter
       *[other] Una contraseña tiene de { $least } a { $most } caracteres
    }
refusal-name-taken = Ese nombre ya existe
refusal-name-alike = Ese nombre se parece mucho a uno que ya existe
refusal-disk-slow = El disco del servidor va lento; prueba en un momento
refusal-stopped = La base de datos del servidor se detuvo
refusal-own-rooms =
    { $count ->
        [one] Tu dirección tiene { $count } sala abierta, que es el máximo; las vacías se cierran en media hora o menos
       *[other] Tu dirección tiene { $count } salas abiertas, que es el máximo; las vacías se cierran en media hora o menos
    }
refusal-full =
    { $count ->
        [one] El servidor está lleno: tiene { $count } sala abierta
       *[other] El servidor está lleno: tiene { $count } salas abiertas
    }
refusal-no-space = Ahora no cabe otra sala en el servidor
refusal-owned = Ya tienes «{ $ware }»
refusal-price = «{ $ware }» cuesta { $price } de oro, y tienes { $gold }
refusal-unbought = No tienes «{ $ware }»; cómpralo primero
refusal-prize = No tienes «{ $ware }»; solo se gana con el logro «{ $feat }»

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = Este sitio no tiene servidor para reunirse. Aun así, puedes:
menu-friends = Jugar con amigos
friends-title = JUGAR CON AMIGOS
friends-again = Volver a { $address }
friends-online = En línea
friends-own-server = Reúne a amigos de cualquier lugar en una sala de tu servidor.
friends-any-server = Reúne a amigos de cualquier lugar, si alguien tiene servidor. Necesitas su dirección.
friends-here = En esta pantalla
friends-here-desktop = Comparte el teclado o usa mandos. Un teléfono también sirve de mando.
friends-here-browser = Comparte el teclado o usa mandos.
friends-battle = Alojar Batalla
friends-battle-note = Empieza una pelea. Tus amigos se unen por tu wifi desde su PC o su teléfono.
friends-campaign = Alojar Campaña
friends-campaign-note = Lo mismo, pero en equipo contra los monstruos.
friends-bots = Luchar contra bots
friends-bots-note = Juega ya mismo contra la máquina.
friends-join = Unirse a partida
friends-join-note = Un amigo empezó una partida y te envió su enlace o su código.

## Joining a game

join-address = ¿El enlace o la dirección?
join-code = ¿El código?
join-for = Para { $address }. Esc vuelve a la dirección.
join-for-touch = Para { $address }. Cancelar vuelve a la dirección.
join-connecting = CONECTANDO...
join-wait = Solo tarda unos segundos
join-calling = Llamando a { $address }

## Inviting others to a room

invite-title = INVITAR
invite-for-host = Escanéalo en la misma red o escríbelo en Unirse a partida
invite-for-server = Envía el enlace, o que un amigo lo escanee
invite-lobby = Ir al lobby
invite-copy = Copiar enlace
invite-phones = Al teléfono
invite-game = el juego
invite-controller = un mando
invite-controllers = Cada teléfono se vuelve un mando
invite-address = Dirección
invite-server = Servidor
invite-code = Código
invite-link = Enlace
invite-no-port = No pueden unirse teléfonos: el puerto web está apagado o lo usa otro programa.
invite-loopback = Esta dirección solo sirve en esta máquina.
invite-try-another = ¿No responde? Prueba otra dirección.
invite-anyone = Quien tenga el enlace puede unirse.
invite-shown = { $shown } de { $count }

## The people in a room

people-title = GENTE
people-hint = Ignorar solo te afecta a ti
people-remove = Expulsar
people-mute = Ignorar
people-unmute = Escuchar
people-open = Permitir entrar
people-shut = Impedir entrar
people-none = No hay nadie más

## Leaving a match or a room

leave-title = ¿SALIR?
leave-match = ¿DEJAR LA PARTIDA?
leave-concede = ¿RENDIRTE? ES PUNTUABLE
leave-keep-playing = Seguir jugando
leave-main-menu = Menú principal
leave-quit = Salir
leave-stay = Quedarse
leave-chat = Chat
leave-people = Gente
leave-hosting = Dejar de alojar
leave-and-lose = Salir y perder
leave-room = Salir de la sala
chat-say = Decir

## Online

online-asking = Consultando al servidor...
online-title = EN LÍNEA
online-quick = Juego rápido
online-last-room = Última sala
online-rooms = Salas públicas
online-new-room = Nueva sala
online-link = Usar enlace o código
online-leaderboard = Clasificación
online-account = Cuenta y tienda
online-sign-in = Entrar o registrarse
online-server = Otro servidor
online-more = Más formas
online-which-room = ¿Qué sala?
online-room-note = Su enlace, o el código que muestra su página Invitar
online-which-server = ¿Qué servidor?
online-server-note = Su dirección o el enlace de una sala. Cualquiera puede abrir uno para sus amigos.
online-signed-in = En tu cuenta
online-gold = Oro
online-rating = Rango
online-battles = Victorias
online-won = { $won } de { $played }
online-guest = Juegas como invitado. Una cuenta guarda tu oro, artículos, rango y partidas en todos tus dispositivos.
online-guest-plain = Juegas como invitado. Las cuentas requieren un servidor https.
online-connecting = Conectando al servidor...
online-no-rooms = No hay salas públicas. En Juego rápido hay bots, o crea una sala y envía su enlace.
online-crowd =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } en { $rooms ->
        [one] { $rooms } sala pública
       *[other] { $rooms } salas públicas
    }

## Public rooms

rooms-title = SALAS PÚBLICAS
rooms-of = Sala de { $name }
rooms-open = Sala abierta
rooms-playing = { $players } de { $seats }, jugando
rooms-waiting = { $players } de { $seats }, en espera
rooms-random = Al azar
rooms-none = No hay salas públicas. Prueba Juego rápido o crea una.

## A new room

new-room-title = NUEVA SALA
new-room-mode = Modo
new-room-open-to = Acceso
new-room-everyone = Libre
new-room-by-link = Con enlace
new-room-open = Crear la sala
new-room-leader = Tú pondrás las reglas y podrás expulsar gente.
new-room-rated = Es puntuable si todos usan su cuenta y no hay bots.
new-room-listed = Aparece en la lista de salas públicas.
new-room-private = Nadie la encuentra sin su enlace, y no es puntuable.

## A server's leaderboard, and its board of the daily challenge

ranks-title = CLASIFICACIÓN
ranks-own = Tu rango es { $rating }
ranks-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
ranks-none = Aún nadie tiene rango. Una Batalla pública puntúa si todos usan su cuenta y no hay bots.
board-title-today = TABLA DE HOY
board-title-yesterday = TABLA DE AYER
board-own = Tu posición es la { $place }, con { $score }
board-send = Enviar { $score }
board-today = Hoy
board-yesterday = Ayer
board-none = Aún no hay ningún intento.

## An account

account-title = CUENTA
account-sign-in = Iniciar sesión
account-sign-up = Crear cuenta
account-shop = Tienda
account-feats = Logros
account-records = Récords
account-matches = Historial
account-password = Cambiar contraseña
account-sign-out = Cerrar sesión
account-sign-out-all = Cerrar todas las sesiones
account-delete = Borrar la cuenta
account-waiting = El servidor aún no responde
form-name-new = Elige un nombre
form-name = ¿Tu nombre?
form-password = ¿Tu contraseña?
form-delete = ¿Borrar la cuenta?
form-delete-note = Escribe su contraseña para borrarla
form-delete-warning = Perderás su oro, artículos y rango para siempre
form-old = ¿Contraseña actual?
form-old-note = Cambiarla cierra tu sesión en otros dispositivos
form-new = Elige una contraseña
form-again = Escríbela otra vez
form-again-note = Solo quien lleva el servidor puede restablecerla
form-differ = No coinciden; escríbela otra vez
form-asking = CONSULTANDO...
form-sent = Ya se envió, y volver atrás no lo detiene.
form-changed = Contraseña cambiada
form-deleted = Se borró tu cuenta
form-name-seen = Todos lo verán en { $server }
form-to-server = Para entrar en { $server }
form-as-name = Para entrar como { $name }
form-new-note =
    { $count ->
        [one] De { $count } carácter o más, y que no uses en otro sitio
       *[other] De { $count } caracteres o más, y que no uses en otro sitio
    }
form-short =
    { $count ->
        [one] Es muy corta; usa { $count } carácter o más
       *[other] Es muy corta; usa { $count } caracteres o más
    }

## An account's past matches

past-title = HISTORIAL
past-fetching = Cargando la repetición...
past-choose = Elige una para verla
past-match = Partida { $number }
past-none = Aún no hay. Aquí saldrá cada partida que termines.
past-gone = El servidor ya no guarda esa repetición
past-won = Ganada
past-lost = Perdida
past-gold = { $gold } de oro
past-bot = Bot
past-guest = Invitado

## The controller, which is a page on a phone

pad-title = Mando de Powderkeg
pad-no-script = El mando necesita JavaScript.
pad-drag = Arrastra para moverte
pad-name = Tu nombre
pad-joining = Entrando...
pad-class-back = Clase anterior
pad-class-next = Clase siguiente
pad-hearts-back = Menos corazones
pad-hearts-next = Más corazones
pad-ready = Listo
pad-leave = Salir
pad-sure = ¿Seguro?
pad-again = Volver
pad-full-screen = Pantalla completa
pad-buzz = Vibrar
pad-hearts-none = Sin corazones
pad-hearts-auto = { $hearts } auto
pad-hearts-none-auto = Corazones: auto
name-phone = Teléfono

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOMBA
pad-throw = LANZAR
pad-pick = ELEGIR
pad-hurry = ACELERAR
pad-taunt = BURLA
pad-detonate = DETONAR
pad-kelp = ALGA
pad-needle = AGUJA
pad-shield = ESCUDO

## How the controller's player fares

pad-no-seat = Jugarás en la próxima partida con un puesto libre
pad-next-round = Jugarás desde la próxima ronda
pad-not-ready = Toca Listo para jugar
pad-waiting = Esperando a los demás
pad-paused = En pausa
pad-countdown = ¡Prepárate!
pad-playing = ¡Ya!
pad-trapped = ¡En una burbuja!
pad-stunned = ¡Qué mareo!
pad-out = Estás fuera
pad-riding = ¡Revancha! Conduce y lanza
pad-returning = Vuelves enseguida
pad-round-won = ¡Ganas la ronda!
pad-round-lost = Ronda perdida
pad-draw = Empate
pad-standings = Mira la clasificación
pad-picking = ¡Tú eliges la próxima ronda!
pad-stage-clear = ¡Etapa superada!
pad-won = ¡Ganaste!
pad-lost = Perdiste
pad-keg = ¡Tienes el barril! { $seconds }
pad-keg-help = Toca a alguien para pasárselo.
pad-cursed = Maldición: { $curse }
pad-cart-help = Recorre el borde en tu carrito. Elimina a alguien para volver.
pad-place =
    { $points ->
        [one] Posición { $place } con { $points } punto
       *[other] Posición { $place } con { $points } puntos
    }
pad-choice = { $goal }: { $twist }
pad-press-pick = Pulsa ELEGIR.
pad-push = Izquierda o derecha.
pad-stats = Bombas { $bombs } · Alcance { $range } · Rapidez { $speed }
pad-gold = Oro { $gold }
pad-wins = Rondas ganadas { $wins }
pad-mounted = Montura
pad-goals-right = Tú { $scored } : { $conceded } · Patea →
pad-goals-left = ← Patea · { $conceded } : { $scored } Tú
pad-coins = Monedas { $coins }
pad-painted = Pintura { $tiles }
pad-crown = Corona { $seconds } s

## Why the controller is out of its room

pad-closed = El anfitrión cerró la partida
pad-removed-by-leader = El líder te expulsó
pad-removed-by-host = El anfitrión te expulsó
pad-left = Saliste de la partida
pad-wrong-code = Ese no es el código de esta partida; escanea otra vez el del anfitrión
pad-no-code = Este enlace no tiene código; escanea el de la pantalla del anfitrión

## The first screen

first-learn = Aprender
first-continue = Continuar
first-thumb-walk = Camina con el pulgar izquierdo.
first-thumb-bomb = ¡Toca BOMBA y sal corriendo!

## Settings

settings-title = AJUSTES
settings-hint = Cambia con izquierda y derecha
settings-music = Música
settings-effects = Efectos
settings-scale = Escala
settings-times = { $times }×
full-screen = Pantalla completa
settings-colour-blind = Modo daltónico
settings-flashing = Menos destellos
settings-shake = Sacudidas
settings-large-text = Texto grande
settings-buzzing = Vibración
settings-speed = Velocidad
settings-percent = { $percent }%
settings-controls = Controles

## The list of languages

language = Idioma
language-title = IDIOMA
language-of-system = El del sistema
language-of-browser = El del navegador
language-by-model = Salvo el inglés, todos los tradujo un modelo de IA y pueden tener errores.
language-not-loaded = No se puede cargar ese idioma, así que el juego está en inglés
language-unknown = La dirección indica un idioma desconocido; usa uno de estos: { $tags }

## Dates and times

date = { $day }/{ $month }/{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, hasta las { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = clásico
replay-of-battle = batalla
replay-of-campaign = campaña
replay-of-daily = reto
replay-of-puzzle = puzle
deleted-unnamed = Sin nombre

## The browser's page

page-picture = El juego
page-text = Texto
page-loading = Cargando
page-rotate = Gira el teléfono
page-two-thumbs = Powderkeg se juega con dos pulgares.
page-rotation-lock = Si la imagen no gira, desactiva el bloqueo de rotación del teléfono.
page-cannot-start = El juego no puede iniciarse: { $cause }
page-stopped = El juego se detuvo: { $cause }
page-bad-status = el servidor respondió { $status }
page-afresh = Recargar
page-copy = Copia este texto
page-paste = Pega el texto aquí
page-copied = Copiado
page-file-too-large = Ese archivo pasa de { $size } MiB, el máximo que abre una página
page-file-unreadable = No se puede leer el archivo
