//! Drills: endless Nim positions that grow as the player gets them right.

use super::LearnAction;
use crate::app::env::{Env, Focus};
use crate::app::explain;
use crate::app::game::{Game, Outcome};
use crate::app::prose::{self, Block};
use crate::app::reason::{self, Lens};
use crate::app::screen::{Button, Screen};
use crate::app::setup::{Choice, Setup, Start};
use crate::app::table::{Input, Table};
use crate::app::words;
use crate::nim_core::{Position, Rules, Stones};
use rand::RngExt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    FirstOrSecond,
    FindMove,
}

impl Choice for Question {
    const VALUES: &[Self] = &[Self::FirstOrSecond, Self::FindMove];
    const NAMES: &[(&str, &str)] =
        &[("first-or-second", "First or second?"), ("find-a-winning-move", "Find a winning move")];
}

pub struct Drill {
    pub question: Question,
    pub rules: Rules,
    pub streak: u32,
    pub best: u32,
    /// Rises with each right answer and falls back a little with a wrong one.
    size: u32,
    table: Table,
    /// Whether the answer was right, once there is one.
    right: Option<bool>,
}

impl Drill {
    pub fn new(question: Question, rules: Rules, env: &mut Env) -> Self {
        let table = deal(question, rules, 0, None, env);
        Self { question, rules, streak: 0, best: 0, size: 0, table, right: None }
    }

    pub fn next(&mut self, env: &mut Env) {
        self.table = deal(self.question, self.rules, self.size, Some(self.start()), env);
        self.right = None;
        env.say(&words::spoken(self.start()));
        env.focus = Some(Focus::Control);
    }

    pub fn handle(&mut self, input: Input, env: &mut Env) {
        if self.table.handle(input, env) != Outcome::Unchanged {
            // The board goes back to the question, with the answer shown as a pick.
            let game = self.table.game().at(0);
            let (chosen, right) = (game.move_at(0), !game.position_at(1).is_won(self.rules));
            self.table = Table::for_practice(game);
            self.table.show(chosen);
            self.mark(right, env);
        }
    }

    /// The player says whether the one to move wins.
    pub fn answer(&mut self, won: bool, env: &mut Env) {
        if self.right.is_none() {
            self.mark(won == self.start().is_won(self.rules), env);
        }
    }

    fn mark(&mut self, right: bool, env: &mut Env) {
        self.right = Some(right);
        (self.streak, self.size) =
            if right { (self.streak + 1, self.size + 1) } else { (0, self.size.saturating_sub(2)) };
        self.best = self.best.max(self.streak);
        self.table.lock("Check the working, then go on.");
        env.say(&format!("{} Streak {}.", prose::spoken(&self.feedback()), self.streak));
        env.focus = Some(Focus::Result);
    }

    fn start(&self) -> &Position {
        self.table.game().position_at(0)
    }
}

/// Tosses a coin for won or lost first, since lost positions are rare among random ones.
fn deal(
    question: Question,
    rules: Rules,
    size: u32,
    last: Option<&Position>,
    env: &mut Env,
) -> Table {
    let (heaps, most) =
        ((2 + size.div_ceil(5)).min(5), (4 + size + size / 2).min(Stones::MAX.into()));
    let won = env.rng.random_range(0..2u32) == 0;
    let game: Game = loop {
        let sizes: Vec<u64> =
            (0..heaps).map(|_| env.rng.random_range(1..most + 1).into()).collect();
        if let Ok(start) = Position::nim(&sizes)
            && start.is_won(rules) == won
            && last.is_none_or(|last| words::sizes(last) != words::sizes(&start))
        {
            break env.new_game(Setup { start: Start::Fixed(start), rules, ..Setup::default() });
        }
    };
    let mut table = Table::for_practice(game);
    if question == Question::FirstOrSecond {
        table.lock("To be sure of winning, would you go first or second?");
    }
    table
}

impl Screen for Drill {
    fn table(&self) -> &Table {
        &self.table
    }

    fn title(&self) -> String {
        let title = match self.right {
            None if self.question == Question::FirstOrSecond => self.question.label(),
            None => "Can you win?",
            Some(true) => "Right",
            Some(false) => "Not this time",
        };
        title.to_owned()
    }

    fn buttons(&self) -> Vec<Button> {
        let answer = |label, won| Button::new(label, LearnAction::Answer { won });
        match (self.right, self.question) {
            (Some(_), _) => vec![Button::main("Next position", LearnAction::Next)],
            (None, Question::FirstOrSecond) => vec![answer("First", true), answer("Second", false)],
            (None, Question::FindMove) => {
                vec![Button::take(&self.table), answer("There is none", false)]
            }
        }
    }

    fn is_grouped(&self) -> bool {
        self.right.is_some()
    }

    fn feedback(&self) -> Vec<Block> {
        if self.right.is_none() {
            return Vec::new();
        }
        let why = words::sentence(&reason::clause(self.start(), self.rules, Lens::Groups));
        let moves = reason::winning_moves(self.start(), self.rules);
        let mut blocks = if moves.is_empty() {
            vec![Block::Text("No move wins, so go second.".to_owned(), why)]
        } else {
            vec![
                Block::Text("The first player wins.".to_owned(), why + " What wins:"),
                Block::List(moves),
            ]
        };
        blocks.append(&mut explain::working(self.table.game()));
        blocks
    }

    fn working(&self) -> Vec<Block> {
        Vec::new()
    }
}
