//! The sound effects, each a few tones.

use super::synth::Tone;
use super::synth::Wave::{Chime, Noise, Organ, Reed, Saw, Sine, Square, Triangle};

const fn bell(hz: f32, at_ms: u32) -> Tone {
    Tone::new(Triangle, hz, 220, 0.3).after(at_ms)
}

const fn chime(hz: f32, at_ms: u32, length_ms: u32) -> Tone {
    Tone::new(Chime, hz, length_ms, 0.3).after(at_ms)
}

const fn horn(hz: f32, at_ms: u32, length_ms: u32) -> Tone {
    Tone::new(Saw, hz, length_ms, 0.32).held().after(at_ms)
}

const fn blip(hz: f32, at_ms: u32) -> Tone {
    Tone::new(Triangle, hz, 40, 0.3).after(at_ms)
}

/// One syllable of a small voice.
const fn peep(hz: f32, end_hz: f32, at_ms: u32, length_ms: u32) -> Tone {
    Tone::new(Reed, hz, length_ms, 0.2).gliding_to(end_hz).held().after(at_ms)
}

const fn thud(hz: f32, length_ms: u32, gain: f32) -> Tone {
    Tone::new(Sine, hz, length_ms, gain).gliding_to(hz / 3.0)
}

const fn hiss(hz: f32, end_hz: f32, length_ms: u32, gain: f32) -> Tone {
    Tone::new(Noise, hz, length_ms, gain).gliding_to(end_hz)
}

macro_rules! effects {
    ($($name:ident: $tones:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sfx { $($name),* }

        impl Sfx {
            pub const ALL: &[Sfx] = &[$(Sfx::$name),*];

            pub fn tones(self) -> &'static [Tone] {
                match self { $(Sfx::$name => const { &$tones }),* }
            }
        }
    };
}

