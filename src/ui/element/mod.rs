//! One Leptos view type for every element.
//!
//! `view!` gives each piece of markup its own type, and each type its own compiled copy of the
//! code that builds, updates and drops it. `docs/performance.md` says what that would cost.

mod render;

use super::page::Bound;
use leptos::prelude::{AnyView, IntoAny};
use web_sys::Event;

pub type Listener = Box<dyn FnMut(Event) + Send>;

/// Something of an element's that holds text.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Attribute(&'static str),
    /// A property such as `hidden` or `checked`, which is on when the text is `"true"`.
    Switch(&'static str),
    /// A custom property, set through the CSS object model, which the content policy allows.
    Style(&'static str),
    /// What a field holds.
    Value,
}

#[must_use]
pub struct Element(Box<Parts>);

struct Parts {
    tag: &'static str,
    key: u8,
    fixed: Vec<(Slot, String)>,
    bound: Vec<(Slot, Bound<String>)>,
    listeners: Vec<(&'static str, Listener)>,
    children: Vec<AnyView>,
}

pub fn el(tag: &'static str) -> Element {
    let (fixed, bound, listeners, children) = Default::default();
    Element(Box::new(Parts { tag, key: 0, fixed, bound, listeners, children }))
}

impl Element {
    /// A redraw replaces the element, and does not update it, when this differs.
    pub fn key(mut self, key: u8) -> Self {
        self.0.key = key;
        self
    }

    pub fn set(mut self, slot: Slot, text: &str) -> Self {
        self.0.fixed.push((slot, text.to_owned()));
        self
    }

    pub fn attr(self, name: &'static str, text: &str) -> Self {
        self.set(Slot::Attribute(name), text)
    }

    pub fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    /// Writes to `slot` whenever the text differs from the last, and leaves it alone otherwise.
    pub fn bind(mut self, slot: Slot, text: Bound<String>) -> Self {
        self.0.bound.push((slot, text));
        self
    }

    pub fn bind_attr(self, name: &'static str, text: Bound<String>) -> Self {
        self.bind(Slot::Attribute(name), text)
    }

    pub fn on(self, event: &'static str, listener: impl FnMut(Event) + Send + 'static) -> Self {
        self.listen(event, Box::new(listener))
    }

    pub fn listen(mut self, event: &'static str, listener: Listener) -> Self {
        self.0.listeners.push((event, listener));
        self
    }

    pub fn child(mut self, child: AnyView) -> Self {
        self.0.children.push(child);
        self
    }

    /// Finishes the element with these children after any that it has.
    pub fn with(mut self, mut children: Vec<AnyView>) -> AnyView {
        self.0.children.append(&mut children);
        self.end()
    }

    /// Finishes the element with text, which is never read as markup.
    pub fn text(self, text: &str) -> AnyView {
        self.child(text.to_owned().into_any()).end()
    }

    pub fn bound_text(self, text: Bound<String>) -> AnyView {
        self.child(text.into_any()).end()
    }

    pub fn end(self) -> AnyView {
        self.into_any()
    }
}

/// Text for an ARIA attribute or a [`Slot::Switch`].
pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
