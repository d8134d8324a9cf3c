//! One axis of a stick: where its centre is, and which way it is pushed.

/// Where a stick first keeps still for this long is taken for its centre. An unwired pin wanders,
/// and so never gets one.
const SETTLE_MS: u16 = 40;
/// If it then keeps still elsewhere for this long, that becomes its centre: somebody was holding it
/// the first time.
const RESETTLE_MS: u16 = 2000;
/// Positions are in 256ths of the range. A stick within this of one place is keeping still.
const JITTER: u8 = 8;
/// No stick rests within this of either end: it is being held, or its pin is unwired.
const END: u8 = 32;

/// Which way an axis is pushed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Lean {
    #[default]
    Centred,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    pub(super) centre: Option<u8>,
    pub(super) lean: Lean,
    /// Where the stick has been keeping still, and since when.
    still_at: u8,
    still_since: u16,
}

impl Axis {
    /// Takes a position, and gives how far past the dead zone it is, if it is.
    pub(super) fn update(&mut self, position: u8, dead_zone: u8, now: u16) -> Option<u8> {
        // A board reports any movement at once, so the stick was still until this reading.
        let wait = if self.centre.is_some() { RESETTLE_MS } else { SETTLE_MS };
        let could_rest = (END..=u8::MAX - END).contains(&self.still_at);
        let settled = could_rest && now.wrapping_sub(self.still_since) >= wait;
        if settled {
            self.centre = Some(self.still_at);
        }
        if settled || position.abs_diff(self.still_at) > JITTER {
            (self.still_at, self.still_since) = (position, now);
        }

        let centre = self.centre?;
        let (lean, travel) =
            if position < centre { (Lean::Low, centre) } else { (Lean::High, u8::MAX - centre) };
        let distance = position.abs_diff(centre);
        let push = share(travel, dead_zone);
        let release = push - push / 4;
        if distance > push {
            self.lean = lean;
        } else if distance <= release || lean != self.lean {
            self.lean = Lean::Centred;
        }
        distance.checked_sub(push).filter(|&past| past > 0)
    }

    /// The lowest and highest positions that do not steer.
    pub(super) fn thresholds(&self, dead_zone: u8) -> Option<(u8, u8)> {
        let centre = self.centre?;
        Some((centre - share(centre, dead_zone), centre + share(u8::MAX - centre, dead_zone)))
    }
}

fn share(travel: u8, percent: u8) -> u8 {
    (u16::from(travel) * u16::from(percent) / 100) as u8
}
