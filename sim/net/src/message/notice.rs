//! What a room tells its guests in the chat, and the words for it.

use powderkeg_sim::Seat;
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::emote::Emote;
use crate::stock_names::person_name;
use crate::text::{LONGEST_CHAT, make_name_plain, make_text_plain, plain};

/// A line for the chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Joined {
        name: String,
    },
    Rejoined {
        name: String,
    },
    Left {
        name: String,
    },
    Removed {
        name: String,
    },
    /// A latecomer plays in a cup from its next round on.
    TookSeat {
        name: String,
    },
    Said {
        name: String,
        text: String,
    },
    /// It is shown over the seat's figure, and not among the lines.
    Emoted {
        seat: Seat,
        emote: Emote,
    },
    NotReady {
        name: String,
    },
    /// The lobby's setup is not valid, for this cause.
    CannotStart {
        cause: Text,
    },
    /// Every player has gone, and their match has been stopped.
    Abandoned,
    /// A line from the room or the server, which each reader puts in their own language. It may be for one guest alone.
    Info {
        text: Text,
    },
    /// A server has paid the guest's account. It takes the place of the one before.
    Gold {
        /// All that the match has paid so far.
        earned: u32,
        /// What the account now has.
        total: u64,
    },
    /// A server has saved a feat that the guest's account has won.
    Feat {
        slug: String,
    },
}

/// Tells a player of all that they have earned in a match so far.
pub fn gold_news(earned: u32, total: u64) -> Text {
    text!("notice-gold", earned = earned, total = total)
}

impl From<&Notice> for Text {
    fn from(notice: &Notice) -> Text {
        match notice {
            Notice::Joined { name } => text!("notice-joined", name = person_name(name)),
            Notice::Rejoined { name } => text!("notice-rejoined", name = person_name(name)),
            Notice::Left { name } => text!("notice-left", name = person_name(name)),
            Notice::TookSeat { name } => text!("notice-took-seat", name = person_name(name)),
            Notice::Removed { name } => text!("notice-removed", name = person_name(name)),
            Notice::Said { name, text } => text!("notice-said", name = person_name(name), text = text),
            Notice::Emoted { seat, emote } => text!("notice-emoted", number = seat.index() + 1, emote = emote.words()),
            Notice::NotReady { name } => text!("notice-not-ready", name = person_name(name)),
            Notice::CannotStart { cause } => cause.clone().capitalised(),
            Notice::Info { text } => text.clone(),
            Notice::Gold { earned, total } => gold_news(*earned, *total),
            Notice::Feat { .. } => text!("notice-feat"),
            Notice::Abandoned => text!("notice-abandoned"),
        }
    }
}

impl Notice {
    /// Whether an earlier notice is out of date once this one has come.
    pub fn replaces(&self, earlier: &Notice) -> bool {
        matches!((self, earlier), (Notice::Gold { .. }, Notice::Gold { .. }))
    }

    pub(crate) fn made_plain(mut self) -> Notice {
        match &mut self {
            Notice::Joined { name }
            | Notice::Rejoined { name }
            | Notice::Left { name }
            | Notice::Removed { name }
            | Notice::TookSeat { name }
            | Notice::NotReady { name } => make_name_plain(name),
            Notice::Said { name, text } => {
                make_name_plain(name);
                *text = plain(text, LONGEST_CHAT);
            }
            Notice::CannotStart { cause: text } | Notice::Info { text } => make_text_plain(text),
            Notice::Abandoned | Notice::Gold { .. } | Notice::Emoted { .. } => {}
            Notice::Feat { slug } => make_name_plain(slug),
        }
        self
    }
}
