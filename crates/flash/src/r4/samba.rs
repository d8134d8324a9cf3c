//! The UNO R4 WiFi's dialect of SAM-BA. Sources: `bossa.c` in arduino-renesas-bootloader, and
//! `UNOR4USBBridge.ino` for the chip that stands between it and USB.

use alloc::vec::Vec;
use snakewire_engine::Millis;

use crate::error::{Result, if_answered};
use crate::installation::{ASSERT_BOTH, Installation, PortAction, Request, USUAL_BAUD};
use crate::{Error, Help, Port, Progress, hex_digit};

/// The boot loader erases this much, whatever it is asked to write.
pub const CHUNK: usize = 4096;

/// A change to this rate makes the bridge press RESET twice, which takes it 300 ms.
const TOUCH_BAUD: u32 = 1200;
const TOUCH: Millis = 500;
const LOADER_BAUD: u32 = 230_400;

/// The name is untrue, and was chosen to please bossac.
const CHIP_NAME: &[u8] = b"nRF52840-QIAA";
const NAME_TIMEOUT: Millis = 250;
/// How often to ask for the name after each touch. Before the last, the user is asked to help,
/// and has about 20 seconds for it.
const ASKS_BY_ROUND: [usize; 3] = [4, 4, 80];

/// Where in the boot loader's buffer bossac puts its data.
const BUFFER_AT: usize = 0x34;
/// The boot loader sees a command only if the wire then goes quiet.
const GAP: Millis = 20;
const WRITE_TIMEOUT: Millis = 5000;
const WRITTEN: &[u8] = b"Y\n\r";
/// Time for the last command to cross the bridge before the rate changes.
const DRAIN: Millis = 100;

const ENTER_LOADER: &[PortAction] = &[
    PortAction::Close,
    // This makes sure that the next rate is a change.
    PortAction::Open(USUAL_BAUD),
    PortAction::Close,
    PortAction::Open(TOUCH_BAUD),
    PortAction::Close,
    PortAction::Sleep(TOUCH),
    PortAction::Open(LOADER_BAUD),
    ASSERT_BOTH,
];

pub async fn enter_loader(installation: &mut Installation<'_, impl Port>) -> Result<()> {
    for (round, &asks) in ASKS_BY_ROUND.iter().enumerate() {
        installation.plan(ENTER_LOADER);
        for ask in 0..asks {
            if if_answered(
                installation.ask(Request::expecting(b"I#", NAME_TIMEOUT, CHIP_NAME)).await,
            )?
            .is_some()
            {
                return Ok(());
            }
            // Not sooner, or the touch could undo the user's work.
            if (round, ask) == (ASKS_BY_ROUND.len() - 1, 0) {
                installation.report(Progress::Waiting(Help::DoubleTapReset));
            }
        }
    }
    Err(Error::NoBootLoader)
}

/// Writes `bytes`, filled out with zeros to a whole chunk, at `at` bytes into the program.
pub async fn write_chunk(
    installation: &mut Installation<'_, impl Port>,
    at: usize,
    bytes: &[u8],
) -> Result<()> {
    installation.plan(&[
        PortAction::Send(command(b'S', BUFFER_AT, CHUNK)),
        PortAction::Sleep(GAP),
        PortAction::Discard,
    ]);
    let mut data = bytes.to_vec();
    data.resize(CHUNK, 0);
    // This only says where the data is. But if any was lost, the boot loader takes the
    // command for the rest of it and does not answer, so nothing is erased.
    data.extend_from_slice(&command(b'Y', BUFFER_AT, 0));
    installation.ask(Request::expecting(&data, WRITE_TIMEOUT, WRITTEN)).await?;
    let write = Request::expecting(&command(b'Y', at, CHUNK), WRITE_TIMEOUT, WRITTEN);
    installation.ask(Request { writes: Some(CHUNK), ..write }).await.map(drop)
}

/// Starts the program, and changes to its rate.
pub fn restart() -> [PortAction; 6] {
    [
        PortAction::Sleep(GAP),
        PortAction::Send(b"K#".to_vec()),
        PortAction::Sleep(DRAIN),
        PortAction::Close,
        PortAction::Open(USUAL_BAUD),
        ASSERT_BOTH,
    ]
}

/// Such as `Y00001000,00001000#`. The boot loader needs all eight digits of the first number.
fn command(letter: u8, first: usize, second: usize) -> Vec<u8> {
    let mut text = b"?00000000,00000000#".to_vec();
    text[0] = letter;
    for place in 0..8 {
        text[8 - place] = hex_digit((first >> (4 * place)) as u8);
        text[17 - place] = hex_digit((second >> (4 * place)) as u8);
    }
    text
}
