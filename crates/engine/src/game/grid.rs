//! Moving from cell to cell, as every edition but `esp32-joystick` does.
//!
//! The snake does not shift each of its segments. It gains a new head and loses its tail, and the
//! rest stays where it is. To grow, it keeps the tail.

use super::{Game, MoveResult};
use crate::geometry::{Direction, Point};

impl<const CAPACITY: usize, const BYTES: usize> Game<CAPACITY, BYTES> {
    pub(super) fn move_on_grid(&mut self, heading: Direction) -> MoveResult {
        let Some(head) = self.position_ahead(heading) else {
            return MoveResult::Crashed; // into a wall
        };
        let tail = self.snake.tail();
        let eats = head == self.food;
        let grows = eats && self.can_grow();

        // The tail's cell is safe to enter, because the tail leaves it in the same move.
        let follows_tail = head == tail && !grows;
        if self.covers(head) && !follows_tail {
            return MoveResult::Crashed; // into itself
        }

        if !grows {
            self.snake.pop_tail();
            self.cells.set(tail, false);
        }
        self.snake.push_head(head);
        self.cells.set(head, true);

        if eats { MoveResult::Ate } else { MoveResult::Moved }
    }

    /// Picks a free cell, each as likely as any other.
    ///
    /// Trying random cells until one is free gets slower as the board fills, and never ends on a
    /// full one. So this draws one number and counts that many free cells, row by row.
    pub(super) fn pick_free_cell(&mut self) -> Point {
        let to_skip = self.random.below(self.free_cells());
        self.cells.free_cell(to_skip)
    }

    pub(super) fn free_cells(&self) -> u16 {
        (self.bounds.width * self.bounds.height) as u16 - self.snake.length() as u16
    }

    /// Whether the snake lies on a cell.
    pub(crate) fn covers(&self, cell: Point) -> bool {
        self.cells.picture().pixel(cell.x, cell.y)
    }
}
