//! The browser's shell round the engine, shared by the page (`page/`) and the element (`embed/`).
//!
//! Imports go one way: [`panels`] use the [`player`], which shows the [`running`] game, which uses
//! [`serial`]. What comes back up is an event.
//!
//! No rule of the game or of the link is here: those are in `crates/`, where they are tested natively.

pub mod panels;
pub mod player;
pub mod running;
pub mod serial;
pub mod storage;
pub mod ui;
pub mod web;
