//! The setup form. Its text goes through the same reader as a link.

use super::Play;
use crate::app::env::Env;
use crate::app::menu::Menu;
use crate::app::setup::{Choice, Kind, Opponent, Seat, Setting, Start};
use crate::app::words;
use crate::nim_core::Level;

const RANDOM: &str = "random";
const CUSTOM: &str = "custom";

impl Play {
    /// The select for a setting. That of the start offers presets, Random and Custom.
    pub fn menu(&self, setting: Setting) -> Menu {
        let setup = self.setup();
        let names = match setting {
            Setting::Game => Kind::NAMES,
            Setting::Vs => Opponent::NAMES,
            Setting::Level => Level::NAMES,
            Setting::Seat => Seat::NAMES,
            Setting::Help | Setting::Take => &[],
            Setting::Rules => return Menu::of_rules(setup.rules, words::last_thing(setup)),
            Setting::Start => {
                let presets =
                    setup.kind.presets().iter().map(|preset| (preset.start, preset.label));
                let names: Vec<_> =
                    presets.chain([(RANDOM, "Random"), (CUSTOM, "Custom")]).collect();
                return Menu::new(self.preset(), &names);
            }
        };
        Menu::new(&setup.get(setting), names)
    }

    fn preset(&self) -> &'static str {
        let setup = self.setup();
        let start = setup.get(Setting::Start);
        let mut presets = setup.kind.presets().iter();
        match presets.find(|preset| preset.start == start && preset.take == setup.take) {
            _ if setup.start == Start::Random => RANDOM,
            Some(preset) if !self.custom => preset.start,
            _ => CUSTOM,
        }
    }

    pub fn is_custom(&self) -> bool {
        self.preset() == CUSTOM
    }

    /// What the text field for the amounts, or for a custom start, holds.
    pub fn field(&self, setting: Setting) -> String {
        let setup = self.setup();
        match setting {
            Setting::Take => words::numbers(&setup.take, ", "),
            _ if setup.kind == Kind::Mixed => setup.get(setting),
            _ => words::sizes(self.game().position_at(0)),
        }
    }

    /// Takes an option of one of the selects.
    pub(super) fn choose(&mut self, setting: Setting, key: &str, env: &mut Env) {
        if matches!(setting, Setting::Start | Setting::Game) {
            self.custom = key == CUSTOM;
        }
        let mut setup = self.setup().clone();
        match setup.kind.presets().iter().find(|preset| preset.start == key) {
            Some(preset) => setup.choose(preset),
            // Custom begins from the start on the board.
            None if key == CUSTOM && setup.start == Start::Random => {
                setup = self.game().drawn_setup()
            }
            None if key == CUSTOM => return,
            None => return self.set(setting, key, env),
        }
        self.restart(setup, env);
    }

    pub(super) fn set(&mut self, setting: Setting, text: &str, env: &mut Env) {
        let mut setup = self.setup().clone();
        match setup.set(setting, text) {
            Ok(()) => self.restart(setup, env),
            Err(error) => {
                let why = words::sentence(&error.to_string());
                self.form_problem.set(&format!("{why} The game is unchanged."));
            }
        }
    }
}
