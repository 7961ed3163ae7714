//! Tests of monsters that set a world up by hand, with bombs and players put anywhere.

mod bosses;
mod dodging;
mod tactics;

use super::{Event, Scope, World};
use crate::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup, campaigns};
use crate::{Input, Inputs, Match, Seat, Setup, Ticks, Tile};

const ME: Seat = Seat(0);

fn match_on(text: &str) -> Match {
    let stage = MapSource { origin: "test".to_owned(), text: text.to_owned() };
    let rules = CampaignRules { countdown: false, ..CampaignRules::of(CampaignSource::new("Test", vec![stage])) };
    Match::new(Setup::new(1, Rules::Campaign(rules), vec![SeatSetup::numbered(0)])).unwrap()
}

fn world_of(text: &str) -> World {
    match_on(text).world().clone()
}

/// The last stage of each campaign, with one player, and with the boss as its only monster.
fn boss_stages() -> impl Iterator<Item = World> {
    campaigns::all().map(|campaign| {
        let mut world = world_of(&campaign.stages.last().unwrap().text);
        world.monsters = world.bosses().copied().collect();
        world
    })
}

impl World {
    /// Places one of the player's bombs, and leaves the player where they are.
    fn put_bomb(&mut self, x: i32, y: i32, range: u8) {
        let pos = self.player(ME).pos;
        self.players[0].stats.range = range;
        self.players[0].stats.bombs = 8;
        self.suppose_press(ME, Tile::new(x, y), Input::bombing());
        self.players[0].pos = pos;
        self.events.clear();
    }

    /// Lets time pass with no button pressed, and returns what happened, in order.
    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&Inputs::default(), Scope::Everything);
            self.assert_invariants();
            events.extend(self.events.at(self.now));
        }
        events
    }

    fn protect_player(&mut self) {
        self.players[0].safe_until = Ticks::seconds(3600);
    }
}
