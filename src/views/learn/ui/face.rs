//! The opponents' faces.

use crate::nim_core::Habit;
use leptos::prelude::*;

pub fn face(habit: Habit) -> impl IntoView {
    let drawing = match habit {
        Habit::Fox => include_str!("../../../../site/faces/fox.svg"),
        Habit::Heron => include_str!("../../../../site/faces/heron.svg"),
        Habit::Badger => include_str!("../../../../site/faces/badger.svg"),
        Habit::Owl => include_str!("../../../../site/faces/owl.svg"),
    };
    view! { <span class="face" aria-hidden="true" inner_html=drawing></span> }
}
