//! A host's web port, and links. The pages themselves are tested in a browser, in `tests/web`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};

use powderkeg_net::CloseCause;
use serde_json::json;
use tungstenite::{Message, WebSocket};

use super::{A_MATCH, Headless, Invitation, LOOPBACK};
use crate::desktop::PATIENCE;
use crate::harness::Sandbox;

type Socket = WebSocket<TcpStream>;

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Empty if the connection is closed unanswered.
fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut answer) = (connect(address), Vec::new());
    let _ = write!(stream, "GET {path} HTTP/1.1\r\nHost: party\r\nConnection: close\r\n\r\n");
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

/// Gives a code, and asks for a seat as a controller.
fn dial(address: SocketAddr, code: &str, ticket: u8) -> Socket {
    let (mut socket, _) = tungstenite::client("ws://party/ws", connect(address)).unwrap();
    let join =
        json!({ "JoinAsController": { "identity": { "ticket": vec![ticket; 16], "instance": 1 }, "name": "Phone" } });
    socket.send(Message::text(code)).unwrap();
    socket.send(Message::text(join.to_string())).unwrap();
    socket
}

/// All the text that comes before the socket closes, and why it does.
fn read_to_close(mut socket: Socket) -> (String, String) {
    let mut said = String::new();
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => said += &text,
            Ok(Message::Close(frame)) => return (said, frame.map(|it| in_english(&it.reason)).unwrap_or_default()),
            Ok(_) => {}
            Err(_) => return (said, String::new()),
        }
    }
}

#[test]
fn a_link_is_all_that_join_needs() {
    let sandbox = Sandbox::new();
    sandbox.write("test.map", "time: 1\n1..\n.#.\n..2");
    let (mut host, Invitation { address, .. }) =
        Headless::host(&sandbox, "--code tea&cake --map test.map --rounds 1 --players 1 --bots 1");
    let link = format!("http://{address}/#tea%26cake");
    host.wait_for_log(&format!("\ninvite: {link}\n"));
    let mut guest = Headless::start(&sandbox, "guest", &format!("join {link}"));
    host.expect_exit(0, A_MATCH);
    guest.expect_exit(0, PATIENCE);
    assert_eq!(guest.json("outcome.json")["hash"], host.json("outcome.json")["hash"]);
}

#[test]
fn half_a_link_or_a_missing_site_is_bad_input() {
    for (args, cause) in [
        ("join http://127.0.0.1:9/", "no join code"),
        ("join 127.0.0.1:9", "needs --code"),
        ("join http://127.0.0.1:9/#A --code B", "leave --code out"),
        (&format!("host {LOOPBACK} --web nowhere"), "`cargo web` builds it"),
    ] {
        let run = Sandbox::new().run(&format!("{args} --headless"));
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{args}: {run:?}");
    }
}

#[test]
fn the_pages_are_served_and_tell_nothing_of_the_room_or_the_disk() {
    let sandbox = Sandbox::new();
    sandbox.write("site/index.html", "the whole game");
    sandbox.write("site/0123/powderkeg_bg.wasm", "");
    sandbox.write("secret", "the host's diary");
    let (_host, Invitation { address, code }) = Headless::host(&sandbox, "--web site");
    assert!(get(address, "/").ends_with("the whole game\n"));
    let pad = get(address, "/pad");
    assert!(pad.contains("id=\"stick\"") && pad.contains("content-security-policy") && !pad.contains(&code));
    assert!(get(address, "/../secret").starts_with("HTTP/1.1 404"));
}

#[test]
fn no_web_opens_no_tcp_port_and_a_taken_one_only_warns() {
    let sandbox = Sandbox::new();
    let (_host, invitation) = Headless::host(&sandbox, "--no-web");
    TcpListener::bind(invitation.address).expect("the host has left its TCP port free");

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = Headless::start(
        &sandbox,
        "other",
        &format!("host --bind 127.0.0.1 --port {}", taken.local_addr().unwrap().port()),
    );
    host.wait_for_log("phones and browsers cannot join");
    let _guest = Headless::join(&sandbox, "Ada", &Invitation::find(&host.log()).unwrap(), "");
    host.wait_for_log("Ada has joined");
    assert!(!host.log().contains("invite:"));
}

