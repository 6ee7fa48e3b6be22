//! Numbers in a crowd's save. One description of the fields serves both writing and reading, so the two cannot differ.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Shape};
use crate::route::{Fixed, ONE};
use crate::save::frame::{Reader, Writer};
use crate::{Error, Result};

pub enum Codec<'a> {
    Writing(Writer),
    Reading(Reader<'a>),
}

impl Codec<'_> {
    /// Writes `value`, or reads it and refuses what is out of range.
    ///
    /// The sign goes to the lowest bit. Then each byte holds 7 bits, the lowest first, and above them whether more follow.
    pub fn number(&mut self, value: &mut i64, range: RangeInclusive<i64>) -> Result<()> {
        match self {
            Self::Writing(writer) => {
                debug_assert!(range.contains(value), "{value} would not be read again");
                let (mut bits, mut bytes, mut count) = ((*value << 1 ^ *value >> 63) as u64, [0; 10], 0);
                while bits >= 128 {
                    (bytes[count], bits, count) = (bits as u8 | 128, bits >> 7, count + 1);
                }
                bytes[count] = bits as u8;
                writer.bytes(&bytes[..=count])
            }
            Self::Reading(reader) => {
                let mut bits = 0u64;
                for shift in (0..64).step_by(7) {
                    let [byte] = *reader.array()?;
                    bits |= u64::from(byte & 127) << shift;
                    if byte < 128 {
                        *value = (bits >> 1) as i64 ^ -((bits & 1) as i64);
                        return if range.contains(value) { Ok(()) } else { Err(Error::Corrupt) };
                    }
                }
                Err(Error::Corrupt)
            }
        }
    }

    /// A number from 0 to `most`.
    pub fn index(&mut self, value: &mut usize, most: usize) -> Result<()> {
        let mut number = *value as i64;
        self.number(&mut number, 0..=most as i64).map(|()| *value = number as usize)
    }

    pub fn word(&mut self, value: &mut u32) -> Result<()> {
        let mut number = i64::from(*value);
        self.number(&mut number, 0..=u32::MAX.into()).map(|()| *value = number as u32)
    }

    /// Bits of one number, the first the lowest.
    pub fn flags(&mut self, flags: &mut [&mut bool]) -> Result<()> {
        let mut bits = flags.iter().rev().fold(0, |bits, flag| bits << 1 | usize::from(**flag));
        self.index(&mut bits, (1 << flags.len()) - 1)?;
        flags.iter_mut().enumerate().for_each(|(bit, flag)| **flag = bits >> bit & 1 != 0);
        Ok(())
    }

    /// Its place among the `choices`.
    pub fn choice<T: Copy + PartialEq>(&mut self, value: &mut T, choices: &[T]) -> Result<()> {
        let mut index = choices.iter().position(|choice| choice == value).unwrap_or(0);
        self.index(&mut index, choices.len() - 1).map(|()| *value = choices[index])
    }

    /// A cell of the map, or 0 for none.
    pub fn cell(&mut self, cell: &mut Cell, shape: &Shape) -> Result<()> {
        self.index(cell, shape.length() - 1)?;
        if *cell == 0 || shape.is_on_the_map(*cell) { Ok(()) } else { Err(Error::Corrupt) }
    }

    pub fn vector(&mut self, vector: &mut Fixed, longest: i64) -> Result<()> {
        self.number(&mut vector.x, -longest..=longest)?;
        self.number(&mut vector.y, -longest..=longest)
    }

    /// A position on the map, or as far beyond it as a step across a seam or the centre of a large unit can be.
    pub fn place(&mut self, place: &mut Fixed, shape: &Shape) -> Result<()> {
        let beyond = crate::MAX_AGENT_SIZE as usize;
        self.number(&mut place.x, -ONE..=(shape.stride + beyond) as i64 * ONE)?;
        self.number(&mut place.y, 0..=(shape.padded_height() + beyond) as i64 * ONE)
    }

    /// Something that the crowd which reads must share with the one that wrote.
    pub fn expect(&mut self, own: i64) -> Result<()> {
        let mut saved = own;
        self.number(&mut saved, i64::MIN..=i64::MAX)?;
        if saved == own { Ok(()) } else { Err(Error::InvalidArgument) }
    }
}
