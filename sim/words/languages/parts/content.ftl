## Pickups
## A name has the room of about 10 letters. Its help is shown in How to play, and when it is first picked up.

pickup-bomb = Bomb
pickup-help-bomb = One more bomb at a time.
pickup-flame = Flame
pickup-help-flame = Your blasts reach one tile further.
pickup-boots = Boots
pickup-help-boots = Faster for good; in Classic, much faster for ten seconds.
# A noun.
pickup-kick = Kick
pickup-help-kick = Walk into a bomb to send it sliding.
pickup-pig = Pig
pickup-help-pig = Ride it. Fire takes your ride away instead of you.
pickup-turtle = Turtle
pickup-help-turtle = A slow ride, but one in five is very fast.
pickup-spider = Spider
pickup-help-spider = A fast ride over blocks and bombs. It picks nothing up.
# Seaweed.
pickup-kelp = Kelp
pickup-help-kelp = Item: makes the turtle that you ride very fast.
pickup-needle = Needle
pickup-help-needle = Item: frees you from your own bubble.
pickup-shield = Shield
pickup-help-shield = Item: three seconds safe from fire.
pickup-coin = Coin
pickup-help-coin = 5 gold, to spend in the shop.
pickup-sack = Sack
pickup-help-sack = 25 gold, to spend in the shop.
pickup-detonator = Detonator
pickup-help-detonator = Item: sets off your oldest bomb. Your bombs now wait eight seconds.
# A noun: fire that goes through blocks.
pickup-pierce = Pierce
pickup-help-pierce = Your blasts burn straight through blocks.
pickup-glove = Glove
pickup-help-glove = Stand on a bomb and press bomb to throw it.
# A row of bombs.
pickup-line = Line
pickup-help-line = Press bomb twice to lay all your bombs in a row.
pickup-curse = Curse
pickup-help-curse = Ten seconds of trouble. Touch someone to share it.

## Traps, ground and the things of a stage

trap-fire = Fire trap
trap-help-fire = Safe to walk on. A bomb on it explodes at once.
# A conveyor belt.
trap-push = Push trap
trap-help-push = Carries players and bombs the way that it points.
trap-spark = Directional fire
trap-help-spark = Explodes only a bomb that is moving its way.
terrain-bush = Bush
terrain-help-bush = Hides you and your bombs, until fire burns it away.
terrain-crate = Crate
terrain-help-crate = A block that moves if you keep walking against it.
terrain-ice = Ice
terrain-help-ice = You slide on when you let go.
# A teleporter.
terrain-warp = Warp
terrain-help-warp = Step in, and come out of the next one.
# A pressure plate in the floor.
prop-plate = Plate
prop-help-plate = A player, a crate or a bomb holds it down.
prop-gate = Gate
prop-help-gate = It opens for good when the nearest plate is pressed.
prop-nest = Nest
prop-help-nest = Monsters come out of it. It shakes first.
# A barrel of gunpowder.
prop-keg = Keg
prop-help-keg = Monsters want to break it. Keep them away.
prop-crack = Cracked wall
prop-help-crack = A blast opens it. What could be behind it?

## Curses
## A name has the room of about 8 letters.

curse-slow = Slow
curse-help-slow = You crawl.
curse-rush = Rush
curse-help-rush = You run too fast to steer.
curse-reverse = Reverse
curse-help-reverse = Left is right, and up is down.
# Bombs keep dropping.
curse-drop = Drop
curse-help-drop = You drop a bomb whenever you can.
# The gunpowder is wet.
curse-damp = Damp
curse-help-damp = You can place no bombs.
# A short fuse.
curse-short = Short
curse-help-short = Your new bombs go off in one second.

## Goals
## A goal is the way to win a round of Battle.

# The last one who is not knocked out wins.
goal-last = Last one in
goal-help-last = Be the last team in.
goal-crown = Crown
goal-help-crown = Hold the crown for 30 seconds in all. Trap its holder to make it fall.
# A noun.
goal-paint = Paint
goal-help-paint = Your fire paints the floor. Have the most when the time is up.
goal-gold = Gold rush
goal-help-gold = Grab the most coins. A knockout spills half of them.
# Like the game Hot Potato.
goal-potato = Hot keg
goal-help-potato = Touch someone to give them the keg before it blows up.
goal-ball = Ball
# Here a goal is a score in football.
goal-help-ball = Walk into the ball, or blast it, to score. Three goals win.

## Objectives and deeds
## An objective clears a stage, and a deed wins its third star. Each is an order to the players, with no full stop.

order-slay = Defeat every monster
order-exit = Reach the exit
order-survive = Stay alive
order-plates = Hold every plate at once
order-guard = Guard the keg
order-unhurt = Nobody gets hurt
order-spare-all = Defeat no monster
order-secret = Find the secret
order-keg = Keep the keg whole
order-gold = Collect { $count } gold
order-bombs = { $count ->
    [one] Use { $count } bomb or fewer
   *[other] Use { $count } bombs or fewer
}
order-combo = { $count ->
    [one] Defeat { $count } monster at once
   *[other] Defeat { $count } monsters at once
}

