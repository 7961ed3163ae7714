//! The controller's words, in the language of the phone that asks.

use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse};
use powderkeg_words::{Language, Phrase};
use serde_json::json;

/// How the ids begin of the lines that the page names, and of those that a room can send it.
const FAMILIES: [&str; 15] = [
    "pad-",
    "notice-",
    "close-",
    "emote-",
    "people-",
    "guest-",
    "name-",
    "class-",
    "goal-",
    "twist-",
    "curse-",
    "pickup-",
    "prospect-",
    "ware-",
    "setup-",
];
/// How many of a phone's languages are looked at.
const MOST_TAGS: usize = 16;

fn preferred(list: &str) -> Language {
    Language::preferred(list.split(',').take(MOST_TAGS).filter_map(|entry| entry.trim().split(';').next()))
}

/// The query lists the phone's languages, the best first, as in `?vi-VN,en`.
pub async fn lines(uri: Uri) -> impl IntoResponse {
    let language = preferred(uri.query().unwrap_or_default());
    let lines = language.templates(|id| FAMILIES.iter().any(|family| id.starts_with(family)));
    ([(header::CONTENT_TYPE, "application/json")], json!({ "language": language.tag(), "lines": lines }).to_string())
}

/// The page has one line of its own, for a browser that runs no scripts.
pub async fn page(headers: HeaderMap) -> impl IntoResponse {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    let words = Phrase("pad-no-script").say(preferred(accepted.unwrap_or_default()));
    let note = format!("<noscript>{}", words.replace('&', "&amp;").replace('<', "&lt;"));
    Html(include_str!("../pad/pad.html").replace("<noscript>", &note))
}
