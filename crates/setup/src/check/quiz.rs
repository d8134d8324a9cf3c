//! "Which of these do you see?" Each answer is a picture, and the settings that put it right.

use snakewire_engine::Frame;
use snakewire_link::{DisplaySettings, Orientation, Panel};

use super::pictures::{bordered, letter, letters, numbers};

/// An SH1106 shows its memory from this column on.
const SH1106_OFFSET: u8 = 2;
/// An OLED's answers are drawn at a quarter of its size, so that a line one pixel wide shows.
const SKETCH: (u8, u8) = (32, 16);

/// By [`Orientation::index`].
const WAYS: [&str; 8] = [
    "F upright",
    "F with its stem at the top and its arms on the left",
    "F mirrored left to right",
    "F with its stem at the top and its arms on the right",
    "F mirrored top to bottom",
    "F with its stem at the bottom and its arms on the left",
    "F upside down",
    "F with its stem at the bottom and its arms on the right",
];
const CHAINS: [&str; 7] = ["1", "1 2", "2 1", "1 2 3", "3 2 1", "1 2 3 4", "4 3 2 1"];

/// What a test picture finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which way up the display is.
    Way,
    /// How many matrix modules there are, and at which end the chain starts.
    Chain,
    /// Whether an OLED's picture is shifted sideways.
    Border,
}

/// One thing that the user may be seeing.
#[derive(Clone, PartialEq)]
pub struct Answer {
    /// How it looks.
    pub picture: Frame,
    /// The same in words.
    pub label: &'static str,
    /// The settings that are right if it is.
    pub display: DisplaySettings,
}

/// The picture for a question, and settings that forget what it is to find out.
/// With no question, it is a picture that shows the result.
pub(super) fn trial(
    question: Option<Question>,
    panel: Panel,
    mut display: DisplaySettings,
) -> (Frame, DisplaySettings) {
    if question == Some(Question::Way) {
        (display.orientation, display.oled_rotated) = (Orientation::UPRIGHT, false);
    }
    let frame = match (panel, question) {
        (Panel::Max7219 { .. }, None) => letters(display.modules.clamp(1, Panel::MAX_MODULES)),
        (Panel::Max7219 { .. }, Some(question)) => {
            // What is sent to modules that are not there falls off the end of the chain.
            (display.modules, display.chain_reversed) = (Panel::MAX_MODULES, false);
            if question == Question::Way { letters(4) } else { numbers(4, false) }
        }
        (Panel::Oled | Panel::ShortOled, None | Some(Question::Border)) => {
            display.oled_offset = if question.is_some() { 0 } else { display.oled_offset };
            bordered(panel.width(), panel.height(), 0)
        }
        _ => letter(panel.width(), panel.height(), Orientation::UPRIGHT),
    };
    (frame, display)
}

/// The answer with this number, if there are that many.
pub(super) fn answer(
    question: Question,
    panel: Panel,
    mut display: DisplaySettings,
    index: u8,
) -> Option<Answer> {
    let at = usize::from(index);
    let (picture, label) = match question {
        Question::Way => {
            let (ways, (width, height)): (&[u8], _) = match panel {
                Panel::Max7219 { .. } => (&[0, 3, 6, 5, 2, 1, 4, 7], (8, 8)),
                // These two are not square, and an OLED cannot be wired in mirror image.
                Panel::BuiltIn => (&[0, 6, 2, 4], (12, 8)),
                Panel::Oled | Panel::ShortOled => (&[0, 6], SKETCH),
            };
            let way = Orientation::from_index(*ways.get(at)?);
            match panel {
                Panel::Oled | Panel::ShortOled => {
                    display.oled_rotated = way == Orientation::HALF_TURN
                }
                _ => display.orientation = way,
            }
            (letter(width, height, way), WAYS[usize::from(way.index())])
        }
        Question::Chain => {
            let label = *CHAINS.get(at)?;
            display.modules = index.div_ceil(2) + 1;
            display.chain_reversed = index > 0 && index.is_multiple_of(2);
            (numbers(display.modules, display.chain_reversed), label)
        }
        Question::Border => {
            let label = *["A line on all four sides", "The line is missing on one side"].get(at)?;
            display.oled_offset = index * SH1106_OFFSET;
            let shift = i16::from(display.oled_offset) * if display.oled_rotated { 1 } else { -1 };
            (bordered(SKETCH.0, SKETCH.1, shift), label)
        }
    };
    Some(Answer { picture, label, display })
}
