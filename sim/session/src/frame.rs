//! One moment of the session, complete enough to draw.

use std::sync::Arc;

use powderkeg_net::{LinkState, SeatMask};
use powderkeg_sim::{Match, Seat, state};
use powderkeg_words::{Phrase, Text};
use serde_json::{Value, json};

use crate::captions::Caption;
use crate::ceremony::Ceremony;
use crate::config::Platform;
use crate::device::Joystick;
use crate::emotes::{EmoteTray, ShownEmote};
use crate::feat_cards::FeatCard;
use crate::lesson::LessonView;
use crate::outline::Outline;
use crate::profile::HighScore;
use crate::purse::Purse;
use crate::puzzle::PuzzleView;
use crate::review::{ReviewOffers, ReviewView};
use crate::settings::Settings;
use crate::ui::Page;
use crate::viewpoint::Viewpoint;

#[derive(Clone, Debug)]
pub struct Frame {
    /// Counts sixtieths of a second, paused or not.
    pub number: u64,
    /// None while only screens show, as in the editor or while joining.
    pub game: Option<Match>,
    pub shown: Shown,
    /// The seats that are played at this machine.
    pub own_seats: SeatMask,
    pub notice: Option<Arc<str>>,
    /// Only a match that is being played has one, and never a replay.
    pub caption: Option<Caption>,
    /// A feat that someone at this machine has just won.
    pub feat: Option<FeatCard>,
    pub settings: Arc<Settings>,
    pub platform: Platform,
    /// Whether the pointer has been used since the last key or button. On a phone it always counts as in use.
    pub pointer_in_use: bool,
    pub joystick: Option<Joystick>,
    pub online: Option<OnlineView>,
    pub ceremony: Ceremony,
    /// What a lesson says and points at, if the match is a lesson's.
    pub lesson: Option<LessonView>,
    /// What a review says and draws. `game` is then the moment under review.
    pub review: Option<ReviewView>,
    pub offers: ReviewOffers,
    /// The buttons and the hint of a puzzle that a person plays.
    pub puzzle: Option<PuzzleView>,
    /// What a daily run is played against. None in a replay.
    pub daily: Option<DailyView>,
    /// The player's best game of Classic apart from this one, or zeros if there is none. None in a replay.
    pub best_score: Option<HighScore>,
    /// What a result has paid each person at this machine.
    pub purses: Vec<Purse>,
    /// How the people of a Battle that is over stand against each other, such as "Ada leads Bo by 5 to 3".
    pub rivalries: Vec<Text>,
    /// Whether the host is to draw its graph of timings over the picture.
    pub shows_timings: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    /// The arena, waiting for the first move or bomb, and a page over it that offers the other modes.
    Ready(Arc<Page>),
    Play,
    Page(Arc<Page>),
    Replay(Timeline),
    /// The match alone, with no hints about keys, as it is exported.
    Clip,
}

#[derive(Clone, Debug)]
pub struct DailyView {
    /// The ghost's own match, at the same tick as the player's.
    pub ghost: Option<Match>,
    /// The profile's best score of that day before this run.
    pub best: Option<u32>,
}

/// Where the viewer is in a recording.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub tick: u32,
    pub length: u32,
    /// The speed, in quarters of a tick for each frame: 1 to 32.
    pub speed_quarters: u32,
    pub paused: bool,
    pub diverged_at: Option<u32>,
    pub outline: Arc<Outline>,
    pub clip: Clip,
}

/// The range that is being marked for a GIF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clip {
    #[default]
    None,
    From(u32),
    Marked(u32, u32),
    /// The range, and the percentage of it that has been exported.
    Exporting(u32, u32, u8),
}

/// What a frame shows of network play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnlineView {
    pub is_host: bool,
    pub on_server: bool,
    pub chat: Vec<Text>,
    /// At most one for each seat, the oldest first.
    pub emotes: Vec<ShownEmote>,
    pub emote_tray: Option<EmoteTray>,
    /// Why the player's keys do nothing now, if they do not.
    pub status: Option<Phrase>,
    /// What a server has said of this player's gold and rating since the match began.
    pub news: Text,
    /// Whether the match is running, as it does under a guest's menus.
    pub running: bool,
    /// Whether a match is on, as opposed to a lobby.
    pub in_match: bool,
    pub stand_ins: SeatMask,
    /// A guest's link, during a match.
    pub link: Option<LinkState>,
    /// The seats that phones play as controllers. Only the host knows them.
    pub controllers: SeatMask,
}

