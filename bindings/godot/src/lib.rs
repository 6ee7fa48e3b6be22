//! astar as a Godot 4 extension. The doc comments of classes and their members become the editor's help pages.

mod arguments;
mod cell_list;
mod crowd;
mod failure;
mod field;
mod field_query;
mod grid;
mod layout;
mod options;
mod path;
mod query;
mod records;
mod route;
mod route_query;
mod rules;
mod save;
mod search;
mod tile_map;

use godot::prelude::*;

struct Astar;

// SAFETY: the trait asks that scripts keep Godot's rules for threads and freed objects. This crate adds none.
#[gdextension]
unsafe impl ExtensionLibrary for Astar {}
