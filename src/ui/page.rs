//! The one state signal, and the ways to read and change it.
//!
//! Closures are boxed on purpose: Leptos compiles an effect or a memo anew for each type that it
//! is given, so here it is given only a few.

use super::element::truth;
use crate::browser::{address, focus};
use leptos::prelude::*;
use nim::app::{Action, App};
use std::any::Any;
use std::ops::Deref;
use std::pin::Pin;

/// Something that can be worked out from the state.
pub trait Derive<T>: Fn(&App) -> T + Send + Sync + 'static {}
impl<T, F: Fn(&App) -> T + Send + Sync + 'static> Derive<T> for F {}

/// A value that Leptos reads again whenever the state changes.
pub type Bound<T> = Box<dyn FnMut() -> T + Send>;

type Erased = Box<dyn Any + Send + Sync>;
type Differs = fn(Option<&Erased>, Option<&Erased>) -> bool;
type Draw = Box<dyn Fn(&Erased) -> Option<AnyView> + Send>;

#[derive(Clone, Copy)]
pub struct Page(RwSignal<App>);

impl Page {
    pub fn new(app: App) -> Self {
        Self(RwSignal::new(app))
    }

    pub fn send(self, action: impl Into<Action>) {
        self.update(action.into());
    }

    fn update(self, action: Action) {
        let before = focus::Holder::now();
        let asked = self.0.try_update(|app| {
            app.update(action);
            (app.env.focus.take(), app.env.visit.take())
        });
        let (wanted, visit) = asked.unwrap_or_default();
        after_redraw(move || focus::settle(wanted, before));
        if let Some(fragment) = visit {
            address::follow(&fragment);
        }
    }

    /// The state as it is now, for event handlers.
    pub fn now(self) -> impl Deref<Target = App> {
        self.0.read_untracked()
    }

    /// The state, for an effect that is to run again when it changes.
    pub fn tracked(self) -> impl Deref<Target = App> {
        self.0.read()
    }

    pub fn bind(self, derive: impl Derive<String>) -> Bound<String> {
        self.bind_boxed(Box::new(derive))
    }

    fn bind_boxed(self, derive: Box<dyn Derive<String>>) -> Bound<String> {
        Box::new(move || derive(&self.tracked()))
    }

    /// `"true"` or `"false"`.
    pub fn flag(self, derive: impl Derive<bool>) -> Bound<String> {
        self.bind(move |app| truth(derive(app)).to_owned())
    }

    /// Draws a derived value, and draws it again in place whenever it differs.
    pub fn draw<T: PartialEq + Send + Sync + 'static>(
        self,
        derive: impl Derive<T>,
        draw: impl Fn(&T) -> AnyView + Send + 'static,
    ) -> AnyView {
        self.draw_erased(
            Box::new(move |app| Box::new(derive(app))),
            |old, new| {
                old.and_then(|old| old.downcast_ref::<T>())
                    != new.and_then(|new| new.downcast_ref())
            },
            Box::new(move |value| value.downcast_ref().map(&draw)),
        )
    }

    fn draw_erased(self, derive: Box<dyn Derive<Erased>>, differs: Differs, draw: Draw) -> AnyView {
        let memo = ArcMemo::new_with_compare(move |_| derive(&self.tracked()), differs);
        (move || draw(&memo.read()).unwrap_or_else(nothing)).into_any()
    }

    /// Holds `view` on the page while `test` passes.
    pub fn when(self, test: fn(&App) -> bool, view: fn(Self) -> AnyView) -> AnyView {
        self.draw(test, move |&shown| if shown { view(self) } else { nothing() })
    }
}

pub fn fixed(text: &'static str) -> Bound<String> {
    Box::new(move || text.to_owned())
}

pub fn nothing() -> AnyView {
    many(Vec::new())
}

pub fn many(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

/// Calls `act` with the text now, and again whenever it differs, until the effect is dropped.
pub fn watch(mut text: Bound<String>, mut act: Box<dyn FnMut(&str)>) -> RenderEffect<String> {
    RenderEffect::new(move |old: Option<String>| {
        let new = text();
        if old.as_ref() != Some(&new) {
            act(&new);
        }
        new
    })
}

/// Tasks run in order, so this one follows the effects that a change has just woken.
pub fn after_redraw(task: impl FnOnce() + 'static) {
    spawn(Box::pin(async move { task() }));
}

pub fn spawn(task: Pin<Box<dyn Future<Output = ()>>>) {
    leptos::task::spawn_local(task);
}
