//! Scripts of calls to the C ABI, with good and bad arguments, any of which may be interrupted.
//!
//! A bad call must be refused. A good one must answer exactly as a grid with no history does, whose answer the model
//! judges. A call that is refused or interrupted is not mirrored in the model, so later answers show what it changed.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every pointer is null, misaligned or valid")]
#![allow(clippy::wildcard_imports, reason = "so that the calls read as they do in C")]
#![allow(dead_code, reason = "each binary that includes the scripts uses a part")]

mod arguments;
mod calling;
mod crowds;
#[path = "../../api/property/dice.rs"]
pub mod dice;
mod edits;
mod fields;
mod grids;
mod passages;
mod paths;
mod questions;
mod routes;
mod saves;
mod searches;
mod sweep;

use astar::ffi::AstarStatus;
use astar::{Point, Rect};
use fastrand::Rng;

use crate::model::Map;
use dice::{Dice, Ground};
#[allow(unused_imports, reason = "as for dead code")]
pub use sweep::sweep;

/// `None` if the call was refused or interrupted, as it had to be.
type Done = Option<()>;
type Function = fn(&mut Session) -> Done;

macro_rules! functions {
    ($($name:ident)+) => { &[$((stringify!($name), Session::$name),)+ ("advance", Session::advance_body)] };
}

/// Every function of the C ABI that takes or makes a handle, without its prefix.
pub const FUNCTIONS: &[(&str, Function)] = functions!(
    create share free bounds get_cells memory_usage trim_memory bake is_baked bake_progress
    set_cells set_exits get_exits resize set_link remove_link get_links set_edge get_edge save load
    can_see visible_cells closest_open steps
    find_path find_paths is_reachable line_of_sight check_path would_block choke_points
    find_route check_route closest_position slide field_next_position
    field_create field_update field_free field_is_stale field_cost field_next field_read field_cells
    search_create search_restart search_free search_step search_path search_open search_closed
    crowd_create crowd_free crowd_add_kind crowd_add crowd_remove crowd_place crowd_set_speed crowd_order crowd_step
    crowd_read crowd_near crowd_save crowd_load
);

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub function: &'static str,
    /// Which of the handles of the right type.
    pub handle: u8,
    /// Makes the arguments.
    pub seed: u32,
    /// Which of the values that could be bad is, from 1. All are good for 0, or if there are fewer.
    pub spoiled: u8,
    /// The length of the [fuse](crate::fuse).
    pub fuse: u32,
}

impl Call {
    pub fn new(function: &'static str, handle: u8, seed: u32) -> Self {
        Self { function, handle, seed, spoiled: 0, fuse: 0 }
    }

    /// Any bytes are a call. Those that name no function stand for the two that games call most.
    pub fn from_bytes([function, handle, spoiled, fuse, seed @ ..]: [u8; 8]) -> Self {
        let common = ["find_path", "set_cells"][usize::from(function % 2)];
        Self {
            function: FUNCTIONS.get(usize::from(function % 96)).map_or(common, |function| function.0),
            handle,
            seed: u32::from_le_bytes(seed),
            spoiled: if spoiled / 16 % 4 == 1 { spoiled % 16 } else { 0 },
            fuse: if fuse / 32 == 1 { u32::from(fuse % 32) } else { 0 },
        }
    }
}

/// What stays the same throughout a script.
#[derive(Clone, Copy)]
pub struct Setting {
    /// The width and height of a new grid.
    pub sides: fn(&mut Rng) -> (i32, i32),
    /// What a call returns when the fuse blows in it.
    pub fault: AstarStatus,
}

/// Mostly small. A long side has more cells than a machine word has bits, and paths long enough to use any bake.
pub fn usual_sides(random: &mut Rng) -> (i32, i32) {
    let (short, other) = match random.u8(..8) {
        0 => (random.i32(1..4), random.i32(1..140)),
        1 | 2 => (random.i32(4..16), random.i32(56..140)),
        3 => (random.i32(24..48), random.i32(24..48)),
        _ => (random.i32(4..24), random.i32(4..24)),
    };
    if random.bool() { (short, other) } else { (other, short) }
}

/// The calls that `bytes` spell, on a grid that the first of them seeds.
pub fn parse(bytes: &[u8]) -> Vec<Call> {
    let mut calls: Vec<_> = bytes.chunks_exact(8).map(|call| Call::from_bytes(call.try_into().unwrap())).collect();
    if let Some(first) = calls.first_mut() {
        *first = Call::new("create", 0, first.seed);
    }
    calls
}

/// Panics unless every call does right. Gives the function in which the fuse last blew.
pub fn play(setting: Setting, calls: &[Call]) -> Option<&'static str> {
    let mut session = Session::new(setting);
    for &call in calls {
        (session.call, session.dice) = (call, Dice(Rng::with_seed(call.seed.into())));
        (session.is_spoiled, session.drawn) = (false, 0);
        FUNCTIONS.iter().find(|function| function.0 == call.function).unwrap().1(&mut session);
    }
    session.struck
}

pub struct Session {
    setting: Setting,
    call: Call,
    dice: Dice,
    /// How many values that could be bad have been drawn for this call, and whether one is.
    drawn: u32,
    is_spoiled: bool,
    struck: Option<&'static str>,

    map: Map,
    ground: Ground,
    /// Counts the edits that changed something.
    version: u32,
    /// The last path found, for edits and questions to aim at.
    trail: Vec<Point>,
    grids: Vec<grids::Handle>,
    fields: Vec<fields::Handle>,
    searches: Vec<searches::Handle>,
}

impl Session {
    fn new(setting: Setting) -> Self {
        Self {
            setting,
            call: Call::new("create", 0, 0),
            dice: Dice(Rng::with_seed(0)),
            drawn: 0,
            is_spoiled: false,
            struck: None,
            map: Map::new(Rect::new(0, 0, 1, 1), vec![1]),
            ground: Ground::Uniform(1),
            version: 0,
            trail: Vec::new(),
            grids: Vec::new(),
            fields: Vec::new(),
            searches: Vec::new(),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let units: Vec<_> = self.grids.iter().map(|grid| &grid.unit).collect();
            eprintln!("in {:?}, last interrupted in {:?}\n{units:?}\n{:?}", self.call, self.struck, self.map);
        }
    }
}
