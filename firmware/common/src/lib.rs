//! Everything that a Snakewire board does, apart from touching its registers.
//!
//! Two traits matter. A board crate implements [`Hardware`] for its clock, UART and pins, builds a
//! [`PanelDriver`] from the drivers here, and calls [`run`]:
//!
//! ```text
//! run(capacity::UNO, board, (Max7219::new(pins), Oled::new(twi)))
//! run(capacity::ESP32, board, Oled::new(SoftI2c::new(lines)))
//! run(capacity::UNO_R4, board, ScannedMatrix::new(leds))
//! ```
//!
//! The page asks [`capacity::can_hold`] whether a board can play some rules by itself.
#![no_std]

mod alone;
pub mod capacity;
mod device_loop;
mod display;
mod hardware;
mod i2c;
mod painter;
mod peripherals;

pub use device_loop::{DeviceLoop, run};
pub use display::{ChainPins, Leds, Max7219, Oled, PanelDriver, ScannedMatrix};
pub use hardware::{Contacts, Hardware};
pub use i2c::{Bus, Lines, SoftI2c, free_bus};
pub use snakewire_engine::Millis;
pub use snakewire_link::Board;

use snakewire_link::Settings;

/// The size of the settings block.
pub const SETTINGS_BYTES: usize = Settings::BYTES;
/// The settings block that an image is built with.
pub const BLANK_SETTINGS: [u8; SETTINGS_BYTES] = Settings::BLANK;
