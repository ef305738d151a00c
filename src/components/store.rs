//! One view's state in a signal. [`Store::memo`] is the way to read it, and `send` the way to change it.

use super::{Runtime, use_runtime};
use crate::browser::{self, FocusedElement, frame};
use crate::shell::{Outbox, Services, ViewState};
use leptos::prelude::*;

pub struct Store<S: ViewState> {
    state: RwSignal<S>,
    pub is_shown: Memo<bool>,
    pub send: Callback<S::Action>,
}

impl<S: ViewState> Clone for Store<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: ViewState> Copy for Store<S> {}

impl<S: ViewState> Store<S> {
    pub fn new(state: impl FnOnce(&mut Services) -> S) -> Self {
        let runtime = use_runtime();
        let state = RwSignal::new(state(&mut runtime.services.write_value()));
        let frame = Memo::new(move |_| state.read().frame(&runtime.site.read_value()));
        Effect::new(move || {
            if let Some(frame) = frame.read().as_ref().filter(|_| runtime.is_open.get()) {
                frame::show(frame, &runtime.site.read_value(), &runtime.catalogue.read_value());
            }
        });
        runtime.listeners.write_value().push(Callback::new(move |event| {
            change(runtime, state, |state, services, out| state.notify(&event, services, out));
        }));
        Self {
            state,
            is_shown: Memo::new(move |_| frame.read().is_some()),
            send: Callback::new(move |action| send(runtime, state, action)),
        }
    }

    /// Something that follows from the state. Whatever reads it is redrawn only when it differs.
    pub fn memo<T>(self, of: impl Fn(&S) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| of(&self.state.read()))
    }
}

/// The same for a part of another memo, or for something costly that follows from it alone.
pub fn part<S, T>(whole: Memo<S>, of: impl Fn(&S) -> T + Send + Sync + 'static) -> Memo<T>
where
    S: Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| of(&whole.read()))
}

fn send<S: ViewState>(runtime: Runtime, state: RwSignal<S>, action: S::Action) {
    change(runtime, state, |state, services, out| state.update(action, services, out));
}

fn change<S: ViewState>(
    runtime: Runtime,
    state: RwSignal<S>,
    apply: impl FnOnce(&mut S, &mut Services, &mut Outbox<S::Action>),
) {
    let (focused, mut out) = (FocusedElement::now(), Outbox::default());
    state.update(|state| apply(state, &mut runtime.services.write_value(), &mut out));
    for command in out.commands {
        let (site, catalogue) = (runtime.site.read_value(), runtime.catalogue.read_value());
        browser::carry_out(command, &site, &catalogue, move |action| send(runtime, state, action));
    }
    if state.read_untracked().frame(&runtime.site.read_value()).is_some() {
        runtime.follow(out.cues, focused);
    }
}
