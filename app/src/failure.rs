//! The ways that the program ends badly, and their exit statuses.

use std::fmt::Display;
use std::process::ExitCode;

use powderkeg_options::OptionsError;
use powderkeg_sim::text::FileError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad arguments or a bad file.
    #[error("{0}")]
    BadInput(String),
    /// A check did not hold, or the run broke.
    #[error("{0:#}")]
    Failed(#[from] anyhow::Error),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Failure {
        Failure::BadInput(cause.to_string())
    }

    pub fn failed(cause: impl Display) -> Failure {
        Failure::Failed(anyhow::anyhow!("{cause}"))
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Failure::Failed(_) => ExitCode::from(1),
            Failure::BadInput(_) => ExitCode::from(2),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::bad_input(error)
    }
}

impl From<OptionsError> for Failure {
    fn from(error: OptionsError) -> Failure {
        Failure::bad_input(error)
    }
}
