//! A board and an I2C bus that a test can steer and look into while the firmware holds them.

use std::cell::RefCell;
use std::collections::VecDeque;

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, Operation};
use snakewire_firmware::{Board, Bus, Contacts, Hardware, Millis};

#[derive(Default)]
pub struct Desk {
    pub now: Millis,
    pub settings: Vec<u8>,
    pub to_board: VecDeque<u8>,
    pub from_board: Vec<u8>,
    pub switch: bool,
    /// The stick is at rest unless this is set.
    pub stick: Option<[u16; 2]>,
    pub buzzer_hz: u16,
    pub is_idle: bool,
}

pub struct TestBoard<'a>(pub &'a RefCell<Desk>);

impl Hardware for TestBoard<'_> {
    const BOARD: Board = Board::Esp32;
    const BUILD_ID: &'static str = "0123abcd";
    const RECEIVE_BUFFER: u8 = 128;
    const STICK_MAX: u16 = 4095;

    fn millis(&mut self) -> Millis {
        self.0.borrow().now
    }
    fn idle(&mut self) {
        self.0.borrow_mut().is_idle = true;
    }
    fn read_byte(&mut self) -> Option<u8> {
        self.0.borrow_mut().to_board.pop_front()
    }
    fn try_write_byte(&mut self, byte: u8) -> bool {
        self.0.borrow_mut().from_board.push(byte);
        true
    }
    fn stick(&mut self) -> [u16; 2] {
        self.0.borrow().stick.unwrap_or([2000; 2])
    }
    fn contacts(&mut self) -> Contacts {
        Contacts { switch: self.0.borrow().switch, ..Contacts::default() }
    }
    fn set_buzzer(&mut self, hz: u16) {
        self.0.borrow_mut().buzzer_hz = hz;
    }
    fn noise(&mut self) -> u32 {
        1
    }
    fn settings_byte(&self, index: usize) -> u8 {
        self.0.borrow().settings.get(index).copied().unwrap_or(0)
    }
}

/// An OLED, as far as placing pixels goes.
pub struct Glass {
    pub address: Option<u8>,
    pub status: u8,
    pub pages: [[u8; 132]; 8],
    pub pixel_bytes: usize,
    pub recoveries: usize,
    page: usize,
    column: usize,
}

impl Glass {
    pub fn at(address: u8) -> RefCell<Self> {
        let (address, pages) = (Some(address), [[0x55; 132]; 8]);
        RefCell::new(Self {
            address,
            status: 0,
            pages,
            pixel_bytes: 0,
            recoveries: 0,
            page: 0,
            column: 0,
        })
    }

    pub fn visible(&self) -> Vec<u8> {
        self.pages.iter().flat_map(|page| page[..128].to_vec()).collect()
    }

    fn take(&mut self, bytes: &[u8]) {
        match bytes {
            [0x80, command, rest @ ..] => {
                let nibble = usize::from(command % 16);
                match command >> 4 {
                    0x0 => self.column = self.column & 0xF0 | nibble,
                    0x1 => self.column = self.column & 0x0F | nibble << 4,
                    _ => self.page = nibble,
                }
                self.take(rest);
            }
            [0x40, pixels @ ..] => {
                self.pages[self.page][self.column..][..pixels.len()].copy_from_slice(pixels);
                self.pixel_bytes += pixels.len();
            }
            _ => {}
        }
    }
}

pub struct TestBus<'a>(pub &'a RefCell<Glass>);

impl ErrorType for TestBus<'_> {
    type Error = ErrorKind;
}

impl I2c for TestBus<'_> {
    fn transaction(&mut self, address: u8, operations: &mut [Operation]) -> Result<(), ErrorKind> {
        let mut glass = self.0.borrow_mut();
        if glass.address != Some(address) {
            return Err(ErrorKind::Other);
        }
        let mut written = Vec::new();
        for operation in operations {
            match operation {
                Operation::Write(bytes) => written.extend_from_slice(bytes),
                Operation::Read(bytes) => bytes.fill(glass.status),
            }
        }
        glass.take(&written);
        Ok(())
    }
}

impl Bus for TestBus<'_> {
    fn recover(&mut self) {
        self.0.borrow_mut().recoveries += 1;
    }
}
