//! Seats that programs outside the game play.

use powderkeg_sim::{Direction, Input, Inputs, Match, Seat, text};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The programs of one match.
pub trait Agents: std::fmt::Debug + Send {
    /// Writes their seats' inputs for the next tick. Call it before every step.
    fn play(&mut self, game: &Match, inputs: &mut Inputs);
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

/// Reads one line that a program has printed, or says what is wrong with it.
pub fn read_answer(line: &[u8]) -> Result<Input, String> {
    // By way of a map, since serde would take a list for the struct too.
    let answer = serde_json::from_slice::<Map<String, Value>>(line)
        .map_err(|_| "it is no JSON object".to_owned())
        .and_then(|fields| Answer::deserialize(Value::Object(fields)).map_err(|error| error.to_string()));
    let Answer { direction, bomb, item } = answer.map_err(|cause| {
        let (line, cause) = (text::quoted(String::from_utf8_lossy(line).trim()), cause.replace(char::is_control, " "));
        format!(r#"{line} is no answer: {cause:.120}; print {{"direction": "up", "bomb": false, "item": false}}"#)
    })?;
    let mut input = Input::walking(direction);
    (input.bomb, input.item) = (bomb, item);
    Ok(input)
}
