//! `powderkeg export` and `powderkeg import`.

use std::path::Path;
use std::sync::Arc;

use powderkeg_session::StoreError;
use powderkeg_store::{Disk, Store};

use crate::failure::Failure;
use crate::home;

fn open_store() -> Result<Store, Failure> {
    Ok(Store::open(Arc::new(Disk), &home::find().map_err(Failure::failed)?).0)
}

pub fn export(file: &Path) -> Result<(), Failure> {
    if file.exists() {
        return Err(Failure::BadInput(format!("{} is there already; give another name", file.display())));
    }
    let notice = open_store()?.export_file(file);
    super::print(notice.map_err(|error| Failure::failed(format!("cannot write {}: {error}", file.display())))?)
}

pub fn import(file: &Path) -> Result<(), Failure> {
    let mut store = open_store()?;
    let notice = store.import_file(file).map_err(|error| {
        let message = format!("cannot import {}: {error}", file.display());
        if matches!(error, StoreError::Storage(_)) { Failure::failed(message) } else { Failure::BadInput(message) }
    });
    store.poll_commands();
    super::print(notice?)
}
