//! The part of STK500 version 1 that optiboot and the old Nano boot loader both speak.
//! Sources: `optiboot.c` and `ATmegaBOOT_168.c` in ArduinoCore-avr.

use alloc::boxed::Box;
use snakewire_engine::Millis;

use crate::Error;
use crate::installation::Request;

/// Flash is erased and written a page at a time.
pub const PAGE: usize = 128;

const GET_SYNC: u8 = 0x30;
const ENTER_PROGMODE: u8 = 0x50;
const LEAVE_PROGMODE: u8 = 0x51;
const LOAD_ADDRESS: u8 = 0x55;
const PROG_PAGE: u8 = 0x64;
const READ_PAGE: u8 = 0x74;
const READ_SIGN: u8 = 0x75;
const FLASH_MEMORY: u8 = b'F';

/// Every command ends with this, and every reply lies between the next two.
const END: u8 = 0x20;
const IN_SYNC: u8 = 0x14;
const OK: u8 = 0x10;

/// Longer than optiboot's 375 ms of blinking, when its UART can hold one request but not two.
const SYNC_TIMEOUT: Millis = 400;
/// After this long the boot loader has given up too.
const TIMEOUT: Millis = 1000;

pub fn sync() -> Request {
    Request::expecting(&[GET_SYNC, END], SYNC_TIMEOUT, &[IN_SYNC, OK])
}

pub fn read_signature() -> Request {
    command(&[READ_SIGN, END], &[IN_SYNC], 3)
}

pub fn enter() -> Request {
    command(&[ENTER_PROGMODE, END], &[IN_SYNC], 0)
}

pub fn leave() -> Request {
    command(&[LEAVE_PROGMODE, END], &[IN_SYNC], 0)
}

pub fn write_page(at: usize, page: &[u8]) -> Request {
    Request { writes: Some(PAGE), ..page_command(at, PROG_PAGE, page, 0) }
}

pub fn read_page(at: usize) -> Request {
    page_command(at, READ_PAGE, &[], PAGE)
}

/// Sends the address and the command together, which saves a USB round trip a page. The boot
/// loader misses nothing meanwhile, because its UART takes a two-byte reply without waiting.
fn page_command(at: usize, code: u8, data: &[u8], reply_length: usize) -> Request {
    let [low, high] = ((at / 2) as u16).to_le_bytes();
    let mut bytes = [LOAD_ADDRESS, low, high, END, code, 0, PAGE as u8, FLASH_MEMORY].to_vec();
    bytes.extend_from_slice(data);
    bytes.push(END);
    command(&bytes, &[IN_SYNC, OK, IN_SYNC], reply_length)
}

/// The reply's contents are the `length` bytes between `opening` and [`OK`].
fn command(bytes: &[u8], opening: &'static [u8], length: usize) -> Request {
    let read_reply = move |received: &[u8]| match received.strip_prefix(opening) {
        _ if received.len() <= opening.len() + length => None,
        Some([data @ .., OK]) if data.len() == length => Some(Ok(data.to_vec())),
        _ => Some(Err(Error::LostContact)),
    };
    Request {
        bytes: bytes.to_vec(),
        timeout: TIMEOUT,
        writes: None,
        read_reply: Box::new(read_reply),
    }
}
