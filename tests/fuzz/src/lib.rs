//! What several targets share.

mod easel;
mod mutation;

pub use easel::Easel;
pub use mutation::mutate;
