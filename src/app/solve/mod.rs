//! The Solve view: a position typed or pasted in, and its answer.

mod answer;
pub mod paste;
mod puzzle;

pub use answer::Answer;
pub use puzzle::{Puzzle, read_amounts};

use crate::app::env::Env;
use crate::app::menu::Menu;
use crate::app::prose::{Block, Entry};
use crate::app::read::{ReadError, query::Query};
use crate::app::setup::{Choice, Kind, Setting, find_choice, link};
use crate::app::words;
use crate::nim_core::Rules;

/// Longer lists and tables are cut to this many lines until the reader asks for all.
const SHORT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum SolveAction {
    Set(Setting, String),
    ShowAll,
}

struct Solved {
    puzzle: Puzzle,
    notes: Vec<String>,
    answer: Answer,
}

pub struct Solve {
    pub kind: Kind,
    rules: Rules,
    /// The position, as typed.
    pub text: String,
    /// The amounts of a subtraction game, as typed.
    pub take: String,
    solved: Option<Solved>,
    /// Why there is no answer, or what was wrong with the link.
    pub problem: String,
    shows_all: bool,
}

impl Default for Solve {
    fn default() -> Self {
        Self {
            kind: Kind::Nim,
            rules: Rules::Normal,
            text: String::new(),
            take: "1, 2, 3".to_owned(),
            solved: None,
            problem: String::new(),
            shows_all: false,
        }
    }
}

impl Solve {
    /// Takes the position from what follows `#solve/`. With nothing there, what was typed stays.
    pub fn open(&mut self, rest: &str) {
        if rest.is_empty() {
            return;
        }
        let query = Query::read(&if rest.contains('=') {
            rest.to_owned()
        } else {
            format!("heaps={rest}")
        });
        *self = Self::default();
        let mut notice = String::new();
        for setting in [Setting::Game, Setting::Take, Setting::Start, Setting::Rules] {
            if let Some(Err(error)) =
                link::value(&query, setting, self.kind).map(|value| self.set(setting, value))
            {
                notice += &link::notice(
                    setting.name(self.kind),
                    &error.to_string(),
                    &self.menu(setting).value,
                );
                notice.push(' ');
            }
        }
        self.solve();
        self.problem = notice + &self.problem;
        if let Some(heaps) = self
            .solved
            .as_ref()
            .map(|solved| solved.puzzle.heaps())
            .filter(|heaps| !heaps.is_empty())
        {
            self.text = words::numbers(heaps, ", ");
        }
    }

    pub fn update(&mut self, action: SolveAction, env: &mut Env) {
        let SolveAction::Set(setting, text) = action else {
            self.shows_all = true;
            return;
        };
        let before = self.headline();
        if self.set(setting, &text).is_ok() {
            self.solve();
        }
        if !self.is_solved() {
            env.speech.clear();
        }
        // Typing changes the answer at every key, so only a new verdict or count is spoken.
        if let Some(headline) = self.headline().filter(|now| Some(now) != before.as_ref()) {
            env.say(&headline);
        }
    }

    fn set(&mut self, setting: Setting, text: &str) -> Result<(), ReadError> {
        match setting {
            Setting::Game => self.kind = Kind::VALUES[find_choice(GAMES, text)?],
            Setting::Rules => self.rules = Rules::read(text)?,
            Setting::Take => text.clone_into(&mut self.take),
            Setting::Start => text.clone_into(&mut self.text),
            Setting::Vs | Setting::Level | Setting::Seat | Setting::Help => {}
        }
        Ok(())
    }

    fn solve(&mut self) {
        (self.solved, self.shows_all) = (None, false);
        self.problem.clear();
        let amounts =
            if self.kind == Kind::Subtraction { read_amounts(&self.take) } else { Ok(Vec::new()) };
        match amounts.map(|amounts| Puzzle::read(self.kind, &self.text, amounts)) {
            Err(error) => self.problem = format!("In the amounts, {error}."),
            _ if self.text.trim().is_empty() => {}
            Ok(Err(error)) => self.problem = words::sentence(&error.to_string()),
            Ok(Ok(paste::Pasted { value: puzzle, notes })) => {
                self.solved =
                    Some(Solved { answer: Answer::of(&puzzle, self.rules), puzzle, notes });
            }
        }
    }

