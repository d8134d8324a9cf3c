//! The two languages that an Uno's boot loader may speak, behind one set of requests.

use snakewire_engine::Millis;

use super::urboot::Urboot;
use super::{BLANK, PAGE, code, stk500};
use crate::error::Result;
use crate::installation::{Installation, Request};
use crate::{Error, Port};

/// Every command ends with this, in both languages.
pub const END: u8 = 0x20;
const LEAVE_PROGMODE: u8 = 0x51;
/// After this long the boot loader has given up too.
const TIMEOUT: Millis = 1000;

/// A boot loader that has answered.
#[derive(Clone, Copy)]
pub enum Loader {
    /// optiboot or the old Nano's, at this rate.
    Stk500 {
        baud: u32,
    },
    Urboot(Urboot),
}

/// An image as one boot loader needs it.
pub struct Program {
    /// Whole pages.
    pub flash: Vec<u8>,
    /// A first page that does nothing for ever, and leaves the boot loader within reach.
    pub parked: [u8; PAGE],
}

impl Program {
    pub fn page_count(&self) -> usize {
        self.flash.len() / PAGE
    }

    pub fn page(&self, number: usize) -> &[u8] {
        &self.flash[number * PAGE..][..PAGE]
    }
}

impl Loader {
    /// Fits `image` to this boot loader, or refuses a board that could not run it.
    pub async fn prepare(
        self,
        installation: &mut Installation<'_, impl Port>,
        image: &[u8],
    ) -> Result<Program> {
        let mut program = Program { flash: image.to_vec(), parked: [BLANK; PAGE] };
        program.flash.resize(image.len().next_multiple_of(PAGE), BLANK);
        // The processor steps over the blank word before this. An LGT8F328P clone erases a page
        // only once a visit, so the real one is written on top. That works because the loop
        // clears only two bits, and the real page has both clear in that word.
        program.parked[2..4].copy_from_slice(&code::ENDLESS_LOOP);
        match self {
            Self::Stk500 { baud } => stk500::check_fit(installation, baud, image.len()).await?,
            Self::Urboot(urboot) => urboot.adapt(installation, &mut program).await?,
        }
        Ok(program)
    }

    pub fn write_page(self, at: usize, page: &[u8]) -> Request<Vec<u8>> {
        let request = match self {
            Self::Stk500 { .. } => stk500::write_page(at, page),
            Self::Urboot(urboot) => urboot.write_page(at, page),
        };
        request.writing(PAGE)
    }

    pub fn read_page(self, at: usize) -> Request<Vec<u8>> {
        match self {
            Self::Stk500 { .. } => stk500::read_page(at),
            Self::Urboot(urboot) => urboot.read_page(at),
        }
    }

    pub fn leave(self) -> Request<Vec<u8>> {
        let brackets = match self {
            Self::Stk500 { .. } => stk500::BRACKETS,
            Self::Urboot(urboot) => urboot.brackets,
        };
        brackets.command(&[LEAVE_PROGMODE], 0)
    }
}

/// The two bytes that every reply lies between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Brackets(pub u8, pub u8);

impl Brackets {
    /// A command whose reply is `length` bytes.
    pub fn command(self, command: &[u8], length: usize) -> Request<Vec<u8>> {
        self.commands(&[command], length)
    }

    /// Several commands in one write. The last has a reply of `length` bytes, and the others none.
    pub fn commands(self, commands: &[&[u8]], length: usize) -> Request<Vec<u8>> {
        let Self(open, close) = self;
        let bytes = [commands.join(&END), vec![END]].concat();
        let opening = [[open, close].repeat(commands.len() - 1), vec![open]].concat();
        Request::new(bytes, TIMEOUT, move |received| match received.strip_prefix(&opening[..]) {
            _ if received.len() <= opening.len() + length => None,
            Some([data @ .., last]) if *last == close && data.len() == length => {
                Some(Ok(data.to_vec()))
            }
            _ => Some(Err(Error::LostContact)),
        })
    }
}
