//! Arguments, each of which is good unless its turn has come to be spoiled.
//!
//! Every buffer is a heap block of exactly the stated size, so that a sanitizer sees any access past it.

use std::ptr::{self, null_mut};

use astar::ffi::*;
use astar::{MAX_PENALTY, Penalty, Point, Rect};

use super::Session;
use crate::model::{index, points};

impl Session {
    /// Whether the value that is being drawn must be bad.
    pub fn spoils(&mut self) -> bool {
        self.drawn += 1;
        let spoils = self.drawn == u32::from(self.call.spoiled);
        self.is_spoiled |= spoils;
        spoils
    }

    pub fn value<T: Copy>(&mut self, good: T, bad: &[T]) -> T {
        if self.spoils() { self.dice.pick(bad) } else { good }
    }

    /// A pointer that the call needs.
    pub fn pointer<T>(&mut self, good: *mut T) -> *mut T {
        let misaligned = if align_of::<T>() > 1 { good.wrapping_byte_add(1) } else { null_mut() };
        self.value(good, &[null_mut(), misaligned])
    }

    pub fn array<T>(&mut self, items: &mut [T]) -> *mut T {
        if items.is_empty() { null_mut() } else { self.pointer(items.as_mut_ptr()) }
    }

    /// Which of `count` handles the call takes, and its pointer. Without any, that is null.
    pub fn choose<T>(&mut self, count: usize, raw: impl FnOnce(&Self, usize) -> *mut T) -> (usize, *mut T) {
        let Some(at) = usize::from(self.call.handle).checked_rem(count) else {
            self.is_spoiled = true;
            return (0, null_mut());
        };
        (at, self.pointer(raw(self, at)))
    }

    /// Room for a list, mostly enough.
    pub fn room<T: Default + Clone>(&mut self) -> Vec<T> {
        let cells = self.map.values.len();
        let capacity = if self.dice.chance(0.8) { cells } else { self.dice.0.usize(..cells.min(12)) };
        vec![T::default(); capacity]
    }

    /// A cell of the map, mostly an open one.
    pub fn cell(&mut self) -> Point {
        let bounds = self.map.bounds;
        let tries = [(); 3].map(|()| self.dice.point(bounds));
        tries.into_iter().find(|&cell| self.map.values[index(bounds, cell).unwrap()] != 0).unwrap_or(tries[0])
    }

    /// A cell anywhere, or on or beside the last path.
    pub fn sore_cell(&mut self) -> Point {
        if self.trail.is_empty() || self.dice.chance(0.4) {
            return self.dice.point(self.map.bounds);
        }
        let (centre, reach) = (self.dice.pick(&self.trail), self.dice.0.i32(0..2));
        self.dice.near(self.map.bounds, centre, reach)
    }

    pub fn off_the_map(&mut self) -> Point {
        let bounds = self.map.bounds;
        loop {
            let mut coordinate = |first: i32, length: i32| {
                let (inside, any) = (first + self.dice.0.i32(0..length), self.dice.0.i32(..));
                let near = [first.wrapping_sub(1), first.wrapping_add(length), inside, inside];
                if self.dice.chance(0.6) { self.dice.pick(&near) } else { self.dice.pick(&[i32::MIN, i32::MAX, any]) }
            };
            let point = Point::new(coordinate(bounds.x, bounds.width), coordinate(bounds.y, bounds.height));
            if index(bounds, point).is_none() {
                return point;
            }
        }
    }

    pub fn point(&mut self, draw: fn(&mut Self) -> Point) -> Point {
        if self.spoils() { self.off_the_map() } else { draw(self) }
    }

    /// A list, whose cells off the map the library leaves out.
    pub fn points(&mut self, least: usize, draw: fn(&mut Self) -> Point) -> Vec<Point> {
        let count = least + self.dice.pick(&[0, 0, 0, 0, 1, 1, 2, 5, 40]);
        let mut points: Vec<_> = (0..count).map(|_| draw(self)).collect();
        if count > 0 && self.dice.chance(0.1) {
            points[self.dice.0.usize(..count)] = self.off_the_map();
        }
        points
    }