impl Shown {
    pub fn slug(&self) -> &'static str {
        match self {
            Shown::Ready(_) => "ready",
            Shown::Play => "play",
            Shown::Page(page) => page.slug,
            Shown::Replay(_) | Shown::Clip => "replay",
        }
    }

    pub fn page(&self) -> Option<&Page> {
        if let Shown::Page(page) | Shown::Ready(page) = self { Some(page) } else { None }
    }
}

impl Frame {
    pub fn of(game: Match, number: u64) -> Frame {
        Frame {
            number,
            game: Some(game),
            shown: Shown::Clip,
            own_seats: SeatMask::default(),
            notice: None,
            caption: None,
            feat: None,
            settings: Arc::default(),
            platform: Platform::Desktop,
            pointer_in_use: false,
            joystick: None,
            online: None,
            ceremony: Ceremony::default(),
            lesson: None,
            review: None,
            offers: ReviewOffers::default(),
            puzzle: None,
            daily: None,
            best_score: None,
            purses: Vec::new(),
            rivalries: Vec::new(),
            shows_timings: false,
        }
    }

    /// Whether this machine decides what follows a match, as a guest does not.
    pub fn leads(&self) -> bool {
        self.is_live() && self.online.as_ref().is_none_or(|online| online.is_host)
    }

    /// Whether keys act on this match, as they do not on a recorded one.
    pub fn is_live(&self) -> bool {
        !matches!(self.shown, Shown::Replay(_) | Shown::Clip)
    }

    pub fn is_paused(&self) -> bool {
        if let Some(online) = &self.online {
            return !online.running;
        }
        matches!(self.shown, Shown::Page(_) | Shown::Replay(Timeline { paused: true, .. }))
    }

    /// Whether a match moves on the screen, live or recorded. People may then go long without a key or the mouse.
    pub fn is_match_running(&self) -> bool {
        let is_moving = self.game.as_ref().is_some_and(|game| !game.is_settled());
        match &self.shown {
            Shown::Replay(timeline) => !timeline.paused && timeline.tick < timeline.length,
            Shown::Ready(_) => false,
            _ if self.puzzle.as_ref().is_some_and(|puzzle| puzzle.is_still) => false,
            _ => is_moving && !self.is_paused(),
        }
    }

    /// A text in the reader's language.
    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.settings.language)
    }

    pub fn ghost(&self) -> Option<&Match> {
        self.daily.as_ref()?.ghost.as_ref()
    }

    pub fn is_for_thumbs(&self) -> bool {
        self.platform == Platform::Phone
    }

    /// Everyone who plays at this screen. Those whose phones are controllers count, since they have no picture of their own.
    pub fn seats_here(&self) -> SeatMask {
        let controllers = self.online.as_ref().map(|online| online.controllers).unwrap_or_default();
        SeatMask::of(|seat| self.own_seats.contains(seat) || controllers.contains(seat))
    }

    pub fn viewpoint(&self) -> Viewpoint {
        let here = self.seats_here();
        self.game.as_ref().map_or(Viewpoint::Spectator, |game| Viewpoint::of_seats(game, |seat| here.contains(seat)))
    }

    /// Whether a bot plays a person's seat for them.
    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.online.as_ref().is_some_and(|online| online.stand_ins.contains(seat))
    }

    /// Whether drawing it after `old` would change nothing that matters.
    pub fn looks_like(&self, old: &Frame) -> bool {
        old.shown == self.shown
            && old.review == self.review
            && old.notice == self.notice
            && old.feat == self.feat
            && old.online == self.online
            && !self.online.as_ref().is_some_and(|online| online.running)
            && old.settings == self.settings
            && (old.pointer_in_use, old.joystick) == (self.pointer_in_use, self.joystick)
            && self.shown != Shown::Play
            && !(old.shows_timings || self.shows_timings)
    }

    /// The state JSON: the match's, with the screen and the pause.
    pub fn state(&self) -> Value {
        let mut state = self.game.as_ref().map_or_else(state::of_no_match, state::describe);
        state["screen"] = self.shown.slug().into();
        if let Some(lesson) = &self.lesson {
            state["lesson"] = lesson.state();
        }
        if let Some(ReviewView { headline, reason, .. }) = &self.review {
            state["review"] = [headline.to_string(), reason.to_string()].into();
        }
        if let Some(puzzle) = &self.puzzle {
            puzzle.add_to(&mut state["puzzle"]);
        }
        if let Some(ghost) = self.ghost() {
            let theirs = state::describe(ghost);
            let (score, level, tile) = (&theirs["score"], &theirs["level"], &theirs["players"][0]["tile"]);
            state["ghost"] = json!({ "score": score, "level": level, "tile": tile });
        }
        // A daily run's result is a page, but the match behind it is over and not paused.
        if self.is_paused() && self.shown.slug() != "daily_result" {
            state["state"] = "paused".into();
        }
        state
    }
}
