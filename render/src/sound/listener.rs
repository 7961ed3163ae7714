//! Works out what is to be heard from the frames alone, so that play, replays and network games all sound alike.

use std::sync::Arc;

use powderkeg_session::ui::{Backdrop, Control, Page};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::feats::Feat;
use powderkeg_sim::{Setup, Ticks};

use super::effects::Sfx;
use super::happenings::PlayedSounds;
use super::mixer::{FrameSound, SoundCue, SoundState};
use super::programme::{tune_of_match, tune_of_page};
use crate::match_frame::MatchFrame;

/// Turns frames into sound. Give every frame to [`Listener::handle_frame`], and pass each result to the
/// [`Mixer`](super::Mixer).
#[derive(Default)]
pub struct Listener {
    shown: Option<Shown>,
    followed: Option<FollowedMatch>,
    /// The frame in which the last emote that was heard came.
    last_emote_at: u64,
    /// The feat whose card showed in the last frame.
    feat: Option<&'static Feat>,
}

/// The match being listened to, as of the last frame.
struct FollowedMatch {
    setup: Arc<Setup>,
    frame_number: u64,
    tick: Ticks,
    played: PlayedSounds,
}

impl Listener {
    /// The music that should be playing, and the effects that have started since the last frame.
    pub fn handle_frame(&mut self, frame: &Frame) -> FrameSound {
        let state = state_of(frame);
        if state.effects_volume == 0 {
            *self = Listener::default();
            return FrameSound { state, cues: Vec::new() };
        }
        let heard = visible_match(frame).filter(|_| !matches!(frame.shown, Shown::Ready(_)));
        let mut cues = heard.map(|frame| self.match_cues(&frame)).unwrap_or_default();
        let emote = frame.online.as_ref().and_then(|online| online.emotes.last());
        if emote.is_some_and(|emote| std::mem::replace(&mut self.last_emote_at, emote.since) != emote.since) {
            cues.push(SoundCue { effect: Sfx::Emote, pan: 0.0 });
        }
        if self.shown.as_ref() != Some(&frame.shown) {
            let old = self.shown.replace(frame.shown.clone());
            cues.extend(
                old.and_then(|old| menu_effect(&old, &frame.shown)).map(|effect| SoundCue { effect, pan: 0.0 }),
            );
        }
        let feat = frame.feat.as_ref().map(|card| card.feat);
        if std::mem::replace(&mut self.feat, feat) != feat && feat.is_some() {
            cues.push(SoundCue { effect: Sfx::Feat, pan: 0.0 });
        }
        FrameSound { state, cues }
    }

    fn match_cues(&mut self, frame: &MatchFrame<'_>) -> Vec<SoundCue> {
        let setup = frame.game.setup();
        let tick = frame.game.tick();
        let old = self.followed.take().filter(|old| Arc::ptr_eq(&old.setup, setup));
        let has_jumped = old.as_ref().is_some_and(|old| old.has_jumped(frame));
        let mut played = old.filter(|_| !has_jumped).map(|old| old.played).unwrap_or_default();
        let cues = played.poll_cues(frame.game, frame.viewpoint());
        self.followed = Some(FollowedMatch { setup: Arc::clone(setup), frame_number: frame.number, tick, played });
        if has_jumped { Vec::new() } else { cues }
    }
}

impl FollowedMatch {
    /// Whether the viewer has jumped: the replay has gone back, or further on than its speed explains. A lesson or a
    /// puzzle jumps as it rewinds, a try as it begins again, and a review unless its way out is being watched.
    fn has_jumped(&self, frame: &MatchFrame<'_>) -> bool {
        if frame.lesson.is_some() || frame.puzzle.is_some() || frame.offers.is_waiting {
            return frame.game.tick() < self.tick;
        }
        if let Some(review) = &frame.review {
            return review.played_ticks.is_none() || frame.game.tick() < self.tick;
        }
        let Shown::Replay(timeline) = &frame.shown else { return false };
        let reach = frame.number.saturating_sub(self.frame_number) * u64::from(timeline.speed_quarters) / 4 + 1;
        frame.game.tick().0.checked_sub(self.tick.0).is_none_or(|moved| u64::from(moved) > reach)
    }
}

/// The match, if it is on the screen. Behind a full page it is not, and makes no sound.
fn visible_match(frame: &Frame) -> Option<MatchFrame<'_>> {
    MatchFrame::of(frame).filter(|_| frame.shown.page().is_none_or(|page| page.backdrop == Backdrop::Match))
}

