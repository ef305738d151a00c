//! What the game panel shows. [`Panel::of`] fills it from a session, and a view then replaces the
//! parts that it words differently. `A` is that view's action.

use super::{Button, Game, Input, Player, Session, prompt, reason, seat_at, words};
use crate::board::{Cells, LegendEntry, Pick, Row, RowView, has_matches};
use crate::games::{self, one_pile};
use crate::nim_core::Rules;
use crate::setup::Opponent;
use crate::text::{Block, Message, Refusal, SumTable, Value, msg};

#[derive(Clone, Default, PartialEq)]
pub struct Panel<A> {
    pub title: Message,
    /// "Last stone wins".
    pub ending: Message,
    pub rule: Option<Message>,
    /// The line under the title.
    pub status: Option<Message>,
    pub count: Option<Count>,
    pub rows: Vec<RowView>,
    pub style: BoardStyle,
    /// Whether the board is wanted. If not, the feedback takes its place.
    pub shows_board: bool,
    /// Whether the title is a verdict, and the main thing.
    pub is_ending: bool,
    pub is_won: bool,
    /// Whether the move that is shown as picked was a wrong answer.
    pub is_wrong: bool,
    /// The line above the buttons.
    pub prompt: Message,
    /// Whether that line is a hint or an objection.
    pub is_advice: bool,
    /// A button at the end of that line.
    pub offer: Option<Button<A>>,
    pub buttons: Vec<Button<A>>,
    /// Explain's table, where it stands with the board.
    pub working: Option<SumTable>,
    /// What there is to say about the player's move.
    pub feedback: Vec<Block>,
    pub typing_example: Message,
    pub refusal: Refusal,
    pub help: Vec<Block>,
    pub legend: Vec<LegendEntry>,
}

/// What is left of one pile, or a race's total.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub number: u8,
    pub name: Message,
    /// What the picked move would make it.
    pub next: Option<u8>,
}

impl Count {
    pub fn of(session: &Session) -> Option<Self> {
        let position = session.game().position();
        let number = one_pile::of(position)?.count()?;
        let after = session.pick.ready().and_then(|chosen| position.play(chosen));
        Some(Self {
            number,
            name: msg!(CountName { way: games::way(position) }),
            next: after.and_then(|after| one_pile::of(&after)?.count()),
        })
    }
}

/// What the board is sized and styled by, which stays the same from move to move.
#[derive(Clone, Default, PartialEq)]
pub struct BoardStyle {
    /// The rows at the start.
    pub rows: Vec<Row>,
    /// How many amounts have a button each.
    pub amounts: usize,
    pub is_misere: bool,
    pub is_mixed: bool,
    /// Whether two people share the buttons.
    pub is_shared: bool,
}

impl BoardStyle {
    /// Whether a phone has little room for anything else.
    pub fn is_crowded(&self) -> bool {
        self.rows.len() > 7 || self.rows.iter().any(|row| row.length > 50)
    }

    pub fn has_matches(&self) -> bool {
        has_matches(&self.rows)
    }
}

impl<A: From<Input>> Panel<A> {
    pub fn of(session: &Session, is_grouped: bool) -> Self {
        let (game, setup) = (session.game(), session.game().setup());
        let start = games::rows_in(game.position_at(0), setup.pieces);
        Self {
            title: words::turn(game),
            ending: words::ending(game),
            rule: words::standing_rule(game),
            status: status(session),
            count: Count::of(session).filter(|_| game.winner().is_none()),
            rows: rows(session, &start, is_grouped),
            style: BoardStyle {
                rows: start,
                amounts: one_pile::quick_amounts(game.position()).len(),
                is_misere: setup.rules == Rules::Misere,
                is_mixed: game.rulebook().mixes_parts(),
                is_shared: setup.opponent == Opponent::Friend,
            },
            shows_board: game.winner().is_none(),
            is_ending: false,
            is_won: game.is_won_by_a_person(),
            is_wrong: false,
            prompt: match (&session.lock, &session.advice) {
                (Some(instead), _) => instead.clone(),
                _ if game.winner().is_some() => words::finish(game),
                (_, Some(advice)) => advice.clone(),
                _ => session.next_step(),
            },
            is_advice: session.advice.is_some(),
            offer: (session.advice.is_some() && session.hints.withhold_move(game))
                .then(|| Button::new(msg!(ShowMove), Input::ShowMove)),
            buttons: Button::moves(session),
            working: None,
            feedback: Vec::new(),
            typing_example: prompt::typing_example(&session.board).only_if(session.lock.is_none()),
            refusal: session.refusal.clone(),
            help: session.help(),
            legend: legend(session, is_grouped),
        }
    }

