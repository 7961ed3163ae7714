### German. This file is model-translated.
###
### The tone is short, warm and playful, for children and adults. The reader is "du", and a group is "ihr".
### Buttons are infinitives or nouns, and advice is in the imperative. Lines are worded round the case and gender of a name.
### Every built-in cup's name ends in "pokal", so it is masculine. Quotes are „so“, except round what is typed in a file.
###
### Glossary:
###   Classic = Klassik
###   Battle = Kampf
###   Campaign = Kampagne
###   Daily, daily run = Tageslauf
###   run = Lauf
###   streak = Serie
###   ghost = Geist
###   puzzle = Rätsel
###   lesson = Lektion
###   match = Partie
###   round = Runde
###   level = Level
###   stage = Etappe
###   clear (a level or a stage) = schaffen
###   arena = Arena
###   map = Karte
###   tile, square = Feld
###   cup = Pokal
###   twist = Twist
###   goal (of a round), objective = Ziel
###   goal (in Ball), gate = Tor
###   deed = Sternaufgabe
###   feat = Erfolg
###   records = Bilanz
###   gold = Gold
###   coin = Münze
###   shop = Shop (never "Laden", which a button would read as "Load")
###   ware = Artikel
###   bomb = Bombe
###   fuse = Lunte
###   range = Reichweite
###   speed = Tempo
###   chain = Kette
###   block = Block
###   wall = Mauer
###   crate = Kiste
###   belt = Band
###   warp = Portal
###   plate = Platte
###   keg = Fass
###   bubble = Blase
###   knockout = K.o.
###   out = raus
###   cart = Karren
###   revenge = Rache
###   heart = Herz
###   pickup = Extra
###   item = Item
###   drops = Drops
###   spoils = Beute
###   curse = Fluch
###   kick = Kick
###   glove = Handschuh
###   detonator = Zünder
###   taunt = Spott
###   rival = Gegner
###   seat = Platz
###   host = Host
###   guest = Gast
###   room = Raum
###   leader = Raumleitung
###   quick play = Sofortspiel
###   join code = Zugangscode
###   account = Konto
###   rating, rated = Wertung, gewertet
###   leaderboard = Rangliste
###   board (of a day) = Bestenliste
###   replay = Replay
###   profile = Profil
###   save = sichern
###   undo = Zurück (Undo in the editor, where it stands beside Back)
###   Deleted = Papierkorb
###   settings = Optionen
###   fault = Fehler

## Words that many screens share

language-name = Deutsch
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } und { $last }
two-sentences = { $first } { $second }
back = Zurück
cancel = Abbruch
delete = Löschen
done = Fertig
leave = Verlassen
menu = Menü
more = Mehr
next = Weiter
play = Spielen
rename = Umbenennen
restart = Neustart
resume = Weiter
retry = Nochmal
save = Sichern
settings = Optionen
start = Start
undo = Zurück
watch = Ansehen
on = An
off = Aus
mode-classic = Klassik
mode-battle = Kampf
mode-campaign = Kampagne
paused = PAUSE
hint-back = zurück
hint-bomb = Bombe
hint-bomb-then-run = Bombe, dann weg!
hint-cancel = Abbruch
hint-choose = wählen
hint-full-screen = Vollbild
hint-item = Item
hint-leave = verlassen
hint-look-round = umsehen
hint-menu = Menü
hint-move = bewegen
hint-pause = Pause
hint-restart = Neustart
hint-resume = weiter
hint-save-replay = Replay sichern
hint-walk = laufen
hint-buy = kaufen
hint-done = fertig
hint-take-off = ablegen
hint-try-on = anprobieren
hint-wear = tragen

## Names and numbers

name-first-player = Spieler
name-player = Spieler { $number }
name-bot = Bot { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-space = Leer
key-enter = Enter
key-escape = Escape
key-esc = Esc
key-tab = Tab
key-backspace = Rücktaste
key-delete = Entf
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-menu = Menü
key-pause = Pause
key-left-shift = Shift links
key-right-shift = Shift rechts
key-left-ctrl = Strg links
key-right-ctrl = Strg rechts
key-left-alt = Alt
key-right-alt = Alt Gr
key-left-super = Super links
key-right-super = Super rechts
key-num-dot = Num Komma
key-num-slash = Num Geteilt
key-num-asterisk = Num Mal
key-num-minus = Num Minus
key-num-plus = Num Plus
key-num-enter = Num Enter
key-num = Num { $digit }
key-arrows = Pfeile
key-own-keys = Lauftasten
key-bomb-key = Bombentaste
key-start = Start
key-select = Select
key-arrows-or = Pfeile / { $keys }
key-none = keine

## Typing, and long lists

field-hint = Tippe oder wähle Zeichen
field-delete = Löschen
field-shift = Shift
field-paste = Einfügen
name-ask = Dein Name?
name-ask-new = Der neue Name?
name-taken = { $name } gibt es schon
name-seated = { $name } hat schon einen Platz
pager-page = Seite
pager-number = { $page } von { $pages }

## The main menu

menu-pause = Pausenmenü
menu-continue = Fortsetzen
menu-daily = Tageslauf
menu-puzzles = Rätsel
menu-profiles = Profile und Shop
menu-replays = Replays
menu-editor = Editor
menu-help = Anleitung
menu-lessons = Lektionen
menu-quit = Beenden
menu-alone = Allein spielen
alone-title = ALLEIN SPIELEN
alone-classic = Spreng alle Monster und finde den Ausgang
alone-daily = Drei Minuten, heute für alle gleich
alone-puzzles = Die Zeit läuft nur, wenn du dich bewegst
alone-all-runs = Alle Läufe
alone-scores = Deine Punkte
runs-count =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
runs-title = FORTSETZEN
runs-hint = Das neueste steht oben
runs-pushed-out = „Fortsetzen“ ist voll. Entfernt wurde: { $run }

## The pause menu

pause-save-replay = Replay sichern
pause-main-menu = Hauptmenü
pause-chat = Chat
pause-people = Leute
pause-lobby = Zurück zur Lobby
pause-stop-hosting = Hosten beenden
pause-retry-stage = Etappe nochmal
pause-try-again = Nochmal
pause-stop-trying = Aufhören
pause-why = Warum K.o.?
end-match-title = PARTIE BEENDEN?
end-match-keep = Behalten
end-match-end = Beenden und spielen

## Profiles

profiles-title = PROFILE
profiles-gold = { $gold } Gold
profiles-playing-as = Du bist
profiles-shop = Shop
profiles-hearts = Klassik-Herzen
profiles-new = Neues Profil
profiles-transfer = Export, Import
profiles-deleted = Papierkorb
profiles-feats = Erfolge
profiles-records = Bilanz
profiles-level = Level { $level }
profiles-level-hearts = Level { $level }, mit Herzen
profiles-stages =
    { $stars ->
        [one] { $cleared } von { $stages }, { $stars } Stern
       *[other] { $cleared } von { $stages }, { $stars } Sterne
    }
profiles-campaigns = Kampagnen
profiles-won = Siege
profiles-won-of = { $won } von { $played }
profiles-nothing = Noch nichts
delete-profile-title = PROFIL LÖSCHEN?
delete-profile-keep = Behalten
delete-profile-delete = Löschen
delete-profile-loss = Auch { $gold } Gold, die Artikel und die Bilanz sind dann weg.
delete-profile-undo = Du kannst es aus dem Papierkorb holen.
who-title = WER SPIELT?
who-hint = Jedes Profil behält seine Gewinne. Dieses hat { $gold } Gold
who-type = Name eingeben
seat-profile = Profil
who-no-other = Es gibt kein anderes Profil; gib für ein neues einen Namen ein

## The controls

controls-title = STEUERUNG
controls-hint = Wähle eine Aktion und drück die neue Taste
controls-player = Tasten von Spieler
action-up = Hoch
action-left = Links
action-down = Runter
action-right = Rechts
action-bomb = Bombe
action-item = Item
action-small-up = hoch
action-small-left = links
action-small-down = runter
action-small-right = rechts
action-small-bomb = Bombe
action-small-item = Item
controls-shared = { $key } gilt für alle Spieler; drück eine andere Taste
controls-clash = Tausch: { $key } war „{ $action }“ von Spieler { $player }, das ist nun { $now }
controls-ask = Drück die Taste für „{ $action }“
controls-defaults = Standard
controls-pads = Gamepads
controls-pads-help = Mit Steuerkreuz oder Stick läufst du. Der untere Knopf legt Bomben und wählt; der rechte nutzt das Item und führt zurück. Start pausiert.
controls-pointer = Maus oder Touch
controls-pointer-help = Zieh im linken Streifen, um zu laufen. Rechts sind die Knöpfe für Bombe und Item. Auch ein Rechtsklick legt Bomben.

## Taking over a seat in a replay

take-over-as = Als { $name } übernehmen
take-over-as-out = Als { $name } übernehmen (ist raus)
take-over-note = Bots spielen die anderen, und es gibt kein Gold
take-over-button = Übernehmen
take-over-next = Wechseln

## A lobby

lobby-title-cup = POKAL
lobby-title-battle = KAMPF
lobby-title-campaign = KAMPAGNE
lobby-title-quick = SOFORTSPIEL
lobby-hint = Freunde steigen mit ihrer Bombentaste ein
lobby-hint-touch = Platz antippen und ändern
lobby-address = Adresse { $address }    Code { $code }
lobby-phones-play = Du leitest, die Handys spielen
lobby-watching-full = Du schaust zu, bis ein Platz frei wird
lobby-watching = Du schaust zu und kannst Platz nehmen
lobby-you-lead = Du leitest. Wähle die Regeln und starte, wenn alle bereit sind
lobby-leader-starts = { $name } startet die Partie, wenn alle bereit sind
lobby-no-leader = Warten auf jemanden, der leiten kann
lobby-host-starts = Der Host startet die Partie, wenn alle bereit sind
lobby-bots-in = In { $seconds } s kommen Bots dazu. Sind alle bereit, geht's früher los
lobby-starts-in = Die nächste Partie beginnt in { $seconds } s
lobby-more = Noch { $count } Spieler, dann geht es los
lobby-more-or-bot = Noch { $count } Spieler bis zum Start, oder hol einen Bot und wähle Start
lobby-more-or-you = Noch { $count } Spieler bis zum Start, oder du wählst Start
lobby-more-or-leader = Noch { $count } Spieler bis zum Start, oder { $name } startet früher
lobby-add-bot = Bot dazu
lobby-add-ally = Helfer dazu
lobby-sit = Mitspielen
lobby-ready = Bereit
lobby-not-ready = Nicht bereit
lobby-invite = Einladen
lobby-invite-phones = Handys dazu

## A lobby's seats

seat-agent = Agent
seat-pointer = Zeiger
seat-pad = Gamepad { $number }
seat-script = Skript p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Host
seat-ready = Bereit
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, bereit
seat-away = Getrennt
seat-waiting = Warten…
seat-number = Platz { $number }
seat-solo = Solo
seat-team-number = Team { $number }
seat-hearts-auto = Auto: { $count }
seat-join-keys = Mit  { $bomb }  einsteigen, laufen: { $moves }
seat-join-pad = Am Gamepad: Drück den unteren Knopf
seat-skill = Stärke
seat-class = Klasse
seat-colour = Farbe
seat-team = Team
seat-hearts = Herzen
seat-remove = Entfernen
hearts-title = Herzen: { $count }
hearts-title-auto = Herzen: Auto, { $count }
hearts-help = Jedes fängt einen Treffer ab. Ab zwei tun dir eigene Bomben nichts.
class-with = { $class } + { $extra }
starts-with-kick = Kick
starts-with-needle = Nadel
seat-gone = DER PLATZ IST WEG
seat-title = PLATZ { $number }
seat-name = Name
hearts-help-titled = Herzen: { $help }

## Battle's lobby

battle-even-odds = Ausgleich
battle-start-cup = Pokal starten
battle-choose-cup = Pokal wählen
battle-no-cup = Ohne Pokal spielen
battle-cups = Pokale
battle-cup = Pokal
battle-arena = Arena
arena-generated = Generiert
arena-shuffled = Alle, gemischt
battle-wins = Siege
battle-shuffle = Mischen
battle-rules = Regeln
battle-preset-goal = { $preset }: { $goal }
battle-preset-more = { $preset } …
rules-twist = Twist
rules-time = Zeit
battle-tally = Siege heute
battle-odds-evened = Herzen als Ausgleich
battle-too-many = Nur Platz für { $count } Spieler
battle-up-to =
    { $count ->
        [one] Nur { $count } Spieler
       *[other] Bis zu { $count } Spieler
    }
battle-shuffle-idea = Jede Runde eine andere davon.
battle-generated-idea = Jede Runde eine neue, faire Arena.
battle-sides = Plätze { $first } gegen { $second }.
battle-sides-mixed = Dann wird neu gemischt.
rated = Gewertet
rated-if-ready = Gewertet, wenn alle bereit
rated-not-hearts = Ungewertet: Herzen sind an
rated-not-bots = Ungewertet: Bots dabei
rated-not-accounts = Ungewertet: Gäste dabei
rated-not-map = Ungewertet: eigene Karte
rated-not-alone = Ungewertet: Du bist allein
battle-arenas =
    { $count ->
        [one] { $count } Arena
       *[other] { $count } Arenen
    }
battle-and-more = und mehr
battle-cup-rounds =
    { $count ->
        [one] { $count } Runde aus { $all }
       *[other] { $count } Runden aus { $all }
    }

## A Battle's rules

rules-title = REGELN
rules-not-yours = Nur wer die Partie startet, kann sie ändern
rules-of-cup = Der Pokal bestimmt Ziel und Twist jeder Runde
rules-with-twist = Twist: { $twist }
rules-of-shuffle = Gemischte Arenen können eigene Regeln haben
rules-of-arena = Arena: { $arena }
rules-drops = Drops
rules-drops-off = { $count } aus
rules-no-twist = Keiner
rules-preset = Vorlage
rules-goal = Ziel
rules-goal-of-cup = Laut Pokal
rules-goal-of-cup-help = Im Pokal hat jede Runde ihr eigenes Ziel.
rules-goal-of-each = Je nach Arena
rules-goal-of-each-help = Das letzte Team gewinnt, außer die Arena hat ein eigenes Ziel.
rules-time-of-round = Je nach Runde
rules-time-of-arena = Je nach Arena
rules-seconds = { $seconds } s
rules-time-points-help = Dann siegen die meisten Punkte.
rules-time-walls-help = Dann rücken die Mauern vor.
rules-note-arena = laut Arena
rules-note-usual = wie üblich
rules-note-unused = ungenutzt
rules-note-changed = geändert
rules-note-chosen = gewählt
rules-preset-changed = { $preset }, geändert
rules-standard-help = Bomben, Blasen und vorrückende Mauern, sonst nichts.
rules-party-help = Mehr Spielzeug, und niemand setzt aus.
rules-chaos-help = Party mit Startbonus, mehr Drops und mehr Flüchen.
rule-party-pickups = Party-Extras
rule-party-pickups-help = In Blöcken stecken auch Flüche und Spielzeug wie der Handschuh.
rule-party-ground = Party-Gelände
rule-party-ground-help = Büsche, Kisten, Eis und Portale. Ab fünf Spielern mehr Platz.
rule-team-starts = Teamstart
rule-team-starts-help = Teams starten nah beieinander.
rule-falling-bombs = Fallende Bomben
rule-falling-bombs-help = Gegen Ende stoppen die Mauern, und Bomben fallen vom Himmel.
rule-spoils = Beute
rule-spoils-help = Wer raus ist, lässt alles Gesammelte fallen.
rule-revenge = Rache
rule-revenge-help = Raus? Wirf Bomben vom Karren. Erwischst du wen, bist du zurück.
rule-head-start = Startbonus
rule-head-start-help = Alle starten mit mehr Bomben, längerem Feuer und Kick.
rules-unused-ground = Nur für die generierte Arena.
rules-unused-bombs = Bei diesem Ziel endet die Runde mit Ablauf der Zeit.
rules-unused-revenge = Bei diesem Ziel kommen sowieso alle zurück.
rules-sum-each-goal = Ziel je nach Arena
rules-sum-cup = Punkte nach Rang
rules-sum-time = { $seconds } s pro Runde
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule } an
rules-sum-off = { $rule } aus
rules-sum-drops =
    { $count ->
        [one] { $count } Drop aus
       *[other] { $count } Drops aus
    }
drops-title = DROPS
drops-hint = Was in Blöcken stecken kann; was schon liegt, bleibt
drops-not-yours = Nur wer die Partie startet, kann die Drops ändern
drops-needs-party = Gibt es nur, wenn in den Regeln Party-Extras an sind.
drops-party-only = nur Party
drops-off = aus
drops-on = an

## Campaign's lobby, and the world map

party-random = Zufall
party-difficulty = Schwierigkeit
party-first-stage = Ab Etappe
party-world-map = Weltkarte
party-random-help = Das Spiel wählt eine für dich.
stage-unnamed = Namenlos
atlas-title = WELTKARTE
atlas-secrets =
    { $all ->
        [one] { $found }/{ $all } Geheimnis
       *[other] { $found }/{ $all } Geheimnisse
    }
atlas-stars =
    { $all ->
        [one] { $won }/{ $all } Stern
       *[other] { $won }/{ $all } Sterne
    }
