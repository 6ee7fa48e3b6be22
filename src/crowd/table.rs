//! A list by slot or by cell. Its indices all come from the crowd itself, so one report of a wrong one serves them all.

use std::ops::{Deref, DerefMut, Index, IndexMut};

pub struct Table<T>(pub Vec<T>);

#[cold]
fn wrong_index() -> ! {
    unreachable!("the crowd has no such slot or cell")
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        let Some(item) = self.0.get(index) else { wrong_index() };
        item
    }
}

impl<T> IndexMut<usize> for Table<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let Some(item) = self.0.get_mut(index) else { wrong_index() };
        item
    }
}

impl<T> Deref for Table<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
