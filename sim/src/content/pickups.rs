//! The table of pickups. Their effects are in `world/pickups.rs`.

use powderkeg_words::Phrase;
use serde::{Deserialize, Serialize};

use super::Entry;

/// Declares the enum and its table together, so that no pickup can lack a row.
macro_rules! pickups {
    ($($variant:ident: $slug:literal, $letter:literal, $name:expr, $help:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Pickup {
            $(#[serde(rename = $slug)] $variant),*
        }

        impl Pickup {
            pub const ALL: &[Pickup] = &[$(Pickup::$variant),*];

            pub const fn entry(self) -> Entry {
                match self {
                    $(Pickup::$variant => Entry { slug: $slug, letter: $letter, name: $name, help: $help }),*
                }
            }
        }
    };
}

// The order is part of the state hash: a new pickup goes last.
pickups! {
    Bomb: "bomb", 'b', Phrase("pickup-bomb"), Phrase("pickup-help-bomb");
    Flame: "flame", 'f', Phrase("pickup-flame"), Phrase("pickup-help-flame");
    Boots: "boots", 'z', Phrase("pickup-boots"), Phrase("pickup-help-boots");
    Kick: "kick", 'k', Phrase("pickup-kick"), Phrase("pickup-help-kick");
    Pig: "pig", 'p', Phrase("pickup-pig"), Phrase("pickup-help-pig");
    Turtle: "turtle", 'o', Phrase("pickup-turtle"), Phrase("pickup-help-turtle");
    Spider: "spider", 'a', Phrase("pickup-spider"), Phrase("pickup-help-spider");
    Kelp: "kelp", 'i', Phrase("pickup-kelp"), Phrase("pickup-help-kelp");
    Needle: "needle", 'n', Phrase("pickup-needle"), Phrase("pickup-help-needle");
    Shield: "shield", 'h', Phrase("pickup-shield"), Phrase("pickup-help-shield");
    Coin: "coin", '$', Phrase("pickup-coin"), Phrase("pickup-help-coin");
    Sack: "sack", '&', Phrase("pickup-sack"), Phrase("pickup-help-sack");
    Detonator: "detonator", '!', Phrase("pickup-detonator"), Phrase("pickup-help-detonator");
    Pierce: "pierce", '/', Phrase("pickup-pierce"), Phrase("pickup-help-pierce");
    Glove: "glove", ')', Phrase("pickup-glove"), Phrase("pickup-help-glove");
    Line: "line", '=', Phrase("pickup-line"), Phrase("pickup-help-line");
    Curse: "curse", '0', Phrase("pickup-curse"), Phrase("pickup-help-curse");
}

impl Pickup {
    pub const fn slug(self) -> &'static str {
        self.entry().slug
    }

    /// Whether it belongs to the party rules, which a standard Battle's blocks never drop.
    pub fn is_party(self) -> bool {
        matches!(self, Pickup::Detonator | Pickup::Pierce | Pickup::Glove | Pickup::Line | Pickup::Curse)
    }

    pub fn gold(self) -> u32 {
        match self {
            Pickup::Coin => 5,
            Pickup::Sack => 25,
            _ => 0,
        }
    }
}
