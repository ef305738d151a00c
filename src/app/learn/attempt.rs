//! A lesson being played.

use super::LearnAction;
use super::lesson::{self, Lesson};
use crate::app::board::Pile;
use crate::app::env::{Env, Focus};
use crate::app::explain;
use crate::app::game::{Game, Outcome};
use crate::app::prose::{self, Block};
use crate::app::reason::{self, Lens, Reason};
use crate::app::screen::{Button, Screen};
use crate::app::setup::{Setup, link};
use crate::app::table::{Input, Table};
use crate::app::words::{self, Deed};
use crate::nim_core::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Playing,
    /// The player's last move gave up the win.
    Slipped,
    RoundWon,
    Finished,
}

pub struct Attempt {
    pub lesson: Lesson,
    /// Whether another lesson follows this one.
    has_next: bool,
    round: usize,
    table: Table,
}

impl Attempt {
    pub fn new(lesson: Lesson, has_next: bool, env: &mut Env) -> Self {
        Self { table: deal(&lesson, 0, env), lesson, has_next, round: 0 }
    }

    fn stage(&self) -> Stage {
        let game = self.table.game();
        match game.winner() {
            _ if game.leader_at(game.played()) != game.setup().seat => Stage::Slipped,
            None => Stage::Playing,
            Some(_) if self.round + 1 < self.lesson.rounds.len() => Stage::RoundWon,
            Some(_) => Stage::Finished,
        }
    }

    /// Returns whether this input finished the lesson.
    pub fn handle(&mut self, input: Input, env: &mut Env) -> bool {
        if self.table.handle(input, env) == Outcome::Unchanged {
            return false;
        }
        let stage = self.stage();
        if stage == Stage::Slipped {
            self.table.lock("Read why, then try again.");
            env.focus = Some(Focus::Result);
        }
        if matches!(stage, Stage::Slipped | Stage::Finished) {
            env.say(&prose::spoken(&self.feedback()));
        }
        stage == Stage::Finished
    }

    pub fn try_again(&mut self, env: &mut Env) {
        if let (Stage::Slipped, Some(cursor)) = (self.stage(), self.table.game().undo_target()) {
            self.table.retry(cursor, env);
        }
    }

    pub fn next_round(&mut self, env: &mut Env) {
        if self.stage() == Stage::RoundWon {
            self.round += 1;
            self.table = deal(&self.lesson, self.round, env);
            env.say(&prose::spoken(&self.task()));
            env.focus = Some(Focus::Task);
        }
    }

    pub fn task(&self) -> Vec<Block> {
        let rounds = &self.lesson.rounds;
        let task = rounds.get(self.round).map(|round| lesson::shown(&round.1)).unwrap_or_default();
        let count = format!("Game {} of {}.", self.round + 1, rounds.len());
        vec![if rounds.len() > 1 { Block::Text(count, task) } else { Block::plain(task) }]
    }
}

fn deal(lesson: &Lesson, round: usize, env: &mut Env) -> Table {
    let query = lesson.rounds.get(round).map_or("", |round| &round.0);
    Table::for_practice(env.new_game(Setup { level: Level::Perfect, ..link::read(query).setup }))
}

/// How the computer would punish the move just played.
fn refutation(game: &Game, lens: Lens) -> String {
    let (position, rules) = (game.position(), game.setup().rules);
    let reply = reason::best_move(position, rules);
    let Some((reply, after)) = reply.and_then(|reply| Some((reply, position.play(reply)?))) else {
        return "That was the last stone, and here the last stone loses.".to_owned();
    };
    let mut heaps = Pile::all(&after);
    heaps.retain(|heap| heap.size() > 0);
    let is_endgame = matches!(Reason::of(position, rules), Reason::Endgame { .. });
    let left = words::sizes(&after);
    let outcome = match heaps[..] {
        _ if after.is_over() => "win".to_owned(),
        _ if is_endgame => format!("leave {left}: the last stone would fall to you"),
        [a, b] if a == b && lens == Lens::Stones => {
            format!("leave {left}, then match each move of yours")
        }
        _ if lens == Lens::Stones => {
            format!("leave {left}, where it has an answer to whatever you do")
        }
        _ => format!("leave {left}, where {}", reason::clause(&after, rules, lens)),
    };
    let flaw = match lens == Lens::Stones || is_endgame {
        true => String::new(),
        false => format!(", where {}", reason::clause(position, rules, lens)),
    };
    let reply = Deed::of(position, reply).order();
    format!(
        "That leaves {}{flaw}. The computer would {reply} and {outcome}.",
        words::sizes(position)
    )
}

impl Screen for Attempt {
    fn table(&self) -> &Table {
        &self.table
    }

    fn title(&self) -> String {
        match self.stage() {
            Stage::Slipped => "Not that one".to_owned(),
            _ => words::turn(self.table.game()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        vec![match self.stage() {
            Stage::Playing => Button::take(&self.table),
            Stage::Slipped => Button::main("Try again", LearnAction::TryAgain),
            Stage::RoundWon => Button::main("Next game", LearnAction::Next),
            Stage::Finished if self.has_next => {
                Button::main("Next lesson", LearnAction::NextLesson)
            }
            Stage::Finished => Button::main("Back to the lessons", LearnAction::NextLesson),
        }]
    }

    fn is_grouped(&self) -> bool {
        matches!(self.lesson.lens, Lens::Groups | Lens::Columns)
    }

    fn feedback(&self) -> Vec<Block> {
        let game = self.table.game();
        match (self.stage(), &self.lesson.idea[..]) {
            (Stage::Slipped, _) => {
                vec![Block::Text(words::recent(game, 1), refutation(game, self.lesson.lens))]
            }
            (Stage::Finished, [name, paragraphs @ ..]) => {
                let mut blocks = vec![Block::Heading(name.clone())];
                blocks.extend(paragraphs.iter().map(|text| Block::plain(lesson::shown(text))));
                blocks
            }
            _ => Vec::new(),
        }
    }

    fn working(&self) -> Vec<Block> {
        match self.lesson.lens {
            Lens::Columns | Lens::Values => explain::working(self.table.game()),
            Lens::Stones | Lens::Groups => Vec::new(),
        }
    }
}
