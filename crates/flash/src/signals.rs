//! DTR and RTS, the two control lines that boards wire to their reset circuits.

use snakewire_engine::Millis;

/// The levels for one call of `setSignals`. `true` asserts a line, and `None` leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signals {
    /// `dataTerminalReady`
    pub dtr: Option<bool>,
    /// `requestToSend`
    pub rts: Option<bool>,
}

/// One step of a reset. Finish each before starting the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalStep {
    /// Changes the lines, in one call.
    Set(Signals),
    /// Waits for at least this long.
    Wait(Millis),
}

pub const fn set_dtr(dtr: bool) -> SignalStep {
    SignalStep::Set(Signals { dtr: Some(dtr), rts: None })
}

/// Sets DTR, and then RTS.
pub fn set_in_turn(dtr: bool, rts: bool) -> Vec<SignalStep> {
    [vec![set_dtr(dtr)], change_rts(Signals { dtr: None, rts: Some(rts) }, dtr)].concat()
}

/// Sets both lines at the same moment, as nearly as the computer can.
pub fn set_together(dtr: bool, rts: bool) -> Vec<SignalStep> {
    change_rts(Signals { dtr: Some(dtr), rts: Some(rts) }, dtr)
}

/// Windows' own driver, usbser.sys, passes a change of RTS on only when DTR is next set.
fn change_rts(signals: Signals, dtr: bool) -> Vec<SignalStep> {
    vec![SignalStep::Set(signals), set_dtr(dtr)]
}

/// The one state that suits every board: an UNO R4 says nothing unless DTR is asserted.
pub fn idle() -> Vec<SignalStep> {
    set_in_turn(true, true)
}
