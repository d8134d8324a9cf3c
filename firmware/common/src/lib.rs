//! Everything that a Snakewire board does, apart from touching its registers.
//!
//! A board crate implements [`Hardware`] for its clock, UART, pins and store, and calls [`run`]:
//!
//! ```text
//! run(capacity::UNO, Uno::new())
//! ```
//!
//! The settings in the image say which part is on which pin. A simulated board makes a
//! [`DeviceLoop`] instead, and steps it. The page asks [`capacity::can_hold`] whether a board can
//! play some rules by itself.
#![no_std]

mod alone;
mod best_score;
pub mod capacity;
mod device_loop;
mod hardware;
mod painter;
mod panels;
mod peripherals;

pub use device_loop::{DeviceLoop, run};
pub use hardware::Hardware;
pub use snakewire_engine::Millis;
pub use snakewire_link::{Board, Pin, PinMode};

use snakewire_link::Settings;

/// The size of the settings block.
pub const SETTINGS_BYTES: usize = Settings::BYTES;
/// The settings block that an image is built with.
pub const BLANK_SETTINGS: [u8; SETTINGS_BYTES] = Settings::BLANK;
