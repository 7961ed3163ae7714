//! `powderkeg replay`.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use powderkeg_evidence::replay::{self, Conclusion};
use powderkeg_session::actor::Clock;
use powderkeg_session::{Config, Session, Tape};

use crate::args::Replay;
use crate::failure::Failure;
use crate::files::read_replay;
use crate::logging::Tracing;
use crate::store::StoreActor;
use crate::wiring::{Actors, RunPlan};
use crate::{gif_file, home, logging, outputs, written_script};

pub fn run(args: &Replay) -> Result<(), Failure> {
    let exports = outputs::named("--gif", args.gif.as_deref()).into_iter();
    let exports = exports.chain(written_script::outputs(args.write_script.as_deref()));
    outputs::must_differ(exports, [("the replay itself", args.file.clone())])?;
    if args.verify {
        verify(&args.file)?;
    }
    if let Some(script) = &args.write_script {
        let tape = read_replay(&args.file, replay::read_tape)?;
        written_script::write(&tape, args.to.unwrap_or(u32::MAX), script).map_err(Failure::bad_input)?;
    }
    match &args.gif {
        Some(gif) => export(args, gif),
        None if args.verify || args.write_script.is_some() => Ok(()),
        None => {
            watch(read_replay(&args.file, replay::read_tape)?.surveyed(), super::session::for_person(&args.language)?)
        }
    }
}

fn verify(path: &Path) -> Result<(), Failure> {
    let verdict = read_replay(path, replay::verify)?;
    super::print(format_args!("{:#}", serde_json::json!(verdict)))?;
    match verdict.finding {
        Conclusion::Diverged { tick, .. } => {
            Err(Failure::failed(format!("{}: diverged at tick {tick}", path.display())))
        }
        Conclusion::Verified | Conclusion::Truncated => Ok(()),
    }
}

fn export(args: &Replay, path: &Path) -> Result<(), Failure> {
    let tape = read_replay(&args.file, replay::read_tape)?;
    let (from, to) = (args.from.unwrap_or(0), args.to.unwrap_or(u32::MAX).min(tape.length()));
    if from > to {
        return Err(Failure::bad_input(format!("--from {from} is after the last tick to export, {to}")));
    }
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let signal = Arc::clone(&is_interrupted);
    ctrlc::set_handler(move || signal.store(true, Ordering::Relaxed)).context("cannot listen for signals")?;
    let cannot_write = || format!("cannot write {}", path.display());
    let file =
        AtomicWriteFile::open(path).map_err(|error| Failure::bad_input(format!("{}: {error}", cannot_write())))?;
    let bar = super::progress_bar(100, "percent");
    let exported = gif_file::export((tape.into(), from..=to), args.scale.into(), file, |percent| {
        bar.set_position(percent.into());
        if is_interrupted.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    bar.finish_and_clear();
    exported
        .with_context(cannot_write)?
        .continue_value()
        .ok_or_else(|| Failure::failed("interrupted; no GIF is written"))
}

fn watch(tape: Tape, config: Config) -> Result<(), Failure> {
    let logging = logging::start(&Tracing::default(), Clock::Real)?;
    // A replay can be watched with no home folder.
    let (store, saved) = home::find().ok().map(|folders| StoreActor::open(&folders)).unzip();
    let saved = saved.unwrap_or_default();
    let actors =
        Actors::headless(logging.timeline.clone()).with_signals()?.with_window(Arc::clone(&saved.settings), None)?;
    let actors = if let Some(store) = store { actors.with_store(store)? } else { actors };
    let session = Session::new(config, saved).watching(tape);
    let finished = actors.run(RunPlan::live(session, Vec::new()))?;
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
