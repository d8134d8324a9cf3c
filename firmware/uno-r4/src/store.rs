//! The last two blocks of the data flash, which keep the best score. The program runs on from its
//! own flash meanwhile, so the LEDs stay lit.
//!
//! Source: FSP, r_flash_lp.c, by the function named. Arduino's EEPROM library calls the same.
//! The register crate lacks this unit, so addresses and widths are from Arduino's R7FA4M1AB.h.

use crate::tick;

pub const BLOCK_BYTES: u16 = 1024;
pub const BYTES: u16 = 2 * BLOCK_BYTES;

/// They have one address for reading, and another for commands.
const READ_AT: usize = 0x4010_1800;
const COMMAND_AT: u32 = 0xFE00_1800;

const DFLCTL: Register<u8> = at(0x090);
const FPMCR: Register<u8> = at(0x100);
const FASR: Register<u8> = at(0x104);
const FSARL: Register<u16> = at(0x108);
const FSARH: Register<u16> = at(0x110);
const FCR: Register<u8> = at(0x114);
const FEARL: Register<u16> = at(0x118);
const FEARH: Register<u32> = at(0x120);
const FRESETR: Register<u32> = at(0x124);
const FSTATR1: Register<u32> = at(0x12C);
const FWBL0: Register<u32> = at(0x130);
const FPR: Register<u32> = at(0x180);
const FISR: Register<u32> = at(0x1D8);
const FENTRYR: Register<u16> = at(0x3FB2);

// Commands for FCR, and the longest that each may take.
const WRITE: (u8, u32) = (0x81, 3);
const ERASE: (u8, u32) = (0x84, 510);

struct Register<T>(*mut T);

const fn at<T>(offset: usize) -> Register<T> {
    Register((0x407E_C000 + offset) as *mut T)
}

impl<T> Register<T> {
    fn read(self) -> T {
        // SAFETY: each constant above is a register of that width, which only this module uses.
        unsafe { self.0.read_volatile() }
    }

    fn write(self, value: T) {
        // SAFETY: as above.
        unsafe { self.0.write_volatile(value) }
    }
}

/// `r_flash_lp_setup`
pub fn start() {
    DFLCTL.write(1);
    settle();
}

pub fn read(index: u16) -> u8 {
    // SAFETY: the address lies in those blocks, and `perform` always ends in reading mode.
    unsafe { ((READ_AT + usize::from(index % BYTES)) as *const u8).read_volatile() }
}

pub fn write(index: u16, byte: u8) {
    perform(WRITE, index % BYTES, byte);
}

pub fn erase(start: u16) {
    perform(ERASE, start % BYTES, 0);
}

fn perform((command, most_ms): (u8, u32), index: u16, byte: u8) {
    const READY: u32 = 1 << 6;
    /// The boot loader leaves the flash's clock at half the core's.
    const FLASH_MHZ: u32 = tick::CLOCK_HZ / 2_000_000;

    // `r_flash_lp_df_enter_pe_mode` and `r_flash_lp_set_fisr`
    FENTRYR.write(0xAA80);
    settle();
    set_mode(0x10);
    FISR.write(FISR.read() & !0x3F | (FLASH_MHZ - 1));

    // `r_flash_lp_df_write_operation` and `r_flash_lp_process_command`
    FASR.write(0);
    FSARH.write((COMMAND_AT >> 16) as u16);
    FSARL.write(COMMAND_AT as u16 + index);
    FEARH.write(COMMAND_AT >> 16);
    FEARL.write(COMMAND_AT as u16 + (index | (BLOCK_BYTES - 1)));
    FWBL0.write(byte.into());
    FCR.write(command);

    // `r_flash_lp_command_finish`, and `r_flash_lp_reset`, which ends a command that has failed
    wait(most_ms, || FSTATR1.read() & READY != 0);
    FCR.write(0);
    wait(WRITE.1, || FSTATR1.read() & READY == 0);
    FRESETR.write(1);
    FRESETR.write(0);

    // `r_flash_lp_pe_mode_exit`
    set_mode(0x08);
    settle();
    FENTRYR.write(0xAA00);
    wait(WRITE.1, || FENTRYR.read() == 0);
}

/// `r_flash_lp_write_fpmcr`
fn set_mode(mode: u8) {
    FPR.write(0xA5);
    for value in [mode, !mode, mode] {
        FPMCR.write(value);
    }
    FPMCR.read();
}

/// The flash needs 6 µs after each change of mode.
fn settle() {
    tick::wait_nanoseconds(6000);
}

fn wait(most_ms: u32, is_done: impl Fn() -> bool) {
    let start = tick::millis();
    while !is_done() && tick::millis().wrapping_sub(start) < most_ms {
        tick::sleep();
    }
}
