### French. Model-translated from the English.
### The tone is short, warm and playful. The player is "tu"; buttons are infinitives, and orders are imperatives.
### Lines avoid agreeing with a player's gender where they can.
### A no-break space (U+00A0) stands before ! ? : ; and %, before a unit, and inside « ». The apostrophe is ’.
###
### Glossary:
###   Classic = Classique
###   Battle = Combat
###   Campaign = Campagne
###   Daily, the daily challenge = Défi, le défi du jour
###   puzzle = énigme
###   lesson = leçon
###   quick play = partie rapide
###   game, run = partie
###   match = match
###   round = manche
###   level = niveau
###   stage = étape
###   arena = arène
###   map = carte
###   tile, square = case
###   cup = coupe
###   goal = but
###   objective = objectif
###   deed = prouesse
###   twist = folie
###   Party = Fête
###   feat = exploit
###   gold = or (an amount is in écus)
###   coin = pièce
###   shop = boutique
###   ware = article
###   taunt = frime, frimer
###   bomb = bombe
###   fuse = mèche
###   range = portée
###   block = bloc
###   crate = caisse
###   bubble = bulle
###   knockout, out = KO
###   heart = cœur
###   pickup, drop = bonus
###   item = objet
###   spoils = butin
###   kick = shoot, shooter
###   glove = gant
###   needle = aiguille
###   curse = maléfice
###   cart = chariot
###   revenge = revanche
###   keg, the Great Keg = baril, le Grand Baril
###   hoop = cerceau
###   plate = dalle
###   gate = herse
###   warp = portail
###   belt = tapis
###   seat = place
###   start (on a map) = départ
###   lobby = salon
###   room = salle
###   host = hôte
###   guest = invité
###   leader = chef
###   chat = tchat
###   rated, rating = classé, cote
###   replay = replay
###   ghost = fantôme
###   streak = série
###   profile = profil
###   account = compte
###   gamepad, controller = manette
###   Settings = Options
###   save = sauver
###   delete, Deleted, erase = effacer, Corbeille, détruire
###   fault = erreur

## Words that many screens share

language-name = Français
list-next = { $before }, { $next }
series-next = { $before }, { $next }
list-last = { $before } et { $last }
two-sentences = { $first } { $second }
back = Retour
cancel = Annuler
delete = Effacer
done = OK
leave = Partir
menu = Menu
more = Plus
next = Suite
play = Jouer
rename = Renommer
restart = Relancer
resume = Reprendre
retry = Rejouer
save = Sauver
settings = Options
start = Lancer
undo = Annuler
watch = Voir
on = Oui
off = Non
mode-classic = Classique
mode-battle = Combat
mode-campaign = Campagne
paused = PAUSE
hint-back = retour
hint-bomb = bombe
hint-bomb-then-run = bombe, puis file !
hint-cancel = annuler
hint-choose = OK
hint-full-screen = plein écran
hint-item = objet
hint-leave = partir
hint-look-round = parcourir
hint-menu = menu
hint-move = bouger
hint-pause = pause
hint-restart = relancer
hint-resume = reprendre
hint-save-replay = sauver replay
hint-walk = marcher
hint-buy = acheter
hint-done = fini
hint-take-off = enlever
hint-try-on = essayer
hint-wear = porter

## Names and numbers

name-first-player = Joueur
name-player = Joueur { $number }
name-bot = Bot { $number }
name-twin = { $name } ({ $number })
decimal = { $whole },{ $tenths }

## Keys

key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-esc = Échap
key-tab = Tab
key-backspace = Ret. arr.
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
key-menu = Menu
key-pause = Pause
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droit
key-left-alt = Alt gauche
key-right-alt = Alt Gr
key-left-super = Super G
key-right-super = Super D
key-num-dot = Pavé point
key-num-slash = Pavé /
key-num-asterisk = Pavé *
key-num-minus = Pavé moins
key-num-plus = Pavé plus
key-num-enter = Pavé Entrée
key-num = Pavé { $digit }
key-arrows = Flèches
key-own-keys = Tes touches
key-bomb-key = Touche bombe
key-start = Start
key-select = Select
key-arrows-or = Flèches / { $keys }
key-none = rien

## Typing, and long lists

field-hint = Écris, ou choisis des lettres
field-delete = Effacer
field-shift = Maj
field-paste = Coller
name-ask = Ton nom ?
name-ask-new = Le nouveau nom ?
name-taken = Le nom { $name } est déjà pris
name-seated = { $name } a déjà une place
pager-page = Page
pager-number = { $page } sur { $pages }

## The main menu

menu-pause = Menu pause
menu-continue = Continuer
menu-daily = Défi
menu-puzzles = Énigmes
menu-profiles = Profils et boutique
menu-replays = Replays
menu-editor = Éditeur
menu-help = Comment jouer
menu-lessons = Leçons
menu-quit = Quitter
menu-alone = Jouer en solo
alone-title = JOUER EN SOLO
alone-classic = Bats tous les monstres, puis trouve la sortie
alone-daily = Trois minutes, les mêmes pour tous aujourd’hui
alone-puzzles = Le temps ne passe que quand tu bouges
alone-all-runs = Les parties
alone-scores = Tes scores
runs-count =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
runs-title = CONTINUER
runs-hint = La plus récente d’abord
runs-pushed-out = Continuer est plein. Partie retirée : { $run }

## The pause menu

pause-save-replay = Sauver le replay
pause-main-menu = Menu principal
pause-chat = Tchat
pause-people = Joueurs
pause-lobby = Retour au salon
pause-stop-hosting = Ne plus héberger
pause-retry-stage = Rejouer l’étape
pause-try-again = Réessayer
pause-stop-trying = Finir l’essai
pause-why = Pourquoi ce KO ?
end-match-title = ARRÊTER CE MATCH ?
end-match-keep = Le garder
end-match-end = Arrêter et jouer

## Profiles

profiles-title = PROFILS
profiles-gold =
    { $gold ->
        [one] { $gold } écu
       *[other] { $gold } écus
    }
profiles-playing-as = Profil actif
profiles-shop = Boutique
profiles-hearts = Cœurs en Classique
profiles-new = Nouveau profil
profiles-transfer = Export, import
profiles-deleted = Corbeille
profiles-feats = Exploits
profiles-records = Palmarès
profiles-level = Niveau { $level }
profiles-level-hearts = Niveau { $level }, avec cœurs
profiles-stages =
    { $stars ->
        [one] { $cleared } sur { $stages }, { $stars } étoile
       *[other] { $cleared } sur { $stages }, { $stars } étoiles
    }
profiles-campaigns = Campagnes
profiles-won = Matchs gagnés
profiles-won-of = { $won } sur { $played }
profiles-nothing = Encore rien
delete-profile-title = EFFACER LE PROFIL ?
delete-profile-keep = Le garder
delete-profile-delete = L’effacer
delete-profile-loss = Son or ({ $gold }), ses articles et son palmarès partent aussi.
delete-profile-undo = Tu pourras le sortir de la Corbeille.
who-title = QUI JOUE ?
who-hint =
    { $gold ->
        [one] Chaque profil garde ses gains. Celui-ci a { $gold } écu
       *[other] Chaque profil garde ses gains. Celui-ci a { $gold } écus
    }
who-type = Écrire un nom
seat-profile = Profil
who-no-other = Pas d’autre profil ; écris un nom pour en créer un

## The controls

controls-title = COMMANDES
controls-hint = Choisis une action, puis sa nouvelle touche
controls-player = Touches du joueur
action-up = Haut
action-left = Gauche
action-down = Bas
action-right = Droite
action-bomb = Bombe
action-item = Objet
action-small-up = haut
action-small-left = gauche
action-small-down = bas
action-small-right = droite
action-small-bomb = bombe
action-small-item = objet
controls-shared = { $key } sert à tous les joueurs ; prends une autre touche
controls-clash = Conflit : « { $action } » du joueur { $player } passe de { $key } à { $now }
controls-ask = Touche pour « { $action } » ?
controls-defaults = Par défaut
controls-pads = Manettes
controls-pads-help = Croix ou stick pour bouger. Bouton du bas : poser une bombe, valider. Bouton de droite : objet, retour. Start : pause.
controls-pointer = Souris ou tactile
controls-pointer-help = Glisse dans la zone de gauche pour bouger. À droite, les boutons bombe et objet. Le clic droit pose aussi une bombe.

## Taking over a seat in a replay

take-over-as = Incarner { $name }
take-over-as-out = Incarner { $name }, qui est KO
take-over-note = Des bots jouent les autres, et il n’y a rien à gagner
take-over-button = Jouer ici
take-over-next = Autre place

## A lobby

lobby-title-cup = COUPE
lobby-title-battle = COMBAT
lobby-title-campaign = CAMPAGNE
lobby-title-quick = PARTIE RAPIDE
lobby-hint = Tes amis entrent avec leur touche ou bouton bombe
lobby-hint-touch = Touche une place pour la régler
lobby-address = Adresse { $address }    Code { $code }
lobby-phones-play = Tu diriges, les téléphones jouent
lobby-watching-full = Tu regardes en attendant une place libre
lobby-watching = Tu regardes, et tu peux prendre une place
lobby-you-lead = Tu diriges. Fixe les règles et lance quand tous sont prêts
lobby-leader-starts = { $name } lance le match quand tous sont prêts
lobby-no-leader = En attente d’un chef
lobby-host-starts = L’hôte lance le match quand tous sont prêts
lobby-bots-in = Des bots arrivent dans { $seconds } s, ou avant si tous sont prêts
lobby-starts-in = Prochain match dans { $seconds } s
lobby-more =
    { $count ->
        [one] Encore { $count } joueur et c’est parti
       *[other] Encore { $count } joueurs et c’est parti
    }
lobby-more-or-bot =
    { $count ->
        [one] Attends encore { $count } joueur, ou ajoute un bot et choisis Lancer
       *[other] Attends encore { $count } joueurs, ou ajoute un bot et choisis Lancer
    }
lobby-more-or-you =
    { $count ->
        [one] Attends encore { $count } joueur, ou choisis Lancer
       *[other] Attends encore { $count } joueurs, ou choisis Lancer
    }
lobby-more-or-leader =
    { $count ->
        [one] On attend encore { $count } joueur, sauf si { $name } lance le match
       *[other] On attend encore { $count } joueurs, sauf si { $name } lance le match
    }
lobby-add-bot = + Bot
lobby-add-ally = + Allié
lobby-sit = Participer
lobby-ready = Prêt
lobby-not-ready = Pas prêt
lobby-invite = Inviter
lobby-invite-phones = + Téléphones

## A lobby's seats

seat-agent = Agent
seat-pointer = Pointeur
seat-pad = Manette { $number }
seat-script = Script p{ $number }
seat-keys = { $moves } { $bomb } { $item }
seat-host = Hôte
seat-ready = Prêt
seat-ping = { $ms } ms
seat-ping-ready = { $ms } ms, prêt
seat-away = Absent
seat-waiting = En attente…
seat-number = Place { $number }
seat-solo = Solo
seat-team-number = Équipe { $number }
seat-hearts-auto = Auto : { $count }
seat-join-keys = Entre avec  { $bomb }  et bouge avec { $moves }
seat-join-pad = À la manette, appuie sur le bouton du bas
seat-skill = Niveau
seat-class = Classe
seat-colour = Couleur
seat-team = Équipe
seat-hearts = Cœurs
seat-remove = Retirer
hearts-title = Cœurs : { $count }
hearts-title-auto = Cœurs : auto, { $count }
hearts-help = Chacun encaisse un coup pour toi. Dès deux cœurs, tes bombes t’épargnent.
class-with = { $class } + { $extra }
starts-with-kick = shoot
starts-with-needle = aiguille
seat-gone = CETTE PLACE A DISPARU
seat-title = PLACE { $number }
seat-name = Nom
hearts-help-titled = Cœurs. { $help }

## Battle's lobby

battle-even-odds = Équilibrer
battle-start-cup = Lancer une coupe
battle-choose-cup = Choisir la coupe
battle-no-cup = Jouer sans coupe
battle-cups = Coupes
battle-cup = Coupe
battle-arena = Arène
arena-generated = Générée
arena-shuffled = Toutes, en vrac
battle-wins = Points
battle-shuffle = Mélange
battle-rules = Règles
battle-preset-goal = { $preset } : { $goal }
battle-preset-more = { $preset }…
rules-twist = Folie
rules-time = Temps
battle-tally = gagnés ce soir
battle-odds-evened = Équilibré par les cœurs
battle-too-many =
    { $count ->
        [one] Pas plus de { $count } joueur
       *[other] Pas plus de { $count } joueurs
    }
battle-up-to =
    { $count ->
        [one] Jusqu’à { $count } joueur
       *[other] Jusqu’à { $count } joueurs
    }
battle-shuffle-idea = Une autre de ces arènes à chaque manche.
battle-generated-idea = Une arène inédite et équitable par manche.
battle-sides = Places { $first } contre { $second }.
battle-sides-mixed = Puis on mélange les camps.
rated = Classé
rated-if-ready = Classé si tous sont prêts
rated-not-hearts = Non classé : cœurs activés
rated-not-bots = Non classé : bots en jeu
rated-not-accounts = Non classé : invités en jeu
rated-not-map = Non classé : carte perso
rated-not-alone = Non classé : tu joues solo
battle-arenas =
    { $count ->
        [one] { $count } arène
       *[other] { $count } arènes
    }
battle-and-more = et d’autres
battle-cup-rounds =
    { $count ->
        [one] { $count } manche sur { $all }
       *[other] { $count } manches sur { $all }
    }

## A Battle's rules

rules-title = RÈGLES
rules-not-yours = Seul celui qui lance le match peut les changer
rules-of-cup = La coupe fixe le but et la folie de chaque manche
rules-with-twist = Folie : { $twist }
rules-of-shuffle = Une arène tirée au sort peut avoir ses règles
rules-of-arena = Arène : { $arena }
rules-drops = Bonus
rules-drops-off =
    { $count ->
        [one] { $count } ôté
       *[other] { $count } ôtés
    }
rules-no-twist = Aucune
rules-preset = Style
rules-goal = But
rules-goal-of-cup = Selon coupe
rules-goal-of-cup-help = Chaque manche d’une coupe a son propre but.
rules-goal-of-each = Selon l’arène
rules-goal-of-each-help = La dernière équipe en jeu gagne, sauf si l’arène a son propre but.
rules-time-of-round = Selon la manche
rules-time-of-arena = Selon l’arène
rules-seconds = { $seconds } s
rules-time-points-help = Ensuite, le meilleur score gagne.
rules-time-walls-help = Ensuite, les murs se resserrent.
rules-note-arena = de l’arène
rules-note-usual = par défaut
rules-note-unused = sans effet
rules-note-changed = modifié
rules-note-chosen = choisi
rules-preset-changed = { $preset }, retouché
rules-standard-help = Des bombes, des bulles, des murs qui avancent : c’est tout.
rules-party-help = Plus de jouets, et personne ne reste sur la touche.
rules-chaos-help = La Fête, avec Bon départ et davantage de bonus et de maléfices.
rule-party-pickups = Bonus de fête
rule-party-pickups-help = Les blocs lâchent aussi des jouets, comme le gant, et des maléfices.
rule-party-ground = Terrain de fête
rule-party-ground-help = Buissons, caisses, glace et portails. Plus grand dès cinq joueurs.
rule-team-starts = Départ groupé
rule-team-starts-help = Les équipiers partent côte à côte.
rule-falling-bombs = Bombes du ciel
rule-falling-bombs-help = En fin de manche, les murs s’arrêtent et il pleut des bombes.
rule-spoils = Butin
rule-spoils-help = Un joueur KO lâche tout ce qu’il a ramassé.
rule-revenge = Revanche
rule-revenge-help = KO ? Lance des bombes depuis un chariot. Mets un rival KO pour revenir.
rule-head-start = Bon départ
rule-head-start-help = Tous partent avec le shoot, et plus de bombes et de portée.
rules-unused-ground = Seulement pour l’arène générée.
rules-unused-bombs = Avec ce but, la manche s’arrête à la fin du temps.
rules-unused-revenge = Avec ce but, tout le monde revient déjà.
rules-sum-each-goal = But selon l’arène
rules-sum-cup = Points selon le rang
rules-sum-time = { $seconds } s par manche
rules-sum-twist = { $rules }. { $twist }
rules-sum-on = { $rule } : oui
rules-sum-off = { $rule } : non
rules-sum-drops =
    { $count ->
        [one] { $count } bonus ôté
       *[other] { $count } bonus ôtés
    }
drops-title = BONUS
drops-hint = Ce que lâchent les blocs ; ceux de la carte restent
drops-not-yours = Seul celui qui lance le match peut changer les bonus
drops-needs-party = Il faut activer « Bonus de fête » dans les règles.
drops-party-only = Fête seulement
drops-off = non
drops-on = oui

## Campaign's lobby, and the world map

party-random = Hasard
party-difficulty = Difficulté
party-first-stage = Étape de départ
party-world-map = Le monde
party-random-help = Le jeu choisit pour toi.
stage-unnamed = Sans nom
atlas-title = LE MONDE
atlas-secrets =
    { $found ->
        [one] { $found } secret sur { $all }
       *[other] { $found } secrets sur { $all }
    }
