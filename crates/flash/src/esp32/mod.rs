//! Installs on a classic ESP32, through the loader in its ROM.
//!
//! The ROM can give the MD5 of any stretch of flash, so only the sectors that differ are written.
//! That covers a change of settings and an install that was cut short alike. The ROM's own check of
//! an image is a single byte, so a new header is erased first and written last: without it the
//! ROM starts nothing.

mod chip;
mod packet;
mod reset;
mod rom;

use md5::{Digest, Md5};

use crate::error::Result;
use crate::installation::{Installation, PortAction, USUAL_BAUD, percent};
use crate::{Error, Image, Port, Progress, hex_digit};
pub use packet::checksum;
use reset::reset;
use rom::SECTOR;

/// Where the ROM looks for a program.
pub const IMAGE_START: usize = 0x1000;
/// The owner's partition table and saved data begin here.
pub const IMAGE_END: usize = 0x8000;

/// How often to send a sector that keeps arriving damaged.
const TRIES: usize = 3;

pub async fn install(installation: &mut Installation<'_, impl Port>, image: &Image) -> Result<()> {
    installation.plan(&[PortAction::Open(USUAL_BAUD)]);
    let result = write_and_verify(installation, image.bytes()).await;
    // After a failure too, so that the board is not left waiting in its loader.
    installation.plan(&reset(false));
    result
}

async fn write_and_verify(
    installation: &mut Installation<'_, impl Port>,
    image: &[u8],
) -> Result<()> {
    reset::enter_loader(installation).await?;
    let flash_pins = chip::inspect(installation).await?;
    installation.ask(rom::attach_flash(flash_pins)).await?;
    installation.ask(rom::describe_flash()).await?;

    // The first sector comes round twice.
    let count = image.len().div_ceil(SECTOR);
    for done in 0..=count {
        installation.report(Progress::Writing(percent(done, count + 1)));
        let offset = done % count * SECTOR;
        let (at, sector) = (IMAGE_START + offset, &image[offset..image.len().min(offset + SECTOR)]);
        if is_md5_of(sector, installation.ask(rom::read_md5(at, sector.len())).await?) {
            continue;
        }
        if done == 0 {
            installation.ask(rom::erase_sector(at, sector.len())).await?;
        } else {
            write(installation, at, sector).await?;
        }
    }

    installation.report(Progress::Verifying(100));
    let md5 = installation.ask(rom::read_md5(IMAGE_START, image.len())).await?;
    if is_md5_of(image, md5) { Ok(()) } else { Err(Error::VerifyFailed) }
}

async fn write(
    installation: &mut Installation<'_, impl Port>,
    at: usize,
    sector: &[u8],
) -> Result<()> {
    let mut tries = 1;
    loop {
        // The ROM counts a damaged packet as received, so each try starts from the erasing.
        installation.ask(rom::erase_sector(at, sector.len())).await?;
        match installation.ask(rom::write_sector(sector)).await {
            Err(Error::Refused(rom::BAD_CHECKSUM)) if tries < TRIES => tries += 1,
            result => return result.map(drop),
        }
    }
}

fn is_md5_of(bytes: &[u8], digits: &[u8]) -> bool {
    let matches = |(byte, pair): (&u8, &[u8])| {
        pair.eq_ignore_ascii_case(&[hex_digit(byte >> 4), hex_digit(*byte)])
    };
    digits.len() == 32 && Md5::digest(bytes).iter().zip(digits.chunks(2)).all(matches)
}
