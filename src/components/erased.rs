//! Lists and optional parts of markup, all of one type. Leptos compiles some kilobytes of code for
//! each type of view, so Play uses these for `collect_view`, `Show` and a bare closure or `Option`.

use super::part;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::reactive_graph::ReactiveFunction;

pub trait Erased {
    fn erased(self) -> Vec<AnyView>;
}

impl<I: IntoIterator<Item: IntoView>> Erased for I {
    fn erased(self) -> Vec<AnyView> {
        self.into_iter().map(IntoAny::into_any).collect()
    }
}

/// Views that are patched in place whenever what `draw` reads has changed.
pub fn dynamic<I: Erased>(mut draw: impl FnMut() -> I + Send + 'static) -> AnyView {
    (move || draw().erased()).into_shared().into_any()
}

/// As [`dynamic`], but with new elements each time. Views that have bindings of their own need this,
/// since Leptos cannot replace a binding whose text a browser's translator has taken out.
pub fn remade<I: Erased>(draw: impl Fn() -> I + Send + 'static) -> AnyView {
    let mut is_left = false;
    dynamic(move || {
        is_left = !is_left;
        let side = if is_left { Either::<AnyView, AnyView>::Left } else { Either::Right };
        draw().erased().into_iter().map(side)
    })
}

/// Draws a list with a memo for each place, so that a change redraws only its own item.
pub fn by_place<T, V>(
    list: Memo<Vec<T>>,
    draw: impl Fn(Memo<Option<T>>) -> V + Send + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView,
{
    let count = part(list, Vec::len);
    remade(move || {
        (0..count.get()).map(|at| draw(part(list, move |list| list.get(at).cloned()))).erased()
    })
}
