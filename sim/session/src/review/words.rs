//! A review's finding, in two lines.

use powderkeg_sim::review::{Closer, Finding, Killer, Means};
use powderkeg_sim::{Match, Seat, Ticks};

use crate::ui::{Font, capitalised, seat_name};

/// The room for a name in a line.
const NAME_WIDTH: i32 = 54;

pub(crate) fn name(game: &Match, seat: Seat) -> String {
    Font::Plain.fit_name(&seat_name(&game.setup().seats[seat.index()], seat.index()).to_string(), NAME_WIDTH)
}

pub(crate) struct Words<'a> {
    pub finding: &'a Finding,
    pub seat: Seat,
    /// Whether the player is the one person who is reading.
    pub is_reader: bool,
}

impl Words<'_> {
    /// When there was last a way out, and of what kind.
    pub fn headline(&self) -> String {
        let Finding { way, before_hit, closer, .. } = self.finding;
        let who = self.who(self.seat);
        let Some(way) = way else {
            return match closer {
                Closer::Bush => format!("There was no way out that {who} could see"),
                _ => "No way out was found in the last seconds".to_owned(),
            };
        };
        let could = match way.means {
            Means::Staying => "only had to stay",
            Means::Walking => "had this way out",
            Means::Kicking => "could kick free",
            Means::Pushing => "could push free",
            Means::Shield => "had a shield to use",
        };
        let tenths = (before_hit.0 * 10).div_ceil(Ticks::PER_SECOND);
        format!("{}.{} s before the hit, {who} {could}", tenths / 10, tenths % 10)
    }

    /// What closed it.
    pub fn reason(&self) -> String {
        let (who, killer) = (self.who(self.seat), self.killer());
        let is_chained = matches!(self.finding.killer, Killer::Bomb { is_chained: true, .. });
        let chain = if is_chained { ", in a chain" } else { "" };
        let shut = if is_chained { "made a chain" } else { "left no way out" };
        capitalised(&match self.finding.closer {
            Closer::Bomb(owner) => format!("then {} {shut}", self.bomb_of(owner)),
            Closer::Kick(by) => format!("then a bomb that {} kicked {shut}", self.who(by)),
            Closer::Throw(by) => format!("then a bomb that {} threw {shut}", self.who(by)),
            Closer::Detonator(by) => format!("then {} pressed the detonator", self.who(by)),
            Closer::Crate(by) => format!("then {} pushed a crate in the way", self.who(by)),
            Closer::KegPassed(by) => format!("then {} passed the keg", self.who(by)),
            Closer::Stun => format!("then a bomb landed on {who}"),
            Closer::Curse => format!("then a curse struck {who}"),
            Closer::Waiting => format!("waited too long: hit by {killer}{chain}"),
            Closer::WrongWay => format!("went the wrong way: hit by {killer}{chain}"),
            Closer::TooLate => format!("set off too late: hit by {killer}{chain}"),
            Closer::WalkingIn if self.finding.killer == Killer::Monster => format!("then {who} walked into {killer}"),
            Closer::WalkingIn => format!("then {who} moved, and met {killer}{chain}"),
            Closer::Bush => format!("a bush hid {killer}"),
            Closer::Nothing if self.finding.killer == Killer::Keg => "the keg had to be passed on".to_owned(),
            Closer::Nothing => format!("{killer} got {who}{chain}"),
        })
    }

    fn who(&self, seat: Seat) -> String {
        if self.is_reader && seat == self.seat { "you".to_owned() } else { name(&self.finding.moment, seat) }
    }

    fn bomb_of(&self, owner: Option<Seat>) -> String {
        match owner {
            None if self.finding.moment.world().monsters.is_empty() => "a falling bomb".to_owned(),
            None => "a monster's bomb".to_owned(),
            Some(owner) if owner != self.seat => format!("{}'s bomb", self.who(owner)),
            Some(_) => format!("{} own bomb", if self.is_reader { "your" } else { "their" }),
        }
    }

    fn killer(&self) -> String {
        match self.finding.killer {
            Killer::Bomb { owner, .. } => return self.bomb_of(owner),
            Killer::Slam => "a slam",
            Killer::Monster => "a monster",
            Killer::Walls => "the closing walls",
            Killer::Keg => "the keg",
        }
        .to_owned()
    }
}
