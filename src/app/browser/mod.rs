//! Thin wrappers over browser APIs. Each releases what it holds when dropped, and none knows Leptos.

pub mod atlas;
pub mod audio;
pub mod canvas;
pub mod crash;
pub mod css;
mod database;
pub mod device;
pub mod dom;
pub mod files;
pub mod focus;
pub mod frames;
pub mod gamepad;
mod name_tags;
pub mod parts;
pub mod paths;
pub mod pictures;
pub mod platform;
pub mod poster;
pub mod retention;
pub mod share;
pub mod slices;
