//! What every save has around its contents, and the numbers within, which are little-endian.
//!
//! ```text
//! | magic, 8 bytes | version, u32 | contents | CRC-32 of all before it, u32 |
//! ```

use crate::memory::Grow;
use crate::{Error, Result};

/// One kind of save.
pub struct Format {
    pub magic: [u8; 8],
    /// The one that is written. Versions count from 1.
    pub version: u32,
}

pub struct Writer(Vec<u8>);

impl Writer {
    /// `size` is a guess at the length of the contents.
    pub fn new(format: &Format, size: usize) -> Result<Self> {
        let mut writer = Self(Vec::new());
        writer.0.try_hold(size + 16)?;
        writer.bytes(&format.magic)?;
        writer.u32(format.version)?;
        Ok(writer)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.try_reserve(bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    pub fn u32(&mut self, value: u32) -> Result<()> {
        self.bytes(&value.to_le_bytes())
    }

    pub fn u64(&mut self, value: u64) -> Result<()> {
        self.bytes(&value.to_le_bytes())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.u32(crc32fast::hash(&self.0))?;
        Ok(self.0)
    }
}

/// The contents that are still to be read. Reading past their end is [`Error::Corrupt`].
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the frame. The checksum comes first, so that a spoiled version is not taken for a newer one.
    pub fn new(format: &Format, bytes: &'a [u8]) -> Result<Self> {
        let (checked, checksum) = bytes.split_last_chunk().ok_or(Error::Corrupt)?;
        let mut reader = Self(checked);
        if *reader.array()? != format.magic || crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
            return Err(Error::Corrupt);
        }
        match reader.u32()? {
            0 => Err(Error::Corrupt),
            version if version > format.version => Err(Error::NewerFormat),
            _ => Ok(reader),
        }
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let bytes;
        (bytes, self.0) = self.0.split_at_checked(count).ok_or(Error::Corrupt)?;
        Ok(bytes)
    }

    pub fn array<const N: usize>(&mut self) -> Result<&'a [u8; N]> {
        self.bytes(N)?.try_into().map_err(|_| Error::Corrupt)
    }

    pub fn u32(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(*self.array()?))
    }

    pub fn u64(&mut self) -> Result<u64> {
        Ok(u64::from_le_bytes(*self.array()?))
    }

    /// The length of a list whose items take `item_size` bytes each. It is no more than the rest can hold.
    pub fn count(&mut self, item_size: usize) -> Result<usize> {
        Some(self.u32()? as usize).filter(|&count| count <= self.0.len() / item_size).ok_or(Error::Corrupt)
    }

    /// Refuses bytes that are left over.
    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(Error::Corrupt) }
    }
}
