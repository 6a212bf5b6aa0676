//! Text that can go in a link or a saved game without spoiling it. This hides from a glance, and is no cipher.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::Failure;

/// The first byte of every token.
const VERSION: u8 = 1;

pub fn scramble(text: &str) -> String {
    URL_SAFE_NO_PAD.encode([VERSION].into_iter().chain(masked(text.as_bytes())).collect::<Vec<_>>())
}

pub fn unscramble(token: &str) -> Result<String, Failure> {
    let bytes = URL_SAFE_NO_PAD.decode(token).unwrap_or_default();
    let text = bytes.strip_prefix(&[VERSION]).and_then(|rest| String::from_utf8(masked(rest).collect()).ok());
    text.ok_or_else(broken)
}

pub fn broken() -> Failure {
    Failure::worded("error.token", &[])
}

/// Its own inverse.
fn masked(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().zip(1_usize..).map(|(byte, place)| byte ^ (167 * place) as u8)
}