## Twists
## A twist changes a round for everyone. Its line tells it in five words at most, and its tag has the room of about 10 letters.

twist-ice = All floor is ice
twist-tag-ice = Ice
twist-dark = Lights out
twist-tag-dark = Dark
twist-riders = Everyone rides
twist-tag-riders = Riders
twist-spiders = Everyone rides a spider
twist-tag-spiders = Spiders
twist-long-fire = The longest fire
twist-tag-long-fire = Long fire
twist-short-fuse = Fuses burn fast
twist-tag-short-fuse = Short fuse
twist-bomb-rain = Bombs fall from the sky
twist-tag-bomb-rain = Bomb rain
twist-gifts = Gifts fall from the sky
twist-tag-gifts = Gifts
twist-turbo = Everyone runs fast
twist-tag-turbo = Turbo
twist-gloves = Everyone throws bombs
twist-tag-gloves = Gloves
twist-kickers = Everyone kicks bombs
twist-tag-kickers = Kickers
twist-detonators = Everyone has a detonator
twist-tag-detonators = Detonators
twist-drills = Fire goes through blocks
twist-tag-drills = Drills
twist-crates = Blocks can be pushed
twist-tag-crates = Crates
twist-no-bubbles = Fire makes no bubbles
twist-tag-no-bubbles = No bubbles

## Monsters and bosses
## A help line says how to beat the monster.

monster-slime = Slime
monster-help-slime = Wanders slowly. Leave a bomb in its lane and step aside.
monster-sentry = Sentry
monster-help-sentry = Marches back and forth. Bomb its beat from a side lane.
monster-skull = Skull
monster-help-skull = Turns right at every wall. Learn its round and bomb ahead of it.
monster-thief = Thief
monster-help-thief = Runs its round fast. Bomb well ahead of it, or shut it in.
monster-minotaur = Minotaur
monster-help-minotaur = Hunts you and takes three hits. Drop bombs behind you as you run.
monster-warlord = Troll Warlord
monster-help-warlord = Charges and calls minotaurs. Leave the red lane, with a bomb in it.
monster-colossus = Bone Colossus
monster-help-colossus = Shakes the ground all round it. Keep your distance, and use long blasts.
monster-yeti = Powder Yeti
monster-help-yeti = Hurls bombs and brings down ice. Leave the shadows, and bomb it as it throws.
monster-hare = Hare
monster-help-hare = Runs from bombs. Corner it, or catch it with a long blast.
monster-beetle = Beetle
monster-help-beetle = Fire glances off its front. Hit it from the side or from behind.
# One who eats noisily.
monster-muncher = Muncher
monster-help-muncher = Eats bombs. Feed it one, and bomb it while it chews.
# A soldier who lays explosives.
monster-sapper = Sapper
monster-help-sapper = Lays bombs when you are near. Its own fire spares it, but yours does not.
monster-boar = Boar
monster-help-boar = Charges when it sees you. Step aside, and bomb it while it is dazed.
# A large slime.
monster-ooze = Ooze
monster-help-ooze = Splits into two droplets. Have a second bomb ready, and room to run.
monster-droplet = Droplet
monster-help-droplet = Half an ooze, and quicker. Bomb the two before they part.
monster-ghost = Ghost
monster-help-ghost = Drifts through blocks, so they are no shelter. Bomb the block that it is in.
monster-warden = Iron Warden
monster-help-warden = Its shield stops fire. Let it charge into a wall, then bomb its back.
monster-kraken = Kraken
monster-help-kraken = Lashes whole lanes from afar. Step off the marks, and close in between blows.
monster-king = Powder King
monster-help-king = Knows every boss's trick, in three phases. Read the floor before you strike.

## Choices in a lobby and in the editor

# The classes of hero. At most 7 letters.
# A plain foot soldier.
class-pawn = Pawn
class-warrior = Warrior
class-archer = Archer
class-lancer = Lancer
class-monk = Monk
# A hero's colours.
colour-blue = Blue
colour-red = Red
colour-yellow = Yellow
colour-white = White
colour-violet = Violet
colour-orange = Orange
colour-teal = Teal
colour-pink = Pink
# How well a bot plays. At most 7 letters.
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
skill-expert = Expert
# How hard a campaign is.
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
# The sets of Battle's rules.
preset-standard = Standard
# A celebration.
preset-party = Party
preset-chaos = Chaos
# The scenery of a map.
theme-meadow = Meadow
# A castle's tower.
theme-keep = Keep
theme-crypt = Crypt
theme-forge = Forge
theme-snow = Snow
theme-cove = Cove
# What a puzzle asks for. Each is a verb.
# A verb.
task-escape = Escape
# A verb: trap the rival.
task-trap = Trap
# A verb: defeat every monster.
task-clear = Clear