    /// A class has the rule before it throughout.
    pub fn keep_rule(&mut self, game: &Game) {
        self.rule = Some(words::rule(game));
        self.status.take_if(|_| game.played() == 0);
    }
}

/// The last move and its reply. Before a move, it is the rule.
fn status(session: &Session) -> Option<Message> {
    let game = session.game();
    let lacks_rule = words::standing_rule(game).is_none();
    Some(match game.played() {
        0 => return (lacks_rule && session.lock.is_none()).then(|| words::rule(game)),
        // Whoever is invited has not seen the rule.
        1 if game.sealed() == 1 && session.is_live() && lacks_rule => {
            words::recent(game, 1) + words::rule(game)
        }
        _ if game.awaited_reply().is_some() => words::recent(game, 1),
        _ => words::recent(game, 2),
    })
}

fn rows(session: &Session, start: &[Row], is_grouped: bool) -> Vec<RowView> {
    let (game, board, cursor) = (session.game(), &session.board, session.cursor());
    let changes = |chosen| games::changes(&board.rows, chosen).collect();
    let picked: Vec<_> = match session.pick {
        Pick::None => Vec::new(),
        Pick::Partial(cell) => vec![(cell.row, 1 << cell.index)],
        Pick::Ready(chosen, _) => changes(chosen),
    };
    let previewed = session.previewed.map(changes).unwrap_or_default();
    let view = |row: &Row| {
        let within = |changes: &[(usize, Cells)]| {
            changes.iter().find(|change| change.0 == row.index).map_or(0, |change| change.1)
        };
        let changed = |ago: usize| session.changes.iter().nth_back(ago).map_or(0, |it| within(it));
        let by_opponent = |&(index, _): &(usize, _)| seat_at(index) != game.setup().home_seat();
        let opponents = session.changes.iter().enumerate().filter(by_opponent);
        let is_joined = row.index > 0 && board.rows[row.index - 1].part == row.part;
        let rule = || games::part_rules(&game.position().parts()[row.part]).rule();
        RowView {
            row: *row,
            slots: start[row.index].length,
            rule: (game.rulebook().mixes_parts() && !is_joined).then(rule),
            is_joined,
            open: board.open[row.index],
            picked: within(&picked),
            previewed: within(&previewed),
            theirs: opponents.fold(0, |cells, (_, changes)| cells | within(changes)),
            // While the opponent thinks, the last move is the player's own.
            last: changed(usize::from(game.awaits_opponent())),
            fresh: changed(0) | changed(1),
            tab_stop: (cursor.row == row.index).then_some(cursor.index),
            unpaired: is_grouped.then(|| reason::marked(game.position(), game.setup().rules) as u8),
            hides_pairs: false,
        }
    };
    board.rows.iter().map(view).collect()
}

fn legend(session: &Session, is_grouped: bool) -> Vec<LegendEntry> {
    let (setup, mut entries) = (session.game().setup(), Vec::<LegendEntry>::new());
    let players =
        [setup.home_seat(), setup.home_seat().other()].map(|it| Player::at(it, session.game()));
    // Rows that are not counted have faces to explain, which come first.
    let (heaps, mut rows): (Vec<Row>, Vec<Row>) =
        session.board.rows.iter().partition(|row| row.count().is_some());
    rows.extend(heaps);
    rows.dedup_by_key(|row| row.kind.key());
    for entry in rows.iter().flat_map(|row| row.kind.legend(players.map(Value::from))) {
        entries.retain(|earlier| earlier.0 != entry.0);
        entries.push(entry);
    }
    entries.extend(is_grouped.then(|| ("key-unpaired", msg!(LegendUnpaired))));
    entries
}
