//! The Embed panel: the game in hand as an element, an iframe or a linked picture.

mod picture;

use snakewire::panels::PanelBox;
use snakewire::ui::LiveText;
use snakewire::web;
use snakewire_play::{Options, Part, Snippet};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::address;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Element,
    Iframe,
    Picture,
}

impl Form {
    const ALL: [Self; 3] = [Self::Element, Self::Iframe, Self::Picture];

    /// Its name, and where it is of use.
    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Element => (
                "Element",
                "For your own site, MkDocs, WordPress, or any other page that allows scripts.",
            ),
            Self::Iframe => ("Iframe", "For course platforms and blogs that allow no scripts."),
            Self::Picture => (
                "Picture",
                "For Medium and other sites that allow neither. Add the picture, then link it to the address.",
            ),
        }
    }
}

const PARTS: [(Part, &str); 5] = [
    (Part::Controls, "Controls"),
    (Part::Connect, "Connect"),
    (Part::Wiring, "Wiring"),
    (Part::Rules, "Rules"),
    (Part::Inspector, "Inspector"),
];

#[derive(Properties, PartialEq)]
pub struct EmbedPanelProps {
    pub options: Options,
}

#[component]
pub fn EmbedPanel(EmbedPanelProps { options }: &EmbedPanelProps) -> Html {
    let form = use_state(|| Form::Element);
    let parts = use_state(|| options.parts);
    let options = Options { parts: *parts, ..options.clone() };
    let form_choice = |choice: Form| {
        let (checked, form) = (*form == choice, form.setter());
        html! {
            <label><input type="radio" name="form" {checked} onclick={move |_| form.set(choice)} />{ choice.words().0 }</label>
        }
    };
    let part_choice = |(part, title): (Part, &'static str)| {
        let (checked, mut toggled, parts) = (options.shows(part), options.clone(), parts.setter());
        toggled.show(part, !checked);
        html! { <label><input type="checkbox" {checked} onclick={move |_| parts.set(toggled.parts)} />{ title }</label> }
    };
    html! {
        <PanelBox title="Embed">
            <div class="share">
                <div class="forms" role="radiogroup" aria-label="Embed as">{ for Form::ALL.into_iter().map(form_choice) }</div>
                <p class="advice"><LiveText text={form.words().1} /></p>
                if *form == Form::Picture {
                    <AsPicture options={options.clone()} />
                } else {
                    <div class="parts" role="group" aria-label="Parts to show">{ for PARTS.into_iter().map(part_choice) }</div>
                    <AsGame options={options.clone()} form={*form} />
                }
            </div>
        </PanelBox>
    }
}

#[derive(Properties, PartialEq)]
struct AsGameProps {
    options: Options,
    form: Form,
}

#[component]
fn AsGame(AsGameProps { options, form }: &AsGameProps) -> Html {
    let site = address::of("./");
    let snippet = Snippet { site: &site, options };
    let code = if *form == Form::Element { snippet.element() } else { snippet.iframe() };
    let was_copied = use_copy_outcome(code.clone());
    let src = snippet.frame_address();
    html! {
        <>
            <CodeBox label="Code to paste" code={code.clone()} />
            <Actions was_copied={*was_copied} is_local={snippet.is_local()}>
                <button type="button" class="primary" onclick={copy(code, &was_copied)}>{ "Copy code" }</button>
            </Actions>
            <h3>{ "Preview" }</h3>
            // A new frame for each address, so that the Back button gains no steps.
            <div class="preview"><iframe key={src.clone()} src={src.clone()} height={options.height().to_string()} title="Preview" /></div>
        </>
    }
}

#[component]
fn AsPicture(EmbedPanelProps { options }: &EmbedPanelProps) -> Html {
    let site = address::of("./");
    let snippet = Snippet { site: &site, options };
    let (link, drawn) = (snippet.link(), use_memo(options.clone(), picture::draw));
    let was_copied = use_copy_outcome(link.clone());
    let Some(canvas) = (*drawn).clone() else { return html! {} };
    let png = canvas.to_data_url().unwrap_or_default();
    let setter = was_copied.setter();
    let copy_picture = move |_| {
        let (canvas, setter) = (canvas.clone(), setter.clone());
        spawn_local(async move { setter.set(Some(picture::copy(&canvas).await)) });
    };
    html! {
        <>
            <a class="preview" href={link.clone()} target="_blank"><img src={png.clone()} alt="Play Snake" /></a>
            <CodeBox label="Link to paste" code={link.clone()} />
            <Actions was_copied={*was_copied} is_local={snippet.is_local()}>
                <a class="primary" href={png.clone()} download="snake.png">{ "Download picture" }</a>
                <button type="button" onclick={copy_picture}>{ "Copy picture" }</button>
                <button type="button" onclick={copy(link, &was_copied)}>{ "Copy link" }</button>
                <button type="button" onclick={copy(snippet.linked_picture(&png), &was_copied)}>{ "Copy both as HTML" }</button>
            </Actions>
        </>
    }
}

/// Whether the browser allowed a copy, until there is other code to copy.
#[hook]
fn use_copy_outcome(code: String) -> UseStateHandle<Option<bool>> {
    let outcome = use_state_eq(|| None);
    let setter = outcome.setter();
    use_effect_with(code, move |_| setter.set(None));
    outcome
}

fn copy(text: String, outcome: &UseStateHandle<Option<bool>>) -> Callback<MouseEvent> {
    let outcome = outcome.setter();
    Callback::from(move |_| {
        let (text, outcome) = (text.clone(), outcome.clone());
        spawn_local(async move { outcome.set(Some(web::copy(&text).await)) });
    })
}

#[derive(Properties, PartialEq)]
struct ActionsProps {
    was_copied: Option<bool>,
    is_local: bool,
    children: Html,
}

#[component]
fn Actions(ActionsProps { was_copied, is_local, children }: &ActionsProps) -> Html {
    let news = was_copied.map(|was_copied| match was_copied {
        true => "Copied. Now paste it into your article.",
        false => "This browser did not allow that. Select it above, and copy it from there.",
    });
    html! {
        <div>
            <div class="actions">{ children.clone() }<a href="tutorial.html">{ "See a sample tutorial" }</a></div>
            <p class="news" role="status">if let Some(text) = news { <LiveText {text} /> }</p>
            if *is_local {
                <p class="local">{ "This address works only on your computer. Put the site online before you publish." }</p>
            }
        </div>
    }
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
