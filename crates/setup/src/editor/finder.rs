//! Works out which pin a control is on, from readings of every free pin.
//!
//! A control rests still, swings to one end, is held there, and comes back. A pin with no wire
//! reads a steady high while it is pulled up, so it never does that. The few pins that cannot be
//! pulled read anything at all, and may copy a neighbour. They must swing suddenly to count, and
//! lose to any pin that can be pulled or that swung further.

use snakewire_engine::Millis;
use snakewire_link::{Need, Pin, PinReading, Pinout};

/// The pins are watched at rest for this long, and for this many readings.
const REST: (Millis, u32) = (600, 10);
/// A reading that is still stays within this much of 255.
const STILL: u8 = 16;
/// A control that has been let go is this near to where it rested.
const NEAR: u8 = 24;
/// A push or a press moves a reading at least this far.
const SWING: u8 = 50;
/// So many readings in a row make a hold, or a return.
const IN_A_ROW: u8 = 3;
const SUDDEN_MS: Millis = 300;
/// The pull-up lifts a pin that has 10 kΩ to ground as high as this.
const HIGHEST_LOW: u8 = 90;
const LOWEST_HIGH: u8 = 215;
/// Where a stick may rest, if it has a sound supply or too high a one.
const CENTRES: std::ops::RangeInclusive<u8> = 50..=225;
/// A stick that is pushed all the way comes this near to an end.
const END: u8 = 30;

/// A control's pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The pin.
    pub pin: Pin,
    /// Whether its reading rose. A button then goes to the supply.
    pub rose: bool,
}

/// What the user should do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Touch nothing.
    Rest,
    /// Push or press, and hold.
    Hold,
    /// Let go.
    LetGo,
}

/// One pin's readings under one of its two pulls.
struct Trace {
    pin: Pin,
    is_pulled_up: bool,
    /// Whether the chip really has that pull on this pin.
    is_trusted: bool,
    rest: (u8, u8),
    last: u8,
    rested_at: Millis,
    /// How many readings in a row have been held at an end or, once `peak` is known, back at rest.
    run: u8,
    /// The reading while it was held, and when that last was.
    peak: Option<(u8, Millis)>,
}

/// Finds one control after another.
pub struct Finder {
    pinout: Pinout,
    traces: Vec<Trace>,
    started: Option<Millis>,
    rounds: u32,
    is_rested: bool,
    /// How many readings have come since the first pin came back.
    grace: u8,
}

impl Finder {
    /// Starts by watching the pins at rest.
    pub const fn new(pinout: Pinout) -> Self {
        Self { pinout, traces: Vec::new(), started: None, rounds: 0, is_rested: false, grace: 0 }
    }

    /// What the user should do now.
    pub fn cue(&self) -> Cue {
        match self.traces.iter().any(|trace| trace.peak.is_some()) {
            _ if !self.is_rested => Cue::Rest,
            true => Cue::LetGo,
            false => Cue::Hold,
        }
    }

    /// Forgets a pin that has been given a job.
    pub fn rule_out(&mut self, pin: Pin) {
        self.traces.retain(|trace| trace.pin != pin);
    }

    /// Takes one reading of every free pin, while looking for a stick's axis or for a contact.
    pub fn handle_survey(
        &mut self,
        survey: &[PinReading],
        need: Need,
        now: Millis,
    ) -> Option<Found> {
        if !self.is_rested {
            self.watch_rest(survey, now);
            return None;
        }
        for trace in &mut self.traces {
            let can = self.pinout.can(trace.pin, need);
            trace.read(survey).filter(|_| can).inspect(|&level| trace.follow(level, need, now));
        }
        let is_back = |trace: &&Trace| trace.peak.is_some() && trace.run >= IN_A_ROW;
        let rank = |trace: &&Trace| (trace.is_trusted, trace.peak.map(|it| trace.swing(it.0)));
        let best = self.traces.iter().filter(is_back).max_by_key(rank);
        // A pin that only copies the control may come back a moment before it.
        self.grace = if best.is_some() { self.grace + 1 } else { 0 };
        let best = best.filter(|_| self.grace > IN_A_ROW)?;
        let found = Found { pin: best.pin, rose: best.peak?.0 > best.rest.1 };
        self.rule_out(found.pin);
        self.traces.iter_mut().for_each(|trace| (trace.run, trace.peak) = (0, None));
        Some(found)
    }

