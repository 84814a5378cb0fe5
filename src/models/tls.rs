//! How a model's server is trusted.

use std::sync::Arc;

use ureq::tls::{RootCerts, TlsConfig};

/// Certificates are checked as the system checks them, so that a private authority works.
#[expect(deprecated, reason = "the provider with post-quantum algorithms takes minutes to build")]
pub(super) fn config() -> TlsConfig {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider).build()
}
