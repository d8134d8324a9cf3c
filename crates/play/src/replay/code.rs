//! A replay as text. docs/architecture.md specifies both versions of the format.

use snakewire_engine::{Direction, Edition, Game, Label, Rules};

use super::Replay;
use crate::code;

const TOO_LONG: &str =
    "This replay is too long. A replay may have 1,000,000 moves and 200,000 characters at most.";
const DAMAGED: &str = "This replay link is cut off or damaged. Copy the whole link and try again.";
const NEWER: &str =
    "This replay was made by a newer Snakewire. Reload the page, or open it where it was made.";

type Numbers = std::vec::IntoIter<u32>;

impl Replay {
    /// The code for a link; `None` if the game is past the limits.
    pub fn encode(&self) -> Option<String> {
        let rules = self.rules.encode();
        let mut numbers = vec![rules.len() as u32];
        numbers.extend(rules.into_iter().map(u32::from).chain([self.seed, self.moves]));
        let (mut next, mut heading) = (0, self.first_heading);
        for &(at, turn) in &self.turns {
            numbers.push(match heading {
                None => (at - next) * 4 + turn as u32,
                Some(way) => (at - next) * 2 + u32::from(turn == way.turned_right()),
            });
            (next, heading) = (at + 1, Some(turn));
        }
        let code = code::write("2", numbers);
        (code.len() <= Self::MAX_LENGTH && self.moves <= Self::MAX_MOVES).then_some(code)
    }

    /// Reads a code, or a whole link that holds one.
    pub fn decode(text: &str) -> Result<Self, &'static str> {
        let code = code_in(text);
        if code.len() > Self::MAX_LENGTH {
            return Err(TOO_LONG);
        }
        let body = code::checked(&code).and_then(|body| body.split_at_checked(1));
        let (version, body) = body.ok_or(DAMAGED)?;
        let read_rules = match version {
            "1" => read_first_rules,
            "2" => read_rules,
            _ => return Err(NEWER),
        };
        let mut numbers = code::numbers(body).ok_or(DAMAGED)?.into_iter();
        // The checksum holds, so rules that cannot be read are rules that we do not have yet.
        let rules = read_rules(&mut numbers).ok_or(NEWER)?;
        let replay = read_game(rules, numbers).ok_or(DAMAGED)?;
        if replay.moves > Self::MAX_MOVES { Err(TOO_LONG) } else { Ok(replay) }
    }
}

/// The code alone. Mail wraps long links, and a sentence or a site may add anything after one.
fn code_in(text: &str) -> String {
    let text = ["replay=", "challenge="]
        .iter()
        .find_map(|name| text.split_once(name))
        .map_or(text, |(_, rest)| rest);
    let characters = text.chars().filter(|c| !c.is_whitespace());
    let characters = characters.skip_while(|c| !c.is_ascii_alphanumeric());
    let code: String = characters.take_while(|&c| code::is_in_alphabet(c)).collect();
    code.trim_end_matches(['-', '_']).into()
}

fn read_bytes(numbers: &mut Numbers, count: u32) -> Option<Vec<u8>> {
    (0..count).map(|_| u8::try_from(numbers.next()?).ok()).collect()
}

fn read_rules(numbers: &mut Numbers) -> Option<Rules> {
    let count = numbers.next()?;
    Rules::decode(read_bytes(numbers, count)?.into_iter())
}

/// Version 1 has a bit for each rule that was changed, their values, and the label.
fn read_first_rules(numbers: &mut Numbers) -> Option<Rules> {
    let edition = *Edition::ALL.get(numbers.next()? as usize)?;
    let changed = numbers.next()?;
    let mut values = [None; Rules::FORMAT_1_RULES];
    for (index, value) in values.iter_mut().enumerate() {
        if changed >> index & 1 == 1 {
            *value = Some(u16::try_from(numbers.next()?).ok()?);
        }
    }
    let label = match numbers.next()?.checked_sub(1) {
        Some(length) => Label::new(&read_bytes(numbers, length)?)?,
        None => Label::default(),
    };
    Rules::new(edition, &|rule| *values.get(rule as usize)?, label).ok()
}

fn read_game(rules: Rules, mut numbers: Numbers) -> Option<Replay> {
    let mut replay = Replay::of(&Game::new(rules, numbers.next()?));
    replay.moves = numbers.next()?;
    let (mut next, mut heading) = (0_u32, replay.first_heading);
    for number in numbers {
        let (gap, turn) = match heading {
            None => (number / 4, Direction::ALL[number as usize % 4]),
            Some(way) if number % 2 == 1 => (number / 2, way.turned_right()),
            Some(way) => (number / 2, way.turned_left()),
        };
        let at = next.checked_add(gap).filter(|&at| at < replay.moves)?;
        replay.turns.push((at, turn));
        (next, heading) = (at + 1, Some(turn));
    }
    Some(replay)
}
