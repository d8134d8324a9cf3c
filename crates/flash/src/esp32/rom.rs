//! The ROM loader's commands. Sources: esptool's `loader.py`, and the ROM's own machine code.
//!
//! Never use its compressed writes. They end by writing a whole 32 KB buffer, junk and all,
//! which would reach the owner's saved data.

use md5::{Digest, Md5};
use snakewire_engine::Millis;

use super::packet::{self, Reply};
use crate::Error;
use crate::installation::Request;

/// The least that can be erased.
pub const SECTOR: usize = 0x1000;

const FLASH_BEGIN: u8 = 0x02;
const FLASH_DATA: u8 = 0x03;
const MEM_BEGIN: u8 = 0x05;
const MEM_DATA: u8 = 0x07;
const SYNC: u8 = 0x08;
const READ_REG: u8 = 0x0A;
const SPI_SET_PARAMS: u8 = 0x0B;
const SPI_ATTACH: u8 = 0x0D;
const SPI_FLASH_MD5: u8 = 0x13;
const GET_SECURITY_INFO: u8 = 0x14;

/// The codes with which a damaged packet is refused: a wrong length, and a wrong checksum.
pub const DAMAGED: [u8; 2] = [0x05, 0x07];

/// RAM that the ROM does not use. Espressif's own boot loader is loaded here.
const SPARE_RAM: u32 = 0x3FFF_0000;

const SYNC_TIMEOUT: Millis = 100;
/// esptool allows the same for anything up to 75 KB.
const TIMEOUT: Millis = 3000;

pub fn sync() -> Request<()> {
    // The ROM measures the baud rate on these alternating bits.
    let mut pattern = [0x55; 36];
    pattern[..4].copy_from_slice(&[0x07, 0x07, 0x12, 0x20]);
    order(SYNC, &[], &pattern).within(SYNC_TIMEOUT)
}

pub fn read_register(address: u32) -> Request<u32> {
    command(READ_REG, &[address], &[], 0, |reply| u32::from_le_bytes(reply.value))
}

/// The number of the chip's family. Only the chips that came after the S2 give one.
pub fn read_chip_id() -> Request<u8> {
    command(GET_SECURITY_INFO, &[], &[], 20, |reply| reply.payload[12])
}

pub fn attach_flash(pins: u32) -> Request<()> {
    order(SPI_ATTACH, &[pins, 0], &[])
}

pub fn describe_flash() -> Request<()> {
    // ID, size, block, sector, page, status mask. The size only bounds the addresses allowed.
    order(SPI_SET_PARAMS, &[0, 4 << 20, 0x1_0000, SECTOR as u32, 0x100, 0xFFFF], &[])
}

/// Puts one block into RAM, where it does no harm.
pub fn write_ram(block: &[u8]) -> [Request<()>; 2] {
    let length = block.len() as u32;
    [
        order(MEM_BEGIN, &[length, 1, length, SPARE_RAM], &[]),
        order(MEM_DATA, &[length, 0, 0, 0], block),
    ]
}

/// Erases the sectors that `length` bytes from `at` on will fill, a `block` at a time.
pub fn begin_flash(at: usize, length: usize, block: usize) -> Request<()> {
    let words = [length, length.div_ceil(block), block, at].map(|word| word as u32);
    order(FLASH_BEGIN, &words, &[]).writing(0)
}

/// Writes the next block. They are numbered from 0 after each [`begin_flash`].
pub fn write_flash(number: usize, block: &[u8]) -> Request<()> {
    order(FLASH_DATA, &[block.len() as u32, number as u32, 0, 0], block).writing(block.len())
}

/// Whether the flash holds `bytes` from `at` on. The ROM answers with an MD5, in hexadecimal.
pub fn holds(at: usize, bytes: &[u8]) -> Request<bool> {
    let expected = format!("{:x}", Md5::digest(bytes));
    let words = [at as u32, bytes.len() as u32, 0, 0];
    command(SPI_FLASH_MD5, &words, &[], expected.len(), move |reply| {
        reply.payload[..expected.len()].eq_ignore_ascii_case(expected.as_bytes())
    })
}

/// A command whose reply says only whether it worked.
fn order(opcode: u8, words: &[u32], data: &[u8]) -> Request<()> {
    command(opcode, words, data, 0, |_| ())
}

/// A command whose reply has `length` bytes of data before its status.
fn command<T>(
    opcode: u8,
    words: &[u32],
    data: &[u8],
    length: usize,
    read: impl Fn(&Reply) -> T + 'static,
) -> Request<T> {
    Request::new(packet::request(opcode, words, data), TIMEOUT, move |received| {
        let reply = packet::find_reply(received, opcode)?;
        let has_data = reply.payload.len() >= length + 2;
        // A refusal may come with no data before it.
        Some(match reply.payload[if has_data { length } else { 0 }..] {
            [0, _, ..] if has_data => Ok(read(&reply)),
            [1..=255, code, ..] => Err(Error::Refused(code)),
            _ => Err(Error::LostContact),
        })
    })
}
