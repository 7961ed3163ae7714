//! Carries out what screens and commands ask for.

use powderkeg_net::lobby::{Denied, LobbyOp, Plan, RoomKind, SeatField};
use powderkeg_net::{MatchRunner, PersonId};
use powderkeg_sim::SetupError;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::text::Faults;
use powderkeg_words::Phrase;
use powderkeg_words::text;

use super::Session;
use crate::activity::{Activity, LocalMatch, RoomAction};
use crate::command::Command;
use crate::config::Platform;
use crate::lobbies::LobbyMode;
use crate::outbox::{Outbox, Record};
use crate::own_files::Draft;
use crate::party::Earners;
use crate::party_progress::PartyProgress;
use crate::puzzle::PuzzleSource;
use crate::request::FileRequest;
use crate::screen::Effect;
use crate::screens::{Editor, EndMatch, Friends, LessonPause, LobbyScreen, MainMenu, Pause, PuzzlePause, Welcome};
use crate::stack::Stack;

impl Session {
    pub(super) fn perform(&mut self, effects: impl IntoIterator<Item = Effect>, outbox: &mut dyn Outbox) {
        for effect in effects {
            self.perform_one(effect, outbox);
        }
    }

    fn perform_one(&mut self, effect: Effect, outbox: &mut dyn Outbox) {
        match effect {
            Effect::Open(screen) => self.menus.stack.open(screen),
            Effect::MainMenu | Effect::PauseMenu if self.menus.return_to_editor() => {}
            Effect::MainMenu => self.menus.stack.open(Box::new(MainMenu::new(self.seed))),
            Effect::PauseMenu if let Some(played) = self.activity.lesson() => {
                self.menus.stack.open(Box::new(LessonPause(played.lesson())))
            }
            Effect::PauseMenu if self.activity.puzzle().is_some() => self.menus.stack.open(Box::new(PuzzlePause)),
            Effect::PauseMenu => self.menus.stack.open(Box::new(Pause)),
            Effect::FriendsMenu => self.menus.stack.open(Box::new(Friends)),
            Effect::OpenLobby(mode, by) => {
                self.data.lobbies.catch_up(mode, &self.data.memory, &self.data.own_files);
                self.data.lobbies.open(mode, by, &self.config);
                self.go_to_next_stage(mode);
                self.data.save_memory(outbox);
                self.menus.stack.open(Box::new(LobbyScreen(mode)));
                outbox.request(FileRequest::List.into());
            }
            Effect::Back => self.menus.stack.back(),
            Effect::Resume => self.menus.stack.clear(),
            Effect::ResetCursor => self.menus.stack.reset_cursor(),
            Effect::Notify(text) => self.menus.answer(&text),
            Effect::Close(reason) if self.config.platform == Platform::Desktop => _ = self.closed.get_or_insert(reason),
            // A page cannot close itself.
            Effect::Close(_) => self.perform_one(Effect::MainMenu, outbox),
            // A script means what it says, and is not asked.
            _ if self.config.waits_for_person && effect.starts_another_game() && self.activity.would_be_lost() => {
                self.menus.stack.open(Box::new(EndMatch(Some(effect))))
            }
            Effect::EndMatch => self.leave_activity(outbox),
            Effect::StartDaily(day, ghost, by) => self.start_daily(day, ghost, by, outbox),
            Effect::StartClassic(by) => self.start_classic(by, outbox),
            Effect::StartLesson(lesson, by) => self.start_lesson(lesson, by, outbox),
            Effect::StartPuzzle(source, by) => self.start_puzzle(source, by, outbox),
            Effect::InPuzzle(button) => {
                if let Activity::Puzzle(puzzle) = &mut self.activity {
                    puzzle.press(button);
                }
            }
            Effect::StartEasyBattle(by) => self.start_easy_battle(by, outbox),
            Effect::FirstScreen => {
                self.start_classic(self.config.lead_device(), outbox);
                self.menus.first_screen = Some(Stack::of(Welcome));
            }
            Effect::LeaveFirstScreen => self.menus.first_screen = None,
            Effect::Edit(draft) => {
                if let Err(faults) = self.open_editor(draft, false) {
                    self.menus.notify(faults.0[0].message.clone().capitalised());
                }
            }
            Effect::TryOut(game, by) => {
                self.menus.stack.poll_requests(true).into_iter().for_each(|request| outbox.request(request));
                let (editor, device) = (std::mem::take(&mut self.menus.stack), self.config.seat_device(by));
                match &game.setup().rules {
                    Rules::Puzzle { puzzle } => self.start_puzzle(PuzzleSource::Own(puzzle.text.clone()), by, outbox),
                    _ => self.start_local(|id| LocalMatch::seated(id, *game, 0, |_| device).trying_out(), outbox),
                }
                self.menus.parked_editor = Some(editor);
                let is_phone = self.config.platform == Platform::Phone;
                self.menus.notify(if is_phone { Phrase("notice-pause-to-edit") } else { Phrase("notice-esc-to-edit") });
            }
            Effect::TakeOver(take_over, by) => self.take_over(*take_over, by, outbox),
            Effect::StopTrying => self.stop_trying(outbox),
            Effect::Rematch(_) if self.activity.is_a_try() => self.try_again(outbox),
            Effect::Rematch(from) => {
                let seed = self.next_seed();
                match &mut self.activity {
                    Activity::Local(local) => {
                        local.rematch(from, seed, &mut self.next_match_id, self.data.profiles_in(&local.slots()))
                    }
                    Activity::Host(host) => host.room.rematch(from),
                    Activity::Idle | Activity::Lesson(_) | Activity::Puzzle(_) | Activity::Guest(_) => return,
                }
                self.menus.close_for_match();
            }
            Effect::NextLevel => {
                if let Activity::Local(local) = &mut self.activity {
                    local.runner.confirm();
                }
            }
            Effect::OpenShop(by) => self.open_shop(by),
            Effect::FastForward(is_wanted) => self.activity.set_fast_forward(is_wanted),
            Effect::SkipSlowMotion => {
                self.activity.shown_game().iter().for_each(|it| self.recording.highlights.skip(it))
            }
            Effect::SaveReplay if self.activity.lesson().is_some() => self.menus.answer(Phrase("notice-no-replay")),
            Effect::SaveReplay => {
                self.recording.checkpoint(self.activity.game(), outbox);
                outbox.record(Record::Save);
            }
            Effect::ChangeLobby(mode, op) => {
                self.prepare_for(mode, &op, outbox);
                if self.activity.is_online() {
                    self.change_room_lobby(op)
                } else {
                    self.change_local_lobby(mode, op, outbox)
                }
                self.data.save_memory(outbox);
            }
            Effect::Host(mode, by) => self.host(self.data.lobbies.get(mode).clone(), None, by),
            Effect::GoToNextStage(mode) => self.go_to_next_stage(mode),
            Effect::Join(invitation, part, by) => self.join(invitation, part, by),
            Effect::InRoom(action) => self.activity.handle_room_action(action),
            Effect::GoOffline => {
                self.note_last_room(true, outbox);
                self.go_offline(outbox);
            }
            Effect::ChooseServer(server) => self.servers.choose(server, &self.data.memory),
            Effect::Call(call) => {
                if let Some(refusal) = self.servers.call(call, &mut self.data, outbox) {
                    self.send_to_screen(&Command::Answer(refusal), outbox);
                }
            }
            Effect::ChangeProfile(who, change) => {
                // An earlier refusal would seem to be about this change.
                self.menus.clear_answer();
                self.data.change_profile(who, change, outbox)
            }
            Effect::SeatProfile(mode, owner, who) => {
                let lobby = self.with_menus(|_, context| context.lobby(mode));
                self.data.seat_profile(&lobby, owner, who, outbox);
            }
            Effect::ChooseLanguage(language) => self.data.choose_language(language, outbox),
            Effect::ChangeSettings(settings) => {
                self.data.change_settings(*settings, outbox);
                self.data.save_memory(outbox);
            }
            Effect::Request(request) => outbox.request(request),
        }
    }

