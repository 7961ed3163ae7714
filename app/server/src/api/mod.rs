//! The routes.

mod accounts;
mod body;
pub mod daily;
mod health;
mod pages;
mod records;
mod requester;
mod rooms;
mod shop;
mod websocket;

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use self::requester::Requester;
use crate::credentials::HashQueue;
use crate::database::Database;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::rooms::RoomDirectory;
use crate::work_queue::WorkQueue;

/// All that the routes share.
pub struct ServerState {
    pub database: Database,
    pub rooms: RoomDirectory,
    pub hash_queue: HashQueue,
    pub daily_queue: WorkQueue,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    pub proxies: Vec<IpAddr>,
    pub has_tls: bool,
}

type SharedState = State<Arc<ServerState>>;

pub fn router(server: &Arc<ServerState>, site: Option<&Path>) -> Router {
    let api = Router::new()
        .route("/accounts", post(accounts::sign_up))
        .route("/names", post(accounts::check_name))
        .route("/sessions", post(accounts::sign_in).delete(accounts::sign_out_everywhere))
        .route("/sessions/current", delete(accounts::sign_out))
        .route("/me", get(records::me).delete(accounts::delete))
        .route("/me/password", post(accounts::change_password))
        .route("/me/outfit", post(shop::wear))
        .route("/shop", get(shop::list).post(shop::buy))
        .route("/rooms", get(rooms::list).post(rooms::create))
        .route("/quick", post(rooms::quick_play))
        .route("/leaderboard", get(records::leaderboard))
        .route("/daily", get(daily::board).post(daily::enter))
        .route("/daily/{day}", get(daily::board))
        .route("/feats", get(records::feats))
        .route("/cups", get(records::cups))
        .route("/replays/{name}", get(records::replay))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "The server has no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "That route takes another method")
        })
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-store")))
        .layer(SetResponseHeaderLayer::overriding(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")));
    // The game's page may come from anywhere. There are no cookies, so a page can use no token that it was not given.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE]);
    Router::new()
        .nest("/api", api)
        .route("/ws", get(websocket::upgrade))
        .route("/healthz", get(health::healthz))
        .route("/metrics", get(health::metrics))
        .with_state(Arc::clone(server))
        .merge(pages::router(site))
        .layer(middleware::from_fn_with_state(Arc::clone(server), admit))
        .layer(cors)
}

/// The middleware that identifies the requester, applies the limit on requests, and counts the response.
async fn admit(State(server): SharedState, mut request: Request, next: Next) -> Response {
    let response =
        match Requester::of(&request, &server).and_then(|it| server.limits.count_request(it.address).map(|()| it)) {
            Ok(requester) => {
                request.extensions_mut().insert(requester);
                next.run(request).await
            }
            Err(refusal) => refusal.into_response(),
        };
    server.metrics.responses.get_or_create(&[("status", response.status().as_u16())]).inc();
    response
}
