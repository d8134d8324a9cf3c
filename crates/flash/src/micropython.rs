//! Finds out whether a board runs MicroPython, whose owner must be warned before an install.

use crate::error::{Result, if_answered};
use crate::installation::{ASSERT_BOTH, Installation, PortAction, Request, USUAL_BAUD};
use crate::{Error, Observer, Port, Progress};

/// Ctrl-C stops the running script and clears the line, and Ctrl-B then prints the banner.
/// There is no Enter, so nothing gets run, and neither byte means anything to optiboot.
const ASK_FOR_BANNER: &[u8] = b"\x03\x03\x02";

/// Opening the port may reset the board, so the tries together outlast MicroPython's start-up.
const TRIES: usize = 6;
const TIMEOUT: u32 = 300;

/// Whether MicroPython answers. This takes under two seconds, and stops a running
/// script until the board's next reset.
pub async fn runs_micropython(port: &mut impl Port) -> core::result::Result<bool, Error> {
    let mut observer = Unobserved;
    let mut installation = Installation::new(port, &mut observer);
    let result = ask_for_banner(&mut installation).await;
    installation.finish().await;
    result
}

async fn ask_for_banner(installation: &mut Installation<'_, impl Port>) -> Result<bool> {
    installation.plan(&[PortAction::Open(USUAL_BAUD), ASSERT_BOTH]);
    for _ in 0..TRIES {
        let request = Request::expecting(ASK_FOR_BANNER, TIMEOUT, b"MicroPython");
        if if_answered(installation.ask(request).await)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// This job is too short to watch.
struct Unobserved;

impl Observer for Unobserved {
    fn report(&mut self, _: Progress) {}

    fn is_cancelled(&self) -> bool {
        false
    }
}