fn state_of(frame: &Frame) -> SoundState {
    let (tune, is_tune_paused) = match visible_match(frame) {
        Some(visible) => tune_of_match(visible.game, frame.is_paused()),
        None => (tune_of_page(frame.shown.page().map(|page| page.slug)), false),
    };
    SoundState {
        tune,
        is_tune_paused,
        music_volume: frame.settings.music_volume,
        effects_volume: frame.settings.effects_volume,
    }
}

fn menu_effect(old: &Shown, new: &Shown) -> Option<Sfx> {
    match (old.page(), new.page()) {
        (None, None) => None,
        (Some(old), Some(new)) if old.slug == new.slug => {
            if !focused(old).map(|it| &it.action).eq(focused(new).map(|it| &it.action)) {
                return Some(Sfx::Step);
            }
            // Only what is under a cursor counts, since the rest of a page may change by itself.
            let edited =
                !focused(old).map(|it| (&it.label, &it.value)).eq(focused(new).map(|it| (&it.label, &it.value)));
            (edited || old.typed() != new.typed()).then_some(Sfx::Change)
        }
        _ => Some(Sfx::Page),
    }
}

fn focused(page: &Page) -> impl Iterator<Item = &Control> {
    page.controls().filter(|control| control.lit || control.rim.is_some())
}

