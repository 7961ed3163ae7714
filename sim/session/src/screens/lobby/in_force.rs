//! The rules that apply to a Battle on its arena, in words. A lobby's choice overrides the map's key, which overrides
//! the preset.

use powderkeg_net::lobby::ArenaChoice;
use powderkeg_sim::content::{Goal, Pickup};
use powderkeg_sim::map::Keys;
use powderkeg_sim::setup::{BattleRules, Preset, Switch, Twist};
use powderkeg_sim::tuning::Tuning;

use crate::ui::capitalised;

pub(super) struct InForce<'a> {
    pub arena: &'a ArenaChoice,
    pub rules: &'a BattleRules,
    keys: Keys,
}

impl<'a> InForce<'a> {
    pub fn new(arena: &'a ArenaChoice, rules: &'a BattleRules) -> InForce<'a> {
        InForce { arena, rules, keys: arena.keys() }
    }

    /// None if it differs by the round, in a shuffle or a cup.
    pub fn goal(&self) -> Option<Goal> {
        match self.arena {
            ArenaChoice::Cup(_) => None,
            ArenaChoice::Shuffle(_) => self.rules.goal,
            ArenaChoice::Generated | ArenaChoice::One(_) => Some(self.rules.goal_on(&self.keys)),
        }
    }

    pub fn is_cup(&self) -> bool {
        self.arena.cup().is_some()
    }

    /// The twist of every round. A cup has its own.
    pub fn twist(&self) -> Option<&Twist> {
        self.rules.twist.as_ref().filter(|_| !self.is_cup())
    }

    pub fn is_goal_the_arenas(&self) -> bool {
        self.rules.goal.is_none() && self.keys.goal.is_some()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.rules.is_on(switch, &self.keys)
    }

    pub fn differs_from_preset(&self, switch: Switch) -> bool {
        self.is_on(switch) != self.rules.preset.turns_on(switch)
    }

    pub fn is_chosen(&self, switch: Switch) -> bool {
        self.rules.switches.contains_key(&switch)
    }

    /// Why a switch makes no difference here, if it makes none.
    pub fn why_unused(&self, switch: Switch) -> Option<&'static str> {
        match switch {
            Switch::PartyGround if *self.arena != ArenaChoice::Generated && !self.is_cup() => {
                Some("Only for the Generated arena.")
            }
            Switch::FallingBombs if self.is_for_points() => Some("With this goal the round ends when time is up."),
            Switch::Revenge if self.is_for_points() => Some("With this goal everyone comes back anyway."),
            _ => None,
        }
    }

    pub fn is_for_points(&self) -> bool {
        self.goal().is_some_and(Goal::is_for_points)
    }

    /// Whether a pickup is among those that blocks drop, unless it is turned off by itself.
    pub fn can_drop(&self, pickup: Pickup) -> bool {
        !pickup.is_party() || self.is_on(Switch::PartyPickups)
    }

    pub fn drops_off(&self) -> usize {
        self.rules.banned.iter().filter(|&&pickup| self.can_drop(pickup)).count()
    }

    /// A round's time. None if it differs by the round.
    pub fn seconds(&self) -> Option<u32> {
        let is_one_time = self.rules.seconds.is_some() || !(self.arena.is_shuffle() || self.is_cup());
        is_one_time.then(|| self.rules.seconds_on(&self.keys, &Tuning::current()))
    }

    fn is_changed(&self) -> bool {
        Switch::ALL.into_iter().any(|switch| self.differs_from_preset(switch))
    }

    pub fn preset_name(&self) -> String {
        capitalised(self.rules.preset.slug()) + if self.is_changed() { ", changed" } else { "" }
    }

    pub fn goal_name(&self) -> String {
        self.goal().map_or("Each arena's goal".to_owned(), |goal| goal.name().to_string())
    }

    /// The goal, the time and the twist.
    pub fn summary(&self) -> String {
        let goal = if self.is_cup() { "Places win points".to_owned() } else { self.goal_name() };
        let time = self.seconds().map(|seconds| format!(", {seconds} s a round")).unwrap_or_default();
        let twist = self.twist().map(|twist| format!(". {}", twist.name)).unwrap_or_default();
        format!("{goal}{time}{twist}")
    }

    /// How the rules differ from the preset; empty if they do not.
    pub fn changes(&self) -> String {
        let word = |switch: Switch| {
            format!("{} {}", switch_name(switch).to_lowercase(), if self.is_on(switch) { "on" } else { "off" })
        };
        let switches = Switch::ALL.into_iter().filter(|&switch| self.differs_from_preset(switch)).map(word);
        let drops = match self.drops_off() {
            0 => None,
            1 => Some("1 drop off".to_owned()),
            count => Some(format!("{count} drops off")),
        };
        capitalised(&switches.chain(drops).collect::<Vec<String>>().join(", "))
    }
}

pub(super) fn preset_help(preset: Preset) -> &'static str {
    match preset {
        Preset::Standard => "Bombs, bubbles and the closing walls, and no more.",
        Preset::Party => "More toys, and nobody sits out.",
        Preset::Chaos => "Party with a head start, more drops and more curses.",
    }
}

pub(super) fn switch_name(switch: Switch) -> &'static str {
    match switch {
        Switch::PartyPickups => "Party pickups",
        Switch::PartyGround => "Party ground",
        Switch::TeamStarts => "Team starts",
        Switch::FallingBombs => "Falling bombs",
        Switch::Spoils => "Spoils",
        Switch::Revenge => "Revenge",
        Switch::HeadStart => "Head start",
    }
}

pub(super) fn switch_help(switch: Switch) -> &'static str {
    match switch {
        Switch::PartyPickups => "Blocks also drop party toys, like the glove, and curses.",
        Switch::PartyGround => "Bushes, crates, ice and warps. Five or more get more room.",
        Switch::TeamStarts => "Teammates start close together.",
        Switch::FallingBombs => "Late in a round the walls stop, and bombs fall from the sky.",
        Switch::Spoils => "Whoever is out drops the things that they picked up.",
        Switch::Revenge => "Out? Throw bombs from a cart. Knock someone out to come back.",
        Switch::HeadStart => "All start with more bombs, longer fire and the kick.",
    }
}