## Emotes
## What a player calls out. At most 8 letters.

emote-hello = Hello!
emote-laugh = Ha ha!
emote-cry = Oh no!
emote-nice = Nice!

## Feats
## A name is playful, so any short name that suits the help will do. The name of one that wins a ware has the room of about 13 letters.
## A help has one line of about 75 letters, or 55 for throw, cup, peace, revenge, secret, gold, hard-boss, chain and ambush.

feat-oops = Oops
feat-help-oops = Get knocked out by your own bomb.
feat-chain = Big bang
feat-help-chain = Have five of your bombs go off at once.
feat-pop = Pop!
feat-help-pop = Pop a rival's bubble by walking into it.
feat-rescue = Good friend
feat-help-rescue = Free a teammate from a bubble.
feat-needle = Not today
feat-help-needle = Get out of your own bubble with a needle.
feat-kick = Long shot
feat-help-kick = Hit a rival with a bomb that you have kicked.
feat-throw = Air mail
feat-help-throw = Hit a rival with a bomb thrown with the glove.
feat-ambush = Peekaboo
feat-help-ambush = Hit a rival while you hide in a bush.
feat-double = Two for one
feat-help-double = Hit two rivals at the same moment.
feat-mounts = Giddy up
feat-help-mounts = Pick up a pig, a turtle and a spider.
feat-champion = Champion
feat-help-champion = Win a Battle.
feat-peace = Lazybones
feat-help-peace = Be the last one in without placing a bomb.
feat-revenge = Last laugh
feat-help-revenge = Come back from a cart, and win the round.
feat-cursed = Lucky curse
feat-help-cursed = Win a round while you are cursed.
feat-expert = Outsmarted
feat-help-expert = Knock out an expert bot and win a round, with no hearts.
feat-classes = Dress-up box
feat-help-classes = Win a round or a stage as each of the five classes.
feat-crown = Iron grip
feat-help-crown = Win a round of Crown without ever dropping it.
feat-paint = Wet paint
feat-help-paint = Win a round of Paint with 50 tiles of your own.
feat-gold = Treasure
feat-help-gold = Win a round of Gold rush with 25 coins of your own.
feat-potato = Your turn!
feat-help-potato = In Hot keg, pass the keg on in its last second.
feat-ball = Hat trick
# Here a goal is a score in football.
feat-help-ball = Score three goals in one round of Ball.
feat-goals = All-rounder
# Here a goal is a way to win a round.
feat-help-goals = Win a round of each of the six goals.
feat-twists = Topsy-turvy
feat-help-twists = Win rounds with six different twists.
feat-cup = Cup winner
feat-help-cup = Win a cup.
feat-underdog = Underdog
feat-help-underdog = Win a cup in which you have been last.
feat-cups = Full shelf
feat-help-cups = Win three different cups.
feat-together = Side by side
feat-help-together = Clear a stage together with a friend.
feat-secret = Sharp eyes
feat-help-secret = Open a stage's cracked wall.
feat-triple = Three in one
feat-help-triple = Defeat three monsters at the same moment.
feat-stars = Star pupil
feat-help-stars = Win all three stars of a stage in one go.
feat-objectives = Odd jobs
feat-help-objectives = Clear a stage of each of the five kinds.
feat-hard-boss = Fearless
feat-help-hard-boss = Beat a campaign's boss on Hard.
feat-the-end = The end
feat-help-the-end = Clear the last stage of a campaign.
feat-way-out = The way out
feat-help-way-out = Clear a level of Classic.
feat-sweep = Clean sweep
feat-help-sweep = Break every block in a level of Classic, and clear it.
feat-giant = Giant slayer
feat-help-giant = Clear a level of Classic that has a boss.
feat-unhurt = Not a scratch
feat-help-unhurt = Clear three levels of Classic without being hurt.
feat-far = Far from home
feat-help-far = Clear level 10 of Classic.
feat-lessons = Top of the class
feat-help-lessons = Finish six lessons.
feat-home-made = Home-made
feat-help-home-made = Win on a map that you or a friend has made.

## A career's statistics

statistic-rounds-won = Rounds won
statistic-knockouts = Knockouts
statistic-knocked-out = Times knocked out
# Stands under "Times knocked out", and continues it.
statistic-own-bombs = ...by their own bomb
statistic-rescues = Friends freed
statistic-monsters = Monsters defeated
statistic-bombs = Bombs placed

## Wares
## Hats, bombs, dyes, victory poses and taunts. A name has the room of about 13 letters.

