//! Small pieces of markup.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// An element whose attributes have these names and these values. An empty value leaves one out.
pub fn element(
    name: &'static str,
    names: &'static [&'static str],
    values: &[&str],
    children: Vec<Html>,
) -> VTag {
    let value = |value: &&str| {
        (!value.is_empty()).then(|| AttributeOrProperty::Attribute(String::from(*value).into()))
    };
    let mut element = VTag::new(name);
    element.set_attributes(Attributes::Dynamic {
        keys: names,
        values: values.iter().map(value).collect(),
    });
    element.add_children(children);
    element
}

/// The same, with its attributes written `"name" = value`.
#[macro_export]
macro_rules! element {
    ($name:expr, $($attribute:literal = $value:expr),*; $($child:expr),* $(,)?) => {
        $crate::board::widgets::element($name, &[$($attribute),*], &[$($value),*], vec![$($child),*])
    };
}

/// An element as part of a view.
pub fn node(element: VTag) -> Html {
    element.into()
}

/// Text as part of a view.
pub fn words(words: &str) -> Html {
    Html::from(String::from(words))
}

/// An element that acts on a click.
pub fn clickable(mut element: VTag, onclick: Callback<MouseEvent>) -> Html {
    element.set_listeners(Box::new([Some(Rc::new(yew::html::onclick::Wrapper::new(onclick)))]));
    node(element)
}

/// An element with a class round several others.
pub fn group(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    node(element(name, &["class"], &[class], children))
}

/// An element with a class round some content.
pub fn tag(name: &'static str, class: &'static str, content: Html) -> Html {
    group(name, class, vec![content])
}

/// An element with a class round some text.
pub fn text(name: &'static str, class: &'static str, content: &str) -> Html {
    tag(name, class, words(content))
}

/// A button with words on it.
pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    clickable(element!("button", "type" = "button", "class" = class; words(label)), onclick)
}