#[cfg(test)]
mod tests {
    use powderkeg_session::{Command, Config, Device, Gesture, Session, Timeline};
    use powderkeg_sim::Direction;
    use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules};
    use powderkeg_sim::{Input, Inputs, Match};

    use super::*;
    use crate::sound::tune::TuneId;

    /// The match some ticks on, with a bomb pressed for on one of them.
    fn after_ticks(start: &Match, ticks: u32, bomb_at: u32) -> Match {
        let mut game = start.clone();
        for tick in 1..=ticks {
            let mut inputs = Inputs::default();
            inputs[0] = if tick == bomb_at { Input::bombing() } else { Input::default() };
            game.step(&inputs);
        }
        game
    }

    fn effects(listener: &mut Listener, game: Match, number: u64, shown: Shown) -> Vec<Sfx> {
        listener.handle_frame(&Frame { shown, ..Frame::of(game, number) }).cues.iter().map(|cue| cue.effect).collect()
    }

    fn classic() -> Match {
        Match::new(Setup::classic(1)).unwrap()
    }

    /// Classic, so far in that its starting horn is too old to be heard.
    fn past_the_horn() -> Match {
        after_ticks(&classic(), 60, 0)
    }

    fn choose(label: &str) -> Command {
        Command::Choose(Device::Script(0), label.to_owned())
    }

    /// The frame after each of some commands, in a game where a bomb has just been placed.
    fn frames_after<const N: usize>(commands: [Command; N]) -> [Frame; N] {
        let mut session = Session::new(Config::default(), Default::default()).playing(after_ticks(&classic(), 40, 40));
        commands.map(|command| {
            session.handle(command, &mut Vec::new());
            session.frame()
        })
    }

    #[test]
    fn a_bomb_sounds_once_through_dropped_frames_and_rewinds() {
        let (start, mut listener) = (past_the_horn(), Listener::default());
        let mut hear = |ticks, bomb_at| effects(&mut listener, after_ticks(&start, ticks, bomb_at), 0, Shown::Play);
        assert_eq!(hear(30, 0), []);
        assert_eq!(hear(44, 40), [Sfx::Place]);
        for (ticks, bomb_at) in [(45, 40), (46, 43), (41, 43), (47, 0), (48, 38)] {
            assert_eq!(hear(ticks, bomb_at), [], "tick {ticks}");
        }
    }

    #[test]
    fn a_countdown_beeps_three_times_and_then_sounds_the_horn() {
        let (mut setup, mut listener) = (Setup::battle(1, 2, 1), Listener::default());
        let Rules::Battle(rules) = &mut setup.rules else { unreachable!() };
        rules.countdown = true;
        let start = Match::new(setup).unwrap();
        let hear = |tick| effects(&mut listener, after_ticks(&start, tick, 0), 0, Shown::Play);
        let heard: Vec<Sfx> = (0..240).step_by(7).flat_map(hear).collect();
        assert_eq!(heard, [Sfx::Count, Sfx::Count, Sfx::Count, Sfx::Go]);
    }

    #[test]
    fn a_seek_is_silent_and_what_plays_after_it_is_heard_again() {
        let (start, mut listener) = (past_the_horn(), Listener::default());
        let mut hear = |number, tick| {
            let timeline = Timeline { tick, length: 99, speed_quarters: 4, ..Timeline::default() };
            effects(&mut listener, after_ticks(&start, tick, 40), number, Shown::Replay(timeline))
        };
        for (number, tick) in [(1, 25), (2, 42), (3, 43), (4, 39)] {
            assert_eq!(hear(number, tick), [], "frame {number}");
        }
        assert_eq!(hear(5, 40), [Sfx::Place]);
    }

    #[test]
    fn menus_sound_and_the_match_behind_them_does_not() {
        let (down, mut listener) = (Gesture::Hold(Direction::Down), Listener::default());
        let step = Command::Player(Device::Script(0), down);
        let frames = frames_after([Command::Menu, step, choose("Settings"), choose("Music"), Command::FocusLost]);
        let heard =
            frames.map(|frame| listener.handle_frame(&frame).cues.iter().map(|cue| cue.effect).collect::<Vec<_>>());
        assert_eq!(heard, [vec![], vec![Sfx::Step], vec![Sfx::Page], vec![Sfx::Change], vec![]]);
    }

    #[test]
    fn the_tune_follows_the_screen_and_waits_in_a_pause() {
        let tunes = frames_after([Command::Confirm, Command::Pause, Command::Menu]).map(|frame| state_of(&frame));
        let tunes = tunes.map(|SoundState { tune, is_tune_paused, .. }| (tune, is_tune_paused));
        assert_eq!(tunes, [(TuneId::Meadow, false), (TuneId::Meadow, true), (TuneId::Menu, false)]);
    }

    /// A campaign of one stage, in which the player stands in a cell of their own beside `neighbour`.
    fn stage(keys: &str, neighbour: char) -> Match {
        let text = format!("{keys}\n#######\n#1#{neighbour}..#\n###...#\n###...#\n#######");
        let campaign = CampaignSource::new("Test", vec![MapSource { origin: "test".into(), text }]);
        let rules = CampaignRules { campaign, countdown: true, skipped_stages: 0, difficulty: Default::default() };
        Match::new(Setup::new(1, Rules::Campaign(rules), Setup::classic(1).seats)).unwrap()
    }

    /// The tunes that play in some seconds of a match, and the effects with their ticks.
    fn listen(mut game: Match, seconds: u32, bomb_at: u32) -> (Vec<TuneId>, Vec<(u32, Sfx)>) {
        let (mut listener, mut tunes, mut effects) = (Listener::default(), Vec::new(), Vec::new());
        for tick in 1..=Ticks::seconds(seconds).0 {
            game = after_ticks(&game, 1, u32::from(tick == bomb_at));
            let FrameSound { state, cues } = listener.handle_frame(&Frame::of(game.clone(), 0));
            tunes.extend((!state.is_tune_paused).then_some(state.tune));
            effects.extend(cues.iter().map(|cue| (tick, cue.effect)));
        }
        tunes.dedup();
        (tunes, effects)
    }

    #[test]
    fn a_stage_has_tunes_for_its_story_theme_last_seconds_and_ending_and_a_chime_for_each_star() {
        let game = stage("theme: snow\nobjective: survive\ntime: 30\nstory: Once.", 's');
        let (tunes, effects) = listen(game, 38, 100);
        assert_eq!(tunes, [TuneId::Story, TuneId::Snow, TuneId::Hurry, TuneId::Ending]);
        assert_eq!(effects[..4], [(100, Sfx::Count), (160, Sfx::Count), (220, Sfx::Count), (280, Sfx::Go)]);
        let last: Vec<Sfx> = effects[4..].iter().map(|&(_, effect)| effect).collect();
        assert_eq!(last, [Sfx::Victory, Sfx::Star, Sfx::Star, Sfx::Star]);
    }

    #[test]
    fn a_boss_has_an_entrance_and_a_tune() {
        let (tunes, effects) = listen(stage("theme: cove", 'c'), 4, 0);
        assert_eq!(tunes, [TuneId::Boss]);
        assert_eq!(effects.iter().filter(|&&(_, effect)| effect == Sfx::Entrance).count(), 1);
        assert_eq!(listen(stage("letters: c=king", 'c'), 4, 0).0, [TuneId::King]);
    }
}