atlas-stars =
    { $won ->
        [one] { $won } étoile sur { $all }
       *[other] { $won } étoiles sur { $all }
    }
atlas-stop = { $campaign } { $stage }
atlas-own = Tes campagnes
atlas-valley = La vallée
atlas-more-own = Les suivantes
atlas-previous = Avant
atlas-next = Après
atlas-choose = Choisir
atlas-locked = Finis d’abord l’étape précédente
atlas-par-survive = Aucun KO pendant { $time }
atlas-par = Finis en { $time } au plus
atlas-cleared-easy = Réussie en mode Facile
atlas-cleared-normal = Réussie en mode Normal
atlas-cleared-hard = Réussie en mode Difficile
atlas-with-hearts = avec cœurs
atlas-secret-found = secret trouvé
atlas-not-cleared = Pas encore réussie
atlas-not-reached = Pas encore atteinte

## What can follow a result. A hint stands after a picture of its key, and a button is for a touch screen (14 letters)

hint-play-again = rejouer
result-again = Rejouer
result-lobby-hint = salon
result-lobby = Salon
result-save = Sauver replay
result-chat = Tchat / partir
result-quit-hint = quitter
result-quit = Quitter
result-next-hint = niveau suivant
result-next = Niveau suivant
result-retry-hint = rejouer
result-retry = Rejouer

## Classic's top bar. A line in its middle has room for about 20 letters

hud-level = Niveau { $level }
hud-paused = Pause
hud-level-clear = Niveau réussi
hud-game-over = Fin de partie
hud-life-lost = Vie perdue
hud-dig = Dégage la sortie !
hud-exit = File à la sortie !
hud-defeat-all = Bats les ennemis
hud-extra-life = Vie en plus !

## The labels of the cards beside the arena. At most 12 letters

hud-score = SCORE
hud-lives = VIES
hud-enemies = ENNEMIS
hud-bombs = BOMBES
hud-range = PORTÉE
hud-speed = VITESSE
hud-best = RECORD
hud-new-best = RECORD !
hud-thousands = { $thousands }k
hud-chain = CHAÎNE
hud-ghost = FANTÔME
hud-ghost-level = FANTÔME N{ $level }

## Classic's results

classic-clear = NIVEAU { $level } RÉUSSI !
classic-bonus = Bonus { $bonus }   Score { $score }
classic-score = Niveau { $level }   Score { $score }
classic-over = FIN DE PARTIE
classic-practice = Entraînement
classic-hearts = Avec cœurs
classic-best = Record !

## What Classic tells of, on the arena's bottom wall

classic-boss = BOSS : { $name }.
classic-new = NOUVEAU : { $name }.
classic-exit-marked = La sortie est sous le bloc marqué.
classic-bomb-it = Casse-le !
classic-exit-hidden = La sortie est sous un bloc.
classic-open-it = Bats tous les ennemis pour l’ouvrir.

## The daily run's top bar and banners

hud-time-up = Temps écoulé
hud-knocked-out = KO
hud-daily = Défi du { $day }
hud-times = x{ $count }
banner-flawless = PARFAIT +{ $points }
banner-clear = RÉUSSI +{ $points }
banner-time = FINI !

## A player's card

hud-side = Camp { $team }
hud-team = Équipe { $team }
hud-bot = BOT
note-helping = Renfort
note-revenge = Revanche
note-back-in = Retour
note-keg = Baril !

## Battle's top bar and banners

banner-go = GO !
cart-grave = Lance des bombes ! Un ami peut toucher ta tombe pour te ranimer
cart-help = Roule et lance : tes bombes ne blessent que les monstres
cart-revenge = Revanche ! Roule et lance des bombes pour revenir
hud-task-crown = Garde la couronne
hud-task-paint = Peins le sol
hud-task-gold = Rafle les pièces
hud-task-potato = Refile le baril
hud-task-ball = Marque trois buts
hud-round-task = Manche { $round } : { $task }
hud-round = Manche { $round }
hud-overtime = PROLONGATION { $seconds }
time-is-up = TEMPS ÉCOULÉ
hud-bombs-fall = ÇA TOMBE !
hud-sudden-death = MORT SUBITE
banner-goal = BUT !
hud-tie-ball = Égalité ! Un but pour gagner
hud-tie = Égalité ! Prends la tête
hurry-offer = Plus que des bots : bouton objet pour accélérer
hurry-offer-short = Bouton objet : vite >>
hurry-on = >> Accéléré : bouton objet pour arrêter
hurry-on-short = >> Bouton objet : stop

## The slow motion after a round

slow-replay = RALENTI
slow-tap = Touche pour passer
slow-skip = Appuie pour passer

## A round's result. A winner is a player's name, or a team such as "Team 2"

round-yours = Tu gagnes la manche !
round-draw = Égalité
round-to = Manche pour { $winner }
round-wins = { $wins } sur { $rounds }

## A cup

cup-double = Points doublés !
hud-cup = Coupe : { $round } sur { $rounds }
hud-first-to = Premier à { $wins }
won-match-you = Tu gagnes le match !
won-match = { $winner } gagne le match !
won-cup-you = Tu gagnes la { $cup } !
won-cup = { $winner } gagne la { $cup } !
won-own-cup-you = Tu gagnes « { $cup } » !
won-own-cup = { $winner } gagne « { $cup } » !
cup-final = Classement final
cup-after = Après la manche { $round } sur { $rounds }
cup-tie = Égalité ! Le dernier résultat départage
cup-last-double = La dernière manche compte double !
cup-wins-by =
    { $points ->
        [one] { $winner } gagne avec { $points } point d’avance !
       *[other] { $winner } gagne avec { $points } points d’avance !
    }
cup-is-last = { $name } ferme la marche et choisit la suite
pick-taken = C’est parti !
pick-you = Tu choisis la manche
pick-other = { $name } choisit
pick-who = Le dernier choisit la manche suivante
pick-push = Choisis : gauche ou droite
pick-press = Valide avec ton bouton bombe
pick-double = DERNIÈRE MANCHE : POINTS x2 !
pick-round = { $cup }, manche { $round } sur { $rounds }
pick-new-arena = Arène inédite
pick-no-twist = Sans folie

## The podium

podium-1 = 1er
podium-2 = 2e
podium-3 = 3e
podium-player = J{ $number }
podium-all-time = Au total
podium-tonight = Gagnés ce soir
podium-wins = { $name } x{ $count }

## The gold under a result. A ware is something from the shop

purse-held-back = Joue plus longtemps d’affilée pour garder plus d’or
purse-earned =
    { $gold ->
        [one] +{ $gold } écu
       *[other] +{ $gold } écus
    }
purse-buy = { $ware } : achète !
purse-short = { $ware } : encore { $gold }
purse-shop = Boutique
purse-key = touche { $key }

## The card for a feat

feat-card = Exploit pour { $winners } : { $feat }
feat-card-you = Ton exploit : { $feat }
feat-card-prize = Cadeau : { $ware } !

## Before a campaign's stage

story-key = ou un bouton bombe : jouer
story-tap = Touche ici pour jouer
story-click = Clique ici pour jouer
stage-boss = Bats le { $boss }
star-survive = Aucun KO pendant { $time }
star-par = Finis en { $time } au plus
star-cleared = Réussie en { $time }
star-hearts = Gagnée avec cœurs.
star-secret = Tu as trouvé le secret !

## A stage's top bar, with at most 20 letters for what is to be done

stage-bar = { $stage }/{ $stages } { $name }
stage-loot = BUTIN !
stage-task-boss = Bats le boss
stage-task-slay = Bats-les tous
stage-task-plates = Enfonce les dalles
stage-wave = Vague { $wave } sur { $waves }

## The labels of a stage's cards. At most 12 letters

stage-keg = BARIL
stage-plates = DALLES
stage-hold-out = TIENS BON
stage-monsters = MONSTRES
stage-gold = OR COMMUN
stage-par = Max { $time }
stage-phase = Phase { $phase } sur { $phases }
stage-deed-unhurt = Indemne
stage-deed-slay = Bats tout
stage-deed-spare = Pacifiste
stage-deed-secret = Secret
stage-deed-keg = Baril sauf
stage-deed-gold = Or
stage-deed-bombs = Poses
stage-deed-combo = Combo

## After a stage

stage-complete = Étape réussie
stage-victory = Victoire !
stage-on = En route pour la suite
stage-on-to = Prochaine étape : { $name }
stage-kept = Tu gardes tes bonus, et tout le monde revient
stage-keg-broken = Le baril est cassé
stage-all-out = Tout le monde est KO
stage-lost = Étape { $stage } sur { $stages } : { $name }
stage-progress =
    { $cleared ->
        [one] { $campaign } : { $cleared } étape sur { $stages }
       *[other] { $campaign } : { $cleared } étapes sur { $stages }
    }
stage-slain = Monstres
stage-rescues = Sauvetages
stage-falls = KO
finale-end = Fin
finale-thanks = Merci d’avoir joué

## A puzzle's top bar

puzzle = Énigme
puzzle-do-escape = Fuis : survis à toutes les bombes.
puzzle-do-trap = Piège le rival et reste en vie.
puzzle-do-clear = Bats tous les monstres et reste en vie.
puzzle-no-bombs = Sans bombe
puzzle-kit = Bombes { $bombs }, portée { $range }
puzzle-out = Tu es KO.
puzzle-out-of-bombs = Tu n’as plus de bombes.
puzzle-out-of-time = La minute est écoulée.
puzzle-undo-or-retry = Annule ou rejoue.
puzzle-won = Résolue !
puzzle-time-left = Il reste { $seconds } s.
puzzle-sliding = Une bombe glisse. Attends ou avance.
puzzle-then-wait = Une fois à l’abri, attends.
puzzle-bomb-key = { $key } pose une bombe.
puzzle-no-hurry = Le temps t’attend.
puzzle-step = Un pas dure { $seconds },{ $hundredths } s.

## A lesson's bar

lesson-rewinds = << Réessaie

## A replay's bar

viewer-quarter = 0,25×
viewer-half = 0,5×
viewer-times = { $times }×
clip-begins = Le clip commence à { $from } ; va à sa fin
clip-ready = Le clip de { $from } à { $to } est prêt à exporter
clip-exporting = Export du GIF, { $percent } %
viewer-differs = Ce replay s’écarte de l’original depuis le tick { $tick }
viewer-paused = En pause au tick { $tick }

## What a key does in a replay. Each stands after a picture of its key, and has at most 8 letters

viewer-hint-play = lire
viewer-hint-step = un pas
viewer-hint-seek = aller
viewer-hint-clip = clip
viewer-hint-end = fin
viewer-gif = GIF
viewer-hint-stop = stop
viewer-hint-speed = vitesse
viewer-hint-next = suite

## A replay's buttons on a touch screen. At most 6 letters

viewer-play = Lire
viewer-pause = Pause
viewer-leave = Partir
viewer-cancel = Retour
viewer-clip = Clip
viewer-end = Fin
viewer-stop = Stop
viewer-slow = Lent
viewer-fast = Vite

## The buttons that lead to a review of a knockout, or to trying it again

try-waiting = Bouge pour jouer. Rien à gagner ; pause pour revenir
offer-take-over = Jouer ici
offer-why = Pourquoi ?
offer-try-again = Réessayer
offer-why-me = Pourquoi ce KO ?

## A match with others on a network

hud-hint-emotes = émotes
hud-hint-chat = tchat
hud-hint-send = envoyer
hud-poor-link = Réseau lent
hud-ping = Ping { $ms } ms
hud-soon-lobby = Retour au salon dans un instant
hud-host-chooses = L’hôte choisit la suite

## The round buttons of a touch screen

touch-bomb = BOMBE
touch-throw = LANCER
touch-item = OBJET
touch-taunt = FRIME

## In the arena

sign-keg = À qui le baril ? { $seconds }

## The graph of timings that F3 shows. A tick is a step of the game, and a frame is a picture

timings-tick = pire tick { $time } : { $part }
timings-frame = pire image { $time } : { $part }
timings-top = max { $time }
timings-ms = { $whole },{ $hundredths } ms
timings-detail = { $part } ({ $detail })
timings-commands = commandes
timings-agents = agents
timings-bots = bots
timings-rules = règles
timings-record = capture
timings-session = session
timings-publish = envoi
timings-draw = rendu
timings-present = affichage
timings-recorder = écriture
tag-you = TOI

## Captions, which explain a thing that is met for the first time

caption-coins = Le plus riche gagne la manche.
caption-worth =
    { $coins ->
        [one] Contient { $coins } pièce.
       *[other] Contient { $coins } pièces.
    }
caption-curse = Maléfice : { $curse }
caption-goal = But : { $goal }
caption-objective = Objectif
full-stop = { $sentence }.
caption-bubble = En bulle !
caption-bubble-help = Un ami ou une aiguille te libère. Sinon, c’est le KO.
caption-blast = Fais sauter les autres !
caption-key = Appuie sur { $key }
caption-pad-bomb = Appuie sur le bouton du bas
caption-pad-item = Appuie sur le bouton de droite
caption-tap = Touche { $button }
caption-click = Clique sur { $button }

## A Battle's news. The arguments are players' names. Keep each to about 20 letters beside them

news-back = { $name } est de retour !
news-scores = { $name } marque !
news-bomb-scores = Un but tombé du ciel !
news-own-goal = { $name } marque contre son camp
news-self = { $name } se fait sauter
news-knockout = { $by } met { $name } KO
news-falling = Une bombe du ciel a eu { $name }
news-popped = { $by } fait éclater { $name }
news-keg-given = { $by } refile le baril à { $name }
news-keg = Le baril saute sur { $name }
news-crushed = Un mur écrase { $name }
news-monster = Un monstre a eu { $name }

## The podium's awards. A title has at most 20 letters, and what earned it at most 14

award-knockout = As de la bombe
award-knockout-count = { $count } KO
award-comeback = Revenant
award-comeback-count =
    { $count ->
        [one] { $count } retour
       *[other] { $count } retours
    }
award-rescue = Secouriste
award-rescue-count =
    { $count ->
        [one] { $count } sauvetage
       *[other] { $count } sauvetages
    }
award-own-goal = Son pire ennemi
award-own-goal-count = { $count } auto-KO
award-grab = Pique-couronne
award-grab-count =
    { $count ->
        [one] { $count } prise
       *[other] { $count } prises
    }
award-escape = As de l’évasion
award-escape-count =
    { $count ->
        [one] { $count } évasion
       *[other] { $count } évasions
    }
award-curse = Chat noir
award-curse-count =
    { $count ->
        [one] { $count } maléfice
       *[other] { $count } maléfices
    }
award-throw = Catapulte
award-throw-count =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
award-block = Bulldozer
award-block-count =
    { $count ->
        [one] { $count } bloc
       *[other] { $count } blocs
    }
award-pickup = Pie voleuse
award-pickup-count = { $count } bonus

## How two players stand after all their Battles, on the podium

rivals-leads = { $leader } mène { $more } à { $fewer } contre { $other }
rivals-level = { $one } et { $other } : { $wins } partout

## Why did I die? The first line says when there was last a way out. Each line has room for about 56 letters

why-looking = Recherche d’une issue…
why-unseen-you = Tu ne pouvais voir aucune issue
why-unseen = { $name } ne pouvait voir aucune issue
why-no-way = Aucune issue trouvée dans les dernières secondes
why-staying-you = { $seconds } s avant le coup, il suffisait de rester là
why-staying = { $seconds } s avant le coup, { $name } n’avait qu’à rester
why-walking-you = { $seconds } s avant le coup, tu avais cette issue
why-walking = { $seconds } s avant le coup, { $name } avait cette issue
why-kicking-you = { $seconds } s avant le coup, un shoot pouvait te sauver
why-kicking = { $seconds } s avant le coup, un shoot sauvait { $name }
why-pushing-you = { $seconds } s avant le coup, pousser pouvait te sauver
why-pushing = { $seconds } s avant le coup, pousser sauvait { $name }
why-shield-you = { $seconds } s avant le coup, tu avais un bouclier
why-shield = { $seconds } s avant le coup, { $name } avait un bouclier

## The second line says what closed that way

why-shut =
    { $killer ->
        [own] Puis ta propre bombe a fermé l’issue
        [their] Puis sa propre bombe a fermé l’issue
        [falling] Puis une bombe du ciel a fermé l’issue
        [monsters] Puis la bombe d’un monstre a fermé l’issue
       *[other] Puis la bombe de { $owner } a fermé l’issue
    }
why-chained =
    { $killer ->
        [own] Puis ta propre bombe en a déclenché une autre
        [their] Puis sa propre bombe en a déclenché une autre
        [falling] Puis une bombe du ciel en a déclenché une autre
        [monsters] Puis la bombe d’un monstre en a déclenché une autre
       *[other] Puis la bombe de { $owner } en a déclenché une autre
    }
why-hit =
    { $killer ->
        [own] KO par ta propre bombe
        [their] KO par sa propre bombe
        [falling] KO par une bombe du ciel
        [monsters] KO par la bombe d’un monstre
        [slam] KO par une onde de choc
        [monster] KO par un monstre
        [walls] KO par les murs
        [keg] KO par le baril
       *[other] KO par la bombe de { $owner }
    }
