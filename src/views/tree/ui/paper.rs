//! What the tree's page prints: the tree with no marks, and then its key.

use super::drawing::{canvas, classes};
use crate::components::{Erased, Store, remade, t, text};
use crate::text::{Message, msg};
use crate::views::tree::{NodeView, Picture, Tree};
use leptos::prelude::*;

#[component]
pub fn Paper(store: Store<Tree>) -> impl IntoView {
    let source = store.memo(|tree| {
        let words = [
            tree.rule(),
            tree.marking.mark_kind.task(),
            tree.marking.mark_kind.rules(tree.game.setup().rules),
        ];
        (Picture::on_paper(&tree.marking), words, tree.shows_answers())
    });
    let pages = move || {
        let (pictures, words, has_key) = source.get();
        let Some([sheet, key]) = pictures else {
            return vec![view! { <p>{t!(TreeTooLargeToPrint)}</p> }.into_any()];
        };
        let has_given = sheet.nodes.iter().any(|node| node.mark.is_some());
        let words = words.into_iter().chain([msg!(TreeGivenMarks).only_if(has_given)]);
        let line = |words: Message| view! { <p>{text(&words)}</p> };
        let sheet = view! {
            <section class="paper">
                <h3>{t!(ViewTree)}</h3>
                <p class="fill">{t!(SheetName)}</p>
                {words.map(line).erased()}
                {drawn(sheet)}
            </section>
        };
        let key = view! {
            <section class="paper key">
                <h3>{t!(KeyTitle { title: msg!(ViewTree) })}</h3>
                <p>{t!(TreeKeyLines)}</p>
                {drawn(key)}
            </section>
        };
        [sheet.into_any()].into_iter().chain(has_key.then(|| key.into_any())).collect()
    };
    view! { <div class="on-paper">{remade(pages)}</div> }
}

fn drawn(picture: Picture) -> impl IntoView {
    let node = |node: &NodeView| {
        view! {
            <div class=classes(node) style=("--row", node.row.to_string()) style=("--column", node.column.to_string())>
                <b>{text(&node.label)}</b>
                <small>{node.mark.map(|mark| text(&mark.label()))}</small>
            </div>
        }
    };
    let nodes = picture.nodes.iter().map(node).erased();
    canvas(Signal::stored(picture), nodes.into_any())
}