atlas-stop = { $campaign } { $stage }
atlas-own = Deine Kampagnen
atlas-valley = Das Tal
atlas-more-own = Weitere eigene
atlas-previous = Vorige
atlas-next = Nächste
atlas-choose = Wählen
atlas-locked = Schaff erst die Etappe davor
atlas-par-survive = { $time } lang niemand raus
atlas-par = Schaff es in { $time }
atlas-cleared-easy = Auf Leicht geschafft
atlas-cleared-normal = Auf Normal geschafft
atlas-cleared-hard = Auf Schwer geschafft
atlas-with-hearts = mit Herzen
atlas-secret-found = mit Geheimnis
atlas-not-cleared = Noch nicht geschafft
atlas-not-reached = Noch nicht erreicht

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = nochmal
result-again = Nochmal
result-lobby-hint = Lobby
result-lobby = Lobby
result-save = Replay sichern
result-chat = Chat / Verlassen
result-quit-hint = Ende
result-quit = Beenden
result-next-hint = weiter
result-next = Nächstes Level
result-retry-hint = nochmal
result-retry = Etappe nochmal

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Level { $level }
hud-paused = Pause
hud-level-clear = Level geschafft
hud-game-over = Spiel vorbei
hud-life-lost = Leben verloren
hud-dig = Leg den Ausgang frei
hud-exit = Ab zum Ausgang!
hud-defeat-all = Besiege alle Monster
hud-extra-life = Extraleben!

## The labels of the cards beside the arena. At most 12 letters

hud-score = PUNKTE
hud-lives = LEBEN
hud-enemies = MONSTER
hud-bombs = BOMBEN
hud-range = WEITE
hud-speed = TEMPO
hud-best = REKORD
hud-new-best = REKORD!
hud-thousands = { $thousands }k
hud-chain = KETTE
hud-ghost = GEIST
hud-ghost-level = GEIST L{ $level }

## Classic's results

classic-clear = LEVEL { $level } GESCHAFFT!
classic-bonus = Bonus { $bonus }   Punkte { $score }
classic-score = Level { $level }   Punkte { $score }
classic-over = SPIEL VORBEI
classic-practice = Training
classic-hearts = Mit Herzen
classic-best = Neuer Rekord!

## What Classic tells of, on the arena's bottom wall

classic-boss = BOSS: { $name }.
classic-new = NEU: { $name }.
classic-exit-marked = Der Ausgang ist im markierten Block.
classic-bomb-it = Spreng ihn!
classic-exit-hidden = Der Ausgang ist in einem Block.
classic-open-it = Er geht nach dem letzten Monster auf.

## The daily run's top bar and banners

hud-time-up = Zeit ist um
hud-knocked-out = K.o.
hud-daily = Tageslauf { $day }
hud-times = x{ $count }
banner-flawless = PERFEKT +{ $points }
banner-clear = GESCHAFFT +{ $points }
banner-time = ZEIT UM!

## A player's card

hud-side = Seite { $team }
hud-team = Team { $team }
hud-bot = BOT
note-helping = Hilft
note-revenge = Rache
note-back-in = Zurück in
note-keg = Fass!

## Battle's top bar and banners

banner-go = LOS!
cart-grave = Wirf Bomben! Berührt ein Freund dein Grab, bist du zurück
cart-help = Lenk und wirf Bomben: Sie treffen nur Monster
cart-revenge = Rache! Lenk und wirf Bomben, um zurückzukommen
hud-task-crown = Halte die Krone
hud-task-paint = Färbe den Boden
hud-task-gold = Sammle Münzen
hud-task-potato = Gib das Fass ab
hud-task-ball = Schieß drei Tore
hud-round-task = Runde { $round }: { $task }
hud-round = Runde { $round }
hud-overtime = VERLÄNGERUNG { $seconds }
time-is-up = ZEIT IST UM
hud-bombs-fall = BOMBEN FALLEN!
hud-sudden-death = SUDDEN DEATH
banner-goal = TOR!
hud-tie-ball = Gleichstand! Nächstes Tor siegt
hud-tie = Gleichstand! Wer führt, siegt
hurry-offer = Nur noch Bots: Item-Taste spult vor
hurry-offer-short = Item-Taste: vorspulen >>
hurry-on = >> Vorspulen: Item-Taste stoppt
hurry-on-short = >> Item-Taste: Stopp

## The slow motion after a round

slow-replay = ZEITLUPE
slow-tap = Tippen: weiter
slow-skip = Jede Taste: weiter

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = Die Runde geht an dich!
round-draw = Unentschieden
round-to = Runde an { $winner }
round-wins = { $wins } von { $rounds }

## A cup

cup-double = Doppelte Punkte!
hud-cup = Pokal: { $round } von { $rounds }
hud-first-to =
    { $wins ->
        [one] { $wins } Sieg nötig
       *[other] { $wins } Siege nötig
    }
won-match-you = Du gewinnst die Partie!
won-match = { $winner } gewinnt die Partie!
won-cup-you = Du holst den { $cup }!
won-cup = { $winner } holt den { $cup }!
won-own-cup-you = Du holst „{ $cup }“!
won-own-cup = { $winner } holt „{ $cup }“!
cup-final = Der Endstand
cup-after = Nach Runde { $round } von { $rounds }
cup-tie = Gleichstand! Wer zuletzt besser war, holt den Pokal
cup-last-double = Die letzte Runde zählt doppelt!
cup-wins-by =
    { $points ->
        [one] { $winner } siegt mit { $points } Punkt mehr!
       *[other] { $winner } siegt mit { $points } Punkten mehr!
    }
cup-is-last = { $name } liegt hinten und wählt die nächste Runde
pick-taken = Gleich geht's los!
pick-you = Wähle die nächste Runde
pick-other = { $name } wählt
pick-who = Wer hinten liegt, wählt die nächste Runde
pick-push = Drück links oder rechts
pick-press = Starte sie mit deiner Bombentaste
pick-double = LETZTE RUNDE: DOPPELTE PUNKTE!
pick-round = { $cup }, Runde { $round } von { $rounds }
pick-new-arena = Eine neue Arena
pick-no-twist = Kein Twist

## The podium

podium-1 = 1.
podium-2 = 2.
podium-3 = 3.
podium-player = S{ $number }
podium-all-time = Insgesamt
podium-tonight = Siege heute
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Spiel länger am Stück, dann behältst du mehr vom Gold
purse-earned = +{ $gold } Gold
purse-buy = Hol dir „{ $ware }“!
purse-short = { $gold } bis { $ware }
purse-shop = Shop
purse-key = Taste { $key }

## The card for a feat

feat-card = Erfolg für { $winners }: { $feat }
feat-card-you = Erfolg für dich: { $feat }
feat-card-prize = Prämie: { $ware }!

## Before a campaign's stage

story-key = oder jede Bombentaste: los
story-tap = Zum Start hier tippen
story-click = Zum Start hier klicken
stage-boss = Besiege: { $boss }
star-survive = { $time } lang niemand raus
star-par = Schaff es in { $time }
star-cleared = Geschafft in { $time }
star-hearts = Mit Herzen gewonnen.
star-secret = Geheimnis gefunden!

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = SAMMELN!
stage-task-boss = Besiege den Boss
stage-task-slay = Besiege sie alle
stage-task-plates = Halte die Platten
stage-wave = Welle { $wave } von { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = FASS
stage-plates = PLATTEN
stage-hold-out = HALTE DURCH
stage-monsters = MONSTER
stage-gold = TEAMGOLD
stage-par = Soll { $time }
stage-phase = Phase { $phase } von { $phases }
stage-deed-unhurt = Unverletzt
stage-deed-slay = Alle weg
stage-deed-spare = Friedlich
stage-deed-secret = Geheimnis
stage-deed-keg = Fass heil
stage-deed-gold = Gold
stage-deed-bombs = Limit
stage-deed-combo = Kombo

## After a stage

stage-complete = Etappe geschafft
stage-victory = Sieg!
stage-on = Auf zur nächsten Etappe
stage-on-to = Weiter: { $name }
stage-kept = Deine Extras bleiben, und alle sind wieder dabei
stage-keg-broken = Das Fass ist kaputt
stage-all-out = Alle sind raus
stage-lost = Etappe { $stage } von { $stages }: { $name }
stage-progress =
    { $stages ->
        [one] { $campaign }: { $cleared } von { $stages } Etappe
       *[other] { $campaign }: { $cleared } von { $stages } Etappen
    }
stage-slain = Monster
stage-rescues = Rettungen
stage-falls = K.o.
finale-end = Ende
finale-thanks = Danke fürs Spielen

## A puzzle's top bar

puzzle = Rätsel
puzzle-do-escape = Flieh: Überlebe alle brennenden Bomben.
puzzle-do-trap = Fang den Gegner und bleib am Leben.
puzzle-do-clear = Besiege alle Monster und bleib am Leben.
puzzle-no-bombs = Keine Bomben
puzzle-kit = Bomben { $bombs }, Weite { $range }
puzzle-out = Du bist k.o.
puzzle-out-of-bombs = Du hast keine Bomben mehr.
puzzle-out-of-time = Die Minute ist um.
puzzle-undo-or-retry = „Zurück“ oder „Nochmal“?
puzzle-won = Gelöst!
puzzle-time-left = Noch { $seconds } s übrig.
puzzle-sliding = Eine Bombe rutscht. Warte oder geh weiter.
puzzle-then-wait = In Sicherheit? Dann warte.
puzzle-bomb-key = „{ $key }“ legt eine Bombe.
puzzle-no-hurry = Die Zeit wartet auf dich.
puzzle-step = Ein Schritt: { $seconds },{ $hundredths } s.

## A lesson's bar

lesson-rewinds = << Nochmal

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = Der Clip beginnt bei { $from }; geh nun zu seinem Ende
clip-ready = Der Clip von { $from } bis { $to } ist bereit zum Export
clip-exporting = GIF wird exportiert, { $percent } %
viewer-differs = Dieses Replay weicht ab Tick { $tick } von der Aufnahme ab
viewer-paused = Pause bei Tick { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = Start
viewer-hint-step = Tick
viewer-hint-seek = spulen
viewer-hint-clip = Clip
viewer-hint-end = Ende
viewer-gif = GIF
viewer-hint-stop = Stopp
viewer-hint-speed = Tempo
viewer-hint-next = weiter

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Start
viewer-pause = Pause
viewer-leave = Gehen
viewer-cancel = Zurück
viewer-clip = Clip
viewer-end = Ende
viewer-stop = Stopp
viewer-slow = Tempo-
viewer-fast = Tempo+

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Lauf los. Es gibt kein Gold; zurück geht's mit Pause
offer-take-over = Übernehmen
offer-why = Warum?
offer-try-again = Nochmal
offer-why-me = Warum K.o.?

## A match with others on a network

hud-hint-emotes = Emotes
hud-hint-chat = Chat
hud-hint-send = senden
hud-poor-link = Netz schwach
hud-ping = Ping { $ms } ms
hud-soon-lobby = Gleich geht's zurück zur Lobby
hud-host-chooses = Der Host wählt, wie es weitergeht

## The round buttons of a touch screen

touch-bomb = BOMBE
touch-throw = WERFEN
touch-item = ITEM
touch-taunt = SPOTT

## In the arena

sign-keg = Wer kriegt das Fass? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = längster Tick { $time }: { $part }
timings-frame = längster Frame { $time }: { $part }
timings-top = oben { $time }
timings-ms = { $whole },{ $hundredths } ms
timings-detail = { $part } ({ $detail })
timings-commands = Befehle
timings-agents = Agenten
timings-bots = Bots
timings-rules = Regeln
timings-record = Aufnahme
timings-session = Sitzung
timings-publish = Übergabe
timings-draw = Zeichnen
timings-present = Anzeige
timings-recorder = Rekorder
tag-you = DU

## Captions, which explain a thing that is met for the first time

caption-coins = Wer die meisten Münzen hat, siegt.
caption-worth =
    { $coins ->
        [one] Darin ist { $coins } Münze.
       *[other] Darin sind { $coins } Münzen.
    }
caption-curse = Fluch: { $curse }
caption-goal = Ziel: { $goal }
caption-objective = Ziel
full-stop = { $sentence }.
caption-bubble = Gefangen!
caption-bubble-help = Ein Freund oder eine Nadel befreit dich. Sonst bist du raus.
caption-blast = Spreng die anderen weg!
caption-key = Drück „{ $key }“
caption-pad-bomb = Drück den unteren Knopf
caption-pad-item = Drück den rechten Knopf
caption-tap = Tippe auf { $button }
caption-click = Klick auf { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } ist zurück!
news-scores = Tor von { $name }!
news-bomb-scores = Tor durch fallende Bombe!
news-own-goal = Eigentor von { $name }
news-self = { $name } sprengt sich selbst
news-knockout = { $by } haut { $name } raus
news-falling = Fallende Bombe trifft { $name }
news-popped = { $by } lässt { $name } platzen
news-keg-given = { $by } gibt { $name } das Fass
news-keg = Das Fass erwischt { $name }
news-crushed = Eine Mauer plättet { $name }
news-monster = Ein Monster erwischt { $name }

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = Sprengmeister
award-knockout-count =
    { $count ->
        [one] { $count } K.o.
       *[other] { $count } K.o.s
    }
award-comeback = Stehaufmännchen
award-comeback-count =
    { $count ->
        [one] { $count } Comeback
       *[other] { $count } Comebacks
    }
award-rescue = Schutzengel
award-rescue-count =
    { $count ->
        [one] { $count } Rettung
       *[other] { $count } Rettungen
    }
award-own-goal = Selbst schuld
award-own-goal-count =
    { $count ->
        [one] { $count } Eigentor
       *[other] { $count } Eigentore
    }
award-grab = Kronendieb
award-grab-count = { $count }× geschnappt
award-escape = Ausbrecherkönig
award-escape-count =
    { $count ->
        [one] { $count } Ausbruch
       *[other] { $count } Ausbrüche
    }
award-curse = Pechvogel
award-curse-count =
    { $count ->
        [one] { $count } Fluch
       *[other] { $count } Flüche
    }
award-throw = Katapult
award-throw-count =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
award-block = Abrissbirne
award-block-count =
    { $count ->
        [one] { $count } Block
       *[other] { $count } Blöcke
    }
award-pickup = Hamster
award-pickup-count =
    { $count ->
        [one] { $count } Extra
       *[other] { $count } Extras
    }

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } führt { $more }:{ $fewer } gegen { $other }
rivals-level = { $one } gegen { $other }: Es steht { $wins }:{ $wins }

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Suche nach einem Ausweg…
why-unseen-you = Es gab keinen Ausweg, den du sehen konntest
why-unseen = Es gab keinen Ausweg, den { $name } sehen konnte
why-no-way = Kein Ausweg in den letzten Sekunden gefunden
why-staying-you = { $seconds } s vorher musstest du nur stehen bleiben
why-staying = { $seconds } s vorher musste { $name } nur stehen bleiben
why-walking-you = { $seconds } s vor dem Treffer hattest du diesen Ausweg
why-walking = { $seconds } s vor dem Treffer hatte { $name } diesen Ausweg
why-kicking-you = { $seconds } s vorher konntest du dich freikicken
why-kicking = { $seconds } s vorher konnte { $name } sich freikicken
why-pushing-you = { $seconds } s vorher konntest du dich freischieben
why-pushing = { $seconds } s vorher konnte { $name } sich freischieben
why-shield-you = { $seconds } s vorher konntest du den Schild nutzen
why-shield = { $seconds } s vorher konnte { $name } den Schild nutzen

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Dann ließ deine eigene Bombe keinen Ausweg
        [their] Dann ließ die eigene Bombe keinen Ausweg
        [falling] Dann ließ eine fallende Bombe keinen Ausweg
        [monsters] Dann ließ eine Monsterbombe keinen Ausweg
       *[other] Dann ließ die Bombe von { $owner } keinen Ausweg
    }
why-chained =
    { $killer ->
        [own] Dann löste deine eigene Bombe eine Kette aus
        [their] Dann löste die eigene Bombe eine Kette aus
        [falling] Dann löste eine fallende Bombe eine Kette aus
        [monsters] Dann löste eine Monsterbombe eine Kette aus
       *[other] Dann löste die Bombe von { $owner } eine Kette aus
    }
why-hit =
    { $killer ->
        [own] Deine eigene Bombe traf
        [their] Die eigene Bombe traf
        [falling] Eine fallende Bombe traf
        [monsters] Eine Monsterbombe traf
        [slam] Ein Stampfer traf
        [monster] Ein Monster traf
        [walls] Die Mauern rückten vor
        [keg] Das Fass ging hoch
       *[other] Die Bombe von { $owner } traf
    }
why-waited = Zu lange gewartet: { $hit }
why-wrong-way = Falscher Weg: { $hit }
why-too-late = Zu spät los: { $hit }
why-met-you =
    { $killer ->
        [own] Dann liefst du in deine eigene Bombe
        [falling] Dann liefst du in eine fallende Bombe
        [monsters] Dann liefst du in eine Monsterbombe
        [slam] Dann liefst du in einen Stampfer
        [walls] Dann liefst du in die vorrückenden Mauern
        [keg] Dann liefst du ins Fass
       *[other] Dann liefst du in die Bombe von { $owner }
    }
why-met =
    { $killer ->
        [their] Dann lief { $name } in die eigene Bombe
        [falling] Dann lief { $name } in eine fallende Bombe
        [monsters] Dann lief { $name } in eine Monsterbombe
        [slam] Dann lief { $name } in einen Stampfer
        [walls] Dann lief { $name } in die vorrückenden Mauern
        [keg] Dann lief { $name } ins Fass
       *[other] Dann lief { $name } in die Bombe von { $owner }
    }
why-bush =
    { $killer ->
        [own] Ein Busch verbarg deine eigene Bombe
        [their] Ein Busch verbarg die eigene Bombe
        [falling] Ein Busch verbarg eine fallende Bombe
        [monsters] Ein Busch verbarg eine Monsterbombe
        [slam] Ein Busch verbarg einen Stampfer
        [monster] Ein Busch verbarg ein Monster
        [walls] Ein Busch verbarg die vorrückenden Mauern
        [keg] Ein Busch verbarg das Fass
       *[other] Ein Busch verbarg die Bombe von { $owner }
    }
why-got-you =
    { $killer ->
        [own] Deine eigene Bombe traf dich
        [falling] Eine fallende Bombe traf dich
        [monsters] Eine Monsterbombe traf dich
        [slam] Ein Stampfer traf dich
        [monster] Ein Monster erwischte dich
        [walls] Die vorrückenden Mauern erwischten dich
       *[other] Die Bombe von { $owner } traf dich
    }
