//! PostgreSQL as providers host it: with TLS from their own authority, and behind PgBouncer.

use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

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
fn tls_is_used_where_offered_and_verified_from_require_up() {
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
    ];
    for (host, options, encrypted) in table {
        let url = url(host, options);
        let _bot = plays(url.as_str());
        let found = postgres::admin().query_one(ENCRYPTED, &[&&url.path()[1..]]).unwrap();
        assert_eq!(found.get::<_, bool>(0), encrypted, "{options}");
    }
    assert!(refusal(url("localhost", "sslmode=require").as_str()).contains("sslrootcert"));
    assert!(refusal(url("127.0.0.1", "sslmode=verify-full&sslrootcert=CA").as_str()).contains("verify-ca"));
}

struct PgBouncer {
    process: Child,
    url: Url,
}

impl PgBouncer {
    fn start(mode: &str) -> Self {
        let (mut url, folder) = (Url::parse(&postgres::database()).unwrap(), tempfile::tempdir().unwrap());
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        // It refuses to run as root.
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
    let (by_session, by_transaction) = (PgBouncer::start("session"), PgBouncer::start("transaction"));
    plays(by_session.url.as_str());
    assert!(refusal(by_transaction.url.as_str()).contains("direct or session-pooled URL"));
}
