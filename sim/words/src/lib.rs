//! All that a player reads, in each of Powderkeg's languages.
//!
//! Code names a line of the Fluent files in `languages` with [`text!`], and passes that [`Text`] on. Only the edge, where
//! the reader's [`Language`] is known, turns it into words.
//!
//! This crate serves the `powderkeg` program and has no stable interface.

mod hazards;
mod language;
mod made_up;
mod template;
mod text;

pub use language::{BadLanguage, Language};
pub use template::{Part, Template};
pub use text::{Phrase, Text};
