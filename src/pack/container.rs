//! The envelope of every stored file: a signature, a format version, then zlib over postcard.

use miniz_oxide::{deflate, inflate};
use serde::{Serialize, de::DeserializeOwned};

/// The most that a file may unpack to. It bounds the memory that a damaged one can claim.
pub const MAX_UNPACKED_BYTES: usize = 256 << 20;

/// Beyond this, the tightest compression takes longer than the hundredth that it saves is worth.
const TIGHTLY_PACKED_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("this is not a Sojourn {0}")]
    WrongFile(&'static str),
    #[error("the file has format {found} and this Sojourn reads format {known}: update Sojourn")]
    Version { found: u8, known: u8 },
    #[error("the file is damaged ({0}): download or build it again")]
    Damaged(&'static str),
}

/// A type that is stored as a file of its own.
pub trait Packed: Serialize + DeserializeOwned {
    /// What an error message calls the file.
    const NAME: &'static str;
    const SIGNATURE: &'static [u8; 8];
    const VERSION: u8;

    /// The rule that a decoded value breaks, if any. The engine relies on every rule checked here.
    fn check(&self) -> Result<(), &'static str>;

    fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(self).expect("packed types have known lengths");
        let level = if body.len() <= TIGHTLY_PACKED_BYTES { 9 } else { 6 };
        let body = deflate::compress_to_vec_zlib(&body, level);
        [Self::SIGNATURE.as_slice(), &[Self::VERSION], &body].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        let body = unwrap_envelope(bytes, Self::NAME, Self::SIGNATURE, Self::VERSION)?;
        let value: Self =
            postcard::from_bytes(&body).map_err(|_| PackError::Damaged("unreadable contents"))?;
        value.check().map_err(PackError::Damaged)?;
        Ok(value)
    }
}

fn unwrap_envelope(
    bytes: &[u8],
    name: &'static str,
    signature: &[u8],
    known: u8,
) -> Result<Vec<u8>, PackError> {
    let rest = bytes.strip_prefix(signature).ok_or(PackError::WrongFile(name))?;
    let (&found, body) = rest.split_first().ok_or(PackError::Damaged("cut short"))?;
    if found != known {
        return Err(PackError::Version { found, known });
    }
    inflate::decompress_to_vec_zlib_with_limit(body, MAX_UNPACKED_BYTES)
        .map_err(|_| PackError::Damaged("cut short or altered"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Words(Vec<String>);

    impl Packed for Words {
        const NAME: &'static str = "word list";
        const SIGNATURE: &'static [u8; 8] = b"SOJOURNw";
        const VERSION: u8 = 1;

        fn check(&self) -> Result<(), &'static str> {
            if self.0.is_empty() { Err("no words") } else { Ok(()) }
        }
    }

    fn words() -> Words {
        Words(vec!["Pisa".into(), "Firenze".into()])
    }

    #[test]
    fn no_cut_or_flipped_byte_yields_other_contents() {
        let bytes = words().to_bytes();
        assert_eq!(Words::from_bytes(&bytes), Ok(words()));
        for at in 0..bytes.len() {
            assert!(Words::from_bytes(&bytes[..at]).is_err());
            let mut flipped = bytes.clone();
            flipped[at] ^= 0x04;
            assert!(Words::from_bytes(&flipped).ok().is_none_or(|read| read == words()));
        }
    }

    #[test]
    fn a_newer_format_names_both_versions() {
        let mut bytes = words().to_bytes();
        bytes[8] = 2;
        assert_eq!(Words::from_bytes(&bytes), Err(PackError::Version { found: 2, known: 1 }));
    }

    #[test]
    fn contents_that_break_a_rule_are_refused() {
        let bytes = Words(Vec::new()).to_bytes();
        assert_eq!(Words::from_bytes(&bytes), Err(PackError::Damaged("no words")));
    }
}
