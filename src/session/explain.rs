//! Explain: the table of binary digits, and a sentence on who is winning. It never names the move.

use super::{ExplanationLevel, Game, Player, Reason, reason, words};
use crate::board::Row;
use crate::games::{self, Headings, Theory, one_pile};
use crate::nim_core::{Part, Position, Rules};
use crate::text::{Columns, Join, Message, SumTable, Term, msg, sentence};

/// Who is winning, and why.
pub fn verdict(game: &Game) -> (Message, Message) {
    if game.winner().is_some() {
        return (sentence(words::turn(game)), words::finish(game));
    }
    let (position, setup) = (game.position(), game.setup());
    let explanation = ExplanationLevel::Columns.for_game(game);
    let parts = position.parts().len();
    let so = match (Reason::of(position, setup.rules), explanation) {
        (_, ExplanationLevel::Numbers) => numbers(position, setup.rules),
        (Reason::Endgame { .. }, ExplanationLevel::Values) => msg!(SoReversed),
        (Reason::Endgame { .. }, _) => msg!(SoEndgame),
        (Reason::Paired, ExplanationLevel::Values) if parts == 1 => msg!(SoAnyMoveChangesIt),
        (Reason::Unpaired(_), ExplanationLevel::Values) if setup.rules == Rules::Misere => {
            msg!(SoMoveToZeroInMisere { parts })
        }
        (Reason::Unpaired(_), ExplanationLevel::Values) if parts == 1 => msg!(SoMoveToZero),
        (Reason::Paired, _) => msg!(SoAnyMoveUnpairs),
        (Reason::Unpaired(_), _) => msg!(SoMakeColumnsEven),
    };
    let who = Player::at(game.leader_at(game.played()), game);
    (msg!(CanWin { who }), reason::why(position, setup, explanation) + so)
}

/// The plan for one pile.
fn numbers(position: &Position, rules: Rules) -> Message {
    let Some(advice) = one_pile::advice(position, rules) else { return Message::default() };
    let round = one_pile::round(position).map(|sum| msg!(SoRoundsAddUp { sum }));
    advice + msg!(SoNumbersLose) + round.unwrap_or_default()
}

pub fn table(game: &Game) -> SumTable {
    let (position, setup) = (game.position(), game.setup());
    let Headings { caption, name, holds } = game.rulebook().headings(setup.rules, setup.pieces);
    // Where the stones are the value, one column serves for both.
    let has_values = game.rulebook().theory() == Theory::Values;
    let (holds, value) = if has_values { (Some(holds), msg!(ColumnValue)) } else { (None, holds) };
    let shows_reversing = has_values && setup.rules == Rules::Misere;
    let term = |(index, part): (usize, &Part)| Term {
        name: rows_of(position, index),
        holds: has_values.then(|| held(part)),
        value: part.grundy().0,
        reverses: shows_reversing.then(|| if part.reverses() { msg!(Yes) } else { msg!(No) }),
        was: None,
    };
    let all_reverse = position.is_reversed(Rules::Misere);
    let total = Term {
        name: msg!(NimSum),
        holds: has_values.then(Message::default),
        value: position.nim_sum().0,
        reverses: shows_reversing.then(|| if all_reverse { msg!(All) } else { msg!(NotAll) }),
        was: None,
    };
    // The start is included so that the table keeps its width as the heaps shrink.
    let parts = position.parts().iter().chain(game.position_at(0).parts());
    SumTable {
        caption,
        name,
        holds,
        value,
        terms: position.parts().iter().enumerate().map(term).collect(),
        shows_reversing,
        is_cut: false,
        numbers_total: true,
        columns: Columns::new(parts.map(|part| part.grundy().0).max().unwrap_or(0)),
        marked: reason::marked(position, setup.rules),
        total: (position.parts().len() > 1 || !has_values).then_some(total),
    }
}

/// The parts' values, as in "3 ⊕ 4 ⊕ 5".
pub fn added_values(position: &Position) -> String {
    let values: Vec<_> = position.parts().iter().map(|part| part.grundy().0.to_string()).collect();
    values.join(" ⊕ ")
}

/// The numbers of a part's rows: "2", or "3 and 4".
fn rows_of(position: &Position, index: usize) -> Message {
    Message::list(
        Join::And,
        games::first_row(position, index) + 1..=games::first_row(position, index + 1),
    )
}

fn held(part: &Part) -> Message {
    match games::rows_of(part)[..] {
        [first, second] => Message::Verbatim(format!("({}, {})", first.size(), second.size())),
        ref rows => Message::sentences(rows.iter().map(Row::label)),
    }
}

/// How each part's value follows from its options, where that is not plain from its size.
pub fn derivations(game: &Game) -> Vec<Message> {
    match game.rulebook().theory() {
        Theory::Sizes => Vec::new(),
        Theory::Values => game
            .position()
            .parts()
            .iter()
            .map(|part| derivation(part, game.setup().rules))
            .collect(),
    }
}

pub fn derivation(part: &Part, rules: Rules) -> Message {
    const MOST_NAMED: usize = 4;
    let (from, options) = (held(part), part.options());
    let moves = match options.len() {
        0 => msg!(OptionsNone { from }),
        1..=MOST_NAMED => {
            let named = |to: &Part| msg!(OptionWithValue { to: held(to), value: to.grundy().0 });
            let options = Message::List(Join::Or, options.iter().map(named).collect());
            msg!(OptionsFew { from, options })
        }
        count => {
            let mut values: Vec<u64> = options.iter().map(|to| to.grundy().0).collect();
            values.sort_unstable();
            values.dedup();
            msg!(OptionsMany { from, count, values: Message::list(Join::And, values) })
        }
    };
    let reversal = (rules == Rules::Misere).then(|| games::part_rules(part).reversal());
    moves + msg!(LeastMissing { value: part.grundy().0 }) + reversal.unwrap_or_default()
}
