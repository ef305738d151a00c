//! The controls of a form: a select, whose options each have an action, and a field for text.

use crate::games::{Kind, Last};
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Menu<A> {
    pub label: Message,
    pub options: Vec<MenuOption<A>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption<A> {
    pub key: &'static str,
    pub label: Message,
    pub action: A,
    pub selected: bool,
}

impl<A> Menu<A> {
    pub fn of<T: Choice>(label: Message, chosen: T, action: impl Fn(T) -> A) -> Self {
        let option = |&value: &T| MenuOption {
            key: value.key(),
            label: value.label(),
            action: action(value),
            selected: value == chosen,
        };
        Self { label, options: T::ALL.iter().map(option).collect() }
    }

    pub fn of_games(chosen: Kind, action: impl Fn(Kind) -> A) -> Self {
        let mut menu = Self::of(msg!(FieldGame), chosen, action);
        for (option, kind) in menu.options.iter_mut().zip(Kind::ALL) {
            option.label = kind.rulebook().menu_name().unwrap_or(kind.label());
        }
        menu
    }

    /// The two rule sets, in a player's words with the term of art after them.
    pub fn of_rules(chosen: Rules, last: Last, action: impl Fn(Rules) -> A) -> Self {
        let mut menu = Self::of(msg!(FieldRules), chosen, action);
        for (option, rules) in menu.options.iter_mut().zip(Rules::ALL) {
            option.label = match rules {
                Rules::Normal => msg!(EndingNormal { last }),
                Rules::Misere => msg!(EndingMisereNamed { last }),
            };
        }
        menu
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    pub label: Message,
    pub text: Message,
    pub help: Option<Message>,
}
