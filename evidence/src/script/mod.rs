//! Scripts: one command a line, read into cues for the sim and probes for the recorder.

mod choose;
mod demonstration;
mod expect;

pub use choose::Choice;
pub use demonstration::demonstration;
pub use expect::Expectation;

use std::collections::BTreeMap;

use powderkeg_session::actor::Cue;
use powderkeg_session::{CloseReason, Command, Device, Gesture};
use powderkeg_sim::text::{self, Faults, SizeLimit};
use powderkeg_sim::{Direction, MAX_SEATS};

/// The most frames that a script may wait in all: a day.
pub const MOST_FRAMES: u32 = 24 * 60 * 60 * 60;
const MOST_SHOTS: usize = 10_000;

const DIRECTIONS: [(&str, Direction); 4] =
    [("up", Direction::Up), ("down", Direction::Down), ("left", Direction::Left), ("right", Direction::Right)];

/// Every command, as it is written.
const FORMS: &[&str] = &[
    "hold DIR",
    "release",
    "stick DIR",
    "move DIR N",
    "bomb",
    "item",
    "pause",
    "restart",
    "confirm",
    "menu",
    "back",
    "choose LABEL",
    "wait N",
    "shot NAME",
    "expect PATH OP VALUE",
    "close",
];

/// What the recorder does with a snapshot.
#[derive(Clone, Debug)]
pub enum Probe {
    Shot(String),
    Expect(Expectation),
    Choice(Choice),
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub cues: Vec<Cue>,
    pub probes: Vec<Probe>,
    frames: u32,
    /// The line of each shot, by its name in lower case: to many disks, names that differ only in case are one file.
    shots: BTreeMap<String, usize>,
    used_menus: bool,
}

impl Script {
    pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "script", bytes: 4 << 20 };

    /// Whether any line starts with a command, which tells a script from a map.
    pub fn resembles(source: &str) -> bool {
        let mut commands = text::lines(source).filter_map(|(_, content)| split_seat(content).ok());
        commands.any(|(_, content)| verbs().any(|verb| verb.eq_ignore_ascii_case(split_word(content).0)))
    }

    /// Reads a script for a match in which it plays the first `seats`.
    pub fn parse(source: &str, seats: usize) -> Result<Script, Faults> {
        Script::SIZE_LIMIT.check(source.len())?;
        let (mut script, mut faults) = (Script::default(), Faults::default());
        for (line, content) in text::lines(source).filter(|(_, content)| !content.starts_with(['#', ';'])) {
            if let Err(message) = script.read_line(line, content, seats) {
                faults.add(line, message);
            }
            if faults.is_full() {
                break;
            }
        }
        faults.or(script)
    }

    fn read_line(&mut self, line: usize, content: &str, seats: usize) -> Result<(), String> {
        text::check_length(content)?;
        let (seat, content) = split_seat(content)?;
        let (verb, rest) = split_word(content);
        let verb = verb.to_lowercase();
        // Once a script has been in the menus, any seat may have joined through a lobby.
        self.used_menus |= ["menu", "confirm", "choose"].contains(&verb.as_str());
        let may_join = self.used_menus;
        let player = |gesture: Gesture| match usize::from(seat) < seats || may_join {
            true => Ok(Cue::Do(Command::Player(Device::Script(seat), gesture))),
            false => Err(format!("p{0} has no seat; run with --players {0} or more", seat + 1)),
        };
        let direction = |word: &str| text::choice("direction", word, &DIRECTIONS);
        let words: Vec<&str> = rest.split_whitespace().take_while(|word| !word.starts_with(['#', ';'])).collect();
        let cues = match (verb.as_str(), &words[..]) {
            ("hold", [way]) => vec![player(Gesture::Hold(direction(way)?))?],
            ("release", []) => vec![player(Gesture::ReleaseAll)?],
            ("move", [way, frames]) => {
                vec![player(Gesture::Hold(direction(way)?))?, self.wait(frames)?, player(Gesture::ReleaseAll)?]
            }
            ("stick", [way]) => vec![player(Gesture::Stick(Some(direction(way)?)))?],
            ("item", []) => vec![player(Gesture::Item)?],
            ("bomb", []) => vec![player(Gesture::Bomb)?],
            ("pause", []) => vec![Cue::Do(Command::Pause)],
            ("restart", []) => vec![Cue::Do(Command::Restart)],
            ("confirm", []) => vec![Cue::Do(Command::Confirm)],
            ("menu", []) => vec![Cue::Do(Command::Menu)],
            ("back", []) => vec![Cue::Do(Command::Back)],
            ("choose", [_, ..]) => {
                let choice = Choice::new(line, Device::Script(seat), &words.join(" "));
                let press = Cue::Do(choice.command());
                vec![self.probe(Probe::Choice(choice)), press]
            }
            ("close", []) => vec![Cue::Do(Command::Close(CloseReason::ScriptClose))],
            ("wait", [frames]) => vec![self.wait(frames)?],
            ("shot", [_, ..]) => vec![self.shot(line, shot_name(&words.join(" "))?)?],
            ("expect", [_, _, ..]) => vec![self.probe(Probe::Expect(Expectation::parse(line, rest)?))],
            _ => return Err(misuse(&verb)),
        };
        self.cues.extend(cues);
        Ok(())
    }

    fn wait(&mut self, word: &str) -> Result<Cue, String> {
        let frames = text::number("the number of frames", word, 0..=MOST_FRAMES)?;
        if self.frames + frames > MOST_FRAMES {
            return Err(format!("the script runs past {MOST_FRAMES} frames (a day); wait less, or split it"));
        }
        self.frames += frames;
        Ok(Cue::Wait(frames))
    }

    fn shot(&mut self, line: usize, name: String) -> Result<Cue, String> {
        if let Some(first) = self.shots.get(&name.to_lowercase()) {
            return Err(format!("shot {} would overwrite the one on line {first}; rename one", text::quoted(&name)));
        }
        self.shots.insert(name.to_lowercase(), line);
        if self.shots.len() == MOST_SHOTS + 1 {
            return Err(format!("the script takes more than {MOST_SHOTS} shots; take fewer, or split it"));
        }
        Ok(self.probe(Probe::Shot(name)))
    }

    fn probe(&mut self, probe: Probe) -> Cue {
        self.probes.push(probe);
        Cue::Snapshot
    }
}

