//! What `sslmode` and `sslrootcert` ask of the server's certificate.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};
use x509_cert::spki::SubjectPublicKeyInfoOwned;

/// This value of `sslrootcert` names the system's authorities, and not a file.
const SYSTEM: &str = "system";

/// The two options as the URL gives them.
#[derive(Default)]
pub(super) struct TlsOptions {
    pub(super) sslmode: Option<String>,
    pub(super) sslrootcert: Option<String>,
}

pub(super) struct TlsSettings {
    pub(super) mode: SslMode,
    pub(super) connector: MakeRustlsConnect,
}

/// Which certificates are accepted.
#[derive(Debug)]
enum Trust {
    /// The traffic is hidden, but only channel binding can prove who the server is.
    Anyone,
    SignedBy(RootCertStore),
    SignedForItsNameBy(RootCertStore),
}

impl TlsOptions {
    /// Unlike libpq's, our `require` verifies the certificate and the name. And a URL that names an authority
    /// never falls back to plain text, which would let anyone pass for the server.
    pub(super) fn settings(&self) -> Result<TlsSettings> {
        let sslmode = self.sslmode.as_deref().unwrap_or("prefer");
        let sslrootcert = self.sslrootcert.as_deref().filter(|path| !path.is_empty());
        let trust = match (sslmode, sslrootcert) {
            ("disable", _) | ("allow" | "prefer", None) => Trust::Anyone,
            // Anyone can get a certificate from a public authority, so it proves nothing without the name.
            ("require" | "verify-full", _) | ("allow" | "prefer", Some(SYSTEM)) => {
                Trust::SignedForItsNameBy(authorities(sslrootcert)?)
            }
            ("allow" | "prefer" | "verify-ca", _) => Trust::SignedBy(authorities(sslrootcert)?),
            _ => bail!(
                "sslmode in HANGMAN_DATABASE must be disable, prefer, require, verify-ca or verify-full"
            ),
        };
        let mode = match trust {
            Trust::Anyone if sslmode == "disable" => SslMode::Disable,
            Trust::Anyone => SslMode::Prefer,
            Trust::SignedBy(_) | Trust::SignedForItsNameBy(_) => SslMode::Require,
        };
        Ok(TlsSettings { mode, connector: connector(trust) })
    }
}

fn connector(trust: Trust) -> MakeRustlsConnect {
    #[allow(
        deprecated,
        reason = "ring is the provider that teloxide's TLS brings; another would double the build"
    )]
    let builder = ClientConfig::builder();
    let verifier =
        Verifier { trust, algorithms: builder.crypto_provider().signature_verification_algorithms };
    let mut config =
        builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    MakeRustlsConnect::new(config)
}

fn authorities(sslrootcert: Option<&str>) -> Result<RootCertStore> {
    let certificates = match sslrootcert {
        None | Some(SYSTEM) => rustls_native_certs::load_native_certs().certs,
        Some(path) => CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .map_err(|error| anyhow!("{error}"))
            .with_context(|| format!("cannot read {path} (sslrootcert in HANGMAN_DATABASE)"))?,
    };
    let mut authorities = RootCertStore::empty();
    authorities.add_parsable_certificates(certificates);
    ensure!(
        !authorities.is_empty(),
        "found no CA certificate: name a PEM file with sslrootcert in HANGMAN_DATABASE"
    );
    Ok(authorities)
}

/// Whatever is trusted, the server must prove that it holds its certificate's key. Channel binding rests on that.
#[derive(Debug)]
struct Verifier {
    trust: Trust,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Trust::SignedBy(authorities) | Trust::SignedForItsNameBy(authorities) = &self.trust {
            let parsed = ParsedCertificate::try_from(certificate)?;
            verify_server_cert_signed_by_trust_anchor(&parsed, authorities, chain, now, self.algorithms.all)?;
            if matches!(self.trust, Trust::SignedForItsNameBy(_)) {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(certificate)?.subject_public_key;
        for (scheme, algorithms) in self.algorithms.mapping {
            // In TLS 1.2 a scheme leaves the curve open, so it stands for several algorithms.
            let is_valid = *scheme == signed.scheme
                && algorithms.iter().any(|algorithm| {
                    algorithm.verify_signature(key.raw_bytes(), message, signed.signature()).is_ok()
                });
            if is_valid {
                return Ok(HandshakeSignatureValid::assertion());
            }
        }
        Err(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(certificate)?.to_der().map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// rustls reads no certificate of X.509 version 1, which is what many recipes for a server's own certificate make.
fn public_key(certificate: &CertificateDer) -> Result<SubjectPublicKeyInfoOwned, CertificateError> {
    let parsed = Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(parsed.tbs_certificate.subject_public_key_info)
}
