//! Explain: the table of binary digits, and a sentence on who is winning. It never names the move.

use crate::app::board::{Pile, first_row};
use crate::app::game::Game;
use crate::app::prose::{Block, Entry, Plot, Sheet};
use crate::app::reason::{self, Lens, Reason};
use crate::app::setup::Kind;
use crate::app::words;
use crate::nim_core::{Part, Position, Rules, wythoff};

pub fn explain(game: &Game) -> Vec<Block> {
    let mut blocks = working(game);
    blocks.insert(1, verdict(game));
    blocks
}

/// The table and what goes with it, without the verdict.
pub fn working(game: &Game) -> Vec<Block> {
    let (position, setup) = (game.position(), game.setup());
    let mut blocks = vec![Block::Sheet(sheet(game))];
    if let ([Part::Wythoff(a, b)], [Part::Wythoff(x, y)]) =
        (position.parts(), game.position_at(0).parts())
    {
        blocks.push(Block::Plot(plot(
            [a.count(), b.count()],
            x.count().max(y.count()),
            setup.rules,
        )));
    }
    if setup.kind != Kind::Nim {
        let lines =
            (0..position.parts().len()).map(|index| derivation(position, index, setup.rules));
        blocks
            .push(Block::Fold("How each value comes from its options".to_owned(), lines.collect()));
    }
    blocks
}

fn verdict(game: &Game) -> Block {
    if game.winner().is_some() {
        return Block::Text(words::turn(game) + ".", words::finish(game));
    }
    let (position, setup) = (game.position(), game.setup());
    let lens = Lens::of(setup.kind, Lens::Columns);
    let alone = position.parts().len() == 1;
    let so = match (Reason::of(position, setup.rules), lens) {
        (Reason::Endgame { .. }, Lens::Values) => {
            "Where every part reverses, a total value of 1 loses and 0 wins."
        }
        (Reason::Endgame { .. }, _) => {
            "In the endgame, whoever leaves that wins: the other takes the last."
        }
        (Reason::Paired, Lens::Values) if alone => {
            "Any move changes that, and gives the other a way to win."
        }
        (Reason::Unpaired(_), Lens::Values) if alone => "A move to value 0 leaves no good reply.",
        (Reason::Paired, _) => {
            "Any move makes the nim-sum more than 0, and gives the other a way to win."
        }
        (Reason::Unpaired(_), _) => "A move that makes every column even leaves no good reply.",
    };
    let leader = words::player(setup, game.leader_at(game.played()));
    let why = words::sentence(&reason::clause(position, setup.rules, lens));
    Block::Text(format!("{leader} can win from here."), format!("{why} {so}"))
}

/// Draws values as columns of binary digits, with the odd columns marked.
pub struct Columns {
    width: u32,
    nim_sum: u64,
}

impl Columns {
    /// `all` has every bit that any of the values has.
    pub fn new(all: u64, nim_sum: u64) -> Self {
        Self { width: (all | 1).ilog2() + 1, nim_sum }
    }

    pub fn heading(&self) -> Entry {
        self.entry("Binary", &|bit| format!("{}s", 1u64 << bit))
    }

    pub fn digits(&self, value: u64) -> Entry {
        self.entry("", &|bit| words::number(value >> bit & 1))
    }

    fn entry(&self, text: &str, digit: &dyn Fn(u32) -> String) -> Entry {
        let digits = (0..self.width).rev().map(|bit| (digit(bit), self.nim_sum >> bit & 1 == 1));
        Entry { digits: digits.collect(), ..Entry::new(text) }
    }
}

