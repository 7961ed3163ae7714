//! Starts the server, and stops it in order.

use std::io::{IsTerminal, Write, stderr};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use powderkeg_timing::{Clock, Timeline, WaitingTimeline};
use powderkeg_web::{accept, dialable_addresses, find_site, ignore_hangup};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

use crate::api::{self, ServerState};
use crate::args::ServeOptions;
use crate::credentials::HashQueue;
use crate::data_folder::DataFolder;
use crate::database::{Database, Retention};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::rooms::{RoomDirectory, RoomTerms};
use crate::tls;

/// How long a shutdown waits for the players to be notified and disconnected.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

pub fn run(args: &ServeOptions, folder: &DataFolder) -> Result<()> {
    let _logging = start_logging()?;
    let site = find_site(args.web.as_deref())?;
    let files = args.tls_cert.as_deref().zip(args.tls_key.as_deref());
    let tls = files.map(|(certificate, key)| tls::acceptor(certificate, key)).transpose()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(8).build()?;
    let address = SocketAddr::new(args.bind, args.port);
    let listener = runtime.block_on(async { listen(address) });
    let listener = listener.with_context(|| format!("cannot listen on {address}; choose another --port or --bind"))?;
    let _lock = folder.lock()?;
    let (timeline, waiting_timeline) = open_timeline(args, folder)?;
    let metrics = Arc::new(Metrics::new());
    let limits = Limits::new(&args.limits);
    let retention = Retention { days: args.replay_days, bytes: i64::from(args.replay_mib) << 20 };
    let (database, database_thread) =
        Database::start(&folder.database(), retention, metrics.unsaved.clone(), &timeline)?;
    let _timeline_writer =
        waiting_timeline.map(WaitingTimeline::begin).transpose().context("cannot begin the timeline")?;
    allow_open_files(limits.connections.most as u64);
    let terms = RoomTerms {
        has_site: site.is_some(),
        pays_on_uploads: args.pay_on_uploads,
        most: args.limits.max_rooms.into(),
        most_for_one: args.limits.rooms_per_address.into(),
    };
    let server = Arc::new(ServerState {
        rooms: RoomDirectory::new(database.clone(), Arc::clone(&metrics), terms, timeline),
        database,
        hash_queue: HashQueue::new(),
        daily_queue: api::daily::queue(),
        limits,
        metrics,
        proxies: args.proxy.iter().map(IpAddr::to_canonical).collect(),
        has_tls: tls.is_some(),
    });
    let stop = Arc::new(Notify::new());
    let signal = Arc::clone(&stop);
    ctrlc::set_handler(move || signal.notify_one()).context("cannot listen for signals")?;
    ignore_hangup();
    announce(listener.local_addr()?, &server, site.is_some(), folder);

    runtime.block_on(async {
        let router = api::router(&server, site.as_deref());
        // A proxy carries many players, so its connections have no limit per address. Each player is limited when their
        // request is read.
        let admit = |from| server.limits.connections.take(Some(from).filter(|from| !server.proxies.contains(from)));
        let serving = async {
            match tls {
                Some(tls) => accept(listener, router, &server.proxies, admit, |stream| tls.accept(stream)).await,
                None => accept(listener, router, &server.proxies, admit, |stream| std::future::ready(Ok(stream))).await,
            }
        };
        // It serves on while the matches finish, so that a player who loses their connection can come back.
        tokio::select! {
            () = serving => {}
            () = stop_and_drain(&server, &stop, args.drain_seconds) => {}
        }
        info!("shutting down");
        server.rooms.close_all();
        let _ = timeout(SHUTDOWN_GRACE, everyone_gone(&server)).await;
    });
    server.database.stop();
    database_thread.join().map_err(|_| anyhow!("the database's thread has panicked"))?
}

/// The usual queue holds 128 connections, and a class that loads the game together opens ten times as many.
fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Waits for a signal, and then for the matches that are on to end, the time to run out, or another signal.
async fn stop_and_drain(server: &ServerState, stop: &Notify, seconds: u32) {
    stop.notified().await;
    info!("matches have {seconds} s to finish; send the signal again to stop now");
    server.rooms.drain(seconds);
    tokio::select! {
        _ = timeout(Duration::from_secs(seconds.into()), rooms_closed(server)) => {}
        () = stop.notified() => {}
    }
}

async fn rooms_closed(server: &ServerState) {
    while server.rooms.count() > 0 {
        sleep(Duration::from_millis(10)).await;
    }
}

async fn everyone_gone(server: &ServerState) {
    rooms_closed(server).await;
    while server.limits.open_sockets() > 0 {
        sleep(Duration::from_millis(10)).await;
    }
}

/// A thread of its own writes the log, and lines that find its queue full are dropped, so no room waits for it. What
/// libraries write with the `log` crate is left out, since that includes whole WebSocket messages.
fn start_logging() -> Result<WorkerGuard> {
    let (writer, guard) = NonBlockingBuilder::default().buffered_lines_limit(4096).thread_name("log").finish(stderr());
    // Any stranger can make rustls warn, and so fill the log.
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn,powderkeg=info,rustls=error"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).with_ansi(stderr().is_terminal());
    tracing::subscriber::set_global_default(log.finish())?;
    Ok(guard)
}

fn open_timeline(args: &ServeOptions, folder: &DataFolder) -> Result<(Timeline, Option<WaitingTimeline>)> {
    let Some(path) = &args.timeline else { return Ok((Timeline::default(), None)) };
    let mut tls_files = [&args.tls_cert, &args.tls_key].into_iter().flatten();
    if folder.owns(path) || tls_files.any(|file| same_file::is_same_file(file, path).unwrap_or(false)) {
        bail!("{}: --timeline would write over one of the server's files; choose another place", path.display());
    }
    let (timeline, waiting) =
        Timeline::open(path, Clock::Real).with_context(|| format!("cannot write {}", path.display()))?;
    Ok((timeline, Some(waiting)))
}

/// Raises the limit on open files, which on many systems starts at 1,024.
fn allow_open_files(connections: u64) {
    const OWN_FILES: u64 = 64;
    let allowed = rlimit::increase_nofile_limit(connections + OWN_FILES).unwrap_or(u64::MAX);
    if allowed < connections + OWN_FILES {
        warn!("only {allowed} files may be open, which is too few for {connections} connections; raise `ulimit -n`");
    }
}

fn announce(bound: SocketAddr, server: &ServerState, has_site: bool, folder: &DataFolder) {
    let scheme = if server.has_tls { "https" } else { "http" };
    // This line bypasses the log, whose filter might drop it.
    let _ = stderr().write_all(format!("serving at {scheme}://{}\n", dialable_addresses(bound)[0]).as_bytes());
    info!("the database is {}", folder.database().display());
    if !has_site {
        info!("browsers get only the controller; `cargo web` builds the whole game for them");
    }
    if !server.has_tls && server.proxies.is_empty() && !bound.ip().is_loopback() {
        info!("anyone can play, but with no TLS or proxy, accounts work only through localhost:{}", bound.port());
    }
}
