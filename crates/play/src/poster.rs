//! A still of a game in full swing, for a picture of it.

use snakewire_engine::Frame;

use crate::{Options, Session, Start};

const LONG_ENOUGH: usize = 14;
const MOST_MOVES: u32 = 2000;

/// The author's own position if there is one; otherwise a few foods into a game. Always the same
/// picture for the same options.
pub fn poster(options: &Options) -> Frame {
    let mut session = Session::new(Options { autopilot: true, ..options.clone() }, 1, 0);
    session.start(Start { manual: true, ..Start::default() }, 0).ok();
    session.refresh_frame();
    let mut frame = session.frame().clone();
    for _ in 0..if options.is_staged() { 0 } else { MOST_MOVES } {
        session.step(0);
        if session.game().outcome().is_some() || session.game().length() > LONG_ENOUGH {
            break;
        }
        session.refresh_frame();
        frame.clone_from(session.frame());
    }
    frame
}
