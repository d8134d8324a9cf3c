//! An OLED on two wires, as far as placing pixels goes.

pub struct Glass {
    pub address: u8,
    pub status: u8,
    pub pages: [[u8; 132]; 8],
    pub pixel_bytes: usize,
    pub pulls_sda: bool,
    page: usize,
    column: usize,
    lines: (bool, bool),
    /// The bytes since the START, and the bits of the next.
    bytes: Vec<u8>,
    bits: Vec<bool>,
}

impl Glass {
    pub fn new() -> Self {
        Self {
            address: 0x3C,
            status: 0,
            pages: [[0x55; 132]; 8],
            pixel_bytes: 0,
            pulls_sda: false,
            page: 0,
            column: 0,
            lines: (true, true),
            bytes: Vec::new(),
            bits: Vec::new(),
        }
    }

    pub fn visible(&self) -> Vec<u8> {
        self.pages.iter().flat_map(|page| page[..128].to_vec()).collect()
    }

    /// Takes what the board does with the wires: true where it lets go.
    pub fn set_lines(&mut self, scl: bool, sda: bool) {
        match (std::mem::replace(&mut self.lines, (scl, sda)), scl) {
            ((false, _), true) => self.bits.push(sda),
            ((true, _), false) => self.answer(),
            ((true, was), true) if was != sda => {
                let bytes = std::mem::take(&mut self.bytes);
                self.bits.clear();
                if bytes.first() == Some(&(self.address << 1)) {
                    self.take(&bytes[1..]);
                }
            }
            _ => {}
        }
    }

    fn answer(&mut self) {
        match self.bits.len() {
            8 => self.bytes.push(self.bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit))),
            9 => self.bits.clear(),
            _ => {}
        }
        self.pulls_sda = match (&self.bytes[..], self.bits.len()) {
            (&[first, ..], _) if first >> 1 != self.address => false,
            (&[first], bit @ 0..8) if first & 1 == 1 => self.status << bit & 0x80 == 0,
            (&[first, ref rest @ ..], 8) => first & 1 == 0 || rest.is_empty(),
            _ => false,
        };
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
