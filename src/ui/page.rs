//! The one state signal, and the ways to read and change it.
//!
//! Bindings are boxed on purpose. Leptos compiles an effect anew for each closure type, and one
//! boxed type for all text, and one for all flags, saves tens of kilobytes.

use crate::browser::focus;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nim::app::{Action, App};
use std::ops::Deref;

/// Something that can be worked out from the state.
pub trait Derive<T>: Fn(&App) -> T + Send + Sync + 'static {}
impl<T, F: Fn(&App) -> T + Send + Sync + 'static> Derive<T> for F {}

/// A value that Leptos reads again whenever the state changes.
pub type Bound<T> = Box<dyn FnMut() -> T + Send>;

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
        let before = focus::holder();
        let wanted = self.0.try_update(|app| {
            app.update(action);
            app.env.focus.take()
        });
        after_redraw(move || focus::settle(wanted.flatten(), before));
    }

    /// The state as it is now, for event handlers.
    pub fn now(self) -> impl Deref<Target = App> {
        self.0.read_untracked()
    }

    pub fn bind<T: 'static>(self, derive: impl Derive<T>) -> Bound<T> {
        self.bind_boxed(Box::new(derive))
    }

    fn bind_boxed<T: 'static>(self, derive: Box<dyn Derive<T>>) -> Bound<T> {
        Box::new(move || derive(&self.0.read()))
    }

    /// `"true"` or `"false"`, for an ARIA attribute.
    pub fn flag(self, derive: impl Derive<bool>) -> Bound<String> {
        self.bind(move |app| derive(app).to_string())
    }

    /// Like [`Self::bind`], but quiet until the value differs.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(self, derive: impl Derive<T>) -> Memo<T> {
        let derive: Box<dyn Derive<T>> = Box::new(derive);
        self.memo_boxed(derive)
    }

    fn memo_boxed<T: PartialEq + Send + Sync + 'static>(
        self,
        derive: Box<dyn Derive<T>>,
    ) -> Memo<T> {
        Memo::new(move |_| derive(&self.0.read()))
    }

    /// Draws a derived value, and draws it again in place whenever it differs.
    pub fn draw<T: PartialEq + Send + Sync + 'static>(
        self,
        derive: impl Derive<T>,
        draw: impl Fn(&T) -> AnyView + Send + 'static,
    ) -> AnyView {
        let memo = self.memo(derive);
        live(Box::new(move || draw(&memo.read())))
    }

    /// Holds `view` on the page while `test` passes.
    pub fn when(self, test: fn(&App) -> bool, view: fn(Self) -> AnyView) -> AnyView {
        self.draw(test, move |&shown| if shown { view(self) } else { ().into_any() })
    }
}

fn live(view: Bound<AnyView>) -> AnyView {
    view.into_any()
}

/// Tasks run in order, so this one follows the effects that a change has just woken.
pub fn after_redraw(task: impl FnOnce() + 'static) {
    spawn_local(async move { task() });
}
