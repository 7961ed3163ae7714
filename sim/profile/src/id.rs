//! How a profile is referred to.

use serde::{Deserialize, Serialize};

/// Stands for one profile among those of a machine, whatever it is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProfileId(pub u32);

/// Says which profile a change is for. The name is used only to create it, if no profile has the id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileRef {
    pub id: ProfileId,
    pub name: String,
}
