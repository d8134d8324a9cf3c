//! Resets an Uno or Nano, finds which boot loader it has, and checks its chip.

use snakewire_engine::Millis;
use snakewire_link::OtherProgram;

use super::loader::{Brackets, END, Loader};
use super::stk500;
use super::urboot::Urboot;
use crate::error::{Result, if_answered};
use crate::installation::{Installation, Request, USUAL_BAUD, contains};
use crate::{Board, Error, Help, Port, Progress, signals};

const OLD_NANO_BAUD: u32 = 57_600;
const GET_SYNC: u8 = 0x30;

/// The capacitor between DTR and RESET recharges. avrdude allows the same.
const RECHARGE: Millis = 250;
/// optiboot blinks for 375 ms before it listens. Meanwhile its UART can hold one sync but not two.
const BLINKING: Millis = 400;
/// The reply to an earlier sync may be this late.
const STRAGGLERS: Millis = 50;

/// A reset, and the syncs that follow it.
struct Attempt {
    baud: u32,
    first_sync_after: Millis,
    syncs: usize,
}

const UNAIDED: [Attempt; 2] = [
    // urboot spends the first sync on measuring the rate, and gives up a second after the reset.
    Attempt { baud: USUAL_BAUD, first_sync_after: 120, syncs: 2 },
    Attempt { baud: OLD_NANO_BAUD, first_sync_after: BLINKING, syncs: 1 },
];
const WITH_HELP: [Attempt; 2] = [
    Attempt { baud: USUAL_BAUD, first_sync_after: BLINKING, syncs: 6 },
    Attempt { baud: OLD_NANO_BAUD, first_sync_after: BLINKING, syncs: 6 },
];
/// This gives the user about 20 seconds to press RESET.
const ROUNDS_WITH_HELP: usize = 3;

pub async fn connect(installation: &mut Installation<'_, impl Port>) -> Result<Loader> {
    if let Some(loader) = try_each(installation, &UNAIDED).await? {
        return Ok(loader);
    }
    installation.report(Progress::Waiting(Help::PressReset));
    for _ in 0..ROUNDS_WITH_HELP {
        if let Some(loader) = try_each(installation, &WITH_HELP).await? {
            return Ok(loader);
        }
    }
    Err(Error::NoBootLoader)
}

/// Whether an Uno's boot loader answers, with no help from the user.
pub async fn is_there(installation: &mut Installation<'_, impl Port>) -> Result<bool> {
    match try_each(installation, &UNAIDED).await {
        Err(Error::OtherBoard(_)) => Ok(false),
        found => Ok(found?.is_some()),
    }
}

async fn try_each(
    installation: &mut Installation<'_, impl Port>,
    attempts: &[Attempt],
) -> Result<Option<Loader>> {
    for &Attempt { baud, first_sync_after, syncs } in attempts {
        installation.open(baud).await?;
        reset(installation, first_sync_after).await?;
        for earlier_syncs in 0..syncs {
            if let Some(loader) = if_answered(greet(installation, baud, earlier_syncs).await)? {
                return Ok(Some(loader));
            }
        }
    }
    Ok(None)
}

/// Asserting DTR pulses RESET through a capacitor. Some adapters wire RTS instead.
async fn reset(installation: &mut Installation<'_, impl Port>, wait: Millis) -> Result<()> {
    installation.signal(&signals::set_in_turn(false, false)).await;
    installation.sleep(RECHARGE).await;
    installation.signal(&signals::idle()).await;
    installation.sleep(wait).await;
    // The same signals reset an ESP32, whose ROM then gives it away.
    match OtherProgram::that_printed(&installation.drain().await?) {
        Some(OtherProgram::NewerEsp32) => Err(Error::WrongBoard(Some("a newer ESP32"))),
        Some(OtherProgram::Esp32Program | OtherProgram::Esp32Loader) => {
            Err(Error::OtherBoard(Board::Esp32))
        }
        _ => Ok(()),
    }
}

async fn greet(
    installation: &mut Installation<'_, impl Port>,
    baud: u32,
    earlier_syncs: usize,
) -> Result<Loader> {
    let loader = installation.ask(&sync(baud)).await?;
    if earlier_syncs > 0 {
        installation.sleep(STRAGGLERS).await;
        installation.drain().await?;
    }
    match loader {
        Loader::Stk500 { .. } => stk500::enter(installation).await?,
        Loader::Urboot(urboot) => {
            // Two bytes could be anybody's, so they must come again.
            installation.ask(&urboot.brackets.command(&[GET_SYNC], 0)).await?;
            urboot.chip.check()?;
        }
    }
    Ok(loader)
}

fn sync(baud: u32) -> Request<Loader> {
    let Brackets(open, close) = stk500::BRACKETS;
    Request::new([GET_SYNC, END], BLINKING, move |received| match *received {
        _ if contains(received, &[open, close]) => Some(Ok(Loader::Stk500 { baud })),
        [first, second] => Some(Ok(Loader::Urboot(Urboot::answering(first, second)?))),
        _ => None,
    })
}
