use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::JoinHandle;

use super::Caller;

/// The program, with its data in a folder.
pub fn command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_powderkeg-server"));
    command.arg("--data").arg(data).env_remove("RUST_LOG").stdin(Stdio::null());
    command
}

/// A running server, which is killed when this is dropped.
pub struct Running {
    pub child: Child,
    pub address: SocketAddr,
    pub first_line: String,
    log: Option<JoinHandle<String>>,
}

impl Running {
    /// With the default settings but for `args`.
    pub fn start(data: &Path, args: &[&str]) -> Running {
        Running::of(command(data).args(["--bind", "127.0.0.1", "--port", "0"]).args(args))
    }

    pub fn of(command: &mut Command) -> Running {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        while !log.contains("serving at ") {
            assert!(stderr.read_line(&mut log).unwrap() > 0, "the server has stopped: {log}");
        }
        let first_line = log.lines().last().unwrap().to_owned();
        let address = first_line.split_once("://").unwrap().1.parse().unwrap();
        let log = Some(std::thread::spawn(move || stderr.read_to_string(&mut log).map(|_| log).unwrap()));
        Running { child, address, first_line, log }
    }

    pub fn caller(&self) -> Caller {
        Caller { server: self.address, from: None, token: None, headers: String::new(), tls: None }
    }

    /// Calls from another address of this machine.
    #[cfg(target_os = "linux")]
    pub fn caller_at(&self, last: u8) -> Caller {
        Caller { from: Some([127, 0, 1, last].into()), ..self.caller() }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status().unwrap().success()
        );
    }

    /// Stops the server with SIGTERM, and returns its whole log.
    #[cfg(unix)]
    pub fn stop(mut self) -> (ExitStatus, String) {
        self.signal("TERM");
        (self.child.wait().unwrap(), self.log.take().unwrap().join().unwrap())
    }

    /// Returns the log, less any last lines that were still to be written.
    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        self.log.take().unwrap().join().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
