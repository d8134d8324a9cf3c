//! Writes the sectors of an ESP32's flash that differ from the image.
//!
//! The ROM can give the MD5 of any stretch of flash, so a change of settings and an install that
//! was cut short both cost little.

use std::ops::Range;

use super::rom::{self, SECTOR};
use super::{IMAGE_START, synchronise};
use crate::error::Result;
use crate::installation::Installation;
use crate::progress::percent;
use crate::{Error, Port, Progress};

/// How much data to send in one packet, in the order tried. The first is what esptool sends to
/// the ROM. Some drivers damage anything long, as Apple's does with a CH9102.
const BLOCK_SIZES: [usize; 5] = [1024, 512, 256, 128, 64];

pub async fn write_changes(
    installation: &mut Installation<'_, impl Port>,
    image: &[u8],
) -> Result<()> {
    let runs = changed_runs(installation, image).await?;
    if runs.is_empty() {
        return Ok(());
    }
    let mut sizes = BLOCK_SIZES.into_iter();
    let mut size = first_that_arrives(installation, image, &mut sizes).await?;
    for mut run in runs {
        while !arrived(write_run(installation, image, &mut run, size).await)? {
            size = first_that_arrives(installation, image, &mut sizes).await?;
        }
    }
    Ok(())
}

/// The stretches of the image, in whole sectors, that the flash does not hold yet.
async fn changed_runs(
    installation: &mut Installation<'_, impl Port>,
    image: &[u8],
) -> Result<Vec<Range<usize>>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (sector, start) in image.chunks(SECTOR).zip((0..).step_by(SECTOR)) {
        if installation.ask(&rom::holds(IMAGE_START + start, sector)).await? {
            continue;
        }
        match runs.last_mut() {
            Some(run) if run.end == start => run.end += sector.len(),
            _ => runs.push(start..start + sector.len()),
        }
    }
    Ok(runs)
}

/// Tries each size on RAM, so that nothing is erased until a whole packet is known to arrive.
async fn first_that_arrives(
    installation: &mut Installation<'_, impl Port>,
    image: &[u8],
    sizes: &mut impl Iterator<Item = usize>,
) -> Result<usize> {
    for size in sizes {
        if size != BLOCK_SIZES[0] && !synchronise(installation).await? {
            return Err(Error::LostContact);
        }
        let [begin, data] = rom::write_ram(&image[..size.min(image.len())]);
        installation.ask(&begin).await?;
        if arrived(installation.ask(&data).await)? {
            return Ok(size);
        }
    }
    Err(Error::LongPacketsFail)
}

/// Erases and writes `run`. After a failure, `run` is what is left to do.
///
/// The ROM unlocks the flash chip each time that it begins, and can set its lock bits by mistake.
/// So it is told to begin once for the whole run, and not for each sector.
async fn write_run(
    installation: &mut Installation<'_, impl Port>,
    image: &[u8],
    run: &mut Range<usize>,
    size: usize,
) -> Result<()> {
    let start = run.start;
    installation.report(Progress::Writing(percent(start, image.len())));
    installation.ask(&rom::begin_flash(IMAGE_START + start, run.len(), size)).await?;
    for (number, block) in image[run.clone()].chunks(size).enumerate() {
        let at = start + number * size;
        // The ROM counts a damaged packet as received, so its sector has to be begun again.
        run.start = at / SECTOR * SECTOR;
        installation.ask(&rom::write_flash(number, block)).await?;
        installation.report(Progress::Writing(percent(at + block.len(), image.len())));
    }
    Ok(())
}

/// Whether a packet got through. One that has lost its end gets no answer at all.
fn arrived(result: Result<()>) -> Result<bool> {
    match result {
        Ok(()) => Ok(true),
        Err(Error::LostContact) => Ok(false),
        Err(Error::Refused(code)) if rom::DAMAGED.contains(&code) => Ok(false),
        Err(error) => Err(error),
    }
}
