//! The program that a game needs, and no more.

use crate::components::Store;
use crate::views::play::Play;
use crate::views::play::ui::PlayViews;
use leptos::prelude::*;

/// `article` is the HTML of the page's own prose.
pub fn play(article: String) -> AnyView {
    let store = Store::new(|services| Play::new(&services.site, &mut services.random));
    view! { <PlayViews store article /> }.into_any()
}
