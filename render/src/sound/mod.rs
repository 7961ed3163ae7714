//! Sound: a [`Listener`] that works out from frames what is to be heard, and a [`Mixer`] that makes the samples.

mod conditions;
pub(crate) mod cup;
mod effects;
mod events;
mod happenings;
mod listener;
mod mixer;
mod pickups;
mod programme;
mod synth;
mod tune;

pub(crate) use happenings::STAR_TIMES;
pub use listener::Listener;
pub use mixer::{FrameSound, Mixer, SoundState};