effects! {
    Place: [thud(260.0, 110, 0.5), hiss(7000.0, 5000.0, 160, 0.1).after(40)],
    Blast: [hiss(2200.0, 70.0, 750, 1.2), thud(120.0, 420, 0.7)],
    Rubble: [hiss(1500.0, 500.0, 120, 0.4).after(50), hiss(2400.0, 700.0, 160, 0.3).after(140)],
    Sizzle: [hiss(8000.0, 2500.0, 220, 0.25)],
    Ladder: [bell(587.3, 0), bell(740.0, 55), bell(880.0, 110), bell(1174.7, 165)],
    Coin: [bell(1568.0, 0), bell(2093.0, 60)],
    Sack: [thud(240.0, 90, 0.45), bell(1568.0, 60), bell(2093.0, 110), bell(1760.0, 170), bell(2349.3, 220), bell(2093.0, 290), bell(2637.0, 350)],
    MoreBombs: [thud(200.0, 110, 0.55), thud(300.0, 110, 0.55).after(110), bell(392.0, 200)],
    Flame: [hiss(500.0, 5000.0, 340, 0.4).held().swelling(120), Tone::new(Saw, 146.8, 340, 0.25).gliding_to(440.0).held()],
    Boots: [hiss(1800.0, 900.0, 35, 0.4), hiss(1800.0, 900.0, 35, 0.4).after(60), Tone::new(Triangle, 600.0, 130, 0.3).gliding_to(2400.0).held().after(110)],
    Boing: [thud(420.0, 60, 0.5), Tone::new(Triangle, 170.0, 320, 0.4).gliding_to(520.0).held().wavering().after(60)],
    Oink: [Tone::new(Reed, 190.0, 110, 0.45).gliding_to(130.0).held(), Tone::new(Reed, 240.0, 150, 0.45).gliding_to(140.0).held().after(170)],
    Plod: [Tone::new(Square, 130.8, 150, 0.3), Tone::new(Square, 98.0, 150, 0.3).after(220), Tone::new(Square, 164.8, 260, 0.3).after(440)],
    Scuttle: [blip(520.0, 0), blip(1900.0, 50), blip(560.0, 100), blip(2100.0, 150), blip(600.0, 200), blip(2300.0, 250), blip(640.0, 300), blip(2500.0, 350)],
    Slurp: [Tone::new(Sine, 900.0, 120, 0.35).gliding_to(350.0).held(), Tone::new(Sine, 350.0, 200, 0.35).gliding_to(1100.0).held().after(140)],
    Ping: [Tone::new(Sine, 3136.0, 480, 0.25), hiss(9000.0, 9000.0, 25, 0.25)],
    Ward: [Tone::new(Organ, 880.0, 620, 0.16).held().swelling(90), Tone::new(Organ, 1318.5, 620, 0.16).held().swelling(90), chime(440.0, 0, 200)],
    Beeps: [Tone::new(Square, 987.8, 55, 0.22).held(), Tone::new(Square, 987.8, 55, 0.22).held().after(120), Tone::new(Square, 1318.5, 130, 0.22).held().after(240)],
    Blade: [hiss(3000.0, 9000.0, 130, 0.35).held(), Tone::new(Saw, 1244.5, 320, 0.25).gliding_to(1480.0).after(90)],
    Clap: [hiss(2200.0, 1200.0, 70, 0.7), hiss(2200.0, 1200.0, 70, 0.7).after(150), bell(659.3, 280)],
    Growl: [Tone::new(Reed, 70.0, 450, 0.4).gliding_to(130.0).held(), hiss(250.0, 700.0, 450, 0.3).held()],
    Crash: [thud(150.0, 300, 0.7), hiss(900.0, 120.0, 320, 0.7)],
    Summon: [Tone::new(Sine, 220.0, 420, 0.2).gliding_to(880.0).held(), Tone::new(Sine, 311.1, 420, 0.15).gliding_to(1244.5).held()],
    Hurt: [Tone::new(Reed, 330.0, 150, 0.45).gliding_to(160.0)],
    Slain: [Tone::new(Reed, 700.0, 300, 0.35).gliding_to(110.0), bell(1318.5, 220)],
    Kick: [thud(420.0, 90, 0.6), hiss(900.0, 3000.0, 140, 0.2)],
    Item: [hiss(1500.0, 7000.0, 150, 0.2), bell(1318.5, 40), bell(1975.5, 100)],
    Thrown: [Tone::new(Reed, 900.0, 240, 0.35).gliding_to(380.0), thud(200.0, 120, 0.5).after(200)],
    Heart: [thud(330.0, 90, 0.5), bell(1174.7, 30), bell(880.0, 120), bell(659.3, 210)],
    Bubble: [Tone::new(Sine, 250.0, 130, 0.45).gliding_to(700.0), Tone::new(Sine, 330.0, 180, 0.45).gliding_to(1000.0).after(110)],
    Freed: [Tone::new(Sine, 500.0, 60, 0.5).gliding_to(1600.0), bell(784.0, 70), bell(1174.7, 140)],
    Wall: [thud(130.0, 160, 0.55), hiss(700.0, 200.0, 110, 0.4)],
    // The blow, the flight, and the thump as the figure lands.
    Death: [
        thud(170.0, 260, 0.9), hiss(3500.0, 400.0, 110, 0.8), horn(440.0, 130, 110), horn(349.2, 240, 110),
        horn(293.7, 350, 400).gliding_to(130.0), thud(110.0, 300, 0.8).after(470), hiss(600.0, 150.0, 180, 0.5).after(470),
    ],
    Taunt: [peep(784.0, 784.0, 0, 110), peep(659.3, 659.3, 140, 70), peep(880.0, 880.0, 230, 70), peep(784.0, 740.0, 320, 130)],
    YooHoo: [Tone::new(Sine, 880.0, 160, 0.2).gliding_to(1046.5).held(), Tone::new(Sine, 784.0, 240, 0.2).gliding_to(698.5).held().after(200)],
    Jig: [blip(587.3, 0), blip(740.0, 120), blip(880.0, 240), blip(740.0, 360), blip(987.8, 480), bell(1174.7, 600).scaled(0.7)],
    Yawn: [peep(260.0, 440.0, 0, 260).swelling(120), peep(440.0, 170.0, 240, 480)],
    Raspberry: [Tone::new(Reed, 62.0, 480, 0.3).gliding_to(44.0).held().after(120), hiss(1100.0, 600.0, 480, 0.12).held().after(120)],
    Giggle: [peep(1150.0, 1000.0, 0, 55), peep(1100.0, 950.0, 100, 55), peep(1020.0, 880.0, 200, 55), peep(950.0, 800.0, 300, 70)],
    Emote: [Tone::new(Sine, 620.0, 70, 0.25).gliding_to(1240.0).held()],
    Click: [Tone::new(Reed, 1800.0, 25, 0.4), Tone::new(Reed, 1200.0, 40, 0.4).after(35)],
    Line: [thud(300.0, 70, 0.45).after(50), thud(360.0, 70, 0.45).after(100), thud(430.0, 70, 0.45).after(150)],
    Toss: [hiss(500.0, 3500.0, 220, 0.35).held(), Tone::new(Sine, 300.0, 200, 0.25).gliding_to(640.0)],
    Whistle: [Tone::new(Sine, 1900.0, 900, 0.2).gliding_to(650.0).held()],
    Land: [thud(190.0, 120, 0.6), thud(240.0, 70, 0.3).after(110)],
    Daze: [thud(700.0, 80, 0.5), bell(2093.0, 90), bell(1760.0, 180), bell(2093.0, 270), bell(1760.0, 360)],
    Hex: [Tone::new(Reed, 415.3, 480, 0.25).gliding_to(146.8).held(), Tone::new(Reed, 440.0, 480, 0.25).gliding_to(155.6).held()],
    Rustle: [hiss(5000.0, 3000.0, 70, 0.22), hiss(6000.0, 2500.0, 110, 0.18).after(80)],
    Crackle: [hiss(6500.0, 4000.0, 40, 0.35).after(120), hiss(5000.0, 3000.0, 40, 0.35).after(230), hiss(7000.0, 1500.0, 240, 0.3).after(300)],
    Scrape: [hiss(420.0, 260.0, 180, 0.7).held(), Tone::new(Saw, 82.4, 170, 0.25).held(), thud(170.0, 80, 0.4).after(170)],
    Splinter: [Tone::new(Reed, 520.0, 50, 0.35).gliding_to(260.0).after(60), Tone::new(Reed, 400.0, 60, 0.3).gliding_to(200.0).after(130)],
    Warp: [Tone::new(Triangle, 1400.0, 110, 0.3).gliding_to(260.0).held(), Tone::new(Triangle, 260.0, 200, 0.3).gliding_to(2100.0).after(110)],
    Spill: [bell(1760.0, 300), bell(1396.9, 360), bell(1568.0, 420), bell(1174.7, 480)],
    Cart: [hiss(900.0, 600.0, 60, 0.4), hiss(900.0, 600.0, 60, 0.4).after(90), bell(987.8, 180), bell(987.8, 300)],
    Return: [horn(293.7, 0, 90), horn(440.0, 90, 90), horn(587.3, 180, 260), bell(1760.0, 180)],
    Crowned: [horn(523.3, 0, 80), horn(523.3, 100, 80), horn(784.0, 200, 300), horn(659.3, 200, 300)],
    Clang: [bell(1244.5, 0), bell(1661.2, 0), bell(1174.7, 150), bell(1108.7, 250)],
    Drop: [Tone::new(Sine, 2600.0, 220, 0.1).gliding_to(1500.0).held(), chime(1318.5, 230, 120), chime(1318.5, 460, 80)],
    KegLit: [hiss(3000.0, 9000.0, 90, 0.4), hiss(8000.0, 6000.0, 500, 0.2).held().after(90), horn(146.8, 60, 110), horn(207.7, 190, 300)],
    KegPass: [Tone::new(Square, 330.0, 130, 0.25).gliding_to(990.0).held(), thud(240.0, 110, 0.55).after(200)],
    KegTick: [Tone::new(Square, 1244.5, 35, 0.2), thud(620.0, 45, 0.3)],
    KegBlast: [hiss(3200.0, 45.0, 1300, 1.2), thud(90.0, 800, 0.85), hiss(1500.0, 400.0, 90, 0.4).after(420), hiss(1900.0, 500.0, 90, 0.3).after(600)],
    BallKick: [thud(210.0, 80, 0.7), Tone::new(Triangle, 330.0, 60, 0.25).gliding_to(520.0)],
    BallBlast: [hiss(900.0, 6000.0, 380, 0.4).held().after(60), Tone::new(Sine, 260.0, 380, 0.25).gliding_to(1300.0).after(60)],
    BallBounce: [Tone::new(Sine, 170.0, 100, 0.5).gliding_to(340.0)],
    KickOff: [Tone::new(Sine, 2489.0, 90, 0.18).held(), Tone::new(Sine, 2489.0, 300, 0.18).held().after(130), Tone::new(Sine, 2520.0, 300, 0.12).held().after(130)],
    Cheer: [hiss(1100.0, 2200.0, 1200, 0.35).held().swelling(250), horn(392.0, 0, 110), horn(493.9, 110, 110), horn(587.3, 220, 110), horn(784.0, 330, 520)],
    Overtime: [horn(659.3, 0, 160), horn(493.9, 180, 160), horn(659.3, 360, 160), horn(493.9, 540, 300)],
    Cure: [Tone::new(Sine, 293.7, 220, 0.3).gliding_to(880.0).held(), bell(1174.7, 200)],
    Skid: [hiss(9000.0, 7000.0, 300, 0.2).held(), Tone::new(Sine, 2637.0, 260, 0.05).gliding_to(2960.0).held()],
    Drill: [Tone::new(Saw, 1760.0, 280, 0.3).gliding_to(220.0), hiss(7000.0, 1800.0, 260, 0.3)],
    Splat: [Tone::new(Sine, 180.0, 90, 0.5).gliding_to(620.0).after(200), hiss(2600.0, 500.0, 130, 0.4).after(260)],
    Roar: [Tone::new(Reed, 165.0, 520, 0.4).gliding_to(62.0).held(), hiss(400.0, 3200.0, 380, 0.35).held()],
    Plate: [thud(330.0, 70, 0.45), Tone::new(Square, 784.0, 60, 0.2).after(60), Tone::new(Square, 1174.7, 140, 0.2).after(120)],
    Gate: [Tone::new(Reed, 55.0, 420, 0.35).gliding_to(98.0).held(), hiss(1800.0, 3000.0, 400, 0.15).held(), thud(160.0, 160, 0.55).after(420)],
    Restock: [Tone::new(Sine, 200.0, 120, 0.3).gliding_to(520.0).held(), thud(280.0, 80, 0.45).after(130)],
    Wave: [horn(220.0, 0, 130), horn(220.0, 170, 130), horn(329.6, 340, 480), horn(164.8, 340, 480)],
    Stir: [hiss(600.0, 350.0, 90, 0.45), hiss(750.0, 400.0, 90, 0.45).after(120), hiss(950.0, 450.0, 130, 0.45).after(240)],
    KegHit: [thud(180.0, 260, 0.7), hiss(1800.0, 300.0, 200, 0.5), Tone::new(Square, 880.0, 130, 0.22).held().after(160), Tone::new(Square, 622.3, 240, 0.22).held().after(310)],
    Secret: [chime(659.3, 200, 300), chime(987.8, 290, 300), chime(932.3, 380, 300), chime(1244.5, 470, 300), chime(1661.2, 560, 300), chime(1975.5, 680, 700)],
    Armour: [chime(1864.7, 0, 260), chime(2637.0, 0, 160), hiss(7000.0, 4000.0, 40, 0.3)],
    Gulp: [hiss(1600.0, 700.0, 60, 0.45), hiss(1400.0, 600.0, 60, 0.45).after(110), Tone::new(Sine, 420.0, 170, 0.5).gliding_to(110.0).held().after(230)],
    Split: [hiss(1200.0, 400.0, 120, 0.35), Tone::new(Sine, 300.0, 90, 0.45).gliding_to(800.0).after(100), Tone::new(Sine, 400.0, 90, 0.45).gliding_to(1100.0).after(200)],
    Snicker: [thud(200.0, 110, 0.45), Tone::new(Reed, 1050.0, 60, 0.25).gliding_to(850.0).after(90), Tone::new(Reed, 950.0, 70, 0.25).gliding_to(720.0).after(180)],
    Omen: [Tone::new(Square, 146.8, 600, 0.25).gliding_to(293.7).held().swelling(200), Tone::new(Square, 207.7, 600, 0.18).gliding_to(415.3).held().swelling(200)],
    Slam: [thud(110.0, 520, 0.9), hiss(700.0, 60.0, 600, 1.0), thud(150.0, 160, 0.4).after(200)],
    Rage: [Tone::new(Reed, 82.4, 900, 0.4).gliding_to(196.0).held(), Tone::new(Saw, 116.5, 900, 0.3).gliding_to(277.2).held(), hiss(300.0, 2600.0, 900, 0.35).held()],
    Entrance: [thud(100.0, 500, 0.8), Tone::new(Reed, 130.8, 950, 0.4).gliding_to(65.4).held().after(80), horn(92.5, 80, 950), hiss(1800.0, 250.0, 950, 0.4).held().after(80)],
    Downfall: [
        Tone::new(Reed, 392.0, 1500, 0.35).gliding_to(49.0).held(), hiss(2000.0, 200.0, 260, 0.7).after(250),
        hiss(2400.0, 200.0, 260, 0.7).after(550), hiss(2800.0, 200.0, 260, 0.7).after(850),
        hiss(2200.0, 50.0, 1200, 1.2).after(1200), thud(100.0, 900, 0.8).after(1200),
    ],
    Star: [chime(1568.0, 0, 160), chime(2093.0, 60, 450)],
    ExtraLife: [chime(587.3, 0, 200), chime(880.0, 90, 200), chime(740.0, 180, 200), chime(1174.7, 270, 200), chime(1480.0, 400, 200), chime(1760.0, 490, 600)],
    Feat: [horn(523.3, 0, 90), horn(659.3, 100, 90), horn(784.0, 200, 260), chime(1568.0, 200, 300), chime(2093.0, 330, 300), chime(2637.0, 460, 700)],
    Count: [Tone::new(Triangle, 440.0, 160, 0.35).held()],
    Go: [horn(440.0, 0, 90), horn(587.3, 90, 380), horn(880.0, 90, 380)],
    Loot: [bell(784.0, 0), bell(1046.5, 80), bell(1318.5, 160), bell(1568.0, 240), bell(2093.0, 320)],
    Cleared: [horn(392.0, 250, 130), horn(523.3, 390, 130), horn(587.3, 530, 130), horn(784.0, 670, 500), horn(392.0, 670, 500)],
    Victory: [
        horn(392.0, 250, 120), horn(392.0, 390, 120), horn(392.0, 530, 120), horn(523.3, 670, 400),
        horn(466.2, 1090, 200), horn(587.3, 1300, 200), horn(784.0, 1510, 900), horn(523.3, 1510, 900),
        horn(261.6, 1510, 900),
    ],
    Defeat: [horn(293.7, 300, 300), horn(261.6, 620, 300), horn(233.1, 940, 300), horn(220.0, 1260, 900), horn(110.0, 1260, 900)],
    Step: [Tone::new(Triangle, 660.0, 60, 0.25)],
    Change: [Tone::new(Saw, 784.0, 70, 0.3), Tone::new(Saw, 1046.5, 90, 0.3).after(45)],
    Page: [Tone::new(Saw, 293.7, 200, 0.3), Tone::new(Saw, 440.0, 200, 0.3).after(35), Tone::new(Saw, 587.3, 240, 0.3).after(70)],
}
