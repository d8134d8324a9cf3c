//! Gliding by pixels, as `esp32-joystick` does.
//!
//! A position is the top-left pixel of a segment. Segments lie one step apart and overlap, and the
//! snake cannot hit itself.

use super::{Game, MoveResult};
use crate::geometry::{Direction, Point, Rect};
use crate::rules::Rule;

impl<const CAPACITY: usize, const BYTES: usize> Game<CAPACITY, BYTES> {
    pub(super) fn glide(&mut self, heading: Direction) -> MoveResult {
        let Some(head) = self.position_ahead(heading) else {
            return MoveResult::Crashed;
        };
        self.snake.pop_tail();
        self.snake.push_head(head);
        if !head.is_within(self.bite(), self.food) {
            return MoveResult::Moved;
        }
        if self.can_grow() {
            let side = self.rules.pixels(Rule::CellSize);
            self.snake.push_tail(self.snake.tail().moved(heading.opposite(), side));
        }
        MoveResult::Ate
    }

    /// Pixels covered by the next move.
    pub(super) fn glide_step(&self) -> i16 {
        let extra = self.eaten.checked_div(self.rules.get(Rule::StepEvery).into()).unwrap_or(0);
        // Any longer and the snake might have no room to turn round.
        let longest = self.bounds.width.min(self.bounds.height) / 2;
        (self.rules.pixels(Rule::Step) + extra.min(64) as i16).min(longest)
    }

    /// How far from the food the head may land and still eat it.
    pub(crate) fn bite(&self) -> i16 {
        self.rules.pixels(Rule::FoodSize) / 2 - 1
    }

    /// Picks a place that the head can reach.
    ///
    /// However it turns, the head only visits positions a whole number of steps from where it is,
    /// so with a long step most of the tutorial's places for food would be jumped over.
    pub(super) fn pick_reachable_spot(&mut self) -> Point {
        let (area, side) = (self.rules.play_area(), self.rules.pixels(Rule::CellSize));
        let tutorials_spots = Rect::new(area.x, area.y + 8, area.width - 15, area.height - 15);
        let (head, step, bite) = (self.snake.head(), self.glide_step(), self.bite());
        let snake = &self.snake;

        // The nearest stop on one axis, which also has to lie within the walls.
        let stops_near = |spot: i16, head: i16, first: i16, end: i16| {
            (spot - bite..=spot + bite).any(|at| at >= first && at < end && (at - head) % step == 0)
        };
        let bounds = self.bounds;
        let is_fair = |spot: Point| {
            stops_near(spot.y, head.y, bounds.y, bounds.bottom())
                && stops_near(spot.x, head.x, bounds.x, bounds.right())
                && !snake.segments().any(|segment| segment.is_within(side - 1, spot))
        };
        let is_a_stop = |spot: Point| {
            spot != head && (spot.x - head.x) % step == 0 && (spot.y - head.y) % step == 0
        };
        pick(&mut self.random, tutorials_spots, side, &is_fair)
            // When the head's stops miss every one of those, the food goes on a stop itself.
            .or_else(|| pick(&mut self.random, bounds, 1, &is_a_stop))
            .unwrap_or(head)
    }
}

/// One of the points, `spacing` apart within `area`, that `suits` accepts.
fn pick(
    random: &mut super::Random,
    area: Rect,
    spacing: i16,
    suits: &dyn Fn(Point) -> bool,
) -> Option<Point> {
    // Walks row by row to the `wanted`th such point, or gives their number if there are too few.
    let find = |wanted: u16| {
        let (mut count, mut spot) = (0, Point::new(area.x, area.y));
        while area.contains(spot) {
            if suits(spot) {
                if count == wanted {
                    return Ok(spot);
                }
                count += 1;
            }
            spot.x += spacing;
            if spot.x >= area.right() {
                spot = Point::new(area.x, spot.y + spacing);
            }
        }
        Err(count)
    };
    let count = find(u16::MAX).err().filter(|&count| count > 0)?;
    find(random.below(count)).ok()
}
