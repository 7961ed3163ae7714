//! What the editor works on, apart from its screens.

mod document;
mod playing;
mod resize;
mod tools;
mod trial;

pub(crate) use document::Document;
pub(crate) use playing::PlayAs;
pub(crate) use resize::{Growth, resize};
pub(crate) use tools::{Symmetry, Tool, fill, line, paint, rectangle};
pub(crate) use trial::Trial;
