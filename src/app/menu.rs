//! The options of a select.

use crate::app::setup::Choice;
use crate::app::words;
use crate::nim_core::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub value: String,
    /// A key and a label for each.
    pub options: Vec<(String, String)>,
}

impl Menu {
    pub fn new(value: &str, names: &[(&str, &str)]) -> Self {
        let options = names.iter().map(|&(key, label)| (key.to_owned(), label.to_owned()));
        Self { value: value.to_owned(), options: options.collect() }
    }

    /// The two rule sets, in a player's words with the term of art after them.
    pub fn of_rules(value: Rules, last: &str) -> Self {
        let (normal, misere) =
            (words::ending(last, Rules::Normal), words::ending(last, Rules::Misere) + " (misère)");
        Self::new(value.key(), &[(Rules::Normal.key(), &normal), (Rules::Misere.key(), &misere)])
    }
}
