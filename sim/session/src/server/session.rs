//! What is known of the server that the player has named, and the calls that wait for its answer.

use powderkeg_net::{Listing, make_text_plain, plain};
use powderkeg_words::Text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::address::Server;
use super::call::{Answer, Call, CallError, HttpRequest, HttpResponse, HttpResult, Query, Secret};
use crate::profile::account::{Account, DailyBoard, Rank};

const REFRESH_FRAMES: u64 = 3 * 60;
const LONGEST_REFUSAL: usize = 120;
const BAD_REQUEST: u16 = 400;
const UNAUTHORIZED: u16 = 401;
const CONFLICT: u16 = 409;

/// A server that the player has named, and their token for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownServer {
    pub server: Server,
    pub token: Option<Secret>,
}

/// A public room. Its link is not read, so that a server's list cannot lead to another address.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ListedRoom {
    pub code: String,
    #[serde(flatten)]
    pub listing: Listing,
}

/// Requests come out of `start_call` and `poll_query`, and each one's response goes into `handle_response`.
#[derive(Debug)]
pub(crate) struct ServerSession {
    pub address: Server,
    pub token: Option<Secret>,
    /// The account, the rooms, the ranks and the boards are None until their query has been answered.
    pub account: Option<Account>,
    pub rooms: Option<Vec<ListedRoom>>,
    pub ranks: Option<Vec<Rank>>,
    pub todays_board: Option<DailyBoard>,
    pub yesterdays_board: Option<DailyBoard>,
    /// The code of the last private room that was made from here.
    pub made_room: Option<String>,
    /// The calls that wait for a response, with their ids.
    pending: Vec<(u32, Call)>,
    /// For each query, why its last call failed.
    errors: [Option<CallError>; Query::COUNT],
    /// For each query, the frame from which it may be sent again.
    due_frames: [u64; Query::COUNT],
    last_id: u32,
}

/// Reads one field of a response, whatever its other fields hold.
fn field<T: DeserializeOwned>(body: &str, name: &str) -> Option<T> {
    let response: Value = serde_json::from_slice(body.as_bytes()).ok()?;
    serde_json::from_slice(response.get(name)?.to_string().as_bytes()).ok()
}

/// A refusal's cause counts if this game's line for it says what the server says. A server of another version may have
/// other lines or none, and then its English is shown.
fn refusal(body: &str) -> Option<Text> {
    let english = plain(&field::<String>(body, "error")?, LONGEST_REFUSAL);
    let mut cause: Text = field(body, "cause").unwrap_or_default();
    make_text_plain(&mut cause);
    Some(cause.if_written_as(&english).capitalised())
}

impl ServerSession {
    /// Its ids go on from those of the `previous` session, so that a late response to that one is ignored.
    pub fn new(KnownServer { server, token }: KnownServer, previous: Option<&ServerSession>) -> ServerSession {
        ServerSession {
            address: server,
            token,
            account: None,
            rooms: None,
            ranks: None,
            todays_board: None,
            yesterdays_board: None,
            made_room: None,
            pending: Vec::new(),
            errors: Default::default(),
            due_frames: [0; Query::COUNT],
            last_id: previous.map_or(0, |previous| previous.last_id),
        }
    }

    /// Whether something that the player has chosen waits for its answer.
    pub fn is_busy(&self) -> bool {
        self.pending.iter().any(|(_, call)| !matches!(call, Call::Query(_) | Call::CheckName(_)))
    }

    pub fn is_pending(&self, call: &Call) -> bool {
        self.pending.iter().any(|(_, pending)| pending == call)
    }

    pub fn error(&self, query: Query) -> Option<&CallError> {
        self.errors[query as usize].as_ref()
    }

    /// Makes every query due at once.
    pub fn mark_stale(&mut self) {
        self.due_frames = [0; Query::COUNT];
    }

    /// The request for a query, if it is due.
    pub fn poll_query(&mut self, query: Query, frame: u64) -> Option<HttpRequest> {
        let call = Call::Query(query);
        if frame < self.due_frames[query as usize] || self.is_pending(&call) {
            return None;
        }
        let request = self.start_call(call).ok()?;
        self.due_frames[query as usize] = frame + REFRESH_FRAMES;
        Some(request)
    }

