//! The pages that a room's link leads to.

use std::path::Path;

use axum::Router;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Redirect;
use axum::routing::get;
use powderkeg_web::{controller_page, pages, with_page_headers};
use tower_http::services::ServeFile;
use tower_http::set_header::SetResponseHeaderLayer;

const WITHOUT_SITE: &str = "This is a Powderkeg server. In the game, choose Play with friends and Online, \
    and give this page's address.\n\n\
    It has no browser game to offer. Whoever runs it can build one with `cargo web`.\n";

pub fn router(site: Option<&Path>) -> Router {
    let router = pages(site).route("/room/pad", controller_page());
    let router = match site {
        Some(folder) => router.route_service("/room", ServeFile::new(folder.join("index.html"))),
        // A browser keeps the code after the `#` through a redirect.
        None => router.route("/room", get(Redirect::temporary("/room/pad"))).route("/", get(WITHOUT_SITE)),
    };
    // This header tells the browser game that its page came from a server, which it then uses for online play.
    let mark =
        SetResponseHeaderLayer::overriding(HeaderName::from_static("powderkeg-server"), HeaderValue::from_static("1"));
    with_page_headers(router).layer(mark)
}
