//! The program of every other view.

use crate::components::{Store, dynamic};
use crate::shell::{Site, ViewState};
use crate::views::article::Article;
use crate::views::class::Class;
use crate::views::class::ui::ClassView;
use crate::views::editor::Editor;
use crate::views::editor::ui::EditorView;
use crate::views::gallery::Gallery;
use crate::views::gallery::ui::GalleryView;
use crate::views::learn::Learn;
use crate::views::learn::ui::LearnView;
use crate::views::machine::Machine;
use crate::views::machine::ui::MachineView;
use crate::views::solve::Solve;
use crate::views::solve::ui::SolveView;
use crate::views::tree::Tree;
use crate::views::tree::ui::TreeView;
use crate::views::worksheet::Worksheet;
use crate::views::worksheet::ui::WorksheetView;
use leptos::prelude::*;

/// `article` is the HTML of the page's own prose.
pub fn study(article: String) -> AnyView {
    let list = article.clone();
    view! {
        {shown(Learn::new, |store| view! { <LearnView store /> })}
        {shown(Solve::new, |store| view! { <SolveView store /> })}
        {shown(Worksheet::new, |store| view! { <WorksheetView store /> })}
        {shown(Class::new, |store| view! { <ClassView store /> })}
        {shown(Editor::new, |store| view! { <EditorView store /> })}
        {shown(Tree::new, |store| view! { <TreeView store /> })}
        {shown(Machine::new, |store| view! { <MachineView store /> })}
        {shown(Gallery::new, move |store| view! { <GalleryView store article=list.clone() /> })}
        {shown(Article::new, move |_| view! { <article class="long-read card" inner_html=article.clone()></article> })}
    }
    .into_any()
}

/// A view's state lasts as long as the page, and its markup only while it is on show.
fn shown<S: ViewState, V: IntoView + 'static>(
    state: fn(&Site) -> S,
    draw: impl Fn(Store<S>) -> V + Send + 'static,
) -> impl IntoView {
    let store = Store::new(|services| state(&services.site));
    dynamic(move || store.is_shown.get().then(|| draw(store)))
}
