//! One outside program, and the two threads at its pipes. Neither pipe can hold up the game.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded};
use powderkeg_session::agents::observation;
use powderkeg_sim::{Match, Seat};
use process_wrap::std::{ChildWrapper, CommandWrap};

const LONGEST_LINE_BYTES: u64 = 4096;
/// How long a program has to exit by itself once its input has ended.
const GRACE: Duration = Duration::from_secs(1);
/// How long one that has closed its output is given to show its exit status.
const STATUS_WAIT: Duration = Duration::from_millis(100);
#[cfg(target_os = "linux")]
const SIGKILL: i32 = 9;

#[derive(Debug)]
pub enum Output {
    Line(Vec<u8>),
    /// No more comes, for this reason.
    End(String),
}

/// Dropping it ends the program, and all that the program has started.
#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// None once its input is closed.
    games: Option<Sender<(Match, Seat)>>,
    /// None stands for the end of its output.
    output: Receiver<Option<Output>>,
    kill_at: Option<Instant>,
    /// When its output was found to have ended.
    silent_since: Option<Instant>,
}

impl Process {
    /// On Linux the program is also ended when the calling thread ends, however that comes about.
    pub fn start(words: &[String]) -> io::Result<Process> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::new(SIGKILL)?);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let ((games, to_write), (read, output)) = (bounded(1), bounded(1));
        let process = Process { child, games: Some(games), output, kill_at: None, silent_since: None };
        let (stdin, stdout) = pipes.expect("both are piped");
        // They are not joined: each ends with its pipe.
        thread::Builder::new().name("agent in".to_owned()).spawn(move || write_observations(stdin, &to_write))?;
        thread::Builder::new().name("agent out".to_owned()).spawn(move || read_lines(stdout, &read))?;
        Ok(process)
    }

    /// Sends the program its seat's view of a match.
    pub fn send_view(&self, game: &Match, seat: Seat) -> Result<(), String> {
        if let Some(games) = &self.games
            && let Err(TrySendError::Full(_)) = games.try_send((game.clone(), seat))
        {
            return Err("it answers unasked; read a line before printing each".to_owned());
        }
        // With its input closed it may still answer, or else its output tells what became of it.
        Ok(())
    }

    /// None if nothing comes within `wait`.
    pub fn output(&mut self, wait: Duration) -> Option<Output> {
        if self.silent_since.is_none() {
            let output = if wait.is_zero() { self.output.try_recv().ok() } else { self.output.recv_timeout(wait).ok() };
            if let Some(output) = output? {
                return Some(output);
            }
        }
        let since = *self.silent_since.get_or_insert_with(Instant::now);
        thread::sleep(wait.min(Duration::from_millis(2)));
        match self.child.try_wait() {
            Ok(Some(status)) => Some(Output::End(format!("it has ended ({status})"))),
            _ => (since.elapsed() > STATUS_WAIT).then(|| Output::End("it has closed its output".to_owned())),
        }
    }

    pub fn close_input(&mut self) {
        self.games = None;
        self.kill_at.get_or_insert(Instant::now() + GRACE);
    }

    /// Has the program killed as soon as this is dropped, with no time to exit by itself.
    pub fn kill(&mut self) {
        self.kill_at = Some(Instant::now());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        while self.kill_at.is_some_and(|at| Instant::now() < at) && matches!(self.child.try_wait(), Ok(None)) {
            // Its last lines must not block it.
            let _ = self.output.try_recv();
            thread::sleep(Duration::from_millis(1));
        }
        // This fails only if nothing of it is left.
        let _ = self.child.kill();
    }
}

fn write_observations(mut stdin: ChildStdin, games: &Receiver<(Match, Seat)>) -> io::Result<()> {
    for (game, seat) in games {
        stdin.write_all(&observation(&game, seat)?)?;
    }
    Ok(())
}

fn read_lines(stdout: ChildStdout, output: &Sender<Option<Output>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let next = match stdout.by_ref().take(LONGEST_LINE_BYTES + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 <= LONGEST_LINE_BYTES => Some(Output::Line(line)),
            Ok(_) => Some(Output::End(format!("the line is longer than {LONGEST_LINE_BYTES} bytes"))),
            Err(error) => Some(Output::End(format!("its output cannot be read: {error}"))),
        };
        let is_last = !matches!(next, Some(Output::Line(_)));
        if output.send(next).is_err() || is_last {
            return;
        }
    }
}
