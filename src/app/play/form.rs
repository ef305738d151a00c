//! The setup form. Its fields are named as in a link, and read by the same reader.

use super::Play;
use crate::app::env::Env;
use crate::app::setup::{Choice, Kind, Opponent, Seat, Start};
use crate::app::words;
use crate::nim_core::{Level, Rules};

/// A select: its value, and a key and a label for each option.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub value: String,
    pub options: Vec<(String, String)>,
}

impl Menu {
    pub fn new(value: &str, names: &[(&str, &str)]) -> Self {
        let options = names.iter().map(|&(key, label)| (key.to_owned(), label.to_owned()));
        Self { value: value.to_owned(), options: options.collect() }
    }

    /// The two rule sets, in a player's words with the term of art after them.
    pub fn of_rules(value: Rules, ending: &dyn Fn(Rules) -> String) -> Self {
        let (normal, misere) = (ending(Rules::Normal), ending(Rules::Misere) + " (misère)");
        Self::new(value.key(), &[(Rules::Normal.key(), &normal), (Rules::Misere.key(), &misere)])
    }
}

/// The select that chooses a preset, Random or Custom. It has no parameter of its own.
pub const PRESET: &str = "preset";
const RANDOM: &str = "random";
const CUSTOM: &str = "custom";

impl Play {
    pub fn menu(&self, name: &str) -> Menu {
        let setup = self.setup();
        let names = match name {
            "game" => Kind::NAMES,
            "vs" => Opponent::NAMES,
            "level" => Level::NAMES,
            "seat" => Seat::NAMES,
            "rules" => return Menu::of_rules(setup.rules, &|rules| words::ending(setup, rules)),
            _ => {
                let presets =
                    setup.kind.presets().iter().map(|preset| (preset.start, preset.label));
                let names: Vec<_> =
                    presets.chain([(RANDOM, "Random"), (CUSTOM, "Custom")]).collect();
                return Menu::new(self.preset(), &names);
            }
        };
        Menu::new(&setup.get(name), names)
    }

    fn preset(&self) -> &'static str {
        let setup = self.setup();
        let start = setup.get("heaps");
        let mut presets = setup.kind.presets().iter();
        match presets.find(|preset| preset.start == start && preset.take == setup.take) {
            _ if self.custom => CUSTOM,
            Some(preset) => preset.start,
            None if setup.start == Start::Random => RANDOM,
            None => CUSTOM,
        }
    }

    pub fn is_custom(&self) -> bool {
        self.preset() == CUSTOM
    }

    /// What a text field of the form holds.
    pub fn field(&self, name: &str) -> String {
        let setup = self.game().drawn_setup();
        match name {
            "take" => words::numbers(&setup.take, ", "),
            _ if setup.kind == Kind::Mixed => setup.get(name),
            _ => words::sizes(self.game().position_at(0)),
        }
    }

    pub(super) fn set(&mut self, name: &str, text: &str, env: &mut Env) {
        let mut setup = self.setup().clone();
        self.form_problem.clear();
        if name == PRESET || name == "game" {
            self.custom = text == CUSTOM;
        }
        let preset = setup.kind.presets().iter().find(|preset| preset.start == text);
        match preset {
            Some(preset) if name == PRESET => setup.choose(preset),
            _ if name == PRESET && self.custom => return,
            _ => {
                if let Err(error) = setup.set(name, text) {
                    let why = words::sentence(&error.to_string());
                    return self.form_problem.set(&format!("{why} The game is unchanged."));
                }
            }
        }
        self.restart(setup, env);
    }
}
