//! The player's things as the session knows them. A change shows at once, and is sent to the store.

use std::sync::Arc;

use powderkeg_net::lobby::LobbyView;
use powderkeg_net::{Owner, Slot};
use powderkeg_words::Language;

use crate::config::Config;
use crate::edit::Edit;
use crate::lobbies::Lobbies;
use crate::memory::Memory;
use crate::outbox::Outbox;
use crate::own_files::OwnFiles;
use crate::profile::{Change, Profile, ProfileRef, Profiles};
use crate::request::StoreRequest;
use crate::run::WaitingRun;
use crate::settings::Settings;

/// What the store holds as a session begins.
#[derive(Clone, Debug, Default)]
pub struct SavedData {
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
    pub memory: Memory,
    pub own_files: Arc<OwnFiles>,
    pub runs: Vec<WaitingRun>,
}

#[derive(Debug)]
pub(crate) struct PlayerData {
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
    pub memory: Memory,
    pub own_files: Arc<OwnFiles>,
    pub runs: Vec<WaitingRun>,
    pub lobbies: Lobbies,
    /// [`Config::language`], until the player chooses one.
    given_language: Option<Language>,
    system_language: Language,
    /// Whether changes are sent to the store.
    saves: bool,
}

impl PlayerData {
    pub fn new(SavedData { profiles, settings, memory, own_files, runs }: SavedData, config: &Config) -> PlayerData {
        let lobbies = Lobbies::new(&memory, &own_files);
        let Config { language: given_language, system_language, saves, .. } = *config;
        let mut data =
            PlayerData { profiles, settings, memory, own_files, runs, lobbies, given_language, system_language, saves };
        data.follow_language();
        data.dress_lobbies();
        data
    }

    fn save(&self, request: StoreRequest, outbox: &mut dyn Outbox) {
        if self.saves {
            outbox.request(request.into());
        }
    }

    fn dress_lobbies(&mut self) {
        self.lobbies.dress(&self.memory.party, &self.profiles);
    }

    /// The people of this machine in a lobby, each with their profile.
    pub fn people_in(&self, lobby: &LobbyView) -> Vec<(Owner, Profile)> {
        self.memory.party.in_lobby(lobby, &self.profiles)
    }

    /// The profile in each seat of a match, given the device of each seat that is played here.
    pub fn profiles_in(&self, slots: &[Option<Slot>]) -> Vec<Option<Profile>> {
        self.memory.party.in_match(slots, &self.profiles)
    }

    /// A profile as it is now. One that has not been saved yet is blank.
    pub fn profile(&self, who: &ProfileRef) -> Profile {
        let unsaved = || Profile { id: who.id, name: who.name.clone(), ..Profile::default() };
        self.profiles.get(who.id).cloned().unwrap_or_else(unsaved)
    }

    /// Takes the profiles as the store has them.
    pub fn handle_profiles(&mut self, profiles: Profiles) {
        self.profiles = profiles;
        self.dress_lobbies();
    }

    /// Takes a change that was made elsewhere. Each window keeps its own size.
    pub fn handle_settings(&mut self, edit: &Edit<Settings>) {
        let mut settings = Settings::clone(&self.settings);
        settings.apply(edit);
        self.settings =
            Settings { scale: self.settings.scale, full_screen: self.settings.full_screen, ..settings }.into();
        self.follow_language();
    }

    /// None if the game follows the system, as it does when the stored choice is a language that it lacks.
    pub fn chosen_language(&self) -> Option<Language> {
        self.given_language.or_else(|| Language::for_tag(self.settings.chosen_language.as_deref()?))
    }

    pub fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    /// Switches to the wanted language, or to English while a browser is still loading it.
    pub fn follow_language(&mut self) {
        let language = Some(self.wanted_language()).filter(|wanted| wanted.is_loaded()).unwrap_or_default();
        Arc::make_mut(&mut self.settings).language = language;
    }

