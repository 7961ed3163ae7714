//! `powderkeg host` and `powderkeg join`.

use std::net::SocketAddr;
use std::path::Path;

use powderkeg_evidence::{Folder, OnDiskError, Outcome};
use powderkeg_options::Occasion;
use powderkeg_render::Canvas;
use powderkeg_session::actor::Clock;
use powderkeg_session::profile::{Change, Profiles};
use powderkeg_session::{CloseReason, Invitation, KnownServer, Options, Part, Secret, Server, Service, Session};

use super::play;
use crate::args::{Host, Join};
use crate::failure::Failure;
use crate::home::Home;
use crate::match_files::{self, start_match};
use crate::net::{self, NetConfig};
use crate::wiring::{Rig, Run};
use crate::{logging, outputs};

pub fn host(args: Host) -> Result<(), Failure> {
    let network = NetConfig {
        address: SocketAddr::new(args.bind, args.port),
        may_change_port: false,
        serves_web: !args.no_web,
        site: net::find_site(args.web.as_deref()).map_err(Failure::BadInput)?,
        code: args.code,
        identity_file: None,
    };
    outputs::must_differ(outputs::of_run(args.out.as_deref(), &[], None), match_files::inputs(&args.game))?;
    let game = args.game.for_network().map_err(Failure::BadInput)?;
    let session = |occasion: &Occasion<'_>, options: Options| -> Result<Session, Failure> {
        let template = start_match(&game, occasion)?;
        let people = template.setup().seats.iter().filter(|seat| seat.bot.is_none()).count();
        let service = args.headless.then_some(Service { people, keep_serving: args.keep_serving });
        let (vary_seed, next_match_id) = (game.seed.is_none(), play::new_match_id()?);
        Ok(Session::hosting(template, service, Options { vary_seed, next_match_id, ..options }))
    };
    if args.headless {
        let occasion = Occasion { seed: play::new_seed()?, countdown: true, ..Occasion::REPEATABLE };
        headless(session(&occasion, Options::default())?, args.out.as_deref(), network)
    } else {
        play::at_a_window(args.out.as_deref(), None, network, |occasion, options| {
            Ok((session(occasion, options)?, None))
        })
    }
}

pub fn join(args: &Join) -> Result<(), Failure> {
    let invitation = invitation(args).map_err(Failure::bad_input)?;
    let server = invitation.server().map(with_token).transpose().map_err(Failure::BadInput)?;
    let part = match args {
        Join { watch: true, .. } => Part::Watch,
        Join { autoplay: true, .. } => Part::Autoplay,
        _ => Part::Play,
    };
    let session = |options: Options| Session::joining(invitation, part, Options { server, ..options });
    if args.headless {
        let mut profiles = Profiles::default();
        profiles.apply(args.name.as_deref().unwrap_or("Guest"), &Change::Choose);
        let network =
            NetConfig { identity_file: Home::find().ok().map(|home| home.identity()), ..NetConfig::default() };
        headless(session(Options { profiles, ..Options::default() }), args.out.as_deref(), network)
    } else {
        play::at_a_window(args.out.as_deref(), None, NetConfig::default(), |_, options| Ok((session(options), None)))
    }
}

fn with_token(server: Server) -> Result<KnownServer, String> {
    let token = std::env::var("POWDERKEG_TOKEN").ok().map(|token| token.trim().to_owned()).filter(|it| !it.is_empty());
    match token {
        Some(_) if !server.may_be_sent_secrets() => Err(format!(
            "POWDERKEG_TOKEN would cross the network in the clear to {}; use an https link, or unset it to play as a guest",
            server.origin()
        )),
        token => Ok(KnownServer { server, token: token.map(Secret) }),
    }
}

fn invitation(Join { address, code, .. }: &Join) -> Result<Invitation, &'static str> {
    match (Invitation::is_link(address), code) {
        (true, None) => Invitation::from_link(address),
        (true, Some(_)) => Err("a link has the code in it; leave --code out, or give only the address"),
        (false, Some(code)) => Ok(Invitation { address: address.clone(), code: code.to_string() }),
        (false, None) => Err("an address needs --code; or give the host's whole link, which has both"),
    }
}

/// Runs with no window and no profiles, settings or replays of the player's, and prints the outcome.
fn headless(session: Session, out: Option<&Path>, network: NetConfig) -> Result<(), Failure> {
    let folder = out.map(Folder::prepare).transpose().map_err(Failure::bad_input)?;
    let recorders = folder.as_ref().map(|folder| folder.recorders(Vec::new(), Canvas::at_scale(Canvas::DEFAULT_SCALE)));
    let recorders = recorders.transpose().map_err(Failure::bad_input)?.unwrap_or_default();
    let _logging = logging::start(None, Clock::Real)?;
    let rig = Rig::headless().with_signals()?.with_network(network)?;
    let finished =
        rig.run(Run { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Warn })?;

    let outcome = Outcome::new(&finished.ending, None, None);
    folder.map(|folder| folder.write_outcome(&outcome)).transpose().map_err(Failure::failed)?;
    if finished.ending.reason == CloseReason::NetworkFailed {
        return Err(Failure::failed(finished.ending.frame.notice.unwrap_or_default()));
    }
    super::print(&outcome)?;
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
