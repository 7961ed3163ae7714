//! The `--out` folder, and the recorder that fills it.

use std::fs;
use std::path::{Path, PathBuf};

use powderkeg_render::Canvas;
use powderkeg_session::{Frame, Record};
use powderkeg_sim::text::Fault;

use crate::replay::FileRecorder;
use crate::script::Probe;
use crate::{DiskError, Findings, Outcome, Recorder, screenshot};

const OUTCOME: &str = "outcome.json";
const REPLAY: &str = "run.replay";
const FINAL: &str = "final";

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`, and all that a run with these probes writes in it.
    pub fn files(path: &Path, probes: &[Probe]) -> Vec<PathBuf> {
        let shots = probes.iter().filter_map(|probe| if let Probe::Shot(name) = probe { Some(&**name) } else { None });
        let shots = shots.chain([FINAL]).flat_map(|name| [format!("{name}.png"), format!("{name}.json")]);
        shots.chain([OUTCOME, REPLAY].map(str::to_owned)).map(|name| path.join(name)).chain([path.to_owned()]).collect()
    }

    /// Makes the folder and proves that it can be written. Files that a run does not write are left alone.
    pub fn prepare(path: &Path) -> Result<Folder, DiskError> {
        fs::create_dir_all(path).map_err(DiskError::at(path))?;
        let folder = Folder(path.to_owned());
        // This also clears an earlier run's outcome, which must not pass for this one's if it breaks.
        folder.write(OUTCOME, b"")?;
        fs::remove_file(path.join(OUTCOME)).map_err(DiskError::at(path))?;
        Ok(folder)
    }

    /// The recorders that fill the folder: the replay, and the shots and checks that `probes` asks for, in order.
    pub fn recorders(&self, probes: Vec<Probe>, canvas: Canvas) -> Result<Vec<Box<dyn Recorder>>, DiskError> {
        let replay = FileRecorder::create(&self.0.join(REPLAY))?;
        let shots =
            EvidenceRecorder { folder: self.clone(), probes: probes.into_iter(), canvas, failed_checks: Vec::new() };
        Ok(vec![Box::new(replay), Box::new(shots)])
    }

    pub fn write_outcome(&self, outcome: &Outcome) -> Result<(), DiskError> {
        self.write(OUTCOME, format!("{outcome}\n").as_bytes())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        let path = self.0.join(name);
        fs::write(&path, bytes).map_err(DiskError::at(&path))
    }
}

#[derive(Debug)]
struct EvidenceRecorder {
    folder: Folder,
    probes: std::vec::IntoIter<Probe>,
    canvas: Canvas,
    failed_checks: Vec<Fault>,
}

impl EvidenceRecorder {
    fn save_shot(&mut self, name: &str, frame: &Frame) -> Result<(), DiskError> {
        let picture = screenshot::png(frame, &mut self.canvas).map_err(DiskError::at(&self.folder.0))?;
        self.folder.write(&format!("{name}.png"), &picture)?;
        self.folder.write(&format!("{name}.json"), format!("{:#}\n", frame.state()).as_bytes())
    }
}

impl Recorder for EvidenceRecorder {
    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        match record {
            Record::Snapshot(frame) => match self.probes.next() {
                None => {}
                Some(Probe::Shot(name)) => self.save_shot(&name, frame)?,
                Some(Probe::Expect(expectation)) => self.failed_checks.extend(expectation.check(&frame.state()).err()),
                Some(Probe::Choice(choice)) => self.failed_checks.extend(choice.check(frame).err()),
            },
            Record::End(ending) => self.save_shot(FINAL, &ending.frame)?,
            _ => {}
        }
        Ok(())
    }

    fn report(&mut self, findings: &mut Findings) {
        findings.failed_checks.append(&mut self.failed_checks);
        findings.unreached_checks = self.probes.by_ref().filter(|probe| matches!(probe, Probe::Expect(_))).count();
    }
}
