//! Firmware files: checked, given their settings and ready to write.

mod esp32;
mod hex;

use alloc::vec::Vec;
use core::ops::Range;
use snakewire_link::{Checksum, Hello, Settings};

use crate::uno::PAGE;
use crate::{Board, largest_image};

/// Why a file cannot be installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    /// It is cut short, damaged or not Snakewire's firmware for this board. Fetch it again.
    Damaged,
    /// It is larger than [`largest_image`].
    TooLarge,
}

/// A firmware image that fits its board.
#[derive(Clone)]
pub struct Image {
    board: Board,
    bytes: Vec<u8>,
    settings: Range<usize>,
    /// Where each page that a HEX file fills starts. The gaps between them are left alone.
    pages: Vec<usize>,
}

impl Image {
    /// Reads the contents of [`Board::file_name`].
    pub fn parse(board: Board, file: &[u8]) -> Result<Self, ImageError> {
        let (bytes, pages) = match board {
            Board::Uno => hex::parse(file, largest_image(board))?,
            _ if file.len() > largest_image(board) => return Err(ImageError::TooLarge),
            _ => (file.to_vec(), Vec::new()),
        };
        let settings = Settings::locate(&bytes).map_err(|_| ImageError::Damaged)?;
        let can_start = match board {
            Board::Uno => pages.first() == Some(&0) && settings.start >= PAGE,
            Board::Esp32 => esp32::sealed(&bytes).as_deref() == Some(file),
            // The boot loader's own test: the first word must point into RAM.
            Board::UnoR4 => bytes[3] == 0x20,
        };
        can_start.then_some(Self { board, bytes, settings, pages }).ok_or(ImageError::Damaged)
    }

    /// The same firmware with other settings.
    #[must_use]
    pub fn with_settings(mut self, settings: &Settings) -> Self {
        self.bytes[self.settings.clone()].copy_from_slice(&settings.to_bytes());
        if self.board == Board::Esp32
            && let Some(sealed) = esp32::sealed(&self.bytes)
        {
            self.bytes = sealed;
        }
        self
    }

    /// The board that it is for.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What the flash will hold.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What an UNO R4 must report once it runs this image.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&self.bytes)
    }

    /// Whether this is the very build that said `hello`. If not, installing it is an update.
    pub fn is_build_of(&self, hello: &Hello) -> bool {
        self.find_build_id(hello).is_some()
    }

    /// Where the image keeps the build ID that `hello` gives.
    pub(crate) fn find_build_id(&self, hello: &Hello) -> Option<Range<usize>> {
        // A hello has the ID's four bytes highest first, and an image has them lowest first.
        let [a, b, c, d, 0, 0, 0, 0] = hello.build else { return None };
        let id = [d, c, b, a];
        // Any image has a run of zeros or of blank flash somewhere.
        if hello.firmware.board() != Some(self.board) || id == [a; 4] {
            return None;
        }
        let start = self.bytes.windows(id.len()).position(|window| window == id)?;
        Some(start..start + id.len())
    }

    pub(crate) fn settings_range(&self) -> Range<usize> {
        self.settings.clone()
    }

    pub(crate) fn pages(&self) -> &[usize] {
        &self.pages
    }
}
