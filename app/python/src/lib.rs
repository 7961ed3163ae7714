//! The native half of the Python package: rounds of Battle, stepped in batches into NumPy's arrays.

mod counts;
mod episode;
mod ground;
mod matches;
mod memory;
mod numbers;
mod planes;
mod rules;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<rules::EnvRules>()?;
    module.add_class::<matches::Matches>()?;
    let lists = [
        ("ACTIONS", &episode::ACTIONS[..]),
        ("PLANES", &planes::NAMES),
        ("NUMBERS", &numbers::NAMES),
        ("EVENTS", &counts::NAMES),
    ];
    lists.into_iter().try_for_each(|(name, list)| module.add(name, PyTuple::new(module.py(), list)?))
}
