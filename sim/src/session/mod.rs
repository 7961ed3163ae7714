//! Everything round a match that is not its rules: the screens, who plays which seat, pause and restart.

mod command;
mod controls;
mod frame;
mod menu;
mod record;
mod tape;
mod viewer;

use std::sync::Arc;

pub use command::{CloseReason, Command, Device, Gesture};
pub use frame::{Frame, Screen};
pub use menu::{Action, Menu};
pub use record::{Counts, Ending, Outbox, Record};
pub use tape::{Cut, Playhead, Tape};
pub use viewer::Timeline;

use crate::world::Event;
use crate::{Inputs, Match, Setup, Ticks};
use controls::Controls;
use viewer::Viewer;

/// How long a finished match keeps ticking, for its fire and effects to play out.
const SETTLING: Ticks = Ticks(90);
const NOTICE_FRAMES: u64 = 240;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Hold the first match until a player moves or bombs.
    pub wait_for_player: bool,
    /// Give each restart a new seed. Without it, every match has the first one's.
    pub vary_seed: bool,
}

#[derive(Debug)]
pub struct Session {
    options: Options,
    game: Match,
    screen: Screen,
    controls: Controls,
    confirm_pending: bool,
    viewer: Option<Viewer>,
    /// With the frame that it goes away in.
    notice: Option<(Arc<str>, u64)>,
    frames: u64,
    counts: Counts,
    closed: Option<CloseReason>,
}

impl Session {
    pub fn new(game: Match, options: Options) -> Session {
        let screen = if options.wait_for_player { Screen::Ready } else { Screen::Play };
        let (controls, counts) = (Controls::default(), Counts::default());
        Session {
            options,
            game,
            screen,
            controls,
            confirm_pending: false,
            viewer: None,
            notice: None,
            frames: 0,
            counts,
            closed: None,
        }
    }

    /// A session that shows one recording, and closes when it is left.
    pub fn watching(tape: Tape) -> Session {
        let viewer = Viewer::new(Arc::new(tape));
        let session = Session::new(viewer.game().clone(), Options::default());
        Session { viewer: Some(viewer), ..session }
    }

    /// Announces the first match. Call it once, before anything else.
    pub fn open(&mut self, outbox: &mut dyn Outbox) {
        outbox.record(Record::Start(Arc::clone(self.game.setup())));
    }

    pub fn handle(&mut self, command: Command, outbox: &mut dyn Outbox) {
        self.counts.presses += u64::from(command.is_press());
        if let Command::Player(device, gesture) = command {
            self.controls.apply(device, gesture);
        }
        let paused = matches!(self.screen, Screen::Paused(_));
        match (command, &mut self.screen) {
            (Command::Close(reason), _) => self.close(reason),
            (Command::Escape, _) => self.close(CloseReason::Escape),
            (Command::Notice(text), _) => self.notice = Some((text.into(), self.frames + NOTICE_FRAMES)),
            (command, _) if let Some(viewer) = &mut self.viewer => viewer.handle(&command),
            (Command::SaveReplay, _) => outbox.record(Record::Keep),
            (Command::Player(_, Gesture::Hold(_) | Gesture::Bomb), Screen::Ready) => {
                (self.screen, self.options.wait_for_player) = (Screen::Play, false);
            }
            (Command::Player(_, Gesture::Hold(direction)), Screen::Paused(menu)) => menu.steer(direction),
            (Command::Confirm, Screen::Paused(menu)) => {
                let action = menu.chosen();
                self.perform(action, outbox);
            }
            (Command::Pause | Command::Menu | Command::Back, Screen::Paused(_)) => self.perform(Action::Resume, outbox),
            (Command::Pause | Command::Menu, _) => self.screen = Screen::Paused(Menu::pause()),
            (Command::Confirm, _) if self.game.standing().awaits_confirm => self.confirm_pending = true,
            (Command::Confirm | Command::Restart, _) if paused || self.game.is_over() => {
                self.perform(Action::Restart, outbox);
            }
            _ => {}
        }
        if paused {
            self.controls.forget_taps();
        }
    }

    fn perform(&mut self, action: Action, outbox: &mut dyn Outbox) {
        match action {
            Action::Resume => self.screen = if self.options.wait_for_player { Screen::Ready } else { Screen::Play },
            Action::Restart => self.restart(outbox),
            Action::SaveReplay => outbox.record(Record::Keep),
            Action::Quit => self.close(CloseReason::Quit),
        }
    }

    fn restart(&mut self, outbox: &mut dyn Outbox) {
        outbox.record(Record::Hash(self.game.hash()));
        let mut setup = Setup::clone(self.game.setup());
        setup.seed += u64::from(self.options.vary_seed);
        self.game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        self.screen = Screen::Play;
        self.confirm_pending = false;
        self.controls.forget_taps();
        self.open(outbox);
    }

    fn close(&mut self, reason: CloseReason) {
        self.closed.get_or_insert(reason);
    }

    /// Lets a sixtieth of a second pass, and says whether the match ticked in it.
    pub fn advance(&mut self, outbox: &mut dyn Outbox) -> bool {
        self.frames += 1;
        self.notice.take_if(|&mut (_, until)| until <= self.frames);
        if let Some(viewer) = &mut self.viewer {
            if let Some((_, direction)) = self.controls.repeat() {
                viewer.steer(direction);
            }
            viewer.advance();
            return false;
        }
        if self.screen != Screen::Play {
            return false;
        }
        let settled = self.game.is_over() && self.game.world().now >= self.game.standing().phase_since + SETTLING;
        if settled && !self.confirm_pending {
            self.controls.forget_taps();
            return false;
        }
        let mut inputs = Inputs::default();
        for seat in self.game.world().seats() {
            inputs[seat.index()] = self.controls.input(self.game.world(), seat, |_| true);
        }
        inputs[0].confirm = std::mem::take(&mut self.confirm_pending);
        outbox.record(Record::Tick(inputs));
        self.game.step(&inputs);
        self.counts.ticks += 1;
        if self.counts.ticks.is_multiple_of(Ticks::PER_SECOND.into()) {
            outbox.record(Record::Hash(self.game.hash()));
        }
        self.counts.bombs_placed +=
            self.game.world().news().filter(|event| matches!(event, Event::BombPlaced { .. })).count() as u64;
        true
    }

    pub fn frame(&self) -> Frame {
        let (game, screen) = match &self.viewer {
            Some(viewer) => (viewer.game().clone(), Screen::Replay(viewer.timeline())),
            None => (self.game.clone(), self.screen.clone()),
        };
        Frame { number: self.frames, game, screen, notice: self.notice.as_ref().map(|(text, _)| Arc::clone(text)) }
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// How the session ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.closed.map(|reason| Ending { reason, frame: self.frame(), hash: self.game.hash(), counts: self.counts })
    }
}
