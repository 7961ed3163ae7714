//! The signs that a player can show over their figure in a room's match. They are chat, and no part of the match.

use powderkeg_words::Phrase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    Laugh,
    Cry,
    Nice,
}

impl Emote {
    pub const ALL: [Emote; 4] = [Emote::Hello, Emote::Laugh, Emote::Cry, Emote::Nice];

    pub fn words(self) -> Phrase {
        match self {
            Emote::Hello => Phrase("emote-hello"),
            Emote::Laugh => Phrase("emote-laugh"),
            Emote::Cry => Phrase("emote-cry"),
            Emote::Nice => Phrase("emote-nice"),
        }
    }
}
