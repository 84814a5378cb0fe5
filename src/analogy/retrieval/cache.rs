//! A library as bytes, so that a large one need not be read and indexed again.
//!
//! The layout is [`MAGIC`], the version and a CRC-32 of the rest (four little-endian bytes each),
//! then the caller's stamp and the library in postcard's encoding.

use super::Library;

const MAGIC: &[u8] = b"listener index cache\n";

/// Raise this with any change to packed cases, the index or the keys of names. Variants, as of `Kind` and `Order`, are
/// stored by position.
const VERSION: u32 = 1;

/// Why a cache cannot be used. Only [`CacheError::Foreign`] means that it should not be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CacheError {
    /// The bytes are something else.
    #[error("it is not an index cache")]
    Foreign,
    /// Another release wrote it.
    #[error("it has version {0} of the format, and this release reads version {VERSION}")]
    Version(u32),
    /// It was cut short or altered.
    #[error("it is damaged")]
    Damaged,
    /// It was written with another stamp.
    #[error("the cases have changed since it was written")]
    Stale,
}

impl Library {
    /// The library and its index as bytes. `stamp` is whatever identifies the sources that it was built from.
    pub fn to_cache(&self, stamp: &[u8]) -> Vec<u8> {
        let header = [MAGIC, &VERSION.to_le_bytes(), &[0; 4]].concat();
        let body = header.len();
        let mut bytes =
            postcard::to_extend(&(stamp, &self.0), header).expect("every length is known and a vector has room");
        let checksum = crc32fast::hash(&bytes[body..]);
        bytes[body - 4..body].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// Restores what [`Library::to_cache`] wrote with the same `stamp`.
    ///
    /// # Errors
    /// The bytes are not a cache, or are of another version, damaged or stale.
    pub fn from_cache(bytes: &[u8], stamp: &[u8]) -> Result<Self, CacheError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(CacheError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(CacheError::Damaged)?;
        let (&checksum, body) = rest.split_first_chunk().ok_or(CacheError::Damaged)?;
        if u32::from_le_bytes(version) != VERSION {
            return Err(CacheError::Version(u32::from_le_bytes(version)));
        }
        if u32::from_le_bytes(checksum) != crc32fast::hash(body) {
            return Err(CacheError::Damaged);
        }
        let (written, contents): (&[u8], _) = postcard::take_from_bytes(body).map_err(|_| CacheError::Damaged)?;
        if written != stamp {
            return Err(CacheError::Stale);
        }
        postcard::from_bytes(contents).map(Self).map_err(|_| CacheError::Damaged)
    }
}