ware-feather = Feather cap
ware-jester = Jester's cap
ware-wizard = Wizard's hat
ware-halo = Halo
ware-crown = Top hat
ware-keg = Powder keg
ware-pumpkin = Pumpkin
# A spiked ball.
ware-spiked = Morning star
ware-skull = Skull bomb
ware-gilded = Gilded bomb
ware-lime = Lime dye
ware-umber = Umber dye
ware-frost = Frost dye
ware-wine = Wine dye
ware-midnight = Midnight dye
# Bending at the waist.
ware-bow = Bow
ware-twirl = Twirl
ware-backflip = Backflip
ware-juggle = Juggle
ware-fireworks = Fireworks
# Waving a hand.
ware-wave = Wave
ware-giggle = Giggle
# A dance.
ware-jig = Jig
ware-yawn = Yawn
# Sticking the tongue out with a rude noise.
ware-raspberry = Raspberry
ware-toadstool = Toadstool
ware-pirate = Pirate's hat
ware-horns = Horned helm
ware-melon = Melon
ware-eyeball = Eyeball
# The ware's name is not declined, so it may need a colon or quotation marks before it.
prospect-can-buy = You can buy the { $ware }!
# So much more gold buys the ware.
prospect-short = { $count } more for the { $ware }

## Sets of puzzles

# One puzzle, such as "Kick 3".
set-puzzle = { $set } { $number }
set-way-out = Way out
set-idea-way-out = The nearest cover is not always cover.
set-one-bomb = One bomb
set-idea-one-bomb = Put it where the monsters will be.
set-cornered = Cornered
set-idea-cornered = One bomb can shut the last door.
set-timing = Timing
set-idea-timing = Let the fire pass, and go where it has been.
set-pincers = Pincers
set-idea-pincers = It takes two bombs, and one may be lit already.
set-kick = Kick
set-idea-kick = A bomb need not stay where it lies.
set-glove = Glove
set-idea-glove = Stand on a bomb, and throw it three tiles.
set-crates = Crates
set-idea-crates = A crate is a wall that you can move.
set-ice-and-warps = Ice and warps
set-idea-ice-and-warps = The ground moves you too.
set-big-bangs = Big bangs
set-idea-big-bangs = Pick the moment, or burn through blocks.

## Cups
## The English must be just what the file in sim/cups says.

cup-keg-cup = Keg Cup
about-keg-cup = A taste of every goal, with gentle twists.
cup-treasure-cup = Treasure Cup
about-treasure-cup = Coins, crowns and paint. Nobody is out for long.
cup-dash-cup = Dash Cup
about-dash-cup = Run, slide and kick, with the ball and the hot keg.
cup-chaos-cup = Chaos Cup
about-chaos-cup = Nine fierce rounds. Stay in if you can!
cup-random-cup = Random Cup
about-random-cup = Any arena, any goal, any twist.

## Arenas
## Each has a name of about 14 letters at most, and an idea that its lobby shows.
## The English must be just what the file in sim/arenas says.

map-courtyard = Courtyard
idea-courtyard = Classic pillars, and blocks to dig through.
map-carousel = Carousel
idea-carousel = A conveyor loop carries bombs round to your rivals.
map-fire-lanes = Fire Lanes
idea-fire-lanes = Conveyors feed bombs to sparks, and grates fire at once.
map-open-field = Open Field
idea-open-field = Little cover, and kicks lying about for long shots.
map-labyrinth = Labyrinth
idea-labyrinth = Winding passages make every dead end a risk.
map-stables = Stables
idea-stables = Break open the stalls and ride out to fight.
map-treasury = Treasury
idea-treasury = Dig into the vault first and come out armed.
map-duel = Duel
idea-duel = Two rivals share a small yard with one prize.
map-grand-melee = Grand Melee
idea-grand-melee = Eight fighters start with a rival on either side.
map-twin-forts = Twin Forts
idea-twin-forts = Two teams break out of their forts to meet in the field.
map-whirlpool = Whirlpool
idea-whirlpool = Every current runs to the prize in the middle.
map-foundry = Foundry
idea-foundry = Belts, sparks and grates turn every bomb into a gamble.
map-thicket = Thicket
idea-thicket = Bushes hide rivals and their bombs, until they burn.
map-warehouse = Warehouse
idea-warehouse = Shove crates for cover, or to shut a rival in.
map-four-gates = Four Gates
idea-four-gates = Four sealed rooms, and a warp from each to the next.
# As in volleyball.
map-volley = Volley
idea-volley = Take a glove, and lob your bombs over the net.
map-ice-rink = Ice Rink
idea-ice-rink = Dig out onto the ice, where the kicks lie.
map-king-s-hill = King's Hill
idea-king-s-hill = Climb the belts to the crown, and hold on to it.
map-big-match = Big Match
idea-big-match = An open pitch and wide nets, with upgrades in the stands.
map-hockey = Hockey
idea-hockey = The ball skids right across the ice, and the nets are small.
map-beach-ball = Beach Ball
idea-beach-ball = Kick the ball into a current, and it floats up the wing.
map-figure-eight = Figure Eight
idea-figure-eight = Skate round two loops of ice, with the keg at your heels.
map-catacombs = Catacombs
idea-catacombs = Run round the tombs, and warp away when the keg gets close.
map-treasure-island = Treasure Island
idea-treasure-island = X marks the spot, so dig along it for the gold.
map-gold-mine = Gold Mine
idea-gold-mine = Blast the gold out of the rock, and ride the belts for more.
map-snowflake = Snowflake
idea-snowflake = Long fire and fresh snow: paint it all your colour.
map-sandcastle = Sandcastle
idea-sandcastle = Knock down the castle walls, and run off with the crown.
map-snowball-fight = Snowball Fight
idea-snowball-fight = Take a glove, and throw bombs out of your snow fort.
map-cannon-bay = Cannon Bay
idea-cannon-bay = Put a bomb on a belt, and it shoots across to the far shore.
map-pot-shots = Pot Shots
idea-pot-shots = Fire goes right through the pots, so hide behind a wall.