fn sheet(game: &Game) -> Sheet {
    let (position, kind) = (game.position(), game.setup().kind);
    let nim_sum = position.nim_sum().0;
    // The start is included so that the table keeps its width as the heaps shrink.
    let parts = position.parts().iter().chain(game.position_at(0).parts());
    let columns = Columns::new(parts.fold(0, |all, part| all | part.grundy().0), nim_sum);
    let shows_reversing = kind != Kind::Nim && game.setup().rules == Rules::Misere;
    // In Nim the stones are the value, so one column serves for both.
    let line = |name: &str, holds: &str, value: Entry, digits: Entry, reverses: &str| {
        let mut line = vec![Entry::new(name)];
        line.extend((kind != Kind::Nim).then(|| Entry::new(holds)));
        line.extend([value, digits]);
        line.extend(shows_reversing.then(|| Entry::new(reverses)));
        line
    };
    let row = |(index, part): (usize, &Part)| {
        let (value, reverses) = (part.grundy().0, if part.reverses() { "yes" } else { "no" });
        line(
            &rows_of(position, index),
            &held(part),
            Entry::number(value),
            columns.digits(value),
            reverses,
        )
    };
    let (name, holds, value, caption) = match kind {
        Kind::Nim => ("Heap", "", "Stones", "The heaps in binary, and their nim-sum"),
        Kind::Mixed if shows_reversing => {
            ("Part", "Holds", "Grundy value", "Each part's value, and whether it reverses")
        }
        Kind::Turtles => ("Row", "Coins", "Grundy value", "Grundy values in binary"),
        Kind::Mixed => {
            ("Part", "Holds", "Grundy value", "Each part plays as the Nim heap of its Grundy value")
        }
        _ => ("Heap", "Stones", "Grundy value", "Grundy values in binary"),
    };
    let reversed = if position.is_reversed(Rules::Misere) { "all" } else { "not all" };
    Sheet {
        caption: caption.to_owned(),
        head: line(name, holds, Entry::new(value), columns.heading(), "Reverses"),
        rows: position.parts().iter().enumerate().map(row).collect(),
        foot: (position.parts().len() > 1 || kind == Kind::Nim).then(|| {
            line("Nim-sum", "", Entry::number(nim_sum), columns.digits(nim_sum), reversed)
        }),
    }
}

/// The numbers of a part's rows: "2", or "3 and 4".
fn rows_of(position: &Position, index: usize) -> String {
    let first = first_row(position, index) as u64;
    let rows = first..first + Pile::of(&position.parts()[index]).len() as u64;
    words::series(&mut rows.map(|row| words::number(row + 1)), "and")
}

fn held(part: &Part) -> String {
    words::join(&mut Pile::of(part).iter().map(Pile::to_string), " & ")
}

/// How a part's Grundy value follows from the values of its options.
pub fn derivation(position: &Position, index: usize, rules: Rules) -> String {
    const MOST_NAMED: usize = 4;
    let part = &position.parts()[index];
    let options = part.options();
    let named = |option: &Part| format!("{} (value {})", held(option), option.grundy().0);
    let seen = options.iter().fold(0u64, |seen, option| seen | 1 << option.grundy().0);
    let mut values = (0..u64::BITS).filter(|value| seen >> value & 1 == 1).map(words::number);
    let moves = match options.len() {
        0 => "there is no move".to_owned(),
        1..=MOST_NAMED => {
            format!("a move leaves {}", words::series(&mut options.iter().map(named), "or"))
        }
        count => format!("the {count} moves lead to values {}", words::series(&mut values, "and")),
    };
    let reversing = if rules == Rules::Misere { words::reversing_rule(part) } else { "" };
    format!(
        "From {}, {moves}. The least value missing is {}. {reversing}",
        held(part),
        part.grundy().0
    )
}

fn plot(here: [u8; 2], reach: u8, rules: Rules) -> Plot {
    let mut losing = Vec::new();
    for a in 0..reach + 1 {
        let lost = (0..reach + 1).filter(|&b| !wythoff::is_won([a.into(), b.into()], rules));
        losing.extend(lost.map(|b| [a, b]));
    }
    let mut pairs = losing.iter().filter(|[a, b]| a <= b).map(|[a, b]| format!("{a} and {b}"));
    let description = format!(
        "Dots are the pairs that are lost for the player to move, in either order: {}. \
         The ring is this position. From 0 at the bottom left, heap 1 runs across and heap 2 up.",
        words::join(&mut pairs, "; ")
    );
    Plot { description, reach, losing, here }
}