why-waited = Trop d’attente : { $hit }
why-wrong-way = Mauvais chemin : { $hit }
why-too-late = Départ tardif : { $hit }
why-met-you =
    { $killer ->
        [own] Puis tu as filé droit sur ta propre bombe
        [falling] Puis tu as filé droit sur une bombe du ciel
        [monsters] Puis tu as filé droit sur la bombe d’un monstre
        [slam] Puis tu as filé droit sur une onde de choc
        [walls] Puis tu as filé droit sous les murs
        [keg] Puis tu as filé droit sur le baril
       *[other] Puis tu as filé droit sur la bombe de { $owner }
    }
why-met =
    { $killer ->
        [their] Puis { $name } a filé sur sa propre bombe
        [falling] Puis { $name } a filé sur une bombe du ciel
        [monsters] Puis { $name } a filé sur la bombe d’un monstre
        [slam] Puis { $name } a filé sur une onde de choc
        [walls] Puis { $name } a filé sous les murs
        [keg] Puis { $name } a filé sur le baril
       *[other] Puis { $name } a filé sur la bombe de { $owner }
    }
why-bush =
    { $killer ->
        [own] Un buisson cachait ta propre bombe
        [their] Un buisson cachait sa propre bombe
        [falling] Un buisson cachait une bombe du ciel
        [monsters] Un buisson cachait la bombe d’un monstre
        [slam] Un buisson cachait une onde de choc
        [monster] Un buisson cachait un monstre
        [walls] Un buisson cachait l’arrivée des murs
        [keg] Un buisson cachait le baril
       *[other] Un buisson cachait la bombe de { $owner }
    }
why-got-you =
    { $killer ->
        [own] Ta propre bombe a eu raison de toi
        [falling] Une bombe du ciel a eu raison de toi
        [monsters] La bombe d’un monstre a eu raison de toi
        [slam] Une onde de choc a eu raison de toi
        [monster] Un monstre a eu raison de toi
        [walls] Les murs ont eu raison de toi
       *[other] La bombe de { $owner } a eu raison de toi
    }
why-got =
    { $killer ->
        [their] { $name } a sauté sur sa propre bombe
        [falling] Une bombe du ciel a eu { $name }
        [monsters] La bombe d’un monstre a eu { $name }
        [slam] Une onde de choc a eu { $name }
        [monster] Un monstre a eu { $name }
        [walls] Les murs ont eu { $name }
       *[other] La bombe de { $owner } a eu { $name }
    }
why-kick-chain-you = Puis ton shoot a déclenché une autre bombe
why-kick-chain = Puis un shoot de { $name } a déclenché une autre bombe
why-kick-you = Puis ton shoot a fermé l’issue
why-kick = Puis un shoot de { $name } a fermé l’issue
why-throw-chain-you = Puis ton lancer a déclenché une autre bombe
why-throw-chain = Puis un lancer de { $name } a déclenché une autre bombe
why-throw-you = Puis ton lancer a fermé l’issue
why-throw = Puis un lancer de { $name } a fermé l’issue
why-detonator-you = Puis tu as pressé le détonateur
why-detonator = Puis { $name } a pressé le détonateur
why-crate-you = Puis ta caisse a barré la route
why-crate = Puis une caisse de { $name } a barré la route
why-passed-you = Puis tu as refilé le baril
why-passed = Puis { $name } a refilé le baril
why-stun-you = Puis une bombe t’est tombée dessus
why-stun = Puis une bombe est tombée sur { $name }
why-curse-you = Puis tu as subi un maléfice
why-curse = Puis { $name } a subi un maléfice
why-monster-you = Puis tu as foncé sur un monstre
why-monster = Puis { $name } a foncé sur un monstre
why-in-a-chain = { $line }, en chaîne
why-keg = Il fallait refiler le baril
why-try = Essayer
why-later = Les autres jouent encore ; attends la fin de la manche

## A replay's notices

viewer-no-knockout = Aucun KO dans ce replay
viewer-go-back = Recule : ici, le replay s’écarte de l’original
viewer-over = Ici, le match est fini ; recule un peu
clip-no-end = Va d’abord à la fin du clip
clip-too-long = Un clip dure cinq minutes au plus

## A puzzle's buttons. At most 9 letters

puzzle-hint = Indice
puzzle-solution = Solution
puzzle-wait = Attendre

## A puzzle's notes. At most 54 letters

advice-thinking = Je réfléchis…
advice-right = Indice : va à droite.
advice-down = Indice : descends.
advice-left = Indice : va à gauche.
advice-up = Indice : monte.
advice-again = Indice : appuie encore sur bombe.
advice-bomb = Indice : pose une bombe ici.
advice-item = Indice : utilise ton objet.
advice-wait = Indice : attends.
advice-showing = Voici la solution. « Annuler » l’arrête.
advice-lost = Impossible de gagner d’ici. Annule.
advice-unsure = Aucune solution trouvée d’ici. Annule.
advice-none = Aucune solution trouvée.
advice-no-undo = Il n’y a rien à annuler.
advice-no-bomb = Tu n’as pas de bombe à poser.
advice-watched = Regarder ne rapporte rien. Rejoue, à toi de trouver.

## The lists of puzzles

puzzle-of-day = Énigme du { $day }
puzzle-yours = Ton énigme
puzzles-title = ÉNIGMES
puzzles-solved =
    { $solved ->
        [one] { $solved } résolue sur { $all }
       *[other] { $solved } résolues sur { $all }
    }
puzzles-own = Les tiennes
puzzles-count = { $solved } sur { $all }
puzzles-is-solved = { $puzzle } : résolue.
puzzles-pays =
    { $gold ->
        [one] { $puzzle } rapporte { $gold } écu.
       *[other] { $puzzle } rapporte { $gold } écus.
    }
puzzles-faulty = À corriger
puzzles-done = Résolue
puzzles-unproved = Non prouvée
puzzles-own-title = TES ÉNIGMES
puzzles-at-most = { $count } sur { $most } au plus
puzzles-sure = Sûr ?
puzzles-edit = Éditer
puzzles-new = En créer une
puzzles-none = Pas encore d’énigme à toi. Crées-en une ici, ou après un KO, dans « Pourquoi ce KO ? »

## A puzzle's menus

puzzle-to-daily = Retour au Défi
puzzle-all = Les énigmes
puzzle-continue = Continuer ta partie
puzzle-next = La suivante
puzzle-again = La rejouer
puzzle-solved-title = RÉSOLUE !
puzzle-unpaid = Seules les énigmes du jeu rapportent.
puzzle-paid-before = Pas d’or : elle ne rapporte qu’une fois.
puzzle-paid =
    { $gold ->
        [one] +{ $gold } écu. Tu en as { $total }.
       *[other] +{ $gold } écus. Tu en as { $total }.
    }

## Making a puzzle of a knockout

knockout-title = CRÉER UNE ÉNIGME
knockout-proved =
    { $moves ->
        [one] C’est prouvé : on s’en sort en { $moves } coup. Retrouve-la dans Énigmes.
       *[other] C’est prouvé : on s’en sort en { $moves } coups. Retrouve-la dans Énigmes.
    }
knockout-looking = Recherche d’une preuve…
knockout-none = Pas d’énigme ici. Il faut des bombes allumées qui touchent celui qui attend, et un moyen de leur échapper.
knockout-play = La jouer
knockout-name = KO

## Lessons

lessons-title = LEÇONS
lessons-count =
    { $done ->
        [one] { $done } finie sur { $all }
       *[other] { $done } finies sur { $all }
    }
lessons-done = Finie
lessons-again = Recommencer
lessons-all = Les leçons
lessons-leave = Quitter la leçon
lessons-next = Leçon suivante
lessons-battle = Jouer un Combat facile
lessons-well-done = BRAVO !

## The daily run. A day is a date such as 2027-01-01

daily-title = DÉFI
daily-until = { $day }, jusqu’à minuit UTC
daily-rules = Trois minutes, les mêmes pour tous. Enchaîne les niveaux. Les monstres battus coup sur coup rapportent plus.
daily-today = AUJOURD’HUI
daily-best-ever = RECORD
daily-streak = SÉRIE
daily-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-race = Défier ton record
daily-copy-best = Copier son lien
daily-puzzle-solved = Énigme : résolue
daily-puzzle = Énigme du jour
daily-paste = Coller un lien
daily-board = Scores du serveur
daily-twist = FOLIE

## Someone's daily run that has come in a link

race-today = Défi du jour
race-title = SCORE À BATTRE
race-day = Le défi du { $day }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-checking = Vérification de la partie…
race-checked = Ton jeu a rejoué la partie pour calculer ce score. Son fantôme court à tes côtés.
race-old = Ton jeu a calculé ce score. Ce n’est pas le défi du jour : il ne compte pas pour ta série.
race-beat = Battre { $score }
race-beat-it = Le battre
race-none = RIEN À BATTRE

## The end of a daily run

daily-copy = Copier le lien
daily-beaten = Tu bats le fantôme ({ $score }) !
daily-tie = Égalité avec le fantôme
daily-lost = Le fantôme gagne avec { $score }
daily-practice = Le défi du { $day }, pour t’entraîner
daily-best-is = Ton record : { $score }. Série : { $streak }
daily-no-score = Marque un point pour ta série
daily-new-best = Ton record du jour ! Série : { $streak }

## Notices

notice-speed = Vitesse : { $percent } %
notice-won = Tu as gagné
notice-bot-won = Un bot a gagné
notice-lost = Tu as perdu
notice-solved = Tu l’as résolue
notice-in-room = Quitte d’abord la salle
notice-pause-to-edit = Pause pour revenir à l’éditeur
notice-esc-to-edit = Échap ramène à l’éditeur
notice-no-replay = Une leçon n’a pas de replay
notice-recovered = Travail non sauvé récupéré ; « Défais » montre la carte d’avant
notice-fixed-rules = Règles fixes en partie rapide ; crée une salle pour en changer
notice-leader-only = Seul le chef peut changer ça
notice-no-hearts = Les cœurs ne se règlent qu’en salle privée
notice-not-yours = Ce n’est pas à toi de changer ça
notice-too-few = Ajoute un bot ou invite un ami
notice-unplugged = Manette du joueur { $number } débranchée ; rebranche-la
notice-pad-for = Manette prête pour le joueur { $number }
notice-pad = Une manette est prête

## What a replay holds, in the list of replays

outline-shuffled = Arènes mélangées
outline-generated = Arènes générées
outline-unnamed = Arène sans nom
outline-level =
    { $points ->
        [one] Niveau { $level }, { $points } point
       *[other] Niveau { $level }, { $points } points
    }
outline-winners =
    { $count ->
        [one] { $names } gagne
       *[other] { $names } gagnent
    }
outline-left-round = Abandon à la manche { $round }
outline-won = Gagné
outline-lost = Perdu à l’étape { $stage }
outline-left-stage = Abandon à l’étape { $stage }
outline-unsolved = Non résolue

## A game that waits to be continued

run-classic = Classique, niveau { $level }
run-campaign = { $campaign }, étape { $stage }

## Pickups

pickup-bomb = Bombe
pickup-help-bomb = Une bombe de plus à la fois.
pickup-flame = Flamme
pickup-help-flame = Ton feu va une case plus loin.
pickup-boots = Bottes
pickup-help-boots = Tu vas plus vite ; en Classique, à fond pendant dix secondes.
pickup-kick = Shoot
pickup-help-kick = Fonce sur une bombe pour la faire glisser.
pickup-pig = Cochon
pickup-help-pig = En selle ! Si le feu te touche, tu ne perds que ta monture.
pickup-turtle = Tortue
pickup-help-turtle = Une monture lente, mais une sur cinq est un bolide.
pickup-spider = Araignée
pickup-help-spider = Monture rapide : franchit blocs et bombes, mais ne ramasse rien.
pickup-kelp = Algue
pickup-help-kelp = Objet : rend ta tortue très rapide.
pickup-needle = Aiguille
pickup-help-needle = Objet : te libère de ta bulle.
pickup-shield = Bouclier
pickup-help-shield = Objet : trois secondes à l’abri du feu.
pickup-coin = Pièce
pickup-help-coin = 5 écus, à dépenser en boutique.
pickup-sack = Sac
pickup-help-sack = 25 écus, à dépenser en boutique.
pickup-detonator = Détonateur
pickup-help-detonator = Objet : fait sauter ta plus vieille bombe. Tes mèches durent huit secondes.
pickup-pierce = Perceuse
pickup-help-pierce = Ton feu traverse les blocs.
pickup-glove = Gant
pickup-help-glove = Sur une bombe, appuie sur bombe pour la lancer.
pickup-line = Ligne
pickup-help-line = Appuie deux fois sur bombe pour aligner toutes tes bombes.
pickup-curse = Maléfice
pickup-help-curse = Dix secondes d’ennuis. Touche quelqu’un pour partager.

## Traps, ground and the things of a stage

trap-fire = Piège à feu
trap-help-fire = Tu peux marcher dessus. Une bombe y saute aussitôt.
trap-push = Tapis
trap-help-push = Emporte joueurs et bombes dans son sens.
trap-spark = Étincelle
trap-help-spark = Ne fait sauter que les bombes allant dans son sens.
terrain-bush = Buisson
terrain-help-bush = Vous cache, toi et tes bombes, jusqu’à ce qu’il brûle.
terrain-crate = Caisse
terrain-help-crate = Un bloc qui bouge si tu le pousses un moment.
terrain-ice = Glace
terrain-help-ice = Tu glisses encore quand tu lâches.
terrain-warp = Portail
terrain-help-warp = Entre, et ressors par le suivant.
prop-plate = Dalle
prop-help-plate = Un joueur, une caisse ou une bombe l’enfonce.
prop-gate = Herse
prop-help-gate = La dalle la plus proche l’ouvre pour de bon.
prop-nest = Nid
prop-help-nest = Des monstres en sortent. Il tremble avant.
prop-keg = Baril
prop-help-keg = Les monstres veulent le casser. Repousse-les.
prop-crack = Mur fissuré
prop-help-crack = Une bombe l’ouvre. Qu’y a-t-il derrière ?

## Curses

curse-slow = Lenteur
curse-help-slow = Tu te traînes.
curse-rush = Fusée
curse-help-rush = Tu vas trop vite pour te diriger.
curse-reverse = Inversion
curse-help-reverse = La gauche est à droite, le haut en bas.
curse-drop = Hoquet
curse-help-drop = Tu poses des bombes sans arrêt.
curse-damp = Humidité
curse-help-damp = Plus moyen de poser de bombe.
curse-short = Express
curse-help-short = Tes nouvelles bombes sautent en une seconde.

## Goals

goal-last = Survie
goal-help-last = La dernière équipe en jeu gagne.
goal-crown = Couronne
goal-help-crown = Garde la couronne 30 secondes en tout. Piège son porteur et elle tombe.
goal-paint = Peinture
goal-help-paint = Ton feu peint le sol. Peins-en le plus possible avant la fin.
goal-gold = Ruée vers l’or
goal-help-gold = Rafle le plus de pièces. Un KO t’en coûte la moitié.
goal-potato = Baril chaud
goal-help-potato = Touche quelqu’un pour lui refiler le baril avant qu’il saute.
goal-ball = Foot
goal-help-ball = Pousse le ballon, au pied ou à la bombe. Trois buts pour gagner.

## Objectives and deeds

order-slay = Bats tous les monstres
order-exit = Atteins la sortie
order-survive = Reste en vie
order-plates = Enfonce toutes les dalles
order-guard = Protège le baril
order-unhurt = Aucun blessé
order-spare-all = Ne bats aucun monstre
order-secret = Trouve le secret
order-keg = Garde le baril intact
order-gold =
    { $count ->
        [one] Ramasse { $count } écu
       *[other] Ramasse { $count } écus
    }
order-bombs =
    { $count ->
        [one] Pose { $count } bombe au plus
       *[other] Pose { $count } bombes au plus
    }
order-combo =
    { $count ->
        [one] Bats { $count } monstre d’un coup
       *[other] Bats { $count } monstres d’un coup
    }

## Twists

twist-ice = Tout est gelé
twist-tag-ice = Glace
twist-dark = Nuit noire
twist-tag-dark = Nuit
twist-riders = Tous en selle
twist-tag-riders = Montures
twist-spiders = Tous à dos d’araignée
twist-tag-spiders = Araignées
twist-long-fire = Portée maximale
twist-tag-long-fire = Grand feu
twist-short-fuse = Mèches courtes
twist-tag-short-fuse = Mini-mèche
twist-bomb-rain = Il pleut des bombes
twist-tag-bomb-rain = Déluge
twist-gifts = Il pleut des cadeaux
twist-tag-gifts = Cadeaux
twist-turbo = Tout le monde fonce
twist-tag-turbo = Turbo
twist-gloves = Chacun lance ses bombes
twist-tag-gloves = Gants
twist-kickers = Tout le monde shoote
twist-tag-kickers = Shoots
twist-detonators = Chacun son détonateur
twist-tag-detonators = Détonateur
twist-drills = Le feu perce les blocs
twist-tag-drills = Perceuses
twist-crates = Les blocs se poussent
twist-tag-crates = Caisses
twist-no-bubbles = Le feu ne fait pas de bulles
twist-tag-no-bubbles = Sans bulle

## Monsters and bosses

