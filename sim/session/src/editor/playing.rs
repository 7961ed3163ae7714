//! Makes a match of the map that is being edited.

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Preset, Rules, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Match, Setup, SetupError, Skill};
use powderkeg_words::{Phrase, text};

use super::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAs {
    /// The mode that the map is most likely meant for.
    Auto,
    Battle,
    Campaign,
    Classic,
}

impl PlayAs {
    pub const ALL: [PlayAs; 4] = [PlayAs::Auto, PlayAs::Battle, PlayAs::Campaign, PlayAs::Classic];

    pub fn name(self) -> Phrase {
        [Phrase("editor-any-mode"), Phrase("mode-battle"), Phrase("mode-campaign"), Phrase("mode-classic")]
            [self as usize]
    }

    /// Makes one round under the lobby's usual rules with a seat at every start, or one player's stage or level. With a
    /// skill in `first`, bots of that skill have every seat. With none, a person has the first.
    pub fn start(self, document: &Document, seed: u64, first: Option<Skill>) -> Result<Match, SetupError> {
        document.review().faults.clone().or(()).map_err(|faults| SetupError::Map(faults.in_file("the map")))?;
        if document.is_puzzle() {
            return Match::new(Setup::puzzle(MapSource {
                origin: "the puzzle".to_owned(),
                text: document.text().to_owned(),
            }));
        }
        let map = Map::parse(document.text(), &Tuning::current()).expect("it has no faults");
        let (source, starts) =
            (MapSource { origin: "the map".to_owned(), text: document.text().to_owned() }, map.starts().len());
        let mode = match self {
            PlayAs::Auto if map.is_meant_as_stage() => PlayAs::Campaign,
            PlayAs::Auto if map.has_exit() || starts == 1 => PlayAs::Classic,
            PlayAs::Auto if map.has_monsters() => PlayAs::Campaign,
            mode => mode,
        };
        let (rules, seats) = match mode {
            PlayAs::Classic => (Rules::Classic { map: Some(source), skipped_levels: 0 }, 1),
            PlayAs::Campaign => {
                let campaign = CampaignSource::new(&text!("land-your-stage").to_string(), vec![source]);
                (Rules::Campaign(CampaignRules::of(campaign)), 1)
            }
            PlayAs::Auto | PlayAs::Battle => {
                let rules =
                    BattleRules { map: Some(source), rounds: 1, preset: Preset::Party, ..BattleRules::default() };
                (Rules::Battle(rules), starts.max(2))
            }
        };
        let seat = |index: usize| SeatSetup {
            bot: first.or((index > 0).then_some(Skill::Normal)),
            ..SeatSetup::numbered(index)
        };
        Match::new(Setup::new(seed, rules, (0..seats).map(seat).collect()))
    }
}
