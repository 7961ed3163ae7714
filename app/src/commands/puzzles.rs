//! `powderkeg puzzles`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use powderkeg_evidence::DiskError;
use powderkeg_evidence::mining::{Miner, solution_script};
use powderkeg_sim::puzzle::Puzzle;

use crate::args::Puzzles;
use crate::failure::Failure;

pub fn run(&Puzzles { seed, count, ref out }: &Puzzles) -> Result<(), Failure> {
    fs::create_dir_all(out).map_err(DiskError::at(out)).map_err(Failure::bad_input)?;
    let progress = super::progress_bar(count.into(), "puzzles");
    let mut miner = Miner::new(seed);
    for number in 1..=count {
        let mut puzzle = miner.next_puzzle();
        let name = format!("{seed}-{number:04}-{}", puzzle.task.slug());
        puzzle.map.keys.name = Some(format!("Puzzle {seed}-{number}"));
        let file = format!("{name}.{}", Puzzle::EXTENSION);
        let script = solution_script(&puzzle, &file).map_err(Failure::failed)?;
        let files = [(out.join(&file), puzzle.to_string()), (out.join(format!("{name}.script")), script)];
        files.iter().try_for_each(|(path, text)| refuse_to_replace(path, text))?;
        for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
            write_new(path, text).map_err(DiskError::at(path)).map_err(Failure::failed)?;
        }
        let line = format!("{}: {}, grade {}", files[0].0.display(), puzzle.task.slug(), puzzle.grade.unwrap_or(0));
        progress.suspend(|| super::print(line))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

/// A file that an earlier run with this seed has written is as it should be, so a run can be repeated or made longer.
fn refuse_to_replace(path: &Path, text: &str) -> Result<(), Failure> {
    let Ok(found) = path.symlink_metadata() else { return Ok(()) };
    if found.is_file() && found.len() == text.len() as u64 && fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let path = path.display();
    Err(Failure::bad_input(format!("{path} exists and differs, so it is left alone; move it, or use another --out")))
}

/// Half a file would stop the next run, so none is left.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}