#[test]
fn a_wrong_code_learns_nothing_and_guessing_is_slowed_and_the_right_one_works_afterwards() {
    let sandbox = Sandbox::new();
    let (host, Invitation { address, code }) = Headless::host(&sandbox, "");
    let guesses: Vec<Socket> = (0..40).map(|guess| dial(address, &format!("guess {guess}"), 0)).collect();
    let (said, reasons): (String, Vec<String>) = guesses.into_iter().map(read_to_close).unzip();
    assert_eq!(said, "");
    for reason in ["not this game's join code", "Too many tries"] {
        assert!(reasons.iter().any(|given| given.contains(reason)), "{reasons:?}");
    }
    assert!(!host.log().contains("has joined"));
    let _phone = dial(address, &code.to_lowercase(), 1);
    host.wait_for_log("Phone has joined");
}

#[test]
fn a_guest_that_sends_too_much_or_nonsense_is_dropped_and_the_host_goes_on() {
    let sandbox = Sandbox::new();
    let (host, Invitation { address, code }) = Headless::host(&sandbox, "--players 8");
    let press = json!({ "Press": "Bomb" }).to_string();
    let too_long = json!({ "Chat": "x".repeat(1200) }).to_string();
    for (ticket, (message, count, reason)) in (0..).zip([
        (press, 5000, "Too many messages"),
        (too_long, 1, "A message is too long, or malformed"),
        ("{".into(), 1, ""),
    ]) {
        let mut socket = dial(address, &code, ticket);
        while !socket.read().unwrap().is_text() {}
        let _ = (0..count).try_for_each(|_| socket.write(Message::text(&message)));
        let _ = socket.flush();
        // Had it been let off, this would reach the chat.
        let _ = socket.send(Message::text(json!({ "Chat": "still here" }).to_string()));
        assert_eq!(read_to_close(socket).1, reason);
    }
    let _phone = dial(address, &code, 9);
    host.wait_for_log("Phone (4) has joined");
    assert!(!host.log().contains("still here") && !host.log().contains("xxx"), "{}", host.log());
}

#[test]
fn a_flood_of_requests_is_refused() {
    let sandbox = Sandbox::new();
    let (_host, Invitation { address, .. }) = Headless::host(&sandbox, "");
    assert!((0..3000).any(|_| get(address, "/pad/colours.css").starts_with("HTTP/1.1 429")));
}

#[test]
fn connections_over_the_limit_are_closed_and_idle_ones_time_out() {
    let sandbox = Sandbox::new();
    let (_host, Invitation { address, .. }) = Headless::host(&sandbox, "");
    let idle: Vec<TcpStream> = (0..64).map(|_| connect(address)).collect();
    assert_eq!(get(address, "/pad"), "");
    for mut stream in idle {
        stream.read_to_end(&mut Vec::new()).expect("the host closes it");
    }
    assert!(get(address, "/pad").starts_with("HTTP/1.1 200"));
}

#[test]
fn the_controller_has_the_painters_colours() {
    let rule = |(index, [light, middle, dark]): (usize, [u32; 3])| {
        format!("[data-colour='{index}'] {{ --light: #{light:06x}; --middle: #{middle:06x}; --dark: #{dark:06x}; }}")
    };
    let painted: Vec<String> = powderkeg_render::LIVERIES.into_iter().enumerate().map(rule).collect();
    assert_eq!(include_str!("../../app/web/pad/colours.css").lines().collect::<Vec<&str>>(), painted);
}

/// What a player reads for the reason that a socket is closed with.
fn in_english(reason: &str) -> String {
    CloseCause::from_reason(reason).map(|cause| cause.phrase().to_string()).unwrap_or_default()
}
