//! Calling the server that the player has named, and keeping their token for it.

use super::Session;
use crate::command::Command;
use crate::network::NetCommand;
use crate::options::Options;
use crate::outbox::Outbox;
use crate::screens::{MainMenu, OnlineMenu};
use crate::server::{Answer, Call, HttpResponse, KnownServer, Server, Visit};

fn known(server: Server, options: &Options) -> KnownServer {
    let given = options.server.clone().filter(|given| given.server == server && given.token.is_some());
    given.unwrap_or_else(|| options.memory.known(server))
}

pub(super) fn first_visit(options: &Options) -> Option<Visit> {
    let latest = options.server.as_ref().or(options.memory.servers.first())?;
    Some(Visit::new(known(latest.server.clone(), options), None))
}

impl Session {
    /// Shows the Online screen, over the main menu.
    pub fn open_online_menu(&mut self) {
        self.stack.rebase(vec![Box::new(MainMenu::new(self.game().setup().seed)), Box::new(OnlineMenu::default())]);
    }

    pub(super) fn visit(&mut self, server: Server) {
        if self.visit.as_ref().is_none_or(|visit| visit.server != server) {
            self.visit = Some(Visit::new(known(server, &self.options), self.visit.as_ref()));
        }
    }

    pub(super) fn call(&mut self, call: Call, outbox: &mut dyn Outbox) {
        match self.change_visit(outbox, |visit| visit.call(call)) {
            Some(Ok(request)) => outbox.network(NetCommand::Call(request)),
            Some(Err(refusal)) => self.send_to_screen(&Command::Answer(Answer::Refused(refusal.to_owned())), outbox),
            None => {}
        }
    }

    /// Asks for what the top screen shows. This is the only call that the player has not pressed a button for.
    pub(super) fn refresh_visit(&mut self, outbox: &mut dyn Outbox) {
        let (stack, _, context) = self.screens();
        let (queries, now) = (stack.queries(&context), self.frames);
        for request in queries.iter().filter_map(|&query| self.visit.as_mut()?.refresh(query, now)) {
            outbox.network(NetCommand::Call(request));
        }
    }

    pub(super) fn take_answer(&mut self, id: u32, response: Result<HttpResponse, String>, outbox: &mut dyn Outbox) {
        match self.change_visit(outbox, |visit| visit.take_answer(id, response)).flatten() {
            Some(Answer::Refused(error)) if self.stack.is_empty() => self.tell(&error),
            Some(answer) => self.send_to_screen(&Command::Answer(answer), outbox),
            None => {}
        }
    }

    /// Saves the token if that has changed, and the server's address once it has answered.
    fn change_visit<T>(&mut self, outbox: &mut dyn Outbox, change: impl FnOnce(&mut Visit) -> T) -> Option<T> {
        let visit = self.visit.as_mut()?;
        let (old_token, result) = (visit.token.clone(), change(visit));
        let (server, token, has_answered) = (visit.server.clone(), visit.token.clone(), visit.rooms.is_some());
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
