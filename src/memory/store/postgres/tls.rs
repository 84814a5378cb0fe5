//! TLS, with libpq's `sslmode` and `sslrootcert`.

use std::sync::Arc;

use postgres::config::{Host, SslMode};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::Target;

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
    let root = target.ssl_root_cert.as_deref();
    let name = target.ssl_mode.as_deref().unwrap_or(if root == Some(SYSTEM) { "verify-full" } else { "prefer" });
    let mode = match name {
        "disable" => SslMode::Disable,
        "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => return Err("`sslmode` must be disable, prefer, require, verify-ca or verify-full".into()),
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
        ("verify-full", None | Some(SYSTEM)) => Arc::new(
            rustls_platform_verifier::Verifier::new(provider.clone())
                .map_err(|error| format!("cannot read the system's certificates: {error}"))?,
        ),
        // Anyone can get a certificate from a public authority, so without the name it would prove nothing.
        (_, Some(SYSTEM)) => return Err("`sslrootcert=system` needs `sslmode=verify-full`".into()),
        ("verify-ca", None) => return Err("`sslmode=verify-ca` needs `sslrootcert`, the authority's file".into()),
        ("disable", _) | (_, None) => Arc::new(verifier),
        (_, Some(path)) => {
            verifier.trust(path).map_err(|fault| format!("cannot use {path} as `sslrootcert`: {fault}"))?;
            Arc::new(verifier)
        }
    };
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let builder = builder.map_err(|error| error.to_string())?.dangerous().with_custom_certificate_verifier(verifier);
    let mut config = builder.with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(MakeRustlsConnect::new(config))
}

impl Verifier {
    fn trust(&mut self, path: &str) -> Result<(), String> {
        let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
        let file = crate::logic::Source::decode(path, &bytes);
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
        let parsed = ParsedCertificate::try_from(own)?;
        match verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, intermediates, now, self.algorithms.all) {
            // A self-signed certificate that is its own `sslrootcert` is usually marked as an authority's, which
            // libpq allows. Its dates have been checked by the time that this is found.
            Err(Error::InvalidCertificate(CertificateError::Other(_))) if self.trusted.contains(own) => {}
            verdict => verdict?,
        }
        if self.checks_name {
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
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
