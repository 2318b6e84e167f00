//! Values that a browser keeps for us and cannot alter, so that any replica can trust them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::Sha256;
use subtle::ConstantTimeEq;

pub(super) type Key = [u8; 32];

pub(super) fn hmac(key: &[u8], message: &[u8]) -> Key {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.update(message);
    mac.finalize().into_bytes().into()
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) struct Seal(Key);

impl Seal {
    pub(super) fn new(secret: &[u8]) -> Self {
        Self(hmac(secret, b"sealed values"))
    }

    /// The value can be read by whoever holds it. It opens only for the same `purpose`.
    pub(super) fn close(&self, purpose: &str, value: &impl Serialize) -> String {
        let content = BASE64.encode(serde_json::to_vec(value).expect("plain data"));
        format!("{content}.{}", self.signature(purpose, &content))
    }

    pub(super) fn open<T: DeserializeOwned>(&self, purpose: &str, sealed: &str) -> Option<T> {
        let (content, signature) = sealed.split_once('.')?;
        if !bool::from(self.signature(purpose, content).as_bytes().ct_eq(signature.as_bytes())) {
            return None;
        }
        serde_json::from_slice(&BASE64.decode(content).ok()?).ok()
    }

    /// A number that stands for `content`, and that nobody can work out or steer without the key.
    pub(super) fn number(&self, purpose: &str, content: &str) -> u64 {
        let digest = self.digest(purpose, content);
        u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
    }

    fn signature(&self, purpose: &str, content: &str) -> String {
        BASE64.encode(self.digest(purpose, content))
    }

    fn digest(&self, purpose: &str, content: &str) -> Key {
        hmac(&self.0, format!("{purpose}\n{content}").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_opens_only_unaltered_for_its_purpose_and_under_its_key() {
        let seal = Seal::new(b"ours");
        let sealed = seal.close("pass", &7);
        assert_eq!(seal.open("pass", &sealed), Some(7));
        assert_eq!(seal.open::<u8>("file", &sealed), None);
        assert_eq!(Seal::new(b"theirs").open::<u8>("pass", &sealed), None);

        let (_, signature) = sealed.split_once('.').unwrap();
        assert_eq!(seal.open::<u8>("pass", &format!("{}.{signature}", BASE64.encode("8"))), None);
    }
}