why-got =
    { $killer ->
        [their] Die eigene Bombe traf { $name }
        [falling] Eine fallende Bombe traf { $name }
        [monsters] Eine Monsterbombe traf { $name }
        [slam] Ein Stampfer traf { $name }
        [monster] Ein Monster erwischte { $name }
        [walls] Die vorrückenden Mauern erwischten { $name }
       *[other] Die Bombe von { $owner } traf { $name }
    }
why-kick-chain-you = Dann löste dein Kick eine Kette aus
why-kick-chain = Dann löste ein Kick von { $name } eine Kette aus
why-kick-you = Dann ließ dein Kick keinen Ausweg
why-kick = Dann ließ ein Kick von { $name } keinen Ausweg
why-throw-chain-you = Dann löste dein Wurf eine Kette aus
why-throw-chain = Dann löste ein Wurf von { $name } eine Kette aus
why-throw-you = Dann ließ dein Wurf keinen Ausweg
why-throw = Dann ließ ein Wurf von { $name } keinen Ausweg
why-detonator-you = Dann hast du den Zünder gedrückt
why-detonator = Dann hat { $name } den Zünder gedrückt
why-crate-you = Dann schobst du eine Kiste in den Weg
why-crate = Dann schob { $name } eine Kiste in den Weg
why-passed-you = Dann gabst du das Fass weiter
why-passed = Dann gab { $name } das Fass weiter
why-stun-you = Dann fiel eine Bombe auf dich
why-stun = Dann fiel eine Bombe auf { $name }
why-curse-you = Dann traf dich ein Fluch
why-curse = Dann traf ein Fluch { $name }
why-monster-you = Dann liefst du in ein Monster
why-monster = Dann lief { $name } in ein Monster
why-in-a-chain = { $line }, in einer Kette
why-keg = Das Fass wurde nicht weitergegeben
why-try = Probieren
why-later = Die anderen spielen noch; frag nach der Runde

## A replay's notices

viewer-no-knockout = In diesem Replay geht niemand k.o.
viewer-go-back = Spul zurück, bis das Replay wieder zur Aufnahme passt
viewer-over = Hier ist die Partie vorbei; spul etwas zurück
clip-no-end = Geh erst ans Ende des Clips
clip-too-long = Ein Clip hat höchstens fünf Minuten

## A puzzle's buttons. At most 9 letters

puzzle-hint = Tipp
puzzle-solution = Lösung
puzzle-wait = Warten

## A puzzle's notes. At most 54 letters

advice-thinking = Moment…
advice-right = Tipp: Geh nach rechts.
advice-down = Tipp: Geh nach unten.
advice-left = Tipp: Geh nach links.
advice-up = Tipp: Geh nach oben.
advice-again = Tipp: Drück nochmal die Bombentaste.
advice-bomb = Tipp: Leg hier eine Bombe.
advice-item = Tipp: Nutze dein Item.
advice-wait = Tipp: Warte.
advice-showing = Das ist die Lösung. „Zurück“ hält sie an.
advice-lost = So ist kein Sieg mehr möglich. Drück „Zurück“.
advice-unsure = Von hier aus keine Lösung gefunden. Drück „Zurück“.
advice-none = Keine Lösung gefunden.
advice-no-undo = Weiter zurück geht es nicht.
advice-no-bomb = Du hast keine Bombe übrig.
advice-watched = Zuschauen bringt kein Gold. Löse es jetzt selbst.

## The lists of puzzles

puzzle-of-day = Rätsel vom { $day }
puzzle-yours = Dein Rätsel
puzzles-title = RÄTSEL
puzzles-solved = { $solved } von { $all } gelöst
puzzles-own = Eigene
puzzles-count = { $solved } von { $all }
puzzles-is-solved = { $puzzle } ist gelöst.
puzzles-pays = { $puzzle } bringt { $gold } Gold.
puzzles-faulty = Hat Fehler
puzzles-done = Gelöst
puzzles-unproved = Unbewiesen
puzzles-own-title = DEINE RÄTSEL
puzzles-at-most = { $count } von höchstens { $most }
puzzles-sure = Sicher?
puzzles-edit = Ändern
puzzles-new = Neues Rätsel
puzzles-none = Du hast noch keine Rätsel. Bau hier eins oder nach einem K.o. unter „Warum K.o.?“

## A puzzle's menus

puzzle-to-daily = Zum Tageslauf
puzzle-all = Alle Rätsel
puzzle-continue = Spiel fortsetzen
puzzle-next = Nächstes Rätsel
puzzle-again = Nochmal spielen
puzzle-solved-title = GELÖST!
puzzle-unpaid = Nur die Rätsel des Spiels bringen Gold.
puzzle-paid-before = Diesmal kein Gold: Das gibt es nur einmal.
puzzle-paid = +{ $gold } Gold. Du hast { $total }.

## Making a puzzle of a knockout

knockout-title = RÄTSEL BAUEN
knockout-proved =
    { $moves ->
        [one] Bewiesen: Ein Zug führt hinaus. Deine Rätsel findest du unter „Rätsel“.
       *[other] Bewiesen: { $moves } Züge führen hinaus. Deine Rätsel findest du unter „Rätsel“.
    }
knockout-looking = Suche nach Beweis…
knockout-none = Das ergibt kein Rätsel. Dazu braucht es brennende Bomben, die jeden treffen, der wartet, und einen Ausweg.
knockout-play = Spielen
knockout-name = Knockout

## Lessons

lessons-title = LEKTIONEN
lessons-count = { $done } von { $all } fertig
lessons-done = Fertig
lessons-again = Von vorn
lessons-all = Alle Lektionen
lessons-leave = Lektion verlassen
lessons-next = Nächste Lektion
lessons-battle = Auf zum leichten Kampf
lessons-well-done = GUT GEMACHT!

## The daily run. A day is a date such as 2027-01-01

daily-title = TAGESLAUF
daily-until = { $day }, bis Mitternacht UTC
daily-rules = Drei Minuten, für alle gleich. Schaff Level um Level. Monster in schneller Folge bringen mehr Punkte.
daily-today = HEUTE
daily-best-ever = REKORD
daily-streak = SERIE
daily-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-race = Gegen deinen Geist
daily-copy-best = Link kopieren
daily-puzzle-solved = Rätsel: gelöst
daily-puzzle = Tagesrätsel
daily-paste = Link einfügen
daily-board = Bestenliste
daily-twist = TWIST

## Someone's daily run that has come in a link

race-today = Heutiger Lauf
race-title = HERAUSFORDERUNG
race-day = Der Tageslauf vom { $day }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
race-checking = Lauf wird nachgespielt…
race-checked = Dein Spiel hat den Lauf nachgespielt und die Punkte ermittelt. Der Geist läuft neben dir.
race-old = Dein Spiel hat diese Punkte ermittelt. Der Lauf ist nicht von heute und zählt nicht für deine Serie.
race-beat = Schlag { $score }
race-beat-it = Schlag ihn
race-none = KEIN LAUF DA

## The end of a daily run

daily-copy = Link kopieren
daily-beaten = Du schlägst den Geist ({ $score })!
daily-tie = Gleichauf mit dem Geist
daily-lost = Der Geist siegt mit { $score }
daily-practice = Der Lauf vom { $day }, als Training
daily-best-is = Dein Bestwert: { $score }. Serie: { $streak }
daily-no-score = Hol einen Punkt für deine Serie
daily-new-best = Dein Tagesrekord! Serie: { $streak }

## Notices

notice-speed = Spieltempo: { $percent } %
notice-won = Du hast gewonnen
notice-bot-won = Ein Bot hat gewonnen
notice-lost = Du hast verloren
notice-solved = Du hast es gelöst
notice-in-room = Verlass erst den Raum
notice-pause-to-edit = Pause führt zum Editor
notice-esc-to-edit = Esc führt zurück zum Editor
notice-no-replay = Lektionen haben kein Replay
notice-recovered = Ungesichertes ist wieder da; „Undo“ zeigt die Karte davor
notice-fixed-rules = Sofortspiel hat feste Regeln; öffne für eigene einen Raum
notice-leader-only = Das darf nur die Raumleitung ändern
notice-no-hearts = Herzen wählst du nur in privaten Räumen
notice-not-yours = Das darfst du nicht ändern
notice-too-few = Hol einen Bot oder einen Freund dazu
notice-unplugged = Das Gamepad von Spieler { $number } fehlt; schließ es wieder an
notice-pad-for = Ein Gamepad ist bereit für Spieler { $number }
notice-pad = Ein Gamepad ist bereit

## What a replay holds, in the list of replays

outline-shuffled = Gemischte Arenen
outline-generated = Generierte Arenen
outline-unnamed = Arena ohne Namen
outline-level =
    { $points ->
        [one] Level { $level }, { $points } Punkt
       *[other] Level { $level }, { $points } Punkte
    }
outline-winners =
    { $count ->
        [one] { $names } siegt
       *[other] { $names } siegen
    }
outline-left-round = In Runde { $round } verlassen
outline-won = Gewonnen
outline-lost = In Etappe { $stage } verloren
outline-left-stage = In Etappe { $stage } verlassen
outline-unsolved = Nicht gelöst

## A game that waits to be continued

run-classic = Klassik, Level { $level }
run-campaign = { $campaign }, Etappe { $stage }

## Pickups
## A name has the room of about 10 letters. Its help is shown in How to play, and when it is first picked up.

pickup-bomb = Bombe
pickup-help-bomb = Eine Bombe mehr auf einmal.
pickup-flame = Flamme
pickup-help-flame = Dein Feuer reicht ein Feld weiter.
pickup-boots = Stiefel
pickup-help-boots = Dauerhaft schneller; in Klassik zehn Sekunden viel schneller.
pickup-kick = Kick
pickup-help-kick = Lauf gegen eine Bombe, und sie rutscht los.
pickup-pig = Schwein
pickup-help-pig = Steig auf. Feuer trifft dein Reittier statt dich.
pickup-turtle = Schildkröte
pickup-help-turtle = Meist ein lahmes Reittier, doch jede fünfte rast.
pickup-spider = Spinne
pickup-help-spider = Trägt dich flink über Blöcke und Bomben. Sammelt nichts auf.
pickup-kelp = Seetang
pickup-help-kelp = Item: macht deine Schildkröte sehr schnell.
pickup-needle = Nadel
pickup-help-needle = Item: befreit dich aus deiner Blase.
pickup-shield = Schild
pickup-help-shield = Item: drei Sekunden Schutz vor Feuer.
pickup-coin = Münze
pickup-help-coin = 5 Gold für den Shop.
pickup-sack = Sack
pickup-help-sack = 25 Gold für den Shop.
pickup-detonator = Zünder
pickup-help-detonator = Item: zündet deine älteste Bombe. Deine Bomben warten nun acht Sekunden.
pickup-pierce = Bohrfeuer
pickup-help-pierce = Dein Feuer brennt glatt durch Blöcke.
pickup-glove = Handschuh
pickup-help-glove = Stell dich auf eine Bombe und wirf sie per Bombentaste.
pickup-line = Reihe
pickup-help-line = Zweimal Bombentaste legt alle Bomben in eine Reihe.
pickup-curse = Fluch
pickup-help-curse = Zehn Sekunden Ärger. Wen du berührst, steckst du an.

## Traps, ground and the things of a stage

trap-fire = Feuerrost
trap-help-fire = Sicher zu betreten. Bomben gehen darauf sofort hoch.
trap-push = Laufband
trap-help-push = Trägt Spieler und Bomben in Pfeilrichtung.
trap-spark = Funke
trap-help-spark = Zündet nur Bomben, die in seine Richtung rollen.
terrain-bush = Busch
terrain-help-bush = Versteckt dich und deine Bomben, bis er abbrennt.
terrain-crate = Kiste
terrain-help-crate = Ein Block, der wegrückt, wenn du lange dagegen läufst.
terrain-ice = Eis
terrain-help-ice = Lässt du los, rutschst du weiter.
terrain-warp = Portal
terrain-help-warp = Geh hinein und komm am nächsten heraus.
prop-plate = Platte
prop-help-plate = Spieler, Kisten oder Bomben halten sie unten.
prop-gate = Tor
prop-help-gate = Tritt auf die Platte in der Nähe, und es bleibt offen.
prop-nest = Nest
prop-help-nest = Hier kommen Monster raus. Vorher wackelt es.
prop-keg = Fass
prop-help-keg = Monster wollen es zerstören. Halte sie fern.
prop-crack = Rissige Mauer
prop-help-crack = Eine Bombe öffnet sie. Was wohl dahinter ist?

## Curses
## A name has the room of about 8 letters.

curse-slow = Schnecke
curse-help-slow = Du kriechst.
curse-rush = Raserei
curse-help-rush = Du bist zu schnell zum Lenken.
curse-reverse = Verdreht
curse-help-reverse = Links ist rechts, oben ist unten.
curse-drop = Plumps
curse-help-drop = Du legst Bomben, sooft du kannst.
curse-damp = Nass
curse-help-damp = Du kannst keine Bomben legen.
curse-short = Kurz
curse-help-short = Neue Bomben gehen nach einer Sekunde hoch.

## Goals
## A goal is the way to win a round of Battle.

goal-last = Überleben
goal-help-last = Das letzte Team gewinnt.
goal-crown = Krone
goal-help-crown = Halte die Krone insgesamt 30 Sekunden. Fang ihren Träger, dann fällt sie.
goal-paint = Farbe
goal-help-paint = Dein Feuer färbt den Boden. Wer am Ende am meisten hat, gewinnt.
goal-gold = Goldrausch
goal-help-gold = Sammle die meisten Münzen. Ein K.o. kostet die Hälfte.
goal-potato = Heißes Fass
goal-help-potato = Berühre jemanden und gib das Fass ab, bevor es hochgeht.
goal-ball = Ball
goal-help-ball = Schieß oder spreng den Ball ins Tor. Drei Tore gewinnen.

## Objectives and deeds
## An objective clears a stage, and a deed wins its third star. Each is an order to the players, with no full stop.

order-slay = Besiege alle Monster
order-exit = Erreiche den Ausgang
order-survive = Bleib am Leben
order-plates = Halte alle Platten zugleich
order-guard = Beschütze das Fass
order-unhurt = Niemand wird verletzt
order-spare-all = Besiege kein Monster
order-secret = Finde das Geheimnis
order-keg = Halte das Fass heil
order-gold = Sammle { $count } Gold
order-bombs =
    { $count ->
        [one] Leg höchstens { $count } Bombe
       *[other] Leg höchstens { $count } Bomben
    }
order-combo = Besiege { $count } Monster zugleich

## Twists
## A twist changes a round for everyone. Its line tells it in five words at most, and its tag has the room of about 10 letters.

twist-ice = Überall Glatteis
twist-tag-ice = Eis
twist-dark = Licht aus
twist-tag-dark = Dunkel
twist-riders = Alle reiten
twist-tag-riders = Reiter
twist-spiders = Alle reiten auf Spinnen
twist-tag-spiders = Spinnen
twist-long-fire = Das längste Feuer
twist-tag-long-fire = Langfeuer
twist-short-fuse = Lunten brennen schnell
twist-tag-short-fuse = Kurze Lunte
twist-bomb-rain = Bomben fallen vom Himmel
twist-tag-bomb-rain = Bombenregen
twist-gifts = Es regnet Geschenke
twist-tag-gifts = Geschenke
twist-turbo = Alle rennen schnell
twist-tag-turbo = Turbo
twist-gloves = Alle werfen Bomben
twist-tag-gloves = Handschuhe
twist-kickers = Alle kicken Bomben
twist-tag-kickers = Kicker
twist-detonators = Alle haben einen Zünder
twist-tag-detonators = Zünder
twist-drills = Feuer geht durch Blöcke
twist-tag-drills = Bohrfeuer
twist-crates = Blöcke sind schiebbar
twist-tag-crates = Kisten
twist-no-bubbles = Feuer macht keine Blasen
twist-tag-no-bubbles = Ohne Blasen

## Monsters and bosses
## A help line says how to beat the monster.

monster-slime = Schleim
monster-help-slime = Kriecht umher. Leg ihm eine Bombe in den Weg und tritt zur Seite.
monster-sentry = Wache
monster-help-sentry = Marschiert hin und her. Spreng sie aus einem Seitengang.
monster-skull = Schädel
monster-help-skull = Biegt an jeder Mauer rechts ab. Leg ihm eine Bombe in den Weg.
monster-thief = Dieb
monster-help-thief = Dreht flink seine Runde. Leg die Bombe weit vor ihn oder sperr ihn ein.
monster-minotaur = Minotaurus
monster-help-minotaur = Jagt dich und braucht drei Treffer. Leg beim Weglaufen Bomben.
monster-warlord = Trollfürst
monster-help-warlord = Stürmt los und ruft Minotauren. Leg eine Bombe in die rote Bahn, dann weg!
monster-colossus = Knochenriese
monster-help-colossus = Lässt ringsum den Boden beben. Halte Abstand und nutze langes Feuer.
monster-yeti = Pulver-Yeti
monster-help-yeti = Wirft Bomben und lässt Eis fallen. Meide die Schatten und triff ihn beim Wurf.
monster-hare = Hase
monster-help-hare = Flieht vor Bomben. Treib ihn in die Enge oder nutze langes Feuer.
monster-beetle = Käfer
monster-help-beetle = Vorn prallt Feuer ab. Triff ihn von der Seite oder von hinten.
monster-muncher = Mampfer
monster-help-muncher = Frisst Bomben. Gib ihm eine, und spreng ihn beim Kauen.
monster-sapper = Zündler
monster-help-sapper = Legt Bomben, wenn du nah bist. Sein Feuer tut ihm nichts, deins schon.
monster-boar = Keiler
monster-help-boar = Stürmt los, wenn er dich sieht. Weich aus und triff ihn, solange er taumelt.
monster-ooze = Glibber
monster-help-ooze = Zerfällt in zwei Tropfen. Du brauchst eine zweite Bombe und Platz zum Laufen.
monster-droplet = Tropfen
monster-help-droplet = Ein halber Glibber, nur flinker. Triff beide, ehe sie sich trennen.
monster-ghost = Gespenst
monster-help-ghost = Schwebt durch Blöcke, sie schützen dich also nicht. Spreng es samt Block.
monster-warden = Eisenwächter
monster-help-warden = Sein Schild stoppt Feuer. Lass ihn gegen die Mauer rennen, dann triff von hinten.
monster-kraken = Krake
monster-help-kraken = Peitscht von fern ganze Bahnen. Meide markierte Felder, rück zwischen Hieben vor.
monster-king = Pulverkönig
monster-help-king = Kann alle Boss-Tricks, in drei Phasen. Achte auf den Boden, ehe du angreifst.