    pub fn menu(&self, setting: Setting) -> Menu {
        match setting {
            Setting::Game => Menu::new(self.kind.key(), GAMES),
            _ => Menu::of_rules(self.rules, "move"),
        }
    }

    /// What may be typed for the game chosen.
    pub fn format(&self) -> &'static str {
        match self.kind {
            Kind::Subtraction => "For example 21. Up to 1000 heaps of 10^5.",
            Kind::Wythoff => "For example 10 17. Two heaps of up to 10^18.",
            Kind::Turtles => "For example HTTH. Up to 15 coins, from the left.",
            _ => "For example 3 4 5. Up to 1000 heaps of 10^18.",
        }
    }

    fn headline(&self) -> Option<String> {
        let Answer { won, move_count, .. } = self.solved.as_ref()?.answer;
        Some(format!("{} {}.", verdict(won), moves_heading(move_count)))
    }

    fn query(&self) -> Option<String> {
        let position = self.solved.as_ref()?.puzzle.query();
        Some(format!("{position}&game={}&rules={}", self.kind.key(), self.rules.key()))
    }

    pub fn fragment(&self) -> String {
        self.query().map_or_else(|| "#solve".to_owned(), |query| format!("#solve/{query}"))
    }

    pub fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The link that opens this position on the board, if it fits there.
    pub fn play_link(&self) -> Option<String> {
        let link = format!("?{}&level=perfect", self.query()?);
        link::read(&link).notices.is_empty().then_some(link)
    }

    pub fn is_cut_short(&self) -> bool {
        let longest = |answer: &Answer| {
            answer.moves.len().max(answer.sum.as_ref().map_or(0, |sum| sum.rows.len()))
        };
        !self.shows_all
            && self.solved.as_ref().is_some_and(|solved| longest(&solved.answer) > SHORT)
    }

    pub fn blocks(&self) -> Vec<Block> {
        let Some(Solved { puzzle, notes, answer }) = &self.solved else { return Vec::new() };
        let shown = |count: usize| if self.shows_all { count } else { count.min(SHORT) };
        let mut blocks = vec![
            Block::plain(words::join(&mut [puzzle.summary()].iter().chain(notes).cloned(), " ")),
            Block::Text(verdict(answer.won).to_owned(), answer.why.clone()),
            Block::Heading(moves_heading(answer.move_count)),
        ];
        if answer.move_count == 0 && answer.won {
            blocks.push(Block::plain("There is no move at all, and in misère that is a win."));
        }
        let (listed, rest) = answer.moves.split_at(shown(answer.moves.len()));
        if !listed.is_empty() {
            blocks.push(Block::List(listed.to_vec()));
        }
        if !rest.is_empty() {
            blocks.push(Block::plain(format!(
                "…and moves in {}.",
                words::counted(rest.len(), "more heap")
            )));
        }
        if answer.sum.is_some() || !answer.extra.is_empty() {
            blocks.push(Block::Heading("The working".to_owned()));
        }
        if let Some(mut sum) = answer.sum.clone() {
            if shown(sum.rows.len()) < sum.rows.len() {
                sum.rows.truncate(SHORT);
                sum.rows.push(sum.head.iter().map(|_| Entry::new("…")).collect());
            }
            blocks.push(Block::Sheet(sum));
        }
        blocks.extend(answer.extra.iter().cloned());
        blocks
    }
}

/// Every game but Mixed.
const GAMES: &[(&str, &str)] = Kind::NAMES.split_at(4).0;

fn verdict(won: bool) -> &'static str {
    if won { "The player to move wins." } else { "The player to move loses." }
}

fn moves_heading(count: usize) -> String {
    if count == 0 { "No winning move".to_owned() } else { words::counted(count, "winning move") }
}
