//! Scripts: one command a line, read into steps.

mod check;
mod choose;
mod demonstration;
mod expect;
mod running;
mod transcript;
mod walk;

pub use check::{Check, Probe, Probes, Verdict};
pub use demonstration::demonstration;
pub use expect::Expectation;
pub use transcript::Transcript;

use std::collections::BTreeMap;

use powderkeg_session::actor::Cue;
use powderkeg_session::{CloseReason, Command, Device, Gesture};
use powderkeg_sim::text::{self, Faults, SizeLimit};
use powderkeg_sim::{Direction, MAX_SEATS, Tile};

use self::choose::Choice;
use self::walk::Walk;

/// The most frames that a script may wait in all: a day.
pub const MOST_FRAMES: u32 = 24 * 60 * 60 * 60;
const MOST_SHOTS: usize = 10_000;
/// How many frames `until` lets pass, unless it is told.
const USUAL_WITHIN: u32 = 3600;

const DIRECTIONS: [(&str, Direction); 4] =
    [("up", Direction::Up), ("down", Direction::Down), ("left", Direction::Left), ("right", Direction::Right)];

/// Every command, as it is written.
const FORMS: &[&str] = &[
    "options ARGS",
    "hold DIR",
    "release",
    "stick DIR",
    "move DIR N",
    "goto X Y",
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
    "until PATH OP VALUE [within N]",
    "close",
];

#[derive(Clone, Debug)]
enum Step {
    Cue(Cue),
    Shot(String),
    /// An `expect`, or an `until` with the most frames that it lets pass.
    Check(Box<Expectation>, Option<u32>),
    Choose(Choice),
    Goto(Walk),
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Each step, with its line.
    steps: Vec<(usize, Step)>,
    /// The frames of all `wait` and `move` commands.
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

    /// The line and the words of the `options` command, if the script begins with one.
    pub fn options(source: &str) -> Option<(usize, Result<Vec<String>, String>)> {
        let (line, content) = commands(source).next()?;
        let (verb, rest) = split_word(content);
        let words = || {
            text::check_length(content)?;
            // A shell takes only `#` for a comment. Here a `;` starts one too, if it begins a word outside quotes.
            let begins_word = |&end: &usize| end == 0 || rest[..end].ends_with(char::is_whitespace);
            let mut ends = rest.match_indices(';').map(|(end, _)| end).filter(begins_word).chain([rest.len()]);
            ends.find_map(|end| shlex::split(&rest[..end])).ok_or_else(|| "a quote is not closed".to_owned())
        };
        verb.eq_ignore_ascii_case("options").then(|| (line, words()))
    }