monster-slime = Gluant
monster-help-slime = Il flâne. Laisse une bombe sur son chemin et écarte-toi.
monster-sentry = Garde
monster-help-sentry = Il fait les cent pas. Piège sa route depuis une allée voisine.
monster-skull = Crâne
monster-help-skull = Il tourne à droite à chaque mur. Pose une bombe sur sa ronde.
monster-thief = Voleur
monster-help-thief = Il fait sa ronde à toute allure. Vise loin devant, ou enferme-le.
monster-minotaur = Minotaure
monster-help-minotaur = Il te traque et encaisse trois coups. Sème des bombes en fuyant.
monster-warlord = Seigneur troll
monster-help-warlord = Il charge et appelle des minotaures. Piège l’allée rouge et sors-en.
monster-colossus = Colosse d’os
monster-help-colossus = Il fait trembler le sol autour de lui. Reste loin, et mise sur la portée.
monster-yeti = Yéti poudreux
monster-help-yeti = Il lance des bombes et fait tomber la glace. Fuis les ombres, frappe quand il lance.
monster-hare = Lièvre
monster-help-hare = Il fuit les bombes. Coince-le, ou atteins-le de loin.
monster-beetle = Scarabée
monster-help-beetle = De face, le feu ricoche. Frappe-le de côté ou par-derrière.
monster-muncher = Glouton
monster-help-muncher = Il gobe les bombes. Sers-lui-en une, frappe quand il mâche.
monster-sapper = Sapeur
monster-help-sapper = Il pose des bombes si tu approches. Son feu l’épargne, pas le tien.
monster-boar = Sanglier
monster-help-boar = Il charge dès qu’il te voit. Esquive, et frappe quand il est sonné.
monster-ooze = Gelée
monster-help-ooze = Elle se divise en deux gouttes. Prévois une autre bombe, et une issue.
monster-droplet = Goutte
monster-help-droplet = Une demi-gelée, plus vive. Fais sauter les deux avant qu’elles filent.
monster-ghost = Fantôme
monster-help-ghost = Il traverse les blocs, qui ne t’abritent pas. Fais sauter celui où il est.
monster-warden = Gardien de fer
monster-help-warden = Son bouclier pare le feu. Laisse-le charger un mur, puis vise son dos.
monster-kraken = Kraken
monster-help-kraken = Il fouette des allées entières. Évite les marques, approche entre deux coups.
monster-king = Roi des Poudres
monster-help-king = Trois phases, et les ruses de tous les boss. Observe le sol avant de frapper.

## Choices in a lobby and in the editor

class-pawn = Pion
class-warrior = Soldat
class-archer = Archer
class-lancer = Lancier
class-monk = Moine
colour-blue = Bleu
colour-red = Rouge
colour-yellow = Jaune
colour-white = Blanc
colour-violet = Violet
colour-orange = Orange
colour-teal = Cyan
colour-pink = Rose
skill-easy = Facile
skill-normal = Normal
skill-hard = Fort
skill-expert = Expert
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
preset-standard = Standard
preset-party = Fête
preset-chaos = Chaos
theme-meadow = Prairie
theme-keep = Donjon
theme-crypt = Crypte
theme-forge = Forge
theme-snow = Neige
theme-cove = Crique
task-escape = Fuir
task-trap = Piéger
task-clear = Vaincre

## Emotes

emote-hello = Salut !
emote-laugh = Ha ha !
emote-cry = Oh non !
emote-nice = Joli !

## Feats

feat-oops = Oups
feat-help-oops = Finis KO à cause de ta propre bombe.
feat-chain = Big bang
feat-help-chain = Fais sauter cinq de tes bombes d’un coup.
feat-pop = Ploc !
feat-help-pop = Éclate la bulle d’un rival en fonçant dessus.
feat-rescue = Ami fidèle
feat-help-rescue = Libère un équipier d’une bulle.
feat-needle = Même pas mal
feat-help-needle = Sors de ta bulle avec une aiguille.
feat-kick = Tir lointain
feat-help-kick = Touche un rival en shootant dans une bombe.
feat-throw = Par avion
feat-help-throw = Touche un rival d’une bombe lancée avec le gant.
feat-ambush = Coucou !
feat-help-ambush = Touche un rival depuis un buisson.
feat-double = Coup double
feat-help-double = Touche deux rivaux en même temps.
feat-mounts = Hue, cocotte !
feat-help-mounts = Ramasse un cochon, une tortue et une araignée.
feat-champion = Champion
feat-help-champion = Gagne un Combat.
feat-peace = Bras croisés
feat-help-peace = Sois le dernier en jeu sans poser de bombe.
feat-revenge = Rira bien…
feat-help-revenge = Reviens en jeu grâce au chariot, et gagne la manche.
feat-cursed = Coquin de sort
feat-help-cursed = Gagne une manche malgré un maléfice.
feat-expert = Plus futé
feat-help-expert = Mets un bot expert KO et gagne une manche, sans cœurs.
feat-classes = Bal costumé
feat-help-classes = Gagne une manche ou une étape avec chacune des cinq classes.
feat-crown = Poigne de fer
feat-help-crown = Gagne une manche de Couronne sans jamais lâcher la couronne.
feat-paint = Ça tache !
feat-help-paint = Gagne une manche de Peinture avec 50 cases à toi.
feat-gold = Trésor
feat-help-gold = Gagne une Ruée vers l’or avec 25 pièces à toi.
feat-potato = À toi !
feat-help-potato = En Baril chaud, refile le baril à la dernière seconde.
feat-ball = Triplé
feat-help-ball = Marque trois buts en une manche de Foot.
feat-goals = Touche-à-tout
feat-help-goals = Gagne une manche avec chacun des six buts.
feat-twists = À la folie
feat-help-twists = Gagne des manches avec six folies différentes.
feat-cup = Trophée
feat-help-cup = Gagne une coupe.
feat-underdog = Remontada
feat-help-underdog = Gagne une coupe en remontant du dernier rang.
feat-cups = Belle vitrine
feat-help-cups = Gagne trois coupes différentes.
feat-together = Côte à côte
feat-help-together = Réussis une étape avec un ami.
feat-secret = Œil de lynx
feat-help-secret = Ouvre le mur fissuré d’une étape.
feat-triple = Trois en un
feat-help-triple = Bats trois monstres en même temps.
feat-stars = Trois étoiles
feat-help-stars = Gagne les trois étoiles d’une étape d’un coup.
feat-objectives = Polyvalent
feat-help-objectives = Réussis une étape de chacun des cinq types.
feat-hard-boss = Sans peur
feat-help-hard-boss = Bats le boss d’une campagne en Difficile.
feat-the-end = Point final
feat-help-the-end = Réussis la dernière étape d’une campagne.
feat-way-out = Par ici !
feat-help-way-out = Réussis un niveau en Classique.
feat-sweep = Grand ménage
feat-help-sweep = En Classique, casse tous les blocs d’un niveau et réussis-le.
feat-giant = Tombeur de géant
feat-help-giant = Réussis un niveau à boss en Classique.
feat-unhurt = Pas un bobo
feat-help-unhurt = Réussis trois niveaux en Classique sans une égratignure.
feat-far = Bout du monde
feat-help-far = Réussis le niveau 10 en Classique.
feat-lessons = Élève modèle
feat-help-lessons = Finis six leçons.
feat-home-made = Fait maison
feat-help-home-made = Gagne sur une carte faite par toi ou un ami.

## A career's statistics

statistic-rounds-won = Manches gagnées
statistic-knockouts = KO infligés
statistic-knocked-out = KO subis
statistic-own-bombs = …par ses propres bombes
statistic-rescues = Amis libérés
statistic-monsters = Monstres battus
statistic-bombs = Bombes posées

## Wares

ware-feather = Toque
ware-jester = Bouffon
ware-wizard = Magicien
ware-halo = Auréole
ware-crown = Gibus
ware-keg = Tonnelet
ware-pumpkin = Citrouille
ware-spiked = Bombe à pics
ware-skull = Bombe crâne
ware-gilded = Bombe dorée
ware-lime = Teinte anis
ware-umber = Teinte sépia
ware-frost = Teinte givre
ware-wine = Teinte prune
ware-midnight = Teinte nuit
ware-bow = Révérence
ware-twirl = Pirouette
ware-backflip = Salto
ware-juggle = Jonglage
ware-fireworks = Fusées
ware-wave = Coucou
ware-giggle = Fou rire
ware-jig = Gigue
ware-yawn = Bâillement
ware-raspberry = Grimace
ware-toadstool = Champignon
ware-pirate = Tricorne
ware-horns = Casque cornu
ware-melon = Pastèque
ware-eyeball = Gros œil
prospect-can-buy = Tu peux acheter : { $ware } !
prospect-short = Encore { $count } pour « { $ware } »

## Sets of puzzles

set-puzzle = { $set } { $number }
set-way-out = L’issue
set-idea-way-out = L’abri le plus proche n’en est pas toujours un.
set-one-bomb = Une bombe
set-idea-one-bomb = Pose-la là où seront les monstres.
set-cornered = Coincé
set-idea-cornered = Une bombe peut fermer la dernière porte.
set-timing = Bon moment
set-idea-timing = Laisse passer le feu, et va où il était.
set-pincers = Tenaille
set-idea-pincers = Il faut deux bombes, et l’une brûle peut-être déjà.
set-kick = Shoot
set-idea-kick = Une bombe, ça peut se déplacer.
set-glove = Gant
set-idea-glove = Monte sur une bombe, lance-la à trois cases.
set-crates = Caisses
set-idea-crates = Une caisse est un mur qui se déplace.
set-ice-and-warps = Glace et portails
set-idea-ice-and-warps = Le sol aussi te déplace.
set-big-bangs = Gros boums
set-idea-big-bangs = Choisis ton moment, ou perce les blocs.

## Cups

cup-keg-cup = Coupe Baril
about-keg-cup = Un peu de chaque but, avec des folies douces.
cup-treasure-cup = Coupe Trésor
about-treasure-cup = Pièces, couronnes et peinture. Les KO ne durent pas.
cup-dash-cup = Coupe Sprint
about-dash-cup = Cours, glisse et shoote, avec ballon et baril chaud.
cup-chaos-cup = Coupe Chaos
about-chaos-cup = Neuf manches féroces. Tiens bon si tu peux !
cup-random-cup = Coupe Hasard
about-random-cup = Arène, but et folie au hasard.

## Arenas

map-courtyard = La Cour
idea-courtyard = Les piliers classiques, et des blocs à creuser.
map-carousel = Manège
idea-carousel = Un tapis en boucle porte tes bombes aux rivaux.
map-fire-lanes = Fournaise
idea-fire-lanes = Les tapis mènent aux étincelles, les grilles font tout sauter.
map-open-field = Plein champ
idea-open-field = Peu d’abris, et des shoots à ramasser pour tirer de loin.
map-labyrinth = Labyrinthe
idea-labyrinth = Dans ces détours, chaque impasse est un risque.
map-stables = Écuries
idea-stables = Ouvre les stalles, et en selle pour le combat !
map-treasury = Coffre-fort
idea-treasury = Perce le coffre en premier et ressors en armes.
map-duel = Duel
idea-duel = Deux rivaux, une petite cour, un seul trésor.
map-grand-melee = La Mêlée
idea-grand-melee = Huit combattants, avec un rival de chaque côté.
map-twin-forts = Deux forts
idea-twin-forts = Deux équipes sortent de leur fort pour s’affronter.
map-whirlpool = Tourbillon
idea-whirlpool = Tous les courants mènent au trésor du milieu.
map-foundry = Fonderie
idea-foundry = Tapis, étincelles, grilles : chaque bombe est un pari.
map-thicket = Fourré
idea-thicket = Les buissons cachent rivaux et bombes, puis ils brûlent.
map-warehouse = Entrepôt
idea-warehouse = Pousse les caisses : abrite-toi ou enferme un rival.
map-four-gates = Les Portails
idea-four-gates = Quatre salles closes, reliées par des portails.
map-volley = Volley
idea-volley = Prends un gant et lobe tes bombes par-dessus le filet.
map-ice-rink = Patinoire
idea-ice-rink = Creuse jusqu’à la glace : les shoots t’y attendent.
map-king-s-hill = Mont Royal
idea-king-s-hill = Remonte les tapis jusqu’à la couronne, et garde-la.
map-big-match = Grand match
idea-big-match = Un terrain dégagé, de larges cages, des bonus en tribune.
map-hockey = Hockey
idea-hockey = Le ballon file sur toute la glace, et les cages sont petites.
map-beach-ball = Foot de plage
idea-beach-ball = Envoie le ballon dans un courant : il remonte l’aile.
map-figure-eight = Grand huit
idea-figure-eight = Patine sur deux boucles de glace, le baril aux trousses.
map-catacombs = Catacombes
idea-catacombs = Cours entre les tombes, et prends un portail si le baril approche.
map-treasure-island = Île au trésor
idea-treasure-island = La croix marque l’endroit : creuse, l’or est dessous.
map-gold-mine = Mine d’or
idea-gold-mine = Fais sauter la roche pleine d’or, et prends les tapis pour en trouver plus.
map-snowflake = Flocon
idea-snowflake = Grand feu et neige fraîche : peins tout à ta couleur.
map-sandcastle = Fort de sable
idea-sandcastle = Abats les murs du château, et file avec la couronne.
map-snowball-fight = Boules de neige
idea-snowball-fight = Prends un gant, et lance des bombes depuis ton fort.
map-cannon-bay = Baie des canons
idea-cannon-bay = Pose une bombe sur un tapis : elle file sur l’autre rive.
map-pot-shots = Pots cassés
idea-pot-shots = Le feu traverse les pots : cache-toi derrière un mur.

## The campaign Greenwood

land-greenwood = Boisvert
map-slime-orchard = Verger gluant
story-slime-orchard = Demain, c’est la fête des moissons, et le Grand Baril qui l’illumine a disparu. Le Roi des Poudres l’a emporté cette nuit, en laissant un mot : « C’est à moi. » Les six cerceaux du baril sont tombés en route, et les serviteurs du Roi en ont un chacun. Les traces passent par le verger.
tip-slime-orchard = Pose une bombe près d’un bloc, puis file derrière un angle.
map-sentry-hedges = Haies des gardes
tip-sentry-hedges = Les gardes font les cent pas. Attends dans un recoin qu’ils passent.
map-fairy-ring = Ronde des fées
tip-fairy-ring = Un ami peut tenir une dalle enfoncée. Une bombe aussi.
map-millrace = Le Moulin
tip-millrace = Les tapis t’emportent, et tes bombes aussi.
map-molehill-picnic = Les Taupes
tip-molehill-picnic = Une taupinière tremble avant qu’un monstre en sorte. Bouge !
map-barrow-rings = Les Tumulus
tip-barrow-rings = Les crânes tournent à droite à chaque mur. La sortie est sous le bloc du milieu.
map-hare-warren = La Garenne
tip-hare-warren = Les lièvres fuient les bombes. Pousse-les dans une impasse.
map-troll-clearing = Bois du troll
tip-troll-clearing = « Hé, les minus ! Ne bougez pas, je vous fonce dessus ! »
ending-troll-clearing = Le Seigneur troll tombe sur les fesses. Le premier cerceau lui servait de ceinture, et il te prie de regarder ailleurs pendant qu’il te le rend. Les traces du baril continuent, et grimpent vers Castelfer.

## The campaign Ironkeep

land-ironkeep = Castelfer
map-gatehouse = La Poterne
story-gatehouse = Castelfer a onze portes, quatre cents gardes et une seule sonnette. Tu sonnes. Une voix répond qu’il n’y a personne, et qu’on n’a certainement pas de cerceau ici.
tip-gatehouse = Marche sur une dalle pour ouvrir la herse la plus proche.
map-the-treasury = Salle du trésor
tip-the-treasury = Les voleurs sont vifs, mais ils tournent en rond. Vise devant eux.
map-powder-cellar = La Poudrière
tip-powder-cellar = Tous les monstres vont au baril. Arrête-les dans les couloirs.
map-barracks = La Caserne
tip-barracks = Le scarabée est blindé devant. Frappe-le de côté ou par-derrière.
map-hot-floor = Sol brûlant
tip-hot-floor = Sur une grille, une bombe saute aussitôt. Marche dessus, mais n’y pose rien.
map-the-labyrinth = Le Labyrinthe
tip-the-labyrinth = Un minotaure te traque et encaisse trois coups. Tu as le droit de fuir.
map-the-ramparts = Les Remparts
tip-the-ramparts = Ils arrivent de trois côtés. Séparez-vous, ou cours vite.
map-throne-room = Salle du trône
tip-throne-room = « On ne passe pas ! Et veuillez rester bien en face. »
ending-throne-room = Le Gardien de fer s’écroule dans un bruit de casseroles. Dedans, il y a un tout petit monsieur, qui te donne le deuxième cerceau et demande de l’aide pour ses sangles. D’après lui, le baril est descendu dans la mine.

## The campaign Emberdeep

