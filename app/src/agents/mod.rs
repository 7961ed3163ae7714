//! `--agent`: programs that play seats, reading an observation a line and answering with a line.

pub mod command_line;
mod process;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use powderkeg_net::AgentSeats;
use powderkeg_session::agents::read_answer;
use powderkeg_sim::{Input, Inputs, Match, Seat, Ticks};

use self::command_line::CommandLine;
use self::process::{Output, Process};
use crate::args::AgentOptions;
use crate::failure::Failure;

/// How soon a wait for an answer notices a signal.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// For a signal's handler: ends every wait for an answer.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Whether a tick waits for the answers that are due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgentPace {
    Waits,
    /// An answer counts from the first tick after it arrives, and an agent that is still thinking is asked nothing.
    NeverWaits,
}

/// A line for each agent that has failed, with its command, its seat and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct AgentFailures(Vec<String>);

/// The running programs. Dropping it ends them.
#[derive(Debug)]
pub struct AgentProcesses {
    agents: Vec<Agent>,
    every_ticks: u32,
    timeout: Duration,
    pace: AgentPace,
}

#[derive(Debug)]
struct Agent {
    command: CommandLine,
    /// Its place among the agents of the command line, from 0.
    number: usize,
    process: Process,
    /// How many lines it has answered with.
    answered: u64,
    /// When it was last asked, or None if it has answered since.
    asked_at: Option<Instant>,
    /// The last tick that it was shown of a match that is over.
    saw_result_at: Option<Ticks>,
    /// What it presses in the next tick.
    input: Input,
}

impl AgentProcesses {
    pub fn start(options: &AgentOptions, pace: AgentPace) -> Result<AgentProcesses, Failure> {
        let start = |(number, command): (usize, &CommandLine)| {
            let process = Process::start(&command.words)
                .map_err(|error| Failure::bad_input(format!("agent {:?} cannot be started: {error}", command.typed)))?;
            Ok(Agent {
                command: command.clone(),
                number,
                process,
                answered: 0,
                asked_at: None,
                saw_result_at: None,
                input: Input::default(),
            })
        };
        let agents = options.agent.iter().enumerate().map(start).collect::<Result<_, Failure>>()?;
        Ok(AgentProcesses { agents, every_ticks: options.agent_ticks.into(), timeout: options.agent_timeout, pace })
    }

    pub fn is_empty(&self) -> bool {
        self.agents.is_empty()
    }

    /// Writes their inputs for the next tick. One that fails is ended, and its seat stands still from then on.
    pub fn play(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs) -> Result<(), AgentFailures> {
        let (timeout, mut failures) = (self.timeout, Vec::new());
        let mut each = |turn: &mut dyn FnMut(&mut Agent, Seat) -> Result<(), String>| {
            self.agents.retain_mut(|agent| {
                let Some(seat) = seats[agent.number] else { return true };
                turn(agent, seat).map_err(|cause| failures.push(agent.fail(seat, &cause))).is_ok()
            });
        };
        each(&mut |agent, _| agent.listen(Duration::ZERO, timeout));
        let is_due = game.tick().0.is_multiple_of(self.every_ticks);
        // All are asked first, so that they think at the same time.
        each(&mut |agent, seat| agent.ask(game, seat, is_due));
        if self.pace == AgentPace::Waits {
            each(&mut |agent, _| agent.await_answer(timeout));
        }
        each(&mut |agent, seat| {
            inputs[seat.index()] = agent.input;
            agent.input = Input::walking(agent.input.direction);
            Ok(())
        });
        if failures.is_empty() { Ok(()) } else { Err(AgentFailures(failures)) }
    }

    /// Shows each how the match has ended, and waits for no answer.
    pub fn send_last_view(&self, game: &Match, seats: &AgentSeats) {
        for (agent, seat) in self.agents.iter().filter_map(|agent| Some((agent, seats[agent.number]?))) {
            // One that no longer reads has nothing more to lose.
            let _ = agent.process.send_view(game, seat);
        }
    }

    /// Whether a signal has come, so that waiting and playing on are of no use.
    pub fn is_interrupted() -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed)
    }
}

impl Drop for AgentProcesses {
    /// They all see the end of their input at once, and so share one wait.
    fn drop(&mut self) {
        self.agents.iter_mut().for_each(|agent| agent.process.close_input());
    }
}

impl Agent {
    /// A match's result is shown at once, whether or not a question is due.
    fn ask(&mut self, game: &Match, seat: Seat, is_due: bool) -> Result<(), String> {
        self.saw_result_at.take_if(|_| !game.is_over());
        let is_wanted = self.saw_result_at.map_or(is_due || game.is_over(), |tick| is_due && tick != game.tick());
        if is_wanted && self.asked_at.is_none() {
            self.saw_result_at = game.is_over().then(|| game.tick());
            self.asked_at = Some(Instant::now());
            self.process.send_view(game, seat)?;
        }
        Ok(())
    }

    fn await_answer(&mut self, timeout: Duration) -> Result<(), String> {
        while self.asked_at.is_some() && !AgentProcesses::is_interrupted() {
            self.listen(SIGNAL_CHECK.min(timeout), timeout)?;
        }
        Ok(())
    }

    /// Takes the next thing that it has printed, if that comes within `wait`.
    fn listen(&mut self, wait: Duration, timeout: Duration) -> Result<(), String> {
        match (self.process.output(wait), self.asked_at) {
            (Some(Output::Line(line)), Some(_)) => {
                self.input = read_answer(&line).map_err(|error| error.to_string())?;
                self.answered += 1;
                self.asked_at = None;
                Ok(())
            }
            (Some(Output::Line(line)), None) => {
                let line = powderkeg_sim::text::quoted(String::from_utf8_lossy(&line).trim());
                Err(format!(
                    "{line} came unasked; print one line for each that is read, and all else on standard error"
                ))
            }
            (Some(Output::End(cause)), _) => Err(cause),
            (None, Some(asked_at)) if asked_at.elapsed() > timeout => {
                Err(format!("no answer within {} s; flush each line, or raise --agent-timeout", timeout.as_secs_f32()))
            }
            (None, _) => Ok(()),
        }
    }

    fn fail(&mut self, seat: Seat, cause: &str) -> String {
        self.process.kill();
        format!("agent {:?} in seat {}, line {}: {cause}", self.command.typed, seat.0 + 1, self.answered + 1)
    }
}
