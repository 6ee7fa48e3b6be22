//! Runs of equal bytes along a row, compared a word at a time.

use crate::grid::Cell;

/// How many cells beside `cell`, and at `most`, have this `value`.
#[inline]
pub fn equal_run<const LEFTWARD: bool>(plane: &[u8], cell: Cell, value: u8, most: usize) -> usize {
    const WORD: usize = size_of::<u128>();
    let pattern = u128::from_le_bytes([value; WORD]);
    let (mut rest, mut count) = (if LEFTWARD { &plane[..cell] } else { &plane[cell + 1..] }, 0);
    while count < most {
        let split =
            if LEFTWARD { rest.split_last_chunk().map(|(rest, word)| (word, rest)) } else { rest.split_first_chunk() };
        let Some((&word, beyond)) = split else {
            let is_equal = |&index: &usize| rest[if LEFTWARD { rest.len() - 1 - index } else { index }] == value;
            return most.min(count + (0..rest.len()).take_while(is_equal).count());
        };
        let odd = u128::from_le_bytes(word) ^ pattern;
        if odd != 0 {
            return most.min(count + if LEFTWARD { odd.leading_zeros() } else { odd.trailing_zeros() } as usize / 8);
        }
        (rest, count) = (beyond, count + WORD);
    }
    most
}
