//! Drives the two transistors that join DTR and RTS to an ESP32's EN and BOOT pins.
//! RTS alone holds the chip in reset, and DTR alone holds BOOT. Source: esptool's `reset.py`.

use snakewire_engine::Millis;

use super::rom;
use crate::error::{Result, if_answered};
use crate::installation::{Installation, PortAction};
use crate::{Error, Help, Port, Progress};

const RELEASE_BOTH: PortAction = PortAction::Signals { dtr: false, rts: false };
const RESET_PULSE: Millis = 100;
/// How long BOOT is held after the reset. Boards whose EN rises slowly need the second.
const BOOT_HOLDS: [Millis; 2] = [50, 550];
const SYNCS_A_RESET: usize = 5;
/// The user has about 20 seconds to find the BOOT button.
const RESETS: usize = 24;

pub async fn enter_loader(installation: &mut Installation<'_, impl Port>) -> Result<()> {
    for attempt in 0..RESETS {
        if attempt == BOOT_HOLDS.len() {
            installation.report(Progress::Waiting(Help::HoldBoot));
        }
        installation.plan(&reset(true));
        installation
            .plan(&[PortAction::Sleep(BOOT_HOLDS[attempt % BOOT_HOLDS.len()]), RELEASE_BOTH]);
        for _ in 0..SYNCS_A_RESET {
            if if_answered(installation.ask(rom::sync()).await)?.is_some() {
                return Ok(());
            }
        }
    }
    Err(Error::NoBootLoader)
}

pub const fn reset(hold_boot: bool) -> [PortAction; 3] {
    [
        PortAction::Signals { dtr: false, rts: true },
        PortAction::Sleep(RESET_PULSE),
        PortAction::Signals { dtr: hold_boot, rts: false },
    ]
}
