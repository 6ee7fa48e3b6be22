//! Runs of equal bytes along rows, compared a word at a time.

use crate::grid::Cell;

/// For how many cells beside `firsts`, and at `most`, both rows have this `value`.
#[inline]
pub fn equal_run<const LEFTWARD: bool>(plane: &[u8], firsts: [Cell; 2], value: u8, most: usize) -> usize {
    const WORD: usize = size_of::<u128>();
    let pattern = u128::from_le_bytes([value; WORD]);
    let mut count = 0;
    while count < most {
        let word = |first: Cell| {
            let bytes = if LEFTWARD {
                plane.get(..first - count)?.last_chunk()
            } else {
                plane.get(first + count + 1..)?.first_chunk()
            };
            bytes.map(|&bytes| u128::from_le_bytes(bytes) ^ pattern)
        };
        let [Some(upper), Some(lower)] = firsts.map(word) else {
            let at = |first: Cell, count| plane.get(if LEFTWARD { first.wrapping_sub(count) } else { first + count });
            return count
                + (count + 1..=most)
                    .take_while(|&count| firsts.iter().all(|&first| at(first, count) == Some(&value)))
                    .count();
        };
        let odd = upper | lower;
        if odd != 0 {
            return most.min(count + if LEFTWARD { odd.leading_zeros() } else { odd.trailing_zeros() } as usize / 8);
        }
        count += WORD;
    }
    most
}
