//! The `--out` folder, and the recorder that fills it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use powderkeg_render::Canvas;
use powderkeg_session::{Frame, Record};

use crate::replay::FileRecorder;
use crate::report::{self, Entry, ScriptReport};
use crate::script::{Probe, Probes};
use crate::{DiskError, Findings, Outcome, Recorder, screenshot};

const OUTCOME: &str = "outcome.json";
const REPLAY: &str = "run.replay";
const JUNIT: &str = "junit.xml";
const REPORT: &str = "report.html";
const FINAL: &str = "final";
/// The most pictures of one script that a report holds: of its shots, and of its failed checks.
const MOST_SHOT_PICTURES: usize = 1000;
const MOST_FAILURE_PICTURES: usize = 100;

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The files in which an `evidence` run tells how it went.
    pub const SUMMARIES: [&str; 3] = [OUTCOME, JUNIT, REPORT];

    /// The folder at `path`, and all that a run with these shots writes in it, but for a report.
    pub fn files<'a>(path: &Path, shots: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
        let shots = shots.chain([FINAL]).flat_map(|name| [format!("{name}.png"), format!("{name}.json")]);
        shots.chain([OUTCOME, REPLAY].map(str::to_owned)).map(|name| path.join(name)).chain([path.to_owned()]).collect()
    }

    /// Makes the folder and proves that it can be written. Files that a run does not write are left alone.
    pub fn prepare(path: &Path) -> Result<Folder, DiskError> {
        fs::create_dir_all(path).map_err(DiskError::at(path))?;
        let folder = Folder(path.to_owned());
        // This also clears an earlier run's outcome, which must not pass for this one's if it breaks.
        folder.write(OUTCOME, b"")?;
        folder.remove(OUTCOME)?;
        Ok(folder)
    }

    /// Like [`Folder::prepare`], and clears an earlier run's report too.
    pub fn prepare_for_report(path: &Path) -> Result<Folder, DiskError> {
        let folder = Folder::prepare(path)?;
        [JUNIT, REPORT].into_iter().try_for_each(|name| folder.remove(name)).map(|()| folder)
    }

    /// The recorders that fill the folder: the replay, and the shots and checks that `probes` tells of.
    pub fn recorders(&self, probes: Probes, canvas: Canvas) -> Result<Vec<Box<dyn Recorder>>, DiskError> {
        let replay = FileRecorder::create(&self.0.join(REPLAY))?;
        let (folder, entries) = (self.clone(), Vec::new());
        Ok(vec![
            Box::new(replay),
            Box::new(EvidenceRecorder { folder, probes, canvas, entries, shots: 0, failures: 0 }),
        ])
    }

    pub fn write_outcome(&self, outcome: &Outcome) -> Result<(), DiskError> {
        self.write(OUTCOME, format!("{outcome}\n").as_bytes())
    }

    pub fn write_report(&self, scripts: &[ScriptReport]) -> Result<(), DiskError> {
        self.write(JUNIT, &report::junit(scripts).map_err(DiskError::at(&self.0.join(JUNIT)))?)?;
        self.write(REPORT, report::html(scripts).as_bytes())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        let path = self.0.join(name);
        fs::write(&path, bytes).map_err(DiskError::at(&path))
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        let path = self.0.join(name);
        let unless_absent = |error: io::Error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) };
        fs::remove_file(&path).or_else(unless_absent).map_err(DiskError::at(&path))
    }
}

#[derive(Debug)]
struct EvidenceRecorder {
    folder: Folder,
    probes: Probes,
    canvas: Canvas,
    entries: Vec<Entry>,
    shots: usize,
    failures: usize,
}

impl EvidenceRecorder {
    /// Takes the script's probes up to the one that this snapshot is for.
    fn handle_snapshot(&mut self, frame: &Frame) -> Result<(), DiskError> {
        while let Ok(probe) = self.probes.sent.try_recv() {
            match probe {
                Probe::Shot(name) => return self.save_shot(name, frame),
                Probe::Check(check) if check.has_failed() => {
                    self.failures += 1;
                    let picture = (self.failures <= MOST_FAILURE_PICTURES).then(|| self.picture(frame)).transpose()?;
                    self.entries.push(Entry::Check(check, picture));
                    break;
                }
                Probe::Check(check) => self.entries.push(Entry::Check(check, None)),
            }
        }
        Ok(())
    }

    fn picture(&mut self, frame: &Frame) -> Result<Vec<u8>, DiskError> {
        screenshot::png(frame, &mut self.canvas).map_err(DiskError::at(&self.folder.0))
    }

    fn save_shot(&mut self, name: String, frame: &Frame) -> Result<(), DiskError> {
        let picture = self.picture(frame)?;
        self.folder.write(&format!("{name}.png"), &picture)?;
        self.folder.write(&format!("{name}.json"), format!("{:#}\n", frame.state()).as_bytes())?;
        self.shots += 1;
        let picture = (self.shots <= MOST_SHOT_PICTURES || name == FINAL).then_some(picture);
        self.entries.push(Entry::Shot { name, frame: frame.number, picture });
        Ok(())
    }

    /// Adds the checks that came after the last snapshot, and those that the run never reached.
    fn add_last_checks(&mut self) {
        let sent = self.probes.sent.try_iter();
        self.entries
            .extend(sent.filter_map(|it| if let Probe::Check(it) = it { Some(Entry::Check(it, None)) } else { None }));
        let last_line = self.entries.iter().rev().find_map(Entry::check).map_or(0, |check| check.line);
        let unreached = self.probes.planned.drain(..).filter(|check| check.line > last_line);
        self.entries.extend(unreached.map(|check| Entry::Check(check, None)));
    }
}

impl Recorder for EvidenceRecorder {
    fn name(&self) -> &'static str {
        "shots"
    }

    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        match record {
            Record::Snapshot(frame) => self.handle_snapshot(frame),
            Record::End(ending) => {
                self.add_last_checks();
                self.save_shot(FINAL.to_owned(), &ending.frame)
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, findings: &mut Findings) {
        findings.entries.append(&mut self.entries);
    }
}
