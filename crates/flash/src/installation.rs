//! One conversation with a board. Every call on the [`Port`] is made here.
//!
//! The protocols only describe [`Request`]s and [`PortAction`]s. Besides keeping them free of I/O, that
//! keeps the page small, because every `await` costs a piece of state machine.

use alloc::boxed::Box;
use alloc::vec::Vec;
use snakewire_engine::{Millis, is_due};

use crate::error::Result;
use crate::{Error, Observer, Port, Progress, Signal};

/// The rate of Snakewire's firmware, and of most boot loaders.
pub const USUAL_BAUD: u32 = snakewire_link::BAUD;

/// No single read lasts longer, so that Cancel works promptly when the board is silent.
const LONGEST_READ: Millis = 250;

/// Something to do that has no reply. Steps that need an open port are skipped if it is closed.
#[derive(Clone)]
pub enum PortAction {
    /// Opens the port at this rate. Web Serial can change the rate only by closing first.
    Open(u32),
    Close,
    /// Sets DTR and then RTS.
    Signals {
        dtr: bool,
        rts: bool,
    },
    Sleep(Millis),
    /// Throws away whatever the board has said so far.
    Discard,
    Send(Vec<u8>),
}

/// The one state that suits every board: an UNO R4 says nothing unless DTR is asserted.
pub const ASSERT_BOTH: PortAction = PortAction::Signals { dtr: true, rts: true };

/// Looks at what has come so far. Gives `None` until that is a whole reply, and then its contents.
pub type ReadReply = dyn Fn(&[u8]) -> Option<Result<Vec<u8>>>;

/// Bytes to send, and the reply to wait for.
pub struct Request {
    pub bytes: Vec<u8>,
    pub timeout: Millis,
    /// How much flash it writes: `Some(0)` if it only erases, and `None` if it changes nothing.
    pub writes: Option<usize>,
    pub read_reply: Box<ReadReply>,
}

impl Request {
    /// A request whose reply is `text`, with anything before or after it.
    pub fn expecting(bytes: &[u8], timeout: Millis, text: &'static [u8]) -> Self {
        let read_reply = move |received: &[u8]| {
            received.windows(text.len()).any(|window| window == text).then(|| Ok(Vec::new()))
        };
        Self { bytes: bytes.to_vec(), timeout, writes: None, read_reply: Box::new(read_reply) }
    }
}

pub struct Installation<'a, P> {
    port: &'a mut P,
    observer: &'a mut dyn Observer,
    is_open: bool,
    planned: Vec<PortAction>,
    request: Option<Request>,
    reply: Vec<u8>,
    pub board_changed: bool,
    pub bytes_written: usize,
}

impl<'a, P: Port> Installation<'a, P> {
    pub fn new(port: &'a mut P, observer: &'a mut dyn Observer) -> Self {
        let (planned, reply) = (Vec::new(), Vec::new());
        Self {
            port,
            observer,
            is_open: false,
            planned,
            request: None,
            reply,
            board_changed: false,
            bytes_written: 0,
        }
    }

    pub fn report(&mut self, progress: Progress) {
        self.observer.report(progress);
    }

    /// Adds steps to be taken before the next request, or before finishing.
    pub fn plan(&mut self, steps: &[PortAction]) {
        self.planned.extend_from_slice(steps);
    }

    /// Takes the planned steps, sends `request` and gives the contents of its reply.
    pub fn ask(&mut self, request: Request) -> impl Future<Output = Result<&[u8]>> {
        self.request = Some(request);
        self.run()
    }

    /// Takes the planned steps and closes the port. They only tidy up, so a failure is no news.
    pub async fn finish(&mut self) {
        self.run().await.ok();
        if self.is_open {
            self.port.close().await;
        }
    }

    async fn run(&mut self) -> Result<&[u8]> {
        let (steps, request) = (core::mem::take(&mut self.planned), self.request.take());
        // Cancelling does not stop the last steps, which tidy up.
        if request.is_some() {
            self.check_cancelled()?;
        }
        for step in steps {
            self.take(step).await?;
        }
        if let Some(request) = request {
            self.reply = self.exchange(request).await?;
        }
        Ok(&self.reply)
    }

    async fn take(&mut self, step: PortAction) -> Result<()> {
        match step {
            PortAction::Open(baud) => {
                self.port.open(baud).await.map_err(|_| Error::CannotOpen)?;
                self.is_open = true;
            }
            _ if !self.is_open && !matches!(step, PortAction::Sleep(_)) => {}
            PortAction::Close => {
                self.is_open = false;
                self.port.close().await;
            }
            PortAction::Signals { dtr, rts } => {
                // Windows' generic driver sends a change of RTS only along with the next DTR.
                for &signal in &[Signal::Dtr, Signal::Rts, Signal::Dtr] {
                    self.port
                        .set_signal(signal, if signal == Signal::Dtr { dtr } else { rts })
                        .await;
                }
            }
            PortAction::Sleep(duration) => self.port.sleep(duration).await,
            PortAction::Discard => _ = self.port.read(0).await.map_err(|_| Error::Unplugged)?,
            PortAction::Send(bytes) => {
                self.port.write(&bytes).await.map_err(|_| Error::Unplugged)?
            }
        }
        Ok(())
    }

    async fn exchange(&mut self, request: Request) -> Result<Vec<u8>> {
        self.board_changed |= request.writes.is_some();
        self.bytes_written += request.writes.unwrap_or(0);
        self.port.write(&request.bytes).await.map_err(|_| Error::Unplugged)?;
        let deadline = self.port.now().wrapping_add(request.timeout);
        let mut received = Vec::new();
        loop {
            let now = self.port.now();
            let time_left = if is_due(deadline, now) { 0 } else { deadline.wrapping_sub(now) };
            let bytes = self.port.read(time_left.min(LONGEST_READ)).await;
            received.extend_from_slice(&bytes.map_err(|_| Error::Unplugged)?);
            if let Some(reply) = (request.read_reply)(&received) {
                return reply;
            }
            self.check_cancelled()?;
            // The last read starts after the deadline, so a page that was kept busy
            // still finds a reply that came in time.
            if time_left == 0 {
                return Err(Error::LostContact);
            }
        }
    }

    fn check_cancelled(&self) -> Result<()> {
        if self.observer.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

pub fn percent(done: usize, total: usize) -> u8 {
    (done * 100 / total.max(1)) as u8
}
