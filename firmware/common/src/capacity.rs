//! Which games each board has room to play by itself. Mirroring needs no such room.

use snakewire_engine::{Console, MATRIX_BYTES, MAX_LENGTH, OLED_BYTES, Rules, Shortfall};
use snakewire_link::Board;

/// The size of a board's [`Console`], whose parameters these are.
#[derive(Clone, Copy, Debug)]
pub struct GameCapacity<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>;

/// A full 16x8, or 32x8 with a snake of up to 128. Its RAM has no room for a font.
pub const UNO: GameCapacity<128, MATRIX_BYTES, false> = GameCapacity;
/// Every game.
pub const ESP32: GameCapacity<MAX_LENGTH, OLED_BYTES, true> = GameCapacity;
/// Every game.
pub const UNO_R4: GameCapacity<MAX_LENGTH, OLED_BYTES, true> = GameCapacity;

impl<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>
    GameCapacity<CAPACITY, BYTES, MARQUEE>
{
    /// Whether `rules` can be played in this much room.
    pub fn can_hold(self, rules: &Rules) -> Result<(), Shortfall> {
        Console::<CAPACITY, BYTES, MARQUEE>::can_hold(rules)
    }
}

/// Whether a board can play `rules` by itself. Given any others, it plays its default game.
pub fn can_hold(board: Board, rules: &Rules) -> Result<(), Shortfall> {
    match board {
        Board::Uno => UNO.can_hold(rules),
        Board::Esp32 => ESP32.can_hold(rules),
        Board::UnoR4 => UNO_R4.can_hold(rules),
    }
}
