//! `powderkeg host` and `powderkeg join`.

use std::net::SocketAddr;

use anyhow::bail;
use powderkeg_options::MatchDefaults;
use powderkeg_session::profile::Change;
use powderkeg_session::{Config, Invitation, KnownServer, Part, SavedData, Secret, Server, Service, Session};

use super::session::{Window, headless, in_window, new_match_id, new_seed};
use crate::args::{Host, Join};
use crate::failure::Failure;
use crate::match_files::{self, start_match};
use crate::net::{self, NetConfig};
use crate::{home, outputs};

pub fn host(args: Host) -> Result<(), Failure> {
    let network = NetConfig {
        address: SocketAddr::new(args.bind, args.port),
        may_change_port: false,
        serves_web: !args.no_web,
        site: net::find_site(args.web.as_deref()).map_err(|error| Failure::BadInput(error.to_string()))?,
        code: args.code,
        identity_file: None,
    };
    let inputs = match_files::inputs_with(&args.game, &args.agents).into_iter().chain(home::player_files());
    outputs::must_differ(outputs::of_run(args.out.as_deref(), &args.tracing), inputs.chain(args.language.input()))?;
    let (game, agents) = (args.game.for_network()?, args.agents.names());
    let session = |defaults: &MatchDefaults<'_>, config: Config, saved: SavedData| -> Result<Session, Failure> {
        let template = start_match(&game, &MatchDefaults { agents: &agents, ..*defaults })?;
        let people = template.setup().people();
        let service = args.headless.then_some(Service { people, keep_serving: args.keep_serving });
        let config = Config {
            varies_seed: game.seed.is_none(),
            first_match_id: new_match_id()?,
            agents: agents.len(),
            ..config
        };
        Ok(Session::new(config, saved).hosting(template.setup(), service))
    };
    let (out, agents) = (args.out.as_deref(), Some(&args.agents));
    if args.headless {
        let defaults = MatchDefaults { seed: new_seed()?, countdown: true, ..MatchDefaults::REPEATABLE };
        headless(session(&defaults, unattended(), SavedData::default())?, (out, &args.tracing), network, agents)
    } else {
        let (tracing, language) = (args.tracing.clone(), args.language.clone());
        in_window(Window { out, network, agents, tracing, language, write_script: None }, session)
    }
}

/// For a host or a guest with no window.
fn unattended() -> Config {
    Config { opens_sockets: true, ..Config::default() }
}

pub fn join(args: &Join) -> Result<(), Failure> {
    let inputs = args.language.input().into_iter().chain(home::player_files());
    outputs::must_differ(outputs::of_run(args.out.as_deref(), &args.tracing), inputs)?;
    let invitation = invitation(args).map_err(Failure::bad_input)?;
    let server = invitation.server().map(with_token).transpose().map_err(Failure::BadInput)?;
    let part = match args {
        Join { watch: true, .. } => Part::Watch,
        Join { autoplay: true, .. } => Part::Autoplay,
        _ => Part::Play,
    };
    let session = |config: Config, saved| Session::new(Config { server, ..config }, saved).joining(invitation, part);
    if args.headless {
        let mut saved = SavedData::default();
        let guest = saved.profiles.named_or_new(args.name.as_deref().unwrap_or("Guest"));
        saved.profiles.apply(&guest.to_ref(), &Change::Choose).map_err(Failure::bad_input)?;
        let network =
            NetConfig { identity_file: home::find().ok().map(|home| home.identity()), ..NetConfig::default() };
        headless(session(unattended(), saved), (args.out.as_deref(), &args.tracing), network, None)
    } else {
        let (tracing, language) = (args.tracing.clone(), args.language.clone());
        in_window(Window { out: args.out.as_deref(), tracing, language, ..Window::default() }, |_, config, saved| {
            Ok(session(config, saved))
        })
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

fn invitation(Join { address, code, .. }: &Join) -> anyhow::Result<Invitation> {
    match (Invitation::is_link(address), code) {
        (true, None) if !address.contains('#') => bail!(
            "that link has no join code; copy all of it, with the part after the #. \
             For a server's own address, choose Play with friends and Online in the game's menu"
        ),
        (true, None) => Ok(Invitation::from_link(address)?),
        (true, Some(_)) => bail!("a link has the code in it; leave --code out, or give only the address"),
        (false, Some(code)) => Ok(Invitation { address: address.clone(), code: code.to_string() }),
        (false, None) => bail!("an address needs --code; or give the host's whole link, which has both"),
    }
}
