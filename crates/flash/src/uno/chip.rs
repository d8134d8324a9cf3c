//! The chips that are found behind an Uno's kind of boot loader. Source: `avrdude.conf`.

use crate::Error;
use crate::error::Result;

pub struct Chip {
    name: &'static str,
    /// What follows Atmel's own byte in its signature.
    signature: [u8; 2],
    urboot_id: u16,
    runs_image: bool,
}

const ATMEL: u8 = 0x1E;

const fn chip(name: &'static str, signature: [u8; 2], urboot_id: u16, runs_image: bool) -> Chip {
    Chip { name, signature, urboot_id, runs_image }
}

static CHIPS: [Chip; 12] = [
    chip("ATmega328", [0x95, 0x14], 118, true),
    chip("ATmega328P", [0x95, 0x0F], 119, true),
    chip("ATmega328PB", [0x95, 0x16], 120, true),
    chip("ATmega8", [0x93, 0x07], 45, false),
    chip("ATmega88P", [0x93, 0x0F], 81, false),
    chip("ATmega168", [0x94, 0x06], 99, false),
    chip("ATmega168P", [0x94, 0x0B], 101, false),
    chip("ATmega168PB", [0x94, 0x15], 103, false),
    chip("ATmega644P", [0x96, 0x0A], 129, false),
    chip("ATmega1280", [0x97, 0x03], 138, false),
    chip("ATmega1284P", [0x97, 0x05], 141, false),
    chip("ATmega2560", [0x98, 0x01], 143, false),
];

pub fn with_signature(signature: &[u8]) -> Option<&'static Chip> {
    CHIPS.iter().find(|chip| signature.strip_prefix(&[ATMEL]) == Some(&chip.signature))
}

pub fn with_urboot_id(id: u16) -> Option<&'static Chip> {
    CHIPS.iter().find(|chip| chip.urboot_id == id)
}

impl Chip {
    pub fn check(&self) -> Result<()> {
        if self.runs_image { Ok(()) } else { Err(Error::WrongBoard(Some(self.name))) }
    }
}
