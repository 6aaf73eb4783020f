//! Content hashes, for file names and for the Content-Security-Policy.

use base64::prelude::*;
use sha2::{Digest, Sha256};

/// The first 64 bits of the SHA-256, in hex. The service worker computes the same.
pub fn short_hash(contents: impl AsRef<[u8]>) -> String {
    let digest = Sha256::digest(contents);
    digest[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// The policy source that allows this one inline script.
pub fn script_source(script: &str) -> String {
    format!(
        "'sha256-{}'",
        BASE64_STANDARD.encode(Sha256::digest(script))
    )
}
