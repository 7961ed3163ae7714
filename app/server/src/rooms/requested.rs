//! Makes the room that a request asks for. Its fields are the match options of the command line.

use std::path::Path;

use powderkeg_net::lobby::RoomKind;
use powderkeg_net::{AfterMatch, Lobby, MatchId, QUICK_PLAY_SEATS, Room, RoomConfig};
use powderkeg_options::{Files, MatchDefaults, MatchOptions, OptionsError, Source};
use powderkeg_sim::Setup;
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{BattleRules, CupSource, MapSource, Preset, Rules};
use powderkeg_sim::text::{self, BadWord, Faults, FileError, SizeLimit};
use serde_json::Value;

use crate::credentials::random;

/// The file names that an uploaded map or cup is given in the options and in error messages.
const UPLOADED_MAP: &str = "uploaded.map";
const UPLOADED_CUP: &str = "uploaded.cup";
const OWN_FIELDS: [&str; 2] = ["public", "private"];

pub(super) fn new_match_id() -> MatchId {
    MatchId(u64::from_le_bytes(random()))
}

fn new_seed() -> u64 {
    powderkeg_options::short_seed(u64::from_le_bytes(random()))
}

fn new_room(template: &Setup, kind: RoomKind, auto_start: Option<usize>, vary_seed: bool) -> Room {
    let seed = template.seed;
    let next_match_id = new_match_id();
    let after_match = AfterMatch::Lobby;
    let config = RoomConfig { kind, seed, vary_seed, next_match_id, host_name: None, auto_start, after_match };
    Room::new(Lobby::like(template, &[], &[]), config)
}

pub fn quick_play() -> Room {
    let rules = BattleRules { rounds: 2, countdown: true, preset: Preset::Party, ..BattleRules::default() };
    let template = Setup::new(new_seed(), Rules::Battle(rules), Vec::new());
    new_room(&template, RoomKind::QuickPlay, Some(QUICK_PLAY_SEATS), true)
}

/// Why a request makes no room.
#[derive(Debug, thiserror::Error)]
pub enum BadRequest {
    #[error("\"public\" is true or false, and \"private\" is its opposite")]
    Visibility,
    #[error(transparent)]
    UnknownField(BadWord),
    #[error("\"{0}\": {1}")]
    LongValue(String, BadWord),
    #[error("\"{0}\": it takes a text, a number or a list of those")]
    WrongType(String),
    #[error("a room needs people; give \"players\" from 1 to 8")]
    NoPeople,
    #[error("{}", .0.explain(Source::Json))]
    Options(#[from] OptionsError),
}

/// A field that is null counts as left out.
pub fn read(mut fields: serde_json::Map<String, Value>) -> Result<Room, BadRequest> {
    fields.retain(|_, value| !value.is_null());
    let kind = match OWN_FIELDS.map(|name| fields.remove(name)) {
        [None | Some(Value::Bool(false)), None | Some(Value::Bool(true))] => RoomKind::Private,
        [None | Some(Value::Bool(true)), None | Some(Value::Bool(false))] => RoomKind::Public,
        _ => return Err(BadRequest::Visibility),
    };
    let mut upload = |field: &str, name: &str| match fields.get_mut(field) {
        Some(Value::String(text)) if text.trim().contains(['\n', '\r']) => {
            Some(std::mem::replace(text, name.to_owned()))
        }
        _ => None,
    };
    let uploads = Uploads { map: upload("map", UPLOADED_MAP), cup: upload("cup", UPLOADED_CUP) };
    let pairs = fields.iter().map(|(name, value)| pair(name, value)).collect::<Result<Vec<_>, BadRequest>>()?;
    let options = MatchOptions::from_pairs(&pairs)?.for_network()?;
    let defaults = MatchDefaults { seed: new_seed(), countdown: true, ..MatchDefaults::default() };
    let template = options.start(&defaults, &uploads)?;
    match template.setup().people() {
        0 => Err(BadRequest::NoPeople),
        people => Ok(new_room(
            template.setup(),
            kind,
            fields.contains_key("players").then_some(people),
            options.seed.is_none(),
        )),
    }
}

/// One field as an option's name and value.
fn pair(name: &str, value: &Value) -> Result<(String, String), BadRequest> {
    let options = MatchOptions::names();
    if !options.iter().any(|known| known == name) {
        let known: Vec<&str> = options.iter().map(String::as_str).chain(OWN_FIELDS).collect();
        return Err(BadRequest::UnknownField(text::unknown("field", name, &known)));
    }
    let word = |value: &Value| match value {
        Value::String(text) => text::check_length(text)
            .map(|()| text.trim().to_owned())
            .map_err(|error| BadRequest::LongValue(name.to_owned(), error)),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(BadRequest::WrongType(name.to_owned())),
    };
    let words = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(word);
    Ok((name.to_owned(), words.collect::<Result<Vec<String>, BadRequest>>()?.join(",")))
}

/// The map or the cup that came with the request. A request can name no file of the server's.
struct Uploads {
    map: Option<String>,
    cup: Option<String>,
}

fn plain_text(given: &str, limit: SizeLimit) -> Result<String, Faults> {
    limit.check(given.len())?;
    Ok(text::decode_utf8(given.as_bytes())?.made_plain().text)
}

impl Files for Uploads {
    fn map(&self, _: &Path) -> Option<Result<MapSource, FileError>> {
        let source = |text: String| MapSource { origin: UPLOADED_MAP.to_owned(), text };
        Some(plain_text(self.map.as_deref()?, Map::SIZE_LIMIT).map(source).map_err(|it| it.in_file(UPLOADED_MAP)))
    }

    fn cup(&self, _: &Path) -> Option<Result<CupSource, FileError>> {
        let cup = plain_text(self.cup.as_deref()?, CupSource::SIZE_LIMIT).and_then(|text| CupSource::parse(&text));
        Some(cup.map_err(|faults| faults.in_file(UPLOADED_CUP)))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_campaigns_room_opens_on_the_stage_and_difficulty_asked_for_and_pays() {
        let fields = json!({ "campaign": "Saltcove", "stage": 3, "difficulty": "easy", "public": false });
        let room = read(serde_json::from_value(fields).unwrap()).unwrap();
        let rules = room.lobby().unwrap().plan.rules().unwrap();
        let Rules::Campaign(asked) = &rules else { panic!("no campaign") };
        assert_eq!((&*asked.campaign.name, asked.skipped_stages, asked.difficulty.slug()), ("Saltcove", 2, "easy"));
        assert!(Setup::new(1, rules, Vec::new()).is_on_the_games_maps());
    }
}
