//! `powderkeg edit`.

use std::path::Path;

use powderkeg_session::{Draft, Session};
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::CupSource;
use powderkeg_store::campaign;

use super::session::{self, Window};
use crate::args::Edit;
use crate::failure::Failure;
use crate::files;

pub fn run(Edit { file, language }: &Edit) -> Result<(), Failure> {
    let draft = file.as_deref().map_or_else(|| Ok(Draft::default()), open)?;
    let name = file.as_deref().unwrap_or(Path::new("the new map"));
    session::in_window(Window { language: language.clone(), ..Window::default() }, |_, config, saved| {
        Ok(Session::new(config, saved).editing(draft).map_err(|faults| faults.in_file(name.display()))?)
    })
}

/// A file that is not there yet is made by the first save.
fn open(file: &Path) -> Result<Draft, Failure> {
    let path = std::path::absolute(file).map_err(|error| Failure::bad_input(format!("{}: {error}", file.display())))?;
    if path.exists() && !path.is_file() {
        return Err(Failure::bad_input(format!("{}: that is no file that a map can be saved in", file.display())));
    }
    if path.extension().is_some_and(|kind| {
        OTHER_KINDS.iter().chain(&campaign::EXTENSIONS).any(|other| kind.eq_ignore_ascii_case(other))
    }) {
        return Err(Failure::bad_input(format!(
            "{}: that is no map; the Editor in the menu has campaigns and cups",
            file.display()
        )));
    }
    let found = path.exists().then(|| files::read(file, Map::SIZE_LIMIT)).transpose()?;
    Ok(Draft::of_file(path, found))
}

const OTHER_KINDS: [&str; 4] = [CupSource::EXTENSION, "script", "replay", "json"];
