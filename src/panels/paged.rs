//! A table that shows a few rows at a time. One that scrolled would trap the article's scrolling.

use std::ops::Range;

use yew::prelude::*;

use crate::ui::{LiveText, use_words};

#[derive(Properties, PartialEq)]
pub struct PagedTableProps {
    pub headings: &'static [&'static str],
    /// How many rows there are in all.
    pub total: usize,
    /// How many fit at once, in the height that player.css gives it.
    pub room: usize,
    /// Makes some of them.
    pub rows: Callback<Range<usize>, Html>,
}

#[component]
pub fn PagedTable(PagedTableProps { headings, total, room, rows }: &PagedTableProps) -> Html {
    let (wanted, words) = (use_state(|| 0_usize), use_words());
    let pages = total.div_ceil(*room).max(1);
    let page = (*wanted).min(pages - 1);
    let shown = page * room..(page * room + room).min(*total);
    let turn = |label, sign: &'static str, by: usize| {
        let wanted = wanted.setter();
        html! {
            <button type="button" aria-label={words.of(label)} translate="no"
                onclick={move |_| wanted.set((page + by) % pages)}>{ sign }</button>
        }
    };
    html! {
        <>
            if pages > 1 {
                <div class="pager">
                    { turn("Earlier rows", "‹", pages - 1) }
                    <span translate="no">{ format!("{}/{pages}", page + 1) }</span>
                    { turn("Later rows", "›", 1) }
                </div>
            }
            <table>
                <thead><tr>for heading in *headings { <th><LiveText text={*heading} /></th> }</tr></thead>
                <tbody>{ rows.emit(shown) }</tbody>
            </table>
        </>
    }
}