## The campaign Greenwood
## A campaign's name is that of a land, and of a world of Classic. It has the room of about 12 letters.
## A stage has a name, a tip of at most 80 letters, and perhaps a story before it or an ending after it.
## The English must be just what the file in sim/campaigns says.

land-greenwood = Greenwood
map-slime-orchard = Slime Orchard
story-slime-orchard = Tomorrow is the harvest festival, and the Great Keg that lights it is gone. The Powder King has rolled it away in the night, and left a note that says "Mine." Its six hoops fell off on the road, and his servants have one each. The tracks lead through the orchard.
tip-slime-orchard = Drop a bomb beside a block, then hide round a corner.
map-sentry-hedges = Sentry Hedges
tip-sentry-hedges = Sentries only march to and fro. Wait in a gap and let them by.
map-fairy-ring = Fairy Ring
tip-fairy-ring = A friend holds a plate down, and so does a bomb.
map-millrace = Millrace
tip-millrace = Belts carry you, and they carry your bombs too.
map-molehill-picnic = Molehill Picnic
tip-molehill-picnic = A molehill shakes before a monster comes out. Keep moving!
map-barrow-rings = Barrow Rings
tip-barrow-rings = Skulls turn right at every wall. The way down is under the middle block.
map-hare-warren = Hare Warren
tip-hare-warren = Hares run from bombs. Chase them into a dead end.
map-troll-clearing = Troll Clearing
tip-troll-clearing = "Little folk! Stand still while I run at you!"
ending-troll-clearing = The Troll Warlord sits down with a bump. He has been wearing the first hoop as a belt, and asks you to look away while he hands it over. The keg's tracks go on, up the hill to Ironkeep.

## The campaign Ironkeep

land-ironkeep = Ironkeep
map-gatehouse = Gatehouse
story-gatehouse = Ironkeep has eleven gates, four hundred guards and one doorbell. You ring it. A voice says that nobody is at home, and that they have certainly not got a hoop.
tip-gatehouse = Step on a plate to open the gate nearest to it.
map-the-treasury = The Treasury
tip-the-treasury = Thieves are fast, but they run in circles. Bomb ahead of them.
map-powder-cellar = Powder Cellar
tip-powder-cellar = Every monster makes for the keg. Meet them in the passages.
map-barracks = Barracks
tip-barracks = A beetle's front is armoured. Hit it from the side or behind.
map-hot-floor = Hot Floor
tip-hot-floor = A grate sets a bomb off at once. Walk on it, but never bomb on it.
map-the-labyrinth = The Labyrinth
tip-the-labyrinth = A minotaur hunts you, and takes three blasts. You may just run.
map-the-ramparts = The Ramparts
tip-the-ramparts = They come from three sides. Split up, or run fast.
map-throne-room = Throne Room
tip-throne-room = "None shall pass! And kindly stay in front of me."
ending-throne-room = The Iron Warden falls over with a noise like a dropped kitchen. Inside is a very small man, who gives you the second hoop and asks for help with the buckles. He says that the keg went down the mine.

## The campaign Emberdeep

land-emberdeep = Emberdeep
map-flue-gallery = Flue Gallery
story-flue-gallery = The mines of Emberdeep are hot, dark and full of moving floors. A sign at the top says "No naked flames." You decide that yours are decently dressed.
tip-flue-gallery = A bomb that rides a belt onto a spark goes off at once.
map-twin-pits = Twin Pits
tip-twin-pits = Post your bombs down the belts to the pits.
map-the-canteen = The Canteen
tip-the-canteen = Munchers eat bombs. Let one bomb be bait, and blast them as they chew.
map-slag-belts = Slag Belts
tip-slag-belts = Ride the belts that go your way. Mind the sparks at their ends.
map-the-bellows = The Bellows
tip-the-bellows = Go round to the far plate. It opens a short cut to the others.
map-the-crucible = The Crucible
tip-the-crucible = Sappers leave bombs behind them. Watch the floor, not just the imp.
map-the-deep-shaft = The Deep Shaft
tip-the-deep-shaft = Dig down. The sappers are digging too, so let them help.
map-the-ossuary = The Ossuary
tip-the-ossuary = "I have a bone to pick with you. I have hundreds."
ending-the-ossuary = The Bone Colossus comes apart, and the miners start sorting him by size. The third hoop was his collar. Far above, something cold is howling, and you wish that you had brought a scarf.