land-emberdeep = Fondbraise
map-flue-gallery = Galerie enfumée
story-flue-gallery = Les mines de Fondbraise sont chaudes, sombres et pleines de sols qui bougent. À l’entrée, un panneau dit : « Flammes nues interdites. » Tu décides que les tiennes sont assez habillées.
tip-flue-gallery = Une bombe qu’un tapis mène sur une étincelle saute aussitôt.
map-twin-pits = Les Deux Fosses
tip-twin-pits = Expédie tes bombes aux fosses par les tapis.
map-the-canteen = La Cantine
tip-the-canteen = Les gloutons gobent les bombes. Appâte-les, et frappe quand ils mâchent.
map-slag-belts = Tapis à scories
tip-slag-belts = Prends les tapis qui vont dans ton sens. Gare aux étincelles au bout.
map-the-bellows = Le Soufflet
tip-the-bellows = Fais le tour jusqu’à la dalle du fond. Elle ouvre un raccourci.
map-the-crucible = Le Creuset
tip-the-crucible = Les sapeurs sèment des bombes. Surveille le sol, pas juste le diablotin.
map-the-deep-shaft = Le Grand Puits
tip-the-deep-shaft = Creuse vers le bas. Les sapeurs creusent aussi : laisse-les t’aider.
map-the-ossuary = L’Ossuaire
tip-the-ossuary = « Tu tombes sur un os. Et j’en ai des centaines. »
ending-the-ossuary = Le Colosse d’os tombe en morceaux, et les mineurs se mettent à le trier par taille. Le troisième cerceau lui servait de collier. Tout là-haut, quelque chose de froid hurle, et tu regrettes de ne pas avoir pris d’écharpe.

## The campaign Frostfell

land-frostfell = Montgivre
map-pine-thicket = La Sapinière
story-pine-thicket = Il neige sur Montgivre, et personne ne se souvient du contraire. Le baril a creusé un profond sillon vers le sommet, et juste à côté montent de très grandes traces de pieds nus.
tip-pine-thicket = Les buissons cachent bombes et bonus. Le feu passe au travers.
map-supply-depot = La Réserve
tip-supply-depot = Pousse une caisse sur chaque dalle. Une caisse brûlée revient.
map-boar-run = Col du sanglier
tip-boar-run = Le sanglier gratte le sol, puis charge. Sors de son allée !
map-frozen-tarn = Lac gelé
tip-frozen-tarn = Sur la glace, tu glisses tout droit. Freine contre les rochers.
map-snow-fort = Fort de neige
tip-snow-fort = Bouche une entrée avec une caisse : ils devront faire le grand tour.
map-hollow-gates = Portes creuses
tip-hollow-gates = Un portail mène à la grotte suivante. Les monstres ne suivent pas.
map-the-icehouse = La Glacière
tip-the-icehouse = Les caisses ne glissent pas, toi si. Aligne-toi avant de pousser.
map-the-yeti-s-den = L’Antre du yéti
tip-the-yeti-s-den = « Bataille de boules de neige ! Les miennes ont une mèche. »
ending-the-yeti-s-den = Le Yéti faisait tourner le quatrième cerceau autour de son ventre, et il le voit partir à regret. Tu lui promets une place à la fête, bien loin du feu. Le sillon dévale l’autre versant, jusqu’à la mer.

## The campaign Saltcove

land-saltcove = Anse-Salée
map-rock-pools = Marée basse
story-rock-pools = À Anse-Salée, le sillon s’arrête au bord de l’eau. Un crabe a tout vu, mais il raconte tout de travers. Il paraît que le Roi a pris le bac, et que quelque chose sous le bac a pris un cerceau.
tip-rock-pools = Une gelée touchée se divise en deux. Prévois une autre bombe.
map-the-long-pier = La Longue Jetée
tip-the-long-pier = Prends la Perceuse : son feu traverse toute une rangée de ballots.
tip-sandcastle = Prends la ligne, et aligne tes bombes sur toute une digue.
map-cargo-hold = La Cale
tip-cargo-hold = Range chaque caisse sur sa dalle, et la cloison suivante s’ouvre.
map-smugglers-isles = Îles des forbans
tip-smugglers-isles = Avec le détonateur, tes bombes t’attendent. Tends une embuscade.
map-high-tide = Marée haute
tip-high-tide = La marée vous entraîne, toi et tes bombes. Repose-toi sur le sable.
map-the-wreck = L’Épave
tip-the-wreck = Avec le gant, lance une bombe par-dessus le mur avant d’entrer.
map-kraken-s-lagoon = Lagon du Kraken
tip-kraken-s-lagoon = « Huit bras, et tous les huit sont fâchés. »
ending-kraken-s-lagoon = Le Kraken fait glisser de son bras le cinquième cerceau, coincé là depuis mardi. Il est si soulagé qu’il te fait traverser la baie à la rame. Sur l’autre rive se dresse Trônecreux, où brille une seule fenêtre.

## The campaign Hollowcrown

land-hollowcrown = Trônecreux
map-the-churchyard = Le Cimetière
story-the-churchyard = Plus personne ne vit à Trônecreux depuis trois cents ans, et tout le monde y habite encore. Quelque part en bas, le Roi des Poudres essaie d’allumer le Grand Baril tout seul. Essuie tes pieds.
tip-the-churchyard = Les fantômes traversent les blocs. Seuls les vrais murs te cachent.
map-the-catacombs = Les Catacombes
tip-the-catacombs = Deux dalles, deux herses. Séparez-vous : les fantômes devront choisir.
map-the-four-seals = Quatre Sceaux
tip-the-four-seals = Trois sceaux sous tes bombes, le dernier sous tes pieds. Gare aux gloutons !
map-the-king-s-banquet = Banquet royal
tip-the-king-s-banquet = Le dîner, c’est toi. Garde la table entre toi et les convives.
map-the-last-candle = L’Ultime Bougie
tip-the-last-candle = Les vivants font le tour. Les fantômes passent par les blocs.
map-the-menagerie = La Ménagerie
tip-the-menagerie = Chaque dalle ouvre une cage. Vides-en une avant d’ouvrir la suivante.
map-the-king-s-road = La Route du Roi
tip-the-king-s-road = Tous ceux que tu as croisés sont là, et ils se souviennent de toi.
map-the-hollow-throne = Le Trône creux
tip-the-hollow-throne = « C’est MON baril. Je l’ai volé honnêtement ! »
ending-the-hollow-throne = La couronne glisse, et dessous, il y a quelqu’un qu’on n’a jamais invité à une fête. Alors tu l’invites. Le Grand Baril retrouve ses six cerceaux, toute la vallée le roule jusqu’au village, et c’est le Roi qui a le droit de l’allumer. C’est la plus belle nuit des moissons depuis des années. Ses sourcils repousseront.

## The lesson "First steps"

lesson-basics = Premiers pas
lesson-about-basics = Marche, pose, file et piège
lesson-praise-basics = Tu sais jouer ! Fuis toujours ta bombe.
coach-walk = Marche jusqu’à la case jaune.
coach-bomb-block = Un bloc te gêne. Pose une bombe juste à côté.
coach-hide = Fuis ta bombe ! Cache-toi sur la case blanche.
coach-far-from-block = Cette bombe était trop loin du bloc.
coach-prize = Boum ! Va chercher le bonus.
coach-first-of-two = Deux bombes ! Poses-en une sur la case jaune.
coach-second-of-two = Fais un pas, et pose l’autre bombe.
coach-not-two = Il faut deux bombes posées en même temps.
coach-chain = Cours te cacher ! Une bombe fait sauter l’autre.
coach-not-side-by-side = Pose les deux bombes côte à côte.
coach-shut-in = Rouge est dans une impasse. Bloque-le avec une bombe !
coach-stuck = Fuis ta bombe ! Rouge est coincé.
coach-missed-red = Le feu n’a pas touché Rouge.
coach-pop = Rouge est dans une bulle. Fonce dessus : elle éclate !

## The lesson "Bubbles"

lesson-bubbles = Bulles
lesson-about-bubbles = Sauve un ami, sauve ta peau
lesson-praise-bubbles = Un ami ou une aiguille te sort d’une bulle.
coach-teammate = Rouge est dans ton équipe. Va sur la case jaune.
coach-forgot = Oh non ! Rouge a oublié de fuir. Reste loin !
coach-wait-and-see = Attends de voir ce qui arrive à Rouge.
coach-too-near = Aïe ! Reste loin de la bombe de Rouge.
coach-rescue = Vite ! Touche la bulle pour sauver ton ami.
coach-burst = Trop tard ! Une bulle éclate en quatre secondes.
coach-get-needle = Sauvé ! Va chercher l’aiguille.
coach-trapped-by-yellow = C’est un piège ! Jaune te bloque.
coach-stay-at-needle = Pour une fois, reste là où était l’aiguille.
coach-use-needle = Utilise ton aiguille pour sortir de la bulle !
coach-needle-too-slow = Trop tard ! Pique la bulle avant qu’elle éclate.

## The lesson "The kick"

lesson-kick = Le shoot
lesson-about-kick = Fais glisser une bombe
lesson-praise-kick = Tu peux aussi shooter dans les bombes des autres.
coach-get-kick = Ramasse le shoot.
coach-bomb-square = Pose une bombe sur la case jaune.
coach-kick = Un pas à gauche, puis fonce sur la bombe : shoot !
coach-not-kicked = Écarte-toi de la bombe, puis fonce dessus.
coach-kick-burnt = Aïe ! Écarte-toi de la bombe, puis fonce dessus.
coach-kicked = Elle file ! Ne lui cours pas après.
coach-kick-missed = Shoote depuis la gauche : elle glissera vers Rouge.
coach-kicked-burnt = Aïe ! Après un shoot, reste loin de la bombe.

## The lesson "The glove"

lesson-glove = Le gant
lesson-about-glove = Lance par-dessus un mur
lesson-praise-glove = Une bombe vole à trois cases, droit devant toi.
coach-get-glove = Ramasse le gant.
coach-bomb-by-wall = Pose une bombe sur la case jaune, près du mur.
coach-throw = Reste dessus, et appuie encore pour la lancer !
coach-not-thrown = Reste sur la bombe, et appuie deux fois.
coach-throw-burnt = Aïe ! Appuie deux fois : pour poser, puis lancer.
coach-thrown = Elle s’envole !
coach-throw-missed = Tourne-toi vers Rouge, et lance de la case jaune.

## The lesson "The detonator"

lesson-detonator = Le détonateur
lesson-about-detonator = Tu choisis quand ça saute
lesson-praise-detonator = Fais-la sauter, sinon elle attend huit secondes.
coach-get-detonator = Ramasse le détonateur.
coach-long-fuse = Avec lui, la mèche dure huit secondes. Cache-toi !
coach-not-hidden = Cache-toi sur la case blanche.
coach-hide-first = Aïe ! Cache-toi d’abord. Ton feu te brûle aussi.
coach-detonate = Tu es à l’abri. Fais sauter la bombe !
coach-fuse-ran-out = Après huit secondes, elle a sauté toute seule.

## The lesson "Carts"

lesson-carts = Chariots
lesson-about-carts = Reviens en jeu après un KO
lesson-praise-carts = Quand tu es KO, lance des bombes pour revenir.
coach-past-red = Passe devant Rouge, et prends le bonus.
coach-trapped-by-red = C’est un piège ! Rouge te bloque.
coach-stay-at-prize = Pour une fois, reste là où était le bonus.
coach-cart = KO ? Ce n’est pas fini. Voilà ton chariot !
coach-drive = Roule jusqu’à la case jaune, et lance une bombe.
coach-wait-for-yellow = Va-t-elle toucher Jaune ?
coach-cart-missed = Vise Jaune. Lance depuis la case jaune.
coach-back-in = Touché ! Quand la bulle éclate, tu reviens.

## Every lesson

coach-burnt = Aïe ! Fuis ta bombe, et cache-toi derrière un angle.
coach-prize-burnt = Oups ! Le feu brûle les bonus. Ramasse-le d’abord.
coach-not-yet = Pas encore ! Une chose à la fois.
prompt-no-key = Choisis ta touche (Options)
prompt-stick = Bouge avec le stick
prompt-thumb = Glisse ton pouce gauche
prompt-drag = Glisse côté gauche
prompt-keys = Bouge avec { $keys }

## How to play

help-title = COMMENT JOUER
help-tap = Touche une image pour l’aide
help-choose = Choisis une image pour en savoir plus.
help-sheet-buttons = Boutons
help-sheet-basics = Bases
help-sheet-party = Fête
help-sheet-goals = Buts
help-sheet-stages = Étapes
help-buttons-1 = Marche avec le pouce gauche, pose des bombes avec le droit.
help-buttons-2 = Tes bombes te blessent aussi : fuis-les !
help-basics-1 = Les bombes explosent en croix après deux secondes. File derrière un angle !
help-basics-2 = À plusieurs, le feu te met dans une bulle : un ami te libère, un rival la crève.
help-party-1 = Fête et Chaos ajoutent des jouets, des terrains et un moyen de revenir.
help-party-2 = Choisis-les, avec le but des manches, dans le salon du Combat.
help-goals-1 = Chaque manche de Combat a un but, qui dit comment la gagner.
help-goals-2 = Une folie change une manche pour tous.
help-stages-1 = Chaque étape a son objectif. Rapidité et prouesse valent des étoiles en plus.
help-stages-2 = KO ? Roule sur le bord et lance : tes bombes ne blessent que les monstres.
help-touch-stick = Marche
help-touch-how-stick = Pose ton pouce à gauche, et fais-le glisser.
help-touch-pause = Pause
help-touch-how-pause = Touche ce bouton, en haut, pour souffler.
help-touch-item = Objet
help-touch-how-item = Il apparaît si tu as un objet. Touche-le pour t’en servir.
help-touch-bomb = Bombe
help-touch-how-bomb = Touche-le pour poser une bombe. Puis file derrière un angle !
help-rule-stun = Sonné
help-rule-how-stun = Une bombe qui te tombe dessus te fige un instant. Puis file !
help-rule-spoils = Butin
help-rule-how-spoils = Quand un joueur est KO, tout ce qu’il a ramassé tombe par terre.
help-rule-revenge = Revanche
help-rule-how-revenge = Quand tu es KO, roule en chariot sur le bord et lance des bombes. Mets un rival KO, et tu reviens.
help-rule-falling = Bombes du ciel
help-rule-how-falling = À la fin du temps, ou à l’appel d’un boss, il pleut des bombes. Un cercle rouge montre où.
help-row-things = Éléments
help-row-monsters = Monstres
help-row-bosses = Boss
help-row-pickups = Bonus
help-row-curses = Maléfices
help-row-ground = Terrain
help-row-rules = Règles
help-row-goals = Buts
help-row-twists = Folies
help-monster =
    { $count ->
        [one] Vitesse { $speed }, { $count } coup.
       *[other] Vitesse { $speed }, { $count } coups.
    }
help-goal = But : { $goal }
help-twist = Une folie : la même pour tous, le temps d’une manche.
help-player = J{ $number }

## The list of feats

feats-title = EXPLOITS
feats-count = { $name } : { $count } sur { $all }
feats-won = Réussi
feats-not-online = Pas en ligne
feats-progress = { $count } sur { $all }
feats-prize = Cadeau : { $ware }

## The shop

shop-title = BOUTIQUE
shop-purse =
    { $count ->
        [one] { $name } a { $count } écu
       *[other] { $name } a { $count } écus
    }
shop-too-dear =
    { $gold ->
        [one] Tu as { $gold } écu sur { $count } : joue pour en gagner
       *[other] Tu as { $gold } écus sur { $count } : joue pour en gagner
    }
shop-more = Autres articles
shop-buy = Acheter
shop-turn = Au tour de { $name }
shop-feat = { $feat } : { $help }
shop-worn = Équipé
shop-owned = À toi
shop-price =
    { $count ->
        [one] { $count } écu
       *[other] { $count } écus
    }
shop-buy-for = Payer { $count }
shop-pose = Quand tu gagnes
shop-taunt = Pour frimer
shop-not-yours = Pas encore à toi
shop-short = Il en manque { $count }
shop-win-feat =
    Avec l’exploit
    { $feat }
shop-yours =
    { $ware }
    est à toi !
shop-choose =
    Choisis un
    article pour
    l’essayer

## Records

records-title = PALMARÈS
records-empty = Joue un Combat contre un ami, et votre bilan sera gardé ici.
records-against = Contre { $name }
records-score = Gagnés : { $won }, perdus : { $lost }
records-knockouts = KO : { $dealt } à { $taken }
records-in-all = En tout
records-battles = Combats gagnés
records-won-of = { $won } sur { $played }
records-cups = Qui détient les coupes
records-cup-won = { $cup } ({ $count } fois)
records-nobody = Personne

## Faults in any file

