//! Watching a recording: pause, single steps, speed, seeking and clips. Every tick shown is reached by the real `step`, from
//! the start or from a copy made on the way.

use std::sync::Arc;

use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::{Direction, Match, Seat, Ticks};
use powderkeg_words::text;

use super::take_over::TakeOverScreen;
use super::why::Why;
use crate::command::{CloseReason, Command};
use crate::device::{Device, Gesture, PadKey};
use crate::frame::{Clip, Timeline};
use crate::history::KnockoutCase;
use crate::knockouts::Knockout;
use crate::outline::Moment;
use crate::request::PlatformRequest;
use crate::review::{self, TakeOver};
use crate::screen::{Context, Effect, Press, Screen};
use crate::tape::{Playhead, Tape};
use crate::ui::Layout;

const SEEK: Ticks = Ticks::seconds(5);
/// The most knockouts that a review steps through.
const MOST_CASES: usize = 8;
const LONGEST_CLIP: Ticks = Ticks::seconds(5 * 60);
const MOST_KEYFRAMES: u32 = 256;
/// A longer seek is spread over several frames, so that it stalls nothing.
const MOST_STEPS_A_FRAME: u32 = 5000;

#[derive(Debug)]
pub(crate) struct Viewer {
    tape: Arc<Tape>,
    playhead: Playhead,
    /// A copy of the playhead every `spacing` ticks, as far as has been played.
    keyframes: Vec<Playhead>,
    spacing: u32,
    target_quarters: u32,
    speed_quarters: u32,
    paused: bool,
    clip: Clip,
    /// Whether it is all that the program shows, so that leaving it closes the game.
    is_alone: bool,
}

impl Viewer {
    pub fn new(tape: Arc<Tape>) -> Viewer {
        let playhead = Playhead::new(&tape);
        let (keyframes, spacing) = (vec![playhead.clone()], SEEK.0.max(tape.length() / MOST_KEYFRAMES));
        Viewer {
            tape,
            playhead,
            keyframes,
            spacing,
            target_quarters: 0,
            speed_quarters: 4,
            paused: false,
            clip: Clip::None,
            is_alone: false,
        }
    }

    pub fn alone(tape: Arc<Tape>) -> Viewer {
        Viewer { is_alone: true, ..Viewer::new(tape) }
    }

    fn steer(&mut self, direction: Direction) {
        let (target, leap) = (self.target_quarters / 4, if self.paused { 1 } else { SEEK.0 });
        match direction {
            Direction::Up => self.speed_quarters = (self.speed_quarters * 2).min(32),
            Direction::Down => self.speed_quarters = (self.speed_quarters / 2).max(1),
            Direction::Left => self.seek(target.saturating_sub(leap)),
            Direction::Right => self.seek(target + leap),
        }
    }

    fn seek(&mut self, tick: u32) {
        self.target_quarters = tick.min(self.tape.length()) * 4;
    }

    /// Jumps to the next or the previous round or knockout. While playing, one that has only just passed is skipped.
    fn jump(&mut self, step: i32) {
        let (now, outline) = (self.target_quarters / 4, self.tape.outline());
        let rounds = outline.moments.iter().filter(|(_, moment)| *moment == Moment::Round).map(|&(tick, _)| tick);
        let places = rounds.chain(outline.knockouts.iter().map(Knockout::lead_in));
        let passed = now.saturating_sub(if self.paused { 0 } else { 10 * self.speed_quarters });
        let to = if step > 0 {
            places.filter(|&it| it > now).min()
        } else {
            places.filter(|&it| it < passed).max().or(Some(0))
        };
        self.seek(to.unwrap_or(now));
    }

    /// The last copy that is no later than a tick.
    fn keyframe_for(&self, tick: u32) -> &Playhead {
        &self.keyframes[((tick / self.spacing) as usize).min(self.keyframes.len() - 1)]
    }

    /// Reviews the knockout that is being shown, or else the nearest. Those round it follow.
    fn why(&mut self) -> Effect {
        let now = self.playhead.tick();
        let is_sound = |it: &Knockout| self.playhead.diverged_at.is_none_or(|tick| it.hit < tick);
        let mut knockouts: Vec<Knockout> = self.tape.outline().knockouts.iter().copied().filter(is_sound).collect();
        let remoteness = |it: &Knockout| (now.abs_diff(now.clamp(it.lead_in(), it.out)), now.abs_diff(it.lead_in()));
        knockouts.order_by(remoteness);
        let case = |&knockout: &Knockout| KnockoutCase { knockout, playhead: self.keyframe_for(knockout.from).clone() };
        let cases = knockouts.iter().take(MOST_CASES).map(case).collect();
        let Some(why) = Why::new(Arc::clone(&self.tape), cases, None, self.game()) else {
            return Effect::Notify(text!("viewer-no-knockout"));
        };
        self.paused = true;
        Effect::open(why)
    }

