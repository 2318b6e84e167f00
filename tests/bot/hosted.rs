//! PostgreSQL as providers host it: with TLS from their own authority, and behind PgBouncer.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{ServerConfig, ServerConnection, StreamOwned, SupportedProtocolVersion};
use url::Url;

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::process::Bot;
use crate::support::{postgres, until};

fn plays(url: &str) -> Bot {
    let api = Api::start();
    let bot = Bot::new(&api).with("HANGMAN_DATABASE", url).started();
    Chat::private(&api, 10).ask("/new", "Word: _");
    bot
}

fn refusal(url: &str) -> String {
    let (succeeded, _, errors) =
        Bot::new(&Api::start()).with("RUST_LOG", "error").with("HANGMAN_DATABASE", url).run(&["bot"]);
    assert!(!succeeded && errors.lines().count() == 1, "{errors}");
    errors
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_used_where_offered_and_verified_when_the_url_asks() {
    const ENCRYPTED: &str =
        "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE datname = $1";
    let authority = std::env::var("HANGMAN_TEST_CA").expect("HANGMAN_TEST_CA must name the server's CA file");
    let url = |host: &str, options: &str| {
        let mut url = Url::parse(&postgres::database()).unwrap();
        url.set_host(Some(host)).unwrap();
        url.set_query(Some(&options.replace("CA", &authority)));
        url
    };
    let table = [
        ("127.0.0.1", "", true),
        ("127.0.0.1", "sslmode=disable", false),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=CA", true),
        ("localhost", "sslrootcert=CA&connect_timeout=5&sslmode=require", true),
        ("localhost", "sslmode=verify-full&sslrootcert=CA", true),
        ("127.0.0.1", "sslrootcert=CA", true),
    ];
    for (host, options, encrypted) in table {
        let url = url(host, options);
        let _bot = plays(url.as_str());
        let found = postgres::admin().query_one(ENCRYPTED, &[&&url.path()[1..]]).unwrap();
        assert_eq!(found.get::<_, bool>(0), encrypted, "{options}");
    }
    assert!(refusal(url("localhost", "sslmode=require").as_str()).contains("sslrootcert"));
    assert!(refusal(url("127.0.0.1", "sslmode=verify-full&sslrootcert=CA").as_str()).contains("verify-ca"));

    let stranger = Identity::new();
    let options = format!("sslrootcert={}", stranger.certificate().display());
    assert!(refusal(url("localhost", &options).as_str()).contains("invalid peer certificate"));
}

/// A key and a certificate for it, of X.509 version 1 where OpenSSL still makes those.
struct Identity(tempfile::TempDir);

impl Identity {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for arguments in [
            "req -new -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out request",
            "x509 -req -in request -signkey key -out certificate",
        ] {
            let made =
                Command::new("openssl").args(arguments.split(' ')).current_dir(&folder).output().unwrap();
            assert!(made.status.success(), "{made:?}");
        }
        Self(folder)
    }

    fn certificate(&self) -> PathBuf {
        self.0.path().join("certificate")
    }

    fn key(&self) -> PathBuf {
        self.0.path().join("key")
    }
}

/// Tells whether the bot goes on to log in to a server that shows one certificate and signs with `signer`'s key.
fn logs_in(shown: &Identity, signer: &Identity, version: &'static SupportedProtocolVersion) -> bool {
    #[allow(deprecated, reason = "ring is the provider that the bot is built with")]
    let builder = ServerConfig::builder_with_protocol_versions(&[version]);
    let key = PrivateKeyDer::from_pem_file(signer.key()).unwrap();
    let key = builder.crypto_provider().key_provider.load_private_key(key).unwrap();
    let certified = CertifiedKey::new(vec![CertificateDer::from_pem_file(shown.certificate()).unwrap()], key);
    let config =
        builder.with_no_client_auth().with_cert_resolver(Arc::new(SingleCertAndKey::from(certified)));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://hangman@{}/hangman", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        client.read_exact(&mut [0; 8]).unwrap();
        client.write_all(b"S").unwrap();
        let mut tls = StreamOwned::new(ServerConnection::new(Arc::new(config)).unwrap(), client);
        tls.read_exact(&mut [0; 8]).is_ok()
    });
    refusal(&url);
    server.join().unwrap()
}

#[test]
#[ignore = "needs OpenSSL"]
fn a_server_must_hold_its_certificates_key_even_where_the_certificate_is_not_verified() {
    let server = Identity::new();
    let stranger = Identity::new();
    for version in [&TLS12, &TLS13] {
        assert!(logs_in(&server, &server, version), "{version:?}");
        assert!(!logs_in(&server, &stranger, version), "{version:?}");
    }
}

#[test]
#[ignore = "needs OpenSSL"]
fn a_url_that_names_an_authority_does_not_fall_back_to_plain_text() {
    let authority = Identity::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        client.read_exact(&mut [0; 8]).unwrap();
        client.write_all(b"N").unwrap();
    });
    let url =
        format!("postgres://hangman@{address}/hangman?sslrootcert={}", authority.certificate().display());
    assert!(refusal(&url).contains("server does not support TLS"));
}

struct PgBouncer {
    process: Child,
    url: Url,
}

impl PgBouncer {
    fn start(mode: &str) -> Self {
        let mut url = Url::parse(&postgres::database()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        // PgBouncer refuses to run as root.
        let user = if rustix::process::getuid().is_root() { "user = postgres" } else { "" };
        let settings = format!(
            "[databases]\n* = host={} port={} user={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = any\npool_mode = {mode}\n{user}",
            url.host().unwrap(),
            url.port().unwrap_or(5432),
            url.username(),
        );
        let file = folder.path().join("pgbouncer.ini");
        std::fs::write(&file, settings).unwrap();
        let process = Command::new("pgbouncer").arg(file).stderr(Stdio::null()).spawn().unwrap();
        url.set_port(Some(port)).unwrap();
        let pooler = Self { process, url };
        until("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).ok());
        pooler
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn pooling_by_session_works_and_by_transaction_is_refused_in_one_line() {
    let by_session = PgBouncer::start("session");
    let by_transaction = PgBouncer::start("transaction");
    plays(by_session.url.as_str());
    assert!(refusal(by_transaction.url.as_str()).contains("direct or session-pooled URL"));
}
