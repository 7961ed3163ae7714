//! What a result says of one person's gold.

use powderkeg_sim::Seat;

use crate::profile::Prospect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    pub seat: Seat,
    /// The match's total so far.
    pub earned: u32,
    /// What all of their gold buys now. None if they own everything, or if that is not known.
    pub prospect: Option<Prospect>,
}
