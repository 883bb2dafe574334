//! A piece of text that never changes: named by its fingerprint, and compressed if it is long. The journal and the
//! steps of undo are kept so, which lets a long campaign be opened and saved without reading them.

use miniz_oxide::{deflate, inflate};
use std::sync::Arc;

const PLAIN_BYTES: usize = 3_000;
const UNPACKED_BYTES: usize = 64_000_000;
/// Browsers count their quota in characters, so each holds 15 bits. This range has no surrogates or controls.
const FIRST_CHARACTER: u32 = 0x4000;

/// FNV-1a. It guards against damage, not against forgery.
pub fn fingerprint(content: impl AsRef<[u8]>) -> u64 {
    content
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: Arc<str>,
    pub stored: Arc<str>,
}

impl Record {
    pub fn new(text: &str) -> Self {
        if text.len() <= PLAIN_BYTES {
            return Self::stored(&format!("t{text}"));
        }
        let packed = regroup(deflate::compress_to_vec(text.as_bytes(), 6).into_iter().map(u32::from), 8, 15);
        let characters = packed.into_iter().filter_map(|bits| char::from_u32(FIRST_CHARACTER + bits));
        Self::stored(&std::iter::once('z').chain(characters).collect::<String>())
    }

    pub fn stored(stored: &str) -> Self {
        Self { name: format!("{:016x}", fingerprint(stored)).into(), stored: stored.into() }
    }

    pub fn text(&self) -> Option<String> {
        let Some(packed) = self.stored.strip_prefix('z') else { return self.stored.strip_prefix('t').map(Into::into) };
        let groups = packed.chars().map(|character| u32::from(character).wrapping_sub(FIRST_CHARACTER) & 0x7fff);
        let bytes: Vec<u8> = regroup(groups, 15, 8).into_iter().map(|byte| byte as u8).collect();
        String::from_utf8(inflate::decompress_to_vec_with_limit(&bytes, UNPACKED_BYTES).ok()?).ok()
    }
}

/// The same bits in groups of another size, the last one padded with zeros.
fn regroup(groups: impl Iterator<Item = u32>, from: u32, to: u32) -> Vec<u32> {
    let mut out = Vec::new();
    let mut bits = 0u32;
    let mut held = 0;
    for group in groups {
        (bits, held) = (bits | group << held, held + from);
        while held >= to {
            out.push(bits & ((1 << to) - 1));
            (bits, held) = (bits >> to, held - to);
        }
    }
    out.extend((held > 0).then_some(bits));
    out
}
