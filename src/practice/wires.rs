//! The course of each jumper wire, from the board to a part.

use snakewire_link::{Board, Role};
use snakewire_practice::Kit;

use crate::layout::{Layout, Lead, Part, Place, Point, pin_on};

/// How far a wire runs straight out of a part before it bends.
const STIFFNESS: i32 = 30;

pub struct Jumper {
    pub lead: Lead,
    /// Its end on the board.
    pub plug: Point,
    /// An SVG path.
    pub course: String,
}

pub fn of(kit: &Kit, layout: &Layout) -> Vec<Jumper> {
    let (mut jumpers, board) = (Vec::new(), layout.board);
    // The wires that pass the board's end lie side by side, above it and below it.
    let mut lanes = [0, 0];
    for &(part, place) in &layout.parts {
        for (_, lead, at) in part.pins() {
            let Some((lead, pin)) = source(kit, part, lead, place.middle.1 < board.middle.1) else {
                continue;
            };
            let (plug, outwards) = (board.locate(pin), pin.1.signum());
            let is_display = matches!(part, Part::Display(_));
            let arrival = arrival(place, at, if is_display { (0, 1) } else { (-1, 0) });
            let (x, y) = plug;
            let course = if is_display {
                format!("M{x} {y}C{x} {} {arrival}", y + outwards * STIFFNESS)
            } else {
                let taken = &mut lanes[usize::from(outwards > 0)];
                let (lane, corner) = (y + outwards * (15 + *taken * 4), board.locate((92, 0)).0);
                *taken += 1;
                format!(
                    "M{x} {y}Q{x} {lane} {} {lane}H{corner}C{} {lane} {arrival}",
                    x + 14,
                    corner + 36
                )
            };
            jumpers.push(Jumper { lead, plug, course });
        }
    }
    jumpers
}

/// The last two points of a curve that meets a part's pin head on.
fn arrival(place: Place, pin: Point, facing: Point) -> String {
    let ((x, y), (across, down)) = (place.locate(pin), place.turn(facing));
    format!("{} {} {x} {y}", x + across * STIFFNESS, y + down * STIFFNESS)
}

/// What a part's pin is really joined to, and where that is in the board's drawing.
fn source(kit: &Kit, part: Part, lead: Lead, is_above: bool) -> Option<(Lead, Point)> {
    let wiring = kit.settings.wiring;
    let pin_of = |role| wiring.get(role).map(|pin| (lead, pin_on(kit.board, pin)));
    let power = |lead| Some((lead, power_on(kit.board, lead, is_above)));
    match (part, lead) {
        (_, Lead::Signal(role)) => pin_of(role),
        (Part::Stick, Lead::Supply) => pin_of(Role::High).or(power(lead)),
        (Part::Stick, Lead::Ground) => pin_of(Role::Low).or(power(lead)),
        (Part::Button(role), _) if wiring.goes_to_supply(role) => power(Lead::Supply),
        _ => power(lead),
    }
}

fn power_on(board: Board, lead: Lead, is_above: bool) -> Point {
    match (board, lead == Lead::Supply, is_above) {
        (Board::Esp32, true, _) => (-72, -42),
        (Board::Esp32, false, _) => (-61, if is_above { -42 } else { 42 }),
        (_, true, _) => (4, 62),
        (_, false, true) => (-36, -62),
        (_, false, false) => (12, 62),
    }
}
