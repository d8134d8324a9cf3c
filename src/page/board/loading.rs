//! Fetches the site's own files.

use std::rc::Rc;

use gloo_net::http::Request;
use snakewire_flash::{Board, Image};
use snakewire_setup::help;

use super::{Setup, user_agent};

impl Setup {
    pub(super) async fn load_help(self: Rc<Self>) {
        if let Some(Ok(text)) = fetch("help.html").await.map(String::from_utf8) {
            self.state.borrow_mut().help = help::sections(&text, help::system(&user_agent()));
            self.render.emit(false);
        }
    }
}

/// The site's firmware for a board, unless it is missing or damaged.
pub async fn fetch_image(board: Board) -> Option<Image> {
    Image::parse(board, &fetch(&format!("firmware/{}", board.facts().file_name)).await?).ok()
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let response = Request::get(name).send().await.ok().filter(|response| response.ok())?;
    response.binary().await.ok()
}
