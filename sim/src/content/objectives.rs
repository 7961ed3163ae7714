//! What clears a stage, and the deeds for which a stage gives its third star.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Objective {
    #[default]
    Slay,
    Exit,
    Survive,
    Plates,
    Guard,
}

impl Objective {
    pub const NAMES: [(&str, Objective); 5] = [
        ("slay", Objective::Slay),
        ("exit", Objective::Exit),
        ("survive", Objective::Survive),
        ("plates", Objective::Plates),
        ("guard", Objective::Guard),
    ];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// What the players are told to do.
    pub fn order(self) -> &'static str {
        match self {
            Objective::Slay => "Defeat every monster",
            Objective::Exit => "Reach the exit",
            Objective::Survive => "Stay alive",
            Objective::Plates => "Hold every plate at once",
            Objective::Guard => "Guard the keg",
        }
    }

    /// Whether the waves begin again after the last. If not, they must all be beaten.
    pub fn has_endless_waves(self) -> bool {
        !matches!(self, Objective::Slay | Objective::Guard)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deed {
    #[default]
    Unhurt,
    SlayAll,
    SpareAll,
    Secret,
    Keg,
    Gold(u32),
    Bombs(u32),
    Combo(u32),
}

type MakeDeed = fn(u32) -> Deed;

impl Deed {
    /// Each deed's word, and how its number makes it. The last three need a number.
    pub(crate) const NAMES: [(&str, MakeDeed); 8] = [
        ("unhurt", |_| Deed::Unhurt),
        ("slay_all", |_| Deed::SlayAll),
        ("spare_all", |_| Deed::SpareAll),
        ("secret", |_| Deed::Secret),
        ("keg", |_| Deed::Keg),
        ("gold", Deed::Gold),
        ("bombs", Deed::Bombs),
        ("combo", Deed::Combo),
    ];

    pub fn order(self) -> String {
        match self {
            Deed::Unhurt => "Nobody gets hurt".to_owned(),
            Deed::SlayAll => "Defeat every monster".to_owned(),
            Deed::SpareAll => "Defeat no monster".to_owned(),
            Deed::Secret => "Find the secret".to_owned(),
            Deed::Keg => "Keep the keg whole".to_owned(),
            Deed::Gold(gold) => format!("Collect {gold} gold"),
            Deed::Bombs(bombs) => format!("Use {bombs} bombs or fewer"),
            Deed::Combo(monsters) => format!("Defeat {monsters} monsters at once"),
        }
    }
}
