//! The ROM loader's commands. Sources: esptool's `loader.py`, and the ROM's own machine code.
//!
//! Never use its compressed writes. They end by writing a whole 32 KB buffer, junk and all,
//! which would reach the owner's partition table.

use alloc::boxed::Box;
use snakewire_engine::Millis;

use super::packet::{self, Reply};
use crate::Error;
use crate::installation::Request;

/// The least that can be erased.
pub const SECTOR: usize = 0x1000;

const FLASH_BEGIN: u8 = 0x02;
const FLASH_DATA: u8 = 0x03;
const SYNC: u8 = 0x08;
const READ_REG: u8 = 0x0A;
const SPI_SET_PARAMS: u8 = 0x0B;
const SPI_ATTACH: u8 = 0x0D;
const SPI_FLASH_MD5: u8 = 0x13;
const GET_SECURITY_INFO: u8 = 0x14;

/// The code with which a damaged packet is refused.
pub const BAD_CHECKSUM: u8 = 0x07;

const SYNC_TIMEOUT: Millis = 100;
/// esptool allows the same for anything up to 75 KB.
const TIMEOUT: Millis = 3000;

pub fn sync() -> Request {
    // The ROM measures the baud rate on these alternating bits.
    let mut pattern = [0x55; 36];
    pattern[..4].copy_from_slice(&[0x07, 0x07, 0x12, 0x20]);
    Request { timeout: SYNC_TIMEOUT, ..command(SYNC, &[], &pattern, 0) }
}

/// Its reply is for [`register_value`].
pub fn read_register(address: u32) -> Request {
    command(READ_REG, &[address], &[], 0)
}

pub fn register_value(reply: &[u8]) -> u32 {
    reply.first_chunk().map_or(0, |value| u32::from_le_bytes(*value))
}

/// Only the chips that came after the S2 answer in full. Its reply is for [`chip_id`].
pub fn read_security_info() -> Request {
    command(GET_SECURITY_INFO, &[], &[], 20)
}

/// The number of the chip's family.
pub fn chip_id(reply: &[u8]) -> u8 {
    reply[12]
}

pub fn attach_flash(pins: u32) -> Request {
    command(SPI_ATTACH, &[pins, 0], &[], 0)
}

pub fn describe_flash() -> Request {
    // ID, size, block, sector, page, status mask. The size only bounds the addresses allowed.
    command(SPI_SET_PARAMS, &[0, 4 << 20, 0x1_0000, SECTOR as u32, 0x100, 0xFFFF], &[], 0)
}

/// Erases the sector at `at`, ready for one packet of at most `length` bytes.
pub fn erase_sector(at: usize, length: usize) -> Request {
    let words = [length as u32, 1, SECTOR as u32, at as u32];
    Request { writes: Some(0), ..command(FLASH_BEGIN, &words, &[], 0) }
}

/// Fills the sector that was just erased. esptool sends flash 1 KB at a time, but the ROM
/// (`FilePacketSendReqMsgProc`) takes any multiple of 4 bytes up to 6 KB.
pub fn write_sector(bytes: &[u8]) -> Request {
    let words = [bytes.len() as u32, 0, 0, 0];
    Request { writes: Some(bytes.len()), ..command(FLASH_DATA, &words, bytes, 0) }
}

/// Its reply is 32 hexadecimal digits.
pub fn read_md5(at: usize, length: usize) -> Request {
    command(SPI_FLASH_MD5, &[at as u32, length as u32, 0, 0], &[], 32)
}

/// The reply's contents are its `length` bytes of data, or its value if it has no data.
fn command(opcode: u8, words: &[u32], data: &[u8], length: usize) -> Request {
    let read_reply = move |received: &[u8]| {
        let Reply { value, payload } = packet::find_reply(received, opcode)?;
        // A refusal may come with no data before it.
        let (data, status) = payload.split_at(if payload.len() < length + 2 { 0 } else { length });
        Some(match status {
            [0, _, ..] if data.len() == length => {
                Ok(if length == 0 { &value } else { data }.to_vec())
            }
            [1..=255, code, ..] => Err(Error::Refused(*code)),
            _ => Err(Error::LostContact),
        })
    };
    let bytes = packet::request(opcode, words, data);
    Request { bytes, timeout: TIMEOUT, writes: None, read_reply: Box::new(read_reply) }
}
