//! Runs the binary in a folder of its own, with no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A temporary working folder, which also holds the game's home.
pub struct Sandbox(TempDir);

/// A run that has ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, without the indentation that the text has in a test.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.trim().lines().map(|line| line.trim().to_owned() + "\n").collect::<String>()).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    #[track_caller]
    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The fields of each tick's event in a `--trace` file, as far as it has been written.
    pub fn traced_ticks(&self, name: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path(name)).unwrap_or_default();
        let whole_lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let fields = whole_lines.map(|line| serde_json::from_str::<Value>(line).unwrap()["fields"].take());
        fields.filter(|fields| fields.get("tick").is_some()).collect()
    }

    /// The binary with `args`, split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powderkeg"));
        command.args(args.split_whitespace()).current_dir(self.0.path()).env("POWDERKEG_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        // The tests read English and UTC, whatever this machine has.
        command.env("LANGUAGE", "en").env("TZ", "UTC0");
        // A socket that nobody listens on, so that no test is heard on the user's speakers.
        command.env("PULSE_SERVER", format!("unix:{}", self.path("no-sound").display()));
        command
    }

    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    #[track_caller]
    pub fn succeed(&self, args: &str) -> Run {
        let run = self.run(args);
        assert_eq!(run.status, Some(0), "powderkeg {args}\n{}", run.stderr);
        run
    }
}

/// Plays `script` on `map`, and fails unless every `expect` holds. The run's files are in the sandbox's `out`.
///
/// An empty map means a generated one. In the script, a comma and a space also end a line.
#[track_caller]
pub fn check(args: &str, map: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("test.map", map);
    sandbox.write("test.script", &script.replace(", ", "\n"));
    let map = if map.is_empty() { "" } else { "--map test.map" };
    sandbox.succeed(&format!("evidence {args} {map} --script test.script --out out"));
    sandbox
}
