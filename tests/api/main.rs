//! The public API, through Rust and through the C ABI. One binary, to keep compiling short.

#![allow(clippy::float_cmp, reason = "whole costs are exact")]

mod abi;
mod article;
mod bodies;
mod building;
mod effort;
mod extremes;
mod fences;
mod fleeing;
mod ledges;
mod limits;
mod lists;
mod looks;
#[path = "../model/mod.rs"]
mod model;
mod picture;
mod pitfalls;
mod property;
mod ranges;
mod saves;
mod stepping;
mod symmetry;
mod tolls;
mod worlds;