## Choices in a lobby and in the editor

class-pawn = Knappe
class-warrior = Krieger
class-archer = Schütze
class-lancer = Ritter
class-monk = Mönch
colour-blue = Blau
colour-red = Rot
colour-yellow = Gelb
colour-white = Weiß
colour-violet = Lila
colour-orange = Orange
colour-teal = Türkis
colour-pink = Pink
skill-easy = Leicht
skill-normal = Normal
skill-hard = Schwer
skill-expert = Profi
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
preset-standard = Standard
preset-party = Party
preset-chaos = Chaos
theme-meadow = Wiese
theme-keep = Burg
theme-crypt = Gruft
theme-forge = Schmiede
theme-snow = Schnee
theme-cove = Bucht
task-escape = Fliehen
task-trap = Fangen
task-clear = Räumen

## Emotes
## What a player calls out. At most 8 letters.

emote-hello = Hallo!
emote-laugh = Haha!
emote-cry = Oh nein!
emote-nice = Stark!

## Feats
## A name is playful, so any short name that suits the help will do. The name of one that wins a ware has the room of about 13 letters.
## A help has one line of about 75 letters, or 55 for throw, cup, peace, revenge, secret, gold, hard-boss, chain and ambush.

feat-oops = Hoppla
feat-help-oops = Spreng dich aus Versehen selbst.
feat-chain = Urknall
feat-help-chain = Lass fünf deiner Bomben zugleich hochgehen.
feat-pop = Plopp!
feat-help-pop = Lauf in die Blase eines Gegners und lass sie platzen.
feat-rescue = Guter Freund
feat-help-rescue = Hol ein Teammitglied aus einer Blase.
feat-needle = Nicht heute
feat-help-needle = Befreie dich mit einer Nadel aus deiner Blase.
feat-kick = Fernschuss
feat-help-kick = Triff einen Gegner mit einer gekickten Bombe.
feat-throw = Luftpost
feat-help-throw = Triff einen Gegner mit einem Handschuhwurf.
feat-ambush = Kuckuck!
feat-help-ambush = Triff einen Gegner aus einem Busch heraus.
feat-double = Doppelpack
feat-help-double = Triff zwei Gegner im selben Moment.
feat-mounts = Hü-hott!
feat-help-mounts = Schnapp dir Schwein, Schildkröte und Spinne.
feat-champion = Champion
feat-help-champion = Gewinne einen Kampf.
feat-peace = Faulpelz
feat-help-peace = Bleib allein übrig, ohne eine Bombe zu legen.
feat-revenge = Süße Rache
feat-help-revenge = Kehr vom Karren zurück und gewinne die Runde.
feat-cursed = Glücksfluch
feat-help-cursed = Gewinne eine Runde, während du verflucht bist.
feat-expert = Ausgetrickst
feat-help-expert = Hau ohne Herzen einen Profi-Bot raus und gewinne eine Runde.
feat-classes = Kostümkiste
feat-help-classes = Gewinne mit jeder der fünf Klassen eine Runde oder Etappe.
feat-crown = Eisengriff
feat-help-crown = Gewinne eine Runde „Krone“, ohne die Krone je zu verlieren.
feat-paint = Frisch gemalt
feat-help-paint = Gewinne eine Runde „Farbe“ mit 50 eigenen Feldern.
feat-gold = Goldschatz
feat-help-gold = Gewinne eine Runde „Goldrausch“ mit 25 eigenen Münzen.
feat-potato = Du bist dran!
feat-help-potato = Gib bei „Heißes Fass“ das Fass in der letzten Sekunde weiter.
feat-ball = Hattrick
feat-help-ball = Schieß drei Tore in einer Runde „Ball“.
feat-goals = Alleskönner
feat-help-goals = Gewinne mit jedem der sechs Ziele eine Runde.
feat-twists = Kopfüber
feat-help-twists = Gewinne Runden mit sechs verschiedenen Twists.
feat-cup = Pokalsieger
feat-help-cup = Gewinne einen Pokal.
feat-underdog = Aufholjagd
feat-help-underdog = Gewinne einen Pokal, in dem du schon ganz hinten lagst.
feat-cups = Volles Regal
feat-help-cups = Gewinne drei verschiedene Pokale.
feat-together = Hand in Hand
feat-help-together = Schaff eine Etappe zusammen mit einem Freund.
feat-secret = Adlerauge
feat-help-secret = Öffne die rissige Mauer einer Etappe.
feat-triple = Dreierpack
feat-help-triple = Besiege drei Monster im selben Moment.
feat-stars = Sternstunde
feat-help-stars = Hol alle drei Sterne einer Etappe auf einmal.
feat-objectives = Tausendsassa
feat-help-objectives = Schaff von jeder der fünf Arten eine Etappe.
feat-hard-boss = Furchtlos
feat-help-hard-boss = Besiege den Boss einer Kampagne auf Schwer.
feat-the-end = Ende gut
feat-help-the-end = Schaff die letzte Etappe einer Kampagne.
feat-way-out = Der Ausweg
feat-help-way-out = Schaff ein Level in Klassik.
feat-sweep = Besenrein
feat-help-sweep = Spreng alle Blöcke eines Klassik-Levels und schaff es.
feat-giant = Riesenschreck
feat-help-giant = Schaff ein Klassik-Level mit Boss.
feat-unhurt = Kein Kratzer
feat-help-unhurt = Schaff drei Klassik-Level, ohne verletzt zu werden.
feat-far = Weit gereist
feat-help-far = Schaff Level 10 in Klassik.
feat-lessons = Musterschüler
feat-help-lessons = Schließ sechs Lektionen ab.
feat-home-made = Hausgemacht
feat-help-home-made = Gewinne auf einer Karte, die du oder Freunde gebaut haben.

## A career's statistics

statistic-rounds-won = Rundensiege
statistic-knockouts = K.o.s erzielt
statistic-knocked-out = K.o. gegangen
statistic-own-bombs = …durch eigene Bombe
statistic-rescues = Freunde befreit
statistic-monsters = Monster besiegt
statistic-bombs = Bomben gelegt

## Wares
## Hats, bombs, dyes, victory poses and taunts. A name has the room of about 13 letters.

ware-feather = Federhut
ware-jester = Narrenkappe
ware-wizard = Zauberhut
ware-halo = Lichtkranz
ware-crown = Zylinder
ware-keg = Pulverfass
ware-pumpkin = Kürbis
ware-spiked = Morgenstern
ware-skull = Totenkopf
ware-gilded = Goldbombe
ware-lime = Giftgrün
ware-umber = Erdbraun
ware-frost = Frostblau
ware-wine = Weinrot
ware-midnight = Nachtblau
ware-bow = Verbeugung
ware-twirl = Pirouette
ware-backflip = Salto
ware-juggle = Jonglieren
ware-fireworks = Feuerwerk
ware-wave = Winken
ware-giggle = Kichern
ware-jig = Tänzchen
ware-yawn = Gähnen
ware-raspberry = Ätsch
ware-toadstool = Fliegenpilz
ware-pirate = Piratenhut
ware-horns = Hörnerhelm
ware-melon = Melone
ware-eyeball = Glupschauge
prospect-can-buy = Es reicht für „{ $ware }“!
prospect-short = Noch { $count } für „{ $ware }“

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = Ausweg
set-idea-way-out = Die nächste Deckung schützt nicht immer.
set-one-bomb = Eine Bombe
set-idea-one-bomb = Leg sie dahin, wo die Monster sein werden.
set-cornered = Sackgasse
set-idea-cornered = Eine Bombe kann die letzte Tür schließen.
set-timing = Timing
set-idea-timing = Warte das Feuer ab und geh dahin, wo es war.
set-pincers = Zange
set-idea-pincers = Es braucht zwei Bomben. Eine brennt vielleicht schon.
set-kick = Kick
set-idea-kick = Eine Bombe muss nicht liegen bleiben.
set-glove = Handschuh
set-idea-glove = Stell dich auf eine Bombe und wirf sie drei Felder.
set-crates = Kisten
set-idea-crates = Eine Kiste ist eine Mauer zum Schieben.
set-ice-and-warps = Eis und Portale
set-idea-ice-and-warps = Auch der Boden bewegt dich.
set-big-bangs = Knalleffekt
set-idea-big-bangs = Wähle den Moment oder brenn durch Blöcke.

## Cups
## The English must be just what the file in sim/cups says.

cup-keg-cup = Fasspokal
about-keg-cup = Von jedem Ziel etwas, mit sanften Twists.
cup-treasure-cup = Schatzpokal
about-treasure-cup = Münzen, Kronen und Farbe. Niemand ist lange raus.
cup-dash-cup = Flitzerpokal
about-dash-cup = Rennen, rutschen, kicken, mit Ball und heißem Fass.
cup-chaos-cup = Chaospokal
about-chaos-cup = Neun wilde Runden. Bleib drin, wenn du kannst!
cup-random-cup = Zufallspokal
about-random-cup = Jede Arena, jedes Ziel, jeder Twist.

## Arenas
## Each has a name of about 14 letters at most, and an idea that its lobby shows.
## The English must be just what the file in sim/arenas says.

map-courtyard = Burghof
idea-courtyard = Klassische Säulen und Blöcke zum Wegsprengen.
map-carousel = Karussell
idea-carousel = Ein Rundband trägt Bomben zu deinen Gegnern.
map-fire-lanes = Feuergassen
idea-fire-lanes = Bänder tragen Bomben zu Funken, und Roste zünden sofort.
map-open-field = Freies Feld
idea-open-field = Kaum Deckung, und überall Kicks für Fernschüsse.
map-labyrinth = Irrgarten
idea-labyrinth = In den gewundenen Gängen ist jede Sackgasse riskant.
map-stables = Ställe
idea-stables = Spreng die Boxen auf und reite in den Kampf.
map-treasury = Tresor
idea-treasury = Knack den Tresor zuerst und komm gerüstet heraus.
map-duel = Duell
idea-duel = Zwei Gegner, ein kleiner Hof und nur ein Preis.
map-grand-melee = Getümmel
idea-grand-melee = Acht Kämpfer, und jeder hat links und rechts einen Gegner.
map-twin-forts = Zwei Burgen
idea-twin-forts = Zwei Teams stürmen aus ihren Burgen aufs freie Feld.
map-whirlpool = Strudel
idea-whirlpool = Jede Strömung führt zum Preis in der Mitte.
map-foundry = Gießerei
idea-foundry = Bänder, Funken und Roste machen jede Bombe zum Wagnis.
map-thicket = Dickicht
idea-thicket = Büsche verstecken Gegner und Bomben, bis sie brennen.
map-warehouse = Lagerhalle
idea-warehouse = Schieb Kisten als Deckung oder sperr Gegner ein.
map-four-gates = Vier Tore
idea-four-gates = Vier Kammern, und aus jeder führt ein Portal zur nächsten.
map-volley = Volleyball
idea-volley = Nimm einen Handschuh und wirf Bomben übers Netz.
map-ice-rink = Eisbahn
idea-ice-rink = Spreng dich aufs Eis, dort liegen die Kicks.
map-king-s-hill = Königshügel
idea-king-s-hill = Lauf die Bänder hoch zur Krone und halte sie fest.
map-big-match = Endspiel
idea-big-match = Freier Rasen, breite Tore und Extras auf den Rängen.
map-hockey = Eishockey
idea-hockey = Der Ball schlittert quer übers Eis, und die Tore sind klein.
map-beach-ball = Strandball
idea-beach-ball = Kick den Ball in die Strömung, und er treibt den Flügel entlang.
map-figure-eight = Achterbahn
idea-figure-eight = Flitz um zwei Schleifen aus Eis, das Fass auf den Fersen.
map-catacombs = Katakomben
idea-catacombs = Lauf um die Gräber und flieh ins Portal, wenn das Fass naht.
map-treasure-island = Schatzinsel
idea-treasure-island = Das X zeigt die Stelle: Grab dort nach dem Gold.
map-gold-mine = Goldmine
idea-gold-mine = Spreng Gold aus dem Fels. Die Bänder bringen dich zu noch mehr.
map-snowflake = Schneeflocke
idea-snowflake = Langes Feuer und Neuschnee: Färbe alles in deiner Farbe.
map-sandcastle = Sandburg
idea-sandcastle = Reiß die Burgmauern ein und hau mit der Krone ab.
map-snowball-fight = Schneeschlacht
idea-snowball-fight = Nimm einen Handschuh und wirf Bomben aus deiner Schneeburg.
map-cannon-bay = Kanonenbucht
idea-cannon-bay = Leg eine Bombe aufs Band, und sie saust ans andere Ufer.
map-pot-shots = Topfschlagen
idea-pot-shots = Feuer geht glatt durch die Töpfe, also ab hinter die Mauer.

## The campaign Greenwood
## A campaign's name is that of a land, and of a world of Classic. It has the room of about 12 letters.
## A stage has a name, a tip of at most 80 letters, and perhaps a story before it or an ending after it.
## The English must be just what the file in sim/campaigns says.

land-greenwood = Grünwald
map-slime-orchard = Schleimgarten
story-slime-orchard = Morgen ist Erntefest, doch das Große Fass fürs Festfeuer ist weg. Der Pulverkönig hat es nachts davongerollt und einen Zettel dagelassen: „Meins.“ Die sechs Fassreifen fielen unterwegs ab, und seine Diener haben je einen. Die Spur führt durch den Obstgarten.
tip-slime-orchard = Leg eine Bombe neben einen Block und versteck dich um die Ecke.
map-sentry-hedges = Heckenwache
tip-sentry-hedges = Wachen gehen nur hin und her. Warte in einer Lücke und lass sie vorbei.
map-fairy-ring = Feenring
tip-fairy-ring = Ein Freund hält eine Platte unten, und eine Bombe auch.
map-millrace = Mühlbach
tip-millrace = Bänder tragen dich, und deine Bomben auch.
map-molehill-picnic = Maulwurfwiese
tip-molehill-picnic = Ein Hügel wackelt, bevor ein Monster herauskommt. Bleib in Bewegung!
map-barrow-rings = Hügelgräber
tip-barrow-rings = Schädel biegen an Mauern rechts ab. Unter dem mittleren Block geht es hinab.
map-hare-warren = Hasenbau
tip-hare-warren = Hasen fliehen vor Bomben. Treib sie in eine Sackgasse.
map-troll-clearing = Troll-Lichtung
tip-troll-clearing = „Ihr Winzlinge! Haltet still, wenn ich euch umrenne!“
ending-troll-clearing = Der Trollfürst plumpst auf den Hintern. Er hat den ersten Reifen als Gürtel getragen und bittet dich wegzuschauen, während er ihn herausrückt. Die Spur des Fasses führt weiter, den Hügel hinauf zur Eisenfeste.

## The campaign Ironkeep

land-ironkeep = Eisenfeste
map-gatehouse = Torhaus
story-gatehouse = Die Eisenfeste hat elf Tore, vierhundert Wachen und eine Klingel. Du klingelst. Eine Stimme sagt, es sei niemand zu Hause, und einen Reifen habe man schon gar nicht.
tip-gatehouse = Tritt auf eine Platte, und das Tor in ihrer Nähe geht auf.
map-the-treasury = Schatzkammer
tip-the-treasury = Diebe sind flink, laufen aber im Kreis. Leg Bomben in ihren Weg.
map-powder-cellar = Pulverkeller
tip-powder-cellar = Alle Monster wollen zum Fass. Fang sie in den Gängen ab.
map-barracks = Kaserne
tip-barracks = Käfer sind vorn gepanzert. Triff sie von der Seite oder von hinten.
map-hot-floor = Heißes Pflaster
tip-hot-floor = Ein Rost zündet Bomben sofort. Lauf drüber, aber leg dort nie eine.
map-the-labyrinth = Das Labyrinth
tip-the-labyrinth = Ein Minotaurus jagt dich und braucht drei Treffer. Weglaufen geht auch.
map-the-ramparts = Der Wehrgang
tip-the-ramparts = Sie kommen von drei Seiten. Teilt euch auf oder lauft schnell.
map-throne-room = Thronsaal
tip-throne-room = „Keiner kommt vorbei! Und bleibt bitte schön vor mir.“
ending-throne-room = Der Eisenwächter kippt um und scheppert wie eine ganze Küche. Drinnen steckt ein sehr kleiner Mann, der dir den zweiten Reifen gibt und um Hilfe mit den Schnallen bittet. Das Fass, sagt er, ist unten in der Mine.

## The campaign Emberdeep

land-emberdeep = Gluttiefe
map-flue-gallery = Rauchstollen
story-flue-gallery = Die Minen von Gluttiefe sind heiß, dunkel und voller Böden, die sich bewegen. Oben steht ein Schild: „Kein offenes Feuer.“ Du findest, deins ist doch gut verpackt.
tip-flue-gallery = Fährt eine Bombe auf dem Band in einen Funken, geht sie sofort hoch.
map-twin-pits = Zwillingsgruben
tip-twin-pits = Schick deine Bomben per Band in die Gruben.
map-the-canteen = Die Kantine
tip-the-canteen = Mampfer fressen Bomben. Nimm eine als Köder und spreng sie beim Kauen.
map-slag-belts = Schlackebänder
tip-slag-belts = Nimm die Bänder in deine Richtung. Vorsicht vor den Funken am Ende.
map-the-bellows = Der Blasebalg
tip-the-bellows = Geh außen zur hinteren Platte. Sie öffnet eine Abkürzung zu den anderen.
map-the-crucible = Schmelztiegel
tip-the-crucible = Zündler lassen Bomben liegen. Achte auf den Boden, nicht nur auf den Wicht.
map-the-deep-shaft = Tiefer Schacht
tip-the-deep-shaft = Grab dich nach unten. Die Zündler graben auch, also lass sie helfen.
map-the-ossuary = Das Beinhaus
tip-the-ossuary = „Ich bin ein harter Knochen. Ach was, Hunderte!“
ending-the-ossuary = Der Knochenriese fällt auseinander, und die Bergleute sortieren ihn der Größe nach. Der dritte Reifen war sein Kragen. Hoch oben heult etwas Kaltes, und du wünschst dir, du hättest einen Schal dabei.

