//! Allocation that reports failure instead of aborting the host, and the count of what is held.

use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};

use bytemuck::Zeroable;

use crate::{Error, Result};

/// A hash table without the default hasher's thread-local seed.
pub type Set<K> = HashSet<K, BuildHasherDefault<DefaultHasher>>;

/// Zeroed memory, which the system hands out page by page as it is touched.
pub fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(length).map_err(|()| Error::OutOfMemory)
}

/// The same for one value, which never lies on the stack.
pub fn zeroed_box<T: Zeroable>() -> Result<Box<T>> {
    bytemuck::try_zeroed_box().map_err(|()| Error::OutOfMemory)
}

pub fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Stable Rust has no fallible `Box::new`, but a one-item vector converts without allocating.
pub fn boxed<T>(value: T) -> Result<Box<[T; 1]>> {
    let mut one = Vec::new();
    one.try_reserve_exact(1)?;
    one.push(value);
    one.try_into().map_err(|_| Error::Internal)
}

pub fn shared<T>(value: T) -> Result<triomphe::Arc<T>> {
    triomphe::Arc::try_new(value).map_err(|_| Error::OutOfMemory)
}

/// Starts to load an item that will be read soon, so that several cache misses overlap. Any index is harmless.
#[inline]
#[allow(unsafe_code)]
pub fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has the instruction, which reads nothing and cannot fault at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    _ = (items, index);
}

pub trait Grow<T> {
    fn try_push(&mut self, item: T) -> Result<()>;

    /// Makes room for `length` items in all.
    fn try_hold(&mut self, length: usize) -> Result<()>;
}

impl<T> Grow<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        if self.len() == self.capacity() {
            grow(self, 1)?;
        }
        self.push(item);
        Ok(())
    }

    fn try_hold(&mut self, length: usize) -> Result<()> {
        if length > self.capacity() { grow(self, length - self.len()) } else { Ok(()) }
    }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    Ok(items.try_reserve(more)?)
}

/// For lists that are seldom long. The standard sort is faster, but takes about 5 KB of code for each type of item.
pub fn heap_sort<T: Ord>(items: &mut Vec<T>) {
    if !items.is_sorted() {
        *items = BinaryHeap::from(std::mem::take(items)).into_sorted_vec();
    }
}

/// The heap memory that a value owns. Collections count their own buffer, not what their items point to.
pub trait HeapBytes {
    fn heap_bytes(&self) -> usize;
}

/// Implements [`HeapBytes`] as the sum over the named fields.
macro_rules! heap_bytes {
    ($type:ty: $($field:ident),+) => {
        impl $crate::memory::HeapBytes for $type {
            fn heap_bytes(&self) -> usize {
                0 $(+ $crate::memory::HeapBytes::heap_bytes(&self.$field))+
            }
        }
    };
}
pub(crate) use heap_bytes;

impl<T> HeapBytes for Vec<T> {
    fn heap_bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl<T> HeapBytes for BinaryHeap<T> {
    fn heap_bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl<K> HeapBytes for Set<K> {
    fn heap_bytes(&self) -> usize {
        table_bytes::<K>(self.capacity())
    }
}

/// A hash table keeps an eighth of its slots free, and one control byte for each.
fn table_bytes<T>(capacity: usize) -> usize {
    capacity * 8 / 7 * (size_of::<T>() + 1)
}

impl<T: HeapBytes> HeapBytes for Option<T> {
    fn heap_bytes(&self) -> usize {
        self.as_ref().map_or(0, T::heap_bytes)
    }
}

impl<T> HeapBytes for Box<T> {
    fn heap_bytes(&self) -> usize {
        size_of::<T>()
    }
}

impl<T: HeapBytes> HeapBytes for triomphe::Arc<T> {
    fn heap_bytes(&self) -> usize {
        size_of::<T>() + T::heap_bytes(self)
    }
}
