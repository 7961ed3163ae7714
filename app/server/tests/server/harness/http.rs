use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tokio_rustls::rustls::ClientConfig;

use super::{Line, PASSWORD};

#[derive(Clone)]
pub struct Caller {
    pub server: SocketAddr,
    /// Another of this machine's addresses to call from.
    pub from: Option<IpAddr>,
    pub token: Option<String>,
    /// Extra headers, each with its line ending.
    pub headers: String,
    pub tls: Option<Arc<ClientConfig>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn text(&self, field: &str) -> String {
        self.ok()[field].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        let error =
            serde_json::from_str::<Value>(&self.body).ok().and_then(|it| it["error"].as_str().map(str::to_owned));
        assert!(self.status == status && error.is_some_and(|it| it.contains(words)), "{} {}", self.status, self.body);
    }
}

impl Caller {
    pub fn connect(&self) -> io::Result<TcpStream> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        if let Some(from) = self.from {
            socket.bind(&SocketAddr::new(from, 0).into())?;
        }
        socket.connect(&self.server.into())?;
        socket.set_tcp_nodelay(true)?;
        socket.set_read_timeout(Some(Duration::from_secs(120)))?;
        Ok(socket.into())
    }

    pub fn open_line(&self) -> io::Result<Line> {
        Ok(Line::new(self.connect()?, self.tls.as_ref()))
    }

    /// Makes the request over any stream. A response that has been cut short is an error.
    pub fn exchange(&self, mut stream: impl Read + Write, method: &str, path: &str, body: &str) -> io::Result<Reply> {
        let token = self.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
        let (host, headers, length) = (self.server, &self.headers, body.len());
        let head =
            format!("{method} {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {length}\r\n");
        stream.write_all(format!("{head}{token}{headers}\r\n{body}").as_bytes())?;
        let mut text = String::new();
        // A server that has not read all of a request resets the connection after its answer.
        let _ = stream.read_to_string(&mut text);
        let is_whole = |(head, body): &(&str, &str)| head.contains(&format!("content-length: {}", body.len()));
        let (head, body) = text.split_once("\r\n\r\n").filter(is_whole).ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() })
    }

    pub fn try_send(&self, method: &str, path: &str, body: &str) -> io::Result<Reply> {
        self.exchange(self.open_line()?, method, path, body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.try_send("GET", path, "").unwrap()
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.try_send("POST", path, &body.to_string()).unwrap()
    }

    pub fn delete(&self, path: &str, body: Value) -> Reply {
        self.try_send("DELETE", path, &body.to_string()).unwrap()
    }

    pub fn with_token(&self, token: &str) -> Caller {
        Caller { token: Some(token.to_owned()), ..self.clone() }
    }

    #[track_caller]
    pub fn sign_up(&self, name: &str) -> Caller {
        self.with_token(&self.post("/api/accounts", json!({ "name": name, "password": PASSWORD })).text("token"))
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.post("/api/sessions", json!({ "name": name, "password": password }))
    }

    #[track_caller]
    pub fn me(&self) -> Value {
        self.get("/api/me").ok()
    }

    /// Opens a room, and returns its code.
    #[track_caller]
    pub fn open_room(&self, order: Value) -> String {
        self.post("/api/rooms", order).text("link").split_once("/room#").unwrap().1.to_owned()
    }

    /// One sample of `/metrics`, by its name and labels.
    #[track_caller]
    pub fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").body;
        text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).expect(&text)
    }
}
