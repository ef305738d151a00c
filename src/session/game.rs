//! A game in progress: a start, a list of moves and a cursor, changed only by [`Game::apply`].

use super::ScoreStatus;
use crate::games::{Random, Rulebook, written_move};
use crate::nim_core::{Move, Position};
use crate::notation::dashed;
use crate::setup::{Help, Opponent, Seat, Setup, Start, link};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Names one state of one game, so that a reply meant for another is dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revision {
    game: u32,
    changes: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Play(Move),
    Reply(Revision, Move),
    Undo,
    Redo,
    Hint,
    /// Go on from the position after this many moves.
    Retry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameChange {
    Unchanged,
    Changed,
    /// The game ended and counts for this winner.
    Decided(Seat),
    /// Friends took back the last move, so the result that counted for this winner no longer does.
    Reopened(Seat),
}

/// Games are equal when they are the same state of the same game.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    start: Position,
    /// Each move with the position that it leads to. Copies of the game share the list.
    moves: Arc<Vec<(Move, Position)>>,
    cursor: usize,
    /// How many moves a friend elsewhere has, which cannot be undone.
    sealed: usize,
    revision: Revision,
    status: ScoreStatus,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let state = |game: &Self| (game.revision, game.cursor, game.sealed, game.status);
        state(self) == state(other) && self.setup == other.setup
    }
}

impl Game {
    pub fn new(setup: Setup, start: Position) -> Self {
        static GAMES: AtomicU32 = AtomicU32::new(0);
        let revision = Revision { game: GAMES.fetch_add(1, Ordering::Relaxed), changes: 0 };
        Self {
            setup,
            start,
            moves: Arc::default(),
            cursor: 0,
            sealed: 0,
            revision,
            status: ScoreStatus::Counts,
        }
    }

    /// A new game, whose start is drawn if the setup leaves that to chance.
    pub fn deal(setup: Setup, random: &mut Random) -> Self {
        let start = setup.draw(random);
        Self::new(setup, start)
    }

    /// The same game with other pieces or other help.
    pub fn restyled(&self, setup: Setup) -> Self {
        let mut game = Self { setup, ..self.clone() };
        game.go_to(game.cursor);
        game
    }

    /// A new game from the start that was drawn. A hint that was taken there still tells.
    pub fn reseated(&self, setup: Setup) -> Self {
        let is_hinted = self.status == ScoreStatus::Hinted;
        let status = if is_hinted { ScoreStatus::Hinted } else { ScoreStatus::Counts };
        Self { status, ..Self::new(setup, self.start.clone()) }
    }

    /// Whether both are states of one game.
    pub fn is_same_instance(&self, other: &Self) -> bool {
        self.revision.game == other.revision.game
    }

    /// A new game, brought to where a link or a stored record left it.
    pub fn replayed(mut self, moves: &[Move], status: ScoreStatus) -> Self {
        for &chosen in moves {
            self.push(chosen);
        }
        self.status = status;
        self
    }

    /// The same game as it stood after `cursor` moves, with the later ones still listed.
    pub fn at(&self, cursor: usize) -> Self {
        Self { cursor: cursor.min(self.moves.len()), ..self.clone() }
    }

    /// The game as it began, which is equal for all its states with the same setup.
    pub fn at_start(&self) -> Self {
        let revision = Revision { changes: 0, ..self.revision };
        Self { revision, cursor: 0, sealed: 0, status: ScoreStatus::Counts, ..self.clone() }
    }

    /// The same, after the moves that a link gives.
    pub fn linked(self, moves: &[Move]) -> Self {
        let game = self.replayed(moves, ScoreStatus::Counts);
        let status = match game.winner() {
            Some(_) => ScoreStatus::Watched,
            None if moves.is_empty() => ScoreStatus::Counts,
            None => ScoreStatus::Linked,
        };
        Self { status, ..game }
    }

    pub fn sealed_at(self, count: usize) -> Self {
        Self { sealed: count.min(self.cursor), ..self }
    }

    pub fn sealed(&self) -> usize {
        self.sealed
    }

    pub fn apply(&mut self, event: Event) -> GameChange {
        if let (Event::Undo, Some(winner), Some(cursor)) =
            (event, self.winner(), self.undo_target())
            && (self.status, self.setup.opponent) == (ScoreStatus::Recorded, Opponent::Friend)
        {
            self.status = ScoreStatus::Counts;
            self.go_to(cursor);
            return GameChange::Reopened(winner);
        }
        let applied = match event {
            Event::Play(chosen) => self.awaits_player() && self.push(chosen),
            Event::Reply(revision, chosen) => {
                self.awaited_reply() == Some(revision) && self.push(chosen)
            }
            Event::Undo => self.undo_target().is_some_and(|cursor| {
                self.aided(ScoreStatus::Undone);
                self.go_to(cursor)
            }),
            Event::Redo => self.redo_target().is_some_and(|cursor| self.go_to(cursor)),
            Event::Hint if self.awaits_player() => {
                self.aided(ScoreStatus::Hinted);
                true
            }
            Event::Retry(cursor) if cursor < self.cursor => {
                Arc::make_mut(&mut self.moves).truncate(cursor);
                self.status = ScoreStatus::Retried;
                self.go_to(cursor)
            }
            Event::Hint | Event::Retry(_) => false,
        };
        if applied && self.status == ScoreStatus::Rewound {
            self.status = match event {
                Event::Undo | Event::Redo if self.winner().is_some() => ScoreStatus::Recorded,
                Event::Undo | Event::Redo => ScoreStatus::Rewound,
                _ => ScoreStatus::PlayedOn,
            };
        }
        match self.winner() {
            _ if !applied => GameChange::Unchanged,
            Some(winner) if self.status == ScoreStatus::Counts && self.has_a_persons_move() => {
                self.status = ScoreStatus::Recorded;
                GameChange::Decided(winner)
            }
            _ => GameChange::Changed,
        }
    }

