//! The rules that apply to a Battle on its arena, in words. A lobby's choice overrides the map's key, which overrides
//! the preset.

use powderkeg_net::lobby::ArenaChoice;
use powderkeg_sim::content::{Goal, Pickup};
use powderkeg_sim::map::Keys;
use powderkeg_sim::setup::{BattleRules, Preset, Switch, Twist};
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Phrase, Text, text};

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
    pub fn why_unused(&self, switch: Switch) -> Option<Phrase> {
        match switch {
            Switch::PartyGround if *self.arena != ArenaChoice::Generated && !self.is_cup() => {
                Some(Phrase("rules-unused-ground"))
            }
            Switch::FallingBombs if self.is_for_points() => Some(Phrase("rules-unused-bombs")),
            Switch::Revenge if self.is_for_points() => Some(Phrase("rules-unused-revenge")),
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

    pub fn preset_name(&self) -> Text {
        let name = self.rules.preset.name();
        if self.is_changed() { text!("rules-preset-changed", preset = name) } else { name }
    }

    pub fn goal_name(&self) -> Text {
        self.goal().map_or(text!("rules-sum-each-goal"), |goal| goal.name().into())
    }

    /// The goal, the time and the twist.
    pub fn summary(&self) -> Text {
        let goal = if self.is_cup() { text!("rules-sum-cup") } else { self.goal_name() };
        let time = self.seconds().map(|seconds| text!("rules-sum-time", seconds = seconds));
        let rules = Text::series([goal].into_iter().chain(time));
        match self.twist() {
            Some(twist) => text!("rules-sum-twist", rules = rules, twist = twist.name()),
            None => rules,
        }
    }

    /// How the rules differ from the preset; empty if they do not.
    pub fn changes(&self) -> Text {
        let change = |switch: Switch| match self.is_on(switch) {
            true => text!("rules-sum-on", rule = switch_name(switch)),
            false => text!("rules-sum-off", rule = switch_name(switch)),
        };
        let switches = Switch::ALL.into_iter().filter(|&switch| self.differs_from_preset(switch)).map(change);
        let drops = (self.drops_off() > 0).then(|| text!("rules-sum-drops", count = self.drops_off()));
        Text::series(switches.chain(drops))
    }
}

pub(super) fn preset_help(preset: Preset) -> Phrase {
    match preset {
        Preset::Standard => Phrase("rules-standard-help"),
        Preset::Party => Phrase("rules-party-help"),
        Preset::Chaos => Phrase("rules-chaos-help"),
    }
}

pub(super) fn switch_name(switch: Switch) -> Phrase {
    match switch {
        Switch::PartyPickups => Phrase("rule-party-pickups"),
        Switch::PartyGround => Phrase("rule-party-ground"),
        Switch::TeamStarts => Phrase("rule-team-starts"),
        Switch::FallingBombs => Phrase("rule-falling-bombs"),
        Switch::Spoils => Phrase("rule-spoils"),
        Switch::Revenge => Phrase("rule-revenge"),
        Switch::HeadStart => Phrase("rule-head-start"),
    }
}

pub(super) fn switch_help(switch: Switch) -> Phrase {
    match switch {
        Switch::PartyPickups => Phrase("rule-party-pickups-help"),
        Switch::PartyGround => Phrase("rule-party-ground-help"),
        Switch::TeamStarts => Phrase("rule-team-starts-help"),
        Switch::FallingBombs => Phrase("rule-falling-bombs-help"),
        Switch::Spoils => Phrase("rule-spoils-help"),
        Switch::Revenge => Phrase("rule-revenge-help"),
        Switch::HeadStart => Phrase("rule-head-start-help"),
    }
}
