//! Baking.

use super::pointers::{answer, borrow};
use super::status::guard;
use super::{ASTAR_OK, ASTAR_STALE, AstarBakeOptions, AstarGrid, AstarStatus, convert};

/// Spends time and memory now to make this handle's queries faster. It can take seconds on a huge map,
/// so call it while loading or on a thread of your own; other threads may query and edit meanwhile.
/// A bake never changes a path. After edits the answers are still right, but it helps less.
///
/// Returns ASTAR_STALE if an edit made it give up, and ASTAR_ERROR_TOO_LARGE if no table fits in the memory limit.
///
/// - options: NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_bake(grid: *mut AstarGrid, options: *const AstarBakeOptions) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { Ok(if borrow(grid)?.0.bake(convert::bake_options(options)?)? { ASTAR_OK } else { ASTAR_STALE }) })
}

/// Sets *out_baked to 1 if the handle has been baked since the last edit, else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_is_baked(grid: *const AstarGrid, out_baked: *mut i32) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_baked, || Ok(borrow(grid)?.0.is_baked()?.into())) })
}

/// Tells how far a running bake has come, from 0 to 1. With none running: 1 if the handle is baked, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_bake_progress(grid: *const AstarGrid, out_progress: *mut f32) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_progress, || Ok(borrow(grid)?.0.bake_progress()?)) })
}
