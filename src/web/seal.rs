//! Values that a browser keeps for us and can neither read nor alter, so that any replica can trust them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, KeyInit, Mac};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::Sha256;

pub(super) type Key = [u8; 32];

pub(super) fn hmac(key: &[u8], message: &[u8]) -> Key {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.update(message);
    mac.finalize().into_bytes().into()
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) struct Seal {
    /// It is given a random nonce for each value.
    cipher: LessSafeKey,
    key_of_numbers: Key,
}

impl Seal {
    pub(super) fn new(secret: &[u8]) -> Self {
        let key = UnboundKey::new(&CHACHA20_POLY1305, &hmac(secret, b"sealed values"));
        Self {
            cipher: LessSafeKey::new(key.expect("the cipher takes a key of 32 bytes")),
            key_of_numbers: hmac(secret, b"numbers"),
        }
    }

    /// The value opens only for the same `purpose`.
    pub(super) fn close(&self, purpose: &str, value: &impl Serialize) -> String {
        let nonce: [u8; NONCE_LEN] = rand::random();
        let mut content = serde_json::to_vec(value).expect("plain data");
        self.cipher
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::from(purpose), &mut content)
            .expect("no value is too long for the cipher");
        BASE64.encode([&nonce[..], &content].concat())
    }

    pub(super) fn open<T: DeserializeOwned>(&self, purpose: &str, sealed: &str) -> Option<T> {
        let mut bytes = BASE64.decode(sealed).ok()?;
        let (nonce, content) = bytes.split_first_chunk_mut()?;
        let opened =
            self.cipher.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::from(purpose), content);
        serde_json::from_slice(opened.ok()?).ok()
    }

    /// A number that stands for `content`, and that nobody can work out or steer without the key.
    pub(super) fn number(&self, purpose: &str, content: &str) -> u64 {
        let digest = hmac(&self.key_of_numbers, format!("{purpose}\n{content}").as_bytes());
        u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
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

        let mut altered = BASE64.decode(sealed).unwrap();
        altered[NONCE_LEN] ^= 1;
        assert_eq!(seal.open::<u8>("pass", &BASE64.encode(altered)), None);
    }

    #[test]
    fn its_holder_cannot_read_a_value() {
        let bytes = BASE64.decode(Seal::new(b"ours").close("sound", &"spoon")).unwrap();
        assert!(!bytes.windows(5).any(|part| part == b"spoon"));
    }
}