## The campaign Frostfell

land-frostfell = Frostfell
map-pine-thicket = Pine Thicket
story-pine-thicket = It is snowing on Frostfell, as it has since anyone thought to check. The keg has left a deep groove up the mountain, and beside it go some very large bare footprints.
tip-pine-thicket = Bushes hide bombs and prizes. Fire runs straight through them.
map-supply-depot = Supply Depot
tip-supply-depot = Push a crate onto each plate. A burnt crate comes back.
map-boar-run = Boar Run
tip-boar-run = A boar paws the ground, then charges. Step out of its lane!
map-frozen-tarn = Frozen Tarn
tip-frozen-tarn = On ice you slide until you steer. Use the rocks to stop.
map-snow-fort = Snow Fort
tip-snow-fort = Shove a crate into a doorway, and they must go the long way round.
map-hollow-gates = Hollow Gates
tip-hollow-gates = A warp sends you to the next cave. Monsters cannot follow.
map-the-icehouse = The Icehouse
tip-the-icehouse = Crates do not slide, but you do. Line up before you push.
map-the-yeti-s-den = The Yeti's Den
tip-the-yeti-s-den = "Snowball fight! Mine have fuses."
ending-the-yeti-s-den = The Yeti has been using the fourth hoop as a hula hoop, and is sorry to see it go. You promise him a seat at the festival, well away from the fire. The groove runs down the far side, to the sea.

## The campaign Saltcove

land-saltcove = Saltcove
map-rock-pools = Rock Pools
story-rock-pools = At Saltcove the groove ends at the water's edge. A crab saw the whole thing, and will only tell it sideways. It seems that the King took the ferry, and that something under the ferry took a hoop.
tip-rock-pools = An ooze splits in two when it is hit. Have a second bomb ready.
map-the-long-pier = The Long Pier
tip-the-long-pier = Take the spiked bomb: its fire goes through a whole row of cargo.
tip-sandcastle = Take the line, and lay a whole row of bombs down a causeway.
map-cargo-hold = Cargo Hold
tip-cargo-hold = Stow each crate on its plate, and the next bulkhead opens.
map-smugglers-isles = Smugglers' Isles
tip-smugglers-isles = With the detonator, your bombs wait for you. Set an ambush.
map-high-tide = High Tide
tip-high-tide = The tide drags you and your bombs. Rest on the sandbars.
map-the-wreck = The Wreck
tip-the-wreck = With the glove, throw a bomb over the wall before you go in.
map-kraken-s-lagoon = Kraken's Lagoon
tip-kraken-s-lagoon = "Eight arms, and every one of them is cross."
ending-kraken-s-lagoon = The Kraken slides the fifth hoop off an arm, where it had been stuck since Tuesday, and is so relieved that it rows you across the bay. On the far shore stands Hollowcrown, with one window lit.

## The campaign Hollowcrown

land-hollowcrown = Hollowcrown
map-the-churchyard = The Churchyard
story-the-churchyard = Nobody has lived at Hollowcrown for three hundred years, and they all still live there. Somewhere below, the Powder King is trying to light the Great Keg by himself. Wipe your feet.
tip-the-churchyard = Ghosts pass through blocks. Only solid walls will hide you.
map-the-catacombs = The Catacombs
tip-the-catacombs = Two plates, two gates. Split up, and the ghosts must choose.
map-the-four-seals = The Four Seals
tip-the-four-seals = Bomb three seals and stand on the fourth, before a muncher eats one.
map-the-king-s-banquet = The King's Banquet
tip-the-king-s-banquet = You are the dinner. Keep the table between you and the guests.
map-the-last-candle = The Last Candle
tip-the-last-candle = The living take the long way. Ghosts come through the blocks.
map-the-menagerie = The Menagerie
tip-the-menagerie = Each plate opens a cage. Finish one before you open the next.
map-the-king-s-road = The King's Road
tip-the-king-s-road = Everything that you have met is here, and it remembers you.
map-the-hollow-throne = The Hollow Throne
tip-the-hollow-throne = "It is MY keg. I stole it fair and square!"
ending-the-hollow-throne = The crown slips, and under it is someone who has never once been asked to a festival. So you ask him. Six hoops go back on the Great Keg, the whole valley rolls it home, and he is allowed to light it. It is the best harvest night in years. His eyebrows will grow back.

