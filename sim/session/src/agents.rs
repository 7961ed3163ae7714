//! Seats that programs outside the game play.

use powderkeg_net::AgentSeats;
use powderkeg_sim::{Direction, Input, Inputs, Match, Seat, text};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The running programs.
pub trait Agents: std::fmt::Debug + Send {
    /// Writes their seats' inputs for the next tick. Call it before every step.
    fn play(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs);
}

/// The line that a seat's program is sent.
pub fn observation(game: &Match, seat: Seat) -> serde_json::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(&game.view(seat))?;
    line.push(b'\n');
    Ok(line)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Answer {
    direction: Option<Direction>,
    bomb: bool,
    item: bool,
}

/// A line that a program has printed in place of an answer.
#[derive(Debug, thiserror::Error)]
#[error(
    r#"{} is no answer: {cause:.120}; print {{"direction": "up", "bomb": false, "item": false}}"#,
    text::quoted(line)
)]
pub struct BadAnswer {
    line: String,
    cause: String,
}

/// Reads one line that a program has printed.
pub fn read_answer(line: &[u8]) -> Result<Input, BadAnswer> {
    // It is read as a map first, since serde would also accept a list for the struct.
    let answer = serde_json::from_slice::<Map<String, Value>>(line)
        .map_err(|_| "it is no JSON object".to_owned())
        .and_then(|fields| Answer::deserialize(Value::Object(fields)).map_err(|error| error.to_string()));
    let Answer { direction, bomb, item } = answer.map_err(|cause| BadAnswer {
        line: String::from_utf8_lossy(line).trim().to_owned(),
        cause: cause.replace(char::is_control, " "),
    })?;
    let mut input = Input::walking(direction);
    input.bomb = bomb;
    input.item = item;
    Ok(input)
}