    /// An area, and the length of an array over it.
    pub fn area(&mut self) -> (Rect, usize) {
        let bounds = self.map.bounds;
        let area = match self.dice.0.u8(..10) {
            0 => bounds,
            1 => self.dice.strip(bounds),
            2 | 3 => self.dice.area(bounds, 6, 6),
            _ => self.sore_cell().into(),
        };
        let (count, Point { x, y }) = (points(area).count(), self.off_the_map());
        let bad = [
            (Rect { x, y, ..area }, count),
            (Rect { width: bounds.width + 1, height: 1, ..area }, bounds.width as usize + 1),
            (Rect { width: -area.width, height: -area.height, ..area }, count),
            (Rect { height: 0, ..area }, 0),
            (Rect { width: 1 << 16, height: 1 << 16, ..area }, 0),
            (Rect { width: i32::MAX, height: i32::MAX, ..area }, 1),
            (area, count - 1),
            (area, count + 1),
        ];
        self.value((area, count), &bad)
    }

    /// Some of the flags that a call `takes`.
    pub fn flags(&mut self, takes: u32) -> u32 {
        let some = self.dice.0.u32(..) & self.dice.0.u32(..) & takes;
        let others: Vec<_> = (0..32).map(|bit| 1 << bit).filter(|flag| flag & takes == 0).collect();
        some | self.value(0, &others)
    }

    pub fn limit(&mut self, flags: u32) -> Option<f64> {
        (flags & ASTAR_LIMIT_COST != 0).then(|| {
            let usual = f64::from(self.dice.0.u8(..80)) / 2.0;
            let good =
                self.dice.pick(&[usual, usual, usual, 7.0 * usual, 255.0 * usual, -0.0, f64::MAX, f64::INFINITY]);
            self.value(good, &[f64::NAN, -f64::MIN_POSITIVE, -1.0, f64::NEG_INFINITY])
        })
    }

    pub fn range(&mut self) -> f64 {
        let good = self.dice.pick(&[-0.0, 1.0, 1.5, 2.0, 3.0, 8.0, 1e9, f64::INFINITY]);
        self.value(good, &[f64::NAN, -f64::MIN_POSITIVE, f64::NEG_INFINITY])
    }

    pub fn penalties(&mut self) -> Vec<Penalty> {
        let points = self.points(0, Self::sore_cell);
        let cost = |session: &mut Self| {
            let good = session.dice.pick(&[0, 1, 4, MAX_PENALTY]);
            session.value(good, &[MAX_PENALTY + 1, u32::MAX])
        };
        points.into_iter().map(|point| Penalty { point, cost: cost(self) }).collect()
    }

    /// An input struct as this header has it, or an older one with at least `smallest` bytes, or a newer one.
    pub fn versioned<T>(&mut self, value: &T, smallest: usize) -> Versioned {
        let mut words =
            unsafe { std::slice::from_raw_parts(ptr::from_ref(value).cast::<u32>(), size_of::<T>() / 4) }.to_vec();
        match self.dice.0.u8(..4) {
            0 => words.extend([0, 0]),
            1 => {
                while 4 * words.len() > smallest && words.ends_with(&[0, 0]) {
                    words.truncate(words.len() - 2);
                }
            }
            _ => (),
        }
        if self.spoils() {
            words.resize(size_of::<T>() / 4, 0);
            words.push(1);
        }
        self.with_size(words, smallest)
    }

    /// Room for an [`AstarPathInfo`] of any version.
    pub fn info(&mut self) -> Versioned {
        let words = vec![0; self.dice.pick(&[4, 6, 8, 8, 10])];
        self.with_size(words, 16)
    }

    fn with_size(&mut self, mut words: Vec<u32>, smallest: usize) -> Versioned {
        words[0] = self.value(4 * words.len() as u32, &[0, smallest as u32 - 1, 1 << 20, u32::MAX]);
        Versioned(words.into())
    }
}

/// A struct that begins with its size.
pub struct Versioned(pub Box<[u32]>);

impl Versioned {
    pub fn raw<T>(&mut self) -> *mut T {
        self.0.as_mut_ptr().cast()
    }
}