    pub fn start_call(&mut self, call: Call) -> Result<HttpRequest, CallError> {
        let offers_token = call.can_use_token() && self.address.may_be_sent_secrets();
        let token = self.token.clone().filter(|_| call.needs_token() || offers_token);
        if call == Call::SignOut {
            // Whoever signs out at a friend's machine must not stay signed in there because the server is slow.
            self.forget_account();
            self.pending.clear();
        }
        if self.is_busy() {
            return Err(CallError::Busy);
        } else if call.needs_token() && token.is_none() {
            return Err(CallError::NotSignedIn);
        } else if call.has_secret() && !self.address.may_be_sent_secrets() {
            return Err(CallError::NeedsTls);
        }
        if call.has_secret() {
            // This call may change the account, and an earlier query's response would undo that.
            self.pending.retain(|(_, pending)| *pending != Call::Query(Query::Account));
        }
        self.last_id = self.last_id.wrapping_add(1);
        let (method, path, json) = call.route();
        let json = json.map(|json| Secret(json.to_string()));
        let request =
            HttpRequest { id: self.last_id, server: self.address.clone(), method, path: path.to_owned(), token, json };
        self.pending.push((self.last_id, call));
        Ok(request)
    }

    /// A query's response only updates the fields and returns None, unless it shows that the player is signed out.
    pub fn handle_response(&mut self, id: u32, response: HttpResult) -> Option<Answer> {
        let (_, call) = self.pending.remove(self.pending.iter().position(|&(pending, _)| pending == id)?);
        let is_signed_out = call.needs_token() && response.as_ref().is_ok_and(|it| it.status == UNAUTHORIZED);
        let is_refused = response.as_ref().is_ok_and(|it| [BAD_REQUEST, CONFLICT].contains(&it.status));
        let response = response.map_err(|cause| CallError::Unreachable { server: self.address.clone(), cause });
        let result = response.and_then(|response| self.read_response(&call, response));
        if is_signed_out {
            self.forget_account();
        } else if let Call::Query(query) = call {
            self.errors[query as usize] = result.err();
            return None;
        } else if let Call::CheckName(name) = call {
            return result.err().filter(|_| is_refused).map(|cause| Answer::NameRefused { name, cause });
        }
        Some(result.unwrap_or_else(Answer::Failed))
    }

    fn forget_account(&mut self) {
        self.token = None;
        self.account = None;
        self.todays_board.iter_mut().chain(&mut self.yesterdays_board).for_each(|board| board.you = None);
    }

    fn read_response(&mut self, call: &Call, response: HttpResponse) -> Result<Answer, CallError> {
        let HttpResponse { status, body: Secret(body) } = response;
        let unexpected = CallError::NotPowderkeg { server: self.address.clone(), status };
        if !(200..300).contains(&status) {
            return Err(refusal(&body).map_or(unexpected, CallError::Refused));
        }
        match call {
            Call::Query(Query::Account) | Call::Buy(_) | Call::Wear(..) => {
                self.account = Some(serde_json::from_slice(body.as_bytes()).map_err(|_| unexpected)?)
            }
            Call::Query(Query::Rooms) => self.rooms = Some(field(&body, "rooms").ok_or(unexpected)?),
            Call::Query(Query::Leaderboard) => self.ranks = Some(field(&body, "players").ok_or(unexpected)?),
            Call::Query(query @ (Query::TodaysBoard | Query::YesterdaysBoard)) => {
                let board =
                    if *query == Query::TodaysBoard { &mut self.todays_board } else { &mut self.yesterdays_board };
                *board = Some(serde_json::from_slice(body.as_bytes()).map_err(|_| unexpected)?);
            }
            Call::EnterRun(_) => self.mark_stale(),
            Call::QuickPlay { .. } | Call::NewRoom { .. } => {
                let code = field::<String>(&body, "code").ok_or(unexpected)?;
                self.made_room = matches!(call, Call::NewRoom { is_public: false, .. }).then(|| code.clone());
                return Ok(Answer::Room(code));
            }
            Call::SignUp { .. } | Call::SignIn { .. } | Call::ChangePassword { .. } => {
                self.token = Some(field(&body, "token").ok_or(unexpected)?);
                self.mark_stale();
            }
            Call::SignOut | Call::SignOutEverywhere | Call::DeleteAccount { .. } => self.forget_account(),
            Call::CheckName(_) => {}
            Call::Replay { .. } => return Ok(Answer::Replay(body)),
        }
        Ok(Answer::Done)
    }
}
