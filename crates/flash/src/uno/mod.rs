//! Installs on an Uno or Nano.
//!
//! The first page of flash is the seal. It is replaced by an endless loop before anything else is
//! touched, and gets its real contents only when every other page has been read back. So half an
//! image never runs, and is never mistaken for a whole one.

mod connect;
mod stk500;

use core::ops::Range;
use snakewire_link::Hello;

use crate::error::Result;
use crate::installation::{Installation, percent};
use crate::{Error, Image, Port, Progress};
pub use stk500::PAGE;

/// The LGT8F328P, a clone that reports the same signature, erases this much at once.
const CLONE_ERASE_BLOCK: usize = 1024;

/// Blank flash, which the processor steps over, and then `rjmp .`, a jump to itself.
///
/// The LGT8F328P erases a block only once a visit, so the real page is later written on top of
/// this one. That works because the jump clears only two bits, in the word where the address of
/// the start-up code will clear them anyway.
const ENDLESS_LOOP: [u8; PAGE] = {
    let mut page = [0xFF; PAGE];
    page[3] = 0xCF;
    page
};

pub async fn install(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
    running: Option<&Hello>,
) -> Result<()> {
    connect::connect(installation).await?;
    let is_done = match running.and_then(|hello| image.find_build_id(hello)) {
        Some(id) => {
            holds_build(installation, image, id).await?
                && update_settings(installation, image).await?
        }
        None => false,
    };
    if !is_done {
        write_everything(installation, image).await?;
    }
    // The image is in place, whether or not the boot loader says goodbye.
    let _ = installation.ask(stk500::leave()).await;
    Ok(())
}

/// Whether the seal and the build ID are the image's. The ID alone would not do:
/// it is still there after the owner has uploaded a short sketch.
async fn holds_build(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
    id: Range<usize>,
) -> Result<bool> {
    let settings = image.settings_range();
    for &at in image.pages() {
        if at == 0 || overlaps(at, &id) {
            let mut pairs = installation.ask(stk500::read_page(at)).await?.iter().zip(at..);
            if pairs.any(|(byte, at)| *byte != image.bytes()[at] && !settings.contains(&at)) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Returns whether that was enough, which it is not if a clone erased the neighbouring pages too.
async fn update_settings(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
) -> Result<bool> {
    let settings = image.settings_range();
    installation.report(Progress::Writing(0));
    for &at in image.pages() {
        let is_settings = overlaps(at, &settings);
        if is_settings {
            installation.ask(stk500::write_page(at, page(image, at))).await?;
        }
        let is_near = is_settings || at / CLONE_ERASE_BLOCK == settings.start / CLONE_ERASE_BLOCK;
        if is_near && installation.ask(stk500::read_page(at)).await? != page(image, at) {
            return Ok(false);
        }
    }
    installation.report(Progress::Verifying(100));
    Ok(true)
}

async fn write_everything(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
) -> Result<()> {
    let count = image.pages().len();
    for (done, &at) in image.pages().iter().enumerate() {
        installation.report(Progress::Writing(percent(done, 2 * count)));
        installation
            .ask(stk500::write_page(at, if at == 0 { &ENDLESS_LOOP } else { page(image, at) }))
            .await?;
    }
    // From the top down, so that the seal comes last.
    for (left, &at) in image.pages().iter().enumerate().rev() {
        if at == 0 {
            installation.ask(stk500::write_page(0, page(image, 0))).await?;
        }
        if installation.ask(stk500::read_page(at)).await? != page(image, at) {
            // The seal itself may be the damaged page, and must not start the program.
            let _ = installation.ask(stk500::write_page(0, &ENDLESS_LOOP)).await;
            return Err(Error::VerifyFailed);
        }
        installation.report(Progress::Verifying(percent(2 * count - left, 2 * count)));
    }
    Ok(())
}

fn overlaps(page_at: usize, range: &Range<usize>) -> bool {
    page_at < range.end && range.start < page_at + PAGE
}

fn page(image: &Image, at: usize) -> &[u8] {
    &image.bytes()[at..at + PAGE]
}
