//! What the web port serves: the controller, which is built in, and the whole game if it has been built. Neither holds
//! anything of the room.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::Redirect;
use axum::routing::get;
use powderkeg_render::LIVERIES;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const CONTROLLER: [(&str, &str, &str); 7] = [
    ("/pad", HTML, include_str!("../../../web/pad/pad.html")),
    ("/pad/pad.css", CSS, include_str!("../../../web/pad/pad.css")),
    ("/pad/pad.js", SCRIPT, include_str!("../../../web/pad/pad.js")),
    ("/pad/connection.js", SCRIPT, include_str!("../../../web/pad/connection.js")),
    ("/pad/joystick.js", SCRIPT, include_str!("../../../web/pad/joystick.js")),
    ("/pad/status.js", SCRIPT, include_str!("../../../web/pad/status.js")),
    ("/page/document.js", SCRIPT, include_str!("../../../web/page/document.js")),
];
/// Safari before 16 runs WebAssembly only under `unsafe-eval`. The Join screen may name another host.
const POLICY: &str = "default-src 'self'; script-src 'self' 'unsafe-eval'; connect-src 'self' ws:; img-src 'self' data:; \
    base-uri 'none'; frame-ancestors 'self'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    // Another version may be hosted at the same address tomorrow.
    (header::CACHE_CONTROL, "no-cache"),
];

/// The folder that is named, or else `web` beside the program or beside its folder, where `cargo web` puts it.
pub fn find_site(named: Option<&Path>) -> Result<Option<PathBuf>, String> {
    let is_site = |folder: &Path| ["index.html", "powderkeg_bg.wasm"].iter().all(|file| folder.join(file).is_file());
    match named {
        Some(folder) if is_site(folder) => Ok(Some(folder.to_owned())),
        Some(folder) => {
            Err(format!("{}: the browser game is not there; `cargo web` builds it in target/web", folder.display()))
        }
        None => {
            let program = std::env::current_exe().unwrap_or_default();
            Ok(program.ancestors().skip(1).take(2).map(|folder| folder.join("web")).find(|folder| is_site(folder)))
        }
    }
}

pub(super) fn router(site: Option<&Path>) -> Router {
    let mut router = match site {
        Some(folder) => Router::new().fallback_service(ServeDir::new(folder).precompressed_gzip()),
        // A browser keeps the code after the `#` through a redirect.
        None => Router::new().route("/", get(Redirect::temporary("/pad"))),
    };
    for (path, kind, text) in CONTROLLER {
        router = router.route(path, get(([(header::CONTENT_TYPE, kind)], text)));
    }
    router = router.route("/pad/colours.css", get(([(header::CONTENT_TYPE, CSS)], colours())));
    HEADERS.into_iter().fold(router, |router, (name, value)| {
        router.layer(SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value)))
    })
}

fn colours() -> String {
    let rule = |(index, [light, middle, dark]): (usize, [u32; 3])| {
        format!("[data-colour='{index}'] {{ --light: #{light:06x}; --middle: #{middle:06x}; --dark: #{dark:06x}; }}\n")
    };
    LIVERIES.into_iter().enumerate().map(rule).collect()
}