fault-unknown = { $what } : mot inconnu { $word } ; plutôt "{ $nearest }" ? Connus : { $known }
fault-number = { $what } vaut { $word } ; mets un entier de { $least } à { $most }
fault-long-line = la ligne a { $count } caractères ; pas plus de { $most }
what-key = clé
what-value = valeur de { $key }
what-number-after = le nombre après { $word }
what-wave-count = l’effectif d’une vague
what-monster = monstre
what-word = mot
what-move = coup
what-move-count = le nombre d’un coup
what-version = la version du format
what-grade = la difficulté
what-column = la colonne
what-row = la rangée
what-setting = option
what-action = action
size-kib = { $count } Kio
size-mib = { $mebibytes } Mio
fault-large-map = trop gros pour une carte, limitée à { $most } ; est-ce le bon fichier ?
fault-large-campaign = trop gros pour une campagne, limitée à { $most } ; est-ce le bon fichier ?
fault-large-cup = trop gros pour une coupe, limitée à { $most } ; est-ce le bon fichier ?
fault-large-puzzle = trop gros pour une énigme, limitée à { $most } ; est-ce le bon fichier ?
fault-large-replay = trop gros pour un replay, limité à { $most } ; est-ce le bon fichier ?
fault-large-settings = trop gros pour un fichier d’options, limité à { $most } ; est-ce le bon fichier ?
fault-many = plus de { $most } erreurs ; corrige-les pour voir la suite
fault-in-file = { $place } : { $fault }
fault-unreadable = illisible : { $cause }
io-full = le disque est plein ({ $words })
io-denied = l’accès est refusé ({ $words })
io-missing = fichier ou dossier introuvable ({ $words })
io-protected = le fichier est en lecture seule
io-locked = une autre copie du jeu le verrouille
io-browser = stockage du navigateur plein ou désactivé
place-in-browser = { $file }, dans ce navigateur
doubt-guessed = il n’est pas en UTF-8, donc lu en { $encoding } ; si des lettres sont fausses, sauve-le en UTF-8
doubt-bytes = certains octets ne sont pas des lettres ; retape-les, et sauve-le en UTF-8
fault-not-text = ce n’est pas du texte brut, ou il est abîmé, ou en UTF-16 sans BOM ; sauve-le en UTF-8

## Faults in a map

fault-colon = il manque un deux-points après "{ $key }" ; écris "{ $key }: VALUE"
fault-twice = "{ $key }" est défini deux fois ; garde une seule ligne
fault-no-grid = la carte n’a pas de grille ; dessine-la sous les clés, en rangées comme "#1.+.e#"
fault-no-letter = { $entry } ne nomme aucune lettre ; écris plutôt "g=ghost, h=hare"
fault-letter-taken = la lettre { $letter } est prise ; choisis-en une autre
fault-row =
    { $tiles ->
        [one] la rangée a { $tiles } case, la première { $width } ; mets "." pour le sol
       *[other] la rangée a { $tiles } cases, la première { $width } ; mets "." pour le sol
    }
fault-sides = la grille fait { $width }×{ $height } ; il faut { $least } à { $most } cases par côté
fault-start-twice = le départ { $number } est aussi ligne { $first } ; n’en garde qu’un
fault-start-missing = il manque le départ { $number } ; mets un "{ $number }" sur le sol
fault-monsters = la carte a { $count } monstres ; pas plus de { $most }
fault-lone-warp = un portail seul ne mène nulle part ; ajoute un autre "@", ou ôte-le
fault-cramped-letter = "{ $letter }", case { $column }, occupe { $size }×{ $size } cases ; mets du sol à sa droite et dessous
fault-cramped = { $monster }, case { $column }, occupe { $size }×{ $size } cases ; mets du sol à sa droite et dessous
fault-letter = lettre inconnue { $letter }, case { $column } ; { $advice } Connues : 1 à 8 et { $known }
fault-letter-start = ce départ n’existe pas.
fault-letter-wall = voulais-tu "#", un mur ?
fault-letter-dots = un éditeur l’a mise pour "..." ; retape les trois points.
fault-letter-exit = voulais-tu "x", la sortie ?
fault-letter-floor = voulais-tu ".", du sol ?
fault-no-map = aucune grille dedans ; est-ce une carte ?
fault-large-grid = la grille fait { $width }×{ $height } ; pas plus de { $most } cases par côté
fault-long-words = "{ $key }" a { $length } lettres ; pas plus de { $longest }
fault-deed-number = la prouesse { $deed } ne prend pas de nombre
fault-large-for-nest = { $monster } ne tient pas dans un nid ; mets ce monstre sur la grille
fault-waves = il y a { $count } vagues ; pas plus de { $most }
fault-no-nest = les vagues n’ont pas de nid ; ajoutes-en un ("(")
fault-empty-stage = rien pour gagner cette étape ; ajoute un monstre ("e")
fault-no-exit = l’objectif est la sortie, et il n’y en a pas ; ajoutes-en une ("x")
fault-no-plate = l’objectif veut des dalles, il n’y en a pas ; mets-en une ("_")
fault-no-keg = l’objectif est de protéger un baril, et il n’y en a pas ; ajoutes-en un ("]")
fault-no-threat = rien ne menace le baril ; ajoute un nid ("(") et une ligne comme "waves: 3 slime / 2 skull"
fault-empty-classic = rien pour gagner cette carte en Classique ; ajoute un monstre ("e") ou une sortie ("x")
fault-empty-map = rien pour gagner cette carte ; ajoute un monstre ("e") ou une sortie ("x"), ou un départ "2" pour un Combat
warn-encoding = une lettre n’est pas dans l’encodage du fichier ; retape-la
warn-first-bomb = le départ { $number } ne survit pas à sa première bombe ; dégage un recoin
warn-far-exit = la sortie, case { $column }, est inaccessible du départ 1 ; ouvre un passage dans les murs
warn-far-plate = la dalle, case { $column }, est inaccessible du départ 1 ; ouvre un passage dans les murs
warn-far-nest = le nid, case { $column }, est inaccessible du départ 1 ; ouvre un passage dans les murs
warn-far-keg = le baril, case { $column }, est inaccessible du départ 1 ; ouvre un passage dans les murs
warn-far-monster = { $monster }, case { $column }, est inaccessible du départ 1 ; ouvre un passage dans les murs
warn-far-crown = les départs { $number } et 1 n’atteignent pas tous deux la couronne ; ouvre un passage dans les murs
warn-far-ball = les départs { $number } et 1 n’atteignent pas tous deux le ballon ; ouvre un passage dans les murs
warn-far-potato = les départs { $number } et 1 n’atteignent pas tous deux le porteur du baril ; ouvre un passage dans les murs

## Faults in a puzzle

fault-no-puzzle = ce n’est pas une énigme ; elles commencent par "puzzle: { $version }"
fault-puzzle-format = cette énigme est au format { $value }, et ce jeu lit le { $version } ; mets le jeu à jour
fault-long-idea = l’idée est trop longue ; pas plus de { $most } lettres
fault-many-lit = trop de bombes allumées ; pas plus de { $most }
fault-lit-floor = la case { $x } { $y } n’est pas du sol ; compte la colonne puis la rangée, depuis 0
fault-lit-twice = la case { $x } { $y } a déjà une bombe ; n’en garde qu’une
fault-long-name = le nom est trop long ; pas plus de { $most } lettres
fault-no-task = l’énigme n’a pas de tâche ; ajoute "task: escape", "task: trap" ou "task: clear"
fault-no-danger = il n’y a rien à fuir ; ajoute une ligne comme "lit: 3 1, fuse 90"
fault-no-rival = il n’y a personne à piéger ; mets un "2" sur le sol
fault-no-prey = il n’y a rien à vaincre ; ajoute un monstre, comme "g"
fault-no-bomb = il n’y a pas de bombe ; ajoute "player: bombs 1"
fault-comma = { $rest } suit "{ $word }" ; sépare-les par une virgule
fault-two-hands = c’est le gant ou la ligne ; gardes-en un
fault-two-items = un joueur n’a qu’un objet ; gardes-en un
fault-lit-place = { $cause }, comme dans "lit: 3 1, fuse 90"
fault-long-solution = la solution est trop longue ; pas plus de { $most } coups

## Faults in a cup or a campaign

