//! The address bar, which holds the rules and any replay.

use gloo_utils::window;
use snakewire::web;
use snakewire_play::{Field, Options, Replay};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Url;

/// The names and values in a query or a fragment.
fn pairs(text: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(text.trim_start_matches(['?', '#']).as_bytes()).into_owned().collect()
}

/// Everything that the address asks for.
///
/// A replay comes after the `#`, which no server sees, so its length cannot upset one.
fn read() -> Vec<(String, String)> {
    let location = window().location();
    [location.search(), location.hash()]
        .into_iter()
        .flat_map(|part| pairs(&part.unwrap_or_default()))
        .collect()
}

/// The address's game; the last one chosen if it names none.
pub fn requested() -> Result<Options, String> {
    let given = read();
    let options = Options::parse(&given)?;
    let names = |name: &str| given.iter().any(|pair| pair.0.eq_ignore_ascii_case(name));
    if names("replay") && options.replay.is_none() {
        // A tag may leave it empty, but a link like that has been cut off.
        Replay::decode("")?;
    }
    let names_a_rule = names("edition") || Field::all().iter().any(|field| names(field.name));
    if names_a_rule || options != Options::default() {
        return Ok(options);
    }
    let last = pairs(&crate::preferences::game().unwrap_or_default());
    let last = Options::parse(&last).unwrap_or_default();
    if last != options {
        write(&last);
    }
    Ok(last)
}

/// Whether the address ends in `#board`, as an embedded game's set-up link does.
pub fn asks_for_board() -> bool {
    window().location().hash().is_ok_and(|hash| hash == "#board")
}

/// Makes the address say what is being played.
pub fn write(options: &Options) {
    let location = window().location();
    let tail = match options.replay.as_ref().and_then(|replay| replay.encode()) {
        Some(code) => format!("#replay={code}"),
        None => format!("?{}", web::query(&options.game_pairs())),
    };
    let address = location.pathname().unwrap_or_default() + &tail;
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok();
    }
}

/// The absolute address of one of the site's files.
pub fn of(file: &str) -> String {
    Url::new_with_base(file, &window().location().href().unwrap_throw()).unwrap_throw().href()
}