## The campaign Frostfell

land-frostfell = Frosthöhe
map-pine-thicket = Tannendickicht
story-pine-thicket = Auf Frosthöhe schneit es, und zwar, seit zum ersten Mal jemand nachgesehen hat. Das Fass hat eine tiefe Furche den Berg hinauf gezogen. Daneben laufen die Spuren sehr großer nackter Füße.
tip-pine-thicket = Büsche verstecken Bomben und Extras. Feuer geht glatt hindurch.
map-supply-depot = Vorratslager
tip-supply-depot = Schieb auf jede Platte eine Kiste. Verbrannte Kisten kommen wieder.
map-boar-run = Keilerpfad
tip-boar-run = Ein Keiler scharrt erst, dann stürmt er los. Raus aus seiner Bahn!
map-frozen-tarn = Eisiger Bergsee
tip-frozen-tarn = Auf Eis rutschst du, bis du lenkst. Brems an den Felsen.
map-snow-fort = Schneeburg
tip-snow-fort = Schieb eine Kiste in den Eingang, dann müssen sie außen herum.
map-hollow-gates = Höhlentore
tip-hollow-gates = Ein Portal bringt dich zur nächsten Höhle. Monster können nicht folgen.
map-the-icehouse = Der Eiskeller
tip-the-icehouse = Kisten rutschen nicht, du schon. Stell dich richtig hin, dann schieb.
map-the-yeti-s-den = Die Yeti-Höhle
tip-the-yeti-s-den = „Schneeballschlacht! Meine haben Lunten.“
ending-the-yeti-s-den = Der Yeti hat mit dem vierten Reifen Hula-Hoop geübt und gibt ihn nur ungern her. Du versprichst ihm einen Platz beim Fest, schön weit weg vom Feuer. Die Furche läuft auf der anderen Seite hinab zum Meer.

## The campaign Saltcove

land-saltcove = Salzbucht
map-rock-pools = Felsentümpel
story-rock-pools = In Salzbucht endet die Furche am Wasser. Eine Krabbe hat alles gesehen, rückt aber nur seitwärts damit heraus. Der König hat wohl die Fähre genommen, und etwas unter der Fähre einen Reifen.
tip-rock-pools = Ein Glibber teilt sich, wenn du ihn triffst. Halte eine zweite Bombe bereit.
map-the-long-pier = Der lange Steg
tip-the-long-pier = Nimm die Stachelbombe: Ihr Feuer geht durch eine ganze Reihe Fracht.
tip-sandcastle = Nimm das Extra „Reihe“ und leg einen ganzen Damm voll Bomben.
map-cargo-hold = Frachtraum
tip-cargo-hold = Verstau jede Kiste auf ihrer Platte, dann geht das nächste Schott auf.
map-smugglers-isles = Pirateninseln
tip-smugglers-isles = Mit dem Zünder warten deine Bomben auf dich. Leg dich auf die Lauer.
map-high-tide = Springflut
tip-high-tide = Die Flut zieht dich und deine Bomben mit. Ruh dich auf Sandbänken aus.
map-the-wreck = Das Wrack
tip-the-wreck = Wirf mit dem Handschuh eine Bombe über die Mauer, ehe du hineingehst.
map-kraken-s-lagoon = Krakenlagune
tip-kraken-s-lagoon = „Acht Arme, und jeder einzelne ist sauer.“
ending-kraken-s-lagoon = Der Krake streift den fünften Reifen vom Arm, wo er seit Dienstag festsaß, und ist so erleichtert, dass er dich über die Bucht rudert. Am anderen Ufer steht Hohlkrone. In einem Fenster brennt Licht.

## The campaign Hollowcrown

land-hollowcrown = Hohlkrone
map-the-churchyard = Der Kirchhof
story-the-churchyard = In Hohlkrone lebt seit dreihundert Jahren niemand mehr, und alle wohnen noch dort. Irgendwo da unten versucht der Pulverkönig, das Große Fass ganz allein anzuzünden. Bitte Füße abtreten.
tip-the-churchyard = Gespenster schweben durch Blöcke. Nur feste Mauern schützen dich.
map-the-catacombs = Die Katakomben
tip-the-catacombs = Zwei Platten, zwei Tore. Teilt euch auf, dann müssen die Gespenster wählen.
map-the-four-seals = Die vier Siegel
tip-the-four-seals = Leg Bomben auf drei Siegel und tritt aufs vierte, ehe ein Mampfer eine frisst.
map-the-king-s-banquet = Das Königsmahl
tip-the-king-s-banquet = Das Essen bist du. Lass immer den Tisch zwischen dir und den Gästen.
map-the-last-candle = Die letzte Kerze
tip-the-last-candle = Die Lebenden gehen außen herum. Gespenster kommen durch die Blöcke.
map-the-menagerie = Die Menagerie
tip-the-menagerie = Jede Platte öffnet einen Käfig. Nimm dir einen nach dem anderen vor.
map-the-king-s-road = Die Königsstraße
tip-the-king-s-road = Alle, die dir begegnet sind, warten hier. Und sie erinnern sich an dich.
map-the-hollow-throne = Der hohle Thron
tip-the-hollow-throne = „Das ist MEIN Fass. Ich hab es ehrlich geklaut!“
ending-the-hollow-throne = Die Krone verrutscht, und darunter steckt einer, den noch nie jemand zu einem Fest eingeladen hat. Also lädst du ihn ein. Sechs Reifen kommen wieder ans Große Fass, das ganze Tal rollt es heim, und er darf es anzünden. Es wird das schönste Erntefest seit Jahren. Seine Augenbrauen wachsen wieder nach.

## The lesson "First steps"
## Lessons are for a child who has never played. Praise, and what the coach says, has one line of about 55 letters at most.
## Red and Yellow are other players, called by their colours.

lesson-basics = Erste Schritte
lesson-about-basics = Laufen, sprengen, verstecken
lesson-praise-basics = Du kannst es! Lauf immer vor deiner Bombe weg.
coach-walk = Geh zum gelben Feld.
coach-bomb-block = Ein Block ist im Weg. Leg eine Bombe daneben.
coach-hide = Lauf weg! Versteck dich auf dem weißen Feld.
coach-far-from-block = Die Bombe lag zu weit weg vom Block.
coach-prize = Bumm! Jetzt hol dir das Extra.
coach-first-of-two = Jetzt zwei Bomben! Leg eine aufs gelbe Feld.
coach-second-of-two = Geh einen Schritt und leg die andere Bombe.
coach-not-two = Beide Bomben müssen gleichzeitig liegen.
coach-chain = Versteck dich! Eine Bombe zündet die andere.
coach-not-side-by-side = Leg die zwei Bomben nebeneinander.
coach-shut-in = Rot ist in der Sackgasse. Leg eine Bombe davor!
coach-stuck = Weg von deiner Bombe! Rot sitzt fest.
coach-missed-red = Das Feuer hat Rot nicht erreicht.
coach-pop = Rot ist in einer Blase. Lauf hinein, dann platzt sie!

## The lesson "Bubbles"

lesson-bubbles = Blasen
lesson-about-bubbles = Rette Freunde und dich selbst
lesson-praise-bubbles = Ein Freund oder eine Nadel holt dich aus der Blase.
coach-teammate = Rot ist in deinem Team. Geh zum gelben Feld.
coach-forgot = Oh nein! Rot ist nicht weggelaufen. Bleib weg!
coach-wait-and-see = Warte ab, was mit Rot passiert.
coach-too-near = Autsch! Bleib weg von Rots Bombe.
coach-rescue = Schnell! Lauf in die Blase und rette deinen Freund.
coach-burst = Zu langsam! Eine Blase platzt nach vier Sekunden.
coach-get-needle = Gerettet! Jetzt hol dir die Nadel.
coach-trapped-by-yellow = Eine Falle! Gelb hat dich eingesperrt.
coach-stay-at-needle = Bleib ausnahmsweise da, wo die Nadel lag.
coach-use-needle = Befreie dich mit der Nadel aus der Blase!
coach-needle-too-slow = Zu langsam! Nimm die Nadel, bevor die Blase platzt.

## The lesson "The kick"

lesson-kick = Der Kick
lesson-about-kick = Lass eine Bombe rutschen
lesson-praise-kick = Du kannst jede Bombe kicken, nicht nur deine.
coach-get-kick = Hol dir den Kick.
coach-bomb-square = Leg eine Bombe aufs gelbe Feld.
coach-kick = Geh nach links. Dann lauf gegen die Bombe: Kick!
coach-not-kicked = Geh von der Bombe runter und lauf dagegen.
coach-kick-burnt = Autsch! Geh von der Bombe runter und lauf dagegen.
coach-kicked = Da saust sie! Lauf nicht hinterher.
coach-kick-missed = Kick sie von links, damit sie zu Rot rutscht.
coach-kicked-burnt = Autsch! Bleib weg von einer gekickten Bombe.

## The lesson "The glove"

lesson-glove = Der Handschuh
lesson-about-glove = Wirf Bomben über Mauern
lesson-praise-glove = Eine Bombe fliegt drei Felder in Blickrichtung.
coach-get-glove = Hol dir den Handschuh.
coach-bomb-by-wall = Leg eine Bombe aufs gelbe Feld an der Mauer.
coach-throw = Bleib drauf. Nochmal die Bombentaste, und sie fliegt!
coach-not-thrown = Bleib stehen und drück zweimal die Bombentaste.
coach-throw-burnt = Autsch! Zweimal Bombentaste: erst legen, dann werfen.
coach-thrown = Da fliegt sie!
coach-throw-missed = Schau zu Rot und wirf vom gelben Feld.

## The lesson "The detonator"

lesson-detonator = Der Zünder
lesson-about-detonator = Du bestimmst, wann es knallt
lesson-praise-detonator = Zünde sie selbst, sonst wartet sie acht Sekunden.
coach-get-detonator = Hol dir den Zünder.
coach-long-fuse = Mit Zünder brennt die Lunte acht Sekunden. Lauf weg!
coach-not-hidden = Versteck dich auf dem weißen Feld.
coach-hide-first = Autsch! Erst verstecken. Dein Feuer trifft auch dich.
coach-detonate = Hier bist du sicher. Jetzt zünde die Bombe!
coach-fuse-ran-out = Acht Sekunden waren um, da ging sie von selbst hoch.

## The lesson "Carts"

lesson-carts = Karren
lesson-about-carts = Raus? So kommst du zurück
lesson-praise-carts = Bist du raus, wirf Bomben, um zurückzukommen.
coach-past-red = Geh an Rot vorbei und hol dir das Extra.
coach-trapped-by-red = Eine Falle! Rot hat dich eingesperrt.
coach-stay-at-prize = Bleib ausnahmsweise da, wo das Extra lag.
coach-cart = Raus? Es geht weiter. Da kommt dein Karren!
coach-drive = Fahr zum gelben Feld und wirf eine Bombe.
coach-wait-for-yellow = Ob sie Gelb erwischt?
coach-cart-missed = Ziele auf Gelb. Wirf vom gelben Feld.
coach-back-in = Erwischt! Platzt die Blase, bist du wieder dabei.

## Every lesson

coach-burnt = Autsch! Lauf vor deiner Bombe weg, um die Ecke.
coach-prize-burnt = Hoppla! Feuer verbrennt Extras. Heb sie erst auf.
coach-not-yet = Noch nicht! Eins nach dem anderen.
prompt-no-key = Taste in den Optionen wählen
prompt-stick = Lauf mit dem Stick
prompt-thumb = Lauf mit dem linken Daumen
prompt-drag = Zieh links mit der Maus
prompt-keys = Laufen: { $keys }

## How to play

help-title = ANLEITUNG
help-tap = Tippe etwas an und lies mehr
help-choose = Wähle ein Bild und lies mehr dazu.
help-sheet-buttons = Knöpfe
help-sheet-basics = Basis
help-sheet-party = Party
help-sheet-goals = Ziele
help-sheet-stages = Etappen
help-buttons-1 = Mit dem linken Daumen läufst du, mit dem rechten legst du Bomben.
help-buttons-2 = Bomben treffen auch dich, also lauf weg!
help-basics-1 = Bomben explodieren nach zwei Sekunden kreuzförmig. Ab um die Ecke!
help-basics-2 = Zu mehreren fängt dich Feuer in einer Blase: Freunde retten dich, Gegner nicht.
help-party-1 = Party und Chaos bringen mehr Spielzeug, neues Gelände und einen Weg zurück.
help-party-2 = Wähle sie und das Ziel der Runde in der Kampf-Lobby.
help-goals-1 = Jede Kampfrunde hat ein Ziel. Es sagt, wie du gewinnst.
help-goals-2 = Ein Twist verändert eine Runde für alle.
help-stages-1 = Jede Etappe nennt ihr Ziel. Tempo und die Sternaufgabe bringen mehr Sterne.
help-stages-2 = Raus? Fahr am Rand entlang und wirf: Deine Bomben treffen nur Monster.
help-touch-stick = Laufen
help-touch-how-stick = Leg links den Daumen auf und beweg ihn.
help-touch-pause = Pause
help-touch-how-pause = Tippe oben darauf, um Pause zu machen.
help-touch-item = Item
help-touch-how-item = Erscheint, wenn du ein Item hast. Tippen setzt es ein.
help-touch-bomb = Bombe
help-touch-how-bomb = Tippen legt eine Bombe. Dann ab um die Ecke!
help-rule-stun = Benommen
help-rule-how-stun = Landet eine Bombe auf dir, stehst du kurz still. Dann lauf!
help-rule-spoils = Beute
help-rule-how-spoils = Wer k.o. geht, lässt alles Gesammelte auf den Boden fallen.
help-rule-revenge = Rachekarren
help-rule-how-revenge = Bist du raus, fahr am Rand entlang und wirf Bomben. Haust du jemanden raus, bist du zurück.
help-rule-falling = Fallende Bomben
help-rule-how-falling = Ist die Zeit um oder ruft ein Boss sie, fallen Bomben. Ein roter Ring zeigt, wo sie landen.
help-row-things = Dinge
help-row-monsters = Monster
help-row-bosses = Bosse
help-row-pickups = Extras
help-row-curses = Flüche
help-row-ground = Gelände
help-row-rules = Regeln
help-row-goals = Ziele
help-row-twists = Twists
help-monster = Tempo { $speed }, { $count } Treffer.
help-goal = Ziel: { $goal }
help-twist = Ein Twist: Er gilt eine Runde lang für alle.
help-player = S{ $number }

## The list of feats

feats-title = ERFOLGE
feats-count = { $name } hat { $count } von { $all }
feats-won = Erreicht
feats-not-online = Nicht online
feats-progress = { $count } von { $all }
feats-prize = Prämie: { $ware }

## The shop
## Gold is the money.

shop-title = SHOP
shop-purse = { $name } hat { $count } Gold
shop-too-dear = Du hast { $gold } von { $count } Gold: Erspiel dir den Rest
shop-more = Mehr Artikel
shop-buy = Kaufen
shop-turn = Jetzt { $name }
shop-feat = { $feat }: { $help }
shop-worn = Angelegt
shop-owned = Deins
shop-price = { $count } Gold
shop-buy-for = Kaufen: { $count }
shop-pose = Wenn du siegst
shop-taunt = Dein Spott
shop-not-yours = Noch nicht deins
shop-short = Noch { $count } Gold
shop-win-feat =
    Hol den Erfolg
    { $feat }
shop-yours =
    { $ware }
    gehört dir!
shop-choose =
    Wähle etwas
    zum
    Anprobieren

## Records

records-title = BILANZ
records-empty = Kämpfe gegen einen Freund, dann steht eure Bilanz hier.
records-against = Gegen { $name }
records-score = { $won } gewonnen, { $lost } verloren
records-knockouts = K.o.s { $dealt } zu { $taken }
records-in-all = Gesamt
records-battles = Kampfsiege
records-won-of = { $won } von { $played }
records-cups = Wer die Pokale hat
records-cup-won = { $cup } ({ $count }× geholt)
records-nobody = Noch niemand

## Faults in any file
## A fault names the cause, then a semicolon, then the mend. Keep the semicolon: where room is short, only what is before it shows.
## Faults and errors begin small, since they also follow a colon. The game makes the first letter a capital where one stands alone.
## What is in straight quotes is typed in a file, and stays as it is, as does $key, which is a key's English name.
## Every count is a number, so you can add plural forms where English has none.

