//! The seats that the options ask for: people, then agents, then bots.

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{MapSource, SeatSetup};
use powderkeg_sim::{MAX_SEATS, Skill};

use crate::{MatchDefaults, MatchOptions, ModeName, OptionsError};

impl MatchOptions {
    pub(crate) fn seats(
        &self,
        mode: ModeName,
        map: Option<&MapSource>,
        defaults: &MatchDefaults<'_>,
    ) -> Result<Vec<SeatSetup>, OptionsError> {
        let is_classic_taken = mode == ModeName::Classic && (self.bots == Some(1) || !defaults.agents.is_empty());
        let people = usize::from(self.players.unwrap_or((!defaults.bots_only && !is_classic_taken).into()));
        if defaults.bots_only && people > 0 {
            return Err(OptionsError::OnlyBotsPlay);
        }
        let players = people + defaults.agents.len();
        let starts = map.and_then(|source| Map::starts_in(&source.text)).unwrap_or(4);
        let usual = match mode {
            ModeName::Battle if !self.teams.is_empty() => self.teams.len().max(players),
            ModeName::Battle if self.skill.len() > 1 => players + self.skill.len(),
            ModeName::Battle if players < 2 => starts.clamp(2, 4),
            _ => players.max(1),
        };
        let count = players + self.bots.map_or(usual - players, usize::from);
        if count > MAX_SEATS {
            return Err(OptionsError::TooManySeats(count));
        }
        let mut seats: Vec<SeatSetup> = (0..count).map(SeatSetup::numbered).collect();
        seats[people..].iter_mut().zip(defaults.agents).for_each(|(seat, name)| seat.name = Some(name.clone()));
        let skills = one_each("skill", &self.skill, count - players)?.copied().chain(std::iter::repeat(Skill::Normal));
        seats[players..].iter_mut().zip(skills).for_each(|(seat, skill)| seat.bot = Some(skill));
        if !self.teams.is_empty() && self.teams.len() != count {
            return Err(OptionsError::ListLength { option: "teams", values: self.teams.len(), seats: count });
        }
        seats.iter_mut().zip(&self.teams).for_each(|(seat, &team)| seat.team = team);
        for (seat, class) in seats.iter_mut().zip(one_each("classes", &self.classes, count)?) {
            seat.class = class.trim().to_lowercase();
        }
        Ok(seats)
    }
}

/// A list's values by seat. A single value applies to every seat; seats past the end of a longer list keep their default.
pub(crate) fn one_each<'a, T>(
    option: &'static str,
    list: &'a [T],
    count: usize,
) -> Result<impl Iterator<Item = &'a T>, OptionsError> {
    if list.len() > count.max(1) {
        return Err(OptionsError::ListLength { option, values: list.len(), seats: count });
    }
    Ok(list.iter().cycle().take(if list.len() == 1 { count } else { list.len() }))
}
