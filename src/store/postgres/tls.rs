//! What `sslmode` and `sslrootcert` ask of the server's certificate.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Debug)]
struct Verifier {
    /// `None` takes any certificate: the traffic is hidden, but the server is not proved.
    authorities: Option<RootCertStore>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

/// Unlike libpq's, our `require` verifies the certificate and the name.
pub(super) fn connector(
    sslmode: Option<&str>,
    sslrootcert: Option<&str>,
) -> Result<(SslMode, MakeRustlsConnect)> {
    let (mode, checks_name) = match sslmode.unwrap_or("prefer") {
        "disable" => (SslMode::Disable, false),
        "allow" | "prefer" => (SslMode::Prefer, false),
        "verify-ca" => (SslMode::Require, false),
        "require" | "verify-full" => (SslMode::Require, true),
        _ => bail!("sslmode in HANGMAN_DATABASE must be disable, prefer, require, verify-ca or verify-full"),
    };
    #[allow(
        deprecated,
        reason = "ring is the provider that teloxide's TLS brings; another would double the build"
    )]
    let builder = ClientConfig::builder();
    let verifier = Verifier {
        authorities: (mode == SslMode::Require).then(|| authorities(sslrootcert)).transpose()?,
        checks_name,
        algorithms: builder.crypto_provider().signature_verification_algorithms,
    };
    let mut config =
        builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok((mode, MakeRustlsConnect::new(config)))
}

fn authorities(sslrootcert: Option<&str>) -> Result<RootCertStore> {
    let certificates = match sslrootcert.filter(|path| *path != "system") {
        None => rustls_native_certs::load_native_certs().certs,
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

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(authorities) = &self.authorities {
            let parsed = ParsedCertificate::try_from(certificate)?;
            verify_server_cert_signed_by_trust_anchor(&parsed, authorities, chain, now, self.algorithms.all)?;
            if self.checks_name {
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
        self.proof(|| verify_tls12_signature(message, certificate, signed, &self.algorithms))
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.proof(|| verify_tls13_signature(message, certificate, signed, &self.algorithms))
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

impl Verifier {
    /// An unverified certificate proves nothing, and may be of an old kind that cannot even be parsed.
    fn proof(
        &self,
        verify: impl FnOnce() -> Result<HandshakeSignatureValid, Error>,
    ) -> Result<HandshakeSignatureValid, Error> {
        if self.authorities.is_some() { verify() } else { Ok(HandshakeSignatureValid::assertion()) }
    }
}
