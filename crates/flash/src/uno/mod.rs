//! Installs on an Uno or Nano.
//!
//! The first page of flash is replaced by an endless loop before anything else is touched, and
//! gets its real contents last, so half an image never runs. The firmware then verifies itself by
//! its checksum. Reading back takes two thirds as long as writing, so it is kept for a board that
//! gives a wrong checksum or none.

mod chip;
mod clock;
mod code;
mod connect;
mod loader;
mod stk500;
mod urboot;

use std::ops::Range;

use crate::error::{Result, if_answered};
use crate::installation::{Installation, USUAL_BAUD};
use crate::progress::percent;
use crate::{Error, Image, Port, Progress, firmware, signals};
use connect::connect;
pub use connect::is_there;
use loader::{Loader, Program};

/// Flash is erased and written a page at a time.
const PAGE: usize = 128;
const FLASH_BYTES: usize = 0x8000;
/// Where the old Nano's boot loader starts. It is the largest of Arduino's.
pub const OLD_LOADER_START: usize = 0x7800;
/// What erased flash holds.
pub const BLANK: u8 = 0xFF;

/// Whether `flash` opens with a jump to its code, in a page that the settings do not share.
pub fn can_start(flash: &[u8], settings: &Range<usize>) -> bool {
    settings.start >= PAGE && code::reset_target(flash).is_some()
}

pub async fn install(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
    is_same_build: bool,
) -> Result<()> {
    let mut loader = connect(installation).await?;
    let program = loader.prepare(installation, image.bytes()).await?;
    if is_same_build {
        let settings = image.settings_blocks(PAGE).map(|page| (page, program.page(page)));
        write(installation, loader, settings.collect()).await?;
        if start_and_verify(installation, loader, &program).await? {
            return Ok(());
        }
        // The rest of the flash was not what the hello promised.
        loader = connect(installation).await?;
    }

    let mut pages = vec![(0, &program.parked[..])];
    pages.extend((1..program.page_count()).chain([0]).map(|page| (page, program.page(page))));
    write(installation, loader, pages).await?;
    if start_and_verify(installation, loader, &program).await? {
        return Ok(());
    }

    loader = connect(installation).await?;
    read_back(installation, loader, &program).await?;
    start(installation, loader).await?;
    if firmware::answers(installation).await? {
        return Ok(());
    }
    Err(clock::listen_for_slow_board(installation).await?.unwrap_or(Error::StaysSilent))
}

/// Writes each page, which is given with its number.
async fn write(
    installation: &mut Installation<'_, impl Port>,
    loader: Loader,
    pages: Vec<(usize, &[u8])>,
) -> Result<()> {
    for (done, &(page, bytes)) in pages.iter().enumerate() {
        installation.report(Progress::Writing(percent(done, pages.len())));
        installation.ask(&loader.write_page(page * PAGE, bytes)).await?;
    }
    Ok(())
}

async fn start(installation: &mut Installation<'_, impl Port>, loader: Loader) -> Result<()> {
    // The program starts whether or not the boot loader says goodbye.
    if_answered(installation.ask(&loader.leave()).await)?;
    installation.open(USUAL_BAUD).await?;
    installation.signal(&signals::idle()).await;
    Ok(())
}

async fn start_and_verify(
    installation: &mut Installation<'_, impl Port>,
    loader: Loader,
    program: &Program,
) -> Result<bool> {
    installation.report(Progress::Verifying(100));
    start(installation, loader).await?;
    Ok(firmware::holds(installation, &program.flash).await? == Some(true))
}

async fn read_back(
    installation: &mut Installation<'_, impl Port>,
    loader: Loader,
    program: &Program,
) -> Result<()> {
    for page in 0..program.page_count() {
        installation.report(Progress::Verifying(percent(page + 1, program.page_count())));
        if installation.ask(&loader.read_page(page * PAGE)).await? != program.page(page) {
            // A damaged program must not start again.
            if_answered(installation.ask(&loader.write_page(0, &program.parked)).await)?;
            return Err(Error::VerifyFailed);
        }
    }
    Ok(())
}
