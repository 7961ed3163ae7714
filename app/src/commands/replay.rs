//! `powderkeg replay`.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use powderkeg_evidence::OnDiskError;
use powderkeg_evidence::replay::{self, Finding};
use powderkeg_session::actor::Clock;
use powderkeg_session::{Session, Tape};
use powderkeg_sim::text::Faults;

use crate::args::Replay;
use crate::failure::Failure;
use crate::home::Home;
use crate::logging;
use crate::wiring::{Rig, Run};
use powderkeg_store::SettingsStore;

pub fn run(args: &Replay) -> Result<(), Failure> {
    if args.verify {
        verify(&args.file)?;
    }
    match &args.gif {
        Some(gif) => export(args, gif),
        None if args.verify => Ok(()),
        None => watch(read(&args.file, replay::read_tape)?),
    }
}

fn read<T>(path: &Path, reader: impl Fn(BufReader<File>) -> Result<T, Faults>) -> Result<T, Failure> {
    let file =
        File::open(path).map_err(|error| Failure::bad_input(format!("{}: cannot read: {error}", path.display())))?;
    reader(BufReader::new(file)).map_err(|faults| Failure::bad_input(faults.in_file(path.display())))
}

fn verify(path: &Path) -> Result<(), Failure> {
    let verdict = read(path, replay::verify)?;
    super::print(format_args!("{:#}", serde_json::json!(verdict)))?;
    match verdict.finding {
        Finding::Diverged { tick, .. } => Err(Failure::failed(format!("{}: diverged at tick {tick}", path.display()))),
        Finding::Verified | Finding::Truncated => Ok(()),
    }
}

fn export(args: &Replay, path: &Path) -> Result<(), Failure> {
    let tape = read(&args.file, replay::read_tape)?;
    let (from, to) = (args.from.unwrap_or(0), args.to.unwrap_or(u32::MAX).min(tape.length()));
    if from > to {
        return Err(Failure::bad_input(format!("--from {from} is after the last tick to export, {to}")));
    }
    if path.canonicalize().is_ok_and(|gif| args.file.canonicalize().is_ok_and(|replay| replay == gif)) {
        return Err(Failure::bad_input("--gif names the replay itself; choose another file"));
    }
    let cannot_write = || format!("cannot write {}", path.display());
    let mut file =
        AtomicWriteFile::open(path).map_err(|error| Failure::bad_input(format!("{}: {error}", cannot_write())))?;
    let bar = super::progress_bar((to - from).into(), "ticks");
    let progress = |tick: u32| bar.set_position((tick - from).into());
    replay::export_gif(&tape, from..=to, args.scale.into(), BufWriter::new(&mut file), progress)
        .with_context(cannot_write)?;
    bar.finish_and_clear();
    Ok(file.commit().with_context(cannot_write)?)
}

fn watch(tape: Tape) -> Result<(), Failure> {
    let _logging = logging::start(None, Clock::Real)?;
    // A replay can be watched with no home folder.
    let (settings, warning) = Home::find().map(|home| SettingsStore::new(home.settings()).load()).unwrap_or_default();
    let settings = Arc::new(settings);
    let rig = Rig::headless().with_signals()?.with_window(Arc::clone(&settings), None)?;
    if let Some(warning) = warning {
        rig.tell_player(warning);
    }
    let finished = rig.run(Run {
        session: Session::watching(tape, settings),
        clock: Clock::Real,
        script: None,
        recorders: Vec::new(),
        on_disk_error: OnDiskError::Warn,
    })?;
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
