//! How components follow the running game.

use std::rc::Rc;

use snakewire_play::Options;
use yew::prelude::*;

use super::{Runner, RunnerEvent, audio};

/// Calls `handle` with each of the runner's events. The first render's `handle` is the one kept.
#[hook]
pub fn use_runner_events<F>(runner: &Rc<Runner>, handle: F)
where
    F: Fn(&Rc<Runner>, RunnerEvent) + 'static,
{
    use_effect_with(Rc::clone(runner), |runner| {
        let watched = Rc::clone(runner);
        let subscription = runner.subscribe(Callback::from(move |event| handle(&watched, event)));
        move || drop(subscription)
    });
}

/// What `read` makes of the runner. The component renders again only when that changes, so most
/// moves cost no render.
#[hook]
pub fn use_watch<T>(runner: &Rc<Runner>, read: fn(&Runner) -> T) -> UseStateHandle<T>
where
    T: PartialEq + 'static,
{
    use_reading(runner, RunnerEvent::Settled, read)
}

/// The options in force.
#[hook]
pub fn use_options(runner: &Rc<Runner>) -> UseStateHandle<Options> {
    use_reading(runner, RunnerEvent::Options, Runner::options)
}

#[hook]
fn use_reading<T>(
    runner: &Rc<Runner>,
    occasion: RunnerEvent,
    read: fn(&Runner) -> T,
) -> UseStateHandle<T>
where
    T: PartialEq + 'static,
{
    let value = use_state_eq(|| read(runner));
    let setter = value.setter();
    use_runner_events(runner, move |runner, event| {
        if event == occasion {
            setter.set(read(runner));
        }
    });
    // The game may move on between the first render and the subscription.
    let setter = value.setter();
    use_effect_with(Rc::clone(runner), move |runner| setter.set(read(runner)));
    value
}

/// Whether the sound is switched off. All the games on a page share the switch.
#[hook]
pub fn use_muted() -> bool {
    let render = use_force_update();
    use_effect_with((), move |()| {
        let subscription = audio::on_mute_change(Callback::from(move |()| render.force_update()));
        move || drop(subscription)
    });
    audio::is_muted()
}
