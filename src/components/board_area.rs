//! The space that the board is sized from. `style/board.css` does the sizing.

use super::{class_list, t};
use crate::board::Layout;
use crate::browser::OverflowWatch;
use crate::session::BoardStyle;
use leptos::html::Div;
use leptos::prelude::*;

/// The shapes of space that the styles choose among, in tenths as wide as high.
const TALL: u32 = 9;
const EVEN: u32 = 15;
const WIDE: u32 = 28;

#[component]
pub fn BoardArea(style: Memo<BoardStyle>, children: Children) -> impl IntoView {
    let fit = move |shape| Layout::fit(&style.read().rows, shape);
    let columns = |shape| move || fit(shape).columns.to_string();
    let height = |shape| move || fit(shape).height.to_string();
    let (space, overflows) = (NodeRef::<Div>::new(), RwSignal::new(false));
    Effect::new(move |_: Option<Option<OverflowWatch>>| {
        OverflowWatch::new(space.get()?.as_ref(), move |now| overflows.set(now))
    });
    view! {
        <div
            class=move || classes(&style.read(), overflows.get())
            style=("--rows", move || style.read().rows.len().to_string())
            style=("--tall-columns", columns(TALL))
            style=("--tall-height", height(TALL))
            style=("--even-columns", columns(EVEN))
            style=("--even-height", height(EVEN))
            style=("--wide-columns", columns(WIDE))
            style=("--wide-height", height(WIDE))
        >
            // NVDA hands keys to the page inside a toolbar, and Orca inside a grid.
            <div class="space" node_ref=space>
                <div class="frame" role="toolbar">
                    {children()}
                </div>
            </div>
            <p class="more" aria-hidden="true" hidden=move || !overflows.get()>
                {t!(BoardScrolls)}
            </p>
        </div>
    }
}

fn classes(style: &BoardStyle, overflows: bool) -> String {
    let rows = &style.rows;
    let kind = rows.first().map(|row| format!("kind-{}", row.kind.key())).unwrap_or_default();
    class_list(&[
        ("board-area", true),
        (&kind, !style.is_mixed),
        ("scrolls", overflows),
        ("lone", rows.len() == 1),
        ("long", Layout::is_long(rows)),
        ("quick", style.amounts > 0),
        ("matches", style.has_matches()),
        ("misere", style.is_misere),
        ("mixed", style.is_mixed),
    ])
}
