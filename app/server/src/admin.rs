//! The commands for whoever runs the server.

use std::io::{Write, stderr, stdout};

use anyhow::{Context, Result};
use powderkeg_net::{AccountId, code};
use rusqlite::Transaction;

use crate::args::AdminCommand;
use crate::credentials::{Name, Password, random};
use crate::data_folder::DataFolder;
use crate::database::{self, accounts, backup};
use crate::refusal::Refusal;

pub fn run(command: AdminCommand, folder: &DataFolder) -> Result<()> {
    let report = match command {
        AdminCommand::Backup { file } => {
            backup::make(&folder.existing_database()?, &file)?;
            format!("backed up to {}", file.display())
        }
        AdminCommand::Restore { file } => {
            let _lock = folder.lock()?;
            match backup::restore(&file, &folder.database())? {
                Some(old) => {
                    format!("restored {}; the database that it replaces is in {}", file.display(), old.display())
                }
                None => format!("restored {}", file.display()),
            }
        }
        AdminCommand::Ban { name } => {
            change_account(folder, &name, |db, id| accounts::set_banned(db, id, true))? + " is banned"
        }
        AdminCommand::Unban { name } => {
            change_account(folder, &name, |db, id| accounts::set_banned(db, id, false))? + " may sign in again"
        }
        AdminCommand::ResetPassword { name } => {
            let password = code::spell(random()).to_lowercase();
            let hash = Password::from(password.clone()).hash()?;
            let name = change_account(folder, &name, |db, id| accounts::set_password(db, id, &hash))?;
            writeln!(stdout(), "{password}")?;
            format!("{name} is signed out everywhere, and has this new password")
        }
    };
    Ok(writeln!(stderr(), "{report}")?)
}

/// Applies a change to the named account, in one transaction. Returns the account's name as it is shown.
fn change_account(
    folder: &DataFolder,
    name: &str,
    change: impl FnOnce(&Transaction<'_>, AccountId) -> Result<(), Refusal>,
) -> Result<String> {
    let name = Name::new(name)?;
    let mut connection = database::open(&folder.existing_database()?)?;
    let transaction = connection.transaction()?;
    let login =
        accounts::by_name(&transaction, &name)?.with_context(|| format!("no account is called {:?}", name.shown))?;
    change(&transaction, login.id)?;
    transaction.commit()?;
    Ok(login.name)
}
