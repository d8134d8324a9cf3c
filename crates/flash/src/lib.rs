//! Installs Snakewire's firmware through each board's own boot loader.
//!
//! This crate opens no port, owns no clock and has no words for the user. Two things matter:
//!
//! - [`Image`] is a firmware file that has been checked, and takes the board's settings.
//! - [`install`] writes it through a [`Port`], tells an [`Observer`] how it is going, and
//!   verifies the result. It keeps nothing between calls, so after any [`Failure`] call it again.
//!
//! ```no_run
//! # use snakewire_flash::*;
//! # async fn example(port: &mut impl Port, dialog: &mut impl Observer, file: &[u8],
//! #     settings: snakewire_link::Settings) -> Result<(), ImageError> {
//! let image = Image::parse(Board::Uno, file)?.with_settings(&settings);
//! match install(port, &image, None, dialog).await {
//!     Ok(_) => { /* The firmware is running: connect to it. */ }
//!     Err(Failure { error, board_changed }) => { /* Say what to do next. */ }
//! }
//! # Ok(()) }
//! ```
#![no_std]

extern crate alloc;

mod board;
mod error;
mod esp32;
mod image;
mod installation;
mod micropython;
mod port;
mod progress;
mod r4;
mod uno;

pub use board::{Guess, UsbId, install_command, largest_image};
pub use error::{Error, Failure};
pub use image::{Image, ImageError};
pub use micropython::runs_micropython;
pub use port::{Port, PortError, Signal};
pub use progress::{Help, Observer, Progress};
pub use snakewire_link::Board;

use installation::Installation;
use snakewire_link::Hello;

/// An install that has been verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Installed {
    /// How much flash was written, counting repeats: little if only the settings changed.
    pub bytes_written: usize,
}

/// Puts `image` on the board, verifies it and starts it.
///
/// `running` is the board's last hello, if it gave one. When that names the image's own build,
/// only the settings are written. The board is checked too, so a stale hello costs only time.
///
/// To stop early use [`Observer::is_cancelled`]: dropping the future would leave the port open.
pub async fn install(
    port: &mut impl Port,
    image: &Image,
    running: Option<&Hello>,
    observer: &mut dyn Observer,
) -> Result<Installed, Failure> {
    let usb_id = port.usb_id();
    let mut installation = Installation::new(port, observer);
    installation.report(Progress::Connecting);
    let result = match (board::check_usb_id(image.board(), usb_id), image.board()) {
        (Err(error), _) => Err(error),
        (_, Board::Uno) => uno::install(&mut installation, image, running).await,
        (_, Board::Esp32) => esp32::install(&mut installation, image).await,
        (_, Board::UnoR4) => r4::install(&mut installation, image, running).await,
    };
    installation.finish().await;
    let Installation { bytes_written, board_changed, .. } = installation;
    match result {
        Ok(()) => Ok(Installed { bytes_written }),
        Err(error) => Err(Failure { error, board_changed }),
    }
}

/// The upper-case digit for the low four bits.
fn hex_digit(bits: u8) -> u8 {
    b"0123456789ABCDEF"[usize::from(bits & 0xF)]
}
