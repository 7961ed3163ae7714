//! The join code, and the key that is derived from it.

use std::fmt;
use std::str::FromStr;

use argon2::{Algorithm, Argon2, Params, Version};
use powderkeg_net::code;
use powderkeg_session::NetError;
use renetcode::NETCODE_KEY_BYTES;
use subtle::ConstantTimeEq;

const SALT: &[u8] = b"powderkeg join code";

#[derive(Clone, Debug)]
pub struct Code(String);

impl Code {
    pub fn random() -> Result<Code, getrandom::Error> {
        let mut bytes = [0; 12];
        getrandom::fill(&mut bytes)?;
        Ok(Code(code::spell(bytes)))
    }

    fn normalised(&self) -> String {
        code::normalised(&self.0)
    }

    /// Compares in constant time.
    pub fn matches(&self, given: &str) -> bool {
        self.normalised().as_bytes().ct_eq(code::normalised(given).as_bytes()).into()
    }

    /// Argon2 makes each guess at the code from captured traffic slow. Its costs are spelt out, since host and guest
    /// must agree on them whatever the library's defaults become.
    pub fn key(&self) -> [u8; NETCODE_KEY_BYTES] {
        let mut key = [0; NETCODE_KEY_BYTES];
        let costs = Params::new(19 * 1024, 2, 1, None).expect("the costs are within Argon2's limits");
        Argon2::new(Algorithm::Argon2id, Version::V0x13, costs)
            .hash_password_into(self.normalised().as_bytes(), SALT, &mut key)
            .expect("the salt and the key have lengths that Argon2 takes");
        key
    }
}

impl FromStr for Code {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Code, NetError> {
        let code = Code(text.trim().to_owned());
        if code.normalised().is_empty() { Err(NetError::EmptyCode) } else { Ok(code) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_may_be_typed_as_it_is_heard() {
        let key = |text: &str| text.parse::<Code>().unwrap().key();
        assert_eq!(key("AB01-CD23"), key(" abol cd23 "));
        assert_ne!(key("AB01-CD23"), key("AB01-CD24"));
    }

    #[test]
    fn random_codes_have_twelve_letters_and_differ() {
        let [one, other] = [(); 2].map(|()| Code::random().unwrap().normalised());
        assert_eq!(one.len(), 12);
        assert_ne!(one, other);
    }
}
