//! Pages as data: widgets with their rectangles and actions. Screens lay them out, and the painter paints them.

mod action;
pub mod colour;
mod cursor;
mod font;
mod hotkey;
mod item;
mod layout;
mod page;
mod pen;
mod rect;
mod thumbs;
mod widget;
mod words;
mod world;

pub use action::{Action, ActionValue};
pub(crate) use cursor::Cursors;
pub use font::{Detail, Font, Glyph};
pub use hotkey::Hotkey;
pub(crate) use item::Item;
pub(crate) use layout::{GAP, Layout, MENU_KEYS};
pub use page::{Backdrop, ChatPlace, Page};
pub use pen::Pen;
pub use rect::{Rect, WHOLE_PAGE};
pub use thumbs::{THUMB, THUMB_PAGE, THUMB_REACH};
pub(crate) use thumbs::{THUMB_ROWS, thumb_row};
pub use widget::{
    Control, EDGE_ARROW, Face, HINT_GAP, LiveMatch, Topic, TouchControl, Widget, cap_width, dialog_rects, hint_stride,
};
pub(crate) use words::on_or_off;
pub use words::{duration, person_name, seat_name, tenths};
pub use world::{LandScene, StopScene, WorldScene};
