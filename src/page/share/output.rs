//! What the Embed panel gives: code or a picture to copy, and its preview.

use std::collections::BTreeMap;
use std::rc::Rc;

use snakewire::ui::LiveText;
use snakewire::web;
use snakewire_play::exhibit::{Exhibit, Form};
use snakewire_play::{Footprint, Options, Pairs, Snippet};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::choices::Medium;
use super::{film, picture};
use crate::address;

#[wasm_bindgen(raw_module = "./element-size.js")]
extern "C" {
    #[wasm_bindgen(js_name = heightOf)]
    fn height_of(attributes: JsValue) -> u32;
}

#[derive(Clone, Properties, PartialEq)]
pub struct OutputProps {
    pub attributes: Pairs,
    /// What those attributes come to.
    pub exhibit: Rc<Exhibit>,
    pub options: Options,
    pub medium: Medium,
    /// A figure's width.
    pub width: u32,
}

impl OutputProps {
    fn footprint(&self) -> Footprint {
        if self.exhibit.form == Form::Figure {
            let aspect = self.exhibit.marks.aspect(&self.options.rules);
            return Footprint::Figure { width: self.width, aspect };
        }
        let attributes: BTreeMap<_, _> = self.attributes.iter().cloned().collect();
        Footprint::Column(height_of(web::to_js(&attributes)))
    }

    /// A link from a figure leads to a game that can be played.
    fn game(&self) -> Pairs {
        let manual = self.options.manual && self.exhibit.form != Form::Figure;
        Options { manual, ..self.options.clone() }.pairs()
    }
}

#[component]
pub fn Output(props: &OutputProps) -> Html {
    let (site, game) = (address::of("./"), props.game());
    let snippet = Snippet {
        site: &site,
        attributes: &props.attributes,
        game: &game,
        footprint: props.footprint(),
    };
    let news = use_state_eq(|| "");
    let say = news.setter();
    use_effect_with(props.clone(), move |_| say.set(""));
    let say = news.setter();
    let say = Callback::from(move |words| say.set(words));

    let (src, (width, height)) = (snippet.frame_address(), snippet.frame_size());
    let is_figure = props.exhibit.form == Form::Figure;
    let code = if props.medium == Medium::Iframe { snippet.iframe() } else { snippet.element() };
    let still = use_memo(props.clone(), |props| {
        (props.medium == Medium::Picture)
            .then(|| picture::still(&props.exhibit, &props.options, props.width))?
    });
    let png = (*still).as_ref().and_then(|still| still.to_data_url().ok());
    html! {
        <>
            if let (Some(png), Some(still)) = (png, (*still).clone()) {
                <a class="preview" href={snippet.link()} target="_blank"><img src={png.clone()} alt="Play Snake" /></a>
                <CodeBox label="Link to paste" code={snippet.link()} />
                <div class="actions">
                    <a class="primary" href={png.clone()} download="snake.png">{ "Download picture" }</a>
                    <GifButton output={props.clone()} on_news={&say} />
                    <button type="button" onclick={copy_with(&say, move || picture::copy(still.clone()))}>{ "Copy picture" }</button>
                    <button type="button" onclick={copy(&say, snippet.link())}>{ "Copy link" }</button>
                    <button type="button" onclick={copy(&say, snippet.linked_picture(&png))}>{ "Copy both as HTML" }</button>
                </div>
            } else {
                <CodeBox label="Code to paste" code={code.clone()} />
                <div class="actions">
                    <button key="code" type="button" class="primary" onclick={copy(&say, code)}>{ "Copy code" }</button>
                    if is_figure || props.options.replay.is_some() {
                        <GifButton output={props.clone()} on_news={&say} />
                    }
                    <a href="tutorial.html">{ "See a sample tutorial" }</a>
                </div>
            }
            <p class="news" role="status">if !news.is_empty() { <LiveText text={*news} /> }</p>
            if snippet.is_local() {
                <p class="local">{ "This address works only on your computer. Put the site online before you publish." }</p>
            }
            if props.medium != Medium::Picture {
                if !is_figure { <h3>{ "Preview" }</h3> }
                // A new frame for each address, so that the Back button gains no steps.
                <div class={classes!("preview", is_figure.then_some("small"))}>
                    <iframe key={src.clone()} src={src.clone()} {width} height={height.to_string()} title="Preview" />
                </div>
            }
        </>
    }
}

fn copy(say: &Callback<&'static str>, text: String) -> Callback<MouseEvent> {
    copy_with(say, move || {
        let text = text.clone();
        async move { web::copy(&text).await }
    })
}

/// `attempt` says whether the browser allowed the copy.
fn copy_with<F: Future<Output = bool> + 'static>(
    say: &Callback<&'static str>,
    attempt: impl Fn() -> F + 'static,
) -> Callback<MouseEvent> {
    let say = say.clone();
    Callback::from(move |_| {
        let (say, attempt) = (say.clone(), attempt());
        spawn_local(async move {
            say.emit(match attempt.await {
                true => "Copied. Now paste it into your article.",
                false => {
                    "This browser did not allow that. Select it above, and copy it from there."
                }
            });
        });
    })
}

#[derive(Properties, PartialEq)]
struct GifButtonProps {
    output: OutputProps,
    on_news: Callback<&'static str>,
}

#[component]
fn GifButton(GifButtonProps { output, on_news }: &GifButtonProps) -> Html {
    let is_busy = use_state_eq(|| false);
    let (output, say, busy) = (output.clone(), on_news.clone(), is_busy.clone());
    let onclick = move |_| {
        if *busy {
            return;
        }
        let (output, say, busy) = (output.clone(), say.clone(), busy.clone());
        busy.set(true);
        say.emit("Making the GIF…");
        spawn_local(async move {
            let film = film::make(&output.exhibit, &output.options, output.width).await;
            film.iter().for_each(|film| web::save_file("snake.gif", "image/gif", &film.bytes));
            busy.set(false);
            say.emit(match film {
                Some(film) if film.is_cut => {
                    "The GIF is in your downloads. It shows the last 1,500 moves."
                }
                Some(_) => "The GIF is in your downloads.",
                None => "This browser could not draw the GIF. Try another one.",
            });
        });
    };
    html! { <button type="button" aria-busy={is_busy.to_string()} {onclick}>{ "Download GIF" }</button> }
}

#[derive(Properties, PartialEq)]
struct CodeBoxProps {
    label: AttrValue,
    code: AttrValue,
}

/// One click selects all of it, for browsers that allow no copy button.
#[component]
fn CodeBox(CodeBoxProps { label, code }: &CodeBoxProps) -> Html {
    html! { <pre role="group" aria-label={label} tabindex="0" translate="no">{ code }</pre> }
}
