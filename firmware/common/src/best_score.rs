//! The best score, kept while the board is switched off.
//!
//! The store is a ring of records, and a new one goes after the best. The ring is erased a block at
//! a time, just ahead of the writing, so a power cut spoils only the new record and ones that are
//! beaten. A store that holds anything but records is never touched.

use snakewire_link::wire::framing::Crc;

use crate::hardware::{Hardware, settings_of};

/// The tag, the score and a CRC.
type Record = [u8; 8];

const TAG: [u8; 2] = [0x5A, 0x93];
const RECORD_BYTES: u16 = size_of::<Record>() as u16;
const ERASED: u8 = 0xFF;

/// What the store holds.
struct Contents {
    best: u32,
    /// Where its record ends, or `None` if the store holds something of the owner's.
    end: Option<u16>,
}

/// The best score of the board's game, or 0.
pub(crate) fn load(hardware: &mut impl Hardware) -> u32 {
    look_through(hardware).best
}

/// Stores a score if it is the best so far.
#[inline(never)]
pub(crate) fn keep<H: Hardware>(hardware: &mut H, score: u32) {
    let Contents { best, end: Some(end) } = look_through(hardware) else { return };
    if score > best {
        let start = make_room(hardware, end);
        for (index, &byte) in (start..H::STORE_BYTES).zip(&record_of(hardware, score)) {
            hardware.write_store(index, byte);
        }
    }
}

/// The first place from `start` on that is erased, or can be.
fn make_room<H: Hardware>(hardware: &mut H, mut start: u16) -> u16 {
    loop {
        if start == H::STORE_BYTES {
            start = 0;
        }
        if start.is_multiple_of(H::BLOCK_BYTES) {
            hardware.erase_block(start);
            return start;
        }
        // A tag is written first, so a record that was cut short has at least begun one.
        if hardware.read_store(start) == ERASED {
            return start;
        }
        start += RECORD_BYTES;
    }
}

/// The CRC also covers the game's mark, so another game's records are not sound for this one.
#[inline(never)]
fn record_of(hardware: &impl Hardware, score: u32) -> Record {
    let ([a, b, c, d], [e, f]) = (score.to_le_bytes(), settings_of(hardware).game_mark());
    let [low, high] = Crc::of(&[a, b, c, d, e, f]).to_bytes();
    [TAG[0], TAG[1], a, b, c, d, low, high]
}

#[inline(never)]
fn look_through<H: Hardware>(hardware: &mut H) -> Contents {
    let (mut best, mut end, mut is_ours, mut index) = (0, 0, true, 0);
    while index < H::STORE_BYTES {
        let mut record = Record::default();
        for byte in &mut record {
            *byte = hardware.read_store(index);
            index += 1;
        }
        let [first, second, a, b, c, d, low, high] = record;
        let has_no_score = a & b & c & d & low & high == ERASED;
        if [first, second] == TAG {
            let score = u32::from_le_bytes([a, b, c, d]);
            if score >= best && record == record_of(hardware, score) {
                (best, end) = (score, index);
            }
        } else {
            // A tag that was cut short has yet to lose some of an erased byte's ones.
            is_ours &= has_no_score && [first & TAG[0], second & TAG[1]] == TAG;
        }
    }
    Contents { best, end: is_ours.then_some(end) }
}
