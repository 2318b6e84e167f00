//! What Telegram tells a Mini App about its user, and signs.

use std::collections::BTreeMap;

use serde::Deserialize;
use subtle::ConstantTimeEq;
use url::form_urlencoded;

use super::refusal::Refusal;
use super::seal::{Key, hex, hmac};
use crate::play::{Person, PersonId, Span, Time};
use crate::words::Lang;

/// Telegram signs anew whenever the app is opened, so this is how long it may stay open.
const VALID_FOR: Span = Span::days(1);
const CLOCKS_DIFFER_AT_MOST: Span = Span::minutes(5);

#[derive(Debug, PartialEq)]
pub(super) struct Launch {
    pub(super) person: Person,
    pub(super) lang: Lang,
}

#[derive(Deserialize)]
struct User {
    id: PersonId,
    first_name: String,
    language_code: Option<String>,
}

pub(super) fn key_of(token: &str) -> Key {
    hmac(b"WebAppData", token.as_bytes())
}

pub(super) fn check(key: &Key, init_data: &str, now: Time) -> Result<Launch, Refusal> {
    let mut pairs: BTreeMap<_, _> = form_urlencoded::parse(init_data.as_bytes()).collect();
    let offered = pairs.remove("hash").ok_or(Refusal::Stranger)?;
    let lines: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let expected = hex(&hmac(key, lines.join("\n").as_bytes()));
    if !bool::from(expected.as_bytes().ct_eq(offered.as_bytes())) {
        return Err(Refusal::Stranger);
    }

    let seconds: u32 = pairs.get("auth_date").and_then(|date| date.parse().ok()).ok_or(Refusal::Stranger)?;
    let signed_at = Time(0) + Span::seconds(seconds.into());
    if now > signed_at + VALID_FOR || signed_at > now + CLOCKS_DIFFER_AT_MOST {
        return Err(Refusal::Stale);
    }

    let user = pairs.get("user").ok_or(Refusal::Stranger)?;
    let user: User = serde_json::from_str(user).map_err(|_| Refusal::Stranger)?;
    if !user.id.is_on_telegram() {
        return Err(Refusal::Stranger);
    }
    Ok(Launch {
        person: Person::new(user.id, &user.first_name),
        lang: user.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    // This is a published test vector for the Mini Apps' signature.
    const KEY: &str = "a5c609aa52f63cb5e6d8ceb6e4138726ea82bbc36bb786d64482d445ea38ee5f";
    const HASH: &str = "c501b71e775f74ce10e377dea85a7ea24ecd640b223ea86dfe453e0eaed2e2b2";
    const USER: &str = r#"{"id":279058397,"first_name":"Vladislav","last_name":"Kibenko","username":"vdkfrost","language_code":"ru","is_premium":true}"#;
    const SIGNED_AT: Time = Time(1_662_771_648_000);

    fn checked(user: &str, now: Time) -> Result<Launch, Refusal> {
        let key = std::array::from_fn(|place| u8::from_str_radix(&KEY[2 * place..][..2], 16).unwrap());
        let init_data = form_urlencoded::Serializer::new(String::new())
            .append_pair("query_id", "AAHdF6IQAAAAAN0XohDhrOrc")
            .append_pair("user", user)
            .append_pair("auth_date", "1662771648")
            .append_pair("hash", HASH)
            .finish();
        check(&key, &init_data, now)
    }

    #[test]
    fn the_published_vector_is_accepted() {
        let launch = checked(USER, SIGNED_AT + Span::minutes(1)).unwrap();
        assert_eq!(launch.person.id, PersonId(279_058_397));
        assert_eq!(launch.lang, Lang::Ru);
    }

    #[test]
    fn altered_old_and_future_data_are_refused() {
        assert_eq!(checked(&USER.replace("279058397", "1"), SIGNED_AT), Err(Refusal::Stranger));
        assert_eq!(checked(USER, SIGNED_AT + Span::hours(25)), Err(Refusal::Stale));
        assert_eq!(checked(USER, SIGNED_AT - Span::hours(1)), Err(Refusal::Stale));
    }
}
