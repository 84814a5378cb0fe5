//! TLS, with libpq's `sslmode` and `sslrootcert`. Unlike libpq, we never go on in plain text after a failed handshake.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::Target;
use super::certificate::{self, Version1};

/// The `sslrootcert` that stands for the authorities which the operating system trusts.
const SYSTEM: &str = "system";

#[derive(Debug)]
struct Verifier {
    /// With none, any certificate will do.
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

/// Sets the target's mode, and returns what makes its connections.
pub(super) fn set_up(target: &mut Target) -> Result<MakeRustlsConnect, String> {
    let is_system = target.ssl_root_cert.as_deref() == Some(SYSTEM);
    let root = target.ssl_root_cert.as_ref().map(PathBuf::from).or_else(usual_root).filter(|_| !is_system);
    let name = target.ssl_mode.as_deref().unwrap_or(if is_system { "verify-full" } else { "prefer" });
    let mode = match name {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => return Err("`sslmode` must be disable, allow, prefer, require, verify-ca or verify-full".into()),
    };
    let hosts = target.config.get_hosts();
    let is_socket = !hosts.is_empty() && !hosts.iter().any(|host| matches!(host, Host::Tcp(_)));
    target.config.ssl_mode(if is_socket { SslMode::Disable } else { mode });

    #[allow(deprecated, reason = "the provider with post-quantum algorithms takes minutes to build")]
    let provider = Arc::new(ring::default_provider());
    let mut verifier = Verifier {
        trusted: Vec::new(),
        roots: RootCertStore::empty(),
        checks_name: name == "verify-full",
        algorithms: provider.signature_verification_algorithms,
    };
    let verifier: Arc<dyn ServerCertVerifier> = match (name, root) {
        ("verify-full", None) => Arc::new(
            rustls_platform_verifier::Verifier::new(provider.clone())
                .map_err(|error| format!("cannot read the system's certificates: {error}"))?,
        ),
        // Anyone can get a certificate from a public authority, so without the name it would prove nothing.
        _ if is_system => return Err("`sslrootcert=system` needs `sslmode=verify-full`".into()),
        ("verify-ca", None) => return Err("`sslmode=verify-ca` needs `sslrootcert`, or ~/.postgresql/root.crt".into()),
        ("disable", _) | (_, None) => Arc::new(verifier),
        _ if is_socket => Arc::new(verifier),
        (_, Some(path)) => {
            verifier
                .trust(&path)
                .map_err(|fault| format!("cannot use {} as `sslrootcert`: {fault}", path.display()))?;
            Arc::new(verifier)
        }
    };
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let builder = builder.map_err(|error| error.to_string())?.dangerous().with_custom_certificate_verifier(verifier);
    let mut config = builder.with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(MakeRustlsConnect::new(config))
}

/// The file of authorities that libpq trusts when none is named, if it is there.
fn usual_root() -> Option<PathBuf> {
    let folder = match cfg!(windows) {
        true => PathBuf::from(std::env::var_os("APPDATA")?).join("postgresql"),
        false => std::env::home_dir()?.join(".postgresql"),
    };
    Some(folder.join("root.crt")).filter(|file| file.exists())
}

impl Verifier {
    fn trust(&mut self, path: &Path) -> Result<(), String> {
        let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
        let file = crate::logic::Source::decode("", &bytes);
        self.trusted = CertificateDer::pem_slice_iter(file.text().as_bytes()).flatten().collect();
        self.roots.add_parsable_certificates(self.trusted.iter().cloned());
        if self.roots.is_empty() { Err("it holds no certificate in PEM form".into()) } else { Ok(()) }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.trusted.is_empty() {
            return Ok(ServerCertVerified::assertion());
        }
        let has_common_name = || certificate::has_common_name(own, name, intermediates.iter().chain(&self.trusted));
        if let Some(old) = Version1::read(own) {
            old.verify_chain(intermediates, &self.trusted, now, &self.algorithms)?;
            let is_named = !self.checks_name || has_common_name();
            return is_named.then(ServerCertVerified::assertion).ok_or(CertificateError::NotValidForName.into());
        }
        let parsed = ParsedCertificate::try_from(own)?;
        match verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, intermediates, now, self.algorithms.all) {
            // A self-signed certificate that is its own `sslrootcert` is usually marked as an authority's, which
            // libpq allows. Its dates have been checked by the time that this is found.
            Err(Error::InvalidCertificate(CertificateError::Other(_))) if self.trusted.contains(own) => {}
            verdict => verdict?,
        }
        if self.checks_name && !has_common_name() {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match Version1::read(certificate) {
            Some(old) => old.verify_tls12_signature(message, signature, &self.algorithms),
            None => verify_tls12_signature(message, certificate, signature, &self.algorithms),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match Version1::read(certificate) {
            Some(old) => old.verify_tls13_signature(message, signature, &self.algorithms),
            None => verify_tls13_signature(message, certificate, signature, &self.algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
