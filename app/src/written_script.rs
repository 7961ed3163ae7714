//! `--write-script`: a recorded match as a script, and the `.setup` file that it names.

use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use powderkeg_evidence::replay::{WriteRecord, Writer, read_tape};
use powderkeg_evidence::script::{Script, Transcript};
use powderkeg_evidence::{DiskError, Recorder};
use powderkeg_session::{Record, Tape};

use crate::failure::Failure;
use crate::files;
use crate::outputs::NamedPath;

fn setup_path(script: &Path) -> PathBuf {
    script.with_extension("setup")
}

pub fn outputs(script: Option<&Path>) -> impl Iterator<Item = NamedPath> {
    script.into_iter().flat_map(|path| [("--write-script", path.to_owned()), ("the .setup file", setup_path(path))])
}

/// Proves that the script can be written, and leaves what is there.
pub fn prepare(path: &Path) -> Result<(), Failure> {
    AtomicWriteFile::open(path).map(drop).map_err(DiskError::at(path)).map_err(Failure::bad_input)
}

pub fn write(tape: &Tape, to: u32, path: &Path) -> Result<(), DiskError> {
    let (transcript, setup) = (Transcript::of(tape, to), setup_path(path));
    let refuse = |cause: String| DiskError::at(path)(std::io::Error::other(cause));
    let script = transcript.script_text(&setup.file_name().unwrap_or_default().to_string_lossy());
    let script = script.map_err(|error| refuse(error.to_string()))?;
    if Script::SIZE_LIMIT.check(script.len()).is_err() {
        return Err(refuse("the match is too long for a script; write a part of its replay, with --to".to_owned()));
    }
    for (path, text) in [(&*setup, transcript.setup_text()), (path, script)] {
        files::write_whole(path, &text).map_err(DiskError::at(path))?;
    }
    Ok(())
}

/// Keeps a session's replay in memory, and writes the script as the session ends.
pub struct ScriptRecorder {
    path: PathBuf,
    replay: Writer<Vec<u8>>,
}

impl ScriptRecorder {
    pub fn new(path: &Path) -> ScriptRecorder {
        ScriptRecorder { path: path.to_owned(), replay: Writer::new(Vec::new()) }
    }
}

impl Recorder for ScriptRecorder {
    fn name(&self) -> &'static str {
        "script"
    }

    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        self.replay.write(record).map_err(DiskError::at(&self.path))?;
        // A session in which no match began has nothing to write.
        let tape = matches!(record, Record::End(_)).then(|| read_tape(self.replay.get_ref().as_slice()).ok()).flatten();
        tape.map_or(Ok(()), |tape| write(&tape, u32::MAX, &self.path))
    }
}
