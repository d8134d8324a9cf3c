//! The 1-bit picture that the canvas and every panel show.

use crate::geometry::Rect;

/// Bytes in the largest frame: a 128x64 OLED.
pub const OLED_BYTES: usize = 1024;
/// Bytes in the largest matrix frame: four chained 8x8 modules.
pub const MATRIX_BYTES: usize = 32;

/// A picture of at most `BYTES` bytes, laid out like an SSD1306's memory.
///
/// A byte is eight pixels, top to bottom: pixel (x, y) is bit `y % 8` of byte
/// `width * (y / 8) + x`. So on a matrix, which is eight high, a byte is a column.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Frame<const BYTES: usize = OLED_BYTES> {
    width: u8,
    height: u8,
    bytes: [u8; BYTES],
}

impl<const BYTES: usize> Frame<BYTES> {
    /// A dark frame. Pixels that `BYTES` has no room for stay dark.
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height, bytes: [0; BYTES] }
    }

    /// Makes this a dark frame of the given size, without a copy on the stack.
    pub fn reset(&mut self, width: u8, height: u8) {
        (self.width, self.height) = (width, height);
        self.bytes.fill(0);
    }

    /// Width in pixels.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Height in pixels.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The bytes in use.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.used()]
    }

    /// The bytes in use, to be changed.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        let used = self.used();
        &mut self.bytes[..used]
    }

    /// Whether a pixel is lit. Pixels outside the frame are dark.
    pub fn pixel(&self, x: i16, y: i16) -> bool {
        self.locate(x, y).is_some_and(|(index, mask)| self.bytes[index] & mask != 0)
    }

    /// Lights or darkens a pixel. Pixels outside the frame are ignored.
    pub fn set(&mut self, x: i16, y: i16, lit: bool) {
        if let Some((index, mask)) = self.locate(x, y) {
            paint(&mut self.bytes[index], mask, lit);
        }
    }

    /// Lights or darkens a rectangle.
    pub fn fill(&mut self, rect: Rect, lit: bool) {
        let (left, mut y) = (rect.x.max(0), rect.y.max(0));
        let columns = (rect.right().min(self.width.into()) - left).max(0) as usize;
        while y < rect.bottom() {
            let Some((first, _)) = self.locate(left, y) else { return };
            // All of the rectangle's rows that share a byte are written together.
            let rows = (8 - y % 8).min(rect.bottom() - y);
            let mask = (u8::MAX >> (8 - rows)) << (y % 8);
            for byte in self.bytes.get_mut(first..first + columns).unwrap_or_default() {
                paint(byte, mask, lit);
            }
            y += rows;
        }
    }

    /// Lights a rectangle's edge and darkens its inside.
    pub fn outline(&mut self, rect: Rect) {
        self.fill(rect, true);
        self.fill(rect.inset(1), false);
    }

    fn used(&self) -> usize {
        (usize::from(self.width) * usize::from(self.height.div_ceil(8))).min(BYTES)
    }

    fn locate(&self, x: i16, y: i16) -> Option<(usize, u8)> {
        let x = u8::try_from(x).ok().filter(|&x| x < self.width)?;
        let y = u8::try_from(y).ok().filter(|&y| y < self.height)?;
        let index = usize::from(self.width) * usize::from(y / 8) + usize::from(x);
        (index < BYTES).then_some((index, 1 << (y % 8)))
    }
}

fn paint(byte: &mut u8, mask: u8, lit: bool) {
    *byte = if lit { *byte | mask } else { *byte & !mask };
}
