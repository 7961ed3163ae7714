//! The captions that explain a thing the first time that a profile meets it. One shows at a time, and the rest wait.

mod subject;

use powderkeg_sim::{Match, Position, Seat};
use powderkeg_words::Text;

pub use self::subject::{Subject, goal_help};
use crate::device::Gesture;
use crate::profile::{ProfileId, ProfileRef, Profiles};
use crate::viewpoint::{Viewpoint, Visibility};

/// A caption counts as read after this many frames. One that is cut off sooner comes again.
const READ_FRAMES: u32 = 120;
/// How long a caption stays: long enough to read, at 15 letters of its English a second. The same words take about as long
/// in any language, however many letters they have there.
const FRAMES_PER_LETTER: u32 = 4;
const LEAST_FRAMES: u32 = 180;
/// The pause between two captions is this long times the people at the screen. Before an urgent one it is just this long.
const REST_FRAMES: u32 = 45;

/// What a frame shows beside a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub seat: Seat,
    /// The caption stays here while a bush hides its player.
    pub last_seen: Position,
    pub subject: Subject,
    pub name: Text,
    pub help: Text,
    /// What to press, such as "Press E".
    pub button: Option<Text>,
}

/// A person who looks at this screen, and plays a seat as a profile.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    pub seat: Seat,
    pub profile: ProfileRef,
}

#[derive(Debug)]
struct Waiting {
    reader: Reader,
    subject: Subject,
    frames_left: u32,
}

#[derive(Debug)]
struct Showing {
    caption: Caption,
    /// The profiles that it is for.
    readers: Vec<ProfileRef>,
    frames: u32,
    /// How many frames it stays for.
    length: u32,
}

/// Call [`Captions::advance`] in each frame of play, and [`Captions::clear`] when play ends.
#[derive(Debug, Default)]
pub(crate) struct Captions {
    waiting: Vec<Waiting>,
    showing: Option<Showing>,
    /// The frames until the next caption may show, and until an urgent one may.
    rest: u32,
    urgent_rest: u32,
    /// The seats that have had a caption, the latest last.
    turns: Vec<Seat>,
    /// What has been read in this session. It stops a caption from coming again for a profile that cannot be saved.
    read: Vec<(ProfileId, Subject)>,
}

impl Captions {
    pub fn shown(&self) -> Option<&Caption> {
        self.showing.as_ref().map(|showing| &showing.caption)
    }

    pub fn clear(&mut self) {
        *self = Captions { read: std::mem::take(&mut self.read), ..Captions::default() };
    }

    /// Lets a frame pass. Returns each profile that has now read a caption, with the key to save for it.
    /// `name_button` says what a seat's player presses for a gesture.
    pub fn advance(
        &mut self,
        game: &Match,
        viewpoint: Viewpoint,
        readers: &[Reader],
        profiles: &Profiles,
        name_button: impl Fn(Seat, Gesture) -> Option<Text>,
    ) -> Vec<(ProfileRef, String)> {
        let world = game.world();
        let is_in_view = |seat: Seat| {
            let player = world.player(seat);
            player.is_in() && viewpoint.player(world, player) != Visibility::Hidden
        };
        self.waiting.retain_mut(|waiting| {
            waiting.frames_left -= 1;
            waiting.frames_left > 0
        });
        for reader in readers.iter().filter(|reader| is_in_view(reader.seat)) {
            for subject in Subject::met_by(world.player(reader.seat), game, viewpoint) {
                self.meet(reader, subject, profiles);
            }
        }
        let next = self.next(is_in_view);
        let is_next_urgent = next.is_some_and(|index| self.waiting[index].subject.is_urgent());
        let Some(showing) = &mut self.showing else {
            self.rest = self.rest.saturating_sub(1);
            self.urgent_rest = self.urgent_rest.saturating_sub(1);
            let rest = if is_next_urgent { self.urgent_rest } else { self.rest };
            if let Some(index) = next.filter(|_| rest == 0) {
                self.show(index, game, name_button);
            }
            return Vec::new();
        };
        showing.frames += 1;
        let Caption { seat, subject, .. } = showing.caption;
        if is_in_view(seat) {
            showing.caption.last_seen = world.player(seat).pos;
        }
        let have_read = if showing.frames == READ_FRAMES { showing.readers.clone() } else { Vec::new() };
        self.read.extend(have_read.iter().map(|profile| (profile.id, subject)));
        let gives_way = is_next_urgent && !subject.is_urgent();

        if gives_way || showing.frames >= showing.length || !world.player(seat).is_in() {
            self.showing = None;
            self.rest = REST_FRAMES * readers.len() as u32;
            self.urgent_rest = if gives_way { 0 } else { REST_FRAMES };
        }
        have_read.into_iter().map(|profile| (profile, subject.key())).collect()
    }

    fn meet(&mut self, reader: &Reader, subject: Subject, profiles: &Profiles) {
        let id = reader.profile.id;
        let is_showing = |it: &Showing| it.caption.subject == subject && it.readers.contains(&reader.profile);
        if self.read.contains(&(id, subject))
            || self.showing.as_ref().is_some_and(is_showing)
            || profiles.get(id).is_some_and(|profile| profile.met.contains(&subject.key()))
        {
            return;
        }
        let frames_left = subject.patience();
        match self.waiting.iter_mut().find(|it| it.reader.seat == reader.seat && it.subject == subject) {
            Some(waiting) => waiting.frames_left = frames_left,
            None => self.waiting.push(Waiting { reader: reader.clone(), subject, frames_left }),
        }
    }

    /// The index of the caption whose turn it is: an urgent one first, and for whoever has gone longest without.
    fn next(&self, is_in_view: impl Fn(Seat) -> bool) -> Option<usize> {
        let ready = self.waiting.iter().enumerate().filter(|(_, it)| is_in_view(it.reader.seat));
        let last_turn = |seat: Seat| self.turns.iter().position(|&other| other == seat);
        ready.min_by_key(|(_, it)| (!it.subject.is_urgent(), last_turn(it.reader.seat))).map(|(index, _)| index)
    }

    fn show(&mut self, index: usize, game: &Match, name_button: impl Fn(Seat, Gesture) -> Option<Text>) {
        let Waiting { reader: Reader { seat, profile }, subject, .. } = self.waiting.remove(index);
        // Everyone who waits for the same words reads them together. Each has a button of their own, though.
        let others = self.waiting.extract_if(.., |it| it.subject == subject && subject.button().is_none());
        let readers = others.map(|it| it.reader.profile).chain([profile]).collect();
        let (name, help) = subject.words(game);
        let button = subject.button().and_then(|gesture| name_button(seat, gesture));
        let length = (help.to_string().len() as u32 * FRAMES_PER_LETTER).max(LEAST_FRAMES);
        let caption = Caption { seat, last_seen: game.world().player(seat).pos, subject, name, help, button };
        self.showing = Some(Showing { caption, readers, frames: 0, length });
        self.turns.retain(|&other| other != seat);
        self.turns.push(seat);
    }
}