## The lesson "First steps"
## Lessons are for a child who has never played. Praise, and what the coach says, has one line of about 55 letters at most.
## Red and Yellow are other players, called by their colours.

lesson-basics = First steps
lesson-about-basics = Walk, bomb, hide and trap
lesson-praise-basics = You can play! Always run from your bomb.
coach-walk = Walk to the yellow square.
coach-bomb-block = A block is in your way. Drop a bomb next to it.
coach-hide = Run from your bomb! Hide on the white square.
coach-far-from-block = That bomb was too far from the block.
coach-prize = Boom! Now walk onto the prize.
coach-first-of-two = Two bombs now! Drop one on the yellow square.
coach-second-of-two = Take one step, and drop the other bomb.
coach-not-two = You need two bombs down at the same time.
coach-chain = Run and hide! One bomb sets off the other.
coach-not-side-by-side = Put the two bombs side by side.
coach-shut-in = Red is in a dead end. Shut Red in with a bomb!
coach-stuck = Run from your bomb! Red is stuck.
coach-missed-red = The fire did not reach Red.
coach-pop = Red is in a bubble. Walk into it to pop it!

## The lesson "Bubbles"

lesson-bubbles = Bubbles
lesson-about-bubbles = Save a friend, and yourself
lesson-praise-bubbles = A friend or a needle gets you out of a bubble.
coach-teammate = Red is on your team. Walk to the yellow square.
coach-forgot = Oh no! Red forgot to run. Stay back!
coach-wait-and-see = Wait and see what happens to Red.
coach-too-near = Ouch! Stay back from Red's bomb.
coach-rescue = Quick! Walk into the bubble to save your friend.
coach-burst = Too slow! A bubble bursts in four seconds.
coach-get-needle = Saved! Now go and get the needle.
coach-trapped-by-yellow = It's a trap! Yellow has shut you in.
coach-stay-at-needle = Stay where the needle was, just this once.
coach-use-needle = Use your needle to get out of the bubble!
coach-needle-too-slow = Too slow! Use the needle before it bursts.

## The lesson "The kick"

lesson-kick = The kick
lesson-about-kick = Send a bomb sliding
lesson-praise-kick = You can kick anyone's bomb, not just your own.
coach-get-kick = Pick up the kick.
coach-bomb-square = Drop a bomb on the yellow square.
coach-kick = Step left. Then walk into the bomb to kick it!
coach-not-kicked = Step off the bomb, then walk into it.
coach-kick-burnt = Ouch! Step off the bomb, then walk into it.
coach-kicked = Off it goes! Do not run after it.
coach-kick-missed = Kick it from the left, so that it slides to Red.
coach-kicked-burnt = Ouch! Stay away from a bomb that you have kicked.

## The lesson "The glove"

lesson-glove = The glove
lesson-about-glove = Throw a bomb over a wall
lesson-praise-glove = A bomb flies three squares, the way you face.
coach-get-glove = Pick up the glove.
coach-bomb-by-wall = Drop a bomb on the yellow square, by the wall.
coach-throw = Stay on it, and press bomb again to throw it!
coach-not-thrown = Stay on the bomb, and press bomb twice.
coach-throw-burnt = Ouch! Press bomb twice: to drop, then to throw.
coach-thrown = There it flies!
coach-throw-missed = Face Red, and throw from the yellow square.

## The lesson "The detonator"

lesson-detonator = The detonator
lesson-about-detonator = You choose when it goes off
lesson-praise-detonator = Set it off yourself, or it waits eight seconds.
coach-get-detonator = Pick up the detonator.
coach-long-fuse = A detonator makes the fuse eight seconds. Hide!
coach-not-hidden = Hide on the white square.
coach-hide-first = Ouch! Hide first. Your own fire hurts you too.
coach-detonate = You are safe. Now set the bomb off!
coach-fuse-ran-out = Eight seconds were up, so it went off by itself.

## The lesson "Carts"

lesson-carts = Carts
lesson-about-carts = Get back in when you are out
lesson-praise-carts = When you are out, throw bombs to get back in.
coach-past-red = Go past Red, and get the prize.
coach-trapped-by-red = It's a trap! Red has shut you in.
coach-stay-at-prize = Stay where the prize was, just this once.
coach-cart = Out? It is not over. Here comes your cart!
coach-drive = Drive to the yellow square, and throw a bomb.
coach-wait-for-yellow = Will it get Yellow?
coach-cart-missed = Aim at Yellow. Throw from the yellow square.
coach-back-in = Got one! When it bursts, you are back in.

## Every lesson

coach-burnt = Ouch! Run from your bomb, round a corner.
coach-prize-burnt = Oops! Fire burns prizes. Pick it up first.
coach-not-yet = Not yet! One thing at a time.
# Each names a control. Two of them share a line.
prompt-no-key = Choose a key in Settings
# A gamepad's stick.
prompt-stick = Move with the stick
prompt-thumb = Slide your left thumb
# With the mouse, on the left half of the window.
prompt-drag = Drag on the left
# Such as "Arrows / WASD".
prompt-keys = Move with { $keys }

