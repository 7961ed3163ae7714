//! The static pages: the phone controller, which is built into the program, and the browser game if it has been built.
//! Neither contains any data about the room.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::map_request;
use axum::routing::{MethodRouter, get};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::pad_lines;

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const CONTROLLER: [(&str, &str, &str); 9] = [
    ("/pad/pad.css", CSS, include_str!("../pad/pad.css")),
    ("/pad/colours.css", CSS, include_str!("../pad/colours.css")),
    ("/pad/pad.js", SCRIPT, include_str!("../pad/pad.js")),
    ("/pad/connection.js", SCRIPT, include_str!("../pad/connection.js")),
    ("/pad/joystick.js", SCRIPT, include_str!("../pad/joystick.js")),
    ("/pad/status.js", SCRIPT, include_str!("../pad/status.js")),
    ("/pad/words.js", SCRIPT, include_str!("../pad/words.js")),
    ("/page/awake.js", SCRIPT, include_str!("../page/awake.js")),
    ("/page/document.js", SCRIPT, include_str!("../page/document.js")),
];
/// Safari before 16 runs WebAssembly only under `unsafe-eval`. The player may name another host or server.
const POLICY: &str = "default-src 'self'; script-src 'self' 'unsafe-eval'; connect-src 'self' ws: wss: http: https:; \
    img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    // Another version may be hosted at the same address tomorrow.
    (header::CACHE_CONTROL, "no-cache"),
];

/// Why the browser game cannot be served.
#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    #[error("{}: the browser game is not there; `cargo web` builds it in target/web", .0.display())]
    NotBuilt(PathBuf),
}

/// Finds the browser game's folder. A named folder must contain it. Otherwise this looks for `web` beside the program
/// and beside the program's folder, where `cargo web` puts it.
pub fn find_site(named: Option<&Path>) -> Result<Option<PathBuf>, SiteError> {
    let has_game = |entry: std::fs::DirEntry| entry.path().join("powderkeg_bg.wasm").is_file();
    let is_site = |folder: &Path| {
        folder.join("index.html").is_file() && folder.read_dir().is_ok_and(|entries| entries.flatten().any(has_game))
    };
    match named {
        Some(folder) if is_site(folder) => Ok(Some(folder.to_owned())),
        Some(folder) => Err(SiteError::NotBuilt(folder.to_owned())),
        None => {
            let program = std::env::current_exe().unwrap_or_default();
            Ok(program.ancestors().skip(1).take(2).map(|folder| folder.join("web")).find(|folder| is_site(folder)))
        }
    }
}

pub fn pages(site: Option<&Path>) -> Router {
    let router = match site {
        Some(folder) => Router::new().fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => Router::new(),
    };
    let add = |router: Router, (path, kind, text)| router.route(path, get(([(header::CONTENT_TYPE, kind)], text)));
    CONTROLLER.into_iter().fold(router, add).route("/pad", controller_page()).route("/pad/lines", get(pad_lines::lines))
}

pub fn controller_page() -> MethodRouter {
    get(pad_lines::page)
}

/// A page names its other files by their content, so only a page can be out of date. Its date does not tell, since after
/// a rollback the right one is the older.
async fn forget_date_of_page(mut request: Request) -> Request {
    let name = request.uri().path().rsplit('/').next().unwrap_or_default();
    if !name.contains('.') || name.ends_with(".html") {
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    }
    request
}

pub fn with_page_headers(router: Router) -> Router {
    HEADERS.into_iter().fold(router.layer(map_request(forget_date_of_page)), |router, (name, value)| {
        router.layer(SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value)))
    })
}
