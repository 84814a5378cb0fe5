//! What libpq takes of a server's certificate and the web's rules do not: version 1, and a host named only by its common
//! name. The recipes in PostgreSQL's manual make both.

use std::net::IpAddr;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, Error};
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::db::rfc5280::ID_KP_SERVER_AUTH;
use x509_cert::der::{Decode, Encode, EncodeValue};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName};
use x509_cert::spki::AlgorithmIdentifierOwned;
use x509_cert::{Certificate, Version};

/// The most certificates that a server may send between its own and a trusted one.
const MOST_INTERMEDIATES: usize = 8;

/// A server's certificate of version 1, which has no extensions.
pub(super) struct Version1(Certificate);

impl Version1 {
    pub fn read(der: &[u8]) -> Option<Self> {
        let is_old =
            |it: &Certificate| it.tbs_certificate.version == Version::V1 && it.tbs_certificate.extensions.is_none();
        Certificate::from_der(der).ok().filter(is_old).map(Self)
    }

    /// Follows the signatures up to a trusted certificate.
    pub fn verify_chain(
        &self,
        intermediates: &[CertificateDer],
        trusted: &[CertificateDer],
        now: UnixTime,
        algorithms: &WebPkiSupportedAlgorithms,
    ) -> Result<(), Error> {
        check_dates(&self.0, now)?;
        let read = |der: &CertificateDer| Certificate::from_der(der).ok().filter(|it| check_dates(it, now).is_ok());
        let trusted = Vec::from_iter(trusted.iter().filter_map(read));
        let intermediates = Vec::from_iter(intermediates.iter().take(MOST_INTERMEDIATES).filter_map(read));
        let mut subject = &self.0;
        for below in 0..=intermediates.len() {
            let has_issued = |issuer: &&Certificate| is_signed_by(subject, issuer, algorithms);
            // Only a trusted certificate can be an authority without an extension that says so.
            let is_root = |root: &Certificate| root.tbs_certificate.version == Version::V1 || may_issue(root, below);
            if trusted.iter().filter(has_issued).any(is_root) {
                return Ok(());
            }
            let Some(issuer) = intermediates.iter().filter(has_issued).find(|it| may_issue(it, below)) else { break };
            subject = issuer;
        }
        Err(CertificateError::UnknownIssuer.into())
    }

    pub fn verify_tls12_signature(
        &self,
        message: &[u8],
        signed: &DigitallySignedStruct,
        algorithms: &WebPkiSupportedAlgorithms,
    ) -> Result<HandshakeSignatureValid, Error> {
        let of_scheme = algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let is_valid =
            of_scheme.flat_map(|(_, all)| *all).any(|&it| has_signed(&self.0, it, message, signed.signature()));
        is_valid.then(HandshakeSignatureValid::assertion).ok_or(CertificateError::BadSignature.into())
    }

    pub fn verify_tls13_signature(
        &self,
        message: &[u8],
        signed: &DigitallySignedStruct,
        algorithms: &WebPkiSupportedAlgorithms,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = self.0.tbs_certificate.subject_public_key_info.to_der().map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signed, algorithms)
    }
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), CertificateError> {
    let validity = &certificate.tbs_certificate.validity;
    match now.as_secs() {
        now if now < validity.not_before.to_unix_duration().as_secs() => Err(CertificateError::NotValidYet),
        now if now > validity.not_after.to_unix_duration().as_secs() => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

/// Whether a certificate is an authority's, with `below` others between it and the server's. One with limits that we
/// do not check is not.
fn may_issue(issuer: &Certificate, below: usize) -> bool {
    let body = &issuer.tbs_certificate;
    let checked = [BasicConstraints::OID, KeyUsage::OID, ExtendedKeyUsage::OID];
    let is_authority = |it: BasicConstraints| it.ca && it.path_len_constraint.is_none_or(|most| below <= most.into());
    body.get().is_ok_and(|it| it.is_some_and(|(_, it)| is_authority(it)))
        && body.get::<KeyUsage>().is_ok_and(|it| it.is_none_or(|(_, usage)| usage.key_cert_sign()))
        && body.get::<ExtendedKeyUsage>().is_ok_and(|it| it.is_none_or(|(_, uses)| uses.0.contains(&ID_KP_SERVER_AUTH)))
        && body.extensions.iter().flatten().all(|it| !it.critical || checked.contains(&it.extn_id))
        && !limits_names(issuer)
}

fn limits_names(issuer: &Certificate) -> bool {
    issuer.tbs_certificate.extensions.iter().flatten().any(|it| it.extn_id == NameConstraints::OID)
}

fn is_algorithm(identifier: &AlgorithmIdentifierOwned, wanted: &[u8]) -> bool {
    let mut encoded = Vec::new();
    identifier.encode_value(&mut encoded).is_ok() && encoded == wanted
}

fn has_signed(signer: &Certificate, by: &dyn SignatureVerificationAlgorithm, message: &[u8], signature: &[u8]) -> bool {
    let key = &signer.tbs_certificate.subject_public_key_info;
    is_algorithm(&key.algorithm, &by.public_key_alg_id())
        && key.subject_public_key.as_bytes().is_some_and(|key| by.verify_signature(key, message, signature).is_ok())
}

fn is_signed_by(subject: &Certificate, issuer: &Certificate, algorithms: &WebPkiSupportedAlgorithms) -> bool {
    let (Ok(body), Some(signature)) = (subject.tbs_certificate.to_der(), subject.signature.as_bytes()) else {
        return false;
    };
    let mut named =
        algorithms.all.iter().filter(|it| is_algorithm(&subject.signature_algorithm, &it.signature_alg_id()));
    subject.tbs_certificate.issuer == issuer.tbs_certificate.subject
        && named.any(|&algorithm| has_signed(issuer, algorithm, &body, signature))
}

/// Whether a certificate names a host by its common name. That counts only if it has no alternative name of the host's
/// kind, and none of its possible issuers limits names.
pub(super) fn has_common_name<'a>(
    der: &[u8],
    host: &ServerName,
    mut issuers: impl Iterator<Item = &'a CertificateDer<'a>>,
) -> bool {
    let Ok(Certificate { tbs_certificate: body, .. }) = Certificate::from_der(der) else { return false };
    let Ok(alternatives) = body.get::<SubjectAltName>() else { return false };
    let (host, mut alternatives) = (host.to_str().to_lowercase(), alternatives.iter().flat_map(|(_, it)| &it.0));
    let is_address = host.parse::<IpAddr>().is_ok();
    let is_of_its_kind = |name: &GeneralName| match name {
        GeneralName::DnsName(_) => !is_address,
        GeneralName::IpAddress(_) => is_address,
        _ => false,
    };
    let common = body.subject.0.iter().flat_map(|part| part.0.iter()).find(|attribute| attribute.oid == COMMON_NAME);
    let fits = |name: &str| match name.strip_prefix("*.") {
        Some(domain) => !is_address && host.split_once('.').is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(domain)),
        None => name.eq_ignore_ascii_case(&host),
    };
    common.is_some_and(|name| str::from_utf8(name.value.value()).is_ok_and(fits))
        && !alternatives.any(is_of_its_kind)
        && issuers.all(|der| Certificate::from_der(der).is_ok_and(|it| !limits_names(&it)))
}
