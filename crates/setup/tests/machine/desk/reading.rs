//! A screen as its words and its buttons.

use snakewire_setup::{Action, Edit, Item, Offer, SetupScreen, Weight};

fn flattened<'a>(items: &'a [Item]) -> Vec<&'a Item> {
    let unfolded = |item: &'a Item| match item {
        Item::Fold(_, inside) => flattened(inside),
        item => vec![item],
    };
    items.iter().flat_map(unfolded).collect()
}

/// Every button, folded away or not, with the way back last.
pub fn offers(screen: &SetupScreen) -> Vec<Offer> {
    let mut offers = Vec::new();
    for item in flattened(&screen.news).into_iter().chain(flattened(&screen.items)) {
        match item {
            Item::Offer(offer) => offers.push(offer.clone()),
            Item::Row(row) => offers.extend(row.iter().cloned()),
            Item::Cards(cards) => offers.extend(cards.iter().map(|card| card.1.clone())),
            Item::Answers(answers) => offers.extend(answers.iter().map(|(answer, action)| Offer {
                label: answer.label.into(),
                action: action.clone(),
                weight: Weight::Plain,
            })),
            Item::PinList(list) => offers.extend(list.pins.iter().map(|(pin, name)| Offer {
                label: format!("{}: {name}", list.label),
                action: Action::Edit(Edit::Pin(list.role, Some(*pin))),
                weight: Weight::Plain,
            })),
            _ => {}
        }
    }
    offers.extend(screen.back.clone());
    offers
}

/// The heading and each message that is in plain view, a line each.
pub fn words(screen: &SetupScreen) -> String {
    let lines = screen.news.iter().chain(&screen.items).flat_map(|item| match item {
        Item::Message(message) => vec![message.words.as_str()],
        Item::Advice(steps) => steps.clone(),
        _ => Vec::new(),
    });
    [screen.heading.as_str()].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
