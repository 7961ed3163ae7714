//! Which connections are trusted with a password or a token.

use std::sync::Arc;

use serde_json::json;
use tempfile::TempDir;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::harness::{Caller, PASSWORD, Running, command};

#[test]
#[allow(deprecated, reason = "the server's own provider")]
fn with_a_certificate_it_serves_https_and_nothing_else() {
    let (data, made) = (TempDir::new().unwrap(), rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap());
    let write = |name: &str, text: String| {
        (std::fs::write(data.path().join(name), text).unwrap(), data.path().join(name).display().to_string()).1
    };
    let (certificate, key) = (write("cert.pem", made.cert.pem()), write("key.pem", made.signing_key.serialize_pem()));
    let stranger = write("other.pem", rcgen::KeyPair::generate().unwrap().serialize_pem());
    for (files, words) in
        [([&key, &key], "cannot read a PEM certificate"), ([&certificate, &stranger], "is not the key of")]
    {
        let output = command(data.path())
            .args(["--bind", "127.0.0.1", "--port", "0", "--tls-cert", files[0], "--tls-key", files[1]])
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }

    let server = Running::start(data.path(), &["--tls-cert", &certificate, "--tls-key", &key]);
    assert_eq!(server.first_line, format!("serving at https://{}", server.address));
    let mut roots = RootCertStore::empty();
    roots.add(made.cert.der().clone()).unwrap();
    let config =
        ClientConfig::builder_with_provider(ring::default_provider().into()).with_safe_default_protocol_versions();
    let (config, anyone) =
        (Arc::new(config.unwrap().with_root_certificates(roots).with_no_client_auth()), server.caller());
    let post = |path: &str, body: String| {
        let tls = ClientConnection::new(Arc::clone(&config), "localhost".try_into().unwrap()).unwrap();
        anyone.exchange(StreamOwned::new(tls, anyone.connect().unwrap()), "POST", path, &body).unwrap()
    };
    post("/api/accounts", json!({ "name": "Ada", "password": PASSWORD }).to_string()).text("token");
    assert!(post("/api/rooms", String::new()).text("link").starts_with("https://"));
    assert!(anyone.try_send("GET", "/healthz", "").is_err());
}

fn through_proxy(server: &Running, scheme: &str, addresses: &str) -> Caller {
    Caller { headers: format!("X-Forwarded-Proto: {scheme}\r\nX-Forwarded-For: {addresses}\r\n"), ..server.caller() }
}

#[test]
fn only_a_declared_proxy_is_believed() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    through_proxy(&server, "https", "192.0.2.1").sign_in("Ada", PASSWORD).assert_refused(403, "--proxy");
    drop(server);

    let server = Running::start(data.path(), &["--proxy", "127.0.0.1"]);
    let ada = through_proxy(&server, "https", "192.0.2.1").sign_up("Ada");
    assert!(ada.post("/api/rooms", json!({})).text("link").starts_with("https://"));
    let plain = through_proxy(&server, "https, http", "192.0.2.1");
    plain.sign_in("Ada", PASSWORD).assert_refused(403, "Accounts need TLS");
    plain.with_token(&ada.token.unwrap()).get("/api/me").assert_refused(403, "Accounts need TLS");

    // Each address behind it has its own limits, whatever it claims to have been sent by.
    let open = |addresses: String| through_proxy(&server, "https", &addresses).post("/api/rooms", json!({})).status;
    assert_eq!((0..33).map(|n| open(format!("10.0.0.{n}, 192.0.2.7"))).position(|status| status == 429), Some(32));
    assert_eq!(open("192.0.2.8".to_owned()), 200);
}