    /// With several seats it asks which, and begins with one that is still in: a person's, if it can.
    fn take_over(&mut self, by: Device) -> Effect {
        let game = self.game().clone();
        if self.playhead.diverged_at.is_some() {
            return Effect::Notify(text!("viewer-go-back"));
        }
        if game.is_over() && !game.standing().awaits_confirm {
            return Effect::Notify(text!("viewer-over"));
        }
        self.paused = true;
        self.seek(self.playhead.tick());
        let seats = &game.setup().seats;
        let fitness = |seat: &Seat| (!game.world().player(*seat).is_in(), seats[seat.index()].bot.is_some());
        let (count, seat) = (seats.len(), game.world().seats().min_by_key(fitness).unwrap_or(Seat(0)));
        let take_over = TakeOver { tape: self.tape.match_up_to(self.playhead.tick()), game, seat };
        if count == 1 { Effect::TakeOver(take_over.into(), by) } else { Effect::open(TakeOverScreen::new(take_over)) }
    }

    /// One button marks the start, then the end, and then exports.
    fn mark_or_export_clip(&mut self) -> Vec<Effect> {
        let now = self.target_quarters / 4;
        match self.clip {
            Clip::None => self.clip = Clip::From(now),
            Clip::From(from) if from == now => {
                return vec![Effect::Notify(text!("clip-no-end"))];
            }
            Clip::From(from) if from.abs_diff(now) > LONGEST_CLIP.0 => {
                return vec![Effect::Notify(text!("clip-too-long"))];
            }
            Clip::From(from) => {
                self.clip = Clip::Marked(from.min(now), from.max(now));
                self.paused = true;
            }
            Clip::Marked(from, to) => {
                self.clip = Clip::Exporting(from, to, 0);
                return vec![Effect::request(PlatformRequest::ExportGif(Arc::clone(&self.tape), from..=to))];
            }
            Clip::Exporting(..) => return self.drop_clip(),
        }
        Vec::new()
    }

    fn drop_clip(&mut self) -> Vec<Effect> {
        let was_exporting = matches!(std::mem::take(&mut self.clip), Clip::Exporting(..));
        was_exporting.then_some(Effect::request(PlatformRequest::CancelExport)).into_iter().collect()
    }

    pub fn game(&self) -> &Match {
        self.playhead.game()
    }
}

/// The viewer lays out no controls, because the painter draws its bar from the timeline.
impl Screen for Viewer {
    type Action = ();

    fn slug(&self) -> &'static str {
        "replay"
    }

    fn layout(&self, _: &mut Layout<()>, _: &Context<'_>) {}

    fn press(&mut self, (): (), _: Press, _: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        let is_exporting = matches!(self.clip, Clip::Exporting(..));
        match *command {
            _ if command.is_back() && self.clip != Clip::None => {
                return Some(self.drop_clip());
            }
            Command::Menu => return Some(self.mark_or_export_clip()),
            Command::Exported(percent) if let Clip::Exporting(from, to, _) = self.clip => {
                self.clip = percent.map_or(Clip::None, |percent| Clip::Exporting(from, to, percent));
            }
            Command::Page(step) => self.jump(step),
            Command::Escape if self.is_alone => return Some(vec![Effect::Close(CloseReason::Escape)]),
            _ if command.is_back() && !self.is_alone => {
                return None;
            }
            // An export reports to the screen on top, so the viewer stays there until that is done.
            _ if review::asks_why(command) && !is_exporting => return Some(vec![self.why()]),
            Command::Player(by @ (Device::Keys(_) | Device::Pointer | Device::Script(_)), Gesture::Item)
            | Command::PadKey(by, PadKey::RightShoulder)
                if !is_exporting =>
            {
                return Some(vec![self.take_over(by)]);
            }
            Command::Pause | Command::Player(_, Gesture::Bomb) => self.paused = !self.paused,
            Command::Restart | Command::Confirm => {
                self.target_quarters = 0;
                self.paused = false;
            }
            Command::Player(_, Gesture::Hold(direction) | Gesture::Stick(Some(direction))) => self.steer(direction),
            Command::Seek(place) => self.seek((u64::from(self.tape.length()) * u64::from(place) / 1000) as u32),
            _ => {}
        }
        Some(Vec::new())
    }

    fn advance(&mut self, _: &Context<'_>) {
        if !self.paused {
            self.target_quarters = (self.target_quarters + self.speed_quarters).min(self.tape.length() * 4);
        }
        let target = self.target_quarters / 4;
        let nearest = self.keyframe_for(target);
        if target < self.playhead.tick() || nearest.tick() > self.playhead.tick() {
            self.playhead = nearest.clone();
        }
        for _ in 0..(target - self.playhead.tick()).min(MOST_STEPS_A_FRAME) {
            self.playhead.step(&self.tape);
            if self.playhead.tick() == self.keyframes.len() as u32 * self.spacing {
                self.keyframes.push(self.playhead.clone());
            }
        }
    }

    fn replay(&self) -> Option<(&Match, Timeline)> {
        let timeline = Timeline {
            tick: self.playhead.tick(),
            length: self.tape.length(),
            speed_quarters: self.speed_quarters,
            paused: self.paused,
            diverged_at: self.playhead.diverged_at,
            outline: Arc::clone(self.tape.outline()),
            clip: self.clip,
        };
        Some((self.game(), timeline))
    }
}
