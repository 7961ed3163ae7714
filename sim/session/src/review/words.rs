//! A review's finding, in two lines.

use powderkeg_sim::review::{Closer, Finding, Killer, Means};
use powderkeg_sim::{Match, Seat};
use powderkeg_words::{Text, text};

use crate::ui::{Font, seat_name, tenths};

/// The room for a name in a line.
const NAME_WIDTH: i32 = 54;

/// A player's name, shortened to fit. A stock name is short enough in any language.
pub(crate) fn name(game: &Match, seat: Seat) -> Text {
    match seat_name(&game.setup().seats[seat.index()], seat.index()) {
        Text::Verbatim(name) => Font::Plain.fit_name(&name, NAME_WIDTH).into(),
        stock => stock,
    }
}

pub(crate) struct FindingText<'a> {
    pub finding: &'a Finding,
    pub seat: Seat,
    /// Whether the player is the one person who is reading.
    pub is_reader: bool,
}

impl FindingText<'_> {
    /// When there was last a way out, and of what kind.
    pub fn headline(&self) -> Text {
        let Finding { way, before_hit, closer, .. } = self.finding;
        let Some(way) = way else {
            return match closer {
                Closer::Bush => self.about(self.seat, text!("why-unseen-you"), |name| text!("why-unseen", name = name)),
                _ => text!("why-no-way"),
            };
        };
        let seconds = tenths(*before_hit);
        match way.means {
            Means::Staying => self.about(self.seat, text!("why-staying-you", seconds = &seconds), |name| {
                text!("why-staying", seconds = &seconds, name = name)
            }),
            Means::Walking => self.about(self.seat, text!("why-walking-you", seconds = &seconds), |name| {
                text!("why-walking", seconds = &seconds, name = name)
            }),
            Means::Kicking => self.about(self.seat, text!("why-kicking-you", seconds = &seconds), |name| {
                text!("why-kicking", seconds = &seconds, name = name)
            }),
            Means::Pushing => self.about(self.seat, text!("why-pushing-you", seconds = &seconds), |name| {
                text!("why-pushing", seconds = &seconds, name = name)
            }),
            Means::Shield => self.about(self.seat, text!("why-shield-you", seconds = &seconds), |name| {
                text!("why-shield", seconds = &seconds, name = name)
            }),
        }
    }

    /// What closed the way out.
    pub fn reason(&self) -> Text {
        let Finding { closer, killer, .. } = *self.finding;
        let is_chained = matches!(killer, Killer::Bomb { is_chained: true, .. });
        let chain = |line: Text| if is_chained { text!("why-in-a-chain", line = line) } else { line };
        let (kind, owner) =
            self.kind_of(if let Closer::Bomb(owner) = closer { Killer::Bomb { owner, is_chained } } else { killer });
        let owner = &owner;
        let hit = || text!("why-hit", killer = kind, owner = owner);
        match closer {
            Closer::Bomb(_) if is_chained => text!("why-chained", killer = kind, owner = owner),
            Closer::Bomb(_) => text!("why-shut", killer = kind, owner = owner),
            Closer::Kick(by) if is_chained => {
                self.about(by, text!("why-kick-chain-you"), |name| text!("why-kick-chain", name = name))
            }
            Closer::Kick(by) => self.about(by, text!("why-kick-you"), |name| text!("why-kick", name = name)),
            Closer::Throw(by) if is_chained => {
                self.about(by, text!("why-throw-chain-you"), |name| text!("why-throw-chain", name = name))
            }
            Closer::Throw(by) => self.about(by, text!("why-throw-you"), |name| text!("why-throw", name = name)),
            Closer::Detonator(by) => {
                self.about(by, text!("why-detonator-you"), |name| text!("why-detonator", name = name))
            }
            Closer::Crate(by) => self.about(by, text!("why-crate-you"), |name| text!("why-crate", name = name)),
            Closer::KegPassed(by) => self.about(by, text!("why-passed-you"), |name| text!("why-passed", name = name)),
            Closer::Stun => self.about(self.seat, text!("why-stun-you"), |name| text!("why-stun", name = name)),
            Closer::Curse => self.about(self.seat, text!("why-curse-you"), |name| text!("why-curse", name = name)),
            Closer::Waiting => chain(text!("why-waited", hit = hit())),
            Closer::WrongWay => chain(text!("why-wrong-way", hit = hit())),
            Closer::TooLate => chain(text!("why-too-late", hit = hit())),
            Closer::WalkingIn if killer == Killer::Monster => {
                self.about(self.seat, text!("why-monster-you"), |name| text!("why-monster", name = name))
            }
            Closer::WalkingIn => {
                chain(self.about(self.seat, text!("why-met-you", killer = kind, owner = owner), |name| {
                    text!("why-met", killer = kind, owner = owner, name = name)
                }))
            }
            Closer::Bush => text!("why-bush", killer = kind, owner = owner),
            Closer::Nothing if killer == Killer::Keg => text!("why-keg"),
            Closer::Nothing => {
                chain(self.about(self.seat, text!("why-got-you", killer = kind, owner = owner), |name| {
                    text!("why-got", killer = kind, owner = owner, name = name)
                }))
            }
        }
    }

    /// Chooses between a line that speaks to the reader, and one that names a seat's player.
    fn about(&self, seat: Seat, to_reader: Text, named: impl Fn(Text) -> Text) -> Text {
        if self.is_reader && seat == self.seat { to_reader } else { named(name(&self.finding.moment, seat)) }
    }

    /// The key by which a line chooses its sentence for a killer, and the name of a bomb's owner if that is someone else.
    fn kind_of(&self, killer: Killer) -> (&'static str, Text) {
        let kind = match killer {
            Killer::Bomb { owner: Some(owner), .. } if owner != self.seat => {
                return ("other", name(&self.finding.moment, owner));
            }
            Killer::Bomb { owner: Some(_), .. } if self.is_reader => "own",
            Killer::Bomb { owner: Some(_), .. } => "their",
            Killer::Bomb { .. } if self.finding.moment.world().monsters.is_empty() => "falling",
            Killer::Bomb { .. } => "monsters",
            Killer::Slam => "slam",
            Killer::Monster => "monster",
            Killer::Walls => "walls",
            Killer::Keg => "keg",
        };
        (kind, Text::default())
    }
}
