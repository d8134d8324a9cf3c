//! Whether a board can play the page's game by itself, and if not, why.

use alloc::string::{String, ToString};
use snakewire_engine::Shortfall;
use snakewire_firmware::capacity;
use snakewire_flash::Board;
use snakewire_link::{Fit, Panel, Settings};
use snakewire_play::Options;

/// `settings` with the page's game in them, or the reason for refusing it and what to change.
///
/// `panel` is the board's display, if that is known yet.
pub fn with_game(
    mut settings: Settings,
    options: &Options,
    board: Board,
    panel: Option<Panel>,
) -> Result<Settings, String> {
    let display = options.rules.display();
    let fits =
        |panel| Fit::new(display.width(), display.height(), panel, &settings.display).is_ok();
    let is_scripted =
        !options.snake.is_empty() || !options.foods.is_empty() || options.heading.is_some();
    Err(match capacity::can_hold(board, &options.rules) {
        _ if !panel.is_none_or(fits) => {
            "This game is larger than the board's display. Choose an edition that suits it.".into()
        }
        Err(Shortfall::Display) => {
            "This board has too little memory to draw this game by itself. Under Rules, choose a smaller display."
                .into()
        }
        Err(Shortfall::Length(most)) => [
            "This board has room for a snake of ",
            &most.to_string(),
            " and no longer. Under Rules, lower “Longest snake”.",
        ]
        .concat(),
        Err(Shortfall::Marquee) => {
            "Only an UNO R4 has room for this edition's scrolling text. Choose another edition.".into()
        }
        Ok(()) if is_scripted => {
            "A board cannot keep this link's own starting position or food. Choose the edition again to clear them."
                .into()
        }
        Ok(()) => {
            (settings.rules, settings.seed) = (options.rules, options.seed);
            return Ok(settings);
        }
    })
}
