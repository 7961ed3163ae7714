//! The table of pickups. Their effects are in `world/pickups.rs`.

use serde::{Deserialize, Serialize};

use super::Entry;

/// Declares the enum and its table together, so that no pickup can lack a row.
macro_rules! pickups {
    ($($variant:ident: $slug:literal, $letter:literal, $name:literal, $help:literal;)*) => {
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
    Bomb: "bomb", 'b', "Bomb", "One more bomb at a time.";
    Flame: "flame", 'f', "Flame", "Your blasts reach one tile further.";
    Boots: "boots", 'z', "Boots", "Faster for good; in Classic, much faster for ten seconds.";
    Kick: "kick", 'k', "Kick", "Walk into a bomb to send it sliding.";
    Pig: "pig", 'p', "Pig", "Ride it. Fire takes your ride away instead of you.";
    Turtle: "turtle", 'o', "Turtle", "A slow ride, but one in five is very fast.";
    Spider: "spider", 'a', "Spider", "A fast ride over blocks and bombs. It picks nothing up.";
    Kelp: "kelp", 'i', "Kelp", "Item: makes the turtle that you ride very fast.";
    Needle: "needle", 'n', "Needle", "Item: frees you from your own bubble.";
    Shield: "shield", 'h', "Shield", "Item: three seconds safe from fire.";
    Coin: "coin", '$', "Coin", "5 gold, to spend in the shop.";
    Sack: "sack", '&', "Sack", "25 gold, to spend in the shop.";
    Detonator: "detonator", '!', "Detonator", "Item: sets off your oldest bomb. Your bombs now wait eight seconds.";
    Pierce: "pierce", '/', "Pierce", "Your blasts burn straight through blocks.";
    Glove: "glove", ')', "Glove", "Stand on a bomb and press bomb to throw it.";
    Line: "line", '=', "Line", "Press bomb twice to lay all your bombs in a row.";
    Curse: "curse", '0', "Curse", "Ten seconds of trouble. Touch someone to share it.";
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
