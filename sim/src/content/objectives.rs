//! What clears a stage, and the deeds for which a stage gives its third star.

use powderkeg_words::{Phrase, Text, text};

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
    pub fn order(self) -> Phrase {
        match self {
            Objective::Slay => Phrase("order-slay"),
            Objective::Exit => Phrase("order-exit"),
            Objective::Survive => Phrase("order-survive"),
            Objective::Plates => Phrase("order-plates"),
            Objective::Guard => Phrase("order-guard"),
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

    pub fn order(self) -> Text {
        match self {
            Deed::Unhurt => text!("order-unhurt"),
            Deed::SlayAll => text!("order-slay"),
            Deed::SpareAll => text!("order-spare-all"),
            Deed::Secret => text!("order-secret"),
            Deed::Keg => text!("order-keg"),
            Deed::Gold(gold) => text!("order-gold", count = gold),
            Deed::Bombs(bombs) => text!("order-bombs", count = bombs),
            Deed::Combo(monsters) => text!("order-combo", count = monsters),
        }
    }
}