fault-unknown = { $what }: { $word } ist unbekannt; meinst du "{ $nearest }"? Bekannt: { $known }
fault-number = { $what } ist { $word }; nimm eine ganze Zahl von { $least } bis { $most }
fault-long-line = die Zeile hat { $count } Zeichen; kürze sie auf { $most }
what-key = Schlüssel
what-value = Wert für { $key }
what-number-after = die Zahl nach { $word }
what-wave-count = die Anzahl in einer Welle
what-monster = Monster
what-word = Wort
what-move = Zug
what-move-count = die Anzahl bei einem Zug
what-version = die Formatversion
what-grade = die Mindestzugzahl
what-column = die Spalte
what-row = die Zeile
what-setting = Option
what-action = Aktion
size-kib = { $count } KiB
size-mib = { $mebibytes } MiB
fault-large-map = zu groß für eine Karte, die höchstens { $most } hat; ist es die richtige Datei?
fault-large-campaign = zu groß für eine Kampagne, die höchstens { $most } hat; ist es die richtige Datei?
fault-large-cup = zu groß für einen Pokal, der höchstens { $most } hat; ist es die richtige Datei?
fault-large-puzzle = zu groß für ein Rätsel, das höchstens { $most } hat; ist es die richtige Datei?
fault-large-replay = zu groß für ein Replay, das höchstens { $most } hat; ist es die richtige Datei?
fault-large-settings = zu groß für eine Optionsdatei, die höchstens { $most } hat; ist es die richtige Datei?
fault-many = über { $most } Fehler; behebe diese, dann siehst du den Rest
fault-in-file = { $place }: { $fault }
fault-unreadable = nicht lesbar: { $cause }
io-full = der Datenträger ist voll ({ $words })
io-denied = die Berechtigung fehlt ({ $words })
io-missing = Datei oder Ordner fehlt ({ $words })
io-protected = die Datei ist schreibgeschützt
io-locked = ein anderes laufendes Spiel sperrt die Datei
io-browser = der Browserspeicher ist voll oder aus
place-in-browser = { $file } (in diesem Browser)
doubt-guessed = die Datei ist kein UTF-8 und wird als { $encoding } gelesen; sichere sie bei falschen Zeichen als UTF-8
doubt-bytes = manche Bytes sind keine Zeichen; tippe sie neu und sichere als UTF-8
fault-not-text = das ist kein reiner Text, beschädigt oder UTF-16 ohne Byte Order Mark; sichere es als UTF-8

## Faults in a map

fault-colon = nach "{ $key }" fehlt ein Doppelpunkt; schreib "{ $key }: WERT"
fault-twice = "{ $key }" steht doppelt da; behalte eine der zwei Zeilen
fault-no-grid = die Karte hat kein Raster; zeichne eins unter die Schlüssel, mit Zeilen wie "#1.+.e#"
fault-no-letter = { $entry } nennt kein Zeichen; schreib es wie "g=ghost, h=hare"
fault-letter-taken = das Zeichen { $letter } ist vergeben; nimm ein anderes
fault-row =
    { $tiles ->
        [one] die Zeile hat { $tiles } Feld, die erste hat { $width }; nimm "." für Boden
       *[other] die Zeile hat { $tiles } Felder, die erste hat { $width }; nimm "." für Boden
    }
fault-sides = das Raster ist { $width }×{ $height }; gib jeder Seite { $least } bis { $most } Felder
fault-start-twice = Start { $number } steht auch in Zeile { $first }; behalte nur einen
fault-start-missing = Start { $number } fehlt; setz eine "{ $number }" auf ein Bodenfeld
fault-monsters = die Karte hat { $count } Monster; nimm höchstens { $most }
fault-lone-warp = ein einzelnes Portal führt ins Nichts; setz ein zweites "@" oder entferne es
fault-cramped-letter = "{ $letter }" auf Feld { $column } braucht { $size }×{ $size } Felder; setz Boden rechts daneben und darunter
fault-cramped = { $monster } auf Feld { $column } braucht { $size }×{ $size } Felder; setz Boden rechts daneben und darunter
fault-letter = unbekanntes Zeichen { $letter } auf Feld { $column }; { $advice } Bekannt: 1 bis 8 und { $known }
fault-letter-start = diesen Start gibt es nicht.
fault-letter-wall = meinst du "#", eine Mauer?
fault-letter-dots = ein Editor hat es aus "..." gemacht; tippe die drei Punkte neu.
fault-letter-exit = meinst du "x", den Ausgang?
fault-letter-floor = meinst du ".", den Boden?
fault-no-map = darin ist kein Raster; ist das eine Karte?
fault-large-grid = das Raster ist { $width }×{ $height }; gib jeder Seite höchstens { $most } Felder
fault-long-words = "{ $key }" hat { $length } Zeichen; kürze auf { $longest }
fault-deed-number = die Sternaufgabe { $deed } hat keine Zahl
fault-large-for-nest = { $monster } ist zu groß für ein Nest; setz das Monster ins Raster
fault-waves = es gibt { $count } Wellen; nimm höchstens { $most }
fault-no-nest = den Wellen fehlt ein Nest; setz eins ("(")
fault-empty-stage = die Etappe ist nicht zu gewinnen; setz ein Monster ("e")
fault-no-exit = das Ziel ist der Ausgang, doch er fehlt; setz einen ("x")
fault-no-plate = das Ziel sind Platten, doch es gibt keine; setz eine ("_")
fault-no-keg = ein Fass soll beschützt werden, doch es fehlt; setz eins ("]")
fault-no-threat = nichts greift das Fass an; setz ein Nest ("(") und eine Zeile wie "waves: 3 slime / 2 skull"
fault-empty-classic = die Klassik-Karte ist nicht zu gewinnen; setz ein Monster ("e") oder einen Ausgang ("x")
fault-empty-map = die Karte ist nicht zu gewinnen; setz ein Monster ("e"), einen Ausgang ("x") oder für einen Kampf Start "2"
warn-encoding = ein Zeichen hier passt nicht zur Kodierung der Datei; tippe es neu
warn-first-bomb = Start { $number } überlebt die erste Bombe nicht; schaff einen Weg um die Ecke
warn-far-exit = der Ausgang auf Feld { $column } ist von Start 1 unerreichbar; öffne einen Weg durch die Mauern
warn-far-plate = die Platte auf Feld { $column } ist von Start 1 unerreichbar; öffne einen Weg durch die Mauern
warn-far-nest = das Nest auf Feld { $column } ist von Start 1 unerreichbar; öffne einen Weg durch die Mauern
warn-far-keg = das Fass auf Feld { $column } ist von Start 1 unerreichbar; öffne einen Weg durch die Mauern
warn-far-monster = { $monster } auf Feld { $column } ist von Start 1 unerreichbar; öffne einen Weg durch die Mauern
warn-far-crown = Start { $number } und Start 1 erreichen nicht beide die Krone; öffne einen Weg durch die Mauern
warn-far-ball = Start { $number } und Start 1 erreichen nicht beide den Ball; öffne einen Weg durch die Mauern
warn-far-potato = Start { $number } und Start 1 erreichen nicht beide den Fassträger; öffne einen Weg durch die Mauern

## Faults in a puzzle

fault-no-puzzle = das ist kein Rätsel; eins beginnt mit "puzzle: { $version }"
fault-puzzle-format = das Rätsel hat Format { $value }, das Spiel liest { $version }; aktualisiere das Spiel
fault-long-idea = die Idee ist zu lang; kürze sie auf { $most } Zeichen
fault-many-lit = zu viele Bomben brennen; nimm höchstens { $most }
fault-lit-floor = Feld { $x } { $y } ist kein Boden; zähle erst die Spalte, dann die Zeile, ab 0
fault-lit-twice = auf Feld { $x } { $y } liegt schon eine Bombe; behalte nur eine
fault-long-name = der Name ist zu lang; kürze ihn auf { $most } Zeichen
fault-no-task = dem Rätsel fehlt die Aufgabe; ergänze "task: escape", "task: trap" oder "task: clear"
fault-no-danger = es gibt keinen Grund zu fliehen; ergänze eine Zeile wie "lit: 3 1, fuse 90"
fault-no-rival = es gibt niemanden zu fangen; setz eine "2" auf ein Bodenfeld
fault-no-prey = es gibt nichts zu räumen; setz ein Monster, etwa "g"
fault-no-bomb = es gibt keine Bombe; ergänze "player: bombs 1"
fault-comma = { $rest } folgt auf "{ $word }"; setz ein Komma dazwischen
fault-two-hands = eine Hand hält Handschuh oder Reihe; behalte eins
fault-two-items = ein Spieler hat nur ein Item; behalte eins
fault-lit-place = { $cause }, wie in "lit: 3 1, fuse 90"
fault-long-solution = die Lösung ist zu lang; kürze sie auf { $most } Züge

## Faults in a cup or a campaign
## In these, name = "My Cup", [[rounds]] and the like are typed in a file. $cause is the English of the library that reads it.

