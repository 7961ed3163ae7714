//! Calling the server that the player has named, and keeping their token for it.

use super::Session;
use crate::command::Command;
use crate::network::NetCommand;
use crate::options::Options;
use crate::outbox::Outbox;
use crate::screens::{MainMenu, OnlineMenu};
use crate::server::{Answer, Call, HttpResult, KnownServer, Server, ServerSession};

fn known(server: Server, options: &Options) -> KnownServer {
    let given = options.server.clone().filter(|given| given.server == server && given.token.is_some());
    given.unwrap_or_else(|| options.memory.known(server))
}

pub(super) fn first_server(options: &Options) -> Option<ServerSession> {
    let latest = options.server.as_ref().or(options.memory.servers.first())?;
    Some(ServerSession::new(known(latest.server.clone(), options), None))
}

impl Session {
    /// Shows the Online screen, over the main menu.
    pub fn open_online_menu(&mut self) {
        self.stack.rebase(vec![Box::new(MainMenu::new(self.game().setup().seed)), Box::new(OnlineMenu::default())]);
    }

    pub(super) fn choose_server(&mut self, server: Server) {
        if self.server.as_ref().is_none_or(|current| current.address != server) {
            self.server = Some(ServerSession::new(known(server, &self.options), self.server.as_ref()));
        }
    }

    pub(super) fn call(&mut self, call: Call, outbox: &mut dyn Outbox) {
        match self.update_server(outbox, |current| current.start_call(call)) {
            Some(Ok(request)) => outbox.network(NetCommand::Call(request)),
            Some(Err(refusal)) => self.send_to_screen(&Command::Answer(Answer::Failed(refusal)), outbox),
            None => {}
        }
    }

    /// Asks for what the top screen shows. This is the only call that the player has not pressed a button for.
    pub(super) fn send_queries(&mut self, outbox: &mut dyn Outbox) {
        let (stack, _, context) = self.screens();
        let (queries, now) = (stack.queries(&context), self.frames);
        for request in queries.iter().filter_map(|&query| self.server.as_mut()?.poll_query(query, now)) {
            outbox.network(NetCommand::Call(request));
        }
    }

    pub(super) fn handle_response(&mut self, id: u32, response: HttpResult, outbox: &mut dyn Outbox) {
        match self.update_server(outbox, |current| current.handle_response(id, response)).flatten() {
            Some(Answer::Failed(error)) if self.stack.is_empty() => self.tell(&error.to_string()),
            Some(answer) => self.send_to_screen(&Command::Answer(answer), outbox),
            None => {}
        }
    }

    /// Saves the token if that has changed, and the server's address once it has answered.
    fn update_server<T>(&mut self, outbox: &mut dyn Outbox, change: impl FnOnce(&mut ServerSession) -> T) -> Option<T> {
        let current = self.server.as_mut()?;
        let (old_token, result) = (current.token.clone(), change(current));
        let (server, token, has_answered) = (current.address.clone(), current.token.clone(), current.rooms.is_some());
        let saved = self.options.memory.known(server.clone());
        if token != old_token {
            self.options.server.take_if(|given| given.server == server);
        }
        // The end of a token from the command line is no reason to forget a saved one.
        if token != old_token && (token.is_some() || saved.token == old_token) {
            self.remember(outbox, |memory| memory.note_server(KnownServer { server, token }));
        } else if has_answered {
            self.remember(outbox, |memory| memory.note_server(saved));
        }
        Some(result)
    }
}
