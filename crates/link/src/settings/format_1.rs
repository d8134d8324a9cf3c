//! The block that release 0.1.0 stored. Only the page reads it, and an update writes the new one.

use snakewire_engine::Rules;

use super::{Settings, calibration_from};
use crate::board::Firmware;
use crate::wire::framing::Crc;

const BYTES: usize = 96;

/// The settings in such a block, unless it is blank or damaged. It held no wiring, since every
/// board had the default one.
pub(super) fn read(block: &[u8], firmware: Firmware) -> Option<Settings> {
    let block: &[u8; BYTES] = block.try_into().ok()?;
    if block[8] != 1 || !Crc::of(block).is_sound() {
        return None;
    }
    let (inputs, display) = calibration_from(block[9..21].try_into().ok()?)?;
    let seed = (block[21] != 0).then_some(u32::from_le_bytes(block[22..26].try_into().ok()?));
    let rules = Rules::from_format_1(&block[26..94])?;
    Some(Settings { rules, seed, inputs, display, ..Settings::default_for(firmware) })
}