fault-cup-format = cette version lit les coupes au format { $version }, pas { $format } ; prends le dernier Powderkeg
fault-cup-syntax = { $cause } ; écris name = "My Cup", et pour chaque manche [[rounds]] avec des lignes comme goal = "gold"
fault-cup-name = la coupe n’a pas de nom ; écris name = "My Cup"
fault-cup-rounds = la coupe a { $count } manches ; pas plus de { $most }
fault-cup-text = "{ $key }" n’est pas un texte simple de 1 à { $longest } lettres ; corrige-le
fault-cup-twist = la folie "{ $twist }" gâche le but "{ $goal }" ; change l’un des deux
fault-cup-file = une coupe ne cite aucun fichier ; colle ici le texte de la carte, entre deux lignes de '''
fault-cup-starts = l’arène a moins de deux départs ; places-y "1" et "2"
fault-campaign-syntax = { $cause } ; écris name = "Text" et maps = ["a.map", "b.map"]
fault-campaign-twice = { $key } figure deux fois ; gardes-en un
fault-campaign-empty = la campagne n’a pas de carte ; écris maps = ["first.map", "second.map"]
fault-campaign-id = l’id n’est pas un texte unique de 1 à { $most } lettres ; enlève-le
fault-campaign-name = le nom n’est pas un texte de 1 à { $most } lettres ; écris name = "The Caves"
fault-campaign-long = la campagne a { $count } cartes ; pas plus de { $most }
fault-campaign-entry = la carte { $number } n’est pas un texte entre guillemets ; écris maps = ["first.map", "second.map"]
fault-campaign-file = la carte { $file } est introuvable ; donne son chemin depuis le dossier de la campagne

## Why a match cannot start

setup-many-seats = plus de { $most } places
setup-few-seats = un Combat a de 2 à { $most } places
setup-one-team = tous sont dans la même équipe
setup-classic-seats = en Classique, il y a une place, pas { $seats }
setup-daily-seats = le défi du jour a une place, pas { $seats }
setup-campaign-seats = une Campagne a de 1 à { $most } places, pas { $seats }
setup-puzzle-seats = cette énigme se joue à { $wanted }, pas à { $seats }
setup-long-name = un nom dépasse { $most } lettres
setup-rounds = nombre de manches : { $rounds }
setup-cup-rounds =
    { $length ->
        [one] une coupe ne peut jouer { $length } manche sur { $deck }
       *[other] une coupe ne peut jouer { $length } manches sur { $deck }
    }
setup-no-map = il n’y a pas de carte
setup-shuffled = plus de { $most } arènes à mélanger
setup-stages = une campagne a de 1 à { $most } étapes, pas { $count }
setup-no-stage = il n’y a pas d’étape { $wanted }
setup-starts =
    { $seats ->
        [one] trop peu de départs : la carte en a { $starts } pour { $seats } place
       *[other] trop peu de départs : la carte en a { $starts } pour { $seats } places
    }
setup-starts-mend = { $cause } ; ajoute des départs jusqu’à "{ $seats }" ou retire des joueurs

## Why a daily run's link cannot be used

link-no-run = ce n’est pas le lien d’un défi du jour
link-long = ce lien est trop long pour un défi du jour
link-newer = cette partie vient d’une version plus récente du jeu, aux défis différents
link-older = cette partie vient d’une version plus ancienne du jeu, aux défis différents
link-cut = ce lien est coupé ; redemande-le en entier
link-changed = ce lien a été modifié ou abîmé ; redemande-le

## Faults in the settings file

toml-heading = section inconnue, ses lignes sont ignorées ; utilise [keys.1] à [keys.{ $most }]
toml-switch = { $name } doit valoir true ou false, sans guillemets
toml-number = { $name } doit être un entier de { $least } à { $most }, sans guillemets
toml-version = version inconnue ; écris version = { $version }
toml-misplaced = { $action } est parmi des touches ; remonte-le avant la première section
toml-key-name = { $action } doit être un nom de touche entre guillemets, comme "Space"
toml-unknown-key = touche inconnue { $key } ; mets un nom comme "K", "Key7", "NumPad7" ou "LeftShift"
toml-shared-key = { $key } sert à tous les joueurs ; prends une autre touche
toml-taken-key = { $key } sert déjà à { $name } ; prends une autre touche
toml-default-key = { $key } sert par défaut à { $name } ; donne-lui une autre touche, ou ""
toml-bad-heading = { $quoted } est illisible ; écris plutôt [keys.1]
toml-bad-line = { $quoted } est illisible ; écris plutôt scale = 3 ou bomb = "Space"
toml-twice-at = { $quoted } est déjà défini ligne { $line } ; ôtes-en un
toml-twice = { $quoted } est déjà défini plus haut ; ôtes-en un

## Faults in a replay

tape-no-replay = ce n’est pas un replay de Powderkeg ; est-ce le bon fichier ? Si un éditeur l’a mis en UTF-16, sauve-le en UTF-8
tape-newer-format = créé par un Powderkeg plus récent : son format est en version { $theirs }, et ce jeu lit jusqu’à la { $ours } ; mets le jeu à jour
tape-newer-rules = créé par un Powderkeg plus récent : ses règles sont en version { $theirs }, et ce jeu lit jusqu’à la { $ours } ; mets le jeu à jour
tape-version = "{ $field }", dans l’en-tête, n’est pas un numéro de version ; récupère le fichier
tape-matches = plus de { $most } matchs, le maximum d’un replay
tape-no-match = ses réglages ne font pas un match :{ $details }
tape-after-end = il y a du texte après la ligne finale ; un seul replay par fichier
tape-long = le tick { $tick } dépasse { $most }, soit un jour, le maximum d’un replay
tape-large = trop gros pour un replay, limité à { $line } Mio par ligne et { $file } Mio en tout
tape-empty = le fichier est vide ; récupère-le
tape-spread = un éditeur a découpé la première ligne du replay ; récupère le fichier
tape-packed = c’est une archive ; extrais d’abord le replay
tape-cut = le replay est coupé dans sa première ligne ; récupère le fichier entier
tape-bad-header = la première ligne du replay est abîmée : { $error } ; récupère le fichier
tape-damaged = le replay est abîmé : { $cause } ; récupère le fichier, ou coupe-le avant cette ligne

## What has happened to the player's files

store-saved = Sauvé sous { $place }
store-and = { $first }. { $second }
store-other = Il avait changé entre-temps : l’autre version est { $other }
store-breaks = La campagne { $campaign } est injouable tant que cette étape a des erreurs
store-faulty = Injouable tant qu’il reste des erreurs
store-rewritten = Sauvé. Le fichier d’origine est dans la Corbeille
store-restored = Restauré sous { $place }
store-renamed = C’est désormais { $place }
store-replay = Replay sauvé sous { $place }
store-deleted = Mis dans la Corbeille, d’où tu peux le ressortir
store-exported = Export vers { $place } : { $tally }
store-downloaded = Export : { $tally } ; vois tes téléchargements
store-imported = Import : { $tally }
tally-profiles =
    { $count ->
        [one] { $count } profil
       *[other] { $count } profils
    }
tally-maps =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
tally-campaigns =
    { $count ->
        [one] { $count } campagne
       *[other] { $count } campagnes
    }
tally-cups =
    { $count ->
        [one] { $count } coupe
       *[other] { $count } coupes
    }
tally-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
tally-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
tally-nothing = rien de neuf
tally-left-out = { $things } (pas de place pour { $count } de plus)
store-damaged = Les profils étaient abîmés ({ $cause }) ; gardés sous { $kept_as }
store-mended = Des octets des profils n’étaient pas en UTF-8 : vérifie les noms. L’ancien fichier est { $kept_as }
store-many-profiles = Il y a déjà { $most } profils, et plus de place
failed-profiles = Profils non sauvés : { $cause }
failed-change = Annulé, car impossible à sauver : { $cause }
failed-restore = Non restauré : { $cause }
failed-export = Non exporté : { $cause }
failed-import = Non importé : { $cause }
failed-read-settings = settings.toml est illisible : { $cause }
failed-settings = Options non sauvées : { $cause }
failed-save = Non sauvé : { $cause }
failed-draft = Un plantage effacerait ton travail : { $cause }
failed-rename = Non renommé : { $cause }
failed-delete = Non effacé : { $cause }
failed-record = Replays non gardés : { $cause }
failed-replay = Replay non sauvé : { $cause }
failed-continue = Impossible de continuer : { $cause }
toml-fault = settings.toml a une erreur ligne { $line } : { $fault }
toml-faults = settings.toml a une erreur ligne { $line }, et { $count } de plus : { $fault }

## Why that has failed

cause-newer = il est en version { $version }, d’un Powderkeg plus récent ; mets le jeu à jour
cause-large = il est trop gros, plus de { $bytes } octets ; déplace-le pour repartir de zéro
cause-line = ligne { $line } : { $fault }
cause-puzzles = tu as { $most } énigmes, le maximum ; effaces-en une d’abord
cause-gone = il a disparu
cause-missing = ce fichier n’existe pas
cause-other-run = son replay ne mène pas là où elle s’est arrêtée
cause-stage = c’est une étape de { $campaign }
cause-huge = il dépasse { $most } Mio, le maximum d’un export
cause-no-export = ce n’est pas un export de Powderkeg, ou il est abîmé ({ $cause })
cause-place = ligne { $line }, colonne { $column }
cause-kind = il est d’un autre type
cause-many-files = il a plus de { $most } fichiers d’un type
cause-many-profiles = il a plus de { $most } profils
cause-map = une carte est trop grosse
cause-campaign = une campagne dépasse les limites
cause-cup = une coupe est trop grosse
cause-puzzle = une énigme est trop grosse
cause-no-text = ce n’est pas du texte
cause-no-utf8 = ce n’est pas du texte UTF-8
cause-no-version = sa version est inconnue
cause-over = il dépasse { $bytes } octets
cause-not-plain = ce n’est pas du texte brut

## Other notices

own-faulty-map = La carte « { $name } » a des erreurs ; l’Éditeur et `powderkeg check` les montrent
own-faulty-campaign = La campagne « { $name } » a des erreurs ; corrige-la dans l’Éditeur
own-faulty-cup = La coupe « { $name } » a des erreurs ; `powderkeg check` les montre
own-draft = L’Éditeur a gardé une carte que tu n’as pas sauvée
clipboard-copied = Copié
clipboard-no-copy = Copie impossible : { $error }
clipboard-empty = Aucun texte à coller
clipboard-no-paste = Collage impossible : { $error }
gif-saved = GIF sauvé sous { $place }
gif-failed = Impossible d’écrire { $place } : { $error }
gif-downloaded = { $file } est dans tes téléchargements
recording-stopped = Enregistrement arrêté : { $cause }
editor-doubt = Vérifie les lettres du fichier : { $doubt }

## The editor's list of maps, campaigns and cups

shelf-title = ÉDITEUR
shelf-hint = Tes cartes, campagnes et coupes sont dans les salons
shelf-empty = Pas encore de carte.
shelf-unnamed = Sans nom
shelf-unsaved = Non sauvée
shelf-faulty = À corriger
shelf-campaign =
    { $count ->
        [one] Campagne, { $count } étape
       *[other] Campagne, { $count } étapes
    }
shelf-cup =
    { $count ->
        [one] Coupe, { $count } manche
       *[other] Coupe, { $count } manches
    }
shelf-sure = Sûr ?
shelf-new-map = + Carte
shelf-new-campaign = + Campagne
shelf-new-cup = + Coupe

## A new map

fresh-title = NOUVELLE CARTE
fresh-from = Base
fresh-nothing = Rien
fresh-pillars = Piliers
fresh-generated = Générée, { $seats }
fresh-arena = Une arène
fresh-stage = Une étape
fresh-which = Choix
fresh-begin = Créer
fresh-name = Ma carte
fresh-copy-name = { $name } bis

## The map and its buttons

board-menu = Menu
board-save = Sauver
board-undo = Défais
board-redo = Refais
board-zoom = Zoom
board-play = Jouer
board-bots = Bots
board-stop = Stop
board-clear = Vider
board-prove = Preuve
board-basic = Base
board-more = Plus
board-brush = Pinceau
board-place = { $x }, { $y } sur { $width }×{ $height }
board-tool = Outil
tool-pen = Trait
tool-box = Cadre
tool-fill = Seau
tool-pick = Copie
tool-move = Main
tool-bomb = Bombe
board-mirror = Miroir
mirror-off = Non
mirror-across = Horizontal
mirror-down = Vertical
mirror-both = Les deux
mirror-turn = Demi-tour

## Notices in the editor

editor-no-undo = Rien à défaire
editor-no-redo = Rien à refaire
editor-pasted = Collé ; « Défais » ramène l’autre carte
editor-no-map = Non collé : ce texte n’est pas une carte
editor-not-pasted = Non collé : { $fault }
land-your-stage = Ton étape

## The line above the map

trial-battle = Bots forts, { $played } parties sur { $games }. { $drawn } % de nuls. En rouge, leurs KO.
trial-stage = Bots forts, { $played } sur { $games }. { $won } % de succès, { $drawn } % sans fin. En rouge, leurs KO.
trial-wins = { $start } gagne { $percent } %
status-more =
    { $count ->
        [one] { $fault } (et { $count } autre)
       *[other] { $fault } (et { $count } autres)
    }
status-unsaved = { $name }, non sauvée
status-keys = Glisse, ou flèches et Espace. Tab : outils
status-fingers = Un doigt dessine. Deux zooment et déplacent
proof-searching = Recherche d’une preuve : { $seconds } s
proof-waiting = Pas d’énigme : attendre suffit
proof-none = Pas d’énigme : rien ne gagne
proof-deep = Trop de cas à essayer ; fais plus petit
proof-done =
    { $moves ->
        [one] Prouvée. Minimum : { $moves } coup
       *[other] Prouvée. Minimum : { $moves } coups
    }
proof-press = Choisis la case d’une bombe
proof-not-yet = Non prouvée. La tâche est dans le menu

## Brushes

brush-floor = Sol
brush-floor-help = Il efface ce qui s’y trouve.
brush-wall = Mur
brush-wall-help = Rien ne le casse.
brush-block = Bloc
brush-block-help = Une bombe le casse, et il peut lâcher un bonus.
brush-chance = Bloc au hasard
brush-chance-help = Un bloc trois fois sur quatre, sinon du sol.
brush-exit = Sortie
brush-hidden = Sortie cachée
brush-exit-help = Classique : ouverte après le dernier monstre. Étape à sortie : d’emblée.
brush-start = Départ { $number }
brush-start-help = Un de chaque, à partir de 1. Un Combat en veut au moins deux.
brush-monster-help = Il faut un monstre dans une étape de campagne.
brush-boss-help = Un boss. Il occupe quatre cases, d’ici vers la droite et le bas.
brush-right = { $name } à droite
brush-down = { $name } en bas
brush-left = { $name } à gauche
brush-up = { $name } en haut

## The editor's tools and menu

tools-title = OUTILS
tools-hint = Sur la carte, tape la lettre d’un pinceau pour peindre
tools-about = { $name } : { $help }
editor-title = CARTE
editor-to-map = Retour à la carte
editor-settings = Nom et réglages
editor-size = Taille
editor-task = Tâche et bombes
editor-save-copy = Dupliquer
editor-download = Télécharger
editor-copy = Copier le texte
editor-paste = Coller une carte
editor-leave = Quitter l’éditeur
editor-make-puzzle = En faire une énigme
editor-play-as = Jouer en
editor-any-mode = Mode auto
editor-keys =
    Sur la carte, les flèches déplacent, Espace peint, Ret. arr. efface,
    et une lettre peint ce qu’elle désigne. Le clic droit efface.
    Ctrl-S sauve, Ctrl-Z défait, Ctrl-Y refait, F5 joue.
    Ctrl-C copie et Ctrl-V colle. Pg préc et Pg suiv zooment.
size-title = TAILLE
size-hint = De 3 à 63 cases par côté
size-width = Largeur
size-height = Hauteur
size-where = Où
size-middle = au milieu
size-edge = au bord
unsaved-title = CARTE NON SAUVÉE
unsaved-stay = Continuer
unsaved-save = Sauver et partir
unsaved-discard = Partir sans sauver

## A map's name and settings

props-title = NOM ET RÉGLAGES
props-hint = Ce qui reste par défaut suit le mode et ses règles
props-usual = Par défaut
props-name = Nom
props-idea = Idée
props-theme = Décor
props-goal = But d’un Combat
props-time = Temps en secondes
props-drops = Bonus en %
props-bombs = Bombes au départ
props-range = Portée au départ
props-speed = Vitesse au départ
props-lives = Vies en Classique
props-spoils = Butin
props-revenge = Revanche
props-curse = Maléfice
props-objective = Objectif d’une étape
props-par = Temps à battre (s)
props-deed = Prouesse (étoile)
props-waves = Vagues
props-wave-time = Secondes par vague
props-tip = Astuce
props-story = Récit
props-ending = Épilogue
props-finale = Fête à la fin
props-ask-waves = Les vagues, comme 3 slime / 2 skull, 1 boar ?
props-ask-tip = Une astuce pour l’étape ?
props-ask-story = Le récit avant l’étape ?
props-ask-ending = Le récit après l’étape ?
props-ask-about = Son idée, en une ligne ?
props-ask-name = Le nom de la carte ?
props-ask-idea = Son idée, pour le salon ?
props-ask-copy = Le nom de la copie ?
props-is-slay = Vaincre
props-is-exit = Sortie
props-is-survive = Survivre
props-is-plates = Dalles
props-is-guard = Protéger
props-is-unhurt = Indemne
props-is-slay-all = Bats tout
props-is-spare-all = Pacifiste
props-is-secret = Secret
props-is-keg = Baril
props-is-gold = Or { $number }
props-is-bombs = Bombes { $number }
props-is-combo = Combo { $number }

## A puzzle's settings

kit-title = ÉNIGME
kit-hint = Le départ 1 est le joueur, le départ 2 le rival à piéger
kit-task = Tâche
kit-bombs = Bombes
kit-range = Portée
kit-speed = Vitesse
kit-toy = Jouet
kit-no-toy = Aucun
kit-rival = Bombes rival
kit-light = Allumer des bombes
kit-prove = Prouver
kit-faulty = Corrige d’abord l’énigme
lit-title = BOMBE ALLUMÉE
lit-hint = À vitesse normale, trois pas prennent une seconde
lit-fuse = Mèche en secondes
lit-pierces = Perce
lit-yes = Oui
lit-no = Non
lit-remove = L’enlever

## Editing a campaign

stages-title = CAMPAGNE
stages-new-name = Ma campagne
stages-earlier = Monter
stages-replace = Remplacer
stages-remove = Retirer
stages-missing = Absente
stages-add = + Carte
stages-name = Nom
stages-ask-name = Le nom de la campagne ?
stages-empty = Ajoute tes cartes dans l’ordre de jeu. Tout est sauvé aussitôt.
stages-add-title = AJOUT DE CARTE
stages-replace-title = REMPLACER LA CARTE
stages-offered = Celles de tes cartes qui ont un monstre
stages-no-maps = Une étape est une carte avec un monstre. Dessines-en une et sauve-la.
stages-last = Il faut au moins une carte ; ajoutes-en d’abord une
stages-full = Une campagne a { $most } cartes au plus

## Editing a cup

rounds-title = COUPE
rounds-new-name = Ma coupe
rounds-hint = { $name } : on commence par le haut
rounds-lacking = { $name } : le hasard en ajoute { $lacking } au choix
rounds-number = Manche { $number }
rounds-add = + Manche
rounds-length = Jouées
rounds-empty = Sans manche dans la liste, le hasard les invente.
rounds-full = Une coupe a { $most } manches au plus
rounds-ask-name = Le nom de la coupe ?
rounds-generated = Générée
rounds-any = Peu importe
rounds-no-twist = Sans folie
rounds-one-title = MANCHE
rounds-goal = But
rounds-twist = Folie
rounds-arena = Arène
rounds-crowded = À plus de { $starts } joueurs, l’arène change.
rounds-uneven = Sans camps égaux, on joue une autre manche.

## Export and import

transfer-title = EXPORT ET IMPORT
transfer-export = Exporter
transfer-found = Importer { $file }
transfer-import = Importer un fichier
transfer-ask-path = Le chemin du fichier ?
transfer-about = Un seul fichier contient tes profils, options, cartes, campagnes et replays. Garde-le en secours, ou importe-le dans un autre navigateur ou sur un ordinateur. L’import s’ajoute à ce qui est là, sans rien retirer.

## Deleted things

deleted-open = Corbeille
deleted-title = CORBEILLE
deleted-hint = Tout y reste tant que tu ne le détruis pas
deleted-empty = Rien ici. Tout ce que tu effaces peut être restauré depuis cette liste.
deleted-profile =
    { $gold ->
        [one] Profil, { $gold } écu
       *[other] Profil, { $gold } écus
    }
deleted-map = Carte
deleted-campaign = Campagne
deleted-cup = Coupe
deleted-puzzle = Énigme
deleted-draft = Ébauche
deleted-replay = Replay
deleted-restore = Restaurer
deleted-erase = Détruire
erase-title = DÉTRUIRE ?
erase-keep = Garder
erase-confirm = Détruire à jamais
erase-warning = C’est irréversible.

## The list of replays

replays-title = REPLAYS
replays-hint-keys = Tout est enregistré ; F5 garde un replay pour de bon
replays-hint = Tout est enregistré
replays-saved = { $title }  (sauvé)
replays-open = Ouvrir un fichier
replays-empty = Pas encore de replay. Joue d’abord !
replays-one-title = REPLAY
replays-keep = Renommer et garder
replays-continue = Continuer
replays-sure = L’effacer ?
replays-ask-name = Le nouveau nom ?

## Notices in a room's chat. $name is a person's name

notice-joined = { $name } arrive
notice-rejoined = { $name } est de retour
notice-left = { $name } s’en va
notice-took-seat = { $name } remplace un bot
notice-removed = On a exclu { $name }
notice-said = { $name } : { $text }
notice-emoted = Joueur { $number } : { $emote }
notice-not-ready = On attend que { $name } choisisse « Prêt »
notice-gold =
    { $earned ->
        [one] { $earned } écu gagné ; tu en as { $total }
       *[other] { $earned } écus gagnés ; tu en as { $total }
    }
notice-feat = Tu as réussi un exploit
notice-abandoned = Tous les joueurs sont partis : le match est fini
notice-two = { $first }. { $second }
notice-start-soon = Les autres sont prêts. Lance, ou le chef change dans 15 s
notice-idle-leader = { $name } ne fait rien : le chef change
notice-shut = La salle est fermée aux nouveaux
notice-open = La salle est ouverte aux nouveaux
notice-renamed = Ce nom appartient à un compte ; tu t’appelles donc { $name }
notice-chat-too-fast = Non envoyé : deux lignes par seconde au plus
notice-unseated = Tu n’as rien touché, donc tu regardes ; prends une place pour rejouer
notice-forfeit-nobody = Forfait : personne ne gagne le match
notice-forfeit = { $name } gagne le match par forfait
notice-forfeit-other = Un autre joueur gagne le match par forfait
notice-forfeit-team = { $name } et son équipe gagnent par forfait
notice-forfeit-other-team = L’équipe d’un autre joueur gagne le match par forfait
notice-restart = Le serveur redémarre. Ce match peut durer encore { $seconds } s, puis la salle ferme
notice-too-long = Match arrêté : il est trop long pour le serveur
notice-other-match = Ton compte joue un autre match : celui-ci ne te rapporte rien et ne change pas ta cote
notice-unpaid-map = Seules les cartes du jeu rapportent de l’or à un compte
notice-rating = Ta cote est de { $rating } ({ $change })
notice-not-saved = Pas encore sauvé : disque du serveur plein ou en panne

## Why a guest's keys do nothing now

guest-server-silent = Le serveur ne répond pas ; nouvel essai…
guest-host-silent = L’hôte ne répond pas ; nouvel essai…
guest-paused = L’hôte a mis en pause
guest-watching = Spectateur
guest-next-round = Spectateur pour cette manche
guest-next-match = Spectateur pour ce match

## Why a connection to a room has been closed

close-no-such-room = Cette salle a fermé, ou son lien ou son code est faux
close-expired = Cette salle a fermé
close-wrong-code = Ce n’est pas le code de cette partie
close-game-full = La partie est pleine
close-room-full = La salle est pleine
close-server-full = Le serveur est plein ; réessaie plus tard
close-address-full = Trop de joueurs depuis ton adresse
close-many-tries = Trop d’essais ; attends quelques secondes
close-too-fast = Trop de messages
close-unreadable = Un message est trop long ou mal formé
close-signed-out = Ta session sur ce serveur a pris fin ; reconnecte-toi
close-unchecked = Le serveur ne peut pas vérifier ton compte ; réessaie
close-needs-tls = Les comptes exigent TLS : passe par https, ou joue en invité
close-unknown-proxy = Les comptes exigent TLS : le proxy de ce serveur doit être déclaré avec --proxy et définir X-Forwarded-Proto
close-shutdown = Le serveur s’arrête
close-evicted = Le serveur est plein, et le créateur de cette salle en a bien d’autres ; elle a été fermée
close-fault = Cette salle a eu une erreur et a fermé
close-mixed-content = Impossible depuis une page https ; ouvre le lien lui-même
close-no-address = Ce n’est pas une adresse

## Why hosting or joining has failed. $address is like 192.168.1.20:7461, and $cause is in the system's own words

net-cannot-host = Impossible d’héberger sur { $address } : { $cause }
net-unknown-host = L’hôte { $typed } est introuvable ; écris plutôt 192.168.1.20:{ $port }
net-empty-code = Un code a au moins une lettre ou un chiffre
net-unreachable = { $address } est injoignable : { $cause }
net-no-answer = { $address } est injoignable : pas de réponse
net-mixed-content = { $address } est injoignable : une page https ne peut appeler un serveur sans https
net-silent-host = { $address } ne répond pas : mauvais code, ou hôte injoignable
net-silent-port = { $address } ne répond pas : personne n’y héberge, ou pas pour les navigateurs
net-silent-server = { $address } ne répond pas
net-removed-by-leader = Le chef t’exclut de cette salle pour dix minutes
net-server-lost = La connexion au serveur est perdue
net-other-version = Autre version : l’hôte a la { $host }, toi la { $guest }
net-shut = Cette salle est fermée aux nouveaux
net-closed = L’hôte est parti, ou a coupé la connexion
net-removed = L’hôte t’exclut ; tu pourras revenir dans une minute
net-host-lost = L’hôte est parti, ou la connexion est perdue
net-nonsense = L’hôte a envoyé un message incompréhensible
net-bad-setup = Le match de l’hôte est injouable : { $cause }
net-diverged = Ton jeu et celui de l’hôte divergent ; prenez la même version
call-busy = On attend encore le serveur
call-signed-out = Connecte-toi d’abord
call-needs-tls = Les comptes exigent un serveur https ; tu peux jouer en invité
call-stranger = { $address } ne répond pas comme un serveur Powderkeg (statut { $status })
call-try-https = { $address } ne répond pas comme un serveur Powderkeg (statut 400) ; essaie https://

## Why a typed address or link cannot be used

address-not-server = Il faut une adresse de serveur, comme https://club.example ou 192.168.1.20
address-not-invitation = Il faut un lien d’invitation, comme http://ADDRESS:PORT/#CODE
address-no-code = Ce lien n’a pas de code ; copie-le en entier, avec ce qui suit le #
address-of-host = C’est le lien d’un hôte ; passe par « Jouer entre amis »

## A server's refusals. Scripts read their English, which must not change. "Your address" is a network address

refusal-signed-out = Aucune session ouverte ; reconnecte-toi
refusal-fault = Le serveur a eu une erreur, et rien n’a changé
refusal-damaged = La base du serveur est abîmée
refusal-disk-full = Le disque du serveur est plein : rien ne peut être sauvé
refusal-disk-failing = Le disque du serveur est plein ou en panne : rien ne peut être sauvé
refusal-locked = La base du serveur est verrouillée ou occupée ; réessaie
refusal-requests = Trop de requêtes ; attends { $seconds } s
refusal-sign-ups = Trop d’inscriptions depuis ton adresse ; attends { $seconds } s
refusal-sign-ins = Trop de connexions depuis ton adresse ; attends { $seconds } s
refusal-guesses = Trop d’essais de mot de passe sur ce compte ; attends { $seconds } s
refusal-replays = Trop de replays ; attends { $seconds } s
refusal-runs = Trop de défis depuis ton adresse ; attends { $seconds } s
refusal-new-rooms = Trop de salles créées depuis ton adresse ; attends { $seconds } s
refusal-sign-in = Nom ou mot de passe incorrect
refusal-banned = Ce compte est banni du serveur
refusal-password = Ce n’est pas ton mot de passe
refusal-runs-waiting = Beaucoup de parties à vérifier ; réessaie dans un instant
refusal-early-run = Cette partie est du { $day }, et on n’est que le { $today } en UTC
refusal-late-run = Les scores du { $day } sont clos
refusal-no-replay = Le serveur n’a pas ce replay, ou ne l’a plus
refusal-name-length =
    { $most ->
        [one] Un nom a de 1 à { $most } caractère, dont une lettre ou un chiffre
       *[other] Un nom a de 1 à { $most } caractères, dont une lettre ou un chiffre
    }
refusal-name-letter = Un nom n’a que des lettres, chiffres et signes simples, pas { $code }
refusal-many-signing-in = Beaucoup de connexions ; réessaie dans un instant
refusal-password-length =
    { $most ->
        [one] Un mot de passe a de { $least } à { $most } caractère
       *[other] Un mot de passe a de { $least } à { $most } caractères
    }
refusal-name-taken = Ce nom est pris
refusal-name-alike = Ce nom ressemble trop à un nom déjà pris
refusal-disk-slow = Le disque du serveur est lent ; réessaie dans un instant
refusal-stopped = La base du serveur s’est arrêtée
refusal-own-rooms =
    { $count ->
        [one] Ton adresse a { $count } salle ouverte, le maximum ; une salle vide ferme en une demi-heure au plus
       *[other] Ton adresse a { $count } salles ouvertes, le maximum ; une salle vide ferme en une demi-heure au plus
    }
refusal-full =
    { $count ->
        [one] Le serveur est plein : il a { $count } salle ouverte
       *[other] Le serveur est plein : il a { $count } salles ouvertes
    }
refusal-no-space = Le serveur n’a plus de place pour une salle
refusal-owned = { $ware } est déjà à toi
refusal-price =
    { $price ->
        [one] { $ware } coûte { $price } écu, et tu en as { $gold }
       *[other] { $ware } coûte { $price } écus, et tu en as { $gold }
    }
refusal-unbought = { $ware } n’est pas à toi ; il faut l’acheter
refusal-prize = { $ware } n’est pas à toi ; il faut l’exploit « { $feat } »

## Play with friends. A button has room for about 20 letters, and the note beside it for two lines

friends-no-server = Ce site n’a pas de serveur pour se retrouver. Autres choix :
menu-friends = Jouer entre amis
friends-title = JOUER ENTRE AMIS
friends-again = Revenir sur { $address }
friends-online = En ligne
friends-own-server = Retrouve tes amis, même loin, dans une salle de ton serveur.
friends-any-server = Retrouve tes amis, même loin, si l’un de vous a un serveur. Il te faut son adresse.
friends-here = Sur cet écran
friends-here-desktop = Clavier partagé, ou manettes. Un téléphone peut servir de manette.
friends-here-browser = Clavier partagé, ou manettes.
friends-battle = Créer un Combat
friends-battle-note = Héberge un match. Sur ton Wi-Fi, tes amis te rejoignent sur ordi ou téléphone.
friends-campaign = Créer une Campagne
friends-campaign-note = Pareil, mais tous ensemble contre les monstres.
friends-bots = Affronter les bots
friends-bots-note = Joue tout de suite, contre l’ordinateur.
friends-join = Rejoindre
friends-join-note = Un ami a lancé une partie, et t’a envoyé son lien ou son code.

## Joining a game

join-address = Le lien, ou l’adresse ?
join-code = Le code d’accès ?
join-for = Pour { $address }. Échap pour en changer.
join-for-touch = Pour { $address }. « Annuler » pour en changer.
join-connecting = CONNEXION…
join-wait = Quelques secondes au plus
join-calling = Appel de { $address }

## Inviting others to a room

invite-title = INVITER
invite-for-host = À scanner sur le même Wi-Fi, ou à taper dans « Rejoindre »
invite-for-server = Envoie le lien, ou fais-le scanner
invite-lobby = Au salon
invite-copy = Copier le lien
invite-phones = Téléphones
invite-game = le jeu
invite-controller = une manette
invite-controllers = Chaque téléphone devient une manette
invite-address = Adresse
invite-server = Serveur
invite-code = Code d’accès
invite-link = Lien
invite-no-port = Pas de téléphones : le port web de l’hôte est coupé, ou pris par un autre programme.
invite-loopback = Cette adresse ne marche que sur cet appareil.
invite-try-another = Rien ? Essaie une autre adresse.
invite-anyone = Il suffit du lien pour entrer.
invite-shown = { $shown } sur { $count }

## The people in a room

people-title = JOUEURS
people-hint = Masquer un joueur ne vaut que pour toi
people-remove = Exclure
people-mute = Masquer
people-unmute = Montrer
people-open = Ouvrir la salle
people-shut = Fermer la salle
people-none = Il n’y a que toi ici

## Leaving a match or a room

leave-title = PARTIR ?
leave-match = QUITTER LE MATCH ?
leave-concede = ABANDONNER UN MATCH CLASSÉ ?
leave-keep-playing = Continuer
leave-main-menu = Menu principal
leave-quit = Quitter
leave-stay = Rester
leave-chat = Tchat
leave-people = Joueurs
leave-hosting = Ne plus héberger
leave-and-lose = Partir et perdre
leave-room = Quitter la salle
chat-say = Message

## Online

online-asking = Appel du serveur…
online-title = EN LIGNE
online-quick = Partie rapide
online-last-room = Dernière salle
online-rooms = Salles publiques
online-new-room = Créer une salle
online-link = Entrer par lien ou code
online-leaderboard = Classement
online-account = Compte et boutique
online-sign-in = Se connecter
online-server = Autre serveur
online-more = Plus
online-which-room = Quelle salle ?
online-room-note = Son lien, ou le code d’accès de sa page Inviter
online-which-server = Quel serveur ?
online-server-note = Son adresse, ou le lien d’une salle. Chacun peut ouvrir un serveur pour ses amis.
online-signed-in = Connecté
online-gold = Or
online-rating = Cote
online-battles = Combats gagnés
online-won = { $won } sur { $played }
online-guest = Tu joues en invité. Un compte garde ton or, tes articles, ta cote et tes matchs sur tout appareil.
online-guest-plain = Tu joues en invité. Les comptes exigent un serveur https.
online-connecting = Connexion au serveur…
online-no-rooms = Aucune salle publique. La partie rapide a des bots, ou crée une salle et envoie son lien.
online-crowd =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } dans { $rooms ->
        [one] { $rooms } salle publique
       *[other] { $rooms } salles publiques
    }

## Public rooms

rooms-title = SALLES PUBLIQUES
rooms-of = Chez { $name }
rooms-open = Salle libre
rooms-playing = { $players }/{ $seats }, en jeu
rooms-waiting = { $players }/{ $seats }, en attente
rooms-random = Hasard
rooms-none = Aucune salle publique. Crées-en une, ou tente Partie rapide.

## A new room

new-room-title = NOUVELLE SALLE
new-room-mode = Mode
new-room-open-to = Accès
new-room-everyone = Pour tous
new-room-by-link = Avec le lien
new-room-open = Ouvrir la salle
new-room-leader = Tu fixeras les règles, et pourras exclure des joueurs.
new-room-rated = La salle est classée si tous ont un compte, et sans bot.
new-room-listed = Elle figure parmi les salles publiques.
new-room-private = La salle est introuvable sans son lien, et non classée.

## A server's leaderboard, and its board of the daily challenge

ranks-title = CLASSEMENT
ranks-own = Ta cote est de { $rating }
ranks-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
ranks-none = Personne n’est classé. Un Combat public compte si tous ont un compte et qu’aucun bot ne joue.
board-title-today = SCORES DU JOUR
board-title-yesterday = SCORES D’HIER
board-own = Tu es numéro { $place }, avec { $score }
board-send = Envoyer { $score }
board-today = Aujourd’hui
board-yesterday = Hier
board-none = Aucun score pour l’instant.

## An account

account-title = COMPTE
account-sign-in = Se connecter
account-sign-up = S’inscrire
account-shop = Boutique
account-feats = Exploits
account-records = Palmarès
account-matches = Matchs passés
account-password = Changer de mot de passe
account-sign-out = Déconnexion
account-sign-out-all = Déconnexion partout
account-delete = Effacer le compte
account-waiting = Le serveur n’a pas encore répondu
form-name-new = Choisis un nom
form-name = Ton nom ?
form-password = Ton mot de passe ?
form-delete = Effacer le compte ?
form-delete-note = Tape son mot de passe pour l’effacer
form-delete-warning = Or, articles et cote seront perdus à jamais
form-old = L’ancien mot de passe ?
form-old-note = En changer déconnecte tes autres appareils
form-new = Choisis un mot de passe
form-again = Retape-le
form-again-note = Seul l’admin du serveur peut le réinitialiser
form-differ = Ils sont différents ; recommence
form-asking = APPEL DU SERVEUR…
form-sent = C’est envoyé, et revenir en arrière n’y change rien.
form-changed = Ton mot de passe a été changé
form-deleted = Ton compte a été effacé
form-name-seen = Tout le monde le verra sur { $server }
form-to-server = Pour te connecter à { $server }
form-as-name = Pour le compte { $name }
form-new-note =
    { $count ->
        [one] Au moins { $count } caractère, et ne l’utilise nulle part ailleurs
       *[other] Au moins { $count } caractères, et ne l’utilise nulle part ailleurs
    }
form-short =
    { $count ->
        [one] Trop court ; mets au moins { $count } caractère
       *[other] Trop court ; mets au moins { $count } caractères
    }

## An account's past matches

past-title = MATCHS PASSÉS
past-fetching = Chargement du replay…
past-choose = Choisis-en un pour le voir
past-match = Match { $number }
past-none = Aucun pour l’instant. Chaque match fini ici sera listé.
past-gone = Le serveur n’a plus ce replay
past-won = Gagné
past-lost = Perdu
past-gold =
    { $gold ->
        [one] { $gold } écu
       *[other] { $gold } écus
    }
past-bot = Bot
past-guest = Invité

## The controller, which is a page on a phone

pad-title = Manette Powderkeg
pad-no-script = La manette a besoin de JavaScript.
pad-drag = Glisse pour bouger
pad-name = Ton nom
pad-joining = Connexion…
pad-class-back = Classe précédente
pad-class-next = Classe suivante
pad-hearts-back = Moins de cœurs
pad-hearts-next = Plus de cœurs
pad-ready = Prêt
pad-leave = Partir
pad-sure = Sûr ?
pad-again = Revenir
pad-full-screen = Plein écran
pad-buzz = Vibrer
pad-hearts-none = Sans cœurs
pad-hearts-auto = { $hearts } auto
pad-hearts-none-auto = Cœurs : auto
name-phone = Mobile

## The controller's two round buttons. At most 9 letters each

pad-bomb = BOMBE
pad-throw = LANCER
pad-pick = CHOIX
pad-hurry = VITE
pad-taunt = FRIME
pad-detonate = BOUM
pad-kelp = ALGUE
pad-needle = AIGUILLE
pad-shield = BOUCLIER

## How the controller's player fares

pad-no-seat = Tu joueras au prochain match où il reste une place
pad-next-round = Tu joues à la prochaine manche
pad-not-ready = Touche Prêt pour jouer
pad-waiting = On attend les autres
pad-paused = Pause
pad-countdown = Prépare-toi !
pad-playing = Go !
pad-trapped = Dans une bulle !
pad-stunned = Sonné !
pad-out = KO
pad-riding = Revanche ! Roule et lance
pad-returning = Retour imminent
pad-round-won = Tu gagnes la manche !
pad-round-lost = Manche perdue
pad-draw = Égalité
pad-standings = Regarde le classement
pad-picking = Tu choisis la manche !
pad-stage-clear = Étape réussie !
pad-won = Gagné !
pad-lost = Perdu
pad-keg = Tu as le baril ! { $seconds }
pad-keg-help = Touche quelqu’un pour le lui refiler.
pad-cursed = Maléfice : { $curse }
pad-cart-help = Roule en chariot sur le bord. Mets un rival KO pour revenir.
pad-place =
    { $points ->
        [one] Rang { $place } avec { $points } point
       *[other] Rang { $place } avec { $points } points
    }
pad-choice = { $goal } : { $twist }
pad-press-pick = Touche CHOIX.
pad-push = Choisis : gauche ou droite.
pad-stats = Bombes { $bombs } · Portée { $range } · Vitesse { $speed }
pad-gold = Or { $gold }
pad-wins = Manches gagnées { $wins }
pad-mounted = En selle
pad-goals-right = Toi { $scored } : { $conceded } · Tire →
pad-goals-left = ← Tire · { $conceded } : { $scored } Toi
pad-coins = Pièces { $coins }
pad-painted = Peinture { $tiles }
pad-crown = Couronne { $seconds } s

## Why the controller is out of its room

pad-closed = L’hôte a fermé la partie
pad-removed-by-leader = Le chef t’exclut de la salle
pad-removed-by-host = L’hôte t’exclut de la partie
pad-left = Tu as quitté la partie
pad-wrong-code = Ce n’est pas le code de cette partie ; rescanne celui de l’hôte
pad-no-code = Ce lien n’a pas de code ; scanne celui sur l’écran de l’hôte

## The first screen

first-learn = Apprendre
first-continue = Continuer
first-thumb-walk = Marche avec ton pouce gauche.
first-thumb-bomb = Touche BOMBE, puis sauve-toi !

## Settings

settings-title = OPTIONS
settings-hint = Gauche et droite changent la valeur
settings-music = Musique
settings-effects = Bruitages
settings-scale = Taille de fenêtre
settings-times = { $times }×
full-screen = Plein écran
settings-colour-blind = Mode daltonien
settings-flashing = Moins de flashs
settings-shake = Secousses
settings-large-text = Grand texte
settings-buzzing = Vibreur
settings-speed = Vitesse du jeu
settings-percent = { $percent } %
settings-controls = Commandes

## The list of languages

language = Langue
language-title = LANGUE
language-of-system = Comme le système
language-of-browser = Comme le navigateur
language-by-model = Sauf l’anglais, tout est traduit par un modèle d’IA et peut contenir des erreurs.
language-not-loaded = Impossible de charger cette langue : le jeu est en anglais
language-unknown = L’adresse cite une langue inconnue ; choisis parmi { $tags }

## Dates and times

date = { $day }/{ $month }/{ $year }
time-of-day = { $hour }:{ $minute }
date-and-time = { $date } { $time }
date-and-time-utc = { $date } { $time } UTC
daily-until-time = { $day }, jusqu’à { $time }
replay-dated = { $time }  { $mode }{ $number }
replay-of-classic = classique
replay-of-battle = combat
replay-of-campaign = campagne
replay-of-daily = défi
replay-of-puzzle = énigme
deleted-unnamed = Sans nom

## The browser's page

page-picture = Le jeu
page-text = Texte
page-loading = Chargement
page-rotate = Tourne ton téléphone
page-two-thumbs = Powderkeg se joue à deux pouces.
page-rotation-lock = Si l’image ne tourne pas, déverrouille la rotation de ton téléphone.
page-cannot-start = Le jeu ne démarre pas : { $cause }
page-stopped = Le jeu s’est arrêté : { $cause }
page-bad-status = le serveur a répondu { $status }
page-afresh = Recharger
page-copy = Copie ce texte
page-paste = Colle le texte ici
page-copied = Copié
page-file-too-large = Ce fichier dépasse { $size } Mio, le maximum pour une page
page-file-unreadable = Ce fichier est illisible
