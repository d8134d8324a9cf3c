//! Installs on an UNO R4 WiFi.
//!
//! Its boot loader cannot read flash back, so the new firmware is asked for its own checksum.
//! The first chunk is cleared first and written last: without it the boot loader starts nothing,
//! so half an image never runs.

mod samba;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;
use snakewire_engine::Millis;
use snakewire_link::wire::framing::{Decoder, FLAG, write_to_board};
use snakewire_link::wire::header;
use snakewire_link::{Checksum, Hello};

use crate::error::{Result, if_answered};
use crate::installation::{Installation, Request, percent};
use crate::{Error, Image, Port, Progress};
use samba::CHUNK;

/// The boot loader holds the firmware back for the first half second of these.
const CHECKSUM_TRIES: usize = 20;
const CHECKSUM_TIMEOUT: Millis = 250;

pub async fn install(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
    running: Option<&Hello>,
) -> Result<()> {
    let whole = 0..image.bytes().len().div_ceil(CHUNK);
    let settings = image.settings_range();
    let mut chunks = match running {
        Some(hello) if image.is_build_of(hello) => {
            settings.start / CHUNK..settings.end.div_ceil(CHUNK)
        }
        _ => whole.clone(),
    };
    loop {
        match write_and_verify(installation, image, chunks.clone()).await {
            // The rest of the flash was not what the hello promised.
            Err(Error::VerifyFailed | Error::DidNotStart) if chunks != whole => {
                chunks = whole.clone()
            }
            // This boot loader never gives up, so the owner's program needs starting again.
            Err(Error::Cancelled) if !installation.board_changed => {
                installation.plan(&samba::restart());
                return Err(Error::Cancelled);
            }
            result => return result,
        }
    }
}

async fn write_and_verify(
    installation: &mut Installation<'_, impl Port>,
    image: &Image,
    chunks: Range<usize>,
) -> Result<()> {
    samba::enter_loader(installation).await?;
    // The first chunk comes round twice if it is among them: blank, and at the end as it should be.
    let writes = chunks.len() + usize::from(chunks.start == 0);
    for done in 0..writes {
        installation.report(Progress::Writing(percent(done, writes)));
        let at = (chunks.start + done) % chunks.end * CHUNK;
        let length = if at + done == 0 { 0 } else { CHUNK.min(image.bytes().len() - at) };
        samba::write_chunk(installation, at, &image.bytes()[at..at + length]).await?;
    }

    installation.report(Progress::Verifying(100));
    installation.plan(&samba::restart());
    for _ in 0..CHECKSUM_TRIES {
        if if_answered(installation.ask(confirm(image.checksum())).await)?.is_some() {
            return Ok(());
        }
    }
    Err(Error::DidNotStart)
}

/// Asks the running firmware for its checksum, and fails unless that is the one expected.
fn confirm(expected: Checksum) -> Request {
    let (length, crc) = (expected.length.to_le_bytes(), expected.crc.to_le_bytes());
    let mut bytes = [FLAG].to_vec();
    write_to_board(header::ASK_CHECKSUM, &length, &mut |byte| bytes.push(byte));
    let read_reply = move |received: &[u8]| {
        let mut decoder = Decoder::<16>::new();
        received.iter().find_map(|&byte| match decoder.push(byte)? {
            (header::CHECKSUM, body) if body == [length, crc].as_flattened() => {
                Some(Ok(Vec::new()))
            }
            (header::CHECKSUM, _) => Some(Err(Error::VerifyFailed)),
            _ => None,
        })
    };
    Request { bytes, timeout: CHECKSUM_TIMEOUT, writes: None, read_reply: Box::new(read_reply) }
}
