//! What a flasher needs from the outside world: a serial port and a clock.

use snakewire_engine::Millis;

use crate::{Signals, UsbId};

/// The port refused a call. Its owner keeps the details for a bug report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortError;

/// A serial port at 8N1. Every function in this crate takes it closed and leaves it closed.
#[allow(async_fn_in_trait, reason = "a page has one thread, so no future needs to be Send")]
pub trait Port {
    /// The USB ID, if the port has one.
    fn usb_id(&self) -> Option<UsbId>;

    /// Opens the port and starts to collect what it receives.
    async fn open(&mut self, baud: u32) -> Result<(), PortError>;

    /// Closes the port and forgets unread bytes. Called once after each successful
    /// [`open`](Self::open), even if the board has been unplugged since.
    async fn close(&mut self);

    /// Changes the lines that are given, in one call. Some ports cannot, and that is no error:
    /// the user is then asked to press the board's own button.
    async fn set_signals(&mut self, signals: Signals);

    /// Sends all of `bytes`.
    async fn write(&mut self, bytes: &[u8]) -> Result<(), PortError>;

    /// Returns everything received since the last read, as soon as there is anything, or nothing
    /// after `timeout`. A `timeout` of 0 must not wait for a timer. Only the loss of the port is
    /// an error: after a framing, break or overrun error, carry on reading.
    async fn read(&mut self, timeout: Millis) -> Result<Vec<u8>, PortError>;

    /// Waits for at least `duration`.
    ///
    /// One wait must also end on time: an Uno's boot loader gives up about a second after its
    /// reset. So use a timer that a hidden tab does not slow down, such as a worker's.
    async fn sleep(&mut self, duration: Millis);

    /// The time.
    fn now(&self) -> Millis;
}
