//! The parts that a page is made of. All places are in the page's art pixels.

use std::sync::Arc;

use powderkeg_sim::content::{Curse, Goal, Mark, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::feats::Feat;
use powderkeg_sim::map::{Sheet, Theme};
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{Match, Setup, Tile};
use powderkeg_words::Text;

use super::action::Action;
use super::font::Font;
use super::hotkey::Hotkey;
use super::pen::Pen;
use super::rect::{Point, Rect, WHOLE_PAGE};
use super::world::WorldScene;
use crate::device::Device;
use crate::profile::WareKind;

/// On a touch screen, a narrow setting has an arrow this wide at each end.
pub const EDGE_ARROW: i32 = 11;

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Control(Control),
    /// A title across the top, with a hint at the right.
    Heading {
        title: String,
        hint: String,
    },
    Text {
        text: String,
        at: Point,
        pen: Pen,
    },
    /// Outlined, centred text, `times` as large as a title.
    Headline {
        text: String,
        at: Point,
        times: i32,
    },
    TextField {
        rect: Rect,
        text: String,
        is_secret: bool,
    },
    /// Keys and what they do, side by side and centred. Each word that names a key is shown as its label, and a click
    /// presses the first.
    Keys {
        hints: Vec<(String, String)>,
        at: Point,
    },
    Card {
        rect: Rect,
        rim: u32,
    },
    Fill {
        rect: Rect,
        colour: u32,
    },
    /// `opacity` is out of 256.
    Tint {
        rect: Rect,
        colour: u32,
        opacity: u32,
    },
    /// A titled box in the middle of the page. It dims the widgets under it, and blocks the pointer from them.
    Dialog {
        title: String,
        width: i32,
        body_height: i32,
    },
    Icon {
        name: &'static str,
        at: Point,
    },
    /// A feat's medal, 17 wide and high. It is dull until it is won.
    Medal {
        feat: &'static Feat,
        is_won: bool,
        at: Point,
    },
    /// A stage's three stars in a row, 19 wide and 7 high. Those that have not been won are dark.
    Stars {
        stars: Stars,
        at: Point,
    },
    /// The sea and the lands of the world map.
    World(Box<WorldScene>),
    /// A line of chat being written. It goes in the match's top bar.
    ChatLine(String),
    /// A team's emblem.
    Emblem {
        team: u8,
        at: Point,
    },
    /// A rectangle filled with a player's colour.
    Swatch {
        rect: Rect,
        colour: u8,
    },
    /// A QR code with its white margin, as large as fits in the rectangle.
    QrCode {
        text: String,
        rect: Rect,
    },
    Logo {
        foot: Point,
    },
    /// A topic's picture, in the middle of the rectangle.
    Sprite {
        of: Topic,
        rect: Rect,
        faded: bool,
    },
    /// A picture of one of a touch screen's controls. It cannot be pressed.
    TouchControl {
        control: TouchControl,
        middle: Point,
    },
    Bomb {
        skin: &'static str,
        foot: Point,
        times: i32,
    },
    Hero {
        seat: SeatSetup,
        foot: Point,
        times: i32,
    },
    /// A hero who shows off the victory pose or the taunt that they wear. `clock` counts frames.
    Performance {
        seat: SeatSetup,
        kind: WareKind,
        clock: u32,
        foot: Point,
        times: i32,
    },
    /// A seat's number and head.
    Portrait {
        index: usize,
        seat: SeatSetup,
        at: Point,
    },
    /// The first moment of a match, stretched to fit.
    Preview {
        setup: Box<Setup>,
        rect: Rect,
    },
    Arena {
        game: LiveMatch,
        rect: Rect,
    },
    /// As many of a map's tiles as the rectangle holds, from `first` on, each `side` wide.
    Grid {
        sheet: Arc<Sheet>,
        rect: Rect,
        first: Tile,
        side: i32,
    },
    /// One map tile as the editor draws it, in the middle of the rectangle.
    Mark {
        mark: Mark,
        theme: Theme,
        rect: Rect,
    },
}

/// Something that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// In the reader's language, as the value is.
    pub label: String,
    pub value: Option<String>,
    /// The label and the value before they were put in a language. Scripts know a control by their English.
    pub unsaid: (Text, Option<Text>),
    pub action: Action,
    pub rect: Rect,
    pub face: Face,
    /// The keys and buttons that are shown on it.
    pub hotkeys: Vec<Hotkey>,
    /// Whether the main cursor is on it.
    pub lit: bool,
    /// The colour of another player whose cursor is on it.
    pub rim: Option<u8>,
    /// Whether it has a value that can be stepped both back and forward.
    pub is_setting: bool,
    /// Whether left and right step it, as they do a setting that has a row to itself.
    pub has_arrows: bool,
    /// Whether it spends or destroys, so that the second half of a double press never reaches it.
    pub(crate) is_irreversible: bool,
    /// The device whose seat this control belongs to, if any.
    pub(crate) owner: Option<Device>,
    /// Its row and column, which the cursors move by.
    pub(super) cell: (usize, usize),
}

/// How a control is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A plate with the label in its middle, or with the label at its left and the value at its right.
    Labelled,
    /// A green plate with a large label, for the one thing that most people have come to do.
    Main,
    /// A plate for other widgets to lie on.
    Blank,
    /// Nothing, for a part of a picture that can be pressed. Its screen shows where the cursor is.
    Unseen,
}

/// What thumbs play a match with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchControl {
    Stick,
    Bomb,
    Item,
    Pause,
}

/// Something in the game that has a picture to illustrate it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Pickup(Pickup),
    Trap(Trap),
    Terrain(Terrain),
    Prop(Prop),
    Curse(Curse),
    Goal(Goal),
    /// A twist, by its slug.
    Twist(String),
    /// A party rule, by the name of its picture.
    Rule(&'static str),
    /// A kind of monster, by its slug.
    Monster(String),
}

/// One moment of a match. Two are equal only if they are the same copy.
#[derive(Clone, Debug)]
pub struct LiveMatch(pub Arc<Match>);

impl PartialEq for LiveMatch {
    fn eq(&self, other: &LiveMatch) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A dialog's frame, and the room under its title.
pub fn dialog_rects(width: i32, body_height: i32) -> (Rect, Rect) {
    let frame = WHOLE_PAGE.centred(width, body_height + 32);
    (frame, Rect::new(frame.x + 8, frame.y + 26, frame.w - 16, body_height))
}

/// The gap between two key hints of a row.
pub const HINT_GAP: i32 = 8;

/// The width of the picture of a key with this label.
pub fn cap_width(label: &str) -> i32 {
    (Font::Small.width(label) + 6).max(10)
}

/// From a key hint's left edge to the next one's. A key with no meaning of its own shares the next one's, and stands
/// close to it.
pub fn hint_stride(label: &str, meaning: &str) -> i32 {
    cap_width(label) + 3 + if meaning.is_empty() { -1 } else { Font::Small.width(meaning) + HINT_GAP }
}
