//! People's names for things, made fit to name a file or a sheet on any system.

pub(super) fn plain_name(name: &str) -> String {
    let parts: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { "words".to_owned() } else { parts.join(" ") }
}
