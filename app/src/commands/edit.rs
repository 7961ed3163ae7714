//! `powderkeg edit`.

use std::path::Path;

use powderkeg_session::{Draft, Session};
use powderkeg_store::campaign;

use super::session;
use crate::args::Edit;
use crate::failure::Failure;
use crate::files;
use crate::net::NetConfig;

pub fn run(Edit { file }: &Edit) -> Result<(), Failure> {
    let draft = file.as_deref().map_or_else(|| Ok(Draft::default()), open)?;
    let name = file.as_deref().unwrap_or(Path::new("the new map"));
    session::at_a_window(None, None, NetConfig::default(), |_, options| {
        Session::editing(draft, options).map(|session| (session, None)).map_err(files::faulty(name))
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
            "{}: that is no map; the Editor in the menu has maps and campaigns",
            file.display()
        )));
    }
    let saved = path.exists().then(|| files::read_map(file)).transpose()?.map(|map| map.text);
    Ok(Draft { id: 0, path: Some(path), text: saved.clone().unwrap_or_default(), saved })
}

const OTHER_KINDS: [&str; 3] = ["script", "replay", "json"];
