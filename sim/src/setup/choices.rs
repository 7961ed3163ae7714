//! The supported ways to make a setup of one's own. Each takes the words of the command line.

use super::{
    BattleRules, CampaignRules, CampaignSource, CupSource, MapSource, Preset, Rules, SeatSetup, Setup, SetupError,
    Twist, arenas, campaigns,
};
use crate::content::Goal;
use crate::{MAX_SEATS, Seat, text};

impl Setup {
    /// One of the game's campaigns, such as `greenwood`, for up to four pawns.
    pub fn campaign(seed: u64, seats: usize, name: &str) -> Result<Setup, SetupError> {
        let known: Vec<CampaignSource> = campaigns::all().collect();
        let table: Vec<(&str, &CampaignSource)> = known.iter().map(|it| (it.name.as_str(), it)).collect();
        let campaign = text::choice("campaign", name, &table)?.clone();
        let rules = Rules::Campaign(CampaignRules::of(campaign));
        Ok(Setup::new(seed, rules, (0..seats.min(MAX_SEATS + 1)).map(SeatSetup::numbered).collect()))
    }

    /// Plays a Battle on one of the game's arenas, such as `courtyard`.
    pub fn with_arena(mut self, name: &str) -> Result<Setup, SetupError> {
        let text = text::choice("arena", &name.replace([' ', '_'], "-"), arenas::ARENAS)?;
        self.battle_rules("an arena")?.map = Some(MapSource { origin: name.to_owned(), text: text.to_owned() });
        Ok(self)
    }

    /// Plays on the texts of map files: Classic's first level, the arenas that a Battle's rounds go through in an order
    /// that the seed decides, or a campaign's stages. [`Match::new`](crate::Match::new) finds their faults.
    pub fn with_maps(mut self, texts: &[&str]) -> Result<Setup, SetupError> {
        let source =
            |(number, map): (u32, &&str)| MapSource { origin: format!("map {number}"), text: text::plain(map) };
        let mut maps: Vec<MapSource> = (1..).zip(texts).map(source).collect();
        match (&mut self.rules, maps.len()) {
            (_, 0) => return Err(SetupError::NoMap),
            (Rules::Classic { map, .. } | Rules::Battle(BattleRules { map, .. }), 1) => *map = maps.pop(),
            (Rules::Classic { .. }, count) => return Err(SetupError::ClassicMaps(count)),
            (Rules::Daily(_), _) => return Err(SetupError::SetByDay("a map")),
            (Rules::Battle(rules), _) => {
                rules.map = None;
                rules.shuffled = maps;
            }
            (Rules::Campaign(rules), _) => rules.campaign = CampaignSource::new("Your stages", maps),
            (Rules::Puzzle { .. }, _) => return Err(SetupError::OnlyForBattle("another map")),
        }
        Ok(self)
    }

    /// Sets a Battle's rules: `standard`, `party` or `chaos`.
    pub fn with_preset(mut self, preset: &str) -> Result<Setup, SetupError> {
        self.battle_rules("a preset")?.preset = text::choice("preset", preset, &Preset::NAMES)?;
        Ok(self)
    }

    /// Sets what wins a round of Battle: `last`, `crown`, `paint`, `gold`, `potato` or `ball`.
    pub fn with_goal(mut self, goal: &str) -> Result<Setup, SetupError> {
        self.battle_rules("a goal")?.goal = Some(text::choice("goal", goal, &Goal::NAMES)?);
        Ok(self)
    }

    /// Plays every round of a Battle with one of the game's twists, such as `ice`.
    pub fn with_twist(mut self, twist: &str) -> Result<Setup, SetupError> {
        self.battle_rules("a twist")?.twist = Some(Twist::named(twist)?.clone());
        Ok(self)
    }

    /// Makes a Battle one of the game's cups: `keg`, `treasure`, `dash`, `chaos` or `random`. The cup is fitted to the
    /// seed and the teams, so set those first.
    pub fn with_cup(mut self, cup: &str) -> Result<Setup, SetupError> {
        self.battle_rules("a cup")?;
        self.deal_cup(&CupSource::named(cup, &[])?);
        Ok(self)
    }

    /// Gives each seat of a Battle its team, from 1.
    pub fn with_teams(mut self, teams: &[u8]) -> Result<Setup, SetupError> {
        self.battle_rules("a team")?;
        if teams.len() != self.seats.len() {
            return Err(SetupError::TeamCount { teams: teams.len(), seats: self.seats.len() });
        }
        self.seats.iter_mut().zip(teams).for_each(|(seat, &team)| seat.team = team);
        self.validate().map(|()| self)
    }

    /// Gives a seat of a Battle or a campaign its class, such as `monk`.
    pub fn with_class(mut self, seat: Seat, class: &str) -> Result<Setup, SetupError> {
        if let Rules::Classic { .. } = self.rules {
            return Err(SetupError::NoClassesInClassic);
        }
        self.seats.get_mut(seat.index()).ok_or(SetupError::NoSuchSeat(seat.0))?.class = class.to_lowercase();
        self.validate().map(|()| self)
    }

    fn battle_rules(&mut self, what: &'static str) -> Result<&mut BattleRules, SetupError> {
        match &mut self.rules {
            Rules::Battle(rules) => Ok(rules),
            Rules::Classic { .. } | Rules::Daily(_) | Rules::Campaign(_) | Rules::Puzzle { .. } => {
                Err(SetupError::OnlyForBattle(what))
            }
        }
    }
}
