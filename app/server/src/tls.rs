//! The server's own TLS.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far sooner than aws-lc")]
pub fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor> {
    let no_chain = || format!("{}: cannot read a PEM certificate", certificate.display());
    let chain: Vec<CertificateDer<'_>> =
        CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect).with_context(no_chain)?;
    ensure!(!chain.is_empty(), no_chain());
    let secret = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("{}: cannot read a PEM private key", key.display()))?;
    let config =
        ServerConfig::builder_with_provider(ring::default_provider().into()).with_safe_default_protocol_versions()?;
    let config = config.with_no_client_auth().with_single_cert(chain, secret);
    Ok(Arc::new(config.with_context(|| format!("{} is not the key of {}", key.display(), certificate.display()))?)
        .into())
}