fn split_word(content: &str) -> (&str, &str) {
    content.split_once(char::is_whitespace).map_or((content, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Takes a leading `p2` off a line, and returns the seat from 0.
fn split_seat(content: &str) -> Result<(u8, &str), String> {
    let (word, rest) = split_word(content);
    match word.strip_prefix(['p', 'P']).filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit())) {
        Some(_) if rest.is_empty() => {
            Err(format!("{} needs a command after it, as in \"p2 bomb\"", text::quoted(word)))
        }
        Some(digits) => Ok((text::number("the seat", digits, 1..=MAX_SEATS as u32)? as u8 - 1, rest)),
        None => Ok((0, content)),
    }
}

fn verbs() -> impl Iterator<Item = &'static str> {
    FORMS.iter().map(|form| split_word(form).0)
}

fn misuse(verb: &str) -> String {
    let verbs: Vec<&str> = verbs().collect();
    match verbs.iter().position(|known| *known == verb) {
        Some(index) => format!("\"{verb}\" has the wrong words after it; write \"{}\"", FORMS[index]),
        None => text::unknown("command", verb, &verbs).to_string(),
    }
}

fn shot_name(name: &str) -> Result<String, String> {
    const LONGEST_BYTES: usize = 200;
    let shown = text::quoted(name);
    if name.starts_with('.') || name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c)) {
        Err(format!("shot name {shown} is a path or has a character that files cannot; use a plain name like \"fuse\""))
    } else if ["outcome", "final"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        Err(format!("shot name {shown} would be overwritten by the run's own file; choose another"))
    } else if name.len() > LONGEST_BYTES {
        Err(format!("shot name {shown} is too long; keep it to {LONGEST_BYTES} bytes"))
    } else {
        Ok(name.to_owned())
    }
}
