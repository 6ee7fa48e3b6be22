//! From the caller's pointers to references and back, refusing whatever can be seen to be wrong.
//!
//! Each function requires what the header does: a pointer is null, or valid for the stated use during the call.

use std::{mem, ptr, slice};

use super::status::{Checked, Refusal};
use super::{ASTAR_ERROR_BUFFER_TOO_SMALL, ASTAR_ERROR_NULL_POINTER, ASTAR_NO_PATH, ASTAR_OK, AstarStatus};
use crate::{Error, memory};

/// Larger than any struct will grow. A size beyond it was left uninitialised, and must not be followed.
const LARGEST_STRUCT: usize = 1024;

#[inline]
pub fn check<T>(pointer: *const T, count: usize) -> Checked<()> {
    #[cfg(test)]
    crate::panics::fault_point();
    if pointer.is_null() && count > 0 {
        Err(Refusal(ASTAR_ERROR_NULL_POINTER))
    } else if !pointer.is_aligned() && count > 0 {
        Err(Error::InvalidArgument.into())
    } else {
        Ok(())
    }
}

#[inline]
fn check_array<T>(pointer: *const T, count: usize) -> Checked<()> {
    check(pointer, count)?;
    if count > isize::MAX as usize / size_of::<T>() { Err(Error::InvalidArgument.into()) } else { Ok(()) }
}

#[inline]
pub unsafe fn borrow<'a, T>(pointer: *const T) -> Checked<&'a T> {
    check(pointer, 1)?;
    // SAFETY: not null and aligned; the caller vouches for the rest.
    Ok(unsafe { &*pointer })
}

#[inline]
pub unsafe fn array<'a, T>(pointer: *const T, count: usize) -> Checked<&'a [T]> {
    check_array(pointer, count)?;
    // SAFETY: not null, aligned and of a possible size; the caller vouches for the rest.
    Ok(if count == 0 { &[] } else { unsafe { slice::from_raw_parts(pointer, count) } })
}

#[inline]
pub unsafe fn array_mut<'a, T>(pointer: *mut T, count: usize) -> Checked<&'a mut [T]> {
    check_array(pointer, count)?;
    // SAFETY: as in `array`. Callers only write to it.
    Ok(if count == 0 { &mut [] } else { unsafe { slice::from_raw_parts_mut(pointer, count) } })
}

/// Computes a value, if there is a place to put it.
#[inline]
pub unsafe fn answer<T>(out: *mut T, compute: impl FnOnce() -> Checked<T>) -> Checked<AstarStatus> {
    check(out, 1)?;
    // SAFETY: not null and aligned; the caller vouches for the rest.
    unsafe { out.write(compute()?) };
    Ok(ASTAR_OK)
}

/// Writes what was `found`, or else the `fallback` with `ASTAR_NO_PATH`.
#[inline]
pub unsafe fn answer_or<T>(out: *mut T, found: Option<impl Into<T>>, fallback: T) -> Checked<AstarStatus> {
    let status = if found.is_some() { ASTAR_OK } else { ASTAR_NO_PATH };
    // SAFETY: passed on from the caller.
    unsafe { answer(out, || Ok(found.map_or(fallback, Into::into))) }.map(|_| status)
}

/// Creates a handle. If that fails, `out` is left null.
pub unsafe fn create<T>(out: *mut *mut T, make: impl FnOnce() -> Checked<T>) -> Checked<AstarStatus> {
    // SAFETY: passed on from the caller.
    unsafe {
        answer(out, || Ok(ptr::null_mut()))?;
        answer(out, || Ok(Box::into_raw(memory::boxed(make()?)?).cast()))
    }
}

/// Frees a handle that [`create`] made.
pub unsafe fn destroy<T>(handle: *mut T) {
    super::status::guard(|| {
        check(handle, 1)?;
        // SAFETY: it came from a box of this type, and the caller uses it no more.
        drop(unsafe { Box::from_raw(handle.cast::<[T; 1]>()) });
        Ok(ASTAR_OK)
    });
}

/// The caller's room for a list whose length it cannot know beforehand.
pub struct List<T> {
    items: *mut T,
    capacity: usize,
    count: *mut usize,
}

impl<T> List<T> {
    /// Sets the count to 0.
    pub unsafe fn new(items: *mut T, capacity: usize, count: *mut usize) -> Checked<Self> {
        check(items, capacity)?;
        // SAFETY: passed on from the caller.
        unsafe { answer(count, || Ok(0)) }?;
        Ok(Self { items, capacity, count })
    }

    /// Writes the count, and all the items or none.
    pub fn fill(self, items: impl Iterator<Item = T> + Clone) -> AstarStatus {
        let count = items.clone().count();
        // SAFETY: `new` checked the pointer.
        unsafe { self.count.write(count) };
        if count > self.capacity {
            return ASTAR_ERROR_BUFFER_TOO_SMALL;
        }
        // SAFETY: `new` checked the pointer, and the index is below the capacity.
        items.zip(0..count).for_each(|(item, index)| unsafe { self.items.add(index).write(item) });
        ASTAR_OK
    }
}

/// A struct that begins with its size and may grow.
///
/// # Safety
/// It starts with a `u32`, has no padding, and any bytes are a valid value.
pub unsafe trait Growing: Copy {
    /// The size of its first version.
    const SMALLEST: usize;
}

/// The caller's size of the struct, and how many of those bytes this library knows.
#[inline]
pub unsafe fn sizes<T: Growing>(pointer: *const T) -> Checked<(usize, usize)> {
    // SAFETY: every version of the struct begins with its size.
    let size = *unsafe { borrow(pointer.cast::<u32>()) }? as usize;
    if !(T::SMALLEST..=LARGEST_STRUCT).contains(&size) {
        return Err(Error::InvalidArgument.into());
    }
    // Rounding down never leaves half a pointer.
    Ok((size, if size >= size_of::<T>() { size_of::<T>() } else { size - size % size_of::<usize>() }))
}

/// Reads a struct of any version. What it lacks is zero, and what this library does not know must be.
#[inline]
pub unsafe fn read<T: Growing>(pointer: *const T) -> Checked<T> {
    // SAFETY: the caller's struct has `size` bytes, and any bytes are a valid `T`.
    unsafe {
        let (size, known) = sizes(pointer)?;
        let mut value = mem::zeroed::<T>();
        copy_known::<T>(pointer.cast(), (&raw mut value).cast(), known);
        let unknown = slice::from_raw_parts(pointer.cast::<u8>().add(known), size - known);
        if unknown.iter().all(|&byte| byte == 0) { Ok(value) } else { Err(Error::InvalidArgument.into()) }
    }
}

/// Copies the first `known` bytes of a `T`. The usual size is spelled out, which spares a call.
#[inline]
pub unsafe fn copy_known<T: Growing>(from: *const u8, to: *mut u8, known: usize) {
    // SAFETY: both sides have `known` bytes, and one of them is the library's own.
    unsafe {
        if known == size_of::<T>() {
            ptr::copy_nonoverlapping(from, to, size_of::<T>());
        } else {
            ptr::copy_nonoverlapping(from, to, known);
        }
    }
}
