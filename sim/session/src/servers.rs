//! Calls the server that the player has chosen, and saves their token for it.

use crate::config::Config;
use crate::edit::Edit;
use crate::invitation::Invitation;
use crate::memory::Memory;
use crate::network::NetCommand;
use crate::outbox::Outbox;
use crate::player_data::PlayerData;
use crate::server::{
    Answer, Call, ConnectError, HttpRequest, HttpResponse, KnownServer, Query, Secret, Server, ServerSession,
};

#[derive(Debug)]
pub(crate) struct Servers {
    current: Option<ServerSession>,
    /// The server from the [`Config`], until its token has ended or been replaced.
    given: Option<KnownServer>,
    opens_sockets: bool,
}

impl Servers {
    pub fn new(config: &Config, memory: &Memory) -> Servers {
        let mut servers = Servers { current: None, given: config.server.clone(), opens_sockets: config.opens_sockets };
        if let Some(latest) = config.server.as_ref().or(memory.servers.first()) {
            servers.choose(latest.server.clone(), memory);
        }
        servers
    }

    pub fn current(&self) -> Option<&ServerSession> {
        self.current.as_ref()
    }

    /// Makes this the server that the Online screens are about.
    pub fn choose(&mut self, server: Server, memory: &Memory) {
        if self.current.as_ref().is_none_or(|current| current.address != server) {
            let given = self.given.clone().filter(|given| given.server == server && given.token.is_some());
            self.current =
                Some(ServerSession::new(given.unwrap_or_else(|| memory.known(server)), self.current.as_ref()));
        }
    }

    /// Follows a sign-in or a sign-out that another running copy has made.
    pub fn handle_memory(&mut self, Edit { old, new }: &Edit<Memory>) {
        let Some(current) = &self.current else { return };
        let [before, now] = [old, new].map(|memory| memory.known(current.address.clone()));
        if before.token == current.token && now.token != current.token {
            self.current = Some(ServerSession::new(now, Some(current)));
        }
    }

    /// Chooses a server, and returns the token to enter its rooms with.
    pub fn token_for(&mut self, server: Server, memory: &Memory) -> Option<Secret> {
        self.choose(server, memory);
        self.current.as_ref().filter(|current| current.address.may_be_sent_secrets())?.token.clone()
    }

    /// Whether the player has just made this room. It is true only the first time that it is asked.
    pub fn has_just_made(&mut self, room: &Invitation) -> bool {
        self.current.as_mut().and_then(|current| current.made_room.take_if(|code| *code == room.code)).is_some()
    }

    /// Makes every query to the server due at once.
    pub fn mark_stale(&mut self) {
        self.current.iter_mut().for_each(ServerSession::mark_stale);
    }

    /// Returns an answer if the call is refused before it is made. One that is already under way is not made again.
    pub fn call(&mut self, call: Call, data: &mut PlayerData, outbox: &mut dyn Outbox) -> Option<Answer> {
        if self.current.as_ref()?.is_pending(&call) {
            return None;
        }
        let request = self.update(data, outbox, |current| current.start_call(call))?;
        request.map(|request| self.send(request, outbox)).err().map(Answer::Failed)
    }

    /// Asks for what the top screen shows. This is the only call that the player has not pressed a button for.
    pub fn refresh(&mut self, queries: &[Query], now: u64, outbox: &mut dyn Outbox) {
        for &query in queries {
            if let Some(request) = self.current.as_mut().and_then(|current| current.poll_query(query, now)) {
                self.send(request, outbox);
            }
        }
    }

    fn send(&self, request: HttpRequest, outbox: &mut dyn Outbox) {
        if self.opens_sockets {
            outbox.network(NetCommand::Call(request));
        }
    }

    pub fn handle_response(
        &mut self,
        id: u32,
        response: Result<HttpResponse, ConnectError>,
        data: &mut PlayerData,
        outbox: &mut dyn Outbox,
    ) -> Option<Answer> {
        self.update(data, outbox, |current| current.handle_response(id, response))?
    }

    /// Saves the token if `change` has changed it, and the server's address once it has answered.
    fn update<T>(
        &mut self,
        data: &mut PlayerData,
        outbox: &mut dyn Outbox,
        change: impl FnOnce(&mut ServerSession) -> T,
    ) -> Option<T> {
        let current = self.current.as_mut()?;
        let old_token = current.token.clone();
        let result = change(current);
        let now = KnownServer { server: current.address.clone(), token: current.token.clone() };
        let saved = data.memory.known(now.server.clone());
        if now.token != old_token {
            self.given.take_if(|given| given.server == now.server);
        }
        // When a token from the command line expires, a different saved token is kept.
        if now.token != old_token && (now.token.is_some() || saved.token == old_token) {
            data.remember(outbox, |memory| memory.note_server(now));
        } else if current.rooms.is_some() {
            data.remember(outbox, |memory| memory.note_server(saved));
        }
        Some(result)
    }
}
