//! A database of its own for each test, on the server that `.ci/run` starts.

use postgres::{Client, NoTls};

pub(crate) fn admin() -> Client {
    Client::connect(&server(), NoTls).unwrap()
}

fn server() -> String {
    std::env::var("HANGMAN_TEST_POSTGRES")
        .expect("HANGMAN_TEST_POSTGRES must be the URL of a server to create databases on")
}

/// Returns the URL of a new, empty database.
pub(crate) fn database() -> String {
    let name = format!("hangman_test_{}", rand::random::<u64>());
    admin().batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
    let mut url = url::Url::parse(&server()).unwrap();
    url.set_path(&name);
    url.into()
}