    pub(super) fn open_editor(&mut self, draft: Draft, is_alone: bool) -> Result<(), Faults> {
        let unsaved = self.data.own_files.unsaved_work_on(&draft).cloned();
        let id = unsaved.as_ref().map_or_else(|| self.next_match_id.take().0, |unsaved| unsaved.id);
        if let Some(doubt) = draft.doubt {
            self.menus.notify(text!("editor-doubt", doubt = doubt));
        }
        let mut editor = Editor::new(Draft { id, ..draft }, is_alone)?;
        if unsaved.is_some_and(|unsaved| editor.recover(&unsaved)) {
            self.menus.notify(Phrase("notice-recovered"));
        }
        self.menus.stack.open(Box::new(editor));
        Ok(())
    }

    /// Sets this machine's Campaign lobby to the stage that has just been lost, or else to the party's next one.
    fn go_to_next_stage(&mut self, mode: LobbyMode) {
        let lost = self.activity.game().filter(|game| game.phase() == Phase::GameOver && !self.activity.is_a_try());
        if lost.is_some_and(|game| self.data.lobbies.get_mut(mode).go_on_after(game)) {
            return;
        }
        let lobby = self.data.lobbies.get(mode).view(0);
        if let Plan::Campaign { campaign: Some(campaign), .. } = &lobby.plan
            && let Some(next) =
                self.with_menus(|_, it| PartyProgress::in_lobby(&lobby, it).next_stage(&campaign.source.ids()))
        {
            _ = self.data.lobbies.get_mut(mode).apply(PersonId::HOST, LobbyOp::GoTo(next));
        }
    }