fault-cup-format = diese Version liest Pokale im Format { $version }, nicht { $format }; hol das neueste Powderkeg
fault-cup-syntax = { $cause }; schreib name = "My Cup" und für jede Runde [[rounds]] mit Zeilen wie goal = "gold"
fault-cup-name = der Pokal hat keinen Namen; schreib name = "My Cup"
fault-cup-rounds = der Pokal hat { $count } Runden; nimm höchstens { $most }
fault-cup-text = "{ $key }" ist kein reiner Text mit 1 bis { $longest } Zeichen; ändere das
fault-cup-twist = der Twist "{ $twist }" verdirbt das Ziel "{ $goal }"; ändere eins davon
fault-cup-file = ein Pokal nennt keine Dateien; füge den Text der Karte hier ein, zwischen zwei Zeilen mit '''
fault-cup-starts = die Arena hat weniger als zwei Starts; zeichne "1" und "2" ein
fault-campaign-syntax = { $cause }; schreib name = "Text" und maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } steht doppelt da; behalte eins
fault-campaign-empty = die Kampagne hat keine Karten; schreib maps = ["first.map", "second.map"]
fault-campaign-id = die id ist kein eigener Text mit 1 bis { $most } Zeichen; lass sie weg
fault-campaign-name = der Name ist kein Text mit 1 bis { $most } Zeichen; schreib name = "The Caves"
fault-campaign-long = die Kampagne hat { $count } Karten; nimm höchstens { $most }
fault-campaign-entry = Karte { $number } ist kein Text in Anführungszeichen; schreib maps = ["first.map", "second.map"]
fault-campaign-file = die Kartendatei { $file } fehlt; gib ihren Pfad ab dem Ordner der Kampagnendatei an

## Why a match cannot start

setup-many-seats = mehr als { $most } Plätze
setup-few-seats = ein Kampf braucht 2 bis { $most } Plätze
setup-one-team = alle sind im selben Team
setup-classic-seats = Klassik hat einen Platz, nicht { $seats }
setup-daily-seats = der Tageslauf hat einen Platz, nicht { $seats }
setup-campaign-seats = eine Kampagne hat 1 bis { $most } Plätze, nicht { $seats }
setup-puzzle-seats = dieses Rätsel ist für { $wanted }, nicht { $seats }
setup-long-name = ein Name hat über { $most } Zeichen
setup-rounds = die Rundenzahl ist { $rounds }
setup-cup-rounds = ein Pokal kann nicht { $length } von { $deck } Runden spielen
setup-no-map = es gibt keine Karte
setup-shuffled = über { $most } Arenen zum Mischen
setup-stages = eine Kampagne hat 1 bis { $most } Etappen, nicht { $count }
setup-no-stage = es gibt keine Etappe { $wanted }
setup-starts =
    { $seats ->
        [one] zu wenige Starts: Die Karte hat { $starts } für { $seats } Platz
       *[other] zu wenige Starts: Die Karte hat { $starts } für { $seats } Plätze
    }
setup-starts-mend = { $cause }; setz Starts bis "{ $seats }" oder spiel mit weniger

## Why a daily run's link cannot be used

link-no-run = das ist kein Link zu einem Tageslauf
link-long = der Link ist zu lang für einen Tageslauf
link-newer = der Lauf stammt aus einer neueren Spielversion mit anderen Tagesläufen
link-older = der Lauf stammt aus einer älteren Spielversion mit anderen Tagesläufen
link-cut = der Link ist abgeschnitten; lass dir den ganzen schicken
link-changed = der Link ist verändert oder beschädigt; lass ihn dir neu schicken

## Faults in the settings file
## In these, $name and $action are English names in the file, and $key is a key of the keyboard.

toml-heading = unbekannte Überschrift, die Zeilen darunter entfallen; nimm [keys.1] bis [keys.{ $most }]
toml-switch = { $name } muss true oder false sein, ohne Anführungszeichen
toml-number = { $name } muss eine ganze Zahl von { $least } bis { $most } sein, ohne Anführungszeichen
toml-version = unbekannte Version; schreib version = { $version }
toml-misplaced = { $action } steht unter einem Tastensatz; setz es über die erste Überschrift
toml-key-name = { $action } muss ein Tastenname in Anführungszeichen sein, wie "Space"
toml-unknown-key = unbekannte Taste { $key }; nimm einen Namen wie "K", "Key7", "NumPad7" oder "LeftShift"
toml-shared-key = { $key } gilt für alle Spieler; nimm eine andere Taste
toml-taken-key = { $key } ist schon { $name }; nimm eine andere Taste
toml-default-key = { $key } ist Standard für { $name }; nimm dort eine andere Taste oder ""
toml-bad-heading = { $quoted } ist nicht lesbar; schreib es wie [keys.1]
toml-bad-line = { $quoted } ist nicht lesbar; schreib es wie scale = 3 oder bomb = "Space"
toml-twice-at = { $quoted } steht schon in Zeile { $line }; entferne eins
toml-twice = { $quoted } steht schon weiter oben; entferne eins

## Faults in a replay
## A tick is a sixtieth of a second of a match.

tape-no-replay = kein Powderkeg-Replay; ist es die richtige Datei? Hat ein Editor UTF-16 daraus gemacht, sichere sie als UTF-8
tape-newer-format = aus einem neueren Powderkeg: Es hat Formatversion { $theirs }, dieses Spiel liest bis Version { $ours }; aktualisiere das Spiel
tape-newer-rules = aus einem neueren Powderkeg: Es hat Regelversion { $theirs }, dieses Spiel liest bis Version { $ours }; aktualisiere das Spiel
tape-version = "{ $field }" im Kopf ist keine Versionsnummer; hol die Datei neu
tape-matches = über { $most } Partien, mehr fasst ein Replay nicht
tape-no-match = sein Aufbau ergibt keine Partie:{ $details }
tape-after-end = nach der Schlusszeile folgt noch mehr; nur ein Replay pro Datei
tape-long = Tick { $tick } liegt nach { $most }, einem Tag, mehr fasst ein Replay nicht
tape-large = zu groß für ein Replay, das höchstens { $line } MiB pro Zeile und { $file } MiB insgesamt hat
tape-empty = die Datei ist leer; hol sie neu
tape-spread = ein Editor hat die erste Zeile des Replays auf viele verteilt; hol die Datei neu
tape-packed = die Datei ist gepackt; entpacke das Replay zuerst
tape-cut = das Replay bricht in der ersten Zeile ab; hol die ganze Datei neu
tape-bad-header = die erste Zeile des Replays ist beschädigt: { $error }; hol die Datei neu
tape-damaged = das Replay ist beschädigt: { $cause }; hol die Datei neu, oder schneide sie vor dieser Zeile ab

## What has happened to the player's files
## $place is where a file is. These show for a few seconds, and have no full stop at their end.

store-saved = Gesichert als { $place }
store-and = { $first }. { $second }
store-other = Die Datei wurde inzwischen geändert; jene Fassung liegt nun unter { $other }
store-breaks = Die Kampagne { $campaign } ist erst spielbar, wenn diese Etappe repariert ist
store-faulty = Erst spielbar, wenn die Fehler behoben sind
store-rewritten = Gesichert. Die getippte Fassung liegt im Papierkorb
store-restored = Wieder da, als { $place }
store-renamed = Heißt jetzt { $place }
store-replay = Replay gesichert als { $place }
store-deleted = Liegt im Papierkorb, von dort kannst du es zurückholen
store-exported = Nach { $place } exportiert: { $tally }
store-downloaded = Exportiert: { $tally }; siehe deine Downloads
store-imported = Importiert: { $tally }
tally-profiles =
    { $count ->
        [one] { $count } Profil
       *[other] { $count } Profile
    }
tally-maps =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
tally-campaigns =
    { $count ->
        [one] { $count } Kampagne
       *[other] { $count } Kampagnen
    }
tally-cups =
    { $count ->
        [one] { $count } Pokal
       *[other] { $count } Pokale
    }
tally-puzzles = { $count } Rätsel
tally-replays =
    { $count ->
        [one] { $count } Replay
       *[other] { $count } Replays
    }
tally-nothing = nichts Neues
tally-left-out = { $things } (kein Platz für { $count } mehr)
store-damaged = Die Profile waren beschädigt ({ $cause }); aufbewahrt als { $kept_as }
store-mended = Manche Bytes der Profile waren kein UTF-8, prüfe also die Namen. Die alte Datei ist { $kept_as }
store-many-profiles = Es gibt { $most } Profile, und mehr passen nicht
failed-profiles = Profile nicht gesichert: { $cause }
failed-change = Verworfen, da Sichern nicht geht: { $cause }
failed-restore = Nicht zurückgeholt: { $cause }
failed-export = Nicht exportiert: { $cause }
failed-import = Nicht importiert: { $cause }
failed-read-settings = settings.toml ist nicht lesbar: { $cause }
failed-settings = Optionen nicht gesichert: { $cause }
failed-save = Nicht gesichert: { $cause }
failed-draft = Bei einem Absturz wäre deine Arbeit weg: { $cause }
failed-rename = Nicht umbenannt: { $cause }
failed-delete = Nicht gelöscht: { $cause }
failed-record = Keine Replays möglich: { $cause }
failed-replay = Replay nicht gesichert: { $cause }
failed-continue = Fortsetzen nicht möglich: { $cause }
toml-fault = settings.toml hat einen Fehler in Zeile { $line }: { $fault }
toml-faults = settings.toml hat Fehler in Zeile { $line } und noch { $count } mehr: { $fault }

## Why that has failed
## Each is the $cause of a "failed-" line, or of the line that it follows. "It" is a file.

cause-newer = die Datei hat Version { $version }, aus einem neueren Powderkeg; aktualisiere das Spiel
cause-large = die Datei ist mit über { $bytes } Bytes zu groß; verschieb sie, um neu anzufangen
cause-line = Zeile { $line }: { $fault }
cause-puzzles = du hast { $most } Rätsel, mehr passen nicht; lösch erst eins
cause-gone = die Datei ist weg
cause-missing = die Datei gibt es nicht
cause-other-run = das Replay führt nicht zum letzten Stand
cause-stage = sie ist eine Etappe von { $campaign }
cause-huge = über { $most } MiB, mehr fasst ein Export nicht
cause-no-export = die Datei ist kein Powderkeg-Export oder beschädigt ({ $cause })
cause-place = in Zeile { $line }, Spalte { $column }
cause-kind = falsche Art von Datei
cause-many-files = über { $most } Dateien einer Art
cause-many-profiles = über { $most } Profile
cause-map = eine Karte ist zu groß
cause-campaign = eine Kampagne sprengt die Grenzen
cause-cup = ein Pokal ist zu groß
cause-puzzle = ein Rätsel ist zu groß
cause-no-text = das ist kein Text
cause-no-utf8 = das ist kein UTF-8-Text
cause-no-version = keine bekannte Version
cause-over = größer als { $bytes } Bytes
cause-not-plain = das ist kein reiner Text

## Other notices

own-faulty-map = Die Karte „{ $name }“ hat Fehler; der Editor und `powderkeg check` zeigen sie
own-faulty-campaign = Die Kampagne „{ $name }“ hat Fehler; behebe sie im Editor
own-faulty-cup = Der Pokal „{ $name }“ hat Fehler; `powderkeg check` zeigt sie
own-draft = Der Editor hat eine ungesicherte Karte aufbewahrt
clipboard-copied = Kopiert
clipboard-no-copy = Nicht kopiert: { $error }
clipboard-empty = Kein Text zum Einfügen
clipboard-no-paste = Nicht eingefügt: { $error }
gif-saved = Das GIF ist { $place }
gif-failed = { $place } nicht geschrieben: { $error }
gif-downloaded = { $file } liegt in deinen Downloads
recording-stopped = Aufnahme gestoppt: { $cause }
editor-doubt = Prüfe die Zeichen der Karte: { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = EDITOR
shelf-hint = Deine Karten, Kampagnen und Pokale stehen in den Lobbys
shelf-empty = Du hast noch keine Karten.
shelf-unnamed = Namenlos
shelf-unsaved = Ungesichert
shelf-faulty = Hat Fehler
shelf-campaign =
    { $count ->
        [one] Kampagne, { $count } Etappe
       *[other] Kampagne, { $count } Etappen
    }
shelf-cup =
    { $count ->
        [one] Pokal, { $count } Runde
       *[other] Pokal, { $count } Runden
    }
shelf-sure = Sicher?
shelf-new-map = + Karte
shelf-new-campaign = + Kampagne
shelf-new-cup = + Pokal

## A new map

fresh-title = NEUE KARTE
fresh-from = Basis
fresh-nothing = Leer
fresh-pillars = Säulen
fresh-generated = Generiert, { $seats }
fresh-arena = Arena
fresh-stage = Etappe
fresh-which = Welche
fresh-begin = Los
fresh-name = Meine Karte
fresh-copy-name = { $name } (meins)

## The map and its buttons
## The buttons under the map are tiny. Each takes at most 6 letters, unless it says otherwise.

board-menu = Menü
board-save = Sichern
board-undo = Undo
board-redo = Redo
board-zoom = Zoom
board-play = Test
board-bots = Bots
board-stop = Stopp
board-clear = Leeren
board-prove = Beweis
board-basic = Basis
board-more = Mehr
board-brush = Pinsel
board-place = { $x }, { $y } von { $width }×{ $height }
board-tool = Tool
tool-pen = Stift
tool-box = Box
tool-fill = Füllen
tool-pick = Nehmen
tool-move = Ziehen
tool-bomb = Bombe
board-mirror = Spiegel
mirror-off = Aus
mirror-across = Quer
mirror-down = Längs
mirror-both = Beides
mirror-turn = Gedreht

## Notices in the editor

editor-no-undo = Weiter zurück geht es nicht
editor-no-redo = Weiter vor geht es nicht
editor-pasted = Eingefügt; „Undo“ holt die alte Karte wieder
editor-no-map = Nicht eingefügt: Der Text ist keine Karte
editor-not-pasted = Nicht eingefügt: { $fault }
land-your-stage = Deine Etappe

## The line above the map
## It holds about 75 letters.

trial-battle = Schwere Bots, { $played }/{ $games } Spiele. { $drawn } % unentschieden. Rot: Hier fielen sie.
trial-stage = Schwere Bots, { $played }/{ $games } Spiele. { $won } % Siege, { $drawn } % endlos. Rot: Hier fielen sie.
trial-wins = { $start } siegt { $percent } %
status-more = { $fault } (und noch { $count })
status-unsaved = { $name }, ungesichert
status-keys = Ziehen oder Pfeile und Leertaste. Tab: Tools
status-fingers = Ein Finger malt. Zwei zoomen und schieben
proof-searching = Suche nach Beweis: { $seconds } s
proof-waiting = Kein Rätsel: Warten genügt
proof-none = Kein Rätsel: Es ist unlösbar
proof-deep = Zu viele Möglichkeiten; mach es kleiner
proof-done = Bewiesen. Mindestzugzahl: { $moves }
proof-press = Wähle ein Feld für die Bombe
proof-not-yet = Unbewiesen. Die Aufgabe steht im Menü

## Brushes
## A name has room for 19 letters, and what it does for about 70.

brush-floor = Boden
brush-floor-help = Löscht alles, was dort ist.
brush-wall = Mauer
brush-wall-help = Nichts zerstört sie.
brush-block = Block
brush-block-help = Bomben sprengen ihn, manchmal steckt ein Extra drin.
brush-chance = Zufallsblock
brush-chance-help = In drei von vier Fällen ein Block, sonst Boden.
brush-exit = Ausgang
brush-hidden = Versteckter Ausgang
brush-exit-help = In Klassik nach dem letzten Monster offen, als Etappenziel sofort.
brush-start = Start { $number }
brush-start-help = Jeden gibt es einmal, ab 1. Ein Kampf braucht mindestens zwei.
brush-monster-help = Eine Etappe braucht ein Monster.
brush-boss-help = Ein Boss. Er braucht vier Felder, von hier nach rechts und unten.
brush-right = { $name } rechts
brush-down = { $name } runter
brush-left = { $name } links
brush-up = { $name } hoch

## The editor's tools and menu

tools-title = TOOLS
tools-hint = Auf der Karte malst du auch mit dem Zeichen des Pinsels
tools-about = { $name }: { $help }
editor-title = KARTE
editor-to-map = Zurück zur Karte
editor-settings = Name und Werte
editor-size = Größe
editor-task = Aufgabe und Bomben
editor-save-copy = Kopie sichern
editor-download = Download
editor-copy = Als Text kopieren
editor-paste = Karte einfügen
editor-leave = Editor verlassen
editor-make-puzzle = Zum Rätsel machen
editor-play-as = Test als
editor-any-mode = Was passt
editor-keys =
    Auf der Karte bewegen die Pfeile, die Leertaste malt, die Rücktaste
    löscht, ein Zeichen malt, wofür es steht. Auch Rechtsklick löscht.
    Strg+S sichert, Strg+Z geht zurück, Strg+Y vor, F5 testet.
    Strg+C kopiert, Strg+V fügt ein. Bild auf und Bild ab zoomen.
size-title = GRÖSSE
size-hint = 3 bis 63 Felder pro Seite
size-width = Breite
size-height = Höhe
size-where = Wo
size-middle = Mitte
size-edge = Rand
unsaved-title = KARTE NICHT GESICHERT
unsaved-stay = Weiterbauen
unsaved-save = Sichern und gehen
unsaved-discard = Ohne Sichern gehen

## A map's name and settings

props-title = NAME UND WERTE
props-hint = „Wie üblich“ richtet sich nach Modus und Regeln
props-usual = Wie üblich
props-name = Name
props-idea = Idee
props-theme = Kulisse
props-goal = Ziel im Kampf
props-time = Zeit in Sekunden
props-drops = Drops in Prozent
props-bombs = Bomben am Start
props-range = Reichweite am Start
props-speed = Tempo am Start
props-lives = Leben in Klassik
props-spoils = Beute
props-revenge = Rachekarren
props-curse = Fluch
props-objective = Ziel der Etappe
props-par = Soll in Sekunden
props-deed = Sternaufgabe
props-waves = Wellen
props-wave-time = Sekunden je Welle
props-tip = Tipp
props-story = Story
props-ending = Schluss
props-finale = Fest am Ende
props-ask-waves = Wellen, etwa 3 slime / 2 skull, 1 boar?
props-ask-tip = Ein Tipp zur Etappe?
props-ask-story = Die Story davor?
props-ask-ending = Die Story danach?
props-ask-about = Worum geht es, kurz?
props-ask-name = Name der Karte?
props-ask-idea = Ihre Idee, für die Lobby?
props-ask-copy = Name der Kopie?
props-is-slay = Besiegen
props-is-exit = Ausgang
props-is-survive = Überleben
props-is-plates = Platten
props-is-guard = Schützen
props-is-unhurt = Unverletzt
props-is-slay-all = Alle besiegen
props-is-spare-all = Alle schonen
props-is-secret = Geheimnis
props-is-keg = Fass heil
props-is-gold = Gold { $number }
props-is-bombs = Bomben { $number }
props-is-combo = Kombo { $number }

## A puzzle's settings

kit-title = RÄTSEL
kit-hint = Start 1 ist der Spieler, Start 2 der Gegner zum Fangen
kit-task = Aufgabe
kit-bombs = Bomben
kit-range = Weite
kit-speed = Tempo
kit-toy = Extra
kit-no-toy = Keins
kit-rival = Gegnerbomben
kit-light = Scharfe Bomben
kit-prove = Beweisen
kit-faulty = Behebe erst die Fehler im Rätsel
lit-title = SCHARFE BOMBE
lit-hint = Bei normalem Tempo dauern drei Schritte eine Sekunde
lit-fuse = Lunte in Sekunden
lit-pierces = Bohrfeuer
lit-yes = Ja
lit-no = Nein
lit-remove = Entfernen

## Editing a campaign

stages-title = KAMPAGNE
stages-new-name = Meine Kampagne
stages-earlier = Nach oben
stages-replace = Ersetzen
stages-remove = Entfernen
stages-missing = Fehlt
stages-add = Karte dazu
stages-name = Name
stages-ask-name = Name der Kampagne?
stages-empty = Füge deine Karten der Reihe nach hinzu. Jede Änderung wird sofort gesichert.
stages-add-title = KARTE DAZU
stages-replace-title = KARTE ERSETZEN
stages-offered = Deine Karten, die ein Monster haben
stages-no-maps = Eine Etappe ist eine Karte mit Monster. Zeichne und sichere erst eine.
stages-last = Eine Karte muss bleiben; füge erst eine hinzu
stages-full = Eine Kampagne hat höchstens { $most } Karten

## Editing a cup

rounds-title = POKAL
rounds-new-name = Mein Pokal
rounds-hint = { $name }: Die oberste Runde kommt zuerst
rounds-lacking = { $name }: Der Zufall stellt noch { $lacking } zur Wahl
rounds-number = Runde { $number }
rounds-add = Runde dazu
rounds-length = Länge
rounds-empty = Ist die Liste leer, bestimmt der Zufall alle Runden.
rounds-full = Ein Pokal hat höchstens { $most } Runden
rounds-ask-name = Name des Pokals?
rounds-generated = Generiert
rounds-any = Jede passende
rounds-no-twist = Kein Twist
rounds-one-title = RUNDE
rounds-goal = Ziel
rounds-twist = Twist
rounds-arena = Arena
rounds-crowded = Mehr als { $starts } Spieler bekommen eine andere Arena.
rounds-uneven = Ohne gleich große Teams kommt eine andere Runde.

## Export and import

transfer-title = EXPORT UND IMPORT
transfer-export = Export
transfer-found = Import: { $file }
transfer-import = Datei importieren
transfer-ask-path = Pfad der Datei?
transfer-about = Eine Datei enthält deine Profile, Optionen, Karten, Kampagnen und Replays. Heb sie als Sicherung auf, oder importiere sie in einem anderen Browser oder am Computer. Ein Import ergänzt nur und entfernt nichts.

## Deleted things

deleted-open = Papierkorb
deleted-title = PAPIERKORB
deleted-hint = Alles bleibt, bis du es vernichtest
deleted-empty = Hier ist nichts. Was du löschst, kannst du aus dieser Liste zurückholen.
deleted-profile = Profil, { $gold } Gold
deleted-map = Karte
deleted-campaign = Kampagne
deleted-cup = Pokal
deleted-puzzle = Rätsel
deleted-draft = Entwurf
deleted-replay = Replay
deleted-restore = Zurückholen
deleted-erase = Vernichten
erase-title = VERNICHTEN?
erase-keep = Behalten
erase-confirm = Für immer vernichten
erase-warning = Das ist endgültig.

## The list of replays

replays-title = REPLAYS
replays-hint-keys = Jedes Spiel wird aufgenommen; mit F5 bleibt es für immer
replays-hint = Jedes Spiel wird aufgenommen
replays-saved = { $title }  (bleibt)
replays-open = Datei öffnen
replays-empty = Noch keine Replays. Spiel erst mal!
replays-one-title = REPLAY
replays-keep = Benennen und behalten
replays-continue = Fortsetzen
replays-sure = Löschen?
replays-ask-name = Der neue Name?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } ist dabei
notice-rejoined = { $name } ist wieder dabei
notice-left = { $name } ist gegangen
notice-took-seat = { $name } löst einen Bot ab
notice-removed = { $name } wurde entfernt
notice-said = { $name }: { $text }
notice-emoted = Spieler { $number }: { $emote }
notice-not-ready = Warten, bis { $name } bereit ist
notice-gold = { $earned } Gold verdient; du hast { $total }
notice-feat = Neuer Erfolg für dich
notice-abandoned = Alle Spieler sind weg, ihre Partie ist vorbei
notice-two = { $first }. { $second }
notice-start-soon = Die anderen sind bereit. Starte, sonst wechselt die Leitung in 15 s
notice-idle-leader = { $name } ist inaktiv, die Leitung wechselt
notice-shut = Der Raum ist für Neue gesperrt
notice-open = Der Raum ist für Neue offen
notice-renamed = Der Name gehört einem Konto, du bist nun { $name }
notice-chat-too-fast = Nicht gesendet: nur zwei Zeilen pro Sekunde
notice-unseated = Du hast nichts gedrückt und schaust nun zu; nimm zum Spielen wieder Platz
notice-forfeit-nobody = Die Partie wurde aufgegeben, niemand gewinnt
notice-forfeit = Die Partie wurde aufgegeben, { $name } gewinnt
notice-forfeit-other = Die Partie wurde aufgegeben, jemand anderes gewinnt
notice-forfeit-team = Die Partie wurde aufgegeben, das Team von { $name } gewinnt
notice-forfeit-other-team = Die Partie wurde aufgegeben, ein anderes Team gewinnt
notice-restart = Der Server startet neu. Die Partie darf noch { $seconds } s laufen, dann schließt der Raum
notice-too-long = Die Partie wurde gestoppt: Sie ist zu lang für den Server
notice-other-match = Dein Konto ist in einer anderen Partie, diese bringt dir weder Gold noch Wertung
notice-unpaid-map = Ein Konto verdient nur auf den Karten des Spiels
notice-rating = Deine Wertung: { $rating } ({ $change })
notice-not-saved = Noch nicht gesichert: Serverspeicher voll oder defekt

## Why a guest's keys do nothing now

guest-server-silent = Der Server schweigt; neuer Versuch…
guest-host-silent = Der Host schweigt; neuer Versuch…
guest-paused = Der Host hat pausiert
guest-watching = Zuschauer
guest-next-round = Zuschauer bis zur nächsten Runde
guest-next-match = Zuschauer bis zur nächsten Partie

## Why a connection to a room has been closed

close-no-such-room = Der Raum ist geschlossen, oder Link oder Code ist falsch
close-expired = Der Raum ist geschlossen
close-wrong-code = Der Zugangscode passt nicht zum Spiel
close-game-full = Das Spiel ist voll
close-room-full = Der Raum ist voll
close-server-full = Der Server ist voll; versuch es später
close-address-full = Zu viele Spieler von deiner Adresse
close-many-tries = Zu viele Versuche; warte kurz
close-too-fast = Zu viele Nachrichten
close-unreadable = Eine Nachricht ist zu lang oder fehlerhaft
close-signed-out = Du bist hier abgemeldet; melde dich neu an
close-unchecked = Der Server kann dein Konto gerade nicht prüfen; versuch es nochmal
close-needs-tls = Konten brauchen TLS: Verbinde dich per https, oder spiel als Gast
close-unknown-proxy = Konten brauchen TLS, und der Proxy dieses Servers muss mit --proxy genannt sein und X-Forwarded-Proto setzen
close-shutdown = Der Server fährt herunter
close-evicted = Der Raum wurde geschlossen: Der Server ist voll, und wer ihn erstellt hat, hat noch viele andere
close-fault = Der Raum wurde nach einem Fehler geschlossen
close-mixed-content = Eine https-Seite kann nicht beitreten; öffne den Link direkt
close-no-address = Das ist keine Adresse

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Hosten auf { $address } geht nicht: { $cause }
net-unknown-host = Host { $typed } nicht gefunden; schreib es wie 192.168.1.20:{ $port }
net-empty-code = Ein Zugangscode braucht einen Buchstaben oder eine Ziffer
net-unreachable = { $address } ist unerreichbar: { $cause }
net-no-answer = { $address } ist unerreichbar: keine Antwort
net-mixed-content = { $address } ist unerreichbar: Eine https-Seite erreicht nur Server mit https
net-silent-host = Keine Antwort von { $address }: falscher Code, oder der Host ist unerreichbar
net-silent-port = Keine Antwort von { $address }: Dort hostet niemand, oder nicht für Browser
net-silent-server = Keine Antwort von { $address }
net-removed-by-leader = Die Raumleitung hat dich für zehn Minuten aus dem Raum entfernt
net-server-lost = Die Verbindung zum Server ist weg
net-other-version = Andere Version: Der Host hat { $host }, du hast { $guest }
net-shut = Der Raum ist für Neue gesperrt
net-closed = Der Host ist weg oder hat die Verbindung getrennt
net-removed = Der Host hat dich entfernt; in einer Minute darfst du wieder rein
net-host-lost = Der Host oder die Verbindung ist weg
net-nonsense = Der Host hat eine unverständliche Nachricht gesendet
net-bad-setup = Die Partie des Hosts ist nicht spielbar: { $cause }
net-diverged = Dein Spiel weicht ständig vom Host ab; nehmt denselben Build
call-busy = Der Server antwortet noch nicht
call-signed-out = Du bist nicht angemeldet
call-needs-tls = Konten brauchen einen Server mit https; du kannst als Gast spielen
call-stranger = { $address } antwortet nicht wie ein Powderkeg-Server (Status { $status })
call-try-https = { $address } antwortet nicht wie ein Powderkeg-Server (Status 400); versuch https://

## Why a typed address or link cannot be used

address-not-server = Das ist keine Serveradresse wie https://club.example oder 192.168.1.20
address-not-invitation = Der Link ist keine Einladung wie http://ADRESSE:PORT/#CODE
address-no-code = Dem Link fehlt der Zugangscode; kopiere ihn ganz, auch den Teil nach dem #
address-of-host = Das ist der Link eines Hosts; tritt unter „Mit Freunden“ bei

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = Du bist nicht angemeldet; melde dich neu an
refusal-fault = Der Server hatte einen Fehler, nichts wurde geändert
refusal-damaged = Die Serverdatenbank ist beschädigt
refusal-disk-full = Der Serverspeicher ist voll, Sichern geht gerade nicht
refusal-disk-failing = Der Serverspeicher ist voll oder defekt, Sichern geht gerade nicht
refusal-locked = Die Serverdatenbank ist gesperrt oder belegt; versuch es nochmal
refusal-requests = Zu viele Anfragen; warte { $seconds } s
refusal-sign-ups = Zu viele neue Konten von deiner Adresse; warte { $seconds } s
refusal-sign-ins = Zu viele Anmeldungen von deiner Adresse; warte { $seconds } s
refusal-guesses = Zu viele Passwortversuche für dieses Konto; warte { $seconds } s
refusal-replays = Zu viele Replays; warte { $seconds } s
refusal-runs = Zu viele Tagesläufe von deiner Adresse; warte { $seconds } s
refusal-new-rooms = Zu viele neue Räume von deiner Adresse; warte { $seconds } s
refusal-sign-in = Name oder Passwort falsch
refusal-banned = Dieses Konto ist auf dem Server gesperrt
refusal-password = Das ist nicht dein Passwort
refusal-runs-waiting = Viele Läufe werden gerade geprüft; versuch es gleich nochmal
refusal-early-run = Der Lauf ist für den { $day }, in UTC ist aber erst der { $today }
refusal-late-run = Die Bestenliste vom { $day } ist geschlossen
refusal-no-replay = Der Server hat dieses Replay nicht oder nicht mehr
refusal-name-length = Ein Name hat 1 bis { $most } Zeichen, mit Buchstabe oder Ziffer
refusal-name-letter = Ein Name hat nur Buchstaben, Ziffern und einfache Zeichen, nicht { $code }
refusal-many-signing-in = Viele melden sich an; versuch es gleich nochmal
refusal-password-length = Ein Passwort hat { $least } bis { $most } Zeichen
refusal-name-taken = Der Name ist vergeben
refusal-name-alike = Der Name ähnelt zu sehr einem vergebenen
refusal-disk-slow = Der Serverspeicher ist langsam; versuch es gleich nochmal
refusal-stopped = Die Serverdatenbank steht still
refusal-own-rooms =
    { $count ->
        [one] Deine Adresse hat { $count } Raum offen, mehr geht nicht; ein leerer schließt binnen einer halben Stunde
       *[other] Deine Adresse hat { $count } Räume offen, mehr geht nicht; ein leerer schließt binnen einer halben Stunde
    }
refusal-full =
    { $count ->
        [one] Der Server ist voll: { $count } Raum ist offen
       *[other] Der Server ist voll: { $count } Räume sind offen
    }
refusal-no-space = Der Server hat gerade keinen Platz für mehr Räume
refusal-owned = { $ware } gehört dir schon
refusal-price = { $ware } kostet { $price } Gold, und du hast { $gold }
refusal-unbought = { $ware } gehört dir nicht; kauf den Artikel erst
refusal-prize = { $ware } gehört dir nicht; das gibt es nur für den Erfolg „{ $feat }“

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = Diese Seite hat keinen Server, um Freunde zu treffen. Das geht trotzdem:
menu-friends = Mit Freunden
friends-title = MIT FREUNDEN
friends-again = Wieder zu { $address }
friends-online = Online
friends-own-server = Triff Freunde von überall, in einem Raum auf deinem Server.
friends-any-server = Triff Freunde von überall, wenn jemand einen Server hat. Du brauchst die Adresse.
friends-here = An diesem Gerät
friends-here-desktop = Teilt euch die Tasten oder nehmt Gamepads. Auch Handys gehen als Gamepad.
friends-here-browser = Teilt euch die Tasten oder nehmt Gamepads.
friends-battle = Kampf hosten
friends-battle-note = Starte einen Kampf. Freunde im WLAN spielen an eigenen Computern und Handys mit.
friends-campaign = Kampagne hosten
friends-campaign-note = Genauso, aber ihr seid ein Team gegen Monster.
friends-bots = Kampf gegen Bots
friends-bots-note = Spiel sofort, gegen den Computer.
friends-join = Spiel beitreten
friends-join-note = Ein Freund hat ein Spiel gestartet und dir Link oder Code geschickt.

## Joining a game

join-address = Link oder Adresse?
join-code = Der Zugangscode?
join-for = Für { $address }. Mit Esc änderst du die Adresse.
join-for-touch = Für { $address }. Mit „Abbruch“ änderst du die Adresse.
join-connecting = VERBINDE…
join-wait = Das dauert nur ein paar Sekunden
join-calling = Verbinde mit { $address }

## Inviting others to a room

invite-title = EINLADEN
invite-for-host = Im selben WLAN scannen oder bei „Spiel beitreten“ eintippen
invite-for-server = Schick den Link oder lass ihn scannen
invite-lobby = Zur Lobby
invite-copy = Link kopieren
invite-phones = Handys sind
invite-game = Spielgerät
invite-controller = Controller
invite-controllers = Jedes Handy wird zum Controller
invite-address = Adresse
invite-server = Server
invite-code = Zugangscode
invite-link = Link
invite-no-port = Handys können nicht beitreten: Der Web-Port des Hosts ist aus oder belegt.
invite-loopback = Diese Adresse geht nur auf diesem Rechner.
invite-try-another = Geht nicht? Nimm eine andere Adresse
invite-anyone = Wer den Link hat, kann beitreten.
invite-shown = { $shown } von { $count }

## The people in a room

people-title = LEUTE
people-hint = „Stumm“ gilt nur für dich
people-remove = Entfernen
people-mute = Stumm
people-unmute = Hören
people-open = Raum öffnen
people-shut = Raum sperren
people-none = Sonst ist niemand hier

## Leaving a match or a room

leave-title = VERLASSEN?
leave-match = PARTIE VERLASSEN?
leave-concede = GEWERTETE PARTIE AUFGEBEN?
leave-keep-playing = Weiterspielen
leave-main-menu = Hauptmenü
leave-quit = Beenden
leave-stay = Bleiben
leave-chat = Chat
leave-people = Leute
leave-hosting = Hosten beenden
leave-and-lose = Aufgeben
leave-room = Raum verlassen
chat-say = Chat

## Online

online-asking = Frage den Server…
online-title = ONLINE
online-quick = Sofortspiel
online-last-room = Letzter Raum
online-rooms = Öffentliche Räume
online-new-room = Neuer Raum
online-link = Per Link oder Code
online-leaderboard = Rangliste
online-account = Konto und Shop
online-sign-in = Anmelden
online-server = Serverwahl
online-more = Mehr Wege
online-which-room = Welcher Raum?
online-room-note = Sein Link oder der Zugangscode von der Seite „Einladen“
online-which-server = Welcher Server?
online-server-note = Seine Adresse oder ein Raum-Link. Jeder kann einen Server für Freunde betreiben.
online-signed-in = Angemeldet
online-gold = Gold
online-rating = Wertung
online-battles = Kampfsiege
online-won = { $won } von { $played }
online-guest = Du spielst als Gast. Mit Konto hast du Gold, Artikel, Wertung und Partien auf jedem Gerät.
online-guest-plain = Du spielst als Gast. Konten brauchen einen Server mit https.
online-connecting = Verbinde mit dem Server…
online-no-rooms = Kein öffentlicher Raum da. Nimm Sofortspiel mit Bots, oder öffne einen Raum und teile den Link.
online-crowd =
    { $rooms ->
        [one] { $players } Spieler in { $rooms } öffentlichen Raum
       *[other] { $players } Spieler in { $rooms } öffentlichen Räumen
    }

## Public rooms

rooms-title = ÖFFENTLICHE RÄUME
rooms-of = Bei { $name }
rooms-open = Freier Raum
rooms-playing = { $players } von { $seats }, läuft
rooms-waiting = { $players } von { $seats }, wartet
rooms-random = Zufall
rooms-none = Kein öffentlicher Raum da. Nimm Sofortspiel oder öffne einen.

## A new room

new-room-title = NEUER RAUM
new-room-mode = Modus
new-room-open-to = Offen für
new-room-everyone = Alle
new-room-by-link = Leute mit Link
new-room-open = Raum öffnen
new-room-leader = Du bestimmst die Regeln und kannst Leute entfernen.
new-room-rated = Gewertet, wenn alle angemeldet sind und kein Bot mitspielt.
new-room-listed = Er steht in der Liste der öffentlichen Räume.
new-room-private = Ohne Link findet niemand den Raum, und er ist ungewertet.

## A server's leaderboard, and its board of the daily challenge

ranks-title = RANGLISTE
ranks-own = Deine Wertung: { $rating }
ranks-matches =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
ranks-none = Noch keine Wertungen. Ein öffentlicher Kampf zählt, wenn alle angemeldet sind und kein Bot mitspielt.
board-title-today = BESTENLISTE HEUTE
board-title-yesterday = BESTENLISTE GESTERN
board-own = Du bist auf Rang { $place }, mit { $score }
board-send = { $score } senden
board-today = Heute
board-yesterday = Gestern
board-none = Noch kein Lauf eingesendet.

## An account

account-title = KONTO
account-sign-in = Anmelden
account-sign-up = Neues Konto
account-shop = Shop
account-feats = Erfolge
account-records = Bilanz
account-matches = Letzte Partien
account-password = Passwort ändern
account-sign-out = Abmelden
account-sign-out-all = Überall abmelden
account-delete = Konto löschen
account-waiting = Noch keine Antwort vom Server
form-name-new = Wähle einen Namen
form-name = Dein Name?
form-password = Dein Passwort?
form-delete = Konto löschen?
form-delete-note = Gib zum Löschen das Passwort ein
form-delete-warning = Gold, Artikel und Wertung sind für immer weg
form-old = Das alte Passwort?
form-old-note = Ein neues meldet dich auf anderen Geräten ab
form-new = Wähle ein Passwort
form-again = Dasselbe noch einmal
form-again-note = Nur der Serverbetreiber kann es zurücksetzen
form-differ = Die Passwörter waren verschieden; tippe es neu
form-asking = FRAGE DEN SERVER…
form-sent = Es ist gesendet, und „Zurück“ hält es nicht mehr auf.
form-changed = Dein Passwort ist geändert
form-deleted = Dein Konto ist gelöscht
form-name-seen = Alle auf { $server } sehen ihn
form-to-server = Zum Anmelden bei { $server }
form-as-name = Zum Anmelden als { $name }
form-new-note = Mindestens { $count } Zeichen, und nutze es nirgends sonst
form-short = Das ist zu kurz; nimm mindestens { $count } Zeichen

## An account's past matches

past-title = LETZTE PARTIEN
past-fetching = Hole das Replay…
past-choose = Wähle eine zum Ansehen
past-match = Partie { $number }
past-none = Noch keine. Jede Partie, die du hier beendest, kommt in die Liste.
past-gone = Der Server hat das Replay nicht mehr
past-won = Sieg
past-lost = Verloren
past-gold = { $gold } Gold
past-bot = Bot
past-guest = Gast

## The controller, which is a page on a phone

pad-title = Powderkeg-Controller
pad-no-script = Der Controller braucht JavaScript.
pad-drag = Zieh zum Laufen
pad-name = Dein Name
pad-joining = Trete bei…
pad-class-back = Vorige Klasse
pad-class-next = Nächste Klasse
pad-hearts-back = Weniger Herzen
pad-hearts-next = Mehr Herzen
pad-ready = Bereit
pad-leave = Verlassen
pad-sure = Sicher?
pad-again = Wieder rein
pad-full-screen = Vollbild
pad-buzz = Vibration
pad-hearts-none = Ohne Herzen
pad-hearts-auto = { $hearts } auto
pad-hearts-none-auto = Herzen: auto
name-phone = Handy

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOMBE
pad-throw = WERFEN
pad-pick = WÄHLEN
pad-hurry = SPULEN
pad-taunt = SPOTT
pad-detonate = ZÜNDEN
pad-kelp = SEETANG
pad-needle = NADEL
pad-shield = SCHILD

## How the controller's player fares

pad-no-seat = Du spielst in der nächsten Partie mit freiem Platz
pad-next-round = Du spielst ab der nächsten Runde
pad-not-ready = Tippe auf „Bereit“
pad-waiting = Warten auf die anderen
pad-paused = Pause
pad-countdown = Achtung!
pad-playing = Los!
pad-trapped = In der Blase gefangen!
pad-stunned = Benommen!
pad-out = Du bist raus
pad-riding = Rache! Lenk und wirf
pad-returning = Gleich wieder dabei
pad-round-won = Die Runde geht an dich!
pad-round-lost = Runde verloren
pad-draw = Unentschieden
pad-standings = Schau auf die Tabelle
pad-picking = Du wählst die nächste Runde!
pad-stage-clear = Etappe geschafft!
pad-won = Gewonnen!
pad-lost = Verloren
pad-keg = Du hast das Fass! { $seconds }
pad-keg-help = Berühre jemanden, um es abzugeben.
pad-cursed = Verflucht: { $curse }
pad-cart-help = Fahr den Karren am Rand entlang. Hau jemanden raus, und du bist zurück.
pad-place =
    { $points ->
        [one] Rang { $place } mit { $points } Punkt
       *[other] Rang { $place } mit { $points } Punkten
    }
pad-choice = { $goal }: { $twist }
pad-press-pick = Drück WÄHLEN.
pad-push = Drück links oder rechts.
pad-stats = Bomben { $bombs } · Weite { $range } · Tempo { $speed }
pad-gold = Gold { $gold }
pad-wins = Rundensiege { $wins }
pad-mounted = Im Sattel
pad-goals-right = Du { $scored } : { $conceded } · Schuss →
pad-goals-left = ← Schuss · { $conceded } : { $scored } Du
pad-coins = Münzen { $coins }
pad-painted = Gefärbt { $tiles }
pad-crown = Krone { $seconds } s

## Why the controller is out of its room

pad-closed = Der Host hat das Spiel beendet
pad-removed-by-leader = Die Raumleitung hat dich entfernt
pad-removed-by-host = Der Host hat dich entfernt
pad-left = Du hast das Spiel verlassen
pad-wrong-code = Der Zugangscode passt nicht zum Spiel; scanne den Code des Hosts neu
pad-no-code = Dem Link fehlt der Zugangscode; scanne den auf dem Bildschirm des Hosts

## The first screen

first-learn = So geht's
first-continue = Fortsetzen
first-thumb-walk = Lauf mit dem linken Daumen.
first-thumb-bomb = Tippe auf BOMBE, dann lauf weg!

## Settings

settings-title = OPTIONEN
settings-hint = Links und rechts ändern den Wert
settings-music = Musik
settings-effects = Soundeffekte
settings-scale = Fenstergröße
settings-times = { $times }×
full-screen = Vollbild
settings-colour-blind = Farbsehhilfe
settings-flashing = Weniger Blitze
settings-shake = Bildwackeln
settings-large-text = Größerer Text
settings-buzzing = Vibration
settings-speed = Spieltempo
settings-percent = { $percent } %
settings-controls = Steuerung

## The list of languages

language = Sprache
language-title = SPRACHE
language-of-system = Wie das System
language-of-browser = Wie der Browser
language-by-model = Alle außer Englisch hat ein KI-Modell übersetzt; sie können Fehler enthalten.
language-not-loaded = Die Sprache lässt sich nicht laden, das Spiel ist auf Englisch
language-unknown = Die Adresse nennt eine unbekannte Sprache; nimm eine von { $tags }

## Dates and times

date = { $day }.{ $month }.{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, bis { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = Klassik
replay-of-battle = Kampf
replay-of-campaign = Kampagne
replay-of-daily = Tageslauf
replay-of-puzzle = Rätsel
deleted-unnamed = Namenlos

## The browser's page

page-picture = Das Spiel
page-text = Text
page-loading = Lädt
page-rotate = Dreh dein Handy
page-two-thumbs = Powderkeg spielst du mit zwei Daumen.
page-rotation-lock = Dreht sich das Bild nicht, schalte die Drehsperre deines Handys aus.
page-cannot-start = Das Spiel kann nicht starten: { $cause }
page-stopped = Das Spiel wurde gestoppt: { $cause }
page-bad-status = der Server meldet { $status }
page-afresh = Neu laden
page-copy = Kopiere diesen Text
page-paste = Füge den Text hier ein
page-copied = Kopiert
page-file-too-large = Die Datei hat über { $size } MiB, mehr öffnet die Seite nicht
page-file-unreadable = Die Datei ist nicht lesbar
