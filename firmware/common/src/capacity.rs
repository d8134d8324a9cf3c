//! Which games each board has room to play by itself. Mirroring needs no such room.

use snakewire_engine::{Console, MATRIX_BYTES, MAX_LENGTH, OLED_BYTES, Rules, Shortfall};
use snakewire_link::Board;

use crate::hardware::{Hardware, settings_block};

/// The size of a board's [`Console`], whose parameters these are.
#[derive(Clone, Copy, Debug)]
pub struct GameCapacity<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool> {
    widest: u8,
}

/// A full 16x8, or 32x8 with a snake of up to 128. Its RAM has no room for a font.
pub const UNO: GameCapacity<128, MATRIX_BYTES, false> = GameCapacity { widest: 32 };
/// Any display, but no scrolling text: the image has no room for it.
pub const ESP32: GameCapacity<MAX_LENGTH, OLED_BYTES, false> = GameCapacity { widest: 128 };
/// Whatever fits on its own LEDs.
pub const UNO_R4: GameCapacity<96, MATRIX_BYTES, true> = GameCapacity { widest: 12 };

impl<const CAPACITY: usize, const BYTES: usize, const MARQUEE: bool>
    GameCapacity<CAPACITY, BYTES, MARQUEE>
{
    /// Whether `rules` can be played in this much room.
    pub fn can_hold(self, rules: &Rules) -> Result<(), Shortfall> {
        if rules.display().width() > self.widest {
            return Err(Shortfall::Display);
        }
        Console::<CAPACITY, BYTES, MARQUEE>::can_hold(rules)
    }

    /// A board's stored game, or its own in place of one that it cannot read or hold.
    #[inline(never)]
    pub fn rules_of<B: Hardware>(self, board: &B) -> Rules {
        let stored = settings_block(board).rules().filter(|rules| self.can_hold(rules).is_ok());
        stored.unwrap_or_else(|| Rules::of(B::BOARD.facts().edition))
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
