//! The server's own TLS. A renewed certificate is picked up from its files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock, Weak};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tracing::{info, warn};

const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug)]
struct Certificate(RwLock<Arc<CertifiedKey>>);

impl ResolvesServerCert for Certificate {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(Arc::clone(&self.0.read().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but needs only a C compiler to build")]
fn provider() -> CryptoProvider {
    ring::default_provider()
}

pub fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor> {
    let files = [certificate, key].map(Path::to_owned);
    let seen = contents(&files);
    let current = Arc::new(Certificate(RwLock::new(read(&files)?.into())));
    let followed = Arc::downgrade(&current);
    std::thread::Builder::new().name("certificate".to_owned()).spawn(move || follow(&files, seen, &followed))?;
    let config = ServerConfig::builder_with_provider(provider().into()).with_safe_default_protocol_versions()?;
    Ok(Arc::new(config.with_no_client_auth().with_cert_resolver(current)).into())
}

fn contents(files: &[PathBuf; 2]) -> [Option<Vec<u8>>; 2] {
    files.each_ref().map(|path| std::fs::read(path).ok())
}

fn read([certificate, key]: &[PathBuf; 2]) -> Result<CertifiedKey> {
    let no_chain = || format!("{}: cannot read a PEM certificate", certificate.display());
    let chain: Vec<CertificateDer<'_>> =
        CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect).with_context(no_chain)?;
    ensure!(!chain.is_empty(), no_chain());
    let secret = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("{}: cannot read a PEM private key", key.display()))?;
    CertifiedKey::from_der(chain, secret, &provider())
        .with_context(|| format!("{} is not the key of {}", key.display(), certificate.display()))
}

/// The two files are renewed one after the other, so the old certificate stays until they match again.
fn follow(files: &[PathBuf; 2], mut seen: [Option<Vec<u8>>; 2], certificate: &Weak<Certificate>) {
    loop {
        std::thread::sleep(LOOK_EVERY);
        let Some(certificate) = certificate.upgrade() else { return };
        if std::mem::replace(&mut seen, contents(files)) == seen {
            continue;
        }
        match read(files) {
            Ok(renewed) => {
                *certificate.0.write().unwrap_or_else(PoisonError::into_inner) = renewed.into();
                info!("the certificate has been renewed");
            }
            Err(error) => warn!("{error:#}; the old certificate stays in use"),
        }
    }
}