    fn push(&mut self, chosen: Move) -> bool {
        self.position().play(chosen).is_some_and(|after| {
            let moves = Arc::make_mut(&mut self.moves);
            moves.truncate(self.cursor);
            moves.push((chosen, after));
            self.go_to(self.moves.len())
        })
    }

    fn go_to(&mut self, cursor: usize) -> bool {
        self.cursor = cursor;
        self.revision.changes = self.revision.changes.wrapping_add(1);
        true
    }

    fn aided(&mut self, reason: ScoreStatus) {
        self.status = self.status.aided(reason, self.setup.opponent, self.cursor == 0);
    }

    /// The last point before now at which a person here was to move, unless that move has been sent.
    pub fn undo_target(&self) -> Option<usize> {
        self.last_own_move().filter(|&cursor| cursor >= self.sealed)
    }

    /// The index of the last move that was made at this screen.
    pub fn last_own_move(&self) -> Option<usize> {
        (0..self.cursor).rev().find(|&cursor| self.setup.is_here(seat_at(cursor)))
    }

    pub fn has_a_persons_move(&self) -> bool {
        self.last_own_move().is_some()
    }

    /// The next point at which a person is to move, or the end of the list.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.moves.len();
        (self.cursor + 1..end + 1)
            .find(|&cursor| cursor == end || self.setup.is_here(seat_at(cursor)))
    }

    /// How many moves have been played and not undone.
    pub fn played(&self) -> usize {
        self.cursor
    }

    /// How many moves are listed, undone ones too.
    pub fn listed(&self) -> usize {
        self.moves.len()
    }

    /// The moves that have been played and not undone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves[..self.cursor].iter().map(|played| played.0)
    }

    /// The move at `index`, counted from 0.
    pub fn move_at(&self, index: usize) -> Move {
        self.moves[index].0
    }

    /// The position after `cursor` moves.
    pub fn position_at(&self, cursor: usize) -> &Position {
        cursor.checked_sub(1).map_or(&self.start, |last| &self.moves[last].1)
    }

    pub fn position(&self) -> &Position {
        self.position_at(self.cursor)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rulebook(&self) -> &'static dyn Rulebook {
        self.setup.kind.rulebook()
    }

    pub fn status(&self) -> ScoreStatus {
        self.status
    }

    pub fn to_move(&self) -> Seat {
        seat_at(self.cursor)
    }

    /// Who wins with best play after `cursor` moves.
    pub fn leader_at(&self, cursor: usize) -> Seat {
        let mover = seat_at(cursor);
        if self.position_at(cursor).is_won(self.setup.rules) { mover } else { mover.other() }
    }

    pub fn winner(&self) -> Option<Seat> {
        self.position().is_over().then(|| self.leader_at(self.cursor))
    }

    pub fn is_won_by_a_person(&self) -> bool {
        self.status != ScoreStatus::Watched
            && self.winner().is_some_and(|seat| self.setup.is_here(seat))
    }

    pub fn awaits_player(&self) -> bool {
        self.setup.is_here(self.to_move()) && !self.position().is_over()
    }

    pub fn awaits_opponent(&self) -> bool {
        !self.setup.is_here(self.to_move()) && !self.position().is_over()
    }

    /// Whether there may be hints, Explain and Review. With a friend elsewhere they wait until
    /// the last move has been sent.
    pub fn shows_answers(&self) -> bool {
        self.setup.help == Help::On
            && (self.setup.opponent != Opponent::Link
                || (self.position().is_over() && self.sealed == self.cursor))
    }

    /// The revision that the computer is to answer, when it is to move.
    pub fn awaited_reply(&self) -> Option<Revision> {
        (self.setup.is_computer(self.to_move()) && !self.position().is_over())
            .then_some(self.revision)
    }

    /// The setup with the start that was drawn, never "random".
    pub fn drawn_setup(&self) -> Setup {
        Setup { start: Start::Fixed(self.start.clone()), ..self.setup.clone() }
    }

    /// `query` with the first `count` moves.
    pub fn with_moves(&self, query: String, count: usize) -> String {
        let moves =
            (0..count).map(|at| written_move::write(self.position_at(at), self.move_at(at)));
        let join = if query.is_empty() { '?' } else { '&' };
        if count == 0 { query } else { format!("{query}{join}moves={}", dashed(moves)) }
    }

    /// The query of the start that was drawn, with the first `count` moves.
    pub fn link(&self, count: usize) -> String {
        self.with_moves(link::write(&self.drawn_setup()), count)
    }
}

/// Who is to move after `cursor` moves.
pub fn seat_at(cursor: usize) -> Seat {
    if cursor.is_multiple_of(2) { Seat::First } else { Seat::Second }
}