    fn watch_rest(&mut self, survey: &[PinReading], now: Millis) {
        if self.started.is_none() {
            self.traces = survey.iter().flat_map(|it| Trace::both(self.pinout, it.pin)).collect();
        }
        for trace in &mut self.traces {
            let level = trace.read(survey).unwrap_or(trace.last);
            trace.rest = (trace.rest.0.min(level), trace.rest.1.max(level));
            (trace.last, trace.rested_at) = (level, now);
        }
        self.rounds += 1;
        let waited = now.wrapping_sub(*self.started.get_or_insert(now));
        self.is_rested = waited >= REST.0 && self.rounds >= REST.1;
        self.traces.retain(|trace| trace.rest.1 - trace.rest.0 <= STILL);
    }
}

impl Trace {
    /// Pulled down, a pin shows a button to the supply that has no resistor.
    fn both(pinout: Pinout, pin: Pin) -> Vec<Self> {
        let Ok(facts) = pinout.facts(pin) else { return Vec::new() };
        let trace = |is_pulled_up, is_trusted| {
            let (rest, last, rested_at, run, peak) = ((u8::MAX, 0), 0, 0, 0, None);
            Self { pin, is_pulled_up, is_trusted, rest, last, rested_at, run, peak }
        };
        let pulled_down = facts.has_pull_down.then(|| trace(false, true));
        [trace(true, facts.has_pull_up)].into_iter().chain(pulled_down).collect()
    }

    fn read(&self, survey: &[PinReading]) -> Option<u8> {
        let reading = survey.iter().find(|reading| reading.pin == self.pin)?;
        Some(if self.is_pulled_up { reading.pulled_up } else { reading.pulled_down })
    }

    fn swing(&self, level: u8) -> u8 {
        level.abs_diff(self.rest.0.midpoint(self.rest.1))
    }

    /// Whether `level` is what this kind of control would read, held, given where it rested.
    fn is_held(&self, level: u8, need: Need) -> bool {
        let (low, high) = self.rest;
        match need {
            Need::Analog => {
                let is_at_an_end = level <= END || level >= u8::MAX - END;
                CENTRES.contains(&low)
                    && is_at_an_end
                    && self.swing(level) >= SWING.min(u8::MAX - high)
            }
            _ => high <= HIGHEST_LOW && level >= LOWEST_HIGH || low >= LOWEST_HIGH && level <= END,
        }
    }

    fn follow(&mut self, level: u8, need: Need, now: Millis) {
        let is_near = self.swing(level) <= NEAR;
        let is_still = level.abs_diff(std::mem::replace(&mut self.last, level)) <= STILL;
        let is_held = self.is_held(level, need) && !is_near;
        let is_late = |since: Millis| !self.is_trusted && now.wrapping_sub(since) > SUDDEN_MS;
        (self.run, self.peak) = match self.peak {
            None if !is_held || self.run == 0 && is_late(self.rested_at) => (0, None),
            None if self.run > 0 && !is_still => (1, None),
            None if self.run + 1 < IN_A_ROW => (self.run + 1, None),
            None => (0, Some((level, now))),
            Some((peak, _)) if is_held => {
                let further = if self.swing(level) > self.swing(peak) { level } else { peak };
                (0, Some((further, now)))
            }
            Some(_) if is_near => (self.run.saturating_add(1), self.peak),
            Some((_, held_at)) if is_late(held_at) => (0, None),
            Some(_) => (0, self.peak),
        };
        if is_near {
            self.rested_at = now;
        }
    }
}
