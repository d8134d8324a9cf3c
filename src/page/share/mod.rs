//! The Embed panel: the game in hand as an element, an iframe or a linked picture.

mod picture;

use snakewire::web;
use snakewire::widgets::{button, group, link, panel, text};
use snakewire_play::{Options, Snippet};
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use crate::address;

/// The parts, in the order of [`Options::parts`].
const PARTS: [&str; 5] = ["Controls", "Connect", "Wiring", "Rules", "Inspector"];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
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

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: Options,
}

pub enum Message {
    Choose(Form),
    Toggle(usize),
    /// Whether the browser allowed a copy.
    Copied(bool),
}

pub struct Share {
    form: Form,
    parts: snakewire_play::Parts,
    /// The picture, while that form is chosen.
    picture: Option<HtmlCanvasElement>,
    news: &'static str,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { form: Form::Element, parts: context.props().options.parts, picture: None, news: "" }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(form) => self.form = form,
            Message::Toggle(part) => {
                let part = snakewire_play::Part::ALL[part];
                self.parts = self.parts.with(part, !self.parts.contains(part));
            }
            Message::Copied(worked) => {
                let refused =
                    "This browser did not allow that. Select it above, and copy it from there.";
                self.news =
                    if worked { "Copied. Now paste it into your article." } else { refused };
                return true;
            }
        }
        Component::changed(self, context, context.props())
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let is_needed = self.form == Form::Picture;
        self.picture = is_needed.then(|| picture::draw(&context.props().options)).flatten();
        self.news = "";
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (site, options) =
            (address::of("./"), Options { parts: self.parts, ..context.props().options.clone() });
        let snippet = Snippet { site: &site, options: &options };
        let mut content = vec![self.forms(context), text("p", "advice", self.form.words().1)];
        content.extend(match &self.picture {
            Some(picture) => self.as_picture(context, &snippet, picture),
            None => self.as_game(context, &snippet),
        });
        panel("Embed", vec![group("div", "share", content)])
    }
}

impl Share {
    fn forms(&self, context: &Context<Self>) -> Html {
        let choice = |form: Form| {
            let onclick = context.link().callback(move |_| Message::Choose(form));
            let (checked, name) = (self.form == form, form.words().0);
            html! { <label><input type="radio" name="form" {checked} {onclick} />{ name }</label> }
        };
        html! { <div class="forms" role="radiogroup" aria-label="Embed as">{ for Form::ALL.into_iter().map(choice) }</div> }
    }

    fn as_game(&self, context: &Context<Self>, snippet: &Snippet) -> Vec<Html> {
        let part = |part: usize| {
            let onclick = context.link().callback(move |_| Message::Toggle(part));
            html! { <label><input type="checkbox" checked={self.parts.contains(snakewire_play::Part::ALL[part])} {onclick} />{ PARTS[part] }</label> }
        };
        let code = if self.form == Form::Element { snippet.element() } else { snippet.iframe() };
        let (src, height) = (snippet.frame_address(), snippet.options.height().to_string());
        // A new frame for each address, so that the Back button gains no steps.
        let key = src.clone();
        vec![
            html! { <div class="parts" role="group" aria-label="Parts to show">{ for (0..PARTS.len()).map(part) }</div> },
            code_box("Code to paste", &code),
            self.actions(snippet, vec![copy_button(context, "primary", "Copy code", code)]),
            text("h3", "", "Preview"),
            html! { <div class="preview"><iframe {key} {src} {height} title="Preview" /></div> },
        ]
    }

    fn as_picture(
        &self,
        context: &Context<Self>,
        snippet: &Snippet,
        picture: &HtmlCanvasElement,
    ) -> Vec<Html> {
        let (png, address) = (picture.to_data_url().unwrap_or_default(), snippet.link());
        let picture = picture.clone();
        let copy_picture = context.link().callback_future(move |_| {
            let picture = picture.clone();
            async move { Message::Copied(picture::copy(&picture).await) }
        });
        let buttons = vec![
            html! { <a class="primary" href={png.clone()} download="snake.png">{ "Download picture" }</a> },
            button("", "Copy picture", copy_picture),
            copy_button(context, "", "Copy link", address.clone()),
            copy_button(context, "", "Copy both as HTML", snippet.linked_picture(&png)),
        ];
        vec![
            html! { <a class="preview" href={address.clone()} target="_blank"><img src={png} alt="Play Snake" /></a> },
            code_box("Link to paste", &address),
            self.actions(snippet, buttons),
        ]
    }

    fn actions(&self, snippet: &Snippet, mut buttons: Vec<Html>) -> Html {
        buttons.push(link(
            "See a sample tutorial",
            "tutorial.html".into(),
            false,
            Callback::noop(),
        ));
        let local =
            "This address works only on your computer. Put the site online before you publish.";
        html! {
            <div>
                { group("div", "actions", buttons) }
                <p class="news" role="status">{ self.news }</p>
                { snippet.is_local().then(|| text("p", "local", local)) }
            </div>
        }
    }
}

/// One click selects all of it, for browsers that allow no copy button.
fn code_box(label: &'static str, code: &str) -> Html {
    html! { <pre role="group" aria-label={label} tabindex="0">{ code }</pre> }
}

fn copy_button(context: &Context<Share>, class: &'static str, words: &str, code: String) -> Html {
    let copy = context.link().callback_future(move |_| {
        let code = code.clone();
        async move { Message::Copied(web::copy(&code).await) }
    });
    button(class, words, copy)
}
