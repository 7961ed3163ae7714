//! The daily challenge's boards. A run comes with no score: the server plays it again to find that.

use std::time::SystemTime;

use axum::Json;
use axum::extract::State;
use axum::http::Uri;
use powderkeg_profile::account::DailyBoard;
use powderkeg_sim::daily::{BadDay, Day, LONGEST_TEXT, Run};
use powderkeg_web::Permits;
use powderkeg_words::{Phrase, text};
use serde::{Deserialize, Serialize};

use super::SharedState;
use super::body::Body;
use super::requester::Requester;
use crate::credentials::TokenHash;
use crate::database::{accounts, daily};
use crate::refusal::Refusal;
use crate::work_queue::WorkQueue;

/// How many runs may wait to be played, in all and from one address.
const MOST_WAITING: usize = 1024;
const MOST_WAITING_FOR_ONE: usize = 256;
const LONGEST_BODY: usize = LONGEST_TEXT.next_power_of_two();

pub fn queue() -> WorkQueue {
    WorkQueue::new(Permits::new(MOST_WAITING, MOST_WAITING_FOR_ONE), Phrase("refusal-runs-waiting"))
}

fn today() -> Day {
    Day::from_unix_seconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}

/// Today's board, or that of the day that ends the path. A token that is no good is ignored, since none is needed here.
pub async fn board(
    State(server): SharedState,
    token: Result<TokenHash, Refusal>,
    uri: Uri,
) -> Result<Json<DailyBoard>, Refusal> {
    let day = match uri.path().strip_prefix("/daily/") {
        None => today(),
        Some("yesterday") => today().plus(-1),
        Some(date) => date.parse().map_err(|error: BadDay| Refusal::bad_request(error.to_string()))?,
    };
    let token = token.ok();
    let read = server.database.read(move |db| {
        let account = token.and_then(|token| accounts::by_token(db, token).ok());
        daily::board(db, day, account.map(|it| it.id))
    });
    read.await.map(Json)
}

#[derive(Deserialize)]
pub struct SubmittedRun {
    /// A run's code or link.
    run: String,
}

#[derive(Serialize)]
pub struct Entered {
    score: u32,
    #[serde(flatten)]
    board: DailyBoard,
}

pub async fn enter(
    State(server): SharedState,
    requester: Requester,
    token: TokenHash,
    Body(submitted): Body<SubmittedRun, LONGEST_BODY>,
) -> Result<Json<Entered>, Refusal> {
    server.database.read(move |db| accounts::by_token(db, token).map(drop)).await?;
    server.limits.count_daily_run(requester.address)?;
    let played = server.daily_queue.run(requester.address, move || {
        let run = Run::read(&submitted.run).map_err(|error| Refusal::bad_request(&error))?;
        ensure_open(run.day(), today())?;
        Ok((run.day(), run.play().score))
    });
    let (day, score) = played.await?;
    let saved = server.database.write(move |db| {
        let account = accounts::by_token(db, token)?.id;
        daily::enter(db, day, account, score)?;
        Ok(Entered { score, board: daily::board(db, day, Some(account))? })
    });
    saved.await.map(Json)
}

/// A board stays open through the next day, for a run that crosses midnight or was played out of the server's reach.
fn ensure_open(day: Day, today: Day) -> Result<(), Refusal> {
    match day {
        _ if day > today => {
            Err(Refusal::bad_request(text!("refusal-early-run", day = day.to_string(), today = today.to_string())))
        }
        _ if day < today.plus(-1) => Err(Refusal::bad_request(text!("refusal-late-run", day = day.to_string()))),
        _ => Ok(()),
    }
}
