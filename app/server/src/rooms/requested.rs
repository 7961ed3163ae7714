//! Makes the room that a request asks for. Its fields are the match options of the command line.

use std::path::Path;

use powderkeg_net::lobby::RoomKind;
use powderkeg_net::{AfterMatch, Lobby, MatchId, QUICK_PLAY_SEATS, Room, RoomConfig};
use powderkeg_options::{Files, MatchDefaults, MatchOptions};
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{BattleRules, CampaignSource, MapSource, Preset, Rules};
use powderkeg_sim::{Setup, text};
use serde_json::Value;

use crate::credentials::random;

/// Stands for an uploaded map among the options, and in its faults.
const UPLOAD: &str = "uploaded.map";
const OWN_FIELDS: [&str; 2] = ["public", "private"];

pub(super) fn new_match_id() -> MatchId {
    MatchId(u64::from_le_bytes(random()))
}

fn new_seed() -> u64 {
    powderkeg_options::short_seed(u64::from_le_bytes(random()))
}

fn new_room(template: &Setup, kind: RoomKind, auto_start: Option<usize>, vary_seed: bool) -> Room {
    let (seed, next_match_id, after_match) = (template.seed, new_match_id(), AfterMatch::Lobby);
    let config = RoomConfig { kind, seed, vary_seed, next_match_id, host_name: None, auto_start, after_match };
    Room::new(Lobby::like(template, &[], &[]), config)
}

pub fn quick_play() -> Room {
    let rules = BattleRules { rounds: 2, countdown: true, preset: Preset::Party, ..BattleRules::default() };
    let template = Setup::new(new_seed(), Rules::Battle(rules), Vec::new());
    new_room(&template, RoomKind::QuickPlay, Some(QUICK_PLAY_SEATS), true)
}

/// A field that is null counts as left out.
pub fn read(mut fields: serde_json::Map<String, Value>) -> Result<Room, String> {
    fields.retain(|_, value| !value.is_null());
    let kind = match OWN_FIELDS.map(|name| fields.remove(name)) {
        [None | Some(Value::Bool(false)), None | Some(Value::Bool(true))] => RoomKind::Private,
        [None | Some(Value::Bool(true)), None | Some(Value::Bool(false))] => RoomKind::Public,
        _ => return Err("\"public\" is true or false, and \"private\" is its opposite".to_owned()),
    };
    let upload = match fields.get_mut("map") {
        Some(Value::String(map)) if map.trim().contains(['\n', '\r']) => {
            Some(std::mem::replace(map, UPLOAD.to_owned()))
        }
        _ => None,
    };
    let pairs = fields.iter().map(|(name, value)| pair(name, value)).collect::<Result<Vec<String>, String>>()?;
    let options =
        MatchOptions::from_pairs(pairs).map_err(|cause| in_json_terms(cause.lines().next().unwrap_or_default()))?;
    let options = options.for_network().map_err(|_| "Classic is for one player; the \"mode\" is battle or campaign")?;
    let defaults = MatchDefaults { seed: new_seed(), countdown: true, ..MatchDefaults::default() };
    let template = options.start(&defaults, &Upload(upload)).map_err(|cause| in_json_terms(&cause))?;
    match template.setup().people() {
        0 => Err("a room needs people; give \"players\" from 1 to 8".to_owned()),
        people => Ok(new_room(
            template.setup(),
            kind,
            fields.contains_key("players").then_some(people),
            options.seed.is_none(),
        )),
    }
}

/// One field as `name=value`.
fn pair(name: &str, value: &Value) -> Result<String, String> {
    let options = MatchOptions::names();
    if !options.iter().any(|known| known == name) {
        return Err(text::unknown(
            "field",
            name,
            &options.iter().map(String::as_str).chain(OWN_FIELDS).collect::<Vec<&str>>(),
        ));
    }
    let word = |value: &Value| match value {
        Value::String(text) => text::check_length(text).map(|()| text.trim().to_owned()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err("it takes a text, a number or a list of those".to_owned()),
    };
    let words = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(word);
    let words = words.collect::<Result<Vec<String>, String>>().map_err(|cause| format!("\"{name}\": {cause}"))?;
    Ok(format!("{name}={}", words.join(",")))
}

fn in_json_terms(cause: &str) -> String {
    let cause = cause.replace("no such file, and an ", "");
    MatchOptions::names().iter().fold(cause, |cause, name| cause.replace(&format!("--{name}"), name))
}

/// The one map that came with the request. A request can name no file of the server's.
struct Upload(Option<String>);

impl Files for Upload {
    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn map(&self, _: &Path) -> Result<MapSource, String> {
        let given = self.0.as_deref().ok_or("\"map\" is the name of an arena, or the whole text of a map")?;
        let text = Map::SIZE_LIMIT.check(given.len()).and_then(|()| text::decode(given.as_bytes()));
        Ok(MapSource { origin: UPLOAD.to_owned(), text: text.map_err(|faults| faults.in_file(UPLOAD))? })
    }

    fn campaign(&self, _: &Path) -> Result<CampaignSource, String> {
        Err("\"campaign\" is the name of one of the game's campaigns".to_owned())
    }
}
