//! The Solve view: a position typed or pasted in, and its answer.

mod answer;
pub mod heaps;
pub mod turtles;
pub mod wythoff;

pub use answer::{Answer, Question, Solver};

use crate::app::games::Kind;
use crate::app::menu::Menu;
use crate::app::notation::{amounts, dashed, link};
use crate::app::prose::Block;
use crate::app::setup::Choice;
use crate::app::sum_table::SumTable;
use crate::app::words::{self, Last};
use crate::app::{Outbox, Services};
use crate::nim_core::Rules;
use crate::text::{Message, msg};

/// Longer lists and tables are cut to this many lines until the reader asks for all.
const SHORT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum SolveAction {
    Game(Kind),
    Rules(Rules),
    Amounts(String),
    Position(String),
    ShowAll,
}

struct Solved {
    /// The position as the parameters of a link.
    query: String,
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
    /// What was wrong with the link, and why there is no answer.
    pub problems: Vec<Message>,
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
            problems: Vec::new(),
            shows_all: false,
        }
    }
}

impl Solve {
    /// Takes the position from what follows `#solve/`. With nothing there, what was typed stays.
    pub fn open(&mut self, rest: &str, services: &Services) {
        if rest.is_empty() {
            return;
        }
        let query = if rest.contains('=') { rest.to_owned() } else { format!("heaps={rest}") };
        let mut reader = link::Reader::new(&query);
        *self = Self {
            kind: reader.game(&games()),
            rules: reader.choice("rules", Rules::Normal),
            ..Self::default()
        };
        let start = self.kind.rulebook().start_field().parameter();
        for (name, field) in [("take", &mut self.take), (start, &mut self.text)] {
            if let Some(text) = reader.query.get(name) {
                text.clone_into(field);
            }
        }
        // In a link a dash only ever parts two amounts, so the field need not ask.
        if let Ok(amounts) = amounts::read(&self.take, heaps::LARGEST_AMOUNT) {
            self.take = dashed(amounts).replace('-', ", ");
        }
        self.solve(services);
        self.problems.splice(..0, reader.notices);
        if let Some(solved) = &self.solved {
            self.text = solved.answer.written.replace('-', ", ");
        }
    }

    pub fn update(&mut self, action: SolveAction, services: &Services, out: &mut Outbox) {
        let before = self.headline();
        match action {
            SolveAction::Game(kind) => self.kind = kind,
            SolveAction::Rules(rules) => self.rules = rules,
            SolveAction::Amounts(text) => self.take = text,
            SolveAction::Position(text) => self.text = text,
            SolveAction::ShowAll => {
                self.shows_all = true;
                return;
            }
        }
        self.solve(services);
        // Typing changes the answer at every key, so only a new verdict or count is spoken.
        if self.headline() != before {
            out.say(self.headline().unwrap_or_default());
        }
    }

    fn solve(&mut self, services: &Services) {
        (self.solved, self.problems) = match self.answer(services) {
            Ok(solved) => (solved, Vec::new()),
            Err(problem) => (None, vec![problem]),
        };
        self.shows_all = false;
    }

    fn answer(&self, services: &Services) -> Result<Option<Solved>, Message> {
        let (rulebook, vocabulary) = (self.kind.rulebook(), &services.vocabulary);
        let amounts = match rulebook.has_amounts() {
            true => heaps::read_amounts(&vocabulary.as_notation(&self.take))
                .map_err(|fault| msg!(AmountsFault { fault: fault.message() }))?,
            false => Vec::new(),
        };
        let Some(solver) = rulebook.solver().filter(|_| !self.text.trim().is_empty()) else {
            return Ok(None);
        };
        let text = &vocabulary.as_notation(&self.text);
        let answer = (solver.answer)(&Question { text, amounts: &amounts, rules: self.rules })
            .map_err(|fault| fault.message())?;
        let take = rulebook.has_amounts().then(|| format!("&take={}", dashed(amounts)));
        let query = format!(
            "{}={}{}&game={}&rules={}",
            rulebook.start_field().parameter(),
            answer.written,
            take.unwrap_or_default(),
            self.kind.key(),
            self.rules.key()
        );
        Ok(Some(Solved { query, answer }))
    }

    pub fn game_menu(&self) -> Menu {
        let mut menu = Menu::of(msg!(FieldGame), self.kind, |kind| SolveAction::Game(kind).into());
        menu.options.retain(|option| games().iter().any(|kind| kind.key() == option.key));
        menu
    }

    pub fn rules_menu(&self) -> Menu {
        Menu::of_rules(self.rules, Last::Move, |rules| SolveAction::Rules(rules).into())
    }

    /// What may be typed for the game chosen.
    pub fn help(&self) -> Message {
        self.kind.rulebook().solver().map(|solver| solver.help).unwrap_or_default()
    }

    fn headline(&self) -> Option<Message> {
        let Answer { won, move_count: count, .. } = self.solved.as_ref()?.answer;
        Some(verdict(won) + words::sentence(msg!(WinningMoves { count })))
    }

    pub fn fragment(&self) -> String {
        self.solved.as_ref().map_or("#solve".to_owned(), |it| format!("#solve/{}", it.query))
    }

    pub fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The link that opens this position on the board, if it fits there.
    pub fn play_link(&self) -> Option<String> {
        let link = format!("?{}&level=perfect", self.solved.as_ref()?.query);
        link::read(&link).notices.is_empty().then_some(link)
    }

    pub fn is_cut_short(&self) -> bool {
        let longest = |Solved { answer, .. }: &Solved| {
            answer.moves.len().max(answer.sum.as_ref().map_or(0, |sum| sum.terms.len()))
        };
        !self.shows_all && self.solved.as_ref().is_some_and(|solved| longest(solved) > SHORT)
    }

    pub fn blocks(&self) -> Vec<Block> {
        let Some(Solved { answer, .. }) = &self.solved else { return Vec::new() };
        let shown = |count: usize| if self.shows_all { count } else { count.min(SHORT) };
        let mut blocks = vec![
            Block::Paragraph(answer.reading.clone()),
            Block::Led(verdict(answer.won), answer.why.clone()),
            Block::Heading(msg!(WinningMoves { count: answer.move_count })),
        ];
        if answer.move_count == 0 && answer.won {
            blocks.push(Block::Paragraph(msg!(WonWithoutAMove)));
        }
        let (listed, rest) = answer.moves.split_at(shown(answer.moves.len()));
        if !listed.is_empty() {
            blocks.push(Block::List(listed.to_vec()));
        }
        if !rest.is_empty() {
            blocks.push(Block::Paragraph(msg!(MoreHeaps { count: rest.len() })));
        }
        if answer.sum.is_some() || !answer.extra.is_empty() {
            blocks.push(Block::Heading(msg!(TheWorking)));
        }
        if let Some(sum) = &answer.sum {
            let terms = sum.terms[..shown(sum.terms.len())].to_vec();
            let is_cut = terms.len() < sum.terms.len();
            blocks.push(Block::Sum(SumTable { terms, is_cut, ..sum.clone() }));
        }
        blocks.extend(answer.extra.iter().cloned());
        blocks
    }
}

fn games() -> Vec<Kind> {
    Kind::ALL.iter().copied().filter(|kind| kind.rulebook().solver().is_some()).collect()
}

fn verdict(won: bool) -> Message {
    if won { msg!(MoverWins) } else { msg!(MoverLoses) }
}