    pub fn choose_language(&mut self, language: Option<Language>, outbox: &mut dyn Outbox) {
        self.given_language = None;
        let chosen_language = language.map(|language| language.tag().to_owned());
        self.change_settings(Settings { chosen_language, ..Settings::clone(&self.settings) }, outbox);
        self.follow_language();
    }

    /// Takes a change that was made elsewhere. A lobby follows when it is next opened.
    pub fn handle_memory(&mut self, edit: &Edit<Memory>) {
        let window = self.memory.window;
        self.memory.apply(edit);
        self.memory.window = window;
        self.dress_lobbies();
    }

    /// Takes the maps and campaigns as the store has them.
    pub fn handle_own_files(&mut self, files: Arc<OwnFiles>) {
        self.lobbies.relist(&files);
        self.own_files = files;
    }

    pub fn change_profile(&mut self, who: ProfileRef, change: Change, outbox: &mut dyn Outbox) {
        // The first profile to be saved counts as chosen, so the one that is chosen now must be that.
        let chosen = self.profiles.chosen().to_ref();
        let creates = matches!(
            change,
            Change::Create | Change::Reward(..) | Change::Meet(_) | Change::FinishLesson(_) | Change::SolvePuzzle(..)
        );
        if self.profiles.all.is_empty() && who != chosen && creates {
            self.change_profile(chosen, Change::Create, outbox);
        }
        // If this fails, so does the store's own attempt, and the store tells the player why.
        _ = self.profiles.apply(&who, &change);
        self.dress_lobbies();
        self.save(StoreRequest::ChangeProfile(who, change), outbox);
    }

    /// Puts a profile in the seat of one of this machine's people.
    pub fn seat_profile(&mut self, lobby: &LobbyView, owner: Owner, who: ProfileRef, outbox: &mut dyn Outbox) {
        if self.people_in(lobby).first().is_some_and(|(first, _)| *first == owner) {
            return self.change_profile(who, Change::Choose, outbox);
        }
        let id = who.id;
        self.change_profile(who, Change::Create, outbox);
        self.remember(outbox, |memory| memory.party.assign(owner.slot, id));
    }

    /// Call it before one of this machine's people gives up their seat, so that the others keep their profiles.
    pub fn unseat(&mut self, lobby: &LobbyView, leaver: Owner, outbox: &mut dyn Outbox) {
        let people = self.people_in(lobby);
        if people.len() < 2 || people.iter().all(|(owner, _)| *owner != leaver) {
            return;
        }
        let saved: Vec<&(Owner, Profile)> = people.iter().filter(|it| self.profiles.get(it.1.id).is_some()).collect();
        self.remember(outbox, |memory| saved.iter().for_each(|(owner, it)| memory.party.assign(owner.slot, it.id)));
        if let [(first, _), (_, next), ..] = &people[..]
            && *first == leaver
            && self.profiles.get(next.id).is_some()
        {
            self.change_profile(next.to_ref(), Change::Choose, outbox);
        }
    }

    pub fn change_settings(&mut self, settings: Settings, outbox: &mut dyn Outbox) {
        if let Some(edit) = Edit::between(Settings::clone(&self.settings), settings) {
            self.settings = edit.new.clone().into();
            self.save(StoreRequest::ChangeSettings(edit), outbox);
        }
    }

    /// Saves the lobbies and the window's size, if they have changed.
    pub fn save_memory(&mut self, outbox: &mut dyn Outbox) {
        self.remember(outbox, |_| {});
    }

    /// Saves the lobbies, and whatever else `change` notes, if they have changed.
    pub fn remember(&mut self, outbox: &mut dyn Outbox, change: impl FnOnce(&mut Memory)) {
        let old = self.memory.clone();
        change(&mut self.memory);
        self.memory.window = self.memory.window.filter(|window| window.scale == self.settings.scale);
        self.lobbies.save_into(&mut self.memory);
        self.dress_lobbies();
        if let Some(edit) = Edit::between(old, self.memory.clone()) {
            self.save(StoreRequest::ChangeMemory(edit), outbox);
        }
    }
}