    pub fn shot_names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|(_, step)| if let Step::Shot(name) = step { Some(&**name) } else { None })
    }

    pub fn expectations(&self) -> impl Iterator<Item = &Expectation> {
        self.steps.iter().filter_map(|(_, step)| if let Step::Check(it, _) = step { Some(&**it) } else { None })
    }

    /// Reads a script for a match in which it plays the first `seats`.
    pub fn parse(source: &str, seats: usize) -> Result<Script, Faults> {
        Script::SIZE_LIMIT.check(source.len())?;
        let (mut script, mut faults) = (Script::default(), Faults::default());
        for (line, content) in commands(source).skip(Script::options(source).iter().count()) {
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
        let device = || match usize::from(seat) < seats || may_join {
            true => Ok(Device::Script(seat)),
            false => Err(format!("p{0} has no seat; run with --players {0} or more", seat + 1)),
        };
        let press = |command: Command| Step::Cue(Cue::Do(command));
        let player = |gesture: Gesture| device().map(|device| press(Command::Player(device, gesture)));
        let direction = |word: &str| text::choice("direction", word, &DIRECTIONS);
        let place = |what: &str, word: &str| text::number(what, word, 0..=999).map(|number| number as i32);
        let words = words_before_comment(rest);
        let steps = match (verb.as_str(), &words[..]) {
            ("options", _) => return Err("\"options\" must be the script's first command; move it up".to_owned()),
            ("hold", [way]) => vec![player(Gesture::Hold(direction(way)?))?],
            ("release", []) => vec![player(Gesture::ReleaseAll)?],
            ("move", [way, frames]) => {
                vec![player(Gesture::Hold(direction(way)?))?, self.wait(frames)?, player(Gesture::ReleaseAll)?]
            }
            ("goto", [x, y]) => vec![Step::Goto(Walk::new(device()?, Tile::new(place("x", x)?, place("y", y)?)))],
            ("stick", [way]) => vec![player(Gesture::Stick(Some(direction(way)?)))?],
            ("item", []) => vec![player(Gesture::Item)?],
            ("bomb", []) => vec![player(Gesture::Bomb)?],
            ("pause", []) => vec![press(Command::Pause)],
            ("restart", []) => vec![press(Command::Restart)],
            ("confirm", []) => vec![press(Command::Confirm)],
            ("menu", []) => vec![press(Command::Menu)],
            ("back", []) => vec![press(Command::Back)],
            ("choose", [_, ..]) => vec![Step::Choose(Choice::new(Device::Script(seat), &words.join(" ")))],
            ("close", []) => vec![press(Command::Close(CloseReason::ScriptClose))],
            ("wait", [frames]) => vec![self.wait(frames)?],
            ("shot", [_, ..]) => vec![self.shot(line, shot_name(&words.join(" "))?)?],
            ("expect", [_, _, ..]) => vec![self.check(rest, None)?],
            ("until", [_, _, ..]) => vec![self.check(rest, Some(USUAL_WITHIN))?],
            _ => return Err(misuse(&verb)),
        };
        self.steps.extend(steps.into_iter().map(|step| (line, step)));
        Ok(())
    }

    fn wait(&mut self, word: &str) -> Result<Step, String> {
        let frames = frames(word)?;
        if self.frames + frames > MOST_FRAMES {
            return Err(format!("the script runs past {MOST_FRAMES} frames (a day); wait less, or split it"));
        }
        self.frames += frames;
        Ok(Step::Cue(Cue::Wait(frames)))
    }

    fn shot(&mut self, line: usize, name: String) -> Result<Step, String> {
        if let Some(first) = self.shots.get(&name.to_lowercase()) {
            return Err(format!("shot {} would overwrite the one on line {first}; rename one", text::quoted(&name)));
        }
        self.shots.insert(name.to_lowercase(), line);
        if self.shots.len() == MOST_SHOTS + 1 {
            return Err(format!("the script takes more than {MOST_SHOTS} shots; take fewer, or split it"));
        }
        Ok(Step::Shot(name))
    }

    /// `within` is None for an `expect`, which takes no such words.
    fn check(&self, words: &str, within: Option<u32>) -> Result<Step, String> {
        let (expectation, rest) = Expectation::parse(words)?;
        let within = match split_word(&rest) {
            ("", _) => within,
            ("within", count) if within.is_some() => Some(frames(count)?),
            ("within", _) => return Err("\"expect\" does not wait; write \"until\" in its place".to_owned()),
            _ => return Err(expect::not_a_value(split_word(split_word(words).1).1)),
        };
        if let Some(name) = expectation.shot().filter(|name| !self.shots.contains_key(*name)) {
            return Err(format!(
                "there is no shot {} before this line; take one, or quote the value",
                text::quoted(name)
            ));
        }
        Ok(Step::Check(expectation.into(), within))
    }
}

fn commands(source: &str) -> impl Iterator<Item = (usize, &str)> {
    text::lines(source).filter(|(_, content)| !content.starts_with(['#', ';']))
}

fn words_before_comment(content: &str) -> Vec<&str> {
    content.split_whitespace().take_while(|word| !word.starts_with(['#', ';'])).collect()
}

fn frames(word: &str) -> Result<u32, text::BadWord> {
    text::number("the number of frames", word, 0..=MOST_FRAMES)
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
