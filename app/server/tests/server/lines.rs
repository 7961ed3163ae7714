//! Which connections are trusted with a password or a token.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Caller, PASSWORD, Running, certify, command};

#[test]
fn with_a_certificate_it_serves_https_and_nothing_else() {
    let (data, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let ((options, trust), ([.., stranger], _)) = (certify(data.path()), certify(elsewhere.path()));
    let [_, certificate, _, key] = &options;
    for (files, words) in
        [([key, key], "cannot read a PEM certificate"), ([certificate, &stranger], "is not the key of")]
    {
        let output = command(data.path())
            .args(["--bind", "127.0.0.1", "--port", "0", "--tls-cert", files[0], "--tls-key", files[1]])
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }

    let server = Running::start(data.path(), &options.each_ref().map(String::as_str));
    assert_eq!(server.first_line, format!("serving at https://{}", server.address));
    let anyone = Caller { tls: Some(trust), ..server.caller() };
    anyone.sign_up("Ada");
    assert!(anyone.post("/api/rooms", json!({})).text("link").starts_with("https://"));
    assert!(server.caller().try_send("GET", "/healthz", "").is_err());
}

#[test]
fn a_renewed_certificate_is_picked_up_and_a_broken_one_is_not() {
    let data = TempDir::new().unwrap();
    let (options, old) = certify(data.path());
    let server = Running::start(data.path(), &options.each_ref().map(String::as_str));
    let is_trusted = |trust| Caller { tls: Some(trust), ..server.caller() }.try_send("GET", "/healthz", "").is_ok();
    std::fs::write(&options[1], "half a file").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(1500));
    assert!(is_trusted(old.clone()));
    let (_, new) = certify(data.path());
    crate::running::wait_until(|| is_trusted(new.clone()));
    assert!(!is_trusted(old));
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

    let server = Running::start(data.path(), &["--proxy", "127.0.0.1", "--rooms-per-address", "32"]);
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

#[test]
fn behind_two_declared_proxies_everyone_has_their_own_address() {
    let data = TempDir::new().unwrap();
    let server =
        Running::start(data.path(), &["--proxy", "127.0.0.1", "--proxy", "10.0.0.9", "--rooms-per-address", "1"]);
    let open = |addresses: &str| through_proxy(&server, "https", addresses).post("/api/rooms", json!({})).status;
    let senders = ["192.0.2.1, 10.0.0.9", "192.0.2.2, 10.0.0.9", "192.0.2.3, 192.0.2.2, 10.0.0.9"];
    assert_eq!(senders.map(open), [200, 200, 429]);
    through_proxy(&server, "https, http", "192.0.2.1, 10.0.0.9").sign_up("Ada");
    through_proxy(&server, "http, https", "192.0.2.1, 10.0.0.9").sign_in("Ada", PASSWORD).assert_refused(403, "TLS");
}

#[test]
fn a_local_proxy_that_sets_no_headers_is_not_trusted_with_a_password() {
    use std::io::{Read, Write};

    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let body = json!({ "name": "Ada", "password": PASSWORD }).to_string();
    for (head, status) in [
        ("HTTP/1.1\r\nHost: club.example", "403"),
        ("HTTP/1.0\r\nHost: 127.0.0.1", "403"),
        ("HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://club.example", "403"),
        ("HTTP/1.1\r\nHost: localhost:7462\r\nOrigin: http://localhost:7462", "200"),
    ] {
        let (mut line, mut reply) = (server.caller().connect().unwrap(), String::new());
        let length = body.len();
        line.write_all(
            format!("POST /api/accounts {head}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}")
                .as_bytes(),
        )
        .unwrap();
        line.read_to_string(&mut reply).unwrap();
        assert_eq!(&reply[9..12], status, "{head}");
    }
    drop(server);
    let server = Running::start(data.path(), &["--proxy", "127.0.0.1"]);
    server.caller().sign_in("Ada", PASSWORD).assert_refused(403, "X-Forwarded-Proto");
}