    /// The room decides, but a change that it is sure to refuse is explained here.
    fn change_room_lobby(&mut self, op: LobbyOp) {
        let Some(lobby) = self.activity.lobby().filter(|lobby| !lobby.allows(&op)) else {
            return self.activity.handle_room_action(RoomAction::ChangeLobby(op));
        };
        self.menus.answer(match (op, lobby.state.kind) {
            (LobbyOp::ChangePlan(..) | LobbyOp::PlayCup, RoomKind::QuickPlay) => Phrase("notice-fixed-rules"),
            (LobbyOp::ChangePlan(..) | LobbyOp::PlayCup | LobbyOp::GoTo(_), _) => Phrase("notice-leader-only"),
            (LobbyOp::ChangeSeat(_, SeatField::Assist, _), kind) if kind.is_public() => Phrase("notice-no-hearts"),
            _ => Phrase("notice-not-yours"),
        });
    }

    /// Only a refused start is explained. After any other refusal the player sees that the lobby has not changed.
    fn change_local_lobby(&mut self, mode: LobbyMode, op: LobbyOp, outbox: &mut dyn Outbox) {
        let seed = self.next_seed();
        let lobby = self.data.lobbies.get_mut(mode);
        if op != LobbyOp::Start {
            // Why the last start failed may no longer be true.
            self.menus.clear_notice();
            _ = lobby.apply(PersonId::HOST, op);
            return;
        }
        match MatchRunner::start(lobby, PersonId::HOST, seed, &mut self.next_match_id) {
            Ok(runner) => {
                let mut local = LocalMatch::new(runner);
                local.earners = Earners::of(&self.data.profiles_in(&local.slots()));
                self.start_local(|_| local, outbox);
            }
            Err(Denied::BadSetup(SetupError::TooFewForBattle)) => self.menus.notify(Phrase("notice-too-few")),
            Err(Denied::BadSetup(error)) => self.menus.notify(error.cause().capitalised()),
            Err(_) => {}
        }
    }
}