## How to play

help-title = HOW TO PLAY
help-tap = Tap a thing to read about it
help-choose = Choose a picture to read about it.
# The button that turns to a sheet. At most 8 letters.
help-sheet-buttons = Buttons
help-sheet-basics = Basics
help-sheet-party = Party
help-sheet-goals = Goals
help-sheet-stages = Stages
# Each sheet has two lines at its top, of 80 letters at most.
help-buttons-1 = Walk with your left thumb, and drop bombs with your right.
help-buttons-2 = Bombs hurt you too, so run away from them!
help-basics-1 = Bombs burst in a cross after two seconds. Hide round a corner!
help-basics-2 = With others, fire traps you in a bubble: friends free you, others pop you.
help-party-1 = Party and Chaos bring more toys, new ground and a way back in.
help-party-2 = Choose them, and what wins a round, in Battle's lobby.
help-goals-1 = Each round of Battle has a goal, which says how to win it.
help-goals-2 = A twist changes one round for everyone.
help-stages-1 = Each stage says how to win. Be quick, and do its extra task, for more stars.
help-stages-2 = Out? Ride round the edge and throw: your bombs hurt only monsters.
# A touch screen's controls, and what each does.
help-touch-stick = Walk
help-touch-how-stick = Put your thumb down on the left, and slide it.
help-touch-pause = Pause
help-touch-how-pause = Tap it at the top to take a break.
help-touch-item = Item
help-touch-how-item = It shows when you have an item. Tap it to use it.
help-touch-bomb = Bomb
help-touch-how-bomb = Tap it to drop a bomb. Then hide round a corner!
# The party rules, and what each does.
help-rule-stun = Stun
help-rule-how-stun = A bomb that lands on you stops you for a moment. Then run!
help-rule-spoils = Spoils
help-rule-how-spoils = When someone is knocked out, the things they picked up fall on the floor.
help-rule-revenge = Revenge cart
help-rule-how-revenge = When you are out, ride round the edge and throw bombs. Knock someone out, and you are back in.
help-rule-falling = Falling bombs
help-rule-how-falling = When time is up, or a boss calls them, bombs fall. A red ring shows where each will land.
# The label of a row of pictures. At most 12 letters.
help-row-things = Things
help-row-monsters = Monsters
help-row-bosses = Bosses
help-row-pickups = Pickups
help-row-curses = Curses
help-row-ground = Ground
help-row-rules = Rules
help-row-goals = Goals
help-row-twists = Twists
# How fast a monster is, and how many hits defeat it.
help-monster = { $count ->
    [one] Speed { $speed }, { $count } hit.
   *[other] Speed { $speed }, { $count } hits.
}
help-goal = Goal: { $goal }
help-twist = A twist: it is the same for all, for one round.
# Short for "Player 1". At most 3 letters.
help-player = P{ $number }

## The list of feats

feats-title = FEATS
feats-count = { $name } has won { $count } of { $all }
feats-won = Won
# The feat cannot be won on a server.
feats-not-online = Not online
feats-progress = { $count } of { $all }
feats-prize = Prize: { $ware }

## The shop
## Gold is the money.

shop-title = SHOP
shop-purse = { $name } has { $count } gold
shop-too-dear = You have { $gold } of { $count } gold: play on to earn more
shop-more = More wares
shop-buy = Buy
# A button that serves the next customer.
shop-turn = { $name }'s turn
# The feat that wins a ware, and how to win it.
shop-feat = { $feat }: { $help }
# These stand under a ware. At most 13 letters.
shop-worn = Worn
shop-owned = Owned
shop-price = { $count } gold
shop-buy-for = Buy for { $count }
# These stand in the mirror, whose lines have 16 letters at most.
shop-pose = When you win
shop-taunt = Your taunt
shop-not-yours = Not yours yet
shop-short = Need { $count } more
# Two lines.
shop-win-feat =
    Win the feat
    { $feat }
# Up to three lines.
shop-yours =
    { $ware }
    is yours!
# Up to three lines.
shop-choose =
    Choose a
    thing to
    try it on

## Records

records-title = RECORDS
records-empty = Play a Battle against a friend, and your record against them is kept here.
records-against = Against { $name }
# Battles against one rival.
records-score = Won { $won }, lost { $lost }
# A score: how often each has knocked out the other. At most 24 letters.
records-knockouts = Knockouts { $dealt } to { $taken }
# The title of the totals.
records-in-all = In all
records-battles = Battles won
records-won-of = { $won } of { $played }
records-cups = Who holds the cups
# How often the player has won the cup.
records-cup-won = { $cup } (won { $count })
records-nobody = Nobody yet
