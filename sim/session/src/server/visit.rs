//! What is known of the server that the player has named, and the calls that wait for its answer.

use powderkeg_net::plain;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Answer, Call, HttpRequest, HttpResponse, KnownServer, ListedRoom, Query, Secret, Server};
use crate::invitation::Invitation;
use crate::profile::account::{Account, Rank};
use crate::ui::capitalised;

const REFRESH_FRAMES: u64 = 3 * 60;
const LONGEST_ERROR: usize = 120;
const BAD_REQUEST: u16 = 400;
const UNAUTHORIZED: u16 = 401;

#[derive(Debug)]
pub(crate) struct Visit {
    pub server: Server,
    pub token: Option<Secret>,
    /// Each is None until the server has told it.
    pub account: Option<Account>,
    pub rooms: Option<Vec<ListedRoom>>,
    pub ranks: Option<Vec<Rank>>,
    /// The code of the last private room that was made from here.
    pub made_room: Option<String>,
    pending: Vec<(u32, Call)>,
    /// By query: why it last failed.
    troubles: [Option<String>; 3],
    /// By query: the frame from which it is asked again.
    due: [u64; 3],
    last_id: u32,
}

/// The fields of all the small answers.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    error: Option<String>,
    token: Option<Secret>,
    code: Option<String>,
}

#[derive(Deserialize)]
struct Rooms {
    rooms: Vec<ListedRoom>,
}

#[derive(Deserialize)]
struct Leaderboard {
    players: Vec<Rank>,
}

impl Visit {
    /// It calls nobody until a screen asks. Late answers to the `previous` one are not taken for its own.
    pub fn new(KnownServer { server, token }: KnownServer, previous: Option<&Visit>) -> Visit {
        Visit {
            server,
            token,
            account: None,
            rooms: None,
            ranks: None,
            troubles: Default::default(),
            made_room: None,
            pending: Vec::new(),
            due: [0; 3],
            last_id: previous.map_or(0, |visit| visit.last_id),
        }
    }

    /// Whether something that the player has chosen waits for its answer.
    pub fn is_busy(&self) -> bool {
        self.pending.iter().any(|(_, call)| !matches!(call, Call::Query(_)))
    }

    pub fn trouble(&self, query: Query) -> Option<&str> {
        self.troubles[query as usize].as_deref()
    }

    pub fn must_be_secure(&self) -> Result<(), &'static str> {
        self.server
            .may_be_sent_secrets()
            .then_some(())
            .ok_or("Accounts need a server with https; you can play as a guest")
    }

    /// Has each query asked again as soon as a screen wants it.
    pub fn mark_stale(&mut self) {
        self.due = [0; 3];
    }

    /// The request for a query, if it is due.
    pub fn refresh(&mut self, query: Query, now: u64) -> Option<HttpRequest> {
        let call = Call::Query(query);
        let is_asked = self.pending.iter().any(|(_, pending)| *pending == call);
        if is_asked || self.is_busy() || now < self.due[query as usize] {
            return None;
        }
        let request = self.call(call).ok()?;
        self.due[query as usize] = now + REFRESH_FRAMES;
        Some(request)
    }

    pub fn call(&mut self, call: Call) -> Result<HttpRequest, &'static str> {
        let token = self.token.clone().filter(|_| call.needs_token());
        if call == Call::SignOut {
            // Whoever signs out at a friend's machine must not stay signed in there because the server is slow.
            (self.token, self.account, self.pending) = (None, None, Vec::new());
        }
        if self.is_busy() {
            return Err("Still waiting for the server");
        } else if call.needs_token() && token.is_none() {
            return Err("You are not signed in");
        }
        if call.has_secret() {
            self.must_be_secure()?;
            // Its answer may be older than this call's.
            self.pending.retain(|(_, pending)| *pending != Call::Query(Query::Account));
        }
        self.last_id = self.last_id.wrapping_add(1);
        let ((method, path, json), id, server) = (call.route(), self.last_id, self.server.clone());
        let request = HttpRequest {
            id,
            server,
            method,
            path: path.to_owned(),
            token,
            json: json.map(|it| Secret(it.to_string())),
        };
        self.pending.push((id, call));
        Ok(request)
    }

    /// None for the answer to a query, which shows in the fields; but the player hears of being signed out.
    pub fn take_answer(&mut self, id: u32, response: Result<HttpResponse, String>) -> Option<Answer> {
        let (_, call) = self.pending.remove(self.pending.iter().position(|&(pending, _)| pending == id)?);
        let is_signed_out = call.needs_token() && response.as_ref().is_ok_and(|it| it.status == UNAUTHORIZED);
        let result = response.and_then(|response| self.read(&call, response));
        if is_signed_out {
            (self.token, self.account) = (None, None);
        } else if let Call::Query(query) = call {
            self.troubles[query as usize] = result.err();
            return None;
        }
        Some(result.unwrap_or_else(Answer::Refused))
    }

    fn read(
        &mut self,
        call: &Call,
        HttpResponse { status, body: Secret(body) }: HttpResponse,
    ) -> Result<Answer, String> {
        fn parse<T: DeserializeOwned>(body: &str) -> Option<T> {
            serde_json::from_slice(body.as_bytes()).ok()
        }
        // That is how a port with TLS answers plain http.
        let hint =
            if status == BAD_REQUEST && self.server.origin().starts_with("http:") { "; try https://" } else { "" };
        let foreign =
            || format!("{} does not answer as a Powderkeg server does (status {status}){hint}", self.server.name());
        let fields = || parse::<Fields>(&body).unwrap_or_default();
        if !(200..300).contains(&status) {
            return Err(fields().error.map_or_else(foreign, |error| capitalised(&plain(&error, LONGEST_ERROR))));
        }
        match call {
            Call::Query(Query::Account) | Call::Buy(_) | Call::Wear(..) => {
                self.account = Some(parse(&body).ok_or_else(foreign)?)
            }
            Call::Query(Query::Rooms) => self.rooms = Some(parse::<Rooms>(&body).ok_or_else(foreign)?.rooms),
            Call::Query(Query::Leaderboard) => {
                self.ranks = Some(parse::<Leaderboard>(&body).ok_or_else(foreign)?.players)
            }
            Call::QuickPlay | Call::NewRoom { .. } => {
                let code = fields().code.ok_or_else(foreign)?;
                self.made_room = matches!(call, Call::NewRoom { is_public: false, .. }).then(|| code.clone());
                return Ok(Answer::Room(Invitation::to_room(&self.server, code)));
            }
            Call::SignUp { .. } | Call::SignIn { .. } | Call::ChangePassword { .. } => {
                self.token = Some(fields().token.ok_or_else(foreign)?);
                self.mark_stale();
            }
            Call::SignOut | Call::SignOutEverywhere | Call::DeleteAccount { .. } => {
                (self.token, self.account) = (None, None)
            }
            Call::Replay(_) => return Ok(Answer::Replay(body)),
        }
        Ok(Answer::Done)
    }
}
