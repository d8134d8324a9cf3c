//! Resets an Uno or Nano, finds which boot loader it has, and checks its chip.

use super::stk500;
use crate::error::{Result, if_answered};
use crate::installation::{ASSERT_BOTH, Installation, PortAction, USUAL_BAUD};
use crate::{Error, Help, Port, Progress};

const OLD_NANO_BAUD: u32 = 57_600;

/// Asserting DTR pulses RESET through a capacitor. Some adapters wire RTS instead.
const RESET: &[PortAction] = &[
    PortAction::Signals { dtr: false, rts: false },
    // The capacitor recharges. avrdude allows the same.
    PortAction::Sleep(250),
    ASSERT_BOTH,
    // optiboot blinks for 375 ms before it listens.
    PortAction::Sleep(400),
    PortAction::Discard,
];

/// The reply to an earlier sync may still be on its way.
const SKIP_STRAGGLERS: &[PortAction] = &[PortAction::Sleep(50), PortAction::Discard];

/// How many syncs to send at each rate, round by round. After the first round the user is
/// asked to press RESET, and has about 20 seconds for it.
const SYNCS_BY_ROUND: [usize; 4] = [1, 6, 6, 6];

pub async fn connect(installation: &mut Installation<'_, impl Port>) -> Result<()> {
    for &syncs in &SYNCS_BY_ROUND {
        if syncs > 1 {
            installation.report(Progress::Waiting(Help::PressReset));
        }
        for &baud in &[USUAL_BAUD, OLD_NANO_BAUD] {
            installation.plan(&[PortAction::Close, PortAction::Open(baud)]);
            installation.plan(RESET);
            for earlier_syncs in 0..syncs {
                if if_answered(greet(installation, earlier_syncs).await)?.is_some() {
                    return Ok(());
                }
            }
        }
    }
    Err(Error::NoBootLoader)
}

async fn greet(installation: &mut Installation<'_, impl Port>, earlier_syncs: usize) -> Result<()> {
    installation.ask(stk500::sync()).await?;
    if earlier_syncs > 0 {
        installation.plan(SKIP_STRAGGLERS);
    }
    check_chip(installation.ask(stk500::read_signature()).await?)?;
    installation.ask(stk500::enter()).await.map(drop)
}

/// Source: `avrdude.conf`.
fn check_chip(signature: &[u8]) -> Result<()> {
    let name = match signature {
        // ATmega328P, ATmega328 and ATmega328PB
        [0x1E, 0x95, 0x0F | 0x14 | 0x16] => return Ok(()),
        [0x1E, 0x94, 0x06 | 0x0B | 0x15] => Some("ATmega168"),
        [0x1E, 0x93, 0x07] => Some("ATmega8"),
        [0x1E, 0x97, 0x03] => Some("ATmega1280"),
        [0x1E, 0x98, 0x01] => Some("ATmega2560"),
        _ => None,
    };
    Err(Error::WrongBoard(name))
}
