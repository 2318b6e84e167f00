//! The Bot API over HTTPS, as Telegram serves it.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;

use crate::support::api::{Api, TOKEN};
use crate::support::chat::Chat;
use crate::support::process::Bot;

/// Makes `ca.crt`, and under it `server.crt` and `server.key` for `localhost`.
fn certify(folder: &Path) {
    for names in [
        "-keyout ca.key -out ca.crt -subj /CN=Authority",
        "-keyout server.key -out server.crt -subj /CN=localhost -CA ca.crt -CAkey ca.key \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ] {
        let arguments = format!("req -x509 -newkey rsa:2048 -nodes -days 2 {names}");
        let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output().unwrap();
        assert!(made.status.success(), "{made:?}");
    }
}

/// Passes TLS connections on to the stand-in, and returns its own port.
fn serve(runtime: &Runtime, folder: &Path, api: &Api) -> u16 {
    let certificate = CertificateDer::from_pem_file(folder.join("server.crt")).unwrap();
    let key = PrivateKeyDer::from_pem_file(folder.join("server.key")).unwrap();
    #[allow(deprecated, reason = "ring is the provider that the bot is built with")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![certificate], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let port = listener.local_addr().unwrap().port();
    let stand_in = api.url.trim_start_matches("http://").to_owned();
    runtime.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let handshake = acceptor.accept(client);
            let stand_in = stand_in.clone();
            tokio::spawn(async move {
                let mut client = handshake.await?;
                tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(stand_in).await?).await
            });
        }
    });
    port
}

#[test]
#[ignore = "needs OpenSSL"]
fn it_plays_over_https_with_a_server_that_proves_its_name_and_with_no_other() {
    let api = Api::start();
    let folder = tempfile::tempdir().unwrap();
    certify(folder.path());
    let runtime = Runtime::new().unwrap();
    let port = serve(&runtime, folder.path(), &api);
    let authority = folder.path().join("ca.crt");
    let at = |host: &str| Bot::new(&api).with("TELOXIDE_API_URL", &format!("https://{host}:{port}"));
    let trusting = |bot: Bot| bot.with("SSL_CERT_FILE", authority.to_str().unwrap());

    for doubtful in [at("localhost"), trusting(at("127.0.0.1"))] {
        let (has_run, _, log) = doubtful.run(&["bot"]);
        assert!(!has_run && log.contains("invalid peer certificate") && !log.contains(TOKEN), "{log}");
    }
    let _bot = trusting(at("localhost")).started();
    Chat::private(&api, 10).ask("/new", "Word: _");
}
